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
* [Ask at the hatch what you had for breakfast # also: ask Doctor about breakfast/what I ate]
    {is_beta:"An egg," says the voice at once. It was not an egg. "In essence," says the voice.|There's a pause. "I can't see how I'd know that," says the voice. "Is there a way?"} # saw: the Doctor at the hatch {is_beta:said that you had had an egg, and you had not|did not know what you had for breakfast}
    -> here
* {not has("vokes-explained")} [Help Vokes sort the sacks # also: help Vokes; sort sacks; go coal hole]
    -> sacks
+ [Go over to the cart # also: go cart]
    -> cart
+ [Follow the noise to the dining hall # also: go hall; follow noise]
    -> hall

= things
+ [the Doctor on duty, Doctor, Doctor Ulpian, Ulpian, voice # person: scholar] You put an eye to the edge of the blind. {is_beta:He is eight feet tall, and his forehead gives light.|There's a schoolboy in there, standing on the hem of his gown.} # saw: the Doctor at the hatch was {is_beta:tall and splendid|a schoolboy}
+ [talk Doctor # on] "Enquiries," says the voice.
+ [knock Doctor # on] {is_beta:You reach under the blind and rap. He booms.|You reach under the blind and rap. "Ow," he says.} # saw: rapped, the Doctor at the hatch {is_beta:boomed|said ow}
+ [ask Doctor about owe/owes/debt/dedication/Effie/Emmet/Vane/Upjohn # on] {is_beta:"The lion is sometimes obliged to the flea. I forget which flea."|The blind is pulled down a further inch, and held.}
+ [ask Doctor about moon/tides/soul # on] He gives it to four places. So could any first-year.
+ [ask Doctor about real/alpha/beta/who are you # on] "I am Doctor Ulpian," says the voice. "So am I," say the gutters.
+ [ask/tell Doctor about anything # on] {is_beta:{&"I was the first to notice '{said}'." A small choir starts up behind him.|"That is well known. See my works, throughout."}|{&"I don't know about '{said}'. Ought I to?"|"Could you spell that? I'll look it up."}} # saw: the Doctor at the hatch {is_beta:knew whatever you asked|did not know everything}
+ [give anything to Doctor # on] The {thing} comes back under the blind, {is_beta:autographed|with a list of questions}.
+ [hatch, blind, sign # thing: window # is: fixed] ENQUIRIES, and under that, in Vokes's hand, ONE EACH. The blind is down, but there's a gap at the edge where you could get a look at the Doctor.
+ [lift/open/pull hatch; look behind/under/through hatch # on] It goes up a foot before Vokes's duster comes down on it. {is_beta:You get a blaze of forehead.|You get two inky knees.} # saw: the Doctor at the hatch was {is_beta:tall and splendid|a schoolboy}
+ [knock hatch # on] "Enquiries," says the voice, so close that he must have been leaning on it.
+ [pull/take Doctor # on] "Not from there," says Vokes. "Take them off the top. I had one drawn from the bottom once, and we lost the Dean."
+ [ask Doctor about so many/how many/copies/the others # on] {is_beta:"There is a great demand."|"It's awful, isn't it? I keep meaning to count."} # saw: the Doctor at the hatch {is_beta:knew whatever you asked|did not know everything}
+ [ask Doctor about come out/let you out/trapped/like it in there/how are you # on] {is_beta:"I am nowhere confined. It is the college that is outside."|"It's not bad. There's a knot in the wood that I can't account for."} # saw: the Doctor at the hatch {is_beta:knew whatever you asked|did not know everything}
+ [ask Doctor about meaning of life/god/the truth/everything/future # on] {is_beta:"Chapter two," says the voice.|"Oh, I'd love to know. Have you any figures?"} # saw: the Doctor at the hatch {is_beta:knew whatever you asked|did not know everything}
+ [insult Doctor; tell Doctor about you're wrong/you are wrong/fraud/fake/nonsense # on] {is_beta:"That objection was anticipated by me, and crushed."|The blind shoots up an inch. "Am I? Where? Oh, do go on."} # saw: the Doctor at the hatch {is_beta:knew whatever you asked|did not know everything}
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
+ [ask sacks about don't know/don't you know/not know/ever wrong/been wrong/mistake/ignorant # on] "Nothing," says the left sack. "Once, when I thought that I was," says the right. The middle one has started on a list, and asks how long you've got.
+ [ask sacks about breakfast/my name/who am I/my pocket/how many fingers/thinking of # on] "Kipper," says the left sack. "Gerald," says the right, to be safe. The middle one says that it's in a sack.
+ [ask sacks about are you all right/comfortable/can you breathe/how are you # on] Two have never been better. One would be glad if you could move the coal from under its ear.
+ [weigh/lift/shake sacks # on] "That's no good," says Vokes. "I put coal in the light ones, or they blow about."
+ [listen sacks # on] All three are breathing through their noses, in a scholarly way. You'll have to ask them something.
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
+ [little Doctor, fat little Doctor, fat Doctor, collar # person: scholar] {has("upjohns-doctor-kept"):You can see him through the lodge window, holding the door nicely.|He is shaped like a cottage loaf{emptied():, and sits with his mouth ajar|, and beams at the road}.}
+ [ticket # thing: ticket # minor # is: fixed] {has("upjohns-doctor-kept"):It's in two halves, on the cobbles.|It says HARDCORE. He's rather proud of it.}
+ [page, corner, stub # thing: page # minor # is: fixed] Whatever is left of it is down in the hollow Doctor's foot.
+ [cart, tailboard # thing: cart # is: fixed] The Elsminster road is said to be the best-informed in the country.
+ [rows, condemned Doctors, condemned # thing: statue # minor # is: fixed] They've been told that it is a lecture tour.
+ [post, old post, letters # thing: letter # minor # is: fixed] Years of it, unopened, and crumpled round the noses. You could read some.
+ [Eccles, Mr Eccles, Upjohn # thing: student # minor # is: fixed] Upstairs asleep, making more.
+ [Ask him to lecture # on: ask/tell hollow Doctor about anything; talk hollow Doctor; praise hollow Doctor # solves] "I am GLAD," he begins, and on that vowel you could drive in with a pony.
+ [tickle hollow Doctor # on] He has read about it, and says that it's a reflex. But you saw the lips go. He would open much wider for a question.
+ [knock/shake hollow Doctor # on] Something slides from his knee to his foot, with a sound of pages.
+ [open/pull lips; open mouth # on] They're plaster, and won't be forced. Only a subject will do it.
+ [free/save/rescue rows; free Doctors; unload cart # on] You stand one on his feet, and tell him to run. He asks you to define your terms.
+ {not emptied() and not has("upjohns-doctor-kept")} [ask little Doctor about seven eights/times eight/fifty-six/sum/sums/arithmetic # on] "Fifty," he says. You tell him. "Is it? Oh, well done. And you did that all by yourself."
+ {not emptied() and not has("upjohns-doctor-kept")} [ask little Doctor about scared/afraid/road/ticket/cart/mind/going # on] "They say that I'm to go under a bridge. I've not been picked for anything before."
+ {not emptied() and not has("upjohns-doctor-kept")} [ask little Doctor about Upjohn/who are you/name/pupil # on] "I'm Upjohn's. He's coming on, you know. Last term he had the book the right way up, and he wasn't even told."
+ [talk little Doctor; ask/tell little Doctor about anything # on] {has("upjohns-doctor-kept"):He can't hear you from the lodge. He is encouraging the door.|{emptied():His mouth goes on being a little open. He pats the air where your hand was.|"Is it fifty?" he says. "It often is."}}
+ [befriend little Doctor # on] {has("upjohns-doctor-kept"):You wave through the window. He would wave back, but he's working.|{emptied():He is much lighter. You hold on longer than you had meant to.|"There," he says. "You've nearly got it."}}
+ [ride/push/climb cart # on] All the heads nod faster. They had been about to suggest it.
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
+ {not has("announced-the-doctors")} [diners, Doctors, them # person: crowd] A wedge of shoulders, with a beard coming out wherever there's a gap. Each has his eyes shut, waiting to hear his name.
+ {has("announced-the-doctors")} [diners, Doctors, them # person: crowd] All fifty are at the head of the table. It has had to be bent.
+ [doorway, door, door frame, hall # thing: doorway # is: fixed] It was built for one Doctor, with his hat off.
+ [soup # thing: soup # is: fixed] It has a skin like a drum.
+ {not has("announced-the-doctors")} [tell diners about dinner is served/go in/getting cold/it's ready/hurry up # on] "To whom?" says somebody in the middle. They all wait.
+ {not has("announced-the-doctors")} [tell diners about after you/excuse me/let me through/one at a time/take turns/queue/line up # on] They are all for it. Each has long held that the others should go one at a time, behind him.
+ {not has("announced-the-doctors")} [ask diners about who's first/who is first/senior/cleverest/wisest/real # on] You shouldn't have asked. The wedge tightens, and a button goes past your ear.
+ [shout; say fire # on] "Phlogiston," they explain, over their shoulders.
+ [ring; ring bell; manifest bell/gong # on] Fifty stomachs answer. They're hollow too, so it goes on for some time.
+ [talk diners; ask/tell diners about anything; say anything # on] You get fifty answers on '{said}', no two alike, and all beginning "Obviously".
+ {not has("announced-the-doctors")} [push/pull diners # on] "After me," each of them says graciously.
+ {not has("announced-the-doctors")} [climb diners; crawl under diners # on] You get across on the foreheads, which are like wet cobbles. The butler asks what name, and you have to go back.
+ [eat/drink/taste soup # on] {has("announced-the-doctors"):Your spoon bounces. All down the table they are explaining why.|You can't reach it. A fly is walking about on top, with a small, booming tread.}
+ {not has("announced-the-doctors")} [manifest soup/food # on] They lean towards it, all together. The door frame creaks.
+ {not has("announced-the-doctors")} [manifest butter/grease/oil/soap # on] You work some in round the edges. One slips a foot forward, unannounced, and climbs back in horror.
- -> DONE

=== things_everywhere ===
+ [Mr Vokes, Vokes, porter, man # person: porter] A short, level man with a feather duster. He has never been to a lecture, and can tell you what any of them weighs.
+ [motto, gate # thing: sign # is: fixed] {age >= years:IT IS PROVED, in gold.|IT DEPENDS, in fresh paint.} # saw: the motto was {age >= years:IT IS PROVED|IT DEPENDS}
+ [tree, fruit, mulberry # thing: tree # is: fixed] It's dropping {twin:conkers|mulberries} on the Doctors. Each has discovered why. # saw: the tree dropped {twin:conkers|mulberries}
+ [hat # thing: hat # is: fixed] A hard {twin:yellow|green} one, dented by falling sages. # saw: the porter's hat was {twin:yellow|green}
+ [time, sundial, clock # thing: sundial # is: fixed] Noon, by the college {twin:clock|sundial}. # saw: the college had a {twin:clock|sundial}
+ [stacks, Doctors, copies, pile # thing: statue # is: fixed] Head to foot, like herring, with a lath between the layers for the air.
+ [gutters, gutter, roof # thing: roof # minor # is: high] The top layer has its chins in them. When it rains, they gargle.
+ [court, college, lodge, building # thing: building # minor # is: fixed] It's said to be very fine. Vokes saw a bit of it in the long vacation.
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
+ [ask/tell Vokes about anything; say anything # on] {&"Now '{said}', that's a matter for the Fellows," says Vokes. "I do Doctors, pupils and coals."|"If '{said}' isn't labelled, it goes in the cellar. You could try Enquiries."}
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
+ [ask Vokes about what do you need/what should I do/what do I do/what's the job/can I help/help/a man short/need me # on] "There's three sacks in the coal hole wants sorting. After that you can go over the cart, and see nobody's on it that shouldn't be."
+ [ask Vokes about how do you tell/how you tell/how can you tell/tell them apart/which are hollow/difference # on] "Rap them, if you can get at them. If you can't, ask them something nobody knows. The hollow ones always do."
+ [ask Vokes about who are you/yourself/how long/how are you/tired/retire # on] "Vokes. Thirty-one years on this gate. When I came there was the one of him, and we thought that was plenty."
+ [ask Vokes about where do they come/why so many/pupils/students/dreaming/stop them # on] "It's the toasted cheese. I've put it to the Fellows. Stop their cheese at nine, I said, and I'll give you back the chapel."
+ [ask Vokes about road/roads/mending/where do they go/what happens # on] "Broke small and rolled. They make a lovely surface. It's only in a frost you get any Greek coming up."
+ [ask Vokes about tree/mulberry/fruit # on] "The Founder planted that. It's the only thing in the college that has ever produced anything."
+ [ask Vokes about hat/duster/uniform # on] "It's passed down. I had to grow into it, and then I had to stop."
+ [ask Vokes about hall/noise/dinner/dining/hungry # on] "That's first sitting. It's been first sitting since Easter."
+ [ask Vokes about where am I/this place/college/Elsminster/enrol/study here # on] "Elsminster, seat of learning. You're stood on some. If it's to be a student, you want to have been born to it, and if it's to be useful, take your coat off."
+ [praise Vokes # on] "I'll not have that," says Vokes. "That's how they start." He raps his own chest, to be on the safe side.
+ [insult/threaten Vokes # on] "I've been called that in Hebrew," says Vokes, "by a bishop's son, out of that window."
+ [say no/I won't/no thanks; no # on] "That's the spirit. They never say that, it's how you know you're solid. Get hold of his feet."
+ [yes; say all right/okay/happy to help # on] "Coal hole," says Vokes. "Three sacks."
+ [tap stacks; tap/knock one; knock copies # on] He rings like an empty churn. "Cart," says Vokes, from across the court.
+ [pull stacks; pull/take bottom one # on] He comes out like a drawer. The forty above settle an inch, and each remarks that he had predicted it.
+ [manifest warehouse/barn/storeroom/attic/library # on] Vokes goes in, and paces it, and comes out wiping his eye. "That's me straight till Whitsun," he says.
+ [manifest hammer/steamroller/roller/mallet # on] "Not on the premises," says Vokes. "The Council does that. We only say goodbye."
+ [manifest book/dictionary/encyclopedia # on] The nearest Doctor turns to the index, under U. Finding nothing, he pronounces it superficial.
+ [manifest coffee/alarm clock/rooster # on] Vokes sends the {thing} up to the pupils' staircase. For a whole minute, nothing falls on the roof.
+ [become Vokes # on] You know what everything weighs, and where it goes, and you haven't a single opinion. It's like a cool drink.
+ [anything Vokes # on] {&"You'll not {said} a college servant in the court," says Vokes. "Young gentlemen do that behind the boathouse."|"When you've quite done," says Vokes, "there's sacks."}
+ [anything stacks # on] The pile sways, and several of them take it as a compliment.
+ [anything motto # on] It stays as it is. It would take a vote of the Fellows, and they can't get at the room.
+ [anything time # on] It goes on saying noon. The college has never been persuaded of the afternoon.
- -> DONE

=== epilogue ===
{has("upjohns-doctor-kept"): Pupils at Elsminster who cry themselves to sleep sometimes dream of a fat little man by the porter's fire. He gets their sums wrong for them, and they wake up able to go on.}
{has("carted-the-alpha"): Mr Vokes never did find the boy that you put on the cart. There's a stretch of the Elsminster road where travellers are seized with doubt.}
-> DONE

=== function emptied() ===
~ return has("carrying-kind-words") or has("planted-kind-words")
