# title: The Market
# colour: olive
# blurb: knee-high, by a dog who loves everyone in it
# themes: food, crowds, animals
# common: sausage, bone, basket, cheese, stick, boot, ball
# people: dog, butcher, farmer, pigeon
# unseen: midge, clicker, teeth, comes, trunk, leek, shade, voice, friend, slippers, cart, level, breath, lead, trail, passes, weight, strip, stick, jar, ferry, river, lurcher, pig, kidney, cloud, doll, rat, rope, drain, step, paw, room, drover, scruff, hat, tray, road
# oldest: years
# quirk: water-shy
# known: The cheese-woman in the market has had a wooden leg since she was a girl.
# known: All the fish in the market comes out of the river. The sea is too far to cart from.
# known: The governor's statue is on foot. The town couldn't afford the horse.
# known: An elm stood in the market until the flood.
INCLUDE ../realm.ink

/* picture
|  |  |  /       \  |  |  |    ,__     \ '   |  |  |  /       \  | | |
|  |  | /_/_/_\_\_\ |  |  |   o_^ \____/     |__|__| /_/_/_\_\_\ | | |
|__|__|    || ||    |__|__|    U \  __ )      || ||     || ||    |_|_|
(__(__)   (_| |_)   (__)__)      ||  ||      (_|(_|    (_| |_)  (_(__)
*/

VAR glove_dug = false
VAR legs_named = false
VAR sat = false

