# kind: town
# title: Tinder
# knocks: yes
# from: 12
# needs: sorcerer, sorcerer-ewart-asked
INCLUDE ../realm.ink

Ewart Inchbald, who might have been the sorcerer instead of you, is going home. He has come up to tell you that it's no thanks to you. # fact: sorcerer-ewart-settled
{
- has("sorcerer-saw-the-purse"): He's wearing his mother's shawl as a muffler. "She always said I'd been robbed," he says. "She was the only one who believed me."
- has("sorcerer-took-the-candle"): "It was your flame. I see it quite clearly now." He has shaved only one side of his face. "So I'm just a man who stopped at home."
- has("sorcerer-lit-ewart"): His hands are bandaged. "I woke with the bed alight. Once, and I can't get it back. I only thought I was missing something, before."
- else: "You never even looked," he says. "It's your trade, and I was just across the road."
}
* {has("sorcerer-saw-the-purse")} [Tell him that his mother paid Ebb off]
    You tell him that the flame was his, and that she bribed the Magister to take you instead.
    He takes off the shawl and folds it. "I turned her every two hours," he says. "Seven winters."
    He leaves it on your chair. It's a warm one. Somebody wanted him that much, and you sit looking at it. # fact: sorcerer-told-ewart
* [Say that the flame was his, and pay him # cost: 8 coin]
    "So that's what it comes to," he says. He takes it, though. From the window you see him stop a stranger, and point up at you, and begin. # gain: 1d4 sanity # fact: sorcerer-paid-ewart
* [Try to teach him, this late # cost: 1d3 sanity]
    You open yourself to the chaos all morning, to show him where it goes in. Towards noon the wick gives off a thread of smoke.
    "And if I'd started at ten?" he says. You tell him. He nods, and gets out a tinderbox. # fact: sorcerer-taught-ewart
* [Tell him that you've earned it since]
    "I expect you have," he says. "I expect I would have." He shuts your door so gently that the latch doesn't catch.
- -> DONE

=== epilogue ===
{has("sorcerer-told-ewart"): Ewart Inchbald lived to eighty-five, sound in mind, as his mother had intended. He let the nettles have her grave.}
{has("sorcerer-taught-ewart"): Ewart Inchbald sat in front of a candle every evening of his life. The neighbours thought that he was saving it.}
{has("sorcerer-paid-ewart"): Ewart Inchbald never spent your eight coin. He laid them out on the table for visitors, until there were no visitors.}
Ewart Inchbald went on selling tinderboxes. People remarked that they caught at the first strike, so long as he was in the room.
-> DONE
