# kind: tome
# title: A Hedge Primer
# opening: 1
# finishing: 1d3
# unseen: someone, table, fly, window, sill, house, dog, keeps, letter, stair, baby, nail, bones, shelf, door
INCLUDE ../realm.ink

{visits == 0:
    It's a child's alphabet, with woodcuts, chewed at one corner. A is for Apple. B is for Bed. Inside the cover someone has written TIB HER BOOK, AGED SIX, and under that, in a grown hand, "She will not settle. Trying this."
    It's a good deal too thick for twenty-six letters.
- else:
    {visits % 2:The chewed corner is wet again.|You've sat down on the floor to read it. The table looks a long way up.}
}
- (lesson)
* [Say B is for Bed # learn: sleep]
    "B is for Bed, where the busy lie still. If they won't for their mother, for this word they will." You sound it out with your finger. A fly drops off the window and lies on the sill, breathing slowly.
    "Worked," says the margin. "First quiet night since she was born."
* {not has("finished-hedge-primer")} [Go on past Z # finish]
    There are eight more letters. The first is for the noise a house makes when you've been left in it. The fourth is for what the dog is looking at. You knew them all once, and you remember the afternoon you were slapped for saying the seventh.
    The grown hand keeps up with you, getting smaller. "Tib asleep three days." "Tib asleep since harvest. Have let down her nightgown." "There must be one for getting up." # mythos: 1
* {has("finished-hedge-primer")} [Learn the letter for getting up # learn: rouse]
    It's the very last, and is pronounced like missing a stair. You say it once, and every baby in the street begins to cry.
    "Found it," says the margin, shakily. "She is thirty-four. She asked if it was still her birthday."
* {has("finished-hedge-primer")} [Trace the letter drawn in crayon # learn: witchlight]
    This one isn't printed. You follow it round with a fingertip, and the nail lights up, with the small bones showing pink behind it.
    I MADE THIS ONE MY SELF, it says underneath. IT WAS DARK AND NO BODY CAME.
+ [Put it away # also: close primer; stop reading; leave]
    {visits % 2:You put it on a high shelf, as one would.|You leave the cupboard door open a crack for it.}
    -> DONE
- -> lesson

=== things ===
+ [primer, book, alphabet, cover, page, pages, it # thing: book # is: fixed] Rag pages, made to be sucked. Z comes about a third of the way through.
+ [woodcuts, woodcut, pictures, apple, bed # thing: picture # minor # is: fixed] There's a child in the Bed. She is longer than when you last looked.
+ [margin, handwriting, writing, notes, hand # thing: writing # minor # is: fixed] A tired, round hand, written on a knee, by somebody listening for a noise upstairs.
+ [corner, Tib, child # thing: corner # minor # is: fixed] All that you have of Tib is her toothmarks. Most are milk teeth.
+ [read; read primer; turn page # on] C is for Cat, who is out of the way. D is for Dark, that is longer than day. It's B that has been thumbed black.
+ [smell; smell primer # on] Warm milk, with a skin on it.
+ [listen # on] Slow breathing, from about the letter M.
+ [chew/bite/lick primer/corner # on] It's a great comfort. You stop as soon as you notice.
+ [burn/tear primer # on] You hear yourself told that we don't do that to books, and put your hands behind your back.
+ [missing # on] There's no letter for {a_thing}. Not in the first twenty-six.
- -> DONE
