# kind: town
# title: The Yeos' Yard
# colour: olive
# errand: Walk up to the Yeos' farm
# time: 1
# needs: taken-the-sword
# unless: closed-the-sword, late-the-sword
# unseen: song, army, quarry, cellar, loaf, four
INCLUDE ../realm.ink

VAR beside = ""

{visits == 0:
    The army is buying the Yeos' hay, and everybody who slept here on the night of the burying has found a reason to watch. Mrs Yeo is at the churn. Sergeant Drewe counts trusses on to a cart. Mr Garrod, from next door, leans on the hedge with a notebook.
- else:
    {&The hay is still being counted. A goat has been eating it at the far end.|All four look up when the gate clicks, and then not at each other.}
}
{has("yestin-in-the-quarry"):Yestin has been lent back from the quarry, in irons, to load.|Yestin hangs on his crutch by the woodshed.}
{first_time_if(has("cake-to-the-captain"), "window"): Mrs Yeo has her back to the lane. She has hung a curtain in the kitchen window, and is humming.}
{first_time_if(has("cake-to-drewe"), "faces"): Drewe is standing in front of the men who load. He has got two of their names right, and his hands are shaking.}
- (yard)
+ [Talk to Mrs Yeo # also: talk Mrs Yeo]
    ~ beside = "olwen"
    "Stand there. Not there. Hold this." You hold it. "I slept through, that night, so don't ask. Wipe your feet if you're thinking of the kitchen." # about: daunt-poster.olwen.words = gives orders, even to the goats
    She sends you to the cellar for salt, and when you ask for a candle she stares. "Thirty years I've sat up for that man, and never burned an inch. Use your shins." # about: daunt-poster.olwen.light = will not waste a candle
+ [Talk to Yestin # also: talk Yestin]
    ~ beside = "yestin"
    "Sorry. Could you not stand behind me, please? Sorry. I was asleep that night. Please don't put that I was rude." # about: daunt-poster.yestin.words = cannot ask for anything without a please
    There's a lantern on the shed door, with a wren's nest in it. "It's mine. I don't use it. If you've a light, people can see where you've got to." # about: daunt-poster.yestin.light = never carries a light
+ [Talk to Sergeant Drewe # also: talk Drewe]
    ~ beside = "drewe"
    "You. Thin neck. State business." You state it. "Night in question, slept. Stand clear of the cart. Stand clearer." # about: daunt-poster.drewe.words = has only words of command
    He has a lantern hooked to his belt, in broad day. "Night-blind. Not to be repeated. Can't find own boots without it." # about: daunt-poster.drewe.light = night-blind, and never without a lantern
+ [Talk to Mr Garrod # also: talk Garrod]
    ~ beside = "garrod"
    "Might I trouble you? Would you be so very good as to tell me, please, if 'scabbard' goes at all with 'laboured'? I slept like a child that night, I'm ashamed to say." # about: daunt-poster.garrod.words = begs, even of the hedge
    His cuffs are stiff with tallow. "I take a candle everywhere after sunset. One writes so much about the dead, and then one has to go upstairs." # about: daunt-poster.garrod.light = afraid of the dark, and takes a candle
    {first_time_if(let_people_down(), "late"): He shuts the notebook. "You'll forgive me if I say no more, ever. I hear that your clients are apt to be kept waiting, and I should hate to be half confided."}
* {has("jar-found") and not has("drewe-had-a-loaf")} [Give Drewe a loaf of Varrow's # cost: 1 coin]
    He smells it with his eyes shut. "Was told you got that yeast back. Company's obliged." He speaks to the crust. "If you're ever in my head, and want the men to look at you, fall down first. I don't look back for the fallen." # fact: drewe-had-a-loaf # know: In Drewe's memory, the way to get behind him is to fall down.
* {has("owed-by-the-changeling") and not has("fliss-did-dob")} [Set Fliss Furlong on Dob Yelland]
    Fliss has followed you up, and is glad of the work. She finds him behind the cart. It takes her four minutes. # fact: fliss-did-dob
    {has("dilys-lie-is-alarm"):
        "He says he ran. I said where to, and he didn't know. I bit him a bit and he still didn't know." # know: Dob Yelland says that he ran at the alarm, but cannot say where to.
    - else:
        "He ran all right. He showed me where he went through the hedge. There's some of his trousers on it." # know: Dob Yelland really ran at the alarm. His trousers are on the hedge.
    }
+ [Go back down to town # also: leave; goodbye]
    A goat sees you off the premises.
    -> DONE
- -> yard

=== function let_people_down() ===
~ return has("late-the-gaol") or has("late-the-knocking") or has("late-the-great-cheese") or has("late-the-sage")

=== things ===
+ [Mrs Yeo, Mam, mother, Olwen, her # person: wife] She churns as though it had said something. {has("cake-to-the-captain"):There's a crumb of icing on her collar.|Every tenth stroke, she looks down the lane.}
+ [Yestin, brother, boy # person: boy] Twenty, with a runner's calves. He keeps the left one slack by thinking about it.
+ [Sergeant Drewe, Drewe, sergeant # person: sergeant] {has("cake-to-drewe"):He looks you full in the face, and it seems to hurt like cold on a tooth.|He has moved round so as to have the back of you.}
+ [Mr Garrod, Garrod, neighbour # person: poet] A soft, grey man in a muffler. He leans on his own side of the hedge, but most of him is over.
+ [woodshed, shed, door, latch # thing: shed # is: fixed] It's built against the back bedroom. Two nails, a woodpile, and a floor that four people have since swept.
+ [hay, trusses, truss # thing: hay # is: fixed] The whole of the winter's feed. The army pays on its return.
+ [cart, wagon, horse # thing: cart # minor # is: fixed] Army grey, with rings down both sides for stretchers. It only carries hay on the way out.
+ [churn, salt, butter # thing: churn # minor # is: fixed] The butter came an hour ago.
+ [goat, goats # thing: goat # is: fixed] It was there that night too, and has the look of one who could be bought.
+ [window, curtain # thing: window # minor # is: fixed] By day it is two feet square. The sill is worn into two hollows, by elbows.
+ [notebook # thing: notebook # is: fixed] Columns of rhymes. "Slaughter" has only the two, and he has used "water".
+ [crutch, irons # thing: crutch # minor # is: fixed] The foot of it has hardly any wear.
+ [lantern, belt, wren, nest, candle, tallow # thing: lantern # minor # is: fixed] Two of these four would take a light to the woodshed. It's a matter of talking to them.
+ [hedge, gate, lane, yard, meadow, pond # thing: hedge # minor # is: fixed] Beyond are the pond and the water meadow. Mr Garrod's land is the part with the thistles.
+ [Show a note # shown: daunt-poster.light]
    {
    - beside == "olwen":
        "Give it here." She holds it at arm's length. "All right, I was up. I went round the yard, and I'll not say where. You try that bed." The churn starts again. {has("daunt-poster-is-olwen"):"I've knitted her mittens. Thick ones. You couldn't hold a sword in them, but it's cold on a cart, or anywhere."|"I'd weld the thing shut if I knew how. I've knitted her gloves, and had to do the right one over. I'd forgotten it'll need to grip."}
    - beside == "yestin":
        The paper rattles. "I was out. Sorry. I'm out most nights. I went past the shed, I might have stopped." He gives it back. {has("daunt-poster-is-yestin"):"I've been asking about rooms in town, for Mam. Only in case. I've slept better since the spring, I don't know why."|"I'd give the leg for it to stay stuck. I keep dreaming she's got it out, and I've a message for her. Is it far, please, the border?"}
    - beside == "drewe":
        "Correction. Did not sleep. Did rounds. Force of habit. Rounds included shed." He turns over his list. {has("daunt-poster-is-drewe"):"Have not yet indented for a flag belt in her size. Oversight. Been a busy half year."|"Would put her with the baggage if it was up to me. Have had four inches taken off the flagpole. Carry on."}
    - beside == "garrod" and let_people_down():
        Mr Garrod begs to be excused from reading it. He has been let down by so few people, and would like to keep it so.
    - beside == "garrod":
        "Ah. I did step out. Nature, you know, and one lost one's way." He has gone pink. "I have had the meadow measured, I don't deny it. One would be a fool not to." {has("daunt-poster-is-garrod"):He shuts the notebook. "No, I've nothing on hand about Dilys. I haven't felt that there would be the demand."|He shuts the notebook. "I have only roughed out the one verse about her. It's the last, I'm afraid. One begins there."}
    - else:
        You hold it up to the yard in general, and four people look at the hay. You would do better to talk to one of them first.
    }
+ [Show a note # shown: daunt-poster.words] The words go from hand to hand. "Somebody had some sense," says Mrs Yeo. Nobody looks at anybody.
+ [Show a note # shown: dilys-lie] Mrs Yeo has it out of your fingers before the others can see. "You take that to her, and not round the parish. And don't shout."
+ [Show a note # shown: any] It's looked at politely. What they are all waiting to see is whether you have anything about the woodshed.
+ [ask Mrs Yeo about Dilys/daughter/lie/lying/war # on] "She's told me one lie a year since she could talk, and always to spare somebody. Don't ask which. Lift your feet."
+ [ask Mrs Yeo about Captain/husband/squeeze/squeezes # on] "He had that code with her. With me he just looked. Pass the salt."
+ [ask Mrs Yeo about sword/Daunt/oath/farm/lease # on] "Five Yeos it's had, for thirty acres of rushes. Work that out by the acre."
+ [ask Mrs Yeo about night/burying/woodshed/posted; accuse Mrs Yeo # on] "I've said I slept. Bring me something that says different, or bring me that bucket."
+ [ask Yestin about leg/crutch/running/meadow/lame # on] "It comes and goes." He has changed feet. "Please. Not with the Sergeant there."
+ [ask Yestin about ford/drum/battle/father/Captain # on] "I was only the drummer. I didn't get there till after. Could we not, please?"
+ [ask Yestin about Dilys/sister/sword/Daunt # on] "It ought to be me. She signed while I was at the dentist's."
+ [ask Yestin about night/burying/woodshed/posted; accuse Yestin # on] "Asleep. Sorry. Has somebody written down that I wasn't?"
+ [ask Drewe about alarm/Dob/Yelland/ran # on] "Two on the gate. One stood, one bolted. Dark, same coats, lantern out. Yelland owned to it. Matter closed."
+ [ask Drewe about Dilys/flag/sword/Daunt/Captain/ford # on] "Sword draws, bearer goes in front. Regulation. Average, eleven days. Next question."
+ [ask Drewe about night/burying/woodshed/posted; accuse Drewe # on] "Slept. Stated. Charges in writing."
+ [ask Garrod about song/poem/rhyme/medals/Captain/ford # on] "I gave him the medals, you know, in verse four. He asked me not to. It's the only thing of mine that has ever caught on."
+ [ask Garrod about farm/lease/meadow/land/Dilys # on] "It would come to me, yes. I do beg that you won't think I dwell on it. Thirty acres and two roods."
+ [ask Garrod about night/burying/woodshed/posted; accuse Garrod # on] "On the settle, the whole night. Unless, forgive me, you have anything on paper?"
+ [ask Mrs Yeo about who was buried/who died/whose funeral/funeral/buried/grave # on] "My husband. The Captain, to you. Go and read the stone, it cost enough."
+ [ask Mrs Yeo about Drewe/sergeant/soldiers # on] "He ate my ham at the funeral and never looked me in the face. Tell him he's standing in the drain."
+ [ask Garrod about what are you writing/writing/working on/composing # on] "An ode on the departure of the hay. Do please say if you think that it's too soon."
+ [ask Garrod about Yestin/boy/crutch/leg # on] "Poor fellow! I begged to be allowed to do his leg in couplets, and he begged me not to. We were most of an afternoon."
+ [ask Garrod about Mrs Yeo/Olwen/widow/Drewe/sergeant # on] "Might I be excused from saying? They can both hear through a hedge, and neither has ever let me finish a stanza."
+ [ask Garrod about sword/Daunt # on] "I do beg your pardon, but I've only ever seen it from the outside. It rhymes with 'gaunt', which has been a mercy."
+ [ask Drewe about Mrs Yeo/Olwen/widow # on] "Widow. Short neck, holds it well. Would have made colonel. Keep out of her way."
+ [ask Drewe about Yestin/drummer/crutch/leg # on] "Ex-drummer. Returned lame. Have not inspected leg. Do not ask me to."
+ [ask Drewe about Garrod/poet/song # on] "Civilian. Muffler. Rhymed me with 'slew'. Keep him off the cart."
+ [ask Drewe about enlist/join/volunteer/recruit # on] "Turn round. No. Go home."
+ [ask Yestin about afraid/scared/frightened/safe/all right/how are you/don't worry; comfort/reassure/calm Yestin # on] "Thank you. Sorry. Could you not be kind just here, please? It makes people look."
+ [ask Mrs Yeo about don't be afraid/don't be scared/don't be frightened # on] "Sorry," says Yestin at once. "I'll stop. Was it showing?"
+ [ask anyone about who did it/suspect/who do you think/who was up/see anyone # on] Four people find that they slept with their faces to the wall.
+ [ask Mrs Yeo about goat/goats # on] "Don't encourage her. Get down!" It's not clear which of you is meant, and you both do.
+ [search hay; look in hay; look under hay # on] You go in to the shoulder, and find a thistle. "Army's," says Drewe.
+ [count hay; count # on] You make it fifty-nine. "Sixty-one," says Drewe. "Two in goat."
+ [load hay/cart; help hay/cart; put hay on cart # on] You get one up on the second swing. "Square it off," says Drewe. "Squarer."
+ [dig; dig hedge # on] "Put that back," says Mrs Yeo. "There's been enough digging this year."
+ [look behind hedge # on] Mr Garrod's lower half, on a milking stool that he keeps there for the purpose.
+ [ask/tell Mrs Yeo about anything; say anything # on] {&"Don't know, and haven't time to. Ask about Dilys, or turn that handle."|"Save it for somebody who's sitting down. If it's the sword you're after, say so."|"Never heard of it. Stick to the Captain, and get off that cloth."}
+ [ask/tell Yestin about anything # on] {&"Sorry, I don't know. Was I meant to have been told? Could you ask me about Dilys, please?"|"Please, I don't get out much. By day. I know about the wren."}
+ [ask/tell Drewe about anything # on] {&"Not in orders. Confine yourself to hay, war or flag."|"No information. Ask about the alarm, or fall out."}
+ [ask/tell Garrod about anything # on] {&"I've no notion, but oh, may I have that?" He writes it down. "Do please ask about the song."|"Forgive me, I know so little that doesn't scan. Might I offer you the meadow, as a subject?"}
+ [help Mrs Yeo; help churn; churn; churn butter; turn/use churn # on] You churn. She stands with her hands hanging for a moment, can't bear it, and takes it back.
+ [take/kick crutch; trip Yestin # on] He remembers to fall over, a little late.
+ [befriend anyone # on] It is not a yard where that is done. Everybody waits for it to be over.
+ [harm anyone # on] "As you were," says Drewe, and you find that you are.
+ [pet/feed goat # on] It accepts a corner of your casebook, and tells you nothing.
+ [search/enter woodshed # on] Half a year of logs has gone through it. What happened here is only kept in people now.
+ [sing # on] Mr Garrod beats time, in agony. Yestin has gone behind the shed.
+ [smell # on] Hay and sour milk.
+ [listen # on] "Sixty-one," says Drewe. The churn says something shorter.
+ [missing # on] "We've no {thing}," says Mrs Yeo. "Ask the army, they've had everything else."
+ [woodpile, logs, nails, axe # thing: log # minor # is: fixed] Split small and stacked tight, by somebody with a good deal to work off.
+ [bucket, pail, milk # thing: bucket # minor # is: fixed] It is wherever Mrs Yeo isn't, so that there's always an order to give.
+ [muffler, cuffs, scarf # thing: scarf # minor # is: fixed] Black, and kept on between bereavements.
+ [farmhouse, house, kitchen, bedroom # thing: house # minor # is: fixed] Long and low, with a door made high enough for a man carrying a flag.
+ [soldiers, men, loaders # person: soldier # minor] Boys, mostly. They carry the hay as if they knew what it was like to be bought.
+ [thistles, rushes, mud # thing: thistle # minor # is: fixed] It's hard to see what anybody would die for, but it's better in June.
+ [ask Mrs Yeo about hay/army/price/paid # on] "They've had the men, so they may as well have the bedding. Mind your sleeve."
+ [ask Mrs Yeo about Yestin/son/leg/crutch # on] "He's lame. Say it after me. Now pick up that cloth."
+ [ask Mrs Yeo about Garrod/neighbour/poet/song # on] "Don't look at him, it brings on a verse."
+ [ask Mrs Yeo about condolences/your loss/widow/grief/how are you # on] The churn misses a stroke. "Shut that gate," she says. It's shut.
+ [ask Mrs Yeo about tea/hungry/butter/milk/food # on] "Dinner's at twelve, for them that's lifted something."
+ [ask Yestin about wren/nest/birds # on] "She had five. They all got off. Sorry, I just like saying it."
+ [ask Yestin about Mam/mother/Drewe/Garrod # on] "They've all been very kind. Please don't tell them I said anything."
+ [ask Drewe about hay/count/trusses/price # on] "Sixty-one. Sixty-two. Civilian talking. One. Two."
+ [ask Drewe about war/border/army/winning # on] "Going to plan. Have not seen plan."
+ [ask Garrod about scabbard/laboured/goes with # on] "It doesn't, does it? You're so good. I have been driven as far as 'jabbered'."
+ [ask Garrod about notebook/recite/read me/verse # on] He has it open before you've finished. Mrs Yeo churns louder, and you get only the rhymes.
+ [take/steal/read notebook # on] "Oh, please, it isn't fit," he says, holding it out.
+ [lift/take hay; help Drewe # on] You carry a truss to the cart. Drewe counts it, and very nearly counts you.
+ [jump/lie/sit/climb/enter/ride hay/cart # on] "Off. Army's."
+ [take/fill/lift bucket # on] You bring it. "Not that one," says Mrs Yeo, of the only one.
+ [cut woodpile; take woodpile; help Yestin # on] You split a few. Yestin fields one that flies off, rather too well, and drops it.
+ [eat/taste/drink churn/bucket # on] You get the back of a wooden spoon, and then, without comment, the front.
+ [milk/ride/follow goat # on] It lets you get into position, and walks on one pace.
+ [talk goat; ask goat about anything # on] It moves its jaw from side to side. It's the frankest statement that you'll get here.
+ [enter farmhouse; knock farmhouse # on] "Feet!" You look at them, and give up the idea.
+ [salute # on] Drewe returns it before he can stop himself, and is annoyed for some time.
+ [talk soldiers; ask/tell soldiers about anything # on] They look at the Sergeant. He's looking at their necks, so they say nothing.
+ [anything woodshed # on] Four people go on with what they were doing, a good deal more quietly.
+ [anything hay # on] A wisp comes away. Drewe makes a deduction.
+ [anything churn # on] "Leave that be. It's the one thing here that does as it's told."
+ [anything goat # on] It gives you a long, level, sideways look, and eats a bit more of the war.
- -> DONE
