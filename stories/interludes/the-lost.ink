# kind: interlude
# title: Someone by the Wall
INCLUDE ../realm.ink

// A reaction sets `other` afresh, so the name is kept here.
VAR who = ""
~ who = other

{visits:
- 0:
    There's one figure here too many, at the edge of things. The memory has found a use for it. It has been given a coat to hold, and every so often it says, "Well I never."
    It is {who}, who had your room before you, and was lost here. The face is starting to go at the corners.
- 1: {who} is at the edge of things, holding the coat. The feet have been let into the ground.
- else: It takes you a while to tell {who} from the wall.
}
- (talk)
* [Say the name # also: say name; call figure]
    {first_time("name"):"I think they've just stepped out," says {who} pleasantly. "Is there a message?"|"Is that the one with the stairs?" says {who}. "I used to hear a lot about them."}
    -> talk
* [Mention the rent # also: ask figure about rent/Dunmow/room]
    {first_time("rent"):You say what it has gone up to. A crease appears between the eyes, and for a moment there's a whole person behind it. "For that room?" Then it smooths over. "Well I never."|"Well I never," says {who}. You had been hoping for the crease.}
    -> talk
* [Lend them some of yourself, and pull # cost: 1 ego # act: rescue # also: save/help/pull figure]
    You tell {who} what it's like to want breakfast. It has to be your own breakfast, and you don't get it back.
    The coat slides to the ground. A hand takes hold of your sleeve. "Keep some Memory for the way up," says {who}. "If you forget tonight, I go with it."
* [Leave them to it # also: leave; goodbye]
    {visits == 0:"Shall I take your coat?" says {who}, as you go.|Nobody looks round.}
- -> DONE

=== things ===
+ [figure, dreamer, lodger, stranger, someone, them, him, her # person: person] It is {who}, in the way that a step is the person who wore it down.
+ [face, eyes, corners, crease # thing: face # minor # is: fixed] The middle is still somebody's. The rest would do for anyone.
+ [coat, sleeve # thing: coat # is: fixed] Nobody is coming back for it. It is being held very well.
+ [wall, ground, feet # thing: wall # minor # is: fixed] The pattern of it has started across one shoulder.
+ [talk figure # on] "Quite a turn-out," says {who}.
+ [ask figure about name/who/themselves # on] "Oh, I'm with them," says {who}, nodding at nobody.
+ [ask figure about coat # on] "I'm minding it. They said they'd only be a moment. Would you like a go?"
+ [ask figure about home/wake/body/bed/breakfast # on] "Breakfast," says {who}. "Now who was that? Tall?"
+ [ask figure about lost/happened/how long/why # on] "I only sat down. Have you tried it? There's room here."
+ [ask figure about happy/hurt/afraid/lonely # on] "It's nice to be in the background," says the mouth. One eye has filled, and doesn't seem to know why.
+ [ask figure about me/remember me/know me/recognise # on] "Weren't you next to me, once?" says {who}. "And then there was a gap."
+ [tell figure about come with me/follow me/let's go/come home # on] "I'd love to," says {who}, and leans an inch. There isn't enough there to want it with. You would have to lend some.
+ [say well I never # on] "That's it," says {who} warmly. "You'll soon pick it up." It came out far too easily.
+ [ask figure about anything # on] {&"Well I never."|"Did they really?" says {who}, a little before you've finished.}
+ [take/wear coat # on] The fingers tighten. It's the only reason that they have for being fingers.
+ [befriend figure; touch figure # on] It's like putting your arm round a curtain. Far inside, something leans.
+ [harm figure; shake/wake figure # on] "Somebody's catching it," says {who}, craning to see.
+ [give anything to figure # on] "I'll mind it with the coat." You think better of it.
+ [manifest toast/egg/bacon/breakfast/tea # on] The nostrils move. But it's only dreamed, and it would have to be one that you had really wanted.
+ [manifest mirror # on] "Who's that behind the coat?" says {who}. "Poor soul."
+ [manifest anything; become anything # on] "Look, {a_thing}," says {who}, to a neighbour who isn't there.
+ [smell # on] Very faintly, your own pillow.
+ [listen # on] Between remarks there's no breathing. It's taken as read.
+ [missing # on] Things don't get as far out as this.
- -> DONE
