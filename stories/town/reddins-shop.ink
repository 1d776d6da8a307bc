# kind: town
# title: Reddin's
# unseen: dinner, basin, hut, peats, thorn, chain, jug, stones, lantern, house, bolster, mother, clogs
# errand: Walk out to Reddin's shop, under the Rigg
# needs: taken-the-hill-child
# unless: closed-the-hill-child
# people: Polly Reddin the shopkeeper, Garbutt the merchant, Eli Capstick the old man, Dinah Nattrass the trapper
INCLUDE ../realm.ink

{visits == 0:
    The last shop before the hill sells tar, candles and bootlaces, and has the only stove for a mile. Polly Reddin is behind the counter. Mr Garbutt, who buys wool, has the chair. Old Eli Capstick has the sack of meal, and Dinah Nattrass, who catches moles, stands where she can see both doors.
    "You'll be about Rhoda," says Polly. "We've none of us seen her. Have we?"
    Four pairs of boots are drying on the fender.
- else:
    The talk at Reddin's stops as you lift the latch. All four look as if they could do with a night's sleep.
}
{first_time_if(has("owed-by-the-knocking"), "gwen"): Gwen Jessop is just leaving, with lamp oil. "You're asking a hare?" she says. "Shut your eyes, then. I know a listener when I see one." # know: Gwen Jessop says that the hare is to be trusted for what she hears.}
-> shop

=== shop ===
- (here)
* [Go round and shake hands # also: shake hands; shake hands with anyone]
    Polly wipes hers first. It's like taking hold of a fish. "Always were," she says. "It's good for the butter." # about: rhoda-friend.polly.hand = cold hands
    <> She has a peppermint in her cheek. # about: rhoda-friend.polly.habit = sucks peppermints
    Mr Garbutt's is hot and plump, and keeps yours while he prices you. # about: rhoda-friend.garbutt.hand = warm hands
    <> He breathes peppermint. # about: rhoda-friend.garbutt.habit = sucks peppermints
    Eli's has no more heat in it than a bunch of keys. # about: rhoda-friend.eli.hand = cold hands
    <> He has to put down his pipe. # about: rhoda-friend.eli.habit = smokes a pipe
    Dinah Nattrass could hatch eggs in hers. # about: rhoda-friend.nattrass.hand = warm hands
    <> "Done?" she says, round a short black pipe. # about: rhoda-friend.nattrass.habit = smokes a pipe
    -> here
* [Ask Eli what Rhoda did when she was eight # also: ask Eli about Rhoda/errand/errands/childhood/tales/dinner/cow/jug/lantern]
    "Four things she never got over. There was her Da's dinner, in the brown basin, to the hut or the peats. # about: rhoda-errand.dinner.load = a crockery basin
    <> Bawling for him all the way, and she never found him. # about: rhoda-errand.dinner.voice = loud: she bawled for him
    "There was Cowslip she let out, that always made for the hut or the thorn. She took the chain, # about: rhoda-errand.cow.load = a metal chain
    <> and went whispering, so nobody'd know. # about: rhoda-errand.cow.voice = quiet: nobody was to know
    "There was the blue jug. She'd hide things at the stones, or the thorn. # about: rhoda-errand.jug.load = bits of crockery
    <> Not a squeak out of her." # about: rhoda-errand.jug.voice = quiet: not a squeak
    You say that that's three.
    "And she took the tin lantern for Robin. Fair road comes in by the stones or the peats. # about: rhoda-errand.light.load = a metal lantern
    <> You could hear her from our house. I'd my head under the bolster." # about: rhoda-errand.light.voice = loud: she called all night # know: At the hut, Rhoda's errand would be the dinner or the cow. At the stones, the jug or Robin's light. At the thorn, the cow or the jug. At the peat cuttings, the dinner or Robin's light.
    -> here
* [Ask them what Rafe ought to do with her # also: ask anyone about ought/priory/bolt]
    {has("rhoda-friend-is-polly"):"He ought to get some rest," says Polly. "She's not unhappy, you know. I shouldn't think."|"He ought to get some rest," says Polly. "She'll see him into the ground, and I'm fond of her."}
    {has("rhoda-friend-is-garbutt"):"Nothing hasty," says Mr Garbutt. "These matters ripen."|"Sell up, and board her out," says Mr Garbutt. "I can wait, naturally."}
    {has("rhoda-friend-is-eli"):"Let her be eight," says Eli. "It was all right, was eight, up to the fair."|"She'd not know me," says Eli. "I'd not like to be there if she did."}
    {has("late-the-confession") or has("late-the-gaol"):
        "I've heard how your jobs end," says Dinah Nattrass. "I'll keep my opinion."
    - else:
        {has("rhoda-friend-is-nattrass"):"Can't keep a wild thing in," says Dinah Nattrass. "It only spoils the pelt."|"Hill's got room," says Dinah Nattrass. "She tramples a bit. So do sheep."}
    }
    -> here
* [Remark that it looks like snow # also: ask anyone about snow/weather]
    Everybody looks at the window.
    {has("rhoda-friend-is-polly") or has("rhoda-friend-is-eli"):Polly weighs the same quarter of tea twice. Eli asks which day, and then asks again.|Polly says that she has put by some lamp oil for Rafe. Eli says that it snowed for Robin.}
    {has("rhoda-friend-is-garbutt") or has("rhoda-friend-is-nattrass"):"Not before the month's out, surely?" says Mr Garbutt. Dinah Nattrass has let her pipe go out.|"That will bring things to a head," says Mr Garbutt. Dinah Nattrass says that it shows tracks.}
    -> here
* {has("hill-washing-found") and has("noted-rhoda-gate")} [Ask Polly what she finds on the hems # clue: rhoda-road.water]
    "{clue == "running":Cress. Little bits, caught in the stitching. It only grows where it's moving, doesn't it?|Duckweed, in a line, level as a shelf. She must stand in it for hours, and it never stirs.}" Polly refolds a stocking. "It's from high up. I couldn't say where." # noted: Polly finds {clue == "running":cress, from running water,|duckweed, from still water,} on Rhoda's hems
    -> here
* {has("hill-washing-found") and has("noted-rhoda-road")} [Ask Polly what else Rafe buys for his mother # clue: rhoda-errand.voice]
    She runs a finger down the slate. "{clue == "loud":Linctus, since the frost. A bottle a week. She comes in without a rag of voice.|Felt, since the frost. She will have it tacked under her clogs, and she shushes the cat.}" None of it has been added up. # noted: since the frost, Rhoda has needed {clue == "loud":linctus for her voice|felt to quiet her clogs}
    -> here
* {not has("hill-washing-found") and (has("jar-found") or has("noted-rhoda-road"))} [Ask Polly whose washing that is]
    {has("jar-found"):"You're who found the Varrows' jar," says Polly. "I've bread to sell again, so I'll tell you."|"Mine," says Polly. You hold a skirt against her. It comes to the knee.}
    -> washing
+ [Leave them to the stove # also: leave; goodbye]
    Nobody speaks until you are well past the window.
    -> DONE

= washing
She lowers her voice. "He leaves it at the wash-house, and I fetch it away. He thinks they've got cheaper. You're not to say." # fact: hill-washing-found
-> here

=== things ===
+ [Polly, Polly Reddin, shopkeeper # person: shopkeeper] Forty-five, floury, and swallowing a yawn. She has moved the counter so that it faces the hill road.
+ [Mr Garbutt, Garbutt, wool buyer # person: merchant] A smooth man in a great deal of other people's wool. There's heather in his turn-ups.
+ [Eli, Eli Capstick, old man # person: old man] Eighty-two. He sits at one end of the sack, leaving room.
+ [Dinah Nattrass, Dinah, Nattrass, mole-catcher # person: trapper] Her waistcoat took ninety moles. Something in the pocket has longer ears than that.
+ [boots, fender # thing: boot # is: fixed] All four pairs are wet to the ankle. Each owner sees you looking, and looks at somebody else's.
+ [stove, fire # thing: stove # is: fixed] The places round it were settled years ago, and can only be inherited.
+ [chair # thing: chair # minor # is: fixed] A Windsor, with a ticket on it. Mr Garbutt has been trying it out for eleven years.
+ [sack, meal, sack of meal # thing: sack # minor # is: fixed] Oatmeal. Polly has sold round it since she was a girl, and it has two hollows, one of them unused.
+ [counter, shop # thing: counter # is: fixed] Scrubbed white, with a flap at one end. There's a worn place where she leans to see up the road.
+ [slate, accounts, chalk # thing: slate # minor # is: fixed] Every name on the slate has a sum beside it, but for Pardoe, which has only been gone over several times.
+ [candles, candle, oil, lamp oil # thing: candle # minor # is: fixed] Tallow dips, hung up by their wicks. It has been a wonderful autumn for candles, considering how early everybody goes to bed.
+ [tar # thing: tar # minor # is: fixed] For sheep. It has got into the flavour of everything else.
+ [bootlaces, laces # thing: shoelace # minor # is: fixed] The card has four gaps in it. Heather is very hard on a lace.
+ [tea, butter, cheese, food # thing: butter # minor # is: fixed] Weighed out ready, in amounts for two people, one of whom eats like a bird.
+ [washing, basket, skirt, stocking, hems # thing: laundry # is: fixed] Under the counter flap. The skirts are very short, and have been ironed with more care than skirts need.
+ [peppermints, peppermint, sweets, jar # thing: candy # minor # is: fixed] Polly takes hers from the jar. So does Mr Garbutt.
+ [pipe, pipes, tobacco # thing: pipe # minor # is: fixed] One long and one short, filled from the same twist.
+ [window, hill, Rigg # thing: window # minor] One pane has been rubbed clear. It has the Pardoes' chimney in it.
+ [door, doors, latch, back door # thing: door # minor # is: fixed] The front one has a bell. The back one gives on the hill, and somebody has been keeping it very well oiled.
+ [talk Polly # on] "What can I get you? Is he eating, did you notice? Not that it's my business. Is he, though?"
+ [talk Garbutt # on] "You are paid by results, I gather. I should get something on account."
+ [talk Eli # on] "Is it the fair yet?" says Eli. "No. No, I know it's not."
+ [talk Dinah # on] "Got moles?" You haven't. That seems to be that.
+ [ask Polly about Rafe/love/marry # on] "He came in to ask me something, twenty years ago, and bought a bucket. I've still got the rest of the set. Why, has he said anything?"
+ [ask Polly about Rhoda/mother # on] "She told me I'd no hips, when she was herself. I like her better now. Isn't that dreadful?"
+ [ask Polly about night/nights/boots/hill/yawn # on] "I'm in bed by nine. It's the yard that's wet. What would I want on a hill?"
+ [ask Garbutt about Rhoda/Rafe/farm/offer/wool # on] "Sixty acres with a spring, in the hands of a man who falls asleep on gates. I feel for them. I have felt for them three times, in writing."
+ [ask Garbutt about night/nights/boots/hill/heather # on] "I keep a gig. I have not been on foot since I was in a position not to be."
+ [ask Eli about Robin/fair/brother # on] "He wanted to stop for the fire-eater, and I wanted my tea. I said, you know the way."
+ [ask Eli about night/nights/boots/hill # on] "At my age? I can't get up the stairs." He lives in a house without any.
+ [ask Dinah about Rhoda/Rafe/night/nights/boots/hill # on] "Moles keep office hours. So do I."
+ [ask Dinah about hare/hares/wire/snare/snares # on] "That slit-eared one? Walks straight up to a wire, looking at it. Then my stomach rumbles, and she's in the next parish."
+ [ask Dinah about moles/mole/traps/job/work/catch # on] "Penny a tail. I leave two in every field. It's called farming."
+ [ask anyone about pike/Raven Water # on] "Blind as a boot, and twice as sure," says Eli. "But he'll spit out a worm if you've had soap on your hands."
+ [ask anyone about bees/hive # on] "They went for my hat all summer, and it's paper violets," says Polly. "They knew as soon as they'd walked on it."
+ [ask anyone about friend/who walks/shawl/knot; accuse anyone # on] "Who'd do such a thing?" says Polly. All four wait, with real interest, for one of the others to answer.
+ [Show a note # shown: rhoda-friend.habit]
    You read out both halves, and say that one of them was on the hill. It goes round the stove like a dropped coal.
    "I go up as far as the gill, to see if his lamp's out," says Polly. "That's all. Most nights." Mr Garbutt has been pacing out the Pardoes' acres, at an hour when it gives no offence. Eli takes a walk to the cairns, in case. "All right," says Dinah. "Hares." # know: All four at Reddin's are on the Rigg by night: Polly to see Rafe's lamp, Garbutt to measure the farm, Eli to look for Robin, and Dinah to poach.
    Not one of them, it seems, has ever met another.
+ [Show a note # shown: rhoda-friend.hand] Four pairs of hands go quietly into pockets, sleeves and aprons. You will have to shake them, if you haven't.
+ [Show a note # shown: any]
    {has("hill-washing-found"):"It can't be both, can it?" says Polly. "Poor things. I suppose they do their best."|"That'd account for the state of her hems," says Polly, and then goes scarlet. You look under the counter flap. "All right," she whispers. "I do their washing. He thinks it's the wash-house."} # fact: hill-washing-found
+ [buy anything; buy; haggle # on] Polly has it wrapped before you've finished asking, and then says that it's put by for Rafe.
+ [take/steal/eat peppermints # on] "Go on, then," says Polly. Mr Garbutt watches it all the way, as if it had been his.
+ [sit; sit stove # on] There's a silence. You find that you prefer to stand.
+ [threaten anyone; harm anyone # on] Dinah Nattrass takes a small iron spade from her belt, and cleans a nail with it.
+ [praise/thank anyone # on] It is received with suspicion, as they all have something to be thanked for that they'd rather wasn't known.
+ [ask Polly about could die/will die/she'll die/freeze/frozen/danger/out there/before the snow/worried/don't you care # on] "Don't," says Polly. "Do you think we don't know what that hill is?" Four people look at the stove, and none of them at each other.
+ [ask Polly about help me/will you help/look for her/find her/search party/come with me; help # on] "Oh, we'd be no use. We none of us know the hill." Behind her, water drips steadily off eight boots.
+ [ask Polly about where is she/where she goes/where does she go/where's Rhoda/which way/where should I look # on] "Up, is all I know. You'd want to ask Eli what she was like, he was at school with her."
+ [ask Polly about last saw/last see/last seen/when did # on] "To serve? Harvest time. She'd a halfpenny in her glove, and she had to be lifted up to choose. She's seventy-eight."
+ [ask Polly about what's wrong/the matter/ill/sick/her mind/wander/wanders/why does she # on] "She's only gone back a bit. She thinks she's eight, and there's something she's been sent for. I'd not mind it myself, some days."
+ [ask Polly about herself/name/who are you/married/husband/live here # on] "Reddin, same as over the door. It's only paint. It could be changed in an afternoon."
+ [ask Polly about Garbutt/Eli/Dinah/them/others/customers/who are they # on] "They come for the stove. Mr Garbutt had a stamp off me in June."
+ [ask Polly about tell him/ask him/ask him out/in love/you love/fancy/sweet on/should marry # on] "Me? Rafe Pardoe?" She has poured a pound of sugar into the candle box. "He's enough on. You're not to. What would you say?"
+ [ask Polly about for sale/sell/what have you/how much/price/prices # on] "Tar's twopence, candles a penny, laces by the pair. Only I'd have to see if Rafe's likely to want them."
+ [ask Polly about psychonaut/Rafe sent/Rafe hired/hired me/who I am/my name # on] "We know who you are. Did he come himself? Had he his muffler on?"
+ [ask Polly about tea/cup/drink/thirsty/hungry; drink; eat # on] She gives you the second-best cup. The best is on a hook by itself, with a P on it.
+ [ask Garbutt about cruel/greedy/vulture/shame/heartless/want her dead; insult Garbutt # on] "I have been called that by a number of people," says Mr Garbutt, "from what is now my land."
+ [ask Garbutt about Polly/Eli/Dinah/others/suspect # on] "A spinster, a pensioner and a poacher. I come here as one might to an aquarium."
+ [ask Garbutt about help/find her/look for her/seen her/last saw/where is she # on] "Should I come across the lady, I would naturally return her. I have not. One sees so little, from a gig."
+ [ask Eli about help/find her/look for her/seen her/last saw/where is she # on] "I was never any good at fetching folk home," says Eli. "Ask anybody."
+ [tell Eli about not your fault/forgive/long ago/only a boy/only a child # on] "That's what my mam said." He turns his cap round. "It was sausages, and all. I ate them."
+ [ask Eli about Rafe/Polly/Garbutt/Dinah/others # on] "They're only children," says Eli. "I don't know their names yet."
+ [ask Dinah about help/find her/look for her/seen her/last saw/tracks/track/where is she # on] "I find things that want to stay under. Never been asked for one that's on top."
+ [ask Dinah about pocket/poach/poacher/poaching/rabbit/ears # on] "It's a mole." You both look at the ears. "It's been listening."
+ [ask Dinah about Polly/Garbutt/Eli/others/suspect # on] "Soft, fat, daft. Fat one goes quieter than you'd think. They all do."
+ [ask Polly about anything; say anything # on] {&"I couldn't say. Could you, Eli? It's Rhoda we know about, here, and Rafe. Mostly Rafe."|"We don't get much call for '{said}'. Is it something Rafe was asking after?"}
+ [ask Garbutt about anything # on] "Is there money in '{said}'? Then I have no view."
+ [ask Eli about anything # on] "That'd be after my time," says Eli. His time was seventy years ago.
+ [ask Dinah about anything # on] {&"Who's asking? I do moles and hares."|"'{said}'," says Dinah, and files it with things that she might be blamed for.}
+ [smell # on] Tobacco and peppermint, fighting it out over wet leather.
+ [listen # on] Two pipes bubble. Two sweets click against teeth.
+ [missing # on] "I can order {a_thing}," says Polly. "It'd be spring."
+ [hands, hand, fingers # thing: hand # minor # is: fixed] Polly's are in her apron, and the others' are towards the stove. Looking tells you less than a handshake.
+ [shelves, shelf, goods, stock, scales # thing: shelf # minor # is: fixed] Everything that a man living alone with his mother might run out of is at the front.
+ [socks, feet # thing: sock # minor # is: fixed] Eight, steaming. They curl up under your eye.
+ [waistcoat, spade, belt, traps # thing: coat # minor # is: fixed] Dinah's. It is all nap, and lies whichever way she last went through a hedge.
+ [floor, floorboards, footprints, mud # thing: floor # minor # is: fixed] Polly has been over it with a mop, right up to four dry patches.
+ [kettle # thing: kettle # minor # is: fixed] It is kept just off the boil, in case anybody should come down from the farm.
+ [touch/smell/search/take boots; turn boots # on] Cold water runs out over your wrist. You try the next pair, and the next, and get a wet sleeve.
+ [wear boots; remove my boots; put anything on boots # on] "Fender's full," says Dinah Nattrass.
+ [heat; heat stove; touch stove # on] You are allowed the side where the door doesn't shut. One of your legs gets done.
+ [stoke/open stove; put anything in stove # on] Four people draw breath. It is not due a lump until the half hour.
+ [sit Eli; comfort Eli # on] "Not that end," says Eli. "That's kept." He pats your sleeve, to show that it's nothing personal.
+ [comfort Polly; kiss Polly # on] "Oh, don't, you'll be all flour." She looks past your ear at the hill road.
+ [help Polly; clean # on] She gives you string to wind. It's what she gives children.
+ [give anything to Garbutt; bribe Garbutt # on] He tells you what you paid for it, and that it was too much.
+ [give anything to Eli # on] "I'll save him half," says Eli.
+ [give anything to Polly; give anything to Dinah; bribe anyone # on] It's put down on the counter, in full view. Nobody is going to be seen to be the one.
+ [take/use pipe; smoke pipe; smoke # on] You get one pull. When you can see again, they have all had time to arrange their faces.
+ [steal/take counter/candles/tar/bootlaces/tea # on] Polly doesn't look round. You hear the chalk go.
+ [read slate; erase/clean slate # on] "Garbutt, 14 coin, since Easter twelvemonth." You have got no further when Polly hangs a cloth on it.
+ [pay slate; pay Polly; pay # on] You offer to put something towards the Pardoes'. "There's nothing owing," says Polly, and stands in front of it.
+ [light/burn candles # on] "Not in the daytime!" It is all four of them.
+ [search washing; take/touch/smell washing # on] Lavender, and under that, peat. Polly's foot slides the basket further in.
+ [open door; go door # on] The back door swings without a sound. From the step, a path goes up through the nettles, a good deal wider than one person would make it.
+ [search Dinah/Garbutt/Eli/Polly # on] You get as far as a pocket. "That's how I lost the last one," says Dinah Nattrass, and doesn't say the last what.
+ [look through window; open window # on] The Rigg goes up until it runs out of pane. Behind you, all four have leaned to see too.
+ [ask Polly about seen/lying/liar/truth/hiding # on] "Well, not to say seen. Not to speak to. Have we?" Nobody helps her.
+ [ask Polly about shop/trade/business/slate/tar/candles # on] "It ticks over. It'd do better facing the town, people tell me."
+ [ask Polly about tired/sleep/sleepy # on] "It's the stove. It takes us all that way, doesn't it?" Three heads nod, and one has trouble stopping.
+ [ask Eli about himself/age/sack/old days # on] "Eighty-two. I only came in to wait."
+ [ask Garbutt about himself/gig/price/business/job # on] "I buy when people are tired. It is a service, really."
+ [ask Garbutt about chair/seat/get up/stand up/sit; take chair; sit chair # on] "I could let you have it from four o'clock," says Mr Garbutt. "Warmed. One would have to reflect that in the figure."
+ [ask Dinah about herself/doors/waistcoat/spade # on] "Ever seen a mole with one way out? No. I have."
+ [anything Polly # on] "Was there anything else?" says Polly, who has been asked for odder things.
+ [anything Garbutt # on] He marks you down a little.
+ [anything Eli # on] "Robin could do that," says Eli.
+ [anything Dinah # on] She is no longer quite where you aimed. She can still see both doors.
+ [anything boots # on] A voice says "Those are mine," and then wishes that it hadn't. You didn't catch whose.
+ [anything stove # on] It ticks. It has heard everything ever said in this parish, and draws no better.
- -> DONE
