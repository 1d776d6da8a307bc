# title: The Doctor's Bedroom
# colour: violet
# blurb: a sage asleep, as his nurse knows him
# themes: home, night, work
# common: pillow, sheet, kettle, razor, candle, basin
# people: Effie the nurse, Doctor Ulpian the sleeper
# oldest: years
# mood: quiet
# quirk: whispering
# known: Doctor Ulpian's bedroom is in the attic, at the top of the college.
# known: The Doctor's nurse keeps a linnet.
# known: The Doctor is fed on goat's milk, and nothing else.
# unseen: jaw, sister, hop, ribs, don, master, savants
INCLUDE ../realm.ink

/* picture
      ~                                  z
    _(_)>       i               |   z          |
   |  _  |     _|_              |_o/~~~~~~~~\__|
  _|_[_]_|__    |   ____________|______________|__
*/

VAR lifted = false

{visits:
- 0: A man who sleeps for twenty-six years has to be turned every three hours. Effie Udall has done it for Doctor Ulpian from the start, and she never remembers his room by daylight. The floorboards are worn into a trench between the stove and the bed.
- 1: Three in the morning. The Doctor has been turned, and the kettle is on again.
- 2: The Doctor has a cold tonight, and the whole room smells of camphor.
- 3: Somebody has left a laurel wreath on the bed. It's been put by for kindling.
}
Effie is at the stove, outside the candlelight, warming his cup. Something shifts in a cage by the window.
-> stove

