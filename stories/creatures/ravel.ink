# kind: creature
# title: Ravel
# concepts: frost, thistledown, thread, forgetting
# hd: 1d4+1
# ac: 1d4+9
# attack: 1d3
# damage: 1d2 memory
# inflicts: homesick
# quirk: nameless
# shape: thistle
# try: become donkey, bellows, scythe
# shape: spider
# try: thimble, broom, become wren
# shape: stoat
# from: 2
# try: become eagle, egg, trap
# shape: snowman
# from: 3
# try: scarf, bonfire, salt
# shape: blizzard
# from: 5
# try: fan, shovel, become yak
INCLUDE ../realm.ink
-> DONE

=== appears ===
{foe == "thistle": A thistle has gone to seed, white with frost. Each tuft that leaves it is tied to a thread, and you feel a small tug behind the ear.}
{foe == "spider": A spider made of hoar frost is going backwards round a web, taking it in. It finishes, and feels about for your loose end.}
{foe == "stoat": A white stoat is dancing, over and over, with a bit of wool in its teeth. It's lovely to watch. The wool is the colour of your first bedroom.}
{foe == "snowman": A snowman sits with its hands held out, and a skein looped over them. It's wearing a hat that you used to have, and had forgotten until now.}
{foe == "blizzard": The far side of the hill goes, and then the near side. It's all coming towards you in short white lengths.}
-> DONE

=== hits ===
It pulls, and yesterday runs out, row by row, with a pleasant little stutter.
The {foe} breathes on a face you know. It ferns over from the edges.
Something lifts off you and floats away, catching the light. You wonder whose it was.
You had come here to do something. You stand with one hand out, in case it's that.
It takes the name of your street, and leaves you the way there.
The {foe} draws out one long thread, and two summers that were sewn together fall apart.
{form != "": It unpicks the {form} down to the shoulders. You can't think what you had on underneath.}
{has("ravenous"): It takes every dinner you have ever eaten. You had thought that you were hungry before.}
-> DONE

=== misses ===
It comes to a knot, something that you did at twelve and have never been able to forget.
The {foe} gets hold of a tune, and pulls, and there's more of it, and more, all chorus.
You say your own address, firmly, and the thread goes slack.
The frost reaches someone you love, and runs off as water.
The wind changes, and it gets a faceful of its own down.
-> DONE

=== shifts ===
It runs itself out to a heap of crinkled wool, and casts on {a_thing}.
It blows apart. Where the down settles, there is {a_thing}.
It thaws a little, and freezes again as {a_thing}.
-> DONE

=== follows ===
Your cuff has been getting shorter all the way here. The {foe} arrives, winding.
There's rime in your footprints, and the {foe} is in the last but one.
-> DONE

=== falls ===
You find its own loose end, and walk away with it.
The {foe} loses its thread. It looks at you, hoping for a hint, and melts.
One good breath, and it's seed, going away over the wall.
It sinks to a wet patch. Several things that you meant to do last week come back to you.
-> DONE
