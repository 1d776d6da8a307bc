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
# unseen: dog, saddler, governor, moth, friend, savant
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
+ [Go up and see the spare room # also: go up; climb stairs]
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
+ [clock # thing: clock # minor # is: fixed] The clock keeps time with your pulse. He adjusts it a little, and you feel the difference.
+ {tea} [tune # thing: tune # minor # is: fixed] It lies by the milk jug, going round. It has a long pale root.
+ [mirror # thing: mirror # minor # is: fixed] It shows how you will look when he has finished. You would not cross the road to speak to that person, but anybody else would.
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
+ [Go down to the parlour # also: go down; go back; leave; go parlour]
    -> parlour

= things
+ [bed, blanket, mattress # thing: bed # is: fixed] Still warm. You try to remember getting out of the real one, and what was different about it.
+ [window, sill, rain # thing: window # minor # is: fixed] The whole street, and people going to work. They all part their hair on his side.
+ [doors, landing # thing: door # minor # is: fixed] Four are shut. The fifth is the one that you're standing in.
+ [Mrs Dunmow, Dunmow, landlady # thing: woman # minor # is: fixed] "Is that you awake, dear?" she calls. His throat moves very slightly.
+ [border, county border, county # thing: border # minor # is: fixed] From the window it's a line of blue hills, with a hem.
+ [knock/open doors; wake/save/talk doors; wake/talk/warn woman; ask/tell woman about anything # on] You shout that it's a dream. "There's that noise again," says the woman. A little boy's voice says, "It's only the wind, Granny," from just beside your ear.
+ [lie; lie/sit bed # on] You wake, and work, and have a cold, and it's nearly Friday when you notice the streak in the saddler's hair. "Just trying it for size," he says.
+ [mouse # thing: mouse # minor # is: fixed] Yours, with the nick in its ear. It looks at you, and mouths something.
+ [stain, grate # thing: stain # minor # is: fixed] He has got the edge of it exactly, where you tried with salt.
+ [woman, grandmother, guests, guest, children # thing: woman # minor # is: fixed] You have only her voice, through the door. It's a happy one. There's a tray outside, with a small bowl and a tube.
+ [look under bed; search bed # on] Your boots, your fluff, and the thing that you pushed to the back last winter. He has dusted it.
+ [talk/call Dunmow; ask/tell Dunmow about anything # on] "I said to the saddler, I said they've slept well for once," she calls, "and the owners say never mind about Friday, dear, never mind about it ever." He has made her so much better that you want to scream.
+ [ask Ormerod about stay/stay here/live here/move in/sleep here/stay the night # on] "Why, you'd only have to lie down. You wouldn't be troubled by having decided. I take that out first."
+ [ask Ormerod about border/county/edge/beyond/stops/how far # on] "There's a cold that comes on, if one sets out for it, or a letter to say that somebody's ill. Nobody is put to the trouble of arriving."
+ [ask Ormerod about woman/grandmother/children/granny/who is she # on] "A Miss Ferris. She came in out of the rain, at twenty. She thinks that she married a corn factor, and I must say that I've enjoyed it."
+ [tell Ormerod about let them go/let her go/free them/release/wake them/prisoners; free/rescue woman; let woman # on] "To what? She'd be a person in a cot, with no grandchildren. You may tell her, if you like. You did on your last visit, and I was weeks getting her to eat."
+ [ask Ormerod about my room/my bed/how did you/copy # on] "It's the one you think of when you think of it. The other is only where you keep your body, and I shouldn't have called it a good likeness."
+ [jump/climb/enter window; go border # on] You drop into the street, and walk all day, and take a room at an inn. It's this one.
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
+ [Go back to the parlour # also: go back; leave; go parlour]
    -> parlour

= things
+ [sheet, dust sheet, model, copy, figure # thing: sheet # is: fixed] {has("saw-ormerods-model"):Folded in four. There's a damp place where the mouth was.|It breathes in just before you do.}
+ [bench, vice # thing: workbench # is: fixed] Very small tools, laid out in order. The last few have no ends that you can see.
+ [key # thing: key # minor] It is warm, and was cut from something that he had left over.
+ [talk sheet; ask sheet about anything # on] {has("saw-ormerods-model"):"It did ask after you," he says. "Toward the end."|"Who's there?" it says. "I only came in to look round. He's put something over my head."}
+ [eat/taste/take orange # on] One drop. Every other thing that you have eaten goes grey, right back to the breast.
+ [orange, slice, oranges, slices, pips, shelves # thing: orange # minor # is: fixed] It gives off its own light. Looking at it, you understand that you have been fobbed off all your life.
+ [tools, tool, instruments # thing: tool # minor # is: fixed] A thing for lifting, a thing for holding back, and a thing like a buttonhook. Each has a handle worn to his grip, and a tip worn to yours.
+ [gap # thing: gap # minor # is: fixed] {has("saw-ormerods-model"):It's just after now. You keep catching your sleeve on it.|He is standing in front of it.}
+ [ask Ormerod about orange/oranges/slice/pips/vice # on] "It had a dry bit, I think, and some string. I put them in, and they come out delicious." For a moment all the shelves go slightly soft.
+ [ask Ormerod about gap/time/moment/moments/between # on] "People leave so much of it on the plate. I got four years out of your last blink."
+ [ask Ormerod about alive/feel/feels/suffer/know/breathing/breathe/conscious # on] {has("saw-ormerods-model"):"It was, rather. It asked the same about you."|"No more than you are. I was most careful about that."}
+ [ask Ormerod about make it/made it/make this/what for/what is it for/tools # on] "To see what happens if I take out this, or that. It's been very brave. It's on its ninth childhood."
+ {not has("saw-ormerods-model")} [befriend sheet; touch sheet # on] You put your hand on its shoulder. Through the cloth of your own coat, somebody puts a hand on yours.
+ {not has("saw-ormerods-model")} [free/rescue/wake/take sheet # on] "Come on," you whisper, "we're going." "Oh, thank God," it says. "But what about that poor thing under the sheet?"
+ {not has("saw-ormerods-model")} [harm sheet; break/burn/cut sheet # on] It throws up an arm, just as you would. "By all means," says Mr Ormerod. "You're quite sure which?"
+ [take/use tools # on] It turns in your fingers, and noses towards your ear, like a horse that knows the way home.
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
* [Let him take it out # cost: 1 ego # also: say take it out]
    It doesn't hurt. Something you've always been angry about, and a friend you made because of it, go into his waistcoat pocket. "You were fond of her, weren't you? You needn't try to think who." # soothe: angry # fact: ormerod-mended-you
* [Beg him not to # also: beg Ormerod; beg; say please/please don't/mercy]
    "Naturally," he says. "You begged last time, too, and I thought it very moving." He does up his cuffs. They are wet. # feel: frightened
- ->->

= things
+ [ask Ormerod about crooked/twelve/what is it/what thing/which/built on it/forehead # on] "If I told you, you'd get hold of it, and then it tears. It's about so long. You have been taking it for your character."
+ [yes # on] "Is that a 'let him'? I do like it said properly. People are so apt to go back on a nod."
- -> DONE

=== things_everywhere ===
+ [Mr Ormerod, Ormerod, dreamer, host, man, him # person: gentleman] Small, clean and attentive, with the streak over his {twin:right|left} ear. He has arranged his face for the expression that you're about to have.
+ [streak, hair, ear # thing: hair # minor # is: fixed] White, on the {twin:right|left}, where the nurses lay him. Each hair has been put back separately.
+ [waistcoat, pocket # thing: waistcoat # minor # is: fixed] The pocket is full, and stirs. Somebody in there is calling a dog.
+ [coat, peg # thing: coat # minor # is: fixed] Your coat hangs with its elbows bent, as though you hadn't been entirely got out.
+ [house, room, parlour, hall, walls, floor, door # thing: room # minor # is: fixed] Wherever you look, it is already finished. There's a feeling of being looked at by the place you have looked.
+ [workroom # thing: room # minor # is: fixed] It's the only door with a drain in front of it.
+ [talk Ormerod # on] "Very well, thank you," he says, as you draw breath. "And no, not yet."
+ [ask Ormerod about name/who # on] "Ormerod. You've always known that. I put it in just now, a good way back."
+ [ask Ormerod about himself/asleep/body/nurses # on] "They turn me at six. I believe there's very little of it left. I had one of the nurses in here once, and she's been much gentler since."
+ [ask Ormerod about leave/exit/escape/way out # on] "Whenever you like. You've left twice already. It seemed to do you good."
+ [ask Ormerod about hurt/pain/harm/safe/afraid/scared # on] "No, it won't hurt. It didn't."
+ [ask Ormerod about me/crooked/mend/changed/taken/done # on] "Hardly anything. What was your sister called?" You never had a sister. "There," he says.
+ [ask Ormerod about why/right/fix/improve # on] "You'd straighten a picture. You wouldn't ask the picture."
+ [ask Ormerod about house/room/real/dream # on] "You're thinking that you'll know when you wake, by how much worse it's made. I can do that too."
+ [ask Ormerod about Magathea/psychonaut # on] "She wouldn't come past the mat. She kept her eyes shut and swore, so that I couldn't hear her think. I did so want to do that knee."
+ [ask Ormerod about dragon/Sarre/owners # on] "I had a look into the grey gentleman, and there was nowhere to begin. The other I leave alone. One's standing on it."
+ [ask Ormerod about lonely/happy/friend/wife/family # on] "I was, rather. I had it out."
+ [ask Ormerod about tea/tongs/sugar # on] "You don't take sugar." You always have. You think of it now, and your gorge rises.
+ [ask/tell Ormerod about anything # on] {&"Yes, we did '{said}' just now. It upset you, so I've tidied it away. You were going to ask next what I've noticed."|"It isn't '{said}' that you want to know. It's behind the left eye, what you want to know. Shall I?"|He waits, with his lips moving a word ahead of yours. They get to the end of "{said}", and go on for some time.}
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
+ [hide # on] You get behind something, and hold your breath. "That's my favourite," he says, from the inside of your ear.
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
+ [tell Ormerod about lovely/beautiful/nice house/nice place/impressive/amazing; say nice house; praise Ormerod; praise house # on] "Oh, do you think so? I wasn't sure I had made you think so enough."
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
+ [doormat, mat, bristle, bristles # thing: mat # minor # is: fixed] Eleven thousand bristles, and you are aware of each. Something of yours came off on it as you entered, and is trying to get back to your shoe.
+ [paint # thing: paint # minor # is: fixed] {age >= years:Long dry. There are brush marks on the back of your hand, going the same way.|Wet, and the colour of the inside of your eyelids. It goes over the skirting, across the floor, and a little way up your ankle.}
+ [hands, cuffs, fingers # thing: hand # minor # is: fixed] Pink from washing. The nails are cut very short, so as not to catch on anything.
+ [collar, shoe # thing: collar # minor # is: fixed] It sits perfectly. You can't find the place where it leaves off and your neck begins.
+ {visits == 1} [sneeze # thing: sound # minor # is: fixed] It's on a salver, with its eyes screwed up. You had wondered why you had felt so unfinished.
+ [drain # thing: drain # minor # is: fixed] Brass, and spotless. A little way down, something is humming a song that you used to know.
+ [touch paint # on] It comes off on your finger, and underneath there's nothing at all. "Oh dear," he says. "Now I shall have to match the finger."
+ [clean feet; clean doormat; clean shoe; use doormat # on] "Thank you. Once more, if you would." With each wipe you remember a little less of the way here.
+ [look under doormat; lift/take doormat # on] There's a key under it. It is the key of your mother's house, which was lost when you were nine, and you were beaten for it. "I needed it for the colour," he says.
+ [ask Ormerod about putting them right/put right/putting right/put them right/what do you mean/what things # on] "Well, you used to say 'what do you mean' with a little whistle in it." You say it over, under your breath. There's no whistle. You had your grandfather's teeth.
+ [ask Ormerod about notice/noticed/what do you see/wrong with me/think of me # on] "You chew on one side. You're afraid of a certain kind of Sunday. Somebody called after you once, and you've grown round it, like a tree round a railing." He stops himself. "And that's only the hall."
+ [ask Ormerod about going to say/how did you know/how do you know/read my mind/read minds/reading my mind/thinking/my thoughts # on] "It has to come through me to get to your mouth. I hardly keep it a moment."
+ [ask Ormerod about wake up/waking/wake/want to wake/go back/outside/miss # on] "I did try, in the ninth year. There was a ceiling with a crack in it, and I couldn't do anything about the crack." His hand has tightened on the back of your neck. He is across the room.
+ [ask Ormerod about a savant/savant/savants/never wakes/fall asleep/fell asleep # on] "One goes to bed, and finds that one has a knack. Most of us carry the post. I've always preferred working with people."
+ [ask Ormerod about how long/how old/century/fifty/years/age # on] "Fifty-two years, as they count it. You have been here rather longer than you think, yourself. I've been doing your nails."
+ [ask Ormerod about paint/memory/new memory/old memory/aired # on] "Somebody is remembering me, and I like to be in when they do. She's a laundress. She thinks that it's a headache."
+ [ask Ormerod about how long can/stay long/not stay/if i stay/too long/what happens # on] "Nothing at all. That's what they all remark on, afterwards. They say, 'But nothing happened,' and they say it so nicely."
+ [ask Ormerod about want/need/help/do for you # on] "Only to see you comfortable. It's like a dripping tap to me, you know, somebody being as you are."
+ [ask Ormerod about doing/work/job/all day/hobby # on] "Just now? The back of your knees. Do go on talking, it keeps them slack."
+ [ask Ormerod about give it back/put it back/undo/want it back/my friend/who was she/return; give back # on] "But I have. I've put it back twice, and each time you cried so that I took it out again."
+ [ask Ormerod about spare room/upstairs/bedroom # on] "It's made up. It's made up of you, mostly. Do go and look."
+ [ask Ormerod about case/clue/advice/hint/answer # on] "I could put the answer in. You'd be perfectly certain. It needn't even be the right one, they wear just as well."
+ [tell Ormerod about creepy/frightening/scare me/scaring me/don't like/hate you/don't trust # on] "No. That's the one part of you that I've found nothing the matter with."
+ [tell Ormerod about fine as i am/don't need/don't touch/don't change/like myself/not broken/nothing wrong # on] "You're very loyal to it," he says. "So was the last one. I have that somewhere, I thought it too good to throw away."
+ [leave; goodbye; flee # on] You are at the door. You are at the door. "It's generally quicker," he says, "to ask me to show you out."
+ [close/cover eyes # on] It makes no difference. He has done the room on the insides of the lids.
+ [dance # on] You are wonderful. You wait, with mounting horror, for him to have had enough.
+ [manifest mess/rubbish/clutter/junk # on] It lies there for a whole second. Then you see that every piece has fallen on a small chalk mark.
+ [manifest orange/tangerine/lemon # on] He takes it in both hands, and smells it. "Oh," he says. "Oh, it's dreadful. How did you get it so dreadful?" He is looking at your forehead with real hunger.
+ [become nurse/doctor # on] "Ah, is it six?" He lays his head on one side for you. You find that you know just how he likes it, and what happened to the one who didn't.
+ [say anything # on] He says "{said}" along with you. "I thought you'd like to have that to say."
- -> DONE

=== epilogue ===
{has("ormerod-mended-you"): A woman of your own age stops you in the street, calls you by a name from when you were twelve, and bursts into tears. You are very nice to her. Your collar lies flat.}
{has("saw-ormerods-model"): Now and then the window doesn't stick, and you stand quite still until it does.}
-> DONE
