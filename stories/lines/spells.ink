# kind: lines
INCLUDE ../realm.ink
-> DONE

=== sleep ===
You find the nap that might have been taken about now, and lay it on, still warm.
The spell leaves you as a yawn, and goes looking for another mouth.
-> DONE

=== rouse ===
You might have woken just now, for a creak on the stairs. You arrange for the creak.
You feel behind you for the corner of your pillow, and pull.
-> DONE

=== witchlight ===
You borrow the light of a candle that somebody was too thrifty to burn.
Your knuckles glow red, then yellow. It's the sun from a day that was rained off.
-> DONE

=== unlatch ===
Somebody might have forgotten to lock up. You press on that until it clicks.
You work a cold, toothed thing out from under your tongue. It's every key the locksmith spoiled.
-> DONE

=== lodestone ===
All the wrong turnings drain out through your heels. Your feet are left with one idea.
A hook sets gently behind your breastbone, and the next place takes up the slack.
-> DONE

=== knot ===
You tie a knot in a corner of the night. In your bed, one fist closes.
You wrap a little room for thought in a handkerchief, and pull it tight with your teeth.
-> DONE

=== composure ===
There's a you to whom none of this happened. You borrow the pulse.
The spell goes down your back like a hand smoothing a tablecloth.
-> DONE

=== fireball ===
Every fire that was ever stamped out in time gets its chance.
You roll it between your palms until your eyebrows crisp, and let go.
-> DONE

=== assay ===
You touch a crumb of the place to your tongue, and count the winters in it.
The spell saws through the moment and shows you the rings.
-> DONE

=== mend ===
You cut a patch from a day when you weren't hurt, and stitch it on. It's a fair match.
The harm is talked, a little at a time, into having been a near miss.
-> DONE

=== touchstone ===
You bite tonight's notes one by one, like coins, feeling for the soft ones.
You draw each note across a black pebble that wasn't in your hand before, and look at the streak.
-> DONE

=== summoning ===
You leave a vacancy in the air. Something applies.
Something that was never born steps up at your shoulder, glad of the work.
-> DONE

=== recollect ===
You might not have forgotten. It comes back smelling of the cupboard.
The spell goes down into you with a bucket, and comes up slopping with street names.
-> DONE

=== cure_madness ===
You find the turning where the mind left the road, and stand there with a lamp until it comes back.
The spell takes the madness by the sleeve and sees it to the door. It's very quiet afterwards.
-> DONE

=== teleport ===
You might just as well have been somewhere else. The spell needs only one step to prove it.
You gather up the distance like slack washing line, and get ready to step over.
-> DONE

=== augury ===
You taste all the tomorrows, and spit out the unlikely ones.
Your jaw aches, and begins on a sentence that you haven't thought of.
-> DONE

=== reprieve ===
You work your thumbs into the calendar and force in three days that nobody was using.
All over Teradar, people who were expecting you frown, and find they'd said three days later.
-> DONE

=== unmake ===
There was always a chance of its never having been there at all. You insist.
You find the loose end of it, years back, and wind it round your hand.
-> DONE

=== yesterday ===
You breathe on the memory and rub. The years come off on your cuff.
Everything added in the telling drops away. What's left is still wet.
-> DONE

=== far_door ===
You knock on a direction that you've always had the sense to ignore. It opens inwards.
The spell finds hinges on the edge of the memory. They've been kept oiled from the other side.
-> DONE
