# kind: interlude
# title: Somebody Wakes
# unseen: scenery, saddler, crowd, owners, clients, story
INCLUDE ../realm.ink

// A reaction sets `other` afresh, so the name is kept here.
VAR who = ""
~ who = other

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
"{who}," says the mouth.
* [Play on as {who} # act: play-stranger # also: keep going; carry on; keep body; stay]
    By noon you can turn pages. The journal tells you who is waiting for an answer, and when the rent is due. Whoever wrote it is still down there, and you passed them on your way up. You could go back for them.
    {has("met-josephine"):"You'll mean to," says Josephine, doing your buttons. "I'd go soon. It gets so that you've got a favourite cup."|Mrs Dunmow rules a line through the old name. She does it in pencil.}
* [Let {who} go, and play someone new # act: new-dreamer # also: start a new character; new character; start again]
    {who} folds the blanket, and goes down the stairs one at a time, for the pleasure of it.
    The owners won't have a room stand empty. By evening there's another psychonaut in it, reading the journal, with the same clients to answer and the same rent to find.
* [Let {who} go, and end the story]
    {who} doesn't even stop for shoes. {has("met-josephine"):Josephine calls down the street that there'll be a thing called winter. Then she sits on your bed, and eats the toast herself.|Mrs Dunmow holds them out of the window until her arm aches.} # end: walked-away
- -> DONE

=== things ===
+ {has("met-josephine")} [Josephine, woman, her # person: woman] She's standing well back, as she would have liked somebody to.
+ {not has("met-josephine")} [Mrs Dunmow, Dunmow, landlady, woman, her # person: landlady] She has the rent book open, and is licking the pencil.
+ [blanket, bed # thing: blanket # is: fixed] It goes on being there, all over, even the parts that you aren't thinking about.
+ [glass, mirror, face, ears, eyes, mouth # thing: mirror # is: fixed] Somebody in the very front, with nobody's hat in the way.
+ [hands, hand, body, feet # thing: hand # minor # is: fixed] Two. You think of one, and it comes.
+ [journal, book, pages # thing: book # minor # is: fixed] It stops in the middle of a list of things to do.
+ [room, window, door, shoes, stairs # thing: room # minor # is: fixed] It has a fourth side. You keep turning round to catch it out.
+ {has("met-josephine")} [toast # thing: toast # is: fixed] Brown, and shining. It seems to be meant for the face.
+ {has("met-josephine")} [eat/take toast # on] "It's loud, isn't it?" says Josephine. "And then it's gone, and you've got it! Did yours go down?"
+ {has("met-josephine")} [talk Josephine; ask Josephine about anything # on] {&"Is there a thumping, on the left? That stays. I asked."|"I cried at the stairs, my first day. Is your nose doing it yet?"}
+ {not has("met-josephine")} [talk Dunmow; ask Dunmow about anything # on] "I said to the saddler, that's not the same cough, and he said it's the same bed, and I said well that's all they go by, so it's still Friday, dear."
+ {not has("met-josephine")} [tell Dunmow about lodger/it's me/same person # on] "No, dear, my lodger never looked at a blanket like that, but it's nice of you, and I can put you down as a cousin."
+ {has("met-josephine")} [ask Josephine about happened/lost/old one/go back/fetch/rescue # on] "Standing where you were, I should think. Have you got a heavy place, just under the toast? I've had mine six years."
+ [fingers, finger, toes # thing: hand # minor # is: fixed] They go on dividing, right to the ends. In the crowd you had a sort of mitten.
+ [wiggle/move/count fingers/hands # on] You send for one, and they all come, like puppies.
+ [leave; walk; walk away # on] The door has a whole other side. Once these feet have been let go through it, they won't be coming back.
+ [examine me # on] You go all the way round, and join up.
+ [touch blanket/hands/glass # on] It touches back. Everything here does.
+ [stand; jump; dance # on] The floor comes up and hits you all down one side. It's wonderful.
+ [say anything; shout; sing # on] You had meant to say "Well I never." It's alarming, how many other things there's room for.
+ [sleep # on] Not yet. You know who is down there, waiting for a bed.
+ [smell # on] Leather from downstairs, and somebody else's night.
+ [listen # on] A cart goes by, and doesn't go by again.
+ [missing # on] There may well be {a_thing}. You have only got as far as the blanket.
- -> DONE
