# kind: case
# title: The Great Cheese
# client: Bertha Blewitt
# colour: amber
# unseen: verger, apron, meadow, scythe, candle, disc, fork, cloth, comes, report, glazier, birthday, landlord, girl, feet, eyes, scales, frocks, trade, rope, card, stand, ballast, miss, tent, creditor, pie, charter, call, ham, lawyer, shawl, corn, occupants, stripes, bishop, watch, wagon, cross, customer, weight, napkins, must, pot, wasps, column, pipes, choir, governor, stall, dwelling, cloud, blade, treasurer, gown, mother, furniture, corner, pudding, soup, rumble, market, cradle, millstone, hill, fair, roundabout, storm, cartwheel, uncle, inn, chock, mill, cell, roof, desk, pulpit, hoop, alley, barber, guildhall, sword, ring, badger, horse, window, street, wall, river, shop, hall
# pay: 20
# days: 5
# order: drawn
# places: fair-roundabout, woolpack-landing, weighing-booth
# known: The Cheese got loose on the last evening of Whey Fair. One person had it at dusk, a second at midnight, and a third at dawn, who has it still. Nobody took it twice.
# known: Whoever had the Cheese wore its cloth over their head. By day, all four suspects are in the Woolpack's yard.
# known: There was one cloudburst that night, at about ten.
# known: Nobody poked the Cheese all that night. Whoever has it now tries it each day at first light, so only by staying in a dream until dawn will you see how its lodger takes that.
# account: At dusk [cheese-first] made off with the Great Cheese. By midnight it had been left on [cheese-second], and by dawn on [cheese-holder], who has it still. All that time it had [cheese-lodger] inside it.
// Each place is one night: `months` is dusk, `weeks` midnight and `days` dawn. Any two signs settle an hour, and each hour hides the third:
// the band drowns the sound at dusk, the rain has washed the hands at midnight, and by dawn nobody has the breath to swear.
// A scene words every hour's note alike. The wording here names the hour and how it could be told, for the debrief and the dawn's gift.
// Two clocks mislead: the roundabout has grass again at dawn (mown, and strewn on the mud), and Winnie's one candle is really two. Whitlow's booth is honest.
// The suspects' signs are learned once, under cheese-first, so the other two blanks count them as plain.
# question: cheese-holder = Who had it at dawn, and has it now?
# note: the Cheese is now with ___
# changed: never
# accuses
# sign: hands = whoever had it at dawn, when mown grass hid the mud, left ___ fingermarks
# sign: sound = whoever had it at dawn, when mown grass hid the mud and Winnie was on her second candle, went along ___
# sign: tongue = whoever had it last used ___ language
# plain: hands, sound, tongue
# answer: miller = Bostock the miller
# shows: hands = white; sound = creaking; tongue = mild
# omen: The yellow moon lies down with two grey sisters, and the river turns all three.
# answer: corporal = Corporal Wadge of the watch
# shows: hands = black; sound = jingling; tongue = mild
# omen: The yellow moon is hunted high and low by one who sits on it to get his breath.
# answer: canon = Canon Birtle
# shows: hands = black; sound = creaking; tongue = foul
# omen: The yellow moon has gone to a father of no children, who works one day in seven.
# answer: strongwoman = Wanda the strongwoman
# shows: hands = white; sound = jingling; tongue = foul
# omen: The yellow moon is held up twice nightly, by a leopard with a woman in it.
# question: cheese-first = Who had the Cheese at dusk?
# note: the Cheese was first taken by ___
# changed: never
# unlike: cheese-holder
# sign: hands = whoever had it at dusk, when the grass still had roots, left ___ fingermarks
# sign: sound = whoever had it first went along ___
# sign: tongue = whoever had it first used ___ language
# answer: miller = Bostock the miller
# shows: hands = white; sound = creaking; tongue = mild
# omen: The yellow moon rose on one who takes a little out of every sack.
# answer: corporal = Corporal Wadge of the watch
# shows: hands = black; sound = jingling; tongue = mild
# omen: The yellow moon rose, and was asked to come along quietly.
# answer: canon = Canon Birtle
# shows: hands = black; sound = creaking; tongue = foul
# omen: The yellow moon rose on a shepherd who has no sheep.
# answer: strongwoman = Wanda the strongwoman
# shows: hands = white; sound = jingling; tongue = foul
# omen: The yellow moon did not rise, but was lifted.
# question: cheese-second = Who had it at midnight?
# note: the Cheese was next left on ___
# changed: never
# unlike: cheese-holder, cheese-first
# sign: hands = whoever had it second left ___ fingermarks
# sign: sound = whoever had it at midnight, when things still dripped and Winnie's first candle was dying, went along ___
# sign: tongue = whoever had it at midnight, when things still dripped and Winnie's first candle was dying, used ___ language
# plain: hands, sound, tongue
# answer: miller = Bostock the miller
# shows: hands = white; sound = creaking; tongue = mild
# omen: At its height the yellow moon shone on a man whose wheel goes nowhere.
# answer: corporal = Corporal Wadge of the watch
# shows: hands = black; sound = jingling; tongue = mild
# omen: At its height the yellow moon was told that all was well.
# answer: canon = Canon Birtle
# shows: hands = black; sound = creaking; tongue = foul
# omen: At its height the yellow moon shone on one who has married half the town.
# answer: strongwoman = Wanda the strongwoman
# shows: hands = white; sound = jingling; tongue = foul
# omen: At its height the yellow moon had spots, and they were borrowed from a cat.
# question: cheese-lodger = What is inside the Cheese?
# note: the Cheese has ___ in it
# changed: never
# sign: noise = what is in the Cheese was ___, for a snore stops for breath and a drone never does
# sign: temper = what is in the Cheese is ___ when poked
# plain: noise, temper
# dawn: temper
// Bostock could not live with a drone, nor Wanda with a snore. Each rules out a pair, so that only dawn can part the two that are left.
# answer: wasps = a wasps' nest
# shows: noise = droning; temper = savage
# only: cheese-holder is corporal/canon/strongwoman
# omen: In the moon is a city of paper, where every citizen has a small waist and a grievance.
# answer: bagpipes = a set of bagpipes
# shows: noise = droning; temper = harmless
# only: cheese-holder is corporal/canon/strongwoman
# omen: In the moon is a stomach with four legs, that never ate and is always complaining.
# answer: contortionist = a contortionist
# shows: noise = snoring; temper = harmless
# only: cheese-holder is miller/corporal/canon
# omen: In the moon is a man, as you were always told, and his heels are behind his ears.
# answer: badger = a badger
# shows: noise = snoring; temper = savage
# only: cheese-holder is miller/corporal/canon
# omen: In the moon sleeps a grey sexton, with night and day ruled down his face.
INCLUDE ../realm.ink

