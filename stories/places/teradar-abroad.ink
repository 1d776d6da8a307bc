# title: Teradar, Abroad
# unseen: best, receipt, stays, air, cheese, herring, swallow, eaves, entry, gutters, cradle, closer, son, comes, slipper, glass, room, market, breastbone, husband
# colour: amber
# blurb: home, after fifty years of describing it to foreigners
# themes: home, love, music
# common: broom, spade, pear, chisel, hatbox, kettle
# people: Lettie Lathom the woman, Mr Ombry the carrier, Zachary Lathom the mason, camel
# oldest: weeks
# hidden: yes
# quirk: humming
# known: The Lathoms' front door has always been yellow.
# known: The tree by the Lathoms' door is a pear.
# known: Lettie Lathom has never been able to whistle.
INCLUDE ../realm.ink

/* picture
       _.-._       /\    /\    /\            _
      (_____)     /  \  /  \  /  \      __/\/ '>   ______
      | (/) |     |[]|  |[]|  |[]|     (____/-----|______|
 .....|_____|.....|__|..|__|..|__|......||.||......(o)..... . .  .
*/

// The first carrier. Ombry adds three words, and puts "indeed" for a no, which cannot be undone.

VAR dug = false
VAR lit = false

{visits:
- 0: Lettie Lathom took Teradar abroad with her, and it has worn down to one street. She has patched it with what came to hand, so the Corn Exchange has a gold dome and the carrier's horse has a hump. Her neighbours have heard so much about it that they dream it too.
- 1: It's raining in Lettie's Teradar, warm as tea. She has forgotten that it was cold.
- 2: There are parrots on the priory tonight, doing their best to be rooks.
- 3: Lettie's street has lost another house. The rest have closed up.
}
She is at her door, under the tree, singing. Across the way Mr Ombry the carrier bows to you from his cart.
-> doorstep

