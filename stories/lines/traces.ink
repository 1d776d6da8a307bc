# kind: lines
# unseen: goose, bishop, trousers, transfer, cachous, label, paper, wall
INCLUDE ../realm.ink
-> DONE

=== trace ===
Somebody has dropped a dove-grey glove, where it is sure to be seen.
There is a smell of violet cachous, and a grey glove, folded.
Everything here has been very slightly tidied. A grey glove lies on top.
A grey glove is pointing at something, helpfully.
One thing here is in better taste than the rest. It's a glove, dove grey.
-> DONE

=== awaited ===
A small gilt chair has been sent on ahead, with a card on it: RESERVED, L. S.
Sarre hasn't been yet. His gilt chair is here, under a dust sheet.
-> DONE

=== things ===
+ {has("rival-was-here")} [grey glove, glove, cachous # thing: glove # is: fixed] Sarre's. He is in nobody's memory, so he has been here in person, and under the glove the place has been papered over. Some of what you see here is what he'd like you to.
+ [Scrub him out of this memory # on: clean glove; take/remove/burn/destroy/throw/tear glove # scrub # cost: 1 imagination]
    {first_time("scrub"):You get a nail under the glove, and pull. It brings a long strip of the memory with it, like wallpaper, and the real one is underneath, a bit damp. Far away, somebody says "Oh, well done," through his teeth.|{~It peels off in one piece, with a smell of violets.|He has used more paste this time. You get it off with your teeth.|Under the glove he has written, "You again!"}}
+ {has("rival-was-here")} [wear glove; smell glove # on] It's warm inside, in five different ways.
+ {has("rival-comes-here")} [gilt chair, card, dust sheet, cushion # thing: chair # is: fixed] He will sit here, and believe whatever he finds. There's room under the cushion.
+ [Leave something for him to find # on: use gilt chair; trap/trick/break/move gilt chair; put anything under/on cushion # ambush # cost: 1 ego]
    {first_time("ambush"):You need something that he'll be proud to have noticed. You think, with your whole soul, of a goose in a bishop's trousers, and of its having been behind everything. You tuck it under the cushion.|You leave him the goose again, with a moustache.}
- -> DONE
