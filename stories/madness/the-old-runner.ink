# kind: landmark
# title: Ready When Called
# colour: rose
# domain: lammia
# hidden: yes
# common: coin, blanket, pillow, stocking, candle
# people: sleepwalker
# unseen: call, leaves, flood, mat, river, nightcap, person, breakfast, stairs, bed, body, sweet, dragon, shop
INCLUDE ../realm.ink

There is a hill of pennies, with a path worn round it. On top sits somebody's sleep. It is the shape that a person leaves in a bed, with a blanket over it, and one foot is already on the floor.
{has("tenant-relieved-the-runner"):
    It has lain down since you were here, but not all the way.
- else:
    "Sh," it says. "I thought that was it."
    It ran the dragon's errands until the flood. Then the dragon changed, and called somebody else, and never thought to say. The person got up and had breakfast. This has gone on collecting.
}
- (hill)
+ {not has("tenant-answered-the-call")} [Hear the call, and try not to answer it # id: ask-what-it-is-listening-for # sanity: 0/1d4 # clue: rent-call.tune # also: ask sleep about words/call/listening/tune]
    {not worked: -> answered}
    {first_time("words"):"I had it all, once. I said it over so as not to lose it, and it went like a sweet. I've only the very end." It makes you come close. It has never let anybody hear.|"Only once more. It wears it."}
    What's left is half a breath, with no word on it. It goes {clue == "up":up, and hangs there, waiting to be answered|down, and settles, sure of being obeyed}.
    You have never been so wanted in your life. Your own foot is on the floor. # noted: the last of the call went {clue == "up":up, like a question|down, like a bidding}
    -> hill
* (asked) [Ask what it was like # also: ask sleep about dragon/errand/love/like/why]
    "It could have had anybody. The whole town was lying there. And it needed something, and it thought of me." The blanket shivers. "I don't suppose it knew my name. Do you think it's managing? Has it got someone? You can say."
    -> hill
* {asked and not has("tenant-relieved-the-runner")} [Tell it the truth: it has someone # skill: persuade 10 # climb: 1 # also: tell sleep about truth/someone else/replaced/somebody else/someone new/somebody new/has someone/has somebody/it's managing/it is managing; say someone new/somebody new/has someone/has somebody/someone else/been replaced; yes]
    {worked:
        "Are they careful?" You say that they wear mittens. "I never thought of mittens."
        It draws the foot up, slowly, into the warm. "Then I could go back. Would I be let in, after so long?" You walk it down the hill and up the long slope, and it leans on you like a bolster. # fact: tenant-relieved-the-runner
        -> DONE
    }
    "No," it says, gently. "You've been misinformed. It would have said."
    -> hill
* {not has("tenant-called-the-runner")} [Go behind the hill, and call it yourself # climb: 1 # also: call sleep; imitate dragon]
    You only mumble. It comes down in one slide of copper, with its arms full, weeping for joy, and runs ahead of you all the way up to the border to find the mat.
    It will be back by tonight, and good for another twenty years. # fact: tenant-called-the-runner
    -> DONE
+ [Hand back the nightcap, and walk away # cost: 1 ego # climb: 1 # also: give nightcap to sleep; remove nightcap]
    The strings have grown in a little. When they come away, nobody needs you at all, and you stand it, and start uphill.
    -> DONE
+ [Sit down, and listen with it # sink: 1 # also: sit]
    It moves up. You are both very happy. Several times it is nearly going to be now.
    -> DONE
+ [Tiptoe off, still wearing the cap # also: leave]
    You go slowly, with your head on one side, in case.
    -> DONE

=== answered ===
It draws half a breath, which is all that it has left of the call. You have never been so wanted in your life. "Coming!" you shout, right across it, and don't hear a thing.
"That was the last of it," says the sleep. It feels about in the blanket. "Never mind. I'll know it when it comes." # fact: tenant-answered-the-call # know: The end of the call is lost. Josephine heard it once, when the dragon fetched her, and may remember how it went.
-> hill

=== things ===
+ [sleep, sleeper, shape, runner, it, her, him # person: sleepwalker] No face, only the crease from a pillow. It might have come off any of the four.
+ [hill, pennies, penny, copper, coins # thing: coin # is: fixed] Eighteen months' rent, and a good deal over, in case it has gone up.
+ [blanket # thing: blanket # is: fixed] Worn through over one ear.
+ [foot, floor, toes # thing: foot # is: fixed] It is white with readiness. It has brought one board of a bedroom floor with it, to be on.
+ [hands, fingers, paddles # thing: hand # minor # is: fixed] They have been worn down to paddles, and would tell you nothing.
+ [path, slope, border # thing: path # is: fixed] It goes round and round, never out of earshot.
+ [nightcap, cap, strings, tassel # thing: hat # minor # is: fixed] It is on your head. It makes every small noise sound like your name.
+ [put foot in bed; put foot back; put foot under blanket; put sleep to bed # on] You lift it in by the heel. It lies there a moment, to be polite, and then you hear it feeling for the floor.
+ [lead sleep; tell sleep about come with/come home/come back/let's go/follow me/go home/go back # on] "And who'd be here? It would call, and there'd be just a hill. It would think I hadn't cared."
+ [tell sleep about isn't going to call/not going to call/won't call/never call/not coming/isn't coming/forgotten you/forgot you/it's over/moved on/doesn't need # on] "It's never been this long, so it must be something big." The blanket tightens. {asked:"Unless it has somebody. You'd say, if it had somebody?"|"You don't know what it was like. You've not asked."}
+ [ask sleep about waiting for/what are you doing/why are you here/thought that was/what was it/who are you expecting # on] "To be sent. It calls, and I get up, and there's a penny to take somewhere. It's any time now. It's often about now."
+ [ask sleep about look like/looks like/how big/ever see/seen it/describe # on] "You don't see it. You're asleep. It's more like being the cold side of a pillow, and somebody turning you over."
+ [ask sleep about what errands/which errands/your job/deliver/what did you do/where did you go # on] "Round the gutters for what people had dropped, and up some stairs, and under a mat. Every week. I never once woke us."
+ {asked} [ask sleep about dragon/errand/love/like/why/miss it # on] "It never thanked me. It didn't have to think about me at all. You can't get closer than that."
+ {asked and not has("tenant-relieved-the-runner")} [no; tell sleep about nobody/no one/not managing/needs you/misses you/only you # on] "I knew it," it says. "Oh, the poor thing." The second foot comes halfway out. You have made it very happy, and you feel sick.
+ {asked} [tell sleep about don't know/not sure/can't say/maybe/perhaps # on] "No. Well, you'd not be told." It smooths the blanket. "You did look, just then, as if you knew."
+ [ask sleep about new runner/who is it now/who does it/the other one/next runner/who took over # on] "There's no call to suppose there's anybody," it says. The pennies tremble, all the way down.
+ [ask sleep about how are you/all right/okay/happy/sad/hurt/feel # on] "Ready," it says. "Thank you. Very ready."
+ [ask sleep about can I help/help you/what do you need/what do you want/anything I can; help sleep; help # on] "You could breathe between. I listen on the in, so if you went on the out."
+ [ask sleep about your body/your person/got up/breakfast/miss you/without you/can they sleep # on] "They lie down, I think, and it's just dark till morning. I did mean to pop back."
+ [ask sleep about where do you get/where from/find them/collect/collecting/so many/how many/how much # on] "They roll here. Anything that goes down a grating. I only have to put them the right way up."
+ [ask sleep about have a penny/have one/have some/borrow/spare/my rent/buy # on] "Are you a mat?" it asks. "Only I can't, unless you're a mat."
+ [ask sleep about what if/if it calls/when it calls/then what/what happens/never does # on] "Then I'll say 'Coming'." It has to stop for a moment. "I shan't mention the wait."
+ {has("tenant-answered-the-call")} [ask sleep about words/listening/tune/say it again/once more # on] It opens the place where it kept it, and shows you. "It's all right," it says. "You were only keen."
+ [ask sleep about path/round and round/walk # on] "That's from when I think it's come from the other side."
+ [ask sleep about are you a ghost/are you real/are you alive/are you asleep/dream/dreams # on] "I'm the part that's there while they aren't. I used to have dreams in, but I cleared them out, for the room."
+ [tell sleep about used you/unfair/deserve better/cruel/angry/doesn't care/didn't care # on] "It's got a lot on. It's got the whole sky to be." It turns the worn ear away from you. "I'd rather you didn't, about it."
+ [insult sleep; tell sleep about pathetic/stupid/fool/sad thing/waste # on] "Yes, but could you say it lower?"
+ [tell sleep about I hear/heard something/hear that/it's calling/there it is/was that it # on] It is down the hill and twice round the path before you have finished. It climbs back slowly. "No," it says. "But thank you. That was a near one."
+ [whisper; shush; shush sleep; say sh/shh/hush/quiet # on] It nods gratefully. The two of you keep so still that you hear a penny settle, deep in the hill.
+ [sing lullaby; hum; hum lullaby; rock sleep # on] By the second verse the shape has begun to sag and spread, and the foot has left the floor. It catches itself. "That was wicked," it whispers.
+ [throw pennies at sleep; give pennies to sleep; pay sleep # on] It wipes the penny, and puts it back in its place, between two that look the same.
+ [wear blanket; get under blanket; lie # on] It's like getting in after somebody. You feel eight hours of another person's tiredness close over your legs, and climb out.
+ [manifest earplug/earmuff/cotton wool/wax # on] It looks at the {thing} as you might at a gravestone with your name on. "What a horrible thing to have thought of."
+ [manifest mat/doormat/door # on] It moans. It has a penny under the {thing} before it can help it, and another, and then sits looking at its paddles. "It doesn't count, not sent."
+ [manifest letter/note/message/medal/pension # on] "Is it from...?" It holds the {thing} to its ear. "No. It wouldn't write. It would just want me."
+ [manifest dragon/lizard # on] It doesn't even turn round. "That's a picture of one," it says. "Mine's more tired."
+ [become sleep/sleepwalker/runner # on] There is nothing to you but a dent and an ear. Somewhere, somebody is going to need you. You can't imagine how you ever filled the time.
+ [ask sleep about name/who/whose/person # on] "I was somebody's nights. We never met."
+ [ask sleep about flood/river/changed/happened # on] "There was a noise of water, and it turned over. I thought, it'll want me in a minute, after a fright like that."
+ [ask sleep about animal/where/tortoise/toad/carp/bat/want # on] "I had my eyes shut. It's not in that one now, anyhow. I went and felt, and it was just an animal."
+ [ask sleep about pennies/rent/hill/money # on] "They aren't mine. Don't lean, they're in order."
+ [ask sleep about Josephine/Magathea/mat # on] "Was there somebody behind the door? I only knew the mat."
+ [ask sleep about Sarre/grey/owners # on] "One came and said it to me, ever so nicely. But he said it like a crowd."
+ [ask sleep about home/tired/rest/way out/Madness/LAMMIA # on] "Oh, I'm not stopping. I'm just between errands."
+ [say is that you/get the door/did you lock up/let the cat out # on] "Not in that voice," it says, with its paddles over its ears. "Don't. You'll get yours on it."
+ [thank/praise sleep # on] "Did it say that? Or is it just you?"
+ [befriend sleep # on] It is still warm down one side. It leans away, to keep the ear clear.
+ [harm sleep # on] It plumps up again. "Was that a message?"
+ [take/steal pennies # on] It's lost again before your hand has closed.
+ [take/lift blanket # on] There is more blanket.
+ [climb hill # on] It slides a yard for every yard. The sleep holds up a paddle for quiet.
+ [shout; sing # on] "Oh, don't! It might have been just then!"
+ [listen; wait # on] Nothing, with the most beautiful edges.
+ [smell # on] Coppers, and the back of a neck.
+ [manifest bed/pillow/hammock # on] It looks at the {thing} as a sentry might.
+ [become dragon/tortoise/toad/carp/bat # on] "That's very like," it says. "It's kind of you. Could you not?"
+ [give anything to sleep # on] "Is it lost? I can only take lost."
+ [talk sleep # on] "Hello," it breathes. "You're not it, are you? No. You can stop, if you don't rustle."
+ [ask/tell sleep about anything # on] {&"Tell me about '{said}' after. It won't be long now. I can only really think about the dragon."|"Yes. Sh."}
+ [anything sleep # on] "If you can do it quietly."
+ [manifest anything # on] The {thing} arrives with a small pop. It is half out of bed before it understands.
+ [become anything # on] "Does {a_thing} hear better?" it asks.
+ [missing # on] Nobody has lost {a_thing} lately, or it would be here.
+ [ear, ears, crease # thing: ear # minor # is: fixed] It is the only part that has grown.
+ [count pennies # on] "Nine thousand and six," it whispers, before you can start. "And a button, that I was unsure about."
+ [dig/search pennies # on] They are greener as you go down. Each has been rubbed on something soft, and put ready.
+ [clean pennies # on] "Not too bright. It likes them to look as if they'd just turned up."
+ [throw/kick/push pennies # on] One rolls off down the path. It watches it go, and can't leave to fetch it, and can't bear it.
+ [cover sleep/foot; tuck in sleep # on] You draw the blanket over the foot. It waits until you have stepped back, so as not to hurt your feelings.
+ [touch/heat/rub/tickle foot # on] Cold as a doorstep. The toes take a fresh grip.
+ [lift/push foot # on] You get it an inch off the floor. The other comes down.
+ [wake/shake sleep # on] "I can't," it says. "That's the other one's job."
+ [lift/pull/take sleep # on] It weighs about eight hours. It pours back through your arms into the same position.
+ [go path; follow path # on] You go once round. You notice that you took the far side at a run, in case you missed it.
+ [apologise; apologise sleep; cry # on] "What for? Nothing's happened. That's all that's the matter."
+ [tell sleep about lie down/give up/stop waiting/go to bed # on] "And have it call, and me with both feet in?"
+ [tell sleep about wait for you/take over/my turn/keep watch # on] "You'd not know it from a door. It's very slight. You have to have been wanted by it before."
+ [ask sleep about foot/cold/blanket # on] "It saves a second. It might be a second that mattered."
+ [ask sleep about cap/strings # on] "Is that where it went? Keep it. It came between me and the quiet."
+ [ask sleep about lonely/how long/waiting # on] "Not long. Since just now. It's been just now for a good while."
+ [manifest slipper/sock/stocking/shoe/boot # on] It lets you put it on the foot. "That's for going in," it says, and is happier than you meant.
+ [manifest bell/clock/alarm # on] It muffles the {thing} in the blanket, and lies on it until it stops.
+ [manifest coin/penny/purse/gold # on] It turns it over once. "Nobody's missed this," it says, and gives it back.
+ [manifest milk/cocoa/tea/soup # on] "I'd better not. You can't hear while you swallow."
+ [manifest trumpet/horn/shell # on] It holds the {thing} to its ear, and hears nobody calling, much more clearly.
+ [manifest candle/lamp/lantern/sun # on] It goes thin in the light, like any sleep. You can see pennies through it until you shade the {thing}.
+ [become cat/dog # on] You curl up on the foot. "Don't purr, or anything," it says, but the toes uncurl.
+ [become penny/coin # on] You are picked up, wiped, and put with the others. It's lovely to have been found.
+ [become mouse/owl/hare # on] With these ears you can hear for miles. There is really nobody calling. It asks, and you say you aren't sure.
+ [anything pennies # on] They chink. It starts up, and sinks back, and doesn't reproach you.
+ [anything blanket # on] The blanket holds its shape. The shape is all there is.
+ [anything foot # on] The foot takes it for the signal, and has to be calmed.
+ [say anything # on] It hears you out with the other ear, the one that it doesn't need.
- -> DONE

=== epilogue ===
{has("tenant-relieved-the-runner"): Somebody in Tallow Street, who had not had a dream since the flood, slept for two days, and woke with one foot very cold.}
{has("tenant-called-the-runner"): The Seekers use a hill of pennies as a landmark, on the first level. They say that whoever sits on it was called once, not long ago, and is wonderfully encouraged.}
-> DONE
