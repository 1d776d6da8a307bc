# title: The Study, Scrubbed
# colour: slate
# blurb: Hannah Cope is doing Mr Cardew's floor
# themes: work, home, grief
# common: brush, bucket, cloth, poker, candle, cup
# people: Hannah Cope the housekeeper
# unseen: cloth, return, turnkey, grating, quilt, needle, apron, footmarks, stitches, clothes, glove, field, grate, sheet, wash-house, grain, boy, hanging, mouthful, trail, rust, home, till, spring, basket, square
# oldest: months
# quirk: apologetic
# known: Mr Cardew's study was papered in green.
# known: Hannah Cope scrubs with sand. Mr Cardew would not pay for soap.
# known: Mr Cardew's study had one window.
INCLUDE ../realm.ink

/* picture
   .---.  .---.    _______________    .---.  .---.
   |   |  |   |   |_|  _______  |_|   |   |  |   |
   '---'  '---'   | | |  ( )  | | |   '---'  '---'   .-.
 _________________|_|_|_______|_|_|___.:::::.__=m=___\_/___
*/

// Hannah remembers getting wrong whatever she did for anyone, so her tray shows the opposite of what was wanted. The dirt is honest.

VAR dived = false
VAR reached = false
VAR lit = false
VAR at_gate = false

{visits:
- 0: Hannah Cope is on her knees in Mr Cardew's study, scrubbing. She has gone over this memory so often that the grain is off the boards and the faces are off the pictures. By the hearth is a stain. It has soaked back into every day that she ever spent here.
- 1: Hannah has scrubbed a hollow by the hearth. The stain lies at the bottom.
- 2: The furniture is wearing thin. The wall shows through the clock.
- 3: "Feet," says Hannah, without looking up.
}
A tea tray is laid for two, under what is left of the wallpaper. She has a dish by her knee, and the daylight behind her. One place in the air by the hearth has been scrubbed so hard that it shines.
-> hearth

