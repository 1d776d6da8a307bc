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
* [Say that the door is blue # also: say blue]
    "It is not," says Hester, with relief, and the house straightens up. She argues it with you for ten minutes, and listens all the while to his chest.
* [Let her have it green # also: say green]
    It goes green all over, for the first time since the wedding. She looks at it.
    "It was nicer with some blue in," she says. "Walt? Have you got a fire lit, where you are?"
- -> hall

=== fever ===
Half the house is running down the walls. Across town Walt has a fever, and his side has sheep on the ceiling. Hester is holding up both ends of the argument.
"It was June," she says. "And then you say snow. Walt. You say snow."
"Is that Mother?" says Walt.
"He's over the cooper's," she tells you. "Not that I've asked. It's none of my business now."
* [Tell her to get up and go round there # also: tell Hester about go round/go to him/see him/visit him/check on him/go over/look after him/go and see; visit Walt]
    "In the morning, then. I shan't stop." You hear her begin, far off, to think where the big basin is. # fact: both-houses-went-round
* [Stay and say his lines for him # also: say snow/blue; stay]
    "Snow," you say. "Blue. Fourteen stairs." She fights you on every one, and the walls firm up. Towards dawn a cracked voice says that you're doing it wrong, and that it was sleet.
- -> hall

= things
+ [sheep # thing: sheep # minor # is: high] They are grazing round the lamp hook, upside down. One has his mother's hat on.
+ [Walt, husband, man, him # person: man] His half of him has run. Hester is doing the rest from memory, and keeps feeling its forehead.
+ [talk Walt; ask Walt about anything # on] "Tell them I'll be down directly," says Walt. "I've only to get these sheep into the drawer."
+ [ask Hester about Walt/fever/ill/sick/wrong/worried/die/dying/doctor/how are you/all right/ok # on] "He's never agreed with me four times running. Is there anybody in with him, do you think? That cooper's deaf."
+ [help/heal/comfort Walt; manifest medicine/doctor/soup # on] It's only his memory that you can get at. The chest is a mile off, up a ladder, and Hester knows the way.
- -> DONE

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
+ [Take her word for where the kitchen is # also: go/enter kitchen; believe/follow Hester]
    ~ side = "hers"
    -> kitchen
+ [Take his word for where the kitchen is # also: believe/follow Walt]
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
    ** [Go by way of her story # door: pig-day # also: follow cheering]
        "It wasn't a pear," you hear her say. "I've never liked pears." And then, further off, "What was I wearing?"
        -> DONE
    ** [Go by way of his # door: ferry # also: follow water]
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
* {not has("both-houses-jug")} [Ask about the jug # also: ask Hester/Walt about jug/threw/throw/thrown; take/catch/touch jug]
    "I threw it," says Hester. "At his head."
    "It slipped. Her hands were wet."
    "I aimed, Walt."
    "She'd been on her feet all day," he tells you. They both wait for your ruling.
    ** [Rule that she threw it # also: say threw/thrown/on purpose; believe Hester]
        It bursts on the wall, an inch from his ear.
        "You were as angry as that?" he says.
        "For six years."
        "I thought you were tired."
        She breathes out, and the kitchen comes down to about the size of a kitchen. You feel better for it yourself. # fact: both-houses-jug # gain: 1 ego
    ** [Rule that it slipped # also: say slipped/accident; believe Walt]
        It drops on the flags. Walt fetches the brush and says that it couldn't matter less. He is so nice about it.
        "That's how he did it," says Hester. "Every time." The Hester in the kitchen goes off to the wash-house with some clean sheets, so as to have something to hit. # fact: both-houses-jug # lead: wash-house # feel: disheartened
    ** [Take the jug out of the air # also: take/catch jug]
        It's brown on one side and yellow on the other. Without it they can't think what the row was about, and have to use an old one about a wheelbarrow. # fact: both-houses-jug # give: jug
    -- -> here
* {side == "hers"} [Look behind the seed catalogue # also: take/move/lift catalogue]
    {first_time("catalogue"):
        She has every eyelash. She has the nick in his ear, and the way one tooth crosses.
        "I never looked like that," says Walt. It's true. Nobody is that handsome.
        "Put it back," says Hester.
    - else:
        She has been letting him get older, a line at a time, by guesswork. "I'm balder than that," says Walt. "I'll be the judge," says Hester.
    }
    -> here
* {side == "his"} [Get round to the front of Hester # also: turn Hester; turn Hester around; tell Hester about turn around/turn round/look at me]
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
+ [pump, water, bucket # thing: pump # minor # is: fixed] "Eleven buckets a day I carried." "I'd have carried them if you'd asked." "I shouldn't have had to ask, Walt, they clanked."
+ [fire, kettle # thing: fireplace # minor # is: fixed] {side == "hers":A speck of red, at the top of the hill. She used to start for it at three, to have his tea by five.|It lights itself, so far as he ever noticed, and the kettle is always full.}
+ [flags, cup, brush # thing: floor # minor # is: fixed] "I did that floor daily." "It never seemed to need it," says Walt, meaning it kindly.
+ [use/pull/work pump; pump water; fill kettle; put kettle on; make tea # on] {side == "hers":You set off uphill with the water. Hester walks alongside with her arms folded. "Tell him about the bit by the mangle," she says.|You can't find how it's done. Walt had always understood that it just came.}
+ [ask Walt about shelf/put up the shelf/nails # on] {side == "hers":"I was waiting for the right brackets." "They came, Walt." "They came, but I'd gone off them."|"Oh, that? It's nothing. Did you notice the ends?"}
+ [ask Hester about shelf # on] "I dream of where I'd have put things."
+ [praise shelf; tell Walt about nice shelf/lovely shelf/good shelf/great shelf/beautiful shelf/magnificent # on] Walt has to sit down. "Nine years," he says. "Don't encourage him," says Hester. "It's imaginary."
+ [ask Hester/Walt about seed catalogue/seeds/garden/reading # on] "There was a marrow on page forty that I very nearly sent for." "I used to hear him turn back to it."
+ [ask Hester/Walt about kitchen/size/so big/so small/so long/cooking/dinner # on] "It was a step from anywhere to anywhere." "It was a step for you. You were sat down."
+ {not has("both-houses-jug")} [duck; dodge; dodge jug # on] "There's no need," says Walt. "There's every need," says Hester, gratified.
+ [mend/lift/hang/build shelf; anything shelf; put shelf on anything; manifest hammer/nails/screwdriver/bracket # on] "Leave it," they both say. It's the first thing that they have agreed on, and they don't care for it.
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
* {not has("both-houses-awake")} [Show them that nobody is asleep # skill: heal 11 # risk: 1 ego # also: tell Hester/Walt about awake/not asleep/pretending/shamming]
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
+ [window, orchard, apples # thing: window # minor # is: fixed] The top half is June. Snow is piling up against the bottom half, and there's something with masts a long way off.
+ [masts, ship, barn # thing: ship # minor # is: fixed] Three bare poles, beyond the last thing that either of them remembers. You would see better from the window.
+ [box, socks # thing: box # minor # is: fixed] Corded, and labelled for her sister's. The label is in his writing, which is the neater.
+ {not has("both-houses-awake")} [ask Hester about would you have said/have said/say it/tell him/say something/say now # on] "I'm not saying it to that," says Hester. "Look at it. Mouth open."
+ {not has("both-houses-awake")} [wake/shake Walt/Hester/beds # on] "Oh, don't," whispers Walt, "she's had a long day." "Let him sleep," whispers Hester. "I want it to hold against him."
+ {has("both-houses-awake")} [ask Hester about would you have said/have said/say it/tell him/say something/say now # on] "I've said it. You were there. I'm not having it got out for visitors."
+ {not has("both-houses-awake")} [tell Hester/Walt about awake/not asleep/pretending # on] "I am," says Hester. "He's not." "I am," says Walt. "She's not." Telling won't do it. They would have to be shown.
+ [cover/tuck Hester/Walt # on] "She can have my half," says Walt. "I've always had his half," says Hester. "I wanted to pull."
+ [say goodnight/good night/sleep well/sweet dreams # on] {has("both-houses-awake"):"Night," says Walt. "Morning," says Hester, but drowsily.|Neither answers. Each is afraid of waking the other.}
+ [ask Hester/Walt about last night/beds/snore/snoring/sleep # on] "He dropped off like a stone down a well." "I heard every quarter strike." "Then what did it strike after three?" "It didn't, it stuck." There's a pause. It had stuck.
+ [manifest bed/mattress # on] "We don't need a third," says Hester. "It's these two that want getting together."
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
+ [talk Walt # on] {visits == 2:"I'm a little hoarse," says Walt. "Save it," says Hester. "I'll tell them what you think."|"Don't mind us," says Walt. "We're not usually like this." "We are exactly like this."}
+ [ask Hester about Walt/husband/marriage # on] "Fourteen years, and he never raised his voice. Do you know what that's like? It's like being married to a bolster. You hit it, and you hit it, and it's warm."
+ [ask Walt about Hester/wife/marriage # on] "She had a lot to put up with." "Name one thing." He can't. "There," says Hester. "That. That was it."
+ [ask Hester about why did you/why not/left/leave/parted/part/divorce/split/separate/break up/broke up/went wrong/what happened # on] "I said, I've a good mind to go to my sister's. And he fetched my box down. What would you have done? He'd dusted it."
+ [ask Walt about left/leave/parted/part/divorce/split/separate/break up/broke up/went wrong/what happened/let her go # on] "She said she wanted to go. I didn't like to stand in her way." "It was a narrow hall, Walt. It would have been no trouble."
+ [ask Hester about love/miss/loves/misses # on] "Certainly not. Did he say so? What were the exact words?"
+ [ask Walt about love/miss/loves/misses # on] "Oh, well," says Walt. "You know." The whole house goes warm for a moment, and Hester asks who's left the oven open.
+ [ask Hester/Walt about children/child/baby/family # on] Neither corrects the other. At the end of the passage is a small door that is the same colour for both of them.
+ [ask Hester/Walt about door/colour/color/what colour/green or blue/paint # on] "I chose it." "I painted it." "You painted it out of the tin I chose." "That tin had gone hard, love." There is a terrible pause. "Had it," says Hester.
+ [ask Hester/Walt about june/snow/weather/wedding/month/season/summer/winter/slush # on] "I had roses." "You had chilblains." "I've always had chilblains, you can't go by that."
+ [ask Hester/Walt about mother/sister # on] "She was very fond of you," says Walt. "She counted the spoons after our wedding," says Hester. "They were my spoons."
+ [ask Hester/Walt about name/who/live/address # on] "Hester Amblin. I kept it, it was on all the sheets." "I'm over the cooper's," says Walt. {visits >= 3 and has("both-houses-went-round"):"I'm only stopping there," says Hester. "It's damp."|"Nobody asked," says Hester. "Is it dry?"}
+ [ask Hester/Walt about cough/fever/ill/health # on] "It's only a tickle." "It's that vest. You'll have left it off. I can hear that you've left it off."
+ [ask Hester/Walt about wheelbarrow/row/argument # on] "It was lent." "It was given." "Then why did he want it back?" You can hear them both settling into the pillows.
+ [ask Hester/Walt about dream/dreaming/sleeping/can't sleep/lying awake/are you awake # on] "I haven't closed my eyes," says Hester. "I dropped off for a bit," says Walt, so that she can have had the worse night.
+ [tell Hester/Walt about together/reconcile/make up/forgive/try again/second chance/take him back/take her back/remarry/kiss; kiss # on] "And have all that over again?" says Hester, in the middle of it.
+ [say green/it was green/it's green/Hester is right/she's right/she is right/agree with Hester # on] "Thank you," says Hester. "A perfect stranger, Walt, and saw it at once." "It's a bluish green," says Walt, "in fairness to it."
+ [say blue/it was blue/it's blue/Walt is right/he's right/he is right/agree with Walt # on] "Oh, I shouldn't go so far as that," says Walt, alarmed. "Stick to it, man!" says Hester. "You've got somebody!"
+ [tell Hester/Walt about who is right/who's right/which of you/whose fault/to blame/the truth/really happened # on] "I am," says Hester. "She is," says Walt. "You see what I had to put up with?"
+ [tell Hester/Walt about each other/one another/should talk/just talk/try talking/go and see/visit/write to/meet up # on] "We're not speaking," says Hester. "Not for nine years," says Walt. "Eight and a half." "Nine in March, love."
+ [tell Walt about misses you/loves you/misses him/loves him/cares about you/wants you back # on] "Did she say that?" "I did not." "No," says Walt. But all along his side of the hall, the wallpaper comes into flower.
+ [tell Hester about misses you/loves you/misses her/loves her/cares about you/wants you back # on] "Then he's got a tongue in his head, hasn't he? Hasn't he? I'm waiting." Walt clears his throat, and says that it looks like more snow.
+ [tell Walt about stand up for/speak up/fight back/shout/get angry/be honest/tell her # on] "Hester," says Walt, "I never cared for the rissoles." "Go on," she breathes. But that was all there was.
+ [tell Hester about nag/nagging/too hard/be nice/be kind/unfair/bully/leave him alone # on] "I was nice to him once for a whole week. He asked the doctor to look in."
+ [ask Hester/Walt about stairs/staircase/which side/left or right/how many stairs # on] "On the left." "On the right, as you come down." "Who describes a house coming down, Walt?"
+ [ask Hester/Walt about house/home/this place/where am I/where are we/going on # on] "It's number six." "Nine." "The screw came out," says Hester. "I asked him and asked him."
+ [ask Hester/Walt about kitchen/which way # on] "Straight on and down two." "Back, and up one." You will have to take somebody's word.
+ [ask Hester/Walt about how long/nine years/married/years # on] "Fourteen years married, and nine off for good behaviour." "It doesn't feel like nine," says Walt. "It feels like ninety," says Hester, and wishes that she had thought first.
+ [ask Hester/Walt about happy/good times/best day/ever agree/agree on/in common # on] "There was the day the pig got in the chapel." "That was a good day," says Hester. For a moment there's only one staircase.
+ [ask Hester/Walt about lonely/alone/someone else/anyone else/somebody else/how are you/regret # on] "I have the whole bed and I please myself." "I've a geranium," says Walt. "Since when?" says Hester. "Who gave you that?"
+ [ask Hester/Walt about help/can I help/you want/you need; help; help Hester/Walt # on] "You can tell him it was June." "You might see if she's warm enough," says Walt. "Don't say I asked."
+ [ask Hester/Walt about job/work/trade/for a living # on] "He was in string." "Twine, mostly." "And I was in, all day."
+ [tell Hester/Walt about stupid/idiot/fool/silly/ridiculous/childish/pathetic; insult Hester/Walt # on] "I'll thank you to leave that to me," says Hester. "I know where it goes."
+ [ask Hester about anything # on] {&"Oh, it's '{said}' now, is it? Ask Walt, and then I'll tell you what happened." "I thought you were going to ask why she left," says Walt.|"We had '{said}' out on our honeymoon, and I won. Ask me how we met. He gets that wrong too."|"Did you hear that, Walt? Asking about '{said}'. Other people take an interest."}
+ [ask Walt about anything # on] {&"Ah, '{said}'," says Walt. "Now, there's a lot to be said on both sides." "Say some of it, then."|"I expect Hester's right about '{said}'." "I haven't spoken yet." "No, but I expect so."}
+ [comfort/kiss Hester # on] She stands it like a vaccination. "There," she says, over your shoulder. "It's not difficult, is it?"
+ [comfort/kiss Walt # on] He says that he's perfectly all right, and doesn't let go.
+ [harm Walt # on] "Don't you dare," says Hester, and the ceiling comes down to your hat. "He's got a chest."
+ [harm Hester # on] "Now then," says Walt, quite loudly. Hester is so interested that she asks you to try again.
+ [paint door; paint door turquoise/red/green/blue/white/yellow/brown/black/purple/teal; paint anything # on] You give it two coats of your own opinion. "That's the Hobdays'," they say together, and you have to go out and come in again.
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
+ [throw/take slush; make snowball # on] You pack a snowball. "Put my roses down," says Hester.
+ [eat/taste/drink slush # on] Strawberry ice, with grit in it.
+ [close/open/slam door # on] "Gently, it sticks." "It swings." It sticks, and then swings, and gets you on the elbow.
+ [knock; knock door # on] "That'll be for you," they both say, and nobody comes.
+ [tear/peel/scratch wallpaper # on] Underneath, in pencil, two people have been measured back to back. They disputed the result.
+ [tell Hester/Walt about both right/both wrong/compromise/turquoise/brown # on] "Nobody asked you to be fair," says Hester. "It's a bit much, in our own house," says Walt.
+ [tell Hester/Walt about stop arguing/stop fighting/shut up/bickering/quarrelling/quiet/calm down; stop; stop arguing/fighting/bickering; stop Hester/Walt # on] They stop. The walls begin to go thin, and you can see two separate ceilings. "You started it," says Hester quickly.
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
+ [manifest counsellor/counselor/therapist/mediator/referee/judge/priest # on] The {thing} asks each to say one thing that they value in the other. "Her pastry." "He's easy to knit for." They have closed ranks, and show the {thing} to both doors.
+ [manifest ring/wedding ring # on] "It's too big," says Hester. "It's too small," says Walt. She has it on by now, and can't seem to get it off.
+ [manifest letter/love letter/telephone/phone/pen # on] "I've begun several," says Walt. "How far do you get?" "'Dear.'" "Well," says Hester. "You could have sent that."
+ [manifest wine/champagne/beer/dinner/chocolates # on] "We were keeping some for an occasion." "We had an occasion, Walt. I left." "I didn't feel like it, then."
+ [become child/baby/boy/girl/son/daughter # on] Nobody says what colour your hair is. Nobody says anything. Then Hester asks if you've had your tea, and Walt says that he'll do it, and she lets him.
+ [become door/stairs/house # on] You are pulled two ways from the middle, all night, with affection.
+ [become cat/dog # on] "Tibby!" says Walt. "Major," says Hester. You are called from both ends of the hall, and sit down.
+ [become judge/priest/vicar/lawyer # on] They both stand up straight. "We've nothing to complain of," says Hester. "Very happy," says Walt.
+ [anything door # on] It goes green with the effort, and then blue.
+ [anything stairs # on] Her flight puts up with it. His creaks, and says that it's no trouble.
+ [anything slush # on] "You'll tread that everywhere." "It'll melt." "It'll wilt, Walt."
+ [missing # on] {&"He got the {thing}," says Hester. "I thought you did," says Walt. Neither has seen it since.|There's a pale patch on the wall where they can't agree that there was {a_thing}.}
- -> DONE

=== epilogue ===
{has("both-houses-went-round"): Hester Amblin is still at Walt's, over the cooper's, just until he's on his feet. He has been seen running for the carrier, and has asked the witness to say nothing.}
{has("both-houses-awake"): A pair of bedsocks crosses Teradar by the carrier, with no note. They come back with a note that they're the wrong colour, and go out again.}
-> DONE
