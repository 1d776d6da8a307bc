# kind: town
# title: Your Own Front Door
# errand: Think about giving it all up
# time: 0
# from: 8
INCLUDE ../realm.ink

{visits == 0:The sign is held up by two screws, and the saddler has a screwdriver. Anybody who is waiting for an answer from you would have to find it some other way.|The two screws are still there.}
{
- has("closed-the-tenant"): {first_time("dragon"):You know now what leans over the Realm, and that it has had its thumb in your butter. It might forget you, if you gave it the chance. Josephine would wait a few days, and then put the blankets away, and never say a word about it.|You can see the chandler's roof from here. You stand so that you can't.}
- has("met-magathea"): {first_time("magathea"):You think of the woman in the water, who had an office too.}
- else: {first_time("places"):There are still places down there that you have only heard of.}
}
* [Leave it up]
    {
    - has("closed-the-tenant"): You give each screw half a turn tighter. Your hand is nearly steady.
    - visits == 0: You straighten it, and go and see about some supper.
    - else: You rub up the P with your cuff.
    }
* [Take down the sign, and end the story]
    {has("closed-the-tenant"):You do it quietly, so that nothing will look round.} The wood behind it is a colour that you had forgotten. # end: retired
- -> DONE
