# kind: encounter
# title: At Last
# common: bucket, door, bell, sheet
# people: boy
# unseen: call, entire, human, stage, bed, wick, yard, feet, street, cock, window, pig, forehead, face, apprentice, company
INCLUDE ../realm.ink

{
- visits == 0:
    A boy of eight hurries past with his knees together. He has been looking for a privy all night. The first had no door, the second was on a stage, and there was a bishop in the third.
    But here is one on a little hill, with roses, and a bolt. "Oh, thank goodness," he says.
    He is Sim, the cooper's new apprentice, and he's really fast asleep, in a bed with two bigger boys.
- has("sim-dry"): Here's Sim again, eyeing a privy of solid gold. "This one's real, though," he says. "I pinched myself."
- else: Here's Sim again, at a run. The other people in his dream call him Puddle now. The privy has a fountain outside.
}
* {not has("whispering")} [Shout at him to wake up # skill: persuade 10 # also: wake Sim; shout; warn Sim; tell Sim about dream/dreaming/asleep/wake/bed/real/trap/trick/don't go/do not go/don't do; say dream/dreaming/asleep/wake up/bed/trap/trick/not real/don't go/do not go/don't do]
    {worked:
        He stares at you, and at the roses, and understands the whole wicked plot. He goes out like a pinched wick. Far off, bare feet are crossing a yard. # fact: sim-dry
    - else:
        You make him jump. That's all it needed.
        -> warm
    }
* {has("whispering")} [Get inside first, and whisper # also: whisper; whisper Sim]
    "Hello, Sim," you breathe, from under the seat. He wakes the entire street, and is bone dry. # fact: sim-dry
* {has("formal")} [Announce him # also: announce Sim]
    "Master Simkin Ashby, Apprentice to the Worshipful Company of Coopers!" The roses stand up. Nobody could go, after that, and the strain wakes him. # fact: sim-dry
* [Get in first, and bolt the door # cost: 1 memory # also: enter/use privy; lock/block/close door/privy/bolt; sit privy]
    You call out that you won't be a minute. You keep it up for hours, with a child's forehead bumping slowly on the planks, until a cock crows and he's gone. # fact: sim-dry
* [Let the child have his moment # also: leave; yes; goodbye; give up; say go ahead/go on/enjoy]
    You have never seen such peace on a human face.
    -> warm
- -> DONE

= warm
The whole dream turns beautifully warm. Then it begins to cool, and you see him know.
"They'll hang the sheet out of the front window," he says. "Can I stop here with you?"
* [Tell him about a time when you did it # cost: 1 ego # also: confess; confess to Sim; tell Sim about me/myself/time; say me too/i did/i used to/i wet]
    You were a good deal older than eight. He makes you tell it twice, and goes up to face them almost with scorn.
* [Tell him to swap sides with a big boy # also: tell Sim about swap/sides/move; blame Alf; no; leave]
    He thinks about it. "Alf sleeps like a pig," he says slowly, and gives you his lucky nail. # give: nail
- -> DONE

=== things ===
+ [Sim, boy, child, lad, Simkin, Puddle, him # person: boy] {warm: He is standing with his feet apart, holding his nightshirt away from him with two fingers. He is trying to think how it could be sweat.|He has a nightshirt made for him to grow into, and he's walking from the knees down. His eyes are swimming.}
+ [privy, toilet, outhouse, loo, lavatory, seat # thing: outhouse # is: fixed] {warm: It has stopped bothering. From here you can see that it's only a front, propped up with a stick.|It is perfect. The seat is the right height, there's no spider, and somebody has cut the paper into squares. It is trying much too hard.}
+ [door, planks # thing: door # is: fixed] It goes all the way down to the ground and all the way up to the top. There's a heart cut in it, too high for anyone to look through.
+ [bolt, lock # thing: bolt # is: fixed] Oiled, and as thick as his arm. It's on the inside. Whoever got there first could keep anybody out till morning.
+ [roses, rose, flowers # thing: rose # is: fixed] Each has a drop of dew on it, swelling, and swelling, and just about to fall.
+ [hill, little hill, grass # thing: hill # is: fixed] It is covered in blue ticking, and there's a larger hill on each side of it, snoring.
+ [bishop # person: bishop # minor] You can see his mitre from here, over the door of the third privy. He has brought a book.
+ [big boys, bigger boys, Alf, Ned, boys, them # thing: boy # minor # is: fixed] Alf is the hill on the left. Ned is the one on the right, and he's the one who thinks of names.
+ {visits > 0} [fountain # thing: fountain # minor # is: fixed] A little stone boy, having no trouble at all.
+ [nightshirt, sheet, knees # thing: shirt # minor # is: fixed] {warm: There is a map on it of somewhere large.|His mother marked it with his name, the night before he left. Dry, so far.}
+ [nail, lucky nail # thing: nail # minor # is: fixed] He wears it on a string. It is the first one that he ever got in straight, and he pulled it out again to keep.
+ [stage, audience, second privy # thing: stage # minor # is: fixed] The footlights are still on, back there. Some of the audience have kept their seats in case he changes his mind.
+ [bed, mattress # thing: bed # minor # is: fixed] You are standing on it. Straw, three years old, and the cooper's wife has just had it turned.
+ [paper, squares # thing: paper # minor # is: fixed] On a loop of ribbon. Each square says GO ON, THEN.
+ [examine up # on] {warm: The cloud is much smaller now, and looks as if it's sorry.|One fat grey cloud, holding on.}
+ [examine me # on] You are standing with your own knees rather close. It's catching.

+ [cooper, master, missus, cooper's wife # thing: man # minor # is: fixed] He and Missus are asleep on the other side of the wall. They come into the dream as a sort of thunder, a long way off.
+ [look behind privy; go behind privy # on] It has no back. There's a stick holding it up, and a pot of paint, still wet.
+ [examine sky/cloud # on] {warm: It has cleared up beautifully.|It is the grey of a ceiling, with one cloud in it, very full.}
+ {not warm} [tell Sim about you're dreaming/you are dreaming/you're asleep/you are asleep/it's a dream/is a dream/only a dream/just a dream # on] "I can't be," says Sim. "I'd never have thought of roses." Saying it nicely won't reach him: it will have to be a shout.
+ {not warm} [tell Sim about everyone wets/everybody wets/no shame/nothing to be ashamed/happens to everyone/happens to everybody # on] "Not me," says Sim. "Not tonight. I've found one, look."
+ [ask Sim about where do you live/where he lives/where do you sleep/live/lodge/bed/share # on] "Over the shop, in the middle. Alf has the wall and Ned has the edge, so it's a climb either way."
+ {warm} [ask Sim about how do you feel/how are you/feel/feeling/scared/afraid/frightened # on] "It was nice for a bit," says Sim. "That's what I can't forgive."
+ {warm} [speak cooper; ask cooper about anything; tell Sim about talk to/speak to/have a word/explain/stick up for # on] "Don't tell them you know me from a dream," says Sim. "They think I'm soft as it is."
+ {warm} [tell Sim about fight/hit them/hit back/stand up/bully/bullies/punch # on] "Ned can lift a firkin," says Sim. "I'm less than a firkin. He's checked."
+ {warm} [become mother/cooper/master; manifest mother/cooper/master # on] He gets behind you, or behind where you were. "Not yet," he says. "I haven't got my face ready."
+ {warm} [manifest bucket/chamber pot/pot/bottle/toilet # on] Sim looks at the {thing} for a good while. "Thank you," he says. "That would have been just the thing."
+ {warm} [manifest rooster/alarm clock/bell/trumpet; become rooster # on] "No, no, make it stop!" He hangs on to the grass with both fists until the danger of morning has passed.
+ {not warm} [manifest sheet/dry sheets/towel/blanket/oilcloth/mattress # on] "What's that for?" says Sim, hurt. "I'm going to be in time."
+ [manifest toilet roll/toilet paper/paper/newspaper # on] {warm: He dabs at himself with it, once, to be polite.|"It's only the other sort," says Sim, "but thank you." The privy has plenty, and looks offended.}
+ {not warm} [ask Sim about ok/okay/alright/all right/wrong/matter/help/how are you/need # on] "I'm very well, thank you," says Sim, bent double. "Are you in the queue?"
+ {not warm} [tell Sim about hold/wait/cross/hang on; say hold it/hold on/hang on # on] "I've BEEN holding it! I've been holding it since the bishop!"
+ {not warm} [tell Sim about bush/tree/behind/outside/grass/hedge # on] "I tried a bush. It was my Aunt Win."
+ [ask Sim about long/night/drink/drank/why/supper # on] "It was only the one mug. Ned bet that I couldn't do another four, and I won."
+ [ask Sim about nail/lucky/nightshirt # on] "It's for keeping me dry. You hold it, and think about nails." He has been holding it so hard that you can read the maker.
+ [ask Sim about sheet/window/master/beat/punish/trouble # on] "Missus doesn't hit. She just hangs it out, and says to whoever's passing, 'That's our Sim's.' And it's market day."
+ {warm} [tell Sim about fault/everyone/everybody/normal/happens/accident/ok/okay/alright/all right/worry; say fault/everyone/everybody/normal/happens/accident/ok/okay/alright/all right/worry # on] "People say that," says Sim. "But it's never anybody that you could point to. Have you? Ever?"
+ {warm} [tell Sim about spill/spilled/spilt/roof/leak/sweat/cat/dog # on] "I did the roof last time," he says. "We're on the ground floor."
+ {warm} [talk Sim; ask Sim about anything; say anything # on] {&"If I don't wake up, it hasn't happened yet. Has it?"|"Could it dry by six? If I lay on it and breathed?"|"I was nearly a week," he says.}
+ {warm} [yes; say stay # on] "Really?" He sits down by you, carefully. But somewhere overhead Ned has begun to stir, and he'll need something to take up with him.
+ {warm} [befriend Sim # on] "You'll get it on you," he says, and then holds on very hard.
+ {warm} [dry/clean Sim/nightshirt; manifest towel/sheet/fire/sun; give towel/sheet to Sim # on] In a moment he's as dry as toast. He feels himself all over. "That's only here, though," he says. "Isn't it?"
+ {warm} [laugh; mock Sim; harm Sim # on] He nods. He is taking note of how it goes, so as to be ready.
+ {not warm} [talk Sim # on] "Can't stop, sir. Miss. Sorry. Is it a long thing?"
+ [ask Sim about privy/toilet/door/bolt/roses # on] {warm: "It had roses," he says. "I should've known. Who puts roses?"|"It's got a BOLT," says Sim. "Ours has got a sack."}
+ [ask Sim about bishop/stage/first/second/third # on] "He said to go ahead and not mind him. He moved up!"
+ [ask Sim about himself/name/who/age/cooper/apprentice/work/barrels # on] "Sim Ashby, I'm eight, I do the leaks. You fill the barrel right up and then you watch for where it trickles, oh, don't."
+ [ask Sim about big boys/Alf/Ned/Puddle # on] "They said if I do it again they'll put me in a barrel and send me home carriage forward. Can they do that? Ned's got a label."
+ [ask Sim about mother/home/family/father # on] "Mam used to lift me, at ten. I never even woke up. I don't know who she lifts now."
+ [ask Sim about flood/river/water/rain/sea/waterfall; say water/drip/trickle/waterfall # on] "Please," says Sim, "could it be about sand?"
+ [ask Sim about Osk/Ilse/jar/baker # on] "A jar?" he says. "Where? How big?"
+ {not warm} [ask Sim about how did you get/how he got/remember getting/getting up/last thing/where are you/where he is/where are we # on] "I went to bed, and then I was at the theatre." A doubt crosses his face, but he hasn't room for it. You would have to shout.
+ {not warm} [ask Sim about suspicious/too good/too perfect/too nice/odd/strange/who built/why is there/why would # on] "Perhaps somebody just wanted to be kind," says Sim. Behind him, the door opens another inch.
+ {not warm} [ask Sim about count your fingers/count his fingers/fingers/hands/pinch yourself/pinch himself # on] "Twelve," says Sim. "Same as always. Can I GO?"
+ {not warm} [tell Sim about occupied/engaged/out of order/broken/closed/someone in/somebody in/queue/me first/my turn; say occupied/engaged/out of order/me first # on] "It says VACANT." You both look. It now says VACANT, SIM.
+ {not warm} [tell Sim about think of/think about/desert/sand/biscuits/times table/count to; distract Sim # on] "Sand," says Sim. "Sand, sand. Lots of sand. Beach." His eyes widen. "Oh, why did you?"
+ [ask Sim about before/often/every night/last time/again/wet the bed/wets the bed/bedwetting # on] "Only four times. Five. One was Alf's, but I'd got the name by then."
+ [ask Sim about real privy/real one/real toilet/yard/how far/chamber pot/potty # on] "Over Ned, down the ladder, across the yard and past the goose. There was a pot, but Alf keeps his newts in it."
+ [ask Sim about homesick/miss home/miss your/miss his/happy/like it there/friends/lonely # on] "I like the shavings," says Sim. "And it's only seven years."
+ {warm} [tell Sim about won't tell/not tell/secret/nobody will know/no one will know/grow out/gets better # on] "You won't have to," he says. "It's a very big window."
+ {warm} [tell Sim about own up/truth/be honest/be brave/tell the cooper/tell missus/wash it/get up early # on] "I did own up, the first time. She said that she'd gathered."
+ {warm} [ask Sim about can't stay/cannot stay/have to go back/must go back/have to wake/must wake # on] "I'd be no trouble. I could carry things." He looks down. "I could walk a bit behind."
+ [pick/pluck/cut/steal roses # on] The stem comes away, and begins to drip. {warm: Sim asks if he could say that it was that.|Sim watches it, drop by drop, with his mouth open, until you put it in your pocket.}
+ [take/steal/hide/tear paper # on] You pocket the lot. The privy puts out a fresh loop, quilted.
+ {not warm} [remove/steal/unhinge door # on] You get it half off its hinges, and Sim moans. But the roses grow across the gap, thick as a curtain, and turn their faces the other way.
+ {not warm} [hold/guard door/privy; guard Sim # on] "Thank you," says Sim, with tears in his eyes. "You won't let any bishops?" You feel like the man who holds the ladder for the hangman.
+ {not warm} [tie nightshirt/Sim # on] You put another knot in his drawstring. It buys a minute, and costs you his friendship.
+ {not warm} [write door/privy # on] You chalk YOU ARE IN BED across the planks. "I can only do barrel marks," says Sim. "Does it say Gentlemen?"
+ [dig; dig hill; pull/shake hill # on] A little way down you come to straw, and a toe. Sim rubs one foot against the other.
+ {not warm} [manifest out of order sign/closed sign/engaged sign/occupied sign # on] Sim spells it out, and sags. Then the privy coughs, and a smaller notice drops down underneath: EXCEPT FOR SIM.
+ {not warm} [manifest queue/crowd/audience/girl/nun/aunt; become girl/nun/aunt/queen # on] Sim straightens up, and pretends to have come about the roses. He can keep it up for perhaps a minute. You'd better use it.
+ {not warm} [become privy/toilet/outhouse/pot/bucket # on] He turns towards you with dawning hope. You have not thought this through.
+ {not warm} [become mother/cooper/master; manifest mother/cooper/master # on] "I wasn't going to," he says at once. "I was only looking at it." He's listening now, if you have something to shout.
+ {not warm} [manifest desert/sand/biscuit/cracker/sponge # on] It is the driest thing that you can think of. Sim gazes at it gratefully, until a small oasis comes up in the middle.
+ {warm} [manifest soap/pyjamas/trousers/nightshirt/blanket # on] He holds it against his cheek. "Could you leave it under the ladder?" he says. "The real ladder?"
+ {not warm} [ask Sim about anything; say anything # on] {&"Yes. No. Can I tell you after? I can only think about privies, and that bishop."|He listens politely, going round in a small circle.|"Mm-hm," says Sim, very high.}
+ {not warm} [befriend Sim; lift/take Sim # on] "Don't SQUEEZE."
+ {not warm} [tickle/poke Sim; scare Sim; laugh; joke # on]
    You knew what would happen. He looks at you the whole time.
    -> warm
+ {not warm} [pinch/shake/slap Sim; harm Sim # on] "I've tried that," he says. "It's how I know I'm awake." He shows you the mark, on an arm with six fingers.
+ {not warm} [stop/block/catch Sim # on] You step left, and so does he. You step right. He makes a noise like a kettle, and you lose your nerve.
+ {not warm} [manifest water/fountain/rain/waterfall/river/tap; wet Sim; pour water; become water/river/rain # on]
    It makes a lovely, steady, tinkling sound. "Oh," says Sim, a yard from the door.
    -> warm
+ {not warm} [manifest rooster/alarm clock/bell/trumpet; become rooster; ring bell # on]
    He has been an apprentice for three weeks, and that noise means the boot. He is gone so fast that his nightshirt stands there a moment. Far off, a real door bangs, and there's a long, real sigh. # fact: sim-dry
    -> gone
+ {not warm} [manifest bishop; become bishop # on] "Not AGAIN," says Sim. He waits, on one leg, until he's sure that you are only passing.
+ {not warm} [manifest bucket/chamber pot/pot/bottle/toilet; give bucket/chamber pot/pot to Sim # on] He reaches for the {thing} with both hands. You remember just in time where he really is, and hold it over your head.
+ {not warm} [give drink to Sim; manifest tea/beer/lemonade/milk # on] He looks at it, and then at you. He hadn't known that there were people like you.
+ [break/burn/push privy/door; harm privy # on] Down it goes. Behind it is another, with honeysuckle.
+ [knock; knock door/privy # on] "Vacant," says the privy, in a low, thrilling voice.
+ [open/search door/privy # on] The hole goes down a long way. At the bottom, quite small, you can see a boy asleep between two others.
+ [smell roses # on] They smell of warm mattress. It is the one thing that the dream couldn't get.
+ [talk bishop; speak bishop; anything bishop # on] "Engaged," calls the bishop. "But there is room for all, my child."
+ [pee; pee roses/hill/privy # on] You have one hand on your buttons when it occurs to you where you are, too.
+ [become Sim # on] Dear heaven. How has he been making conversation?
+ [give anything to Sim # on] {warm: He holds the {thing} in front of him, low down.|He hasn't a hand free.}
+ [anything Sim # on] {warm: He hardly notices. He is thinking about the front window.|Sim dances round you.}
+ [sing; whistle # on] {warm: He asks if you know any that don't rhyme with Puddle.|"Not that one," he begs. "It's got a brook in it."}
+ {warm} [hide/take/burn/turn nightshirt # on] "There's two people lying on it," says Sim. Then he goes quiet, as if that might be the beginning of an idea.
+ [apologise; apologise Sim # on] {warm: "You weren't to know," he says. "You were, though, weren't you?"|"It's all right, only could you be sorry a bit to the left?"}
+ {not warm} [follow Sim # on] He stops dead. "I can't if there's anyone," he says. "Could you go and look at the roses? Loudly?"
+ [take/break/pull bolt # on] It comes away in your hand. The privy grows two more, and a little brass chain.
+ [climb hill; jump # on] The ground bounces. "Gerroff," says the hill on the left, and an enormous knee goes by.
+ [wake/kick/poke big boys; harm big boys # on] "Don't!" Sim has gone white. "They're only nice when they're like that."
+ {not warm} [manifest spider/snake/rat/wasp; become spider/snake/rat/wasp # on] Sim sees the {thing}, and slows. The privy gives a small, furious shrug, and there's a lady to take it away.
+ {not warm} [manifest padlock/lock/chain/sign/notice/fence/wall # on] Sim stops in front of the {thing}, and his lip goes. Then the privy shuffles out round the side of it, holding its door open.
+ [manifest nappy/diaper/underwear/cork/peg # on] "I'm EIGHT," says Sim. But he takes note of where you put it down.
+ {not warm} [become monster/ghost/wolf/bear/dragon/lion; manifest monster/ghost/wolf/bear/dragon/lion # on] "After," Sim tells the {thing}. "You can eat me after."
+ [become dog; manifest dog # on] The dog goes straight up to the nearest rose, and lifts a leg. Sim watches with pure hatred.
+ [manifest anything # on] {warm: "Could we say it was the {thing}?" he asks.|{&Sim gives the {thing} one look, to see if it could be gone in.|He goes round the {thing} with very small steps.}}
+ [become anything # on] {warm: "I wish I was {a_thing}," says Sim. "Nobody looks at their sheets."|"That's ever so good," says Sim, to the {thing}. "Excuse me."}
+ [smell # on] {warm: You say that you can't smell a thing.|Roses, laid on rather thick.}
+ [listen # on] Somewhere a gutter is dripping. It has been following him all night.
+ [wait # on] {warm: It goes on cooling.|He has his hand on the latch, and is working on a knot in his drawstring. It won't hold him long.}
+ [missing # on] {warm: There's no {thing} here. The dream has got what it came for, and is packing up.|{&He has passed {a_thing} tonight, but it hadn't a door.|There is room in Sim's mind for just one thing, and it isn't {a_thing}.}}
- -> DONE

=== gone ===
The privy lets its roses drop, and goes off to find somebody else.
-> DONE
