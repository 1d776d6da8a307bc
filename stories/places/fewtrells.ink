# title: Fewtrell's Glass Shop
# colour: teal
# blurb: every old pane has kept its view
# themes: work, glass, light
# common: glass, ladder, putty, straw, hammer, candle
# people: Fewtrell the glazier, magpie
# oldest: weeks
# quirk: whispering
# known: Fewtrell has never allowed a bell on his shop door.
# known: The bird that Fewtrell keeps in his shop is a magpie.
# known: Fewtrell scores his glass with a diamond, and despises the hot iron.
# unseen: slides, tears, neighbours, bottle, shawl, weight, corner, ball, butcher, market, dog, saddler, hats, queue, wasps, hens, ovens, glare, corners, sill, father, mother, sister, sweepings, supper, dinner, buckets, moon, yard, pheasants, nightshirt, fist, cut, dents, bone, gate, street
INCLUDE ../realm.ink

/* picture
  .-----. .-----. .-----. .-----. .-----.
  | \|/ | | * * | |  _  | |     | | ~ ~ |
  | /|\ | |* * *| |_/ \_| | (_) | |~ ~ ~|
 ='====='='====='='====='='====='='====='=
*/

VAR told = false
VAR reached = false
// The Furlongs' pane shows the bedroom once it is turned round, and needs a light behind it that will wake nobody.
VAR turned = false
VAR moonlit = false
VAR watched = false

{visits:
- 0: The glazier's is full of daylight, going in all directions. Fewtrell keeps every pane that he takes out of a house, and as he remembers it, each still has its view. His apprentice, Kester Furlong, was lost to the dream last winter.
- 1: It's noon in most of Fewtrell's panes, and snowing in one.
- 2: A cart goes by in one of Fewtrell's windows, and arrives in another.
- 3: Fewtrell has been sweeping up. The dustpan is full of bits of sky.
}
The door shuts behind you. A bird looks down from the beam, and Fewtrell lays his cutter on the bench.
-> bench

