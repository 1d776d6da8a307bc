# kind: town
# title: Next of Kin
# knocks: yes
# needs: cases-closed-1
# unseen: friend, barge, towpath, weir, saddler, coal, bridge, boat, water, bank, canal, thumb, coat
INCLUDE ../realm.ink

VAR asked = false

Mrs Dunmow has come up with a form, and it isn't even rent day.
"It's only who to tell, dear, if you were to be found not answering, I said to the saddler I said they've never wanted that before, and he said they want it for the beds now, so who shall I put?"
You left home at fifteen, on a coal barge, after words. Somebody ran along the towpath calling out to you, as far as the weir. You've never known what they were calling. It is why you learned to walk about in memories, and yours is the one that you haven't dared.
* [Put your mother # also: say mother/mum/mam/mom; put/write/drop mother/mum/mom; put mother on form]
    "Running? At her age? Oh, she'd have had her hand pressed here," says Mrs Dunmow, and shows you. # fact: caller-is-mother
* [Put your brother # also: say brother; put/write/drop brother; put brother on form]
    "Younger? They always are. And I expect he'd the wrong boots on for it." # fact: caller-is-brother
* [Put the friend who was to have come too # also: say friend; put/write/drop friend; put friend on form]
    "There's no box for that," says Mrs Dunmow. She rules one. # fact: caller-is-friend
-
~ asked = true
She blots it. "And what do you think it was? That they were shouting? It's not on the form, it's just I shan't sleep."
* [Say that you hope it was "Come back" # also: say come back/come home/don't go/don't leave/stay; come back; go back]
    "And would you have?" She waits. "No, well, it's a job to turn a barge." # fact: hopes-come-back
* [Say that you hope it was "I'm sorry" # also: sorry; say sorry/forgive me/apology]
    "Was it them that should have been, dear?" You ask if there is anything else on the form. # fact: hopes-sorry
* [Say that it was probably "Good riddance" # also: say good riddance/never come back/don't come back/hate you/stay away]
    "Half a mile, to say that? Mr Dunmow wouldn't have crossed the room." # fact: fears-good-riddance
- She has written that down too. She seems surprised to find that there was a space.
Now that you have spoken of it, you can smell the coal. You could dream your way there any night. # lead: the-towpath # know: You left home on a barge, and never heard what was called after you from the towpath.
-> DONE

=== things ===
+ [Mrs Dunmow, landlady, her # person: woman] She has put on her reading spectacles, which she wears for writing, and takes off to read.
+ [form, paper, box, space # thing: document # is: fixed] NAME OF OCCUPANT. NAME OF ANY PERSON WHO WOULD NOTICE A CHANGE. It is signed in advance, with a smudge.
+ [smudge, signature # thing: stain # minor # is: fixed] Oval, pinkish, with two darker places near the top.
+ [pen, ink, blotter # thing: pen # minor # is: fixed] The pen came with the form. It has been chewed by a great many different teeth.
+ [spectacles, glasses # thing: spectacles # minor # is: fixed] They were Mr Dunmow's. She says that there was a lot of wear left in them.
+ [bed # thing: bed # minor # is: fixed] Your bed. She keeps not looking at it, as if it had been left to somebody else.
+ [room, door, window # thing: room # minor # is: fixed] You look round it for any sign that you have relations. There's a mug.
+ [saddler # person: saddler # minor] He is under the floor, tapping. He has stopped for the interesting parts.
+ [ask Dunmow about weir/towpath # on] "Terrible noisy things, weirs, dear, my sister was proposed to by one and never knew till the banns."
+ [towpath, weir, canal # thing: path # minor # is: fixed] You get as far as the rope and the black water. Whoever it is has one arm up. Then the weir comes in, over everything.
+ [talk saddler; ask saddler about anything # on] "Leave me out of it," says the floor.
+ [ask Dunmow about wants to know/who's asking/who is asking/who sent/who are they/who's they/who is they # on] "The owners, dear, that have the street, and I said what's it to them, and the saddler said they take an interest, he said they've asked his collar size."
+ [ask Dunmow about why now/never wanted/before/new rule # on] "Well that's what I said, thirty years and never a word, and it's only since you've been having people up, so I don't know if it's something you've done."
+ [ask Dunmow about not answering/found not answering # on] "Lying there, dear, breathing and that, only nobody in, like the chandler's lady was for a minute, and then they'd know who to write to about your boots."
+ [ask Dunmow about your next of kin/your kin/who did you put/who have you put/Mr Dunmow # on] "I put Mr Dunmow, dear, and it came back 'deceased', and I said I know that, but he's who I'd want told."
+ [ask Dunmow about have to/must I/if I don't/leave it blank/compulsory/later/tomorrow # on] "Well the man at number nine left his blank, and they filled it in for him, and it was somebody he'd never told a soul about, so I'd as soon it came from you."
+ [ask Dunmow about who should/who shall/who can/options/choices/suggest # on] {asked:"We've done that part, dear, it's the shouting I'm waiting on."|"Whoever it was that ran, dear, it's generally a mother, or a brother, or there's some have a friend."}
+ [ask Dunmow about calling/shouting/shouted/what do you think/did they say/were they saying/your guess # on] "Well I wasn't there, dear, but when I've run after anybody it's been their sandwiches, only you'd want it to be more than that, wouldn't you, after all this time?"
+ [ask Dunmow about couldn't hear/could not hear/over the weir/didn't hear/never heard/too loud/drowned # on] "No, well, they will put weirs just where people are saying things, but you must have had a think, dear, nights, I've heard the bed."
+ [ask Dunmow about write to them/contact/will they be told/tell them/don't tell/get in touch # on] "Not till you're past minding, dear, I asked that, and then it's only a card."
+ [ask Dunmow about haven't spoken/not spoken/estranged/hate me/don't speak/miss them/miss her/miss him/years ago # on] "It doesn't say you've to be speaking, dear, it only says notice, and I didn't speak to my sister for nine years and I noticed everything."
+ [ask Dunmow about how are you/your leg/all right/can't sleep/shan't sleep # on] "Oh, mustn't grumble, dear, it's only the stairs, and the letters, and being up at two and four to see if you've misted."
+ {asked} [ask Dunmow about love you/I love/loved me # on] "Oh, that's nice, only would you run for it? It keeps, that does. I'd have thought it was more something they wanted you to do, or something they had."
+ {asked} [ask Dunmow about good luck/be careful/take care/goodbye/take me with you/wait for me # on] She tries it over, puffing a little, to get the running in. "It might be, dear, but you said that very quick. What's the one you lie awake with?"
+ {asked} [ask Dunmow about don't know/no idea/not sure/never known # on] "No, dear, but I didn't say know, I said think, there's what you hope and there's what you're afraid of, I'll take either."
+ {asked} [ask Dunmow about change it/change my mind/cross it out/mother/brother/friend; change/correct form; change anything # on] "It's gone in, dear, look, it's gone right through the paper, I couldn't get it out now with lemon."
+ [ask Dunmow about your business/mind your own/nosey # on] "It isn't, dear, no, that's what's so nice about it."
+ [put nobody; write nobody; put nothing; write nothing # on] "Oh, you don't want to put nobody, dear, the saddler says they go round to those ones first."
+ [put/write/name saddler # on] "He's asked not to be, dear, he's down for six already."
+ [ask Dunmow about who ran/who was it/who was running/who called # on] "Well you were the one facing that way, dear, I only had it from the saddler, and he had it from you through the floor, asleep."
+ [father, dad, sister, wife, uncle, aunt # thing: relative # minor # is: fixed] Whoever was on that towpath, it wasn't them.
+ [Josephine, Magathea, Quillet, Hester # thing: neighbour # minor # is: fixed] People in Teradar have only ever known you like this.
+ [put/write/name father # on] {asked:"There's only the one line, dear."|"Did they run, though, dear? Only it's gone and underlined 'ran', and I never touched it."}
+ [put/write/name Josephine # on] "They're very nice, dear, I'm sure, but they never saw you at fifteen, it's to be somebody from home."
+ [put Dunmow; write Dunmow; put Dunmow on form # on] "Oh, that's nice of you, dear, but I'd be the one that found you, I can't be told as well, I'd be up and down all day."
+ [lie Dunmow; say false name/fake name/made up # on] She writes what you tell her. The ink gathers itself up into a bead, and rolls off the edge. "It did that with Mr Ibbotson's 'niece'," she says.
+ [give seat/chair to Dunmow; give tea to Dunmow; make tea # on] "I won't, dear, thank you, it'd make it a visit, and then I couldn't ask."
+ [ask Dunmow about the owners/landlord/street # on] "Well I don't see them, dear, it comes under the door, and the saddler sat up once and he says it comes under the door from the inside."
+ [ask Dunmow about the form/paper/why/kin # on] "Everybody's had one. Mrs Ibbotson put her sister and it came back, they'd written 'she wouldn't', and do you know it's true."
+ [ask Dunmow about beds/bed/answering # on] "Only if it fell vacant. With you in it, I think they mean, it's the way they word things."
+ [ask Dunmow about her family/husband/herself/who she put # on] "I put you, dear. I hope that's all right. It's only that you're in the building."
+ [ask Dunmow about rent/money/coin # on] "Not today. Don't, you'll start me off."
+ [ask Dunmow about barges/boat/boats/coal/home # on] "I've never been on one. Mr Dunmow's cousin went under one, but it's not the same, you don't see the country."
+ [ask Dunmow about father/sister/wife/uncle/aunt/grandmother # on] {asked:"I've blotted it now, dear."|"Was it them that ran, though? It says here it's to be the one that ran. I don't know how it knows."}
+ [say nobody/no one/none/orphan; no # on] {asked:"No," she agrees, and goes on waiting.|"That's what I put for you last week, to save the stairs, and it came back."}
+ [tear/burn/crumple form; take form # on] "They send two," she says, and gets the other out of her apron.
+ [sign/write form; take pen # on] "I'm to do it, dear, they like it to be hearsay."
+ [befriend Dunmow # on] "Mind the ink," she says, but she stays where she's put.
+ [cry # on] She reads the small print with great attention until you've done.
+ [talk Dunmow # on] "Morning, dear, I shan't stop, I've left a cloth on the boil."
+ [ask Dunmow about anything # on] {&She runs the pen down the margin. "There's no box for '{said}', dear, I'll ask the saddler, but {asked:what was it they were shouting|who am I to put}?"|"Well I'd like to go into that, dear, only the ink's drying, and {asked:you've still not said what you think it was|I've still got nobody down}."}
+ [anything Dunmow # on] {&"Not while I'm holding a pen, dear."|She takes it as a lodger's little way, and finds her place again.}
+ [smell # on] Blotting paper, boiled cloth, and from nowhere at all, wet coal.
+ [listen # on] The gutter is running. It's not unlike a weir.
+ [missing # on] "You've not got {a_thing}, dear, it'd be on the list."
+ [apron, pocket, slippers # thing: apron # minor # is: fixed] There's the corner of another form in it, and the little mirror.
+ [small print, print, clause # thing: writing # minor # is: fixed] It gets smaller as you read, keeping just ahead of you.
+ [chair, table, kettle # thing: chair # minor # is: fixed] She has the form on the very edge of the table, so that it shan't feel at home.
+ [turn form; look behind form # on] The back says FOR OFFICE USE, and has been breathed on.
+ [fold/hide form; throw form # on] It lies down flat again by itself. "It did that in the drawer," she says, "I had to get up and put the iron on it."
+ [touch/rub/clean smudge # on] It's faintly warm, and turns a little aside.
+ [smell form; taste form # on] Wet overcoats, a great many of them.
+ [pour pen; spill pen # on] The ink runs all over the form, and stays out of the boxes.
+ [sit; give chair to Dunmow; ask Dunmow about sit down/tea # on] "Well I won't, because I said to myself on the stairs I said if you sit you'll tell them about your leg."
+ [give anything to Dunmow # on] "Not today, dear, I've nowhere to put it down against."
+ [thank/praise Dunmow # on] "Well it isn't me, dear, but I'll tell the saddler you said so, he likes to hear of it happening."
+ {not asked} [sorry; sorry Dunmow # on] "That's what I said when I opened it, and there was only the cat there."
+ [harm Dunmow; shout # on] "I know, dear, I said you would, I said they'll go up like a chimney, and he said well stand by the door."
+ [close room; leave; hide # on] "I can do it through the door, dear, I did Mr Ibbotson's through the privy."
+ [remember; think # on] Black water, a rope dripping, and somebody getting smaller with their mouth open. It stops there, as it always does.
+ [laugh # on] "That's right, dear, Mr Dunmow laughed at his, and it came in ever so useful."
+ [wait # on] A drop gathers on the nib. You both watch it not fall.
+ [ask Dunmow about dead/die/dying/death/found/danger # on] "Nobody's said dead, dear, I particularly looked, it only says not answering, and you're often that."
+ [ask Dunmow about private/business/nosy/rather not/refuse # on] "That's just what I said, I said it's private, and the saddler said not if it's furnished."
+ [ask Dunmow about put you/put yourself/saddler/Josephine # on] "Oh, that's nice of you, dear, but it has to be somebody who knew what you were like before."
+ [ask Dunmow about smudge/signature/signed # on] "I took it for jam, the first time, and had a go at it with a cloth, and the next one came with a coin extra on the rent."
+ [ask Dunmow about quarrel/words/argument/fifteen/ran away # on] "Well everybody has words at fifteen, dear, it's only that most of us hadn't a canal handy."
+ [ask Dunmow about address/where they live/alive # on] "It doesn't ask where, dear. I thought that was funny. I suppose they know."
+ [ask Dunmow about don't know/can't remember/not sure # on] "Take your time, dear, it's only that the saddler said it's generally the first one you tried not to think of."
+ [anything form # on] The form takes it without a mark. There seems to be a box for that, and it's now ticked.
+ [anything pen # on] "Mind, dear, it's to go back, there's a lot of them waiting for it."
- -> DONE
