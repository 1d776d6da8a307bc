# title: Both Houses
# colour: green
# blurb: one marriage, from either end
# themes: home, love, night
# common: jug, chair, kettle, blanket, candle, ring
# people: wife, husband
# unseen: best, chest, chair, mend, mother, corner, comes, nick, carrier, cart
# oldest: decades
# mood: impossible
# quirk: apologetic
INCLUDE ../realm.ink

/* picture
        ___||______    ______||___
       /__________/\  /\__________\
       | []   []  | \/ |  []   [] |
  _____|______|_|_|_/\_|_|_|______|_*__*_
*/

// Whose word the player has taken for the kitchen: "hers" or "his".
VAR side = ""

{visits == 0:
    You come in by a green door.
    "Blue," says a man.
    You come in by a blue door.
    "Out of the snow," he adds.
    "It was June," says a woman.
    Hester and Walt parted nine years ago. Tonight they are lying awake at opposite ends of Teradar, both remembering the house that they shared, and it is doing its best.
}
{with_you == "hester": {first_time("namesake"): "No relation," says Hester Quill, and waits in the porch.}}
{visits:
- 1: -> cough
- 2: -> fever
- 3: -> mending
}
{visits > 3: {~"Wipe your feet," says Hester. "It's dry out," says Walt.|The door is green on one side and blue on the other.|"It's that tall one again." "Short."}}
-> hall

=== cough ===
"That's the one who came before," says Hester.
"Taller," says Walt, and your knees crack. He coughs, and the cough goes on.
"Shut the green door, anyhow."
She waits. The door waits.
"Green, I dare say," says Walt.
"What's the matter with you?" says Hester.
* [Say that the door is blue]
    "It is not," says Hester, with relief, and the house straightens up. She argues it with you for ten minutes, and listens all the while to his chest.
* [Let her have it green]
    It goes green all over, for the first time since the wedding. She looks at it.
    "It was nicer with some blue in," she says. "Walt? Have you got a fire lit, where you are?"
- -> hall

=== fever ===
Half the house is running down the walls. Across town Walt has a fever, and his side has sheep on the ceiling. Hester is holding up both ends of the argument.
"It was June," she says. "And then you say snow. Walt. You say snow."
"Is that Mother?" says Walt.
"He's over the cooper's," she tells you. "Not that I've asked. It's none of my business now."
* [Tell her to get up and go round there]
    "In the morning, then. I shan't stop." You hear her begin, far off, to think where the big basin is. # fact: both-houses-went-round
* [Stay and say his lines for him]
    "Snow," you say. "Blue. Fourteen stairs." She fights you on every one, and the walls firm up. Towards dawn a cracked voice says that you're doing it wrong, and that it was sleet.
- -> hall

=== mending ===
{has("both-houses-went-round"):
    The two voices are coming from the same direction. She has been sleeping in his chair since the fever, just until he's on his feet.
    "I knocked," says Hester.
    "You walked straight in."
    A small new room has come out on the side of the house, with two of everything in it already.
- else:
    Walt is on the mend. On the doorstep stands a basin with a cloth over it, remembered in great detail from both sides.
    "Somebody left that when I was bad. Mutton."
    "I wouldn't know," says Hester. "It was chicken."
}
-> hall

