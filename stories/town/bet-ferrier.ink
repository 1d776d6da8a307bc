# kind: town
# title: Ferrier's Yard
# errand: Call on Bet Ferrier about her brother
# time: 1
# needs: cases-closed-1
# unless: paid-by-bet
# unseen: flood, water
INCLUDE ../realm.ink

{has("went-after-noll"): -> after}
{visits == 0:
    "{has("jar-found"):Ilse Varrow says|They say} you find things," says Bet Ferrier. "Well, I know where he is."
    Her brother Noll is fifty, and was the best wheelwright on this bank. On the morning after the flood he sat down at his kitchen window. He eats what is put in his hand. In the yard a wheel lies on the trestle with half its spokes in, and bindweed has done the rest.
    "Somebody's got to go in and tell him to come home. I've twenty-five coin, if he does."
- else:
    {visits:
    - 1: "He's where you left him," says Bet. She is shaving Noll, and going round the other side so that he needn't stop looking out.
    - 2: The bindweed has got from the wheel to the pump. Bet has been reading Noll the prices of ash and elm, in case they annoy him.
    - else: Bet sees you from the window, over her brother's head, and gets down the teapot with the money in it.
    }
    {visits < 3:"It's still twenty-five, if you fetch him home."}
}
- (kitchen)
* [Ask what he lost in the flood # also: ask Bet about flood/lost/lose/happened]
    {first_time("lost"):"Nothing. It stopped at the step. Both sides of us, all gone, and we didn't get the mat wet." She straightens his collar, harder than it needs. "People tell me how lucky we were."|"Not a thing. He'd just had his dinner." She thinks. "He's not touched a dumpling since. He'll take anything else."}
    -> kitchen
* [Ask what going in would mean # also: ask Bet about going/risk/danger/dangerous/Seekers/MORCOR]
    {first_time("going"):"I asked the Seekers. He's in MORCOR's country, four levels down, and whoever goes has to be as bad as he is. Really be it. You mightn't be right after." She looks at you squarely. "I've tried to go myself. I sit there and try, and then I think, that's the bread wants taking out."|"Four levels down, in MORCOR's country, and you as mad as he is. I'll not make it sound better."}
    -> kitchen
+ [Sit beside him, and go in # also: sit Noll; follow/rescue Noll; yes # follow: morcor 4 noll-at-the-window]
    Bet brings the other chair. You put your hands as his are, and look where he's looking. For a long time it's only a yard. Then you begin to see the water.
    Bet tucks a blanket round your knees. It seems a great deal of trouble to have gone to.
    -> DONE
+ [Say that you can't, today # also: no; leave; goodbye; goodbye Bet]
    {first_time("keep"):"No. Well, he'll keep." She turns his chair an inch, so that the sun won't be in his eyes at three.|{visits % 2:"That was the psychonaut," she tells him. "Just passing."|She nods, and goes on with his nails.}}
    -> DONE

= after
{has("fetched-noll"):
    The chair is at the table with the other chairs. Noll is out in the yard in his slippers, picking bindweed off the wheel. He does a spoke, and rests.
    "He's not what you'd call cheerful," says Bet. "Yesterday he walked to the gate and came back to bed. But this morning he said my porridge was lumpy. Said it had been lumpy the whole time."
    She counts the money out of a teapot, loses her place, and has to put her apron over her face. # gain: 25 coin # fact: paid-by-bet
- else:
    Noll is at the window. Bet is cutting his hair.
    "I said if he came home," she says, "and I'll need it for the winter. I'm sorry." The scissors go on for a bit. "Is it cold, where he is?"
    You say that it is, rather. When you look back from the gate she is getting him into a second jersey. # fact: paid-by-bet
}
+ [Leave them to it # also: leave; goodbye; goodbye Bet]
    -> DONE

=== epilogue ===
{has("fetched-noll"): Noll Ferrier finished the wheel, and some hundreds more. He always ate with his back to the window, and on wet nights Bet let him go and look just once.}
{has("went-after-noll"): Noll Ferrier watched the river for twelve more years, in two jerseys. It never rose again while he lived, and Bet would not be told that this was chance.}
Nobody went in after Noll Ferrier. The twenty-five coin stayed in the teapot, and Bet made the tea in a jug.
-> DONE

=== things ===
+ [Bet, Bet Ferrier, sister, woman, her # person: woman] Fifty-five, and never still. She has got into the way of doing everything twice, once for each of them.
+ [Noll, Noll Ferrier, brother, wheelwright, man, him # person: man] {has("fetched-noll"):Grey, soft-handed and blinking. He looks like something found under a plank, and he is outdoors.|Clean, combed and buttoned. His eyes aren't empty. They move a little from left to right, and go back, like a man's who is watching things float by.}
+ [window, sill # thing: window # is: fixed] She washes it daily. There's a yard in it, and over the wall, a strip of river no wider than a ruler.
+ [wheel, spokes, spoke, trestle # thing: wheel # is: fixed] Seven spokes of the twelve. The eighth lies ready, with the mallet on top. It was for the Lecks' cart, next door.
+ [bindweed, weed # thing: weed # is: fixed] It has put in the other five, and flowered.
+ [teapot, money, coin, coins # thing: teapot # is: fixed] {has("fetched-noll"):Empty. She is going to have to remember how to make tea in it.|Brown, and too heavy to pour. It's a year and a half of other people's mending.}
+ [chair, chairs, other chair # thing: chair # is: fixed] {has("fetched-noll"):It has left four pits in the floor by the window.|He made them both. She has tied a cushion to his, and changes which side is up.}
+ [yard, pump, gate # thing: yard # is: fixed] The house on the left is a doorstep. The house on the right is a patch of nettles with a fender in it.
+ [kitchen, table, mat, step, house # thing: kitchen # is: fixed] Dry. It's the driest room that you were ever in. The mat says WELCOME, in the original colours.
+ [collar, jersey, blanket, hair, slippers, nails # thing: clothes # minor # is: fixed] Nobody in Teradar is better turned out. It's the only part that she can get at.
+ [scissors, razor, apron # thing: scissors # minor # is: fixed] She keeps everything sharp in her apron, and counts it at night.
+ [porridge, dumpling, dinner, bread # thing: porridge # minor # is: fixed] There's a bowl on the hob, keeping warm. It is lumpy.

+ [river, water # thing: river # minor # is: fixed] From here it's a bright thread, with a duck on it. You have to stoop to his level to see it at all, and then you can't see anything else.
+ [wall, next door, houses, nettles, fender # thing: wall # minor # is: fixed] The party wall, with the Lecks' wallpaper on the outside of it now. On this side, at the height of a seated man's hand, the whitewash is {has("fetched-noll"):new|worn through}.
+ [eyes, Noll's eyes, face # thing: eye # minor # is: fixed] {has("fetched-noll"):Red at the rims. He is having to learn to point them at things.|Grey, and busy. Now and then they catch on something, and go with it as far as they can.}
+ [curtains, curtain # thing: curtain # minor # is: fixed] Tied back so hard that the pattern has gone out of shape.
+ [tea, cup, cup of tea, jug # thing: tea # minor # is: fixed] Made in a jug, with a saucer on top. His cup has two handles now.
+ [hands, hand # thing: hand # minor # is: fixed] {has("fetched-noll"):He has a blister, and keeps looking at it.|His hands lie on his knees, where she put them. The calluses have nearly all gone.}
+ [mallet, tools, cloth, clock # thing: mallet # minor # is: fixed] She oils his tools on Saturdays, and puts each one back on its own mark in the dust.
+ [ask Bet about how long/since/when/year # on] {has("fetched-noll"):"A year and a half, and he asks me what's happened to his good chisel."|"A year last spring, isn't it, Noll? We've had two birthdays. We didn't want any cake."}
+ {has("fetched-noll")} [ask Bet about angry/cross/how are you/feeling/welcome/pleasure # on] "I shouted at him on Sunday, and he shouted back." She blows her nose. "It was lovely, wasn't it, Noll?" "It was not," says Noll.
+ {not has("fetched-noll")} [ask Bet about angry/cross/hate/resent/blame/unfair/feel/how are you # on] "Angry? With him? He can't help it. Can you, Noll? You can't help a single thing." The comb has snapped. She puts both halves in her apron.
+ [ask Bet about why won't/won't he move/doesn't move/can he walk/his legs/paralysed/why does he sit # on] {has("fetched-noll"):"He says somebody had to keep an eye on it. That's all I can get."|"There's nothing wrong with our legs. We go where we're steered. We just think that if we look away, it'll be somebody's turn."}
+ [ask Bet about hear/understand/listening/aware/speak/talk # on] {has("fetched-noll"):"He heard every word, it turns out. We're going through them."|"I hope he can. And then some nights, with what I've said, I hope he can't."}
+ [ask Bet about window/looking/see/watching/staring/river # on] {has("fetched-noll"):"I've let it get dirty," says Bet. "Three days, now. Look at it!"|"I've put my head next to his and looked. It's the yard. I've looked till my eyes ran, and it's our yard."}
+ [ask Bet about sleep/night/bed/wash/privy/toilet # on] {has("fetched-noll"):"He goes up by himself. I stand at the bottom with the flannel, like a fool."|"We're walked to bed at nine, and we lie there facing this way. Through two walls. I've tried turning the bed."}
+ [ask Bet about parents/mother/father/family/wife/children/young/boy # on] "There's only us. He carried me over that river on his back when I was twelve and he was seven. He would do it. We both went in."
+ [ask Bet about tried/magnet/priest/priory/asylum/put away # on] "Magnet, mustard, a nun and a brass band. Somebody said there's places for them. I said yes, there is, and he's in it."
+ [ask Bet about Withy Cross/sweetheart/suitor # on] "He'd a nice little dairy. He sends a cheese at midwinter, from him and Mrs. We enjoy that, don't we, Noll?"
+ [ask Bet about what do I say/message/tell him/what should/advice # on] {has("went-after-noll"):"You said what you said. I shan't ask."|"Tell him it's on the table." She folds a cloth. "Don't say I said anything else. Say it's on the table, and it's going cold."}
+ [ask Bet about fail/if I can't/guarantee/stuck/don't come back # on] "Then I've another chair. I'd keep you nice."
+ [ask Bet about tea/drink/cup; drink # on] It comes out of a jug. "Pot's in use," says Bet.
+ [promise Bet; say promise/bring him back/do my best/I'll try # on] "The magnet promised," says Bet. But she has stopped wiping.
+ [say free/no charge/keep your money/for nothing; ask/tell Bet about free/no charge/keep your money/keep the money/don't want the money/don't want your money # on] "You'll be paid or you'll not go. I'm not being grateful on top of everything else."
+ [sorry; sorry Bet # on] "Everybody's sorry, Noll. Isn't that nice? We could paper the stairs."
+ [help Bet; clean; clean kitchen/window; shave Noll # on] She gives you a cloth. You do the table, and she thanks you, and stands there with her hands hanging, so frightened that you give it back.
+ [flatter Bet; thank Bet # on] "I'm a marvel," says Bet. "They all say so. They say it from the gate."
+ [say come home/wake up/come back/not your fault; tell Noll about needs you/needs him/misses you/loves you/it's over/come home/wake up/come back/fault/forgive # on] {has("fetched-noll"):"You said," says Noll. "I'm thinking about it."|"Not from there," says Bet. "I've said it from there. It's got to be said where he is."}
+ [wave; wave Noll; snap/click fingers; clap # on] {has("fetched-noll"):"I can see you," says Noll. "That's the trouble with it."|His eyes follow your hand from left to right, until it has gone under the bridge.}
+ [feed Noll; give porridge/food to Noll # on] {has("fetched-noll"):"Lumps," says Noll, and Bet glows.|You put a crust in his hand. It goes up, and is dealt with, and the hand comes back for the next.}
+ [give mallet/wheel to Noll; show mallet/wheel to Noll # on] {has("fetched-noll"):He takes it without looking, by the right end.|His fingers close on it in just the old place. Then it starts up towards his mouth, and Bet takes it away.}
+ [push/turn/lift/pull Noll; push/turn/take chair # on] {has("fetched-noll"):"I'll shift myself," says Noll, and after a while he does.|The chair comes round, but his head stays where it was. You put it back before his neck runs out.}
+ [knock; knock wall # on] {has("fetched-noll"):Out in the yard, the mallet stops. "Who's there?" Noll calls. It costs him something, but he calls it.|Noll makes a small sound through his nose. "Never," says Bet, white to the lips. "Never do that in this house."}
+ [pour/splash water; splash/wet Noll # on] Bet has the jug out of your hand. "Nothing gets wet in here," she says. "It never has."
+ [look out window # on] The wheel, the pump, the wall. A twig goes by on the river, and you catch yourself making sure that it's a twig.
+ [joke; laugh; dance # on] "That's a good one, isn't it, Noll? We'll laugh at that later."
+ [cry; pray # on] "Not in front of him," says Bet. "There's the coal hole. I've put a stool."
+ [talk Bet # on] "You'll have to talk while I get on," says Bet. "Say good morning, Noll." {has("fetched-noll"):"Is it?" says Noll.|She leaves him time to.}
+ [ask Bet about Noll/brother/wrong # on] {has("fetched-noll"):"He swore at the pump on Tuesday. I went and told the whole street."|"He used to whistle through his teeth, all day, the one tune. I asked him to stop it. I asked him that same week."}
+ [ask Bet about herself/name/who/cope/tired/married # on] "Me? There's nothing the matter with me. There was a man at Withy Cross, but he couldn't be expected to wait. Mind your feet, I want that bit of floor."
+ [ask Bet/Noll about price/pay/cost/much/money/teapot/reward/fee # on] {has("went-after-noll"):"That's settled, and I'd as soon not go over it."|"Twenty-five, when he's home. Not for trying. I've paid for trying, and it was a man with a magnet."}
+ [haggle; haggle anything; seek teapot; ask Bet about more/advance/thirty/extra/upfront # on] She takes off the lid and shows you the inside of the pot. "There's the pot," she says. "Would you want the pot?"
+ [ask Bet about wheel/bindweed/work # on] {has("fetched-noll"):"A spoke a day, and then he has to lie down. I'm not to watch. I watch from the landing."|"I'm not to touch it. He never said so, but he never had to."}
+ [ask Bet about neighbours/Leck/Lecks/next/lucky # on] "They knocked on the wall. We thought it was things bumping." She wrings out a cloth that is already wrung. "I thought it was. He's better ears."
+ [ask Bet about dumpling/dinner/food/eat/porridge # on] {has("fetched-noll"):"Lumpy! Eighteen months, and he just sat there and let me."|"He'd had two dumplings, and he'd just said he could manage another. That's the last thing he said. I wish it had been something else."}
+ [ask Bet about doctor/Amory/cure/medicine # on] "She came and sat with him. Nice woman. She said he was too far out for her to shout, and wouldn't take the two coin."
+ [ask Bet about Ilse/Osk/jar/Varrow # on] {has("jar-found"):"She says you're slow, and you sleep with your mouth open, but you found it. That's a lot, from Ilse."|"Osk used to send the crusts down, because they take longer to eat. It gave us something to do in the afternoons."}
+ [ask Bet about wheel for/wheel was for/whose wheel/who ordered/wheel is for/cart/customer # on] "Next door's. They'd paid, too." She rubs at a clean place on the table. "I took the money round, after, and stood on the step with it. There's still the step."
+ [ask Bet about forty/fifty coin/thirty coin/make it/double/40/50/30/not enough/half now/up front # on] {has("went-after-noll"):"It's a bit late to be putting your prices up."|"It's putting us up, Noll." She doesn't stop wiping. "There's his lathe. I'll sell that, shall I, and you can fetch him home to where it was?"}
+ [ask Bet about ever speak/ever talk/ever say/said anything/say anything/a word/spoken/ever move/get up/any sign # on] {has("fetched-noll"):"Eleven words yesterday. I've got them on the back of the door."|"We said 'Oh' once, in November. I dropped a whole tray. But it was only the soup was hot, wasn't it, Noll?"}
+ [ask Bet about where he is/where is he/where's he/know where/go in where/in where # on] {has("fetched-noll"):"In the yard," says Bet, and has to say it again, for the pleasure.|"He's in that night. It's not hard. I've only to look at his feet, he keeps them up off the floor."}
+ [ask Bet about miss him/lonely/love him/on your own/alone/anyone help/anybody help # on] {has("fetched-noll"):"I'd got used to winning the arguments."|"Miss him? He's never out of my sight. We've never been so close, have we, Noll?" She does up a button that he had managed to have undone.}
+ [ask Bet about why me/why not you/go yourself/go in yourself/you go/come with # on] "And who'd do our dinners, with two of us sat there? No. It wants somebody he's not used to not listening to."
+ [ask Bet about want to come/wants to come/doesn't want/won't come/happy there/leave him be/let him be/wants to stay # on] "Wants?" says Bet, very pleasantly. "I'd like to sit down and look at something, Noll. Did you know that? I've often thought I'd be good at it."
+ [ask Bet about without going/another way/other way/from here/any other # on] "If there was another way, I'd have been up at five doing it."
+ [ask Bet about was he like/used to be/before the flood/best wheelwright/good at/hobby/favourite/tune/song # on] "He could hear a bad spoke from across the market. He'd go up to strangers. We'd no conversation otherwise, but I'd not known how much noise that made."
+ [ask Bet about not your fault/doing your best/good sister/done enough/you need rest/have a rest/sit down/take a break/be all right # on] "Who said it was?" The cloth has stopped. "Who's been saying whose fault? Lift your feet, Noll, we're doing under you."
+ [ask Bet about faking/pretending/lazy/putting it on/snap out/shamming # on] "I left a coin on the sill and the door open, and hid in the coal hole till dark. Didn't I, Noll? We had a good laugh about that."
+ [ask Bet about move away/move house/another room/other window/take him out/outside/fresh air/a walk # on] {has("fetched-noll"):"The gate's our limit. We're thinking about the lane, for the summer."|"I had him carted to our cousin's, on the hill. He sat facing her dresser. It was this way, to the inch."}
+ [look in eyes; look in Noll; watch/stare eyes # on] {has("fetched-noll"):"Do you mind?" says Noll. There's a yard in them, and nothing else.|There's a small bright window in each. It is a dry day, but in both of them it's raining.}
+ [put/give wheel to Noll/hands; put wheel/mallet in hands; give spoke to Noll # on] {has("fetched-noll"):He sights along it. "Warped," he says, with something like appetite.|His thumb runs down the grain, and stops at a knot that you hadn't seen. It stays there. Bet has stopped breathing; but that's all.}
+ [pour/make/brew/fetch tea; pour/give tea to Noll; put tea in hands; pour tea for Noll # on] {has("fetched-noll"):"I'll get my own," says Noll. It takes him a quarter of an hour. Bet sits on her hands.|"Half a cup," says Bet. "We don't like to see it near the top." He drinks it with his eyes over the rim.}
+ [give tea to Bet; pour tea for Bet; give chair to Bet # on] She holds it as if you'd handed her somebody's baby. Then she blows on it, tries it against her lip, and looks round for Noll.
+ [put porridge in hands; put food in hands # on] {has("fetched-noll"):"There's plates," says Noll.|It goes up, and in. He chews as quietly as he can, like a man listening for something.}
+ [close/draw/pull/open/cover curtains # on] {has("fetched-noll"):"Leave them a bit open," says Noll. "A bit."|The rings have moved an inch when a noise begins, low down in him. Bet has them back before you've let go.}
+ [fit/try/hammer/finish/knock wheel; put wheel in wheel; use/take mallet; hit wheel with mallet # on] {has("fetched-noll"):"Other way up," says Noll. "Other way. Give it here."|You offer a spoke up to the hub, wrong end first, where he can't help but see. Behind the glass, a muscle goes in his cheek. "I did that for a month," Bet calls.}
+ [block window; protect window; stand window; hide window # on] {has("fetched-noll"):"You make a better door," says Noll.|You stand in his light. His eyes go on from left to right, across your stomach, and you feel something cold go through at about that level.}
+ [comb/brush/straighten collar; cover/tuck/wrap Noll; put collar on Noll # on] {has("fetched-noll"):"I've been tidied enough," says Noll.|Bet lets you finish, and thanks you, and does it again.}
+ [use/work/pump yard; smell/pick bindweed # on] The bindweed's flowers are wide open, and smell of nothing. The pump handle has been tied down with a stocking, so that it can't drip.
+ [bring/fetch/lift home; bring Noll home; tell Bet about bring him home/get him back/fetch him/I'll do it/do it/I'll go/I accept/take the job/leave it to me/find him/save him # on] {has("went-after-noll"):"You've been," says Bet. "I'd not ask it of anybody twice."|"It says it will, Noll." She has picked up the other chair, and doesn't seem to know where to put it. "You've only to sit beside him. When you're ready. I'm not rushing you."}
+ [ask Bet about can I help/what can I do/need anything/what do you need/what do you want # on] {has("went-after-noll"):"You can shut the gate after you. It's a long time since it had so much use."|"I've all the help I want with the outside of him. It's the other I can't lift."}
+ [ask Bet about how do I/how would I/what do I do/how does it work/get in/reach him # on] {has("went-after-noll"):"You'd know better than me. You were sat there till the lamp wanted filling."|"The Seeker said, sit as he sits and look where he looks, and don't cheer up. That's all there is to it, apparently."}
+ {not has("went-after-noll")} [ask Bet about how long will/how long would/take long/be back by # on] "You'll not want to have anything else on today. I'd do you an egg after, if you knew what it was."
+ {not has("went-after-noll")} [ask Bet about scared/frightened/afraid/nervous/go mad/madness/mad # on] "We don't say mad, do we, Noll? We say sitting." She lowers her voice. "I should think you would be frightened. I'd not send anybody who wasn't."
+ [ask Bet about come back later/tomorrow/think about it/another day/need time # on] "Any day suits us. We're generally in."
+ [ask Bet about what do you live on/live on/afford/savings/earn/mending/poor # on] "I take in socks. Four to the penny, and he's held the wool. It's the one thing he got better at."
+ [ask Bet about drowned/who died/bodies/how many/what did he see/what he saw # on] "Seventeen, they said, after. It all had to come past us. I was upstairs, putting the blankets somewhere safe."
+ [ask Bet about how is he/any better/any change/glad/happy for you # on] {has("fetched-noll"):"He's left a ring on my table," says Bet. "Come and look. I'm keeping it."|"We've had a good night. We've had the same night, anyhow."}
+ {has("went-after-noll") and not has("fetched-noll")} [ask Bet about try again/another go/second try/go back in/I tried/did my best/failed # on] "No. I had the two of you to look at, all that day, and I'll not do it again." She blows the hair off his neck. "You did go. I'll say that to anybody."
+ {has("went-after-noll") and not has("fetched-noll")} [tell Bet about I saw him/saw Noll/spoke to him/talked to him/what it was like/he's counting # on] The scissors stop. "Did he ask after me? No, don't. I'll have it that he did."
+ {has("fetched-noll")} [ask Noll about how are you/feel/feeling/better/all right/welcome back # on] "My backside's gone flat," says Noll. He picks off some more bindweed. "Mornings are bad. I get through them."
+ {has("fetched-noll")} [ask Noll about wheel/spokes/work/finish/cart; help Noll # on] "There's no cart for it," says Noll. "Still. You can't leave a thing at seven. Hold that."
+ {has("fetched-noll")} [ask Noll about Bet/sister/porridge/remember # on] "She did my ears every day for eighteen month. With a corner of towel." He looks at the house. "I'm making her a stool. Don't say."
+ [sit; sit chair/kitchen # on] {has("went-after-noll"):You take the chair that faces the dresser. Bet notices which.|You perch at the table, with your back to the glass. "That's the visitors' way round," says Bet. "If you mean business it's beside him."}
+ [go/enter yard; go/visit wall; climb wall # on] Next door's boot scraper is still beside next door's step. You find that you have used it. When you turn round, {has("fetched-noll"):Noll has his head well down over the wheel|Noll is looking straight through you from the window}.
+ [ask/tell Bet about anything # on] {&"We don't get out to hear about that," says Bet. "It's Noll, here, or it's the wheel, or it's next door."|"Noll would know. Wouldn't you, Noll?" She gives him time. "You'd better ask me what he was like."}
+ [say anything # on] {&"Well, that's as may be," says Bet, and moves you to get at the coal.|"Hear that, Noll?" she says brightly.}
+ [befriend Bet # on] "Don't," she says. "If I sit down there'll be two of us."
+ [harm Bet/Noll # on] Bet is between you and the chair before you've finished the thought. "I tried that," she says. "Last February. Do you think I didn't try that?"
+ [give anything to Bet # on] She doesn't look at the {thing}. "We don't need anything. We were lucky."
+ [anything Bet # on] {&She works round you. She's used to it.|"It wants to {said} me, Noll. We do see life."}
+ [ask Noll about flood/water/river/wall/neighbours # on] {has("fetched-noll"):"Not today," says Noll. "I might, some time. Pass us that mallet."|His left hand lifts off his knee, and the knuckles turn towards the wall. Then it lies down again.}
+ [speak Noll; ask Noll about anything # on] {has("fetched-noll"):{&"I know you," he says. "You were wet."|"This ash has warped," says Noll. "Who left it out?"}|{&It's like dropping a stone down a well, and standing there, and going home.|He blinks. "That's not for you," says Bet. "He does that anyway."}}
+ [wake/shake/touch/tickle Noll; shout # on] {has("fetched-noll"):"I'm here," he says. "Give over."|His head rocks, and his eyes stay level, like a ship's lamp.}
+ [befriend Noll # on] {has("fetched-noll"):He puts up with it. "Aye, well," he says.|You take his hand. It's as cold as if it had been in water. He starts to lift yours to his mouth, and Bet says, "No, Noll." Then, to you, "That won't reach. You'd have to sit beside him and go in."}
+ [give anything to Noll # on] {has("fetched-noll"):"I've had enough put in my hand," says Noll.|"Not unless it's to eat," says Bet. "We lost a thimble."}
+ [anything Noll # on] {has("fetched-noll"):He looks at you, which he still does rather too thoroughly.|He leans an inch, to see round you.}
+ [close/cover/open/break window # on] {has("fetched-noll"):"Leave it," says Noll. "It's only a window."|"I hung a sheet over it once," says Bet. "I never want to hear that noise again."}
+ [mend/touch/take/turn wheel; cut/pull/take bindweed # on] {has("fetched-noll"):"Not like that," says Noll, and Bet has to go indoors.|"Leave it. If it's done, what's he to come back for?"}
+ [steal/take/open teapot # on] It chinks. Bet doesn't turn round. "It's all there is," she says, "if that's what you are."
+ [eat porridge # on] There are lumps in it like knuckles. You say that it's very nice.
+ [sing; whistle # on] Bet spins round with her whole face alight, and sees that it's you.
+ [smell # on] Soap, and old shavings.
+ [listen # on] {has("fetched-noll"):A tap, from the yard. A long rest. Another tap.|The clock, and Bet. Under them, if you hold your breath, the river.}
+ [wait # on] The sun moves along the sill. You see how it might get to be a year.
+ [missing # on] If they had {a_thing} before the flood, it's here somewhere, perfectly dry. You don't like to ask.
- -> DONE
