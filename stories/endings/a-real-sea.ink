# kind: ending
# title: A Real Sea
# good: yes
INCLUDE ../realm.ink

She does four strokes, and tucks her head to turn, from habit. Then she does a fifth.
You watch until you can't tell her from the waves. The dragon watches too. It had only the one sea, and it has never shown anybody.
You wake with a brass badge in your fist, and pinch out the candle. Beside you, somebody is lying very still with her eyes shut.
"Which am I?" she says. You tell her to try the knee. She does, and howls, and it's some minutes before you can explain that it was a gift, freely made, and that she can stop keeping it nice.
That afternoon Josephine sits in the chair.{has("opened-magatheas-drawer"): You show her the coach ticket, and she has it framed.} The {has("dragon-is-tortoise"):tortoise}{has("dragon-is-toad"):toad}{has("dragon-is-carp"):carp}{has("dragon-is-bat"):bat} stays on the desk, where it's warm, and callers are asked to whisper.{has("whispering"): You are her favourite.}
{has("josephine-second-visit"): She tells Isak everything, in her own voice. "Did she say what it was for?" he asks. That night he sings the ship song in his sleep, and the whole ward hears somebody, a long way out, come in on the chorus.}
# epilogue
Josephine wears the body right out. It takes her twenty-eight years, and she is interested to the last, particularly by the last.
Long before that, something has changed in Teradar. People who have never been ten miles from the pump begin waking with salt on their lips. They have all had the same dream, and it isn't a pond any more. It's cold, and goes up and down, and has no other side. Children draw it correctly.
{has("water-shy"):Even you go, some nights, and stand well back.|You go yourself, on your nights off, and stand on the stones.} If you wait, there's sometimes a speck, out where the grey meets the grey. It never comes in. Once it lifts an arm, and you lift yours, and then you see that she is only swimming.
-> DONE
