# kind: case
# title: The Perfect Gaol
# client: Maud Tremlett
# colour: blue
# pay: 20
# days: 4
# order: drawn
# unseen: gate, house, hill, window, seat, gatehouse, passage, bend, guild, roof, lead, girl, lodge, weathercock, hole, wall, cell, yard, street, brick, room, bath, chop, doormat, onion, stone, chimney, buttress, sundial, dog, mastiff, hand, door, light, governor, turnkey, gaol, cheesemongers, gutters, dinner, lime, box, gin, creditors, trowel, hulks, scrap, sparrow, parish, market, clocks, watch, nightgown, pin, mason, flat, liquorice, stick, store, child, air, prisoners, toast, building, ironmongery, locksmith, fistful, paper, picture, working, debtors
# places: gaol-roof, cell-nine, turnkeys-lodge
# known: On Maud's plan the debtors' passage runs 120 feet, from the lodge in the west to the weathercock in the east. Its doors face each other, a pair every ten feet. Cell Nine is on the south side.
# known: The masons moved their hole after the flood. That year the gilt weathercock was changed for a tin one, Cell Nine got a green line round it, and Tansy Mudge lost her plaits.
# known: Four of Tuke's masons mended the gaol, and one stayed on at night. Micah Thole met that one's hand, under his bed. It is too dark there for anything but Witchlight, and nothing else will make you certain.
# account: The way into the gaol used to be [gaol-way-before]. After the flood, [gaol-mason] left a new one at [gaol-way]. The dog inside gives way to [gaol-dog].
// Each rememberer measures from a different place, in a different unit. Teg counts coin's worth of lead from the weathercock, at three to ten feet.
// Tansy counts uncles from the lodge, on both sides, and holds her spoon in her left hand. Micah knows only his own side and the other.
# question: gaol-way = Where is the way into the gaol?
# note: the way in is through ___
# changed: years
# sign: along = on the plan, the hole is ___ from the lodge
# sign: side = on the plan, the hole is on the ___ side
# answer: stone = the foundation stone
# shows: along = forty feet; side = south
# omen: The first to be laid is the lightest sleeper, and turns over with a man's name on her face.
# answer: chimney = the dummy chimney
# shows: along = eighty feet; side = north
# omen: Six brothers stand in the rain with their mouths open. Ask the one who has never smoked.
# answer: buttress = the north buttress
# shows: along = forty feet; side = north
# omen: He leans on the house in a green coat, on the cold side, and pretends to be helping. He has no heart.
# answer: sundial = the sundial
# shows: along = eighty feet; side = south
# omen: Go by night to the one who only works in fine weather, and look behind his face.
# question: gaol-way-before = Where was the way in before the flood?
# note: before the flood the way in was ___
# formerly: gaol-way
# question: gaol-mason = Which mason left the new hole?
# note: the hole was left by ___
# changed: never
# accuses
# sign: noise = the mason who worked at night ___
# sign: hand = the mason who worked at night had ___
# answer: scobie = Nat Scobie
# shows: noise = whistled; hand = every finger
# only: gaol-way is buttress/chimney
# omen: The one who made it wished to let a spirit pass through a wall, at fourpence the quartern.
# answer: purdy = Mr Purdy
# shows: noise = whistled; hand = a finger short
# only: gaol-way is buttress/chimney
# omen: The one who made it never put by for a rainy day but once, and what he put by was nothing, two feet wide.
# answer: lubbock = old Lubbock
# shows: noise = swore; hand = a finger short
# only: gaol-way is stone/sundial
# omen: The one who made it was building a boat, and had only stone to do it with.
# answer: haddow = Dorcas Haddow
# shows: noise = swore; hand = every finger
# only: gaol-way is stone/sundial
# omen: The one who made it had sworn that nobody should put asunder, and was then handed the bricks.
# question: gaol-dog = What will get Maud past the gaol's dog?
# note: the dog gives way to ___
# changed: never
# sign: voice = what quiets Mercy is done ___
# sign: mood = what quiets Mercy leaves her ___
# plain: voice, mood
# answer: hymn = a hymn
# shows: voice = aloud; mood = solemn
# only: gaol-way is stone/buttress
# omen: Mercy is had by asking Heaven for it, slowly, in four verses.
# answer: liquorice = liquorice
# shows: voice = without a word; mood = silly
# only: gaol-way is stone/buttress
# omen: Mercy can be bought for a sweet root, and her tongue is black with the bribe.
# answer: limp = a limp
# shows: voice = without a word; mood = solemn
# only: gaol-way is chimney/sundial
# omen: Mercy pulls down the swift, and walks beside the one who goes long, short, long, short.
# answer: babytalk = baby talk
# shows: voice = aloud; mood = silly
# only: gaol-way is chimney/sundial
# omen: Mercy waits to be asked who she is, and whether she is good, in the language that everyone outgrows.
INCLUDE ../realm.ink

/* picture
 north            buttress          chimney
 LODGE |=============#=================#==================| WEATHERCOCK
  0 ft |=============#=================#===[9]============| 120 ft
 south          stone, 40 ft     sundial, 80 ft
*/

{
- stage == "offered": -> offer
- stage == "late": -> late
- else: -> asking
}

=== function way_in() ===
{
- has("gaol-way-is-stone"):
    ~ return "the foundation stone"
- has("gaol-way-is-chimney"):
    ~ return "the dummy chimney"
- has("gaol-way-is-buttress"):
    ~ return "the north buttress"
}
~ return "the sundial"

// The place that was named for the new hole may be the old one, which is not solid.
=== function mistook_old_hole(place) ===
~ return has("gaol-way-said-" + place) and has("gaol-way-was-" + place)

=== function old_way() ===
{
- has("gaol-way-before-said-stone"):
    ~ return "the foundation stone"
- has("gaol-way-before-said-chimney"):
    ~ return "the dummy chimney"
- has("gaol-way-before-said-buttress"):
    ~ return "the north buttress"
}
~ return "the sundial"

=== function mason() ===
{
- has("gaol-mason-is-scobie"):
    ~ return "Scobie"
- has("gaol-mason-is-purdy"):
    ~ return "Mr Purdy"
- has("gaol-mason-is-lubbock"):
    ~ return "Lubbock"
}
~ return "Dorcas Haddow"

=== function soft_spot() ===
{
- has("gaol-dog-is-hymn"):
    ~ return "a hymn"
- has("gaol-dog-is-liquorice"):
    ~ return "liquorice"
- has("gaol-dog-is-limp"):
    ~ return "a limp"
}
~ return "baby talk"

