# kind: keepsake
# title: Mr Whitlow's Makeweight
# boon: pay
INCLUDE ../realm.ink
-> DONE

=== wakes ===
Something is making a deep dent in your pillow: one very small brass weight, stamped AND A BIT. With that in your pocket, whatever you tell a client will carry more weight, and be paid for accordingly.
-> DONE

=== works ===
The makeweight stirs in your pocket. "And a bit," says your client, surprised, and counts it out.
The table tilts your way, and a few more coins stroll over.
Your fee is counted twice, and comes to more both times.
Your answer lands so heavily that the floor creaks. It seems mean to pay the ordinary rate.
The purse is shut, hefted, frowned at, and opened again.
A long way off, somebody croaks, "Four short." It's made up at once.
-> DONE
