# kind: interlude
# title: Somebody Wakes
INCLUDE ../realm.ink

You put yourself down for a moment, to rest your arms, and the scenery closes over the place. It is quite comfortable. You have a small part, with no lines.
In a room over a saddler's, somebody who has been a face in other people's crowds for a very long time feels a blanket, and lies still in case it stops.
{looks:
- "most": The shaving glass shows a face that {name} never wore. Only the ears have stayed on.
- "some": The shaving glass shows {name}, more or less, with a different way of having eyes.
- else: The shaving glass shows {name} exactly. That seems like stealing, but there is nothing else to wear.
}
"{other}," says the mouth, trying it. That's right. That was it.
* [Play on as {other} # act: play-stranger]
    There is a journal on the table, and rent in a jar, and a sign on the door that says what you do. You read the journal twice. Whoever wrote it is still down there, and you know where.
* [Let {other} go, and play someone new # act: new-dreamer]
    {other} folds the blanket, leaves the money, and goes down the stairs one at a time, for the pleasure of it.
* [Let {other} go, and end the story]
    {other} does not even stop for shoes. # end: walked-away
- -> DONE
