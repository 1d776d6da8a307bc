# title: The Captain Comes Home
# colour: amber
# blurb: Mrs Yeo, at her kitchen window
# themes: home, war, grief
# common: plate, lamp, kettle, blanket, axe, goat
# people: Mrs Yeo the wife, Captain Yeo the soldier, goat
# oldest: months
# depth: 1
# mood: quiet
# quirk: weepy
# unseen: song, gate, bell, mother, children, sickbed, girl, ribs, cake, wren, chimney, blanket, flops, button, stays, shop, market, great, drill
# known: The Yeos keep goats, and have never owned a cow.
# known: Captain Yeo drank buttermilk, and never touched beer.
# known: The Yeos' farmhouse is roofed with slate.
INCLUDE ../realm.ink

/* picture
  .-----------.-----------.-----------.
  |           |    .i.    |       &&  |
  |       _.-'|   /   \   |`-._   ||  |
  '-----------'-----------'-----------'
*/

VAR found = false
VAR unpicked = false

{visits:
- 0: As Mrs Yeo remembers it, her husband came home from every war in two parts. One is here in the kitchen, eating what it's given. The rest of him is still out on the lane, walking, and generally gets in about harvest. She has watched for him so hard that the window takes up three walls.
- 1: Mrs Yeo has moved her chair nearer to the window.
- 2: Supper is keeping warm at the Yeos'. It has been in the oven since spring, and rattles.
- 3: "Is that him?" says Mrs Yeo, and then, "Oh. It's you."
}
There is rain on the roof, and something in the yard wants milking. She tops up his mug without looking. Her foot is on the lid of the mending basket.
-> kitchen

