# kind: encounter
# title: Pins and Needles
# hostile: yes
# common: pillow, blanket, cockerel
# unseen: sleeve, hand, face, stairs, wall, coat, father, sleet, knee, head, tip, eyebrow
INCLUDE ../realm.ink

VAR charging = false

{visits == 0:
    Your left side goes dead. So does the left side of everything else: half the {suffering:dark|view} hangs down like an empty sleeve. Whoever is dreaming this has been lying on his arm.
    A bed creaks, miles underneath you. He's about to roll off it, and then the feeling will come back.
    Something glitters, all along the horizon. It's the pins. The needles are drawn up behind.
- else:
    The ground goes numb. It's a leg this time, and the sleeper is already stirring. On the skyline, the pins have brought up the knitting needles.
}
* [Hold him where he is # resist # also: hold/stop sleeper; resist; say don't move/do not move/don't roll/stay still/keep still/lie still/stay asleep; tell sleeper about don't move/do not move/don't roll/stay still/keep still/lie still/stay asleep/not to]
    {worked:
        You think heavy, comfortable thoughts, and he settles. The pins stand down. {visits == 0:In the morning he'll find a cold hand on his face, and fling it out of bed, and follow it.|He won't find out until he tries the stairs.}
        -> DONE
    }
    You hold down one eyebrow. The rest of him turns over.
* [Talk him into easing it out slowly # skill: persuade 13 # risk: 1 memory # also: persuade sleeper; tell sleeper about slowly/gently/ease/careful; say slowly/gently/careful/easy]
    {worked:
        "Just the tip," you call. "Now wait. Now a bit more." The pins are let in by ones and twos, grumbling, and you stroll out between them.
        -> DONE
    }
    "What?" he says, and bangs it on the wall to wake it up. Something that you've known for years is jolted out of your head.
* [Stand still, and save your strength # also: stand; give up; brace; say roll over/turn over/get off; tell sleeper about roll over/turn over/get off]
    He rolls over. There's a short, sweet moment when you think that it may not be so bad.
- ~ charging = true
They come across the ground with a hiss like sleet. {visits == 0:A bush in front of you is taken first, and you never heard such language from a bush.|You can hear the bush starting.}
* [Stamp about, and get it over # cost: 1 ego # also: stamp; stamp your feet; dance; jump; shake arm; attack pins/needles]
    You go through them hopping and flapping, with your knees together, saying "Ah, ah, no, ah." Half of it comes out as giggles.
    When you can look round, the needles haven't even charged. They are leaning on each other, and one of them is doing your voice.
* [Throw them something soft # cost: 1 memory # also: throw memory; throw memory at pins]
    {first_time("coat"):The softest thing that you have is the inside of your father's coat, on the night when he let you walk home in it.|You throw them a morning when you were allowed to stay in bed.} They go into it, every one, up to the head.
    You still have it afterwards. You just can't go near it.
- -> DONE

=== things ===
+ [sleeper, dreamer, man, him # person: man # is: asleep] {charging: He is on his back now, miles down, and his forehead has just begun to wonder.|You can see him through the ground, like a carp under ice. He is a big man, and has gone to sleep in the position of somebody who fell off a roof.}
+ [pins, pin, army, infantry, glitter, them # person: pin] {charging: You can see the whites of their heads.|Forty thousand or so, dressed by the right. They have been in a paper since Easter, and are longing for it.}
+ [needles, needle, knitting needles, officers # person: needle] Taller, and from better families. Each has one eye, with a bit of regimental thread in it. The darning needle on the grey thimble is a general.
+ [arm, leg, left side, side, limb # thing: arm # is: fixed] {charging: It is turning from tallow to pink, beginning at the far end.|It lies across half the country, as cold as a leg of pork. Yours is just the same. You pick it up to look, and it hits you in the face.}
+ [bed, mattress, ground # thing: bed # is: fixed] The ground is ticking, when you part the grass. That range of hills is where his wife gets the blanket.
+ [horizon, skyline, view, dark, sleeve # thing: horizon # is: fixed] The right half is much as usual. The left half is like trying to whistle after the dentist.
+ [your left arm, left arm, left hand # thing: arm # minor # is: fixed] {charging: The fingers are still dead, but the shoulder has heard something.|You find it by following it down from the shoulder. It is cold, heavy and quite friendly, like a fish that somebody has asked you to hold.}
+ [sky, sun, clouds # thing: sky # minor # is: fixed, high] It hangs by the right-hand corner. The sun has rolled down into the slack, and is keeping very quiet.
+ [bush, shrub # person: bush # minor] {charging: It is standing on one root and shaking the other.|A small bush, out in front of you. It has been through this before, and is breathing in a special way.}
+ [your feet, feet, foot, boots # thing: foot # minor # is: fixed] One is yours. The other came with it.
+ [general, darning needle, thimble # thing: needle # minor # is: fixed] He was blunted in the Great Cramp of the year before last, and leads from the heel.
+ [wife, Maud, hills, blanket # thing: woman # minor # is: fixed] A long blue range, with curlers along the ridge. She has been telling him about that arm for nineteen years.
+ [examine me # on] The right half is standing up for itself. The left half looks like something that you have been asked to mind.
+ [examine up # on] Half the sky has slid down into the other half. A lark is going round and round, on one wing.
+ [examine down # on] Miles down, through the grass, a nostril opens and closes.

+ [look under bed; search bed # on] You put your head over the edge of the country. A long way down there's a boot the size of a parish, and a candle that he very nearly reached.
+ [parley; parley pins/needles/general; negotiate; negotiate pins/needles/general; haggle general; talk general # on] A needle comes out with a scrap of white cotton in his eye. He is empowered to offer you the choice of which finger goes first.
+ {not charging} [charge; charge pins/needles; rush pins/needles; attack pins/needles # on] You give a yell and set off, dragging one leg, in a wide curve to the left. They wait courteously until you are facing them again.
+ [bend/break/blunt pins/needles # on] You get hold of a scout, and bend him double. He goes back to his own lines as a safety pin, and is given a desk.
+ [become pin/needle # on] You are told to dress by the right, and asked what paper you were in. Then somebody notices that you are numb, and the whole rank turns its points.
+ [become balloon/bubble # on] A sigh goes up from forty thousand points. "I can't look," says the bush.
+ [become sleeper/carter/man # on] You are nineteen stone, and wonderfully comfortable. Somebody has left an arm in the bed, and you think that you'll just turn over.
+ [tell sleeper about on your arm/on his arm/your own arm/it's your arm/it is your arm/arm is asleep # on] "Can't be," he says. "I'd have felt it."
+ [tell sleeper about wake up/dreaming/a dream; say wake up # on] {charging: "I AM, nearly," he says. "Tha's the TROUBLE."|"Don't you dare," says the bush. "What d'you think he'll do first? He'll stretch."}
+ [tell sleeper about other side/on your back/other arm/other way # on] "Did that one Tuesday," he says. Away to the right, you notice, the country is still limping.
+ [tell sleeper about wiggle/fingers/make a fist/flex # on] Five hills on the skyline think about it. "'M doing it," he says. "Is it doing it?"
+ [tell sleeper about won't hurt/be over/be fine/be ok/be alright/don't worry/it will pass # on] "Tha's what you said about your mother coming," says the landscape.
+ [tell sleeper about idiot/oaf/fat/lump/stupid/your fault; insult sleeper # on] "Yes, Maud," he says comfortably. It's the thing that he goes off to best.
+ [tell pins about wrong arm/wrong person/wrong side/other way/over there/visiting/visitor/civilian/neutral/friend; manifest white flag/flag # on] "Can you feel your left foot?" calls a sergeant. You can't. "Then you're ground!"
+ [tell pins about halt/retreat/stand down/go home/at ease/about turn/dismissed; say halt/retreat/stand down/at ease/about turn # on] The front rank stops dead. The second rank goes into it, point first, and the advance is resumed with more feeling.
+ [ask pins about one at a time/gently/go easy/go round/go around/deal/bargain; haggle pins; bribe pins # on] "That's up to him!" they shout. "We come in as fast as he lets us! Have a word!"
+ [ask pins about how many/who are you/what are you/come from # on] "The Queen's Own Extremities! Never been known to miss a bit!"
+ [insult/taunt pins/needles # on] You call them pointless. There's a hush, and an old pin is led to the rear in tears. It will be worse now.
+ [talk/wake wife; ask/tell wife about anything; call wife # on] "Is he on it again?" say the hills. "Let him. It's the only way he learns."
+ [pull/take/steal wife # on] You take hold of a foothill, and pull. The whole range tightens its grip, without waking.
+ [ask bush about ok/okay/alright/all right/scared/afraid/language/swear/move/front # on] "Four nights a week," says the bush. "I used to be a nice bush. I had a wren."
+ [befriend bush; protect bush; cover bush # on] You put an arm round it. "There," says the bush. "Now you know roughly what to expect."
+ [pull/take/dig/move bush # on] "Leave the root! Leave it! It's gone to sleep!"
+ [hit/slap/bite/kick arm # on] It makes a noise like a fishmonger's. Nothing, nothing at all; but a needle with a notebook writes it down for later.
+ [salute; salute pins/needles/general; bow; wave # on] You get your hand up, and it carries on over your shoulder. The general returns it, as well as he can with no arms.
+ [thread needles/general; tie needles; knit; sew # on] You wet the end, and shut one eye. So does the needle. It has always been done like this, it turns out, and that is why you always miss.
+ [blow; blow pins; manifest wind/gale/fan # on] They present their ends to it, and it finds nothing to get hold of.
+ [manifest ice/snow/frost/ice pack/anaesthetic # on] It goes deader still. The pins light little fires, and go into winter quarters. They can wait.
+ [manifest rain/water/rust/flood/vinegar; become rain # on] A brown bloom spreads along the ranks. "Oh, well done," says the bush. "Now they're rusty."
+ [manifest sling/splint/crutch # on] You get your arm comfortable in the {thing}. Then you follow it up to the shoulder, and it's the bush's.
+ [manifest boot/boots/glove/leather/coat/umbrella # on] The darning needle is sent for, and walks round the {thing}. "Ten minutes," he says, "with a thimble."
+ [manifest box/tin/sewing box/sewing kit/workbox/jar # on] Some of the older men look at the {thing} and think of home. A sergeant goes down the line, turning their heads to the front.
+ [become wife/Maud/woman # on] "GUDGE," you say. Every tree for miles lies rigid, pretending to be asleep.
+ [become water/mist/fog/cloud/ghost/air/jelly # on] You hadn't known that {a_thing} could tingle. The pins had.
+ {not charging} [talk sleeper # on] "Mm," says the landscape. A wood slides a little way downhill. You had better know what you're going to say.
+ [ask sleeper about why/how long/position/lying/comfortable/drunk/beer # on] "Was reaching f'r the candle," he says. "'Bout ten o'clock. Nearly got it."
+ [ask sleeper about ok/okay/alright/all right/hurt/pain/feel # on] {charging: "It's like being full of BEES, Maud."|"Can't feel a thing," he says. "'S lovely."}
+ [ask pins about want/why/purpose/attack/orders # on] "Every inch to be visited, and asked if it's there!" they shout. "Then asked again!"
+ [ask pins about mercy/spare/stop/peace/truce/not mine/not my/me; tell pins about mercy/spare/stop/peace/truce/not mine/not my # on] "Not your arm? They all say that! He says that!"
+ [ask pins about how long/hurt/last/pain # on] "Two minutes!" calls a sergeant. "But we like to think that it feels like more!"
+ [ask needles about general/cramp/war/battle/name/who/plan # on] "We go in at the fingers, sir, and meet at the elbow. It was my grandfather's plan. I see no reason why they should expect it."
+ [ask bush about advice/help/survive/before/hurt/what do/should # on] "Don't keep still, and don't move," says the bush. "Those are the two mistakes."
+ {charging} [talk sleeper; ask sleeper about anything # on] {&"Oh no," says the landscape. "Oh, here it comes."|"Don't touch it. Don't anybody touch it. Don't even look at it."}
+ [ask sleeper about arm/leg/numb/dead/side # on] "Not mine," he says. "Somebody's left it. 'S a nice one, too."
+ [ask sleeper about name/who/himself/job # on] "Gudge. Carter. Be with you'n a minute."
+ [ask sleeper about pins/needles # on] "In the drawer, Maud. With the string."
+ [ask sleeper about wife/Maud/blanket/bed # on] "'S got her side," he says. "'N she's got my side."
+ [ask sleeper about Osk/Ilse/jar/flood # on] "Left it round the back. Signed for." He smacks his lips, and you are thrown to your knees.
+ {not charging} [ask sleeper about anything; say anything # on] {&"Tell 'em Tuesday," he says. "Here, whose is this arm?"|"'M listening. 'M only resting my eyes."|"Put it on the cart."}
+ [wake/shake/poke/tickle sleeper; shout; manifest rooster/alarm clock/bell/trumpet # on] {charging: He is as awake as he can bear to be.|One eyelid lifts, and a crack of bedroom opens across the sky. A cheer goes up from the pins. You stop.}
+ [sing; sing sleeper; manifest lullaby # on] You can only sing out of the right side of your mouth. {charging: The pins pick it up, and march to it.|It gets him about half off, which is where he was.}
+ [befriend sleeper; cover sleeper # on] You pat the ground. "Not now, Maud," it says.
+ [harm sleeper # on] You pick the dead side, and could go on all night.
+ [give anything to sleeper # on] You put the {thing} in his hand. It's like posting it.
+ [anything sleeper # on] He is miles down. It will reach him about Thursday.
+ [rub/touch/pinch/poke arm/left arm; heat arm/left arm; massage arm/left arm # on] {charging: "DON'T," says everything.|It's like handling somebody else's dinner. Far off, a bugle sounds, and the pins advance a hundred yards.}
+ [lift/move/pull/take/free arm # on] There are nineteen stone of carter on it. You get one finger up, and it falls on a village.
+ [cut arm # on] He would be glad to hear it suggested, in about a minute.
+ [talk pins; ask pins about anything; speak pins # on] {&"Nothing personal!" they call, in forty thousand tiny voices. "It's for the circulation!"|"Hold still! You'll feel a slight prick!" This gets a big laugh in the ranks.}
+ [talk needles; speak needles; haggle needles; surrender # on] The general looks at you through his eye. "Terms, sir? We don't give terms. We give a sort of fizzing."
+ [take/catch pins/needles # on] You see a pin, and pick it up. All the day you'll have a hole in your thumb.
+ [count pins/needles # on] You get to nine hundred, and notice the angels.
+ [befriend pins/needles # on] You open your arms. They can hardly believe their luck.
+ [threaten pins/needles; harm pins/needles # on] {charging: They are too near to hear you.|You shake your fist at them, using your other hand to do it.}
+ [anything pins # on] The pins close ranks, with a sound like a dropped workbox.
+ [talk bush; speak bush # on] {charging: The bush tells you what you can do, and what with.|"Don't talk to me," says the bush. "I'm at the front."}
+ [ask bush about name/who/itself # on] "Gorse. You would think I could dish it out and take it, wouldn't you?"
+ [hide; hide bush # on] The only cover for miles is the bush, so you get behind that. "Oh, thank you very much," it says.
+ [leave; flee; run # on] You set off at a run, on one live leg, and arrive where you were from the other side.
+ [lie; sleep; sit # on] You lie down, on your arm. A very small glitter appears on a very small horizon.
+ [manifest magnet; use magnet; become magnet # on] It works wonderfully. They were going to walk, and now they can fly. You get rid of the idea just in time.
+ [manifest pincushion/cushion/pillow/blanket/cork; throw pillow/cushion/blanket at pins; become pincushion/pillow # on] The first nine hundred go into the {thing} with sighs of pleasure. The rest look at you. They'd like something that has been kept warm, and that you will miss.
+ [manifest thimble/armour/shield/helmet; become knight/tortoise/stone # on] The general has it explained to him, and smiles. They come from the inside.
+ [manifest thread/wool/yarn/sock # on] The needles can't help themselves, and in a moment you have a nice scarf. The pins think the less of them.
+ [manifest haystack/hay/camel # on] That accounts for one needle.
+ [become hedgehog/porcupine/cactus # on] They take you for a prisoner being horribly treated, and swear to avenge you.
+ {not charging} [shake arm/left arm/hands/me; lift/move left arm; wiggle anything; flex anything; stretch; clap # on] You send down an order to your fingers. It's acknowledged, a long time afterwards, by one of his.
+ [dig # on] You get through the turf, and the ticking, and are spitting feathers when something the size of a barn says, "Gerroff."
+ [climb; climb bush # on] "I'm two feet high," says the bush, "and I'm gorse. What was the plan?"
+ [pray # on] You put your hands together. It's like being comforted by a stranger.
+ [cry # on] Only the one eye runs. The other is saving it up.
+ [laugh; joke # on] It comes out of one corner, like a pirate's. The needles take it for defiance, and are pleased.
+ {not charging} [dance; jump; stamp # on] You go up on the right and stay down on the left. "Save it," says the bush. "You'll be doing plenty of that."
+ [fly; become bird/eagle/bat/owl # on] You get up very nicely on one side, and bore a neat hole in the ground with the other.
+ [duck; crouch # on] You make yourself small. The pins have a word among themselves, and close up to match.
+ [manifest wall/fence/moat/castle/fort/door # on] You get behind the {thing}, and lean on it. After a moment it goes dead, and a detachment is told off to see to it.
+ [manifest fire/hot water bottle/bath/stove/sun # on] The warmth soaks into the ground. "Oh, you fool," says the bush. "That's what brings them."
+ [manifest hammer/mallet/sword/broom # on] You raise the {thing} in your left hand, out of habit, and hear it land somewhere behind you.
+ [manifest balloon/bubble # on] Forty thousand heads turn. You have never seen such simple joy. It buys you about a second.
+ [become tailor/seamstress/dressmaker # on] A groan goes down the ranks. They know what it is to be held in somebody's mouth. But the general reminds them that you've only one thumb.
+ [manifest anything # on] {&In a moment the left half of the {thing} has gone to sleep, like everything else.|A scout trots out, sticks himself in the {thing}, and goes back to report.}
+ [become anything # on] {&The dead side has come with you. The general sends for the drawings of {a_thing}.|"They did {a_thing} last Friday," says the bush. "It cried."}
+ [smell # on] Hot flannel, with one nostril.
+ [listen # on] {charging: A hiss, with a very high cheering in it.|A bedspring, taking up the strain. It is so quiet on the left that you could hear one of them drop.}
+ [wait # on] {charging: They are at your boots, forming a queue.|The bed creaks again. He has got one knee up.}
+ [missing # on] {&"Try the left," says the bush. "You could lose {a_thing} in there for weeks."|You feel about for {a_thing}. You may well be holding it.}
- -> DONE
