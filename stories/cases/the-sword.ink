# kind: case
# title: The Captain's Sword
# client: Dilys Yeo
# pay: 30
# days: 5
# order: drawn
# places: warm-rooms, yeos-lane, the-advance
# known: The sword Daunt changed at Yarl Ford, the summer after the flood. A memory that is years old shows what it used to be, and the oath it used to take.
# known: Daunt was notched at the ford. If its own memory has no notch in it, that memory is from before.
# known: Captain Yeo lost an arm at the ford. If his wife remembers him with two, it is from before.
# known: The company has worn brown coats since the ford. If Sergeant Drewe remembers white ones, it is from before.
# known: Captain Yeo never wore his medals, even in his own mind. A Captain with medals on is a neighbour's idea of him, and bluffs.
# question: daunt-shape = What does the sword look like in the Realm?
# note: the sword appears as ___
# changed: years
# opens: the-picket
# answer: heron = a grey heron
# omen: The old soldier wears a grey coat and stands in the cold to the knee, and only ever bows to kill.
# answer: mule = a pack mule
# omen: The old soldier had a mother of one nation and a father of another, and will have no sons, and bears it.
# answer: gate = a field gate
# omen: The old soldier has five ribs and was hanged at the edge of a field, and still groans when the herd goes through.
# answer: midwife = a midwife
# omen: The old soldier is sent for at night, and goes in red to the elbow, and leaves the count wrong by one.
# question: daunt-oath = What will the sword take as an oath?
# note: she must swear ___
# changed: years
# answer: bury = to bury everyone it kills
# omen: The girl shall make a bed for each of her guests, and draw the brown blanket up herself.
# answer: news = to tell the families herself
# omen: The girl shall knock at far doors, and be asked in, and not be asked to stay.
# answer: first = never to strike first
# omen: The girl shall be an echo, and have nothing to say until she is spoken to.
# answer: backs = to let anyone run who wants to
# omen: The girl shall have business with faces, and none with heels.
INCLUDE ../realm.ink

{
- stage == "offered": -> offer
- stage == "late": -> late
- question == "daunt-shape": -> ask_shape
- else: -> ask_oath
}

