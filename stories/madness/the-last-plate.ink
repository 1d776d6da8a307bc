# kind: landmark
# title: The Last Plate
# colour: slate
# domain: any
# hidden: yes
# common: plate, towel, apron, candle, soap, mirror
# people: Kester Furlong the boy
# quirk: apologetic
# unseen: glazier, dry, spoke, mother, father, cap, millstone, rim
INCLUDE ../realm.ink

A sink stands by itself on a grey plain, with a door behind it. Clean plates are stacked all round, higher than the priory. They are all the same plate.
It's only a minute of Kester, the one that he couldn't carry. It has on a glazier's apron, and is happy. It has just come home, and nobody knows yet. It's going to finish this plate, turn round, and say, "All right?"
The latch lifts. You see the back of the boy's neck hear something. Then he puts the plate on the stack, and takes it out of the water, and is happy.
- (sink)
* (stood_in) [Take his place at the sink, and hear it # clue: kester-hurt.throat # also: wash/take plate; help Kester; listen door; say can I help/take over/let me wash/swap places/take his place]
    The water is hot. You have hands! You have done the pans, even the outsides, and you can hardly breathe for thinking of their faces.
    The latch. Someone stands close behind you, someone you'd know anywhere, and a sweet is put down by your wrist. Nobody has ever stood by you so easily. So this is what it's like. You'll give it one more second.
    {clue == "a cough":There's a cough, a small dry one.|There's a sniff, a long wet one.} # noted: in Kester's minute, there was {clue} before the voice spoke
    The voice has been played until there's no man or woman left in it. "Between ourselves," it says, "I hope he never comes back."
    "How kind," you say. You do him quite well.
    -> sink
* [Look at who is in the door # also: examine/open door]
    He never turned round, so he has had to suppose. It has his mother's arms and his father's boots, Kezia's cap and Fewtrell's thumbs. Since midsummer he has been adding people. Low down, there is a scab from Fliss's knee.
    It has started on your coat.
    -> sink
* [Take him by the shoulders, and turn him round # cost: 1 ego # climb: 1 # also: turn Kester; turn around; ask/tell Kester about turn round/turn around/look at me/face me; say turn around/turn round/look at me/Kester turn around/Kester turn round]
    It's like turning a millstone. He has his eyes screwed shut.
    "All right?" he says.
    You are the only one there, so you say that you are, and that he's been a long time, and that those pans are a marvel. He says that they're only pans. Behind you the door has nothing in it but stairs, going up. # fact: turned-round-for-kester
* [Pull out the plug, and climb the plates # climb: 1 # also: pull plug; climb plates; leave]
    The water takes a long while to go. You climb, a rim at a time, towards a small bright noise that turns out to be Fliss, asking if you're dead.
    From the top you look down. He hasn't noticed. He is washing it dry.
* [Take a cloth, and stay # sink: 1 # also: dry plate; take cloth; say help him dry/help dry/dry up/dry the dishes/help with the drying/I'll dry]
    He passes, and you dry. After some hundreds the latch lifts for you too, and you hear who it is, and what they have always thought. It's a relief to have it settled. You reach for the plate.
- -> DONE

=== things ===
+ [Kester, boy, minute, neck, him # person: boy] You can only get the back of him, whichever side you go. The ears are pink with the surprise that he's got ready.
+ [plate, plates, stack # thing: plate # is: fixed] The pattern has been washed off. One for each minute since midsummer.
+ [water, dishwater # thing: water # minor # is: fixed] As hot as he can stand it, and perfectly clear. There has been nothing to come off since June.
+ [plug, chain # thing: plug # minor # is: fixed] On a short chain, by his wrist. He's careful never to catch it.
+ [pans, pan # thing: pan # minor # is: fixed] Upside down on the board, with the outsides done. He has turned the best one to face the door.
+ [cloth, towel, tea towel # thing: towel # minor # is: fixed] Dry, and folded, with room beside it for a person to stand. It looks restful.
+ [sink # thing: sink # is: fixed] It's the one warm thing in the country. Grey people have come from miles off to stand near the drain.
+ [figure, thing in the door, thing, shape, whoever # person: ghost # minor] It stands a step behind him, with several people's kindness on its face. Its mouth is just opening.
+ [latch, door # thing: door # minor] Worn as thin as a fingernail.
+ [apron # thing: apron # minor # is: fixed] Somebody else tied it, in a neat flat knot. He thought that he might learn how.
+ [sweet # thing: candy # minor # is: fixed] Sucked clear, by being gone over. It could have been any kind.
+ [plain, ground, sky, stairs # thing: plain # minor # is: fixed] Other minutes stand about on it, a long way apart. One is only a chair, being pulled out for somebody else.
+ [talk Kester # on] "Shh," he says. "They don't know I'm back."
+ [ask Kester about name/himself/who are you # on] "Kester," he says. He tries it again, quietly, into the suds. It's been a while since it was true.
+ [ask Kester about who/voice/said/door/hear/heard/they say/latch/behind you/what happened # on] "Said what? Nobody's said anything." The latch lifts.
+ [tell Kester about Fliss misses/Fliss sent/Fliss wants/Fliss needs/sister misses/sister sent; say Fliss misses you/Fliss sent me/Fliss wants you back # on] "She never," he says. He scrubs for a bit. "Did she say it, or did you make her?" The latch lifts.
+ [ask Kester about Fliss/sister # on] "She's going to scream. I'm going to call her a pig. I've been saving it."
+ [ask Kester about where/wants/come back/come home/home/come with; say come home/kester come home/come with me/let's go home # on] "I am home. Are you thick?"
+ [ask Kester about Fairlie/old man # on] "He's all right. He showed me how to do glasses. They'll be glad to see the back of him, though."
+ [ask Kester about plate/pans/washing/surprise # on] "It's not being nice. They were just there."
+ [warn Kester; tell Kester about mistake/didn't mean/did not mean/love/miss/missed/misses you/sorry/want you back/want you home; say they miss you/everyone misses you/they love you/your mother loves you # on] "I know," he says. "That's why I came." The latch lifts.
+ [befriend Kester # on] "Get off," he says, delighted. You are still holding him when it comes, and you feel it go in.
+ [harm Kester # on] He doesn't feel it. There's only room in the minute for one thing to hurt.
+ [break/throw plate # on] It breaks. He says that it was like that already, and takes it out of the water.
+ [close/lock door; stop door; manifest lock/bolt/wall # on] Nobody comes. He finishes the plate and waits, and waits, and at last he says it himself, to get it over.
+ [manifest mirror # on] He tilts it away with his elbow. He could always have looked in the window.
+ [manifest earplugs/wax/music/drum # on] He doesn't hear it with his ears any more.
+ [eat/take sweet # on] It tastes of being liked for somebody else.
+ [count plates # on] You lose your place at a hundred thousand, in the part that is August.
+ [become Kester # on] You have the spots, and the sudden wish to be good. You get out quickly, before the latch.
+ [ask/tell Kester about anything; say anything # on] {&"Tell me about '{said}' after. I've nearly done."|"In a minute."}
+ [smell # on] Soda, and a bonfire a long way off.
+ [listen # on] Water. Latch. A murmur, too low for anyone but the one at the sink. Water.
+ [missing # on] That minute had a sink, a plate and a door in it. There was no room for the {thing}.
+ [manifest anything # on] He washes the {thing}, and it comes out of the water a plate.
+ [become anything # on] The thing in the door takes a little of the {thing}, for its collection.
+ [hands, fingers, sleeves # thing: hand # minor # is: fixed] White and ridged, with the nails gone soft. He keeps flexing them under the water, for the pleasure of its being him that does it.
+ [ears, hair, collar # thing: ear # minor # is: fixed] He has wetted his hair down. He would say that it was the steam.
+ [soap, suds, bubbles, soda # thing: soap # minor # is: fixed] The same bubble goes up every time. It bursts on the latch.
+ [grey people, people, drain # person: crowd # minor] They hold out their hands to the warm, and go back a step whenever the minute gets near its end.
+ [window, reflection # thing: window # minor # is: fixed] It hangs over the sink, on nothing. He has steamed it up with great care.
+ [clean/wipe window # on] You clear a stripe. He runs the hot until it has gone.
+ [cover ears # on] You get your wet palms over them in time. His lips move, and he does not miss a word.
+ [take/hold hands; touch water/hands # on] He works round you, as he would a spoon in the bowl.
+ [untie/take/remove apron # on] The knot comes out with one pull. The latch lifts, and it's tied.
+ [splash Kester; blow soap; throw soap # on] He flicks some back over his shoulder, laughing. There's just time.
+ [touch/knock Kester # on] His shoulder goes up under your hand, hard as a doorknob with waiting. "Not yet," he says. "You didn't see me."
+ [tickle/poke Kester # on] "Pack it in, Fliss," he says. It's the happiest that you have heard anybody.
+ [push/topple plate # on] A week or so of July comes down, and goes on coming. He hunches his shoulders and hopes that it hasn't given him away.
+ [hide plate # on] You put it behind your back. He feels about in the water, and there it is, with the same bit of egg.
+ [knock; knock door # on] His whole back lights up. "Not yet," he whispers. "One more plate."
+ [oil/break/hold latch # on] You put your thumb on it. It lifts through your thumb.
+ [praise/thank Kester # on] "It's not for you," he says. "You can look at the pans if you want."
+ [say all right/hello/welcome home # on] "No, I say that," he says. "Wait till I've turned round. You'll spoil it."
+ [shout; sing # on] You are at your loudest when the latch goes. It's a very small sound, and comes through perfectly.
+ [wait; sit # on] You stay for ten of them. The worst part turns out to be the beginning, where he hums.
+ [cry # on] "Is that onions?" he says. "Are we having something?"
+ [speak grey people; ask grey people about anything # on] "We only come for the first fifty seconds," says one.
+ [ask Kester about mother/father/parents/mum/dad # on] "She'll drop something. He'll say 'Well.' He might say it twice."
+ [ask Kester about same plate/clean already/is clean/it's clean/already clean/finished/stop/enough; stop Kester; stop # on] "There's a bit on it." There is not even a pattern on it.
+ [ask Kester about happy/glad/feel/feeling # on] "No," he says. His ears go a shade deeper.
+ [give anything to Kester # on] "Hands are wet," he says. "Put it where they'll see."
+ [manifest cake/banner/present/balloon # on] "Don't make a thing of it," he says. He shifts along a bit, so that it will show behind him.
+ [manifest clock/watch/hourglass # on] It gets to fifty-nine, and flinches.
+ [manifest sister/mother/father # on] "Not yet!" he hisses. "Get them out! I haven't done the plate!"
+ [manifest dog/cat # on] It winds round his legs. Just before the latch, it looks at the door and is pleased.
+ [manifest plate/dish # on] He washes it, puts it aside, and feels about for his own. You had got the egg wrong.
+ [manifest cup/bowl/saucepan # on] He looks at it, at a loss. It would come after the plate.
+ [manifest chair/bed/stool # on] "I'll sit down after," he says. His ankles have swollen over his boots.
+ [become plate # on] He is very gentle with you. Every time, just at the end, you feel his thumbs go dead.
+ [become sister/mother # on] He knows the step, and freezes with joy. You can't bring yourself to be there when the latch goes.
+ [anything Kester # on] He shrugs it off, cheerfully. Then the minute comes round, and you haven't done it.
+ [anything plate # on] It squeaks. It could not be cleaner.
+ [anything sink # on] The water slops, and is exactly as hot as before.
+ {stood_in} [wash/take plate; help Kester; help; say can I help # on] "No, I want to have done it all," he says. "You can dry, if you're stopping."
+ [tell Kester about not your fault/did nothing wrong/good boy/good son/deserve/proud of you # on] "What isn't?" he says. "I haven't done anything. That's the whole surprise, I haven't done anything for ten minutes."
+ [ask Kester about how long/how many/what day/what time/since when/midsummer # on] "About a minute," he says. "It's Midsummer Eve. They'll be in from the bonfire."
+ [ask Kester about you doing/doing here/why are you/waiting for # on] "What's it look like? I'm going to be just standing here. Like it's nothing. And then I'm going to say it."
+ [ask Kester about stuck/loop/same minute/again and again/over and over/not real/memory/madness/dream/wake up # on] "I know," he says. "It's all right, though, most of it. It's fifty-nine good ones."
+ [ask Kester about hurt/upset/sad/wrong/matter/crying/neck # on] "Nothing's the matter. Why would" The latch lifts. "Nothing's the matter," he says, and means it.
+ [ask Kester about don't listen/ignore it/ignore them/not true/not about you/meant for/thought you were # on] "Listen to what?" Then, a little later, with his thumbs stopped, "It was about me, though." Then, "Listen to what?"
+ [ask Kester about apron/glazier/Fewtrell/work/glass # on] "He'll shout. I've been looking forward to it."
+ [ask Kester about Kezia/milk/girl/girlfriend # on] "Shut up," he says. The back of his neck has gone like a ham.
+ [ask Kester about delobia/dare/bottle/drank/why did you # on] "It was only a dare. Nobody need go on about it. I'm back, aren't I?"
+ [ask Kester about sweet/gave you/what kind # on] "What sweet?" It is put down by his wrist. "Oh," he says. He's so pleased.
+ [ask Kester about who am I/know me/psychonaut/here to help/rescue/find you/looking for you # on] "You're a bit late, then," he says. "I got back by myself."
+ [ask Kester about stack/all these/so many/look at the plates/grey people # on] "It's only the one," he says. Its shadow lies across him for a mile.
+ [insult Kester; threaten Kester # on] "Oh, go on, do another," he says. "They've all been so polite."
+ [speak figure; ask figure about anything; ask figure about name/himself/who are you # on] It turns to you, warmly, and lowers its voice. You find that you have stepped back out of range.
+ [harm figure; push/stop figure # on] You hit somebody's mother, and somebody's father, and low down, a little girl. None of them holds it against you. It goes on coming in.
+ [befriend figure # on] It is very easy to be near. That's how it gets so close.
+ [say leave him alone/don't say it/shut up/be quiet/go away # on] You get between them. It says it through you, and you feel your own lips go along with the words.
+ [anything figure # on] It lets you. It has only the one thing to do, and there's plenty of time.
+ [enter door; look behind door # on] You go round. From the back it's a door on a plain, with nobody at it, until the last second.
+ [take/steal soap # on] "Give it here," he says, and holds a wet hand out backwards, as if he had been doing it all his life.
+ [drink water; drink # on] It's salt.
+ [eat; lick plate # on] Not so much as a taste. You put it back, and he does it again, because of you.
+ [laugh; joke # on] He snorts, and says it wasn't funny. You don't care to tell it again next time round, though he'd like it just as much.
+ [manifest ferret # on] It goes up his sleeve, and he squirms, and says, "After. After." He hasn't a hand for anything that comes later than this.
+ [manifest sweet/candy/chocolate/toffee # on] You put it down by his wrist. It's early. His whole back waits for the rest.
+ [manifest towel/sponge/brush/soap/dishwasher # on] "That'll be quicker," he says, and something in him sees where quicker leads. He goes on with his thumb.
+ [manifest hammer/axe/club # on] You do a hundred or so. Each breaks with a small click, like a latch.
+ [become father/glazier/milkmaid # on] The thing in the door looks you over, and corrects an ear.
+ [become water/soap/bubble # on] From underneath you see his face at last, all wobbling. You wouldn't have known him. Then the latch goes, and you would.
- -> DONE
