# kind: town
# title: The Running Boy
# knocks: yes
# needs: leaked-yestins-leg
# unless: yestin-went
INCLUDE ../realm.ink

Sergeant Drewe knocks before dawn, and walks you out to the Yeos' water meadow. The town has been dreaming that lame Yestin Yeo runs here at night, and Drewe knows whose head it leaked from.
"I can't act on a dream," he says, and lowers the lantern. "I can act on that."
A track is worn through the grass, down to the clay. It runs dead straight from the gate, and stops in the middle of nothing. The left footprints are as deep as the right.
"Shamming's a year in the quarry. I'd be glad of any other explanation." By the gate, Yestin hangs on his crutch.
- (meadow)
* (paced) [Pace out the track]
    It's six hundred and ten yards. At the far end are the marks of two knees.
    Drewe has you say the figure again. "That's from the colonel's tent to Yarl Ford," he says. "There was an order sent after the Captain, to wait for the parley. They gave it to a drummer. It got there about a minute late."
    -> meadow
* [Claim that the track is yours # barred: {has("blunt"):You cannot get the lie out}]
    "Show me," says Drewe. You run it in your nightshirt, there and back, while people on their way to work collect along the hedge. He announces that you do this for pleasure, and dreamed it on to a wounded man out of spite. Somebody's mother spits on your sleeve.
    Yestin goes home the slow way. He'll never dare the meadow again. # fact: lied-for-yestin # feel: disheartened
* [Pay for a surgeon's certificate # cost: 6 coin]
    Drewe knows a surgeon who can examine a leg from the next parish. The paper is back by breakfast, and says that the trouble is intermittent, and worse by day.
    "That's most of us," says Drewe. He has the goats let in, to spoil the prints. # fact: yestin-certified
* {paced} [Say that he's still carrying that order # skill: persuade 14]
    {worked:
        Drewe walks round behind the boy, and looks at the back of his neck, and knows him. "What's your best time, drummer?"
        Yestin tells him. It would have been soon enough.
        "Then it's delivered," says Drewe, and writes LAME. The town isn't satisfied, and white feathers start coming under your door. # fact: drewe-passed-yestin # feel: lonely
    - else:
        "I dare say. The form's only got legs on it," says Drewe, "and you've just told me about those."
        -> quarry
    }
* [Admit that the track is Yestin's]
    -> quarry
- -> after

=== quarry ===
Yestin leans the crutch on the gate, and stands up straight. "Does my sister know?" he says. Then he works out who must have told you, and how long she's known, and why she signed.
He has to keep stopping on the quarry road, to let Drewe catch up. # fact: yestin-in-the-quarry # feel: disheartened
-> after

=== after ===
{has("closed-the-sword"):A line comes from Dilys, by the army carts.|Dilys is waiting in the lane.} <>
{
- has("yestin-in-the-quarry"): "I asked you for one thing that wasn't paid for."
- has("warned-dilys"): "You did warn me. Don't dream about us again."
- else: "You shook on it. But he's still at home, so we'll say no more."
}
-> DONE

=== epilogue ===
{has("drewe-passed-yestin") and not has("yestin-went"): The track in the Yeos' meadow grassed over in two summers. Yestin kept the crutch for market days, and often forgot which side.}
{has("yestin-in-the-quarry"): Yestin Yeo did his year in the quarry, and a stone came down on him in the last month. He needs the crutch now, and is said to sleep well.}
-> DONE
