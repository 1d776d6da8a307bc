# kind: interlude
# title: The End of You
# unseen: story, comes, chaos, shoes, spells, owners, journal, sign, card, bag, rings, stairs, toast, cup, nib, space, question, mouth, eyes, rent, lane, noise
INCLUDE ../realm.ink

{answer:
- "consumed": You had been thinking of the chaos as something that you were holding. It turns over, and finds a more comfortable grip.
    They know you by your shoes, which are untouched, and in flower.
- "disease": Towards the end there is so little of you that Sister Bede can turn you with one hand. You can still do all the spells. You offer to show her.
- "dementia": One more thing comes in, and something has to go out to make room. It's the one that all the others belonged to.
    {name} is taken to Teasel Lane, knows a great deal, and is no trouble.
- else: It doesn't hurt as much as you expected, and you wait to wake up. You are rather good at that. You give it another moment.
}
The owners send Mrs Dunmow a printed form, headed REASON FOR QUITTING. It was posted two days before it happened. She takes it up to your room, and sits on the bed. There's only a very small space to write in.
She puts, "Was no noise." That leaves the last question: IS THE ROOM TO BE LET FURNISHED?
* [Let someone else take the room # act: new-dreamer # also: new character; write yes]
    She counts the journal as furniture, and the sign. The card has been in the window an hour when somebody knocks, with a bag, and dark rings under the eyes.
    "There's people waiting on answers," she says, on the stairs. "And the rent runs on from where it was. I'll call you by the wrong name for a bit. You're not to mind."
    {has("met-josephine"):That evening a woman limps up with some toast, and says that she had better explain herself again.}
* [End the story here]
    She writes NO, and goes over it until the nib comes through.
    {has("met-josephine"):Josephine asks if she might have your cup. She has never missed anybody before, and keeps coming round to ask how long it takes.|Then she strips the bed, and leaves the window open.} # end: marginal
- -> DONE

=== things ===
+ [Mrs Dunmow, landlady, her # person: woman] You can see the top of her head, which you never did before. She has been parting it to hide something.
+ [form # thing: document # is: fixed] Your name is already printed on it, and spelt correctly, for once.
+ [bed, room, window # thing: bed # is: fixed] It still has your shape in it. She is sitting carefully to one side.
+ [talk Dunmow; ask Dunmow about anything; say anything # on] She looks up, and then goes and does something to the window.
+ [ask Dunmow about dead/died/alive/happened # on] She has brought up the little mirror, from habit. She looks at it, and puts it in her apron.
+ [ask Dunmow about sent/posted/owners/two days # on] She turns the envelope over, and counts back on her fingers. Then she counts again, and sits on it.
+ [say sorry # on] "Not a bit of trouble," she says, to the form. She may only be trying it for size.
+ [say goodbye; goodbye; leave # on] "Mind the fourth stair," says Mrs Dunmow, and then wonders why.
+ [yes # on] Her pen moves towards it. That would be somebody else in the room, with your journal, if you'll let them take it.
+ [no # on] Her pen stops. That would be the end of the story, and she waits for you to be sure.
+ [wake; wake me; wake up # on] You do the thing that you have always done, the little kick off the bottom. There isn't a top.
+ [haunt; haunt Dunmow # on] You give it all you've got. She says afterwards that you were as quiet as ever.
+ [befriend Dunmow; touch Dunmow # on] She moves up a little on the bed, without noticing, to make room.
+ [examine me # on] You look where you usually are. There's a good view of the wallpaper.
+ [anything Dunmow # on] She pulls her cardigan closer.
+ [anything # on] There is nothing left to do it with.
+ [missing # on] You don't need {a_thing} now.
- -> DONE
