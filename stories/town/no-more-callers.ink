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
- -> DONE
