# kind: town
# title: The Grateful Woman
# knocks: yes
# from: 4
# needs: paladin
# unseen: shed, weaving shed, fire, bucket, buckets, chain, bucket chain, roof, counter, ground, shoulder, priory, pew, front pew, lime, works, women, order, smoke
INCLUDE ../realm.ink

An alms box comes through your door and breaks the water jug. It's one of your order's. On the lid you are carrying a woman out of a fire, and she is gazing up at you.
"Is that gazing? Was I gazing? I was biting you," says Irma Ingleby. "Whose weaving shed was it? Who had twenty-six women on a bucket chain, and that fire beaten? And who put me over a shoulder? And what did they do then, my women? They put down the buckets, and they cheered, and it burned to the ground. Now I pick rags, and I find that thing on every counter. Well?" # fact: paladin-irma-came
* [Say that the roof was about to fall # also: tell Irma about roof/beam]
    "Did you look? Did you look at it, or did you just come in shining?" You remember smoke, and being very sure. She watches you try to remember a roof. # fact: paladin-blamed-the-roof
* [Ask what became of the twenty-six # also: ask Irma about women/weavers/workers]
    She gives you all of them, by name. Twelve are in service. Five went to the lime works, and two of those can still breathe lying down. When you lower your eyes she says, "No. Look at me," and does the rest. # fact: paladin-heard-the-names
* [Kneel, and offer her your sword # also: kneel; give sword to Irma]
    "What's that for? Can I weave with it? Get up! You're doing it again. You're making a picture." She kicks the sword under the bed.
- "The priory's preaching on it soon, with you in the front pew. They've sent for me to be grateful. I'll call for you."
-> DONE

=== things ===
+ [Irma, Irma Ingleby, woman, weaver, her # person: weaver] Fifty, square, and short of a front tooth. You found it afterwards, in your shoulder strap.
+ [alms box, box, lid, picture # thing: box # is: fixed] The painter has made her nineteen, and put her in a nightgown. He has got you exactly.
+ [water jug, jug, water, pieces # thing: jug # minor # is: fixed] In five pieces. She hit it from the landing, underarm.
+ [sword # thing: sword # minor # is: fixed] It has caught the light, as it always does. You wish that it wouldn't, just now.
+ [rags, sack # thing: sack # minor # is: fixed] Sorted by weave. Some of it is her own cloth, come round again.
+ [door, landing # thing: door # minor # is: fixed] She fills it. It would take a very sure person to get her out of a doorway twice.
+ [bed, room, blanket # thing: bed # minor # is: fixed] She has already priced the blanket, and found a fault in the weft.
+ [eyes, hands, face # thing: hand # minor # is: fixed] Not a burn anywhere. You saw to that.
+ [bite mark, bite, scar, my shoulder, shoulder # thing: scar # minor # is: fixed] It went through the strap and a little way into you. It aches before sermons.
+ [look under box; read box; turn box # on] GIVE, AS SHE WAS GIVEN BACK. Underneath, very small, is the number 612.
+ [put Irma on shoulder; put Irma; throw Irma; rescue Irma # on] "Go on," she says softly, and takes hold of the doorpost. "Shall we see how it goes when I'm ready?"
+ [calm Irma; calm down; hush Irma; stop Irma # on] "Who was calm? Who was saying 'Left a bit, Annie,' when somebody picked her up?"
+ [take jug; take pieces # on] You get three of the five. "And where are you carrying those?" she says. "To safety?"
+ [put coin in box; give coin to box; donate coin # on] "Who gets that? Do I? Or does it go on more boxes?"
+ [give food/drink/tea to Irma; feed Irma; make tea # on] "With what water?"
+ [mend shed; build shed; buy shed; ask Irma about rebuild/build you/build it/buy you/make it right/put it right/make it up/pay you back/pay for # on] "With what? Can you joint a beam? Have you four hundred coin, or only the expression?"
+ [ask Irma about how much/cost/price/worth # on] "With the looms? Four hundred. Why, were you going to pass a box round?"
+ [ask Irma about you're right/you are right/I was wrong/my fault/my mistake/I agree/should have listened # on] "Am I? Does that feel better? Who did I come here to make feel better?"
+ [ask Irma about who made/who painted/whose idea/who ordered/carved # on] "Don't you know? Didn't you sit for it? Three afternoons, I heard, with a bolster?"
+ [ask Irma about didn't know/had no idea/never knew/nobody told/how was I # on] "Did you come back and look? It was there all week, wasn't it, smoking?"
+ [ask Irma about who are you/do I know/remember you/recognise/your name # on] "Don't you know me from this end? Shall I turn round?"
+ [ask Irma about withdraw/destroy them/get rid/take them down/stop the boxes/tell the truth/tell everyone/speak to the order # on] "Would you? Out loud? And wouldn't they love you for being so humble?"
+ [ask Irma about hurt/burned/anyone die/anybody die/killed/how are you/all right # on] "Was anybody hurt? That night, do you mean, or since?"
+ [ask Irma about how long/when was/years ago/why now/find me # on] "How long does it take to walk here, by way of every rag heap? And how hard are you to find, with your face on every counter?"
+ [ask Irma about work for me/work here/stay here/live here/hire you # on] "As what? The before?"
+ [ask Irma about get out/go away/leave me/my room # on] "Or what? How were you thinking of getting me down the stairs?"
+ [ask Irma about do it again/would again/did right/no regrets/not sorry # on] "There," she says. "Was that so hard? Now we both know who I'm talking to."
+ [wait; shrug # on] "Is that the answer? Or are you holding still for somebody?"
+ [talk Irma # on] "Good morning? Is it? Who for?"
+ [ask Irma about shed/looms/weaving # on] "How many looms? You were there, weren't you? Fourteen. What colour was on them? No. You wouldn't."
+ [ask Irma about fire/buckets/started/cause # on] "A lamp. Did I say it wasn't my lamp? Is it a hanging matter, a lamp? Was it nearly out?"
+ [ask Irma about box/alms/money/order # on] "What does one take in a week? Threepence. How many are there? Nine hundred. And who's had a farthing? Go on, you can do sums."
+ [ask Irma about rags/living/herself/job # on] "Do you know what's in a rag, when it's thrown out? Do you want to? Then why ask?"
+ [ask Irma about want/amends/repay/what can # on] "Now you ask? What was wrong with then? Was I not near enough your ear?"
+ [ask Irma about biting/bite/tooth # on] "And what did you take it for? Nerves?"
+ [tell Irma about saved/alive/died/rescued/grateful/life # on] "Did I call you? Did I? Then who did?" Nobody did. You had seen the glow from the road, and been so happy.
+ [tell Irma about duty/oath/vow/meant well/trying # on] "Who did you swear it to? Was it me? Then why am I paying?"
+ [apologise; apologise Irma # on] "For which? The shoulder, the shed or the box? You don't know, do you? You just like the feel of it."
+ [give anything to Irma; pay Irma # on] "Is it a shed?" She looks. "Then what is it for? Who's meant to feel better?"
+ [open/shake/take/empty box; look in box # on] Two buttons and a halfpenny. "That's a child's, that is," says Irma. "She wants to be me."
+ [break/burn box # on] "That's one," she says. "Were you going to do the rest on foot?"
+ [mend/clean jug; clean # on] "Did I ask you to pick that up? Can you not leave one thing lying where it wants to?"
+ [lift/carry Irma # on] She shows you the teeth that she has left.
+ [befriend Irma # on] "Where's that arm going? Where did it go last time?"
+ [harm Irma # on] "Oh, would you? Would you do it outside, where there's a painter?"
+ [pray # on] "Who's that to? Does She get a word in?"
+ [ask/tell Irma about anything; say anything # on] {&"How would I know? Do they teach that on a rag heap? Why not ask me about the shed?"|"And that puts a roof on what? Haven't you a question about the fire?"|"Is that what I asked? Don't you want to know where the money in that box goes?"}
+ [anything Irma # on] "Have you finished? Was it noble?"
+ [smell # on] Other people's old clothes. No smoke, though you keep expecting it.
+ [listen # on] The jug is dripping through to Mrs Dunmow, who has stopped sweeping so as to hear.
+ [missing # on] {&"What are you looking round for? Is it in here, or was it in my shed?"|"Lost something? What's that like?"}
+ [tooth, teeth, mouth, gap # thing: tooth # minor # is: fixed] It whistles on the word "shed".
+ [armour, breastplate, strap, shoulder strap # thing: armour # minor # is: fixed] There's a neat half circle of dents behind the shoulder. You have been telling people that it was a wolf.
+ [puddle, floor, floorboards # thing: puddle # minor # is: fixed] About a bucketful. She has noticed that too.
+ [nightgown, painting, paint # thing: picture # minor # is: fixed] It is slipping. She was wearing a leather apron and two pairs of stockings.
+ [chair, stool, seat # thing: chair # minor # is: fixed] She has put her sack on it, so that it can't be offered.
+ [give chair to Irma; ask Irma about seat/sit down/come in/tea # on] "And be taken off my feet again?"
+ [give box to Irma; throw box # on] "Do I want it back? Why do you think I threw it? I've eight more on the stairs."
+ [erase/rub/cover box; write box # on] You get the gaze off with your thumbnail. "And what am I now?" she says. "Luggage?"
+ [take/lift/search rags; buy rags # on] "Did that sack call for help?"
+ [dry puddle; clean puddle; dry floor # on] "With what? One of mine? That's a farthing."
+ [remove armour # on] "Is there anybody in there? Has anyone ever checked?"
+ [give tooth to Irma; take tooth # on] "You kept it? What in, a little shrine?"
+ [close door # on] Her boot is in it. "What's the matter? Don't you care for an audience any more?"
+ [leave; hide # on] "Oh, you can leave a building by yourself? Without taking anybody?"
+ [sit; lie # on] "Tired? What have you been lifting?"
+ [cry # on] "Water? Now?"
+ [laugh # on] "Which part? Tell me, and I'll do it again."
+ [shout; sing # on] "That's the voice. Who could hear 'pass the bucket' over that?"
+ [yes # on] "Yes what? Did I ask you anything that yes would fit?"
+ [no # on] "No? Were you facing the shed, or was I, being backwards over you?"
+ [ask Irma about fault/blame/wrong/mistake # on] "Did I come here to find out whose fault? Did I seem in doubt?"
+ [ask Irma about gazing/painter/nightgown/likeness # on] "Who sat for it? Was it anyone with a spine?"
+ [ask Irma about jug/damage/broke # on] "Oh, was it yours? Had you had it long? Did somebody come in and do it without asking?"
+ [ask Irma about calm/angry/temper/shouting # on] "Is this shouting? Have you never been in a room with fourteen looms?"
+ [ask Irma about cheered/cheering/cheer # on] "Do you know what the worst is? Did you see who started it? My own sister."
+ [ask Irma about priory/sermon/pew # on] "Would I miss it? Don't I want to hear how it comes out?"
+ [anything box # on] Whichever way up it goes, you are still saving her.
+ [anything jug # on] "It's past saving," says Irma. "Doesn't that tempt you?"
+ [anything sword # on] "Must you? Is there nothing you can do without glinting?"
- -> DONE
