# kind: ending
# title: Twelve by Nine
INCLUDE ../realm.ink

Two people wake on the office floor. One is Josephine. The other has your face, and is already doing something sharper with it.{has("proved-dragon-awake"): She pinches out the candle with your fingers.}
"Where's {name}?" says Josephine, and Magathea, who has never been afraid to tell a client anything, asks if there might be some toast first.
She takes over your room and your cases, and is better at them.
{
- has("light-fingered"): She can't think why her pockets are always full of other people's thimbles.
- has("humming"): She can't get rid of your tune, and after a while stops trying.
- has("ravenous"): She is astonished by your appetite.
- calling == "paladin": She finds that your knees bend by themselves at dusk, and lets them.
- calling == "thief": She finds that your fingers can open anything, and is a little shocked.
- else: She has your hair cut, and everyone says how well you look.
}
{has("josephine-second-visit"): Isak feels the new face all over. Then she tells him to sit still, and he says, "That's her."}
It's four strokes to the wall. You had expected to mind that most, but the worst is how well you can remember stairs. The ship ploughs on beside you. The crow, who is now a retired glover, is quite good company. Now and then the sky opens a little, to see if you need anything, and you tell it that it isn't morning yet.
{has("dragon-comforted"): Magathea has kept your promise to it, and it sleeps so soundly now that the water is nearly warm.}
{has("told-magathea-why"): You have one thing that she hadn't. You know that you meant it. Some days it's a help.}
# epilogue
{has("owners-looked-at"): The owners come and sit along the edge, and you do them, since you have the time. Each is taken off the street's rent. By your second winter Mrs Dunmow is being sent small sums.}
{has("owners-led-off"): The owners are a long while at Elsminster, and the street lives rent free. When they come back to ask you, you look stupid.}
{has("owners-left-standing"): The owners raise Magathea's rent, and she writes back. Some evenings they stand round your water, and you and they don't look at each other.}
{has("owners-have-the-name"): The street pays no rent now, in money. Every week the sky whimpers, and another small patch of somewhere appears on the salt, with a neighbour in it. They call across to ask if you know how it happened.}
Your name wears down, as hers did. You keep it on the side, and don't use it every day.
But Magathea knows what it is to go unvisited. Every week she comes over the salt in your old legs, with the news, and a measuring line. She has been nagging the dragon. It's thirteen feet by ten now, and she has hopes of the spring.
And on wet nights someone in Teradar goes to bed early, on purpose, thinking as hard as she can about one thing. It arrives towards midnight, on a napkin, bobbing. She has buttered it right into the corners.
-> DONE
