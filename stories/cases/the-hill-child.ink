# kind: case
# title: The Hill Child
# unseen: blade, grown-up, six, hare, pike, bees, beast, bairn, total, lining, chair, ball, stick, roof, kale, milk, wish, watch, horse, mitten, beacon, governor, carrier, home, seekers, best, cowman, cart, house, come, priory, father, sisters, room, bench, son, boy, dip, chest, niece, poorhouse, traps, iron, postman, friend, plover, nest, fox, wing, box, range, knee, loaf, trout
# client: Rafe Pardoe
# pay: 20
# days: 4
# order: drawn
# places: hares-ground, raven-water, pardoes-hive
# known: Each beast has one sense that it can be trusted on, and garbles the rest. Rafe does not know which. All three have met him: he has a beard, a corduroy coat and tarry hands, and whistles two notes.
# known: Rhoda changed her road and her errand at the first frost, five weeks ago. Before that the hare was brown, Raven Water had lilies, and the hive had drones.
# known: The iron gate leads only to the hut or the peat cuttings. The stile, to the hut or the thorn. The hurdle, to the stones or the thorn. The grating, to the stones or the peat cuttings.
# known: Somebody has been walking Rhoda home since summer. She has forgotten it by breakfast. Only by suffering the night, until dawn, could you catch her own memory of whose hand she held.
# account: Rhoda gets over the top wall by [rhoda-gate], and goes to [rhoda-road], to [rhoda-errand]. It is [rhoda-friend] who walks her home, and tells her to come again.
// Every note from a beast gives two senses, which disagree. The hare can hear, the pike can taste, and the bees can feel.
// Each stage of the road leaves two candidates for the next, and no beast can be asked about a stage before the one before it.
# question: rhoda-gate = How does Rhoda get past the top wall?
# note: she goes by ___
# changed: months
# sign: stuff = her way through the wall is really made of ___
# sign: footing = at the wall it is really ___ underfoot
# plain: stuff, footing
# answer: irongate = the iron gate on the dry bank
# shows: stuff = iron; footing = dry
# omen: Five ribs and no heart. It complains to everyone who leaves.
# answer: stile = the wooden stile on the dry bank
# shows: stuff = wood; footing = dry
# omen: She climbs a stair with no house to it, and at the top is the stair down.
# answer: hurdle = the wooden hurdle in the beck
# shows: stuff = wood; footing = wet
# omen: It was a hazel once, and stood by the water. Now it stands in it, and says no to sheep.
# answer: grating = the iron grating in the drain
# shows: stuff = iron; footing = wet
# omen: The wall has one mouth, and dribbles. She goes out between its teeth.
# question: rhoda-road = Where does Rhoda Pardoe go at night?
# note: Rhoda goes to ___
# changed: months
# sign: ground = where she stops, the ground is really ___
# sign: water = where she stops, the water is really ___
# answer: hut = the ruined summer hut
# shows: ground = stone; water = still
# only: rhoda-gate is irongate/stile
# omen: She shuts the door to keep the warm in, and the stars look down on the hearth.
# answer: stones = the stepping stones
# shows: ground = stone; water = running
# only: rhoda-gate is hurdle/grating
# omen: She stands on the fourth word of seven, and the long talker goes by on both sides.
# answer: thorn = the rag thorn
# shows: ground = soft; water = running
# only: rhoda-gate is stile/hurdle
# omen: She visits a bent old beggar who wears a scrap of everyone's shirt, and has never been warm.
# answer: peat = the peat cuttings
# shows: ground = soft; water = still
# only: rhoda-gate is irongate/grating
# omen: She walks in the black larder where the winter fires are kept, wet.
# question: rhoda-errand = What is she trying to do there?
# note: she is trying to ___
# changed: months
# sign: load = what she carries is really ___
# sign: voice = about her errand she is really ___
# answer: dinner = take her father his dinner
# shows: load = crockery; voice = loud
# only: rhoda-road is hut/peat
# omen: It is noon at midnight, and a man fifty years past hunger must not be kept waiting.
# answer: cow = get the red cow in
# shows: load = metal; voice = quiet
# only: rhoda-road is hut/thorn
# omen: She breathes a flower's name to the hill. What answered to it has long been shoes.
# answer: light = light her brother home
# shows: load = metal; voice = loud
# only: rhoda-road is stones/peat
# omen: She holds up a small dead star, for one who was only going to the fair.
# answer: jug = hide a broken jug
# shows: load = crockery; voice = quiet
# only: rhoda-road is stones/thorn
# omen: It had one lip and one ear, and she is afraid that it will tell.
# question: rhoda-friend = Who walks her home, and tells her to come again?
# note: she is walked home by ___
# changed: never
# accuses
# dawn: hand
# sign: habit = whoever walks her home really takes ___
# sign: hand = the hand that Rhoda held was ___
# answer: polly = Polly Reddin the shopkeeper
# shows: habit = peppermint; hand = cold
# omen: One who gives good weight to everybody has been kept short for twenty years.
# answer: garbutt = Mr Garbutt the wool buyer
# shows: habit = peppermint; hand = warm
# omen: One who has never kept a sheep is wearing nine. Ask who is next to be shorn.
# answer: eli = old Eli Capstick
# shows: habit = tobacco; hand = cold
# omen: Two went to the fair. The one who came back is still on the road.
# answer: nattrass = Dinah Nattrass the mole-catcher
# shows: habit = tobacco; hand = warm
# omen: One who hangs little gentlemen in velvet has been seen with a lady.
INCLUDE ../realm.ink

VAR on_hill = false

{
- stage == "offered": -> offer
- stage == "late": -> late
- else: -> asking
}

=== function place() ===
{
- has("rhoda-road-is-hut"):
    ~ return "the summer hut"
- has("rhoda-road-is-stones"):
    ~ return "the stepping stones"
- has("rhoda-road-is-thorn"):
    ~ return "the rag thorn"
}
~ return "the peat cuttings"

