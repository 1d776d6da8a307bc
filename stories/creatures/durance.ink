# kind: creature
# title: Durance
# concepts: prison, chain, lock, iron
# hd: 1d4+1
# ac: 1d4+10
# attack: 1d4
# damage: 1d2 memory
# inflicts: hopeless
# quirk: whispering
# shape: padlock
# try: key, feather, hammer
# shape: cage
# try: become canary, file, crowbar
# shape: gaoler
# from: 2
# try: bribe, rope, beer
# shape: dungeon
# from: 4
# try: candle, pickaxe, become mole
INCLUDE ../realm.ink
-> DONE

=== appears ===
{foe == "padlock": A padlock drags itself towards you on a yard of chain, opening and closing its one arm.}
{foe == "cage": A cage walks up on the ends of its bars, stops beside you, and lets itself out an inch at the shoulders.}
{foe == "gaoler": A gaoler gets up from a stool that is part of him. There's a grating where his face should be, and somebody small is holding on to it from inside.}
{foe == "dungeon": Steps open in front of you, going down. You back away, and that's down as well. The dungeon has put out fresh straw.}
-> DONE

=== hits ===
The {foe} shuts on a summer you once had. You can hear it in there, walking up and down.
It takes the road to your first home into custody. You're allowed to keep the gate.
Something clicks. You know that you had a friend with red hair, and that visiting is over.
It confiscates the belt that was holding your childhood up.
A tune you've always known is led away with a blanket over it.
The {foe} gives you a day exactly like the last one, and another. They close over whatever was there.
You try to think of a field, and can only do the wall.
{has("counting"): You count the bars, and while you're busy it takes the name of your first school.}
-> DONE

=== misses ===
The {foe} slams. You're on the side with more room.
It gets hold of your shadow, and has to release it for lack of evidence.
The {foe} goes for your wrist, and arrests a sleeve.
Your mind wanders, and it can't find where you got out.
It throws away the key before it has used it, and has to go and look.
{has("thief"): You know this make. You lift as it turns, and it shuts on its own chain.}
-> DONE

=== shifts ===
You're through it, and in the next one out: {a_thing}.
Bolts shoot back all over it. You've been transferred to {a_thing}.
It adds to your sentence, and comes back as {a_thing}.
-> DONE

=== follows ===
Something drags at your ankle. The chain runs back the way you came, and the {foe} is hauling itself along it.
The {foe} has got here first, and is standing open.
-> DONE

=== falls ===
The {foe} comes open. Other people's afternoons walk out, shading their eyes, and yours are among them.
Rust goes through it in a breath. It had been holding nothing for years but a draught.
The {foe} locks itself in, and can be heard getting smaller.
-> DONE
