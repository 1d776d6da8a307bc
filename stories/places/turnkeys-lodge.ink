# title: The Turnkey's Lodge
# colour: amber
# blurb: the safest house in the world, if you are seven
# themes: home, childhood, night
# common: key, candle, doll, soap, bread, blanket
# people: Tansy Mudge the girl, Mudge the turnkey, prisoner
# unseen: gaol, house, mill, river, room, ceiling, dinner, pillow, paper, horse, glove, nib, bed, game, hand, arm, side, innkeeper, mother, comes, grass, roll, pardon, wishes, sluice, bend
# oldest: years
# mood: safe
# quirk: formal
# known: Tansy Mudge's doll is called the Accused.
# known: The Mudges keep a linnet, and no other bird.
# known: The floor of the turnkey's kitchen is red tile.
INCLUDE ../realm.ink

/* picture
   ___     ___     ___     ___     ___     ___     ___
  |[^^]   |[oo]   |[^^]   |[--]   |[oo]   |[^^]   |[oo]
  |   |   |   |   |   |   |   |   |   |   |   |   |   |    o/
 _|___|___|___|___|___|___|___|___|___|___|___|___|___|___/|___
*/

// Tansy counts uncles from the kitchen, on both sides, so two go to ten feet. Her spoon hand is her left, which is north as she runs.

VAR squeezed = false

{visits:
- 0:
    "You're It," says the turnkey's daughter. Tansy Mudge was born in the gaol, and remembers it as a nice big house where nobody ever leaves. You're in the kitchen. The table is over your head, and the leg-irons on the wall have been drawn with smiles. She's under your arm and away down the passage, with her doll in one fist and her spoon in the other.
- 1: "You never found me," says Tansy. "Go again."
- 2: Tansy has had you arrested. The sentence is hide-and-seek.
- 3: "Shut your eyes properly this time," says Tansy, and runs.
}
Her father is at the hearth, between the birdcage and the dresser. A sampler hangs over him, with a drawing pinned beside it.
-> kitchen

=== function amiss(n) ===
~ return twin and detail == n

