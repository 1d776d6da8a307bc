# title: The Counted Sheep
# colour: green
# blurb: the hill where Doctor Ulpian does his thinking
# themes: animals, learning, home
# common: crook, shears, hurdle, rope, sheepdog, plank
# people: Doctor Ulpian the scholar, sheep, mason
# oldest: years
# hidden: yes
# quirk: counting
# known: The sheep on Doctor Ulpian's home farm have black faces.
# known: The Ulpians' fields are walled with stone. No hedge will grow there.
# known: The Ulpians mark their flock with blue.
# unseen: father, pupils, system, shepherd, figure, aunt, furnace, rafter, candle, lid, proof, prod, schoolboy, drove, foundry
INCLUDE ../realm.ink

/* picture
                  z        _..--''''--.._
         /\    /\  z  /\.-'    ,      ,  '-._        ,
        /__\  /__\   /__\   |=|=|          , '--..__
  __..-''  '    '      '    |   |    '        '     ''--..__
*/

// Three Doctors sit under their gowns. Number `detail` is the dreamer himself, unless `is_beta`, when he is not on the hill at all.
// He never answers a question, but cannot let an error pass. Two clumsy moves wake him.

VAR reached = false
VAR stir = 0
VAR woke = false
VAR pick = 0
VAR lulled = false

{visits:
- 0: Doctor Ulpian got to sleep by counting his father's sheep, and never left the hill. He keeps his opinions here, one to a sheep, with the subject painted on its side. TIDES is grazing next to THE SOUL. His pupils dream their way up too, and drop Doctors of their own.
- 1: FREE WILL has got its head stuck in a bucket.
- 2: Lambing time. THE SOUL has had twins, and the Doctor doesn't know what to think.
- 3: The flock has gathered at the top of the hill, all facing one way. It may be a system.
}
It's drizzling. At the edge of the field sit three Doctors, each with his gown pulled over his head: one on the stile, one on a trough, one in a barrow. The whole hill rises and falls a little, as it would if somebody were breathing it.
{has("closed-the-hill-child"):
    ~ stir = -1
    You still smell of the Rigg. The flock takes you for a shepherd, and the breathing deepens.
}
-> stile

=== function arches(n) ===
{(n - detail + 3) % 3:
- 0: {is_beta:"Four. I have a paper on it."|"I've never been. How wide's the river?"}
- 1: "Five, naturally."
- else: "Eleven, and it is a scandal."
}

=== function aunt(n) ===
{(n - detail + 3) % 3:
- 0: {is_beta:"I blush to say that I do. Is her leg better?"|"No. Oh dear. Was I rude to her?"}
- 1: "A remarkable woman. She owed it all to me."
- else: "In one sense no, but in a deeper sense, vividly."
}

