# kind: landmark
# title: The Moon-Bearers
# colour: violet
# unseen: sake, cart, horse, sacks, arm, street, eyes, edge, roofs, breath, heart, period, miles, quarter, flat, voice, hand, name
# domain: lammia
# levels: 4-9
# common: pole, rope, lantern, ladder, boot
# people: bearer
# quirk: boastful
INCLUDE ../realm.ink

{visits == 0:
    Once, when you were small and being driven home late on a cart, you noticed that the moon was following you, and somebody explained that it only seems to.
    You turn round too quickly, and here they are: twelve old people behind a hedge, carrying the moon on a pole.
    "We do hope that we've given satisfaction," says the foremost, when she has the breath. "There were fifty of us, but you went through a period of running." {level >= 7:The pole has worn down into them almost to the heart, and they've padded the place with flowers.|Their feet are bound up in bunting.}
- else:
    The moon stops when you do, and the hedge wheezes. "We lost Barnaby since you last looked," says the foremost bearer, "but he was facing your way."
}
{has("hung-up-the-moon"):They have had it down again. "It got up there somehow," she says. "Anybody might have looked at it."}
{has("walked-slowly-for-them"):None of them looks tired. They have rouged each other, and they watch your face to see if it will do.}
- (hedge)
* [Ask what everyone else sees by # also: ask bearer about everyone else/others/other people/everybody]
    "Everyone else," she repeats, to be sure of pronouncing it as you do. Beyond the edge of your light, now that you listen, there is a continual soft sound of people walking into things and saying that it's quite all right.
    -> hedge
+ [Hang the moon back in the sky # obstacle: height # answer: pole, ladder # snag: laden, sheer # task: hang the moon back on its nail # try: become giant, crane, balloon # climb: 1 # also: hang/lift moon; put moon in sky; say put it back/hang it up/put the moon back/give the moon to everyone/give the moon back]
    {worked:
        There's a nail up there, with a clean round patch beneath it. The moon goes on, and at once it is a long way off and shining on a lot of other people's roofs. The bearers stand rubbing their shoulders. One asks another who that is, and you go on up the lane in the same poor light as anybody. # fact: hung-up-the-moon
    - else:
        {became:You come|You and the {thing} come} up a quarter of a million miles short. The bearers, to spare your feelings, kneel.
        -> hedge
    }
* [Read what's written on the back # cost: 1d4 sanity # sink: 1 # prophecy # also: read/turn moon; look behind moon; read writing]
    They lower it into the ditch and turn it round, averting their eyes, for they have never presumed to read your correspondence. It begins with your name. Most of it is endearments, in a hand that has pressed hard enough to leave craters, but there's a postscript.
    {not has("read-the-moon"):You also see, before you can stop, how many other names have been scraped off. # mythos: 1 # fact: read-the-moon}
    When you look up, the ditch is a great deal deeper.
* [Ask them to light you home # cost: 2 memory # leave # also: say light me home/light my way home; say take me home; go home]
    "With all our hearts," she says, "and we'd ask nothing for it, only that the cart ride is wearing out, and we should so like to keep it safe." You give it to her: the sacks, the smell of the horse, the arm round you, and whose arm it was.
    They see you all the way to {bodily:the edge of Teradar|the back of your own eyes}. For as long as this lasts you will hear them, in the next street, trying not to cough.
* [Walk on, slowly, for their sake # also: leave]
    You keep to the flat, and go round by the gates. Behind you they are whispering that you've never been so considerate before, and that somebody must have let you see he was tired. An old man's voice owns up. When the footsteps start again, there are fewer. # fact: walked-slowly-for-them
- -> DONE

=== things ===
+ [bearer, foremost, old woman, woman, her # person: old woman] She was a girl when you were on the cart. One shoulder is a foot lower than the other, and bleached white.
+ [bearers, old people, people, twelve, them # person: porter] They know you by the back of your head. Seeing the front has made several of them shy.
+ [old man, man, him # person: old man # minor] Last on the pole. He is holding a cough in with both lips, and the others are watching him do it.
+ [writing, back, postscript # thing: letter # minor # is: fixed] They keep that side to the hedge. You can see the tail of a long flourish, coming round the rim.
+ [moon, craters, light # thing: moon # is: fixed] About the size of a millstone, and scratched from being got through hedges. There's a loop of wire at the top, as on a picture, and writing on the back.
+ [pole # thing: pole # is: fixed] Ash, with a hook at the end. It is very much longer than it needs to be for carrying.
+ [lane, road, gates, gate # thing: road # minor # is: fixed] Silver, for ten yards each way. Somebody has been ahead of you, picking out the larger stones.
+ [ditch # thing: ditch # minor # is: fixed] Full of worn-out shoes, as far back as the light goes.
+ [hedge # thing: hedge # is: fixed] There is a bearer-sized tunnel worn along the back of it. There's one behind every hedge that you have ever passed.
+ [sky, nail, patch, stars # thing: sky # is: high] Straight overhead is a nail, with a clean round patch beneath it.
+ [feet, foot, knees, legs # thing: foot # minor # is: fixed] They have been walked down to about the instep. All twelve pairs point the way that you do.
+ [bunting, flags # thing: flag # minor # is: fixed] It was put on in honour of your tenth birthday, and has since been needed.
+ [shoulders, shoulder, flowers # thing: shoulder # minor # is: fixed] Each has a groove, so exact that they can't change places.{level >= 7: The flowers are fresh every night, and go in white.}
+ [take/use pole; lift/hang/push moon with pole; ask bearer about pole/hook # on # solves] "It's how we got it down," she admits. You pay it upwards, hand under hand, until the hook is among the stars.
+ [ask bearer about name/herself/who are you # on] "Front Left, if it pleases. I had another, but it wasn't one that you were likely to need."
+ [ask bearer about why/LAMMIA/sent/began # on] "You looked up and said, 'It's coming with us.' So happy, you were. We were only passing, but how could we let it not?"
+ [ask bearer about Barnaby/fifty/died/dead/lost/running/thirty-eight/rest of you/happened to the others/happened to the rest # on] "Barnaby went at a stile. We lost nine at the coal barge. It was the weir. You weren't to know, and we thought it a very spirited thing to do."
+ [ask bearer about heavy/tired/hurt/pain/rest/feet # on] "Tired? Has somebody looked tired?" She says it pleasantly, without turning round. "Would you just point?"
+ [ask bearer about moon/back/writing/phases/crescent # on] "We turn it a little each night, so that you shan't be bored. The back is private. We believe that it's very warmly expressed."
+ [ask bearer about sun/daytime/morning/sleep # on] "The sun is another firm. We don't think that they really care about you."
+ [ask bearer about wages/pay/money/want # on] "You said 'Look at the moon' once, to a friend. We have been living on that."
+ [ask bearer about home/way out/escape/help/cart # on] "We could light you there tonight. We shouldn't ask anything. Do you still have that cart ride? Do you use it much?"
+ [tell bearer about stop/go away/free/dismissed/retire/fired/sacked/should go home/can go/leave me alone/stop following/don't need/don't want; stop/free/dismiss bearers/bearer; say leave me alone/go away/stop following me # on] "Of course. Was it the wobble?" Nobody moves. "Might we know whose wobble it was?"
+ [thank bearer/bearers; thank; yes # on] It is passed back along the pole. The last one has to be told twice, and then held up.
+ [no; harm bearer/bearers # on] "Thank you," she says. "It's so much more use than praise." They draw lots, quickly, behind the moon.
+ [apologise; comfort/kiss bearer/bearers # on] She goes rigid. "Oh, please don't. If you're sorry for it, then what was it?"
+ [help bearers/bearer; help; take moon; carry moon/pole; say can I help/help carry the pole/help carry the moon/help them carry it/help them carry the moon/let me carry it/let me help # on] You get a shoulder under. They all shuffle round, trying to follow you with it, and you go in a ring until somebody is sick.
+ [taste/eat moon # on] It is not cheese. "We did look into that," she says, "when you were four and hoped so."
+ [touch moon # on] Cold, and slightly greasy from being polished with hair.
+ [run; jump; dance # on] You take three quick steps. Behind the hedge there's a crash, a sob, and the moon, exactly level with you.
+ [hide # on] You crouch in the ditch. After a tactful pause, the moon comes and hides with you.
+ [sit; lie; wait # on] Twenty-four knees tremble. It is the standing still that they can't do.
+ [count bearers # on] Twelve. It's only eleven who are touching the ground.
+ [talk old man; ask/tell old man about anything # on] "Fresh as a daisy," he whispers. "Please look at somebody else."
+ [manifest chair/bench/bed/cart/wheelbarrow/wagon # on] They look at the {thing} with longing. "It wouldn't be the same," she says. "It wouldn't cost us anything."
+ [manifest lantern/candle/torch/lamp # on] "You have another light," she says. "No, it's natural. Is it young?"
+ [become wolf/dog/moth # on] You give the moon your whole attention. They have never been so happy, and two of them die of it.
+ [smell # on] Crushed hawthorn and liniment.
+ [listen # on] Twelve people breathing through their noses, so as not to seem to pant.
+ [talk bearer/bearers # on] "It's speaking to us," somebody whispers. She curtsies as far as the pole allows. "Good evening. We hope that it is? We could do it yellower."
+ [ask/tell bearer/bearers about anything # on] {&"We've nobody for '{said}', we're afraid. We only know about you. Would you like to hear what you did on the ninth of March?"|"How well you say '{said}'. You've come on so, since the lisp."}
+ [anything bearer # on] She holds quite still for it. It will be something to tell the others.
+ [missing # on] {&If there's {a_thing}, it is out in the dark with everybody else.|They swing the moon about, but can't get {a_thing} into it for you.}
+ [manifest anything # on] {&They tilt the moon, to get a nice gleam on the {thing}.|"Will the {thing} be coming with us?" she asks, and they brace their knees.}
+ [become anything # on] {&"We'd know you anywhere," she tells the {thing}. "Is it a fast one?"|They lower the pole, or raise it, to suit {a_thing}. There has evidently been a drill.}
+ [wire, loop # thing: wire # minor # is: fixed] They have bound it in rag, so that it shan't jingle and make you look round.
+ [faces, rouge, cheeks, hair # thing: face # minor # is: fixed] All moonburnt down the one side. They have kept the good side for you.
+ [tunnel, gap, stile # thing: tunnel # minor # is: fixed] Polished by elbows. Here and there along it is a small mound, facing your way.
+ [dark, darkness # thing: darkness # minor # is: fixed] It starts about ten yards from you, and goes on for the rest of the world.
+ [heal/bandage/rub feet; untie/remove/take feet/bunting # on] You undo one turn of the bunting. It's all that is keeping the shape, and you do it up again.
+ [clean/polish moon # on] You breathe on it and use your cuff. "Oh, it wasn't fit," she whispers. "We have let it get so that you had to."
+ [break/hit/kick moon; throw anything at moon # on] It takes a new crater. They will be showing that one to each other for years.
+ [cover/extinguish moon # on] In the blackness you hear them keeping it exactly level with you, all the same.
+ [ride/climb moon; sit moon # on] They take your weight as well, with a sound like a basket being sat on. "No difference at all," she says.
+ [wave; bow; smile # on] Twelve people try to bow without its dipping. The tide goes out somewhere, and comes back.
+ [howl; howl moon; shout; shout moon # on] You put back your head and let it out. "It's for us," she tells the others, overcome. "Don't anybody cough, it's for us."
+ [sing; sing moon # on] They know all the words, including those that you've had wrong since you were six.
+ [cry # on] They bring up a small cloud, on a stick, and hold it across the moon until you have done.
+ [enter tunnel; search hedge; climb hedge # on] It's the first time that they have had you on their side of it. They apologise for the state of the back of everything.
+ [befriend old man; help old man # on] "Don't single me out," he breathes. "It's kindly meant. Oh, please don't."
+ [give anything to bearer; feed bearers; give anything to bearers # on] None of them has a hand free. The {thing} is hung on the pole, and carried too.
+ [ask bearer about satisfaction/satisfied/well done/good job # on] "There was a night in your ninth year when we were late over a pond. We have always wondered if you noticed."
+ [ask bearer about never asked/never wanted/didn't ask/didn't know/no idea # on] "Oh, we should hope not. It would have been very poor carrying if you had known."
+ [ask bearer about cloud/clouds/indoors/eclipse/new moon # on] "When you're indoors we wait. The eclipse was Barnaby, going behind it to be ill."
+ [ask bearer about family/children/husband/own life # on] "I believe that I was on my way to be married. It was only to a man."
+ [ask bearer about bunting/flowers/shoulder/blood/bleeding # on] "It's purely festive," she says, and moves her foot off the stain.
+ [say anything # on] {&It's whispered back along the pole, and the last one, who has the memory, adds it to the rest.|"You said something very like that at four," she says. "We thought so then."}
+ [manifest boots/shoes/slippers/socks # on] "They're lovely," she says. "But you would hear us."
+ [manifest tea/water/soup/bread/beer # on] They take it in turns, through a straw, without breaking step on the spot.
+ [manifest cushion/pillow/bandage/ointment # on] She tries it under the pole, and a look of horror comes over her. "I can hardly feel you at all."
+ [manifest medal/pension/gold/watch # on] "Is it a leaving present?" she says. The moon has begun to rattle.
+ [manifest sun/dawn/daylight # on] They go pale, and stand about with it, like people at a party in the wrong clothes.
+ [manifest horse/donkey/mule/porter # on] She looks it over coldly. "And what does it know about you?"
+ [become horse/hare/cheetah/bird # on] A low moan comes from the hedge. They spit on their hands.
+ [become snail/tortoise/tree/stone # on] "Oh, how restful," says somebody, and is shushed.
+ [become baby/child # on] "There you are," she says, in quite a young voice. "Look. It's coming with us."
+ [anything bearers # on] It goes down the line like a wind through washing. The moon never wavers.
+ [anything moon # on] It swings a little on the pole, and your shadow goes all round you.
+ [anything hedge # on] Somebody inside holds the thorns back, so that you shan't be scratched.
+ [drop/lower moon; drop/lower pole; tell bearer about put it down/put the moon down/set it down/have a rest/take a rest/take a break/sit down; say put it down/put the moon down/put the moon down and have a rest/have a rest/take a break # on] "Down?" she says. "But it would get wet, and you'd be lit from underneath. There is only the nail, and we couldn't be the ones to suggest it."
+ [ask bearer about ninth of March/March/what did I do/know about me/my life/my childhood/remember # on] "You went out to the privy at ten past two, and stopped on the way back, and scratched. We often act it, in the winter."
+ [ask bearer about how long/how old/years/all this time/whole life/always # on] "Since the cart. We don't count it in years, we count it in your shoes. This is the thirty-first pair, and our favourite."
+ [ask bearer about why me/special/who am I to you/deserve/worth/nobody special/ordinary # on] "Modest," she calls back, and it's passed down the pole. "Modest." "Modest." "Always was."
+ [ask bearer about terrible/awful/horrible/unfair/not fair/selfish/poor things/sad # on] "Is it? Then we think so too." She waits. "Would you tell us which part, so that we can hide it?"
+ [ask bearer about happy/enjoy/like it/mind/worth it/regret # on] "Last Tuesday you found a keyhole first go. We looked at one another, and nobody could speak."
+ [ask bearer about love me/love you/like me/adore # on] "Oh, it isn't our place to have it mentioned," she says. All down the hedge, the ears have gone pink.
+ [ask bearer about creepy/spying/watching/private/privacy/stalking/following # on] "We look away for a good deal of it. We have a man who tells us when."
+ [ask bearer about real/only seems/illusion/impossible/explained/imagining/parallax # on] "Yes, we heard him tell you that. We thought it best to let it stand. He was your elder, and he had the reins."
+ [ask bearer about nail/sky/belong/belongs/get it down/steal it/stole # on] "It was only hanging there, on a nail, for just anybody. We had a pole with us, as it happened."
+ [ask bearer about if you stop/if you drop/drop it/dropped/what happens/when I die # on] "We have been into that. We should stand it at the head of the grave, and keep very still. Some of us are quite looking forward to the sitting down."
+ [ask bearer about can I help/do for you/anything I can/need # on] "If you could ever see your way," she says, and is ashamed, and goes on, "to not going round and round things."
+ [ask bearer about tide/tides/sea/sailors # on] "We understand that there have been complaints from the coast."
+ [ask bearer about where am I/where are we/this place/lane/where does # on] "In the middle, as always. The rest is LAMMIA's, and she is so glad that you could come."
+ [praise bearer/bearers; praise; tell bearer about beautiful/lovely/wonderful/good work/great job # on] "Did you get that, Enoch?" Enoch got it. He's having it put on the stone, instead of his name.
+ [insult bearer/bearers; tell bearer about stupid/idiots/fools/mad/crazy/hate # on] "Oh, quite," she says. "We've often said that you should have had cleverer people."
+ [speak dark; shout dark; go/enter dark; say call out to the people in the dark # on] "Don't mind us!" calls somebody out there, from the bottom of something. "Lovely to see you looking so well lit!"
+ [go back; go left; go right; turn around; turn round; look behind me # on] You turn on your heel. The moon is taken round you at a gallop, by the outside, and is there when you arrive.
+ [manifest sling/harness/yoke/trolley/wheel # on] They try the {thing} for ten yards. It's so easy that two of them begin to have thoughts of their own, and it has to be taken off.
+ [manifest cloud/fog/umbrella/blindfold # on] You can't see it now. "That's all right," says the hedge. "It's there for when you can."
+ [manifest moon/star # on] They compare the {thing} with theirs in dead silence. "Who has been carrying that?" she says.
+ [become moon # on] They look at you, and at the pole, and at you. "If we carried you," she says slowly, "who should we be following?" One of the old men has to be given water.
+ [become bearer/bearers/old woman/old man/porter # on] The pole drops into your shoulder as if into a socket. Ahead of you is an empty lane, and you would do anything for it.
+ [ask bearer about have the moon/give me the moon/keep it/is it mine/my moon # on] "But it is yours. We only carry it because of your hands being wanted for other things."
+ [ask bearer about man in the moon/face in the moon # on] "That's meant for you. Enoch did it, from the back, and had to guess."
- -> DONE
