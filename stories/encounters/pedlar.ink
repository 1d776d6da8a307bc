# kind: encounter
# title: The Pedlar of Childhoods
# common: coat, doll, ball, basket
# people: merchant, child
# unseen: call, air, brother, pig, yard, key, lock, stairs, oven boy, oven, father, pond, alderman, farmer, lettuce, stall, sister, baby, boy
INCLUDE ../realm.ink

VAR bought = ""

{visits == 0:A pedlar comes by with a pole of small coats, dozens of them, and every one is still warm.|Here is the pedlar, with his pole of small coats.}
{
- has("pedlar-robbed"): He has sewn bells on them since you met.
- has("pedlar-sent-grey"): "Sedge has stopped whistling," he remarks.
- has("pedlar-red") or has("pedlar-grey"): The third along has your own old tear in the pocket. It's marked REDUCED.
- visits > 0: He has fresh stock. There's been a hard winter somewhere.
}
"Childhoods," he says. "{visits == 0:All from people who weren't using them. }{has("pedlar-red") and has("pedlar-grey"):Nothing left in your size.|Try one on? I only ask a snip off yours.}"
- (stall)
* {not has("pedlar-red")} [Try the red one, with jam on it # cost: 1 memory # also: wear/buy/take/use/choose red coat; say red]
    ~ bought = "red"
    You have five brothers and a pig that's going to win. Somebody is calling you in from the yard, and you know that you can let her call twice. # fact: pedlar-red # lead: pig-day
    -> name_tape
* {not has("pedlar-grey")} [Try the grey one, hardly worn # cost: 1 memory # also: wear/buy/take/use/choose grey coat; say grey/gray]
    ~ bought = "grey"
    You can tell from the key in the lock what sort of night it'll be. You know which stairs creak, and that the oven boy at Varrow's will let you sit in the warm until your father has passed out. # fact: pedlar-grey # lead: bakehouse
    -> name_tape
* {not has("pedlar-robbed")} [Unhook the lot while he talks # skill: locks 13 # risk: 1 memory # also: steal coats/pole; free coats; rob pedlar; steal red coat/grey coat]
    {worked:
        They hit the ground running. All over Teradar, aldermen wake up wanting to see if the pond has frozen. Two mittens on a string stay behind with you. # give: mitten # fact: pedlar-robbed
    - else:
        His shears close once, behind your back. You were six, and then you were eight.
    }
    -> DONE
* [Ask how he comes by them # also: ask pedlar about where/get/got/source/come]
    "They put them down to carry something. A baby sister, often. I'm never far off."
    -> stall
* [Keep the one you had # also: no; leave; goodbye; keep my childhood]
    He rubs the air by your collar between finger and thumb. "Well, if you're attached to it," he says.
    -> DONE

=== name_tape ===
Something scratches your neck. It's a name tape: {bought == "red":EDDA MARL|T. SEDGE}. You know {bought == "red":her. She collects the stall rents, and has never been seen to smile|him. He sells lettuces, and whistles, and says that he can't remember a thing before fifteen}.
* [Keep it on # also: yes; keep coat; leave]
    {bought == "red":
        It's lovely to have been so loved. You won't be able to look her in the face. # soothe: disheartened # soothe: hopeless
    - else:
        It tightens under the arms. You'll carry it, and he can go on whistling. # feel: frightened
    }
* [Send it home # also: no; remove/drop/free/return coats/name tape; send coats; give coats to pedlar]
    {bought == "red":
        It runs off with its arms out. Tomorrow a farmer will be let off his rent, for having a pig.
    - else:
        It goes quietly, keeping to the edges. "He paid me to take that," says the pedlar. # fact: pedlar-sent-grey
    }
- -> DONE

=== things ===
+ [pedlar, peddler, merchant, man, seller, him # person: merchant] Long, soft-footed, and stooped from a lifetime of standing just behind children. He has pins in his lapel. He is looking at your shoulders, and has already guessed at what age they went up.
+ {bought == ""} [coats, coat, stock, wares # thing: coat # is: fixed] They hang by their loops, with the elbows still bent. Now and then one swings its cuffs, wanting to know if it's nearly there. The two in your size are a red and a grey.
+ {bought != ""} [coat, coats # thing: coat # is: fixed] The cuffs come to your elbows. It fits perfectly. Something in the collar is scratching.
+ [red coat, red one, red # thing: coat # is: fixed] Let down three times, and out at both elbows. Somebody has darned it in a better wool than it deserved. The jam is damson.
+ [grey coat, grey one, gray coat, gray one, grey, gray # thing: coat # is: fixed] Not a mark on it. It has been kept very clean by someone who knew what would happen otherwise. When the pedlar coughs, it lifts one sleeve.
+ [pole, stick, hooks # thing: pole # is: fixed] Notched all the way up, like a doorpost, with a date by each notch.
+ [shears, scissors, pins # thing: scissors # is: fixed] They hang inside his coat, with blunt ends, so as to be safe for children. There's a bit of somebody's summer caught in the hinge.
+ [pockets, pocket, tear # thing: pocket # minor # is: fixed] A conker, a tooth, and a stone that was a much better colour wet.
+ {has("pedlar-robbed")} [bells, bell # thing: bell # minor # is: fixed] One to a cuff. The coats hold very still, like cats.
+ {bought != ""} [name tape, tape, label, name, collar # thing: label # is: fixed] {bought == "red":EDDA MARL, in chain stitch, with a pig after it.|T. SEDGE. He sewed it in himself, with a child's big stitches, so that nobody would be put to any trouble.}
+ [your childhood, childhood, mine, own childhood # thing: coat # minor # is: fixed] The ones for sale are on the pole. Your own you can't see, while you've got it on, but it pulls a little under one arm, where you were left at an aunt's.
+ [mittens, mitten, cuffs, sleeves, buttons # thing: mitten # minor # is: fixed] Several have mittens, on a string through the sleeves. One pair is holding hands with the coat next door.
+ [his coat, lapel, pack # thing: coat # minor # is: fixed] A grown man's, black, and stone cold. It has no pockets, never having found anything.

+ [jam, stain, damson # thing: jam # minor # is: fixed] All down the front of the red one, and wiped on both cuffs. It is forty years old and hasn't set.
+ {bought != ""} [ask pedlar about send it home/send it back/if i send/give it back/goes back/go home # on] "It knows the way. They wake up with it on, and no idea why they're crying." He shrugs. "You've paid, my dear. You may waste it how you like."
+ {bought != ""} [ask pedlar about if i keep/keep it/keeping it/mine now # on] "Then it's yours, and the owner goes on just as at present. You'll pass in the street. Only one of you will know."
+ {bought != ""} [ask pedlar about what did you take/what you took/did you snip/my snip/took/missing # on] He closes his hand on something yellow. "If I told you, you'd have it back."
+ {bought == "red"} [ask pedlar about smile/smiles/rents/brothers/calling/mother # on] "Well, she wouldn't smile, would she? You're wearing it."
+ {bought == "grey"} [ask pedlar about father/whistle/whistles/lettuces/fifteen/oven boy/stairs # on] "Lovely whistler, isn't he? Not a care. I'm as proud of that as of anything I ever sold."
+ [ask pedlar about with the snips/with the snip/with the pieces/with the bits/do with/want it for/snips for/snips # on] "The snips? I'm making a quilt. It's all the best bits of everybody, and I can't get warm under it."
+ [ask pedlar about did you have/your childhood/your own/were you a child/you ever a child/you were young/you were little/your coat # on] "Mine? First thing I sold. Got a pole for it." He smiles. "I've had it through my hands twice since. Shoddy."
+ [ask pedlar about with money/with coins/with gold/in money/in cash/money/cash/coins/pay instead; pay with money/coin/gold; buy coats/childhood with money/coin/gold; pay # on] "What would I do with it? It's all been handled by adults."
+ [ask pedlar about give it back after/bring it back/take it off/change my mind/don't like it/return it # on] "Slip it off whenever you like, and it'll find its own way. It's only the snip that I keep."
+ [ask pedlar about weren't using/not using/using them/permission/consent/do they know/agree # on] "I always knock, my dear. I say, 'Is anybody in this?' and they say, 'Not now, I'm busy.'"
+ {bought == ""} [say both; ask pedlar about try both/wear both/have both/both at once/the two # on] "One at a time! I let a lady wear both, and she ran towards the house and hid from it."
+ [trip/push pedlar # on] He goes down softly, on one knee, and stays there looking up. "There," he says. "Is that better? Now I'm your size."
+ [manifest policeman/constable/guard/judge # on] "Now then," says the {thing}, and sees a small blue one with a whistle in the pocket. The pedlar lets him have a good long look.
+ [manifest child/boy/girl/baby/orphan # on] The child has its coat on, buttoned to the neck. "No hurry," the pedlar tells it. "I'll be about."
+ [ask pedlar about choose/pick/bit/part/piece/lose # on] "Oh, I choose. If the customer chooses, it's always the dentist, and I've a drawer full."
+ [ask pedlar about whose/belong/belonged/belongs # on] "There's a tape in every collar. I find it's better read afterwards."
+ [ask pedlar about dead/died/alive/kill/killed/murder/kidnap # on] "Dead? They're in excellent health. Several are on committees."
+ [ask pedlar about permanent/forever/undo/reversible/mind/stuck # on] "The coat comes off, my dear. The snip stays snipped. That's only tailoring."
+ [ask pedlar about swap/exchange/instead/barter/yesterday/adulthood/teens # on] "Anything after fourteen is no use to me. It's all been thought about."
+ [ask pedlar about look/looking/browse/browsing/sample/peek # on] "Look all you like. That's what you were told in shops, wasn't it? With your hands behind you."
+ [ask pedlar about rich/prince/princess/king/royal/noble/expensive # on] "I've a duke's. Velvet, never been sat in. There's nothing in it but a long corridor and somebody's maid."
+ [ask pedlar about difference/between/which # on] "In the red, you run towards the house. That's really all there is in it."
+ [ask pedlar about hardly/worn/clean/unworn # on] "He only had it on when his father was out."
+ [ask pedlar about fit/fits/small/tiny/big # on] "They all say that. Then they hear somebody call them in, and you'd be surprised how a person goes down."
+ [ask pedlar about miserable/rotten/horrible/awful/orphan/hated; tell pedlar about miserable/rotten/horrible/awful/orphan/hated # on] "All of it? Not one puddle?" He is looking at a spot near your hem. "There's a puddle. I'd take that."
+ [tell pedlar about creepy/monster/disgusting/ghoul/vile/wicked/creep; insult pedlar # on] "Sticks and stones," he says. "Who taught you that it goes on 'will never hurt me'? And did you find it so?"
+ [ask coats about anything; ask red coat about anything # on] The red one tells you, all in one breath, with its cuffs. It seems to be mainly about a pig.
+ [talk grey coat; ask grey coat about anything; say anything to grey coat # on] It stands up straight on its hook. It is trying to work out which answer you want.
+ [tickle coats/red coat; shake/push/swing pole/coats # on] The whole row shrieks and kicks. "Now they'll never settle," says the pedlar.
+ [take/touch/wear mittens; button/close coats # on] You do up a top button, under where the chin would be. The chin lifts for you.
+ [search pockets; take/eat pockets; take conker # on] It's a sixer, baked in vinegar. Your knuckles know exactly what to do. "Put it back," he says, "it's part of the set."
+ [protect/hide/cover my childhood; look behind me # on] You gather your hem in one fist. He is a good deal nearer than he was, admiring the sky.
+ [manifest scissors/shears/knife # on] "In the trade?" He tries the points on his thumb. "Too sharp. They'd feel it."
+ [manifest mirror # on] He holds it for you, at the height of a seven-year-old. You have to admit that there's somebody there.
+ [manifest snow/snowball/puddle/mud/rain/sledge/swing; make snow angel # on] The pole bends like a rod with a fish on. "Not in your good things!" he cries, and is horrified at himself.
+ [manifest dog/puppy/kitten/cat # on] It goes straight along the row to a brown one near the end, and sits down under it. "Forty years," says the pedlar. "They will do that."
+ [manifest school bell/bell/teacher/cane; become teacher/schoolmaster # on] Thirty-one coats are suddenly not feeling very well.
+ [become pedlar/tailor/merchant # on] You see everybody from behind and a little above, with the loose thread showing. It would be so little trouble.
+ [talk pedlar # on] "Don't tell me. Eldest? No. Sent out of the room a good deal. I can always tell by the hang, my dear, it's no reflection."
+ [ask pedlar about price/prices/cost/much/snip/pay/money/charge # on] "A snip. Off the hem, where it won't show. One wet afternoon, say, or the name of a dog. Had you a dog? There, you're not even sure."
+ [ask pedlar about red coat/Edda/Marl/pig # on] "Farm-reared. One owner. She took it off at twelve to help carry the furniture out, and it was just lying there on the gate."
+ [ask pedlar about grey coat/Sedge # on] "Quiet," he says. "Very hard-wearing. Gives you wonderful hearing." He doesn't touch it himself. "I could do something on the price, if I had one."
+ [ask pedlar about steal/stole/stolen/thief/wrong/right/ashamed/evil # on] "Did I give her the baby to hold? Did I send him down the pit? I only pick up, my dear. Would you rather that they lay out in the rain?"
+ [ask pedlar about who buys/customers/buyers/why/business/trade/long # on] "Judges, a good deal. They slip one on in chambers, and sit under the table."
+ [ask pedlar about coats/warm/children/owners # on] "They hold the heat for years. No, they don't miss them! They get a feeling in the autumn, that's all, about four o'clock."
+ [ask pedlar about himself/yourself/name/who # on] "It was on a tape, my dear, and went with the coat. Most people call me 'that man'. As in, 'Don't go near.'"
+ [ask pedlar about me/myself/mine/my childhood/worth # on] He turns back your lapel. "Who did this? Your mother? She meant well. Look, she's gone over and over the same place."
+ [ask pedlar about shears/scissors/pins # on] "You won't hear them. I oil them with something that mothers say."
+ [ask pedlar about Osk/Ilse/Col/Varrow/jar/baker # on] "I had the Varrow girl's at nine. She put it down to take a tray. Lovely thing, smelled of buns, went the same day."
+ [ask pedlar about flood/winter # on] "A very good week," he says. "They dry out, you know."
+ [ask pedlar about refund/return/guarantee/safe/catch # on] "All goods returnable, my dear. To somebody."
+ [ask pedlar about anything; say anything # on] {&"That's a grown-up size, my dear. I don't stock it. Ask me about the red, or the grey."|"I wouldn't know. I lose interest in people at about twelve. Now, who buys them, there's a story."|"Always asking, weren't you? And what did they say? 'Never you mind.' The price I will tell you."}
+ [haggle; haggle pedlar; pay pedlar; give coin/money to pedlar; bribe pedlar # on] "Money!" he says fondly. "No. Unless it's one that an uncle gave you, and you held it all the way home?"
+ {bought == ""} [wear/buy/take/use coats; buy/wear/use childhood; yes; buy # on] "The red, or the grey?" He holds one against you, then the other. "Most people say the red. It's the ones who say the grey that I remember."
+ [sell my childhood; give my childhood to pedlar; sell childhood # on] He takes a long look down the back of your neck. "Not the whole piece," he says. "You're still using it."
+ [befriend pedlar # on] He bears it patiently. When you let go, he has your chest, your inside arm, and the year that you stopped being carried.
+ [harm pedlar # on] He dips the pole, and there are thirty small coats between you and him, with their arms up. "Go on," he says.
+ [accuse pedlar; arrest pedlar; become policeman/constable/guard/judge # on] "Lost property, officer, all of it. Anyone may claim. They've only to come and tell me what was in the pockets."
+ [take/steal shears # on] Your fingers won't go through the handles. "Who said that you could touch those?" he asks, in a voice that you'd forgotten, and your hands go behind your back.
+ [hug/touch/pet/comfort coats/red coat # on] A sleeve takes hold of two of your fingers, as if you were both about to cross a road.
+ [hug/touch/pet/comfort grey coat # on] It holds perfectly still until you've finished.
+ [search coats/red coat/grey coat # on] In the red, a conker and a pig's rosette. In the grey, half a slice of bread, for later.
+ [smell red coat # on] Straw, bonfire, and pig. Under the collar is a place that has been kissed in passing a great many times.
+ [taste/eat red coat; taste/eat/smell/touch jam # on] Damson, and stolen. She was allowed to think that nobody knew.
+ [burn/cut/break coats/grey coat/red coat # on] "It's been tried," says the pedlar. "Chiefly by the owners. They don't go away, they only get harder to wear."
+ [mend/clean grey coat # on] There's nothing to mend. You rub a little mud into one elbow, and it looks at the place for a long time.
+ [talk coats; speak coats # on] They have been told not to speak to strangers. One at the back says "Bum," and the whole pole shakes.
+ [manifest childhood/coat/memory # on] He runs it through his fingers. "Pony. Kind father. Snow every birthday. You made this up yourself, didn't you? They always overdo the snow."
+ [manifest ball/doll/toy/kite/hoop/sweet/candy; play # on] Every coat on the pole turns to face it. The pedlar is dragged a yard. "Not near the stock!"
+ [become child/boy/girl/baby # on] "Well, hello," says the pedlar, and gets down on his heels. "What a big one you are. Would you hold something heavy for me?"
+ [become moth; manifest moth # on] It's the first time that you have seen him frightened. "That's how people come to forget their own sisters," he whispers. "Shoo."
+ [become coat # on] He has you on a hook before you've finished, and is writing a ticket. You don't care for the figure.
+ [give anything to pedlar # on] "Did you have it as a child? Did you take it to bed?" He hands back the {thing}. "Then it's only {a_thing}."
+ [anything pedlar # on] {&He steps round behind you. It's where he is most comfortable.|"And were you let to do that, at home? No. It always comes out later."}
+ [sing # on] Two dozen coats know the actions.
+ [smell # on] Wet wool, pencil shavings, and the top of a head.
+ [listen # on] A playground, several streets away. It's coming from the linings.
+ [wait # on] "No hurry," he says. "You're only getting older."
+ [look behind pedlar/pole; look under coats # on] Right at the back hangs one no longer than your hand. "Not for sale," he says, and turns the pole. "Never been out."
+ [count coats # on] Thirty-one. They won't keep still, and the little ones go round the back to be counted again.
+ [read/touch/climb pole # on] You find yourself standing against it with your heels together. He lays a hand flat on your head, and tuts.
+ [ask pedlar about best/happiest/happy/recommend/nicest/favourite/others/blue/green/another # on] "I had a lighthouse keeper's youngest, once. Never a cross word, and a seal. It wouldn't go on anybody. They'd get one arm in and start to cry."
+ [ask pedlar about worst/saddest/sad/unhappy/bad # on] "Those go to poets. I can't get enough."
+ [ask pedlar about happen/happens/work/works/try/wear/hurt/feel # on] "You'll remember it, that's all, the same as if it had been you. You may find that you know how to whistle through a grass."
+ [ask pedlar about jam/damson/pockets/pole/size # on] "All sold as found. I never sponge them. It's the stains that people are paying for."
+ [ask pedlar about free/discount/cheaper/credit/both/half # on] "Free? That's what they were the first time, and look how people treated them."
+ [ask pedlar about baby/sister/carry/carrying # on] "Or a coal scuttle. Or a secret, for Mother. It needn't be heavy, so long as it takes both hands."
+ [tell pedlar about give/back/free/release/home; order pedlar # on] "Back? To a man of fifty, with a position? He'd be found up a tree, my dear, and who would thank me?"
+ [thank pedlar; praise pedlar/coats; thank # on] "Lovely manners. Who frightened you into those?"
+ [search pedlar; frisk pedlar # on] Chalk, pins, and a twist of barley sugar worn smooth with being held out.
+ [smell/taste grey coat # on] Yellow soap, and the inside of a cupboard.
+ [listen coats/red coat/grey coat # on] The red is shouting that it's not tired. You have to put your ear right against the grey. It is listening too.
+ [manifest needle/thread/patch/button; mend coats/red coat # on] "No improvements, please! Somebody put a happy birthday into one, and it pulled the whole back out of shape."
+ [manifest coin/money/gold/purse/jewel # on] He doesn't even look. "That's what they put them down for, half of them."
+ [manifest teddy/bear/blanket/milk/cake/biscuit; give teddy/bear/blanket/sweet/cake/toy to grey coat/coats # on] The red has a cuff out at once. The grey waits to be told what it will have to do for it.
+ [manifest mother/father/parent; become mother/father/parent # on] Half the coats strain towards the sound of that step. The other half hang very straight.
+ [manifest pig; become pig # on] The red coat goes completely off its head. He has to hold it by the loop, at arm's length, running.
+ [shout; whistle # on] You call that it's time to come in. "Five more minutes," says the whole pole.
+ [dance; jump # on] You do a hop, and a skip. "Original?" he says, coming closer. "You don't often see that with the skip still on."
+ [cry # on] He has a thimble under your chin. "That's an old one," he says, holding it to the light. "Seven? Seven and a half?"
+ [remember; think; remember my childhood; think about childhood # on] A stair carpet, from very close. Somebody's knees. You hear the shears ease open, and think about something else.
+ [manifest anything # on] {&"Always wanted {a_thing}, did you?" he says. "And they said, we'll see."|The nearest coat tries to get the {thing} into its pocket.}
+ [become anything # on] {&"Dressing up," he says. "That's generally the last to go."|The coats nudge each other. They would all like a turn at being {a_thing}.}
+ [missing # on] {&"No call for it," says the pedlar. "Just the coats."|"There may be {a_thing} in one of the pockets. There's most things."}
- -> DONE
