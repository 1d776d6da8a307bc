# kind: keepsake
# title: Daunt's Splinter
# boon: fortitude
INCLUDE ../realm.ink
-> DONE

=== wakes ===
Your fist is shut on the splinter that's missing from the sword Daunt. It was left inside a man, and listened to everything stop, and it means never to hear that again. Hold it when you take a dose, and it will sit up with your insides and see that they keep going.
-> DONE

=== works ===
You hold the splinter, and feel it go round you with a lamp, trying the doors.
Your heart misses a step. "No, you don't," says something in your fist.
The splinter knows that gurgle, and has a word with your liver.
The dose is met at the top of your stomach, and told to wipe its feet.
You start to go cold. Somebody very small puts another log on.
"Breathe," says the splinter. "And another. I'll tell you when."
-> DONE
