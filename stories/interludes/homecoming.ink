# kind: interlude
# title: Two for Breakfast
INCLUDE ../realm.ink

You have brought {other} up with you, and there is one head. You both try to yawn with it.
{visits == 0:
    Mrs Dunmow puts down the tray, and looks from one of your eyes to the other. "The owners charge by the person," she says. "I haven't seen anything. But one of you had better be gone by dinner."
- else:
    "Not again," says Mrs Dunmow, and goes down for another egg.
}
"I'll go wherever's convenient," says {other}, using your mouth. Your left hand has crept out, and is stroking the edge of the table.
Whoever keeps the body keeps the work, and the rent. Downstairs, the saddler's jackdaw has a good deal of room that it isn't using.
* [Give the life back to {other} # act: give-back # danger: you play on as {other}]
    You go through the journal together, and explain how the window sticks now. You ask if you might have the egg first. {other} keeps out of the way until you've scraped the shell.
    Then you go and sit at the back, where it's warm.
* [Keep it, and move them into the jackdaw # id: keep-it-and-find-them-somewhere-else]
    You doze for an hour with your forehead against the cage. When you wake your head is your own, and the bird is looking at its feet.
    "It's not bad," it says. "Could you leave the door open?" # fact: housed-the-lost
    {has("met-josephine"):Josephine comes round specially, and they have a long talk. "I did wonder, for me," she says afterwards. "But it says you can't taste butter."}
- -> DONE

=== epilogue ===
{has("housed-the-lost"): The saddler's jackdaw lived to a great age, and gave advice on dreams for a penny. It was never heard to complain, but it liked to watch people use their hands.}
-> DONE
