# kind: ending
# title: No Fixed Abode
INCLUDE ../realm.ink

It all goes on the handcart in one trip, with the sign on top, face down.
A psychonaut needs very little, but does need somewhere to lie unconscious. You try the porch of the Corn Exchange, and come up from a promising dream to find that somebody has had your {calling == "paladin":armour|coat}. After that you take what work there is for a person who is awake.
News of your clients reaches you late, and at second hand. # epilogue
{has("met-magathea"): You think, now and then, about the woman in the water. Somebody pays her rent. It seems a smaller price than it did.}
The room is let within the week. Going by one night you see the lamp put out early, and you stand in the street with your head tipped back, like somebody outside a cookshop, while a stranger goes down.
-> DONE
