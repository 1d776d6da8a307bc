# kind: town
# title: Quillet's
# errand: Buy a dose at Quillet's
# time: 0
# people: Mr Quillet the apothecary
# unseen: board, splinter, member, four, post, kingfisher, tinker, floor, figure, cheesemongers, girl, tin, watch
INCLUDE ../realm.ink

{visits:
- 0:
    Mr Quillet sells corn plasters. If you ask for a corn plaster and then go on standing there, he sighs, and lifts the flap in the counter.
    "I must tell you that these are illegal, and bad for you," he says. "The plumb-line is bad for you in a straight line. The scrapings I can't in conscience charge for."
- 1: A woman ahead of you asks for a corn plaster. Mr Quillet lifts the flap. "No," she says, "a corn plaster." In nineteen years it has never happened.
- 2: "I gave her one out of the window," says Mr Quillet. "They're painted wood. What if she comes back?"
- 3: She has been back. Her name is Miss Pargeter, she walks the towpath for the river board, and she told him that it gave her a splinter.
- 4: Mr Quillet is reading a book called The Foot. He has hidden it inside a book about poisons.
- 5: The shop stinks of boiled willow. He has made a real corn plaster, and serves you with it stuck to his sleeve.
- 6: Miss Pargeter is on the stool with her stocking off, saying that it's no better. Mr Quillet, kneeling, waves you towards the flap.
- 7: "Fourteen miles a day," he says, "on that toe. And she notices kingfishers."
- 8: A watchman wants his usual, and is asked to wait while a member of the public is seen to. She's only come in to say that it's about the same.
- 9: Mr Quillet has done something to his hair. He asks you not to refer to it.
- 10: There's a second cup on the shelf, between the henbane and the leeches.
- 11: "I've got it," he says. "Batch twelve. I tried it on the carrier, and the thing dropped off in the street." He starts to smile, and then you see him think.
- 12: Miss Pargeter limps out as you go in. He has sold her batch four. Batch twelve is under the till.
- 13: "She comes twice a week," says Mr Quillet, though you haven't spoken. "What would she come for?"
- 14: It's sleeting. He is at the window, watching somebody small go along the towpath, stopping at every post.
- 15: "I have poisoned half this town and slept well," he says. He is wrapping batch twelve, and making a poor job of the string.
- 16: It worked overnight. She put her head in to thank him, and he says that she went off up the street like a girl.
- 17: Nobody has been in but customers. He has put the wooden plasters back in the window, and is keeping pins in the second cup.
- 18:
    Miss Pargeter walks in ahead of you, on two sound feet. She asks for a corn plaster. Then she goes on standing there.
    "Oh, not you," says Mr Quillet, and wretchedly lifts the flap. She walks through it, and takes off her coat. # fact: quillet-walks-out
- 19: There are pins all over the counter. From the back room comes the sound of two cups.
- 20: "She knew about batch four," he says. "The carrier told her. She says I'm to walk the towpath with her until she's finished being angry, and it may be years."
- 21: Mr Quillet is on the stool with his sock off. He has seen a kingfisher, and he has a corn.
- else: {visits % 3 == 0:Miss Pargeter lifts the flap. She has learned the sigh.|{visits % 3 == 1:"Still you?" says Mr Quillet.|The flap is already up.}}
}
{has("known-drainer") or (has("marked") and not has("faced-the-mark")):
    {first_time("tongs"):
        He has heard {has("marked-tinker"):about the tinker|what you do with your thumb}. He serves you from the far end of the counter, with the coal tongs.
        -> counter
    }
}
// The turns of his own story are left to themselves.
{visits == 0 or visits == 1 or visits == 6 or visits == 11 or (visits >= 15 and visits <= 18): -> counter}
-> remark

