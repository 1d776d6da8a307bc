# kind: town
# title: The Bowl
# knocks: yes
# from: 12
# needs: mist-priest, priest-isbet-asked
INCLUDE ../realm.ink

Isbet Ewbank is at the street door before sunrise, with the bowl full{has("priest-bound-her-knees"): and your bandages washed and rolled}. She has taken it uphill every dawn for eight years, because you told her to, and the carrier takes her home today. # fact: priest-isbet-settled
{
- has("priest-made-the-mist"): "I dreamed She came," she says. "She'd your way of stooping. It was well meant, but I don't need Her done for me."
- has("priest-saw-the-shawl"): There has been no dew. Even so, the back of her shawl is wet, in the shape of an arm. You bare your head.
- has("priest-waited-with-her"): "I'd company up there, the other night," she says. "Fidgety, to begin with. Then they got the way of it."
- else: You've prayed on it, and had no answer. She nods when you tell her. "No," she says, "She doesn't."
}
"So can I stop? Will you say?"
* [Say that it is finished, and well done]
    You give the great dismissal, the one for abbesses. She stands through it, then drinks the water herself. "I've always wondered," she says. "It's very cold." # gain: 1d3 sanity # fact: priest-released-isbet
* [Confess that you made it up # cost: 1d3 sanity]
    "I know you did. You were that young, and you'd run out of things to say." She shifts her grip on the bowl. "I thought, somebody must have made up the others." She asks if you'd like to be absolved, and you would. # fact: priest-confessed-to-isbet
* [Take the bowl, and carry it for her]
    "Every day, mind," she says. "Until I say."
    You spill a third of it on the way to the town wall. You put it on the parapet, and down on the river a little of the mist turns its head. # gain: 1d6 sanity # fact: priest-took-the-bowl
- -> DONE

=== epilogue ===
{has("priest-took-the-bowl"): Isbet Ewbank died that winter, and never did say. There is a bowl on the wall at Teradar, and somebody always fills it.}
{has("priest-confessed-to-isbet"): The Carrying of the Bowl is kept in five hill parishes now. Scholars agree that it is very ancient.}
{has("priest-released-isbet"): Isbet Ewbank lay in until seven for the rest of her life. Most mornings a mist came down off that dry hill, and waited by her door.}
-> DONE
