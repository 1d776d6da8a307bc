# kind: case
# title: The Great Cheese
# client: Bertha Blewitt
# pay: 30
# days: 5
# order: drawn
# places: fair-roundabout, woolpack-landing, weighing-booth
# known: The Cheese last changed hands in the storm that ended Whey Fair's opening week. A memory from before the storm is out of date.
# known: Before the storm the roundabout stood on grass, the Woolpack's bunting was red, and Mr Whitlow had his voice. Since then it has been mud, pink bunting and a croak.
# known: Mr Whitlow, the weight-guesser, believes that he weighs nothing, and floats. His customers remember a heavy man, and their Whitlow makes things up.
# question: cheese-holder = Who has the Great Cheese now?
# note: the Cheese is with ___
# changed: months
# answer: miller = Bostock the miller
# omen: The yellow moon lies down with two grey sisters, and the river turns all three.
# answer: corporal = Corporal Wadge of the watch
# omen: The yellow moon is hunted high and low by one who sits on it to get his breath.
# answer: canon = Canon Birtle
# omen: The yellow moon has gone to a father of no children, who works one day in seven.
# answer: strongwoman = Wanda the strongwoman
# omen: The yellow moon is held up twice nightly, by a leopard with a woman in it.
# question: cheese-lodger = What is inside the Cheese?
# note: the Cheese has ___ in it
# changed: months
# answer: wasps = a wasps' nest
# omen: In the moon is a city of paper, where every citizen has a small waist and a grievance.
# answer: bagpipes = a set of bagpipes
# omen: In the moon is a stomach with four legs, that never ate and is always complaining.
# answer: contortionist = a contortionist
# omen: In the moon is a man, as you were always told, and his heels are behind his ears.
# answer: badger = a badger
# omen: In the moon sleeps a grey sexton, with night and day ruled down his face.
INCLUDE ../realm.ink

{
- stage == "offered": -> offer
- stage == "late": -> late
- question == "cheese-holder": -> ask_holder
- else: -> ask_lodger
}

=== function holder() ===
{
- has("cheese-with-miller"): ~ return "Bostock"
- has("cheese-with-corporal"): ~ return "Corporal Wadge"
- has("cheese-with-canon"): ~ return "Canon Birtle"
- else: ~ return "Wanda"
}