// One at most. The tests are nested because ink's "and" would spend `first_time` even when the fact is false.
=== remark ===
{has("runner-was-quillet"): {first_time("runner-was-quillet"): "I'm told I have been sleepwalking," he adds. "Me. I've never touched a drop." He has scrubbed his nails raw. -> counter}}
{has("fairlie-stays"): {first_time("fairlie-stays"): "That was my bottle the Furlong boy drank," he says, as you get out your purse. "I had hoped you'd get him back." -> counter}}
{has("fairlie-sent-back"): {first_time("fairlie-sent-back"): Kester Furlong has been in, and was rude. Mr Quillet has moved the delobia up a shelf. -> counter}}
{has("fairlie-lodges"): {first_time("fairlie-lodges"): He looks into your left eye, and then your right. "Is this for one," he says, "or both of you?" -> counter}}
{has("fairlie-has-sundays"): {first_time("fairlie-has-sundays"): He has Kester Furlong down in his book twice now: pimple cream on weekdays, liniment on Sundays. -> counter}}
{has("knocking-limed"): {first_time("knocking-limed"): "Gwen Jessop wants something to make her sleep," he adds. "She says it's the quiet." -> counter}}
{has("knocking-put-off"): {first_time("knocking-put-off"): He's out of throat pastilles. Gwen Jessop has them all, for talking to her floor. -> counter}}
{has("wrong-knocking-way"): {first_time("wrong-knocking-way"): "I hear you've had the Jessops' floor up in the wrong place. I'd be obliged if you didn't say where you shop." -> counter}}
{has("closed-the-message"): {first_time("closed-the-message"): A bottle on the shelf is labelled LATHOM, TO BE CALLED FOR. He dusts round it. -> counter}}
{has("wrong-gaol-dog"): {first_time("wrong-gaol-dog"): He has sold Mrs Tremlett a quantity of lint. She told him to put it down to your account, morally. -> counter}}
{has("right-gaol-way"): {first_time("right-gaol-way"): "They say you know a way out of the gaol," he murmurs. "In my line, one likes to have these things by one." -> counter}}
{has("right-bell-crack"): {first_time("right-bell-crack"): Your bell has walked six bottles off his top shelf. He mentions it without rancour, and with the figure. -> counter}}
{has("late-the-sage"): {first_time("late-the-sage"): "Twenty-six years that Doctor's been asleep," he adds, "and I'm told you still managed to miss him." -> counter}}
{has("cheese-eaten"): {first_time("cheese-eaten"): Trade has been slack since you fed the town that Cheese. People are getting their nightmares for nothing. -> counter}}
{has("wrong-cheese-lodger"): {first_time("wrong-cheese-lodger"): The cheesemongers have cleared him out of nerve tonic. He asks if you're advising any other guilds. -> counter}}
{has("dilys-drew"): {first_time("dilys-drew"): He gave the Yeo girl a tin of ointment for the border. "It doesn't do anything. I wanted her to have a tin." -> counter}}
{has("late-the-sword"): {first_time("late-the-sword"): "The Yeo girl waited outside here, the morning they marched. She thought you might be in for something." -> counter}}
{has("let-ilse-down"): {first_time("let-ilse-down"): Ilse Varrow has been in to ask whether he sells anything that makes people get on with it. -> counter}}
{has("right-jar"): {first_time("right-jar"): "You found Varrow's jar," he adds. "On my delobia. I'd put up a card, if it weren't a hanging matter." -> counter}}
{has("wrong-jar"): {first_time("wrong-jar"): "Ilse Varrow says you sent her to the wrong place. I've told her there was nothing the matter with the drug." -> counter}}
{has("kept-dunmow-waiting"): {first_time("kept-dunmow-waiting"): He has been talking to Mrs Dunmow. A card has appeared by the till, about credit, facing you. -> counter}}
{has("apologetic"): {first_time("apologetic"): "Sorry," you say. "So you should be," says Mr Quillet. -> counter}}
{has("light-fingered"): {first_time("light-fingered"): He holds out his hand, without looking, until you give back the little brass weight. -> counter}}
-> counter

=== counter ===
+ [Delobia # also: buy/take/seek/like/want/have delobia; say like some delobia/like delobia/give me delobia/give me some delobia/delobia please # buy: delobia]
    {
    - first_time("delobia"): He wraps it in a tract against delobia.
    - visits == 2: He holds the bottle to the light, and taps it until something inside lies down.
    - visits == 4: He marks his place with your coin.
    - visits == 7: He hands you a bottle of ink, and has to be told.
    - visits == 13: "Don't look at me like that," he tells the bottle.
    - visits == 17: He forgets to say that it's bad for you.
    - visits == 20: It has a bow on it. He says that wasn't his idea.
    }
+ [Plumb-line # also: buy/take/seek/like/want/have plumb-line; say like a plumb-line/give me a plumb-line/give me the plumb-line/plumb-line please # buy: plumb]
    {
    - first_time("plumb"): It is the size of a thimble and takes both hands to lift.
    - first_time("plumb-again"): "Don't put it down on anything with a cellar under it," he says.
    }
+ [Kettle scrapings # also: buy/take/seek/like/want/have scrapings; say like the scrapings/give me the scrapings/scrapings please # buy: scrapings]
    {
    - first_time("scrapings"): He does it with a knife, into a twist of paper, not looking at you. "Have someone sit with you," he says. "Not anyone you like."
    - first_time("scrapings-again"): "That's twice," he says. "I can nearly see the bottom of that kettle."
    }
* {has("pedantic") and not has("corrected-quillet")} [Tell him that "illegal" is misspelt]
    He reads the label with his finger. "Nineteen years," he says. He pays you two coin not to mention it to the watch, who buy it. # gain: 2 coin # fact: corrected-quillet
+ [Nothing today # also: leave; no; goodbye; goodbye Quillet; browse; say just looking/just browsing/nothing thanks/changed my mind]
    {first_time("nothing"): "Much the best thing for you," he says. "I wish I could bottle it."}
- -> DONE

=== epilogue ===
{has("quillet-walks-out"): Quillet's Number Twelve was sold as far off as the border, and he died respectable. He and Miss Pargeter were seen on the towpath in all weathers. She never did say that she had finished being angry.}
-> DONE

=== things ===
+ [Mr Quillet, Quillet, apothecary, chemist, shopkeeper, man, him # person: apothecary] A long, stooped man, like a heron that has gone off fish. {visits == 9:You have been asked not to refer to it.|{visits >= 19:There is mud on his boots, and he keeps looking at it.|He stands well back from his own stock.}}
+ {visits == 1 or visits == 6 or visits == 8 or visits >= 18} [Miss Pargeter, Pargeter, woman, her # person: woman] Five feet of river-board oilskin, with a notebook on a string. She looks you over as she would a bank that might not last the winter.
+ {visits == 8} [watchman # person # minor] He is studying the ceiling, in an official capacity.
+ [delobia, dose, drug, drugs, bottle, little bottle, cheap one # thing: potion # is: fixed] Six coin. Brown, and slow to follow when the bottle is tipped. One dose in six has something else in mind.
+ [plumb-line, plumb line, plumb, plumbline, thimble, expensive one, dear one, safe one # thing: potion # is: fixed] Thirteen coin. It has a shelf to itself, with a prop under it.
+ [kettle scrapings, scrapings, kettle, free one # thing: kettle # is: fixed] Everything that he sells is boiled in the one kettle, and this is what wouldn't leave. It's free. Half the time it does something that he has to write down.
+ [corn plasters, corn plaster, plasters, plaster, window # thing: bandage # is: fixed] {visits >= 5 and visits < 17:The ones in the window are wood. The real ones lie about in numbered saucers, curling.|A pyramid of them, in the window. One has woodworm.}
+ [flap, counter # thing: counter # is: fixed] The wood is worn pale in one place, by nineteen years of sighing.
+ [shelves, shelf, bottles, jars, stock, shop, henbane # thing: shelf # is: fixed] Henbane, leeches, and a row of jars that go from FOR SLEEP to FOR WAKING to FOR THE RELATIVES.
+ [leeches, leech # thing: leech # minor # is: fixed] They have come to the front of the jar to see what you choose.
+ [label, labels # thing # minor # is: fixed] ILEGAL. DO NOT TAKE. Underneath, smaller: After meals.
+ [tracts, tract, leaflet # thing: pamphlet # is: fixed] "Whither, Sleeper?" by A Friend. He has them printed himself. The shop's hours are on the back.
+ [till, scales, brass weight, weight, money # thing: box # minor # is: fixed] {visits >= 12 and visits <= 14:The till sits crooked. There is a small flat parcel under one corner.|He gives exact weight. It is the only comfort that he has.}
+ [stool # thing # minor # is: fixed] For those who read the label.
+ [coal tongs, tongs # thing: tongs # minor # is: fixed] For certain bottles, and certain customers.
+ {visits >= 4} [book, The Foot # thing: book # minor # is: fixed] It falls open at the little toe. In the margin he has put "Poor thing".
+ {visits >= 10} [second cup, cup, cups, pins # thing: cup # minor # is: fixed] {visits == 17:Pins.|It has a kingfisher on it. He says that it was the only one they had.}
+ [back room, room, door # thing: door # minor # is: fixed] A camp bed, a bucket, and a clear run to the yard wall.
+ [knife # thing # minor # is: fixed] It was a foot long when he began scraping.
+ [sleeve, nails, sock, coat # thing: coat # minor # is: fixed] Everything that he wears has small holes in it, where the stock has splashed.
+ {visits == 6} [stocking # thing # minor # is: fixed] Grey wool. He has folded it in three, and then, thinking that forward, in two.
+ {visits == 20} [bow # thing: ribbon # minor # is: fixed] It is the knot that the river board uses for mooring.
+ [card # thing # minor # is: fixed] PLEASE DO NOT ASK FOR CREDIT, AS YOU MAY NOT WAKE UP.
+ [coin, coins, purse, discount # thing: coin # minor # is: fixed] You have {coin}. Mr Quillet hopes that it isn't enough.

+ [sample, samples # thing: potion # minor # is: fixed] There's a saucer marked PLEASE DO NOT TRY ONE. A fly is lying beside it, having a wonderful time.
+ [spectacles, glasses # thing: spectacles # minor # is: fixed] He takes them off to serve, so as not to know you again if you should be carried past.
+ [clock # thing: clock # minor # is: fixed] He times his customers by it. Something got into the works, and it lies down between two and four.
+ {visits == 1 or visits == 6 or visits == 8 or visits >= 18} [notebook, oilskin # thing: notebook # minor # is: fixed] Depths, in pencil, for every post on the towpath. A column headed K has a tick in it about once a week.
+ {visits == 6} [toe, foot, corn # thing: toe # minor # is: fixed] Small, red and resolute. Mr Quillet is holding the heel as if it might hatch.
+ [ask Quillet about don't want/do not want/not taking/won't take/not touching # on] "Oh, well done," says Mr Quillet. "Now if you could only not want the other two."
+ [ask Quillet about cheapest/least expensive/costs least # on] "The scrapings, at the time. Over a year I should say the plumb-line, if one counts the laundry."
+ [ask Quillet about stray/straying/astray/strays/wrong dream/wrong place/get lost/end up/percent/percentage/odds/chances # on] "The sufferer sets out for one dream, and arrives in another. I don't say a worse one, only that nobody there is expecting you. It's one time in six with delobia, every other time with the scrapings, and never with the plumb-line."
+ [ask Quillet about mad/madden/madness/insane/crazy/me mad/go mad/my mind/sanity # on] "Out of the bottle, only the scrapings will do that, and not invariably. What you may meet once you're down there I don't supply, except in the sense that a coachman supplies Elsminster."
+ [ask Quillet about bad for me/bad for you/how bad/will it hurt/does it hurt/my health/lose health/liver/harmful # on] "It takes a little off you, not every time, and from parts that you weren't looking at. The plumb-line takes least. Sister Bede can generally put it back, though people have preferred to go without."
+ [ask Quillet about supplier/supplies/supply/come from/get it from/get this stuff/who makes # on] "I gather it myself, on Hanged Moor, before light. I say gather. A fair amount of it follows me home."
+ [ask Quillet about who wrote/a friend/the tracts/the tract/leaflet/pamphlet # on] "The author is not known to me, or not well, or not so as to like him. I understand that he has reformed nobody, and is in his ninth edition."
+ [ask Quillet about how old/how many years/been here/been open/been selling/been doing # on] "Nineteen years, as a temporary measure."
+ [ask Quillet about tomorrow/opening hours/open late/closing time/when do you close/when are you open/come back # on] "I am open at all hours, I'm afraid. I turn the card to CLOSED now and then, but I can hear them breathing on it."
+ [ask Quillet about children/family/son/daughter/parents/your mother # on] "There's a mother, living. She believes that it is all corn plasters, and tells people that there must be a great deal of money in feet."
+ [ask Quillet about look tired/look sad/look worried/look ill/what's wrong/the matter/miserable/gloomy/unhappy # on] "It's only the face. It set like this while I was explaining something to a widow, or to a lady who shortly afterwards was one."
+ [ask Quillet about don't care/don't mind/know the risks/take the risk/risk it/not afraid/not scared/whatever/get on with it/hurry up # on] "No, they don't, at first, and later on of course they can't. Which is it to be, then, since you're so well?"
+ [ask Quillet about I'm scared/I'm afraid/nervous/first time/never done/never taken/beginner # on] "Are you? Oh, I am glad. Do try to keep it up. The frightened ones last for years, or what they tell me feels like it."
+ [ask Quillet about earn/earn money/make money/get money/need money/find work/no money/can't afford/haven't enough # on] "There's the hiring wall, at the Corn Exchange, where they will ruin your back and leave the liver entirely alone. Failing that the scrapings are free, though I wish I hadn't said so."
+ [ask Quillet about someone's dream/somebody's dream/a case/my case/my client/need to dream/need a dose/need something/go under # on] "Any of the three will get you in. It's a question of whether you mind whose, and how much of yourself you were hoping to use again."
+ [ask Quillet about corn plasters work/corn plasters any good/corn plasters real/plasters work/plasters any good/plasters real/are they real/wooden/made of wood # on] {visits < 5:"They have given no dissatisfaction. I attribute that to their being kept in the window."|{visits < 11:"Batch three took the paint off a saucer. I don't call that a cure, but it shows willing."|"One of them does," he says, and looks as if you had trodden on him.}}
+ [seek/want plasters; ask for plasters # on] {visits == 0:"You have asked, and I have sighed," says Mr Quillet. "I can go through it again, but it's never so good the second time."|He has the flap half up before he looks. "You do mean the usual? Only I've had to start asking."}
+ [ask for discount; take/have/want discount # on] "I did try a reduction, one spring. The whole of Underbank slept through the hay."
+ [go flap; go behind flap; enter flap # on] You get one leg through. "This side is for the guilty party," says Mr Quillet, and stands there, sagging, until you take it back.
+ [threaten Quillet; threaten anything; call watch/police/guards/constable; say call the watch/call the police # on] "The watch? If you're going that way, you might take them this." It is a small parcel, done up ready. "Say it's the sergeant's, and he's not to have it on top of pork."
+ [apologise; apologise Quillet; say sorry/sorry to bother/sorry to interrupt # on] "No, no, it's I who am sorry. I was sorry before you came in."
+ [help Quillet; ask Quillet about can I help/need help/need a hand # on] {visits >= 4 and visits < 16:"You haven't a corn, I suppose? No. You couldn't be getting one? I would pay for the boots."|"You might go to the door, and look as if you'd thought better of it. It would set an example."}
+ [burn shelves/flap/tracts/plasters/delobia # on] "I have considered it," says Mr Quillet, moving the matches. "But there's the smoke, you see, and the school is downwind."
+ {visits == 6 or visits == 8} [ask Pargeter about hurt/hurts/pain/sore/better/limp/how are you # on] "Like a tack, as far as the weir. After the weir I don't consult it."
+ [ask Pargeter about kingfisher/kingfishers/birds # on] "Two pair, below the tannery. You don't look for them. You look at the post, and do your job, and they go by."
+ [ask Pargeter about river/towpath/weir/board/flood/notebook/job/walk # on] "Seven miles down and seven back, and I read every post. Somebody should have been doing it a year last spring. Now somebody is."
+ [ask Pargeter about herself/name/who are you/who she is # on] "Pargeter. River board. You're dripping on nothing and blocking nothing, so I don't see that we need go further."
+ [ask Pargeter about likes her/likes you/loves her/loves you/fancies/sweet on/in love/marry # on] {visits < 18:"I measure things for a living," says Miss Pargeter. "I had noticed that it was rising."|"When I've finished being angry. He has been given no date."}
+ [ask Pargeter about drugs/delobia/illegal/flap/what he sells # on] "I know what he sells. It comes out of a pipe at post nine, and the ducks fly upside down."
+ [ask Quillet about ingredients/made of/recipe/make/contains/what's in/brew/kettle # on] "Nothing that you would object to singly, or not if you had met it out of doors. It's the introducing them to one another that I lie awake over."
+ [ask Quillet about addictive/habit/addicted/hooked/quit/give up # on] "I wouldn't say a habit, in that none of my regular sufferers has ever been able to stop for long enough to find out."
+ [ask Quillet about how to take/how do I/instructions/directions/use/how much to take/works # on] "One buys the article, goes home, and lies down, by which I don't mean that it can't be done in another order, only that the carrier charges for bringing you."
+ [ask Quillet about take two/two doses/two at once/double/both/mix/overdose/more than one/stronger # on] "No," says Mr Quillet. You wait for the rest. There isn't any.
+ [ask Quillet about taste/tastes/flavour/sugar # on] "It has been compared to licking a church. Not unfavourably, or not by the church."
+ [ask Quillet about tried/yourself/do you take/ever taken # on] "Somebody has to be awake, to be sorry."
+ [ask Quillet about antidote/cure/medicine/remedy/headache/cough/bandage/healing # on] "For anything that you'd like to get better from, the priory. I did stock a cough mixture, and it did stop the cough, in the sense that he hasn't coughed since, or been seen."
+ [ask Quillet about poison/henbane/kill/murder; buy shelves # on] "Certainly not. That is, what I sell is poison, but I should have to be satisfied that it was meant kindly."
+ [ask Quillet about love potion/aphrodisiac/charm # on] "If there were such an article," he says, "do you suppose that I should look like this?"
+ [ask Quillet about leeches; buy leeches # on] "They're not for sale. They had a sufferer in the spring, directly after a dose, and they've not been the same. That one thinks it's a road."
+ [ask Quillet about refund/guarantee/complaint/complain/money back # on] "Your money is returned in full if nothing dreadful happens. I have not so far been put to the expense."
+ [ask Quillet about sample/try/taster; eat/take/seek sample # on] "You've been breathing it since you came in. I make no charge, though I'd take the step slowly."
+ [ask Quillet about customers/who buys/regulars/others/secret # on] "I never name a sufferer. I will only say that if you see anybody in this town looking rested, it isn't one of mine."
+ [ask Quillet about flap/sigh/password # on] "It was meant to put people off. I'm told that it has become part of the pleasure."
+ [ask Quillet about how are you/business/happy/okay # on] "Thriving, I'm sorry to say."
+ [say report/tell the watch/turn you in/blackmail/arrest; accuse Quillet # on] "Would you? I have the statement written out." He feels under the counter. "They've sent it back twice."
+ [flatter Quillet # on] "It's good of you, and I don't say untrue, but it is one of the early effects."
+ [kiss/flirt/marry Quillet # on] "That will wear off at about four," he says, from behind the scales, "and I shall have forgotten it by six, or say seven."
+ [insult Quillet # on] "Oh, at least," says Mr Quillet.
+ [read tracts # on] "Sleeper! Dost thou know what lies at the bottom of the bottle?" You turn over. It's a penny, on the empty.
+ [look under flap; look behind flap # on] A cushion, for kneeling on when the watch go by, and a second cushion, for the watch.
+ [clean/touch/scrape scrapings # on] "Not with the bare hand! If you must have them, say that you'll take them, and I'll use the knife."
+ [knock; knock flap; ring bell; shout # on] Every bottle in the shop turns over in its sleep. "Please," whispers Mr Quillet.
+ [sleep; lie # on] "Unassisted?" He comes round the counter to look. "No, don't let me put you off. I should so like to see it done."
+ [cry # on] He passes you a tract. It's the only absorbent thing that he has.
+ [talk Quillet # on] {&"Good day. I had hoped that you might have given it up."|"Are you quite well? You could stay that way, you know."|"Is it the feet," he says, without hope, "or the other thing?"}
+ [ask Quillet about price/prices/cost/much/charge/money/sell/sale/stock/wares; buy # on] "Delobia, six. Plumb-line, thirteen. Scrapings, nothing. Going home and having an egg is also nothing, and I do urge it."
+ [haggle; haggle Quillet; haggle anything; seek discount; give coin to Quillet; give coin; ask Quillet about discount/cheaper/cheap/less/bargain/deal/expensive/lower/half # on] {&"Cheaper? Then you'd take more of it." He looks quite ill. "I'll go up, if you like."|"I could leave out the part that brings you back," says Mr Quillet. "That's the dear ingredient."|"The scrapings are free. I can't go lower without paying you, and I've thought about it."}
+ [ask Quillet about credit/tab/owe/loan/broke/afford/later # on] "Pay me when you wake up? I had a drawer full of people who said that."
+ [ask Quillet about delobia # on] "Six coin. It puts you under, and five times in six that's all. The sixth time, I should prefer you not to tell me."
+ [ask Quillet about plumb-line # on] "Thirteen. No surprises whatever. You go down like a bucket, and it hardly marks the liver. It's what I would take, if I were a fool with money."
+ [ask Quillet about scrapings/free # on] "Have you anyone who depends on you? No? A plant?" He lowers his voice. "It makes people sick, and it makes them frightened, and now and then one of them goes mad. Please have the delobia."
+ [ask Quillet about recommend/best/advice/difference/which/safe/safest/hurt/effects/danger/harm/bad/should # on] "Plumb-line if you can afford it. Delobia if you can't. If you can't afford that, have you thought of the lime kilns? They're always wanting people."
+ [ask Quillet about plasters/corn/corns/feet/foot/toe; buy plasters # on] {visits == 0:"Yes, yes," he says. "You've done that part. The flap's up."|{visits < 16:{visits < 3:"On an actual foot," he says faintly. "She means to walk on it."|"Why? Who's been talking? Did she say that it was worse?"}|"Number Twelve? You haven't the foot for it. Come back when you've been somewhere on your legs."}}
+ [ask Quillet about Pargeter/woman/love/wife/married/towpath/kingfisher/batch # on] {visits == 0:"I am a single man. Who would have me? I smell of consequences."|{visits < 18:"A customer. A member of the public. I don't know why you should think that I'd noticed her." He has put a cork in his tea.|"She says I breathe wrongly on hills." He has to go and look at a shelf.}}
+ [ask Quillet about himself/name/who/shop/job/trade/why/conscience # on] "Erasmus Quillet. I meant to cure something. Then a man came in who couldn't sleep, and he told a friend."
+ [ask Quillet about law/illegal/watch/watchman/police/governor/hanging # on] "It's a hanging matter. The watch have been very clear about it. They remind me every Friday, when they collect theirs."
+ [ask Quillet about Osk/Varrow/baker # on] "He came in at midwinter about a cough. I told him what it was. He asked how many Sundays that came to, and whether a man could manage stairs."
+ [ask Quillet about Ilse # on] "She asked me if it would hurt you. I said yes. She asked if it would hurt you slower than five days."
+ [ask Quillet about jar/yeast/mother # on] "I have four hundred jars, and Miss Varrow has had the lid off every one. We were both unconscious for some time."
+ [ask Quillet about flood/river/bridge # on] "It got into the cellar and took eleven gallons. I'm told that the eels lay on their backs as far down as the sea, finding things out."
+ [ask Quillet about realm/dream/dreams/dreaming/sleep/psychonaut # on] "I've never been. I just see what comes back, and what it has done to its pillow."
+ [ask Quillet about Magathea/Josephine # on] "Plumb-line, twice a week, and never a civil word. Then six years ago she came in and asked what the pretty bottles were for. I've not liked to enquire."
+ [ask Quillet about hair # on] {visits == 9:"I did ask."|"It is where I left it, I hope."}
+ [ask Quillet about straight line/in a straight # on] "The others harm you here and there, as the fancy takes them. With the plumb-line one can see it coming from some way off, and make arrangements."
+ [ask Quillet about why free/why are the scrapings free/can't charge/not charge/why no charge/what's the catch/catch # on] "If I took money it would be a sale, and I should have to say what of."
+ [ask Quillet about why illegal/why are they illegal/why is it illegal/banned/against the law/get caught/caught # on] "I believe that an alderman once got into his wife's dream, and wasn't in it. There are sound reasons too, but they were added in committee."
+ [ask Quillet about why sell/why do you sell/stop selling/close the shop/retire/guilty/ashamed/sleep at night # on] "I did shut, for a week. They went to a man in a field. I don't say that I'm better than a man in a field, but I rinse."
+ [ask Quillet about without drugs/without a dose/without it/naturally/warm milk/another way/other way/alternative/legal # on] "You may certainly go to sleep for nothing, and I'm told it's delightful. It's only that you'll get your own dream, and nobody will pay you to have been there."
+ [ask Quillet about anyone died/anybody died/kill me/will I die/fatal/deadly/worst/go wrong/side effects # on] "I have never lost a sufferer, in the sense of not knowing where they were."
+ [ask Quillet about sixth/one in six/six times/bad batch/something else in mind # on] "It puts you down in a stranger's dream, some way from your business. If I could tell which bottle, I should put it at the back, though of course one reaches the back."
+ [ask Quillet about wear off/how long does/how long will/wake up/last long/hangover # on] "Until you've finished, or it has. I shouldn't leave anything on the stove, or at any rate nothing that you had been looking forward to."
+ [ask Quillet about five coin/four coin/three coin/ten coin/make it/I'll give you/two for/bulk/throw in/regular/loyal # on] "There is a reduction for quantity," says Mr Quillet, "but it takes place in the sufferer."
+ [ask Quillet about work for/sweep/errand/errands/deliver/apprentice/assistant/swap/barter # on] "I had a boy to sweep. It's the dust, you see. He was a good boy, and I still go up and turn him."
+ [ask Quillet about I'll be fine/I'll be careful/don't worry/not your fault/my choice/can handle/good man/cheer up # on] "That's handsome of you. Might I have it in writing? It isn't for the magistrate, it's for about four in the morning."
+ [ask Quillet about won't tell/not tell/between us/not the watch/not a watchman/discreet/trust me; wink; wink Quillet # on] "Oh, tell anybody. I've never been able to get it kept quiet enough to fall off, or loud enough to be stopped."
+ [ask Quillet about real corn/have a corn/actual corn/actually want/really want/just a corn/only a corn/blister/bunion # on] {visits == 0:He looks at your boots, and then at your eyelids. "No," he says gently. "But it was a kind thought."|"Not two of you," says Mr Quillet, and feels behind him for the stool.}
+ {visits >= 3 and visits < 18} [ask Quillet about tell her/ask her/propose/likes you/loves you/in love/fancy/flowers/be honest/the truth # on] "I have drafted something. It begins by advising her against it, and I haven't yet found a way to get on to the second part."
+ [shake/tap/tip/swirl/turn delobia/shelves # on] The brown stuff stays where it was, and then comes after, looking for whoever did that. "It had only just gone off," says Mr Quillet.
+ [lift/weigh/drop/swing plumb-line # on] You raise it a quarter of an inch, and your ears pop. He asks you to put it back in the same dent.
+ [open/uncork delobia/plumb-line/shelves # on] The cork is barely eased when a moth drops out of the air. Mr Quillet presses it home, and puts the moth somewhere comfortable.
+ [look in scrapings; stir/boil/heat scrapings # on] You lift the lid. The crust at the bottom has a coastline, and you feel that you've been unhappy there.
+ [peel/remove/correct/write/pick label # on] There's another under it, which says NO, REALLY.
+ [use/touch/push/play till; weigh till # on] You rest a finger in the pan of the scales. "Two ounces," says Mr Quillet. "I'll make a note, so that we can compare."
+ [sigh; yawn # on] He listens with his head on one side. "From lower down," he says, "and think of your mother's hopes."
+ [give stool to Quillet; make/pour tea; give drink to Quillet # on] "Most kind. But there's only the one kettle, you see, and I have to be here this afternoon."
+ [ask/tell Quillet about anything # on] {&"I couldn't advise on '{said}'," says Mr Quillet, "or not on an empty stomach. I can tell you which article is safest, in the sense of last."|"Is it a symptom? If it isn't a symptom I'm no use to you, unless you'd care to hear the prices."|"Oh dear," he says. He finds that this covers most things.}
+ [say anything # on] {&"They all say that, at your stage," says Mr Quillet.|He listens gravely, and asks to see your tongue.}
+ [thank Quillet; thank # on] "Please don't. It makes it so much worse."
+ [befriend Quillet # on] He bears it with his eyes shut. Afterwards you find that he has taken your pulse.
+ [harm Quillet # on] "Yes," he says, taking off his spectacles and putting them somewhere safe. "I've always thought that somebody's family would." You find that you can't go on.
+ [give anything to Quillet # on] He sniffs the {thing}, and holds it to the light. "Harmless," he says, wistfully, and gives it back.
+ [anything Quillet # on] {&Mr Quillet looks at the clock, and notes how long after the last dose this began.|"An urge to {said} the chemist," he murmurs, writing. "That's new, or at any rate new before purchase."}
+ [speak Pargeter; ask Pargeter about anything # on] {&"I've fourteen miles to do, so keep it to the river, or the foot," says Miss Pargeter.|"Up two inches at the weir," says Miss Pargeter. "Are you one of his? You look it."}
+ [ask Pargeter about Quillet/plasters/corn/foot/toe/love # on] {visits < 18:{visits == 1:"It says corn plasters over the door," she says. "Is he deaf, or is it a different shop?"|"He's a shockingly bad chemist," she says. "I shall have to keep coming until he gets it right."}|"Batch four," says Miss Pargeter. "Eleven weeks. Don't you go being nice to him."}
+ [anything Pargeter # on] She writes it in the notebook, under Obstructions.
+ [anything watchman # on] "I'm not here," says the watchman. "Move along."

+ [steal delobia/plumb-line/till/shelves/scrapings; open till # on] "That one's the display bottle," says Mr Quillet, not turning round. "It's for horses, and it doesn't make them sleep." You put it back.
+ [swallow/sip/taste/lick delobia/plumb-line/scrapings/shelves; drink/eat delobia/plumb-line/scrapings/shelves # on] "Not on the premises! Tell me that you'll buy it, and then take it home, and get near something soft."
+ [smell delobia/plumb-line/scrapings/shelves # on] For a moment you are in somebody's aunt's hall. He puts the cork back.
+ [take/wear/steal plasters # on] You lift the top one, and the whole pyramid comes too. It was carved in one piece.
+ [take/touch/feed/pet leeches # on] "Don't get them hoping," says Mr Quillet.
+ [take tracts # on] "You get one with every bottle. I find that they're read more, when there's something in them."
+ [open/close/lift/climb flap; enter back room # on] "I do the flap," he says. "It's all the exercise I get."
+ [sit; sit stool # on] You sit. He brings a basin, from habit.
+ [break shelves/delobia/scrapings # on] "If that one meets the one next to it," he says quietly, "the whole street will sleep until Thursday."
+ [buy anything # on] "I'm afraid that I don't keep anything that does good. There's delobia, plumb-line and scrapings."
+ [smell # on] Camphor, aniseed, and under them something that makes your left leg yawn.
+ [listen # on] The kettle is ticking. It hasn't been on the fire since Monday.
+ [wait # on] You go on standing there. "There isn't a second flap," says Mr Quillet.
+ [sing; dance; laugh # on] "It's started already?" He checks the cork on every bottle.
+ [missing # on] {&"You can see {a_thing}?" says Mr Quillet. "In here? How many did you take?"|Mr Quillet looks along the shelves. "No. You might try somebody respectable."}
- -> DONE
