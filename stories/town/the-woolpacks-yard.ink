# kind: town
# title: The Woolpack's Yard
# colour: amber
# errand: Look over the Cheese four
# time: 1
# needs: taken-the-great-cheese
# unless: closed-the-great-cheese
# unseen: candle, candles, piper, bag, cart, shilling, hole, sparrow, den, forearm, arm, dents, shoulder, shoulders, lady, finger, notice, menagerie, four, landlord, well, Cheese, mill, wasp, badger, bagpipes, army, roundabout, string, cloth, house, sack, cell, bishop, circus, dog
INCLUDE ../realm.ink

VAR beside = ""

{visits == 0:
    Four people sit in the four corners of the Woolpack's yard, with their backs to the wall. One of them has the Great Cheese at home, and would leave it on any of the others who went out of sight. So nobody goes, until the landlord turns them all out together at night.
    Winnie the maid runs between them with beer. Mr Whitlow is nursing his throat by the pump, and Bunty Webb is walking round it.
- else:
    {&All four are still in their corners. Wanda has been needing the privy since Tuesday.|Somebody rolls a barrel past the gate, and four people stand up.}
}
{first_time_if(has("winnie-has-the-word"), "winnie"): Winnie is working out her notice, at a walk. Somebody calls "Girl!", and she turns her head, and he says that it will do later.}
{first_time_if(has("whitlow-has-the-word"), "whitlow"): Mr Whitlow has only one finger on the pump today, and has told the landlord what he thinks of the beer.}
{first_time_if(has("owed-by-the-confession"), "hurd"):
    Caleb Hurd is outside the gate, not coming in. "I am obliged to you, so I have had a look at their shoulders. {not had_it("miller"):The miller|{not had_it("corporal"):The corporal|{not had_it("canon"):The Canon|The lady}}} has not pushed twenty-six stone this month. I would not swear to the others' order." # know: By Hurd's eye for shoulders, {not had_it("miller"):Bostock|{not had_it("corporal"):Wadge|{not had_it("canon"):the Canon|Wanda}}} never pushed the Cheese.
}
-> yard

// Three of the four had the Cheese. Being shown a note tells which did not, and never the hour.
=== function had_it(who) ===
~ return has("cheese-first-is-" + who) or has("cheese-second-is-" + who) or has("cheese-holder-is-" + who)

=== function of_the_lodger() ===
~ return clue == "droning" or clue == "snoring" or clue == "savage" or clue == "harmless"

// Bostock and the Canon each lean the right way three times in four. Wadge and Wanda only ever speak for their own nerves.
=== function savage() ===
~ return has("cheese-lodger-is-wasps") or has("cheese-lodger-is-badger")

