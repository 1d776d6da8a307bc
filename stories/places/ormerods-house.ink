# title: Mr Ormerod at Home
# blurb: a savant has had half a century to furnish it; don't stay
# themes: home, wealth, silence
# common: chair, teacup, mirror, key, candle, clock
# people: Mr Ormerod the savant
# oldest: decades
# depth: 4
# quirk: formal
# known: The savant Ormerod has a white streak over his left ear, where his nurses always lay him down.
# colour: grey
# undisturbed: yes
# unseen: dog, saddler, governor, moth, friend
INCLUDE ../realm.ink

/* picture
  ______________________________________________
 |  _    _    _    _    _   |    .-.            |
 | |.|  |.|  |.|  |.|  | |  |   /   \     c[_]  |
 |_|_|__|_|__|_|__|_|__| |__|__/_____\____-----_|
*/

// Each thing you linger over gives him a longer look at you.
VAR lingered = 0
VAR settled = false

{visits:
- 0: You stop on a doormat, and feel every bristle. Nothing awake was ever this distinct. Mr Ormerod is a savant, a dreamer who never wakes. He has had half a century, and this house is his mind. "No, you didn't give me your coat," he says, hanging it up.
- 1: "{name}. I've kept everything just as you left it," says Mr Ormerod. A sneeze that you'd begun is waiting on the hall table.
- 2: The door opens as you decide not to knock. "So glad," says Mr Ormerod.
- else: There's a peg for you now. It is worn with use.
}
<> The white streak over his {twin:right|left} ear is beautifully brushed.
{age >= years:"You've come by rather an old memory of me. I've been through and aired it."|"You've come by quite a new memory of me. Mind the paint."}
-> parlour

