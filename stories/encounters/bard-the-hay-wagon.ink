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
- -> DONE
