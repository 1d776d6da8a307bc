# kind: town
# title: The Two Doors
# errand: Walk out and go mad on purpose
# time: 2
# needs: heard-of-portals
INCLUDE ../realm.ink

{visits == 0:
    Two doors into Madness lie within a day's walk, and Hob Sallow takes people to them for nothing. He has the use of their boots if they don't come back, and he is very well shod.
    At the town gate he makes you stand still and listen.
    "You might get a prophecy off SURGAT. It'll be a riddle, and it'll be true. They always are. Against that, you go in your body, so there's nothing left here for anyone to shake. And there's ten levels, and at the tenth you stay."
- else:
    Hob Sallow glances at your boots, and says that he's glad to see you. He seems to mean it. "Isle's two levels down, forest's four. At ten you stay."
}
{has("mad"): He looks at you again. "You're part way down already. It adds on."}
* [Take the towpath to the Isle of the Lost]
    -> isle
* [Take the north-west road to the forest]
    -> forest
+ [Thank him, and go home]
    {first_time("wren"):"That's my favourite," says Hob. He walks you round the walls instead, and shows you a wren's nest.|He takes you to see how the wrens are getting on.}
    -> DONE

= isle
{first_time("isle"):You walk downriver until the afternoon, and wade the last of it. The Isle is all willows. Dozens of boats are tied up there, with good knots, and the oldest have trees growing through them.|There's one more boat tied up at the Isle.}
The door is a garden gate. From beyond it comes the sound of a party where they're just about to start without you.
"LAMMIA's. Second level, give or take," says Hob, with his back to it. "They'll be lovely to you. Try and remember you're not that interesting."
* [Go through the gate # portal: lammia 2]
    The latch is warm. You turn to shut the gate behind you, and Hob is a small, mistaken man on a mudbank. You can't think how you never noticed that the river has been following you about all your life, out of love.
    -> DONE
+ [Turn back]
    Someone in there says "Oh," quite softly. You hear a plate being put away. Hob keeps hold of your sleeve all the way to the towpath.
    -> DONE

= forest
{first_time("forest"):The road gives out at noon, and the path at three. Further in, the birds are all giving the alarm and have worn themselves hoarse.|The birds are still giving the alarm.} Two firs lean together. On this side the air is still, and between them the leaves are going past sideways.
"ULULO's. Fourth level, give or take," Hob shouts. "Twice as deep as the Isle. If everybody's running, you don't have to."
* [Step between the firs # portal: ululo 4]
    You put one foot through, and it sets off. The rest of you catches up in time to have a dozen ideas, all urgent. Far behind, with unbearable slowness, Hob is beginning to wave.
    -> DONE
+ [Turn back]
    Hob has brought two pies, as he always does. "I get sick of eating the other one," he says, and you reach Teradar by dark.
    -> DONE
