# title: A Quiet Evening In
# colour: amber
# blurb: Mrs Furlong's kitchen, now that nobody slams the door
# themes: home, food, night
# common: plate, kettle, towel, poker, candle, slipper
# people: Mrs Furlong the mother, Mr Fairlie the old man, father, ferret
# oldest: weeks
# mood: homely
# quirk: apologetic
# known: The Furlongs' plates are all blue. They were a wedding present.
# known: Mr Furlong has never smoked. He whittles.
# known: The Furlongs' kitchen is floored with stone flags.
# unseen: mouthful, scullery, layer, bucket, river, bridge, stick, house, weight
INCLUDE ../realm.ink

/* picture
   ___________      .--.                _|_|_|_|_|_
  |  _______  |    (    )   .--.       | o o o o o |
  | | ) ( ) | |    |____|__(    )      |-----------|
 _|_|_(_)_(_|_|____|_|__|_|_|__|_______|_[_]___[_]_|__
*/

VAR under_door = false
VAR peeled = false
VAR dresser_up = false

{visits:
- 0: Mrs Furlong has her feet up by her own fire, and is remembering it as hard as she can. Every chair is the comfortable one. Her son Kester was lost to the dream last winter, and the old gentleman who woke up in him, Mr Fairlie, is clearing the table without being asked.
- 1: It's after supper at the Furlongs', and nobody has thrown anything.
- 2: Mrs Furlong is nodding over her mending. Somebody has moved the needle out of harm's way.
- 3: Rain on the Furlongs' shutters, and apples baking.
}
Mr Fairlie carries the plates across the floor. Mr Furlong is busy in his corner, and the ferret lies along the fender.
-> fireside

