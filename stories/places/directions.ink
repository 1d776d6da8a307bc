# title: You Can't Miss It
# blurb: the way to somewhere, as it was once explained
# themes: road, lost
# common: map, signpost, cabbage, hat, teapot
# people: man, woman, duck
# mood: impossible
# quirk: nameless
INCLUDE ../realm.ink

// The way: turn at the cabbages, to the player's right, and knock at the yellow door.
VAR corner = ""
VAR hand = ""
VAR misses = 0
// True while the player is walking the girl to Margaret's.
VAR escorting = false

{
- visits == 0:
    A girl once asked the way here, and then it came on to rain and she went home. She has kept the directions for fifty years, and you are standing in them. Whatever they left out is blank, like the back of an envelope.
    A man stands facing you, with the road behind him. He is mostly arm.
- visits == 1:
    The road again. The girl who asked the way has been thinking about it lately, and there's a patch of blue in the blank overhead. The man faces you, pointing. "I believe it's clearing up," he says, in some alarm.
- has("margaret-had-her-caller"):
    {first_time("arm"):The man has put his arm down. He doesn't know where to keep it. Since the girl went up the road, the blank has been filling in with hedges.|{~The hedges are in flower.|The man is learning to fold his arms.}}
- else:
    -> girl
}
{has("asked-for-margaret"): -> road}
-> told

=== girl ===
{first_time("girl"):
    The rain has stopped, and somebody is here before you: a woman of sixty, in a child's rain hat. It's the girl who asked the way. She has got as far as the man.
    "I don't suppose it's still there," she says. "I don't like to go by myself, and find it isn't."
- else:
    {first_time("girl-again"):The girl has come back, with sandwiches. She is eating them on the verge, a yard further on than last time.|The girl has gained another yard.}
}
* [Offer to walk her there]
    ~ escorting = true
    She takes hold of you, rather high up, as she would have at ten. {has("asked-for-margaret"):The man lets you both by.|The man faces you both, and clears his throat.}
* [Leave her to go in her own time]
    "Yes," she says. "I'll just see what the weather does." It is doing nothing at all.
- {has("asked-for-margaret"): -> road}
-> told

=== told ===
"Left where the mill used to be. That's my left. Then it's the last house before the pond, coming back. Ask for Margaret. You can't miss it."
-> road

=== road ===
# spot: The Road
- (here)
+ [Set off up the road]
    -> corners
+ [Ask him to say it again]
    {~He takes a breath.|He says it louder, as you're evidently foreign.|He draws it on your sleeve.}
    -> told
* [Ask where he was going himself]
    {first_time("himself"):"Me?" The arm sinks. Nobody has needed him to have been going anywhere. He goes through his pockets, and finds a rosette and an apple. "I believe I've got a pig entered," he says. "Oh, I hope somebody's with her."|"I've been thinking about that pig," he says. "You couldn't look in on her? I can't leave this."} # lead: pig-day
    -> here
* {misses > 0 and not parlour} [Shut your eyes and try to miss it # cost: 1 ego]
    {first_time("miss"):
        You turn round three times and run at nothing, as hard as you can. It gets you full in the face, knocker first.
        "Told you," calls the man.
    - else:
        You run the other way, backwards. The knocker gets you between the shoulders.
    }
    -> parlour
+ {has("asked-for-margaret")} [Go the way you went last time]
    {escorting:She says each turning under her breath, just before you take it.|{first_time("short-way"):It's no distance, once you know.|The duck nods as you pass.}}
    -> parlour

=== corners ===
{first_time("corners"):
    There are three crossroads. At the first is a burnt-out ruin, with an anvil in the nettles. At the second is a cabbage patch, with a round dent in the middle. At the third stands a windmill, out of breath, with a cabbage leaf stuck to its step.
- else:
    The ruin with its anvil, the dented cabbages, the windmill getting its breath back.
}
- (here)
+ [Turn at the ruin]
    ~ corner = "ruin"
+ [Turn at the cabbage patch]
    ~ corner = "cabbages"
+ [Turn at the windmill]
    ~ corner = "mill"
* [Study the ground # skill: track 10]
    {worked:
        Something the size of a windmill has tiptoed from the second crossroads to the third.
    - else:
        {first_time("prints"):You find one set of footprints, wandering about like an idiot's, and follow them until you are standing in them.|You put your ear to the road, and get a cabbage stalk in it.}
    }
    -> here
- {first_time("fork"):A lane runs off on either hand. Back down the road the man is still standing as he was, pointing for all he is worth.|Left or right?}
+ [Take the lane on your left]
    ~ hand = "left"
+ [Take the lane on your right]
    ~ hand = "right"
- -> lane

=== lane ===
# spot: The Lane
{first_time("lane"):
    The girl has only ever imagined one lane, and uses it for everything. You walk to the end, passing a green door, a red door, a pond, a yellow door and a blue door. Nobody mentioned houses to go round them. After the blue door is a sign that says TOO FAR.
- else:
    Green door, red door, pond, yellow door, blue door, TOO FAR.
}
- (here)
+ [Knock at the green door]
    -> knock("green")
+ [Knock at the red door]
    -> knock("red")
+ [Knock at the yellow door]
    -> knock("yellow")
+ [Knock at the blue door]
    -> knock("blue")
* [Go too far]
    {first_time("too-far"):It's crowded. Everybody who ever missed a turning is here, holding a scrap of paper, and agreeing that it can't be much further. One of them has had children since. He lends you his map, which is of somewhere else.|The man who had children here has been made mayor. He presents you with a map of somewhere else.} # give: map
    -> here

= knock(colour)
{
- corner == "mill":
    {first_time("miller"):A miller opens it. "That's where the mill is," he says. "You want where it used to be. We keep moving, for the peace, and still they come."|"Used to be," says the miller, through the letter box. The house picks up its skirts.}
- corner == "ruin":
    {first_time("smith"):A blacksmith opens it, smoking slightly. "Does nobody look at the anvil?" he says. "I lost everything I had, and I'm not even the landmark."|The blacksmith holds up the anvil, and points to it.}
- hand == "left":
    {first_time("mirror"):The door opens on its hinge side. "teragraM?" says a woman, stirring her tea the wrong way. You have come out in the looking-glass. She stands facing you, as the man did, and waggles her left hand until you notice that it's on your right.|"tfel SIH," says the woman.}
- colour != "yellow":
    {first_time("duck"):A duck opens it. It walks you to the end of the lane, turns you round by the ankle, and marches you back as far as the pond, stopping once to stare at you.|The duck again. It says "coming back" as clearly as a duck can.}
- else:
    -> parlour
}
~ misses++
{~You retrace your steps. "Find it all right?" says the man.|The man sees you coming, and gets his arm ready.|"It's really very simple," says the man.}
-> road

=== parlour ===
# spot: Margaret's
{
- escorting:
    ~ escorting = false
    The girl takes off her hat. "Please, is Margaret in?" she says. "I've come about the kittens."
    {has("asked-for-margaret"):Margaret puts down the pot.|A woman gets up from the only chair. She has been waiting fifty years to be asked for.} "There's just the one left," she says, and reaches behind her, and there is a basket there, and a hearth for it to be on. It's a tabby. Its eyes have been about to open all this time. # fact: asked-for-margaret # fact: margaret-had-her-caller
    "I got held up," says the girl.
    "It was very wet," says Margaret.
- has("margaret-had-her-caller"):
    {first_time("kitten"):They're both on the floor with a bit of wool. The girl is only stopping until it's old enough to leave its mother, and Margaret doesn't think that will be soon.|"Mind the kitten," says Margaret.}
- has("asked-for-margaret"):
    {first_time("twice"):"Twice!" says Margaret. "I shall have to get another cup." Something mews behind the counter, and she moves to stand in front of it. "That's spoken for."|Margaret looks past you, down the lane, before she says hello.}
- else:
    You ask for Margaret.
    A woman gets up from the only chair. She has been asked for, in principle, for fifty years, and she has kept the pot warm. The girl never knew what sort of place it was, so there is a shop counter, a pew, and one end of a bath.
    "You're not her," says Margaret. "Never mind. Was it raining?" # fact: asked-for-margaret
}
- (here)
* {not has("drank-margarets-tea") and not has("margaret-had-her-caller")} [Drink the tea that was meant for the girl]
    It is just how somebody else likes it. Margaret watches every swallow, and you remember, for the first time in years, who used to make yours. Then she washes the cup, and doesn't know what to do with her hands. # gain: 1 memory # fact: drank-margarets-tea
    -> here
* {not has("drank-margarets-tea") and not has("margaret-had-her-caller")} [Say that the girl may come yet]
    {first_time("may-come"):"That's what I think," says Margaret. "It's bound to ease off." She puts the cosy back on the pot, and for a moment the room has wallpaper.|"I've aired the mat," says Margaret. The wallpaper stays a little longer this time.} # soothe: hopeless
    -> here
* [Ask her the way to somewhere real]
    {first_time("ship"):"I've only got the one, and I can't vouch for it. Out the back, and keep on till there's a ship." You mention that there's no sea. "I didn't say anything about a sea."|"Out the back, for the ship. I've had no complaints. I've had nobody back at all."} # lead: dry-ship
    -> here
+ [Leave by the back door # door: dry-ship]
    She starts to tell you that you can't miss it, and stops herself, and comes out in her slippers to show you.
    -> DONE
+ [Walk back to the road]
    -> road
