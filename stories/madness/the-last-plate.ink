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
* [Take his place at the sink, and hear it # clue: kester-hurt.throat # also: wash/take plate; help Kester; listen door]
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
* [Take him by the shoulders, and turn him round # cost: 1 ego # climb: 1 # also: turn Kester; turn around; tell Kester about turn round/turn around]
    It's like turning a millstone. He has his eyes screwed shut.
    "All right?" he says.
    You are the only one there, so you say that you are, and that he's been a long time, and that those pans are a marvel. He says that they're only pans. Behind you the door has nothing in it but stairs, going up. # fact: turned-round-for-kester
* [Pull out the plug, and climb the plates # climb: 1 # also: pull plug; climb plates; leave]
    The water takes a long while to go. You climb, a rim at a time, towards a small bright noise that turns out to be Fliss, asking if you're dead.
    From the top you look down. He hasn't noticed. He is washing it dry.
* [Take a cloth, and stay # sink: 1 # also: dry plate; take cloth]
    He passes, and you dry. After some hundreds the latch lifts for you too, and you hear who it is, and what they have always thought. It's a relief to have it settled. You reach for the plate.
- -> DONE

=== things ===
+ [Kester, boy, minute, neck, him # person: boy] You can only get the back of him, whichever side you go. The ears are pink with the surprise that he's got ready.
+ [plate, plates, stack # thing: plate # is: fixed] The pattern has been washed off. One for each minute since midsummer.
+ [sink, water, plug, pans, cloth # thing: sink # is: fixed] It's the one warm thing in the country. Grey people have come from miles off to stand near the drain.
+ [latch, door # thing: door # minor] Worn as thin as a fingernail.
+ [apron # thing: apron # minor # is: fixed] Somebody else tied it, in a neat flat knot. He thought that he might learn how.
+ [sweet # thing: candy # minor # is: fixed] Sucked clear, by being gone over. It could have been any kind.
+ [plain, ground, sky, stairs # thing: plain # minor # is: fixed] Other minutes stand about on it, a long way apart. One is only a chair, being pulled out for somebody else.
+ [talk Kester # on] "Shh," he says. "They don't know I'm back."
+ [ask Kester about who/voice/said/door # on] "Said what? Nobody's said anything." The latch lifts.
+ [ask Kester about Fliss/sister # on] "She's going to scream. I'm going to call her a pig. I've been saving it."
+ [ask Kester about where/wants/come back/come home/home # on] "I am home. Are you thick?"
+ [ask Kester about Fairlie/old man # on] "He's all right. He showed me how to do glasses. They'll be glad to see the back of him, though."
+ [ask Kester about plate/pans/washing/surprise # on] "It's not being nice. They were just there."
+ [warn Kester; tell Kester about mistake/didn't mean/did not mean/love/miss/missed/sorry # on] "I know," he says. "That's why I came." The latch lifts.
+ [befriend Kester # on] "Get off," he says, delighted. You are still holding him when it comes, and you feel it go in.
+ [harm Kester # on] He doesn't feel it. There's only room in the minute for one thing to hurt.
+ [break/throw plate # on] It breaks. He says that it was like that already, and takes it out of the water.
+ [close/lock door; stop door; manifest lock/bolt/wall # on] Nobody comes. He finishes the plate and waits, and waits, and at last he says it himself, to get it over.
+ [manifest mirror # on] He tilts it away with his elbow. He could always have looked in the window.
+ [manifest earplugs/wax/music/drum # on] He doesn't hear it with his ears any more.
+ [eat/take sweet # on] It tastes of being liked for somebody else.
+ [count plates # on] You lose your place at a hundred thousand, in the part that is August.
+ [become Kester # on] You have the spots, and the sudden wish to be good. You get out quickly, before the latch.
+ [ask/tell Kester about anything; say anything # on] {&"In a minute."|"Tell me about '{said}' after. I've nearly done."}
+ [smell # on] Soda, and a bonfire a long way off.
+ [listen # on] Water. Latch. A murmur, too low for anyone but the one at the sink. Water.
+ [missing # on] There wasn't {a_thing} in that minute.
+ [manifest anything # on] He washes the {thing}, and it comes out of the water a plate.
+ [become anything # on] The thing in the door takes a little of the {thing}, for its collection.
- -> DONE
