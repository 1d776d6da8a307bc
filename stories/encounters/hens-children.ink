# kind: encounter
# title: All Doing Well
# common: egg, straw, corn, basket
# people: hen
# unseen: comes, post, town, palace, yard, salt, toast, bucket, hat, knife, psychonaut, breakfast
INCLUDE ../realm.ink

{
- has("hen-knows"): The brown hen is dreaming of a place behind the nettles, where no hand has ever been. She has six there. She sees you, and spreads.
    -> nettles
- visits > 0: The brown hen has more portraits up. {has("hen-comforted"):She has told the whole yard about the one at the palace.|She has kept a space for any that you can tell her about.}
- else:
    A brown hen is dreaming of her children. Every morning a hand comes and takes one off to be educated, and she has their portraits all round the coop: an egg in a judge's wig, an egg on horseback, an egg with its wife.
}
{visits == 0:"You're from the town," she says. "Do you ever come across any of mine? There's a speckled one, left on Monday."|"There's a big brown one gone this week," she says. "Any news?"}
You had it {visits == 0:with salt|on toast}.
* {not has("blunt")} [Say that it has a post at the palace # also: yes; lie to hen; say palace/fine/well/happy/thriving; reassure hen; tell hen about palace/fine/well/safe/thriving]
    {has("hen-comforted"):"Another! They'll be company for each other."|"The palace! And I nearly laid him in a bucket."} She wants to know if he's keeping warm, and you say that when you last saw him he had a little knitted hat. # fact: hen-comforted
    She lifts a wing for you. Under it is the smell of your own back yard, when you were small. # soothe: homesick
* [Tell her about breakfast # also: confess; confess to hen; tell hen about breakfast/truth/ate/eaten/boiled/dead; say ate/eaten/boiled/breakfast/delicious]
    {has("blunt"):"Four minutes," you say. "I hit him with the back of a knife."|You go round by way of how much everybody thinks of them.}
    She looks at you with one eye and then tries the other. "But I shout," she says. "Every time I've done one. I shout for the hand to come and see."
    She begins taking down the portraits. You are given the judge to hold, and she doesn't ask for him back. # give: egg # fact: hen-knows
* {has("ravenous")} [Ask to meet the youngest # also: eat egg]
    She stands up, proudly, and turns to straighten a picture. When she turns back you are able to tell her that he's got a place already, with a psychonaut, and will be travelling.
    {not has("hen-youngest-eaten"): You feel much better for him. # gain: 1 memory # fact: hen-youngest-eaten}
* [Say that it's a big town # also: no; leave; goodbye; say big/haven't/havent]
    "Of course. And they'd be moving in different circles."
- -> DONE

= nettles
* [Swear that you saw only nettles # also: leave; goodbye; promise hen; say nettles/secret]
    Underneath her, something taps. She has never heard that before, and asks you what it is.
* [Slide a hand under her # cost: 1 ego # also: take/steal eggs; lift hen]
    She doesn't shout. # give: egg
- -> DONE

=== things ===
+ [hen, brown hen, chicken, bird, mother, her # person: hen]
    {nettles: She has made herself as flat and as wide as a hat that has been sat on. One eye stays on your hands.|Stout, brown, and wearing a locket with a bit of shell in it. She has put six hundred through school.}
+ {not nettles} [portraits, portrait, pictures, picture, children, frames # thing: painting # is: fixed] Row upon row, up to the roof. There is a strong family likeness. The three in the best light are the judge, the colonel on his horse, and the one who married.
+ {not nettles} [judge, wig # thing: painting # minor # is: fixed] He looks as if nothing you could say would alter his expression. "Hard, they tell me," says the hen. "But he was left in too long as a boy."
+ {not nettles} [colonel, horse, horseback, soldier # thing: painting # minor # is: fixed] He has been wedged into the saddle with a napkin. "I heard the hand say he'd be going in with the soldiers."
+ {not nettles} [wife, wedding # thing: painting # minor # is: fixed] The wife is larger, and faintly green. "Duck," says the hen. "We don't mind."
+ {not nettles} [coop, henhouse, perch, straw, nest # thing: nest # is: fixed] She has kept all their rooms just as they left them. It is the same dent in the straw.
+ {not nettles} [hand, hatch, flap # thing: hand # minor # is: fixed] It isn't due until seven. She has scratched a clean place under the hatch, where it likes to rest its cuff.
+ {not nettles} [youngest, egg, eggs # thing: egg # is: fixed] An hour old. She has already had him measured for a satchel.
+ {nettles} [eggs, egg, six, clutch, chicks, children # thing: egg # is: fixed] You can see the edge of one. None of them has been told about any profession.
+ {nettles} [nettles, nettle, nest, place # thing: nettle # is: fixed] She has dreamed them nine feet high, with the stings at the level of a wrist.
+ [wing, feathers, feather # thing: feather # minor # is: fixed] Her breast is bare in one patch, the size of an egg, from keeping it ready.
+ {not nettles} [locket, shell, satchel # thing: locket # minor # is: fixed] "My first. He left his coat behind, on the ash heap. I do worry."
+ {not nettles} [speckled one, speckled egg # thing: painting # minor # is: fixed] His portrait is still wet. She has given him a mortarboard, and a look of not knowing what is coming.
+ [yard, farmyard, farmhouse, kitchen # thing: yard # minor # is: fixed] Across the mud is a lit window with a saucepan in it. She has always understood that to be the chapel.

+ {not nettles} [ask hen about his name/their names/he called/they called/its name/call him/call them # on] "Egg," she says. "After his brother."
+ {not nettles} [tell hen about sorry/so sorry/condolences/my fault; say sorry/so sorry/condolences/my fault # on] "Sorry? What for? Has he failed something?" She comes a step along the perch. "You'd tell me if he'd been dropped?"
+ {not nettles} [tell hen about don't let/do not let/stop giving/keep the next/keep them/keep him/no more/any more; say don't let/do not let/stop giving/keep the next/keep them # on] "Keep one back? For my own pleasure?" She looks between her feet, for rather a long time. "No. It would be selfish."
+ {not nettles} [ask hen about school/schooling/education/educated/learn/study/lessons/where do they go/where they go # on] "It's a very short course. Three minutes for the quick ones, I've heard the hand say, and they come out quite set in their opinions."
+ {not nettles} [ask hen about proud/must be proud # on] "I try not to crow," she says. "It isn't thought nice, in a hen. But a judge! And never a day's illness!"
+ {not nettles} [ask hen about judge/wig/law/court # on] "They say that he's never once been known to interrupt. He just sits there, until they break down."
+ {not nettles} [ask hen about colonel/horse/horseback # on] "I did beg him to keep off walls."
+ {not nettles} [pet/stroke/pat/hug/kiss/tickle hen # on] She lifts herself an inch, from habit, to let your hand under. "Oh," she says. "Just on top? What's that for?"
+ {not nettles} [open/close coop # on] "Mind the draught!" she says. "And don't show him the yard. I don't want him getting ideas about scratching for a living."
+ {not nettles} [search coop; look in coop; look under coop # on] Under the straw she has put by a bit of string, a blue chip of plate and half a worm. They are for when somebody comes home.
+ {not nettles} [wait for hand; watch hand; ambush hand # on] You crouch by the hatch. "It won't come any sooner," she says. "I've often sat there myself, with him all washed."
+ {not nettles} [bite/peck/slap/hit/kick hand # on] You show the hatch what it would get. "Not the hand!" she cries. "It has all their references to write!"
+ {not nettles} [ask hen about soldiers/army/regiment/military/navy; tell hen about soldiers/army/regiment/military/navy # on] "The army! With his shell!" She sits down. "Do they look up to him?" You say that they went in after him one at a time, and none of them flinched.
+ {not nettles} [tell hen about taste/tasteful/tasty/excellent/golden/runny/soft # on] "He was always lovely inside," she says. "I knew it would only take somebody to get through to him."
+ {not nettles} [tell hen about scrambled/fried/poached/beaten/cracked/omelette/pickled # on] "Well, they all go through that, their first term. I dare say it was the making of him."
+ {not nettles} [tell hen about doctor/lawyer/priest/bishop/professor/university/college/sailor/mayor/banker # on] "Never! Out of my own straw!" She tries it over on the next perch, rather loudly. "And does he get his hands dirty? Has he got hands?"
+ {not nettles} [ask hen about describe/description/recognise/recognize/spots/speckles # on] "Forty-one freckles, and a bit of feather stuck on behind. He can't sit still on a table."
+ {not nettles} [ask hen about painted/painter/artist/paints/drew # on] "I do them myself, from memory. It's the expression that takes the time."
+ {not nettles} [ask hen about returned/return/back/holidays/reunion # on] "One did look in, at the bottom of the scrap pail. He'd gone all to pieces. I pretended not to know him, so he shouldn't feel it."
+ {not nettles} [ask hen about message/regards; tell hen about message/regards/misses/sends # on] "Tell him he's not to get into hot water," she says. "That's all. He'll know what I mean."
+ {not nettles} [ask hen about married/marry/grandchildren/duck/wedding/wife # on] "They met in a bowl. It was very quick, they were quite whisked off their feet. No little ones as yet."
+ {not nettles} [tell hen about stupid/silly/fool/idiot/naive/daft/deluded; insult hen # on] "I know I am. Why do you think I'm so set on their having schooling?"
+ {not nettles} [hide/protect/rescue/cover youngest; hide youngest from hand; put youngest in coop # on] You push him down under the straw. She has him out again and dusted. "He'll be marked absent!"
+ {not nettles} [turn/roll/shake/juggle youngest # on] He goes round several times, and ends up facing you. "That's geography," she says. "He's picked it up from nowhere."
+ {not nettles} [clean/touch portraits/judge/colonel/wife; straighten portraits # on] You do the bottom row with your cuff. "Go behind the ears," she says. "Where you think they'd be."
+ {not nettles} [bow judge/colonel; salute colonel; talk judge/colonel/portraits # on] You pay your respects. "He won't acknowledge you," she whispers. "It isn't pride, it's the position."
+ {not nettles} [clean me; wipe collar; hide collar; burp; belch # on] You deal with it as discreetly as you can. Her head has come round. "There! For a moment I felt he was in the room."
+ {not nettles} [manifest school/book/blackboard/desk/teacher/satchel; become teacher/professor/schoolmaster # on] "Lessons at home?" She looks at the youngest, and her wing creeps over him. "Then he needn't... No. It's the mixing that they go for."
+ {not nettles} [manifest glove/decoy/stone/pebble/doorknob # on] You leave the {thing} in the straw for the hand to find. "They had a china one in here once," she says. "Nice boy. Never passed anything."
+ {not nettles} [manifest incubator/lamp/candle/lantern/torch # on] The light goes through the youngest, and shows one red speck, ticking. She looks for a long time. "Is that his brains?"
+ {not nettles} [manifest photograph/photo/portrait/picture/painting/newspaper # on] She finds him in it immediately. You had meant that for the moon, but she's already looking for a nail.
+ {not nettles} [manifest wig/gown/crown/uniform/mortarboard # on] She tries the {thing} on the youngest, who disappears. "He'll grow into it."
+ {nettles} [tell hen about vegetarian/vegan/porridge/safe/harm/trust # on] "Breathe on me," she says. You do. "Cake," says the hen.
+ {nettles} [ask hen about tap/tapping/noise/hatch/hatching/when/long/days # on] "Nineteen days. I've never known one past breakfast before. I keep thinking I ought to have something to say to them."
+ {nettles} [ask hen about angry/hate/forgive/miss/regret/okay/feel # on] "I did one yesterday and never made a sound," she says. "It nearly killed me. Ask me something else."
+ {nettles} [talk hen; ask hen about anything; say anything # on] {&"There's no hen here," says the hen.|"Never heard of it. Never heard of anything. Good night."|"I've gone off lay. It's my age. Who sent you?"|"Keep them in your pockets while you talk."}
+ {nettles} [ask hen about eggs/children/six/chicks/future/school/names # on] "They're going to stop at home and be ignorant," she says. "They're going to stand about in the rain."
+ {nettles} [ask hen about hand/portraits/judge/breakfast/farmer # on] "It had a ring on. I used to think, that's a nice class of hand."
+ {nettles} [apologise; apologise hen; befriend hen # on] "Was he nice?" she says at last. You say that he was very nice. "Well. That's the corn."
+ {nettles} [touch/cut/pull/move nettles # on] They get you to the elbow. "Good," says the hen, to the nettles.
+ {nettles} [listen; listen eggs # on] Under the feathers, something very small is trying a wall.
+ {nettles} [smell # on] Crushed nettle, and hot hen.
+ {nettles} [manifest fence/wall/hedge/thorn/dog; protect/hide/cover eggs # on] She inspects your work from the inside, for gaps the width of a hand. "You can be a godparent," she says. "From there."
+ {not nettles} [talk hen # on] "Speckled," she says. "About so high. Quiet. You'd remember him, he had one end bigger than the other."
+ {not nettles} [ask hen about children/eggs/portraits/family/sons # on] "Eleven in the law, forty in the Church, and a dozen went into a cake. I believe that's a kind of college? They went in together, anyhow, and I'm told they rose."
+ {not nettles} [ask hen about speckled/Monday/missing/week/news # on] "He was a bit thin in the shell. I said to the hand, he'll need bringing out. Did anybody bring him out, do you know?"
+ {not nettles} [ask hen about hand/farmer/owner # on] "Every morning, in all weathers! And it has never asked a penny in fees. It even leaves me corn. What can it get out of it?"
+ {not nettles} [ask hen about letters/write/visit/miss/lonely # on] "Well, they don't write. But you don't, do you, when you're getting on? When did you last write to yours?"
+ [ask hen about herself/name/who # on] "The hand calls me Shift. 'Shift, you,' it says. We're quite informal."
+ [ask hen about father/husband/cockerel/rooster/cock # on] "He's in announcements," she says. "We don't see much of him."
+ [ask hen about first/chicken # on] "I did," says the hen. "I was there."
+ [ask hen about road/cross # on] "Once," she says, "for private reasons, and I've never heard the last of it."
+ [ask hen about Osk/Ilse/baker/jar/Varrow # on] "Varrow's? Oh, he took any number of mine. They went in for buns. On the polishing side."
+ [ask hen about flood # on] "Three days on a floating door, and I didn't miss a morning. They went to sea."
+ {not nettles} [ask hen about anything; say anything # on] {&"One of mine would know. I never had the schooling. Ask me about the children, I can do those."|"Is that what they're saying in town? And are they wrapping up?"|"Yes, dear. But speckled. Think."}
+ {not nettles} [befriend hen; touch hen # on] She is hot, and mostly air. "You've been nicely brought up," she says. "What did they give you for breakfast?"
+ {not nettles} [apologise; apologise hen # on] "What for? You've something yellow on your collar, did you know?"
+ [harm hen # on] She goes straight up, and comes down in instalments. "Who brought you up?" she screams. "Who SAT on you?"
+ [take/catch hen # on] {nettles: She has hold of the ground with both feet.|"Me?" she says. "Educated? At my age?" She has heard that it comes to every hen, when she stops laying, and she's so thrilled that you put her down.}
+ [eat/cook hen # on] Sage crosses your mind, with onion close behind. "You've a kind face," she says.
+ {not nettles} [take/steal egg # on] "Have you a prospectus?" says the hen, and stays sat.
+ {not nettles and not has("ravenous")} [eat/cook/break egg # on] Not in front of the portraits. Six hundred of them are looking at you, so far as one can tell.
+ {not nettles} [take/steal/move/break portraits/judge/colonel/wife # on] "Two hands, please," she says. "He marks." You hang him up again the wrong way, and she knows at once.
+ {not nettles} [sit egg/coop; heat egg; hatch egg # on] "Not like that. Let yourself go at the sides." She watches for a while. "But what would be the good of keeping one?"
+ [give corn/grain/seed/worm/bread to hen; feed hen; manifest corn/grain/seed/worm # on] She eats one bit, and pushes the rest back to you. "Take it in for them. They'll say they're not hungry."
+ [manifest letter/postcard/diploma/medal/certificate; give letter/postcard to hen; write letter # on] She goes over it with each eye, upside down. "He's got his father's foot," she says, and has to go and stand in the corner for a bit.
+ [manifest chick; become chick # on] "What's that? Why has it got legs?" But a noise is coming out of her, low down, that she didn't know she had.
+ [become egg; become speckled one/son # on] "You've come HOME," she says, and it all goes dark and warm. You are asked through the feathers why you're so thin.
+ {not nettles} [become judge/colonel/soldier/bishop/lawyer # on] She curtseys, and then has a good look under your chin. "Why, you'll know my boy! Does he speak of me at the office?"
+ [become rooster; manifest rooster # on] "Oh, it's you," she says. "Six hundred of them, and have you been to one prize day?"
+ [manifest egg; give egg to hen # on] She walks all round it. "No," she says. "But he's somebody's. Has he had anything?"
+ [manifest omelette/frying pan/egg cup/spoon/toast/custard/cake # on] "Is that a school thing?" says the hen. You say that it's used in the examinations.
+ [become fox/weasel/wolf; manifest fox/weasel/wolf # on] "Ah, the gentleman who does the evening classes," she says, from the highest perch there is.
+ [become hen # on] She moves up. "And how many have you got away?" she asks.
+ [give anything to hen # on] {nettles: "What do you want for it?" she says, and won't look at the {thing}.|"Did one of them send it?" She looks the {thing} over for a message.}
+ [anything hen # on] {nettles: She sinks another half inch, and the nettles close up.|{&The hen puts it down to town manners.|"Is that what they teach you? I hope mine aren't taking that."|She looks at you with the left eye, and passes you to the right for a second opinion.}}
+ [sing; cluck # on] She knows that one. It's what she sings afterwards, every morning, to fetch the hand.
+ [smell # on] Warm straw. From your own cuff, very faintly, butter.
+ [listen # on] She is going through their names under her breath. They are all called Egg, but she says each one differently.
+ [wait # on] {nettles: She can do this for twenty-one days.|"Take your time," she says. "It'll come to you. Monday."}
+ {not nettles} [look under hen; search hen; lift hen # on] "Ooh! It's never seven already?" She hoists her skirts on the youngest, and tells him to stand up straight.
+ {not nettles} [look behind portraits/judge/colonel/wife # on] Each has its date of birth on the back, and its date of leaving home. She has saved time by using ditto marks.
+ {not nettles} [count portraits; count # on] Six hundred and twelve. "Thirteen," she says. "That one's twins."
+ {not nettles} [open/search hand; knock hand # on] You lift the hatch. Outside there's a wire basket, with a cloth in it. "That's the coach," she says.
+ {not nettles} [close/lock/block/attack/stop hand; manifest lock/padlock/trap/mousetrap # on] "And have them miss the start of term? No child of mine is going to sit about here, turning into goodness knows what."
+ {not nettles} [speak youngest; touch/pet/hug/knock/listen youngest # on] He is warm, and gives nothing away. "He's shy with visitors," she says. "Roll over for the nice person."
+ {not nettles} [open/take locket # on] Inside is the top of a small head, taken off very neatly. "I can't think how he came to leave it. He'll be catching cold."
+ {not nettles} [help hen; seek speckled one; promise hen; tell hen about promise/search # on] "Would you? Try wherever the clever ones go. I've a feeling he's somewhere quite near you."
+ {not nettles} [ask hen about town/palace/governor/king # on] "I've never been. I'm told they get through a great many there, so there must be openings."
+ {not nettles} [ask hen about salt/toast/butter/yellow/collar/taste # on] "I don't know the name. Is it somebody he's in with? Is it a steadying influence?"
+ {not nettles} [ask hen about happy/sad/feel/feeling/okay/ok/worry/love # on] "Oh, I'm very lucky. It's only about ten past seven, when the straw's still warm. I have a dust bath, and it goes off."
+ {not nettles} [ask hen about many/long/old/age/years # on] "Two years come Easter, and six hundred confinements. You'd not think it, would you? Say you wouldn't."
+ {not nettles} [ask hen about youngest/baby/favourite/favorite/best/locket # on] "A mother doesn't have favourites. But this one has a very good head, don't you think? It goes all the way down."
+ {not nettles} [ask hen about chicks/chick/hatch/hatching/keep # on] "My own mother told me some tale about where hens come from. Well, I was eleven weeks old, and I said, don't be disgusting."
+ {not nettles} [ask hen about coop/yard/hens/friends/fox/corn # on] "Mrs Buff on the next perch was sent for herself, last Sunday. With an onion! Some people know the right people."
+ {not nettles} [tell hen about hide/run/escape/danger/trust; warn hen; warn hen about hand/farmer # on] "That's what the goose says. He's very bitter, the goose. They won't have him until Michaelmas."
+ {not nettles} [praise hen/portraits/judge; tell hen about beautiful/pretty/lovely/handsome/good # on] She goes up two sizes. "I only do the outsides," she says. "The rest is application."
+ {nettles} [look under hen; search hen/nettles; count eggs # on] "They're stones," says the hen. "I collect them." One of the stones says something.
+ {nettles} [help hen; ask hen about help/need/want # on] "You can walk out backwards, and stand the grass up after you. And you can have porridge. Had you thought of porridge?"
+ [manifest blanket/scarf/hat/coat/sock/cosy; give blanket/scarf/hat to hen # on] {nettles: She draws the {thing} over herself until there is only a beak.|"Take it to the speckled one," she says. "Tell him it's to go over the pointed end."}
+ [manifest pen/pencil/paper/camera/paint; draw; draw hen # on] "Get my good side," she says, and shows you both, in turn, for some time.
+ [become hand/farmer # on] {nettles: She takes a piece out of you the size of a lentil, and keeps it.|She drops a curtsey. "You're early, sir! I've nothing ready. Talk among yourself, and I'll see what I can do."}
+ [dance; flap; jump # on] "That's how his father began," she says, and moves to the far side of the coop.
+ [cry # on] {nettles: "Do it quietly, or do it somewhere else."|"There, now. Is yours a long way off too?" She offers you the end of a wing.}
+ [examine up # on] {nettles: Nettles, meeting overhead like a church.|The earliest ones are up among the rafters. They must be quite senior by now.}
+ [sit; lie; enter coop # on] {nettles: There is one place without a nettle in it, and she's on it.|"Not there! That's the bishop's room."}
+ [manifest anything # on] {nettles: She watches the {thing} for fingers.|{&"Fancy laying {a_thing}," says the hen. "Didn't it hurt?"|She looks the {thing} up and down, and asks where you're thinking of sending it.}}
+ [become anything # on] {nettles: "I know it's you," she says. "You've still got the appetite."|{&"And is there a living in that? I've one coming up who might like to be {a_thing}."|"That's education," she tells the youngest. "You see what you can do?"}}
+ [missing # on] {&"Is that something they have at school?" says the hen.|She looks for {a_thing} with the left eye and then the right. A hen has nothing for the middle.}
- -> DONE
