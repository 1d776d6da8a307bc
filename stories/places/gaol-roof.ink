# title: The Gaol Roof
# colour: slate
# blurb: everything up there that a thief could sell
# themes: night, wealth, work
# common: rope, ladder, sack, crowbar, chalk, plank
# people: Teg Moxon the thief, mastiff
# unseen: gaol, guard, wall, bed, bucket, rain, floor, notary, fanlight, gutter, coat, architect, man, hill, bargee, hole, hand, girl, storey, yard, air, sign, penny, hanging, hat, dearest, comes
# oldest: years
# depth: 2
# quirk: light-fingered
# known: The gaol has five wings.
# known: Teg Moxon never works when there is a moon.
# known: Teg Moxon goes barefoot on a roof.
INCLUDE ../realm.ink

/* picture
      .            .        ___________________________>-
   ____________      .     /  3  /  3  /  3  /  3  /  |
  /  3  /  3  /           /_____/_____/_____/_____/
     8     8     8     8     8     8     8     8     8
*/

// Teg knows how far along the hole is, and nothing of which side. She counts from the weathercock, at three coin to ten feet.

VAR over = false
VAR outran = false

{visits:
- 0:
    "Tread where it's dear," whispers Teg Moxon. She steals the lead off the gaol, since all its guards face inwards, and she only remembers what she could sell. So there are no walls. The roof hangs four storeys up on nothing, with a price chalked on every sheet. Below it, hundreds of locks stand in rows in the air.
- 1: "You again," whispers Teg. "Hold the sack."
- 2: The price of lead has risen, and taken the roof up with it.
- 3: It's been raining. Teg hasn't kept the rain, only the slipperiness.
}
She starts from the weathercock, as always, where the wings meet under the sky.
-> ridge

=== function amiss(n) ===
~ return twin and detail == n

