# kind: tome
# title: The Unwritten
# opening: 1d4
# finishing: 2d6
INCLUDE ../realm.ink

{visits == 0:
    The pages are black. Every possible word has been put down on each, one on top of another. A scraping knife hangs from the spine on a string.
    Earlier readers have cleared a line here and there, and you can read the gaps. The book has no author. It had one, and you can see where she leaned too hard.
- else:
    {visits % 2:You take up the knife. The handle has worn to fit you.|The street goes quiet as you open it, beginning with the far end.}
}
- (scraping)
* [Scrape away the word "ago" # learn: yesterday]
    It comes off in one curl. Your mother is in the next room, younger than you are, shaking out a cloth. You can hear the crumbs land.
    You hold quite still until the ink has crept back.
* {not has("finished-the-unwritten")} [Scrape until you reach the paper # finish]
    You take off the names of the birds, and the colours. You take off "because". Black dust heaps up round your ankles, and the furniture stands about, no longer for anything.
    Near the bottom there are only a few words left, very large and old. You take off "here". You take off
    and for a while
    white, and not paper, and it flinches at the knife
    Somebody is saying "{name}" over and over. It's a useful noise, and at last you put it on. # mythos: 5
* {has("finished-the-unwritten")} [Try the knife on something in the room # learn: unmake]
    You choose something you won't miss, find the edge of its word, and lift.
    Nothing happens. You've never had anything in that corner. You can't think why you keep a saucer on the floor, or whose hairs these are on your sleeve.
* {has("finished-the-unwritten")} [Cut round three sides of the last page # learn: far-door]
    It swings away from you, though the book is lying flat on the table. There's a draught, going in.
    A long way off, something that has been reading you from the other side loses its place, and looks up.
+ [Lay down the knife]
    {visits % 2:You go round the room naming things. Most of them answer to it.|You shut the book, and sweep up what you can.}
    -> DONE
- -> scraping
