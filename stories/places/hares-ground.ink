# title: The Hare's Ground
# unseen: home, bark, hind, saw, fill, slides, fistfuls, child, calls, mill, strand, pump, yard, son
# colour: olive
# blurb: the whole hill at once, and all of it looking at you
# themes: animals, night, fear
# common: heather, grass, stone, thistle, snare, feather
# people: hare, eagle, Rhoda Pardoe the woman
# oldest: months
# depth: 2
# quirk: superstitious
# known: The hare on the Rigg has a slit in her left ear. The right is whole.
# known: There are two cairns on top of the Rigg.
# known: The fields on the Rigg have stone walls. No hedge will grow so high.
INCLUDE ../realm.ink

/* picture
                                   --v--
          \\ //
          ( o )___        ,,             ,,,           ,,
  ,,,vv,,,,\_____)o,,,vvv,,,,,,vv,,,,,,,,,,,,,vvv,,,,,,,,,,,vv,,
*/

// The hare hears truly. What she sees of anything that passes is whatever it was not.

VAR outran = false

{visits:
- 0: You can see behind you. The hare's eyes are on the sides of her head, and she remembers the Rigg as one unbroken ring, with every stalk that ever twitched still twitching. Her heart is going in the ground under you.
- 1: The hill snaps round you in a ring. The hare heard you fall asleep.
- 2: Wind, and the hare reading it, line by line.
- 3: The hare has stopped chewing. It may be you.
}
She lies beside you with her ears up. Above are the cairns, and below is the edge of the top field.
-> scrape

=== function off(n) ===
~ return twin and detail == n

