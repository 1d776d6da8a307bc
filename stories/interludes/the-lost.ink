# kind: interlude
# title: Someone by the Wall
INCLUDE ../realm.ink

There is one figure here too many. It stands at the edge of things, doing something small with its hands, over and over, and the memory has grown round it like a tree round a railing.
It is {other}.
- (talk)
* [Say the name]
    "I think they've just stepped out," says {other} pleasantly. "Is there a message?"
    -> talk
* [Lend them some of yourself, and pull # cost: 1 ego # act: rescue]
    You tell {other} what it is like to want breakfast. It has to be your own breakfast, and you don't get it back.
    The hands slow down. One of them takes hold of your sleeve. "Don't forget me on the way up," says {other}, and means it as a practical instruction.
* [Leave them to it]
    They look contented. You have seen the same look on wallpaper.
- -> DONE
