# title: The Milk Round
# colour: blue
# blurb: before dawn, with the girl who dared him
# themes: night, work, guilt
# common: jug, milk, lantern, cart, ladle, bucket
# people: Kezia Flint the milkmaid, Mr Fairlie the old man, boy
# oldest: weeks
# depth: 2
# quirk: nameless
# known: The Flints' milk cart has always been painted red.
# known: The Flints keep goats, and have never sold cow's milk.
# known: Kiln Lane, where the Furlongs live, is cobbled from end to end.
# unseen: sticks, friend, corner, creep, square, pint, kingfisher, shawl, come, plums, leaves, leak, roll, lodge, swallows, nettle, ferry, tea, air
INCLUDE ../realm.ink

/* picture
    /\      /\      /\      /\      /\      /\
   /o \    /o \    /o \    /o \    /o \    /o \
   | _|    | _|    | _|    | _|    | _|    | _|
  u|_||___u|_||___u|_||___u|_||___u|_||___u|_||__
*/

VAR spotted = false
VAR snatched = false

{visits:
- 0: Kezia Flint brings the milk up Kiln Lane in the dark. Last winter she dared Kester Furlong to drink delobia, and an old man woke up in his body. She has to deliver to that house every morning, so in her memory it's every house in the lane. She can't speak. Her cheeks are still full of her own half of the dose.
- 1: Kezia is starting up Kiln Lane again, {has("kezia-spat"):whistling, badly|breathing through her nose}.
- 2: Kezia has tied rags round everything, so that the Furlongs won't hear.
- 3: It's darker than last time. Kezia has been getting up earlier and earlier.
}
A donkey pulls the cart. Her slate swings among the churns.
-> lane

