# title: Varrow's Bakehouse
# colour: rust
# blurb: four in the morning, as the oven boy knows it
# themes: work, food, night
# common: loaf, flour, shovel, bucket of water, candle, cat
# unseen: thread, comes, coffin, jar, square, office, governor, ferry, receipt, grain, bucketful
# oldest: decades
# quirk: apologetic
# known: Osk Varrow was left-handed.
# known: The bakehouse cat has always been black. When one dies they get another.
# known: Varrow's burns wood. Osk said that coal got into the crust.
# mood: homely
INCLUDE ../realm.ink

/* picture
 _|___|___|___|___|_          z Z                            ____
|___|_.-------._|___|       z                           ____|
|_|__/ (_) (_) \__|_|    (-.-)=====.,    )(   )(   ____|
|___|___________|___|   |""""""""""""""|  (  ) (  ) |
*/

VAR flue_open = false
VAR loft_open = false
VAR awake = false

{visits:
- 0: This is the oven boy's memory, and he has never been properly awake in it. The oven is exact to the brick. Everything else is a place where he might lie down: the table is a bed, the sacks are beds, and the stairs are twelve short beds.
- 1: Four in the morning again. The oven boy has found a way to sleep on the broom.
- 2: The oven boy goes by with two dozen hot loaves on his head, snoring.
- 3: The oven boy has one eye open. It sees you, and he changes to the other.
- else: Four o'clock.
}
Osk Varrow is bent over the trough with his back to you, slashing loaves with a knife. A cat is asleep on his foot. His Sunday coat hangs by the door, with a spoon in the pocket. Somebody has thrown a list into the oven.
-> trough

=== chin ===
{
- age >= decades: He is young, with a black beard tucked into his apron. # saw: Osk had a black beard
- age == years: He has a grey beard, done up in a cloth like a pudding. # saw: Osk had a grey beard
- age == months: He is coughing, and there is flour on his bare chin. # saw: Osk's chin was bare
- else: He is clean-shaven, as he was in his coffin.{first_time("coffin"): The boy still puts him there every morning.} # saw: Osk was clean-shaven
}
->->

=== coat ===
It is what he wears to visit the jar, and it has brought some of the place home. <>
{clue == "birds":
    There is a white splash on the shoulder. A small grey feather has got under the collar and gone to sleep. # noted: a white splash and a grey feather on Osk's Sunday coat
- else:
    Something with six legs has got under the collar, and is buzzing in its sleep. # noted: something buzzing under the collar of Osk's Sunday coat
}
->->

