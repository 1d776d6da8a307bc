# title: Tench's Shop
# blurb: a blur, with prices
# themes: work
# oldest: decades
// Three things that the player knows awake. The place's twin gets one of them wrong.
# known: Mr Tench has never married.
# known: Tench's shop is on the ground floor.
# known: Mr Tench sells only buttons.
INCLUDE realm.ink

Mr Tench remembers his shop as a row of smudges, each with a very clear price.

// Every lie needs a tell, shown before the clue. A `saw` tag puts it in the journal beside the note.
{age >= years: The walls are a brown smudge. # saw: the walls were brown|The walls are a green smudge. # saw: the walls were green}
{detail:
- 1: He is talking to {twin:his wife|his cat}. # saw: he talked to {twin:his wife|his cat}
- 2: {twin:Chimneys|Cartwheels} show through the window. # saw: {twin:chimneys|cartwheels} at the window
- else: He is counting out {twin:herrings|buttons}. # saw: he sold {twin:herrings|buttons}
}

- (shop)
// `clue` names the question. The game fills in {clue}, true or false, and makes the note.
* [Watch where he puts his spectacles # clue: NAME]
    "I shall certainly remember that," he says, and shuts them in {clue}.
+ [Browse]
    You hold up a smudge. It is fourpence.
- -> shop
