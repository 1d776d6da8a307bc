# kind: ending
# title: Vacant Possession
INCLUDE ../realm.ink

It doesn't hurt. You are carried a short way in a warm, dark hand, and put down outside.
On the office floor, Josephine wakes, and is still Josephine.{has("proved-dragon-awake"): She catches the nail.} She turns to tell you so. Your eyes are going round and round the ceiling, and your mouth says, "Well I never."
She knows that look from the inside. She cries for as long as she can spare. Then she fetches a pillow, and says, "Those are the hands, down there. Don't rush. They took me two days."
{has("spoke-to-the-hat"):"I kept your place," he tells her, and asks if he might have a hat.|He was a man at the back of a hanging, and thinks that his name may be Ivo.} He is gentle, and frightened of the stairs, and it's nobody's fault.
{
- has("boastful"): People remark that you've stopped going on about yourself.
- has("touchy"): People remark how easy you are to talk to lately.
- calling == "bard": He can't play your instrument, but he likes to hold it.
- calling == "sorcerer": He uses your books to press flowers, and the flowers scream a bit.
- else: Everyone says how much nicer you've been.
}
On rent day there's a heap of green pennies on the mat at the saddler's.
# epilogue
{has("owners-have-the-name"): He is only the first. The owners take the street house by house, from the inside, and the rent is not raised again, since they would be paying it to themselves.}
{has("owners-looked-at"): The owners keep to their bargain, and the street's rent comes down. They are rather ashamed of him. He had been promised a face of his own by spring.}
{has("owners-led-off") or has("owners-left-standing"): The owners have got one bed, out of a whole town. They put the street's rent up, and look about for another psychonaut.}
The dragon has looked in your head for somewhere you'd like, and done its best. It's a landing, with a door, and a sign that says KNOCK HARD. You sit behind it. There's always somebody just about to come up the stairs with an interesting problem. Through the wall, on still nights, you can hear swimming.
You've lost count of the years when the stairs really do creak. It's somebody very young, in borrowed clothes, with a new brass badge. Beside you, their arm looks sketched.
"A lady sent me," they say. "She's been saving up. She said to tell you she's got it on paper this time."
Overhead, the light begins to dim.
"Look stupid," you say, very low. "Now, listen."
-> DONE