// The ways of typing what would finish her errand.
=== function the_part() ===
{
- has("rhoda-errand-is-dinner"):
    ~ return "be her father/be her da/be her dad/eat the dinner/eat it/take the basin/here's your father/here's your da/father is here"
- has("rhoda-errand-is-cow"):
    ~ return "moo/be the cow/be the cowman/cow is in/cow's in/cow is safe/cow is home/Cowslip is in/Cowslip's in/Cowslip is safe/Cowslip is home/found the cow/found Cowslip"
- has("rhoda-errand-is-light"):
    ~ return "be Robin/be her brother/Robin is home/Robin's home/Robin is here/Robin's here/here's Robin/Robin is back/Robin is safe/it's Robin"
}
~ return "help her dig/help her bury/help her hide/nobody's angry/nobody is angry/no one is angry/only a jug/just a jug/new jug/get another jug/never know"

=== offer ===
{visits == 0:
    The shepherd on your landing has brought the cold in with him, in his corduroy coat. He lays a woman's skirt across your table, with tarry hands. The bottom six inches are frozen.
    "Rafe Pardoe, from up on the Rigg. That's my mother's. Rhoda. She's losing her years, newest first, and she's got down to where she's a little girl. Every night she goes out on the hill, and at dawn she's back, wet.
    "There's snow coming. Four days, by the ewes. That night she'll not be back. It's a day's walk of hill, and I'll have time to look in one place."
- else:
    Rafe Pardoe is at your window, where he can see the Rigg. "Cloud's lower," he says.
}
- (talk)
* [Ask why he doesn't follow her # also: ask Rafe about follow/following]
    "She hears a strange man behind her, so she lies down in the heather till he's gone. Four hours, last time. I've sent the dog, but she reared it. She says go home, and home it comes."
    -> talk
* [Ask why he doesn't bolt the door # also: ask Rafe about bolt/lock]
    "I did once. She stood behind it all night, saying please. Then she tried the window." He shows you on his own arm how far the cut went.
    -> talk
+ [Take the job # accept # also: yes; say I'll do it/I will do it/I'll take it/I'll help/I will help/I'll help you]
    "Somebody knows already," says Rafe. "She comes in with her shawl tied behind, where she can't reach, and says she's to come again tomorrow. Five weeks of frost, and some beggar's telling her to come again! There's four sit at Reddin's shop that are ever on that hill. They've none of them seen her."
    -> briefing
+ [Tell him that you can't, yet # also: no; leave]
    He picks up the skirt. It has begun to drip, and he wipes your table with his cuff.
    -> DONE

= briefing
* [Ask who else might have seen her]
- "There's a hare. There's the pike in Raven Water, and our bees. They dream, don't they? I've watched the dog at it. Only a beast's got one good sense, and makes up the rest to match its temper. I couldn't tell you which. They all know me, if that's any use.
"And nowt from summer. She took a new road at the first frost. If the hare's brown, or there's lilies, or drones, it's stale."
{has("superstitious"): You ask if the bees have been told that you're coming. "Last night," he says, and thinks the better of you.}
* [Have him lay out the hill]
- -> the_hill ->
* [Ask whether Rhoda herself could tell you]
- "She has it when she comes in at the door. By the time I've her clogs off, it's gone. You'd have to stop down there all night, and be by her at dawn. They tell me that's not done lightly."
He whistles two notes through his beard, and a dog that you hadn't noticed comes out from under your bed.
-> DONE

=== the_hill ===
He lays his crook down for the top wall. "Four ways through, and you must get her past that first. Iron gate, for the hut or the peats. Stile, for the hut or the thorn. Hurdle, for the stones or the thorn. Grating, for the stones or the peats. There's crags between.
"Hut's flagged," he says, putting down his cap, # about: rhoda-road.hut.ground = stone flags
<> "with a pool stood in it. # about: rhoda-road.hut.water = a still pool
<> Stepping stones are bare rock, # about: rhoda-road.stones.ground = bare stone
<> and the beck going by. # about: rhoda-road.stones.water = a running beck
<> Thorn's in soft moss, # about: rhoda-road.thorn.ground = soft moss
<> with a spring running out. # about: rhoda-road.thorn.water = a running spring
<> Peats are soft as cake, # about: rhoda-road.peat.ground = soft peat
<> and that water's not stirred since I was born. # about: rhoda-road.peat.water = still trenches
<> What she'd want at any of them, ask Eli Capstick. He was a bairn with her."
->->

=== asking ===
{
- has("planted-rafes-birth") and has("hill-hare-keeps-it"): Rafe has washed his hair. "It's at dusk," he says. "She pulls my head down and has a good sniff, and says, there you are. Three minutes. Then she asks who let me in." He looks at the sky. "I'm no use from dinner time on, for waiting."
- has("planted-rafes-birth"): Rhoda is at the farm window, rocking a rolled-up stocking. "That's me," says Rafe. "I've never seen her so suited. I'm not to come near, with my hands. I might give him something."
- visits % 6 == 0: Rafe is bringing the ewes down off the tops. He counts them through the gate and can't tell you the total.
- visits % 6 == 1: Rafe is sewing fleece into the lining of a shawl, with a needle meant for sacks.
- visits % 6 == 2: Rhoda is at the farm window, watching Rafe split wood. "That man's very good to us," she tells you.
- visits % 6 == 3: Rafe has been leaving a hot brick by the back door each night. Each morning it's on the wall, for whoever lost it.
- visits % 6 == 4: You find Rafe asleep against a gatepost. The ice from the trough is leaning beside him, thick as a slate.
- else: The sky over the Rigg has gone the yellow of a bruise. Rafe is greasing the sledge.
}
- (talk)
+ [Tell him her road, from the wall to the end # report]
    {proved:He is having you read the notes out a second time|"On a beast's word," he is saying,} when something ticks on the window. By dusk you can't see the barn. Her chair is empty, and the back door has a drift inside it.
    -> snow
* [Have him lay out the hill again # also: ask Rafe about hill/map/hut/stones/thorn/peat/cuttings/paths]
    -> the_hill ->
    -> talk
+ [Ask for another night # also: leave; no; say more time/not yet/no news/still looking]
    {visits % 2 == 0:"Then go to bed," he says. "One of us should."|"The fieldfares have gone through," he says. "They didn't stop."}
    -> DONE

=== snow ===
~ on_hill = true
You go up roped together. <>
{has("right-rhoda-gate"):
    At the wall, just where you said, there's a thread of grey wool with no snow on it yet.
- else:
    At the wall, where you said, there's a cobweb across the way, white and whole. You grope along for half a mile to find where she did get through. The frost has that long to work on her feet. # fact: hill-waited
}
Beyond it the lantern shows a ball of flying snow with you two in it, and Rafe, who was born here, stops and turns right round.
{has("whispering"): You try to shout her name, and hardly hear it yourself. "That's it," says Rafe. "Shouting's what she hides from."}
* [Cast about for the path # skill: track 12 # risk: 1d3 health # also: follow/seek tracks]
    {worked:
        It has filled already. But a hare has gone up since, keeping to the trodden snow underneath, and you follow the hare.
    - else:
        You find two sets of tracks, fresh, and follow them eagerly until you see the mark of the rope between. Rafe gets his bearings from the beck, when you fall in it.
    }
* [Break the drifts for him # cost: 1 health # also: dig snow]
    You go in front, thigh deep, so that he can shut his eyes and steer by the slope. {has("water-shy"):There's a beck under the snow. You hear it, and you cross it, and are sick on the other side.|Your feet hurt, and then, worse, they stop.}
* [Wait for a lull, though she's out in it]
    It's the sensible thing, and you have to hold him down by the rope to do it. It takes most of an hour. She'll walk with a stick afterwards. # fact: hill-waited
* {calling == "mist-priest"} [Ask the cloud to lift its hem]
    Snow is outside your parish, but it comes from a cloud, and you know how to address one. For the length of a response the whole hill stands clear under the moon. Rafe marks his line and runs.
* {has("owed-by-the-sword")} [Signal to the town for Dilys Yeo]
    You swing the lantern until your arm gives out. Then lights come up the hill in file, at twenty-pace intervals. She has posted one at every turn of the path, with orders to stay lit.
- {has("right-rhoda-road"): -> sighted}
{
- has("rhoda-road-said-hut"): The summer hut is empty. Rafe had pulled down one side of his fold to bring a hurdle for its roof. His ewes drift down into Teradar that night, and eat the town's winter kale.
- has("rhoda-road-said-stones"): There's nobody on the stepping stones. Rafe thinks that she is under them, and levers out all seven. Five farms now go round by the road, and the town's milk comes late and sour.
- has("rhoda-road-said-thorn"): There's nobody under the thorn. Rafe hangs a light in it for her, and the wind gets up. Every wish that Teradar ever tied there burns in about a minute.
- else: There's nobody at the cuttings. Rafe halloos until the town watch comes up to drag them, and they lose a horse in the bog. They won't turn out for a hill farm again.
}
It's past three when the dog, who has been told to go home every night since summer, disobeys. She leads you to {place()}. Rafe has lost a mitten by then, and will lose three fingers. # fact: hill-rafe-frostbitten
* [Go after the dog # also: follow dog]
- -> sighted

= sighted
{has("right-rhoda-errand"): -> found}
You see her at last, and Rafe goes forward to do as you told him.
{
- has("rhoda-errand-said-dinner"): He bawls for his dinner, as her father used to. She has no dinner for him, and she bolts. The wind carries it to three farms, and nobody in Teradar will buy Pardoe wool again.
- has("rhoda-errand-said-cow"): He lows at her out of the dark. She has lost no cow, and knows what else on the Rigg has horns. She screams and bolts, and won't drink milk again.
- has("rhoda-errand-said-light"): He swings the lantern and calls that he's Robin, home. She wasn't expecting Robin, and she bolts. Teradar takes the light for a war beacon, and the governor will ban all lamps on the hill.
- else: He calls that nobody's angry about the jug. She hadn't known that it was broken, and she bolts. All winter she will accuse the carrier of it, until he gives up the hill road.
}
It's an hour before she circles back, with one foot bare. This time you both keep still, and watch. # fact: hill-waited
+ [Creep closer]
    -> found

=== found ===
{
- has("rhoda-road-is-hut"): She is in the corner of the hut, with snow in her lap. She has been sweeping round the pool.
- has("rhoda-road-is-stones"): She is on the fourth stone, where the moss is worn through in two small patches. The beck is freezing round it.
- has("rhoda-road-is-thorn"): She is under the thorn, whose rags have frozen straight out.
- else: She is out on a baulk a foot wide, and the trenches look just like ground.
}
<> {
- has("rhoda-errand-is-dinner"): Her shawl is wrapped round a basin. "It'll be cold," she says, "and he's been at it since five."
- has("rhoda-errand-is-cow"): "Cowslip," she whispers, and holds the chain so that it won't clink. "Cush, cush. I only left the gate a minute."
- has("rhoda-errand-is-light"): She holds up a lantern with no candle in it. "Robin's not back from the fair. He'll miss the path."
- else: She is scraping a hole for some bits of blue jug. "I only wanted to carry it," she says.
}
Nobody has come to walk her home. She has stopped shivering. Rafe knows what that means in a ewe.
"I can make out I'm someone from back then, and she'll come," he whispers. "But she said my name on Sunday. If I start, I don't think she'll say it again."
{calling == "seeker": The Seekers teach you to go in to where a person is. They have never told you what it costs the family.}
* [Tell him to play the part # also: tell Rafe about pretend/play along/go along/humour her/lie/{the_part()}; pretend; humour Rhoda; lie to Rhoda; say pretend/play along/go along with/play the part/humour her/humor her/lie to her/do it/let her believe/{the_part()}]
    {
    - has("rhoda-errand-is-dinner"): He sits down in the snow and takes the basin. It holds cinders and a raw turnip. He eats the turnip, and says that it's the best she's brought. "You've gone grey, Da," she says.
    - has("rhoda-errand-is-cow"): He wades off into the dark, and you hear a grown man moo, very well. Then he comes back and says he's the new cowman, and Cowslip's in, miss, and no one the wiser about the gate.
    - has("rhoda-errand-is-light"): He goes round and comes up the path, stamping. "I'd never have found it without your light," he says. She hits him, hard, for being so long. Robin has been on his way home for seventy years.
    - else: He kneels and helps her dig. He says he's the pot-man, and has one just like it on his cart, and her mother will never know. She makes him spit and swear.
    }
    She is asleep on his back before the wall. At the house she wakes, and asks if he has far to go. # fact: hill-played-along
* [Tell him to say who he is # also: tell Rafe about the truth/be himself/be honest/who he is/not to pretend; tell Rhoda about the truth/it's Rafe/this is Rafe/he's her son/this is your son/he's your son/it's your son/Rafe is your son; say tell her the truth/the truth/who you are/be yourself/be honest/don't pretend/don't lie/don't do it/don't play along/say your name/it's Rafe/this is Rafe/he's your son/this is your son/it's your son/you're her son]
    "Mam, it's Rafe. You're seventy-eight. They're all gone, there's only me."
    You watch her come up through it, funeral by funeral. It takes about a minute, and she makes no noise.
    "Rafe," she says. "You've come out without a scarf." She comes down on his arm. He'll have to do it again tomorrow, and it will be news. # fact: hill-told-her
* [Seize her, and get her to the priory # also: take/lift/grab/carry Rhoda; tell Rafe about grab her/carry her/the priory; say grab her/carry her/pick her up/the priory/the nuns/the sisters]
    She fights you both the whole way down, and calls for her father. The sisters have a warm room with a bolt on the outside.
    Rafe sleeps for sixteen hours on their bench. When he wakes he looks ten years younger, and can't meet your eye. # fact: hill-at-priory
* {has("hill-heard-the-birth")} [Tell her about the son she will have # also: tell Rhoda about have a son/have a boy/have a baby/her fortune/the birth/the future; say have a son/have a boy/have a baby/your fortune/be a mother/boiled pudding]
    You crouch, and say that you tell fortunes. She'll have a boy, at lambing, with a face like a boiled pudding. She'll get up in the night just to smell his head.
    "I shan't," she says, interested. "What's he called?"
    "Rafe," says Rafe.
    She looks him over. "You'd better carry me, then. I'll want to hear if he's any good." The errand is left lying in the snow. She'll be back for it tomorrow, and so will he. # fact: hill-fortune-told
- -> reckoning

= things
+ [Rhoda, mother, old woman, girl, her # person: old woman] There's snow in her eyelashes, and she isn't blinking it off. She stands with one foot on top of the other, as children do.
+ {has("rhoda-errand-is-dinner")} [basin, dinner, turnip, errand # thing: bowl # minor # is: fixed] She has taken off her shawl in a blizzard, to keep it hot.
+ {has("rhoda-errand-is-cow")} [chain, cow chain, errand # thing: chain # minor # is: fixed] It has frozen to her palm. The loop hangs open, at the height of a cow.
+ {has("rhoda-errand-is-light")} [her lantern, lantern, errand # thing: lantern # minor # is: fixed] It is half full of snow. She keeps her body between it and the wind.
+ {has("rhoda-errand-is-jug")} [jug, bits, hole, errand # thing: jug # minor # is: fixed] Five blue pieces and a handle. She has laid them out pattern side down.
+ [take/pull/steal errand # on] She has it in both hands. You would have to break her fingers, and it wouldn't be hard.
+ {has("rhoda-road-is-hut")} [hut, corner, pool # thing: hut # minor # is: fixed] Three walls and no roof. She has shut the door.
+ {has("rhoda-road-is-stones")} [stones, stone, stepping stones, beck, moss, patches # thing: stone # minor # is: fixed] Each has a cap of ice. You can't think how she got as far as the fourth.
+ {has("rhoda-road-is-thorn")} [thorn, rags, tree # thing: tree # minor # is: fixed] It wouldn't shelter a wren. The rags click together.
+ {has("rhoda-road-is-peat")} [baulk, trenches, peats, cuttings # thing: ditch # minor # is: fixed] Rafe tries the white beside it with his crook. It goes in to the handle.
+ {has("rhoda-errand-is-cow")} [cow, Cowslip # thing: cow # minor # is: fixed] Rhoda is looking straight at something. You have to stop yourself from making room for it.
+ [tell Rhoda about come home/go home/come with/come in/too cold; say come home/let's go home/come with us/come with me # on] "When I've done," says Rhoda. "I'm to finish one thing before I start another."
+ [say you're safe/it's all right/it's okay/it's ok/don't be afraid/don't be scared/not in trouble/good girl/you've been good; tell Rhoda about safe/all right/not in trouble/good girl # on] "I have been good," Rhoda agrees. "Only I've not finished." She looks past you, for somebody that she knows.
+ [say I'm your friend/walk you home/take you home/take my hand/hold my hand/come again tomorrow; tell Rhoda about friend/walk her home/take her home # on] She looks at your hand for a long time. "That's not the one," she says, and puts hers behind her.
+ [say is dead/are dead/he's dead/they're dead/he died/not coming/isn't coming/years ago; tell Rhoda about dead/died/not coming # on] "That's a wicked story," says Rhoda, but she isn't sure. Rafe has your sleeve. "Not from a stranger. If she's to have it, she'll have it from me. Is she?"
+ [say loves you/still your mother/still your mam/still be her son/not your fault/good son/I'm sorry; tell Rafe about loves him/loves you/still his mother/not his fault/not your fault/good son/sorry # on] "Aye," Rafe whispers. "Tell me that again when she's in. Who am I to be?"
+ [say let her go/leave her/let her be/let her sleep/let her die; tell Rafe about let her go/leave her/let her die # on] "I've thought it," says Rafe. "I've had it all thought out. Not while I can see her."
+ [ask/tell Rafe about anything; talk Rafe # on] {&"I hear you," Rafe whispers. "But look at her. Am I to be one of them, or me?"|"She's not got long, stood there. I'll do whichever you say."}
+ [wait # on] The snow on her hair has stopped melting.
+ [talk Rhoda; ask/tell Rhoda about anything # on] {&She listens politely, but you are nobody from back then. "I'm not to talk to tinkers," she says, slowly. It will have to be Rafe.|"Straight there, and no dawdling, and don't get your feet wet." She has some trouble with the words.}
+ [give anything to Rhoda; befriend Rhoda; heat Rhoda # on] She draws back a step, towards the dark. "I'm quite warm now, thank you," she says. Rafe makes a noise.
+ [ask Rafe about what should/which should/choose/decide # on] "I've decided everything for two years," says Rafe. "What she eats. When she's washed. You have this one."
- -> DONE

=== reckoning ===
~ on_hill = false
* [Go with him to Reddin's, when the road is dug out]
- All four are round the stove. Rafe stands in the door, and says the name that you gave him.
{has("right-rhoda-friend"): -> owned}
{
- has("wronged-polly"): Polly Reddin puts down the scoop. "Twenty years," she says, "and that's the first thing you've ever asked me." By spring the hill farms are all walking the extra mile to town, and the shop is shut.
- has("wronged-garbutt"): Mr Garbutt laughs, and looks round for somebody to join in. That night he is put in the sheep dip, through the ice. It settles on his chest for good.
- has("wronged-eli"): "Aye," says Eli, "I expect so. I lost the other one." He has done nothing of the kind. But his niece hears that he wanders, and has him in the poorhouse by Friday.
- else: Dinah Nattrass asks who says so, and looks at you until she has you by heart. No farm will have her on its land after that. She sells her traps for the iron.
}
The one who did it sits through all this, and catches you up in the lane.
* [Hear it # also: listen; wait; say go on/it was you/tell me/tell us/I'm listening]
- -> owned

= owned
{
- has("rhoda-friend-is-polly"): "She won't go in unless she can come again," says Polly. "I tried everything else. And you slept, Rafe, didn't you? From two till five. I could see your lamp go out. It was the only thing I could ever think of to give you." Her hands are raw from digging. She had got as far as the second field.
- has("rhoda-friend-is-garbutt"): "I never let her come to harm," says Mr Garbutt. "I saw her to the door, did I not? I merely calculated that a man who doesn't sleep will sell by the new year." He unwraps a peppermint. "I did not go up in the snow. One has to stop somewhere. Did she ask for me?"
- has("rhoda-friend-is-eli"): "She thinks I'm twelve," says Eli. "She thinks Robin's only just behind. When I'm with her, I haven't done it yet. So I said, come tomorrow, Rhody. I knew it was wicked." He had set out in the snow as well, and been brought back by the postman.
- else: "Keeper hears a noise, it's only old Rhoda," says Dinah Nattrass. "Best season I ever had. That's why." She knocks out her pipe. "It was why. She holds the bag for me. She's let every one of them go, since harvest, and I've still gone up."
}
Rafe looks for some time at the weather.
* [Tell him that she'd have died weeks ago, without that # also: say have died/be dead/have frozen/kept her alive/kept her safe/saved her/brought her home/walked her home/forgive her/forgive him/forgive them/meant well/needs a friend/needs her friend/you need help/let her help/let him help/let her visit/let him visit; tell Rafe about have died/be dead/kept her alive/kept her safe/saved her/forgive/meant well]
    "I know," he says. "That's what I can't forgive." But he says that there's Tuesdays and Fridays, if a person wanted to sit with her, indoors. # fact: hill-friend-let-in
* [Tell him that he owes that person nothing # also: say owe nothing/owe her nothing/owe him nothing/owe them nothing/don't owe/don't forgive her/don't forgive him/don't forgive them/don't have to forgive her/don't have to forgive him/don't have to forgive/unforgivable/nearly killed her/almost killed her/could have killed her/used her/stay away/keep away/keep her away/keep him away; tell Rafe about owes nothing/owes her nothing/owes him nothing/doesn't owe/not to forgive/nearly killed her/used her]
    "No," he says, and is relieved. All winter Rhoda will ask why her friend has stopped coming, and whether it was something she did. # fact: hill-friend-shut-out
- He pays you at the lane end, and doesn't go.
-> plover ->
{has("right-rhoda-road"):
    "I'd one place to look, and you gave me the right one. That's not paid for." He scratches his beard. "There's the lambing box, by our range. Hay, and a hot brick. I've had things in there that were dead, and they've thought better of it. If ever you've owt small and cold, fetch it up." # fact: owed-by-the-hill-child
}
-> DONE

= things
+ [Polly, Garbutt, Eli, Dinah, neighbours, them # person: neighbour] None of them has been to bed. It shows differently on each.
+ [shop, stove, scoop, peppermint, pipe # thing: stove # minor # is: fixed] Somebody has let the stove go out, for the first time since it was put in.
+ {owned and has("rhoda-friend-is-polly")} [say loves you/in love/did it for you/marry her; tell Rafe about loves him/in love/did it for him/marry # on] The part of him above the beard changes colour. "That's a different field," he says. "Five weeks she sent Mam back up there. What do I do about that?"
+ {owned and has("rhoda-friend-is-eli")} [say not your fault/wasn't your fault/only a boy/only twelve/Robin; tell Polly about not his fault/wasn't his fault/Robin # on] "That's kindly meant," says Eli, "but it's not you that has to say it." He is looking at Rafe.
+ {owned} [say how could you/why didn't you/should have told/should have said/shame on you # on] "I've been asking that since the wall," says Rafe. "There'll be no answer. It's what I do now that I want."
+ [talk Polly; ask/tell Polly about anything # on] It is heard, and nobody takes it up. {owned:"But do I owe for this, or am I owed?" says Rafe.|It's Rafe that they are waiting for.}
+ [ask/tell Rafe about anything; talk Rafe # on] {owned:"Happen so," says Rafe. "I've to thank somebody or shut the door on them, and I can't get it to come out."|"She's in," says Rafe. "That's one job. This is the other."}
- -> DONE

=== plover ===
"I had the other one of you up here, six years back. Her with the knee. Climbed all that way to ask how a plover saves its nest. I said, it doesn't fight. It goes off the other way, trailing a wing, where the fox can see. She said, and does it get back after? I said, mostly.
"She said, 'Mostly,' and called me a turnip. Then she went down, and it's a queer thing. She'd limped all the way up on the left, and she was trying it on the right." # fact: piece-the-hill-child # know: In her last week, Magathea asked Rafe how a plover saves its nest, and was told that it goes off the other way, limping.
->->

=== late ===
The snow comes in the night, while you are warm. Two days later Rafe Pardoe stops under your window with a sledge.
"She was at {place()}," he says. "I tried there third."
He has tucked the blanket in all round. "There was a hare lying up against her. It had melted itself a place. I had to clap my hands." # fact: hill-rhoda-died
* [Go down, and take a side of the rope # also: help Rafe; pull sledge; take rope; say let me help/I'll help/I'll come/come with you/I'm coming down]
    It pulls very easily. Halfway to the priory he begins to talk, about anything.
* [Say that you are sorry # also: sorry; say I'm sorry/so sorry/forgive me/I failed you/let you down]
    "Aye," he says. He doesn't seem able to start the sledge again, and talks so as to be doing something.
- -> plover ->
He leans into the rope.
-> DONE

= things
+ [Rhoda, mother, body, blanket, her # thing: corpse # is: fixed] She takes up about half of the sledge. He has put the hot brick in.
+ [lift/pull/open/take/touch Rhoda; look under Rhoda # on] "Don't," says Rafe. "You'll let the cold in."
+ [tell Rafe about my fault/your fault/forgive/too late/should have # on] "I tried there third," says Rafe. "I'd thought of it first. Then I thought, no."
+ [ask Rafe about what happened/hare/suffer/find her/found her # on] "She'd her hand under her cheek. She'd took her clogs off, and stood them side by side."
+ [ask Rafe about how are you/sleep/tired/you all right/feel # on] "It's cleared," he says. "Not a breath. I slept eleven hours."
+ [ask/tell Rafe about anything; talk Rafe; say anything # on] {&"Aye," says Rafe. He brushes a flake off the blanket.|He has turned his head towards the sledge, in case that woke her.}
+ [ask Rafe about dog/Fly # on] "She's up there yet. Nobody's told her to go home."
+ [sing # on] He knows it. He shakes his head, and you stop.
+ [listen # on] The snow has shut the whole town up. Rafe is still listening for a latch.
- -> DONE

=== dawn ===
{clue == "warm": The night lets go, and you are eight years old, coming down a hill. It's the only memory that Rhoda has, and it is minutes old. Nothing hurts. Every grass blade has its own frost, and you've been good. A grown-up walks beside you, too high to have a face, and has your hand. Theirs is warm as a new loaf, right through. "Come again tomorrow," says the sky. Then you hear a small, steady creak, and look back. Something white is following, winding up the path. It takes the hill, the wall and the grown-up. You hold on. For three more steps you have just the warmth, with nobody in it. Then a strange man is undoing your clogs, and crying.}
{clue == "cold": The night lets go, and you are eight years old, coming down a hill. It's the only memory that Rhoda has, and it is minutes old. Nothing hurts. Every grass blade has its own frost, and you've been good. A grown-up walks beside you, too high to have a face, and has your hand. Theirs is cold as a trout, and you are rubbing it for them. "Come again tomorrow," says the sky. Then you hear a small, steady creak, and look back. Something white is following, winding up the path. It takes the hill, the wall and the grown-up. For three more steps you go on rubbing, so that they won't be cold. Then a strange man is undoing your clogs, and crying.}
-> DONE

=== things_everywhere ===
+ [Rafe, Rafe Pardoe, shepherd, man, him # person: shepherd] Fifty, and bearded to the eyes. Whenever he stops moving, he sways.
+ [skirt, hem # thing: skirt # minor # is: fixed] She has taken it up herself, to a child's length, in tiny perfect stitches.
+ [coat, corduroy, cuff, cap, beard, hands, arm # thing: coat # minor # is: fixed] Corduroy, with tar at the cuffs. There's a woman's hairpin in the lapel, handy.
+ [dog, Fly # person: sheepdog # minor] She has two masters who give opposite orders, and it's turning her grey.
+ [crook # thing: staff # minor # is: fixed] Hazel. Lately it has been holding up the shepherd.
+ [Rigg, hill, sky, cloud, snow, weather, drift, drifts # thing: hill # minor # is: fixed] {on_hill:It is coming sideways, and some of it upwards.|The cloud is sitting on the top cairns, with its weight still on its hands.}
+ [window, table, bed, door, landing # thing: window # minor] Rafe has noted which way it faces, and doesn't think much of it.
+ [shawl, fleece, needle, stocking, brick # thing: shawl # minor # is: fixed] Everything that he owns is being turned by degrees into something to keep her warm.
+ [sledge, rope, lantern, blanket # thing: sledge # minor # is: fixed] He got it ready in harvest time, and has hated the sight of it since.
+ [wall, gate, stile, hurdle, grating, thread, cobweb # thing: wall # minor # is: fixed] The top wall is where the farm gives up. His grandfather built it to keep the hill out.
+ {not found} [four places, hut, stones, thorn, peats, cuttings, pool, moss # thing: hill # minor # is: fixed] {on_hill:The snow is making all places into the same one.|Four specks, with an hour's climb between any two.}
+ [ewes, sheep, ice, trough, gatepost, barn, farm, fold # thing: sheep # minor # is: fixed] It all wants seeing to. The ewes have begun bringing themselves in.
+ {stage == "open" and not on_hill} [Rhoda, mother, old woman, her # person: old woman # minor] Small and straight, with a ribbon in her white hair. Somebody with thick fingers has learned to tie it.
+ {stage == "open" and not on_hill} [talk Rhoda; ask/tell Rhoda about anything # on] {&"Straight there and straight back," Rhoda recites, "and not to tell my business."|"I'm eight and a quarter," says Rhoda. "Are you anybody?"}
+ [talk Rafe # on] "Wind's backing," says Rafe.
+ [ask Rafe about himself/how are you/sleep/tired/you all right/feel # on] "It's been a raw sort of a month," he says. "Not much let-up. It'll maybe clear later." His eyes have closed. He opens them.
+ [ask Rafe about Rhoda/mother/mam/illness/mind # on] "She ran that farm, and me. Then she lost last week, and then my father's dying, which I was glad of. Then me. I went in about a fortnight. She'd say, haven't you grown, and then she'd say, whose are you?"
+ [ask Rafe about the wall/gate/stile/hurdle/grating # on] "Gate's iron and stile's wood, both up on the dry. Hurdle's wood and grating's iron, and you'd paddle. I've tied them all. She taught me my knots."
+ [ask Rafe about the hare # on] "Eyes all round her head, and she'll bolt from a thistle. I've known her sit tight with the dog a yard off, and be away when I cleared my throat two fields down."
+ [ask Rafe about the pike/Raven Water/tarn/lake # on] "Everything on the Rigg drains to him. He'll go for a spoon, thinking it's a fish. He'll not keep it in his mouth, mind."
+ [ask Rafe about the bees/hive # on] "They ride out in her shawl, for the warm. I've smoked them that often, I wonder they know clover from a candle."
+ [ask Rafe about beasts/animals/sense/senses/trust # on] "When I get a new dog, I send it for something I can see. Then I know what it's worth out of sight."
+ [ask Rafe about Polly/Reddin/shop/marry/wife # on] "She keeps a good shop," says Rafe. The part of him above the beard changes colour. "It's turning milder."
+ [ask Rafe about Garbutt/buyer/wool/sell # on] "He's made me three offers for the farm. Each less than the last, and each time I've took longer to say no."
+ [ask Rafe about Eli/Capstick/Robin/brother/fair # on] "Eli and my uncle Robin went to the fair, seventy year back, and Eli came home. He's never been blamed. I think he'd have liked to be."
+ [ask Rafe about Dinah/Nattrass/mole-catcher/moles # on] "I pay her for moles. I've never known moles want so much brass wire."
+ [ask Rafe about who walks/friend/somebody/knot/who do you/suspect # on] "If I knew, I'd thank them, and then I'd break their neck. She only says, my friend."
+ [ask Rafe about the errand/why/dinner/cow/jug/lantern # on] "She keeps it up there somewhere, whatever she takes. There's a basin gone, and the cow chain, and a lantern, and the blue jug. That's since spring. Eli has the tales."
+ [ask Rafe about dawn/suffer/certain/sure # on] "She'd know the hand. She never looks at faces now, but she'd know a hand. You'd have to see the night out, down there."
+ [ask Rafe about frost/summer/when/date/lilies/drones # on] "Five weeks. She slipped back a year that night, and it was a new road, and a new errand. Same friend."
+ [ask Rafe about the priory/nuns/sisters/put her away # on] "They've a room. I've been to see it. I sat on the bed, to try it, and they had to wake me."
+ [ask Rafe about pay/money/fee/price; haggle; haggle Rafe # on] "Twenty for each thing you get right, and can show. It's the tup money. There's no more unless you'll take mutton."
+ [ask Rafe about snow/weather/how long/deadline # on] "Ewes are lying under the north wall, and my father's knee hurts. I've got it now."
+ [ask Rafe about Magathea/psychonaut # on] "There was one came up once. Remind me after. I can't hold two things."
+ [tell/ask Rafe about not your fault/good son/doing well # on] "I was glad, one night," he says. "She was late in, and I lay there and I was glad. So don't."
+ [tell/ask Rafe about sit down/rest/lie down/go to bed # on] "If I sit, that's it."
+ [pet dog; befriend dog; talk dog # on] She allows it, with one eye on the hill.
+ [touch/take/smell skirt # on] It stands up by itself. All that it tells you is that everywhere on the Rigg is wet.
+ [whistle # on] The dog goes left, stops, and looks at Rafe to ask if that was meant.
+ [befriend Rafe # on] He leans, just for a moment. It's like being handed a wardrobe.
+ [harm Rafe # on] "Aye, well," says Rafe. "She does that, and she's quicker."
+ [give anything to Rafe # on] He turns it over, to see if it could be got on to an old woman.
+ [Show a note # shown: rhoda-friend.habit] "Two of them smoke and two suck sweets," says Rafe. "Go and stand near them. And it can't be both, so which half d'you believe?"
+ [Show a note # shown: any] He reads it with his finger. "That's two tales. One's what the beast knows, and one's what it reckons. What did it make of me?"
+ [Ask him to talk it through # on: consult Rafe; ask Rafe about hint/advice/stuck # hint # cost: 2 coin] It pays a lad to watch the ewes for an hour. Rafe goes through what you have as if he were feeling it for maggots.
+ {on_hill and not found} [ask/tell Rafe about anything; say anything # on] {&The wind has most of it. Rafe grips your arm, to show that he heard, and turns back to the hill.|"She's out in this," says Rafe, close to your ear. "Keep on."}
+ [ask/tell Rafe about anything; say anything # on] {&"I know nowt about '{said}'," says Rafe.|"Say that again? I was off, for a second."|"Will '{said}' keep till she's in?"}
+ [anything Rafe # on] He puts up with it, as he would with rain.
+ [smell # on] {on_hill:Nothing. The inside of your nose has frozen.|Tar, wet dog, and another person's soap.}
+ [listen # on] {on_hill:Wind. Twice it's a child, and both times it's wind.|Rafe is listening too. He does it all the time now, for a latch.}
+ [missing # on] "There's not {a_thing} comes into it, that I know of," says Rafe.
+ [hairpin, lapel # thing: pin # minor # is: fixed] He has learned to hold three in his mouth. This is the spare.
+ [stitches, pocket # thing: thread # minor # is: fixed] Twenty to the inch. Her fingers are still seventy-eight.
+ [eyes, face # thing: face # minor # is: fixed] Red as a ferret's. They keep going to wherever north is.
+ [heat/dry/melt skirt # on] It sags, and lets go a smell of cold hill. "I do that every morning," says Rafe. "She's only the two."
+ [search skirt/stitches # on] In the pocket are a crust and a snail shell. "Put them back," he says. "She counts."
+ [fold skirt; give skirt to Rafe # on] It cracks across. He takes it from you and does it properly, against his chest, with his chin.
+ [wear skirt # on] You hold it against you. It would hardly reach your knees, and Rafe looks out at the weather.
+ [measure skirt # on] Six inches of ice. "It was four, last week," he says.
+ [take/use crook # on] He lets you have it, and begins slowly to tilt. You give it back.
+ [feed dog; give anything to dog # on] She carries it off and puts it by. "That's for Mam," says Rafe. "She's took to leaving her things."
+ [ask/tell dog about anything # on] She knows the whole of it, and has been told not to say. Her tail moves once.
+ [wake/shake Rafe # on] "Sixty-one," says Rafe. "Sixty-two. I was listening."
+ [heat/cover Rafe # on] "Don't get me warm," he says. "It's only the cold that's holding me up."
+ [shake hands; shake hands with Rafe # on] It's like taking hold of a gate. Some of the tar stays with you.
+ [apologise; apologise Rafe; tell Rafe about so sorry/how sad/terrible/awful # on] "Aye, well. It's been a back-end like that all over."
+ [pray # on] He takes his cap off until you've done. "Did they say when?" he asks.
+ [sing # on] "She's got that one," he says. "She's got all the words. It's only me she's not got."
+ [ask Rafe about tea/drink/hungry/eaten/fire/breakfast # on] "I had summat Tuesday. I have what she leaves, mostly, it saves a plate."
+ [ask Rafe about skirt/hem/frozen/wet/ice # on] "It's like that whichever way she's been. I brought it so you'd not think I was fussing."
+ [ask Rafe about dog/Fly # on] "Fly. Best I've had. She'd go through fire for me, if Mam said she might."
+ [ask Rafe about father/Da/family/anyone else/sister # on] "There's me. There was a girl came Mondays, but Mam kept asking her out to play."
+ [ask Rafe about ewes/sheep/flock/farm # on] "Two hundred. They go where you'd think, and if you shout they come. I never valued it."
+ [tell Rafe about bell/tie her/rope her/string/hide her clogs # on] "I belled her. She'd it stuffed with wool and hung on a ewe, and I followed that ewe till morning."
+ [tell Rafe about search party/neighbours/more men/get help # on] "Twenty men with lanterns, shouting? She'd get under a bank, and she's that good at keeping quiet."
+ [tell Rafe about go with her/walk with her/ask her # on] "I've offered. She's not to go with strangers. I taught her that, last spring, I thought it'd keep her safe."
+ [tell Rafe about find her/promise/don't worry/in time # on] "Folk say that about weather," he says. But he has stopped turning his cap.
+ [ask Rafe about how old/her age/what age # on] "Seventy-eight, by the Bible. Eight and a quarter, if you ask her. She's particular about the quarter."
+ [ask Rafe about as a child/as a girl/childhood/used to play/she play/was little # on] "She never said she'd been one. I thought she came with the farm. Eli Capstick's the only one left that saw it."
+ [ask Rafe about where could/where does she go/where she goes/where do you think/best guess # on] "Hut, stones, thorn or peats. I lie there and I'm certain, and then I turn over and I'm certain of another."
+ [ask Rafe about does she say/she tell you/she says # on] "'I've been good.' Then she looks at the kitchen, and asks whose it is."
+ [count ewes # on] You make it a hundred and ninety-eight. "Don't do it out loud," says Rafe, and takes hold of the nearest upright.
+ [help ewes; herd ewes; help Rafe with ewes # on] You spread your arms, and they pour round both sides. "You'd do for a rock," says Rafe. "You're more use to me asleep."
+ [anything skirt # on] Rafe's hand comes out, and stops. "It's her good one," he says.
+ [anything dog # on] She looks to Rafe, and then past him, up the hill, for a second opinion.
+ [anything coat # on] Cold comes out of the folds. He has been out in it too many nights for it to get warm through.
+ [anything Rigg # on] The Rigg takes no notice. It has its own arrangements.
- -> DONE

=== epilogue ===
{has("hill-rhoda-died"): Rafe Pardoe built a stone shelter in each of four places on the Rigg, and keeps dry kindling in them all. They have saved seven people so far.}
{has("wronged-polly"): Polly Reddin, whom you named, serves in somebody else's shop at Elsminster. She still knows what the weather is doing on the Rigg.}
{has("wronged-garbutt"): Mr Garbutt, whom you named, can be heard breathing from across the market. He had meant the Pardoes every kind of harm but that one.}
{has("wronged-eli"): Eli Capstick, whom you named, died in the poorhouse, in a bed that faced away from the hill. He had confessed by then to most things.}
{has("wronged-nattrass"): Dinah Nattrass, whom you named, picks stones for the parish. The Rigg is all molehills, and one comes up outside your door each spring, between the cobbles.}
{has("hill-message-kept"): Rafe Pardoe married Polly Reddin, and keeps a shop, and is mostly happy. He can tell you without looking what the weather is doing on the Rigg.}
{has("hill-at-priory"): Rhoda Pardoe lived four years at the priory, warm and clean. The sisters could never account for her hems, wet every morning behind a bolted door.}
{has("hill-told-her"): Rhoda Pardoe knew her son to the last, for about a minute each night. Rafe has never made up his mind whether he had the right.}
{has("hill-played-along") or has("hill-fortune-told"): Rhoda Pardoe went on getting younger, and died in her second spring, in the sun, on somebody's knee. Rafe still walks up to the place most nights, and comes home with wet cuffs.}
-> DONE
