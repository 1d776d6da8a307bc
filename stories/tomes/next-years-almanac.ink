# kind: tome
# title: Next Year's Almanac
# opening: 1d4
# finishing: 1d8
# unseen: spring, dinner, lick, bell, scrap, nail, rust, loop
INCLUDE ../realm.ink

{visits == 0:
    A penny almanac, with frosts and fair days, for the year after this one. It has been used hard. Someone has carried it through a wet spring and stood a cup on August.
    They've made notes, too, and you think what an ugly hand it is before you recognise it as yours.
    "Yes," says the first note. "Sit down."
- else:
    {visits % 2:"Back again," says the margin. "Mind the ink." You look round for it, and knock it over.|The light on the page is coming from a different month. Your knees are sunburnt.}
}
- (months)
* [Work the table of moons # learn: augury]
    You run one finger down the days and another along the top, and where they meet you remember something that hasn't happened. It has the dull, settled feel of last week's dinner.
    "Only do this when you must," says the margin. Under that are three rows of tally marks.
* {not has("finished-next-years-almanac")} [Read through to December # finish]
    February. Sow beans. "Sold the good coat."
    May. Wean lambs. "Met someone. Looked up how it ends. Didn't go."
    September. Lift onions. "Have stopped speaking, as I've read it all."
    In October the notes leave off. In November they begin again, in your hand, but very neat, like something that has been practising. "Lovely weather," they say. "So many teeth. Am getting the hang of the stairs." # mythos: 3
* {has("finished-next-years-almanac")} [Cut three days out of the back # learn: reprieve]
    They come away with nail scissors, and go in after today with a lick of paste. Across town the bell draws breath to strike, and thinks that there's no hurry.
    You turn the scrap over to see what you've spent. "Happy all day," it says, "no idea why."
+ [Leave the rest until it happens # also: close almanac; put almanac away; stop reading; leave]
    {visits % 2:"That's what I did," says the margin, as it closes.|You hang it on a nail. There's a rust mark on the loop already, and it fits.}
    -> DONE
- -> months

=== things ===
+ [almanac, book, cover, page, pages, it # thing: book # is: fixed] It has taken the curve of your back pocket, where you haven't yet put it.
+ [margin, notes, note, handwriting, writing, hand # thing: writing # minor # is: fixed] "It isn't as bad as all that," it says, about the handwriting.
+ [August, cup, ring, stain # thing: stain # minor # is: fixed] The ring is your cup's, with the chip. Your cup isn't chipped.
+ [table of moons, moons, table # thing: chart # minor # is: fixed] Thirteen, as usual, and one in pencil.
+ [read; read almanac; turn page # on] January. Mend harness. "Dipping won't help," says the margin. "I dipped."
+ [write; write almanac # on] You think of something that you would never put, and find the place, and it's there.
+ [sit # on] "Thank you," says the second note.
+ [burn/tear almanac # on] "Tried that in March," says the margin.
+ [smell; smell almanac # on] Hay that hasn't been sown.
+ [missing # on] "Not till June," says the margin, of {a_thing}.
- -> DONE
