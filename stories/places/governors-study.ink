# title: The Governor's Study
# colour: brown
# blurb: the floor of it, from half a life of waiting
# themes: paper, work, waiting
# common: quill, key, ledger, candle, stamp, shoe
# people: Pim the clerk, governor, Mrs Orrel the widow
# unseen: duster, ferry, light, steps, water, edge, friend, come, spring, gift, counts, lamp, jar, herd, handrail, sergeant, handkerchief, arrow, cellar, bow, wrapping, horn, rope, doorknob, comb, hassock, animal, pipe
# oldest: decades
# quirk: pedantic
# known: The governor is a very short man, and has a very tall chair.
# known: The governor's study is on the top floor, up four flights.
# known: The governor's office has always sealed its papers in green.
# known: The governor lost his hair on the night of the flood.
INCLUDE ../realm.ink

/* picture
  |_|   /_____\   |_|                    |#|                 |#|
__|_|____|_|_|____|_|____|_______________|#|____::__::_______|#|__
______|_(__|__)__________________o____|_______::::::::::_______|__
_|__________________|_______________________:::::::::::::_________
*/

VAR drawer_open = false
VAR pending_moved = false

{visits:
- 0: Mrs Orrel came to petition the governor, and was told to keep her eyes lowered until called. That was half her life ago. She has the floor by heart, and your own neck bends as you come in.
- 1: Mrs Orrel moves along the bench for you. She knows you by your feet.
- 2: A name is called. It belongs to a man who died on the bench last winter, and he loses his turn.
- 3: Mrs Orrel has brought you a cushion. "You're one of the regulars now," she says.
- else: Your neck bends.
}
The governor is a shadow on the boards, between a knothole and some drips of wax. Further along the bench, a pair of floury clogs is waiting its turn.
{has("wronged-pim"): {first_time("cellar"): "They've sent little Pim to the cellar," she says. "Somebody told a tale. I keep his shoes where they were, it's no trouble."}}
-> bench

=== shadow ===
His shadow is <>
{
- age >= decades: slim, with hair to its shoulders. # saw: the governor's shadow had long hair
- age == years: stout, and running a comb through its curls. # saw: the governor's shadow had curls
- else: stout, with a head as smooth as a doorknob. # saw: the governor's shadow was bald
}
->->

=== companion ===
"Floury clogs? He brings a friend, to sign for the feeding. I never saw higher than the ankle. <>
{clue == "nailed boots":
    But look what they did to my floor." By the clogs, the boards are pocked with rows of little dents. # noted: Osk's friend left rows of little dents in the floor
- else:
    Lovely manners. Never a sound, never a mark. It was like having a duster come in." # noted: Osk's friend walked without a sound, like a duster
}
->->

// Roake and Col had something to prove to Osk, and Pim and Agnes were fond of him. This leans the right way three times in four.
=== function proud() ===
~ return (has("feeder-is-roake") or has("feeder-is-col")) != has("jar-before-is-well")

