# kind: encounter
# title: A Table for Two
# common: plate, cup, spoon, chair
# people: man, woman
INCLUDE ../realm.ink

{has("widower-told"): -> one_place}
{visits == 0:
    Two plates. Two knives. An old man is laying a table, humming, in a black armband that he hasn't noticed.
- else:
    The old man has got as far as the knives again. {has("widower-spared"): He's thinner. He has taken to going to bed at four in the afternoon.|He hums the same five notes.}
}
"Marian's only gone to shut the hens in," he says. "You'll stop for a bite?"
He reaches for her cup. There is dust in it.
* [Get to the cup first, and wipe it]
    "That's kind," he says, and fills it. He cuts her bread thin, and takes off the crust because of her tooth.
* [Ask him what she's like]
    "Oh, contrary. Reads the end of a book first. She's had a bit of a cough, but she was..." He frowns at the "was".
* [Say that you can't stop]
    "Another time." You have gone some way when the humming leaves off.
    -> DONE
- He stands with the teapot. "She's a long while with those hens," he says. "I thought we sold the hens."
The cloth is turning black from the hem.
* [Hold the evening as it is # resist]
    {worked:
        You keep the cloth white. You manage a latch, and somebody knocking mud off her clogs. "There she is," he says, and he has that until morning. # fact: widower-spared
    - else:
        You manage footsteps. They're slow, and there are six men making them, in step. He goes to hold the door, as he did on the day. # feel: disheartened
    }
    -> DONE
* [Tell him, before it does]
    "Yes," he says. "February." He puts the pot down on its mat. "It's generally the cup that tells me. It's better from a person." # fact: widower-told
- He looks at all the food.
* [Stay and eat her supper # cost: 1 memory]
    It takes a good part of your night. He tells you about a holiday when it rained, and you both have seconds. # fact: widower-supper # soothe: frightened # soothe: disheartened
* [Leave him to clear away]
    He washes both plates.
- -> DONE

=== one_place ===
The old man has laid one place. {has("widower-supper"): "I had my sister round," he says. "Awake, I mean."|He is eating beside it, standing up.} Her cup is in his other hand. "I can't think where it goes."
* [Offer to take it]
    He wraps it in a clean napkin, and warns you about the handle. # give: cup
* [Tell him to use it]
    "She'd kill me," he says, and pours.
- -> DONE
