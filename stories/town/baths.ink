# kind: town
# title: The Priory Baths
# errand: Get patched up at the priory baths
INCLUDE ../realm.ink

{visits == 0:
    Sister Bede takes in drunks, wrestlers and psychonauts, and has one treatment. She pulls down your eyelid and reads it like a bill.
    "You people lie perfectly still for a living," she says, "and look at the state of you."
- else:
    Sister Bede is already rolling up her sleeves.
}
~ temp shunned = has("known-drainer") or (has("marked") and not has("faced-the-mark"))
{shunned: Then she sees your thumb, and rolls her sleeves down. "I had that tinker in here," she says. "I scrubbed till he bled, and he thanked me."}
* [Take the treatment # cost: 3 coin # barred: {shunned:she won't touch a drainer|{has("water-shy"):not in all that water}}]
    It is hot, then cold, then a sort of oar. Something grey comes out of your ears, and she puts it on the roses. # gain: 2d4 health
* {has("water-shy")} [Ask if she can do it dry # cost: 3 coin # barred: {shunned:she won't touch a drainer}]
    She does it with bran, as she would a cat. # gain: 2d4 health
* {not has("heard-of-table")} [Ask what she does for the frightened ones]
    "Nothing. They do it themselves." She nods at a wrestler, who has got in under the towel bench and is lying there with his eyes open, listening to the talk.
    "Everybody's got a table that they once fell asleep under. You go and find one, next time, before you come dripping terror on my floor." # lead: under-the-table # fact: heard-of-table
* [Say that you feel better already]
    "They often do," says Sister Bede, putting down the oar.
- -> DONE
