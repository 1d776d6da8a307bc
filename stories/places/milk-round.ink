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
+ [cart, wheels # thing: cart # is: fixed] The lantern shows its {twin:green|red} paint. # saw: the cart was {twin:green|red}
+ [lantern, rags # thing: lantern # minor # is: fixed, lit] Wrapped in rag like everything else, with one slit left. She would muffle the light's footsteps if she could.
+ [churns, churn, milk # thing: churn # is: fixed] Chalked {twin:BEST COW|FRESH GOAT}. # saw: the milk was {twin:cow's|goat's}
+ [lane, Kiln Lane, cobbles, mud, puddle # thing: road # is: fixed] {twin:Unpaved mud|Cobbles}, uphill both ways. # saw: the lane was {twin:unpaved|cobbled}
+ [donkey, blanket # person: donkey] She got it at midsummer, so as to have something to stand behind. It steams. It's the warmest thing in the lane.
+ [jug, step # thing: jug # is: fixed] Blue and white, and put out dead square on the step. The flap of the letterbox is up.
+ [note, scrawl, label, sheet # thing: document # minor # is: fixed] {snatched:The next jug has one just like it, and the next. You have read them all.|You can read NO MILK. The rest is down in the jug, a foot from the door.}
+ [door, doors, house, houses, window, curtain, upstairs, glass, frame, sill # thing: door] Number nine, number nine, number nine. There is breathing behind each, at the same pace.
+ [Mr Fairlie, Fairlie, old man, sleepwalker, slippers, him # person: old man] He has Kester's face, and has found a way of wearing it that makes your skin creep. He lifts a hat that he isn't wearing.
+ [Kester, Kester Furlong # person: boy # minor] What there is of him is behind the door, being worn. He gets a word in at night, when the old man is asleep.
+ [talk Kester; ask/tell Kester about anything; anything Kester # on] "He's resting," says the letterbox. "Might I take a message?"
+ [ask/tell churns about deliver/for her/help # on] Kezia puts a hand on the lid. It's her round, and she won't be let off it.
+ [shout # on] It goes up between the houses. In every one of them, somebody who was not asleep says, "Coming."
+ {not has("kezia-spat")} [tell Kezia about spit/spitting/spit it out/let it out/open your mouth/open her mouth # on] NOT HERE, she writes. HED HEAR. She points the chalk at the cart shed.
+ [ask Fairlie about Kester/the boy/where is he/still in there # on] "I should so like to be able to tell you," says the letterbox. "Would you come a little closer? I shouldn't want to wake the house."
+ [tell Fairlie about give it back/give him back/get out/his body/leave/thief/stole/stolen; accuse/threaten/insult Fairlie # on] "I should feel just the same," say the doors, warmly. "And if I were to go, and he were not to come, who would there be to eat his breakfast?"
+ [ask Fairlie about who are you/name/himself/how old/want/why # on] "Fairlie. It would be nothing to you. I should only like to say good morning to the young lady, if she would ever stand still."
+ [tell Fairlie about leave her alone/leave Kezia alone/scaring/frightening # on] "Frightened? Of me?" All up the lane the chains slide off. "Then I had better come out and reassure her."
+ {not has("kezia-spat")} [knock; knock door # on] Kezia catches your wrist. It's too late: from the other side, at just the same spot, comes a small, delighted knock.
+ [throw anything at door; break/kick door # on] It gives a little, like a chest. "Is somebody there?" he says. "Oh, I do hope so."
+ [manifest lock/padlock/bolt/nails/plank/chain # on] You make one door fast. He thanks you through the next, as he had been feeling the draught.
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
+ [use/take ladle; deliver milk; deliver churns; help Kezia; take churns # on] You do number nine, and then number nine. Kezia points out that you have missed number nine.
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
+ [talk lost # on] "Well I never," they say.
+ [ask/tell lost about anything # on] {&One of them tries '{said}' over to itself, in case it's a name.|"Are you using all of that?" one asks, about your arm.}
+ [ask lost about who are you/name/names/themselves/how long # on] "It began with an M," says one. "That was me," says another. They let it drop.
+ [ask lost about Kester/boy/which way/where # on] "Is that the one who complains? He's new. He still goes off by himself." Something like an arm points after the drips.
+ [ask lost about want/need/help/hungry/milk # on] "It doesn't go anywhere," one says. "But for a moment you can tell where your throat was."
+ [shoo; threaten lost; tell lost about go away/move/let me through/let me pass/excuse me/not yours/leave it # on] They all say "Sorry" and move up. Now they are on both sides of you.
+ [befriend lost # on] Your arms go in a long way. Something in there starts quietly trying on your sleeves.
+ [drink can # on] The rim is wet all the way round, and quite cold. Somebody beside you says, "After you," in your voice.
+ [take/fill/cover can # on] The whole grey mass lifts with it, like a skin on milk. You set it down.
+ [become hedgehog/ghost/shadow # on] They make room at once. It's horribly comfortable.
+ [manifest saucer/dish/bowl/cup # on] One of them takes it a little way off, to have by itself. For a moment it has a back.
+ [ask lost about Fairlie/old man # on] "Tall gentleman. Pushed." They go back to the milk. "We've put his name down for when he's back."
+ [give anything to lost; manifest milk/bread # on] The {thing} goes from hand to hand, getting greyer, until there's only the passing of it.
+ [use pump # on] It coughs. They hold their hands under it, and ask you whether it's cold.
+ [count lost # on] You get a different number each time, and it's always one more.
- -> DONE

=== shed ===
# spot: The Cart Shed
{first_time("shed"):In here it's always that night. Two people sit on an upturned trough with a small bottle. "Both together," says Kezia, "or are you scared?" He drinks. She drinks, and holds it in her mouth, meaning to spit when he isn't looking. He looks at her the whole time he's going under.|{shed == 1:"Both together," Kezia is saying.}}
- (here)
* {not has("kezia-spat")} [Hold out your hands for her to spit # cost: 1 memory # also: tell Kezia about spit/spitting/spit it out]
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
* [Watch his face as he goes # also: watch Kester; watch]
    {first_time("face"):The scowl goes last. For a breath or two there's nobody there at all. Then, a long way back in the eyes, you see someone come hurrying, doing up his coat, hardly able to believe his luck.|It's the same as before.} There are others running. The old man uses his elbows. # fact: saw-fairlies-elbows
    He stands up in the boy, ducks a rafter that is nowhere near him, and corks what's left in the bottle.
    -> here
+ [Go back out to the lane # also: go back; leave]
    -> lane

= things
+ [Kester, boy, face, him # person: boy] The real one, with ten seconds to go. It's freezing, and he has sat down as far from the lantern as he can get, in his shirt, and dropped half a bun on the floor. # know: The real Kester sat in the frost in his shirt, and dropped half his bun.
+ [bottle, dose, delobia, cork # thing: bottle # is: fixed] No longer than a finger. She paid for it out of the egg money, and had it a month in her stocking.
+ [label, warning # thing: document # minor # is: fixed] Quillet's, with a warning that goes on round the back. Her thumb is over the part about the young.
+ [bun # thing: bun # minor # is: fixed] Half of one, with his broken tooth printed in it. It's the last thing that he threw away himself.
+ [eat/take bun # on] Kezia puts her foot in front of it. He might want it.
+ [trough, shed, rafter, lantern, floor # thing: trough # is: fixed] There's room on it for them to sit a foot apart. She has measured that since.
+ [talk Kester; ask/tell Kester about anything # on] "What," he says. It's the last thing that he said, and she has it exactly.
+ [warn Kester; tell Kester about don't/stop/danger/poison/not to drink/don't drink/drinking/put it down/old man/spit # on] "I know," he says. "But she's looking."
+ [ask Kester about scared/afraid/coward/brave/dare/why # on] "No," says Kester. The bottle is rattling on his tooth.
+ [tell Kester about likes him/likes you/loves you/loves him/fancies/like her/love her/Kezia # on] "Shut up," says Kester. His ears have gone dark. "Did she say?"
+ [tell Kester about mother/mam/Fliss/sister/home/tea/miss you/family # on] "They won't even notice," he says.
+ [ask Kester about where/find you/want/come back # on] "I'm right here," says Kester. "Obviously." This one hasn't been anywhere yet.
+ [befriend Kester # on] "Get off." He is as cold as a pump, and doesn't actually move away.
+ [harm Kester; shake/wake Kester # on] "Ow. What was that for?" Kezia shuts her eyes. She has thought since that it would have been enough.
+ [swap/replace/fill/empty/pour bottle; manifest milk/water/bottle # on] You make the change behind their backs. He drinks that, and goes under just the same. She has been through all the things that it might have been.
+ [give coat/blanket/scarf to Kester; manifest coat/blanket/scarf # on] "I'm not cold," he says, in a cloud, and lets it slide off on to the floor.
+ [sit; sit trough # on] You take the foot of trough between them. It's the warmest place in the shed, and they both hate you.
+ [drink bottle # on] It's empty at your end. All that was ever in it is in him, or in her cheeks.
- -> DONE

=== things_everywhere ===
+ [Kezia, Kezia Flint, girl, milkmaid, cheeks, mouth, her # person: milkmaid] {has("kezia-spat"):Her face has gone down, and turns out to be thin.|Sixteen, with cheeks like a trumpeter. A drop has been hanging at the corner of her mouth since the winter.}
+ [slate, chalk # thing: slate # is: fixed] FURLONG, 1 PT. FURLONG, 1 PT. FURLONG, 1 PT. She does her talking on the back.
+ [ask Kezia about Kester/dare/dared/daring/bottle/delobia/why did you/what happened/that night # on] {has("kezia-spat"):"He'd have done anything if I said he was scared. I knew that. I was saving it for something good."|She writes BOTH TOGETHER, and rubs out BOTH.}
+ [tell Kezia about fault/not your fault/blame/accident/didn't know/couldn't have known/guilty # on] {has("kezia-spat"):"It is, though. Don't take it off me, I've only just got so I can lift it."|She writes WHOSE THEN, and waits, with the chalk ready. She would really take a name.}
+ [tell Kezia about deliver/delivering/do the round/take over/for her/for you/day off/another job/quit/help; offer churns # on] {has("kezia-spat"):"No. It's the only time I see his face."|She shakes her head. ITS MY ROUND, she writes, and it isn't the milk that she means.}
+ [ask Kezia about love/like him/fancy/sweetheart/boyfriend/miss him/friend # on] {has("kezia-spat"):"He's horrible," she says. "He's got a horrible neck. I could draw it."|She writes NO. She goes over it until the slate squeaks, and then has to stand very still.}
+ [ask Kezia about afraid/scared/frightened/good morning/door/knock/houses/same house # on] {has("kezia-spat"):"If he'd only be nasty. I could do nasty."|HE WANTS TO SAY THANK YOU, she writes. The chalk is jumping.}
+ [ask Kezia about how are you/all right/ok/tired/cold/feel/sleep/how long # on] {has("kezia-spat"):"My jaw aches. I keep wanting to say things like 'Wednesday'."|FINE, she writes. It has been written so often that it's scratched in.}
+ [ask Kezia about mother/parents/Mrs Furlong/Fliss/Furlongs/told anyone/tell someone/confess/know # on] {has("kezia-spat"):"His mam gave me a pot of jam. For being so reliable."|NOBODY ASKED, she writes. THEY THINK ITS MUMPS.}
+ [ask Kezia about note/jug/letter/scrawl # on] {has("kezia-spat"):"I never take them. You have to go right up to the door."|TOO NEAR THE DOOR, she writes. HOW FAST ARE YOU.}
+ [ask Kezia about where is Kester/where is he/where he is/find Kester # on] {has("kezia-spat"):"He comes to the pump, some days. Or it's the other one, asleep. Watch what he does with the milk."|PUMP, she writes. SOMETIMES. OR ITS THE OTHER ONE.}
+ [ask Kezia about Mr Fairlie/Fairlie/old man/difference/notes # on] {has("kezia-spat"):"Same writing. Same swearing." She thinks. "One of them rinses the can."|She chalks it. SAME WRITING. SAME SWEARING. Then, after thought: ONE OF THEM RINSES THE CAN.}
+ [ask Kezia about midsummer/sweet/sink/cream # on] She draws a bonfire, and goes on shading it until the chalk breaks.
+ [ask Kezia about donkey/cart/milk/round/goats/herself/name # on] {has("kezia-spat"):"Flint's Dairy. We used to call at seven, like other people."|FLINTS DAIRY, she writes. WE CALL EARLY. She underlines EARLY.}
+ [ask Kezia about lost/pump/can/Sundry # on] {has("kezia-spat"):"They don't pay. But one might be him."|THEY DONT PAY, she writes. BUT ONE MIGHT BE HIM.}
+ [ask/tell Kezia about anything; say anything # on] {has("kezia-spat"):{&"I don't know about '{said}'. I've not been keeping up."|"Keep your voice down. He's up."}|{&She starts to chalk '{said}', and gives up. ASK ME ABOUT HIM, she writes. EVERYONE WANTS TO.|"Mm," says Kezia, and has to tip her head back.}}
+ [talk Kezia # on] {has("kezia-spat"):"Morning," she says, and flinches at the word.|She nods, with her lips pressed white, and turns the slate round. SH, it says.}
+ [befriend Kezia; forgive Kezia # on] Her eyes fill. {has("kezia-spat"):"Don't," she says. "I've nothing to hold it in with now."|She shakes her head, carefully, so as not to spill.}
+ [accuse/harm Kezia # on] She nods, and points to where it's already on the slate.
+ {not has("kezia-spat")} [give cup/bucket/basin to Kezia; manifest basin/spittoon # on] She looks at the {thing}, and then towards the shed. It would have to be there, and it would have to be hands.
+ [give anything to Kezia # on] She leaves the {thing} on the nearest step, for him.
+ [anything Kezia # on] She glances at the windows, in case that made a noise.
+ [manifest sun/dawn/cockerel # on] The sky greys. Every bolt in the lane begins to slide, and Kezia wrenches it back to four o'clock.
+ [become Kester/Kester Furlong/boy # on] She looks to see whether you duck. She has been fooled before.
+ [become Fairlie # on] Everything is wonderful: the cold, the stink of goat, the stone in your slipper. You would do a great deal to keep it. Kezia has put the donkey between you.
+ [become Kezia # on] Your mouth fills. It's sweet, and it wants to go down, and there are forty more doors.
+ [manifest lantern/lamp/torch/candle # on] It shows you the lane, and it shows the lane you. Kezia pinches it out. "Ah, there she is," says somebody.
+ [manifest earplugs/earmuffs # on] She stops her ears, and is easy for about a yard. Now she can't tell where the slippers are.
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
