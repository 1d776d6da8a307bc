# title: The Picket
# blurb: where the sword stands guard
# themes: war, night, water
# common: blanket, lantern, kettle, reed, stone
# people: sentry
# hidden: yes
# depth: 1
# mood: quiet
INCLUDE ../realm.ink

{visits:
- 0:
    Night, on the bank at Yarl Ford. "Halt," says somebody behind you. "Eyes front. You've been asking after me."
    It's Daunt, the Yeos' sword, dreaming on its own account. It sits down with its back to yours, as sentries do, and the cold comes through your shirt. You have the river to watch, and the enemy's side. It's a moment before you work out what that leaves. The sword is keeping guard against Teradar.
    "They send somebody to fetch me most nights," it says. "Keep your voice down."
- 1: {has("stood-daunts-watch"):"Friend," says Daunt, before you can speak.|"Halt," says Daunt. "Oh. Sit down, then."}
- 2: Daunt has left a dry place for you on the bank.
- else: The river is no lower.
}
{visits > 0: -> bank}
-> patrol

=== patrol ===
# spot: The Reeds
+ [Listen to the reeds]
- Someone is coming through the reeds, in a coat too big for her. It's a trace of Dilys Yeo, left over from her nights of searching. She halts in front of a gorse bush, salutes, and asks if it's her father's sword. Then she tries a stump.
The back against yours has stopped breathing. She will pass within a yard.
* [Call out to her]
    She swings round, with her whole face lit, and you are leaning on nothing. There's a ring spreading on the river.
    "Was that it? What was it like?" She salutes the place, in case, and goes on. Eventually something climbs out and sits down behind you again, streaming. "She's seventeen," it says. "Do you know where they put whoever's holding me?"
* [Spread your coat to hide it]
    She salutes you, and asks. You say that you're only the psychonaut. "Sorry," she says. "Carry on." Before she goes she says good night to the dark in general, so that it'll be included.
    "She does that every time," says Daunt, when it can.
- -> bank

=== bank ===
# spot: The Bank
- (here)
* {not has("daunt-gave-its-report")} [Ask why it won't be drawn]
    "I thought I was visiting. Two hundred years, in and out of people, and I thought it was bad luck how the fire always went. Then I stuck in one, here, and broke a piece off, and the Captain couldn't pull me out till morning. So I was there for all of it." # fact: daunt-gave-its-report
    {not has("closed-the-sword"): You ask what oath would bring it out. "If I say, it's an order, and she'll just obey it. Her father was very good at obeying."}
    -> here
* [Look over your shoulder]
    {
    - has("daunt-is-heron"): The heron has a notch in its beak, and whistles a little when it breathes.
    - has("daunt-is-mule"): The mule has a notch out of one ear. It's leaning on you as lightly as it can, considering the load.
    - has("daunt-is-gate"): The gate has a notch in its top bar, and has tied itself shut with twine.
    - has("daunt-is-midwife"): The midwife has a notch in her front tooth. She's sitting on her hands.
    - else: It turns as you do, and stays behind you. "The girl first," it says. "I'm not decent."
    }
    -> here
* {not has("answered-daunt")} [Ask if there's anything it needs]
    {first_time("needs"):"An answer. You've got a body. The song says that I'm so keen they never feel it." It's holding quite still. "Do they? Take care. Tell the truth this close to me, and you'll never manage a white lie again."|"The same. Do they feel it? The truth will stay on your tongue for good, remember."}
    ** [Tell it the truth, and be blunt for life]
        You tell it what you know, starting with a cut finger and working up. It asks how long, and you tell it that too.
        "Thank you," says Daunt. Something cold passes once along your tongue, taking off the soft part. # quirk: blunt # fact: answered-daunt
    ** {not has("blunt")} [Say that they never feel it]
        "That's what the Captain said." It moves an inch away, and the draught gets in between you. # fact: answered-daunt # feel: lonely
    ** [Say nothing]
        "No," it says. "Well. It'll keep."
    -- -> here
* {not has("kept-daunts-splinter")} [Take over its watch # cost: 1 memory]
    "You stand relieved," you say. {calling == "paladin":You give the full form, with the sunrise and the countersign, and feel it straighten.|It asks you to repeat that.} Then the weight slides down your back, and it's asleep.
    Towards morning the dead stand up out of the river, and look at you. They'd like somebody to be facing their way, and you stay facing it.
    When Daunt wakes, the nearest one wades over, feels about under his ribs, and hands you a splinter of steel. "Keep it," says Daunt. "It's the bit of me that stayed." # keepsake: daunts-splinter # fact: stood-daunts-watch
    -> here
+ [Sit and say nothing]
    {&The cold at your back gets slowly less.|A fish rises. You both ignore it.|"Quiet night," says Daunt.}
    -> here
