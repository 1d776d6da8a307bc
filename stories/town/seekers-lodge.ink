# kind: town
# title: The Seekers of the Lost
# errand: Have the Seekers cure your madness, with coin or without
# time: 1
# needs: mad
# people: Warden Oake the woman
# unseen: members, bride, come, handmaid, runner, assessor, chief, building, servant, minion, demon, house, chute, log, pile, step, door, handkerchief, candle, slip, paper, floor, address, waist, face, friend, mother, arm, hand, stranger, boy, date
INCLUDE ../realm.ink

// A fetching changes `domain` before the text runs, so keep the one that was called on.
VAR whose = ""
~ whose = domain

{visits == 0:
    The lodge has a wall map, a coil of rope and a long row of pegs, with four coats that nobody moves. Warden Oake takes your bearings by asking you the time. "Level {level}," she says. {calling == "seeker":"And a member. What did we teach you about knots?"|"Don't wander about."}
    "One, my rope. I come in after you, and you go home sane. It does not fail. Pay in coin, or hold the rope for the next one."
    "Two, the cellar. You call up a servant of Madness to fetch you. That fails, and then you're deeper. There is no three."
- else:
    {visits == 1:Warden Oake has your pin out of the wall map before you've shut the door.|There are five coats on the pegs now that nobody moves. Warden Oake doesn't refer to it.}
    {has("held-the-seekers-rope"):{first_time("boy"):"The one you held for is back at school. Ninth in sums."}}
    "Level {level}. One, my rope: a cure, coin or no coin. Two, the cellar: a wager."
}
* {calling != "seeker" and level <= 3} [Be cured by her rope, and pay # id: have-her-come-in-after-you # also: pay; pay Oake; hire Oake; use/take rope # cure # cost: 8 coin]
    -> roped
* {calling != "seeker" and level > 3} [Be cured by her long rope, and pay # also: pay; pay Oake; hire Oake; use/take rope # cure # cost: 16 coin]
    -> roped
* {calling == "seeker"} [Be cured at the members' rate # id: be-fetched-at-the-members-rate # also: pay; pay Oake; use/take rope # cure # cost: 4 coin]
    -> roped
* [Be cured for no coin, and hold the rope after # also: work; help Oake; volunteer; say I'll hold the rope # cure # cost: 2 sanity]
    -> worked_off
* [Chance a minion in the cellar # id: call-a-minion-in-the-cellar # also: summon minion; call minion # summon: minion # cost: 2 coin # barred: {level > 6: too deep for a minion}]
    -> minion
* [Chance a demon in the cellar # id: call-a-demon-in-the-cellar # also: summon demon; call demon # summon: demon]
    "No charge," says Oake. "I shan't be in the building."
    -> demon
+ [Manage by yourself for now # also: leave]
    {first_time("pencil"):She pencils you on the wall map, with the date.|"Mind how you go," she says. "It's mostly down."}
    -> DONE

= worked_off
She ties on, and sits, and her face goes where yours is. Then someone behind you, where there has never been anyone, says "There you are." It's a long walk. At the end of it the room is only a room.
{first_time("held"):She gives you ten minutes. Then a boy is carried in, and she goes down again, with you on the other end. The rope lies slack across four feet of floor and takes the skin off your palms. Everything that he believes comes up it. You hold on until they both blink.|{visits % 2:The next one is a bride. For an hour you know, through the rope, exactly what everybody meant by coming.|The next one is an old man who doesn't want fetching. His reasons come up the rope, and they're good. You pull anyway.}} # fact: held-the-seekers-rope
-> after

= roped
{first_time("roped"):She hangs up her coat, ties a rope round her waist, and sits down. You watch her face go where yours is.|She hangs up her coat, and has to try twice for the peg.}
{first_time("walk"):Then someone behind you, where there has never been anyone, says "There you are." It's a long walk. At the end of it the room is only a room.|She finds you sooner this time, and takes longer to get back herself.}
-> after

= after
"Level nought," says Oake. "Cured." Her tea is going over the side of the cup. {has("told-oake-to-rest"):"I took the Sunday. Didn't care for it."|"You saw nothing. Agreed?"}
* [Hold the cup for her, and say nothing # also: yes; take/hold/steady tea; help Oake; say won't tell/saw nothing/didn't see/secret is safe/promise/not a word]
    She drinks it all, looking at the map. "Two sugars," she says. "For next time." # fact: kept-oakes-secret
* {not has("told-oake-to-rest")} [Tell her that she has to rest # also: no; say need a holiday/need a rest/need to rest/should rest/holiday/day off/a break/slow down/killing you/killing yourself]
    "Eleven pins. One of me. Which shall I leave?" You wait. She gets the cup down on to the saucer at the third attempt. "One Sunday," she says. # fact: told-oake-to-rest
* [Ask what she saw down there # also: ask Oake about what did you see/what you saw/what she saw # sanity: 0/1d3 # prophecy]
    {worked:She gives it to you as bearings, without a single adjective. Somebody was calling out prophecies as she passed, and one had your name on it.|She tells you where you were, and what you were doing when she found you. You ask her to stop before she has got to anything useful.}
+ [Go home sane # also: leave]
    The street is the right length, and nobody in it is thinking about you.
- -> DONE

= minion
{whose:
- "lammia":
    A Handmaid comes down the coal chute, already nodding.
    {worked:You say that you'd like to go home. "You would," she agrees, weeping, and takes you.|You say that it's probably silly, wanting to leave. She has never heard it put so well.}
- "ululo":
    A Runner bursts out of the log pile with news.
    {worked:"You've been seen in a cellar! Perfectly well!" You run after him to look, and it's true.|"They've found a way out!" You keep up with him for miles, all downhill, before he adds, "And shut it!"}
- else:
    An Assessor is sitting on the bottom step. It has your figures.
    {worked:You make it go through them again. It has left out a friend. "You don't qualify," it says, and shows you the door.|You check them twice, and they're right. It lends you a handkerchief, and adds that on.}
}
-> DONE

= demon
{whose:
- "lammia":
    The cellar turns warm. The mother of all Handmaids has put her arms round the house.
    {worked:"Whatever you want," she says, and you manage to want Teradar.|"You were right about everything," she says. You'd always suspected it.}
- "ululo":
    The First Runner arrives through all four walls, with all the news there is.
    {worked:You listen for your own address, and grab it as it passes.|Every word of it is about you. Oake finds you taking it down on the floor.}
- else:
    The candle shrinks. The Chief Assessor has brought your total, on one small slip of paper, face down.
    {worked:You leave it lying there. After an hour the Chief sighs, and stamps your hand.|You turn it over. You'd thought there would at least be two digits.}
}
-> DONE

=== epilogue ===
{has("told-oake-to-rest"): Warden Oake took Sundays off, and spent them sitting outside the lodge. She lived to take her own coat home.}
{has("kept-oakes-secret"): Nobody ever knew about Warden Oake's hands. Hers is the coat nearest the door.}
{has("held-the-seekers-rope"): The Seekers' book has you down twice: once as a pin, and once as an anchor.}
-> DONE

=== things ===
+ [Warden Oake, Oake, warden, woman, her # person: woman] Grey, square, and worn shiny round the waist. She keeps her hands under her arms.
+ [rope, coil, knot, knots # thing: rope # is: fixed] Twelve feet of ordinary hemp. One end is bleached, as if it had been somewhere with a different sun.
+ [wall map, map, wall, pins, pin # thing: map # is: fixed] Three countries, ruled into ten floors. Most of the pins are near the top. Along the bottom there are only holes.
+ [coats, coat # thing: coat # is: fixed] They are brushed weekly. One has a sandwich in the pocket, which is changed.
+ [pegs, peg, row # thing: peg # minor # is: fixed] Thirty, numbered. A Seeker hangs up a coat to go down, and takes it again on coming back. That's the only register that they keep of themselves.
+ [pencil # thing: pencil # minor # is: fixed] Yellow, six-sided, and entirely there. She keeps it for people to look at.
+ [ask Oake about hold the rope/holding the rope/holding/next one/work it off/no coin/anchor # on] {has("held-the-seekers-rope"):"You've done it. One, you held. Two, you'll dream about it. That passes."|"I fetch you first. Then the next pin comes in, I go down, and you take the end. One hour. What they believe comes up it. You don't let go."}
+ [ask Oake about would you choose/would you do/would you pick/should I choose/should I do/should I pick/which is better/which one # on] {level > 0:"The rope. I have had three hundred and six up it. From the cellar I have had some."|"One, go home. Two, eat something."}
+ [ask Oake about option one/first option/number one/the first # on] "One. The rope. Coin, or an hour holding it. Say which."
+ [ask Oake about option two/second option/number two/the second # on] "Two. The cellar. Minion, or demon. Say which, and I'll get my hat."
+ [ask Oake about difference/minion and a demon/minion or demon/minion or a demon # on] "Size. A minion, two coin, and drops you four at worst. A demon, free, and drops you seven. Consider why it's free."
+ [ask Oake about does it hurt/will it hurt/feel like/what's it like # on] "You, no. You'll hear a voice behind you. Turn round. That's your whole part."
+ [ask Oake about how long/take long/how quick # on] "By that clock, ten minutes. By yours, about a fortnight, uphill."
+ [ask Oake about if I leave/if I don't/do nothing/get worse/by myself/on my own/wear off/go away # on] "Some climb out. Some don't. I pencil you, and look at the pencil every morning."
+ [ask Oake about if it fails/if I fail/goes wrong/deeper/level ten/tenth/bottom # on] "Rope doesn't fail. Cellar fails, you drop. At nine I can still reach. At ten there's a body that eats what it's given."
+ [ask Oake about my level/level mean/how bad/how mad/wrong with me/where am I/how deep # on] {level > 0:"Level {level}, of ten. You think you're in this room. About {10 - level} tenths of you is."|"Nought. That's here. People are disappointed."}
+ [ask Oake about how did I/why am I/what caused/happened to me # on] "One, you looked at something. Two, you went on looking. It's always those."
+ [ask Oake about come back/happen again/relapse/stay sane/stay up/permanent # on] "In your trade, yes. I've kept your hole."
+ [ask Oake about Abney/Shaw/Merriman/other Shaw/happened to them/sandwich/four coats # on] "Abney went down for a child, and sent it up. Shaw, a knot. The other Shaw went for Shaw." She looks at the sandwich. "Merriman said ten minutes."
+ [ask Oake about who fetches you/fetch you/been mad/ever mad/been down/anyone else/only you/others/assistant # on] "Warden, one. Seekers fit to go down, one. It's the same one."
+ [ask Oake about trust you/guarantee/never fail/not fail/are you sure/prove # on] "Down, three hundred and six. Up, three hundred and six. You may add it yourself."
+ [ask Oake about wander/wander about/stand still; wander; wander anything; walk; pace # on] "Stand on the mat," says Oake. "You are moving in two places, and I have one pencil."
+ {after} [ask Oake about shaking/hands/all right/alright/okay/how are you/tired/hurt/cost you # on] "It stops. It used to stop in a minute. Now it's nine." She watches the cup. "That is not for the book."
+ {after} [ask Oake about anyone know/anyone else know/anybody know/who knows/secret # on] "One, me. Two, you. If there's a three, they shut the lodge."
+ {worked_off} [ask Oake about boy/bride/old man/next one/held for # on] "Up. Asking for toast. You slipped once, about the fortieth minute, and took it back. I felt that."
+ [find me on wall map; find me; examine my pin # on] {level > 0:There you are, {level} down. While you look, the pin leans a little, as if listening to somebody.|Your pin is in the frame, at the top, with the spares.}
+ [hang my coat; put my coat on pegs; put anything on pegs; drop my coat # on] "Not on a peg," says Oake. She has crossed the room to say it.
+ [go cellar; go down; unlock/pull bolts # on] "Not without a name. Minion, or demon. Go down asking for nobody, and you get whoever's free."
+ [cellar, trapdoor, stairs # thing: cellar # is: fixed] Three bolts, all on this side. Someone has chalked WIPE YOUR FEET COMING UP.
+ [tea, cup, saucer # thing: cup # minor # is: fixed] She only ever has it filled halfway.
+ [lodge, room, chair, chairs, street # thing: room # minor # is: fixed] Two chairs, facing, screwed to the floor. There are no pictures, and nothing with a pattern.
+ [hands, palms # thing: hand # minor # is: fixed] Hers are scored across like a butcher's block. She sees you looking, and puts them away.
+ [talk Oake # on] "Name, I have. Level, I have. What else?"
+ [ask Oake about cure/cured/rope/fetch/help/sane/advice/recommend/best # on] {level > 0:"The rope. I go down, find you, walk you up. All the way, today, every time. Coin if you have it. If not, you hold for the next."|"Done. You're up. Stay up."}
+ [ask Oake about price/cost/fee/coin/money/afford/broke/poor/free/cheaper/credit; haggle; haggle Oake # on] "Levels one to three, eight coin. Below that, sixteen. Members, four. Empty pockets, an hour on the rope, which you will remember. Nobody is sent away."
+ [ask Oake about cellar/minion/demon/servant/odds/risk # on] "A minion, better than evens, and only to level six. A demon, worse. Lose, and you drop. I keep it for people who can't bear to be helped."
+ [ask Oake about level/levels/madness/mad/map/pins/down # on] "Ten levels. At one you're tiresome. At five you're kept indoors. At ten I take the pin out."
+ [ask Oake about LAMMIA/ULULO/MORCOR/countries # on] "One, everybody loves you. Two, everything's urgent. Three, nothing's any use. Three is the quietest. One is where they bite."
+ [ask Oake about coats/pegs/lost/dead # on] "Abney. Shaw. The other Shaw. Merriman." She squares the pencil with the desk. "They're late."
+ [ask Oake about herself/name/hands/tired/hurt/shaking/tea/okay # on] "Three hundred and six fetched. You are not here to take my level."
+ [ask Oake about Magathea/psychonaut # on] "Not down. I looked, all nine that can be looked in. Wherever she is, she's in her right mind."
+ [ask Oake about Seekers/join/member/lodge # on] "Two qualifications. One, you've been. Two, you didn't like it."
+ [ask Oake about Amory/doctor/clinic/sanity # on] "I get you out. Teasel Lane mends what it did to you. In that order."
+ [say not mad/fine/nothing wrong # on] {level > 0:"I asked you the time. You told me whose fault it was."|"Correct."}
+ [ask Oake about anything # on] {after:"Later. I am getting this cup down."|{&She writes down '{said}', and the time. "That may be you, or it may be level {level}. Ask me the rope, the cellar or the price."|"Not on the map. Ask me again when you're up, if it still seems to matter."}}
+ [cure me; help me; help # on] {level > 0:"Yes. With coin, or without. Say which."|"I have."}
+ [thank Oake; thank # on] "Noted." She does in fact write it down.
+ [befriend Oake # on] She bears it, counting under her breath. At five she steps back.
+ [harm Oake # on] You are sitting in the chair, with your arm in a bowline. "Most try that," she says.
+ [take/wear/search/touch coats # on] "No." It's the only time that you hear her without a number.
+ [take/move/pull wall map # on] You shift a pin up an inch. "If that worked," says Oake, and puts it back.
+ [open/enter cellar; knock cellar; listen cellar # on] Something just under the boards stops what it's doing, politely, to hear which you will ask for.
+ [sit # on] The chair has been gripped until the arms have waists.
+ [anything Oake # on] She watches you {said}, and checks it against a list.
+ [smell # on] Hemp, stewed tea, camphor.
+ [listen # on] A small tick from the map. One of the pins has gone down by itself.
+ [missing # on] "You're seeing {a_thing}?" says Oake. "Since when?"
+ [sandwich # thing: sandwich # minor # is: fixed] Today's. The crusts are off, because Merriman didn't like them.
+ [desk, book, ledger, list # thing: desk # minor # is: fixed] Two columns, DOWN and UP. She has ruled them the same length, and goes on doing so.
+ [bolts, bolt, chalk # thing: bolt # minor # is: fixed] Oiled. The middle one is bent upward.
+ [holes, hole # thing: hole # minor # is: fixed] You could lay a finger over all of them. She has not had the paper changed.
+ [clock # thing: clock # minor # is: fixed] It faces her. You are meant to manage without.
+ [take/eat sandwich # on] "One, it's spoken for. Two, put it back."
+ [touch/pull/smell rope # on] It is lying in a coil on the floor, with both ends showing. Something takes up the slack.
+ [cut/burn rope # on] "Three hundred and six came up that," says Oake. "Cut something of your own."
+ [tie rope; tie me # on] "Granny," says Oake, and undoes it with one finger. "That's how we lost Shaw."
+ [climb rope; jump rope # on] "Not from this end."
+ [put anything on coats; remove my coat; hang coat # on] "Keep it on," she says, rather fast.
+ [count coats; count wall map # on] "I've done it," says Oake. "It comes out the same at night."
+ [find my pin; search wall map # on] You are the one with the head worn bright. She has been checking on it.
+ [drink tea # on] It's cold, and has a skin. She has been meaning to get to it since Monday's pin.
+ [hold/touch hands; shake hands # on] She gives you a nod instead, from well back.
+ [give anything to Oake # on] "Gifts, no. People give me their shoes, at four. Then they want them."
+ [cry; laugh # on] She times it. "Within the range," she says.
+ [shout; sing; dance # on] "Finished? One, it's been done in here. Two, louder."
+ [lie; hide # on] "There you are," says Oake, from habit.
+ [pray # on] "By all means. Tell me if anyone answers, and I'll move the pin."
+ [apologise; apologise Oake # on] "People fall in things. I don't take it as aimed at me."
+ [ask Oake about three/third/another way/alternative # on] "There was a three. That's its coat."
+ [ask Oake about time/o'clock/bearings # on] "I know the time. I ask to hear what else you put in."
+ [ask Oake about afraid/scared/frightened/safe/painful # on] "Frightened is up. It's the ones who are comfortable that I hurry for."
+ [ask Oake about voices/real/seeing things/watching # on] "Real, yes. Here, no. Look at the pencil."
+ [ask Oake about knots/bowline # on] "One knot. Tied before you need it."
+ [say anything # on] She takes down the first four words and the time. "Go on. It all helps me find the place."
+ [anything rope # on] "Leave it as it lies. It's coiled for the dark."
+ [anything wall map # on] "Those are people," says Oake. "Elbows."
+ [anything coats # on] A sleeve swings. She watches until it has quite stopped.
+ [anything cellar # on] One of the bolts slides a quarter of an inch, helpfully. She puts her heel to it.
- -> DONE
