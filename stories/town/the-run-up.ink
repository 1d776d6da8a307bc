# kind: town
# title: The Run-Up
# errand: Let Mistress Blewitt in
# knocks: yes
# needs: leaked-cheese-chock
INCLUDE ../realm.ink

All Teradar is limping. Last night everybody dreamed that they were Bertha Blewitt, running at the chock under the Great Cheese, and everybody kicked the bedpost.
She comes in at your window. "One person, I told. ONE. {has("blewitt-owned-up"):I'd owned up to the kick, but they didn't know I said 'Whee'.|They even know I said 'Whee'.}"
Round the corner, hopping, come all the people who ever had the Cheese left on them. They've brought a barrel, and mean to see how she likes the hill.
{has("squeezed-blewitt"): "And I paid extra," she says.}
* [Hide her, and stand them all a drink # cost: 4 coin]
    {has("blunt"): "She's in the bed," you tell them, "but I'm buying." They confer, and go with the second part.|You say that the lump is a cheese somebody's left with you. The stairs empty in four seconds. You catch them up and buy a round, to be safe.}
    When you get back she has made the bed and gone. There's a wedge of the good blue under the pillow. # fact: hid-blewitt
* [Put on her bonnet and run # cost: 2 health]
    You lead them through the tannery, twice round the pump, and in at one end of a funeral. They catch you at the top of the hill, where they wanted you.
    The barrel takes half a minute, and a fence. Mistress Blewitt is waiting at the bottom to get the lid off. "Did you say it?" she asks. You did. It can't be helped. # fact: rode-blewitts-barrel
* [Open the door, and stand behind it]
    She goes down the hill at noon, and the town feels much better. She climbs out, is sick, and walks back up to tell the market exactly who can't keep a secret, even asleep.
    For weeks, people who see you coming change the subject. Nobody sits by you at the Eel. # feel: lonely # fact: gave-up-blewitt
- -> DONE
