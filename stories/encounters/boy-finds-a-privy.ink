# kind: encounter
# title: At Last
# common: bucket, door, bell, sheet
# people: boy
INCLUDE ../realm.ink

{
- visits == 0:
    A boy of eight hurries past with his knees together. He has been looking for a privy all night. The first had no door, the second was on a stage, and there was a bishop in the third.
    But here is one on a little hill, with roses, and a bolt. "Oh, thank goodness," he says.
    He is Sim, the cooper's new apprentice, and he's really fast asleep, in a bed with two bigger boys.
- has("sim-dry"): Here's Sim again, eyeing a privy of solid gold. "This one's real, though," he says. "I pinched myself."
- else: Here's Sim again, at a run. The other people in his dream call him Puddle now. The privy has a fountain outside.
}
* {not has("whispering")} [Shout at him to wake up # skill: persuade 10]
    {worked:
        He stares at you, and at the roses, and understands the whole wicked plot. He goes out like a pinched wick. Far off, bare feet are crossing a yard. # fact: sim-dry
    - else:
        You make him jump. That's all it needed.
        -> warm
    }
* {has("whispering")} [Get inside first, and whisper]
    "Hello, Sim," you breathe, from under the seat. He wakes the entire street, and is bone dry. # fact: sim-dry
* {has("formal")} [Announce him]
    "Master Simkin Ashby, Apprentice to the Worshipful Company of Coopers!" The roses stand up. Nobody could go, after that, and the strain wakes him. # fact: sim-dry
* [Get in first, and bolt the door # cost: 1 memory]
    You call out that you won't be a minute. You keep it up for hours, with a child's forehead bumping slowly on the planks, until a cock crows and he's gone. # fact: sim-dry
* [Let the child have his moment]
    You have never seen such peace on a human face.
    -> warm
- -> DONE

= warm
The whole dream turns beautifully warm. Then it begins to cool, and you see him know.
"They'll hang the sheet out of the front window," he says. "Can I stop here with you?"
* [Tell him about a time when you did it # cost: 1 ego]
    You were a good deal older than eight. He makes you tell it twice, and goes up to face them almost with scorn.
* [Tell him to swap sides with a big boy]
    He thinks about it. "Alf sleeps like a pig," he says slowly, and gives you his lucky nail. # give: nail
- -> DONE
