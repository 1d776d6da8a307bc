# kind: town
# title: The Butter
# knocks: yes
# from: 11
# unless: closed-the-tenant
INCLUDE ../realm.ink

"Have you been at this?" says Mrs Dunmow. "It's had the lid on all night."
She has brought up the butter. Across the top run three shallow grooves, side by side, very slightly curved.
When she has gone, you see that they carry on. They cross the dust on the table, and the nap of your blanket. You go to the window. They're in the frost on every roof in Teradar, ring inside ring, and the smallest ring is on your pillow.
{has("saw-the-thumbprint"):You have seen this once before, from the top of a mast.|You look at the end of your own thumb.}
* [Work out how big it is # sanity: 0/1d3]
    {has("counting"):You've done the sum before you can stop yourself.|You do the sum on the back of your hand.} The nail would be somewhere beyond the lime kilns.
    Then you think how soft butter is. Something that size felt about for you in the dark, found you, and took its weight off again without cracking a slate. # fact: measured-the-thumb
* [Press your own thumb in beside it]
    It looks very small there. You put the lid back on.
    At supper the grooves have been smoothed away, and your print has been left. Round it stands a tiny wall of butter, to keep it from getting knocked. # fact: answered-the-thumb
* [Spread it on your bread, and eat it]
    It tastes of the warm side of the bed. You yawn, and out in the street a horse yawns, and then the man holding it. You hear it go away across the town and over the river. # fact: ate-the-thumbprint # gain: 1d3 health
- For days afterwards people keep glancing at the sky above your head, and deciding that it won't rain. # know: Something very large in the Realm has noticed you. It left its thumbprint on the town, centred on your pillow.
-> DONE
