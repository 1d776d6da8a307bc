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

// True while Daunt is waiting to be told whether they feel it.
VAR asking = false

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
+ [Listen to the reeds # also: listen; wait]
- Someone is coming through the reeds, in a coat too big for her. It's a trace of Dilys Yeo, left over from her nights of searching. She halts in front of a gorse bush, salutes, and asks if it's her father's sword. Then she tries a stump.
The back against yours has stopped breathing. She will pass within a yard.
* [Call out to her # also: shout; talk/call Dilys; tell Dilys about over here/is here/it's here/sword/behind me; say over here; wave]
    She swings round, with her whole face lit, and you are leaning on nothing. There's a ring spreading on the river.
    "Was that it? What was it like?" She salutes the place, in case, and goes on. Eventually something climbs out and sits down behind you again, streaming. "She's seventeen," it says. "Do you know where they put whoever's holding me?" # fact: called-to-dilys
* [Spread your coat to hide it # also: hide Daunt; hide; cover/protect Daunt; wait; say stay quiet/keep quiet/keep still/nothing]
    She salutes you, and asks. You say that you're only the psychonaut. "Sorry," she says. "Carry on." Before she goes she says good night to the dark in general, so that it'll be included.
    "She does that every time," says Daunt, when it can.
- -> bank

=== bank ===
# spot: The Bank
- (here)
* {not has("daunt-gave-its-report")} [Ask why it won't be drawn # also: ask Daunt about drawn/won't fight/refuse/scabbard/what's wrong/the matter]
    "I thought I was visiting. Two hundred years, in and out of people, and I thought it was bad luck how the fire always went. Then I stuck in one, here, and broke a piece off, and the Captain couldn't pull me out till morning. So I was there for all of it." # fact: daunt-gave-its-report
    {not has("closed-the-sword"): You ask who posted it. "Somebody who told me what I wanted to hear. A sentry doesn't give names."}
    {not has("closed-the-sword"): You ask what oath would bring it out. "If I say, it's an order, and she'll just obey it. Her father was very good at obeying."}
    -> here
* [Look over your shoulder # also: examine Daunt; turn around; look behind me; examine back/behind]
    {
    - not has("closed-the-sword"): It turns as you do, and stays behind you. "The girl first," it says. "I'm not decent."
    - has("daunt-shape-is-heron"): The heron has a notch in its beak, and whistles a little when it breathes.
    - has("daunt-shape-is-mule"): The mule has a notch out of one ear. It's leaning on you as lightly as it can, considering the load.
    - has("daunt-shape-is-gate"): The gate has a notch in its top bar, and has tied itself shut with twine.
    - else: The midwife has a notch in her front tooth. She's sitting on her hands.
    }
    -> here
* {not has("answered-daunt")} [Ask if there's anything it needs]
    ~ asking = true
    {first_time("needs"):"An answer. You've got a body. The song says that I'm so keen they never feel it." It's holding quite still. "Do they? Take care. Tell the truth this close to me, and you'll never manage a white lie again."|"The same. Do they feel it? The truth will stay on your tongue for good, remember."}
    ** [Tell it the truth, and be blunt for life]
        You tell it what you know, starting with a cut finger and working up. It asks how long, and you tell it that too.
        "Thank you," says Daunt. Something cold passes once along your tongue, taking off the soft part. # quirk: blunt # fact: answered-daunt
    ** {not has("blunt")} [Say that they never feel it # also: no; say never feel/don't feel/painless/doesn't hurt]
        "That's what the Captain said." It moves an inch away, and the draught gets in between you. # fact: answered-daunt # feel: lonely
    ** [Say nothing # also: wait; shrug]
        "No," it says. "Well. It'll keep."
    -- ~ asking = false
    -> here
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
+ [bank # thing: bank # is: fixed] There's a long, narrow place worn in the turf, where something has sat every night, very straight.
+ [Dilys, trace, girl, her # person: girl] You can see the reeds through her. She's only what is left of three nights' looking, and hasn't been told to stop.
+ [enemy's side, far bank, enemy, fires # thing: shore # minor # is: fixed] A row of cooking fires, gone out. Somebody's boots are still standing there.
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
+ [ask Daunt about posted/who told/who ordered/whose orders/who put/woodshed/burying # on] "I'm not to say. It was the first order I ever liked."
+ [ask Daunt about oath/swear/want # on] "Something that would make it take longer. Or cost more. It's so very quick, you see."
+ [ask Daunt about ford/battle/killing/killed/dead/visiting # on] "They had a thing they were eating, with honey. I was in it before it had gone down. What would that have been for?"
+ [ask Daunt about notch/splinter # on] "It's still in him. I get a little news from it. Roots, mainly."
+ [ask Daunt about shape/look like/yourself # on] {has("closed-the-sword"):"You know what I am. Does it suit me? You can look, if you do it gradually."|"I picked something that has to do with people, and stands about a good deal. Don't guess. I'd blush, and it ruins the temper."}
+ [ask Daunt about smith/made/forge/born # on] "I was very hot, and somebody hit me until I was useful. Is it the same with you?"
+ [ask Daunt about cake/wedding/currants # on] {has("planted-yeo-cake") or has("carrying-yeo-cake"):"Was it cake? Was I happy?"|"Nobody's fire went out. I'd do that for a living, if there were the demand."}
+ [ask Daunt about farm/lease/war/acres # on] "Thirty acres. I've tried to think how many rooms that is. Is it a fair price?"
+ [ask Daunt about afraid/scared/cold/lonely/how are you # on] "I go tight along the edge, and want the lid on. Which one is that?"
+ [tell Daunt about not your fault/forgive; forgive Daunt # on] "That's what they say about the hand, too. Then who's it left with?"
+ [tell Daunt about come out/duty/you must/order # on] "Yes, I expect so," it says, and doesn't move.
+ [ask/tell Daunt about anything; say anything # on] {&"I don't think that I've come across '{said}'. I know about the ford, and the Captain, and the girl. Is it like any of them?"|"You said '{said}'. Go on. I like it when they get to the end."|"Would it hurt, '{said}'?" It waits to be told.}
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
+ {bank} [listen # on] The river, getting round things.
+ [anything Daunt # on] "When you {said} somebody, is that friendly?" it asks. "I'd like to know before I do anything."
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
+ {not asking} [yes # on] "Oh, good," says Daunt. "I mostly get the other one, several times, quickly."
+ {not asking} [no # on] "Yes, that's the one I know. What's meant to happen after it?"
+ {not bank} [turn around; look behind me; examine back/behind # on] {has("closed-the-sword"):You start to. "Gradually," says Daunt.|"Eyes front," it says, and goes round with you. All that you get is a cold ear.}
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
+ {has("stood-daunts-watch")} [splinter # thing: splinter # minor # is: fixed] As long as a finger joint. It's the only warm piece of Daunt.
+ {has("closed-the-sword")} [touch/pet/hug shape # on] You reach round, and pat what you can find. "Is that all that happens?" says Daunt. "Do it again, I wasn't ready."
+ {has("closed-the-sword")} [shape, heron, mule, gate, midwife, notch # thing: shape # minor # is: fixed] It is still behind you, from habit. You could look over your shoulder now.
+ [boots # thing: boot # minor # is: fixed] Side by side, with the socks in. He had been going to wash his feet.
+ [gorse, bush, stump # thing: bush # minor # is: fixed] The gorse bush has been saluted so often that it has begun to hold itself differently.
+ [ask Daunt about who are you/what are you/your name # on] "Daunt. It's on me, near the top. I'm told that it means to make somebody not want to. Is it working?"
+ [ask Daunt about guard/guarding/against Teradar/facing/on watch/sentry/doing/keeping watch # on] "Well, that's the side that they come from who pick me up. The other lot only ever stood there. Have I got it the wrong way round?"
+ [ask Daunt about send/sent/they send/fetch/fetches/who comes/somebody/who is coming/reeds # on] "It's generally the girl. She doesn't know that she does it. She lies down at home, and this much of her gets up again. Are you all so leaky?"
+ [ask Daunt about hiding/hide/go back/come back/go home/come home/run away/won't you # on] "If I'm found I shall be taken along, and if I'm taken along I shall be good at it. What do you do, when you're good at something?"
+ [ask Daunt about happened/happened here/this place/Yarl/Yarl Ford/where are we/the battle # on] "There was to be a talk, in the morning. We came across before it. They had their boots off." It waits. "Is that the usual order?"
+ [ask Daunt about how many/many people/many men/number/count # on] "Two hundred and six. I thought of them as addresses. Is that a lot, to have met?"
+ [ask Daunt about enemy/other side/far bank/over there/enemy's side # on] "I looked very carefully, while I was there. It was all the same as ours, and in the same places. How do you tell?"
+ [ask Daunt about holding me/put them/put her/put whoever/whoever holds/in front/front/seventeen/so young # on] "In front. So that everybody can see me, and be cheered up. Does it grow back, the front?"
+ [ask Daunt about salute/saluting/bush/stump/good night/trace/searching/looking for # on] "She thinks that I might be anything, so she's polite to it all. I've been jealous of that stump. Is that the word?"
+ [ask Daunt about behind me/look at you/see you/turn round/eyes front/back to back/why can't i look # on] "People who've seen me have mostly not seen anything after. I expect it's a coincidence. Would you mind not, all the same?"
+ [ask Daunt about asking after/how did you know/know me/who am i/me/myself # on] "It goes through me when I'm mentioned, like a wet finger on a glass. You say it lower than the others. Have you been visited, ever?"
+ [ask Daunt about how long/how old/years/age # on] "Five Yeos. They begin with a damp hand, and then it's dry, and then it shakes, and then it's a damp one again. Is it the same hand?"
+ [ask Daunt about rather be/instead/like to be/retire/future/happy/wish # on] "There's a thing in the kitchen that does butter. It goes in, and comes out, and everybody carries on talking. Does one have to be born to it?"
+ [tell Daunt about just a sword/only a sword/a weapon/a tool/made for/your job/your purpose # on] "Yes. I thought that too. It was lovely. How does one get back to it?"
+ [tell Daunt about coward/deserter/traitor/murderer/killer/monster; insult Daunt # on] It thinks it over. "That went in, didn't it? And there's no hole. How is it done?"
+ [tell Daunt about awful/terrible/must have been/so sad/poor thing/horrible/understand # on] "The one that I was in thought so. He said it a good deal at first. Towards morning he called me Mother, and I didn't know whether to answer."
+ [tell Daunt about Dilys needs/needs you/she needs/misses you/looking for you/she'll die/without you # on] "Will she go without me, do you think? With some other one, that doesn't mind?" The cold shifts on your spine. "I hadn't thought of that. I wish you hadn't a mouth."
+ [tell Daunt about keep watch/get some sleep/go to sleep/have a rest/my turn/i'll watch; keep watch; watch river; stand guard; guard # on] {has("stood-daunts-watch"):You watch the river. "You do it nicely," says Daunt. "They like it when you do it."|You give the river your attention. "You could have my side too, if you liked," says Daunt. "But you would have to take over the watch properly. It costs something. I don't know what, I haven't any."}
+ {asking} [yes; tell Daunt about hurts/hurt/pain/painful/they feel it/agony/they do # on] "Wait. Is that the truth coming? You'd have to mean to tell it, and stay like that. Don't let me have it by accident."
+ {not asking} [ask Daunt about hurts/hurt/pain/painful/feel # on] "Me? I don't think there's anywhere for it to go. It's the other end that I've been wanting to ask somebody about."
+ [say hello/hi/good evening/evening; whisper; tell Daunt about hello/hi/good evening # on] "Good evening," it whispers back. "That's a nice size of voice. I only knew about the big one."
+ [say goodbye/bye/good night/farewell; goodbye; leave # on] "You're going? By yourself, on your legs?" It seems much struck. "Do people often, after they've met me?"
+ [shout # on] It goes over the water, and for a moment a lot of things under there think that it's morning. "That's the one," says Daunt. "That's just how it goes. Please don't."
+ [joke; laugh; tell Daunt about joke # on] It attends closely. "And you shake, and make that noise, and nothing's been put in you at all?"
+ [lie; sleep # on] You begin to slide. "Don't go slack," says Daunt, in terror. "Are you there? Say something with a verb in it."
+ [search river; look in river; search reeds/bank # on] A spoon, a cap, and a letter gone to porridge. "Leave them how they are," says Daunt. "I'm keeping them in case anyone asks."
+ [manifest spade/shovel/trowel # on] "Is that a relation?" it says. "What's it like, going into something that doesn't mind?"
+ [manifest sword/gun/spear/axe/knife # on] "Who's that?" says Daunt. "Is it new? Oh, don't tell it. Let it have tonight."
+ [become Dilys/girl/Captain # on] The cold leaves your back so fast that you fall over. "That isn't fair," says a voice, from a good way off in the reeds.
+ [anything river # on] It takes that along with the rest, and goes round it.
+ [anything reeds # on] They hiss. "Quietly," says Daunt. "That's how it began."
+ [anything Dilys # on] It goes through her without her noticing. She has seen a likely thistle.
+ [anything bank # on] A little of it crumbles into the water. There's a buckle in the place.
- -> DONE

=== epilogue ===
{has("stood-daunts-watch"): Daunt is said to be the only sword on the border that has ever been heard to snore.}
{has("called-to-dilys"): All her life, Dilys Yeo dreamed of a ring spreading on a river, and of having been just too slow in turning round.}
-> DONE
