# kind: keepsake
# title: A Lump of Warm Putty
# boon: health
INCLUDE ../realm.ink
-> DONE

=== wakes ===
There's a lump of glazier's putty in your fist, warm from somebody else's hand, and it has already crept over a graze on your thumb and mended it.
-> DONE

=== works ===
The putty has been at you in the night. You smell of linseed, and less of you hurts.
A cut has been filled, and bevelled at the edge.
You peel the putty off your ribs, and take the bruise with it.
There's a small thumbprint where the ache was.
Something has stopped rattling when you breathe.
You've been mended again. The putty is over on the sill, pretending that it wasn't.
-> DONE