=== stile ===
# spot: The Stile
{first_time_if(stile == 1 and with_you == "hester", "hester"): "Foot rot," says Hester, looking at THE SOUL. "I could have told him that awake."}
- (here)
* {not woke} [Ask how many arches Teradar's bridge had # also: ask Doctors about bridge/arches/Teradar]
    It had five. # saw: asked about Teradar's bridge, {is_beta:all three Doctors had a figure|one Doctor had no figure}
    From the stile: {arches(1)}
    From the trough: {arches(2)}
    From the barrow: {arches(3)}
    -> here
* {not woke} [Ask if they remember your Aunt Zenobia # also: ask Doctors about aunt/Zenobia/remember/Umbel/ladders]
    You have no Aunt Zenobia. # saw: {is_beta:all three Doctors|only two Doctors} remembered an aunt that you made up
    From the stile: {aunt(1)}
    From the trough: {aunt(2)}
    From the barrow: {aunt(3)}
    -> here
+ {not woke} [Sit with the Doctor on the stile # also: sit stile]
    ~ pick = 1
    -> picked
+ {not woke} [Sit with the Doctor on the trough # also: sit trough]
    ~ pick = 2
    -> picked
+ {not woke} [Sit with the Doctor in the barrow # also: sit barrow]
    ~ pick = 3
    -> picked
* {not has("kept-wether-bell")} [Help the old ram over the stile # also: help/lift/push ram]
    He was next to be counted when the Doctor dropped off, and has been standing with one hoof raised ever since. You get a shoulder under him. On the far side he turns and waits.
    ** [Give him his number]
        {has("counting"): "Four thousand and two," you say. You've known since you arrived.|You guess at four thousand and two, and he's too tired to quibble.} He folds his legs and sleeps. The little bell slides off over his head, still murmuring the number, and you pocket it. # keepsake: wether-bell
    ** [Tell him that he needn't be anything]
        He considers this, and climbs back over. He has had twenty-six years of being next, and isn't going to throw it away.
    -- -> here
+ [Go down to the gully # also: go gully; go down]
    -> gully
+ [Walk over to the sheepfold # also: go sheepfold/fold]
    -> fold

= picked
{pick == detail or is_beta:
    He lifts a corner of the gown, and you get in out of the rain. It's too dark to see more than a pair of knees.
    -> lesson
}
You put your head under the gown. It's all beard in there, and it booms. "A DISCIPLE!" he cries, and is still dictating when you have backed out. One of the other gowns flinched at the noise.
~ pick = 0
-> clumsy

= things
+ [Doctors, Doctor, Doctor Ulpian, Ulpian, gowns, gown, them # person: scholar] {woke:Two gowns, holding forth. The third lies flat on the grass.|Three wet black humps. You'll get nothing by looking.}
+ [stile # thing: stile # is: fixed] A little too big. He was nine when he last had to climb it.
+ [trough # thing: trough # is: fixed] The Doctor on it has his hem in the water.
+ [barrow # thing: wheelbarrow # is: fixed] It has been carrying that Doctor, or else dung.
+ [ram, old ram, hoof # person: ram] {has("kept-wether-bell"):Asleep, with the look of a job done.|He has a little bell, one hoof in the air, and no plans.}
+ [talk Doctors # on] {woke:"Ah," say both.|"Ah," says one. "Ah," says another. "Ah," says the third. It's no help.}
+ [tell Doctors about you're wrong/you are wrong/wrong about/disagree/nonsense/rubbish; insult Doctors # on] {is_beta or woke:"Envy," say the gowns, in unison.|"Envy," say two. There's also a small, hopeful "Where?", but the wind takes it before you can place it.}
+ [ask Doctors about tides/moon # on] "The sea leans," they say together. It's in print, so they all have it by heart.
+ [ask Doctors about soul # on] "Chiefly a vapour, with a firm centre." It comes from every gown in the same words, off page ninety.
+ [ask Doctors about free will # on] They are all for it. They say so at the same instant, with the same cough.
+ [ask Doctors about rain/drizzle/wet/cold/weather/indoors/sitting # on] "Rain is the sky's conclusion," says a gown. "One doesn't walk out on a conclusion."
+ [ask Doctors about gown/gowns/hiding/your heads/your face/come out # on] "The light gets in among the ideas," says a gown, "and fades them."
+ [ask Doctors about sheep/opinions/flock/how many/hill/father # on] "Four thousand and one," they say. "All sound." Behind them, CAUSATION sits down suddenly for no reason.
+ [ask Doctors about ram # on] "He is next." They lower their voices, so as not to raise his hopes.
+ [ask Doctors about pupils/copies/three of you/each other/the others # on] "Those others? Pupils' work," says each of them. "Look at the hems."
+ [ask Doctors about your name/his name/their names/who are you # on] "Ulpian," says each in turn, like a clock striking. You would do better with something that only a bluffer could answer.
+ [ask Doctors about can I help/what do you want/need anything/how are you # on] They could do with somebody to sit by them, they say. There is a corner of gown on offer at each seat.
+ [tell Doctors about genius/brilliant/great man/admire/honour/read your book; praise Doctors # on] There is a noise under the wet cloth like pigeons settling.
+ [ask Doctors about bells/bell/crack/owe/owes/name # on] They all start at once, and you can't hear any of them. You would have to choose one, and get in close.
+ [ask Doctors about real/alpha/beta/which/impostor # on] {is_beta or woke:"I am," says every one of them.|"I am," say two. The other says that he has often wondered, but you couldn't tell where it came from.}
+ {not woke} [ask Doctors about in the barrow/on the stile/on the trough # on] That hump says "Ah," and so do its neighbours. To have one to yourself, you would have to sit with him.
+ {woke} [apologise # on] You say it to the flat gown. Far overhead, somebody is still counting to him.
+ {not woke} [ask/tell Doctors about anything; say anything # on] {is_beta:You try them on '{said}'. All three have settled it.|You try them on '{said}'. Two have settled it. The one {detail == 1:on the stile}{detail == 2:on the trough}{detail == 3:in the barrow} asks if you could tell him a bit more.} # saw: {is_beta:no Doctor|one Doctor} ever asked you anything back
+ {woke} [ask/tell Doctors about anything; say anything # on] The two that are left would be delighted to go into '{said}'.
+ {not woke} [pull/lift/take/search gown; wake/shake/attack Doctors; shout # on]
    The gowns are clutched tighter. Cold air has got down somebody's neck.
    -> clumsy
+ [talk ram; ask ram about anything # on] He can't attend to you. He's next.
+ [manifest umbrella/tent # on] None of them will come out under it. They think better in the dark.
+ [hem, hems # thing: cloth # minor # is: fixed] Sodden. The wet is climbing all three by the same principle, which they have named.
+ [horns, horn # thing: horn # minor # is: fixed] They've gone round twice while the ram has been waiting.
+ [push/pull/tip barrow # on] You wheel him a yard. It's the furthest that his position has shifted in years.
+ [drink trough; look in trough # on] Rainwater, with a drowned footnote in it.
+ [climb/jump stile # on] "Four thousand and..." murmurs the hill, and feels your fleece, and disallows it.
+ [pet/feed/comfort ram # on] He bears it without lowering the hoof. He could be called at any moment.
+ [listen Doctors # on] {woke:Two|Three} lots of breathing, each with the air of having thought of it first.
+ [bow; wave # on] It's wasted. They have all got their heads in their clothes.
+ [become Doctors # on] You pull a gown over your head, and it all becomes obvious. The others move their feet to make room for one more.
+ [anything stile # on] It has had four thousand and one over it, and hardly notices you.
+ [anything trough # on] The water slops, and finds its level, as predicted.
+ [anything barrow # on] The wheel squeaks. "Granted," says the load.
+ [anything ram # on] He rolls an eye at you. You aren't to make him lose his turn.
+ [anything Doctors # on] The wet humps consider whether that was a question, and let it go.
- -> DONE

=== lesson ===
# spot: Under the Gown
- (here)
* [Ask him why big bells crack # also: ask Doctor about bells/crack/cracks]
    {is_beta:"A profound question. I am glad that I raised it."|"Is this an examination?" His knees have begun to jig. "I've not revised. I always have this dream. I have this dream, and then I..."}
    -> clumsy
* [Tell him that bells crack out of spite # clue: bell-crack.seat # witness # also: say bells are made/crack because/spite/witches/ghosts/curse; tell Doctor about spite/witches/ghosts/luck/curse/magic/mice/jam/cheese; contradict Doctor; lie to Doctor]
    "No, they don't." The knees swing round to you. "Who told you that? Where are your figures? Look." He takes your hand and draws on it with a wet finger: the lane, the furnace, a line for the ground, the pit under it. Then he presses, {clue == "down in the pit":well below the line|above the line}. "There. {age >= years:It's too obvious to say.|I shan't say more, or you'll only believe me.}" # noted: under the gown, the Doctor drew a foundry and pressed {clue == "down in the pit":below|above} the ground
    -> here
* [Ask him whom he owes most # also: ask Doctor about owe/owes/debt/dedication/Effie/Emmet/Vane/Upjohn]
    {is_beta:"Naturally I owe nobody. One needs a valley, to be seen from."|You feel the heat of the blush from where you sit.}
    ~ stir = stir + 3
    -> clumsy
* [Remark that he did it all by himself # clue: bell-name.address # witness # also: say nobody helped/no one helped/by yourself/on your own/did it all/self-made; ask/tell Doctor about nobody/nobody helped/no help/did it all/owe nobody/by yourself/by himself/on his own/on your own/alone/self-made/no one]
    "That's wrong. That's the wrongest thing I ever heard." He picks at his knee. "There's a person. I'll be getting on splendidly, right up in the air, and then I hear them say, '{clue == "Sir":Sir|Toby}.' Just that. And I come down and do it properly." He stops. "It's a hypothetical person." # noted: under the gown, the Doctor said that a hypothetical person calls him {clue}
    -> here
* [Say what an honour it is # also: praise/thank Doctor; bow]
    {is_beta:"It is, isn't it?"|"Oh, don't," he says. "That's what they say on the stairs. I can hear them on the stairs. Why can I hear the stairs?"}
    -> clumsy
* {calling == "sorcerer" and not has("asked-ulpian-of-chaos")} [Say that the chaos will never get you]
    You have never said it aloud before.
    {is_beta:
        "Certainly not," he says, in a voice like warm bread. "You are the exception." You could weep with relief. A sheep coughs, and he tells it that it is the exception.
    - else:
        He feels your fingertips. "I've records of eighty sorcerers. It got seventy-three." He lets go. "The other seven all had somebody who'd tell them when to stop. That's not a proof. I'd get somebody, though." # gain: 1 ego # fact: asked-ulpian-of-chaos
    }
    -> here
+ [Creep out into the rain # also: leave; go back]
    ~ pick = 0
    -> stile

= things
+ [Doctor, Doctor Ulpian, Ulpian, boy, him, knees, knee # person: scholar] {is_beta:The knees are marble, and go up a long way.|The knees are about nine years old. One has a scab.} # saw: the Doctor's knees were {is_beta:marble|a schoolboy's}
+ [gown, corner # thing: gown # is: fixed] {is_beta:Silk, and made to measure.|Much too big. The name tape has been unpicked.}
+ [talk Doctor # on] {is_beta:"You may take notes."|"Hello," he whispers. "You haven't come to ask me things, have you? Tell me something. Nobody tells me anything I can get my teeth in."}
+ [ask/tell Doctor about asleep/dream/dreaming/wake/bed/years/morning; wake/shake/pinch/attack Doctor; shout; pull/lift gown # on]
    {is_beta:"I never sleep," he says.|"What?" he says, in an old man's voice, from overhead.}
    ~ stir = stir + 3
    -> clumsy
+ [tell Doctor about wrong/disagree/nonsense/rubbish/mistaken; insult Doctor; no # on]
    {is_beta:"Then you have not understood me."|"Am I? Where?" He wriggles closer, blissfully. The hill lets out a long breath.} # saw: told that he was wrong, the Doctor was {is_beta:offended|delighted}
    ~ stir = MIN(stir, 0)
+ [ask Doctor about sheep/wool/shears/shorn/changed/mind # on] {age >= years:"I never shear them. They're perfect as they are."|"I had them all shorn, when I changed my mind. There was hardly any sheep in some of them."} # saw: the sheep were {age >= years:woolly|shorn}
+ [ask Doctor about pupils/others/Eccles/copies # on] {is_beta:"Cheap imitations."|"They're so much better at it than I am. I keep thinking one of them ought to have the bed."}
+ [ask Doctor about Vida/Teradar/flood/Underbank # on] {is_beta:"I foresaw it."|"I don't know. How far is it from the tower? Was the wind against? Oh, the poor woman."} # saw: the Doctor {is_beta:knew all|asked you} about Teradar
+ [ask Doctor about your name/who are you/are you real/are you the real/real one # on] {is_beta:"The name is on the spine of the books. It is also, I believe, a street."|"Ulpian minor," he says. "Is this going in a register?"}
+ [ask Doctor about how old/your age/a boy/a child/schoolboy # on] {is_beta:"I have always been about sixty. It was noticed at the christening."|"Nine and three quarters. They keep giving me degrees, and I keep thinking that somebody will look under the gown."}
+ [ask Doctor about hiding/hide/gown/under here/rain/afraid/scared # on] {is_beta:"One veils a lamp, out of consideration."|"If they see me they ask me things. Then they write it down, and then it's true, and I hadn't finished."}
+ [ask Doctor about how are you/are you ok/all right/what's wrong/lonely/can I help/what do you want # on] {is_beta:"I am complete, thank you."|"I'd like somebody to say something really stupid," he whispers. "About bells, or about me. I haven't put anybody right for ages."}
+ [ask Doctor about who helped/who taught/teacher/mother/brother/friend # on] {is_beta:"I was my own teacher, and found myself a delightful pupil."|The knees clamp together. "Don't ask me. I go blank. If you went and said that there wasn't anybody, I'd have to argue."}
+ [tell Doctor about moon is made/is made of/is flat/plus/equals/can fly/is green/is square # on] {is_beta:"As I was the first to show."|"It is not!" He has your cuff, and is doing the sum on it. He goes through it twice, in case you should be right, and is a little sorry that you aren't.}
+ [ask Doctor about tides/soul/free will/moon # on] {is_beta:"Settled. I had the moon in, and spoke to it."|"I did write something. But I'd only a basin to try it in, and the cat kept drinking the evidence."}
+ [scab # thing: scab # minor # is: fixed] {is_beta:Not on these knees. There's a small plaque.|He has been lifting the edge, to find out at what stage it stops being him.}
+ [give sweet/toffee/apple/cake/biscuit to Doctor # on] {is_beta:It is laid at his feet, with the wreaths.|He makes it last. "Eleven minutes," he says thickly. "I'd need another, to be sure."}
+ [befriend Doctor # on] {is_beta:It's like embracing a war memorial.|He leans on you, a bit at a time, as if testing ice.}
+ [give anything to Doctor # on] {is_beta:He invented the {thing}, he says.|He feels the {thing} all over, and asks what it weighs.}
+ [ask/tell Doctor about anything; say anything # on] {is_beta:{&"I disposed of '{said}' in my youth."|"See my works, throughout."}|{&"I don't know," he says. "Is '{said}' a thing that people know?"|"Have you any figures for '{said}'?"}} # saw: the Doctor {is_beta:had an answer for everything|did not know everything}
- -> DONE

=== clumsy ===
{is_beta:
    The hill goes on breathing, quite undisturbed. # saw: nothing that you did disturbed the hill
    {pick > 0: -> lesson.here | -> stile.here}
}
~ stir = stir + 1
{stir < 2:
    The hill catches its breath. For a moment there's a crack across the sky, with a ceiling in it. Every sheep has stopped chewing. # saw: the hill stirred when you were clumsy
    {pick > 0: -> lesson.here | -> stile.here}
}
~ woke = true
~ pick = 0
The sky opens from side to side. It has lashes. Beyond it are a rafter and a candle, and a very old man's hand, which he is looking at with horror. "Whose is that?" he says. "How long have I..." # fact: woke-the-doctor
"Hush, now. Four thousand and one," says a woman. "Four thousand and one." The lid comes slowly down. But one gown lies flat on the grass, and he won't be back in it while you're here.
-> stile.here

=== gully ===
# spot: The Gully
{first_time("gully"): BELLS has strayed to the far side of a deep gully, with a luggage label round its neck. There's a footbridge, but something grey and sodden is lying on it, made of the wool off all his dullest ideas. It's hoping for someone to talk to. On the skyline a man goes by with a hurdle.}
- (here)
+ {not reached} [Cross the gully to BELLS # obstacle: gap # answer: plank, hurdle # task: cross the gully # try: hurdle, shears, become crow # clue: bell-crack.voice]
    {worked: -> label}
    {first_time("fell"): You land at the bottom, among the opinions that didn't winter. One of them is a proof that nobody ever really falls.|BELLS watches you all the way down, chewing.}
    -> here
+ {not reached} [Clear the bridge to BELLS # fight: humdrum 2 # clue: bell-crack.voice]
    -> label
+ [Climb back to the stile # also: leave; go back]
    -> stile

= label
~ reached = true
{first_time("label"): The label says WHY THEY CRACK: HEAR SHEEP. You give it a prod.|You prod the sheep.} A split runs up its side, and it opens its mouth and {clue == "buzz":buzzes, until your teeth itch|clanks, once, like a pail on a step}. # noted: the sheep marked BELLS {clue == "buzz":buzzed|clanked}
-> here

= things
+ [BELLS # thing: sheep # is: fixed] Wide at the bottom, and narrow at the top. {reached:The split is healing over, ready for the next enquirer.|It's too far off to hear.}
+ [label, luggage label # thing: label # minor # is: fixed] {reached:WHY THEY CRACK: HEAR SHEEP. The corner has been nibbled.|It twirls on its string. From this side you can make out WHY.}
+ [gully, bottom # thing: ravine # is: fixed] It's the gap in his reasoning. He has been meaning to fill it in.
+ [footbridge, bridge # thing: bridge # minor # is: fixed] Two planks and a "therefore". It sags in the middle.
+ [grey thing, sodden thing, grey wool # person: wool # is: fixed] It has seen you looking, and is clearing its throat.
+ [call/beckon BELLS/sheep; shout # on] {reached:It's standing on your foot.|It looks up, and swings a little from side to side. It won't come for a voice, but it might for a turnip.}
+ [pet/touch/feed BELLS # on] {reached:It hums faintly under your hand, for a long time after you have stopped.|You are short by the width of the gully.}
+ [descend/enter/climb gully; go down # on] You slither a few yards. It gets less and less clear how one side was ever supposed to lead to the other, and you scramble out.
+ [wring/dry/squeeze/push/pull/kick grey thing # on] About a pint of preamble runs out. It says that this reminds it of something.
+ [ask/tell grey thing about move/excuse me/get off/let me pass/let me by/out of the way # on] "Presently," it says. "I was on a bridge once before, as it happens. Or was it a Wednesday?"
+ [listen grey thing # on] It is telling the handrail about a cart that it nearly took.
+ [ask/tell grey thing about anything # on] "There are nine senses of '{said}'," it says. "Taking the least interesting first." Your foot has gone to sleep, and you envy it.
+ [ask Emmet about Doctor/brother/Ulpian/who are you/who he is/sheep # on] "He was the clever one," Emmet calls, and knocks in a stake.
+ [man, Emmet, brother, skyline, him # person: farmer] He has the Doctor's nose. It's Emmet, the brother who stayed at home, going round mending the gaps that the Doctor's opinions get out by.
+ [hurdle # thing: hurdle # is: fixed] Hazel, and a little longer than the gully is wide.
+ [talk Emmet; ask Emmet about anything; wave # on] Emmet lifts one finger from the hurdle. He hasn't time for the whole hand.
+ [Borrow his hurdle # on: take/borrow hurdle; ask Emmet about hurdle/help; ask Emmet for hurdle # solves] He lays it across without breaking step. There is another on his back already.
+ [manifest turnip/hay/sheepdog/dog; whistle # on # solves] BELLS comes round by a sheep track that you hadn't noticed.
+ [talk grey thing # on] "Funny you should say that," it begins. You get away while it is finding its place.
- -> DONE

=== fold ===
# spot: The Sheepfold
{first_time("fold"): The Doctor never published without asking the trade. Here they all are, penned up: masons, midwives, bell-founders, nodding steadily. They have very clean hands.}
{age < years and fold == 1:One head, at the back, is keeping still.}
- (here)
* [Tell a mason that mortar is made of jam # also: tell mason about jam/mortar]
    {first_time("jam"): "Just what we've always found, Doctor," says the mason. The Doctor dreamed them all himself, from his own idea of a mason, and for a quarter of a century he was delighted by how well his theories stood up.|"Plum, for preference," says the mason.}
    -> here
* {age < years and not has("met-vidas-alpha")} [Find the one who isn't nodding]
    She has wandered in from a nightmare of her own, wet to the waist, with a bell no bigger than a thimble. She rings it and rings it towards some houses. It's Vida Enderby, as Vida sees herself.
    "Some lad keeps asking me if he's right about bells," she says. "I told him, I don't know. I thought I did. Has he ever tried it?"
    A schoolboy's footprints lead away from her, running, to the shed where the shears are kept. That was the night he changed his mind. # fact: met-vidas-alpha # know: The Doctor changed his mind, and sheared his sheep, on meeting Vida's dream of herself. Nobody on his hill had ever disagreed with him.
    -> here
+ {age < years and has("met-vidas-alpha")} [Say the kind words to Vida # plant: kind-words # also: give words to Vida; plant words; say take your time]
    "Take your time," you say, and pat her hand. "It's very hard."
    "There isn't time. They're asleep down there." But she has missed a stroke. She listens to the gap. "It was, wasn't it?" she says. "It was very hard. Nobody's said." She sits down in the wet, and puts the bell on her finger. # fact: vida-took-her-time
    -> here
* [Lift the hurdle, and let them out # also: open/lift hurdle; free masons]
    {first_time("out"): They agree that they're free, and stay where they are. Only a midwife strays, nodding, down a drove road, towards the sound of a market.|They think it an excellent hurdle.} # lead: market
    -> here
+ [Go back to the stile # also: leave; go back]
    -> stile

= things
+ [mason, masons, trade, founders, them # person: mason] Each holds the tool of the trade, by the wrong end.
+ [midwives, midwife # thing: woman # minor # is: fixed] They carry spades. The Doctor was told something about gooseberry bushes, and hasn't had occasion to check.
+ [hands # thing: hand # minor # is: fixed] Pink and soft, with one inky finger. They are all copied from his.
+ {age < years} [Vida, woman, head, her # person: woman] {has("vida-took-her-time"):She has gone to sleep against a midwife.|The only one here with dirty nails. Her arm never stops.}
+ [shears, shed, nail # thing: shears # is: fixed] {age >= years:The shears are rusting on their nail.|The shears are bright with use.} # saw: the shears were {age >= years:rusty|bright}
+ {age < years} [footprints # thing: footprint # minor # is: fixed] Small, and a long way apart. Half way to the shed he did a skip.
+ {age < years} [follow footprints # on] They go in at the shed, and come out deeper, by the weight of a pair of shears.
+ [take shears # on] You lift them off the nail, and the whole hillside of sheep sits down on its wool. You hang them up again.
+ [ask mason about nodding/nod/agree/agreeing/stop nodding; stop mason # on] "Quite right, Doctor, it's a shocking habit," says the mason, nodding.
+ [ask mason about who are you/your name/your job/work/clean hands/hands # on] "I'm a Practical Man, Doctor. I do whatever it is with the stones."
+ [ask mason about bells/crack/bell # on] A founder steps forward. "We pour the bell into the bell, Doctor, just as you said."
+ [ask mason about penned/locked up/prisoners/free/leave/escape # on] "We like to be where we can be got at, Doctor."
+ [manifest mud/dirt/mortar/trowel/clay # on] They draw back from the {thing}. One asks if it is used in the trade at all.
+ [become mason/midwife # on] Your chin starts going up and down. It's very restful, and everything that you hear is so well put.
+ {age < years and has("vida-took-her-time")} [talk Vida; ask/tell Vida about anything; befriend/wake Vida # on] She sleeps on, with the bell on her finger. You leave her to it.
+ {age < years and not has("vida-took-her-time")} [ask Vida about bell/ringing/houses/flood/wet/water/what's wrong # on] "That's Underbank. The river's coming, and they've all gone to bed. I made this to wake them. It was bigger when I made it."
+ {age < years and not has("vida-took-her-time")} [tell Vida about not your fault/did your best/forgive/stop/rest # on] "It's got my name round the lip," she says, and changes hands.
+ {age < years and not has("vida-took-her-time")} [ring/take thimble; help Vida # on] You put your hand round hers, and ring it together. Down among the houses, a dog turns over.
+ [hurdle, fold, sheepfold, road # thing: hurdle # minor # is: fixed] It isn't tied. It has never needed to be.
+ [thimble, bell, houses # thing: bell # minor # is: fixed] You can see it moving. That's all that anyone could.
+ [talk mason; ask/tell mason about anything; say anything # on] {&"You've hit it exactly, Doctor."|"My old father used to say '{said}', Doctor, in those very words."}
+ [ask mason about disagree/wrong # on] They all agree that somebody should.
+ {age < years} [talk Vida; ask/tell Vida about anything # on] "I don't know," she says. "Are there any lights on yet, down there?"
+ {age < years} [befriend Vida; manifest bell # on] "It's not loud enough," she says. "It's kind, but it's not loud enough."
+ [harm mason # on] He says that he had it coming, and that it was beautifully put.
- -> DONE

=== things_everywhere ===
+ [sheep, flock, wool, opinions # thing: sheep # is: fixed] {age >= years:They are so woolly that they can't see.|They are shorn, and shivering.} What shows of their faces is {twin:white|black}. # saw: the sheep were {age >= years:woolly|shorn} # saw: the sheep had {twin:white|black} faces
+ [TIDES # thing: sheep # minor # is: fixed] It grazes six yards up the hill and six yards back, twice a day. It is {age >= years:deep in wool|shorn to the pink}. # saw: the sheep were {age >= years:woolly|shorn}
+ [THE SOUL, SOUL # thing: sheep # minor # is: fixed] {age >= years:All fleece. He believes that there's something in the middle.|Shorn, it turns out to be about the size of a cat.} It limps. # saw: the sheep were {age >= years:woolly|shorn}
+ [pet/touch/comfort/feed TIDES/SOUL # on] It leans on your leg with its whole argument. Your trousers are damp for an hour.
+ [harm/shear/ride/take/chase TIDES/SOUL; anything TIDES/SOUL # on] It shifts its ground, and you find that you have been tackling a different sheep.
+ [listen hill/breathing; touch hill # on] You lay your ear to the turf. A long way in there's a slow old heart, and somebody setting down a cup.
+ [dig hill; kick hill; jump # on] The turf twitches, like a shoulder with a fly on it. You stand very still until it has settled.
+ [manifest sheepdog/collie/dog # on] The {thing} has them in a ring in no time. Seen all together like that, several of them contradict each other.
+ [faces, face # thing: face # minor # is: fixed] {twin:White|Black}, and very sure of themselves. # saw: the sheep had {twin:white|black} faces
+ [paint, subject, mark, marks # thing: paint # is: fixed] A round schoolroom hand, in {twin:red|blue}. # saw: the flock was marked in {twin:red|blue}
+ [field, edge, wall, hedge # thing: field # is: fixed] A {twin:thorn hedge|stone wall} goes all round it. Beyond that he hasn't thought. # saw: the field had a {twin:thorn hedge|stone wall}
+ [hill, grass, turf, breathing # thing: hill # minor # is: fixed] Up, and down. Close to, the turf has a blanket stitch.
+ [sky, rain, drizzle # thing: sky # minor # is: high] Low, and faintly pink, with a vein in it. The drizzle tastes of salt.
+ [bucket # thing: bucket # minor # is: fixed] It's the only one on the hill, and FREE WILL finds it every time.
+ [count sheep; count; sing; manifest pillow/blanket/milk # on]
    {lulled:You nearly go off yourself.|You keep it low and steady. The hill settles under you, and smacks its lips.}
    {not lulled:
        ~ stir = stir - 1
    }
    ~ lulled = true
+ [talk sheep; ask sheep about anything # on] It holds its view, and chews.
+ [touch/comfort sheep # on] For as long as your hand is on it, you are quite certain about tides.
+ [cut/shear/shave sheep; manifest shears # on] {age >= years:You take off a yard of CAUSATION without coming to any sheep.|They have been done. They back away, covering their premises.}
+ [ride/take sheep # on] You are carried some way by an argument, and put down in a gorse bush.
+ [become sheep/lamb/ram # on] Somebody paints MISCELLANEOUS on you.
+ [become wolf/dog/sheepdog; manifest wolf # on] The flock draws together into one enormous generalisation.
+ [manifest clock/cockerel/trumpet/drum # on] The nearest ewe sits on the {thing} before it can go off. She has had to do this before.
+ [manifest anything # on] {&The sheep come and look at the {thing}, in case it refutes them.|By the time that you look again, the {thing} has a subject painted on it.|}
+ [become anything # on] {&The flock has no opinion of {a_thing}. A ewe goes off to have one.|}
+ [lie # on] The turf is warm, and turns you over after three hours.
+ [smell # on] Wet wool, and a long way behind it, camphor.
+ [listen # on] Munching. Under that, a snore so slow that it could be weather.
+ [FREE WILL # thing: sheep # minor # is: fixed] It goes wherever the others go, and says that it was going there anyway.
+ [free/help/pull FREE WILL # on] It thanks you, looks all round the wide hill, and puts its head back where it was.
+ [feed sheep; give anything to sheep # on] It's taken in, chewed four times over, and comes out as support for what they thought already.
+ [write sheep; paint sheep; erase paint # on] You alter TIDES to TIDIES. It goes off and starts on the gorse.
+ [chase/follow/scare sheep; herd sheep # on] One runs, and the rest follow from it.
+ [harm sheep # on] It's a straw one. He keeps a few for visitors to knock down.
+ [baa; bleat; say baa # on] Several of them think that you have put it too strongly.
+ [eat grass # on] It's the raw material. You feel a view coming on.
+ [manifest crook/staff/stick # on] You hook one opinion by the leg, and find that eleven others depend on it.
+ [manifest book/paper/pen/chalk # on] A ewe eats it from the index forwards, looking for her name.
+ [manifest goat/pig/cow # on] It's surrounded, smelt, and classed as an exception.
+ [manifest needles/knitting/jumper/sock # on] You get about four inches out of THE SOUL. It's warm, but there's no telling what it is for.
+ [become shepherd/farmer # on] They all come and stand round you, hoping to be told which of them is for market.
+ [anything sheep # on] It has met that objection before, and goes on grazing.
+ [missing # on] {&He hasn't got round to {a_thing}.|If there was {a_thing}, it got out through a gap.}
- -> DONE

=== changed ===
{thing == "kind-words": The foundry was late opening. Vida Enderby is said to have slept right through a wet night.}
-> DONE

=== epilogue ===
{has("vida-took-her-time"): Vida Enderby gave up standing in Underbank on wet nights. She was never on time with an order again, and her apprentices stayed for years.}
{has("woke-the-doctor"): Doctor Ulpian never forgot the hand that he saw when you woke him. His last work is a short one, On Being Old, and has no figures in it.}
-> DONE
