# kind: encounter
# title: Lost Property
# common: umbrella, key, hat
# people: clerk
# unseen: item, head, wall, pigsty, afternoon, gate, family, dog, girl, man, chin, question mark
INCLUDE ../realm.ink

{visits == 0:
    There's a label tied to your ankle. You are on a shelf, between an umbrella and a stuffed owl, and a clerk is dusting you.
    "You've been handed in," she says. "Found wandering in somebody else's head. You stop there until you're claimed." She licks her pencil. "Is there anyone who'd notice that you'd gone?"
- else:
    You have been handed in to Lost Property again. The clerk has kept your label. {has("lost-was-claimed"):"They beg to have you," she says, "and then they leave you on a wall."|"The owl's been claimed," she says. "Lovely family."}
}
* [Sit there until somebody comes # cost: 1 ego # also: wait; sit; sit shelf; yes]
    {has("lost-was-claimed"):
        Just before closing, a dog comes in that you knew when you were small. It describes you by smell, at length, and reminds you of several things that you rolled in together. # gain: 2 memory
    - else:
        The umbrella goes first, to a man who weeps. You have begun sitting up and looking bright whenever the door opens. At last a girl of six puts her chin on the counter.
        "It's about so high," she says, "and it can spit through its teeth, and it swore to be my friend until we died."
        So you did. It was behind the pigsty, and it all comes back. The clerk warns her that there has been some wear. # gain: 2 memory # fact: lost-was-claimed
    }
* {holding != ""} [Put the label on your {holding} # cost: thing # also: swap label; put/tie label on anything]
    You leave the {thing} on the shelf, and creep along behind the hats. One of them is yours, from years ago, with the afternoon that you lost it still inside. # gain: 1 memory
    As you go out, somebody is being shown the {thing} and saying, "Yes, that's {name}."
* [Claim yourself # skill: persuade 13 # risk: 1 memory # also: claim me; say mine/myself/belong to me/belong to myself/own myself; persuade clerk]
    {worked:
        She covers you with a cloth, and asks for distinguishing marks. You give her the scar on your knee, and then, to your surprise, whose gate it was. She hands you over. # gain: 1 memory
    - else:
        She covers you with a cloth, and asks you to describe the item. You say that it's fairly tall, and well liked.
        She has a look underneath. "No," she says. "We've had nothing like that." You are put out with the unclaimed gloves.
    }
* [Climb down and walk out # also: leave; go down; jump; jump/leave shelf; say let me go; go/open door]
    "You'll only be brought back," she calls. Outside, you turn the label over. Under VALUE she has put "Sentimental", and then a question mark.
- -> DONE

=== things ===
+ [clerk, woman, attendant, Miss Tace, her # person: clerk] Brown overall, paper cuffs. She is looking at you for damage, so that it can't be said to have happened here. There is a very old label on her own ankle, tucked into the sock.
+ [label, tag, ticket, string, ankle # thing: label # is: fixed] "No. 4,417. PERSON, one. Found: in a head. Contents: assorted, loose." There is more on the back, which you can't turn to the light while you're on the shelf.
+ [umbrella, brolly # thing: umbrella # is: fixed] Black, with one bad rib. Whenever the door opens it unfurls about an inch.
+ {visits == 0} [owl, stuffed owl, bird # thing: owl # is: fixed] It has been here so long that it is labelled on both legs. Somebody has given it one brown eye and one boot button.
+ {visits > 0} [owl, stuffed owl, gap # thing: dust # is: fixed] Two clean footprints in the dust. You had thought that you would go first.
+ [shelf, shelves, office # thing: shelf # is: fixed] You are in Bulky. Above you are Tempers, Threads of Arguments and Nerve. Sleep has a bay to itself, and Tracks of Time go out through the back wall.
+ [hats, hat # thing: hat # minor # is: fixed] Hundreds, all tilted the way that the wind was going. One near the back looks as if it knows you.
+ [gloves, glove # thing: glove # minor # is: fixed] A bin of left ones. They have paired off as best they can.
+ [pencil # thing # is: fixed] Indelible. Her tongue is purple to the root.
+ [duster, cloth, feathers # thing: cloth # minor # is: fixed] Feathers, on a cane. {visits == 0:The owl doesn't look at it.|Some of them are new, and you try not to think about the lovely family.}
+ [ledger, book, register # thing: book # minor # is: fixed] Two columns, IN and OUT. She is on her ninth volume of IN.
+ [counter, bell # thing: counter # minor # is: fixed] The bell has a card by it. RING ONCE AND TRY TO REMEMBER WHERE YOU HAD IT LAST.
+ [door # thing: door # minor] Frosted glass. Shapes come up to it, pat their pockets, find the thing after all, and go away happy.
+ [watches, watch, teeth, goat, concertinas, concertina, tempers # thing: junk # minor # is: fixed] The goat has eaten its own label, and is now officially part of the building.
+ [examine me # on] One previous owner. Somebody has been through your pockets and made a list, and it's a short one.
+ [examine up # on] The shelves go up until they are Plots, and then Causes. One of the Tempers is rattling its lid.

+ [manager, supervisor, superintendent # person: manager # minor] A peg, a chair pushed back, and a cup of tea with a label on it.
+ [speak manager; call/seek manager; ask manager about anything; complain # on] "The Superintendent went out to look for his spectacles," says the clerk. "I've got the spectacles."
+ [look under shelf # on] You hang your head over the edge. Down there are all the things that were lost by rolling, and a curate who went in after one.
+ [look behind counter; search counter; look under counter # on] A stool, a flask, and a very small suitcase, packed. She keeps it where she can pick it up without turning round.
+ [ask clerk about whose head/which head/what head/else's head/gentleman # on] "We don't give out heads. It was a seven and a quarter, and he says you left a gate open."
+ [ask clerk about how long do/how long will/how long must/how long am/have to stay/when can i # on] "Till you're claimed. Umbrellas go in a week, teeth the same day. Persons, it depends how they've behaved to people."
+ [tell clerk about tickles/tickle/ticklish/stop dusting/stop that/get off/hands off/ow/ouch; laugh; giggle; wriggle; squirm # on] "It's meant to. That's how I tell you from the owl." She goes in again, under the arm.
+ [tell clerk about nobody would notice/no one would notice/nobody would miss/no one would miss/nobody cares/no one cares; say nobody would notice/no one would notice/nobody would miss/no one would miss/nobody cares/no one cares; nobody would notice # on] "I'll put 'Not known'," she says. "You'd be surprised who goes about feeling a gap."
+ [ask clerk about where am i/where is this/what is this place/where are we # on] "Bulky, second shelf. If you'd known that an hour ago, you wouldn't be here."
+ [ask clerk about describe/description/marks/proof/prove/identify/identification # on] "Something that only the owner would know. Not 'nice eyes'. They all say nice eyes, and then I get them back."
+ [ask clerk about goat/teeth/watches/concertinas/tempers/nerve # on] "That's somebody's, and I don't discuss it with other items. How would you like it if I told the goat about you?"
+ [dust/clean/brush clerk # on] You get the duster and do her shoulders. It comes away grey. "Is that all off me?" she says. "I've only been here since the morning."
+ [manifest mouse/rat/moth/cat # on] "Not near the stock!" She has the {thing} under a hat in no time, and labels the hat OCCUPIED.
+ [talk clerk # on] "{&Items don't address the staff|You'll have somebody's eye out, talking|Was it about a claim?}" she says{&.|.|, and then, "No. You're the item."}
+ [ask clerk about herself/name/sock/job # on] "Miss Tace. I was left on a seat." She does the top of your ear. "They've only gone to see about the tickets. I said I'd make myself useful meanwhile."
+ [ask clerk about found/handed/finder/brought/why/head # on] "A gentleman. He'd been hearing footsteps behind his eyes, and he blew his nose. Wouldn't take the reward."
+ [ask clerk about claim/claimed/rules/leave/get out/way out/me out # on] "Any party may claim who can describe the item. Did I say that the party mightn't be the item? I did not. And I go by the label, whatever it's tied to. I'm known for it."
+ [ask clerk about price/cost/much/fee/reward/value/worth # on] "Storage is free. It's the sitting there that takes it out of you. Value's on the back, and I don't discuss it."
+ [ask clerk about owl # on] {visits == 0:"Alive when he came in," she says. "Lift your arm."|"They'd lost a parrot, really. But he did his best to look like it, and who am I?"}
+ [ask clerk about umbrella # on] "Him? He'll go. It only needs to rain. What would it have to do, for anyone to think of you?"
+ [ask clerk about label/number # on] "That's a reef knot and a legal document. Don't pick."
+ [ask clerk about jar/yeast/Osk/Ilse/flood; seek jar # on] "Jars, we've eleven thousand. Was it lost, or was it put somewhere safe? Somewhere Safe is a different department, and nothing's ever come back from there."
+ [ask clerk about lost/property/place/shelf/hats/gloves/memory/memories # on] "Everything comes here. Keys, heart, the will to go on. We had a whole war in once, and neither side would sign for it."
+ [ask clerk about who/yourself # on] "Miss Tace, Enquiries. And you are four thousand four hundred and seventeen. Do you answer to anything shorter?"
+ [ask clerk about dusting/duster/pencil/ledger # on] "Everything's done Mondays and Fridays. Would you take home a thing with fluff on it? Well, then. Chin up."
+ [ask clerk about enquiries/anyone/anybody/asked # on] "There was a Mrs Dunmow in, but it turned out to be the rent that she'd missed. She had a look at you, and said that it wasn't on you."
+ [ask clerk about tickets/seat/parents/mother/family/waiting/how long have you # on] "There'll have been a queue," she says. She dusts the same piece of you for some time. "It was a bank holiday."
+ [ask clerk about door/shapes/customers/closing/hours # on] "We shut at five. I put the sheets over, and say that there's always tomorrow. It's the walking sticks that take it hardest."
+ [tell clerk about not lost/not property/mistake/am a person/i'm a person/alive/human; ask clerk about not lost/not property # on] "Do you know where you are?" she says. "Does anybody else? Then I don't see what you'd call it."
+ [tell clerk about psychonaut/working/job/case/busy/hurry/urgent # on] "We've a fire engine in the back that was on its way somewhere," she says. "Lift your foot."
+ [tell clerk about would notice/will notice/would miss/will miss/miss me/Ilse would/Osk would/client/expecting me/looking for me; say would notice/will notice/would miss/will miss/miss me # on] "Notice you'd gone, or notice the job wasn't done?" The pencil waits. "It's a different form. You can sit and see which of them turns up."
+ [tell clerk about nobody would/no one would/nobody will/no one will/no one/alone/lonely/no friends; say nobody would/no one # on] "That's not for the item to say. We'd a truss in, once, that thought the same. Nine miles he came for it, on foot."
+ [ask clerk about nobody comes/no one comes/nobody claims/no one claims/if nobody/if no one/unclaimed/never claimed/not claimed/isn't claimed/forever/for ever/auction/thrown away # on] "After a year and a day you go to the finder. He's said he doesn't want you, so it'd be the jumble. Do you wash?"
+ [ask clerk about notice you/miss you/claim you/claimed you/come for you/came for you/your label/her label/your ankle/her ankle/are you lost # on] She pulls the sock up. "I'm not lost, I'm left. It's quite different. With left, they know where you are."
+ [ask clerk about strangest/oddest/weirdest/oldest/longest/best thing/favourite/other people/others # on] "There's a Point on the top shelf that's been missed by four bishops. They come in and look straight at it."
+ [ask clerk about my hat/my keys/my things/my sock/of mine/i lost/i've lost/my mind/marbles/youth/dignity # on] "Items can't make enquiries." She glances along the shelves. "You've a bay, though. We had to put up a bracket, the year you were twenty."
+ [ask clerk about manager/supervisor/in charge/complain/complaint/appeal/rights/lawyer/police # on] "Complaints go to the Superintendent, if he's ever handed in. They have to come from the owner."
+ [ask clerk about damage/damaged/condition/wear/broken/contents/pockets # on] "Scuffed at the corners, and something rattles. Was that there before, or did you get it from being fond of somebody?"
+ [ask clerk about toilet/lavatory/privy/hungry/thirsty/food/water/cramp # on] "You should have thought of that before you were mislaid. There's half a bun in Prams."
+ [ask clerk about let me off/look the other way/exception/just this once/five minutes/come back later; haggle; beg clerk # on] "I let a tortoise out on its word, once," she says. "It's not back yet. It's not at the door yet."
+ [tell clerk about good job/lovely/pretty/beautiful/tidy/efficient; praise/flirt/kiss clerk # on] "Speaks nicely," she writes. She looks at it, and underlines "Speaks".
+ [tell clerk about hag/cow/stupid/jobsworth/ridiculous/idiot/shut up; insult/threaten clerk # on] "Is this your Temper?" She has it by the tail already. "That'll be a separate ticket."
+ [chew/bite label # on] "It's been chewed by better than you," says the clerk. The knot tastes of goat.
+ [read/search clerk # on] You lean down as she does your feet. The ink on her label has gone brown. "GIRL, one. To be called for."
+ [put/tie label on owl/umbrella; give label to owl/umbrella # on] "That's got one," she says, without turning round. "It would have to be something of your own. Not that I'm suggesting."
+ [put/tie label on hats/gloves/goat/counter # on] "That's stock," she says. "I can count, you know. It's only what an item brings in with it that I'm vague about."
+ [blow; blow shelf/duster; write shelf # on] A little dust gets up. She watches where it settles, and moves each speck back to its own place.
+ [climb shelf; go up # on] You get your chin over the edge of Nerve. There's yours, quite near the back, but you don't like to reach for it.
+ [pet/feed/free goat; wind goat # on] "Don't start anything in that bay," she says. "It all goes off together."
+ [manifest poster/notice/advertisement/sign/reward/flyer # on] FOUND, it says, over a good likeness. She pins it on the door. A shape stops, reads it through, and copies down the address of the printer.
+ [manifest label/tag/stamp/sticker/pen # on] She goes quite still. "That's not one of ours," she says. "Who's your supplier? Is that a reinforced hole?"
+ [manifest moustache/beard/disguise/wig/mask # on] You put it on, and say that you've called about a person. "You've just missed them," she says. "They're under that."
+ [manifest telephone/phone/pigeon/letter/telegram # on] "By all means," says the clerk, and folds her arms. "Who to?" You are still holding the {thing} some time later.
+ [become mother/father/parent # on] The duster drops. "Did you get the tickets?" she says, in a much younger voice. Then she sees the label, and picks the duster up.
+ [become wallet/purse/coin/gold/diamond/ring/jewel # on] Eleven shapes arrive at the glass at once, all quite sure that you're theirs. "You see the class of person," she says.
+ [become dog/cat/puppy/kitten # on] "Oh, don't do the eyes," she says. "Livestock's only kept a week." She has put down a saucer before she can stop herself.
+ [ask/tell clerk about anything # on] {&She runs a finger down the ledger. "Nothing under that. I can tell you who handed you in, or how claims are made."|"That's Enquiries, and Enquiries is dusting. I asked you who'd notice."|"I only know what's been left on a seat. You could ask me about the owl."}
+ [no; say nobody/none # on] "Nobody? They all say that. It's generally somebody you'd forgotten you were kind to."
+ [say mother/father/family/friend/friends/wife/husband/landlady/Dunmow/sister/brother/mum/dad # on] "And do they know you're out? At this time of night, in another person?" She doesn't write it down.
+ [say anything # on] {&"Talks," she says, and adds it to the label.|"I'll put that under Contents."}
+ [Offer to claim her # on: claim clerk; take/rescue/free clerk] The duster stops. "Can you describe the item?" You say brown overall, purple tongue, been very good and waited where she was told.
    "That's like it," she says, after a time. "But I'd better stop. They'd not know where I'd got to."
+ [befriend clerk # on] "None of that. I got fond of a mangle once." But she moves you out of the draught.
+ [harm clerk # on] She takes you by the scruff, writes THIS WAY UP on your neck, and puts you back the other way.
+ [bribe/pay clerk # on] "Money goes in the drawer with the other money," she says, "and waits for its owner." You put it away.
+ [give anything to clerk # on] "Where did you find it? Was anybody near?" By the third page of the form you have agreed that you'd better keep the {thing}.
+ [anything clerk # on] "Items will keep still," she says.
+ [remove/untie/cut/tear/take/pull/burn label # on] It comes off. She has another on you before it lands, and this one says "Picks."
+ [write label; write; use/take pencil # on] You alter "assorted" to "choice". She initials the change, and adds "in its own opinion".
+ [take/steal umbrella/hats/gloves # on] "Property can't own property," she says. "Where would it end?"
+ [open/use umbrella # on] It has kept the last shower that it was out in. You get the whole of a wet Monday, with somebody's arm through yours.
+ [speak umbrella; befriend umbrella # on] It leans away. It doesn't want to be thought to be with you when its man comes.
+ {visits == 0} [speak owl; befriend owl # on] "Who?" says the owl, through the sawdust. It has been wondering for thirty years.
+ {visits == 0} [take/push/harm/touch owl # on] A little sawdust runs out. The clerk sweeps it into an envelope, and labels the envelope.
+ [wear hats/gloves # on] For a moment you're a corn factor, running along a pier. She lifts it off you.
+ [ring counter; knock # on] She goes round behind the counter. "Yes?" There's nobody there. She comes back, and says that you just missed someone.
+ [search shelf; search # on] Behind you are a set of teeth, a regimental goat and somebody's place in a book.
+ [hide; hide shelf/hats # on] You get well in behind. Within a minute you've been found, and handed in.
+ [shout; cry # on] All along the shelves, the other things start. It takes her ten minutes to settle the concertinas.
+ [sing # on] "Musical," she says. "That ought to be in a case."
+ [manifest mother/father/friend/owner/person/dog # on] Your claimant comes to the counter, and is asked for proof of address. "Only just imagined?" says the clerk. "Then who's going to come for you?" Room is made on the shelf below.
+ [manifest anything # on] {&"Four thousand four hundred and eighteen," says the clerk, and cuts a length of string.|"Is that yours, or was it just near you?"}
+ [become owl/parrot/bird # on] {visits == 0:She looks from you to the other one. "I can't split a pair," she says. "You've both just got harder to place."|"It's no use now. They only wanted the one."}
+ [become umbrella/hat/glove # on] "Oh, that's much more claimable," she says. "Why didn't you come as that?"
+ [become clerk # on] She looks you up and down, and then at your ankle. "So they've not come for you either."
+ [become anything # on] She sighs, strikes out PERSON, and writes "{thing} (was person)".
+ [turn label # on] You go round after it twice, like a dog. "The back is for office use," says the clerk.
+ [put/tie label on clerk; give label to clerk # on] She obligingly lifts her hem, and you kneel with the string. You both look at the one that's there already.
+ [take/use duster; clean; clean shelf/owl/umbrella; help clerk # on] "That's how I started," she says, and takes it gently away from you. "You sit still, and look wanted."
+ [thank clerk; thank # on] "Save it for whoever comes. They like to think that you've pined."
+ [tickle/poke clerk # on] "Moving parts," she says, and puts a rubber band round you.
+ [sneeze; cough # on] She looks in the handkerchief, in case there's anybody in it.
+ [read/search/open ledger # on] You're between "Thread, of story" and "Innocence, one, hardly used". It appears that you were also in at the age of four, from a beach.
+ [lie; sleep # on] You stretch out, and go over into the next bay. "That's two items, if you lie like that," she says.
+ [dance; wave; smile # on] "Don't show off. It only gets you taken by the wrong sort, and brought back after Christmas."
+ [manifest ticket/receipt/form/certificate/passport/document # on] She holds the {thing} to the light. "This is for a trombone," she says. She looks at you for quite a long time before deciding against it.
+ [manifest scissors/knife # on] "Sharps," she says, and points with the pencil. It goes off along the shelf by itself, knowing the form.
+ [manifest key # on] She pulls out a drawer eleven feet long, drops it in, and listens for the chink. "It'll make friends."
+ [manifest rain/storm/cloud # on] Every umbrella in the place goes up. Beyond the frosted glass, a great many people suddenly remember something.
+ [manifest tea/cake/flower/biscuit; give tea/cake/flower/biscuit to clerk # on] "Whose is it?" You say that it's hers. She has never had to deal with that, and stands it on the counter for three months in case.
+ [become mouse/fly/ant/flea/spider # on] The label slides off. She picks you up on a wet finger, and moves you from Bulky to Sundries.
+ [smell # on] Wet mackintosh, and peppermints from the bottoms of bags.
+ [listen # on] Four hundred watches, each keeping the time of a different house.
+ [missing # on] {&Nobody has handed in {a_thing}. Somebody must still have it.|She looks in the ledger. There was {a_thing}, but it went on Tuesday.}
- -> DONE
