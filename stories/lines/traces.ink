# kind: lines
INCLUDE ../realm.ink
-> DONE

=== trace ===
A dove-grey glove has been left where it is sure to be noticed.
-> DONE

=== awaited ===
A small gilt chair has been sent on ahead.
-> DONE

=== things ===
+ {has("rival-was-here")} [grey glove, glove # thing: glove] It is still warm.
+ [Scrub him out of this memory # on: clean glove # scrub # cost: 1 imagination] It comes away like a transfer.
+ {has("rival-comes-here")} [gilt chair, chair # thing: chair] It is reserved.
+ [Leave something for him to find # on: mark chair # ambush # cost: 1 ego] You think hard of something absurd, and leave it under the cushion.
- -> DONE
