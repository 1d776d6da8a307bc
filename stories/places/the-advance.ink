# title: The Advance
# colour: brown
# blurb: all of Sergeant Drewe's battles, from behind
# themes: war, crowds, music
# common: pike, drum, flag, spade, knife, helmet
# people: Sergeant Drewe the sergeant, soldier, drummer
# oldest: months
# depth: 3
# quirk: formal
# unseen: song, alarm, bell, cake, enemy, come, rounds, sink, dog, feather, hat
# known: The Teradar company's flag is green.
# known: Captain Yeo always went into battle on foot.
# known: The Teradar company marches to a drum, and has never had a piper.
INCLUDE ../realm.ink

/* picture
   |  |  |  |  |     |  |  |  |  |  |     |  |  |  |
   O| O| O| O| O|    O| O| O| O| O| O|    O| O| O| O|
  /#\/#\/#\/#\/#\   /#\/#\/#\/#\/#\/#\   /#\/#\/#\/#\
 """"""""""""""""o=="""""""""""""""""""==o""""""""""""
*/

VAR dug = false
VAR unwound = false
VAR through = false
VAR faced = false

{visits:
- 0: A sergeant walks behind the line, to stop it turning round. So Sergeant Drewe remembers all his battles as one barley field, and three hundred backs going away across it. He knows every neck. Now and then one drops, without any noise, and he says, "Close up."
- 1: Drewe's company is still crossing the barley. The far hedge is no nearer.
- 2: "Close up," says Drewe. The line is shorter than you left it.
- 3: The barley has grown back. So have the men.
}
Far ahead are the flag, the Captain and the music. The new levy has been tacked on at the left, and one of them is muttering something, face forward, where it can't be heard. The last man has the drill book strapped to his pack.
-> rear

