# kind: creature
# title: Humdrum
# concepts: wool, rain, fog, boredom
# hd: 1d4+1
# ac: 1d4+9
# attack: 1d4
# damage: 1d2 imagination
# quirk: humming
# shape: sock
# try: become moth, stick, scissors
# shape: sheep
# try: turnip, shears, become wolf
# shape: blanket
# from: 3
# try: scissors, pillow, fire
# shape: fog
# from: 4
# try: sword, wind, lantern
INCLUDE ../realm.ink
-> DONE

=== appears ===
{foe == "sock": A wet grey sock is lying in your way. It's the one that you'll be putting on tomorrow, and the day after.}
{foe == "sheep": A waterlogged sheep gets up, in stages. It would like to tell you about the road it came by, and the other road that it could have taken.}
{foe == "blanket": A damp blanket heaves itself towards you, smelling of a wet afternoon at somebody else's house.}
{foe == "fog": A fog comes in, knitted. It's plain stitch all the way up.}
-> DONE

=== hits ===
The {foe} leans on you. You had thought of something, but it would have meant getting up.
It drips. It drips. You find that you are waiting for the next one.
You could be anything at all, and the {foe} lets you feel how much of a bother that would be.
Wet wool closes over your ears. When it lets go, all the colours are the colour of porridge.
The {foe} gets to the end of what it was saying, and finds that it has left a bit out.
You yawn, and something with wings gets out of your mouth and doesn't come back.
{form != "": You have been this {form} for ages now, and it's much like anything else.}
{has("counting"): It shows you its stitches. You are up to three hundred before you can stop.}
-> DONE

=== misses ===
The {foe} begins at the beginning, and you nip out during the weather.
It flops at you, and lands beside you with a slap.
You notice a burr stuck in it, shaped just like a bishop, and you cheer up.
The {foe} loses its thread, and has to go back for it.
It settles on your foot. The foot goes to sleep, and dreams of dancing.
-> DONE

=== shifts ===
It unravels, and knits itself up again as {a_thing}. It's the same wool.
It sags until it's {a_thing}, for a change. It isn't much of one.
The rain thickens, and when it thins there's {a_thing}, going on where the other left off.
-> DONE

=== follows ===
A grey thread is caught on your heel. The rest of the {foe} arrives a row at a time.
There's a smell of wet wool. "Anyway," says the {foe}.
-> DONE

=== falls ===
The {foe} shrinks in its own wet, until it would just fit a doll.
Something has happened to the {foe} at last, and the shock kills it.
You find the loose end and walk away with it. Behind you the droning gets shorter and shorter.
The {foe} trails off. It has stopped raining, and you can't think when.
-> DONE
