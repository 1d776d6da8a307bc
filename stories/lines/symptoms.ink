# kind: lines
INCLUDE ../realm.ink
-> DONE

=== delusion ===
Oh, there they are. You'd been feeling so alone, and there was company here the whole time.
Someone says your name, close by. It doesn't occur to you to doubt it.
Several things you hadn't noticed come quietly into view. They have shadows, and dust on them. You're relieved to be seeing clearly.
-> DONE

=== suspicion ===
You go back over every kindness you've been shown, and they fit together. You wish they didn't.
You'd dearly like to ask someone whether you're being foolish. But you know what they'd be bound to say.
It's a small thing, a pause before somebody answered you last week. You can't put it down.
-> DONE

=== panic ===
Your body has had some terrible news, and won't tell you what.
The breath goes halfway in and stops. You try the next one. There has to be a way out of here.
You know that nothing has changed since a moment ago. You tell your legs so, and they can't hear you over your heart.
-> DONE

=== withdrawal ===
What needs doing is quite clear, like a house across the river.
Something in you goes upstairs and shuts the door. You haven't the heart to knock.
You have an answer ready, and it weighs as much as a wet mattress. Perhaps tomorrow.
-> DONE

=== fury ===
You've been so patient, for so long. You feel the last of it go, and you're sorry, and then you aren't.
Heat climbs your neck. Some small part of you starts moving the breakable things, and is too slow.
Everything is too loud and touching you. Your hands have shut, and you can't find how they open.
-> DONE

=== disease ===
There's a patch on your wrist that gives like a windfall pear. You pull your cuff down gently.
Your body has carried all this without a word. Now there's a sweetish taste in your mouth, and you understand that it's tired.
A scratch you had as a child opens again. It doesn't hurt. You hold it shut for a while.
-> DONE

=== dementia ===
You put your name down for a moment, to rest your arms. It's a mild day. Somebody was worried about something, and you hope it comes right for them.
-> DONE

=== enduring_panic ===
You get down small, with your arms over your head, and last.
You count your breaths, lose count at three, and begin again.
You press your forehead to your knees. They're shaking too, but they're company.
You keep your eyes shut and hold on to your own sleeve.
"In a minute," you whisper. "In a minute. In a minute."
You stare at one stitch in your cuff. It holds, so you stay with it.
-> DONE

=== enduring_fury ===
You break the nearest thing, and then the larger of the pieces.
Something splinters under your heel. You'll want to know later whose it was.
You tear your collar off, for touching you.
You throw something, and it smashes, and it isn't nearly enough.
It was well made, and takes four blows. You're crying by the third.
You hear a snap, and look down to see what your hands have done.
-> DONE

=== enduring_delusion ===
You give it your whole attention. Then you blink, and have been giving it to a patch of air.
You put out a hand, and the hand keeps going.
It's going well until you look away for a moment. When you look back, the dust there hasn't been disturbed in years.
You go closer, and it comes apart into a shadow and a trick of the edge of your eye. You miss it.
You hear your own voice, explaining, and how much room there is around it. There was never anything there.
-> DONE
