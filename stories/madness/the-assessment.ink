# kind: landmark
# title: The Assessment
# domain: morcor
# levels: 1-9
# common: ledger, pen, candle, chair
# people: Assessor, clerk
# quirk: apologetic
# unseen: friend, dog, snail, step, building, address, answer, total, dark, morning, years, process, items, rest, voice, road, accounts
INCLUDE ../realm.ink

{visits == 0:
    The road goes in at one door of the office and out at the other. The Assessor wears MORCOR's badge, and a cardigan. It has put a chair ready, beside a tall black press.
    "{name}. This won't take long. We have your figures."
    It turns the ledger round. There is everything you began and left. There is the time your friend was ill and you didn't go. {level >= 6:The years to come have been filled in too, with ditto marks.|It has rounded in your favour.}
- else:
    The Assessor has your chair ready, and the ledger open. "Nothing has changed, but we like to keep in touch. We've added what you have done since."
}
{has("signed-the-assessment"):"And you did sign," it says.} {has("kept-the-snail"):One leg of the desk has been wedged, where your slip came out.}
"Do say if anything's untrue."
Nothing is.
- (chair)
* (asked) [Ask why there is only one column # also: ask Assessor about column/good/credit/good things/good deeds/other side/anything good/left out/one-sided]
    "The other items were looked into. Some were luck. Some were only people being nice. The rest anybody would have done."
    You ask if anyone has ever had an item allowed.
    "It's a very thorough process," it says. Its foot moves a little, and pushes something further under the press.
    -> chair
* {not asked} [Hear the total, and dispute it # also: argue; dispute total; no # save: 55 morcor # climb: 1]
    -> total
* {asked} [Dispute a total that leaves so much out # also: argue; dispute total; no # save: 45 morcor # climb: 1]
    -> total
+ {asked and not groped} [Get at what is under the press # obstacle: crack # against: gap # answer: wire, ruler, pen # snag: narrow # task: get at what is under the press # try: become beetle, knitting needle, barrel # climb: 1 # risk: 1 ego # also: reach under press; take slip]
    {worked:
        It's a slip of paper, stamped DISALLOWED. It says that you once moved a snail off a step. There are thousands more behind it. They are what the building stands on.
        "That's hardly material," says the Assessor.
        You keep it anyway. With one gone the floor tilts, and the far door is a little higher than the near one. # fact: kept-the-snail
        -> DONE
    }
    -> groped
* [Sign, and have it over with # also: sign; sign ledger # sink: 1]
    It is restful to be agreed with. You had always suspected, and now it's been gone into by somebody qualified.
    {not has("signed-the-assessment"):
        It blots your name. Under the blotter you see who the figures go to, and how long that one has been sitting in the dark, being right. # mythos: 1 # gain: 1d4 sanity # fact: signed-the-assessment
    }
    "Mind the step," it says. "It's down."
    -> DONE
* [Ask to go into it another day # also: leave; goodbye; go/enter/open/leave door; say another day/not now/come back later]
    "Of course. We generally call at about three in the morning."
    It holds the door for you. {catatonic:"You needn't get up. We can see that you haven't."|It already has the address.}
    -> DONE

= groped
The Assessor waits until you've finished. Then it dips its pen. "How are we spelling '{thing}'?"
-> chair

= total
It reads the total out, quietly, so that the clerks won't hear.
{worked:
    You let it finish. You say that you wouldn't do a dog's accounts that way. You wouldn't do it to anyone you had ever met.
    "They are different cases."
    You ask how. It turns back a page, and then another. It is still looking when you get up and take the stairs.
- else:
    You had an answer ready. But it's so fair about everything, and it has your own voice, and after a while you point out two things that it has missed.
    It thanks you. The chair has been going down since you began.
}
-> DONE

=== things ===
+ [Assessor, him, it # person: clerk] You can't keep its face in mind, but the cardigan is one that you lost. It has your way of sitting. One foot stays close to the press.
+ [clerks, clerk, them # person: clerk # minor] One for each year of your life. The seventh has to sit on a cushion, and is writing as hard as any.
+ [ledger, figures, column, page, book # thing: book # is: fixed] It's open at a thing that you said at a wedding. You had hoped that nobody heard. There is a list of who did.
+ [press, cupboard # thing: cupboard # is: fixed] Black oak, and a finger's width off the floor. Something white shows in the gap. A pen might reach it.
+ [slip, paper, gap # thing: paper # minor # is: fixed] One corner of a slip of paper, with part of a stamp on it: DISALL.
+ [cardigan # thing: cardigan # minor # is: fixed] Green, and buttoned one hole out, as you always had it. The elbow that you meant to darn has been left as evidence.
+ [badge # thing: badge # minor # is: fixed] A lead disc, with nothing on it. It drags the wool down on that side.
+ [foot, feet, shoe # thing: foot # minor # is: fixed] It is set against the bottom of the press, like somebody's who is keeping a cat in.
+ [chair # thing # is: fixed] It fits you exactly. It has been worn to that shape at night.
+ [pen # thing: pen] Long and thin. It started on your last remark before you'd made it.
+ [ruler # thing: ruler # minor] It is marked in other people of your age.
+ [blotter # thing: paper # minor # is: fixed] Your name is on it backwards, a great many times. You have been here on more nights than you knew.
+ [candle # thing: candle # minor # is: fixed] It is placed so as to light your side of the desk.
+ [door, doors, other door, far door, road, stairs # thing: door # is: fixed] Neither door is locked. It has never needed that.
+ [office, desk, floor, room, walls # thing: room # minor # is: fixed] Brown to shoulder height, and then a sadder brown. {has("kept-the-snail"):The desk still rocks a little, where your slip came out.|The floor gives slightly, as if it were laid on paper.}
+ [look under press # on] You put your head down by your knees. It is white under there, a long way back, like a ream of something. {asked and not groped:The pen is about long enough.|"Have you dropped something else?" says the Assessor.}
+ [push/move/lift/kick foot # on] It's like trying to move your own when it has gone to sleep. "I'm comfortable as I am," it says, rather fast.
+ {asked} [push/lift/open/pull press # on] It weighs as much as the building, and may be holding it down. Only something long and thin would get underneath.
+ [write; write ledger; write in ledger; write anything in ledger; add to ledger; correct ledger # on] You put down one decent thing, in the margin. In your own handwriting it looks like boasting, and you have crossed it out before the Assessor can get there.
+ [ask Assessor about under there/push under/did you push/just push/what was that # on] "Nothing that bears on the total." It crosses its ankles. "We have you down as inquisitive."
+ [ask Assessor about some good/did good/done good/I helped/been kind/good too # on] "I'm sure that it felt so at the time. You'll notice there's no column for it."
+ [ask Assessor about a child/was young/only little/years ago/long time ago # on] "We don't have a lower limit." It nods towards the third clerk, who is entering something about a biscuit.
+ [attack Assessor with pen; stab Assessor; throw anything at Assessor # on] A spot of ink spreads on the cardigan, over the heart. You feel it, cold, inside your own shirt. "Lashing out," it says. "We've a page."
+ [ask Assessor about if I sign/signing/have to sign/why sign/signature/what am I signing # on] "Nothing happens. That's the beauty of it. You stop expecting anything to, and we move you to a quieter floor."
+ [ask Assessor about won't sign/not signing/refuse/don't sign/never sign # on] "No, you don't like to finish things." It leaves the pen where your hand will come to it.
+ [ask Assessor about what is this/where am I/this place/why am I here/what do you want/what are you doing/assessment/assessing/what for # on] "It's only to establish what you come to. Most people have a rough idea. We find it kinder to be exact."
+ [ask Assessor about how do you know/who told/where did you get/spying/watching/source # on] "You send them in yourself. You're our most regular correspondent. Some of these you've sent four hundred times."
+ [ask Assessor about began/begun/unfinished/never finished/gave up/started # on] "The diary, to the ninth of January. The language. A letter beginning 'I am sorry not to have'." It turns over. "That's the first of the A's. They're under 'Abandoned'."
+ [ask Assessor about worst/worst thing/biggest # on] "You're thinking of it now," it says. "No. It's one that you've forgotten. She hasn't."
+ [ask Assessor about bad person/good person/worthless/failure/useless/hate myself/am I bad # on] "We don't use words like that. We only lay it out, and you supply them."
+ [ask Assessor about untrue/not true/lie/lies/wrong/mistake/didn't happen/false # on] "Which line?" It turns the book, and holds the candle for you. You run your finger down twice. It's all true, and still you feel that something is missing from the page.
+ [ask Assessor about my friend/visit/should have gone/was scared/was afraid/didn't know # on] "You got as far as buying the grapes," it says. "We have you eating them."
+ [ask Assessor about forgive/forgiven/forgave/make amends/make it up/put it right/fix # on] "Oh, they have, nearly all of them. It doesn't affect the figures. It isn't their ledger."
+ [ask Assessor about don't care/so what/who cares/doesn't matter/proud/like myself/I'm fine/good enough # on] "That's the spirit," it says, and waits, with its head on one side, until you hear how it sounded.
+ [ask Assessor about your ledger/your figures/your own/assess you/who assesses/are you happy/your job/how are you/how long # on] The pen stops. "I've not kept up as I should," it says. "I ought to have been much harder on you. I lie awake."
+ [ask Assessor about nice cardigan/your cardigan/my cardigan/the cardigan/cardigan # on] "It suited you. You thought that it made you look like somebody who had given up, so I've kept it aired."
+ [ask Assessor about way out/can I go/can I leave/may I go/door/get out # on] "Whenever you like. People ask to go into it another day, and we say of course."
+ {asked} [ask Assessor about good/credit/good things/good deeds/luck/column/allowed/disallowed # on] "They were all gone into, and put in a safe place." It doesn't look at the floor. It doesn't look at it very hard.
+ [insult Assessor; tell Assessor about shut up/go away/hate you/cruel/bully # on] "Yes, that's how you talk to me," it says. "Usually while shaving, or on stairs."
+ [manifest ledger/book/diary/list/column # on] You open the {thing} to set down the other side, and hold the pen over it. You know that there were some. They seem to have been put away somewhere, low down.
+ [manifest mirror # on] You hold it up to the Assessor. It looks, and you see it think, "Typical."
+ [manifest abacus/calculator/auditor/accountant/inspector # on] The adding is checked, and is perfect. A small note is appended, asking where the other column went.
+ [manifest snail/slug # on] It starts across the ledger, leaving a clean line. The Assessor has gone quite white. "Who told you about that?"
+ [talk Assessor # on] "Are you comfortable? Have you eaten? No, you had bread standing up. We have that."
+ [ask Assessor about friend/ill # on] "You thought that they'd have plenty of people. Shall I tell you how many they had?" It waits. "You needn't ask. You've always known."
+ [ask Assessor about total/score/sum/figures # on] "It isn't a large figure. People expect to have been wicked. It's more that it could all have been left out."
+ [ask Assessor about name/itself/who/cardigan/voice # on] "We've never needed introducing. Who did you think it was, all those times, saying 'Typical'?"
+ [ask Assessor about MORCOR/badge/master # on] "MORCOR takes no pleasure in it. I'd like you to understand that. MORCOR takes no pleasure in anything."
+ [ask Assessor about press/foot/hiding/under # on] "Fluff," it says. It's the first short answer that it has given.
+ [ask Assessor about appeal/mercy/fair/unfair/help # on] "You may call anyone who really knows you. Would you want them to hear this?"
+ [ask Assessor about love/loved/kind/helped/clients/saved # on] "They were fond of someone, certainly. But you'd gone to some trouble to give that impression, hadn't you?"
+ [ask Assessor about future/change/better/ditto # on] "A fresh start? By all means." It turns to the back, where they are listed.
+ [ask Assessor about anything # on] {&"Bringing up '{said}', to change the subject," it says gently, and finds the place. It has only the one column to look in.|"You asked that to seem interesting. It's all right. It's only a small one."}
+ [speak clerks; ask clerks about anything # on] The seventh looks up. "I was going to be a sailor," it says. "What did we do instead?"
+ [use pen on press; put pen under press; poke press with pen; poke/push/slide pen under press; poke pen; use pen; use pen on slip; take slip with pen # on # solves] You borrow its pen, and lie down on the floor. For as long as you have it, nothing is being written.
+ {not asked} [search/open/push press; use pen on press # on] The foot gets there first. "Shall we keep to the ledger?" You might ask why that has only the one column.
+ [say sorry; apologise # on] "Yes, you often are." It doesn't write that down. There's a stamp.
+ [cry # on] It has a handkerchief ready. "For yourself, was that?" it asks, with the pen lifted.
+ [laugh; sing # on] It lets you finish. Nobody has ever let you finish so completely.
+ [burn/tear/take/close ledger; harm ledger # on] "Do, if it helps. That's only the copy." It nods at your forehead.
+ [harm Assessor # on] It doesn't defend itself. The place begins to throb, on you.
+ [befriend Assessor # on] It goes rigid. "We don't," it says. "That isn't for us." A blot spreads under the pen, and for a moment nothing is being recorded.
+ [give anything to Assessor; bribe Assessor # on] It enters the {thing} under Attempts To Be Liked.
+ [sit; sit chair # on] You were already. You can't think when you began.
+ [manifest eraser/rubber # on] You rub out a line. Underneath is why you did it.
+ [manifest anything # on] {&"Ah, {a_thing}," it says. "And is it finished?" You look. Not quite.|It glances at the {thing}. "You had that idea from somebody else."}
+ [become anything # on] "Yes, we thought you might prefer to be {a_thing}. The balance is carried over."
+ [anything Assessor # on] "There," it says. "And do you feel any better?"
+ [listen; wait # on] Pens. When you hold quite still, they put that.
+ [smell # on] A bedroom, at three in the morning.
+ [missing # on] "You did have {a_thing} once," it says. "Shall I look up what you did with it?"
+ [stamp, stamps # thing: stamp # minor # is: fixed] There are three: AGAIN, AS USUAL, and one worn too smooth to read.
+ [ink, inkwell, blot # thing: ink # minor # is: fixed] It's drawn off you, a little each night. You had wondered why you woke so tired.
+ [ditto marks, margin, index, entries # thing: writing # minor # is: fixed] Beautifully kept. Under "Meant to" it says "See throughout".
+ [handkerchief, hanky # thing: handkerchief # minor # is: fixed] Somebody lent it to you once. It is down as not returned.
+ [turn ledger; turn page; search ledger # on] It falls open at the piano lessons. You try further on, and it's a plant.
+ [pour/spill/throw ink; pour ink on ledger # on] It runs about the page, and settles into the words "spilled the ink".
+ [take/use stamp # on] You try it on the back of your hand. It matches one that was there.
+ [take/wear/pull cardigan # on] "You left it on a coach," it says. "It had been knitted for you. Shall I say how long that took her?"
+ [stand; get up; kick/throw chair # on] You stand. Now it's like being at school, and you sit down again.
+ [break pen # on] It takes another from the drawer. The drawer is full of them, all with your teeth marks.
+ [befriend clerks # on] You put a hand on the seventh's head. It leans into you, and goes on writing with its eyes shut.
+ [count clerks # on] There is one more stool than there are clerks. Somebody is already warming it.
+ [shout # on] The clerks wait, with their pens up. "Raised voice," says the Assessor. "That's the one that you get from your father."
+ [hide; close eyes # on] It's just as legible with them shut.
+ [pray # on] "We do get copies of those," it says. "They're mostly when you want something."
+ [yes; say true/I know/you're right # on] "You've always been good at admitting things," it says. "It has saved you from having to do anything."
+ [thank Assessor; praise Assessor # on] "You do that when you're frightened," it says kindly. "Waiters have noticed."
+ [ask Assessor about tired/busy/young/did my best/tried/excuse # on] "Yes, we've allowed for that. This is the figure afterwards."
+ [ask Assessor about everyone/everybody/other people/human/nobody's perfect # on] "We don't hold anybody else's. As far as this office knows, they are all managing."
+ [ask Assessor about wedding/said # on] "They had forgotten by the cake. We didn't feel that that was the point."
+ [ask Assessor about rounded/favour/rounding # on] "Where it wasn't clear whether you were cruel or only not attending, we have put not attending."
+ [ask Assessor about punishment/fine/penalty/owe/pay # on] "Oh, there's no penalty. You just go on being the person that it's about."
+ [say anything # on] {&It has that already, and shows you: tomorrow's date, and "wished had put it better".|"Mm," it says. It is the noise that you make.}
+ [manifest lawyer/witness/friend/mother/angel # on] They are so glad to come, and begin to speak up for you. You find that you're explaining to them why they are wrong.
+ [manifest medal/trophy/certificate/prize # on] "There weren't many in for it, that year, were there?"
+ [manifest dog/puppy/cat # on] It goes straight to you, and puts its chin on your knee. "They don't have the figures," says the Assessor, a little sharply.
+ [manifest fire/match/flood/storm # on] The clerks lift their feet, and go on. It has all been learned by heart.
+ [manifest tea/cake/biscuit/flowers # on] It doesn't take any. It has never felt that it had done enough to deserve a break.
+ [manifest sun/dawn/morning/window # on] For a moment the ledger looks like a quite small notebook. A clerk gets up and draws the blind.
+ [become baby/child # on] The page is blank. "Give it time," it says, and rules the column.
+ [become Assessor/clerk # on] There's nothing to learn. You know where everything is kept.
+ [become saint/hero/king # on] "And who is that for?" it asks. None of the clerks has looked up.
+ [anything ledger # on] A line appears at the foot of the page, and is dry by the time that you've finished.
+ [anything chair # on] It gives where you give.
+ [anything clerks # on] They all look up, with your face at every age, to see how you turned out.
- -> DONE

=== epilogue ===
{has("kept-the-snail"): You still wake at three, some nights, and hear the figures read. You say, "There was the snail." It has never found an answer to the snail.}
-> DONE
