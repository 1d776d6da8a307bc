# kind: ending
# title: Early Nights
INCLUDE ../realm.ink

You take a job in the Corn Exchange, weighing things that stay the weight they are.
{calling:
- "thief": They give you the key to the strongroom. You carry it for years, and let yourself in the usual way.
- "bard": You sing the weights out, and farmers come from three parishes to hear their barley. You leave off before the lullaby, mostly.
- "sorcerer": You light the office stove each morning from across the room. The juniors think that it's a trick, and you let them.
- "paladin": No sack in Teradar is ever an ounce short again. It's the only one of your vows that you can check.
- "mist-priest": On autumn mornings your goddess comes up from the river and waits at the office window. You open it an inch, and go on with the oats.
- else: The Seekers keep your peg for you. When a sack goes missing you know at once where it is, and make yourself wait until after lunch.
}
{
- has("backed-away-from-the-dragon"): Josephine never reproaches you. She remembers nothing of that night but being carried, and says that you did it very nicely.
- has("closed-the-tenant"): Josephine leaves the two blankets on her floor for a month. Then she comes in with a bag of lentils to be weighed, and says that she's had time to think, and she's glad really. She has been holding it so tightly that it bursts.
- has("taken-the-tenant"): You go and tell Josephine that she won't be getting her answer. "Oh," she says. "Then I'll have to go on." You see the joy get to her face before she can stop it, and then you see her see it.
}
{has("closed-the-tenant") and has("proved-dragon-awake") and not has("backed-away-from-the-dragon"): The {has("dragon-is-tortoise"):tortoise}{has("dragon-is-toad"):toad}{has("dragon-is-carp"):carp}{has("dragon-is-bat"):bat} sleeps on, on Magathea's desk. Josephine has taken the nail out of the candle, and goes about in her stockings.}
Sooner or later everybody comes in with something to be weighed, and so you hear how it all came out.
# epilogue
{
- has("owners-have-the-name"): The street pays no rent now. Every week or so a customer that you have known for years comes in, and looks at the scales, and says, "Well I never."
- has("owners-looked-at"): You did one thing down there. The street's rent has come down, and you still pay your share of it, a face a week, in your own small dreams.
- has("owners-led-off"): The owners are away at Elsminster, and nobody collects the rent. She did that for you, just before you left her.
- has("knows-the-owners") or has("owners-left-standing"): The street's rent drops the week that your sign comes down. You hear that it has gone up in a town along the river, where a young person has just set up in the trade.
}
{has("told-magathea-why"): She went on purpose, and so have you. You try not to put the two on the same scales.}
{
- has("backed-away-from-the-dragon"): Some nights you hear swimming, under the floor: four strokes, and a turn. "Quite right," she said. You have weighed that a good many times, and it comes out different in wet weather.
- has("closed-the-tenant"): You go to work the long way, round by the tannery, and you are very polite to small animals. Some nights you hear swimming, under the floor. You know what keeps her there, and how small it is. You turn the pillow over.
- has("taken-the-tenant"): Now and then a farmer pays with a bent green penny, and you put it down quickly. Some nights you hear swimming, under the floor. You were {has("right-rent-runner") or has("wrong-rent-runner"):one question|two questions} away. You turn the pillow over.
- has("met-magathea"): Some nights you hear swimming, under the floor, going patiently round. You never did find out who put her there. You turn the pillow over.
- has("met-josephine"): When it rains there's a woman standing out in it, across the square, and she waves. She asked you once to look in on somebody, by a ship. She never asks if you did.
- else: Some nights you have a dream of your own, and it seems very small and clean.
}
-> DONE
