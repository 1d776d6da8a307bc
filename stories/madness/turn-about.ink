# kind: landmark
# title: Turn About
# colour: amber
# unseen: hip, accounts, town, knot, hole, thread, pattern, pen, neck, head, mile, fingers, nerve, world, cart, eye, eyes, knees, verse, code, lullaby, half, air, size, yelp, effort, watch, tuner, way
# domain: ululo
# levels: 4-9
# common: string, pin, mirror, blanket, telescope
# people: Ansel Crewe the man, washerwoman
# quirk: pedantic
INCLUDE ../realm.ink

{visits == 0:
    A woman hangs out three shirts, and a man coughs three times, and a dog looks at you and then carefully doesn't, and oh, it's beautiful, it all fits, you could kiss them. Then you think how long they must have been rehearsing.
    You back up an alley, into somebody backing down it.
    "Don't turn round," he says. "Ansel Crewe, piano tuner. They're after me too. I've not slept since the shirts began. Keep watch for ten minutes, and then I'll do the same for you."
- else:
    Four shirts on the line today. You back up the alley, into a back that you know. "Crewe," it says. "We've met, which is suspicious. Ten minutes' sleep each, turn about?"
}
His shoulder blades are shaking. {level >= 7:The bricks have stopped talking, to hear your answer.|It's very convenient, his being here.}
{has("slept-behind-crewe"):"You snored," he adds. "I've been through it and through it, and I don't think it meant anything."}
There is a figure at a far window. A telescope, in his pocket, is digging into your hip.
- (backs)
* [Take the first watch # also: yes; keep watch; stand guard; tell Crewe about keep watch/go to sleep/get some sleep/you sleep/I'll watch/it's a deal]
    -> watch
* [Compare notes with him # sink: 1 # sanity: 1/1d4 # prophecy # also: compare notes]
    He has the half you were missing. Shirts, coughs, the dog, you pass string over each other's shoulders and pin it to the air, faster and faster, until the whole town is one knot with a hole in it just your size.
    {worked:One thread runs out of the pattern altogether. You pluck it, and it speaks.|There's a single pin left over. You both see where it goes. Back to back, very quietly, you each start edging away from the one who's behind it all.}
    -> DONE
+ [Get a proper look at the far window # obstacle: distance # answer: telescope # task: get a proper look at the far window # try: spectacles, ladder, become hawk # climb: 1 # slip: 1]
    {worked:
        The figure that has been watching you all day is a woman doing her accounts. You go on looking. She scratches her neck with the pen. She has never heard of you, and it hurts, and you climb out of the alley on that.
    - else:
        You can't make out anybody at all. They knew about the {thing}, then. You had only just thought of it yourself, so they must have somebody inside your head.
    }
    -> DONE
* [Sidle off with your back to the wall # also: leave]
    "That's what I thought," he says. He sounds almost comforted. You keep to the wall for a mile, and it wears through your coat.
    -> DONE

= watch
He goes heavy against you at once. Ten minutes. A shutter bangs, meaning something. You could go through his pockets, and you've worked out what you would find.
He wakes with a yelp and counts his fingers. "You didn't," he says. "Why didn't you, what's your," and then, with an effort, "Your turn."
Something clinks in his coat.
* [Shut your eyes # cost: 1d4 sanity # climb: 1 # also: sleep; close eyes]
    Every nerve you have stands up and begs. {catatonic:You are already lying helpless in one world, and this was the other.|You get one eye shut, and then, like stepping off a cart, the other.}
    When you wake he has given you twenty minutes, and put his coat over your knees. The clink was a tuning fork. Across the way, some shirts are drying. # soothe: frightened # rest # fact: slept-behind-crewe
* [Pretend to, and listen # sink: 1 # also: pretend]
    He hums. You get it all by heart, and by the third verse you have broken the code. How clever you were not to sleep! It's disguised as a lullaby. # gain: 2 ego
* [Say that you aren't tired # also: say not tired; leave]
    "No," he says. "No, I wouldn't either." You leave by opposite ends, and you never do see his face.
- -> DONE

=== things ===
+ [Crewe, Ansel Crewe, Ansel, man, tuner, him # person: man] You know him only as a back: narrow, damp, and exactly your height. Who chose somebody exactly your height?
+ [washerwoman, woman, her # person: washerwoman] She has a peg in her mouth. That would be so that you can't read her lips.
+ [shirts, shirt, line, washing # thing: shirt # is: high] White, white, blue. Yesterday it was white, blue, white. They aren't even troubling to hide it.
+ [dog # person: dog] It's scratching. Four, a pause, two.
+ [window, far window, shutter # thing: window # is: high] Third floor, third along, with a figure in it. Of all the windows in the town, it's the very one that you are looking at.
+ [alley, bricks, brick, wall, walls # thing: alley # is: fixed] It has two ends, and there are two of you. It must have been built years ago, in readiness.
+ [coat, pocket, pockets, clink, fork, tuning fork # thing: coat # is: fixed] Something in it is hard, cold, and has two prongs. You can think of only nine uses for that.
+ [telescope, spyglass # thing: telescope # is: fixed] He has never dared put it to his eye, in case there's one at the other end.
+ [string, pin, pins, notes # thing: string # minor # is: fixed] He has a ball of red. So have you. You don't remember buying it.
+ [back, shoulder blades, shoulders, shoulder, face # thing: shoulder # minor # is: fixed] His heart comes through it. It's keeping time with yours, which takes training.
+ [coughing man, cougher, man who coughs # person: man # minor] He is leaning on a pump with a scarf round his throat. He has even gone to the length of a red nose.
+ [figure, watcher # thing: person # minor # is: high] Too far off to have a face. It writes something down whenever you move. Also whenever you don't.
+ [take/use telescope; look through telescope; examine window/figure with telescope # on # solves] He passes it over his shoulder. "Don't tell me," he says. "No, tell me. No."
+ {watch} [take/use telescope; look through telescope; examine window/figure with telescope # on] He has shifted it to the far pocket. "You've had your watch," he says. "Why do you want two?"
+ [ask Crewe about telescope/spyglass # on] "It was in a shop. In the window, where I'd see it. I paid, what else could I do? You use it if you like, I can't, suppose they wave?"
+ {watch} [tell Crewe about didn't go through/didn't look/didn't touch/didn't search/didn't do anything/why didn't/nothing happened # on] "I know you didn't, I'd put a hair across. It's still there. Unless you carry hairs."
+ {watch} [ask Crewe about sleep well/slept well/good sleep/did you sleep/dream/feel better/how are you/fingers # on] "There was a field. Nobody had put it there, it was just a field." He swallows. "Ten fingers. Are they the same ten?"
+ {watch} [ask Crewe about clink/clinks/clinked/noise # on] "What clink? I didn't hear a clink. It's an A." He presses his elbow against it. "Shut your eyes."
+ {watch} [tell Crewe about wake me/ten minutes/will you watch/keep watch/stay awake/don't leave # on] "I'll count. I'll count out loud. No, they'd hear. I'll count with my toes, and you'll have to take my word."
+ {watch} [keep/open/close eye; peek # on] "I can hear it," says Crewe. "The open one."
+ {watch} [ask Crewe about kill me/hurt me/stab me/rob me/what will you do # on] "I hadn't thought of it. Now I've thought of it. Why did you make me think of it, who does that suit?"
+ [no # on] "No," he agrees. "Good. If you'd said yes I'd have known."
+ [talk Crewe # on] "Don't say hello, they'll think we've met. Move your lips as if you were eating."
+ [ask Crewe about why you/why us/why me/what do they want/what did you do/what have you done # on] "I tuned the governor's piano. There was a hairpin in it. I've not told a soul, and look how they've behaved since: exactly the same."
+ [ask Crewe about why not turn/turn round/turn around/your face/look at you/see you # on] "If you saw my face you could be made to describe it. I've been trying to forget it myself."
+ [ask Crewe about how are you/all right/shaking/afraid/scared/frightened/calm down/relax/breathe # on] "I'm not shaking, I'm being shaken. It's done from underneath, with carts."
+ [ask Crewe about how do you know/proof/evidence/are you sure/prove it # on] "There's no proof. Not a scrap, anywhere, and I've looked. Have you any idea what that must cost?"
+ [ask Crewe about plan/what do we do/what now/what should we do/fight back/run away/police/the watch # on] "Sleep, that's the plan. Ten minutes each. Then with clear heads we can be properly terrified."
+ [ask Crewe about rehearsing/rehearsed/actors/acting/pattern/signal/signals/three/threes/number # on] "Three shirts, three coughs. And how many of us? Two. So where's the other one?"
+ [ask Crewe about pigeon/pigeons/birds/bricks/alley/where are we # on] "Don't. It can hear. It's been in that gutter since I was a boy, or one very like it."
+ [tell Crewe about my name/I am a/I'm a/who I am # on] "Don't tell me! Now I know it. Now I'll have to go about not saying it."
+ [tell Crewe about I'm one of them/I am one of them/I'm a spy/I am a spy/I work for them/they sent me/got you now # on] He lets out a long breath. "Is it nice? Do you all have dinner together?" Then: "No. They'd never send one who admits it. Who are you really?"
+ [tell Crewe about doctor/need help/go home/go to bed # on] "I saw a doctor. He looked in my ear, with a little light, for a long time. He was reading."
+ [talk coughing man; ask/tell coughing man about anything # on] "It's gone to my chest," he says. What has? And who sent it there?
+ [talk figure; ask/tell figure about anything; shout at figure/window # on] It looks up, at nothing, with the pen against its teeth. Then it carries something over to the next page. You, probably.
+ [ask washerwoman about shirts/washing/three/whose/signal/code/mean # on] "Two's my husband's and one's the lodger's," she calls, without even having to look it up.
+ [accuse/confront washerwoman; ask washerwoman about spy/spying/watching/following/work for/who sent/I know # on] "You want to get to bed, my duck," she says. Bed. So she has been talking to his wife.
+ [help washerwoman # on] She would only have to hand you a peg, and you'd be in it up to the neck with the rest of them.
+ [wave figure; signal figure; point figure # on] The figure dips its pen. You have used up a whole nibful.
+ [climb alley/window; climb # on] There's a drainpipe, with brackets at just the distance of your arms. You aren't falling for that.
+ [run # on] You both do, backwards, against each other. It goes on for some time, and wears a place in the cobbles.
+ {not watch} [sleep; close eyes # on] "Me first," he says. "We said me first."
+ {watch} [yes # on] "Go on, then," he says. "Both eyes. I'll know."
+ [sit # on] You let your knees go, and his go with them. The cobbles are dry just there. Who dried them?
+ [manifest lozenge/medicine/syrup/cough drop # on] The man sucks it, and stops coughing. So you've cut their line, and they'll have to send somebody.
+ [manifest shirt/sock/sheet/laundry # on] It flaps on the line with the others. "What have you said?" cries Crewe. "You don't know what you've said!"
+ [manifest guard/bodyguard/policeman/watchdog/sentry # on] Now you can both sleep, as soon as you've settled who is to watch the {thing}.
+ [manifest bone/sausage/ball/biscuit # on] The dog takes it behind the water butt, to be read.
+ [manifest notebook/paper/pencil/map/chalk # on] It is blank. "They've got at it already," says Crewe.
+ [become ghost/shadow # on] Nobody looks at you at all. It's just what they were doing before, but now they have an excuse.
+ [become spy/detective/policeman # on] You follow the most suspicious person in the street. He is backing up an alley, and keeps your exact pace.
+ [turn around; look behind me # on] He turns as you do. You go right round, like a weathercock, and are both very much shaken.
+ [ask Crewe about shirts/washing/woman/began/started # on] "Monday. Every Monday, regular, ask yourself why. And who has three shirts? Who's she washing for?"
+ [ask Crewe about who/they/them/after/plot/conspiracy # on] "If I knew that they'd have had me. So they're keeping it from me. So they want me alive, so what for? Why do you ask?"
+ [ask Crewe about name/himself/piano/pianos/work/job # on] "Every piano in town goes flat. Every one, the same way, down. Twenty years I took it for damp."
+ [ask Crewe about wife/family/home/children # on] "She said, 'Ansel, you're frightening me, come to bed.' Word for word what they'd have told her to say." His back heaves. "She did it very well."
+ [ask Crewe about dog/cough/coughs # on] "The dog's only a go-between. I don't blame the dog."
+ [ask Crewe about window/figure # on] "Don't point! It's been adding me up since Tuesday."
+ [ask Crewe about coat/pocket/clink/knife/weapon # on] "Tools. What's in yours? No, you'd have an answer ready."
+ [ask Crewe about sleep/tired/minutes/turn # on] "I had a blink on Friday, and when I came out of it a cart had moved."
+ [ask Crewe about trust/spy/honest/lying/one of them # on] "I might be. I've wondered. They wouldn't necessarily have told me."
+ [ask Crewe about ULULO/way out/escape/help # on] "There's a way up. They say you just drop off, and wake higher. Well, they would."
+ [tell Crewe about coincidence/imagining/nobody/safe/not real/mad/paranoid # on] "All this, and nobody behind it? Just going on?" He shudders. "That's a horrible thing to say."
+ [comfort/help/kiss Crewe # on] You reach back, and meet his hand coming to search you. It turns into a sort of handshake.
+ [harm Crewe # on] "At last," he breathes, and his whole back softens. You haven't the heart to go on, and it stiffens again.
+ [search/steal Crewe/coat # on] Your fingers get to the flap. If it's something harmless, then he has hidden the real one. You leave it.
+ [talk washerwoman; ask/tell washerwoman about anything # on] "Nice drying day," she calls. Nice. Drying. Day. N, D, D.
+ [pet/feed dog; talk dog; ask/tell dog about anything # on] It comes straight over and licks your hand. So now they have a sample.
+ [take/pull/cut shirts # on] One drops in the mud. Across the town a clock strikes, barely eleven minutes later.
+ [cough; wave; shout; sing # on] A pigeon goes up. "What did you tell them?" Crewe hisses. "What did that mean?"
+ [hide # on] You find a perfect place behind a water butt. It has been left perfect.
+ [count shirts # on] You get the number that you expected. How did they know what you'd expect?
+ [manifest mirror # on] You angle it over your shoulder, and meet one red eye in another mirror.
+ [manifest blanket/pillow/bed # on] "Who's that for?" he says. "It looks so soft. Who put you up to it?"
+ [become dog/shirt/washerwoman # on] You wait to be given your instructions. None come. You must not be trusted yet.
+ [smell # on] Soap. What are they covering up?
+ [listen # on] A cough, a long way off. Then, more sinister still, no cough.
+ [ask/tell Crewe about anything # on] {&"Who told you to say '{said}'? Stick to the shirts, we know where we are with the shirts."|"That's the second time today that nobody's mentioned '{said}' until now."|"Not here. Say it again, but about fish."}
+ [ask Crewe about who are you/your name/who is he # on] "Crewe, I said. With an E. It was on the door when I got home, so they'd like me to think so."
+ [calm down; comfort # on] "I am calm," he says. "That's what's so odd. Have they put something in the pump?"
+ {watch} [wake me; wake me in anything # on] "On the dot," he says. "Whose dot, though?"
+ {watch} [keep watch; stand guard; tell Crewe about watch again/another watch/sleep again # on] "Twice running? Nobody's that kind. It's turn about, that's all that makes it safe."
+ [anything Crewe # on] "I knew you'd do that," he says. "It's in my notes."
+ [missing # on] {&Not {a_thing} in sight. They've had every one taken in.|"You noticed that too?" says Crewe. "No {thing}."}
+ [manifest anything # on] {&"What's that? Is it {a_thing}? I was thinking of {a_thing} only last year."|The {thing} comes just when you wanted it. You hold it well away from you.}
+ [become anything # on] {&"Your back's changed," he says. "They've swapped you for {a_thing}. Is the other one all right?"|A perfect disguise. The dog carefully doesn't look at {a_thing}.}
+ [peg, pegs, basket # thing: peg # minor # is: high] Two to a shirt. So they work in pairs.
+ [pigeon, pigeons # thing: pigeon # minor # is: high] It walks up and down the gutter with its hands behind its back.
+ [butt, water butt # thing: barrel # minor # is: fixed] There is somebody in it, looking up. He has your hat on, and ducks when you do.
+ [wave window; signal window; point window # on] The figure turns a page. So you have filled one.
+ [throw anything at window/dog/washerwoman # on] It falls short, on the very spot where nothing was standing. They had moved it.
+ [knock/listen/search alley # on] You sound the bricks. Every one is solid, which must have cost a fortune.
+ [wear/turn shirts # on] You work out how it would read with the blue in the middle, and go cold. It would read just the same.
+ [follow dog/washerwoman # on] It goes round three corners and brings you back here. "What did it want?" says Crewe's back.
+ [harm dog/washerwoman # on] You get such a look of honest surprise that you can't help admiring the training.
+ [take/pull/cut string # on] You give it a tug, and feel it in your own pocket.
+ [give anything to Crewe # on] He takes it over his shoulder, smells it, and passes it back round the other side. "Now they'll think it's a different one."
+ [laugh; joke # on] He laughs too, a little after. You both lie awake on your feet, going over it.
+ [whisper; say password/code # on] "We haven't got a password," he whispers. "How did you know we hadn't?"
+ [apologise; apologise Crewe; thank Crewe # on] "That's twice you've been decent," he says. "I'm not accusing you. I'm just keeping count."
+ [tell Crewe about believe/me too/after me/noticed/you're right # on] "Nobody's ever agreed with me before," he says, and you feel it dawn on him, all down his spine.
+ [tell Crewe about you first/go first/me first # on] "Why do you want to go first? No, why do you want me to ask that?"
+ [tell Crewe about promise/swear/friend/harmless # on] "On what? Who supplied it?"
+ [tell Crewe about laundry/only washing/just shirts/just a dog # on] "It's also washing," he says patiently. "That's the beauty of it."
+ [ask Crewe about how long/convenient/why here/followed # on] "I took every turning at random for three days. And there you were. I don't like it any more than you do."
+ [manifest mask/disguise/wig/beard/cloak # on] Nobody gives you a second glance. They've been told not to.
+ [manifest hat/helmet/foil/saucepan # on] It keeps your thoughts in nicely. Now you're shut up with them.
+ [manifest coffee/tea/bread/food # on] "You first," he says. You have some. "Well, you'd have had the antidote."
+ [manifest piano/fiddle/flute # on] He reaches behind him and tries one note. "Flat," he says brokenly. "And it's only just been made."
+ [manifest knife/sword/pistol/club # on] You both feel a great deal safer, until you each work out who is nearest.
+ [manifest lock/door/wall/curtain # on] Now nobody can see in. Anything at all could be going on out there.
+ [manifest clock/watch/hourglass # on] "Ten minutes by whose clock?" he says. "Yours. I see."
+ [become fly/mouse/pigeon/cat # on] You go and eavesdrop on the whole street. It is talking about drains. You had not dreamed that it went so deep.
+ [become Crewe # on] Now there's a narrow, damp back against a narrow, damp back. "I always thought it might be me," he says.
+ [anything shirts # on] One of them lifts an arm, and lets it fall. Message received.
+ [anything dog # on] The dog yawns, to gain time.
+ [anything washerwoman # on] She moves the peg to the other side of her mouth.
+ [say anything # on] "Louder," Crewe mutters. "If we whisper they'll know it's true."
- -> DONE