=== offer ===
{visits == 0:
    A woman in a gold chain runs up your stairs, through your door and once round the table. "Bertha Blewitt, Mistress of the Cheesemongers. We've lost the Great Cheese."
    It's as big as a millstone, and presides over Whey Fair from the top of the hill. This year it came down. The fair ran all summer and has just ended, and by charter whoever has the Cheese pays for the lot.
    "So people have been leaving it on each other. It's been found in a cradle. I want to know who's got it now, so I can give them this."
    She lets go of the bill. It unrolls downstairs.
- else:
    {&Mistress Blewitt is back, with the bill over her shoulder like a stair carpet.|"The tent people have added interest," says Mistress Blewitt, running on the spot.|Mistress Blewitt is looking under your bed for the Cheese. She does it everywhere now.|You hear a gold chain coming upstairs, two at a time.}
}
- (talk)
+ [Take the job # accept]
    -> chock
* [Ask how you hide a thing that size]
    "Badly. It's been a table, a cartwheel and somebody's uncle from the country. I was introduced to it." She shuts her eyes. "I asked if it was stopping long."
    -> talk
+ [Tell her to try you later]
    "If you hear a rumbling, don't answer the door," she says, and leaves, reeling in the bill.
    -> DONE

= chock
She checks the landing and drops her voice. "You might see something down there, so I'll say it first. It didn't slip. I'd just been shown the estimates, and I was the one who had it, and there was only a little wooden chock."
You ask if she nudged it.
"I took a run-up," says Mistress Blewitt. "I may have said 'Whee'." # secret: cheese-chock = Mistress Blewitt kicked the chock from under the Great Cheese, and took a run-up
* [Promise to keep it to yourself]
    {has("blunt"): "Unless anybody asks," you're obliged to add. She takes what she can get.|She wrings your hand. It smells of rind all day.} # fact: promised-blewitt
* [Mention that silence is extra]
    She pays, and adds it to the bill under Sundries. # gain: 3 coin # fact: squeezed-blewitt
- "Now. It went round like mad in opening week, then came the storm, and nobody's been fool enough to take it in since. So anything from before the storm's no use. Try the roundabout: grass is before, mud's after. Try the Woolpack inn: their bunting was red, and it ran pink. And try Whitlow, who guesses weights. He's croaked ever since the wetting."
She's halfway downstairs. "Get his own idea of himself! He thinks he's so light he floats. If he's on the ground, that's some customer's Whitlow, and it'll tell you anything!"
-> DONE

=== ask_holder ===
{visits % 4:
- 0: Mistress Blewitt is going down Malt Street rapping on anything round. "Well? Who?"
- 1: Mistress Blewitt is in her shop, under the counter. The tent people have been. "Name?" she whispers.
- 2: Mistress Blewitt passes you at a run, with a creditor behind her. "Talk as we go!"
- else: Mistress Blewitt has just made a stout man open his coat. "Give me somebody else," she says.
}
+ [Tell her who has the Cheese # report]
    {worked: -> right_door | -> wrong_door}
+ [Say that you're still on the scent]
    {visits % 2 == 0:"We're all on the scent. You can get it in the next parish."|"Then sleep faster," she says.}
    -> DONE

= right_door
{proved: She reads your note at a gallop.|She'd have liked proof, but she's already running.}
-> flushed

= wrong_door
{said:
- "miller": She has the mill stopped and both stones drawn, and bites them. Teradar eats porridge for a fortnight. # fact: cheese-stopped-the-mill
- "corporal": She searches the watch-house, opening every cell. The occupants help her look, further and further off. # fact: cheese-emptied-the-cells
- "canon": She bursts in on a christening just as the Canon asks for the name. "CHEESE!" she roars. It's binding. # fact: cheese-christened
- else: Wanda hears her out, then picks up the guildhall steps and puts them on the roof, where they remain. # fact: cheese-steps-on-roof
}
Trudging home, you both follow a smell to {clue}.
-> flushed

= flushed
{answer:
- "miller": Bostock is showing a customer his three millstones. One is sweating. # fact: cheese-with-miller
- "corporal": Corporal Wadge is directing the search for the Cheese from a new round desk. # fact: cheese-with-corporal
- "canon": Canon Birtle is rehearsing a sermon, two feet taller in the pulpit than he used to be. # fact: cheese-with-canon
- else: Wanda is holding up a weight marked ONE TON. Mice are jumping for it. # fact: cheese-with-strongwoman
}
One look at the bill, and {holder()} is off down the street, bowling the Cheese like a hoop.
* [Cut through the alleys # skill: athletics 12 # risk: 1 health]
    {worked:
        You go through a barber's and come out ahead, lathered, with time to open the guildhall door. They all go in by themselves.
    - else:
        You come out ahead, by about a foot. You go round with it five times, and are peeled off in the guildhall.
    }
* [Shout that the hill goes up from here]
    It does. The Cheese slows, thinks, and comes back. {holder()} leads it past you at a fine pace, and through the guildhall door, which was shut.
- "Got you," says Mistress Blewitt. "Now I run it through with the guild sword at supper, to prove it's sound, and then the bill's legal. What's that noise?"
The Cheese is droning. It has a hollow in the middle, and the ride has driven the bung in for good.
"I never looked," pants {holder()}. "There was something else living in it, opening week, but the storm washed that out."
"I'm not sticking a sword in a noise," says Mistress Blewitt. "Go round the fair again and find out what it is. I'll put supper back." # know: The storm washed out whatever was first inside the Cheese. Grass, red bunting or a clear voice means the old lodger.
-> DONE

=== ask_lodger ===
{visits % 4:
- 0: The guild has been sitting at table since you left, with its napkins on. The Cheese drones.
- 1: Mistress Blewitt has a tumbler against the rind and her ear against the tumbler. "It stops when I stop."
- 2: Mistress Blewitt is practising the thrust on a bolster, followed by a sprint.
- else: The Cheese has moved a yard in the night. Mistress Blewitt has chalked round it.
}
+ [Tell her what is in the Cheese # report]
    {worked: -> prepared | -> unprepared}
+ [Ask her to hold supper a bit longer]
    {visits % 2 == 0:"The Treasurer's eaten his candle," she says.|"I'll have them say grace again."}
    -> DONE

= prepared
{proved: She reads your note, and lays her plans.|She takes your word, having nothing else.} <>
{answer:
- "wasps": At supper a pot of jam stands in the window of the Buttermen's hall, opposite. The sword goes in, and the wasps cross the road in a column.
- "bagpipes": At supper the sword goes in, the pipes let out their dying howl, and the choir comes in on the same note. People weep.
- "contortionist": At supper she knocks first, and says, "Left a bit." The sword goes in, and Boneless Wilf pours out of the slit to a standing ovation.
- else: At supper the guild dines standing on the table. The sword goes in, the badger comes out, and it's shown down a lane of upturned benches to the street.
}
-> bill

= unprepared
{said:
- "wasps": She fills the hall with smoke. Two centuries of guild portraits are kippered black. # fact: cheese-kippered-the-hall
- "bagpipes": She has every ear stopped with wax, so when the governor rises to double the stall rents, he's cheered. # fact: cheese-doubled-the-rents
- "contortionist": She serves the Cheese with notice to quit. That makes it a dwelling, and the street is renumbered. # fact: cheese-renumbered-the-street
- else: She hires twenty terriers. They get under the guildhall floor, and are there to this day. # fact: cheese-terriers
}
Then the sword goes in. <>
{answer:
- "wasps": It's wasps. The guild does the half mile to the river in full robes.
- "bagpipes": It's bagpipes. The scream takes out the east window.
- "contortionist": "Do you mind," says a contortionist, and hands it back through a different hole.
- else: A badger comes out along the blade, and goes up the Treasurer's gown.
}
-> bill

= bill
When order returns, the bill is laid before {holder()}, who gets down to Tents and begins, quietly, to take off a wedding ring{has("cheese-with-canon"): that was his mother's}. {has("leaked-cheese-chock"):Everybody has dreamed who kicked the chock, but a dream isn't evidence.|Mistress Blewitt is studying her right foot.}
* [Let the charter take its course]
    It takes the ring and the furniture. {holder()} helps to carry the table out, and asks them to mind the corner. Mistress Blewitt is re-elected, and can't finish her pudding. # fact: cheese-bill-stuck
* {not has("blunt")} [Urge Mistress Blewitt to own up # skill: persuade 12]
    {worked: -> owned}
    She stands. "It didn't slip," she says. Every face turns. "It was a horse."
    A horse is found, and has no money. The bill goes back to {holder()}. # fact: cheese-bill-stuck
* {has("blunt")} [Say whose foot it was]
    You had meant to lead up to it.
    -> owned
* [Cut it up and hand it round # cost: 3 coin]
    Whoever has the Cheese pays. You borrow the sword, and by the time the Treasurer sees what you're about, half the town has some in its mouth. It comes to three coin a head, yours too.
    There'll be no Cheese to open another fair. It was older than the governor, and wanted salt. # fact: cheese-eaten
* {calling == "thief"} [Leave it on somebody who can afford it]
    You've never broken in to put something back, and it takes all night. In the morning the governor finds that he can see over his desk. By the time he looks to see why, he has had it for six hours. # fact: cheese-under-governor
- -> DONE

= owned
"It was me," says Mistress Blewitt, and takes off her chain. {has("squeezed-blewitt"):"And I'll have my three coin's worth: that one knew."|{has("promised-blewitt"):She doesn't look at you. You did promise.}} She pulls the bill across the table, yard by yard. It will cost her the shop.
{holder()} puts the ring back on, and after a moment takes the other end and helps her fold. # fact: blewitt-owned-up
-> DONE

=== late ===
{question == "cheese-holder":
    There's a rumble in the night, and a crash. The Great Cheese has got away from {clue}, crossed the market and gone home through the wall of Blewitt's own shop. She has it, so she pays. She sends you a piece of the wall.
- else:
    The guild could wait no longer for its supper. Mistress Blewitt shut her eyes and thrust, and it was {clue}. She was last seen clearing the priory wall, and in the confusion somebody rolled the Cheese into her shop. She has it, so she pays.
}
-> DONE

=== epilogue ===
{has("cheese-eaten"): There was never another Whey Fair. But once a year people in Teradar leave a small cheese on a neighbour's step, knock, and run, and the children couldn't tell you why.}
{has("blewitt-owned-up") or has("late-the-great-cheese"): Bertha Blewitt paid off the fair in sixteen years, selling curds from a tray. She took up football late in life, and was feared.}
{has("cheese-under-governor"): The governor paid for Whey Fair and kept the Cheese, for the height. He is sitting on it in his official portrait.}
{has("cheese-bill-stuck"): Every month for the rest of her life, Bertha Blewitt left a purse on the step of {holder()}, and ran. The gold chain could be heard for three streets.}
-> DONE