=== fireside ===
# spot: The Fireside
- (here)
* [Ask her what comes downstairs at night # clue: kester-scene.sky # also: ask Mrs Furlong about night/nights/sleepwalking/sleepwalk/walking/downstairs]
    "Oh, it's nothing. I'll look into it when the evenings draw out." But the candle sinks, and there is her son in his nightshirt, with his eyes shut. {forged_sky():He has backed up against the oven, and spread his hands on it behind him.|He has opened the yard door, and stands barefoot in the draught.}
    "{(clue == "indoors") != forged_sky():It's so stuffy in here. Stupid ceiling. Can't somebody open something?|It's so windy out here. Stupid stars. Can't somebody put a roof on?}" # noted: {forged_sky():leaning on the warm oven|barefoot in the draught}, the sleepwalker complained of {(clue == "indoors") != forged_sky():a ceiling|the stars}
    She turns the candle up again. "Wind," she says. "It's the plums."
    -> here
* [Sit down by Mrs Furlong # also: sit; sit chair]
    {first_time("sit"):
        "Listen," she says. There's a coal ticking, and the kettle. "I used to know what mood he was in from how the gate shut. I'd get a pain, just here. I thought it was my age."
        She draws in her feet. "I'd have died for that boy. I still would. It's only that nobody's asked me to, and it's so nice and warm."
    - else:
        She makes room. "Five more minutes," she says, "and then we'll see about it."
    }
    {first_time_if(has("nameless"), "answer"): "Kester," she says to the fire, just trying it. "What?" you say. Her whole face falls, before she can stop it, and she knows you saw.}
    -> here
* {not shawl_gone()} [Ease the shawl off her shoulders # also: take/steal shawl]
    It's knitted out of quiet evenings, and is all the peace of mind that she has ever had. It would do for anyone who can't rest. She wouldn't get it back.
    ** [Take it # also: yes]
        It comes away warm. "Was that the gate?" says Mrs Furlong. # carry: furlong-shawl = Mrs Furlong's shawl
    ** [Tuck it round her again # also: no]
        "You are good," she says, not waking. "Everybody's so good now."
    -- -> here
* {not has("ate-kesters-supper")} [Eat the supper that's keeping warm for Kester # also: eat supper]
    {has("ravenous"): You have got through most of February before you notice that you've begun.}
    Mutton, with the fat cut off the way he likes and the carrots hidden under the potato. She watches every mouthful. You grunt, and push the plate away without thanks, and she gives one dry sob of happiness. # fact: ate-kesters-supper # gain: 1 ego
    -> here
+ [Go up to Kester's room # also: go up; climb stairs; go landing]
    -> landing
+ [Follow Mr Fairlie to the scullery # also: go scullery; follow Fairlie]
    -> scullery

= things
+ [Mrs Furlong, mother, Mam, woman, her # person: mother] {shawl_gone():She sits on the edge of the comfortable chair, with one ear towards the lane.|She is sunk in her shawl like a spoon in cream.}
+ [Mr Furlong, father, husband, corner, pipe # person: father] He is {twin:puffing at a pipe|whittling a peg}. She remembers him with the sound off. # saw: Mr Furlong {twin:smoked a pipe|whittled}
+ [plates, plate, dishes, table # thing: plate] All {twin:yellow|blue}, and the same number as last week. She counts them for pleasure. # saw: the plates were {twin:yellow|blue}
+ [floor, flags, floorboards # thing: floor # is: fixed] {twin:Boards|Stone flags}, with nothing dropped on them. # saw: the floor was {twin:boarded|stone}
+ [ferret # person: ferret] She is remembered as a sort of draught excluder. Her eyes follow the boy's legs, and give them up, each time that they pass.
+ [supper, suppers, hob, chimney, mutton, carrots, potato # thing: meal # is: fixed] A plate, with another plate over it. She puts one by for Kester every night, and in here she has never cleared them away. The pile goes up the chimney.
+ [fire, oven, fender, coal # thing: fireplace # is: fixed] It draws perfectly. On the oven door are two bright patches, where somebody puts his hands in passing.
+ [kettle # thing: kettle # minor # is: fixed] It murmurs on the very edge of the hob. Whenever it gets near the boil she moves it an inch.
+ [candle # thing: candle # minor # is: fixed] The flame stands straight up. It used to lie on its side all winter.
+ [apples, apple, plums, pears # thing: apple # minor # is: fixed] Whole ones. She can't get used to it.
+ [peg, pegs # thing: peg # minor # is: fixed] {twin:There are none. He has his hands full with the pipe.|He has made eleven hundred since the winter. It may be that he is trying to say something.} # saw: Mr Furlong {twin:smoked a pipe|whittled}
+ [shawl # thing: shawl # minor # is: fixed] {shawl_gone():There's a paler place on the chair.|Plain stitch, a row for every evening since the winter.}
+ [chair, chairs, mending, needle # thing: chair # minor # is: fixed] Even the stool is the comfortable one. The mending is the same sock, kept for the purpose.
+ [shutters, door, gate, rain, stairs # thing: door # minor] She has remembered felt round all the edges.
+ [talk Mrs Furlong # on] "You'll stay for a bit of something? And then we'll have a proper talk, after."
+ [ask Mrs Furlong about Kester/son/boy/habits # on] "He'd stand in that door in January with it wide open, eating half an apple. I used to find the other halves. We'll have him back, of course, once I've done the curtains." # know: Kester stood in draughts, and left half of whatever he ate.
+ [ask Mrs Furlong about get Kester back/get him back/bring Kester back/want him back/want Kester back/save Kester/find Kester/find him/fetch him # on] "Well, of course we must. There's sure to be something that he'd come for, if one sat down and thought." In the scullery a cup falls over. "After the weekend," she says.
+ [ask Mrs Furlong about where is Kester/where is he/where Kester/is he safe/what happened/how was he lost # on] "He took something out of a bottle, dear, and went to lie down. He'll be somewhere in the dream with no coat on. I mean to worry about it properly, when I've got the house straight."
+ [ask Mrs Furlong about miss Kester/miss him/miss your son/love him/love Kester/love your son # on] "Oh, dreadfully. I put aside Sunday afternoons for it. Only then Mr Fairlie reads to us."
+ [ask Mrs Furlong about prefer/like him better/like better/rather have/keep Fairlie/keep him/happier # on] "What a thing to ask! I shall answer it, too, when he's out of the room." He goes out of the room. "When he's further out," she says.
+ [tell Mrs Furlong about ashamed/selfish/bad mother/terrible mother/lazy/wicked/how could you/abandoned/don't care/your fault # on] "I am, dear, I'm all of that. I've got it put by upstairs. It'll keep, won't it? It isn't as if it went off."
+ [tell Mrs Furlong about deserve/not your fault/good mother/understand/tired/need a rest # on] "Sixteen years, and I never once finished a cup of tea. I only want to get to the bottom of this one." It's full to the brim.
+ [tell Mrs Furlong about misses you/needs you/loves you/wants to come home/is frightened/is scared/is lonely # on] Her feet come an inch off the stool. You watch them hang there. "Did he say it nicely," she asks, "or in that voice?"
+ [ask Mrs Furlong about Mr Furlong/husband/whittling/peg/his voice # on] "He did have a view about it, back in the spring. I'm going to ask him what it was."
+ [ask Mrs Furlong about ferret # on] "She's his. She's off her food, and she hasn't been up a trouser since the winter. We'll get somebody to look at her, come the fine weather."
+ [ask Mrs Furlong about shawl/knitting/mending/sock # on] "I do a row every night that nobody shouts. It was only meant to be a kettle holder."
+ [ask Mrs Furlong about supper/suppers/mutton/keeping warm # on] "It's in case he should come in hungry. Have it, if you like, and I'll think about doing another."
+ [ask Mrs Furlong about who are you/your name/how are you/what are you doing # on] "I'm only his mother, dear, and I'm very well. I'll tell you how I really am when I've had my sit."
+ [ask Mrs Furlong about help/can I help/you want/you need; help # on] "You might put a coal on. And then there's no hurry about the other thing, is there, if you're paid by the day?"
+ [ask Mrs Furlong about quiet/noise/slam/door/shouting/rows/argue # on] "He could slam a curtain, that boy. I'll have the felt off the doors directly, as soon as my head's better."
+ [ask Mrs Furlong about Mr Fairlie/Fairlie/old man/slippers # on] "He follows the warm round the house like a cat. And so careful of his head, though we've high doors. I must ask him why, some time."
+ [ask Mrs Furlong about midsummer/sweet/sink/fringe # on] "It was a lovely supper. There was some mess in his room next day, but I've seen to the room."
+ [ask Mrs Furlong about fetch/wants/bring him back/come home/dresser # on] "I'm sure I couldn't say." In the scullery, all the cups rattle.
+ [ask Mrs Furlong about Fliss/daughter/bottle/delobia # on] "She's getting to a difficult age. I've kept the bottle, but only because it's a useful size."
+ [ask Mrs Furlong about plums/when/jam # on] "And then there's the pears. It's a shocking year for fruit, there's no end to it."
+ [ask Mrs Furlong about room/bedroom/wallpaper/herself/happy # on] "It's all ready for him. It's just that if I go in, it'll have started."
+ [accuse/harm Mrs Furlong # on] "Yes, I expect so," she says. "Could it wait until I've had my tea? I'd feel it more."
+ [befriend Mrs Furlong # on] "Don't be kind, dear, or I shall have to get up and do something."
+ [ask/tell Mrs Furlong about anything; say anything # on] {&"We'll see about '{said}', of course we will, when the kettle's boiled. So long as it isn't Kester you've come about."|"I'll give '{said}' my whole mind, after the apples. You might try Mr Fairlie, he's so good with visitors."}
+ [talk Mr Furlong; ask/tell Mr Furlong about anything # on] His mouth moves agreeably. She has put his voice away somewhere.
+ [pet/take ferret # on] She smells your hand all over, in case you have touched him, and lies down again.
+ [feed ferret; give anything to ferret # on] She carries it to the foot of the stairs, lays it with the others, and comes back.
+ [talk ferret; ask ferret about anything # on] One ear lifts. Your voice hasn't broken in the right place, and it goes down again.
+ [help Mr Furlong; befriend Mr Furlong # on] He grips your sleeve and points with his chin, at the ceiling, over the boy's room. Then she remembers him more comfortably.
+ [make mess; drop/throw plates/supper; kick chair; stamp # on] You do what you can. By the time that you've turned round Mr Fairlie has it in a dustpan, and Mrs Furlong is saying that it wasn't quite the same, but thank you.
+ [manifest music/loud music/band/guitar/radio/noise/fireworks # on] "Turn that DOWN," says Mrs Furlong, in a voice that brings soot off the chimney. She feels her throat. She had thought that it had healed up.
+ [Fliss, Felicity, daughter # person: girl # minor] In bed, or anyhow not audible. Her mother has remembered her as early as possible.
+ [become Fliss/girl # on] "Bed, Felicity," she says. Then she looks at you a little too long, the way one looks at a room that could be done up.
+ [become Mrs Furlong/mother # on] Oh, the chair. There is something that you have to do, the most important thing in the world, and it will do just as well tomorrow.
+ [close door; shout; break plates # on] Mrs Furlong is on her feet with her hand under her ribs, and her face is ten years older and blazing with hope. Then she sees that it's you.
+ [become Kester/boy/teenager # on] "Oh," she says. "Oh, you're early. I've nothing ready." Three hundred suppers creak in the chimney.
+ [manifest tea/cake/cushion/blanket; give tea/cake/cushion/blanket to Mrs Furlong # on] There is no more comfort to be got into the room. The {thing} waits in the passage.
+ [look under chair/table; search chair # on] Half an apple, very old. She dusts round it.
+ [anything Mrs Furlong # on] "In a minute, dear."
+ [footstool, feet # thing: stool # minor # is: fixed] Her feet have been up so long that they've forgotten what they were for, and look ten years younger.
+ [poker # thing: poker # minor # is: fixed] It wears a knitted cover, so as not to clank.
+ [sock # thing: sock # minor # is: fixed] One of his. She unpicks the heel at night, so that there's a reason for it to be about.
+ [stoke/poke fire; use poker # on] A coal turns over and settles, like somebody with nothing to get up for.
+ [heat; heat fire # on] You get one side done, and the other begins asking.
+ [extinguish/wet fire # on] "It'll go out by itself, dear, if we leave it long enough." It has been in since February.
+ [make tea; boil/pour/fill kettle # on] "Not just yet. Once it's boiled, there's all the things I said I'd do."
+ [eat/take apples # on] You leave half, without thinking. She looks at it for some time.
+ [take/clean plates; clear table # on] Mr Fairlie has them out of your hands with a bow. He doesn't mean to have a rival.
+ [rub footstool; massage footstool # on] "Oh, that's wicked," she says. "We'll stop that directly, when you've done the other."
+ [sew/mend sock # on] You have it done in no time. "Oh," says Mrs Furlong. "You've finished it."
+ [open shutters # on] There's a lane out there, with nobody coming up it. She asks if you feel a draught.
+ [wake/shake Mrs Furlong # on] "I'm not asleep, dear. I wouldn't waste it."
+ [tell Mrs Furlong about cosy/peaceful/lovely/comfortable # on] "Isn't it? I shall feel dreadful about it, when I've a moment."
+ [tell Mrs Furlong about not your son/impostor/stranger/do something # on] "I know, dear. I knew when he wiped his feet. We'll go into it after the washing-up."
+ [play ferret; tickle ferret # on] She lets herself be poured from hand to hand. Her heart isn't in it.
+ [manifest drum/trumpet/fiddle/bell # on] It has a cosy on it before you can get a note out.
+ [manifest mud/boots/mess # on] She sees it on her clean floor, and has drawn the breath to shout a name.
+ [manifest rabbit/rat/mouse # on] The ferret watches it go by. She used to have somebody to show them to.
+ [manifest sherry/wine/chocolate # on] "Well, just the one, and then we really must."
+ [become ferret/cat/dog # on] You are allotted nine inches of fender. By degrees you can't think what was so urgent.
+ [anything Mr Furlong # on] He says something at length, with feeling. It's like watching a fish.
+ [anything ferret # on] She goes limp until it's over. You aren't him.
+ [anything fire # on] It purrs, and puts that off until later.
+ [anything chair # on] It adapts itself, and is comfortable that way too.
+ [anything plates # on] Not one of them so much as chinks. She shuts her eyes to enjoy it.
- -> DONE

=== landing ===
# spot: The Landing
{first_time("landing"):There's no door. Mrs Furlong has papered over it, in a rosebud, and matched the pattern beautifully. You can make out the shape of the latch. Along the bottom she has left a gap, a finger high.|{landing == 1:The rosebuds are {visits mod 2 == 0:a layer thicker|still wet with paste}.}}
- (here)
+ {not under_door} [Get in under the door # obstacle: crack # against: wallpaper # answer: kettle, steam # snag: narrow # task: get past a door that has been papered over # try: become mouse, broom, become ant # clue: kester-hurt.sweet # also: enter room/gap]
    {worked:
        ~ under_door = true
        {first_time("under"):In here it's the morning after midsummer, the last time that she looked. The bed has been cried in, and then made.|It's still the morning after midsummer.} <>
        On the washstand a piece of {clue == "peppermint":liquorice|peppermint} has been sucked as thin as a leaf, and put by on a saucer. A piece of {clue} is stuck to the wall, bitten once. # noted: after midsummer, {clue == "peppermint":liquorice|peppermint} was put by on a saucer, and {clue} thrown at the wall
    - else:
        {first_time("stuck"):{became:You stick halfway|You get the {thing} halfway in}. Mrs Furlong comes up with the paste bucket, humming, and makes good.|"Is that somebody at Kester's door?" she calls. "No," she calls back.}
    }
    -> here
* [Pick at a corner of the paper # also: peel/tear/pull/scratch wallpaper]
    ~ peeled = true
    {first_time("peel"):
        Underneath is KEEP OUT, and under that KEEP OUT PLEASE, and under that a paper with ducks on. She has pasted over every Kester but the one that she's missing. A small hot hand comes out between the ducks, takes hold of your finger, and tows you a step towards something that it wants to show you.
        It's the river, from the old bridge. He has just found out that a stick comes out the other side. # lead: ferry
    - else:
        The small hand has been waiting. It has a snail for you. # give: snail
    }
    -> here
+ [Go down to the fire # also: go down; go back; leave]
    -> fireside

= things
+ [wallpaper, paper, rosebuds, rosebud, pattern, paste # thing: wallpaper # is: fixed] Flour paste, of the kind that steam would lift. She has always meant it to be temporary.
+ [door, latch, room # thing: door # is: locked] A rosebud has been centred on the latch.
+ [gap # thing: crack # is: fixed] She couldn't have told you why she left it. It's about what you would leave for a thing in a jar.
+ [hand, ducks, snail # thing: hand # minor # is: fixed] {peeled:Sticky, and four years old. It thinks that she's the best person there is.|There are older papers under the rosebuds. One corner is lifting.}
+ {peeled} [take/touch/hold/shake/squeeze hand; befriend hand # on] It gets hold of two of your fingers, which is all that it has room for. You are not who it thought, but you'll do.
+ [Kester # person: boy # minor] Not in there, nor anywhere in the house. The room has kept his manner.
+ [talk Kester; ask Kester about anything; talk door; shout; say anything # on] {&"What," says the room. There's nobody in it. It has only been said so often that it has got into the plaster.|"That's so unfair," says the room.}
+ [ask Mrs Furlong about wallpaper/paper/papered/door/room/gap/rosebuds; talk Mrs Furlong # on] "It was only to keep the dust off," she calls up. "We'll have it down at the spring cleaning."
+ [kick/break/push door; harm door # on] Eleven coats of rosebud take it like a mattress. "Is that you, Kes..." comes up the stairs, and is turned into a cough.
+ [put/push/slide anything under door; write note; manifest note/letter # on] It slides in, and stops against something soft. She has been posting clean shirts.
+ [touch wallpaper # on] Damp. She does a little every night, on her way to bed.
+ [bed, washstand, saucer, wall, peppermint, liquorice # thing: bed # minor # is: fixed] {under_door:One room, kept by two people who would not have got on.|That's all on the other side of the rosebuds.}
+ [knock; knock door # on] "Go away," says the room, from habit. Downstairs she turns up the kettle.
+ [look under door; look through gap # on] Socks, to the horizon.
+ [open door # on] The latch moves under the paper like a knee under a quilt.
+ [listen; listen door # on] A bed, not being lain on with boots.
+ [smell # on] Paste. At the gap, very faintly, feet.
- -> DONE

=== scullery ===
# spot: The Scullery
{first_time("scullery"):Mr Fairlie washes each plate with his eyes shut, to get the good of the water. There's a crock behind the sink. The big dresser has been dragged to the middle of the floor. It's standing on something that Mrs Furlong would prefer not to know, and every so often the cups rattle.|{scullery == 1:{visits mod 2 == 0:The dresser rattles. Mr Fairlie runs more water.|She has put the flat irons on top of the dresser.}}}
- (here)
+ {not dresser_up} [Shift the dresser # obstacle: weight # against: dresser # snag: flammable # task: shift the dresser # try: feather, crowbar, become elephant # clue: kester-lure.want]
    {worked:
        ~ dresser_up = true
        {first_time("dresser"):It's one night in September, pressed as flat as a flower. It gets up slowly.|There is that night, flatter than ever.} <>
        Her son comes in at the scullery door, asleep, {forged_want():dipping his head for the lintel|bolt upright, with his hair on end}. <>
        {(clue == "something said") != forged_want():He puts his hands behind him and turns one ear to the house. "Go on, then," he says. "Say it."|He cups his hands round something that isn't there. "Don't talk," he says. "Just give it here."} # noted: the sleepwalker came in {forged_want():dipping his head|bolt upright}, and said {(clue == "something said") != forged_want():"Go on, then. Say it"|"Don't talk. Just give it here"}
    - else:
        {first_time("heave"):The dresser doesn't stir. "Oh, lovely," says Mrs Furlong, looking in, and sits you on top, for the extra weight.|One cup falls. Mr Fairlie catches it behind his back, and washes it.}
    }
    -> here
* {not has("took-fairlies-string")} [Look in the crock behind the sink # also: search/open crock]
    {first_time("crock"):She found this while dusting, and has never told. It's full of candle ends, plum stones and bits of string, each wrapped separately.|The plum stones are all still there.} # know: Mr Fairlie saves candle ends, plum stones and string. He cannot throw anything away.
    {first_time("packing"):"For when I go back," says Mr Fairlie, not turning round. "There's nothing to hold there, you see. Have the string, if you like. You're in the trade. You'll want something put by. I warn you, one can't leave off."|"The string's still yours," says Mr Fairlie.}
    ** [Take the string, and his advice]
        It's hairy, and has a knot in it. You think of standing at the back of somebody's memory for a hundred years without it. You take a plum stone too, and look round to see if anybody wants that crust. # give: string # quirk: hoarding # fact: took-fairlies-string
    ** [Tell him you'll never need it]
        "No," he agrees. "I had a very good head for it, too."
    -- -> here
* [Take a cloth and dry # also: help Fairlie; dry plates]
    {has("apologetic"):You tell him you're sorry to be in his way. "My dear, I'm in somebody's entire way," he says.|{first_time("dry"):"Thank you for a delicious supper, Mrs Furlong," he says, handing you a dish. She has had him say it so often that it's worn through in the middle.|He passes, and you dry. Neither of you brings anything up.}} # soothe: lonely
    -> here
+ [Go back to the fire # also: go back; leave]
    -> fireside

= things
+ [dresser, cups, cup, irons # thing: dresser # is: fixed] Oak, with everything that she has been meaning to do in the drawers. A corner of nightshirt sticks out underneath.
+ [crock, string, stones, plum stones, plum, knot # thing: crock # is: fixed] Marked NOT WANTED, in a beautiful hand.
+ [sink, water, cloth # thing: sink # is: fixed] As hot as the boy's skin will stand. He tried a little hotter, once.
+ [plates, plate, dishes # thing: plate] They come out of the water {twin:yellow|blue}. # saw: the plates were {twin:yellow|blue}
+ [lintel, door, floor # thing: door # minor] Six feet up. The pencil marks on the post stop at five feet five.
+ [empty/search/open dresser; take cups/irons # on # solves: weight] You take out the spring cleaning, the plums, the pears and the curtains. Without them it weighs no more than a hatbox.
+ [look under dresser; ask Fairlie about under the dresser/underneath # on] An eye, shut, and about as thick as a stamp.
+ [nightshirt, corner # thing: nightshirt # minor # is: fixed] {dresser_up:It has the pattern of the flags on it.|Striped flannel. Every so often it tries to sit up.}
+ [pull/take/touch nightshirt # on] {dresser_up:Your fingers go through September.|You get another inch of cuff, and a muffled "Get off." The rest won't come while the dresser's there.}
+ [ask Fairlie about dresser/rattle/rattling/cups # on] "I should not dream of looking under a lady's furniture. I did just help her to carry it."
+ [ask Fairlie about crock/string/candle ends/plum stones/save/saving/hoard # on] "If you had once stood for a very long time with nothing in your pockets, and no pockets, I believe you might not ask."
+ [ask Mrs Furlong about anything; talk Mrs Furlong # on] "I can't hear you for the tap, dear," she calls. "Don't move anything, will you? I'm going to have a turn-out."
+ [splash/wet Fairlie; throw/pour water on Fairlie # on] "Oh, would you do that again?" he says. "It went down my neck."
+ [climb/sit dresser # on] The rattling stops. "Thank you, dear," calls Mrs Furlong.
+ [marks, pencil marks, post # thing: mark # minor # is: fixed] One for each birthday. The last is a long scrape, where he wouldn't stand still.
+ [wash/clean plates; wash up # on] "I should be desolated to give up the wet end," says Mr Fairlie, and spreads his elbows. "There would be a cloth, if you cared to dry."
+ [touch/wash water # on] "Isn't it?" says Mr Fairlie. "And there's more in the kettle."
+ [break plates/cups # on] "That would have been me," he calls through. "No, dear, it can't have been," she calls back.
- -> DONE

=== things_everywhere ===
+ [Mr Fairlie, Fairlie, old man, gentleman, boy, son, sleepwalker, him # person: old man] She has given him a slight glow. He bobs his head at every doorway, and never passes the oven without touching it. # know: Mr Fairlie bobs his head at every doorway, and touches the oven whenever he passes.
+ [ask Fairlie about Kester/night/nights/where/pretend/pretending # on] "If I had been doing him, I should have taken care to get him exactly backwards. But she doesn't know that, does she? So I can't have said it." # know: When Mr Fairlie plays Kester, he does precisely the contrary of what is true.
+ [Mrs Furlong, mother, Mam, her # person: mother # minor] She is by the fire, humming, so as not to know where you are.
+ [Kester # person: boy # minor] His ears are here, and his big wrists, and the fringe, combed. Mr Fairlie is taking great care of them.
+ [talk Kester; ask Kester about anything; shout Kester # on] The boy's face turns to you, and for an instant the lip begins to go out. "I'm afraid that he has stepped out," says Mr Fairlie. "Might I take a message?"
+ [slippers # thing: slipper # minor # is: fixed] Mr Furlong's. Nobody remembers the handing over.
+ [ask Fairlie about himself/name/who are you/lost/seeker/before/how old # on] "Fairlie, once of the Seekers, and then for a long while of the backs of crowds. One might have been a grain of rice at a wedding, for all the notice that was taken. And here I have chilblains!"
+ [ask Fairlie about stay/leave/go back/get out/give him back/how long # on] "I should go tomorrow, with pleasure, if it weren't that it would then be today."
+ [ask Fairlie about water/warm/oven/body/like it/feel/being young # on] "I had a hiccup on Tuesday. I should have liked to keep it, but they go, don't they? One isn't consulted."
+ [ask Fairlie about plates/table/washing up/chores/helpful/so nice/so polite/what are you doing # on] "If one were the sort of guest who could be spared, you see, one might be."
+ [ask Fairlie about guilty/sorry/ashamed/fair/wrong/get in/got in # on] "There may have been others waiting, who were nearer. I should be distressed to think that any of them had been hurt."
+ [ask Fairlie about Fliss/Felicity/sister # on] "Miss Felicity has put a slug in my bed. I should not like her to know what a treat it was."
+ [ask Fairlie about Mrs Furlong/mother/family # on] "A dear woman. It would be such a pity if anybody were to make her think."
+ [ask Fairlie about head/duck/ducking/doorway/tall/bob # on] "Do I? I suppose that one would, if one had been six feet two."
+ [ask/tell Fairlie about anything # on] {&"I should think that '{said}' could be left in soak. If it were the boy that you wanted to ask about, I should quite understand."|"May I get you a cushion?" It's mostly what she has kept of him.}
+ [talk Fairlie # on] "Good evening. I should shake hands, if they weren't so beautifully wet. You'll be the person who is looking for the boy."
+ [harm Fairlie # on] He thanks you. She can't imagine him doing anything else.
+ [befriend Fairlie # on] He leans into it, and you feel him find out which parts of you are warmest.
+ [become Fairlie # on] Everything is a foot lower than you left it, and almost unbearably nice.
+ [smell # on] Baked apple. No boy.
+ [listen # on] Nothing, in great thick slices.
+ [sing # on] It comes out as a lullaby. She doesn't allow anything with a chorus.
+ [wait # on] That's what it is all for.
+ [tell Fairlie about give it back/thief/stole/not yours # on] "I should be the first to agree, if it weren't that I have a pie in."
+ [anything Fairlie # on] "I should hate you to put yourself out," he says, and has somehow got between you and the warm.
+ [missing # on] {&She has been meaning to get {a_thing}.|If there was {a_thing}, it was making a noise, and she has left it out.}
+ [manifest anything # on] {&"Put the {thing} down anywhere," calls Mrs Furlong. "We'll see about it."|Mr Fairlie asks whether you'll be wanting all of the {thing}.|}
+ [become anything # on] {&"Is it a quiet sort of {thing}?" calls Mrs Furlong. "Then it can stay."|Slippers are put out, in the size for {a_thing}.|}
- -> DONE

=== function shawl_gone() ===
~ return has("carrying-furlong-shawl") or has("planted-furlong-shawl")

// Whether a sighting is of Mr Fairlie. The other sighting of each sign, in the milk round, is the other way about.
=== function forged_sky() ===
~ return has("kester-lure-is-ferret") or has("kester-lure-is-row")

=== function forged_want() ===
~ return has("kester-scene-is-wedding") or has("kester-scene-is-buckets")
