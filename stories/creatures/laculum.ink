# kind: creature
# title: Laculum
# concepts: rounded edges, steel, bone, sound
# hd: 1d8+1
# ac: 1d8+12
# attack: 1d8+1
# damage: 1d4-1 memory
# quirk: humming
# sanity: 0/1d4
# shape: bald swordsman
# try: magnet, become knight, feather
# shape: giant skull
# try: become dog, sword, sledgehammer
# shape: marching band
# from: 4
# try: trumpet, marbles, become bull
# shape: metal cloud
# from: 5
# try: umbrella, magnet, become eagle
# shape: train
# from: 7
# try: become horse, landslide, pothole
# shape: bone cathedral
# from: 8
# try: candle, become hyena, wrecking ball
INCLUDE ../realm.ink
-> DONE

=== appears ===
{foe == "bald swordsman": A bald man draws a sword with no point and no edge. It rings, and goes on ringing, and you cannot think what you were about to do.}
{foe == "giant skull": A skull as high as a hayrick rolls to a stop, worn smooth as soap. Its steel teeth are humming.}
{foe == "marching band": The band wheels towards you in step. They have no corners anywhere, and the trombones go in at the mouth and join on.}
{foe == "metal cloud": A cloud comes down, riveted, with a noise like a tray being dropped for ever.}
{foe == "train": It arrives on time: nine carriages of polished rib, and a whistle that takes the tops off your thoughts.}
{foe == "bone cathedral": A cathedral lowers itself, spire first. It is all knuckle. Somebody inside has begun on the bells.}
-> DONE

=== hits ===
The note goes in at one ear and comes out of the other with something in its mouth.
It rings against your head. You had a brother, or a bother, or a broth.
It rolls over an afternoon of yours and leaves it perfectly smooth.
Something rounded knocks, twice, and a street you once lived in goes to answer.
You feel the chime in your shins. When it stops, you no longer know a song.
The {foe} rubs the corners off a face that you were fond of.
-> DONE

=== misses ===
The {foe} sounds a note a little flat of you.
It slides past with nothing to catch hold by.
You happen to be thinking of nothing, and it takes that.
The clang goes by overhead. Some way off, a bird forgets how.
It bears down, and you remember your own front door very hard until it has passed.
-> DONE

=== shifts ===
It melts, rings like a mould being struck, and turns out as {a_thing}.
The bones come apart, confer, and try {a_thing}.
It changes key. In this key it is {a_thing}.
-> DONE

=== follows ===
You had taken the ringing for your own ears. The {foe} has come too.
Behind you something smooth rolls in, and slows, and stops.
-> DONE

=== falls ===
It develops a corner, and dies of it.
The note stops. What is left of the {foe} is a teaspoon and a wishbone, and then it is just the word "teaspoon".
It winds down like a dropped plate, faster and faster, and lies flat.
The {foe} cracks across, and everything it has swallowed comes out in the wrong order, talking.
-> DONE