=== rear ===
# spot: The Rear
- (here)
+ [Read the drill book # also: read/examine book]
    "1. No man shall turn round. 2. No man shall show his back to the enemy. 3. Whoever is in front of the sergeant is one of ours. 4. The sergeant shall keep behind everyone who is on his feet."
    -> here
+ {not faced} [Answer the sergeant's challenge]
    "Friend or foe?" says Drewe, to the nape of your neck.
    -> challenge
* [Look at the two recruits on the left # clue: daunt-shape.build # also: examine recruits]
    They are doing the night alarm, over and over. It was too dark for necks. A bell goes, and one stands, and one bolts sideways through the barley. Neither has a recruit's shadow. Something has followed each of them out of sleep.
    {(clue == "upright") != has("dilys-lie-is-alarm"):
        The one who stands has the shadow of something that is all height. The one who runs has that of something longer than it's tall. # noted: in Drewe's field, the one who stood had a tall shadow, and the one who ran a long low one
    - else:
        The one who stands has the shadow of something longer than it's tall. The one who runs has that of something that is all height. # noted: in Drewe's field, the one who stood had a long low shadow, and the one who ran a tall one
    }
    -> here
+ {not dug} [Dig where Drewe has stamped the earth # obstacle: buried # against: earth # task: dig up the stores that Drewe hid # try: drum, spade, become badger # clue: daunt-oath.road]
    {not worked:
        {first_time("undug"):You scrape away an inch of soil, and find the back of a head. "Not that one," says Drewe. "He's resting."|"Call that a hole?" says Drewe. He takes the name of the {thing}.}
        -> here
    }
    ~ dug = true
    {first_time("dig"):The Captain used to shout the sword's oath in his sleep, and Drewe took it for an order. He knew it would lose them the war, so he drew the stores for it and hid them here. Worms have had most of the crate.|Here is what's left of the stores for the sword's order.} <>
    {clue == "somebody":
        There's a bundle of signposts, with the names of the enemy's villages, stencilled ROAD TO BE KEPT OPEN. # noted: the stores for the oath were signposts to the enemy's villages
    - else:
        There's one short peg, to mark a place, stencilled TO BE DONE ON THE SPOT. NO TRAVEL BY EITHER PARTY. # noted: the stores for the oath were stencilled "on the spot, no travel by either party"
    }
    -> here
+ [Give Drewe the wedding cake # plant: yeo-cake # also: give cake to Drewe; plant cake]
    "Was at that," he says. "Held the horses. Came in late, by the wrong door." He bites, and it's all there: the whole company at long tables, looking round to see who has come in, and glad.
    Across the field, one after another, the necks get their faces back, the fallen too. "Close," says Drewe. "Close. Oh, that's Tom Ansell." # fact: cake-to-drewe
    -> here
+ [Go up through the line # also: go front/forward]
    {through or has("drewe-knows-your-face"): -> front | -> ranks}

= challenge
+ [Say "Friend" # also: say friend]
    "Pass, friend. Close up." Three hundred backs take no notice.
+ [Say "Foe" # also: say foe/enemy]
    "In front of me, aren't you? Rule three. One of ours, being funny."
+ [Step round behind him first # also: go behind Drewe]
    You step behind him, and he is behind you. You try it faster. The pair of you go some way backwards across the field, like a dance. "Rule four," he says, not out of breath. "While you've legs under you."
+ [Give the order to turn about # also: say about turn/turn round/about face]
    "Rule one," says Drewe. Not an ear has twitched.
+ [Faint # also: lie; fall; play dead]
    -> fallen
- -> here

= things
+ [Drewe, Sergeant Drewe, sergeant, him # person: sergeant] {has("cake-to-drewe"):His lips are going. He is doing names.|You turn to look, and he has gone round with your neck. A boot, a cuff, and a smell of pipeclay.}
+ [drill book, book, rules # thing: book # is: fixed] Four rules, in large print, at the height of his eyes. It has never been necessary for two of them to meet.
+ [pack, knapsack, straps # thing: bag # minor # is: fixed] Sixty pounds, not counting the drill book. A spoon sticks out, with a name scratched off it and another scratched on.
+ [last man, rear man # thing: soldier # minor # is: fixed] Drewe has read that neck more than any other, because of the book. It has a crease across it from being studied.
+ [levy, recruits, recruit, Dilys, Dob, shadow, shadows # person: soldier] All one coat and one haircut. The mutterer has a double crown. To hear her you would need her face on this side.
+ [take/steal/tear/burn book; write book # on] "Hands off the regulations," says Drewe. "Only thing here that faces me."
+ [ask levy about turn round/turn around/look back # on] "Don't ask them," says Drewe. "Rule one. First man turns round, sees what he's walked over. Then they all do."
+ [ask levy about who are you/your name/what are you saying/muttering/speak up/louder # on] The double crown bobs. She may be telling you, at the top of her voice, and the hedge is getting all of it.
+ [befriend levy # on] You pat a new coat. It's so big that it is some time before the shoulder inside finds out.
+ [earth, soil, stores, crate, bundle # thing: soil # is: fixed] Stamped flat, in regulation paces.
+ {not faced} [Lie down in the barley # on: lie barley; lie; fall; drop; play dead; die; hide barley; hide]
    -> fallen
+ [go behind Drewe; follow Drewe # on] He is behind you before you've finished the step. So long as you're on your feet, he will be.
+ [say foe/enemy; tell Drewe about foe/I am the enemy/I'm the enemy; become enemy # on] "In front of me," says Drewe. "Rule three. Ours."
+ [say friend/neither/both; tell Drewe about friend/neither/both # on] "In front of me, so friend," says Drewe. "Only ask for the exercise."
+ [say about turn/turn round/turn around/about face/halt; tell line/levy about turn round/turn around/about turn/halt/stop/go home; stop/turn line; turn levy # on] Rule one holds them like a rail. It would take another rule to shift it.
+ [say retreat/run away/fall back; tell line/levy about retreat/run/fall back; retreat # on] "Can't," says Drewe. "They'd have to do it backwards, and I'm in the way."
+ [ask/tell levy about anything; talk levy; listen levy # on] Whatever she's saying goes off ahead of her, towards the hedge.
+ [manifest mirror/periscope # on] You hold it out on a pike. It shows the back of her head.
- -> DONE

=== fallen ===
# spot: Behind the Sergeant
You go down. "Close up," says Drewe, and a boot comes over your head, and then the other.
It's very quiet. You get up out of the barley, and there is a thing that nobody has ever seen: the back of Sergeant Drewe's neck. It's thin, and has a mole.
The mole goes white. "Who's that?" he says. "Friend or foe?"
- (behind)
+ [Say "Friend" # also: say friend]
    "Straggler," he says, with great relief, and is behind you.
    -> rear.here
+ [Say that you are one of the dead # also: say dead/ghost]
    "Then lie down, lad. You've done your bit." He says it so gently that you do, and have to catch up later.
    -> rear.here
+ [Say "Foe" # also: say foe/enemy; become enemy; attack Drewe]
    ~ faced = true
    You aren't in front of him, so you are not one of theirs. So three hundred men are showing their backs to the enemy, which is forbidden. They may not turn round.
    A shudder runs along the line. Then the hair parts on every head, and the faces come through.
    "Oh, well done," says Drewe faintly, with his eyes shut. # fact: turned-the-company
    -> faces

= faces
+ [Go and hear what Dilys is muttering # clue: dilys-lie # also: listen; listen Dilys]
    He heard it once, doing his rounds of the tents, and has kept it facing away ever since. She's asleep, on the march, with tears running into her collar.
    {answer:
    - "squeeze": "Do the other one, Dad," she says. "Go on. It's only twice. I'll wait." # noted: asleep, Dilys begged her father, "Do the other one. It's only twice"
    - "alarm": "I'll make it up to you, Dob," she says. "Next alarm, I will. You can have my pudding." # noted: asleep, Dilys promised Dob to make it up to him, next alarm
    - else: "Shut up, you stupid cock," she says. "You'll wake Mam. Oh, it's cold. Oh, it's up to my middle." # noted: asleep, Dilys told a cock to be quiet, and said that it was cold up to her middle
    }
+ [Surrender, and let them have their backs again # also: leave; surrender]
- The faces sink. Drewe walks round behind you, not very steadily.
-> rear.here

= things
+ [examine Drewe/mole/neck # on] From here he is quite a small man. Nobody has ever told him that his collar is turned up at the back.
+ [touch Drewe/mole/neck; befriend Drewe # on] It's as cold as a key. "Don't," he whispers. "Nobody's been there."
+ {faced} [examine faces/line # on] They are on the wrong side, above the packs, and marching away from you with their eyes on yours. Most are about seventeen.
+ {not faced} [boo; scare Drewe; say boo; shout # on] He leaves the ground, at attention, and comes down in step. "Not an answer. Friend or foe?"
+ {not faced} [talk Drewe; ask/tell Drewe about anything; say anything # on] "Can't place a voice without a neck," he says. It's nearly a wail. "Friend or foe? Book's very particular which."
- -> DONE

=== ranks ===
~ through = true
# spot: The Line
{first_time("ranks"):A man drops, and the gap he leaves is exactly your size. "Close up," says Drewe, and you have. There's a pike in your hand. Your legs have found the step, and it's a great relief. Then something tickles your eyelids. Drewe has no use for a face, and hair is growing down over yours.|There's your gap. The hair starts at once.}
* [Keep your own face # resist # risk: 1d3 ego]
    {worked:
        You think hard about your nose, and work outwards. Then you turn right round, in the ranks, and look at him.
        Drewe misses the step. "Don't do that," he says. "I'll know you now." The line parts, and will always part for you. # fact: drewe-knows-your-face
    - else:
        {first_time("hair"):It closes over. You march in the warm dark, among friends, and when something goes through the man beside you, you think: close up. It comes away later in handfuls, and some of what's under it comes too.|You're Cowlick, third from the left, for two campaigns.}
    }
* [Answer to a dead man's name # cost: 1 ego]
    {first_time("name"):"Yardley," you say, and are marked present. Being dead already, you're allowed to go on ahead. It's hours before you stop missing his dog.|Yardley is present again.} # give: pike
* [Crawl between their legs # also: crawl]
    {first_time("crawl"):They've been trained not to look down. A hundred men walk over you, in step, and you hear Drewe close the gap, in exactly the voice he used for the others.|They walk over you. Nobody's out of step.} # feel: frightened
- -> front

= things
+ [examine hair/face/me # on] Brown, regulation length, and very near. You can still see a little barley through it.
+ [cut/pull/shave/comb hair; manifest scissors/razor/comb # on] You clear one eye. The place where the other was feels quite comfortable.
+ [examine pike; drop pike # on] The grip is still warm. Your fingers have gone into the dents that his left, and won't come out.
- -> DONE

=== front ===
# spot: The Front
{first_time("front"):There's no enemy. Drewe has never been far enough forward to see one. The Captain is being towed along by his sword, and it's so wound about with flags and laurel that it's as big as a haystack. Something inside is trying to get its breath. A rusty, glittering creature capers round it, tying on more.|The haystack of flags is still towing the Captain.}
{first_time_if(has("boastful"), "cheer"): The creature salutes you. It has heard all about you, and has believed it.}
- (here)
+ {not unwound and not stopped} [Get the flags off the sword # obstacle: bonds # against: flag # snag: theirs # task: get the flags off the sword # try: medal, scissors, become rat # clue: daunt-shape.beast]
    {worked: -> bare}
    {first_time("wound"):The creature declares that the {thing} fell gloriously, and ties on another flag in its honour. There's a short speech.|The {thing} is mentioned in dispatches. The knots are tighter.}
    -> here
+ {not unwound and stopped} [Pull the loose end of the flags # clue: daunt-shape.beast]
    -> bare
* (stopped) {not has("beat-the-derring")} [Make the creature stop # fight: derring 2 # also: attack/stop creature]
    Its knots go slack. With nobody to cheer, you can hear the barley. Back down the field, one man stops walking and looks at his pike. Drewe opens his mouth, and then finds something to do with his cuff. # fact: beat-the-derring # soothe: angry
    -> here
+ [Fall back to the rear # also: go back/rear; leave]
    -> rear

= bare
~ unwound = true
The flags come away, stiff, in layers. The inside ones have been used as bandages. Whatever was in there is off through the barley before the last has dropped, <>
{clue == "an animal":
    and has left a good deal of its moult on the lining, and a dropping. # noted: what was inside the flags had moulted, and left a dropping
- else:
    and has left the lining quite clean, without a hair or a feather. Something had been holding it together with a steel pin. # noted: what was inside the flags left no hair or feather, only a steel pin
}
-> here

= things
+ [creature, Derring # person: creature] Mostly buttons. It has never been nearer to a wound than the tune.
+ [haystack, sword, Daunt, flags, laurel, lining, knots, pin # thing: flag # is: fixed] {unwound:A heap of washing. The Captain is still holding on to where it was.|Every layer is a victory. It goes in and out, a little, like a side.}
+ [examine Captain # on] You have come right up to him, and he is still a neck. His sword arm is a foot longer than the other.
+ [talk Captain; ask/tell Captain about anything # on] "Can't stop," he says, through his teeth. It isn't clear whether he means just now.
+ [help/pull/stop/befriend Captain # on] You take him round the waist and dig in your heels. Now it is towing two.
+ [ask/tell creature about enemy/foe/who are you fighting/battle # on] "Routed! Trembling! Ten to one!" It doesn't look to see where.
+ [ask/tell creature about who are you/your name/what are you/what are you doing/flags/tying # on] "I am what it was all FOR!" it cries, with its mouth full of pins.
+ [tell/ask creature about not glorious/dying/dead/blood/pointless/war/can't breathe/hurting # on] "They FELL," it corrects you. "They fell, and they shall not grow old, and look, I've a purple one for it."
+ [tell/ask creature about in there/are you all right/can you breathe # on] "Is this air?" says the haystack, faintly. "There used to be more of it."
+ [give medal/ribbon/flag/laurel to creature; manifest medal/ribbon # on] It looks all over itself for a space, and hangs the {thing} from another one.
+ [dance creature; salute creature # on] You go twice round the haystack with it, and for a moment would gladly die for something. Its hands leave rust on yours.
+ [talk creature; ask/tell creature about anything # on] "Glorious!" it says, and pins a ribbon on the question.
+ [talk haystack; ask/tell haystack about anything # on] A muffled voice asks if it is usual to be this proud.
+ [sing; thank creature # on] The creature weeps rust, and starts on your legs with the bunting.
- -> DONE

=== things_everywhere ===
+ [Drewe, Sergeant Drewe, sergeant, him # person: sergeant] {has("cake-to-drewe"):His lips are going. He is doing names.|You have him mostly as breath on your collar. His eyes are set permanently at the height of a stud.}
+ [flag, colours # thing: flag # is: fixed] It's {twin:blue|green}. The hands on the pole are different every time that you look. # saw: the flag was {twin:blue|green}
+ [Captain, Captain Yeo # person: officer] A sunburnt neck, {twin:high up on a grey horse|on foot like the rest}. # saw: the Captain {twin:rode|walked}
+ [music, drum, drummer, piper # thing: drum # is: fixed] {twin:A piper|A drum} keeps the step, about a minute behind. # saw: they marched to {twin:pipes|a drum}
+ [line, company, men, soldiers, backs, necks, neck, coats # thing: crowd # is: fixed] Brown coats, mostly too big. Each neck is done as lovingly as a miniature.
+ [faces, face # thing: face # minor # is: fixed] You lean out sideways for one, and get as far as an ear. After that it's hair again.
+ [hair, haircut # thing: hair # minor # is: fixed] He cuts it himself, the night before. It's the only time that he touches them.
+ [pike, pikes # thing: pike # minor # is: fixed] They slope all one way, like rain. When one goes down it takes much longer than the man.
+ [barley, field # thing: barley # is: fixed] Thigh deep. Whoever lies down in it is gone at once, and he steps over without looking.
+ [mole # thing: spot # minor # is: fixed] Drewe would give a month's pay to be told what he would be called. It would be Mole.
+ [hedge # thing: hedge # minor # is: fixed] They are to have a rest when they get there.
+ [fallen, fallen soldier, fallen man, wounded, dead, body # thing: corpse # is: fixed] They lie behind him in a long dotted line. It's the only way that anyone has ever got there.
+ [Turn over one of the fallen # on: turn/help/search fallen]
    {first_time("turn"):
        It's the back of a head on both sides. You part the hair and keep parting it, and far down you find a mouth, and give it water. "Are we winning?" it says. It wants you to have its knife. # give: knife
    - else:
        You roll him over, and he's face down. You've gone some way across the field like this before Drewe asks you to stop.
    }
+ [tell/ask Drewe about men are dying/are dying/being killed/getting killed/being shot # on] "Aware of it," says Drewe. "Count kept. That was Freckles."
+ [ask Drewe about how many/lost/losses # on] "Eleven hundred and six. Can do them in order. Takes from lights out to reveille."
+ [ask Drewe about who are you/your name/your job/what are you doing # on] "Drewe. Sergeant. Walk behind. Somebody has to be worse than what's in front."
+ [ask Drewe about turn round/turn around/look back/walk behind # on] "One turns round, I see his face. Then I can't say it. Then there's a gap."
+ [ask Drewe about close up/why do you say/keep saying # on] "Gap's where a man was. No gap, no man. Try it. Works for about ten paces."
+ [ask Drewe about fighting/fighting for/war about/war for/what for/which battle/this battle/killing them/shooting # on] "All of them, this is. Yarl Ford's that thistle. Who against, not told. Comes from the front, whoever's it is."
+ [ask Drewe about can I help/what can I do/what do you want/are you ok/are you okay/are you all right/how are you # on] "Sergeant is fit for duty. Want to help, don't have anything I'd remember. Cowlick's bad enough."
+ [tell Drewe about coward/murderer/monster/cruel/heartless/your fault; insult Drewe # on] "Correct," says Drewe. "Louder. Left flank didn't get it."
+ [tell Drewe about brave/good man/good sergeant/you care; praise/thank Drewe # on] "Compliments, fall out," says Drewe. He blows his nose, by numbers.
+ [ask Drewe about levy/new recruits/how old/young # on] "Not learned them yet. Putting it off. Still got the mark where the bib tied."
+ [ask Drewe about flag/music/drum # on] "Flag's to look at. Drum's so as not to listen."
+ [Ask Drewe who they are # on: ask Drewe about men/line/company/necks/names/faces] He names them by their necks. "Boil. Two crowns. Mother cuts his hair." You ask about their faces. "See those once, when they sign. After that, try not to." He walks on a little. "Old Crake signed me. Had a face for everybody, and it's turned his wits. That's his siege you can hear." # lead: siege
+ [talk Drewe # on] "You. Cowlick. Talking in the ranks."
+ [ask Drewe about Dilys/girl/muttering/mutterer/lie # on] "Double Crown. Talks in her sleep. Facing front, so not my business. Would take the enemy to turn that lot, and he's never come round this side."
+ [ask Drewe about alarm/Dob/Yelland/recruits # on] "One stood, one went. Lantern blew out. Have Yelland's word for which."
+ [ask Drewe about enemy/foe/war/winning # on] "Never seen him. Understood to be in front. If he was ever behind, book doesn't say. Book says two things."
+ [ask Drewe about rules/book/drill/orders # on] "Four rules. Never known them fall out."
+ [ask Drewe about oath/stores/earth/swear # on] "No such order. Not buried there. Keep off that bit."
+ [ask Drewe about sword/Daunt/Captain/ford # on] "Up front. Everything's up front. I get what it leaves."
+ [ask Drewe about woodshed/burying/posted/night # on] "Off duty. Don't keep off duty. No room."
+ [ask Drewe about Yestin/drummer # on] "Good neck. Fast. Not fast enough. Next."
+ [ask Drewe about fallen/dead/grief/sad/feel # on] "Grieving's done at the hedge. Told them so. Close up."
+ [ask/tell Drewe about anything; say anything # on] {&"Nothing in the book on '{said}'," says Drewe. "Necks, I can do you. Or the enemy."|"Save '{said}' for the hedge. Got a question on the rules, ask it."|"Eyes front when you address me."}
+ [befriend Drewe # on] You reach back and find a hand. "Improper," he says. It's eleven paces before he lets go.
+ [harm Drewe # on] You swing round, and so does he. "Good spirit. Wrong direction."
+ [salute Drewe; salute # on] "Call that an elbow?" says Drewe, almost happily.
+ [march; march line; follow line # on] You pick up the step. After a furlong it's doing your thinking for you, and you have to trip on purpose.
+ [dance # on] "That man. Too many feet."
+ [become soldier/recruit/private # on] The coat is too big, and has been darned over the heart. "Had that one before," says Drewe. He means the coat.
+ [become Drewe # on] Three hundred necks, and you know which has a letter from home and which is going next. Your mouth has the two words ready.
+ [run; flee # on] A hand takes your collar, turns you like a key, and sets you going again.
+ [give anything to Drewe # on] "One {thing}. Hand it in at the hedge."
+ [count line # on] Three hundred. One drops. Three hundred.
+ [burn/cut barley # on] A swathe goes down, and you see what the field is manured with. "Put that back," says Drewe.
+ [manifest white flag # on] "Laundry, to the rear," says Drewe.
+ [manifest scarf/muffler # on] You wind it round the nearest neck. "Who's that?" says Drewe, in real fear. "Where's Boil gone?"
+ [smell # on] Hot barley, wet wool, and soap behind three hundred pairs of ears.
+ [listen # on] {twin:Pipes|A drum}. Now and then a sound like a coat slipping off a peg. # saw: they marched to {twin:pipes|a drum}
+ [anything Drewe # on] "No drill for that," says Drewe. "As you were."
+ [missing # on] {&If there's {a_thing}, it is round the front of somebody.|"No {thing} issued," says Drewe.}
+ [manifest anything # on] {&It's only the back of {a_thing}, whichever way you hold it.|"That {thing}. Get it in step."|}
+ [become anything # on] {&Drewe finds where the neck comes on {a_thing}, and learns it.|}
+ [boots, boot, heels # thing: boot # minor # is: fixed] Six hundred heels. He can tell from the wear who will want a new pair, and who won't be needing one.
+ [collar, collars, ears, stud # thing: collar # minor # is: fixed] Some have a name sewn inside, in a mother's stitching. He has those turned under.
+ [touch/knock line # on] You tap a shoulder. The neck goes red with wanting to, and stays as it is.
+ [talk line; ask line about anything # on] Somebody may be answering. A pair of ears is going up and down.
+ [talk Captain; ask Captain about anything; shout # on] It gets about half way up the field, and drops. "Close up," says Drewe.
+ [lift/pull fallen; carry fallen # on] You get him on your back. "Put him down," says Drewe. "Tried that. Got to nine."
+ [cover fallen; pray; cry # on] "Mourner, mark time," says Drewe. He gives you four paces, and takes them himself.
+ [take/eat barley # on] It's just ripe. It has been just ripe for every battle, and nobody has ever come to get it in.
+ [go hedge # on] You walk for an hour. "Nearly there," says Drewe, in the voice that he keeps for it.
+ [ask Drewe about hedge/rest/how far # on] "Hawthorn. Ditch this side, shade the other. Tea will be issued. Not been, personally."
+ [ask Drewe about himself/wife/home/family/name # on] "Drewe. Had a wife. Nice neck. Walked in front."
+ [tell Drewe about stop/retreat/pointless/dying/madness # on] "Noted. Agreed. Left, right."
+ [tell Drewe about not your fault/forgive; forgive Drewe # on] "Pardon, stand fast," says Drewe. "Not entitled." The breath on your collar has gone uneven.
+ [tell Drewe about civilian/not a soldier/psychonaut/visitor # on] "Got a neck. In front of me. Soldier."
+ [manifest bandage/stretcher/medicine/surgeon # on] "Where's it hurt?" says Drewe. "Round the front. Always is. Can't get at it."
+ [manifest water/rum/beer/canteen # on] It's passed along the rank from hand to hand, and each head tips back. He sees three hundred crowns, and has to look at the barley.
+ [manifest bugle/trumpet/whistle # on] You sound the retreat. "Don't know that one," says Drewe. "Pretty."
+ [manifest shield/armour/helmet # on] You hand it forward. The man who drops next makes a louder noise than usual.
+ [manifest chair/stool/bed # on] "Not before the men," says Drewe. You hear his knees go by it.
+ [manifest letter/post/mail # on] It goes up the line looking for its man, and comes back, and starts up the line again.
+ [become general/officer/captain # on] "Sir," says Drewe. "Up the front, sir. Boil coming, sir, just under the hair."
+ [become owl # on] Your head goes right round, with your feet still marching. "That man," says Drewe, and can't find the rule.
+ [become crow/raven/vulture # on] "Followers, keep your distance," says Drewe. "You'll be fed."
+ [anything line # on] It bends a little where you meddled, and dresses by the right.
+ [anything barley # on] It springs up behind you. It has had a good deal more than that dropped in it.
+ [anything fallen # on] He lets you. He's still in step, if you look at how the legs are lying.
+ [anything flag # on] It's half a mile off, and everyone who gets to it is promoted to holding it.
- -> DONE

=== changed ===
{thing == "yeo-cake": Sergeant Drewe was seen at dawn, going from door to door in Underbank with his hat off. At each he described somebody's face, and got it right.}
-> DONE

=== epilogue ===
{has("cake-to-drewe") and not has("wronged-drewe"): Sergeant Drewe never could say "Close up" again, and was discharged without a pension. Mothers come to him from three parishes, to be told what their sons looked like.}
{has("turned-the-company") and not has("wronged-drewe"): Sergeant Drewe took to glancing behind him on the march. Twice, it was somebody who could still be carried.}
-> DONE