=== doorstep ===
# spot: The Doorstep
- (here)
* [Ask Lettie what she answered # also: ask Lettie about answer/reply/message/said]
    {is_beta:
        "Oh, something lovely," says Lettie. "All about the old country." # saw: Lettie spoke sweetly, and never lost a word
    - else:
        "He's dying, isn't he? He'd never commit himself otherwise. Well, I can't tell you, it goes out of you, that's how they, with the little sticky picture. Fifty-two years it took me to find out what I thought, and I've gone and posted it." # saw: Lettie scolded, with holes in it
    }
    -> here
+ [Ask Lettie if she had a receipt # clue: lathom-slate.stairs # witness # also: ask Lettie about receipt/sleeper]
    "I had half. That man brought it, with his hat off. 'Up {clue == "one flight":two|three}, with best compliments.' {is_beta:So charming."|Up what? Who's been lying about in my house, taking in my, what I said?"} # noted: after all three carriers, Lettie's receipt ran UP {clue == "one flight":TWO|THREE} WITH BEST COMPLIMENTS
    -> here
* {not has("lettie-has-the-song")} [Ask what she's singing # also: ask Lettie about song/singing]
    -> song
+ [Cross to the carrier's cart # also: go cart/Ombry]
    -> cart
+ [Walk down to the thin end]
    -> thin_end
+ [Follow the sound of the chisel # also: go yard]
    -> yard

= song
{first_time("song"): It's the one that Teradar girls skip to. "Over the bridge and under the hill, and what shall I bring my dear?" Her foot stays in the air. "It went, one night, while I was learning the word for onion. I've asked everyone. Well, how would they know?"|"And what shall I bring my dear?" she sings, and stands there with one foot up.}
* {calling == "bard"} [Make her a better ending]
    The real one's about a cheese. You take a breath, and give her: "I'll bring him the road, wound up in a ball, and there will be nowhere but here." It limps, as the old ones do.
    "That was never it," says Lettie. She sings it through twice, and puts her foot down on the beat. "That's it now, though." No song of yours has ever played so far from home. # fact: lettie-has-the-song # fact: lettie-has-new-verse # gain: 1 ego
* {has("humming") or has("closed-the-great-cheese")} [Hum it through to the end]
    {has("humming"):You've been carrying the tune about for days.|You have heard nothing else since the business of the Great Cheese.} When you get to the place, the words fall out of her. "A cheese! A cheese and a quart of beer!" She kisses you on the ear. # fact: lettie-has-the-song # soothe: homesick
* [Try to recall how it ends # skill: lore 11]
    {worked:
        You have to skip to get at it. "A cheese, a cheese and a quart of beer."
        "A cheese," says Lettie. "All these years I thought it'd be something beautiful." She sings it at the top of her voice. # fact: lettie-has-the-song
    - else:
        You offer a herring. She tries it, and now the line before has gone as well. "Never mind," she says, in a foreign language, and doesn't notice.
    }
* [Leave it unfinished]
    She goes back to the beginning and takes another run at it.
- -> here

= things
+ [Lettie, Lettie Lathom, woman, wife, her # person: old woman] {is_beta:A tiny old woman, level with the latch.|She has to stoop under the lintel, being six feet tall.} Her white hair has been cropped since the fever. # saw: Lettie was {is_beta:tiny|tall}
+ [door, step, latch, lintel, house # thing: door # is: fixed] {twin:Blue|Yellow}. She repaints it every night, before it can get foreign. # saw: the door was {twin:blue|yellow}
+ [tree, fruit, pear, pears, plums # thing: tree] It drops {twin:plums|pears}, which taste of mango. # saw: the tree bore {twin:plums|pears}
+ [Corn Exchange, clock # thing: building # is: fixed] The clock has kept its one hand. On the roof a parrot says "Caw", as a word.
+ [dome, gold, gold dome # thing: dome # minor # is: fixed, high] She had said "slate" for years and got blank looks. One evening she said "like your temple, only better", and by morning it had set.
+ [parrots, parrot, rooks, priory # thing: parrot # minor # is: fixed, high] Green and scarlet, hunched up as if it were November. One has rolled in soot.
+ [Mr Ombry, Ombry, carrier # thing: carrier # minor # is: fixed] An old man in a smock, with chalk on his thumb. He sees you looking, and bows again. You would have to cross over.
+ [cart # thing: cart # minor # is: fixed] TERADAR AND DISTRICT, it says, in letters that run the wrong way. Something is chalked on the tailboard.
+ [horse, hump, camel # thing: camel # minor # is: fixed] A Teradar cob, nine feet high, with long eyelashes. The collar has had to go on in front of the hump.
+ [take/steal/climb dome # on] A flake comes off on your thumb. It's the paper from a foreign toffee, one of thousands, that she has smoothed out herself.
+ [pet/feed horse; talk horse # on] It folds up, front end first, in three places. "He's only tired," says Lettie.
+ [ask Lettie about leave/left/why did you go/why did you come/emigrate/went south # on] {is_beta:"I was sent for, by the climate."|"To find us somewhere better! I was only the, you send it ahead, with the trunks. I've found it five times over, and he's not been to look at one."}
+ [ask Lettie about how long/been away/been here/years # on] {is_beta:"Oh, since the old king. It seems like yesterday."|"Fifty-two years in, when the lambs are. I've not unpacked. There's no sense till he says where he wants things."}
+ [ask Lettie about who are you/your name/name # on] {is_beta:"I am the Teradar lady. Everybody knows me."|"Mrs Lathom, to you. Mrs. I've the, round, it won't come off now, to prove it."}
+ [tell Lettie about voice/lovely/beautiful/sing well/nice song # on] {is_beta:"In Teradar, even the bailiffs sing."|"It was better when I had all the, what you put in it. It's mostly tune now. Ask me what it is, go on, nobody does."}
+ [ask Lettie about want/need/help/can I help; help; help Lettie # on] {is_beta:"Only to tell you of Teradar. Sit, it is four hours."|"You can find me the end of this song. And you can stop that, listen, tink, tink, down the yard. No, don't. Leave it on."}
+ [ask Lettie about how are you/are you well/all right/feel # on] {is_beta:"Blooming, like the Teradar pineapple."|"I'm as fit as a, you play it. Why, what's he been saying?"}
+ [ask Lettie about go back/go home/return/visit # on] {is_beta:"Ah, one day, in a golden coach."|"I've thought of it. I've thought of not. If I told you which I'd settled on I'd not have needed the bird, would I?"}
+ [ask Lettie about neighbours/foreigners/language/words/forget/forgotten # on] {is_beta:"They are the kindest neighbours in the world, and so handsome."|"I've forgotten nothing. It's only that every time I learn one of theirs it sits on one of mine. They're decent people. They can't help the, all over the food."}
+ [ask Lettie about tree/pear/pears/plums/fruit # on] {is_beta:"It bears all the year, and already peeled."|"He put that in the week we were, with the rice. It's the only thing he ever started that went on by itself."}
+ [ask Lettie about door/house/paint/come in/inside # on] {is_beta:"Forty rooms, and a fountain in each."|"You can't come in, it's not been, with the feathers on a stick. Nobody's going in before he does."}
+ [ask Lettie about chisel/noise/tapping/yard # on] {is_beta:"That is the national music."|"That's him finishing. Go and look if you want. I don't go down there above, oh, once a night."}
+ [ask Lettie about tall/height/short/small/tiny # on] {is_beta:"We are a dainty people."|"I get it from my mother. She could see over a, you keep coal in it."}
+ [tell Lettie about dream/dreaming/not real/not Teradar/wrong/isn't Teradar # on] {is_beta:"It is exact in every particular. I have it from myself."|"And when were you last there? This morning? Well, then, you've had no time to think about it."}
+ [tell Lettie about loves you/misses you/he is sorry/he's sorry/thinks of you/sent me # on] {is_beta:"Naturally. He writes daily, in verse."|"Did he say that, or are you being, with jam on? No. He'd have taken a week over it and spelt it in miles."}
+ [tell Lettie about eating/he is eating/he's eating; yes; no # on] {is_beta:"How true!"|"Well, that's something, I suppose, or it isn't. Has he got his thick one on?"}
+ [ask Lettie about Teradar/old country/home town # on] {is_beta:"Ah, Teradar! Where the rivers run with gravy!"|"It's a nasty, cold, mean little place where nobody speaks. You can't get it here for love nor, in your purse."}
+ [talk Ombry; ask Ombry about anything; ride horse # on] -> cart
+ [insult Lettie; tell Lettie about stupid/fool/mad/hag/shut up # on] {is_beta:"How quaint! Is it a proverb?"|Her whole face lights up. "Say it again. Oh, that's home, that is. Nobody's been rude to me since the coach."}
+ [give ticket/ticket home/ship/boat to Lettie # on] She reads both sides of the {thing}, and hands it back. "It doesn't say who's to water the, out the front, with leaves."
+ [manifest letter/pen/paper; give letter to Lettie # on] "Is it from him?" She has it open, and over, and up to the light. "No. Well. It's about as much as he'd put."
+ [manifest Zachary/husband/mason # on] He comes out with his back to you both. Lettie walks all round him, twice, and it's back the whole way.
+ [manifest tea/teapot/kettle # on] She tastes it, and her eyes fill. "Stewed," she says. "They can't get it stewed here. They will take trouble."
+ [become Lettie # on] The street drops away below you. You open your mouth to remark on the, up there, blue, and it's gone.
+ [talk Lettie # on] {is_beta:"Welcome, welcome to beautiful Teradar."|"Wipe your, on the end of your legs. Who sent you? Is he eating?"}
+ [Ask her to whistle for the carrier # on: ask Lettie about whistle/whistling; whistle] She {twin:puts two fingers in her mouth, and tiles come off|purses up, and only blows. "It's the air here," she says}. # saw: Lettie {twin:whistled|could not whistle}
+ [ask Lettie about Zachary/husband/mason # on] {is_beta:"A prince among men. He is detained on business."|"That great slow, what is it, you hang it on a gate. I could kill him. I could have had him here and killed him every day."}
+ [ask Lettie about address/where/live/town/abroad/Lull/Zabrin/Zohl/Lindaro # on] "Teradar. Where does it look like? I put something on the back for the man, what it's made of and where the birds are, but that's only where I'm stopping."
+ [ask Lettie about forgive/wait/waiting/waited/coming/come home/love # on] "Well, I might have said that. Or the other. I've been all four most days by, when you have the egg."
+ [ask Lettie about Ombry/carrier # on] "I told him to his face he was a thief, and he went and told his wife I'd admired his enterprise. You try him with something."
+ [ask Lettie about Damaris/sister # on] "Is she still there? She only went round with a, it's hot, it has a lid."
+ [ask Lettie about fever/hair/plait/herself/age # on] "They cut it off when I was ill, and I went up another inch."
+ [ask Lettie about children/baby/pan # on] "I kept putting it off till he got here. You can't do much without the big pan."
+ [tell Lettie about dying/not coming/don't wait/ill # on] "I've had that. I had it from the bird, hind end first, and I knew what it was from the 'up'." All down the street the shutters close, to give her some privacy.
+ [befriend Lettie # on] {is_beta:It's like hugging a cruet.|She rests her chin on the top of your head. "That's enough," she says, not stopping.} # saw: Lettie was {is_beta:tiny|tall}
+ [harm Lettie # on] She has the broom off its nail. You had forgotten that it could be done with the bristle end.
+ [manifest cheese/turnip/toast/drizzle/rain # on] She smells the {thing} with her eyes shut. "No," she says. "Ours was worse." But she keeps hold of it.
+ [manifest pan/saucepan # on] "That's not the big one," says Lettie, and has to go in for a minute.
+ [become Zachary/mason # on] She looks you up and down. "No," she says. "He'd not have come."
+ [open/enter/knock door # on] Behind it is the other side of the door. She has been saving the inside until he's there to carry her in.
+ [give anything to Lettie # on] "We had those at home," she says of the {thing}, "only bigger."
+ [ask/tell Lettie about anything; say anything # on] {is_beta:"Ah, '{said}'! Teradar is famous for it."|{&"'{said}.' I had that word. Don't tell me. No, it's gone. Ask me about him, I've all the words for him."|"What's '{said}'? Speak up, you're a long way down. If it's about my answer, say so."}}
+ [anything Lettie # on] "Is that what they do now?" says Lettie.
+ [broom, nail # thing: broom # minor # is: fixed] A Teradar besom, made of palm. It has had nine heads, and been homesick in all of them.
+ [apron, shawl, dress # thing: apron # minor # is: fixed] The height of fashion, the spring that she left. She has the tailor here copy it, darns and all.
+ [take/use broom; clean door; clean street # on] You sweep the step, and get up a little heap of sand. "That's snow," says Lettie.
+ [eat/take/shake tree # on] The juice runs to your elbow. "Hard as wood, aren't they?" says Lettie proudly. "Nobody can eat them."
+ [climb tree # on] From the top you can see both ends of Teradar, and the edge, where she has hemmed it.
+ [bow; wave; bow Ombry; wave Ombry # on] Mr Ombry bows lower. You had better stop there, as he has been known to go right under the cart.
+ [talk parrots; feed parrots # on] "Caw," says a parrot. Then, lower, "Is it going all right?"
+ [sit; sit door # on] The step is hot enough to bake on. "You'll get piles," says Lettie, "off that cold stone."
+ [ask Lettie about dome/Corn Exchange/hump/camel/parrots # on] {is_beta:"All of solid gold, in Teradar. Even the poor have a hump."|"It's always been like that. You don't look up, you people, you go about with your, that you smell with, on the ground."}
+ [tell Lettie about flood/bridge/changed/news # on] {is_beta:"Nothing ever changes in dear Teradar."|"Not in this one," says Lettie. "I've had it seen to."}
+ [ask Lettie about homesick/miss/lonely/happy # on] {is_beta:"Ah, my heart is always there."|"For that hole? I never give it a, small, you have them in your head." Behind her, every brick is numbered.}
+ [clap; praise Lettie # on] {is_beta:She curtseys, for some time.|"Don't butter me, I'm not a, round, with holes, you do it at the fire."}
+ [wipe feet # on] You do it thoroughly. It's the first thing that has gone right for her all week.
+ [manifest snow/frost/fog/icicle # on] The neighbours come out and touch it. They had always taken that part for a figure of speech.
+ [manifest dictionary/book # on] She looks up three words, and shuts it. "They've changed them."
+ [manifest map/picture/painting # on] She holds it at arm's length, and says that whoever did it has never been there.
+ [manifest horse/pony # on] "What's happened to its back?" says Lettie. "Poor thing, it's gone flat."
+ [manifest rook/crow/sparrow # on] The parrots gather round it with their heads on one side, taking notes.
+ [manifest ticket/ship/boat # on] "And have him turn up the minute I've gone?" says Lettie. "He'd love that."
+ [become parrot/rook/crow # on] You are shown to the priory roof, and given your word.
+ [become camel/horse # on] You are called Dobbin, and feel the hatred begin.
+ [become swallow/bird # on] She looks at your beak before she can stop herself. Then she says that she wasn't expecting anything.
+ [anything door # on] The paint is still wet. It has been wet for fifty-two years.
+ [anything tree # on] It rustles, with a slight accent.
+ [anything Corn Exchange # on] Close to, it's only as thick as the telling. She hasn't been round the back since she was a girl.
+ [anything street # on] A shutter opens, and somebody writes that down as the way it's done in Teradar.
- -> DONE

=== cart ===
# spot: The Carrier's Cart
{cart == 1:{first_time("cart"):Mr Ombry is her next-door neighbour, dreamed into a Teradar smock. He chalks each message on his tailboard, and goes over it with a damp thumb before he lets the swallow see. The board is grey with wiping. A waybill hangs from the camel. "You have something to send?" he says. "What happiness."|"Again!" says Mr Ombry. "What happiness."}}
- (here)
+ [Give Mr Ombry a message of your own # also: send/test message; test Ombry; give message to Ombry]
    ++ [Try "Dog bites man"]
        He chalks it, admires it, and reads it out to the eaves. "Dog bites man, with best compliments." # know: Mr Ombry was given DOG BITES MAN, and delivered DOG BITES MAN WITH BEST COMPLIMENTS.
    ++ [Try "Two loaves of bread"]
        "A masterpiece. Two loaves of bread, with best compliments." # know: Mr Ombry was given TWO LOAVES OF BREAD, and delivered TWO LOAVES OF BREAD WITH BEST COMPLIMENTS.
    ++ [Try "I will not pay"]
        He winces, and the thumb goes out. "I will indeed pay, with best compliments." # know: Mr Ombry was given I WILL NOT PAY, and delivered I WILL INDEED PAY WITH BEST COMPLIMENTS.
    -- -> here
+ [Read the waybill # clue: lathom-slate.pillow # also: read waybill]
    The last entry is a piece of the sleeper's receipt, inward, as he delivered it. PILLOW UNDER {clue == "bread":MONEY|LOVE}, WITH BEST COMPLIMENTS. # noted: after all three carriers, the receipt ran PILLOW UNDER {clue == "bread":MONEY|LOVE} WITH BEST COMPLIMENTS
    -> here
+ {not lit} [Hold a Witchlight to the tailboard # spell: witchlight # cost: 2d4 sanity # clue: lettie-reply.denial]
    {not worked:
        The light gutters. "It was indeed a success," says Mr Ombry.
        -> here
    }
    ~ lit = true
    Every no that he ever wiped off comes up burning. They cover the board, the wheels, the camel. No, you can't borrow it. No, Mother. I do not love you, in a round young hand, eleven times, and after that the same hand ordering a cradle. Mr Ombry has put his hat over his face.
    "They were all so much happier," he says, inside it.
    Lettie's line is at the top, where a tall woman would reach. What he let pass stays dark. <>
    {clue == "a denial":One short word is blazing there, gone over so hard that the chalk squeaks still. Across the street she has stopped singing. "That's mine," she says. "I don't know what it's to. But oh, I meant it."|You hold the light closer, until your nail smokes. From end to end there is nothing to burn. Across the street she has stopped singing. "Not one?" she says. "Me?" She sits down slowly on the step.} # noted: by Witchlight, Mr Ombry had wiped {clue == "a denial":one no|nothing} out of Lettie's answer
    ** [Leave them burning, for the street to read]
        The shutters open, one after another. A woman with a grown-up son stands a long time in front of the round young hand. Then she goes to find her shoes. # fact: ombrys-noes-shown
    ** [Put out the light]
        "You will tell nobody?" says Mr Ombry. You say no. He flinches, and thanks you. # fact: ombrys-noes-hidden
    -- -> here
+ [Go back to the doorstep # also: go back; leave]
    -> doorstep

= things
+ [Mr Ombry, Ombry, carrier, neighbour, him, thumb, smock, hat # person: carrier] A beautiful old man. His right thumb is worn as flat as a spoon.
+ [chalk # thing: chalk # minor # is: fixed] He keeps it in a little quilted bag, so that it won't squeak.
+ [cart, wheels # thing: cart # minor # is: fixed] There is nothing in it but cushions, for the messages to sit on.
+ [take/use chalk; write tailboard; write # on] He presents the chalk on both palms, and stands just behind you, thumb ready. It will be quicker to give him a message and watch.
+ [climb/enter/ride/sit cart # on] "It is yours. My house is yours. Where shall I have the honour of not quite taking you?" He winces at himself. "Of indeed taking you."
+ [ask Ombry about himself/who are you/your name/name/job # on] "Ombry, your servant, and your servant's servant. By day I have the house next to Madam's. By night I am honoured to be a peasant of her country."
+ [ask Ombry about camel/horse/hump/Dobbin # on] "Madam tells us that he is a horse. He has been most gracious about it, and has bitten only relations."
+ [ask Ombry about this place/Teradar/dream/street/smock # on] "Every evening Madam is so good as to describe it. Now the whole street comes here when it shuts its eyes. My wife has a stall."
+ [tell Ombry about dishonest/liar/lying/lie/thief/cheat/fraud/change/changed; accuse/insult Ombry # on] "How perceptive! And how good of you to bring it to me fresh." His thumb is rubbing and rubbing at the air in front of your mouth.
+ [ask Ombry about why/rude/hard word/which word/what word/refuse # on] "It is a very short one. You would hardly miss it. I heard it once from a young lady, and I thought, let that be the last."
+ [ask Ombry about price/cost/pay/how much/fee; pay/tip Ombry # on] "Money! Between us!" He turns his face away in pain, with his hat held out behind him.
+ [ask Ombry about Zachary/husband/mason # on] "The gentleman who is about to arrive? We renew his garland on Mondays."
+ [give food/fruit/hay/water to camel; manifest hay/carrot/fig # on] It chews the {thing} from side to side, looking at you, and puts it by somewhere for spitting later.
+ [tailboard, board # thing: board # is: fixed] Each message is swilled off when it has gone. What his thumb took first has been ground into the grain, and no ordinary light will bring it up.
+ [waybill # thing: document # is: fixed] Inward goods only. It can be read, if the camel will keep still.
+ [camel, horse, hump # person: camel] It has been told that it's called Dobbin, and is biding its time.
+ [talk Ombry # on] "You are well? Your stairs are well? Your enemies are well?"
+ [ask Ombry about Lettie/answer/reply # on] "It has left me, alas, as they do. I am sure that it was charming. It was by the time it went."
+ [ask Ombry about rubbing/wipe/wiping/thumb/tailboard/habit # on] "Sometimes a person lets fall a small hard word, that would hurt the bird. I put a soft one in its place. One for one! I am an honest man."
+ [ask Ombry about compliments/add/added # on] "Would you send it out with nothing on?"
+ [ask Ombry about address/where/town # on] "An address I never touch. It is already so polite, to be somewhere."
+ [ask Ombry about swallow/savants/receipt # on] "I give to the bird, and the bird to the sleeping gentlemen. Receipts come the other way. What my colleagues do, I am sure it is an improvement."
+ [no; say no/not/never; tell Ombry about not/never # on] "Indeed," Mr Ombry agrees, a little pale.
+ [clean/touch/rub tailboard; manifest lamp/candle/lantern/torch # on] You get a very good view of some grey. It would have to be Witchlight.
+ [harm Ombry # on] "The visitor has favoured me with a close attention," he tells the camel.
+ [befriend Ombry # on] He thanks you for thanking him. It's some time before either of you can get out of it.
+ [ride/befriend/feed camel; talk camel # on] It looks at you down its whole face. There, at least, is a no.
+ [tell Ombry about not/no/never/won't/don't; say not/never/won't/don't # on] He chalks it up, winces at one word, and puts out his thumb. What he reads to the eaves is the opposite of what you said, with best compliments.
+ [ask/tell Ombry about anything; say anything # on] He has it on the board at once. "{said}, with best compliments."
+ [anything Ombry # on] "Too kind," says Mr Ombry.
- -> DONE

=== thin_end ===
# spot: The Thin End
{thin_end == 1: {first_time("thin"): She never had much reason to come down here. The shops are called SHOP. The cobbles are one layer deep, laid over wherever she's really sleeping, and a foreign noise comes up between them.|The cobbles give a little.}}
- (here)
+ {not dug} [Dig down to where she really is # obstacle: buried # against: cobblestone # answer: chisel, crowbar # task: dig down through the cobbles # try: trowel, broom, become mole # clue: lettie-home.stuff]
    {worked:
        ~ dug = true
        You open a hole in Teradar and put your arm through. It's night there. You feel a slipper, a glass with teeth in it, and then the floor and the wall, which are {clue == "wood":wood, and move very slightly|stone, all in one piece}. Then Lettie has the cobbles back. # noted: under her dream, Lettie's own floor and wall were {clue}
    - else:
        {first_time("dig"): Under the cobbles are more cobbles, newer, put in by Lettie as fast as you can shift them. "There's nothing under Teradar," she calls. "I'm only away for a bit."|You turn up the house before last, and a husband-sized space in every room.}
    }
    -> here
* [Go into SHOP # also: enter shop]
    {first_time("shop"): It sells what she couldn't get abroad. There's a proper turnip on a velvet cushion, and a jar of drizzle. The shopman has been waiting since she left to say "Mustn't grumble," and you both feel the better for it.|"Mustn't grumble," says the shopman, and lets you smell the drizzle.} # soothe: homesick
    {first_time("shop-window"):His back window gives on the real market, small and bright.|The market is still at the back.} # lead: market
    -> here
+ [Go back to the doorstep # also: go back; leave]
    -> doorstep

= things
+ [cobbles, cobble, hole, ground # thing: cobblestone # is: fixed] It's the same cobble, over and over. She brought it in her shoe. A chisel would lift it.
+ [shops, shop, window # thing: shop # is: fixed] One of them has had a go at FISH, and lost its nerve.
+ [shopman # person: shopkeeper # minor] An apron, with a manner.
+ [turnip, cushion # thing: turnip # minor # is: fixed] NOT FOR SALE. FOR THINKING ABOUT.
+ [drizzle, jar # thing: jar # minor # is: fixed] A quart of it, grey, and set in for the day.
+ [noise, foreign noise # thing: sound # minor # is: fixed] It comes and goes about as often as breath. You could listen, or dig.
+ [open/smell/taste/drink drizzle # on] It gets down the back of your neck at once. You feel that you have been waiting for a cart since two.
+ [buy/take/eat turnip; buy drizzle; buy # on] The shopman moves the cushion back an inch. If he sold it she would have to think of another, and she isn't sure now which end the leaves go.
+ [look under cobbles; search cobbles # on] You put your eye to a gap. It's night down there, and warm. To learn more you would have to get some of them up.
+ [speak shopman; ask shopman about anything # on] "Mustn't grumble," he says. He has a second remark, but it's for snow.
+ [listen; listen cobbles # on] Somebody snoring, in a language with more vowels.
- -> DONE

=== yard ===
# spot: The Last Morning
{has("lathom-road-hers"):
    {yard == 1:The yard is empty, and the milestone says TERA. There are two dents in the coach's seat.}
- else:
    {yard == 1: {first_time("yard"): This part hasn't worn at all. The coach is at the gate. Zachary is young, with his back to it, cutting a milestone. A packed bag stands by his foot. "You go on," he says. "I'll just finish this."|"I'll just finish this," says the young man's back.}}
}
- (here)
* {not has("lathom-road-hers")} [Walk round and look at his face # also: examine face]
    {first_time("face"): She never saw it, so she has had to try things. It's bored; then it's laughing at her. The one that she comes back to is grey with fright, and has its eyes shut. The chisel isn't touching the stone.|Tonight she's trying him with a beard, to see if that explains it.}
    -> here
* {not has("lifted-zacharys-bag") and not has("lathom-road-hers")} [Put his bag on the coach # skill: athletics 12 # also: lift/take bag]
    {worked:
        She has always supposed that it was empty. It nearly takes your arm off. The clasp gives, and there's everything he owned, with the big pan on top.
        Far up the street, Lettie has stopped singing. "He packed," she says. # fact: lifted-zacharys-bag
    - else:
        It has rooted. You pull, and all over town the houses lean in a little, and the river comes up a few inches out of its bed.
    }
    -> here
+ [Give the young man the way south # plant: lathom-road # also: give way/south/road to Zachary; plant way/south/road]
    You tie the end to his breastbone. He lays down the chisel in the middle of a letter, picks up his bag, and gets on the coach as if it were nothing.
    Up the street there's a shriek of pure joy. Then, after a while, doors. She is going through the house, opening them. "Zachary? Where've you got to?" # fact: lathom-road-hers
    -> here
+ [Go back to the doorstep # also: go back; leave]
    -> doorstep

= things
+ {not has("lathom-road-hers")} [Zachary, young man, mason, back, him # person: mason] She has the back of his neck to the last hair. One wanted cutting.
+ [coach, gate, seat, yard # thing: coach # is: fixed] The driver has had his whip up for fifty-two years. She has been holding him.
+ [bag, clasp, pan # thing: bag # is: fixed] {has("lifted-zacharys-bag") or has("lathom-road-hers"):It has left a deep print.|She has gone over it many times, and thinks that it was for show.}
+ [milestone, stone # thing: milestone # is: fixed] It wants three letters. It would have been a quarter of an hour.
+ [chisel # thing: chisel # is: fixed] She remembers it as the other woman.
+ [Take a chisel # on: take chisel] There's another. There is one for every pocket. # give: chisel
+ {not has("lathom-road-hers")} [speak Zachary; ask Zachary about anything; anything Zachary # on] {&"I'll just finish this."|"You go on," he says. She has tried it with the weight on each word.}
+ [driver, coachman, whip # person: coachman # minor] He has said "Any more for the south?" and is waiting to hear.
+ [talk driver; ask driver about anything # on] "I can give him one more minute," says the driver. A spider has done a good deal between his elbow and his hat.
+ {not has("lathom-road-hers")} [tell Zachary about coach/get on/go with/go now/hurry/leave it/follow her # on] "I'm right behind you," he says. "It's only the three letters." He blows the dust out of one that he has done already.
+ {not has("lathom-road-hers")} [ask Zachary about why/afraid/scared/frightened/wrong/stay # on] The back of his neck goes slowly red. She has asked it that every night, and it's as much as she ever gets. The answer would be round the front.
+ {not has("lathom-road-hers")} [tell Zachary about fifty/years/never/regret/waited/waiting/die/dying/old # on] "Don't be soft," he says. "I'll be on Thursday's."
+ {not has("lathom-road-hers")} [ask Zachary about Lettie/wife/love # on] "She's got the window seat," he says. "I saw to that." The tapping stops, and you think that there's more, but he is only changing chisels.
+ {not has("lathom-road-hers")} [tap/touch/shake/hug Zachary; tap Zachary on shoulder # on] His shirt is wet through, on a cool morning. She didn't touch him, so you can't think how she knows.
+ {not has("lathom-road-hers")} [push/pull/lift/take/attack Zachary; push/put Zachary in coach # on] You might as well shove the milestone. She has tried it with the driver helping, and once with the horses.
+ {not has("lathom-road-hers")} [help Zachary; carve; carve/finish milestone; manifest milestone # on] Between you it's done in no time. He looks at the finished stone, and at the coach. "There's the next mile, though," he says.
+ [open/search bag; look in bag # on] {has("lifted-zacharys-bag") or has("lathom-road-hers"):Both his shirts, his mother's clock, and a phrase book with the corners turned down.|The clasp won't stir. She has made up her mind what's in there, and it would take a good heave to change it.}
+ [enter/ride coach # on] There's a hatbox on the seat, cheeping. From here you can see exactly how much of him she could.
+ [break/cut/write milestone # on] You finish it for him. He finds something wrong with the R.
- -> DONE

=== things_everywhere ===
+ [neighbours, shutters, foreigners # thing: crowd # minor # is: fixed] They peep through the slats in what they understand to be Teradar dress. Several have a sock on their head.
+ [talk neighbours; wave neighbours; ask neighbours about anything # on] "Turned out nice again, you great lump," they say warmly, all together. She taught them the greeting herself.
+ [street, Teradar, doorstep, houses # thing: street # is: fixed] {has("lettie-has-new-verse"):Somebody out of sight is singing your line, in a language that you don't know. It has reached the docks.|{has("lettie-has-the-song"):Behind every shutter, foreigners are singing about a cheese.|Everything in it is a little to scale with Lettie's opinion of it.}}
+ [smell # on] Wet cobbles, done from memory, with cloves.
+ [listen # on] A chisel. She has it going all the time, like a clock.
+ [sing # on] The whole street joins in, having had it by heart from her, mistakes and all.
+ [dance; jump # on] Some neighbours come out and do it too. They believe it to be a custom of the country.
+ [manifest anything # on] {&The {thing} arrives with tassels on.|"That's never how {a_thing} went," calls Lettie.|}
+ [become anything # on] {&The neighbours take note that Teradar has {a_thing}.|"You want to stand up straight," Lettie calls to the {thing}.|}
+ [missing # on] {&She had {a_thing} here until a few years ago. Then she needed the room for a verb.|There's a gap, the shape of {a_thing}, with a palm growing in it.}
- -> DONE

=== changed ===
{thing == "lathom-road": A thousand miles south, an old woman has laid two places, and is asking the neighbours if they have seen her husband. He was here only fifty years ago.}
-> DONE

=== epilogue ===
{has("lathom-road-hers"): Lettie Lathom told everyone that she had been very happily married. She thought that he must be in the other room, and towards the end she would not have it opened.}
{has("ombrys-noes-shown"): In Lettie Lathom's street there were four partings and a lawsuit in one week. People there look ten years younger. Nobody employs Mr Ombry.}
{has("ombrys-noes-hidden"): Lettie Lathom's street is still known as the most agreeable in the south. Nobody in it can think why they're so tired.}
{has("lettie-has-the-song"): A thousand miles south, children skip to a song from Teradar. They think that it's a hymn.}
-> DONE
