# kind: town
# title: An Empty Stair
# errand: Close the books
# time: 0
# needs: out-of-cases
# unseen: client
INCLUDE ../realm.ink

Nobody is on the stairs. You open the door twice to make sure, and the second time you sweep them.
* [Give it another day # also: wait; leave]
    You put the good chair back where a client would want it.
* [Rule off the last page # danger: ends the story]
    You use a ruler, and red ink. # end: books-closed
- -> DONE

=== things ===
+ [stairs, stair, landing # thing: staircase # is: fixed] You tread on the third one yourself, to hear it.
+ [door, sign # thing: door # is: fixed] KNOCK HARD. There's a pale dent under the words, where they did.
+ [chair, good chair # thing: chair # is: fixed] The front edge is worn. Hardly anyone sat back in it.
+ [books, book, casebook, page, journal # thing: book # is: fixed] Everybody's trouble, in your writing. There's a third of a page left.
+ [ruler, ink, pen # thing: pen # minor # is: fixed] You bought the red for profits. It's nearly full.
+ [broom, dust # thing: broom # minor # is: fixed] It has turned up flour, a hairpin and some sheep.
+ [window, street, room # thing: window # minor # is: fixed] People go by below, looking as if they had slept.
+ [open door # on] That makes three times.
+ [clean stairs; clean # on] Any more and you'll be through to the saddler's.
+ [sit; sit chair # on] So this is what they saw. You might have moved the socks.
+ [read books # on] You'd forgotten how often you were sure.
+ [knock; knock door # on] Your heart jumps, although you were there at the time.
+ [shout; talk; say anything # on] "Was that somebody, dear?" calls Mrs Dunmow. You say that it was only you.
+ [listen # on] Steps in the street slow down, and want a saddle.
+ [smell # on] Wet broom, and snow on the way.
+ [missing # on] Nobody has brought {a_thing}. Nobody has brought anything.
+ [bed, pillow, blanket # thing: bed # minor # is: fixed] Your place of business. It has a dip in it the shape of a hard worker.
+ [desk, table, drawer # thing: desk # minor # is: fixed] Ringed all over, by other people's cups going cold.
+ [kettle, tea, cups, cup # thing: kettle # minor # is: fixed] You have put out two cups again.
+ [screws, screw # thing: screw # minor # is: fixed] Two. You have always known how many.
+ [socks, hairpin # thing: sock # minor # is: fixed] They have been present at every consultation.
+ [lie; sleep; lie bed # on] You lie there with nowhere to go. You can't think how amateurs manage it.
+ [drink/heat/use kettle; make kettle # on] You drink yours, and after a decent interval the client's.
+ [close/lock door # on] You shut it, and then leave it just off the latch.
+ [clean door # on] PSYCHONAUT comes up beautifully. You had been getting by as PSYCHO AUT.
+ [turn/take screws; take/remove door # on] You try one with your thumbnail. It would come quite easily, and you do it up again.
+ [climb stairs; descend # on] You go down and come up again as a stranger would, with a trouble. It's a long way. You hadn't appreciated them.
+ [sit stairs # on] From here you would be the first to know.
+ [look through window; open window # on] It sticks. Somebody below looks up at the noise, and you arrange your face, and they go into the saddler's.
+ [wave; wave window # on] A woman waves back, looking rested. It's your own fault.
+ [count books # on] It comes out a little under nothing, and several people who can sleep.
+ [write; write books; draw # on] You put the date. It looks like the start of something, so you leave it.
+ [tear/burn books # on] It's the only place where some of them are still in trouble. You find that you can't spare that.
+ [push/turn chair # on] You try it an inch nearer the fire, in case that's what has been putting them off.
+ [take/use broom; ride broom # on] You lean on it, at the top of the stairs, like somebody with a shop.
+ [take/hide socks # on] You get them out of sight at last, with nobody to hide them from.
+ [sing; whistle; dance # on] You stop in the middle, in case it should drown a knock.
+ [cry; laugh # on] You tell yourself to take your time, and begin at the beginning.
+ [think; remember; pray # on] They come back in no order, each on the third stair, each saying that it's probably nothing.
+ [anything door # on] You listen afterwards, with your hand flat on it.
+ [anything chair # on] It has had worse done to it by people in real distress.
+ [anything books # on] They fall open at the last page. They have been doing that all morning.
+ [anything stairs # on] The third one creaks, out of kindness.
- -> DONE
