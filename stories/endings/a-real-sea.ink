# kind: ending
# title: A Real Sea
# good: yes
INCLUDE ../realm.ink

She does four strokes, and tucks her head to turn, from habit. Then she does a fifth.
You watch until you can't tell her from the waves. The dragon watches too. It had only the one sea, and it has never shown anybody.
You wake with a brass badge in your fist, and pinch out the candle. Beside you, somebody is lying very still with her eyes shut.
"Which am I?" she says. You tell her to try the knee. She does, and howls, and it's some minutes before you can explain that it was a gift, freely made, and that she can stop keeping it nice.
{not has("proved-dragon-awake") and has("dragon-comforted"): There is something on the desk that wasn't there last night, and a muddy mitten beside it.}
That afternoon Josephine sits in the chair.{has("opened-magatheas-drawer"): You show her the coach ticket, and she has it framed.} The {has("dragon-is-tortoise"):tortoise}{has("dragon-is-toad"):toad}{has("dragon-is-carp"):carp}{has("dragon-is-bat"):bat} stays on the desk, where it's warm, and callers are asked to whisper.{has("whispering"): You are her favourite.}
{has("dragon-comforted"): That is only until the place that you promised it is ready. Josephine carries it there herself, and visits.}
{has("dragon-disappointed"): What you offered it is never mentioned again, on either side.}
{
- has("sarre-says-i"): Sarre calls, as one freeholder on another, to say how brave it is of her to go on with that nose. "It's mine!" says Josephine, and he looks at his thumb, and says that he knows, isn't it extraordinary.
- has("sarre-is-beaten"): A pleasant man who used to be Sarre holds the street door for her, and she looks after him for some time. "He has to give his back on the hour," she says. "Couldn't anybody have done anything?"
- has("promised-to-remember-sarre"): Sarre stops you in the street, to ask if it's true that somebody has been given a body outright, merely by being liked. You say, "Yes, Sarre," with both Rs, and he is still holding on to that when the clock strikes.
- has("rival"): Sarre sends a card, to congratulate her on having a whole body to herself. It is begun in one handwriting and finished in another. Both have pressed very hard.
}
{has("told-magathea-why"): It rains towards evening. She goes to the window, dreading it, and it's all right: the wanting has gone out to sea, and left her the rain.}
{has("josephine-second-visit"): She tells Isak everything, in her own voice. "Did she say what it was for?" he asks. That night he sings the ship song in his sleep, and the whole ward hears somebody, a long way out, come in on the chorus.}
# epilogue
{has("owners-looked-at"): The rent comes down, a face at a time. As each of the owners is finished, it takes off its boots and goes down to the new shore, to paddle. In the end there's nobody left to sign for the street, and Mrs Dunmow has her kitchen.}
{has("owners-led-off"): By the time that the owners have done with the heron, the only one who could be asked is forty miles out. The street is sold for arrears, to the saddler.}
{has("owners-left-standing"): The owners keep the street, and the rent stays where they put it. They stand along the top of the beach, facing inland, in case anybody should turn round.}
{has("owners-have-the-name"): Your rent is never asked for again. About once a week the dragon whimpers, and next day somebody in Teradar is much nicer, and has to be shown the stairs. Josephine goes round to each. She has never asked you how they knew.{has("dunmow-was-lifted"): Mrs Dunmow was the first.}}
{has("caller-taken"): You would have liked to tell somebody at home about the sea. You can't think who.}
Josephine wears the body right out. It takes her twenty-eight years, and she is interested to the last, particularly by the last.
Long before that, something has changed in Teradar. People who have never been ten miles from the pump begin waking with salt on their lips. They have all had the same dream, and it isn't a pond any more. It's cold, and goes up and down, and has no other side. Children draw it correctly.
{has("water-shy"):Even you go, some nights, and stand well back.|You go yourself, on your nights off, and stand on the stones.} If you wait, there's sometimes a speck, out where the grey meets the grey. It never comes in. Once it lifts an arm, and you lift yours, and then you see that she is only swimming.
-> DONE
