# kind: ending
# title: No Fixed Abode
INCLUDE ../realm.ink

It all goes on the handcart in one trip, with the sign on top, face down.
A psychonaut needs very little, but does need somewhere to lie unconscious. You try the porch of the Corn Exchange, and come up from a promising dream to find that somebody has had your {calling == "paladin":armour|coat}. After that you take what work there is for a person who is awake.
{
- has("closed-the-tenant"):
    Josephine offers you one of the two blankets, and you get as near as her stairs. But the owners have bought the chandler's too, and there's a letter on the mat already, about lodgers. You won't have her put out of that room.
    "When you're straight, then," she says. "It's kept six years." {has("proved-dragon-awake"):Behind her the dragon is asleep on the desk, with everything ready.|She is trying not to look reprieved.} By the time you have a bed again you've lost the knack, and only sleep in it.
- has("taken-the-tenant"):
    Josephine tracks you down, and brings her stocking of green pennies. You both go through it on the kerb, and it's her own rent, and not enough.
    "Never mind my question," she says. "I expect I was only asking to have asked." She gives you the toast out of her pocket.
}
News of your clients reaches you late, and at second hand.
# epilogue
{has("knows-the-owners"): The owners had meant to make you poor, and overdid it. You hear that there was a meeting. The street's rent is put back a little, so as not to waste the next one.}
{
- has("closed-the-tenant"): You think, most nights, about the woman in the water. You had found out what put her there, and you were one night's lodging short.
- has("taken-the-tenant"): You keep your eyes on the gutter these days, for lost pennies, and think about the woman in the water. Something in this town is small, and old, and asleep. You may have slept next to it.
- has("met-magathea"): You think, now and then, about the woman in the water. She has twelve feet by nine, and nobody can put her out of it. On some nights that seems a good deal.
}
The room is let within the week. Going by one night you see the lamp put out early, and you stand in the street with your head tipped back, like somebody outside a cookshop, while a stranger goes down.
-> DONE
