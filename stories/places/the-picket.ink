# title: The Picket
# blurb: where the sword stands guard
# themes: war, night, water
# common: blanket, lantern, kettle, reed, stone
# people: sentry
# hidden: yes
# depth: 1
# mood: quiet
INCLUDE ../realm.ink

{visits == 0:
    Night, on the bank at Yarl Ford. You can hear the river going round things.
    "Halt," says somebody behind you. "Eyes front. You've been asking after me."
    It's the sword, dreaming on its own account. It sits down with its back to yours, as sentries do, and the cold comes through your shirt. "Nobody stood me down," says Daunt. "So I've stayed."
- else:
    {has("stood-daunts-watch"):"Friend," says Daunt, before you can speak.|"Halt," says Daunt. "Oh. Sit down, then."} The river is no lower.
}
-> bank

=== bank ===
# spot: The Bank
- (here)
* [Turn round and look at it]
    {
    - has("daunt-is-heron"): The heron has its head sunk in its shoulders. There's a notch in its beak, and it whistles a little when it breathes.
    - has("daunt-is-mule"): The mule has a notch out of one ear. It's leaning on you as lightly as it can, considering the load.
    - has("daunt-is-gate"): The gate has a notch in its top bar. It has tied itself shut with a bit of twine, and made a poor job of the knot.
    - has("daunt-is-midwife"): The midwife has a notch in her front tooth. She's sitting on her hands.
    - else: It turns as you do, and stays behind you. "The girl first," it says. "I'm not decent."
    }
    -> here
* (why) [Ask why it won't be drawn]
    {first_time("why"):
        "I thought I was visiting. Two hundred years, in and out, and I thought it was bad luck how the fire always went. Then I stuck in one, here, and broke a piece off, and the Captain couldn't pull me out till morning. So I was there for all of it."
        The river goes by. "I like the girl. She says good night."
    - else:
        "You've had my report," says Daunt.
    }
    -> here
* {why and not has("closed-the-sword")} [Ask what oath it wants]
    "If I say it, it's an order, and she'll obey it. Her father was very good at obeying. I want it to have cost somebody some trouble."
    -> here
* {not has("answered-daunt")} [Ask if there's anything it needs]
    "An answer. You've got a body. The song says that I'm so keen they never feel it." It's holding quite still. "Do they? Mind how you speak, this close. Whatever you say to me, I'll put a set on it, and your tongue will keep the shape."
    ** [Tell it the truth, for good]
        You tell it what you know, starting with a cut finger and working up. It asks how long, and you tell it that too.
        "Thank you," says Daunt. Something cold passes once along your tongue, taking off the soft part. # quirk: blunt # fact: answered-daunt
    ** {not has("blunt")} [Say that they never feel it]
        "That's what the Captain said." It moves an inch away, and the draught gets in between you. # fact: answered-daunt # feel: lonely
    ** [Say nothing]
        "No," it says. "Well. It'll keep."
    -- -> here
* {not has("kept-daunts-splinter")} [Take over its watch # cost: 1 memory]
    "You stand relieved," you say. {calling == "paladin":You give the full form, with the sunrise and the countersign, and feel it straighten.|It asks you to repeat that.} Then the weight slides down your back, and it's asleep.
    Towards morning they stand up out of the river, and look at you. They don't want anything done. They'd just like somebody to be facing their way, and you stay facing it.
    When Daunt wakes, the nearest one wades over, feels about under his ribs, and hands you a splinter of steel. "Keep it," says Daunt. "It's the bit of me that stayed." # keepsake: daunts-splinter # fact: stood-daunts-watch
    -> here
+ [Sit and say nothing]
    {&The cold at your back gets slowly less.|A fish rises. You both ignore it.|"Quiet night," says Daunt.}
    -> here
