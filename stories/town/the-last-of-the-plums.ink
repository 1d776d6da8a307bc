# kind: town
# title: The Last of the Plums
# errand: Help the Furlongs stone their plums
# needs: taken-the-changeling
# unless: closed-the-changeling
# people: Mr Fairlie the old man, Mrs Furlong the mother, Mr Furlong the father, Kezia Flint the milkmaid, Fewtrell the glazier
# unseen: pump, pig, ribs, treasure
INCLUDE ../realm.ink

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
* [Ask the Furlongs about Midsummer Eve # also: ask Mrs Furlong about midsummer/sink; ask Mr Furlong about midsummer/sink]
    Mrs Furlong sniffs, as she does before anything difficult. # about: kester-hurt.mrs-furlong.throat = sniffs before she speaks
    <> {first_pair():"I may have taken a dish through. We'll go into it when the jam's set." She has said nothing to Mr Fairlie's back all day. She goes round to the front of him first.|"I dare say I've wished it. You would. I cut that fringe off the very next morning, and I sang." She tells Mr Fairlie's back that he's a treasure.}
    Her husband coughs. He always has to, to get started. # about: kester-hurt.mr-furlong.throat = coughs before he speaks
    <> {first_pair():"Best summer I've had, and I don't care who hears. I was in and out for the beer. Couldn't tell you what I said."|"I was by the fire. Mostly." He looks at the spoon. "Can they hear, when they're like that? Not that it matters. I only wondered, in general."}
    -> yard
* [Ask Kezia and Fewtrell about Midsummer Eve # also: ask Kezia about midsummer/sink; ask Fewtrell about midsummer/sink]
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
+ [plums, plum, stones, jam, jars, skimmings, saucer, label, pot # thing: plum # is: fixed] Nine baskets. The Furlongs have one tree.
+ [copper, fire # thing: cauldron # is: fixed] It has a bright patch on one side, the size of a hand.
+ [scullery window, window, pane, scullery, door # thing: window] It's over the sink. From here you would see the face of whoever was washing up. Everybody used the door.
+ [sweet, sweets, peppermint, liquorice # thing: candy # minor # is: fixed] Everybody here carries something to put in a mouth that might otherwise speak.
+ [spoon, knife # thing: spoon # minor # is: fixed] It began as a ladle.
+ [donkey # person: donkey # minor] It has black teeth.
+ [cans, bucket, table, wall, gate, yard, loaf # thing: bucket # minor # is: fixed] All put tidily where nobody would trip on it. Fliss moves things back.
+ [ask Fairlie about night/nights/walking/sleepwalking/hear/Kester/where # on] "I sleep so soundly. If the boy were to take the legs out, I should be the last to hear of it."
+ [ask Fairlie about height/tall/duck/ducking/door/stoop # on] "Do I? I believe that I was thought tall. It's all so long ago, and there was nothing down there to hit."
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
+ [talk Fairlie; ask/tell Fairlie about anything; say anything # on] {&"I should love to have a view on '{said}'. Would you hold this jar?"|"How true," says Mr Fairlie.}
+ [talk Mrs Furlong; ask/tell Mrs Furlong about anything # on] "We'll see about that, of course we will, once these are potted."
+ [talk Mr Furlong; ask/tell Mr Furlong about anything # on] He coughs, thinks, and takes a bit more off the spoon.
+ [talk Kezia; ask/tell Kezia about anything # on] She sniffs. "Who says it was my fault?"
+ [talk Fewtrell; ask/tell Fewtrell about anything # on] "MIND THAT!" says Fewtrell. You aren't near anything.
+ [talk Fliss; ask/tell Fliss about anything # on] "Don't ask me, ask them. I'm the one who's paying."
+ [smell # on] Hot sugar, putty and goat.
+ [listen # on] Stones dropping in a bowl, as slowly as it can be done.
+ [missing # on] "We did mean to get {a_thing}," says Mrs Furlong.
+ [tree, plum tree # thing: tree # minor # is: fixed] Picked bare a month ago. It has KF cut in it, and a rude addition.
+ [baskets, basket, bowl # thing: basket # minor # is: fixed] They have a greengrocer's name on, turned to the wall.
+ [slippers, hair # thing: shoe # minor # is: fixed] Kester wouldn't be seen dead like that. It has been suggested that this is the idea.
+ [putty, glass, tools # thing: putty # minor # is: fixed] Fewtrell handles it like a man doing his own stitches.
+ [wasps, wasp # thing: wasp # minor # is: fixed] The only ones here who would like to get on.
+ [shavings, sawdust # thing: sawdust # minor # is: fixed] Enough for a set of six.
+ [stir copper; stoke copper # on] "Gently," says Mrs Furlong. "We don't want it setting before we're ready."
+ [extinguish copper; wet copper # on] Mr Fairlie is between you and it. You didn't see him cross the yard.
+ [throw plums; throw plums at anyone; drop plums # on] Mr Fairlie goes after it, wipes it, and puts it with the others.
+ [take/touch spoon; help Mr Furlong # on] He lets you hold it. Without it his hands go about like two dogs in a strange house.
+ [help Kezia; lift/take cans # on] "I've had them loaded twice," says Kezia. "She keeps finding me a plum."
+ [help Fewtrell; touch Fewtrell; befriend Fewtrell # on] "NOT THE SHOULDER!" He stands quite still afterwards, listening to himself for a crack.
+ [break/knock window # on] Fewtrell shuts his eyes, and feels himself all over.
+ [ride donkey; talk donkey # on] It lays back its ears. It has been standing in this yard on the same terms as everybody else.
+ [sit; sit Fliss; climb cans # on] Fliss moves up. "You can see all their partings from here," she says. "Anyway, sitting's not finding."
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
+ [anything plums # on] That's one spoiled. Mrs Furlong says happily that she had better send for more.
+ [anything copper # on] It heaves, and says "plop". It has been ready for an hour.
- -> DONE
