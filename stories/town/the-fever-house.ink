# kind: town
# title: The Fever House
# errand: Take a night's nursing at the fever house
# time: 2
# needs: cases-closed-1
# unless: sat-the-night
# unseen: flood, keeps, horses, die, egg, husband, clock, longer, market
INCLUDE ../realm.ink

{visits == 0:
    The low streets have never dried out since the flood, and the fever is back in them. The town keeps twenty beds in the old wool store. Mrs Garrod has been on her feet since yesterday.
    "The long room's twelve coin, because you'll catch it. You'll live, but it takes the mind. Or there's Widow Leck, who won't see morning. Nobody's paying for her, and whoever sits there will carry it home. If you've any training, there's dressings on the porch. That's four, and safe."
- else:
    Mrs Garrod is asleep against the wall of the fever house, and answers without waking. "Long room's twelve, and it takes the mind. Widow Leck's hanging on, and you'd carry that home. Dressings is four, and safe."
}
* [Sit with the fevered # also: enter long room; nurse/help/sit fevered; say long room # madden: ululo]
    You go from bed to bed with a bucket and a cloth. A cooper begs you to get the horses off the ceiling. A girl of ten counts very fast, and cries when she's interrupted. You turn them and wet their lips, and begin again.
    Two die. Towards five the girl stops counting, and asks for an egg.
    Mrs Garrod pays you at the door. The coins feel very cold. She is saying something about lying down, but it's hard to hear her over the horses. # gain: 12 coin # fact: sat-the-night
* [Sit with Widow Leck to the end # also: sit/help/comfort/visit Leck # madden: morcor]
    She is behind a blanket hung on a string. Her husband went back into the house for the clock. She tells you what he was like, and it doesn't take long, and she is sorry not to have made more of it.
    "I've been to look for him, asleep," she says. "You go round the backs of the other dreams. That's KASHAT's border. There's a low country on the other side, and you can walk straight in, so you be careful. He wasn't there. I was glad, really." # lead: kashats-border
    After that she only breathes. The gaps get longer. You are still waiting for the end of one when Mrs Garrod comes and takes the hand out of yours.
    Outside they are setting up the market. You stand and look at it, and can't think what it's for. # fact: sat-the-night
* [Do the dressings on the porch # also: use/take/change dressings; go porch; say dressings/porch # skill: heal 14]
    {worked:
        These are the ones who are getting better, and have sores from lying so long. You wash them and bind them, and they complain of the draught. All night somebody in the long room calls for water. You hear Mrs Garrod go, each time, a little more slowly. # gain: 4 coin # fact: sat-the-night
    - else:
        You pull off a dressing that needed soaking. The old man makes no noise, for fear of waking the others. Mrs Garrod does it again herself, and you hold the lamp until morning, unpaid. He thanks you both. # fact: sat-the-night
    }
+ [Say that you can't do it # also: no; leave; goodbye; goodbye Garrod]
    {first_time("no"):"Better to know now," she says. "Leave the door. They like the air."|Somebody calls for water, and she goes.}
- -> DONE

=== things ===
+ [Mrs Garrod, Garrod, nurse, matron, woman, her # person: nurse] Her cap is on back to front. She has cut the sides out of her shoes.
+ [Widow Leck, Leck, widow # person: old woman] From here, a blanket on a string, and under it the legs of a stool with nobody on it.
+ [fevered, patients, sick, cooper, girl, old man, them # person: patient] Twenty beds, and twenty-six people. They are all very busy. One is rowing.
+ [long room, room, wool store, store, house, ceiling # thing: room # is: fixed] The bale numbers are still on the wall, and she calls people by them when she's too tired. Everybody in there is looking at the same part of the ceiling.
+ [porch # thing # is: fixed] Five thin people in a row, facing the air. They have the cross look of those who are going to live.
+ [dressings, dressing, bandages, cloth # thing: bandage # is: fixed] Boiled and used again so often that you can read the sheets they came from. Some have stuck. It would want somebody who knew how.
+ [blanket, string # thing: blanket # is: fixed] It's the best one. They move it to whoever is next.
+ [stool # thing: stool # minor # is: fixed] It has been drawn up close to the pillow, and dusted.
+ [beds, bed, sheets, cots # thing: bed # minor # is: fixed] Sorting tables, with the legs sawn down. Six have somebody at each end.
+ [wool, fleece, bales # thing: wool # minor # is: fixed] The last of it went for pillows. Wisps still hang from the nails, all leaning away from the door.
+ [vinegar, saucer # thing: vinegar # minor # is: fixed] It's on the floor, the latch and Mrs Garrod. Nobody knows that it does anything.
+ [take/steal/borrow blanket # on] "Morning," says Mrs Garrod. "Free by morning."
+ [give tea to Garrod; make tea for Garrod # on] She takes it in both hands, and has got the steam on her face when bed six calls. It goes on the ledge, beside the other.
+ [carry home; ask Garrod about what home/carry what # on] "Her. Not the body." Mrs Garrod lays a fist on her breastbone. "Here, weeks. No appetite for anything."
+ [ask Garrod about beds/twenty beds/full/enough beds/overcrowded # on] "Beds, twenty. Feet to feet, twenty-six. Tomorrow, the floor."
+ [ask Garrod about die of it/fatal/kill me/deadly/could I die # on] "You, no. Fed, dry, upstairs room." Her head tips towards the beds. "Them, cellars."
+ [ask Garrod about pay me/paid/I pay/do I get/who gets/costs me # on] "To you. From us. Mornings, at the door." She nearly smiles. "Paying to come in. That, a new one."
+ [ask Garrod about dream/dreams/psychonaut/delobia/what do they see # on] "Horses, mostly. The same horses. Different streets, never met." She rubs her eyes. "Your line, that. Mine, buckets."
+ [look under beds # on] Their boots, in pairs, pointing out. There are more pairs than people.
+ [smell/drink/use vinegar # on] It goes up your nose like a wire. For a moment you can't smell the other thing.
+ [bucket, water # thing: bucket # is: fixed] It's ninety steps to the only pump that she trusts.
+ [lamp # thing # is: fixed, lit] Turned as low as it will go. Any brighter, and they see things by it.
+ [door, wall, streets, street # thing: door # is: fixed] Propped open with a wool weight. The wall beside it has a greasy patch, at the height of Mrs Garrod's head.
+ [coins, coin, money # thing: coin # minor # is: fixed] Twelve, in a saucer of vinegar. It has been there some days.

+ [widow's hand, Leck's hand, her hand # thing: hand # minor # is: fixed] Just past the edge of the blanket. The ring has been wound with wool, to keep it on.
+ [tea, kettle # thing: kettle # minor # is: fixed] There's a cup on a ledge, with a skin on it. She passes it forty times a night.
+ [cap, shoes, feet, apron # thing: shoe # minor # is: fixed] Her feet have come out through the sides. She hasn't looked at them since Sunday, so as not to know.
+ [horses, horse, hoof, rafters # thing: ceiling # minor # is: fixed, high] There's nothing there. You notice that you have ducked.
+ [ask Garrod about how many/dead/deaths/died/count/lost # on] "In, ninety. Home, fifty-one. Here, twenty-six." She doesn't do the sum for you.
+ [ask Garrod about cure/medicine/treatment/remedy/herbs/Quillet # on] "Water. Turning. Water. Luck."
+ [ask Garrod about mask/protect/protection/precautions/gloves/avoid/prevent; wear dressings; cover face/mouth # on] "Cloth on the face, Miss Pryor. Vinegar, the curate. Onion in the pocket, the curate's wife." She points. "Four, eleven, twelve."
+ [ask Garrod about immune/you catch/you caught/you had/you ill/you sick # on] "Twice. No time for it."
+ [ask Garrod about which/recommend/should/best/advice/need most/choose # on] "Long room, twenty-six and me. Porch, five." Her eyes go to the blanket. "There, nobody. Don't ask me."
+ [ask Garrod about husband/clock/family/children/relatives/visitors # on] "Hers, the flood. Went back in for something. No others." She thinks. "Mine, at home. Tuesday, I think, last."
+ [ask Garrod about nurses/staff/volunteers/alone/relief/others # on] "Three, at the start. One, married. One, bed sixteen."
+ [ask Garrod about eat/eaten/food/hungry/tea/supper; feed Garrod; give food/drink to Garrod # on] "Tea, somewhere. Monday's. On a ledge."
+ [ask Garrod about water/bucket/pump/lamp/blanket/supplies/need # on] "Buckets, two more. Sheets, any. Legs."
+ [ask Garrod about how long/night/morning/hours/time # on] "Now till light. Worst, four o'clock. After that, carts."
+ [ask Garrod about wool/store/bales # on] "Bales, once. Lovely quiet things, bales."
+ [tell Garrod to rest/sleep/sit/lie down/go home; give stool to Garrod # on] "Down, yes. Up again, no." She stays as she is.
+ [say scared/afraid/frightened/don't want/might die # on] "Yes," says Mrs Garrod. "Sense. Porch, then, or home."
+ [sorry; sorry Garrod # on] "Sorry, plenty. Had a cartload. Hands?"
+ [thank Garrod; flatter Garrod # on] She waits to hear what it's for, and what it wants fetching. When she understands, her chin goes. "Not now. Mornings."
+ [kiss/flirt Garrod # on] "Early sign," she says. "Tongue?"
+ [give coin to Garrod; give coin; donate coin; pay Garrod; pay # on] "Coin, there's a saucer of. Can't lift a head, coin."
+ [joke; laugh; dance # on] Bed three laughs. He goes on, on one note, until she has been in to him.
+ [shout; knock # on] "Quiet," she breathes. "Seven's asleep. First time." You both listen. Seven isn't, now.
+ [look behind blanket; open/lift/pull blanket # on] A small grey plait on a pillow, and a hand lying open on the sheet, palm up. It has been put where somebody could reach it.
+ [give anything to Leck; give water to Leck # on] "Oh, not for me," says the voice. "It would only be wasted. Is there a child who'd like it?"
+ [ask Leck about husband/clock/afraid/pain/how are you/need/want # on] "I'm quite comfortable, thank you. It's rather a long story for through a blanket." A breath. "It isn't, really."
+ [count; count fevered # on] You get to nine. From inside, a child's voice screams at you that you've made her lose it.
+ [clean; wash hands; clean long room # on] The vinegar finds every cut that you have. Mrs Garrod watches you dry your hands, and you see her begin to hope.
+ [take/light/turn lamp # on] You touch the wick up a hair. Twenty-six heads turn to the same corner. You put it down again.
+ [look under long room # on] The boards are black, and give like cake. Between two of them you can see water, quite still.
+ [cry # on] "Outside, left, by the butt," says Mrs Garrod. "Two minutes. It's where I go."
+ [talk Garrod # on] "Can you carry a bucket? Then which is it? I'm sorry, I've no manners left."
+ [ask Garrod about pay/price/cost/much/wage/wages/coins/work/job # on] "Long room, twelve. Porch, four, if you do it right. Mrs Leck, nothing."
+ [haggle; haggle anything; ask Garrod about more/extra/raise # on] "It was eight. It goes up each time somebody says no. It stopped at twelve because that's my own wages gone in."
+ [ask Garrod about fever/catch/long room/fevered/mind/risk/danger/madness # on] "Three days hot. Then it goes, and leaves you quick. Can't sit, can't stop. ULULO's country, the Seekers call it. You will catch it. I'm not saying might."
+ [ask Garrod about Leck/carry/dying/die # on] "Nothing catching. It's only that you'll have been there. It puts people low, MORCOR low, and they don't always get up. She's not asked for anybody. She asked if she was in the way."
+ [ask Garrod about dressings/porch/training/safe # on] "Soak before you pull. If you didn't know that, you'll hurt somebody, and I shan't pay you for it."
+ [ask Garrod about herself/name/who/sleep/tired/rest # on] "I sorted wool here. They brought the first one in and put him on my table." She shuts her eyes, and opens them. "Was that long?"
+ [ask Garrod about girl/counting/child/cooper/horses/ceiling # on] "She's got to ninety thousand. Don't interrupt. And don't look up when they point. That's how it starts."
+ [ask Garrod about flood/streets/cause/why # on] "It's under the floors. They go home cured, and lie down on top of it."
+ [ask Garrod about governor/town/doctor/help/Amory/Bede # on] "The governor sent a letter. It was good thick paper. We got two poultices out of it."
+ [ask Garrod about Osk/Ilse/jar/Varrow/bread # on] "Yesterday's bread, on the step, every morning. He never said and she doesn't either."
+ [ask Garrod about slept/last sleep/last rest/been up/awake/on her feet/on your feet/since yesterday/sat down/exhausted/how are you/all right # on] "Bed, Sunday. Since then, the wall." She shows you which bit of it.
+ [ask Garrod about fifteen/twenty coin/thirty/fourteen/thirteen/double/make it/15/20/pay more/more money; offer long room; offer long room to Garrod # on] "Twelve." She turns out her apron pocket for you: a spoon, and somebody's teeth. "Or twelve and the spoon."
+ [ask Garrod about free/for nothing/no pay/unpaid/volunteer/keep your money/keep the money/don't need paying # on] "Free, the curate. Nothing put by, after, for the doctor." She shakes her head. "Long room, paid. For love, Mrs Leck."
+ [ask Garrod about without catching/without getting/not catch/any way/keep safe # on] "Porch. Only way." She waits while somebody finishes coughing. "Indoors, one air, and all of us at it."
+ [ask Garrod about takes the mind/take the mind/my mind/get better/recover/permanent/come back/for ever/forever/will I live/will I die # on] "Body, a week. Mind, some. The lamplighter, back by harvest. His wife, still out, nights, running."
+ [ask Garrod about carry home/carry it home/carry what/what do you mean # on] "Nothing to see. A sort of weight, mornings. Then dinner, no point. Then boots, no point."
+ [ask Garrod about nobody paying/nobody's paying/no one paying/who pays/pay for her/pay for Leck/her family # on] "Parish money, for cures. Her, no cure. So, no column."
+ [ask Garrod about does she know/in pain/suffering/save her/nothing be done/see morning/how long has she/wrong with her/wrong with Leck # on] "Chest. Both sides. Pain, not now." She brings her voice down. "Knows, yes. Stripped her own bed, to save me."
+ [ask Garrod about no training/not trained/untrained/teach/show me/never done/not a nurse/experience # on] "Warm water. Edges first. Eyes on the face, not the sore." Her hands do it in the air. "That, and ninety backs."
+ [ask Garrod about all three/both/everything/take over/cover for/your place # on] "All three, me. Look." She stands still so that you can. "One."
+ [ask Garrod about why do you/why stay/keep going/give up/quit/go on # on] "Home, Friday, nearly. Coat on. Then six, water." The coat is on six.
+ [ask Garrod about doing well/good job/doing your best/be all right/be okay/not your fault/saint/brave # on] "Thirteen," says Mrs Garrod. "Out the back door, under a sheet. Names, if you want. Don't be kind."
+ [empty/pour/spill bucket; carry bucket; fetch/get water; change water # on] You take it to the gutter, and look away while it goes. When you get back, another is standing in its ring. "One," says Mrs Garrod. It may be thanks.
+ [tie/wrap dressings; tie/wrap/put dressings on mouth; wear mask; hold breath # on] You knot a strip over your nose and mouth. Mrs Garrod looks at it sadly. "Miss Pryor's knot, that. Bed four."
+ [hold/take/squeeze/touch widow's hand; hold/touch/kiss Leck # on] You reach round the blanket. It is dry, and weighs nothing, and lets go first. "You'll have somewhere to be," she says. "Unless you were going to sit?"
+ [fetch/get/bring/take/move stool; give/offer chair to Garrod; put stool behind Garrod # on] "Not that one." She doesn't look at it. "Hers. In case of anybody."
+ [straighten/turn/fix/adjust/take cap; rub cap # on] She holds still for it, like a horse. For as long as it takes, she is asleep.
+ [make/brew/pour/fetch/get tea; boil water; boil dressings # on] The kettle is full of bandages. "After those," says Mrs Garrod. "Same water. Used to it."
+ [wipe/mop/cool/wet/touch fevered; tuck fevered # on] You can reach the nearest from the door. The heat comes through the cloth like a loaf's. "That far, free," says Mrs Garrod. "Next step, the night."
+ [open window/door; fan fevered; air long room # on] You push the door to the end of its hinges. Down both rows, the faces turn to it, with their mouths open.
+ [shoo/chase/catch/pet horses # on] You flap an arm at the rafters. "Not at the grey!" screams the cooper. "She kicks!" Plaster sifts down on your sleeve.
+ [ask Leck about name/who/yourself/herself/life/young # on] "Only Mrs Leck. It was Annis, but there's nobody needs it now." The string creaks. "That was nice, saying it."
+ [ask Leck about dying/die/death/alone/lonely/stay/company/scared/message/last wish # on] "I expect I'll manage. People do, don't they? It's only that I've not done it before, and I'd have liked somebody to say if I was doing it right."
+ [ask/tell Garrod about anything # on] {&"No room for it," says Mrs Garrod, touching her head. "Fever, wages, Mrs Leck. Those, yes."|"After," she says. She is listening to bed nine.|Her eyes have closed. "Sorry. Again? Shorter. Long room, porch or widow?"}
+ [say anything # on] {&"Yes," says Mrs Garrod. "Is that a yes?"|She nods, and the nod nearly takes her off to sleep.}
+ [help Garrod; help fevered # on] "Long room, Mrs Leck, or porch. Say which."
+ [befriend Garrod; wake Garrod # on] For a second you have the whole weight of her. Then somebody coughs, and she takes it back.
+ [harm Garrod/fevered/Leck # on] She looks at you without any interest. "Then you'd have to do all three," she says.
+ [give anything to Garrod # on] She looks at the {thing}. "Can it be boiled? Can it be drunk? Then keep it."
+ [anything Garrod # on] She feels your forehead, and seems disappointed that there's no excuse.
+ [ask Leck about anything # on] {&"I'm afraid I never knew much about that. There was only Mr Leck, really, and the clock."|"You'd want somebody cleverer, dear. I could tell you my name, if it's any use."}
+ [speak Leck # on] "Is that somebody?" says a voice behind the blanket. "Don't trouble, if it isn't."
+ [speak fevered; ask fevered about anything # on] Six of them answer at once, very fast. One has used your name, which you hadn't given.
+ [take/fill bucket; give water to fevered # on] "Not unless you're stopping," says Mrs Garrod. "They get to know a step, and then they listen for it."
+ [steal/take coins # on] Nobody is looking. Nobody has the time. That turns out to be what stops you.
+ [drink bucket # on] She takes it out of your hands. "That's the one coming out."
+ [close door # on] "Leave it. They like the air."
+ [examine up # on] Rafters. For a moment, a hoof.
+ [lie; sleep; sit # on] There isn't a flat place without somebody on it.
+ [sing # on] The long room takes it up, faster and faster. It's some time before she can get them to stop.
+ [pray # on] "Outside, if you would. They think it means them."
+ [smell # on] Vinegar and sheep, and something sweetish that the vinegar is for.
+ [listen # on] A child, counting. From behind the blanket, a breath. You wait. Another.
+ [wait # on] Somebody calls for water. Somebody else does.
+ [missing # on] "We've asked for {a_thing}," says Mrs Garrod.
- -> DONE
