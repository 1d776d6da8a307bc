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
* [Take the first watch # also: yes; keep watch]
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
+ [window, far window, figure, shutter # thing: window # is: high] Somebody sits there, too far off to have a face, and writes something down whenever you move. Also whenever you don't.
+ [alley, bricks, brick, wall, walls # thing: alley # is: fixed] It has two ends, and there are two of you. It must have been built years ago, in readiness.
+ [coat, pocket, pockets, clink, fork, tuning fork # thing: coat # is: fixed] Something in it is hard, cold, and has two prongs. You can think of only nine uses for that.
+ [telescope, spyglass # thing: telescope # is: fixed] He has never dared put it to his eye, in case there's one at the other end.
+ [string, pin, pins, notes # thing: string # minor # is: fixed] He has a ball of red. So have you. You don't remember buying it.
+ [back, shoulder blades, shoulders, shoulder, face # thing: shoulder # minor # is: fixed] His heart comes through it. It's keeping time with yours, which takes training.
+ [take/use telescope; ask Crewe about telescope; examine window with telescope # on # solves] He passes it over his shoulder. "Don't tell me," he says. "No, tell me. No."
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
+ [talk Crewe; ask/tell Crewe about anything # on] {&"Who told you to ask that?"|"That's the second time today that nobody's mentioned that until now."|"Not here. Say it again, but about fish."}
+ [anything Crewe # on] "I felt that," he says. "You were going to {said} me. It's in my notes."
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
