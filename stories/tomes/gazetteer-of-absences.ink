# kind: tome
# title: A Gazetteer of Absences
# opening: 1d3
# finishing: 1d6
# unseen: office, maker, picture, door, parrot, favourite, inns, date, bed, letter, stairs
INCLUDE ../realm.ink

{visits == 0:
    Compiled for the Post Office by Miss H. Loame, from letters that couldn't be delivered.
    "ABBOT'S WEND. Market town, pop. 2,000, four miles from Teradar. Noted for gloves. Ceased to have been there in the spring of last year."
    You've never heard of it. You look inside your gloves, and there's the maker's stamp.
- else:
    {visits % 2:It's thicker than it was. You don't look out of the window to see why.|There's a pale oblong on your wall, with a nail above it. You have never owned a picture.}
}
- (index)
* [Look up your own street # learn: recollect]
    "See also No. 4½." You feel along your memory of the house fronts, as she directs, until you come to a join, and get a nail under it.
    It all comes up at once: the green door, the old couple, their parrot. You had supper there every week.
* {not has("finished-gazetteer-of-absences")} [Go through from A to Z # finish]
    Rivers, mostly, and lanes. A county. A day that came between Wednesday and Thursday, and was everyone's favourite. Miss Loame visited each, and gives the inns.
    She has plotted them on a folding map. They make a row of curves, each tucked into the next, like the edge of a slice of bread that someone has been at.
    "TERADAR" is set up in type already, with a space for the date. # mythos: 3
* {has("finished-gazetteer-of-absences")} [Study the Advice to Travellers # learn: teleport]
    "Between any two places lies a good deal that is no longer there. The experienced traveller keeps to those parts."
    You step from the bed to the door by way of Abbot's Wend. It takes no time at all. It's raining there, and everyone in the square turns round and holds out a letter.
+ [Shut it while you still have an address # also: close gazetteer; put gazetteer away; stop reading; leave]
    {visits % 2:You count the stairs, and write the number down.|You say the name of your street once or twice, to keep it in use.}
    -> DONE
- -> index

=== things ===
+ [gazetteer, book, cover, page, pages, index, it # thing: book # is: fixed] Post Office blue, and bound with screws, so that more can be put in.
+ [gloves, glove, stamp # thing: glove # minor # is: fixed] BEST WEND KID. You have a feeling that you went there to be measured, and were given tea.
+ [map, folding map # thing: map # minor # is: fixed] It has more folds than it has paper.
+ [window, wall, oblong, nail, street # thing: wall # minor # is: fixed] Everything that you can remember being there is there. Miss Loame says that this is usual.
+ [read; read gazetteer; turn page # on] "LITTLE SORREL. Hamlet, pop. 40. Early closing Tuesday, and then altogether." Your thumb keeps creeping towards your own street.
+ [smell; smell gazetteer # on] Sealing wax, and a flower that you used to see everywhere.
+ [listen # on] Church bells, from a direction that there isn't.
+ [burn/tear gazetteer # on] It's the only place where they are all still kept. You smooth the page down again.
+ [missing # on] You can't find {a_thing}. You don't like to look it up.
- -> DONE