=== ridge ===
# spot: The Ridge
- (here)
+ {not over} [Cross the bare slates to Teg's rope # obstacle: gap # answer: plank, rope, chalk # snag: hushed # task: cross five yards of night # try: sack, plank, become crow # clue: gaol-way.along]
    {worked:
        ~ over = true
        {first_time("cache"): Slates aren't worth carrying, so you've just crossed five yards of night. Her rope is tied off here, and hangs straight down to her way in. With no walls, you can't tell on which side.|Her rope hangs down to where she gets in.}
        You ask how far you've come. "From the weathercock? {clue == "forty feet":Twenty-four|Twelve} coin," says Teg. "That's if it was all still on." # noted: Teg's way in was {clue == "forty feet":twenty-four|twelve} coin of lead from the weathercock
    - else:
        {first_time("fell"): You drop past three floors of locks. Teg gets a hook into you at the last moment, looks you over, and for some seconds is plainly in two minds.|Teg fishes you up again. "That's coming out of your half."}
    }
    -> here
* {not has("priced-by-teg")} [Ask Teg what you're worth]
    She looks at your teeth, rubs your hair between finger and thumb, and chalks 2 on your chest. It's hardly enough to be remembered for. Stars begin to show through your knees. # fact: priced-by-teg
    {form != "": "And there's no call for {form} this year."}
    {has("light-fingered"): Then she finds that you've had the chalk off her, and makes it 12, with her finger, in spit.}
    {with_you == "hester": Hester gets 15. "It's the coat," she says. "Don't sulk."}
    -> here
* {has("thief") and not has("read-tegs-list")} [Read the thieves' marks on the ridge]
    To anyone else they're scratches. It's every thief in Teradar, in order of merit, and you start from the bottom. You're fourth. Beside you she has put the sign for good hands, and the sign for gone away. # fact: read-tegs-list
    "I saw you do the notary's fanlight," Teg says. "In sleet. I'd come for it myself, and I just sat in the gutter and watched." You'd always thought that nobody saw.
    ** [Tell her you might come back to it]
        She rubs out the second sign with her heel, and hands you her own crowbar. # give: crowbar
    ** [Tell her you like the new work]
        "Breaking into people," says Teg. She thinks about it, and moves you up to third. # gain: 1 ego
    -- -> here
+ [Slide down to the debtors' passage # also: go down; go passage]
    -> passage
+ [Crawl out along the oldest wing]
    -> old_wing

= things
+ [slates, slate, gap, night # thing: slate # is: fixed] There aren't any. They would be here soon enough, if somebody put a price on them.
+ [price/chalk/mark/value/buy slates; write slates; use chalk on slates; chalk/write/put lead on slates # on # solves] You reach out and chalk a halfpenny on the air. "Never," says Teg. "Each?" Slates come up under your hand, all the way across.
+ {has("priced-by-teg")} [tell/ask Teg about insulting/insult/only two/worth more/that all/too low/cheap # on] "It's not you, it's the market. There's a lot of people about this year."
+ {has("priced-by-teg")} [examine me # on] There's a price on your chest, and a fair amount of sky in the rest of you.
+ [marks, scratches, ridge # thing: mark # minor # is: fixed] Trade announcements. One of them is an obituary, and gives the height.
- -> DONE

=== passage ===
# spot: The Debtors' Passage
{first_time("passage"): Debtors own nothing, so it's very dark. You hear them turning over in beds that aren't there. At the far end, level with your ribs, hangs a brass collar as wide as a bucket. It says MERCY. Teg couldn't get a penny for the rest of the dog, but something is dripping on the floor beneath it.|{passage == 1: The brass collar lifts, and turns your way.}}
- (here)
+ {not outran} [Draw the dog off, and watch Teg # obstacle: pursuit # against: mastiff # answer: doorknob # task: draw off the dog # try: become hare, sausage, candle # clue: gaol-dog.mood]
    {worked:
        ~ outran = true
        {first_time("chase"): Claws skid behind you for the length of the passage. The collar gives you up, and swings round on Teg, who has her arms full of doorknobs. She turns her back on you, and goes out like a lamp. What she does next is not for sale.|The collar gives you up, and goes for Teg, who does something that's not for sale.}
        {clue == "solemn":The collar slows, and droops. It stands with its name hanging down, like a mourner's hat.|The collar bounces. It goes round three times, very fast, and ends upside down.} # noted: what Teg did made Mercy's collar {clue == "solemn":droop like a mourner|bounce and roll over}
    - else:
        {first_time("caught"): You're knocked flat, and from this close you can see out through the back of the collar. Hot breath goes over your face, feature by feature. Teg waits until it's bored.|The collar carries you off and buries you, in some floor that isn't there.} # dread: mastiff
    }
    -> here
* {not has("tried-the-gaol-lock")} [Try the dearest of the locks # skill: locks 13]
    {worked:
        It's on Titus Tremlett's cell{age >= years:, or the one he'll get}, and it opens like a yawn. A well-shaped hand comes out of the dark and pulls it shut. "That didn't happen," says the architect. # fact: tried-the-gaol-lock
    - else:
        The lock takes your pick, turns it over, and passes it along to the next lock to have a look at. You can hear it going all the way down the row.
    }
    -> here
+ [Climb back to the ridge # also: go up/back; leave]
    -> ridge

= things
+ [collar, Mercy, dog, mastiff # person: mastiff] Eleven coin, with the studs. It rises and falls slightly.
+ [doorknobs, doorknob # thing: doorknob # minor] Brass, and round. They'd roll a long way, and a dog might feel obliged to go after one.
+ [debtors, prisoners, beds, dark, passage # thing: darkness # minor # is: fixed] One gold tooth, at about pillow height, going up and down.
+ [gold tooth, tooth # thing: tooth # minor # is: fixed] Nine coin. He owes eight, and nobody has liked to tell him.
+ [drip, drool, puddle, floor # thing: puddle # minor # is: fixed] It falls in strings, from about a foot in front of the collar. It has got faster since you came.
+ [take/pull gold tooth # on] "Leave that," says Teg. "It's the only light I've got down here."
+ [talk/wake debtors; ask debtors about anything # on] "Friday," says a voice, out of its sleep. "Friday without fail," say several more.
+ [free/release/help debtors # on] "And carry them where?" says Teg. "They're less than nothing. You'd be out of pocket by the ton."
+ [say good dog/good boy/good girl/nice dog/sit/stay/down/heel; tell collar about good dog/sit/stay/down/heel # on] The collar tilts to one side. Then it comes a yard nearer, at the same height, to see what else you know.
+ [harm collar # on] You hit something like a wet sofa. The collar doesn't move, and a growl starts up a long way behind it.
+ [become dog/mastiff # on] You are a licence disc, on a level with the studs. Something enormous that isn't there sniffs you from end to end.
+ [throw/roll doorknobs # on # solves] It goes away down the passage, ringing. You go with it, somewhat in front.
+ [befriend collar; touch collar # on] Your hand stops a foot short, against something wet that is deciding.
+ [take collar # on] "I've had it down for six years," says Teg. "It's the getting it off."
+ [sing; sing collar; manifest liquorice; limp; talk collar # on] The collar takes no notice. It only knows how that goes when Teg does it.
- -> DONE

=== old_wing ===
# spot: The Oldest Wing
{first_time("wing"): She has stripped this wing to the air, all but one square of lead with no price on it. Beyond that stands the one thing she remembers without wanting it: a stone cell, exactly her size. Its door is open. "Don't look at it," she says. "It's a bit nearer every year." Past the cell, where the river ought to be, there's nothing.|{old_wing == 1 and not has("broke-tegs-cell"): Teg's cell has come a yard nearer.}}
- (here)
* {not has("heard-under-the-lead")} [Put your ear to the unpriced lead # also: listen square]
    A man underneath is counting, quietly. The sheet has been patched in two places, with solder that somebody paid for.
    "Well, he'd get wet," says Teg angrily. "If you want proper lead, try the governor's." # lead: governors-study # fact: heard-under-the-lead
    -> here
+ {not has("broke-tegs-cell")} [Go and shut the cell door # fight: durance 2 # also: close door]
    Teg walks round the place where it stood. Then she comes up out of her crouch, and is quite tall. "Is that the river?" she says. It's worth nothing, and there it is, shining all the way to the hills. # fact: broke-tegs-cell # soothe: frightened
    -> here
+ {not has("carrying-gaol-river") and not has("planted-gaol-river")} [Make Teg an offer for the river # cost: 1 coin # also: buy/take river]
    {has("broke-tegs-cell"):"I've only just got it," she says. But she has never refused money.|"For that? It's only water going past." But now it has a price, and there it is, eleven miles long, with stars in it. She has time for one look.}
    She rolls it up from the far end, like lead, and puts it on your shoulder. "It wants to go to somebody with no view. Mind, they'll not be able to stop looking." # carry: gaol-river = Teg's view of the river
    -> here
+ [Crawl back to the ridge # also: go back; leave]
    -> ridge

= things
+ [cell, bench # thing: cell # is: fixed] {has("broke-tegs-cell"):There's a clean patch on the dark, where it stood.|There's a hollow worn in the bench already. While you watch, it alters to fit you.}
+ {not has("broke-tegs-cell")} [door, cell door # thing: door # minor # is: fixed] Iron, with a good lock. It's the only lock in the gaol that she hasn't put a price on.
+ [ask Teg about who is under/who's under/under the lead/under there/underneath/unpriced/no price/that square/that sheet # on] "Nobody. It's bad lead, that's all. It's got a draught under it that counts."
+ {not has("broke-tegs-cell")} [ask Teg about nearer/closer/coming/moving/your size # on] "It was on the priory when I started. I thought, that's for somebody." She rubs her shins. "It's had the bench lowered."
+ {not has("broke-tegs-cell")} [tell Teg about don't worry/won't be caught/won't let/it's all right/protect you; comfort Teg # on] "What do you charge for saying that?" she asks. "Only I might want it again."
+ [knock square/lead # on] The counting stops. "We're closed for the season," says a man's voice, kindly, and goes on.
+ [write square; use chalk on square; price/chalk square; chalk/write/put lead on square # on] She has it off with her sleeve before you've finished the figure.
+ {not has("broke-tegs-cell")} [sit bench/cell # on] Your knees have already begun to bend, from here. Teg kicks you behind one of them, quite hard, until it stops.
+ {not has("broke-tegs-cell")} [manifest padlock/bolt/chain/nail # on] The door swings a little wider, to be fitted. It likes that sort of thing.
+ [square, solder, patch # thing: lead # is: fixed] The best piece on the roof. She walks round it without looking.
+ [river, view # thing: river # is: fixed] {has("carrying-gaol-river") or has("planted-gaol-river"):Sold. She glances that way oftener than she did.|{has("broke-tegs-cell"):It goes on and on, free of charge.|Nobody has ever made her an offer for it.}}
+ [enter cell # on] {has("broke-tegs-cell"):You stand where it was. It's a degree colder.|Teg has you by the belt. "It doesn't mind who," she says. The door has opened a little wider.}
+ [take square # on] "That one's spoken for," says Teg, and you notice the hook.
- -> DONE

=== things_everywhere ===
+ [Teg, Teg Moxon, thief, woman, her # person: thief] All shins and forearms. She has no price on her, and is rather faint. She's {amiss(3):in clogs|barefoot}. # saw: Teg {amiss(3):wore clogs|was barefoot}
+ [feet, clogs, heel # thing: foot # minor # is: fixed] {amiss(3):Clogs, with iron on them.|Bare. She can tell the thickness of lead with her toes.} # saw: Teg {amiss(3):wore clogs|was barefoot}
+ [weathercock, cock, vane # thing: weathercock # is: fixed] {age >= years:Gilt, and blazing, priced at 75.|Tin. It's barely there at all.} It stands over the east end of the debtors' passage. # saw: the weathercock was {age >= years:gilt|tin}
+ [wings, wing, roof # thing: roof # is: fixed] The roof spreads out in {amiss(1):three|five} wings, like a hand of cards. # saw: the gaol had {amiss(1):three|five} wings
+ [sky, moon, stars # thing: sky] {amiss(2):A full moon, priced as silver.|No moon. She keeps a few stars, in case anybody should find a way to get them down.} # saw: {amiss(2):the moon was full|there was no moon}
+ [lead, sheet, sheets, price, prices # thing: lead # is: fixed] Every sheet is chalked 3. You pace one out along the ridge, and it's ten feet. # know: Teg Moxon's lead is three coin to ten feet.
+ [sack # thing: sack # is: fixed # clue: gaol-mason.noise]
    Among the lead is something that she overheard, from a mason working late on a hole of their own. She has it in every sack, having sold it so often. {clue == "whistled":It's eight bars of whistling. A ballad-seller gave her twopence.|It's a word. A bargee gave her twopence, and had to sit down.} # noted: Teg had sold {clue == "whistled":a tune|an oath} that she overheard from the night mason
+ [sack # thing: sack # is: fixed] It's worth a penny, and is the only thing that she has ever bought.
+ [locks, lock, rows # thing: lock # is: fixed] Two coin each. They hang at the height of a hand, keeping nothing from nothing.
+ [chalk # thing: chalk] Whatever it's used on is there.
+ [rope, hook # thing: rope # is: fixed] It's off the priory's second bell, and now and then it still tries to ring.
+ [talk Teg # on] "Whisper," says Teg. "Buying or selling?"
+ [ask Teg about why she steals/why do you steal/steal lead/steals lead/why lead/a thief # on] "It's soft, it's quiet, and nobody knows it's gone till it rains. You can't say that of a spoon."
+ [ask Teg about who buys/sell it/fence/buyer/the money/spend # on] "A plumber in Underbank. He sells it to the gaol, they've a terrible leak. Some of these sheets I've had four times."
+ [ask Teg about walls/no walls/holding it up/holding the roof/holds the roof/floating/hold the roof # on] "Walls? I suppose there must be. I've barked my shin on something."
+ [ask Teg about tread/dear/where to step/where do I walk/chalk # on] "Where there's a figure, there's a roof. The bigger the figure, the more you can lean."
+ [ask Teg about locks/keys # on] "Two each, but there's always a door stuck to them, and somebody behind it wanting to chat."
+ [ask Teg about who are you/your name/what are you doing/doing here # on] "Moxon. Roofing. I do the first half of the job."
+ [ask Teg about how long/how many years/first time # on] "Since I was nine. That's eleven hundred coin ago."
+ [ask Teg about can I help/help you/carry that/a hand/what do you need # on] "Hold the sack open. Not with your teeth, I've not priced those."
+ [ask Teg about sack/in the sack/in the bag # on] "Stock. Have a look, looking's free. I'm working on that."
+ [ask Teg about escape/break out/get out/rescue/prisoners # on] "Out's not my line. Nobody in there could pay the carriage."
+ [tell Teg about clever/best thief/amazing/impressive/beautiful; praise Teg # on] "Could I have that in writing? There's a man buys testimonials."
+ [tell Teg about greedy/miser/criminal/worthless/shame; insult Teg # on] "I had that off a magistrate last year, and his had Latin in it."
+ [ask Teg about the lead/price/prices/sheet/feet/length/measure/distance # on] "Three a sheet. How long? It's three long." You lay yourself beside one, and make it ten feet. # know: Teg Moxon's lead is three coin to ten feet.
+ [ask Teg about the hole/way in/get in/get into/get inside/break in/rope/entrance # on] "Over the slates, and down. What's it in? Some kind of masonry. You can't shift masonry."
+ [ask Teg about side/north/south/direction # on] "What's north fetch? No. Well, then."
+ [ask Teg about the weathercock/flood/gilt/tin # on] {age >= years:"Seventy-five. I'm leaving it to grow."|"Seventy-five, the old one was, and I was saving it. Then comes the flood, and the borough sells it. There's no honesty."} # saw: the weathercock was {age >= years:gilt|tin}
+ [ask Teg about the mason/masons/night work/Scobie/Purdy/Lubbock/Dorcas # on] "I only saw the trowel. Fourpence. But I got something off them, it's in the sack."
+ [ask Teg about the dog/Mercy/collar/trick # on] "That's my living, that is. You can watch the dog if you like. You can't watch me."
+ [ask Teg about Maud/Titus/Tremlett/architect # on] "He's a waistcoat, one and six. She's a pair of dividers, and I'd go to nine for those. They've been used."
+ [ask Teg about Micah/Thole/Cell Nine/solder # on] "Never heard of him. He's not worth a farthing. He's had a cough since Tuesday."
+ [ask Teg about Mudge/Tansy/turnkey/guards # on] "Eleven buttons, all facing the other way."
+ [ask Teg about the cell/caught/prison/afraid/future # on] {has("broke-tegs-cell"):"What cell?" she says, and enjoys it so much that she says it again.|"Seven years, it is, for lead. I've worked it out, and it comes to a penny a day. It's not even a bad rate."}
+ [ask Teg about the river/view # on] "It's off the end of the old wing, so they say. I'm open to offers."
+ [ask Teg about herself/name/family/mother/childhood/why # on] "I'd a mother. She had a thimble." She thinks. "Silver."
+ [ask Teg about the moon # on] {amiss(2):"Can't work without it."|"Never with a moon. It's like doing it in a shop window."} # saw: {amiss(2):the moon was full|there was no moon}
+ [tell/ask Teg about stealing/wrong/honest/reform/job # on] "It's a gaol. I'm letting a bit of it out."
+ [ask/tell Teg about anything; say anything # on] {&Teg tries the weight of '{said}'. "Couldn't shift it. Ask me lead, locks or dogs."|"No call for '{said}'. I had some in, and it hung about for months."|"Could you melt it down? Then I wasn't listening."}
+ [befriend Teg # on] She hugs you back, thoroughly, and afterwards returns two things.
+ [jump roof/wings; jump off roof; fall # on] You get one foot out over nothing. "Leave us your boots, then," says Teg, and it puts you off.
+ [pick/unlock/open/take locks # on] They are a long reach from a roof. There's a good one down in the debtors' passage, if you've the fingers.
+ [tread/stand/walk lead # on] You keep to the chalked figures. Each rings under you like a till, and bears beautifully.
+ [pay Teg; give coin/money to Teg; buy lead # on] She bites it, rings it, and gives it back. "I couldn't. It wouldn't feel earned." Presently you notice her standing rather close to that pocket.
+ [become Teg # on] Everything that can't be carried goes out. It's a small, bright, manageable world, with a cold spot at the end of the old wing.
+ [harm Teg; push Teg # on] "Up here?" says Teg. "When I'm the only one who knows where it's solid?"
+ [pickpocket/frisk Teg # on] Your hand meets hers, coming the other way.
+ [give anything to Teg # on] "For nothing?" The {thing} fades in her hands until she has thought of a figure.
+ [anything Teg # on] "Is there money in that?" she whispers.
+ [take/lift/cut lead # on] It peels up like cold pastry. Now there's nowhere to put that foot.
+ [take/climb/turn weathercock # on] {age >= years:"Get off my old age," says Teg.|Your hand goes through it, with a slight feeling of tin.} # saw: the weathercock was {age >= years:gilt|tin}
+ [erase/clean/rub prices/chalk # on] You rub out a 3. You had been kneeling on that one, and Teg hauls you back by the collar.
+ [count locks; count lead # on] "Six hundred and forty," says Teg. She means coin.
+ [examine down; jump # on] Four storeys of nothing, and at the bottom a dropped sixpence, as bright as a lighthouse.
+ [examine up # on] {amiss(2):A full moon.|No moon, and a few stars on approval.} # saw: {amiss(2):the moon was full|there was no moon}
+ [shout; whistle # on] Far below, eleven buttons turn round. Teg holds your mouth shut until they've turned back.
+ [manifest gold/diamond/silver/jewel/crown/money # on] It's so dear that everything else goes dim. "Put it away," Teg begs. "I can't see the roof."
+ [manifest flower/kitten/rainbow/sunset # on] She looks straight through the {thing}. Then, when she thinks that you've turned away, slightly to one side of through.
+ [manifest ruler/tape/yardstick # on] It makes each sheet ten feet. "It's three," says Teg. "Your thing's wrong." # know: Teg Moxon's lead is three coin to ten feet.
+ [become watchman/policeman/judge/guard # on] You are a whistle and a pair of boots. She has the boots before she runs.
+ [become magpie/jackdaw/cat # on] "Trade," says Teg, and moves up to make room.
+ [manifest anything # on] {&Teg has a price on the {thing} before it has finished arriving.|"Where'd you get {a_thing}? No, don't tell me. Are there more?"|}
+ [become anything # on] {&She runs an eye over you, and keeps the parts of {a_thing} that there's a market for.|"Alive, or by the pound?" says Teg.|}
+ [smell # on] Nothing. You can't sell a smell.
+ [listen # on] Small change, turning over in its sleep, all across the town.
+ [wait # on] Lead goes up a farthing. The roof creaks.
+ [guards, guard, buttons # thing: button # minor # is: fixed] Far down, some brass is walking up and down in a column, with its back to you.
+ [sixpence # thing: coin # minor # is: high, fixed] She has been meaning to go down for it for years, but she uses it to steer by.
+ [take/lift/carry sack # on] "Hold it, I said, not have it." She keeps one toe on a corner.
+ [help Teg; help; carry # on] "Roll from the edge, and don't breathe on it. You're on a tenth. That's a tenth of your half."
+ [follow Teg # on] You put your feet where hers were. She charges nothing for this, but mentions it.
+ [haggle; haggle Teg; ask Teg about share/cut/half/partners # on] "Halves. I have the half that's lead, and you have the half that's fresh air and exercise."
+ [tell Teg about report/arrest/turn you in/police/watch # on] "There's five coin on me. Hold out till spring and it'll be eight, and I'll want three."
+ [tell/ask Teg about heights/falling/dizzy/safe/careful # on] "Nobody ever fell off anything dear. It's economising that does it."
+ [ask Teg about love/friends/friendship/priceless # on] "I've heard it's about. I've never been offered any with a receipt."
+ [whisper; tiptoe; sneak # on] "Better," says Teg. "You sounded like ninepence before."
+ [write lead; use chalk on lead # on] You make a 3 into an 8. It's like standing on a cathedral. "Don't flood the market," says Teg.
+ [use chalk on Teg; write Teg # on] She has your wrist before it touches. "If I'd a price, somebody could meet it."
+ [sit; lie # on] You pick a good sheet. It's the most expensive thing that you have ever sat on, and very cold.
+ [dance # on] Three, six, nine, and back. Teg beats time, and totals it.
+ [take stars # on] "Hands off. I saw them first."
+ [manifest wall/floor/stairs/railing # on] It lasts until she has asked what you gave for it.
+ [manifest bread/pie/tea/food # on] She eats it quickly, before it can go down in value.
+ [manifest boots/shoes/gloves/coat # on] "For me?" She has sold them by the time that she's finished being touched.
+ [manifest thimble # on] She puts it on, and doesn't say what it would fetch.
+ [manifest key/keys # on] All the locks turn to look, like cattle at a gate.
+ [become gold/silver/statue/coin # on] You have never been so clearly seen. She is working out how to get you down the rope.
+ [become beggar/pauper/ghost # on] "Where've you gone?" says Teg.
+ [anything lead # on] It takes a dent. "Two and eleven," says Teg bitterly.
+ [anything weathercock # on] It swings round and points at you. It was always an informer.
+ [anything locks # on] Hundreds of keyholes purse themselves.
+ [anything sack # on] It clanks. Teg freezes, and then, from the note, tells you what's in it to the ounce.
+ [missing # on] {&If there's {a_thing} here, she couldn't get anything for it.|"There's no market," says Teg.}
- -> DONE

=== epilogue ===
{has("broke-tegs-cell"): Teg Moxon was never caught. She gave up lead, and is sometimes seen on the priory roof at sunrise, not taking anything.}
{has("planted-gaol-river"): Teg Moxon got seven years in the end. She told the court that she'd once had a river, and let it go for a coin.}
-> DONE
