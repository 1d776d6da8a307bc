# kind: encounter
# title: A Table for Two
# common: plate, cup, knife, chair
# people: man, woman
# unseen: tears, come, funeral, sleeve, horse, ditch, besom, finger, glove, sister, sniff, ceiling, collar, shoulder, head, bang, poor
INCLUDE ../realm.ink

{has("widower-told"): -> one_place}
{visits == 0:
    An old man is dreaming of supper with his dead wife. He goes to look for the pickle, and she catches your sleeve.
    "You've got to help me. He's had me here every night since the funeral, and every night I'm nicer. I was a terror! We never had a dull meal. Now look." She is faintly luminous, and has the beginnings of wings.
    He comes back, and cuts the bread much too thick. You watch her struggle. "Just as you like, dear," says Marian. He looks at her, lonelier than ever, and can't think why.
- else:
    The widower is having Marian to supper again. {has("widower-spared"):"It wore off," she hisses. "He's got me doing good to the poor."|She has a harp now, and her eyes implore you over the top of it.} He puts his wet knife in the salt, and waits, and nothing is said.
}
* [Hold her to what she really was # resist # also: help/mend/restore/free Marian; resist; remember Marian]
    {worked:
        You find one sniff that he has overlooked, and pull, and the rest of her comes up with it.
        "{visits == 0:Call that a slice? You could shoe a horse with it|Were you born in a ditch, or did you move there}," says Marian.
        "Do it yourself, then, you old besom," he says, and the tears run down into his collar. They're still at it when you leave. # fact: widower-spared
    - else:
        The wings come out with a bang. She rises to the ceiling, forgiving everybody. He takes off his cap, and finishes his supper as quietly as he can. # feel: disheartened
    }
    -> DONE
* (truth) [Tell him that it's nothing like her # also: tell widower about truth/nice/nicer/wrong/terror/fake/real/really/nothing]
    "No," he says. "No, it isn't." He puts down the knife. "I said a thing to her, the last morning, about her sister. I thought if I kept her sweet she wouldn't bring it up."
    You ask what she would have said. He tells you. It takes several minutes, and he does the finger. When he has finished, her chair is empty, and he looks a good deal better. # fact: widower-told
* [Leave them to their supper # also: leave; no]
    "Go safely," she says, with a heavenly smile. Under the table she just manages to kick you.
    -> DONE
- There's still all the food.
* [Stay, and find fault with it # cost: 1 memory # also: sit; sit table/chair; eat; eat ham/bread; complain; stay; criticise/insult ham/bread/table]
    It takes a good part of your night. You say that the ham is like a wet glove. "It's that or nothing," he says, brightening, and you both have seconds. # fact: widower-supper # soothe: frightened # soothe: disheartened
* [Leave him to clear away # also: leave; goodbye]
    He washes both plates, badly, and glances over his shoulder.
- -> DONE

=== one_place ===
The widower has laid one place. {has("widower-supper"):"I had her sister round," he says. "Awake, I mean. She was vile. I've asked her again."|He is eating beside it, standing up.} Marian's cup is in his other hand. "I can't think where it goes."
* [Offer to take it # also: take cup]
    He wraps it in a clean napkin. The chip is from his own head, he says, so mind it. # give: cup
* [Tell him to use it # also: use/fill cup; pour tea; leave]
    "She'd kill me," he says, and pours.
- -> DONE

=== function wife_here() ===
~ return not truth and not one_place

=== things ===
+ [widower, old man, man, husband, Bert, him # person: old man] He has shaved for this, and missed the bit that she used to tell him about. {wife_here(): He holds his head a little to one side, like a man leaning on a wind that has dropped.|His ears are red, and it suits him.}
+ {wife_here()} [Marian, wife, woman, ghost, angel, her # person: woman] A small square woman, being made oval. He has smoothed out the line between her eyebrows, which took her fifty years and was mostly about him. Only the left foot is still her own.
+ {not wife_here()} [Marian, wife, her place # thing: chair # minor # is: fixed] Her chair is pushed back at an angle, as it always was when she had had the last word.
+ {wife_here()} [wings, wing, feathers # thing: wing # is: fixed] About the size of a pullet's, coming through her cardigan. She has been trying to rub them off on the chair.
+ {wife_here() and visits > 0} [harp # thing: harp # is: fixed] She holds it as she used to hold the coal shovel.
+ [table, supper, food, meal # thing: table # is: fixed] He has put the hot pot straight down on the polish. He keeps moving it an inch, to where she can see the ring.
+ [bread, loaf, slice # thing: bread # is: fixed] Three inches at one side, and nothing at the other. Nobody cuts bread as badly as that by accident.
+ [pickle, jar, pickles # thing: pickle # is: fixed] Her writing is on the lid: LAST YEAR'S. USE FIRST. THIS MEANS YOU. There's about an inch left, and he is taking it a smear at a time.
+ [ham # thing: ham # minor # is: fixed] Pale, damp, and with something like fingers.
+ [knife, butter # thing: knife # is: fixed] It has been in the butter, the pickle and the butter, in that order.
+ [salt # thing: salt # minor # is: fixed] Full of little wet craters, like a place where a war was.
+ [cup, chip, teacup # thing: cup # minor # is: fixed] Violets, with a chip out of the rim. {one_place: He has his thumb in the place.|It has been glued twice, and has travelled more than either of them.}
+ [chair, chairs # thing: chair # minor # is: fixed] Hers faces his, at the best range.
+ [plates, plate, napkin # thing: plate # minor # is: fixed] The survivors of three sets.
+ [cap # thing: cap # minor # is: fixed] He is wearing it at table. That ought to have done it.
+ [scar, head # thing: scar # minor # is: fixed] Over the left ear, the shape of a bit of cup. He parts his hair so that it shows.
+ [kitchen, room, walls, ceiling, clock, dents # thing: room # minor # is: fixed] The plaster behind his chair is dented all over, except for a clear patch in the shape of a man ducking.
+ {wife_here()} [left foot, foot, boot, cardigan # thing: boot # minor # is: fixed] A black buttoned boot, scuffed at the toe. The other foot is bare, and doesn't quite touch the floor.

+ {wife_here()} [halo, glow, light # thing: halo # minor # is: fixed] It is only a brightness so far, about the hairnet. You could read by it, if it was something improving.
+ {wife_here()} [ask Marian about love him/miss him/loved him/fond of him # on] "Of course I do, the great lump. But I got through fifty-one years without it coming up, and now I say it over every potato."
+ {wife_here()} [ask Marian about how can i help/can i help/what can i do/what should i do/what do you need # on] "Remember me worse! You never met me, so you've nothing to unlearn. Or tell him that it's not me, and see what he says."
+ [ask widower about your name/his name/who are you # on] "Albert Henry, when I'd done something. I've not had the Henry since the spring."
+ [tell widower about she's dead/she is dead/wife is dead/she died/passed away/not alive # on] "I know she's dead. It's no excuse for letting herself go like this."
+ {not wife_here()} [ask widower about where did she go/where is she/where she went/where's she/come back/coming back/empty chair; seek Marian # on] "Gone off in a huff," he says, with pride. "She'll not be back till I've apologised, and I'm not going to."
+ {not wife_here()} [ask widower about finger/do it again/do her/impression/what she would/would have said # on] Up comes the finger, crooked at the top joint. It goes for your breastbone three times. "And another thing," he says, and has to blow his nose.
+ {not wife_here()} [ask widower about all right/alright/better/how are you # on] "I've been called a maggot in my own kitchen," he says. "I could eat a horse."
+ [tell widower about delicious/tasty/lovely supper/good food/nice meal/very nice; praise ham/bread/table/widower # on] His face falls. "There's no call to be like that," he says.
+ [help table/plates; dry plates/table/cup # on] You pick up a cloth. "That's the floor one," he says. He has waited years to be the one who says it.
+ [manifest pickle/chutney/jam/relish # on] He tries a bit on the end of the knife. "That's a very good pickle," he says, and pushes it away. "Hers takes the skin off."
+ [manifest boots/muddy boots/wellingtons/coal/dirt # on] He gets them on to the tablecloth, next to the butter. {wife_here(): "They'll be nice and handy there," says Marian. Something twangs in her neck.|Then he thinks better of it, and fetches a newspaper.}
+ [manifest Marian/wife # on] {wife_here(): Yours has only the temper. The two of them look at each other with longing, but he can't see it for the glow.|"No, leave her be," he says. "She's had the last word. You'll only start her off."}
+ [become widower # on] Your left ear is waiting for something. It goes on waiting, all the time, like a foot for a stair.
+ [ask widower about row/rows/fight/fights/fought/argue/argued/worst # on] {wife_here(): "We never had one." His eyes go to the dents in the plaster. "There was something about a wheelbarrow. It ran three winters. I can't think who that was with."|"The wheelbarrow," he says reverently. "Three winters. People came from other streets. We never even had a wheelbarrow."}
+ [ask widower about favourite/favorite/best/happiest/liked # on] "Sunday nights. She'd go through the week, and what I'd done to it. I used to get my pipe ready."
+ [ask widower about nickname/insult/insults/call you/called you/called him/besom # on] "Lump, mostly. Great streak. You article." He has to stop a moment. "On my birthday it was Useless."
+ [ask widower about cook/cooking/cooked/recipe # on] "Shocking," he says. "You could have roofed with it. I can't get it anywhere."
+ [ask widower about thick/thin/purpose/deliberately; tell widower about thick/thin/doorstep # on] "Too thick, is it? Too thick for what? Go on." He has turned his good ear. You haven't anything ready, and he sighs.
+ [ask widower about remarry/again/another/widow # on] "There's a Mrs Pell brings soup. She agrees with me. I have to go and lie down after."
+ [tell widower about disgusting/slob/lazy/useless/manners/pig/idiot/fool; insult/scold widower; nag widower # on] He shuts his eyes to get the good of it. "Bit higher," he says. "And bring my mother into it."
+ {wife_here()} [ask Marian about bread/slice/thick/knife/salt # on] "That is not a slice, that is a... generous..." Her knuckles are white. "Doorst... Doorway to his loving heart. Oh, I could spit."
+ {wife_here()} [ask Marian about row/rows/fought/argue/argued/worst/wheelbarrow # on] Her eyes go soft in quite a different way. "I once followed him to work to finish a sentence. Four miles. I went in."
+ {wife_here()} [ask Marian about message/pass/behalf/whisper/translate # on] "Tell him he's a... Tell him that his vest..." She grips your sleeve. "It's coming out as 'I am always near'. Don't you dare tell him that."
+ {wife_here()} [ask Marian about free/stop/rest/end/rather/gone # on] "I'd sooner be nothing than be nice. You can put that on the stone. He's put 'Gentle'."
+ {wife_here()} [ask Marian about forgive/forgiven/grudge/blame # on] "I do nothing else, all night long! It's like having hiccups."
+ [cut bread; break/tear bread; butter bread # on] You make a worse job of it than he did. He looks at it with a craftsman's jealousy. {wife_here(): "How rustic," says Marian, in a very high voice.|"Beginner's luck," he says.}
+ [knock/push/drop/throw/break/pour pickle; knock pickle off table # on] He catches it an inch from the floor, faster than you'd have thought he could move. "Anything else," he says, when he has his breath. "Not that. She made that."
+ [give pickle to widower; show pickle to widower; take pickle # on] "I know where it is," he says, low. "I'm waiting to be told it's under my nose."
+ [put knife in salt/pickle; lick/taste knife; put anything in salt # on] He watches you do it. "Wetter," he murmurs. "And leave a bit of yolk."
+ [climb/stand table; put foot on table; burp; belch; fart; spit # on] {wife_here(): "Make yourself at home," says Marian. Her fork has slowly bent double.|"Eleven years I worked up to that," he says, "and you just walk in."}
+ [clean knife/salt; dry knife; mend/move salt # on] You put it right. He waits until you've quite finished, and does it again.
+ {wife_here()} [play harp; touch/tickle wings # on] It gives out one sweet note. "That was a word," says Marian. "That was a word I learned off a bargee."
+ [manifest burnt dinner/burnt toast/burnt plate of food/dinner/smoke/mess; burn ham/bread/table # on] {wife_here(): "I like it well done," says Marian. A tear runs down, and hisses.|He breathes it in. "That's her Thursday," he says.}
+ [manifest scissors/shears/razor # on] {wife_here(): She turns her back and holds her cardigan down. "Close as you like." You do, but he has always thought she'd suit them longer.|"She did my hair with those. You could tell how we'd been getting on."}
+ [manifest sister/Dolly/mother-in-law/bailiff/butcher; become sister/Dolly/bailiff/butcher # on] {wife_here(): The halo flickers like a lamp in a cellar. "How... well... you look," says Marian. He has got under the table, full of hope.|"Oh, it's you," he says, and hides the ham.}
+ [manifest mouse/rat/spider/wasp/fly; become mouse/rat/spider/wasp/fly # on] {wife_here(): "Little brother," says Marian. Her left boot comes down by itself, and misses by a hair.|He calls over his shoulder for somebody to come and deal with it. Then he goes and gets a glass.}
+ [manifest vinegar/lemon/mustard/pepper/onion # on] {wife_here(): She gets it under her nose, and for one breath the line comes back between her eyebrows. He drops his fork.|"That's her to the life," he says, with his eyes watering.}
+ [talk widower # on] {wife_here(): "You'll have met the wife," he says. "She's a saint." He says it as you might say that she had a growth.|"Sit down if you're stopping," he says. "You make the place look untidy. That's one of hers."}
+ [ask widower about miss/sad/grief/feel/feeling/okay/ok/happy/wrong/matter # on] {wife_here(): "What have I to be sad about? I see her every night, and she's no trouble." He pushes a crumb about. "I don't know who she is, mind."|"It's the being right. I'm right all day long now. You've no idea how it gets you down."}
+ [ask widower about met/meet/wedding/married/courting/propose/long/years # on] "She told me I was standing on her coat. I said it was no sort of coat. We were married by the harvest, so as to get to the bottom of it."
+ [ask widower about Marian/wife/her/marriage/love her/loved her # on] {wife_here(): "Never a cross word in fifty-one years." He frowns. "That's right, isn't it? Only I've got this scar."|"She once didn't speak to me from Easter to the plums. And I could hear every word of it."}
+ [ask widower about funeral/death/dead/died/morning/last # on] {wife_here(): "It was a lovely day for it. Have some ham." Marian opens her mouth, and a hymn comes out.|"She was pegging out. The washing, I mean. Well, both." He waits to be told not to be coarse.}
+ [ask widower about sister/quarrel/argument/said/guilt # on] {wife_here(): The knife skids. "Who's been talking about her sister? We don't want to go into that. Do we, dear?" Another feather comes through.|"I said she'd turned out the better-tempered of the two. Dolly! It wasn't even true. I only said it to get the morning going."}
+ [ask widower about himself/yourself/who/name/lonely/alone/day/work # on] "Bert. Though it's a long time since I was called anything so short. I do all right. I left the gate open all Tuesday, and it just stayed open."
+ [ask widower about bread/pickle/ham/supper/salt/knife # on] "Is there something wrong with it?" he says, quickly. "You can say."
+ [ask widower about wings/harp/glow # on] "I suppose they get issued with them. It's like eating next to a hen."
+ [ask widower about cup/chip/scar # on] "From the scullery door, that was. Eighteen feet, and I was moving."
+ [ask/tell widower about anything # on] {&"Marian did the opinions. I can tell you how we met, or how I got this scar."|"I expect you're right," he says, and waits for somebody to say that you aren't.}
+ {wife_here()} [talk Marian # on] "Bless you, stranger," she says, and then, out of the side of her mouth, "Did you hear that? Do something, you great pudding."
+ {wife_here()} [tell Marian about shout/scold/nag/fight/angry/rude # on] She fills her lungs. "Albert Henry," she says, "you are... doing your best." She bangs her head softly on the table.
+ {wife_here()} [ask Marian about miss/happy/feel/feeling/okay/ok/want/wish # on] "I am wrapped in a great peace," says Marian. "It's like being sat on by a sheep."
+ {wife_here()} [ask Marian about met/meet/wedding/married/children/son/years # on] "He came to the church in brown boots. I've had fifty-one years out of those boots, and now he's got me thinking they were rather sweet."
+ {wife_here()} [ask Marian about husband/widower/Bert/him/love/marriage # on] "That? That's the laziest, most pig-headed, dearest, kindest... No! Blast him. Give me a minute, I'll go round again."
+ {wife_here()} [ask Marian about herself/yourself/who/name/terror/really/real/like # on] "I was put out of a chapel. I made a bailiff cry. There's a butcher in this town who still goes in the back when he sees my hat. And what's it all been for?"
+ {wife_here()} [ask Marian about dead/death/died/heaven/funeral/ghost # on] "How should I know? I'm only what he's got left of her. She'll be somewhere, telling them it's damp."
+ {wife_here()} [ask Marian about help/do/how/why/nicer/wings/harp # on] "Get hold of something nasty and hang on to it. There's a sniff he hasn't found. Or tell him to his face, if you've the stomach. He's frightened of something I'll say, and I'd love to know what."
+ {wife_here()} [ask Marian about sister/Dolly/morning/quarrel # on] "My sister is a..." The light round her doubles. "Comfort to us all," says Marian, with sweat on her lip.
+ {wife_here()} [ask Marian about bread/pickle/salt/ham/supper/cap # on] "Don't. Don't make me look. It's all just as it should be."
+ {wife_here()} [ask/tell Marian about anything # on] {&"What a beautiful thought," she says. Then, through her teeth: "Ask me about my sister. That might shift it."|"I'm sure it's all for the best." She looks as if she had swallowed a moth.}
+ [say anything # on] {wife_here(): "How true," says Marian. He stares miserably at his plate.|"Rubbish," he says, trying it. "No. It needs her nose."}
+ {wife_here()} [befriend Marian # on] She's soft, and smells of lilies. "I used to be all corners," she says in your ear.
+ {wife_here()} [pull/cut/take wings; take harp; break harp # on] You get a handful. "Harder!" she whispers. But he looks up, and thinks how patient she is, and they come back with gold tips.
+ {wife_here()} [harm Marian # on] "I forgive you," says Marian. "Oh, you wait. Oh, if I had my arms."
+ {wife_here()} [give anything to Marian # on] She hefts the {thing}, and measures the distance to his head. "For the poor," she hears herself say, and hands it back.
+ {wife_here()} [anything Marian # on] {&She bears it beautifully. You'll pay for that, if she ever gets the chance.|"Do {said} me again, if it eases you," says Marian. The left foot has found your shin.}
+ [argue; argue widower; quarrel widower # on] You tell him that it is Tuesday, at a venture. "It never is," he says, and a little colour comes. Then he remembers that you are company, and says it may well be.
+ {wife_here()} [sit; sit table/chair # on] You take the coal box. "Have my chair," says Marian, who once made a bishop stand.
+ [befriend widower # on] "Everybody's been very kind," he says, with loathing.
+ [harm widower # on] His head comes up like an old horse's at a trumpet. Then he shakes it. "You've not got the follow-through."
+ [give anything to widower # on] {&"People keep bringing things," he says. "I've nine pies in the shed."|He puts the {thing} down in the worst place that he can think of, and listens.}
+ [anything widower # on] {&He lets you. He's letting everybody, these days.|"If I'd tried to {said} anybody at table," he says, "I'd have been wearing that ham."}
+ {wife_here()} [eat/taste/take bread/ham/pickle; eat # on] You get your jaws round a corner. Both of them watch you, longing for you to mention it.
+ [take/use knife # on] You cut one thin, even slice. He looks at it with dislike. "Anybody can do it like that," he says.
+ [break/throw plates/cup; throw anything at widower # on] He ducks before you've so much as drawn back your arm, beautifully, from the knees. He comes up with his eyes shining, and sees that it's only you.
+ [pour/throw/take salt; overturn table # on] Some goes on the cloth. {wife_here(): A vein stands out in Marian's halo.|He leaves it there, in case.}
+ [clean table/plates; clean # on] "Not like that," he says. "I don't know how, but not like that."
+ [search table # on] {wife_here(): Under the cloth, her left foot is drawn back and trembling.|The leg of his chair is worn to a waist, at the height of her toe.}
+ [become Marian # on] You get the nose, and the folded arms. "Bert," you say. He stands up so fast that the chair goes over, and then sits down on where it was. "She'd never have stopped at Bert."
+ [manifest rolling pin/frying pan/saucepan/poker # on] {wife_here(): Her hand closes on it by itself. She rolls him out a little pastry heart, weeping with rage.|"Ah, now," he says tenderly, and feels the back of his head.}
+ [manifest flower/rose/lily # on] "I brought her flowers once," he says. "She asked what I'd done. She was right, too."
+ [sing; pray # on] {wife_here(): Marian takes the descant. She'll never forgive you.|"She'd have had something to say about that," he says, comfortably.}
+ [wait # on] {wife_here(): He drinks his tea out of the saucer, loudly, watching her. She smiles. Another inch of wing.|The clock ticks. He tells it to shut up.}
+ [smell # on] Vinegar{wife_here():, losing to lilies|}.
+ [listen # on] {wife_here(): Peace. It's dreadful.|He is muttering, and leaving gaps.}
+ [ask widower about children/son/daughter/family/friends/neighbours # on] "One lad. He went for a gunner, for the quiet."
+ [ask widower about help/need/want; help widower # on] "You could tell me that I've got my elbows on the table." You tell him. "No," he says, "you asked it."
+ [ask widower about Osk/Ilse/jar/baker/flood # on] "She took a loaf back to Varrow's in the flood. By boat. Said it was dry."
+ [tell widower about goodbye/move/gone/dreaming/dream; say gone/dreaming # on] "I know where she is. I paid for it. But you've to have your supper somewhere, haven't you?"
+ [tell widower about sorry/loss/condolences; apologise; apologise widower # on] "Don't you tilt your head at me. I've had eight months of heads on one side. I thought the street was subsiding."
+ [tell widower about forgive/forgiven/loves/loved; forgive widower # on] "She never has," he says, alarmed. "She's still on about a shelf I put up before the lad was born."
+ {wife_here()} [ask Marian about cup/chip/scar/throw/threw/sniff # on] "I wasn't aiming at him. I was aiming at where he generally ducked to, and the fool stood still."
+ {wife_here()} [praise Marian; thank Marian; tell Marian about beautiful/lovely/pretty/kind/angel # on] Her feet leave the floor by another inch. "Whose side are you on?" she says, radiantly.
+ {wife_here()} [insult/tease/annoy/provoke/anger Marian; argue Marian # on] You say that her pastry was shop. Something gets as far as her nostrils, and for a moment he looks up like a dog at a gate. "We can't all be gifted," she breathes.
+ [open pickle; seek pickle # on] {wife_here(): It is in front of him, at eye level, with its name on. He looks behind it.|He lets you have a smell. "That's all," he says. "It's got to see me out."}
+ [take/remove/wear cap # on] He takes it back and puts it on the butter, as a last resort.
+ [drink; drink cup; manifest tea/teapot/beer/wine # on] He pours some into his saucer, and blows on it across the ham. You can hear it in your teeth.
+ [manifest mud/dog/pig/pipe/cigar; become dog/pig # on] {wife_here(): On her clean floor! He holds his breath. "All God's gifts," says Marian, and a pin flies out of her hair.|"Not in the house," he says, and is so startled to hear it in his own voice that he looks behind him.}
+ [manifest photograph/portrait/picture/painting/album # on] It is the wedding. She has moved, so there's a blur where her mouth is. "That's the best likeness we have," he says.
+ [manifest horns/pitchfork/devil/demon; become devil/demon # on] {wife_here(): Marian looks at the points with open envy.|"You've a look of her mother," he says.}
+ [manifest pie/cake/stew/soup/casserole # on] "Ten," he says.
+ [dance; dance widower/Marian # on] "We only did it the once," he says. "We both led."
+ [cry # on] "Give over," he says. "You'll get it in the salt." He hears that, and has to look at the wall.
+ [examine up # on] There's gravy on the ceiling, from their silver wedding. He has whitewashed round it twice.
+ [manifest anything # on] {&"Where's that going to go?" he says of the {thing}, and leaves a gap for somebody to tell him.|He says that they had {a_thing} once, and it got thrown.}
+ [become anything # on] {&"I've been called that," he says, looking at the {thing} with some warmth.|He gets down another plate. He has no idea what {a_thing} eats, but it will be ham.}
+ [missing # on] {&Only Marian knew where to find {a_thing} in this house.|He has looked for {a_thing}. It'll be behind something, and he doesn't move things.}
- -> DONE
