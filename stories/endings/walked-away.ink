# kind: ending
# title: Left Luggage
INCLUDE ../realm.ink

The body is seen once more, on a hay cart, going east and pointing at things.
The saddler lets the room to a man who teaches the flute. People still climb the stairs with questions, for a while, and then manage without.
# epilogue
{has("saw-the-rota"): The owners are very put out. They had a list for that body, and somebody has pushed in.}
{name} is still down there, in the corner of somebody else's memory. The person whose memory it is has begun to mention you. "And there was someone standing by the wall," they say. "I never knew who. They seemed to be waiting to be fetched."
-> DONE
