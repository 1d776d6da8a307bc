# kind: tome
# title: The Lodger's Companion
# opening: 1
# finishing: 1d3
# unseen: seat, drawer, somebody, shelf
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
+ [Put it away # also: close Companion; stop reading; leave]
    {has("finished-lodgers-companion"):You leave it open, and the end of the loaf beside it.|You put it on the shelf. Later you notice that it's been put back straighter.}
    -> DONE
- -> hints

=== things ===
+ [book, Companion, pamphlet, cover, page, pages, it # thing: book # is: fixed] Sixteen pages, furred with plaster dust. The price has been left blank.
+ [bookmark # thing: paper # minor # is: fixed] A rind of cheese. You had been using a bit of string.
+ [wall, room, cupboard, chair, door # thing: wall # minor # is: fixed] You have always thought it a snug room. It hadn't struck you to ask who was getting the rest.
+ [read; read Companion; turn page # on] "Q. May I keep a cat? A. You may keep theirs." The next is about being locked out.
+ [knock; knock/tap wall # on] You knock twice. There's a silence, of the kind that somebody is making.
+ [say anything; talk; shout # on] Your eye falls on the next line. "Q. Should I answer if spoken to? A. No."
+ [smell; smell Companion # on] Your own soap.
+ [listen # on] Nothing. Then, when you swallow, somebody takes the chance to swallow too.
+ [burn/tear Companion # on] You look round for the matches. They were there a moment ago.
+ [missing # on] You did have {a_thing}, surely. It will have been borrowed.
- -> DONE
