# kind: town
# title: A Clear Morning
# knocks: yes
# needs: closed-the-hill-child
# unless: late-the-hill-child
INCLUDE ../realm.ink

The morning is hard and blue, and every roof in Teradar is dripping. An old woman knocks, looks at your unmade bed, and makes it.
"Rhoda Pardoe. I'm all here today. It happens, and it'll be gone by dinner, so don't interrupt. {has("hill-at-priory"):The sisters think I'm in the bath.|Rafe thinks I'm in the draper's.}"
{has("ravenous"): She has brought a piece of honeycomb, and watches you eat it, wax and paper too.}
She sits. "{has("hill-waited"):I'm four toes short, and I can't account for it.|There's chilblains on me I can't account for.} {has("hill-rafe-frostbitten"):My son's hand is bandaged, and he says it was a gate.|My son's got old, and he says it's the light.} You've been paid to know. What do I do to him?"
* [Tell her all of it]
    {
    - has("hill-played-along"): You tell her about the snow, and who he has to be now. "Is he good at it?" You say that he is. "He was a tree in the mumming once," she says, "and he cried."
    - has("hill-told-her"): You tell her what he has to say to her each night. "And I take it badly? Every time?" She shuts her eyes. "And he stands there."
    - has("hill-at-priory"): You tell her about the snow, and whose teeth made the mark on his wrist. "I wondered why he sits so near the door," she says.
    - else: You tell her about the snow, and the fortune. "I did, too," she says. "It smelled of biscuit. And he heard you say it?" She goes slowly pink.
    }
* [Say that she is no trouble # barred: {has("blunt"): You cannot tell a white lie}]
    "That's what I told his father's mother," she says, "and I could have drowned her." But she lets it stand, since it's a fine day.
- She unknots a handkerchief. There are four coins in it.
"I want a message kept. He's to sell the ewes and put me {has("hill-at-priory"):out of his mind|with the nuns}, and go and ask Polly Reddin, before somebody else does. If I say it today he'll put it down to my wits. You tell him when I'm gone again, and say that I was sensible."
Down in the street, Rafe has started calling. He is trying to make it sound like nothing much.
* [Take the coins, and the message]
    You give it to him at dusk, when she has asked him twice whose little girl she is. He hears it through.
    "She was here?" he says. "All morning? And I was out looking for her."
    The ewes go through the market on the next sale day. He holds the gate for them himself. # gain: 4 coin # fact: hill-message-kept
* [Open the window and call him up]
    {has("whispering"):You can't call, so you drop the soap on him.|"Don't you dare," she says, but she is tidying her hair.} He takes the stairs in threes.
    "Rafe Pardoe," she says, "look at the state of that collar."
    You go and sit on the landing. They have until noon, and spend most of it on what he paid for hay. She never gets round to Polly Reddin. Then you hear her ask, nicely, if he has come about the chimney. # fact: hill-had-their-hour
* [Write it out for her to sign # cost: 1 coin]
    You send down for good paper. She gets through the message, and adds where the deeds are, and how to take a swarm. Then she dips the pen again, and holds it over the place for her name until it drips.
    She draws a hare instead. It's rather good. Rafe keeps the letter in his hat, and does nothing that it says. # fact: hill-letter-drawn
- -> DONE