=== parlour ===
# spot: The Parlour
{parlour == 1 and visits == 0: "Do look round. I'd only suggest you don't stay long. I notice things, and then I can't help putting them right."}
- (here)
{lingered >= 3 and not settled: -> mending ->}
* [Look for somewhere he's skimped # also: search room; open drawer]
    ~ lingered++
    {first_time("skimped"):You pull out a drawer and turn it over. There's a woodworm hole. Far down it, very small, somebody is turning over a drawer.|You try the middle of the coal. There's a fern in it.}
    {first_time("collar"):"Allow me," he says, and your collar lies flat. He hasn't moved.|Your left shoe stops pinching. You can feel that it's the foot that was altered.}
    -> here
* (tea) [Sit down and accept a cup of tea # also: sit; drink tea]
    ~ lingered++
    {first_time("tea"):It's the way you had it once at seven years old, when you were ill, in the cup with the mended handle. You'd forgotten that cup. "It was near the top," he says. "I didn't go through anything."|This time it's a cup that you won't own until you're old. You like it very much.}
    A tune that you've had stuck for weeks is taken out and put on the tray.
    -> here
* {tea and not has("saw-ormerods-model")} [Ask how the chair fits you so well # also: ask Ormerod about chair]
    ~ lingered++
    "I ran up a copy of you, to take the measurements. It's in the workroom." He moves the sugar tongs very slightly. "It's accurate, I'm afraid. One or two people have been the better for meeting theirs."
    -> here
* {not has("carrying-ormerods-tongs") and not has("planted-ormerods-tongs")} [Pocket the sugar tongs # also: take/steal tongs]
    ~ lingered++
    They are in your pocket already.
    "For the lamplighter, I thought. Poor soul, it's only the one moment that troubles her. Grip it low down." He smiles. "Yes, it was your own idea. I took great pains with that." # carry: ormerods-tongs = Mr Ormerod's tongs # lead: flood-night
    -> here
+ [Go up and see the spare room # also: go up]
    -> spare
+ [Go through to the workroom # also: go workroom]
    -> workroom
* [Ask to be shown out # door: market]
    "Of course. Somewhere simple, I think." He opens the sideboard on a dog's idea of Teradar, and helps you on with your coat. It has been relined. So, you think, when you breathe in, have you.
    -> DONE

= things
+ [tea, cup, teacup, tray, handle # thing: cup of tea] It is at the heat of the inside of your mouth.
+ [tongs, sugar tongs, sugar # thing: tongs # is: fixed] Silver, and much longer than sugar needs. There's a hair caught in the hinge, of your colour.
+ [chair, sideboard, drawer, table, coal, furniture # thing: chair # minor # is: fixed] The chair has a hollow for the lump behind your shoulder. You didn't know that you had one. "Not for some years," he says.
+ [woodworm, hole, fern # thing: hole # minor # is: fixed] It goes down as far as you care to look. At every size, he is just behind your shoulder.
+ [clock, mirror # thing: clock # minor # is: fixed] The clock keeps time with your pulse. He adjusts it a little, and you feel the difference.
+ [pour/throw/drop tea # on] It goes across the room in a long brown arc, and into the cup, which he has had waiting there since the spring.
+ [stop/turn clock # on] You put a finger on the works. The edges of the room go dark, and you take it off again, and gasp.
+ [push/pull/lift chair # on] It comes an inch, and so does something under your ribs.
+ [anything tea # on] It shivers, and settles, and shows you your face at seven, being brave.
+ [anything clock # on] "Gently," he says. "There are only so many in it."
+ [anything chair # on] It gives in just the places where you would have.
- -> DONE

=== spare ===
# spot: The Spare Room
{spare == 1: {first_time("spare"):It's your own room over the saddler's, on a wet morning. Your blanket is thrown back. Downstairs, Mrs Dunmow is riddling the grate. "I did it while you were wiping your feet," he says. "It stops at the county border."|Your room is ready. He has added the stain that you made yesterday.}}
- (here)
{lingered >= 3 and not settled: -> mending ->}
* [Ask if anyone has ever stayed # also: ask Ormerod about stayed/guests/others/doors]
    ~ lingered++
    {first_time("stayed"):"Four. They were tired, and it seemed unkind to say." He nods along the landing at the other doors. Behind one, a woman is telling somebody about the odd dream she had, of a polite man in a house. "She's a grandmother now. I do all the children."|"It's three now," he says. "It was a lovely funeral. I did the rain."} # feel: frightened
    -> here
* [Hunt for a way to tell it from home # skill: lore 14 # risk: 1 ego # also: search room; open window]
    ~ lingered++
    {worked:
        It takes everything you were taught. At last you try the window, and it doesn't stick.
        "Oh, well done," he says. "Thank you." It sticks.
    - else:
        You check the mattress, the mouse and the taste of the sill. Then you think that you'd better get up and see about some work, and you have one stocking on before he coughs.
    }
    -> here
+ [Go down to the parlour # also: go down; go back]
    -> parlour

= things
+ [bed, blanket, mattress, stain, mouse, grate # thing: bed # is: fixed] Still warm. You try to remember getting out of the real one, and what was different about it.
+ [window, sill, rain # thing: window # minor # is: fixed] The whole street, and people going to work. They all part their hair on his side.
+ [doors, landing, woman, guests # thing: door # minor # is: fixed] Four are shut. The fifth is the one that you're standing in.
+ [Mrs Dunmow, Dunmow, landlady # thing: woman # minor # is: fixed] "Is that you awake, dear?" she calls. His throat moves very slightly.
+ [knock/open doors; wake/save/talk doors # on] You shout that it's a dream. "There's that noise again," says the woman. A little boy's voice says, "It's only the wind, Granny," from just beside your ear.
+ [lie; lie/sit bed # on] You wake, and work, and have a cold, and it's nearly Friday when you notice the streak in the saddler's hair. "Just trying it for size," he says.
- -> DONE

=== workroom ===
# spot: The Workroom
{workroom == 1: {has("saw-ormerods-model"):The dust sheet has been folded. "I took it apart," he says. "You'd grown out of it."|Somebody of your height sits under a dust sheet. The sheet goes in and out at the mouth. "Only my working model of you," he says. "Most people prefer not to."}}
- (here)
{lingered >= 3 and not settled: -> mending ->}
* {not has("saw-ormerods-model")} [Lift the sheet and look it in the face # sanity: 1/1d6 # also: lift/pull/remove sheet]
    {worked:
        It's you, done by somebody with no reason to be kind or unkind. It wants to be liked, and you watch it set about that. You see the thing it does just before it lies. You see what it's been calling bad luck.
        You keep looking. It's frightened, and it came up here anyway, and he has put that in too, at the correct size.
        "Yes," says Mr Ormerod, and lowers the sheet. # wisdom: +1 # fact: saw-ormerods-model
        You ask where he found the time for such work. "There's a good deal of it lying about between one moment and the next," he says, and shows you the gap. "I shouldn't stay long." # lead: the-far-realm
    - else:
        It looks up, and you see it think: oh dear, so that's the copy. It's sorry for you. It has much better grounds.
        Mr Ormerod hesitates, for the only time in your acquaintance, before putting the sheet over one of you. # dread: mirror # feel: frightened
    }
    -> here
* [Look at what's on the bench # also: search bench]
    ~ lingered++
    {first_time("bench"):A slice of orange, in a vice. Behind it are shelves of others, thousands, dated. "I only had one the once, before I dropped off," he says. "I don't believe it was as good as this. I can't get it to be less good."|He's working on the pips.} He lends you a spare key, and says that it's the governor's. # give: key # lead: governors-study
    -> here
+ [Go back to the parlour # also: go back]
    -> parlour

= things
+ [sheet, dust sheet, model, copy, figure # thing: sheet # is: fixed] {has("saw-ormerods-model"):Folded in four. There's a damp place where the mouth was.|It breathes in just before you do.}
+ [bench, vice, orange, slice, shelves, pips # thing: workbench # is: fixed] Very small tools, laid out in order. The last few have no ends that you can see.
+ [key # thing: key # minor] It is warm, and was cut from something that he had left over.
+ [talk sheet; ask sheet about anything # on] {has("saw-ormerods-model"):"It did ask after you," he says. "Toward the end."|"Who's there?" it says. "I only came in to look round. He's put something over my head."}
+ [eat/taste/take bench # on] One drop. Every other thing that you have eaten goes grey, right back to the breast.
- -> DONE

=== mending ===
~ settled = true
{first_time("mending"):He has been trying not to look at a place just behind your forehead. "Forgive me. There's something crooked in there, from when you were about twelve. A good deal has been built on it, but I could have it out in a moment." He is already turning back his cuffs.|"It's still crooked," he says unhappily, and turns back his cuffs.}
* [Stay exactly as you are # resist # risk: 1d3 ego # also: no; resist]
    {worked:
        You hold on with everything you have. He notices, as one notices a moth on a sleeve, and stops at once. "How nice. You're fond of it. I've left you the feeling that you won."
    - else:
        "There," he says. You hadn't begun. You try to miss whatever it was, and he's done that too. # fact: ormerod-mended-you
    }
* [Let him take it out # cost: 1 ego]
    It doesn't hurt. Something you've always been angry about, and a friend you made because of it, go into his waistcoat pocket. "You were fond of her, weren't you? You needn't try to think who." # soothe: angry # fact: ormerod-mended-you
* [Beg him not to # also: beg Ormerod]
    "Naturally," he says. "You begged last time, too, and I thought it very moving." He does up his cuffs. They are wet. # feel: frightened
- ->->

=== things_everywhere ===
+ [Mr Ormerod, Ormerod, savant, dreamer, host, man, him # person: gentleman] Small, clean and attentive, with the streak over his {twin:right|left} ear. He has arranged his face for the expression that you're about to have.
+ [streak, hair, ear, cuffs, hands # thing: hair # minor # is: fixed] White, on the {twin:right|left}, where the nurses lay him. His hands are pink from washing.
+ [waistcoat, pocket # thing: waistcoat # minor # is: fixed] The pocket is full, and stirs. Somebody in there is calling a dog.
+ [coat, peg, collar, shoe # thing: coat # minor # is: fixed] Your coat hangs with its elbows bent, as though you hadn't been entirely got out.
+ [house, room, parlour, hall, walls, floor, doormat, bristle, door # thing: room # minor # is: fixed] Wherever you look, it is already finished. There's a feeling of being looked at by the place you have looked.
+ [workroom # thing: room # minor # is: fixed] It's the only door with a drain in front of it.
+ [talk Ormerod # on] "Very well, thank you," he says, as you draw breath. "And no, not yet."
+ [ask Ormerod about himself/name/savant/asleep/body/nurses # on] "They turn me at six. I believe there's very little of it left. I had one of the nurses in here once, and she's been much gentler since."
+ [ask Ormerod about leave/exit/escape/way out # on] "Whenever you like. You've left twice already. It seemed to do you good."
+ [ask Ormerod about hurt/pain/harm/safe/afraid/scared # on] "No, it won't hurt. It didn't."
+ [ask Ormerod about me/crooked/mend/changed/taken/done # on] "Hardly anything. What was your sister called?" You never had a sister. "There," he says.
+ [ask Ormerod about why/right/fix/improve # on] "You'd straighten a picture. You wouldn't ask the picture."
+ [ask Ormerod about house/room/real/dream # on] "You're thinking that you'll know when you wake, by how much worse it's made. I can do that too."
+ [ask Ormerod about Magathea/psychonaut # on] "She wouldn't come past the mat. She kept her eyes shut and swore, so that I couldn't hear her think. I did so want to do that knee."
+ [ask Ormerod about dragon/Sarre/owners # on] "I had a look into the grey gentleman, and there was nowhere to begin. The other I leave alone. One's standing on it."
+ [ask Ormerod about lonely/happy/friend/wife/family # on] "I was, rather. I had it out."
+ [ask Ormerod about tea/tongs/sugar # on] "You don't take sugar." You always have. You think of it now, and your gorge rises.
+ [ask Ormerod about anything # on] {&"You asked that just now. The answer upset you, so I've tidied it away."|"That isn't what you want to know. It's behind the left eye, what you want to know. Shall I?"|He waits, with his lips moving a word ahead of yours.}
+ [no # on] "Of course not," he says. "That's a nice firm one. I'll leave you that."
+ [yes; thank Ormerod # on] It comes out very smoothly. He listens, head on one side, and tightens something.
+ [harm Ormerod; attack # on] Your arm comes up, and you can't think what arms are for. He lets you stand a while. Then he gives it back, or one like it.
+ [threaten/insult Ormerod # on] You open your mouth on the worst word you know. There's a smooth place there, like a healed gum.
+ [befriend Ormerod; touch Ormerod # on] You love him. It's total, and goes back years. "Too much?" he says, and it stops.
+ [wake Ormerod # on] The walls, the light and your own hands all flicker together. "I wouldn't," he says. "I'm doing your breathing at present."
+ [search/take waistcoat # on] Your fingertips touch somebody's first day at school. He removes your wrist, and wipes it.
+ [give anything to Ormerod # on] "How kind. I've always wanted you to give me {a_thing}. Since about a minute ago."
+ [anything Ormerod # on] "Yes, you did that," he says. "It didn't suit you, so we've gone back."
+ [shout; cry # on] It's taken from your lips as it comes, and wound on a card.
+ [hide; go # on] You get behind something, and hold your breath. "That's my favourite," he says, from the inside of your ear.
+ [break/burn house; break anything # on] It breaks. You feel it go, somewhere in your childhood. "I'm afraid I was using yours," he says.
+ [take coat; wear coat # on] You put it on. A little later you notice it on the peg.
+ [open house; knock house # on] The door opens on this room, from the other side. The person by the far door doesn't turn round, and you're grateful.
+ [touch streak # on] Under the hair the skull is flat, and soft, like a windfall. "That side's nearly through," he says.
+ [ask Ormerod about pocket/waistcoat # on] "Only offcuts. They keep one another company. Some of them have been asking to be put back, but the people have closed up."
+ [ask Ormerod about model/copy/sheet/workroom # on] "I find it kinder to make my mistakes on a copy. I tell it that it's come to tea."
+ [tell Ormerod about stop/cruel/wrong/evil/monster # on] "Yes, they do say that. And then afterwards, you know, they don't."
+ [trick Ormerod # on] "Not quite. You want it more like this." You believe it yourself.
+ [pray # on] "I'll see that it's passed on," he says, and folds it.
+ [laugh # on] It stops in the middle. "That was your father's," he says. "I don't think you want it."
+ [manifest helmet/shield/armour/lock # on] You feel much safer. He waits until you have noticed who is supplying the feeling.
+ [become Ormerod # on] You see your visitor, all of it, every poor botched joint. Your hands have started on your cuffs.
+ [sing # on] You have perfect pitch. You had liked your voice.
+ [think # on] "A little slower, if you would."
+ [examine me # on] The scar on your thumb has gone. So has the afternoon when you got it.
+ [manifest knife/sword/gun/axe # on] It comes with the handle toward him.
+ [manifest mirror # on] Your reflection is a moment late. It has been crying, and has been told to stop.
+ [manifest anything # on] {&"Is that how you think {a_thing} goes?" He corrects it, and then the place it came from.|The {thing} has a small label on it in his writing, dated last year.}
+ [become anything # on] {&"Do. I'll hold the other." He has something limp over his arm.|He walks once round the {thing}. "Now I can see how you come apart."}
+ [smell # on] Beeswax, and the top of your mother's head. "Say when," he says.
+ [listen # on] A small, steady snipping. It stops when you put your fingers in your ears, because they're in the way.
+ [wait # on] "Thank you. It's so much easier when they keep still."
+ [missing # on] {&"There was {a_thing}. You didn't care for what it did."|"Not {a_thing}, I think. Not with your history."}
+ [eyes, face, smile # thing: face # minor # is: fixed] He is looking about two inches further in than people do.
+ [ask Ormerod about coat # on] "It was holding you in rather a bad position. You'll find that you stay up without it, for a time."
+ [ask Ormerod about streak/hair # on] "It's where the pillow has been. I could do you one. I have, in fact, but it won't show until you're lying down."
+ [tell Ormerod about my mind/my head/private/keep out/leave me alone # on] "Quite right. I've shut the door behind me." You hear it, from the inside.
+ [tell Ormerod about lovely/beautiful/nice house/impressive; praise Ormerod # on] "Oh, do you think so? I wasn't sure I had made you think so enough."
+ [ask Ormerod about teach/learn/lesson/apprentice # on] "I did teach you. You were very quick, and then you did something to a child, and asked me to have it all out again."
+ [apologise # on] "Not at all. It's the one on Thursday that I shall mind."
+ [shake hands with Ormerod; bow; wave # on] His hand is dry and brief. Afterwards your fingers are in a better order.
+ [clean house; clean coat # on] You rub a little. It is your fingertips that come up smooth.
+ [search coat # on] Everything is there, and so are the things that you lost from it. One of them is still alive.
+ [manifest flower/cake/wine/gift # on] "You shouldn't have," he says, and you find that you didn't.
+ [manifest dirt/mud/dust/stain # on] He kneels, and looks for a long while. "You've a great deal more of this in you, haven't you? I'd wondered where it was coming from."
+ [manifest bell/alarm/rooster/coffee # on] It starts, and he lays one finger on your throat, and it stops.
+ [manifest door/window/ladder # on] It's a good one. It lets on to Mr Ormerod, from above, looking up.
+ [manifest dog/cat/friend/mother # on] It runs straight to him. It has known him much longer.
+ [manifest mask/hat/veil/blindfold # on] "That's considerate," he says. "I do find the face gets in the way."
+ [become mouse/fly/moth/spider # on] A tumbler comes down over you, very gently. A card is slid underneath.
+ [become child/baby # on] "Ah, now. That's before it set." He has gone quite pink.
+ [become stone/statue/chair # on] He tries you by the window, and then against the wall. You go so well there that it's some time before he can bring himself to let you stop.
+ [anything house # on] The house takes it in. Somewhere behind you, Mr Ormerod swallows.
+ [anything coat # on] You feel that across your own shoulders, from where it hangs.
+ [say anything # on] "Yes," he says. "I thought you'd like to have that to say."
- -> DONE

=== epilogue ===
{has("ormerod-mended-you"): A woman of your own age stops you in the street, calls you by a name from when you were twelve, and bursts into tears. You are very nice to her. Your collar lies flat.}
{has("saw-ormerods-model"): Now and then the window doesn't stick, and you stand quite still until it does.}
-> DONE
