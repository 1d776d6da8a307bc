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

{visits == 0:
    A girl once asked the way here, and then it came on to rain and she went home. She has kept the directions for fifty years. Whatever they left out is blank, like the back of an envelope.
- else:
    The road again, and the blank on either side of it.
}
A man stands facing you, with the road behind him. He is mostly arm.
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
    {&He takes a breath.|He says it louder, as you're evidently foreign.|He draws it on your sleeve.}
    -> told
* [Ask where he was going himself]
    "Me?" The arm sinks. Nobody has needed him to have been going anywhere. He goes through his pockets, and finds a rosette and an apple. "I believe I've got a pig entered," he says. "Oh, I hope somebody's with her." # lead: pig-day
    -> here
* {misses > 0 and not parlour} [Shut your eyes and try to miss it # cost: 1 ego]
    You turn round three times and run at nothing, as hard as you can. It gets you full in the face, knocker first.
    "Told you," calls the man.
    -> parlour
+ {has("asked-for-margaret")} [Go the way you went last time]
    It's no distance, once you know.
    -> parlour

=== corners ===
{corners == 1:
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
        Something weighing forty tons has tiptoed from the second crossroads to the third.
    - else:
        You find one set of footprints, wandering about like an idiot's, and follow them until you are standing in them.
    }
    -> here
- A lane runs off on either hand. Back down the road the man is still standing as he was, {&with the rain not quite starting on his hat|pointing for all he is worth}.
+ [Take the lane on your left]
    ~ hand = "left"
+ [Take the lane on your right]
    ~ hand = "right"
- -> lane

=== lane ===
# spot: The Lane
{lane == 1:
    She has only ever imagined one lane, and uses it for everything. You walk to the end, passing a green door, a red door, a pond, a yellow door and a blue door. Nobody mentioned houses to go round them. After the blue door is a sign that says TOO FAR.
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
    It's crowded. Everybody who ever missed a turning is here, holding a scrap of paper, and agreeing that it can't be much further. One of them has had children since. He lends you his map, which is of somewhere else. # give: map
    -> here

= knock(colour)
{
- corner == "mill":
    A miller opens it. "That's where the mill is," he says. "You want where it used to be. We keep moving, for the peace, and still they come."
- corner == "ruin":
    A blacksmith opens it, smoking slightly. "Does nobody look at the anvil?" he says. "I lost everything I had, and I'm not even the landmark."
- hand == "left":
    The door opens on its hinge side. "teragraM?" says a woman, stirring her tea the wrong way. She comes round to face you, and holds up her left hand until you see which side it's on.
- colour != "yellow":
    A duck opens it. It walks you to the end of the lane, turns you round by the ankle, and marches you back as far as the pond, stopping once to stare at you.
- else:
    -> parlour
}
~ misses++
{&You retrace your steps. "Find it all right?" says the man.|The man sees you coming, and gets his arm ready.|"It's really very simple," says the man.}
-> road

=== parlour ===
# spot: Margaret's
{has("asked-for-margaret"):
    "Twice!" says Margaret. "I shall have to get another cup."
- else:
    You ask for Margaret.
    A woman gets up from the only chair. She has been asked for, in principle, for fifty years, and she has kept the pot warm. The girl never knew what sort of place it was, so there is a shop counter, a pew, and one end of a bath.
    "You're not her," says Margaret. "Never mind. Was it raining?" # fact: asked-for-margaret
}
- (here)
* {not has("drank-margarets-tea")} [Drink the tea that was meant for the girl]
    It is just how somebody else likes it. Margaret watches every swallow, and you remember your own kitchen, down to the chip in the jug. Then she washes the cup, and doesn't know what to do with her hands. # gain: 1 memory # fact: drank-margarets-tea
    -> here
* {not has("drank-margarets-tea")} [Say that the girl may come yet]
    "That's what I think," says Margaret. "It's bound to ease off." She puts the cosy back on the pot, and for a moment the room has wallpaper. # soothe: hopeless
    -> here
* [Ask her the way to somewhere real]
    "I've only got the one, and I can't vouch for it. Out the back, and keep on till there's a ship." You mention that there's no sea. "I didn't say anything about a sea." # lead: dry-ship
    -> here
+ [Leave by the back door # door: dry-ship]
    She starts to tell you that you can't miss it, and stops herself, and comes out in her slippers to show you.
    -> DONE
+ [Walk back to the road]
    -> road
