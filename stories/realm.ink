// What the game tells a scene. It sets these before the scene opens, and again before each choice runs.
// The values here are only what you get when you play a scene by itself, as in Inky.

// How old this memory is. Ages compare: {age >= years: ...}
CONST days = 1
CONST weeks = 2
CONST months = 3
CONST years = 4
CONST decades = 5
CONST ancient = 6
VAR age = days

// True in a place's deceptive twin. Never say so: get one known detail wrong.
VAR twin = false
// Which of the place's three details this visit shows: 1, 2 or 3.
VAR detail = 1
// True if this visit's witness is a beta simulacrum: somebody else's idea of them, who bluffs.
VAR is_beta = false
// How many times the player has been in this scene before.
VAR visits = 0
// True in a dream or in the Realm of Madness, and false awake.
VAR dreaming = true
// True while the player is suffering the night.
VAR suffering = false

// The dreamer. `form`, `a_form` ("an ox") and `holding` are "" when there is nothing to say.
VAR name = "Wren Tolliver"
VAR calling = "thief"
VAR form = ""
VAR a_form = ""
VAR holding = ""
VAR coin = 10
VAR day = 1
// The id of the companion in this dream, or "".
VAR with_you = ""

// The dreamer's madness. `level` is 0 for the sane, and `domain` is then "", or else "lammia", "ululo" or "morcor".
VAR level = 0
VAR domain = ""
VAR hallucinating = false
VAR catatonic = false
// True if the body has come into the Realm of Madness too.
VAR bodily = false
VAR sanity = 60

// The outcome of the choice just taken.
VAR worked = true
// What the player used for it, always singular: "key", "a key", "pair of wings".
VAR thing = "key"
VAR a_thing = "a key"
// True if the player is that thing, and false if they hold it.
VAR became = false

// What a clue says here, true or not: its words, and the id of its answer.
VAR clue = "the well"
VAR answer = "well"

// In a case: "offered", "open" or "late", the question being asked, and how the report went.
VAR stage = "offered"
VAR question = ""
VAR said = ""
VAR proved = true

// In a creature's lines: the shape it wears. In an interlude: the other person concerned.
VAR foe = "wolf"
VAR other = "Josephine"
// How much of a stranger's looks the body has taken on: "none", "some" or "most".
VAR looks = "none"
// What the landlady has come for, and what the player's simulacrum is still trying to do.
VAR rent_due = 20
VAR last_deed = "open the drawer"

// The words that `first_time` has been asked of in this scene, in all its visits.
VAR times_past = ""

// True of a fact set by a tag, an emotion or a quirk: {has("frightened"): ...}
VAR facts = ""
=== function has(fact) ===
~ return facts ? ("<" + fact + ">")

// The game calls this for each `fact` tag. A scene has no need to.
=== function remember(fact) ===
~ facts = facts + "<" + fact + ">"

// For text that should be read once in a game: {first_time("loft"): At length.|Briefly.}
=== function first_time(word) ===
{times_past ? ("<" + word + ">"):
    ~ return false
}
~ times_past = times_past + "<" + word + ">"
~ return true

// Ink works out both sides of an "and", which would use up the word. So: {first_time_if(has("weepy"), "tears"): ...}
=== function first_time_if(condition, word) ===
{condition:
    ~ return first_time(word)
}
~ return false