=== kitchen ===
# spot: The Kitchen
- (here)
+ [Read the sampler # also: read/examine rules]
    RULES OF THE HOUSE. 1. No Guest shall tell on Tansy. 2. Tansy shall say goodnight at every door that she passes, even if running. 3. Guests who have gone without anything are begged to complain. # fact: read-the-mudge-rules
    -> here
+ [Ask Mudge how to pass the dog # clue: gaol-dog.voice # witness # also: ask Mudge about dog/Mercy/mastiff]
    {is_beta:The keys clash as he bends down. "I know all that creeps in this place," he booms. "I sleep with my eyes open."|He wipes his hands on his apron. "Has she been bothering you? We do like our guests to feel they can get about. But I mustn't say, it's the insurance."} # saw: Mudge {is_beta:was a giant hung with keys|wore an innkeeper's apron}
    {clue == "aloud":"I'll tell you this. The week I lost my voice, I was on top of the linen press till Friday."|"I'll tell you this. The week I lost my voice, it made no odds to her at all."} # noted: Mudge says that with no voice he {clue == "aloud":could not|could still} get past Mercy
    {has("formal"): {first_time("title"): You thank him as Principal Turnkey of the Borough Gaol. Nobody has ever used the whole thing, and he has to sit down.}}
    -> here
+ [Hunt for Tansy down the passage # also: follow/seek Tansy; go passage]
    -> corridor
+ [Try the front gate # also: go gate/out]
    -> front_gate

= things
+ [drawing # thing: drawing # is: fixed # clue: gaol-dog.mood]
    MERCY WHEN DA HAS DONE THE THING. Da has run off the edge of the paper. Mercy {clue == "solemn":has her ears down, and one blue tear, and looks as if she were in church|has all four legs in the air, and a grin that goes twice round}. # noted: Tansy drew Mercy, once quieted, {clue == "solemn":with ears down and a tear|grinning, with her legs in the air}
+ [drawing # thing: drawing # is: fixed] It's of Mercy, and took most of the brown.
+ [sampler, rules # thing: sign # is: fixed] Three rules, in cross-stitch, with a border of little shackles.
+ [birdcage, cage, bird, linnet, parrot # thing: birdcage # is: fixed] A {amiss(2):parrot|linnet}. It's doing life. # saw: the bird was a {amiss(2):parrot|linnet}
+ [floor, tiles, boards # thing: floor # is: fixed] {amiss(3):Bare boards|Red tiles}, and some of them are crocodiles. # saw: the kitchen floor was {amiss(3):bare boards|red tile}
+ [dresser, baby book, book # thing: book # is: fixed] Her baby book is on the dresser. It's a charge sheet. They've done her every birthday, the only way they know: full face and side, with distinguishing marks. Under OFFENCE her father has put, each year, Growing. Under SENTENCE he began to write something, and the nib went through the paper.
+ [table, trays, breakfast # thing: table # is: fixed] She knows the underside best. It has been sentenced several times, in crayon.
+ [leg-irons, irons, wall, smiles # thing: chain # is: fixed] They're for uncles who walk in their sleep.
+ [hearth, fire, pot # thing: fireplace] Porridge for eighty-two. It turns over now and then, like a whale.
+ [open birdcage; free birdcage # on] The bird shuts it again, and asks who is next for the bath.
+ [wear/take leg-irons # on] They tickle. It's what she has always understood the noise to be.
+ [look under table; hide table # on] "That's the first place," calls Tansy, from a long way off. "I'm not a baby."
+ [eat/taste hearth; eat breakfast # on] It has a face on it in treacle. All eighty do.
+ [crocodiles, crocodile # thing: crocodile # minor # is: fixed] They look just like the rest of the floor. You have to have been told.
+ [jump; jump floor; anything crocodiles # on] You get across in three hops. "That last one was one," calls Tansy. "You've got no leg."
+ [talk birdcage; ask birdcage about anything; feed birdcage # on] It comes to the bars, looks both ways, and asks out of the side of its beak if you have any seed on you.
+ [climb table; climb dresser # on] It's a day's climb. On top there's nothing but grey, since she has never been shown it.
+ [stir hearth # on] The ladle stands up by itself. It has been used as a ladder, twice, without success.
+ [search/open dresser; open drawers # on] The top drawer is spoons, and the next is things that were made out of spoons. No Tansy.
+ [drawers, drawer # thing: drawer # minor # is: fixed] Each has a little window in it, for saying goodnight to the forks.
+ [take/pull sampler; take drawing # on] It's bolted on. So are the cruet and the cat's dish.
+ [anything birdcage # on] The bird scratches one more stroke on its cuttlefish.
+ [anything leg-irons # on] They jingle, and beam at you. Nobody has ever explained them to themselves.
+ [anything table # on] It stands over you on all four legs, like a cow, and lets you.
- -> DONE

=== corridor ===
# spot: The Uncles' Bedrooms
{first_time("uncles"): She has eighty uncles, and each has a bedroom with a little window in the door, for saying goodnight. They face each other in pairs, away into the dark. Somewhere along here she has gone out through the wall. "Haven't seen her," say the forger and the man who burned the mill. All down the passage, fingers are poking out and pointing the wrong way. Beside you the linen press is giggling, through a gap three fingers wide.|{corridor == 1: "Haven't seen her," say all the uncles. The linen press giggles.}}
- (here)
+ [Find out from the uncles how far she ran]
    -> inquiry
+ {not squeezed} [Squeeze in behind the linen press # obstacle: crack # answer: doll, soap # task: get through a gap three fingers wide # try: ladder, become mouse, soap # clue: gaol-way.side]
    {worked:
        ~ squeezed = true
        {first_time("den"): There's a Tansy in here, left over from another game. "That's cheating," she says, pleased. "This is only my den. The good place goes to Outside. You mustn't tell Da, he'd only worry they'd get in."|The spare Tansy moves up for you.}
        You ask which side it's on. She runs on the spot, to find out. "Going away from the kitchen, it's my {clue == "north":spoon|doll} side." # noted: running from the kitchen, Tansy had Outside on her {clue == "north":spoon|doll} side
    - else:
        {first_time("stuck"): You get nowhere with the {thing}. Eighty men offer advice, and it's sobering to think that every one of them was caught.|"Breathe out," calls a burglar. "No, that's how they got me."}
    }
    -> here
* {not has("kept-five-more-minutes") and not has("grassed-on-tansy")} [See who is coming with the candle]
    {first_time("bedtime"): It's Bedtime. It is as tall as the passage, and has her mother's slippers and a cold wet flannel. The uncles go quiet, door by door. It needs one child, and isn't particular whose. "I've hardly had a go," whispers the linen press.|Bedtime is back, wringing out its flannel.}
    ** [Go to bed in her place # cost: 1 ego]
        You're scrubbed behind the ears, buttoned to the chin and told that you're overtired. By the end of it you are. You lie there, listening to other people playing.
        Later a small hand comes under the pillow and leaves a twist of paper. "It's five more minutes," says Tansy. "I got them off Da, and I never used them." # keepsake: five-more-minutes
    ** [Show it where she is]
        She's carried past you under one arm, rigid. Nobody shouts. But along the whole passage, one after another, the uncles close their little windows. "Grass," says somebody. # feel: lonely # fact: grassed-on-tansy
    ** [Stand aside]
        It goes by, smelling of soap, and starts looking under things at the far end.
    -- -> here
+ [Go back to the kitchen # also: go back; leave]
    -> kitchen

= inquiry
{has("grassed-on-tansy"):The windows open a crack. Even a grass has a right to be lied to.|Every little window has a helpful face in it.}
+ [Call the roll]
    Everybody is present, including two who have died, and Tansy, in a deep voice.
+ [Offer a pardon to the first who talks]
    There's a shocked silence. "We may be murderers," somebody says.
+ {has("read-the-mudge-rules")} [Go along on behalf of the management]
    They stiffen, and ask what the management wishes to know.
    ++ [Whether any guest has been disturbed by running]
        Nobody has heard a thing. Several have been deaf from birth.
    ++ [Whether any guest has had a goodnight]
        "What, from Tansy? That'd be telling," says the forger. "You'll not get a man here to say what he's had."
    ++ [Whether any guest has gone without anything # clue: gaol-way.along]
        -> complaints
    ++ [Nothing, thank you]
+ [Give it up]
- -> here

= complaints
{first_time("complaints"):It's like opening a sluice. "I've not had my goodnight!" "Nor me!" "Nine years I've been coming here!" The whole far end of the passage is banging its mugs.|The far end of the passage hasn't had its goodnight, and wants that written down.}
The near end has no complaints. You count the contented faces, left and right, and there are {clue == "forty feet":eight|sixteen}. Slowly it dawns on them what they have done. # noted: Tansy passed {clue == "forty feet":eight|sixteen} uncles between the kitchen and her way out
-> here

= things
+ [uncles, uncle, prisoners, guests, forger, burglar, faces, them # person: prisoner] Big, soft, stubbly men, two by two, one on each side. Not one would give her away. But they're great sticklers for what is due to them.
+ [doors, door, bedrooms, windows, window, passage, mugs # thing: door # is: fixed] A pair to every ten feet. They lock on the outside, so that the uncles won't fall out.
+ [linen press, press, gap, den # thing: cupboard # is: fixed] It's full of sheets with arrows on. The edge of the gap has been soaped, at about the height of a seven-year-old.
+ [Bedtime, candle, flannel, slippers # person: woman # minor # is: fixed] A light, going from door to door, with a pair of slippers under it. It's always nearer than is fair.
+ [fingers, finger # thing: finger # minor # is: fixed] Inky, sooty, or a joint short. One has a bit of wool tied round it, to remind it which way is wrong.
+ [sheets, sheet, towels # thing: sheet # minor # is: fixed] Hemmed short, so that they're no good for knotting.
+ [wall, walls # thing: wall # minor # is: fixed] Whitewash, with her height marked on it every year, beside a scale of feet.
+ [ask uncles about complaints/complaint/complain/gone without/missed/missed out/left out/not had/hasn't had/didn't get # on # clue: gaol-way.along]
    -> complaints
+ [ask uncles about goodnight/good night; say goodnight/good night # on] "It's not the same from you," says the forger. "And I'm not saying if I've had one." Further down, somebody sniffs, like a man nursing a grievance.
+ [ask uncles about Tansy/where/girl/hiding/hole/way out/how far; talk uncles # on] "Who?" say the uncles. One of them has a daisy chain on.
+ [ask uncles about rules/sampler/management # on] "It's over the hearth. We keep the first, and she keeps the second, and we're very hot on the third."
+ [ask uncles about crimes/crime/mill/forgery/innocent # on] "We don't, in front of the child. She thinks that I'm in for my chest."
+ [bribe/threaten uncles; harm uncles; give anything to uncles # on] They've been worked on by professionals, and tell you kindly where you went wrong.
+ [count uncles/doors # on] Twenty-four on this passage, in twelve pairs. She always counts both sides, so that nobody is hurt.
+ [open/unlock doors # on] "Do you mind?" says the uncle, and holds it shut.
+ [ask uncles about in here/in for/what did you do/locked up/sentence/how long # on] "Seven years, for a signature," the forger murmurs. "It was better than his own. The bank asked if they could keep it."
+ [ask uncles about escape/get out/let you out/set you free/freedom/break out # on] "And who'd she say goodnight to?" says the man who burned the mill. "Some people only think of themselves."
+ [ask uncles about giggling/giggle/linen press/press/hear you # on] "That's the sheets," says the forger. "They're very highly starched." The linen press has to stuff a pillowcase in its mouth.
+ [ask uncles about pointing/wrong way/lying/liars/covering # on] "Lying? Us?" All the fingers swing round, wounded, and point a different wrong way.
+ [ask uncles about Bedtime/candle/mother # on] "She was a lovely woman," says the forger. "We all go off at once when she comes. Even them that can't."
+ [ask uncles about food/porridge/Mudge/happy/treated/like it here/how are you # on] "Mustn't grumble," says one. "Must," says another. "It's rule three."
+ [befriend uncles # on] A great soft hand comes through a window and pats your head. It has your watch, and gives it back for the sake of the child.
+ [look through/in doors; look through windows # on] A cot, a bucket, and a man with his hands behind his head. Over the cot is a crayon drawing of the same man, behind the same bars, with the sun out.
+ [knock doors # on] "I'm in," says the uncle.
+ [knock/tickle linen press; talk linen press; listen linen press # on] "There's only towels," says the linen press.
+ [search/knock wall; seek hole # on] Forty yards of whitewash, and all the same to the knuckle. You need to know how far along, and which side.
+ [follow fingers; go opposite way/other way # on] They've thought of that. Half of them are pointing the right way, to confuse you.
+ [talk Bedtime; ask Bedtime about anything # on] "Five more minutes," you find yourself saying. The flannel drips. It has heard that from professionals.
+ [extinguish Bedtime; blow Bedtime; extinguish candle # on] The flame lies down, and gets up again. "That's enough excitement," says somebody, very high up.
+ [harm Bedtime; fight Bedtime # on] You can't. You are not even tired, you are not, and your eyes are only sore.
+ [befriend Bedtime # on] It smells of clean pillowcase. A cheek comes down, and stops just short, at the place where Tansy has begun to forget it.
+ [ask/tell uncles about anything # on] {&"I was at my sister's," say eleven of them.|"Never heard of '{said}', and it was like that when I got there."}
- -> DONE

=== front_gate ===
# spot: The Front Gate
{first_time("gate"): Through the bars you can see where they keep everybody else. The whole town is shut out there, with no ceiling, and has to find its own dinner. Tansy doesn't know what they did. She has left a row of crusts along the sill for them. A lady in a grey hat is going by.|{front_gate == 1: {has("tansy-has-the-river"):The river goes by the gate. There are small nose marks between the bars.|The town is still locked out, poor thing.}}}
- (here)
* {not has("saw-maud-pat-the-wall")} [Watch the lady in the grey hat # also: examine lady]
    She comes every day, so Tansy has her perfectly. She walks past as though she has somewhere to be. At the corner she looks both ways, takes off one glove, and gives the wall two quick pats, as you would a horse. # fact: saw-maud-pat-the-wall
    -> here
* {not has("fed-the-town")} [Hand a crust through the bars # also: give crust to town; feed town]
    A magistrate takes it in both hands and scuttles off to eat it. Behind him the others press up, showing how good they've been. One man doesn't want bread. He asks if there's a room free, any room, because otherwise he has to go to work, and that's over the river. # lead: ferry # fact: fed-the-town
    {has("ravenous"): You eat the other crusts while he's telling you.}
    -> here
+ [Unroll the river outside the gate # plant: gaol-river # also: give river to Tansy; plant river]
    It goes off between the houses, shining, and round a bend. Tansy has come out of hiding without being found.
    "Who's that for?" she says. You say that it's for anybody. "Even them?" She takes hold of the bars, and you watch her work out which side of them she is on. # fact: tansy-has-the-river
    -> here
+ [Go back to the kitchen # also: go back/in; leave]
    -> kitchen

= things
+ [gate, bars, sill # thing: gate # is: fixed] Good and strong. She sleeps better for it.
+ [town, people, houses, corner # person: crowd] They walk up and down all day. She thinks that it's for exercise.
+ [lady, hat, Maud # person: woman # minor] She's the only one out there who looks as if she knew what she was missing.
+ [crusts, crust, bread # thing: bread] Buttered, for the ones who look sorry.
+ [open/unlock gate # on] "Don't!" shrieks a drainpipe. "They'll all want to come!"
+ [talk town; ask town about anything # on] They can't hear. It's very sad, but they should have thought of that before.
+ [talk lady; ask lady about anything; wave lady; call lady; shout lady # on] She walks faster, and looks hard at the other side of the street. Tansy thinks that she is ashamed of having no number.
+ [magistrate # person: judge # minor] His wig has gone green from being out in all weathers. He has been on the list for a room for years.
+ [sky # thing: sky # minor # is: fixed] It goes right across, with no bars to hold it up. She doesn't see how that can be allowed.
+ [drainpipe # thing: pipe # minor # is: fixed] It has a pair of small boots at the bottom, for the moment.
+ [eat/taste crusts # on] "Those are for the poor!" says a drainpipe. Outside, a banker watches it go down.
+ [climb gate # on] The town rushes up with its arms out. They think that you're going to throw them a rope.
+ [enter gate; squeeze gate; escape; say let me out # on] You get one leg through. Tansy has your other ankle, in tears. "What did you do? Whatever it is, say you didn't!"
+ [shake/rattle/knock gate # on] Not a shiver. From out there it must be heartbreaking.
+ [give food/bread/cake to town; manifest bread/loaf/soup # on] They queue for the {thing} beautifully. "Not too much," calls Tansy, "or they'll never learn."
+ [give blanket/umbrella/tent to town; manifest umbrella/roof/tent # on] Nine of them get under the {thing}, and stand very still, playing at cells.
- -> DONE

=== things_everywhere ===
+ [Mudge, father, Da, turnkey, apron, keys, him # person: turnkey] {is_beta:He fills the hearth, a giant hung with keys.|A round, anxious man in an apron, with a napkin over his arm.} # saw: Mudge {is_beta:was a giant hung with keys|wore an innkeeper's apron}
+ [Tansy, girl, daughter, child, hair, plaits, her # person: girl]
    There's always a bit of her showing somewhere. {age >= years:Two plaits|A cropped head}, a spoon in her left fist, and a doll in her right. # saw: {age >= years:Tansy had plaits|Tansy's hair was cropped} # know: Tansy Mudge holds her spoon in her left hand, and her doll in her right.
+ [doll, Accused # thing: doll # is: fixed] "Mind {amiss(1):Lady Rose|the Accused}!" calls Tansy. It's made of a mop, and has been let off again. # saw: her doll was called {amiss(1):Lady Rose|the Accused}
+ [spoon, fist # thing: spoon # is: fixed] It goes everywhere in her left hand, in case of pudding. # know: Tansy Mudge holds her spoon in her left hand, and her doll in her right.
+ [kitchen, lodge # thing: room # minor # is: fixed] It's at the west end of the passage, and the middle of the world.
+ [Mercy, dog, mastiff # person: mastiff # minor] She's at work. Tansy knows her chiefly as somewhere to sit.
+ [talk Mudge # on] {is_beta:"WHO STIRS?"|"Just the one night, is it? They all say that."} # saw: Mudge {is_beta:was a giant hung with keys|wore an innkeeper's apron}
+ [ask Mudge about Tansy/daughter/spoon/hand/left # on] {is_beta:"I HAVE NO CHILD. I HAD IT FOR BREAKFAST."|"Left-handed, like her mother. She'll be wanting to see the world one day. I thought that I might get some of it brought in."}
+ [ask Mudge about the hole/way in/draught/escape # on] {is_beta:"THERE ARE NINE, AND I AM BEHIND EACH."|"A way out? Why, has somebody said something? Is it the porridge?"}
+ [ask Mudge about the flood/plaits/hair/mud # on] {age >= years:"Flood? We've never had so much as a damp sheet."|"We had to cut her plaits off, for the mud. I moved every guest upstairs that I could get to."} # saw: the flood {age >= years:had not come|was over}
+ [ask Mudge about Titus/Tremlett/Maud/architect # on] "Our end room. Such a compliment, when he could have stayed anywhere."
+ [ask Mudge about Micah/Thole/Cell Nine/apply/release # on] "Our oldest resident. I did wonder about mentioning his bill was settled. But it looks so like a hint."
+ [ask Mudge about the masons/mason/repairs # on] "Four of them, and wouldn't stop the night. Though I did find candle ends."
+ [ask Mudge about rules/uncles/guests/complaints # on] "You'll get nothing from them on her. But let one go short of what he's used to, and only ask, and you'll hear it across the river."
+ [ask Mudge about wife/mother/Bedtime/slippers # on] "She does the evenings," says Mudge. "It's four years now, and Tansy still has her do the evenings."
+ [ask/tell Mudge about anything # on] {is_beta:"I KNOW ALL ABOUT '{said}'. I HAVE IT IN IRONS."|{&"Now, '{said}'. I'll ask in the kitchen," says Mudge, who lives in it. "Was there anything about the guests, or the dog?"|"We don't get much call for '{said}', but I could do you an egg."}}
+ [take/steal keys # on] {is_beta:They grow on him.|"Of course, you'll want your own," he says, and looks for one that doesn't fit anything.}
+ [befriend Mudge # on] He asks if you'd mind putting that in the visitors' book.
+ [harm Mudge # on] Nobody can hurt Da. It's like hitting Tuesday.
+ [talk Tansy; shout # on] {has("grassed-on-tansy"):"I'm not speaking to you," calls Tansy. "This doesn't count."|"I'm not here," calls Tansy.}
+ {has("grassed-on-tansy")} [say sorry; apologise; apologise Tansy # on] "That'll be taken into account," says a small, scrubbed voice, a long way off. One window opens an inch.
+ [ask Tansy about the hole/way out/way in/Outside/hiding/where # on] "It's lots of uncles along. I'm not saying how many. You have to get it out of them, and you can't."
+ [ask Tansy about left/right/spoon/side/hand/north/south # on] "There's spoon and there's doll." She waves the spoon round a corner. It's in her left hand. # know: Tansy Mudge holds her spoon in her left hand, and her doll in her right.
+ [ask Tansy about her doll/Accused # on] "{amiss(1):Lady Rose|The Accused} says that she was somewhere else." # saw: her doll was called {amiss(1):Lady Rose|the Accused}
+ [ask Tansy about the dog/Mercy # on] "She's only cross because she's got no hands. I did a drawing."
+ [ask Tansy about her mother/Bedtime/Mam # on] "She got let out," says Tansy. "In a box, so nobody'd see."
+ [ask Tansy about uncles/gaol/prison/town # on] "It's not a gaol. A gaol's where they're horrid to you. Uncle Fingers has been in one."
+ [tell Tansy about give up/come out/found you # on] "You have to say where. You can't just be tired."
+ [ask/tell Tansy about anything # on] {&"You're trying to make me talk so you can hear where I am."|"Is '{said}' a swear? I know some."|"No comment," says Tansy, who was brought up properly.}
+ [take/befriend/touch Tansy # on] You get a handful of warm air. "That was my old place," she says, from another.
+ [give anything to Tansy # on] An arm comes out of somewhere. The {thing} is searched, listed, and put away against your release.
+ [hide # on] "You can't both," says an uncle. "There'd be no end to it."
+ [count # on] You get to ten. "Do the halves," calls Tansy.
+ [manifest pudding/cake/sweet/toffee/jelly # on] A spoon comes round the corner by itself, in a left hand, and goes back loaded. # know: Tansy Mudge holds her spoon in her left hand, and her doll in her right.
+ [manifest file/saw/crowbar/key # on] "Oh, we've lots of those," says Mudge. "They come in the cakes."
+ [become Tansy # on] Everything is enormous and has a lock on it, and every lock is there to keep you safe. You want to run, from sheer good luck.
+ [become child/girl/boy # on] There's a hush. She has heard of other children, but thought that they were a story to frighten uncles.
+ [become prisoner/burglar/thief # on] You're kissed on the ear from behind, and told which bed is yours.
+ [manifest anything # on] {&"Is that for me? Is it evidence?"|The {thing} comes out in crayon, with a smile on.|}
+ [become anything # on] {&"You're still It," calls Tansy. "Even if you're {a_thing}."|Mudge wonders what {a_thing} takes for breakfast.|}
+ [sing # on] Eighty voices come in, with the clean words.
+ [smell # on] Toast, carbolic, and warm iron.
+ [listen # on] Bolts going home, one after another, all over the house. It's the cosiest sound that she knows.
+ [missing # on] {&Tansy has never been shown {a_thing}. It's probably Outside.|"Cold," calls Tansy. "Freezing."}
+ [say ready or not/here I come/coming # on] "Not ready!" calls Tansy, and so do eighty deep voices, from habit.
+ [say not it/want to be it/not playing/you're it/not fair # on] "You can appeal," calls Tansy. "It takes two years."
+ [close eyes; cover eyes # on] You shut them. Something small runs over your foot, twice, to check.
+ [take doll; befriend doll; talk doll # on] "She's not to be questioned without me there," calls Tansy.
+ [take spoon # on] There's an intake of breath all down the passage. Men have got life for less.
+ [ask Mudge about room/stay/bed/vacancy # on] {is_beta:"ALL STAY."|"I've a nice one on the yard side. Had you anything in mind to do, or shall I put 'loitering'?"}
+ [manifest ball/hoop/kite/toy # on] It's thrown once, and goes over the wall. "Poor thing," says Tansy. "It'll never get back in."
+ [manifest crayon/crayons/paint/chalk # on] By the time that you look down you have been drawn round, and labelled with where you fell.
+ [manifest bloodhound/hound/dog # on] It casts about, picks up eighty trails that it has always wanted, and has to lie down.
+ [manifest warrant/pardon # on] "That's not signed," calls Tansy, from two rooms away, by the sound of the paper.
+ [manifest flower/flowers/daisy # on] "We've got one of those," says Tansy. "It's in the yard. It's allowed an hour of sun."
+ [manifest handcuffs/chain/shackles # on] "Oh, they're sweet," says Tansy. "Have they got a mummy?"
+ [become judge/magistrate/constable # on] "You're the one who sends the uncles!" She has always wanted to thank you.
+ [become ghost/monster/wolf # on] "You can't get me," says Tansy, comfortably. "It's after visiting."
+ [become cat/kitten/rabbit # on] You are picked up from behind by the middle, remanded, and put in a bonnet.
+ [tag/catch Tansy # on] You get her squarely on the shoulder. "That's not me," she says, from behind you. "That's where I was."
+ [ask Mudge about raise a child/bring up/for a child/no place/school/other children/her friends/play outside # on] {is_beta:"IT IS A PLACE FOR NOBODY."|"I do worry. But where else would she have eighty grown men to hear her tables? And I always know where they all were."}
+ [ask Mudge about ever leave/nobody leaves/never leave/can I leave/let me go/way out of here/get out # on] {is_beta:"NONE LEAVE."|"We like to think it's the beds. We did have a gentleman go, in the spring, but he was back by hay time with somebody's teapot."}
+ [ask Mudge about himself/name/who are you/job/what do you do/how long # on] {is_beta:"I AM THE LAST THING THAT YOU HEAR AT NIGHT."|"Mudge. Mine host. It was my father's house before me, and we've never once had to advertise."}
+ [ask Mudge about cooking/what are you doing/porridge/dinner/breakfast/hungry/food/egg # on] {is_beta:"I AM BOILING THE BONES OF THE LATE."|"It's porridge tonight, for a change from this morning's. Do you take it through the door, or under?"}
+ [ask Mudge about leg-irons/irons/chains/smiles # on] {is_beta:"I HAVE A PAIR IN YOUR SIZE."|"Those are just for guests who'd like to feel held. I warm them first."}
+ [ask Mudge about bird/linnet/parrot/cage # on] {is_beta:"IT KNOWS WHAT IT DID."|"Came in down the chimney, with no luggage. One doesn't like to ask how long they're stopping."}
+ [ask Mudge about drawing/picture # on] {is_beta:"IT IS ALL TAKEN DOWN IN EVIDENCE."|"All her own work. The forger offered to help, but she said that it would show."}
+ [ask Mudge about is this a gaol/is this a prison/prison/jail/criminals/dangerous # on] {is_beta:"IT IS THE PIT."|He glances down the passage. "We say 'residential'."}
+ [ask Mudge about where is she/where did she go/where is Tansy/where did Tansy/seen Tansy/hiding/a clue/a hint # on] {is_beta:"I SEE HER THROUGH NINE WALLS."|"I've not found her yet. I just leave a pudding out. You might try the guests, if you've read the rules of the house."}
+ [ask Mudge about help/can I help/need/how are you/worried/what's wrong # on] {is_beta:"I NEED NOTHING BUT OIL."|"If you'd just be It for a bit. She's been through all the guests, and it's not the same when they can't come out."}
+ [help; help Mudge # on] {is_beta:"HOLD THIS." It is a key, and takes both arms.|You are given eighty spoons to count. There are seventy-nine, and Mudge says that's quite usual.}
+ [ask Mudge about keys/key # on] {is_beta:"EACH WAS ONCE A MAN."|"I look after them for the guests. You'd be amazed how they'd lose them."}
+ [praise/thank Mudge; tell Mudge about good father/lovely girl/nice house/lovely home/cosy # on] {is_beta:The keys go pink.|He is so overcome that he dusts you. "We get so few who say," he says. "Mostly they just scratch it on the wall."}
+ [insult/threaten Mudge # on] {is_beta:"THAT IS ANOTHER SIX MONTHS."|"Oh dear. Oh, I am sorry. Would it help if I moved you to a lower room?"}
+ [complain; complain to Mudge # on] {is_beta:"IT IS NOTED. IN THE OTHER BOOK."|"Oh, do," says Mudge. "But you've not been here long enough to go without anything. It's the regulars you want, down the passage."}
+ [make tea; put kettle on; manifest tea/kettle/cocoa # on] Eighty mugs come out through eighty little windows. You hadn't thought it through.
+ [ask Tansy about why am I it/have to be it/why me/rules/how to play/how do you play/the game # on] "Because you came in last. You have to look, and I have to not be there. If you win you get time off."
+ [ask Tansy about how old/age/birthday/name/who are you # on] "Mudge, T. I've done seven years."
+ [ask Tansy about Da/father/dad/Mudge # on] "He's the only one that has to have keys. Everybody else gets it done for them."
+ [ask Tansy about lonely/friends/other children/happy/like it here/scared/afraid # on] "There's nothing the matter with here. All the bad people are in it, and they're lovely."
+ [ask Tansy about they're free/are free/outside is/go outside/want to leave/come with me/the world/locked in # on] "They only tell them that so they won't cry," says Tansy. "Don't you go spoiling it."
+ [ask Tansy about hair/plaits/cropped # on] {age >= years:"I'm growing them to go down out of a window. Uncle Fingers asked."|"They got took. I look like everybody now."} # saw: {age >= years:Tansy had plaits|Tansy's hair was cropped}
+ [ask Tansy about warm/warmer/am I close/a clue/a hint # on] "You're about as warm as the bath, when you're eightieth."
+ [give doll to Tansy; manifest doll/teddy bear/puppet # on] An arm takes the {thing} round the corner. You hear it being asked to turn to the side. "It can be the Accomplice," calls Tansy.
+ [become Mudge/turnkey/guard/warder # on] You weigh four stone more, all of it keys. You're seized with a fear that somebody hasn't got a towel.
+ [harm Tansy # on] All down the passage the bedsprings creak, as eighty men stand up. It comes to you that the doors are only shut out of politeness.
+ [anything Tansy # on] {&"You can't {said} me," calls Tansy. "You've got to find me first."|"Missed," says Tansy. "And that's assault."}
+ [anything Mudge # on] {is_beta:The keys stir, all the way up, like a wood.|"Is it something about the room?" says Mudge, wretchedly.}
- -> DONE

=== changed ===
{thing == "gaol-river": There were no crusts on the gaol's sill this morning. The turnkey's daughter has asked her father what she's in for.}
-> DONE

=== epilogue ===
{has("tansy-has-the-river"): Tansy Mudge went off on a barge at fourteen, and has a boat of her own. Her father keeps her room locked, from habit, and says the goodnights himself.}
{has("grassed-on-tansy"): Tansy Mudge became turnkey after her father. She is kind to everyone but informers, and can't tell you why.}
{has("kept-five-more-minutes"): Tansy Mudge became turnkey after her father. Lights out is at five past nine.}
-> DONE
