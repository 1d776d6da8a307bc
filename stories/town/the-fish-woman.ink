# kind: town
# title: The Fish Woman
# errand: Look at the dream fish, from 16 coin
# time: 1
# from: 4
# unless: kept-dream-fish
INCLUDE ../realm.ink

{
- visits == 0:
    Under the weir steps, Mrs Isbister sits among shelves of pickle jars with a finger to her lips. There's a fish asleep in every one.
    "Dream fish," she whispers. "Keep one by the bed and it follows you in, like a dog. They smell out the road. Every journey's one in ten surer, every night, for good."
    The silver ones are eighty coin. The one with the veils is spoken for by a duchess. On the floor, propping the door, is a stout brown one with an underbite.
    "Sixteen," she says. "It's just as good. It's only that it's keen."
- visits == 1: The duchess's has gone, and two of the silvers. The brown one is still propping the door. "It knew your step," whispers Mrs Isbister. "It's slopped half its water."
- else: "I've told it you're only looking," whispers Mrs Isbister. {visits == 2:The brown fish has worked its jar a foot nearer the street.|The brown fish is holding very still, and being good.}
}
- (shelves)
* [Buy the brown fish # cost: 16 coin]
    "Crumb a day, and never tap the glass." She wipes the jar on her apron, and goes on wiping it after it's clean. "Six years I've been trying to get shot of it. What'll you call it?"
    -> naming
* {not has("heard-fishs-history")} [Ask why it is so cheap]
    "Been brought back twice. A gentleman said it lowered the tone of his dreams. Then there was an old lady, and they suited, only she died in her sleep." Mrs Isbister moves the jar out of the draught with her foot. "She'd told it to stay. I had to go in myself, in the spring, and fetch it." # fact: heard-fishs-history
    -> shelves
* {visits == 0} [Shut your eyes for a moment]
    You're more tired than you knew. In the second before your chin drops you see the shelves from the other side, and fifty lovely fish ignoring you. Something like a thrown bun hits you in the chest, overjoyed.
    "Down," whispers Mrs Isbister.
    -> shelves
+ [Leave without a fish]
    {visits == 0:As you go, the brown one turns in its sleep to keep facing you.|"There," you hear her tell it. "Perhaps it's the rent."}
    -> DONE

= naming
* [Call it Wolf]
    The underbite comes forward a little. It will try to deserve this. # fact: fish-called-wolf
* [Call it Bishop]
    It lets go one round, solemn bubble. "Well, it's got the figure," says Mrs Isbister. # fact: fish-called-bishop
* [Call it Mrs Brown]
    "That's nice," says Mrs Isbister. "People will think it's had someone." # fact: fish-called-mrs-brown
- She props the door with a brick. # keepsake: dream-fish
-> DONE

=== epilogue ===
{has("fish-keeps-the-afternoon"): Dream fish live a very long while. Psychonauts still meet a stout brown one, who shows them a pebble with your face in it, in case they have seen you, and then takes it back.}
{has("fish-plays-fetch"): For years, sleepers all over Teradar had a wet pebble dropped in their laps by a brown fish. Those who threw it woke up fond of you, and couldn't think why.}
{has("kept-dream-fish"): Your fish was never brought back to the shop. Mrs Isbister kept its place by the door for a year, and then told the silver ones, at some length, what could be done by being keen.}
{not has("kept-dream-fish"): The brown fish went on propping Mrs Isbister's door. It slopped its water for anyone who walked at all like you.}
-> DONE
