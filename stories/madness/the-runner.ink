# kind: landmark
# title: News for You
# domain: ululo
# levels: 1-9
# common: letter, boot, satchel, bell
# people: runner
# quirk: nameless
INCLUDE ../realm.ink

You hear the feet first. Then one of ULULO's Runners is going round you, since she can't stand still, in the uppers of a pair of boots.
"{name}? {visits > 0:There's been a development, there's|Oh, thank heaven, there's} news, {level <= 3:it's been moved, it's today, they're all there already and asking where|they've found out, they've had a meeting, even your mother put her hand up, and the}, no, that's old, this is just in,"
{level >= 7:She breathes in while she talks, through somewhere else.|She has a stitch, and has tied a strap round it.} Her satchel is filling as you watch. Behind her, all the way to the horizon, are little puffs of dust.
- (circling)
* [Ask who sent her]
    "You did, you said it was urgent, you said whatever you do don't let me," and she shows you the docket. It's your writing. The ink is wet, and so is the side of your hand.
    -> circling
* [Hear all of it # save: 55 ululo # prophecy]
    She takes you by the ears.
    {worked:
        The price of tallow, what the dentist thought, every cough in Teradar and whom it was aimed at. You let it go by like carts. Far down in the din is one small item that has nothing to do with you at all, and you pick that up.
    - else:
        It's all true and it all needs answering. You begin on the first while she tells you the second, and the others arrive and start on the back of your head. Much later you stop a stranger in the road, and take him by the ears. He looks so frightened. It'll be better once he knows.
    }
+ [Get away before the rest arrive # obstacle: pursuit # try: horse, wheelbarrow, become hare # climb: 1 # slip: 1]
    {worked:
        You make for high ground. Her voice thins out behind you, and at the top you stop, and go on not knowing. Minutes pass. Whatever it was manages without you.
    - else:
        She jogs alongside. "They're saying you've tried {a_thing}," she says, "they're saying it's not going well, they're saying there's a hole just about"
    }
* [Tell her that it can wait # cost: 1d4 sanity # climb: 1]
    "But it might be somebody's dead, it might be your fault, it might still be in time if"
    You say that it might. You sit on your hands{catatonic:, as still as the body you left}, while everything it could be goes through you. She runs down gradually, like a top. "Is there a reply?" she whispers, and you shake your head, and she sleeps where she drops.
* [Offer to carry the satchel # sink: 1]
    The strap touches your shoulder and your legs go off like dogs. You'd no idea that downhill could be so fast. You read as you run, and some of the letters are addressed to things that you had taken for stars. # gain: 1 imagination
    {not has("carried-the-news"):
        One of them has written back. # mythos: 1 # fact: carried-the-news
    }
* [Say that you've just missed yourself]
    You point down a side street. "Was I close, did you look well, did you say where," she says, and is gone. The puffs of dust all bend to the left.
- -> DONE
