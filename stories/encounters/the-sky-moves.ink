# kind: encounter
# title: The Sky Moves
# from: 6
# unless: felt-the-sky-move
# common: pillow, blanket, rope
# quirk: whispering
INCLUDE ../realm.ink

There's a crease overhead. You have seen it in every dream you were ever in, indoors and out, and never given it a thought. It runs from one horizon to the other, and has a fringe. # fact: felt-the-sky-move
They are eyelashes.
The sky sighs, and begins to turn over. Everything loose slides to the left: the ground, the distance, your date of birth. A savant runs past with her mailbag over her head.
"Dragon!" she whispers. "Get down! It's only stirring!"
* [Stay standing, and see it # resist # risk: 1d3 ego]
    {worked:
        You insist on a square yard of floor, and keep it. A flank goes over, with towns on it. Then comes a folded wing, for about a winter. Tucked underneath, where a sleeper might keep a hand, you glimpse a tiny ship, and a speck swimming beside it. # lead: dry-ship # fact: saw-the-dragon-turn
    - else:
        You slide with the rest, and come out of yourself as easily as a foot from a slipper. There it stands, empty, with your expression on. Several passers-by slow down and look at the size.
        Something nudges you back in with the edge of a nail. It has put you in slightly crooked.
    }
* [Lie flat, and pretend to be scenery]
    You are a bit of ground. You've never worked so hard at anything. The weight passes over, pauses, and smooths you down, and it's much too long before you can think of a reason to get up. # feel: frightened
* [Shout up, and ask what it wants # cost: 1 ego]
    The crease opens by a hair. The light that comes out is the colour of very old honey.
    "Is it morning?" it says. It uses the voice of a child who has been carried in from a cart. It's terrified.
    ** [Tell it no, not yet]
        "Oh, good," says the whole firmament, and the eye closes. # fact: told-the-dragon-not-yet
    ** [Tell it yes]
        Every colour goes out. For an instant there is no Realm, and something very small is cold somewhere. Then the savant has her hand over your mouth, and is singing, and bit by bit things come back. # feel: frightened # fact: told-the-dragon-morning
- The savant picks up her letters. "Every one of them is something, awake," she says. "Some little thing. Don't go wondering what. The last one who wondered had your job." # know: A dream dragon is as large as the sky in the Realm. Awake it is some small creature, and it does not want to be found.
-> DONE
