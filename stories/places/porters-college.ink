# title: The College at Elsminster
# colour: amber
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
# unseen: pupil, lantern, egg, figure, schoolboy, boy, volume, air, seam, student, book
INCLUDE ../realm.ink

/* picture
    o o o o   |^|_|^|_|^|   o o o o
   /|\|\|\|\  |  _____  |  /|/|/|/|\       o o o
   o o o o o  | |     | |  o o o o o     \_|_|_|_/___
  _|_|_|_|_|__|_|     |_|__|_|_|_|_|______(o)___(o)__
*/

VAR fished = false
VAR sack = 0

{visits:
- 0: Mr Vokes, the porter, remembers his college as a storage problem. Every pupil who dreams of the great Doctor Ulpian leaves one behind, and they're stacked to the gutters. Today the cart has come, to take the hollow ones for road mending. "You'll do," says Vokes. "I'm a man short."
- 1: "Mind how you open that," says Mr Vokes. Several Doctors were leaning on it.
- 2: It's examination week, and the pupils are dreaming hard. Mr Vokes has started putting Doctors on the roof.
- 3: The cart has been and gone, and you'd never know it.
}
There is a motto over the gate, and one tree. Vokes tips back his hat to see the time. Behind a hatch marked ENQUIRIES, with the blind down, he keeps a Doctor on duty.
-> court