{
- stage == "offered": -> offer
- stage == "late": -> late
- else: -> asking
}

=== function who(key) ===
{
- has(key + "-miller"): ~ return "Bostock"
- has(key + "-corporal"): ~ return "Corporal Wadge"
- has(key + "-canon"): ~ return "Canon Birtle"
- else: ~ return "Wanda"
}

=== function holder() ===
~ return who("cheese-holder-is")

// The bill goes to whoever was named, rightly or not.
=== function billed() ===
~ return who("cheese-holder-said")

=== offer ===
{visits == 0:
    A woman in a gold chain runs up your stairs, through your door and once round the table. "Bertha Blewitt! Mistress of the Cheesemongers! We've lost the— is that it? No. The Great Cheese!"
    It's as big as a millstone, and presides over Whey Fair from the top of the hill. On the last evening it came down. By charter, whoever ends up with it pays for the whole summer.
    "So they left it on each other! All night! Three of them, and I have to name all three, in order, or I can't give the last one this."
    She lets go of the bill. It unrolls downstairs.
- else:
    {&Mistress Blewitt is back, with the bill over her shoulder like a stair carpet.|"The tent people have added interest," says Mistress Blewitt, running on the spot.|Mistress Blewitt is looking under your bed for the Cheese. She does it everywhere now.|You hear a gold chain coming upstairs, two at a time.}
}
- (talk)
+ [Take the job # accept # also: yes; take case; help Blewitt; say I'll do it/I will do it/I'll take it/I'll help/I will help/deal/count me in]
    -> chock
* [Ask how you hide a thing that size # also: ask Blewitt about hide/hid/hiding/hidden/you hide/you lose]
    "Badly! It was a table, a cartwheel and somebody's uncle from the country. I was introduced to it." She shuts her eyes. "I asked if it was stopping long."
    -> talk
+ [Tell her to try you later # also: no; leave; say not now/not yet/not interested/maybe later/think about it/too busy/come back later]
    "If you hear a rumbling, don't answer the door," she says, and leaves, reeling in the bill.
    -> DONE

= chock
She checks the landing and drops her voice. "You might see something down there, so I'll say it first. It didn't slip. I'd just been shown the estimates, and I was the one who had it, and there was only a little wooden chock."
You ask if she nudged it.
"I took a run-up," says Mistress Blewitt. "I may have said 'Whee'." # secret: cheese-chock = Mistress Blewitt kicked the chock from under the Great Cheese, and took a run-up
* [Promise to keep it to yourself # also: promise; yes]
    {has("blunt"): "Unless anybody asks," you're obliged to add. She takes what she can get.|She wrings your hand. It smells of rind all day.} # fact: promised-blewitt
* [Mention that silence is extra # also: blackmail Blewitt; ask for money]
    She pays, and adds it to the bill under Sundries. # gain: 3 coin # fact: squeezed-blewitt
- "Now! One at dusk, one at midnight, one at dawn, and all with its cloth over their heads. And it poured, at ten, my hat, I had to buy a meadow! It's Bostock, Wadge, the Canon or Wanda. They're all in the Woolpack's yard, watching each other. Go and look at them! Who saw it? The child on the roundabout. The Woolpack's maid. Whitlow, who guesses weights."
She gets halfway downstairs, and comes back. "And the bung came out! Something's got in! I have to run a sword through that cheese at supper, and I want to know who I'm— what I'm— does it bite? Nobody dared poke it! But whoever's got it will, first thing, I would! Can you stay down till dawn? Does it hurt? Do it anyway!"
- (after)
+ [Let her go # also: leave; goodbye]
    You hear her miss the fourth stair.
    -> DONE

=== asking ===
{visits % 4:
- 0: Mistress Blewitt is going down Malt Street rapping on anything round. "Well? Who? Then who?"
- 1: Mistress Blewitt is in her shop, under the counter. The tent people have been. "Names?" she whispers.
- 2: Mistress Blewitt passes you at a run, with a creditor behind her. "Talk as we go!"
- else: Mistress Blewitt is practising the thrust on a bolster, followed by a sprint.
}
{first_time_if(has("owed-by-the-sword"), "dilys"):
    "That Yeo girl's been! Says she owes you! She marched my four up and down with her eyes shut, and left a report."
    MILLER, CREAKS. # about: cheese-first.miller.sound = his boots creak
    <> CANON, CREAKS. # about: cheese-first.canon.sound = his stays creak
    <> CORPORAL, JINGLES. # about: cheese-first.corporal.sound = his keys jingle
    <> LADY, JINGLES. NONE FIT FOR NIGHT WORK. # about: cheese-first.strongwoman.sound = her bangles jingle
}
{first_time_if(has("owed-by-the-changeling"), "fliss"):
    "Little Fliss Furlong's been round the Woolpack's yard, stamping on feet! As a favour to you! She only got 'crumbs' off Bostock." # about: cheese-first.miller.tongue = says "crumbs" when hurt
    <> "And 'blow' off Wadge." # about: cheese-first.corporal.tongue = says "blow" when hurt
    <> "But she's been sent to bed for the Canon's." # about: cheese-first.canon.tongue = swears like a gunner when hurt
    <> "And she's saving Wanda's for her birthday." # about: cheese-first.strongwoman.tongue = swears in two languages when hurt
}
{first_time_if(has("winnie-has-the-word"), "winnie"): "And the Woolpack's maid has said something to the landlord! They've had to have the glazier!"}
{first_time_if(has("whitlow-has-the-word"), "whitlow"): "And Whitlow's let go of the pump! He told me what I was carrying! In the street! Out loud!"}
- (talk)
+ [Tell her how the night went # report # also: report; answer; solve case]
    -> verdict
+ {not has("wronged-roake")} [Buy her a pie, and think aloud # hint # cost: 2 coin # also: buy pie]
    She has to stand still to eat it. In the unusual quiet, something occurs to you.
    -> talk
+ {has("wronged-roake")} [Buy her one of Roake's pies, and think # hint # cost: 4 coin # also: buy pie]
    Roake has the only pies in Malt Street now, and a special price for you. She has to stand still to eat it, and something occurs to you.
    -> talk
+ [Say that you're still on the scent # also: leave; goodbye]
    {visits % 2 == 0:"We're all on the scent! You can get it in the next parish!"|"Then sleep faster!"}
    -> DONE

=== verdict ===
{proved: She reads your notes at a gallop.|She'd have liked more proof, but she's already running.} The charter has her call at each door in turn. On the way she is handed the verger's account for a summer of altar candles, one a night, last seen going into the Woolpack under an apron.
{has("right-cheese-first"): -> first_owns}
{who("cheese-first-said")} denies the dusk, and is fined a ham for denying it.
-> second

= first_owns
{
- has("cheese-first-is-miller"): "It were rolling past, and nobody's," says Bostock. "I've never let owt go past. I'd got it a furlong before I thought of the charter."
- has("cheese-first-is-corporal"): "I arrested it," says Corporal Wadge. "It was proceeding furiously. It was my first one that came quietly."
- has("cheese-first-is-canon"): "It came down from on high, directly at me," says the Canon. "Thirty years I have waited for anything to do that."
- else: "Was going to hit pram," says Wanda. "So I catch. Everybody claps, and then everybody steps back."
}
-> second

= second
{
- not has("right-cheese-second"): {who("cheese-second-said")} hears about midnight through a shut door, and sends for a lawyer. He goes on the bill.
- has("cheese-second-is-miller"): Bostock owns to midnight. He'd been told that it was free.
- has("cheese-second-is-corporal"): Corporal Wadge owns to midnight. It was handed in as lost property, and he'd signed before he looked up.
- has("cheese-second-is-canon"): The Canon owns to midnight. It was left on his step in a shawl, with a note asking him to be good to it.
- else: Wanda owns to midnight. Somebody bet her that she couldn't pick it up, and didn't stay to pay.
}
+ [Go with her to the last door # also: follow Blewitt; go; yes]
- {has("right-cheese-holder"): -> flushed | -> wrong_door}

= wrong_door
{
- has("cheese-holder-said-miller"): She has the mill stopped and both stones drawn, and bites them. Teradar eats porridge for a fortnight, and takes its corn elsewhere for good.
- has("cheese-holder-said-corporal"): She searches the watch-house, opening every cell. The occupants help her look, further and further off. Wadge's stripes are unpicked that afternoon.
- has("cheese-holder-said-canon"): She bursts in on a christening just as the Canon asks for the name. "CHEESE!" she roars. It's binding. The bishop has to be told. # fact: cheese-christened
- else: Wanda hears her out, then picks up the guildhall steps and puts them on the roof. The watch impounds her wagon, and the fair goes south without her.
}
"Hidden it!" says Mistress Blewitt. "Well, it's sworn to." The name is cried at the cross. An hour later the Cheese is found leaning on the guildhall, all by itself, which everybody takes for a confession. Only you see {holder()} going home by the back way, and slowly straightening up.
+ [Go in to supper # also: go; enter; eat]
- -> supper

= flushed
{
- has("cheese-holder-is-miller"): Bostock has slipped home, and is showing a customer his three millstones. One is sweating.
- has("cheese-holder-is-corporal"): Corporal Wadge has slipped back to the watch-house, to direct the search from a new round desk.
- has("cheese-holder-is-canon"): Canon Birtle has slipped off to rehearse a sermon, two feet taller in the pulpit than he used to be.
- else: Wanda has slipped off to practise with a weight marked ONE TON. Mice are jumping for it.
}
One look at the bill, and {holder()} is off down the street, bowling the Cheese like a hoop.
* [Cut through the alleys # skill: athletics 12 # risk: 1 health # also: run; chase Cheese]
    {worked:
        You go through a barber's and come out ahead, lathered, with time to open the guildhall door. They all go in by themselves.
    - else:
        You come out ahead, by about a foot. You go round with it five times, and are peeled off in the guildhall.
    }
* [Shout that the hill goes up from here # also: shout]
    It does. The Cheese slows, thinks, and comes back. {holder()} leads it past you at a fine pace, and through the guildhall door, which was shut.
- -> supper

=== supper ===
The guild sits down with its napkins on. The Cheese must be run through, to prove it sound, and Mistress Blewitt has laid her plans on your word.
{has("right-cheese-lodger"): -> prepared | -> unprepared}

= prepared
{
- has("cheese-lodger-is-wasps"): A pot of jam stands in the window of the Buttermen's hall, opposite. The sword goes in, and the wasps cross the road in a column.
- has("cheese-lodger-is-bagpipes"): The sword goes in, the pipes let out their dying howl, and the choir comes in on the same note. People weep.
- has("cheese-lodger-is-contortionist"): She knocks first, and says, "Left a bit." The sword goes in, and Boneless Wilf pours out of the slit to a standing ovation.
- else: Everybody climbs on the table. The sword goes in, the badger comes out, and it's shown down a lane of upturned benches to the street.
}
-> bill

= unprepared
{
- has("cheese-lodger-said-wasps"): She fills the hall with smoke. Two centuries of guild portraits are kippered black.
- has("cheese-lodger-said-bagpipes"): She has every ear stopped with wax, so when the governor rises to double the stall rents, he's cheered.
- has("cheese-lodger-said-contortionist"): She serves the Cheese with notice to quit. That makes it a dwelling, and the street is renumbered.
- else: She hires twenty terriers. They get under the guildhall floor, and are there to this day. # fact: cheese-terriers
}
Then the sword goes in. <>
{
- has("cheese-lodger-is-wasps"): The guild does the half mile to the river in full robes, with a brown cloud behind it.
- has("cheese-lodger-is-bagpipes"): The scream takes out the east window.
- has("cheese-lodger-is-contortionist"): "Do you mind," says somebody, and hands it back through a different hole.
- else: Something grey comes out along the blade, and goes up the Treasurer's gown.
}
-> bill

=== bill ===
When order returns, the bill is laid before {billed()}, who {has("wrong-cheese-holder"):says "But I haven't got it" once more, to nobody, |}gets down to Tents and begins, quietly, to take off a wedding ring{has("cheese-holder-said-canon"): that was his mother's}{has("cheese-holder-said-corporal"): that he had been wearing in, in case he met somebody}. {has("leaked-cheese-chock"):Everybody has dreamed who kicked the chock, but a dream isn't evidence.|Mistress Blewitt is studying her right foot.}
* [Let the charter take its course # also: wait; leave; say nothing; tell accused/Blewitt about rules are rules/law is the law/must pay/has to pay/pay up/let him pay/let her pay]
    It takes the ring and the furniture. {billed()} helps to carry the table out, and asks them to mind the corner. Mistress Blewitt is re-elected, and can't finish her pudding. # fact: cheese-bill-stuck
* {not has("blunt")} [Urge Mistress Blewitt to own up # skill: persuade 12 # also: persuade Blewitt; tell Blewitt to own up/confess/admit/tell the truth/tell them/come clean/the right thing/you kicked/it was you/your fault/you should pay/say something; say tell them/tell them the truth/tell the truth/own up/come clean/do the right thing]
    {worked: -> owned}
    She stands. "It didn't slip," she says. Every face turns. "It was a horse."
    A horse is found, and has no money. The bill goes back to {billed()}. # fact: cheese-bill-stuck
* {has("blunt")} [Say whose foot it was # also: accuse Blewitt; tell guild/Blewitt about she kicked/you kicked/Blewitt kicked/kicked the chock/it was Blewitt/it was her/it was you/own up/confess/tell the truth]
    You had meant to lead up to it.
    -> owned
* {has("right-cheese-first") and has("right-cheese-second") and has("right-cheese-holder")} [Move that they pay by the hour # also: share/split/divide bill; tell guild/Blewitt about split it/split the bill/share the bill/divide it/three ways/all three/by the hour/a third; say split it/split it three ways]
    You have the times, and nobody can dispute them. {who("cheese-first-is")} and {who("cheese-second-is")} are fetched from their soup, and the bill is torn in three. It ruins none of them quite. None of them speaks to you again, or to Mistress Blewitt, whose four seconds are not charged for. # fact: cheese-bill-split
* [Cut it up and hand it round # cost: 3 coin # also: cut/eat Cheese; share/serve Cheese; give Cheese to guild; tell guild/Blewitt about eat it/eat the cheese/have a slice/have a piece/have some/everyone pays/everybody pays/everyone should pay/we all pay]
    Whoever has the Cheese pays. You borrow the sword, and by the time the Treasurer sees what you're about, half the town has some in its mouth. It comes to three coin a head, yours too.
    There'll be no Cheese to open another fair. It was older than the governor, and wanted salt. # fact: cheese-eaten
* {calling == "thief"} [Leave it on somebody who can afford it # also: steal Cheese]
    You've never broken in to put something back, and it takes all night. In the morning the governor finds that he can see over his desk. By the time he looks to see why, he has had it for six hours. # fact: cheese-under-governor
- -> weighed

= owned
"It was me," says Mistress Blewitt, and takes off her chain. {has("squeezed-blewitt"):"And I'll have my three coin's worth: that one knew."|{has("promised-blewitt"):She doesn't look at you. You did promise.}} She pulls the bill across the table, yard by yard. It will cost her the shop.
{billed()} puts the ring back on, and after a moment takes the other end and helps her fold. # fact: blewitt-owned-up
-> weighed

=== weighed ===
+ [Collect your fee # also: leave; goodbye; ask for money]
- Mr Whitlow weighs it out for her, {has("whitlow-has-the-word"):with both feet on the floor|holding on to the table}. "I had one of your trade on my scales," he croaks. "Six years back. Out of season, she knocked me up specially. Nine stone one. Then she says, 'And what's it come to with nobody in it?' I said, the same, madam. She says, 'Good. Then the frocks will fit.'" # fact: piece-the-great-cheese # know: In her last week, Magathea had herself weighed, and asked what a person comes to with nobody in it.
{has("right-cheese-holder"):
    "And I owe you! Never mind what was in it, you found it!" says Mistress Blewitt. "If you've ever anything that wants looking at— any size! I'll get it a stand! With a rope round, and a card!" # fact: owed-by-the-great-cheese
}
+ [Go home # also: leave; goodbye]
    It is two streets before you can smell anything else.
- -> DONE

=== late ===
There's a rumble in the night, and a crash. The Great Cheese has got away from {holder()}, crossed the market and gone home through the wall of Blewitt's own shop. She has it, so she pays. She sends you a piece of the wall.
Mr Whitlow brings it, for the ballast. "I had one of your trade on my scales, six years back," he croaks. "Nine stone one. She says, 'And what's it come to with nobody in it?' I said, the same, madam. She says, 'Good. Then the frocks will fit.'" # fact: piece-the-great-cheese # know: In her last week, Magathea had herself weighed, and asked what a person comes to with nobody in it.
-> DONE

=== dawn ===
{clue == "savage": The last of the night drains off, and leaves you somewhere round, close and ninety years old. You are not alone in it. Your cheek is against the other party, and you have just decided not to find out which end. Then a disc of pink daylight opens, and through it, trembling, comes a toasting fork. It touches. The whole Cheese leaps a foot, and you are run over from the inside. The fork leaves much faster than it came. A long way off somebody is going upstairs four at a time, in what used to be a cloth.}
{clue == "harmless": The last of the night drains off, and leaves you somewhere round, close and ninety years old. You are not alone in it. Your cheek is against the other party, and you have just decided not to find out which end. Then a disc of pink daylight opens, and through it, trembling, comes a toasting fork. It touches. It prods. It goes all round, getting bolder, and finds a sort of leg, and lifts it, and lets it drop. Nothing minds. There is a pause. Then a hand comes in with a corner of blanket, and tucks you both up.}
-> DONE

=== things ===
+ [Mistress Blewitt, Blewitt, Bertha, Bertha Blewitt, woman, client, her # person: shopkeeper] Fifty-four, nine stone, and never in one place long enough to be sure of the rest. The toe of her right shoe has burst.
+ [gold chain, chain # thing: chain # is: fixed] Forty links, each a different cheese. {has("blewitt-owned-up"):It is lying in the butter. You have not heard it quiet before.|It arrives a moment after she does.}
+ [bill, estimates, account # thing: document # is: fixed] Tents, Bunting, Band, Damage by Band. You turn over a yard or two. Donkey, Wear and Tear on. Near the end: Meadow, One, Delivered (Night Rate).
+ [shoe, foot, toe # thing: shoe # minor # is: fixed] There's a splinter of oak in it. She moves it behind the other one.
+ [Cheese, Great Cheese # thing: cheese # minor # is: fixed] {supper or verdict.flushed or verdict.wrong_door:{has("cheese-eaten"):A ring of rind, that a child could walk through.|There it is at last, with gravel in its rind and a bootprint on one side.}|She shows you the size with her arms, and has to do it in two goes.}
+ [table, counter, bed, bolster # thing: table # minor # is: fixed] She has already looked under it.
+ [stairs, stair, door, landing # thing: staircase # minor # is: fixed] All one to her, so long as it leads somewhere else.
+ [talk Blewitt # on] "{&No time! What? Go on!|Is it about the— hold this— is it?|Yes! Hello! Who's that, he's round, stop him!}"
+ {not verdict} [tell/ask Blewitt about what do you want/what do you need/want me to/want from me/need me/the job/the case/explain/start again/from the beginning/don't understand # on] "Cheese! Rolled! Somebody took it, and left it on somebody, who left it on somebody! Three names, right order! That's the slowest I've ever said it!"
+ [tell/ask Blewitt about come down/came down/get loose/got loose/roll down/rolled/roll away/fall/push/pushed/accident/lose it/lose a cheese/go missing # on] {stage == "offered" and not offer.chock:"Gravity! It's a hill! Things are always— nobody was near it! What a lot of questions, is that your own table?"|"You know how! Don't make me say it, my foot starts going!"}
+ [tell/ask Blewitt about hill/top of the hill/why was it/preside/presides/guard/guarding/in charge # on] "So it can see! It has a little awning! The Mistress stands by it on the last night, all alone, it's a great— it's very steep, you know. You can't help noticing."
+ {not verdict} [tell/ask Blewitt about last see/last saw/last seen/which way/where did it go/where did it land/where did it end/tracks/trail # on] "Going through the coconut shy! At dusk! With the sun on it! After that it's all hearsay and dents."
+ [tell/ask Blewitt about all three/in order/why three/why the order/just the last/only the last/order matter/need the names # on] "Or the last one says, who gave it me, then? And if I can't say, it was never given! And if it was never given it's still—" She points at herself, and speeds up.
+ [tell/ask Blewitt about how do you know/know there were/know it was three/sure it was three # on] "Three screams! Dusk, midnight, dawn! It's a very particular scream, it's somebody doing a sum!"
+ [tell/ask Blewitt about left it on/leave it on/each other/pass it/passed it/get rid/why would they/why would anyone/why take it/why steal # on] "You prop it on their step, and knock, and run! Or you say, hold this! The first one thinks, free cheese! And then they remember the charter!"
+ [tell/ask Blewitt about what is the charter/what's the charter/charter say/who wrote/why is that/tradition/whoever ends up/who pays # on] "'Who hath the Cheese hath the reckoning!' That's all of it! The rest is a picture of a cow!"
+ {not bill} [tell/ask Blewitt about pay it yourself/you pay it/you pay the bill/guild pay/town pay/split the bill/share the bill/split it/share it/everyone pay # on] "With what? The guild has eleven coin and a ladle! And nobody shares a bill in this town unless you can show them, to the hour, that it's theirs!"
+ {not verdict} [tell/ask Blewitt about if I fail/if I can't/if I don't/if you don't/can't find/never found/too late/what happens if/nobody pays # on] "Then it'll turn up on somebody! It always does! And I've a shop at the bottom of the— everything in this town is uphill of my shop!"
+ {not verdict} [tell/ask Blewitt about if I'm wrong/if I am wrong/get it wrong/wrong person/wrong name/ruin/ruined/happen to them/happens to them/go to gaol # on] "They pay! Right or wrong! Spoons, bed, everything! Don't make me think about it, I know all their mothers!"
+ {not supper} [tell/ask Blewitt about eat it/eaten/ate it/they eat/edible/mice/melted/cut it up # on] "Eat it? One person? It'd take till they were dead! You'd need half the town, and then they'd all have— no. No! It's ninety years old, it's a colleague!"
+ {not verdict} [tell/ask Blewitt about smell it/sniff/the smell/bloodhound/use a dog/get a dog # on] "We tried a dog! It's been rolled down every street we've got! He turned round three times and lay down and cried!"
+ {not verdict} [tell/ask Blewitt about search their/search the houses/search them/ask them/asked them/question them/what do they say/confess/own up # on] "I've asked! 'What cheese?' All four! One of them had known it from a boy! And I'm only allowed the one search, after I've sworn!"
+ [tell/ask Blewitt about witness/witnesses/who saw/anyone see/anybody see/did you see # on] "Bunty, on the roundabout! Winnie, at the Woolpack! Whitlow, who guesses weights! They all saw a sheet go by with legs!"
+ {not verdict} [tell/ask Blewitt about Bostock/miller # on] "He'd pick up anything! He once followed a cart two miles because it was leaking oats! That's not evidence, it's just Bostock."
+ {not verdict} [tell/ask Blewitt about Wadge/corporal # on] "He's in charge of finding it! He's taken my statement four times! He spells it with a Z!"
+ {not verdict} [tell/ask Blewitt about Canon/Birtle/priest # on] "Lovely man! Face like a window! Says he was at prayer, all night, out of doors, in various places!"
+ {not verdict} [tell/ask Blewitt about Wanda/strongwoman # on] "She could have it in her handbag! But anybody can roll a thing, that's what's so wicked about round!"
+ [tell/ask Blewitt about worth/valuable/so special/so important/why does it matter/only a cheese/just a cheese/how old/who made # on] "ONLY a— it's ninety! It's met two governors! My grandmother was lowered into it to do the salt!"
+ [tell/ask Blewitt about what's on the bill/what is on the bill/bill for/so long/so much/so big/spend/spent/who ordered # on] "Tents! Mostly tents! And people would say, Mistress, shall we have a camel? And I'd be going past at the time, and they'd take it for a nod!"
+ [tell/ask Blewitt about where were you/your alibi/what were you doing # on] {stage == "offered" and not offer.chock:"When? At dusk? Lower down! Much lower! Then under a trestle, signing for things!"|"You know where I was! And after that, under a trestle, with one shoe smoking!"}
+ [tell/ask Blewitt about why are you running/why do you run/always run/stop running/out of breath # on] "If I stop, they hand me things! I stood still in August and it cost nine coin!"
+ {not verdict} [tell/ask Blewitt about what did you see/is that it/did you think/not the cheese/that's my table/it's a table # on] "It was round! It had a cloth on! I've been wrong about the moon twice!"
+ {offer.chock or stage == "open"} [tell/ask Blewitt about why did you kick/why kick/why did you do/was it fun/enjoy/how did it feel/run-up/run up # on] "It said Tents, continued! On the ninth page! And I looked at that chock, and I've never wanted anything so— eleven paces. I paced it afterwards."
+ {not bill and (offer.chock or stage == "open")} [tell Blewitt about you should pay/should confess/should own up/should admit/tell everyone/tell the truth/you started # on] "I know! I go to! I get as far as 'It didn't', and my legs take me out of the room!"
+ {stage == "open" and not verdict} [tell/ask Blewitt about any news/what's new/any luck/found it/any sign # on] "A man saw it in Tallow Street! It was a bald man in a cellar! I've apologised!"
+ {verdict and not supper} [tell/ask Blewitt about what now/where now/who next/last door/are you sure/who has it/where are we going # on] "{billed()}! You said! It's sworn! Don't go having thoughts now!"
+ {verdict.flushed and not supper} [stop/catch/tackle/trip/block Cheese # on] You spread your arms. It is twenty-six stone, and gathering way. You put them down again: you'll have to get ahead of it, or use the hill.
+ {supper} [tell/ask Blewitt about how are you/you all right/happy/pleased/relieved/how do you feel/Cheese # on] {has("blewitt-owned-up"):"Ruined," says Mistress Blewitt. She is sitting quite still. "Is this what it's like? You can hear the clock."|"It's back! It's sound! It's somebody else's! Why do I feel as if I'd swallowed the bung?"}
+ {supper} [tell/ask Blewitt about lodger/inside/wasps/badger/bagpipes/contortionist/Wilf # on] {has("right-cheese-lodger"):"Just as you said! I've never been ready for anything before! I didn't know what to do with my face!"|"Not what you said! Was it! I'm putting it on the bill under Surprises!"}
+ {bill and not weighed} [tell/ask Blewitt about what should/what now/unfair/not fair/feel guilty/poor/help them/ruin # on] "It's the charter! It's nothing to do with— somebody could move something, I suppose. Anybody could. Don't look at me, look at your soup!"
+ {weighed} [Whitlow, Mr Whitlow, scales, him # person: showman # minor] A great slab of a man, with a patch on one eye and a flannel round his throat. He has guessed your fee already, and is only checking.
+ {weighed} [talk Whitlow; ask Whitlow about anything # on] "That's all she said," he croaks. "I've had thousands ask what they weigh. She's the only one that wanted the tare."
+ {supper} [thank Blewitt; thank # on] "Don't! It's the first thing all year that nobody's charged me for!"
+ [ask Blewitt about the night/order/time/hour/dusk/midnight/dawn # on] "I was under a trestle! Signing for things! I only heard it go by. Red sky when I went under, red sky when I came out, I thought I'd been a minute. Then I saw my hat."
+ [ask Blewitt about the meadow/scythe/hay/mown/grass/daisies/night rate # on] "People were losing shoes! Children! I got a man out of bed with a scythe, and it came at four, in nine carts. You'd never have known! Unless you stood on it!" # know: At four that morning, Mistress Blewitt had a meadow brought to the fair in carts.
+ [ask Blewitt about the storm/rain/cloudburst/weather/mud/hat # on] "Ten minutes! Like a wall! Everything dripped till two! Lovely grass we had, all summer, and that bunting was sold to me as fast!" # know: Until the cloudburst, the fair had green grass and red bunting. Things dripped until two.
+ {not verdict} [ask Blewitt about the suspects/Bostock/miller/Wadge/corporal/Canon/Birtle/Wanda/strongwoman/who are they/which three/what three/who had it/their names # on] "Bostock the miller, Corporal Wadge, Canon Birtle and Wanda! Everybody else was in the dance! Those four weren't! So three had it and one was just— I don't know, shy. Go and look at them! Listen to them! Tread on them!"
+ {not supper} [ask Blewitt about the bung/hole/inside/lodger/noise/wasps/badger/bagpipes/contortionist/Wilf # on] "Four things missing since! The wasps' nest off the jam tent, never a second's peace. The band's bagpipes, blown up in May and still going down. A badger, from Guess the Dog, bit eleven and dropped off. And Boneless Wilf, who'll sleep anywhere, sweet man, you can stand on him."
+ {not supper} [ask Blewitt about poke/poked/poking/bite/bites/savage/temper/first light/stay down/certain/sure # on] "You'd know at dawn! Stay under till it's light! Or ask those four if they'd put an arm in, and guess, only Wadge is afraid of soup and Wanda isn't afraid of anything!"
+ [ask Blewitt about Whitlow/booth/weights # on] "Great slab of a man! Ask anyone! Only don't ask him, he's got some notion. He's at the Woolpack, with his throat."
+ [ask Blewitt about Bunty/child/roundabout/Winnie/maid/Woolpack # on] "Neither of them's been to bed since May! They'll have seen everything! They won't know what any of it was!"
+ [ask Blewitt about the cloth/disguise/face # on] "Nine yards of muslin! Goes with the Cheese. You put it over your head, you bend down to push, and you could be anybody's laundry."
+ {not verdict} [ask Blewitt about the charter/bill/law/rules/wrong # on] "You swear, I cry it at the cross, and that's who it was. For ever! There's no appeal, they ran out of parchment. So be sure of the last one!"
+ {not supper} [ask Blewitt about the Cheese/sword/supper # on] "Ninety years old! Hollow in the middle, like all the great— never been cut. Just stabbed, annually."
+ [ask Blewitt about the chock/kick/whee/secret/shoe/slip # on] {stage == "offered" and not offer.chock:"It slipped! Things slip! Who's been talking?"|"Ssh!" She stops dead, and a look of dreadful happiness crosses her face. "It bounced, you know. At the pump."}
+ [ask Blewitt about herself/name/guild/cheesemongers/shop/chain # on] "Eleven years Mistress! Never a day's— I do the accounts for pleasure! I'm known for being calm!"
+ [ask Blewitt about pay/fee/money/price/cost/coin/deadline # on] "Twenty a name, twenty for what's inside! With proof! Five days! It's all going on the bill, have a receipt, have two."
+ [ask Blewitt about Osk/Ilse/jar/flood/yeast # on] "Bread! That's bread! I'm what goes on it!"
+ [ask Blewitt about the fair/Whey/summer/dance # on] "May to September! It was meant to be the Tuesday! Only every time I went to say stop, somebody had just ordered more— have you ever priced a maypole?"
+ [ask Blewitt about the tent people/creditor/creditors/debt/debts/interest/tents # on] "They don't shout! That's what's so— they just come and put up a small one. Outside your shop. And live in it!"
+ {not verdict} [ask Blewitt about where to start/start/begin/advice/clue/clues/what should I do/what do I do/how can I help/where should # on] "The yard by day, to see what they're like! The fair by night, to see what went past! Then match them up, and mind which hour you're in, it all looks like cheese!"
+ [tell/ask Blewitt about who are you/your name/your job # on] "Blewitt! Two Ts! Did I not say? I may have said it on the stairs, it'll be up in a minute."
+ {not supper} [tell/ask Blewitt about how are you/you all right/you alright/you ok/you okay/what is wrong/what's wrong/the matter/happened/trouble/tired/worried # on] "Me? Splendid! I've lost a cheese the size of a pond and I've not lain down since— is my eye doing it? They tell me my eye's doing something."
+ {not verdict} [tell/ask Blewitt about who has/who took/who stole/who did/where is the cheese/where's the cheese/where is it/you suspect/you think/guess/thief/culprit # on] "Bostock! No, the Canon, he's got that look. Wadge! I did Wanda all yesterday. It's whoever I saw last, that's why I'm paying you!"
+ [tell/ask Blewitt about how much is/how much does/total/owe/owed/amount/expensive/afford # on] "It's at the bottom! Nobody's been! We sent a boy down on Friday with sandwiches."
+ {not verdict} [tell/ask Blewitt about how long/how many days/hurry/rush/urgent # on] "Five days! Then it's the guild supper, and I stand up with a sword in front of ninety people and an empty dish!"
+ [tell/ask Blewitt about how big/size/heavy/weigh/look like/millstone/taste/what kind/what sort # on] "Yellow! Up to here! Twenty-six stone! If you meet something and you're not sure, it isn't it."
+ [tell/ask Blewitt about why me/psychonaut/dream/dreams/memory/memories/police/the watch # on] "I went to the watch! The watch is a suspect! Then somebody said there's a person who lies down for money, and I thought, how lovely."
+ [tell/ask Blewitt about calm/relax/breathe/slow down/sit down/stand still/keep still/rest/running/worry/take a breath/deep breath/catch your breath; calm/take breath; take deep breath # on] "I AM— I am perfectly— this is me sitting down!"
+ {not supper} [tell/ask Blewitt about another cheese/new cheese/new one/replace/fake/cheddar # on] "Another! Certainly! I'll put the milk on, and you come back in ninety years!"
+ [tell/ask Blewitt about I have it/I took/I stole/I did it/I ate/it was me/I've got it # on] She stops with one foot in the air. "Would you sign that?" The pen is already wet, and you say quickly that you were thinking of a different cheese.
+ [tell/ask Blewitt about unfair/not fair/stupid/silly/ridiculous/mad/change the charter/abolish # on] "It used to be an honour! People fought to have it! That was when the fair was one goat."
+ [tell/ask Blewitt about husband/married/family/children/home # on] "There's a Mr Blewitt! Quiet man! I pass him most days."
+ [tell/ask Blewitt about uncle/cartwheel/table/introduced # on] "He had a hat on! And a rug! I thought, there's a good listener, and told him all about my knee."
+ [tell/ask Blewitt about band/donkey/sundries/damage # on] "Don't ask what the band did! It's in the— there was a greenhouse, and they thought it was an encore."
+ [tell/ask Blewitt about governor/treasurer/buttermen/council # on] "No help from any of them! They all came for the free samples, and now when I turn a corner there's just a hat going round."
+ [haggle; haggle Blewitt; ask Blewitt for more money/advance/raise/more coin/up front/double/thirty/expenses # on] "Thirty! Forty! A hundred! It's not me that's— no, wait, it might be. Twenty."
+ {not bill} [accuse Blewitt; accuse Blewitt about anything; tell Blewitt that liar/lying/you did/your fault # on] {stage == "offered" and not offer.chock:"Me? I was nowhere near the— near what? You didn't say near what!"|"Four seconds! I had it four seconds! They've had it all night!"} She does a lap to get over it.
+ {not verdict} [tell Blewitt that I will find/I'll find/trust me/leave it to me # on] "Oh, you dear— say it again, slower, I want to have it to think about at three in the morning."
+ {bill and not weighed and not has("blunt")} [tell guild/Blewitt about she kicked/she kicked the chock/Blewitt kicked/Blewitt kicked the chock/it was Blewitt/it was her # on] You get as far as the name, and the Treasurer rules it hearsay. It would have to come from her. She has heard, and is gripping the table.
+ {bill and not weighed and not (has("right-cheese-first") and has("right-cheese-second") and has("right-cheese-holder"))} [share/split/divide bill; tell guild/Blewitt about split it/split the bill/share the bill/three ways/all three/by the hour # on] The Treasurer asks who had it, from when to when. You begin, and are contradicted from two tables. It won't divide.
+ {bill and not weighed} [tell accused/Blewitt about keep your ring/keep the ring/not the ring/ring back on/I'm sorry/not your fault # on] {billed()} stops, with the ring at the knuckle, and looks to see whether you have a motion to go with that.
+ {bill and not weighed} [tell Blewitt/guild about I'll pay/let me pay/my fee/I can pay; say I'll pay/I'll pay it/let me pay # on] The Treasurer works it out, kindly. Everything that you have would see them to the middle of the first tent.
+ {bill and not weighed} [ask/tell Blewitt about anything; say anything # on] {&"Yes," says Mistress Blewitt, not at all fast. She is watching the ring come off.|"Is that a motion? Make it a motion! Somebody make— it's nearly over the knuckle!"}
+ [ask/tell Blewitt about anything # on] "{&'{said}'? I don't— no time! {verdict:Ask me tomorrow, I'm having a collapse!|Ask me who! Ask me when! Ask me what's got into it!}|Yes! No! Ask me on the way back!|'{said}', '{said}'. Does it pay for tents?|I had a view on that! In April!}"
+ [say anything # on] "{&'{said}'! Quite! What?|Put it in writing! Short writing!|I got the first half! The rest went by on the turn!}"
+ {supper} [guild, cheesemongers, Treasurer, diners, guests, them # person: crowd # minor] Ninety cheesemongers, in order of ripeness. The Treasurer has his own knife, on a string.
+ {supper} [sword, blade # thing: sword # minor # is: fixed] It has been in no battles and ninety suppers. The last foot of it is green.
+ {bill} [accused, culprit, debtor, Bostock, Wadge, Canon, Wanda # person: person # minor] {billed()} has a finger on the bill, and is moving it down a line at a time, lips going.
+ {bill} [wedding ring, ring # thing: ring # minor # is: fixed] Thin gold. It would pay for about four feet of bunting.
+ {bill} [speak accused; ask accused about anything # on] {&{billed()} asks, without looking up, whether you think that a bed counts as furniture.|{billed()} has got to Band, and holds up a hand for quiet.}
+ {bill} [befriend accused; give anything to accused # on] {billed()} flinches. The last time that anybody came up kindly from behind, they were rolling something.
+ {bill} [take ring # on] The Treasurer's hand is already there, cupped.
+ {supper} [speak guild; ask guild about anything # on] {&"Is there a second course?" says the Treasurer. "Only it's usually cheese."|They mutter that it would never have happened under old Mistress Curdle.}
+ {supper} [take/use sword # on] The Treasurer wants it signed for, and asks what you mean to do. You'd better have a motion ready.
+ [look under bed/table/counter; search room; search # on] You get down and look. Mistress Blewitt's face is there already, from the other side. "Anything?" she says.
+ [read bill; count bill # on] Bunting, Replacing Bunting, Removing Alderman from Bunting. Further on, somebody has charged for the paper that the bill is written on, and then for the paper that took.
+ [follow bill; pull bill; roll/roll up/fold bill # on] You haul in a few yards. A long way off, somebody who has been reading it says, "Oi."
+ [write bill; sign bill # on] "Not there! Not anywhere! If you so much as dot something, it's yours!"
+ [wear/touch/count chain # on] She ducks out of it and lets you feel the weight. Without it she goes half as fast again, and you hang it back on her as she passes.
+ [touch/take shoe # on] "Corns!" she cries. "It's corns! They go off!"
+ [praise Blewitt # on] "Do I? Am I? Nobody's said anything nice since the— don't, I shall slow down."
+ {not supper} [thank Blewitt; thank # on] "Not yet! Thank me when it's over, I'll be in a ditch!"
+ [kiss/flirt/marry Blewitt # on] You aim ahead of her, as with a pheasant, and get an ear. "After the audit!" she says.
+ [threaten Blewitt # on] "There's a queue for that! It starts behind the tent people!"
+ [insult Blewitt # on] "Yes, I am! I know! I've had it embroidered!"
+ {not supper} [apologise; apologise Blewitt # on] "Why? What have you— have you got it? Turn round!"
+ [pickpocket/frisk Blewitt # on] You get a cheese wire, three final demands and a biscuit that has been shaken back into flour. You return them on her next lap.
+ [trip Blewitt # on] She goes over, comes up, and has gained a yard by it.
+ {not verdict} [follow Blewitt; run; dance; dance Blewitt # on] You fall in beside her. At this speed she's perfectly easy to understand, and has rather a nice face.
+ [sit; lie # on] "Oh, look at that," says Mistress Blewitt wistfully. "I used to do that."
+ [give chair/seat/stool to Blewitt # on] She thanks you, hurdles it, and thanks you again next time round.
+ [give drink/tea/water to Blewitt; make tea # on] She takes it like a man in a race. Some goes in.
+ [give coin/money to Blewitt; bribe/pay Blewitt # on] "No! Put it away! Pay a penny and you've admitted the principle!"
+ {not supper} [buy Cheese; eat/taste Cheese; ask Blewitt for sample/slice/some cheese # on] "I can't look at it! Any of it! I screamed at a bun this morning!"
+ [seek Cheese # on] {supper:It's on the table. Even you could not have missed it for long.|"You will? You are? Not here, I've done here! {stage == "offered" and not offer.chock:Say you'll take the job, so I can tell the tent people!|Go to bed and look!}"}
+ [close/lock door # on] "Don't shut it! I'll need that, I can't stop in the length of the room!"
+ [laugh; joke # on] "It isn't funny! It was funny for about four seconds!"
+ {not verdict} [shout # on] "WHERE?" screams Mistress Blewitt, and is some time coming back.
+ [sing # on] "Not that! Did the band play that? We're charged by the verse!"
+ [Show her a note # shown: any]
    {
    - clue == "droning" or clue == "snoring": "But what's it doing? Does it ever leave off? By itself, I mean? Oh, my sword arm."
    - clue == "savage": "I'll wear two pairs of gloves. I'll wear the Treasurer."
    - clue == "harmless": "Doesn't fight back? That's worse! I'll feel awful!"
    - else: She reads it going past, and again coming back. "But when? Which one's this? It doesn't say when! Were there pies left? Was anything dripping?"
    }
+ [befriend Blewitt # on] You get an arm round her, and are carried some way.
+ [harm Blewitt # on] She was there when you started.
+ [stop/calm Blewitt # on] You hold her by the shoulders. The legs go on.
+ [take/steal chain # on] "Have it! It goes with the debts!" You find that you've let go.
+ [pay bill; buy bill # on] You turn out your pockets. It would cover the string.
+ [burn/tear/take bill # on] "That's the copy! The real one's on a cart!"
+ {not supper} [give anything to Blewitt # on] She raps on the {thing}, sniffs it, and hands it back. "Not it!"
+ [anything Blewitt # on] {&Mistress Blewitt goes round you, on the outside.|"Did you just try to {said} me? Make an appointment!"|"You can {said} all you like when it's found!"}
+ [smell # on] Rind, and hot shoe leather.
+ [listen # on] Chain, breath, chain. Far off, a cart rumbles, and she quivers like a pointer.
+ [wait # on] She does yours for you, up and down.
+ [missing # on] "{a_thing}? Where? Is it round?"
- -> DONE

=== epilogue ===
{has("wronged-miller"): Bostock was Cheese Bostock to the end of his days, and nobody would trust him with a sack. The wheel grew moss. He went on saying that he hadn't got it, long after people had stopped asking.}
{has("wronged-corporal"): Wadge never got his stripes back. He kept the door at the watch-house, and on his days off he went about with a notebook, still trying to find out who had really had the Cheese.}
{has("wronged-canon"): Canon Birtle was moved to a parish on the Rigg, of eleven souls. He preached to them every year on false witness, and did not need notes.}
{has("wronged-strongwoman"): No fair would book Wanda after the Cheese. She stayed in Teradar, carrying coal. When she delivered to your street she put the sack down very gently, and looked up at your window.}
{has("cheese-eaten"): There was never another Whey Fair. But once a year people in Teradar leave a small cheese on a neighbour's step, knock, and run, and the children couldn't tell you why.}
{has("blewitt-owned-up") or has("late-the-great-cheese"): Bertha Blewitt paid off the fair in sixteen years, selling curds from a tray. She took up football late in life, and was feared.}
{has("cheese-under-governor"): The governor paid for Whey Fair and kept the Cheese, for the height. He is sitting on it in his official portrait.}
{has("cheese-bill-split"): {who("cheese-first-is")}, {who("cheese-second-is")} and {holder()} met every quarter day to pay their instalments, and went on meeting when there were none left. They never stayed for the last course.}
{has("cheese-bill-stuck"): Every month for the rest of her life, Bertha Blewitt left a purse on the step of {billed()}, and ran. The gold chain could be heard for three streets.}
-> DONE
