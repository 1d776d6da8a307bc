# kind: lines
INCLUDE ../realm.ink
-> DONE

=== welcome ===
Everything that anyone remembers is still there, afloat, a little way under sleep. It is called the Floating Realm, and it is wrong about a good deal. In the market town of Teradar, one person will go down and look things up in it for money.
-> DONE

=== vacancy ===
The room over the saddler's stands empty for less than a day. It comes with a sign, a bed, a journal in someone else's writing, and the clients.
-> DONE

=== wake ===
You come up through the mattress with your mouth open.
The ceiling is where you left it.
You wake with one arm dead, and wait to see whose it is.
There is a pigeon on the sill, being only a pigeon.
You surface. The dream begins at once to run out through your fingers.
Your body has kept your place.
-> DONE

=== roused ===
A hedge-wizard is kneeling on your chest, saying a lullaby backwards. Your landlady has already found your purse for him.
You are sneezed awake by a spell that is meant for cattle. The man who cast it is waiting with his hand out.
-> DONE

=== forgets ===
There was something that you had to tell somebody. You lie there with the pen.
You slept beautifully. You don't think you dreamed at all.
-> DONE

=== loses_days ===
The loaf on the table is older than it has any right to be. Somebody has been writing in your journal, in your hand.
You get up to keep an appointment, and are told that you kept it.
-> DONE

=== quirk ===
{answer == "apologetic": You put your feet on the floor, and beg its pardon.}
{answer == "pedantic": A neighbour calls good morning. You tell her that it is four minutes past noon.}
{answer == "nameless": Down in the street a woman is calling for somebody named Tibby. You are halfway down the stairs before you wonder.}
{answer == "water-shy": There is an inch of water in the washbasin. You keep the bed between you.}
{answer == "boastful": You tell the milk boy about your night. By the end you have killed two of them with a spoon.}
{answer == "touchy": It has gone out of you, but it has left the door on the latch.}
{answer == "humming": Somebody in the room is humming. It stops whenever you listen for it.}
-> DONE

=== rest ===
You go to bed sober, and dream that you are sorting buttons. It is your own dream, and of no use to anyone.
You sleep like a parcel.
For once nobody else's life comes into it. You wake with the blanket's pattern on your face.
-> DONE

=== morning ===
The saddler downstairs has started hitting things.
It has rained, and the whole town smells of wet sheep.
They are driving geese to market, and the geese have guessed.
The sun gets as far as your doormat.
A man goes by under the window, selling ladders in a whisper. He has a cold.
The Corn Exchange clock strikes eight, and then, having thought, nine.
{has("humming"): The saddler bangs on his ceiling with a broom. You had not known that you were doing it.}
{has("water-shy"): You wash with a slightly damp cloth, held well away.}
-> DONE
