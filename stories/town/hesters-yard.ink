# kind: town
# title: Hester Quill's Yard
# errand: Hire Hester Quill as a guide, for 9 coin
# time: 1
# from: 3
# people: Hester Quill the woman
# unseen: droves, notes, come, flat, saddler, boy, palm
INCLUDE ../realm.ink

{
- visits == 0: -> first_call
- visits == 1: -> the_tail
- visits == 2: -> last_drove
- visits == 3: -> starlings
}
-> afterwards

=== first_call ===
Behind the cattle market, an old woman in a man's coat is mending a hurdle. She doesn't look round.
"You came by Hog Lane, and went wrong at the pump," she says. "Hester Quill. Drover, till the hip. I never forgot a road yet, so now I go along with dreamers. I've seen your Realm. It's a disgrace. There's not a ditch been cleared since the world began."
She bites off the twine. "Nine coin, three nights. We travel on my Memory when it's better than yours, so you'll miss fewer journeys. And if anything goes for you, I fight it."
-> terms

=== the_tail ===
Hester is oiling two sticks. You have now been in her yard twice, and have mostly seen her hat.
"Leader never looks round," she says. "You look round, the herd stops. That's what the tail man's for. I had Idwal Prosser, twenty-six years, half a mile behind me with all the cattle in between. Every mile I'd whistle two notes, for 'Are you there?' He'd whistle three back, for 'All's well.'"
She stands the longer stick in the corner. "Nights, he took the far side of the field. I don't suppose we had a week's talk, added up. Best man I ever knew."
-> terms

