# kind: landmark
# title: The Held Supper
# domain: lammia
# levels: 1-5
# common: spoon, candle, napkin, kettle, bread
# people: steward, guest, scullion
# quirk: boastful
INCLUDE ../realm.ink

Four hundred people rise from a table laid the whole length of an orchard, and it takes them some time, because the grass has grown through their shoes.
"{name}," says the steward, "you are {visits:once again }exactly punctual, and we wouldn't have dreamed of starting without you."
{level >= 3:The place cards are dated the night you were born, and the rings have slid off everybody's fingers.|The soup has ice on it.} A small boy with a long white beard is gazing at a bread roll, until his mother turns his face gently back towards you.
- (table)
* [Say there must be some mistake]
    "There must, if you say so, and how like you to have noticed," says the steward. A footman steps forward to have made it. He is led away under the apple trees, blowing you kisses.
    -> table
+ {not thawed} [Thaw the soup so they can eat # obstacle: cold # try: stove, spoon, become dragon # climb: 1]
    {worked: -> thawed}
    The soup stays frozen. Rather than let {became:you|your {thing}} be thought inadequate, the whole company declares it piping hot, and you have to watch the boy blow on his.
    -> table
* [Go round the back and wash up # cost: 1 ego # climb: 1]
    Behind the hedge is a sink, and at the sink is a scullion who has been too busy to hear about you. She hands you a pan without turning round. You scour it until your knuckles split, and hold it out, waiting, to your shame, for the trumpets.
    "Missed a bit," she says.
    The back stairs are behind her, and they go up.
* [Take the chair at the head # sink: 1]
    It has been carved to allow for the way you sit when you're tired, and you had not known until now that every other chair in your life was somebody else's. {not has("sat-at-the-held-supper"):Something that has been clenched since school lets go. # gain: 1d4 sanity # fact: sat-at-the-held-supper}
    You lift the spoon{catatonic:, as somebody a long way off is lifting one to your real mouth, and begging}. Four hundred people lean forward to watch you swallow, and assure each other that it was all the supper they could possibly manage. The chair legs sink softly into the lawn, and keep going.
* [Say you'll be back in a minute]
    "A minute would be perfect," says the steward, and they all remain standing, since it's hardly worth sitting down. From the top of the next hill you can still see the boy, holding your napkin ready.
- -> DONE

=== thawed ===
The ice goes, and a smell of leeks travels down the orchard. The boy holds out for as long as anyone could ask. Then there's the click of one spoon, and then of hundreds, and you are standing among a lot of bent backs with nowhere to sit.
"Shift," says somebody, reaching for the salt. You step out of his way, and the step is uphill.
-> DONE
