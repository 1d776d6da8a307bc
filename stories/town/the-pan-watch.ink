# kind: town
# title: The Pan Watch
# knocks: yes
# needs: wrong-bell-crack
# people: Mrs Umney the woman, boy
# unseen: flood, pail, kettle, river, watchman, rattle, doctor
INCLUDE ../realm.ink

The woman on your step has a frying pan in one hand and a small boy in the other.
"Mrs Umney, from Underbank. We've been listening to the new flood bell. It gives out at the pump. So on wet nights somebody's to stand there and beat a pan when it goes clunk, and somebody at the tannery beats theirs, and so on down to us.
"I'm not here to blame. I'm told you asked the wrong doctor. Only this one's slept in his shoes since the water came, and I'd promised him a bell. We're trying it out today, and we're one short."
- (step)
* [Ask the boy about the shoes # also: ask boy about shoes/toes]
    "So I'm ready," he says. They were bought before the flood, and his mother has had to cut the toes out.
    -> step
* [Take the pan, and stand at the pump # cost: 1d3 health # also: take pan; yes; help Mrs Umney; help; stand pump; go pump; volunteer; join watch]
    It sleets. After two hours there's a noise from the tower like a cow kicking a pail, and you beat the pan until your wrist swells. There's a gap. Then the tannery starts, then a kettle beyond it, smaller and smaller, all the way down to the river.
    The boy has run the whole length to see if it's true. "It came right to our house," he says. You go home with a cough. # fact: stood-the-pan-watch
* [Pay for a watchman's rattle # cost: 6 coin # also: buy rattle; pay Mrs Umney; give coin/money to Mrs Umney]
    "That'll do for two posts," says Mrs Umney, and counts it in front of you so that you'll know she isn't grateful.
    The boy is given the rattle to carry. You can follow his progress across the whole town. # fact: bought-underbank-a-rattle
* {not has("blunt")} [Tell the boy it won't flood again # skill: persuade 13 # also: tell boy about won't flood/never flood/no more floods/won't happen again]
    {worked:
        You say that you had it from the wisest man in the world. It comes out beautifully, in a deep voice, and you notice that you have taken hold of your lapels.
        The boy sits down on your step and undoes his laces. His mother looks at you over his head. "Now I'll have to be the one who's ready," she says. # fact: bluffed-the-umney-boy
    - else:
        "How do you know?" says the boy. You mention the Doctor. "The same one as the bell?"
        That week a new game goes round Underbank. One child shuts its eyes and says something, and the others all fall down drowned. It's named after you. # fact: underbank-mocks-you
    }
* [Say that you work nights # also: no; leave; close door]
    You work nights, you explain, through less and less of the door. "So you do," says Mrs Umney. She takes the pump herself, on top of her own post. On wet nights you can hear her go by under your window, running from one to the other. # fact: refused-the-pan-watch
- -> DONE

=== things ===
+ [Mrs Umney, Umney, woman, mother, her # person: woman] She stands with her weight on the uphill foot, even here.
+ [boy, child, son, him # person: boy] About six. He has already looked to see how many stairs you have, and approves.
+ [frying pan, pan, pans # thing: pan # is: fixed] The bottom has been beaten into a dome. It will never do an egg again.
+ [shoes, toes, laces # thing: shoe # is: fixed] Double knots, gone hard as peas.
+ [step, doorstep # thing: step # minor # is: fixed] From your step you can see the tower and the pump. Underbank is a good deal further than that.
+ [bell, flood bell, tower # thing: bell # minor # is: fixed, high] Very handsome, from here. The pigeons don't get up when it's rung.
+ [pump, post # thing: pump # minor # is: fixed] At the corner where the wind turns. Somebody has chalked two footprints beside it, for whoever it's to be.
+ [tannery, Underbank # thing: town # minor # is: fixed] Right at the bottom, where the roofs are newer than the houses.
+ [talk Mrs Umney # on] "I've four more doors to do," she says. "Is it yes?"
+ [talk boy # on] "Can you swim?" he says. "How far?"
+ [ask Mrs Umney about flood/water/night/drowned/Underbank # on] "I woke because the cradle knocked against the bed. It was floating. Next door didn't have a cradle."
+ [ask Mrs Umney about bell/bucket/clunk # on] "It's a nice-looking bell. I took him up to see it. He asked when they were going to put the noise in."
+ [ask Mrs Umney about Vida/Enderby/founder # on] "She's taken the tannery post. She can't hear the one before, so she watches for his elbow."
+ [ask Mrs Umney about blame/fault/wrong/did my best/didn't know # on] "I said I'm not here to blame. I said it all the way up the hill."
+ [ask Mrs Umney about Doctor/which doctor/what doctor/Ulpian/who told you # on] "The sleeping one, that you went in and asked. They say there's a lot of him in there, and only one that knows anything. I wouldn't know. I'd have asked twice."
+ [ask Mrs Umney about pan/watch/pump/post/how long # on] "Two hours, in whatever's coming down. You hear clunk, you hit it. Can you manage that, or do you need to ask somebody?"
+ [ask Mrs Umney about husband/father/family # on] "He went back for the pig. He's all right. So's the pig. I've not spoken to either."
+ [ask Mrs Umney about move/moving/rent/uphill # on] "Do you know what they ask for a dry room, since? What do you pay for this?"
+ [ask Mrs Umney about rattle/money/pay # on] "Six, at the chandler's. I'm not asking. I'm saying what they are."
+ [ask Mrs Umney about boy/son/shoes/sleep # on] "I get them off him Saturdays, to wash. He stands on the table till it's over."
+ [ask boy about flood/water/scared/afraid/river # on] "It doesn't make a noise," he says. "People think it would."
+ [ask boy about name/age/school # on] "It's sewn in my shirt," he says. "For if I'm found."
+ [apologise; apologise Mrs Umney # on] "Yes," says Mrs Umney. "Can you be sorry at the pump?"
+ [knock/attack pan # on] The boy is up your stairs and on the windowsill before it has stopped ringing. "We say 'practice' first," says his mother.
+ [remove/free/take shoes # on] He curls his toes over the ends, and holds on.
+ [befriend boy; lift boy # on] He's stiff as a clothes peg. He asks if you could carry him like that for long.
+ [give anything to boy # on] He asks whether the {thing} floats.
+ [harm Mrs Umney/boy # on] She changes her grip on the pan.
+ [tell boy about shoes off/take them off/take off/bare feet/barefoot # on] "Who'd carry them?" he says. "I've got the baby."
+ [tell boy about safe/don't worry/be all right/protect you/don't be scared/look after you; reassure boy # on] "Are you going to be at the pump?" he says. He isn't arguing. He only wants to know what it's based on.
+ [ask boy about sleep/dream/dreams/nightmares/bed/tired # on] "I put my hand down, to feel if the floor's dry. Then I can have another sleep."
+ [ask boy about hurt/pinch/too small/blisters/new shoes; buy shoes # on] "New ones would need breaking in," he says. "It might be that night."
+ [ask boy about mother/mum/mam/father/dad/sister/baby # on] "Mam does the left side of the bed, and I do the right. Dad's allowed to sleep."
+ [ask boy about corks/cork/shirt/shape # on] "Forty-one," he says. "It takes ninety for a boy. I asked at the Eel."
+ [apologise boy; tell boy about sorry/my fault # on] "It's all right," he says. "You can't hear it from ours, so it doesn't keep us awake."
+ [tell Mrs Umney about do it/count me in/I'll stand/I'll come/of course # on] She holds it out to you, handle first. "Then take the pan. I don't go by what people say, any more."
+ [ask Mrs Umney about what do you want/what do you need/why are you here/what can I do/how can I help # on] "An arm and an ear, at the pump, this afternoon. They needn't be clever ones."
+ [ask Mrs Umney about herself/who are you/name/job/work # on] "Number nine, Eel Lane, the one with the line round it. I gut for the fishmonger, when there's a floor."
+ [ask Mrs Umney about cold/wet/rain/sleet/weather/coat/catch my death/ill # on] "You'll be wet, yes. It's the kind that comes from above. We think quite well of that kind."
+ [ask Mrs Umney about flood again/happen again/next flood/will it flood/likely # on] She puts her hand over the boy's near ear. "It's a river," she says. "It's not gone anywhere."
+ [ask Mrs Umney about tomorrow/later/busy/another day/every night/how often/wet nights # on] "It's only today I'm asking. We've a list for the nights. I'd not put a sleeper on it."
+ [ask Mrs Umney about if I don't/if I refuse/say no/what if/do I have to # on] "Then there's a gap, and I'll be in it. You don't have to. Nobody in Underbank had to."
+ [ask Mrs Umney about drum/horn/whistle/trumpet/dog/gong/why pans/why a pan # on] "Everybody's got a pan, and it's the first thing they saved. We tried a horn. People thought it was a cow going by, like last time."
+ [ask Mrs Umney about go away/get lost/not my problem/don't care; insult Mrs Umney # on] "Put your fingers in your ears, duck," she tells the boy. "No, leave one out for the river."
+ [give coin/money to boy # on] He weighs it, and hands it back. "It's a sinker," he says.
+ [ask/tell boy about anything # on] {&He looks at his mother, to see if '{said}' is a kind of weather.|"Is it upstairs?" he says. "I only know about things that are upstairs."}
+ [ask/tell Mrs Umney about anything; say anything # on] {&"We can go into '{said}' when it's dry. It's the bell I've come about, and who's to stand at the pump."|"That's not a yes," says Mrs Umney.}
+ [anything Mrs Umney # on] She waits. She has stood in worse.
+ [smell # on] River mud. It doesn't wash out of the hems.
+ [listen # on] Down the hill, somebody is tuning a saucepan.
+ [missing # on] "We had {a_thing}," says Mrs Umney. "It's at the weir."
+ [hems, hem, skirt, dress, apron # thing: dress # minor # is: fixed] Taken up four inches, all round. It isn't the fashion anywhere but Underbank.
+ [shirt, coat, pockets, corks # thing: shirt # minor # is: fixed] He is an odd shape. He has been saving corks, and keeps them next to the skin.
+ [hands, hand, wrist, face, hair # thing: hand # minor # is: fixed] She holds him by the wrist. Fingers can slip.
+ [stairs, door, room, house, windowsill # thing: staircase # minor # is: fixed] All bone dry. You have never before felt that it was showing off.
+ [street, hill, sky, clouds, weather # thing: street # minor # is: fixed] It's thickening over the hills. They both knew that without looking.
+ [ask Mrs Umney about come in/inside/sit down/tea/warm; invite Mrs Umney/boy; enter; enter stairs; make tea # on] "No, thank you. If he once gets upstairs I'll never have him down."
+ [ask Mrs Umney about stay here/my room/my bed/sleep here/lodge # on] "There's sixty of us," she says. "But I'll tell them you offered."
+ [ask Mrs Umney about promise/promised # on] "I said, there's a clever person seeing to it. I'd not met you then."
+ [ask Mrs Umney about another bell/recast/mend/mended/fix/fixed/be fixed/fix the bell/mend the bell/repair/repaired/melt it # on] "With what? We gave our bedsteads for that one."
+ [ask Mrs Umney about governor/council/wall/bank # on] "He's forbidden it to come above the second step. We've had that in writing."
+ [ask Mrs Umney about somebody else/someone else/why me/neighbours/one short # on] "We had old Mr Tapp down for it. He sleeps through it while he's doing it."
+ [ask Mrs Umney about wages/paid/get paid/what do I get/reward/in it for me # on] "You get us, in the morning. All walking about."
+ [ask Mrs Umney about cheaper/too much/discount/afford; haggle # on] "There's one at four with no clacker. I've been through all this with him."
+ [ask Mrs Umney about clever/good idea/good plan/brilliant; praise/thank Mrs Umney # on] "It's pans," says Mrs Umney. But she stands a little straighter.
+ [ask Mrs Umney about silly/stupid/daft/ridiculous/won't work; laugh # on] "It is, yes. I hope to be laughed at for years."
+ [ask Mrs Umney about cradle/baby/pig # on] "She's walking now. She slept right through it, and thinks the world of water."
+ [ask boy about swim/swimming/teach/lessons # on] "I can do it on the table," he says. "I can do eleven minutes."
+ [ask boy about bell/pan/pans/practice/help # on] "I'm the listener. I listen, and then I get the baby."
+ [ask boy about play/game/toys/friends # on] "We play Roofs," he says. "I'm good at it."
+ [ask boy about brave/good boy/well done; praise boy # on] "I'm not brave," he explains. "I'm early."
+ [give food/sweets/bread/apple to boy # on] He puts it down his shirt, high up, for afterwards.
+ [tickle boy; play boy; play # on] He bears it politely, with one ear towards the river.
+ [tie/mend/clean shoes # on] You kneel and try the knots. He checks them after you.
+ [befriend Mrs Umney # on] "Don't," she says. "I've got it all stacked just so."
+ [heat pan; put anything in pan # on] "Everything rolls off," says Mrs Umney. "We have it boiled now."
+ [shout; sing # on] She listens critically. "That'd get as far as the corner. Stick to iron."
+ [anything pan # on] She turns it out of your way. It's the only one in Underbank that gives a good loud A.
+ [anything shoes # on] He steps back out of reach. They squeak, being never quite dry inside.
+ [anything boy # on] He puts up with it, and gets a fresh grip on his mother.
- -> DONE

=== epilogue ===
{has("stood-the-pan-watch"): The Umney boy took his shoes off the following summer. He grew up to be captain of the pan watch, and could wake a street with an egg-poacher.}
{has("bluffed-the-umney-boy"): The Umney boy slept soundly for the rest of his childhood. His mother took to wearing her clogs in bed.}
{has("bought-underbank-a-rattle"): Underbank still has your rattle. It is called the Apology, and is brought out for floods and weddings.}
{has("underbank-mocks-you"): Children in Underbank still play the game that is named after you. They think that it's a kind of fish.}
{has("refused-the-pan-watch"): Mrs Umney ran between two posts for nine winters, until her chest gave out. Her son took both.}
-> DONE