=== last_drove ===
"You'll have been wondering about the other stick," says Hester.
"Last drove, I brought three hundred head in at that gate, and the dog came in behind them by herself. He was sat under a thorn at Cold Ash, five miles back. His heart. Doctor said he'd have gone before he'd finished sitting down."
She tests a knot.
"I whistled those five miles same as always. And I was answered. Every mile, all's well, right up to the gate. So I go in with you people, and I look over the hedges. Somebody must have seen who that was."
- (asking)
* [Ask if she has whistled since # also: ask Hester about since; ask Hester about whistled again/tried again]
    "I have not. Suppose he didn't answer." She pulls the knot tighter. "Suppose he did."
    -> asking
* [Offer to be there when she tries # also: help Hester; say be there/come with/stay with/try together; go with Hester; stay with Hester]
    "I don't need my hand held," says Hester. Then: "Next time you're passing. Don't come specially." # fact: offered-to-hear-hester
    -> terms
* [Let it alone, and talk business # also: ask Hester about business]
    "That's right," says Hester, relieved.
    -> terms

=== starlings ===
The droves are in, and the starlings that follow the cattle have settled all along Hester's wall. {has("offered-to-hear-hester"):She has put on a clean neckcloth.|"Stand there and say nothing," she says.} She wets her lips and whistles two notes.
Three come back, a little flat. Then again, from further along. The whole wall is saying that all's well.
"Birds," says Hester. "They'd have been down his end, for the flies."
But the birds go on, softly, as he must have, too low to carry half a mile. The three notes are the start of a tune. Anybody who has ever been courted knows it: Turn Round, My Honey.
"What's that bit?" she says. "I've no ear."
- (what_bit)
+ [tell Hester about don't know/not sure/no idea/can't tell # on] "You've gone quiet like you do know," says Hester. "Out with it, or say it's nothing."
    -> what_bit
+ [sing; hum; sing/hum anything # on] You take it as far as the end of the line. "That's it," says Hester. "That's what they're doing. So it's a thing, is it? It's got a name?"
    -> what_bit
+ [tell Hester about love song/loved you/loved her/loves you/in love/singing to you/courting # on] Her back goes very still. "Idwal? Talk sense." A starling goes through it again. "If it's a song, it's got a name. Say the name, or say it's noise."
    -> what_bit
+ [ask Hester about anything # on] "After," says Hester. "That bit, there, where it goes up. Is it anything?"
    -> what_bit
* [Tell her the name of the song # also: tell Hester about song/tune/truth/honey/my honey/the name; say honey/turn round my honey]
    She has you say the words, all four verses.
    "Every mile?" she says. You say that they only learn what they hear a great deal.
    "The great soft fool. I'd have stopped the herd." Slowly, by the hip and then the shoulder, Hester Quill turns round. There's the gate, and the road going away. She looks at it until the birds have gone to bed. # fact: hester-knows-the-song
* [Say that it's only starling noise # also: lie to Hester; say nothing/noise # barred: {has("blunt"): You cannot tell a white lie}]
    "Ah," says Hester. "Well, that's that cleared up. I'd thought he might have been wanting something."
    She whistles again, and is answered, and nods. You have never seen her shoulders down before. She takes the longer stick out of its corner, and ties a bean plant to it. # fact: hester-spared-the-song
* [Teach her to whistle it back # also: teach Hester; whistle]
    It takes until dusk, and she only gets the first line. She sends it at the wall like an order. The wall considers, and gives her the second.
    "Has it got words?" she says. You say that it has.
    "Don't tell me, then. I'll come to them." # fact: hester-learning-the-song
- "Well," she says. "You didn't come here for birds."
-> terms

=== afterwards ===
{
- visits == 4 and has("hester-knows-the-song"): Hester has turned her bench to face the gate. She's throwing crumbs to the starlings, and telling them that they might have spoken up.
- visits == 4 and has("hester-learning-the-song"): Hester is whistling over the pump, doggedly, a note at a time. She has reached the chorus. The saddler's boy went by yesterday, she says, and blushed.
- visits == 4 and has("hester-spared-the-song"): Hester has put up a box for the starlings. "They keep the flies down," she says. One of them is singing its heart out at the back of her head.
- day % 2 == 0: Hester is greasing her stick. "Where to this time?"
- else: Hester has her feet in a bucket. "You've lost condition," she says.
}
-> terms

=== terms ===
- (haggle)
+ [Hire her for your next three dreams # also: hire/pay Hester; pay; hire; say deal/hired/you're hired # cost: 9 coin]
    {
    - not has("hired-hester"): She spits on her palm and holds it out behind her. "Go to sleep as usual. I'll find you. And don't come paying again till the three's used, for I don't run an account."
    - visits == 1: She counts it by ear as it goes into her pocket. "Wear something I can catch hold of."
    - visits == 2: "Sing out now and then, down there," she says. "So I know."
    - visits == 3: She has to count it twice. "I may be a bit quiet tonight," she says. "It won't affect the work."
    - else: {visits % 2 == 0:"Early night, then," says Hester.|She drops it in the teapot, and starts on an onion for the journey.}
    }
    # join: hester
    # fact: hired-hester
    -> DONE
* {visits == 0} [Ask what she fights with # also: ask Hester about fight/fights/fighting/weapon]
    "Stick, mostly. Or I turn into whatever's wanted, a dog or a bucket. It's only the same as farming." She hammers in a stake. "When I'm down to my last bit of Memory I wake up, and you're on your own. I don't get lost at these prices."
    -> haggle
+ [Say that you will manage alone # also: leave; no; goodbye; goodbye Hester]
    {visits == 0:"You will, for a bit," says Hester. "Left at the pump."|"Latch the gate," says Hester.}
    -> DONE

=== epilogue ===
{has("hester-knows-the-song"): Hester Quill walked out to Cold Ash every autumn, and came home the five miles backwards. She was buried there, facing the tail, with both sticks.}
{has("hester-learning-the-song"): Hester Quill got to the end of the tune in her eightieth year, and went and asked the sexton for the words. The starlings on the drove road do both parts now.}
{has("hester-spared-the-song"): Hester Quill whistled two notes from her door every night of her life, and went to bed when she was answered. The neighbours all knew the song, and not one of them ever said.}
{has("hired-hester"): Hester Quill went on hiring out. Dreamers still come on a stretch of the Realm where the ditches run and the gates all shut, and wake up rested.}
-> DONE

=== things ===
+ [Hester, Hester Quill, Quill, woman, old woman, drover, guide, her # person: old woman] {has("hester-knows-the-song"):So that's her face. It is like a walnut that has had some news.|From behind: a hat, a coat, and two boots planted a yard apart. You have walked round her, and somehow it was still behind.}
+ [hat # thing # minor # is: fixed] Felt, once. It has watered calves.
+ [coat, pocket # thing: coat # is: fixed] A man's, and too long in the arm. She says that it was going spare.
+ [neckcloth # thing: scarf # minor # is: fixed] {visits == 3 and has("offered-to-hear-hester"):It still has the shop's folds in it.|Red, once. She has strained milk through it.}
+ [ask Hester about what's a drover/what is a drover/what drovers do/does a drover # on] "Walks beef to market. Saves carrying it."
+ [ask Hester about after three/after the three/after that/fourth night/run out/runs out # on] "Turned loose. Nine more, if you've lived."
+ [ask Hester about can I help/need a hand/want a hand/help with/lend a hand; help Hester with hurdle # on] "Hold that." You hold it. It isn't attached to anything. "Good," says Hester, and gets on.
+ [ask Hester about what goes for/go for me/attack me/attacks me/what kind of things/what sort of things # on] "Things with too many legs. Things with none. Had a staircase go for a man, once."
+ [ask Hester about other customers/other dreamers/other clients/who else/last client/last customer # on] "Twelve head, this year. All got home. One keeps sending jam."
+ [ask Hester about live here/live alone/your yard/family/children # on] "Me and the hip. It has the wall side."
+ [ask Hester about do I need/really need/manage alone/on my own/by myself/without you # on] "You went wrong at a pump," says Hester. "In daylight."
+ [ask Hester about teach me/show me how/learn the roads/never forget/how do you remember # on] "Go wrong once. In sleet, with three hundred behind you. It sticks."
+ [ask Hester about tea/drink/hungry/lunch; give tea/cup/drink/food to Hester; make tea # on] "Watered at six," says Hester. "And keep off the teapot. That's the bank."
+ {visits >= 1} [ask Hester about never talk/never talked/never spoke/week's talk/talk more/talk to him/far side # on] "Talked at Withy Cross, once. He said it was a big moon. I said it was."
+ {visits >= 1} [ask Hester about tail man/what's a tail/what was he like/look like/Idwal like # on] "Long. Red ears. Brought up the lame ones. Carried a calf nine miles and said it wanted the view."
+ {visits >= 2} [ask Hester about dog do/dog came/dog know/dog see/dog did # on] "Brought them in. Counted them through. Then she went back and sat with him."
+ {visits >= 2} [ask Hester about anyone who saw/anybody who saw/found anyone/found anything/found him/seen him/dream about him/dream of him/any luck # on] "Found Cold Ash eleven times. Other folk's. He's not in any. Nobody looks at the tail."
+ {visits == 2} [ask Hester about his ghost/a ghost/spirit/haunted # on] "Idwal? He'd not have liked to put himself forward."
+ {visits >= 3} [ask Hester about disappointed/only birds/just birds/how do they know/how did they learn/learned it/feel better/glad # on] {has("hester-knows-the-song"):"They had it off him. So it was him. It was only late."|"Starlings pick up anything. Still. It was him they picked."}
+ {has("hester-knows-the-song")} [ask Hester about did he love/he love you/he loved you/do you wish/regret/what would you have said # on] "Four verses," says Hester. "Every mile. I make it a bit over ninety thousand."
+ [hurdle, stake, hurdles # thing: fence # is: fixed] Hazel, woven so tight that it would hold soup. She has nothing to keep in with it.
+ [stick, sticks # thing: stick # is: fixed] Hers is blackthorn, with a notch for every road. She ran out of stick years ago, and has started on the notches.
+ {visits >= 1} [longer stick, other stick, long stick, corner # thing: stick # minor # is: fixed] {has("hester-spared-the-song"):The bean is doing well on it.|Ash, for a tall man. The grip is worn by a bigger hand, and has been oiled this week.}
+ [twine, knot, string # thing: string # minor # is: fixed] It holds up the gate, the gutter and, you think, the hip.
+ [gate, road, latch # thing: gate # is: fixed] It shuts with a click like a good watch. Beyond it the drove road goes off north, very wide and green.
+ [yard, wall, cattle market, market, pump # thing: yard # is: fixed] Swept, drained and squared off. It's the only place in Teradar where you feel sure which way you are facing.
+ [bucket, feet, bench # thing: bucket # minor # is: fixed] The bench and the bucket stand just a leg apart. Mustard, and something for foot rot.
+ [teapot, onion # thing: teapot # minor # is: fixed] The bank, and the larder.
+ [hip # thing: leg # minor # is: fixed] It goes round a corner slightly after she does.
+ {visits >= 3} [starlings, starling, birds, bird, them # thing: starling # is: fixed] Oily, spangled, and all talking. One does a cough that must have been his.
+ {has("hester-spared-the-song")} [bean plant, bean, box, crumbs # thing: plant # minor # is: fixed] She has put the box where she needn't turn to hear it, and the bean where she needn't turn to see.
+ [coin, coins, money, discount # thing: coin # minor # is: fixed] You have {coin}. She knew that when you came in at the gate.

+ [boots, boot # thing: boot # minor # is: fixed] The ninth pair. They point north when she takes them off.
+ [cattle, cows, herd, cow # thing: cow # minor # is: fixed] Over the wall, in the market pens. They have all drifted to this side, and are standing in single file behind her.
+ [ask Hester about how did you know/Hog Lane/pump/wrong # on] "Two sorts of muck on you. One's from going round twice."
+ [ask Hester about hurdle/twine/mending/doing # on] "Hurdle. It had a hole. Any more hard ones?"
+ [ask Hester about age/old/how long/retire # on] "Seventy-four. Sound in wind. Want to see the teeth?"
+ [ask Hester about dog/dogs # on] "Fly. They were all Fly. Saves learning."
+ [ask Hester about trust/guarantee/refund/worth/good/references/prove # on] "Eleven thousand head delivered. Two short. Both my dinner."
+ [ask Hester about danger/dangerous/safe/monsters/demons/nightmares/die/dragon # on] "Bad stock, that's all. Never been handled. Stand square and don't flap."
+ [ask Hester about advice/tip/tips/hint/should # on] "Eat first. Shut gates. Don't go on tired."
+ [ask Hester about which way/way back/way home/way out/way to/directions/home/market # on] "Left at the pump. Your left. No, the one you eat with."
+ [ask Hester about lonely/sad/miss/grief/feel/happy/how are you/okay # on] "Up and eating," says Hester. "That's all you ask of a beast."
+ [ask Hester about condition/think of me/look like # on] "Narrow. Dull in the coat. You'd fatten, with a field."
+ [ask Hester about Magathea/Josephine/Quillet/delobia # on] "Don't discuss other people's stock."
+ [ask Hester about hat/onion/teapot/bucket/feet/weather/rain # on] "Onion inside. Hat outside. Weather can do as it likes."
+ {visits >= 2} [ask Hester about Cold Ash/thorn/heart/ghost/answered/hedges/died/death # on] {visits == 2:"Wasn't an echo. Echo gives you two." She pulls at the knot. "Wasn't the dog. I've thought about the dog."|"Good dry spot. He'd an eye for ground."}
+ {visits >= 2} [sorry; sorry/comfort Hester; say condolences # on] "What for? You weren't there." She unpicks a perfectly good knot. "Nor was I. I was in front."
+ {visits == 2} [ask/tell Hester to whistle; say try # on] "Not today. Wind's wrong." There isn't any.
+ [ask/tell Hester to turn/turn around/turn round/look at me # on] {has("hester-knows-the-song"):She does, in three moves, like a wagon. "There. Wasn't worth it, was it? Not for you."|"Heard you. Smelt you. What's left?"}
+ [flatter Hester # on] "That's how they talk before they offer low."
+ [insult Hester # on] "Bit of spirit. Good. Thought you were sickening."
+ [kiss/flirt/marry Hester # on] You get the brim of the hat in your eye. "It's the spring grass," says Hester. "It'll pass."
+ [pickpocket/rob/search Hester; steal/take/open teapot # on] "Fourteen in there, and a button," she says to the far wall. "I'll hear if it's thirteen."
+ [sneak; hide; creep Hester; look behind Hester # on] You go on tiptoe, along the wall. "Nettles in a yard," says Hester. "Now."
+ [follow Hester # on] You stand behind her. She moves off two steps and stops, and so do you. "You'll drive," she says.
+ [moo; say moo/baa # on] "Shorthorn," says Hester. "In calf. Not yours, is it?"
+ [eat/take onion # on] She cuts you a slice against her thumb. For a moment you can remember the way to everywhere that you have ever cried.
+ [climb/jump/break/push hurdle # on] It throws you. "Made for bullocks," she says. "They think first."
+ [use/drink/turn yard; clean yard # on] There's nothing to do to it. A straw blows in at the gate, sees how things are, and leaves.
+ [dance; jump # on] "Warble fly," says Hester. "I've a wash for that."
+ [cry # on] She doesn't look round. For once it seems like tact. "Let it drain," she says.
+ [talk Hester # on] {&"I heard you," says Hester. "I heard you from the pump."|"Well? Are you buying, or leaning?"}
+ [ask Hester about price/prices/cost/much/charge/terms/hire/nights; buy # on] "Nine coin, three nights. That's less than I'd want for a pig, and a pig knows where it's going."
+ [haggle; haggle anything; seek discount; give coin to Hester; give coin; ask Hester about discount/cheaper/cheap/less/deal/free/credit/expensive/lower # on] {&"Ten," says Hester. You say that it was nine. "So it was. You've beat me down. Nine."|"I've been haggled at by bishops' stewards, in sleet. Go on, though. I like to hear a beginner."|"For six I'll take you there," she says, "and you can see about back."}
+ [buy anything # on] "Nothing's for sale but me, and I'm only to let."
+ [ask Hester about herself/name/who/drover/droving/cattle/job # on] "Forty years in front of cattle. It's not hard. You go the right way, and you don't discuss it."
+ [ask Hester about realm/dream/dreams/ditches # on] "It's everything anybody ever remembered, left out in the wet. Good land, some of it. Nobody's ever had to make it pay."
+ [ask Hester about memory/roads/guide/help/travel/journeys/lost/why hire/why should/what do I get/what I get # on] "You go from one place to the next by remembering it. You remember like a sieve with the bottom out. So you hold my coat, and I do it."
+ [ask Hester about twins/twin # on] "Same farm, wrong dog. You get them when you've missed the road. Know three things about a place before you set out, and check them at the gate."
+ [ask Hester about betas/beta/alpha/alphas/simulacrum # on] "There's a man as he thinks he is, that's your alpha, and he knows his own business. And there's what the neighbours think. Would you ask that the way?"
+ [ask Hester about hip/leg # on] "A bullock sat on it at Withy Cross. He meant nothing by it. I ate him, but not for that."
+ [ask Hester about Idwal/Prosser/tail/husband/love/married/longer stick/coat # on] {visits == 0:"You've been here four minutes," says Hester.|{has("hester-knows-the-song"):"Twenty-six years. He could have sent a note up by the dog."|"Never lost a beast. Never had anything to say for himself, either. He'd go red if you passed him the salt. Some complaint of the skin, I thought."}}
+ [ask Hester about whistle/song/tune/starlings/notes # on] {visits < 3:"Two for the question and three for the answer. It's not music."|{has("hester-knows-the-song"):"The third verse is a bit strong," she says. "I'd not have thought he knew about that."|{has("hester-spared-the-song") or has("hester-learning-the-song"):"It's company," she says. "They don't want anything."|"You tell me. You've the ear."}}}
+ [ask Hester about turn/round/face/look/back # on] {has("hester-knows-the-song"):"I'm getting the way of it. There's a good deal back there."|"What for? I've been there."}
+ [ask Hester about Osk/Ilse/jar/yeast/Varrow # on] "Heavy man, short step, favoured the left. Went by the end of the lane of a Sunday night. I didn't see where to. He was behind me."
+ [ask Hester about flood/bridge/river # on] "I told them about that culvert in the old governor's time. I take no pleasure in it. I've the letter, if you want to see."
+ {visits > 0} [ask Hester about fight/fights/fighting/weapon/stick # on] "Stick first. Then dog, bull, owl or bucket, as wanted. When my Memory's low I go home."
+ [ask Hester about one night/single night/two nights/just tonight/per night/trial/try you # on] "Don't split a lot. First night's spent learning which way you shy."
+ [ask Hester about five/six/seven/eight/5/6/7/8/half price/four coin/three coin/meet in the middle/final offer # on] "Good offer," says Hester. "Take it round the market. Somebody'll have a goat that knows the way."
+ [ask Hester about pay later/pay after/pay you after/pay you later/owe/can't afford/no money/broke/half now/share of # on] "Had a man pay after, once. Still down there, for all I know. I'd only gone to look at a gate."
+ [ask Hester about ever been lost/ever get lost/ever got lost/ever lost/never forgot/ever forget/ever forgot/ever wrong # on] "Once. Fog. Turned out the village had moved."
+ [ask Hester about miss it/miss droving/miss the road/miss the cattle/miss the work # on] "Wake at four. Count the furniture. It's all there."
+ [ask Hester about find me/meet you/meet me/how does it work/how it works/get in/same dream/sleep with/same bed # on] "You in your bed. Me in mine. You'll leave a track like a dropped mattress."
+ [ask Hester about too old/slow me/keep up/your age/old woman/up to it/bad hip/with that hip # on] "Hip stops here. Down there I'm forty, and you'll be asking for rests."
+ [ask Hester about get hurt/you die/get killed/you lose/happens to you/be careful/risk # on] "I wake up. Have an onion. It's you that's left in the field."
+ [ask Hester about disgrace/wrong with the Realm/clear the ditches/clear them/drainage # on] "Saw a sea on a slope, last week. Nobody'd so much as put a board across."
+ [ask Hester about look at me/looking at me/look round/look around/eye contact/rude/face me # on] {has("hester-knows-the-song"):"Seen you now. About what I'd heard."|"Leader looks round, herd stops. You want to stop? Gate's behind you."}
+ [ask Hester about whose coat/man's coat/your coat from/get the coat/get that coat # on] {visits == 0:"Going spare," says Hester. She does up a button that was done up.|"His. He'd left it on the wagon. It was a warm day."}
+ [ask Hester about secret/secrets/private/privacy/see my dreams/tell anyone/gossip # on] "Forty years in front of cattle. Never once looked at what they were doing."
+ [ask Hester about think about it/come back later/maybe later/not today/another time/next time # on] "Do. Chew it twice. Price'll be here."
+ {visits >= 1} [ask Hester about love him/loved him/in love/loved you/loved her/sweet on/fancied/marry him/sweetheart/lovers # on] {has("hester-knows-the-song"):"Don't know. Never saw him close." She rubs the hip. "I'd know his cough anywhere."|"He was tail," says Hester. "I was lead." {visits == 1:She has oiled the same six inches three times.|Her thumb goes along the hem of the coat, and back.}}
+ {visits >= 1} [ask Hester about miss him/miss Idwal/think of him/think about him # on] "Back of my neck's cold. That's all. Half a mile of it."
+ {visits >= 1} [ask Hester about where is he/where is Idwal/where he is/happened to him/happened to Idwal/other stick/whose stick/two sticks # on] {visits == 1:"That's another day's walk," says Hester.|"Cold Ash. By the thorn. I had it fenced."}
+ {visits >= 2} [ask Hester about your fault/her fault/blame/couldn't have known/nothing you could/should have looked # on] "Five miles," says Hester. "I was pleased with the time we were making."
+ {visits == 2} [ask Hester about who answered/who whistled/who was it/who it was/echo/bird/birds/imagined/the wind/trick # on] "Thought of that. Thought of all of them. It was flat on the last note, same as always." The twine creaks. "Who'd know to be flat?"
+ [take/hold/cut/pull/tie twine; give twine to Hester # on] She puts your finger on the knot, ties it, and moves on. After a while she says that you can have the finger back if you need it.
+ [shake hands Hester; shake hands; shake Hester; spit # on] The hand stays where it is. "That's for when money's passed. Else it's just wet."
+ [touch/tap/poke Hester # on] "Fly on me," says Hester, and twitches that one shoulder, by itself, like a horse.
+ [rub/heal/mend hip; give bucket to Hester # on] "Leave it. It's been looked at by the best horse man in the county. He said shoot her."
+ [close gate # on] Click. "Well," says Hester. "Somebody reared you."
+ [pet/feed/count/milk cattle; speak cattle # on] The nearest looks past you at Hester's back, to see whether you are allowed.
+ [ask/tell Hester about anything # on] {&"Is it on the way to anywhere? Then I've not been. Roads, I do. Twins. Terms."|"You do low, don't you?" says Hester. "Ask what you get for nine."|She pulls a knot tight. That appears to be her opinion.}
+ [say anything # on] {&"Ah," says Hester, as one does to a cow that has coughed.|"That'll be the weather," says Hester.}
+ [befriend Hester # on] "Get over," she says, and shoves you off with her good hip. It's not unkindly done. She has been leaned on by experts.
+ [harm Hester # on] The stick comes back under her arm and stops against your third button. "I'd not," she says.
+ [give anything to Hester # on] She feels the {thing} behind her back. "You were robbed," she says, and returns it.
+ [turn Hester # on] {has("hester-knows-the-song"):"I'll do it in my own time, thank you."|You might as well turn the road.}
+ [anything Hester # on] {&"Whatever you're doing," says Hester, "it's putting your weight on the wrong leg."|"Had a heifer tried to {said} me. Sold her."}
+ [whistle # on] {visits == 0:"Is there a dog here?" says Hester. "Then don't."|Her hands stop. "Not in this yard," she says, when she can. "Not from behind."}
+ [take/touch/steal stick # on] "That's got my roads on it. You'd only get them in the wrong order."
+ {visits >= 1} [take/touch/steal longer stick # on] "Put that down," says Hester, very quietly. You hadn't known that you'd made a sound.
+ [take/wear hat/coat # on] She has slept in them on eleven mountains. You wouldn't know where they left off.
+ [mend/hold/help hurdle # on] You weave in a rod. She thanks you, and takes it out again.
+ [open/climb gate # on] "Hinge end, if you must climb. And what you open, shut."
+ {visits >= 3} [feed/catch/scare starlings; speak starlings # on] They go up, turn over like a blanket, and come down again. All's well, they say. All's well.
+ [sit; sit bucket # on] "Lying down in the daytime," says Hester. "That'll be rain."
+ [sing # on] "Is that a tune," she says, "or are you caught on something?"
+ [smell # on] Cattle, linseed oil and raw onion.
+ [listen # on] {visits >= 3:Three notes, from the wall.|The market, lowing. Hester has her head a little on one side, listening to something further back.}
+ [wait # on] She can stand in a yard longer than you can. She has stood in front of four hundred head, waiting for one of them to think.
+ [missing # on] "If I'd a use for {a_thing}, there'd be one," says Hester.
- -> DONE
