# kind: town
# title: The Dinner Hour
# errand: Look over Ilse's suspects
# time: 1
# needs: taken-the-mother
# unless: closed-the-mother
# unseen: kettle, kipper, stove, rail, knot, dog, cobbles, candle, air, paper, four, tanners, yard, sister, dinners, dough, father, jar, yeast, ferry, river, rope, hive, bee, well, belfry, boot, pigeon, fly, ladder, stool, chimney, door, priory, wall, flood, shop, knee, road, wash-house
INCLUDE ../realm.ink

VAR beside = ""

{visits == 0:
    {has("afternoon"):The square is late sitting down to eat|At noon the square sits down to eat}, and four people take care not to do it together. Roake is in his doorway, and Pim on the Exchange steps. Agnes Tarn has the horse trough. Col Varrow stays up on his cart, facing away from the bakery.
- else:
    Noon again. Four people see you coming, and chew more slowly.
}
{first_time_if(has("planted-elm"), "elm"): The market dog is asleep in the middle of the cobbles. All four of them glance at her, and then at a place in the air above her.}
{first_time_if(has("planted-ferry-light"), "orrel"): Pim has a worn-out paper on his knee. "I'm afraid Mrs Orrel has withdrawn," he is telling nobody. "She screamed when I lit the candle. I'd have got it through, you know, in time."}
- (square)
~ beside = ""
+ [Go over to Roake # also: go/talk/examine Roake] -> roake
+ [Sit down by Pim # also: go/talk/examine Pim] -> pim
+ [Brave Agnes # also: go/talk/examine Agnes] -> agnes
+ [Lean on Col's cart # also: go/talk/examine Col] -> col
* [Walk round the four hiding places # also: examine/search/visit hiding places]
    The belfry is locked. Through the grating you see pigeons, and a rope going up beside the last ladder. # about: jar.belfry.company = pigeons # about: jar.belfry.reach = up a rope
    The tanners won't have you in the yard. Their well has a rope down it, and wears a hat of flies. # about: jar.well.company = flies # about: jar.well.reach = down a rope
    The statue has a watchman, and eleven pigeons. You would have to kneel to get at its boot. # about: jar.statue.company = pigeons # about: jar.statue.reach = on your knees
    Over the priory wall, a sister is on her knees among the hives, in a smoke of bees. # about: jar.hive.company = bees # about: jar.hive.reach = on your knees
    -> square
+ [Leave them to their dinners # also: leave; goodbye]
    -> DONE

// Two of the four always talk as if they knew the jar, one in each kind of shoe. The feeder is one of them three times in four.
=== function proud() ===
~ return (has("feeder-is-roake") or has("feeder-is-col")) != has("jar-before-is-statue")

// All four have both smoke and peppermints about them. Roake and Col lie about which goes in the mouth, and never own up to a question.
=== meet_roake ===
~ beside = "roake"
{meet_roake == 1:Roake sees you coming, does something to his hat, and holds up a bag tied with ribbon. "Peppermints. I live on them. Varrow gave up his pipe, so I gave up a longer one. If it's about his bread, I hadn't noticed. Flat, is it? Mine's been flat for years, and nobody hired anyone."|"Again?" says Roake, settling his hat.} # about: feeder.roake.breath = shows everybody a bag of peppermints, tied with ribbon
->->

=== roake ===
-> meet_roake ->
- (here)
* [Look him up and down # also: examine Roake]
    A hat two feet tall, done to a nice brown on top. A face like a dropped pie. Felt slippers, so as not to wake the dough. # about: feeder.roake.feet = felt slippers
    -> here
+ [Try somebody else # also: leave; goodbye; go back] -> square

= things
+ [Roake, baker, man, him # person: baker] He is eating one of his own rolls, and comparing it with something.
+ [slippers, feet, shoes # thing: slipper # is: fixed] Grey felt, with no heel. He could come up behind a mouse. # about: feeder.roake.feet = felt slippers
+ [hat # thing: hat # minor # is: fixed] It is an inch taller than Osk's, and Osk didn't wear one. He carries his head very level under it.
+ [bag, peppermints, mints, sweets, ribbon, bow # thing: peppermint # is: fixed] A full pound, of the best. The ribbon is in the confectioner's own bow, and has faded everywhere but under the knot.
+ [mouth, teeth, face # thing: mouth # minor # is: fixed] He talks out of one side of it, from habit.
+ [Show him a note # shown: feeder.breath] He answers with his face turned up the street. {clue == "peppermint":"That's me all over. Mine's colder, if anything."|"Not since I gave up. Try the clerk, he's like a chimney fire."} {proud(): "She never minded a bit of breath."|"Is that what it likes? Is that all it took?"}
+ [Show him a note # shown: feeder.feet] {clue == "soft shoes":He draws one foot back behind the doorpost. "Plenty of people go quietly."|"Nails? On my floor?"} {proud(): "She doesn't care what a man wears, anyhow."|"I'd have gone to it barefoot, if he'd asked."}
+ [Show him a note # shown: any] He reads it hungrily. {proud(): "That's no place to keep her. I always said— I'd always have said."|"Is that where it is? Is there any more on the back?"}
+ [roll, rolls, dinner, lunch # thing: bread # minor # is: fixed] Pale, and very regular. He has taken one bite, and is holding it up to the light.
+ [eat/take/buy/taste roll # on] He watches you chew. "Well? Is it as good? Don't spare me. Is it nearly as good?" You are still chewing.
+ [accuse Roake; say you have it/you stole/liar/confess/guilty # on] "Me, trusted with it? By him?" He has swelled visibly. "Is that what people are saying? Who else have you told?"
+ [ask Roake about hat/brown/scorch/scorched/burnt # on] "It's the height that a master baker's hat should be. I had the doorway raised. That's ovens, the brown. Will you be long?"
+ [ask Roake about peppermints/mints/bag/ribbon/bow; take/eat/open/untie/steal bag # on] "A bag a day. Varrow never got through more than a quarter." He moves it out of your reach. "Not that one. I've just got it how I like it."
+ [ask/tell Roake about lying/still smoke/under your hat/in your hat/on fire/gave up/give up/quit # on] "It took Varrow three goes and a doctor. I did it in an afternoon. Do you think I'd be beaten at not doing something?"
+ [smell Roake/hat/mouth; ask Roake about breath/breathe # on] He holds his breath. He is prepared to hold it longer than Varrow could.
+ [ask Roake about pipe/tobacco/smoke/smoking # on] "Eleven inches, it is. Was. He'd ten. He never mentioned it, and that's how I knew it hurt." # about: feeder.roake.breath = shows everybody a bag of peppermints, tied with ribbon
+ [ask Roake about slippers/feet/shoes/dough # on] "Felt. He sang at his, and slammed doors, and it rose anyway. Where's the justice?" # about: feeder.roake.feet = felt slippers
+ [ask Roake about Pim/Agnes/Col/others/suspects # on] "A clerk, a bargee and a boy who ran away. And he'd a master baker across the road the whole time, looking in at his window."
+ [ask Roake about funeral/widow/miss/rival/friend/friends # on] "I had something in my eye. It was a bigger thing than anybody else had in theirs."
+ [ask Roake about business/shop/prices/trade/himself/name/flood # on] "Never better. I had four feet of water in that shop, and Varrow only had three."
+ [flatter Roake/roll # on] "Better than whose?" says Roake. "Say it. Say the name."
+ [bribe/pay Roake; give anything to Roake # on] "What did you offer Varrow's? I'll not take less."
+ [ask Roake about Osk/Varrow/Ilse/bread # on] "He was no better than me. Earlier, that's all. Any fool can be earlier." He looks across at the shut window. "I don't know who I'm getting up for, now."
+ [ask Roake about the jar/yeast/mother/feeding/Sunday # on] "Overrated. A bit more lift. A bit more flavour, and keeps longer, and a sort of a glow." He mops under the brim of his hat. "Sundays I have a lie-down."
+ [ask Roake about the hive/bees/priory/places/belfry/well/statue # on] "I'd go anywhere he would, and further. Bar the belfry. The hat won't go through the trap, and I'll not be seen without it." # know: Roake would never go up the belfry.
+ [ask Roake about flat/why flat/bread is flat/bread flat/won't rise/doesn't rise/recipe/secret # on] "It's not flat, it's level. His went up all anyhow. You could build on mine, and a man in Cope Street has."
+ [ask Roake about jealous/envy/hate/glad/pleased/gain/benefit/competition # on] "Jealous? I've had his whole queue since. They stand there and eat it and tell me about his."
+ [ask Roake about last see/last saw/last time/last speak/last words/ever speak # on] "He said 'Morning, Roake.' I'd said it first, and louder. I've been over it a good deal."
+ [ask Roake about hire/hired/hire me/work for you/help her/help Ilse/lend/share # on] "I sent her over a cup of my own. She sent back the cup, washed. It was a better cup than I'd have got from him."
+ [ask Roake about look inside/come in/search/your cellar/your kitchen/your oven # on] He fills the doorway, hat and all. "Nobody saw the back of Varrow's, and mine's a good deal more private than that."
+ [insult Roake/roll; say worse/terrible/awful/stale/rubbish # on] "Worse than his?" He has shut his eyes. "By much?"
+ [knock/push/flick/measure/take/steal/wear/lift/touch/search hat; look under hat # on] The hat sways, and something slides across the inside. He walks about underneath until it has settled, with his eyes watering. "Varrow couldn't have done that," he says.
+ [ask Roake about eating/lunch/dinner/roll/alone/doorway # on] "One of my own. I've one every day, to see if it's caught up. It's closer than it was, now his has stopped."
+ [ask Roake about kill Osk/kill him/kill Varrow/killed/murder/poison/poisoned/sabotage # on] "Kill him? When I was gaining?"
+ [ask Roake about look sad/unhappy/how are you/all right/feel/upset # on] "I'm bearing up better than he would have, if it had been me. He'd have opened as usual."
+ [ask/tell Roake about anything # on] {&"I know as much about that as Varrow did. More. Why don't you ask me about Varrow? Everybody else does."|"Who says so? Did he say so? It's his yeast you're after, I suppose."}
+ [befriend Roake # on] "I've had better," says Roake, holding on.
+ [harm Roake # on] "Varrow threatened me better than that with his back turned."
+ [anything Roake # on] Roake has seen it done better.
- -> DONE

=== meet_pim ===
~ beside = "pim"
{meet_pim == 1:"I'm afraid I'm at lunch," says Pim. It is a paper of peppermints, laid out in rows, though you can't smell them for his coat, which reeks like a kipper. "You could have one? It wouldn't be a gift. I'd put it down as spoilage."|"You came back," says Pim, and drops a peppermint.} # about: feeder.pim.breath = a lunch of peppermints, and a coat that reeks of smoke
->->

=== pim ===
-> meet_pim ->
- (here)
* [Look him up and down # also: examine Pim]
    It doesn't take long. He has ink on his lip, and list-soled office pumps, as soft as a pair of mice. # about: feeder.pim.feet = soft office pumps
    -> here
+ [Try somebody else # also: leave; goodbye; go back] -> square

= things
+ [Pim, clerk, man, him # person: clerk] He has left room on the step, in case.
+ [pumps, feet, shoes # thing: shoe # is: fixed] Cloth, with cloth soles. Order 11 forbids the staff to be heard. # about: feeder.pim.feet = soft office pumps
+ [peppermints, paper, lunch, mints, ink, lip # thing: peppermint # minor] Twelve, of which he has initialled three.
+ [eat/take peppermints # on] It makes your eyes water. Pim watches it all the way, and says that he has never had anyone to lunch.
+ [coat, sleeves, cuffs # thing: coat # is: fixed] There are flakes of ash all down it. One says "ours faithfully".
+ [ask Pim about smoke/smoking/tobacco/pipe/coat/smell/kipper/ash; smell Pim/coat # on] "I'm afraid it's the complaints. I answer them on Fridays, in the stove. I've never smoked anything personally." He goes red, as he does when he tells you the time.
+ [Show him a note # shown: feeder.breath] He stops sucking, and there is a small gulp. "I'm afraid it's always me, when it's somebody." {not proud(): "I'm sure nobody would breathe on her on purpose."|"Would it mind? I don't know what it likes."}
+ [Show him a note # shown: any] He turns it over for a stamp. {not proud(): "I'm afraid this isn't evidence. Is she— is the livestock to be moved? Only not in a draught."|"I'm afraid it went through the office as cattle. I never saw it. I'd have liked to."}
+ [accuse Pim; say you have it/you stole/liar/confess/guilty # on] "Oh dear. I'm afraid accusations have to be in by Wednesday. I could help you with the wording?"
+ [ask Pim about peppermints/lunch/spoilage/hungry # on] "Four for the soup, six for the joint, and two for pudding. I'm afraid I'm rather a glutton." # about: feeder.pim.breath = a lunch of peppermints, and a coat that reeks of smoke
+ [ask Pim about pumps/shoes/feet # on] "They're issued. I once got all the way through a leaving party without anybody knowing I'd come. It was mine." # about: feeder.pim.feet = soft office pumps
+ [ask Pim about job/work/office/Exchange/governor/forms/himself/name # on] "Licences, Livestock and Sundry. I'm afraid I'm mostly Sundry."
+ [ask Pim about Roake/Agnes/Col/others/suspects # on] "I'm afraid I only know them as surnames. Miss Tarn once called me something, and I've kept it."
+ [ask Pim about friends/friend/lonely/family/wife/home/flood # on] "There's a gentleman on the floor below who coughs at about the same time as I do."
+ [bribe/pay Pim; give anything to Pim # on] "I'm afraid I'd have to declare it, and it's me that it's declared to, and I'd be so disappointed."
+ [sit; sit Pim # on] You take the rest of the step. Pim sits very still, like a man on whom a robin has landed.
+ [flatter/kiss Pim; thank Pim # on] "I'm afraid you must be thinking of somebody else," says Pim. "But could you go on for a moment, as if you weren't?"
+ [search/pickpocket Pim # on] One string, one stamp, and a card that says whom to inform. The space has been ruled, and left.
+ [ask Pim about Osk/Varrow/Ilse/licence # on] "I'm afraid I can't discuss an applicant. He used to bring a bun. He said it was a spoiled one, but it never was."
+ [ask Pim about the jar/yeast/mother/feeding/Sunday # on] "I'm afraid the file's under PENDING. I could look for it in the spring? On Sundays I'm not anywhere, officially."
+ [ask Pim about the belfry/heights/places/hive/well/statue # on] "I'm afraid I don't know the belfry. I come over queer on my own stool. I do the four flights with my eyes shut." # know: Pim could never climb to the belfry.
+ [yes; say have one/love one # on] He chooses you one from the middle of a row, and writes "Damp" in a small book. His hand isn't quite steady.
+ [count/sort/arrange/move/mix/straighten peppermints # on] You move one out of its row. Pim gazes at it. "I'm afraid I'd never have thought of there," he says. "Could we leave it till one?"
+ [wipe/clean peppermints/Pim; tell Pim about ink/lip # on] "I'm afraid it's always there. It's how they know me at the door."
+ [ask Pim about rows/initialled/initials/in order/only eat/all you eat/proper lunch/real food/buy you # on] "I'm afraid I did have a sandwich once, but there was no telling how far one had got."
+ [ask Pim about afraid/nervous/scared/frightened/worried/hiding/relax/not in trouble # on] "I'm afraid it's nothing in particular. It came with the post. There's an allowance, but I've not liked to claim."
+ [ask Pim about last see/last saw/last time/know him/knew him/miss him/funeral # on] "I'm afraid it was I who had to rule him off. I did it in pencil."
+ [ask Pim about eat alone/on your own/join you/same time/tomorrow/keep you company # on] "I'm afraid this step is only a temporary arrangement. It's been nine years. I could be on it tomorrow?"
+ [ask Pim about sitting alone/alone/steps/out here/why here # on] "I'm afraid there is a staff table. I went once, and somebody put their hat on me."
+ [ask Pim about look sad/unhappy/how are you/all right/feel/cheer up # on] "I'm afraid this is me at my best. I've been looking forward to lunch since Tuesday."
+ [ask Pim about trust/trusted/secret/confide/help/help me # on] "I'm afraid people do tell me things, but it's generally because they think the room's empty."
+ [ask/tell Pim about anything # on] {&"I'm afraid that's another department. It's me, but on Thursdays. Today I could do you Mr Varrow, or the other three?"|"I'm afraid I don't know. Do ask something else, though. Don't go."}
+ [befriend Pim # on] Pim goes pink, and looks for somewhere to file it.
+ [harm Pim # on] "I'm afraid," says Pim. That is the whole sentence.
+ [anything Pim # on] Pim is afraid that there's a form for that.
- -> DONE

=== meet_agnes ===
~ beside = "agnes"
{meet_agnes == 1:"Shift, arseache, you're in my sun." Agnes has a stump of clay pipe behind her ear, as black as a kettle, and is counting peppermints into a tin. "Halfpenny to talk. Same as the boat."|"Return trip," says Agnes, and rattles the tin at you.} # about: feeder.agnes.breath = a tin of peppermints, and a black clay pipe behind her ear
->->

=== agnes ===
-> meet_agnes ->
- (here)
* [Look her up and down # also: examine Agnes]
    Shoulders like a yoke. Her boots are up on the trough, with forty nails in each, for the wet steps. # about: feeder.agnes.feet = boots with forty nails
    -> here
+ [Try somebody else # also: leave; goodbye; go back] -> square

= things
+ [Agnes, Agnes Tarn, ferrywoman, woman, her # person: woman] She is looking at you as cargo, and you would go in the middle.
+ [boots, feet, shoes, nails # thing: boot # is: fixed] They strike sparks when she crosses her legs. # about: feeder.agnes.feet = boots with forty nails
+ [pipe, stump, clay, tobacco, smoke, ear # thing: pipe # is: fixed] It was white once. The hair over that ear has gone short and crisp.
+ [tin, peppermints, mints, sweets # thing: peppermint # minor # is: fixed] The lid has a halfpenny drawn on it, and a passenger leaning over a rail.
+ [ask Agnes about peppermints/mints/tin/sweets; take/eat/buy/steal tin # on] "For cargo that's going to spew. Halfpenny each. Me? I'd sooner suck the rope."
+ [smell Agnes; ask Agnes about breath/breathe # on] "Tuppence," says Agnes, "and I pick where."
+ [Show her a note # shown: feeder.breath] You read it out. "Who's been sniffing people? That dog wants drowning." {not proud(): "She's got no nose, anyhow, she's a jar."|"He never let me near enough the slop to breathe on it."}
+ [Show her a note # shown: any] "I can't read, you turd." You read it out. {not proud(): "Leave her be. She's doing all right. I should think. How would I know?"|"All that for a pot of slop. He'd have let me drown before he'd let go of it."}
+ [accuse Agnes; say you have it/you stole/liar/confess/guilty # on] "Say that on the boat," says Agnes. "Go on. Say it about halfway."
+ [ask Agnes about pipe/tobacco/smoke/smoking/dinner; take/steal/taste pipe # on] "Not at dinner. I was brought up." She lets you sniff the bowl. When you can see again, she is counting. "Nine. Bishop did twelve." # about: feeder.agnes.breath = a tin of peppermints, and a black clay pipe behind her ear
+ [ask Agnes about boots/nails/feet/shoes # on] "Forty a side. Ask the last bugger who didn't pay, he's got the pattern." # about: feeder.agnes.feet = boots with forty nails
+ [ask Agnes about Roake/Pim/Col/others/suspects # on] "Wind, piss and ears. In that order."
+ [ask Agnes about belfry/well/statue/hive/places # on] "What am I, the bleeding guidebook? Walk round and look, you've legs. Of a sort."
+ [ask Agnes about fare/halfpenny/price/free/charge; haggle # on] "Halfpenny. Penny if you talk, tuppence if you say it's a nice day for it."
+ [ask Agnes about herself/name/husband/married/family/swearing/language # on] "Had a husband. He said I'd a mouth like a drain, and I said he'd know, and that was the honeymoon."
+ [kiss/flirt/marry/flatter Agnes # on] She shuts the tin, and has a proper look. "I've thrown back bigger."
+ [insult Agnes; swear # on] She hears you out, wincing. "No, no. You put the mother first, then the goat. Try again, from the belly."
+ [move; sorry; sorry Agnes # on] You get out of her sun. "Now you're in my shade, and I was saving that."
+ [ask Agnes about Osk/Varrow/Ilse # on] "Eighteen stone, and never sat where he was put." She has some trouble with one eye. "Bloody peppermint. It gets up off them."
+ [ask Agnes about the jar/yeast/mother/feeding/Sunday # on] "Sundays I wash my neck. Want to see?"
+ [ask Agnes about the ferry/river/flood/bridge/Joss/passengers # on]
    -> of_the_ferry ->
+ [ask Agnes about miss him/love/loved/fond/sweet on/lovers/cry/crying/funeral/friends # on] "He was cargo." She has lost count, and tips them all out again. "She rides high without him, that's all. Steers like a pig."
+ [ask Agnes about last see/last saw/last time/last crossing/owe/owed # on] "Owes me a halfpenny. Said he'd have it next time, the lying old sod, and he knew."
+ [ask Agnes about stem/broken/short/burn your nose/bad for you/proper food/hungry/eat # on] "Bit through it, docking. I'll have a new one when my nose catches."
+ [ask Agnes about horse/trough/sun/why sit/sit here # on] "Only water in this town that stays where it's put. He can have it at one, the long-faced bastard. He knows the rules."
+ [ask Agnes about rude/arseache/manners/polite/be nice/call me # on] "That was nice. Arseache is for gentry."
+ [count boots; touch/clean/polish boots; sit; sit Agnes # on] You get within a foot of her. A boot comes down, and strikes a light off the cobbles. "Cargo stands."
+ [splash/wet/push Agnes # on] "I've been pushed by a whole bloody river," says Agnes, who hasn't moved. "Was that you, or have I got wind?"
+ [ask Agnes about look sad/unhappy/how are you/all right/feel/upset/lonely # on] "That's my face, pisspot. It was like this when I was happy."
+ [ask Agnes about business/trade/job/work/busy/cross/take me # on] "Nineteen head this morning, and a harmonium. Next boat's at one, and if you're sick you go back and fetch it."
+ [ask Agnes about help/help me/help Ilse/trust/trusted/secret # on] "People tell me all sorts, halfway over. I tip it out at the other side, with the bilge."
+ [sit horse trough; enter horse trough # on] "Get in, by all means," says Agnes. "I'll hold your head."
+ [ask/tell Agnes about anything # on] {&"Do I look like a pissing almanac? It's the ferry, Varrow, or sod off."|"Bugger that, and the boat it came in. Ask me about those three, I've been saving it up."|"Ask the river. She's had everything else off me."}
+ [pay Agnes; pay; give anything to Agnes # on] "Put it away. I'll have it off you in midstream, when you can't argue."
+ [befriend Agnes # on] "Hands inside the boat," says Agnes.
+ [harm Agnes # on] She looks at you, and then at how much water there is in the trough.
+ [anything Agnes # on] Agnes calls you something that you will have to ask about.
- -> DONE

=== of_the_ferry ===
"I took tolls till that bitch had the bridge, and now I haul. Varrow used to talk at Joss Harker, going over. Try Joss's head, if you've the stomach." # lead: ferry # know: The flood took the stone bridge. There was no ferry before it.
->->

=== meet_col ===
~ beside = "col"
{meet_col == 1:"Did she send you?" Col has his father's ears. He has a long white clay pipe in his teeth, and moves a bag of peppermints behind him. "Those are the horse's. I'm a pipe man. Ounce a day, same as he was, two years on this one clay. Did she say anything? Don't tell me."|"Did she say anything?" says Col, round the pipe.} # about: feeder.col.breath = a white clay pipe in his teeth, and a bag of peppermints behind him
->->

=== col ===
-> meet_col ->
- (here)
* [Look him up and down # also: examine Col]
    He wears a shirt of Osk's, cut down. His hobnails are level with your face, worn bright by six miles of road. # about: feeder.col.feet = hobnails
    -> here
+ [Try somebody else # also: leave; goodbye; go back] -> square

= things
+ [Col, Col Varrow, brother, man, him # person: man] He has hung a bit of mirror on the cart, and it has the bakery in it.
+ [hobnails, boots, feet, shoes # thing: boot # is: fixed] He walks beside the horse, to spare it. They have been nailed three times over. # about: feeder.col.feet = hobnails
+ [shirt # thing: shirt # minor # is: fixed] Everything about him is Osk's, or as near as he could get.
+ [ears, ear # thing: ear # minor # is: fixed] They stand out like the handles of a crock. Both are trained on the shop bell behind him.
+ [mirror # thing: mirror # minor # is: fixed] A corner off a shaving glass, wired to the whip socket. It holds Varrow's door and half the window.
+ [pipe, clay, bowl, stem, tobacco # thing: pipe # is: fixed] He holds it just as Osk did. It is the only clean thing on the cart, inside and out.
+ [bag, peppermints, mints, sweets # thing: peppermint # minor # is: fixed] Nearly empty. It rustles when he shifts, and the horse doesn't turn an ear.
+ [Show him a note # shown: feeder.breath] {clue == "tobacco":"That's a pipe man," says Col, and sits up. "That could be me, that could. Would she think it was me?"|"That's some child," says Col. "You'd not catch a Varrow at that."} {proud(): "She's used to all sorts, mind."|"Not that I was let near it."}
+ [light/smoke/take/steal/taste pipe; give match/fire/tobacco to Col # on] "I've just put one out," says Col, and covers the bowl with his hand. It doesn't seem to burn him.
+ [smell Col/pipe; ask Col about breath/breathe # on] He leans away. From down here it is all turnip.
+ [take/eat/steal bag # on] "There's only four to last till supper," says Col. "Her supper."
+ [give bag to horse; feed horse # on] You offer the horse one. She has to have it explained. "She's off them today," says Col.
+ [ask/tell Col about lying/don't smoke/never smoked/not lit/unlit/clean/white # on] "I look after it," says Col. The ears have come on. "He'd not have had a son who sucked sweets. Ask anybody."
+ [Show him a note # shown: feeder.feet] {clue == "nailed boots":He tucks his feet under the turnips.|"I'd not get a mile in those."} {proud(): "She's all right, is she? Ilse, I mean. I meant Ilse."|"So he gave it to somebody with feet. That's narrowed it."}
+ [Show him a note # shown: any] His ears redden as he reads. {proud(): "She never liked being moved. So I heard."|"He'd go to all that trouble for it. He wouldn't go six miles."}
+ [accuse Col; say you have it/you stole/liar/confess/guilty # on] "Is that what she thinks?" The ears go dark. "So she's mentioned me, then."
+ [yes; say she sent/she misses/she asked/misses you; lie to Col # on] "She never." He looks in the bit of mirror. "How did she say it? Was she holding anything?"
+ [no; say nothing/didn't # on] "No. Well. I said not to tell me."
+ [tell Col to go home/talk to her/visit/apologise/go over/make up # on] "It's forty feet. I've measured. I can do the six miles all right."
+ [ask Col about pipe/smoking/smoke/tobacco/ounce/how long # on] "Since I was twelve. I'd had the one puff, behind the ovens, and been sick, and he caught me and said that I held it like him. It's the only thing he ever said I did."
+ [ask Col about peppermints/mints/bag/sweets # on] "She gets through a pound a week. It's wicked for her teeth." He feels along his jaw. "It keeps her up at night." # about: feeder.col.breath = a white clay pipe in his teeth, and a bag of peppermints behind him
+ [ask Col about hobnails/boots/feet/horse/road # on] "I walk it. She's getting on, and it's uphill going away." # about: feeder.col.feet = hobnails
+ [ask Col about turnips/cart/farm/job/work/himself; buy cart # on] "They're not for sale. If I sold them I'd have no reason to be here."
+ [ask Col about mirror/bakery/ears # on] "That's for traffic," says Col. He adjusts it, because the traffic has gone into the back shop.
+ [ask Col about funeral/death/died/grave/miss # on] "I got as far as the wall. They'd a good turnout. I could hear her not crying from there."
+ [ask Col about Roake/Pim/Agnes/others/suspects # on] "He'd time for them, had he? What did they do, agree with him?"
+ [bribe/pay Col; give anything to Col # on] "Is it from her?" It isn't. He hands it back.
+ [ask Col about Osk/father/soda/quarrel # on] "I said one word. Soda. I didn't say use it, I said there was such a thing."
+ [ask Col about Ilse/sister # on] "Is she eating? She forgets, with it all round her. Don't say I asked. Say somebody asked."
+ [ask Col about the jar/yeast/mother/feeding/Sunday # on] "I'm in on Sundays for the turnips. There's no market Sundays, I know that. I like to be early."
+ [ask Col about his shirt/washing/Hetty/laundry # on] "Hetty Lumb does it. She did his. She knew I was leaving a week before I did, from the cuffs. You want to get inside her head." # lead: wash-house
+ [ask Col about why leave/why did you leave/why he left/left home/ran away/fall out/fell out/argue/argument/not speaking/what happened # on] "He said if I knew so much I could go and know it somewhere else. I went slowly. I thought he'd shout before the corner."
+ [ask Col about facing away/face away/turn round/turn around/your back/not looking/won't look # on] "It's how the horse stopped." He has had to back her in, to get it.
+ [ask Col about message/take a message/tell her/pass on/want me to say # on] "Tell her the gutter's going, over the shop door. Don't say who noticed. Say it's been going since March."
+ [ask Col about inherit/inheritance/left you/his will/want the bakery/take over/still bake/can you bake # on] "I don't want it. I wake at three, that's all, and there's nothing you can do to a turnip at three."
+ [ask Col about proud/loved you/forgive/forgave/not your fault/look like him/just like him; sorry; sorry Col # on] "You never met him," says Col. He bites on the pipe for a while. "Did it sound like he might have?"
+ [turn/move/adjust/cover/wipe/take mirror # on] You knock the mirror half an inch. He has put it right before you've got your hand back, without appearing to know that it's there.
+ [ask Col about ride/a lift/come up/climb up/take me # on] "I'm not going anywhere yet. She's to put the shutters up first."
+ [ask Col about where do you live/where you live/live/home/six miles/married/wife # on] "I've a room over a turnip shed. It smells of nothing in the mornings. I'd not known that places did."
+ [ask Col about eating/dinner/lunch/hungry/food # on] "I've had a turnip. I can't eat other people's bread, and I can't go in and ask for hers."
+ [ask Col about Ilse sent/Ilse hired/working for/she hired/who I am # on] "With her own money? She'll have gone without." He looks you over. "She could have asked me. I'd have said no, but she could have asked."
+ [ask Col about look sad/unhappy/how are you/all right/feel/upset # on] "I'm champion. It's the ears, they drag the face down."
+ [ask/tell Col about anything # on] {&"I wouldn't know. I'm six miles off. You can ask about Father, if you're going to."|"Ask Ilse. Does she look tired?"}
+ [befriend Col # on] He pats you twice and gives you a quarter turn. He doesn't know where he gets it from.
+ [harm Col # on] "Go on, then," says Col. "It'd be nice to have it from somebody."
+ [anything Col # on] Col moves the pipe to the other side.
- -> DONE

=== things_everywhere ===
+ {beside != "roake"} [Roake # person: baker # minor] In his doorway, under the hat.
+ {beside != "pim"} [Pim # person: clerk # minor] On the bottom step, taking up very little of it.
+ {beside != "agnes"} [Agnes, Agnes Tarn # person: woman # minor] She has the whole trough. A horse is waiting.
+ {beside != "col"} [Col, Col Varrow # person: man # minor] Up on the turnips, not looking at the bakery.
+ {beside != "roake"} [talk/go/sit/join Roake # on] -> roake
+ {beside != "pim"} [talk/go/sit/join Pim # on] -> pim
+ {beside != "agnes"} [talk/go/sit/join Agnes; brave Agnes # on] -> agnes
+ {beside != "col"} [talk/go/sit/join Col; lean cart # on] -> col

// A question from across the square takes you over, and is answered after the greeting.
+ {beside != "roake"} [ask Roake about the jar/yeast/feeding/Sunday; accuse Roake # on]
    -> meet_roake ->
    You come to the jar. "If I had that, would I be eating this?" He thinks it over. "I would, mind. Nobody has more pride than me."
    -> roake.here
+ {beside != "roake"} [ask Roake about Osk/Varrow/Ilse # on]
    -> meet_roake ->
    You get as far as "Varrow". "Thirty years I watched his chimney," says Roake. "Mine draws better. It's had more to put up with."
    -> roake.here
+ {beside == ""} [ask Roake about others/together/alone/doorway/eating/lunch/dinner # on]
    -> meet_roake ->
    You ask why he takes his dinner on the step, by himself. "We'd only get on to who knew him best. I'd not like to show them up."
    -> roake.here
+ {beside != "pim"} [ask Pim about the jar/yeast/feeding/Sunday; accuse Pim # on]
    -> meet_pim ->
    At the word "jar" he looks up at the office windows. "I'm afraid I'm not allowed to know things between twelve and one. I could look sorry?"
    -> pim.here
+ {beside != "pim"} [ask Pim about Osk/Varrow/Ilse # on]
    -> meet_pim ->
    You mention the Varrows. "I'm afraid he was only a renewal. But he always asked if I was keeping well, and then he waited to hear."
    -> pim.here
+ {beside == ""} [ask Pim about job/work/Exchange/steps/himself/name/alone/others # on]
    -> meet_pim ->
    You ask what he's doing out here. "I'm afraid I'm the governor's clerk, and there's an Order against crumbs. I don't make any, but it's the principle."
    -> pim.here
+ {beside == ""} [ask Pim about eating/eat/lunch/dinner/food # on] -> pim
+ {beside != "agnes"} [ask Agnes about the jar/yeast/feeding/Sunday; accuse Agnes # on]
    -> meet_agnes ->
    You ask about the jar, on credit. "I've one under the bed, fartleberry. You're welcome to see if it'll raise a loaf."
    -> agnes.here
+ {beside != "agnes"} [ask Agnes about Osk/Varrow # on]
    -> meet_agnes ->
    You say Osk's name. A peppermint misses the tin. "Dead, isn't he? Then he's some other bugger's passenger."
    -> agnes.here
+ {beside != "agnes"} [ask Agnes about the ferry/Joss # on]
    -> meet_agnes ->
    You ask about the ferry. <>
    -> of_the_ferry ->
    -> agnes.here
+ {beside == ""} [ask Agnes about trough/sit/sitting/others/alone # on]
    -> meet_agnes ->
    You ask if she wouldn't sooner have company and a bench. "I've had arses in my face since six. I come here to look at a horse's front."
    -> agnes.here
+ {beside != "col"} [tell Col about misses you/misses him/loves you/talk to her/talk to Ilse/make up/forgives # on]
    -> meet_col ->
    You tell him that his sister could do with him. "She's got the boy for the trays." He takes up the reins, and sits holding them. "Were those her words?"
    -> col.here
+ {beside == ""} [ask Col about bakery/facing away/face away/won't look/not looking/his back/your back/cart # on]
    -> meet_col ->
    You ask why he has his back to the shop. "I know what it looks like," says Col. "She's moved the seed cake to the left."
    -> col.here
+ {beside != "col"} [ask Col about the jar/yeast/feeding/Sunday; accuse Col # on]
    -> meet_col ->
    You say that it's about the jar. "It always was. I was born on a feeding day, and he sent word."
    -> col.here
+ {beside != "col"} [ask Col about Osk/his father/his dad/Ilse/his sister # on]
    -> meet_col ->
    You ask how things stand with the family. "We'd words, me and Father, and she held his coat. I'm over it. I'm only here four days a week."
    -> col.here
+ {beside != "roake"} [ask/tell Roake about anything # on]
    -> meet_roake ->
    He has talked straight over you. Now that he's stopped, you might try it again.
    -> roake.here
+ {beside != "pim"} [ask/tell Pim about anything # on]
    -> meet_pim ->
    "I'm afraid I didn't take that down. Could you say it again, now you're nearer?"
    -> pim.here
+ {beside != "agnes"} [ask/tell Agnes about anything # on]
    -> meet_agnes ->
    "And I don't answer what's bawled from the bank. What was it?"
    -> agnes.here
+ {beside != "col"} [ask/tell Col about anything # on]
    -> meet_col ->
    He was listening so hard for her name that he has missed the rest. "Say again?"
    -> col.here
+ {beside != ""} [walk/examine/search/visit hiding places; leave square/dinners # on] You excuse yourself, and get as far as the middle of the square. -> square
+ {beside == ""} [sit; sit square/steps # on] There is room in four places, each with somebody in the middle of it. Pim's looks the safest.
+ [invite/gather/introduce anyone; say eat together/sit together/come together/join me; invite/gather dinners # on] You suggest one bench for the five of you. Pim gets half up, sees that he is the only one, and pretends to have been airing the step.
+ {beside == ""} [push/splash/kick/attack Agnes; push Agnes in horse trough # on] You take a run at it. She lifts one boot, without looking up, and you make it a run to somewhere else.
+ {beside == ""} [steal/eat/take Pim/Roake/Agnes/Col # on] Four arms go round four dinners. There seems to be very little in any of them but peppermints.
+ [climb/enter/ride/drive cart # on] You get a foot on the hub. "Not that side," says Col. "You'll be in the way of what I'm not looking at."
+ [enter/knock/open bakery; go bakery; buy bread # on] Ilse's head comes out. "Have you got her? Then why are you here?" The door shuts. Up on the cart, a pair of ears has gone scarlet.
+ [talk watchman; ask watchman about anything; bribe watchman # on] "I watch the statue," says the watchman. "If it does anything, I'll be in a position to say."
+ [feed/chase/catch/pet pigeons # on] They go up all together, once round the belfry, and come down on the governor.
+ [watch/follow dinners; hide # on] You stand behind the statue and watch. Each of the four, at some point, looks at Varrow's door as though it had been about to open.
+ [square, market, cobbles # thing: square # is: fixed] Two bakeries face each other across it, like dogs.
+ [doorway, doorpost, Roake's shop # thing: doorway # minor # is: fixed] ROAKE, in letters an inch taller than the ones opposite. The doorpost is polished at the height of a leaning shoulder.
+ [steps, Exchange steps, Exchange, Corn Exchange # thing: staircase # minor # is: fixed] Nine, and wide enough for a riot. There is a small clean patch at one end of the bottom one.
+ [bakery, Varrow's, bakehouse # thing: bakery # minor # is: fixed] The loaves in Varrow's window have been stood on edge, to give them some height.
+ [horse trough, trough, water # thing: trough # is: fixed] Green, and Agnes's until one o'clock.
+ [horse, mare # thing: horse # minor # is: fixed] {beside == "col":Col's mare is grey round the eyes. She keeps trying to turn towards the bakery, where she used to get a crust.|The brewer's horse is standing a civil two yards from the trough, with its tongue out.}
+ [cart, turnips, turnip # thing: cart # is: fixed] They look like the same turnips as last week.
+ [statue, governor # thing: statue # is: fixed] The governor, in bronze, on foot. A watchman has been posted since Ilse came with a spanner.
+ [watchman, guard # person: guard # minor] He has been stood there so long that the pigeons have started on him.
+ [pigeons, pigeon, birds # thing: pigeon # minor # is: fixed] They are working the square in pairs. None of them bothers with Roake's crumbs.
+ [hiding places, belfry, well, hives, hive, grating # thing: place # minor # is: fixed] Belfry, well, statue and hives are all within a dinner hour's walk. You can't see into any of them from the square.
+ [clock, Exchange clock # thing: clock # minor # is: fixed, high] It has had one hand since the flood, and the town has found that this is plenty.
+ [dinners, food, people, suspects, four, crowd, everyone # thing: crowd # minor # is: fixed] Half the town, with its dinner in a cloth. Four people have each left a space round themselves the size of a large baker.
+ [go/climb/enter/open hiding places # on] You'd get as far as a lock, a tanner, a watchman or a nun. It is worth walking round all four, to see what lives there.
+ [shout; say yeast/jar/who has # on] Your voice goes round the square. Four people look up, each at one of the others.
+ [eat; eat/take dinners # on] You have brought nothing. A pigeon, who has, turns its back.
+ [buy dinners; buy food/lunch/pie/sandwich # on] The pieman sold out at five past. Since Varrow's went flat, people will eat anything with a lid on.
+ [drink/touch horse trough; wash; swim # on] "That's my table," says a voice like a chain going out.
+ [pet/feed/ride/talk horse # on] {beside == "col":The mare goes through your pockets for a crust. "She's not to have Roake's," says Col. "It lies on her."|The horse rests its chin on your shoulder, and the two of you wait for Agnes to finish.}
+ [take/eat/steal/search cart # on] The top turnip has been handled until it shines. You put it back the way it was facing.
+ [climb/search/open/push statue # on] "Admire it from there," says the watchman. He has the spanner in his belt, as evidence.
+ [sing; dance # on] It's the first thing that all four have agreed about.
+ [sleep; lie # on] You'd be no use to Ilse here. It takes a dose and a bed.
+ [smell # on] Smoke and peppermint. The wind goes round and round the square, and won't say whose.
+ [listen # on] Four people, not speaking to each other.
+ [wait # on] The Exchange clock moves its one hand.
+ [missing # on] Nobody has brought {a_thing} to dinner.
- -> DONE
