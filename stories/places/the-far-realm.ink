# title: The Far Realm
# blurb: between one moment and the next
# themes: time, silence
# common: chalk, egg
# hidden: yes
# depth: 5
INCLUDE ../realm.ink

{visits == 0:Nobody remembers this, so nothing has been left out. Every hair on every horse is here.|It's a different gap. You have been through several million since the last, and feel quite fresh.}
It is Teradar, in the gap between one moment and the next. The gap lasts sixty-one years. Everybody is awake for it. At the end they go back to where they were, and the moment happens, and they forget. Then there's another.
-> street

=== street ===
# spot: The Chalk Marks
{street == 1:The cobbles are covered in chalk outlines of feet. A dropped egg hangs a yard from the ground. The people have gone to lie along the foot of the walls, face inwards, closely packed.|{&Nobody has moved.|Somebody by the wall breathes in. That will be all for this year.}}
- (here)
* [Look at the egg]
    The chalk under it has been redrawn for each moment of the fall. There's a small, tidy queue of marks beside it. Seeing it a little lower is what they have instead of religion, and some of them have worked out what happens at the bottom.
    -> here
* [Look for anyone you know]
    Mr Quillet is lying between a child and a dog. In here they remember all the other gaps. They had finished talking before any of them was an hour old, out there, and finished hurting each other by the first birthday. His face has no more expression than a knee.
    Somebody has chalked his smile on the wall, with measurements, so that he can put it back.
    -> here
* {not has("far-asked")} [Turn one over, and ask # far: 1d6 # prophecy]
    You choose the child. They've had time to work out everything that follows from everything, and she tells you your part as you might give the time to a stranger.
    Then her eyes come slowly to a point. "You're from the flicker," she says. "Is it true that things are sometimes over?" # fact: far-asked
    -> here
* {not has("far-lay-down")} [Lie down in the row # far: 1d6]
    They make room. There's a worn place in the stone that fits your hip.
    You stay for only a month or so. It is passed along the row, from spine to spine, what the gap is for: something is reading the world, and this is how long it takes to turn the page. It has not yet come to anything that interests it. # mythos: 3 # fact: far-lay-down
    -> here
+ [Go and see who is in your bed]
    -> room

=== room ===
# spot: Your Room
{room == 1:Your outline is chalked on the blanket, down to the eyelashes. The one who has to lie in it is sitting on the floor, facing the corner, in your coat. You are {name} for an instant at a time. This is who does the rest.|It hasn't turned round. It knew that you'd be back, and on which foot.}
- (here)
* [Look at the walls]
    They are grey with tally marks, too fine to tell apart. It isn't counting up. It has worked out how many moments you have left, and is crossing them off.
    The clean patch is behind the door. You are careful not to see how big it is.
    -> here
* [Watch its hands]
    They're rehearsing. Years from now it must lie down, and move your left forefinger by the thickness of a hair. It has never once got you wrong. You had thought of those as your decisions.
    -> here
* {not has("found-the-unwritten")} [Take the book from its lap # far: 2d6]
    Ink won't flow here, so it has composed the book by staring at the pages, one gap to a word. You have to touch its fingers to get them off.
    For that long, you remember. You remember the gap after your first breath, when you didn't know that it would end, and screamed for the whole sixty-one years. You remember all the ones in the best afternoon you ever had.
    "Be quick," it says. "I don't mean now. In general." # tome: the-unwritten
    -> here
+ [Go down to the street]
    {&You blink on the stairs, and feel what that will cost it.|Behind you, it starts rubbing out your footprints.}
    -> street
