# kind: creature
# title: Furlonging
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
{foe == "gull": A gull lands beside you, white with salt. It's close enough to touch, and looks as small as if it were a mile off.}
{foe == "mule": A mule plods up with a milestone in each pannier. Both have the name of your street on them, and the numbers are going up.}
{foe == "boundary stone": There's a stone by the way that says HOME 1. You blink, and it's nearer, and says HOME 12.}
{foe == "salt camel": A camel made of salt gets up, in stages. A road unrolls from under it, with everyone you know at the other end.}
{foe == "sandstorm": The horizon stands up and comes towards you, hissing. It's all the milestones there have ever been, ground fine.}
-> DONE

=== hits ===
The {foe} puts a day's walk between you and your own front door. You can't think which side the latch is.
It licks your cheek for the salt, and gets the name of your first street with it.
Somebody is calling you in for supper. The {foe} moves them back a field, and then another.
It tells you what time it is at home. They'll have started without you.
A face that you know by heart goes round a bend in the road, still waving.
The {foe} leans on you, and you remember your own kitchen as a place you once read about.
{has("humming"): It takes the tune out of your mouth and plays it back from across a valley.}
{has("nameless"): It asks where you're from. You agree to the first place it suggests.}
{has("hoarding"): It goes through your pockets. The crusts are all there, but you no longer know whose table they came from.}
-> DONE

=== misses ===
The {foe} sets off towards you by the long way round.
It shows you a lit window at dusk. It's the tooth-puller's.
It reminds you of the old days, but you were there.
The {foe} lunges, and falls short by three hundred miles.
It measures you for a road, and drops the end of the tape.
-> DONE

=== shifts ===
It dwindles to a dot, and the dot comes back as {a_thing}.
It changes at an inn, and goes on as {a_thing}.
The salt cracks off it. Travel has made it {a_thing}.
-> DONE

=== follows ===
The {foe} is here already. Running away is what it's made of.
There's salt on your lip, and the {foe} is coming over the last hill.
-> DONE

=== falls ===
The {foe} counts down through three, two and one, and has arrived.
It lies down in the road. Everything is suddenly about as far off as it looks.
The miles run out of it, and leave a ring of salt that you could cover with a cup.
-> DONE
