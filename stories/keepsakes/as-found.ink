# kind: keepsake
# title: The Lot Ticket
# boon: price
INCLUDE ../realm.ink
-> DONE

=== wakes ===
An auctioneer's ticket is tied to your wrist, marked AS FOUND. Whatever you hold it near looks a little shop-soiled, and ought to bring down the price of a dose.
-> DONE

=== works ===
You lay the ticket on the counter. Quillet notices a chip in the bottle, and takes off two.
"That label's foxed," says Quillet, ashamed. "Call it two less."
The ticket swings near the cork, and the cork looks second-hand. You save two coin.
Quillet holds the dose to the light, and wonders how he ever asked so much for it.
From inside your cuff comes one tap of a small hammer. The price stops two short.
"Two off," says Quillet, "and keep that thing away from my diploma."
-> DONE
