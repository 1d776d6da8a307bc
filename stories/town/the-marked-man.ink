# kind: town
# title: The Marked Man
# errand: Answer the door: it's the watch!
# time: 0
# needs: marked-tinker
# unless: faced-the-mark
# unseen: friend, comes, common, shop, market, tooth, nail, afternoon, gate, corner, pump, child, woman, brim, stain, birthmark, face, voice, hand, lunch, Corn Exchange, end
INCLUDE ../realm.ink

The tinker has walked in from the common with rags round his feet. He didn't need to ask the way. Your thumbprint covers his forehead, and whichever way he's stood, it turns him to face you.
"Party's name is Wat Pinnock," says the sergeant. "Suppose we'd tried him from three streets. Suppose he pointed here every time. What would a person say to that?"
"Begging your pardon, only nobody'll hand me a pan," says Wat. "They think it's catching. And I get your dreams, the ends of them. I'm not after trouble. I only want to know what I did."
Up and down the street, windows are opening.
- (step)
* (asked) [Ask whether it hurts # also: ask Wat about hurt/hurts/pain]
    "Only when you're enjoying yourself," he says. "It's not been too bad."
    -> step
* [Pay him, and the sergeant # also: pay; pay Wat; bribe sergeant; pay sergeant # cost: 12 coin]
    The sergeant takes five, and discovers that it's a birthmark. Wat counts the other seven, and gives one back because it's bent and he doesn't want you cheated at the shop.
    He buys a hat with a low brim. You see it about, at markets, always turning your way. # fact: faced-the-mark # fact: paid-the-tinker
* [Let him take it back # also: heal Wat # cost: 1d4 health]
    You show him where to put his hand. He has no gift, and it's like having a tooth drawn by a friend: he keeps stopping to ask if you're all right.
    When you can see again, the mark has faded to a tea stain. The sergeant has been studying the gutter, and has nothing to report. # fact: faced-the-mark # fact: unmarked-the-tinker
* {asked} [Draw the mark into yourself # cost: 1d6 sanity]
    You fit your thumb to it, and it shrinks back under the nail. The afternoon comes too, from his side. You are warm, and asleep, and have never harmed anyone. Then there's a face above you, and you are so glad to see it.
    You have to wash that face every morning. The sergeant, having no evidence, goes to lunch. # fact: faced-the-mark # fact: unmarked-the-tinker
* [Deny it # also: no; lie to sergeant # skill: persuade 14 # risk: 1d6 health]
    {worked:
        You mention drink, and sleeping in the damp. You're very kind about it. By the end Wat is nodding too, and he begs your pardon as they take him to the gate. They have to lead him backwards. # fact: faced-the-mark # fact: denied-the-tinker
    - else:
        "Never seen him," you say, and Wat says it with you, word for word, in your voice.
        The sergeant walks to the corner and looks at the weather. The street has had its pans mended by Wat for twenty years, and brings them. They're good heavy pans. # fact: faced-the-mark # fact: known-drainer
    }
* [Tell the whole street what you did # also: confess; tell Wat about truth]
    "Nothing," you tell him. "You were asleep, and I wanted it."
    The sergeant has you say it again at the pump, and again at the Corn Exchange, louder. Nobody throws anything. A woman who has always wished you good morning moves her child to her other hand. # fact: faced-the-mark # fact: known-drainer
- -> DONE

=== epilogue ===
{has("unmarked-the-tinker"): Wat Pinnock went back to mending pans. He never slept out of doors again, and said that he rather missed the ends of your dreams.}
{has("paid-the-tinker"): Wat Pinnock wore the hat for the rest of his life, and was buried in it. The sexton laid him facing east three times, and then let him be.}
{has("denied-the-tinker"): A tinker with a stained forehead was moved on from town to town, walking backwards. He told anyone who asked that it came of sleeping in the damp.}
Wat Pinnock kept the mark, and Teradar brought him every pan it had, holed or not. Mothers would stand their children in front of him, and tell them your name.
-> DONE

=== things ===
+ [Wat Pinnock, Wat, tinker, him # person: tinker] He is trying to take up less of the step. When you shift your weight, he swings a little, like a boat.
+ [sergeant, watch, watchman # person: guard] A big, rested man. One hand hangs behind him, cupped, as if it had been left out for the rain.
+ [thumbprint, mark, forehead, print # thing: stain # is: fixed] Every ridge is there. So is the nick where you cut yourself on Tuesday, which was afterwards.
+ [rags, feet, boots # thing: rag # is: fixed] He has wiped them before standing on your step.
+ [windows, window, street, neighbours, people # thing: crowd # is: fixed] Nine open so far. The saddler's wife has fetched a cushion.
+ [pans, pan # thing: pan # minor # is: fixed] There's one of his rivets in every kitchen in the street, including yours.
+ [your thumb, thumb, my thumb # thing: finger # minor # is: fixed] It throbs in time with a vein in his temple.
+ [gutter, step, door # thing: doorstep # minor # is: fixed] The sergeant's boot is resting against your door, quite idly, on the inside.
+ [talk Wat # on] "Good day, and sorry to stare. It's not manners, it's the neck."
+ [ask Wat about dreams/dream/ends # on] "Only the last bit, when you're coming up. There's somebody running by some water. I try not to look, it's not my place."
+ [ask Wat about mark/thumbprint/forehead/cure/remove # on] "Pardon me, it seems to want to go home. I thought if you'd have it back, or I could have back what was under it? But I expect I've got that wrong."
+ [ask Wat about pans/work/trade/money/want/need # on] "A few coin would see me to where I'm not known. Only I'd be facing here the whole way, and it's bad for the barrow."
+ [ask Wat about boots/feet/rags/kettle/common # on] "I left them, I was that flustered. There's a kettle of Mrs Lumb's out there too. She'll think I've gone off with it."
+ [ask Wat about family/wife/name/himself # on] "There's my sister, only her little one screamed. It's a good loud scream, she's a healthy child."
+ [ask Wat about nothing wrong/did nothing/not your fault/didn't do anything/innocent/not to blame # on] "That's kind, only there must have been something. Else it could happen to anybody, just for lying there."
+ [ask Wat about how are you/all right/okay/feel/tired/sleep # on] "Mustn't complain. I drop off, and then you turn over, and round I go."
+ [ask Wat about how far/walk/walked/find me/found me/get here # on] "Only four miles, begging your pardon. I did try going to my sister's, but I kept arriving here."
+ [ask Wat about go away/get lost/leave me/go home # on] "I will, I'm sorry. I'll have to do it backwards, if you'd sing out when I come to the pump."
+ [ask Wat about make it up/amends/put it right/fix it/can I do/help # on] "Oh, I couldn't ask. If somebody was just to hand me a pan, where people could see."
+ [ask Wat about own business/nosy/shut the window/nothing to see/what are you looking at/go back inside # on] You send it up the street, good and loud. One window shuts, so that its owner can come down to the door.
+ [ask Wat about anything # on] {&"Begging your pardon, I don't know. Was it that? Was that what I did?"|"I'm sorry, I'm slow since. I could tell you what I remember, it's not long."|"I wouldn't know, pardon me, I only know pans. And the ends of your dreams."}
+ [ask sergeant about three streets/streets/test/tried him/pointed/pointing # on] "Malt Street, Teasel Lane and the back of the gaol. Suppose we'd ruled it on a map. Suppose the lines crossed on your pillow."
+ [ask sergeant about Wat/tinker/party/happen to him/mark/thumbprint # on] "Suppose the party had no fixed abode, and nobody to ask after him. I'd say that made it cheaper."
+ [hat # thing: hat # minor # is: fixed] It would take a low brim. He has never owned anything with a brim.
+ [give hat to Wat; give cap to Wat; put hat on Wat; buy hat; cover Wat # on] He tries your own on, to oblige. The mark shows through the crown in a minute or so, like grease through paper.
+ [enter; invite Wat; let Wat in; open gutter # on] You stand back from the door. Wat looks at his feet, and at your floor, and stays on the step.
+ [circle/orbit Wat; walk Wat # on] You go all the way round him. He shuffles after you on the spot, and his rags wind up about his ankles.
+ [compare thumb; put thumb on thumbprint; touch thumbprint with thumb; show thumb # on] You hold it up a foot away, and the whole street can see that there's no need to bring it nearer.
+ [sorry; sorry Wat # on] "Oh, don't, it's me that's come bothering." The sergeant has got out a pencil. "Suppose a person was sorry," he says. "What for?"
+ [talk sergeant # on] "Suppose it was nearly my lunch."
+ [ask sergeant about costs/bribe/price/money/fine; haggle; haggle sergeant # on] "Suppose there were costs. Suppose they were five, and the party had seven for his trouble. I've known it turn out a birthmark."
+ [ask sergeant about law/arrest/gaol/punishment/charge/proof/evidence # on] "There's no law against it. There's only the street. Suppose I was called away to look at the weather?"
+ [ask sergeant about anything # on] {&"Suppose I didn't know. Suppose a person asked about costs instead."|"That'd be a separate matter. Separate costs."|"Suppose that's not my department. The law is, what there is of it."}
+ [befriend Wat; give anything to Wat # on] He flinches, and begs your pardon for it.
+ [harm Wat # on] He shuts his eyes and holds his cap out of the way. The sergeant turns to the sky. It's being so easy that stops you.
+ [harm sergeant # on] "Suppose you had stairs," he says. "Suppose the fourth was short."
+ [befriend sergeant # on] He looks in his hand afterwards, to see what it came to.
+ [clean/touch/cover thumbprint # on] You feel it on your own forehead, from inside, like a moth in a lamp.
+ [close gutter; leave; hide # on] You could go anywhere in the world, and he would be pointing at it.
+ [talk windows; gesture; shout # on] Nobody waves. Another sash goes up.
+ [anything Wat # on] He lets you. He'd let anybody, now.
+ [smell # on] Solder, wet sacking, and the sergeant's last onion.
+ [listen # on] All down the street, things are being taken off the boil so as to hear.
+ [wait # on] "No hurry," says Wat. He is standing on one foot, to rest the other.
+ [missing # on] You look round for {a_thing}, or anything else to look at. Wat turns with you.
+ [cap # thing: cap # minor # is: fixed] He has tried pulling it down. It rides up.
+ [neck, eyes # thing: neck # minor # is: fixed] Raw on one side, from the collar. You went out a good deal yesterday.
+ [pencil, notebook, truncheon # thing: pencil # minor # is: fixed] It has never been sharpened. It's enough to get it out.
+ [saddler's wife, wife, cushion # person: woman # minor] She is passing it back to somebody in the room who can't get to the window.
+ [give pans to Wat; take pans # on] You fetch your own. He has found the thin place before he remembers, and then holds it by the very edge, so that you can still use it.
+ [shoes, your boots, my boots, socks # thing: boot # minor # is: fixed] Dry, and on your feet. He is careful not to look at them.
+ [give rags/shoes to Wat; remove shoes; heal rags; clean rags # on] "Don't trouble, they're only feet. They came the straight way, that's all, and there was a hedge."
+ [turn Wat; push Wat; move Wat # on] You face him towards the pump. He comes slowly round again, apologising from about halfway.
+ [go Wat; dance; jump # on] You step to the left, and to the right. "Four streets, that makes," says the sergeant.
+ [hide/cover thumb; cut thumb # on] You put it in your pocket. Wat bows a little, to keep it in view.
+ [show thumb to sergeant; show thumb to Wat # on] The sergeant looks from the one to the other. "Suppose I'd something in my eye," he says. "For now."
+ [shake hands; shake Wat # on] He looks at your hand, and his knees go. "Pardon me. Could it be the other one?"
+ [take/wear cap # on] He gives it up at once, and asks if there's anything else that you were wanting.
+ [sit; kneel # on] His head tips down to follow you. It's the first rest that it has had.
+ [laugh # on] Wat winces, and presses his forehead. "No, you go on," he says.
+ [cry # on] "Oh, that's eased it," says Wat, and is horrified at himself.
+ [ask Wat about come in/come inside/tea/sit down/hungry/food # on] "Better not, begging your pardon. You'd have to throw away the cup."
+ [ask Wat about catching/contagious/infectious # on] "I tried it on a dog, to be sure, and he's all right. I oughtn't to have risked him."
+ [ask Wat about remember/happened/asleep/saw # on] "I'd had my dinner, and lay down. Then I was tired, and I've been tired since. Was it the dinner?"
+ [ask Wat about accident/mistake/didn't mean # on] "That's what I said. I said, nobody'd do it on purpose, not to me, they'd pick somebody with more in him."
+ [ask Wat about forgive/angry/hate # on] "Me?" He looks behind him, as far as he can.
+ [ask sergeant about coincidence/north/compass/neighbour/saddler # on] "Suppose we'd had the saddler out, and walked him up and down. Suppose the party never stirred."
+ [ask sergeant about lunch/onion/hungry # on] "Suppose it was a chop. Suppose it was getting cold at so much a minute."
+ [ask sergeant about corrupt/report/governor/lawyer/rights # on] "Suppose a person complained. Who'd they suppose takes it down?"
+ [ask sergeant about inside/private/quietly/neighbours # on] "Indoors is extra."
+ [say anything # on] It goes up the street from sill to sill, and comes back worse.
+ [anything sergeant # on] "Suppose that was obstruction," he says comfortably.
+ [anything thumbprint # on] The ridges tighten. Your own thumb has curled up in your fist.
+ [anything windows # on] They draw in an inch, like snails, and come out again.
- -> DONE
