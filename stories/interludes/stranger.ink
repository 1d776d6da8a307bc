# kind: interlude
# title: Somebody Wakes
INCLUDE ../realm.ink

You stop for a moment, to rest, and the scenery closes over you. {name} is lost to the dream.
Over the saddler's, somebody who has only ever been a face in a crowd feels a blanket, and lies still in case it stops.
{looks:
- "most": The glass by the bed shows a new face. Only the ears have stayed on.
- "some": The glass by the bed shows {name}, more or less, with a different way of having eyes.
- else: The glass by the bed shows {name} exactly. There is nothing else to wear.
}
{has("met-josephine"):
    Josephine has come with toast. She takes one look, and puts it down. "Oh, my dear. Back row?" she says. "The hands are at the ends of those. Don't rush. Have you got a name?"
- else:
    Mrs Dunmow looks in, and goes on looking. "You're never my lodger," she says. "Who shall I put in the rent book?"
}
"{other}," says the mouth.
* [Play on as {other} # act: play-stranger]
    By noon you can turn pages. The journal tells you who is waiting for an answer, and when the rent is due. Whoever wrote it is still down there, and you passed them on your way up. You could go back for them.
    {has("met-josephine"):"You'll mean to," says Josephine, doing your buttons. "I'd go soon. It gets so that you've got a favourite cup."|Mrs Dunmow rules a line through the old name. She does it in pencil.}
* [Let {other} go, and play someone new # act: new-dreamer]
    {other} folds the blanket, and goes down the stairs one at a time, for the pleasure of it.
    The owners won't have a room stand empty. By evening there's another psychonaut in it, reading the journal, with the same clients to answer and the same rent to find.
* [Let {other} go, and end the story]
    {other} doesn't even stop for shoes. {has("met-josephine"):Josephine calls down the street that there'll be a thing called winter. Then she sits on your bed, and eats the toast herself.|Mrs Dunmow holds them out of the window until her arm aches.} # end: walked-away
- -> DONE
