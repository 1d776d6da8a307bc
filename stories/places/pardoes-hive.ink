# title: The Pardoes' Hive
# unseen: corpse, fur, load, clover, corner, shook, pig, key, fool, yard
# colour: amber
# blurb: twenty thousand sisters, who have been told everything
# themes: animals, home, crowds
# common: honey, wax, straw, flower, smoke, candle
# people: bees, queen bee, Rhoda Pardoe the woman
# oldest: months
# quirk: humming
# known: The Pardoes' hive is made of straw.
# known: The Pardoes' bees are the black hill kind, without a stripe.
# known: The Pardoes' hive stands under a rowan, the only tree on the farm.
INCLUDE ../realm.ink

/* picture
   __    __    __    __    __    __    __    __    __
  /  \__/##\__/  \__/  \__/##\__/##\__/  \__/  \__/##\
  \__/##\__/  \__/##\__/  \__/##\__/  \__/##\__/  \__/
     \__/  \__/  \__/  \__/  \__/  \__/  \__/  \__/
*/

// The bees feel truly, and have been smoked too often to smell. To call the night scout, dance Rhoda's own journey:
// up the comb, since at midnight the sun is under the Rigg, and skipping.

VAR found_rider = false
VAR uncapped = false
VAR danced = false
VAR heading = ""
VAR blunders = 0

{visits:
- 0: Dark, warm, and feet all over you. "We are the Pardoes' bees," says the hum. "None of us is old enough to remember anything, so we pass it round." A drop is put on your tongue, and you know what they know.
- 1: "We've never met you," says the hum. "Welcome back."
- 2: The bee who knew you has died. She left you to her sisters.
- 3: You are licked, and found to be on the list.
}
The wind leans on the wall, and a tree drips on the roof. A chink of light crosses the crowd, and their backs.
-> comb

=== function off(n) ===
~ return twin and detail == n

