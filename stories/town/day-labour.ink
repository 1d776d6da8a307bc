# kind: town
# title: The Hiring Wall
# errand: Sell the whole day at the hiring wall
# time: 2
# needs: kept-dunmow-waiting
# unless: hired-out
INCLUDE ../realm.ink

{
- visits == 0: People who are behind with the rent stand along the wall of the Corn Exchange at dawn, and are looked at. The strong ones go first. By eight there's only you, and whoever is still hiring.
- visits == 1: You take your place at the wall. The saddler is there too, and you agree not to have seen each other.
- else: The line at the wall is longer, and some of it is wearing good coats.
}
{not has("carried-lime"): {first_time("lime"):A foreman with no eyebrows will pay ten coin to have a barge of quicklime emptied.|The lime foreman still offers ten.}}
{not has("was-the-example"): {first_time("example"):A lady from the League of Early Risers offers nine for a Dreadful Example, to be lectured on in public.|The League has nine for a Dreadful Example.}}
{not has("lay-in-the-window"): {first_time("window"):The undertaker has eight for anybody who can lie still in his window, in front of the whole town.|The undertaker's window is eight.}}
* {not has("carried-lime")} [Unload the quicklime # cost: 2 health]
    It's ninety sacks, up a plank. The dust is harmless until you sweat. By noon it has found your neck and the creases of your fingers, and the man ahead of you advises against crying, for the same reason.
    At dusk you can't close your hand, so the foreman puts the money in your pocket for you. "Tomorrow?" he says, and laughs. # gain: 10 coin # fact: carried-lime
* {not has("was-the-example")} [Be the Dreadful Example]
    You sit on a platform for three lectures, while she goes over you with a pointer. She shows them the eyelids and the tongue. She asks you to name your oldest friend, and you had been ready to act, but it has really gone.
    {has("boastful"):You tell them that you've forgotten far better people than that.|The hall waits.} A little boy in front signs the pledge, weeping. She is so pleased that she pays you with her glove off. # gain: 9 coin # fact: was-the-example # feel: disheartened
* {not has("lay-in-the-window")} [Lie in the undertaker's window]
    You are rouged, and laid in the walnut model with a lily. He has forgotten to put up the card saying that you're a demonstration, and the glass is thin.
    "That's the one from over the saddler's." "Was there any family?" "I never saw anybody go up but customers." They agree that you look better. Towards four Mrs Dunmow comes, blows her nose, and asks him, hating herself, whether there was anything in the pockets.
    You sit up at closing time. One person has left a flower, and it's the undertaker, for the look of the thing. # gain: 8 coin # fact: lay-in-the-window # feel: lonely
+ [Keep your pride, and lose the day]
    {first_time("pride"):You stay against the wall until dusk, with the air of somebody waiting for a friend.|You go home the long way, past the cookshop.}
- {has("carried-lime") and has("was-the-example") and has("lay-in-the-window"):
    There's nobody left in Teradar who would hire you twice. # fact: hired-out
}
-> DONE
