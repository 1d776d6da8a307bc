# kind: landmark
# title: The Night Cart
# colour: violet
# unseen: pockets, grip, comes, milk, country, house, doorstep, border, evening, pocket, valley, face, children, milestone, nail, tooth, lantern, paper, bed, cough, ear, neck, coat, smile, foot, teeth, hair
# domain: lammia
# levels: 1-9
# common: shovel, bucket, sack, horse, garland
# people: carter
# quirk: apologetic
INCLUDE ../realm.ink

{visits == 0:
    Behind the pavilions, ladies and gentlemen slip out one at a time, bend gracefully over a silver pail, and bring up the word No. Nobody in LAMMIA's country is so ill bred as to say it.
    It is small and black, and it clinks. A carter in felt slippers goes along with a shovel, emptying the pails. {level >= 6:This far down, even the cradles have one.|Some are still warm.}
    "They go to MORCOR's country," he says. "I understand they build with them." His load is as high as a house, and somewhere at the bottom of it a voice you know is muttering.
- else:
    Here is the carter again, emptying the pails of every No that LAMMIA's people have swallowed. He's bound for MORCOR's country. {has("kept-your-no"):That voice is at the bottom of the load again. They must have gone through your pockets.|The voice you know is still muttering at the bottom of the load.} His shovel leans on the wheel.
}
{has("gave-up-saying-no"):"Yours went for a chimney," he tells you. "Drew lovely."}
- (lane)
* (asked) [Ask whether he's happy in his work # also: ask carter about happy/work/job/enjoy]
    "Very," he says. He excuses himself, and you hear it hit the pail. Afterwards he mentions that there's room on top.
    -> lane
+ [Dig down to the voice # obstacle: buried # against: heap # answer: shovel # task: dig to the bottom of the load # try: become mole, rake, fan # climb: 1 # also: dig; dig/search load; find voice]
    {worked:
        It's one that was said to you, years ago, on a doorstep, by somebody whom you had asked to love you. It was taken off you at the border, with such tact that you've been remembering a different evening.
        You put it to your ear. "No," it says, as kindly as it could at the time. It is just as heavy as it was, and with that in your pocket your feet get a grip on the hill. # fact: kept-your-no
    - else:
        The load slides, and buries {became:you|you and the {thing}} to the neck. No, it says, no thank you, not tonight, not with him watching, please no. The carter pulls you out. "That's just from the dancing," he says.
        -> lane
    }
* [Take one from a pail, and say it # cost: 1d3 sanity # climb: 1 # also: say no; take word from pail; take word; eat word]
    It tastes of somebody else's teeth. It comes out of you no louder than a cough, and all along the valley the fiddles stop, and ten thousand people turn round with the faces of slapped children.
    Nobody reproaches you. They bring a ladder to the wall, and hold it steady, crying, and hope that you have a pleasant climb.
* {asked} [Ride with the load # cross: morcor # also: ride/climb cart/load; ride; ride carter/ladies; go with carter; ask carter about ride/lift]
    "By all means," says the carter, and looks round for the pail. You lie on top, with the whole heap refusing you through your coat, and at first it's a great rest. The garlands along the road get browner. At a certain milestone he takes off his smile and hangs it on a nail, and the moon comes no further.
* [Use the pail yourself # sink: 1 # also: use pail; vomit]
    You had no idea that you were carrying so many. The last is the first you ever said, and has a milk tooth in it. A lady holds your hair. {not has("gave-up-saying-no"):You straighten up as light as a paper lantern. # gain: 1d4 sanity # fact: gave-up-saying-no}
    She asks if you would care to come a good deal further down, and you have nothing left to answer with.
* [Stand aside and let him by # also: leave]
    The wheels are wrapped in velvet. {catatonic:One drops off the tailboard, and says itself in the voice of whoever is sitting by your bed.|One drops off the tailboard, and a passing bride puts her foot over it, and smiles at you until you've gone.}
- -> DONE

=== things ===
+ [carter, man, driver, him # person: carter] His smile is held on by two loops over the ears. He keeps swallowing.
+ [ladies, lady, gentlemen, gentleman, guests, bride, people, them # person: lady] They come out grey and go back radiant. One has been out four times since she was introduced to her fiancé.
+ [pail, pails, silver pail, bucket # thing: bucket # is: fixed] Engraved DELIGHTED. There is a smaller one on a stand, for No Thank You.
+ [load, heap # thing: heap # is: fixed] Like coal, but each with a tongue mark. The big ones were meant for fathers.
+ [Noes, No, nos, word, words # thing: pebble # minor # is: fixed] About the size of a prune stone, with a hole through the second half. The nearest has lip rouge on it.
+ [voice # thing: sound # is: fixed] You can't get the word, but you know the little breath before it. You have been not remembering that breath for years.
+ [cart, wagon, wheels, wheel, tailboard, velvet # thing: cart # is: fixed] Muffled at every joint. On the side is painted FLOWERS.
+ [horse # person: horse # minor] It used to shake its head at flies. Now it wears a collar that only goes up and down.
+ [shovel, spade # thing: shovel # is: fixed] Padded, with a worn handle. He leaves it leaning where anyone might borrow it, since he could hardly object.
+ [slippers, felt # thing: slipper # minor # is: fixed] Two sizes too small. He was asked if they fitted.
+ [pavilions, pavilion, tent, garlands, garland, fiddles, cradles # thing: tent # minor # is: fixed] Lit from inside, so that you see the dancers' shadows. Every shadow is leaning away from its partner.
+ [road, lane, hill, ruts # thing: road # minor # is: fixed] The ruts go off downhill towards MORCOR's country, a foot deep going and an inch coming back.
+ [wall, garden wall, ladder # thing: wall # minor # is: fixed] It is uphill of the pavilions, and not very high. Nobody has been so rude as to climb it.
+ [moon, sky # thing: moon # minor # is: high] Full. It was asked if it could manage that every night.
+ [child # person: child # minor] She is under the cart, about five, with her lips pressed white. Bedtime has been suggested.
+ [take/use shovel; dig load with shovel; ask carter about shovel/borrow # on # solves] "Do have it," says the carter, with his eyes watering. You dig down through his whole night's work, until the muttering is in your hand.
+ [help carter with shovel; help shovel; help; shovel Noes; ask carter about can I help/need a hand/need help/give you a hand # on] "I'd love some help," he says, and stands by, wringing his cap, while you do three pails in the wrong order.
+ [ask carter about how long/how many years/since when/get this job/always done # on] "Thirty-one years. A man asked if I'd mind holding his horse."
+ [ask carter about what are you doing/what is this/what are those/black things/what's going on/where am I/this place # on] "Just tidying, if that suits. They're asked will they dance, will they marry, would they lend forty coin. Well, the answer's got to come out somewhere."
+ [ask carter about slippers/felt/your feet/shoes/quiet # on] "So as not to be heard going by. They're a lovely fit." He waits, and swallows. "I've not felt the small toes since spring, which is a saving."
+ {asked} [ask carter about happy/work/job/enjoy/are you all right/how are you # on] "Still very," he says, and bends. "You're good to keep asking. I'll need another pail."
+ {not asked} [ask carter about are you all right/how are you/tired/ill # on] "Whichever you were hoping. I'm told I look well on it." He dabs his forehead. "It's the work people never ask about."
+ [ask carter about say no/ever said/can you say/try saying/say it # on] "Yes," he says wretchedly. "Any time you like. Yes. There, was that it?"
+ [ask carter about what happens/if I say/out loud/aloud/forbidden/illegal/against the law # on] "Oh, it's allowed. Everything's allowed. It's only that they'd be so hurt, and you'd have to leave by the wall, and be back in your right mind by morning."
+ [ask carter about warm/clink/heavy/made of/so many/how many # on] "Four ton a night, and six at a christening. The warm ones were meant. You get some that are only manners, and those go to dust."
+ [ask carter about have one/take one/keep one/buy one/sell/for sale/how much # on] "Help yourself, out of the pail, they've hardly been used. Only you'd not go saying it? You would? How nice."
+ [ask carter about mine/my no/my own/my voice/know that voice/chimney # on] {has("gave-up-saying-no"):"Every one you had, and all in the one flue. The muttering's different. That's one you were given."|"You've still got yours in, I can hear them when you walk. The one at the bottom is one you were given."}
+ [ask carter about come with/quit/run away/give it up/resign/day off # on] "I'll come this minute. And the steward's asked if I'll stay for ever, so I'm doing that too. It's only a matter of arranging it."
+ [ask carter about stop/wait/hold on/stop the cart # on] "Gladly," he says, and stops with one slipper in the air. Somebody in the pavilion calls out to ask if he could hurry. He begins to tremble.
+ [insult carter; tell carter about coward/spineless/pathetic/doormat/idiot/stupid # on] "That's me to the life," he says. "Would you like to add 'worm'? A lot of people do."
+ [praise carter; tell carter about good job/well done/good man/important work # on] "If you say so." Nothing comes up. He waits a bit longer, with his hand on his chest, astonished.
+ [ask ladies about all right/ok/okay/ill/sick/unwell/how are you/what's wrong/need help # on] "Never better! It's only that Lord Amory has asked to show me his ferns again, and I'm so, I am so..." Clink. "Thrilled."
+ [ask ladies about why/say no/just say/refuse/pail/what are you doing # on] "Say what?" You spell it. She goes scarlet to the shoulders. "I have a cousin who was in the navy," she says, "and even he."
+ [ask ladies about marry/marry me/kiss me/dance/money/lend # on] "With all my heart!" says the nearest, and holds up one finger, and runs.
+ [ask ladies about LAMMIA/party/ball/leave/go home/happy/name/who are you # on] "We're her very dearest friends, all ten thousand! Go home? When she's been to such trouble over the ices?"
+ [ask ladies about carter/cart/voice/load/MORCOR # on] "What cart? Oh, the flowers! Aren't they heavy this year?"
+ [harm ladies; insult ladies # on] "Oh, do it again!" a gentleman begs, through his handkerchief. His wife is already holding the pail for him.
+ [talk child; ask/tell child about anything; anything child # on] She shakes her head, hard, so that both cheeks rattle. It is the loveliest thing that you have seen here.
+ [ask voice about who/who are you/name/hello/is that you/what did you say # on] "You know who," it says. "You brought flowers. Don't make me say it through all these people."
+ {not asked} [climb/ride cart/load; sit cart; ask carter about can I ride/have a ride/give me a lift/take me # on] "Do," says the carter, moving so as to be in the way. "It's only that I like to know a passenger. Most people start by asking if I'm happy."
+ [climb wall; go wall # on] You have one knee on it when a voice behind you asks if you wouldn't rather stay. The knee comes down. It will take the word itself to get you over.
+ [smell pail/load # on] Peppermint, champagne, and a door being shut.
+ [wear pail; put pail on head # on] It is dark in there, and unanimous. You take it off feeling that you could turn down a dukedom.
+ [say maybe/perhaps/I'd rather not # on] A hush. Somebody explains that you are foreign, and that it means "How kind".
+ [manifest magnet/sieve/crane/wheelbarrow # on] The {thing} makes its approach to the load, and is turned down eleven thousand times.
+ [manifest horse/ox/mule/donkey/wagon # on] The carter has always wanted another {thing} to look after. He gets both hands on the wheel, and brings up one the size of a turnip.
+ [manifest parrot/baby/toddler # on] It says the word, quite clearly, twice. A footman drops a cloth over it, and forty people begin to talk about the ices.
+ [become no/refusal/pail/bucket # on] The next lady stoops, sees you, and takes you in both hands. "I had one just like you for my wedding," she whispers.
+ [ask carter about voice/muttering/bottom/whose # on] "Came in off you at the border. I'd be only too glad for you to go digging and have the whole lot over. Only too glad. Were you thinking of it?"
+ [ask carter about name/himself/who/wife/family/home # on] "Whatever you'd like to call me. I've three wives, and it's a pleasure. They each happened to ask."
+ [ask carter about MORCOR/build/building/destination/going # on] "Walls, mostly. Lovely and dark. A man there told me to get off his step once, and I think of him often."
+ [ask carter about LAMMIA/queen/mistress/country # on] "She loves us all, and only wants to know if we love her. She asks every hour. Do you? You do, don't you? Only she'll have heard me ask."
+ [ask carter about pail/pails/load/Noes/sick/why # on] "Better out here than in there, where it might be taken personally. Keep one down too long and it goes to the jaw."
+ [ask carter about way out/escape/exit/wall/help/leave # on] "Everybody's welcome to stay." He lowers his voice. "A person said one out loud once. They had her over that wall in a minute. Poor soul. Lucky, poor soul."
+ {not asked} [ask carter about ride/lift # on] "There's nothing I'd like more than the extra weight. Ask me how I like the job, go on. Nobody does."
+ [ask carter about cart/horse/flowers # on] "It says FLOWERS so that nobody's upset. A lady asked for a bunch once, and I had to let her have them."
+ [ask carter about money/coin/wages/give me # on] "Take it, take the lot," he says, and starts on his slippers, with such a heaving of the chest that you withdraw the request.
+ [help carter; take/lift/pour pail # on] You carry one to the cart. It's a small pail, from the kitchens, and it nearly has your arm off.
+ [comfort/kiss/thank carter # on] "How nice," he says. He bears it to the end, and then you hear two go in, clink, clink.
+ [harm carter # on] "Quite right," he says. "Any time." He puts one aside in his waistcoat, to have later.
+ [talk ladies; ask/tell ladies about anything # on] {&"We are having the most heavenly time! Aren't you? Say that you are!"|"Oh, I should adore to," says a lady, who didn't catch it, and turns back to the pail.}
+ [comfort/help ladies # on] You hold a gentleman's wig for him. "It was only whether I'd like to hear the poem again," he gasps.
+ [dance; dance ladies; enter pavilions # on] You are accepted by eleven people at once. Afterwards there's a queue for the pail.
+ [push/kick/break pail/cart # on] A few roll under the canvas. Inside, somebody steps on one, and an engagement ends.
+ [touch/taste/eat load # on] Cold, and perfectly smooth. There is no way into it at all, which is rather restful.
+ [talk voice; ask/tell voice about anything # on] The muttering stops. "I did say," it says, through four tons of other people.
+ [feed/pet horse; give anything to horse # on] It is full, but what can it do?
+ [give anything to carter # on] "For me, the {thing}? It's what I have always wanted." He puts it under the seat, with the other things that he has always wanted.
+ [no # on] It gets as far up as your collarbone. Yours have gone soft here: to say one aloud, you would have to take it from a pail.
+ [yes # on] A patter of gloved applause comes from the pavilions.
+ [look under cart # on] A child is hiding there, with one in each cheek. She means to keep them.
+ [become carter # on] The smile pinches behind the ears. "Would you care to take over for good?" he asks quickly, and you only just get your hand across your mouth.
+ [become mule/donkey/goat/cat/toddler # on] A creature that is refusal all through! The carter walks round you with his cap off, wondering where you'd fit on the cart.
+ [smell # on] Violet cachous, over something like a wet slate.
+ [listen; listen voice/load # on] A waltz, a cough, a clink. Under the load, somebody is starting with your name, gently, as people do.
+ [talk carter # on] "Good evening, if you think so," he says. "Am I in your way? Would you like me to be?"
+ [ask/tell carter about anything # on] {&"Oh, {said}, yes, by all means," says the carter. "Was that what you wanted? I can agree more. Or there's that voice of yours in my load, if you'd prefer."|"I'd love to go into '{said}', with eighty pails to do."|"Certainly," he says, and stifles something.}
+ [anything carter # on] "By all means," he says, measuring the distance to the pail.
+ [missing # on] {&Has he got {a_thing}? The carter goes green, sooner than tell you.|Everybody is sure that there must be {a_thing} somewhere.}
+ [manifest anything # on] {&"Is that {a_thing}? How we've needed one," say the ladies, and bend over in a row.|The carter asks if the {thing} is to go on the cart, and is so glad either way.}
+ [become anything # on] {&Asked if {a_thing} is quite suitable at a ball, a gentleman fills half a pail.|"It's very you," the carter tells the {thing}.}
+ [smile, loops # thing: mask # minor # is: fixed] Pink kid, on wire. Behind it something is being chewed.
+ [waistcoat, cap # thing: waistcoat # minor # is: fixed] It bulges on both sides with his own, which he has not had time to hand in.
+ [collar, harness, reins # thing: harness # minor # is: fixed] Beautifully oiled in one direction.
+ [take/remove/pull/touch smile # on] It comes out an inch on its loops, and you see the start of an N. He claps it back with both hands.
+ [remove/free/cut collar; free horse # on] The horse swings its head left, then right, then left, with its eyes closed. The carter stands in front of it until it has finished.
+ [take/remove/wear slippers # on] He steps out of them at once. His toes stay folded.
+ [search pail; count pail/load # on] Nine in this one, and a Perhaps that somebody has brought up by mistake.
+ [throw load; throw anything at pavilions # on] It lands in the middle of the dancing. They waltz round the place, leaving a good deal of room.
+ [burn load/cart # on] It declines to catch.
+ [clean pail/cart # on] You rub up the silver, and your face in it looks delighted. You try a scowl, with the same result.
+ [sing; whistle; shout # on] They beg you for another verse. It is a busy minute for the carter.
+ [sit; wait; lie # on] Three gentlemen ask if you are comfortable. You feel something small and black begin to form.
+ [tell carter about allowed/refuse/honest/truth/really think/stand up # on] "I'll start tomorrow, since you suggest it," he says. "Would you like me to be firm?"
+ [tell carter about awful/horrible/disgusting/sad/poor; apologise; apologise carter # on] "Dreadful, yes. Or lovely, if you come round to that. I can go either way at a moment's notice."
+ [ask carter about smile/loops/face/swallowing # on] "Issued. They asked who'd like one, and it was unanimous."
+ [ask carter about ladies/guests/party/ball/wedding/bride # on] "It was to have been over by ten. But somebody asked if they'd stay for one more, and that was in my father's time."
+ [give anything to ladies # on] "You shouldn't have!" says a lady, and it's so nearly the other thing that her friends fan her.
+ [manifest handkerchief/napkin/towel/mint # on] It goes down the row from mouth to mouth, and comes back folded, with a small hard one hidden inside.
+ [manifest water/tea/wine/medicine/tonic # on] You offer it round. Nobody is thirsty, and it is all drunk.
+ [manifest cake/pie/bread/food # on] "Another helping?" whispers a gentleman who has had fourteen. He holds out his hand.
+ [manifest boot/shoe/clog # on] They are his size. The carter puts them on, and for a moment his Yes is so different that the horse looks round.
+ [manifest sign/placard/pen/chalk/paper # on] You print the two letters, large. The ladies read it upside down, and go ON with the dance.
+ [manifest ring/rose/flower/bouquet # on] A lady sees it in your hand, and accepts you. Her husband wishes you both joy.
+ [become lady/gentleman/bride # on] You are asked for the next dance by somebody damp. It comes up your throat like a plum stone.
+ [become crow/magpie/raven/jackdaw # on] You steal one off the load, and can't get it to leave the ground.
+ [become horse # on] You are asked if you could manage a little more on the back. Your head goes up and down.
+ [anything pail # on] {&It rings faintly. A lady behind you asks if you will be long.|The pail is warm, and has been leant over so much that the rim has a dip.}
+ [anything load # on] {&The load won't have it.|"Certainly not," says something, about halfway up.}
+ [anything cart # on] The velvet takes it without a sound. Up top, a few tons shift and demur.
+ [anything horse # on] The horse nods. Its ears are flat to its skull.
+ [anything ladies # on] "What fun!" they cry, and form a queue.
+ [say anything # on] "Just what I was going to say," says the carter, who has turned a little green.
- -> DONE