=== trough ===
# spot: The Trough
- (here)
* [Go through Osk's Sunday coat # clue: jar.company]
    -> coat ->
    -> here
* [Get round in front of Osk, and see his chin]
    You duck under an elbow. <>
    -> chin ->
    -> here
* [Ask Osk where he keeps the jar # also: ask Osk about jar/yeast/mother/spare/starter/hid/hide/hidden]
    {form != "": Osk has been up since two, and the {form} does not surprise him.}
    {first_time("osk"):
        "Mind that tray, boy," says Osk. You ask again. "Mind that tray, boy."
        It is all that he has ever been heard to say at this hour. But he glances at the oven, where he burns his lists.
    - else:
        You try it in a whisper, and then in a woman's voice. You are to mind the tray.
    }
    -> here
+ {not flue_open} [Reach into the oven for the list # obstacle: fire # answer: shovel, tongs # task: get the list out of the oven # try: bucket of water, candle, become salamander # clue: jar.reach # also: take/read list]
    {worked:
        ~ flue_open = true
        {first_time("list"):The list has been about to catch fire for as long as the boy has remembered it. You take it out.|The list is still on the point of catching.} <>
        {clue == "a rope":
            "Sunday: flour, spoon, goose grease for palms. See if it is fraying. DO NOT LOOK DOWN." # noted: Osk's list says "Grease for palms. See if it is fraying"
        - else:
            "Sunday: flour, spoon, cushion for knees. If seen, be tying bootlace." # noted: Osk's list says "Cushion for knees"
        }
    - else:
        {first_time("crust"):The oven takes {became: a good look at you and gives you|the {thing} in, and hands it back with} a lovely crust.|{became:You are done on one side before you can turn round.|The boy takes the {thing} out in his sleep, and puts it on the rack to cool.}}
    }
    -> here
* {flue_open} [Give Osk his list back]
    {first_time("list-back"):He reads it, and for a moment is very nearly someone else, a man with Sundays. Then he puts it back in the oven. "Mind that tray," he says, gently.|He licks his pencil, adds a word, and posts it back into the fire.}
    -> here
+ [Tell the oven boy what Hetty said # plant: hettys-words # also: give words to boy; tell boy about what Hetty said/leaves a bit/bring it back; plant words]
    You say it into his ear. She leaves a bit in, so that he'll have to bring it back.
    He goes on for three steps. Then both eyes open, all the way, and for the first time the table is a table. "On purpose?" he says. Two dozen loaves slide off behind him.
    Osk looks at the tray, on the floor at last, and can't think of anything to say. # now: oven boy is awake
    ~ awake = true
    -> here
+ [Climb the stairs to the flour loft # also: go up; go/enter/climb loft/stairs]
    {first_time("stairs"): Each stair has a dent in it the shape of the boy.}
    -> loft
+ [Go out to the yard # also: leave; go/open door]
    -> yard

= things
+ [oven, firebox, brick, fire, flames, flue # thing: oven # is: lit]
    Four hundred and six bricks. He counts them to stay awake, and has never got past ninety. The firebox is full of {twin:coal|split birch}. # saw: the oven burned {twin:coal|birch}
    {not flue_open: Well back among the flames, a scrap of paper is just about to catch.}
+ {not flue_open} [list, paper, scrap, note # thing: document # minor # is: fixed] It is in pencil, and begins "Sunday". The rest is turned to the fire.
+ {flue_open} [list, paper, scrap, note # thing: document # is: fixed] Osk's Sunday, in pencil. One corner is glowing, and has been for years.
+ [Osk, Osk Varrow, baker, man, him # person: baker]
    From the boy's side he is mostly forearm. The knife is in his {twin:right|left} hand. # saw: he cut with his {twin:right|left} hand
    -> chin ->
+ [Sunday coat, coat, jacket, pocket, pockets, collar # thing: coat # is: fixed # clue: jar.company]
    -> coat ->
+ {not has("taken-the-mother") or has("closed-the-mother")} [Sunday coat, coat, jacket, pocket, pockets, collar # thing: coat # is: fixed] It hangs by the scruff with its arms down, getting some rest.
+ [spoon # thing # minor] Wooden, and as long as your forearm. It has never been washed, on principle. # saw: the spoon was crusted with rye
+ [Ilse, daughter # person: baker # minor # is: fixed] She comes on at five. To the boy she is a voice, and a cold flannel.
+ [feather, splash, insect # thing: feather # minor # is: fixed] Whatever came home on the coat has turned over, and doesn't wish to be called until six.
+ [crock, pot, yeast, starter # thing: pot # minor # is: fixed] The everyday crock, under the trough, blowing one slow bubble. This is the one that died. It's the spare that you want.
+ [door # thing: door # minor # is: fixed] It leads to the yard, and is a bed stood on end.
+ [shovel, peel, paddle, tongs # thing: shovel # minor # is: fixed] Ten feet long, and chained to the wall since the boy was found asleep on it, going in. You could imagine another.
+ [bakehouse, room, bakery, walls, floor, ceiling, window, shelves # thing: room # minor # is: fixed] Everything more than a yard from the oven is soft, and slopes towards a pillow. The floor has been turned down for the night.
+ [hands, hand, forearm, arms, foot, elbow # thing: hand # minor # is: fixed] Burnt bald to the elbow. The {twin:right|left} has the knife, and the other is asking the dough how it feels. # saw: he cut with his {twin:right|left} hand
+ [wood, firewood, fuel, logs, coal, birch # thing: firewood # minor] {twin:Coal, in lumps like pillows|Split birch, stacked in bunks}. # saw: the oven burned {twin:coal|birch}
+ [wear/take coat # on] It comes down to your shins, and at once you want to go somewhere on tiptoe. You hang it up again.
+ [take spoon # on] Osk's hand comes round behind him, without his looking, and puts it back in the pocket.
+ [look under table/trough/stairs/sacks; search table # on] A pair of slippers, side by side. The boy puts them under everything.
+ [search sacks; look in sacks # on] You put your arm in to the shoulder. Near the bottom, somebody has left a hot brick in a sock.
+ [look under cat; search cat # on] Osk's foot, which went to sleep years ago. The boy envies that too.
+ [look under loaves/tray; search loaves/tray # on] You turn back one loaf. It draws up its knees.
+ [close/cover oven; close/cover oven door # on] There is nothing to shut. The boy took the door off in his mind long ago, to save getting up.
+ [oven door # thing: door # minor # is: fixed] Two hinges, with nothing on them. They are having a lie-in.
+ [put/throw/push loaves in oven; put/throw trough in oven; put tray in oven; bake loaves # on] You slide one in among the rest. Osk moves it an inch to the left, where it was always going to be happier.
+ [ask Osk about cat's name/cats name/cat called/your cat/his cat/the cat/on your foot/on his foot # on] "Tray," says Osk. The cat looks up. So that's its name, or it has had to make do.
+ [ask Osk about have a loaf/have some bread/have some/have one/try some/a bite/a slice/hungry/starving/free sample # on] He tears the end off a loaf and holds it out behind him, at the height of a girl of six. It's the crust end.
+ [ask Osk about your cough/his cough/cough/chest/health/are you ill/are you well/how are you/are you all right # on] He thumps his chest once, as you would a loaf, and keeps the result to himself. "Mind that tray," he says.
+ [ask Osk about your coat/his coat/sunday coat/coat/pocket # on] Osk moves six inches, so as to be between you and it. He can't do that and reach the trough, and presently he moves back.
+ [ask Osk about the boy/oven boy/Wilf/apprentice/always asleep # on] The boy goes by. Osk, not looking, puts a hand over the corner of the table until he is past.
+ [ask Osk about the spoon/wooden spoon/spoon for # on] His free hand stirs something small, twice round, very tenderly. He notices, and glances at the loft. "Tray," he says.
+ [tell Osk about turn around/turn round/look at me/face me/show me your face/show your face # on] He turns, by way of the oven, the tray and the trough, and it's his back again. You will have to get round in front.
+ [tell Osk about goodbye/good night/goodnight/rest in peace/farewell # on] "Mind," says Osk. He leaves off the tray, so that it will do for the road.
+ [ask Osk about message for/any message/last words/tell her something/tell Ilse anything # on] He wipes both hands down his apron and stands up straight. You wait through three loaves' worth of it. "Mind," he says at last, "that she..." and the dough needs him.
+ [manifest beard/moustache/whiskers/false beard # on] {age >= years:Osk compares it with his own, and finds it underdone.|Osk looks at the {thing} as at a dog that he once had to give away. He won't try it on.}
+ [manifest loaf/loaves/roll/baguette/toast # on] Osk raps it on the bottom and listens. Nobody in. He gives it back, and strokes his own dough to show that it needn't worry.
+ [manifest flatbread/biscuit/cracker/pancake/soda/baking powder # on] Osk carries it to the door between two fingers, and stands holding the door open until it has understood.
+ [manifest nightcap/pyjamas/nightshirt/teddy bear/slippers/hot water bottle # on] The boy puts it by for best. He is saving up for a night.
+ [become loaf/bun/roll/cake/pie # on] You are given three slashes and laid on the tray, between two others who were there first. Nobody snores. It is a very good class of tray.
+ [become sack/table/broom # on] The boy props himself against you on his way past. It lasts two seconds, and he gets a whole dream in.
+ [throw flour at Osk/boy; throw flour # on] It makes no difference that anyone could measure.
+ [feed cat # on] It is fed at six. It has been four o'clock for years, and the cat has been very good about it.
+ [count oven/loaves # on] Eighty-eight. Eighty-nine. You wake up with your cheek on a sack.
+ [put cat in oven # on] You have only thought it. Osk's foot, with the cat on it, moves a few inches out of your life.
+ [wear/take apron # on] He is tied into it with a knot that his father started.
+ [shoulder, shoulders, back # thing: shoulder # minor # is: fixed] A yard across, going up and down. The boy has often thought that you could get a small mattress on it.
+ [tap/touch/knock/shake Osk/shoulder; tap Osk on shoulder # on] It sounds hollow, so he's done. "Mind that tray, boy," he says, over the other shoulder.
+ [tickle Osk # on] Nothing happens. Three loaves later, one of them gets a very wobbly slash.
+ [tell boy about open his eyes/open your eyes/eyes/look at me/look where # on] {awake: "This is as far as they go," says the boy.|"They are," says the boy. He raises his eyebrows as high as he can, in the hope that the lids are attached.}
+ [ask boy about last slept/last sleep/how long/hours/go to bed at/get up at/so tired/so sleepy # on] {awake: "Lying down? There was a Christmas."|"Only been a minute," says the boy. "I was just resting the..."}
+ [ask boy about not allowed/why can't/forbidden/allowed/upstairs # on] {awake: "I went up for a sack once. They found me on the Thursday."|"Wasn't going to," says the boy. "Only looking at the stairs. Only the bottom..."}
+ [ask boy about wages/paid/pay/parents/mum/family/how old # on] {awake: "Mum sends for my wages. She says I've grown. I'd like to have seen that."|"Thirteen," says the boy. "To the dozen. I did count..."}
+ [tell boy about good job/well done/good lad/good boy/not in trouble/not your fault/doing fine/doing well; praise boy # on] "Sorry, Mr Varrow," says the boy. He goes on a few steps, and stops. It wasn't the shape that he is used to.
+ [tell boy about is dead/has died/he's dead/osk died/died # on] {awake: "I know," says the boy. "I carried the ham. Don't say it so he can hear."|"No he's not," says the boy. "It's four o'clock."}
+ [ask Osk about where do you go/where he goes/where are you going/follow you/come with # on] His eyes go to the coat, and come back by way of the oven. "Mind that tray, boy," he says, like a man who goes nowhere.
+ [ask Osk about which tray/what tray/wrong with the tray/why mind/say anything else/something else/other words # on] He takes a breath. The cat looks up. "That," says Osk, with an effort, "tray."
+ [tell Osk about tray is falling/tray's falling/tray is on fire/burning/burnt/on fire/look out/behind you # on] He doesn't so much as turn his head. He would have felt it in his own skin.
+ [tell Osk about smells good/smells great/best bread/delicious/lovely bread/good baker/great baker; praise Osk # on] He looks at the loaf in his hand, finds the thing that is wrong with it, and shows you. You can't see anything.
+ [tell Osk about roake is better/roake's is better/roake's bread/bad baker/rubbish/terrible/awful; insult Osk # on] The dough sinks an inch. Osk lays a hand on it until it's over the shock, and moves the tray to where you can't mind it.
+ [open boy; open/lift/pull eyelids # on] {awake: They are open. He shows you, one at a time.|You thumb up one lid. The eye is lying with its back to you.}
+ [eyelids, eyelid, lids # thing: eye # minor # is: fixed] {awake: Up, and creased from being so long the other way.|Worn thin with being looked through.}
+ [take/lift boy; put boy on table/sacks/stairs # on] You get him flat. His legs carry on to the oven and back, and he wakes no more than a clock would.
+ [take/steal/pull broom # on] You draw it out from under where his chin goes. Later he comes by and leans on the place, quite successfully.
+ [jump table/sacks/stairs; bounce table/sacks # on] It is beautifully sprung, for deal. "Not with your boots on," moans the boy.
+ [smell/taste spoon # on] Rye, in layers, a Sunday to each. It is like licking the rings of a tree.
+ [write list; write flour/sacks; manifest pencil/paper/note/letter # on] Osk eyes the writing things. "For Ilse," his lips go, and two or three words more. Then he finds a loaf that needs him.
+ [manifest oven glove/glove/gloves/mitt/mitten/gauntlet # on # solves: fire] Osk looks at the {thing} as a fish might at an umbrella. You go in up to the shoulder.
+ [become rooster/cockerel/alarm clock # on] You give it everything you have. "Not ours," says the boy. "That's next door's morning."
+ [ask Osk about Roake/rival # on] "Mind that tray," says Osk, in the voice of a man who has seen what Roake calls a tray. There may be some fondness in it.
+ [ask Osk about Agnes/ferry/ferrywoman # on] "Mind that tray, boy." The back of his neck has gone red. It may be the oven.
+ [ask Osk about Pim/clerk/governor/licence # on] Osk sets one bun aside, and dents it so that it can't be sold. "Mind that," he says.
+ [ask Osk about feeder/feeds/feeding/fed/friend/secret/trust # on] He glances at the ceiling, where the flour loft is. "Mind that tray, boy."
+ [ask Osk about bread/baking/dough/recipe/loaves/oven/work # on] He takes your hand, lays it on the dough, and presses until it sighs. That is the whole of the recipe. "Tray," he adds.
+ [ask Osk about the tray # on] Osk opens his mouth, and finds that he has nothing to add.
+ [ask Osk about year/date/day/time/when/age # on] "Mind that tray, boy." It has been the same day here for forty years. His chin would tell you more.
+ [ask Osk about himself/name/who are you # on] He turns a loaf over and shows you the V stamped in the bottom. He has never needed to be anybody else.
+ [ask boy about Ilse/Col/Roake/Agnes/Pim/feeder/feeds/visitor/friend/loft # on] {awake: "Somebody comes to see him, up in the loft. I'm not allowed. I've only heard them through the ceiling, being a long way off."|"Upstairs," says the boy. "Got company. Not allowed."}
+ [ask boy about the flood/beard/year/date/time/when # on] {awake: "Was there a flood? I thought the bed was damp."|"Four o'clock," says the boy. "Nearly five past. I'm just going."}
+ [ask boy about the cat/bread/oven/work/tray/job # on] {awake: "The cat gets eighteen hours," says the boy. "I've counted. And it doesn't do trays."|"Done the trays," says the boy. "Done the cat."}
+ [become Osk # on] Your forearms arrive first. The real one looks you over. "Mind that tray," you tell each other, and it's the best talk he has had in years.
+ [become Ilse # on] Osk's knife stops. "When I'm," he says. "Ilse, when I'm." He looks all round the bakehouse for the rest of it. "Mind that tray," he says.
+ [become fly/moth/spider/insect/bee # on] From the wall you can see over Osk's shoulder. He is writing "Sunday" on a scrap of paper. He reads it through, looks guilty, and posts it into the oven.
+ [become bread/dough/yeast # on] Osk tucks a cloth over you and leaves you somewhere warm for an hour. The boy has never hated anyone so much.
+ [open oven; open oven door # on] It has no door. The boy would only have to open it.
+ [enter oven # on] You get your head in. Your eyebrows advise against the rest.
+ [take/steal loaves # on] You slide one out from among its brothers. They close up in their sleep. # give: loaf
+ [hide; hide table/sacks/trough # on] Every hiding place has a boy-shaped hollow in it, still warm.
+ [dance; jump # on] The boy takes your hands and goes round with you twice, under the impression that you are a sack.
+ [follow Osk; watch Osk # on] Trough, oven, tray. Trough, oven, tray. Every tenth time round, he pats the pocket of his Sunday coat.
+ [oven boy, boy, lad, apprentice, Wilf, him # person: boy # is: asleep]
    {awake: His eyes are open. He keeps touching them.|Thirteen or so. He is asleep from the top down, and the legs have not been told.}
+ [cat, kitten, puss # person: cat # is: asleep] A {twin:ginger|black} cat, on Osk's foot. The boy remembers every hair of it, from envy. # saw: the cat was {twin:ginger|black}
+ [trough, dough # thing: dough # is: fixed] Nine feet of elm, with the dough heaped up in it under a cloth. It is breathing, slowly and evenly. The boy can hardly bear to look.
+ [loaves, bread, loaf # thing: bread] Two dozen to the tray, tucked in side by side.
+ [tray, rack # thing: tray # minor] It is in no danger that you can see.
+ [knife, blade # thing: knife # is: fixed] A razor, tied to a stick. It goes through each loaf with a sound like "ssh".
+ [table, bed # thing: table] It has a headboard. The boy knows that it hasn't, but there it is.
+ [sacks, flour # thing: sack] Stencilled BOSTOCK'S BEST WHITE, and under that, in the boy's opinion, DO NOT DISTURB.
+ [stairs, steps, staircase # thing: staircase] Twelve, each turned down at the corner.
+ [broom, brush # thing: broom # minor] The top of the handle is worn to the shape of the underside of a chin.
+ [beard, chin # thing: beard # minor]
    {age >= years: A fine beard. There is a currant in it that the boy has known for some time.|Bare. He shaved for the flood burials, and has never found anything else to do with his hand while he thinks.} # saw: {age >= years:Osk had a beard|Osk had no beard}
+ [pencil # thing # minor # is: fixed] An inch long. He keeps it in the dough, where he can find it.
+ [apron, cloth # thing: apron # minor # is: fixed] It could stand up without him, and on Sundays does.

+ [talk Osk # on] "{&Mind that tray, boy|Mind that tray|Tray, boy}," says Osk{&|, without turning round|. You are nowhere near it}.
+ [ask Osk about Ilse/daughter/Col/son/family/children # on]
    "Mind that tray, boy." But he pinches off two small pieces of dough, and puts them at opposite ends of it.
+ [ask Osk about the flood/beard/burials/bridge # on]
    {age >= years: "Mind that tray, boy," says Osk, who has a dry cellar and no idea.|The knife stops. "Mind that," says Osk. He doesn't get as far as the tray.}
+ [ask Osk about the list/Sunday/paper # on] "Mind that tray, boy," he says, much too quickly.
+ [tell Osk about death/dead/died/dying/coffin/funeral # on] He hears you out. He looks at his hands, and at the two hundred loaves still to do. "Mind that tray, boy," he says, and you see that it's an answer.
+ [ask/tell Osk about anything # on] {&"Mind that tray, boy." It is all that the boy has ever been awake for.|Osk gives it his full consideration. "Tray," he says.|"Mind," says Osk, and leaves you to supply the rest.|You say it quite distinctly. Osk goes through everything that he has, and offers you the tray. His daughter's name might go deeper.}
+ [mind/move/take/lift tray; say mind the tray # on] You mind it. Osk turns right round, for the first time in the boy's life, and looks at you with tears in his eyes.
+ [take/steal knife # on] His knuckles close over yours. He goes on slashing loaves with your hand inside his, and after a dozen you are rather good.
+ [help Osk; help; knead/work/punch/touch dough; bake; bake bread # on] You go in to the elbows. It is as warm as a bed that somebody has just left. Osk shifts along to make room, and you do forty loaves without a word. You have had worse friendships.
+ [befriend Osk # on] It is like embracing a wardrobe that has work to do. He pats you twice, folds you over, and gives you a quarter turn.
+ [harm Osk # on] A little flour comes off. You realise that this is how he gets the dough to rise, and he has taken it as help.
+ [pull/cut/shave beard; shave Osk # on] {age >= years: You get a good grip, and he lifts you on to the table with it and carries on.|You are too late. The river had it.}
+ [anything Osk # on] {&Osk works round you.|You do your best to {said} him. He lifts that elbow until you have finished.}

+ {not awake} [wake/shake/poke/tickle boy; shout # on] "I'm up," says the boy. "I'm just doing it. I've done it." None of this reaches his eyes. It would take something hot and strong.
+ {not awake} [give coffee/tea/drink to boy; manifest coffee/tea # on # keeps]
    ~ awake = true
    He drinks the {thing} without waking, and then wakes. # now: oven boy is awake
    For one second the bakehouse is a low brown room with a table in it. "Is that all it is?" he says.
+ {not awake} [throw/pour water/can soak on boy; wet boy # on] He dreams that he is a trout, and sleeps much better.
+ [give pillow/blanket/bed/mattress/quilt/cushion/hammock to boy; manifest pillow/bed/mattress/quilt/cushion/hammock # on] He stops in front of the {thing} and takes off his cap. He doesn't lie down. It's enough to know that there is one.
+ [manifest alarm clock/rooster/bell/trumpet # on] The {thing} goes off beside his ear. The boy reaches out and turns the cat over.
+ {not awake} [talk boy # on] "Five more loaves," says the boy.
+ {awake} [talk boy # on] "Morning," says the boy. "Is it? I've heard a lot about it."
+ [ask boy about Hetty/love/girl/sweetheart/laundress # on]
    {awake: He goes the colour of the oven. "She said I had an interesting collar. She's at the wash-house. I don't go there. Tuesdays and Fridays."|"Hetty," says the boy, and walks into the wall with a smile on his face. "Wash-house," he tells it.} # lead: wash-house
+ [ask boy about the jar/yeast/mother/list/Sunday # on]
    {awake: "He goes out Sundays with a spoon. He writes himself a list and then he burns it, only I never saw one finish burning. I always drop off."|"Sundays," says the boy, from a long way down. "In the oven."}
+ [ask boy about Osk/baker/master # on] {awake: "He's never once told me off. I think he thinks I'm a slow sort of loaf."|"I am minding it," says the boy.}
+ [ask boy about himself/name/sleep/tired/bed # on] {awake: "Wilf," he says. "I think. It's on my mug."|"Not tired," says the boy, and a bubble comes out of his nose.}
+ [ask/tell boy about anything # on] {awake: "I wouldn't know," says the boy. "Was it in the daytime?"|{&"Yes, Mr Varrow," says the boy.|"I've done it," says the boy. "I put it with the... Is this about Sundays? Is it about the loft?"|"It was like that when I came," says the boy.}}
+ [befriend boy; cover boy # on] He leans on you at once, with his whole weight. You are a bed. It is the nicest thing that anybody has thought of you.
+ [harm boy # on] He rolls with it, as one does when somebody else wants more of the blanket.
+ [anything boy # on] {awake: The boy watches you with enormous interest. He hasn't seen many things.|The boy works it into what he is dreaming.}

+ [pet/hug/touch/tickle cat # on] It is like stroking a warm bun. The purr comes up through Osk's foot and sets the trays humming.
+ [wake/take/move/kick cat # on] The cat opens one eye. You put it back exactly as you found it.
+ [talk cat; speak cat # on] The cat moves one ear to where you won't be in it.
+ [give fish/milk/meat/mouse to cat; manifest fish/milk/mouse # on # keeps] The cat doesn't stir. When you next look there is no {thing}, and it is asleep a little more smugly.
+ [become cat # on] You get the other foot. The boy looks down at the pair of you, and a tear runs out from under his eyelid.
+ [become mouse # on] The cat makes a note of you, for later.
+ [become boy # on] It comes down on you like a wet mattress. So this is what he's been carrying. The table has never looked so beautiful.

+ [eat/taste loaves # on] It is the best bread in the world, and you get none of it. He has only ever eaten it asleep.
+ [eat/taste dough # on] Sour, live, and two hundred years old. It tastes you back.
+ [smell loaves/dough # on] Beer, apples and warm dog. This is what Ilse wants found.
+ [lie/sleep/sit table/sacks/stairs/trough; lie; sleep # on] You lie down. Instantly somebody says, "Mind that tray," and you are on your feet with a broom. So that's how it's done.
+ [touch oven # on] Each brick has its own heat, and he could tell you which from across the room. This one is Thursday's.
+ [open/cut sacks # on] Feathers.
+ [put/throw anything in oven # on] The boy draws out the {thing} in his sleep, raps it on the bottom, and hands it back. It needs another five minutes.
+ [sweep; sweep/clean anything; use broom # on] You sweep the flour into a heap. The boy pats it into a pillow as he goes by.
+ [seek/search jar/yeast/crock # on] The everyday crock is under the trough, where it should be. The spare is somewhere that the boy has never been awake for. But Osk makes lists.
+ [cap # thing: cap # minor # is: fixed] The boy's. He has had it so long on the same side that it has taken the shape of a pillow.
+ [ask Osk about the knife/razor/slashing/cutting/hand # on] He shows you, slowly, on one loaf: three strokes, like signing for a parcel. It opens its mouth. He waits to see if you have any further questions about trays.
+ [tell Osk about Ilse sent/sent me/Ilse needs/Ilse misses/misses you/loves you/flatbread/ruined/crock died # on] The knife goes right through a loaf and into the table. He stands looking at the two halves. "Mind," he says, "mind," and fits them together again.
+ [tell Osk about help/need a hand/can i/apprentice/teach/job # on] He looks at your hands, front and back, as if they had been delivered by mistake. Then he points an elbow at the dough.
+ [tell Osk about dream/dreaming/memory/not real/psychonaut/who i am/my name/not the boy/not a boy # on] Osk looks at you, and at the boy, who is over there. He has no place to put a second one. "Mind that tray, boys," he says.
+ [tell Osk about rest/break/stop/sleep/tired/holiday/day off/let the boy # on] Osk lays down the knife, shuts his eyes, and breathes in once. Then he picks it up again, much refreshed.
+ [tell Osk about mind that tray # on] Osk whips round and steadies it with both hands. Nobody has ever warned him before.
+ [apologise; apologise Osk; thank; thank Osk; yes # on] "Mind that tray," says Osk, but as one says "not at all".
+ [no # on] The boy's ears wake up, by themselves. He had not known that you could say that.
+ [buy; buy loaves; pay Osk; give money to Osk # on] The shop opens at six. Osk points the knife at where six will be, a long way off, beyond any hope of the boy's.
+ [drop/throw/kick/break/tip over tray; drop/throw loaves # on] Two dozen loaves go bounding across the floor. Osk watches the last one settle with a kind of peace. He always said.
+ [give/show anything to Osk # on] {&He weighs the {thing} in one hand, gives it three slashes, and sets it on the tray with the others.|Osk presses the {thing} with his thumb. It doesn't spring back, so he hands it to you to prove a bit longer.}
+ [give tea/coffee/beer/drink to Osk # on] He drinks it off without stopping the other arm. For the next few loaves he can be heard humming, on the note of "tray".
+ [give medicine/syrup/honey to Osk; manifest medicine/doctor/mask # on] Osk turns his back on the {thing}, and has his cough privately, into a sack. There is nothing the matter with him. There are loaves to do.
+ [manifest jar/yeast/crock/starter/sourdough # on] Osk has it off you at once, and puts his nose in. Then he hands it back, gently, like a man who has been brought the wrong baby.
+ [manifest tray # on] Osk looks from one tray to the other. His lips move. He has never needed the plural.
+ [manifest butter/jam/cheese/honey # on] The nearest loaf rolls over in its sleep and offers you its underside.
+ [manifest cake/pie/bun/croissant/bread # on] Osk breaks it open, listens to it, and lays it in the bucket for the pig. He is sorry that you had to find out this way.
+ [manifest razor/shaving soap # on] {age >= years:Osk tucks the beard further down his apron. It would take an act of God.|Osk feels his chin, in case it has been coming back without asking.}
+ [manifest dog/puppy; become dog/puppy # on] Without waking, the cat doubles in size. Osk goes on working with one foot in a hedgehog.
+ [manifest clock/watch/sun/sunrise # on] It makes an attempt on five past four, and slides back.
+ [become tray # on] So this is what it is to be minded. You have never felt so safe in your life.
+ [become pillow/bed/mattress # on] The boy comes across the bakehouse with his arms out. He is within a foot of you when somebody mentions the tray.
+ [become laundress/girl/woman # on] The boy puts down his tray on nothing at all. Fast asleep, he licks his palm and flattens his hair.
+ [become ghost # on] Everybody in a bakehouse is that colour.
+ [tell boy about wake/wake up/get up/fire/late/overslept/morning # on] {awake: "I am," says the boy. "Look. Does it always sting like this?"|"I wasn't," says the boy. "I was looking for something, on the inside of my..."}
+ [tell boy about go to bed/lie down/rest/nap/day off/holiday/go home/take over # on] {awake: "What, now? When I've only just got here?"|"After this tray," says the boy. There is one behind it. There has always been one behind it.}
+ [ask boy about the yard/pump/shin/pace/paces/outside # on] {awake: "It's eleven paces. Don't do twelve. Why, who's been saying there's twelve?"|"Eleven," says the boy, and lifts one leg out of the way of something.}
+ [ask boy about dreams/dreaming # on] {awake: "I get this one a lot," says the boy. "I'm at work."|"Nice one," says the boy. "There's a bed in it. Somebody else's, but..."}
+ [ask boy about the coat/spoon/pocket # on] {awake: "I leaned on it once and it smelled of outdoors. You could go through it. I would, only it's right over there."|"Never touched it," says the boy. "Only the sleeve. Only with my face."}
+ [help boy; take tray from boy # on] You take his tray for one trip. He walks beside you the whole way with his arms up, carrying where it was.
+ [follow/watch boy # on] He has a route that touches every soft thing in the room. At each he slows down, like a man passing a house where he used to live.
+ [give bread/loaf/food/cake to boy # on] It goes in at one corner of the snore.
+ [give anything to boy # on] {awake:"Is that {a_thing}?" says the boy. "I thought they'd be blurrier."|He tucks the {thing} between his ear and his shoulder, and tries it for softness.}
+ [harm cat # on] You draw back your foot. The cat yawns, to show you where the foot would end up.
+ [anything cat # on] {&You could {said} it, certainly. It would still be asleep, and you would still be up.|The cat passes the matter to its tail.}
+ [extinguish/wet oven; pour water on oven # on] The oven swallows it, and breathes out steam. Osk nods. That is how you get a shine on the crust.
+ [stoke oven; put wood in oven # on] The fire pulls it up under its chin.
+ [search/look in oven; look behind oven # on] Loaves in rows, going brown in their sleep. {flue_open:There is a gap in the flames where the list was.|Behind them is that scrap of paper, with Osk's writing on it.}
+ [take flour/sacks; lift/move sacks # on] "Five more minutes," says the sack.
+ [enter/climb trough; hide in dough # on] You get one knee in. The dough moves over for you with a sigh, but keeps all the cloth.
+ [cut loaves; use knife # on] Yours comes out with a lopsided grin. Osk puts it at the back, for family.
+ [search; search bakehouse # on] You turn up eleven places to sleep. The only things with any business in them are Osk's coat, and a scrap of paper in the oven.
+ [examine up # on] Flour is sifting down between the boards. Somebody is walking about in the loft.
+ [look out window # on] It is black, with the boy's forehead printed on it at several ages.
+ [yawn # on] It goes round the boy, the cat and the dough, and comes back to you twice the size.
+ [smell # on] Hot crust and {twin:soot|birch smoke}.
+ [listen # on] The dough breathes, the cat breathes, and the boy breathes. Osk is the only thing here that isn't snoring.
- -> DONE

=== loft ===
# spot: The Flour Loft
{loft == 1:{first_time("loft"):The boy is not allowed up here, so he has made it wonderful. The flour lies in drifts to the horizon. A long way off in it, a hoist door stands open, with two small figures talking.|Far off across the flour, the two specks are still talking.}}
- (here)
+ {not loft_open} [Make out who is talking to Osk # obstacle: distance # yields: fly # task: make out two figures far off across the flour # try: spectacles, become hawk, telescope # clue: feeder.feet]
    {worked:
        ~ loft_open = true
        {first_time("handing"):Osk is handing over the jar's wooden spoon, with both hands, like a sword. The boy never saw who to, so it's somebody under an eiderdown.|Osk is giving the spoon to the eiderdown.} <>
        {clue == "nailed boots":
            It shifts its feet, and strikes a spark off the hoist. # noted: whoever took Osk's spoon struck a spark with one foot
        - else:
            It walks off across the flour, and hardly dents it. The boy could sleep in shoes like those. # noted: whoever took Osk's spoon had shoes soft enough to sleep in
        }
    - else:
        {first_time("view"):{became:You strain until you can make out every grain of the nearest drift.|You have an excellent view of the {thing}.} Far beyond, one of the specks says something that it has never told a living soul.|One of the specks notices you, and waves. You can't tell which.}
    }
    -> here
* [Lie down in the flour # also: lie; sleep; lie/sleep flour]
    {first_time("bed"):It is the best bed in the world. The boy has been perfecting it for years and has never once got in. You lie there feeling like a burglar, and wonderfully rested.|He has added a bolster since you were last here.} # soothe: disheartened
    Something is traced in the drift by your head.
    -> here
+ [Go down to the trough # also: go down; leave; go/climb stairs]
    -> trough

= things
+ [flour, drifts, bed, bolster, loft # thing: flour] It goes on for miles, and not a footprint in it. Close by, somebody has been writing with one finger.
+ [horizon, distance # thing: horizon # minor # is: fixed] A long, plump line, with piping.
+ [look through/out/in hoist door # on] Beyond the two specks there is a crumb of daylight. The boy has heard that other people go about in it.
+ [ask figures about talking to/with you/who is that/who's that/your friend/saying; ask about talking to/who is that/who's that/who are they/are they saying; say talking to/who is that/who's that/who is there/who's there # on] The big speck moves, so as to be in front of the other. If you want to know, you'll need better eyes, or wings.
+ [manifest snowball/ball/catapult/bow/paper aeroplane # on] You let fly at the specks. Halfway through the first yard it feels that it has done enough for one day.
+ [manifest pillow/blanket/quilt/mattress/bed # on] The drifts look the {thing} over, as professionals might a keen amateur.
+ [writing, heart, name, tracing, letters # thing: message # minor]
    {first_time("heart"):HETTY, with a heart round it, and the hours when she's at the wash-house.|The heart round HETTY has been gone over again, deeper.} # lead: wash-house
+ [hoist door, door, hoist # thing: door # is: open, fixed] A stamp-sized square of morning, about a day's walk off.
+ [two figures, figure, specks, speck, Osk, people # thing: person # is: fixed] The big speck is Osk. The other could be anybody, and is being given something.
+ [spoon # thing # minor # is: fixed] Wooden, and stained to the shoulder. It is the only thing out there with any edges.
+ [eiderdown, spark # thing: quilt # minor # is: fixed] {loft_open:Pink, quilted, and drawn right up over whoever it is. The boy has spent all his attention on the stitching.|At this distance, a grain of rice.}
+ [stairs, stair, steps # thing: staircase # minor] Twelve short beds, going down.
+ [footprints, footprint, tracks, prints # thing: footprint # minor # is: fixed] None, not even theirs. He wouldn't have boots on the bed.
+ [flour angel, snow angel, angel # thing: mark # minor # is: fixed] There is room for thousands. You would only have to fall over backwards and flap.
+ [make/draw/do flour angel; manifest angel # on] You fall back and flap. When you get up to look, it has folded its wings and turned on its side.
+ [seek/search/follow footprints # on] You find one, with great excitement, and then another just behind your other foot. Those two out there have got where they are without creasing anything.
+ [become can fly # on # solves: distance] The miles go by beneath you like a counterpane. You come down on the beam of the hoist, right over their heads.
+ [manifest balloon/wings/kite/glider/flying carpet # on # solves: distance] The warmth from the oven comes up through the boards and gets under the {thing}. You drift across a day's walk with your feet dangling.
+ [wade/swim/crawl/run figures/hoist door; wade; crawl; run # on] You set off thigh-deep, and each step is more comfortable than the last. Nobody will ever get there on foot. It needs wings, or better eyes.
+ [yell/call/greet figures; say anything; talk; whistle # on] It gets about ten yards, yawns, and settles in a hollow. The specks go on with their own business.
+ [throw anything at figures; throw snowball # on] It makes a fine arc, and lands a yard from your foot with a sound like a pillow being agreed with.
+ [squint; squint figures; shade eyes # on] The big speck grows elbows. The other stays as it was. You need something that sees further than you do.
+ [manifest ear trumpet/trumpet/stethoscope/microphone # on] "...Sundays," says Osk, tiny and clear. "Not too cold. She likes to be talked to." The other only nods, which doesn't carry.
+ [manifest megaphone/loudhailer/bell/horn/drum # on] A slope lets go, a long way off, and slides for some time. It is the gentlest avalanche that you ever saw.
+ [manifest shovel/spade/broom/plough; sweep; sweep/clean flour # on] You clear a yard of path. The flour waits until your back is turned, and pulls itself up again.
+ [manifest water/rain/milk/egg/eggs; pour/throw anything on flour; wet flour # on] You now have an acre of batter. The boy, downstairs, dreams that he has had an accident.
+ [manifest rope/lasso/fishing rod/hook # on] You pay out all there is of the {thing}. It points at them very accurately.
+ [manifest boat/raft/canoe/bicycle/horse/cart # on] The {thing} goes six feet, sinks to a comfortable depth, and won't be spoken to.
+ [become mouse/rat/weevil/beetle/mole/worm # on] Food, in every direction, for ever. It is some time before you remember that you came about something, and now it's forty days' walk.
+ [become giant/giraffe # on] From up here you can see that the horizon is tucked in. The specks are no bigger, but they have partings.
+ [become laundress/girl/woman # on] The whole loft goes pink, out to the edges. The nearest drift hurries to get in front of the writing.
+ [touch flour # on] Cool on top, and warm an inch down. It's the other side of the pillow, all the way to the horizon.
+ [draw heart; write Wilf; write writing; touch writing # on] You put WILF underneath. The drift thinks it over, and moves him a respectful foot further off.
+ [ask/tell figures about who/name/jar/spoon/yeast/secret # on] One speck holds up a finger, or possibly an arm, to say that it's in the middle of something. You will have to get a closer look for yourself.
+ [ask/tell figures about anything # on] Your question sets out across the flour. It should be there by Thursday.
+ [seek/search jar/yeast # on] Nothing has ever been hidden here. The boy wouldn't want lumps.
+ [take flour; throw flour # on] It runs out between your fingers and goes back to bed.
+ [go/follow figures/hoist door; cross flour; go flour # on] You wade for an hour. When you look back, your heel is still on the top stair.
+ [shout; shout/wave/talk figures # on] The flour takes your voice, and tucks it in.
+ [listen; listen figures # on] Two voices, the size of gnats. One of them says "spoon".
+ [write; write flour # on] You write your name. The first letters have snuggled down before the last are in.
+ [jump; jump/dive/swim/play/roll flour; swim # on] You go in like a plum into cream, and come up as your own ghost.
+ [eat/taste flour # on] It turns to paste, and for a while you have nothing to say.
+ [burn flour; manifest can burn # on] Every baker's boy has been told what flour does near a flame. The whole white country holds its breath until you think better of it.
+ [dig; dig/search flour # on] A foot down you come to a clean sheet, with hospital corners.
+ [read writing # on] {first_time("heart"):HETTY, in a heart. Underneath he has put her hours at the wash-house.|HETTY. He has practised the H all down the side of the drift.} # lead: wash-house
+ [erase/clean writing # on] You smooth it over. Downstairs a tray hits the floor, and the H comes up again through the flour.
+ [build snowman/snowball/castle; manifest snowman # on] It stands for a moment, then asks with its whole posture whether it might lie down.
+ [manifest sledge/sled/sleigh/skis/snowshoes/camel # on] The drifts were made for it. You have a glorious mile, and fetch up at the head of the stairs, facing the other way.
+ [manifest wind/fan/bellows; blow flour # on] A whole county lifts, turns over to the cool side, and comes down again.
+ [open/close/enter hoist door # on] You can cover it with your thumb. That is as shut as you can get it from here.
+ [take spoon/eiderdown; pull/lift eiderdown # on] You pinch at the place, with one eye closed. It is very like having it.
+ [examine up # on] Rafters, in the finest goose down. A sparrow has sunk into one up to the neck.
+ [hide # on] You stand still for a minute, and the loft sees to it.
+ [sneeze # on] Some time later, one of the specks says, "Bless you."
+ [sit; sit flour # on] It takes an impression of you, and a flattering one.
+ [anything figures # on] To {said} anybody at this distance, you would first have to make out which speck was which.
+ [smell # on] Clean linen. He has never been up here to learn better.
- -> DONE

=== yard ===
# spot: The Yard
{yard == 1:{first_time("yard"):He crosses the yard with his eyes shut, so there is no yard: only eleven paces of cold, a pump handle, and the place where he always hits his shin. You hit your shin.|{~Other shin.|You remember about the shin just afterwards.|You step high, and it gets your ankle.}}}
{yard == 1 and has("counting"): {first_time("paces"): You pace it again to check. There is a remainder.}}
- (here)
* [Work the pump # also: use/pull/push/turn pump; pump; pump water; take/fill bucket]
    {first_time("pump"):Up comes a bucket of water with one star in it. He looked at that, once. You may as well take it.|Another bucketful. It's the same star.} # give: bucket of water
    -> here
* [Feel about for a twelfth pace]
    {first_time("pace"):There is one. In it he keeps the morning he overslept, and it has been waiting for him ever since: a wet red heart in an apron, tapping its foot.|{has("oven-boy-forgiven"):He has overslept again. This one is only just out of the egg, but it has the apron.|The morning he overslept is still there, and now it has its arms folded.}}
    ** [Stand between it and the boy # fight: malacardium 1]
        {first_time("gate"):Indoors, without knowing why, the boy sighs and sleeps a little better on his feet. Where the thing stood there is a gate, and behind the gate is his one day off.|That's another morning let off. The gate to his holiday swings open.} # fact: oven-boy-forgiven # lead: pig-day
        *** [Go through the gate # door: pig-day]
            You can hear cheering.
            -> DONE
        *** [Stay in the yard]
            -> here
    ** [Take the pace back]
        {first_time("back"):It does not follow. It knows where he works.|The tapping goes on behind you.}
        -> here
+ [Go in to the trough # also: go in/back; enter; leave; go/enter bakehouse]
    -> trough

= things
+ [pump, handle, pump handle # thing: pump # is: fixed] The handle is all there is of it, hanging in the cold at the height of his hand.
+ [place where he hits his shin, shin, place, thing, corner, obstacle, thing I hit # thing: stone # is: fixed] You crouch and feel all round it. It isn't the corner of anything. It is just a corner.
+ [bruise, my shin, my leg, lump # thing: leg # minor # is: fixed] You can't see it, but it is coming up nicely, in the boy's size.
+ [rub/touch/heal/kiss/hold bruise # on] It has the feel of a bruise that has been handed down.
+ [ask about did i hit/hit me/was that/walk into/walked into/trip over/tripped/bump into; say did i hit/hit me/what was that # on] Nobody knows. He has been hitting it for three years, and has always meant to look.
+ [oven boy, boy, Wilf, lad # person: boy # minor # is: fixed] He crosses somewhere to your left, with his arms out. You hear him reach the place.
+ [tell boy about open his eyes/open your eyes/eyes/wake/wake up/look out/watch out/careful/mind your shin/shin; wake boy; warn boy # on] "I know where it is," says the boy, from the dark. There is a knock. "There," he says.
+ [ask boy about the twelfth/twelve/tapping/overslept/late/morning # on] "It was only the once," says the boy, very fast. "It was only ten minutes. Don't go down that end."
+ [talk boy; ask/tell boy about anything # on] {&"Seven," says the boy. "Eight. Don't talk, I'll lose count, and there's that twelfth..."|"Just getting the water," says the boy. "Ask the pump. I'm not really out here."}
+ [yard, cold, paces, dark, darkness # thing: yard] Eleven paces, by feel. There seems to be room at the end for one more.
+ [star, bucket, water # thing: bucket of water # minor # is: fixed] He opened his eyes out here once, to sneeze, and it was in the bucket. He thinks that's where they're kept.
+ {has("oven-boy-forgiven")} [gate # thing # minor] Five bars, with sun on the top one. Cheering comes through it.
+ [my head, head # thing: head # minor # is: fixed] The only part of you that the yard hasn't hit.
+ [touch pump with my head; put my head under pump; put anything under pump; put anything in pump; wet my head/me; wash my head; bathe # on] The cold goes in at your crown and out at your heels. For an instant you are so awake that you can see your own ceiling.
+ [pour/throw/kick star # on] It goes out over the dark with a slap. When you look in the bucket, the star has held on.
+ [wish; wish star; make wish; pray # on] There is a wish on it already, for ten more minutes.
+ [talk star; ask/tell star about anything # on] It shivers. It's the only one out here who has been up longer than he has.
+ [oil/mend/clean pump; manifest oil/grease # on] The squeak goes. Indoors something walks into a wall: he had been using it to find the door.
+ [taste/kiss pump # on] Your tongue sticks. There is a smaller patch beside it, from when he was nine.
+ [swing/climb/hang/ride pump; sit pump # on] You sink slowly to the ground. Somewhere to your left, a pump that isn't there clears its throat.
+ [swear; curse; threaten shin; talk shin; ask/tell shin about anything # on] You call it what it is. It has heard the same from him every morning, but never with the consonants in.
+ [cover/tie shin; put anything on shin; write shin; manifest sign/fence/cone/chalk # on] You mark the place, so that nobody need ever hit it again. Stepping back to admire this, you find where it has moved to.
+ [take/dig/lift/pull/cut shin; dig; manifest hammer/pickaxe/crowbar # on] It goes down for ever, like a tooth. The whole yard may be growing from it.
+ [crawl; hop; tiptoe; kneel # on] You try the yard at a different height. It turns out that you have a shin in your forehead.
+ [close/cover eyes # on] Ah, there it all is: the step, the drain, the loose flag. You cross like a dancer, as far as the shin.
+ [lie; sleep; sit; lie yard # on] This is the one place where he has never thought of it. The cold gets straight in beside you, and puts its feet on your back.
+ [shiver; heat; heat me/hands; blow; breathe # on] Your breath goes up unseen. He knows it only as a warm bit that he keeps walking into.
+ [manifest sun/sunrise/dawn/moon; become sun/moon # on] The dark turns pink, with little veins in it. He screws it tighter.
+ [manifest fire/bonfire/brazier/stove/heater # on] One of the eleven paces is now warm. He will be found standing in it.
+ [manifest stick/cane/staff # on] You sweep the {thing} ahead of you, and it meets nothing at all. The place is only interested in shins.
+ [become owl/bat/cat # on] Now you can make out everything that's here. It is a handle.
+ [become snake/worm/snail/slug/ghost/fish # on] No shins! You go to and fro over the place several times. You can feel it thinking.
+ [tapping, tapping foot, noise, twelfth pace # thing: sound # minor # is: fixed] It comes from one pace further than he ever goes, and keeps very good time.
+ [talk tapping; ask/tell tapping about anything; ask anything; say anything # on] "I'm not cross," says something past the eleventh pace. "I should just like a word with Wilfred."
+ [examine up; examine sky # on] There is no sky. There is the inside of an eyelid, faintly red towards the bakehouse.
+ [manifest can shine # on] The {thing} lights up eleven paces of nothing whatever, and you still hit your shin.
+ [kick/move/break shin # on] You go for it with everything you've got. It was waiting for that, and gets the other one.
+ [drink; drink pump/star # on] It makes your teeth ring. You take care to miss the star.
+ [count; count paces # on] Eleven. You could swear that your foot came down on the edge of another.
+ [privy, outhouse, toilet # thing: shed # minor # is: fixed] A smell with a latch on it. He once got nineteen minutes in there.
+ [enter/use/open privy; pee # on] The seat is still warm. So is the wall, at the height of a cheek.
+ [rub/touch/heal shin; say ow/ouch # on] There is a dent there already, of long standing. It came with the yard.
+ [jump; jump/climb shin # on] You clear it by a foot, and land on where he hits it coming back.
+ [manifest shinpad/shin guard/armour/padding/cushion/pillow/bandage # on] For the first time in the history of the yard, something goes "bonk" and nobody minds. Indoors, the boy limps anyway.
+ [manifest coat/scarf/blanket/gloves # on] It is his cold, and it knows its way in. It goes straight to the gap above a pair of outgrown socks.
+ [open eyes # on] They are open. It's his that aren't.
+ [shout; talk; knock # on] The tapping stops. "Is that you, Wilfred?" says something. "Do you know what time it is?"
+ [wash; wash me/face/hands # on] You do it his way, which is to show one finger to the pump.
+ [take star # on] It breaks up and runs between your fingers. He'll be wanting it back, as he only has the one.
+ [search; search/touch yard # on] You go round with your arms out. Pump; cold; cold; and past the eleventh pace, an edge of something that is breathing through its nose.
+ [smell # on] Frost, and the privy, which he steers by.
+ [listen # on] Somewhere past the last pace, a foot is tapping.
- -> DONE

=== things_everywhere ===
+ [missing # on] {&You look for {a_thing}, and find a soft grey patch that the boy has slept through.|The boy may have passed {a_thing} every morning of his life. You would have to ask his feet.}
+ [sing # on] You get two lines into it. The boy joins in underneath, on one note, through his nose.
+ [wait # on] It goes on being four o'clock.
+ [manifest anything # on] {&The boy looks the {thing} over through his eyelids, to see if it could be lain on.|The {thing} has been here three seconds, and is already floury and inclined to nod.|The boy goes past it once, and the {thing} has a little valance.|}
+ [become anything # on] {&The boy steers round you. He has dreamed worse than {a_thing} at this hour.|Even as {a_thing}, you find that you could do with another hour.|A voice, through a wall or two of sleep, tells the {thing} to mind that tray.|}
- -> DONE

=== changed ===
{thing == "hettys-words": Varrow's oven boy was seen at the wash-house at six this morning, with his eyes open, in a perfectly clean shirt. He said that he had just come.}
-> DONE

=== epilogue ===
{has("planted-hettys-words"): The oven boy at Varrow's never slept at his work again, and was never half so good at it. He is to be married in the spring. He lies awake, thinking about it.}
{has("oven-boy-forgiven"): The oven boy at Varrow's sleeps until noon one day, and nothing whatever happens to him. After that he begins to be seen with his eyes open. They are brown.}
-> DONE
