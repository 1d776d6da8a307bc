# kind: interlude
# title: The End of You
INCLUDE ../realm.ink

{answer:
- "consumed": You had been thinking of it as something that you were holding. It turns over, and finds a more comfortable grip.
    They know you by your boots, which are untouched, and in flower.
- "disease": Towards the end there is so little of you that Sister Bede can turn you with one hand. You can still do all the spells. You offer to show her.
- "dementia": One more thing comes in, and something has to go out to make room. It is only a small thing, the one that all the others belonged to.
    {name} lives for thirty years at the clinic, knows a great deal, and is no trouble.
- else: It doesn't hurt as much as you expected, and you wait to wake up. You are rather good at that. You give it another moment.
}
* [Let someone else take the room # act: new-dreamer]
    The saddler airs the mattress, and leaves your books where they are.
* [End the story here]
    The saddler burns the mattress. # end: marginal
- -> DONE
