# kind: encounter
# title: The Missing Stair
# common: plank, hammer, candle, stair
# people: carpenter, woman
INCLUDE ../realm.ink

VAR again = false
~ again = visits > 0

{visits > 1: -> regular}
{again:
    Ashlar is under the stairs again, with his hand on a tread. "{has("stair-pulled"):She's stopped dreaming about that night|She still comes down here looking for that last ten minutes}," he says. "Here's another for you."
    A boy is coming down, in a nightshirt. "Sat up to see the calf born. It's coming now, and it's coming dead."
- else:
    You know how, just as you drop off, you miss a stair and jerk awake? This is the native who takes it out. His name is Ashlar, and he is largely elbow.
    "Carters, mostly," he says. "I don't like this one."
    A woman is coming down the long flight into sleep, with her shoes in her hand. "Four nights she's sat with her father. He's got ten minutes. He's been holding on until she dropped off, he doesn't want her to see. And she made everyone swear to wake her."
}
He moves over. Pull the stair and {again:he|she} wakes, or hold it and {again:he|she} sleeps.
* [Pull out the stair]
    {again:
        The boy's leg kicks, and he's gone. "They'll let him rub it with straw," says Ashlar, listening. "He's rubbing very hard. Hang on. Well, I'm damned."
    - else:
        Her foot goes through, and she's gone. One shoe bounces down past you.
        Ashlar listens up the stairwell. "She's got his hand. He's telling her off." He listens a good while longer, and winces. "It wasn't an easy one. He was right about that. She's still got his hand." # fact: stair-pulled # give: shoe
    }
* [Hold it steady for {again:him|her}]
    {again:
        He goes by, smiling, trying out names. Ashlar gives you the hammer to hold, so that he can blow his nose. # give: hammer
    - else:
        She treads on your fingers and goes on down. Soon afterwards an old man comes by on tiptoe, much lighter. He nods to you, steps over her where she's lying, and takes a flight that you hadn't noticed. # soothe: frightened
    }
* {has("superstitious") and not again} [Stop her: it's unlucky to pass on stairs]
    You say so, and she waits on the landing, neither asleep nor awake. So she is there when the old man comes down. They have about a minute, and he has his own teeth and no cough.
    "That's not allowed," says Ashlar, and looks at the wall until they've finished. # fact: stair-pulled # soothe: disheartened
- -> DONE

=== regular ===
"Nothing but carters tonight," says Ashlar, under the stairs. "Asleep at the reins, the lot of them. Do you want a go?"
* [Pull a few]
    They go off like corks, swearing. It's a pleasure to do one where you know that you're right.
* [Ask who does his]
    "I've never slept," he says. "Not with what I know about the stairs."
- -> DONE
