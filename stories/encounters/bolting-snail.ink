# kind: encounter
# title: The Runaway
# common: lettuce, flowerpot, leaf, stone
# people: snail, thrush
INCLUDE ../realm.ink

{
- visits == 0:
    "Look out!" screams a snail. "I can't stop!"
    He comes up to your shoulder, and he's dreaming that he has bolted. His eyes stream back on their stalks. You watch him for a bit, against a daisy, and he is certainly moving.
- has("snail-legend"): "It's the Blur!" screams the snail. "Save me, Blur!" He has lost control on a cabbage.
- else: "Not again!" screams the snail. {has("snail-crashed"):He is still bandaged from last time.|He is coming out of the same bend.}
}
{visits == 0:A yard ahead of him stands a flowerpot. He'll hit it at about dawn.|The flowerpot is dead ahead, and there are only hours to spare.}
* [Stroll over and move the flowerpot]
    You move it, have a look at the beans, and come back.
    -> saved
* [Climb up and ride it out with him # cost: 1 memory]
    You get down to his pace by degrees. The dew comes on like hail. Stars whip overhead, mushrooms burst out of the ground on either side, and you are both yelling when a bean shoot lunges across the path and he takes it on one edge of his foot.
    You miss the pot by a whisker. You haven't a fear left in you. # soothe: frightened # soothe: disheartened
* [Leave him to it]
    "Tell my wife!" he screams. "Or husband! We never settled it!"
    Much later, a long way behind you, there is a very small click. # fact: snail-crashed
- -> DONE

= saved
{has("snail-legend"):
    "Didn't even see you," he sobs, and presses a lettuce on you. # give: lettuce
    -> DONE
}
"What was that?" he says. "It was here, and it was there, and there wasn't any in between. Was that you? Are you lightning?"
He begins to tell you what you did. It's magnificent, and he was an eyewitness. If you hear it to the end you'll believe it for life.
* [Take the glory, and be boastful for good]
    The pot weighed as much as a church. You went so fast that you left no slime. It comes back to you now, how you laughed, and you can't think why you've never told anyone. There is even some lightning left on your hands. # give: lightning # gain: 3 ego # gain: 1 imagination # quirk: boastful # fact: snail-legend
* [Say that you only walked]
    "Walked," he whispers, and resolves to call his next eighty children that. He gives you a lettuce he has been gaining on since June. # give: lettuce
- -> DONE
