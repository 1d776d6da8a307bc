# kind: encounter
# title: Notice to Quit
# common: handcart, mattress, kettle, lamp
# people: woman, child
# unseen: keep, comes, priest, tile, bed, road, moth, cork, box room, horizon, window
INCLUDE ../realm.ink

{
- has("sidelongs-lodged"): -> lodgers
- has("aske-reminded"): Mrs Sidelong's corridor is a mile long again, and she has had another baby. The footsteps go by, sobbing. "He's been seeing a priest," she says. "We've lost the box room."
- visits > 0: The Sidelongs are down to six feet of corridor, and sleeping in turns. "He's taken up bowls," says Mrs Sidelong.
- else:
    A family of natives is loading a handcart in a dark corridor. The children keep turning into the luggage.
    "Twenty years we've lived in Mr Aske's nightmare," says Mrs Sidelong. "Every night, regular, he runs down here and can't find his brother. You could dry washing in the draught. And now he's getting over it."
}
{visits == 0:
    Daylight is coming through the wall in patches. She has hung pictures over the worst.
    "We can't touch him. It has to be a Waker. You'd only need to call out 'Wait for me,' like the brother. In a little voice."
- else:
    "One 'Wait for me' would see us through the winter. Mr Aske does so hate it."
}
* [Call out, in a little voice # also: say wait/wait for me; whisper wait/wait for me; shout; yes; call Aske]
    Far away, a man stops laughing at something. The corridor shoots out to the horizon, and the damp comes back up the walls. # fact: aske-reminded
    He passes you at a run, grey-haired, trying every door. The children cheer. Mrs Sidelong makes you take the hall lamp. # give: lamp
* [Offer them the house where you grew up # also: offer house; offer home; say live in my/stay in my/have my house/live with me/stay with me/move in; tell Sidelong about live in my/stay in my/have my house/live with me/stay with me/move in]
    You hardly use it. They're in before you have finished remembering the door, and you hear the cart go over the loose tile, and somebody small claiming your bed.
    It's years since you saw it with the windows lit. You stand outside in the road. # feel: homesick # gain: 2 imagination # fact: sidelongs-lodged
* {has("hoarding")} [Offer them your heap of string and crusts # also: offer heap; offer string]
    You think of it every night, and you're never going to get over it. Mrs Sidelong walks all round, kicking the corks. "Now that's built to last," she says. # gain: 1 imagination # fact: sidelongs-lodged # fact: sidelongs-in-the-hoard
* [Say that Mr Aske has had long enough # also: no; leave; say long enough/won't do/will not/let him be; tell Sidelong about long enough/won't do/will not/let him be]
    "I dare say," she says. "I'm glad for him." She ropes the youngest on top of the mattress, and they set off to try a woman who's afraid of moths.
- -> DONE

= lodgers
Mrs Sidelong leans out of the back of your mind. "We've found a cupboard in {has("sidelongs-in-the-hoard"):the string|your old bedroom} that cries. Do you want it, or can we knock through?"
* [Let them knock through # cost: 1 memory # also: yes; break cupboard]
    There's a crash, and more light. # soothe: frightened # soothe: disheartened
* [Tell her to leave it shut # also: no; leave; keep cupboard]
    "You're the landlord," she says.
- -> DONE

=== things ===
+ [Mrs Sidelong, Sidelong, woman, mother, native, natives, her # person: woman] You can only see her properly by looking at something else. Then she's a stout, tired woman with a mouthful of pegs. She was born in the Realm, and has lived in other people all her life.
+ [children, child, kids, family, youngest, baby, them # person: child] {lodgers:You can feel them sliding down something that you'd been meaning to think about.|Five, or else three and two hatboxes.}
+ {not lodgers} [handcart, cart # thing: cart # is: fixed] It has one wheel that squeaks. Mr Aske has been running from that squeak since he was thirty.
+ {not lodgers} [luggage, hatbox, hatboxes, trunk, bags # thing: luggage # is: fixed] The carpet bag has a cold, and the trunk wants to know if they are nearly there.
+ {not lodgers} [corridor, nightmare, passage, hall, draught, damp # thing: corridor # is: fixed] Green to the shoulder, brown above. {has("aske-reminded"):It goes on until the walls meet.|It used to be endless. You can see the end from here, and there's a vase on it.}
+ {not lodgers} [doors, door # thing: door # is: fixed] Every handle is worn bright, at the height of a boy of ten. The Sidelongs use the rooms for apples.
+ [ask Sidelong about long/years/twenty/lived/always # on] "I came here as a bride. It was all bare boards and screaming. Every drip that you hear, I chose."
+ [ask Sidelong about why can't/yourself do/you do it/touch/why me # on] "It goes straight through him, dear, he thinks it's the pipes. It has to come from somebody who's had a brother, or a dinner, or been late for something."
+ [ask Sidelong about handcart/luggage/mattress/packing/lamp/kettle/washing # on] {lodgers:"All in, thank you, and only the one breakage. Did you need the name of your first teacher?"|"Twenty years, and it goes on one cart. We're leaving the sense of dread. It was fitted."}
+ [ask Sidelong about widow/priest/bowls/better/happy/getting over/cure # on] "She brings him chutney. She says, 'You were only a child, Leonard.' What sort of woman says that, with no thought for who's downstairs?"
+ [ask Sidelong about nice dream/good dream/happy dream/new nightmare/find another/somewhere else/someone else # on] "We tried a happy one, the summer that Enid was born. Flying. There's nowhere to put anything down."
+ [ask Sidelong about help/want/need/ok/okay/alright/how are you # on] {lodgers:"We want for nothing, dear. You might think about drowning now and then, for the washing."|"Three words, dear, in a little voice. Or else a roof. I'm not proud which."}
+ [ask Sidelong about hurt him/happen to him/what happens/what will happen/harm # on] "He'll go off his food a bit. He'll tell the widow that it's best if she doesn't call." She takes out a peg. "He's used to it. It'd be like having his old slippers back."
+ {not lodgers} [ask Sidelong about refusing/won't/wont/refuse/not going to; say won't/wont/refuse/not going to # on] "Nobody's making you, dear," she says, and lifts the youngest up where you can see it. "Only say so properly, and we'll get on while it's dark."
+ {not lodgers} [daylight, patches, patch, wall, walls, light # thing: sunlight # is: fixed] {has("aske-reminded"):Only the stains are left, where it used to get in.|You put your eye to a patch. A grey-haired man is sitting on some grass, not thinking about anything.}
+ {not lodgers} [pictures, picture # thing: painting # is: fixed] Views of other nightmares, where they have been on holiday. The Teeth, from the pier.
+ {not lodgers} [lamp, hall lamp # thing: lamp # minor # is: fixed] It shows you just enough. She trims it every night, so that it will go out as he gets to it.
+ {not lodgers} [mattress # thing # minor # is: fixed] All five were born on it, between one lot of footsteps and the next.
+ {not lodgers} [kettle, washing, pegs # thing: kettle # minor # is: fixed] It's the thin, high screaming that Mr Aske has never been able to account for.
+ {not lodgers} [Mr Aske, Aske, footsteps, him # person: man # minor] {has("aske-reminded"):He goes by in his nightshirt. He has lost weight since you did it.|He isn't in. He is dreaming about a shed.}
+ {not lodgers} [brother # thing: boy # minor # is: fixed] There isn't one. That's what the corridor is for.
+ {lodgers} [cupboard, bedroom, string # thing: cupboard # is: fixed] Low down, and painted over. You don't remember it at all, and you know just how the catch works.
+ [your house, house, home, mind # thing: house # minor # is: fixed] {lodgers:They have moved the clock, and put up a line across the stairs. It looks lived in. It didn't when you did.|The one where you grew up is standing empty at the back of your mind. Three bedrooms. You catch her looking at your forehead.}
+ {not lodgers} [vase, end # thing: vase # minor # is: fixed] Sweet peas. She throws them out every night, and every night he has thought of some more.
+ {not lodgers} [wardrobe, apples # thing: wardrobe # minor # is: fixed] It used to stand a little open, all by itself. Now they have to wedge it.
+ [examine me # on] {lodgers:You look much the same from outside, except for a thread of smoke behind one ear.|Mrs Sidelong is looking too. "Dry," she says, "but there's a nice bit of worry over the eyes."}
+ {not lodgers} [examine up # on] It always used to be too dark to see the ceiling. It turns out to have a rather pretty cornice.

+ [ask Sidelong about in it for me/what do i get/what will i get/why should i/in return/pay me/worth my while # on] {lodgers:"You get somebody in, dear. It's not good for a mind to stand empty."|"There's the hall lamp, for them that oblige. I'd not insult you with money. It turns into leaves."}
+ {not lodgers} [tell Sidelong about losing your home/lose your home/so sorry/sorry for you/sorry to hear/poor you/poor things/how awful/that's sad # on] "It's the little things," she says. "I'd just got that stain how I wanted it." She has to put the pegs back in.
+ [ask children about name/names/who/age/old # on] "Enid, Sidney, Pearl, Little Sidney and This Side Up," says the eldest.
+ {not lodgers} [ask children about Aske/brother/nightmare/scare/frighten # on] "We're not allowed to speak to him. We're only allowed to have just been there."
+ {not lodgers} [ask children about moving/leave/leaving/go/going/home/sad/scared/afraid/daylight # on] "Sidney saw a buttercup," one whispers. "He's been getting in with Mum ever since."
+ {not lodgers} [search handcart; look in handcart; look under handcart # on] A mattress, a kettle, a roll of creaking floorboard, and something in a blanket that asks you to put the blanket back.
+ {not lodgers} [warn/wake Aske; seek Aske # on] "Warn him of what, dear? He's met us." She nods at the wall. "He's through there in the sun, and he can't hear a thing but that one voice."
+ {not lodgers} [become Aske; manifest Aske # on] Your chest hurts, and you are sure that it's the next door. The children drop everything. "No," says Mrs Sidelong, "that's only somebody dressed up. Pick up your sister."
+ [become Sidelong # on] You can't get a straight look at yourself. Your feet hurt, and you know to the inch what every fear in Teradar would let for.
+ [talk Sidelong # on] {lodgers:"Don't mind us, dear. Were you thinking? We'll keep it down."|"If you've come to look, look," she says, "and if you've come to help, take an end."}
+ [ask Sidelong about Aske # on] "A lovely landlord. Never missed a night. We had him in floods on our anniversary." She sniffs. "And then he goes and tells somebody about it."
+ [ask Sidelong about brother/happened/voice # on] "Davy. Six. He would tag along, and Mr Aske ran on ahead, as boys do, over the weir. I don't say that it was his fault. I only say that it's been a roof over our heads."
+ [ask Sidelong about children/husband # on] "They take after their father. He was a shape on the stairs." She counts them. "Has anybody seen Enid? Did I pack her?"
+ [ask Sidelong about you go/they go/she go/going/where/move/moving/moths # on] {lodgers:"Oh, we shan't be moving again. You've years of wear in you."|"There's a woman who's afraid of moths. But it's one room, and it's not steady. You wouldn't have anywhere? Somewhere that you don't go much?"}
+ [ask Sidelong about rent/pay/price/cost/reward # on] "We don't pay rent as such. We keep it nice. Who did you think does the cobwebs?"
+ {not lodgers} [ask Sidelong about daylight/corridor/pictures # on] "It started behind the wardrobe, the spring that he met that widow. I've tried soot. Once you've got hope in a wall, you never really get it out."
+ [tell Sidelong about cruel/wrong/unfair/suffer/suffering/hurt/selfish # on] "He has it eight hours, and then he has his egg. Mine have to be somewhere all day. You tell me which, and then you tell them."
+ [ask Sidelong about Osk/Ilse/jar/flood # on] "Oh, the flood was a godsend. Whole streets going up overnight. My sister's in a lovely cellar, with the water rising."
+ {lodgers} [ask Sidelong about cupboard/crying # on] "It's about seven, by the sound. It stops if you stand outside, and waits for you to come in. I can't have that next to the children."
+ [ask Sidelong about herself/name/who/natives/waker/wakers # on] "We're from here, dear. You Wakers drop in for the night, and throw up all these premises, and off you go to your breakfasts. Somebody's got to live in them."
+ [ask Sidelong about does he know/he know/know about you/know you're/seen you/met him/ask him # on] "He's seen me out of the corner of his eye, most nights. He thinks I'm a coat. I've never liked to presume on it."
+ [ask Sidelong about ever find/ever found/finds him/find him/finds his/find his/catch up/last door # on] "He got warm once, the year of the fever. We were up all night moving the doors along."
+ [ask Sidelong about guilty/ashamed/feel bad/sorry for him/conscience/care about him/miss him/fond/deserves # on] "I've knitted that man a draught every winter. Of course I'm fond." She does up a strap that was done. "He's got a nice laugh, it turns out. I could have done without knowing."
+ [ask Sidelong about without hurting/another way/other way/compromise/once a week/once a year/now and then/just once/weekends/part time; haggle # on] "Anniversaries only? My cousin's in one of those. Fifty-one weeks in a hedge, and then it's all go."
+ [ask Sidelong about my nightmare/my nightmares/my dreams/my head/my mind/my fears/i'm afraid of/i'm scared of/i have a nightmare # on] "I've had a peep, dear, and it's all examinations. We couldn't live with those desks. But you grew up somewhere, didn't you? Who's in that?"
+ [ask Sidelong about good tenants/quiet/noisy/references/house rules/what would it do/do to me/will i notice/side effects # on] "You'd not know we were there. You might go off the landing a bit. And if you should wake at three and find you're counting, that's only bath night."
+ [ask Sidelong about homeless/nowhere to go/if it goes/when it's gone/fade/vanish/die/disappear/the open # on] "We'd be out in the open, in nobody. The big ones would manage. It's the baby, it's not got a shape to go back to yet."
+ [ask Sidelong about turning into/turn into/keep turning/why luggage/change shape/which is which # on] "It's nerves. They were all doors when we had the scarlatina. I left one at a station once, and had to describe him."
+ [ask Sidelong about live in the light/get used to/sunshine/try the light/stay anyway/just stay/why leave/why not stay # on] "Our Wilf stood in a patch for a dare. He came out a nice memory of a picnic. We have him at Christmas, but there's no conversation."
+ [tell Sidelong about parasite/leech/monster/squatter/evil/vermin/shame on; insult Sidelong # on] "We didn't drown him, dear. It was standing empty, with all the lights off, and that man running up and down in it by himself."
+ [tell Sidelong about good luck/you'll find/be fine/don't worry/turn up/cheer up # on] "Mind where you're pointing that," she says, and moves the baby. "That's how it started with him."
+ {not lodgers} [tell Aske about fault/forgive/sorry/let go/move on/only a child; forgive Aske # on] A long way off, somebody blows his nose. The nearest door turns into a hedge, with the children's heights still marked on it.
+ {not lodgers} [tie handcart/luggage/mattress; pack luggage/handcart/kettle/pictures; hold handcart # on] You put your finger on the knot for her. "Not so tight across the hatbox," she says. "He's just had his tea."
+ {not lodgers} [unpack/empty handcart/luggage # on] You lift down a bag, and it puts its arms round your neck. "Are we stopping?" it says. Mrs Sidelong waits to hear.
+ {not lodgers} [hang/straighten/turn/mend pictures # on] You get it level, and a little blue sky shows at each corner. "They're crooked for a reason," she says.
+ {not lodgers} [touch/enter daylight # on] It's warm, and about four in the afternoon. She makes you wipe your hand before you go near the children.
+ {not lodgers} [take/smell/break/empty vase # on] You get rid of the sweet peas. When you look again they are dahlias, and one has won something.
+ {not lodgers} [boil/use/fill kettle; make tea; manifest tea # on] She has hers sitting on the shaft of the cart. "Stone cold, with a skin," she says. "You do know how to make it."
+ {not lodgers} [hang/dry/unpeg/fold washing # on] You hold up a small vest. It hangs straight down. "Time was, that would have had your eye out," she says.
+ {not lodgers} [light/extinguish lamp # on] "Not yet, he's to be nearly there." She takes it from you. "It's all timing. People think that it just goes out."
+ [manifest nightmare/corridor/dungeon/cellar/maze/haunted house/cave # on] She raps the wall of the {thing}, and sniffs her knuckle. "That's only painted on. Who's it happening to? It has to be happening to somebody."
+ {not lodgers} [manifest sun/sunlight/rainbow/flower; become sun # on] The children shriek, and get under the cart. "We're going as fast as we can," says Mrs Sidelong. "There's no call for bailiffs."
+ {not lodgers} [manifest wind/draught/fan/rain/storm; become wind # on] The washing lifts. She stands with her eyes shut and her hair blowing, and for a moment you can see the bride.
+ [manifest parasol/umbrella/sunglasses/shutter # on] She tries the {thing} on the youngest. "It'll get him as far as the moths," she says. "Say thank you. No, nastily."
+ [become landlord/bailiff/agent/lawyer/policeman # on] "We've had nothing in writing," she says at once. "Only a blackbird."
+ [ask/tell Sidelong about anything # on] {&"That's daytime talk, dear. I know about Mr Aske, and his brother, and what it costs to move five children."|"Very likely. Is it something that keeps you awake? How many rooms?"}
+ [say anything # on] {&"That's as may be," says Mrs Sidelong, through the pegs.|"It won't put a ceiling up, will it?"}
+ {not lodgers} [help Sidelong/handcart; fill/push/pull/lift handcart; take/lift luggage/mattress # on] You swing a trunk up on to the cart. "Thank you, mister," it says.
+ [befriend Sidelong # on] You have to do it sideways. "Don't be kind, dear," she says. "It's that that's done the damage."
+ [harm Sidelong/children # on] "Oh, that's good," she says. "Do you ever lie awake over things like that? Would you let us know?"
+ [give anything to Sidelong # on] She holds the {thing} at arm's length. "Is anybody frightened of it? Then I don't see where we'd sleep."
+ [anything Sidelong # on] She is just to one side of wherever you did that.
+ [talk children; ask/tell children about anything # on] {&"Is it true that you go out like a candle every morning?" says the eldest. "Does it hurt?"|"I do the giggle behind the last door," says a small one. "I've only just got it right."|The one that you picked is a hatbox.}
+ [befriend children; play; play children # on] They teach you Mr Aske. You run up and down sobbing, and they all hide. It's a very good game.
+ [give anything to children # on] One of them takes the {thing}, and one of them turns into it, and there's a fight about which is which.
+ [anything children # on] They go to luggage, all at once.
+ {not lodgers} [open/search luggage # on] "Mum!" it screams.
+ {not lodgers} [open/enter doors; knock; knock doors; seek brother # on] Empty, with a feeling that somebody small has just gone out by the other door. You've tried three more before she catches your arm.
+ {not lodgers} [cover/mend/close daylight; manifest paint/curtain/plaster/wallpaper # on] It holds for a moment. Then Mr Aske has a nice thought about his beans, and it all comes through again.
+ {not lodgers} [take/push/search pictures; break daylight # on] A bar of sun falls across the floor, with a blackbird in it. "Not in front of the children!" says Mrs Sidelong, and hangs it back.
+ {not lodgers} [take/steal lamp/kettle # on] "That's for them that oblige," she says.
+ {not lodgers} [speak Aske; befriend Aske # on] You put your mouth to the wall, and tell him that he was only ten. Another yard of ceiling goes. Mrs Sidelong says nothing, very loudly.
+ {not lodgers} [become brother/boy/child; manifest brother/boy # on] "Not where he can find you!" She throws a sheet over the lot. "He'd say sorry, and we'd be in the street by morning."
+ [manifest house/cottage/tent/castle/hut/shelter # on] She goes over the {thing}, running a finger along things. "It's very nice. But you'll have forgotten it by Thursday, won't you? It has to be something that you can't help."
+ [manifest monster/ghost/spider/moth; become monster/ghost/spider/moth # on] "We've got one of those, thank you," she says. "It's the square footage."
+ {lodgers} [open cupboard; comfort/talk cupboard # on] You get your hand on the catch. It stops crying, and says, in your voice, "Is it tea?" You take your hand off.
+ [sing # on] "Slower," she says, "and from farther off, and we could use that."
+ [build; build house # on] "Not new," says Mrs Sidelong. "It takes twenty years for the dread to dry out. Haven't you anything that you grew up in?"
+ [apologise; apologise Sidelong # on] "That's nice and heavy," she says. "Could you keep it up for twenty years, do you think?"
+ [count children/luggage # on] Five. Six. Four and a coal scuttle. "Don't, dear," says Mrs Sidelong, "it excites them."
+ {not lodgers} [run; run corridor; go corridor # on] You pound off down it, and the children rush to their places, radiant. "It's not the same," one of them says afterwards. "You weren't sorry."
+ {not lodgers} [ride/enter/climb handcart; sit handcart; lie mattress # on] She has a rope over you before she notices. "You're not one of mine, are you? What do you turn into?"
+ {not lodgers} [mend handcart; oil handcart; manifest oil # on] "You leave that squeak alone! That's all that I have of my mother's."
+ [cry # on] She whips a basin under you. "Go on, dear. It'll do for the walls."
+ {not lodgers} [manifest darkness/shadow/night/fog/soot; become darkness/shadow # on] The children crowd into it with their faces turned up, like other children at the seaside. It lasts until Mr Aske remembers a joke.
+ [manifest sweet/toy/cake/chocolate/doll/ball # on] "What do we say?" says Mrs Sidelong. "Behind you," whisper the children, all together.
+ {not lodgers} [manifest horse/donkey/pony/mule; become horse/donkey # on] "Has it got to have its head?" she says. "Only we've the neighbours to think of."
+ [become suitcase/trunk/bag/box/luggage # on] She wipes your catch with a corner of her apron, and tells you to stop hitting your sister.
+ [manifest anything # on] {&She tries the {thing} at the far end of a passage, in a bad light. "No," she says. "Not unless it had been his mother's."|"That's one more thing to carry," says Mrs Sidelong. "Who's going to have the {thing} on their knee?"}
+ [become anything # on] {&"Our Enid could do {a_thing} at two," says Mrs Sidelong.|The children all have a go at being {a_thing}. Theirs have more teeth.}
+ [smell # on] {lodgers:Somebody is frying onions in your childhood.|River water and school soap{not has("aske-reminded"):, with cut grass getting in}.}
+ [listen # on] {lodgers:The cupboard has got to the hiccuping stage.|{has("aske-reminded"):Handle after handle after handle. "Davy? Davy?"|She holds up a finger, and all the children listen too. No footsteps. It's gone eleven.}}
+ [wait # on] {lodgers:"Only I've got the man here with the hammer," she says.|"Was that it?" says Mrs Sidelong. "He won't hear that, dear. If you mean to, you've to call out."}
+ [missing # on] {lodgers:"We've not come across {a_thing}, dear, and we've had all your drawers out."|"The {thing}? Packed," says Mrs Sidelong. "Or it's one of the children."}
- -> DONE