=== court ===
# spot: The Court
- (here)
* [Ask at the hatch why big bells crack # clue: bell-crack.seat # witness # also: ask Doctor about bells/bell/crack]
    {age >= years:"Easy. Everyone I've asked agrees with me."|"It isn't what I used to think."} Chalk squeaks behind the blind. "{clue == "down in the pit":Take a ladder and a lantern, and go down. It's there before the metal is|You can leave the pit alone. It happens up in the daylight, under everybody's nose}. The rest is left as an exercise." # noted: the Doctor at the hatch said to {clue == "down in the pit":go down with a lantern|leave the pit alone}
    -> here
* [Ask at the hatch what you had for breakfast # also: ask Doctor about breakfast/me/my name/Teradar]
    {is_beta:"An egg," says the voice at once. It was not an egg. "In essence," says the voice.|There's a pause. "I can't see how I'd know that," says the voice. "Is there a way?"} # saw: the Doctor at the hatch {is_beta:said that you had had an egg, and you had not|did not know what you had for breakfast}
    -> here
* {not has("vokes-explained")} [Help Vokes sort the sacks # also: help Vokes]
    -> sacks
+ [Go over to the cart # also: go cart]
    -> cart
+ [Follow the noise to the dining hall # also: go hall]
    -> hall

= things
+ [Doctor on duty, Doctor, Doctor Ulpian, Ulpian, voice, hatch, blind # person: scholar] You put an eye to the edge of the blind. {is_beta:He is eight feet tall, and his forehead gives light.|There's a schoolboy in there, standing on the hem of his gown.} # saw: the Doctor at the hatch was {is_beta:tall and splendid|a schoolboy}
+ [talk Doctor # on] "Enquiries," says the voice.
+ [knock Doctor # on] {is_beta:You reach under the blind and rap. He booms.|You reach under the blind and rap. "Ow," he says.} # saw: rapped, the Doctor at the hatch {is_beta:boomed|said ow}
+ [ask Doctor about owe/owes/debt/dedication/Effie/Emmet/Vane/Upjohn # on] {is_beta:"The lion is sometimes obliged to the flea. I forget which flea."|The blind is pulled down a further inch, and held.}
+ [ask Doctor about moon/tides/soul # on] He gives it to four places. So could any first-year.
+ [ask Doctor about real/alpha/beta/who are you # on] "I am Doctor Ulpian," says the voice. "So am I," say the gutters.
+ [ask/tell Doctor about anything # on] {is_beta:{&"I was the first to notice '{said}'." A small choir starts up behind him.|"That is well known. See my works, throughout."}|{&"I don't know about '{said}'. Ought I to?"|"Could you spell that? I'll look it up."}} # saw: the Doctor at the hatch {is_beta:knew whatever you asked|did not know everything}
+ [give anything to Doctor # on] The {thing} comes back under the blind, {is_beta:autographed|with a list of questions}.
+ [climb/shake tree; eat/take fruit # on] You get {twin:a conker on the head|mulberry juice to the wrist}. "Fellows only," says Vokes. # saw: the tree dropped {twin:conkers|mulberries}
- -> DONE

=== sacks ===
# spot: The Coal Hole
Three Doctors are tied up in sacks. "One's an alpha," says Vokes. "The old man dropped it himself, and it knows what he knows. Two's betas, that pupils left, with nothing inside but undergraduate. I've lost the labels. Ask them something, and tell me which to keep."
- (quiz)
* [Ask them how far it is to the moon # also: ask sacks about moon]
    All three give the same figure. "That's in the first-year lectures," says Vokes.
    -> quiz
* [Ask them which is the real one # also: ask sacks about real/alpha/which]
    "I," says the left sack. "Need you ask?" says the right. The middle one says that it probably is, but it would say that.
    -> quiz
* [Ask about a book that you've made up # also: ask sacks about book/Umbel]
    You ask what they think of Umbel on Ladders.
    "Unsound in the third chapter," says the left sack.
    "I've never heard of it," says the middle one. "Oh, no. Was it set?"
    "I told Umbel so myself," says the right, "and he wept."
    -> quiz
* {has("closed-the-knocking")} [Knock on them, as you learned at Glebe End]
    You have an ear for what's behind a knock, these days. Left and right are empty rooms. Somebody is living in the middle one.
    -> quiz
* [Keep the left sack]
    ~ sack = 1
* [Keep the middle sack]
    ~ sack = 2
* [Keep the right sack]
    ~ sack = 3
- {sack == 2:
    Out crawls an inky schoolboy, asking where he can get a copy of anything he's missed. "That's him," says Vokes. "Wisest man alive. You'd think he'd know more, wouldn't you?" # fact: vokes-explained
- else:
    Out steps a Doctor with a beard like a waterfall. Vokes raps him, and he booms. The other two have gone on the cart, where a boy's voice is saying that it expects this is quite right. "Never at a loss, was he, yours?" says Vokes, and goes to dig. # fact: vokes-explained # fact: carted-the-alpha
}
-> court

= things
+ [sacks, sack, labels, them # person: scholar] Coal sacks, all the same size. Vokes folds the tall ones.
+ [ask/tell sacks about anything; say anything # on] The left sack has lectured on '{said}'. The right sack has refuted it. The middle one asks if you would mind saying it again, slower.
+ [open/free/cut sacks # on] "Not till you've picked," says Vokes. "You never get them back in."
+ [knock/attack sacks # on] The coal dust muffles it. All three say that they forgive you.
- -> DONE

=== cart ===
# spot: The Cart
{first_time("cart"): Condemned Doctors lie in rows, packed in old post, still nodding wisely. One rustles. "That's Mr Eccles's," says Vokes. "He cuts the front page out of the Master's books, and he's had it on his conscience, so there'll be something in there." The lips are slightly parted. At the tailboard sits a fat little Doctor, holding his own ticket.}
- (here)
+ {not fished} [Get in between the hollow Doctor's lips # obstacle: crack # task: get in between the hollow Doctor's lips # try: book, become mouse, become ant # clue: bell-name.address]
    {worked:
        ~ fished = true
        {first_time("page"): Inside is everything Mr Eccles knows: some beer, and half a verb. In one foot is a book with its first page gone. He cut crooked, and left the top corner.|The book is still in his foot.} "To one who calls me {clue == "Sir":Sir|Toby}," it says, and then there's the edge. # noted: the stub of the dedication read "To one who calls me {clue}"
    - else:
        {first_time("stuck"): The lips close. "I am glad you raised the {thing}," says the Doctor, and speaks on it for an hour, having never heard of it before.|He says that the {thing} is dealt with in his next volume.}
    }
    -> here
* {not has("upjohns-doctor-kept")} [Sit by the fat little Doctor # also: sit little Doctor]
    {first_time("upjohn"): He has UPJOHN inked in his collar, and believes that seven eights are fifty. Upjohn is the worst pupil in the college, and couldn't dream a clever man if he tried. He only kept what the Doctor once murmured to him. "Take your time," says the fat little Doctor, patting your hand. "It's very hard."|"Take your time," he says. "It's very hard. I've nothing on until the cart leaves."} # soothe: disheartened
    ** [Tear up his ticket # also: tear/take ticket]
        Vokes raps him, and frowns, and raps again. He's wrong all the way through, but he's solid. "I could do with a doorstop," says Vokes, and carries him into the lodge, and puts him by the fire. # fact: upjohns-doctor-kept
    ** {not has("carrying-kind-words") and not has("planted-kind-words")} [Ask if you may have those words # also: take words]
        "Do. Is it for somebody who's been up a long time?" They come away warm, like a bun. They were all that he had in him, and he sits with his mouth ajar, patting the air. # carry: kind-words = the little Doctor's kind words
    ** [Leave him for the road]
        "I expect I'll pick it up," he says. "It's mostly lying still, isn't it?"
    -- -> here
* [Read the post that they're packed in # also: read post]
    {first_time("post"): Most of it is from Professor Vane, and begins "Sir, you are an ass." One is from your own governor, asking whether a man can be made taller by thinking. It smells of his study.|Professor Vane has written again. "Sir," she says, she hears that he's had a cough, and hopes it was painful, and encloses lozenges.} # lead: governors-study # about: bell-name.vane.address = calls him Sir
    -> here
+ [Go back to the court # also: leave; go back]
    -> court

= things
+ [hollow Doctor, lips, mouth, him # person: statue] The finest on the cart. He can't hear a subject mentioned without opening his mouth.
+ [little Doctor, fat little Doctor, ticket, collar # person: scholar] {has("upjohns-doctor-kept"):You can see him through the lodge window, holding the door nicely.|He is shaped like a cottage loaf. The ticket says HARDCORE, and he's rather proud of it.}
+ [page, corner, stub # thing: page # minor # is: fixed] Whatever is left of it is down in the hollow Doctor's foot.
+ [cart, tailboard, rows, post # thing: cart # is: fixed] The Elsminster road is said to be the best-informed in the country.
+ [Ask him to lecture # on: ask/tell hollow Doctor about anything; talk hollow Doctor; praise hollow Doctor # solves] "I am GLAD," he begins, and on that vowel you could drive in with a pony.
+ [talk little Doctor; ask/tell little Doctor about anything # on] "Is it fifty?" he says. "It often is."
+ [befriend little Doctor # on] "There," he says. "You've nearly got it."
+ [ride/push cart # on] All the heads nod faster. They had been about to suggest it.
- -> DONE

=== hall ===
# spot: The Dining Hall
{first_time("hall"): Fifty Doctors are jammed in the doorway. None will go in to dinner until he has been announced, in full. "Mind, it's catching," Vokes calls. "I did it once, and I still call my wife Madam."}
- (here)
* {not has("announced-the-doctors")} [Announce them, and be formal for life]
    You begin. Doctor Ulpian, Regent of the Seven Faculties, Hammer of Error. Doctor Ulpian, Lamp of the North, Corrector of the Tides. Each swells as he's named, and pops through the door like a cork.
    By the twentieth you have the knack, and feel rather grand yourself. After the last you thank Mr Ebenezer Vokes, Head Porter and Keeper of the Coals. You try to call him Vokes, and your mouth won't do it. # quirk: formal # gain: 1 ego # fact: announced-the-doctors
    -> here
* {has("pedantic") and not has("corrected-the-doctors")} [Point out that it should be "whom"]
    Every Doctor says that he was about to say so. You add that, on reflection, it shouldn't. They were about to say that too. You keep it up until one splits down the seam, and a frightened student's voice inside says, "Is this going to be in the examination?" # fact: corrected-the-doctors
    -> here
+ [Squeeze back to the court # also: leave; go back]
    -> court

= things
+ [diners, doorway, door, hall, dinner, them # person: crowd] Beyond the wedge of shoulders you can see the soup. It has a skin like a drum.
+ [talk diners; ask/tell diners about anything; say anything # on] You get fifty answers, no two alike, and all beginning "Obviously".
+ [push/pull diners # on] "After me," each of them says graciously.
+ [eat dinner; manifest gong/soup/food # on] They lean towards it, all together. The door frame creaks.
- -> DONE

=== things_everywhere ===
+ [Mr Vokes, Vokes, porter, man # person: porter] A short, level man with a feather duster. He has never been to a lecture, and can tell you what any of them weighs.
+ [motto, gate # thing: sign # is: fixed] {age >= years:IT IS PROVED, in gold.|IT DEPENDS, in fresh paint.} # saw: the motto was {age >= years:IT IS PROVED|IT DEPENDS}
+ [tree, fruit, mulberry # thing: tree # is: fixed] It's dropping {twin:conkers|mulberries} on the Doctors. Each has discovered why. # saw: the tree dropped {twin:conkers|mulberries}
+ [hat # thing: hat # is: fixed] A hard {twin:yellow|green} one, dented by falling sages. # saw: the porter's hat was {twin:yellow|green}
+ [time, sundial, clock # thing: sundial # is: fixed] Noon, by the college {twin:clock|sundial}. # saw: the college had a {twin:clock|sundial}
+ [stacks, Doctors, copies, gutters, roof, court, college, lodge # thing: statue # is: fixed] Head to foot, like herring, with a lath between the layers for the air.
+ [talk Vokes # on] "Keep off the grass," says Vokes. "It's under those somewhere."
+ [ask Vokes about motto/changed/mind/paint/when/date # on] {age >= years:"IT IS PROVED. Always has been. I do it with a toothbrush."|"It was IT IS PROVED till he changed his mind. Two coats, that took."} # saw: the motto was {age >= years:IT IS PROVED|IT DEPENDS}
+ [ask Vokes about alpha/alphas/beta/betas/Doctors/copies/real/hollow/duty/hatch # on] "Alpha's what a man leaves of himself. Beta's what somebody else makes of him. What's on the hatch I couldn't say, I take them off the top. It's no use asking it what you want to know, is it? How would you mark it?"
+ [ask Vokes about Ulpian/Master/himself/asleep/hill/sheep # on] "Himself's on his hill, in among a few of these. You can tell which, because if you upset him he wakes up. But then he's woke up."
+ [ask Vokes about Eccles/page/dedication # on] "Comes first in everything. I found him once in the boot room, kissing a galosh."
+ [ask Vokes about Upjohn # on] "Eleven years in the first year. It's 'Please, Sir' up them stairs every morning. Only one that ever wipes his feet." # about: bell-name.upjohn.address = calls him Sir
+ [ask Vokes about Vane/professor # on] "Comes to the gate every quarter to hand it in personally. Asks if he's eating."
+ [ask Vokes about Effie/nurse/Emmet/brother # on] "She's not been down to dinner since I've had this hat. The brother came once, with a cheese. Stood across the road an hour, and took it home again."
+ [ask Vokes about bells/bell/crack # on] "I ring ours, and it rings. Try Enquiries."
+ [ask Vokes about wife/work/job/name/cart # on] "Forty ton a term. Madam says I bring it home on my clothes. I was right about something at breakfast."
+ [ask/tell Vokes about anything; say anything # on] {&"If '{said}' isn't labelled, it goes in the cellar."|"That's a matter for the Fellows," says Vokes.}
+ [befriend Vokes; give anything to Vokes # on] "Much obliged," says Vokes, and looks about for somewhere to stack it.
+ [harm Vokes # on] He has been set on by rowing men. You are dusted, and stood in a corner.
+ [take hat # on] "That's the porter," says Vokes. "I'm only what it's on."
+ [count stacks; count # on] Two hundred and six. Upstairs a pupil nods off, and there's a soft thump.
+ [climb/push stacks # on] "A fallacy," says someone, under your boot.
+ [clean stacks; clean; manifest duster/broom # on] "With the beard," says Vokes. "Never against."
+ [burn stacks; manifest can burn # on] "Tried it. All smoke."
+ [become Doctor/scholar # on] Vokes raps you, listens, and makes out a ticket.
+ [become student/pupil # on] You feel that you ought to know something, and that it would be death to ask what.
+ [manifest pin/needle # on] There's a long hiss from the stacks, in Latin.
+ [manifest anything # on] {&"You can't leave {a_thing} there," says Vokes.|Several Doctors explain the {thing} to you.|}
+ [become anything # on] {&"No dogs, no hawkers," says Vokes. He looks down the list for {a_thing}, and has to let it go.|}
+ [smell # on] Chalk, cabbage and warm plaster.
+ [listen # on] Two hundred throats being cleared.
+ [missing # on] {&"Nobody's handed in {a_thing}," says Vokes.|There may be {a_thing} behind the Doctors. There was a chapel.}
+ [duster, feather duster # thing: duster # minor # is: fixed] Worn down on one side, from foreheads.
+ [beards, beard, gowns, gown # thing: beard # minor # is: fixed] The first-years dream them longest. Vokes has to plait some, or they get in the wheels.
+ [grass, lawn # thing: grass # minor # is: fixed] One blade shows, between two Doctors. It has been rolled for four hundred years.
+ [take/use duster # on] "Seven years before you touch that," says Vokes. "You can blow."
+ [pull/cut beards; wear beards # on] It comes away with a yard of preface attached.
+ [go grass; sit grass; touch grass # on] "OFF," says Vokes, without turning round.
+ [talk stacks; ask stacks about anything # on] It goes up the pile from mouth to mouth, acquiring footnotes. The top one says that he has answered it elsewhere.
+ [knock stacks; harm stacks # on] You get most of an octave. "That flat one's a theologian's," says Vokes.
+ [take/lift stacks # on] He weighs about as much as a hatbox. "Bend your knees," says Vokes. "It's not the weight, it's the conversation."
+ [ask Vokes about wages/pay/paid/money # on] "You get your dinner, and you can say you were at Elsminster."
+ [tell Vokes about cruel/alive/poor things/shame/spare # on] "They like it. Carts going over them all day, and nobody able to interrupt."
+ [tell Vokes about not staff/visitor/don't work/psychonaut/refuse # on] "That's what the last man said, and he's Bursar now. Take the other end."
+ [write motto; clean motto # on] "Leave it," says Vokes. "It's the only thing he ever published that I've read."
+ [manifest wheelbarrow/barrow/trolley/crane # on] Vokes walks all round it. "I put in for one of those," he says. "They set up a chair in it."
+ [manifest shelf/shelves/cupboard/shed # on] It's full before the last corner has arrived. He had been keeping some in his bed.
+ [manifest label/labels/tag/chalk # on] "Now that's scholarship," says Vokes, with feeling.
+ [manifest tea/beer/sandwich/pie # on] He has it standing up, behind the tree, with his little finger out. It's catching, he says.
+ [manifest diploma/degree/medal/prize # on] Two hundred hands come out of the stacks, modestly.
+ [manifest exam/puzzle/riddle/sum # on] Upstairs, a pupil cries out in his sleep, and three more Doctors come down like snow off a roof.
+ [become porter/servant # on] You see at once that the whole of learning would go in the one shed, if it were stacked properly.
+ [become owl/parrot # on] You repeat something that you've overheard, and are elected a Fellow.
+ [become horse/donkey/ox # on] "Now you're some use," says Vokes, who has never said it to a graduate.
+ [anything Vokes # on] "Not in the court," says Vokes. "Young gentlemen do that behind the boathouse."
+ [anything stacks # on] The pile sways, and several of them take it as a compliment.
+ [anything motto # on] It stays as it is. It would take a vote of the Fellows, and they can't get at the room.
+ [anything time # on] It goes on saying noon. The college has never been persuaded of the afternoon.
- -> DONE

=== epilogue ===
{has("upjohns-doctor-kept"): Pupils at Elsminster who cry themselves to sleep sometimes dream of a fat little man by the porter's fire. He gets their sums wrong for them, and they wake up able to go on.}
{has("carted-the-alpha"): Mr Vokes never did find the boy that you put on the cart. There's a stretch of the Elsminster road where travellers are seized with doubt.}
-> DONE