=== offer ===
{visits == 0:
    A girl in a cut-down army coat lays a sword on your table and stands back from it, at attention.
    "Dilys Yeo. Seventeen. That's Daunt."
    You know the song. Her father carried that sword at Yarl Ford, and died this spring, in bed, facing the wall.
    "It's not come out of the scabbard since. We hold our farm for as long as a Yeo can draw it, and I'm due at the border muster. I've to meet it in a dream and bind it with an oath. Only it doesn't look like a sword down there. I've been three nights, saluting things."
- else:
    Dilys Yeo is on your landing with the sword. {&She has not sat down.|She has blacked her own buttons.} "Any orders?"
}
- (talk)
* [Try to draw it # skill: athletics 14]
    {worked:You get a quarter of an inch. Then, quite gently, something inside takes it back.|You put a foot on the table and heave. When you stop, the scabbard is trembling, and it goes on after you've let go.}
    {has("boastful"): You say that you've loosened it. "Everyone has," says Dilys.}
    {calling == "paladin": Your own sword has slid round your belt until it's behind you.}
    -> talk
* [Ask what happened at the ford]
    "We won."
    You wait.
    "We went over before the parley, while they were at breakfast. They ran, and Dad went after them till it got dark. They were left in the river. I don't think anyone told their people." She straightens the sword on the table. "It's a good tune, though."
    -> talk
+ [Take the job # accept]
    -> brother
+ [Say that you can't take it on yet]
    "Understood," she says. She has to turn sideways to get it down the stairs.
    -> DONE

= brother
You ask if there was nobody older to send. She looks to see that the door's shut.
"Yestin. He was drummer at the ford. He came home on a crutch, so he's excused." She lowers her voice. "There's nothing wrong with his leg. He goes out at night and runs up and down the water meadow till he's sick. He thinks I'm asleep. They're not having him twice, so you don't know that." # secret: yestins-leg = Yestin Yeo is only pretending to be lame
* [Give her your word]
    She shakes on it. Her palm is all blisters. # fact: promised-dilys
* [Warn her that secrets leak in dreams]
    "Then think about something else," she says. "I do." # fact: warned-dilys
- "Try its own memory, and Mam's, and Sergeant Drewe's. It changed at the ford, so you want nothing from before. That's where it got its notch and Dad lost his arm. And the company went from white coats to brown, because of what showed."
At the door she turns. "If you meet Dad and he's wearing medals, that's some neighbour's idea of him. He kept his in the nail box."
-> DONE

=== ask_shape ===
{visits % 4:
- 0: Dilys is sewing her name into a blanket. Her mother has refused to.
- 1: The levy is drilling behind the Corn Exchange. Dilys does the cuts with the scabbard on.
- 2: Dilys is greasing cart axles, as a punishment for failing to present her blade at inspection.
- else: You find Dilys on a mounting block, while a farrier and his boy pull at opposite ends of her inheritance.
}
{has("superstitious"): You take care not to step over the sword's shadow.}
+ [Tell her what to look for # report]
    {worked: -> known_by_sight | -> wrong_shape}
+ [Say that you need another night]
    {&"Very good," she says.|She nods, and counts something on her fingers.}
    -> DONE

= known_by_sight
{proved:She reads your note like an order, once, and hands it back.|"No paper? Well, nor has the army."} She lies down in the forage store with the sword in her arms, and you keep the door for an hour.
-> met

= wrong_shape
She sleeps on it in the forage store, and does as you said. # fact: dilys-saluted-wrong
{said:
- "heron": The heron she corners is a real one, dreaming. By evening every heron has left the river, and the town is calling that an omen for the levy.
- "mule": The mule she finds is the carrier's, dreaming. It takes the oath to heart. It's now standing outside the drill hall, and nobody's getting any coal.
- "gate": She walks in her sleep, to a real gate, and opens it. The company's horses are found in three parishes, and the levy will be going on foot.
- else: The midwife she swears in is the town's own, asleep. She wakes up enlisted, and Teradar's babies will be seen to by the farrier.
}
But as she was waking, {clue} came up behind her and said her name.
-> met

= met
+ [Ask for her report]
- {answer:
- "heron": "A heron, up to its knees in the ford. It's thin as wire. There were fish going between its legs, and it had its eyes shut." # fact: daunt-is-heron
- "mule": "A mule. It's got all of them on its back, roped on, right up into the clouds. I looked for a buckle and there isn't one." # fact: daunt-is-mule
- "gate": "A gate, with no hedge either side. The grass is worn to mud going in. On the other side it's never been trodden." # fact: daunt-is-gate
- else: "A midwife. She says she gets people out of a tight place, and they scream, and she'd always understood that was normal." # fact: daunt-is-midwife
}
Dilys picks hay off her sleeve. "I gave it the oath from the song. Death before dishonour. It said it's seen the order they come in. It wants something else, and it won't say what. I'll need you to go back and find out."
-> DONE

=== ask_oath ===
{visits % 4:
- 0: The carts are loaded. Dilys has been issued with a helmet, and has padded it with a stocking.
- 1: Dilys is eating her dinner on the drill hall steps. She has put the sword on the sunny side.
- 2: {has("yestin-in-the-quarry"):Dilys is showing her mother how to worm the goats, now that there's nobody else.|Dilys is showing her brother how to worm the goats. He knows. He leans on his crutch and lets her.}
- else: Dilys is on guard outside the forage store. "Halt," she says, hopefully.
}
+ [Tell her what she must swear # report]
    {not worked: -> wrong_oath}
    {proved:She reads it, and her lips move.|She has you say it again.} <>
    {answer:
    - "bury": "I can dig," she says. "How many's usual?"
    - "news": "I don't speak their language," she says. "I suppose it'd only be the one sentence."
    - "first": "So I just stand there," she says, "and see if they're any good."
    - else: "Even if they'll be back next day?" she says. "Even if I'm ordered?"
    }
    Against her hip, the sword has gone very still.
    -> choose
+ [Say that you aren't sure yet]
    {&"I'd rather you were," she says.|"Carry on, then."}
    -> DONE

= wrong_oath
She tries it aloud on parade. The sword stays where it is, but the whole levy has heard. # fact: dilys-swore-wrong
{said:
- "bury": The quartermaster thinks it a sound idea, and issues spades. The mothers watch them being counted out, and take down the bunting.
- "news": Sergeant Drewe takes her at her word, and gives her last year's missing. By dusk there are a dozen more houses with the blinds down.
- "first": The carter's son tests it behind the drill hall. She keeps her hands at her sides, and her nose will always lean to the left.
- else: Three of them take it as permission. Their fathers are fined a cow apiece.
}
It's her mother who ends it. "You have to swear {clue}," says Mrs Yeo. "He talked in his sleep. I hoped you'd never find out."
-> choose

= choose
+ [Walk her home]
- She stops where the farm track begins.
"If it draws, they'll put me in front, with the flag. If it doesn't, I'm a joke and I go with the baggage, and we lose the farm at quarter day." {has("yestin-in-the-quarry") or has("lied-for-yestin") or has("drewe-passed-yestin"):The water meadow is empty.|Down in the water meadow, somebody is running.} "Everyone I could ask is related to me. What would you do?"
{has("blunt"): You tell her how long people last beside the flag. "I can count," she says.}
* [Tell her to swear it]
    She sleeps under the hedge, for ten minutes by the priory bell, and sits up and draws it. It makes no more noise than a breath. It's quite a plain sword.
    {calling == "paladin": She asks how you keep an oath when you're tired. You tell her that you've mostly kept yours by remembering it too late, and going back. She says that she can probably manage that.}
    When the levy marches she's the first thing you see, and the first to go out of sight. # fact: dilys-drew
* [Tell her to leave it in the scabbard]
    "Five generations," she says. She looks at the roof, and the goats. Then she takes out her hair string and ties the hilt down, with a bow.
    She leaves on the tail of the last cart, facing backwards. Boys run alongside, pretending that their sticks are stuck. # fact: dilys-left-it-sheathed
* {not has("yestin-in-the-quarry")} [Take the oath to Yestin, so that he goes]
    He hears you out, looking at his good leg. "That's all it wanted?" he says. "I'd have sworn that at the time."
    In the morning the crutch is leaning on the drill hall door, and the sword has gone from under her arm. Dilys comes to your lodging. {has("promised-dilys"):"You shook on it," she says.|"I'd got him safe," she says.} She's still wearing the coat. # fact: yestin-went
- {has("weepy"): You cry. She looks at a point above your head until you've finished, as she's been taught.}
-> DONE

=== late ===
{question == "daunt-shape":
    The levy has marched. Dilys went with it, with the stuck sword tied across her pack.
    A note comes back with the empty carts. "Found it myself. It is {clue}. It had been following me about all the time I was looking. We are not on terms yet. They have given me a pike."
- else:
    The levy has marched, and a note comes back with the empty carts.
    "It wanted me to swear {clue}. I got it on the second night. On the first night they came over the ditch, and I had to use it with the scabbard on. Please tell Dob Yelland's mother that it was quick. It will sound better from somebody who wasn't there."
}
-> DONE

=== epilogue ===
{has("yestin-went"): Yestin Yeo carried Daunt for two summers and kept his oath, and the sword came home on a cart. Dilys has the farm, and has let the water meadow go to rushes.}
{has("dilys-drew"): Dilys Yeo made captain, and was twice broken to the ranks for keeping her oath. There is no song about her, though across the border some people call their daughters Dilys.}
{has("dilys-left-it-sheathed"): The Yeos lost the farm, and Dilys drove army carts until she was grey. The sword hangs in her rented kitchen with a hair string round it, and lodgers there sleep well.}
{has("late-the-sword"): Dilys Yeo came back from the border after four years, with the sword and all her limbs. Her mother still watches the lane for the rest of her.}
-> DONE
