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
* [Ask what he did in the siege # also: ask Crake about siege/deeds/battle/war/story]
    {first_time("deeds"):
        "Threw their general at their other general. Both their other generals. Monday, that was, and all five dead by dinner." A Crake goes by with a horse under each arm.
        You ask what the weather was like. All along the wall, the fighting falters. "Dark," he says. "Smelled of apples."
    - else:
        "Held the river up with one hand, so they couldn't drink." He shows you the hand. There's an apple pip under the nail.
    }
    -> here
* [Ask who else fought # also: ask Crake about Twelve/comrades/Water Gate/who else]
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
+ [Crake, Sergeant Crake, sergeant, soldier, Crakes, him # person: soldier] His chest goes out so far that he has to be told about the lower medals. He never stands where he could see the foot of the wall.
+ [enemy, army, general, band, hill # person: army] They all have the same moustache. He only ever saw their boots, through a grating.
+ [flags, flag # thing: flag # is: fixed] {twin:Yellow|Red}, and each the size of a field.
+ [medals, medal, hat, nail, sword, spoon # thing: medal # minor # is: fixed] The top row are for valour. The bottom row are off beer bottles.
+ [stairs, largest, giant # thing: staircase # minor # is: fixed] The largest Crake fills them. He's the only man on the wall who looks as if he expected an attack.
+ [boulders, boulder, oil, horse, catapult, moon # thing: boulder # minor # is: fixed] Props, light as loaves. The same horse has been thrown four times, and walks back by itself.
+ [talk Crake # on] "You'll have heard of me. You'll have heard twice. Sit down, all three of you."
+ [ask Crake about enemy/army/how many/flags # on] "Seven foot, the drummers. Nine. I've seen one stoop to get under a twelve-foot cloud."
+ [ask Crake about medals/wound/wounds/scar # on] "Ran me through in six places, ten, and all fourteen fatal. I'd the afternoon off."
+ [ask Crake about cold/sneeze # on] "Sneezed, and took out a regiment. Two. The whole brigade said bless you."
+ [ask Crake about cellar/apples/boy/runner/order/paper/stairs # on] "There's nothing down there." You wait for the figure to go up. "Nothing," he says.
+ [ask Crake about age/how old/thirteen # on] "Thirty, I was. Thirty-five." He sees you doing the sum. "They were longer years."
+ [ask Crake about afraid/scared/fear/brave # on] "Had it described to me once. Who's been talking? Was it a woman, keeps a shop?"
+ [tell Crake about liar/lying/lie/untrue/coward; insult/accuse Crake # on] "Ask anyone who was there!" All the Crakes nod. "Go on. Find one," he says, and that comes out wrong.
+ [ask Crake about anything # on] {&"Had two of those shot under me. Four."|"I'm coming to that. Whose round is it?"}
+ [praise/thank Crake; salute Crake; clap # on] The wall goes up another furlong. He looks at you as a man might who'd been given salt water.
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
+ {not way_in} [Fight the thing on the steps # fight: laculum # also: attack creature]
    ~ way_in = true
    {first_time("names"):It has been eating names. They spill down the steps ahead of you, Jory Finch, both the Maddocks, and high overhead an old man's voice gets all the way to twelve, and stops, astonished.|It had only got as far as Jory Finch this time. He rolls away down the steps, none the worse.} # fact: crake-has-the-names
    -> cellar
+ {way_in} [Go into the cellar # also: enter cellar]
    -> cellar
+ [Climb back to the ramparts # also: go up]
    -> ramparts

= things
+ [creature, thing, beast, steel, bone # person: monster] {way_in:There's a clean patch on the steps, where it likes to lie.|It has no face, only a place where the chewing is. A bit of somebody's surname hangs out.}
+ [forms, bills, bill, paper # thing: document # is: fixed] NATURE OF SERVICE, says each form. He has begun every one with a small r, and crossed it out.
+ [stone, stones, grain, shop, greengrocer, grating, steps # thing: stone # is: fixed] Real stone, with a snail on it. Air comes through the grating in short, held breaths.
+ [burn/pull/break forms # on] A strip comes away, and there's another behind it. High up, an old man loses his thread and orders a pint.
+ [talk creature; ask creature about anything # on] {way_in:It has nothing left in its mouth to say.|It stops chewing, and waits for you to introduce yourself.}
+ [give anything to creature # on] It sucks the word off the {thing}, and leaves you holding a whatsit.
+ [knock stone; talk stone; search stone # on] "I'm not here," says a boy. "I've gone with it."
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
* {not has("read-crakes-order") and not has("lied-to-crake")} [Unfold the paper # also: read/open/take paper; yes]
    It's soft as cloth. It says: GATE CANNOT BE HELD. BRING YOUR TWELVE BACK AT ONCE.
    He's watching your face.
    ** [Read it to him]
        He has you read it twice.
        "I thought it'd be that," he says. "I could hear them, from here. They kept shouting to ask if there was any word."
        Overhead the cheering has stopped. An old man is asking somebody in a tavern to sit down a minute, no, he'll buy. # fact: read-crakes-order # know: The Twelve were ordered back from the Water Gate. Crake was the runner.
    ** [Tell him it says to hold the gate # cost: 1 ego]
        "So it made no difference," he says. "They did that anyway." He breathes out, and out.
        "It looked longer than that," he says, after a while. But he lies down. # fact: lied-to-crake
    ** [Say that you can't read either]
        "No," he says. "Well." He folds it along its creases, and looks almost grateful.
    -- -> here
* [Sit with him # also: sit; comfort boy]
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
+ [sash, boot, boots # thing: sash # minor # is: fixed] He got it for winning a race. His mother took it in.
+ [grating, ceiling, board # thing: grating # minor # is: fixed] A foot of street. From here to the Water Gate is two hundred yards.
+ {has("carrying-dots-pear")} [pear # thing: pear # minor # is: fixed] Still warm from the hand that passed it down.
+ [talk boy # on] "Did they send you? Are they cross?"
+ [ask boy about Twelve/Tom/Ash/Wilmot/gate # on] "Sergeant Ash gave me half his sausage. He said, you're our legs, you are."
+ [ask boy about why/afraid/scared/hiding/happened # on] "There was a man in the road with his inside out. I only came down here to be sick."
+ [ask boy about mother/home/family/name/age # on] "Billy. Mam thinks I'm at the gate. She's told everybody."
+ [ask boy about apples/greengrocer/shop # on] "I'll pay for them. It's Mrs Loveday's. She doesn't know. If anybody knew I was here I'd die."
+ [tell boy about fault/forgive/child/blame; forgive boy # on] "What isn't? Nothing's happened yet. I'm going in a minute."
+ [tell boy about go/run/deliver/hurry/come with; pull/push boy # on] He gets up. He gets as far as the third step, where the light is. There's a hollow worn in it.
+ [tell boy about old man/future/eighty/hero/sergeant # on] "That one upstairs? I hear him. I wish I was him."
+ [ask boy about anything # on] {&"Sh. Was that them?"|"I don't know. I only do running."}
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
