# kind: encounter
# title: The Top Field
# needs: mist-priest, priest-isbet-asked
# unless: priest-saw-the-field, priest-isbet-settled
# common: bowl, water, stone, sheep
# people: Isbet Ewbank the widow, sheep
INCLUDE ../realm.ink

You are on a steep path before sunrise, behind Isbet Ewbank. She has climbed it three thousand times and remembers them all together, so there's snow on the harebells. She never looks up from the bowl of water that you once told her to carry. She has never spilled a drop. # fact: priest-saw-the-field
At the top she sets it on a stone and gets down, one knee at a time. "It's only me," she says. It's her whole liturgy.
The air is dry and clear to the edge of the world. Nothing comes.
- (field)
* [Raise the mist for her yourself]
    You say the words under your breath, and it comes over the wall, white and tall, the way it does in chapel windows. You bend it to the bowl. You even make the water go down.
    Isbet watches with her hands folded. "Well," she says. "That's lovely." # fact: priest-made-the-mist
* [Look at how she manages on those knees # skill: heal 11]
    {worked:
        She can't. You've handled enough joints to know that these gave out years ago. She couldn't cross a kitchen on them.
        Then you see her shawl. It's dry in front. Behind, from the shoulders to the small of the back, it's beaded with wet, in the shape of a long arm. She has always put it down to the climb.
        There's a coolness on your neck. Out of courtesy you don't turn round. # fact: priest-saw-the-shawl # soothe: disheartened # soothe: hopeless
        -> DONE
    }
    You press where it hurts, and she starts, and a little water goes over the rim. She looks at the dark spot on the stone. Then she carries the bowl all the way down, fills it, and comes up again.
    -> field
* [Kneel beside her, and wait # cost: 1 memory]
    You have offices for every hour, and you let them go by. Your knees hurt. A ewe coughs. You stop composing what you'll tell her, and later you stop expecting anything, and still it's good to be there.
    The sun comes up in the bowl. "It's only me," you say. # fact: priest-waited-with-her # soothe: frightened # soothe: lonely
- -> DONE
