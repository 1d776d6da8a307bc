# kind: landmark
# title: Ready When Called
# colour: rose
# domain: lammia
# hidden: yes
# common: coin, blanket, pillow, stocking, candle
# people: sleepwalker
# unseen: leaves, flood, mat, river, nightcap, person, breakfast, stairs, bed, body, sweet, dragon, shop
INCLUDE ../realm.ink

There is a hill of pennies, with a path worn round it. On top sits somebody's sleep. It is the shape that a person leaves in a bed, with a blanket over it, and one foot is already on the floor.
{has("tenant-relieved-the-runner"):
    It has lain down since you were here, but not all the way.
- else:
    "Sh," it says. "I thought that was it."
    It ran the dragon's errands until the flood. Then the dragon changed, and called somebody else, and never thought to say. The person got up and had breakfast. This has gone on collecting.
}
- (hill)
+ [Ask what it is listening for # clue: rent-call.tune # also: ask sleep about words/call/listening/tune]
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
- -> DONE

=== epilogue ===
{has("tenant-relieved-the-runner"): Somebody in Tallow Street, who had not had a dream since the flood, slept for two days, and woke with one foot very cold.}
{has("tenant-called-the-runner"): The Seekers use a hill of pennies as a landmark, on the first level. They say that whoever sits on it was called once, not long ago, and is wonderfully encouraged.}
-> DONE
