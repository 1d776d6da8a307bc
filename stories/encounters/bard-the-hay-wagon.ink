# kind: encounter
# title: The Hay Wagon
# needs: bard, bard-idris-in-town
# unless: bard-rode-the-wagon, bard-idris-settled
# common: hay, fiddle, lute, lantern
# people: Idris Quayle the fiddler, bard, horse
INCLUDE ../realm.ink

A hay wagon comes by under the stars, and you know it in time to catch the tailboard. # fact: bard-rode-the-wagon
This is your last night with Idris Quayle, as he has kept it. The horse is a guess, but the person lying next to him is you to the last eyelash. You'd expected to be improved. He has saved your peeling nose, and the way you chew your cuff.
"I've been thinking," he says. "When we get to Ember Cross, instead of..."
The other you begins, very softly, to hum the lullaby. The stars go out in time with it.
* [Sing across the tune, and keep him awake # skill: persuade 12]
    {worked:
        You give it a harvest reel, in the wrong key, with stamping. The stars come back on.
        "...instead of two rooms," says Idris, "we might ask for one. I don't mean for the saving." He's addressing his own knees. "I'd like to hear you get old. I think your voice is going to go somewhere interesting."
        The memory has nothing after that. The wagon rolls on into new road. # fact: bard-heard-the-rest # soothe: lonely
        -> DONE
    }
    You come in a third above, and it's gorgeous. It's the best the two of you have ever sounded. The horse goes down first. # feel: lonely
    -> asleep
* [Sing your double to sleep instead # cost: 1 imagination]
    You've had six more years of practice. The other you goes over backwards, mouth open, but the humming takes a bar or two to stop, and Idris hears where it's coming from.
    He has a very good ear. "That's the lullaby," he says. "That's the one you do for bailiffs."
    He moves to the far end of the hay. # fact: bard-idris-knows
    -> DONE
* [Let it happen, and stay this time]
    -> asleep

= asleep
He goes under with his hand out. The other you climbs down with the lute, and doesn't look back.
You never saw this part. It's dark, since he's asleep, and the hand keeps opening and closing on hay. You put yours in it, and ride along until the birds start. # fact: bard-stayed-on-the-wagon
-> DONE