=== stove ===
# spot: The Stove
{first_time_if(stove == 1 and has("whispering"), "voice"): You whisper good evening. "At last," says Effie. "Somebody who knows how to talk in a sickroom."}
{first_time_if(stove == 1 and has("closed-the-message") and not is_beta, "post"): "You're the one who went through the savants' post," she says. "He heard them grumbling. Well, if you go in to him, don't ask him things, it wakes him. Tell him something wrong."}
- (here)
* [Ask what he mutters about bells # clue: bell-crack.voice # witness # also: ask Effie about bells/bell/crack/mutters]
    {first_time("mutter"): "I get it all in my left ear when I'm lifting. It's not words, with bells. He does the noise that a spoiled one would make."|"He was at it again at midnight."} She puts down the cup, and {clue == "buzz":sets her teeth on her lip. "Bzzzz," she says. "It tickles like anything."|drops her jaw. "Clank," she says. "I've had the basin over, with the fright."} # noted: Effie says that he goes "{clue}" when he thinks of spoiled bells
    -> here
* [Ask what she does on her half-day # also: ask Effie about half-day/herself/dancing/surname/name]
    {is_beta:
        "Half-day? Bless you, I stand in the cupboard and think how lucky I am." You ask her surname, which is Udall. "Nurse," she says firmly. She has a sister, called Other Nurse. # saw: Effie said that her surname was Nurse
    - else:
        {first_time("dancing"): "I go and watch the dancing at the Vine. I'm fifty-eight, I know what I look like. It's only that I've never got round to believing it." Her feet are doing the steps, too small to shake the floor.|"There's a new one from the south, with a hop in it." She shows you the hop.} # saw: Effie had a half-day, and knew what she did with it
    }
    -> here
* {not is_beta and not has("let-effie-sleep")} [Take the next turning, so she can sleep # cost: 1 memory # also: help Effie; help; take over; tell Effie about take over/go to sleep/get some sleep/lie down/I'll watch/I'll turn]
    She explains it twice, and lies down on the hearthrug just to show you that she won't drop off.
    You turn him at three, and again at six. In between there's nothing to do but listen to two people breathing. When she wakes, the window has gone a colour that she doesn't recognise. "Is that morning?" she says. "Does it all come at once like that?" # fact: let-effie-sleep # soothe: lonely
    -> here
+ [Say the kind words to Effie # plant: kind-words # also: give words to Effie; plant words; say take your time]
    "Take your time," you say, and pat her hand. "It's very hard."
    "My time?" says Effie. "Is some of it mine?" Somewhere three o'clock strikes. She hears it out, with her head on one side, like a tune that she used to know. Over in the bed a heel begins to redden. # fact: effie-took-her-time
    -> here
+ [Follow the trench to the bed # also: go bed; go to bed]
    -> bed
+ [Step out on the landing # also: go landing; leave]
    -> landing

=== bed ===
# spot: The Bed
{first_time("bed"): Here is the one Ulpian in the Realm who isn't wise. Effie knows him as a set of heels and elbows that mustn't get sore. He weighs what he weighs to her at the end of a night, and has sunk the bed to the joists. One fist is pinned under him, shut on something. The sheet beneath has two worn corners.}
- (here)
+ {not lifted} [Turn him, and see what he's holding # obstacle: weight # against: sleeper # answer: nurse, sheet # task: turn the Doctor over # try: feather, crowbar, become ox # clue: bell-name.address # also: turn/roll/lift Doctor; roll Doctor over]
    {worked:
        ~ lifted = true
        {first_time("turned"): He goes over like a barge. There isn't a mark on his back, after all these years. "Owe it all," he mumbles, and the fist opens.|"Owe it all," he mumbles.} There's nothing in it but a word, that somebody once said to him, squeezed until the voice has gone out of it. The word is "{clue == "Sir":Sir|Toby}". # noted: "Owe it all," he said, with the word "{clue}" in his fist
    - else:
        {first_time("dropped"): He comes up an inch, says "Secondly," and rolls back on top of you. You are there for the whole of thirdly.|"Use the sheet," says Effie from the stove. "And your knees."}
    }
    -> here
* {not has("heard-the-doctor-stop")} [Listen to his breathing # also: listen Doctor]
    In, and out. In, and out. In.
    The candle flame stands still. The walls start to go, from the corners, and behind them is what Effie dreads: a street, and herself standing in it with her box packed and nowhere to be at three o'clock.
    ** [Breathe for him # skill: heal 11 # also: help/save/heal Doctor; resuscitate Doctor]
        {worked:
            You find the place under the ribs, and press. Out. The walls come back, and the kettle with them. # fact: heard-the-doctor-stop
        - else:
            You thump him, and go on thumping. His lips are blue before he lets it go. "No," he murmurs, "that doesn't follow." Your own breath takes longer to come back. # feel: frightened # fact: heard-the-doctor-stop
        }
    ** [Shout for Effie # also: shout; shout Effie; say help]
        She's there before you've opened your mouth, and pinches his ear. Out. "He does it when he gets to a hard bit," she says. The basin is rattling in her other hand. # fact: heard-the-doctor-stop
    -- -> here
* [Follow the bleating into his ear # door: counted-sheep # also: enter ear]
    There's a draught coming out of it that smells of wet grass.
    -> DONE
+ [Go back to the stove # also: leave; go back]
    -> stove

= things
+ [fist, hand # thing: hand # is: fixed] {lifted:It has shut again on its word. The nails have been cut every Friday, by feel.|You can see the wrist. The rest is under a ton and a half of scholar.}
+ [sheet, corners, joists # thing: sheet # is: fixed] The two near corners are worn to the shape of her grip.
+ [ear # thing: ear # is: fixed] Beautifully clean. There's a wisp of wool caught in it.
+ [pull/use/take/lift sheet; say over we go # on # solves] You take the corners where she takes them, and lean back.
+ [tell Doctor about wrong/disagree/other side # on # solves] "On the other hand," he murmurs, and starts to go by himself.
+ [open/pull/take fist # on] {lifted:You have had what's in it. He would like to keep it now.|You can't get at the fingers. He'll have to be turned, and she has a way of doing it with the sheet.}
+ {not lifted} [ask Effie about help me/give me a hand/turn him/lift him/roll him/how do you turn/how do I # on] "Not by the arm, love, it comes off the bone. Take the sheet by the corners and sit down on nothing. Or contradict him."
+ [ask Doctor about holding/fist/hand/in your hand # on] "Is that a question?" he mutters, and his eyelids begin to work. "Leave off!" hisses Effie.
+ [enter/lie/sit bed # on] You roll down the slope and fetch up against him. At three you are turned, and it's done so nicely that you nearly stay.
+ [talk/blow ear; say in his ear/into his ear/in the ear # on] It goes in a long way. Presently, from a hillside, somebody young asks if you have the figures.
+ [look in ear # on] There's a gate in there, quite small, and weather.
- -> DONE

=== landing ===
# spot: The Landing
{first_time("landing"): Pupils sit all down the stairs, waiting for him to say something. Effie knows them only as knees to be got past with a full basin. By the door stands a pair of slippers.}
- (here)
* [Carry the dirty sheets down # also: go down; take sheets]
    {first_time("sheets"): The knees don't move. One of them asks whether the Master has uttered, and another cuts a corner off a sheet, to keep. At the bottom is a door with steam coming under it. All laundries join up, if you go down far enough.|{has("counting"):A hundred and six stairs, and two hundred and twelve knees.|You tread on as many as you can.}} # lead: wash-house
    -> here
+ [Go back in # also: leave; go back]
    -> stove

= things
+ [pupils, knees, students, them # person: student] Bony, with notebooks on them. One fat pair draws in to let you by.
+ [stairs, steps # thing: staircase # minor # is: fixed] She knows a way down by the edges, with her chin on the basin.
+ [notebooks, notebook, notes # thing: book # minor # is: fixed] "Tuesday, 3.10. Sighed." There are forty pages of commentary.
+ [read/take notebooks # on] You are allowed a look at the Hiccup of the ninth year. It has split them into two schools.
+ [door # thing: door # minor # is: fixed] The paint round the keyhole has been worn off by ears.
+ [slippers # thing: slipper # is: fixed] He stepped out of them to rest his eyes. She has replaced them four times, for moth, and always sets the new pair down just as he left them, with the left one lying on its side.
+ [sheets, steam # thing: sheet # minor # is: fixed] Tonight's. There have been nine thousand nights.
+ [wear/take/push slippers # on] "Left one on its side," calls Effie, through the wall.
+ [ask/tell pupils about anything; say anything # on] "Did he say '{said}'? Was that him?" It goes down the stairs, and by the bottom is a doctrine.
+ [talk pupils # on] "Hush! You've come from inside? How did he look? Was he on his left?"
+ [ask pupils about waiting/doing/why are you here/how long/who are you # on] "For the Utterance. I have been eleven years getting to this stair, and I'll thank you not to push in."
+ [ask pupils about Doctor/Master/Ulpian/teach/wise/said # on] "He is beyond being awake. Last spring he said 'Mind my foot,' and I don't think that we have got to the bottom of it yet."
+ [tell pupils about help Effie/help her/take a turn/carry/do some work/make yourselves useful # on] "Touch the Master? With hands?" The knees draw together all the way down.
+ [tell pupils about go home/go away/wasting/get a job/give up/never wake/just a man # on] "That is a very interesting position," say the nearest knees. "Who are you reading it under?"
+ [sit; sit stairs # on] "Newcomers at the bottom," say the knees. "It's about six years to the first landing."
+ [become Ulpian/sleeper/doctor/sage # on] You come out in his nightshirt, and a hundred pencils rise. "Could somebody..." you begin. It's enough for a generation.
+ [ask pupils about Effie/nurse # on] "Who? Oh, the apron. She's devoted. I don't think she needs sleep, that class."
+ [harm pupils # on] It's put down to the Master, and envied.
- -> DONE

=== things_everywhere ===
+ [Effie, Effie Udall, nurse, woman, her, frock, apron # person: nurse] You bring the candle nearer. {is_beta:She is a stooped old apron, with hardly any face.|She is twenty years old, in a red dancing frock.} # saw: Effie {is_beta:was a stooped old apron|wore a red frock}
+ [the Doctor, Doctor Ulpian, Ulpian, sleeper, him # person: sleeper # is: asleep] A small, well-kept old man. She has never noticed the forehead, except as somewhere to feel for a temperature.
+ [bed, pillow # thing: bed # is: fixed] It faces the {age >= years:wall|window}. # saw: the bed faced the {age >= years:wall|window}
+ [window, room, walls, wall # thing: window # is: fixed] {twin:Feet go by outside, level with the sill.|Rain taps on the slates, just overhead. The town is a long way down.} # saw: the room was {twin:a basement|an attic}
+ [cage, bird, linnet, parrot # thing: bird # is: fixed] A {twin:parrot|linnet}, with rings under its eyes. # saw: the bird was a {twin:parrot|linnet}
+ [cup, milk # thing: cup # is: fixed] It has a spout, and {twin:beef tea|goat's milk} in it. # saw: he was fed on {twin:beef tea|goat's milk}
+ [stove, kettle # thing: stove # is: fixed] The kettle has been just about to boil since she was thirty-two.
+ [heels, heel, elbows, elbow # thing: heel # minor # is: fixed] As pink as a baby's, and never walked on. They are her life's work, and nobody has asked to see them.
+ [basin # thing: basin # minor # is: fixed] Enamel, with a place worn for her hip.
+ [hearthrug, rug # thing: rug # minor # is: fixed] Five feet four. So is she.
+ [wreath, laurel, kindling # thing: wreath # minor # is: fixed] They come about once a month, from universities. Laurel spits, but it's free.
+ [trench, floorboards, floor, landing # thing: floor # minor # is: fixed] Knee deep, with a passing place.
+ [candle, candlelight, flame # thing: candle # minor # is: fixed] Scored in threes.
+ [box, strap # thing: box # minor # is: fixed] Under the bed, packed. She airs the things in it every spring.
+ [talk Effie # on] {is_beta:"Lawks," she says, and bobs.|"Shut the door, love, and talk low. Have you come about the bell? How big is it?"}
+ [ask Effie about waking/wake/woken/question/questions/handle/talk to him/speak to him/hill/sheep/advice # on]
    {is_beta:"Just tell him how wonderful he is, dearie. Gentlemen like it."|"Don't ask him things, he thinks it's an examination. Don't butter him. I never say 'Are you cold?' I say 'You're too hot,' and he puts me right, chapter and verse, and never stirs. If he starts coming up, count sheep at him."}
+ [ask Effie about the bed/window/changed/mind # on] {age >= years:"To the wall. He says there's nothing out there he hasn't allowed for."|"It always faced the wall. Then he changed his mind, and wanted the window, with his eyes shut. Four men, it took."} # saw: the bed faced the {age >= years:wall|window}
+ [ask Effie about Doctor/Ulpian/Toby/call # on]
    {is_beta:
        "The Master? I'm not fit to wring his flannel."
    - else:
        "Toby? He's a good boy. Lovely skin. They tell me he's clever." # about: bell-name.effie.address = calls him Toby
    }
+ [ask Effie about owe/owes/debt/dedication/fist # on] {is_beta:"His own genius, I'm sure."|"I've never looked. He's little enough that's private. And don't you go asking him to his face, he'd be up like a cork."}
+ [ask Effie about Vane/Upjohn/Emmet/brother # on] {is_beta:"Lawks, I never heard of anybody."|"I read him the Professor's letters when he's low. Mr Upjohn carries my coals. The brother sends a fleece every winter, with no note, for under his hips."}
+ [ask Effie about pupils/Eccles/stairs/beta/alpha/copies # on] {is_beta:"Such lovely young gentlemen."|"They dream me too, you know. I met one. It said 'Lawks.' I've never said lawks in my life."}
+ [ask Effie about leave/married/stay/why do you/quit/give up/cooper/sweetheart # on] {is_beta:"Leave the Master? Who'd I curtsey to?"|"It was to be for a week. There was a cooper who said he'd wait, and he did, to be fair, nearly till Easter."}
+ [ask Effie about tired/sleep/rest/exhausted/worn out/how are you/last sleep # on] {is_beta:"Tired? With my big red hands?"|"I get two hours and ten minutes, eight times a day, less the washing. It adds up lovely on paper."}
+ [ask Effie about love him/love/fond/care about/like him/hate him/resent # on] {is_beta:"I worship the ground that he'd walk on."|"I know every inch of him and we've had one conversation. He said, 'Just ten minutes, nurse.' Is that love? You'd know, you get about."}
+ [ask Effie about ever talk/does he talk/does he speak/say anything/what does he say/in his sleep # on] {is_beta:"Pearls, dearie, all night long."|"All night, and never a 'thank you' in it. It's 'Whereas', mostly. Lately it's been bells."}
+ [ask Effie about ever wake/will he wake/if he wakes/if he woke/when he wakes # on] {is_beta:"There'd be trumpets, I should think."|"He'd say, 'Who are you?'" She tries the cup on her wrist. "And I'd have to say, 'Nobody. I'm just going.'"}
+ [ask Effie about why is he asleep/why does he sleep/fall asleep/fell asleep/wrong with him/what happened/is he ill/is he sick # on] {is_beta:"He's too clever to be awake, bless him."|"There's nothing the matter with him. He went to think about something, and it's taking longer than he expected."}
+ [ask Effie about die/dies/dying/death/when he's gone # on] {is_beta:"The Master? He wouldn't stoop to it."|"I've my box packed," she says. "Don't let's have that in here, it gets in the curtains."}
+ [ask Effie about wages/paid/pay/money # on] {is_beta:"Wages! I ought to be paying them."|"The college puts it by for me. I'm told I'm quite well off. I'd like to go and see it some time."}
+ [ask Effie about frock/dress/red/so young # on] {is_beta:"I was born in this apron, dearie."|"I had it for my first dance. I suppose I never felt I'd got home and changed."}
+ [ask Effie about how old/age # on] {is_beta:"As old as the hills, dearie, and twice as lumpy."|"Fifty-eight, by the laundry book."}
+ [talk bird; ask bird about anything # on] It opens its beak, looks towards the bed, and mouths the answer.
+ [comfort/kiss Effie # on] {is_beta:The apron goes all the way round you and meets itself.|She has you under the arms and is taking the weight, before she sees that you meant it the other way about.}
+ [ask Effie about who are you/what are you doing/your job # on] {is_beta:"Only Nurse, dearie. Pay me no mind."|"Effie. I'm what happens to him between the thoughts."}
+ [ask Effie about trench/floor/floorboards # on] {is_beta:"That's from the pilgrims, on their knees."|"They did offer to turn the boards. But I can do it with my eyes shut as it is, and often have."}
+ [ask Effie about lonely/alone/happy/you want/wish/family/friends # on] {is_beta:"I've all I could wish for in that bed."|"I'd like to be late for something. Just the once, and have it not matter."}
+ [ask Effie about where am I/this place/this room/what time/time is it # on] "Elsminster, love, and ten to three. Stand in the passing place, I'll be coming through."
+ [ask Effie about bird/linnet/cage # on] "It's never seen a morning either. It sings when I strike a match."
+ [ask Effie about cup/milk/food # on] "{twin:Beef tea|Goat's milk}, and nothing else. He thinks it's an idea he keeps having." # saw: he was fed on {twin:beef tea|goat's milk}
+ [ask Effie about shawl/letter/present/gift # on] {is_beta:"Knitted it myself, dearie, with my teeth."|"Have you been reading my letters? It's all in there, love, and I'll not say it twice. It goes to my neck."}
+ [ask/tell Effie about anything; say anything # on] {is_beta:{&"Lawks, '{said}'! My old mother swore by it."|"Oh, yes, dearie, every Tuesday."}|{&"I wouldn't know about '{said}', love. I don't get out. I can do you him, or the bird, or dancing."|"What's '{said}', when it's at home? No idea. Pass me that flannel."}} # saw: Effie {is_beta:agreed with whatever you said|said so when she did not know}
+ [dance; dance Effie; manifest fiddle/music # on] {is_beta:She creaks from side to side, saying that it isn't her place.|You go once down the trench and back, in stockinged feet, without a sound. She's much better than you.}
+ [thank/praise Effie; befriend Effie # on] {is_beta:The apron crumples with gratitude. There's nothing in it.|"Get on with you," she says, and then, "Say the middle bit again."}
+ [harm Effie # on] She has lifted a grown man eight times a day for twenty-six years. You are put in the chair.
+ [give anything to Effie # on] She looks the {thing} over for a way that it could be of use to him.
+ [wake/shake/attack Doctor; shout # on] A damp flannel is over your mouth. "Not in my room," says Effie.
+ [talk Doctor; ask/tell Doctor about anything # on] "Baa," he says, judiciously. This is only the outside of him.
+ [kiss/comfort Doctor # on] "Mind, he's just been powdered."
+ [drink/taste cup # on] {twin:Beef tea|Goat's milk}, at exactly the heat of a wrist. # saw: he was fed on {twin:beef tea|goat's milk}
+ [open cage; free bird # on] It hops across to the bed, looks at his heels, and goes back in.
+ [open window # on] "Draught," says Effie, and it's shut.
+ [search bed # on] Under it is her box, packed. The strap has perished.
+ [manifest sun/morning/dawn/sunlight/sunshine/daylight/sunrise # on] She hangs a towel over it, without looking to see what it was.
+ [manifest tea/chair/cake/flowers # on] "For me?" She puts the {thing} by for when she has a minute, on a shelf of such things.
+ [become nurse/Effie # on] Your back tells you that it's ten to three.
+ [manifest anything # on] {&"Has that {thing} been aired?" says Effie.|Effie steps round the {thing}. In a year it will have its own bend in the trench.|}
+ [become anything # on] {&"I don't mind {a_thing}," says Effie, "if it's quiet."|}
+ [sing # on] She takes the alto, hardly moving her lips.
+ [smell # on] Camphor and clean linen. It has taken her life to keep it from smelling of anything else.
+ [listen # on] The kettle, the rain, and a very faint bleating.
+ [flannel, towel # thing: cloth # minor # is: fixed] The hundred and twelfth. She thinks of them all as the same one.
+ [covers, blankets, blanket, quilt # thing: blanket # minor # is: fixed] Tucked so tight that you could bounce a don off them.
+ [beard, forehead # thing: beard # minor # is: fixed] Kept short, on account of the spout.
+ [cover Doctor; tuck Doctor; straighten covers # on] Effie thanks you, waits until you have turned away, and does it again.
+ [clean/shave/comb Doctor; cut beard # on] "He's been done. You can do between his toes on Friday, if you're still keen."
+ [feed Doctor; give cup to Doctor # on] "Side of the mouth, and wait for a comma."
+ [take/heat/stir cup # on] She takes it back, tries it on her wrist, and starts again from cold.
+ [stoke/light/fill stove; make tea # on] "One lump at a time," says Effie, "and with your fingers. Tongs clink."
+ [heat; heat stove # on] She moves over without looking. It's the first time that she has had to share, and she does it like a bed.
+ [extinguish/blow candle # on] It makes no difference to her. You hear her cross the room, turn a page of him, and come back with a match.
+ [feed/pet bird; give anything to bird # on] It takes a little, and wipes its own beak afterwards.
+ [cover cage # on] "Don't. It'll think it's night, and it's only just got used to its being night."
+ [mend/fill trench # on] "Leave that. I'd never reach him, from up there."
+ [clean; clean floorboards # on] You look for some dirt to start on. Effie watches, with quiet pride.
+ [sit; lie # on] "If you stop still in here you get turned," says Effie. "I'm only saying."
+ [ask Effie about turning/three hours/heavy/sores/back # on] {is_beta:"Light as a feather, bless him, it's all brains."|"Left, back, right, back. I do it to the loaf, at home. I did it to a man in church."}
+ [ask Effie about how long/twenty-six/daylight/daytime/morning/sun # on] {is_beta:"It's flown by, dearie."|"I don't count it in years, love. It's ten to three, mostly."}
+ [sorry # on] "Sorry quieter," says Effie.
+ [manifest pulley/hoist/crane/winch/machine/robot/engine # on] She looks it over. "And how would it know if he was comfy?"
+ [manifest bed/hammock/sofa # on] She makes it up with fresh sheets, and asks who's coming.
+ [manifest alarm/clock/bell/cockerel # on] She has it under the hearthrug with her foot on it before it has drawn breath.
+ [manifest shoes/ribbon/dress # on] She holds it for as long as the cup can spare her.
+ [manifest nurse/assistant/helper/servant/maid # on] {is_beta:They curtsey to each other until you make it stop.|Effie watches the {thing} fold one towel. "Very nice," she says, and you can see that she has been stabbed.}
+ [manifest coffee/smelling salts # on] She has it out on the sill before the smell can cross the room. "Twenty-six years' work," she says, "and you bring that in here."
+ [manifest ticket/holiday/suitcase/carriage/coach # on] "Where to?" she says. And then, "Is it more than an hour and a half each way?"
+ [manifest ointment/cream/powder/fleece/pillow/cushion # on] {is_beta:"Lawks, too good for the likes of me."|She tries it on the inside of her elbow. "Now that's a present," she says, and takes it straight over to his heels.}
+ [become Ulpian/sleeper/doctor/sage # on] Cool linen comes up to meet whichever side was getting tired. You put it down to the nature of things, and begin a theory.
+ [become cooper/dancer/young man # on] {is_beta:"No followers," says the apron.|Her hand goes up to her hair. "You said Easter," she says. "Which?"}
+ [become sheep/lamb # on] "Four million and six," murmurs the Doctor. Effie shows you the way back to his ear.
+ [tickle Doctor # on] One toe considers it. "That has been tried," he murmurs.
+ [tell Doctor about wake/wake up/get up; say wake up # on] It is only half out when she has you by the ear. "He's in the middle of a sentence," she whispers. "He began it in March."
+ [become cat # on] You are lifted off his chest eleven times, with no hard feelings.
+ [become bird/linnet # on] You feel a song coming, and see her look, and hum it.
+ [anything Effie # on] "In a minute, love. Mind the cup."
+ [anything Doctor # on] "I dispute that," he murmurs, and Effie smooths the place.
+ [anything stove # on] It ticks once, and glances at her.
+ [anything cage # on] The bird puts a claw to its beak.
+ [missing # on] {&She has no use for {a_thing}, so there isn't one.|There may be {a_thing} in the daytime.}
- -> DONE

=== changed ===
{thing == "kind-words": The savants say that Doctor Ulpian lay six hours on one side last night, and has come out against everything on the left.}
-> DONE

=== epilogue ===
{has("effie-took-her-time"): Effie Udall took her time, all of it, and went south with a dancing master. The pupils turn the Doctor now. He has sores, and doesn't complain, and asks sometimes if it's three.}
{has("let-effie-sleep"): Effie Udall woke one day with an idea that she'd seen a morning somewhere, and liked it. She made the pupils take the six o'clock turning, and two of them became quite useful.}
-> DONE
