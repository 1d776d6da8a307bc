# kind: ending
# title: Two Pairs of Shoes
# good: yes
INCLUDE ../realm.ink

For one minute, nobody in the world dreams anything. The savants sit up in their beds and ask what year it is.
You pinch out the candle. There are three people on the office floor, and only two blankets.
The tall one feels her chipped tooth with her tongue, and swears, at length, with tears running into her ears. The short one has a great deal of hair. She finds her hands straight away.
On the desk, {has("dragon-is-tortoise"):a tortoise has put out its head}{has("dragon-is-toad"):a toad has opened two gold eyes}{has("dragon-is-carp"):a carp has come up to the top of the bowl}{has("dragon-is-bat"):a bat has unwrapped its face}. It's very old, and it doesn't know that it was ever anything else. Josephine kneels down in front of it, and you and Magathea kneel too, and you all look at it as hard as you can.
"Good morning," she says. "You did it beautifully."
It looks back. It accepts a crumb. By and by, in the warm, it drops off again.
{has("josephine-trusts"):The yellow shoes fit.|She has some yellow shoes put by, far too small for Magathea. They fit.}{has("josephine-soaked-beans"): There are beans for dinner, and just enough.}{has("josephine-wrote-a-letter"): Magathea finds a letter in her own left shoe, reads it on the stairs, and never refers to it.}
{has("josephine-second-visit"): At the almshouse, Isak listens to two sets of footsteps come down the ward. "Which of you's doing the water?" he says.}
# epilogue
Magathea takes the coach to the coast, and writes that it is badly organised and she is staying another month. Josephine gets a place at the chandler's, in the front.
{
- calling == "thief": You have taken a good many things out of places in your time, and this is the one you tell people about.
- calling == "bard": You make a song of it. Nobody believes a word, except about the toast.
- calling == "paladin": You are asked now and then if you ever faced a dragon. You say yes, and that you do its water on Fridays.
- else: You keep your sign up. In every dream you look for the crease in the sky, and say good night to it.
}
One wet evening, years on, you are trying to remember a fair. It all comes back: the stalls, the smoke, the crowd. In the last row there's a gap, about the width of a short woman, and the rain is falling through it.
Somebody is knocking downstairs. She's brought toast.
-> DONE
