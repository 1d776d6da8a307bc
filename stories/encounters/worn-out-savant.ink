# kind: encounter
# title: Nothing of Her Own
# common: letter, sack, horn, shawl
# people: savant
INCLUDE ../realm.ink

{
- has("aurelie-relieved"): -> retired
- visits > 0: The old savant has got about a mile further. {has("aurelie-sat-with"):"Yours of the fourth received," she says, and pats the ground, "and much treasured."|"Second reminder," she says, when she sees you.}
- else:
    Aurelie, an old savant, is sitting on her mailbag. Her hand shakes, and each time it does, the horizon jumps.
    "Dear Sir," she says. "The herring have failed." She shuts her eyes and tries again. "My own darling."
    She has carried other people's words for seventy years, and has none of her own left. She has to pick from the bag.
}
{visits == 0:"Garrison cannot hold," she says, and touches her forehead. "Say nothing to Mother. Am managing splendidly. Send help. Ignore my last."|"Roof has fallen in," she adds. "No cause for alarm."}
Her post-horn has rolled out of reach. One note would fetch the other savants, and they'd take the bag away.
* [Blow the horn]
    Two of them are there before the sound is. Out of the bag come pardons, years late, and somebody's "Yes".
    With it gone she has nothing to pick from. She looks at you over their shoulders, and her mouth goes on opening. # fact: aurelie-relieved
* [Wait while she finds her own words # cost: 1 memory]
    It takes hours. She goes through bills of lading and ransom notes, laying a word aside now and then.
    "I," she says, in a bishop's voice. "Liked," in a child's. "The walking."
    {has("weepy"):You howl. She is delighted: it's the first reply that she has ever had.|She leans on you, and the horizon holds still.} # soothe: disheartened # fact: aurelie-sat-with
* {has("light-fingered")} [Help her up, and see what sticks]
    You don't mean to. But you come away with the dozen most urgent up your sleeve, and once they're clear of her they fly off by themselves. She tries the weight of the bag.
    "Thief apprehended," she says, and kisses you. "No charges."
* [Help her on with the bag]
    "Weather continues fine," she says. She takes one step, of four hundred miles, in the wrong direction.
- -> DONE

= retired
They have put old Aurelie on a bench with a view. She has no bag, and hasn't spoken since.
* [Give her a sentence of yours # cost: 1 memory]
    "Is there any more of that pudding?" she says. She says it tenderly, then furiously, then as a joke. # soothe: disheartened
* [Slip past]
    She moves the road, so that you needn't.
- -> DONE
