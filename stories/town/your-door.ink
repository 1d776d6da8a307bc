# kind: town
# title: Your Own Front Door
# errand: Think about giving it all up
# time: 0
# needs: mother-closed
INCLUDE ../realm.ink

The sign is held up by two screws, and the saddler has a screwdriver. Nobody is waiting on the stairs.
{has("met-magathea"): You think of the woman in the water, who had an office too.|There are still places down there that you have only heard of.}
* [Leave it up]
    You straighten it, and go and see about some supper.
* [Take down the sign, and end the story]
    The wood behind it is a colour that you had forgotten. # end: retired
- -> DONE
