# title: The Siege of Teradar
# blurb: as Sergeant Crake tells it, if you're buying
# themes: crowds, paper, war
# common: sword, ladder, cannon, medal, letter, pickaxe
# people: soldier, sergeant, boy
# depth: 3
# quirk: boastful
# known: The army that besieged Teradar marched under a red flag. It hangs in the Corn Exchange.
INCLUDE ../realm.ink

VAR passed = false
VAR way_in = false

"{visits == 0:Ninety thousand of them|{visits == 1:Two hundred thousand|A million}}," says Sergeant Crake, "and me with a cold." They shuffle up to make room for the figure, under their {twin:yellow|red} flags.
{
- age >= decades: This is an early telling. He has all his teeth, and the wall is only a mile high.
- age == years: He has grown stout on this story. The wall is so high that the boiling oil arrives cold.
- else: He's eighty now, and the wall has had to be notched to let the moon by.
}
-> ramparts

=== ramparts ===
# spot: The Ramparts
{ramparts == 1: Every man defending it is Crake. One is biting a cannonball. Another, the largest, stands across the stairs down, with his back to the enemy.|{has("read-crakes-order") or has("lied-to-crake"):The Crakes are winning again. One of them can't meet your eye.|The Crakes have the matter in hand.}}
- (here)
* [Ask what he did in the siege]
    "Threw their general at their other general. Monday, that was." A Crake goes by with a horse under each arm.
    You ask what the weather was like. All along the wall, the fighting falters. "Dark," he says. "Smelled of apples."
    -> here
* [Ask who else fought]
    "The Twelve, at the Water Gate. Never gave an inch. There was Tom Ash, there was Big Wilmot, there was..." {has("crake-has-the-names"):He does all twelve, with his hat off.|Somewhere below, metal rings. "Did I ever tell you about the elephants?"}
    -> here
+ {not passed} [Get past the Crake on the stairs # obstacle: guard # try: beer, trumpet, become general]
    {worked:
        ~ passed = true
        He's already explaining that he let you by on purpose, as a trap.
        -> foot
    - else:
        "And then they came at me with {a_thing}," he tells the others. "Six of them. On fire." You're flung over the horizon, and have to stand there while he describes it.
        -> here
    }
* {not passed} [Outboast him # skill: persuade {has("boastful") or calling == "bard":7|13} # risk: 1 ego]
    {worked:
        ~ passed = true
        You say you built this wall, one afternoon, and have come about the damp. He salutes.
        -> foot
    - else:
        You tell him the bravest thing you ever did. He waits kindly for the story to start.
        -> here
    }
+ {passed} [Take the stairs down]
    -> foot

=== foot ===
# spot: The Foot of the Wall
{foot == 1: From behind, the wall is paper: pension forms and tavern bills, pasted on in thousands. Only the bottom four feet are stone, and they belong to a greengrocer's. The cheering doesn't reach down here.|{&A bill for sixteen pints comes unstuck and sails down.|Far above, somebody is being magnificent.}}
{not way_in: On the cellar steps lies something huge and smooth, made of steel and bone. It rings like a ram on a gate. You could leave it alone, and try the stone.}
- (here)
+ {not way_in} [Break through the stone # obstacle: wall # try: pillow, pickaxe, become ghost]
    {worked:
        ~ way_in = true
        "There's nothing in there," calls Crake, from miles up. "Come and see me do the horses. Please."
        -> cellar
    - else:
        He invented the rest, but he looked at these stones for nine days, and has every grain. The {thing} makes one small noise against them. On the other side, someone stops breathing.
        -> here
    }
+ {not way_in} [Fight the thing on the steps # fight: laculum]
    ~ way_in = true
    It has been eating names. They spill down the steps ahead of you, Jory Finch, both the Maddocks, and high overhead an old man's voice gets all the way to twelve, and stops, astonished. # fact: crake-has-the-names
    -> cellar
+ {way_in} [Go into the cellar]
    -> cellar
+ [Climb back to the ramparts]
    -> ramparts

=== cellar ===
# spot: The Cellar
{cellar == 1: Everything is its right size. Behind the apple racks is a boy of thirteen, with Crake's ears and a runner's sash. He has been here for days.|The boy looks up at your step.}
{
- cellar > 1:
- has("read-crakes-order"): He has the paper open on his knee, and is learning the letters from it.
- has("lied-to-crake"): He's asleep. He has pushed the paper a long way under the racks.
- else: He holds a folded paper. "It's for the Water Gate," he says. "I'm just getting my breath. I'm going in a minute." Then: "Can you read? I've never shown it to anyone."
}
- (here)
* {not has("read-crakes-order") and not has("lied-to-crake")} [Unfold the paper]
    It's soft as cloth. It says: GATE CANNOT BE HELD. BRING YOUR TWELVE BACK AT ONCE.
    He's watching your face.
    ** [Read it to him]
        He has you read it twice.
        "I thought it'd be that," he says. "I could hear them, from here. They kept shouting to ask if there was any word."
        Overhead the guns have stopped. An old man is asking somebody in a tavern to sit down a minute, no, he'll buy. # fact: read-crakes-order # know: The Twelve were ordered back from the Water Gate. Crake was the runner.
    ** [Tell him it says to hold the gate # cost: 1 ego]
        "So it made no difference," he says. "They did that anyway." He breathes out, and out.
        "It looked longer than that," he says, after a while. But he lies down. # fact: lied-to-crake
    ** [Say that you can't read either]
        "No," he says. "Well." He folds it along its creases, and looks almost grateful.
    -- -> here
* [Sit with him]
    He moves the cores to make room. Once, boots run past the grating, and he takes hold of you without looking. Afterwards he picks through the rack and finds you one with no bruise. # give: apple
    -> here
+ [Go out to the wall]
    -> foot
