# kind: creature
# title: Overburden
# concepts: soil, weight, breath
# hd: 1d4+1
# ac: 1d4+9
# attack: 1d4
# damage: 1d2 ego
# inflicts: frightened
# quirk: whispering
# shape: mole
# try: become cat, candle, become owl
# shape: sack
# try: knife, rope, hammer
# shape: quilt
# from: 2
# try: pillow, fire, scissors
# shape: gravedigger
# from: 3
# try: spade, ale, bell
# shape: ox
# from: 4
# try: whip, become lion, plough
INCLUDE ../realm.ink
-> DONE

=== appears ===
{foe == "mole": A mole drops on to your chest. It's an ordinary mole, and weighs as much as the field that it came out of.}
{foe == "sack": A sack of wet earth slumps against you. Its sides go out when yours go in.}
{foe == "quilt": A quilt is drawn up over your knees, sewn in squares of turf. It's six feet thick, and somebody is tucking in the edges.}
{foe == "gravedigger": A gravedigger made of his own spoil looks down at you. He takes a spadeful out of his stomach, and waits for you to open your mouth.}
{foe == "ox": An ox of wet clay kneels down beside you, front legs first, and begins to roll over.}
-> DONE

=== hits ===
You breathe out, and the {foe} takes up the slack.
There's grit between your teeth. You try to say your name, and it's mostly grit.
It settles. Somewhere above you, grass is doing well.
The {foe} lies along your arm until you can't tell which part is the arm.
You hear people walking about overhead, talking of something else.
It draws a long breath, and it's the one that you were going to have.
{form != "": It presses until there's a perfect hollow in the shape of the {form}, and very little need for you.}
{has("counting"): You count the spadefuls as they land. They get fainter, and you keep on.}
{has("humming"): Your tune gets shorter and shorter, until it's one note.}
-> DONE

=== misses ===
The {foe} comes down where you were, and lies there, feeling for a pulse.
You find a cupful of air in the crook of your elbow.
It sighs, and loses a barrowload.
A root holds. You hear it thinking about letting go.
You cough, and the {foe} flinches from something so alive.
-> DONE

=== shifts ===
It slides, and when the sliding stops it is {a_thing}.
The crust falls in. Underneath, packed hard, is {a_thing}.
It takes a deeper breath, and lets it out as {a_thing}.
-> DONE

=== follows ===
Your pockets are full of earth. You empty them, and there's enough for the {foe}.
A thin trickle of soil begins to fall on the top of your head.
-> DONE

=== falls ===
The {foe} breathes out, and goes on breathing out, until it's a few crumbs on your sleeve.
It slides off you. Your ribs come up one at a time.
It dries, and cracks, and a seedling lifts the whole of it aside.
-> DONE
