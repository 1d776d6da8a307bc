# title: The Picket
# colour: blue
# unseen: song, comes, father, yard, heron, mule, load, gate, bar, midwife, watch, form, weight, ribs, splinter
# blurb: where the sword stands guard
# themes: war, night, water
# common: blanket, lantern, kettle, reed, stone
# people: sentry
# hidden: yes
# depth: 1
# mood: quiet
INCLUDE ../realm.ink

/* picture
   \|/ \|/                  (             \|/
  __|___|___.--.____________________________|___
   ~~~   ~~~~   ~~~   ~~~~~   ~~~   ~~~~   ~~~
*/

{visits:
- 0:
    Night, on the bank at Yarl Ford. "Halt," says somebody behind you. "Eyes front. You've been asking after me."
    It's Daunt, the Yeos' sword, dreaming on its own account. It sits down with its back to yours, as sentries do, and the cold comes through your shirt. You have the river to watch, and the enemy's side. It's a moment before you work out what that leaves. The sword is keeping guard against Teradar.
    "They send somebody to fetch me most nights," it says. "Keep your voice down."
- 1: {has("stood-daunts-watch"):"Friend," says Daunt, before you can speak.|"Halt," says Daunt. "Oh. Sit down, then."}
- 2: Daunt has left a dry place for you on the bank.
- else: The river is no lower.
}
{first_time_if(has("planted-yeo-cake") or has("carrying-yeo-cake"), "cake"): "I used to have something about currants," it says. "I can't think where I've put it."}
{visits > 0: -> bank}
-> patrol

