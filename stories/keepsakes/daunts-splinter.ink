# kind: keepsake
# title: Daunt's Splinter
# boon: fortitude
INCLUDE ../realm.ink
-> DONE

=== wakes ===
Your fist is shut on a splinter of steel, the piece that's missing from the sword Daunt. It's as warm as a person, and while you hold it your stomach is perfectly steady. It would be a thing to grip when you take a dose.
-> DONE

=== works ===
You grip the splinter, and the dose goes down in good order.
The drug reaches your stomach, and is asked for the password.
You hold the splinter in your cheek. It has been in worse places.
Your knees start to go. "Stand," says something in your fist.
The splinter takes the first watch.
There's a taste of cloves, and your pulse falls into step.
-> DONE