{visits:
- 0: Knees! Hundreds of them, and every one a personal friend. The dog who remembers this market believes that her name is Oi, and is touched by how many people know it.
- 1: You're back! The dog had given you up for dead. She has to run round a barrel about it.
- 2: The dog has been saving something for you. She can't say what it used to be.
- 3: The dog sits on your foot, so that it can't happen again.
- else: You! Again!
}
She has the cheese-woman to lick, the fish to roll in and the statue to water. Then there's the corner with the elm to see to.
{has("carrying-elm") and age < years: She has stopped dead. She is looking at what you are carrying, and her back legs have sat down.}
{has("wronged-roake"): {first_time("roake"): Roake's slippers stand behind a tray of pies, and no other feet come near. All the more for her!}}
{has("wronged-col"): {first_time("col"): She checks the place where the turnip cart stops. It's late! It has been late for ages!}}
-> knees

=== period ===
{
- age >= years: Over everything stands the elm, reeking of every dog in town. # saw: the elm was standing
- has("planted-elm"): The elm stands where you put it, a bit crooked, {age == months:in a hole with a rope round it|on top of the new cobbles}. # saw: the elm was only the one you planted, after the flood
- age == months: Where the elm should be there is a hole with a rope round it. # saw: a hole where the elm had been
- else: New cobbles cover the place where the elm was. She still walks round it. # saw: cobbles where the elm had been
}
->->

=== function bare() ===
~ return age < years and not has("planted-elm")

=== function case_open() ===
~ return has("taken-the-mother") and not has("closed-the-mother")

=== function feet() ===
{clue == "nailed boots": They end in great hard feet with iron teeth underneath, that go CRUNCH. One trod on her once. It remembers her! # noted: the yeasty legs have feet with iron teeth, that crunch|They end in quiet, floppy feet, as soft as a dead rabbit. She has often thought of carrying one off. # noted: the yeasty legs have quiet feet, as soft as rabbits}

=== pull_elm ===
It only goes up four feet, so it comes out like a leek. There's another just the same underneath: she has remembered it every day. # carry: elm = the market's old elm
A STICK! She has never been so proud of anybody! But this dog has an elm. It's the dog in a newer memory who needs one.
->->

=== plant_elm ===
You stand it in the place. The shade comes down on her like a hand. She doesn't run round it. She walks up, quite slowly, and reads it from the bottom, and there he is, the old lurcher, low on the north side. He is large! He is well! He will be round again shortly! # fact: dog-comforted
->->

=== shade ===
Everybody comes to sit under an elm. Here are the yeasty legs! They fold, and a breath comes down out of the weather, close and quiet, and takes her by both ears.
"Noise noise fed the jar," it says. "Noise noise miss him. Noise noise don't tell Ilse. Good girl." Between noises it sucks at something that clicks on its teeth. <>
{clue == "tobacco":
    The breath stings her eyes, and is a bit like the hams! All the midges get up and go. She waits and waits for her share, but the clicker never gets any smaller. # noted: the feeder sucks something that clicks and never gets smaller, and the breath stings, and is a bit like hams
- else:
    The breath stings her eyes, and burns all the way up her nose, like January! She sneezes for joy. She waits and waits for her share, but by the end there's no clicker left. # noted: the feeder sucks something that clicks until there is none left, and the breath stings, and burns like January
}
->->

=== walk ===
Osk! She goes with him on Sundays, to the jar! She does it for you. <>
{clue == "a rope":
    He finds a long hairy tug-toy, tied on at one end, and plays with it hand over hand. He never lets her have a go. # noted: on Sundays Osk pulls a long hairy tug-toy, hand over hand
- else:
    He gets there, and he comes down! Right down to her level, on his folded legs, where she can do his whole face! # noted: on Sundays Osk gets down where a dog can lick his face
}
->->

=== knees ===
# spot: Among the Knees
{knees == 1:{first_time("knees"):People go up as far as the stall tops. Above that is the weather, which is sometimes pie. One pair of legs smells of Osk's yeast, and isn't Osk.}}
- (here)
* [Ask the dog where Osk goes on Sundays # clue: jar.reach]
    -> walk ->
    -> here
+ {not legs_named} [Get up to the face of the yeasty legs # obstacle: height # task: get up to a face above the stall tops # try: ladder, become mole, become pigeon # clue: feeder.feet # also: climb legs/stalls; stand]
    {worked:
        {first_time("rise"):You rise through the stall tops, past a pocket with Osk's spoon in it. She has no use for faces, so there's only a voice, with pie blowing through it.|Up past the pocket with Osk's spoon in it, you find the voice.}
        -> confided
    }
    {first_time("turnips"):You get as high as the turnips. "Down," says the whole sky, and you are ashamed how fast you sit.|A hand the size of a cloud takes you off the stall by the scruff. It wasn't even you that had the pie.}
    -> here
+ {not legs_named} [Trail the yeasty legs until they sit # skill: track 12 # risk: 1 ego # clue: feeder.feet # also: follow legs]
    {worked:
        {first_time("drips"):You follow the drips from Osk's spoon to a quiet step. The legs sit down for a moment, with their top still up in the weather.|The drips from Osk's spoon lead to a step, where the legs sit down.}
        -> confided
    }
    {first_time("laps"):You keep your nose to the trail for three laps of the market, and it gets fresher all the time. It's you. The dog did this once, and won't tell.|You have it, you have it, and then somebody drops a kidney.}
    -> here
+ {not legs_named and (form == "dog" or form == "puppy" or form == "Oi")} [Put your chin on the yeasty knee # clue: feeder.feet]
    It works at once. People will stop for a dog. A hand comes down out of the weather, and does your ears.
    -> confided
* [Offer the dog your hand # also: give/show hand to dog]
    {first_time("hand"):{form == "dog":She ignores the paw, and goes round the back to be introduced.|{form == "":She reads it on both sides.|She sniffs whatever you have instead, and knows you at once.}} She learns what you ate, who you miss, and the thing you did at fourteen. She thinks it's all marvellous.|She catches up on your news, and is proud of you, especially the drains.} # soothe: disheartened
    {has("lonely"): She finds the place where nobody has touched you lately, and puts her chin on it. # soothe: lonely}
    {has("formal"): {first_time("formal"): You address her as Miss Oi. She looks behind her.}}
    {has("apologetic"): {first_time("sorry"): You say sorry. She knows that one, and rolls over to say it too.}}
    -> here
* {age >= years and not has("carrying-elm") and not has("planted-elm")} [Pull up the elm, and take it with you # also: take/pull/lift/carry/steal elm]
    -> pull_elm ->
    -> here
+ {age < years and case_open()} [Give the dog her elm # plant: elm # clue: feeder.breath # also: give elm to dog; plant elm; put elm in hole; drop/use elm]
    ~ sat = true
    -> plant_elm ->
    -> shade ->
    -> here
+ {age < years and not case_open()} [Give the dog her elm # plant: elm # also: give elm to dog; plant elm; put elm in hole; drop/use elm]
    -> plant_elm ->
    -> here
+ {has("planted-elm") and not sat} [Wait under the elm for the yeasty legs # clue: feeder.breath]
    ~ sat = true
    -> shade ->
    -> here
+ [Duck under the butcher's stall # also: go/enter butcher; enter/hide stalls]
    -> butchers
+ [Follow her to the elm's corner # also: go elm; follow dog]
    -> elm

= confided
~ legs_named = true
"Noise noise," say the legs. "Noise noise not HERE." You get a good long look at the other end of them. <>
~ feet()
They would bring their breath right down, and tell her everything, if they had a sad day and an elm to have it under. {has("planted-elm"):And now they have!|{age >= years:Here there's the elm, but nobody is sad yet. It's wanted in a newer memory!|They're sad enough! But the elm is back in an older memory!}}
-> here

= things
+ [yeasty legs, legs that smell of yeast, legs, pair of legs, feet, shoes, boots, stranger # thing: leg # is: fixed # clue: feeder.feet]
    They have fed Osk's jar! It's all down them! <>
    ~ feet()
+ {not has("taken-the-mother") or has("closed-the-mother")} [yeasty legs, legs that smell of yeast, legs, pair of legs, feet, shoes, boots, stranger # thing: leg # is: fixed] They have been somewhere nice, and are going somewhere nice. That's legs for you!
+ [trousers, trouser leg, skirt, hem, turn-ups # thing: trousers # minor # is: fixed] Legs have a loose outer skin, for holding on to! She has never noticed what sort.
+ [pull/take/touch/shake/bite trousers # on] You give two tugs. "Noise noise not NOW, Oi," says the weather. So there's going to be a later!
+ [ask legs about the jar/yeast/Osk/spoon/feeding/Sunday/Ilse/secret; accuse legs # on] The legs stop dead. "Noise noise SHH," they say, and go and take an interest in some onions.
+ [ask legs about who are you/your name/their name/name/bend down/come down/excuse me; say excuse me/who are you # on] "Noise noise," say the legs, "Noise." That last one was their name! Isn't it a lovely one!
+ [smell legs # on] Beer, apples, rye! Osk's jar, on somebody else! The rest of the smell is up top, and won't come down without an elm.
+ [talk legs; ask/tell legs about anything # on] "Noise noise," says the weather over them. "Noise noise mind out."
+ [harm legs; trip legs; take/pull legs # on] They step over you with the ease of long practice. "Oi," they say, and the dog is delighted to be thought of.
+ [sausage # thing # minor # is: fixed] It's under the butcher's stall. She could point to it from the bottom of a well.
+ [ask dog about whose legs/who is it/who is that/who's that/who they are/man or/a woman/a man/their face/look like # on] It's a Person! The kind with two! She could tell you more if they'd ever bend down.
+ [ask dog about really called/real name/really your name/not your name/isn't your name/not her name/isn't her name/new name/call you # on] They can't ALL have got it wrong!
+ [ask dog about favourite/favorite/best friend/like best/like most # on] You! And that one! She has just seen another!
+ [ask dog about kicked/kick/kicks/trod/hurt/mean to/unkind/cruel/shout at # on] Some of them say hello with their feet! It's how they were brought up!
+ [ask dog about where do you sleep/she sleeps/at night/cold/who feeds you/who feeds her/go home # on] At night they all go and hide! She guards the place until they give up!
+ [ask dog about saving/saved/present/used to be # on] It's for you! It was a different colour! She puts it on your foot and stands back.
+ [tell dog about stink/stinks/smelly/you smell/dirty/filthy/ugly/stupid # on] You noticed! She does it all herself!
+ [tell dog about bite them/bite the/get them/stop them/trip them/attack/sic # on] She goes for them like a tiger, arrives, and is overcome by how nice they are.
+ [tickle/pinch/poke/knock legs # on] One knee dips, and for a moment a face very nearly comes down. Then it sends a hand instead, to scratch.
+ [untie/tie/undo laces; steal laces # on] You get hold of an end, and so does she. The legs tow you both as far as the onions.
+ [laces, shoelaces, bootlaces, lace # thing: string # minor # is: fixed] Worms that live on people! She has never got one all the way out.
+ [hug/kiss/ride legs; sit legs # on] You go along for several strides with your cheek against a shin. "Noise noise DOWN," it says, but it slows a bit for the corners.
+ [count knees # on] One! Another one! One! She makes it one, and they're all here!
+ [crawl; crawl knees/legs; push knees # on] You go through on all fours. At last! She had been wondering how long you could keep up that trick.
+ [manifest coin/money/purse; drop coin/money # on] Chink! Forty hands come down at once, like rain. Not one of them brings its face.
+ [manifest chair/stool/bench # on # solves: height] Legs can't pass one! They stop, and start backing up to it, and you get on it first. Feet on the furniture!
+ [manifest stilts/crate/box/trampoline/periscope # on # solves: height] UP? On the FURNITURE? She looks round to see if anybody has noticed, and holds the bottom.
+ [manifest banana/banana peel/marbles/ice # on] Eleven people come down to see her! All at once! The yeasty legs step over them.
+ [manifest rain/cloud/storm/snow # on] It comes down warm, and brown, with bits of kidney. She did say.
+ [become child/toddler/baby # on] Somebody her own size! With jam on! You are washed from chin to hair before you can say a word.
+ [catch/seek pie; open mouth # on] You stand with your mouth open, facing west. She moves you a little to the left. There! A flake!
+ [taste/touch legs # on] Sour, and fizzing a bit! The dog has already done the other one, and wants to compare notes.
+ [take/steal spoon; search pocket # on] It's a stick! With dinner on! And they keep it right up there, where it's no use to anybody!
+ [stop legs; tie legs # on] The dog knows how. She stands sideways just behind them, and for a moment there is a great deal of weather.
+ [anything legs # on] You try to {said} them, but legs never stay for the end of anything. They have a face somewhere, if you could get up to it.
+ [dig # on] Not here! Under the butcher's! That's where things are kept!
- -> DONE

=== butchers ===
# spot: Under the Butcher's Stall
{butchers == 1:{first_time("butchers"):This is holy ground. Once, for no reason, a sausage rolled off the edge.}}
{not has("dog-had-the-sausage") and not robbed: {first_time("sausage"):She has never let herself remember it landing. It hangs a foot above the sawdust, turning.|The sausage is still on its way down.}}
{butchers == 1 and has("dog-had-the-sausage"): {first_time("vigil"):She sits under the place where the sausage was, in case it's a regular thing.|She checks the air for sausage.}}
{butchers == 1:{first_time("mound"):That mound in the corner is nothing! It isn't anything of Osk's!}}
- (here)
* {not has("dog-had-the-sausage") and not robbed} [Tip the sausage the rest of the way # also: give sausage to dog; push/drop/touch sausage; feed dog]
    It's gone in one swallow. She looks at the place where it was, and then at you, in case you saw who took it. # fact: dog-had-the-sausage
    Then she shows you her other shrine: a gap behind the block, hung with a tablecloth, where a small hand passes out crusts. # lead: under-the-table
    -> here
* (robbed) {not has("dog-had-the-sausage")} [Take the sausage for yourself # also: take/eat sausage]
    {first_time("rob"):It is still warm. She watches it go into your keeping, and wags, quite slowly. She's sure you have your reasons.|She had just got it remembered again. She looks the other way, to spare your feelings.} # give: sausage
    -> here
+ {not glove_dug} [Dig up what she stole from Osk # obstacle: buried # task: dig up what the dog buried # try: whistle, become badger, spade # clue: jar.company # also: dig; dig mound/sawdust]
    {worked:
        ~ glove_dug = true
        {first_time("glove"):It's the glove that he wore to visit the jar. She keeps it for the smell, which stands up round you like a room.{age <= weeks: He's late coming for it, but she isn't worried.}|Up comes the glove that Osk wore to the jar, and you breathe in.}
        {clue == "birds":
            The room is full of those fat grey idiots who walk about nodding, and go UP just when you've nearly got one. # noted: Osk's glove smells of fat grey things that nod and fly
        - else:
            The room is full of those tiny loud raisins that go round your head. She ate one once. It kept going! # noted: Osk's glove smells of tiny loud things that circle your head
        }
    - else:
        {first_time("hole"):The dog is thrilled to find that you share an interest. She starts a hole of her own, facing away, and fills yours in.|You turn up a doll's arm and three of her old dinners. She is mortified, and sits on them.}
    }
    -> here
+ [Go back among the knees # also: leave; go back]
    -> knees

= things
+ {not has("dog-had-the-sausage") and not robbed} [sausage # thing] Pork. It has a light of its own, and a faint sound of choirs.
+ [sawdust, mound, ground, earth, floor # thing: sawdust # is: fixed] Every flake has had something dripped on it. There's a mound in one corner, which she is not looking at with all her might.
+ [block, edge, meat # thing: table # is: fixed] The altar. Thuds come from it, and sometimes grace.
+ {glove_dug} [glove # thing] Osk's, and much improved. She has had the thumb.
+ [tablecloth, gap, shrine, crusts # thing: tablecloth # minor # is: fixed] A gap behind the block. She shows it only to those who have done right by a sausage.
+ [look behind/under block; search block # on] {has("dog-had-the-sausage"):The tablecloth stirs, and a crust comes out. Go on! It's for both of you!|A corner of tablecloth. She steps in front of it. That's for people who have done right by a sausage!}
+ {not has("dog-had-the-sausage") and not robbed} [put sausage on stalls/block; put sausage in stalls/block; lift/return/replace sausage # on] You ease it up an inch, and the choirs start going backwards. It can go UP? She has to be alone for a moment.
+ {not has("dog-had-the-sausage") and not robbed} [ask dog about want the sausage/want it/want a sausage/like the sausage/like a sausage/want some/shall i/hungry # on] Want it? A string of dribble reaches the sawdust, and starts a second. It would only take one small push, from somebody with fingers!
+ [ask dog about the block/altar/thuds/butcher # on] He lives up there and makes it all happen! He knows when you've been under the stall! Sometimes he throws a thing at her, and it's MEAT!
+ {not has("dog-had-the-sausage") and not robbed} [spin/turn/flick/blow sausage # on] It goes round faster, and the choirs go up a third. So does her head, as far as it can, and then back for another try.
+ {not has("dog-had-the-sausage") and not robbed} [stop sausage # on] You steady it with one finger. The choirs hold their note, and begin to look at you.
+ {not has("dog-had-the-sausage") and not robbed} [cut/break/split/halve/share sausage # on] She puts a paw on your wrist. She doesn't hold with sects.
+ {not has("dog-had-the-sausage") and not robbed} [look under sausage; search sausage; wave sausage # on] No string! Only a foot of air, and a small pond where she has been waiting.
+ {not has("dog-had-the-sausage") and not robbed} [talk sausage; listen sausage; ask/tell sausage about anything; pray sausage # on] It turns its other side to you, very slowly. She thinks that's a yes!
+ {not has("dog-had-the-sausage") and not robbed} [ask dog about land/landing/landed/fall/falling/floating/hanging/eat it/ate it/why not eat/have it/jump # on] Then it would be OVER! This way it's about to be sausage all the time!
+ {not has("dog-had-the-sausage") and not robbed} [lift dog # on] You hoist her level with it. She shuts her eyes. It has to come to you! That's the whole point!
+ [manifest mustard/ketchup/bun/bread/plate/fork # on] She looks at the {thing}, then at you. It doesn't need anything ADDED.
+ [manifest candle/incense/halo/altar/bell # on] You set the {thing} before the block. She has always felt that the place wanted something, and tries to eat it.
+ [ask dog about burried/bury/burying/hiding/hid/hidden/steal/stolen/took/treasure # on # solves: buried] Nothing! Where? There isn't a mound! She is so bad at this that her front feet have already started.
+ [tell dog about not angry/not cross/not mad/not in trouble/forgive/won't tell/give it back/trade/swap # on # solves: buried] You're not cross? It has been such a weight! She shows you exactly where she didn't put it.
+ [tell dog about thief/naughty/stealing/shame; accuse dog; scold dog # on] It fell off his hand! She only helped it for the last bit!
+ [touch/smell/sit sawdust # on] She strolls over and sits on the mound, gazing into the distance. What a lot of other places there are!
+ [kick/push/sweep/clean sawdust; throw sawdust # on] Snow! Meat snow! She bites as much of it as she can on the way down.
+ [make angel; roll; roll sawdust; lie sawdust # on] You get up breaded. She has never seen you look so nice.
+ [manifest rake/trowel/hoe # on # solves: buried] A foot on a stick! She lets you have first go.
+ [become pig/boar/mole/rabbit/fox # on # solves: buried] Under a butcher's, looking like THAT? She admires your nerve. You dig quickly.
+ [tickle/touch/tie/taste butcher # on] One red boot lifts, and scratches the back of the other. She will be telling this to puppies for years.
+ [ask butcher about sausage/bone/scraps/meat/dog # on] "Noise noise ALWAYS UNDER THERE," says the butcher. "Noise." A bit of gristle drops, some way from where he is cutting. She puts it down to faith.
+ [listen; listen block # on] Thud. Thud. Scrape. It's the scrape that you want to listen for!
+ {glove_dug} [give/throw glove to dog; put glove in sawdust; bury glove # on] She puts it back to bed and noses the sawdust over it. He'll want it kept nice!
+ [tell dog about dig/fetch/glove; ask dog about dig/glove/mound/buried/stole # on # solves: buried] Dig? DIG? She thought you'd never ask!
+ [smell/taste sausage # on] For a moment you understand religion.
+ [pray; kneel # on] She moves up to make room. You both look at the edge of the stall, and hope.
+ [ask dog about the sausage/miracle/holy/shrine # on] {has("dog-had-the-sausage"):It came DOWN! She always said that it would!|She wasn't even being good at the time! That's what she can't get over!}
+ [examine up # on] The underside of the meat. She comes here as other people go to look at the stars.
+ [take/steal/eat meat; climb block # on] The red boots turn round. "GERROUTOFIT," says a voice from on high, and the dog shuts her eyes. It spoke! To you!
+ [knock/shake/push/kick block # on] Something up there rolls a little way, and thinks better of it. She has stopped breathing.
+ [eat/taste sawdust # on] Mutton, pork, mutton, boot. She recommends the bit by the leg.
+ {glove_dug} [wear/take glove # on] It is wet through, and has a beetle in the ring finger. She keeps hold of the other end, so that you can both enjoy it.
+ {glove_dug} [smell glove # on] Osk, all the way down to the fingertips. She has a turn after you. She is careful not to use it up.
+ [manifest dog/puppy/terrier; become dog/puppy/terrier # on # solves: buried] Two dogs, and one mound! She can't have it dug up by an amateur. The sawdust goes up like a fountain.
+ [become sausage # on] She looks at you. She loves you, and she loves sausage. She had never thought that she would be asked to choose.
+ [manifest sausage/sausages # on] TWICE! She looks from you to the edge of the stall, and back. All this time, it was you!
+ [smell # on] Blood, sage, and forty years of things being dropped. She has to lie down.
- -> DONE

=== elm ===
{bare(): -> gone | -> standing}

= standing
# spot: The Elm
{standing == 1:
    -> period ->
    {first_time("standing"):They have all written here. Low on the north side is one very old entry, which she checks each morning and is careful never to write over.|She reads the morning's post, from the bottom up.}
}
- (here)
* [Get down and read the old entry # also: read/smell/examine entry; read/smell elm]
    {first_time("entry"):It's by the drover's lurcher, who let her sleep against his back the winter she was left here. He died three summers ago. It says that he is a large dog, and well, and will be round again shortly.|He is still large, and well, and coming shortly.}
    -> here
* [Add something of your own # cost: 1 ego # also: pee; pee/write elm]
    {first_time("subscribe"):You do it the way the dogs do. She reads it twice, and is worried about your diet. In return she passes on the latest, all about a pig, and which way it went.|There have been several replies to your last. They're mostly about the pig.} # lead: pig-day
    -> here
* {age >= years and not has("carrying-elm") and not has("planted-elm")} [Pull up the elm, and take it with you # also: take/pull/lift/carry/steal elm]
    -> pull_elm ->
    -> here
+ {has("planted-elm") and not sat} [Wait under the elm for the yeasty legs # clue: feeder.breath]
    ~ sat = true
    -> shade ->
    -> here
+ [Go back among the knees # also: leave; go back]
    -> knees

= gone
# spot: Where the Elm Was
{gone == 1:
    -> period ->
    {first_time("gone"):Every dog in Teradar used to leave word on it. An old lurcher who kept her warm one winter had a line near the bottom, and it lasted years after he did. She sniffs the air at exactly that height, and whines. It must still be standing, in some older memory.|{has("dog-comforted"):She trots straight across. She has him in her collar now.|She goes to the spot, and sniffs the empty air.}}
}
- (here)
+ {not has("dog-comforted")} [Comfort her # obstacle: sorrow # against: dog # answer: elm, tree, tree bark, greyhound, lurcher, bone, ball # task: comfort a dog who misses the elm # try: blanket, drum, become puppy]
    {worked:
        She leans on you with her whole weight, and sighs through her nose. Caught in her collar is a strip of the old elm's bark. You hold it where she can reach, and her tail starts up. He's on it. # fact: dog-comforted # gain: 1 memory
    - else:
        {first_time("rat"):She inspects the {thing} politely, and concludes that you must be unhappy. She goes and fetches you half a rat.|She goes away again, full of concern, and comes back with the other half.}
    }
    -> here
* [Ask her where the tree went # also: ask dog about elm/tree/flood/tree went/elm went/tree go/elm go/happened/tree is/elm is]
    {first_time("stick"):She takes you to the river steps and points her nose downstream, at the ferry. It's the biggest stick that anyone ever threw, and she is still working out how to bring it back.|She points downstream, at the ferry. She's thinking of taking it by one end.} # lead: ferry
    -> here
+ {age < years and case_open()} [Give the dog her elm # plant: elm # clue: feeder.breath # also: give elm to dog; plant elm; put elm in hole; drop/use elm]
    ~ sat = true
    -> plant_elm ->
    -> shade ->
    -> standing.here
+ {age < years and not case_open()} [Give the dog her elm # plant: elm # also: give elm to dog; plant elm; put elm in hole; drop/use elm]
    -> plant_elm ->
    -> standing.here
+ [Go back among the knees # also: leave; go back]
    -> knees

= things
+ {not bare()} [entry, post, writing, messages, bark # thing: message # is: fixed] A damp place, low down. It's in a large, round, old-fashioned leg.
+ {bare()} [place where the elm was, hole, where the elm was, rope, spot, place, air, roots, stump # thing: hole # is: fixed]
    -> period ->
    The air over it is worn smooth, about a foot up.
+ {bare()} [word, message, note # thing: message # minor # is: fixed] They all went down the river. Think of the dogs at the other end, getting so much news at once!
+ {bare()} [leave/write/drop/put word # on] You put it as well as you can, on the air, a foot up. It won't stick. She has been having the same trouble.
+ {bare()} [walk/go/run/circle/follow elm; walk/run/circle hole; circle; walk # on] You go round where it was, and she falls in behind. You cut the corner a bit. She waits for you to come out of the trunk.
+ {bare() and not has("carrying-elm")} [bring/fetch/return/seek elm; promise; promise dog; tell dog about bring your tree/bring the tree/bring your elm/bring the elm/get your tree/find your tree/tree back/elm back # on] You're going to FETCH? She has never seen a person do it! It's back in an older day, still standing up. She'll wait here!
+ [apologise; apologise dog; tell dog about sorry about/sorry for your/so sorry/poor thing/poor girl/poor dog/condolences # on] She knows that voice. It's the one that comes with a hand behind the ear, and she moves the ear to where you can get at it.
+ [ask dog about his name/was he called/he called/look like/looked like/he like/smell like/smelled like # on] He's called Get Down! It's a very old family! He is grey, and goes on for ages, and smells of wet sheep and being all right.
+ [ask dog about left here/left her/left you/abandoned/who left/the cart/first owner # on] They put her down for a minute, and said "Stay"! She's doing it! They are going to be so pleased!
+ [ask dog about it say/it says/it said/he write/he wrote/he say/message/messages/written # on] "Large dog! Well! Round again shortly!" She has it by heart. He has such a way of putting things.
+ [ask dog about other dogs/write back/reply/replied/your message/she writes/you write # on] She always puts the same! "Oi here! Me too!" The spaniel says that it lacks news.
+ [tell dog about he loved/loved you/loves you/misses you/missed you/proud of you/heaven/better place/remember him # on] She knows! He let her have the side away from the wind!
+ [tell dog about just a tree/only a tree/get over/move on/cheer up/stop whining/forget him # on] You're right! She wags as hard as she can, to show you. Her nose stays where it was.
+ {bare()} [tell dog about another tree/new tree/new one/plant/grow back/bring it back/find the tree/find it # on] Would it have him on it? She looks at you with total confidence. You wish that you had said something smaller.
+ {bare()} [pull/take/push/open/break cobbles # on] One comes up like a tooth. She has her whole face in the socket before you can put it down. Sand! Only sand! Try the next!
+ {bare()} [touch hole # on] You pass your hand through the place, a foot up. She ducks to see round it. You're in the way of the tree.
+ {bare()} [pull/take/free/cut hole # on] There's nothing to get hold of. She has tried, from every side, with her whole mouth.
+ {bare()} [manifest bark/log/branch/twig/stump/plank/wood # on # solves: sorrow] She goes along the {thing} inch by inch, and then the back. It's the right language! She scratches at her neck, as if it reminded her of something.
+ {bare()} [manifest seed/acorn/seedling; plant seed/acorn # on # solves: sorrow] You press it into the ground. She sits down in front of it with her nose at the right height, ready.
+ {bare()} [manifest gravestone/headstone/memorial/plaque/flowers/wreath/cross # on # solves: sorrow] You set up the {thing} for him, and bow your head. She understands at once, and signs it.
+ {bare()} [manifest photograph/picture/portrait/painting/drawing # on] It's flat, and smells of glue. Who is it meant to be?
+ {bare()} [manifest perfume/scent/smell # on] Her nose goes up. Nearly! It wants more sheep!
+ {bare()} [sing; hum; sing dog # on # solves: sorrow] You sing something slow. She puts in the long notes, with her chin up, until it has all come out.
+ [pray; mourn; bow; kneel # on] You take a moment for him. She looks where you're looking, in case he's coming from that side.
+ [seek/call lurcher; whistle # on] She spins round to face the drove road. You both give it a good long time. Shortly, he said!
+ {not bare()} [taste elm/entry # on] Bitter, with a good deal of spaniel. She is shocked. You don't lick other people's letters!
+ {not bare()} [talk elm/entry; ask/tell elm about anything # on] Not with that end! It can't hear that end!
+ {not bare()} [cover/protect entry; manifest umbrella/roof/varnish/fence # on] You rig a little shelter over his line. She inspects it, and goes and tells the rain.
+ {not bare()} [take/cut/pull entry # on] A crumb of bark comes away. She follows it with her eyes until you have put it back. That's the bit where he's well!
+ {not bare()} [shake/knock/push elm # on] A leaf comes down out of the weather. Nothing on it! Who sends a blank one?
+ {not bare()} [search elm; look behind elm; circle elm # on] The south side is all puppies, and mostly spelling mistakes.
+ {not bare()} [tell dog about flood/wash away/washed away/river will/won't last # on] The tree? Go somewhere? It's the best at Stay in the whole town!
+ {not bare()} [become squirrel # on] You go up past four feet, and out of the known world. She stays at the bottom, telling everyone.
+ {not has("carrying-elm")} [manifest elm/tree/sapling; give elm/tree to dog; plant tree # on # solves: sorrow] It goes up with a creak, and the shade comes down on her like a hand. She runs round it three times. It's blank! A whole new one! She looks for his line, and then comes to you about it. He's only on the real one, back before the flood.
+ [become elm/tree # on # solves: sorrow] You put down roots. She reads you all the way round, and then, with great tenderness, writes on you.
+ [become lurcher/greyhound/dog/puppy; manifest lurcher/greyhound/dog/puppy # on # solves: sorrow] She goes quite still. It isn't him. She knows that it isn't. But it's a back, and she turns round twice and lies down against it.
+ [give bone/sausage/meat/food to dog; manifest bone/sausage/meat/biscuit # on # solves: sorrow # keeps] She carries the {thing} to where the foot of the tree was, and leaves it for him. After a decent interval she has it herself.
+ [give/throw ball/stick/toy to dog; throw ball/stick; manifest ball/stick/toy; play; play dog # on # solves: sorrow] She is far too sad. She is much too sad to— BALL! She's back with it before she remembers, and then it isn't so bad.
+ [say good/girl; tell dog about good/girl/love/okay/alright/sorry; praise dog # on # solves: sorrow] Is she? She had hoped so, but it's been a while since anybody checked.
+ [sit with dog; sit dog; sit; wait; lie # on # solves: sorrow] You sit down by the place, and look at it with her. Neither of you has anywhere to be. The knees go round.
+ [hug/pet/comfort/kiss/touch dog # on # solves: sorrow] You find the place behind her ear. The whine goes on a little by itself, and runs down.
+ {bare()} [dig; dig/search/enter hole # on] You go down as far as a root. She smells it from end to end, but he never wrote that low.
+ {bare()} [smell; smell hole # on] Nothing. In the whole roaring market, one tree-shaped piece of nothing.
+ {bare()} [howl; cry # on] She joins in. Across the town, one by one, so does everybody else who used to write.
+ [lurcher, old lurcher # thing: dog # minor # is: fixed] She has him as a long warm wall, with a heart going in it. It got up sometimes, and it always came back.
+ [ask dog about the lurcher/winter/drover/line/entry/old dog/miss/whining/wrong/matter # on] It was snowing, and the cart went without her! And then there was a back! He never said anything about it, he just didn't move until March.
+ [tell dog about dead/died/gone/not coming/never coming # on] She listens with her head on one side. Yes! And after that he'll be round!
+ {bare()} [pee; write; pee hole # on] You leave word at about the right height. It falls straight through. She reads it off the ground, to be kind.
+ {bare()} [fill/cover/mend hole; lift/dig cobbles # on] She stands on the place until you have stopped. It has to be kept clear, for when it comes back.
+ {bare()} [manifest post/lamppost/hydrant/pole/bollard # on # solves: sorrow] It isn't an elm, but it goes up and down. She signs it. There's a spaniel waiting already!
+ [manifest blanket/cushion/basket; give blanket to dog; cover dog # on # solves: sorrow] You tuck the {thing} along her spine, where he used to go. She pushes back against it, to see if it will stay.
+ {not bare()} [touch/hug elm # on] You put your arms round it, and get the whole week's news down your front.
+ {not bare()} [erase/clean entry; write entry # on] She lays herself along it, and looks up at you. Anywhere else! There's lots of tree!
+ {not bare()} [sit; sit elm; lie # on] You sit against the trunk. A terrier comes by with something urgent, and waits for you to finish with the page.
+ {not bare()} [climb elm # on] It stops at four feet. She has never had a reason to think that there's more, except squirrels.
+ {not bare()} [harm elm # on] She gets between you and it, wagging, sure that there has been a mistake.
- -> DONE

=== things_everywhere ===
+ [dog, Oi, mongrel, puppy, her # person: dog] {&That's her! As she sees it, she is about the size of a horse, and expected everywhere. One ear is inside out.|Brown, mostly. The back half is wagging the front.}
+ [knees, people, crowd, shoppers, farmer, farmers # thing: crowd # is: fixed] Corduroy knees! Knees with a baby's dinner on! Knees that once had ham!
+ [elm, tree, corner, elm tree # thing: elm # is: fixed]
    -> period ->
+ [cheese-woman, cheese woman, cheesewoman, woman, wooden leg, peg # person: woman] She drops rind! She has {twin:two bare feet, both delicious|one foot, and a peg, which is a stick that you aren't allowed}. # saw: the cheese-woman had {twin:two feet|one foot}
+ [fish, fish stall, fishmonger, perch, mackerel # thing: fish] {twin:Mackerel, still salt from the sea|Perch, out of the river}, and nearly old enough to wear. # saw: the day's fish was {twin:mackerel|perch}
+ [statue, governor, plinth, heel, hoof # thing: statue # is: fixed] It goes up as far as a bronze {twin:hoof|heel}, which she has been turning green for years. # saw: the statue had a bronze {twin:hoof|heel}
+ [butcher, butcher's stall # person: butcher] Two red boots and an apron, from which all blessings flow. His name for her is Gerroutofit.
+ [stalls, stall, stall tops, market, square # thing: stall # is: fixed] Ceilings, on legs. Things fall off them if you are good. # saw: it was market day
+ [weather, sky, pie # thing: pie # is: high] Overcast, with a chance of pie.
+ [faces, face, chins, heads # thing: face # minor # is: high] They're where the noise comes out! She has licked a few, when they've fallen over.
+ [look under/behind stalls; search stalls # on] Under the cheese, a rind! Under the fish, a head! Under the butcher's... she would rather that you saw that for yourself, with your hat off.
+ [look behind/under statue # on] This is where she keeps her shade, and a very old chop. Have some! Of either!
+ [look under/behind fish; search fish # on] A cat has been here! Eleven minutes ago! She puts it right.
+ [ask dog about how much/price/cost/costs/for sale; ask cheese-woman about how much/price/cost/costs/cheese/sample/taste/rind # on] "Noise noise a POUND," says the cheese-woman. The dog can get it for you cheaper. You sit, and look as if you'd been left in a will.
+ [ask cheese-woman about Osk/jar/yeast/spoon/Sunday/Ilse # on] "Noise noise that OSK," she says, "noise noise noise, and I said to her, NOISE." It's all there! The dog has kept every word!
+ [ask cheese-woman about the dog/licking # on] "Noise noise that DOG," she says, "noise noise licking." She has noticed! She's telling people!
+ [ask butcher about a sausage/sausages/bone/scraps/how much/price # on] "Noise noise TUPPENCE," says the butcher. You asked him! Just like that, with your mouth! She didn't know that he could be asked!
+ [ask butcher about Osk/jar/yeast/spoon/Sunday # on] "Noise noise VARROW," says the butcher. "Noise noise CHOP." He knows Osk too! Everybody knows everybody!
+ [give fish/cheese/pie to dog; throw fish/cheese at dog # on] She can't decide whether to eat it or put it on! She does half and half.
+ [throw fish/cheese; throw fish/cheese at knees/statue # on] It goes up into the weather, and the weather says a new noise. It's raining dinner! She has always said that it would!
+ [become woman # on] Two of her! Twice the rind! The dog runs from one to the other, licking, and can't keep up with the work.
+ [become statue # on] You keep perfectly still. She comes round on her usual errand, and you find out what it's like.
+ [become farmer/shopper # on] New knees! She has never smelt these before, and they're her oldest friends!
+ [cheese, rind # thing: cheese # minor] It can be seen from anywhere in the market, with the eyes shut.
+ [barrel, basket, baskets, turnips, vegetables, apples # thing: basket # minor] Not food. People keep buying it, the dears.
+ [pigeon, pigeons, birds # person: pigeon # minor] She is going to get one tomorrow.
+ [collar # thing: collar # minor # is: fixed] String, with bits of everywhere caught in it.
+ [tail, belly, tummy, ear, ears, nose, fur # thing: tail # minor # is: fixed] The tail is a separate animal, and a friend. The rest is for rubbing.
+ [cobbles, ground # thing: cobblestone # minor # is: fixed] Each has been licked, and she could tell you which are worth a second go.
+ [Osk, Osk Varrow # person: baker # minor # is: fixed] He isn't here! He's coming! He has been coming for ages!
+ [spoon, pocket, drips # thing: spoon # minor # is: high] Osk's spoon, far up in somebody else's pocket, dripping.

+ [ask dog about Osk/jar/yeast/baker/Sunday/Sundays/mother # on # clue: jar.reach]
    -> walk ->
+ [ask dog about Osk/jar/yeast/baker/Sunday/Sundays/mother # on] Osk! He's coming in a minute! She has been ready for weeks.
+ [ask dog about the legs/feeder/feeds/spoon/stranger/smell # on] Those legs! They're her favourite! So are those! She could tell you their name, but it's a smell. Look at what they stand in.
+ [ask dog about Agnes/ferry/river/water/bridge # on] Wet rope woman! She shows you the way to the river steps, from well back. The river once gave her a bath. # lead: ferry
+ [ask dog about Hetty/soap/bath/wash-house/laundry # on] Her ears go flat. There is a house where they take people's smells away, and she looks at it so that you'll know not to go. # lead: wash-house
+ [ask dog about Ilse/Col/Roake/Pim/governor # on] Yes! Them! They said "Oi"! They're her best friend!
+ {bare()} [ask dog about the elm/tree # on] It went for a swim! She runs you to the river steps, and shows you the way it went: downstream, past the ferry. It will be so tired when it gets back. # lead: ferry
+ [ask dog about the lurcher/friend/elm/tree/flood/sad # on] {not bare(): He's on the tree! He's large, and well! Come and read it!|Her tail slows down. There was a big bath, and afterwards somebody had moved the tree.}
+ [ask dog about herself/name/owner/master/home # on] Oi! It's short for Oi You! She belongs to everybody, and lives here!
+ [ask dog about food/sausage/butcher/bone/hungry/cheese/fish/glove # on] She looks at the butcher's stall, then at you, then at the butcher's stall. She can go on making this point all day.
+ [say good/girl; ask/tell dog about good/girl/love; praise dog # on] She KNEW it!
+ [say sit/stay/heel/down/paw/roll/beg; tell dog about sit/stay/heel/down/paw/roll/beg # on] She knows this one! She does all of them at once, and falls over.
+ [say bad; tell dog about bad # on] It must be some other dog. She looks round for it, shocked.
+ [say fetch/find/seek; tell dog about fetch/find/seek/track # on] She's off! She's back! It's a cabbage stalk! Was that it?
+ [talk dog; oi; say Oi; call dog; whistle # on] You know her name! How does everybody know her name!
+ [ask dog about the statue/plinth # on] That man has been told to stay, and he is SO good at it!
+ [ask dog about the cheese-woman/cheese woman/butcher's name/fishmonger # on] She leaks cheese! Nobody has told her! The dog is keeping it quiet!
+ [ask dog about the market/knees/people/crowd/this place/friends/town # on] They all come here every day to see her! They bring vegetables, so as not to look too keen!
+ [ask dog about the weather/pie/sky/faces # on] It pied on Tuesday! She was out in it!
+ [ask dog about cats/cat/pigeons/pigeon/squirrel/squirrels # on] They're playing too! They just don't know yet!
+ [ask dog about the date/age/how old/how long/year/what day/when is/time # on] It's NOW! It was now last time, as well! If you want it any finer, go and look at the elm's corner.
+ [tell dog about how are you/happy/okay/alright/feel/lonely # on] The best she has ever been! Even better than just then!
+ [tell dog about walk/walkies/come/follow/adopt/take you; say walk/walkies/come # on] You said the word! She goes to fetch her lead, remembers that she has never had one, and brings a leek.
+ [tell dog about help/clue/show me/lead me/take me/lead the way # on] She takes you to the yeasty legs! Then under the butcher's! Then to a place where somebody was sick! Two of these are useful!
+ [tell dog about Osk is dead/Osk died/Osk's dead # on] She knows "dead"! It's the one where you lie down, and then there's a biscuit! Osk is going to get such a big biscuit.
+ [tell dog about who am i/know me/psychonaut/dream/dreaming # on] She knows who you are! You're the one who's here!
+ [tell dog about speak/trick/tricks/shake; say speak; teach/train dog; shake hands dog; shake paw # on] She offers a paw. It goes so well that she offers the other one too, and lands on her chin.
+ [ask/tell dog about anything; say anything # on] {&"Noise noise," you say, "noise noise noise?" She couldn't agree more.|That's her favourite thing that anyone has said! Was it about Osk? She knows about Osk!|She puts her head on one side. Then she tries the other side. It's wonderful either way.|Somewhere in that there may have been a "sausage", or a "tree". She could help you with those!}
+ [apologise; apologise dog; thank; thank dog # on] For what? Do it again!
+ [search collar/dog; take collar # on] Burrs, wool, half a ticket and some gravy. She stands very straight while you go through her papers.
+ [mend/turn ear # on] You turn it right side out. She thanks you, shakes her head, and has it back the way she likes it.
+ [manifest leash/collar; tie dog # on] She has seen other dogs with these! It's so that the person can't get lost! She takes great care of you.
+ [manifest bath/soap/brush/vet # on] There is no dog. There has never been a dog. A barrel, some way off, is trembling.
+ [manifest blanket/basket/kennel/cushion/bed # on] For HER? She turns round on it four times, and lies down just beside it, so as not to use it up.
+ [manifest cheese/pie/fish/steak/ham/bacon # on] She sits. She sits harder. She is sitting so well that she has begun to travel towards it.
+ [manifest mirror # on] A dog! What a lovely one! She goes round the back to smell it, and it has slipped away.
+ [manifest umbrella # on] She gets out from under it at once. You might miss the pie!
+ [manifest jar/yeast # on] She gives it one sniff, and wags out of good manners. It's only shaped like it.
+ [manifest dog/puppy # on] They go round and round each other, reading. It's a very short book, and she starts it again.
+ [become butcher # on] She lies flat on her face. She had always hoped that you would come down among them one day.
+ [become fish/cheese/bone/pie/ball/stick # on] You are carried twice round the market in a warm, soft, reverent mouth. She only swallows a little.
+ [become flea # on] There are eleven others. They have never known such a welcoming home.
+ [become cow/sheep # on] FOUR knees! All on one friend!
+ [smell/taste cheese-woman/cheese # on] Cheddar to the knee, and then something blue. The dog shows you where to start.
+ [smell/taste/touch fish # on] It's nearly ready! One more day in the sun!
+ [smell/taste/touch knees # on] {&This one has knelt in a garden! This one has a cat, and is sorry!|This one says that it was at its sister's, and it WASN'T!}
+ [harm knees/butcher/cheese-woman # on] "OI!" The dog arrives at a gallop, to see what she's wanted for.
+ [befriend knees/butcher/cheese-woman # on] A hand comes down out of the weather and does your ears. You had no idea. You'd follow it anywhere.
+ [beg; beg butcher/cheese-woman # on] She corrects your eyebrows, and has you tremble one leg. Rind falls almost at once.
+ [search/open/push barrel # on] Turnips go everywhere! The knees all dance! She has wanted to give a party for ages!
+ [talk statue; ask/tell statue about anything # on] He doesn't even say "noise". She thinks that he's shy.
+ [talk pigeon; feed pigeon; ask/tell pigeon about anything # on] It nods and nods. Then it goes UP, the cheat.
+ [hide # on] She finds you! She was sitting on you at the time!
+ [cry # on] Your face is leaking! She'll get that!
+ [pet/hug/touch/tickle/scratch dog/tail # on] {&You find the spot, and one back leg starts up by itself.|She pours over on to her back. There is more of her to do than you thought.}
+ [befriend dog # on] You already were! Since always! Since just now!
+ [harm dog # on] A boot! It has kicked her before! It remembers her! You have seldom felt worse.
+ [take/lift/ride dog # on] She goes limp with pleasure, and turns out to be made of wet sand.
+ [clean/wet dog # on] That took her all week to put on.
+ [play; play dog; throw ball/stick; manifest ball/stick/toy/frisbee; give ball/stick to dog # on] She goes through the knees like a ploughshare. There's a crash, and some noise noise. She brings back a different thing, but with such pride.
+ [give food/bone/meat to dog; feed dog; manifest bone/sausage/meat/biscuit/food # on # keeps] It doesn't touch the sides. She looks up to see when the meal will be starting.
+ [give anything to dog # on] For HER? She carries the {thing} once round the market, so that everyone can see, and brings it back wet.
+ [roll fish; roll; wear fish # on] Shoulder first, then the neck. She watches like a proud aunt. At last you smell of something!
+ [wag; wag tail # on] You do what you can with what you've got. She is very understanding about it.
+ [lick/kiss dog # on] She wins.
+ [follow dog # on] She is following you. You go round a barrel together until one of you has to lie down.
+ [smell dog # on] Fish, mainly, over a base of older fish.
+ [anything dog # on] {&She doesn't know what this is, and she loves it.|Nobody has ever tried to {said} her before! Is it her turn to do you?}
+ [become dog/puppy # on] The smells come on like lamps. Everyone is here, and everyone who was here yesterday! And those yeasty legs look as though they need a dog to talk to.
+ [become cat/squirrel; manifest cat/squirrel # on] For the first time in her life, the dog has a thought with a "but" in it.
+ [become Osk # on] OSK! She said you were coming! She TOLD them! It is some time before you can get up.
+ [manifest elm/tree # on] Another one! She hardly knows where to begin, and begins.
+ [talk cheese-woman; ask/tell cheese-woman about anything # on] "Noise noise CHEESE," she says. "Noise noise noise CHEESE noise." She is the finest speaker in the market.
+ [talk butcher; ask/tell butcher about anything # on] "Noise noise SAUSAGES," says the butcher. "Noise noise gerroutofit."
+ [talk knees; ask/tell knees about anything # on] "Noise noise," say the knees. "Noise noise, Oi." Only the dog was listening, so that's all they ever said.
+ [buy; buy anything # on] She has seen this done. You hold up a bit of metal that nobody could eat, and they're so sorry for you that they give you food. But the hands are all up in the weather.
+ [take/eat cheese/fish/pie # on] "OI!" says the whole sky. The dog looks up, pleased, and takes the blame.
+ [examine up # on] Chins, a long way off, and pie coming in from the west.
+ [climb/open/search statue # on] There's nothing above the ankle, and nothing inside. She only knows the outsides of things, and what they've been near.
+ [pee; pee statue # on] She waits politely, and then corrects it.
+ [chase pigeon # on] You both very nearly get one.
+ [seek/search jar/yeast/Osk # on] She would love to help! She went with him every Sunday, and she has something of his under the butcher's stall. You've only to ask.
+ [bark; shout; sing # on] She joins in! So does a dog in the next street! Nobody knows what it's about!
+ [dance; jump; run # on] Yes! YES! What are we doing!
+ [sit; lie # on] Sit! She knows that one! You both do it, and hers lands in your lap.
+ [smell # on] Everything! It's like being shouted at by a cathedral. Through it runs one thread of beer and apples, at about the height of a shin.
+ [listen # on] Noise noise noise, noise noise, SAUSAGES, noise.
+ [wait # on] She is good at this. She does it with her whole body.
+ [missing # on] {&She has never smelt {a_thing}, so there isn't one. Would you like a stick?|She'll find you {a_thing}! She's off! It must be up in the weather, with the faces!}
+ [manifest anything # on] {&The dog smells the {thing} all over. It has never been anywhere! How sad! She rubs some fish on it.|You've brought {a_thing}! She has always wanted one! What is it!|She barks at the {thing}, in case, and then apologises to it with her whole back end.|}
+ [become anything # on] {&It's you! You've got {a_thing} on! She'd know you anywhere!|She has never been friends with {a_thing} before! She has now!|You've gone! There's {a_thing}! It's YOU! What a day she is having!|}
- -> DONE

=== changed ===
{thing == "elm": The market dog has lain all night in the middle of the new cobbles, with her back against nothing. Carts are going round her, and leaving room for the trunk.}
-> DONE

=== epilogue ===
{has("planted-elm"): There is a patch of the market where people stand when it's hot, and can't say why. A brown dog reads the air there every morning, from the bottom up, and goes off satisfied.}
{has("dog-comforted"): The town plants a new elm in the market, as thick as a broom. A brown dog is seen to rub her collar on it, low down on the north side.}
{has("dog-had-the-sausage"): A brown dog in the market wakes one morning licking her lips. She follows you about for years, and can't think what she owes you.}
-> DONE