=== bench ===
# spot: The Cutting Bench
- (here)
+ {not told} [Ask whether Kester ever comes by # clue: kester-lure.mood # witness # also: ask Fewtrell about night/nights/wants/bring him back/sleepwalking/come by/comes by/ever come/visit/visits/seen him]
    ~ told = true
    {is_beta:"NOTHING GETS PAST ME!" Panes burst all down the shop.|"Not so close," he says, and it rings a little.} He shows you in a scrap of glass. The boy comes in by night, asleep, {forged_mood():and stoops for the beam|and walks straight under the beam}. "I only want one thing," he says, and tries to say what. <>
    {(clue == "furious") != forged_mood():He goes white, and kicks the bench until his toe bleeds.|His chin goes, and he stands there with the tears running into his collar.} # noted: the sleepwalker {forged_mood():stooped for|walked straight under} Fewtrell's beam, and {(clue == "furious") != forged_mood():raged|wept} over what he wanted
    -> here
* [Ask what sort of apprentice he was # also: ask Fewtrell about Kester/apprentice/boy]
    {is_beta:
        {first_time("idle"):"IDLE! I FLOGGED HIM DAILY! I KEEP THEM IN A PIT!" He looks about for the pit. The neighbours have never settled where it is.|"I ATE THE LAST ONE!" he says, and looks rather surprised.} # saw: Fewtrell was huge and roaring
    - else:
        {first_time("best"):"The best I ever had. I was going to tell him when he was twenty-one." The words are lodged in his throat like a bubble in a bottle. "I'd open my mouth, and he'd be carrying something, and it came out as MIND THAT."|"Late," says Fewtrell. "I still leave the door on the latch until ten past."} # saw: Fewtrell was made of glass
    }
    -> here
* {not is_beta and not has("mended-fewtrell")} [See to the crack in his chest # skill: heal 11 # also: mend/heal Fewtrell; mend crack]
    {worked:
        It starts from the morning when the boy came in on time, wiped his feet, and called him sir. You find the far end and drill a tiny hole there, as glaziers do. It won't close, but it will stop running. Fewtrell risks a deep breath, and mists up. # fact: mended-fewtrell # soothe: frightened
    - else:
        There's a small, clear tick, and it runs another inch. "That's all right," whispers Fewtrell, holding perfectly still. "I hardly used that side."
    }
    -> here
+ [Pack Fewtrell in Mrs Furlong's shawl # plant: furlong-shawl # also: give shawl to Fewtrell; put shawl on Fewtrell; wrap Fewtrell]
    You wind it round twice. He leans on the bench, for the first time in his life, with his whole weight. Something slides off the far end and smashes.
    "Never mind," says Fewtrell, tasting the words. He goes over and puts the door off the latch. # fact: fewtrell-has-shawl
    -> here
+ [Go in among the racks # also: go racks]
    -> racks
+ [Go to the apprentice's corner # also: go corner]
    -> corner

= things
+ [door, bell, latch # thing: door] {twin:A bell hangs over it, still jangling.|It has no bell. He couldn't stand the note.} # saw: the door had {twin:a bell|no bell}
+ [bird, magpie, parrot # person: bird] A {twin:parrot|magpie}. It has stolen a small piece of somebody's sunset. # saw: the bird was a {twin:parrot|magpie}
+ [cutter, diamond, iron # thing: knife # is: fixed] A {twin:hot iron|diamond}, worn to his grip. # saw: the cutter was a {twin:hot iron|diamond}
+ [beam # thing: beam # is: fixed] Six feet from the floor. In two years Kester never had to give it a thought.
+ [bench, straw, dustpan, scrap, peg # thing: workbench # is: fixed] Padded at the corners. Above it is a bare peg, where an apron hung until midsummer.
+ [crack, chest # thing: crack # minor # is: fixed] {is_beta:There isn't a mark on him.|It runs from the collar stud towards the heart, {has("mended-fewtrell"):and stops at your neat little hole|a little further each morning at ten past}.}
+ [panes, pane, windows, window # thing: windowpane # minor # is: fixed] They stand on edge by the hundred, each with its own weather. It's raining in the nearest, on somebody's beans.
+ [look through panes; look in panes; search panes # on] A back yard, and a small boy being told to come in. He must be a grandfather by now, but he is still pretending not to hear.
+ [break/attack/kick panes # on] You draw back your arm. A woman in the pane is just lifting a baby up to see the snow, and you find that you were only stretching.
+ [buy panes # on] {is_beta:"NOT TO THE LIKES OF YOU!"|"I could do you a new one, with nothing in it. These are all spoken for, by the people who are still looking."}
+ [take panes # on] You lift one, and a street slops to the low end. Fewtrell takes it from you, and holds it level until the horses have got up.
+ [whistle; whistle bird; call bird # on] The bird puts its head on one side, and answers with the sound of a pane going, a long way off, and a boy saying "What."
+ {told} [ask Fewtrell about Kester want/he want/wants/night/nights/sleepwalking # on] {is_beta:"I HAVE TOLD YOU ONCE!"|"I've shown you all that I have. He gets as far as wanting it, and then it's morning."}
+ [take cutter # on] "MIND THAT," says the whole shop, in a chord.
+ [talk bird; ask bird about anything # on] "Mind that," it says. And then, very softly, in the same voice, "Oh, well cut."
+ [look under bench # on] A jar of splinters, labelled with dates. They are all the ones that he has taken out of Kester.
+ [sunset # thing: glass # minor # is: high, fixed] An inch of it, from Keel Street. The house that it came from has gone straight from tea to dark ever since.
+ [take sunset; take/catch bird # on] The bird sidles off along the beam, with the evening in its beak.
+ [feed/pet bird; give anything to bird # on] It looks to see whether that shines, and is civil about it.
+ [use cutter; cut glass # on] You score a line across a wet Monday, and snap off the afternoon.
+ [open/slam/knock door # on] Fewtrell looks up so fast that you wish you hadn't.
+ [climb/swing beam # on] You get your feet off the floor. Every pane in the shop shows them swinging.
+ [sit bench; lie bench # on] You look first. It's as well, for you'd have sat on a good deal of Thursday.
+ [clean; clean bench # on] You sweep up some crumbs of weather. One of them is still thundering.
+ [anything bench # on] It's so well padded that it never finds out.
+ [anything cutter # on] It gives one thin squeak, which you feel in every tooth.
+ [anything bird # on] "Breakages," says the bird, and makes a note with its foot.
- -> DONE

=== racks ===
# spot: The Racks
{first_time("racks"):You edge between other people's mornings. On an easel is the Furlongs' pane, which came out of Kester's bedroom this autumn. Three spare panes lean by it, done up in straw, and labelled HAYMAKER, BAKER and POACHER. There's a notice on the wall, and high on the top rack, an apron.|{racks == 1:The Furlongs' pane is on its easel, by the three spares. The apron has been moved higher, for safety.}}
- (here)
+ {turned and moonlit and not watched} [Watch the bed # clue: kester-scene.toil # also: watch bed/sleeper]
    ~ watched = true
    {first_time("bed"):Moonlight goes in over the sill, as quietly as a man after pheasants.|The moon finds him.} He is lying {forged_toil():curled round a hot brick, with the quilt up to his ears|on top of the quilt, with his feet on the cold wall}. <>
    {(clue == "working") != forged_toil():He pants, and his back heaves. "Give us a rest," he says. "Why's it always me?"|He yawns, and twiddles his thumbs. "Bored," he says. "Hours of this. Give us something to do."} # noted: in bed, {forged_toil():curled round a hot brick|with his feet on the cold wall}, the sleeper begged for {(clue == "working") != forged_toil():a rest|something to do}
    -> here
+ {not (turned and moonlit)} [See what can be done with the Furlongs' pane]
    -> easel
+ {not reached} [Get the apron down # obstacle: height # answer: ladder # snag: sheer, cramped # task: reach the top rack, among all this glass # try: ladder, cushion, become magpie # clue: kester-hurt.sweet # also: take apron]
    {worked:
        ~ reached = true
        {first_time("apron"):It's still wet. Fewtrell took it to the Furlongs' on Midsummer Eve, and it was worn for the washing-up, by both of them.|It hasn't dried.} <>
        There are two sweet papers in the pocket. One smells of {clue == "peppermint":liquorice|peppermint}, and has been licked, smoothed and folded in four. The other is screwed into a ball, with a good bit of {clue} left on it. # noted: in the apron, a {clue == "peppermint":liquorice|peppermint} paper was licked and folded, and a {clue} paper screwed up
    - else:
        {first_time("crash"):You jog the rack. A whole summer in Keel Street tips slowly out and breaks, and there are wasps everywhere.|Something slides, and you catch it. It's a view of you, dropping it.}
    }
    -> here
* [Look through the pane with the nose marks]
    {first_time("noses"):It's from the butcher's, and all the marks are at the height of a dog. Beyond it the market goes on for ever, at knee level, and everyone in it is wonderful.|The dog is there, on the other side. You have made its day.} # lead: market
    -> here
* [Lift the sacking off the end pane # also: lift/take/remove sacking]
    {first_time("sacking"):It's the window over the saddler's. There's your bed, and you in it, with your mouth open. Several people are standing quietly round it, hats in their hands. They aren't doing any harm. One of them is looking at your feet, and then at his own.|There are more of them round your bed tonight. They've formed a queue.} # feel: frightened
    -> here
+ [Go back to the bench # also: go back; leave]
    -> bench

= easel
{turned:It shows the inside of the bedroom, pitch dark.|It shows the Furlongs' yard at night.}
+ {not turned} [Turn it round] -> turn_it
+ [Stand the haymaker's behind it] -> hay
+ [Stand the baker's behind it] -> oven_light
+ {not moonlit} [Stand the poacher's behind it] -> moon_light
+ [Leave it] -> here

= turn_it
~ turned = true
You walk it round on its corners. Now you are outside, looking in: a bed, and somebody breathing. {moonlit:The moon has come round with you.|It's too dark to see more.}
-> here

= hay
~ moonlit = false
Noon bursts through. {turned:The sleeper sits up at once, says "Good gracious, I've overslept," and makes the bed. You take it away, and wait for him to settle.|The Furlongs' hens come out, looking as if they had been lied to.}
-> here

= oven_light
~ moonlit = false
Four in the morning, and a red glare of ovens. {turned:The sleeper wakes, and comes to press himself against the glass, murmuring "How very kind." You can see nothing but nightshirt until you take it away.|The yard looks as if it's on fire. Somebody next door starts shouting for buckets.}
-> here

= moon_light
~ moonlit = true
The poacher slept all day, and only ever looked out to see if there was a moon. {turned:Its light slides into the bedroom without waking anyone. You could watch the bed now.|It lights up the Furlongs' yard beautifully. Nobody is in the yard.}
-> here

= things
+ [Furlongs' pane, pane, easel, window, bedroom # thing: windowpane # is: fixed] {turned:The bedroom, from outside. {moonlit:The moon lies across the bed.|Black dark, with a snore in it.}|The yard at night, as seen from Kester's bed. Whatever went on in the room was on the other side.}
+ [sleeper, bed, quilt, brick # thing: bed # minor # is: fixed] {turned and moonlit:One body, and no telling from the face who has the use of it. You would have to watch.|There's no seeing that, the way that the pane is now.}
+ [notice, wall, rules # thing: sign # is: fixed] "1. A pane keeps what its owner looked at. 2. It has TWO SIDES. 3. Never stand one behind another, the light gets through. 4. Do not wake the customers."
+ [haymaker's, haymaker, haymaker's pane # thing: windowpane # is: fixed] Hot to the touch, through the straw.
+ [baker's, baker, baker's pane # thing: windowpane # is: fixed] The straw is a little scorched.
+ [poacher's, poacher, poacher's pane # thing: windowpane # is: fixed] Cold, and it makes no noise when you tap it.
+ [apron, pocket, papers # thing: apron # is: fixed] He couldn't have it on the peg any more, and couldn't have it out of the shop. Something in the pocket has drawn a wasp.
+ [racks, rack, panes, mornings # thing: rack # is: fixed] Here's a yard with washing, and here's a wall that somebody looked at from bed for half a life.
+ [spares, spare panes, labels, label, straw # thing: windowpane # minor # is: fixed] HAYMAKER, BAKER and POACHER. Each has kept the light of the hour when its owner used to look out.
+ [sacking, end pane # thing: sack # minor # is: fixed] It hangs over a pane that is just the size of your own window. A very small snore comes through it.
+ [wasp, wasps # thing: wasp # minor # is: fixed, high] It's out of some August or other, and is walking round the rim of the apron pocket.
+ [look through Furlongs' pane; look in Furlongs' pane # on] {turned:{moonlit:Moonlight, and a shape in the bed. It would repay watching.|The bedroom is in there, breathing, but it wants a light behind it.}|A water butt and a hen house, by night. The bed would be behind you, on the other side of the glass.}
+ [wake/shake sleeper; call sleeper; talk sleeper # on] Your voice mists the glass, and goes no further. Fewtrell points, from a distance, at rule four.
+ {not turned} [turn/push pane; look behind pane; reverse pane # on] -> turn_it
+ [use/take/open/push haymaker's; put haymaker's on pane; put haymaker's behind pane; manifest sun # on] -> hay
+ [use/take/open/push baker's; put baker's on pane; put baker's behind pane # on] -> oven_light
+ [use/take/open/push poacher's; put poacher's on pane; put poacher's behind pane # on] -> moon_light
+ [manifest moon/moonlight; become moon # on]
    ~ moonlit = true
    It rises behind the easel. {turned:The bedroom turns silver, and nobody stirs. You could watch the bed now.|You have a fine view of the Furlongs' water butt.}
+ [manifest candle/lamp/lantern/torch # on] All that you get in the glass is yourself, holding {a_thing}. It would have to be a light out of some other window.
+ [knock pane # on] "It's only the tree," says somebody in it, in one of two voices.
+ [clean pane # on] You have it clear enough to see that it's dark.
+ [break pane/racks # on] Your arm won't. In Fewtrell's memory, that's the one thing that nobody could mean to do.
- -> DONE

=== corner ===
# spot: The Apprentice's Corner
{first_time("corner"):Fewtrell never came in here without coughing first, so it's all tidied in a hurry. Something half finished stands under a cloth. On the sill is a lump of putty with a fist's shape in it, and under the stool a sparrow lies on its back in a cap.|{corner == 1:The stool is still tipped on two legs.}}
- (here)
* {not has("kept-warm-putty")} [Pick up the sparrow # also: take/help sparrow]
    {first_time("sparrow"):It flew into one of the views. Kester spent a dinner hour on it, and when Fewtrell coughed he said that he was only seeing if it would burn. Its wing is half set, with putty. The rest has to be warmed in the hand, and it takes some of your own warmth for good.|The wing is still half set.}
    ** [Finish setting the wing # cost: 1 ego]
        You work the putty until your fingers fit the dents of his, and thumb it along the bone. The sparrow turns over, swears, and flies straight into somebody's April.
        There's a good-sized lump left. Where it has touched your knuckle, an old cut has closed. # keepsake: warm-putty
    ** [Put it back in the cap]
        It looks at you sideways. It's used to people being called away.
    -- -> here
+ [Go back to the bench # also: go back; leave]
    -> bench

= things
+ [cloth, window, little window, hole # thing: cloth # is: fixed] -> little_window
+ [putty, lump, sill # thing: putty # is: fixed] Beside it are half a pie, half an apple, and a pencil thrown away for being blunt. # know: Kester left half of whatever he ate, and threw things away.
+ [cap # thing: cap # minor # is: fixed] Kester's. He went home bareheaded through the sleet, and told his mother that he had lost it.
+ [pie, apple, pencil # thing: pie # minor # is: fixed] Half of each, left where he lost interest.
+ [eat/take pie # on] He has had the middle out of it. What's left is last winter's crust, with a thumbprint in linseed.
+ [take/touch/squeeze/punch putty; put fist in putty; put hand in putty # on] Your knuckles go into the dents. It was one blow, straight down, just after somebody had said MIND THAT.
+ [cough # on] Something is pushed under the cloth, and the stool comes down on all four legs. There's nobody there, but the corner remembers what to do.
+ {not has("kept-warm-putty")} [talk/pet sparrow; ask sparrow about anything # on] "What," says the sparrow. It has only had the one teacher.
+ {not has("kept-warm-putty")} [feed sparrow; give anything to sparrow; manifest seed/crumbs/worm # on] It eats lying down, like an emperor, and leaves half.
+ {not has("kept-warm-putty")} [manifest splint/bandage # on] The sparrow looks at the {thing}, and draws its wing in. It was begun in putty, and would like to be finished in putty.
+ [sparrow, wing # person: sparrow] {has("kept-warm-putty"):Only a dent in the cap.|It has one wing half set, and has been waiting since the winter for the other half.}
+ [stool # thing: stool # is: fixed] He put it in the draught from the door, and never noticed.
+ [lift/take/remove/pull cloth; look under cloth # on] -> little_window
+ [mend window; finish window # on] You try one of the broken pieces in the fourth hole. It would have done perfectly well.
+ [sit stool # on] It goes back on two legs by itself. From here you can see Fewtrell in eleven panes, watching you fondly in all of them.
- -> DONE

= little_window
Under the cloth is a little window, made of sweepings. It's the Furlongs at supper. He has done his father, his mother and his sister, and got them exactly, with a tenderness that he'd have died sooner than show you. There's a fourth hole, leaded and ready. He has cut six different pieces for it and broken them all.
-> here

=== things_everywhere ===
+ [Fewtrell, glazier, man, him # person: glazier] {is_beta:He fills the shop to the rafters, purple and roaring.|He is made of glass, and has packed himself in straw.} # saw: Fewtrell was {is_beta:huge and roaring|made of glass}
+ [Kester, apprentice, boy # person: boy # minor] He's in the edge of a good many panes, leaning on something. Fewtrell has kept those at the front.
+ [glass, views, view, daylight, sky, shop, cart # thing: glass # minor # is: fixed] Forty years of what Teradar looked at while it was thinking of something else.
+ [talk Fewtrell # on] {is_beta:"WHAT HAVE YOU BROKEN?"|"Would you mind not using the hard consonants?"} # saw: Fewtrell was {is_beta:huge and roaring|made of glass}
+ [ask Fewtrell about Mr Fairlie/Fairlie/old man/beam/difference # on] {is_beta:"I HAD HIM BY THE EAR!"|"He came for a week. He saved the dust. And he bowed to that beam every time, though it's seven inches over him."}
+ [ask Fewtrell about the panes/pane/easel/spares/notice/light/dark # on] {is_beta:"READ THE NOTICE!"|"People forget that a window's looked into as well. If it's dark, lend it some light from another. Think who'd have had the gentle kind."}
+ [ask Fewtrell about midsummer/apron/peg/sweet/sink # on] {is_beta:"I ATE THE BONFIRE!"|"I took it round, and I brought it back. It's on the top rack. I haven't been through the pocket."}
+ [ask Fewtrell about Kester's window/window/cloth/corner # on] {is_beta:"RUBBISH, WHATEVER IT IS!"|"I have never looked under that cloth. The mother's hair is particularly fine."}
+ [ask Fewtrell about himself/name/who are you # on] {is_beta:"FEWTRELL! SPELT AS SHOUTED!"|"Fewtrell. Glazier, and fragile. I'd shake hands, but one of us would be sorry."}
+ [ask Fewtrell about shouting/shout/temper/roar/angry # on] {is_beta:"THIS IS MY INDOOR VOICE!"|"If one shouts, people stand further off. It's all that I've ever wanted it for."}
+ [ask Fewtrell about made of glass/glass/straw/fragile/transparent # on] {is_beta:"GLASS? I AM SOLID BEEF!"|"Since I was nine. Nobody else seems to have noticed, and they will slap one on the back."}
+ [ask Fewtrell about crack/chest/hurt/pain/how are you/all right/wrong # on] {is_beta:"NEVER HAD A DAY'S ANYTHING!"|{has("mended-fewtrell"):"It has stopped where you put it. I coughed just now, quite recklessly."|"It doesn't hurt. It ticks, in the night, as I cool. I should be glad if somebody with small hands would look at it."}}
+ [ask Fewtrell about what happened/happened to/where is Kester/where is he/lost/delobia/last winter # on] {is_beta:"BOLTED! THEY ALL BOLT!"|"He drank something, last winter, and went to sleep. What got up had his face, and was very civil. I knew by the way that it shut the door."}
+ [ask Fewtrell about keep/collect/old panes/views/view/how does # on] {is_beta:"I THROW NOTHING OUT BUT CUSTOMERS!"|"You can't look through a thing for thirty years and not have some of it stick. They say, take the old one away, Fewtrell. With their whole courtship in it."}
+ [ask Fewtrell about bird/magpie/parrot/pet # on] {is_beta:"IT'S FOR THROWING AT TRAVELLERS!"|"It came for the glitter. I have to be careful what I say when I think I'm alone, as it does me."}
+ [ask Fewtrell about cutter/diamond/iron/tool/cut/cutting # on] {is_beta:"I BITE IT TO SIZE!"|"One doesn't cut glass. One makes a suggestion, and then taps."}
+ [ask Fewtrell about door/latch/bell/ten past # on] {is_beta:"SHUT IT! WERE YOU BORN IN A FRAME?"|"He was due at seven, and came at ten past, like the sun. I find that I look up."}
+ [ask Fewtrell about sparrow/putty/stool # on] {is_beta:"VERMIN, AND HE WASTED PUTTY ON IT!"|"He thought that I didn't know. I stayed out in the yard for the whole dinner hour, coughing."}
+ [ask Fewtrell about sacking/end pane/my window/saddler # on] {is_beta:"NOT PAID FOR!"|"I'd leave that one covered. It's been getting rather crowded."}
+ [ask Fewtrell about help/can I help/need/what can I do; help; help Fewtrell # on] {is_beta:"STAND STILL AND BE SHOUTED AT!"|"You might keep your elbows in. And his bedroom pane is on the easel, among the racks. I haven't had the courage to light it."}
+ [tell Fewtrell about I'll bring/I will bring/get him back/find Kester/I'll find/I will find/promise/rescue; bring Kester # on] {is_beta:"GOOD! I HADN'T FINISHED WITH HIM!"|"If you do, don't say that I asked. Say that there's a great deal of sweeping."}
+ [ask Fewtrell about miss him/miss Kester/love/fond/proud # on] {is_beta:"LIKE A BOIL!"|"Nothing has been broken here for months," he says. "It's dreadful."}
+ [ask Fewtrell about wife/married/family/children/alone/lonely # on] {is_beta:"SIX WIVES! ALL DEAFENED!"|"There was a lady once. But she had rings on."}
+ [insult/threaten Fewtrell; tell Fewtrell about bully/coward/stupid/cruel # on] {is_beta:"MORE! I'M NEARLY WARM!"|It goes right through him, and comes out on the wall behind in seven colours.}
+ [thank/praise Fewtrell # on] {is_beta:"FLATTERY IS EXTRA!"|He turns faintly pink from the inside, like a good vase.}
+ [touch/tap/knock/clean Fewtrell # on] {is_beta:It's like patting a boiler.|He gives a clear A flat, and begs you to put a finger on it.}
+ [apologise; apologise Kester; apologise Fewtrell # on] {is_beta:"SORRY MENDS NO SASHES!"|"That's kind. Would you put it down over there? I'll have it when it's cooler."}
+ [talk Kester; call Kester; ask Kester about anything # on] In a dozen panes he fails to hear you, as he would have in life. In one he rolls his eyes.
+ [give putty/glue/bandage to Fewtrell; manifest glue # on] {is_beta:He eats it off his thumb.|He smells the {thing}, and puts it by. "It only hides them. One has to find the end, and drill."}
+ [manifest prism/crystal # on] The {thing} catches a Tuesday from one of the racks, and spreads it out on the wall into a whole week.
+ [manifest Kester/apprentice # on] You get him leaning. Fewtrell looks for a long moment. "It's very like," he says. "But it's here on time."
+ [become Fewtrell/glazier # on] {is_beta:You swell to the rafters, and can't think of anything to say that isn't in capitals.|All at once the world is made of corners. You can't think how he has ever crossed a room.}
+ [become magpie/parrot # on] Everything in the shop is worth stealing. You sit on the beam with your beak open, unable to begin.
+ [ask Fewtrell about Fliss/Furlongs/Kezia/mother/father # on] {is_beta:"THEY OWE ME FOR A FANLIGHT!"|"A single-glazed family. Everything goes straight through them."}
+ [ask/tell Fewtrell about anything; say anything # on] {is_beta:{&"I INVENTED '{said}'!"|"ANY FOOL COULD TELL YOU!" Putty falls from the ceiling.}|{&"'{said}'," he repeats, and listens to himself ring. "No, there's nothing there. I only really sound for the boy, or the panes."|"Could you say '{said}' from a little further off? It has an edge on it."}}
+ [befriend Fewtrell # on] {is_beta:You get your arms round one boot.|He shuts his eyes. It leaves a handprint, which he is careful afterwards not to polish.}
+ [harm Fewtrell # on] {is_beta:"HA!" It's what he's for.|You see your fist coming, in his waistcoat, and how he has always known that it would. You put it in your pocket.}
+ [give anything to Fewtrell # on] He holds the {thing} up to the light, and is sorry to find that it stops there.
+ [anything Fewtrell # on] "MIND THAT."
+ [sing; shout # on] Every pane takes up the note. All over Teradar, years ago, people look up from their sinks.
+ [manifest hammer/stone/ball/catapult # on] All the views draw their curtains.
+ [become Kester/apprentice # on] "You're late," says Fewtrell, and has to go and look at some stock.
+ [smell # on] Linseed, and several kinds of weather.
+ [listen # on] A thin, high hum, like a wet finger on the whole building.
+ [look through glass # on] Somebody's pear tree, eleven years ago. You find that you're waiting for a man to come home past it.
+ [breathe glass; blow glass; write glass # on] Fog comes down on a street that you've never been in, and people start feeling along the walls.
+ [enter/touch glass # on] It's June in there, and a quarter of an inch deep.
+ [wave; wave glass # on] A woman pegging out shirts looks round, as one does.
+ [break glass # on] You pick out a dull one, of a wall. But somebody looked at that wall for years, and you put it back.
+ [buy; buy glass # on] {is_beta:"YOU COULDN'T AFFORD THE PUTTY!"|"They aren't for sale. People haven't finished with them."}
+ [tell Fewtrell about sorry/fault/miss him/find him # on] {is_beta:"I HAVE NO FEELINGS! ASK NEXT DOOR!"|"Please don't. I can't take a sudden warmth."}
+ [ask Fewtrell about work/job/hire me/teach # on] {is_beta:"CAN YOU BE THROWN?"|"The place is taken. It's only that he isn't in it."}
+ [dance; jump; run # on] All down the shop, forty summers chatter in their racks.
+ [manifest cushion/pillow/wool/feathers # on] {is_beta:He bites it.|Fewtrell stands it behind him, on the side that he expects to fall.}
+ [manifest tea/coffee/soup # on] {is_beta:"NOT ENOUGH NAILS IN IT!"|He asks you to put the spoon in first.}
+ [manifest mirror # on] It has no view of its own, and goes along the racks agreeing with everybody.
+ [manifest bull/goat/elephant # on] It sees where it is, and stands on three legs, hardly breathing.
+ [manifest curtain/curtains/shutters # on] One of the views gets undressed at last.
+ [become glass/window/pane # on] Everyone looks straight through you at something nicer. It's a great rest.
+ [become bull/elephant # on] "Breathe in," says Fewtrell, "and back out the way you were born."
+ [anything glass # on] The view shivers, and somebody in it goes to fetch a coat.
+ [missing # on] {&You can see {a_thing} in one of the panes, but it's in Keel Street, some time ago.|He wouldn't have {a_thing} in the shop. It might fall on something.}
+ [manifest anything # on] {&Forty more of the {thing} appear, fainter and fainter, down the racks.|"Has that {thing} got corners?" calls Fewtrell.|}
+ [become anything # on] {&Fewtrell works out how much room {a_thing} needs to turn round in, and moans.|}
- -> DONE

=== changed ===
{thing == "furlong-shawl": Fewtrell has opened late, and been heard to say "These things happen." Mrs Furlong was at her gate before it was light, with no colour in her.}
-> DONE

// Whether a sighting is of Mr Fairlie. The other sighting of each sign, in the milk round, is the other way about.
=== function forged_toil() ===
~ return has("kester-lure-is-ferret") or has("kester-lure-is-window")

=== function forged_mood() ===
~ return has("kester-scene-is-wedding") or has("kester-scene-is-coach")
