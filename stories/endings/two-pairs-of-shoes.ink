# kind: ending
# title: Two Pairs of Shoes
# good: yes
INCLUDE ../realm.ink

For one minute, nobody in the world dreams anything. The savants sit up in their beds and ask what year it is.
You pinch out the candle. There are three people on the office floor, and only two blankets.
The tall one feels her chipped tooth with her tongue, and swears, at length, with tears running into her ears. The short one has a great deal of hair. She finds her hands straight away.
{not has("proved-dragon-awake") and has("dragon-comforted"): The door is ajar, and somebody in mittens is going away down the stairs, asleep. It has had itself brought.}
On the desk, {has("dragon-is-tortoise"):a tortoise has put out its head}{has("dragon-is-toad"):a toad has opened two gold eyes}{has("dragon-is-carp"):a carp has come up to the top of the bowl}{has("dragon-is-bat"):a bat has unwrapped its face}. It's very old, and it doesn't know that it was ever anything else. Josephine kneels down in front of it, and you and Magathea kneel too, and you all look at it as hard as you can.
"Good morning," she says. "You did it beautifully."
It looks back. It accepts a crumb. By and by, in the warm, it drops off again.
{has("dragon-comforted") and has("dragon-want-is-warmth"): That afternoon you carry it round to the warm place that you promised. It is the first time that anybody has seen it stretch.}
{has("dragon-comforted") and has("dragon-want-is-regard"): You keep your promise, and people come miles to see it. They don't know why they go home so rested.}
{has("dragon-comforted") and has("dragon-want-is-company"): Its company comes at dusk, as promised, and it never again wakes up to nobody.}
{has("dragon-comforted") and has("dragon-want-is-dark"): That was its last morning. You see it into the dark that you promised, and all that winter the whole town oversleeps.}
{has("dragon-disappointed"): You take it what you promised, and it makes the best of it. Josephine goes on trying other things, on Sundays.}
{has("told-magathea-why"): Magathea picks the last label off the jug. "Legible," she says. Josephine says that it was the first thing anybody ever wrote to her, and could she have it.}
{has("josephine-trusts"):The yellow shoes fit.|She has some yellow shoes put by, far too small for Magathea. They fit.}{has("josephine-soaked-beans"): There are beans for dinner, and just enough.}{has("josephine-wrote-a-letter"): Magathea finds a letter in her own left shoe, reads it on the stairs, and never refers to it.}
{
- has("sarre-says-i"): Sarre comes to see the new body, and says that he does admire a woman who can do without height. "I thought of that by myself," he tells you on the stairs, "and tonight I shall be ashamed of it by myself."
- has("sarre-is-beaten"): In the street, a pleasant man in what were Sarre's gloves looks at the yellow shoes until the clock strikes. You keep him in mind all that evening, now that it's no use.
- has("promised-to-remember-sarre"): Sarre tells you that for one minute, at dawn, there was nobody waiting to be him. "One had the whole place to oneself," he says, "and could think of nothing to do in it but dislike you."
- has("rival"): The minute in which nobody dreamed has put out the rota across the street, and Sarre is two people until Thursday. Each calls to congratulate you, and to warn you against the other.
}
{has("josephine-second-visit"): At the almshouse, Isak listens to two sets of footsteps come down the ward. "Which of you's doing the water?" he says.}
# epilogue
{has("owners-looked-at"): The owners write once more, to say that the rent is what it was in Mr Dunmow's time{not has("dragon-saw-the-owners"):, and one face a week}. It is signed Maureen. All over the Realm the backs of crowds are coming out in noses, and people wake saying, "Now, who was that?"}
{has("owners-led-off"): The owners are still at Elsminster, standing round a heron. Nobody has come for the rent since. Mrs Dunmow keeps it in the tin, and listens for the letter box.}
{has("owners-left-standing"): The owners have no more use for a psychonaut, and the rent stops going up. They are still there, at the back. Josephine goes to bed early on Fridays, and does one.}
{has("found-the-caller"): You have the towpath back. The face is better than it was: you had never before looked at it as a stranger's.}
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
