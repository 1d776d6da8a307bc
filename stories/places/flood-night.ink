# title: The Night of the Flood
# blurb: the lamplighter has lit the bridge, as usual
# themes: water, night, grief
# common: rope, lantern, ladder, barrel, door, boat
# people: Norrie Oates the lamplighter, Agnes Tarn the woman, Osk Varrow the baker
# lasted: months
# depth: 3
# quirk: water-shy
# known: The stone bridge had five arches, with a lamp over each.
# colour: slate
# unseen: sinks, air, splash, room, surface, grip, governor, ferry, collarbones, dry, neighbours, door, socks, gate, scuttle
INCLUDE ../realm.ink

/* picture
  /   /   *   /   /  *  /   /   *  /   /    /    /\   /
 /   /    |  /   /   | /   /    | /   /    /    /  \ /
 =========+==========+==========+======        |_[]_|
 ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
*/

VAR fallen = false
VAR landed = false
VAR turned_back = false

{visits:
- 0: Norrie Oates, the lamplighter, can only bear to remember the flood a little at a time, in order.
- 1: Norrie Oates is out in the rain again with her pole.
- 2: You're wet through before you've finished arriving.
- else: Rain, and the smell of lamp oil.
}
{
- age >= months: This is the start. A skin of water is sliding up Bridge Street, carrying straws, and people have come out to laugh at it.
- age == weeks: This is the height. Below Bridge Street the river is in at the bedroom windows, and the market's elm goes by upright.
- else: This is the ebb. The water is dragging back down Bridge Street, and people have begun calling names.
}
<> The stone bridge stands on its {twin:seven|five} arches, all lit. {visits == 0:Whatever the hour, she keeps putting it back.}
-> street

