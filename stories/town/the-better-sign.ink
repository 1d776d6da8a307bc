# kind: town
# title: The Better Sign
# knocks: yes
# from: 5
INCLUDE ../realm.ink

A sign has gone up across the street. It says LUCAN SARRE, SOMNOMANCER, LATE OF THE CAPITAL, in gold, and it has its own little roof.
The man himself is on your landing, in dove grey, holding your hand in both of his.
"{name}! I told them I wouldn't unpack until I'd met you. And self-taught! One would hardly know." He looks round your room with real tenderness. "I do envy you this. With success one gets so many things."
{has("kept-dream-fish"): He stoops to the jar. "And you took it in. How like you."}
{has("touchy"): You go through it all for the insult, and it's like searching a hedgehog for the prickle.}
* [Be gracious back # skill: persuade 14]
    {worked:
        You say how brave it is to start again at his age, somewhere smaller. His eyes widen. "Oh, you're good," he says, and for an instant looks truly happy. # fact: scored-off-sarre
    - else:
        You say that his sign is very shiny. He waits, nodding, in case there's more, and then helps you by saying what you must have meant. It's devastating. He gives you the credit.
    }
* [Tell him to get off your landing]
    "Quite right. You need your rest, anyone can see that." He goes down one stair, exactly off the landing, and beams up at you. Below, you can hear Mrs Dunmow telling the saddler that she's never known you so rude. # fact: rude-to-sarre
* [Mention how high the rent is]
    He is stricken. He finds four coins, and so that you needn't be seen taking them, he hides them about the room. You'll be on your knees after the last one when he looks across from his window. # gain: 4 coin # fact: took-sarres-coin
- "Now, there's a silly custom, when two of us share a street. A duel of shapes. I turn into something, you turn into whatever beats it, I turn into whatever beats that. I'll look in on one of your dreams. Twelve coin if you win, and I shouldn't think of asking you to match it." # fact: met-sarre # know: Lucan Sarre means to challenge you to a duel of shapes in a dream. He attacks Ego, and will pay 12 coin if you win.
At the street door he turns. "Sarre," he says. "Two Rs. You won't forget?" # rival: begins
-> DONE