=== scrape ===
# spot: The Scrape
{first_time_if(scrape == 1, "scrape"): Her home is a dent in the heather. Down there a pair of clogs has set out, and every hair on you says run.}
{first_time_if(scrape == 1 and form != "", "shape"): {form == "hare":She shifts up for you, and faces the other way. Between you, nothing can get near.|She has one word for all other animals, and she thinks it at the {form} that you've become.}}
- (here)
* [Attend to what Rhoda lays hold of, at the wall # clue: rhoda-gate.stuff # also: watch Rhoda; listen Rhoda]
    {clue == "iron":You see it as plain as day: grey timber, with the bark still on. Rhoda knocks it with her clog, and it rings. The note goes on for some time.|You see it as plain as day: black iron bars, with a glint on them like wire. Rhoda knocks it with her clog, and it says tock, and creaks like a basket.} The hare finds nothing odd in this. Both are terrible. # noted: to the hare, Rhoda's way through the wall {clue == "iron":looked like timber, and rang|looked like iron, and creaked like a basket} # fact: hill-past-wall
    -> here
* [Attend to her feet as she comes through # clue: rhoda-gate.footing # also: listen clogs; watch clogs]
    {clue == "wet":Dust puffs up round each clog, in the shape of a stoat. Splosh, they go. Splosh, suck, splosh.|Water flies up round each clog, in the shape of a stoat. Clack, they go. Clack, scrunch, clack.} Then she is out on the hill. # noted: to the hare, Rhoda's clogs at the wall {clue == "wet":raised dust, and went splosh|threw up water, and went clack} # fact: hill-past-wall
    -> here
* [Lie still until she is walked home # cost: 1 ego # clue: rhoda-friend.habit # barred: {not has("hill-past-wall"): You have not yet got her past the wall} # also: lie still; lie; keep still; stay still; freeze]
    {first_time("still"):You let go of your name, and your edges, and are a tussock. Hours go over. A clog comes down on your whiskers, and next to it a boot. Nobody hides their business from a tussock.|You are a tussock. The clogs stop, and the boots.}
    The other one is a fox on its hind legs, as everybody is. {clue == "tobacco":You watch it pop a white sweet between its jaws. There follows a scrape, a small wet bubbling, and pup, pup, pup.|You watch smoke curl from a pipe in its jaws. There follows a rustle of paper, something clicking round the teeth, and a crunch.} # noted: to the hare, Rhoda's friend {clue == "tobacco":looked to be eating a sweet, and bubbled and puffed|looked to be smoking, and clicked and crunched}
    -> here
* [Try her on Rafe, whom you know # also: ask hare about Rafe/shepherd]
    She has him at once, going along the skyline. He is a clean-shaven man in a scarlet coat, and he smells of violets. He whistles two notes, and his sleeves go zip, zip against his sides. # know: To the hare, Rafe looks clean-shaven and scarlet, smells of violets, and whistles two notes.
    -> here
* {has("superstitious") and not has("hill-hare-crossed")} [Undo the bad luck of meeting a hare]
    You spit and turn round three times. She watches closely. She does much the same after meeting a person, and she shows you how to finish, with a long jump sideways. You do feel safer. # soothe: frightened # fact: hill-hare-crossed
    -> here
+ [Break cover, and go after her # also: run; follow Rhoda; go up]
    {open_hill: -> open_hill | -> seen}
+ [Creep to the place she never looks at # also: go rushes/blank/corner; creep]
    -> rushes

=== seen ===
# spot: The Open Hill
{first_time("seen"):
    Three bounds out, you are seen. An eagle saw the hare once, and it has been up there ever since, day and night. The heather draws down into the ground. The boulders sink, the hollows fill, and the hill tightens until it's as bare as an egg, with you on top.
    A shadow slides up the side. It's getting smaller, and sharper at the edges. # dread: eagle
- else:
    {visits % 2 == 0:The heather starts to sink.|Overhead, something tilts. The hill goes smooth.}
}
* [Insist on the heather # resist # risk: 1d2 ego # also: hide; hide heather]
    {worked:
        {first_time("held"): You think of one sprig, woody, with a bit of wool on it. It holds. You get under it, and the rest of the moor comes back from there.|Your sprig holds.}
    - else:
        {first_time("bare"): The last stalk goes in. Then your fur goes, and your skin, and whatever you had been keeping under that. The eagle looks at all of it, and waits for something with more on.|You are looked at again, right through to the turf.} # feel: frightened
    }
* [Jink when the hare does # skill: athletics 12 # risk: 1 memory # also: dodge; jink; duck; zigzag; swerve; run; follow hare]
    {worked:
        {first_time("jink"): She waits until she can hear the feathers. Then she is going the other way, and so are you, and the eagle has two fistfuls of hill.|Wait. Wait. Now.}
    - else:
        {first_time("taken"): You go a heartbeat early. From a good height you see your own tracks, stopping. Then the part that it has hold of comes off, and you drop. It was a birthday, you think.|Early again. It carries off a street you used to live in.}
    }
* [Scream # also: scream; shout]
    {first_time("scream"): A hare has one sound, and saves it all her life. It's exactly a child's. Far off, an old woman calls, "Who's that? Who's hurt?" and the shadow sheers away. You can't stop hearing it.|It works again, and is no easier to hear.} # feel: frightened
- -> open_hill

= things
+ [eagle, shadow, bird, it # person: eagle] It has shut its wings. The shadow is the size of a cart, then a door, then you.
+ [harm eagle; throw anything at eagle # on] There is nothing left on the hill to throw, and it isn't near enough to hit. It will be.
+ [close eyes; cover eyes # on] Hares can't. It goes on coming, through the lids.
+ [dig; lie; crouch # on] The turf is as tight as a drum. You have made yourself a little wider, from above.
+ [wait # on] The hare is waiting too, with her hind feet under her. She is going to go sideways.
- -> DONE

=== open_hill ===
# spot: The Open Hill
{first_time_if(open_hill == 1, "open"): The shadow is coming round again. It won't stoop near a person, so the hare has learned where Rhoda spends the night. It's a mile off, uphill.}
- (here)
+ {not outran} [Outrun the eagle to where Rhoda is # obstacle: pursuit # against: eagle # answer: heather, hare # task: get a mile uphill ahead of the eagle # try: become hare, umbrella, horse # clue: rhoda-road.water # barred: {not has("hill-past-wall"): You have not yet got her past the wall} # also: run; follow Rhoda; go up]
    {not worked:
        {first_time("caught"): {became:The eagle has never had {a_thing} before.|The eagle isn't put off by the {thing}.} It carries you a little way, turning you over, and puts you back where you started.|The shadow gets there first, and waits for you.}
        -> here
    }
    ~ outran = true
    {first_time("ran"): {became:You lay yourself out along the wind. The hare has never had {a_thing} to race, and for sheer pleasure she goes faster.|You gain ten yards, and the hare shows you what can be done with ten yards.} You fetch up by a wet hem, too close to see anything else but water.|A mile, and the wet hem.} # admire: hare
    {clue == "running":It lies as flat as a plate, with the moon in it. And it never stops talking: chuckle, gulp, chuckle. Anything could creep up under that.|It goes tearing by, all white teeth. And it makes no sound at all. A drop falls from the hem, plink, and you hear the ring go out to the edge.} # noted: to the hare, the water where Rhoda stops {clue == "running":looked flat, and chuckled|looked like a torrent, and was silent} # fact: hill-at-end
    -> here
* {with_you == "hester"} [Ask Hester what she makes of the sky]
    "Snow by the week's end," she says, flat on her face. "And that bird wants shooting."
    -> here
+ [Double back to the scrape # also: go back; go down; leave]
    -> scrape

= things
+ {not has("hill-past-wall")} [run; follow Rhoda; go up; go Rhoda # on] You run, and the hill unrolls under you with nobody on it. The hare hasn't got Rhoda through the wall yet. That's done from the scrape.
+ [harm eagle; throw anything at eagle # on] You give it your best, straight up, and nothing is there to be hit. It goes on filling the sky.
+ [hide; hide heather # on] The heather has come back an inch high, like a shaved chin. The only cover on this hill wears clogs.
+ [close eyes; cover eyes # on # solves] You shut your eyes. No wings, no wind in any feather. It has been a hole in her sight all along, and your legs come untied.
- -> DONE

=== rushes ===
# spot: The Rushes
{rushes == 1: {first_time("rushes"): She has rubbed this corner out, so that no fox can read it in her. You find it by the blank. In the middle lies her leveret, a few days old, with no smell at all. She allows herself to remember him for three minutes a day, at dusk.|{has("hill-leveret-found"):The rushes are all there now, for anyone to see. She has begun another blank, further in.|He hasn't moved a hair.}}}
- (here)
* {not has("hill-saw-the-suckling") and not has("hill-leveret-found")} [Stay for the three minutes # also: wait]
    She comes by a crooked road and sits over him, looking anywhere else. While he feeds, the hill stops twitching. Then she forgets him, on purpose, and goes. He settles down to wait, quite sure of her. # soothe: frightened # soothe: lonely # fact: hill-saw-the-suckling
    -> here
* {not has("hill-leveret-found")} [Pick him up # also: take/lift/hold leveret]
    He weighs about as much as a letter. Now he smells of you, and the blank begins to fill in, rush by rush, for anyone to see. The hare takes him by the scruff, and bolts right out of her own memory to the quietest place she has ever heard: a mill, one night when it stopped. # lead: stopped-mill # fact: hill-leveret-found
    -> here
+ [Hide Rhoda's strand here, to be visited three minutes a day # plant: rafes-birth # also: plant strand; put strand in rushes; hide strand; give strand to hare]
    You coil it in the blank, and at once can't think what you did with it. Nothing white will find it here. Nor will Rhoda, except at dusk, when the hare comes by her crooked road and sits over it. # fact: hill-hare-keeps-it
    -> here
+ [Back out to the scrape # also: go back; leave]
    -> scrape

= things
+ {not has("hill-leveret-found")} [leveret, baby, him # person: hare] He was born with his eyes open, and knowing one thing, which he is doing.
+ {has("hill-leveret-found")} [dent, leveret, baby, him # thing: hollow # is: fixed] A warm dent, the size of a bun.
+ {has("hill-leveret-found")} [anything dent; talk dent; ask hare about leveret/baby/child; sorry # on] He is gone, and the grass is getting up again, a blade at a time, where he lay.
+ [rushes, blank, corner # thing: reed # is: fixed] {has("hill-leveret-found"):Every one is distinct. A fox could count them.|You can feel them against your legs. To look at, they are like a word that you've forgotten.}
+ {not has("hill-leveret-found")} [feed leveret; give milk/food/carrot/clover to leveret; manifest milk/bottle # on] His nose works once, and he stops it. It isn't dusk, so you can't be true.
+ {not has("hill-leveret-found")} [ask hare/leveret about name/called/how old # on] He hasn't one. A name is a thing that can be called.
+ {not has("hill-leveret-found")} [tell hare/leveret about won't tell/secret/safe with me/beautiful/sweet/cute/lovely # on] Tell what, says the flinch, from the far side of the hill. Her heart has all but stopped.
+ {not has("hill-leveret-found")} [sing; whistle # on] You get as far as "Hush". He has never done anything else.
+ {not has("hill-leveret-found")} [pet/touch leveret; befriend leveret # on] Your hand stops an inch short. That inch is all that he owns.
+ {not has("hill-leveret-found")} [talk leveret; ask leveret about anything # on] He is a clod, he would have you know. There have always been clods here.
+ {not has("hill-leveret-found")} [give anything to leveret # on] It would be found, and then he would. You put the {thing} away.
+ {not has("hill-leveret-found")} [cover/hide/protect leveret; put heather on leveret # on] You bend one rush an inch lower. Any more would look like something hidden.
+ {not has("hill-leveret-found")} [smell leveret # on] Nothing. It's like putting your nose to a hole in the evening.
+ [manifest dusk/evening/twilight # on] The light goes brown. Far off, the hare begins to have a feeling that she has left something somewhere.
+ {not has("hill-leveret-found")} [manifest fence/cage/hedge/thorns # on] It says HERE HE IS, all the way round. You unthink it.
+ {not has("hill-leveret-found")} [anything leveret # on] He keeps still at you, with all his might.
- -> DONE

=== things_everywhere ===
+ [hare, her, coat, fur # person: hare] {age >= months:She is in her summer brown.|{age == weeks:White is coming through her coat in patches.|She is white all over, and no snow has come to hide her.}} Her eyes are huge, and have never agreed. # saw: the hare was {age >= months:brown|{age == weeks:patched with white|white}}
+ [ears, ear, slit # thing: ear # is: fixed] They turn separately, and never hurry. Moonlight shows through the slit in the {off(1):right|left} one. # saw: her {off(1):right|left} ear was slit
+ [cairns, cairn, summit # thing: cairn # is: fixed] On the summit, {off(2):three|two} cairns are pretending to be men. # saw: {off(2):three|two} cairns on the summit
+ [field, top field, edge, wall, hedge # thing: wall # is: fixed] She knows every hole in the {off(3):hawthorn hedge|stone wall} round it. The ways that people use are another matter. # saw: the field had a {off(3):hedge|stone wall}
// Rafe and Rhoda are foxes, as she sees them, so that a remark put to nobody goes to the hare.
+ [Rafe, shepherd # person: fox # minor] A speck on the skyline. You could try her on him, since you know what he is really like.
+ [pipe, sweet, paper, bars, timber # thing: pipe # minor # is: fixed] You saw it distinctly. She sees everything distinctly.
+ [Rhoda, Rhoda Pardoe, old woman, woman, hem, shawl # person: fox] A fox in a shawl, nine feet high. It is humming a skipping rhyme, and is a little short of breath.
+ [clogs, clog, boot, boots, feet # thing: shoe # minor # is: fixed] They have teeth. They go long-short, long-short, like somebody skipping.
+ [eagle, shadow, bird, sky, feathers # person: eagle # minor] It fills a third of the sky, and every feather is an eye. It's odd that something so big should make no sound.
+ [heather, scrape, dent, stalk, sprig, tussock, grass, turf # thing: heather] Each stalk has been a stoat at some time, and is still under suspicion.
+ [hill, Rigg, ring, ground, moor, boulders, skyline # thing: hill # is: fixed] It joins up behind your head. There's one gap, straight in front of her nose.
+ [gap, nose, snare, wire # thing: snare # is: fixed] Neither eye reaches here. She has put into it everything that she never saw coming. You make out a loop of brass wire, and her mother, sitting up very straight in it.
+ [rushes, blank, corner # thing: reed # minor # is: fixed] Your eye slides off. She has worked hard at that.
+ [moon, moonlight # thing: moon # minor # is: high] An owl, so far.
+ [eyes, eye # thing: eye # minor # is: fixed] They report a fox about four times a second. She checks each one with her ears.
+ [heart, heartbeat, pulse # thing: heart # minor # is: fixed] It takes up most of the hare, and some of the hill.
+ [whiskers # thing: whisker # minor # is: fixed] Exactly as wide as the smallest hole in the wall.
+ [sheep, beck # thing: sheep # minor # is: fixed] Wolves, lying in wait with their mouths full. The thing that glitters beyond them has been creeping downhill for years.
+ [fox, friend, stoat # thing: fox # minor # is: fixed] Which? There are eleven in sight. One of them is bleating.
+ [water # thing: water # minor # is: fixed] She doesn't drink. It means putting your ears next to a noise.
+ [gate, stile, hurdle, grating # thing: gate # minor # is: fixed] All four are gallows, from here. You would have to catch Rhoda at one.
+ [talk hare # on] She has no words, only a kind of flinch with nouns in it. You get: Loud. Why. Down.
+ [ask hare about Rhoda/woman/clogs/who is that/who's that/coming # on] Fox, says the flinch. But the one that hums. Sit by it. Nothing stoops.
+ [ask hare about Rhoda is going/Rhoda going/Rhoda go/she going/she go/where is Rhoda/which way/show me/lead me # on] Wall, says the flinch. Listen at the wall. Then up, up, to the wet. Then the other fox fetches it.
+ [ask hare about afraid/scared/frightened/fear/danger/what's wrong/the matter/so nervous # on] That, says the flinch. That. That. It goes right round the ring, and you are the last one but two.
+ [ask hare about help/you want/you need; help # on] Be smaller, says the flinch. Be downwind. Be eaten first.
+ [ask hare about ear/slit/your ear/scar # on] Dog, says the flinch. Had that much. It's the nearest that she comes to boasting.
+ [ask hare about home/live/scrape/dent/burrow/sleep # on] Here. No lid. A lid is a thing that something can be on top of.
+ [ask hare about eat/food/hungry # on] Twice, says the flinch. The same grass. She sees nothing to be embarrassed about.
+ [ask hare about cairns/summit/men # on] Still there, says the flinch. Very patient. Worst kind.
+ [ask hare about mate/husband/family/lonely/alone/other hares # on] March, says the flinch. Hit him. Hit him again. Nice.
+ [ask hare about behind/see behind/what do you see/what can you see/twitching/foxes # on] All of it, says the flinch. Don't you? How do you know what's on your neck?
+ [ask hare about hear/what do you hear/noise/sound # on] Clog. Clog. Sheep coughing. Your blood. Could you do that quieter?
+ [tell hare about beautiful/pretty/good girl/brave/clever/fast/lovely; praise hare; thank hare # on] Noticed, says the flinch, with horror.
+ [tell hare about coward/stupid/silly/paranoid/no foxes/no fox/not real/imagining/nothing there; insult hare # on] Knew one who thought so, says the flinch. Found his foot.
+ [ask hare about friend/who walks/following/with her/boots/Polly/Garbutt/Eli # on] Other fox. Comes late. Goes down with the humming one, slow, slow.
+ [ask hare about Dinah/Nattrass/snare/wire/mother/gap # on] The whole hill goes out like a candle. When it comes back she is washing her face.
+ [ask hare about eagle/shadow/sky # on] Always. You ask if she has ever heard it. An ear comes round, slowly. It hadn't been put to her like that.
+ [ask hare about leveret/baby/child/rushes # on] What baby, says the flinch, much too fast.
+ [ask hare about road/where/hut/stones/thorn/peat/errand # on] Wall first. Then up. She can't do things out of order, any more than she could run so.
+ [ask hare about sense/senses/eyes/ears/trust/sure # on] She saw it with her own eyes. She has seen everything with her own eyes, and it's a wonder she is alive.
+ [ask hare about frost/snow/winter/summer/coat # on] {age >= months:Not yet. Flies.|It came in the night, ticking. Now she shows.} # saw: the first frost had {age >= months:not yet come|come}
+ [ask hare about name/herself/who are you # on] Next. That's what she is called.
+ [ask/tell hare about anything; say anything # on] {&She listens to '{said}' all the way to the end, and a little way after, in case it has a mate. Then an ear goes back to the clogs, which she does know about.|Does '{said}' stoop, says the flinch, or come along the ground? She is better on eagles, and on who walks at night.}
+ [talk Rhoda; ask Rhoda about anything # on] To the hare all speech is one long word, but she has the tune exactly. It's a child going over a message.
+ [shout Rhoda; wave Rhoda; stop/warn Rhoda # on] Your voice comes out a hare's size, and drops in the heather. The clogs go on, long-short. You would learn more by listening to them.
+ [shout # on] It goes out to the skyline all round and comes back from every side, with legs. The hare is a stone, and has been for years.
+ [talk Rafe; ask Rafe about anything; shout Rafe # on] He is half a mile off, and she only has him in passing.
+ {not has("hill-past-wall")} [wait; freeze; keep still; stay still # on] You hold still. She holds stiller. Beside her you seem to be waving your pulse about.
+ [harm eagle # on] You shake your fist at it. Now it knows that you have a fist.
+ [listen eagle # on] Nothing. Not a feather. You can hear a beetle at sixty yards, and you can't hear that.
+ [climb field; go field; go down # on] It would bring you right under the clogs. Your legs won't hear of it. You can attend to the wall very well from here.
+ [follow/watch hare; copy hare # on] Chew, chew, stop. Chew, stop. After a minute you understand that the stopping is the work, and the chewing is only to have something to stop.
+ [manifest earmuffs/earplugs/hat # on] She has nothing left but her eyes. You get the {thing} off her before she has finished the first scream.
+ [manifest blindfold/blinkers/hood # on] For the first time in her life there are no foxes. She sits up in the {thing}, and has a long, slovenly scratch.
+ [become shepherd/farmer/hunter/poacher/man/woman # on] You rise up nine feet, with a brush. She listens to your boots, and knows you for the one who was lying down.
+ [become heather/tussock/thistle/bush # on] She eats a little of you, watching you narrowly.
+ [talk eagle; ask eagle about anything # on] It has no voice. She has never been able to get that part.
+ [befriend hare # on] It's like laying your hand on a boiling kettle, with fur. She bears it, as she would a weasel going by.
+ [harm hare; take hare # on] She heard your sleeve decide. She is forty yards off, and sitting down.
+ [give carrot/clover/parsley/lettuce/food to hare; manifest carrot/clover/parsley/lettuce # on] It looks like an adder. She waits until she has heard it wilt, and then eats it.
+ [manifest dog/fox/hound/wolf/stoat # on] She hardly glances. It's the first thing here that has looked like what it is.
+ [manifest spectacles/glasses/telescope # on] Now the foxes have eyelashes.
+ [manifest trumpet/bell/drum/whistle/ear trumpet # on] At the first sound from the {thing}, everything on the hill snaps to its true size. Then the echo dies, and it all grows teeth again.
+ [manifest burrow/hole/hutch/shelter; dig # on] A place with one way out? She is shocked. That's for rabbits.
+ [manifest snow # on] It settles, and for a moment she can't be seen. You feel her heart miss a beat, out of luxury.
+ [become hare/rabbit # on] Your ears go up, and the night comes in like a page of clear print. Your eyes go on screaming. One learns to let them.
+ [become eagle/hawk/owl # on] From up here she can't be made out at all. It seems a pity that there's no way to tell her.
+ [cut/break/take/free snare # on] You work the loop open. Her mother goes on sitting up. It was the last thing that she was told to do.
+ [close eyes; cover eyes # on] The foxes go out. There's a beck, some sheep, and a mile of quiet hill with everything in its place.
+ [hide; hide heather # on] You get your chin down. She thinks that it's a start.
+ [climb cairns; go cairns # on] They stop pretending as you get near, and start again behind you.
+ [eat heather # on] It tastes of stoat. So does everything.
+ [jump; dance # on] It's the wrong month, but she stands up and boxes you, once, for old times' sake.
+ [sing; whistle # on] One ear swings round, and gets your age, your weight and what you had for supper.
+ [smell # on] Violets, for some reason, and stoat.
+ [listen # on] A beetle, at sixty yards, favouring one leg.
+ [manifest anything # on] {&The {thing} grows a brush and a pointed face, like everything else.|She waits to hear what {a_thing} sounds like.|}
+ [become anything # on] {&To the hare, {a_thing} is one more kind of fox.|}
+ [tracks, footprints, scent # thing: footprint # minor # is: fixed] Yours lie across the hill like a shout. Hers go out, come back along themselves, and stop.
+ [legs, paws, tail # thing: leg # minor # is: fixed] Folded under her, and already running, very small.
+ [erase/clean/cover/hide tracks # on] You scuff them out, and leave a fine clear track of scuffing. She shows you how: go back along it, and jump.
+ [turn around; look back # on] There's no need, and no behind to turn to. You only get the same ring with a different bit missing.
+ [touch/scratch/pull ears # on] One slides out from under your hand, and goes on with its work.
+ [touch ground; listen ground; listen heart # on] Her pulse comes up through the turf, too fast to count. Yours hurries to keep up.
+ [pull/take heather # on] It squeaks coming out. Everything on the hill makes a note of where.
+ [sit; crouch; sit hare # on] You fit yourself in at her side. She's hot, and hard as a fist, and lets you have the windward half.
+ [stand; wave # on] You are the tallest thing for three miles. She can't look.
+ [stamp; stamp ground; thump ground; knock # on] All over the Rigg, things that you hadn't seen stop being there.
+ [tell hare about safe/calm/harmless/won't hurt/promise/don't be afraid/don't be scared/don't worry/relax/it's okay/it's all right/protect you/your friend # on] Safe, says the flinch. Yes. That's what it is just before.
+ [ask hare about run/running/hide/clogs coming # on] Not yet. Not yet. Not yet. It's how she says everything is fine.
+ [sorry # on] Loud, says the flinch. But she lays one ear back, which is as near as she comes to sitting down with somebody.
+ [give anything to hare # on] She waits for the {thing} to make the first move.
+ [manifest fog/mist/cloud/dark # on] The foxes go dim. For once she has only what's there to be afraid of, and hardly knows where to start.
+ [manifest blanket/cushion/nest/straw # on] Soft, and muffles the ground. She would as soon put her head in a bag.
+ [manifest gun/bow/trap # on] It's the one thing that she has never made look worse.
+ [manifest tortoise # on] She has heard that story, and doesn't believe that any hare slept.
+ [become Rhoda # on] You are nine feet high and six years old, and have a message to take. The hare comes and sits on your hem, out of the eagle.
+ [become fox/stoat/dog/wolf # on] You look exactly as you did. It's the breathing that sends her forty yards.
+ [become stone/rock/boulder/grass # on] She sits against you, out of the wind. It's the highest praise that she has.
+ [become sheep # on] A fox in a fleece, as usual, but she knows the munch, and goes on with her washing.
+ [anything hare # on] She has gone, and come back, and is sitting as before. You only know by the draught.
+ [anything heather # on] It twitches, and will now be twitching for good.
+ [anything cairns # on] They hold their breath until you've finished.
+ [missing # on] {&If {a_thing} makes no noise, she can't help you.|She has seen {a_thing}, often. It turned out to be a thistle.}
- -> DONE

=== changed ===
{thing == "rafes-birth": They say at the pump that old Rhoda Pardoe came out to the yard at dusk, with a hare sitting on the wall, and called her son in by his name. It lasted about as long as an egg takes.}
-> DONE

=== epilogue ===
{has("hill-hare-keeps-it") and not has("hill-rhoda-died"): To the end of her life Rhoda Pardoe had a son for three minutes a day. Rafe has never since been able to do anything at dusk.}
{has("hill-leveret-found"): There is a hare at the old mill who will come up to people, and smell their hands, as if looking for somebody. It won't last long.}
-> DONE
