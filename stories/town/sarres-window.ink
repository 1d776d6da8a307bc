# kind: town
# title: Sarre's Window
# errand: See what Sarre is up to
# time: 1
# needs: rival
# unseen: fly, corner, corn, guinea, penny, capital, street, dragon, memory, client, secret, town, hour, alley, spoon
INCLUDE ../realm.ink

VAR peeped = false

{visits == 0:
    Sarre's consulting room has a bow window, and he has put his appointment book in it, on a velvet stand, so that the town can see how full it is. A page boy in buttons is polishing the glass. Beyond a curtain somebody is being charming.
- else:
    {&The page boy sees you coming, and breathes on the glass.|There's a fresh carnation beside the appointment book.|The curtain is an inch open today.}
}
- (outside)
+ {not peeped} [Read the appointment book # spy # also: read book; spy; look at tomorrow]
    ~ peeped = true
    No two entries are in the same handwriting. <>
    {
    - has("rival-plans-salt"): The next with your initials by it says, "{other}. Call first. Leave something."
    - has("rival-plans-poach"): The next with your initials by it says, "{other}, kept waiting, poor soul. Sherry."
    - has("rival-plans-press"): The next with your initials by it says, "{other}. Defend our colleague warmly against the charge of slowness."
    - has("rival-plans-sell"): The next with your initials by it says, "That thing our colleague let slip. Be shocked by it, widely."
    - else: The next few days say only "Wait." He has nothing on you at present.
    }
+ {peeped} [Get round there before he does # foil # skill: persuade 11 # also: warn client]
    {worked:
        {has("rival-plans-sell"):You go and own up to the person concerned, on their step, with your hat off. It's horrible. When Sarre arrives with the news, he's told that it's stale.|You call on {other}, and say word for word what Sarre is going to say, with the gestures. When he does come, you can hear the laughter from your room.}
    - else:
        ~ peeped = false
        You explain that a man is about to speak very highly of you, and must not be believed. It doesn't come out well.
        -> DONE
    }
+ {peeped} [Pay the boy to lose the page # foil # cost: 5 coin # also: bribe/pay boy]
    He eats it, with no change of expression. "He won't miss it," he says. "He never knows what he's put."
* {not has("knows-sarre-turns") and not has("knows-the-owners")} [Watch through the gap in the curtain # sanity: 0/1d4 # also: look behind curtain; open curtain]
    {has("took-sarres-client"):Another|The} client leaves. Sarre sits on, smiling, until a small clock strikes.
    Then he goes out, like a shop. The body sits with its mouth ajar. A fly walks in at the corner and comes out again.
    The clock finishes, and somebody arrives behind the eyes, and feels the face with both hands, and looks in the appointment book to see who he is. This one is left-handed. # secret: sarre-turns = Lucan Sarre is a different person every hour
* {not has("took-sarres-client")} [Catch his client on the step # skill: persuade 13 # also: steal/take client]
    {worked:
        It's a corn factor who has mislaid a tune. You ask what Sarre told him, and he opens his mouth and finds that he can remember only a pleasant feeling, for a guinea. You get the tune out of him there on the step, by humming wrong ones. # gain: 9 coin # fact: took-sarres-client # rival: outwitted
    - else:
        The client listens, and gives you a penny. Behind the glass, Sarre presses his heart.
    }
+ [Go home # also: leave]
    {has("outwitted-2"):The curtain twitches. He has begun to look out for you, which is nearly a habit.|You feel yourself being waved to, all the way across.}
    -> DONE
- -> outside

=== things ===
+ [page boy, boy, page, Alf, him # person: boy] About eleven, with forty buttons. He has the look of a child who is introduced to his employer several times a day.
+ [appointment book, book, entries, handwriting # thing: book # is: fixed] Gilt-edged. Each hour has been initialled, like a rota for a pump.
+ [bow window, window, glass # thing: window # is: fixed] Curved, so that you appear in it wide and shabby.
+ [curtain, gap # thing: curtain # is: fixed] Dove grey. It doesn't quite meet.
+ [carnation, flower # thing: carnation # minor # is: fixed] Wired. It has been dead for some time, and is holding up beautifully.
+ [door, step # thing: door # minor # is: fixed] The door has no wear on it at any one height.
+ [Sarre, Lucan, somebody # person: wizard # minor] Only a voice, going up and down like a hand on a cat.
+ [sign # thing: sign # minor # is: fixed] LUCAN SARRE, SOMNOMANCER, LATE OF THE CAPITAL. It has been hung at just the angle to show up yours.
+ [velvet stand, stand, velvet # thing: stand # minor # is: fixed] It's tilted for somebody standing exactly where you are. You move a step, and feel that this was allowed for.
+ [buttons, button # thing: button # minor # is: fixed] Each has a different set of initials on it. He was told that they came as a job lot.
+ [clock # thing: clock # minor # is: fixed] Small and gilt, just inside the curtain. It is turned to face Sarre's chair, and not the client's.
+ [consulting room, room # thing: room # minor # is: fixed] What you can see of it is all carpet. It looks like a place where somebody is about to live.
+ [examine up # on] The upstairs windows have lovely curtains, and behind those, bare laths.
+ [make appointment; book appointment; buy appointment; ask boy about an appointment/make an appointment/booking/book me/consultation/see him # on] "He's got you down already. Every day. It's not for you to come to."
+ [ask boy about charge/charges/fee/fees/cost/price/how much does he/expensive # on] "He looks at their boots, and then he says he couldn't possibly. It comes to about double yours."
+ [ask boy about who is in/who's in/in there/who is that/who's that/talking to/with him # on] "Somebody with a trouble. It was quite a small one when they went in."
+ [ask boy about fraud/fake/charlatan/quack/cheat/any good/cure/really work # on] "He does go in, all right. He knows his way about in there like he'd been born to it. It's stairs he's no good at."
+ [ask boy about like working/like it here/like your job/treat you/treats you/kind to you/how are you/all right # on] "It's steady. I get taken on fresh most mornings, so there's always a sort of a welcome."
+ [ask boy about missed a spot/missed a bit/smear/smudge/dirty/polishing/window/glass # on] "That's not a smear," says the boy, having a look. "That's you."
+ [ask boy about say about me/think of me/about me/hate me/against me/rival # on] "He's ever so fond. You're the one thing all of him's heard of."
+ [ask boy about where from/come from/capital/live/lives/sleep/eat # on] "The capital, it says. He doesn't go to bed. He just stands in the back till it's opening time."
+ [ask boy about spy/tell me if/keep an eye/keep watch/let me know/secret/secrets # on] "You don't need me. He puts it in the window. He'd be hurt if you didn't look."
+ [hire boy; work boy; ask boy about work for me/come and work/job/quit/happy # on] "Would you know me in the morning?" He thinks about it for quite a long time. "No, I'd have to give back the trousers."
+ {not peeped} [bribe/pay boy; give coin to boy # on] "What for?" he says. "You've not read the book yet. You don't know what you want losing."
+ [enter; go in; enter room; open door # on] The boy gets there first, sideways. "He's with somebody. He said if you tried, to say how well you look, considering."
+ [write book; sign book # on] The book is behind the glass. "It wouldn't show, anyhow," says the boy. "He'd think it was one of him."
+ [make face; pull face; tease boy # on] The glass makes it a good deal worse. The boy gives it some thought, and shows you one of his.
+ [take/pull/press buttons # on] "Not that one," says the boy. "That's one of the ones that does something."
+ [stop/break/take/turn clock # on] The boy has gone white. "Don't. Not even joking."
+ [break/take/write/push sign # on] You pick at a corner of the gold. There's more gold under it.
+ [ask boy about Sarre/master/employer # on] "He's all right. Some of him tips."
+ [ask boy about the book/appointments/handwriting # on] "He has to put it all down or he'd not know. Any of him."
+ [ask boy about the clock/hour # on] "I'm to wind it whatever happens. It stopped once and he was the same one all night, and he cried."
+ [ask boy about gloves/glove # on] "Buys them by the gross. He leaves one wherever he's been, in case anybody wonders whose it is."
+ [ask boy about wages/pay/money/buttons # on] "Pennies. Green ones. Mam boils them."
+ [ask boy about his name/himself # on] "Alf. He's asked me sixty times, and he always says it suits me."
+ [ask boy about plans/next/tomorrow/weakness/beat/trap # on] "Can't say. It's in the window. Only he believes whatever he finds in a memory, if it's been left nice. He's got none of his own to go by."
+ [ask boy about anything # on] {&"Not allowed to know that. I'm allowed the book, and the clock."|He rubs at the place on the glass where you said it. "Dunno. I could tell you what he's like to work for."|"I only do the outside. I see the clients come out, if that's any use."}
+ [talk boy # on] "Have you an appointment," says the boy, without hope.
+ [talk Sarre; knock; knock door; enter door # on] "Is that our colleague?" calls the voice. "Tell them one is with somebody who can afford it, and would give anything not to be."
+ [ask Sarre about anything # on] {&"What a searching question," calls the voice, "and how like you to put it through a window. Do try the boy, who is more your level."|"One hasn't the least idea, and how one envies you the leisure to wonder. It's all in the book."}
+ [break/hit window; throw anything at window # on] "He'd love that," says the boy. "He'd have it framed."
+ [take/steal book # on] It's behind glass, and chained. He would be lost without it, in the plain sense.
+ [write window; write # on] You write a short word in the boy's breath. He corrects the spelling, and polishes it off.
+ [befriend boy # on] "You said that last time," he says, and is so struck by its being true that he drops the cloth.
+ [anything boy # on] "Mind the buttons. They're counted."
+ [smell # on] Violet cachous, over something like a cloakroom.
+ [listen # on] "But how brave," the voice is saying, "with your chin."
+ [missing # on] "We don't keep {a_thing}," says the boy. "We could get one in."
+ [cloth, rag, duster, bucket # thing: cloth # minor # is: fixed] It was a dove-grey glove. They all are, in the end.
+ [reflection # thing: reflection # minor # is: fixed] It looks as if it had come about the drains.
+ [chain # thing: chain # minor # is: fixed] Gilt, and a good deal stouter than gilt generally needs to be.
+ [bell, knocker, letterbox, keyhole # thing: bell # minor # is: fixed] A small card says DO NOT KNOCK HARD.
+ [cap, uniform, jacket # thing: coat # minor # is: fixed] Bought for a bigger boy, by somebody who hadn't been told which one they had.
+ [help boy; clean window; take cloth # on] You do the top, where he can't reach. "There's a place going," he says. "I'd put in a word, only he'd lose it."
+ [knock window; tap window # on] The voice stops, says "Only the trade," and flows on.
+ [blow window; lick/touch window # on] The boy waits until you have done, and removes you with one stroke.
+ [gesture; gesture Sarre # on] A glove comes round the curtain, and twiddles its fingers at exactly the right spot.
+ [shout; insult Sarre; sing # on] "Poor soul," you hear him tell the client. "And so gifted, between bouts."
+ [ring bell; knock bell # on] It plays five notes, the last of them sympathetic.
+ [take/smell carnation # on] It's behind the glass. "He has it dusted," says the boy. "I'm who."
+ [count buttons # on] Forty. "Only six do anything," he says.
+ [harm boy # on] "You'd have to book," says the boy.
+ [give anything to boy # on] He puts it inside his cap. "I'll not say who from. He'd only send you something better."
+ [distract/lure boy # on] You point out something in the sky. He looks at it in the window, and polishes it.
+ [hide; wait; sit # on] After a minute the boy is sent out with a cushion for you, and Mr Sarre's compliments.
+ [unlock door; open window; climb window # on] "It's not locked," says the boy. "He'd like you to. He's got a speech."
+ [burn book; tear book; burn curtain # on] "Then there's just a man sat there," says the boy. "And it's me that has to tell him."
+ [ask boy about client/clients/customer/inside # on] "They come out ever so pleased. Then they stand on the step, trying to think what about."
+ [ask boy about curtain/behind # on] "I'm to say it's for the draught. I don't look on the hour."
+ [ask boy about mam/mother/family/school # on] "Mam says he's lovely. She can't think what he's like."
+ [say anything # on] "I'll tell him," says the boy. "It won't be him I tell."
+ [anything window # on] It leaves a smear. The boy looks at the smear, and at how much of the day there is left.
+ [anything book # on] It lies a foot beyond the glass, being full.
+ [anything curtain # on] It stirs by itself, with the warmth of what is being said behind it.
+ [anything sign/door # on] Nothing you do takes the shine off. It seems to go on to the shine.
- -> DONE