=== comb ===
# spot: The Dancing Floor
{first_time_if(comb == 1, "floor"): "Rhoda goes out for nectar at midnight. Some of us ride along, in her clothes. One had the hem, and is in here somewhere. One went the whole way, but she's asleep, and will wake for nothing but her own journey, danced."}
- (here)
+ {not found_rider} [Find the bee who rode on the hem # obstacle: darkness # answer: honey # snag: cramped, flammable # task: find one bee in the dark # try: honey, candle, become glow-worm # clue: rhoda-gate.footing]
    {not worked:
        {first_time("lost"): You follow a promising shuffle for ages, and learn the way to the back of the hive, from someone carrying out a corpse.|That one was only scratching.}
        -> here
    }
    ~ found_rider = true
    {first_time("lit"):They make way, and you come to a ragged bee with lint on her knees.|There she is, still telling it.} "The wall? {clue == "wet":It smelled of dust and hot hay. Lovely and dry. And then we went under, and it was cold to the waist, and our wings stuck together.|It smelled of pondweed. We thought we'd drown. And then we were bumped along the ground, and got grit in our fur, and had to be brushed.}" # noted: to the bees, the ground at the wall {clue == "wet":smelled of dust, and stuck their wings together|smelled of pondweed, and left grit in their fur} # fact: hill-past-wall
    -> here
* [Ask how a journey is danced # also: ask bees about dance/dancing/journey/directions/sun/grammar]
    "Up the comb is towards the sun, wherever she has got to. We never lose her. She rises over the beck, stands over the town at noon, sets behind the barn, and goes home underneath the Rigg. And you go as the journey went: plodding, if it plodded."
    Beside you a forager is just in from the Rigg, with her noon load. She runs straight down the comb, at a gallop. # know: Bees dance up the comb for a journey towards the sun, at the journey's own gait. The sun is over the town at noon, and under the Rigg at midnight.
    -> here
+ {not danced and blunders < 3} [Dance Rhoda's journey # barred: {not has("hill-past-wall"): You have not yet got her past the wall} # also: dance; wake scout]
    A space is cleared. Which way do you face?
    -> facing
* [Try them on Rafe, whom you know # also: ask bees about Rafe/shepherd]
    "The worker! He smells of strawberries, and sings soprano. We've often walked on him. He's all in ridges, with sticky hands, and a thicket on the front of his head." # know: To the bees, Rafe smells of strawberries, sings soprano, and feels ridged, sticky and bearded.
    -> here
+ [Climb to the stores # also: go stores]
    -> stores
+ [Go down to the doorstep # also: go doorstep; go out]
    -> doorstep

= facing
+ [Down the comb # also: dance down; face down; go down]
    ~ heading = "down"
+ [Up the comb # also: dance up; face up; go up; climb]
    ~ heading = "up"
+ [Across the comb # also: dance left/right; face left/right; left; right]
    ~ heading = "across"
- Forty feelers take hold of your waist. How does she go?
+ [Hobble, like a woman of seventy-eight # also: hobble; limp; plod]
    "Who's that?" says the hum. "We don't know anyone who goes like that. She used to."
+ [Gallop # also: run; gallop]
    {heading == "down":"Heather, at noon. We've just had that."|There is a hush, and then four hundred bees set out for a clover field in the middle of the sun.}
+ {heading == "up"} [Skip # id: skip-up # clue: rhoda-road.ground # also: skip; jump]
    -> bearing
+ {heading != "up"} [Skip # id: skip-astray # also: skip; jump]
    "That's her! That's her to the life. But what would she want {heading == "down":in the town|with the beck or the barn}, at midnight?"
- ~ blunders += 1
{blunders == 3: The floor is wanted for something else. You may try again when this generation has died.}
-> here

= bearing
~ danced = true
Long-short, long-short, up into the dark, towards a sun on the other side of the world. Somebody behind you falls into step. Then she is leading, and your hips have it all. # admire: bee
"Here's where we stop. {clue == "stone":Such a smell of bog! And each time she puts her foot down it jars us to the sting. Nothing gives.|Such a smell of cold rock! And each time she puts her foot down we sink, and wobble, and come up again.} Poor forage. We can't see the attraction." # noted: to the bees, the ground where Rhoda stops {clue == "stone":smelled of bog, and jarred|smelled of rock, and wobbled} # fact: hill-at-end
-> here

= things
+ [eat/taste honey; eat/taste drop # on] You get a tongueful of some wet Monday, with the price of wool in it. The ones worth having are the old dark cells, in the stores.
- -> DONE

=== stores ===
# spot: The Stores
{first_time_if(stores == 1, "stores"): On the hill, bees must be told the family's news, or they leave. Rhoda has told it every day since she married, with her lips against the roof, and they've capped each telling in wax. She tells them nothing now, so they store what they can pick up. The latest is at the top, behind a rank of guards with their stings half out.}
{first_time_if(stores == 1 and has("whispering"), "voice"): You ask if you may look. "At last," says the hum. "One who doesn't shout."}
- (here)
+ {not uncapped} [Get past the guards to the latest cell # obstacle: guard # against: bee # answer: smoke, flower # snag: cramped # task: get past the guard bees without killing # try: smoke, hammer, become ghost # clue: rhoda-errand.load # barred: {not has("hill-at-end"): You have not yet followed her to where she stops}]
    {not worked:
        {first_time("stung"): One guard stings you, and walks away, unwinding. "That was our only one who knew about pears," says the hum. "Was it important, what you wanted?"|They close ranks. They'd rather not lose another.}
        -> here
    }
    ~ uncapped = true
    {first_time("cell"):The guards have no drill for that. You bite through the cap. It's thin, unripe stuff, gathered from whatever she has under her shawl.|You bite the cap.} "{clue == "crockery":It reeks of the smithy. We walked all over it. Slippery, and thick, with a chalky place where it's been knocked.|It reeks of the pottery. We walked all over it. Thin, with a seam, and flaking, and so cold that our feet froze on.}" # noted: to the bees, what Rhoda carries {clue == "crockery":smelled of metal, and felt glazed and chipped|smelled of clay, and felt seamed and rusty}
    -> here
* [Question the bee who rode in her collar # clue: rhoda-errand.voice # barred: {not has("hill-at-end"): You have not yet followed her to where she stops}]
    She is being fed in a corner. "{clue == "loud":Not a sound, all night. We heard nothing whatever. Only her throat shook so that we were thrown off twice, and we've lost a leg.|Oh, she roars. We heard it distinctly. And her throat's as still as a candle, and she hardly breathes. We had a lovely sleep.}" # noted: to the bees, Rhoda {clue == "loud":sounded silent, and her throat shook|sounded loud, and her throat kept still}
    -> here
* {not has("hill-ate-honey")} [{has("ravenous"):Eat, since you have already begun|Taste one of the old dark cells} # also: eat/taste honey]
    "Bees, bees, your master's dead. He was mending the gate." A long breath, gone to sugar. "He'd nearly finished."
    {has("ravenous"): You eat on through two weddings and a bad year for fluke before they can pull you off.} Under that is the only day she ever took off, when she went to town and a pig got loose. # lead: pig-day # fact: hill-ate-honey
    -> here
* {not has("hill-told-the-bees")} [Tell the bees your own news # also: tell bees about news/myself]
    {has("superstitious"):You knock three times with a key, as is proper.|You feel a fool, but you knock.} It takes less time than you'd have thought. They fan it until the water's gone, and it fills a third of a cell. "That will keep," they say. "We'll put it in with the family's." # soothe: lonely # soothe: homesick # fact: hill-told-the-bees
    -> here
+ [Climb down to the dancing floor # also: go back; go down; leave]
    -> comb

=== doorstep ===
# spot: The Doorstep
{doorstep == 1:
    {
    - has("hill-heard-the-birth"): The step is clear. A few threads blow about.
    - first_time("step"): Rhoda stands outside, as tall as weather. Behind her sits something white with frost, winding her memory out of the back of her head like wool. It has a great ball already. One strand has snagged on the doorstep, and six bees are holding on.
    - else: The white thing is winding. There are {visits > 2:two|four} bees on the strand now.
    }
}
- (here)
+ {not has("hill-heard-the-birth")} [Fight it for the strand # fight: ravel 1 # also: attack white thing]
    -> saved
+ {not has("hill-heard-the-birth")} [Part the strand before it is dragged in # obstacle: bonds # against: wool # task: part a strand of frozen wool # try: shears, feather, become moth # risk: 1 memory]
    {worked: -> saved}
    It whips round your wrist. Before you get loose it has had the name of your first teacher, and the smell of her.
    -> here
* {has("hill-heard-the-birth") and not has("carrying-rafes-birth") and not has("planted-rafes-birth")} [Take the strand away with you # also: take strand]
    "It can't stay here. That thing knows the address, and we only live six weeks. Find someone who can hide a thing, or someone who never lets go. It won't come to the same." # carry: rafes-birth = Rhoda's strand
    -> here
+ [Go in to the dancing floor # also: go in; go back; leave]
    -> comb

= saved
The ball rolls off down the hill, too fast to follow. You have saved about a yard. The bees chew it soft, and pass it to you.
"Bees, bees, it's a boy. Right in the middle of lambing. He's called Rafe, and he's a face like a boiled pudding, and I keep getting up in the night to smell his head." # fact: hill-heard-the-birth # know: When Rafe was born, Rhoda told the bees that she kept getting up in the night to smell his head.
-> here

= things
+ [white thing, frost, creature # person: ghost # is: fixed] {has("hill-heard-the-birth"):Gone after its ball. It will be back by morning.|It has no face, only a way of holding its head. It isn't cruel. It hates to see a thing left half done.}
+ [ball # thing: ball # minor # is: fixed] {has("hill-heard-the-birth"):It has left a track down the field, as wide as a cart.|Seventy years, beautifully even. Last week is in the middle.}
+ [wool, strand, threads, thread # thing: wool # is: fixed] Grey, two-ply, with a knot for each lambing.{has("hill-heard-the-birth"): The yard that you saved smells of a baby's head.}
+ {not has("hill-heard-the-birth")} [talk white thing; ask white thing about anything; say what are you/who are you # on] It holds out its hands, a foot apart, to see if you would like to help.
+ {not has("hill-heard-the-birth")} [stop white thing; tell white thing about stop/leave her/let go/give it back # on] It stops, to be civil, with a finger on the place. When you have finished it goes on from there.
+ {not has("hill-heard-the-birth")} [take/steal ball; unwind ball # on] You get a hand on it. It's cold, and has a wedding just under the surface. The next turn goes over your wrist, and you snatch it out.
+ {not has("hill-heard-the-birth")} [help bees; hold strand # on] You take a place behind the sixth. The strand hums in your hands with something about lambing, and draws all seven of you an inch over the slate. It will have to be parted.
+ {not has("hill-heard-the-birth")} [ask bees about let go/holding/hold on/strand/what is on it # on] "Then it goes on the ball with the rest. We don't know what's on this one. She told it with her mouth so close that the roof was wet."
+ {has("hill-heard-the-birth")} [talk white thing; ask white thing about anything; anything white thing # on] It has gone down the hill. There's a dent in the frost, where it sat so long.
+ [Rhoda, old woman, woman, her, shawl # person: old woman] Her clogs are two barns. A long way up, her face is as smooth as an egg, and getting smoother.
- -> DONE

=== things_everywhere ===
+ [bees, bee, hum, sisters, them # person: bee] They have no ears, and not much nose left. Everything that they say to you, they say with their feet.
+ [crowd, drones, drone # thing: bee # is: fixed] {age >= months:Fat drones shoulder past, asking when lunch is.|{age == weeks:The drones have been put out, and the step swept.|Nobody here has heard of drones. They huddle against the cold.}} # saw: {age >= months:the hive had drones|{age == weeks:the drones had just been put out|no drones, and the bees huddled}}
+ [wall, hive, straw, planks # thing: wall # is: fixed] {off(1):Planks, with the cracks|Straw, with every gap} stopped by somebody's great-aunt. # saw: the hive was made of {off(1):planks|straw}
+ [backs, chink, light, stripes # thing: light # is: fixed] The light slides over them, {off(2):yellow-striped|plain black} and shining. # saw: the bees were {off(2):striped|black}
+ [tree, roof, rowan # thing: tree # is: fixed] "Our {off(3):apple tree|rowan}," says the hum. "We've been over every inch." # saw: the tree above was {off(3):an apple|a rowan}
+ [comb, floor, wax # thing: honeycomb # is: fixed] It hangs straight down, so that the floor is a wall. It's worn pale where the news goes.
+ [honey, cells, cell, stores, cap # thing: honey # is: fixed] Fifty-five years of it, darkening downwards. The bad years have kept best.
+ [guards, guard, stings # person: bee # minor] Each can make her point once.
+ [scout, sleeper, sleeping bee # person: bee # minor] The one who went the whole way is asleep with her head in a cell. Her legs are going: long-short, long-short.
+ [forager # person: bee # minor] Grey to the eyes with heather. She has been to the Rigg eleven times today, and tells it the same way each time.
+ [talk forager; ask forager about anything # on] She does it again for you: straight down the comb, flat out. The Rigg, at noon, with the sun behind her.
+ [latest cell, top cell, latest # thing: honey # minor # is: fixed] {uncapped:Bitten open. Somebody is already measuring it for a new lid.|A pale, thin cap, hardly dry. You can only see it between stings.}
+ [queen, queen bee # person: queen bee # minor] She hasn't been out since her wedding, and thinks that it's still going on.
+ [Rafe, shepherd, worker # person: shepherd # minor] He has the lid off once a week. You could try them on him, since you know what he is really like.
+ [Rhoda, old woman, woman, her, shawl, hem, collar # person: old woman] They know her by her tread, through the stand. It used to drag. Since she got so young it goes long-short, long-short.
+ [doorstep, step # thing: doorstep # minor # is: fixed] An inch of slate. Beyond it is everything else.
+ [talk bees # on] "Hold still, we're listening to your knees."
+ [ask bees about Rhoda/mended/cure/illness/mind # on] "She can't be mended. She is going back through the work, as we would if we lived. Forager, then guard, then nurse. Then she'll be fed, and turned, and kept warm." The hum drops a little. "She has only the one worker. We don't know how he manages."
+ [ask bees about gait/walk/tread/pace/skip/skipping # on] "How did you go, when you were eight, and trusted with something?"
+ [ask bees about midnight/night/noon/Rigg/hill/which way # on] "At noon the Rigg is dead away from the sun. But she doesn't go at noon, does she?"
+ [ask bees about friend/who walks/Polly/Garbutt/Eli/Dinah # on] "We're all asleep by then. Someone ties the shawl, and we wake up in the knot."
+ [ask bees about smell/smoke/sense/senses/nose/trust # on] "We're famous for our noses. We are smoked every week, and it hasn't affected us at all. You're a wallflower, aren't you?"
+ [ask bees about drones/frost/summer/winter # on] {age >= months:"The boys? We'd never part with them."|"There was a frost, and a vote."} # saw: the first frost had {age >= months:not yet come|come}
+ [ask bees about queen/mother # on] "She's very well. If she weren't, she would be somebody else."
+ [ask bees about white thing/strand/wool/ball # on] "It came two winters ago. We've stung it and stung it. It just winds up the stings."
+ [ask bees about errand/dinner/cow/jug/lantern/Robin # on] "One thing at a time! Wall, then where, then what. Were you never a grub?"
+ [ask bees about name/themselves/who are you # on] "We. It's short for all of us."
+ [ask bees about hare/pike # on] "We've walked on the hare. All that fuss, and it's only ears."
+ [ask/tell bees about anything; say anything # on] {&"We'll pass '{said}' round." It comes back in a minute as something about plums. "We are better on Rhoda," they say, "and on dancing."|"Could you say that on the floor, with your legs?"}
+ [talk queen; ask queen about anything # on] "Two thousand and one," says the queen. "Don't make me lose count."
+ [talk Rhoda; ask Rhoda about anything # on] She flaps a hand the size of a field. "Not now, bees. I've been sent."
+ [shake/touch/push scout # on] She sleeps on. Twenty thousand people walk over her hourly.
+ [befriend bees; thank bees # on] It is shared out, and comes to very little each, but they all get some.
+ [harm bees/queen; break comb # on] The hum goes up one note. You discover that you were only stretching.
+ [manifest flower/rose/clover/heather; give flower to bees # on] "Onions!" says the hum. Then somebody steps on it. "Oh, I beg its pardon."
+ [manifest smoke/pipe # on] "Is it Thursday?" they say, and all go and have something to eat.
+ [manifest sugar/syrup/jam; give sugar to bees # on] "That's what he gives us when he has taken the honey. What have you taken?"
+ [manifest sun/lamp/lantern # on] Every dance on the floor swings round to it, and for a moment the whole county is somewhere else.
+ [manifest blanket/quilt/scarf # on] "Not for us. Could it be got on to Rhoda?"
+ [become queen/queen bee # on] There's a dreadful, well-bred silence. One of you will have to go.
+ [become bee # on] Somebody hands you a grub to feed. The floor comes up through your six feet, as clear as speech.
+ [become wasp/bear/mouse/badger # on] They close round you, quite gently, and begin to get warm. You think of something else to be.
+ [knock; knock wall # on] Everyone stops. "Who's dead?" they say, and get a cell ready.
+ [sing # on] They take the note from you, and hand it back flat.
+ [count bees # on] "One," says the hum, helpfully.
+ [smell # on] Kippers, they tell you. It is wax.
+ [listen # on] It comes through your soles: one long word, with everybody in it.
+ [manifest anything # on] {&They guess that the {thing} is a kind of lupin, and then walk over it, and get it exactly.|"Does {a_thing} need feeding?"|}
+ [become anything # on] {&They measure the {thing}, in case you die and have to be varnished.|}
+ [missing # on] {&"None of us has ever stood on {a_thing}."|"The one who knew about that died on Tuesday."}
+ [wings, feelers, antennae, legs # thing: wing # minor # is: fixed] Worn to lace at the edges. You can tell anybody's age, to the day, by how much is left.
+ [grub, grubs, brood, larvae # thing: grub # minor # is: fixed] Fat white commas, each in her own room. They are already being told about Rhoda.
+ [pollen, nectar # thing: pollen # minor # is: fixed] Filed by colour. The grey is heather, and the red is thought to have been a mistake.
+ [give anything to grub; befriend grub # on] "That's one," says the hum. "She has it thirteen hundred times a day. We'll put you down for the rest."
+ [help; help bees; blow; clean comb # on] You are put on fanning. It's the first job that you have ever had in which nobody could tell which was you.
+ [touch/tickle bees # on] "Say that again?" says the hum. "It sounded like 'gooseberry'."
+ [take/catch bees # on] You have one in your hands. On her own she knows nothing at all, and walks round and round, asking.
+ [bow; bow queen; befriend queen # on] Her ladies lick you, in case any of it was meant for her, and pass it up.
+ [talk crowd; ask crowd about anything # on] {age >= months:"We're between engagements," says a drone. "Is that lunch?"|There is a gap in the hum, about the size of a brother.}
+ [tell bees about friend/harm/peace/don't sting # on] "We didn't think that you were a wasp. We've only had a few of us stand behind you."
+ [ask bees about die/death/six weeks/do you live/how long/lifespan/short/old # on] "Does it seem short? It's a twelfth of a spoonful each. We're told that some of you make none at all."
+ [say buzz/bzz/hum; hum # on] There is a shocked pause. "We think you meant 'good evening'."
+ [lie; sit # on] You keep still for a moment, and two undertakers take you by the heels.
+ [manifest veil/gloves/hat # on] "Oh, it's that face," says the hum. "The square one. We never knew that it came off."
+ [manifest water/rain/dew # on] It's carried off a drop at a time and hung up, to cool the nursery.
+ [manifest jar/pot/spoon # on] Nobody says anything. Twenty thousand sisters move a little in front of the stores.
+ [manifest crape/ribbon/black cloth # on] "Not yet," says the hum. "We know that it's been bought. But not yet."
+ [manifest map/compass # on] They walk all over it, and report that the county is flat, dry, and nine inches long.
+ [manifest fiddle/drum/flute # on] It comes up through the floor as a wild rumour, and six hundred leave to look into it.
+ [become drone # on] {age >= months:You are fed, and asked to do nothing. Somebody has a look at you, and at the calendar.|"We thought we'd got them all," says the hum, and several take hold of your legs.}
+ [become flower/rose/clover # on] It is all over very quickly. You feel lighter, and obscurely married.
+ [become beekeeper/shepherd # on] "Mind the left-hand comb," they say, "and don't breathe on us, and you're late."
+ [wind # thing: wind # minor # is: fixed] It comes as a slow push on the north side, and everybody leans the other way without breaking off.
+ [drop # thing: honey # minor # is: fixed] It has been in and out of nine hundred mouths since breakfast, getting truer.
+ {found_rider} [ragged bee, rider # person: bee # minor] There's a thread of Rhoda's hem still round one foot. She won't have it taken off.
+ {found_rider} [talk ragged bee; ask ragged bee about anything # on] "We went to the wall," she says. "We've told you about the wall. After that we fell off."
+ [listen wind; listen tree # on] You can't, in here. It comes up your legs instead: a long shove, and a tap, and a tap.
+ [ask bees about where Rhoda goes/where does she go/where she goes/where does Rhoda/where is she going/her road/her journey # on] "Over the wall, and then on. The one who had the hem knows the wall. For the rest you must dance the sleeper awake. We can't just say. It isn't a thing that is kept in words."
+ [ask bees about why does she/why she goes/why does Rhoda/what for/what is she looking # on] "Why does anybody? She has been sent, and there's something at the far end. We only think it odd to go when all the flowers are shut."
+ [ask bees about drop/tongue/what did you give/what was that/pass it round/remember/memory # on] "That was Tuesday's, and some of last June. Don't swallow it all. Somebody will be along for it."
+ [ask bees about hem/rider/find her/which bee/which one/rode # on] "She's one of us, about so long. You can't miss her. She would come for something sweet, or you might bring a light."
+ [ask bees about sleeper/scout/asleep/sleeping/wake her/whole way # on] {danced:"She has gone off again. It takes it out of us, being followed."|"She'll get up for her own journey and nothing else. Face the way that Rhoda goes, and go as Rhoda does. We can tell you the grammar, if you ask."}
+ [ask bees about help/can I help/need/want/what should I do # on] "Can you fan? Can you make wax? Then you had better find out where she goes. We can't spare anybody for things that aren't food."
+ [ask bees about honey/can I have/taste/stores # on] "That's not for eating, it's the family. Well, it's for eating. The old dark ones are up in the stores, if you're careful who you bite."
+ [ask bees about how many/number/twenty thousand # on] "Twenty thousand, at the last meal. But it's a funny question. How many are you?"
+ [ask bees about where am I/this place/dark/hive/home/so warm # on] "You're in. There is in, and there's forage. We keep it at the heat of a hen."
+ [ask bees about how are you/happy/sad/tired/lonely/worried/miss her # on] "We have heard of that. Is it like being rained in? Then we have been rained in since she stopped telling us things."
+ [ask bees about sting/stings/hurt me/get off/feet/tickles # on] "We're only reading you. It would take one of us dying to do more, and you aren't that interesting so far."
+ [ask bees about husband/master/farm/family/sheep # on] "It's all upstairs, in wax, in order. We don't carry it about. Would you?"
+ [insult bees; tell bees about stupid/just insects/hate bees/wasps are # on] "We have passed that round, and nobody wants it. It's being carried out with the dead."
+ [praise bees # on] "Yes," says the hum. "Is there any more of that, or was it just the one flower?"
+ [swat/slap/squash/kill/stamp bees # on] A smell of pear drops goes through the dark. "That was us," says the hum. "So is this. So is this, on your eyelid."
+ [waggle; wiggle; shake bottom # on] "Nine yards, straight up," the hum reads off. "And poisonous. Are you sure?"
+ [fly # on] There isn't the room to open a wing. It's thought rather showy, indoors.
+ [wake/talk scout; wake bees; ask scout about anything # on] {danced:She has told it once. She puts her head back in the cell, and draws a leg over it.|One leg kicks. "It has to be danced," says the hum. "She was always particular."}
+ [talk guards; ask guards about anything; pass; pass guards; say let me pass/let me through/let me in/excuse me # on] "You don't smell of us," say the guards, who can't smell anything. "We stand down for smoke. We've been known to leave for a flower."
+ [harm guards # on] The front one steps up, and looks quite pleased. It's what she has been saving it for. You put your hand behind you.
+ [give honey/sugar to guards; bribe guards # on] "That's ours already," they say, and put it back.
+ [tell Rhoda about behind you/look out/turn round/turn around/your memory/your head # on] She puts a hand to the back of her hair. "It's coming down," she says. "Mam'll do it."
+ [tell Rhoda about Rafe/son/your boy # on] "I don't know any Rafe," she says, and then, "It's a nice name. I shall keep that for when I have one."
+ [tell Rhoda about go home/come home/go to bed/come in/too cold/where are you going/who sent # on] "I'm to go straight there," says Rhoda, "and I'm not to stop for bees."
+ [befriend Rhoda # on] You get your arms round one stitch of her shawl. "Don't tangle, now," she says, and lifts you off with a fingernail, as gently as ever she did.
+ [become Rhoda # on] Every foot in the hive stops. "Well?" they say. "What's the news?" They have a cell ready, and it has been ready for two years.
+ [become Rafe # on] They are all over your chin at once. "You've not been sleeping," they say. "We can feel it in the thicket."
+ [anything bees # on] {&"We don't {said}, ourselves," says the hum. "How many does it feed?"|It is passed to the back, and discussed. "We can't see that it would keep."}
+ [anything comb # on] The mark that you leave is measured, tutted over, and made six-sided.
+ [anything wall # on] A draught gets in. By the time that you've felt it, somebody has given her life to stopping it up.
+ [anything queen # on] Twelve backs close round her. She isn't told.
+ [anything scout # on] Her legs go on, long-short, long-short. {danced:She has earned it.|Nothing will reach her but her own journey.}
- -> DONE