=== hall ===
# spot: The Hall
{hall == 1:{first_time("hall"):The stairs go up on the left, and also on the right. You stand in warm slush.}}
- (here)
+ [Take her word for where the kitchen is # also: go/enter kitchen; believe Hester]
    ~ side = "hers"
    -> kitchen
+ [Take his word for where the kitchen is # also: believe Walt]
    ~ side = "his"
    -> kitchen
* [Ask how they met # also: ask Hester/Walt about met/meet/courting]
    {first_time("met"):
        "Pig Day," says Hester. "He was holding a rosette for somebody."
        "On the bridge, the spring before," says Walt. "She was eating a pear. She didn't see me."
        "You never told me that."
    - else:
        "Pig Day," says Hester. "Though I'm told I was on a bridge." She has started putting it in, a little way off, with a young man staring.
    }
    {first_time("ways"):Two ways open in the cupboard under the stairs. There is cheering down one, and water down the other.|Both ways are open, under the stairs.} # lead: pig-day # lead: ferry
    ** [Go by way of her story # door: pig-day]
        "It wasn't a pear," you hear her say. "I've never liked pears." And then, further off, "What was I wearing?"
        -> DONE
    ** [Go by way of his # door: ferry]
        "Mind the step," says Walt. "There's no step," says Hester. You fall down half of it.
        -> DONE
    ** [Stay in the house]
        -> here
+ {not bedroom} [Climb both staircases at once # resist]
    {worked:
        {first_time("seam"):You hold the two flights together by main force, like a torn seam, and walk up the join.|You pull the flights together, and they grumble, and bear you.}
    - else:
        {first_time("chin"):
            She says thirteen stairs and he says fourteen. You put your whole weight on the one they differ about, and arrive upstairs on your chin.
            "I always said that would happen," says Hester.
            "I said," says Walt.
        - else:
            You step over the disputed stair. They have since changed their minds about which it is.
        }
    }
    -> bedroom
+ [{bedroom:Go up to the bedroom|Wait for them to settle the stairs} # also: go up; climb stairs; go bedroom]
    {not bedroom: {first_time("silence"):The argument goes by way of his mother. In the end they both stop speaking, and you go up the silence. It's the solidest thing in the house.|{~They settle on thirteen and a half.|It takes less time than it did. They leave out his mother.}}}
    -> bedroom

=== kitchen ===
# spot: The Kitchen
{side == "hers":
    {first_time("hers"):Her kitchen is sixty feet from pump to fire, uphill. Walt sits at the far end, a pair of boots under a seed catalogue. The shelf that he's going to put up leans in the corner, and has come into leaf.|{~The shelf that he's going to put up has a nest in it.|Walt and his seed catalogue have been moved a little nearer the fire.}}
- else:
    {first_time("his"):His kitchen is so small that wherever you stand, you're in the way. Hester goes by with her back turned, and comes by again with her back turned. The shelf is up, and magnificent. Nobody has mentioned it.|{~Hester squeezes past with her back turned. His shelf has grown carvings.|You are in the way again. Somebody has put a cup on his shelf, and he can hardly speak.}}
}
{not has("both-houses-jug"): A brown jug hangs in the air halfway across the room.}
- (here)
* {not has("both-houses-jug")} [Ask about the jug # also: ask Hester/Walt about jug]
    "I threw it," says Hester. "At his head."
    "It slipped. Her hands were wet."
    "I aimed, Walt."
    "She'd been on her feet all day," he tells you. They both wait for your ruling.
    ** [Rule that she threw it]
        It bursts on the wall, an inch from his ear.
        "You were as angry as that?" he says.
        "For six years."
        "I thought you were tired."
        She breathes out, and the kitchen comes down to about the size of a kitchen. You feel better for it yourself. # fact: both-houses-jug # gain: 1 ego
    ** [Rule that it slipped]
        It drops on the flags. Walt fetches the brush and says that it couldn't matter less. He is so nice about it.
        "That's how he did it," says Hester. "Every time." She goes off to the wash-house with some clean sheets, so as to have something to hit. # fact: both-houses-jug # lead: wash-house # feel: disheartened
    ** [Take the jug out of the air]
        It's brown on one side and yellow on the other. Without it they can't think what the row was about, and have to use an old one about a wheelbarrow. # fact: both-houses-jug # give: jug
    -- -> here
* {side == "hers"} [Look behind the seed catalogue]
    {first_time("catalogue"):
        She has every eyelash. She has the nick in his ear, and the way one tooth crosses.
        "I never looked like that," says Walt. It's true. Nobody is that handsome.
        "Put it back," says Hester.
    - else:
        She has been letting him get older, a line at a time, by guesswork. "I'm balder than that," says Walt. "I'll be the judge," says Hester.
    }
    -> here
* {side == "his"} [Get round to the front of Hester]
    {first_time("front"):
        It takes some footwork. He has her about to laugh at something he's said, and keeps her turned away so that it won't wear out.
        "That was a sneeze coming," says Hester, not very loudly.
    - else:
        She's still about to laugh. "What was it you'd said?" asks Hester. He tells her. It isn't funny, and there's a short snort in the dark.
    }
    -> here
+ [Go back to the hall # also: leave]
    -> hall

= things
+ {not has("both-houses-jug")} [jug # thing: jug # is: fixed] It has been in the air for nine years. From her side it is travelling flat, and from his it is on the way down.
+ [shelf, nest # thing: shelf # is: fixed] {side == "hers":"That wood has to season," says Walt. "It's had acorns," says Hester.|"Dead level," says Walt. "That was the Hobdays' shelf," says Hester. "You held the nails."}
+ [seed catalogue, catalogue, boots # thing: book # is: fixed] "He never grew so much as a radish." "I was narrowing it down."
+ [pump, fire, kettle, flags, cup, brush # thing: pump # minor # is: fixed] "Eleven buckets a day I carried." "I'd have carried them if you'd asked." "I shouldn't have had to ask, Walt, they clanked."
+ [mend/lift/hang shelf; put shelf on anything # on] "Leave it," they both say. It's the first thing that they have agreed on, and they don't care for it.
- -> DONE

=== bedroom ===
# spot: The Bedroom
{has("both-houses-awake"):
    {first_time("one-bed"):There is one bed, and a low mutter going on in it about who has the blanket.|{~They have got on to whose feet are colder.|One of them is snoring. Each says that it's the other.}}
- else:
    {first_time("beds"):
        It's their last night, and there are two of the same bed. In hers, she lies with her eyes open while he sleeps like a hog. In his, he lies with his eyes open while she sleeps like a child.
        "If he'd only been awake," says Hester, "I'd have said something."
        "I didn't like to wake her," says Walt.
    - else:
        Two beds still, and in each of them somebody is keeping very quiet.
    }
}
- (here)
+ {not has("both-houses-awake")} [Push the two beds together # obstacle: weight # against: bed # answer: blanket, castor # snag: hushed, flammable # task: push the two beds together # try: pillow, become horse, crowbar]
    {worked:
        One bed slides into the other. The sleepers go out like pinched wicks, since there never were any.
        -> awake
    }
    {first_time("boards"):The beds stay where they are. "{became:You'll|That {thing} will} mark the boards," whispers Hester. "Carpet," whispers Walt.|One bed moves a foot, and the other moves a foot away. They've had the practice.}
    -> here
* {not has("both-houses-awake")} [Show them that nobody is asleep # skill: heal 11 # risk: 1 ego]
    {worked:
        You make them listen to the breathing. It's far too even. Both sleepers are shamming, so as not to be a trouble, and when you say so there is only one bed.
        -> awake
    }
    {first_time("eyelid"):You lift the sleeping Walt's eyelid. There's only more eyelid. She made him to be angry with, and never did the inside.|You take the sleeping Hester's pulse. He has given her a very soft one, that says never mind, never mind.}
    -> here
* [Look out of the window # also: look through window; open window]
    {first_time("window"):
        She has an orchard out there, and he has a wall. Beyond either, three masts stand up out of dry land.
        "That's not mine," says Hester. "That ship."
        "Barn," says Walt, but he sounds frightened. You take its bearing. # lead: dry-ship
    - else:
        Her apples have started dropping over his wall. The three masts are still out there, and neither will own to them. # lead: dry-ship
    }
    -> here
+ [Go downstairs # also: go down; leave]
    -> hall

= things
+ [beds, bed, pillows, sleepers # thing: bed # is: fixed] {has("both-houses-awake"):One bed, with a ridge down the middle that is slowly going flat.|Both have the same patch on the quilt. They stand on rusty castors, and one blanket would just about reach across.}
+ [blanket, quilt # thing: blanket # is: fixed] Each of them remembers having had none of it.
+ [window, orchard, masts, apples # thing: window # minor # is: fixed] The top half is June. Snow is piling up against the bottom half, and there's something with masts a long way off.
+ {not has("both-houses-awake")} [oil/grease beds; pull/spread blanket; put blanket on beds # on # solves] There's a very small squeak, and both of them pretend not to have heard it.
+ [look under beds # on] Her box, corded. In his memory it's there too, and he has put his good socks in it, in case it's cold at her sister's.
+ [lie beds; sit beds; jump beds # on] You get in the middle. It is the coldest place that you have ever been.
- -> DONE

= awake
That leaves two people, back to back, with their eyes open.
"What would you have said?" asks Walt.
"I don't know. That I was cold."
It's nine years too late, and in the morning she'll still take the carrier's cart. He moves his feet over to her side.
"It wasn't cold," he says. # fact: both-houses-awake # gain: 1 memory
-> here

=== things_everywhere ===
+ [Hester, wife, woman, her # person: woman] {&As she has it, she is worn to a thread. As he has it, she is twenty-three, with flour on her ear. You get them in alternate stripes.|"Don't stare," she says. "He's done my hair wrong."}
+ [Walt, husband, man, him # person: man] She remembers a great lump who filled the house. He remembers a small man keeping out of the way. The same cardigan does for both.
+ [door, front door, porch, doorstep # thing: door # minor # is: fixed] It changes with whoever spoke last. Down by the hinge, where it's chipped, it is brown.
+ [stairs, staircases, staircase, flights, stair, step # thing: staircase # minor # is: fixed] Hers are steep, from carrying things up them. His all creak, from coming in late.
+ [slush, snow, floor, boards, carpet # thing: snow # minor # is: fixed] There are rose petals in it, and a frozen bee.
+ [house, hall, walls, wall, room, ceiling, kitchen, bedroom # thing: house # minor # is: fixed] It leans towards whoever is winning. The wallpaper has stripes with flowers struggling out of them.
+ [cupboard # thing: cupboard # minor # is: fixed] It's where they put the things that they weren't going to bring up again. The door is worn thin with opening.
+ [ring, wedding ring # thing: ring # minor # is: fixed] "I threw mine in the river." "It's in your button tin." "It's in the river, Walt, in my button tin."
+ [basin, cloth # thing: basin # minor # is: fixed] {visits >= 3:He has washed it and not taken it back, so that she'll have to come for it.|The big one. She has always kept it for when somebody's ill, and nobody has had the decency.}
+ [wheelbarrow # thing: wheelbarrow # minor # is: fixed] The handles are worn to a shine. It has never had anything in it but the blame.
+ [talk Hester # on] "Are you from his side? You've got their ears. Well, come in, you're letting the June out."
+ [talk Walt # on] "Don't mind us," says Walt. "We're not usually like this." "We are exactly like this."
+ [ask Hester about Walt/husband/marriage # on] "Fourteen years, and he never raised his voice. Do you know what that's like? It's like being married to a bolster. You hit it, and you hit it, and it's warm."
+ [ask Walt about Hester/wife/marriage # on] "She had a lot to put up with." "Name one thing." He can't. "There," says Hester. "That. That was it."
+ [ask Hester about why/left/leave/parted/divorce # on] "I said, I've a good mind to go to my sister's. And he fetched my box down. What would you have done? He'd dusted it."
+ [ask Walt about why/left/leave/parted/divorce # on] "She said she wanted to go. I didn't like to stand in her way." "It was a narrow hall, Walt. It would have been no trouble."
+ [ask Hester about love/miss/loves/misses # on] "Certainly not. Did he say so? What were the exact words?"
+ [ask Walt about love/miss/loves/misses # on] "Oh, well," says Walt. "You know." The whole house goes warm for a moment, and Hester asks who's left the oven open.
+ [ask Hester/Walt about children/child/baby/family # on] Neither corrects the other. At the end of the passage is a small door that is the same colour for both of them.
+ [ask Hester/Walt about green/blue/door/colour # on] "I chose it." "I painted it." "You painted it out of the tin I chose." "That tin had gone hard, love." There is a terrible pause. "Had it," says Hester.
+ [ask Hester/Walt about june/snow/weather/wedding # on] "I had roses." "You had chilblains." "I've always had chilblains, you can't go by that."
+ [ask Hester/Walt about mother/sister # on] "She was very fond of you," says Walt. "She counted the spoons after our wedding," says Hester. "They were my spoons."
+ [ask Hester/Walt about name/who/live/address # on] "Hester Amblin. I kept it, it was on all the sheets." "I'm over the cooper's," says Walt. "Nobody asked," says Hester. "Is it dry?"
+ [ask Hester/Walt about cough/fever/ill/health # on] "It's only a tickle." "It's that vest. You'll have left it off. I can hear that you've left it off."
+ [ask Hester/Walt about wheelbarrow/row/argument # on] "It was lent." "It was given." "Then why did he want it back?" You can hear them both settling into the pillows.
+ [ask Hester/Walt about dream/dreaming/asleep/awake # on] "I haven't closed my eyes," says Hester. "I dropped off for a bit," says Walt, so that she can have had the worse night.
+ [tell Hester/Walt about together/reconcile/make up/forgive/try again # on] "And have all that over again?" says Hester, in the middle of it.
+ [ask Hester about anything # on] {&"Don't talk to me about {said}. That was a Tuesday, and he was no help."|"Ask him about {said}. Go on. Then I'll tell you what happened."|"We never had {said}. We could have, if somebody had spoken to the landlord."}
+ [ask Walt about anything # on] {&"Ah, {said}," says Walt. "I always rather liked that." "You never said."|"I expect Hester's right about {said}." "I haven't spoken yet." "No, but I expect so."}
+ [comfort/kiss Hester # on] She stands it like a vaccination. "There," she says, over your shoulder. "It's not difficult, is it?"
+ [comfort/kiss Walt # on] He says that he's perfectly all right, and doesn't let go.
+ [harm Walt # on] "Don't you dare," says Hester, and the ceiling comes down to your hat. "He's got a chest."
+ [harm Hester # on] "Now then," says Walt, quite loudly. Hester is so interested that she asks you to try again.
+ [paint door # on] You do it red. "That's the Hobdays'," they say together, and you have to go out and come in again.
+ [count stairs # on] Thirteen going up, and fourteen coming down.
+ [open/search cupboard # on] A wheelbarrow falls on you.
+ [clean slush; clean # on] "Somebody's noticed the floor," says Hester. "Walt, come and watch."
+ [give anything to Hester/Walt # on] "We've got one," says Hester. "We had one," says Walt. They start on who got the {thing} when they split.
+ [smell # on] Onions, in one nostril. In the other it's leeks.
+ [listen # on] Under the argument, a mile apart, two beds creak as two people turn over the same way.
+ [sing; dance # on] "That's our tune." "It's nothing like." They hum it at you, to show how it goes, and it's two tunes that fit.
+ [shout # on] "Thank you," says Hester. "Fourteen years I waited for somebody to do that."
+ [manifest flowers/rose/bouquet # on] "He never brought me those." "I did, once. I got as near as the gate, and you were shaking a mat."
+ [manifest pear # on] Walt goes very quiet. "Oh, give it here," says Hester, and eats it sideways on, so that he can see.
+ [manifest anything # on] {&"That's my mother's {thing}," says Hester. "We won it," says Walt.|"We never had {a_thing}." "It was on the landing." "Then who dusted it?"}
+ [become Hester/Walt # on] It's all perfectly clear from in here. You have been so patient, and the other one has never noticed.
+ [become anything # on] {&"There's {a_thing} in the house, Walt." "I'll see to it at the weekend."|"I said we should have kept {a_thing}," says Walt. "And who'd have ended up looking after it?"}
+ [anything Hester # on] "Is that how they go on where you come from?"
+ [anything Walt # on] "That's quite all right," says Walt. "It is not," says Hester.
+ [wallpaper, stripes # thing: wallpaper # minor # is: fixed] They hung it from opposite ends of the hall. You can see where they met.
+ [cardigan # thing: cardigan # minor # is: fixed] "I knitted that in a temper." "It's always been very warm," says Walt.
+ [petals, rose petals, bee # thing: petal # minor # is: fixed] The bee came in her June and was caught by his January. It looks as if it had been about to say something.
+ [heat/take/help bee # on] It thaws in your palm, flies a yard, and is snowed on.
+ [throw/take/eat slush; make snowball # on] You pack a snowball. "Put my roses down," says Hester.
+ [close/open/slam door # on] "Gently, it sticks." "It swings." It sticks, and then swings, and gets you on the elbow.
+ [knock; knock door # on] "That'll be for you," they both say, and nobody comes.
+ [tear/peel/scratch wallpaper # on] Underneath, in pencil, two people have been measured back to back. They disputed the result.
+ [tell Hester/Walt about both right/both wrong/compromise/turquoise/brown # on] "Nobody asked you to be fair," says Hester. "It's a bit much, in our own house," says Walt.
+ [tell Hester/Walt about stop arguing/shut up/bickering/quarrelling/quiet # on] They stop. The walls begin to go thin, and you can see two separate ceilings. "You started it," says Hester quickly.
+ [tell Hester/Walt about apologise/apologize/apology # on] "I'm sorry, love." "What for?" "Whatever you think best." She makes a noise like a kettle.
+ [yes # on] "There," says Hester. "That was to me," says Walt.
+ [no # on] "That's you told," says Hester, and then, "Which of us was that to?"
+ [sorry # on] "Don't you start. I've had one of those."
+ [sit; sit stairs # on] "That's Walt's place." "I never had a place." "You had a dent."
+ [wait # on] So do they. They've had nine years' practice, and you give in first.
+ [manifest paint/brush # on] They both lean in to see what colour. "Well, that's wrong," they say.
+ [manifest tea/teapot/cake # on] "Two sugars, he has." "I gave it up." "When?" She sounds as if she had been burgled.
+ [manifest calendar/almanac/diary/photograph # on] It says October. They agree that it must be faulty.
+ [manifest shovel/broom/mop # on] "Don't give it to him, he'll only lean on it." Walt has already begun to, wistfully.
+ [manifest scarf/vest/medicine/soup # on] "It's nothing to me," says Hester. "Higher up. It's the left side that he gets it."
+ [become cat/dog # on] "Tibby!" says Walt. "Major," says Hester. You are called from both ends of the hall, and sit down.
+ [become judge/priest/vicar/lawyer # on] They both stand up straight. "We've nothing to complain of," says Hester. "Very happy," says Walt.
+ [anything door # on] It goes green with the effort, and then blue.
+ [anything stairs # on] Her flight puts up with it. His creaks, and says that it's no trouble.
+ [anything slush # on] "You'll tread that everywhere." "It'll melt." "It'll wilt, Walt."
+ [missing # on] {&"I got the {thing}," says Hester. "I thought I did," says Walt. Neither has seen it since.|There's a pale patch on the wall where they can't agree that there was {a_thing}.}
- -> DONE

=== epilogue ===
{has("both-houses-went-round"): Hester Amblin is still at Walt's, over the cooper's, just until he's on his feet. He has been seen running for the carrier, and has asked the witness to say nothing.}
{has("both-houses-awake"): A pair of bedsocks crosses Teradar by the carrier, with no note. They come back with a note that they're the wrong colour, and go out again.}
-> DONE
