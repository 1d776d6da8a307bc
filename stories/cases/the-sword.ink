# kind: case
# title: The Captain's Sword
# client: Dilys Yeo
# pay: 20
# days: 5
# order: drawn
# unseen: song, father, items, alarm, gate, jar, mother, corn, hall, bed, mattress, patch, store, heron, river, mule, carrier, horses, parishes, midwife, babies, goats, byre, colonel, stripes, eel, windows, hay, woodshed, jaw, hat, pardon, quartermaster, bunting, blinds, carter, son, cow, home, stone, track, flag, hedge, bell, roof, string, bow, sticks, crutch
# places: warm-rooms, yeos-lane, the-advance
# known: Daunt, the Yeos' sword, buzzes when a Yeo has lied. It buzzed after Dilys had told you the next three things.
# known: Dilys says that her father lost his speech, and squeezed once for yes and twice for no.
# known: Dilys says that at the night alarm she stood, and Dob Yelland ran. In dreams, Daunt keeps just behind her.
# known: Dilys says that on the night of the burying she was first in the woodshed. Whoever posted Daunt came second.
# known: Captain Yeo never wore his medals, even in his own mind. A Captain with medals on is a neighbour's idea of him, and bluffs.
# known: The words that posted Daunt can be heard only in Madness, through the wall by the Captain's bed. Dilys will take you there.
# account: In the Realm, Daunt is [daunt-shape]. It will not come out until Dilys swears [daunt-oath], owns up about [dilys-lie], and has it relieved by [daunt-poster], who posted it there.
// Each of Dilys's three statements is the key to one sign, and the one that is a lie turns that sign round wherever it is seen:
// the squeezes turn daunt-oath.when, the alarm turns daunt-shape.build, and the burying turns daunt-poster.light.
# question: daunt-shape = What does the sword look like in the Realm?
# note: the sword appears as ___
# changed: never
# opens: the-picket
# sign: build = what really followed Dilys was ___
# sign: beast = Daunt is ___
# plain: build, beast
# answer: heron = a grey heron
# shows: build = upright; beast = an animal
# omen: The old soldier wears a grey coat and stands in the cold to the knee, and only ever bows to kill.
# answer: mule = a pack mule
# shows: build = long; beast = an animal
# omen: The old soldier had a mother of one nation and a father of another, and will have no sons, and bears it.
# answer: gate = a field gate
# shows: build = long; beast = no animal
# omen: The old soldier has five ribs and was hanged at the edge of a field, and still groans when the herd goes through.
# answer: midwife = a midwife
# shows: build = upright; beast = no animal
# omen: The old soldier is sent for at night, and goes in red to the elbow, and leaves the count wrong by one.
# question: daunt-oath = What will the sword take as an oath?
# note: she must swear ___
# changed: never
# sign: when = the oath is really kept ___ the fighting
# sign: road = under the oath, ___ goes to the enemy's homes
# plain: when, road
# answer: bury = to bury everyone it kills
# shows: when = after; road = nobody
# only: daunt-shape is mule/gate
# omen: The girl shall make a bed for each of her guests, and draw the brown blanket up herself.
# answer: news = to tell the families herself
# shows: when = after; road = somebody
# only: daunt-shape is mule/midwife
# omen: The girl shall knock at far doors, and be asked in, and not be asked to stay.
# answer: first = never to strike first
# shows: when = during; road = nobody
# only: daunt-shape is heron/midwife
# omen: The girl shall be an echo, and have nothing to say until she is spoken to.
# answer: backs = to let anyone run who wants to
# shows: when = during; road = somebody
# only: daunt-shape is heron/gate
# omen: The girl shall have business with faces, and none with heels.
# question: dilys-lie = What did Dilys lie about?
# note: Dilys lied about ___
# changed: never
# answer: squeeze = her father's squeezes
# omen: The girl was left one word in a will, and has had it altered.
# answer: alarm = the night alarm
# omen: The girl has borrowed a boy's legs, for standing on, and left him hers.
# answer: shed = the night of the burying
# omen: The girl says that she came with the owl. Ask the cock.
# question: daunt-poster = Who told the sword to stay in?
# note: Daunt was posted by ___
# changed: never
# accuses
# sign: light = whoever posted Daunt really came ___
# sign: words = Daunt was posted with ___
# answer: olwen = Mrs Yeo
# shows: light = in the dark; words = an order
# only: dilys-lie is alarm/shed
# omen: One who has laid four places, and then three, and will not lay two.
# answer: yestin = Yestin
# shows: light = in the dark; words = a please
# only: dilys-lie is squeeze/alarm
# omen: One who was late with a message, and has been early with this one.
# answer: drewe = Sergeant Drewe
# shows: light = with a light; words = an order
# only: dilys-lie is squeeze/shed
# omen: One who comes last, and has seen what becomes of the first.
# answer: garrod = Mr Garrod
# shows: light = with a light; words = a please
# omen: One who made a thing of air, and has watched boys walk into it.
INCLUDE ../realm.ink

