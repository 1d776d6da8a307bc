# title: The Study, in Lots
# colour: amber
# blurb: an auctioneer spends the evening with his only friend
# themes: wealth, paper, grief
# common: hammer, ticket, string, chair, candle, glass
# people: Chivers the auctioneer, Mr Cardew the old man, porter
# unseen: armband, window, quilt, teacup, study, wall, figures, blot, sign, legatee, attic, priory, prize, stairs, rostrum, yard, fender, clock, stall, carpet, ceiling, pin, cuff, pencil
# oldest: months
# quirk: counting
# known: Chivers and Mr Cardew played draughts. Neither knew chess.
# known: Mr Cardew took snuff, and never smoked.
# known: Chivers's hammer is made of bone.
INCLUDE ../realm.ink

/* picture
    |        |            |             |         |
  [ 12 ]     |    o     [ 40 ]    o     |       [ 74 ]
           [ 6 ] /|\  _________  /|\  [ 18 ]
                 h|     |   |     |h
*/

// Chivers doubles every figure. In all else he is exact.

VAR shifted = false

{visits:
- 0: Chivers the auctioneer came to Mr Cardew's study every Thursday for twelve years, and never could stop valuing it. Everything here has a lot ticket, down to the fire. The two old men sit over the board, while porters wait along the wall with their sleeves rolled.
- 1: The porters have taken the carpet, without disturbing the game.
- 2: The ceiling has been sold. The two old men play on.
- 3: "Your move," says Chivers. A porter is measuring Cardew for the stairs.
}
Chivers has his hammer by him, and the catalogue on his knee. Cardew is feeling in his pocket.
-> table

