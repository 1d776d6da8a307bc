# kind: town
# title: The Run-Up
# errand: Let Mistress Blewitt in
# knocks: yes
# needs: leaked-cheese-chock
INCLUDE ../realm.ink

"Whee," says somebody in the street, and a brewer's dray goes past your window with nobody on it.
Mistress Blewitt's secret has got out of your head in the night. The whole town dreamed her run at the chock, from the inside, and it was the best thing that has ever happened to them. Nothing on a slope is safe. The Canon has been seen taking six paces back from the hearse.
She is sitting on your stairs, perfectly still. You didn't know that she could.
* [Ask if they're angry with her]
    "They keep winking. The watch wants somebody for the damage, but that's all."
* [Say that you're sorry]
    {has("squeezed-blewitt"):"I paid extra," she says.|"One person, I told," she says.}
- "{has("blewitt-owned-up"):I'd owned up to the kick. I kept the 'Whee'. }Fifty-four years I've been sensible, and I had four seconds. I used to get them out at night. And now the butcher's had them. He says the best bit's just before the foot lands. He's right, damn him."
The sergeant of the watch is knocking below, with a list.
* [Hide her, and pay for new chocks # cost: 4 coin]
    {has("blunt"):"She's behind this door," you tell him, "and here's the money." He only writes down the second part.|You tell him that it was a dream of your own, and buy two gross of wedges.} By noon everything in Teradar is staying where it's put.
    She thanks you, and walks home. You watch her come to a barrow at the top of Malt Street, with a brick under its wheel, and go by without turning her head. # fact: hid-blewitt
* [Find her something new: a barrel for two # cost: 2 health]
    You leave by the window. At the top of the hill she says that this is childish, and gets in first.
    It takes half a minute, and a fence, and you are underneath for most of it. She doesn't say "Whee". She says something else, in your ear, as you leave the ground by the pump.
    "And you'll keep that one in," she says, picking staves out of her chain. You were stunned at the time, and it's quite safe. # fact: rode-blewitts-barrel
* [Tell the sergeant where she is]
    She gets a day in the stocks, for incitement. They are on wheels, and have to be guarded.
    She spends it telling the market exactly who can't keep a secret, even asleep. For weeks, people who see you coming change the subject, and nobody sits by you at the Eel. # feel: lonely # fact: gave-up-blewitt
- -> DONE
