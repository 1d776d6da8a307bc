# kind: keepsake
# title: The Old Ram's Bell
# boon: notes
INCLUDE ../realm.ink
-> DONE

=== wakes ===
There's a sheep bell in the bed, no bigger than a walnut. Whatever you say into it in a dream goes on ringing until morning, so you can carry one more page home.
-> DONE

=== works ===
You hold the ram's bell to your ear. It's still going, in your voice.
One thing had strayed in the night. The bell brings it in at the back of the rest.
Under the pillow, the little bell is repeating itself.
You shake the bell, and out drop a grass seed and the end of a sentence.
The bell has kept it word for word, with a slight bleat.
You pull the tuft of wool out of the bell, and remember the other thing.
-> DONE
