# kind: keepsake
# title: The Bishop's Thread
# boon: notes
INCLUDE ../realm.ink
-> DONE

=== wakes ===
You tie the thread round your finger. It will bring one more note out of every dream.
-> DONE

=== works ===
Something is slipping away, and the thread tightens. "Thirdly," you think, and have it.
You follow the thread back, and there is one more thing on the end of it.
The thread has cut into your finger, and what you were about to forget is still there.
One more comes up on the thread, under several headings.
-> DONE