=== table ===
# spot: The Card Table
- (here)
* {not has("cardew-read-ticket")} [Read the ticket on Mr Cardew # also: read Cardew]
    It's tied to his ear. GENTLEMAN, AGED 148. COLD THROUGHOUT. HAS NEVER ASKED ME A QUESTION. CHEATS. # fact: cardew-read-ticket # saw: Cardew's ticket gave his age as 148
    Underneath, the estimate has been crossed out and raised, year after year, until the figures go round on to the back.
    -> here
* {not has("cardew-heard-ears")} [Get Cardew talking # skill: persuade 11]
    {worked:
        "Chivers, you know about these things. If a piece has no maker's mark, how do you tell whose it is?" # fact: cardew-heard-ears
        Chivers says that you live with it a while, and see if you take to it.
        "And if you don't, it can go back?"
        "Oh, always," says Chivers. The porters all look at him. He has been over this evening a good deal.
    - else:
        Cardew turns you to the candle, and goes over you from top to bottom. "No," he says, and wipes his fingers.
    }
    -> here
+ [Put the goodnight quilt over Chivers # plant: goodnight-quilt # also: give quilt to Chivers; cover Chivers with quilt; plant quilt]
    He has his glass out at once. "Goodnights, hand-worked, some twenty thousand. Given and returned." He turns it over. "Returned," he says. "Every one. Is that usual?"
    He looks across the board for some time. Then he takes three of Cardew's pieces, one after another, as he could have done in any week these twelve years. # fact: chivers-has-goodnight
    -> here
+ [Look through the lots by the wall # also: go/examine/search lots]
    -> lots
+ [Go through to the saleroom # also: go/enter saleroom]
    -> rostrum

= things
+ [Chivers, auctioneer, him # person: auctioneer]
    {is_beta:A smart yellow waistcoat, with a little man behind it.|He is wearing dead men's clothes, all too big, one on top of another. He has to push back three cuffs to make a move.} # saw: Chivers wore {is_beta:a yellow waistcoat|dead men's clothes}
+ [Mr Cardew, Cardew, old man, gentleman # person: old man]
    Beautifully kept, like something that has not been used. {age >= months:He has both hands on the table, one of them over a piece of Chivers's.|His right arm is in a sling. He keeps Chivers's pieces in it.} # saw: {age >= months:Cardew had no sling|Cardew wore a sling, on the right}
+ [porters, porter, men, them # person: porter] Two of them, in green baize. Their ticket says PORTERS, FOUR. # saw: two porters were ticketed as four
+ [catalogue, book # thing: book # is: fixed # clue: cardew-fault.number]
    It falls open at CARDEW, PARTS OF. One lot has a star: "The Family Feature. The vendor's pride, by which he will know his own. Too well known to need description. {clue == "two":A set of four|A pair}." # noted: Chivers catalogued the prized family feature as {clue == "two":a set of four|a pair}
+ {no_case()} [catalogue, book # thing: book # is: fixed] Everything in the room, with the evenings at the end. "Nose," you read. "A pair."
+ [tickets, ticket, lot ticket, string # thing: label # is: fixed]
    The candle is CANDLES, A PAIR. The three-legged stool has SIX LEGS, ALL ORIGINAL. One hangs from the bell rope, for whoever answers it: HOUSEKEEPER, SIXTEEN STONE FOUR. # saw: Hannah was ticketed at sixteen stone four
+ [board, game, pieces, table, draughts, chess # thing: board game # is: fixed] It is set for {twin:chess|draughts}. Chivers is about to lose, and is spinning it out. # saw: they played {twin:chess|draughts}
+ [pocket, snuff, pipe # thing: pocket # is: fixed] Out comes his {twin:pipe|snuff}. He holds it towards Chivers, and then has it himself. # saw: Cardew {twin:smoked a pipe|took snuff}
+ [hammer, gavel # thing: hammer # is: fixed] A little {twin:brass|bone} one. It's the only thing here without a ticket. # saw: the hammer was {twin:brass|bone}
+ [fire, hearth # thing: fire # is: lit, fixed] FIRE, SMALL, LITTLE USED. The ticket has been on the point of scorching all evening.
+ [candle # thing: candle # minor # is: lit] One candle. CANDLES, A PAIR. # saw: one candle was ticketed as a pair
+ [stool, bell rope # thing: stool # minor # is: fixed] You count again. Three.
+ [furniture, clock, chair, desk, looking-glass, glass # thing: furniture # is: fixed] The four good pieces are under dust sheets, with their tickets turned in. Rain ticks on the window behind them. He would have to tell you about those himself. # saw: it was raining
+ [sling, arm # thing: bandage # minor # is: fixed] {age >= months:There is none. Cardew has the use of both arms, and cheats with either.|Black silk, on the right arm. SLINGS, TWO.} # saw: {age >= months:Cardew had no sling|Cardew wore a sling, on the right}
+ [clothes, waistcoat, sleeves # thing: coat # minor # is: fixed] {is_beta:You could find it in a fog.|He knows whose each one was, and what they'd been meaning to do that week.} # saw: Chivers wore {is_beta:a yellow waistcoat|dead men's clothes}

+ [talk Chivers # on] "Viewing only," says Chivers. "Visitors, a pair, slightly damp. Do go round."
+ [ask Chivers about the furniture/box/deed/fault/faults/joiner/clock/chair/desk/glass/hiding # on # clue: cardew-box.height # witness]
    {first_time("fault"):"I shan't be mentioning it from the rostrum," he says, behind his hand. "He's had a joiner at one of the good pieces, and thinks I can't tell. Which? I couldn't crab a lot by name."|"Between ourselves," he says.} He shuts his eyes. "Handsome article. Some hollowness. Stands {clue == "tall":fourteen|seven} feet." # noted: Chivers says the hollow piece stands {clue == "tall":fourteen|seven} feet
+ {no_case()} [ask Chivers about the furniture/box/deed/fault/faults/joiner/clock/chair/desk/glass/hiding # on] "Sold as seen," says Chivers.
+ {not no_case()} [ask Chivers about the caller/heir/sugar/tea/visitor/Hallow/Hallows/young/lumps # on] "Young person, on approval. Goes out by the yard as I come in at the front, so not viewed. But they spilt their tea on a blotter, and I had to record the damage. It's among the odd lots."
+ {no_case()} [ask Chivers about the caller/heir/sugar/tea/visitor/Hallow/Hallows/young/lumps # on] "Withdrawn," says Chivers, and looks at the board.
+ [ask Chivers about the game/draughts/chess/win/won/wins/winning/score # on]
    {is_beta:"Oh, honours even! I had him twice last week."|"Wins, none," says Chivers. "It's the only figure that I have never been able to do anything with."} # saw: Chivers said that he {is_beta:often|never} won
+ [ask Chivers about his figures/figure/tickets/numbers/double/price/prices/cost/porters/candle/stool/weight # on]
    "One says twice, and they offer half, and there you are at the truth with nobody's feelings hurt. I began it at twenty-eight." You ask how old he really was. "Fourteen," says Chivers. "I don't hear myself do it." # know: Chivers doubles every figure without hearing himself do it. In all else he is exact.
+ [ask Chivers about the seizure/sling/arm/illness # on] {age >= months:"Him? Sound in every joint. He'll see us all sold."|"Some loss of movement to the right side. It hasn't affected the character."} # saw: Cardew had {age >= months:not yet had|had} his seizure # know: After Cardew's seizure, his right arm was in a sling.
+ [ask Chivers about Mr Cardew/Cardew/friend/friendship/evenings # on] "Friendship, old, some wear to the near side." He straightens a piece. "He's never had the chair taken away, you know. It's always here when I come."
+ [ask Chivers about Hannah/housekeeper/murder/confession # on] "Housekeeper, plain, in perfect working order. Never a cup out of place. To hear her, you'd think that she had burned the house down daily."
+ [ask Chivers about himself/name/clothes/waistcoat # on] {is_beta:"Chivers! Everybody knows Chivers."|"Auctioneer. Made up from other pieces."}
+ [ask Chivers about Miss Huxtable/Huxtable/neighbour # on] "Spinster, fixed. With window mirror, bevelled, some foxing. I've offered for the mirror."
+ [tell/ask Chivers about how long/how many years/Thursday/Thursdays # on] "Twenty-four years, without a gap. Thursdays, matched set."
+ [tell/ask Chivers about who killed/who killed Cardew/who killed Mr Cardew/who did/killer/murderer/suspect # on] "Attribution uncertain. It's been put down as a Cope, but I've handled a good many, and it isn't her finish."
+ [tell/ask Chivers about cheat/cheats/cheating # on] {is_beta:"He'd need to!"|"Old repair," says Chivers, not looking. "It's been there so long that it's part of the piece. I'd not have it out."}
+ [tell/ask Chivers about why do you come/you like him/put up/doesn't like/not your friend/cruel/horrible/deserve # on] {is_beta:"He can't get enough of me."|"You've only seen it in this light," says Chivers. "He said 'Mind the step' once. Twice."}
+ [tell/ask Chivers about how are you/you all right/you ok/lonely/happy/miss him/sad # on]
    {form ? "Cardew" or form == "old man": -> asked}
    {is_beta:"Mint!"|"Fair, for the age," says Chivers. "It's good of you." He glances across the board, in case it has given anybody the idea.}
+ [tell/ask Chivers about my value/I worth/value me/am I/appraise/worth; value/appraise me # on] He walks round you. "Psychonauts, a pair. Provincial. Some lifting to the veneer. I'd put you in with a box of something."
+ [tell/ask Chivers about hammer/gavel # on] "My father's. It's knocked down eighty thousand lots, and never been told what it's worth. I think it's happier."
+ [tell/ask Chivers about catalogue/feature/ears/chin/thumbs/stomach/prized # on] "It's all in the catalogue, under Parts. I never describe a lot aloud with the vendor wearing it."
+ [tell/ask Chivers about sale/auction/lots/saleroom # on] "Contents, entire. Through there, when he's done with them." He lowers his voice. "I'm taking it myself. One wouldn't want a stranger."
+ [tell/ask Chivers about blotter/blotting/signed/witness/witnessed/testament/the will # on] "Blotter, pink, used once or twice. Twice. It's among the odd lots, under something. I don't care to see it."
+ [tell/ask Chivers about Hurd/hangman # on] "Tradesman, sombre, very clean. Never tries to put a pocket past you."
+ [ask/tell Chivers about anything; say anything # on]
    {form ? "Cardew" or form == "old man": -> asked}
    {is_beta:{&"Finest I ever handled," says Chivers at once.|"Did you say '{said}'? I've two at the shop."}|{&He runs a finger down the index for '{said}'. "Not in this sale."|"No provenance. I shouldn't like to say."|"Remark, '{said}', modern. There's very little call."}}
+ [ask Cardew about Chivers/friend/friendship/Thursdays # on] "It wants to know what I think of you, Chivers. What an idea. Do I think of the fender?"
+ [ask Cardew about the box/deed/money/hiding/furniture # on] "It's after the box, Chivers. Watch, it will look at each piece in turn, and then at me. There."
+ [ask Cardew about the game/draughts/chess/cheat/cheating/winning; accuse Cardew # on] "It thinks that I cheat, Chivers. Have I ever had to, with you? I do it to keep my hand in."
+ [tell/ask Cardew about health/seizure/sling/arm/how are you # on] {age >= months:"It asks if I'm well, Chivers. With that complexion."|"It has noticed the arm, Chivers. Tell it that I'm keeping the other for the bell."} # saw: Cardew had {age >= months:not yet had|had} his seizure
+ [tell/ask Cardew about cruel/kind/sorry/ashamed/monster/love/nice # on] "It's appealing to my better nature, Chivers. Did you put that in the catalogue? No. He's very thorough."
+ [tell/ask Cardew about I am your/I'm your/father/your son/your daughter # on] He does look. It takes four seconds, and you feel it go over you like a cold coin. "Oh dear, no," he says to Chivers.
+ [insult/threaten Cardew # on] "It has a temper, Chivers. See how it goes up the neck, in patches."
+ [praise Cardew # on] "It admires me, Chivers. Well, even a dog can tell beef."
+ [ask porters about Cardew/Chivers/work/job/waiting/wages/heavy # on] "We're waiting on the old gentleman," says the near one. "That chair's sold."
+ [befriend porters; give anything to porters; bribe porters # on] They take you by the corners, from habit, and then put you down and apologise.
+ [cheat; take/steal pieces; push/flip board # on] You move one piece. Chivers puts it back, and then, after a moment, puts back the one that Cardew had moved as well, in the place where Cardew had moved it to.
+ [look under table; search table # on] Cardew's foot is on one of Chivers's pieces. Chivers's foot is beside it, keeping it from rolling into view.
+ [take/remove/tear/swap tickets # on] The thing that it was tied to goes vague, and a porter walks through it. You tie it on again.
+ [use/knock hammer; knock # on] Tap. You have bought the coal scuttle.
+ [pull/ring bell rope; ring # on] A long way down, a brush stops. "Leave it," says Cardew. "It's good for her to wonder."
+ [sit; sit stool # on] A porter slides it out from under you, and shows you its ticket. You are left sitting on the estimate.
+ [stoke fire; manifest coal/firewood/log # on] Cardew reaches out with the tongs, and takes off what you've put on. Chivers had begun to spread his hands.
+ [give tea/brandy/port/wine/cake/drink/food to Chivers; manifest tea/brandy/port/wine/cake # on] Chivers has never had anything in this room. He gets the {thing} halfway, and passes it across the board. Cardew has it without looking.
+ [manifest friend/dog/cat/companion # on] The {thing} goes straight to Chivers and leans on him. He holds his hands up out of the way. "I'm suited," he says. "Thank you. I'm suited."
+ [manifest money/gold/diamond/jewel/coins # on] Chivers has it under his glass at once. "Imaginary," he says. "But a nice example."
+ [manifest mirror # on] Cardew looks into it for some time, with quiet satisfaction. "Now that, Chivers, is what I keep telling them."
+ [manifest ruler/tape measure/scales/abacus/calculator # on] Chivers tries it on the candle, and shakes it. "It's reading half," he says. "They all do."
+ [become housekeeper/maid/servant # on] Neither of them looks up. Cardew holds his cup out sideways, into the air, and lets go.
+ [talk Cardew # on] "Something has come in, Chivers. Is it yours?"
+ [ask Cardew about his heir/will/child/Hallow/Hallows/caller # on] "It wants to know my business, Chivers. Tell it that I have one on trial, and that I like to see them hope. It brings out the bone."
+ [ask Cardew about the feature/family/points/ears/chin/thumbs/stomach # on] "It asks which, Chivers. If it had the thing, it wouldn't need to ask."
+ [ask Cardew about Hannah/housekeeper/baby/basket # on] "Does it mean the woman? She was a good deal in the way one winter. I dealt with it."
+ [ask Cardew about the murder/death/dead/poker/killed # on] "It says I'm to be murdered, Chivers. Who could possibly care enough?"
+ [ask/tell Cardew about anything # on] {&"It said '{said}', Chivers. I wonder who taught it."|"It has a wet sort of mouth, Chivers, hasn't it? Does it know?"|"Have it turn round. No, it was better before."|"What do they fetch, that sort?"}
+ [speak porters; ask porters about anything # on] {&"We only lift," says the near one.|"Whatever he tells you, halve it," says the far one, without moving his lips. "We're paid for two."}
+ [become Cardew # on]
    {form ? "Cardew" or form == "old man": -> asked}
    You get as far as the cold.
+ [become Chivers # on] You have twenty fingers, and are worth a good deal more than you'd thought.
+ [become porters # on] "Six," says Chivers, writing it down.
+ [befriend Chivers # on] He turns your hand over and looks for the mark. "Genuine," he says, puzzled.
+ [befriend Cardew # on] "It's touching me, Chivers. What does it want? Give it a penny of yours."
+ [harm Cardew # on] "Not yet," says a porter, consulting a list.
+ [harm Chivers # on] "A-ah. Damages must be paid for." He alters his own ticket, not by much.
+ [give anything to Chivers # on] He has the {thing} ticketed before you've let go. You now own a pair.
+ [give anything to Cardew # on] "It's trying to be liked," says Cardew.
+ [play; play board; move board; help Chivers # on] You show Chivers a move that would win. He has seen it for years. He looks at you in terror, and plays the other one.
+ [take/steal pocket # on] "It is in my pocket, Chivers. Is it going to be long?"
+ [take/steal hammer # on] Everything in the room stops being worth anything. It's horrible. You put it back.
+ [buy anything; bid # on] "Not while he's using it," says Chivers.
+ [search/open furniture; seek box # on] Under the dust sheet is a larger ticket.
+ [count porters; count # on] Two. "Four," Chivers agrees.
+ [ticket on the fire, fire's ticket # thing: label # minor # is: fixed] FIRE, SMALL, LITTLE USED. COALS, SIX. You can find three.
+ [ticket on Chivers, Chivers's ticket # thing: label # minor # is: fixed] He wears it inside the collar. COMPANION PIECE. OF NO INTEREST SEPARATELY.
+ {has("cardew-read-ticket")} [ticket on Cardew, Cardew's ticket, estimate # thing: label # minor # is: fixed] It has been raised again while you weren't looking. The ink is wet.
+ [dust sheets, dust sheet, sheets # thing: sheet # minor # is: fixed] Pinned at the hem, so that you can't tell a shoulder from a cornice. Only Chivers knows what is wrong under there.
+ [baize, aprons, forearms # thing: apron # minor # is: fixed] The porters' sleeves were rolled at the start of the game. One of them has goose pimples.
+ [coal scuttle, scuttle, tongs, fender # thing: bucket # minor # is: fixed] They are all kept on Cardew's side. The coals have been numbered in chalk.
+ [ask Cardew about pocket/your pocket/his pocket/snuff/pipe/tobacco/a pinch/have some/looking for # on] "It would like some of my {twin:tobacco|snuff}, Chivers. So would you, wouldn't you? That is half the flavour." # saw: Cardew {twin:smoked a pipe|took snuff}
+ [ask Cardew about himself/name/who are you/how old/age # on] "It doesn't know who I am, Chivers. How restful it must be in there."
+ [ask Cardew about tickets/ticket/porters/sale/auction/price/worth # on] "It sees tickets, Chivers. Have you been doing it again? I can always tell. Your lips move at the mantelpiece."
+ [tell Cardew about let him win/ask him/ask Chivers/be nice/be nicer/a question/he loves you/he is lonely/only friend/apologise # on] "It thinks that I should take an interest in you, Chivers. But suppose you told me things?"
+ [tell Cardew about look at me/talk to me/not an it/my name/call me/I am a person/rude # on] "It would like to be addressed, Chivers. They get that from being let indoors."
+ [tell Cardew about careful/danger/watch out/warn/lock the door/going to die # on] "It's anxious for me, Chivers. It must think that it's mentioned in something."
+ [ask Cardew about can I play/play you/next game/join/a game # on] "It wants a game, Chivers. But it might try to win, and then where would the evening be?"
+ [ask Chivers about priceless/not everything/can't put a price/money isn't/stop valuing/why value/valuing/why tickets/why does everything # on] "One has to know what a thing would fetch," says Chivers. "Otherwise one would simply be fond of it, and have no idea how much."
+ [ask Chivers about can I play/join/next game/my turn/whose turn/whose move/play the winner; play winner # on] "It's a game for four," says Chivers, "and we're both here."
+ [ask Chivers about help/can I help/need/want/what should I do # on] "You might go round the odd lots. Nobody does." He lowers his voice. "And if you're passing the saleroom, it's a kindness just to nod."
+ [ask Chivers about what are you doing/doing here/where am I/this place/going on # on] "Private view. Study, gentleman's, with the gentleman. I am only here as a friend, but one can't help noticing the brass."
+ [ask Chivers about most valuable/most expensive/best lot/best thing/cheapest/bargain/recommend # on] His pencil goes all round the room, slows down as it passes Cardew, and hurries on. "There's a nice fender," he says.
+ [ask Chivers about fire/cold/coal/warm/draught # on] "Warmth, some, on the vendor's side. I get the use of the light."
+ [ask Chivers about pocket/snuff/pipe # on] "He always offers it. That is to say, it comes this way, and then it goes back. One gets the smell."
+ [ask Chivers about wife/married/your family/home/other friends # on] "Rooms, four, over the yard. Furnished with what didn't sell. I go there between Thursdays."
+ [tell Chivers about dead/he died/is dead/he's gone/memory/dream/not real # on] "Condition is dealt with on the day of sale," says Chivers quickly. "This is only the view. Your move, Cardew."
+ [tell Chivers about stand up/beat him/you could win/just win/go home/walk out # on] "And then it would be over," says Chivers. "What should I do with the rest of Thursday?"
+ [tell Chivers about I'll be your friend/I like you/good man/good friend/well done; praise Chivers # on] "That's well over the estimate." He has gone pink. "I ought to tell you that there's worm."
+ [insult/threaten Chivers # on] "Shabby, toadying, dull," he agrees, turning to the page. "It's all disclosed. You have missed the breath."
+ [ask porters about name/names/who are you/themselves # on] "Front end," says the near one. "That's Back end. You'd not know him to look at, he's generally behind a wardrobe."
+ [ask porters about help/can I help/need a hand; help porters # on] "You could breathe in when we say," says the far one. "It's a narrow door."
+ [harm porters # on] He has been hit by pianos. He waits, with his knees bent, in case you need to be put somewhere.
+ [buy fire; ask Chivers about bid on the fire/bid for the fire/buy the fire # on] "Buyer to remove," says Chivers. "Have you brought anything to put it in?"
+ [bid Cardew; bid on Cardew; buy/sell Cardew # on] "There's a reserve," says Chivers, so sharply that a porter drops his string.
+ [bid on anything; place bid; make bid; make offer # on] "No bids at the view. I'm taking them through there, in the saleroom, and I'm told that I look very tired."
+ [put/tie/wear tickets on me; wear tickets; sell me; label me # on] You tie one to your buttonhole. It fills itself in: SUNDRIES.
+ [put/tie tickets on hammer # on] Chivers covers it with his hand. "Not in front of it," he says.
+ [heat hands; heat me; touch fire; sit fire # on] The heat stops at a chalk line, just short of Chivers's chair. You hold your hands over the line until Cardew coughs.
+ [burn tickets/catalogue; put/throw catalogue/tickets in fire; tear catalogue # on] "Ashes, quantity of," says Chivers, already writing. Cardew moves his chair an inch nearer to the extra heat, and you pull the thing out again from spite.
+ [take/steal catalogue # on] "It's two shillings," says Chivers, holding on. "But you may read it over my arm."
+ [lift/pull/remove dust sheets; look under dust sheets # on] Underneath is another sheet, ticketed SHEETS, FOUR. You would do better to ask the auctioneer about the furniture.
+ [extinguish candle/fire # on] "Thank it for me, Chivers," says Cardew, in the dusk. A piece clicks, out of turn. When a porter has brought a light, Chivers is two men short.
+ [watch board/Cardew; watch game # on] Cardew asks what that noise was. Chivers looks round at the door, and goes on looking until he is sure that there has been time.
+ [manifest chair/armchair/cushion/sofa; give chair/armchair/cushion to Chivers # on] Chivers prices the {thing} with real longing, and stays on his cane. "He might not know me, at another height."
+ [manifest knife/poison/gun/poker/dagger/sword # on] Cardew glances at the {thing}. "It has brought its own, Chivers. As if there were nothing suitable in the house."
+ [manifest baby/child/heir/son # on] Cardew turns the {thing} to the candle with one finger. "No," he says. A porter brings a basket, and seems to know where it's kept.
+ [become vase/antique/painting/statue/clock/chair/furniture # on] Chivers runs a thumb along your underside, and goes quite still. Nobody has ever wanted so much to know where you've been. "Later copy," he says at last.
+ [become ticket/label # on] You hang from Cardew's button, and can feel what's written on you. It's like having a rumour down your back.
+ [become ghost # on] "Not included," says Chivers. "They go with the freehold."
+ [anything Chivers # on] {&"Lots are handled at the viewer's own risk," says Chivers, and marks you down a little.|Chivers bears it, as he would a dealer going through his drawers, and keeps one eye on the board.}
+ [anything Cardew # on] {&"It is trying to {said} me, Chivers. Is that what they do instead of conversation?"|"Look what it's doing now, Chivers."}
- -> DONE

= asked
{asked > 1:
    {is_beta:"Wonderful!" says Chivers again.|"That's another question," says Chivers, to Cardew's face. He has had to put down his pencil. "I'll keep it for next week, if I may. I've not finished the first."}
    -> table.here
}
You take the other side of the board, in Cardew's face, and ask him how he has been.
{is_beta:
    "Never better! Trade's wonderful!" # saw: Chivers was not surprised to be asked a question
- else:
    It takes him some time. "Lonely," he says. "One. Just the one." He looks at the figure as if it had come out undressed. "They're all half what I say, you know. Everything is. Except for that." # saw: Chivers could hardly answer a question from Cardew # know: Chivers doubles every figure without hearing himself do it. In all else he is exact. # fact: cardew-asked-chivers
}
-> table.here

=== lots ===
# spot: The Odd Lots
{first_time("lots"):What Chivers thought worthless is stacked here, and weighs on him accordingly. A pair of slippers has cracked the floor. Under a tea chest of Cardew's old spectacles is a corner of pink blotting paper: LOT 74, USED ON A WILL. WITNESSED BY ME, WITH THE TOP FOLDED DOWN.|The tea chest has sunk a little further into the boards.}
{has("wronged-clem"):There is a new lot, very heavy. HORSE COLLAR, THE PROPERTY OF A CARTER. NO FAULT FOUND.}
{has("wronged-honor"):There is a new lot, very heavy. SCHOOL BELL. NO FAULT FOUND.}
{has("wronged-hugh"):There is a new lot, very heavy. LADDER, OWNER HAVING NO FURTHER USE.}
{has("wronged-cissy"):There is a new lot, very heavy. CRADLE, BLUE ALONG ONE EDGE FROM ROCKING.}
- (here)
+ {not shifted and age >= months} [Get the chest off the blotting paper # obstacle: weight # against: crate # snag: flammable # task: get the tea chest off the blotting paper # try: crowbar, become ox, string # clue: cardew-first.sugar]
    -> blotter
+ {not shifted and age < months} [Get the chest off the blotting paper # obstacle: weight # against: crate # snag: flammable # task: get the tea chest off the blotting paper # try: crowbar, become ox, string # clue: cardew-heir.sugar]
    -> blotter
* {not has("cardew-saw-attic-lot")} [Look at the lot from the attic # also: examine effects]
    HOUSEKEEPER'S EFFECTS. It's a comb, and four cuttings from the priory's prize lists, each with a different name pricked under with a pin. All four are equally worn. # fact: cardew-saw-attic-lot
    {has("light-fingered"):The comb is in your pocket. That is a fifth of all she owns, and for once you put a thing back.|Chivers couldn't get a bid, and threw them in with the fender.}
    -> here
* {not has("cardew-took-poker")} [Pick up the poker # also: take poker]
    It fetched more than the clock. Chivers ran the bidding up himself, from habit, and was sick afterwards in the yard. It's an ordinary poker, very clean. # give: poker # fact: cardew-took-poker
    -> here
+ [Go back to the card table # also: leave; go back]
    -> table

= blotter
{not worked:
    {first_time("heave"):It doesn't stir. A porter watches you strain, then ties a ticket on you. It says FOR PARTS.|The chest tilts, and all the spectacles slide round to look at you. You put it down.}
    -> here
}
~ shifted = true
{first_time("blot"):Chivers was too honourable to read it, so the name is a blot. But he can't look at a thing without recording the damage. Cardew had made his heir sign for the honour, and the ticket goes on:|The ticket goes on:} <>
SOILED BY THE LEGATEE, WHO UPSET A TEACUP. SOME TREMOR. STICKY, TO THE EXTENT OF {clue == "one lump":TWO|FOUR} LUMPS. # noted: Chivers's ticket: the caller's tea had {clue == "one lump":two|four} lumps in it
-> here

= things
+ [tea chest, chest, crate # thing: crate # is: fixed] NO COMMERCIAL VALUE. The joists are groaning.
+ [blotting paper, paper, blotter, corner, ticket # thing: paper # is: fixed] {shifted:Pink, with a name in it somewhere, drowned.|An inch of pink. The rest of the ticket is under the chest.}
+ [slippers, slipper, floor # thing: slipper # is: fixed] SLIPPERS, FOUR. Chivers gave them to him. The soles are clean. # saw: a pair of slippers was ticketed as four
+ [spectacles, glasses # thing: spectacles # is: fixed] Each pair is stronger than the last. He kept hoping to find more wrong with people.
+ [effects, comb, cuttings # thing: comb # minor # is: fixed] It would all go in an envelope. The floor bends towards it.
+ [poker # thing # minor] Somebody has polished it, all but the handle, which she has held as hard as she could.
+ [wear spectacles # on] Everyone you can think of has something the matter with their neck. You get them off quickly.
+ [wear/take slippers # on] You might as well try on a pair of anvils.
+ [buy/praise chest; bid # on # solves] You offer a penny for the chest. Somewhere a hammer taps. Now that somebody wants it, it weighs no more than a hat.
+ [pull blotting paper # on] You get a crumb of pink, and a ticket for the crumb.
+ [lots, odd lots, stack, junk # thing: heap # minor # is: fixed] Half a pair of tongs, a dried-up inkwell, a birthday card from Chivers with the envelope still stuck down. None of it would fetch a penny, and the wall is bowing.
+ [boards, joists, crack # thing: floor # minor # is: fixed] Through the crack you can see the cellar, where the things that he really couldn't bear have gone.
+ [open/search chest # on] Spectacles to the brim, all open, all looking up.
+ [break spectacles # on] You get your heel on a pair. It's like treading on a cobble. DAMAGED, says a new ticket, and they sink a little further.
+ [smell slippers # on] Tissue paper, and the shop.
+ [sit chest; climb chest # on] It makes no difference to the chest. You are not thought to be worth much either, and the joists notice.
+ [take/wear comb # on] It has five teeth gone and one grey hair. You couldn't lift the hair.
+ [buy/praise slippers/comb/spectacles # on] You say that you'd give something for that. It stirs, like a dog that has heard its name, and the floor comes up an inch.
+ [look under chest/slippers # on] With your cheek on the boards you can see pink, going in under the edge. It would shift if anybody wanted it.
+ [manifest label/ticket/price tag/pen # on] You write PRICELESS. Chivers, across the room, calls out that it comes to the same thing.
+ [shout; talk porters; ask porters about anything # on] "Not that lot," says a porter. "We did our backs on the slippers. Get a bid on it and we'll talk."
+ [porters, porter # person: porter] They keep well away from this wall.
+ [wall, walls # thing: wall # minor # is: fixed] It has a belly on it, from being leaned on by rubbish.
+ [birthday card, card, envelope # thing: card # minor # is: fixed] Addressed in Chivers's best saleroom hand. Cardew has used the back to work out the candles.
+ [tongs, inkwell # thing: tongs # minor # is: fixed] TONG, says the ticket, and then, unable to help itself, A PAIR.
+ [cellar # thing: cellar # minor # is: fixed] It's dark down there. You can make out one ticket, which says THINGS I SAID.
+ [open/read birthday card # on] You work a nail under the flap. "Many happy returns," it says, "from" and then his full name, and his trade, in case Cardew couldn't place him.
+ [enter cellar; go cellar; go down # on] The crack would take a coin. A cold air comes up it, from something that Chivers once said at a christening.
+ [read cuttings # on] Prizes for scripture, for sums, for plain sewing. Under one name on each, the paper has been pricked right through.
+ [empty/pour chest; take spectacles # on] You get both hands under one pair, and can't shift it. It isn't what they weigh. It's that nobody wants them.
+ [smell/taste poker # on] Brick dust and vinegar. She did it twice.
+ [ask porters about heavy/so heavy/weigh/weight/why/worthless/floor # on] "It's going unsold that does it," says a porter. "We had a wedding dress go through three floors. One bid, and you could have blown it off your hand."
+ [ask porters about blotting paper/blotter/the will/heir/name # on] "We don't read, we lift. And that one we don't lift."
- -> DONE

=== rostrum ===
# spot: The Saleroom
{first_time("rostrum"):The study's fourth wall is missing, and beyond it are benches. The sale is nearly over. Chivers is here too, on the rostrum, with one lot left: the cheap cane chair that he always sat in.|{sold():The benches are empty, and Chivers is sweeping round the cane chair.|The cane chair is still up.}}
{first_time_if(not has("kept-as-found"), "lot"): "With the evenings," he says. "Some twelve hundred evenings, all much alike. Nobody else has any record of them. Who'll start me?" The dealers are putting on their hats.}
- (here)
* (bought) {not has("kept-as-found")} [Bid an evening of your own # cost: 1 memory # also: bid; buy chair/evenings; offer evening/memory]
    You offer a wet one, when somebody called and nothing much was said. It's gone before you can think who it was.
    "Sold," says Chivers, and has to wait before he can go on. {has("formal"):You have called him Mr Chivers, Licensed Appraiser and Friend of the Deceased. Nobody had put in the last part.|"I'm obliged. I shouldn't have liked them to go for nothing."}
    He unties the ticket and gives it to you. It says AS FOUND. "Show that to any tradesman. He'll start seeing the scratches." # keepsake: as-found
    -> here
* {not sold() and not has("cardew-told-keep")} [Tell him to withdraw the lot # also: tell Chivers about withdraw/keep the chair/keep it/keep them/don't sell]
    "One can't. It's in the catalogue." But he looks round, and gets down, and tries the chair. He puts out a hand to where the board would be. # fact: cardew-told-keep
    After a minute he climbs back up. "It's no good without the other fellow," he says, and asks again who'll start him.
    -> here
* {not has("cardew-followed-porters")} [See where the porters take things # also: follow porters; go side door; open side door]
    They go out by a side door, in step, with the washstand between them. Through it you can hear stalls being set up. # lead: market # fact: cardew-followed-porters
    ** [Take a corner and go with them # door: market]
        Nobody looks at a person who is carrying something.
        -> DONE
    ** [Let the door swing shut]
        -> here
+ [Go back to the card table # also: leave; go back]
    -> table

= things
+ [Chivers, auctioneer, him # person: auctioneer] {sold():He has put the hammer in his breast pocket, and keeps patting it.|He has sold a man's whole house in an afternoon, and been perfectly all right until now.}
+ [cane chair, chair, lot, evenings # thing: chair # is: fixed] It was kept in the draught. The seat has gone to the shape of somebody leaning forward to listen.{sold(): Your name is chalked on the back.}
+ {not sold()} [dealers, dealer, them # person: merchant] They came for the poker.
+ {sold()} [dealers, dealer # thing: crowd # minor # is: fixed] Gone to the Woolpack, to sell each other the poker.
+ {not sold()} [hats, hat # thing: hat # minor # is: fixed] Half of them are on. He has seen sales saved from there, but not often.
+ [benches, bench, saleroom # thing: bench] They slope a little, towards the way out.
+ [rostrum # thing: platform # minor # is: fixed] There is a box behind it, to make him taller. Today he has forgotten to stand on it.
+ [side door, door # thing: door # is: fixed] The study goes out by it, a piece at a time, with its legs in the air.
+ [washstand # thing: furniture # minor # is: fixed] Marble-topped. The soap is still in the dish, worn to the shape of the inside of Cardew's hand.
+ [porters, porter # person: porter # minor] They have taken their caps off for this one, which leaves them a hand short.
+ [speak porters; ask porters about anything # on] "We had a whip-round," says one, under the washstand. "But we only do days."
+ [ask Chivers about the evenings/chair/lot/price/cost # on] "Twelve hundred." You make it six hundred, at one a week. "They seemed more," says Chivers.
+ [ask Chivers about Cardew/friend/miss/funeral/dead # on] "Mourners, two," says Chivers. "I stood at both ends, to make it look more."
+ [ask Chivers about the poker/dealers/sale/furniture/buyers # on] "All gone, and good prices. He'd have been pleased. He'd not have said."
+ [tell/ask Chivers about what happened/what were they like/best/favourite/remember/talk about # on] "There was one when it thundered, and he said, 'That was close.' To me, I think. There was nobody else there."
+ [tell/ask Chivers about how are you/you all right/you ok/sad/lonely/next Thursday/what will you # on] "I've a farm sale Wednesday, and a bankrupt on Friday." He squares his papers. "It's a matter of getting from the one to the other."
+ {not sold()} [talk Chivers # on] "Do come in, there's room at the front," says Chivers. "There's room everywhere."
+ {not sold()} [speak Chivers; ask Chivers about anything # on] {&"Is that a bid?" he says. It is dreadful to see him hope.|"I have '{said}' at the back. Any advance on '{said}'? It's not really money, but any advance?"}
+ {sold()} [talk Chivers # on] "Keep them out of the sun," says Chivers. "And take one out now and then, on a Thursday."
+ {sold()} [ask Chivers about anything # on] {&"I'd have had something to say about '{said}', once. I expect that it went with the lot."|"The sale's closed," says Chivers. He says it like a man getting his boots off.}
+ {sold()} [befriend Chivers # on] He shakes hands, as he does with every purchaser, and then forgets to do the letting go.
+ {sold()} [take/lift chair # on] "Purchasers may leave large items," says Chivers. "For as long as they like. I'd dust it."
+ {sold()} [bid; buy chair; pay Chivers # on] "You'd be bidding against yourself," says Chivers. "I don't say that I've never allowed it."
+ {not sold()} [befriend Chivers # on] "Not on the rostrum," he says. But he leaves his hand where it is, and takes the next bid with the other. There isn't one.
+ [harm Chivers; boo # on] "I'll take that as interest," says Chivers.
+ {not sold()} [give coin/money/gold to Chivers; pay Chivers; manifest money/gold/coins # on] "Not coin," he says. "I'd only know what they came to. It would have to be like for like."
+ {not sold()} [tell dealers about bid/should bid/make a bid/stay/wait/come back/buy it; stop dealers; threaten/bribe dealers # on] One comes back, turns the chair over, and looks at an evening against the light. "They're all the same one," he says.
+ {not sold()} [become dealer/bidder/merchant # on] You see at once that there's a shilling in the cane, if you could get the evenings off it.
+ {not sold()} [become Cardew # on] Chivers sees you at the back, and the hammer stays up. You feel Cardew's hand go to his hat, along with all the others.
+ {not sold()} [take/lift chair # on] It comes up with all the evenings hanging from it, like roots. "Not until it's knocked down," says Chivers.
+ [climb rostrum # on] From up here you can see that every face is the back of a head.
+ {not sold()} [sit benches; sit # on] You sit down in the front row, and take off your hat. Chivers begins the description again, from the top, just for you.
+ [applaud; praise Chivers # on] It sounds very small. "Thank you, both," says Chivers.
+ {not sold()} [manifest crowd/bidders/audience/people # on] They fill the benches, and he draws himself up. But you made them, and not one has an evening to its name.
+ {not sold()} [speak dealers; ask dealers about anything # on] "No call for evenings," says one. "Everybody's got their own."
+ [sit chair # on] You feel that in a minute somebody is going to ask how you are. The feeling goes on and on.
+ {not sold()} [gesture; wave # on] "Was that— no. The visitor was only scratching."
+ [ask Chivers about why are you selling/why sell/why are you doing/don't want them/get rid # on] "Everything goes, in a clearance. If I kept one thing back, I should have to have a reason."
+ [ask Chivers about your loss/condolences/so sorry/my sympathy; say sorry; apologise Chivers # on] "It's not a loss until it's been through the books," says Chivers. He blows his nose on a ticket. "But thank you."
+ [ask Chivers about deserve/didn't deserve/cruel/horrible/not your friend/better off/let go/move on # on] "I never said that it was a good piece. I said that I'd had it a long time."
+ {not sold()} [ask Chivers about how much/what do you want/what will you take/reserve/how do I bid/can I bid/nobody bids/no one bids # on] "Like for like. One of your own would do it, a dull one, that you'd not miss." He looks at the chair. "You would miss it. I have to say that."
+ [block/close side door # on] The porters stand and wait with the washstand. They would wait all night. Behind them the stair carpet is queuing.
+ [manifest Cardew/Mr Cardew # on] He takes an end seat and hears the lot described. "Twelve hundred?" he says to a dealer. "Was he there as often as that?"
+ [manifest draughts/board game/chess/checkers # on] Chivers sets out both sides on the rostrum. Then he moves one of the other fellow's men, when he isn't looking.
+ [manifest handkerchief/tissue # on] "Linen, plain, unused," says Chivers. A little later he has to alter the description.
+ [steal/break/burn chair; kick chair # on] "It's only cane," says Chivers, coming down the steps much too fast. "It's only cane, it's nothing. Please."
- -> DONE

=== things_everywhere ===
+ [missing # on] {&If there was {a_thing}, it wouldn't have fetched anything.|You find a loop of string, where {a_thing} may have been sold.}
+ [smell # on] Gum, string, and other people's cupboards.
+ [listen # on] Click, goes a piece. Click. "Going," says the clock.
+ [sing # on] AIR, TRADITIONAL, SOME NOTES MISSING.
+ [wait # on] You become, very slightly, an antique.
+ [manifest anything # on] {&A porter has a ticket on the {thing} before it has finished arriving.|"Late entry," Chivers calls. "The {thing}, and another the same."|}
+ [become anything # on] {&A porter turns you over, to see if {a_thing} has a maker's mark.|You feel a string go round your ankle. BELIEVED TO BE {a_thing}, it says. ALTERED.|}
+ [examine up # on] A ticket hangs from the middle of nothing in particular. HEADROOM, EIGHTEEN FEET.
+ [dance; jump # on] "Shown working," Chivers notes.
+ [cry # on] WATER DAMAGE, writes a porter, and ties it on gently.
- -> DONE

=== changed ===
{thing == "goodnight-quilt": Chivers has taken off his black armband, and put it in a mixed lot. At ten last night he was seen under Miss Huxtable's window, raising his hat.}
-> DONE

=== epilogue ===
{has("chivers-has-goodnight"): Chivers let Cardew's grave go to nettles, and spent his Thursdays over the way. She told him what she had seen, and he doubled it, and they were very happy. Neither of them mentioned Hannah, whose goodnights they had been.}
{has("kept-as-found"): Chivers tells people that the Cardew evenings went to a private collector. Sometimes he remembers a wet one, when somebody called, and can't think where he picked it up.}
{has("cardew-asked-chivers"): Chivers has been heard to say that Cardew asked after him once. He says "once".}
-> DONE

=== function no_case() ===
~ return not has("taken-the-confession") or has("closed-the-confession") or has("late-the-confession")

=== function sold() ===
~ return rostrum.bought or has("kept-as-found")
