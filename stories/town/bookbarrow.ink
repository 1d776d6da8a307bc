# kind: town
# title: The Book Barrow
# errand: Look over the book barrow
# time: 0
# people: Mrs Ansty the woman
# unseen: weight
INCLUDE ../realm.ink

VAR sermons_up = false

{
- visits == 0:
    Mrs Ansty keeps her barrow under what is left of the bridge, and serves from it with coal tongs. She has never learned to read, and it took some doing.
    "Sermons on top, sorcery underneath," she says. "It all works, and it'll all do you harm. I like to say so first. I've had to go and visit too many customers."
- first_time_if(has("diseased"), "diseased"): Mrs Ansty watches you come down the steps. "It's showing, love," she says. "I'll still serve you. I wish you'd go to somebody who wouldn't."
- first_time_if(has("rated"), "rated"): "You've been reading ahead," says Mrs Ansty. "You came round that pillar before your shadow did."
- visits % 3 == 1: Mrs Ansty is putting a brick on something.
- visits % 3 == 2: It's raining, and the drops are going round the barrow.
- else: "Still got both eyebrows," says Mrs Ansty. "Good."
}
- (barrow)
~ sermons_up = false
+ {not (has("found-hedge-primer") and has("found-lodgers-companion") and has("found-assayers-daybook") and has("found-widows-physic"))} [Look under the sermons # also: buy; browse; search; shop; buy/search/read/browse books; search/lift/move sermons; search barrow; ask Ansty about sell/sale/stock/books]
    ~ sermons_up = true
    {first_time("stock"):She knows them by what people have screamed.} "The Primer's sleeping, waking and a light. The Lodger's locks, and not getting lost. The Assayer tells true from false, and the Widow mends you."
    ++ {not has("found-hedge-primer")} [A Hedge Primer # also: buy/take primer # cost: 3 coin]
        "Start with that. Don't read it near a baby." # tome: hedge-primer
    ++ {not has("found-lodgers-companion")} [The Lodger's Companion # also: buy/take lodger # cost: 6 coin]
        As you take it, the barrow rises on its springs by about the weight of a thin man. # tome: lodgers-companion
    ++ {not has("found-assayers-daybook")} [The Assayer's Daybook # also: buy/take daybook # cost: 10 coin]
        "Are you happy at home? Only the last one thought he was." # tome: assayers-daybook
    ++ {not has("found-widows-physic")} [The Widow's Physic # also: buy/take physic # cost: 14 coin]
        She wraps it in a clean cloth. "That's the kindest I've got, and it comes back the quickest." # tome: widows-physic
    ++ [Put the sermons back # also: no; leave; drop sermons; say none/nothing/none of them/never mind/changed my mind]
        "There's a good child." She pats them level with the tongs.
* [Ask what harm, exactly # also: ask Ansty about harm/danger/dangerous/safe/risk]
    "Opening one costs you some sanity, and finishing costs more. Then there's the spells. You can bear so many, by your level, and every one past that goes on your Madness Rating. You'll feel marvellous. From sixteen it begins to show."
    She straightens a sermon. "Everybody means to stop at fifteen."
* [Ask why nobody casts spells in town # also: ask Ansty about spells/magic/chaos/cast]
    "Nothing to cast with. It takes raw chaos, and there's never any in town, it's all been trodden flat. There's plenty in dreams. Awake, you'd have to go out to the wilds, or down under the priory."
* [Ask where the rest are # also: ask Ansty about rest/others/more/wilds]
    "The bad ones? Wherever the owner had got to. They walk out to the wilds, mostly, near the end. Go past the last gatepost until the sheep stop looking like each other." # fact: heard-of-wilds
    She clicks the tongs. "If you find one open, don't look at who's holding it."
+ [Leave # also: goodbye; goodbye Ansty; leave]
    {visits % 2:"Get some fresh air," she calls.|She wipes the tongs.}
    -> DONE
- -> barrow

=== things ===
+ [Mrs Ansty, Ansty, woman, bookseller, her # person: woman] Round, shawled, and in perfect health. She keeps her eyes a little out of focus, in case a word should get in.
+ [barrow, cart, stall, springs # thing: wheelbarrow # is: fixed] It is chained to a ring in the wall. The chain is taut, and the ground is level.
+ [sermons, sermon # thing: book # is: fixed] Forty volumes of the late Dean Mould. Nothing has ever got through them from either side.
+ [books, book, sorcery, tomes, stock # thing: book # is: fixed] You can see their edges, under the sermons. One of them draws itself in.
+ {not has("found-hedge-primer")} [Hedge Primer, primer # thing: book # minor # is: fixed] Three coin. Big print, and a corner that has been chewed by somebody with very few teeth.
+ {not has("found-lodgers-companion")} [Lodger's Companion, lodger, companion # thing: book # minor # is: fixed] Six coin. A narrow grey book, which is not quite where she put it.
+ {not has("found-assayers-daybook")} [Assayer's Daybook, daybook, assayer # thing: book # minor # is: fixed] Ten coin. It looks you over, and you feel plated.
+ {not has("found-widows-physic")} [Widow's Physic, physic, widow # thing: book # minor # is: fixed] Fourteen coin. Soft black cloth, at blood heat.
+ [coal tongs, tongs # thing: tongs # is: fixed] Her third pair. The tips have begun to grow fingernails.
+ [bridge, pillar, arch, steps, wall # thing: bridge # is: fixed] One arch, and six feet of road going up into the air. People still climb it, when they're thinking of something else.
+ [brick # thing # minor # is: fixed] It rises and falls a little.
+ [river, water, rain, drops # thing: river # minor # is: fixed] It keeps its distance. There is a dry ring round the barrow that you could draw with compasses.
+ [cloth, shawl # thing: cloth # minor # is: fixed] She boils them every night, and buries the water.
+ [coin, coins, money, discount # thing: coin # minor # is: fixed] You have {coin}. She keeps hers in vinegar.

+ [chain, ring # thing: chain # minor # is: fixed] Meant for a barge. One link has been licked thin.
+ [eyebrows, eyes, shadow # thing: eye # minor # is: fixed] She counts your eyebrows as you come, and your shadow as you go. She likes the figures to stay the same.
+ [ask Ansty about witchlight # on] "The one where their thumb lights up, love? Didn't the little girl with the Primer have that? And didn't Magathea, so wouldn't it be in her book, over the chandler's?"
+ [ask Ansty about how many/count/number/victims # on] "Oh, not many, love. Is that a heron? Shall we both look at the heron?"
+ [ask Ansty about Orme/wallpaper/cake/Thursdays # on] "He's a nice stripe now. Do you know, he goes all round the room and matches at the join? Would you want that for yourself?"
+ [ask Ansty about have you read/sixteen/fifteen/level/showing/signs/symptoms # on] "Do dogs cross the road from you, love? Does your tea go round by itself? Have you woke up yet with somebody else's handwriting?"
+ [ask Ansty about fire/fireball/curse/love spell/potion/flying/invisible/necromancy/strongest/powerful # on] "Who's upset you, love? Couldn't you just not ask them to things? I've only the four, and the last who wanted stronger goes home in a jug."
+ [ask Ansty about refund/return/returns/guarantee/it back/money back # on] "There's no need to bring it back, my duck. Does your window open? Then it'll see to that itself, after."
+ [ask Ansty about borrow/lend/loan/library/rent; borrow/rent books # on] "And which half of you would I get back on the Friday? It's three coin and up."
+ {has("found-hedge-primer")} [Hedge Primer, primer # thing: book # minor # is: fixed] Yours now. It keeps trying to hold your hand.
+ {has("found-lodgers-companion")} [Lodger's Companion, lodger, companion # thing: book # minor # is: fixed] Yours now, and already in a different pocket.
+ {has("found-assayers-daybook")} [Assayer's Daybook, daybook, assayer # thing: book # minor # is: fixed] Yours now. It has been through your change, and thinks little of it.
+ {has("found-widows-physic")} [Widow's Physic, physic, widow # thing: book # minor # is: fixed] Yours now. It has settled against the place where you ache.
+ {has("found-hedge-primer")} [read/open primer # on] "Not here, love! Haven't you a room? With a door, and somebody downstairs?"
+ {has("found-lodgers-companion")} [read/open lodger # on] "Take him home first, love. Do you want him thinking he lives here?"
+ {has("found-assayers-daybook")} [read/open daybook # on] "Not facing me, love. Did I ask what I'm made of?"
+ {has("found-widows-physic")} [read/open physic # on] "At home, my duck, sitting down. Would you have your tooth out in the street?"
+ [ask Ansty about happened to the bridge/bridge fall/bridge fell/rest of the bridge # on] "The flood had it, love, with fourteen on. Weren't you here? Do you know, two of them owed me for books, and I was glad for them?"
+ [ask Ansty about dragon/dragons # on] "I'd one with a thing on the cover, love, but it kept turning over in its sleep. Is it for a nephew? Are you fond of him?"
+ [ask Ansty about anything about/anything on/book about/book on/books about/books on/looking for # on] "Is it sleep, locks, lies or wounds, love? Because that's the four. Couldn't you find out the other way, by asking somebody's mother?"
+ [ask Ansty about anything safe/something safe/safe one/safe book/safe ones # on] "The sermons, love, and they're not for sale. Would you like to hold the brick?"
+ [ask Ansty about for locks/locks/doors/getting lost/not get lost # on] "That's the Lodger, six coin. Had you thought that a door that'll open for you will open for him?"
+ [ask Ansty about healing/heal/mend/wounds/medicine # on] "You want the Widow. Fourteen. Have you tried a bandage, love? Have you tried two?"
+ [ask Ansty about true from false/truth/lies/liars # on] "The Assayer, at ten. Is there anybody you like, love? Would you care to go on?"
+ [ask Ansty about for sleep/for sleeping/for light/a light/cheapest one/cheap one/beginner/beginners # on] "Primer, three coin. It's got a lamb on the front. Did you see what the lamb's standing on?"
+ [ask Ansty about screamed/scream/screaming # on] "Well, they generally get the title out, love. Wouldn't you, so that people would know what to move?"
+ [ask Ansty about what's chaos/what is chaos/raw chaos # on] "You know milk, love, just before it turns? When it might go any way? Can you picture a field of that?"
+ [ask Ansty about holding it/who's holding/gatepost/sheep/where are the wilds/the wilds # on] "Out past Goose Common, love, and keep on up. If one of them's still got a hat on, would you tell him that his wife's let the room?"
+ [ask Ansty about near a baby/baby/babies # on] "They've nothing in there to keep it out, love. Have you heard the Tibbs' youngest? Did you know that it was a language?"
+ [ask Ansty about just looking/just browsing/only looking # on] "That's how it gets in, love. What did you think they did it with?"
+ [ask Ansty about Magathea/Josephine # on] "The rude one, with the knee? Never bought a page, love, she wrote her own. And isn't she pleasant now? Doesn't that tell you?"
+ [ask Ansty about your husband/Mr Ansty/happened to Ansty/happened to him # on] "He's about, love. You know that feeling when you've read the same line twice? Would you say hello, next time?"
+ [ask Ansty about need help/can I help/are you safe/are you afraid/aren't you scared # on] "Me, love? What can they do to me? They've been pulling faces at me for thirty years, and it's all just flies on a plate."
+ [ask Ansty about wrote/author/come from/supplier/where do you get # on] "House clearances, love. You know when a house has all its windows on the inside? They send for me."
+ [ask Ansty about Dean/Mould # on] "He preached four hours at my wedding, and nothing's ever happened to me since. Isn't that a gift?"
+ [ask Ansty about cure/undo/forget/unlearn/reverse/stop # on] "Can you un-boil an egg, love? Have you tried? Was it one of mine that said you could?"
+ [ask Ansty about legal/illegal/watch/law/licence # on] "They did send a constable to take down the titles. Have you seen the weathercock on the Exchange? Doesn't it look anxious?"
+ [ask Ansty about realm/dream/dreams/psychonaut/Quillet/delobia # on] "And you do that as well, do you, love? On top? Who have you got down to be told?"
+ [ask Ansty about how are you/business/weather/rain/cold # on] "Dry as a bone, love, always. It's not natural, but it's good for my chest. How's your own? Just the one heartbeat?"
+ [ask Ansty about chain/noise/moving/alive/feed/eat # on] "Bits of old almanac, mostly. They like a Tuesday. You'll keep your fingers flat, won't you, if one comes up to you?"
+ [flatter Ansty; kiss/flirt/marry Ansty # on] "That's very nicely put, love. It's a bit too nicely put. What have you been reading?"
+ [insult Ansty # on] "There, that's all short words," she says, relieved. "You've a good while yet."
+ [thank Ansty; thank # on] "Tell me that in a year, love. Or knock it, once for yes."
+ [help Ansty # on] "You could sit on that corner a minute, while I do my bootlace." It's like sitting on a sack of ferrets. "Did it say anything? Don't answer it."
+ [speak books/primer/lodger/daybook/physic; ask books about anything; knock barrow # on] You bend down and murmur. There's a scuffle under the sermons, as several try to get to the front.
+ [look under barrow; look behind barrow # on] Two wheels, not quite touching the ground. A small heap of commas has been swept up against the wall.
+ [pull/untie/break/unlock chain; ride/steal/take barrow # on] "Were you going anywhere near the school, love? Because that's where it makes for."
+ [eat/taste books/sermons/primer; feed books # on] "Mr Pugh thought he'd get round it that way," she says. "Have you ever heard a man recite from lower down?"
+ [throw anything in river; throw books/sermons # on] The river steps aside, and you have to go and pick it up.
+ [write; draw; recite # on] "Not at me, love!" She has her shawl over her head. "Is it gone? Did you rub it out?"
+ [pray # on] The sermons settle a little, like a hen. "Do go on," she says. "It gives them a rest."
+ [sing; whistle; shout # on] The arch sends it back to you. From the barrow comes a second version, with corrections.
+ [sit; lie; sleep # on] "Not there, love. Do you want them reading you?"
+ [examine up # on] The underside of half a bridge. The swallows have built everywhere but over the barrow.
+ [talk Ansty # on] {&"Hello, love. Does your mother know you can read?"|"Stand this side, my duck. That side's downwind of them."}
+ [ask Ansty about price/prices/cost/much/charge/cheapest # on] "Primer's three, Lodger's six, Assayer's ten, Widow's fourteen. That's in money. Have a look under the sermons, if you must."
+ [haggle; haggle anything; seek discount; give coin to Ansty; give coin; ask Ansty about discount/cheaper/cheap/less/deal/free/credit/expensive/lower # on] {&"I let a lad have one half price once, because he'd a nice face." She clicks the tongs. "He's got several now."|"No, love. It's the only thing that slows you all down."}
+ {not sermons_up} [buy/take/seek primer/lodger/daybook/physic # on] "Under the sermons, love. You've to lift them yourself, so I can say I never."
+ [buy/take sermons # on] "Not the sermons! That's the lid."
+ [buy anything # on] "Only books, my duck. I did try whelks, but they picked things up."
+ [ask Ansty about recommend/best/which/first/start/advice/should # on] "A walk. If it's got to be a book, the Primer. Most of them that had the Primer can still be taken out to tea."
+ [ask Ansty about primer # on] "Sleeping, waking and a light. Three coin. It was wrote for children, by somebody who should have been stopped."
+ [ask Ansty about lodger # on] "Locks, and finding your way. Six. You may notice your milk going down quicker."
+ [ask Ansty about daybook # on] "Tells you what's true. Ten. I can't think why anybody would, can you?"
+ [ask Ansty about physic # on] "Mends you. Fourteen. They always want it for somebody else, that's what's so sad."
+ [ask Ansty about herself/name/who/read/reading/letters/learn # on] "Thirty years in books! It's been a struggle. I caught an S once, off a shop front, and had to lie in the dark till it went."
+ [ask Ansty about why/trade/job/husband/barrow # on] "It was Ansty's barrow. He only dipped in, to write the tickets. If I don't sell them they get out by themselves, and then who's to warn people?"
+ [ask Ansty about customers/visit/visiting # on] "Thursdays. I take a cake. Mr Orme's in the wallpaper now, but he knows my step."
+ [ask Ansty about sermons/tongs/brick # on] "Sermons to keep them quiet, brick to keep them down, tongs for my own sake. Would you pick up a strange dog by the words?"
+ [ask Ansty about flood/bridge/river # on] "It took the bridge off from over me and went round the barrow. I stood in a hole in the river all night, with people going by. I did hold out the tongs."
+ [ask Ansty about Osk/Ilse/jar/yeast/Varrow # on] "She came asking had I anything for raising the dead, just for two minutes, just to shout at. I sent her to you. You're the lesser evil, love."
+ [ask Ansty about harm/danger/spells/magic/chaos/sorcery/rating/madness # on] "Costs you your wits to read, wants chaos to work, and shows from sixteen. I'd have it on a card, only how would I know what it said?"
+ [ask Ansty about never learn to read/never learned to read/never learn/never learned/not learn/can't read/cannot read/some doing/avoid/school/illiterate # on] "Four years of school, love, facing the coats. Do you know how hard it is not to notice a thing that's on every jam jar?"
+ [ask Ansty about how do you know/tell them apart/which is which/titles/how can you tell # on] "Don't you know your own family in the dark, love? By the breathing? By which one goes for your wrist?"
+ [ask Ansty about without harm/without going mad/without getting/safely/safe way/safest/harmless/least harm/protect/gloves # on] "Shut, love, under a table leg. Or were you thinking of one eye at a time? Have you met Miss Tibb, from the left?"
+ [ask Ansty about really work/actually work/they work/it work/fake/prove/proof/demonstrate/nonsense/believe # on] "Wouldn't it be lovely if they didn't? Shall we say they don't, and you go home? Will you step over Mr Gale as you go, he's the damp patch?"
+ [ask Ansty about worst/last customer/last one/last person/anyone died/anybody died/die/died/kill/survive # on] "Died, love? Who's been getting your hopes up?"
+ [ask Ansty about tempted/curious/wonder/peek/ever want/wish/miss # on] "There's a thing Ansty left on the mantelpiece, the last morning. Four lines, with a cross at the bottom." She shifts a sermon. "Would you risk it? What if it rhymes?"
+ [ask Ansty about read to you/read you/read it for you/teach you/read aloud/out loud # on] "That's kind, love. Did you think they couldn't get in by the ear? Why do you suppose I keep dripping in mine?"
+ [ask Ansty about guilty/guilt/ashamed/conscience/sleep at night/feel bad/your fault/wicked; accuse Ansty # on] "Every night, love, about three. I go through them by name. Is yours a long one, only I'm not getting off till five as it is?"
+ [ask Ansty about destroy/burn/get rid/bury/throw them # on] "Didn't I bury one, in the allotment? Didn't it all come up in rows? Have you ever had a lettuce tell you the day you'll go?"
+ [ask Ansty about under the bridge/under a bridge/why here/shop/live/home/fall down/collapse # on] "I had a shop, love, with a bell. But would you want them indoors, with corners to get into? Did you ever wonder why Cope Street goes from six to ten?"
+ [ask Ansty about I'll be fine/I'll be careful/be careful/can handle/not afraid/not scared/don't worry/strong mind/know what I'm doing # on] "Course you will, my duck. And is it seed cake you like, or plain?"
+ [ask Ansty about two coin/one coin/two for/all four/the lot/half price/bundle/throw in/make it/I'll give you/swap/trade you # on] "Three, six, ten, fourteen, singly or together. Were you thinking of keeping them on the one shelf, love? Have you room for a litter?"
+ [ask Ansty about novel/novels/poetry/romance/cookery/cookbook/map/maps/ordinary/normal/pictures # on] "I'd a cookery book once, but it was next to the Lodger a week. Do you want to know what it says to do with a lodger?"
+ [ask Ansty about thin man/weight/taut/pulling/breathing/in season # on] "Best not take any notice, love, it only brings them on. You've not told it where you live, have you?"
+ [ask Ansty about tea/cup/lunch/hungry/dinner; give food/drink to Ansty # on] "I've my own, love, under the shawl. I can't have tea, though. Did you know that there's people read the leaves?"
+ [shake/rattle barrow/chain/books; kick barrow/books # on] The barrow lets it pass. Then, when you've turned to Mrs Ansty, it runs over your foot.
+ [use/try/click/snap tongs; take books/primer/lodger/daybook/physic with tongs # on] She lets you feel the handles, keeping hold. There's a pulse in them. "Gently, love. They've got used to me."
+ [pet/stroke/tickle/comfort books/primer/lodger/daybook/physic/barrow # on] A spine arches under your finger. "Now it'll cry when you go," says Mrs Ansty. "Did you think of that?"
+ [count books/sermons; count # on] Forty sermons. Of the others you get one more each time, until she asks you to stop while there's room.
+ [tidy/straighten/stack/sort/dust sermons/books/barrow # on] "Not in order, love! Do you want them spelling something?"
+ [put brick on books/sermons/barrow; push/press brick; sit brick/barrow/books # on] You add your weight. Underneath, something goes limp, much too promptly.
+ [close eyes; cover eyes # on] "There, isn't that nice?" she says. "You'd have a future in the trade."
+ [touch/catch/taste/drink river # on] You put a hand outside the dry ring. The water feels it over for print before it consents to wet you.
+ [ask/tell Ansty about anything # on] {&"Is that out of a book, love? Then don't tell me. Wouldn't you sooner hear about my customers, while you can still take it in?"|"I wouldn't know, love. It's wonderful what I don't know. Was it the prices you wanted, or the harm?"|"Do you often wonder things, my duck? That's how Ansty began. Have I told you about my husband?"}
+ [say anything # on] {&"That's nice. Was it your own, or did it come to you in a voice?"|"So long as you're eating," says Mrs Ansty.}
+ [befriend Ansty # on] She pats you with the tongs. "Don't get fond. I've enough to visit."
+ [harm Ansty # on] She doesn't move. But all the sermons rise about an inch, and you remember who it is that feeds them.
+ [give anything to Ansty; show anything to Ansty # on] She shuts her eyes tight. "Has it got writing on? I don't buy, love. They come back by themselves."
+ [teach Ansty # on] You get as far as A. She puts her fingers in her ears and sings.
+ [anything Ansty # on] {&"Which one was it told you to do that?" she asks, with sympathy.|"Did you want to {said} people before, love? Or has it come on since you've been stood there?"}
+ [read sermons # on] "Sixthly," you read, and lose a little time. A pigeon has settled on you.
+ [read/open/touch primer/lodger/daybook/physic; open/touch books # on] The tongs close on your wrist. "No tasting."
+ [steal books/primer/lodger/daybook/physic/sermons # on] You slide your hand under the sermons. Something takes it, and gives it a grateful squeeze. You decide to pay like everyone else.
+ [burn/break/wet books/barrow; push barrow # on] "Ansty tried that," she says. "It only spreads them."
+ [take/lift/move brick # on] "I wouldn't. That one's in season."
+ [take tongs # on] "And what am I to use? My hands?"
+ [climb bridge # on] You go up to where it stops. There's a fine view of the other half not being there.
+ [swim; swim river # on] "It's quicker than the books," she agrees, "but I'd as soon you didn't."
+ [smell; smell books # on] River mud, mildew, and a struck match that nobody struck.
+ [listen; listen books # on] Under the sermons, a page turns.
+ [wait # on] "That's right," she says. "Give it a minute. It sometimes passes off."
+ [missing # on] "You'll not find {a_thing} on this barrow, love. Not unless one of them's made it up."
- -> DONE
