# title: Both Houses
# blurb: one marriage, from either end
# themes: home, love, night
# common: jug, chair, kettle, blanket, candle, ring
# people: wife, husband
# oldest: decades
# mood: impossible
# quirk: apologetic
INCLUDE ../realm.ink

// Whose word the player has taken for the kitchen: "hers" or "his".
VAR side = ""

{visits == 0:
    You come in by a green door.
    "Blue," says a man.
    You come in by a blue door.
    "Out of the snow," he adds.
    "It was June," says a woman.
    Nance and Walt haven't met for eleven years. Tonight they are lying awake at opposite ends of Teradar, going over the same house, and it is doing its best.
- else:
    "That's the one who came before," says Nance.
    "Taller," says Walt, and your knees crack.
}
-> hall

=== hall ===
# spot: The Hall
{hall == 1: The stairs go up on the left, and also on the right. You stand in warm slush.}
- (here)
+ [Take her word for where the kitchen is]
    ~ side = "hers"
    -> kitchen
+ [Take his word for where the kitchen is]
    ~ side = "his"
    -> kitchen
* [Ask how they met]
    "Pig Day," says Nance. "He was holding a rosette for somebody."
    "On the ferry, the spring before," says Walt. "She was eating a pear. She didn't see me."
    "You never told me that."
    Two ways open in the cupboard under the stairs. There is cheering down one, and water down the other. # lead: pig-day # lead: ferry
    ** [Go by way of her story # door: pig-day]
        "It wasn't a pear," you hear behind you. "I've never liked pears." And then, further off, "What was I wearing?"
        -> DONE
    ** [Go by way of his # door: ferry]
        "Mind the step," says Walt. "There's no step," says Nance. You fall down half of it.
        -> DONE
    ** [Stay in the house]
        -> here
+ {not bedroom} [Climb both staircases at once # resist]
    {worked:
        You hold the two flights together by main force, like a torn seam, and walk up the join.
    - else:
        She says thirteen stairs and he says fourteen. You put your whole weight on the one they differ about, and arrive upstairs on your chin.
        "I always said that would happen," says Nance.
        "I said," says Walt.
    }
    -> bedroom
+ [{bedroom:Go up to the bedroom|Wait for them to settle the stairs}]
    {not bedroom: The argument goes by way of his mother. In the end they both stop speaking, and you go up the silence, which is very solid.}
    -> bedroom

=== kitchen ===
# spot: The Kitchen
{side == "hers":
    Her kitchen is forty feet from pump to fire, uphill. Walt sits at the far end, a pair of boots under a seed catalogue. The shelf that he's going to put up leans in the corner, and has come into leaf.
- else:
    His kitchen is so small that wherever you stand, you're in the way. Nance goes by with her back turned, and comes by again with her back turned. The shelf is up, and magnificent. Nobody has mentioned it.
}
{not has("both-houses-jug"): A brown jug hangs in the air halfway across the room.}
- (here)
* {not has("both-houses-jug")} [Ask about the jug]
    "I threw it," says Nance. "At his head."
    "It slipped. Her hands were wet."
    "I aimed, Walt."
    "She'd been on her feet all day," he tells you. They both wait for your ruling.
    ** [Rule that she threw it]
        It bursts on the wall, an inch from his ear.
        "You were as angry as that?" he says.
        "For six years."
        "I thought you were tired."
        She breathes out, and the kitchen comes down to about the size of a kitchen. You feel better for it yourself. # fact: both-houses-jug # gain: 1 ego
    ** [Rule that it slipped]
        It drops on the flags. Walt fetches the brush and says that it couldn't matter less. He is so nice about it.
        "That's how he did it," says Nance. "Every time." She has gone to do the sheets, though they're clean, and you see which way she takes them. # fact: both-houses-jug # lead: wash-house # feel: disheartened
    ** [Take the jug out of the air]
        It's brown on one side and yellow on the other. Without it they can't think what the row was about, and have to use an old one about a goose. # fact: both-houses-jug # give: jug
    -- -> here
* {side == "hers"} [Look behind the seed catalogue]
    She has every eyelash. She has the nick in his ear, and the way one tooth crosses.
    "I never looked like that," says Walt. It's true. Nobody is that handsome.
    "Put it back," says Nance.
    -> here
* {side == "his"} [Get round to the front of Nance]
    It takes some footwork. He has her about to laugh at something he's said, and keeps her turned away so that it won't wear out.
    "That was a sneeze coming," says Nance, not very loudly.
    -> here
+ [Go back to the hall]
    -> hall

=== bedroom ===
# spot: The Bedroom
{has("both-houses-awake"):
    There is one bed, and a low mutter going on in it about who has the blanket.
- else:
    {bedroom == 1: It's the last night, and there are two of the same bed. In hers, she lies with her eyes open while he sleeps like a hog. In his, he lies with his eyes open while she sleeps like a child.|They are both still keeping very quiet.}
    {bedroom == 1: "If he'd only been awake," says Nance, "I'd have said something."}
    {bedroom == 1: "I didn't like to wake her," says Walt.}
}
- (here)
+ {not has("both-houses-awake")} [Push the two beds together # obstacle: weight # try: pillow, become horse, crowbar]
    {worked:
        One bed slides into the other. The sleepers go out like pinched wicks, since there never were any.
        -> awake
    }
    The beds stay where they are. "That {thing} is going to scratch the boards," whispers Nance. "Carpet," whispers Walt.
    -> here
* {not has("both-houses-awake")} [Show them that nobody is asleep # skill: heal 11 # risk: 1 ego]
    {worked:
        You make them listen to the breathing. It's far too even. Both sleepers are shamming, so as not to be a trouble, and when you say so there is only one bed.
        -> awake
    }
    You lift the sleeping Walt's eyelid. It is solid Walt all the way through: she made him to be angry with, and he has no works.
    -> here
* [Look out of the window]
    She has an orchard out there, and he has a wall. Beyond either, three masts stand up out of dry land.
    "That's not mine," says Nance. "That ship."
    "Barn," says Walt, but he sounds frightened. You take its bearing. # lead: dry-ship
    -> here
+ [Go downstairs]
    -> hall

= awake
That leaves two people, back to back, with their eyes open.
"What would you have said?" asks Walt.
"I don't know. That I was cold."
It's eleven years too late, and in the morning she'll still take the carrier's cart. He moves his feet over to her side.
"It wasn't cold," he says. # fact: both-houses-awake # gain: 1 memory
-> here
