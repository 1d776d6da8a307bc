# kind: tome
# title: The Lodger's Companion
# opening: 1
# finishing: 1d3
INCLUDE ../realm.ink

{visits == 0:
    "Hints on Living Cheaply, by One Who Has Not Paid Rent Since the Siege." It is set out in questions and answers, and is thin enough to go under a door.
    "Q. What room should I ask for? A. It is a mistake to ask."
- else:
    {visits % 2:Your bookmark has been moved on two pages, by somebody who reads faster.|It's on the other chair, face down. The seat is warm.}
}
- (hints)
* ["What if I am locked out?" # learn: unlatch]
    "A. A lock is a servant, and dreads a scene. Address it as though you had been expected an hour ago."
    You try the tone on your own cupboard. It opens at once, and so, after a short struggle with itself, does the one downstairs.
* {not has("finished-lodgers-companion")} [Read to the last question # finish]
    "Q. Where shall I sit? A. Every household has a place where nobody looks. Q. What shall I eat? A. They never count the end of the loaf. Q. Is it lonely? A. One grows fond of them. One tucks them in."
    You pace out your room. It is two feet shorter than the landing outside it.
    "Q. Where is the author living at present? A. You have turned over too soon. I had not finished." # mythos: 1
* {has("finished-lodgers-companion")} ["How do I find my way in the dark?" # learn: lodestone]
    "A. Leave your back teeth where you wish to be, in spirit, and follow the ache."
    You shut your eyes and think of the washstand. Your jaw tows you there, round the chair, and round something else that draws in its feet.
* {has("finished-lodgers-companion")} ["How shall I remember who I am?" # learn: knot]
    "A. With nobody to tell you, it does slip. Say the thing into a handkerchief and tie it off quickly."
    You fetch one from the drawer to practise on. It's been knotted already. When you pick it loose a man's voice says, "Edwin," and behind the wall somebody gasps.
+ [Put it away]
    {has("finished-lodgers-companion"):You leave it open, and the end of the loaf beside it.|You put it on the shelf. Later you notice that it's been put back straighter.}
    -> DONE
- -> hints
