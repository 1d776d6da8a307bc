# kind: town
# title: Until I Say
# knocks: yes
# from: 4
# needs: mist-priest
INCLUDE ../realm.ink

It takes the old woman so long to climb your stairs that you go down and meet her. She is Isbet Ewbank, from your first parish, up in the hills.
"You'll remember, when my Enoch died, you gave me a duty. Carry a bowl of water to the top field before sunrise, for the goddess to drink. Every day, you said, until I say." She gets her breath. "And then you were moved. It's been eight years, and it's my knees. I wondered if you'd say."
There's no such rite. You made it up to get her out of bed, and meant it to last a fortnight. # fact: priest-isbet-asked
* [Tell her that she can stop today]
    "That was quick," she says. "You've not asked Her." She waits until you're ashamed. "I'd sooner you asked. I shouldn't like Her to come all that way and find nothing put out."
* [Ask whether the goddess ever came]
    "Not to see. It's a dry hill." She seems surprised at the question. "But you wouldn't have sent me up there for nothing."
* [Kneel, and see to her knees]
    They're swollen hard and shiny. You bind them with comfrey, and she rests a hand on your head for balance. It's the first blessing you've had since you left the cloister. # fact: priest-bound-her-knees
- She'll stop at the priory guest house while you pray on it. She has brought the bowl, and has already found out which is the highest street in Teradar.
-> DONE