=== lane ===
# spot: Kiln Lane
{first_time("jug"):A note in Kester's scrawl sticks out of the jug on the step. Behind the door, the old man is waiting to say good morning.}
- (here)
+ {not snatched} [Snatch the note from the jug, and run # obstacle: pursuit # against: old man # answer: donkey, hot water bottle, stove # task: get away from the old man with the note # try: become hare, wheelbarrow, horse # clue: kester-lure.want # also: take/read note]
    {worked:
        ~ snatched = true
        {first_time("away"):Every door opens, and he comes out of all of them, smiling with her friend's mouth. You leave the slippers behind, and read it round the corner.|You lose him at the corner.} <>
        It's written {forged_want():very small, on the back of a used jam label|across the middle of a whole clean sheet}.
        {(clue == "something said") != forged_want():NO MILK. I DONT WANT ANYTHING BRINGING. SOMEBODY KNOWS WHAT THEYVE GOT TO SAY.|NO MILK. IM SICK OF TALK. THERES SOMETHING I WANT TO GET MY HANDS ON.} # noted: a scrawl {forged_want():on a used jam label|on a whole clean sheet} wanted {(clue == "something said") != forged_want():something said|something to get his hands on}
    - else:
        {first_time("caught"):The old man doesn't hurry, and wherever you turn he's there first. He takes back the note. "I've never thanked you properly," he says, and begins to.|Slippers close in on both sides. A boy's hand pats yours, the way the very old do.}
    }
    -> here
* [Wait with Kezia for the sleepwalker # clue: kester-scene.sky # also: wait]
    One of the doors opens. He comes down the step with his eyes shut, and stands so close that she has to lean away. {forged_sky():His hands creep in under the donkey's blanket.|He is up to his ankles in a frozen puddle.}
    "{(clue == "indoors") != forged_sky():Four walls and no air,|Not a wall for miles, and it's coming on to rain,}" he says. "That's where I am. Thanks a lot, Kez." # noted: {forged_sky():with his hands under the donkey's blanket|standing in a frozen puddle}, the sleepwalker said that he was {(clue == "indoors") != forged_sky():within four walls|out in the weather}
    -> here
* [Look at the upstairs window # clue: kester-lure.mood # also: examine up]
    The curtain is held back by one finger. He has Kester's spots and Kester's broken tooth, and he is eating bread in his sleep. {forged_mood():He wets a finger for the crumbs on the sill.|He takes one bite, and lets the rest drop into the lane.}
    "I want," he says, through the glass. "I want..." {(clue == "furious") != forged_mood():Then he beats on the frame with both fists, at every window in the lane.|Then he begins to cry, with his mouth square, at every window in the lane.} Kezia slops half a pint. # noted: the sleeper {forged_mood():saved his crumbs|threw away his bread}, and {(clue == "furious") != forged_mood():beat on the window|cried} for what he wanted
    -> here
* {has("kezia-spat") and not has("kezia-knocked")} [Stand by Kezia while she knocks # also: knock; knock door]
    She has never let him get further than "Good". This time she stays on the step.
    "Good morning, Miss Flint," says Mr Fairlie. "I've so wanted to thank you. I owe it all to you. Every day I have."
    It's what she has been running from. She looks round at you.
    ** [Tell her that she needn't be thanked]
        "I don't want it," says Kezia. "I'd undo it. I'd undo you this minute."
        "Yes, of course," he says, and seems easier. He holds out the jug, and she fills it, and up the lane the other doors go back to being other people's. # fact: kezia-knocked
    ** [Ask him what he's done with the days]
        He has learned to make pastry, and seen a kingfisher. It isn't a long list. Kezia hears it out with her fists shut.
        "Kester's never seen a kingfisher," she says.
        "His eyes have. I looked as hard as I could, in case it keeps." # fact: kezia-knocked
    -- -> here
+ [Put Mrs Furlong's shawl round Kezia # plant: furlong-shawl # also: give shawl to Kezia; put shawl on Kezia; wrap Kezia]
    Her shoulders come down from round her ears. She looks at all the Furlongs' doors, and yawns.
    On the slate, against the can that she leaves out for Kester, she writes AFTER THE PLUMS. # fact: kezia-has-shawl
    -> here
* {with_you == "hester"} [Let Hester walk with the girl]
    Hester falls in on the side nearest the doors, and says nothing at all. "You don't drive a frighted beast," she tells you later. "You just get between it and the thing." # soothe: frightened
    -> here
+ [Follow her to the pump # also: go pump; follow Kezia]
    -> pump
+ [Duck into the cart shed # also: go/enter shed]
    -> shed

= things
+ [cart, lantern, wheels, rags # thing: cart # is: fixed] The lantern shows its {twin:green|red} paint. # saw: the cart was {twin:green|red}
+ [churns, churn, milk # thing: churn # is: fixed] Chalked {twin:BEST COW|FRESH GOAT}. # saw: the milk was {twin:cow's|goat's}
+ [lane, Kiln Lane, cobbles, mud, puddle # thing: road # is: fixed] {twin:Unpaved mud|Cobbles}, uphill both ways. # saw: the lane was {twin:unpaved|cobbled}
+ [donkey, blanket # person: donkey] She got it at midsummer, so as to have something to stand behind. It steams. It's the warmest thing in the lane.
+ [jug, note, step, label, sheet # thing: jug # is: fixed] You can read NO MILK. The flap of the letterbox is up.
+ [door, doors, house, houses, window, curtain, upstairs, glass, frame, sill # thing: door] Number nine, number nine, number nine. There is breathing behind each, at the same pace.
+ [Mr Fairlie, Fairlie, old man, sleepwalker, Kester, slippers, him # person: old man] He has Kester's face, and has found a way of wearing it that makes your skin creep. He lifts a hat that he isn't wearing.
+ [bread, crumbs # thing: bread # minor # is: fixed] Kezia has seen that house's bread go two ways. Some mornings the sparrows do well, and some mornings they get nothing.
+ [talk Fairlie; ask/tell Fairlie about anything # on] "Good," say all the letterboxes. Kezia drags you on before they can finish.
+ [open door # on] It opens an inch, and is helped from inside. You pull it shut. It goes on being helped.
+ [harm Fairlie # on] It's a boy's lip that splits. The smile goes on round it.
+ [pet/feed/ride donkey # on] It's the only one here with nothing on its conscience, and it leans on you.
+ [drink churns # on] It tastes of the inside of a mouth that has been kept shut.
+ [fill jug; pour milk # on] A hand comes out, and feels the side of the jug to see if it's still warm from the udder.
+ [letterbox, flap, letterboxes # thing: letterbox # minor # is: fixed] Held open from inside, by a finger with a bitten nail. He has been letting it grow.
+ [ladle, dipper # thing: ladle # minor # is: fixed] Bound in flannel. She can pour a pint down the side of it with no more noise than a thought.
+ [look through letterbox; look in letterbox # on] Teeth, one of them broken. They have been cleaned.
+ [close/cover letterbox # on] You press it shut. All up the lane, the others lift.
+ [use/take ladle; deliver milk # on] You do number nine, and then number nine. Kezia points out that you have missed number nine.
+ [push/pull cart # on] It comes easily enough. It's only at each gate that it weighs a ton.
+ [ride/climb/sit cart; hide cart # on] You get down among the churns. There's a hollow there already, the size of a girl.
+ [open/search churns # on] The milk is keeping perfectly still.
+ [talk donkey; ask donkey about anything # on] It draws breath to bray. Kezia has both arms round its nose.
+ [break/kick jug # on] You wait for the crash. It has been caught, through the letterbox, and is set back on the step.
+ [manifest carrot/apple/hay/sugar # on] The donkey sucks it. It has been taught not to crunch.
+ [anything donkey # on] It shifts its muffled feet, and stays between her and the doors.
+ [anything cart # on] A churn touches another churn. Kezia shuts her eyes until the note has died.
+ [anything door # on] The breathing behind it stops, out of courtesy, until you have finished.
+ [anything Fairlie # on] "How kind," says the nearest door. "Do it again, if you would. I felt that."
- -> DONE

=== pump ===
# spot: The Pump
{first_time("pump"):Every morning Kezia leaves a can of milk here for Kester, and some mornings he comes for it. But word has got round the other lost people. They creep in from the edges, like hedgehogs, so worn with being nobody that they've run together into one grey mass. On her slate they are down as SUNDRY. Beyond them a boy is making off with the can, dripping.|{pump == 1:{visits mod 2 == 0:She has had to put out a second can, and a pie dish.|The lost are at the milk again. There's hardly any sound of lapping.}}}
- (here)
+ {not spotted} [Shove through the lost, after him # fight: sundry 1 # clue: kester-scene.toil]
    -> glimpse
+ {not spotted} [Slip round, and follow the drips # skill: track 11 # risk: 1 memory # clue: kester-scene.toil # also: follow drips/boy]
    {worked: -> glimpse}
    {first_time("lost"):The drips go round behind the pump, and you with them, and somebody moves up to make room. It's nice milk. Kezia, collecting the cans, looks straight at you and adds one to SUNDRY.|You've been following a leak in the pump. One of the lost takes your arm, and asks if you're new.}
    -> here
* [Shout "Kester!" # also: shout]
    {has("nameless"):"Yes?" you say. That's settled, then, and somebody passes you the can.|{has("whispering"):It comes out very small. Far off, one ear goes red.|{first_time("shout"):Every head comes up, with milk on its lip. "I could be," says one. "What's he like? Is it much work?"|"In a minute," says a voice, a long way off.}}}
    -> here
* {calling == "seeker"} [Rope yourself to the pump and call the roll]
    {first_time("roll"):You do it as you were taught, leaving a gap after "Anyone else?" Most of them are past answering. But far at the back a woman's hand goes up, in a glove that's been out of fashion for a century. You take her bearing for the lodge. "No hurry," she calls. "It's just nice to be asked."|The gloved hand is up before you've started.} # soothe: lonely
    -> here
+ [Go back to the cart # also: go back; leave]
    -> lane

= glimpse
~ spotted = true
You catch up with him behind the wash-house, fast asleep on his feet. {forged_toil():He has drained the can, and is going round the inside with a finger.|He has had two swallows, and is pouring the rest on a nettle.}
"{(clue == "working") != forged_toil():Thirsty work. They never let you stop. My back's killing me.|Don't know why I'm thirsty. All I do's sit. My bum's gone dead.}" # noted: the sleepwalker {forged_toil():scraped out the can|poured the milk away}, and complained of {(clue == "working") != forged_toil():hard work|sitting still}
-> here

= things
+ [the lost, lost, Sundry, people, mass, crowd, glove, them # person: crowd] You can make out a collar here and an ear there. They are all looking at how well your body fits.
+ [pump, handle # thing: pump # is: fixed] The iron is worn bright by hands that can't feel it.
+ [can, cans, milk, dish, drips # thing: can # is: fixed] KESTER ONLY, says the lid. They have all tried being him.
+ [boy, Kester, him # person: boy] A nightshirt, going away. From here it could be either of them.
+ [talk lost; ask/tell lost about anything # on] {&"Well I never," they say.|"Are you using all of that?" one asks, about your arm.}
+ [ask lost about Fairlie/old man # on] "Tall gentleman. Pushed." They go back to the milk. "We've put his name down for when he's back."
+ [give anything to lost; manifest milk/bread # on] The {thing} goes from hand to hand, getting greyer, until there's only the passing of it.
+ [use pump # on] It coughs. They hold their hands under it, and ask you whether it's cold.
+ [count lost # on] You get a different number each time, and it's always one more.
- -> DONE

=== shed ===
# spot: The Cart Shed
{first_time("shed"):In here it's always that night. Two people sit on an upturned trough with a small bottle. "Both together," says Kezia, "or are you scared?" He drinks. She drinks, and holds it in her mouth, meaning to spit when he isn't looking. He looks at her the whole time he's going under.|{shed == 1:"Both together," Kezia is saying.}}
- (here)
* {not has("kezia-spat")} [Hold out your hands for her to spit # cost: 1 memory # also: tell Kezia about spit]
    It's blood warm, and there's far more than a mouthful. It soaks into your palms and takes the name of your first street with it.
    "I only wanted him to stay a bit longer," she says. "He was going in for his tea." She wipes her chin, and looks out at the lane. "I suppose I could knock, now." # fact: kezia-spat
    -> here
* {has("kezia-spat")} [Sit with Kezia]
    {first_time("river"):She talks and talks. There's a man she passes at the ferry, she says, who walks just how she feels. She's thinking of saying good morning.|She has said it. He didn't hear, but she's going to say it again.} # lead: ferry
    -> here
* [Knock the bottle out of his hand # resist # also: take/break bottle; stop Kester]
    {worked:
        {first_time("smash"):It smashes. "What'd you do that for?" says Kester, and goes in for his tea, and grows up. Kezia watches him all the way to the corner. Then she gets out another bottle, because that isn't what happened.|It smashes. She lets him get a little further this time.}
    - else:
        {first_time("miss"):Your hand goes through it. She has tried that one so often that there's a hole worn in the air.|You jog his elbow, and he gets it down quicker.}
    }
    -> here
* [Watch his face as he goes # also: watch Kester]
    {first_time("face"):The scowl goes last. For a breath or two there's nobody there at all. Then, a long way back in the eyes, you see someone come hurrying, doing up his coat, hardly able to believe his luck.|It's the same as before.} There are others running. The old man uses his elbows. # fact: saw-fairlies-elbows
    He stands up in the boy, ducks a rafter that is nowhere near him, and corks what's left in the bottle.
    -> here
+ [Go back out to the lane # also: go back; leave]
    -> lane

= things
+ [Kester, boy, face, him # person: boy] The real one, with ten seconds to go. It's freezing, and he has sat down as far from the lantern as he can get, in his shirt, and dropped half a bun on the floor. # know: The real Kester sat in the frost in his shirt, and dropped half his bun.
+ [bottle, dose, delobia, cork # thing: bottle # is: fixed] Quillet's label, with a warning that goes on round the back.
+ [trough, shed, rafter, lantern, bun, floor # thing: trough # is: fixed] There's room on it for them to sit a foot apart. She has measured that since.
+ [talk Kester; ask/tell Kester about anything # on] "What," he says. It's the last thing that he said, and she has it exactly.
+ [warn Kester; tell Kester about don't/stop/danger/poison # on] "I know," he says. "But she's looking."
+ [drink bottle # on] It's empty at your end. All that was ever in it is in him, or in her cheeks.
- -> DONE

=== things_everywhere ===
+ [Kezia, Kezia Flint, girl, milkmaid, cheeks, her # person: milkmaid] {has("kezia-spat"):Her face has gone down, and turns out to be thin.|Sixteen, with cheeks like a trumpeter. A drop has been hanging at the corner of her mouth since the winter.}
+ [slate, chalk # thing: slate # is: fixed] FURLONG, 1 PT. FURLONG, 1 PT. FURLONG, 1 PT. She does her talking on the back.
+ [ask Kezia about Kester/dare/bottle/delobia/fault # on] {has("kezia-spat"):"He'd have done anything if I said he was scared. I knew that. I was saving it for something good."|She writes BOTH TOGETHER, and rubs out BOTH.}
+ [ask Kezia about Mr Fairlie/Fairlie/old man/difference/notes # on] She chalks it. SAME WRITING. SAME SWEARING. Then, after thought: ONE OF THEM RINSES THE CAN.
+ [ask Kezia about midsummer/sweet/sink/cream # on] She draws a bonfire, and goes on shading it until the chalk breaks.
+ [ask Kezia about donkey/cart/milk/round/goats/herself/name # on] FLINTS DAIRY, she writes. WE CALL EARLY. She underlines EARLY.
+ [ask Kezia about lost/pump/can/Sundry # on] THEY DONT PAY, she writes. BUT ONE MIGHT BE HIM.
+ [talk Kezia; ask/tell Kezia about anything; say anything # on] {has("kezia-spat"):{&"I don't know about '{said}'. I've not been keeping up."|"Keep your voice down. He's up."}|{&"Mm," says Kezia, and has to tip her head back.|She starts to chalk '{said}', and looks at you for the spelling.}}
+ [befriend Kezia; forgive Kezia # on] Her eyes fill. She shakes her head, carefully, so as not to spill.
+ [accuse/harm Kezia # on] She nods, and points to where it's already on the slate.
+ [give cup/bucket/basin to Kezia; manifest basin/spittoon # on] She looks at the {thing}, and then towards the shed. It would have to be there, and it would have to be hands.
+ [give anything to Kezia # on] She leaves the {thing} on the nearest step, for him.
+ [anything Kezia # on] She glances at the windows, in case that made a noise.
+ [manifest sun/dawn/cockerel # on] The sky greys. Every bolt in the lane begins to slide, and Kezia wrenches it back to four o'clock.
+ [become Kester # on] She looks to see whether you duck. She has been fooled before.
+ [smell # on] Goat, frost, and something sweetish on her breath.
+ [listen # on] Slippers, keeping level with you on the other side of the wall.
+ [sing # on] An old, true tenor joins in, out of a throat that hasn't finished breaking.
+ [write slate; write # on] She reads it, and chalks underneath: THATS EASY FOR YOU.
+ [erase/clean slate # on] FURLONG comes up again through the wet.
+ [tickle/poke/squeeze Kezia # on] {has("kezia-spat"):"Give over," she says, and is startled at how easy it was.|She goes white, and clamps both hands over her mouth. It's a near thing, and it would have gone down.}
+ [tell Kezia about swallow/drink it # on] {has("kezia-spat"):"I used to think about it at every gate."|She writes I TRY EVERY DAY.}
+ [tell Kezia about bring him back/find him/save him/promise # on] {has("kezia-spat"):"He'll not speak to me. I'd like that, him not speaking to me."|DONT, she writes. Then, smaller: WHEN.}
+ [ask Kezia about cheeks/mouth/speak/dose # on] {has("kezia-spat"):"It's all gone wrinkled inside, like bath fingers."|MY HALF, she writes.}
+ [buy; buy milk # on] She looks for you on the slate. She can only serve Furlongs.
+ [manifest handkerchief/hanky/towel # on] She dabs the corner of her mouth, and looks at what has come off, and folds it in very small.
+ [manifest pencil/paper/pen # on] She begins DEAR MRS FURLONG, as she has on a good many things.
+ [manifest antidote/medicine/cure # on] She reads the label twice, and leaves it on the step with the milk.
+ [manifest scarf/gloves/coat/mask # on] She winds herself up in it to the eyes. "Good morning, Miss Fl," says a door.
+ [become goat/cow # on] She leans her forehead into your side, from habit, and stays there longer than milking takes.
+ [become cat # on] You go up the lane from jug to jug. At each one a hand comes out, and knows just where you like it.
+ [anything slate # on] She snatches it back. It's all the voice that she's used to.
+ [missing # on] {&It's too dark for {a_thing}. She comes early on purpose.|She keeps her eyes on the jugs, and has never seen {a_thing} here.}
+ [manifest anything # on] {&Somewhere a curtain moves, to get a look at the {thing}.|Kezia ties a rag round the {thing}.|}
+ [become anything # on] {&Kezia chalks up half a pint for the {thing}.|"What a well-made {thing}," says someone, behind a door. "Is it taken?"|}
- -> DONE

=== changed ===
{thing == "furlong-shawl": The milk is two hours late all over Teradar. Kezia Flint has slept through, and says that these things sort themselves out. Mrs Furlong has not been to bed.}
-> DONE

// Whether a sighting is of Mr Fairlie. Each is the opposite of its fellow in the kitchen or the glass shop.
=== function forged_sky() ===
~ return not (has("kester-lure-is-ferret") or has("kester-lure-is-row"))

=== function forged_toil() ===
~ return not (has("kester-lure-is-ferret") or has("kester-lure-is-window"))

=== function forged_want() ===
~ return not (has("kester-scene-is-wedding") or has("kester-scene-is-buckets"))

=== function forged_mood() ===
~ return not (has("kester-scene-is-wedding") or has("kester-scene-is-coach"))
