# kind: encounter
# title: The Hay Wagon
# needs: bard, bard-idris-in-town
# unless: bard-rode-the-wagon, bard-idris-settled
# common: hay, fiddle, lute, lantern
# people: Idris Quayle the fiddler, bard, horse
# unseen: reel, key, rooms, bailiffs, birds, bar, guess, end, part, saving, harvest, best, come, keeps
INCLUDE ../realm.ink

A hay wagon comes by under the stars, and you know it in time to catch the tailboard. # fact: bard-rode-the-wagon
This is your last night with Idris Quayle, as he has kept it. The horse is a guess, but the person lying next to him is you to the last eyelash. You'd expected to be improved. He has saved your peeling nose, and the way you chew your cuff.
"What I thought was," he says, "when we get to Ember Cross, instead of..."
The other you begins, very softly, to hum the lullaby. The stars go out in time with it.
* [Sing across the tune, and keep him awake # skill: persuade 12 # also: sing; sing reel]
    {worked:
        You give it a harvest reel, in the wrong key, with stamping. -> the_rest
    }
    You come in a third above, and it's gorgeous. It's the best the two of you have ever sounded. The horse goes down first. # feel: lonely
    -> asleep
* [Sing your double to sleep instead # cost: 1 imagination # also: sing to double]
    You've had six more years of practice. The other you goes over backwards, mouth open, but the humming takes a bar or two to stop, and Idris hears where it's coming from.
    He has a very good ear. "That's the lullaby," he says. "That's the one you do for bailiffs."
    He moves to the far end of the hay. # fact: bard-idris-knows
    -> DONE
* [Let it happen, and stay this time # also: wait; stay]
    -> asleep

=== the_rest ===
The stars come back on.
"...instead of two rooms," says Idris, "we might ask for one. I don't mean for the saving." He's addressing his own knees. "I'd like to hear you get old. I think your voice is going to go somewhere interesting."
The memory has nothing after that. The wagon rolls on into new road. # fact: bard-heard-the-rest # soothe: lonely
-> DONE

=== asleep ===
He goes under with his hand out. The other you climbs down with the lute, and doesn't look back.
You never saw this part. It's dark, since he's asleep, and the hand keeps opening and closing on hay. You put yours in it, and ride along until the birds start. # fact: bard-stayed-on-the-wagon
-> DONE

=== things ===
+ [Idris, Idris Quayle, fiddler, him # person: fiddler] He hasn't troubled much with himself. There's an ear, and a thumping under a shirt.
+ [double, other you, other me, person, bard # person: bard] Terrified. You had always remembered it as tact.
+ [horse # person: horse] It has about the right number of legs. One of its noises is a cow's.
+ [hay wagon, wagon, tailboard, cart # thing: wagon # is: fixed] Nobody is driving. The near wheel squeaks a B flat, which he has been using to keep his courage up.
+ [hay # thing: hay] Every stalk that touches you is there. The rest is brown.
+ [stars, sky # thing: star # is: high] They're in five rows, with tails. It's the lullaby, and there are eight bars left.
+ [nose, eyelash, face # thing: nose # minor # is: fixed] He has gone over every flake and freckle so often that they shine.
+ [cuff, sleeve # thing: sleeve # minor # is: fixed] Wet for the first two inches. You thought that you only did it when nobody was looking.
+ [mouth, lips # thing: mouth # minor # is: fixed] Shut, and smiling a little. You could always do it without moving your lips.
+ [lullaby, humming, hum # thing: song # minor # is: fixed] Five notes, going downstairs in their socks. You made it up for a teething baby, and then found out what else it was good for.
+ [reins, harness, shafts # thing: strap # minor # is: fixed] Looped over a nail. He needed both hands for what he was going to say.
+ [lute # thing: lute # minor # is: fixed] Already in its bag, with the strap towards the road. He noticed that. He has kept it anyway.
+ [fiddle, violin # thing: violin # minor # is: fixed] He has put it on the other side of him, for the first time in three summers.
+ [ears, ear # thing: ear # minor # is: fixed] Wide open, the pair of them. They have never been able to refuse you anything.
+ [hand, knees, fist # thing: hand # minor # is: fixed] One fist is shut on something. It's a spare E string, wound into a ring.
+ [road, Ember Cross # thing: road # minor # is: fixed] One lit window, a mile ahead. It has been a mile for six years.
+ [talk Idris # on] {&"In a minute," he says, not turning round. "I'm just in the middle of rather an important..."|"Sorry, are you with the hay?"}
+ [ask/tell Idris about anything # on] {&"I'm afraid I don't really... I only know about fiddles, and Ember Cross, and this person here."|"No, that's gone clean out of my... Ask me how we met. I've got that."|"I couldn't say. I've only room for the one question tonight, and it's rather a..."}
+ [ask Idris about Ember Cross/inn/town/rooms/where are we/going to/how far # on] "There's an inn, and they always ask, you see, at the desk. They ask how many. And I thought, this time, if one were ready..."
+ [ask Idris about driving/driver/drives/horse/wagon/reins # on] "There was a man, I think. Or did we just...? The horse seems to have been before."
+ [tell Idris about wake up/wake/awake/don't sleep/eyes open/falling asleep/drop off/sleepy/tired/cider # on] "Asleep? Me? Tonight?" He yawns until his jaw clicks. "I only had the half of cider. It's the oddest..."
+ [ask Idris about do you love/in love/feel about/feelings/fond/see in/like about # on] "Oh, well, I mean, one hardly likes to..." The thumping under the shirt is making the hay jump. "Does it show from there?"
+ [ask Idris about propose/proposing/proposal/marry/marriage/wedding/ring/fist # on] "Sh! It's meant to be a..." He sits on his fist. "Who told you? Was it the horse?"
+ [ask Idris about afterwards/after this/next morning/tomorrow/happened to you/happens next/later # on] "Tomorrow? Well, that rather depends on... I've got as far as breakfast. There are two eggs in it."
+ [ask Idris about met/meet/together/summers/how long/this person # on] "Three summers. It was a barn, and somebody came in flat, and glared at me as if I'd... and I thought, oh dear. Oh, that's torn it."
+ [ask Idris about nose/cuff/freckles/face # on] "It comes off every August, and there's a new one under. I've seen three. I'd rather hoped to collect the..."
+ [ask Idris about stars/sky/dark # on] "Are they going out? That's all right. I wasn't using..."
+ [ask Idris about nervous/afraid/scared/how are you/okay/all right/happy # on] "Never better. I was sick behind that last rick, but only from looking forward."
+ [ask Idris about help/need/want # on] "If you could just make some sort of a noise? Or if I couldn't hear that... it's so very pretty, is the..."
+ [ask Idris about dream/dreaming/memory/remember/real # on] "I do seem to come here a good deal. I always think, if I took the first part a bit faster..."
+ [ask Idris about forgive/angry/hate/blame/deserve better/forget me/move on # on] "Cross? With...?" He looks at the peeling nose, and honestly tries. "No. I can't get the fingering."
+ [ask double about love/loves/feel/feelings/want # on] It misses a note. It's the only one that it has missed, and it gives you a look of hatred for asking.
+ [ask double about where/plan/going/next/lute # on] "Away," it says, on the breath. "I hadn't thought further. Is it nice?"
+ [tell double about stop/shut up/quiet/don't/enough; stop lullaby; stop singing; say stop humming/stop singing/stop it/shut up # on] "Can't," it says, through its teeth. "If I stop, he'll go on."
+ [tell double about six years/future/lonely/miss him/not worth/it's me/I am you # on] "Six years? And we're still thinking about it?" The tune wobbles, and then gets a grip on the banister.
+ [cover/close/block mouth/nose; put hand on mouth; put hand over mouth/nose; put anything in mouth; gag/silence/smother double; manifest gag/sock/cork # on] You stop its mouth. The tune carries on through the nose. You were well taught.
+ [push/throw/pull/lift double; push double off wagon; throw double off wagon # on] It goes over the side most willingly, and you have to haul it back by the belt. That's where it was going anyway.
+ [tickle/poke/pinch/shake double; throw hay at double; throw anything at double # on] It puts in a trill. You once finished a ballad with a wasp in your shirt, and were proud of it.
+ [take/pull/shake/use reins; drive/stop/steer wagon; drive; stop horse # on] You haul on the reins, and the horse stops. The wagon goes on at just the same pace, with the horse standing in front of it.
+ [search hay; look under hay; look in hay; dig hay; hide; hide in hay # on] A foot down there's a bottle of something with a wired cork, and two cups. He never mentioned those.
+ [examine up # on] The stars are ruled in five rows, like music. Another goes out as the tune gets to it.
+ [take/touch/open hand; hold hand # on] His fingers are icy, and going through the same four notes against his palm. "Not yet," he says. "That's for the end."
+ [wet Idris; pour/throw water on Idris; manifest water/bucket/snow/ice/rain # on] He comes up streaming, and holds his jacket over the other you. The patter on it is very soothing.
+ [clap; stamp; whistle; dance; jump # on] One star comes back, to see what the noise is. You would have to keep it up, and right across the tune.
+ [leave; jump off wagon; get off wagon # on] You get one foot over the tailboard, and meet your own, on its way to the same step.
+ [become double/bard # on] Your throat is full of tune and your legs are full of road. Under both, very small, something is saying yes.
+ [become mosquito/wasp/bee/flea/gnat # on] You bite him for all that you're worth. He cups a hand over you, so that you shan't get the other one.
+ [ask Idris about instead/finish/go on/question # on] "I'm coming to it. It's only that my eyelids have got so..."
+ [tell Idris about lullaby/humming/trick/don't listen # on] "That? No, that's just a thing they do when they're happy."
+ [tell Idris about love/yes; yes; kiss/hug Idris # on] "That's very good of you," he says, "but I'm hoping to be spoken for."
+ [ask double about why/afraid/scared # on] "Because he means it," says the other you, out of the side of the tune. "And then he'd find out what I'm like."
+ [talk double # on] It looks at your six more years, to see if they were worth it, and hums a bit less certainly.
+ [ask/tell double about anything # on] {&"How should I know? I'm working," it says, between two bars. "Ask me why, if you must."|It shrugs, in time. It can't think about anything but where it's going next.}
+ [harm double; stop double; cover double # on] You have wanted to for six years. It takes it without a murmur, apart from the lullaby, and seems to feel that it's about right.
+ [wake/shake/pinch Idris; shout # on] "I'm up, I'm quite," he says, and a star flickers. It'll take a steadier din than that, or something to stop his ears.
+ [take/break/play lute; play fiddle # on] It only has the one tune in it tonight. You put it down before you make things worse.
+ [talk horse; pet/feed/ride horse; ask horse about anything # on] The horse is grateful to be thought of, and gets a little more like one.
+ [cover/block ears; put hay in ears; manifest earplugs/earplug/earmuffs/wax/cotton wool # on] You stop both his ears. He goes on much too loudly, as people do.
    -> the_rest
+ [manifest coffee/tea; give coffee to Idris # on] He drinks it off without looking to see who's waiting on him. His eyes open like shutters.
    -> the_rest
+ [manifest drum/trumpet/bell/bagpipes/alarm clock/rooster; become rooster/cockerel # on] The {thing} goes off a quarter tone flat. No musician could sleep through that.
    -> the_rest
+ [manifest ring/flowers # on] "Oh, has somebody already...?" says Idris, stricken. You hide it in the hay.
+ [become Idris # on] From here the chewed cuff is the most beautiful thing in the world. You know exactly what the humming is. You've decided not to.
+ [manifest anything # on] {&Idris isn't looking that way, so the {thing} soon goes vague, like the horse.|Then the {thing} hears two bars, and turns over in the hay.}
+ [become anything # on] Idris shifts his feet to make room. He has eyes only for the one of you that's leaving.
+ [smell # on] Hay, and your own hair. You never knew that it smelled of toast.
+ [listen; listen lullaby/Idris/double # on] Under the lullaby, very faintly, he's putting in the lower part.
+ [missing # on] There may have been {a_thing}. He was looking at you.
+ [string, E string, ring # thing: ring # minor # is: fixed] He got the size by watching you finger a chord.
+ [wheel, wheels # thing: wheel # minor # is: fixed] Round, he's fairly sure.
+ [shirt, hair, eyelids, eyes # thing: shirt # minor # is: fixed] He washed for this, in a trough, while you were supposed not to be looking.
+ [fields, hedges, moon # thing: field # minor # is: fixed] Dark stuff, going by. He'd have put in more if he had known that it was the last of it.
+ [apologise; apologise Idris # on] "Oh, not at all," he says. "What for? Nothing's... it's all going rather well, I think."
+ [tell Idris about leaving/going to leave/run off/won't stay # on] "The strap, you mean? No, that's only so as to be... people like to have their things ready."
+ [tell Idris about it's me/who I am/future/six years/older # on] "You've a look of..." He glances between you. "Are you an aunt, or something? Is it a good family, for lasting?"
+ [ask Idris about hurry/quick/spit it out/get on # on] "Yes. Quite. I'd thought of beginning with when we met, and working..."
+ [ask Idris about fiddle/music/tunes/playing # on] "I only really do the underneath. It sounds like nothing, on its..."
+ [tell double about stay/let him finish/listen/regret/mistake # on] "You stay, then," it says, between two bars. "You're the one who knows so much."
+ [tell double about coward/selfish/cruel # on] It nods, in time.
+ [befriend double # on] It's trembling like a plucked string. It leans on you, and doesn't miss a note.
+ [take/wear string # on] His fingers won't open. It's for after the verb.
+ [lie; sit; lie hay # on] There's room at the edge. It's strange to be the gooseberry at your own proposal.
+ [throw hay; tickle Idris # on] He brushes it off, and then, gently, off the other you, where there wasn't any.
+ [count/take/catch stars # on] You get your finger on one, and it sounds. Then it's the next one's turn.
+ [cry # on] "There's a bit of rain coming," he says, and moves so as to keep it off the other you.
+ [say anything # on] {&It comes out in the key of the lullaby. Everything does.|"Shh," say both of them, for different reasons.}
+ [manifest blanket/pillow/quilt/bed # on] "Oh, that's..." says Idris, sinking. Two more stars go. Whose side are you on?
+ [manifest wine/beer/brandy/champagne # on] "Afterwards," he says. "If there's anything to... or if there isn't, I suppose, even more."
+ [manifest priest/vicar/church/veil/cake # on] The other you sees the {thing}, and doubles the tempo.
+ [manifest lantern/candle/lamp/moon # on] It shows him the peeling nose. He loses his place altogether.
+ [manifest letter/note/pen/paper # on] He has tried that. The hay is full of them, all beginning "What I thought was".
+ [manifest rope/chain/lock/cage # on] He moves it out of the way, without looking. "Not if they'd have to be..." he says.
+ [manifest apple/carrot/oats/sugar # on] The horse finds out which end it eats with.
+ [become horse # on] You feel your way into four legs, or so. From the shafts you can hear how slowly he has been making you walk.
+ [become lute/fiddle # on] You lie in the dark, and every string you have hums along. You never could help it.
+ [become bird/owl/nightingale/moth # on] From above it's a very small wagon, with two people in it, a few inches apart.
+ [anything hay # on] It rustles in the one place where your elbow was. He has that by heart.
+ [anything hay wagon # on] It rolls on. It has done this mile every night, and knows where you get off.
+ [anything Idris # on] "Yes, in just a..." he says, and his head nods, and comes up.
+ [anything double # on] It flinches just as you would, and gets a little nearer to the tailboard.
- -> DONE
