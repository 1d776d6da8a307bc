# kind: lines
// The things and reactions of the town itself, between one errand and the next.
// Nothing here may share a name with an errand, or "go to the Eel" would stop picking the menu's choice.
INCLUDE ../realm.ink
-> DONE

=== things ===
+ [townspeople, passer, passerby, passersby, people, townsfolk, locals, crowd, someone, somebody, woman, man, carter, them # person: person]
    {~A woman with a goose under her arm, a carter, and two old men who have been about to part since breakfast.|They give you a little more room than you need. It has got about that you can see what they remember.|You have been inside several of them. It makes it hard to know how warmly to nod.}
+ [square, town square, Teradar, town, market, marketplace, street, cobbles # thing: town # is: fixed]
    A market town on the east bank of its river, with a brown line round it at the height of the flood. The governor's statue has the middle of the square. Varrow's faces Roake's across it, the Corn Exchange tells them both the time, and there is a hole where the elm was.
+ [statue, governor, governor's statue, His Excellency, plinth, wreath # thing: statue # is: fixed]
    The governor in bronze, on foot, since the town couldn't afford the horse. He was cast before the flood, and has all his hair. The knees are still set a little apart, in hope.
+ [river, water, bank, towpath # thing: river] Brown, low and mild, going along between its banks like a dog that has been at the joint. People still lower their voices near it.
+ [Varrow's, Varrows, bakery, bakehouse, baker's # thing: shop # is: fixed]
    {has("jar-found"): The window has steamed up again, and you can smell it from here. People slow down as they pass, like cattle at a gate.|VARROW & SON, with the last two words painted out. The window is full of flatbread, stood on edge to look taller.}
+ [your lodgings, lodging, room, home, house, saddler's # thing: room # is: fixed] One room over the saddler's, with a bed, a washstand and a window. Everything that you own smells of new harness.
+ [your bed, mattress, pillow, blanket # thing: bed # is: fixed] Your place of business. There is a trough down the middle that was begun by the last psychonaut, and that you are carrying on.
+ [your sign # thing: sign # minor # is: fixed] PSYCHONAUT, and under that, smaller, KNOCK HARD. About once a month somebody brings you a boat to mend.
+ [washstand, jug, basin, washbasin # thing: table # minor # is: fixed] Deal, with a marble top painted on. Mrs Dunmow's nephew has had his eye on it for some time.
+ [window, sill # thing: window # minor # is: fixed] It gives on the square, and sticks. Clients like to look out of it while they get to the point.
+ [Mrs Dunmow, landlady, her # person: woman # minor] She is doing the step, which she does when she wants to see who calls on you. It is the cleanest step in Teradar.
+ [pigeons, pigeon, birds # person: pigeon # minor] They work the governor in shifts. After a night in the Realm it's a comfort to see so many of a thing, and none of them meaning anything.
+ [goose # person: goose # minor] It is being carried to market, and believes that it is being shown round.
+ [Roake's # thing: shop # minor # is: fixed] The other baker's. He has had the window made larger, so as to see Varrow's without turning his head.
+ [Corn Exchange, belfry, clock, bell # thing: tower # minor # is: fixed] Ninety steps, a bell and an owl. The clock is four minutes slow, and the town has agreed to be too.
+ [hole, elm, tree # thing: hole # minor # is: fixed] The elm left in the flood, standing up. People still arrange to meet under it, and stand round the edge.
+ [bridge, stumps, piers # thing: bridge # minor # is: fixed] Two stone stumps, and a long pause between them. The board with the tolls on is still up.
+ [ferry, boat, rope # thing: boat # minor # is: fixed] A flat boat on a rope, put on when the bridge went. Agnes Tarn is hauling it over hand over hand, and telling a passenger where to stand.
+ [brown line, line, flood mark, tidemark # thing: stain # minor # is: fixed] It runs dead level through shops, shrines and bedrooms. The better streets have painted over it, and it has come through.

+ [talk townspeople # on] {~"Morning," says the woman with the goose. "Or is it the middle of the night, for you?"|The carter stops. "If it's about what I remember, I was very young, and it wasn't my ladder."|"Here's the sleeper," says one old man to the other. "Go on, ask us something. Ask us about the flood."}
+ [ask townspeople about the town/Teradar/square/place/here # on] "Teradar? What d'you want to know for? You live here." The woman shifts her goose. "Corn, hides and eels. There's a cheese in the summer. We had a bridge."
+ [ask townspeople about the flood/river/bridge/elm/water/line # on] {~"Year last spring," says one old man. "Took the bridge, the elm and the governor's hair." "And my brother's pig," says the other. "That came back." "It was never the same pig."|"Everything's before or after, now," says the carter. "You show me any day you like, and I'll tell you which. Is there a bridge in it? Well, then."}
+ [ask townspeople about the ferry/Agnes/boat/crossing # on] "Only since the flood. Agnes Tarn had the bridge tolls, and when the bridge went she just stayed where she was and got a boat. Don't stand up in it. Don't sit down, either, not where she hasn't said."
+ [ask townspeople about Osk/baker/Varrow/beard/bread # on] "Lovely funeral. Eight bearers, and they could have done with ten." The woman sighs. "I never got used to him without the beard. He had it off for the flood burials, you know, and there was this little chin, like something you'd find under a pot."
+ [ask townspeople about Ilse/daughter/Col/brother/flatbread # on] {has("jar-found"): "Got her rise back, hasn't she? I never left her, myself," says the carter. "I was only going to Roake's for the walk."|"Have you had the flatbread?" says the carter. "I've mended a gate with it. But you don't like to say, with her father just gone, and the brother not spoken to."}
+ [ask townspeople about the jar/yeast/mother/crock # on] {has("jar-found"): "Oh, I knew where it was all along," says one old man. "So did I," says the other. "It wasn't my place to say."|"I might have seen him go by with something. Was it a Sunday? Or was that a man with a ferret?" She gives up. "It's all in there somewhere, dear. You'd have to go in and look."}
+ [ask townspeople about the rent/landlady/Dunmow/owners/landlord/money # on] "Yours too? The whole street's been bought, and nobody's seen who by. They write." The carter spits. "If you're short, there's the hiring wall. It's a day gone, but it's a day that you can tell your mother about."
+ [ask townspeople about doses/dose/drug/drugs/Quillet/apothecary/potion/medicine # on] "I wouldn't know anything about that," says the woman. "I only go to Mr Quillet for corn plasters." She looks at you. "You ask for one, and then you go on standing there. So I'm told."
+ [ask townspeople about the governor/statue/horse/Pim/Excellency # on] "That's bigger than life, that is," says the carter. "Mind you, most things are. We're still paying into the horse fund."
+ [ask townspeople about Roake # on] "Nothing wrong with Roake's bread. You can eat it, and then you've eaten it. It's breaking his heart."
+ [ask townspeople about dreams/dream/Realm/psychonaut/me/myself/sleep/memory/memories # on] {~"I don't dream," says the woman, "and if you should happen to see a curate in there, I don't know him."|"Lying in bed for money," says one old man. "We never thought of it," says the other, bitterly.}
+ [ask townspeople about news/gossip/rumours/rumour/work/job/jobs/Eel/tavern/inn/pub # on] "Not out here, in the wind. Go in the Eel and Ladder, if you want to be told things. Anyone with a job for you will come and knock."
+ [ask townspeople about madness/mad/doctor/Seekers/cure # on] The woman looks at you more carefully, and puts the goose under her other arm. "There's the doctor in Teasel Lane. My sister went. Don't leave it, will you? She left it."
+ [ask townspeople about who am i/my name # on] "You're {name}, dear. Over the saddler's." She turns to the carter. "It's the work," she says.
+ [ask townspeople about am i dreaming/am i asleep/am i awake/real # on] "If you are, you might have done me a better hat," says the woman.
+ [ask townspeople about themselves/name/who/goose/weather/time/day # on] {~"Me? I'm nobody, I'm just going past. Don't you go remembering me in this hat."|"Mustn't grumble," says the carter, and stands there for a while, not doing so with great force.}
+ [ask townspeople about the Corn Exchange/clock/belfry/slow/o'clock # on] "It's only got the one hand," says the carter. "We had a man come to see about the other, but he was four minutes early and there was nobody there."
+ [ask townspeople about the priory/nuns/sisters/goddess/church/temple/baths # on] "They'll wash anybody, the sisters. My husband went in to deliver a ladder." She lowers her voice. "He's fair. I never knew."
+ [ask townspeople about the watch/watchmen/police/guards/crime/gaol/law # on] "You'll not be troubled by the watch, if you keep moving at a fair walk."
+ [ask townspeople about the war/border/soldiers/army/siege # on] "Which, ours or the one that's on now?" says one old man. "Ours was better," says the other. "You could walk to it."
+ [ask townspeople about the sea/coast/coach/capital/leave/abroad # on] "I had an uncle set out to see the sea. He got as far as a very big pond, and he said he'd got the idea."
+ [ask townspeople about Magathea/Josephine/chandler # on] "Over Ibbotson's? She used to be so rude, you could set your clock. Now she says good morning." The woman shakes her head. "It's a shame."
+ [ask townspeople about Sarre/somnomancer # on] "Who?" says the carter. "Have I met him? I feel as if somebody's told me I have."
+ [ask townspeople about Hester/drover/guide # on] "Hester Quill? She moved me out of a doorway once. I was halfway to the pens before I thought to mention it."
+ [ask townspeople about Hetty/laundry/wash-house/laundress # on] "I do my own," says the woman. "It's not the penny. It's the way she says, 'Had a nice weekend?'"
+ [ask townspeople about Joss/Harker/kilns/drowned/dead # on] Both old men take off their caps. For once neither has another view.
+ [ask townspeople about the dog/Oi/pigeons # on] "Brown one? Nobody's. Well, I give her a bit of dinner." "So do I," says the carter. "So do we," say the old men. There is a thoughtful silence.
+ [ask townspeople about the tanners/tannery/smell/stink/brewery # on] "What smell?" says the carter, with his eyes running.
+ [ask townspeople about the cheese/fair/pig/festival # on] "You want to have seen Pig Day," says the carter. "I'll never forget it." He was born eleven years after.
+ [ask townspeople about the dragon/monsters/magic/sorcery/spells # on] "Not in the square, dear. There's a by-law."
+ [tell townspeople about lend/loan/borrow/spare/coin/penny/broke; beg townspeople # on] The carter goes through all his pockets, slowly, naming what he finds. By the fourth you have said that it doesn't matter.
+ [tell townspeople about how are you/how do you do # on] "It's my knee," says one old man. "It was my knee first," says the other.
+ [tell townspeople about nice day/lovely day/lovely weather; say nice day/lovely day/lovely weather # on] "We'll pay for it," says one old man. "We're paying for it now," says the other.
+ [tell townspeople about help/what now/should i/where do i/directions/lost/bored # on] "Have you a job on? Then go to bed. Have you not? Then stop in where you can be knocked at. I wish mine was as simple."
+ [tell townspeople about nice hat/like your hat/lovely hat/pretty/beautiful; praise townspeople # on] "This? It was my sister's." She turns, so that you can get the side. "Remember it from here, if you're going to."
+ [tell townspeople about the goose's name/goose called/nice goose/much is the goose; buy goose; haggle; haggle townspeople # on] "He's not for sale. I bring him every market day and I think, not this week." The goose looks out over the square like a bishop.
+ [ask/tell townspeople about anything # on] {~"What was that, '{said}'?" The carter passes it to the old men, who pass it to the woman. "We think that's more of a Woolpack question," she says.|"My mother was a great one for '{said}'," says the carter. "I never listened."|"Couldn't tell you. Have you tried the Eel? They'll tell you whether they know or not."|The two old men take opposite views of it at once. You leave them very happy.|"Is this for a case?" says the woman. "Am I in it?"}
+ [say anything # on] {~"That's right," says a carter, not stopping.|"Talking in their sleep," a woman explains to her goose.|One of the old men cups his ear. The other tells him something else.}
+ [befriend townspeople # on] You pick the carter, who bears it like a horse being shod. "Bad night, was it?" he says.
+ [harm townspeople # on] "I knew your landlady when she was Peg Tubb," says the woman, "and I shall be seeing her at four." You find that you were only stretching.
+ [steal/search townspeople # on] {calling == "thief": You price them from habit: four coin, a clasp knife and a goose. But you have a sign up now, with your address on it.|You have a look at how it might be done. The goose has a look at you.}
+ [give anything to townspeople # on] "What's that for? What have you seen?"
+ [follow townspeople # on] You follow a man with a plank as far as the tannery, where he turns out to have been following somebody else.
+ [kiss townspeople # on] The woman presents the goose. You think again.
+ [wave/bow/smile townspeople; wave; bow # on] Four people wave back, and a fifth goes home to think what you can have meant by it.
+ [anything townspeople # on] {~They go round you, as they do round the hole.|"You may {said} people where you go at night," says the woman, "but this is the square."}

+ [old men, old man, two old men # person: old man # minor] One has a stick and the other has an opinion of it. They shook hands at eight, and have been about to let go ever since.
+ [watchman, watchmen, guard # person: watchman # minor] He is keeping an eye on the sunny side of the square.
+ [dog, brown dog, mongrel # person: dog # minor] A brown one, with an ear inside out. She is crossing the square by way of everybody in it.
+ [crier, town crier # person: man # minor] Always two streets off. Nobody has seen him for years, or made out what has happened.
+ [stalls, stall, shops, houses, buildings, cart # thing: stall # minor # is: fixed] Corn, hides and eels, and one stall that sells things found after the flood. People go there to visit their furniture.
+ [step, doorstep, stairs # thing: staircase # minor # is: fixed] The step is wet. Beyond it the third stair creaks and the fourth is short, so that clients arrive announced and slightly bowing.
+ [talk old men; ask/tell old men about anything # on] {~"He'd know," says one. "I would not," says the other. "You knew on Tuesday." "That was a different thing altogether."|"Before your time," says one. "After it," says the other.}
+ [talk watchman; ask/tell watchman about anything # on] {~"Is it a crime?" he says. "Is it far?"|"I should take that to the sergeant. After his lunch. Well after."}
+ [bribe watchman; give anything to watchman # on] "What's that for? You've not done anything yet. Come back when you have."
+ [harm watchman; steal watchman # on] He gets out his notebook, and asks how you spell what you're thinking of doing. By the time that he has it down, the mood has passed.
+ [befriend dog; pet/touch/feed/call/play dog; talk dog; ask/tell dog about anything # on] She greets you like somebody back from the wars. Then she sees a man with a barrow, who has been to a worse one.
+ [harm dog # on] The whole square stops, and looks at you. You turn it into doing up your boot.
+ [talk goose; ask/tell goose about anything; honk # on] It hisses. "He says good morning," says the woman.
+ [talk pigeons; ask/tell pigeons about anything # on] It walks off with its hands behind its back. Awake, you can't get a word out of them.
+ [search/buy/steal stalls; browse # on] You handle an eel, a strap and a warped clock. At each the stallholder says, "That's real, you know," and moves it further back.
+ [ask Mrs Dunmow about Mr Dunmow/husband/herself/family/nephew/how are you # on] "Oh, I go on, dear, I said to my nephew, I said I go on, and he said you can't for ever, Auntie, and he measured the dresser, and that reminds me, but it's not till rent day."
+ [ask Mrs Dunmow about callers/visitors/clients/anyone/anybody/letters/post/messages # on] "Well, I don't notice, dear, as you know, only there was one stood and read your sign and went away, and I said to the saddler, there goes a week's rent in a brown hat."
+ [ask Mrs Dunmow about the mirror/night/breathing/step # on] "I only pop up at two and four, dear, and hold it under your nose. It's no trouble. It's just they'd want to know from which day to advertise."
+ [ask Mrs Dunmow about food/breakfast/dinner/tea/hungry/supper # on] "There was an egg, dear, and I said that's for upstairs, and then it got to be eleven, and the saddler said it's a sin to waste it, so it's on your bill but he enjoyed it."
+ [ask Mrs Dunmow about the flood/Osk/Ilse/gossip/news # on] "I never repeat things, dear, I was saying so to Mrs Ibbotson, and she said no more do I, and she'd had it from the Eel, so you might as well go there and get it warm."
+ [tell Mrs Dunmow about lend/loan/borrow/more time/lower/cheaper/can't pay; haggle Mrs Dunmow # on] "If it was me, dear, you could have it for a kind word, I've always said so. But they don't take those."
+ [help Mrs Dunmow; clean step # on] "No, you'll only do it, dear," she says, "and then what would I be out here for?"
+ [anything Mrs Dunmow # on] "The last one used to {said}, dear," says Mrs Dunmow, "towards the end."
+ [knock/enter Roake's; smell Roake's # on] Roake is at his window, looking past you at Varrow's. He motions you to one side.
+ [ring bell # on] It is ninety steps up, and the last person to ring it out of hours was announcing the river. People would take it badly.
+ [mend/build bridge # on] There is a fund. It is kept next to the horse fund, and sometimes lends to it.
+ [plant tree/elm; fill/dig hole # on] "Leave that," says a man. "I'm meeting somebody under it."
+ [touch/clean brown line # on] It comes up to your chin. Everybody does that, sooner or later, when they think that nobody is looking.
+ [sit; sit statue # on] You sit on the governor's plinth. A pigeon moves along, and the two of you watch other people work.
+ [sing; dance # on] {calling == "bard":You give them a verse. Somebody drops a coin, sees who it is, and picks it up again.|"Is it awake?" one old man asks the other. They decide not to startle you.}
+ [shout # on] Every head turns to the river. Then they turn to you, and you wish that you hadn't.
+ [fly; jump # on] You give the little push with the toes that always does it. You come down again in the same cobble, in front of everybody.
+ [pray # on] You address the mist goddess. It's a clear day, so you leave a message.
+ [hide # on] You get behind the governor. "Morning, {name}," say three people, going by on that side.
+ [run # on] Nobody runs in Teradar without a reason. By the corner you have six people with you, carrying their valuables.

+ [talk Mrs Dunmow # on] {~"You're up, dear! I'll tell the saddler he can hammer."|"I'm not here about anything," says Mrs Dunmow. "I'm only doing the step."}
+ [ask Mrs Dunmow about the rent/owners/money/tin/landlord # on] {has("in-arrears"): "Don't, dear. I've had to put it in writing."|"Not till rent day, dear. I'll come up slowly, so you'll hear me. It isn't me that puts it up, you know. They write."}
+ [ask Mrs Dunmow about room/bed/lodger/psychonaut/me/sleep # on] "You're no trouble. You shout a bit, about three, and one night you mooed. But you never bring in mud."
+ [ask/tell Mrs Dunmow about anything # on] {~"I couldn't say, dear. Mr Dunmow would have known. He'd have been wrong, but he'd have known."|"Is that from work?" she says. "Have you had anything to eat?"}
+ [pay Mrs Dunmow; give anything to Mrs Dunmow # on] "Not now, dear, I haven't got the tin. It doesn't count without the tin."
+ [befriend Mrs Dunmow # on] "Mind, I'm all soap," she says, and goes pink, and does the same bit of step again.
+ [harm Mrs Dunmow # on] She looks up at you from her knees, with the brush in her hand. You ask if you can fetch her some clean water.

+ [climb/ride statue # on] The sword belt makes a good stirrup. From here you can see that the sculptor put a little parting in the back of the hair, where nobody would ever know.
+ [knock/touch/hit statue # on] He booms. He is hollow right through, which people are tired of pointing out.
+ [talk statue; speak statue # on] You get further than most petitioners. He is still there at the end.
+ [bow/salute/wave statue # on] A pigeon acknowledges it.
+ [search/open statue # on] {has("jar-found"): You have had enough of looking for things inside other things.|A watchman strolls over and stands beside you, rocking. You can't go taking the town apart on a guess. Find somebody who saw, and go through what they remember.}
+ [search/climb/enter Corn Exchange # on] The keeper wants to know your business, and "just looking" won't do for ninety steps. It's quicker to dream about it.
+ [seek/search jar/yeast # on] {has("jar-found"): She is at Varrow's, in the best chair.|Teradar has nine hundred houses, and every one has somewhere to put a jar. That's why they send for you: somebody saw, and you can sleep your way in.}
+ [swim; swim/dive/enter river # on] {has("water-shy"): You are on the far side of the square, holding a railing. You don't recall the journey.|You put a hand in. It's cold, and it pulls, quite gently, like someone who has had you in mind for a while.}
+ [drink/taste river # on] You are downstream of the tanners. Everybody is, somehow.
+ [fish; fish river # on] You watch a man do it for a while. It looks very like your own work.
+ [throw anything in river # on] It has had enough from this town.
+ [ride/enter/take ferry; cross river/bridge # on] Agnes asks what you want on the other side. You can't think of anything, and she says that she isn't a roundabout.
+ [enter/search/jump hole # on] You stand where the trunk was. A dog comes up, looks at you for some time, and decides that it wouldn't be the same.
+ [feed pigeons/goose; give anything to pigeons # on] You find some crumbs in a seam. For half a minute you are the most important person in Teradar.
+ [chase/scare/catch/kick pigeons # on] They go once round the square, and come down on the governor in the same order.
+ [pet/touch/take/steal goose # on] It takes your finger, considers it, and gives it back with a dent in it.
+ [smell Varrow's # on] {has("jar-found"): Beer, apples and hot crust. You did that.|Hot flour, and nothing else. It's like a face without eyebrows.}
+ [buy/eat bread/loaf/flatbread/bun/food; eat breakfast # on] {has("jar-found"): There's a heel of Varrow's in your pocket, which she wouldn't take money for. You eat it walking, and then go back over your coat for the crumbs.|You still have some of yesterday's flatbread. You expect to have it for some time.}
+ [make/tidy/clean bed # on] You square the corners and plump the pillow. It's as well to keep the office nice.
+ [search/look under bed # on] One sock, eleven corks, and a dent in the boards where the last tenant used to land.
+ [jump bed # on] "Is that work, dear?" calls Mrs Dunmow.
+ [wash; wash me/face/hands # on] The water in the jug has a skin of cold on it. You do the parts that clients see.
+ [clean/mend/touch sign # on] You rub up the P with your cuff.
+ [look out window; open window # on] The square, from above: hats, mostly, going round a hole.
+ [smell # on] {~River mud, new harness and {has("jar-found"):Varrow's second batch|Roake's bread, which smells like a description of bread}.|The wind is from the tanners'. People are talking in short sentences.}
+ [listen # on] {~The saddler's hammer, the ferry rope creaking, and the crier two streets off, with the consonants worn away.|The Corn Exchange strikes. Everybody adds four minutes.|Cartwheels, pigeons, somebody beating a mat. It all goes on at once, and none of it is about you.}
+ [go lodgings; enter lodgings; go home # on] You go up, find nobody waiting on the stairs, give the bed a professional glance, and come down again.
+ [wait # on] {~You stand about. A man asks whether this is the queue.|The governor's shadow moves along by one cobble. The day won't go until you spend it on something.}
+ [missing # on] {~You look round the square for {a_thing}. Not today, and up here it's no use imagining one.|There may be {a_thing} somewhere in Teradar, but it isn't in the square.}
- -> DONE
