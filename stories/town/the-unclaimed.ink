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
+ [counter, curtain, shelf, ticket, tickets, card # thing: shelf # is: fixed] Each ticket says where it was found. A good many say "Under the seat, after the lady got down."
+ [time, lost time, watch # thing: watch # is: fixed] With that about you, every client that you take from now on would wait a day longer.
+ [thread, lost thread # thing: thread # is: fixed] It was leading somewhere. It would bring one more note out of every dream.
+ [nerve, lost nerve, nerves, jar # thing: jar # is: fixed] They are kept in a jar, and all lean away from you. One would put back some of your Sanity.
+ [temper # thing: parcel # minor # is: fixed] It has been through the string twice. It's not for sale, as he generally comes back for it.
+ [talk Orrin # on] "Lost, or found?" she says. "Or just the usual?"
+ [ask Orrin about price/prices/cost/discount/cheaper; haggle; haggle Orrin # on] "Thirty the time, twenty-five the thread, and nerves are twenty. I had somebody's sense of proportion once, but it went."
+ [ask Orrin about owners/quarter day/smudge # on] "I leave it on the step, and in the morning there's a receipt. I've never lost one of those. I've tried."
+ [ask Orrin about Magathea/psychonaut # on] "She asked if anybody had handed in a reason for staying. I said they mostly turn up at home."
+ [ask Orrin about mind/minds/madness/sanity # on] "Minds go to the Seekers. I only do parts."
+ [ask/tell Orrin about anything; say anything # on] {&She looks under the counter. "No '{said}'. When did you last have it?"|"I'll put '{said}' in the book, in case it's handed in."}
+ [take/steal/open umbrellas # on] "Describe it," says Miss Orrin. You say that it's black. "They all say that."
+ [steal time; steal thread; steal nerve # on] You have it for nearly a minute. Then you can't think where you put it, and she is writing it a new ticket.
+ [anything Orrin # on] She waits, in case you are going to leave it behind.
+ [smell # on] Wet silk, and other people's pockets.
+ [listen # on] Something on the shelf is ticking, without getting anywhere.
+ [missing # on] "Nobody's handed in {a_thing}," says Miss Orrin. "Try next week."
- -> DONE
