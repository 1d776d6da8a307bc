# kind: town
# title: The Running Boy
# knocks: yes
# needs: leaked-yestins-leg
# unless: yestin-went
INCLUDE ../realm.ink

Last night all Teradar dreamed of Yestin Yeo, running round a water meadow on two good legs. Everyone agrees that he ran beautifully. This morning there's a white feather tied to his crutch.
Sergeant Drewe brings him up your stairs. The boy does every step the slow way.
"I can't act on a dream," says Drewe. "But I'm told it came out of your head, and I can act on a statement. Shamming's a year in the quarry." He addresses the wall. "Is he lame?"
* [Swear that you invented the dream # barred: {has("blunt"):You cannot get the lie out}]
    "Spreading false dreams about a wounded man," says Drewe. "That'll have to be cried."
    You stand beside the crier, in the market, while he does it. Somebody's mother spits on your sleeve. Yestin watches from the edge of the crowd, and then goes home, three miles, on the crutch. He'll never dare the meadow again. # fact: lied-for-yestin # feel: disheartened
* [Pay for a surgeon's certificate # cost: 6 coin]
    Drewe knows a surgeon who can examine a leg from the next street. The paper comes back within the hour, and says that the trouble is intermittent, and worse by day.
    "That's most of us," says Drewe. He takes the feather off the crutch and uses it to clean his pipe. # fact: yestin-certified
* [Say that the hurt isn't in his leg # skill: persuade 14]
    {worked:
        Drewe walks round behind the boy, and looks at the back of his neck, and knows him. "Drummer," he says. "You were by the willows." He clears his throat. "Lame. Plain as day."
        The town isn't satisfied. The feathers come to your door now, as well as the Yeos'. # fact: drewe-passed-yestin # feel: lonely
    - else:
        "The form's only got legs on it," says Drewe. "But thank you for confirming the leg."
        -> quarry
    }
* [Say that he can run]
    -> quarry
- -> after

=== quarry ===
Yestin leans the crutch in your corner, and stands up straight. He's taller than you thought. "Does my sister know?" he says, and then he works out who must have told you, and how long she's known, and why she signed.
He walks down your stairs with no trouble at all. # fact: yestin-in-the-quarry # feel: disheartened
-> after

=== after ===
{has("closed-the-sword"):A savant brings a message from Dilys, at the border.|Dilys stops you in the street.} <>
{
- has("yestin-in-the-quarry"): "I asked you for one thing that wasn't paid for."
- has("warned-dilys"): "You did warn me. Don't dream about us again."
- else: "You shook on it. I'm told you put it right, so we'll say no more."
}
-> DONE
