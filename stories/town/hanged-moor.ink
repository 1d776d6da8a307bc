# kind: town
# title: Hanged Moor
# errand: Spend the day on Hanged Moor
# depth: 2
# time: 2
# needs: knows-the-moor
# unseen: brother, lark, board, jaw, grip, comes, cellar, rack, goddess, scab, stile, hair, hangman, sleeve, foot, common, hand, shoulder, bishop, crowd, hat, boy, cart, purse, fiddler, mouth, knee, sentence, face, stone
INCLUDE ../realm.ink

{visits == 0:
    The chain on the gibbet hangs out sideways, in no wind, pointing north. Somebody has walled in the uprights with turf and added a chimney.
    "They hanged me here in the old governor's time," says Ezra Maunder, whose head lies on his shoulder like a fiddler's. "It didn't take. I'd got used to the view by then."
- else:
    Ezra Maunder is pegging out a shirt, which is struggling. {has("robbed-maunder"):He stops, and keeps both hands free.|{visits % 2:"Mind the heather," he says. "It's just had young."|"You're looking very upright," he says.}}
}
{has("fetched-maunders-brother") and not has("told-maunder") and not has("spared-maunder"): "Well?" he says. "Was there anybody?"}
{visits == 1 and not has("robbed-maunder"): He has got his old noose down, and is greasing it. "Anniversary of my drop. Want a go? It's all still in there."}
{visits > 1 and not has("dug-maunders-purse"): The heather has moved off one patch of ground, and won't go back. "That's where they put the ones it took on," he says. "With their hangman's tips in their mouths, the mean sods."}
- (hut)
* {not has("knows-the-tarn")} [Ask where there's more chaos # also: ask Maunder about chaos/tarn/wilds]
    "Follow the chain, and you'll come to Black Tarn. I went with my brother. I'm told I never had one." # fact: knows-the-tarn # fact: heard-of-maunders-brother
    He pokes the fire. "Or go down. Down's as good as far. There's a cellar under the priory's cellar, behind the apple racks, and the old mist goddess is still in it. She'll take a spell off you, if you've learned more than you can carry." # fact: knows-the-undercrypt
    -> hut
* {not has("found-burnt-gospel")} [Ask about the book in the fire # also: take book; ask Maunder about book/gospel]
    "Burnt Gospel. It's been going since I was cut down, and I've never had to cut peat. Get it out and it's yours. I'm sick of my porridge tasting of Judgement."
    -> fire
* {has("fetched-maunders-brother") and not has("told-maunder") and not has("spared-maunder")} [Give him his brother's name # also: say Seth; yes; tell Maunder about Seth/had a brother/found your brother/found him]
    "Seth," he says. You watch it all go back in. "Seth. He let me swing, the little shit. He stood at the front." He's crying, and it runs into his ear. "He'd a lovely whistle."
    He gets a sock down from the chimney. "I've been putting by for two, and never knew why. That's his half." # gain: 14 coin # fact: told-maunder
    -> hut
* {has("fetched-maunders-brother") and not has("told-maunder") and not has("spared-maunder")} [Say that there was nobody # also: no; lie to Maunder; say nobody/no one/there was nobody]
    "There you are, then. Only child. All that crowd, just for me!" He puts the second bowl away, and then gets it out again, for you. # gain: 1d3 health # fact: spared-maunder
    -> hut
* {visits > 0 and not has("robbed-maunder")} [Hear what the noose remembers # also: listen noose; use noose # sanity: 1/1d4 # prophecy]
    He holds the knot to your ear, like a shell. There's a crowd in it, and a lark, and a board creaking. "They say your life goes before you," he says. "It's other people's."
    {worked:Then the lark stops, and you get a piece of somebody's.|Then the lark stops. It stays stopped for thirty years, with you listening.}
    -> hut
* {visits > 1 and not has("dug-maunders-purse")} [Dig where the heather won't go # also: dig; dig ground # sanity: 1/1d6]
    The peat has kept them like saddles. There are seven, and each has to have its jaw eased.
    {worked:You thank each one, and don't look higher than the teeth.|The sixth has been waiting for someone to take that out, so that it can tell you it was innocent. It has no breath, and shapes the words against your fingers.} # gain: 14 coin # fact: dug-maunders-purse
    -> hut
* {not has("robbed-maunder")} [Stay for porridge, and hear about the drop # also: eat porridge; sit; eat; ask Maunder about some porridge/hungry/your story/the whole story]
    {visits == 0:"Four thousand, there were. Best turn-out they ever had. Shat myself in front of a bishop, and he went first!"|{visits == 1:"Did I tell you a woman proposed? Second day. I said, madam, I'm tied up."|"Third day they'd all gone home. That's the bit I don't tell. You could hear the pie papers blowing about."}} He scrapes the pot for you. # gain: 1 health # soothe: lonely
    -> hut
* [Steal the chaos he's holding # also: steal Maunder; steal chaos # steal]
    {worked:
        It comes away like a scab. Without it his neck won't hold, and he has to pick up his head by the hair to look at you. "I was using that," he says. # fact: robbed-maunder
    - else:
        You pull, and find that he has had hold of the other end since you came over the stile. "The hangman had a better grip," he says, "and he was crying." # fact: robbed-maunder
    }
    -> hut
+ [Start for home # also: leave; goodbye; goodbye Maunder; go home]
    {first_time("home"):It's dusk when you reach the common. For the first mile your hair points north.|He nods goodbye, using both hands.}
    -> DONE

= fire
* [Snatch it out # also: take book; pull book # skill: athletics 12 # risk: 1d4 health]
    {worked: -> won}
    You get a good grip, and it falls open, and you can't help reading to the end of the sentence. Maunder puts your sleeve out with the porridge.
* [Give the response to its verse # skill: lore 13 # risk: 1d4 health]
    {worked: The flames kneel. -> won}
    You give the one for weddings. The fire comes out of the grate and kisses you.
* [Put the fire to sleep # spell: sleep]
    {worked: The flames lie down, and turn over once. -> won}
    Your foot goes to sleep. Maunder waits for the rest.
* [Read it where it lies, to the end of the chapter # also: read book # sanity: 1/1d6]
    It's about you. It is perfectly fair. When you get to the sentence, the fire has nothing more to say, and goes out. -> won
+ [Leave it burning # also: leave; go back]
- -> hut

= won
The book is black right through, and ticks as it cools. Maunder looks at his empty grate. "Well, that was stupid of me," he says. # tome: burnt-gospel
-> hut

=== epilogue ===
{has("told-maunder"): Ezra Maunder cut SETH on a stone, and went out every morning to swear at it. He said that it was grand to have family.}
{has("spared-maunder"): Ezra Maunder stayed an only child. He never could account for the second bowl.}
{has("robbed-maunder"): Ezra Maunder carried his head under his arm thereafter, and told visitors who had done it. It was the second best story that he had.}
-> DONE

=== things ===
+ [Ezra Maunder, Maunder, Ezra, man, him # person: old man] {has("robbed-maunder"):He has tied his head up with a stocking, on the side where it can watch you.|A hale old man as far as the collar. He has to turn sideways to drink.}
+ [neck, head # thing: neck # minor # is: fixed] {has("robbed-maunder"):He has a hand to it all the time now, like a woman with a loose hat.|You can count the strands. He keeps it oiled, for visitors.}
+ [chimney, smoke # thing: chimney # minor # is: fixed] A drainpipe, lashed to the king post. The smoke comes out of the top and turns sharp north.
+ [turf, walls # thing: turf # minor # is: fixed] Laid green side in. He has to go over the bedroom with shears.
+ {visits > 1} [patch, bare patch, ground, grave, graves # thing: ground # minor # is: fixed] {has("dug-maunders-purse"):You put it all back, but it has settled lower, like something let off.|Black and wet, about seven people wide. The heather stands round the edge with its young behind it.}
+ [gibbet, uprights, hut, gallows, house # thing: hut # is: fixed] Good oak, at the public expense. He dries onions from the arm.
+ [town, Teradar # thing: town # minor # is: fixed] A smear of smoke, a long way down. It is the only smoke in sight that goes straight up.
+ [chain # thing # is: fixed] Stiff as a pointing dog. A wren is walking along the underside.
+ [fire, grate, flames, peat # thing: fire # is: fixed] {has("found-burnt-gospel"):Peat now, and sulky. The spade has been left where you will see it.|The flames stand up in two columns, with numbers down the side.}
+ [book, gospel # thing: book # minor # is: fixed] {has("found-burnt-gospel"):You can feel it through your pack, like a baked potato.|It has been at the point of falling to ash for thirty years.}
+ [porridge, pot, bowl, bowls # thing: porridge # is: fixed] He has set out two bowls. {has("told-maunder"):He has spat in the second, fondly.|He always does, he says, and blames the neck.}
+ [sock # thing: sock # minor # is: fixed] It hangs in the chimney, kippered. Something in the toe clinks.
+ [shirt, washing # thing: shirt # minor # is: fixed] It has got one arm free, and is feeling for the next peg.
+ [heather, moor, view # thing: shrub # is: fixed] Brown to the sky, and all grazing the same way.
+ [noose, rope, knot # thing: rope # minor # is: fixed] It hangs on a nail, over a sampler. He has refused offers.
+ [chaos # thing: mist # minor # is: fixed] {has("robbed-maunder"):You know where he kept it now. He has turned that side away from you.|He keeps his in the crick of his neck, where it does the work of a bone.}
+ [talk Maunder # on] {has("robbed-maunder"):"Come back for the rest of my neck, have you?"|"Company! Come round this side, where my face is."}
+ [ask Maunder about who are you/name/himself/yourself # on] "Ezra Maunder! THE Ezra Maunder! There was a mug with me on. You tipped it up, and my tongue came out."
+ [ask Maunder about how long/how old/when was/what year/years ago # on] "Thirty years since my drop, and I was in my prime for it. Before that I don't count. It was just walking about."
+ [ask Maunder about come back to town/come to town/come with me/come home/move to town/leave the moor/why stay/why don't you leave; invite Maunder; go/return town # on] "Town? Went in once, five years after my drop. Stood in the square all day, and a woman asked if I'd slept in a draught. You start for home when you like. I'm stopping where I'm known."
+ [ask Maunder about what is chaos/what's chaos/what does chaos/magic/spells # on] "It's what's left over where nobody's looking. Towns wear it off, with all that knowing what things are. Out here it gets in your drawers."
+ [ask Maunder about what was it like/how did it feel/other side/afterlife/see anything/heaven/hell # on] "Bang, stars, and the best stretch I ever had. Then a long tunnel with a light at the end, and that was a boy holding a lantern up my nose."
+ [ask Maunder about how do you eat/swallow/sleep/shave/sideways/drink # on] "Round the corner, same as a drain. Everything gets there. I belch in my own ear."
+ [ask Maunder about joke/funny; tell joke; tell Maunder a joke # on] He hears it out. "Wants a hanging in it," he says. "Try it again, and have the second fellow hanged."
+ [ask Maunder about brave/famous/heard of you/legend/amazing/good story; flatter Maunder # on] "Go on. No, go on. Come round to the top ear, the other's in my shoulder."
+ [ask Maunder about how are you/all right/okay/need anything/can I help/happy # on] {has("robbed-maunder"):"Worst I've been since the second day. And that was professionals."|"Never better! Well, once. But you can't have a drop every day."}
+ [ask Maunder about revenge/pardon/appeal/unfair/justice/angry/bitter # on] "They offered me a pardon, ten years after. I said, and make me out a liar? Wiped myself on it. Lovely paper."
+ [ask Maunder about come again/come back/visit again/see you again/I'll visit # on] "They all say that," he says. "What day? I'll put the oats to soak."
+ [ask Maunder about noose/rope/anniversary/have a go # on] "Best hemp, and only the one owner. You don't wear it, you listen to it. It was paying more attention than I was."
+ {visits > 1} [ask Maunder about buried/graves/patch/the others/took on/tips/who is there # on] "Amateurs. Up, down, and never a word to the crowd. Two coin apiece in their cheeks, sooner than let the hangman have it."
+ {not has("found-burnt-gospel")} [ask Maunder about what does it say/what's in it/read it/what's it about/who wrote/whose book # on] "The bishop threw it at me. I can't read, but it knows. It goes blue when I scratch myself."
+ {not has("found-burnt-gospel")} [ask Maunder about get it out/you get it/fetch it/tongs/poker/stick/shovel; use tongs; take book/fire with anything; take/poke fire # on] "Tried tongs. It called them to repentance, and they came out straight. It's hands or scripture."
+ {not has("found-burnt-gospel")} [tongs, poker # thing: tongs # minor # is: fixed] Two straight bits of iron, standing in the corner with their heads bowed.
+ {not has("found-burnt-gospel")} [pour/throw/put porridge on fire; pour/throw anything on fire; pour water on fire # on] The flames divide, let it through on dry ground, and close again. "Seen it do that with a whole stew," says Maunder.
+ {has("robbed-maunder")} [give back; give chaos; return chaos; give chaos to Maunder; ask Maunder about give it back/have it back # on] "Not after you've had it. It'll be all thoughts. I'll grow some more, by spring, if I sit in the wet."
+ [straighten/fix/set neck; straighten Maunder # on] {has("robbed-maunder"):It goes wherever you put it, and then keeps going. "Leave off," he says, from about his elbow.|You get it upright, with a noise like a drawer. "Who's tipped the moor up? Put it back!"}
+ [hang/strangle/choke/kill Maunder # on] "Would you?" His eyes have filled. "No. It'd be a poor house, just the one of you. It'd spoil the memory."
+ [go north; follow chain # on] {has("knows-the-tarn"):"That's a day by itself, the tarn," says Maunder. "Start from your bed, and count your relations first."|"Oi! Not without asking where it goes," says Maunder. "There's more chaos that way than you've pockets for."}
+ [climb gibbet # on] You get astride the arm, among the onions. It really is a very fine view. "Now think of it full," Maunder calls up.
+ {visits > 0} [help/peg/hang/catch shirt; help Maunder with shirt # on] You kneel on it while he gets the pegs in. "That's how they did me," he says. "You've a gift."
+ [ask Maunder about drop/hanging/hanged/gibbet/noose/neck/hurt # on] "Three days I was up! They'd to send out for more pies. Hurt? It's the only time my back's been right."
+ [ask Maunder about crime/why were you hanged/why hanged/hanged for/what did you do/guilty/innocent # on] {has("told-maunder"):"A horse. Seth's idea of a horse. Don't spread it, I've been guilty so long."|"A horse, they said. Funny thing, I can't ride. I've the feeling I was being noble, but who for?"}
+ [ask Maunder about brother/family/Seth/bowls # on] {has("told-maunder"):"Ugly, idle, and owed me ninepence. Ask me again tomorrow, I like being asked."|"Year after my drop, two of us walked to the tarn, and I came home an only child. Have a look, if you're passing. He'd have my ears."} # fact: heard-of-maunders-brother
+ [ask Maunder about chain/north/tarn/cellar/priory/goddess # on] "Chain's for the tarn, apple racks for the goddess. I've been thrown out of both."
+ [ask Maunder about governor/hangman/Hurd/bishop # on] "All dead, that lot, and of nothing! In bed! I went to every funeral, and nodded."
+ [ask Maunder about dead/death/alive/die # on] "I've a paper says I am. Never paid a rate since."
+ [ask Maunder about lonely/alone/town/company/visitors # on] "Lonely? Man that drew four thousand? You're not going yet, are you? It's early."
+ [ask Maunder about Magathea/psychonaut # on] "Rude piece with a knee? Twenty-odd years after my drop. Only one who ever asked to hear it twice, and that was to catch me out."
+ [ask Maunder about heather/shirt/moor/porridge # on] "Everything's a bit lively out here. I had a trouser get as far as the common."
+ [ask Maunder about anything # on] {&"What, '{said}'? Was that before my drop or after? After? Then it's all been much of a muchness."|"Couldn't say. But it puts me in mind of my drop. Ask me what I was hanged for, go on."}
+ [help Maunder; mend/push/lift neck # on] You set it upright. "Ugh," he says. "Is that what it looks like? Put it back."
+ [sorry; sorry Maunder # on] {has("robbed-maunder"):"So was the hangman. He sent a ham."|"Don't be. Made me, it did."}
+ [befriend Maunder # on] "Careful," he says. "Last man who took that much trouble over me pulled a lever."
+ [harm Maunder # on] "Go on, then! It's been tried by the government."
+ [give anything to Maunder # on] "Keep it. Bring yourself again, that's all, and somebody who hasn't heard it."
+ [anything Maunder # on] {&"There was a woman offered me that on the cart," he says fondly.|"I've had it done by a bigger crowd than you," says Maunder.}
+ [pull/climb/touch chain # on] It lifts you on to your toes, northward. "Drop it," says Maunder, to the chain.
+ [extinguish/wet fire # on] {has("found-burnt-gospel"):"I cut that," says Maunder. "By hand."|It hisses something about the Flood, and burns higher.}
+ [free/take shirt # on] It clings round your neck. "Don't encourage it," he says. "It's been with me since the day."
+ [touch/take/pet heather # on] A sprig butts your ankle, and its mother comes over.
+ [wear/take noose # on] "Get your own," says Maunder, and moves it to a higher nail.
+ [sing # on] He asks if you know the ballad of him. It has forty verses, and he's dead in the last, so he hums that.
+ [smell # on] Oats, wet turf, brimstone.
+ [listen # on] A creak, slow and regular. It's Maunder, breathing.
+ [missing # on] "Had {a_thing} once," says Maunder. "Went off with the heather."
+ [onions, onion # thing: onion # minor # is: fixed] Each has been given a proper knot, behind the ear.
+ [sampler # thing: cloth # minor # is: fixed] HANG ON, in cross-stitch, from an admirer.
+ [wren # thing: bird # minor # is: fixed] It has nested sideways, and the eggs stay in.
+ [trapdoor, trap, lever, door, steps # thing: trapdoor # minor # is: fixed] He uses the trap for a front door. It still opens very suddenly.
+ [pull/open/use trapdoor; stand trapdoor # on] Bang. "Ah," says Maunder, with his eyes shut. "Do it again."
+ [take/eat onions # on] "Not that one, he's not had his hour."
+ [touch/rub neck # on] It's like a bag of dominoes. "Ladies pay a penny," he says.
+ [bow; salute; copy/imitate Maunder # on] You put your head on one side. "There you are!" he says. "First level face I've seen since shearing."
+ [shake hands; shake Maunder # on] He pumps away, and his head goes round like a bucket on a nail.
+ [enter gibbet # on] One room, very tall. He has put the bed where the view was best.
+ [swing chain; swing gibbet; ride chain # on] "Legs together," says Maunder. "Don't kick, it looks needy."
+ [warm; warm fire # on] {has("found-burnt-gospel"):It smokes at you.|Your hands come up warm, and conscious of what they have done.}
+ [stir/smell porridge # on] It goes on round for some time after you've stopped, and then goes back.
+ [wash/dry/fold/wear shirt # on] It gets you in a half nelson. "Go limp," says Maunder. "I did."
+ [lie; lie heather # on] You are carried a few yards north, and set down where the grazing's better.
+ [laugh; joke # on] "That's nothing. Ask me what I'd got in my breeches when they cut me down. They'd to hang a hat on it."
+ [pray # on] "I had that from a bishop," he says, "and look."
+ [yes; no; nod # on] "That's the way. You don't have to do any more than that, I can manage the rest. Now, the morning of my drop..."
+ [dance # on] "Call that a jig? I did twenty minutes, and never touched the floor!"
+ [ask Maunder about last words/speech/last meal # on] "Two hours I gave them, and a goose. I've thought of better since. Trouble is, nothing's last."
+ [ask Maunder about survive/survived/didn't take/how did/secret # on] "Chaos got in the knot. That, and I've never known when a party's over."
+ [ask Maunder about house/hut/chimney/live here/view/home # on] "Sentence was, to hang here till dead. I'm only keeping handy."
+ [ask Maunder about wife/women/married/sweetheart # on] "Queues, after my drop. It's the angle. They all thought I was listening."
+ [ask Maunder about liar/lying/don't believe/nonsense # on] "Four thousand witnesses! And one of them sick on a nun!"
+ [ask Maunder about doctor/cure/splint/straighten # on] "And be some old man on a moor?"
+ [anything gibbet # on] "Gently! That's a public monument, and my pantry."
+ [anything chain # on] It swings round to have a look at you, and goes back to north.
+ [anything noose # on] It tightens a little, by itself, like a dog hearing its lead.
+ [anything heather # on] It bunches, and moves off with the little ones in the middle.
- -> DONE
