# title: The Knocker-Up's Round
# colour: blue
# blurb: the hour before dawn, and one sleeper she dares not wake
# themes: night, work, animals
# common: pea, pole, lantern, pillow, ladder, brick
# people: Ida Ince the woman, sleepwalker
# unseen: lead, come, closer, rattle, map, plug, tap, longer, chandler, ship, sea, crowd, toast, mother, widow, flood, town, dragon, apron, curse, word, rent, stones, nose, sleeve, face, ear, voice, flights
# oldest: years
# depth: 2
# hidden: yes
# quirk: whispering
# known: Ida Ince, the knocker-up, has always gone her round in clogs.
# known: Ida Ince smokes a clay pipe, and can't abide snuff.
# known: The pump in Tallow Street has a lion's head.
INCLUDE ../realm.ink

/* picture
 |o===| |o===|      z            *        |===o| |===o|
 |o===| |o===|    z        *              |===o| |===o|
 |o===| |o===|  z                         |===o| |#####|
_|o===|_|o===|____________________________|===o|_|#####|_
*/

// Everything here has a slate that says what would wake it, the wall included.

VAR caught = false
VAR looked = false
VAR stirred = false

{visits:
- 0: Ida Ince wakes Teradar for work, at a penny a week, and knows it only asleep. In her memory the houses have no fronts, and beds go up on both sides of the street, four storeys high. She can't pass a sleeper without working out what would wake it. The answer is chalked on a slate at the foot of every bed.
- 1: Ten to five, and Ida is starting her round.
- 2: The sleepers have all turned over since last time, to face you.
- 3: Ida has been past your bed. The slate says THE WORD "RENT".
- else: Ida has rubbed out your slate. It now says NO NEED, ALWAYS HERE.
}
She is at work by the pump.
{has("rival") and not has("sarre-is-beaten") and has("taken-the-tenant"): {first_time("sarre"):One bed, in dove grey, is made and empty. Its slate says WHICH ONE?}}
-> street

=== function traced() ===
~ return has("right-rent-runner") or has("wrong-rent-runner") or has("closed-the-tenant")