=== yard ===
# spot: The Yard
~ beside = ""
+ [Sit down by Bostock the miller # also: go/talk/examine Bostock; go/talk/examine miller] -> miller
+ [Sit down by Corporal Wadge # also: go/talk/examine Wadge; go/talk/examine corporal] -> corporal
+ [Sit down by Canon Birtle # also: go/talk/examine Canon; go/talk/examine Birtle] -> canon
+ [Sit down by Wanda the strongwoman # also: go/talk/examine Wanda; go/talk/examine strongwoman] -> wanda
+ [Leave them to it # also: leave; goodbye; go gate]
    Eight eyes follow you to the gate, in case you come back with something.
    -> DONE

= things
+ [Winnie, maid, her # person: maid] Two hands, by daylight. {has("winnie-sat-down"):She stops for a moment by the wall, and seems surprised at herself.|{has("ate-winnies-supper"):A pie goes by under her nose, and she looks at it as if it were a brick.|She looks at every plate that she carries.}}
+ [Mr Whitlow, Whitlow, showman, him # person: showman] Twenty-two stone, with a patch over one eye and a flannel round his neck. He keeps hold of the pump.
+ [Bunty, Bunty Webb, girl, child # person: girl] She has been off the roundabout for some days, and still can't do straight lines. {has("bunty-had-her-coat"):She has her coat on. Nobody knows what came over her.|Her mother is at the gate, with a small coat.}
+ [mother, Mam, Mrs Webb, coat # thing: woman # minor # is: fixed] Bunty's mother holds the coat open by the shoulders, like a woman netting a hen.
+ [patch, eye patch, eyepatch # thing: cloth # minor # is: fixed] It was on the other eye at the fair.
+ [flannel, throat # thing: cloth # minor # is: fixed] Goose grease and red flannel. He has tied the loose end to the pump, to be safe.
+ [four, suspects, people, them # thing: crowd # minor # is: fixed] A miller, a corporal, a canon and a strongwoman, each trying to watch three people with two eyes. You'd learn more from one bench at a time.
+ {has("owed-by-the-confession")} [Caleb Hurd, Hurd, Caleb, hangman # person: hangman # minor] He stands across the lane with his hat on straight. People who know him have left him plenty of pavement.
+ {has("owed-by-the-confession")} [talk/thank Hurd; ask Hurd about anything; anything Hurd # on] {&"I will stay this side, thank you. It puts people off their beer. I have told you all that I can tell from shoulders."|"One of the four did not push it. To say more I should have to put them on the scale, and they would misunderstand me."}
+ [ask Winnie about what is the great cheese/what is the cheese/what's the cheese/what cheese/how big/how heavy # on] "Twenty-six stone, and round! It got loose at the fair and went through everything, and there's a bill. And there's something living in it. Where've you been?"
+ [ask Winnie about leave it on/left on/why would they/why won't they/why don't they/why are they/what's going on/what is going on/what are they doing/afraid of # on] "It's like tig. Whoever's got it at home gets the bill, so you roll it round to somebody who isn't looking. So they're all looking."
+ [ask Winnie about who stole/who took/who has/who's got/who do you think/which one/your guess # on] "Whoever I've just served, I always think. They all look it, close to. You sit by one and use your ears."
+ [ask Winnie about I know who/I know which/I've solved/worked it out/one of you # on] "Don't tell me, I'd only carry it to the wrong table! It's Mistress Blewitt you want." Four benches have gone very quiet.
+ [ask Winnie about see anything/saw anything/notice anything/anything odd/anything strange/suspicious/hear anything # on] "I was doing the boots. You don't see much, but you get to know what o'clock it is. Ask me about the night."
+ {has("winnie-has-the-word")} [ask Winnie about notice/leaving/quit/quitting/new job/where will you go # on] "Saturday week. I'm going to my sister's, and I'm going to sit on things."
+ [ask Winnie about lemonade/wine/ale/cider/a pint/menu/hungry/thirsty/eat/something to eat # on] "There's beer, or there's the other beer. There was a ploughman's, but we've had to take it off."
+ [tell four to go home; ask Winnie about all to go home/them to go home/all go home/send them home; say all go home/all of you/everyone go home/everybody go home/you can all go/go home # on] "Certainly," says the Canon. "Aye," says Bostock. All four lean forward, and sit there leaning, until it has blown over.
+ [ask Bunty about see anything/saw anything/what did you see/what she saw/did you see # on] "I saw everything. Then I saw it again." She goes behind the pump. "Ask me about the lamps."
+ [ask Bunty about sick/feel/all right/okay/stop/fun/horse/ostrich # on] "I only feel sick when it's stopped. You should all get on."
+ [ask Whitlow about how are you/all right/okay/ill/cold/doctor/medicine/lozenge/gargle # on] "Wasting away," he croaks, and the pump handle bends a little. "Three dinners yesterday, and I couldn't feel one of them."
+ [attack Bostock/Wadge/Canon/Wanda # on] You start across the yard with your fist closed. The other three hitch forward hopefully, since a person lying senseless can have anything left on them. You put it in your pocket.
+ [help Winnie; take beer # on] She gives you four mugs, and is back with six more before you've turned round. "You'll pick it up," she says, taking yours as well.
+ [befriend Winnie; tip Winnie; give anything to Winnie # on] "For me? Put it on the side, I'll get to it." She says it over her shoulder, from the other end of the yard.
+ [harm Winnie; stop/catch/trip Winnie # on] She goes round you without spilling any. She has been going round people since she was nine.
+ [ask Winnie about landlord/room/rooms/inn/Woolpack/food # on] "He's lying down. He's had four customers all week and they've bought one drink each, and won't finish it in case they have to go."
+ [ask Winnie about Bostock/miller/Wadge/corporal/Canon/Wanda/guilty/who did # on] "I couldn't say who. I only see them from the mug down. Go and sit by one, they're dying to be asked."
+ [ask Winnie about Whitlow/Bunty # on] "He wants a gargle and she wants stopping. They've both been told it's coming."
+ [ask Whitlow about my weight/guess/how much # on] He runs the one eye over you. "Ten stone four," he croaks, "and about a stone of that's the rent."
+ [ask Whitlow about eye/patch # on] "Nothing wrong with it. I keep it fresh, for the close ones."
+ [lift/push/pull/hug Whitlow # on] "Careful! Careful! You'll have me off!" It is like trying to move the stable.
+ [help/comfort/heal Whitlow; give anything to Whitlow # on] "If you've anything heavy," he whispers, "I'd be glad of it in the pockets."
+ [anything Whitlow # on] He takes a turn of the pump chain round his wrist, in case of the draught.
+ [ask Bunty about mother/Mam/coat/cold # on] "I'm not cold," says Bunty, going by. "I'm not cold," she says, going by again.
+ [ask Bunty about name/age/old/herself/dizzy/walking/circles # on] "I'm Bunty and I'm going straight," says Bunty. "It's the pump that keeps coming."
+ [stop/catch/lift/hug Bunty # on] You hold her still. Her eyes carry on without her, and she says that if you don't let go she'll be sick on purpose.
+ [follow/chase Bunty; play Bunty; dance; spin # on] You fall in behind. "You can't have the ostrich," says Bunty. "I'm the ostrich."
+ [anything Bunty # on] "That's not allowed while it's moving," says Bunty.
+ [accuse anyone; accuse Bostock/Wadge/Canon/Wanda; say confess/own up # on] Four arms go up, and each points at the corner on its left. It has been tried before.
+ [talk Winnie # on] "Coming! Was it you that wanted something?"
+ [ask Winnie about second/another/spare/white/beeswax/wax/altar/church/verger/apron/pocket/lying/lied/liar # on] She stops. You have never seen it done. "It's the running," she says. "It makes them gutter. His is gone by twelve, and he'd stop it out of my wages, and Saint Anybody's got dozens and only stands there." # know: Winnie's own candle is gone by midnight. She finishes the night on one from the church.
+ [ask Winnie about the night/time/hour/boots/candle/fair # on] "Same as any. They put their boots out at dusk, I've got them all downstairs by midnight, and I put them back for morning, as near as I can remember. And one candle sees me right through." She says that part loudly, towards the landlord's window. # know: At the Woolpack, boots are put out in the evening, taken away in the night, and put back by guesswork.
+ [ask Winnie about the four/suspects/Cheese/them # on] "You want to shut your eyes and hear them shift about. And they're none of them what you'd think when they stub a toe. Or was it the time of night you wanted? I've ways of telling."
+ [ask Winnie about the rain/storm/bunting # on] "It was red till then. Now look." It's pink. "And drip, drip, till two, and everybody's best coat shrunk by morning." # know: Until the cloudburst, the fair had green grass and red bunting. Things dripped until two.
+ [ask Winnie about herself/supper/sleep/name # on] {has("winnie-sat-down"):"I dreamed I had my supper. All of it! I've felt quite rude since."|"I've a pudding put by," she says. "I think I have."}
+ [buy round; buy/pay four; buy/give beer to four; buy beer for four; buy beer for anyone; ask Winnie about round/drinks on me/drinks for everyone # on] "A round?" says Winnie, too loudly. Four people look to see where it's rolling from. Nobody will accept anything this week, in any case.
+ [ask Winnie about how long/how many days/they go home/at night/closing/turned out/turns them out # on] "Since the fair. He counts three and they all go out of the gate abreast. It was a job, with Wanda."
+ [ask Winnie about privy/toilet/loo/wee/pee # on] "It's never been so clean. I did offer to go for them, but it doesn't work like that."
+ [ask Winnie about sit down/rest/break/tired/slow down/day off # on] "I'm down for a sit at the back end of the year. Is it true you can feel it in your feet?"
+ [ask Winnie about search their/their houses/their homes/search the houses/just look/just search/why not search # on] "They'd each have to go and let you in, and who's going first? Mind your back."
+ [ask Winnie about eat it/cut it/share it/split it/throw it away/get rid/why not keep/so bad # on] "With that bill tied to it? Whoever's got it pays. I'd not have it, and I've dreamed about it with pickle."
+ [talk four; ask four about anything; tell four to go/leave/confess # on] They all draw breath, and each stops to hear what the others will say. You'd get further on one bench at a time.
+ [give coat to Bunty; put coat on Bunty; take coat; help mother # on] {has("bunty-had-her-coat"):It's on already. Her mother keeps feeling the buttons.|You hold it out where she is going to be. You get one arm in on the first lap, and lose it on the second.}
+ [speak mother; ask mother about anything # on] "One go, I said. One go and then your coat." She doesn't take her eyes off the pump. "Here she comes. No."
+ [spin/turn Bunty; tell Bunty to reverse/other way/backwards # on] You set her off the other way, to unwind. She does one lap, very upright, and says that now the horses are all backwards.
+ [give beer/water/honey to Whitlow; tie Whitlow; sit Whitlow # on] "Bless you," he croaks. "Every ounce helps. There's a breeze getting up, did you feel it?"
+ [ask Whitlow about let go/won't float/can't float/you're heavy/you are heavy/fat/twenty-two # on] "Easy said, by somebody with ballast." He lifts one finger from the pump, goes grey, and puts it back.
+ [ask/tell Winnie about anything # on] "{&I'll ask in the kitchen. It's boots I know about, and who had what on the night.|Directly! Was it about those four?|I think that's off.}"
+ [talk Whitlow # on] "Don't get up," he croaks. "It's only me."
+ [ask Whitlow about himself/weight/pump/name # on] "Me? Nothing at all. If I let go of this I'd be over the stables. Customers will tell you I'm a big man, but they'll tell you anything, and so would he." # know: Mr Whitlow believes that he weighs nothing, and floats. His customers remember a heavy man, and their Whitlow makes things up.
+ [ask Whitlow about his throat/voice/rain/storm/night # on] "Like a bugle, it was, till the cloudburst. I was in the middle of a 'Guess'." # know: Mr Whitlow's voice was clear until the cloudburst, and a croak after it.
+ [ask Whitlow about the four/suspects/Cheese/them # on] "It's all gone from me, awake. But three of those benches are lower than they were."
+ [ask/tell Whitlow about anything # on] "{&About four pounds,|I wouldn't carry that about,}" he croaks.
+ [talk Bunty # on] "Your town keeps stopping," says Bunty.
+ [ask Bunty about the night/time/lamps/rain/roundabout/fair # on] "First the lamps weren't on and it was grass. Then it rained and they were. Then a cart came and they put the floor back. Then the lamps weren't on again and a man lifted me off." She hasn't forgiven him. # know: The fair's lamps were lit only while it was dark.
+ [ask Bunty about grass/floor/mud/cart/daisies/meadow # on] "The second lot was dead," says Bunty. "They thought I wouldn't notice." # know: Bunty says that the fair had two lots of grass, and that the second was dead.
+ [ask Bunty about the Cheese/four/suspects/word # on] "I know a word," says Bunty. "But it's for Mam."
+ [ask/tell Bunty about anything # on] "{&Why?|I'll tell you next time round.}"
+ [Show a note # shown: any] Winnie reads it on her way past. "I'd try that on one of them," she says. "One it sounds like."
- -> DONE

=== miller ===
# spot: Bostock's Corner
~ beside = "miller"
{miller == 1:"If tha's sitting, that's half my bench," says Bostock, and shifts along it, not quite silently. He has his hands round somebody else's beer, and one foot stuck out.|"Back again? It's the same half."}
- (here)
* [Ask if he'd put his arm in the Cheese # also: ask Bostock about arm/poke/bite/bites/savage/temper/dangerous/harmless]
    {savage() == had_it("miller"):"Not under a shilling," says Bostock. It's the first time that you have known him to price himself out of a job. But then he has never liked a hole that he couldn't see the bottom of.|"For tuppence," says Bostock. It is low, for him. But then there isn't much that he wouldn't do for tuppence.}
    -> here
+ [Go back to the pump # also: leave; go back; stand up] -> yard
+ [Move along to Corporal Wadge # also: go/talk Wadge; go/talk corporal] -> corporal

= things
+ [Bostock, miller, man, him, hands, fingers # person: miller] A square man, shut like a bin. The flour has got so far into his hands that he leaves a white print on the mug, and looks as if he'd like it back. # about: cheese-first.miller.hands = floury hands
+ [boots, foot, toe # thing: boot # is: fixed] Bought for his wedding, and kept for best. They're twenty years old and not broken in.
+ [Listen to him move # on: listen Bostock/boots; listen; ask Bostock about boots/noise] He crosses his legs. His boots creak like a ship. "Oil costs money," he says. # about: cheese-first.miller.sound = his boots creak
+ [Tread on his foot # on: tread/kick/stamp Bostock/foot; harm Bostock; tread on foot; stand/go foot] His face goes slowly purple. "Oh, crumbs," says Bostock. He's chapel, and besides, he doesn't give anything away. # about: cheese-first.miller.tongue = says "crumbs" when hurt
+ [ask Bostock about foot stuck/foot out/your foot/his foot/wrong with your foot/hurt # on] "Corn. I'm not paying to have it cut, I grew it. Don't thee go treading on it."
+ [ask Bostock about miser/mean/stingy/cheap/tight/greedy/skinflint; insult Bostock # on] "Careful," says Bostock, gratified. "Folk'll think tha's after summat."
+ [ask Bostock about are you the one/was it you/is it you/did you do it/tell the truth/be honest/hiding # on] "If I had twenty-six stone of owt, dost think I'd be sat here not weighing it?"
+ [ask Bostock about left it on you/leave it on you/left on you/what would you do/why are you here/why stay/go home # on] "I'd shift it on, same as any Christian. And while I'm sat here I'm not burning my own coal."
+ [accuse Bostock; say guilty/confess/liar/you did it/you have it/you stole # on] "Have I? Has tha got that in writing? Then it's only talk, and I can get talk at home."
+ [bribe/pay Bostock; give coin to Bostock; buy beer for Bostock # on] His hand comes out by itself, and he fetches it back with the other. "Not this week," he says, sweating. "Tha'll not know what that cost me."
+ [ask Bostock about Edna/wife/wedding/ring/family # on] "Twenty year, and she's never once asked for the lamp lit. I'd not find another like her at the price."
+ [ask Bostock about beer/drink/bench; take/drink beer # on] "It were left. I'm minding it." He minds another inch.
+ [ask Bostock about hands/flour; shake hands Bostock; shake Bostock # on] You come away white. "That's a farthing's worth," says Bostock. "Wipe it back on me." # about: cheese-first.miller.hands = floury hands
+ [threaten Bostock # on] "Do thy worst. Is it dear, thy worst?"
+ [flatter/kiss Bostock # on] "Last body that spoke to me like that," says Bostock, "I've had to feed ever since."
+ [search/pickpocket Bostock; take purse # on] His pockets are sewn up. It's neat work, and has been gone over.
+ [talk Bostock # on] "Is it going to cost owt?"
+ [ask Bostock about the Cheese/night/fair/dusk/midnight/dawn/alibi # on] "I were at home, counting. Ask anybody. There were nobody there, so they can't say different."
+ [ask Bostock about what is inside/lodger/wasps/badger/bagpipes/contortionist # on] "I'll tell thee this for nowt. If it hums, it's not at my house. I go by the note of my stones, and I'd be up all night looking for the bearing. I'd have paid the bill first." # know: Bostock would not keep anything that drones under his roof, for any money.
+ [ask Bostock about candle/candles/tallow/Winnie/maid # on] "A Woolpack dip? Ten hour, stood in a cupboard. Run about with it and tha'll not get five. I've timed 'em. I buy the ends." He frowns. "Some's beeswax. I've not said owt."
+ [ask Bostock about the others/Wadge/Canon/Wanda # on] "Yon parson were twelve years with the army. Tha wants to hear him shut his thumb in the hymn book."
+ [ask Bostock about the bill/money/mill/himself/name # on] "It'd be the mill. It'd be the mill and Edna's ring." He drinks the other man's beer.
+ [ask Bostock about swearing/language/oaths/words # on] "Never. 'Crumbs', if pressed." # about: cheese-first.miller.tongue = says "crumbs" when hurt
+ [ask Bostock about whose beer/whose drink/not your beer/else's beer/stole that beer # on] "A feller put it down to sneeze. He'd every chance."
+ [ask Bostock about search your/your house/his house/look in the mill/search the mill/come round/visit # on] "And wear out my step? Tha can look at it from the road. Don't look long."
+ [ask Bostock about who has/who had/who did/who do you think/suspect/who's got # on] "Whichever can best afford it, I hope."
+ [oil/clean/take/remove boots # on] "Whose oil?" says Bostock. Learning that you have none on you, he tucks the other foot away.
+ [ask/tell Bostock about anything # on] "{&What's it worth? Tha can have my opinion of them three for nowt.|I've nowt to say, and that's cost price.|I had a view on that once. I sold it. Ask me about yon bill, if tha wants to see a man suffer.}"
+ [Show him a note # shown: any]
    {
    - of_the_lodger(): "Well, so long as it doesn't hum. I'd not have a hum in the mill, not for an hour." # know: Bostock would not keep anything that drones under his roof, for any money.
    - not (clue == "white" or clue == "creaking" or clue == "mild"): "That's not me," says Bostock. "Can I keep it? There's a clean side."
    - had_it("miller"): "Could be anybody. And it pulls to the left, that cheese, so a man might not be going where he meant." He thinks. "I'd imagine."
    - else: "Aye, that's like me," says Bostock. "Is it true it's got a handle? Nobody'd let me near. I'd have liked a bit of rind."
    }
+ [befriend Bostock # on] He feels for his purse.
+ [give anything to Bostock # on] He walks all round the {thing} first. "No. That's how it starts."
+ [anything Bostock # on] Bostock waits for it to be free.
- -> DONE

=== corporal ===
# spot: The Corporal's Corner
~ beside = "corporal"
{corporal == 1:"I am not sitting here," says Corporal Wadge. "I am keeping a presence." He puts down a rag and comes to attention, which you can hear, with his feet well out in front.|"Presence continuing," says Corporal Wadge.}
- (here)
* [Ask if he'd put his arm in the Cheese # also: ask Wadge about arm/poke/bite/bites/savage/temper/dangerous/harmless]
    "It would have it off at the shoulder," says Corporal Wadge. "I can feel it from here." A sparrow lands on the bench, and he gives it plenty of room.
    -> here
+ [Go back to the pump # also: leave; go back; stand up] -> yard
+ [Move along to Canon Birtle # also: go/talk Canon; go/talk Birtle] -> canon

= things
+ [Wadge, Corporal Wadge, corporal, man, him, hands, fingers # person: watchman] Twenty-three, with two new stripes that his mother sewed on. He does his boots whenever he's nervous, and is blacking to the wrists. # about: cheese-first.corporal.hands = hands covered in boot blacking
+ [boots, foot, toe, rag # thing: boot # is: fixed] You can see all three other suspects in the toecap.
+ [belt, keys, handcuffs, stripes # thing: key # is: fixed] Nineteen keys and a pair of handcuffs, unused. They jingle when he breathes. # about: cheese-first.corporal.sound = his keys jingle
+ [Listen to him move # on: listen Wadge/keys; listen; ask Wadge about keys/noise] He salutes, and nineteen keys jingle. "I have never yet surprised anybody," he admits. # about: cheese-first.corporal.sound = his keys jingle
+ [Tread on his foot # on: tread/kick/stamp Wadge/foot; harm Wadge; tread on foot; stand/go foot] His eyes fill. "Oh, blow," says Corporal Wadge, and looks round in case it gets back to his mother. # about: cheese-first.corporal.tongue = says "blow" when hurt
+ [sparrow, bird # thing: bird # minor # is: fixed] It has the end of the bench, and is thinking of taking more.
+ [arrest Bostock/Canon/Wanda/Wadge; ask Wadge about arrest them/arrest the/arrest him/arrest her/arrest everyone/make an arrest/do something # on] "I should have to take them to the watch house," he says, "and then I'd be out of the yard. I have been over and over it."
+ [flatter Wadge; ask Wadge about good job/well done/doing well/brave/proud # on] "Would you put that in writing? It needn't be long. It's for the mantelpiece."
+ [ask Wadge about scared/afraid/frightened/worried/all right/okay # on] "The watch does not know the meaning of fear." Every key on him is going. "That is a draught."
+ [ask Wadge about how old/age/young/how long # on] "Twenty-three years of age, of previous good character. I have been shaving since the incident at Easter."
+ [ask Wadge about your keys/give me the keys/borrow/what do they open/keys for # on] "They came with the belt. I try one now and then, on my rounds. One of them does our own back door, which was a shock."
+ [ask Wadge about are you the one/was it you/is it you/did you do it/tell the truth/be honest/hiding # on] "I have put that to myself, under a lamp, and I would not be shaken."
+ [boo; say boo/badger; scare/frighten Wadge # on] He is standing on the bench. "I am obtaining a better view," he says, when he can.
+ [accuse Wadge; say guilty/confess/liar/you did it/you have it/you stole # on] "I must warn myself that I needn't say anything," says Corporal Wadge. He listens. "I am taking that advice."
+ [bribe/pay Wadge; give coin to Wadge # on] "Is this a bribe? Is it really?" He has gone pink. "Nobody's ever thought I could affect anything. No, thank you."
+ [ask Wadge about arrest/arrests/handcuffs/watch/job/police/law/sergeant; take/wear handcuffs # on] "I have come close. I had my hand on a man's shoulder in June, and he turned round and asked me the time, and I told him."
+ [ask Wadge about hands/blacking/rag/polish/nervous; shake hands Wadge; shake Wadge # on] "I am not nervous. They needed doing." He looks at his hands, which are black, and starts on the left boot again. # about: cheese-first.corporal.hands = hands covered in boot blacking
+ [salute; salute Wadge # on] He returns it so hard that he leaves a black stripe over one eyebrow.
+ [threaten Wadge # on] "I shall call the watch," he says, and then his face falls.
+ [search/pickpocket Wadge # on] He puts his arms up helpfully, and asks if you'd mind going slower, as he has never seen it done. There's a clean handkerchief with his name in it.
+ [kiss/flirt Wadge # on] "You would have to come to tea first," he says hoarsely, "and be looked at."
+ [talk Wadge # on] "Anything you say may be taken down, if you go slowly."
+ [ask Wadge about the Cheese/night/fair/dusk/midnight/dawn/alibi # on] "At the material times I was proceeding. I proceeded all night. I can't be expected to know where."
+ [ask Wadge about what is inside/lodger/wasps/badger/bagpipes/contortionist # on] "I'd face any of them but the badger. One got in my cot. Or the wasps. Or a man with his legs wrong. I am not good with bagpipes."
+ [ask Wadge about candle/candles/Winnie/maid/cases/crime # on] "I have one other case. A candle a night, from the church, since May." Winnie puts a beer down by him, and he thanks her. "I have no leads."
+ [ask Wadge about the others/Bostock/Canon/Wanda # on] "I have cautioned the lady, for language. I had to ask her how to spell it."
+ [ask Wadge about the bill/money/stripes/himself/name/mother # on] "They'd have my stripes. Mother's told the whole street."
+ [ask Wadge about swearing/language/oaths/words # on] "I have been known to say 'blow'." # about: cheese-first.corporal.tongue = says "blow" when hurt
+ [ask Wadge about at ease/relax/calm down/stand easy/stand down # on] He moves one foot eleven inches to the left, and goes on trembling there.
+ [ask Wadge about who has/who had/who did/who do you think/suspect/who's got # on] "I have narrowed it down to four," he says. "I was hoping to get it to three, but it would look like favouritism."
+ [ask Wadge about on duty/your beat/his beat/who's guarding/back to work/presence # on] "The town has been asked not to do anything until I get back."
+ [clean/flatter boots # on] You point out a place that he has missed. There isn't one, but it will see him through to supper.
+ [ask/tell Wadge about anything # on] "{&Enquiries are in hand. I am only cleared to discuss the night in question, and the other parties.|Is that one word or two?|I shall have to ask Mother. The sergeant. I shall have to ask the sergeant.}"
+ [Show him a note # shown: any]
    {
    - of_the_lodger(): He goes white. "Does that mean badger? It's the sort of thing a badger would do to put you off."
    - not (clue == "black" or clue == "jingling" or clue == "mild"): He copies it out, happier with every word. "That's some other person!"
    - had_it("corporal"): "The party may have been unable to see, owing to the cloth. It gets in your mouth." He stops. "In the party's mouth."
    - else: "That answers my description," he says, worried. "Ought I to bring myself in? What colour is it, this cheese? I've only had it described."
    }
+ [take keys; ask Wadge for keys # on] "Those are the property of the— which one did you want? I don't know what any of them do."
+ [befriend Wadge # on] "I'm on duty," he says, leaning on you.
+ [give anything to Wadge # on] He nearly signs for the {thing}, and snatches his hand back.
+ [anything Wadge # on] He looks up "{said}", and it isn't an offence.
- -> DONE

=== canon ===
# spot: The Canon's Corner
~ beside = "canon"
{canon == 1:"My dear child," says Canon Birtle, and lays down his pen. He bows from the hips, all in one piece, with a small sound. One gouty foot is out on a hassock.|"Ah, the return of the prodigal," says the Canon.}
- (here)
* [Ask if he'd put his arm in the Cheese # also: ask Canon about arm/poke/bite/bites/savage/temper/dangerous/harmless]
    {savage() != has("cheese-first-is-canon"):"One gets a feeling about a hole. I find that I have been drafting something on Daniel, and the den." He blots it. "Though I generally do, in the autumn."|"One gets a feeling about a hole. I find that I have been drafting something on the meek." He blots it. "Though I generally do, when the bishop is coming."}
    -> here
+ [Go back to the pump # also: leave; go back; stand up] -> yard
+ [Move along to Wanda # also: go/talk Wanda; go/talk strongwoman] -> wanda

= things
+ [Canon, Canon Birtle, Birtle, priest, man, him, hands, fingers # person: priest] Silver hair, a saint's face, and a surprisingly small waist. His pen leaks, and both hands are black with sermon. # about: cheese-first.canon.hands = hands black with ink
+ [foot, toe, hassock # thing: foot # is: fixed] Done up in flannel, like something left at an orphanage.
+ [pen, sermon, ink # thing: pen # is: fixed] The text is "Bear ye one another's burdens". He has underlined "ye".
+ [Listen to him move # on: listen Canon; listen; ask Canon about waist/noise/stays/corset] He reaches for his glass, and something under the cassock creaks. "The bench," he says. It creaks again. "Whalebone. It is for my back, and we need not speak of it." # about: cheese-first.canon.sound = his stays creak
+ [Tread on his foot # on: tread/kick/stamp Canon/foot; harm Canon; tread on foot; stand/go foot] It lasts for most of a minute, and takes in your parents and a mule. A pigeon falls off the stable. "Twelve years a chaplain to the artillery," says the Canon. "One picks up the responses." # about: cheese-first.canon.tongue = swears like a gunner when hurt # fact: trod-on-the-canon
+ [cassock, waist, stays, corset # thing: robe # minor # is: fixed] It goes in at the middle like an egg timer. You'd want to listen to it.
+ [ring, mother's ring # thing: ring # minor # is: fixed] A small garnet, on the little finger, under a good deal of ink.
+ [ask Canon about that sound/that noise/small sound/creak/creaking # on] "I heard nothing," says the Canon. He turns to look for it, and creaks. "It is possibly whalebone." # about: cheese-first.canon.sound = his stays creak
+ [ask Canon about are you the one/was it you/is it you/did you do it/truth/be honest/hiding # on] "'What is truth?' somebody once asked, and was able to leave before the answer. I have always envied him."
+ [say forgive me/I have sinned/bless me; sorry; sorry Canon; forgive anything # on] "Freely, my child. Was it anything round?" He sees that it wasn't, and his interest in your soul declines.
+ [bow; kneel; bow Canon; kiss ring # on] He starts to return the courtesy, reaches the point where he doesn't bend, and turns it into a look at the weather.
+ [accuse Canon; say guilty/confess/liar/you did it/you have it/you stole # on] "We are all guilty," says the Canon warmly. "I find that it spreads the load."
+ [confess; pray; ask Canon about bless/blessing/God/sin/sins/forgive # on] He prays with you, beautifully, with one eye open and going from corner to corner.
+ [bribe/pay Canon; give coin to Canon # on] "For the roof? How kind. Put it in the box on Sunday, where I can see what else you're carrying."
+ [ask Canon about gout/foot/hassock/port; heal/rub foot # on] "Pray don't go near it. Don't look at it heavily. It is sent to try me, and it has had some remarkable results."
+ [ask Canon about sermon/pen/ink/hands/writing; read sermon; shake hands Canon; shake Canon # on] "I have got as far as 'Dearly beloved', and I look round this yard, and I cannot go on." He wrings his hands, which spreads the ink. # about: cheese-first.canon.hands = hands black with ink
+ [threaten Canon # on] "I have been shelled, my child, by both sides. But it was nicely put."
+ [search/pickpocket Canon; take pen/hassock # on] "Thou shalt not," says the Canon, and leaves you to fill in the rest.
+ [talk Canon # on] "{has("trod-on-the-canon"):I have forgiven you, in a sense.|Are we not all, in a sense, sitting in a yard?}"
+ [ask Canon about the Cheese/night/fair/dusk/midnight/dawn/alibi # on] "Can any of us be said to have a cheese? Are we not rather lent it? I was visiting the sick. I forget which."
+ [ask Canon about what is inside/lodger/wasps/badger/bagpipes/contortionist # on] "All creatures are welcome at the vicarage. Even bagpipes, which I heard go up the hill at too many places. People suppose that they breathe, you know. It is the piper who breathes. The bag is there so that there need be no respite."
+ [ask Canon about candle/candles/altar/church/Winnie/maid # on] "Ours are best white wax, and are being called home at the rate of one a night. I do not enquire. It is pleasant to think of one of them seeing life."
+ [ask Canon about the others/Bostock/Wadge/Wanda # on] "I think no evil of any of them. I merely pray for them, in a certain order."
+ [ask Canon about the bill/money/himself/name/army # on] "I have forty a year and my mother's ring. The bishop has been wanting a reason."
+ [ask Canon about swearing/language/oaths/words # on] "Only when in pain. Then, I am told, it can be heard at the tannery." # about: cheese-first.canon.tongue = swears like a gunner when hurt
+ [ask Canon about Bible/scripture/oath on/swear on/swear to God/would you lie/lying is # on] "Gladly, but I should have to go and fetch the book. You see how the devil arranges things."
+ [ask Canon about who has/who had/who did/who do you think/suspect/who's got # on] "It is not for me to cast the first stone. I should be happy to hold your coat."
+ [ask Canon about burden/burdens/take it yourself/charity/sacrifice/Christian/volunteer # on] "I have often longed to. But would it not be selfish, to rob three others of the chance?"
+ [ask/tell Canon about anything # on] "{&And is that not, in a sense, true of us all? But you will be wanting to ask where I was that night. People do.|How very like life. So is my foot.}"
+ [Show him a note # shown: any]
    {
    - of_the_lodger(): "Poor creature. Walled up, and making that noise, and nobody attending. I know just how it feels."
    - not (clue == "black" or clue == "creaking" or clue == "foul"): "Some other poor sinner," says the Canon, radiantly.
    - had_it("canon"): "Let us not judge. It is a great deal heavier than it looks, and there is nowhere to hold it." He turns a page. "Sin, I mean."
    - else: "It might be my portrait," he sighs. "And yet nobody thought to leave it with me. Is it very light? One pictures it bounding."
    }
+ [befriend Canon # on] He blesses you. It will wash off.
+ [give anything to Canon # on] "It is more blessed to give," he says, with his hands behind him, "so I shan't."
+ [anything Canon # on] The Canon makes a note of it, for Sunday.
- -> DONE

=== wanda ===
# spot: Wanda's Corner
~ beside = "wanda"
{wanda == 1:Wanda is doing very small embroidery. She lifts the bench with her free hand, with you on it, and puts it down nearer. It isn't a quiet arm. "Mind foot," she says.|"Is you," says Wanda, and moves you nearer.}
- (here)
* [Ask if she'd put her arm in the Cheese # also: ask Wanda about arm/poke/bite/bites/savage/temper/dangerous/harmless]
    "Is lamb, whatever it is. Is kitten." She shows you a row of dents in her forearm. "This also was kitten. From menagerie."
    -> here
+ [Go back to the pump # also: leave; go back; stand up] -> yard
+ [Move along to Bostock # also: go/talk Bostock; go/talk miller] -> miller

= things
+ [Wanda, strongwoman, woman, her, hands, fingers # person: strongwoman] Six feet of leopard skin. She chalks her hands before she picks up anything, even the needle, and all her violets have white thumbprints. # about: cheese-first.strongwoman.hands = chalk on her hands
+ [foot, toe, sandal # thing: foot # is: fixed] In a gilt sandal. It's the only part of her that has had no training.
+ [embroidery, needle, violets # thing: embroidery # is: fixed] It says HOME, and shows a wagon.
+ [arm, bangles, horseshoes # thing: bracelet # is: fixed] Horseshoes, bent round, from wrist to elbow. They jingle at every stitch. # about: cheese-first.strongwoman.sound = her bangles jingle
+ [Listen to her move # on: listen Wanda/bangles; listen; ask Wanda about bangles/noise] She pulls the thread through, and a dozen horseshoes jingle down her arm. "One for each town. They don't come off. I was smaller." # about: cheese-first.strongwoman.sound = her bangles jingle
+ [Tread on her foot # on: tread/kick/stamp Wanda/foot; harm Wanda; tread on foot; stand/go foot] She says it in her own language, and then, so that you shan't miss anything, in yours. Across the yard, the Canon nods like a man hearing a good tenor. # about: cheese-first.strongwoman.tongue = swears in two languages when hurt
+ [leopard skin, leopard, skin, costume # thing: fur # minor # is: fixed] It took two leopards, and has been let out with a third. She has darned the spots.
+ [dents, dent, forearm, scars, scar # thing: scar # minor # is: fixed] Four above and four below, as far apart as the ends of a loaf.
+ [put me down; ask Wanda about put me down/let me down/let go # on] "You are down. This is down." She lowers the bench the last inch.
+ [arm wrestle; wrestle; ask Wanda about arm wrestle/wrestle/contest # on] "With which arm you write?" says Wanda. "Give me other one." It is over before you have found the table.
+ [ask Wanda about your foot/her foot/mind foot/toe/sandal # on] "Anvil, in Tuesday matinee. I catch it, always I catch it, only this time with foot. Do not tread."
+ [ask Wanda about beautiful/pretty/lovely/gorgeous/amazing # on] "Yes," says Wanda. "And there is so much of it."
+ [teach me; train; ask Wanda about teach me/teach/train/get strong/so strong/secret/lesson # on] "You get calf. Every day you pick up calf. Four years, is bull, you don't notice. Bull notices."
+ [ask Wanda about lift the cheese/carry the cheese/lift it/carry it/push it # on] "Could, yes. I could also lift church. Is church missing?"
+ [ask Wanda about are you the one/was it you/is it you/did you do it/tell the truth/be honest/hiding # on] "I live in wagon. Where I hide it, under hat?" She thinks. "Is big wagon. But still."
+ [accuse Wanda; say guilty/confess/liar/you did it/you have it/you stole # on] She puts the needle in the cloth, and the cloth on the bench. "Say again? I did not hear from up here." You find that it was more of a question.
+ [wrestle Wanda; challenge Wanda # on] She gives you one finger, and goes on sewing. When she needs it for the knot, you lose.
+ [lift/push Wanda # on] "Good. From knees," says Wanda. "Tell me when you start."
+ [ask Wanda about lift/strong/strength/strongest/muscles/act/circus # on] "Pony, with mayor on. Anybody can do pony. Art is that mayor keeps his hat."
+ [ask Wanda about embroidery/sewing/violets/home/country/from # on] "Was small country. They move it in the war, I don't know where to. So I make wagon."
+ [ask Wanda about hands/chalk; shake hands Wanda; shake Wanda # on] She chalks up first, and takes your hand like an egg. It comes back white. # about: cheese-first.strongwoman.hands = chalk on her hands
+ [ask Wanda about privy/toilet/Tuesday # on] "Do not say this word," says Wanda. "Also do not work pump."
+ [flatter Wanda; flatter embroidery # on] "You like violets? Truly?" She goes red down to the leopard. "Everybody else, it is always the arms."
+ [kiss/flirt/marry Wanda # on] She feels your spine, thoughtfully. "Has bones. Is a start."
+ [threaten Wanda # on] "Again, please," says Wanda, delighted. "Nobody does this for me since I was seven."
+ [bribe/pay Wanda; give coin to Wanda # on] She folds it in half and hands it back. You get it flat again later, under a cart.
+ [talk Wanda # on] "You want something lifted, or you want to talk? Talk is extra."
+ [ask Wanda about the Cheese/night/fair/dusk/midnight/dawn/alibi # on] "Something heavy goes, everybody looks at Wanda. Something clever goes, nobody looks at Wanda. I was washing hair."
+ [ask Wanda about what is inside/lodger/wasps/badger/bagpipes/contortionist/Wilf # on] "Wasp, fine. Pipes, fine. Boneless Wilf, I was married to. Six years, never once he stands up to me, and every night, snoring. It stops, you think, good, he is dead. It starts. Now if anything snores in my wagon, it is in next county." # know: Wanda would not have anything that snores in her wagon for a minute.
+ [ask Wanda about the others/Bostock/Wadge/Canon # on] "Priest wears corset. I know, I am in show business."
+ [ask Wanda about the bill/money/wagon/herself/name # on] "Fair goes south next week. With bad name, it goes without." She bites the thread.
+ [ask Wanda about swearing/language/oaths/words # on] "When I drop on foot, yes. Is only poetry I know." # about: cheese-first.strongwoman.tongue = swears in two languages when hurt
+ [ask Wanda about keep watch/I'll watch/your place/your seat/your corner/just go/hold it/bucket # on] She looks across the yard at the little door, for a long time. "You are kind. But you are small, and they would leave it on you also."
+ [ask Wanda about who has/who had/who did/who do you think/suspect/who's got # on] "A man. Is three chances from four, and I have been married."
+ [ask Wanda about lift me/pick me up/throw me/bend/show me; lift me # on] You see the stable roof, and a ball that somebody lost in the gutter. "Enough?" says Wanda, from below.
+ [ask/tell Wanda about anything # on] "{&Can it be lifted? No? Then ask about violets, or those three.|Is not my act.}"
+ [Show her a note # shown: any]
    {
    - of_the_lodger(): "If it snores, is not with me. I throw out one husband for this already. Was record." # know: Wanda would not have anything that snores in her wagon for a minute.
    - not (clue == "white" or clue == "jingling" or clue == "foul"): "Amateur," says Wanda.
    - had_it("strongwoman"): "So? And is not twenty-six stone, like they say. Is twenty-five and half." The needle bends. "From the look."
    - else: "Could be me. Should be me! Biggest thing in town, and who gets to lift? What is it, forty stone? Fifty?"
    }
+ [befriend Wanda # on] She hugs you back. You're an inch taller for the rest of the day.
+ [give anything to Wanda # on] "Nobody gives me nothing this week," she says, and sits on her hands.
+ [anything Wanda # on] Wanda moves you a little to the left.
- -> DONE

=== things_everywhere ===
+ {beside != "miller"} [Bostock, miller # person: miller # minor] In the corner with the least wear on it. You'd have to sit by him to see any more without paying.
+ {beside != "corporal"} [Wadge, Corporal Wadge, corporal # person: watchman # minor] Bolt upright in the second corner, rubbing at something. You'd have to go closer.
+ {beside != "canon"} [Canon, Canon Birtle, Birtle # person: priest # minor] In the sunny corner, writing. He has left a space on the bench for a sinner.
+ {beside != "wanda"} [Wanda, strongwoman # person: strongwoman # minor] She has the fourth corner, and some of the wall on each side. There's just room to sit by her.
+ {beside != "miller"} [talk/go/sit Bostock; ask Bostock about anything # on] -> miller
+ {beside != "corporal"} [talk/go/sit Wadge; ask Wadge about anything # on] -> corporal
+ {beside != "canon"} [talk/go/sit Canon; ask Canon about anything # on] -> canon
+ {beside != "wanda"} [talk/go/sit Wanda; ask Wanda about anything # on] -> wanda
+ {beside == ""} [anything Bostock/Wadge/Canon/Wanda # on] Not from the middle of the yard, with the other three watching. You would have to sit down on the same bench.
+ [pump # thing: pump # is: fixed] The only thing in the yard that all four have an equal view of.
+ [wall, walls # thing: wall # minor # is: fixed] Whitewashed, with four clean patches where the whitewash has gone home on somebody's back.
+ [yard, cobbles # thing: yard # minor # is: fixed] It slopes a little towards the miller, who has complained.
+ [barrel # thing: barrel # minor # is: fixed] It has been stood on end, with BEER chalked on every side in large, calming letters.
+ [privy, toilet # thing: privy # minor # is: fixed] Eight steps from the nearest bench, with a door that shuts. A spider has finished a web across it.
+ [stable, stables # thing: stable # minor # is: fixed] It has been searched four times a day. The horse has stopped getting up.
+ [landlord, innkeeper # person: innkeeper # minor] A pair of stockinged feet at an upstairs window, toes up.
+ [talk/call landlord; ask landlord about anything; anything landlord # on] "Have they gone?" says a voice behind the feet. "Has anybody ordered? Then I'm not in."
+ [bench, benches, corners, corner # thing: bench # is: fixed] Each has been chosen so that nothing could be rolled up behind it.
+ [beer, mug, glass # thing: beer # is: fixed] Nobody will stand a round. They don't like the word.
+ [gate, gateway, plank # thing: gate # is: fixed] The landlord has put a plank across the gateway, at cheese height.
+ [bunting # thing: bunting # is: high] Pink, and nobody's job to take down.
+ [use/pull/push/turn/drink pump; wash # on] Water gushes out over the cobbles. From Wanda's corner comes a low moan.
+ [push/open/search barrel # on] You roll it a foot. Four benches go over. It's only beer, but nobody speaks to you for some time.
+ [look under bench; seek cheese; search; search yard/bench/stable # on] There's nothing under any of the benches. They have each looked, and they all look again now that you have.
+ [enter/use/open privy # on] You go in and shut the door. When you come out, four people are looking at you with naked envy.
+ [take/pull/cut bunting # on] You jump for it, and get a pink drip down your sleeve.
+ [sing; whistle # on] You try something with a chorus. It turns out to be a round, and you are asked to stop.
+ [sleep; lie # on] Nobody shuts their eyes in this yard. You might wake up owning something.
+ [say fire/flood/run/help/murder # on] Nobody stirs. "After you," says the Canon to the miller. They would all sooner burn than be first through that gate.
+ [shout # on] Four heads come round, and go straight back, in case it was a diversion.
+ [sit; sit bench/pump # on] You try the middle of the yard, by the pump. It's like being the last chop. All four would rather that you picked a corner.
+ [hide; hide barrel/gate/pump; sneak # on] You get behind the barrel. When you look out, all four are watching the barrel, and the corporal has drawn his whistle.
+ [climb bench; climb gate; take/move gate; jump gate # on] "Leave the plank!" cry four voices. It is the first thing that they have agreed on since the fair.
+ [say cheese # on] "Cheese!" you call. When the dust settles, they've each moved round one corner. They go back, without looking at each other.
+ [buy beer; drink beer; drink # on] Winnie says that it's just coming. It's the same one that she has been bringing since May.
+ [smell # on] Cheese. It's on everybody. It's on you.
+ [listen # on] Two creaks and two jingles, but you'd have to sit close to say whose.
+ [wait # on] So do they. They're better at it.
+ [missing # on] Nobody would bring {a_thing} in here. Things get left on people.
- -> DONE
