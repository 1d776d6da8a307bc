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
* {asked and not has("tenant-relieved-the-runner")} [Tell it the truth: it has someone # skill: persuade 10 # climb: 1 # also: tell sleep about truth/someone else/replaced]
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
+ [foot, floor, hands, fingers # thing: foot # is: fixed] The foot is white with readiness. The hands have been worn down to paddles, and would tell you nothing.
+ [path, slope, border # thing: path # is: fixed] It goes round and round, never out of earshot.
+ [cap, strings # thing: hat # minor # is: fixed] It is on your head. It makes every small noise sound like your name.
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
+ [talk sleep; ask/tell sleep about anything # on] {&"Yes. Sh."|"Tell me about '{said}' after. It won't be long now."}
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
