# kind: landmark
# title: Noll at the Window
# domain: any
# hidden: yes
# common: wheel, chair, spoke, kettle, blanket, candle
# people: Noll Ferrier the wheelwright
INCLUDE ../realm.ink

One wall of a kitchen stands by itself, with a window in it. Noll Ferrier sits there, a big man of fifty, with his hands on his knees. Beyond the glass the river is standing {level >= 6:higher than the priory|as high as the eaves}, quite still.
{domain:
- "lammia": LAMMIA's people have left candles round his chair. They think he's a saint.
- "ululo": ULULO's people have covered the wall with calculations of when he'll blink.
- else: MORCOR's people have swept round him so often that he's on a little hill.
}
"Don't get in front," he says. "It stays put while I'm looking."
- (talk)
* (why) [Ask when he last looked away]
    "That night. I could see the mark on the bridge from here, so I'd said I'd ring the bell if the water got over it. And Bet had done dumplings." His eyes run, and he lets them. "I only turned my chair round. Seventeen people, and it never wet our mat. I had a second helping."
    -> talk
* (bet) [Tell him that Bet sent you]
    "She goes by with the handcart, mornings. I hear her." His thumb moves on his knee, feeling along something. "Who's she had to look at that near wheel? It's ticking. It's been ticking since lambing, and it's getting longer."
    -> talk
* {why} [Offer to take a turn at the window # cost: 1d3 ego # climb: 3]
    "You'd have to do it properly," he says.
    You do. It leans on your eyes with its whole weight, and all seventeen are in it, looking back. Behind you a chair creaks. You hear him sleep, for what may be a week.
    "You blinked," he says at last. "I was watching. You blinked a good few times." He looks at the river, which has stayed where it was. Then he goes to find his cap. # fact: fetched-noll # fact: went-after-noll
* {bet} [Say the wheel will do as it is # skill: persuade 11 # climb: 3]
    "It will not."
    You say that a man has been round and put a nail in it.
    {worked:
        "A nail," says Noll. "In my rim? With her going down Tanners' Hill in front of it?" He has turned right round to say this. The river comes through the window, and it's an inch deep, and wets his socks.
        He stands looking at them. "Where's my apron?" he says. # fact: fetched-noll # fact: went-after-noll
    - else:
        He thinks about it. "Well," he says. "If she's got somebody."
        The thumb stops moving. It was the last part of him that did. # fact: went-after-noll # feel: disheartened
    }
* {why} [Work out with him what a bell could do # skill: lore 13 # climb: 3 # risk: 1d4 sanity]
    You chalk it on the sill, where he can see: the speed of the water, the length of the street, a stout man's run to the bell.
    {worked:
        He checks it twice, as he would another man's measuring. "It would have had me at the pump."
        You say yes.
        "Eighteen, then," he says. "And Bet on her own." He shuts his eyes. You wait until he's done, and then you take his arm. # fact: fetched-noll # fact: went-after-noll
    - else:
        He finds your mistake, and carries the one. It comes out that he'd have saved four.
        "I thought about four," he says. "Thank you. I'd like to work out which, now, if you don't mind." # fact: went-after-noll
    }
* [Drag the chair round, and risk losing him]
    The chair turns, and the shoulders. The head stays where it was.
    "That's what the doctor did," says Noll, without rancour. The wall moves off with him, at about a walking pace, and you can't catch it up. # fact: went-after-noll # feel: frightened
* {why or bet} [Leave him to his watch]
    "Tell her it's holding," he says. "Tell her she can sleep downstairs." # fact: went-after-noll
- -> DONE
