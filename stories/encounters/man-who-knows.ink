# kind: encounter
# title: Mr Averil Knows He Is Dreaming
# hostile: yes
# common: pin, button, scissors
# people: man
# unseen: mother, cat, cow, door, bread, bed
# quirk: whispering
INCLUDE ../realm.ink

{
- visits == 0:
    You bump into a man, and he's warm. It is a real dreamer, in person: Mr Averil the draper, who carries spiders out of his shop in a cup.
    "I've realised I'm asleep," he tells you shyly. "So none of you can feel anything." He looks at your hand, and it has no bones in it.
- has("averil-knows-you"): "I saw you buying bread," says Mr Averil. "I nearly said hello. I've been going to bed early." Your knees bend the other way.
- else: "Oh, good, the one that wriggles," says Mr Averil. He has brought an apron.
}
Whatever he supposes is so, and he's wondering what you have inside.
* [Hold yourself shut # resist # risk: 1d3 ego # also: resist; close me; protect me; hold me]
    {worked:
        You insist on your skin, all the way round. He picks at it for a seam, then sighs and goes off to try a cow.
    - else:
        You open down the front. He lays it all out in order of size, and when he puts it back there's a piece over.
    }
* {not has("averil-knows-you")} [Convince him that you're real # skill: persuade 12 # risk: 1d2 ego # also: persuade Averil; tell Averil about real/alive/hurts/person/feel/pain/human/exist; say real/alive/hurts/exist]
    {worked:
        You tell him what you paid him for buttons. He goes white, and gives you back your bones.
        "Then you felt that," he says. "And the others, some of them might have..." He wets his lips. "What was it like?" # fact: averil-knows-you
    - else:
        "They all say that," he says, and supposes you without a mouth.
    }
* {not has("whispering")} [Scream until he wakes # cost: 1d2 memory # also: shout; wake Averil]
    It takes everything that you have, and some things you were keeping. He thins, looking hurt. "It's only a cat, dear," says a woman's voice. "Was it a nice one?"
* {has("whispering")} [Whisper, in his mother's voice # also: whisper; shout; wake Averil; say Simeon]
    You couldn't scream if you tried. "Simeon," you breathe, "what have you got there?"
    "Nothing," he says, and puts you behind his back, and you run.
* [Go limp until he loses interest # also: lie; play dead; surrender; submit; give up; go limp]
    He's thorough, and hums. Afterwards he wipes his fingers on your hair.
    Tomorrow he will hold a door for you, and you'll have to go through it. # feel: angry # feel: frightened
- -> DONE

=== things ===
+ [Mr Averil, Averil, Simeon, draper, man, dreamer, him # person: man] A small, clean man in a nightshirt, with a tape round his neck. You look for something different about his face. It is the one that he wears in the shop.
+ [your hand, hand, hands, fingers # thing: hand # is: fixed] It hangs from your wrist like a glove on a counter. You can feel all of it perfectly well.
+ [your bones, bones, bone # thing: bone # is: fixed] They are in his breast pocket, with his pencil. When he breathes, you feel them slide against each other.
+ [tape, tape measure, measure # thing: tape measure # minor # is: fixed] He has been marking it in ink. The marks near the end are too close together for a grown person.
+ [scissors, shears # thing: scissors # minor # is: fixed] His good pair. He could suppose you open without them, but he likes the noise.
+ [nightshirt, pocket, buttons, button # thing: nightshirt # minor # is: fixed] Best lawn. He has turned the cuffs back twice, and pinned them.
+ {visits > 0} [apron # thing # minor # is: fixed] Oilcloth. It has been wiped down more than once tonight.
+ [pins, pin # thing: pin # minor # is: fixed] He keeps a row of them between his lips, for holding things back.
+ [cup, shop # thing: cup # minor # is: fixed] He has brought the cup. There is a spider in it, and beside the spider, in a neat row, its legs.
+ [spider, spiders # thing: spider # minor # is: fixed] It is still trying to walk. You can tell by the legs.
+ [his hand, his hands, his fingers, cuffs # thing: hand # minor # is: fixed] Small, white and perfectly steady. He has taken off his wedding ring.
+ [your skin, skin, seam, knees, knee # thing: skin # minor # is: fixed] A line of tailor's chalk runs from your throat to your belt. You didn't feel him do it.
+ [examine me # on] There is a line of chalk down your front, with a little cross where he means to begin.
+ [his face, face, eyes, lips, smile # thing: face # minor # is: fixed] Pink, attentive, a little on one side. It is about to ask whether there will be anything else.
+ [chalk, line, cross # thing: chalk # minor # is: fixed] Perfectly straight. He has left half an inch on either side, for turning.
+ [counter, table, drawers, drawer # thing: counter # minor # is: fixed] It wasn't there until he wanted somewhere to put things. It has a brass rule along the edge, and is just your length.

+ [examine my hand; examine my hands; examine my fingers # on] You hold it up by the wrist, and it folds over backwards. The nails are still on.
+ [seek exit/door/way out/escape; open door # on] There is one, with a little bell over it. He sees where you are looking, and then it's a pattern on some cloth.
+ [tell Averil about not dreaming/aren't dreaming/not asleep/aren't asleep/not a dream/isn't a dream/you're awake/you are awake # on] "Then how did I do that?" he asks, and your other thumb goes soft.
+ [beg; plead; grovel # on] He draws up a stool for it. "Don't rush," he says. "They always rush."
+ [shake/take/hold/touch his hand # on] He takes yours, and gives it a little flick, to get the creases out.
+ [become dreamer # on] You are as real as you know how to be. "It's very like," he says. "It's the best that I've done."
+ [tell Averil about no bones/his bones/your bones/boneless/how would you like # on] He glances at his own hand, and for a moment it wavers. "No," he says. "I've always had mine."
+ [ask/tell Averil about ow/ouch; say ow/ouch # on] "There," he says. "And I wasn't even touching that part."
+ [tell Averil about wake/awake/morning/late # on] "Oh, not for hours. I've had a hot drink, and put the clock in a drawer."
+ [tell Averil about good man/gentle/decent/better than/kind man # on] "I am. All day long." He tests the point of the scissors on his thumb. "Where did you think it all went?"
+ [tell Averil about ashamed of you/disappointed/think of you/would say # on] "She thinks that I dream about stock," he says. "She says it does her good to see me smile so."
+ [tell Averil about my dream/imaginary/figment/imagining # on] He considers it. "Then it's you who thought of this," he says. "What a nasty mind. Let's have a look at it."
+ [tell Averil about guts/blood/organs/heart/liver/meat # on] "Yes, I've seen the diagram. But it doesn't tell you which bit is the one that minds."
+ [tell Averil about my name/my family/my children/my wife/my husband # on] "Go on," he says. "I like them to have a bit of background." He writes it on a ticket, and looks for somewhere to pin it.
+ [ask Averil about test/secret/guess/something only # on] "Tell me something I don't know? But I should only have made it up." He hesitates. "It would have to be something that I could check in the books."
+ [ask Averil about enjoy/fun/pleasure/happy/like # on] "I wouldn't say enjoy." A pin trembles between his lips. "It's like taking off one's boots."
+ [ask Averil about found/find/looking/expect # on] "There's a little thing like a wet bead, that runs away from the scissors. I've nearly had it twice."
+ [ask Averil about cow/cows/animals/cat # on] "They're all right. But they don't know what's being done to them, so it's only like unpacking."
+ [ask Averil about swap/turn/trade/exchange # on] "You do me?" He laughs, and one hand goes to his top button, and stays there. "Oh, no. I should feel it."
+ [ask Averil about quick/gently/numb/asleep first/anaesthetic # on] "I could suppose that you didn't notice," he agrees. "But then how should I know where I'd got to?"
+ [insult Averil; spit at Averil # on] He takes out his handkerchief. "I didn't know that I knew that word," he says. "I wonder whereabouts you keep it."
+ [shake hands with Averil; give hand to Averil; slap Averil with hand # on] He takes it, and runs it through his fingers to the end. Then he begins to roll it up.
+ [look in Averil/his face; watch Averil # on] You look him in the eye, one person to another. He leans closer. He is using it to see whether his parting is straight.
+ [touch Averil; tickle Averil # on] He is warm, and a little damp, and his heart is going like a boy's on his birthday.
+ [tie hand; put hand in me; hide hand; cover hand # on] You tuck it out of sight. "That's right," he says. "We've done that one."
+ [take/break/throw cup # on] "Careful," he cries, really distressed. "That's Mrs Averil's."
+ [tie/pull Averil with tape; pull tape; strangle Averil # on] It pays out, yard after yard, with no end to it. You feel it coming from somewhere under your own ribs.
+ [remove nightshirt/apron; pull/tear nightshirt/apron # on] It doesn't come away. Under your fingers it is warm, and has pores.
+ [suppose; suppose anything; pretend # on] You suppose as hard as you can. He waits until you have finished, as he would for a customer counting out coppers.
+ [manifest spider/spiders/tarantula # on] He steps round it with the greatest care, so as not to tread on it before its turn.
+ [manifest wife/mother/neighbour/crowd/audience/witness/vicar/policeman # on] He freezes, with the scissors behind him. Then he looks at the feet, which you haven't done properly. "Oh, you did give me a turn," he says. "You can watch."
+ [manifest needle/thread/zip/zipper/padlock/glue # on] "How thoughtful," he says. "I never have anything to do them up with."
+ [become hedgehog/porcupine/wasp/bee/snake/scorpion # on] You get him in the ball of the thumb. He watches the bead of blood come up. "So that's what mine is like," he says. "Now yours."
+ [become child/baby/kitten/puppy # on] It was meant to shame him. He looks down at you, and finds the place on the tape.
+ [talk Averil # on] "Good evening," he says. "Isn't that clever? It even says good evening."
+ [ask Averil about dream/dreaming/asleep/sleep/realised/know # on] "It was a clock. It said one thing and then another. And I thought, why, Simeon, there's nobody here but you." His eyes shine. "Nobody at all. Nobody looking."
+ [ask Averil about spiders/cup/kind/kindness # on] "Oh, I couldn't hurt a real one. I've always wondered, that's all. One does wonder, carrying them, doesn't one?"
+ [ask Averil about bones/hand; give bones; give me; seek bones # on] "You shall have them back. I put everything back. Did you know that there were twenty-seven?"
+ [ask Averil about why/want/doing/inside/scissors/tape/apron # on] "I only want to see how you're made up. You can't tell anything from the outside of a garment."
+ [ask Averil about others/victims/before/children/marks # on] "Not many. Tuesdays, and when I've had cheese." He thinks. "There was a little one who kept asking for a drink of water. I don't know where I get it all from."
+ [ask Averil about wife/mother/family/married/woman # on] "Mrs Averil is just here, on my left." He lowers his voice. "We needn't bring Mother into it. Mother always knew when I'd gone quiet."
+ [ask Averil about price/cost/buttons/cloth/ribbon; buy anything # on] "We're closed," he says, and has to stop for a moment, he has enjoyed it so much.
+ [ask Averil about Osk/Ilse/jar/flood/Teradar/town # on] "I gave forty blankets, after the flood. It was in the paper. Lift your chin, please."
+ [beg Averil; say please/stop/mercy; ask Averil about stop/mercy/please; stop Averil; stop; no # on] "Could you do that again?" he says. "With the little catch in it?"
+ [yes # on] "Oh, you mustn't agree," he says, put out. "It's no good if you agree."
+ [ask Averil about himself/name/who/draper/shop/work/job # on] "Thirty-one years behind that counter. 'Certainly, madam. No trouble at all, madam.' Do you know, I don't believe that I've ever once shut a drawer hard?"
+ [ask/tell Averil about anything # on] {&"I wonder where I heard that," he says. He is looking at your throat, where it moves. "They generally ask about the bones."|"There's no need to make conversation. It's only me, talking to me."|"Yes, yes. Breathe in."}
+ [say anything # on] {&He puts two fingers on your neck, to feel where the words come from.|"It's remarkable," he says. "You would swear that there was somebody in there."}
+ [threaten Averil # on] "And who will you tell?" he asks. He waits. He would really like to know who would believe it.
+ [harm Averil; attack # on] He supposes that your arm is a yard of ribbon. It flutters against his cheek. He winds it round two fingers, and supposes it back, still wound.
+ [befriend Averil # on] He stands quite still and allows it. You can feel him counting your ribs.
+ [give anything to Averil # on] He finds where the {thing} is joined, and has it in five pieces, and in one again. "No," he says. "It doesn't mind."
+ [pinch Averil; stab/poke Averil with pin; use pin # on] He watches the place with interest. "There, you see? Nothing. So it can't be hurting you either."
+ [take/steal bones; search nightshirt # on] You reach with the nearer hand. It drapes itself over his pocket, and he lifts it off by one finger.
+ [take/steal scissors/tape/pins # on] "Not the good scissors," he says sharply, and for a moment you have no thumbs.
+ [free/help/take spider # on] You tip the cup. It rolls a little way, and lies looking at you.
+ [shake/move/mend hand; wave # on] It swings. The ends of the fingers knock together softly.
+ [clean me/skin # on] You rub at the chalk. It is on the inside.
+ [leave; go; go north/south/east/west # on] You run until your chest burns. He supposes that you are standing on a little stool, and you have been, all along.
+ [hide # on] You find somewhere dark and hold your breath. "I expect it's in my hand," says Mr Averil.
+ [cry # on] He catches one on a fingertip, and tastes it. "Salt! I do think of everything."
+ [sing # on] He knows it. He takes the alto, round the pins.
+ [laugh # on] The smile goes off his face. "They do that in the shop," he says. "When they think that I'm in the back."
+ [pray # on] "Yes?" says Mr Averil.
+ [manifest mirror # on] He looks, and sees a kind man. He tilts it so that you'll be able to watch.
+ [manifest alarm clock/bell/rooster/trumpet/coffee # on] He frowns at the {thing}, and supposes that it is made of felt. "Not yet," he says. "I have until six."
+ [manifest armour/shield/sword/knife/gun/axe # on] He rubs the edge of the {thing} between finger and thumb. "Muslin," he says, and it is.
+ [become spider # on] His hand goes out for the cup, from habit, ever so gently. Then you see him remember that he needn't.
+ [become mother/wife/woman # on] He goes scarlet, and puts his hands behind him. Then he looks again. "Mother's dead," he says slowly. "I could do Mother."
+ [become Averil # on] You feel mild, and clean, and very much looking forward to something. "Oh," says the other one. "Now I have always wanted to see inside that."
+ [become anything # on] {&"Oh, that's a good one," he says, and starts the measuring again.|He walks round you. "And does it go all the way through?"}
+ [manifest anything # on] {&"Did I think of that?" he says, and puts the {thing} by for afterwards.||}
+ [anything Averil # on] {&He lets you. He has all night.|"It's trying to do something," he says softly, and comes a little nearer, to make it easier.}
+ [smell # on] New calico, and peppermint. He has cleaned his teeth for this.
+ [listen # on] The scissors open and close, down by his leg. Far off, a woman is breathing peacefully on the next pillow.
+ [wait # on] He takes your inside arm, and writes it down.
+ [look behind Averil; turn around; look under counter; search counter; open counter # on] Shallow drawers, going up out of sight, each with a sample pinned to the front. One of the samples blinks.
+ [examine up; examine down # on] Brown paper, above and below. He has put it down so as not to make a mess.
+ [ask Averil about wrong/guilt/conscience/ashamed/evil/cruel/monster/sin; accuse Averil # on] "I did ask the vicar, in a general way. He said that we aren't answerable for our dreams." He moves a pin from one side of his mouth to the other. "I had him say it twice."
+ [ask Averil about long/when/first/often/since/years # on] "Since the spring. I flew, the first night. One does. But there's nobody up there."
+ [ask Averil about sure/certain/prove/proof/what if # on] "If you were, I should be the most dreadful man who ever lived," he says reasonably. "And I'm not. Ask anybody."
+ [ask Averil about hurt/pain/kill/die/death/happen/after # on] "It will seem to. You'll do all the faces. And then I shall wake up and have an egg."
+ [ask Averil about fly/flying/else/instead/palace # on] "I could have a palace, couldn't I? I could have anything at all." He thinks about it, to be fair. "No."
+ [ask Averil about me/myself/remember/customer/recognise # on] "I must have seen you somewhere, and kept you. I do that. I see a wrist, across the counter, and I think, that'll do for later."
+ [ask Averil about pins/chalk/counter/drawers/nightshirt # on] "There's no excuse for doing a thing badly, just because it isn't happening."
+ [ask Averil about deal/bargain/let/go/free/release; haggle; bribe/pay Averil # on] "But what could you give me? It would be mine already." He pats your cheek. "That's mine."
+ [tell Averil about psychonaut/dreamer/too/also/dreaming too/asleep too; say i'm a dreamer/i am a dreamer/dreamer too/i'm a psychonaut # on] "How nice. And I suppose that you've a little bed somewhere, and a little door." He takes out the pencil. "What number?"
+ [tell Averil about police/constable/tell/report/expose/everyone # on] "Do. Come in tomorrow, when the shop's full, and say what Mr Averil did to you in the night. I'll get you a chair."
+ [lie to Averil; tell Averil about nothing/empty/hollow/boring/sawdust/stuffing # on] "That's what the last one said, and there was such a lot."
+ [apologise; apologise Averil; thank Averil; praise Averil # on] "Not at all," he says, out of habit, and bows. It brings his eyes level with the cross.
+ [bite/kick Averil # on] You feel it connect, and go on connecting, softly, like a thumb into wadding. He has supposed that part of you stuffed with kapok.
+ [touch/count bones; touch hand/skin # on] You feel it in both places. So, from his colour, does he.
+ [close eyes; think; concentrate; sleep # on] You shut your eyes. He supposes that the lids are net.
+ [sit; kneel; sit/climb counter # on] "That's right," he says. "Head this end."
+ [dance; jump; fly # on] You get a foot off the ground, and stop. There's a pin through your shadow, and he is putting in another.
+ [manifest bones/bone/skeleton/splint/glove # on] They slide in, and for a moment you can make a fist. "Oh, more," he says, and holds open his pocket.
+ [manifest doll/dummy/mannequin/decoy/cow/puppet # on] He lifts one of its eyelids, and lets it drop. "Afterwards," he says. "It isn't looking at me like you are."
+ [manifest cage/rope/chain/handcuffs/net/wall/door # on] He admires the finish. Then he supposes that you have got the sides mixed up, and you have.
+ [manifest water/bucket/ice # on] It hangs in the air in front of his face. He takes it by two corners, and folds it.
+ [manifest light/lamp/candle/torch/fire # on] "Thank you," he says. "A little higher."
+ [manifest receipt/bill/ledger # on] He knows his own writing. He looks at the date for some time. "One remembers more than one thinks," he says, not quite steadily, and puts it where he can't see it.
+ [become policeman/constable/judge/priest/vicar/customer # on] His heels come together. "Can I help you, sir?" Then, slowly, the other look comes up through it. "I've never had one of you."
+ [become stone/rock/statue/iron/steel # on] He taps you all over with the scissors, listening, until he comes to the place where it sounds different.
+ [become smoke/mist/air/ghost/water # on] He runs you through his hands, and holds a length up to the light. "Chiffon," he says. "It frays so."
+ [become dragon/lion/tiger/bear/wolf/giant # on] You open your jaws at him, as wide as they go. "Oh, thank you," he says, and gets out a spoon to hold the tongue down.
+ [missing # on] {&You look round for {a_thing}. "No," says Mr Averil, "I don't think there's one of those."|There is no {thing}. He has cleared everything away, to have room.}
- -> DONE
