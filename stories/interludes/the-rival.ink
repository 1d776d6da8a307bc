# kind: interlude
# title: Across the Street
INCLUDE ../realm.ink

{
- has("rival-did-poach"): Sarre is handing {other} in at his door, and waves to you over their head.
- has("rival-did-press"): Sarre has been telling {other} how well you do, considering.
- has("rival-did-sell"): Sarre has heard something that you were told in confidence, and is being discreet about it all over town.
- else: Sarre has announced a discovery in {other}. It is the one that you left for him.
}
+ [Draw the curtain]
- -> DONE
