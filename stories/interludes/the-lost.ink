# kind: interlude
# title: Someone by the Wall
INCLUDE ../realm.ink

{visits:
- 0:
    There's one figure here too many, at the edge of things. The memory has found a use for it. It has been given a coat to hold, and every so often it says, "Well I never."
    It is {other}, who had your room before you, and was lost here. The face is starting to go at the corners.
- 1: {other} is at the edge of things, holding the coat. The feet have been let into the ground.
- else: It takes you a while to tell {other} from the wall.
}
- (talk)
* [Say the name]
    {first_time("name"):"I think they've just stepped out," says {other} pleasantly. "Is there a message?"|"Is that the one with the stairs?" says {other}. "I used to hear a lot about them."}
    -> talk
* [Mention the rent]
    {first_time("rent"):You say what it has gone up to. A crease appears between the eyes, and for a moment there's a whole person behind it. "For that room?" Then it smooths over. "Well I never."|"Well I never," says {other}. You had been hoping for the crease.}
    -> talk
* [Lend them some of yourself, and pull # cost: 1 ego # act: rescue]
    You tell {other} what it's like to want breakfast. It has to be your own breakfast, and you don't get it back.
    The coat slides to the ground. A hand takes hold of your sleeve. "Keep some Memory for the way up," says {other}. "If you forget tonight, I go with it."
* [Leave them to it]
    {visits == 0:"Shall I take your coat?" says {other}, as you go.|Nobody looks round.}
- -> DONE
