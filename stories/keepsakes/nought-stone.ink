# kind: keepsake
# title: The Nought Stone
# boon: calm
INCLUDE ../realm.ink
-> DONE

=== wakes ===
You've been lying on a tiny milestone, and have HERE 0 printed backwards on your hip. While you hold the stone, it's easier to clear your mind.
-> DONE

=== works ===
You consult the little milestone. Still here.
You put your thumb in the nought, and your guesses go on ahead without you.
The stone says that there's no distance left to go. Your jaw unclenches.
You stand the milestone on your chest, and watch it rise and fall.
Your thoughts come in off the road, one by one, and sit down by the stone.
HERE, says the stone, and for once all of you is.
-> DONE
