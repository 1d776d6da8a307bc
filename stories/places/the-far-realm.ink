# title: The Far Realm
# colour: grey
# blurb: between one moment and the next
# themes: time, silence
# common: chalk, egg
# unseen: religion, knee, hills, page, world, afternoon, breath, hair, spine, dragon, lining, animal, town, map, eye, tick, mouth, lifetime, voice, name, face, hip, foot, thumb, flea, lamp, sheet, head, neck, pin, skin, plates, county, seam, ceiling
# hidden: yes
# undisturbed: yes
# oldest: days
# depth: 5
# known: You live over the saddler's.
# known: Your sign says KNOCK HARD.
# known: Your sign hangs by two screws.
INCLUDE ../realm.ink

/* picture
                          0

    ,,    ,,       ,,           ,,      ,,    ,,
 ===o  ===o  ===o  ===o  ===o  ===o  ===o  ===o  ===o
*/

{visits:
- 0:
    It's your own street, stopped. A dropped egg hangs a yard above the cobbles. There is a pair of chalk footprints wherever somebody was standing, and the people have stepped out of them and gone to lie along the walls, face inwards.
    One woman is still up, with the chalk. "Where's your mark?" she says. Her voice is stiff with disuse. "You'll need to be back on it for the next moment. It's only in seventy years."
- 1: The egg is a hair lower. "You've been back millions of times," says the woman with the chalk. "But I see that this is one you'll remember."
- 2: The woman with the chalk has worn down to her last inch, and lain down with the rest.
- else: Everything has stopped again.
}
{detail:
- 1: There is your window, over the {twin:butcher's|saddler's}. # saw: you lived over the {twin:butcher's|saddler's}
- 2: There is your sign, with {twin:RING TWICE|KNOCK HARD} on it. # saw: your sign said {twin:RING TWICE|KNOCK HARD}
- else: There is your sign, caught in mid-swing on its {twin:chain|two screws}. # saw: your sign hung by {twin:a chain|two screws}
}
-> street

=== function seeking() ===
~ return (has("right-rent-runner") or has("wrong-rent-runner")) and not has("closed-the-tenant")

