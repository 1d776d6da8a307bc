# kind: creature
# title: Nibbling
# concepts: hunger, dust, cloth
# hd: 1d2
# ac: 1d2+9
# attack: 1
# damage: 1d2-1 memory
# shape: moth
# try: scarf, candle, become mouse
# shape: rat
# try: become cat, sack, become weevil
# shape: slug
# try: spoon, lettuce, salt
# shape: crow
# try: become worm, scarecrow, broom
INCLUDE ../realm.ink
-> DONE

=== appears ===
{foe == "moth": A moth blunders out, flapping like a dropped hymn book. The pattern on its wings is your old bedroom curtains.}
{foe == "rat": A rat sits up, turning something over in its hands and biting round the rim. It is one of your half holidays.}
{foe == "slug": A slug in a felt of grey fluff puts out one eye. Behind it runs a clean wet stripe where nothing ever happened.}
{foe == "crow": A crow hops sideways at you with a thread in its beak. When it tugs, you feel it behind the eyes.}
-> DONE

=== hits ===
The {foe} gets a mouthful. There used to be somebody on the far left at that picnic.
It takes the hem off a summer, and September starts to fray.
You feel a tickle. Your first front door is now no particular colour.
It goes for the second verse of everything.
The {foe} eats a small round hole in a birthday. You can see the next morning through it.
It has the crusts off a conversation. You still know what was said, but did anyone say goodbye?
-> DONE

=== misses ===
The {foe} bites into your seven times table, and finds that something has been there first.
It gets hold of a long sermon, chews for a while, and leaves it.
It settles for the fluff in your pocket.
You think quickly of camphor, and the {foe} backs off.
It tries a grudge of yours, but you have kept that too well aired.
-> DONE

=== shifts ===
It splits down the back seam, and {a_thing} climbs out and eats the husk.
It bursts into fluff. The fluff rolls into a corner and comes back as {a_thing}.
Starting at the far end, it eats itself. What is left, looking round for more, is {a_thing}.
-> DONE

=== follows ===
You have brought the {foe} with you, in a fold of the journey. It has eaten the middle part.
A thread is trailing from your cuff, back the way you came. The {foe} is eating its way up it.
-> DONE

=== falls ===
The {foe} unravels. It was a yard of grey wool and an appetite, and the appetite wanders off.
It goes flat with a puff, and for a moment the air smells of every cupboard you ever hid in.
It was mostly holes. They roll away in all directions.
The {foe} coughs up a button and expires. You know at once which coat, and who sewed it on.
-> DONE