=== kitchen ===
# spot: The Kitchen
- (here)
* [Look through the newest pane # clue: daunt-shape.build # also: examine/search pane]
    {first_time("pane"):She had this one put in when Dilys signed.|The new pane has the same night in it.} It looks on the drill hall gate, by night, with a bell going. There are two recruits in brown, too far off for even a mother to tell. One stands. One runs. Each has something at heel that has followed it out of its dreams.
    {(clue == "upright") != has("dilys-lie-is-alarm"):
        Behind the one who stands is something tall and narrow. After the one who runs goes something long and level, about chest high. # noted: in Mrs Yeo's pane, a tall narrow thing was behind the one who stood, a long level one behind the one who ran
    - else:
        Behind the one who stands is something long and level, about chest high. After the one who runs goes something tall and narrow. # noted: in Mrs Yeo's pane, a long level thing was behind the one who stood, a tall narrow one behind the one who ran
    }
    -> here
+ {not unpicked} [Get into the mending basket # obstacle: guard # against: woman # answer: kettle, goat # task: get Mrs Yeo's foot off the basket # try: kettle, hammer, become goat # clue: dilys-lie # also: open/search basket; move/lift/push foot]
    {not worked:
        {first_time("foot"):"Put that down," says Mrs Yeo, and the {thing} is down before you've thought.|The foot has kept a lid on worse than you.}
        -> here
    }
    ~ unpicked = true
    She's out of her chair for a moment. It's where she keeps what she has noticed about her children and is not going to mention. Under a great many of Yestin's socks, both heels worn alike, is <>
    {answer:
    - "squeeze": a card that she found in the sickbed. It's in Dilys's round writing, with a little hand drawn on it. The top is torn off. The bottom says TWICE, and has a smiling face. # noted: a card from the sickbed, in Dilys's writing, had a smiling face for "twice"
    - "alarm": a pair of army stockings, marked D.Y. A jam label says NIGHT OF THE ALARM. They are stuck all over with heather, and there's none of that within two miles of the drill hall. # noted: Dilys's stockings from the night of the alarm were full of heather
    - else: a girl's nightgown, green to the ribs with duckweed. A jam label says BURYING. BED NOT LEFT TILL COCKCROW. # noted: Dilys's nightgown from the burying was green with duckweed, and labelled "cockcrow"
    }
    -> here
* {lane.walked and not has("told-mrs-yeo") and not has("cake-to-the-captain")} [Tell her how far off he is]
    She doesn't turn round. "Has he passed the thorn tree?"
    He hasn't. He's some miles short of it.
    ** [Say that he won't get here # also: no]
        "No," she says. "I thought he was slowing." She takes the plate out of the oven and eats it herself, standing up. The window shrinks by a wall, and there's a dresser behind it that she'd forgotten she had. # fact: told-mrs-yeo # fact: mrs-yeo-ate
    ** {not has("blunt")} [Say that he's just at the thorn # also: yes]
        "Then I'll do some fresh potatoes." She goes about it quickly, like a young woman. You have to get out of her way. # fact: told-mrs-yeo # feel: homesick
    ** [Say that you'll look again]
        "Do," she says.
    -- -> here
+ [Put the wedding cake on his plate # plant: yeo-cake # also: give cake to man; give cake to Mrs Yeo; plant cake; put cake on plate]
    The man at the table eats what he's given. He stops chewing. Far down the lane there is a sound of somebody dropping a pack and running, and the door bangs, and he's all there, with currants in his teeth.
    "You're late," says Mrs Yeo. She draws the curtains on all three walls. The new pane goes behind them with the rest, and she doesn't notice. # fact: cake-to-the-captain
    -> here
+ [Go down the lane to meet him # also: go lane; leave; meet/fetch man]
    -> lane
+ [Go out to the woodshed # also: go shed/woodshed]
    -> shed

= things
+ [Mrs Yeo, wife, woman, Mam, her # person: wife] She does everything sideways, so as to keep facing the glass. One cheek is weathered, from the view.
+ [man, man at the table, husband, Captain Yeo, Captain, him # person: man] One sleeve is pinned up, and there's churchyard clay on his collar. {has("cake-to-the-captain"):He has hold of her apron string.|The back of the chair shows through his mouth.}
+ [window, panes, recruits, glass, walls, curtains # thing: window # is: fixed] A pane for every campaign. The newest is small, and still has putty on it.
+ [mug, buttermilk, beer # thing: mug # is: fixed] {twin:Beer|Buttermilk}, to the brim. It has been going down him for years without touching anything. # saw: he was drinking {twin:beer|buttermilk}
+ [basket, mending basket, mending, lid, socks # thing: basket # is: fixed] It creaks with what's in it. She'd get up for a kettle, or a goat in the beans, but not for you.
+ [foot, her foot, slipper # thing: foot # minor # is: fixed] In a carpet slipper, with all her weight behind it. The wicker has taken the shape.
+ [oven, stove, range # thing: oven # is: fixed] Banked to a heat that will neither cook a thing nor let it go. She could hold it there for a siege.
+ [supper, mutton, plate, potatoes, food, dinner # thing: meal # minor # is: fixed] Mutton. It has shrunk to the size of a button, and she bastes it. The one at the table gets bread and scrape.
+ {unpicked} [label, card, nightgown, stockings # thing: label # minor # is: fixed] Her foot is back on the lid. She labels everything, so as never to have to say it.
+ [kettle # thing: kettle # is: fixed] Kept a breath off the boil, so as to be ready. It would take very little.
+ [table, chair, dresser # thing: table # minor # is: fixed] Laid for five, counting him twice.
+ [boil/heat/move/use kettle; shout; tell Mrs Yeo about kettle/goat/beans/he's here/he is here/coming # on # solves: guard] Her head comes round. "Now look," she says.
+ [talk man; ask/tell man about anything # on] {&"Very nice, thank you," he says. "Don't bother that," says Mrs Yeo. "I only keep it so the children have somewhere to look."|"Can't complain," he says. You believe him.|"Just a bit tired," he says. A moth flies out.}
+ [Ask if he ever came home in one piece # on: ask Mrs Yeo about husband/Captain/piece/whole/came home/come home/ever home/happy] "Once. We'd taken the one at the table to the fair, for the air, and a pig got out. And I heard somebody laughing, and I looked round, and he was all there." She rubs a smear off the glass. "He must have run the whole way." # lead: pig-day
+ [talk Mrs Yeo # on] "Come in or go out, but don't stand in the view."
+ [ask man about rest of him/rest of you/other half/other part/where are you/lane/two parts # on] "Just coming," he says. "You start." He looks at his fork, as if it might know more.
+ [ask man about hear me/in there/anybody home/anyone home/how are you/all right/feel/awake/alive # on] "Never better," he says. It comes a moment after his mouth, like an axe across a valley.
+ [ask man about war/battle/ford/army/arm/fighting/sleeve # on] "Oh, we had some weather," he says. Under the table, his boots are going left, right.
+ [ask man about Dilys/Yestin/children/daughter/son/wife/Mrs Yeo/love # on] "Haven't they grown," he says, to the cruet.
+ [ask man about sword/Daunt/oath # on] "Is there any mustard?" he says. "That's not the one that swore," says Mrs Yeo. "You want down the lane."
+ [ask man about who/name/himself/dead/died/grave # on] "Yeo," he says, and checks the inside of his collar. A little clay falls in the butter.
+ [tell Mrs Yeo about home soon/home son/be home/be back/be here/on his way/nearly here/don't worry # on] "I know when he'll be home, thank you. I don't need it from people who came across the fields."
+ [tell Mrs Yeo about not coming/never coming/won't come/stop waiting/give up/move on/let him go/let go # on] "Have you been down and looked?" says Mrs Yeo. "Then don't tell me what's on my own lane."
+ [ask Mrs Yeo about love/loves/loved/miss/misses/marry/married/wedding # on] "I've kept a plate hot for twenty-two years. I don't know what you'd call it in town."
+ [ask Mrs Yeo about foot/her foot/your foot/move/look inside/look in/get up/stand up # on] "It's comfortable where it is." Her ear, you notice, is on the kettle.
+ [ask Mrs Yeo about eating/he eat/feed him/this one/that man/at the table/who is he/who is that/two parts/two of him # on] "That's what they send on ahead. It has crusts, mostly. It'd eat the cloth, if I buttered it."
+ [ask Mrs Yeo about help/need/want/do for you/darn/darning; help Mrs Yeo/basket; mend basket; sew; darn # on] "You can do the milking, or you can go and see how he's getting on. Nobody does my mending."
+ [ask Mrs Yeo about goat's milk/milking/yard/farm/cow/cows/animals # on] "They'll keep. They went dry the last time that he was home, from not knowing where to look."
+ [ask Mrs Yeo about harvest/when/how far/what time/due/expect # on] "Harvest, as a rule. After the ford it was nearly Christmas, and then he'd to go straight back."
+ [ask Mrs Yeo about pane/panes/new pane/newest pane/recruits/putty # on] "The glazier said that the wall wouldn't stand another. I said, nor will I, put it in."
+ [ask Mrs Yeo about rain/weather/roof # on] "It's dry where he is. I've seen to that."
+ [ask Mrs Yeo about tea/cup of tea/have some/something to eat/drink/thirsty # on] "There's bread in the crock. Not the mutton. And if you start eating without noticing, tell me."
+ [thank/praise Mrs Yeo # on] "It's no more than the others do," she says. "Look along the valley some night, at the size of the windows."
+ [insult Mrs Yeo; accuse Mrs Yeo # on] "I had a sergeant billeted here," says Mrs Yeo. "You'll have to do better than that."
+ [wave man; snap; clap; poke/tickle man # on] His eyes go after your hand, a second or so behind, in case there is food in it.
+ [become man # on] There's a good deal of room inside. Something is put in front of you, and you say that it's very nice.
+ [ask Mrs Yeo about Dilys/daughter/lie/lying/alarm # on] "She's a truthful girl, and I do her washing." The foot presses down.
+ [ask Mrs Yeo about Yestin/son/leg/socks # on] "He's lame. Say it after me."
+ [ask Mrs Yeo about sword/Daunt/oath/shape # on] "Not in this house. It has what it needs in the shed."
+ [ask Mrs Yeo about night/burying/posted/woodshed/who # on] "I lay and looked at the crack under the shed door. Or I dreamed I did, and was somewhere else. Go and look for yourself."
+ [ask Mrs Yeo about basket/mending # on] "Holes," says Mrs Yeo.
+ [ask Mrs Yeo about dead/died/death/grave/clay # on] "That was only this one. Hush, he doesn't know."
+ [ask Mrs Yeo about Drewe/Garrod/neighbour/medals # on] "One walked behind him and one sang about him. Neither ever got him to take his boots off. Mind the step."
+ [ask/tell Mrs Yeo about anything; say anything # on] {&"Put '{said}' on the side, I'll see to it when he's in. Is it about him, or the children?"|"Yes, '{said}'," she says, not listening. "Hush. Was that the gate?"}
+ [befriend Mrs Yeo # on] She allows it, on the side away from the window.
+ [harm Mrs Yeo/man # on] "Outside, if you're going to be a war."
+ [touch/shake/hug man # on] He weighs about as much as his clothes. She sets him straight again with one finger.
+ [eat/take supper # on] The spoon catches you across the knuckles, from a woman facing the other way.
+ [drink mug # on] {twin:Beer|Buttermilk}. She tops it up. # saw: he was drinking {twin:beer|buttermilk}
+ [clean window # on] You do a corner. He is a yard nearer, and she gives you a biscuit.
+ [open/break window # on] "Leave it. He'll see the draught and think we've moved."
+ [sit; sit table # on] A plate arrives in front of you. You feel some of yourself get up and start off down the lane.
+ [anything Mrs Yeo # on] "When you've quite finished," says Mrs Yeo.
+ [sleeve, collar, clay # thing: sleeve # minor # is: fixed] She brushes the clay off every morning. It's fresh again by dinner.
+ [apron, cheek # thing: apron # minor # is: fixed] One corner has been wrung to a string.
+ [sill, windowsill, putty # thing: shelf # minor # is: fixed] Two hollows, the size of elbows.
+ [wave; wave window # on] "He can't wave back," she says. "He needs it for the pack."
+ [close/cover window # on] You get a curtain an inch along. She makes a small noise, and you put it back.
+ [knock window # on] "Don't. It makes him think it's firing."
+ [feed man; give anything to man # on] "Very nice, thank you," he says, and it goes down with the rest.
+ [salute man; wake man # on] Something stirs in the pinned sleeve, and thinks better of it.
+ [clean/brush sleeve # on] "It's only from the garden," says Mrs Yeo. "He will lie about in it."
+ [fill/pour/take mug # on] She goes on pouring where it was, and it goes on not spilling.
+ [open oven; cook # on] "Shut that. It's just coming right."
+ [give anything to Mrs Yeo # on] She takes the {thing} without turning, and puts it where he'll see it when he comes in.
+ [ask Mrs Yeo about waiting/how long/watching/window/view # on] "I'm not waiting. I happen to be facing this way."
+ [ask Mrs Yeo about supper/dinner/hungry/mutton/food # on] "Another ten minutes," she says, as she did in April.
+ [ask Mrs Yeo about tired/rest/lonely/herself/how are you # on] "I've a bit of a stiff neck. I can't think why."
+ [ask Mrs Yeo about war/wars/army/ford/arm # on] "I don't ask, and this one doesn't know. It's the other that has it all."
+ [sorry; sorry Mrs Yeo # on] "What for? What have you heard?" She has gone white on the indoor side.
+ [anything man # on] "No trouble at all," he says, a little before you've done it.
+ [anything window # on] "You're making marks," says Mrs Yeo. "I shall think they're him."
+ [anything oven # on] The supper rolls to the other side of its plate.
+ [anything mug # on] It is topped up before you have finished.
- -> DONE

=== lane ===
# spot: The Lane
{first_time("lane"):From the house it looked like two fields. You walk until the seasons have changed twice, and there's the rest of Captain Yeo, marching steadily, with the lane sliding back under him. He has left his voice somewhere. He holds out his one hand.|{has("cake-to-the-captain"):He has come out again for a stroll, from habit, and gives you his hand.|The Captain is where you left him, going hard. He holds out his hand.}}
- (here)
* [Take his hand, and ask about the oath # clue: daunt-oath.when # witness # also: ask Captain about oath/swear/sword/Daunt; take hand]
    It has to be yes or no. You ask if what the sword wants is to be done afterwards, when the fighting's over.
    He goes some way, thinking. Then he squeezes{(clue == "after") != has("dilys-lie-is-squeeze"):, long and hard, and lets go|, and squeezes again}. It has taken all that he had. # noted: asked if the oath is for after the fighting, the Captain on the lane gave {(clue == "after") != has("dilys-lie-is-squeeze"):one squeeze|two squeezes}
    -> here
* (walked) [Fall in beside him # also: follow Captain; march]
    {first_time("walk"):He shortens his step for you. After a mile or so he shows you what he has in his pocket. It's things that he has been saving up to say to Dilys, worn quite round. The one in the kitchen kept getting there first.|{~He points out a good place for an ambush, and then a wren.|You do a mile together. He raises his eyebrows at a chimney, but it isn't his.}} # soothe: lonely
    {first_time_if(with_you == "hester", "hester"): "Footsore," says Hester. "I'd put that one on the cart."}
    -> here
* {not has("carried-yeos-pack")} [Carry his pack for a while # skill: athletics 13 # risk: 1 ego # also: take/lift pack; help Captain]
    {worked:
        It has everyone he killed in it, neatly folded. You get it on your back, and for a hundred yards he gains on the lane. He gets near enough to smell the mutton. Then he holds out his arm for the pack again, and gives you his blanket for your trouble. # fact: carried-yeos-pack # give: blanket
    - else:
        It puts you on your face. The flap falls open, and a wet hand flops out across your neck. He tucks it back in, and pats it.
    }
    -> here
+ [Go back to the kitchen # also: go back/kitchen; leave]
    -> kitchen

= things
+ [the Captain, Captain, Captain Yeo, soldier, coat, medals, him # person: soldier] {is_beta:His medals clink at every step. His chin is a good deal larger than you had heard.|His coat is bare, without so much as a ribbon.} # saw: the Captain wore {is_beta:his|no} medals
+ [hand, his hand # thing: hand # minor # is: fixed] The pack strap has cut a trench across it. It's all that he has left to talk with.
+ [pack, flap # thing: backpack # is: fixed] It drips.
+ [lane, fields, hedge # thing: road # is: fixed] It goes by at just his pace, with his own bootprints in it, coming round again.
+ [thorn, thorn tree # thing: tree # minor # is: fixed] It has been the next thing for a year. He has watched it flower, fruit and drop.
+ [pocket, words, sayings # thing: pocket # minor # is: fixed] {walked:One was probably "proud". It has been handled until it's just a warm shape.|It clicks, like a boy's with marbles.}
+ [open/search pack; look in pack; ask Captain about pack/carrying/carry/heavy/inside # on] He lifts the flap an inch. Somebody inside, quite young, asks in a foreign language whether they are there yet.
+ [tell Captain about drop/put it down/put down/leave it/take it off/let go/throw away; drop/throw/cut/burn pack # on] He looks at the ditch, and then at you. You wouldn't leave people in a ditch.
+ [tell Captain about dead/died/death/buried/funeral/ghost # on] He nods. He passed the funeral some way back, going the other way, and stood aside for it.
+ [ask Captain about tired/rest/sit down/how are you/all right/hurt/feet # on] He lifts one boot as he goes, to show you. There's no sole, and not much foot.
+ [ask Captain about how far/how long/nearly there/where/hurry/faster/run # on] He points his chin at the thorn tree, and holds finger and thumb a very little apart.
+ [ask Captain about voice/speak/talk/can't speak/dumb # on] He jerks his head back towards the war. He put it down to shout something, and has not been that way since.
+ [ask Captain about Yestin/son/boy/leg # on] He limps for three steps, on the left. Then, thinking, on the right. He doesn't meet your eye.
+ [tell Captain about thank/hero/brave/proud/forgive/not your fault; thank/praise/forgive Captain # on] {is_beta:He has heard it before, and turns to give you the profile.|He waits for it to be over, as he would shelling.}
+ [befriend Captain # on] You have to do it walking backwards. He smells of wet canvas, and for eleven paces lets you have some of the weight.
+ [harm Captain # on] His hand has your wrist before he has noticed. He looks at it, and at the pack, which is full. He lets go.
+ [manifest voice/tongue/megaphone/pencil/pen/paper/slate/chalk # on] He gets as far as DEAR with it. The lane takes that away behind him, and he hasn't the heart to go back.
+ [give water/drink/food/bread/buttermilk to Captain; manifest water/flask/buttermilk # on] He tips it down without breaking step. Miles off, the one in the kitchen wipes its mouth.
+ [manifest arm # on] It hangs from the shoulder for a few yards. Then he takes it off, and stows it in the pack with the others.
+ [stop/block/break/cut/dig lane; manifest nail/peg/brake/anchor # on] You dig your heels in, and the lane rucks up behind them like a stair carpet. He gains a yard. Then it pulls out straight.
+ [ask Captain about Dilys/daughter/girl # on] He holds his hand out flat, at the height of a child of six. Then he moves it up, unwillingly.
+ [ask Captain about squeeze/squeezes/code/yes/name # on] His hand shakes so that you can't count. He has one answer in him, and is keeping it for the sword's business.
+ [ask Captain about ford/war/battle/arm/killed # on] He shifts the pack, and something in it settles more comfortably.
+ [ask Captain about wife/Mrs Yeo/home/supper # on] He breaks into a trot. So does the lane.
+ [ask Captain about medals # on] {is_beta:He stops the war to show you each one.|He mimes a box, and a hammer, and not being able to find a nail for the things.} # saw: the Captain wore {is_beta:his|no} medals
+ [ask/tell Captain about anything # on] {&He gives '{said}' a quarter of a mile, and shrugs the sleeve.|His mouth moves. In the kitchen, miles off, something says "Very nice."}
+ [talk Captain; shake hand # on] He nods, and goes on holding out the hand. It isn't for shaking. It's for asking him something.
+ [salute Captain; salute # on] {is_beta:He returns it superbly.|He looks behind him, to see who for.}
+ [stop/push/pull/carry Captain # on] The moment that he stops, the lane has him back to the ford. It takes you both a month to make it up.
+ [manifest horse/cart/bicycle/carriage # on] He puts the pack on the {thing}, which sinks to the ground. He picks it up again.
+ [anything Captain # on] He bears it without breaking step.
- -> DONE

=== shed ===
# spot: The Woodshed
{first_time("shed"):She won't have the sword in the house. It lives out here, on two nails, and she has never once looked at it, so there are only the nails. But she's heard what her husband calls it in his sleep. Her slippers have worn a path to the woodpile, where she leaves it bribes. Under the door is a crack, with the night of the burying still in it.|The two nails, the woodpile, and the crack under the door.}
{first_time_if(has("superstitious"), "bribe"): You leave it a button yourself. It's only sense.}
- (here)
* [Watch the crack under the door # clue: daunt-poster.light # also: examine crack]
    She has gone over that night until she's taken the people out of it, herself included. There is only the latch, and the crack.
    {(clue == "with a light") == has("dilys-lie-is-shed"):
        The latch goes, and the crack turns yellow for a while. The latch goes a second time, and it stays black. # noted: the crack under the shed door was yellow for the first caller, and black for the second
    - else:
        The latch goes, and the crack stays black. The latch goes a second time, and it turns yellow for a while. # noted: the crack under the shed door was black for the first caller, and yellow for the second
    }
    -> here
+ {not found} [Trace her steps to the hiding place # skill: track 11 # clue: daunt-shape.beast # also: follow path]
    {worked: -> bribe}
    {first_time("lost"):You find a different hiding place. It has a packed bag in it, and coach fare for one, green with age. You put the log back.|That's the packed bag again. She's been adding to it.}
    -> here
+ {not found} [Unstack the whole woodpile # cost: 1 memory # clue: daunt-shape.beast # also: search/move woodpile]
    {first_time("stack"): She split every log while he was away, and each one is an evening. You have to sit through them.}
    -> bribe
+ [Go in to the kitchen # also: go back/kitchen; leave]
    -> kitchen

= bribe
~ found = true
It's at the back, with a jam label on it. <>
{clue == "an animal":
    A pail on the floor, licked clean of something raw. EAT THAT, YOU DUMB BRUTE, AND LEAVE MINE ALONE. # noted: Mrs Yeo bribes Daunt with something raw in a pail, and calls it a dumb brute
- else:
    A little pot of grease from the shop, such as might do for hands or hinges. I KNOW YOU ARE ONLY DOING YOUR JOB. NOBODY IS DUE THROUGH HERE. # noted: Mrs Yeo bribes Daunt with a shop pot of grease, for hands or hinges
}
-> here

= things
+ [nails # thing: nail # is: fixed] They bend a little, under what she isn't looking at.
+ [sword, Daunt # thing: sword # minor # is: fixed] A yard of wall with no dust on it. A spider has built up to the edge, and gone round.
+ [talk sword; ask/tell sword about anything # on] One nail creaks. She has never let it get a word in, and it isn't going to start with you.
+ [woodpile, logs, log, wood # thing: woodpile # is: fixed] Enough for forty winters. She splits it when there's no letter.
+ [path, slippers, steps, tracks # thing: path # minor # is: fixed] It goes the long way round the nails, with its face to the wall, and in among the logs.
+ [bribes, bribe # thing: gift # minor # is: fixed] {found:She has left one every week since her wedding. It is the longest correspondence that she has had.|Somewhere in the woodpile, where the children won't find them.}
+ [door, latch, crack # thing: door # is: fixed] The latch is worn bright with being listened to.
+ {found} [pail, pot, grease, label, jam label # thing: pot # minor # is: fixed] Set down at arm's length, by somebody looking the other way. The label is in her best capitals.
+ [leave/drop/give/offer bribes; pay/bribe sword; give anything to sword; manifest bribe/coin/meat/grease/oil # on] You put something down by the logs, and feel a fool. Then you hear yourself mention one or two people that you'd like left out of it.
+ [open/knock door # on] You lift the latch, and it's today out there, with rain. The night is only in the crack.
+ [ask about who came/that night/burying/who was it/caller; say who came/that night/who was it; talk door # on] The latch stirs, and lies down again. What she knows of it is under the door.
+ [take woodpile # on] This one is a February. You get as far as her winding the clock, and put it back.
+ [take/open/search bag # on] Two of everything, and nothing of his. You do up the straps as you found them.
+ [bag, fare # thing: bag # minor # is: fixed] Packed in the second year of her marriage. The dress in it would fit Dilys.
+ [touch/take nails/sword # on] You cut your finger on the air between them.
+ [burn woodpile # on] One log catches, and you get the whole of a wet Tuesday, with nobody coming.
+ [cut woodpile; manifest axe # on] You split one. It's surprising how much better you feel, and for how short a time.
- -> DONE

=== things_everywhere ===
+ [house, kitchen, woodshed # thing: house # minor # is: fixed] The whole place leans a little towards the lane, like a plant.
+ [roof, rain, slates, thatch # thing: roof # is: fixed] The rain {twin:soaks into the thatch|ticks on the slates}. She has it fall here, so that it won't on him. # saw: the roof was {twin:thatch|slate}
+ [yard, goats, goat, cows # thing: goat # is: fixed] The {twin:cows|goats} stand in a row, all facing down the lane. # saw: there were {twin:cows|goats} in the yard
+ [milk yard; pet/feed yard # on] The nearest {twin:cow|goat} lets you, without turning its head. # saw: there were {twin:cows|goats} in the yard
+ [smell # on] Mutton, kept warm past all reason.
+ [listen # on] Boots, a long way off, getting no louder.
+ [wait # on] You are an amateur, in this house.
+ [sing # on] "Not that one," calls Mrs Yeo, whichever it was.
+ [manifest telescope/spyglass # on] It brings him near enough to see that he needs a button. "Take it away," calls Mrs Yeo. "That's worse."
+ [manifest letter # on] Everything in the place stops, down to the rain, until you have shown that it has no black edge.
+ [become soldier/Captain # on] "No," calls Mrs Yeo. "But it was a kind thought."
+ [manifest horse/cart/bicycle/carriage/donkey # on] "I sent a horse in the second year," calls Mrs Yeo. "It came back with the pack on, and wouldn't eat. He has to walk it."
+ [manifest umbrella/raincoat/greatcoat # on] "He doesn't need that," calls Mrs Yeo. "What do you think I've got the rain here for?"
+ [manifest arm/hand # on] "I've only just got all the sleeves pinned," calls Mrs Yeo.
+ [manifest glue/needle/thread/string/rope # on] "I've tried joining them. You have to get both halves in the one room."
+ [manifest wheat/harvest/corn/scythe/sheaf # on] There's a clatter of plates. Then she sees that the hedges are still green, and you hear them going back, one at a time.
+ [missing # on] {&There's no {thing}. It wasn't in the direction that she was looking.|She has been meaning to get {a_thing}, when he's home.}
+ [manifest anything # on] {&The {thing} turns slowly until it faces down the lane.|"Get that {thing} out of the view," calls Mrs Yeo.|}
+ [become anything # on] {&Mrs Yeo checks that the {thing} isn't him, and loses interest.|}
+ [manifest lamp/lantern/candle/beacon # on] It joins the others on the sill. From the lane the house must look as if it's on fire, and he comes no faster.
+ [manifest boots/shoes/crutch/stick # on] "He's had eleven pair," calls Mrs Yeo. "It isn't his feet."
+ [manifest map/signpost/compass/bridge # on] It makes the distance four hundred yards. It always has been.
+ [manifest flowers/wreath/coffin # on] "Who's that for?" calls Mrs Yeo, dangerously. You say that it's for nobody.
+ [manifest drum/bugle/trumpet/flag # on] Far down the lane the boots halt, and turn about. You get rid of it, and after a dreadful pause they come on again.
+ [manifest tea/pie/stew/bread/dinner # on] "I'll have mine when he has his," calls Mrs Yeo.
+ [manifest clock/calendar/watch # on] It says nearly harvest, and stops there.
+ [become dog/hound # on] You find that you have your chin on your paws, and are facing the lane, and could keep it up for years.
+ [become bird/crow/pigeon/hawk # on] From above, the lane is quite short. It's only long from the ends.
+ [become daughter/son/child # on] "Stand where I can't see you," calls Mrs Yeo. "I've no more glass."
+ [anything yard # on] They put up with it. One of them thought that she heard the gate.
- -> DONE

=== changed ===
{thing == "yeo-cake": Mrs Yeo has been seen in the market, buying curtain stuff. She says that the Captain was a great one for laughing. Dilys waved to her from the drill, and she wasn't looking.}
-> DONE

=== epilogue ===
{has("cake-to-the-captain"): Mrs Yeo remembered a happy marriage, and never watched the lane again for anybody. Her children found that they had to knock.}
{has("mrs-yeo-ate"): Mrs Yeo took to eating her dinner while it was hot, and grew quite stout.}
{has("told-mrs-yeo"): Mrs Yeo does fresh potatoes every evening. She has a feeling that somebody has got as far as the thorn.}
-> DONE
