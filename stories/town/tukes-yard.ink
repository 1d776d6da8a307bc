# kind: town
# title: Tuke's Yard
# errand: Look over the masons at Tuke's yard
# needs: taken-the-gaol
# unless: closed-the-gaol
# people: Master Tuke the builder, Nat Scobie the mason, Mr Purdy the mason, Lubbock the old man, Dorcas Haddow the woman
# unseen: gaol, wall, guild, gate, husband, house, door, candle, bed, roof, bottle, bag, window, cell, shop, prisoners, client
INCLUDE ../realm.ink

// Everyone has a motive in every draw. What varies is whether it still seems to press on them, and Tuke's guess, which is wrong one time in four.

{visits == 0:
    Master Tuke of the Builders' Guild sits in a hut with a window on each side, so as to see anybody stop. The four who mended the gaol are dressing stone in front of it: Nat Scobie, Mr Purdy, old Lubbock, and Dorcas Haddow, who is on the books as a barrow.
    You mention the gaol. None of them was ever there after dark. They tell you so before you've asked.
- else:
    The four masons see you come in, and each finds something to do to the far side of a stone.
}
{has("jar-found"):{first_time("bread"):They have Varrow's bread for their dinner, and know whom to thank. Lubbock shoves a block towards you, to sit on.}}
- (yard)
+ [Stay until they forget you, and listen]
    -> noises ->
    -> yard
+ {has("jar-found")} [Shake hands all round # also: shake hands; examine hands/fingers]
    -> mitts ->
    -> yard
+ {not has("jar-found")} [Send for beer, so that they take off their mittens # cost: 1 coin # also: buy beer; buy round/drinks; buy masons; buy beer/round/drink for masons; give beer/round/drink to masons; order/fetch beer]
    -> mitts ->
    -> yard
+ [Ask each what the gaol is to them # also: ask masons about gaol/prison/motive/why]
    -> reasons
+ [Knock at Tuke's hut # also: knock hut; ask Tuke about suspect/who did/which one/hole/night/book]
    -> hut_door
+ [Leave them to it # also: leave]
    Tuke writes down how long you were there, and divides it by four.
    -> DONE

=== noises ===
Scobie whistles through his front teeth, a song with actions. # about: gaol-mason.scobie.noise = whistles at his work
Mr Purdy whistles too, softly, like a man passing a shop where he's known. # about: gaol-mason.purdy.noise = whistles at his work
Lubbock swears at the stone, one word to each blow. # about: gaol-mason.lubbock.noise = swears at his work
Dorcas Haddow swears in whole sentences, and seems to be getting an answer. # about: gaol-mason.haddow.noise = swears at her work
->->

=== mitts ===
Scobie has all his fingers, with rings on two. # about: gaol-mason.scobie.hand = has every finger
Mr Purdy is one short. "A lintel. It's the only thing that I was ever let off." # about: gaol-mason.purdy.hand = is a finger short
Lubbock is one short as well, and can tell you which church it's in. # about: gaol-mason.lubbock.hand = is a finger short
Dorcas Haddow has the full set. "I look where I'm bloody putting them." # about: gaol-mason.haddow.hand = has every finger
->->

=== reasons ===
They'll each tell you about one of the others. Scobie sells gin to the prisoners. Mr Purdy owes money in nine streets. Lubbock was outside the cells on the night of the flood, with a chisel, listening. Dorcas has a husband in there.
- (aside)
+ [Take Scobie aside]
    -> of_scobie ->
+ [Take Mr Purdy aside]
    -> of_purdy ->
+ [Take Lubbock aside]
    -> of_lubbock ->
+ [Take Dorcas aside]
    -> of_dorcas ->
+ [Let them get on # also: go back; leave]
    -> yard
- -> aside

=== of_scobie ===
"They'll drink anything, it's lovely. I had one give me his wife's hair." You ask how trade is. {has("gaol-mason-is-scobie"):"Shocking. The price of corks. And it's murder on the knees, at my age."|"Shocking. The price of corks. And everybody between me and the customer wants a wet."}
->->

=== of_purdy ===
"It's a question of when, dear friend. I have been measured for it, so to speak." You ask if he's afraid. {has("gaol-mason-is-purdy"):"Oh, dreadfully. Though one mustn't brood. I've taken a plot for beans, next summer."|"Oh, dreadfully. Though one mustn't brood. I go and look at the river a good deal, and at the trees."}
->->

=== of_lubbock ===
"Up to their chins, they were, and me pecking at my own good bloody work." You ask if he thinks of it. {has("gaol-mason-is-lubbock"):"When it rains. I lie and listen to it come down, and then I turn over."|"When it rains. I lie and listen to it come down, and then I make tea."}
->->

=== of_dorcas ===
"Three years more, for a sodding guarantee he signed. A quarter hour on Sundays, through a grid." You ask how she bears it. {has("gaol-mason-is-haddow"):"Who says I do? And he wants his hair cutting, it's all down the back of his neck."|"Who says I do? And he's grown a beard, the fool, and never asked me."}
->->

=== hut_door ===
{has("late-the-confession"):
    "You're the one that was going to get the Cope woman off," says Tuke. "I'd the contract for her wall, and they cut it to a peg. I've nothing for you." He shuts all four windows.
    -> yard
}
"Somebody had four pounds of my candles on that job," says Tuke. "Give me a name and I'll have them in the gutter by dinner. I enjoy it. Myself, I'd say {fancy()}. Comes in yawning. But I said so of the last one, and it was his liver."
{has("owed-by-the-knocking") or has("owed-by-the-message"):
    He has had an order through a client of yours, and hopes for more, so he lets you see the day book. Scobie and Purdy had the north wall of the gaol. Lubbock and the barrow had the south. # know: Scobie and Purdy mended the gaol's north wall. Lubbock and Dorcas Haddow mended the south.
}
-> yard

=== function fancy() ===
~ temp astray = has("gaol-way-was-stone") or (has("gaol-way-is-stone") and has("gaol-way-was-chimney"))
{
- has("gaol-mason-is-scobie"):
    ~ return "{astray:Purdy|Scobie}"
- has("gaol-mason-is-purdy"):
    ~ return "{astray:Scobie|Purdy}"
- has("gaol-mason-is-lubbock"):
    ~ return "{astray:the woman|Lubbock}"
}
~ return "{astray:Lubbock|the woman}"

=== things ===
+ [masons, mason, four, them # person: mason] They are all one colour, to the eyelashes. Each has left a little more room than is needed between themselves and the next.
+ [Tuke, Master Tuke, master # person: builder] A small clean man who has never lifted anything. He is timing you.
+ [Scobie, Nat, Nat Scobie # person: mason] Forty, and oiled. He clinks when he bends.
+ [Mr Purdy, Purdy # person: mason] He works in a cravat, facing the gate, with one foot a little drawn back.
+ [Lubbock, old man # person: old man] He has been stooping for so long that it's where he lives.
+ [Dorcas, Dorcas Haddow, Haddow, woman, her # person: woman] She does a mason's work, at what it would cost to keep a barrow greased.
+ [hut, windows # thing: hut # is: fixed] It's the worst-built thing in Teradar. They made it for him specially.
+ [stone, block, stones # thing: stone # is: fixed] Sills, steps, and half an angel, who was cancelled.
+ [yard # thing: yard # minor # is: fixed] White as a flour bin, with the hut in the middle. All the shade has been stacked where nobody can stand in it.
+ [mittens, hands, fingers, rings # thing: glove # is: fixed] Sacking, tied at the wrist. They come off for a friend, or for beer.
+ [chisel, tools, trowel, mallet # thing: chisel # minor # is: fixed] Each is worn to one person's grip, and stopped out of that person's wages.
+ [barrow, wheelbarrow # thing: wheelbarrow # minor # is: fixed] There is a real one, behind the hut. It's on the books as Tuke's nephew.
+ [bread, dinner, beer # thing: bread # minor # is: fixed] Whatever they have here, they have with grit.
+ [day book, book, books, ledger # thing: book # minor # is: fixed] Long and narrow, with one column for work and five for stoppages. Tuke's elbow is on it.
+ [Show a note # shown: gaol-mason.noise]
    {clue == "whistled":
        Both whistles stop. "All right, I went back the odd night," says Scobie. "I'd left some stock." "I may have slept there," says Mr Purdy. "It was the one place where they'd not look for me." Each seems astonished at the other. # know: Scobie and Purdy both lied. Each was at the gaol by night during the repairs.
    - else:
        The swearing stops. "So I went back nights," says Lubbock. "To see that it was drying." "I went to stand under his bloody window," says Dorcas. "Is that a crime?" They don't look at each other. # know: Lubbock and Dorcas Haddow both lied. Each was at the gaol by night during the repairs.
    }
+ [Show a note # shown: gaol-mason.hand] It goes from mitten to mitten. "Poor old Thole," somebody says, very low, but you were watching the paper.
+ [Show a note # shown: any] They pass it along. "Is that meant to be a measurement?" says Lubbock. "Did Titus Tremlett do it?"
+ [ask Scobie about gin/gaol/trade/prisoners; talk Scobie # on]
    -> of_scobie ->
+ [ask Purdy about debts/debt/gaol/money/bailiffs; talk Purdy # on]
    -> of_purdy ->
+ [ask Lubbock about flood/gaol/chisel/water; talk Lubbock # on]
    -> of_lubbock ->
+ [ask Dorcas about husband/gaol/visiting; talk Dorcas # on]
    -> of_dorcas ->
+ [ask masons about the hole/way in/catch/opening/secret door/tunnel; ask Scobie/Purdy/Lubbock/Dorcas about hole/way in/catch/opening/secret door/tunnel # on] "What hole?" say four people, in four directions.
+ [ask Scobie about night/nights/after dark/dark/alibi/where were you/where he was # on] "With a lady. I can get you her name for a coin, or two names for three."
+ [ask Purdy about night/nights/after dark/dark/alibi/where were you/where he was # on] "At home, dear friend. Not at home, you understand, but in it."
+ [ask Lubbock about night/nights/after dark/dark/alibi/where were you/where he was # on] "Bed," says Lubbock. "On my," and he turns the block, "side. It's the only way I fit."
+ [ask Dorcas about night/nights/after dark/dark/alibi/where were you/where she was # on] "Tipped up against a wall with my handles in the air. Where d'you bloody think?"
+ [ask masons about Maud/Tremlett/Titus/architect # on] "He'd come round and say 'Capital'," says Lubbock. "And she'd drop her glove by whatever was wrong."
+ [ask masons about Tuke/wages/guild # on] They agree loudly that he is a father to them. Dorcas has turned her mallet round.
+ [ask masons about Micah/Thole/Cell Nine # on] They all know Thole. He has given each of them the tour, through the door.
+ [ask masons about the dog/Mercy # on] "Mudge shut her up while we were there," says Mr Purdy. "One heard the door bulging."
+ [ask masons about the flood/repairs/weathercock # on] "Eleven weeks, and the footings like porridge. There's no part of that gaol that one of us hasn't had an arm in."
+ [ask Tuke about Dorcas/women/guild/barrow # on] "The guild doesn't take women. There's nothing about what a barrow may do in its own time."
+ [ask Tuke about Maud/Titus/Tremlett/architect # on] "Lovely man. Signed anything. It was the wife you'd to watch, she carried a plumb line in her muff."
+ [ask Tuke about himself/name/who are you/windows/hut/watching/timing # on] "Master of the Guild, and never had a blister. I watch, and they build. Stop watching and see what goes up."
+ [ask Tuke about candles/masons/Scobie/Purdy/Lubbock # on] "Thieves, the lot. Lubbock's nearly due his pension, and I can't get him to drop anything."
+ [accuse masons/Scobie/Purdy/Lubbock/Dorcas # on] "Lower, for pity's sake," says Mr Purdy. A window of the hut has slid open an inch.
+ [bribe masons/Scobie; give coin to masons # on] Scobie offers to name anybody you like, at a coin a time.
+ [buy gin # on] "Retail? To a free man?" says Scobie. "You'd be able to complain."
+ [help masons; help; help/dress/work stone; use/take chisel; cut/carve stone # on] You're given a corner that will be underground. Lubbock looks at it afterwards, and says that it had better be a long way under.
+ [whistle; sing # on] Scobie takes the top part, and Mr Purdy the bottom. The other two tell all three of you what you are.
+ [swear # on] Dorcas corrects your grammar.
+ [harm Tuke # on] Four chisels slow down, hopefully.
+ [talk Tuke; ask/tell Tuke about anything # on] "Is it an order?" says Tuke. "Then it's a stoppage."
+ [ask/tell Scobie about anything # on] "What's it worth? No? Then I never heard of it."
+ [ask/tell Purdy about anything # on] "I wish I could oblige you as to '{said}'. Might I have until Friday?"
+ [ask/tell Lubbock about anything # on] "Bugger," says Lubbock, "that," and the corner drops off clean.
+ [ask/tell Dorcas about anything # on] "I'm a barrow. Do you ask barrows things?"
+ [talk masons # on] Four nods, a quarter of an inch each. Anything deeper would be seen from the hut.
+ [ask/tell masons about anything; say anything # on] {&Each waits for one of the others to know about that. You might do better with one of them alone.|The hammering gets a little louder, until '{said}' has gone by.}
+ [listen; wait; watch masons; listen masons # on]
    -> noises ->
+ [smell # on] Wet lime, with a thread of juniper.
+ [missing # on] If the yard ever had {a_thing}, it's been stopped out of somebody's wages.
+ [angel, statue, wing # thing: statue # minor # is: fixed] Finished from the waist up. She looks as if she were trying to get out of a bath.
+ [cravat, clothes, aprons, boots # thing: scarf # minor # is: fixed] Everything that they wear would stand up without them.
+ [dust, grit, lime, mortar, chips # thing: dust # minor # is: fixed] Tuke has it swept up on Saturdays, and sells it to Roake.
+ [pocket watch, timepiece, pencil # thing: clock # minor # is: fixed] It loses ten minutes in the working day, and makes them up at dinner.
+ [sills, sill, steps # thing: stone # minor # is: fixed] Stacked by street. Somebody is going to trip on that one for three hundred years.
+ [ask masons about after dark/night/nights/never there/lying/liars/alibi # on] "In bed," they say. It's the only thing that you'll hear them do together.
+ [ask masons about didn't ask/never asked/hadn't asked/why say that/who said/so quick/suspicious/hiding/nervous # on] "We like to get ahead with things," says Mr Purdy. Somebody's mallet comes down near his foot.
+ [ask masons about who did/which of you/one of you/who was it/own up # on] Each of them glances at the next, and it goes round in a ring.
+ [ask masons about making/working on/doing/building/carving/for whom # on] "Doorstep," says Lubbock. "Doorstep. Doorstep. Bishop's," and he blows off the dust, "doorstep."
+ [ask masons about mittens/gloves/fingers/hands/show me # on] "In this wind?" says Scobie. "They'd come off for a jug. You can't hold a jug in them."
+ [ask masons about beer/drink/thirsty/pint # on] All four mallets miss a beat. "Since you press us," says Mr Purdy, although you haven't yet.
+ [ask masons about candles/candle # on] "He counts them with his eyes shut," says Dorcas, "at night, instead of sodding sheep."
+ [ask masons about not in trouble/not the watch/only want/here to help/psychonaut/Maud sent/who I am # on] "Then you'll not mind standing where he can see your hands," says Scobie. "He thinks you're a union."
+ [ask masons about job/work here/hiring/apprentice; ask for job/work; seek job/work; apply; work # on] "Run," says Dorcas, without moving her lips. A window opens, and Tuke says that he has a vacancy for a trestle.
+ [ask Scobie about himself/name/Purdy/Lubbock/Dorcas/others/suspect # on] "Salt of the earth, all three. I'd not like to say which I'd sell first."
+ [ask Purdy about himself/name/Scobie/Lubbock/Dorcas/others/suspect # on] "I could not speak against any of them, dear friend. I owe them eleven, four and nine."
+ [ask Lubbock about himself/name/Scobie/Purdy/Dorcas/others/suspect # on] "Only one," says Lubbock, "bloody mason here," and he points the chisel at Dorcas, "and it's a barrow."
+ [ask Dorcas about herself/name/Scobie/Purdy/Lubbock/others/suspect # on] "I don't tell tales on men I have to stand under. Have you seen what they lift?"
+ [ask Scobie/Purdy about whistle/whistling/song/tune # on] "It's about a milkmaid," says Scobie. "Purdy does the same one, only in his she's had an education."
+ [ask Lubbock/Dorcas about swear/swearing/language # on] "It's limestone," says Dorcas. "You can't be nice to it, it takes advantage."
+ [ask Dorcas about his name/miss him/love him/get him out/free him/sorry # on] "Miss him? I've the whole bed." She takes off a good deal more stone than she meant to. "Now look what you've made me do, you nosy sod."
+ [ask Purdy about how much/owe/owes # on] "I have never added it up, dear friend. It would be like asking a lady's age, and then having to pay it."
+ [ask Purdy about lend/loan; bribe/pay Purdy; give anything to Purdy # on] "I couldn't possibly," says Mr Purdy, with a glance at the gate. "Not before witnesses. They would all want some."
+ [bribe/pay Lubbock/Dorcas; give anything to Lubbock/Dorcas # on] "Not where he can see," says Dorcas. "He'll have it off us as a tip, and then fine us for taking one."
+ [wave Tuke; gesture Tuke; wave # on] Tuke looks at your arm going to and fro, and works out what it could have been sawing.
+ [insult Tuke # on] "That's a penny," says Tuke, and looks down the page for you. It upsets him that you aren't there.
+ [throw stone at hut; throw stone; break hut # on] It goes in at one window and out at the one opposite. "That's guild stone," says Tuke. "Fetch it back."
+ [ask masons about won't tell/trust me/secret/between us # on] "That's what the last one said," says Scobie, "and he was me."
+ [ask masons about angel/statue/cancelled # on] "The party recovered," says Mr Purdy. "It was a blow to us all."
+ [ask masons about strike/union/quit/other work # on] "Struck once," says Lubbock. "He charged us," and the mallet comes down, "for the yard to stand in."
+ [ask masons about cold/tired/dinner/rest # on] Nobody dares to stop and tell you. Mr Purdy shivers, in time with his work.
+ [ask Dorcas about barrow/books/wages/unfair/woman # on] "I get a new wheel every spring. I've got six at home, the bastard."
+ [ask Scobie about rings/clink/bottles # on] "That's my hip," says Scobie. "Do you want some?"
+ [ask Purdy about cravat/gate/gentleman # on] "It's the last of the estate, dear friend. Is that a man in a brown hat? No. Do go on."
+ [ask Lubbock about pension/age/retire/back # on] "Fourteen months. He leaves things," says Lubbock, "on the ladder."
+ [ask Tuke about job/work/hire/apprentice # on] He looks at your arms. "I've a vacancy for a trestle."
+ [ask Tuke about gaol/repairs/contract/price # on] "Finest job we ever did. I've been paid for it twice."
+ [ask Tuke about pay Dorcas/pay them/pay her/properly/cruel/unfair/wages/raise/slave # on] "They've the open air," says Tuke. "I've never charged for that. Not separately."
+ [bribe/pay Tuke; give anything to Tuke # on] He enters it as a deposit, on nothing in particular.
+ [praise/thank masons/Lubbock/Dorcas/Purdy/Scobie # on] They look at the stone to see what's wrong with it.
+ [befriend masons/Lubbock/Dorcas/Purdy/Scobie # on] A cloud goes up. When it clears, you are the same colour.
+ [harm masons/Lubbock/Dorcas/Purdy/Scobie # on] You notice the forearms, all eight, and make it into a stretch.
+ [give food/bread to masons # on] It's cut in four with a straightedge, and gone before the hut can count it as a break.
+ [take/remove/pull mittens # on] "Buy a girl a drink first," says Dorcas.
+ [lift/push/take stone # on] You go purple. Lubbock moves it aside with one foot, to get at something.
+ [sit; sit stone # on] "Seating," says the hut, and a pencil scratches.
+ [push/shake/kick hut # on] It leans a foot, and comes back. "Not yet," says Dorcas. "It's set for January."
+ [take/read day book # on] The elbow bears down. You make out "Lubbock, coughing, one farthing".
+ [anything stone # on] It rings dully. All four can tell from that what you do for a living.
+ [anything hut # on] Something drops off the far side. There's a quiet pride in the yard.
+ [anything angel # on] She bears it. She has been used to hang coats on since Easter.
+ [anything Tuke # on] The nearest window slides shut, and he watches you through the next.
+ [anything masons # on] They work round you, as they would a flaw.
- -> DONE
