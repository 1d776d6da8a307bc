# kind: tome
# title: The Assayer's Daybook
# opening: 1d2
# finishing: 1d4
# unseen: goldsmiths, room, candlestick, stool, patch, bread
INCLUDE ../realm.ink

{visits == 0:
    Joachim Prewitt tested metal for the goldsmiths' guild, and ruled his pages in columns: Article, Claimed, Found.
    "Spoon. Silver. Silver."
    "Ring. Gold. Brass, and the lady not told."
    It goes on so for six years, until he starts testing his own memories. "Smell of my father's coat. Childhood. Made last week."
- else:
    {visits % 2:While it lies open, everything in the room looks plated.|You find your place. The candlestick has stopped claiming to be pewter.}
}
- (entries)
* [Follow his method for the coat # learn: assay]
    You take a recollection between your side teeth and bear down. New ones give. Old ones are hard, from handling, and taste of everyone you've told.
    You try your first day in Teradar, and have to spit out a bit of somebody's hat.
* {not has("finished-assayers-daybook")} [Audit the remaining years # finish]
    "My courage at the flood. Sterling. One part in twelve."
    "Grief for my brother. Heavy. Hollow, filled with sand."
    "The sky. Solid. A wash, very thin, over something I have no acid for."
    He works through everything he has, and throws out what fails. By the last winter he's down to a stool. One entry is written afresh at the head of every page, with the third column left empty: "Marta's regard for me. Love." # mythos: 2
* {has("finished-assayers-daybook")} [Lick the black stone in the binding # learn: touchstone]
    It leaves a cold patch on your tongue. Whatever you say now is dragged across it, and a falsehood squeaks. "I can stop whenever I like," you say, and it sets your teeth on edge.
    Behind the stone is a slip in another hand. "He never dared, so I did it myself, after the funeral. Twenty-two carat. The stupid, stupid man."
+ [Rule off for today # also: close daybook; put daybook away; stop reading; leave]
    {visits % 2:You catch yourself biting the bread before you eat it, just once, at the edge.|You shut it, and allow the room to pass.}
    -> DONE
- -> entries

=== things ===
+ [daybook, book, cover, page, pages, entries, it # thing: book # is: fixed] It is stamped REAL CALF. He has put a small query.
+ [columns, column, handwriting, writing, margin # thing: writing # minor # is: fixed] Ruled in red. He left very little room for Found, not expecting to need it.
+ [stone, black stone, binding # thing: stone # minor # is: fixed] Let into the back board, and streaked with other people's wedding rings.
+ [read; read daybook; turn page # on] "Medal. Gallantry. Tin, but so was the war." You could follow his method, or go through the years in order.
+ [bite/chew daybook # on] Sheep. He was right to wonder.
+ [smell; smell daybook # on] Acid, and a peppermint taken afterwards.
+ [burn/tear daybook # on] It has been through hotter, on purpose, and the result is noted inside the cover.
+ [examine me # on] You would rather not, with this open.
+ [missing # on] He has no entry for {a_thing}. It may have been genuine.
- -> DONE
