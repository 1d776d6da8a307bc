# kind: town
# title: The Eel and Ladder
# errand: Ask around at the Eel and Ladder
# unseen: flood, river, home, friend, sword, father, governor, four, chase, parish, gaol, stone, bell, wives, son, boy, mother, hat, laundress, cooper, pig, gate, husband, corner
INCLUDE ../realm.ink

{visits:
- 0: The flood came up to the third shelf of the Eel, and the bottles below that line are sold as a house speciality. People here will tell you anything, provided that you didn't ask. You have time to be talked at by one of them.
- 1: The same people are in the same seats. One of them may have been home.
- 2: The landlord has drawn a cork from the bottom shelf, and is returning a minnow to the river.
- 3: There's been a fight, and both men are on their knees, looking for the same tooth.
- else: {first_time("coats"):Wet coats are steaming along the settle. Some have people in them.|{first_time("usual"):Your usual is poured before you reach the bar. It isn't what you like, but it's too late now.|The Eel's dog gets up, and gives you its place.}}
}
-> remark

// One at most. The tests are nested because ink's "and" would spend `first_time` even when the fact is false.
=== remark ===
{has("dragon-is-toad"): {first_time("dragon-is-toad"): The landlord won't go down to his cellar alone any more. "I used to tell that toad things," he says. -> talkers}}
{has("mad"): {first_time("mad"): The landlord serves you, and then, after a look at your eyes, asks if anyone with you is having anything. -> talkers}}
{has("raved"): {first_time("raved"): Since you prophesied, people go quiet when you clear your throat. You say that it looks like rain, and a man runs home for his washing. -> talkers}}
{has("gave-up-blewitt"): {first_time("gave-up-blewitt"): A man who was telling his friend something private sees you, and finishes it in mime. -> talkers}}
{has("knocking-opened"): {first_time("knocking-opened"): There's a full mug at the end of the bar, and clay on the stool. "One of yours, from Glebe End," says the landlord. "It's no trouble. It just likes the noise." -> talkers}}
{has("late-the-knocking"): {first_time("late-the-knocking"): The Jessops' neighbour is drinking hard. Their house is empty now, he tells you, so it has started on his. -> talkers}}
{has("wrong-knocking-who"): {first_time("wrong-knocking-who"): Somebody raps three times on the underside of a table, for a joke, and says your name. A Glebe End man takes him outside. -> talkers}}
{has("yestin-went"): {first_time("yestin-went"): They've hung Yestin Yeo's crutch over the bar. Somebody starts the song about the ford, sees you, and lets it drop. -> talkers}}
{has("dilys-left-it-sheathed"): {first_time("dilys-left-it-sheathed"): The potboy is doing Dilys Yeo and her stuck sword. An old soldier tells him to shut up, and sends you over a pint. -> talkers}}
{has("dilys-drew"): {first_time("dilys-drew"): They are trying to fit Dilys Yeo into her father's song. They ask you what rhymes with her, since it was your doing. -> talkers}}
{has("cheese-christened"): {first_time("cheese-christened"): A young father is wetting the baby's head. "To little Cheese," he says, looking straight at you. -> talkers}}
{has("cheese-under-governor"): {first_time("cheese-under-governor"): Nobody knows who left the Cheese on the governor. Nobody knows who has paid for your drink, either, or the four behind it. -> talkers}}
{has("late-the-great-cheese"): {first_time("late-the-great-cheese"): Mistress Blewitt is going round the tables with a tray of curds. She misses yours out. -> talkers}}
{has("right-cheese-holder"): {first_time("right-cheese-holder"): The chase after the Cheese is being gone over with a pickled egg. You are the mustard. -> talkers}}
{has("titus-carried-out"): {first_time("titus-carried-out"): Two debtors have slipped out of the gaol for a quick one. They raise their mugs to you, and ask the time. -> talkers}}
{has("gaol-stone-split"): {first_time("gaol-stone-split"): A party has walked in from the next parish to read the gaol's foundation stone. You are pointed out as the author. -> talkers}}
{has("late-the-gaol"): {first_time("late-the-gaol"): "That's both Tremletts inside now," says the landlord. "She hired somebody, you know, to get the one out." He wipes round your elbow. -> talkers}}
{has("wrong-bell-crack"): {first_time("wrong-bell-crack"): The landlord calls time by dropping a bucket. "Flood!" cries the whole bar, and drinks your health. -> talkers}}
{has("right-bell-crack"): {first_time("right-bell-crack"): A woman from Underbank stops by your chair. Since the new bell went up, she says, she has started undressing for bed. -> talkers}}
{has("lettie-sold-up"): {first_time("lettie-sold-up"): They're working out what Lettie Lathom paid, by the word, to put you right. It has gone on to a second table. -> talkers}}
{has("late-the-message"): {first_time("late-the-message"): Zachary Lathom's mug has been turned upside down on its peg. "Well, he knew what it was to put things off," somebody tells you, meaning it kindly. -> talkers}}
{has("right-lettie-reply"): {first_time("right-lettie-reply"): Since you carried Zachary Lathom's message, three men here have written to their wives. One of them lives with his. -> talkers}}
{has("furlongs-parted"): {first_time("furlongs-parted"): Mr Furlong is in the corner, with sawdust in his hair. He has no voice left, so he just points at you. -> talkers}}
{has("fairlie-stays"): {first_time("fairlie-stays"): Mr Furlong has brought his son in for a small sherry. The boy holds the door for you, and can't meet your eye. -> talkers}}
{has("right-kester-lure"): {first_time("right-kester-lure"): "Fancy knowing what a boy of sixteen wants," says a mother of five. She asks what you'd charge to do hers. -> talkers}}
{has("let-ilse-down"): {first_time("let-ilse-down"): The bread that comes with the cheese is Roake's now. The landlord puts it down in front of you harder than he need. -> talkers}}
{has("wrong-feeder"): {first_time("wrong-feeder"): "Careful," says the sexton, "or we'll all be told we've been feeding yeast." It gets its laugh. It has evidently had several. -> talkers}}
{has("right-jar"): {first_time("right-jar"): Everyone here knew all along where Osk Varrow kept that jar. They take turns to tell you so. -> talkers}}
{has("wrong-jar"): {first_time("wrong-jar"): A man who has lost his hat asks you where it is, so that he can look somewhere else. He's had it from Ilse Varrow. -> talkers}}
{has("was-the-example"): {first_time("was-the-example"): "It's the Dreadful Example!" They make room. Several of them were at the lecture, and came straight on here. -> talkers}}
{has("nameless"): {first_time("nameless"): "Gerald!" somebody shouts, and you wave. -> talkers}}
{has("humming"): {first_time("humming"): Within a minute the whole bar is humming your tune, and looking round for who started it. -> talkers}}
-> talkers

=== talkers ===
// There are four seats for talkers, and a newcomer takes one as it comes free.
~ temp free = has("heard-of-tubs") + has("heard-of-pig") + has("heard-of-twins") + has("heard-of-portals") + has("heard-of-betas") - (has("boastful") and not has("told-the-eel"))
* {not has("heard-of-tubs")} [The carter who has been crying # also: talk/comfort/go carter; ask carter about crying/wrong/matter/wife/shirts/why]
    He has just had his shirts back from the wash-house, and the laundress has put a note in to say that his wife is seeing a cooper. "She got it from the collars. She never even met him." # lead: wash-house # fact: heard-of-tubs
    He blows his nose on one. "You want to know anything in this town, it's all gone through her mangle."
* {not has("heard-of-pig")} [The table that is laughing # also: talk/go/sit table; talk sexton; ask sexton about pig/joke/funny/laughing]
    They are doing the pig. Each has a part, and the sexton does the pig's face. You are made to be the gate. # lead: pig-day # fact: heard-of-pig
    "If ever you're low down there," the sexton says afterwards, wiping his eyes, "you go and find that. It'd cheer up a gallows."
* {not has("heard-of-twins")} [The old woman who used to be in your trade # also: talk/go old woman; ask old woman about twins/trade/advice/realm/dreams/psychonaut]
    She is drinking milk, carefully. "They'll have told you about old memories. They won't have told you about twins."
    She sets her cup beside yours. "Miss your road, and one time in four you land in a place just like the one you wanted. Nobody rings a bell. It's all there, and it all lies, and one little thing is wrong."
    ** [Ask how she told them apart]
        "Learned the real ones. Looked before I listened. And I never trusted a journey that I made tired." She has picked up your cup, and you let her. # know: The place where a dream begins is never a twin, and nor is the far side of a door. # fact: heard-of-twins
    ** [Ask why she stopped]
        "I came home one morning and the cat was the wrong colour." She turns the cup round. "I've stayed, though. They're nice people." # fact: heard-of-twins
* {free >= 0 and not has("heard-of-portals")} [The man with his chair roped to the bar # also: talk/go roped man; ask roped man about rope/chair/why/madness/mad]
    "I went mad on purpose," he says. "There's a door on the Isle of the Lost, and one in the north-west forest. Or you can dream your way to KASHAT's border and step over." # lead: kashats-border # fact: heard-of-portals
    You ask why anyone would. "Prophecy. It's never wrong. Two years I was down there, to learn who'd been moving my fence." He tests the knot. "It was me. But it's nice to be sure."
* {free >= 1 and not has("heard-of-betas")} [The dentist with two drinks # also: talk/go dentist; ask dentist about drinks/alpha/beta/betas/two]
    "I paid one of your lot to find me, down there," he says. "She found two. One was a little chap with cold hands, scared to death of hurting anybody. That's the one I left myself. Your alpha. He knew where I keep my savings."
    He moves to the other drink. "And one was nine feet high, with pliers. Some patient left him. Your beta. She asked him about the savings too, and he said, under a heap of skulls. Didn't know, you see, and wouldn't say so." # know: An alpha simulacrum is a person's own idea of themselves, and knows what they knew. A beta is somebody else's idea of them, and bluffs. # fact: heard-of-betas
    ** [Ask how she knew which to believe]
        "She asked me beforehand how I see myself. Nobody ever had. I was an hour answering."
    ** [Ask which one he prefers]
        "I go and think about the big one," he says, "when I've a bill to collect."
* {free >= 2 and not has("heard-of-imprints")} [The woman with a ring on a string # also: talk/go ring woman; ask ring woman about ring/string/sister]
    "I lost this, and I knew my sister had it. So I took a dose and went to look, and there she was, wearing it. Three nights running. I didn't speak to her for a year." She swings it. "It was in the hen. You find what you suspect, down there. You bring it in on your feet."
    "And you leave things. I'd had it on my mind about me and her husband, and one morning the whole town had dreamed it. So now she doesn't speak to me." # know: In the Realm you find what you suspect, true or not, and a secret on your mind can leak to the whole town. Clearing your mind before you sleep costs Ego. # fact: heard-of-imprints
    ** [Ask what she should have done]
        "Cleared my mind before I lay down. It takes it out of you, mind. Failing that, believe what surprises you. I'd never have thought of the hen."
    ** [Ask after the husband]
        "Oh, they're very happy. It gave them something to agree on."
* {has("boastful") and not has("told-the-eel")} [Tell them about your own exploits # also: boast; brag]
    By the third telling you have drowned twice and been offered the governorship. A hat goes round. It is to get you to stop, but it is still money. # gain: 4 coin # fact: told-the-eel
+ [Nobody: sit by the fire # also: sit; sit/go fire; warm hands; warm me; leave]
    {
    - first_time("fire"): It is a real fire, and stays the same size when you look away. You could watch it for hours, and do.
    - first_time("fire-again"): You nod off, and somebody kindly wakes you, in case you were working.
    - else: You get one side warm, and then the other.
    }
- -> DONE

=== things ===
+ [landlord, barman, bartender, innkeeper, barkeep, publican, Dob, him # person: innkeeper] A wide man with a tidemark. He has been drying the same mug since you came in, and it is his way of listening to five tables at once.
+ [carter, crying man # person: carter] {has("heard-of-tubs"):He has stopped crying, and is wearing a dirty shirt on principle.|A big man with a parcel of clean shirts. He keeps reading a small note, in case it has changed.}
+ [sexton, gravedigger # person: gravedigger] Clay to the knees, and the happiest face in Teradar. He glances at you, and you feel yourself being put down as five foot nine.
+ [old woman, woman, old lady, her # person: old woman] She has the seat from which you can see both doors. Before each sip, she checks that the milk is still white.
+ [roped man, man with his chair roped to the bar, man, madman # person: man] He looks rested and sensible. It is a very good knot.
+ [dentist # person] A small man, warming his hands in his armpits. He has a thimble of sherry and a quart of black rum, and goes from one to the other.
+ [ring woman, woman with a ring on a string, woman with a ring, woman with the ring # person: woman # minor] She sits with her back to a woman who has the same nose.
+ [regulars, people, drinkers, crowd, customers, patrons, locals, everyone, men, potboy, soldier, debtors, them # person: crowd] They sit where the water left them.
+ [Eel's dog, dog # person: dog # minor] Brown, and the shape of the place by the fire. It came in through the window with the flood, and is waiting for its house to go by again.
+ [laughing table, table, tables # thing: table # is: fixed] Six grown people, one of whom is being a bucket. The sexton is in charge.
+ [bottles, bottle, shelf, shelves, third shelf, line, speciality, house speciality, cork # thing: bottle # is: fixed] Above the line, labels. Below it, none, and a finger of silt in each. One is looking at you.
+ [bar, counter, pub, inn, tavern, room # thing: counter # is: fixed] It was found in a field two miles off, with the regulars' elbows still marked on it, so they knew which way round it went.
+ [fire, hearth, fireplace # thing: fire # is: fixed, lit] They are still burning the flood. Tonight it's part of somebody's stairs.
+ [ladder, eel, sign # thing: ladder # is: fixed] Both are over the bar. The ladder is how the landlord got on to the roof, and the eel is what was there already.
+ [beer, ale, drink, pint, mug, mugs, usual, wine, rum, sherry, drinks # thing: beer # minor # is: fixed] Brown, flat, and about as warm as a hand.
+ [milk, cup # thing: milk # minor # is: fixed] White. She has just checked.
+ [rope, chair, knot # thing: rope # minor # is: fixed] Nine feet of it, which gets him to the fire and the yard door, but not to the north-west.
+ [shirts, shirt, note, parcel # thing: shirt # minor # is: fixed] Beautifully ironed. The note begins, "Starch, 2d. Also,".
+ [ring, string # thing: ring # minor # is: fixed] Gold, and a little worn, as if by gravel.
+ [settle, coats, seats, seat, stool, bench # thing: bench # minor # is: fixed] Each place has been worn to fit somebody. You could name them from the dents.
+ [pickled eggs, eggs, egg, food, mustard # thing: egg # minor # is: fixed] Four eggs in a jar. They are mostly used for explaining things.
+ [minnow, fish # thing: minnow # minor # is: fixed] He gets about one to the dozen. They go back to the river singing.
+ [cellar, trapdoor, trap, boat hook # thing # minor # is: fixed] A trapdoor, with a boat hook beside it.
+ [door, doors # thing: door # minor # is: fixed] It has opened outwards since the flood. The river left in a hurry.
+ [bucket, peg, pegs, tray, slate # thing: bucket # minor # is: fixed] Behind the bar are a bucket, a tray, a peg for each mug, and the slate. You are on it already, as "Sleepy".
+ [bread, cheese # thing: bread # minor # is: fixed] They come with the beer, like the silt.
+ {has("yestin-went")} [crutch # thing # minor # is: fixed] Nobody has hung a hat on it yet.

+ [tidemark, wall, walls, silt, window, floor # thing: wall # minor # is: fixed] A brown line runs level round the room, across the window and through the landlord. Those who are shorter than it get their first one free.
+ {visits == 3} [tooth, teeth # thing: tooth # minor # is: fixed] They have found three so far, and neither man knows any of them.

+ [fight, brawl # thing: noise # minor # is: fixed] The Friday ones are chalked up by the door, with a column for what about. It's mostly dittos.
+ [start/pick/begin/join fight # on] You look round for somebody to offend. "Has it booked?" a man asks the landlord, and goes back to his beer.
+ [ask landlord about any work/work going/any jobs/a job/hiring/need a psychonaut/clients/customers for me # on] "They'll come to you when they're desperate, I always send them. Beggars can't be early birds."
+ [ask landlord about who should/who's worth/most interesting/who knows/who is that/who are they # on] "Carter's wet, sexton's loud, and the old girl with the milk had your job. Too many cooks make a summer, so pick the one."
+ [ask landlord about boat/rowing boat/oars/packed bag/happen again/next flood # on] "Lightning never strikes a second boat," says the landlord. He feels behind him with his heel, to be sure of the oars.
+ [ask landlord about chalk/strokes/beam/sixty-one # on] "That's not a score." He moves the mug to his other hand. "Fourth from the end's mine."
+ [ask landlord about fire/firewood/stairs/burning # on] "It all fetched up in my yard. If anybody knows their own, they get the seat nearest."
+ [rowing boat, boat, oars # thing: boat # minor # is: fixed] Freshly tarred, behind the bar. It's a foot wider than the door.
+ [beam, ceiling, chalk, strokes # thing: beam # minor # is: high] Sixty-one strokes, in fives. Nobody hangs anything on that beam.
+ [enter/sit/take/row boat # on] "It seats two," says the landlord, "and I keep the other place clear."
+ [ask carter about cart/horse/work/job/himself/name # on] "Flour, mostly. And barrels." He stops. "I've been bringing him his staves."
+ [ask old woman about Magathea/retire/retired/stopped/quit # on] "I'd sooner not be asked, dear, it's how they check. Come and sit by me, and I may mention it."
+ [ask roped man about name/himself/how are you/all right/comfortable # on] "Never better. I've no curiosity at all now. What's that in your pocket? No, don't."
+ [ask landlord about eel # on] "Never said a word, two nights. That's depth, that is. I've tried to be more like him, I tell everybody."
+ [ask landlord about dog # on] "Not ours. Let sleeping dogs bury their dead, I say. Meaning he can stop."
+ [ask landlord about speciality/special/shelf/recommend/good/best/menu/food/eggs # on] "Bottom shelf. You can't make a silk purse without breaking eggs, and that's what's happened to it. Or the beer's good. Or it isn't, if you've had some."
+ [ask landlord about cellar/toad/minnow # on] "Damp," says the landlord. "What goes down must come up, and it has. Customers aren't let in it."
+ [ask landlord about pig/joke/laughing # on] "You had to be there. I was, and I've had it explained since. Sit with the sexton, they're short of a gate."
+ [ask landlord about fight/fights/Fridays/list/tooth # on] "I can do you a week on Friday, with a thatcher. He's no grudge against you, but he'll work one up."
+ [ask landlord about advice/help/hint/should/who to talk/meaning/life/wisdom # on] He puts down the mug. He has waited years for this. "Never look a gift horse in the bush," he says. "Go and sit by somebody, and let that sink in."
+ [ask landlord about rent/loan/lend/borrow/money/Dunmow/landlady # on] "Neither a borrower nor a bee. I don't know what he had against bees. No, is the short of it."
+ [ask landlord about privy/toilet/lavatory/bathroom/loo # on] "Out the back, and about a mile downstream. Most people use the yard."
+ [ask landlord about how are you/business/trade/weather/rain # on] "It never rains but it's an ill wind. So, middling. Why, have you heard different? Then it's that."
+ [ask landlord about Bet/Noll/Ferrier/teapot # on] "Sat at that window since the water, and never a word. I'd call it deep, only I'm told it's illness."
+ [ask landlord about Amory/doctor/Bede/baths/Ansty/books # on] "Head, Teasel Lane. Body, the priory. And if you've nothing wrong with either, there's a woman under the bridge sells books."
+ [say wrong/rubbish/nonsense/liar/disagree; accuse landlord; no # on] "That's just what I was coming round to," says the landlord.
+ [say cheers/toast/health; toast; raise beer # on] "Higher ground," says the whole room, not loudly, and drinks.
+ [tell landlord about secret # on] "It won't go past these four walls," he says, beckoning some people in from the street.
+ [flatter landlord # on] "Deep, would you say? It's been remarked. Still waters wash no linen." He is so moved that he gives you a full measure of nothing, having missed the mug.
+ [insult landlord # on] "Sticks and stones make light work," he says with dignity, and you see him go back over it.
+ [kiss/flirt/marry landlord # on] "I'm spoken for," says the landlord. He looks at the bottom shelf. "Well. Nobody's said I'm not."
+ [tip/bribe landlord; give coin to landlord # on] "I can't be paid to talk," he says. "It's been tried the other way, too."
+ [buy/give beer to carter; buy beer for carter # on] He looks into it. "That's been in a barrel," he says, and has to put it down.
+ [buy/give beer/milk to old woman; buy beer/milk for old woman # on] "No, thank you, dear. I've got used to this one."
+ [ask carter about cooper/note/laundress/collars # on] "Hoops, he's got. All up his arms. What have I got? I'm out all day and I smell of horse, and she used to say it was restful."
+ {has("heard-of-tubs")} [hug/comfort/help carter; ask carter about wife/crying/shirts/wrong # on] "Don't be nice to the collar," he says, muffled. "She'll read it, and then you'll be in it too."
+ [harm sexton # on] "Ooh, it's cross! I say, it's cross!" He looks you up and down, for the room. "That'll take a year off, that will. I'll move you up."
+ [ask sexton about death/die/dead/graves/pending # on] "You? Pending! They're all pending, but your trade's hardly worth the walk home. I say, hardly worth its walking home!"
+ [ask old woman about milk/name/herself/home/family/husband # on] "They call me Mrs Tapp here, and I answer to it. He's a better husband than mine was. I do sometimes wonder who's got mine."
+ [hug/comfort old woman # on] "That's just how it feels at home," she says. "They've taken such trouble."
+ {has("heard-of-portals")} [ask roped man about door/doors/isle/forest/border/KASHAT/prophecy/fence/rope/madness # on] "Hob Sallow will walk you there. Isle or forest." His feet are going, under the chair. "Don't tell me what the weather's like, out that way."
+ [tie/tighten rope; tie roped man; help roped man # on] You put another hitch in it. "Oh, that's lovely," he says. "That's like a weight off."
+ [ask dentist about teeth/tooth/toothache/pliers; show teeth to dentist # on] "It could be left, I'm sure it could be left," he says, over the sherry. He reaches for the rum, and you shut your mouth.
+ {has("heard-of-betas")} [ask dentist about alpha/beta/betas/savings/drinks # on] "The alpha's who I think I am, and he knows. The beta's who you think I am, and he makes it up. As to the savings, I've moved them."
+ {has("heard-of-imprints")} [ask ring woman about ring/sister/hen/husband # on] "We ate the hen," she says, rather loudly. "Some of us were asked, and didn't come." The back behind her stiffens.
+ [give anything to dog # on] It carries the {thing} to the window, so as to be packed. After a while you go and get it back.
+ [take/catch/save/eat minnow # on] It lies in your palm, breathing plum brandy, and offers to fight you.
+ [open/enter cellar; go down; look in cellar # on] You get the trap up an inch. It's black down there, and something drips. "Staff only," says the landlord, standing on it.
+ [look under table/settle # on] Boots, all drawn up off the floor. Nobody in the Eel has quite put their feet down since.
+ [look behind bar; climb bar; jump bar # on] There's a rowing boat back there, with the oars in and a packed bag. The landlord serves standing in it.
+ [examine up # on] Sixty-one short chalk strokes on the beam. The potboy goes over them when they fade.
+ [stoke/poke/touch fire; put anything in fire # on] A banister rolls over. "That's ours," says a man on the settle, with interest. "I came down that as a boy."
+ [break bottles/beer; throw beer/bottles # on] "Not above the line!" cries the landlord. "And not below it, they're history." That leaves nothing to break, so you put it down.
+ [pickpocket anyone; steal anything # on] Your hand meets silt. It's in every pocket in the room.
+ [joke; laugh # on] You tell the one about the bishop. They hear it out in silence, and the sexton asks if there's a pig in it anywhere.
+ [cry # on] The carter looks up, and passes you a shirt.
+ [work; clean bar/beer; help landlord # on] He gives you a mug to dry. After a minute you know what five tables are saying, and he takes it back.
+ [talk landlord # on] {&"Evening," says the landlord, as he does all day. "Who d'you want to know about? Not that I'd say."|"Still awake, then? That's trade bad, is it?"}
+ [ask landlord about Osk/Varrow/baker/father # on] "Osk Varrow? I'll not gossip about the dead. Half a pint, Sundays, late, with flour down one leg and a spoon in his pocket. Wouldn't say where he'd been. Used to wink." He shudders. "It took his whole face."
+ [ask landlord about Ilse/daughter # on] "Ran that shop from fourteen, and he never once said it was a good loaf. He said it in here. We were sick of hearing it. Has anybody told her, d'you think?"
+ [ask landlord about jar/yeast/mother/crock/hiding # on] "It's up the belfry." "It's down the tanners' well," says the carter. The sexton has it in the priory hives, and somebody by the door says inside the governor. "There you are," says the landlord. "Common knowledge."
+ [ask landlord about Col/brother/son # on] "Col? He put caraway in the rye. Words were had, and he's been six miles off for five years. Somebody saw those ears on the town road one Sunday, mind. Or it was a man carrying two plates."
+ [ask landlord about Roake/rival # on] "Twenty years he tried to get a spoonful of that yeast. Went in once dressed as a widow. And who howled loudest at the funeral? You tell me what that means, because I'm saying nothing."
+ [ask landlord about Pim/clerk # on] "Little Pim? One small beer, and asks for a receipt. He's been seen buying flour. Him, that lives on a cold potato! Course, it might be for paste."
+ [ask landlord about Agnes/Tarn/ferry/ferrywoman # on] "No bridge, so there's Agnes. She's hauled that ferry since the flood, and never took a penny off Osk Varrow. She charged her own mother. She charged her mother's coffin."
+ [ask landlord about feeder/feeding/fed/friends/suspects # on] "He'd all new friends after the water. Well, we all had, you took what was left. Roake, Pim, Agnes Tarn. There's the son. Which of them d'you want me not to talk about?"
+ [ask landlord about flood/water/river/bridge/elm/beard # on] "Year ago last spring. Took the bridge, the elm and the governor's hair. Osk shaved for the burials, and his own cat went for him." He turns the mug round. "Took my Annie, too. She'd gone down for a bottle. What else did you want?"
+ [ask landlord about Annie/wife # on] "She did the labels," says the landlord, and goes to see to something at the other end.
+ [ask landlord about governor/statue/Orrel # on] "Lovely head of hair, he had. It was seen going over the weir, with a moorhen on it."
+ [ask landlord about rumour/rumours/gossip/news/happening/town/Teradar/new # on] {&"I don't carry tales. If I did, I'd start with why Quillet's buying willow bark."|"They say the Ferrier woman's got money in a teapot, for anybody fool enough. You didn't get that here."|"There's an old drover behind the cattle market who hires out to your sort. Never been lost. Never been civil."|"Her over the chandler's was out in the rain again, with her mouth open. And she used to be such a cow."}
+ [ask landlord about Magathea/Josephine/chandler # on] "Had your job. Barred from here twice. Then one morning six years back she walks in, asks what beer is, and says how clever. We don't ask. It might wear off."
+ [ask landlord about Quillet/delobia/dose/drugs/apothecary # on] "Ask for a corn plaster and stand there. I've no idea what happens then. It's six coin."
+ [ask landlord about Hester/Quill/drover/guide # on] "Behind the cattle market. She came in once, with her back to us, and told me my drains were wrong. They were."
+ [ask landlord about Hetty/laundress/wash-house/Wilf # on] "Varrow's oven boy's sweet on the laundress. She knows. She had it off his pillowcase."
+ [ask landlord about himself/name/who/bar/ladder # on] "Dob Haddy. Two nights I was on that roof, with that eel. You get to know somebody. I couldn't eat him, so I put him in the name."
+ [ask landlord about realm/dream/dreams/twins/betas/job/myself # on] "I don't dream, I've not the time. You want the old girl with the milk, or the dentist. And if you ever come across me down there, I was joking about the measures."
+ [ask landlord about carter/sexton/dentist/old woman/roped man/regulars/ring woman # on] "Go and sit near. Look as if you'd rather not hear it. You'll get the lot."
+ [ask landlord about price/prices/cost/much/how much/bottles/sell/tab/slate # on] "Penny above the line, tuppence below, on account of the history. Yours goes on the slate. I like to have something on a person who's been in my customers' heads."
+ [ask landlord about beer # on] He has one in front of you before you've finished. "Brewed on the premises. Wherever they were at the time."
+ [haggle; haggle anything; ask landlord about discount/cheaper/free/credit # on] "Call it half, then," says the landlord, and pours you half.
+ [buy/order/drink/take/taste/seek beer; drink; buy; pay landlord # on] {&He draws it, and waves your purse towards the slate. It tastes of wet rope, and improves as you lose hope.|"Same again?" It is, exactly.|He gives you water. "You've got to go to sleep for a living," he says. "Do it properly."}
+ [buy/drink/take/taste/open bottles # on] He lets you try a spoonful. Plum brandy, then tannery, then a long finish of Underbank. "That's the Tuesday," he says. "When it was at its height."
+ [buy/order/eat/take eggs; eat # on] "There's pickled eggs," says the landlord, and looks in the jar. "You can't have that one, it's the governor. And those are wanted for a boundary dispute."
+ [buy round; buy/give beer to anyone; buy beer for anyone; say drinks on me/my round/my treat # on] A hush falls. "Don't," says the landlord. "Last one who stood a drink in here, they followed him home and told him things till Easter."
+ [buy room/bed; sleep; lie # on] "No beds. And no dropping off in here, not you. People have a right to their privacy."
+ [buy anything # on] "There's beer," says the landlord, "and there's what happened to the other drinks."
+ [ask landlord about safe to drink/drinkable/poison/poisonous/make me ill/make me sick/taste like/what's in/what is in # on] "Nobody's died of it that wasn't going to. What you don't know won't butter you. Strain it through your teeth, and put back anything that moves."
+ [ask landlord about how high/how deep/third shelf/tidemark # on] He lays the edge of his hand on his own chest without looking. "It's never washed off. Time and tide mend no fences."
+ [ask landlord about eel and ladder/why is it called/why it's called/name of the pub/pub called/pub's name # on] "It was the Ladder and Eel, the first week. Then I thought, fair's fair, he was up there before it was."
+ [ask landlord about why not ask/can't I ask/can't ask/not ask/don't ask/didn't ask/questions/won't talk/won't answer # on] "Ask a man, and he thinks it's worth something. A watched pot tells no tales. Go and look bored by the dentist."
+ [ask landlord about why is the carter/why the carter/carter crying/carter is crying/he crying/wrong with the carter # on] "Had his washing back. It all comes out in the end, as they say, and his has. Sit by him, only not in anything that'll spot."
+ [ask landlord about roped/tied/tied up/rope # on] "His own idea, and his own rope. I walk him at closing. Give a man enough of it and he'll fish for a lifetime."
+ [ask landlord about on the house/first one free/free drink/free beer/no money/broke/pay later # on] "Nothing's been on the house since I was," says the landlord. "I'll chalk it."
+ [ask landlord about miss her/miss Annie/sorry about Annie/sorry about your wife/your loss/condolences # on] He starts on a saying. It has a stitch in it, and a lane. He can't find the other end, and stands there holding the mug.
+ [ask landlord about who won/fighting about/fight about/started it/whose tooth # on] "It's generally over who had more water in his house. Loser's the one that was drier."
+ [ask landlord about my usual/the usual/something else/don't like/tea/coffee/milk/lemonade/juice/soft drink # on] "You had beer the first time, and made a face, and I thought, there's one that's found its drink. You can't change horses in a teacup."
+ [ask landlord about closing/closing time/what time/last orders/ever go home # on] "When they've gone home. It's not arisen."
+ [ask landlord about a room/a bed/lodging/lodgings/stay the night # on] "I'd six beds. They're in a row on a sandbank, down by the weir, still made. You're welcome to any."
+ [ask carter about leave her/divorce/forget her/better off/deserve better/plenty of fish/move on/her loss # on] "Leave her? Who'd I tell about it?" He thinks, and his face goes again. "She's the one I tell."
+ [ask carter about talk to her/ask her/win her back/flowers/forgive/mistake/mistaken/not true/might be wrong/sure # on] "That's what I said. So I sent in a pillowcase, for a second opinion." He holds up two fingers. "Wednesdays as well."
+ [ask carter about revenge/punch/hit him/fight him/beat him/kill him # on] "I went round to. He was ever so nice. I've come away with a firkin."
+ [give handkerchief/hanky/towel/napkin to carter; dry carter # on] "Has it been to the wash-house?" He pushes it back with one finger. "Then I'd sooner it didn't know me."
+ [read/take shirts # on] The note goes on, "...she is seeing a cooper. Not long. Do not soak." He takes it back, in case you've worn any off.
+ [ignore sexton/carter/dentist/regulars/landlord; ignore anyone; yawn; shrug; pretend # on] You look as though nothing could interest you less. All round the room chairs scrape, as people turn them towards you. You have only to pick one.
+ [oink; grunt; squeal; creak; say oink; imitate sexton # on] The table stops dead. "That's not how it went," says the sexton. "It'd more of a question in it. I say, more of a question!"
+ [ask old woman about go back/going back/get back/miss/real world/is this real/is real/not a twin/are awake/you're awake/you're home # on] "That's just what they would have you say, dear. And you did it beautifully."
+ [ask old woman about what colour/which colour/wrong colour/colour # on] "Ginger. Mine was more of a marmalade." She lowers her voice. "He knows that I know."
+ [ask roped man about worth it/regret/was it like/it like down there/again/miss it/go back # on] "Horrible. Screaming from morning to night." He smiles at the door. "But you did feel that you were getting somewhere."
+ [ask dentist about which is yours/can I have/share/spare/rum/sherry; take/drink dentist # on] "Oh, do have some, I'm sure I've had enough," he says, of the sherry. You glance at the rum. "TRY IT."
+ [take/touch/wear/swing ring # on] She reels it in. "I know who's had it, if it goes," she says. "I'll be wrong, but I'll know."
+ [shake/smell/pour bottles; look in bottles # on] You hold one to the light and give it a swirl. Silt goes round, and a very small gatepost.
+ [sit settle; wring/dry/take/wear/search settle # on] You move a wet coat to make room. It says good evening, and asks to be put back.
+ {visits == 3} [seek/take tooth; help regulars # on] You get down and find one at once, by the fender. Both men try it. It turns out to be the dog's.
+ [ask/tell landlord about anything # on] {&The landlord gazes into the mug. "Couldn't tell you. Try me on Varrows, I'm good on Varrows."|"Ah, well, it's a long lane that gathers no moss. Because of the traffic, see. Now if you'd said rumours, I've got those fresh."|"Now who wants to know that?" says the landlord. By closing time, everybody will know that it was you.|He puts it to the room. You get three answers and a recipe.}
+ [say anything # on] {&"That's what I always say," says a man who wasn't listening.|"Hear that?" the landlord tells the room. It goes round the tables, and comes back to you as a rumour about a bishop.|"Ah," says the whole settle, and drinks.}
+ [befriend landlord # on] "Steady," he says. "You've only had the one."
+ [harm landlord/regulars; attack # on] Everybody lifts their drink six inches, and waits. The landlord says that fights are Fridays, and there's a list.
+ [give anything to landlord # on] "I'll put the {thing} behind the bar, if you like, with the leg." You decide to keep it.
+ [anything landlord # on] {&The landlord watches closely. He'll be doing it for the others after you've gone.|"Some would {said} a man, and some wouldn't," says the landlord. "That's what I've always found."}

+ {has("heard-of-tubs")} [talk carter # on] "He's a very good cooper," says the carter. "I've been to look. That's what hurts."
+ [ask carter about Osk/Ilse/jar/Col/Roake/Pim/Agnes # on] "I carted his flour. One small bag over, every week, off the book. I thought he'd a woman." His chin goes. "Some people have."
+ [ask carter about flood # on] "We were three days in a tree, her and me. I thought it went well."
+ [ask/tell carter about anything # on] {&"She used to ask me things," says the carter.|"Would a cooper know that? I expect a cooper would. Go on, ask me about him. Everybody's dying to."}
+ [anything carter # on] "Go on," says the carter. "Everybody else has."
+ {has("heard-of-pig")} [talk sexton; talk table # on] "It's our gate!" cries the sexton. "Do the creak!"
+ [ask sexton about Osk/Ilse/jar/funeral/grave # on] "Lovely big hole, that was! Ilse put a loaf in with him. And that night somebody came and stood there an hour, and left floury knees in my clay. Never saw who!"
+ [ask sexton about flood/burials/himself/name/job # on] "Sixty-one in nine days, and I knew them all." He beams at you, with an effort. "That's when we started doing the pig."
+ [ask/tell sexton about anything # on] {&"Ask me when you're lying down! I'm better with people then."|"Hark at this one! I only do graves and the pig. I say, hark at it!" The table harks.|He begins to answer, catches somebody's eye, and goes off again.}
+ [sit/go sexton # on] You take the end of his bench and study the ceiling. The sexton bears it for nearly four seconds. "It's not asking!" he tells the table. "Somebody talk to it, quick, before I burst!"
+ [anything sexton # on] The table thinks that it's the best thing since the pig.
+ {has("heard-of-twins")} [talk old woman # on] "Hello, dear. You're very like the one I know."
+ {has("heard-of-twins")} [ask old woman about twins/trade/advice/realm/dreams/cat # on] "Learn three things about a place while you're awake. Count them when you get there. If one's wrong, be polite, and don't believe a word."
+ [ask old woman about Osk/Ilse/jar/flood/beard # on] "Look at his chin first. If there's a beard, it's from before the water, and it'll tell you where things used to be. That's if yours had a beard. Mine did."
+ [ask/tell old woman about anything # on] {&"I couldn't say how it is here, dear. Twins, I could tell you about."|"It was on the left, where I come from."}
+ [anything old woman # on] She nods slowly, and adds it to the things that are different.
+ [untie/cut/take/pull rope; free roped man # on] He has your wrist before you've touched it. "I'm perfectly cured," he says. "I just sometimes wonder who's been at my shed." His chair has crept an inch towards the door.
+ [speak roped man; ask roped man about anything # on] {&"I could find out for you," he says, and the rope creaks. "No. No, I couldn't."|"Is it worth two years? That's what I ask people now."}
+ [speak dentist; ask dentist about anything # on] {&"Mm," says the dentist, looking at your mouth. "Say that again, wider?"|"I'm so sorry, I don't know," he says, and moves to the rum. "AND I DON'T CARE."}
+ [speak ring woman; ask ring woman about anything # on] {&"Have you looked in the hen?" she says. "I'd always look in the hen."|"I don't know, and I've given up being sure. Ask me about my sister. Good and loud."}
+ [speak regulars; ask regulars about anything # on] You asked, so they all look into their mugs. The landlord is the one to try: he only refuses at length.
+ [pet/hug/touch/feed dog; speak dog # on] It thumps its tail once, and looks past you at the window.
+ [climb/take ladder # on] "That stays where I can reach it," says the landlord, and he isn't smiling.
+ [steal bottles/beer/eggs/ring # on] Eleven people watch you think of it. It's all round the market by morning that you did.
+ [take/drink milk # on] "Please don't move it," she says. "It's how I tell."
+ [play; gamble; play darts/cards/dice # on] The dartboard went out with the flood. They still play, and argue about the score.
+ [sing; dance # on] They let you get to the chorus, and then show you how it goes.
+ [shout # on] "No need for that," says the landlord. "If you want it heard, whisper."
+ [listen; listen regulars; eavesdrop # on] {&"...so Roake's put his prices down, and Ilse Varrow's selling roof tiles and calling them flatbread..."|"...every Sunday, with a bag, on tiptoe. You could feel it in the next street..."|"...not a penny, and she charges ducks..."|"...that's the psychonaut. No, don't think anything, they can tell..."}
+ [smell # on] Wet dog, wet wool, and at about the height of your chest, the river.
+ [wait # on] Somebody moves up the settle towards you, clearing their throat.
+ [missing # on] {&"We had all that before the flood," says the landlord.|"Try the hedges, downriver," says the landlord. "That's where most of our things are."}
- -> DONE
