# kind: encounter
# title: TITLE
INCLUDE realm.ink

// An encounter can interrupt any place, or come in a suffered night, so it brings its own props.
A man in pyjamas is carrying a piano upstairs. There are no stairs, and he has been too busy to find out.
{has("NAME-helped"): He nods to you, as one piano-mover to another.}

// Costs and risks go on the choice, so that the player sees them first.
* [Take the other end # skill: athletics 12 # risk: 1 ego]
    {worked:
        // A fact lasts for the whole game.
        Between you, you get it to the top of nothing. He plays you the only tune he knows. # fact: NAME-helped
    - else:
        "Never mind," he says, taking your end as well. You have never been so gently despised.
    }
// Always leave one way out that needs nothing.
* [Tell him about the stairs]
    He looks down. You hear him wake, a long way off, with a chord.
- -> DONE