=== patrol ===
# spot: The Reeds
+ [Listen to the reeds]
- Someone is coming through the reeds, in a coat too big for her. It's a trace of Dilys Yeo, left over from her nights of searching. She halts in front of a gorse bush, salutes, and asks if it's her father's sword. Then she tries a stump.
The back against yours has stopped breathing. She will pass within a yard.
* [Call out to her # also: shout; talk Dilys]
    She swings round, with her whole face lit, and you are leaning on nothing. There's a ring spreading on the river.
    "Was that it? What was it like?" She salutes the place, in case, and goes on. Eventually something climbs out and sits down behind you again, streaming. "She's seventeen," it says. "Do you know where they put whoever's holding me?" # fact: called-to-dilys
* [Spread your coat to hide it # also: hide Daunt; hide]
    She salutes you, and asks. You say that you're only the psychonaut. "Sorry," she says. "Carry on." Before she goes she says good night to the dark in general, so that it'll be included.
    "She does that every time," says Daunt, when it can.
- -> bank

=== bank ===
# spot: The Bank
- (here)
* {not has("daunt-gave-its-report")} [Ask why it won't be drawn]
    "I thought I was visiting. Two hundred years, in and out of people, and I thought it was bad luck how the fire always went. Then I stuck in one, here, and broke a piece off, and the Captain couldn't pull me out till morning. So I was there for all of it." # fact: daunt-gave-its-report
    {not has("closed-the-sword"): You ask who posted it. "Somebody who told me what I wanted to hear. A sentry doesn't give names."}
    {not has("closed-the-sword"): You ask what oath would bring it out. "If I say, it's an order, and she'll just obey it. Her father was very good at obeying."}
    -> here
* [Look over your shoulder # also: examine Daunt; turn around]
    {
    - not has("closed-the-sword"): It turns as you do, and stays behind you. "The girl first," it says. "I'm not decent."
    - has("daunt-shape-is-heron"): The heron has a notch in its beak, and whistles a little when it breathes.
    - has("daunt-shape-is-mule"): The mule has a notch out of one ear. It's leaning on you as lightly as it can, considering the load.
    - has("daunt-shape-is-gate"): The gate has a notch in its top bar, and has tied itself shut with twine.
    - else: The midwife has a notch in her front tooth. She's sitting on her hands.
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
* {not has("kept-daunts-splinter")} [Take over its watch # cost: 1 memory # also: relieve/help Daunt]
    "You stand relieved," you say. It isn't for you to say, but it will do for one night. {calling == "paladin":You give the full form, with the sunrise and the countersign, and feel it straighten.|It asks you to repeat that.} Then the weight slides down your back, and it's asleep.
    Towards morning the dead stand up out of the river, and look at you. They'd like somebody to be facing their way, and you stay facing it.
    When Daunt wakes, the nearest one wades over, feels about under his ribs, and hands you a splinter of steel. "Keep it," says Daunt. "It's the bit of me that stayed." # keepsake: daunts-splinter # fact: stood-daunts-watch
    -> here
+ [Sit and say nothing # also: sit; wait]
    {&The cold at your back gets slowly less.|A fish rises. You both ignore it.|"Quiet night," says Daunt.}
    -> here

=== things ===
+ [Daunt, sword, sentry, back, it # person: sentry] A long cold line down your spine. It's taking care to give you the flat.
+ [river, ford, water, Yarl Ford, ring # thing: river # is: fixed] Knee deep, and lumpy. It goes round a good many things that aren't stones.
+ [reeds, reed # thing: reed # is: fixed] All cut off at one height, on this side, by somebody running with his arm out.
+ [bank, gorse, bush, stump # thing: bank # is: fixed] The gorse bush has been saluted so often that it has begun to hold itself differently.
+ [Dilys, trace, girl, her # person: girl] You can see the reeds through her. She's only what is left of three nights' looking, and hasn't been told to stop.
+ [enemy's side, far bank, boots # thing: shore # minor # is: fixed] A row of cooking fires, gone out. Somebody's boots are still standing there.
+ [Teradar, town # thing: town # minor # is: fixed] That's Daunt's side. You can hear it being watched.
+ [dead, men # thing: corpse # minor # is: fixed] They keep under until towards morning, so as not to be a nuisance.
+ [sky, moon, stars, night, dark # thing: sky # minor # is: fixed] A thin moon. Daunt has asked it not to shine on anything metal.
+ [coat, shirt # thing: coat # minor # is: fixed] There will be a line of rust down the back tomorrow.
+ [fish # thing: fish # minor # is: fixed] They have done very well here, and are ashamed.
+ [talk Daunt # on] "Good evening. Is that right? I've mostly met people in the middle of a word."
+ [ask Daunt about Dilys/girl # on] "She has a very small room. I can hear it going, through the hilt. Are they meant to go so fast?"
+ [ask Daunt about lie/buzz/buzzing/liar # on] {has("dilys-caught"):"She's told it. It was like having a stone taken out. She thought I'd mind the thing itself, isn't that odd?"|"It isn't for me to say. But she doesn't hear anything unless it's in writing. Could you bring her some?"}
+ [ask Daunt about Captain/father # on] "He lay with his face to my wall all winter. We were four inches apart. Ought one of us to have knocked?"
+ [ask Daunt about Yestin/drummer/brother # on] "The one who came up afterwards, making that noise? He had a bit of paper. Was it important?"
+ [ask Daunt about Mrs Yeo/Mam/mother/bribes # on] "She leaves me things. I don't know what to do with them, so I've been grateful. Does that use them up?"
+ [ask Daunt about Drewe/sergeant/Garrod/song # on] "One goes behind and counts, and one stays at home and rhymes. They both come out with a different number from mine."
+ [ask Daunt about posted/who/woodshed/burying # on] "I'm not to say. It was the first order I ever liked."
+ [ask Daunt about oath/swear/want # on] "Something that would make it take longer. Or cost more. It's so very quick, you see."
+ [ask Daunt about ford/battle/killing/killed/dead/visiting # on] "They had a thing they were eating, with honey. I was in it before it had gone down. What would that have been for?"
+ [ask Daunt about notch/splinter # on] "It's still in him. I get a little news from it. Roots, mainly."
+ [ask Daunt about shape/look like/yourself/name # on] "I picked something that has to do with people, and stands about a good deal. Don't guess. I'd blush, and it ruins the temper."
+ [ask Daunt about smith/made/forge/born # on] "I was very hot, and somebody hit me until I was useful. Is it the same with you?"
+ [ask Daunt about cake/wedding/currants # on] {has("planted-yeo-cake") or has("carrying-yeo-cake"):"Was it cake? Was I happy?"|"Nobody's fire went out. I'd do that for a living, if there were the demand."}
+ [ask Daunt about farm/lease/war/Teradar # on] "Thirty acres. I've tried to think how many rooms that is. Is it a fair price?"
+ [ask Daunt about afraid/scared/cold/lonely/how are you # on] "I go tight along the edge, and want the lid on. Which one is that?"
+ [tell Daunt about not your fault/forgive; forgive Daunt # on] "That's what they say about the hand, too. Then who's it left with?"
+ [tell Daunt about come out/duty/must/order # on] "Yes, I expect so," it says, and doesn't move.
+ [ask/tell Daunt about anything; say anything # on] {&"'{said}'. Is that something you keep inside, or can it be got out?"|"Go on. I like it when they get to the end."|"Would it hurt, that?" It waits to be told.}
+ [befriend Daunt; lean Daunt # on] You lean back a little harder. "Is this a visit?" it says. "Am I being visited?"
+ [harm Daunt # on] You jab an elbow back, and cut it. "There," says Daunt wretchedly. "You see?"
+ [take/pull/draw Daunt # on] "Halt," it says. "Please."
+ [give blanket to Daunt; manifest blanket/coat/scarf # on] You pass the {thing} over your shoulder. There's a small sound of it being cut in two, and half comes back.
+ [give anything to Daunt # on] "What does {a_thing} do? Only that? How restful."
+ [manifest mirror # on] You tilt it. Behind you, something has put a reed in front of itself.
+ [manifest lantern/fire/torch/candle # on] "Put that out. It's not the enemy, it's only that I can't bear to see one go."
+ [manifest plough/ploughshare/anvil # on] "I've heard of that," it says. "What about the worms?"
+ [manifest kettle/tea # on] You brew up. It asks you to drink slowly, and to say where it has got to.
+ [become sword/knife # on] "Oh, you poor thing," says Daunt. "How many?"
+ [swim; enter/cross river # on] You put in a foot. Somebody moves over for it.
+ [drink river # on] Oats, faintly.
+ [throw anything in river # on] A hand puts the {thing} back on the bank.
+ [sing # on] "Not the one about me. Is there one where somebody gets home?"
+ [cry # on] "You're leaking. Was it me? I never felt a thing."
+ [pray # on] It keeps quiet, and at the end asks whether that one takes ironmongery.
+ [ask/tell Dilys about anything # on] "Can't stop," says what's left of her. "Have you seen a sword? It might be anything."
+ [smell # on] Mud, mint and cloves.
+ [listen # on] The river, getting round things.
+ [anything Daunt # on] "Is '{said}' friendly?" it asks. "I'd like to know before I do anything."
+ [missing # on] {&"No {thing} has come past me," says Daunt.|It's too dark to see {a_thing}, and you are supposed to be watching the river.}
+ [manifest anything # on] {&"Advance, {thing}, and be recognised," says Daunt, doubtfully.|}
+ [become anything # on] {&"Your back's changed," says Daunt. "Does that often happen?"|}
+ [blade, edge, hilt, point # thing: blade # minor # is: fixed] You have it only by feel. The edge is tucked well in, like a big man's elbows at table.
+ [mud, mint, stones, stone # thing: mud # minor # is: fixed] Trodden all one way, and not trodden back.
+ [clean Daunt; clean blade # on] You reach round with your cuff. "It doesn't come off," says Daunt. "But I like the going up and down."
+ [touch blade; touch Daunt # on] "Not that side. There. What do I feel like? People have never been able to say."
+ [heat Daunt; cover Daunt # on] It takes the warmth out of you a little at a time. "I'm not used to getting it from the outside," it says.
+ [say friend/halt/password/peace # on] "Is that true, or is it just what one says? They said it here, and I went in anyway."
+ [tell Daunt about won't fetch/not here to fetch/won't tell/safe/promise # on] "Is that one of the ones that you keep? How can you tell, at the time?"
+ [yes # on] "Oh, good," says Daunt. "I mostly get the other one, several times, quickly."
+ [no # on] "Yes, that's the one I know. What's meant to happen after it?"
+ [thank Daunt; praise Daunt # on] "Is that for something I did, or something I didn't? I should like it to be the second."
+ [apologise # on] "The Captain had that word. He used to say it to the wall. Does it go through?"
+ [ask Daunt about sleep/tired/dream # on] "You lie down, and go slack, and then get up again? I've only ever seen the first part."
+ [salute; salute Daunt # on] It returns it. A few of your hairs drift down on the bank.
+ [befriend Dilys; follow Dilys # on] Your hand goes through her sleeve. It's warm in there, and shaking.
+ [talk dead; befriend dead # on] A few bubbles come up, politely, near the middle.
+ [manifest scabbard/sheath # on] You pass it back. There's a long, slow sound, like somebody getting into a bath. "Just for a minute," says Daunt. "I'm on duty."
+ [manifest whetstone/grindstone/file # on] The back against yours goes rigid. "Have I done something?"
+ [manifest oil/polish/rag # on] "Cloves," it says. "That was always the night before. Could I have it some time when it isn't?"
+ [manifest bread/cheese/apple/butter # on] It asks if it might do the slices. Afterwards it waits. "And it's all right? It's meant to be like that?"
+ [manifest flower/wreath/poppy # on] You put it on the water. It goes a little way, and is taken under, by the stalk.
+ [manifest bandage/plaster # on] "So that's what comes next," says Daunt. "I always had to leave."
+ [become shield/armour # on] "We've met," says Daunt. "I was very rude."
+ [become scabbard/sheath # on] It says nothing for some time. "I couldn't ask you to," it says. "I'm so cold, first thing."
+ [become soldier/sentry/knight # on] "Please don't have hands," it says. "They always find me, in the end."
+ [anything river # on] It takes that along with the rest, and goes round it.
+ [anything reeds # on] They hiss. "Quietly," says Daunt. "That's how it began."
+ [anything Dilys # on] It goes through her without her noticing. She has seen a likely thistle.
+ [anything bank # on] A little of it crumbles into the water. There's a buckle in the place.
- -> DONE

=== epilogue ===
{has("stood-daunts-watch"): Daunt is said to be the only sword on the border that has ever been heard to snore.}
{has("called-to-dilys"): All her life, Dilys Yeo dreamed of a ring spreading on a river, and of having been just too slow in turning round.}
-> DONE
