# kind: tome
# title: The Unwritten
# opening: 1d4
# finishing: 2d6
# unseen: handle, room, cloth, crumbs, ink, paper, furniture, saucer, table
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
+ [Lay down the knife # also: close book; put book away; stop reading; leave]
    {visits % 2:You go round the room naming things. Most of them answer to it.|You shut the book, and sweep up what you can.}
    -> DONE
- -> scraping

=== things ===
+ [book, Unwritten, page, pages, words, cover, spine, it # thing: book # is: fixed] The ink is as deep as your finger. Somewhere in it is what you are thinking now, and what you'll think instead.
+ [knife, scraping knife, string # thing: knife # is: fixed] The string is long enough to reach anything in the room. It's long enough to reach you.
+ [gaps, gap, line, lines # thing: writing # minor # is: fixed] One reader has cleared a child's name, very neatly. The next has asked, in the same way, "Who?"
+ [author, dent # thing: hole # minor # is: fixed] A smooth place, the shape of a forearm and part of a cheek.
+ [read; read book; turn page # on] It says everything. To get it to say less, you will have to scrape.
+ [write; write book # on] It's there already.
+ [burn/tear book # on] You think of all that would go with it, and find that you're holding on to the table.
+ [smell; smell book # on] Wet ink. It has never had room to dry.
+ [listen # on] Scraping, very faint, from the other side of the page.
+ [missing # on] You feel for the word, and there's a scraped place.
- -> DONE