// The same words serve both callers, so that a note never says which it was.
=== sugar ===
{first_time("caller"):She'd tell you nothing about the night. But this is only housework. "He has a young person to tea. I'm not to speak. I do the sugar, and I take my time."|"His young person. I do the sugar."} The brush goes faster. "{clue == "one lump":Two lumps|One lump}, I put. It was drunk, to be polite. You'd think I could get that right, wouldn't you? The one thing?" # noted: Hannah says she gave the caller {clue == "one lump":two lumps|one lump}
->->

=== hearth ===
# spot: The Hearth
- (here)
* {not has("cardew-took-brush")} [Take the brush and give her a rest # cost: 1 ego # also: take brush; help Hannah; scrub/clean floor/stain; take over]
    The stain comes up at the first stroke, and you feel how good that is. Then it's back. You are very sure that the next stroke will do it.
    When you look round, Hannah has gone to the foot of the stairs and is calling somebody down to breakfast, very low. She tries a boy's name, and listens. Then she tries a girl's. # fact: cardew-took-brush # soothe: lonely
    -> here
* {not has("cardew-heard-lesson")} [Listen to what she's muttering # also: listen; listen Hannah]
    "I took the poker from the stand. He had his back to me. I struck him twice." The brush stops. "Once. I struck him once. I took the poker from the stand."
    She has it chalked on the underside of the fender, with the hard words ruled under. # fact: cardew-heard-lesson
    {calling == "paladin":You have heard a great many confessions, and have never before known anyone to be afraid of forgetting one.}
    -> here
+ {not lit} [Make a Witchlight over the scrubbed place # spell: witchlight # cost: 2d4 sanity # clue: cardew-heir.hand]
    {not worked:
        It gutters. Hannah reaches up with the cloth, and wipes away what there was of it.
        -> here
    }
    ~ lit = true
    What she has rubbed out comes back, in pale green. The faces return to the pictures. The floor is thirty years deep in footmarks.
    "Oh, don't," says Hannah. "I've just done there."
    By the hearth stands a gap in the air, where she has scrubbed right through. No light will bring back the face, the clothes or the height. But there is a hand that she could not bring herself to do. It hangs by itself, white at the knuckles, clenched in the bib of her apron. A green Hannah stands and lets it, picking at a knot in the air. When that gives, something rings on the fender.
    // The knot is the fist with the poker in it. The hand that can be seen is the other one.
    You stand behind the gap, and put out your own hand to match. It is the {clue == "left":right|left}. # noted: by Witchlight, the killer's {clue == "left":right|left} hand was clenched in Hannah's apron, while she picked at a knot in the air
    Hannah has got between it and the light, with her apron spread. "That's mine," she says. "It's mine. You can see it's mine." She has not said which she means.
    -> here
+ [Put the goodnight quilt round Hannah # plant: goodnight-quilt # also: give quilt to Hannah; cover Hannah with quilt; plant quilt]
    She looks at it for something to mend. Then she sees what the stitches are. "That's never all me? I only did it going past." She follows them along to the needle, and the place left for tonight.
    "Who'll she do it to?" says Hannah. The brush has stopped. "I'd got it all so that nobody would be put out." She has begun to shake. # fact: hannah-has-goodnight
    -> here
+ [Look into her pail # also: examine/search/enter pail]
    -> pail
+ [Follow the draught to the back door # also: leave; go/open door; go outside; follow draught]
    -> snow

= things
+ [Hannah, Hannah Cope, housekeeper, woman, her # person: housekeeper]
    {is_beta:A big, raw woman, bloody to the elbow. She seems to be enjoying the work.|She takes up as little of the floor as she can. There's snow on her shawl, and it doesn't melt.} # saw: Hannah had {is_beta:blood on her arms|snow on her shawl}
+ [tea tray, tray, tea, teapot # thing: tray # is: fixed]
    Mr Cardew's cup, and a cup for the caller, with a spoon in it. She has brought this tray in every week, and every time it's wrong. His tea is white with milk. On the pot, in his writing, is a label: NO MILK. # saw: Hannah had put milk in, where he wanted none
+ {age >= months} [caller's cup, cup, handle, saucer # thing: cup # is: fixed # clue: cardew-first.hand]
    The second-best china. She has set it with the handle to the {clue == "left":right|left}, ready for a hand. As you look at it, the back of her neck goes slowly red. # noted: Hannah had set the caller's cup for a {clue == "left":right|left} hand
+ {no_case() or age < months} [caller's cup, cup, handle, saucer # thing: cup # is: fixed] The second-best china. She has washed it last, and longest, until the handle is quite gone. It might have been set for anybody.
+ [scrubbed place, place, air, gap # thing: stain # is: fixed] {lit:It is as wide as a pair of shoulders, and goes through the same half minute again and again.|Somebody stood here, and has been rubbed out. No ordinary light will bring that back. It would take Witchlight.}
+ {lit} [hand, knuckles, bib, apron # thing: hand # minor # is: fixed] It has the grip for it. It took hold when she came in, and does not stir until the end. She has never ironed that place since.
+ {lit} [knot # thing: knot # minor # is: fixed] There's nothing there to see. It is at about the height of her waist, and takes both her hands. She gets it undone in five goes.
+ [Mr Cardew's cup, milk, label # thing: cup # minor # is: fixed] White to the brim. NO MILK, says the label on the pot, and has said for thirty years. # saw: Hannah had put milk in, where he wanted none
+ [spoon, sugar, lumps, sugar bowl # thing: sugar # minor # is: fixed] The sugar has melted. She would know what she put in.
+ [pictures, picture, portraits, faces, canvas # thing: painting # is: fixed # clue: cardew-fault.number]
    Six dead Cardews, scrubbed to the bare canvas. But he used to rap them with his stick, on the part that he was proudest of, and she can't get dents out. Each canvas has {clue == "two":two, side by side|just the one, dead centre}. # noted: his stick had left {clue == "two":two dents|one dent} in each family portrait
+ {no_case()} [pictures, picture, portraits, faces, canvas # thing: painting # is: fixed] Six dead Cardews, scrubbed to the bare canvas. It has made a nicer family of them.
+ [furniture, room, study, bed, sickbed, wall # thing: furniture # is: fixed]
    Clock and chair to the left of the hearth, looking-glass and desk to the right. She knows them from the knees down. {age >= months:Along the wall is a clear run of skirting, with no bed in the way.|A sickbed is made up along the wall. She has made it with the pillow at the foot.} # saw: there was {age >= months:no|a} bed in the study
+ [wallpaper, paper # thing: wallpaper # is: fixed] A little {twin:red|green} is left in it, up where she can't reach. # saw: the wallpaper was {twin:red|green}
+ [dish, sand, soap # thing: dish # is: fixed] {twin:Soap, a fat yellow cake of it.|Sand. She puts back what she can.} # saw: she scrubbed with {twin:soap|sand}
+ [daylight, window, windows, light # thing: window] Grey, from the {twin:three windows|only window}. She feels that she could have got it cleaner. # saw: the study had {twin:three windows|one window}
+ [stain, blood, bloodstain, hollow # thing: stain # is: fixed] It is the shape of a man who has just finished speaking.
+ [floor, boards, floorboards # thing: floor # minor # is: fixed] White as tripe, and so thin in places that you can see the joists. Two shallow cups show where she generally kneels.
+ [knees, knee, Hannah's hands, fingers, neck # thing: knee # minor # is: fixed] {is_beta:Built for kneeling on people.|Her knees have spread, like the feet of a table. The hands are small, and so soaked that the lines have gone out of them.}
+ [draught, back door, door # thing: draught # minor # is: fixed] It comes along the floor from the back of the house, with a flake or two in it.
+ [chalk, writing, words # thing: writing # minor # is: fixed] On the underside of the fender, where only somebody kneeling would see. It has been rubbed out and made shorter several times.
+ [hearth, fire, fender, fireplace # thing: fireplace] She has laid the fire with the coal at the bottom and the paper on top. Thirty years she did that grate, and would he have kept her a week? # saw: Hannah had laid the fire upside down
+ [poker, stand # thing: poker # minor # is: fixed] It is in her hand. It's on the stand too. She keeps having to put it back in her hand.
+ [clock # thing: clock # minor # is: fixed] Ten past five, on every day of her life. # saw: the clock said ten past five
+ [chair, wing chair # thing: chair # minor # is: fixed] It has a dark place where his head went. She dusts round that.
+ [looking-glass, glass, mirror # thing: mirror # minor # is: fixed] It shows the room, and the brush going to and fro by itself.
+ [desk, drawer # thing: desk # minor # is: fixed] The top is a blur. It wasn't her place to see the top.
+ [brush # thing: brush # minor # is: fixed] The bristles went long ago. She is using the wood.
+ [shawl, snow, arms # thing: shawl # minor # is: fixed] {is_beta:No shawl, and her sleeves rolled, to show off the blood.|Grey wool, with half an inch of snow along the shoulders.} # saw: Hannah had {is_beta:blood on her arms|snow on her shawl}
+ [stairs # thing: staircase # minor] They go up to a room with nobody in it, aired daily.

+ [talk Hannah # on] {is_beta:"Come to see where I did it?" says Hannah.|"I'm just finishing," says Hannah. "I'm sorry about the wet."}
+ {age >= months} [ask Hannah about the caller/sugar/lumps/tea/visitor/heir/spoon/young/who # on # clue: cardew-first.sugar # witness]
    -> sugar ->
+ {age < months} [ask Hannah about the caller/sugar/lumps/tea/visitor/heir/spoon/young/who # on # clue: cardew-heir.sugar # witness]
    -> sugar ->
+ {no_case()} [ask Hannah about the caller/sugar/lumps/tea/visitor/heir/spoon/young/who # on] "That cup was left," she says. "Somebody isn't eating."
+ {lit} [ask Hannah about knot/apron/hand/which hand/knuckles # on] {is_beta:"I've two of my own," says Hannah, "and I used both."|"It was only stiff," says Hannah. "I didn't hurt it. I went gently." She smooths her bib. "Nobody'd ever had hold of me there."}
+ {lit} [touch/take/open hand/knot # on] Your fingers go through. "You'll never do it by pulling," says Hannah.
+ [ask Hannah about the box/deed/colour/will # on]
    {is_beta:"Black, with brass corners," she says at once. "I'd had my eye on it for years."|"I threw it in the river." You ask what colour it was. "It was dark out," she says. "I never saw it. I mean, I did."} # saw: Hannah {is_beta:was sure of|did not know} the box's colour
+ [ask Hannah about her mistakes/mistake/milk/tray/wrong/fire/fault/pillow # on]
    "If he wanted it one way, I did it the other. Every day, everything I put my hand to." You ask what he said about that. She has to think. "He never said. And he was one to say, wasn't he? He'd a book for stopping wages, and I'm not in it." The brush starts again. "He must have missed it." # know: Hannah Cope remembers doing the opposite of what was wanted, in everything that she did for anyone. Cardew never found one fault in her work.
+ [ask Hannah about the seizure/bed/sickbed/illness/arm # on]
    {age >= months:"He's never had a day's illness. He says it's for people with nothing to do."|"Since his seizure. I made it up in here, so he could keep an eye on his things."} # saw: Cardew had {age >= months:not yet had|had} his seizure # know: After Cardew's seizure, Hannah made him up a bed in the study.
+ [ask Hannah about the murder/night/poker/stain/blood/kill/killed/confession # on] "I took the poker from the stand. He had his back to me. I struck him once." She glances up, to see if that was right.
+ [ask Hannah about Mr Cardew/Cardew/master/wages # on] "He likes his collars hard."
+ [ask Hannah about her child/baby/mother/son/daughter/priory/basket # on] {is_beta:"Children? Nasty sticky things."|"That back door wants seeing to," says Hannah. "It lets the weather in."}
+ [ask Hannah about snow/shawl # on] {is_beta:"Snow? In here? It wouldn't dare."|"It's from when I slipped out once. I've had it in front of the range, and I've tried salt."}
+ [tell/ask Hannah about child is alive/child is safe/baby is alive/baby lived/loves you/misses you/needs you # on] {is_beta:"More fool them."|She wrings the cloth until nothing more comes, and goes on wringing. "Has it got a winter coat?" she says. "Whoever you mean."}
+ [tell/ask Hannah about was standing/stood there/stood here/shining place/scrubbed place/that place/rubbed out/in the air/shine # on] {is_beta:"That's where I stood, to get a good swing."|"That's only a bit that came up nicely." She moves her pail, so that you'd have to step over it to get there.}
+ [tell/ask Hannah about going to hang/will hang/hang you/be hanged/want to die/gallows/noose/trial/assize/sentence # on] {is_beta:"There'll be a lovely crowd."|"Mr Hurd's been very good. He says there's thirteen steps. I don't suppose anybody ever does them."}
+ [tell/ask Hannah about practising/practicing/rehearsing/rehearse/by heart/chalk/twice/once or twice/how many times # on] {is_beta:"Once, twice. I lost count, I was so happy."|"It's for the gentlemen at the assize. They'll have come a long way. It's once. Did I say twice? It's once."}
+ [tell/ask Hannah about won't come out/never come out/won't come off/never come off/no use/pointless/it's clean/already clean/missed a spot/missed a bit # on] "Cold water for blood," says Hannah. "Somebody went at it with hot, the first night. You can't expect young... you can't expect me to have known."
+ [tell/ask Hannah about was he cruel/treat you/hurt you/beat you/good master/was he like/love him/like him/deserved/miss him # on] {is_beta:"He had it coming, and I brought it."|"He never raised his hand. He'd tell Mr Chivers about my ankles, while I did the fire. 'It's thickening,' he'd say. Well, it was."}
+ [tell/ask Hannah about where am I/where are we/this place/this room/what day/what year/the date/what time # on] "It's the study. You're not meant to be in it, but no more am I, only from the knees down. It'll be about ten past five."
+ [tell/ask Hannah about dream/dreaming/memory/not real/psychonaut/Hurd sent/sent me # on] "Is this the inside of my head? Oh, and you've seen it like this. If I'd had a day's notice."
+ [tell/ask Hannah about goodbye/good night/goodnight/farewell # on] "Keep to the edge as you go," says Hannah. "I'll do where you've been, so nobody can say you were here."
+ [sorry; apologise Hannah # on] {is_beta:"I'm not," says Hannah.|"No, I am," says Hannah. She looks quite put out, as if you had used her cup.}
+ [ask Hannah about the Hallows/Hallow/Clem/Honor/Hugh/Cissy/foundlings # on] "Clem's not eating. Honor has a cough. Hugh ought to find work on the ground, and Cissy's poor hands are split." She wrings the cloth. "I don't know them."
+ [ask Hannah about herself/name/Hurd/hanging/hangman # on] "Cope. It's not for long."
+ [ask Hannah about Miss Huxtable/Huxtable/Chivers/neighbour # on] "Mr Chivers wipes his feet. Twice, he'd tell you. And the lady opposite has her back to us, poor soul, but she always knows when I go up."
+ [tell/ask Hannah about who are you/your name/how long/how old # on] "Cope. I came at eighteen, to oblige for a fortnight."
+ [tell/ask Hannah about who did/who killed/who really/protecting/protect/covering/shielding/someone else/somebody else # on] {is_beta:"Me, and I'd like to see anybody else get the credit."|"There was nobody else. I've done all the door handles, so you can see there wasn't."}
+ [tell/ask Hannah about innocent/didn't do/did not do/didn't kill/lying/liar/believe/truth; accuse Hannah # on] {is_beta:She holds up her arms, and turns them to show you both sides.|"He had his back to me," says Hannah. "I took the poker from the stand." She stops. "No. The stand comes first. You've put me out."}
+ [tell/ask Hannah about did you do/why did you/motive/hate # on] {is_beta:"For the money, and the look on his face."|"For the box," says Hannah. She waits. "That's what people do it for, isn't it?"}
+ [tell/ask Hannah about scrubbing/scrub/cleaning/clean/doing/floor/stop/rest/tired/enough # on] "It's nearly out. It was nearly out yesterday. If I could just get at it from underneath."
+ [tell/ask Hannah about not your fault/good job/done well/good woman/forgiven # on] {is_beta:"Don't you take it off me."|The brush slows. "You've not seen behind the clock," she says.}
+ [tell/ask Hannah about how are you/you all right/you alright/you ok/you okay/cold/afraid/scared/frightened/die # on] {is_beta:"Never slept better."|"There's the flues to do before it happens. I'd not like the next person to find them."}
+ [tell/ask Hannah about help you/can I help/save you/get you out/you want/you need; help # on] "You could tell them that I was always a bad-tempered woman. If anybody asks. It would be a help."
+ [tell/ask Hannah about pictures/portraits/dents/ears/chin/thumbs/stomach/feature # on] "He'd go along them with his stick, of an evening. Rap, rap, always the same place. I never looked where. I'd the dents to think of."
+ [tell/ask Hannah about pail/bucket/water # on] "I've been meaning to throw it out. Only it's all still in there, and it doesn't seem mine to."
+ [tell/ask Hannah about door/draught/outside/parcel # on] "There's nothing out there but the lane. Mind you don't tread in the marks."
+ [tell/ask Hannah about sand/soap/dish # on] {twin:"He's very free with soap. He likes to see it go."|"He says soap only moves it about. It's good sand. It was his mother's."} # saw: she scrubbed with {twin:soap|sand}
+ [tell/ask Hannah about furniture/clock/chair/desk/looking-glass # on] "I do the legs Mondays and the rest when he's out. I never opened anything. I'd only have shut it wrong."
+ [ask/tell Hannah about anything; say anything # on]
    {form == "baby" or form == "child" or form == "boy" or form == "girl": -> mothered}
    {is_beta:{&"Oh, I did that too," she says.|"I know all about '{said}'," she says, and winks.}|{&"I expect that was me," says Hannah.|"Was I meant to have done '{said}'? I'm sorry. I'll see to it after."|"Could you lift your foot?"|"They didn't ask me about '{said}'. Will they? What ought I to say?"}}
+ [thank/praise Hannah; thank # on] {is_beta:"It was a lovely clean blow," she agrees.|She looks round the room for what you can mean, and finds a smear on the fender.}
+ [kneel; kneel Hannah; crouch; sit floor # on] You get down beside her. From here the room is all castors and hems, and she tells you which leg of the desk is the friendly one.
+ [touch scrubbed place # on] It squeaks, like a clean plate. Hannah has stopped breathing.
+ [enter scrubbed place; stand in scrubbed place # on] It won't tell you its size. But Hannah looks up and sees it filled, and says, "Go home. Go home, I'll see to it," before she knows you.
+ [peel/pull/tear/take wallpaper # on] A strip comes away as soft as a wet leaf. She has washed the back.
+ [kick/pour/push/drop pail # on] The pail rocks, and a pint slops over with a very small armchair in it. She picks that up and puts it back.
+ [pail, bucket # thing: bucket # minor # is: fixed] Zinc, and a good deal deeper than it is tall. You would have to look right in.
+ [take/touch/throw dish # on] {twin:It shoots out of your hand. She fields it without looking.|You take a pinch. "That's Friday's," she says, and you put it back.}
+ [take/straighten/turn/break pictures # on] You lift one down. The nail is polished, and so is the hole that it goes in.
+ [smell/taste stain # on] Iron, and his hair oil. It has not begun to go stale.
+ [stop/lift Hannah # on] You hold her wrist. It goes on making the stroke, very small, inside your hand.
+ [wipe feet; clean feet/shoes/boots; remove shoes/boots # on] You go back and wipe them. "Oh, you shouldn't have," says Hannah. "Now there's the mat."
+ [clean shawl; touch/take shawl # on] {is_beta:Your hand comes away red. She looks pleased.|You brush the snow from one shoulder. By the time that you have done the other it has settled again, out of a dry ceiling.} # saw: Hannah had {is_beta:blood on her arms|snow on her shawl}
+ [give tea/food/bread/soup/drink to Hannah; manifest tea/soup/bread/cake # on] She looks at the {thing}, and then towards the yard door. "Could it be wrapped?" she says. "I know somebody who goes without dinner."
+ [give cushion/pillow/kneeler/gloves/ointment/chair to Hannah; manifest cushion/kneeler/gloves/ointment # on] "I'd not feel it, with {a_thing}," says Hannah. "How would I know I was doing it?"
+ [manifest bleach/mop/sponge/vinegar/detergent/scrubbing brush # on] It takes the stain right off. She sits back on her heels with nothing to do, and her face is so dreadful that you're glad when it seeps up again.
+ [manifest rug/carpet/mat; cover stain # on] It lies flat for a moment. Then the shape comes through, with one arm out.
+ [manifest cradle/cot/rattle/doll/baby/pram/bootees # on] {is_beta:She moves the {thing} with her foot, to get at the floor.|She won't look at the {thing}. She scrubs all round it, closer and closer, until she's near enough to rock it with her elbow by accident.}
+ [manifest flowers/rose # on] "Who's died?" says Hannah. Then, "Oh."
+ [manifest rope/noose/gallows # on] She runs it through her fingers. "That wants washing," she says. "Will it have been used?"
+ [Mr Cardew, Cardew, master, body, corpse # thing: man # minor # is: fixed] She has tidied him away. There's a dent in the chair, and a feeling that somebody is about to mention your neck.
+ [become Mr Cardew/master/old man/gentleman # on] The brush stops. She stays quite still with her head down, as she has for thirty years, until you have gone by. You find that you've stepped over her without looking.
+ [become brush/cloth/sponge/soap # on] She takes you up, and you go at the boards face first. Her grip is the gentlest that you have ever been in.
+ [become mouse/rat/spider/fly/cat # on] She holds the brush up until you are across. "Quick, then," she whispers. "There's a crumb behind the scuttle. I've been leaving it."
+ [become ghost # on] "Was it not once, sir?" says Hannah, not raising her eyes. "You'd know. Only don't say, sir. Please."
+ [manifest box/deed box/strongbox # on] She takes a good look at it, and you see her lips move, learning the colour.
+ [manifest lawyer/barrister/pardon/alibi/key # on] {is_beta:"I'll not be got off," says Hannah. "I worked for this."|"But then they'd want somebody else," says Hannah. It's the only time that you have heard her sharp.}
+ [manifest lamp/lantern/torch/candle # on] You hold the {thing} up to the place that shines. It shines back, quite empty. Hannah lets her shoulders down: it's only the ordinary sort of light.
+ [become hangman/judge/policeman # on] She dries her hands and gets up. "Is it now?" she says. "I've only the corner to do."
+ [look behind pictures/clock/looking-glass; look under chair/desk/furniture/tray # on] She has done there. It's the cleanest place that you have ever seen, and she begs your pardon for it.
+ [pour tea; take/lift tray; take cup # on] "That's for when they come," says Hannah. She says "they" with great care, having practised it.
+ [put sugar in cup; take/eat sugar # on] "Oh, don't," she says. "That's my bit."
+ [wind/turn clock # on] You push the hand on to a quarter past. Out in the passage somebody puts down a cup, and she screams at you to put it back.
+ [open/clean window # on] There's no outside to it. All her outside is at the back door.
+ [climb stairs; go up # on] "Quietly, then," says Hannah. At the top is a door with the bed turned down behind it. You can't go in, any more than she can.
+ [read fender; look under fender # on] POKER. STAND. BACK. ONCE. Then, smaller: do not say we.
+ [become baby/child/boy/girl/infant # on]
    {form == "baby" or form == "child" or form == "boy" or form == "girl" or form == "infant": -> mothered}
    For a moment she thought that she heard something upstairs.
+ [become Hannah # on] Everything in the room is at once your fault, down to the shape of it. It's rather restful. You never have to wonder.
+ [befriend Hannah; forgive Hannah # on] She waits with her eyes shut, holding the brush away from your clothes. "What's it for?" she says.
+ [harm Hannah # on] "Yes," she says, with relief.
+ [give soap to Hannah; manifest soap # on] She smells it for a long time. Then she puts it on the mantelpiece, for somebody who deserves it.
+ [give blanket/coat/shawl to Hannah # on] "It's not my size," she says. She folds it very small, and measures it along her forearm.
+ [give anything to Hannah # on] She washes the {thing} and gives it back.
+ [anything Hannah # on] She does the floor where you were standing.
+ [drink/taste tray/cup # on] It is the best cup of tea that you ever had. "I know," says Hannah. "I'm sorry."
+ [turn/move cup # on] You turn it round. She lets out a breath. Then it's as it was before, and she has done it again.
+ [break cup/tray # on] "That was me," says Hannah, before it lands.
+ [take poker # on] She is much stronger than she looks. "It's mine," she says. "It's got my marks on. I was ever so careful."
+ [search/open clock/chair/desk/looking-glass/furniture; seek box # on] It has no inside. She never pried. But she wiped his fingermarks off every day, and they all went somewhere.
+ [touch stain # on] Warm.
+ [sit chair; lie furniture; sit # on] She looks so frightened for you that you get up again.
+ [burn hearth; manifest can burn # on] The flames go downwards. She's sorry.
+ [smell # on] Wet wood, and under it, iron.
+ [listen # on] "Once," says the brush. "Once. Once."
- -> DONE

= mothered
{is_beta:
    "Get that off my clean floor," says Hannah, and feels behind her for the poker. # saw: Hannah had no use for a child
- else:
    She has you off the wet floor before she knows it. She holds you all wrong, and then, as she isn't thinking about it, perfectly. # saw: Hannah picked up a child without thinking
    "I never really gave you the wrong sugar," she says into your hair. "Nor the cup. I watched till I had it exact. I only go over it the other way, after, so there's something to be sorry for that's small." # know: Hannah always got the caller's cup and sugar exactly right. She remembers both the other way about.
}
-> hearth.here

=== pail ===
# spot: The Pail
{pail == 1:{first_time("pail"):She has never emptied it. Everything that she ever washed off this room is in there, and has settled in its proper place. Fathoms down stands the whole study, made of dirt: a clock of dust, a chair of hair oil, every fingermark hanging where it was left.|The other study lies at the bottom, undisturbed.}}
- (here)
+ {not dived} [Go down and search the marks # obstacle: water # snag: submerged # task: get to the bottom of the pail # try: mop, diving bell, become otter # clue: cardew-box.side # also: dive; dive in; enter water; swim]
    {not worked:
        {first_time("sank"):You are a foot under when a huge red hand comes in after you, wrings you out, and uses you on the fender.|You get a mouthful. It's warm, and tastes of iron.}
        -> here
    }
    ~ dived = true
    {first_time("marks"):None of this is her doing, so it is all just as it was. Cardew's fingermarks go round the room like a path through a field. She wiped them off daily and never asked where they led.|You pick up the trail of his fingers.} <>
    You face the hearth. They come along the mantelpiece, brown with the rust of a tin box, and go off the {clue} end. There your own feet stir up the bottom, and the furniture goes to cloud. # noted: in the pail, Cardew's rusty fingermarks led {clue} from the hearth
    -> here
* {not has("cardew-saw-hands")} [Skim off what's floating on top # also: take/skim/lift scum]
    It's the last thing that she washed. It comes up whole, like a pair of red gloves, and you spread them on your knee. Then you look across at Hannah's hands. These would never have fitted her.
    {has("light-fingered"):You find later that you have kept one. It's still wet.|You let them slide back.} # fact: cardew-saw-hands # know: On the night that Cardew died, Hannah Cope washed somebody else's hands.
    -> here
+ [Go back to the hearth # also: leave; go back]
    -> hearth

= things
+ [water, pail, bucket, bottom # thing: water # is: fixed] Thirty years deep, and quite clear, as water is when nobody has dared to move it.
+ [study, dirt, clock, chair, dust, oil, soot # thing: dirt # is: fixed] Down there the fire is laid properly, in soot, and the ring left by Cardew's cup has no milk in it. Dirt only knows what happened. # saw: in the pail, her work had been done right
+ [fingermarks, marks, fingermark, mantelpiece # thing: stain # is: fixed] Thousands, like a shoal. From up here you can't see which way they're swimming.
+ [scum, top, gloves, hands # thing: stain # minor # is: fixed] Something red is turning slowly on the surface. It has fingers.
+ [pour/push/lift/take water # on] You heave. It is like trying to tip up a lake by one corner.
+ [drink/taste water # on] Hair oil, coal, and a great many Thursdays.
+ [turn/touch water # on] Far down, the clock sways like weed. You take your finger out.
+ [throw/put anything in water # on] The {thing} comes straight back up, clean. It was never in this room.
+ [reflection, surface, face # thing: reflection # minor # is: fixed] It has yours. It has never had hers, as she has always been careful to keep out of its way.
+ [count fingermarks # on] You get to two hundred, all his. Hers aren't there. She wiped as she went.
+ [clean hands; clean # on] You dip your hands. Something in the water takes them and begins on the little finger, so tenderly that you pull away.
+ [listen; listen water # on] The clock of dust is going. It's like a moth in a drawer.
+ [shout; talk water # on] A ring spreads from your breath. "Don't disturb it," calls Hannah. "It's only just settled."
+ [seek box # on] There's a smudge of rust down there, going somewhere. You would have to be at the bottom to follow it.
+ [ask Hannah about scum/whose/red # on] "That's off me," she calls. "They swell, with the wet. They were bigger then."
+ [ask Hannah about water/empty/why/deep/dirt # on] "I get as far as the drain with it," she calls. "And then I think, that's thirty years, and somebody might ask to see it."
+ [ask Hannah about fingermarks/box/rust # on] "He would touch things," she calls. "I only came along after."
+ [ask Hannah about murder/night/poker/kill/killed/blood # on] It comes faintly over the water, in the usual order. The poker. The stand. Once.
+ [ask Hannah about anything; talk Hannah # on] {&"Don't lean on the rim," she calls. "It's deeper than it was."|"Was that '{said}'?" she calls. "You'll have to come away from the pail. It swallows things."}
+ [manifest fishing rod/hook/net/ladle/magnet # on] You lower the {thing}, and draw up the arm of the chair. It runs out between your fingers, and goes back down to be an arm.
+ [smell water # on] Cold tea, collar starch and old man.
+ [Hannah, housekeeper, her # person: housekeeper # minor] From here she is a back, going to and fro, a long way off along the shore.
+ [smell # on] Him. It's all that is left of him anywhere.
- -> DONE

=== snow ===
# spot: The Back Door
{first_time("door"):It doesn't shut. Outside it's a night many years ago, and snowing. A man's tracks go away up the lane, deeper on the side where he's carrying something. Bare footprints follow them, with a spot of blood between each pair. Far off is the lamp at the priory gate.|{has("cardew-reached-gate"):The lane is filling in.|The two sets of tracks are as fresh as ever.}}
- (here)
+ {not reached and not has("cardew-reached-gate")} [Follow the bare feet to the gate # obstacle: cold # against: snow # answer: shawl, shoe # snag: windy # task: get up the lane through the snow # try: blanket, fan, become bear # also: follow footprints/tracks/man; go gate/priory/lane]
    {not worked:
        {first_time("froze"):You go down by the pump. There's a hollow in the drift there, where she fell too, and you fit it very well.|The lamp is no nearer. You go back while you can still feel the step.}
        -> here
    }
    ~ reached = true
    ~ at_gate = true
    A girl in a nightgown and shawl is standing at the gate. On the step is a square of bare stone, where a basket was until a minute ago. The snow has just begun on it. # fact: cardew-reached-gate
    She has her hand on the bell pull. "If I ring, I lose my place," she says. "And then what would I feed it on?"
    ** [Tell her to ring # also: ring/pull bell; say ring/ring it/pull it/do it]
        She pulls. Hannah has never heard that bell, so it makes no sound, and nobody comes. But the girl breathes out, and says, "There. I did ring," and lets you walk her home. # fact: cardew-rang-bell # soothe: disheartened
    ** [Stand with her till the square is white # also: wait; stay; stand with girl; say don't ring]
        It's fine snow, and slow. {has("weepy"):Your tears freeze. She looks at them with interest, having had none herself.|Neither of you stamps or blows.}
        "I've the grates to do at six," she says. On the way back she stops at the wash-house, to leave the sheets where they won't be asked about. # lead: wash-house
    --
    ~ at_gate = false
    -> here
* {not has("cardew-took-blanket")} [Open the parcel behind the door # also: open/take parcel]
    It's a small blanket, knitted in a colour that would do for either. It has been washed every spring and never used. # give: blanket # fact: cardew-took-blanket
    -> here
+ [Go in to the hearth # also: go in/back; leave]
    -> hearth

= things
+ [tracks, man's tracks, lane # thing: footprint # is: fixed] Good boots, and an even stride. He stopped once, to change arms.
+ [bare footprints, footprints, feet, blood # thing: footprint # is: fixed] They keep twenty yards behind his. She was careful, even then, not to be in the way.
+ [snow, drift, night # thing: snow] It is the only thing in her memory that she hasn't tried to clean.
+ [lamp, gate, priory # thing: lamp # is: fixed] {at_gate:Shut. The lamp shows the snow coming down, and a slot at the height of a nun's eyes.|Four hundred yards. She has gone to market the long way ever since.}
+ [bell, bell pull # thing: bell # minor # is: fixed] An iron ring on a wire. {at_gate:Her fingers have frozen to it.|She has never looked at one since without putting her hands under her apron.}
+ [step, square # thing: step # minor # is: fixed] {at_gate:You can still see the weave of the basket, printed round the edge.|You would have to be at the gate to see it.}
+ [back door, door # thing: door # is: open, fixed] The latch is sound, and so are the hinges. It just doesn't shut.
+ [parcel, blanket # thing: parcel # minor # is: fixed] {has("cardew-took-blanket"):The brown paper is still there, in the shape of it.|Brown paper, soft with refolding. There's no name on it.}
+ [pump # thing # minor # is: fixed] Halfway. There is a hollow in the drift beside it.
+ {at_gate} [girl, nightgown, her # person: girl] Twenty, and an hour out of childbed. Her feet have stopped hurting.
+ {not at_gate} [Hannah, girl, housekeeper, her # person: housekeeper # minor] {reached or has("cardew-reached-gate"):She has gone in, and got older. You can hear the brush.|One of her is indoors, scrubbing. The other is up the lane, at the far end of the bare feet.}
+ {not at_gate} [talk Hannah; ask Hannah about anything; say anything # on] The snow takes it. Behind you in the house the brush speeds up, so as not to hear.
+ {not at_gate} [ask Hannah about baby/child/basket/footprints/tracks/happened/blood/man/night # on] "It was only some washing that had to go," Hannah calls, from indoors. "I went to see it got there."
+ {at_gate} [speak girl; ask girl about anything # on] "Did you hear it cry?" she says. "Could you tell, from that, which it was?"
+ {at_gate} [befriend girl; sorry; tell girl about sorry/not your fault # on] "Don't," she says. "It brings the milk."
+ {at_gate} [give anything to girl; cover girl # on] "Not me," she says. "Put it on the step."
+ {at_gate} [take/lift girl # on] She comes up as light as kindling, all but the hand on the bell pull.
+ {at_gate} [knock/open/climb gate # on] "Don't wake them," she says. "They'll only just have got it off."
+ {at_gate} [ask girl about who are you/your name/Hannah # on] "Hannah, from Mr Cardew's. You won't say you saw me out?"
+ {at_gate} [ask girl about will you do/should you/you want/help you/get it back/take it back/keep it/money/place # on] "It's my keep and my boots, and a bit at Christmas. I've been doing the sum all up the lane. It comes out if I don't eat."
+ {at_gate} [ask girl about the baby/child/basket/boy/name # on] "I had two names ready. I'll keep them both aired."
+ {at_gate} [ask girl about Cardew/man/father/master/why # on] "He said it would be better placed. He took my good basket."
+ {at_gate} [ask girl about cold/feet/herself/home/hurt # on] "I'm all right if I don't go back. It's the going back that'll be cold."
+ [man, Cardew, basket, baby # thing: man # minor # is: fixed] Gone on ahead. However fast you looked, he would be just past the next drift.
+ [take/stop/harm man # on] He is twenty-eight years ahead of you. Your hand closes on snow, where his collar was.
+ [manifest lantern/torch/candle/lamp # on] By the light of the {thing} you can see that the bare feet were running, at first.
+ [examine up; examine sky # on] It comes down out of nothing, a flake at a time. She has counted most of them.
+ [touch/take/eat/throw snow; manifest snowball/snowman # on] It won't pack, and it won't melt. It lies in your palm, being that night.
+ [touch footprints/blood # on] Your hand covers one easily. The little pit where the drop fell is still warm.
+ [clean/cover/sweep footprints/tracks/snow # on] You scuff one out. Indoors the brush stops, for the first time, and stays stopped until you have put it back.
+ [mend/lock door # on] The bolt goes home perfectly. Snow blows in through the place where it has.
+ [use/pull pump # on] Frozen. There are four small marks on the handle, where somebody pulled herself up by it.
+ [manifest cradle/baby/basket/pram # on] The snow begins on the {thing} at once. From the study, very low: "Bring it in. Whoever's it is, bring it in."
+ [cry; pray # on] The lamp at the gate swims, and has four flames. You blink, and can't tell which was the real one.
+ [close door # on] You put your shoulder to it. It shuts, and is open.
+ [shout # on] The man doesn't turn round. He didn't for her.
+ [listen # on] A long way off, a wicker handle creaks.
+ [smell # on] Snow, and milk.
- -> DONE

=== things_everywhere ===
+ [missing # on] {&If there was {a_thing}, she has scrubbed it away.|There's a clean patch, where {a_thing} might have been.}
+ [sing # on] Somewhere a brush takes up the time. It turns whatever you are singing into a lullaby.
+ [wait # on] The floor dries. She wets it again.
+ [manifest anything # on] {&Hannah sees that the {thing} will need dusting.|"Did I leave {a_thing} out?" calls Hannah. "I'm sorry."|}
+ [become anything # on] {&Hannah looks to see what sort of marks {a_thing} leaves.|"He doesn't allow {a_thing} in the study," Hannah whispers. "I'll say I let you in."|}
+ [dance; jump # on] You leave two prints. Before you have come down for the third, they have been seen to.
- -> DONE

=== changed ===
{thing == "goodnight-quilt": The turnkey says that Hannah Cope woke at ten last night and stood on her bucket, with one hand through the grating. Then she cried until morning, and left the floor.}
-> DONE

=== epilogue ===
{has("hannah-has-goodnight") and (has("cardew-hannah-hanged") or has("cardew-both-hanged")): Hannah Cope would have gone to it as she went to the grates. Because of you she knew what she was leaving, and it took two men to get her up the steps.}
{has("hannah-has-goodnight"): Wherever Hannah Cope was, at ten each night she went to a window and lifted one hand. She said that it was as well to have something to get up for.}
-> DONE

=== function no_case() ===
~ return not has("taken-the-confession") or has("closed-the-confession") or has("late-the-confession")
