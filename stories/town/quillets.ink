# kind: town
# title: Quillet's
# errand: Buy a dose at Quillet's
# time: 0
INCLUDE ../realm.ink

{
- visits == 0:
    Mr Quillet sells corn plasters. If you ask for a corn plaster and then go on standing there, he sighs, and lifts the flap in the counter.
    "I must tell you that these are illegal, and bad for you," he says. "The plumb-line is bad for you in a straight line. The scrapings I can't in conscience charge for."
- has("apologetic"): "Sorry," you say, coming in. "So you should be," says Mr Quillet, and lifts the flap.
- visits % 3 == 1: Mr Quillet looks into your eyes, one at a time, as if choosing between them.
- visits % 3 == 2: A watchman is buying a corn plaster. You both wait for the other to leave, and he cracks first.
- else: "Still you?" says Mr Quillet. He asks all his regulars.
}
{has("known-drainer") or (has("marked") and not has("faced-the-mark")): He has heard about the tinker. He serves you from the far end of the counter, with the coal tongs.}
+ [Delobia # buy: delobia]
    {~He wraps it in a tract against delobia.|He holds the bottle to the light, and taps it until something inside lies down.}
+ [Plumb-line # buy: plumb]
    It is the size of a thimble and takes both hands to lift.
+ [Kettle scrapings # buy: scrapings]
    He does it with a knife, into a twist of paper, not looking at you. "Have someone sit with you," he says. "Not anyone you like."
* {has("pedantic") and not has("corrected-quillet")} [Tell him that "illegal" is misspelt]
    He looks at the label for some time. "Eleven years," he says. He pays you two coin not to mention it to the watch, who buy it. # gain: 2 coin # fact: corrected-quillet
+ [Nothing today]
    He sells you a look instead.
- -> DONE
