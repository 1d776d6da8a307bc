# kind: town
# title: The Priory Baths
# errand: Get patched up at the baths, for 3 coin
# people: Sister Bede the nun
# unseen: cooper, wall, bells, river, knot, cat
INCLUDE ../realm.ink

{visits:
- 0:
    Sister Bede takes in drunks, wrestlers and psychonauts, and has one treatment. She pulls down your eyelid and reads it like a bill.
    "You people lie perfectly still for a living," she says, "and look at the state of you."
- 1: Sister Bede is already rolling up her sleeves.
- 2: Sister Bede is wringing out a drunk. She points you to the bench with her chin.
- 3: You can't see Sister Bede for steam, but you can hear somebody being forgiven with a brush.
- else: {first_time("peg"):You have your own peg now. Sister Bede says that it's nothing to be proud of.|"Again," says Sister Bede.}
}
{shunned():
    {first_time("shunned"):Then she sees your thumb, and folds her arms. "I had {has("marked-tinker"):that tinker|one of yours} in here," she says. "I scrubbed till he bled, and he thanked me."|She looks at your thumb, and leaves the oar on its hook.}
    -> bench
}
-> remark

=== function shunned() ===
~ return has("known-drainer") or (has("marked") and not has("faced-the-mark"))

// One at most. The tests are nested because ink's "and" would spend `first_time` even when the fact is false.
=== remark ===
{has("runner-was-bede"): {first_time("runner-was-bede"): "Barefoot, in the gutter, for a dragon," she says. "I've been to confession, and he had to go and look it up." -> bench}}
{has("carried-lime"): {first_time("carried-lime"): She turns your hands over. "Lime. So you've tried work," she says. "I hope that's a lesson to you." -> bench}}
{has("rode-blewitts-barrel"): {first_time("rode-blewitts-barrel"): She finds a cooper's mark printed backwards on your shoulder, and calls a novice over to see. -> bench}}
{has("fairlie-lodges"): {first_time("fairlie-lodges"): She tells you to undress, and something at the back of your head turns to face the wall. -> bench}}
{has("fairlie-sent-back"): {first_time("fairlie-sent-back"): "That Mr Fairlie used to come every week," she says. "He thanked the water. I suppose you had to." -> bench}}
{has("knocking-lifted"): {first_time("knocking-lifted"): "I hear you said the Office at Glebe End, and it took." She folds a towel. "I've said it every day of my life. What was it like?" -> bench}}
{has("knocking-limed"): {first_time("knocking-limed"): "Giles Jessop comes in daily to have the lime got off," she says. "There's been none on him since the first time." -> bench}}
{has("right-knocking-who"): {first_time("right-knocking-who"): "I looked up your four from Glebe End. It was one of ours that had the key." She tests the water. "She died on the way there." -> bench}}
{has("late-the-message"): {first_time("late-the-message"): "I laid out Zachary Lathom," she says. "I couldn't get his head to turn from the gate. Expecting somebody, was he?" -> bench}}
{has("closed-the-message") and not has("late-the-message"): {first_time("closed-the-message"): "I laid out Zachary Lathom," she says. "Whatever you told him, it saved me doing the face." -> bench}}
{has("maud-walks-with-a-stick"): {first_time("maud-walks-with-a-stick"): "I've had Maud Tremlett's leg in here. Limp at it, you told her. Well, she will." -> bench}}
{has("right-gaol-dog"): {first_time("right-gaol-dog"): She goes over you for toothmarks. "Past the gaol dog, and nothing to stitch," she says. She had got the big needle out. -> bench}}
{has("wrong-daunt-oath"): {first_time("wrong-daunt-oath"): "You want to be careful what you give a girl to swear," she says. "I take a week over it, and mine are only going to be nuns." -> bench}}
{has("closed-the-sword"): {first_time("closed-the-sword"): The novices are tearing sheets into strips, for the border. "That sword of yours will be there by now," she says, and tells them to do another dozen. -> bench}}
{has("wrong-cheese-lodger"): {first_time("wrong-cheese-lodger"): "I had the whole guild of cheesemongers in after that supper of yours. We've had to change the water." -> bench}}
{has("right-bell-crack"): {first_time("right-bell-crack"): Vida Enderby is asleep in the end tub. "First time since the flood," says Sister Bede. "That's your doing, so you can keep your voice down." -> bench}}
{has("six-small-bells"): {first_time("six-small-bells"): Boys are ringing Vida Enderby's little bells along the river. Sister Bede stops each time, and listens, and goes on. "One big one would have been nice," she says. -> bench}}
{has("wrong-jar"): {first_time("wrong-jar"): "Ilse Varrow's been in, after looking where you told her. I learned two words." -> bench}}
{has("let-ilse-down"): {first_time("let-ilse-down"): "Ilse Varrow sat in that tub till it was cold, on account of you. I mention it because I'll be holding the oar." -> bench}}
{has("right-feeder"): {first_time("right-feeder"): "Ilse Varrow's shoulders have come down," she says. "I'd been at them for a month, and you did it lying on your back." -> bench}}
-> bench

=== bench ===
* [Take the treatment # also: buy/take/seek/have treatment; pay; pay Bede; yes; bathe; enter tub; heal me; say ok do it/yes do it/just do it/go ahead/go on then/patch me up/fix me up/treat me/do your worst; wash/scrub me # cost: 3 coin # barred: {shunned():she won't touch a drainer|{has("water-shy"):not in all that water}}]
    {first_time("oar"):It is hot, then cold, then a sort of oar. Something grey comes out of your ears, and she puts it on the roses.|{first_time("knot"):She finds a knot under your shoulder blade, and says that it isn't even yours.|{first_time("psalm"):She does the oar to a psalm. It's one of the long ones.|Hot, cold, oar.}}} # gain: 2d4 health
* {has("water-shy")} [Ask if she can do it dry # also: ask Bede about dry/bran # cost: 3 coin # barred: {shunned():she won't touch a drainer}]
    {first_time("bran"):She does it with bran, as she would a cat.|She sends for the bran.} # gain: 2d4 health
* {not has("heard-of-table")} [Ask what she does for the frightened ones # also: ask Bede about frightened/fear/afraid/scared/terror]
    "Nothing. They do it themselves." She nods at a wrestler, who has got in under the towel bench and is lying there with his eyes open, listening to the talk.
    "Everybody's got a table that they once fell asleep under. You go and find one, next time, before you come dripping terror on my floor." # lead: under-the-table # fact: heard-of-table
* [Say that you feel better already # also: leave; no; goodbye; goodbye Bede; say feel better/feel fine/I'm fine/changed my mind/no thanks]
    {first_time("better"):"They often do," says Sister Bede, putting down the oar.|She lets you get as far as the door before she laughs.}
- -> DONE

=== things ===
+ [Sister Bede, Bede, sister, nun, woman, her # person: nun] Six feet of nun, boiled pink to the shoulder. She is looking at you as if you were a step.
+ [wrestler # person # minor] The champion of three parishes. He has been done once already, and flinches when a tap drips.
+ [drunk, drunks, man, him # person: drunkard # minor] He has been hung over the rail to drain. He looks ten years younger, and sorry about it.
+ [novice, novices, them # person: nun # minor] They go by in pairs with buckets, looking at the ceiling. They know it very well.
+ [oar, paddle # thing: oar # is: fixed] Ash, seven feet, and never been in a boat. ST WINNOW PRAY FOR US is carved on the blade in reverse, so that it reads properly on the patient.
+ [tubs, tub, bath, baths, water, treatment # thing: bathtub # is: fixed] Two. The hot one has a lid, to keep you in. The cold one has a duck's footprints on it.
+ [bench, towel bench # thing: bench # is: fixed] Slatted. Along the front edge are the marks of a great many fingers.
+ [towels, towel, sheets # thing: towel # is: fixed] They are stood in a corner when not in use.
+ [steam # thing # is: fixed] It parts now and then on something that you'd rather it hadn't.
+ [brush # thing: brush # minor # is: fixed] It was left to the priory by a man who kept elephants.
+ [roses, rose, window # thing: rose # minor # is: fixed] Outside the window, as big as cabbages. The ones that get the psychonauts are a colour that nobody has been able to name.
+ [peg, hook # thing: hook # minor # is: fixed] {visits >= 4:Yours is between the wrestler's and one with a small black ribbon on it.|A row of them, for regulars. She has her eye on one for you.}
+ [bran, sack # thing: bran # minor # is: fixed] For cats, and the nervous.
+ [sleeves, arms, needle # thing: arm # minor # is: fixed] She rolls her sleeves as other people load a gun. The big needle is kept in the left one.
+ [floor # thing # minor # is: fixed] It slopes to a drain, from every direction. So, you feel, do you.
+ [your clothes, clothes # thing: clothes # minor # is: fixed] Slept in, professionally.
+ [coin, coins, money, discount # thing: coin # minor # is: fixed] You have {coin}. There's a box for it, marked ROOF.

+ [eyelid, eyelids, tongue # thing: eye # minor # is: fixed] It hasn't quite gone back. You feel that she may have turned down the corner, to keep her place.
+ [box, roof # thing: box # minor # is: fixed] The box says ROOF. The steam has been lifting it off, a slate at a time, since the Foundation.
+ [drain # thing: drain # minor # is: fixed] The bars have been set closer together since a small curate.
+ [rail # thing: rail # minor # is: fixed] Oak, at stomach height, with room for five.
+ [tap, taps # thing: faucet # minor # is: fixed] Two brass ones, marked WRATH and MERCY. Mercy is the cold.
+ [soap # thing: soap # minor # is: fixed] Yellow, with corners. It has been in use since spring, and it's the parish that has worn down.
+ {shunned()} [ask Bede about what did I do/what have I done/why not/why won't/refuse/please/treatment/oar/hurt/price/pay/help/heal; beg; beg Bede; plead; say please # on] "You put your thumb on a living soul and drew him like a cask. There's no tub for that. Go and stand in front of him, where people can see."
+ {shunned()} [apologise; apologise Bede; say sorry # on] "First be reconciled to thy brother. Do I look like him? Then you're wasting it."
+ [apologise; apologise Bede; say sorry # on] "A broken and a contrite heart is all very nice. It's the feet I've got to go near."
+ [ask Bede about oar for/why an oar/why the oar/use the oar/do with the oar/that oar # on] "Thy rod and thy staff, they comfort me. It goes on flat, from the neck to the hams, until what's in you would sooner be out."
+ [ask Bede about been a nun/been here/been doing this/worked here/how old/how many years # on] "Thirty years. I came in with a waist and a singing voice, and I've laid both up where moth doth not corrupt."
+ [ask Bede about why do you do/why bother/why become/why did you become/why wash # on] "Inasmuch as you do it unto the least of these. I asked who was least, and they showed me in here."
+ [ask Bede about can I help/need help/need a hand/lend a hand/help with/work it off/volunteer # on] "The labourers are few, and they've all got more meat on them than you. Get mended first. I've seen better arms on a jug."
+ [ask Bede about harder work/hard job/tiring/exhausting/it's dangerous/not easy # on] "By the sweat of thy face, it says. Not the dribble. I've seen your pillow, it came through our laundry."
+ [ask Bede about nightmare/nightmares/bad dreams/can't sleep/not sleeping/insomnia # on] "Thou shalt not be afraid for the terror by night. Not after the oar. You'll lie on your face and think of nothing but your backside."
+ [ask Bede about rude/so rough/so mean/unkind/be nice/be kind/sympathy/bedside manner/manners/cruel # on] "Whom She loveth She chasteneth. There's a sister who does sympathy, and hers go home as filthy as they came."
+ [ask Bede about fix/fix my back/back hurts/bad back/my back/my neck/my head/my leg/my knee/my shoulder/headache/bruise/bruises/stiff/cut/ribs # on] She prods once, and finds it. "The crooked shall be made straight," she says, over your noise. "It's all the one price, so you may as well have the rest done."
+ [ask Bede about I smell/I stink/am I dirty/that bad/so bad # on] "Lazarus had four days' excuse."
+ [ask Bede about how much health/how much better/how much will it heal/cure me/good as new/what do I get # on] "Some thirtyfold, some sixty. You'll be from two to eight better than you came, and no, you can't pick."
+ [ask Bede about I'm scared/I'm afraid/I'm frightened/I'm terrified/you scare me/you frighten me # on] "That's the beginning of wisdom. Do it over the drain."
+ [ask Bede about Magathea/Josephine/last psychonaut/other psychonaut # on] "Swore from the hot to the oar and never repeated herself. Then one day in she comes and asks if she can have the cold again, for the interest. Behold, I make all things new. Same knee, though."
+ [ask Bede about dragon/monster/monsters/demons/devil # on] "Canst thou draw out leviathan with a hook? I've had worse out of a tanner's ear."
+ [ask Bede about come back later/another time/another day/next time/not now/think about it # on] "Boast not thyself of tomorrow. It'll have set by then, and I shall need the chisel."
+ [ask Bede about Winnow/St Winnow # on] "Martyred by boatmen. She forgave them, and said it had done wonders for her hip."
+ [ask Bede about keep my clothes/clothes on/stay dressed/have to undress/drawers; keep clothes; keep my clothes # on] "You can, and I'll do them with you inside. Consider the lilies. They don't make this fuss about their drawers."
+ [ask wrestler about hiding/hide/under the bench/afraid/scared/frightened/all right/okay/ok # on] "I'm not hiding. I'm resting where she isn't." He listens. "It's nice, hearing folk talk, and only their feet."
+ [ask wrestler about himself/name/who are you/wrestling/champion/fight/match # on] "I'm the Terror of Three Parishes," he whispers. "Don't say it out. She calls me Cyril."
+ [ask drunk about himself/name/who are you/who he is/family/daughter/home # on] "It's coming back," says the drunk. "It begins with an M. Oh, no. Oh, I'm him."
+ [ask drunk about drink/drinking/sober/beer/gin/ale/pub/Eel; give drink to drunk # on] "Never again," he says, and means it with his whole clean heart. "What time do they open?"
+ [ask drunk about ok/okay/all right/how are you/hurt/treatment/oar/worth # on] "I can feel my toes. All of them, separately." Water runs out of his cuff. "I'd no idea there were so many."
+ [harm drunk; hit drunk with oar; push drunk # on] He swings a little on the rail. "Vengeance is mine," says Sister Bede, "and I've done that one."
+ [hit Bede with oar; hit wrestler with oar # on] You get it as high as your knee. "Lower hand further down," says Sister Bede, "and bend from the arse. No. You've no vocation."
+ [turn/open/close tap # on] "Touch not, taste not, handle not," says Sister Bede, and turns it back with her foot.
+ [ask Bede about eyelid/eye/wrong with me/diagnosis/state/how do I look/am I ill/sick # on] "Thou art weighed in the balance, and you've been living on cheese. Liver like a boot. Sit."
+ [ask Bede about goddess/mist/saint/religion # on] "She is in the mist, and I make forty gallons of it a day. You'd think we'd have run into each other."
+ [ask Bede about answered/miracle/miracles/believe/doubt # on] "Ask, and it shall be given," says Sister Bede. She wrings a flannel until it squeaks. "There's no date on it. Turn round."
+ [ask Bede about bless/blessing/confess/confession/forgive; confess # on] She lays a wet hand on your head, and your knees go. "Go, and sin lower down, where I can reach it."
+ [ask Bede about hot/cold/temperature/water/clean/changed/soap/brush # on] "The hot's for your sins and the cold's for your excuses. It's changed at Easter, whether it's asked or not."
+ [ask Bede about private/privacy/screen/naked/modesty/shy/clothes # on] "Naked came you into the world, and nobody was impressed then."
+ [ask Bede about massage/shave/haircut/perfume/else/extras/bubbles # on] "A gentleman asked for a sponge, once. We still speak of him."
+ [ask Bede about cellar/undercrypt/crypt/altar/chaos/under the priory # on] "The boiler's down there, and something older than the boiler. I stoke the one. Mind your own backside."
+ [ask Bede about fever/Garrod/fever house # on] "I send sheets. That woman's a saint, and I've told her it's no excuse for her feet."
+ [ask Bede about how long/quick/time/hurry # on] "A thousand ages in Her sight are as an evening. It's twenty minutes, and you'll see what was meant."
+ [say hurts/hurt/ill/sick/pain/bleeding/ache/sore/tired # on] "Man is born to trouble, and you've been picking at it. Three coin."
+ [say amen/praise/hallelujah # on] "Don't toady," says Sister Bede. "She can tell, and it tightens the buttocks."
+ [thank Bede; thank; flatter Bede # on] "Not unto me," she says. "Unto the oar."
+ [kiss/flirt/marry Bede # on] "I'm spoken for," says Sister Bede, "and that's what the cold one is for."
+ [insult Bede; swear # on] She has the soap in your mouth before you've shut it. "Out of the abundance of the heart," she says. "Bite."
+ [splash Bede; splash; throw towels/brush/soap at Bede # on] It runs off her without finding anywhere dry. Every novice in the room has stopped walking.
+ [help Bede; work; wash/scrub drunk # on] She gives you one end of the drunk, and tells you to twist against her. You are lifted off the floor.
+ [wake/help/comfort drunk # on] "I've a daughter," he says in wonder, dripping. "I've just remembered. She'll be thirty."
+ [comfort/help wrestler # on] He takes two of your fingers in his fist, and holds on. "Is she looking?" he whispers.
+ [wrestle wrestler; harm wrestler # on] "Not here," he begs. "If we get dirty she'll do us again."
+ [look under bench # on] Most of a wrestler. He puts a finger to his lips.
+ [look in tubs # on] Something surfaces, turns over, and proves to be a flannel. Then the flannel's owner comes up too.
+ [steal/open/take box # on] The box is slippery, and bolted down. "The eye of the Lady is everywhere," says the steam, "and so's mine."
+ [eat/taste brush/soap/bran # on] "That's for outside," says Sister Bede. "But if you're offering, I've a funnel."
+ [swim; dive; jump tubs; run # on] "No running, no diving, and no walking on it," says Sister Bede. "We had one."
+ [pee; pee tubs # on] "I shall know," she says, with her back to you.
+ [shout; cry # on] "I've not started," says Sister Bede.
+ [sleep; lie # on] "That's how you got like this."
+ [dance # on] On this floor it takes no effort at all. You finish at the drain.
+ [talk Bede # on] {shunned():"I've nothing to say to you that isn't in Latin."|{&"Tongue," says Sister Bede. You show it. "Put it away."|"Are you here to be washed or to converse?"}}
+ [ask Bede/wrestler/drunk about price/prices/cost/much/charge/pay # on] "Three coin," says Sister Bede. "Hot, cold, oar. The blessing's free, and you'll want it."
+ [haggle; haggle anything; seek discount; ask Bede about discount/cheaper/cheap/less/free/charity/credit/poor/afford # on] {&"For two you can have the hot and the oar. For one, the oar." She watches you think. "Three, then."|"Charity is Thursdays, in the yard, with the pump. Have you seen charity? Three coin."}
+ [ask Bede about treatment/health/heal/wounds/work/help/injured # on] "It mends what's bruised, cut or poisoned. Some days a little and some days a lot. I hit just as hard either way, so the rest is grace."
+ [ask Bede about oar/hurt/pain/gentle/gently # on] "Does it hurt? I've never felt a thing."
+ [ask Bede about herself/name/who/nun/priory/vocation # on] "I asked for the contemplative life. Mother Prioress looked at my arms, and said that the Lady had already replied."
+ [ask Bede about God/faith/pray/prayer/soul/sin # on] "Thirty years I've had my hands in Her image. I have some questions for Her about the lower back."
+ [ask Bede about madness/mad/sanity/mind/nerves/doctor # on] "I stop at the neck. For above that there's Dr Amory, in Teasel Lane. She just talks to them, poor woman. No equipment at all."
+ [ask Bede about you people/psychonauts/dream/dreams/realm/drugs/delobia/Quillet # on] "Quillet puts it in and I get it out. If we could only be brought together, there'd be no need for you at all."
+ [ask Bede/wrestler/drunk about Osk/Varrow/baker # on] "I laid him out," says Sister Bede. "Four rinses, and he was still making paste. He'd a callus from a spoon, and bakers don't use spoons. What do you make of that?"
+ [ask Bede about Ilse # on] "Hasn't cried. It's all in the left shoulder. I could get it out in one stroke, but it's not for me to do."
+ [ask Bede about jar/yeast/hive/hives/bees # on] "If that man hid anything on holy ground, I didn't see it. I am indoors, in a fog, from Lauds."
+ [ask Bede about flood/burials # on] "We washed them here. All of them. I warmed the water, I don't know why." She picks up a towel, and folds it. "Next question."
+ [ask Bede about roses/grey # on] "First prize, nine years running. The bishop asked what I use, and I said, the laity."
+ {has("heard-of-table")} [ask Bede about frightened/fear/afraid/scared/table # on] "Under a table, with the talk going on over you. I've told you once. Is it the ears? I can do ears."
+ [ask Bede about thumb/drainer/tinker/mark # on] {shunned():"Go and stand in front of him, where people can see. Then we'll talk about soap."|"There's some dirt I won't have in the water. See that you don't find out which."}
+ [ask Bede about wrestler/drunk/novice # on] "Somebody's child, under all that. I generally get down to it."
+ [ask Bede about one treatment/only one/same treatment/same for/what is the treatment/involve/what happens/what will you do # on] "One fold, one shepherd, one tub after another. Hot opens you, cold shuts you, and the oar's for whatever got caught in the door."
+ [ask Bede about no oar/without the oar/skip/just the hot/just hot/just a bath/just a soak/only the hot/go easy/be gentle; skip oar # on] "What has been joined together, let no one put asunder. Without the oar you're just soup."
+ [ask Bede about hard work/real job/real work/not lazy/harder than/lie still/lying still/for a living # on] "They toil not, neither do they spin, and they come in here with a backside like a pressed flower. Don't tell me about work."
+ [ask Bede about who is worst/who's worst/worse/worst/prefer/dirtiest # on] "A drunk's sorry and a wrestler's grateful. You people want to tell me what you dreamt."
+ [ask Bede about qualified/trained/training/learn/taught/licence/does it work/really work # on] "By their fruits ye shall know them. I did nine years on the priory's blankets, and not one came back."
+ [ask Bede about anyone died/anybody died/die/drown/drowned/kill me/survive/is it safe/dangerous # on] "One was brought in dead, by mistake, and I'd got to the cold before anybody said. He went out a better colour than you."
+ [ask Bede about two coin/one coin/make it/I'll give you/half price/pay later/pay you later/owe/no money/broke/tab # on] "The widow gave two mites, and she went home dirty. Three."
+ [ask Bede about who washes you/who does you/your turn/your back/take a bath/ever rest/day off/are you tired/how are you # on] "Saturdays, last, in what's left. I can't reach with the oar, so I run at the wall."
+ [ask Bede about ever married/husband/miss/regret/lonely/happy/enjoy/like your job # on] "It is better to marry than to burn. I've seen forty men a week with nothing on, and I've not so much as smouldered."
+ [ask Bede about strong/muscles/arms/arm wrestle/wrestle/fight/beat; wrestle Bede # on] "Jacob went all night with an angel, and came away with a hip," says Sister Bede. "I've the drunk to rinse. I can give you four seconds."
+ [ask Bede about can't swim/hate water/don't like water/ticklish/nervous/had a bath/already clean/washed # on] "Deep calleth unto deep, and it's up to your navel. I can see from here where you left off."
+ [ask Bede about towel/towels/robe/dressing gown; dry; dry me; use/wear towels # on] A towel is leaned against you. "After," says Sister Bede, "and go with the grain."
+ [pull/rub/close/touch eyelid; blink # on] You work it back into place. "I hadn't finished," says Sister Bede. "There was more over the page."
+ [show eyelid to Bede; stick/show eyelid; say ah/aah # on] She reads down to the bottom, and her lips move at the total.
+ [remove boots/shoes; hang/put clothes on peg; fold clothes # on] You make a start. A novice takes what you've shed, on the end of a stick, and carries it towards the boiler.
+ [give towels to Bede/drunk/wrestler; fold/wring towels; dry drunk/wrestler # on] You get it to bend in one place. "Blessed are the meek," says Sister Bede. "They're a nuisance in a wash-house. Put it down."
+ [heat/fill/stir/empty tubs # on] "Let the waters alone," says Sister Bede. "It took me since Lauds to get them that unbearable."
+ [blow/fan/wave steam; write steam; breathe steam # on] You clear a small window. There's an alderman in it. You both wait for it to close.
+ [row/ride/swing/lift oar; touch/read/kiss oar # on] The blade is warm, and worn to a shallow curve. With a sinking heart you recognise the curve.
+ [use brush/soap; wash hands/face # on] You dab at yourself. She watches like a cook watching a child make mud pies. "Physician, heal thyself," she says, "and you've missed your neck."
+ [ask wrestler about hurt/treatment/oar/worth/Bede/advice/happened # on] "I've been thrown by the Ox of Withy Cross," he whispers. "He didn't do behind my ears after."
+ [ask/tell Bede about anything # on] {shunned():She goes on folding towels until you have stopped.|{&"There's nothing in Scripture about '{said}', and it isn't swollen. Tell me where it hurts, or ask about the oar. You'll be meeting it."|"You'd not be wondering about that if your bowels were right. It's three coin, if that's what you're working round to."|"Offer it up," says Sister Bede.}}
+ [say anything # on] {shunned():She turns on a tap.|{&"Stand up straight when you're whining."|"I dare say. Boots off."}}
+ [befriend Bede # on] She allows it, and while she has you there, puts something back in your spine.
+ [harm Bede # on] The wrestler shakes his head at you, urgently. He tried it in the spring, and that's how he came to be a regular.
+ [give coin to Bede; give coin # on] "In the box, when you've said you'll have it. I'm not tipped."
+ [give anything to Bede # on] She looks at the {thing}. "I own nothing," she says, "and I've seen where that's been."
+ [anything Bede # on] {&She waits, like a woman waiting for a kettle.|"There is a time to {said}, and a time to get your drawers off. Guess."}
+ [speak wrestler; ask wrestler about anything # on] "Go limp," he whispers. "Whatever she says. She respects limp."
+ [anything wrestler # on] He taps the floor twice, and gives you the match.
+ [speak drunk; ask drunk about anything; anything drunk # on] "I can see everything so clearly," says the drunk. "How long does it last?"
+ [speak novice; ask novice about anything; anything novice # on] They are in silence until Advent. One of them does you a short, frank mime of the oar.
+ [take/steal/use/break oar # on] You get one end off the floor. She takes it from you with two fingers, and hangs it up.
+ [take/steal towels/brush/soap # on] It takes the skin off your palm. "That's a penn'orth you've had," she says.
+ [take/smell roses # on] They smell of last Tuesday night. You know just where you were.
+ [drink tubs # on] "That's had the tanners in it," says Sister Bede, in time.
+ [touch tubs # on] One finger comes out red, and another blue. "Now think of that all over," she says fondly.
+ [undress; remove clothes # on] She has seen it. She has seen better, on a slab, and says so.
+ [sit; sit bench # on] You sit. Everybody moves up one, and you realise that it's a queue.
+ [hide; hide bench; enter bench # on] There's a wrestler there.
+ [pray # on] "After," says Sister Bede. "You'll have more to say."
+ [sing # on] The tiles make you magnificent. Somewhere in the steam, a brush takes up the time.
+ [buy anything # on] "There is one treatment. If it were meant to be two, we'd have been told."
+ [smell # on] Lye, wet stone, and roses.
+ [listen # on] A splash, a scream, a smack, and "Amen."
+ [wait # on] Your clothes grow heavy. Something that you've had since Tuesday starts to loosen by itself, out of fear.
+ [missing # on] There may be {a_thing}, in the steam. You don't like to feel about.
- -> DONE
