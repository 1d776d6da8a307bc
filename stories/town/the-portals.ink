# kind: town
# title: The Two Doors
# errand: Walk out and go mad on purpose
# time: 2
# needs: heard-of-portals
# unseen: alarm
INCLUDE ../realm.ink

{visits == 0:
    Two doors into Madness lie within a day's walk, and Hob Sallow takes people to them for nothing. He has the use of their boots if they don't come back, and he is very well shod.
    At the town gate he makes you stand still and listen.
    "You might get a prophecy off SURGAT. It'll be a riddle, and it'll be true. They always are. Against that, you go in your body, so there's nothing left here for anyone to shake. And there's ten levels, and at the tenth you stay."
- else:
    Hob Sallow glances at your boots, and says that he's glad to see you. He seems to mean it. "Isle's two levels down, forest's four. At ten you stay."
}
{has("mad"): He looks at you again. "You're part way down already. It adds on."}
* [Take the towpath to the Isle of the Lost # also: go isle/towpath; say isle/island; tell Hob about take me to the isle/the isle please/choose the isle]
    -> isle
* [Take the north-west road to the forest # also: go forest/road; go northwest; say forest; tell Hob about take me to the forest/the forest please/choose the forest]
    -> forest
+ [Thank him, and go home # also: leave; no; goodbye; goodbye Hob; say I've changed my mind/I changed my mind/I have changed my mind; tell Hob about changed my mind/not today/forget it/not going]
    {first_time("wren"):"That's my favourite," says Hob. He walks you round the walls instead, and shows you a wren's nest.|He takes you to see how the wrens are getting on.}
    -> DONE

= isle
{first_time("isle"):You walk downriver until the afternoon, and wade the last of it. The Isle is all willows. Dozens of boats are tied up there, with good knots, and the oldest have trees growing through them.|There's one more boat tied up at the Isle.}
The door is a garden gate. From beyond it comes the sound of a party where they're just about to start without you.
"LAMMIA's. Second level, give or take," says Hob, with his back to it. "They'll be lovely to you. Try and remember you're not that interesting."
* [Go through the gate # also: enter/open gate; enter; yes; join party # portal: lammia 2]
    The latch is warm. You turn to shut the gate behind you, and Hob is a small, mistaken man on a mudbank. You can't think how you never noticed that the river has been following you about all your life, out of love.
    -> DONE
+ [Turn back # also: leave; no; go back; say I've changed my mind/I changed my mind/I have changed my mind; tell Hob about changed my mind/not today/forget it/take me home]
    Someone in there says "Oh," quite softly. You hear a plate being put away. Hob keeps hold of your sleeve all the way to the towpath.
    -> DONE

= forest
{first_time("forest"):The road gives out at noon, and the path at three. Further in, the birds are all giving the alarm and have worn themselves hoarse.|The birds are still giving the alarm.} Two firs lean together. On this side the air is still, and between them the leaves are going past sideways.
"ULULO's. Fourth level, give or take," Hob shouts. "Twice as deep as the Isle. If everybody's running, you don't have to."
* [Step between the firs # also: enter firs; enter; yes # portal: ululo 4]
    You put one foot through, and it sets off. The rest of you catches up in time to have a dozen ideas, all urgent. Far behind, with unbearable slowness, Hob is beginning to wave.
    -> DONE
+ [Turn back # also: leave; no; go back; say I've changed my mind/I changed my mind/I have changed my mind; tell Hob about changed my mind/not today/forget it/take me home]
    Hob has brought two pies, as he always does. "I get sick of eating the other one," he says, and you reach Teradar by dark.
    -> DONE

=== things ===
+ [Hob, Hob Sallow, Sallow, guide, man, him # person: man] A mild, sandy man with a basket. He walks a little oddly, because he is always breaking in somebody's boots.
+ [boots, boot, shoes # thing: boot # is: fixed] Oxblood, hand-sewn. He greases them every night, and keeps the owner's name in the toe, in case.
+ [pies, pie, basket # thing: pie # is: fixed] Two. He has put your initial on one in pastry, but lightly.
+ {not isle and not forest} [town gate, gate, walls, wall, town # thing: gate # is: fixed] People are going in and out with cabbages. The gatekeeper has chalked up two out, and a question mark.
+ {not isle and not forest} [towpath, isle, Isle of the Lost, island, river # thing: path # is: fixed] Flat, easy and sunny. It looks as if it would be glad to have you.
+ {not isle and not forest} [road, north-west road, forest # thing: road # is: fixed] There's a dark line at the end of it. The footprints going that way get further and further apart.
+ {not isle and not forest} [wren's nest, nest, wren, wrens # thing: nest # minor # is: fixed] "That's for if you don't go," says Hob. "I have to keep something back."
+ {isle} [garden gate, gate, door, latch, portal # thing: gate # is: fixed] Green, with no fence on either side. There is a name painted on it, and although it's too worn to read, it is just the length of yours.
+ {isle} [boats, boat, knots, knot # thing: boat # is: fixed] The oars have all been shipped. In one is a packet of sandwiches, for the way home, with a sapling growing out of it.
+ {isle} [willows, willow, trees, isle, island # thing: willow # is: fixed] They are all bowing. It's only how willows grow. It is, though, towards you.
+ {isle} [party, guests, plate, garden # thing: crowd # minor # is: fixed] Through the bars there's mud, and more willows. It must be just round the corner.
+ {isle} [river, water, mudbank, mud, towpath # thing: river # is: fixed] A great many footprints come up out of it. Only Hob's go back down, in all sizes.
+ {forest} [firs, fir, door, portal, gap, trees # thing: fir # is: fixed] They have rubbed each other bare where they cross. On the inner sides, the needles are all gone.
+ {forest} [leaves, leaf, wind, air # thing: leaf # is: fixed] Leaves, twigs, a hat. A little later, the same hat.
+ {forest} [birds, bird # thing: bird # is: fixed, high] Thin as pegs. One drops off its branch, lies a moment, and climbs back up to go on.
+ {forest} [forest, path, road, ground # thing: forest # is: fixed] Nothing here has finished growing one way before starting on another.

+ {not isle and not forest} [doors, two doors, portals, Madness # thing: door # minor # is: fixed] You can't see either from here. Hob points with his basket, downriver and then north-west, and then, hopefully, at your own street.
+ {not isle and not forest} [gatekeeper, cabbages, cabbage # person: watchman # minor] He has his chalk behind his ear, and is looking at you so as to be able to describe you.
+ {not isle and not forest} [speak gatekeeper; ask gatekeeper about anything; anything gatekeeper # on] "Gate shuts at ten," he says. "If you're a king by then, or in a great hurry, use the side door."
+ {isle} [sandwiches, oars, sapling # thing: sandwich # minor # is: fixed] Egg, by the look of the sapling.
+ {forest} [hat # thing # minor # is: fixed] Here it comes again. It's a good one, with a name in the band. Somebody is probably just behind it.
+ {isle} [name, paint, lettering # thing: word # minor # is: fixed] You are nearly sure of the first letter. Hob says that he has always thought it began with an H.
+ {isle} [ask Hob about who is LAMMIA/what is LAMMIA/LAMMIA look # on] "I've only heard it through the gate, saying how clever somebody was. It's like a wood pigeon, you could listen all day. Anyhow, it's the same five notes for everybody."
+ {isle} [ask Hob about whose party/having the party/who's in there/who is in there/who are they/party for # on] "It's for you. It was for the curate. They don't even change the cake."
+ {isle} [ask Hob about interesting/important/special/they want me/they like me/they love me # on] "There, it's started, and you've not touched the latch. You've got mud to the knee and a bit of duckweed on you. Hold on to the duckweed."
+ {forest} [ask Hob about birds/bird/screaming/hoarse/noise/wrong with the birds # on] "It's that!" Hob shouts, pointing at the gap. "They think it's about to do something! They've not sat an egg in years, it breaks my heart!"
+ {forest} [ask Hob about who is ULULO/what is ULULO/ULULO look # on] "Never stops long enough! It's like a swift, it does everything on the wing! Anyhow, if it has an idea for you, say you'll sleep on it!"
+ {forest} [throw anything; throw stick/stone/coin; throw anything through firs # on] It goes between the firs and leaves the country. A moment later it comes past again from the left, smoking slightly.
+ {forest} [go firs # on] You go up to within a yard. Your bootlaces stand out towards the gap. One more step would be between them, and you'd have to mean it.
+ {isle or forest} [ask Hob about is it safe/safe/dangerous/will I be all right/will I die # on] "No," says Hob. For once he has nothing to add about birds.
+ {isle or forest} [ask Hob about too late/can I still/wasted/all this way # on] "It's never a wasted walk! I've had people turn round with one leg in. You say the word, and we'll be home by owl time."
+ {isle or forest} [wait for me; ask Hob about wait for me/will you wait/be here/stay here # on] "I've a stump I sit on. You'll know it by the crumbs."
+ {isle or forest} [goodbye Hob; say farewell/wish me luck/see you # on] "I don't say it," says Hob. "I say, mind how you go, and then I look at something else. Which way was it you were going?"
+ [ask Hob about ready/lead on/lead the way/let's go/take me/show me/I'll go/I'll do it/go mad/off we go; lead; follow Hob # on] {isle or forest:"Well, it's there," says Hob. "I can't do that part for you. You go through, or we go home."|"Well, if you must," says Hob, and takes a long time over the basket. "Only you've to say which. Isle, or forest?"}
+ [ask Hob about whose boots/those boots/these boots/get those/nice boots/wearing # on] "Mr Ferris's. He'd had them a week. There's a squeak in the left like a dunnock, I keep turning round. Anyhow, he's at ten."
+ [ask Hob about Magathea/psychonaut/psychonauts/Josephine # on] "Not by either of my doors. The Seekers came asking, and I showed them the shed. There's not a pair there worn down on the one side like hers."
+ [ask Hob about dragon/Realm/dream/dreams/delobia # on] "That's your side of the hedge. You get to leave your legs at home, with that. I'd stick to it."
+ [ask Hob about first level/second level/fourth level/deeper/go down/how do levels # on] "You don't stop where you're put, that's the thing. It's like a dabchick, it goes under here and you've no notion where it'll come up. Anyhow, start shallow."
+ [ask Hob about why would anyone/why do people/who goes/what for/what's the point # on] "They want to know something. Where a child's got to, mostly, or who she was with. I never took anybody who wanted to know anything nice."
+ [ask Hob about ghoul/vulture/morbid/creepy/grave robber/profit; insult Hob # on] "That's been said," Hob agrees. "Crows get the same, and somebody's got to tidy. You be as cross as you like, it's very sane."
+ [push Hob # on] {isle or forest:He has sat down before you can get your weight behind it. "People do think of that," he says. "It's no good, it'd be my prophecy."|He gives way like a hedge. "That's towards town, that is. You keep on pushing that way."}
+ [ask Hob about body/shake/wake/asleep/sleep/awake # on] "No, it all goes, legs and everything. That's what people don't take in. It's like a cuckoo, you look in the nest and there's just more room. Anyhow, nobody can wake you."
+ [ask Hob about how many/others/people/survive/survived/odds/chances/came back # on] "Well, I've a shed. It was for one pair of steps and a scythe. There's swallows in it now, they like a boot to build in. Anyhow, about half."
+ [ask Hob about hurt/pain/painful/feel/what is it like # on] "They say not. They say it's like when the rooks stop, and you hadn't known that they were going. Anyhow, it hurts the family."
+ [ask Hob about far/how long/distance/walk/which way # on] "Afternoon, either one. There's a lovely bit of old hedge on the way, seven kinds of thorn, we could easily spend the day on that. Anyhow, it's no distance going."
+ [ask Hob about bring/take with/prepare/will I need/rope/weapon/supplies # on] "One man took a rope, and had me hold the end. It's still paying out. I've tied it to an alder, there's a kingfisher uses it."
+ [ask Hob about Ferris/size/shed/shod # on] "I don't choose them. I'd a year in a lady's dancing slippers, and it was the wet year."
+ [ask Hob about bird/hedge/hedges/flowers/nature/dunnock/eggs # on] "Oh, now, do you like them? Because there's a long-tailed tit's, not a mile off, two thousand feathers in it, all moss and cobweb." He has turned you half round by the elbow. "It's back this way."
+ [ask Hob about afraid/scared/frightened/nervous/sure; say scared/afraid/frightened/nervous/not sure # on] "Are you? Oh, good," says Hob. "That's the best thing I've heard all week. Hang on to that, and we'll see if it grows."
+ [ask Hob about come with/coming/join/wait/with me # on] "I'll wait till dark, and then I'll come by of a morning. I've generally something to look at round here."
+ [ask Hob about wife/family/married/home life # on] "There was somebody, but she didn't like never knowing my footstep."
+ {isle} [ask Hob about boats/boat/knots/gate/sandwiches # on] "I bail them, Sundays. There's a moorhen in the curate's. Anyhow, they all tie up properly, that's what gets me."
+ {forest} [ask Hob about leaves/wind/hat/running/alarm # on] "That's a blackbird's cat call," Hob shouts, "and that's a thrush's hawk! They don't know what to call it, so they're trying everything!"
+ [say last words/goodbye world/tell my/if I don't # on] Hob gets out a pencil, and writes it on the pie bag. "I'll give it you back after," he says. "People like to tear them up."
+ [accuse Hob; say want my boots/after my boots # on] He goes slowly red. "I did look," he says. "I can't help looking. I'd give a lot to go barefoot, if you want to know."
+ [give boots to Hob; give your boots to Hob # on] "Don't say that. Don't even undo them."
+ [flatter Hob/boots; thank Hob # on] "They pinch," says Hob. "I think they ought to."
+ [pray # on] Hob takes his cap off, and uses the time to watch a treecreeper.
+ [cry # on] "That's it," says Hob. "You have that out here, where it stops."
+ {isle} [climb/jump garden gate; look behind garden gate # on] You walk round it. From the back it's an old gate in some mud, and you have never been so slighted. You hurry round to the front.
+ {isle} [bow; wave; bow willows # on] You incline your head, only slightly. There's a ripple of applause. "Don't encourage them," says Hob.
+ {isle} [throw anything at garden gate; throw coin at garden gate; throw anything; put anything in garden gate # on] It drops on the far side. "Oh, you shouldn't have," says somebody. "Look, everyone, look what we've been thrown."
+ {isle} [swim; swim/drink river # on] The water makes way for you, a little. Hob says that it's only the current.
+ {isle} [eat/take sandwiches; search boats # on] There's a note with them. "Back by six. Don't let them get round you."
+ {isle} [close/lock/break/burn garden gate # on] "I've nailed it up twice," says Hob. "They sent out such a nice letter."
+ {forest} [catch/take hat/leaves # on] You snatch, and miss, and have snatched four more times before Hob gets hold of your arm.
+ {forest} [feed/help/catch birds; give pies to birds # on] Hob crumbles some crust for them. One looks at it, screams a warning, and goes on.
+ {forest} [look behind firs; look through firs # on] From behind, two trees. From in front, a long way in, somebody very small is running towards you and getting no nearer.
+ {forest} [run; dance; jump # on] It feels wonderful. It feels like the first sensible thing that you've done. Hob stands on your foot until it passes.
+ [talk Hob # on] {&"No hurry," says Hob. "I always say that. Have you had any breakfast?"|"What are you, about an eight? No, I was only making conversation."}
+ [ask Hob about price/cost/much/pay/fee/charge; pay Hob; pay; haggle; buy # on] "Nothing. I couldn't take money, it'd be like wanting you to go. It's just the boots, and only after a year and a day."
+ [ask Hob about boots; buy/take/steal/wear boots # on] "These are Mr Ferris's. He only wanted to know if she'd have him." Hob looks down. "She would have."
+ [ask Hob about prophecy/SURGAT/riddle # on] "You'll know it when it's said. It's always about what you're after, and it's always so. But I've walked a lot of people home with one, and I never heard any of them say, well, that was worth it."
+ [ask Hob about isle/LAMMIA/party/willows # on] "Two levels down. You're the most important person there's ever been. It's the shallower one, but I've had more boots from it. Who'd want to leave?"
+ [ask Hob about forest/ULULO/firs/birds # on] "Four down. It's all quick. They come out with their soles worn through, so I've no interest either way."
+ [ask Hob about which/advice/recommend/should/safer/safe/best/difference # on] "Isle's two down and forest's four. If you're asking me, there's a wren's nest in the town wall."
+ [ask Hob about levels/level/ten/tenth/madness/mad/danger/risk # on] "One's a bit odd, and you could keep a shop. Five, your family takes turns. I can't tell you about ten. It's only that after a while I stop bringing the pie."
+ [ask Hob about back/return/out/escape/home/cure # on] "Go up when you get the chance, and take any way out you're offered, even if you've not got what you came for. Some of it'll come home with you. It does wear off, for some."
+ [ask Hob about MORCOR/third/KASHAT/border # on] "MORCOR's got no door. He doesn't need one. People just sit down."
+ [ask Hob about himself/name/who/why/been/inside # on] "I took my brother, the first time. I said I'd wait. Then somebody else wanted showing, and I thought, well, I'm going that way."
+ [ask Hob about brother # on] "Nines," says Hob. "I don't wear those."
+ [ask Hob about pies/wren/wrens/food # on] "Mutton. It's for after. I find it helps if there's something for after."
+ [ask Hob about Osk/Ilse/jar/yeast # on] "You'd go mad for a pot of yeast? Have you tried asking at the wash-house?"
+ [ask Hob about flood # on] "I was run off my feet that summer. They all wanted to ask the same thing, and it isn't the kind that has a riddle."
+ [ask Hob about how many pairs/how many boots/pairs/collection # on] "I did count once, and got to the second shelf, and there was a hedgehog in a riding boot, so I left off not to wake it. Anyhow, I'll not need to buy."
+ [ask Hob about my boots/my shoes/my size/fit/barefoot/like mine # on] "They're a good honest boot, and they'd cripple me," says Hob, too quickly. "Anyhow, that left heel wants seeing to. You could have it done today, instead."
+ [ask Hob about ever been/been in/gone in/gone through/been through/tempted/tried it/ever go # on] "I had my hand on the latch once. Then a goldcrest went by, and I thought, I'll just see where that goes. Anyhow, it's been eleven years."
+ [ask Hob about without going/without madness/another way/other way/any other/from outside/shout through # on] "There was a lawyer thought he'd put just his head in. It was a nice morning, larks up, I held his coat. Anyhow, it's the head they want."
+ [ask Hob about always true/ever wrong/really true/example/what kind of riddle/last riddle/lie/lies # on] "One woman was told she'd find it where the swallow drinks. She dragged every pond in the parish. Anyhow, it was down her husband's throat."
+ [ask Hob about who is SURGAT/what is SURGAT/SURGAT look/find SURGAT/meet SURGAT/where is SURGAT # on] "I've only had it described, and no two alike, same as a hen harrier. Anyhow, you don't go up to it. You go on being mad, and it may happen by."
+ [ask Hob about might/guarantee/guaranteed/certain/worth it/worth # on] "Might, I said. I was careful to. It's like going out for nightingales, you can stand all night in the wet and get an owl."
+ [ask Hob about why stand/why listen/stand still/speech/warning/warn # on] "I used to say it going along, but people had their eyes on the road, and they'd only take in the prophecy part. Anyhow, this way you're still near a bed."
+ [ask Hob about guilty/guilt/blame/feel bad/conscience/why take/why do you take/stop them/stop me/refuse # on] "I did give it up, one spring. They went anyhow, and got lost, and two were drowned who'd only have been mad."
+ [ask Hob about I'll be back/will come back/I'll come back/I'll be fine/don't worry/not getting my boots/won't get my boots/promise; promise Hob # on] "That's the spirit," says Hob, and looks away at a hedge. "Mr Ferris put it very well, too."
+ [ask Hob about already mad/mad already/am I mad/look mad/crazy/insane/sane # on] He looks you over, as he might an egg. {has("mad"):"There's a crack started. I'd not carry you far."|"Not a mark on you. It does seem a waste."}
+ [ask Hob about go first/after you/you first/hold my hand/pull me out/fetch me/rescue/come and get # on] "I'd be no use. I'd get in there and they'd have some bird I'd never seen. Anyhow, there's the pies to mind."
+ [ask Hob about who made/who built/come from/always been/why two/only two/why doors # on] "I don't think anybody made them. It's more like a gap in a hedge, where enough have pushed through. Anyhow, they're wider than when I was a boy."
+ [ask Hob about last one/last person/last time/who was the last/youngest/children/child # on] "A schoolmistress, at Whitsun. She knew all the grasses, we'd a lovely walk." He moves the basket. "Anyhow, fours."
+ [ask Hob about bet/wager/swap/trade/socks/hat instead/coat instead; swap boots; bet # on] "No, I couldn't. Whichever way it went, I'd have been hoping for something."
+ [clean/polish/grease/tie/lace boots # on] You go down on one knee and see to it. "Double knot," says Hob. "They come home tidier."
+ [kick/stomp/scuff/dirty/hide boots # on] "That's right, you spoil them," says Hob warmly. "I wish more would."
+ [shake hands with Hob; shake Hob # on] "Not that," he says, putting it behind him. "They all do that. Just go as if you were posting a letter."
+ [carry/open/search/smell pies; look in pies # on] Under the cloth are two pies, a tin of dubbin, and a blank luggage label. He tucks the label further down.
+ [flip/toss/spin coin # on] Hob catches it in the air, and looks, and keeps it covered. "Home," he says. "What are the chances?"
+ [whistle; hum # on] {forest:It comes out at three times the speed.|{isle:Beyond the gate, a band picks it up at once.|"Bullfinch?" says Hob. "No, don't tell me. Do it again. We've all day."}}
+ {isle} [look through garden gate; look in garden gate; peek garden gate; spy party # on] You catch the corner of a banner, being hurried out of sight. It said AT LAST.
+ {isle} [ask party about anything; say who's there/who is there/is it for me/coming # on] "What a good question," they murmur. "Isn't that just like them? Did anybody get it down?"
+ {forest} [calm/comfort/hush birds; ask birds about anything # on] For one beat they all stop, and look at you with hope. In the quiet you hear what they were covering up. They begin again.
+ [ask/tell Hob about anything # on] {&"Now, '{said}'," says Hob. "No, I only know the way there. I can do you {isle or forest:who's inside, the levels|the Isle, the forest}, or how people get out."|"Now, I did hear something about that, the day I saw the bittern. Stood just like a stick, it did. Anyhow, no. Have you asked me about the levels?"|"You could ask inside. I'd sooner you went on wondering."}
+ [say anything # on] {&"That's right," says Hob. "You keep talking. It's a good sign."|"Is there anybody you'd want that passed on to?"}
+ [befriend Hob # on] "Now don't," he says. "It's the nice ones that pinch."
+ [harm Hob # on] He steps back, well shod. "Save it," he says. "You may want it in there."
+ [give anything to Hob # on] "You give me the {thing} when you come out," he says, and closes your hand on it.
+ [pull/invite Hob # on] "I stop this side. Somebody's got to know where you went in."
+ [anything Hob # on] {&"{isle or forest:It takes people like that, this close|And we're not even there yet}," says Hob.|"I mostly don't get that till the way back," says Hob.}
+ [eat/take pies; eat # on] "After," says Hob, and moves the basket to his other arm.
+ [remove boots; undress # on] "No, keep them on. They come out by themselves, if it comes to that. I find them on the step."
+ {isle} [knock; knock garden gate; shout; talk party # on] The party hushes. "Is it?" somebody whispers. "Oh, do you think it is?"
+ {isle} [take/untie/ride boats # on] "That's somebody's," says Hob. "They're only going to be a minute."
+ {isle} [touch garden gate # on] It presses back, like a cat.
+ {forest} [touch firs/leaves; throw anything at firs; put anything in firs # on] You put one finger near the gap. It starts drumming, and it's some time before you can get it to stop.
+ {forest} [shout; sing; speak birds # on] The birds pass it on, as bad news.
+ {forest} [climb/cut/burn firs # on] The bark is shuddering like a horse's neck. You take your hand away.
+ [smell # on] {isle:Your favourite dinner. You had never told anybody what it was.|{forest:Resin, and hot axle.|Dubbin and mutton pie.}}
+ [listen # on] {isle:Somebody is telling a story about you, and getting it right.|{forest:Under the birds, a great many feet.|Carts, hens, somebody beating a mat. "Get a good earful," says Hob.}}
+ [wait; sit # on] {isle:They'll wait. They have put a cloth over yours.|{forest:Your knee has started jigging.|"That's it," says Hob. "I've known people stand here till it was too late to set out."}}
+ [missing # on] {isle or forest:"You'll not get {a_thing} on this side," says Hob.|"If you're seeing that already," says Hob, "we could save the walk."}
- -> DONE
