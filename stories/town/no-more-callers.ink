# kind: town
# title: An Empty Stair
# errand: Close the books
# time: 0
# needs: out-of-cases
# unseen: client
INCLUDE ../realm.ink

Nobody is on the stairs. You open the door twice to make sure, and the second time you sweep them. Below, Mrs Dunmow has stopped clattering.
* [Give it another day # also: wait; leave; say not yet/one more day/another day/tomorrow]
    You put the good chair back where a client would want it.
* [Rule off the last page # also: rule page; retire; close the books # danger: ends the story]
    You use a ruler, and red ink. # end: books-closed
- -> DONE

=== things ===
+ [stairs, stair, landing # thing: staircase # is: fixed] You tread on the third one yourself, to hear it.
+ [door # thing: door # is: fixed] There's a pale dent at the height of a fist, and a lower one where somebody used a boot.
+ [sign # thing: sign # minor # is: fixed] PSYCHONAUT, and KNOCK HARD. They did.
+ [Mrs Dunmow, Dunmow, landlady # person: landlady] She is somewhere near the foot of the stairs, being quiet so that you shan't think she's listening.
+ [chair, good chair # thing: chair # is: fixed] The front edge is worn. Hardly anyone sat back in it.
+ [books, book, casebook, page, journal # thing: book # is: fixed] Everybody's trouble, in your writing. There's a third of a page left.
+ [ruler, ink, pen # thing: pen # minor # is: fixed] You bought the red for profits. It's nearly full.
+ [broom, dust # thing: broom # minor # is: fixed] It has turned up flour, a hairpin and some sheep.
+ [room, office # thing: room # minor # is: fixed] It has never been so tidy. It looks as if it were to let.
+ [fire, grate, hearth # thing: fire # minor # is: fixed] Two coals, kept apart so as to last.
+ [window, street # thing: window # minor # is: fixed] People go by below, looking as if they had slept.
+ [open door # on] That makes three times.
+ [clean stairs; clean # on] Any more and you'll be through to the saddler's.
+ [sit; sit chair # on] So this is what they saw. You might have moved the socks.
+ [read books # on] You'd forgotten how often you were sure.
+ [knock; knock door # on] Your heart jumps, although you were there at the time.
+ [shout; talk; talk/call Dunmow # on] Mrs Dunmow's voice comes up through the floor. "Was that somebody, dear?" You say that it was only you.
+ [say anyone there/anybody there/hello anyone there; ask Dunmow about anyone/anybody/anyone there/anybody there/is anyone/is anybody/who's there/come in/next; say hello # on] It goes down the stairs and tries the street door. "Only me, dear," says Mrs Dunmow, "and I'm not anybody."
+ [ask Dunmow about clients/client/callers/customers/anyone called/anybody called/any post/letters/messages/cases/work/where is everyone # on] "There was a man, dear, and I got him as far as the third stair, and he said he'd come about a girth."
+ [ask Dunmow about what now/what next/what should I do/what do I do/is that it/is it over/the end/finished/give up # on] "Well, I said to the saddler, they'll either give it another day or they'll rule it off, I said, and he said either way there's the room."
+ [ask Dunmow about why/nobody comes/no one comes/why nobody/what happened/gone wrong # on] "They're saying you've done everybody, dear. The saddler says it was a mistake to do them so that it lasted."
+ [ask Dunmow about rent/money/owe/owners # on] "I wasn't going to mention it, dear, I said to myself not today, not with the sweeping, so I'll mention it Friday."
+ [ask Dunmow about lonely/bored/sad/miss/quiet/tea/come up # on] "I'd come up, dear, only you'd hear me on the stairs and think it was someone."
+ [ask Dunmow about your dreams/any trouble/need help/help you/sleep well/nightmares # on] There's a long pause. "No, dear," she says. "But it's nice to be thought of as a case."
+ [ask Dunmow about goodbye/thank you/thanks/leaving/moving out; thank Dunmow; goodbye Dunmow # on] "Don't say it down a stair, dear. If you're going to, do your book first, and I'll put a clean apron on."
+ [ask Dunmow about anything; say anything # on] {&"Was that '{said}', dear? I can't hear you for the quiet."|"Is that to me, dear, or are you keeping your hand in?"}
+ [anything Dunmow # on] You would have to go down, and somebody might come while you were gone.
+ [advertise; advertise anything; tout; seek client/clients/work/customers; make sign/poster # on] You letter a card, NO TROUBLE TOO SMALL, and prop it in the window. A boy reads it, and tells you that his bootlace has gone.
+ [clients, client, callers, customers # thing: crowd # minor # is: fixed] You could give the tread of every one. None of them is it.
+ [look under bed/chair/desk; search; search room/desk # on] A glove, a child's tooth and somebody's umbrella. You line them up on the desk, since each is a reason for a person to come back.
+ [look down; look down stairs; search stairs # on] Fourteen stairs, and the mat. You have a moment's hope of the mat.
+ [close books # on] You shut it with your finger in the place. Ruling it off would be another matter.
+ [take/use ruler # on] You lay it across the page, just to see. It's a very good fit.
+ [light/poke/feed fire; warm # on] You push the two coals together. It's an extravagance, but it will look well from the landing.
+ [pack; pack books/socks; take coat # on] It would all go in one bag. You had hoped that it would be more trouble.
+ [eat; cook # on] You have the biscuit that you keep for people who break down.
+ [drink; celebrate # on] You raise the cup to absent troubles, and find a skin on it.
+ [pace; walk; tidy; tidy room # on] Five steps, and turn. You straighten the ruler each time that you pass it.
+ [dream; take dose # on] There's nobody to go down for. It would be like a ferryman going for a row.
+ [ask me about anything; talk me; talk chair # on] You ask what seems to be the trouble. It's an interesting case, but you doubt if it can pay.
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
+ [clean door/sign # on] PSYCHONAUT comes up beautifully. You had been getting by as PSYCHO AUT.
+ [turn/take screws; take/remove sign # on] You try one with your thumbnail. It would come quite easily, and you do it up again.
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
