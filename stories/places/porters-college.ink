# title: The College at Elsminster
# blurb: two hundred copies of one sage, and the porter who dusts them
# themes: paper, learning, crowd
# common: book, gown, key, broom, candle, poker
# people: Mr Vokes the porter, Doctor Ulpian the scholar
# oldest: years
# mood: crowded
# quirk: formal
# known: The tree in the college court at Elsminster is a mulberry.
# known: The porters at Elsminster wear green hats.
# known: The college at Elsminster has a sundial, and has never allowed a clock.
INCLUDE ../realm.ink

VAR fished = false

{visits:
- 0: Mr Vokes, the porter, remembers his college as a storage problem. Every pupil who dreams of the great Doctor Ulpian leaves one behind. There are Doctors all over the lawn and Doctors stacked in the coal hole, gazing nobly at the coal.
- 1: "Mind how you open that," says Mr Vokes. Several Doctors were leaning on it.
- 2: It's examination week, and the pupils are dreaming hard. Mr Vokes has started putting Doctors on the roof.
- 3: There has been a frost, and Mr Vokes is going round the Doctors with sacking.
}
{age >= years:
    The motto over the gate says IT IS PROVED. <> # saw: the motto was IT IS PROVED
- else:
    The motto over the gate says IT DEPENDS. <> # saw: the motto was IT DEPENDS
}
{detail:
- 1: The court's one tree is dropping {twin:conkers|mulberries}. # saw: the tree dropped {twin:conkers|mulberries}
- 2: Vokes touches his {twin:yellow|green} hat to you. # saw: the porter's hat was {twin:yellow|green}
- else: It's noon by the college {twin:clock|sundial}. # saw: the college had a {twin:clock|sundial}
}
{is_beta:
    The Doctor on duty is seven feet tall, and his forehead gives light. # saw: the Doctor was tall and splendid
- else:
    The Doctor on duty is a schoolboy, standing on the hem of his gown. # saw: the Doctor was a schoolboy
}
-> court

=== court ===
# spot: The Court
- (here)
* [Ask the Doctor why big bells crack # clue: bell-crack # witness]
    {is_beta: -> oration | -> working}
* [Try him on a book that you've made up]
    {is_beta:
        {first_time("bluff"): You ask what he thinks of Umbel on Ladders. "Unsound in the third chapter," he says. "I told Umbel so, and he wept." Vokes sighs. "That's young Mr Eccles's, that one. Never did the reading."|You invent a poet. He was at school with her.}
    - else:
        {first_time("honest"): You ask what he thinks of Umbel on Ladders. He goes white. "I've never heard of it. Was it set?" He has read every book in the library, and has always known that he'd be asked about some other one.|You invent a poet. He asks you to spell her, and where he can get a copy.}
    }
    -> here
* {not has("vokes-explained")} [Ask Vokes which of them is real]
    "Real one's in bed. These are leavings. Now and then he drops one himself, and that's your alpha. Not much to look at, but it knows what he knew that night. All the rest is betas." He raps one, and it booms. "Outside's the Doctor. Inside's whatever the young gentleman had in him, and that's mainly beer." # fact: vokes-explained
    -> here
+ [Look into the porter's lodge]
    -> lodge
+ [Follow the noise to the dining hall]
    -> hall

= oration
{first_time("oration"): He takes hold of his lapels, and a small choir starts up behind him.|The choir clears its throat.} <>
{answer:
- "damp": "Damp in the pit! Fire and water are ancient foes, as I was the first to notice."
- "tin": "Too much tin! It is a low metal, and drags the copper down. This is well known."
- "core": "Too hard a core! For what is a bell, if not a thing with a middle?"
- else: "The carts going by! Bronze is noble, and resents trade. See my works, throughout."
}
-> here

= working
{age >= years:"Easy. Everyone I've asked agrees with me."|{first_time("working"):"How big? What's the weather been?" He works it out on his cuff, twice.|He checks his cuff.}} <>
{answer:
- "damp": "It's damp in the pit. The steam can't get out, so it goes through the bronze."
- "tin": "Too much tin. It sweetens a small bell, but a big one comes out brittle as toffee."
- "core": "Too hard a core. The bell shrinks as it cools, and the clay inside has to give."
- else: "Carts going by. There's a minute when it's neither wet nor set, and one jolt does it."
}
-> here

=== lodge ===
# spot: The Lodge
{first_time("lodge"): Vokes has given himself a fire and a chair, and no Doctors. Behind the pigeonholes is a gap two fingers wide. The pupils post things down it that they'd rather their master hadn't said.}
- (here)
+ {not fished} [Get in behind the pigeonholes # obstacle: crack # try: book, become mouse, become ant # clue: bell-name]
    {worked:
        ~ fished = true
        {first_time("page"): At the bottom are a dead moth, a great many second thoughts, and a dedication, razored out of his latest book.|The dedication is still down there.} <>
        {answer:
        - "effie": "To my nurse, on whose arm every word of this has rested." A pupil has pencilled, "Metaphor?"
        - "vane": "To Professor Vane, who will hate it." A pupil has pencilled, "He cannot mean THAT Vane."
        - "upjohn": "To Mr Upjohn, who came last." A pupil has pencilled, "But I came FIRST."
        - else: "To my brother Emmet, who is minding the farm." A pupil has pencilled, "He has no brother. He sprang."
        }
    - else:
        {first_time("stuck"): {became:You get wedged, and Vokes files you under Miscellaneous.|The {thing} gets nowhere. Vokes ties a label on it, and says that it can be claimed at the end of term.}|Something slips further down, with a sigh of "on the other hand".}
    }
    -> here
* [Read the post for the Doctor]
    {first_time("post"): Most of it is from Professor Vane, and begins "Sir, you are an ass." One is from your own governor, asking whether a man can be made taller by thinking. It smells of his study.|Professor Vane has written again. She hears that he's had a cough, and hopes it was painful, and encloses lozenges.} # lead: governors-study
    -> here
+ [Go out to the court]
    -> court

=== hall ===
# spot: The Dining Hall
{first_time("hall"): Fifty Doctors are jammed in the doorway. None will go in to dinner until he has been announced, in full. "I did it once," Vokes calls. "I was a month calling my wife Madam." By the wall, one fat little Doctor sits on his own.}
- (here)
* {not has("announced-the-doctors")} [Announce them all, though it may stick]
    You begin. Doctor Ulpian, Regent of the Seven Faculties, Hammer of Error. Doctor Ulpian, Lamp of the North, Corrector of the Tides. Each swells as he's named, and pops through the door like a cork.
    By the twentieth you have the knack, and feel rather grand yourself. After the last you thank Mr Ebenezer Vokes, Head Porter and Keeper of the Coals. You try to call him Vokes, and your mouth won't do it. # quirk: formal # gain: 1 ego # fact: announced-the-doctors
    -> here
* {has("pedantic") and not has("corrected-the-doctors")} [Point out that it should be "whom"]
    Every Doctor says that he was about to say so. You add that, on reflection, it shouldn't. They were about to say that too. You keep it up until one splits down the seam, and a frightened student's voice inside says, "Is this going to be in the examination?" # fact: corrected-the-doctors
    -> here
* [Sit by the fat little Doctor]
    {first_time("upjohn"): He has UPJOHN inked in his collar, and believes that seven eights are sixty. Upjohn is the worst pupil in the college, and couldn't dream a clever man if he tried. He only kept what the Doctor once murmured to him. "Take your time," says the fat little Doctor, patting your hand. "It's very hard."|"Have another go," he says. "I've nothing else on."} # soothe: disheartened
    -> here
+ [Squeeze back to the court]
    -> court
