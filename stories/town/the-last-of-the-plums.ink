# kind: town
# title: The Last of the Plums
# errand: Help the Furlongs stone their plums
# needs: taken-the-changeling
# unless: closed-the-changeling
# people: Mr Fairlie the old man, Mrs Furlong the mother, Mr Furlong the father, Kezia Flint the milkmaid, Fewtrell the glazier
# unseen: pump, pig, ribs, treasure
INCLUDE ../realm.ink

VAR asked_furlongs = false
VAR asked_callers = false

{visits == 0:
    The Furlongs are making jam in the yard. Mrs Furlong is doing the plums one at a time, so that they'll last. Her husband whittles a spoon. Kezia Flint has come for the empty cans, and can't get away, and Fewtrell the glazier is seeing to the scullery window. Mr Fairlie goes in and out with jars.
    "That's all of them," says Fliss, from the wall. "That's everyone who was there."
- else:
    Mrs Furlong has bought in more plums. The same people have been got to help, and Mr Fairlie is minding the copper.
}
{has("kezia-has-shawl"):Kezia is asleep against her donkey, pink as a baby. She has stopped leaving a can at the pump. Mrs Furlong keeps going to the gate.}
{has("fewtrell-has-shawl"):Fewtrell is humming. He has put the pane in crooked, and advertised for a new boy. Mrs Furlong keeps going to the gate.}
{first_time_if(has("owed-by-the-confession"), "hurd"): Caleb Hurd has left word for you. "The lad is five feet five. Whoever walks him about is six feet two, and allows for it." # know: Mr Fairlie was a tall man. He ducks under things that Kester's body would clear.}
{first_time_if(has("owed-by-the-mother"), "ilse"): Ilse Varrow has sent a loaf, with a message. "Since when does that house eat its crusts? The boy never finished a thing in his life." # know: Mr Fairlie cannot waste anything. Kester never finished a thing.}
{first_time_if(has("owed-by-the-hill-child"), "rafe"): Rafe Pardoe, passing with some ewes, nods over the wall at Mr Fairlie. "Been starved wi' cold, that one. They never pass a warm thing after." # know: Mr Fairlie cannot pass anything warm. Kester never noticed the cold.}
- (yard)
* [Eat a sour plum, and ask if anyone has a sweet # also: eat/taste plums; ask for sweet; ask anyone about sweet/sweets/peppermint/liquorice]
    Four hands go to four pockets. Mrs Furlong has peppermints, for her pain. # about: kester-hurt.mrs-furlong.sweet = carries peppermints
    <> Mr Furlong has some of hers, with sawdust on. # about: kester-hurt.mr-furlong.sweet = carries peppermints
    Kezia's is liquorice, and really for the donkey. # about: kester-hurt.kezia.sweet = carries liquorice
    <> So is Fewtrell's, which he takes for his throat. # about: kester-hurt.fewtrell.sweet = carries liquorice
    -> yard
* [Watch Mr Fairlie at his work # also: watch/follow Fairlie]
    He ducks through the scullery door, which clears him by a foot. On the way to the table he goes round by the copper, and lays a hand on it. He scrapes the skimmings into a saucer, and the saucer into a smaller one. # know: Mr Fairlie ducked at a door that cleared him by a foot, went out of his way to touch the warm copper, and saved the skimmings.
    Then he sees you looking, and scratches his backside like any boy.
    -> yard
* [Ask Mr Fairlie to do Kester # also: ask Fairlie about impression/imitate/imitation/do Kester/pretend/pretending]
    "Oh, I couldn't." His face falls open. "What," he says. "I never. That's so unfair." He calls Fliss a pig, writes a bad word on a label, spelling it wrong, and kicks a bucket across the yard. Mrs Furlong has her hand pressed under her ribs.
    It's perfect. He storms off indoors, ducking, and rescues a plum on the way. # know: Mr Fairlie can do Kester's voice, rudeness and spelling perfectly.
    -> yard
* [Ask the Furlongs about Midsummer Eve # also: ask Mrs Furlong about midsummer/sink/what she said/did you say; ask Mr Furlong about midsummer/sink/what he said/did you say]
    ~ asked_furlongs = true
    Mrs Furlong sniffs, as she does before anything difficult. # about: kester-hurt.mrs-furlong.throat = sniffs before she speaks
    <> {first_pair():"I may have taken a dish through. We'll go into it when the jam's set." She has said nothing to Mr Fairlie's back all day. She goes round to the front of him first.|"I dare say I've wished it. You would. I cut that fringe off the very next morning, and I sang." She tells Mr Fairlie's back that he's a treasure.}
    Her husband coughs. He always has to, to get started. # about: kester-hurt.mr-furlong.throat = coughs before he speaks
    <> {first_pair():"Best summer I've had, and I don't care who hears. I was in and out for the beer. Couldn't tell you what I said."|"I was by the fire. Mostly." He looks at the spoon. "Can they hear, when they're like that? Not that it matters. I only wondered, in general."}
    -> yard
* [Ask Kezia and Fewtrell about Midsummer Eve # also: ask Kezia about midsummer/sink/what she said/did you say; ask Fewtrell about midsummer/sink/what he said/did you say]
    ~ asked_callers = true
    Kezia gets ready with a long sniff. # about: kester-hurt.kezia.throat = sniffs before she speaks
    <> {first_pair():"I took the cream in. I'm dreading him coming back, if you want to know, he'll kill me. Have you got near him? Did he say anything?"|"I put the cream down and came out. He'd his back to me." She picks at a can. "You can't tell, from the back. Nobody could."}
    Fewtrell coughs, to give warning. # about: kester-hurt.fewtrell.throat = coughs before he speaks
    <> {first_pair():"I RETURNED AN APRON! THEN I TOOK IT HOME AGAIN!" You ask why. "It was wet," he says, quite quietly. It's the third time that he has come about this window.|"HE COST ME NINE PANES A MONTH! I'VE BEEN IN PROFIT SINCE SPRING! I TOLD EVERYBODY SO, ALL EVENING!"}
    -> yard
* [Ask Fliss what gets under Kester's skin # also: ask Fliss about Kester/temper/cry/wants/ferret]
    "The ferret makes him blub." # about: kester-lure.ferret.mood = makes him cry
    <> "So does Mam, if she's nice to him." # about: kester-lure.asked.mood = makes him cry
    "Dad makes him go white and break things." # about: kester-lure.row.mood = makes him furious
    <> "So does his stupid window. He's only got the two ways of liking anything." # about: kester-lure.window.mood = makes him furious
    -> yard
+ [Wipe your hands and go # also: leave]
    {visits mod 2 == 0:"You must have a pot," says Mrs Furlong, "when it's had time to keep."|Mr Fairlie sees you to the gate, and makes sure of the latch.}
    -> DONE

// Two of the four are uneasy, one for each kind of sweet, and only one of them has cause.
=== function first_pair() ===
~ return has("kester-hurt-is-mrs-furlong") or has("kester-hurt-is-fewtrell")

=== things ===
+ [Mr Fairlie, Fairlie, Kester, boy, old man, him # person: old man] Sixteen, in slippers. He has parted the hair with water.
+ [Mrs Furlong, mother, Mam, her # person: mother] She has put on half a stone since the winter, all of it contentment.
+ [Mr Furlong, father, Dad, husband # person: father] A big man with nothing to push against. {has("late-the-knocking") or has("late-the-sword") or has("late-the-confession"):He has heard how you let your last people down, and it has cheered him up.|He looks as if he might fall over.}
+ [Kezia, Kezia Flint, milkmaid # person: milkmaid] She keeps the donkey between herself and Mr Fairlie, which means a good deal of walking. {has("kezia-spat"):She has lately begun to look him in the chin.}
+ [Fewtrell, glazier # person: glazier] Small, for the noise. He walks as if he were carrying himself upstairs.{has("mended-fewtrell"): Today he has risked a sneeze.}
+ [Fliss, girl, sister # person: girl] She is eating the best plums, to bring the day nearer.
+ [plums, plum, fruit # thing: plum # is: fixed] Nine baskets. The Furlongs have one tree.
+ [jam # thing: jam # minor # is: fixed] It has been kept off the boil so long that it's nearly black.
+ [jars, jar, pot, pots # thing: jar # minor # is: fixed] They have filled the larder and the stairs, and are starting on Kester's shelf.
+ [label, labels # thing: label # minor # is: fixed] "Plum", in copperplate, with a long tail to the m. Nobody has made an m like that for seventy years.
+ [skimmings, saucer, saucers # thing: saucer # minor # is: fixed] Pink froth, in a row of saucers that goes down to one off a doll's tea set.
+ [stones, stone # thing: seed # minor # is: fixed] Each has been sucked clean, by somebody who doesn't like to think of what's left on them.
+ [copper, fire # thing: cauldron # is: fixed] It has a bright patch on one side, the size of a hand.
+ [scullery window, window, pane # thing: window # is: fixed] It's over the sink. From here you would see the face of whoever was washing up. Everybody used the door.
+ [scullery, door, sink, house # thing: door # minor # is: fixed] Whoever came in at that door would have the sink straight ahead, and the back of a boy's neck.
+ [sweet, sweets, peppermint, liquorice # thing: candy # minor # is: fixed] Everybody here carries something to put in a mouth that might otherwise speak.
+ [spoon, knife # thing: spoon # minor # is: fixed] It began as a ladle.
+ [donkey # person: donkey # minor] It has black teeth.
+ [cans, can, milk cans, cart # thing: can # minor # is: fixed] Four, empty and rinsed. Mrs Furlong has stood a basket on them, just for a minute.
+ [yard, bucket, table # thing: bucket # minor # is: fixed] All put tidily where nobody would trip on it. Fliss moves things back.
+ [wall # thing: wall # minor # is: fixed] Fliss has chalked four heads along the top, with room under each for the sentence.
+ [gate, latch # thing: gate # minor # is: fixed] It hung by one hinge for as long as Kester was slamming it. It has been oiled.
+ {has("owed-by-the-mother")} [loaf, bread # thing: bread # minor # is: fixed] Varrow's best. Somebody has been round it with a wet finger, for the crumbs.
+ [ask Fairlie about who he really is/who you really are/who are you/who were you/who he is/how old/your age # on] "Fairlie. I should be about eighty, if I were anywhere. I lost my way down there as a young man, and I would rather not say how long I was standing about."
+ [ask Fairlie about give it back/give him back/his body/the body/stole/not yours/get out/thief/ashamed/guilty # on] "I should call it minding it. It would only have lain there. I've had two teeth stopped, which he would never have done."
+ [ask Fairlie about happy/like it here/enjoy/being young/sixteen/how are you/the family/Furlongs # on] "I went upstairs this morning two at a time, and then I came down so as to do it again. I should be a monster if I were to get used to it, shouldn't I?"
+ [ask Fairlie about window/broken/glazier/Fewtrell # on] "I believe I may have mentioned a draught. I shouldn't have dreamed that they would send for a man."
+ [ask Fairlie about jam/jars/plums/have a jar/have some/can I help/need a hand # on] "If there were one to spare you should have it. But they're counted, and I'm afraid that it was I who counted them."
+ [ask Fairlie about Fliss/Felicity # on] "Miss Felicity has put a slug in each of my slippers. I should think less of her if she hadn't."
+ [ask Mrs Furlong about miss/misses/miss him/want him back/wants him back/love him/loves him/your own son/prefer/like better # on] "Of course I do. I'm going to miss him dreadfully, I've been saving it up. I just want to get the one week where nobody's slammed anything."
+ [ask Mrs Furlong about hurry/hurry up/faster/quicker/slow/slowly/one at a time/how long/finish/finished/stalling/putting it off # on] "You can't hurry a plum. We'll be through by Friday, and then there's only the damsons, and then we'll all sit down and go into everything."
+ [ask Mrs Furlong about Mr Fairlie/lodger/old man/new one # on] "He warms my chair for me. We shall have to say something to him, of course, once he's had his birthday."
+ [ask Mrs Furlong about pain/ribs/ill/unwell/how are you/all right # on] "It's only a little one, under here. It comes on when the gate goes. I'll have it looked at after the pickling."
+ [ask Mrs Furlong about Fliss/daughter/hired/paying # on] "She's been such a good quiet girl lately. She won't take her cocoa unless she's seen it made. I must ask her why, when there's a moment."
+ [ask Mrs Furlong about have a jar/have some/have a pot/buy/can I help/need a hand # on] "You shall, you shall, once you've had a sit down. Fliss, find the psychonaut somewhere to not be in a hurry."
+ [ask Mr Furlong about making/carving/what he's doing/what are you doing/wood/knife # on] He coughs. "Ladle." He turns it over. "Was."
+ [ask Mr Furlong about miss/misses/want him back/wants him back/love him/loves him/prefer # on] He coughs. "Miss him? Miss having my boots took? Miss being called a tyrant at my own table?" His colour comes up beautifully. Nobody answers back, and it goes down again.
+ [ask Mr Furlong about wife/Mrs Furlong/jam/plums # on] He coughs. "I've had it on bread, and I've had it on mutton. I say nothing."
+ [ask Mr Furlong about Fliss/daughter/how are you/himself/work # on] He coughs. "Can't complain," he says. "That's what's the matter."
+ [ask Kezia about get away/can't leave/still here/stuck/go home/waiting/why she stays # on] She sniffs. "Because she's being nice to me. I did that to her son, and she keeps giving me plums. How d'you walk out on that?"
+ [ask Kezia about fault/guilty/blame/sorry/dared/why did you/delobia # on] She sniffs. "I dared him to eat a candle once, and he was fine. You don't think it'll be the one time, do you? Who'd think that?"
+ [ask Kezia about miss/misses/love/fancy/sweetheart/boyfriend/friends/like him # on] She sniffs. "Him? He put a frog in a churn. Who's been saying I did? Was it him?"
+ [ask Kezia about Mr Fairlie/old man/afraid/scared/hiding/avoiding # on] She sniffs. "He says 'Good morning, Miss Flint,' out of Kester's mouth. With the chip in the tooth that I did. Would you stand near it?"
+ [ask Fewtrell about how long/finished/nearly done/broken/broke/break/mending/fixing/what are you doing/what he's doing/putty # on] "IT'S THE PUTTY! IT PERISHES! TEN MINUTES' WORK!" He has been here since breakfast. Mrs Furlong has his ladder, for the baskets.
+ [ask Fewtrell about miss/misses/want him back/wants him back/any good/good worker # on] "THUMBS! TEN OF THEM! AND AN EYE FOR COLOUR, THE LITTLE SWINE, THAT I'D HAVE GIVEN A LEG FOR!"
+ [ask Fewtrell about quiet/quieter/so loud/stop shouting/why he shouts/why do you shout/calm down # on] "IT KEEPS PEOPLE FROM BUMPING INTO ME!"
+ {asked_furlongs} [ask Mrs Furlong about midsummer/sink/what she said/did you say/was it you # on] She sniffs. "I've told you all I can think of, with my hands sticky. It may come back to me over the chutney."
+ {asked_furlongs} [ask Mr Furlong about midsummer/sink/what he said/did you say/was it you # on] He coughs. "You've had it once. That's more than I've said since Whitsun."
+ {asked_callers} [ask Kezia about midsummer/sink/what she said/did you say/was it you # on] She sniffs. "I told you, the cream. Why's it me that gets asked twice?"
+ {asked_callers} [ask Fewtrell about midsummer/sink/what he said/did you say/was it you # on] He coughs. "I'VE SAID! DID YOU NOT HEAR?" Two streets did.
+ [ask Fliss about what should/what do I/what now/where to start/hint/help/what to do/plan # on] "Ask them about Midsummer Eve, and see what's in their pockets. And watch him. You said you were a psychonaut, so I shouldn't have to say."
+ [ask Fliss about Mam/mother/Dad/father/parents # on] "She's bought plums. From a shop. And he knows, and he just sits there making that spoon smaller. So they're both in it."
+ [ask Fliss about Kezia/milkmaid # on] "She dared him, so it's her fault. But it was her fault already, so that doesn't mean it was her."
+ [ask Fliss about Fewtrell/glazier # on] "Kester worked for him. He shouts, but if you run at him he screams. Try it."
+ [ask Fliss about miss/misses/all right/okay/ok/how are you/scared/sad # on] "I'm fine. I get the whole bench now." She is sitting at one end of the wall, leaving room.
+ [ask Fliss about money/pay/fee/paying/deadline/how long # on] "You get it when he's back. I've counted it, so if any's gone I'll know it was you."
+ [ask Fliss about come down/get down/why she's on/wall/helping/plums # on] "I'm not stoning them, because that's helping. I'm eating them, which is against."
+ [taste/eat/drink jam/skimmings/copper; lick spoon/jam # on] It takes the roof off your mouth, and is perfect. "Not quite there," says Mrs Furlong quickly. "Is it? Say it isn't."
+ [take/have/steal/buy/seek jars/jam # on] You have it as far as your pocket. "Number two hundred and six," says Mr Fairlie, at your elbow. "I should hate there to be a gap."
+ [carry/move/lift jars; help Fairlie; help Fairlie with jars; help jars # on] He gives you the cold ones. The ones that have just been filled he carries himself, inside his shirt.
+ [stone/pit/peel plums; help; help plums; help with plums/jam # on] You have done six before she can stop you. Mrs Furlong looks into the bowl, and asks if you wouldn't rather count the stones.
+ [throw plums at Fliss # on] She catches it, and eats it. "That's one less," she says. "Do another."
+ [break/drop/throw jars # on] Mr Fairlie gets a slipper under it an inch from the flags. Across the yard, Fewtrell has had to sit down.
+ [look in cans; open/search cans # on] Nothing, and a smell of goat. "They're empty," says Kezia. "They've been empty since seven. I could go any time."
+ [accuse Fairlie # on] "Of being here? I should have to plead guilty. But I could hardly have come up behind myself at the sink."
+ [accuse Fliss # on] "I'm the client," says Fliss. "So it can't be me. That's the rules."
+ [enter scullery; go scullery; open scullery # on] You stand at the sink, facing the window. Somebody comes in behind you for a cloth, and goes out. You couldn't say who.
+ [ask Fairlie about night/nights/walking/sleepwalking/hear/Kester/where # on] "I sleep so soundly. If the boy were to take the legs out, I should be the last to hear of it."
+ [ask Fairlie about height/tall/duck/ducking/stoop # on] "Do I? I believe that I was thought tall. It's all so long ago, and there was nothing down there to hit."
+ [ask Fairlie about warm/cold/copper/water/waste/skimmings/string # on] "If you had gone sixty years without a crumb or a warm brick, I dare say you'd have little ways."
+ [ask Fairlie about midsummer/sink/who said # on] "I had been pushed right under. I had a sweet of my own put by, I remember, and was anxious about it."
+ [ask Fairlie about himself/name/lost/past/leave/go back/stay # on] "I should go like a shot, if he were found. I should be so sorry if he weren't."
+ [ask Mrs Furlong about Kester/son/boy/night/cold/habits # on] "Never felt the cold, never cleared his plate, never looked where he was going. We'll have a proper talk about him when the pears are in." # know: Kester never felt the cold, cleared his plate, or looked where he was going.
+ [ask Mr Furlong about Kester/son/boy/row/shout/Fairlie # on] {has("late-the-knocking") or has("late-the-sword") or has("late-the-confession"):"I hear you take your time," he says. "You take it."|"He'd say black, I'd say white. This one says, 'How true.' I've had a sore throat since spring from not using it."}
+ [ask Kezia about Kester/dare/bottle/night/milk # on] "He leaves notes in the jug. I can't tell which are his. It's the same dirty thumb."
+ [ask Fewtrell about Kester/apprentice/window/glass/himself/shouting # on] "THEY THINK I'M AN OGRE!" He glances round. "One knock and I'd be all over the yard. You can see straight through me, can't you? Nobody mentions it." # know: Fewtrell feels that he is made of glass. The neighbours think of him as huge and roaring.
+ [accuse anyone # on] The stoning stops. All four of them have gone red, and each is surprised at the other three.
+ [help Mrs Furlong; cut/take plums; turn plums # on] You do a dozen. "Not so fast," says Mrs Furlong, with real fear.
+ [touch copper # on] Mr Fairlie moves up to make room. "Isn't it?" he says.
+ [harm Fairlie # on] He holds the boy's face out to you. "It won't be I who has to wear it, if you're any good."
+ [befriend Fairlie # on] He holds on to your hand a little too long. It's only for the heat.
+ [pet/feed donkey # on] It goes through your pockets like the watch.
+ [Show a note # shown: kester-hurt.sweet] It goes round the yard. "One of those would be mine," says Mr Fairlie. "I hope it isn't suggested that I would leave any."
+ [Show a note # shown: kester-hurt.throat] You read it out. In the silence two people want very badly to cough, and two to sniff.
+ [Show a note # shown: any]
    Mr Fairlie reads it at the length of the boy's arm, and draws you behind the copper. "Suppose that a person could hear what the boy was about. Suppose he didn't want him found. He'd be too old to invent, wouldn't he? He would wait a night, get up, and do precisely the contrary." He gives it back. "I couldn't say whether this is one of those." # know: When Mr Fairlie plays Kester, he does precisely the contrary of what is true.
+ [talk Fairlie # on] "How do you do? I would shake hands, but they aren't mine, and they're sticky."
+ [talk Mrs Furlong # on] "There you are! We'll have a lovely talk, as soon as I've done this one." She looks it all over for the place to begin.
+ [talk Mr Furlong # on] He coughs. "Afternoon," he says, and waits hopefully for you to say that it isn't.
+ [talk Kezia # on] She sniffs. "I'm not stopping. I only came for the cans."
+ [talk Fewtrell # on] "MIND THAT!" says Fewtrell. You aren't near anything.
+ [talk Fliss # on] "Don't talk to me, talk to them. I'm the one who's paying."
+ [ask/tell Fairlie about anything; say anything # on] {&"I should love to have a view on '{said}'. Would you hold this jar?"|"How true," says Mr Fairlie.}
+ [ask/tell Mrs Furlong about anything # on] "We'll see about '{said}', of course we will, once these are potted. You did say it wasn't about Kester?"
+ [ask/tell Mr Furlong about anything # on] He coughs, and takes a bit more off the spoon. "I've no quarrel with '{said}'," he says sadly. "Now, the boy would have had."
+ [ask/tell Kezia about anything # on] She sniffs. "What d'you mean, '{said}'? Is this about the dare? Who says it was my fault?"
+ [ask/tell Fewtrell about anything # on] He mouths it over: '{said}'. "NOT MY TRADE! ASK ME ABOUT GLASS, OR THAT BOY!"
+ [ask/tell Fliss about anything # on] "You said you'd find Kester. You never said anything about '{said}'. So ask them about Midsummer."
+ [smell # on] Hot sugar, putty and goat.
+ [listen # on] Stones dropping in a bowl, as slowly as it can be done.
+ [missing # on] "We did mean to get {a_thing}," says Mrs Furlong.
+ [tree, plum tree # thing: tree # minor # is: fixed] Picked bare a month ago. It has KF cut in it, and a rude addition.
+ [baskets, basket, bowl # thing: basket # minor # is: fixed] They have a greengrocer's name on, turned to the wall.
+ [slippers, hair # thing: shoe # minor # is: fixed] Kester wouldn't be seen dead like that. It has been suggested that this is the idea.
+ [putty, glass, tools # thing: putty # minor # is: fixed] Fewtrell handles it like a man doing his own stitches.
+ [wasps, wasp # thing: wasp # minor # is: fixed] The only ones here who would like to get on.
+ [shavings, sawdust # thing: sawdust # minor # is: fixed] Enough for a set of six.
+ [stir copper/jam; stoke copper # on] "Gently," says Mrs Furlong. "We don't want it setting before we're ready."
+ [extinguish copper; wet copper # on] Mr Fairlie is between you and it. You didn't see him cross the yard.
+ [throw plums; throw plums at anyone; drop plums # on] Mr Fairlie goes after it, wipes it, and puts it with the others.
+ [take/touch spoon; help Mr Furlong # on] He lets you hold it. Without it his hands go about like two dogs in a strange house.
+ [help Kezia; lift/take cans # on] "I've had them loaded twice," says Kezia. "She keeps finding me a plum."
+ [help Fewtrell; touch Fewtrell; befriend Fewtrell # on] "NOT THE SHOULDER!" He stands quite still afterwards, listening to himself for a crack.
+ [break/knock window # on] Fewtrell shuts his eyes, and feels himself all over.
+ [ride donkey; talk donkey # on] It lays back its ears. It has been standing in this yard on the same terms as everybody else.
+ [sit; sit Fliss; sit/climb wall # on] Fliss moves up. "You can see all their partings from here," she says. "Anyway, sitting's not finding."
+ [befriend Fliss # on] "That's not in the price," says Fliss, staying where she is.
+ [give anything to Fliss # on] "That's a present, so it doesn't come off what you owe me."
+ [befriend Mrs Furlong # on] "Aren't you kind. I'll have a good cry, I promise, once we've got the lids on."
+ [give anything to Fairlie # on] "If it would otherwise be thrown away," he says. It is already in his pocket.
+ [shout; say Kester # on] Everybody stops. Mr Fairlie looks round with the rest, a little late.
+ [ask Mrs Furlong about plums/jam/recipe/baskets # on] "It's been such a year for them. I shouldn't wonder if it went on till the snow."
+ [ask Mr Furlong about spoon/whittling/ladle # on] He coughs. "It's for salt," he says. "Now."
+ [ask Kezia about donkey/cans/cart # on] She sniffs. "He doesn't dare me to do things. It's very peaceful."
+ [ask Fliss about suspect/guilty/who did/everyone/there # on] "All of them. They've all been nicer. So."
+ [ask Fliss about Fairlie/old man # on] "He says 'after you' at the privy. It's disgusting."
+ [anything Fairlie # on] "I should be the last to object," he says, and moves the jar out of your way.
+ [anything Mrs Furlong # on] "In a minute, dear. Let's just enjoy this one."
+ [anything Mr Furlong # on] His neck swells hopefully. But you didn't mean anything by it, and it goes down.
+ [anything Kezia # on] You find that you have done it to the donkey.
+ [anything Fliss # on] She spits a stone past your ear. "That's your own time you're using."
+ [anything jars # on] They chink all down the row. Mr Fairlie's lips move until he has got to the end of them again.
+ [anything plums/jam # on] That's a pound spoiled. Mrs Furlong says happily that she had better send for more.
+ [anything copper # on] It heaves, and says "plop". It has been ready for an hour.
- -> DONE