=== street ===
# spot: Tallow Street
{street == 1:
    {traced():The gutter is full of pennies. Nobody has been along it lately.|{first_time("street"):Far ahead, a sleepwalker in a blanket is working the gutter for coins, too far off to see how.|The sleepwalker is far ahead, working the gutter.}}
}
- (here)
+ {not caught} [Track the sleepwalker # skill: track 11 # risk: 1 ego # clue: rent-runner.stoop # also: follow sleepwalker]
    {worked:
        You come up close behind, at a grating. -> behind
    }
    {first_time("lost"):The wet footprints lead up three flights to a bed, and you pull back the covers. It's you. Your eyes are open, and moving from side to side.|The footprints go up a wall, and you can't.}
    -> here
+ {not caught} [Sleepwalk, and fall in behind # cost: 1 memory # clue: rent-runner.stoop]
    {first_time("walked"):You shut your eyes, and at once you know where every lost penny in town is lying. Your feet do the rest.|Your feet remember the way.}
    -> behind
+ {caught and age >= years} [Listen as it feels in the grating # clue: rent-runner.ring]
    Its bare hand goes along the bars. {clue == "a ring":Tink, tink, tink.|There is only the pat of skin on iron.} # noted: the sleepwalker's hand {clue == "a ring":clinked|made no clink} on the grating
    -> here
+ [Ask Ida what gets that one up # clue: rent-call.length # witness # also: ask Ida about call/words/sleepwalker/runner]
    "{is_beta:THAT ONE?|That one?} It's not me does it. It comes up through the bed. I can't get the words, but I'm in the trade, and I know a good short knock. {clue == "three":Three|Four}, and they're on their feet." # noted: Ida said that the call was {clue} words # saw: Ida {is_beta:bawled|whispered}
    -> here
* {not has("asked-ida")} [Walk with Ida, and read the slates # also: read slates]
    A COUGH, says one. BACON. HIS MOTHER'S STEP. A young widow's says THE OTHER SIDE BEING COLD, and Ida is careful to get to her before that does. # fact: asked-ida
    You ask if there's anybody she couldn't wake.
    "No. That's the curse of it." She won't look towards the alley. "I passed one once that was so far down it had the whole sky on top of it. Little bit of a thing. And straight off I thought, I know what'd shift you. I've had to wall that slate up."
    -> here
+ [Go down the alley that she avoids # also: go alley]
    -> alley
+ [Climb to the top bunks # also: go up; climb beds/bunks]
    -> bunks

= behind
~ caught = true
Ida knows people only lying down, so it has a pillow where the face should be. It finds a penny, and {clue == "at the knees":both knees crack like kindling as it squats|over it goes, with legs as stiff as bedposts}. # noted: the sleepwalker bent {clue}
{age >= years:Its hands are bare.|Its hands are in mittens.}
-> here

= things
+ [Ida Ince, Ida, knocker-up, her # person: woman] {is_beta:She is nine feet tall, with a jaw like a coal scuttle.|A small woman, walking on the sides of her feet.} She {age >= years:raps on a bedpost with her long pole|stings a sleeper's ear with her pea-shooter}. # saw: Ida had {age >= years:her pole|a pea-shooter}
+ [pole, pea-shooter, peas, pea # thing: pole # is: fixed] {age >= years:Fourteen feet of ash, with a button on the end.|A tin pea-shooter. She can take an earlobe at four storeys.} # saw: Ida had {age >= years:her pole|a pea-shooter}
+ [clogs, slippers, feet, cobbles # thing: shoe # is: fixed] Her {twin:felt slippers whisper|clogs ring} on the cobbles. # saw: Ida wore {twin:slippers|clogs}
+ [pipe, snuff # thing: pipe # is: fixed] She stops for {twin:a pinch of snuff|a pull at her pipe}. # saw: Ida {twin:took snuff|smoked a pipe}
+ [pump # thing: pump # is: fixed] It drips from its {twin:ram's|lion's} head. Its slate says THE HANDLE. # saw: the pump had a {twin:ram's|lion's} head
+ {not traced()} [sleepwalker, runner, blanket, mittens, hands, it # person: sleepwalker] Its slate hangs down its back, and says BEST NOT.
+ [gutter, grating, coins, pennies, footprints, bars # thing: gutter # is: fixed] Everything that the town drops ends here, and lies with its eyes shut.
+ [alley # thing: alley # is: fixed] Straw has been laid at the mouth of it. She goes by with her hands in her armpits.
+ [talk Ida # on] {is_beta:"UP! UP, YOU LUMP!"|"You're up," she whispers. "Who did you?"} # saw: Ida {is_beta:bawled|whispered}
+ [ask Ida about flood/pole/pea-shooter/peas # on] {age >= years:"This pole was my mother's. It'll see me out."|"The river had my pole. I got forty up that night with a handful of gravel, and I think about the three."} # saw: Ida had {age >= years:her pole|a pea-shooter}
+ [ask Ida about dragon/alley/wall/sky # on] {is_beta:"I'LL HAVE THAT ONE UP TOO, ONE OF THESE DAYS."|"Don't. My thumb goes, just hearing of it. Whatever you do down there, it's all on the slates. I did one for the wall, even."}
+ [ask Ida about Josephine/Magathea/bunks # on] "Top row. Pays double, and thanks me. It's not natural."
+ [ask Ida about herself/who wakes/sleep/your slate # on] "Nobody. I daren't go off. Who'd know how?"
+ [ask Ida about me/myself # on] "You sleep like somebody listening for a boat. It's no wonder that you're never rested."
+ [ask Ida about Sarre/grey # on] "You get one up, and there's another just dropped off."
+ [ask Ida about Dunmow/Quillet/Bede/Ansty # on] "A coin on a plate. A shop bell. A tap left running. A page turning. But I don't do any of those four, they're all up before me, and look it."
+ [ask/tell Ida about anything; say anything # on] {is_beta:"'{said}'? I KNOW ALL ABOUT THAT."|{&"No, '{said}' would not get anybody up. Ask me what would. Ask me yours."|She tries "{said}" on a sleeping cooper, very low. He doesn't stir. "No use to me," she says.}} # saw: Ida {is_beta:bawled|whispered}
+ [help Ida; help # on] She gives you the ground floor of the Woolpack, to do with a wet finger. You get two out of five, and a marriage proposal.
+ [befriend Ida; thank # on] {is_beta:"DON'T THANK ME, GET YOUR BOOTS ON!"|"Nobody's ever said that at the time," she says.}
+ [harm Ida # on] Something stings you behind the ear, and for an instant you see your own ceiling.
+ {not traced()} [talk sleepwalker; wake sleepwalker; ask sleepwalker about anything # on] "Not that one!" says Ida. "It's working."
+ [handle # thing: handle # minor # is: fixed] Wrapped in a stocking. The pump isn't down until six.
+ [use/push/pull/drink pump; pull/push/use handle # on] It coughs, and asks what time it is. Ida gives you a look, and pats it until it goes off again.
+ [take/use pole # on] She doesn't let go. "Seven years, you're on ground floors, before you touch this."
+ [take/search gutter; take pennies # on] You pick one up, and it opens its eyes. You put it back before it can start crying.
+ [take/use pipe # on] It's warm, and tastes of ten to five.
+ [pay Ida; give penny/coin to Ida # on] "What time, and how hard?"
+ [give anything to Ida # on] She hefts the {thing}. "Second floor, at most. And you'd not get it back."
+ [ask Ida about time/clock/o'clock/early # on] "Ten to. It's always ten to something, for somebody."
+ [ask Ida about wages/penny a week/job/work/trade # on] "A penny a week, to be sworn at by everybody I know. But I see them before they've put their faces on."
+ [ask Ida about slates/chalk/how do you know # on] "It just comes. I did it at my own wedding, looking at the vicar's father."
+ [tell Ida about rest/lie in/let them sleep/day off # on] "I did, once. Whole town lay till Wednesday, and blamed the government."
+ [manifest alarm/clock/watch # on] She walks round it. "It'll never catch on. How would it know who'd been up with a baby?"
+ [manifest tea/coffee/cocoa # on] Noses lift, four storeys up. She drinks it quickly, under her shawl.
+ [manifest bed/hammock/armchair # on] She looks at it as an undertaker might look at a nice box.
+ [manifest feather/water/sponge # on] "Amateur's tools," she says. "They wake, but they bear a grudge."
+ [manifest sun/dawn/morning # on] "Put that back! I've not done the bakers."
+ [become cat # on] You know a way of waking every one of them, and it's the same way. Ida nods, as to a colleague.
+ [become baby # on] "Oh, no," says Ida. "You do them all at once, and for nothing."
+ [pillow, face # thing: pillow # minor # is: fixed] Ticking, with a dent where the expression would go.
+ {not traced()} [take/pull/lift/remove pillow; look under pillow; take/pull sleepwalker # on] There's another under it, cooler. Ida has no other face for it.
+ {not traced()} [give anything to sleepwalker; pay sleepwalker # on] It goes round your hand. It only wants what has been lost.
+ {not traced()} [manifest telescope/spyglass/spectacles # on] Through the {thing} you get a great deal of blanket. Ida never saw more from here, so there's no more to be had. You will have to go after it.
+ [ask Ida about wake me/wakes me/wake me up/get me up/my slate/mine # on] {is_beta:"YOU? A BUCKET."|"You? Somebody calling, a long way off, by water. I'd not use it. I've a pea for you."}
+ [ask Ida about name/who # on] {is_beta:"INCE! YOU KNOW WHO! YOU'VE HAD ME EVERY MORNING OF YOUR LIFE!"|"Ida Ince. You'd know me if I was outside your window."}
+ [ask Ida about help/lend a hand/have a go/try/teach me/apprentice/need/want # on] {is_beta:"YOU CAN HELP BY BEING UP!"|She lets you do a curate. You get him in the eye, and he says "Amen".}
+ [ask Ida about shift it/wake it/would wake it/what would/that slate/little thing/walled # on] {is_beta:"A GOOD SHOUT. IT'S ALWAYS A GOOD SHOUT."|She has both hands over her mouth. "Don't ask me," she says through them. "I'd do the action."}
+ [ask Ida about if it wakes/it woke/what happens/woke up # on] {is_beta:"IT'D BE LATE FOR WORK, THAT'S WHAT."|"You know what becomes of a dream when I rap? Well, look where you're stood."}
+ [ask Ida about hardest/worst/heaviest/easiest/favourite/lightest # on] {is_beta:"THEY'RE ALL LUMPS."|"Varrow's boy. You can get him up, and dressed, and off to work, and you've still not done it."}
+ [ask Ida about tired/how are you/all right/cold # on] {is_beta:"FRESH AS PAINT! WHY AREN'T YOU?"|"I had a yawn in the old governor's time. I'm keeping it for when I retire."}
+ [ask Ida about lonely/husband/married/family # on] {is_beta:"I HAD HIM UP SO EARLY HE LEFT."|"I've a husband somewhere, on days. We leave each other a warm side."}
+ [ask Ida about dead/died/top/top row/tap/empty beds # on] {is_beta:"MALINGERERS."|"I don't strike them off. It's only the one tap, and it's on my way."}
+ [ask Ida about widow/other side/cold side # on] {is_beta:"UP WITH THE REST!"|"She reaches over about ten past. So I come at five past, and she has me to be cross with instead."}
+ [ask Ida about fronts/houses/beds/street/storeys # on] {is_beta:"I'VE SHOUTED THEM OFF."|"Fronts? I dare say they have. I go by the breathing."}
+ [ask Ida about whisper/whispering/speak up/shouting/loud/voice/quiet # on] {is_beta:"THIS IS MY INDOOR VOICE."|"Next door's not paid. You can't go waking people for nothing."} # saw: Ida {is_beta:bawled|whispered}
+ [ask Ida about pennies/coins/gutter/rent/money # on] {is_beta:"MINE, IF THEY'RE AWAKE."|"Lost ones. They go off very sound. It's only that one can lift them without their knowing."}
+ [tell Ida about dream/dreaming/asleep/memory/not real # on] {is_beta:"I'LL SOON SEE TO THAT."|"Me? Asleep?" She has gone grey. "Then who's doing the bakers?"}
+ [enter/lie beds; lie; sleep # on] You get in beside a carter. You have not so much as sighed when you hear chalk at your feet, and Ida says, "Oh, is that all it takes?" You get out again.
+ [become Ida # on] You look down the street, and it's like being able to read. A dropped spoon. A name. The smell of a school. Your thumb starts to go.
+ [manifest pole/pea/pea-shooter/stick/gravel # on] "Setting up against me?" She watches you take aim. "Wrist. You're not ringing a pig."
+ [anything Ida # on] "That'd not wake a curate," she says, and moves on a bed.
+ [anything pump # on] It mumbles, and dribbles a little.
- -> DONE

=== alley ===
# spot: The Bricked-Up Bed
{alley == 1: {first_time("alley"):Ida has worked out how to wake one sleeper that must never be woken, and her hands itch to try. So she has bricked it up, bed, slate and all, and laid straw on the cobbles. The wall swells and sinks. With each breath in, the stars come a little closer. Even the wall has a small slate of its own.|The wall swells, and sinks.}}
- (here)
+ {not looked and not stirred} [Get through the wall, quietly # obstacle: wall # against: brick wall # answer: chisel # snag: hushed # task: get through the wall without waking the sleeper # try: become ghost, chisel, pickaxe # clue: dragon-awake.home]
    {worked: -> inside}
    {first_time("noise"):One brick goes "tick". The breathing stops. All down the street, people lie with their mouths open, turning slowly blue, and you keep perfectly still until it starts again.|The breathing catches. Back in the street, Ida has put her apron over her head.}
    -> here
+ {stirred and not looked} [Slip in while the wall stretches # clue: dragon-awake.home]
    -> inside
+ {not stirred and not looked and traced() and not has("closed-the-tenant")} [Read the wall's own slate]
    THE WALL, it says. SLEEPS LIKE A BRICK. BEING LEANT ON BY SOMEBODY WITH NOTHING TO DO.
    ++ [Push it with all your might]
        That is somebody with something to do. The wall sleeps on.
    ++ [Lean on it, and think about the case]
        It can tell.
    ++ [Lean on it, and give up for a bit # cost: 1 memory]
        -> idle
    -- -> here
+ [Put your ear to the bricks # clue: dragon-want.asks # also: listen wall/bricks]
    It's talking in its sleep, in scraps borrowed from other sleepers. "What time is it?" it says. "Not yet." And then, over and over, "{clue == "something":Is there any left? Just a bit|Who's there? Is anybody}?" # noted: through the wall it asked if there was {clue == "something":any left|anybody}
    -> here
* {not has("heard-the-dragon-talk")} [Listen underneath the breathing # sanity: 0/1d3]
    Much lower, in a voice that it hasn't borrowed, comes a long hush and a rattle of drawn stones, and the hush again. You have never heard it before. It is the sea, from when there was one here. # fact: heard-the-dragon-talk # know: The dragon is old enough to remember a real sea, where Teradar is now.
    -> here
* {traced() and not has("closed-the-tenant")} [Step between one breath and the next # door: the-far-realm]
    The wall sinks. Before it can swell again there is a stillness, with an edge to it, like a door ajar. It's where Magathea's map begins.
    -> here
+ [Tiptoe back to the street # also: leave; go street; go back]
    -> street

= idle
~ stirred = true
You put your shoulders to it and cross your ankles. You forget what you came for. Behind you, the wall wakes, without a sound, and yawns: an arch opens in it, with bricks for teeth.
-> here

= inside
~ looked = true
{first_time("inside"):The bed goes back for miles, and the sleeper is a speck on the pillow. But here's the slate, turned face down. Ida has scrubbed out the name with her cuff, and her chalk has wobbled.|You turn the slate over.} {clue == "wet":JUST PULL THE PLUG AND LET IT FEEL ITSELF DRYING|ONE DROP OF COLD WATER. IT HASN'T FELT ONE IN YEARS}. DON'T, IDA. # noted: Ida would wake it by {clue == "wet":letting it dry|one drop of water}
-> here

= things
+ [wall, bricks, brick, arch # thing: brick wall # is: fixed] She laid it herself, in her stockings, with flannel for mortar.
+ [small slate, slate, chalk # thing: slate # is: fixed] THE WALL. SLEEPS LIKE A BRICK. BEING LEANT ON BY SOMEBODY WITH NOTHING TO DO.
+ [straw, cobbles # thing: straw] Changed every night. It is the best-kept thing in her head.
+ [speck, sleeper, dragon, pillow, cuff # thing: pillow # minor # is: fixed] Too far in to have a shape. You could walk for a week, and be woken long before.
+ {not stirred and not looked and traced() and not has("closed-the-tenant")} [lean wall; lean; lie wall; sit wall; wait # on] -> idle
+ [knock wall; shout; sing; wake sleeper # on] You draw breath. So does the wall, and the stars come down to the chimneys. You let it go again through your nose.
+ [touch wall # on] Blood heat. It pushes your hand out, and takes it back.
+ [manifest alarm/bell/trumpet/cockerel/drum # on] You fall on the {thing} and hold it until it has stopped wanting to.
+ [manifest blanket/lullaby/quilt # on] You spread it along the foot of the wall. It's a long way short.
+ [Ida, Ida Ince # person: woman # minor] She has stayed at the corner. You can see one eye, and a hand being held down by the other hand.
+ [talk Ida; ask/tell Ida about anything; ask anything # on] She shakes her head, and points at the wall's slate, and then puts the finger back in her armpit.
+ [ask Ida about who/behind/sleeper/dragon/inside/in there # on] She shows you with finger and thumb how small it is. Then she looks at the sky, from one side to the other.
+ [look behind/through/in wall # on] There's a chink, stuffed with flannel. What comes through it is warm, and smells of a very long time.
+ {not (not stirred and not looked and traced() and not has("closed-the-tenant"))} [lean wall; lean # on] {stirred or looked:It's awake now, or as good as, and shrugs you off.|You lean. But you still have somewhere to be, and it can feel you being busy.}
+ [attack wall # on] Your foot is an inch away when all the stars flinch. You put it down in the straw, and stand on it with the other.
+ [climb wall # on] She has thought of that. It goes up until it's the same as the dark, and there's flannel along the top.
+ [lie/sit straw; lie; sleep # on] It's like lying against a cow. After a few breaths you notice that you're no longer taking your own.
+ [whisper; say anything; hum; comfort wall/sleeper; talk wall/sleeper; tell Ida about back to sleep/hush/sleep on/it's all right # on] You put it through the flannel, as softly as you can. "Mm," says something, and a few stars settle lower, like hens.
+ [take/burn straw # on] You lift one wisp. The bare cobble under it looks so loud that you put it back.
+ [manifest slippers/socks/earplugs/earmuffs/cotton wool/pillow # on] At the corner, Ida shuts her eyes in gratitude. It's the first quiet thing that anybody has brought.
- -> DONE

=== bunks ===
# spot: The Top Bunks
{bunks == 1: {first_time("bunks"):Up here Ida keeps the customers who have died. Their slates are blank, and at each bed she taps just once, softly, in case. One bed hangs a little below the rest, on ropes, because she isn't sure.|The smooth beds have had their tap.}}
- (here)
* {not has("woke-josephine-at-five") and not has("let-magathea-lie-in")} [Look at the bed with two names on it # also: examine hanging bed; go hanging bed]
    -> two
* {has("woke-josephine-at-five") or has("let-magathea-lie-in")} [Look in on the hanging bed]
    {has("let-magathea-lie-in"):Ida has rubbed out the 5, and put 5 PAST. She has no idea why.|The hot brick has been pushed right down to the bottom, ready for tomorrow's minute.}
    -> here
* [Try one of the empty beds # also: lie/enter beds; lie; sleep]
    {first_time("empty"):It fits. The slate already has your name on it, and nothing else. You are just getting comfortable when something raps you hard on the ear. "Not yet, you," says Ida, from the street. You take the blanket with you.|"Out," says Ida, without looking up.} # give: blanket
    -> here
+ [Climb down to the street # also: go down]
    -> street

= two
The slate says MAGATHEA, 6 O'CLOCK, SWEARS. Under that is chalked SOMEBODY, 5 SHARP, PAYS DOUBLE. It's Josephine, asleep, and her face has begun to smudge. Every night she slips back towards the crowd.
As she goes, the toes uncurl. They find the hot brick, and grip it, and salt trickles from the mattress. Far off beside her ship, Magathea has warm feet. # lead: dry-ship
The clock strikes five. "Do that one for me, while you're up there," Ida calls. "She's frightened to go over her time."
* [Wake Josephine on the stroke # also: wake Josephine]
    Her nose comes back, and then her eyes. "Oh, thank you," she says. "I'd got to where I couldn't think what it was called. Toast."
    The feet hold on to the brick a moment longer than she does. # fact: woke-josephine-at-five
* [Give Magathea five more minutes # also: wait; say five more minutes/let her sleep/lie in/not yet; let Josephine]
    The feet turn the brick over, to get at the other side. They rub each other. One of them finds a hole in the sheet, and you see it remember the hole.
    By then there's nothing on the pillow but a pink smear, saying "Well I never." You have to shake her hard. She looks at the clock, and doesn't ask, and keeps hold of your sleeve. # fact: let-magathea-lie-in
- -> here

= things
+ [Josephine, her, smear, face # person: woman # minor] She sleeps right on the edge, so as to leave it nice.
+ [ropes # thing: rope # is: fixed] Ida lets the ropes out an inch, some nights, and then thinks better of it.
+ [hanging bed, mattress, sheet, pillow, blanket, hole # thing: bed # is: fixed] It turns a little on its ropes. There's one person in it, and two dents.
+ [hot brick, brick # thing: brick # minor # is: fixed] Josephine puts it in every night. She doesn't care for it herself.
+ [toes, feet # thing: foot # minor # is: fixed] They are bad-tempered feet. The face has nothing to do with them.
+ [salt # thing: salt # minor # is: fixed] A thin, steady thread of it, like an hourglass with four storeys to fall.
+ [clock # thing: clock # minor # is: fixed] The Corn Exchange's, with its one hand. Ida wakes that too.
+ [slates, slate # thing: slate # is: fixed] Washed clean. On one or two you can see where she began something, and stopped.
+ [dead, customers # person: corpse] They are all paid up to the end of the week.
+ [Ida, Ida Ince # thing: woman # minor # is: fixed] From here she is a shawl, with a spark going along in front of it.
+ [wake dead; knock dead; talk dead; ask/tell dead about anything # on] You tap once. You see why she does it.
+ [pray; pray dead; befriend dead; cry # on] You say what you can. "Not too loud," calls Ida. "They've earned a lie-in."
+ [write slates # on] You hold the chalk over one for some time. A TRUMPET is all that you can think of, and it isn't your place.
+ [examine down # on] Four storeys of nightcaps. You take a fresh grip of somebody who won't mind.
+ [tickle/touch toes # on] One of them kicks you, accurately. The face goes on smiling.
+ [take hot brick # on] Ten toes close on it. You would have to take the leg.
+ [talk Josephine; ask/tell Josephine about anything # on] {has("woke-josephine-at-five") or has("let-magathea-lie-in"):"There's a crease all down my cheek," says Josephine. "I can feel it with the finger. Do you get those? Do they stay?"|"Well I..." she murmurs, and frowns, and manages not to finish.}
+ [befriend Josephine # on] You pull the blanket up. Even asleep, she moves over, in case it's wanted for somebody else.
+ [talk Ida; ask/tell Ida about anything # on] "Can't hear you, and I'm not having you louder. Come down if it's talk."
+ [cut ropes; pull ropes; free ropes; lift/push hanging bed # on] "Up or down?" calls Ida. "Only I'd want to be told." You leave them.
- -> DONE

=== things_everywhere ===
+ [beds, bed, bunks, covers, street, bedposts # thing: bed # is: fixed] She has the whole town filed by the hour. The bakers are at the bottom, and the gentry are a rumour among the chimneys.
+ [sleepers, people, them # person: crowd # is: asleep] She has never seen most of them with their mouths shut.
+ [slates # thing: slate # is: fixed] {&THE BABY STOPPING.|HIS OWN SNORE.|HER NAME, THE OLD ONE.|ANYTHING. POOR SOUL.}
+ [stars, sky # thing: sky # is: fixed, high] They rise and fall, like crumbs on a quilt.
+ [wake sleepers; shout # on] "Not before their time! They'd only have to be put back."
+ [write slates; clean slates # on] Ida licks her thumb and has it right again. She doesn't make them up.
+ [manifest bacon # on] Third row, fourth along. He is dressed and gone before it has stopped spitting.
+ [become cockerel/rooster # on] Ida looks at you as a weaver looks at a mill.
+ [smell # on] Four storeys of warm breath, and frost.
+ [listen # on] The whole street breathes in time with something round the corner.
+ [sing # on] It comes out as a lullaby. "Whose side are you on?" says Ida.
+ [manifest anything # on] {&The {thing} comes fast asleep, with a slate on it.|Ida glances at the {thing}, and knows who it would do for.|}
+ [become anything # on] {&Somebody rubs out your slate, and chalks up what wakes {a_thing}.|"Quietly, if you must be {a_thing}."|}
+ [cover/comfort/kiss sleepers # on] You put a foot back under its blanket. The slate alters from A DRAUGHT to BEING MISSED.
+ [tickle/poke/shake sleepers # on] "Five more minutes," says the whole street, in parts.
+ [look under beds # on] Teradar's pots, in order of rank.
+ [swap/take/turn slates # on] You change two over. At six a butcher will be woken by a nightingale, and be no good for anything all day.
+ [cough; sneeze # on] Second row, on the end. He sits up, says "Coming, Mother," and has to be put back.
+ [yawn # on] It goes up the street like a wind through barley.
+ [anything sleepers # on] They work it into their dreams, where it's an aunt.
+ [anything slates # on] It squeaks. Eleven people frown in their sleep.
+ [chalk # thing: chalk # minor # is: fixed] She keeps it behind her ear, with a rag round it so that it won't squeak.
+ [houses, house, fronts # thing: house # minor # is: fixed] Like dolls' houses with the doors off. She has heard that some of them have parlours, and can't think what for.
+ [manifest bell/trumpet/drum/gong/firework/gun # on] Ida has the {thing} under her shawl before it can open its mouth. "That's not waking," she says. "That's just making them be up."
+ [become sleeper/sleepwalker; snore # on] You are filed on the second floor, between two carters. Somebody stands at your feet for a moment, and you hear chalk.
+ [missing # on] {&You can't find {a_thing}. It won't be up yet.|If {a_thing} doesn't sleep, Ida has not met it.}
- -> DONE

=== epilogue ===
{has("let-magathea-lie-in"): Ida Ince does the chandler's at five past, to the end of her days, and cannot tell you why it seems only fair.}
{has("woke-josephine-at-five"): Ida Ince is never once late at the chandler's. She sometimes feels, passing it, that she has taken something off a plate.}
-> DONE
