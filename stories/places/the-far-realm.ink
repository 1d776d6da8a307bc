# title: The Far Realm
# blurb: between one moment and the next
# themes: time, silence
# common: chalk, egg
# hidden: yes
# depth: 5
INCLUDE ../realm.ink

{visits:
- 0:
    It's your own street, stopped. A dropped egg hangs a yard above the cobbles. There is a pair of chalk footprints wherever somebody was standing, and the people have stepped out of them and gone to lie along the walls, face inwards.
    One woman is still up, with the chalk. "Where's your mark?" she says. Her voice is stiff with disuse. "You'll need to be back on it for the next moment. It's only in seventy years."
- 1: The egg is a hair lower. "You've been back millions of times," says the woman with the chalk. "But I see that this is one you'll remember."
- 2: The woman with the chalk has worn down to her last inch, and lain down with the rest.
- else: Everything has stopped again.
}
-> street

=== street ===
# spot: The Chalk Marks
{street > 1:{&Nobody has moved.|Somebody by the wall breathes in. That will be all for this year.}}
- (here)
* (asked) {visits < 2} [Ask her what has happened]
    {first_time("happened"):
        "Nothing. It's always like this. There's a moment, and then there's a gap, about a lifetime long, and we're all awake for it. Then we get back on our marks and do the next moment. You don't remember the gaps, while you're in a moment. It's the only rest we get."
        You ask how many moments there are in a day. She begins to make a noise, and a man by the wall asks her to stop.
    - else:
        "The same as is going to," she says.
    }
    -> here
* {asked or visits >= 2} [Look at the egg]
    {first_time("egg"):People have worn a path to it. Seeing it a little lower, each gap, is what they have for a religion. Some of them have worked out what happens at the bottom, and are not spoken to.|Somebody has left flowers under it, for when it lands.}
    -> here
* [Look for anyone you know]
    {first_time("quillet"):
        Mr Quillet is lying between a child and a dog. In here they remember all the other gaps. They finished talking long ago, and some time after that they finished hurting each other. His face has no more expression than a knee.
        His smile is chalked on the wall, with measurements, so that he can put it back.
    - else:
        Mrs Dunmow is under the pump. She is partway through saying your name, and has been for longer than there have been hills.
    }
    -> here
* {not has("far-asked")} [Turn one over, and ask your future # far: 1d6 # prophecy]
    You choose a child. They've had time to work out everything that follows from everything, and she tells you your part as you might give a stranger the time.
    Then her eyes come slowly to a point. "You're from the moments," she says. "Is it true that things are sometimes over?" # fact: far-asked
    -> here
* {not has("far-lay-down")} [Lie down in the row # far: 1d6]
    They make room. There's a worn place in the stone that fits your hip.
    You stay for only a month or so. It is passed along the row, from spine to spine, what the gap is for. Something is reading the world, and this is how long it takes to turn the page. It has not yet come to anything that interests it. # mythos: 3 # fact: far-lay-down
    -> here
+ [Go and see who is in your bed]
    -> room

=== room ===
# spot: Your Room
{room == 1:{first_time("room"):Your outline is chalked on the blanket. The one who has to lie in it is sitting on the floor, facing the corner, in your coat, with a book. You only have to be {name} for the moments. This is the you who sits out the gaps.|It has moved to a different corner, for the change.}|It knew that you'd be back, and on which foot.}
- (here)
* [Look at the walls]
    {first_time("walls"):They are grey with tiny strokes. It has worked out how many moments you have left, and is crossing them off. The part that it hasn't reached is behind the door, and you take care not to see how big that is.|It has got round to the hinges.}
    -> here
* [Watch its hands]
    {first_time("hands"):They're rehearsing. When the gap ends it must lie down, and move your left forefinger by the thickness of a hair. It has never once got you wrong. You had thought of those as your decisions.|It is practising something that you haven't decided to do yet.}
    -> here
* {not has("found-the-unwritten")} [Take the book from its lap # far: 2d6]
    Ink won't flow here, so it has written the book by staring at the pages. You have to touch its fingers to get them off.
    For that long, you remember. You remember the gap after your first breath, when you didn't know that it would end, and screamed for the whole seventy years. You remember all the ones in the best afternoon you ever had.
    "Be quick," it says. "I don't mean now. In general." # tome: the-unwritten
    -> here
+ [Go down to the street]
    {&You dawdle on the stairs, and then think who is paying for it.|Behind you, it starts rubbing out your footprints.}
    -> street