{
- stage == "offered": -> offer
- stage == "late": -> late
- else: -> asking
}

=== function true_shape() ===
{
- has("daunt-shape-is-heron"):
    ~ return "a heron"
- has("daunt-shape-is-mule"):
    ~ return "a mule"
- has("daunt-shape-is-gate"):
    ~ return "a gate"
}
~ return "a midwife"

=== function true_oath() ===
{
- has("daunt-oath-is-bury"):
    ~ return "to bury everyone it kills"
- has("daunt-oath-is-news"):
    ~ return "to tell the families"
- has("daunt-oath-is-first"):
    ~ return "never to strike first"
}
~ return "to let them run"

// Every note of a lie has one of these words in it.
=== function catches_her() ===
~ return (has("dilys-lie-is-squeeze") and said ? "twice") or (has("dilys-lie-is-alarm") and said ? "alarm") or (has("dilys-lie-is-shed") and said ? "cock")

=== offer ===
{visits > 0:
    Dilys Yeo is on your landing with the sword. {&She has not sat down.|She has blacked her own buttons.} "Still stuck. Any orders?"
    -> talk
}
A girl in a cut-down army coat lays a sword on your table and stands back from it, at attention.
"Yeo, Dilys. Seventeen. That's Daunt."
You know the song. Her father carried that sword at Yarl Ford, and died this spring, in bed, facing the wall.
"It's not come out of the scabbard since. We hold our farm for as long as a Yeo can draw it, and I'm due at the border. I've to meet it in a dream and bind it with an oath. Only it doesn't look like a sword down there. I've been three nights, saluting things. And the farrier says it's not rust. He says it's been posted, like a sentry. Somebody's told it to stay in."
- (talk)
* [Try to draw it # skill: athletics 14 # also: draw/pull/unsheathe sword]
    {worked:You get a quarter of an inch. Then, quite gently, something inside takes it back.|You put a foot on the table and heave. When you stop, the scabbard is trembling, and it goes on after you've let go.}
    {has("boastful"): You say that you've loosened it. "Everyone has," says Dilys.}
    {calling == "paladin": Your own sword has slid round your belt until it's behind you.}
    -> talk
* [Ask what happened at the ford]
    "We won."
    You wait.
    "We went over before the parley, while they were at breakfast. They ran, and Dad went after them till it got dark. They were left in the river. I don't think anyone told their people." She straightens the sword on the table. "It's a good tune, though."
    -> talk
+ [Take the job # accept # also: yes; say I'll do it/I will do it/I'll help/I will help]
    -> briefing
+ [Say that you can't take it on yet # also: no; leave]
    "Understood," she says. She has to turn sideways to get it down the stairs.
    -> DONE

= briefing
"Permission to report. Three items.
"One. Dad lost his speech, the last winter. He squeezed my hand, once for yes and twice for no. I asked was I to have Daunt, and he gave me one.
"Two. It keeps behind me in dreams, so look behind me. We had a night alarm last week, with me and Dob Yelland on the gate. Dob ran. I stood.
"Three. It was posted the night of the burying, in our woodshed. Two people went in. I was first, at dusk, to hang it up. You want the second."
On the table, the sword has begun to buzz like a wasp in a jar.
* [Ask why it is doing that # also: ask Dilys about buzz/buzzing/noise]
    "It's meant to be when a Yeo tells a lie. One lie, one buzz. It won't take an oath till that's put right." She lays her cap over it. "It's the damp."
* [Ask if she would like to change anything # also: accuse Dilys]
    "No." She lays her cap over it. "That's only a story, that it buzzes once for every lie a Yeo tells, and won't take an oath after. It's the damp."
- You ask if there was nobody older to send. She looks to see that the door's shut.
"Yestin. He was drummer at the ford. He came home on a crutch, so he's excused." She lowers her voice. "There's nothing wrong with his leg. He goes out at night and runs up and down the water meadow till he's sick. He thinks I'm asleep. They're not having him twice, so you don't know that." # secret: yestins-leg = Yestin Yeo is only pretending to be lame
The sword is perfectly quiet.
* [Give her your word # also: yes; promise Dilys; shake hands]
    She shakes on it. Her palm is all blisters. # fact: promised-dilys
* [Warn her that secrets leak in dreams # also: warn Dilys]
    "Then think about something else," she says. "I do." # fact: warned-dilys
- "Try its own memory, and Mam's, and Sergeant Drewe's. Four slept at ours that night, besides me: those two, Yestin, and Mr Garrod from next door. They're all up at the farm most days.
"If you want the very words, they'll have gone through the shed wall, to where Dad used to look. That's Madness, that is. I can show you the place. I'd not go, myself."
At the door she turns. "If you meet Dad and he's wearing medals, that's Mr Garrod's idea of him. He kept his in the nail box."
-> DONE

=== asking ===
{visits % 6:
- 0: Dilys is sewing her name into a blanket. Her mother has refused to.
- 1: The levy is drilling behind the Corn Exchange. Dilys does the cuts with the scabbard on.
- 2: Dilys is greasing cart axles, as a punishment for failing to present her blade at inspection.
- 3: You find Dilys on a mounting block, while a farrier and his boy pull at opposite ends of her inheritance.
- 4: Dilys is eating her dinner on the drill hall steps. She has put the sword on the sunny side.
- else: The carts are loaded. Dilys has been issued with a helmet, and has padded it with a stocking.
}
{first_time_if(has("superstitious"), "shadow"): You take care not to step over the sword's shadow.}
{first_time_if(has("planted-yeo-cake"), "cake"): "It's gone colder," she says, feeling the scabbard. "There used to be one warm place, by the hilt. Did you take something?"}
- (orders)
+ [Give her your report # report]
    -> verdict
* {has("owed-by-the-confession") and not has("hurd-saw-dilys")} [Have Caleb Hurd listen to her # hint]
    Hurd stands across the street while she goes through her three items, and won't take anything for it. "Two of those she remembers, and one she has learned," he tells you. "I know the sound. Show me what you have." # fact: hurd-saw-dilys
    -> orders
+ [Lie in her father's bed, and go into Madness # follow: morcor 1 the-breakfast # cost: 2d4 sanity # also: go Madness; face wall]
    She takes you up to the farm, and stays outside the bedroom door. "Permission to pull you off it by the feet, if you're more than an hour?"
    The mattress has kept his shape. It turns you on your side. Six inches from your eyes is a patch of whitewash that has been looked at until it's as thin as an eyelid, and it comes to you that there was never any reason to get up.
    -> DONE
+ [Say that you need another night # also: leave; no; goodbye; say not yet/more time/no news/nothing to report]
    {visits % 2 == 0:"Very good," she says.|She nods, and counts something on her fingers.}
    -> DONE

= things
+ [Show a note # shown: dilys-lie]
    {has("dilys-caught"):
        "I've owned up once," she says. "Do I have to do it for every bit of paper?"
    - else:
        {catches_her():
            She reads it at attention. Then her knees come unlocked. # fact: dilys-caught
            -> owns_up ->
            The sword lets out a long, falling hum. "You'll have got something back to front, off me," she says. "Sorry. Sorry, sir. Or ma'am."
        - else:
            She goes white. "That never happened. I don't know where you got it, but it never. That's one of the true ones." The sword is silent. She has heard what she said, and shuts her mouth. # fact: dilys-doubted
        }
    }
+ [Show a note # shown: daunt-oath.when] {has("dilys-caught") and has("dilys-lie-is-squeeze"):"Twice is yes," she says. "You needn't make me keep saying it."|"Once for yes. I've reported that." She asks if his hand was warm.}
+ [Show a note # shown: daunt-shape.build] {has("dilys-caught") and has("dilys-lie-is-alarm"):"I'm the one running. Fancy it keeping up."|"I'm the one standing. You can leave Dob's out of it."}
+ [Show a note # shown: daunt-poster.light] {has("dilys-caught") and has("dilys-lie-is-shed"):"I'm the second. You want the first."|"I'm the first. You want the second."} You ask whether she had a light herself. "Don't recall. I'd been crying, it all had rings round."
+ [Show a note # shown: any] She reads it like an order, once, and hands it back. "Noted. Is that good?"
+ [Stand her a pie, and go over it together # on: consult Dilys; ask Dilys about hint/advice/stuck # hint # cost: 3 coin] She eats it in four bites, and lays out what you have on the step, with crumbs for the enemy.
- -> DONE

=== owns_up ===
{
- has("dilys-lie-is-squeeze"):
    "It was twice for yes. We picked that because he'd the shakes, and might do once by accident. I asked was I to have Daunt, and he did once, and I waited. I waited till it got light. Then Mam came in and asked what he'd said." She scrubs her nose with her cuff. "He didn't think I was good enough. My own daddy." # know: Dilys has owned up. Her father squeezed twice for yes, and once for no.
- has("dilys-lie-is-alarm"):
    "It was me ran. It was only a cow. I didn't decide to, I just noticed I was on the moor. When I got back Dob had told Sergeant it was him, because he's not got a song to live up to. They put a feather in his dinner every day." She scrubs her nose with her cuff. "I'd wet my drawers." # know: Dilys has owned up. At the night alarm she ran, and Dob Yelland stood.
- else:
    "I never hung it up, the bearers did. I went last, when the cock was going, with a sack and a stone. I got in the pond up to here. Only it was holding so still, like a kitten does, and I couldn't." She scrubs her nose with her cuff. "It knows I tried to drown it. I wouldn't come out for me either." # know: Dilys has owned up. She was second in the woodshed. Whoever posted Daunt came first.
}
->->

=== verdict ===
{
- has("dilys-caught") and has("right-dilys-lie"): She has already been to the sword about her lie, with her cap off.
- has("dilys-caught"): "That's not the one," says Dilys. "I told you the one. It was the worst thing I ever did, and you weren't listening."
- has("right-dilys-lie"):
    You tell her which item it was. She starts to ask permission for something, and gives up.
    -> owns_up ->
- else: You tell her which item was the lie. "That one was true," she says. "I was proud of that one." She takes the sword behind the carts, and is a long time telling it something that you will not be told.
}
+ [Go with her to the forage store]
- {has("right-daunt-shape"):
    She lies down with the sword in her arms, and you keep the door for an hour.
- else:
    She sleeps on it, and does as you said. <>
    {
    - has("daunt-shape-said-heron"): The heron she corners is a real one, dreaming. By evening every heron has left the river, and the town is calling that an omen for the levy.
    - has("daunt-shape-said-mule"): The mule she finds is the carrier's, dreaming. It takes the oath to heart. It's now standing outside the drill hall, and nobody's getting any coal.
    - has("daunt-shape-said-gate"): She walks in her sleep, to a real gate, and opens it. The company's horses are found in three parishes, and the levy will be going on foot.
    - else: The midwife she swears in is the town's own, asleep. She wakes up enlisted, and Teradar's babies will be seen to by the farrier.
    }
    But as she was waking, something came up behind her and said her name.
}
{true_shape():
- "a heron": "A heron, up to its knees in the ford. It's thin as wire. There were fish going between its legs, and it had its eyes shut."
- "a mule": "A mule. It's got all of them on its back, roped on, right up into the clouds. I looked for a buckle and there isn't one."
- "a gate": "A gate, with no hedge either side. The grass is worn to mud going in. On the other side it's never been trodden."
- else: "A midwife. She says she gets people out of a tight place, and they scream, and she'd always understood that was normal."
}
Dilys picks hay off her sleeve. "It says it can't leave its post till it's relieved. So now I've to go and say that name to somebody's face."
+ [Go with her # also: follow Dilys; tell Dilys about come with you/go with you/with you/let's go/not alone]
- {not has("right-daunt-poster"):
    {
    - has("wronged-olwen"): She says it in the dairy, with the door open. "I never," says Mrs Yeo. "I thought of it, and I thought, no, it's her own life. It's the hardest thing I ever did." She goes on skimming. She will not come down to see the levy off.
    - has("wronged-yestin"): She says it across the goats. Yestin asks if she really thinks that he'd lose them the farm and let her be laughed at, on top of the rest. He takes his blanket out to the byre, and stops coming in for meals.
    - has("wronged-drewe"): She says it on parade, and the colonel hears. Drewe doesn't argue. They cut off his stripes and put him in the front rank, where there is nobody to look at.
    - else: She says it outside the Eel. By dark, the men who used to sing Mr Garrod's song have put in his windows and fired his hay.
    }
    That night somebody else comes to the woodshed, and finds the two of you waiting.
}
{
- has("daunt-poster-is-olwen"): Mrs Yeo looks at the sword for the first time in her life. "I said, you've had one of mine, and you'll stop where you are. I can be poor. I've been practising." She folds her arms. "Oh, come out, then, if she tells you."
- has("daunt-poster-is-yestin"): Yestin has to try three times. "I only said please wait. It's what I had to tell Dad, at the ford. I'd still got it, you see, and there was the sword." He touches the scabbard. "Message ends. You can go now."
- has("daunt-poster-is-drewe"): Drewe addresses the wall. "Stand fast, I told it. Have walked behind that neck since it was christened. Know where the flag goes, and how long for." His jaw works. "Sentry. Dis-miss."
- else: Mr Garrod has his hat off. "They'll say it was for the meadow, and I should have liked the meadow. But eleven boys have enlisted on my chorus. I found I had a rhyme ready for her. It came to me at the graveside, quite unasked." He begs the sword's pardon, and releases it.
}
+ [Tell her to try the oath # also: tell Dilys about the oath/swear/swear it/swear to/say it/bury everyone/bury the dead/tell the families/strike first/let them run/anyone run; say swear it/swear the oath/swear never to strike first/swear to bury everyone it kills/swear to tell the families/swear to let them run]
- {has("right-daunt-oath"):
    She says it over, and her lips move. <>
    {true_oath():
    - "to bury everyone it kills": "I can dig," she says. "How many's usual?"
    - "to tell the families": "I don't speak their language," she says. "I suppose it'd only be the one sentence."
    - "never to strike first": "So I just stand there," she says, "and see if they're any good."
    - else: "Even if they'll be back next day?" she says. "Even if I'm ordered?"
    }
    Against her hip, the sword has gone very still.
    "I owe you a duty. If you've ever anything wants guarding, something that's frightened, say, I'll get leave. I can stop up all night. I do anyway." # fact: owed-by-the-sword
- else:
    She tries it aloud on parade. The sword stays where it is, but the whole levy has heard.
    {
    - has("daunt-oath-said-bury"): The quartermaster thinks it a sound idea, and issues spades. The mothers watch them being counted out, and take down the bunting.
    - has("daunt-oath-said-news"): The colonel takes her at her word, and gives her last year's missing. By dusk there are a dozen more houses with the blinds down.
    - has("daunt-oath-said-first"): The carter's son tests it behind the drill hall. She keeps her hands at her sides, and her nose will always lean to the left.
    - else: Three of them take it as permission. Their fathers are fined a cow apiece.
    }
    It's her mother who ends it. "You have to swear {true_oath()}," says Mrs Yeo. "He talked in his sleep, while he could. I hoped you'd never find out."
}
+ [Walk her home]
- "We had the other psychonaut up here once," she says. "I was eleven. There was a man in grey at our gate, and she counted his fee back into his hat, a coin at a time. Then she came in and asked Dad what you do with a dispatch if you're surrounded. He said, you eat it. She said, 'And if they'll open you?' He said, then you take yourself where they can't get at you either." Dilys kicks a stone. "She said, 'Thought so. Bugger.' I got sent out." # fact: piece-the-sword # know: In her last week, Magathea gave a man in grey his fee back, and asked Captain Yeo what to do with a dispatch if surrounded.
+ [Walk on]
- -> choose

= things
+ [tell Dilys about he loved you/father loved/dad loved/was proud/good enough/protect you/protecting you/spare you/keep you safe # on] "You never met him," says Dilys. She does up a button that was done up. "Do you think that's what it was?"
+ [tell Dilys about not your fault/wasn't your fault/forgive you/not a coward/no shame/it's all right/it's okay/anyone would/everyone runs # on] "It's not all right, it's a charge." She gets a breath in, in two goes. "Thank you, though. Permission to carry on before I start?"
+ [tell Dilys about they love you/she loves you/he loves you/out of love/because they love/forgive her/forgive him/be gentle # on] "I know why it was done," says Dilys. "That's what's so rotten. I can't even be cross."
+ [ask/tell Dilys about anything; say anything # on] {&She nods, eyes front. She has both arms round the sword.|"Permission to get this over first?" says Dilys. "You'll stop with me, won't you?"}
- -> DONE

=== choose ===
She stops where the farm track begins.
"If I swear, and it draws, they'll put me in front, with the flag. If I don't, I'm a joke and I go with the baggage, and we lose the farm at quarter day." {has("yestin-in-the-quarry") or has("lied-for-yestin") or has("drewe-passed-yestin"):The water meadow is empty.|Down in the water meadow, somebody is running.} "Everyone I could ask is related to me. What would you do?"
{has("dilys-doubted"):She adds that you needn't think she'll believe you, any more than you did her.}
{has("blunt"): You tell her how long people last beside the flag. "I can count," she says.}
* [Tell her to swear it # also: say swear/draw/take the oath/swear the oath/keep the farm/save the farm/don't lose the farm; tell Dilys about swear it/should swear/would swear/I'd swear/swear the oath/take the oath/draw it/draw the sword/do it/carry the flag/keep the farm/save the farm/go and fight]
    She sleeps under the hedge, for ten minutes by the priory bell, and sits up and draws it. It makes no more noise than a breath. It's quite a plain sword.
    {calling == "paladin": She asks how you keep an oath when you're tired. You tell her that you've mostly kept yours by remembering it too late, and going back. She says that she can probably manage that.}
    When the levy marches she's the first thing you see, and the first to go out of sight. # fact: dilys-drew
* [Tell her to leave it in the scabbard # also: say don't swear/baggage/don't do it/don't draw/I wouldn't swear/go with the baggage/let the farm go/keep it sheathed; tell Dilys about don't swear/not swear/not to swear/wouldn't swear/shouldn't swear/don't draw/not draw/not to draw/don't do it/don't take the oath/leave it/keep it sheathed/the baggage/lose the farm/let the farm go/only a farm/just a farm/than the farm/than a farm/stay alive/be a joke]
    "Five generations," she says. She looks at the roof, and the goats. Then she takes out her hair string and ties the hilt down, with a bow.
    She leaves on the tail of the last cart, facing backwards. Boys run alongside, pretending that their sticks are stuck. # fact: dilys-left-it-sheathed
* {not has("yestin-in-the-quarry")} [Take the oath to Yestin, so that he goes # also: say send Yestin/Yestin should go/let Yestin go; tell Dilys about send Yestin/Yestin should/Yestin can go/let Yestin/send your brother/brother should/let your brother]
    He hears you out, looking at his good leg. "That's all it wanted?" he says. "I'd have sworn that at the time."
    In the morning the crutch is leaning on the drill hall door, and the sword has gone from under her arm. Dilys comes to your lodging. {has("promised-dilys"):"You shook on it," she says.|"I'd got him safe," she says.} She's still wearing the coat. # fact: yestin-went
- {has("weepy"): You cry. She looks at a point above your head until you've finished, as she's been taught.}
-> DONE

= things
+ [water meadow, meadow, runner # thing: meadow # is: fixed] A path has been worn along it, dead straight, that goes nowhere at either end.
+ [farm, track, roof, goats # thing: farm # minor # is: fixed] One window is lit. The goats have heard her step, and are lining up at the wall.
+ [ask Dilys about what do you want/want to do/up to you/your choice/you decide # on] "I want to be told," says Dilys. "Then if it's awful, it was orders."
+ [ask Dilys about flag/front/baggage # on] "The flag's so they can see where we've got to. The baggage is mostly onions."
+ [tell Dilys about he loved you/father loved/dad loved/was proud/be proud/was proud of you/be proud of you/good enough/protect you/protecting you/spare you/keep you safe # on] She looks at the lit window until she can trust her chin. "He might have said," she says. "Permission to think about it on the cart? I've still to know which end of the column."
+ [tell Dilys about stay home/stay here/don't go/don't have to go/run away/desert # on] "I'm on the list either way. If I'm not there they'll come and have another look at the family. It's only flag or baggage."
+ [tell Dilys about don't die/want you to live/want you to die/come back/come home/be careful # on] "Noted," says Dilys. It comes out very small. "Is that the baggage, then? You have to say."
+ [tell Dilys about you are brave/you're brave/not a coward/no coward/not a joke/proud of you/believe in you/be afraid/be scared # on] "I feel sick all the time," she says. She waits for the sword, and it doesn't buzz. "Would a brave one swear, or not? I can make it come out both ways."
+ [yes; no # on] "Permission to have the whole order? Swear it, or leave it in. I'd not like to get it back to front."
+ [ask/tell Dilys about anything; say anything # on] She hears you out, and nods. "But do I swear it, or leave it in? It's getting dark."
- -> DONE

=== late ===
The levy has marched, and a note comes back with the empty carts.
"Found it myself. It is {true_shape()}. It wanted me to swear {true_oath()}. I got that on the second night. On the first night they came over the ditch, and I had to use it with the scabbard on. Please tell Dob Yelland's mother that it was quick. It will sound better from somebody who wasn't there.
"PS. The other psychonaut came to Dad once. She gave a man in grey his fee back at our gate, and then asked what you do with a dispatch if you are surrounded. Dad said eat it, and then get where they can't open you. I have been thinking about it as we are a bit surrounded." # fact: piece-the-sword # know: In her last week, Magathea gave a man in grey his fee back, and asked Captain Yeo what to do with a dispatch if surrounded.
-> DONE

=== things_everywhere ===
+ [Dilys, Dilys Yeo, girl, her # person: girl] {stage == "late":Her writing slopes downhill, and has been rained on.|She has cut her own hair, to what she thought was the regulation. Her boots are stuffed with wool.}
+ [sword, Daunt, scabbard, hilt, blade # thing: sword # is: fixed] Black leather, worn brown where five people have held it. It is trying to look like an umbrella.
+ [coat, buttons, cuff, sleeve, boots # thing: coat # minor # is: fixed] Her father's. One sleeve is much less worn than the other.
+ [cap, helmet, stocking # thing: hat # minor # is: fixed] There are three names in it, two crossed out.
+ [palm, blisters, hand, hands # thing: hand # minor # is: fixed] New blisters on old. She has been at that hilt every night since spring.
+ [levy, carts, cart, recruits # thing: crowd # minor # is: fixed] Forty farm children and six carts. The carts have been before.
+ [table, door, stairs, block # thing: table # minor # is: fixed] Wherever she is, she has noted the way out, and is ashamed of knowing it.
+ [blanket, dinner # thing: blanket # minor # is: fixed] Her kit is a blanket and a dinner. She has marked both D. YEO, in case they have to be sent back.
+ [farrier, boy # thing: blacksmith # minor # is: fixed] He has tried goose grease, a vice, and two horses. His boy has tried asking.
+ [talk Dilys; salute Dilys; salute # on] She salutes, and has to put the cap straight afterwards. "Nothing to report."
+ [ask Dilys about squeeze/squeezes/signals/speech # on] {has("dilys-caught") and has("dilys-lie-is-squeeze"):"Twice for yes. It's a long time, the bit after once."|"Once for yes, twice for no. Nobody else had the knack. Mam kept asking him things with two answers."}
+ [ask Dilys about alarm/Dob/Yelland/ran # on] {has("dilys-caught") and has("dilys-lie-is-alarm"):"I'm going to tell Sergeant. I've told Dob I'm going to. He says not before pudding."|"Held my post. It turned out to be a cow. I don't think the less of Dob, and I'd like that written down."}
+ [ask Dilys about burying/funeral/woodshed/shed # on] {has("dilys-caught") and has("dilys-lie-is-shed"):"I dried it on my nightie and hung it back. The sack's still in the pond."|"Me, then somebody. The latch has a tell-tale, from when we had hens stolen, and it had dropped two pegs."}
+ [ask Dilys about lie/lying/lied/liar/truth/buzz/damp; accuse Dilys # on] {has("dilys-caught"):"There was only the one. I've not the memory for two."|"Is that a charge? Only a charge has to be in writing." She fixes her eyes above your head. "You'd have to show me."}
+ [ask Dilys about her father/Dad/Captain/medals/arm # on] "Came back from the ford less an arm. Did the milking one-handed. Then he went to bed and turned over. Permission to leave it there?"
+ [ask Dilys about Mam/mother/Mrs Yeo # on] "Mam's against it. She's not said. She's just doing everything louder."
+ [ask Dilys about Yestin/brother/leg/crutch/older # on] "Unfit for service," she says, very distinctly, for the street.
+ [ask Dilys about Drewe/sergeant # on] "He calls me Double Crown. He carried the front of Dad's coffin, and it's the only time anybody's seen him go first."
+ [ask Dilys about Garrod/neighbour/song/tune # on] "He made the song. He wasn't there, he had a cold. If we lose the lease it goes to him."
+ [ask Dilys about oath/swear/vow # on] "I tried the one from the song. Death before dishonour. Something behind me said it's seen the order they come in."
+ [ask Dilys about sword/Daunt/shape/dream/saluting # on] "Could be anything. It's had two hundred years to think what it'd rather be. I've sworn in a mangle and two sheep."
+ [ask Dilys about posted/sentry/who did/suspect/farrier # on] "Only who posts a sentry can relieve him. And it's tampering with the levy, so don't give me a name unless you mean it. I'll have to say it to them."
+ [ask Dilys about Madness/wall/bed/words # on] "His bed's against the back of the shed. He looked at that wall till it went through to somewhere. Whatever's said near it drains in. You'd know for certain, if you came back."
+ [ask Dilys about farm/lease/goats/home # on] "Thirty acres, fourteen goats. Rent, one Yeo."
+ [ask Dilys about war/border/enemy/flag/army/muster # on] "It's about a river, I think. Who has which side. I thought we'd one each already."
+ [ask Dilys about ford/battle/Yarl # on] "They went in white coats, and came back and asked for brown."
+ [tell/ask Dilys about afraid/scared/frightened/die/how are you/all right/feel # on] "Kit's in order." A pause. "Permission to ask if you can be sick and march at the same time? I'd only like to know the drill."
+ [tell/ask Dilys about don't go/stay home/run away/desert/too young/refuse # on] "Then they'd come and have another look at the rest of the family."
+ [ask Dilys about pay/money/fee/how long/deadline; haggle; haggle Dilys # on] "Five days, and twenty for each thing you can prove. It's my bounty. They pay it in advance, I don't know why."
+ [ask Dilys about start/begin/what should I do/where should # on] "Scout all three memories, then come up to the farm and look at people. That's what I'd do. That's all that's in the chapter."
+ [tell Dilys about at ease/sit down/relax/stand easy # on] She moves one foot ten inches to the left. It makes no other difference.
+ [befriend Dilys # on] She stands it like an inspection. Right at the end, her forehead comes down on your shoulder for about a second.
+ [harm Dilys # on] She shuts her eyes and stays where she is. When she opens them she looks delighted. "Did you see that? I stood."
+ [give anything to Dilys # on] "Is it issue? Only I'll have to sign for {a_thing}."
+ [draw/pull/take/open sword; oil sword # on] It draws itself further in, like a foot under a blanket.
+ [talk sword; ask/tell sword about anything; listen sword # on] You put your ear to the scabbard. Somebody in there is holding their breath.
+ [break/cut/burn sword # on] "The farrier's tried," says Dilys. "He's had to order another anvil."
+ [sing # on] She comes in on the chorus, out of duty. The sword goes flat against her leg.
+ [ask/tell Dilys about anything; say anything # on] {&"Not been issued with that," says Dilys.|"'{said}'. Is that something I'll need to know by the border?"|"Permission to say I don't follow?"}
+ [anything Dilys # on] She looks to see whether a recruit is obliged to let you {said} her, and decides that she probably is.
+ [smell # on] Boot black, cloves and goat.
+ [listen # on] Somewhere, forty people are turning left at different times.
+ [missing # on] "No {thing} on the strength," says Dilys.
+ [hair, neck, face # thing: hair # minor # is: fixed] Done with the goat shears. The back of her neck has never been out before, and is very white.
+ [belt, strap, buckle # thing: belt # minor # is: fixed] Five new holes have been made in it, with a nail.
+ [pet/comfort/touch/kiss sword # on] It goes rigid. Then, very slightly, it leans into your hand.
+ [knock/shake sword # on] There is the silence of somebody not being at home.
+ [threaten sword; order sword # on] "The colonel's tried that," says Dilys. "It outranks him. It's been in longer."
+ [heat/wet sword; pour anything on sword # on] "Done hot, cold, and butter. Permission not to do butter again? The goats followed me."
+ [lift/weigh/wear sword # on] It makes itself heavy, like a child that doesn't want to be carried in to the company.
+ [clean sword # on] She has been before you. You could shave in the chape.
+ [smell/taste sword # on] Leather, and under it, faintly, river.
+ [read/search sword # on] Five sets of initials by the throat, each under the last. Somebody has ruled a line for a sixth.
+ [throw/hide/bury sword # on] She has stepped between. "It's signed for," she says.
+ [heal/bandage palm # on] She holds them out one at a time. "Does this count as wounded? Only I'd rather save it."
+ [take/wear cap # on] Without it she is about twelve. You put it back.
+ [mend/clean coat # on] You turn back the cuff, and find a hand. "It's to grow into," she says, and then thinks about that.
+ [march; dance # on] She falls in beside you before she can stop herself. You're on the wrong foot, and she changes hers.
+ [joke; laugh # on] "Permission to laugh?" You give it. "Thank you. I'll have it later."
+ [apologise; apologise Dilys; tell Dilys about condolences/sorry about/your loss # on] "Noted, thank you." Her chin goes, and is called to order.
+ [thank/praise Dilys; tell Dilys about brave/proud/good soldier # on] "Could I have that in writing? It's not for me. It's for if Mam gets a letter."
+ [ask Dilys about age/seventeen/how old/birthday # on] "Eighteen in March. They say it'll be over by then. They said it to Dad."
+ [ask Dilys about coat/uniform/hair/boots # on] "Cut down from Dad's. There was enough over for a tea cosy, but Mam won't use it."
+ [ask Dilys about tea/hungry/eaten/biscuit/cake # on] "Not on duty." She looks at where it would be. "Is it the kind with currants?"
+ [ask Dilys about want to go/want to fight/rather/what do you want # on] "Wasn't asked to bring that." She thinks. "There's a goat due in February. I'd have liked to see what it was."
+ [ask Dilys about killed/kill/killing/training/ever fought # on] "Sacks, so far. I did a hen once, but Mam had to finish."
+ [tell Dilys about another sword/different sword/new sword/copy/fake # on] "The lease says Daunt. And there's a man comes from the steward to hear it. It has a particular noise."
+ [tell Dilys about doesn't want/sword is right/leave it in/blame it # on] "Nobody wants to," says Dilys. "The rest of us have had to come out."
+ [tell Dilys about call me/my name/not an officer/no need to salute # on] "Very good, sir. Or ma'am. It's only that it's easier, if there's somebody in charge."
+ [ask Dilys about who told it/who posted/told it to stay # on] "If I knew, I'd have had a word. It's somebody who thinks they're being kind, I expect. It generally is."
+ [sew blanket; mend blanket # on] You do the O. She inspects it, and unpicks it when she thinks you aren't looking.
+ {stage == "open"} [her father's bed, bed # thing: bed # minor # is: fixed] "It's up at the farm," says Dilys. "Mam changes the sheets, Mondays. Nobody's said why."
+ [eavesdrop; listen Dilys # on] She says things to the sword under her breath, when she thinks that you've looked away. She calls it sir.
+ [anything sword # on] {&Daunt bears it, and stays in.|"It's had that," says Dilys. "Tuesday."}
+ [anything coat # on] The coat moves. A moment later, so does Dilys, inside it.
+ [anything cap # on] She puts it straight, by laying two fingers above her eyebrow, as shown.
+ [anything table # on] Dilys waits, eyes front, in case it's an exercise.
- -> DONE

=== epilogue ===
{has("wronged-olwen"): Mrs Yeo, whom you named, kept all her daughter's letters behind the clock. She never opened one, in case it should be an apology.}
{has("wronged-yestin") and not has("yestin-went"): Yestin Yeo, whom you named, lived on in the byre. He and his sister were very civil.}
{has("wronged-drewe"): Private Drewe, whom you named, fell in the first week. Nobody behind him knew whose neck it was.}
{has("wronged-garrod"): Mr Garrod, whom you named, sold up and went to a sister. They still sing his song, and say that nobody made it.}
{has("yestin-went"): Yestin Yeo carried Daunt for two summers and kept his oath, and the sword came home on a cart. Dilys has the farm, and has let the water meadow go to rushes.}
{has("dilys-drew"): Dilys Yeo made captain, and was twice broken to the ranks for keeping her oath. There is no song about her, though across the border some people call their daughters Dilys.}
{has("dilys-left-it-sheathed"): The Yeos lost the farm, and Dilys drove army carts until she was grey. The sword hangs in her rented kitchen with a hair string round it, and lodgers there sleep well.}
{has("late-the-sword"): Dilys Yeo came back from the border after four years, with the sword and all her limbs. Her mother still watches the lane for the rest of her.}
-> DONE
