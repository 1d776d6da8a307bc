# kind: town
# title: Second Fiddle
# knocks: yes
# from: 4
# needs: bard
INCLUDE ../realm.ink

Somebody in the street is whistling the lower part of a tune. You've come in on the upper before you're out of bed.
Idris Quayle played fiddle beside you for three summers. He has gone grey over one ear, and it suits him.
"That last night, on the hay wagon," he says. "I started asking you something, and I dropped off. In the middle! And in the morning you'd gone. Six years I've wondered if you left because you heard it or because you didn't. How far did I get?"
He didn't drop off. You saw what was coming, and put him under with your lullaby. # fact: bard-idris-in-town
* [Tell him that he got to "instead of"]
    "Oh, that's nowhere," he says. "That's barely tuning up." He looks relieved, and then, as it sinks in, about six years older.
* [Ask him to say it again now]
    He opens his mouth, and yawns until his eyes run. "It does that. Every time I get near it. I've had it looked at." You hadn't known that you were so good.
- He's playing at the Corn Exchange for a week or two, and then he has a place with a duke's band, over the mountains, for life.
On his way out he picks up your lute, turns one peg a hair, and puts it back. That string has been bothering you since you left him.
-> DONE
