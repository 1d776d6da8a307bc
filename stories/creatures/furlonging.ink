# kind: creature
# title: Yonder
# concepts: distance, salt, stone, road
# hd: 1d4+1
# ac: 1d4+10
# attack: 1d4
# damage: 1d2 memory
# inflicts: homesick
# quirk: counting
# shape: gull
# try: bread, net, become cat
# shape: mule
# try: become wolf, carrot, saddle
# shape: boundary stone
# from: 2
# try: map, pickaxe, water
# shape: salt camel
# from: 3
# try: water, straw, become lion
# shape: sandstorm
# from: 4
# try: become horse, broom, tent
INCLUDE ../realm.ink
-> DONE

=== appears ===
{foe == "gull": A gull lands on your wrist. You can feel its feet, but it's a speck, a mile off, and your arm goes all the way out to it.}
{foe == "mule": A tiny mule is plodding along the skyline, blue with distance. It treads on your toe.}
{foe == "boundary stone": There's a stone by the way that says HOME 1. You blink, and it's nearer, and says HOME 12.}
{foe == "salt camel": Far away across a white plain stands a camel made of salt. Its breath is hot on your face, and the plain is coming out of its mouth.}
{foe == "sandstorm": The horizon stands up and comes towards you, hissing. It reaches you, and is still the horizon.}
-> DONE

=== hits ===
The {foe} puts a day's walk between you and your feet. You can just make them out, and can't think whose they are.
It breathes on this morning, which goes small and blue, and has hills in front of it.
Somebody is calling you in for supper. The {foe} moves them back a field, and then another.
You reach for a word that you use every day. It has emigrated, and is doing well.
A face that you know by heart goes round a bend in the road, still waving.
The {foe} gets in between two of your thoughts. The first one writes for a while, and then the letters stop.
{has("humming"): It takes the tune out of your mouth and plays it back from across a valley.}
{has("nameless"): It asks where you're from. You agree to the first place it suggests.}
{has("hoarding"): You feel for your crusts, but it's three days to the bottom of your pocket.}
-> DONE

=== misses ===
The {foe} sets off towards you by the long way round.
It takes a tooth-puller out of your childhood and puts him overseas. You thank it.
You shut one eye, and cover the {foe} with your thumb. It has to walk out from behind.
The {foe} lunges, and falls short by three hundred miles.
It roars. You'll hear that in about a week.
-> DONE

=== shifts ===
It dwindles to a dot, and the dot comes back as {a_thing}.
You shade your eyes. At this range anyone might have been mistaken: it's {a_thing}.
It goes behind a hill that isn't there, and what comes out is {a_thing}.
-> DONE

=== follows ===
You have left the {foe} far behind, and that's where it lives. It takes hold of your collar.
There's a speck on the skyline. You rub your eye, and the {foe} is in it.
-> DONE

=== falls ===
The {foe} arrives. It has never been anywhere before, and close to there's nothing of it.
It lies down in the road. Everything that it had carried off comes back with a bump, starting with your feet.
The miles run out of it, and leave a ring of salt that you could cover with a cup.
-> DONE
