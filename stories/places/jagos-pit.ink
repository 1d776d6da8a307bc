# title: Jago's Pit
# blurb: the builder proves that there is nothing under the house
# themes: work, earth, home
# common: spade, brick, rope, plank, bucket, trowel
# people: Jago the builder
# oldest: months
# quirk: counting
# known: The Jessops' house has one chimney.
# known: The clay at Glebe End is yellow.
# known: Jago the builder has never smoked. He chews a straw.
INCLUDE ../realm.ink

VAR climbed = false
VAR dug_up = false
VAR steps_cut = false

~ steps_cut = has("noted-knocking-way") or has("right-knocking-way") or has("wrong-knocking-way")

{visits:
- 0: Jago the builder will only remember the Jessops' house at noon. The sun is nailed to the top of the sky, and nothing has a shadow. He has dug a pit by the wall, to show that the ground is sound, and he stands well back from it.
- 1: Noon at Glebe End. Jago has moved a pace further from his pit.
- 2: Jago has put up a second sun, to be on the safe side.
- 3: It's still noon, but there is dew on everything, and an owl somewhere.
}
{age >= months:
    The house stands straight, without a prop. <> # saw: the house had no props
- else:
    {age == days:Five|Two} props hold up the gable. <> # saw: the house was propped
}
{detail:
- 1: Smoke stands over its {twin:two chimneys|one chimney}. # saw: the house had {twin:two chimneys|one chimney}
- 2: Jago is caked in {twin:red|yellow} clay. # saw: the clay was {twin:red|yellow}
- else: Jago is {twin:smoking a pipe|chewing a straw}. # saw: Jago {twin:smoked a pipe|chewed a straw}
}
-> plot

=== plot ===
# spot: The Plot
- (here)
* {not has("knocking-asked-jago")} [Ask Jago about the knocking]
    "Timber," says Jago. Three knocks come up through your heels. "Frost." Three more. "Moles."
    He has built sixty houses, and he can't stop going through them, one at a time, wondering what he put each of them on. # fact: knocking-asked-jago
    -> here
+ {not dug_up} [Dig up what Jago is standing on # obstacle: buried # try: broom, spade, become terrier # clue: knocking-who]
    {not worked:
        {first_time("trodden"):You make a small dent. Jago, looking the other way, fills it with his heel, and goes on treading long after it's flat.|"Nothing there," says Jago, and the ground hardens to agree with him.}
        -> here
    }
    ~ dug_up = true
    {first_time("putty"):It's a lump of putty. He pushed it down a crack on a rod, to take the depth, and something knocked on it. "Boys," says Jago. "Larking."|Up comes the putty, with its print.} <>
    {answer:
    - "girl": The dents are four knuckles, each the size of a pea. That fist would fit inside an egg cup.
    - "nurse": A woman's knuckles have sunk deep into it. Each dent has filled with a bead of grey milk.
    - "physician": One knuckle wore a ring, and has left a clean seal: a snake, climbing a staff.
    - else: The tip of a stick has struck it. Then fingers have felt it all over, to learn what it was.
    }
    -> here
+ [Go round to the scaffold]
    -> scaffold
+ [Climb down into the pit]
    -> pit

=== scaffold ===
# spot: The Scaffold
{first_time("scaffold"):On this side he has left the roof off, so that he can keep checking. Plumb lines hang from the rafters into every room, hundreds of them. You would need to be above them to see how they fall. The lowest ladder starts twelve feet up.}
- (here)
+ {not climbed} [Get above the plumb lines # obstacle: height # try: ladder, wheelbarrow, become jackdaw # clue: knocking-way]
    {not worked:
        {first_time("drop"):You fall a yard, and land up to the waist. The ground lets go of you slowly, beginning with the knees.|You stay where you are. Overhead, all the lead weights click together three times.}
        -> here
    }
    ~ climbed = true
    {first_time("lines"):Not one hangs straight. Jago has blamed the string. They are being drawn aside by a slow draught, in and out, all towards one place.|The lines lean in together.} <>
    {answer:
    - "pantry": They crowd through the pantry door, under the ham, and point at the floor by the flour bin.
    - "copper": They slant into the scullery, and the nearest are tapping on the foot of the copper.
    - "stairs": They gather at the foot of the stairs, where the mat rises and sinks.
    - else: They slope into the back room and go under Gwen's bed, taut as fishing lines.
    }
    -> here
* {not has("knocking-read-tally")} [Read the chalk on the wall # skill: lore 10]
    {worked:
        It's his tally of men on the job. He hired three. Every evening he has counted seven, rubbed it out, and written three. Underneath is a note to ask at the market who sold them the field so cheap. # lead: market # fact: knocking-read-tally
    - else:
        You lean a hand on the wall to puzzle it out. The brick is soft. On the other side, something fits its palm to yours.
    }
    -> here
* {not has("knocking-saw-luck")} [Pull out the loose brick]
    Behind it is the luck that he walls into every house: a child's shoe, with a coin in it. He has remembered it turned round, with the toe pointing out. The candle that he left with it is still good. # give: candle # fact: knocking-saw-luck
    -> here
+ [Go back round to Jago]
    -> plot

=== pit ===
# spot: The Pit
{
- steps_cut:
    {first_time("steps"):The floor of the pit has steps in it. Jago never dug them. Nobody knew of anything under here until you did, and now the soil has had to make room. Overhead, he is begging you to think of something else.|Your steps are still there.} # lead: under-glebe-end
- first_time("soil"):
    Twenty feet down, the pit turns and runs in under the house. You crawl to where the knocking is, and it's soil. It is packed, clean soil with a worm in it. The Realm holds only what some living dreamer knows, and nobody alive knows what is here.
    The knocking comes from about an inch further in. # know: What is under the Jessops' house is only soil in the Realm, until some dreamer knows the way down.
- else:
    Soil, and the knocking an inch behind it.
}
- (here)
+ {steps_cut} [Go down the steps # door: under-glebe-end]
    They fit your stride exactly.
    -> DONE
* {not steps_cut} [Scrape away that inch]
    {first_time("inch"):It's an inch further in. You scrape that away too. When you stop to rest, your arms are in to the shoulder, and you can't feel the draught from the pit on your ankles any more.|It's an inch further in. Crumbs patter on your back.}
    -> settling
* {steps_cut and not has("knocking-eased-jago")} [Knock out the plank that holds the side]
    Jago has been keeping something behind it. It leans out over you.
    -> settling
* {not has("knocking-listened")} [Put your ear to the clay]
    {has("counting"):You count the wait between one three and the next. It's eight, every time. Then you hold your breath, and it's as long as you hold it.|Between the knocks there's a small dry rub. It's what you do yourself at a door, when your knuckles are sore.} # fact: knocking-listened
    -> here
+ [Climb out]
    -> plot

= settling
{first_time("weight"):All his life Jago has been afraid of a trench coming in. He has thought about it so often that it breathes.}
+ [Turn over and face it # fight: overburden 2]
    {has("knocking-eased-jago"):
        You shake the last of it out of your collar.
    - else:
        Up in the sun, Jago sits down on a barrow and takes a whole breath, right to the bottom. He allows it to be five past twelve. The new shadow of the scaffold points to a holiday that he had forgotten. # fact: knocking-eased-jago # lead: pig-day # soothe: frightened
    }
    -> here
+ [Breathe out, and wriggle clear]
    {first_time("wriggle"):It lets you go a little at a time, and keeps the shape of you.|It has your shape ready from last time.}
    -> plot
