# kind: town
# title: The Grateful Woman
# knocks: yes
# from: 4
# needs: paladin
INCLUDE ../realm.ink

An alms box comes through your door and breaks the water jug. It's one of your order's. On the lid you are carrying a woman out of a fire, and she is gazing up at you.
"I was biting you," says Irma Ingleby. "That was my weaving shed. I had twenty-six women on a bucket chain and I had that fire beaten, and you rode up and put me over your shoulder. And they stopped to cheer. They put down the buckets, and they cheered, and it burned to the ground. Now I pick rags, and I find that thing on every counter." # fact: paladin-irma-came
* [Say that the roof was about to fall]
    "Did you look? Did you look at it, or did you just come in shining?" You remember smoke, and being very sure. She watches you try to remember a roof. # fact: paladin-blamed-the-roof
* [Ask what became of the twenty-six]
    She gives you all of them, by name. Twelve are in service. Five went to the lime works, and two of those can still breathe lying down. When you lower your eyes she says, "No. Look at me," and does the rest. # fact: paladin-heard-the-names
* [Kneel, and offer her your sword]
    "Get up! You're doing it again. You're making a picture." She kicks the sword under the bed.
- "The priory's preaching on it soon, with you in the front pew. They've sent for me to be grateful. I'll call for you."
-> DONE
