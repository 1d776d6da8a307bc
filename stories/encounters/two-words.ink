# kind: encounter
# title: Two Words for the Prince
# common: letter, wax, string
# people: savant
INCLUDE ../realm.ink

{visits == 0:You are picked up, turned to the light, and tapped like an egg.|A finger and thumb that you know lift you by the collar.}
{
- visits == 0:
    "You'll do," says a savant. He is Alcuin, of the royal mails. "I've a message from a king to his son, who rebelled and fled abroad. It's 'Come home.' The tone of voice fell off over the mountains, and I never had a home. Say it for me."
    You ask how the king meant it.
    "He has had the boy's room aired. He has also had a scaffold put up. He goes from one to the other."
- visits > 1: "Cousins, now," says Alcuin the savant. "It's 'Come home' again. That family has only the one letter."
- has("prince-came"): "The prince went," says Alcuin the savant. "They had dinner. The scaffold is still up, and they're growing beans on it. Now it's the prince to his sister, who was in it with him. 'Come home.'"
- else: "The prince stayed away, and the king has died," says Alcuin the savant. "So now it's the queen who says 'Come home.' She has kept both the room and the scaffold."
}
He holds an envelope open under your mouth.
* [Say it as you'd want it said to you]
    {has("weepy"):You break down between the two words. "Oh, that's very good," he says. "Nobody could stay away from that."|It comes out with a yard in it, and dusk, and a plate being kept hot.} You hadn't known that you had it by heart.
    He licks the flap. It will be obeyed, whatever is waiting, and you'd give anything to be the one who opens it. # feel: homesick # fact: prince-came
    {not has("alcuin-paid"): For your fee he straightens something in your head that has always been bent. # gain: 2 memory # fact: alcuin-paid}
* [Say it so that nobody would dare]
    You put a little smile on the end. The envelope curls away from you.
    "That's one who will die abroad, at a great age," says Alcuin. "Wondering." He tips you a length of the royal string. # give: string
* {has("formal")} [Say it with all the titles]
    By the time you're through the duchies, it's plain that every one has been restored. "That's a pardon," says Alcuin. "It would stand up in court. I don't believe it was, when it set out." He seals it rather quickly. # fact: prince-came
* [Refuse to guess # cost: 1 ego]
    He goes through you for an old one, and finds a "Come home" that you once called to a cat. The palace will be puzzled by the kissing noises.
- -> DONE
