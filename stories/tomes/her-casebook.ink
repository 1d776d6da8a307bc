# kind: tome
# title: Magathea's Casebook
# opening: 1
# finishing: 1d4
# unseen: bath, spoons, stamp, dawn, dream, town, blotter, lamp, client, rope, wall, sky, candle, clock
INCLUDE ../realm.ink

{visits == 0:
    It has been dropped in a bath, and used to kill something. Inside the cover: "If reading this, you're the next one. Three things nobody tells you."
    "1. Some things only show at dawn. Stay down all night. Hurts. 2. Best witnesses have gone mad. Go in after. Seekers will haul you out. 3. People rub things out. Witchlight brings them up. See over, idiot."
- else:
    {visits % 2:It falls open at "Wrong."|A pressed moth slides out, annotated.}
}
- (page)
* [See over # learn: witchlight # also: turn page; learn spell; turn over]
    A drawing of a thumb, with arrows. "Take raw chaos. Any dream's full of it. Push it under the nail. NOT the whole hand."
    You go through the motions, and for an instant the page is crowded with everything that she crossed out. Most of it is kinder than what she left.
    "Shows what was there before it was wiped. Slips one time in eight, and then you're mad for a bit. Worth it. Usually."
* {not has("finished-her-casebook")} [Read her cases to the end # finish]
    Thirty years of other people's lost spoons. She's better than you, and it never made her happy for longer than a line.
    The last client has no name. "Pleasant. Grey gloves. Wants to know what the dragon is by day. Pays in pennies." Then a week of pages that have been scrubbed until they're furry, and one that says only, "Oh, you bastards."
    You realise that you have been reading for some time with her limp. # mythos: 1 # know: Magathea's last client wore grey gloves, and wanted to know what the dragon is by day.
* {has("finished-her-casebook")} [Learn her way of dating a memory # learn: assay]
    "Lick it," says the margin. There follow four pages of what the different years taste of. You'll never again enjoy a stamp.
+ [Put it away # also: close casebook; stop reading; leave]
    {visits % 2:You put it under the short leg of the table, which she would have understood.|"Lazy," says the page that you close it on.}
    -> DONE
- -> page

=== things ===
+ [casebook, book, cover, page, pages, it # thing: book # is: fixed] Black oilcloth, swollen to twice its thickness, with a bootlace round it.
+ [margin, handwriting, writing, notes # thing: writing # minor # is: fixed] She argues with herself in two colours of ink, and loses in both.
+ [drawing, thumb, arrows, nail # thing: drawing # minor # is: fixed] She could not draw. It's labelled THUMB, and then, pressing harder, IT IS A THUMB.
+ [moth, bootlace, table # thing: moth # minor # is: fixed] "Not the dragon," says the note on the moth.
+ [smell; smell casebook # on] Bathwater and cheroots.
+ [listen # on] You could swear that it tuts.
+ [shake/search casebook # on] A coach timetable falls out, with one line worn through by a finger.
+ [write casebook; write # on] You find a blank corner. "Don't," it says, very small.
+ [burn/tear casebook # on] Somebody has tried. "Ha," she has written, round the scorch.
+ [stain, stains # thing: stain # minor # is: fixed] It had a good many legs. She has drawn round it, and put the date.
+ [lick; lick casebook # on] Soap, and then whatever it was used to kill.
+ [missing # on] You look for {a_thing} in the index. The index says "Remember it yourself."
- -> DONE
