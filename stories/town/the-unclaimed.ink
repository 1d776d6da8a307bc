# kind: town
# title: The Unclaimed
# errand: Buy what other people have lost, from 20 coin
# time: 1
# needs: cases-closed-2
# people: Miss Orrin the clerk
# unseen: porch, coach, owners, bishop, curate, wedding, dentist, story, bridegroom, client, note, river, dream, church, waiting room, chest, sleeve, pocket, morning, day, week, year
INCLUDE ../realm.ink

{
- visits == 0:
    Whatever is left on the coach is kept a year behind this counter, and then sold. Miss Orrin has the umbrellas in front. She sees how you have been sleeping, and draws back a curtain.
    "People don't only lose umbrellas," she says. "It all goes to the owners on quarter day, so I'd sooner that it had a home."
- visits == 1: Miss Orrin is tying a ticket to a temper, at arm's length.
- else: {visits % 2:Miss Orrin has the curtain back before you ask.|There has been a wedding, and the shelf is full again.}
}
- (shelf)
* {not has("kept-lost-time") and not has("kept-five-more-minutes")} [Lost time: a day more for each new job # id: lost-time # cost: 30 coin # also: buy/take time; buy/take watch]
    It is kept in a watch with no hands. "That's a Tuesday," she says. "He spent it outside a dentist's, not going in. It's hardly been touched." # keepsake: lost-time
* {not has("kept-lost-thread") and not has("kept-wether-bell")} [A lost thread: carry out one more page # id: lost-thread # cost: 25 coin # also: buy/take thread]
    She winds it on a card. "A bishop's. He'd got as far as 'Thirdly'." # keepsake: lost-thread
* [A lost nerve: 2 to 8 Sanity back # id: lost-nerve # cost: 20 coin # also: buy/take nerve; buy/take jar]
    {visits % 3:
    - 0: It was a bridegroom's, and was found in the church porch. It goes down like a cold key, and takes hold.
    - 1: This one was a curate's, who had been going to say something. You find that you're standing with your feet apart.
    - else: "Only dropped the once," says Miss Orrin, "off the high bank, into the river." It is still a little damp, and fits.
    }
    <> # gain: 2d4 sanity
+ [Say that you are only looking # also: leave; no; goodbye; goodbye Orrin]
    {first_time("looking"):"So were they," says Miss Orrin.|She lets the curtain fall.}
- -> DONE

=== things ===
+ [Miss Orrin, Orrin, clerk, woman, her # person: clerk] Her gloves don't match, and nor do her earrings. She has never had to buy anything.
+ [umbrellas, umbrella # thing: umbrella # is: fixed] Two hundred, all black, with the look of dogs outside a shop.
+ [counter # thing: counter # is: fixed] Mahogany, with a ledge on your side for people to put things down on while they describe what they've lost. She gets a good deal that way.
+ [curtain # thing: curtain # minor # is: fixed] Green baize, on rings. It keeps the light off the hopes, which fade.
+ [shelf, shelves, stock # thing: shelf # minor # is: fixed] A watch with no hands, a thread on a card, and a jar of nerves. Further along, not yet a year old, are two appetites and somebody's place in a book.
+ [ticket, tickets, card, label, labels # thing: ticket # minor # is: fixed] Each ticket says where it was found. A good many say "Under the seat, after the lady got down."
+ [gloves, glove, earrings, earring # thing: glove # minor # is: fixed] One kid and one wool; one pearl and one little anchor. She looks at every hand and ear that comes in.
+ [book, ledger # thing: ledger # minor # is: fixed] LOST is on the left-hand pages, and FOUND on the right. She shuts it hard at night, in case that helps.
+ [time, lost time, watch # thing: watch # is: fixed] {has("kept-lost-time"):There's a clean ring in the dust, where your Tuesday was.|A watch with no hands, quite heavy. With that about you, every client that you take from now on would wait a day longer.}
+ [thread, lost thread # thing: thread # is: fixed] {has("kept-lost-thread"):You have the only good one. The rest are ends, from people who were interrupted.|It was leading somewhere. It would bring one more note out of every dream.}
+ [nerve, lost nerve, nerves, jar # thing: jar # is: fixed] They are kept in a jar, and all lean away from you. One would put back some of your Sanity.
+ [temper # thing: parcel # minor # is: fixed] It has been through the string twice. It's not for sale, as he generally comes back for it.
+ [talk Orrin # on] "Lost, or found?" she says. "Or just the usual?"
+ [ask Orrin about time/lost time/watch/Tuesday/time do/extra day # on] {has("kept-lost-time") or has("kept-five-more-minutes"):"You've some about you already, I can hear it. I never let anybody have two. They get left in a drawer."|"One day, gent's, in good order. Keep it on you, and every new client will wait a day longer. Thirty coin, and don't wind it."}
+ [ask Orrin about thread/lost thread/thread do/whose thread/one more note # on] {has("kept-lost-thread") or has("kept-wether-bell"):"You've something of the kind already. Two would only tangle."|"It came out of a sermon, on the Elsminster road. Tie it on, and you'll bring one more note up out of every dream. Twenty-five, with the card."}
+ [ask Orrin about nerve/nerves/lost nerve/nerve do/whose nerve # on] "We get them all year, but mostly on the coach coming back. You swallow it, and it puts back from two to eight of your Sanity. Twenty coin. They're all rinsed."
+ [ask Orrin about how much is/how much for/how much are/what does it cost # on] "It's on the tickets. Nerve twenty, thread twenty-five, time thirty. That's only the storage, of course. I couldn't charge for the thing."
+ [ask Orrin about for sale/what do you sell/what do you have/what have you got/what else/people lose/else do/behind the curtain/show me # on] "Heart, face, patience, count. Voices, in the winter. But the only ones that have done their year are a day, a thread and some nerves."
+ [ask Orrin about recommend/which/best/should I buy/should I get/advice/suggest/do I need # on] She measures you by eye. "If you're always late, the time. If you wake up with it on the tip of your tongue, the thread. If you've started sitting with your back to the wall, I'd have the nerve, and wear it home."
+ [ask Orrin about anything of mine/of mine/my name/belongs to me/did I lose/have I lost/did I leave # on] She runs a finger down the book. "Did you come by coach? No, barge. Then it'll have gone to the river board, and they don't keep things dry."
+ [ask Orrin about I lost/I've lost/I have lost/looking for my/can't find my/my coat/my hat/my keys/my purse/my way # on] She licks her pencil. "Colour? Any initials? And did you lose it, or did you only put it down and keep walking? It's a different shelf."
+ [ask Orrin about you ever lost/have you lost/did you lose/you ever lose/you lost # on] "A young man, once, at the ninth milestone. He got down to stretch his legs." She straightens a ticket. "It's well over the year."
+ [ask Orrin about who are you/your name/herself/yourself/worked here/been here/your job/this place # on] "Miss Orrin. I was left on the coach myself, at six weeks, in a hatbox. Nobody called, and when the year was up they found me something to do."
+ [ask Orrin about sleeping/sleep/slept/tired/nightmares/bad dreams/how can you tell/how did you know # on] "No, I can see. You've been dropping it all over the place. I do get sleep handed in, but it's other people's, and it has their shape in it."
+ [ask Orrin about comes back/come back for/claim/claims/claimed/want it back/wants it back/rightful/stealing/is it right # on] "They've had a year, and a postcard. Mostly they have got used to being without. I had a man in for his ambition, and when I fetched it down he said no, his was bigger."
+ [ask Orrin about quarter day/what's quarter day # on] "Four times a year, when the rents fall due. Whatever is still on that shelf goes out on the step at dusk. I don't watch it go, but it doesn't sound like carrying."
+ [ask Orrin about who are the owners/what owners/why the owners/what do they do/what do they want # on] "Everything lost goes to them in the end. I've never seen one. They don't use any of it, you know, they've nothing to use it with. They only have it."
+ [ask Orrin about umbrella/umbrellas/so many; buy umbrellas # on] "I couldn't sell you one of those. People come back for umbrellas. It's only the other things that they can do without."
+ [ask Orrin about temper; buy temper # on] "That's the Mayor of Withy Cross's. He loses it at the same bend every week. Don't put your fingers near the string."
+ [ask Orrin about coach/coachman/driver/passengers/where do you find/how do you find/where does it come # on] "The ostler goes through it with a soft brush. It's the jolting that does it, and six hours with nothing to look at but your life."
+ [ask Orrin about hope/heart/love/memory/memories/innocence/youth/faith/voice/patience/appetite/courage # on] "I've several, but none that's done its year. You could put your name down. I should warn you that they're seldom the size one remembers."
+ [ask Orrin about no money/can't afford/too expensive/too much/credit/pay later/free/put it by/keep it for me/reserve # on] "I can't let it go on trust. I've a drawer of that, and it's all misplaced. Come back with the coin, and I'll keep it at the front."
+ [ask Orrin about safe/side effects/does it work/will it fit/secondhand/second-hand/used/refund/guarantee # on] "It's all been worn, naturally. You may find that you want to say 'Dearly beloved' for a day or two. It goes off with use."
+ [ask Orrin about sell you/buy from me/do you buy/hand in/hand something in/found something/swap/trade; sell; sell Orrin; sell anything; sell anything to Orrin; give anything to Orrin # on] "Not if you know where it is," says Miss Orrin. "Leave it on the coach, and try to think about something else."
+ [look behind curtain; open/pull/draw curtain; search shelf # on] She holds it back for you. There's the watch, the thread and the jar, and beyond them a long way of shelf, with small things on it keeping very still in case you've come for them.
+ [open umbrellas # on] "Not indoors," says Miss Orrin, too late. A little rain falls out of it, from last October.
+ [touch/pull/unwind thread # on] It runs through your fingers, and for a moment you see exactly what the bishop was driving at. She takes it back, and it's gone.
+ [shake/tap/open/touch nerve # on] They all go to the far side of the jar and get behind each other. "They're quite different once they're in somebody," she says.
+ [wind/open/touch/shake time; listen time # on] You hold it to your ear. Somebody is shifting from foot to foot in there, and reading a brass plate again.
+ [touch/take/open/untie/pet temper # on] The parcel says that it has never been so insulted, and wants your name.
+ [ring bell; knock; knock counter # on] "I'm here," says Miss Orrin. "It's the first place people should look, and they never do."
+ [thank Orrin; thank; praise Orrin # on] "Don't leave that there, it'll only get a ticket." But she has gone a little pink, under the pearl.
+ [befriend Orrin # on] She stands quite still. "Are you claiming me?" she says. "There's a form."
+ [harm Orrin; insult Orrin # on] She reaches under the counter for the string. "You'll be wanting that back by teatime," she says. "Name?"
+ [wait; sit # on] After a minute or two she begins, absently, to write you a ticket.
+ [ask Orrin about price/prices/cost/discount/cheaper; haggle; haggle Orrin # on] "Thirty the time, twenty-five the thread, and nerves are twenty. I had somebody's sense of proportion once, but it went."
+ [ask Orrin about owners/smudge/receipt # on] "I leave it on the step, and in the morning there's a receipt. I've never lost one of those. I've tried."
+ [ask Orrin about Magathea/psychonaut # on] "She asked if anybody had handed in a reason for staying. I said they mostly turn up at home."
+ [ask Orrin about I've lost my mind/I lost my mind/lost my mind/losing my mind/mind/minds/madness/sanity # on] "Minds go to the Seekers. I only do parts."
+ [ask/tell Orrin about anything; say anything # on] {&She tries the book. "Nothing under '{said}'. I can tell you about the time, the thread or the nerve."|"I'll put '{said}' in the book, in case it's handed in."}
+ [take/steal umbrellas # on] "Describe it," says Miss Orrin. You say that it's black. "They all say that."
+ [steal time; steal thread; steal nerve # on] You have it for nearly a minute. Then you can't think where you put it, and she is writing it a new ticket.
+ [anything Orrin # on] She waits, in case you are going to leave it behind.
+ [smell # on] Wet silk, and other people's pockets.
+ [listen # on] Something on the shelf is ticking, without getting anywhere.
+ [missing # on] "Nobody's handed in {a_thing}," says Miss Orrin. "Try next week."
- -> DONE