=== offer ===
{visits > 0:
    Mrs Tremlett is measuring your landing. "He's still in gaol," she says. "I still want the way in."
    -> talk
}
"Your fourth stair's short," says the woman in the grey hat. "Maud Tremlett. My husband is in the gaol, for debt. He's also its architect."
Everyone knows the words over that gate: WHOEVER GETS OUT OF THIS BUILDING MAY STAY OUT. Titus Tremlett had them carved at his own expense, and the governor, who had dined, made them law.
"Titus says it hasn't a flaw, and he'll die there sooner than look for one. But masons have to get home when they've finished a wall. They always leave themselves a hole. Find it for me. I'm going in to fetch him."
- (talk)
* [Ask what the debt was for # also: ask Maud about debt for/why is he in/what did he buy/what did he do/get into debt/his debt]
    "A house. He designed it in secret, for our silver wedding, and walked me up the hill with his hands over my eyes. I heard it go." She straightens a glove. "I'm told there was a window seat."
    -> talk
* {has("thief")} [Give a professional opinion]
    You say that it can't be done: you've seen the gatehouse from the inside, and whoever put that bend in the passage ought to be hanged.
    "Oh, do you think so?" says Mrs Tremlett, and turns quite pink.
    -> talk
+ [Take the job # accept # also: yes; take case; say I'll do it/I will do it/I'll take it/I'll help/I will help/count me in/it's a deal]
    -> unrolled
+ [Say that you don't do gaols # also: no; leave; say not now/not yet/not interested/maybe later/think about it/too busy]
    "Few do," she says. "Think it over." She takes the fourth stair without looking down.
    -> DONE

= unrolled
She unrolls the plan on your bed, borrows your pencil and corrects a measurement. Her handwriting is the same as the architect's. She sees you see it.
"Yes. I drew it. I drew all his buildings, bar one. The guild doesn't take women, and Titus has such a good voice for a foundation dinner." She flattens a corner. "He sharpens the pencils. It would finish him if people knew." # secret: maud-drew-it = Maud Tremlett drew all her husband's buildings
* [Promise that nobody will hear of it # also: promise; promise Maud]
    "Good," she says, and shakes your hand.
* [Warn her that secrets leak from dreams # also: warn Maud]
    "Then I'll allow for seepage." # fact: warned-maud-tremlett
- "Now attend. The debtors' passage: a hundred and twenty feet, lodge at the west end, weathercock over the east. Doors in facing pairs, every ten feet. Only four things are thick enough to be hollow."
-> the_four ->
"They stopped their old hole after the flood, and left another. I want both. The old one will be a single brick thick, and I can't sleep for thinking of it."
* [Ask what else she needs]
- "Who left the new one. There'll be a trick to the catch. Four of Tuke's people did the repairs, and I can shake it out of one, provided that it's the right one. They're at his yard, by day.
"And there's a mastiff, called Mercy. I didn't draw that. She has one soft spot, and I've been sold four. A hymn or a limp, to sober her. Liquorice or baby talk, to make a fool of her."
* [Ask who would remember all this]
- "Nobody. Teg Moxon knows the roof, since she steals it. Micah Thole knows Cell Nine. The turnkey's little girl knows where to hide. Not one of them has heard of a foot.
"Thole tells visitors that he once met that mason's hand, under his bed. No flame's allowed there, even in his head. If you can make Witchlight, you may be certain. Otherwise you'll have to judge by character, which is not a material I'd build in."
She leaves you a tracing.
-> DONE

=== the_four ===
"Forty feet from the lodge, on the north, the buttress." # about: gaol-way.buttress.along = 40 feet from the lodge # about: gaol-way.buttress.side = north side
"Facing it, on the south, the foundation stone." # about: gaol-way.stone.along = 40 feet from the lodge # about: gaol-way.stone.side = south side
"At eighty feet, on the north, the dummy chimney." # about: gaol-way.chimney.along = 80 feet from the lodge # about: gaol-way.chimney.side = north side
"Facing that, the sundial. South, naturally." # about: gaol-way.sundial.along = 80 feet from the lodge # about: gaol-way.sundial.side = south side
->->

=== asking ===
{visits % 7:
- 0: Maud has laid two places for supper. She puts one away when she sees you looking.
- 1: Maud is dyeing a pair of her husband's trousers black. She has already taken them in.
- 2: Maud has spent an hour across the street from the gaol, buying one onion.
- 3: Maud has been to visit. "He's giving the other debtors a course of lectures," she says. "He's lost a stone."
- 4: There's a jar of pencils on Maud's table, all worn flat. She's using the least bad.
- 5: Maud has drawn the dog, front and side, with dimensions.
- else: Maud is sewing a doormat into the seat of the black trousers.
}
{has("formal"):{first_time("style"):You address her as Mrs Titus Tremlett, Spouse of the Architect to the Borough. "That's the gist," she says.}}
{has("micah-has-the-river"):{first_time("micah"):"Thole has begun walking into his walls," she says. "Twenty-two years, and he never once complained of the size. Today he asked me who was responsible."}}
{has("tansy-has-the-river"):{first_time("tansy"):"The Mudge child was found on the ferry stage, with a bundle. She wanted to know what was round the bend. Her father has put a lock on her bedroom, and cried on the locksmith."}}
{has("owed-by-the-confession") and first_time_if(has("owed-by-the-confession"), "hurd"):
    "Mr Hurd stopped me, from some way off. He hears that you're on this. I'm to tell you that the Mudge child is left-handed, and counts both sides of a passage." # know: Tansy Mudge is left-handed, and counts the doors on both sides.
}
{has("owed-by-the-great-cheese") and first_time_if(has("owed-by-the-great-cheese"), "lead"):
    The Cheesemongers, who think well of you, have let her see what they paid for their new gutters. "Stolen, of course. Moxon gets three coin for a ten-foot sheet." # know: Teg Moxon's lead is three coin to ten feet.
}
+ [Tell her what you have found # report]
    -> the_mason
+ [Say that you're still surveying # also: leave; no]
    {visits % 2:"Measure twice," says Maud. "But he's got a cough."|"Then go to bed," says Maud, and holds the door.}
    -> DONE

=== the_mason ===
She goes to Tuke's yard in the dinner hour, and has it out with your mason behind the lime shed. She believes that she is whispering.
{has("right-gaol-mason"): -> owned}
{
- has("wronged-scobie"): Scobie has never heard of any hole. But Tuke has heard every word, and has his box searched, and finds the gin. He gets six months, among customers to whom he has been selling it watered.
- has("wronged-purdy"): Mr Purdy has never heard of any hole. But Tuke has heard every word, and turns him off. His wages were all that his creditors were waiting for. They have him by four o'clock.
- has("wronged-lubbock"): Lubbock has never heard of any hole. But Tuke has heard every word, and has been wanting a reason. The old man is eleven weeks short of the guild pension. He cleans his trowel before he hands it in.
- else: Dorcas Haddow has never heard of any hole. But Tuke has heard every word, and sends round to the gaol. Her husband is moved to the hulks that evening, for safety. She isn't told which.
}
At dusk a scrap of cement bag comes under Maud's door. LIFT THEN PUSH. IT WAS NOT THEM YOU WICKED WOMAN. There is a mason's mark at the foot, from habit. It is {mason()}'s.
-> midnight

= owned
{
- has("gaol-mason-is-scobie"): "Lift, then push," says Scobie. "It's a tradesman's entrance, isn't it? Eighty thirsty men. Mind the crate."
- has("gaol-mason-is-purdy"): "Lift, and then push, dear lady," says Mr Purdy. "I shall be living there, you see, sooner or later. It's the only provision that I've ever made."
- has("gaol-mason-is-lubbock"): "Lift, then push," says Lubbock. "I heard them, the night of the water, and me with a bloody chisel. I'll not build another room with one way out. Sack me."
- else: "Lift, then push," says Dorcas Haddow. "He won't come out, he says he owes it. So I go in. I'm a married woman, damn you, and it's Wednesdays."
}
"It's two feet from where I'd have put it," says Maud. They shake hands.
-> midnight

=== midnight ===
+ [Go with her, and hold the lantern]
    You meet at midnight. She has brought sandwiches.
+ [Keep watch from the corner]
    At midnight you're on the corner, ready to hoot.
- {has("right-gaol-way-before"):First she raps on {old_way()}, where the old hole was. It rings like a jug. She chalks it for the borough, and is easier.|First she goes over {old_way()}, where you said that the old hole was, feeling for new brick. There isn't any. "Then it's somewhere else, one brick thick, with my roof on it," she says. "Thank you."}
{has("right-gaol-way"):
    {has("proved-gaol-way"):She lays your note on the plan and measures something. "The lazy devils," she says.|"Nothing on paper? You'd have made a mason."}
    -> the_hole
}
Then she goes where you said that the new one is. She lifts, and pushes, and sends you for the crowbar.
{
- has("gaol-way-said-stone"): The foundation stone is {mistook_old_hole("stone"):bricked up behind|solid}, and splits across the name. It will say TIT for as long as the gaol stands. # fact: gaol-stone-split
- has("gaol-way-said-chimney"): The dummy chimney goes off the roof in one piece, through the only public bench in Teradar. # fact: gaol-bench-smashed
- has("gaol-way-said-buttress"): The buttress is {mistook_old_hole("buttress"):bricked up|solid}, but the ivy comes down, with every sparrow in the parish in it. They move to the market for good. # fact: gaol-sparrows-evicted
- else: There's only {mistook_old_hole("sundial"):last year's brick|wall} behind the sundial, and you put it back crooked. The whole street sets its clocks by it, and will be late from now on. # fact: gaol-sundial-crooked
}
While you're hiding from the watch, a small girl in a nightgown comes out to see what the noise was. She comes out of {way_in()}. Maud looks at you, and waits for her to go back to bed.
-> the_hole

= the_hole
+ [Follow Maud in # also: enter; go in]
+ [Offer to go in first]
    "You'd only get lost," says Maud.
- {way_in():
- "the foundation stone": The foundation stone turns on a pin, at the push of one finger.
- "the dummy chimney": The dummy chimney has rungs down the inside, and a mason's cap on the top one.
- "the north buttress": Behind the ivy the buttress is hollow, with a neat little stair.
- else: The sundial swings out like an oven door.
}
Something gets up in the passage, and goes on getting up.
{has("right-gaol-dog"): -> past_mercy}
{
- has("gaol-dog-said-hymn"): Maud starts a hymn. Mercy knocks her flat, but the cells take it up, and have sung it at two every morning since. The street is petitioning. # fact: gaol-sings-at-two
- has("gaol-dog-said-liquorice"): Mercy swallows the liquorice and the glove, and is so ill next day that all visiting is stopped until spring. # fact: gaol-visits-stopped
- has("gaol-dog-said-limp"): Maud limps. Mercy takes hold of the other leg, and Teradar will know her by her stick from now on. # fact: maud-walks-with-a-stick
- else: "Who's a good girl?" says Maud. Mercy goes for her through the lamp-oil store, and the street will be unlit all winter. # fact: gaol-street-unlit
}
You end up on top of a cupboard together. "It's {soft_spot()}, missus," says a tired voice from the nearest cell. "We've all got to be up in the morning."
* [Climb down first # cost: 1 health]
    Mercy has your ankle until Maud is ready.
* [Let Maud climb down first]
    She gives you her hat to hold.
- -> past_mercy

= things
+ [Mercy, dog, mastiff # person: mastiff # minor] You can hear her breathing. The lantern flame goes in and out with it.
+ [lantern, flame # thing: lantern # minor # is: fixed] Maud has fitted it with a shutter of her own design.
+ [sandwiches, sandwich # thing: sandwich # minor # is: fixed] Cut at exactly forty-five degrees. Half are in a separate paper, without mustard, for him.
+ [eat/take sandwiches # on] "Not those. Those are his." You get one with mustard, and are told to catch the crumbs.
+ [befriend/feed Mercy; give anything to Mercy # on] You hold out a hand into the dark. Something measures it, wetly, up to the elbow. "Leave her to me," says Maud.
+ [crowbar, cupboard, ivy, bench, cap, corner # thing: crowbar # minor # is: fixed] "Leave that," says Maud. "We're not here to look at things."
- -> DONE

=== past_mercy ===
{soft_spot():
- "a hymn": Maud, who has mouthed the words all her life, sings. She has a voice like a hinge. Mercy sits, and joins in on the amen.
- "liquorice": Maud holds out a stick of liquorice, got at some cost in dignity from a child. Mercy takes it away and throws it in the air.
- "a limp": Maud drags one foot. Mercy's forehead wrinkles, and she comes round to the bad side and offers her shoulder.
- else: "Is oo a wickle sausage," says Maud, through her teeth. Mercy rolls over. "You will never refer to this," Maud tells you.
}
{has("grassed-on-tansy"):"Grass," says somebody, in his sleep, as you go by.}
{has("light-fingered"):The key to the last cell isn't on its nail. It's in your pocket. You can't think when.|The key to the last cell is on a nail, out of all the prisoners' reach.}
* [Unlock the door # also: open door]
    It swings without a sound. Maud specified the hinges.
* [Give Maud the key]
    She does her hair first.
- (roused) Titus sits up, in a waistcoat grown too big. "My dear, my helpmeet, and I think I may say my visitor. Unaccustomed as I am..."
"Titus."
"I found the hole my first week," he says. "There's a draught. I've been telling people it's a feature."
"Then why are you still here, you vain old fool?"
"Because if I get out, it's a gaol that somebody got out of." He's looking at the vaulting. "I'd never had the leisure to go over one of yours properly. It's perfect, Maud. I had one try at a house and I know what it takes. I won't be what's wrong with it."
* [Tell him she put the hole there for him # barred: {has("blunt"): You cannot tell a white lie} # also: lie to Titus; say on purpose/deliberate/deliberately/intentional/she meant it/she planned it/designed the hole/put it there/put the hole/made the hole/left the hole/made it for you/left it for you/there for you/hole is for you/part of the design/part of the plan/not a flaw/isn't a flaw; tell Titus that on purpose/deliberate/she meant it/she planned it/designed the hole/put it there/made the hole/left the hole/made it for him/part of the design/not a flaw/isn't a flaw]
    You say that she bribed the masons, in case he should ever need it. Titus's whole face clears. "She thought of everything," he says, and goes to find his shoes.
    Maud has never taken credit for another person's work. "Is this what it's like?" she whispers. "It's horrible." # fact: titus-thinks-she-meant-it
* [Help her carry him out # also: carry/drag/take/lift/grab Titus; say carry him/drag him/grab him/take his feet/get his legs/like it or not; tell Maud to carry him/grab him]
    You take the feet. He holds on to the door frame, praising it. By breakfast he's a free man, and boys are going in and out of the famous gaol for a dare. He won't speak to either of you. Maud cuts up his toast. # fact: titus-carried-out
* {has("thief")} [Take him out by the front gate instead # also: pick lock/locks; say front gate/front door/pick the lock; tell Titus about front gate/front door]
    Seven locks, with a hatpin, in the dark. It's the best work you'll ever do, and the last one sighs as it goes. Titus strolls out under his own inscription, telling the street that the building is faultless and the ironmongery a disgrace. It will ruin the locksmith. Maud lets you keep the pin. # fact: titus-left-by-the-gate
* {has("saw-maud-pat-the-wall")} [Tell him that she pats the wall # also: say pats/patting/pats the wall/touches the wall/taps the wall/ten past four/comes every day; tell Titus about pats/patting/touches the wall/taps the wall/ten past four/comes every day]
    "I was testing the pointing," says Maud.
    "Twice? At the corner, at ten past four?" He has moved his bed to that corner. "I thought that it was the building, settling. I thought that it liked me." For once he can't think of a third thing. He takes her arm, and goes out through the flaw with his eyes shut, so as not to have seen it. # fact: titus-walked-out
* [Leave them alone, and watch the passage # also: leave; say I'll leave you/leave you two/leave you alone/wait outside/keep watch/talk to each other/let him stay/it's his choice; tell Maud to let him stay/talk to him]
    You sit with the dog. There's some shouting, and then a small, steady scraping that you can't place.
    Maud comes out by herself at dawn, with a fistful of sharp pencils. "He's staying," she says. "I shall come in on Mondays and Fridays." # fact: titus-stayed-in
- {has("read-micahs-paper"): -> micah}
-> settling

= micah
Cell Nine is on your way home, if you go by the front door.
* [Call on Micah Thole # also: visit/free Micah; say you're free/he's free/I apply/debt is paid/sister paid/tell Micah; tell Micah that free/paid/the truth]
    You read him the paper that he takes for a picture, and give him two words to say. {has("micah-has-the-river"):He has them out before you've finished.|He has to be told twice.}
    "I apply," says Micah Thole, and Mudge goes to get his coat for him. # fact: micah-applied
* [Leave him his country # also: leave; go home; say let him be/let him stay/he's happy]
    You can hear him from the gate, showing somebody the Crack.
- -> settling

= things
+ {not micah} [Titus, husband, architect, him # person: architect] {&A splendid head, on what is left of a splendid front.|He stands as if there were a table before him, with a glass on it.}
+ {micah} [Micah, Micah Thole, Thole, him # person: prisoner] He is a few doors along, counting his breaths.
+ {micah} [ask/tell Micah about anything; talk Micah; say anything # on] It won't carry from here. You would have to call on him.
+ {roused and not micah} [say only a building/just a building/more than the gaol/more than the building/more than a building/more important/matter more/rather have you/she wants you/doesn't care about; tell Titus that only a building/just a building/more important/matters more/rather have him/she wants him # on] "More than the vaulting?" Titus turns to her, really asking. "They aren't in the same units," says Maud, and her voice slips. He pats her hand, and stays sitting. "You see what it would cost her."
+ {roused and not micah} [say nothing wrong with you/not what's wrong/not the flaw/not a failure/not your fault/wasn't your fault/you're not a flaw; tell Titus that not a failure/not his fault/wasn't his fault/nothing wrong with him # on] "That is generous, it is handsome, and it is..." He lets the third one go. "I left out a wall, you know. She never has. If she had only meant that hole, I'd be through it like a shot."
+ {roused and not micah} [say nothing is perfect/nothing's perfect/isn't perfect/not perfect/already flawed/still perfect/nobody will know/no one will know; tell Titus that nothing is perfect/isn't perfect/not perfect/still perfect/nobody will know # on] "While I sit here, it is a gaol that nobody has got out of," says Titus. "It's the only thing that I have ever held up."
+ {roused and not micah} [say tell him you love/tell her you love/he loves you/doing it for you/did it for you; tell Maud that he loves her/loves you/doing it for her/tell him # on] "I can read a drawing," says Maud. She has turned away to do it. "That's what makes him so heavy to shift."
+ {roused and not micah} [ask/tell Maud about anything; talk Maud # on] Maud doesn't correct you. She is looking at how much waistcoat there is to spare. "Say it to him," she says. "Or take his feet."
+ [Mercy, dog, mastiff # person: mastiff # minor] Off duty, she takes up most of the passage.
+ [key, nail, door, hinges, frame # thing: key # minor # is: fixed] It all fits so well that it seems a pity to disturb it.
+ [vaulting, waistcoat, shoes # thing: ceiling # minor # is: fixed] He has lain under that vaulting for months, and worn the waistcoat to do it in.
+ [ask Titus about Maud/wife/love/drawings/pencils # on] "A lamp, a rudder, and a plumb line." He lowers his voice. "Who has been doing her pencils?"
+ [ask Titus about the house/debt/window seat # on] "It had light, it had air, and for some moments it had a great deal of both."
+ {not micah} [tell/ask Titus about come with/come home/come out/let's go/leave/escape/get out/you are free/you're free/rescue; say come home/come with us/let's go home # on] "Sir, or madam, I am honoured, I am moved, and I am staying where I am." He takes hold of the bed.
+ [tell/ask Titus about cough/ill/sick/die/frost/cold/health/how are you # on] "A trifle, a tickle, a mere..." It takes him some time to get to the third thing. Maud stands with her eyes shut, counting.
+ [tell/ask Titus about hole/draught/flaw/feature/masons # on] "It is the masons' hole, I grant you. But who will say so? They will say, there was a way out of Tremlett's gaol. And it's not my name that I mind for."
+ [tell/ask Titus about needs you/misses you/loves you/two places/lonely/she cries # on] "Did she say so?" "I said nothing of the kind," says Maud. He nods. "No. But it was handsome of somebody to think of it."
+ [tell/ask Titus about fraud/credit/she drew/she designed/real architect/her work/secret # on] "Every line," says Titus. It is the shortest speech of his life, and he looks round for the rest of it.
+ [tell/ask Titus about vaulting/gaol/building/perfect/cell/lectures # on] "Lie there. No, there, with your head by the bucket. Now: do you see how it doesn't come down? All night long it does that."
+ [tell Titus about fool/idiot/selfish/vain/stubborn; insult Titus # on] "That has been proposed," says Titus, "and seconded."
+ [ask/tell Titus about anything; talk Titus # on] {&Titus hears you to the end, which is new to him. "It is well said, and kindly said. But it would still be a hole that she never meant, and I should be the man who showed it to everybody."|"It has been asked, and well asked, and not for the first time..." "Titus," says Maud. He subsides, with a hand on the bed.}
+ [befriend Mercy # on] She leans on you. It's like being leant on by a cart.
- -> DONE

=== settling ===
Maud pays you next day, from a purse with compartments.
"You're the second of your trade that I've had dealings with. The other was six years ago: Magathea, a rude woman with a knee. She wanted the smallest room that a person could stay sane in. I said that eight by five had been done, but by an exceptional man. For her, twelve by nine."
+ [Ask what the room was for]
+ [Ask whether it was ever built]
- "She never ordered it. She paced it out on my floor, twice, and asked how much to add if it were wet. I said, for how long? She said, 'Leave that blank.' I've often wondered who she had in mind. She seemed so sorry for them." # fact: piece-the-gaol # know: In her last week, Magathea asked Maud Tremlett for the smallest room that a person could stay sane in, and paced it out.
{has("right-gaol-way"):
    She snaps the purse. "That's the fee. It doesn't discharge the load. If you ever want a room, come to me. I have one in a drawer that I've never had a client for, with three bends in the entrance. Morning couldn't find it with a map." # fact: owed-by-the-gaol
- else:
    She has taken off something for {damage()}, and shows you the working.
}
-> DONE

=== late ===
Maud Tremlett has stopped waiting for you. She ordered a marble bath, declined to pay for it, and was in the debtors' passage by teatime. She sees you through the grating.
"It was {way_in()}, as any fool can tell from the draught. He won't use it. They've given me the cell next to his.
"I ought to have known better than to hire your trade. I had that Magathea in, six years ago, wanting the smallest room that a person could stay sane in. Twelve by nine, I told her. She paced it out, and asked how much to add if it were wet." Maud looks round her. "I may have been mean." # fact: piece-the-gaol # know: In her last week, Magathea asked Maud Tremlett for the smallest room that a person could stay sane in, and paced it out.
-> DONE

=== things_everywhere ===
+ [Maud, Maud Tremlett, Mrs Tremlett, woman, her # person: woman] Fifty, and perfectly vertical. There's a shine of blacklead down the edge of her right hand that no glove quite keeps in.
+ [plan, tracing, drawing, map, handwriting # thing: map # is: fixed]
    {stage == "offered" and not offer.unrolled:It's under her arm, and stays there until you have said yes.|The passage runs east from the lodge, 120 feet, to the weathercock. At 40 feet are the buttress (north) and the stone (south). At 80 are the chimney (north) and the sundial (south). Cell Nine is on the south.}
+ [hat, glove, gloves, purse, hatpin # thing: hat # minor # is: fixed] Grey, and dead level. You could stand a marble on any of it.
+ [pencils, pencil, jar, table # thing: pencil # minor # is: fixed] She doesn't know how it's done. She has tried with the bread knife.
+ [trousers # thing: trousers # minor # is: fixed] She has put in a pocket for the spirit level.
+ [stair, stairs, landing, bed, grating # thing: staircase # minor] She has looked at it once, and you'll never feel the same about it.
+ [talk Maud # on] {midnight and not settling:"Not now," says Maud. "Sound carries forty feet along this wall. I meant it to."|"Not 'good'," says Maud. "Dry, so far."}
+ {stage == "open"} [Go over the plan with her # on: ask Maud about plan/passage/feet/measurements/buttress/chimney/sundial/stone]
    -> the_four ->
    "Doors in pairs, every ten feet. Cell Nine is south. With your back to the lodge, north is on your left."
+ {not settling} [ask Maud about Titus/husband/what is he like/what's he like # on] "Five feet ten, of which a good deal is voice. He has never knowingly finished a sentence. He warms my side of the bed first, and believes that I don't know."
+ {not settling} [tell/ask Maud about love/miss/lonely/love him/miss him/love Titus/miss Titus/love your husband/why bother/want him back # on] "That is not the term. I had been taking a certain load for twenty-five years, and it's been removed, and I have come up at one end."
+ {not the_mason} [tell/ask Maud about what do you want/what do you need/want me to/want from me/need me/the job/the case/where do I start/where should I/what should I do # on] "Four particulars. Where the opening is, where it used to be, who left it, and what to do about the dog. Try the roof, Cell Nine and the turnkey's lodge, as they're remembered."
+ {not the_mason} [seek hole/flaw/opening; tell Maud about I'll find/I will find/don't worry/trust me/get him out/do my best # on] "Not 'find'. Locate. I'll want it to the foot." {stage == "offered" and not offer.unrolled:She has begun to draw the plan from under her arm. "Am I to take that as a yes?"}
+ [tell/ask Maud about how long has he/how long has Titus/been inside/been in there/been in gaol/been in jail/been in prison/when was he/his sentence/get out anyway # on] "Five months and four days. It's until he pays, and he can't earn until he's out. I've always admired it, as a joint."
+ {not settling} [tell/ask Maud about how is he/how is Titus/cough/is he ill/is he well/is he sick/his health/will he die/treat him/treated # on] "He has a cough, which began at the top and has gone down two storeys. He says that it shows off the acoustics."
+ [tell/ask Maud about anyone ever/anybody ever/ever escaped/anyone escaped/anybody escaped/escaped/got out/tried to escape # on] "Sixty-one attempts, in twenty-three years. The best of them got as far as a different cell." She tries not to look pleased.
+ {not midnight} [tell/ask Maud about how will you/how are you going/your plan/what's the plan/what will you do/once you're in/once inside/fetch him # on] "In at midnight, along the passage, and out with Titus by twenty past. I have allowed eleven minutes for his remarks."
+ {not the_mason} [tell/ask Maud about ask the masons/ask a mason/ask them/asked them/asked the masons/just ask # on] "It's the sack for whoever owns to it. Ask all four, and they close up like a dovetail. I can frighten one, if I'm certain."
+ [tell/ask Maud about why would masons/why would they/why do masons/why leave/always leave/how do you know there/sure there/are you sure/get home # on] "You finish a wall from the inside. It's six o'clock, and the gate is a quarter of a mile round, with a man who searches your dinner can. I have never known a mason to walk it."
+ {not the_mason} [tell/ask Maud about look yourself/find it yourself/have you looked/looked for it/on the plan/on the plans/walk round/from outside/try them all/try all four/tap the walls # on] "It won't be on the drawings, that's the point of it. And the watch passes every quarter hour. I can be found once with a crowbar, and say that I'm airing it."
+ [tell/ask Maud about why me/why a psychonaut/come to me/dream/dreams/memory/memories # on] "They won't let you in to look. But a number of people have that building by heart, and I'm told that their heads aren't locked."
+ [tell/ask Maud about why won't he/why doesn't he/why does he/so proud/pride/rather die/sooner die/look for one/why stay # on] "He has told everyone, for twenty-three years, with a glass in his hand. He'd have to go round and untell them."
+ [tell/ask Maud about does he know/does Titus know/told him/tell him/told Titus # on] "Certainly not. He would announce it."
+ [tell/ask Maud about his own gaol/his own jail/his own prison/ironic/irony/own building # on] "So people keep telling me. They stop me in the street to point it out. He was given his choice of cells, and chose the one with the best cornice."
+ [tell/ask Maud about why did he carve/why carve/carved/own expense/who had dined/drunk/really the law/really law/stay out/go free/be free/debt cancelled/arrest him again/come after him # on] "It was at the opening, after the ninth toast. One foot on the pavement, and the debt is void. The governor has been told since what he signed, and thinks it very fine."
+ [tell/ask Maud about ask the governor/pardon/petition/appeal/lawyer/borrow/sell your/raise the money/friends/family/relations # on] "I've petitioned, and sold the dining room. The people who came to his dinners have been very good. They've sent a card."
+ [tell/ask Maud about bribe/guard/guards/warder/warders; bribe/pay guard/guards/turnkey/warder # on] "There's one turnkey, Mudge. The building does the rest. I did offer him something, and he thought that it was for the staff, and brought me a hot towel."
+ [tell/ask Maud about the gaol/jail/prison/how big/layout/walls/how thick/how many prisoners/where is he/which cell # on] "Five wings, eighty men, and walls that you could lie across. He is in the debtors' passage, in the last cell. It gets the sun for nine minutes."
+ [tell/ask Maud about nice hat/your hat/like your hat/lovely hat; praise hat # on] "Not 'nice'. Level."
+ [tell/ask Maud about children/kids/son/do you have children # on] "No. There's the Corn Exchange."
+ [tell/ask Maud about how do you know about/how did you know/how can you tell/how could you tell/how short/did you measure # on] "I trod on it. Three-eighths of an inch. I can't help it. There are streets that I have to go down with my eyes shut."
+ {stage != "offered" or offer.unrolled} [tell/ask Maud about bar one/which one/the other one/didn't draw/did not draw # on] "The house. It was to be a surprise." She lets a moment go by. "It was."
+ {stage != "offered" or offer.unrolled} [tell/ask Maud about deserve the credit/take the credit/takes the credit/tell people/tell everyone/unfair/not fair/resent/don't you mind/angry/women # on] "I stand at the back, at the openings, with the coats. Sometimes a person looks up, and stops talking. I get a good deal out of that. Not all of it."
+ {stage != "offered" or offer.unrolled} [tell/ask Maud about pencils/sharpen/sharpens # on] "A long point, with no shoulder. Six every morning, laid by my plate. Nobody else has ever understood that I press."
+ {stage != "offered" or offer.unrolled} [tell/ask Maud about old hole/old one/both holes/two holes/why both/why move/moved it # on] "The water found it, so they stopped it and began again. One brick, under forty tons of my roof. Anyone remembering from before the flood will show you that one, and think it's current."
+ {stage == "open" and not the_mason} [tell/ask Maud about trousers/doormat/onion/supper/two places/what are you doing/what are you making # on] "Preparations. One can't go in through a wall in a skirt, there's a dog to allow for, and a person who stands opposite a gaol must be seen to be buying something. The second plate is an error."
+ {the_mason} [tell/ask Maud about mason/masons/Tuke/Scobie/Purdy/Lubbock/Haddow/Dorcas # on] {has("right-gaol-mason"):"{mason()} has a very pretty way with a concealed hinge. I shall ask for that one in future."|"It was {mason()}. I have pulled down the wrong party, on your survey. I don't wish to discuss it until I've thought how to shore it up."}
+ {midnight and not settling} [tell/ask Maud about nervous/afraid/scared/ready/what now/which way # on] "Not 'nervous'. There's a little movement. All large structures have it."
+ {settling} [tell/ask Maud about Titus/husband/how is he/love/happy/cough # on] {has("titus-stayed-in"):"I've taken him a second blanket. It goes through the opening if it's rolled."|"In bed, with a mustard plaster, addressing the ceiling. I have gone down again at that end."}
+ {settling} [tell/ask Maud about twelve by nine/wet/exceptional man/eight by five/sane # on] "Eight by five is Thole. It can be done if you take an interest. She struck me as a person who'd want to walk up and down."
+ [ask Maud about the flood/repairs/dates/weathercock/plaits/line # on] "A year last spring. They sold the gilt weathercock to pay for it, and put up tin. It left a green line round the cells. And the Mudge child had to be cropped, for the mud."
+ [ask Maud about Mudge/turnkey/father # on] "He believes that he keeps an inn. If he's in an apron, that's really him. A giant with keys is only what the neighbours think, and will tell you anything." # know: Mudge the turnkey sees himself in an innkeeper's apron. His neighbours see a giant hung with keys, and that Mudge bluffs.
+ [ask Maud about Teg/Moxon/roof/lead/thief # on] "She's had four tons off me, and never cracked a slate. I'd employ her. But ask her the length of anything and she tells you what it would fetch."
+ [ask Maud about Micah/Thole/Cell Nine/cell/prisoner # on] "He is the only person who has ever given a room of mine the attention that it deserves."
+ [ask Maud about Tansy/girl/child/daughter # on] "Seven. She asked what I was in for, and when I said that I was going home she gave me a crust."
+ {not midnight.the_hole} [ask Maud about the dog/Mercy/mastiff/hymn/limp/liquorice/baby talk # on] "Thirty-four inches at the shoulder. A hymn or a limp would leave her solemn, and liquorice or baby talk would leave her silly. I shall have time to try one."
+ {not the_mason} [ask Maud about the masons/mason/Tuke/yard/Scobie/Purdy/Lubbock/Haddow/suspects/who built # on] "Four of Tuke's: Scobie, Purdy, Lubbock and Dorcas Haddow. Go and watch them work. And be sure before you give me one. Tuke would turn off his own mother for a rumour."
+ {not the_mason} [ask Maud about Witchlight/light/spell/hand/certain/dark # on] "Under Thole's bed. I don't do spells. I understand that the last psychonaut wrote that one in her casebook, so you might ask whoever has it now."
+ {not the_mason} [ask Maud about the hole/way in/holes/catch # on] "Not 'hole'. A hole is an accident. This is an opening, and somebody has been pleased with it."
+ [ask Maud about paying/pay it/pay the debt/pay his debt/pay off/debt/creditors/bail/house/owe/how much does he/how much is the debt # on] "Eleven hundred coin. He built a house, and it came down on a nursery garden. At what I can put by, he'd be out at a hundred and forty."
+ [ask Maud about fee/money/price/pay; haggle; haggle Maud # on] "Twenty for each of four particulars, if you can show your working. I've allowed for your asking for more, and that is with it in."
+ [ask Maud about herself/name/architect/guild/credit/secret/buildings/did you design/did you draw/you drew/what do you do # on] {stage == "offered" and not offer.unrolled:"I am the architect's wife. I carry things."|"You know what I am. I have said it once, which is once more than was allowed for."} She moves something a quarter of an inch. "Have you been in the Corn Exchange? Did you happen to look up?"
+ [ask Maud about the inscription/law/governor/gate/words/legal # on] "It says 'gets out'. It doesn't say 'unassisted', or 'willingly'. I have had it looked at."
+ {not the_mason} [ask Maud about how long/deadline/days/hurry/winter/how much time # on] "Four days. After that the frost gets into that wing. I know, because I saved money there."
+ [tell/ask Maud about how are you/all right/upset/worried/feel # on] "I am not upset. I am a quarter inch out of true."
+ [tell/ask Maud about keys/front door/ladder/tunnel/gunpowder/dig/climb/rope/disguise/pick the lock/blow up/over the wall/laundry/file # on] "I thought of that twenty-three years ago, and made it impossible. I was very good."
+ [ask Maud about Magathea/psychonaut # on] {settling:"Five feet six, and bearing to the left. She paid for the advice in full. People don't, when they mean to come back."|"One job at a time. Ask me when we settle up."}
+ [thank/praise Maud # on] "Which part?" says Maud, too quickly.
+ [befriend Maud # on] She bears it as a pier does, straight down into the ground.
+ [harm Maud # on] "Your weight's on the wrong foot," she says. It is.
+ [sharpen pencils; cut/mend pencils # on] You do one. She tries it, thanks you, and puts it by itself at the far end of the table.
+ [take/steal plan # on] "Clean hands?" She looks. "No."
+ [Show a note # shown: gaol-way.along] "That isn't a distance. It's a quantity of something. How many of them go to ten feet? And from which end? People always suppose that it's their own."
+ [Show a note # shown: gaol-way.side] "Whose side? Facing which way? If it's Thole, his is the south. If it's the child, find out which hand she eats with. And was this before the flood, or since?"
+ [Show a note # shown: gaol-mason.noise] "They all make some noise. Take that to the yard, and see who stops."
+ [Show a note # shown: any] She holds it at arm's length. "That's one line. It takes two to fix a point."
+ {stage == "open" and not the_mason} [Have her check your working # on: consult Maud; ask Maud about hint/advice/stuck # hint # cost: 3 coin] She charges it as a survey, and goes through your notes with a pair of dividers.
+ [ask/tell Maud about anything; say anything # on] {&"'{said}'," says Maud, and looks along it for a straight edge. "I have no figure for that. I have figures for Titus, the masons and the gaol."|"Does '{said}' bear on anything? Then it's ornament."|She waits for you to come to a figure.}
+ [give anything to Maud # on] She finds its centre of gravity, and gives it back.
+ [anything Maud # on] {&"Was that structural?" says Maud.|She steps eleven inches to the left.}
+ [smell # on] Cedar shavings, very faint. It's months since there were any fresh.
+ [listen # on] Under her breath she's working out what is holding up the ceiling. She doesn't seem to get to the end.
+ [missing # on] "There is no provision for {a_thing}," says Maud.
+ [ring, wedding ring # thing: ring # minor # is: fixed] It has worn a flat on one side, from running along a straight edge.
+ [rule, ruler, tape, dividers # thing: ruler # minor # is: fixed] Boxwood, in four folds. She opens and shuts it as other women would wring their hands.
+ [blacklead, smudge # thing: stain # minor # is: fixed] She sees where you are looking, and puts that hand under the other.
+ [measure/count stairs # on] Three-eighths short. She doesn't say anything. She just stands there, having been right.
+ [mend stairs # on] "Don't. You've learned it now. Put it right and you'll break your neck."
+ [take/use rule # on] She would sooner lend you her teeth.
+ [take/remove/wear/touch hat # on] She puts it back by feel, and it is level to a hair.
+ [write plan # on] Your pencil is an inch off the paper when you find that she is holding the other end.
+ [fold/roll plan # on] "Rolled. Never folded. Somebody once built one of my creases."
+ [break/burn/cut plan # on] "I have it by heart," says Maud. "That was for your benefit."
+ [sit # on] She looks at what you're about to sit on, and moves her feet out of the way.
+ [shake hands; shake hands with Maud; bow # on] One downward stroke, as if testing a bracket.
+ [joke; laugh # on] She goes over it twice. "Yes. I see how it's put together."
+ [apologise; apologise Maud # on] "Not 'sorry'. Say what you'll do instead."
+ [pay Maud; tell Maud about lend/loan/my money/collection # on] "What have you got?" You tell her. "That would free about as far as his ankle."
+ [ask Maud about fourth stair/stair/stairs/my room/landing # on] "Somebody started from both ends, and hoped. I'd not keep anything heavy on that side of the room."
+ [ask Maud about tea/chair/drink/seat # on] "Thank you, no. I've seen your joists."
+ [ask Maud about wedding/silver/marriage/married/met # on] "He was addressing a drain that I had laid. I'd never heard it so well put."
+ [ask Maud about window seat/collapse/fell/fall down # on] "Not 'fell'. It sat. He had left out a wall, because it spoiled the view."
+ {not the_mason} [ask Maud about visit/visits/visiting/food # on] "Twenty minutes, through bars at four-inch centres. I might have made it five, had I known."
+ [tell Maud about fool/vain/idiot/stubborn/deserves/leave him # on] "He is a vain old fool. That is a specification, and I didn't ask you to read it out."
+ [tell/ask Maud about crime/arrested/risky/dangerous/caught/illegal/against the law/get in trouble/gaolbreak/jailbreak # on] "It's an offence to break out. I've been through the statute, and nobody has thought of anyone's breaking in."
+ [tell/ask Maud about impossible/flawless/perfect/no flaw/no hole/isn't a hole/isn't one/he's right/he is right # on] "As drawn," she says, colouring slightly. "But it was then built."
+ [tell Maud about romantic/sweet/devoted/touching # on] "It is maintenance."
+ {not settling} [tell/ask Maud about won't come/won't leave/refuses/wants to stay/want to be rescued/want to leave/want to come/want to get out/want to escape/will he come # on] "What he wants doesn't enter into it. He is eleven stone and falling. I've moved lintels."
+ {not midnight} [tell/ask Maud about go instead/let me go/too old/come with/shall I go/I could go/going yourself/go yourself/alone # on] "You would get in. Then he would start talking, and there'd be two of you to fetch."
+ [anything plan # on] "By the edges," says Maud.
+ [anything stairs # on] It gives a little. She notes how much.
+ [anything pencils # on] "Those are being seen to," she says. "In due course. By the proper person."
+ [anything hat # on] "That is load-bearing," says Maud.
- -> DONE

=== epilogue ===
{has("late-the-gaol"): The Tremletts served their time on either side of a wall two feet thick. They tapped on it a good deal, and Maud was heard to say that she could have made it thinner.}
{has("titus-stayed-in"): Titus Tremlett died in the gaol, and nobody ever did escape from it. His widow had the hole bricked up, and the mason found the edges worn smooth.{scars()}}
{has("titus-thinks-she-meant-it"): Titus Tremlett believed to the end that the hole was a love letter. Every building that Maud drew afterwards has one, and it isn't on the plans.{scars()}}
{has("titus-walked-out"): Titus Tremlett always maintained that he had no idea how he got home. At ten past four, wherever they were, Maud gave him two quick pats.{scars()}}
{has("titus-carried-out") or has("titus-left-by-the-gate"): The Tremletts built one more house, a small one. She let him do the window seat, and went round at night with a prop.{scars()}}
-> DONE

=== function damage() ===
{
- has("gaol-stone-split"):
    ~ return "the foundation stone"
- has("gaol-bench-smashed"):
    ~ return "the chimney and the bench"
- has("gaol-sparrows-evicted"):
    ~ return "the ivy"
}
~ return "the sundial"

// What the wrong answers left behind, to follow whichever epilogue is told.
=== function scars() ===
~ temp left = ""
{
- has("wronged-scobie"):
    ~ left = " Nat Scobie, whom you named, came out with no front teeth, and never whistled again."
- has("wronged-purdy"):
    ~ left = " Mr Purdy, whom you named, is in Cell Four. Nobody has told him where the hole is."
- has("wronged-lubbock"):
    ~ left = " Lubbock, whom you named, breaks stone for the parish, and can't help squaring it."
- has("wronged-haddow"):
    ~ left = " Dorcas Haddow, whom you named, spends her Sundays on the bank, shouting one name at each hulk in turn."
}
{
- has("gaol-stone-split"):
    ~ left += " The foundation stone still says TIT, and is the only sight in Teradar that visitors ask for."
- has("gaol-bench-smashed"):
    ~ left += " The bench was never replaced, and old men sit along the fallen chimney."
- has("gaol-sparrows-evicted"):
    ~ left += " The sparrows have the market now, and buns are sold under a net."
- has("gaol-sundial-crooked"):
    ~ left += " Anyone who is twenty minutes late is still said to be keeping gaol time."
}
{
- has("gaol-sings-at-two"):
    ~ return left + " The cells sing at two to this day, and people who move away can't sleep without it."
- has("gaol-visits-stopped"):
    ~ return left + " Visitors to the gaol are searched for liquorice, and for nothing else."
- has("maud-walks-with-a-stick"):
    ~ return left + " Maud had her stick marked off in inches."
- has("gaol-street-unlit"):
    ~ return left + " The street never got its lamps back, and is where the town does its courting."
}
~ return left
