# title: The Siege of Teradar
# blurb: as Sergeant Crake tells it, if you're buying
# themes: crowds, paper, war
# common: sword, ladder, catapult, medal, letter, pickaxe
# people: soldier, sergeant, boy
# depth: 3
# quirk: boastful
# known: The army that besieged Teradar marched under a red flag. It hangs in the Corn Exchange.
# colour: red
# unseen: figure, story, river, four, tavern, gate, table, stall, nightshirt
INCLUDE ../realm.ink

/* picture
   o/  o/  O/  o/  o/
  _|_ _|_ _|_ _|_ _|_      |>  |>  |>  |>  |>  |>  |>  |>
 |___|___|___|___|___|    oooooooooooooooooooooooooooooooooo
 |_|___|___|___|___|_|   oooooooooooooooooooooooooooooooooooo
*/

VAR passed = false
VAR way_in = false
VAR told_deeds = false
VAR told_twelve = false

{visits:
- 0: You are on the town wall, in the siege as old Sergeant Crake tells it. "Ninety thousand of them," he says, "and me with a cold." Below, the enemy shuffle up to make room for the figure, under their {twin:yellow|red} flags.
- 1: "Two hundred thousand," says Sergeant Crake. "Did I say ninety? That was the band." More {twin:yellow|red} flags come over the hill.
- 2: "A million," says Crake. The enemy are standing on each other's shoulders, with their {twin:yellow|red} flags in their teeth.
- 3: "Everybody," says Crake. "Everybody there was." You are handed a {twin:yellow|red} flag, and have to explain that you're visiting.
- else: Crake is counting the {twin:yellow|red} flags again.
}
{
- age >= decades: {first_time("early"):This is an early telling. He has all his teeth, and the wall is only a mile high.|He still has his teeth.}
- age == years: {first_time("stout"):He has grown stout on this story. The wall is so high that the boiling oil arrives cold.|He is in his stout years.}
- else: {first_time("eighty"):He's eighty now, and the wall has had to be notched to let the moon by.|He is eighty, and so is the wall, in miles.}
}
-> ramparts

=== ramparts ===
# spot: The Ramparts
{ramparts == 1:{first_time("ramparts"):Every man defending it is Crake. One is catching boulders and throwing them back. Another, the largest, stands across the stairs down, with his back to the enemy.|{has("read-crakes-order") or has("lied-to-crake"):The Crake who guards the stairs can't meet your eye.|The largest Crake is still guarding the stairs down.}}|The Crakes have the matter in hand.}
- (here)
* [Ask what he did in the siege # also: ask Crake about siege/deeds/battle/war/story/what happened/what did you do/tell me more/go on]
    ~ told_deeds = true
    {first_time("deeds"):
        "Threw their general at their other general. Both their other generals. Monday, that was, and all five dead by dinner." A Crake goes by with a horse under each arm.
        You ask what the weather was like. All along the wall, the fighting falters. "Dark," he says. "Smelled of apples."
    - else:
        "Held the river up with one hand, so they couldn't drink." He shows you the hand. There's an apple pip under the nail.
    }
    -> here
* [Ask who else fought # also: ask Crake about Twelve/comrades/Water Gate/who else]
    ~ told_twelve = true
    {first_time("twelve"):"The Twelve, at the Water Gate. Never gave an inch. There was Tom Ash, there was Big Wilmot, there was..."|"Tom Ash," he says. "Big Wilmot."} {has("crake-has-the-names"):He does all twelve, with his hat off.|Something at the foot of the wall swallows, and the next name is gone. "Did I ever tell you about the elephants?"}
    -> here
+ {not passed} [Get past the Crake on the stairs # obstacle: guard # against: giant soldier # answer: apple, medal # task: get past the largest Crake without killing # try: beer, trumpet, become general]
    {worked:
        ~ passed = true
        {first_time("trap"):He's already explaining that he let you by on purpose, as a trap.|"Twice I've lured that one," he tells the others.}
        -> foot
    - else:
        {first_time("flung"):"And then they came at me with {a_thing}," he tells the others. "On fire, it was. Both ends." You're flung over the horizon, and have to stand there while he describes it.|He stops you with one eyebrow. By the time you've picked yourself up, there's a ballad.}
        -> here
    }
* {not passed} [Outboast him # skill: persuade {has("boastful") or calling == "bard":7|13} # risk: 1 ego # also: boast; brag]
    {worked:
        ~ passed = true
        {first_time("damp"):You say you built this wall, one afternoon, and have come about the damp. He salutes.|You say that you were the one who had the cold, and he caught it off you. He stands aside, shaken.}
        -> foot
    - else:
        {first_time("bravest"):You tell him the bravest thing you ever did. He waits kindly for the story to start.|You make something up. "That was me," he says. "You were holding my coat."}
        -> here
    }
+ [Let Nesta's quiet out along the wall # plant: mill-quiet # also: give quiet to Crake]
    It unrolls from tower to tower. One Crake after another shuts his mouth, and goes out.
    Now you can hear what he has been talking over. It's a long way off, by the river: a few young men, calling in turn, to ask if there is any word.
    "No," says the last Crake. "No, put it back." He starts the siege again, at the top of his voice, and you can both still hear them. # fact: crake-has-the-quiet
    -> here
+ {passed} [Take the stairs down # also: go down]
    -> foot

= things
+ [Crake, Sergeant Crake, sergeant, soldier, Crakes, defenders, him # person: soldier] His chest goes out so far that he has to be told about the lower medals. He never stands where he could see the foot of the wall.
+ [largest Crake, largest, giant, biggest Crake, big Crake, guard # person: soldier # minor] He's the only man on the wall who looks as if he expected an attack. His eyes are on the stairs, and he has bitten his nails to the quick.
+ [talk largest Crake; ask largest Crake about anything # on] "Nothing down there," he says. He's the one Crake who says a thing once.
+ [harm largest Crake # on] He takes it without noticing. Then something rolls over, far down the stairs, no louder than an apple, and he jumps a foot.
+ {not passed} [give medals/medal to largest Crake; put medals/medal on largest Crake # on # solves] He has to bend a long way down to have it pinned on, and then further, to read it. You go by over his shoulder.
+ [enemy, army, general, band, hill # person: army] They all have the same moustache. He only ever saw their boots, through a grating.
+ [flags, flag # thing: flag # is: fixed] {twin:Yellow|Red}, and each the size of a field.
+ [medals, medal, hat, nail, sword, spoon # thing: medal # minor # is: fixed] The top row are for valour. The bottom row are off beer bottles.
+ [stairs, steps # thing: staircase # minor # is: fixed] The largest Crake fills them. Between his boots you can see the top step, which is small and worn, and not in the same style as the wall.
+ [boulders, boulder, rocks, catapult # thing: boulder # minor # is: fixed] Props, light as loaves. One has BOULDER on the back, in chalk.
+ [horse, horses # thing: horse # minor # is: fixed] The same horse has been thrown four times, and walks back by itself.
+ [oil, boiling oil, cauldron # thing: oil # minor # is: fixed] It has a head on it, and comes in pints.
+ [pour/throw oil; pour oil on enemy # on] It's a long way down. Towards evening, some of the enemy hold out their hands and turn up their collars.
+ [moon, notch # thing: moon # minor # is: high, fixed] {age >= years:It clears the battlements, for now.|It goes through the notch sideways, holding its breath. There's a scrape down one cheek from before he thought of that.}
+ [touch/take/catch moon # on] "Leave that," says Crake. "I may want to throw it."
+ [ask Crake about moon/notch/wall/how high/how tall # on] "Dropped my pipe off it on the first day. Second day, it was still going. It's expected in the spring."
+ [ask Crake about ninety thousand/thousand/that many/really/so many/are you sure/exaggerating # on] "You're right, I tell a lie. That's leaving out the left-handed ones. Hundred and ten, say, and twenty with the cooks, and I went through that quarter million like a dose of salts."
+ [ask Crake about all you/all look/look like you/the same/so many of you/copies/other Crakes/every man/everyone you/brothers # on] "I was everywhere that day. Ask anyone. Two places at once, five, and I'd to relieve myself at midnight on all nine towers."
+ [ask Crake about who are you/your name/himself/rank # on] "Crake! Sergeant. Major, they wanted to make me, colonel, but I said no, a general's no use to the men."
+ [ask Crake about who are the enemy/who are they/they want/why attack/attacking/come from/where from/started # on] "Foreigners. Came for the town, and when they heard I was in it they sent home for the rest. Three kings. Seven, and a sort of pope."
+ [ask Crake about can I help/need help/help you/what can I do/my orders/reporting/join/volunteer # on] "You can hold the coats. Forty coats, ninety. And whatever you do, you keep away from those stairs."
+ [ask Crake about weapon/weapons/sword/spoon/killed/kill/how did you # on] "Sword went on the Monday, worn out. Both swords. After that it was a spoon, a teaspoon, and the last six hundred I did with the salt."
+ [ask Crake about boulder/boulders/rocks/horse/horses/catching # on] "It's all in the fingers. Two ton, that one. I caught a four-tonner in my hat, and never woke."
+ [ask Crake about elephants/elephant/camels # on] "Thirty elephants, on each other's backs. I looked at the bottom one. That's all. I just looked at him, and all fifty went home."
+ {told_deeds} [ask Crake about siege/deeds/battle/war/story/tell me more/go on # on] "Tuesday they tunnelled. I met them half way, coming back. Three tunnels, eight, and I pulled the lot up and sold them for wells."
+ {told_twelve} [ask Crake about Twelve/comrades/Water Gate/Tom Ash/Wilmot/their names # on] "Twelve," he says. You wait for it to be twenty. "Just the twelve," says Crake.
+ [ask Crake about wife/married/family/children/mother/girl/sweetheart # on] "Had to beat them off. Duchesses. Never settled, though. They will ask you what you're shouting about, at night."
+ [ask Crake about how long/how many days/when # on] "Nine weeks. Nine months. Babies born at the start of it were on the ladders by the end."
+ [ask Crake about how are you/you all right/you ok/tired/rest/sit down # on] "Never felt better. Never stop, that's the secret. It's when you stop that you hear things. Now, Tuesday!"
+ [ask Crake about largest/big one/guarding/facing/his back/wrong way/let me past/let me by/let me through # on] "Him? Reserves." He doesn't look round. "He'd do anything for a medal, that one. Look, there's me with the horses."
+ [tell Crake about truth/really happened/real story/honest/be honest # on] "Sixty-seven years I've been telling it, and it's got truer every time. What do you want, the small one? Nobody'd stand you a half for the small one."
+ [tell Crake about buy you/my round/drink/pint/beer/another # on] "Since you press me. A pint. A quart, and I'll just have the gallon while I'm waiting."
+ [tell Crake about goodbye/bye/have to go/boring/bored/heard enough/shut up # on] "You can't go now, I'm about to be killed!" He has you by the sleeve. "Twice! Stay for the first one."
+ [no # on] "That's what their general said. It's on his tomb. Both halves of him have one."
+ [surrender; give up # on] You put your hands up. Ninety thousand men, who have been waiting all week for somebody to start, put up theirs.
+ [salute; salute Crake # on] It's returned by every man on the wall. The draught lays the enemy's flags flat.
+ [push/throw/drop Crake; push Crake off wall # on] Over he goes. "Eleven miles I fell," says the Crake beside you, "twelve, and landed on their paymaster."
+ [charge; fight; attack # on] You get as far as drawing breath. A Crake goes past you on either side, and when the dust clears you have been saved.
+ [take/burn flags # on] You haul one up, and the man comes with it. "I had that off them already," says Crake. "It's in the Corn Exchange. They must have pinched it back."
+ [sneeze; cough # on] A tent falls over. "You've caught that off me," says Crake, "but only lightly."
+ [talk Crake # on] "You'll have heard of me. You'll have heard twice. Sit down, all three of you."
+ [ask Crake about enemy/army/how many/flags # on] "Seven foot, the drummers. Nine. I've seen one stoop to get under a twelve-foot cloud."
+ [ask Crake about medals/wound/wounds/scar # on] "Ran me through in six places, ten, and all fourteen fatal. I'd the afternoon off."
+ [ask Crake about cold/sneeze # on] "Sneezed, and took out a regiment. Two. The whole brigade said bless you."
+ [ask Crake about cellar/apples/boy/runner/order/paper/stairs # on] "There's nothing down there." You wait for the figure to go up. "Nothing," he says.
+ [ask Crake about age/how old/thirteen # on] "Thirty, I was. Thirty-five." He sees you doing the sum. "They were longer years."
+ [ask Crake about afraid/scared/fear/brave # on] "Had it described to me once. Who's been talking? Was it a woman, keeps a shop?"
+ [tell Crake about liar/lying/lie/untrue/coward; insult/accuse Crake # on] "Ask anyone who was there!" All the Crakes nod. "Go on. Find one," he says, and that comes out wrong.
+ [ask Crake about anything # on] {&"Don't talk to me about '{said}'. I had that twice on the Monday, six times. Ask me what I did. Ask me who else was there!"|"I'm coming to '{said}'. That's after the elephants. Whose round is it?"|"You say '{said}' to a man with my wounds? With my medals?"}
+ [praise/thank Crake; clap; cheer # on] The wall goes up another furlong. He looks at you as a man might who'd been given salt water.
+ [give beer to Crake; manifest beer/ale/pint # on] It goes down in one, and forty thousand more come over the hill.
+ [harm Crake # on] "Like that, they came, only properly," he says, holding you up by the belt for the others to see.
+ [befriend Crake # on] Under the breastplate, something is going like a rabbit's.
+ [give anything to Crake # on] "Held the north tower with one of these," he says. "With half of one. With the box it came in."
+ [talk enemy; ask enemy about anything # on] "Mercy," they say, not looking up from their sandwiches.
+ [harm enemy; throw boulders # on] You kill nine hundred. It's put down to Crake.
+ [jump; examine down # on] There are clouds down there, and under the clouds, very small, a striped awning.
+ [breastplate, chest, armour, uniform # thing: armour # minor # is: fixed] It has been let out eleven times. The dents were put in from the inside.
+ [moustache, moustaches # thing: moustache # minor # is: fixed] He had it off a tin of boot blacking, and issued it to the lot.
+ [ladders, ladder # thing: ladder # minor # is: fixed] They reach about a thousandth of the way. The men on top have brought something to read.
+ [push ladders # on] It goes over with forty on it. "Sixty," says Crake. Twenty more run up and lie down.
+ [count enemy; count flags # on] You make it about three hundred, going round behind the hill and coming on again.
+ [take/steal medals # on] "Have it. I got that for losing count of the others." Two more have come up in its place.
+ [take/lift/catch boulders # on] You hoist it over your head with one hand. "Pebble," says Crake, coldly.
+ [help Crake; protect wall # on] "Stand there and be rescued," he says. "I'll get to you about four. Twice."
+ [say bless you/get well # on] "Thank you," he says, surprised into it. It's the only thing all day that he hasn't doubled.
+ [ask Crake about surrender/peace/truce/parley # on] "They've offered. Six times, nine. I said, not till I've been round everybody."
+ [ask Crake about won/win/ended/victory/what next # on] "Chased them to the sea. Both seas." He wipes his mouth. "It just went quiet, one morning. Then I chased them."
+ [yes; tell Crake about believe/amazing/hero # on] "You do?" says Crake. He looks at you with a certain contempt, and adds some camels.
+ [wave enemy; insult enemy # on] One of them waves back, and is spoken to. They're meant to be gnashing.
+ [manifest handkerchief/hanky/medicine/lozenge # on] He blows. Away on the left, a squadron of cavalry is unhorsed.
+ [manifest elephant/elephants/camel # on] "Early," says Crake. "They're Wednesday." It goes and waits with the others.
+ [manifest abacus/ruler/tape measure # on] A Crake takes it from you and throws it a very long way. It's the first real fright that they've had.
+ [manifest white flag/dove # on] The enemy look up with such hope that he has to shoot it.
+ [manifest audience/chair/stool/bench # on] All along the wall, chests go out. He starts again from the beginning.
+ [manifest bow/arrow/musket # on] You loose off once, and it goes through eleven in a row. "Cold hands?" says Crake.
+ [manifest army/soldiers/reinforcements/cavalry/knight # on] They march up the wall in good order. By the time that they reach the top, each has a cold and a great many medals.
+ [manifest pin/needle # on] The nearest Crake sees it, and goes grey. He leaves off breathing in until you have put it away.
+ [become boy/child/runner # on] Not one of them can see you. All along the wall they are not seeing you, with the sweat running down.
+ [become Crake/sergeant/soldier # on] Your chest goes out of sight. It's lovely, except for a cold spot between the shoulders, on the side towards the stairs.
+ [become enemy # on] You grow the moustache, are killed twice, and are given a sandwich.
+ [become horse # on] You are thrown. The other horse shows you the short way back.
+ [anything Crake # on] "They tried that," he says. "Twelve of them. Thirty, in relays."
+ [anything enemy # on] Several thousand fall down, to be on the safe side.
+ [anything flags # on] It's like meddling with a county. The far end won't know until tomorrow.
+ [anything medals # on] They chime for some time, from the top row down.
+ [say anything # on] "That's nothing," says Crake, who wasn't listening.
- -> DONE

=== foot ===
# spot: The Foot of the Wall
{foot == 1:{first_time("foot"):From behind, the wall is paper: pension forms and tavern bills, pasted on in thousands. Only the bottom four feet are stone, and they belong to a greengrocer's. The cheering doesn't reach down here.|Paper above, and the greengrocer's four feet of stone below.}|{~A bill for sixteen pints comes unstuck and sails down.|Far above, somebody is being magnificent.}}
{not way_in: {first_time("steps"):On the shop's cellar steps lies something huge and smooth, made of steel and bone, chewing. You could leave it alone, and try the stone.|The thing of steel and bone is lying on the cellar steps.}}
- (here)
+ {not way_in} [Break through the stone # obstacle: wall # against: stone wall # answer: pickaxe # task: get through four feet of greengrocer's stone # try: pillow, pickaxe, become ghost]
    {worked:
        ~ way_in = true
        {first_time("nothing"):"There's nothing in there," calls Crake, from miles up. "Come and see me do the horses. Please."|Far up, Crake starts talking louder.}
        -> cellar
    - else:
        {first_time("stones"):He invented the rest, but he looked at these stones for nine days, and has every grain. The {thing} makes one small noise against them. On the other side, someone stops breathing.|The stone holds. "Is that Sergeant Ash?" says a boy's voice. "I'm just going."}
        -> here
    }
+ {not way_in} [Fight the thing on the steps # fight: laculum # also: attack/kill creature]
    ~ way_in = true
    {first_time("names"):It has been eating names. They spill down the steps ahead of you, Jory Finch, both the Maddocks, and high overhead an old man's voice gets all the way to twelve, and stops, astonished.|It had only got as far as Jory Finch this time. He rolls away down the steps, none the worse.} # fact: crake-has-the-names
    -> cellar
+ {way_in} [Go into the cellar # also: enter cellar]
    -> cellar
+ [Climb back to the ramparts # also: go up]
    -> ramparts

= things
+ [creature, thing, beast, steel, bone # person: monster] {way_in:There's a clean patch on the steps, where it likes to lie.|It has no face, only a place where the chewing is. A bit of somebody's surname hangs out.}
+ [forms, form, pension forms, paper # thing: document # is: fixed] NATURE OF SERVICE, says each form. He has begun every one with a small r, and crossed it out.
+ [bills, bill, tavern bills # thing: document # minor # is: fixed] The lowest is for one half of mild, in the year after the siege. You can follow the enemy's numbers up the wall by them.
+ [pay/buy bills # on] You settle one. It comes away, leaving a hole, and far overhead a battalion is never heard of again.
+ [snail # thing: snail # minor # is: fixed] It went four inches during the siege. He watched it all the way.
+ [grating # thing: grating # minor # is: fixed] Five bars, at the level of your ankle. Somebody has just drawn back from it.
+ [greengrocer's, greengrocer, shop, awning # thing: shop # minor # is: fixed] LOVEDAY, FRUIT AND VEG. The shutters are up. It's the only thing in the siege that is spelt right.
+ [cellar steps, steps # thing: staircase # minor # is: fixed] {way_in:Six, going down into a smell of apples.|Six. The creature is lying on five of them.}
+ [wall, ramparts # thing: wall # minor # is: fixed] From here you can see the props. It bellies in and out when he takes a breath.
+ [stone, stones, grain # thing: stone # is: fixed] Real stone, with a snail on it. Air comes through the grating in short, held breaths.
+ [burn/pull/break forms/bills # on] A strip comes away, and there's another behind it. High up, an old man loses his thread and orders a pint.
+ {not way_in} [ask creature about eating/chewing/your mouth/hungry # on] It opens a little, to show you. "...ory Fin..." says something on its tongue, in a young man's voice.
+ {not way_in} [say my name/own name/my name is; tell creature about my name/own name # on] You get out the first syllable, and feel it taken hold of. You shut your teeth just in time to keep the rest.
+ {not way_in} [befriend creature; touch creature # on] It's as smooth as a worn step. When you take your hand back, you have to look at it for a moment to think what it's called.
+ {not way_in} [tell creature about move/go away/shoo/let me past/excuse me/get off # on] It has lain there for sixty-seven years, and there are still some left.
+ {not way_in} [jump/climb/cross creature; sneak creature # on] You lift one foot. It makes itself a little longer, without troubling to stop chewing.
+ [ask creature about anyone in there/anybody in there/anyone there/anybody there/who's there/in the cellar/down there; say anyone in there/anybody in there/anyone there/anybody there/who's there # on] "No," says the grating.
+ [shout; call Crake # on] It takes a long while to get up there. What comes back is, "Don't touch anything!"
+ [listen; listen stone/grating # on] Somebody behind the stone is eating an apple as quietly as it can be done.
+ [talk creature; ask creature about anything # on] {way_in:It has nothing left in its mouth to say.|It stops chewing, and waits for you to introduce yourself.}
+ [give anything to creature # on] It sucks the word off the {thing}, and leaves you holding a whatsit.
+ [knock/talk/search stone/grating; look through grating # on] "I'm not here," says a boy. "I've gone with it."
- -> DONE

=== cellar ===
# spot: The Cellar
{cellar == 1:{first_time("cellar"):Everything is its right size. Behind the apple racks is a boy of thirteen, in a runner's sash. It's Crake. He has been here for days.|The boy is still behind the apple racks.}|The boy looks up at your step.}
{
- cellar > 1:
- has("read-crakes-order"): {first_time("letters"):He has the paper open on his knee, and is learning the letters from it.|He has scratched TOM on the wall, and is starting on the next.}
- has("lied-to-crake"): {first_time("asleep"):He's asleep. He has pushed the paper a long way under the racks.|He is counting on his fingers the words that you told him, and then the words on the paper.}
- else: {first_time("paper"):He holds a folded paper. "It's for the Water Gate," he says. "I'm just getting my breath. I'm going in a minute." Then: "Can you read? I've never shown it to anyone."|He has the paper ready. "I thought you might have learned to read," he says.}
}
- (here)
* {not has("read-crakes-order") and not has("lied-to-crake")} [Unfold the paper # also: read/open/take paper; yes; ask boy about paper say/what it says/can read/show me/let me see]
    It's soft as cloth. It says: GATE CANNOT BE HELD. BRING YOUR TWELVE BACK AT ONCE.
    He's watching your face.
    ** [Read it to him # also: read paper; read paper to boy; tell truth; tell boy about truth/cannot be held]
        He has you read it twice.
        "I thought it'd be that," he says. "I could hear them, from here. They kept shouting to ask if there was any word."
        Overhead the cheering has stopped. An old man is asking somebody in a tavern to sit down a minute, no, he'll buy. # fact: read-crakes-order # know: The Twelve were ordered back from the Water Gate. Crake was the runner.
    ** [Tell him it says to hold the gate # cost: 1 ego]
        "So it made no difference," he says. "They did that anyway." He breathes out, and out.
        "It looked longer than that," he says, after a while. But he lies down. # fact: lied-to-crake
    ** [Say that you can't read either # also: say can't read/cannot read]
        "No," he says. "Well." He folds it along its creases, and looks almost grateful.
    -- -> here
* [Sit with him # also: sit; comfort/hug boy]
    {first_time("sit"):He moves the cores to make room. Once, men run past the grating, and he takes hold of you without looking. Afterwards he picks through the rack and finds you one with no bruise.|Neither of you says anything. He has been keeping an apple for you, and polishes it on the sash.} # give: apple
    -> here
+ [Give him the sugared pear from under Dot's table # plant: dots-pear # also: give pear to boy]
    He holds it, and looks at the ceiling. A board creaks. You have both heard it creak all along, and it has always stepped round this corner.
    "Those apples were never there the first night," he says. "She's been filling the rack. She knew I was here." He eats the pear very slowly. "She knew what I'd done, and she picked out the good ones."
    -> here
+ [Go out to the wall # also: leave]
    -> foot

= things
+ [boy, Crake, runner, him # person: boy] Thirteen, and small for it. One boot is laced. He has been lacing the other since Monday.
+ [paper, order, message, creases, letter # thing: letter # is: fixed] Folded in four, and grey from his hand.
+ [apples, apple, racks, rack, cores, pip # thing: apple] He has been eating for days, and the nearest rack is still full. He hasn't wondered about that.
+ [sash # thing: sash # minor # is: fixed] He got it for winning a race. His mother took it in.
+ [boot, boots, lace, laces # thing: boot # minor # is: fixed] The left is done up. The right lace has been threaded and pulled out so often that it has worn through twice.
+ [tie/lace boot # on] You do it for him, in a bow. He thanks you. When he thinks that you aren't looking, he undoes the other.
+ [grating, street # thing: grating # minor # is: fixed] A foot of street. From here to the Water Gate is two hundred yards.
+ [ceiling, board, boards # thing: ceiling # minor # is: high, fixed] The floor of the shop. Somebody up there walks about very softly, for a person who is alone in the house.
+ [examine up # on] Joists, and a string of onions. A board creaks, and goes round this corner.
+ [examine me # on] The sabre cut has gone. You are somebody who has come down to a cellar.
+ [shout; sing # on] He has both hands over your mouth. They smell of apples, and they're shaking so that your teeth knock.
+ {has("carrying-dots-pear")} [pear # thing: pear # minor # is: fixed] Still warm from the hand that passed it down.
+ [talk boy # on] "Did they send you? Are they cross?"
+ [ask boy about Twelve/Tom/Ash/Wilmot/gate # on] "Sergeant Ash gave me half his sausage. He said, you're our legs, you are."
+ [ask boy about why/afraid/scared/hiding/happened # on] "There was a man in the road with his inside out. I only came down here to be sick."
+ [ask boy about mother/home/family/name/age # on] "Billy. Mam thinks I'm at the gate. She's told everybody."
+ [ask boy about apples/greengrocer/shop # on] "I'll pay for them. It's Mrs Loveday's. She doesn't know. If anybody knew I was here I'd die."
+ {has("read-crakes-order")} [tell boy about fault/forgive/child/blame/only thirteen/only a boy; forgive boy # on] "It's two hundred yards," he says. "I can do that in half a minute. I got a sash." But he lets you say it again.
+ [tell boy about fault/forgive/child/blame/only thirteen/only a boy; forgive boy # on] "What isn't? Nothing's happened yet. I'm going in a minute."
+ [ask boy about how long/how many days/been here/what day # on] "Only a minute." He looks at the heap of cores. "I was hungry."
+ [ask boy about hungry/thirsty/cold/hurt/how are you/you all right/you ok # on] "It's just a stitch. It's nearly gone. You can't run with a stitch, can you? Anybody'd say that."
+ [tell boy about I'll take/I will take/I'll go/I will go/for you/I'll deliver/I'll carry/can I help/together # on] "You can't, you've not got the sash." His fist has closed on it. "They'd ask where I was."
+ [carry/deliver paper; take paper for boy; take paper to gate # on] His fist closes on it. "It has to be me," he says. "You could look at it, though. If you liked."
+ [tell boy about all dead/they're dead/are dead/died/too late/it's over/war is over/siege is over # on] "They're not. Listen." You both listen. It's a long time coming, and it is only one voice. "There," he says.
+ [tell boy about won't tell/secret/promise/safe/don't be afraid/don't worry/it's all right/it's okay # on] "Not even when I'm old?" He studies you. "I shan't either."
+ [tell boy about coward/ashamed/shame/you killed/deserter; insult/accuse boy # on] "Yes," he says at once. It's like seeing somebody put down two buckets.
+ [tell boy about brave/good boy/good lad; praise boy # on] "Don't," he says. "That's how he started, upstairs."
+ [ask boy about paper/order/message/letter/who gave/what now/will you do/do now # on] {has("read-crakes-order"):"I'll have to tell their mams," he says. "Is it too late? How old are they now?"|{has("lied-to-crake"):"Hold the gate," he says. "That's three words, isn't it? Is 'gate' a very long one?"|"The captain wrote it on a drum. He said, quick as you like, Billy. It might only be about dinners."}}
+ [ask boy about creature/monster/thing on the steps/chewing # on] "It came after. I think it's mine. When I can't stand one of them any more, I put him out on the step."
+ {has("read-crakes-order") or has("lied-to-crake")} [tell boy about truth/lied/really says # on] {has("read-crakes-order"):"You said. I've got it now." His lips go through it once more. "'At once' is the bit."|He puts his fingers in his ears. "You've already told me," he says. "You can't have two goes."}
+ [ask boy about who are you/your name/how old # on] "Crake, W., runner. Thirteen and a quarter." It's the first figure that you have heard today with a fraction in it.
+ [manifest blanket/coat/pillow/quilt; give blanket/coat to boy; cover boy # on] He pulls it right over his head. "Is it still as loud for you?" he asks.
+ [manifest candle/lamp/lantern/torch # on] "Put it out! They'll see there's somebody!" He doesn't mean the enemy.
+ [become sergeant/soldier/captain/officer/Sergeant Ash # on] He's on his feet, with the paper held out at the end of his arm, and his eyes screwed shut. "Message, Sergeant," he says. "Sorry it's late."
+ [become mother/woman/greengrocer # on] He turns to the wall and pulls off the sash. "I'm somebody else's," he says.
+ [tell boy about go/run/deliver/hurry/come with; pull/push boy # on] He gets up. He gets as far as the third step, where the light is. There's a hollow worn in it.
+ [tell boy about old man/future/eighty/hero/sergeant # on] "That one upstairs? I hear him. I wish I was him."
+ [ask boy about anything # on] {&"I don't know about '{said}'. I only do running. Did you come by the gate? Did you see Sergeant Ash?"|He starts to say "{said}" after you, and stops. "Sh. Was that them?"}
+ [harm boy # on] He shuts his eyes and puts his chin up. He has been hoping that somebody would come and do that.
+ [give anything to boy # on] "I'd better not," he says, looking at the {thing}. "It's for the men."
+ [eat apples # on] It's an ordinary apple. After upstairs, it's like hearing your own name.
+ [smell # on] Apples, and a corner that he's ashamed of.
+ [listen # on] Far off, somebody shouts a question. There were more of them yesterday.
+ [manifest anything; become anything # on] Down here the {thing} is just the usual size. "Don't let it make a noise," he says.
- -> DONE

=== things_everywhere ===
+ [wall, ramparts, tower, town # thing: wall # is: fixed] The real one comes up to a cow's shoulder. This one has weather on it, in layers.
+ [cellar # thing: cellar # minor # is: fixed] The one part of the siege that he has never enlarged.
+ [manifest cannon/catapult/sword/gun # on] "Had one like that for my teeth," says Crake's voice.
+ [climb wall # on] You're some days about it. He has added more at the top.
+ [measure wall # on] You get a figure. "That's the skirting," says Crake's voice.
+ [hide # on] Every good place has been thought of, long ago, by an expert.
+ [examine me # on] You have a sabre cut that you didn't come with. He likes his audience to have suffered.
+ [examine up # on] Arrows, in such numbers that birds are nesting in them.
+ [manifest medal # on] It's engraved already, with his name. On the back, very small, it says FOR RUNNING.
+ [become giant/dragon/elephant # on] You come up to about his second button.
+ [manifest anything # on] {&By the time you've finished thinking of it, it's three of them.|The {thing} is mentioned in dispatches.}
+ [become anything # on] {&"That's when they brought up the {thing}," you hear him say. "Sixty foot, it was."|You swell a little. It's the air.}
+ [smell # on] Gunpowder, as imagined by a man who has been sitting near a pipe. Under it, apples.
+ [listen # on] Trumpets, cannon, and now and then somebody calling time.
+ [shout; sing # on] He tops it.
+ [missing # on] {&He hasn't got to {a_thing} yet. That's about the fifth pint.|There was {a_thing}, but he threw it.}
- -> DONE

=== changed ===
{thing == "dots-pear": Old Sergeant Crake has been seen in the churchyard at dawn, sober, asking where they put a Mrs Loveday, greengrocer. He has left an apple on her. He went through the whole stall for it.}
{thing == "mill-quiet": Sergeant Crake stopped in the middle of the elephants last night, and has not spoken since. He's standing at the Water Gate in his nightshirt, with his head on one side.}
-> DONE

=== epilogue ===
{has("crake-has-the-quiet"): Sergeant Crake never tells the siege again. They fetch him in from the Water Gate each night, until the night of the first snow, when everyone thinks that somebody else has.}
{has("planted-dots-pear"): Crake's siege acquires a greengrocer. She is five foot one, and he never adds an inch to her.}
{has("read-crakes-order"): Crake tells it once more, in four minutes, with the right figures. Nobody knows where to look. Then Tom Ash's niece moves along the bench.}
{has("lied-to-crake"): At eighty, Crake begins going to the infants' school, to learn his letters. There's something that he wants to check.}
{has("crake-has-the-names"): Twelve names are cut on the Water Gate, from an old man's dictation.}
-> DONE
