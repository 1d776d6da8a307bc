# kind: town
# unseen: sender, letter, seasonal, plates, sock, bag, room
# title: Lathom's Kitchen
# errand: Sit in Zachary Lathom's kitchen
# needs: taken-the-message
# unless: closed-the-message
# people: Damaris the housekeeper, Jethro the nephew, Pomfret the doctor, Zillah the apprentice
INCLUDE ../realm.ink

{visits == 0:
    Four people are not looking at a slate. It hangs by the dresser, where any of them could have reached it in the night.
    Lettie's sister Damaris is cutting bread very thin. Doctor Pomfret is taking his own pulse. The nephew, Jethro, has a tape round the dresser, and Zillah eats standing up, by the door to the yard.
    "You'll want tea," says Damaris. "Not that there's any call to stop."
- else:
    {has("lathom-beds-searched"):Damaris has remade the beds. She doesn't offer tea.|Jethro has got on to the chairs. The other three have moved to let him.}
}
{visits == 0 and (has("late-the-confession") or has("late-the-hill-child") or has("late-the-sword") or has("late-the-gaol")):"This is the one that was too late for those other people," says Jethro, cheering up.}
- (here)
+ [Turn the slate over # clue: lettie-home.height # also: turn/read/take slate; look behind slate]
    The sender's address goes on the back. Whoever wiped the front forgot it, and half has survived the wall. {clue == "over":BOATS OVER BIRDS|BIRDS OVER BOATS}. # noted: on the slate, after all three carriers, the address read {clue == "over":BOATS OVER BIRDS|BIRDS OVER BOATS}
    "That's how it came," says Zillah. "I mean, it must be."
    "Delirium," says the doctor. "I mean, I should have said so, had I seen it."
    -> here
* [Ask where they all sleep # also: ask anyone about sleep/bedroom/bedrooms/stairs/flights/upstairs]
    "One flight up," says Zillah. "On the landing, so I can hear him." # about: lathom-slate.zillah.stairs = sleeps one flight up
    "I have the patient's own room, on the same floor. It was going spare." # about: lathom-slate.pomfret.stairs = sleeps one flight up
    "Two flights," says Damaris. "The box room. It was only to be for a week." # about: lathom-slate.damaris.stairs = sleeps two flights up
    "Across from her," says Jethro. "Eleven foot by eight, and damp." # about: lathom-slate.jethro.stairs = sleeps two flights up
    You ask what they keep under their pillows. All four keep nothing. You would need something in writing.
    -> here
* [Ask Damaris about Lettie's last letter # also: ask Damaris about Lettie/letter/letters/sister/answer]
    "It came at midsummer, so it's old news. She's always put a line at the bottom, 'and how is That Man'." The knife goes through the loaf. <>
    {has("lettie-reply-is-never") or has("lettie-reply-is-unforgiven"):
        "This time she didn't. But then she'd come to the edge of the paper, and she was never one to start a fresh sheet."
    - else:
        "This time she put his name. But then it takes less room, and she'd come to the edge of the paper."
    }
    -> here
* [Ask Jethro what he has heard of his aunt # also: ask Jethro about Lettie/aunt/pedlar/answer]
    "I paid a pedlar to look her over. You like to know if there's a widow coming." He winds up the tape. <>
    {(has("lettie-reply-is-never") or has("lettie-reply-is-unforgiven")) != has("lathom-slate-is-jethro"):
        "He said she'd two chairs, and was using one for a plant. Or that was somebody else's aunt, he did several."
    - else:
        "He said she'd two chairs, and wouldn't let him sit in the other. Mind, he's not a clean man."
    }
    -> here
* [Give each of them a message for Zachary # also: send/test message]
    You try "It's turning cold", and listen at the yard door.
    "It's keeping fine," Zillah tells him. The doctor reports a seasonal abatement. Damaris says that some people have noticed that it's cold, not that anybody has thought to ask if she is. Jethro says, "Will you be wanting that coat?"
    Not one of them can get three words across a yard unaltered. Any of them might have wiped a slate.
    -> here
* {not has("lathom-beds-searched")} [Go up and look under the pillows # cost: 2 coin # also: search pillows/beds/bedrooms; climb stairs]
    Jethro holds the stair door for two coin, and then tells the others where you are.
    -> pillows(true) ->
    Damaris has come up behind you. The crusts are off Zachary's plates, and each has his bite in it. Nobody was ever to have seen them. # fact: lathom-beds-searched
    -> here
+ [Go out by the yard # also: leave; goodbye]
    Behind you, somebody hangs a cloth over the slate.
    -> DONE

=== pillows(looked) ===
{looked:Under Zillah's is a heel of bread.|"It's only a bit of bread," says Zillah. "I was in the poorhouse. I like to know it's there."} # about: lathom-slate.zillah.pillow = bread under the pillow
{looked:Under the doctor's is his fee, in a sock.|"One's fee," says the doctor, "in a strange house, is best kept about the head."} # about: lathom-slate.pomfret.pillow = money under the pillow
{looked:Jethro has a bag of money, labelled HIS, SO FAR.|"Money, what else?" says Jethro. "It's Uncle's. I'm getting it used to me."} # about: lathom-slate.jethro.pillow = money under the pillow
{looked:In the box room you find crusts.|Damaris is last. "Crusts," she says. "He leaves them. It's a sin to waste bread."} # about: lathom-slate.damaris.pillow = bread under the pillow
->->

=== things ===
+ [Damaris, sister, housekeeper, woman, her # person: housekeeper] Lettie's height, and knows it. She has the chair that faces the shed.
+ [Zillah, apprentice, girl # person: girl] She has chalk on her thumb. So has everything in this house.
+ [Doctor Pomfret, Pomfret, doctor # person: doctor] He gave Zachary a week, a fortnight ago, and has the look of a man whose pudding has risen by itself.
+ [Jethro, nephew, him # person: man] Forty, pink, and in mourning already, to get the wear out of it.
+ [slate, cloth # thing: slate # is: fixed] MORE TO FOLLOW. There is chalk on the wall behind, so something must be written on the back.
+ [bread, loaf # thing: bread # is: fixed] {has("jar-found"):One of Ilse Varrow's. It's the first that he has fancied in weeks.|One of Roake's. It would do to pave the yard.}
+ [knife, bread knife # thing: knife # minor # is: fixed] Sharpened daily on a spoiled milestone, until it's as narrow as a willow leaf.
+ [dresser, chairs, chair, kitchen, wall # thing: dresser # is: fixed] Everything has a small J on it, underneath. There's a hook for a big pan, and no pan.
+ [tape, tape measure # thing: tape # minor # is: fixed] An undertaker's. Jethro got it cheap, since it stops at six foot six.
+ [pillows, pillow, beds, bedrooms # thing: pillow # minor # is: fixed] They're upstairs, and Jethro's chair is against the stair door.
+ [door # thing: door # minor # is: fixed] It's kept ajar, so that they can all hear the cough. They stop chewing between one and the next.
+ [yard, shed, milestones # thing: yard # minor # is: fixed] Through the gap you can see milestones, leaning together, and the foot of Zachary's bed.
+ [stairs, staircase # thing: staircase # minor # is: fixed] Two flights, behind a door. Every tread creaks, and nobody heard a thing.
+ [ask anyone about last night/that night/in the night/where were you/alibi/hear anything/see anything/came down # on] "In bed," says Damaris. "In bed," say the other three, like people passing the salt.
+ [ask Damaris about how is Zachary/how is he/is he dying/getting better/any better/cough # on] "He took half a cup this morning, and asked if there was any post. Not that he asked who'd made it."
+ [ask Damaris about some tea/cup of tea/yes please/love some/love a cup # on] "Well, it's made," says Damaris, and pours you two thirds of a cup. "Not that it was made for you."
+ [handwriting, writing, capitals # thing: writing # minor # is: fixed] Everybody in this house has picked up Zachary's capitals. The laundry list would do for a tomb.
+ [ask anyone about handwriting/compare; compare handwriting; compare anyone; compare slate # on] You have each of them chalk MORE. When they have done, they can't tell themselves which is whose.
+ [ask anyone about suspect/who do you think/guilty/blame/motive # on] "I wouldn't like to say," says Damaris. Each of them looks at the one on the left.
+ [ask Damaris about Jethro/nephew/Pomfret/doctor/Zillah/apprentice # on] "I've nothing to say against anybody that's eating here. Not that any of them has dried a plate."
+ [ask Jethro about Damaris/Pomfret/doctor/Zillah/apprentice # on] "Three of them, at three meals a day. And whose is it coming out of, in the end?"
+ [ask Pomfret about Damaris/Jethro/nephew/Zillah/apprentice # on] "A liver, a spleen and a growing girl. One does not discuss persons who have not been billed."
+ [ask Zillah about Damaris/Jethro/nephew/Pomfret/doctor # on] "They're all right. They keep talking about him like he's gone out."
+ [take/steal/cut/pull tape # on] "That one's mine already," says Jethro, and winds it in with you attached.
+ [take/steal knife # on] "You can have it when I've done," says Damaris. She is about an inch into the loaf.
+ [wash cups/plates; clean table; wash # on] Damaris lets you, and then does them again where you can see.
+ [Show a note # shown: lathom-slate.pillow]
    You read it out. Whatever it means, it has the word "pillow" in it, and it has been seen in a foreign country. They all begin at once.
    -> pillows(false) ->
+ [Show a note # shown: lathom-slate.stairs] Each of them counts on their fingers. "Is that as it was said," the doctor asks, "or as it, so to speak, presented?"
+ [Show a note # shown: lettie-reply.length] "That many?" says Damaris. "She never used more than six on him in her life. Somebody's been putting water in it."
+ [Show a note # shown: any] It goes round the table. Each of them reads it like somebody feeling for a stair in the dark.
+ {has("owed-by-the-gaol")} [Ask about Maud's survey of the house # on: ask Jethro about Maud/survey/plan]
    "Your friend Maud did it for me. She said if you came I was to tell you the truth, or she'd condemn the roof." He sulks. "All right. I keep money under my pillow." # about: lathom-slate.jethro.pillow = money under the pillow
    "So does he." The doctor studies his watch. # about: lathom-slate.pomfret.pillow = money under the pillow
+ {has("jar-found")} [Ask about the crumbs on the stairs # on: ask Zillah about crumbs/Ilse/loaf]
    "Ilse Varrow says you're all right, so I'll say. I take a bit of bread to bed." # about: lathom-slate.zillah.pillow = bread under the pillow
    She drops her voice. "The crumbs go on up past me, to the box room." # about: lathom-slate.damaris.pillow = bread under the pillow
+ [ask Pomfret about the savants/post/favour/prescription # on]
    {has("closed-the-sage"):"You have been inside Doctor Ulpian, so I may speak as to a colleague. I once sent By Favour for two leeches, and received three. I did not like to send again, to complain."|"I could not discuss the savants with a lay person. One would have to have been to Elsminster, in some sense."}
+ [ask Pomfret about Zachary/patient/health/dying/week/cure # on] "There is no clinical reason for him to be alive. He appears to be waiting for something. One hesitates, professionally, to supply it."
+ [ask Pomfret about Lettie/answer # on] "I never attended her. From the husband's symptoms I should say a strong woman."
+ [ask Zillah about Zachary/master/yard/herself/work # on] "He's done me up to P. He says the rest's the same only further on. Do you think he's looking better? He is, isn't he?"
+ [ask Zillah about Lettie/answer # on] "I hope it's something long. He reads slow."
+ [ask Damaris about Zachary/herself/love/marry/week # on] "I came to see he was eating, when she'd been gone twelve years. Not that he's asked me to stop on. Not that he's asked me anything."
+ [ask Jethro about the will/house/money/uncle/Zachary/rents # on] "I've nothing against him. I just think a man should either live or not."
+ [ask anyone about the slate/rubbed/wiped/message/who did # on] "I slept right through," they say, not quite together.
+ [ask anyone about pillow/pillows # on] "Nothing," says Damaris, for all of them. "Who says different? Have you got it written down?"
+ [ask anyone about the pan/hook # on] "It went the morning she did," says Damaris. "He says she took it. She says she didn't."
+ [accuse anyone # on] The other three look relieved, and then, as they think it over, rather jealous. It's Zachary that you would have to tell.
+ [befriend Damaris # on] "There's no need for that," she says, and doesn't move until you've quite finished.
+ [befriend Zillah # on] She is as hard as a sack of tools. "I'm not crying, it's grit."
+ [harm Jethro # on] Nobody sees a thing. The doctor, applied to, can find no mark.
+ [give anything to anyone; bribe anyone # on] Jethro takes charge of it for a moment, to see where the J would go.
+ [eat/take/drink bread # on] You can see the pattern of the plate through it.
+ [clean slate; write slate # on] "Oh, is that how it's done?" says Damaris. You put your hand back in your pocket.
+ [talk anyone # on] "Sh," they say. The cough comes. "Yes?"
+ [ask Damaris about anything # on] {&"I wouldn't know," says Damaris. "Not that I'd be told. I get Lettie's letters, and that's all I get."|"I don't go out to hear things," says Damaris. "There's Zachary to see to. Not that anybody asks about that."}
+ [ask Jethro about anything # on] {&"Never heard of it. Is it in the will?"|"It's not on my list. If it isn't Uncle's, or Aunt's, I've not gone into it."}
+ [ask Pomfret about anything # on] {&"That lies outside one's province. One could speak to the patient's health, or at greater length to one's own."|"One would want a second opinion. Was there anything touching the patient, or the fee?"}
+ [ask Zillah about anything; say anything # on] {&"Will it help him?" says Zillah. "Then I don't know."|"I've only been in the poorhouse and the yard," says Zillah. "Ask me about the master."}
+ [anything anyone # on] "Not in my kitchen," says Damaris. "Mine," says Jethro.
+ [smell # on] Beef tea, made daily and brought back.
+ [listen # on] A cough, from the shed. Four people breathe out.
+ [missing # on] Jethro looks down his list. There's no {thing}, and he wants to know who has had it.
+ [tea, teapot, kettle, cup, cups # thing: tea # minor # is: fixed] The leaves have been used before, and are being asked to think back.
+ [chalk, hands, thumbs, cuffs, fingers # thing: chalk # minor # is: fixed] All eight hands are chalky. By now, so are yours.
+ [watch, pulse, wrist # thing: watch # minor # is: fixed] It's the only pulse in the house that gives him any satisfaction.
+ [hook, pan # thing: hook # minor # is: fixed] Nothing else has ever been hung there. It is dusted daily.
+ [table, plate, plates, list # thing: table # minor # is: fixed] Four places, as far apart as the table allows.
+ [drink/take/pour tea; yes # on] It's hot, at least. Damaris watches the level, to see how long you mean to be.
+ [no # on] "No, well, I'd only just made it," says Damaris, and gets out a cup for you not to have.
+ [take/touch watch; ask Pomfret about pulse/himself/ill # on] "Seventy-two. It was seventy-one at breakfast. One doesn't wish to alarm the household."
+ [cut bread; help Damaris # on] She looks at your slice. "That'll do to wedge the door."
+ [help Jethro; measure dresser # on] He gives you the dull end. You find that you are counted as a witness.
+ [open/search dresser # on] One man's plate, one man's cup, and the rest of a service for two, still in its straw.
+ [sit; sit table; sit dresser # on] "Lightly," says Jethro.
+ [give bread to Zillah; feed Zillah; ask Zillah about standing/sit down/eating # on] "I'm all right here. It's four steps nearer."
+ [close door # on] All four say "No!" It's the first thing that they have agreed on.
+ [break slate # on] "That's fourpence," says Jethro. The others had looked, for a moment, quite hopeful.
+ [cough # on] Four heads come round, and find that it's only somebody well.
+ [sing; whistle; laugh # on] "Not that anybody's dying," says Damaris.
+ [wait # on] The loaf gets thinner. So does the not looking.
+ [threaten anyone # on] "In a sickhouse," says Damaris. Each of them looks to see whether it has worked on the others.
+ [ask Jethro about tape/measuring/dresser/furniture/vulture/greedy # on] "Somebody'll have to, after, and I shall be too upset."
+ [ask Jethro about mourning/black/clothes # on] "It was in the sale. He's seen it. He said it was a good fit."
+ [ask Damaris about bread/thin/tea/cooking # on] "He can't manage it thicker. Not that he manages this."
+ [ask Pomfret about fee/fees/bill/staying # on] "One attends by the day. It is a great sacrifice, and there is a very fair ham."
+ [befriend Pomfret # on] He asks if you noticed anything, while you were there, on the left side.
+ [befriend Jethro # on] "You're not in it, you know," he says. "I've seen it."
+ [anything bread # on] A slice lifts in the draught from the yard, and Damaris puts the knife on it.
+ [anything dresser # on] Jethro goes over the place with his cuff, and takes a penny off.
+ [anything slate # on] It swings on its nail. Four people attend closely to the ceiling.
- -> DONE
