# title: Raven Water
# unseen: yard, drains, bent, twig, eel, come, leaves, strand, baby, girl, stocking, sheep
# colour: teal
# blurb: a pike, waiting
# themes: water, animals, night
# common: reed, fish, hook, pebble, mud, fishing line
# people: pike, heron, Rhoda Pardoe the woman
# oldest: months
# mood: quiet
# quirk: ravenous
# known: The pike of Raven Water has a brass hook in his jaw.
# known: The bed of Raven Water is black peat, with no sand anywhere.
# known: The only other fish in Raven Water are perch. Trout have never got up the falls.
INCLUDE ../realm.ink

/* picture
 ~~|~|~~~~~~~~~~~~~~~~~~~~~~(     )~~~~~~~~~~~~~~~~~~~~~~~~|~~|~~
   | |         ____________________________/\__  /|        |  |
   | |  |     <__o_____________________________><_|     |  |  |
   | |  |                  \/            \/             |  |  |
*/

// The pike tastes truly. His window shows the whole hill, and shows it wrong.

VAR tasted = false
VAR fetched = false

{visits:
- 0: You are hanging in brown water, a yard down, and you don't need to breathe. The log beside you is a pike. Every wet place on the Rigg drains here, so he has had the whole hill through his mouth without going anywhere. He has been about to do something since morning.
- 1: The tarn closes over you without a ring. The pike has moved an inch.
- 2: Your pulse slows until there's room to lie down between the beats.
- 3: Nothing has happened here since you left. He has been enjoying it.
}
Some small fish stand off in the shallows, between the surface and the bed.
-> lie

=== function off(n) ===
~ return twin and detail == n

