# kind: encounter
# title: The Runaway
# common: lettuce, flowerpot, leaf, stone
# people: snail, thrush
# unseen: stone, stream, comes, shoulder, wife, husband, church, whisker, click, star, mushroom, blur, child, eyewitness, lightning, hand, yard
INCLUDE ../realm.ink

{
- visits == 0:
    "Look out!" screams a snail. "I can't stop!"
    He comes up to your shoulder, and he's dreaming that he has bolted. His eyes stream back on their stalks. You watch him for a bit, against a daisy, and he is certainly moving.
- has("snail-legend"): "It's the Blur!" screams the snail. "Save me, Blur!" He has lost control on a cabbage.
- else: "Not again!" screams the snail. {has("snail-crashed"):He is still bandaged from last time.|He is coming out of the same bend.}
}
{visits == 0:A yard ahead of him stands a flowerpot. He'll hit it at about dawn.|The flowerpot is dead ahead, and there are only hours to spare.}
* [Stroll over and move the flowerpot # also: move/take/lift/pull/remove/throw flowerpot; help/save snail]
    You move it, have a look at the beans, and come back.
    -> saved
* [Climb up and ride it out with him # cost: 1 memory # also: ride/climb snail/shell; sit snail/shell; jump snail/shell; join snail]
    You get down to his pace by degrees. The dew comes on like hail. Stars whip overhead, mushrooms burst out of the ground on either side, and you are both yelling when a bean shoot lunges across the path and he takes it on one edge of his foot.
    You miss the pot by a whisker. You haven't a fear left in you. # soothe: frightened # soothe: disheartened
* [Leave him to it # also: leave]
    "Tell my wife!" he screams. "Or husband! We never settled it!"
    Much later, a long way behind you, there is a very small click. # fact: snail-crashed
- -> DONE

= saved
{has("snail-legend"):
    "Didn't even see you," he sobs, and presses a lettuce on you. # give: lettuce
    -> DONE
}
"What was that?" he says. "It was here, and it was there, and there wasn't any in between. Was that you? Are you lightning?"
He begins to tell you what you did. It's magnificent, and he was an eyewitness. He would like to know if he can count on it another time.
* [Say that you are lightning, and never far away # also: boast; say lightning/glory; take glory]
    "I knew it! It weighed as much as a church, and you left no slime!" He believes it so hard that your fingers crackle.
    "Then I needn't ever be careful again," he says. He turns towards the open path, where the thrush has her stone, and lets go of everything. # give: lightning # gain: 1 ego # fact: snail-legend
* [Say that you only walked # also: no; leave; say walked]
    "Walked," he whispers, and resolves to call his next eighty children that. He gives you a lettuce he has been gaining on since June. # give: lettuce
- -> DONE

=== things ===
+ [snail, runaway, him # person: snail] {saved: He is still slowing down. It will take him until about Thursday.|He is leaning back as far as he can, with his whole foot locked. A small bow wave of dust stands in front of him.}
+ [shell # thing: shell # is: fixed] Brown, banded, and raked for speed. {has("snail-crashed"): The crack is done up with cobweb.|You can hear everything he owns sliding to the back.}
+ [eyes, stalks, eye, horns # thing: eye # minor # is: fixed] One is fixed on the flowerpot. The other can't bear to, and has gone in.
+ [flowerpot, pot # thing: flowerpot] {saved: It is over there now. He can't get over it.|A four-inch pot, as he sees it: a red cliff, rushing on. There's an old shiny splash on one side, and a bunch of clover.}
+ [daisy, flower # thing: flower # is: fixed] When you came, he was level with its third petal. Now look.
+ [beans, bean, bean shoot, shoot # thing: plant # minor # is: fixed] They are going up their poles like rockets. He doesn't know how anyone can live at that end of the garden.
+ [slime, trail, skid, path, bend # thing: slime # minor # is: fixed] The skid goes back eleven inches. You can see where he first lost her, on Monday.
+ [lettuce, cabbage, leaf # thing: lettuce # minor # is: fixed] Blurred, from his point of view, down one side.
+ [thrush, bird # person: thrush # minor] On the wall, with her head on one side. She is too quick for him to have ever seen, and he doesn't believe in her.
+ [crowd, slugs, woodlice, woodlouse # thing: slug # minor # is: fixed] Some slugs are gathering at the flowerpot. They set out as soon as they heard.
+ [garden, lawn, grass, wall, tap, dew # thing: garden # minor # is: fixed] Nine yards by five. His people came over from the tap in his grandmother's time, and many were lost on the crossing.
+ [his foot, foot, dust, bandage, cobweb # thing: foot # minor # is: fixed] Ripples are going down it from back to front. He's trying reverse.

+ [earwig # thing: insect # minor # is: fixed] It has got the paper propped against the drainage hole, and is on its second aphid.

+ {saved} [ask snail about count on/rely/depend/promise/next time/another time/again/always; promise; promise snail # on] "Only I'd plan differently!" he says. "If you're lightning, there's a drainpipe I've always wanted to open her up on! Are you, or aren't you?"
+ {saved} [tell snail about careful/slow down/lesson/warn/thrush/bird/danger; warn snail # on] "Careful is for people who don't know any weather personally! I just need to hear which I am!"
+ {saved} [tell snail about welcome/nothing/easy/no trouble/pleasure/modest/light # on] "Nothing, it says! It picks up a cliff! Then how did you get there? What's the word for what you did?"
+ {saved} [tell snail about maybe/perhaps/depends/might/sometimes/god/angel/hero/wind/thunder # on] "That's just the sort of thing lightning would say! But I need it plainly! It's for the ballad!"
+ {saved} [ask snail about saw/see/story/eyewitness/what i did/magnificent # on] "First there was a foot! Then ANOTHER foot! Nobody's going to believe the second foot!"
+ {saved} [ask snail about okay/ok/alright/all right/hurt/feel/feeling/safe/calm; calm snail # on] "I can't feel my legs!" He has a think. "No, that's right."
+ {saved} [take/lift/pull/push/return/replace/break/kick flowerpot; go flowerpot # on] You take a step towards it. "Don't bring it BACK! I've told everybody!"
+ {saved} [stop/block snail; stop; stand in front of snail # on] "No, let her run out! There's nothing ahead now till autumn!"
+ [ask snail about frightened/spooked/startled/chasing/chased/running from/set you off # on] "A drip! Right behind me! I'm highly strung, it's the breeding! The foot just took the bit between its teeth!"
+ [tell snail about fastest/quickest/speedy/magnificent/impressive/amazing/brave/racer; praise snail; cheer; clap # on] "Do you think I WANT to be?" he screams. A little later: "Fastest, though, would you say? Counting slugs?"
+ [say calm down/slow down/barely moving/hardly moving/not moving/aren't moving/plenty of time; tell snail about calm down/barely moving/hardly moving/not moving/plenty of time # on] "Look at the daisy and say that! It used to be in FRONT of me!"
+ [ask snail about worst/really/only a pot/so what/bump/gently # on] "There'll be a click! I've seen it happen to others! You're never the same shape of person afterwards!"
+ [ask snail about ride/lift/passenger/aboard/come along/climb on # on] "You'd never make the jump! But if you do, hold on by the whorl, and lean when I lean!"
+ [ask snail about slime/trail/skid/track # on] "That's not slime, that's me! I've been leaving it all on the road since Monday!"
+ [take/pull/hold/turn/tie eyes # on] You gather them up like reins, and they slide in through your fingers. "Who's put the lights out? At a time like THIS?"
+ [dodge; dodge snail; duck; flee; say out of the way/out of his way; go aside # on] You finish a yawn, and take one step to the side. "Oh, well jumped!" he screams. "I felt your coat!"
+ [put anything in front of flowerpot/snail; put daisy in flowerpot # on] "Not more THINGS!" he screams. "Take one away! Take away the big red one!"
+ [hide flowerpot; cover flowerpot; paint flowerpot # on] "I still know it's there! I can hear it looming!"
+ [speak earwig; ask earwig about anything; warn earwig; take/rescue earwig # on] "Dawn, you say?" The earwig turns a page. "I'm out by six."
+ [climb/take/eat/pull beans # on] One goes up through your hand, and leaves a burn. That's how it looks to him, anyway, and it's his dream.
+ [manifest speeding ticket/ticket/fine/licence/speed camera # on] You lick the {thing} and stick it on his shell. "That's my third! They'll take my foot away!"
+ [manifest priest/coffin/wreath/gravestone/will # on] "Oh, that's thoughtful!" he screams at the {thing}. "Put that I went quickly! Nobody in the family ever has!"
+ [manifest trophy/medal/cup/rosette/finish line/chequered flag # on] You hang the {thing} where he'll pass it. "Posthumous!" he screams. "It's always posthumous!"
+ [become lightning/thunder/storm # on] You split the sky from top to bottom. "You've slowed down," he says. "Are you tired?"
+ [ask snail about tried/steering/around/round/reverse/avoid # on] "I put the helm over at teatime! It hasn't reached the back yet!"
+ [ask snail about before/often/first/previous # on] "Once, as a lad, down a marrow! But you think you're immortal, at that age!"
+ [ask snail about uncle # on] "He'd been at the windfalls! They found bits of him a quarter of an inch away!"
+ [ask snail about regret/regrets/wish/survive/after # on] "I never saw the shed! You always think there'll be time!"
+ [ask snail about hungry/thirsty/tired/sleep/eat # on] "I had a bit of moss as it went by! I couldn't tell you what it tasted of!"
+ [ask snail about licence/license/insured/insurance/drunk/speeding/limit # on] "It's in the back! I can't get at it without going in!"
+ [tell snail about hold/hang/coming/brace/rescue # on] "Hold on to WHAT? It's all me!"
+ [tell snail about faster/wheee/whee/enjoy/fun/champion/record # on] "Don't encourage it! It can hear you!"
+ [tell snail about doomed/dead/goner/smash/splat # on] "Thank you! Somebody had to say it! The others all keep telling me I look well!"
+ [tell snail about stupid/idiot/ridiculous/silly/dramatic/overreacting/quiet/shut; insult snail # on] "That's the shock talking! Put your head between your feet! Why have you got two?"
+ [push/pull/take/stop/hold shell; slow snail/shell; lean on snail/shell # on] You set your shoulder to the shell and dig in your heels. Twenty minutes later one of them has been moved. "Let go!" he screams. "You'll be dragged!"
+ [turn/lift shell; steer snail; overturn snail/shell # on] You get him up on one edge. "I'm rolling! I'm rolling!" You put him back. "How many times did I go over?"
+ [clean/touch/pet shell; write/draw shell; paint shell # on] "Don't polish it! It's only the dirt that's holding me back!"
+ [cover eyes/snail; manifest blindfold/spectacles/sunglasses # on] You see to the left eye, and then walk round to the right. "That's better!" he screams. "Now I only know!"
+ [blow snail; blow; manifest wind/fan/breeze # on] "A headwind! We're saved!" He thinks it over. "It's changed! Did you breathe in?"
+ [clean/dry slime; manifest towel/sawdust/sandpaper/eggshell # on] You do the path in front of him. "Rough country!" he screams. "My teeth! All fourteen thousand!"
+ [speak crowd; ask crowd about anything # on] "Shocking," says a slug. "They get a house, and they think they own the road."
+ [go flowerpot; sit/climb flowerpot # on] It takes you one step. Behind you there is a cry of "Where's everybody GONE?"
+ [manifest glue/treacle/honey/tar/syrup # on] He looks at what you've poured. "That's what I'm running on!"
+ [manifest net/airbag/sponge/trampoline/spring # on] You rig the {thing} across his path. "I'll bounce! I'll be thrown clean back to Wednesday!"
+ [manifest book/deckchair/chair/tea/picnic/sandwich/popcorn # on] You make yourself comfortable. "Ghoul!" he screams. "There's always one!"
+ [manifest steering wheel/rudder/saddle/seatbelt/belt # on] "Now you tell me they come with those!"
+ [manifest snail/slug # on] It sets off after him. "It's no good, Doreen! Save yourself! You're carrying eggs!"
+ [become sloth/glacier/moss/tree # on] At last he can see you properly. "Oh, hello," he says. "Are you out of control as well?"
+ [talk snail # on] {saved: "Don't go!" he says. "Were you going? I can't tell, with you!"|"No time!" he screams. "Get the children off the path!"}
+ [ask snail about happened/bolted/why/start/cause/stop/brakes # on] "It was a wet slate! I only took it to save a week! And then there was a slope, you wouldn't think it was a slope, a marble wouldn't!"
+ [ask snail about speed/fast/slow/quick # on] "I passed a stone this morning! The same morning that I came to it!"
+ [ask snail about himself/yourself/who/name/life # on] "Gerald! Or Maureen! It's all flashing before me! There's a leaf! Now it's the same leaf!"
+ [ask snail about wife/husband/family/children/love # on] "We had words! I said I was going out for some air! That was April! I can still see the look on their face, it's just there, by the tap!"
+ [ask snail about flowerpot/crash/dawn/splash/clover # on] {saved: "Gone! Like that! And my uncle always said it was part of the landscape!"|"It got my uncle! They say he never knew what hit him, not for hours!"}
+ [ask snail about thrush/bird # on] "Old wives' tale! Some people just suddenly aren't there, that's all! It's natural!"
+ [ask snail about lettuce/cabbage/food/reward/price # on] "Take it! Take anything! What good is salad to me now?"
+ [ask snail about me/Blur/lightning/glory # on] {saved or has("snail-legend"): "You were like a, what's that thing, quicker than moss?"|"You're just a sort of streak! Keep still for a day or two, so I can see you!"}
+ [tell snail about turn/steer/left/right/swerve/brake/jump # on] "At this speed? I'd roll!"
+ [ask/tell snail about anything # on] {saved: {&"I wouldn't know! I've had a shock! Ask me what I saw, I've got that word for word!"|"Never mind that! Are you lightning, or is there some other explanation?"}|{&"What? I can't hear you for the wind! Ask me how it happened! Somebody ought to know!"|"How should I know? I've been on the road since Monday! Ask me about that pot!"|"It's been blown clean out of my head! All I can think of is my poor uncle!"}}
+ [say anything # on] {&"WHAT?"|"Too late! I'm past it!" He isn't.}
+ {saved} [yes # on] "I knew it!" he says. "But say it properly! Say you're lightning! I'm going to rely on it!"
+ [stop/block snail; stop # on] You put a hand on his front. "Don't be a fool!" he screams. "It'll have your arm off!" Over the next minute he begins to come round it on both sides.
+ [push snail # on] You put him forward an inch. He blacks out.
+ [take/lift/turn/pull snail # on] He comes up with a noise like a kiss, and you get him round a few degrees. He steers into the skid, as he was taught, and is back on course.
+ [race snail; follow snail; run # on] You give him a start, and then can't find a way of going that doesn't win.
+ [befriend snail # on] "Don't get attached!" he screams. You are, though. It takes some peeling.
+ [eat/taste/cook snail; manifest garlic/butter # on] "Oh, that's nice!" he screams. "Not even cold!"
+ [harm snail; harm shell # on] He'll feel that at about ten past four, and you find that you don't want to be there.
+ [give anything to snail # on] "Throw it! Throw it well ahead of me!" You hold the {thing} beside his face. "Missed!" he screams.
+ [anything snail # on] {&It's over too quickly for him to see.|"Did somebody do something to me just now?" he screams. "Or was that yesterday?"}
+ [knock shell; enter/search shell # on] "There's nobody in! I'm driving!"
+ [break/kick flowerpot # on] You draw back your foot. "Not shrapnel!" he screams. "Just move it! If it can be done!"
+ [search/enter flowerpot # on] An earwig is at breakfast inside, with no idea.
+ [take/eat/smell daisy # on] "Leave that! It's how I know!"
+ [speak thrush; ask thrush about anything # on] "I'm in no hurry," says the thrush. "I like them shaken."
+ [harm thrush; shift thrush # on] She goes two bricks along. "Who are you waving at?" screams the snail.
+ [anything thrush # on] She looks at you with the other eye, to see if you have a shell.
+ [manifest salt # on] Everything stops, even the screaming. "There's no call for that," he says quietly. "I'm only a person in trouble."
+ [manifest brake/anchor/rope/reins/parachute/wedge # on] You fit it. He throws it on with all his strength, and the time of impact is put back to just after dawn.
+ [manifest pillow/cushion/mattress/hay # on] You prop the {thing} against the flowerpot. "Bless you!" he screams. "At least they'll be able to recognise me!"
+ [manifest helmet/hat/armour # on] You buckle the {thing} on between the stalks. "I'm already WEARING one! It's where I keep the furniture!"
+ [manifest lettuce/cabbage/leaf/beer # on] His eyes swing towards it. "I'll never make the turn!"
+ [become snail/slug # on] Dear heaven, the speed of him. He goes by like the end of the world, and you're left rocking in the draught.
+ [become tortoise # on] "Maniac!" he screams, as you overtake.
+ [become bird/thrush/hedgehog # on] You are now too quick for him to see at all. You had not noticed before how much he looks like a pie.
+ [wait # on] You have a sit, and clean your nails. When you look up he has {&covered the width of a shirt button|hit a grain of sand, and is airborne at one corner|not finished the scream that he was on}.
+ [laugh # on] "It takes some people like that!" he screams. "Somebody slap them!"
+ [sing # on] He hears it go by, dropping in pitch.
+ [smell # on] Wet earth. He would tell you that it's burning foot.
+ [listen # on] Between screams, a tiny continuous squeak, like a finger on a plate.
+ [look under snail/shell # on] You lift a bit of frill. An ant is walking along under there, the same way, out of the dew. "Is anything hanging off?" he screams.
+ [look behind snail/shell # on] Behind him lies a scene of devastation: a grass blade, pushed over, is only now getting up.
+ [look under flowerpot; look behind flowerpot # on] Two woodlice have moved their mother to a place of safety.
+ [ask snail about help/need/want/do # on] {saved: "You've done it! Haven't you? Or is it still to come?"|"The pot! Somebody would have to get there ahead of me, and shift it! No, it's madness! You've your whole life to live!"}
+ [ask snail about long/when/time/far/hours/since # on] {saved: "Since Monday! I've aged a week!"|"Seven hours! Eight at the outside! There's barely time for a nap!"}
+ [ask snail about where/going/destination/home/live/shell/house # on] "I live here! That's what makes it so awful! I'm going to be killed in my own front room!"
+ [ask snail about scared/afraid/okay/ok/hurt/feel/feeling/alright # on] "Between ourselves," he screams, "I have never felt so alive!"
+ [ask snail about daisy/beans/garden/slugs/crowd # on] "Don't ask me about the scenery! It's all just stripes!"
+ [ask snail about last/words/message/will/die/death # on] "The shell's to go to my cousin! He's a slug! He's never had anything!"
+ [ask snail about Osk/Ilse/jar/flood/town/Teradar # on] "I heard there was a flood! We're expecting the details any year!"
+ [tell snail about calm/relax/fine/safe/breathe/worry/panic; calm snail # on] "I AM calm! You should have heard me on Tuesday!"
+ [tell snail about moving/barely/hardly/still/dream/dreaming; say slow/barely/hardly # on] "That's how it seems, in an accident! Everything goes slow! They all say so!"
+ [tell snail about hide/retract/inside/duck # on] "And leave nobody at the front?"
+ [measure snail; time snail; manifest stopwatch/watch/clock/ruler # on] You make it an inch and a bit in ten minutes. "Don't tell me!" he screams. You tell him. "Oh, mother!"
+ [touch/poke/tickle eyes # on] It goes in. "I'm blind on the left! Which way's the hedge?"
+ [touch/taste slime # on] Stone cold. "Careful!" he screams. "It'll be red hot!"
+ [dig; dig slime; manifest ditch/sand/gravel/ramp # on] He sees what you're putting in his road. "I'll have to jump it!" he screams, and begins, over the next hour, to gather himself.
+ [lie; sit; stand in front of snail/flowerpot; protect flowerpot # on] You settle down directly in his path. "Get out of the road!" he howls. "Oh, I can't look! Wake me if I hit you!"
+ [wet snail; manifest water/rain/oil/grease/ice # on] "Not in the WET!"
+ [manifest skateboard/wheel/roller skate/rocket/engine/cart # on] He looks at the {thing} with one eye, and the other comes out to make sure. "You're sick," he says.
+ [manifest sign/flag/whistle/horn/siren; become policeman/constable # on] "It's not my shell, officer! I mean it is! I've only had the one sip of dew!"
+ [manifest doctor/nurse/ambulance/stretcher/bandage # on] "Have them wait by the pot! Tell them to bring something to read!"
+ [become cheetah/hare/rabbit/horse/greyhound # on] You stand beside him, breathing. "Give it up!" he screams. "You'll burst your heart!"
+ [become flowerpot/wall/stone/rock # on] "There's TWO of them!"
+ [shout; shout snail # on] You scream too. "That's it!" he screams. "Take over a minute, I want to swallow!"
+ [jump # on] You spring clear, with seven hours in hand. "That was CLOSE!" he screams.
+ [dance # on] You do a few steps in his path. All he gets is a sort of hum.
+ [examine up # on] The moon is pulling ahead of him, but he puts that down to its having the outside lane.
+ [manifest anything # on] {&"Where did that {thing} come from?" he screams. "It just pulled out!"|"Mind the {thing}! Mind the {thing}!" It is well behind him.}
+ [become anything # on] {&"Now I'm seeing {a_thing}!" he screams. "It's the blood going to my back!"|"There was somebody there a moment ago! I must have gone right over them!"}
+ [missing # on] {&"I may have passed {a_thing}!" he screams. "I wasn't sightseeing!"|There may be {a_thing} on the far side of the lawn, but that's astronomy.}
- -> DONE
