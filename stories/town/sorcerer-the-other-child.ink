# kind: town
# title: The Other Child
# knocks: yes
# from: 4
# needs: sorcerer
INCLUDE ../realm.ink

A man is selling tinderboxes from a tray. When you say that you don't need one, he says, "No. You wouldn't."
Ewart Inchbald was ten when you were. Magister Ebb came to your village for one apprentice, stood you both in front of one candle, and told you to want it lit. It lit. The Magister pointed at you.
"I felt it go out of me," says Ewart. "From here, under the ribs. I've been cold there since. I stopped at home and nursed Mother, and I buried her in March, so I'm free to ask. Did you feel anything?" # fact: sorcerer-ewart-asked
* [Admit that you only needed to sneeze]
    "A sneeze," he says. He has waited most of his life for this, and you watch him find that it isn't enough. "That's only your word, though. You'd say anything, you can afford to."
* [Tell him what sorcery has cost you]
    You tell him about the cellar you slept in, and what the chaos does to a mind, and how the Magister ended. He listens greedily.
    "Yes," he says. "I'd have liked all that."
* [Buy a tinderbox, to be rid of him # cost: 2 coin]
    He counts the coins twice. "That's handsome. That's a penny a decade, near enough."
- "You go into people's heads now," he says. "Well, it's all in mine." He has taken a pitch on the corner opposite. When you light your candle that evening, you catch yourself drawing the curtain first.
-> DONE
