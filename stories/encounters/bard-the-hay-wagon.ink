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
+ [nose, cuff, eyelash, face, mouth # thing: nose # minor # is: fixed] He has gone over these so often that they shine.
+ [lute # thing: lute # minor # is: fixed] Already in its bag, with the strap towards the road. He noticed that. He has kept it anyway.
+ [fiddle, violin # thing: violin # minor # is: fixed] He has put it on the other side of him, for the first time in three summers.
+ [ears, ear # thing: ear # minor # is: fixed] Wide open, the pair of them. They have never been able to refuse you anything.
+ [hand, knees, fist # thing: hand # minor # is: fixed] One fist is shut on something. It's a spare E string, wound into a ring.
+ [road, Ember Cross # thing: road # minor # is: fixed] One lit window, a mile ahead. It has been a mile for six years.
+ [talk Idris; ask/tell Idris about anything # on] {&"In a minute," he says, not turning round. "I'm just in the middle of rather an important..."|"Sorry, are you with the hay?"}
+ [ask Idris about instead/finish/go on/question # on] "I'm coming to it. It's only that my eyelids have got so..."
+ [tell Idris about lullaby/humming/trick/don't listen # on] "That? No, that's just a thing they do when they're happy."
+ [tell Idris about love/yes; yes; kiss/hug Idris # on] "That's very good of you," he says, "but I'm hoping to be spoken for."
+ [ask double about why/afraid/scared # on] "Because he means it," says the other you, out of the side of the tune. "And then he'd find out what I'm like."
+ [talk double; ask/tell double about anything # on] It looks at your six more years, to see if they were worth it, and hums a bit less certainly.
+ [harm double; stop double; cover double/nose; push double # on] You stop its mouth. The tune carries on through the nose. You were well taught.
+ [wake/shake/pinch Idris; shout # on] "I'm up, I'm quite," he says, and a star flickers. It'll take a steadier din than that, or something to stop his ears.
+ [take/break/play lute; play fiddle # on] It only has the one tune in it tonight. You put it down before you make things worse.
+ [talk horse; pet/feed/ride/stop horse # on] The horse is grateful to be thought of, and gets a little more like one.
+ [cover/block ears; put hay in ears; manifest earplugs/earplug/earmuffs/wax/cotton wool # on] You stop both his ears. He goes on much too loudly, as people do.
    -> the_rest
+ [manifest coffee/tea; give coffee to Idris # on] He drinks it off without looking to see who's waiting on him. His eyes open like shutters.
    -> the_rest
+ [manifest drum/trumpet/bell/bagpipes/alarm clock/rooster; become rooster/cockerel # on] The {thing} goes off a quarter tone flat. No musician could sleep through that.
    -> the_rest
+ [manifest ring/flowers # on] "Oh, has somebody already...?" says Idris, stricken. You hide it in the hay.
+ [become Idris # on] From here the chewed cuff is the most beautiful thing in the world. You know exactly what the humming is. You've decided not to.
+ [manifest anything # on] {&The {thing} comes out vague, like the horse. He wasn't looking that way.|The {thing} hears two bars, and turns over in the hay.}
+ [become anything # on] There's {a_thing} on the tailboard, and he has eyes only for the one of you that's leaving.
+ [smell # on] Hay, and your own hair. You never knew that it smelled of toast.
+ [listen # on] Under the lullaby, very faintly, he's putting in the lower part.
+ [missing # on] There may have been {a_thing}. He was looking at you.
+ [string, E string, ring # thing: ring # minor # is: fixed] He got the size by watching you finger a chord.
+ [wheel, wheels, reins # thing: wheel # minor # is: fixed] Round, he's fairly sure.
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