=== street ===
# spot: The Chalk Marks
{street > 1:{&Nobody has moved.|Somebody by the wall breathes in. That will be all for this year.}}
{street == 1 and seeking() and not has("tenant-shut-your-eyes"): At the end of the street the sky comes down to the cobbles, and doesn't quite meet them. It has been pinned up at one corner, with a hatpin. Nobody lies near that end.}
- (here)
+ {not has("tenant-saw-the-outside") and not has("tenant-shut-your-eyes")} [Crawl under the sky, and dare one look # id: crawl-under-the-sky-and-look-back # far: 5d6 # sanity: 1d4/2d6 # clue: dragon-awake.hide # also: enter sky; lift sky]
    -> outside
+ {has("tenant-saw-the-outside")} [Shut your eyes, where it still is # clue: dragon-awake.hide]
    It has not faded. It is {clue == "plated":plated, edge over edge|soft, and creased}, and there are more of them on it. # noted: the outside of the sky was {clue == "plated":hard plates|soft skin}
    -> here
* {visits < 2} [Ask her what has happened # also: ask woman about happened/moments/gap/gaps/going on/stopped/frozen/where am I/what mark]
    {first_time("happened"):
        "Nothing. It's always like this. There's a moment, and then there's a gap, about a lifetime long, and we're all awake for it. Then we get back on our marks and do the next moment. You don't remember the gaps, while you're in a moment. It's the only rest we get."
        You ask how many moments there are in a day. She begins to make a noise, and a man by the wall asks her to stop.
    - else:
        "The same as is going to," she says.
    }
    -> here
* [Look for anyone you know]
    {first_time("quillet"):
        Mr Quillet is lying between a child and a dog. In here they remember all the other gaps. They finished talking long ago, and some time after that they finished hurting each other. His face has no more expression than a knee.
        His smile is chalked on the wall, with measurements, so that he can put it back.
    - else:
        Mrs Dunmow is under the pump. She is partway through saying your name, and has been for longer than there have been hills.
    }
    -> here
* {not has("far-asked")} [Turn one over, and ask your future # far: 1d6 # prophecy]
    You choose a child. They've had time to work out everything that follows from everything, and she tells you your part as you might give a stranger the time.
    Then her eyes come slowly to a point. "You're from the moments," she says. "Is it true that things are sometimes over?" # fact: far-asked
    -> here
* {not has("far-lay-down")} [Lie down in the row # far: 1d6]
    They make room. There's a worn place in the stone that fits your hip.
    You stay for only a month or so. It is passed along the row, from spine to spine, what the gap is for. Something is reading the world, and this is how long it takes to turn the page. It has not yet come to anything that interests it. # mythos: 3 # fact: far-lay-down
    -> here
+ [Go and see who is in your bed # also: go room/upstairs/home]
    -> room

= things
+ [woman, her # person: woman] She has chalked every foot in Teradar, for every moment so far. Her fingers end at the second joint.
+ [egg, flowers, path # thing: egg # is: fixed] People have worn a path to it. Seeing it a little lower, each gap, is what they have for a religion. Some of them have worked out what happens at the bottom, and are not spoken to.
+ [footprints, marks, mark # thing: footprint # is: fixed] Yours are some way off, and point towards something that you haven't heard of yet.
+ [people, row, walls, wall, man, stone, them # person: crowd] Their eyes are open. The brick in front of each has been looked smooth.
+ [sky, hem, hatpin, corner # thing: sky # is: fixed] {seeking():The pin is Magathea's. The gap is about as high as a person lying down, and the air is going out through it, not in.|It has stopped with the rest, halfway through a breath.}
+ [sign, screws, chain # thing: sign # is: fixed] A drip has left the sill above it. The older people remember when.
+ [window # thing: window # minor # is: high] The curtain is standing straight out, on a draught. Behind it somebody is sitting on your floor.
+ [chalk # thing: chalk # minor # is: fixed] You can't see where it leaves off and her finger starts.
+ [cobbles, street, pump # thing: street # minor # is: fixed] Every stone is where you know it. Two grooves lead from each pair of footprints to the wall, as deep as cart ruts.
+ [Quillet, Dunmow # thing: person # minor # is: fixed] You would not have known them but for the clothes. You see now that what you took for a face was something that they were doing.
+ [child, girl # thing: child # minor # is: fixed] Five years old, in the moments. Her shoes have been set side by side with a neatness that took ages to arrive at.
+ [dog # thing: dog # minor # is: fixed] Nobody has been able to explain it to the dog. It still looks up when anyone goes by.
+ [smile # thing: drawing # minor # is: fixed] Two and a quarter inches, rising to the left. Underneath he has put "(sincere)".
+ {has("tenant-saw-the-outside")} [examine ear; touch ear # on] It feels just as usual, on the outside. It's a little warmer than the other.
+ {has("tenant-saw-the-outside")} [ask woman about what was that/what are they/those things/my ear/I saw # on] She has gone round to your other side. "Don't tell me," she says. "I'd have it for so long."
+ [ask woman about next moment/what happens next/what comes next # on] "The baker's boy finishes blinking, a little. You get a hair further into a thought. We're all very anxious about it."
+ [ask woman about how long/how old/how many years/since when # on] "I'm forty-one, in moments." She starts to tell you the other figure, and you see that she means to go on until you leave.
+ {visits >= 2} [ask woman about happened/moment/gap/gaps # on] "Ask one who's up," she says, into the wall.
+ [ask woman about draw me/chalk me/draw my/give me a mark/make me a mark/new mark # on] "I don't choose them. I only go round what's going to be there."
+ [ask woman about why you/why do you/still up/your job/standing # on] "Somebody got up first, in the first gap, to see if there was a way out. They said, while you're on your feet."
+ [ask woman about fingers/hands/hurt/are you all right/how are you # on] "They're back for the moment. I get to feel them for that long."
+ [ask woman about start time/restart/make it go/stop it/fix it/who did this/why is it # on] "It isn't broken. This is what it has always been made of. You've only been having the edges."
+ [ask woman about leave/get out/go home/wake up/am I stuck/trapped # on] "Oh, you can go. You'll think that you've gone. You'll be here between this step and the next."
+ [ask woman about miss it/off my mark/not on my mark/late/what happens if/what if # on] "Then it waits. We all wait. And everyone knows who for."
+ [tell woman about terrible/awful/horrible/unbearable/poor you # on] "It was," she says. "That wore off, and we miss it."
+ [talk/wake/shake/touch/befriend Quillet/child; ask Quillet/child about anything; anything Quillet/child # on] The eyes come round to you. They know just who you are, and it is like being recognised by a well.
+ [tell woman about sorry; apologise # on] "You always are," she says. "Then you go back on your mark, and tell me that the onions are dear."
+ [eat/taste/lick/cook egg # on] You put your teeth to it, and they stop. Behind you, for the first time in ages, a great many people have stood up.
+ [take/borrow/steal chalk # on] You pull, and her hand comes with it. "That's been tried from both ends," she says.
+ [erase/rub footprints/chalk # on] You scuff out half a heel. By the wall a man begins, very quietly, to beg.
+ [pet/comfort/feed dog # on] Its tail lifts. It thinks that this is the moment, and runs to its mark, and stands there.
+ [manifest pan/frying pan/bowl/plate; give pan/bowl/plate to egg # on] You hold the {thing} ready underneath. "Eleven thousand years," says the woman. "You'll want to change arms."
+ [become woman # on] You know where every foot in town will be next. You know which pairs you won't be drawing again.
+ [manifest bed/blanket/mattress # on] Nobody takes the {thing}. It would wear through in the first few years, and they would have had it.
+ [ask woman about sky/outside/pin/hatpin/hem/dragon # on] "We've had time for everything. Everything that can be done to a person, or thought. Nobody has had time for that."
+ [ask woman about Magathea # on] "She went under. Something came back and stood on her mark, and it was her. We checked for years."
+ [ask woman about egg # on] "I don't hold with it. I think that it just goes on getting lower."
+ [ask woman about name/herself/chalk # on] "You buy onions from me. I say, 'Turned cold.' I have been dreading the 'cold' since before your grandmother."
+ [ask woman about death/die/end/over/escape/help # on] "The dead have gaps too. They just have no moments."
+ [ask woman about Sarre/Josephine/owners # on] "She's the only one who gets back on her mark early."
+ [talk woman; ask/tell woman about anything; say anything # on] {&"You asked me about '{said}' last gap. You screamed at the answer."|"We did '{said}'. It lasted nine hundred years."}
+ [befriend woman # on] "We tried that," she says.
+ [harm woman; harm people # on] She moves a little, to show you where it's usually done.
+ [talk people; wake people; ask people about anything # on] They are awake. That is what's the matter.
+ [take/catch/break/touch egg # on] It is as fixed as a star. Along the walls, a sound begins, and you take your hand away.
+ [clean footprints # on] "Then she won't know where to stand," says somebody, "and it will be this gap for good."
+ [take hatpin # on] Something on the other side is holding the point.
+ [fingers, hands, stumps # thing: hand # minor # is: fixed] White, and squared off. She has not been issued with chalk for some time.
+ [drip, drop, sill # thing: drop # minor # is: fixed] It has a name. There was a war about the name.
+ [go footprints; stand footprints; seek footprints # on] You try a pair. Your face drags itself into the middle of somebody else's sneeze, and stays there until you step off.
+ [take footprints; write; help woman # on] She lets you do one foot. "That's out by a hair," she says. "He'll marry somebody else now." She leaves it.
+ [turn/shake/touch people # on] Warm. The eyes slide to you, find that they have already thought of you, and slide back.
+ [comfort/cover people # on] A shoulder moves out from under your hand. It has only just got over the last time.
+ [look under egg; examine down # on] The cobble underneath has been kissed into a dish.
+ [say don't know/no mark/haven't got/where is my mark; ask/tell woman about mark/my mark/have a mark/don't have/haven't got/don't know # on] "Everybody has one." She looks at your feet, and further up the street, and stops asking. "Oh. That one."
+ [say seventy years/too long/can't wait/can't stay # on] "You said that last time, at about this point. You said it for eleven years."
+ [no; say won't/refuse # on] "Somebody refused once," she says. "You'll have felt it. You thought that you had missed a stair."
+ [ask woman about walls/lying/people/facing # on] "We have seen each other."
+ [ask woman about sleep/tired/rest/bored # on] "Sleep takes moments. So does going mad. We've asked."
+ [run; jump; dance # on] A few heads turn. The new ones generally do that for the first year.
+ [cry # on] It gets as far as the lid, and stops with everything else. You will have it there the whole time.
+ [manifest cushion/pillow/basket/nest # on] You set it under the egg. A moan goes along the walls: half of them have been saved, and the other half have lost everything.
+ [manifest cards/dice/chess/game # on] "White wins," says somebody, without turning over. "They all come out. Even the ones that you haven't invented."
+ [manifest book/newspaper # on] The woman tells you the last line. They got it from knowing the author's grandparents.
+ [manifest chalk/crayon/pencil # on] She looks at it, and at the length of it. "That's another four hundred gaps," she says. "What have I done to you?"
+ [manifest fire/candle/lamp # on] The flame stands like a tooth. Somebody crawls over, and puts a hand in, and waits, hoping.
+ [manifest bread/food/water/tea # on] "Don't," she says. "There's a man down there who had just begun to swallow."
+ [become stone/statue/tree # on] You had thought that it might not mind, being that. They are awake too.
+ [become mayfly/fly/moth # on] It has only the one day. You feel how many gaps there are in it.
+ [become egg # on] They are all looking at you with such love, and you can see the cobbles.
+ [anything egg # on] It hangs there. It is going as fast as it can.
+ [anything woman # on] She waits for it to be over. She is better at that than anything you have ever seen.
+ [anything people # on] Nobody stirs. You did that in the last gap too, and they know what you do next.
+ [anything footprints # on] The line is exactly as it was. Under it are all the others, down and down, like the rings of a tree.
+ [anything sign # on] It won't give by a hair. Nothing can happen to it until something happens.
- -> DONE

// A knot of its own, so that the street's people and things do not answer out here.
=== outside ===
You go under on your back. There is no ground on the other side, and you keep hold of the hem.
{not worked: -> blind}
From here it is quite small. It is curled tight, with its face in its belly, and everything that there is, every street and year and everyone you love, is in the hollow that it makes. It is {clue == "plated":covered in hard plates, edge over edge|covered in soft, bare, creased skin}. # noted: the outside of the sky was {clue == "plated":hard plates|soft skin} # fact: tenant-saw-the-outside
That is all that you came for. You could go in now. But you have noticed that its back is covered in marks, and that some are fresh.
* [Look at the marks]
    They are from mouths.
* [Keep your eyes on the hem]
    The hem is wet. It has been sucked.
- You had thought that there was nothing round it. It's only that they are packed so close. They have no fronts, and have been pressed against that one warm thing since before there was an order for events to come in. They are not fierce. They are trying it, patiently, all over, for the place where it opens.
It has always been curled just tightly enough. It is getting old.
* [Hold perfectly still # also: freeze; wait]
    You are the only thing out here that has ever been still on purpose. It draws attention.
* [Pull yourself back, hand over hand # also: go back; leave; flee]
    It is much further than you came. Something is paying out the hem.
- One of them is against your cheek. It has been for some time. It feels along to your ear, and round the rim, and in, with great delicacy, and you understand that it has mistaken you for a part of the animal. Then you understand that it has not.
It says, in Magathea's voice, taken from her six years ago and kept: "Don't."
It has no idea what that means. It thinks that it's what one says to be let in. All round you, out to no horizon, the others begin to try it. # feel: frightened
* [Get under the sky # also: go back; leave; flee]
- You are lying on the cobbles. You put the pin back in, and it takes eleven tries.
The people along the walls have all moved further away from you. The nearest is looking at your ear.
-> street.here

= blind
You have only to open your eyes. You give the order several times. But something is resting on each lid, quite lightly, as a finger keeps a place in a book, and it is waiting for you to. # feel: frightened
Then you are lying on the cobbles, and have put the pin back, and bent it over. You know that you'll never take it out again. # fact: tenant-shut-your-eyes # know: You could not look at the outside of the sky. Josephine has felt the dragon's hand, and may remember whether it was plated or soft.
-> street.here

= things
+ [animal, dragon, creature # thing: animal # minor # is: fixed] It is shivering. That is all that weather has ever been.
+ [touch/befriend/wake animal; talk animal # on] It might uncurl, to see who it was. You take your hand back very slowly.
+ [shout; sing; say anything # on] You keep your teeth shut on it. Anything that you say out here, they will have.
+ [manifest anything # on] The {thing} is felt all over, and opened, and there is nobody in it. They come back to you.
+ [become anything # on] It makes no difference. You are still warm.
+ [listen # on] A small, wet, patient sound, from every side.
+ [dance; jump; sit; lie; hide; anything # on] You would have to let go of the hem. Your hands won't hear of it.
- -> DONE

=== room ===
# spot: Your Room
{room == 1:{first_time("room"):Your outline is chalked on the blanket. The one who has to lie in it is sitting on the floor, facing the corner, in your coat, with a book. You only have to be {name} for the moments. This is the you who sits out the gaps.|It has moved to a different corner, for the change.}|It knew that you'd be back, and on which foot.}
- (here)
* {not has("found-the-unwritten")} [Take the book from its lap # far: 2d6 # also: take/read book]
    Ink won't flow here, so it has written the book by staring at the pages. You have to touch its fingers to get them off.
    For that long, you remember. You remember the gap after your first breath, when you didn't know that it would end, and screamed for the whole seventy years. You remember all the ones in the best afternoon you ever had.
    "Be quick," it says. "I don't mean now. In general." # tome: the-unwritten
    -> here
+ [Go down to the street # also: go down; leave]
    {&You dawdle on the stairs, and then think who is paying for it.|Behind you, it starts rubbing out your footprints.}
    -> street

= things
+ [the other you, other, figure, double, it, coat # person: person] You know the back of that head from barbers' mirrors. {has("tenant-saw-the-outside"):It has stopped up one ear with chalk.|You have never seen it so tired.}
+ [walls, wall, strokes, door, corner, floor # thing: wall # is: fixed] They are grey with tiny strokes. It has worked out how many moments you have left, and is crossing them off. The part that it hasn't reached is behind the door, and you take care not to see how big that is.
+ [hands, fingers, lap # thing: hand # is: fixed] They're rehearsing. When the gap ends it must lie down, and move your left forefinger by the thickness of a hair. It has never once got you wrong. You had thought of those as your decisions.
+ [outline, blanket, bed, stairs, footprints # thing: bed # is: fixed] It is very exact. You sleep as if expecting a blow.
+ [book, pages # thing: book # is: fixed] {has("found-the-unwritten"):It has started another.|The pages are blank, and worn nearly through.}
+ [window, curtain # thing: window # minor # is: fixed] From here you can see the egg. It has hung your shirt over that pane.
+ [ask other about who are you/what are you/your name/are you me # on] "I'm most of you," it says. "By a very long way."
+ [ask other about book/reading/writing/what are you reading/what are you writing # on] "It's what I would do, if it were ever my turn."
+ [ask other about how long/have left/when will I die/die/death/strokes/counting # on] It glances at the door, and away. "I'm not looking forward to it," it says. "I want you to know that. I have tried not to."
+ [ask other about hate me/angry/blame/forgive/lonely/how are you/are you all right # on] "You once lay in until noon, doing nothing," it says. "I think about that."
+ [ask other about can I help/what can I do/what do you want/need anything # on] "Look at something nice, just before. Anything. I have it for the whole gap."
+ [ask other about swap/change places/take your place/trade places; swap; swap places # on] "We have," it says. "That's what you said, when you were me."
+ [ask other about future/what happens next/tomorrow/what will I do # on] "Your left forefinger," it says. It lifts its own, to show you, too little to see.
+ [thank other # on] The shoulders go up. "Don't. I'll have to go over that for years."
+ [turn other; tell other about turn round/turn around/look at me/your face # on] "It isn't on," it says. "I only put it on to lie down."
+ [sit; sit other; wait # on] You get down beside it, and face the corner. After a while you begin to see what it sees in that corner, and get up quickly.
+ [manifest tea/food/blanket/pillow/candle; give anything to other # on] It puts the {thing} by, without looking. "Not yet. I'll start wanting it first. That's good for ten years."
+ [talk other; ask/tell other about anything; say anything # on] {&It says it with you, a little ahead.|"You say '{said}', and then you wet your lip," it says. You have wet your lip.}
+ [befriend other; apologise # on] "You'll do that on the ninth, too," it says. "It doesn't help then."
+ [harm other # on] It has already leaned aside, by just enough. It would have liked not to.
+ [look behind door; search door; close door # on] "I wouldn't," it says. "You didn't."
+ [lie bed; lie # on] It looks round at last, with such hope that you get up again.
- -> DONE

=== things_everywhere ===
+ [listen # on] One note, from the middle of some word.
+ [smell # on] Whatever was in your nose when it stopped. It will be there for seventy years.
+ [wait # on] Yes.
+ [shout; sing # on] It stays in front of your mouth. You have to step round it.
+ [manifest clock/watch/hourglass # on] Several people have turned over to look. One of them starts to laugh, and it is horrible, and will be for a long time.
+ [manifest anything # on] {&Somebody will have to chalk round the {thing}.|The {thing} arrives already tired of being here.}
+ [become anything # on] It takes just as long, as {a_thing}.
+ [missing # on] There may be {a_thing} in the next moment. People have been saying so.
- -> DONE

=== epilogue ===
{has("tenant-saw-the-outside"): You sleep on one side for the rest of your life, with that ear to the pillow. Some nights, from inside the pillow, something tries the word.}
-> DONE
