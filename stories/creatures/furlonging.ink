# kind: creature
# title: Yonder
# concepts: distance, salt, stone, road
# hd: 1d4+1
# ac: 1d4+10
# attack: 1d4
# damage: 1d2 memory
# inflicts: homesick
# quirk: counting
# shape: gull
# try: bread, net, become cat
# shape: mule
# try: become wolf, carrot, saddle
# shape: boundary stone
# from: 2
# try: map, pickaxe, water
# shape: salt camel
# from: 3
# try: water, straw, become lion
# shape: sandstorm
# from: 4
# try: become horse, broom, tent
INCLUDE ../realm.ink
-> DONE

=== appears ===
{foe == "gull": A gull lands on your wrist. You can feel its feet, but it's a speck, a mile off, and your arm goes all the way out to it.}
{foe == "mule": A tiny mule is plodding along the skyline, blue with distance. It treads on your toe.}
{foe == "boundary stone": There's a stone by the way that says HOME 1. You blink, and it's nearer, and says HOME 12.}
{foe == "salt camel": Far away across a white plain stands a camel made of salt. Its breath is hot on your face, and the plain is coming out of its mouth.}
{foe == "sandstorm": The horizon stands up and comes towards you, hissing. It reaches you, and is still the horizon.}
-> DONE

=== hits ===
The {foe} puts a day's walk between you and your feet. You can just make them out, and can't think whose they are.
It breathes on this morning, which goes small and blue, and has hills in front of it.
Somebody is calling you in for supper. The {foe} moves them back a field, and then another.
You reach for a word that you use every day. It has emigrated, and is doing well.
A face that you know by heart goes round a bend in the road, still waving.
The {foe} gets in between two of your thoughts. The first one writes for a while, and then the letters stop.
{has("humming"): It takes the tune out of your mouth and plays it back from across a valley.}
{has("nameless"): It asks where you're from. You agree to the first place it suggests.}
{has("hoarding"): You feel for your crusts, but it's three days to the bottom of your pocket.}
-> DONE

=== misses ===
The {foe} sets off towards you by the long way round.
It takes a tooth-puller out of your childhood and puts him overseas. You thank it.
You shut one eye, and cover the {foe} with your thumb. It has to walk out from behind.
The {foe} lunges, and falls short by three hundred miles.
It roars. You'll hear that in about a week.
-> DONE

=== shifts ===
It dwindles to a dot, and the dot comes back as {a_thing}.
You shade your eyes. At this range anyone might have been mistaken: it's {a_thing}.
It goes behind a hill that isn't there, and what comes out is {a_thing}.
-> DONE

=== follows ===
You have left the {foe} far behind, and that's where it lives. It takes hold of your collar.
There's a speck on the skyline. You rub your eye, and the {foe} is in it.
-> DONE

=== falls ===
The {foe} arrives. It has never been anywhere before, and close to there's nothing of it.
It lies down in the road. Everything that it had carried off comes back with a bump, starting with your feet.
The miles run out of it, and leave a ring of salt that you could cover with a cup.
-> DONE

=== things ===
+ [Yonder # person]
    {foe:
    - "gull": A white fleck, miles out. But no gull was ever so far off that it wouldn't come in for a crust, and then a net or a cat could have it.
    - "mule": You could cover it with a lentil. It has been getting no nearer for years, never having been given a reason, such as a carrot.
    - "boundary stone": It is only sure of itself because nobody has checked. A map would show it up, and a pick would have it out.
    - "salt camel": It glitters, a week's march away, with its chin on your head. It has never been rained on, and it's carrying all that it can bear, to the last straw.
    - else: It is every road that you didn't go home by, ground fine. You could sit it out under canvas, or lay it with a good wetting.
    }
+ [horizon, skyline, distance, speck # thing: horizon # minor] It is about four inches from your face, and would take all your life to reach. A spyglass would make it look very silly.
+ [salt, plain, sand # thing: salt # minor] It's what is left when people have stood a long time on quays. Water would take it back.
+ [road, miles, way # thing: road # minor # is: fixed] It comes out from under your feet like tape from a tailor.
+ {foe == "boundary stone"} [number, lettering, inscription # thing: inscription # minor # is: fixed] HOME 40. The figures are only chalked.
+ {foe == "salt camel"} [hump, breath, load # thing: salt # minor # is: fixed] There's a smooth hollow in one side, where some cow once got at it.

+ [talk Yonder # on] {~Its mouth moves. Some time later, very small, you get "...ello."|It waves, as people do from ships, when they can no longer tell which one is you.}
+ [ask Yonder about itself/name/who/what are you # on] The answer comes by post. "Am well. Am what is between you and everything. Weather continues fine."
+ [ask Yonder about home/far/way/road/where/miles # on] "Just over the next hill," it calls, and you see it put one there.
+ [ask Yonder about want/why # on] A card arrives, much forwarded. "Things look so much nicer from here. You should see your mother. Quite blue."
+ [ask Yonder about weakness/fear/afraid/near/close/here/arrive # on] "Never been there," it calls. "Where you are. What do they call it? 'Here'?" Even at this range you can see it shiver.
+ [ask/tell Yonder about anything; say anything # on] {~"What?" it calls.|Your words set out bravely. You watch them as far as the first bend.|The reply is addressed to somebody who used to live in you, and has moved.}
+ [befriend Yonder # on] You open your arms. It promises to write.
+ [give anything to Yonder # on] You hold out the {thing}, and your arm goes away over the hills with it. You get both back, with foreign stamps on.
+ [anything Yonder # on] {~You fall short by a county or so.|It will hear of that eventually, from travellers.}

+ {foe == "gull"} [take/catch/pull Yonder # on # suited: somewhat] You shut your eyes and go by the feet, which are on your wrist. There's a squawk, very close, and a mile of feathers.
+ {foe == "mule"} [ride/take/pull/whistle Yonder; whistle # on # suited: somewhat] You pick it off the skyline between finger and thumb, and put it down in front of you. It has never been in a foreground, and its knees go.
+ {foe == "boundary stone"} [write/erase/clean/rub Yonder/number; sit Yonder; say home/here # on # suited: somewhat] You rub out the figures with your cuff, and sit down. It now says HOME. It struggles, but it has always been believed.
+ {foe == "salt camel"} [lick/taste Yonder/hump/salt; cry # on # suited: somewhat] It's a week away, but its breath is on your face, so you put your wet face up to that. A whole day's march dissolves.
+ {foe == "sandstorm"} [sit; say here/home # on # suited: somewhat] You sit down where you are, and want to be nowhere else. It has nothing to be far from, and a ton or so drops out of the air.
+ [manifest telescope/spyglass/field glass # on # suited: well] You clap the {thing} to your eye, and fetch it up close. It is about the size of a cat, and badly finished.
+ [manifest shortcut/doormat/slippers/armchair # on # suited: well] Wherever the {thing} may be, it can't be far from home. Some hundreds of miles go out of it, with a twang.

// Whatever its shape.
+ [close eyes; close my eyes; shut my eyes # on # suited: somewhat] With your eyes shut there's no such thing as far. There is only something breathing, just in front of you, and you tread on it.
+ {foe != "boundary stone" and foe != "sandstorm"} [tell Yonder about already home/am home/this is home/already here/already there # on] "You can't be," it calls. "Nobody is!" It sounds a field or two nearer than it meant to.
+ [stand still; stay; stay still; stay put; stop walking; wait # on] You stay where you are. It lays a tempting little lane at your feet, with a bend in it, and stands back.
+ [walk away; walk away from Yonder; turn my back # on] You turn your back, and there it is, a long way ahead. Away is where it lives.
+ [approach/follow/chase Yonder/horizon/road; go Yonder/horizon/road # on] You walk until your boots are warm. The {foe} is no bigger, but the place where you started has gone blue.
+ [take/catch/touch Yonder # on] Your hand sets out at once. You see it resting at an inn, towards evening.
+ [measure Yonder/horizon/road # on] It comes to one thumb, held at arm's length, or eleven days. It would rather that you used the days.
+ [fold Yonder/horizon/road; fold map; fold the map # on] You pinch up here and there, and try to make them meet. It won't go back along the old creases. They never do.
+ [take shortcut; take a shortcut # on] You cut across a field, and add a week. Any real short cut would have to be your own invention.
+ [feed Yonder # on] You hold out a flat hand. Something wet goes over the palm, from another country. It would come in closer for real food.
+ [listen; listen Yonder # on] A dog, at a farm, across a valley. It's the sound that evenings make when you are not going to get there.
+ [smell; smell Yonder # on] Other people's suppers.

// Before it has taken a shape.
+ [examine/watch horizon; look at the horizon # on # prowling] You could have sworn that it was on this side of those hills.
+ [approach/follow creature; go creature; walk towards creature # on # prowling] You take ten steps towards it, and have twelve more to go than you had.
+ [listen; listen creature # on # prowling] Footsteps, going away. They have been going away for some time, and are getting louder.
+ [talk creature; ask/tell creature about anything; say anything; shout # on # prowling] {&Your voice goes out, and out. You see it get small. Nothing has come back, but everything is a little further off.|Something answers, from so far away that it must have begun before you spoke.}
+ [say puss/pussy/kitty/good boy/good dog/easy now/come here/there there; coax creature # on # prowling: too] You pat your knee, and call it. It comes, and the nearer it comes, the further away your knee is.
+ [hide; hide anything; seek somewhere/cover/hiding place # on # prowling: too] You make for cover. It's three steps off, and after three steps it is nine.
+ [run; run anything; flee; say leg it # on # prowling] You run. It likes that. The ground pays out under you like rope, and home goes over the edge of the sky.
+ [roll mud/dirt/dust; hide/mask/cover/disguise scent/smell # on # prowling: too] You rub dust into your clothes. Now you smell of the road, and it knows you for one of its own.
+ [throw anything; throw/give anything to creature; feed/lure/distract creature # on # prowling] It dwindles, and goes on dwindling. It will be dwindling when you are old.
+ [manifest light/lamp/lantern/torch/candle/fire # on # prowling] The {thing} looks like a window across a moor, though your own hand is on it.
+ [manifest anything # on # prowling] You have the {thing} at the end of your arm. The arm seems a long way to go for it.
+ [become animal # on # prowling] You are {a_thing}, and lift your head to find which way home is. It is faint on every side.
- -> DONE