=== bench ===
# spot: The Petitioners' Bench
{bench == 1:{first_time("bench"):The Standing Orders are painted along the skirting board, where the public will see them.}}
{bench == 1 and has("angry"): You came in furious. A slip is passed down, offering your temper an appointment in the spring, and it goes off to wait. # soothe: angry}
- (here)
+ [Read the Standing Orders # also: read/examine orders]
    "1. No petition shall be taken without a receipt. 2. No receipt shall be given for a petition not yet taken. 3. Gifts shall be taken, and nothing put in writing. 4. Complaints shall be made by petition."
    Order 5 runs behind the furniture, towards the files.
    {has("pedantic"): {first_time("drafting"): You can't fault the drafting. You feel more rested than you have for days.}}
    -> here
* [Ask Mrs Orrel about the floury clogs # clue: feeder.feet]
    -> companion ->
    -> here
* {not has("orrel-heard")} [Ask Mrs Orrel what she came for # also: talk Orrel]
    {first_time("lamp"):
        The paper on her knee has worn as soft as a handkerchief. "A lamp for Tanpit Steps. My Davy doesn't like them in the dark."
        You ask how old Davy is.
        "{age >= decades:He's started shaving|He's a sergeant}," she says. "Take it up for me if you want. I've tried it as a petition."
    - else:
        "Still the lamp, for Tanpit Steps. Davy says not to bother, but he's only being brave. Do take it up, if you've thought of something."
    }
    -> here
* {has("orrel-heard")} [Ask Mrs Orrel why she is still here # also: talk Orrel]
    {first_time("handrail"):"I'm thinking of asking for a handrail," she says. She has brought it ready crumpled.|"Well, it's warm," she says, "and I know everybody's shoes."}
    -> here
+ [Give Mrs Orrel the ferry's light # plant: ferry-light # also: give light to Orrel; plant light]
    "For the steps? It's not official." But she holds out her hands. The light spreads over her thirty-one boards, and they go down, green and wet, twenty-two of them with a turn at the ninth.
    At the edge of it there are feet. They are bare, and have been in the water a long time. They shuffle up, to leave a place.
    "I don't know any of those," says Mrs Orrel. "Who's the place for? Is it for Davy?" She tries to give it back, and it won't come off her hands. # feel: frightened
    -> here
+ [Approach the clerk's shoes # also: go/enter/hide desk; go Pim/governor/drawer]
    -> desk
+ [Follow the skirting board to the files # also: go files]
    -> files

=== desk ===
# spot: The Foot of the Desk
{desk == 1:{first_time("desk"):Pim the clerk is two small shoes, one standing on the other. Beside them is the bottom drawer, marked LIVESTOCK. Osk Varrow once applied to keep nine million head of yeast, and had to describe the premises. Something dusty is asleep against the lock, with the key in its arms.|Pim's shoes have changed over. The dusty thing still sleeps against the LIVESTOCK drawer.}}
- (here)
+ {not drawer_open} [Unlock the livestock drawer # obstacle: lock # against: drawer # task: open the livestock drawer # try: quill, crowbar, key # clue: jar.reach]
    {worked:
        {first_time("drawer"):The drawer slides out, and Pim's shoes turn to face the wall so as not to have seen it.|Pim's shoes know the procedure, and face the wall.}
        -> licence
    }
    {first_time("slip"):A slip comes out of the keyhole. It thanks the {thing} for its interest, and regrets that the standard of applicants was unusually high.|The keyhole is closed for lunch.}
    -> here
+ {not drawer_open} [Wake the thing that keeps the key # fight: stickler 1 # clue: jar.reach # also: wake/attack stickler]
    {first_time("clauses"):It comes apart into its clauses. The key is under the last of them, and the drawer opens.|You pick the key out of the small print, and open the drawer.}
    -> licence
+ {not has("orrel-heard") and not applied} [Take Mrs Orrel's paper up to Pim # also: give/show paper to Pim]
    {first_time("nature"):"One application per visit," say the shoes. "What is the nature of the paper?"|"Nature of the paper?" say the shoes, and brace themselves.}
    -> nature
+ [Go back to the bench # also: leave; go back; go bench]
    -> bench
+ [Go round to the files # also: go files]
    -> files

= licence
~ drawer_open = true
Varrow, O. Horns, none. The address has been cut out and filed separately. Means of access to the herd: <>
{clue == "a rope":
    "Hemp, one inch, forty feet." The office asks whether the animals are led or hauled. # noted: Osk's licence gives access by "hemp, one inch, forty feet"
- else:
    "As for prayer." The office has allowed him one hassock, as farm machinery. # noted: Osk's licence gives access "as for prayer", with a hassock
}
-> here

= nature
+ [Say that it is a complaint # also: say complaint]
    {first_time("complaint"):"Then it's a petition," says Pim wretchedly. "Have you a receipt?" He offers to let you complain about this.|"You did say that last time," says Pim. "It was still a petition."}
+ [Say that it is a gift # also: say gift/present]
    {first_time("gift"):"How kind." It is taken, and nothing is put in writing. Presently it comes back down to Mrs Orrel, wrapped, with the governor's compliments of the season.|It comes straight back down in the same wrapping, a year's dust on the bow.}
+ [Say that it is litter # also: say litter/rubbish/trash; drop/throw paper]
    -> litter
+ [Say that it is a receipt # skill: persuade 15 # risk: 1 ego # also: say receipt]
    {worked:
        "For what?" For the petition on the other side, you say. Pim turns it over, and there's a petition. He turns it back, and there's its receipt. He does this until he has to sit down, and then he takes both.
        -> granted
    }
    {first_time("receipt"):"So it is," says Pim, "and it says that you've had a lamp." You are given fourteen days to return it.|"About that lamp," says Pim. "It's overdue."}
- (applied)
-> here

= litter
You drop it on the floor. Mrs Orrel makes a small noise. A hand comes down and picks the paper up, and another hands you a slip.
"Order 5," says Pim. "I'm afraid I have taken that, and this is your receipt." There is a silence. "Oh," he says. "Oh, well done."
-> granted

= granted
Overhead, a stamp comes down. The whole business has taken four seconds. # fact: orrel-heard
"Mrs Orrel," calls the governor, and she raises her head. The walls go up with it, and there's a window, with an afternoon in it.
"Is that him?" she says. "I'd have just asked." # gain: 1 ego # soothe: hopeless
-> here

= things
+ [drawer, livestock drawer, lock, keyhole # thing: drawer # is: fixed] LIVESTOCK, in brass. {drawer_open: It hangs open, lowing faintly.|It is locked, and smells a little of beer.}
+ {not drawer_open} [dusty thing, thing, stickler, creature, key # thing: creature # is: fixed] It is made of small print, curled round a key. It mutters "notwithstanding" in its sleep.
+ {drawer_open} [licence, license, application # thing: document # is: fixed] Nine million head, approximately. The office has asked for their names.
+ [small shoes, two small shoes, shoes, laces, shoelaces # thing: shoe # minor # is: fixed] Pim's are the near pair. The underneath one has just had its turn, and is being very good about it. The governor's are further in.
+ [tie/untie/pull/tickle/take small shoes # on] There is nothing on them to get hold of. "I'm afraid my laces were taken for red tape," says Pim. "They're round the drainage reports. I visit."
+ [clean/polish/rub small shoes; clean/polish/rub Pim # on] You give the top one a rub with your cuff. The bottom one slides out, and waits beside it, not asking.
+ [ask Orrel about yeast livestock/is livestock/as livestock/nine million # on] "It eats, dear, and there's more of it in the morning. They had the same trouble over the Bostocks."
+ [ask Pim about yeast livestock/is livestock/as livestock # on] "I'm afraid it was that or Lodgers," says Pim, "and then they'd each have needed a bed."
+ {not drawer_open} [ask Orrel about that thing/dusty thing/asleep/sleeping/stickler # on] "That's the Regulations, dear. It was only a little note when I came. I shouldn't wake it, it does go on."
+ [ask Pim about the key/drawer/livestock/lock # on] "I'm afraid the key is kept by the Regulations. I could look the other way? I'm told I do it very well."
+ [knock drawer/desk # on] A slip comes out, to say that your knock is important to the office.
+ [pet/talk stickler # on] "Subject to the foregoing," it murmurs, and tightens round the key.
+ [ask Pim about the dusty thing/stickler/creature/regulations # on] "I'm afraid it began as a footnote. Somebody fed it. I shouldn't wake it, unless you're good at arguing?"
+ [ask Pim about what to say/nature/nature of/what kind/options/say # on] "I'm afraid I mayn't prompt. I may only remark that the floor is very tidy, and that it's somebody's duty to keep it so."
+ [say petition/request/application; tell Pim about is a petition/it's a petition # on] "Oh, don't," whisper the shoes. "I didn't hear that. Do think of something else that it could be."
+ {not drawer_open} [take/steal key # on] You draw it out half an inch. A subsection slides over your wrist, and you put it back as aforesaid.
+ {not drawer_open} [clean/blow/tickle/read stickler # on] Under the dust it says "see over". You turn it over, and it says "see above".
+ [listen/smell drawer # on] Nine million very small animals, on paper, chewing.
+ [climb desk; search desk # on] You feel your way up one leg. At eighteen inches it stops, for want of evidence.
+ [hide; hide desk # on] You crawl under the desk. There is a queue.
+ {not drawer_open} [push/pull/lift/remove/free stickler; ease/slip/wiggle stickler # on] You go very gently. For each line that you lift off the key, it turns over in its sleep and adds two exceptions.
+ {not drawer_open} [sing; sing stickler; cover stickler; manifest lullaby/blanket # on] It sighs, and sinks into an appendix. The key goes down with it.
+ {not drawer_open} [give anything to stickler; feed stickler # on] It defines your offer, without waking, so narrowly that there is nothing left to eat.
+ {not drawer_open} [manifest loophole # on # solves: lock] It is about the size of a hand. You reach through it, and the Regulations sleep on, perfectly satisfied.
+ {not drawer_open} [manifest magnifying glass/spectacles/glasses # on] The small print swims up. "The key shall be kept," it says, and then, in smaller print, "from you."
+ {not drawer_open} [manifest duster/feather duster/feather/pepper # on] The dusty thing draws three long breaths, and sneezes out a semicolon. Pim picks it up with tongs.
+ {not drawer_open} [manifest lawyer/solicitor/barrister; become lawyer/solicitor/barrister # on] The dusty thing smells law, and wags its last paragraph. "Oh, don't let them meet," says Pim. "I'm afraid they breed."
+ [manifest cow/sheep/goat/pig/hen; become cow/sheep/goat/pig/hen # on] "I'm afraid that's only one head," says Pim. "We've been rather spoiled. I could put it down as a very large yeast?"
+ {not drawer_open} [look through/in drawer # on] You put your eye to the keyhole. A small card has been propped on the other side: POSITION CLOSED.
+ {drawer_open} [close drawer; take/steal licence # on] "I'm afraid I can't see you doing that," says Pim, to the wall. "But if it were all left just as it is, I could go on not seeing for ages."
+ [ask Pim about without waking/without it waking/spare/spare key/is a spare/another key/other key/another way/other way # on] "I'm afraid there is a spare, but it's kept in the drawer. One could attend to the lock itself, very quietly? I have a cough that I could do."
+ [ask Pim about nine million/million/count/counted/head/herd/premises/why livestock # on] "I'm afraid that if it eats and multiplies, it's livestock. I had to go and count. I'd got to eleven thousand when they all had children."
+ [ask Pim about his shoes/feet/foot/standing/one foot/nervous/afraid of/scared/pumps # on] "I'm afraid clerks of my grade are only allowed the one square foot. They take it in turns."
+ [ask/tell Pim about bend/bend the rules/break the rules/exception/just once/just this once/nobody will know/no one will know/favour # on] The shoes come a whole inch towards you. "I'm afraid I can only be forced to," whispers Pim, "by the rules. I should so like to be forced."
+ [ask/tell Pim about look away/other way/turn around/turn round/close your eyes/don't look # on] The shoes go round to face the wall. "I'm afraid this is only the ordinary sort," he says. "For anything big I hum."
+ [say letter/note/poem/list/bill/invoice/memo/report/application; tell Pim about it's a letter/is a letter/it's a poem/is a poem/it's a bill/is a bill # on] "I'm afraid I'd have to read it, to be sure, and then it would turn out to be a petition. Is there nothing that I'd have to take without reading?"
+ [tell Pim about quit/resign/holiday/day off/go home/another job # on] "I'm afraid I did resign, once. It came to me to deal with. I had to turn it down."
+ [tell Pim about useless/coward/idiot/stupid/pathetic/spineless/jobsworth; insult Pim # on] "I'm afraid that's been gone into," says Pim, "and upheld."
- -> DONE

=== files ===
# spot: The Files
{files == 1:{first_time("files"):The stack marked PENDING fell over some years ago, and permission to pick it up is in it somewhere. One floury corner sticks out from underneath.|PENDING has slid a little further across the floor.}}
- (here)
+ {not pending_moved} [Shift PENDING off the floury page # obstacle: weight # against: paperwork # answer: permission, stamp # snag: flammable # task: shift the stack marked PENDING # try: become ox, lever, broom # also: take/pull page; lift/push stack]
    {worked:
        ~ pending_moved = true
        {first_time("schedule"):It is Schedule B to Osk's licence to keep yeast, which the office counts as livestock.|Schedule B.} The person who feeds the herd has had it filled in, <>
        {proud():
            and the name has been filed separately. Under "Reason for undertaking" is "He thinks I can't", pressed hard. But people will put anything, on a form. # know: Osk's feeder gave as a reason, "He thinks I can't".
        - else:
            and the name has been filed separately. Under "Reason for undertaking" is "He asked me", gone over twice. But people will put anything, on a form. # know: Osk's feeder gave as a reason, "He asked me".
        }
    - else:
        {first_time("stack"):The stack leans a little, and settles over {became:you|you and the {thing}}. You crawl out with a reference number.|You raise it an inch. Somebody takes the opportunity to file something underneath.}
    }
    -> here
+ [Find the end of the Standing Orders # also: read orders]
    It is behind the waste basket. "5. Litter shall be taken up by the clerk, and the offender given a receipt."
    -> here
* [Pull out the oldest file # also: take/read/open/search files]
    {first_time("oldest"):"Surrounded. Please send arrows and food." It has been returned for want of a second copy. The paper is still warm, and if you put your ear to it you can hear which way the shouting is.|A reply has been clipped to it, asking whether the siege is still required.} # lead: siege
    -> here
+ [Go back to the bench # also: leave; go back; go bench]
    -> bench
+ [Go round to the desk # also: go/hide desk; go Pim]
    -> desk

= things
+ [stack, PENDING, pile, paperwork, permission # thing: paperwork # is: fixed] The lower layers have begun turning to coal. The top one is marked URGENT, in an alphabet no longer used.
+ [floury page, page, corner, schedule # thing: document # is: fixed] {pending_moved: Relationship to applicant: "Mind your own." It is continued on a separate sheet.|You can read "Person who feeds the", and then four hundredweight of other business.}
+ [waste basket, basket, bin # thing: basket] Empty. Nothing here has ever been finished with. Some painted words run behind it.
+ [manifest permit/pass/form; write permission # on # solves: weight] PENDING reads it through, twice, looking for the mistake. Then it gets up off the floor by itself, with very bad grace.
+ [read floury page # on] {pending_moved:The signature is past saving. Under "Hours worked" somebody has put "It's not work".|"Person who feeds the", it says. To see the rest, you would have to shift PENDING.}
+ [seek permission; search/read stack # on] You find permission to look for the permission. It expired while you were reading it.
+ [search/take/move waste basket # on] It still has the maker's straw in it. Behind it, the gold lettering goes on: there is an Order 5.
+ [kick/throw/break/empty/tip waste basket # on] It rolls in a half circle, spilling nothing. Pim's shoes had started forward quite hopefully. Where it stood, you can see a gold 5.
+ [look behind/under files; look behind stack # on] More files, with their backs to you. Behind those is a clerk's hat, and nobody has liked to lift it.
+ [burn files/stack # on] One corner browns, and the flame is asked to take a seat. There are two earlier fires ahead of it.
+ [ask Pim about the files/filing/all this paper/paperwork/mess/system # on] "I'm afraid they're arranged by how long ago we were sorry," calls Pim. "The floury one's underneath. I could look at it meaningly?"
+ [ask Orrel about pick this up/pick it up/pick them up/picked up/picked it up/tidy/tidied/clear it up/mess # on] "Oh, they'd love to, dear. Only the permission's underneath, and it wouldn't be fair to go in for it without."
+ [ask Orrel about permission/have permission/allowed/may i # on] "It's not for me to say, dear. But I never heard that you need it for shoving."
+ [put anything in waste basket # on] The whole office goes quiet. A hand comes down, takes out the {thing}, and dusts the basket.
+ [seek own file/name; seek my file # on] There is one. It is quite thick, and the last entry says "Looked for own file".
+ [sit/lie/jump stack # on] It gives a little. Somewhere underneath, a boundary dispute is settled by pressure.
+ [smell; smell stack # on] Mice, mostly. They came about a cat, some generations ago.
+ [climb stack # on] You get some way up, and are marked "Seen".
+ [clean/mend stack; tidy files # on] You square up one corner. Somewhere in town, a man is granted a divorce that he asked for as a lad.
+ [attack/break stack # on] It swallows your leg to the knee. You get it back with a note pinned to the stocking, asking you to call again.
+ [stack/pile/sort/arrange/straighten/organise/alphabetise files; stack/pile/sort/arrange/straighten/organise/alphabetise stack # on] You get a dozen into a neat heap. "I'm afraid they were in the order that they fell," calls Pim. "It was the only index we had."
+ [smell/taste/touch/blow floury page # on] Strong white flour, in the shape of a big thumb. It is the only thing in the files that has ever been near any work.
+ [tear/cut floury page # on] It starts to go, just along the word that you want. You stop, and smooth it down.
+ [dig; dig stack; enter stack # on] You tunnel in past the drains and the dog licences. An arm's length down there is a pit prop, and a sandwich tin left by an earlier party.
+ [blow stack; manifest wind/fan/breeze; become wind/breeze # on] The top forty sheets go up, circle the room, and come down in the queue. Three people are refused on the spot.
+ [sign/stamp/approve stack; sign/stamp/approve files; write stack # on] You mark the nearest one APPROVED. It is from a lady who would like to stop being kept waiting for an answer about her christening.
+ [wear/enter waste basket; sit waste basket # on] You are the first thing ever to go in it. Pim's shoes gather round, like a family at a launching.
+ [talk stack; ask/tell stack about anything # on] "Dear Sir," it rustles, in nine thousand voices, "further to my last."
+ [listen; listen stack; listen files # on] It ticks as it settles. From the oldest file, very faintly, comes a bugle.
+ [count stack; count files # on] You get to six hundred. Your total is taken from you and put on top, which makes it wrong.
+ [ask Pim about PENDING/stack/pile/permission/pick it up/fell/fell over/schedule # on] "I'm afraid it was one postcard too many. I put it there myself. It mayn't be picked up, but I can find nothing against its being shoved?"
+ [ask Pim about the siege/oldest/oldest file/arrows/surrounded # on] "I'm afraid we did write back," calls Pim, "but the messenger said that he couldn't get near the place for soldiers."
+ [manifest shredder/goat/scissors; become goat # on] It starts well, on the correspondence. By the second inch it has slowed down, and by the third it is putting things aside for later.
+ [manifest cabinet/filing cabinet/shelf/folder/paperweight # on] PENDING looks at the {thing} as a wolf might look at a kennel.
+ [become silverfish/bookworm/worm/termite # on] You eat your way in through a right of way. It's very dry. You come out a yard further on, feeling that you have a case.
- -> DONE

=== things_everywhere ===
+ [Mrs Orrel, Orrel, widow, woman, petitioner, old woman, her # person: widow] A lap, two hands and a paper. Her shoes have been soled eleven times, without ever going anywhere.
+ [governor, shadow, His Excellency, governor's shadow, hair, head, him # person: governor]
    -> shadow ->
    Under the desk his shoes {twin:rest flat on the floor, a long way out|swing gently, well clear of the floor}. # saw: his shoes {twin:rested on|swung above} the floor
+ [Pim, clerk, clerk's shoes, Pim's shoes, Pim's shoelaces, Pim's laces, pumps # person: clerk] Two small cloth pumps, one comforting the other. They make no noise at all. # about: feeder.pim.feet = soft office pumps
+ [floury clogs, clogs, Osk, Osk Varrow, baker # person: baker # clue: jar.company]
    Osk Varrow's, come straight from the jar to renew its licence. <>
    {clue == "birds": They have trodden in something white, and a bit of grey down is stuck in it. # noted: white droppings and grey down on Osk's clogs|One has a tiny clear wing stuck to the toe. The other is being walked round by something that hums. # noted: a tiny clear wing stuck to Osk's clog}
+ {not has("taken-the-mother") or has("closed-the-mother")} [floury clogs, clogs, Osk, Osk Varrow, baker # person: baker] Osk Varrow's. They have left two white prints, which she is keeping nice.
+ [knothole, hole # thing: hole # is: fixed] Her window on the world. Through it you can see {twin:damp earth and a worm|the top of a bookcase}. # saw: {twin:earth|a bookcase} under the floorboards
+ [wax, drips, sealing wax, seal # thing: wax] Sealing wax, the colour of holly {twin:berries|leaves}. She remembers each drip falling. # saw: wax the colour of holly {twin:berries|leaves}
+ [shoes, governor's shoes, shoelaces, laces, feet, chair # thing: shoe # minor # is: fixed] They are all that the floor knows of anybody. The governor's have two-inch heels, and {twin:rest flat on the floor|swing well clear of it}. The soles are like new. # saw: his shoes {twin:rested on|swung above} the floor
+ [floor, boards, floorboards, dents, dust, carpet # thing: floor # is: fixed] Thirty-one boards. She has names for them, and doesn't care for the ninth. # saw: the floor had thirty-one boards
+ [bench, cushion, seat # thing: bench # is: fixed] Oak, with a row of hollows. Hers is the deepest, and has a little shelf.
+ [Standing Orders, orders, order, skirting board, skirting, rules # thing: sign # is: fixed] Gold on brown, at the level of the public's eyes. There are five. Only four are by the bench.
+ [paper, petition, her paper # thing: document # is: fixed] "A lamp for Tanpit Steps." The folds have worn through and been darned.
+ [desk, furniture, table # thing: desk # is: fixed] Four legs like a bull's, and a bottom drawer. She has heard that there's a top.
+ [drawer, drawers, key, lock # thing: drawer # minor # is: fixed] It is at the foot of the desk, by the clerk's shoes. You would have to approach them.
+ [files, file, papers, cabinet, ledger, documents # thing: paperwork # is: fixed] They begin at the far end of the skirting board, like foothills.
+ [slip, receipt, form # thing: document # minor] "This slip is not a receipt, and no receipt will be given for it."
+ [stamp, quill, ink, pen, candle # thing: stamp # minor # is: high] Up on the desk. She knows it only as a kind of weather.
+ [walls, wall, ceiling, window, room, study, office, door, portrait # thing: wall # minor # is: fixed] {has("orrel-heard"): It goes all the way up! She hasn't got over it.|The room is eighteen inches high. Above that she wouldn't like to say.}
+ [queue, petitioners, people # person: crowd # minor] Eleven pairs of shoes. One has a cobweb to the bench, but nobody likes to say anything.
+ [governor's face, face, faces # thing: face # minor # is: high] {has("orrel-heard"):Small, pink and pleased. She keeps looking behind it for the rest.|Your eyes get to his shin, and are turned back. She has pencilled in something off a coin.}
+ [complaint, grievance # thing: document # minor # is: fixed] See Order 4, and then Order 1, and then Order 2, and then a doctor.

// These come before the wider topics, which would otherwise take them.
+ [ask Orrel about how long have you/how long has she/been waiting/been here/how many years/since when/when did you come # on] "Not long, dear. That board was a tree when I came, but they do grow quickly." She moves her feet. "I left something on the hob."
+ [ask Orrel about why not look/why don't you look/just look up/what if you look # on] {has("orrel-heard"):"I've been, dear. I might go again, if it's fine."|"And have him think I was hurrying him? No, dear. One girl did, and she was seen straight away. We've never spoken of her since."}
+ [tell governor about waited long enough/long enough/half her life/this woman/poor woman/see her now/hear her # on] "Enough? Enough, yes. I've always said so. Pim, find out how much that is, and let her have some more."
+ [complain; make/file/lodge/write complaint; manifest complaint; tell Orrel about make a complaint/to complain/a complaint; tell Pim about make a complaint/to complain # on] "Order 4, dear, that's a petition," says Mrs Orrel. "You can come in behind me. I'll only be a minute."
+ [look under/behind desk # on] The governor's shoes, Pim's shoes, and a sweet that rolled there in her second year. She has plans for it.
+ [knock/bang desk; knock floor/bench # on] "Come in," says the governor, and then, "Pim, who's come? Have them wait."
+ [cough; clear throat # on] It goes down the bench from one to the next, and comes back. "Nicely judged," says Mrs Orrel. "I did one of those in the year of the comet."
+ [open/pull/lift/break/pry floor # on] You get your nails under the end of one. "Not Arthur!" cries Mrs Orrel. "Take the ninth, if you must take somebody."
+ [erase/clean/scratch/break orders # on] You rub until your cuff is gold. Underneath are the same Orders, in an older spelling.
+ [manifest paint/paintbrush/whitewash/chalk/eraser # on] You get Order 2 covered over. "I'm afraid that only makes it an unwritten rule," says Pim, "and those are much stricter."
+ [manifest neck brace/collar/liniment/ointment # on] "For my neck? There's nothing the matter with it, dear. It's only being polite."
+ [manifest rug/carpet/mat # on] Mrs Orrel looks at it as you would at a curtain drawn in the middle of a play. You roll it up again.
+ [become woodworm/knothole/board/floorboard # on] You have her whole attention. Nobody has ever taken such an interest in your grain.

+ [ask Orrel about Osk/clogs/baker/jar/yeast/friend/feeder/feeds/Varrow # on # clue: feeder.feet]
    -> companion ->
+ [ask Orrel about Osk/clogs/baker/jar/yeast/friend/feeder/feeds/Varrow # on] "Floury clogs? He was only here nine years. In and out."
+ [ask Orrel about the lamp/petition/paper/Tanpit/waiting/wait/long/want # on] "A lamp for Tanpit Steps. They'll not be long now. They can't take it without a receipt, you see, and they can't give a receipt till it's taken. It's just as hard on them."
+ [ask Orrel about Davy/son/family/husband/children # on] "He was four when I popped out. I said I'd be back for his tea." She smooths the paper. "He brings me mine, now."
+ [ask Orrel about the governor/shadow/hair/flood/year/date # on] "He had lovely hair, to judge by the floor. It all came down on the night of the flood. {age >= years:Or it will. I get ahead of myself, sitting here.|I watched it land.}" # saw: Mrs Orrel spoke of the flood as {age >= years:still to come|past}
+ [ask Orrel about Pim/clerk # on] "Cloth pumps? He's a good boy. He cries a bit, about four o'clock. It's brought up the grain beautifully."
+ [ask Orrel about Agnes/ferry/ferrywoman # on] "Forty nails in each, and wet. She came up from the crossing about a rope, and used a word that took the varnish off." # about: feeder.agnes.feet = boots with forty nails # lead: ferry
+ [ask Orrel about Roake/rival # on] "Felt slippers. He comes to ask what floury clogs asked for, and asks for a bigger one." # about: feeder.roake.feet = felt slippers
+ [ask Orrel about Col/Ilse # on] "The girl's never been. Too busy. The lad came for a carter's badge, in hobnails, and stood where his father stands." # about: feeder.col.feet = hobnails
+ [ask Orrel about the orders/rules/receipt/litter/five # on] "I know the first four. They say there's a fifth, over by the files, but I'd lose my place."
+ [ask Orrel about herself/name/floor/bench/shoes/drawer/files # on] "Oh, I keep busy. There's the floor. And the sun gets to that nail about three, that's always nice."
+ [tell Orrel about look up/raise/lift your head/lift her head/leave/go home/stand up # on] {has("orrel-heard"): "I have, dear. It's mostly ceiling."|"Oh, not till I'm called," she says. "It'd be a shame to spoil it now, when I'm nearly next."}
+ [call Orrel; say Orrel # on] Her whole back listens. "No," she says. "It was nicely done, dear, but it has to be him."
+ [jump/skip/push queue # on] You go to the front. It turns out to be the back of another.
+ [crawl; crawl/lie floor; kneel; lie # on] "That's the way," says Mrs Orrel. "You see so much more."
+ [talk Orrel # on] "Good afternoon, worn heels," she says. "Have you been given a number? Never mind. Nor have I."
+ [ask Orrel about the knothole/hole/wax/drips/nail # on] "I dropped a hairpin down that knothole my first week. I've applied for it. And the big drip of wax, that was a lovely day, we all talked about it."
+ [ask Orrel about the queue/petitioners/others/dead man/died/turn/number/next # on] "Brown brogues went last winter. We didn't like to say, in case he was only resting. They've been very good, they've kept his hollow."
+ [ask Orrel about food/eat/hungry/sleep/night/toilet/live # on] "They put a cloth over us at six. It's not like being stopped in, it's only till morning."
+ [ask Orrel about her neck/eyes/lowered/bent/looking down/look down # on] "He only said it the once, and very civilly. I expect he's been meaning to say when."
+ [tell Orrel about myself/who am i/think of me/know me # on] "You go over on the left one, and you've been walking in places that aren't there. It does take it out of the welt."
+ [ask Orrel about PENDING/stack/livestock/dusty thing/stickler/key # on] "I heard PENDING go. We all lifted our feet. And don't wake the one by the drawer, dear, it's had a long sentence."
+ [tell Orrel about unfair/ridiculous/absurd/stupid/give up/hopeless/waste/wasted/angry # on] "Oh, you mustn't blame them. They've had the spring to get through, and then there was the autumn, right on top of it."
+ [tell Orrel about how are you/happy/okay/alright/tired/bored/lonely/sorry; apologise; apologise Orrel # on] "Mustn't grumble. It'd only have to go in as a petition."
+ [tell Orrel about help/can i do/i'll take/i will take/promise/leave it to me # on] {has("orrel-heard"):"You have a sit down, dear. You've been on your feet for minutes."|"That's what grey spats said, and he's a judge now. It's the clerk that you want. Read right to the end of the Orders before you go."}
+ [tell Orrel about granted/approved/been called/called you/it's your turn/you're next # on] {has("orrel-heard"):"I know, I was there. It did seem rushed."|Her heels come up off the boards. They stay there a moment, and go down. "No, dear. I'd have heard the stamp."}
+ [ask/tell Orrel about anything; say anything # on] {&"I wouldn't know, dear. Does it wear shoes?"|"That'll have been since I came in," says Mrs Orrel. "I could tell you about anybody's shoes, now. Or my Davy."|"You could ask at the desk. I should bring a cushion."|"There was a pair of galoshes came in about that. I'm only here for the lamp, myself."}
+ [lift Orrel; pull/push Orrel # on] She comes up an inch, with the bench. "Put us down, dear, you'll lose everybody's place."
+ [read paper # on] "To His Excellency. It is dark on Tanpit Steps." That is all, but for a jammy thumbprint, very small, where Davy signed.
+ [break/tear/burn paper # on] "It's been done, dear," she says, getting out her needle.
+ [give shoes/slippers/boots to Orrel; manifest shoes/slippers/boots # on] "Oh, who's this?" says Mrs Orrel, and makes room for them on the bench.
+ [give book/knitting/wool/cards to Orrel; manifest book/knitting/wool/cards/newspaper # on] "It's not worth my starting anything."
+ [give flowers to Orrel; manifest flowers/rose # on] She asks you to lay them on the floor, where she can enjoy them. They are the first that she has seen since somebody trod in a daisy.
+ [manifest money/coin/gold/bribe # on] A hand comes down for it so smoothly that you feel you've been thanked. Nothing else follows. It was a gift.
+ [manifest form/permit/petition/document/ticket/appointment # on] "I'm afraid that's the old form," say Pim's shoes. "It was the new one when you began imagining it."
+ [manifest wig/comb/hat/crown # on] It goes up out of sight. Presently the shadow has it, and is trying its profile.
+ [manifest bell/gong/trumpet/megaphone # on] At the sound, eleven pairs of shoes stand up. It takes most of an hour to get them back in the right order.
+ [manifest clock/watch/calendar # on] "Put it away, dear," says Mrs Orrel, quite sharply. "We don't, in here."
+ [manifest ladder/stool/stilts # on] You go up it with your neck bent, and get a fine view of the floor.
+ [manifest broom/mop/polish; clean floor # on] "Not that bit!" says Mrs Orrel. "I'm in the middle of that bit."
+ [manifest litter/rubbish/trash # on] Pim's shoes start towards it, and pull themselves up. It seems that there is one kind of paper that he has to take.
+ [become boy/child/sergeant/soldier # on] She knows the feet at once, or wants to. "Have you had your tea? I'll not be a minute, my lamb. Don't go by the steps."
+ [become Orrel # on] The floor comes up like a landscape. You had no idea that there was so much going on in it. You could give it a year or two, easily.
+ [become Osk # on] Two pairs of floury clogs. "I'm afraid one of you is the duplicate," says Pim, and files the other's left foot.
+ [become king/queen/inspector/judge/emperor # on] "A superior? Superior, yes. I was about to be one. Pim, put him on the bench."
+ [become cat/dog # on] You are the right height for the room at last. Mrs Orrel scratches your ears, and a hand comes down with the form for livestock.
+ [become paper/petition/receipt/letter # on] You are passed from hand to hand for a while, and initialled in a private place.
+ [become lamp/lamppost # on] Mrs Orrel looks at the pool of light on the boards. "Yes," she says. "About that big. Just so he can see the edge."
+ [look through knothole; search knothole # on] You put your eye to it. Down there is {twin:damp earth, with a worm going through it|the top of a bookcase, and a hairpin}. # saw: {twin:earth|a bookcase} under the floorboards
+ [put/drop anything in knothole; touch knothole # on] "That's Enquiries, dear," says Mrs Orrel. "You'll not hear back."
+ [take/touch/taste/peel wax # on] "Oh, leave that one," she says. "I've known it since it was warm."
+ [look under bench; search bench # on] Mrs Orrel's other things: a cold iron, a bag of shopping, and a pair of boots for a boy of four.
+ [take/wear/steal clogs # on] There's a baker in them, going up out of sight. You might as well try to borrow a tree's.
+ [talk queue; ask/tell queue about anything # on] {&"Is it moving?" asks a pair of boots. "It moved in June," say the next.|The shoes draw in under the bench. They think that you are trying to get in front.}
+ [ask Pim about Order 5/fifth order/order five/litter # on] "I'm afraid I can't discuss it. It's my favourite. It's behind the waste basket."
+ [tell Pim about how are you/okay/alright/lonely/crying/friend/chat/lunch # on] The top shoe gets off the bottom one. "Is this about a licence? It isn't? I'm afraid I don't know how long these go on for. Please don't stop."
+ [tell Pim about you feed/you fed/is it you/was it you/feeding it; accuse Pim # on] "I'm afraid I'd have to say that I couldn't say, either way. It's the same slip for both."
+ [tell Pim about appointment/manager/superior/urgent/hurry/how long # on] "I'm afraid urgent matters take longer, because of the extra stamp. I could mark you as hopeless? Those go quite fast."
+ [tell governor about call her/call Orrel/call Mrs/waiting/queue/bench/next # on] "Waiting? Waiting, yes. It's very popular. Pim, see if we can't get them some more."
+ [tell governor about statue/horse/tall/height/short/chair # on] "Height? Height, yes. I introduced it."
+ [praise/thank governor; bow; bow governor # on] The shadow swells until it has covered the knothole. "Pim, who said that? Have it said daily."
+ [open window/door # on] You feel about overhead. {has("orrel-heard"):The afternoon comes in, and goes through PENDING like a dog through leaves.|A slip is put into your hand, regretting that fresh air is by appointment.}
+ [cry # on] "Over the ninth board, dear, if you would. It can do with it."
+ [count floor; count queue # on] "Thirty-one boards and eleven pair," says Mrs Orrel. "But do go on. It's nice to hear it in another voice."
+ [give tea/coffee/drink/food/cake to Orrel; manifest tea/coffee/cake/sandwich # on # keeps] "Oh, I won't, I might be called." She holds it for a bit. Then it's gone, very fast, and she says that it's the first hot thing since the old governor.
+ [give lamp/lantern to Orrel; manifest lamp/lantern # on] She looks at it for a long time. "That's just the sort," she says. "But it wouldn't be official, would it? He'd know."
+ [give cushion/pillow/blanket/chair to Orrel; manifest cushion/pillow/chair # on] "I'll not get too comfortable," she says. "I'm not stopping."
+ [manifest receipt; forge receipt; write receipt # on] Pim's shoes come over to see. "I'm afraid it's a very good one," he says, "so it must have been given, so it's against Order 2."
+ [manifest mirror/periscope # on] You angle it upward. It shows the top of the governor's chair, and then more floor. She has nothing else to put there.
+ [give anything to Orrel # on] "That's kind. I'll put it under the bench with my other things, till I've been seen."
+ [help Orrel; help; take paper # on] {has("orrel-heard"): "You've done plenty, dear."|"Would you? It's to go up to the clerk. Only do read all the Orders first. He'll ask you what it is."}
+ [befriend Orrel; sit Orrel # on] She pats your shoe with hers.
+ [harm Orrel # on] "I know, dear," she says. "It takes everyone like that, the first year."
+ [anything Orrel # on] {&Mrs Orrel moves her feet to let you.|"You carry on, dear, so long as I can hear if I'm called."}
+ [anything Pim # on] "I'm afraid you need a permit to do that to an officer," say the shoes. "Nobody has ever wanted one. Shall I look it out?"
+ [ask Pim about Osk/jar/yeast/licence/feeder/feeds/clogs # on] "I'm afraid that's confidential. I can't tell you that the licence is in the bottom drawer, or that Schedule B is under PENDING. I could not tell you again, slower?"
+ [ask Pim about Orrel/petition/lamp/paper/receipt/orders/rules # on] "I'm afraid I can't take it without a receipt. I lie awake. If only people would read to the end of the Orders," say the shoes, and point at the files.
+ [ask Pim about himself/name/job/governor # on] "Me? I'm afraid nobody has ever— there isn't a form. Pim. Thank you. Was there anything else? There needn't be."
+ [talk Pim; ask/tell Pim about anything # on] {&"I'm afraid that would have to be in writing," say the shoes, "and I'm afraid I couldn't take it."|"I'm afraid that's Thursdays. I could pretend it was Thursday? No. No, I see that."|"I'm afraid I don't know. I do know about Mr Varrow's licence, and Order 5. I could refuse to discuss either?"}
+ [befriend Pim # on] The shoes turn in at the toes. A drop falls between them.
+ [harm Pim # on] "I'm afraid that's a complaint," say the shoes, from further off.
+ [bribe Pim/governor; give anything to Pim/governor # on] Order 3. It is taken, and nothing whatever happens, in writing or otherwise. Later you find it back in your hand, wrapped.
+ [ask governor about Osk/jar/yeast # on] "Yeast? Yeast, yes. I was about to say so. Pim, have it counted."
+ [ask governor about the lamp/Orrel/petition # on] "Lamp? Lamp, yes. My own idea. Why has nobody petitioned for one?"
+ [ask governor about the flood/hair # on] {age >= years: "Flood? Flood, yes. Pim, have we one? Get one."|"Hair? Hair, yes. I had it abolished."}
+ [ask/tell governor about anything # on] {&"What's that? That, yes. It came to me in the bath. Pim, make it compulsory."|"We have looked into it," says the shadow, "and I was right. Has nobody a question about my height?"}
+ [talk governor # on] {&"What? What, yes. Just what I was thinking. Pim, forbid it."|"Quite so," says the shadow. "Pim, who is that? Put a tax on it."}
+ [tie shoes; tie governor; tickle/take/pull shoes # on] You knot the governor's laces together. It will be years before he finds out: he is carried to lunch.
+ [harm governor # on] You stamp on his shadow. "Pim," says a voice overhead, "I feel opposed."
+ [anything governor # on] The shadow takes it for a tribute.
+ [talk clogs; ask/tell clogs about anything # on] The clogs shuffle. "Mind that tray," they say, out of nerves.
+ [become governor # on] You are a shadow, a foot from the other one. Pim's shoes look from one to the other, and begin making a copy of everything.
+ [become Pim # on] You are afraid. It isn't of anything. It's just how the sentences start.
+ [become mouse/ant/beetle/spider # on] For the first time, somebody looks you full in the face. "Hello, dear," says Mrs Orrel. "Are you waiting?"
+ [examine up; stand; lift head # on] {has("orrel-heard"): Up it goes, with a crack. There is the afternoon.|Your neck won't. It hasn't been called. You are allowed the governor's shadow, and his shoes.}
+ [sit; sit bench; wait # on] You wait. It's surprisingly easy. When you next think about it, you have had your shoes mended.
+ [shout; sing; dance # on] A slip is passed down. It says that this has been noted, and will be enjoyed in due course.
+ [burn anything # on] It is explained to the flame that it will need a permit. It goes out to get one.
+ [write; write orders # on] You add an Order 6. It has always been there, and forbids this.
+ [seek/search jar/yeast # on] The office doesn't hold jars, only papers about them. There's a drawer at the desk, and a floury page in the files.
+ [smell # on] Floor polish, hot wax, and other people's wet stockings.
+ [listen # on] A pen, a long way up. It stops, and the whole bench leans forward. It goes on.
+ [missing # on] {&You look for {a_thing} all through the bottom eighteen inches of the room. The rest is not open to the public.|"They may have {a_thing} higher up," says Mrs Orrel. "I've not been called."}
+ [manifest anything # on] {&A hand comes down, and ties a docket to the {thing}.|"Is the {thing} with you, dear," says Mrs Orrel, "or is it after you?"|Overhead, a pen starts on a licence to keep {a_thing}.|}
+ [become anything # on] {&"You'll still have to wait your turn, dear," says Mrs Orrel.|"We had {a_thing} in once before," says Mrs Orrel. "It was sent to the wrong window."|A slip comes down. Changes of shape are to be notified fourteen days beforehand.|}
+ [manifest letter/invitation/note/warrant # on] "For the ninth of March!" says Mrs Orrel, reading it on your knee. "You are lucky. Does it say which one?"
+ [manifest duster/feather duster/cloth/brush # on] You do along the skirting. Order 3 comes up beautifully, but Mrs Orrel has lost a bit of fluff that she was following.
+ [manifest stamp/rubber stamp/seal # on] You bring it down on the boards. The whole bench gasps. "It's a lovely tone, dear," says Mrs Orrel, "but his has a squeak."
+ [manifest pen/pencil/quill/ink # on] It arrives with a bit of string on it. The other end is already tied to the desk.
+ [manifest candle/torch/streetlamp/lamppost # on] The governor's shadow jumps to the other side of the room. "Pim," says a voice overhead, "I have changed my position. Say that I haven't."
+ [stand/step/walk/jump/sit governor; tread governor # on] You put a foot on the shadow, and it lies on top of your shoe. "You can't get above him, dear," says Mrs Orrel. "It's been tried."
+ [tie/free Pim # on] There are no laces. "I'm afraid I'm not senior enough," says Pim. "I could fall over anyway, if you'd set your heart on it?"
+ [give tea/coffee/drink/food/cake/handkerchief to Pim # on] "For me? Not for the office?" The shoes stand quite flat, both at once. "I'm afraid I don't know where those go."
+ [ask Orrel about miss home/miss it/miss him/miss anything/miss the/regret/worth it/outside/sky # on] "I did like the sky. But it's all the one board, isn't it? There's nothing to follow."
+ [ask Orrel about afterwards/after this/do after/do next/do then/when it's over/if you get/if she gets/when you get # on] "After?" Her heels tuck in under the bench. "Well, there'd be no call to come, would there? Somebody else would have this bit. I shouldn't think it'll come to that."
+ [ask/tell Orrel about buy/buy a lamp/buy one/own lamp/lamp yourself/lamp herself/lamp myself/buy you/buy her # on] "Just put one up? With nobody's say-so?" She laughs till the bench creaks. "And who'd know that it was meant to be there?"
+ [ask Orrel about Tanpit Steps/steps/dark/fall/dangerous/why a lamp # on] "Twenty-two, with a turn at the ninth. He counts them out loud, so I'll know it's him. I can hear him from here, some nights."
+ [ask/tell Orrel about keep your place/save your place/hold your place/keep her place/save her place/hold her place/save your seat/take a break/wait for you/swap # on] "That's kind, but you'd not know how. You'd be looking about."
+ [ask Orrel about look like/looks like/his face/seen him/ever seen/met him # on] "I've always thought he'd have a kind face. It's a very thoughtful sort of ankle."
+ [ask Orrel about favourite/favorite/best board/ninth/names # on] "That's Arthur, with the knot. Those two are the Miss Plumptons. I'd rather not discuss the ninth, it knows what it did."
+ [ask Orrel about sit here/sit down/sit with/seat taken/join you/room for # on] "Do, dear. Not that hollow, he's only gone to be buried. Start one of your own."
+ [tell Orrel about he forgot/forgotten/never call/never be called/doesn't know/doesn't care # on] Her thumb goes along the fold of the paper, and back. "He said 'until called'," she says. "You wouldn't say that, would you, if you weren't going to?"
+ [rub/massage Orrel # on] You work at the back of her neck. It is like a banister. "Don't loosen it, dear, I've just got it how they like it."
+ [tell governor about resign/sacked/fired/useless/idiot/fool/lazy/corrupt/disgrace/do your job # on] "A disgrace? Disgrace, yes. I've thought so for some time. Pim, find out who's in charge here."
+ [ask governor about the orders/rules/receipt/change the rules # on] "Rules? Rules, yes. I wrote them in an afternoon, and we haven't had a single complaint."
+ [say/shout fire; tell queue about fire # on] Nobody stirs. "They tried that in the spring," says Mrs Orrel, "with a real one."
- -> DONE

=== changed ===
{thing == "ferry-light": Mrs Orrel has withdrawn her petition. She was found at dawn at the top of Tanpit Steps, with her arms out, not letting anybody go down.}
-> DONE

=== epilogue ===
{has("planted-ferry-light"): Mrs Orrel will not have a light in the house. She sits at the top of Tanpit Steps in all weathers, counting the people who go down and the people who come up. Her Davy has had to leave the watch, to look after her.}
{has("orrel-heard"): A lamp goes up on Tanpit Steps, and nobody at the governor's office can find out who approved it. Mrs Orrel makes her Davy, who has grey in his moustache, walk down them twice.}
-> DONE