=== lie ===
# spot: Among the Reeds
{first_time_if(lie == 1, "window"): Overhead, the sky fits in one round window, with the hill bent round its rim. He is very proud of the view. A tiny old woman is going along it.}
{first_time_if(lie == 1 and has("water-shy"), "dread"): You wait for the panic. It sets out, but everything is so slow here that it may not arrive tonight.}
- (here)
* [Take in the drip from the top wall # clue: rhoda-gate.stuff # also: taste/drink drip/wall; watch Rhoda]
    In the window she is taking hold of {clue == "iron":a wooden rail. He sees the very grain|an iron bar. He sees the very rivets}. Some hours later the dew that she brushed off it comes by, and he lets it in. {clue == "iron":Rust. It's like having a hook in, all over.|Bark, fungus and old sap. It's like biting a twig in mistake for an eel.} # noted: to the pike, Rhoda's way through the wall {clue == "iron":looked wooden, and tasted of rust|looked like iron, and tasted of bark} # fact: hill-past-wall
    -> here
* [Try him on Rafe, whom you know # also: ask pike about Rafe/shepherd]
    Rafe comes to the shore to rinse his hands. In the window he is a bald child in a nightshirt. Through the water he sounds like a harp. Then the rinsings arrive, and they are tar. # know: To the pike, Rafe looks like a bald child, sounds like a harp, and tastes of tar.
    -> here
* [Wait as he does # also: wait]
    {first_time("wait"):
        You bring out the thing that you're angriest about, and he shows you how to hold it: level, a little in front, with very small movements of the fins. Light crosses the reeds. A snail goes up one, and later comes down. When you next look, the thing has drifted off, and wasn't big enough to go after. # soothe: angry # admire: pike
    - else:
        {visits % 2 == 0:The snail goes up.|The snail comes down.} # soothe: angry
    }
    -> here
+ [Drift over to where the becks come in # also: go/follow becks; swim becks]
    -> inflow
+ [Sink to the bottom # also: go down; dive; sink; swim down]
    -> bottom

=== inflow ===
# spot: Where the Becks Come In
{first_time_if(inflow == 1, "becks"): The higher up the hill the water has come from, the colder it is, and the deeper it slides. Rhoda's whole night is here in layers. The far end of it lies in a trench that makes your teeth ring from here. A little above, something that she has rinsed is caught in a tangle of old fishing line.}
- (here)
+ {not tasted} [Go down and taste the coldest water # obstacle: cold # snag: wet # answer: pike # task: bear the cold at the bottom of the lake # try: fur coat, become seal, sieve # clue: rhoda-road.ground # barred: {not has("hill-past-wall"): You have not yet got her past the wall}]
    {not worked:
        {first_time("numb"): You have half a thought, and the other half freezes. You float up sideways, and are inspected by a beetle.|Your tongue goes dead a foot short of it.}
        -> here
    }
    ~ tasted = true
    {first_time("taste"): {became:The cold tries the {thing} all over, and can't find you in it.|You reach the bottom with some feeling left.} You open your mouth. Wool, soap and old ankles, and behind them the place where she stood.|Wool and ankles, and then the place.}
    {clue == "stone":Far up in the window she is sinking in a bog. But this is clean and hard, with grit in it, struck off by a clog iron.|Far up in the window she is standing on a slab of rock. But this is sour as stewed tea, and has been squeezed out of something, like a sponge.} # noted: to the pike, the ground where Rhoda stops {clue == "stone":looked like bog, and tasted of grit|looked like rock, and tasted of squeezed moss} # fact: hill-at-end
    -> here
+ {not fetched} [Get through the tangle to what she has rinsed # obstacle: bonds # against: fishing line # answer: hook, pike # snag: wet # task: get through a tangle of fishing line # try: scissors, become eel, candle # clue: rhoda-errand.load # barred: {not has("hill-at-end"): You have not yet followed her to where she stops}]
    {not worked:
        {first_time("snarl"):It has been waiting forty years to catch something. It plays you for a while, and throws you back.|The line tightens, hopefully.}
        -> here
    }
    ~ fetched = true
    Inside is one mouthful of water, still in the shape of her errand. {clue == "crockery":It flashes like tin, and he would strike at it. On the tongue it's glaze, and baked clay at the chipped place.|It gleams like a china plate. On the tongue it's a thin, sour tingle, like a coin, and it makes his hook ache.} # noted: to the pike, what Rhoda carries {clue == "crockery":flashed like tin, and tasted of glaze and clay|gleamed like china, and tasted like a coin}
    -> here
* [Taste the last of the night, where two people came down # also: taste/drink warm layer # clue: rhoda-friend.habit # barred: {not has("hill-past-wall"): You have not yet got her past the wall}]
    It's the warmest layer, and has four ankles in it. The window shows Rhoda with a heron, and the heron {clue == "tobacco":is eating sweets from a paper|has a pipe in its beak}. At the ford it spits. {clue == "tobacco":Brown, bitter and burnt. The small fish go off to lie down.|A cold, sweet draught goes through your head, and all the water seems to have been washed.} # noted: to the pike, Rhoda's friend {clue == "tobacco":looked to be eating sweets, and tasted bitter and burnt|looked to be smoking, and tasted cold and sweet}
    -> here
* {calling == "mist-priest" and not has("hill-greeted-mist")} [Greet the water that used to be mist]
    It's Wednesday's, that you saw off the water meadows yourself. It has been up, and over, and down a hill since then, and it leans on you like a pupil who has done well. # gain: 1 imagination # fact: hill-greeted-mist
    -> here
* [Feel for where the water leaves # also: go/seek falls]
    {first_time("outfall"): There's a slight, steady loss at the far end, that he has never looked into. It goes over the falls and down to the river. You can just feel a ferry rope, humming in it.|The ferry rope is humming.} # lead: ferry
    -> here
+ [Drift back to the reeds # also: go back; leave]
    -> lie

= things
+ [trench, cold water, coldest water, cold # thing: ditch # is: fixed] Black, and so cold that it has an edge. That water was on the top of the hill, round her ankles, at the place where she stops.
+ [layers, layer # thing: water # is: fixed] They lie one on another like ironed sheets, an hour to each. She goes through all of them, faintly, in the same clogs.
+ [warm layer, warmest layer, top layer # thing: water # minor # is: fixed] It came from low down, near morning. There seems to be more than one person in it.
+ [rinsed thing, mouthful, errand # thing: water # minor # is: fixed] {fetched:It is losing its corners, now that you've let it out.|A gleam, in the thick of the line. It would be no use to see it any better. It has to go in your mouth.}
+ [touch trench # on] You put in one finger, and get it back some time later.
+ [ask pike about rinse/rinsed/rinsing/carry/carrying/carries/tangle/line/fishing line # on] It's in the string. He doesn't go in the string. His mother went in the string.
+ [ask pike about fetch/fetching/get it/bring/help/go down/cold/trench # on] He could. He goes where he likes. He is liking it here.
- -> DONE

=== bottom ===
# spot: The Bottom
{bottom == 1: {first_time("bottom"): Everything that he has caught is gone and forgotten. Down here he keeps what he missed, and nothing that he keeps has ever changed. There are only six, each hanging where it was when his jaws shut: a duckling, four fish, and a child's bare foot, dabbling.|The ones he missed are just as he left them.}}
{first_time_if(bottom == 1 and has("ravenous"), "hunger"): You catch yourself working out the angle on the duckling. The pike, beside you, thinks you'd want to be lower.}
- (here)
* {not has("hill-freed-duckling")} [Let the duckling go # also: free/take/push duckling]
    You flick its tail. It paddles on from the middle of the stroke, up and out through the window, cheeping.
    The pike considers the gap in his collection. Then he hangs you in it, for what may be a season, and you come away wonderfully rested. # fact: hill-freed-duckling # gain: 1 ego
    -> here
+ [Let him just miss Rhoda's strand, and keep it for ever as it is # plant: rafes-birth # also: plant strand; give strand to pike; drop strand]
    You trail it past him, and twitch it away. The jaws shut like a door. There it hangs, beside her foot, with the baby in it one day old. He will be one day old from now on, whoever else may come in from the yard. # fact: hill-pike-keeps-it
    -> here
+ [Rise to the reeds # also: go up; go back; leave]
    -> lie

= things
+ [foot, child's foot, child, toe # thing: foot # is: fixed] It's from seventy summers back, when he was no longer than a knife and far too ambitious. Little Rhoda sits on a rock, holding her toe and laughing at him. The same taste comes down the hill every night now. It has never crossed his mind that she has changed.
+ [duckling, collection, gap # thing: duckling # is: fixed] {has("hill-freed-duckling"):A gap, with a dent in it the shape of you.|It has one leg back, and no idea.}
+ [tickle/touch foot # on] Overhead, seventy years ago, somebody shrieks with joy.
+ [eat/bite foot/duckling # on] You miss. He looks at you with fellow feeling.
+ [four fish, fish, misses # thing: fish # is: fixed] Three are looking behind them. The fourth never knew, and he finds that one the hardest.
+ [bottom, lake bed # thing: mud # minor # is: fixed] Swept in a ring under each exhibit, by years of going round.
+ [free/push/take/touch four fish; eat four fish # on] His jaw comes between. You may have the duckling, if you must. These are a set.
+ {not has("hill-freed-duckling")} [pet/touch/feed duckling; talk duckling # on] It's still dry in the middle. Half a cheep is standing in the water by its beak.
+ [talk foot; ask/tell foot about anything # on] The toes curl. "Robin," says somebody overhead, "Robin, come and see, it kissed me."
+ [pull/take/push/free foot # on] It kicks, and you get a heel in the eye. That's just what she did to him. He is moved.
+ [count; count four fish/duckling/pike # on] Six. He has been round them eleven thousand times, and still hopes to find that it's five.
+ [search; search bottom # on] Nothing else. Forty thousand dinners, and not one has left a mark.
+ [ask pike about duckling/duck # on] {has("hill-freed-duckling"):He had meant to let it go. He had been about to.|A May morning. He allowed for the current, and there wasn't any.}
+ [ask pike about keep/keeps/collection/missed/miss/six/four fish/why # on] The others are over. These he is still about to have.
- -> DONE

=== things_everywhere ===
+ [pike, log, him # person: pike] Four feet of patience, with moss on. His eyes have gone the colour of boiled milk. His mouth is always a little open, reading.
+ [hook, jaw, jaws, mouth # thing: hook # is: fixed] His jaw has healed round {off(1):a bone|a brass} hook. He thinks of it as a medal. # saw: the hook in his jaw was {off(1):bone|brass}
+ [bed, peat, sand, mud # thing: mud # is: fixed] His shadow lies on the {off(2):white sand|black peat}, waiting too. # saw: the bed was {off(2):white sand|black peat}
+ [small fish, fish, perch, trout # thing: fish # is: fixed] He is letting some {off(3):trout|perch} get bigger. # saw: the small fish were {off(3):trout|perch}
+ [shallows, lilies, lily, surface, ice # thing: water lily # is: fixed] {age >= months:Lily pads roof the shallows, warm underneath.|{age == weeks:The rotted lilies are sinking past you.|The lilies are gone, and ice ticks in the reeds.}} # saw: {age >= months:the lilies were in leaf|{age == weeks:the lilies were rotting|no lilies, and ice in the reeds}}
+ [window, sky, rim, view # thing: window # is: high] Everything is in it, very sharp and bright. The moon is square, and the sheep have fins.
+ [hill, Rigg, shore # thing: hill # minor # is: high, fixed] It goes all the way round, like the crust of a pie. He believes that it's there to hold the lake in.
+ [wall, top wall # thing: wall # minor # is: high, fixed] In the window it's a row of teeth. A drip from it is on its way down, and will be more use.
+ [Rafe, shepherd, nightshirt # person: shepherd # minor] He comes to the shore most days. You could try the pike on him, since you know what he is really like.
+ [rail, bar, iron, slab, paper, pipe # thing: picture # minor # is: fixed] It's in the window, as clear as anything. A ripple goes over, and it's a teapot.
+ [Rhoda, old woman, woman, her # person: old woman] He files her under herons: she stands a good while and catches nothing. In the window she has a beak to match.
+ [heron, friend # person: heron # minor] Anything on two legs. He has been wrong about this all his life, and it has done him no harm.
+ [reeds, reed # thing: reed] He has grown stripes to match, or they have.
+ [snail, beetle # thing: snail # minor] The fastest thing that he doesn't resent.
+ [water, tarn, becks, beck # thing: water # is: fixed] Brown, and full of news. It comes in order: the wall first, then the high ground, and then what she does there.
+ [drip, dew # thing: drop # minor # is: fixed] One bead, colder than the rest, coming down from the top wall with something to tell.
+ [fishing line, line, tangle # thing: fishing line # minor # is: fixed] Every yard of it was once attached to a man with a theory.
+ [falls, rope, river # thing: waterfall # minor # is: fixed] The edge of the world. He has heard that there are trout beyond it, and doesn't hold with religion.
+ [talk pike # on] A thought comes across, about the speed of a barge. It is: Nearer.
+ [ask pike about Rhoda/woman/foot # on] Had her once. Nearly. She'll be back.
+ [ask pike about woman is going/woman going/she going/she go/she goes/Rhoda going/Rhoda go/Rhoda goes/she doing # on] Up, then along, then she stands. It all comes down afterwards. Start with the drip from the wall.
+ [ask pike about how long/always been/born/years/how old # on] Since he was a twig. There was a different log here then. It turned out to be a log.
+ [ask pike about small fish/perch/trout/what do you eat/he eats/food/dinner/favourite/hunt # on] The third from the left. Not yet. On about the ninth of April.
+ [ask pike about taste/tastes/tasting/mouth/water/how do you know/becks # on] Things can look like anything. They have to taste of what they are.
+ [ask pike about me/I taste/my taste/who I am/think of me # on] Candle. Rent. Something left on a towpath. He has had worse in a dry summer.
+ [ask pike about help/want/need/advice/should I # on] Open your mouth. Keep it open. That's all that there is to know.
+ [ask pike about breathe/breathing/drown/drowning/air # on] He tried air once, on a bank. It's just a place where the water isn't working.
+ [ask pike about wife/mate/family/children/other pike/friends # on] There were several hundred children. They were very good.
+ [tell pike about lovely view/nice view/beautiful view/good view/fine view/great view # on] He moves over a quarter of an inch, so that you can get the bit with the teapot.
+ [tell pike about blind/wrong/can't see/ugly/stupid/lazy/boring/do something; insult pike # on] He takes it in. He'll be furious on Sunday.
+ [tell pike about sorry/thank/thanks/goodbye; thank pike; sorry pike # on] No need. You'll come down the becks some day. Everybody does.
+ [warn fish; tell fish about pike/danger/swim away/run/flee/look out/careful; talk fish; ask fish about anything # on] They know. They have always known. They think of him as the weather, and say that he's been mild.
+ [feed fish; scare/chase fish # on] They scatter, and come together again one short. He doesn't appear to have moved.
+ [follow Rhoda # on] She is going round the rim, so you turn slowly on the spot. The pike has found that this is all that travel comes to.
+ [blow bubbles; blow; make bubbles # on] They wobble up, and each bursts in the window as a small, round sheep.
+ [open mouth; open my mouth # on] The hill comes in. It's a good deal at once, and you have to spit out a gate.
+ [manifest bucket/bottle/jar/cup # on] You now have some of the lake in {a_thing}, in the lake. He reads it through the side, like a man with somebody else's newspaper.
+ [become trout/salmon/carp # on] The whole length of your side begins to hear. What it hears is him.
+ [ask pike about friend/heron/who walks/Polly/Garbutt/Eli/Dinah # on] Comes down last, with her. Spits. Ask the becks.
+ [ask pike about hook/angler/fisherman # on] It looked exactly like a roach. He knew better as soon as he had it in his mouth, but by then he had been decorated.
+ [ask pike about window/eyes/sight/sense/senses/trust # on] Best eyes in the lake. Only this morning he saw a fine fat frog. It was a boot, but he saw it.
+ [ask pike about Robin/fair/boy/brother # on] The thought is a long time coming. Gingerbread, once, in the snow water. Gingerbread and boy, all one spring. From high up, where nobody looked.
+ [ask pike about road/where/hut/stones/thorn/peat/errand # on] It all comes here. Why go?
+ [ask pike about frost/winter/summer/lilies/snow # on] {age >= months:Warm. Ducklings.|The water has had an edge on it for some while.} # saw: the first frost had {age >= months:not yet come|come}
+ [ask pike about name/himself/age/old/waiting/hungry # on] He is what happens here.
+ [ask pike about hare/bees # on] One fell in, once. Dry, for its size.
+ [ask/tell pike about anything; say anything # on] {&He lets '{said}' in at the mouth and out at the gills. It has never been in the water. Try him on the old woman, or the hook.|He thinks about '{said}' what he thinks about everything: Nearer.}
+ [talk Rhoda; ask Rhoda about anything; shout # on] It goes up as a bubble. In a day or two it may burst near her.
+ [befriend pike # on] He is like a cold, wet leg. He leans into it slightly, to get the range.
+ [harm pike; take pike # on] He is a yard further off, with no interval. One of your buttons is missing.
+ [take/pull/remove hook # on] He turns that side away. He was a long time earning it.
+ [give fish/worm/frog/bread/food to pike; manifest worm/frog/minnow/bait # on] There is a bang. The {thing} is gone, and since he caught it, he has already forgotten.
+ [manifest rod/net/spear/fishing rod # on] He looks it over, as one professional looks at another's tools.
+ [manifest telescope/spectacles/glasses # on] The view comes beautifully close. You can count the sheep's scales.
+ [manifest spoon/mirror/coin # on] He sees a roach, strikes, and puts it down again, remarking on the maker's polish.
+ [manifest fire/candle/lamp/torch # on] It burns for a moment out of ignorance.
+ [manifest tea/salt/sugar/wine/beer # on] It spreads. For him it's like a brass band coming through a library.
+ [become pike # on] He turns, and lies alongside you, jaw to jaw. You are a finger's width too long to swallow. It is the nearest he has come to friendship.
+ [become duck/duckling/frog/minnow/perch # on] He does nothing at all, in a way that you'll remember.
+ [become heron/otter # on] For the first time in seventy years, he is a log.
+ [drink/taste water # on] Ninety ewes, by name. A dropped penny. Rain that fell on a cairn.
+ [taste/lick pike # on] He has already done you.
+ [look through window; go/swim/climb shallows/window; surface; go up; swim up # on] You put your head out, and there's nothing there. He has never tasted it.
+ [swim # on] You do a length. He can't think what you were after.
+ [take/catch fish # on] They move over by exactly the length of your arm. They have been trained by an expert.
+ [dig; search bed # on] It goes up like smoke, and tastes of a forest.
+ [smell # on] Down here that is called tasting.
+ [listen # on] Harps. It's what he supposes sound to be.
+ [sing # on] The bubbles go up in the right order, at least.
+ [manifest anything # on] {&The pike takes the {thing} in his mouth, learns all about it, and hands it back.|In the window, the {thing} is a heron.|}
+ [become anything # on] {&He sorts all living things by which end goes down first. He goes once round the {thing}, and saves you for later.|}
+ [missing # on] {&If {a_thing} has never been rinsed, he hasn't heard of it.|No {thing} has come down the becks.}
+ [teeth, tooth # thing: tooth # minor # is: fixed] Seven hundred, all pointing the way that you would be going.
+ [fins, fin, tail, gills, scales, moss # thing: fin # minor # is: fixed] Only the very edges move, like somebody counting under a table.
+ [bubbles, bubble # thing: bubble # minor # is: fixed] Yours. He thinks it a careless way to keep air.
+ [count/touch teeth # on] You get to forty, with your arm in to the elbow. He is being very helpful.
+ [clean pike; clean/pull/touch fins # on] A little moss comes off. It was eleven years' work, and he looks at you until you put it back.
+ [ride/sit/climb pike # on] You get astride. It's just like sitting on a log, until you notice that the reeds are different ones.
+ [touch/tickle/push pike # on] That works on trout. He lets you go on, to see what else you believe.
+ [breathe # on] You try one, for old times' sake. It's mostly sheep.
+ [wave; wave Rhoda; help Rhoda # on] You reach up, and she breaks into rings. It takes her some minutes to come together again, still walking.
+ [take/touch snail; talk snail # on] It draws in. That's the afternoon's excitement spoiled.
+ [hide; hide reeds # on] You get among the stems and think upright thoughts. Not bad, he considers. He can only taste you.
+ [tell pike about don't eat/not food/eat me/spare me # on] Not today. It's a thought with a great deal of room after it.
+ [ask pike about about to/plan/going to do/bored/lonely # on] It will be sudden. More than that he hasn't decided.
+ [praise pike; tell pike about big/handsome/magnificent # on] Yes.
+ [manifest boat/raft/coracle # on] He knows them from underneath, as a large, stupid duck that drops sandwiches.
+ [manifest soap/perfume # on] The whole hill goes blank. He hangs there, blind as a post, until it has gone over the falls.
+ [manifest clock/watch/calendar # on] It ticks twice, sees how things are done here, and leaves it at that.
+ [manifest crown/medal/ribbon # on] He has one. He turns a little, so that you can compare them.
+ [manifest stone/pebble/anchor # on] It goes down past him. He tastes the quarry, the cart, and a man's thumb.
+ [manifest towel/umbrella # on] He takes a corner, and gets his first faint notion of dry. He doesn't think that it will catch on.
+ [become log/reed/weed/stone # on] He gives it an hour. You moved, he thinks, at the beginning.
+ [become shark/whale/crocodile # on] He looks along you, from end to end. In two halves, he thinks.
+ [become water/rain # on] You go in at his mouth and out behind. Nobody has ever understood you so completely.
+ [anything pike # on] One fin goes round once, to allow for it.
+ [anything water # on] It closes up again, with that in it. He'll have it by evening.
+ [anything reeds # on] They pass it along the shore, and are a good while getting over it.
+ [anything window # on] The sky wobbles, and comes back with the hill on upside down. He sees no difference.
+ [anything fish # on] They flash once, all together, and look at him to see if it counted.
- -> DONE

=== changed ===
{thing == "rafes-birth": The milk girl says that old Rhoda Pardoe has had a baby. It's a stocking. She has never looked so well, and has asked the man who does the sheep to keep his voice down.}
-> DONE

=== epilogue ===
{has("hill-pike-keeps-it") and not has("hill-rhoda-died"): Rhoda Pardoe lost everything else, down to her own name, but never the baby. She was buried with the stocking. Rafe was jealous of it, and darned it twice.}
{has("hill-freed-duckling"): There is a duck on Raven Water that nobody saw hatch. It keeps to the very edge.}
-> DONE
