# kind: landmark
# title: A Run of Luck
# domain: ululo
# levels: 4-9
# common: card, coin, coat, rope, table
# people: dealer, gambler
# quirk: boastful
# unseen: canal, opera, horse, month, bed, lanes, body, roots, childhood, corner, lap, bet, door, end, thing, patience, lot, game, best, holes, work, screw, home
INCLUDE ../realm.ink

{visits == 0:
    You need money for your great work, the canal, the opera, you'll settle which later, so you sit down at cards and you can't lose! Five aces! Six! You were always this, you've just been among slow people.
    There's only one other player, a grey creature in a blanket, at the far end of the table. It pushes across all its sleep for a month. You rake that in, and feel marvellous.
- else:
    They've kept your seat at the card table, and you've won before you're in it. The grey player in the blanket has scraped a little more together. {has("gave-back-the-sleep"):"We did stop, once," it says.}
}
* [Double it! # also: bet; play; play cards; bet winnings; raise; raise stakes; deal; keep playing; say all in/again/deal again/deal me/hit me/another hand/another card/double or nothing/keep playing]
    {first_time("double"):Seven aces! It pays with its savings, and then, feeling about under the blanket, with the patience of its friends. You stand everybody a horse. The last thing it puts up is a sign, with two screw holes, that says PSYCHONAUT.|Eight aces! It pays with its good name, which has been mended since you last had it.}
* [Ask the dealer who that is # also: ask dealer about player/creature/who]
    {first_time("dealer"):"Regular of yours. Comes in after you've gone, and does the apologising." He deals you another ace. "Don't look at it, it slows the game."|"Same as last time," says the dealer. "It had only just got back on its feet."}
- (cracked) {first_time("face"):The blanket slips. It's you, {level >= 7:for most of next year|about a month from now}.|It looks at you with your own eyes.}
"Go on," it says. "I remember how good it was."
Your winnings have grown so heavy that the table cracks across. The two halves drift apart, over nothing.
* [Play on, for everything # also: play; bet; keep playing; say all in/keep playing/deal again # sink: 1 # sanity: 1/1d6 # prophecy]
    It has one thing left, which is knowing what happens next. It writes that on a card, and skims it over.
    {worked:You win, of course. Your half of the table begins to go down.|You win, and would like to stop now. You say so, and it comes out as "Again!" Your half of the table goes down, with you thumping on it.}
+ [Get across, and give it all back # also: give winnings/sleep to grey player; give/return winnings/sleep; cross/jump crack; say give it back/take it back/have it back # obstacle: gap # against: chasm # answer: blanket # snag: laden # task: carry your winnings across the broken table # try: rope, trumpet, become swallow # climb: 1 # slip: 1]
    {worked:
        You tip the lot into its lap. It goes through the heap for the sleep, and breaks off a corner for you.
        All at once you're so tired that you could cry. "I know," it says. "There's a bed upstairs." # fact: gave-back-the-sleep
    - else:
        You're so sure of the {thing} that you take a bet on it, halfway over. As you drop, you see the grey player getting out its purse.
    }
* [Stop, and take the loser home # also: stop; fold # cost: 1d3 memory # leave]
    "You can't take tonight with you," says the dealer. It's the best that you ever felt, and it comes out by the roots, with some of your childhood on them.
    The two of you go home under the one blanket{bodily:, by the back lanes|, to where your body has been talking since yesterday}. You aren't well. Your fingers keep dealing.
* [Ask a bystander to hold your cards # also: leave; give cards to bystander]
    He's winning before you reach the door. At the far end, the grey player's face is slowly turning into his.
- -> DONE

=== things ===
+ [grey player, player, creature, loser, face, him # person: beggar] It moves like somebody carrying a wardrobe downstairs. It has your hands, with the nails gone.
+ [dealer # person] Eight fingers a hand and every one a friend of yours, what a man, you must put him in the opera!
+ [bystander, gambler, bystanders # person: man # minor] So slow! You can see him starting a blink.
+ [cards, card, aces, ace # thing: playing card # is: fixed] Hearts, spades, anchors, bishops, you've invented three suits since you sat down and they're all trumps!
+ [winnings, heap, savings, money, purse # thing: treasure # is: fixed] Up to your chin, and all so familiar, there's a teapot just like yours, there's next quarter's rent, what are the odds!
+ [sleep, slabs # thing: treasure # minor # is: fixed] It is in soft grey slabs, thirty of them, and who needs it, you could line the canal with it!
+ [sign # thing: sign # minor # is: fixed] PSYCHONAUT, KNOCK HARD, what a small idea, you'll have it turned over and paint IMPRESARIO!
+ [table, halves, seat # thing: table # is: fixed] {cracked:Two tables, you've doubled that too! Its half is getting quite small.|Green as a county, and the far end is a month off.}
+ [blanket # thing] It's the one off your bed, and long enough to reach across. It hasn't been washed for some time that you haven't had yet.
+ [examine me # on] Magnificent! Thinner, and somebody has been sick on one shoe, but the eyes, people can hardly look at them!
+ {cracked} [examine down # on] Nothing, miles of it, and nobody's developed it!
+ {not cracked} [look under blanket; lift/pull/take blanket # on] It holds the edges together under its chin. You get a glimpse of a nightshirt with your own egg on it. The dealer would know who that is.
+ {not cracked} [fold; fold cards; stop; quit; cash out; cash winnings; say cash out/I fold/I'm out/I'm done/enough/no more # on] Yes, absolutely, quit while you're ahead, it takes a great mind to know when, and to celebrate you'll have just one more!
+ {not cracked} [give winnings/sleep to grey player; give/return/share winnings/sleep; push winnings/sleep; say give it back/take it back/have it back # on] You shove it down the table, you're famous for your generosity, and the dealer takes it for a bet, and you've won it again! Who is that poor creature, anyway?
+ {cracked} [throw winnings/sleep; throw winnings/sleep at grey player # on] You skim a slab across, beautifully, and it turns in the air and comes back with a friend! It will have to be carried.
+ [flip/push/kick/break table # on] Over it goes, cards everywhere, and they come down in front of you in a flush!
+ [cheat; hide cards; peek; mark cards # on] You slip one up your sleeve and it's the worst card you've got, it's only an ace!
+ [steal winnings; steal from grey player; rob grey player/dealer # on] You pick its pocket from twelve feet away, and it's a list, it says "Get up. Wash. Try the window." You'll set it to music!
+ [ask grey player about what game/which game/rules/how do you play/what are we playing # on] "You made it up," it says. "On the stairs. You go first, and then I pay."
+ [ask grey player about why play/keep playing/why do you/why are you/why don't you/losing/keep losing/your cards/your hand # on] "I don't get cards," it says. It shows you. They are bills.
+ [ask grey player about how long/been here/how many times/before/last time # on] "You get nine days. I get till about March."
+ [ask grey player about what's wrong/what happened/look terrible/look awful/so sad/so slow # on] "Nothing happened. I had a wonderful time." It thinks. "I'm told."
+ [ask grey player about what's left/have left/what else/can you pay/afford/stake/broke # on] It feels about under the blanket for some time. "There's usually something," it says. "You're good at finding it."
+ [ask grey player about cheer up/smile/be happy/feel great/feel marvellous/genius/can't lose/I'm winning/I win # on] "Yes," it says. "You tell a lot of people that. I've got to go round to them."
+ [ask grey player about share/split/half/pay you back/make it up/look after you/make you rich # on] "You put that in writing," it says. "I've been using it to stop the window rattling."
+ [ask grey player about what should I do/advice/should I stop/should I play/way out/go home/bed # on] "Go to bed," it says. "You won't. But I like to have said it."
+ {cracked} [ask grey player about you're me/you are me/are you me/my face/future me/myself/can't be me/not me # on] "Not yet," it says. "You'll be buttering some toast. And you'll put the knife down."
+ {cracked} [ask grey player about get across/cross/gap/crack/reach you/table/rope # on] It looks at the gap, and then, by stages, at what it has round its shoulders. "It's quite long," it says.
+ [ask grey player about doctor/medicine/get better/recover/does it end/be okay # on] "It lifts. About the time the beans come up. Then I feel a bit brighter, and then a bit brighter than that."
+ [ask dealer about what game/which game/what are we playing/how do you play # on] "Whatever you've got, that's the game. Card?"
+ [ask dealer about name/who are you/yourself/how long # on] "Biggest admirer you've got. Here all week, and you'll find it's the same week. Card?"
+ [ask dealer about stop/cash out/leave/enough/quit/go home # on] "On a run like this? Course you can. Lesser people do it all the time. Card?"
+ [ask dealer about limit/stakes/how much/credit/owe # on] "No limit. Your friend's good for it. Well, your friend's liable. Card?"
+ [compose; write opera; dig canal; build canal/opera; design canal # on] Done, in your head, all but the details, and the details are for slow people, you've hired ninety!
+ [manifest ace/card/joker/deck # on] Another! The ace of herons! You didn't even need it, you give it to the dealer to put his children through school!
+ [manifest opera/theatre/stage/soprano # on] Four thousand seats and you're in all of them, weeping, and on the stage as well, and it hasn't even got a tune yet!
+ [manifest mirror # on] You look marvellous, and so, behind you, very small, does somebody in a blanket, with the same parting.
+ [become dealer # on] You deal to yourself with both hands, it cuts out the middle man! From this side you can see that the pack is being fed from under the blanket.
+ [become ace/card # on] You always suspected it! You play yourself, and take the trick!
+ [talk grey player # on] "Don't stop for me," it says. The words come about a yard apart.
+ [ask grey player about name/who/yourself # on] {cracked:"{name}," it says. "I don't use it much. You've signed it to such a lot of things."|"You'll get it in a minute. You always do. You're so quick."}
+ [ask grey player about canal/opera/work/plan # on] "There's forty pages. I've read them. It's mostly the word 'and'."
+ [ask grey player about sleep/tired/feel/ill # on] "I got one sock on, yesterday."
+ [ask grey player about friends/future/happens/next # on] "They're very good about it. One of them's kept the letter. She won't say what's in it."
+ [ask grey player about stop/why/angry/blame # on] "I'd do it again. That's what I can't tell the doctor. Is it still like having the sun in your mouth?"
+ [ask grey player about anything # on] {&"Well, {said}," it begins, but you've thought of six better questions, and answered those!|It is still lifting its head to reply. You might ask it something short, such as how it is, or what happens next.}
+ [talk dealer; ask dealer about anything # on] {&"Brilliant. Never heard it put like that. Card?"|"Hold that thought. Hold this one too. Card?"}
+ [ask dealer about rules/cheat/rigged/odds/house # on] "Straightest game in the country. House takes nothing. It's all your own money, both ends."
+ [ask dealer about clock/late/hour/ULULO # on] "Early! It's been early for nine days. ULULO had the clocks taken out and raced."
+ [speak bystander; ask bystander about anything # on] "Are... you... quite... well?" he says. Jealous!
+ [use/throw/pull blanket # on # solves] It takes off the blanket, which is all that it has, and throws you one end.
+ [cheat; lose; drop/tear/throw cards # on] You throw away all five and draw the rules of whist and a beer mat. Aces!
+ [count winnings; count; count cards # on] A million, roughly, you've found a way of counting that leaves out the middle!
+ [lie; sleep; rest; eat winnings # on] You shut your eyes and it's even brighter in there!
+ [befriend grey player # on] You promise it a wing of the opera house. "That's nice," it says. "I'll cancel that too."
+ [harm grey player # on] You tell it a few home truths, wittily. "Yes," it says. "I go over that one a lot."
+ [sing; dance; shout; laugh # on] That's the overture! That's the whole second act! Is nobody taking this down?
+ [give anything to grey player # on] It looks at the {thing} for the price ticket, to see if it can be taken back.
+ [manifest bed/pillow # on] The grey player looks at it as a dog looks at a butcher's. You stake it, and win it.
+ [manifest anything # on] {&Of course, {a_thing}, that's what the canal was missing, order four hundred!|The {thing} is the best idea that anyone has ever had. The grey player writes down what it cost.}
+ [become anything # on] You're {a_thing}, and a natural! At the far end, something grey becomes {a_thing} in a blanket.
+ [anything grey player # on] It'll feel that in about a month.
+ [listen; wait # on] Somebody has been talking without a break for days, marvellous stuff, a bit hoarse.
+ [smell # on] Hot metal. It's coming from your hair.
+ [missing # on] No {thing}? You'll found a company!
+ [my hands, fingers, sleeve, sleeves # thing: hand # minor # is: fixed] A blur! One of them's bleeding a bit, it can't keep up, you'll get a better one!
+ [plans, plan, great work, notes # thing: paper # minor # is: fixed] It's all on your cuff, and the tablecloth, and the dealer, and it's so simple, it's an opera that barges can go down!
+ [crack, gap # thing: crack # minor # is: fixed] Hardly anything, four weeks at the widest.
+ [drinks, champagne, glass # thing: wine # minor # is: fixed] You ordered forty and haven't had time for one!
+ [shuffle/cut/deal cards # on] You do it one-handed, behind your back, you've never learned, and they come out in order of merit!
+ [show cards; show cards to grey player # on] "I know," it says. "I've still got one of them. I found it in the bed."
+ [look under table; search dealer # on] No wires, no mirrors, just your own two legs running!
+ [read/write plans; write # on] You get down eleven pages without lifting the pen or, you notice, having one!
+ [drink; drink drinks; eat # on] No need! You had something on Tuesday!
+ [tip/pay dealer; give anything to dealer # on] You give him that, and a province, and your boots. He puts them under the table with your other boots.
+ [befriend dealer; kiss dealer; befriend bystander # on] You've never loved anybody so much, you tell him so, you're going to be godfather to each other!
+ [harm dealer; harm bystander # on] He was breathing so slowly, at you, on purpose! It's over in a moment and you've forgiven him already.
+ [take/count/stack winnings # on] Both arms, up to the shoulder! Something in the heap is warm, and has somebody's birthday on it.
+ [climb table; stand on table # on] A few words! You give them two hours, and they're so moved that they have all gone to stand by the door.
+ [buy horse; buy; buy drinks # on] Done, and the one next to it, and the street, send the bill to that person in the blanket!
+ [think; breathe; calm down # on] You do, you do it better than anybody, you've finished!
+ [cry # on] It's pouring down your face, how interesting, it must be somebody else's!
+ [apologise; say sorry; apologise grey player # on] "That's my job," it says. "You do the things."
+ [ask dealer about canal/opera/great work/invest # on] "Put me down for a lock and two sopranos. Card?"
+ [ask dealer about luck/aces/winning/six # on] "Never seen a run like it. Not since your last. Card?"
+ [ask grey player about blanket/cold/grey/hungry # on] "It was nearest," it says. Some time later it adds, "To the bed."
+ [ask grey player about help/need/can I do # on] "You could leave a bit of bread in the house. You never think of bread."
+ [say anything # on] {&And it rhymes, or it will, and it proves the other thing too!|You're three remarks further on before that one's out, and they're all better!}
+ [manifest soup/tea/bread/porridge # on] You send it down the table with a flourish. By the time it gets there it is a month old.
+ [manifest gold/money/diamond/coin # on] Heaps! At the far end, something turns out its pockets by exactly that much.
+ [manifest canal/barge/river/boat # on] There! Forty miles of it, uphill both ways, nobody had thought of that!
+ [manifest orchestra/piano/violin/choir # on] They're dragging, they're all dragging, you take it from them and play the lot!
+ [manifest doctor/nurse/friend # on] They ask how you've been sleeping. You explain medicine to them.
+ [manifest clock/calendar/watch # on] It has stopped, or as good as, you can get a whole career in between the ticks!
+ [become king/emperor/god/genius # on] No change!
+ [become tortoise/snail/sloth/stone # on] The fastest there has ever been! You're smoking slightly!
+ [become grey player/beggar # on] For one second. Everything weighs what it weighs, and there are letters to open. Well, that's not going to happen to you!
+ [anything cards # on] Another ace falls out of it!
+ [anything winnings # on] It doubles! The table groans, everybody's a critic!
+ [anything dealer # on] "Inspired," he says, not looking up. "Card?"
- -> DONE

=== epilogue ===
{has("gave-back-the-sleep"): When you have a really magnificent idea, you go to bed, and leave it out for whoever you'll be next month. Two of them turn out to be good.}
-> DONE
