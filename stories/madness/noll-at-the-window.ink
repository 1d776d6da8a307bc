# kind: landmark
# title: Noll at the Window
# domain: any
# hidden: yes
# common: wheel, chair, spoke, kettle, blanket, candle
# people: Noll Ferrier the wheelwright
# unseen: priory, eaves, mat, handcart, wheel, helping, nail, rim, pump, street, doctor, apron, cap, socks, speed, length, mistake, man, saint, week, shoulders, head, pace, turn, part, weight, comes, stays, watch
INCLUDE ../realm.ink

One wall of a kitchen stands by itself, with a window in it. Noll Ferrier sits there, a big man of fifty, with his hands on his knees. Beyond the glass the river is standing {level >= 6:higher than the priory|as high as the eaves}, quite still.
{domain:
- "lammia": LAMMIA's people have left candles round his chair. They think he's a saint.
- "ululo": ULULO's people have covered the wall with calculations of when he'll blink.
- else: MORCOR's people have swept round him so often that he's on a little hill.
}
"Don't get in front," he says. "It stays put while I'm looking."
- (talk)
* (why) [Ask when he last looked away # also: ask Noll about flood/night/happened/why]
    "That night. I could see the mark on the bridge from here, so I'd said I'd ring the bell if the water got over it. And Bet had done dumplings." His eyes run, and he lets them. "I only turned my chair round. Seventeen people, and it never wet our mat. I had a second helping."
    -> talk
* (bet) [Tell him that Bet sent you # also: ask Noll about Bet/sister]
    "She goes by with the handcart, mornings. I hear her." His thumb moves on his knee, feeling along something. "Who's she had to look at that near wheel? It's ticking. It's been ticking since lambing, and it's getting longer."
    -> talk
* {why} [Offer to take a turn at the window # also: help Noll; say watch it for you/watch for you/take over/take a turn/my turn/I'll watch/let me watch # cost: 1d3 ego # climb: 3]
    "You'd have to do it properly," he says.
    You do. It leans on your eyes with its whole weight, and all seventeen are in it, looking back. Behind you a chair creaks. You hear him sleep, for what may be a week.
    "You blinked," he says at last. "I was watching. You blinked a good few times." He looks at the river, which has stayed where it was. Then he goes to find his cap. # fact: fetched-noll # fact: went-after-noll
* {bet} [Say the wheel will do as it is # also: tell Noll about nail; say put a nail/nailed it/wheel is fine/wheel will do # skill: persuade 11 # climb: 3]
    "It will not."
    You say that a man has been round and put a nail in it.
    {worked:
        "A nail," says Noll. "In my rim? With her going down Tanners' Hill in front of it?" He has turned right round to say this. The river comes through the window, and it's an inch deep, and wets his socks.
        He stands looking at them. "Where's my apron?" he says. # fact: fetched-noll # fact: went-after-noll
    - else:
        He thinks about it. "Well," he says. "If she's got somebody."
        The thumb stops moving. It was the last part of him that did. # fact: went-after-noll # feel: disheartened
    }
* {why} [Work out with him what a bell could do # skill: lore 13 # climb: 3 # risk: 1d4 sanity]
    You chalk it on the sill, where he can see: the speed of the water, the length of the street, a stout man's run to the bell.
    {worked:
        He checks it twice, as he would another man's measuring. "It would have had me at the pump."
        You say yes.
        "Eighteen, then," he says. "And Bet on her own." He shuts his eyes. You wait until he's done, and then you take his arm. # fact: fetched-noll # fact: went-after-noll
    - else:
        He finds your mistake, and carries the one. It comes out that he'd have saved four.
        "I thought about four," he says. "Thank you. I'd like to work out which, now, if you don't mind." # fact: went-after-noll
    }
* [Drag the chair round, and risk losing him # also: turn/pull/push chair; pull Noll]
    The chair turns, and the shoulders. The head stays where it was.
    "That's what the doctor did," says Noll, without rancour. The wall moves off with him, at about a walking pace, and you can't catch it up. # fact: went-after-noll # feel: frightened
* {why or bet} [Leave him to his watch # also: leave; goodbye]
    "Tell her it's holding," he says. "Tell her she can sleep downstairs." # fact: went-after-noll
- -> DONE

=== things ===
+ [Noll, Noll Ferrier, wheelwright, man, him # person: man] There's dust on his eyeballs. The knuckles of his left hand are raised a little, towards the wall, and have been for a year and a half.
+ [river, water, flood # thing: river # is: fixed] Brown, and upright, like a cut loaf. There's a cradle in it, and a door. The people are further back, for now.
+ [window, glass, sill # thing: window # is: fixed] Four panes. They bulge when your attention wanders.
+ [wall, kitchen # thing: wall # is: fixed] Whitewash. Low down, something on the far side is knocking, quite politely.
+ [chair # thing: chair # is: fixed] His own make. There's one curved scrape on the floor, from the time that he turned it.
+ [hands, thumb, knees, knee # thing: hand # is: fixed] The thumb is still in the trade. It goes round and round a rim that isn't there.
+ [eyes, eye, eyelids, eyeballs # thing: eye # minor # is: fixed] Red as a ferret's, and propped open from inside. A small spider has run a line from one lash to the sill.
+ [bridge, mark # thing: bridge # minor # is: fixed] You can just see the mark, through the water. It's a hair above the level. He is keeping it so.
+ [bell # thing: bell # minor # is: fixed] It's on a post at the bottom of the street, with its rope standing straight up in the water.
+ {domain == "ululo"} [calculations, sums # thing: writing # minor # is: fixed] Eleven different hands, all in a hurry. Every answer comes out as "Any moment now".
+ {domain == "lammia"} [candles, candle # thing: candle # minor # is: fixed] Dozens, with petitions under them. One asks him to look at a bad leg.
+ {domain != "lammia" and domain != "ululo"} [hill, mound # thing: hill # minor # is: fixed] About four feet high. It is where the floor was when he sat down.
+ [clean/erase/wipe calculations/wall # on] Under your sleeve the whitewash is cold and wet, and you feel the knocking in your wrist. "Leave that," says Noll. "It's a party wall."
+ [cover/close/touch eyes; blindfold Noll; put anything on eyes # on] You get your hand halfway. A crack runs across the top pane, with a noise like a stick, and he has you by the wrist. He holds it until the crack stops.
+ [ask Noll about how long/since when/sitting here/been here/what day # on] "Since supper," he says. "Bet's cut my hair nine times, so I suppose it's getting late."
+ [ask Noll about name/who are you/yourself # on] "Ferrier, wheels. I'm not taking orders just now."
+ [ask Noll about what are you doing/looking at/watching/staring/what's wrong/what do you see # on] "Keeping an eye on it. I said I would." He swallows. "I did say. There was the once that I looked away."
+ [ask Noll about if you blink/if you look/what happens/what would happen # on] "Then it's that night, and it comes down the street. So I do them one at a time."
+ {not why} [help Noll; help; ask Noll about watch it for you/watch for you/take over/take a turn/my turn/keep watch/can I help/let me/swap/I'll watch # on] "You don't know what it's like when it's not looked at," he says. "I'd not hand it to anybody that hadn't asked me what happened."
+ [ask Noll about who is Bet/who's Bet # on] "My sister. She's the one behind me, going to and fro. If she's sent you, you'd best say."
+ {bet} [ask Noll about Bet/sister/misses you/needs you/worried/loves you/on her own/waiting for you # on] "She's dry," he says. "That's what I can do for her. She was always better at the rest." The thumb goes round. "She wants to keep off the cobbles, with that wheel."
+ {bet} [ask Noll about ticking/near wheel/handcart/wrong with the wheel/tick/come off # on] "It's a spoke gone shy in the hub. It wants drawing and wedging, by somebody that knows. So long as nobody's been at it with a nail."
+ {bet} [ask Noll about fix it/mend it/fix the wheel/mend the wheel/I'll fix/I'll mend # on] "It'd not take me ten minutes," he says. "That's what's so aggravating."
+ {why} [ask Noll about couldn't have/could not have/no difference/too late/too fast/nothing you could/would have helped/bell have helped/saved # on] "People say that. They've none of them measured it. I'd want to see it worked out, in feet."
+ {why} [ask Noll about only human/anyone would/anybody would/accident/mistake/had to eat/just dinner # on] "Anybody would have. That's why I said I'd do it, and not anybody."
+ [ask Noll about how are you/all right/okay/hurt/your eyes/sore/feel # on] "A bit gritty," he says. "It's no more than I should be."
+ [ask Noll about need/want/get you/bring you/anything I can # on] "You could tell me if that's a gate post or a man. Top left. I've not liked to look straight at it."
+ [ask Noll about come with/get up/stand up/let's go/leave/turn round/turn around/look at me # on] "I'll be along," he says. "You go on ahead. Keep to the high side of the street."
+ [ask Noll about flood is over/it's over/all over/safe now/river is down/year and a half/last year # on] "It's gone down where you are, I dare say. That'll be because I'm here."
+ [ask Noll about forever/for ever/until when/how much longer/die here/rest of your life # on] "My father saw eighty-four," he says. "I've been thinking who I could train up."
+ [ask Noll about behind you/look out/fire/over there # on] "I expect so," says Noll.
+ [ask Noll about ferry/new bridge/rebuilt/town/news/survivors # on] "A ferry," he says, when you've told him how things are. "Out on that. With people in it." The sweat starts on his lip, and he looks harder.
+ [insult Noll; tell Noll about coward/selfish/stupid/fool/your fault they/you killed/pathetic # on] "Go on," he says. His shoulders have come down a little. "You're the first that's had the facts."
+ [apologise; apologise Noll; say sorry # on] "It's not me that's owed it. But I'll pass it along. They're all just there."
+ [watch river/window; look with Noll; stare river # on] You look where he's looking. After a minute you feel it notice, and put a little of its weight on you, to try. {why:"If you're offering to take a turn, say so," says Noll.|"You'd want to hear what happened when I stopped," says Noll, "before you take that on."}
+ {bet} [wheel, handcart # thing: wheel # minor # is: fixed] It is back in Teradar, but you can hear it through him: tick, and a long way round, and tick.
+ {bet} [mend wheel # on] "With what? Have you a spoke dog? Do you know what one is?" His neck has reddened. "You leave it as it is. No, it can't be left as it is."
+ [lead Noll; go home; go home with Noll # on] "When it's gone down," he says. "Tell her to leave the door on the latch."
+ [sit with Noll; sit Noll # on] You get down by his boot, facing the same way. "Mind the draught," he says. It's an hour before either of you needs anything more.
+ [talk river; ask/tell river about anything; shout river # on] A few bubbles form, a long way in, in a row, about as far apart as people. "Don't get them talking," says Noll.
+ [manifest eyedrop/drops/ointment/lotion/spectacles/glasses # on] You see to one eye while he holds the fort with the other. "That's sharper," he says. "Oh. That's Mrs Leck."
+ [manifest tea/coffee/beer/water # on] He takes it by feel, and holds it dead level. "I don't care for anything that moves about in the cup."
+ [manifest chair/stool # on] You set the {thing} beside his. He hears how it takes your weight. "Back leg's glued," he says, with pain.
+ [manifest nail/hammer # on] He knows it by the sound. "What's that for? That's never for a wheel? Who's been putting those in wheels?"
+ [manifest sun/drought/desert/fire # on] The river steams a little, and the things in it come nearer the glass, for the warmth.
+ [become river/water/flood # on] You stand up forty feet high, with everything that you've taken still in you. A man at a window is looking at you. You would give anything to be allowed to lie down.
+ [talk Noll # on] "You'll excuse me not getting up," he says. "Stand to the left. Bit more. That's it."
+ [ask Noll about knocking/knock/Lecks/Leck/neighbours # on] "That's next door. I took it for a barrel." The knuckles twitch. "No, I didn't. I'd my mouth full."
+ [ask Noll about seventeen/dead/drowned/names/people # on] "Fourteen on the bridge, three in Underbank." He gives them in order, and what each had on their cart. He made most of the wheels.
+ [ask Noll about river/water/window # on] "It's not come an inch since I sat down. You can't tell me that's nothing."
+ [ask Noll about bell/mark/bridge # on] "Nobody asked me to. I offered. I said, you all get to bed, I've a good view."
+ [ask Noll about fault/blame/forgive/guilt # on] "That's kind. Whose was it, then?" He waits. "Only it's got to be somebody's, or it could happen any time."
+ [ask Noll about home/come back/wake # on] "When it's gone down."
+ [tell Noll about table/going cold/dinner/supper; say table/going cold # on] His stomach answers, and he turns dark with shame. "She would say that," he says. {bet:"Tell her to put a plate over it."|"Did she send you?"}
+ [ask Noll about dumplings/dumpling/second helping # on] "They were the best she ever did. That's what I can't get round."
+ [ask Noll about food/hungry/eat/thirsty # on] "I've had mine," he says. "I had two lots."
+ [ask Noll about wheel/spokes/work/trade # on] "There's one on the trestle. Seven in, five to go. I'll not have it touched by a bodger." There is blood in his voice, for a moment.
+ [ask Noll about tired/sleep/rest # on] "I'll have a good lie-in after. I think about which side."
+ [ask Noll about blink/blinking # on] "There's a knack. You send one down, and wait till it's reported back."
+ [ask Noll about anything # on] {&"You say '{said}', and I dare say. I've only the river, and what I can hear of Bet. Is that corner higher than it was?"|"Ask me after," he says.}
+ [knock; knock wall # on] The knocking stops. Then it comes again, very fast, from three heights. "Now they think somebody's coming," says Noll.
+ [open/break/cover/close window; cover Noll # on] The whole river leans. A thread of water runs down the inside of the glass, until you take your hand away.
+ [befriend Noll # on] His shoulder is as hard as a hub. It's shaking very finely, like anything under a load.
+ [harm Noll; shake/wake Noll # on] He takes it without moving his eyes. "About time somebody did," he says.
+ [ring bell; manifest bell # on] It rings out over the roofs. "That's it," he says. "That's all it was. It's not even heavy."
+ [manifest wheel/spoke/mallet # on] His thumb finds it. "Who made this?" he says, appalled, and his head comes round a quarter of an inch.
+ [manifest dam/sandbag/boat # on] "Good," he says. "Put the {thing} there. Now put it there a year last spring."
+ [become Bet/sister # on] "She doesn't stand like that," he says. "She stands as if she'd like to hit me. I find it a comfort."
+ [give anything to Noll # on] "Put it by," he says of the {thing}. "I'm not having anything nice."
+ [manifest anything # on] "If that's {a_thing}, get it upstairs, off the floor."
+ [become anything # on] "Whatever you've done," he says, "I hope it can swim."
+ [anything Noll # on] He leans an inch, to keep the river in view.
+ [listen # on] All that water makes no noise. There's only the knocking.
+ [smell # on] River mud, and suet.
+ [missing # on] If there was {a_thing}, it's behind him, with everything else.
+ [cradle # thing: cradle # minor # is: fixed] Tilted, at about the height of the gutter. He made the rockers. It is turned so that you can't see in, and he knows.
+ [floor, scrape # thing: floor # minor # is: fixed] Bone dry. A quarter circle, in the flags, no longer than your arm.
+ [face, beard, dust, tears # thing: face # minor # is: fixed] Two clean tracks go down through the dust. They have worn a little way in.
+ [knuckles, left hand # thing: hand # minor # is: fixed] An inch from the whitewash. It would only have been two knocks, to say that he had heard.
+ [stand in front of Noll; block river; go window # on] Your shoulder crosses the edge of his eye. Every pane groans. "Left," says Noll, quite quietly, and you have never moved so fast.
+ [clean/wipe/dry face; clean Noll # on] You do one eye at a time, from the side. "Ta," he says. "It's browner than I thought."
+ [clean/wipe window # on] You rub a corner clear. Just behind it is a hand, flat, with a thimble on. You wish that you had left it.
+ [take/hold hands; take/hold knuckles # on] He lets you have it. The thumb goes over your fingers, one by one, and finds them a bit out of true.
+ [sit; kneel # on] You sit on the floor by his boot. After an hour he says, "It's not a thing that I've had company for."
+ [wave; snap fingers; distract Noll; point # on] "There was a man tried a firework," says Noll. "I expect it was pretty."
+ [look behind wall; go behind wall # on] From the end, the wall is nine inches thick, with dry grass on both sides. The knocking is in the middle.
+ [swim; enter river; touch river # on] "It's full," he says. He doesn't mean of water.
+ [take/rescue cradle # on] "I've thought about that," he says. "You'd have to let the rest in to get it."
+ [sing; hum # on] "Not that one. Nor anything with a tune, if you don't mind. I'm apt to shut my eyes."
+ [pray; cry # on] "Do mine while you're at it," he says. "I can't spare the attention."
+ [thank/praise Noll # on] "Don't," he says. "I'm only doing it late."
+ [ask Noll about look away/let go/if you stop/turn your head # on] "I've tried that," he says. "I've had it once."
+ [ask Noll about not real/dream/over/gone down/past # on] "So I'm told. It's a lot of water, for not being there."
+ [ask Noll about saint/candles/calculations/sweeping # on] "There's some people come. I couldn't tell you what they look like."
+ [say anything # on] {&"Ay," he says, when a ripple has been got under control.|"You'll have to speak to this ear. The other's on the wall."}
+ [manifest dumpling/stew/soup/food/bread # on] The steam goes across his face. His mouth waters, and he lets it run out, down his chin, sooner than swallow.
+ [manifest mirror # on] You hold it so that he could watch the river and face the room. "That's clever," he says. "That's how I'd have talked myself into it."
+ [manifest curtain/shutter/blind # on] "Take that down," he says. Behind the {thing}, something enormous has started to tiptoe.
+ [manifest blanket/shawl/pillow/bed # on] It slides off him. He has found a way of sitting that nothing warm will stay on.
+ [manifest bucket/drain/sponge/pump # on] "That's about the size of what I've got," he says. "You start your end."
+ [manifest dog/owl/watchman/telescope # on] "It looks keen," he allows. "I was keen."
+ [become fish/otter/duck # on] "If you're going in, they're on the left, by the chandler's. Don't tell them who's looking."
+ [become Noll/wheelwright # on] Your eyes are two nails, with a river hung on them. And you can still taste how good the gravy was.
+ [become dog/cat # on] You lean on his shin. The thumb comes down off his knee, and goes round one ear, checking it.
+ [anything river # on] It bulges a little towards you. "Don't draw its attention," says Noll.
+ [anything window # on] The putty creaks. He put it in himself, and it's all that he has faith in.
+ [anything wall # on] The knocking moves along, to be opposite your hand.
- -> DONE