=== street ===
# spot: Bridge Street
- (here)
* {not has("planted-ormerods-tongs") and not has("told-norrie")} [Ask Norrie why she's shaking # also: ask Norrie about shaking/wrong/matter/happened/upset]
    {first_time("shaking"):"If I hadn't felt it move. If I'd come down the ladder, at the third lamp, and not thought, well, I've only two to do." She wipes her face. "If it's lit, it's safe, that's what everybody knows. If it hadn't looked so nice, would fourteen people have walked on to it? Would you?"|"If there'd been more than two to do," she says.}
    -> here
* {not has("planted-ormerods-tongs") and not has("told-norrie") and has("saw-the-lamp-on-the-jar")} [Tell Norrie that her lamp saved Osk # also: tell Norrie about saved/Osk/baker/jar]
    She makes you say it twice. "If it was a lamp, which?" The last one, you tell her.
    "If I'd left that one," says Norrie. She tells over the drowned on her fingers, and it's still fourteen. Then she puts up one thumb, for the baker, and stands looking at it in the rain. She gives you her lantern. # fact: told-norrie # gain: 2 ego # soothe: frightened # give: lantern
    -> here
* {has("told-norrie")} [Hold the ladder for Norrie # also: hold ladder; help Norrie]
    She has started doing them from the other end, so that the last lamp gets lit first.
    -> here
* [Look for your own window # also: go home; find window]
    {first_time("window"):There it is, over the saddler's. Mrs Dunmow is carrying somebody's bedding up to the attic, and leaving her own. She stops to stand a candle on the sill, for whoever isn't in yet.|The candle is still on the sill.} # feel: homesick
    -> here
* {not fallen and not turned_back} [Stop a family going on to the bridge # skill: persuade 13 # also: stop/warn/save family]
    {worked:
        ~ turned_back = true
        The father grumbles, and turns the handcart round. Norrie watches them all the way up the hill. "If they had," she says. "If they only had."
    - else:
        "Don't be daft," says the father. "It's lit." The smallest one waves to you from the handcart.
    }
    -> here
+ {not has("planted-ormerods-tongs")} [Wind Nesta's quiet round Norrie's ears # plant: mill-quiet # also: give quiet to Norrie]
    The river goes on without its noise. Up and down Bridge Street the mouths open, and no names come out.
    "If," says Norrie, and listens. Nothing follows. She sits down on the bottom rung, and her chin sinks on to her oilskin. # fact: norrie-has-the-quiet
    -> here
+ [Take the third lamp out of Norrie with Mr Ormerod's tongs # plant: ormerods-tongs # also: use tongs on Norrie; give tongs to Norrie]
    They know the way. What comes out is one small shudder, such as you might feel through a ladder. Fourteen threads come after it, and part.
    "What a lot of people," says Norrie. "What are they all shouting for?"
    -> here
+ {not fallen} [Go out on the bridge before it falls # also: go/cross bridge]
    -> bridge
+ [Climb along to the toll-house roof # also: climb roof; go roof]
    -> roof

= things
+ [Norrie, Norrie Oates, lamplighter, oilskin, her # person: woman] {has("planted-ormerods-tongs"):She is whistling. Her face has nothing on it but rain.|Forty or so, in her father's oilskin. She has one hand on the ladder, and her lips are going.}
+ [family, father, children, child, smallest, Pruetts # person: family # minor] {turned_back:Five backs, going up the hill. She keeps wiping the rain out of her eyes, so as not to lose them.|Five, with the clock on top of the bedding. She has the smallest one down to the scab on his knee.}
+ [handcart, cart # thing: cart # minor # is: fixed] One wheel squeaks. She heard it all the way to the third arch.
+ [people, everyone, everybody, crowd, townsfolk # person: crowd # minor] {age >= months:They have brought the children out in blankets to see. A man is floating his hat.|They go from door to door with their lanterns held low, looking at whatever the water has left against the steps.}
+ [names # thing: sound # minor # is: fixed] Mostly short ones, the kind that are used at home.
+ [listen names/people # on] {age >= months:Nobody is calling yet. She knows which voices it will be, and keeps away from them.|"Davy," from the chapel end. "Mother?" Somebody is calling a dog, and is ashamed, and goes on.}
+ [talk people; ask people about anything # on] {age >= months:"Come and look!" they say. "It's got into the pump!"|"Have you seen a little lad?" says a woman. "So high? He'd have a cold."}
+ [warn people; tell people about bridge/fall/collapse/danger; tell Norrie about will fall/going to fall/going to collapse/don't cross/stay off; say bridge will fall/bridge is going/stay off # on] You shout it up the street. They look at you, and then past you, at the row of steady lamps. It's your word against Norrie's.
+ [survivors, survivor, bodies, body, victims # thing: crowd # minor # is: fixed] She doesn't let herself see anybody in the water, except off the toll-house, where it ended well.
+ [seek/search/help/save survivors; help/save people # on] You wade along the railings, and turn over a bolster, a coat, a dead ewe. The only one that Norrie knows was got out is at the toll-house roof.
+ {turned_back} [talk family; ask family about anything; wave family; follow family; anything family # on] They are too far up the hill. You can just hear the father, saying what he thinks of busybodies, with all the breath in the world.
+ [ask family about who are you/your name/where are you going # on] "Pruett," says the father, over his shoulder. "Only as far as the kilns. We'll be back for the hens in the morning."
+ [ladder, rung, pole # thing: ladder # minor # is: fixed] The rungs are worn in the middle. The fifth is the one that she felt it through.
+ [window, candle, sill, attic, bedding, saddler # thing: window # minor # is: high, fixed] One small light over the saddler's, which is none of Norrie's. You would have to look for it properly.
+ [elm, tree, market # thing: tree # minor # is: fixed] {age == weeks:It turns the corner by the pump, with the rooks still in it.|She keeps it for the height of the flood, and won't be hurried.}
+ [talk family; ask family about anything # on] "Can't stop," says the father. "We're getting the children over to her sister's, where it's safe."
+ [take/push/break family # on] You get a hand to the cart. "That's it," says the father, "good of you," and you find that you've helped it up the kerb.
+ [climb ladder # on] At the fifth rung it comes up through your shins, very slight, like a horse shifting its feet. You might have thought nothing of it yourself.
+ [take ladder # on] "If you take that I'll only use a chair," says Norrie. She has tried it.
+ [extinguish/break lamps # on] It goes out. A woman stops at the end of the bridge, doubtful. Then it is alight again, and Norrie is staring at her own hand.
+ [manifest sign/barrier/fence/gate/barricade # on] People edge round the {thing}, saying that somebody should move it. Anyone can see that the bridge is open.
+ [clock # thing: clock # minor # is: fixed] They have wrapped it in a shawl, against the wet. It's still going.
+ [give anything to family # on] The smallest one is given the {thing} to hold, and told that he can look at it on the other side.
+ [befriend family # on] His hair is wet, and smells of bed. Norrie had not known that, and now she does.
+ [follow family # on] You keep behind them as far as the first lamp. They are discussing who will sleep where.
+ [wave; wave family # on] He waves back with the whole arm. He has never been up so late.
+ [anything family # on] "Mind the wheel," says the father, pleasantly, and they go on.
+ [anything ladder # on] It stays against the third lamp. She has never been able to put it anywhere else.
- -> DONE

=== bridge ===
# spot: The Stone Bridge
~ fallen = true
{first_time("bridge"):The stones are humming. Mortar is coming out of the joints in little spurts, and the lamps lean, one after another, to look downstream. Norrie has got to the part that she can't stop. The road under you goes soft, and the far bank starts to rise into the sky.|The stones begin to hum. Norrie has shut her eyes.}
* [Hold the bridge together # resist # risk: 1d3 ego # also: hold/mend bridge]
    {worked:
        The arches go, and you keep the road. It lies on the air, one cobble thick, for as long as you can think of every cobble. {turned_back:You walk back along it alone.|A handcart rattles past you, and gets all the way over.} You step off at the toll-house and let it drop.
    - else:
        You keep one stone exactly where it was. The rest of the bridge leaves, and you stand on your stone in the roaring dark until you wonder what's holding it up. The river throws you at the toll-house. # feel: frightened
    }
* [Jump for the toll-house # obstacle: gap # answer: boat # snag: windy, sheer # task: get from the falling bridge to the toll-house # try: become heron, barrel, rope # risk: 1 memory]
    {worked:
        You hit the slates, and slide, and stop. Behind you three hundred years of masonry goes in with hardly a splash.
    - else:
        You go under{not became: with the {thing}}. One of the lamps goes down beside you, still burning, and you see who else is there. Then something has you by the scruff. # feel: frightened
    }
* [Go down with it # cost: 1 memory # also: swim; dive]
    She never saw the underside of the flood, and has had to guess. She has made it dry, with chairs. Fourteen people sit there in their wet things, not blaming her, and it's the worst room you were ever in. You kick for the surface, and come up at the toll-house gutter.
- -> roof

= things
+ [run; run back; flee; go back # on] You run, and the road pays out under you like a rug. The street end is already uphill. The toll-house is nearer, but it will be a jump.
+ [shout; scream # on] It's lost in the noise of the stones. Thirteen or fourteen other mouths are open, close by.
+ [take/hold/climb lamps; hold parapet # on] You get an arm round the post. It's warm from the lamp, and perfectly firm, and going with the rest.
+ [parapet, railing # thing: wall # minor # is: fixed] It is coming undone from the middle, like knitting.
+ [family, people, children, handcart # person: family # minor] {turned_back:There's a gap among the walkers, the length of a handcart.|They have stopped, and the father is looking at the wheel. He thinks that it's the wheel.}
+ [save/help/warn/take family; talk family # on] {turned_back:The ones that you could turn are up the hill. These have their collars up, and don't hear.|They are four yards off, and the four yards is opening. Only the road itself could get them over.}
- -> DONE

=== roof ===
# spot: The Toll-House Roof
{roof == 1:
    {first_time("roof"):Agnes Tarn, the toll-keeper, is lying head down on the slates with one arm out. Something is coming down the black water: a jar, held up in two fists. Now and then there's a baker under it.|Agnes has her arm out. Here comes the jar.}
}
- (here)
+ {not landed} [Help Agnes haul him out # obstacle: weight # against: baker # answer: rope, boathook # snag: wet # task: haul the baker on to the roof # try: become ox, fishing rod, winch # also: help Agnes; save/pull Osk]
    {worked: -> baker}
    Osk Varrow could get a grip on {became:you|the {thing}}, if he let go of the jar. He shakes his head, and sinks. Norrie can't have that, and starts him again from upstream.
    -> here
* {not landed} [Sit on Agnes's legs # cost: 1 ego # also: hold Agnes]
    You hang on, and are called things that will stay with you.
    -> baker
* {landed} [Ask Agnes how she saw him # also: ask Agnes about saw/see/lamp/light/spot]
    "Norrie's lamp, cloth-ears, the last along. It winked on his bloody jar." She wrings out her sleeve. "I'd have been looking the other way. Has anybody told the poor cow?" # fact: saw-the-lamp-on-the-jar
    -> here
* [Look in the toll-house gutter # also: search gutter]
    {first_time("gutter"):A hen, the governor's hair, and a child's wet stocking. Downstream, where the ferry will be, a man is standing in the shallows with his fists against his collarbones.|The hen has moved into the governor's hair.} # lead: ferry
    -> here
+ [Work your way back to Bridge Street # also: go back; climb down]
    -> street

= baker
~ landed = true
{first_time("baker"):He has no hand to give her, so she takes two turns of his beard round her wrist. Osk Varrow comes up the roof by the chin, roaring, with the jar still over his head. "Is she wet?" he says. He means the yeast. Agnes hits him, and then doesn't let go of the beard.|Up he comes by the beard, with the jar dry.} # lead: bakehouse
-> here

= things
+ [Agnes, Agnes Tarn, toll-keeper, woman, her, legs, ankles, sleeve # person: woman] {landed:She is sitting against the chimney, with a fistful of beard that she has forgotten about.|One foot is hooked round the chimney.} She still has the toll bag on.
+ [toll bag, bag, toll # thing: bag # minor # is: fixed] It hangs round her neck with tonight's takings in it. She would swim better without.
+ [take toll bag; pay Agnes; pay toll; give coin to Agnes # on] "For what?" says Agnes. "Look behind you, pudding. For crossing what?"
+ [ask Agnes about herself/who are you/your name/name # on] "Tarn. Tolls. And who are you, the bloody Lady Mayoress?"
+ [ask Agnes about help/can I help/what can I do/need/what are you doing # on] {landed:"You can stop dripping on me."|"I'm a foot short, you wet sock! Get a rope, or sit on my legs, and don't enjoy it!"}
+ [ask Agnes about jar/yeast # on] "Paste! He's drowning for a pint of sodding paste! He's got two children, and did he fetch them?"
+ [ask Agnes about how are you/all right/cold/afraid/hurt # on] "I'm on a roof, arse up, in a river. Put me down as middling."
+ {landed} [thank/praise/hug Agnes # on] "Tell anybody I was crying and I'll put you back in. It's rain."
+ [insult/attack/push Agnes # on] She tells you what you are, without turning her head. It takes in both your parents, and she isn't even trying.
+ [ask Osk about jar/yeast/why # on] {landed:"Two hundred years she's been fed," says Osk. "I wasn't going to be the one."|"She can't," says Osk, and goes under, and comes up. "Swim."}
+ [ask Osk about how are you/all right/hurt/hang on/hold on # on] {landed:"She's a bit chilled," he says. His own lips are blue.|The jar nods.}
+ {not landed} [swim; swim Osk; enter river; jump river; dive # on] Agnes gets you by the belt with her spare hand. "One idiot at a time," she says.
+ {not landed} [manifest net/boathook/hook # on # solves] You get the {thing} to him as he comes by, and it brings him in as far as Agnes's arm.
+ [hen # thing: hen # minor # is: fixed] Wet to the skin, and a third of the size that she had let people think.
+ [take/save/pet hen # on] She gets under your coat, has a look round, and goes back to the gutter, where she knows people.
+ [Osk, Osk Varrow, baker, man, beard, fists, him # person: baker] {landed:He is lying on the slates with the jar inside his shirt.|Two fists, and a grey beard streaming out ahead of him.}
+ [jar, yeast, glass # thing: jar # is: fixed] The only dry thing in Teradar.
+ [gutter, hair, stocking # thing: gutter # minor # is: fixed] Whatever the river has finished with fetches up here. It would bear going through.
+ [talk Agnes; ask Agnes about anything # on] {&"Does this look like a sodding enquiry office?"|"Ask the river, turnip. It's got everything else."}
+ [ask Agnes about Osk/baker/love/beard # on] "Owes me a halfpenny. That's all he is. What are you gawping at?"
+ {not has("planted-ormerods-tongs")} [ask Agnes about Norrie/fault/blame # on] "I took their tolls, didn't I? Fourteen of them, and gave change. You don't see me up a ladder about it."
+ [ask Agnes about bridge/toll/river/flood # on] "Three hundred years, and the bitch has it in a minute. How's anybody to get over now, on a rope?"
+ [talk Osk; ask Osk about anything # on] {landed:"She's had a fright," says Osk, to his shirt. "Speak low."|He comes up, says "Mind," and goes down.}
+ [take jar; tell Osk about let go/drop # on] He looks at you as if you'd asked which of his children.
+ [befriend Agnes # on] "Get off. If you want to be nice, be heavy."
- -> DONE

=== things_everywhere ===
+ [Norrie, Norrie Oates, lamplighter, oilskin, her # person: woman] {has("planted-ormerods-tongs"):She is whistling. Her face has nothing on it but rain.|Forty or so, in her father's oilskin. Wherever you stand she is near by, with her lips going.}
+ [bridge, arches, stones, mortar, road, cobble, masonry # thing: bridge # is: fixed] {twin:Seven|Five} arches. She has given it more stone than it ever had, and it makes no difference.
+ [lamps, lamp, lantern, oil, wick # thing: lamp # is: lit, fixed] She trimmed them specially, because of the weather. They have never looked better.
+ [river, water, flood, rain, straws, shallows, bank # thing: river # is: fixed] Black, and humped in the middle. A cradle goes by. She has checked many times that it's empty.
+ [roof, toll-house, slates, chimney # thing: roof # minor # is: fixed] An island with a chimney. The list of charges is under water as far as Sheep.
+ [street, houses, bedroom, hill, town # thing: street # minor # is: fixed] She knows it from ten feet up, and has had to guess the doors.
+ {not has("planted-ormerods-tongs")} [talk Norrie # on] "If you're crossing," she says, and can't go on.
+ {not has("planted-ormerods-tongs")} [ask Norrie about fourteen/drowned/dead/names/died # on] "If I do them in order, it's the five Pruetts, the cooper, the cooper's mother." She gets to thirteen. "If anybody knew who the man with the parcel was."
+ {not has("planted-ormerods-tongs")} [ask Norrie about bridge/move/moved/crack # on] "If it had groaned. If it had dropped a stone, so as I could have shown somebody."
+ {not has("planted-ormerods-tongs")} [ask Norrie about lamps/job/work/pole/oil # on] "If I'd been slack. If I drank, like the last one. If I'd missed one night in eleven years, why not that?"
+ {not has("planted-ormerods-tongs")} [ask Norrie about flood/river/rain/water # on] "If it was only the river, I could hate it like other people."
+ {not has("planted-ormerods-tongs")} [ask Norrie about herself/name/home/sleep/tired # on] "If I sleep, it's this. If you know of anywhere really quiet, I'd be obliged." # lead: stopped-mill
+ {not has("planted-ormerods-tongs")} [ask Norrie about Agnes/toll-keeper/Osk/baker # on] "If Agnes wants to say something to me, she's on that roof. If I cross the street when I see her, that's my affair."
+ {not has("planted-ormerods-tongs")} [tell Norrie about fault/blame/forgive/accident; forgive Norrie # on] "If you'd been me, would you have lit the other two?" You say that you might. "If so, you'd know better than to say that."
+ {not has("planted-ormerods-tongs")} [accuse/insult/threaten Norrie; tell Norrie about killed/murderer/guilty # on] Her shoulders come down. "If you'd say it again," she says. "If you'd say it slower."
+ {not has("planted-ormerods-tongs")} [ask Norrie about putting it back/put it back/keep putting/again/remember/relive/in order # on] "If it's standing, they haven't got to it yet. If I can keep it standing, they're only on their way."
+ {not has("planted-ormerods-tongs")} [ask Norrie about time/what time/hour/when/how long # on] {age >= months:"If it's only at the pump, it's not gone nine. If I went home now."|{age == weeks:"If that's the elm, it's ten to midnight."|"If they've started calling, it's getting on for four. If I can get through this bit, it's light."}}
+ {not has("planted-ormerods-tongs")} [ask Norrie about who are you/your name/what are you doing # on] "If you don't know, you're the only one. If you want the woman who lit the bridge, it's Norrie Oates."
+ {not has("planted-ormerods-tongs")} [ask Norrie about help/can I help/need/want/what can I do; help # on] "If you could stop one of them. If you could find me one thing that those lamps were good for."
+ {not has("planted-ormerods-tongs")} [ask Norrie about family/Pruett/Pruetts/children/handcart/boy # on] "If he hadn't said good evening. If the little one hadn't asked to hold the pole, and I hadn't said, on your way back."
+ {not has("planted-ormerods-tongs")} [ask Norrie about parcel/stranger/fourteenth # on] "If it was a present, somebody's still thinking he forgot."
+ {not has("planted-ormerods-tongs")} [ask Norrie about oilskin/father/coat/ladder # on] "If Dad had felt that, he'd have sat down in the road and made them walk over him. If I'd got more of him than the coat."
+ {not has("planted-ormerods-tongs")} [ask Norrie about how are you/all right/cold/wet/afraid/scared # on] "If I'm cold, I'm not as cold as some."
+ {not has("planted-ormerods-tongs")} [ask Norrie about safe/cross/crossing/should I # on] "If you're asking me," says Norrie, and her mouth works. "If only one of them had asked me."
+ {not has("planted-ormerods-tongs")} [ask Norrie about told anyone/anyone know/tell anyone/confess/secret # on] "If I told them, they'd be kind about it, or they wouldn't. If I knew which I was more afraid of."
+ {not has("planted-ormerods-tongs")} [tell Norrie about couldn't have known/could not have known/didn't know/anyone would/would have fallen/anyway # on] "If I hadn't known, I could have slept. If it was only for as long as one rung, it's still knowing."
+ {not has("planted-ormerods-tongs")} [tell Norrie about dream/dreaming/memory/not real/wake up/long ago # on] "If it's a dream, it's got every one of their boots right."
+ {not has("planted-ormerods-tongs")} [push Norrie; push/throw/put Norrie in river # on] She goes two steps towards the water, quite readily, and it draws back from her boots. "If it would have me," she says.
+ {not has("planted-ormerods-tongs")} [ask Norrie about anything # on] {&"If I'd thought about '{said}'," she says, and adds it to the others. "If you'd ask me about the lamps, I could tell you that."|"If it's '{said}', I can't seem to hear it. If it's the bridge, I can."}
+ [become bridge # on] You lie down beside the other, and take hold of both banks. They all walk past you to the one that's lit.
+ [become Norrie/lamplighter # on] The pole is in your hand, and you have three done and two to do. It's raining, and you would like your supper. That's all that it felt like.
+ [become lamp/lantern/lighthouse # on] Faces turn up to you out of the rain, relieved, and start walking your way. You have never wanted so much to go out.
+ [manifest bridge # on] It stands a little upstream, new and sound and dark. Norrie looks at her pole, and can't make herself go and light it.
+ {not has("planted-ormerods-tongs")} [befriend Norrie # on] The oilskin is shaking in small, regular beats. "If you're kind I'll lose my place."
+ {not has("planted-ormerods-tongs")} [harm Norrie # on] She moves the pole out of your way.
+ {not has("planted-ormerods-tongs")} [give anything to Norrie # on] "If I'd had {a_thing}," she says, and you watch her run the whole night through with it. It comes out the same.
+ {not has("planted-ormerods-tongs")} [anything Norrie # on] "If you like," says Norrie, looking past you at the third lamp.
+ {has("carrying-ormerods-tongs")} [tongs # thing: tongs # minor # is: fixed] They have turned in your pocket, to point at her.
+ {has("planted-ormerods-tongs")} [talk Norrie; ask Norrie about anything; anything Norrie # on] {&"Lovely night for ducks," says Norrie.|"Was somebody hurt? What a shame. Don't the lamps look nice?"}
+ [search bridge # on] Under the third arch, a pier is standing on nothing, like a cow resting a foot.
+ [touch bridge; knock bridge # on] It's trembling finely all over. So is a cat, when it's happy; she has thought of that.
+ [burn lamps # on] They're lit. That is the one thing that can't be said against her.
+ [throw anything # on] The {thing} is at the tannery before you have lowered your arm.
+ [manifest sandbag/dam/wall # on] The river feels along the {thing}, and goes round by the chapel.
+ [manifest rope/chain # on] You throw one end into the dark. It goes taut at once, with several different pulls.
+ [sing # on] Somebody on a roof takes it up, and then another roof. One of the roofs is moving.
+ [wait # on] She lets you have the next minute. It's much like the last, with one fewer chimney.
+ [swim; enter river # on] It takes your legs like a dog taking a stick. You get an arm round a railing.
+ [drink river # on] Tannery, churchyard and somebody's soup.
+ [shout # on] Three people turn round with their whole faces, and see that you aren't who they were calling.
+ [count lamps/bridge # on] {twin:Seven|Five}. She counts with you, and sticks at three.
+ [pray # on] There are a good many ahead of you.
+ [manifest boat/raft/barge/canoe # on] The {thing} is full before it's wet. They sit very still in it, not used to being saved, until she remembers that there wasn't one.
+ [manifest umbrella/coat/blanket/towel # on] You hold the {thing} over her. She steps out from under.
+ [manifest bell/horn/whistle # on] "If I'd had that," says Norrie. She reaches inside her collar, and shows you that she had.
+ [become fish/otter/duck/eel # on] The river is warmer than the rain, and full of stairs.
+ [manifest anything # on] {&The rain finds the {thing} at once.|A man asks if the {thing} floats, and how many it would take.}
+ [become anything # on] {&Nobody looks twice at {a_thing}. Everything is in the wrong place tonight.|Norrie counts you, in case.}
+ [smell # on] Lamp oil, and cellars turned inside out.
+ [listen # on] Under the roar there's a knocking, slow and deep. It is boulders, walking down the river bed.
+ [examine up # on] Rain, for as far up as a lamp shows.
+ [cradle # thing: cradle # minor # is: fixed] Empty. It comes round again, so that she can be sure.
+ [parcel # thing: parcel # minor # is: fixed] Brown paper, about the size of a pair of boots. He is keeping it dry under his coat.
+ [take/catch/search cradle # on] There's a little water in the bottom, and a knitted shoe. She knows about the shoe.
+ [take/open parcel # on] "It's a surprise," says the man, and hurries on towards the lights.
+ [laugh # on] So did she. It's one of the things that she goes back to.
+ [cry # on] Nobody could tell, in this. It's why she comes.
+ [touch river # on] It tugs at your fingers, twice, like a child that wants to show you something.
+ [stop river # on] You stand in it with your arms out. It takes note of how high you come.
+ [dry Norrie; cover Norrie # on] The wet comes through again from the inside.
+ [say flood/run/danger/get back/higher ground # on] "It's only a drop of water," somebody calls. "Look, they've lit the bridge."
+ {not has("planted-ormerods-tongs")} [tell Norrie about rest/go home/let it go/over now # on] "If I go in, there's nobody out here with them."
+ {not has("planted-ormerods-tongs")} [tell Norrie about sorry/brave/did your best # on] "If that was my best," says Norrie.
+ [manifest sun/dawn/morning/rainbow # on] It shows for a moment what is caught in the railings. She puts the night back.
+ [manifest tea/soup/brandy/handkerchief # on] She holds it until the rain has filled it, or soaked it through, and thanks you.
+ [manifest pillar/prop/scaffold/girder # on] It stands under the third arch, and takes the strain. The river starts on the second.
+ [manifest flowers/wreath # on] They go under the arches, and she runs to the other side to see them come out.
+ [manifest lifebelt/cork/float # on] It's snatched off into the dark. You listen, but there is no way of knowing.
+ [become giant/ox/elephant # on] You put your back under the stones, and feel every footstep. They are in no hurry at all.
+ [become bird/owl/gull # on] From above there is no town, only a row of small lights, laid across the worst place.
+ [anything bridge # on] It feels as solid as ever it did. That is what's the matter with it.
+ [anything lamps # on] They burn on, without a flicker. She was always good at her job.
+ [anything river # on] The river takes that too.
+ [missing # on] {&You look for {a_thing}. The river has been there first.|She has been over this night a thousand times, and never found {a_thing} in it.}
- -> DONE

=== changed ===
{thing == "mill-quiet": The lamps in Bridge Street are still burning at nine. Norrie Oates has overslept, for the first time since the flood, and the neighbours are going by her door in their socks.}
{thing == "ormerods-tongs": Norrie Oates goes by, singing. Old Mrs Pruett, who lost five on the bridge, and whose coal Norrie has carried every day since, is standing at her gate with the scuttle. Norrie wishes her good morning, like a stranger.}
-> DONE

=== epilogue ===
{has("planted-ormerods-tongs"): Norrie Oates is the happiest woman in Teradar. One evening she feels Tanpit Steps shift under her ladder, and thinks nothing of it, and lights the lamp.}
{has("norrie-has-the-quiet"): Norrie Oates sleeps eight hours a night. When a new bridge is talked of, she goes to the meeting, and begins a sentence with "When".}
{has("told-norrie"): Norrie Oates takes to buying her bread at Varrow's. She looks at the jar on the shelf for as long as it takes to count her change.}
-> DONE
