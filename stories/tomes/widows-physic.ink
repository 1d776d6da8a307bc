# kind: tome
# title: The Widow's Physic
# opening: 1d2
# finishing: 1d4
# unseen: table, cook, gate, hens, tree
INCLUDE ../realm.ink

{visits == 0:
    Mrs Lovibond's recipes, swollen with steam and tied up in black tape. Quince cheese. A way with eels. Each ends by saying how many it serves, and on page twelve that goes from two to one.
    Your room smells of onions softening. You haven't felt so looked after in years.
- else:
    {visits % 2:The tape has been retied in a neater bow than yours.|You open it, and find that you've laid the table.}
}
- (receipts)
* ["To Get Through a Funeral" # learn: composure]
    "Take the feeling while it is hot. Let it stand until the fat rises, then skim, and keep skimming until you can see the bottom. You will be told you are wonderful."
    You try it on an old humiliation. It comes out perfectly clear, and you could serve it to anyone.
* {not has("finished-widows-physic")} [Read on, to where it serves two again # finish]
    "To Keep a Husband Through the Warm Weather." "To Get Him Sitting Up." "A Stock, for Warming the Hands Before He Touches You." She is a good cook, and writes down her failures.
    By spring she has him walking to the gate. By summer he can say that it's very nice, thank you. She has by then used up the hens, the pear tree and most of her left side.
    The last recipe is "To Let a Thing Go Cold". It's one line long, and she has had to copy it out again and again. # wisdom: +1
* {has("finished-widows-physic")} ["To Close a Split" # learn: mend]
    "Wet both edges and crimp, as for a pie. It does for skin, and for when he has been spoken to unkindly by children."
    You pinch along a cut on your knuckle. It heals with a pretty fluted border.
* {has("finished-widows-physic")} ["For a Mind That Has Curdled" # learn: cure-madness]
    "Do not throw it out. Begin again in a clean bowl with one thing that is certainly so, and beat the rest in drop by drop."
    You practise until your wrist aches. At the foot she has put, "Did this for myself, at Martinmas. Saw what was in the chair."
+ [Tie up the tape # also: close book; put book away; stop reading; leave]
    The smell of onions goes, and it's only your room.
    -> DONE
- -> receipts

=== things ===
+ [book, Physic, recipes, recipe, cover, page, pages, it # thing: book # is: fixed] The early pages are stuck together with jam. You don't know what the later ones are stuck together with.
+ [tape, black tape, bow # thing: ribbon # minor # is: fixed] Off a funeral hat. It has been washed and ironed, as too good to waste.
+ [page twelve, twelve # thing: page # minor # is: fixed] "A Boiled Egg." She gives it a whole page, and has had to work out the quantities.
+ [onions, onion, quince, eels # thing: food # minor # is: fixed] There are none in the room. They are just beginning to catch, and you feel that you ought to stir them.
+ [read; read book; turn page # on] "Mutton, to Make Last. He will not be wanting the knuckle, so you may have it, and find that you never liked it." The funeral is overleaf.
+ [cook; eat; eat/cook onions # on] You have half a loaf and a candle. She has a recipe for that, and it serves one.
+ [smell; smell book # on] Onions, and bay. A long way under the bay there's something that the bay is for.
+ [listen # on] A lid, ticking on a pan. A chair takes somebody's weight.
+ [burn/tear book # on] It's too damp to come to harm, and you feel that you've been ungrateful.
+ [missing # on] "If you have not got {a_thing}," says Mrs Lovibond, "do without, and say nothing."
- -> DONE
