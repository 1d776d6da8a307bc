# kind: encounter
# title: The Savant's Half Day
# common: curtain, cupboard, blanket, basket
# people: savant
INCLUDE ../realm.ink

{visits == 0:
    A woman is lying on her back, plaiting three rivers. She's one of the savants who carry the world's post, and she has never missed a turning in her life.
    "I'm Sefa. It's my half day. I've been admiring your work: you set out for one place, and you get to another." She sits up, rather shy. "I've always known exactly where I was. Could you get me lost?"
- else:
    "It's my half day again," says Sefa the savant. She has brought stout shoes. "{has("sefa-lost-you"):I've tried by myself, but I keep arriving.|I do think that I could get lost, with a little more teaching.}"
}
- (setting_out)
* [Blindfold her and spin her round]
    "North," she says. "West. South. That's Teradar going by. Is this part of it?"
    -> setting_out
* [Say that you know a short cut]
    {visits == 0:You say it just as you always do, and she shivers.|"Oh, good," she says.}
* [Say that you never get lost]
    "No, of course," she says. "And where did you think you were now?" You tell her. She asks if she may repeat it at work.
    -> DONE
- {visits == 0:You lead her through a hedge, and round the back of somebody's wedding. She keeps her fingers in her ears, in case she overhears herself knowing the way. After an hour you come to a pump that you have passed before.|This time it takes you only ten minutes to come back to the pump.}
"What does one do now?" she says.
* [Stop and ask the way]
    You ask a man with a bucket. He isn't sure, and asks Sefa, and it's out before she can stop it: second left, and four hundred miles.
    "It was a lovely try," she says, and lets you have one of the rivers. # give: water
    -> DONE
* [Insist that it's a different pump]
    "But it's got the same..." she says, and then, softly, "Oh, that's brilliant." You strike off uphill.
* {has("touchy")} [Ask what she means by that tone # cost: 1 ego]
    You say that she's welcome to lead, if she's so clever. She says that she never spoke. You both walk very fast for miles, looking at nothing.
- It gets dark, and comes on to rain. Sefa takes her fingers out of her ears, and listens.
{visits == 0:"It's gone," she says. "I don't know where my bed is." She has hold of your sleeve. "Is it meant to feel like this? How do you people ever go out?"|"There it goes," she whispers, and feels for your sleeve.}
* [Show her how to sit it out]
    You find a wall to sit on, and divide a biscuit. You teach her to say that it'll be something to tell people. By the time that she sees a star she knows, you're both laughing too much to stand. # soothe: disheartened
* [Slip off, and let her have it properly]
    You step behind a tree. She calls your name, and then calls it smaller. Near dawn you hear her find the road, all by herself, and whoop.
    {not has("sefa-lost-you"): Your fee comes by return of post: a whole new colour. # gain: 2 imagination # fact: sefa-lost-you}
    It doesn't cross her mind that you might be lost too. # feel: lonely
- -> DONE
