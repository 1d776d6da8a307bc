# kind: case
# title: The Hill Child
# client: Rafe Pardoe
# pay: 30
# days: 5
# order: drawn
# places: hares-ground, raven-water, pardoes-hive
# known: Rhoda Pardoe changed her road and her errand at the first frost, five weeks ago. A memory that is months old shows her summer ones.
# known: Before the frost the hare was brown, Raven Water had lilies, and the hive had drones. Now the hare is turning white, the lilies have rotted, and the drones are gone.
# question: rhoda-road = Where does Rhoda Pardoe go at night?
# note: Rhoda goes to ___
# changed: months
# answer: hut = the ruined summer hut
# omen: She shuts the door to keep the warm in, and the stars look down on the hearth.
# answer: stones = the stepping stones
# omen: She stands on the fourth word of seven, and the long talker goes by on both sides.
# answer: thorn = the rag thorn
# omen: She visits a bent old beggar who wears a scrap of everyone's shirt, and has never been warm.
# answer: peat = the peat cuttings
# omen: She walks in the black larder where the winter fires are kept, wet.
# question: rhoda-errand = What is she trying to do there?
# note: she is trying to ___
# changed: months
# answer: dinner = take her father his dinner
# omen: It is noon at midnight, and a man fifty years past hunger must not be kept waiting.
# answer: cow = call in the red cow
# omen: She cries a flower's name to the hill. What answered to it has long been shoes.
# answer: light = light her brother home
# omen: She holds up a small dead star, for one who was only going to the fair.
# answer: jug = hide a broken jug
# omen: It had one lip and one ear, and she is afraid that it will tell.
INCLUDE ../realm.ink

{
- stage == "offered": -> offer
- stage == "late": -> late
- question == "rhoda-road": -> ask_road
- else: -> ask_errand
}

