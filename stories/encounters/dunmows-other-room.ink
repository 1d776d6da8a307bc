# kind: encounter
# title: Mrs Dunmow's Other Room
# common: armchair, cushion, key, teapot
# people: Mrs Dunmow the landlady
INCLUDE ../realm.ink

{
- has("dunmow-stood-down") and not has("dunmow-looks-in"): -> rested
- visits > 0: Mrs Dunmow has found her other room again, behind the mangle this time. She has one shoe off. "Is it the damp?" she says.
- else:
    Your landlady is dreaming that she has found another room in her house. It was behind the coats. It has sun, and a chair, and the owners don't know about it.
    She takes you for somebody who has come about the damp.
}
She gets halfway down into the chair, stops, and listens at the ceiling.
{visits > 0:"That lodger again. Was that a breath, would you say?"|"It's my lodger. Takes things, and lies there like a fish. I go up at two and at four with a little mirror, to see if it mists. I lost one before, you see. I slept right through."}
{has("weepy"): Tears drip off your chin. "There," she says. "I knew it was damp."}
{visits == 0: You have sometimes wondered about the candle grease on your blanket.}
* [Tell her that the lodger will manage]
    {has("blunt"):"The lodger may very well die," you say, "and a mirror won't stop it." She looks as though you had taken a full bucket from her.|"Do you think so? You'd know, in your line."} She sits. The sun gets on to her knees.
    Four o'clock comes, wherever your body is, and you feel nobody open the door. # feel: lonely # fact: dunmow-stood-down
* [Take over the listening, so she can sit # cost: 1 memory]
    You stand under the ceiling and attend to your own breathing. It has horrible gaps in it. She has an hour in the chair with her mouth open, and says afterwards that she'd recommend you to anyone.
* [Say that the breathing has stopped]
    The room goes out. Presently, from very far above, come slippers, and a small cold circle against your lip, and a voice saying, "Oh, you wicked thing, you're all right." Somebody tucks in your feet. # soothe: frightened
- -> DONE

= rested
Mrs Dunmow's other room has a balcony now. She looks ten years younger. The little mirror is propping up a geranium.
* [Ask her to look in, now and then]
    "I knew it," she says, and the balcony goes. She's already feeling for her slippers. # soothe: frightened # fact: dunmow-looks-in
* [Admire the geranium]
    She breaks you off a piece. # give: flower
- -> DONE
