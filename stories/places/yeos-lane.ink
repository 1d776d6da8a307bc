# title: The Captain Comes Home
# blurb: Mrs Yeo, at her kitchen window
# themes: home, war, grief
# common: plate, lamp, kettle, blanket, axe, goat
# people: Mrs Yeo the wife, Captain Yeo the soldier, goat
# oldest: years
# depth: 1
# mood: quiet
# quirk: weepy
# known: The Yeos keep goats, and have never owned a cow.
# known: Captain Yeo drank buttermilk, and never touched beer.
# known: The Yeos' farmhouse is roofed with slate.
INCLUDE ../realm.ink

VAR found = false

{visits:
- 0: As Mrs Yeo remembers it, her husband came home from every war in two parts. One is here in the kitchen, eating what it's given. The rest of him is still out on the lane, walking, and generally gets in about harvest. She has watched for him so hard that the window takes up three walls.
- 1: Mrs Yeo has moved her chair nearer to the window.
- 2: Supper is keeping warm at the Yeos'. It has been in the oven since spring, and rattles.
- 3: "Is that him?" says Mrs Yeo, and then, "Oh. It's you."
}
{
- age >= years: The man at the table rests both hands beside his plate. <> # saw: the Captain had both arms
- age == months: The man at the table has one sleeve pinned up. <> # saw: the Captain had one arm
- else: The man at the table has one arm, and churchyard clay on his collar. <> # saw: the Captain had one arm
}
{detail:
- 1: In the yard, the {twin:cows|goats} want milking. # saw: there were {twin:cows|goats} in the yard
- 2: She tops up his {twin:beer|buttermilk} without looking. # saw: he was drinking {twin:beer|buttermilk}
- else: Rain {twin:soaks into the thatch|ticks on the slates}. # saw: the roof was {twin:thatch|slate}
}
-> kitchen

=== kitchen ===
# spot: The Kitchen
- (here)
* [Speak to the man at the table]
    {first_time("table"):"Very nice, thank you," he says. You ask about the sword. "Very nice." The back of the chair shows through his mouth.|{~"Can't complain," he says. You believe him.|"Just a bit tired," he says. A moth flies out.}}
    {first_time("table-wife"): "Don't bother that," says Mrs Yeo. "I only keep it so the children have somewhere to look."}
    -> here
* [Ask if he ever came home in one piece]
    {first_time("post"):"Once. We'd taken the one at the table to the fair, for the air, and a pig got out. And I heard somebody laughing, and I looked round, and he was all there." She rubs a smear off the glass. "He must have run the whole way."|"Only for the pig," says Mrs Yeo.} # lead: pig-day
    -> here
* {lane.walked and not has("told-mrs-yeo")} [Tell her how far off he is]
    She doesn't turn round. "Has he passed the thorn tree?"
    He hasn't. He's some miles short of it.
    ** [Say that he won't get here]
        "No," she says. "I thought he was slowing." She takes the plate out of the oven and eats it herself, standing up. The window shrinks by a wall, and there's a dresser behind it that she'd forgotten she had. # fact: told-mrs-yeo # fact: mrs-yeo-ate
    ** {not has("blunt")} [Say that he's just at the thorn]
        "Then I'll do some fresh potatoes." She goes about it quickly, like a young woman. You have to get out of her way. # fact: told-mrs-yeo # feel: homesick
    ** [Say that you'll look again]
        "Do," she says.
    -- -> here
+ [Go down the lane to meet him]
    -> lane
+ [Go out to the woodshed]
    -> shed

=== lane ===
# spot: The Lane
{first_time("lane"):From the house it looked like two fields. You walk until the seasons have changed twice, and there's the rest of Captain Yeo, marching steadily, with the lane sliding back under him.}
{
- lane > 1:
- is_beta: His medals clink at every step. # saw: the Captain wore his medals
- else: His coat is bare, without so much as a ribbon. # saw: the Captain wore no medals
}
- (here)
* [Ask what oath the sword wants # clue: daunt-oath # witness]
    {first_time("ask"):"It tells me most nights," he says. "You'd think a thing like that would be easy to keep."|He answers without breaking step.} <>
    {answer:
    - "bury": He shows you a palm worn through by digging. "Bury them. All it kills, and do it yourself. I'm badly behind."
    - "news": His pockets are stuffed with foreign addresses. "Go and tell their people. In person. I've never got past the step."
    - "first": He turns his cheek, and it's ribbed with old cuts. "Never strike first. The other fellow gets his go."
    - else: A shadow bolts from the hedge, and he grips his belt until it's gone. "If they run, let them."
    }
    -> here
* (walked) [Fall in beside him]
    {first_time("walk"):He shortens his step for you. After a mile or so he asks if the girl still sleeps with her feet on the pillow. He's been saving up things to say to her, he says, but the one in the kitchen keeps getting there first.|{~He points out a good place for an ambush, and then a wren.|You do a mile together. He asks if that's his chimney.}} # soothe: lonely
    {first_time_if(with_you == "hester", "hester"): "Footsore," says Hester. "I'd put that one on the cart."}
    -> here
* {not has("carried-yeos-pack")} [Carry his pack for a while # skill: athletics 13 # risk: 1 ego]
    {worked:
        It has everyone he killed in it, neatly folded. You get it on your back, and for a hundred yards he gains on the lane. He gets near enough to smell the stove. "That's mutton," he says, and asks for the pack again, and gives you his blanket for your trouble. # fact: carried-yeos-pack # give: blanket
    - else:
        It puts you on your face. The flap falls open, and a wet hand flops out across your neck. He tucks it back in. "They're no trouble once you're moving," he says.
    }
    -> here
+ [Go back to the kitchen]
    -> kitchen

=== shed ===
# spot: The Woodshed
{first_time("shed"):She won't have the sword in the house. It lives out here, on two nails, and she has never once looked at it, so there are only the nails. But she's heard what her husband calls it in his sleep. Her slippers have worn a path to the woodpile, where she leaves it bribes.}
{first_time_if(has("superstitious"), "bribe"): You leave it a button yourself. It's only sense.}
- (here)
+ {not found} [Trace her steps to the hiding place # skill: track 11 # clue: daunt-shape]
    {worked: -> bribe}
    {first_time("lost"):You find a different hiding place. It has a packed bag in it, and coach fare for one, green with age. You put the log back.|That's the packed bag again. She's been adding to it.}
    -> here
+ {not found} [Unstack the whole woodpile # cost: 1 memory # clue: daunt-shape]
    {first_time("stack"): She split every log while he was away, and each one is an evening. You have to sit through them.}
    -> bribe
+ [Go in to the kitchen]
    -> kitchen

= bribe
~ found = true
{first_time("label"):It's at the back, with a jam label on it.|There's a fresh label.} <>
{answer:
- "heron": A pail of live minnows. FOR THE HERON. EAT THESE AND LEAVE MINE ALONE.
- "mule": A nosebag of her best oats. FOR THE MULE. YOU CARRY THEM OFF, YOU CAN CARRY THEM BACK.
- "gate": A pot of hinge grease, and a new latch. FOR THE GATE. STAY SHUT WHEN MINE COME BY.
- else: A cup of tea and a clean towel. FOR THE MIDWIFE. NOBODY IS DUE AT THIS HOUSE.
}
-> here
