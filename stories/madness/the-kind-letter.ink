# kind: landmark
# title: The Kind Letter
# domain: morcor
# levels: 1-5
# common: letter, pen, candle, paper
# people: postman
# quirk: apologetic
# unseen: friend, hens, line, debt, brother, coat, finger, sleeve, place, bottom, answer, thing, word, minute, side, post, comes
INCLUDE ../realm.ink

{visits == 0:
    The postman has been following you with a handcart. He didn't like to call out.
    On it is one letter, from a friend. It came months ago, and asks how you are. At the time, a line would have done. But a late answer has to be a better one, and then it has to explain why it's late.
- else:
    That squeak is the postman's handcart. Your friend has written again, {has("wrote-that-all-was-well"):to ask which night you meant for that supper|{has("wrote-not-very-well"):to ask if you are any better|to ask if you got the last one}}.
}
"It's compound interest," says the postman. "You owe {level >= 4:a thousand pages, and they have to be funny|eighty pages}."
He lets down the side of the cart, and it makes a desk.
- (desk)
* (reread) [Read the letter again # also: read/open letter]
    You remember it as reproachful. You go through it twice, looking for the place. It is mostly about their hens.
    At the bottom it says, "No need to answer."
    "Those are the heaviest," says the postman.
    -> desk
* [Write "Not very well" and sign it # also: write truth; write not very well; tell truth; say not very well/write the truth/write not very well/write I'm not well/write I'm not very well/write that I'm not well/be honest/write an honest answer/write honestly # cost: 1 ego # climb: 1]
    The first word takes until the ink has skinned over. You want to add that it's nothing really, and he has to hold your sleeve.
    "That won't clear the debt," he says. "They'll only come round." He puts it in his hat, out of the wet. # fact: wrote-not-very-well
    Without the cart behind you, the road turns out to have been going slightly uphill. {bodily:There is ink on your finger, and you keep looking at it.|In Teradar, someone is going to find their coat.}
* [Ask if he has anything for himself # also: ask postman about his own/your own/brother/for you/for yourself/write to you # skill: persuade 12 # climb: 1]
    {worked:
        He has one from his brother. He has been delivering it to himself for six years, and finding himself out.
        Other people's are easy. You take down "Dear Tom, I think of you often," and he says that's about it. Then he does yours. It takes a minute, and you both feel a bit sick.
        He walks you up to the post road.
    - else:
        "All up to date, thank you," he says, and leans on the lid of the cart to keep it shut. Something inside slides, and goes on sliding.
        -> desk
    }
* [Write that you've been so busy # also: write lie; write excuse; say busy/fine/write fine/write busy/write I'm fine/write that I'm fine/write I'm busy/write all is well # sink: 1]
    It flows. You are thriving, and must have them to supper when things calm down. It's the best thing you have written in years.
    {not has("wrote-that-all-was-well"):
        You had forgotten that you could make things up so well. # gain: 2 imagination # fact: wrote-that-all-was-well
    }
    The answer comes by return. They're so relieved. They had been thinking of calling in, but now they won't trouble you.
    The postman takes the cart away. It was company, of a kind.
* [Say that you'll do it properly tomorrow # also: leave; goodbye; say tomorrow/later]
    "Much the best," he says. "When you're fresh."
    He adds {reread:two pages, since you've now read it twice|a page}, and lets you get a little way ahead. One of the wheels squeaks.
- -> DONE

=== things ===
+ [postman, man, him # person: postman] He has wrapped his boots in sacking, so as not to seem to be hurrying you. A corner of an envelope shows inside his cuff, gone soft as cloth.
+ [letter, envelope # thing: letter # is: fixed] One sheet. The springs of the cart are flat under it. They've drawn a hen on the flap.
+ [handcart, cart, desk, lid, wheel, wheels # thing: cart # is: fixed] It has been fitted with a lamp and a cushion, so that there should be no reason left.
+ [paper, pages, page # thing: paper] A ream, all begun. "Dear", say the top ones. Further down they say "You will think me", and the bottom one is only a ring from a cup.
+ [pen # thing: pen] A good pen. You had been waiting until you had one.
+ [ink, inkwell # thing: ink # minor # is: fixed] Blue-black. You had rather thought that it should be black, and that's another day gone.
+ [hat, cap # thing: hat # minor # is: fixed] He has taken the badge off, in case it looked like a hint.
+ [road, ruts # thing: road # is: fixed] Two ruts come up behind you from as far back as you can see. They go round and round one place, where you had a free evening.
+ [talk postman # on] "Don't mind me," he says. "I'm not here to chase it. I'm only going the same way."
+ [ask postman about interest/owe/debt/pages/rate # on] "Penny a day on the apology, and then there's the apology for the apology. Birthdays count double. Did you know you'd missed a birthday?"
+ [ask postman about who is it from/who's it from/who sent/who wrote/which friend/sender/from whom # on] "You know the writing. Sat next to you, lent you a coat, never asked for it back." He coughs. "That's not in the total. That's separate."
+ [ask postman about friend/angry/cross/hate/upset/forgive/forgotten me/still like # on] "Comes to the gate when I go by. Says, 'Nothing? Never mind.'" He shudders. "Not a trace of sarcasm."
+ [ask postman about hens/hen # on] "The speckled one's been off her legs. That was in the spring. You'll have to ask, and you'll have to allow for its having gone either way."
+ [ask postman about advice/should/help/shortest/short # on] "I did see one got off with three words. But they were true, and I can't recommend it."
+ [ask postman about name/himself/job/how long/following/follow me # on] "Fourth class, Unanswered. I had one lady thirty years, over a thank-you for some gloves. I walked behind the hearse."
+ [ask postman about squeak/wheel/cart # on] "That's regulation. It's tuned to come on just as you're enjoying yourself."
+ [ask postman about anything # on] {&"You could put that in," he says, "about '{said}'. It'd fill a line or two. Or you could just put how you are."|"I'll get back to you on that," he says, and turns pale.}
+ [write; write letter/paper/reply; use pen; answer letter # on] {&You put the date. It's so long after theirs that it needs a paragraph to itself. You will have to settle whether to tell them the truth.|You sharpen the pen, square the paper, and notice that the desk could do with a wipe.}
+ [burn letter # on] It's gone in a moment, and the ash is perfectly legible. He lifts it back on to the cart, with his knees bent. "Now you've that to explain."
+ [tear/cut letter; harm letter; throw letter # on] He gathers it up, and fits it together with stamp paper. Each of the pieces weighs what the whole did.
+ [take/lift letter # on] You get one corner up. It's the "dear old thing" that has the weight in it.
+ [return letter; give letter to postman; tell postman about dead/moved/wrong address/send it back/take it back/not for me; say return to sender # on] "Gone away?" He licks his pencil, looks at you, and puts it back. "Not far enough to count."
+ [hide; run # on] You give it ten minutes behind a hedge. He waits on the other side, tactfully examining a leaf.
+ [push/pull handcart; help postman # on] You take a handle. It's just the same, but now he has nothing to do with that arm.
+ [oil/mend handcart; manifest oil/grease # on] The squeak stops. Now you can't tell how close it is.
+ [say sorry; apologise # on] "That's a good start," he says. "That's how the other four hundred start."
+ [pay; pay postman; say pay the debt/pay the interest/pay it off # on] "It's only payable in kind," he says. "That's what makes it so awkward."
+ [befriend postman # on] "Oh, don't be kind," he says. "I'd have to drop you a line."
+ [harm postman # on] He takes it quietly. "There's no need to answer for that," he says, and the axle groans.
+ [manifest present/gift/flowers/cake # on] Yes: with {a_thing} it would be all right. Only you couldn't send that without a note.
+ [become hen/chicken # on] Nobody expects a word from you. You are written about, fondly, and need only be off your legs.
+ [manifest anything # on] {&"Is the {thing} to go in with it? Then you'll want to say why."|You get the {thing} just right. It has taken the time that a letter would.}
+ [become anything # on] He crosses out your name on the envelope, and puts "or {thing}".
+ [anything postman # on] He bears with it. He can see that it's instead of writing.
+ [wait # on] A page. Another page.
+ [listen # on] The cart creaks, as the letter puts on weight.
+ [smell # on] Their kitchen. It has kept all this time, in the fold.
+ [missing # on] You can't possibly begin without {a_thing}. What a relief.
+ [stamp, postmark # thing: stamp # minor # is: fixed] You had been thinking of it as about six weeks. You put your thumb back over the date.
+ [drawing, flap, hen # thing: drawing # minor # is: fixed] It has one wing up, waving. They never could do feet.
+ [lamp, cushion, candle # thing: lamp # minor # is: fixed] The light falls from the left, and the cushion is just right. It's a nightmare.
+ [boots, sacking # thing: boot # minor # is: fixed] His third pair, on your account. He hasn't put in for them.
+ [cuff, corner, his letter # thing: letter # minor # is: fixed] He tucks it further up. It has worn a sore place on his wrist.
+ [take/steal/read cuff # on] He puts that arm behind him. "That's not gone out yet," he says. "It's not come in, I mean. It's between."
+ [sit; sit handcart # on] You sit, and draw the paper towards you. It's remarkable how much there is to see in a hedge.
+ [light lamp; clean/tidy handcart # on] That's better. Now you only need to do the other side, and then it will be too late to start.
+ [fold paper; tear paper; throw paper # on] "That's the way," he says. "Clean start." He has a sack for those.
+ [draw hen; draw # on] You do a hen, waving back. It would have been perfect, in May.
+ [hide letter; bury letter; put letter in handcart # on] You get it behind the lamp, where you can't see it. Now you can tell exactly where it is with your back.
+ [eat letter; chew pen # on] It tastes of Sunday evening.
+ [count paper; weigh letter # on] He does it for you, on a little brass scale, which sinks into the road.
+ [ride/climb handcart; kick handcart # on] The letter slides down against your leg, and rests there, trustingly.
+ [sleep; lie # on] You are nearly off when you think of the perfect opening. It has gone by the time that you sit up.
+ [cry # on] One lands on the paper. "I've known that sent by itself," he says. "But it has to be addressed."
+ [think; remember friend # on] You think of them constantly. If it were that, they'd be sick of the sound of you.
+ [thank postman # on] "Not in writing," he begs.
+ [haggle; ask postman about eighty/discount/too many/fewer/instalments # on] "I could knock off a quarter, with a poem. Half, if you'd been in prison."
+ [ask postman about visit/in person/go and see/call round/where do they live; say go visit my friend/visit my friend/go and see my friend/go see them/visit them # on] "Turn up? Without having written?" He has to hold on to the cart.
+ [ask postman about lost/never came/never got/blame the post # on] "People do say that," he says, quietly. "We get it put on our record."
+ [ask postman about write it for me/dictate/you write # on] "I'm not let. It's a pity, I can see just what you ought to put."
+ [no; say won't/never/can't do it/I can't/don't want to # on] "No, that's right, have a rest from it," he says. "It'll be here."
+ [say anything # on] {&"Now, that's nicely put. It's a shame it was only out loud."|"They'd like to hear that," he says. "They'd like to hear anything."}
+ [manifest pages/page/paper/manuscript/book/essay # on] He counts it, licking his thumb. "That's the right length," he says. "But it's in such a good hand that they'll wonder why, if you'd time for that."
+ [manifest postcard/card/telegram # on] There's only room for a line. You begin ruling it very small, to get all the pages on.
+ [manifest pigeon/dove/owl/messenger # on] It holds out its leg. After a while it changes to the other leg.
+ [manifest typewriter/secretary/clerk/quill # on] Now it can be done in a quarter of the time. He adjusts the number of pages.
+ [manifest tea/coffee/beer/biscuit for postman; give tea/coffee/beer/biscuit to postman # on] "I'll have it standing," he says, "or it might look as if I expected to be here some time."
+ [manifest tea/coffee/wine/biscuit # on] Just the one, and then you'll start. He has seen it before, and takes his boots off.
+ [manifest friend/telephone # on] You get as far as hearing them draw breath, pleased, and you are behind the hedge.
+ [manifest corn/egg/grain # on] For the speckled one. If there is still a speckled one. You put it down again.
+ [become postman # on] It's a nice job. You can see that nobody is angry with anybody, and you aren't allowed to say.
+ [become ghost/corpse/skeleton # on] "That would be accepted as a reason," he says. "They'd want to write to the family, though."
+ [anything letter # on] It takes it in good part. It would.
+ [anything handcart # on] It rolls back a foot, and then comes up to your heel again.
+ [anything paper # on] The top sheet is now not quite fresh enough to use.
+ [write sorry/apology; say write sorry/write I'm sorry/write sorry for the delay/write sorry it's late/write an apology # on] "Sorry not to have," you put. It looks curt. "So sorry" looks as if someone had died. He passes you a clean sheet, from the four hundred that begin like that.
+ [write hens/hen; say write about the hens/ask after the hens/write about hens/write about the weather # on] You do a page and a half, and it's charming. It makes it very noticeable that you haven't said how you are.
+ [write love; say write I miss you/write I love you/write miss you/write thank you/write thanks # on] It's true, and it takes no time. But then they would ask why you hadn't written, and you'd have to tell them how you have been.
+ [write dear/hello; say write dear friend/write hello/write hi/start the letter/start writing # on] "Dear" goes down beautifully. You have always been good at that part.
+ [say write one line/write a short reply/write a short note/write a line/write a quick note/keep it short # on] "One line'd have to be a very true one," says the postman. "Have you got one about you?"
+ [sign letter/paper; sign; say sign my name/sign it # on] You do the bottom first, to have something to aim at. It looks a long way off, down there.
+ [say post it/post the letter/send it/send the letter/send a blank page/mail the letter/deliver the letter # on] He holds the sheet up to the light, and then looks at the back. "They'd keep it, you know," he says. "They'd put it on the mantelpiece."
+ [ask postman about if I don't/if I never/what happens/don't answer/never answer/don't reply/ignore it/have to # on] "Nothing. That's the penalty. They go on thinking well of you, and one day you cross the road."
+ [ask postman about no need/need to answer/heaviest/heavy/weigh/weight # on] "A rude one, you can be hurt by, and that's postage paid. There's nothing to set against a 'no need'. It's all load."
+ [ask postman about too late/been too long/so late/months # on] "It's been too late since the second week. It doesn't get any too-later, that's what people don't see. It only gets longer."
+ [ask postman about what to say/what to write/what do I write/what should I write/where to start/how to start # on] "Well, what did they ask?" he says. "It was only the one thing, wasn't it?"
+ [ask postman about what does it say/what's in it/have you read/you read it # on] "We don't read them. But it's been leaning on me since April, and it's a nice one. I'm sorry."
+ [ask postman about cuff/sleeve/your letter/that envelope/corner # on] He pulls the sleeve down. "That's a private matter," he says. "Nobody's ever asked if I get any."
+ [ask postman about how are you/all right/tired/your feet/your back # on] He goes grey. "Don't ask it like that," he says. "Not so it needs answering."
+ [ask postman about call out/didn't you call/didn't you say/shy # on] "You looked as if you were just about to turn round. You've looked like that since the bridge."
+ [ask postman about other letters/other people/anyone else/everyone/your round/any more # on] "Everybody's got one of us. If you stand at a crossroads, of an evening, it's like crickets."
+ [ask postman about meant to/forgot/going to/been meaning/no time; say I forgot # on] "I know you have. I was there. You got the pen out, one Sunday, and I took the brake off."
+ [ask postman about guilty/ashamed/bad friend/terrible/awful/my fault # on] "The bad ones don't get a cart," he says. "They just lose it behind the clock."
+ [ask postman about ridiculous/unfair/absurd/too much/not fair/silly/robbery # on] "It's not us that sets it. It's worked out at your end."
+ [tell postman about go away/leave me alone/stop following/get lost; insult postman; say go away/leave me alone/stop following me # on] "Of course," he says, and goes back four feet.
+ [ask postman about way out/get out/where am I/this place/road/where does # on] "It's all the one road. It's uphill, really, only you can't tell with a cart on."
+ [ask postman about stamp/postage/pen/ink/paper/envelope # on] "All provided," he says. "I know. I'm sorry. People do like there to be no stamp."
+ [take pen # on] It sits in your hand as if it had been measured. You look about for something else that's wrong.
+ [throw/break pen; pour ink # on] What a pity! Now it can't be today. He has another out of his pocket, already warmed.
+ [open/search handcart # on] He gets his knee against the lid. "Only string," he says. It is all addressed to the same Tom.
+ [praise postman # on] "I do try to be no trouble," he says. It goes straight on the cart with the rest.
+ [manifest hen/chicken # on] She walks through the ink and across the top sheet. It's more than you have done, and has a nice easy style.
+ [manifest excuse/cast/sling/bandage/sick note # on] "That'd cover three weeks," he says, examining the {thing}. "Had you anything for the summer?"
+ [manifest clock/calendar/time machine/hourglass # on] You turn it back to the day that the letter came. A line would do. You think that you'll just have your dinner first.
+ [manifest stamp/envelope # on] You address it, and stick it down, and feel that you've broken the back of the thing. It is very light.
+ [become friend # on] You are throwing corn. You think of somebody, and hope that they're all right, and that's all. You go through it again, looking for the rest.
+ [become letter/envelope # on] You were written in ten minutes, on a knee. You can't think what all the fuss is about.
- -> DONE

=== epilogue ===
{has("wrote-not-very-well"): An old friend turns up one day without writing first, with six eggs, and stays until the washing-up is done. Neither of you mentions any letter.}
{has("wrote-that-all-was-well"): An old friend tells everyone how well you are doing, and how busy. They keep a Thursday free for some years.}
-> DONE
