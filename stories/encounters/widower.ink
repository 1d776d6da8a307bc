# kind: encounter
# title: A Table for Two
# common: plate, cup, knife, chair
# people: man, woman
INCLUDE ../realm.ink

{has("widower-told"): -> one_place}
{visits == 0:
    An old man is dreaming of supper with his dead wife. He goes to look for the pickle, and she catches your sleeve.
    "You've got to help me. He's had me here every night since the funeral, and every night I'm nicer. I was a terror! We never had a dull meal. Now look." She is faintly luminous, and has the beginnings of wings.
    He comes back, and cuts the bread much too thick. You watch her struggle. "Just as you like, dear," says Marian. He looks at her, lonelier than ever, and can't think why.
- else:
    The widower is having Marian to supper again. {has("widower-spared"):"It wore off," she hisses. "He's got me doing good to the poor."|She has a harp now, and her eyes implore you over the top of it.} He puts his wet knife in the salt, and waits, and nothing is said.
}
* [Hold her to what she really was # resist]
    {worked:
        You find one sniff that he has overlooked, and pull, and the rest of her comes up with it.
        "{visits == 0:Call that a slice? You could shoe a horse with it|Were you born in a ditch, or did you move there}," says Marian.
        "Do it yourself, then, you old besom," he says, and the tears run down into his collar. They're still at it when you leave. # fact: widower-spared
    - else:
        The wings come out with a bang. She rises to the ceiling, forgiving everybody. He takes off his cap, and finishes his supper as quietly as he can. # feel: disheartened
    }
    -> DONE
* [Tell him that it's nothing like her]
    "No," he says. "No, it isn't." He puts down the knife. "I said a thing to her, the last morning, about her sister. I thought if I kept her sweet she wouldn't bring it up."
    You ask what she would have said. He tells you. It takes several minutes, and he does the finger. When he has finished, her chair is empty, and he looks a good deal better. # fact: widower-told
* [Leave them to their supper]
    "Go safely," she says, with a heavenly smile. Under the table she just manages to kick you.
    -> DONE
- There's still all the food.
* [Stay, and find fault with it # cost: 1 memory]
    It takes a good part of your night. You say that the ham is like a wet glove. "It's that or nothing," he says, brightening, and you both have seconds. # fact: widower-supper # soothe: frightened # soothe: disheartened
* [Leave him to clear away]
    He washes both plates, badly, and glances over his shoulder.
- -> DONE

=== one_place ===
The widower has laid one place. {has("widower-supper"):"I had her sister round," he says. "Awake, I mean. She was vile. I've asked her again."|He is eating beside it, standing up.} Marian's cup is in his other hand. "I can't think where it goes."
* [Offer to take it]
    He wraps it in a clean napkin. The chip is from his own head, he says, so mind it. # give: cup
* [Tell him to use it]
    "She'd kill me," he says, and pours.
- -> DONE