=== offer ===
{visits == 0:
    The shepherd on your landing has brought the cold in with him, in his coat. He lays a woman's skirt across your table. The bottom six inches are frozen.
    "Rafe Pardoe, from up on the Rigg. That's my mother's. Rhoda. She's losing her years, newest first, and she's got down to where she's a little girl. Every night she goes out on the hill, and at dawn she's back, wet.
    "There's snow coming, inside the week. One night she'll not be back. That's a day's walk of hill, and I'll have time to look in one place."
- else:
    Rafe Pardoe is at your window, where he can see the Rigg. "Cloud's lower," he says.
}
- (talk)
* [Ask why he doesn't follow her]
    "She hears a strange man behind her, so she lies down in the heather till he's gone. Four hours, last time. I've sent the dog, but she reared it. She says go home, and home it comes."
    -> talk
* [Ask why he doesn't bolt the door]
    "I did once. She stood behind it all night, saying please. Then she tried the window." He shows you on his own arm how far the cut went.
    -> talk
+ [Take the job # accept]
    You ask who might have seen her.
    "Nobody. There's a hare. There's the pike in Raven Water, and our bees. They dream, don't they? I've watched the dog at it.
    "Only she slipped further back at the first frost, five weeks since, and took a new road. Anything months old is no good. In summer the hare was brown, the water had lilies on, and the hive was full of drones. Now the hare's going white, the lilies are rotted and the drones are dead."
    {has("superstitious"): You ask if the bees have been told that you're coming. "Last night," he says, and thinks the better of you.}
    -> DONE
+ [Tell him that you can't, yet]
    He picks up the skirt. It has begun to drip, and he wipes your table with his cuff.
    -> DONE

=== ask_road ===
{visits % 4:
- 0: Rafe is bringing the ewes down off the tops. He counts them through the gate and can't tell you the total.
- 1: Rafe is sewing fleece into the lining of a shawl, with a needle meant for sacks.
- 2: You find Rafe asleep against a gatepost. The ice from the trough is leaning beside him, thick as a slate.
- else: Rhoda is at the farm window, watching Rafe split wood. "That man's very good to us," she tells you.
}
+ [Tell him where she goes # report]
    {worked: -> right_road | -> wrong_road}
+ [Ask for another night]
    {visits % 2 == 0:He wets a finger and holds it up. "One, maybe."|"The fieldfares have gone through," he says. "They didn't stop."}
    -> DONE

= right_road
{proved:He has you read the note out twice, and reaches for his crook.|"On a beast's word, and nothing to show," he says, but he reaches for his crook.} It's an hour's climb, with the wind getting into your teeth.
-> traces

= wrong_road
{said:
- "hut": Rafe pulls down his own fold to roof the summer hut. She never goes near it. His ewes drift down into Teradar and eat the town's winter kale.
- "stones": Rafe levers the stepping stones out of the beck, so that she won't try them. She never meant to. Five farms now go round by the road, and the town's milk comes late and sour.
- "thorn": Rafe hangs a lantern in the rag thorn for her. She doesn't come, and the wind gets up. Every wish that Teradar ever tied there burns in about a minute.
- else: Rafe gets the town watch out to rope off the peat cuttings. She isn't there, and they lose a horse in the bog. They won't turn out for a hill farm again.
}
Rhoda comes home at dawn with one foot bare. A mole-catcher finds the clog at {clue}, and you climb up with Rafe to see. # fact: hill-searched-amiss
-> traces

= traces
{answer:
- "hut": The hut has no roof, and a spring has come up through the floor. Somebody has been sweeping round it. # fact: hill-at-hut
- "stones": There are seven stones, with the beck running brown between them. On the fourth, the moss is worn through in two small patches. # fact: hill-at-stones
- "thorn": The thorn leans over its spring, hung with the grey rags of people's wishes. On the lee side is a hollow in the rushes, where somebody small has been curling up. # fact: hill-at-thorn
- else: The cuttings are black trenches, brim full. Her clog prints run along a baulk between two of them, a foot wide. She has been skipping. # fact: hill-at-peat
}
+ [Wait with him for dark]
    She comes at moonrise, quick and sure, with something under her shawl. Rafe stands up and says, "Mam."
    You wouldn't have believed that she could run like that.
+ [Help him build her a windbreak]
    You carry stones until dusk. At moonrise she comes, with something under her shawl, and stops dead at a wall that shouldn't be there. Rafe steps out to explain, and she runs. # fact: hill-windbreak
- "So I can find her, and I can't fetch her," he says. "She's been sent to do something, and she'll not come in till it's done. Go back to the beasts, and find out what."
-> DONE

=== ask_errand ===
{visits % 4:
- 0: The sky over the Rigg has gone the yellow of a bruise. Rafe is greasing the sledge.
- 1: "I asked her straight out," says Rafe. "She said she's not to talk to tinkers."
- 2: Rafe has been leaving a hot brick on her road each night. Each morning it's on the wall, for whoever lost it.
- else: The ewes have come down to the yard without being fetched. Rafe doesn't like it.
}
+ [Tell him what she is trying to do # report]
    {proved:He is still holding your note|He is still asking how you know} when something ticks on the window. By dusk you can't see the barn. Her chair is empty, and the back door has a drift inside it.
    -> snow
+ [Say that you don't know yet]
    {visits % 2 == 0:"Then go to bed," he says. "One of us should."|He nods, and goes to turn her stockings on the fender.}
    -> DONE

= snow
~ temp knew = worked
You go up roped together. Above the last wall the lantern shows a ball of flying snow with you two in it, and Rafe, who was born here, stops and turns right round.
{has("whispering"): You try to shout her name, and hardly hear it yourself. "That's it," says Rafe. "Shouting's what she hides from."}
* [Cast about for her tracks # skill: track 12 # risk: 1d3 health]
    {worked:
        They have filled already. But a hare has gone up since, keeping to the trodden snow underneath, and you follow the hare.
    - else:
        You find two sets, fresh, and follow them eagerly until you see the mark of the rope between. Rafe gets his bearings from the beck, when you fall in it.
    }
* [Break the drifts for him # cost: 1 health]
    You go in front, thigh deep, so that he can shut his eyes and steer by the slope. {has("water-shy"):There's a beck under the snow. You hear it, and you cross it, and are sick on the other side.|Your feet hurt, and then, worse, they stop.}
* [Wait for a lull, though she's out in it]
    It's the sensible thing, and you have to hold him down by the rope to do it. It takes most of an hour. The frost has that long to work on her feet, and she'll walk with a stick afterwards. # fact: hill-waited
* {calling == "mist-priest"} [Ask the cloud to lift its hem]
    Snow is outside your parish, but it comes from a cloud, and you know how to address one. For the length of a response the whole hill stands clear under the moon. Rafe marks his line and runs.
- {knew: -> found | -> startled}

= startled
You see her at last, and Rafe goes forward to do as you told him.
{said:
- "dinner": He bawls for his dinner, as her father used to. She has no dinner for him, and she bolts. The neighbours hear him roaring at her, and nobody in Teradar will buy Pardoe wool again.
- "cow": He has sent for the town dairy's red cow, and drives it at her out of the dark. She screams and bolts, and so does the cow, over a crag. The infants' school will go without milk until spring.
- "light": He swings the lantern and calls that he's Robin, home. She wasn't expecting Robin, and she bolts. Teradar takes the light for a war beacon, and the governor will ban all lamps on the hill.
- else: He calls that nobody's angry about the jug. She hadn't known that it was broken, and she bolts. All winter she will accuse the carrier of it, until he gives up the hill road.
}
It's two hours before she circles back. Rafe has lost a mitten by then, and will lose three fingers. This time you both keep still, and watch. # fact: hill-rafe-frostbitten
+ [Creep closer]
    -> found

= found
{
- has("hill-windbreak"): She has got in behind the wall that you built, and it has kept the worst off.
- has("hill-at-hut"): She is in the corner of the hut, with snow in her lap.
- has("hill-at-stones"): She is on the fourth stone, and the beck is freezing round it.
- has("hill-at-thorn"): She is under the thorn, whose rags have frozen straight out.
- else: She is out on the baulk, and the trenches look just like ground.
}
<> {answer:
- "dinner": She has wrapped her shawl round a basin. "It'll be cold," she says, "and he's been mowing since five."
- "cow": "Cowslip," she calls, with what voice is left. "Cush, cush. I only left the gate a minute."
- "light": She holds up a lantern with no candle in it. "Robin's not back from the fair. He'll miss the path."
- else: She is scraping a hole for some bits of blue jug. "I only wanted to carry it," she says.
}
She has stopped shivering. Rafe knows what that means in a ewe.
"I can make out I'm someone from back then, and she'll come," he whispers. "But she said my name on Sunday. If I start, I don't think she'll say it again."
{calling == "seeker": The Seekers teach you to go in to where a person is. They have never told you what it costs the family.}
* [Tell him to play the part]
    -> played
* [Tell him to say who he is]
    "Mam, it's Rafe. You're seventy-eight. They're all gone, there's only me."
    You watch her come up through it, funeral by funeral. It takes about a minute, and she makes no noise.
    "Rafe," she says. "You've come out without a scarf." She comes down on his arm. He'll have to do it again tomorrow, and it will be news. # fact: hill-told-her
* [Seize her, and get her to the priory]
    She fights you both the whole way down, and calls for her father. The sisters have a warm room with a bolt on the outside.
    Rafe sleeps for sixteen hours on their bench. When he wakes he looks ten years younger, and can't meet your eye. # fact: hill-at-priory
* {has("hill-heard-the-birth")} [Tell her about the son she will have]
    You crouch, and say that you tell fortunes. She'll have a boy, at lambing, with a face like a boiled pudding. She'll get up in the night just to smell his head.
    "I shan't," she says, interested. "What's he called?"
    "Rafe," says Rafe.
    She looks him over. "You'd better carry me, then. I'll want to hear if he's any good." The errand is left lying in the snow. She'll be back for it tomorrow, and so will he. # fact: hill-fortune-told
- -> DONE

= played
{answer:
- "dinner": He sits down in the snow and takes the basin. It holds cinders and a raw turnip. He eats the turnip, and says that it's the best she's brought. "You've gone grey, Da," she says.
- "cow": He wades off into the dark, and you hear a grown man moo, very well. Then he comes back and says he's the new cowman, and Cowslip's in, miss, and no one the wiser about the gate.
- "light": He goes round and comes up the path, stamping. "I'd never have found it without your light," he says. She hits him, hard, for being so long. Robin has been on his way home for seventy years.
- else: He kneels and helps her dig. He says he's the pot-man, and has one just like it on his cart, and her mother will never know. She makes him spit and swear.
}
She is asleep on his back before the first wall. At the house she wakes, and asks if he has far to go. # fact: hill-played-along
-> DONE

=== late ===
The snow comes in the night, while you are warm. Two days later Rafe Pardoe stops under your window with a sledge.
{question == "rhoda-road":
    "She was at {clue}," he says. "I tried there third."
    He has tucked the blanket in all round. "There was a hare lying up against her. It had melted itself a place. I had to clap my hands." # fact: hill-rhoda-died
- else:
    "I went straight to her, so I thank you for that. She ran, and I had to bring her down like a ewe. I felt her hip go." A small voice is talking under the blankets. "She only wanted to {clue}. She's not stopped telling me. I could have done that."
    He leans into the rope, and goes on towards the priory. # fact: hill-at-priory
}
-> DONE

=== epilogue ===
{has("hill-rhoda-died"): Rafe Pardoe built a stone shelter in each of four places on the Rigg, and keeps dry kindling in them all. They have saved seven people so far.}
{has("hill-message-kept"): Rafe Pardoe married Polly Reddin, and keeps a shop, and is mostly happy. He can tell you without looking what the weather is doing on the Rigg.}
{has("hill-at-priory"): Rhoda Pardoe lived four years at the priory, warm and clean. The sisters could never account for her hems, wet every morning behind a bolted door.}
{has("hill-told-her"): Rhoda Pardoe knew her son to the last, for about a minute each night. Rafe has never made up his mind whether he had the right.}
{has("hill-played-along") or has("hill-fortune-told"): Rhoda Pardoe went on getting younger, and died in her second spring, in the sun, on somebody's knee. Rafe still walks up to the place most nights, and comes home with wet cuffs.}
-> DONE
