# title: Over the Way
# colour: rose
# blurb: Mr Cardew's study, from behind Miss Huxtable's curtains
# themes: night, home, crowd
# common: curtain, scissors, needle, cushion, candle, cage
# people: Miss Huxtable the old woman, Hannah Cope the housekeeper, linnet
# unseen: speck, lane, bill, wall, corner, thread, doctor, sling, story, hangman, pen, shake, sleeves, cake, sack, quilt, wash-house, drain, attic, horn, pane, candle
# oldest: months
# depth: 2
# quirk: whispering
# known: Mr Cardew's front door is black.
# known: Miss Huxtable keeps a linnet.
# known: Mr Cardew's house is number six.
INCLUDE ../realm.ink

/* picture
 ()()()()()()()()()()()()()()()()()()()
 )()()(/    |=====| |=====|    \)()()(
 ()()/      |=====|*|=====|      \()()
 )(/        |=====| |=====|        \)(
*/

// She has seen it all in a window mirror, so her left is right. In all else her eyes are exact, whatever her tongue is.

VAR inside = false
VAR unwound = false

{visits:
- 0: Miss Huxtable's legs failed when she was young, and she was put in the front window. Her own parlour has faded to a chair. Mr Cardew's study, opposite, she has stared at until it has come right across the street, and hangs an inch from her nose, lit, with its shutters not quite closed.
- 1: "You're in my light," says Miss Huxtable.
- 2: Cardew's lamp is lit. Miss Huxtable has let her supper go cold.
- 3: She has moved her cushion over, a very little, to make room.
}
Shadows cross his ceiling. Below are his front door and gatepost, and the street. She has a sampler in her lap, and a cage at her elbow.
-> window

=== window ===
# spot: The Window
- (here)
+ {not inside} [Get in between Cardew's shutters # obstacle: crack # against: shutter # snag: hushed # task: get in between the shutters # try: become mouse, cushion, oil # clue: cardew-box.side]
    {not worked:
        {first_time("stuck"):You stick, with one eye in the room. Cardew walks up and puts his own eye to the gap. You stay like that until you understand that he does this every night, and that he's looking at her.|The shutters nip you. All down the street, curtains move.}
        -> here
    }
    ~ inside = true
    {first_time("slice"):She has only ever seen the room a strip at a time, as she leaned, and it's built that way, in slices, with black between. You search them in order. In one is half of Cardew, facing the hearth, with half a green box.|You go through the slices until you find Cardew, facing the hearth.} <>
    In the next he has gone off to the {clue == "left":right|left} of it. Then comes black. In the next his hands are empty, and he is looking at his watch, which is going backwards. # noted: Miss Huxtable saw the box carried {clue == "left":right|left} of the hearth # saw: Cardew's watch ran backwards
    -> here
* {not has("cardew-asked-huxtable")} [Ask what she saw on the night # also: ask Huxtable about night/murder/what happened/what did you see/what she saw]
    "Everything. I've told them all. The housekeeper had her hair down, and was laughing." # fact: cardew-asked-huxtable
    {has("blunt"):You say that you don't believe her.|You wait.} The bird moves along its perch.
    "I'd dropped off," says Miss Huxtable. "All those years, and I'd dropped off. And then people came, and brought cake, and sat down. What was I to say?"
    -> here
+ [Push in among the net curtains # also: go/enter/examine curtains]
    -> nets
+ [Go down to the street door # also: go down; leave; go outside]
    -> step

= things
+ [Miss Huxtable, Huxtable, old woman, woman, her # person: old woman] Two eyes, with a shawl to keep them in. It's odd. She is looking straight at the study, yet the draught from the street is on the back of her neck.
+ [shadows, shadow, ceiling # thing: shadow # is: fixed # clue: cardew-box.height]
    Last thing at night, Cardew's shadow carries the shadow of a box up to the shadow of a piece of furniture. {clue == "tall":It stands a good head taller than he does.|It comes no higher than his ribs.} The two run together like ink. When they part he is dusting his hands. # noted: in shadow, the hiding place was {clue == "tall":taller than Cardew|no higher than Cardew's ribs}
+ {no_case()} [shadows, shadow, ceiling # thing: shadow # is: fixed] An old man, going to bed by stages.
+ {not no_case()} [sampler, stitches, lap, embroidery # thing: cloth # is: fixed]
    She keeps the score on it: coals in, callers out. YOUNG PERSON has a cross for each week, {age >= months:all in one thread|and then the doctor comes, and it goes on in a different thread}. What she saw of them is in the nets, right at the back. # saw: her sampler had {age >= months:one young person|a second young person}
+ {no_case()} [sampler, stitches, lap, embroidery # thing: cloth # is: fixed] THOU GOD SEEST ME, it began, before she got interested.
+ [shutters, shutter, gap, slats # thing: shutter # is: fixed # clue: cardew-fault.collar]
    One slat is gone, just at the height of a sitting person's collar. Through it you see the caller's, very clean, and Cardew's brass callipers, opening. They go {clue == "above":up|down} out of sight, and stay there a long time. The throat swallows. # noted: Cardew's callipers went {clue} the caller's collar
+ {no_case()} [shutters, shutter, gap, slats # thing: shutter # is: fixed] They have been not quite closed for forty years. It can't be an accident.
+ [street, cobbles, straw, wheels # thing: street]
    {age >= months:Wheels clatter on bare cobbles.|It is deep in straw, and the wheels go by in a whisper.} The coal cart has LAOC on its side. # saw: {age >= months:the street was bare cobbles|there was straw in the street} # saw: the coal cart said LAOC
+ [front door, door, knocker # thing: door # is: fixed] {twin:White|Black}, with a brass plate: WEDRAC. # saw: Cardew's door was {twin:white|black} # saw: his doorplate read WEDRAC
+ [gatepost, number, post # thing: post # is: fixed] The lamp shows a {twin:two|six}, facing the wrong way. # saw: his house was number {twin:two|six}
+ [bird, linnet, parrot # person: bird] A {twin:parrot|linnet}. It has heard all the versions. # saw: she kept a {twin:parrot|linnet}
+ [cage, perch # thing: cage # is: fixed] Brass, with a little looking-glass in it. The {twin:parrot|linnet} sits all day in front of that, keeping an eye on the bird opposite. # saw: she kept a {twin:parrot|linnet}
+ [her legs, legs, feet, rug # thing: leg # minor # is: fixed] They are under a rug, and she hasn't asked after them for years. Her slippers are still joined by the shop's string.
+ [shawl # thing: shawl # minor # is: fixed] Pulled up high at the back, where she feels the cold. In front she hardly needs it.
+ [study, room, house, edge, view # thing: room # is: fixed] Every brick is there, right out to the edge. And it has an edge: bevelled, with a few brown spots, and a small screw in each corner.
+ [Mr Cardew, Cardew, man, him # person: old man] A strip of him at a time. {age >= months:Sooner or later you have had both arms, in good order.|One strip has a sling in it, on the left arm.} # saw: {age >= months:Cardew had no sling|Cardew wore a sling, on the left}
+ [slices, strip, hearth, box, watch # thing: room # minor # is: fixed] The room is all there, like a loaf. It only wants pushing together.
+ [window # thing: window # minor] You look for it, and it seems to be behind you.
+ [mirror, glass, screw, bevel # thing: mirror # minor # is: fixed] You breathe on the street, and it mists over. # saw: the street misted when breathed on
+ [chair, cushion # thing: chair # is: fixed] Its legs have worn four cups in the floor. There's a second cushion, for callers, that is very hard to get up from.
+ [parlour, piano # thing: room # minor # is: fixed] There was a piano once, and a sister. You can just make out where they stood.
+ [lamp # thing: lamp # minor # is: fixed, lit] She gets up by it and goes to bed by it. There's a moth. # saw: there was a moth at the lamp
+ [supper # thing: meal # minor] An egg, from some time ago.
+ [cart, coal cart, plate, doorplate # thing: cart # minor # is: fixed] All the lettering out there runs that way. She reads it without a thought. It's books that she finds difficult. # saw: the lettering ran backwards

+ [talk Huxtable # on] "Have you come to call? Sit down. No, there. Have you heard about the housekeeper?"
+ [ask Huxtable about the view/mirror/glass/backwards/edge/lettering/left hand/right hand/left and right/left or right/your left/draught/neck/chair/plate/wedrac/laoc # on]
    "Mamma thought that it was common to look out of a window. So I was put with my back to it, and they screwed a little glass to the frame." She frowns. "I'd forgotten that there was a glass. It makes no difference, does it? It's all there." # know: Miss Huxtable sits with her back to the street and sees it in a mirror. Her left is everybody else's right.
+ [ask Huxtable about Hannah/housekeeper/Cope # on]
    {&"She was smiling. Must you go? She was singing."|"She had been drinking. There's cake. She drank it out of his hat."|"She had nothing on. Do stay."}
+ [ask Huxtable about the caller/heir/visitor/Hallow/Hallows/young/sugar/tea # on] "A duke's child. Two dukes. Are you comfortable?" Her hand has moved to cover the sampler, which is so much duller.
+ [ask Huxtable about the box/deed/will/furniture # on] "Rubies. No? Letters, then. Fingers!" All the while her eyes are on his ceiling, where the same small thing happens every night.
+ [ask Huxtable about the seizure/straw/street/illness/sling # on] {age >= months:"Ill? He? I should have been the first to know."|"They put the straw down the day that he was struck. I haven't heard a word from the street since. So selfish."} # saw: Cardew had {age >= months:not yet had|had} his seizure # know: After Cardew's seizure, straw was laid in his street.
+ [ask Huxtable about Mr Cardew/Cardew/neighbour # on] "We were very close. Thirty-one feet."
+ [ask Huxtable about herself/name/callers # on] "Oh, nothing happens to me. Don't look at the door. I had a fall once! I had two!"
+ [tell/ask Huxtable about lonely/alone/bored/boring/sad # on] "With the whole street? I'm run off my feet." She has taken hold of your cuff. "You weren't asking because you're going?"
+ [tell/ask Huxtable about legs/your legs/her legs/paralysed/can't walk/doctor # on] "It was a chill, at a picnic. No? It was a horse. It was a lieutenant, dear, and I've never spoken of it."
+ [tell/ask Huxtable about nosy/nosey/busybody/spy/spying/snoop/peeping/own business/wicked/ashamed/horrible/privacy; insult Huxtable # on] "Who says so? Is it the Miss Lamberts?" She has gone quite pink. "Do they talk about me often?"
+ [tell/ask Huxtable about judge/magistrate/confess/own up/take it back/the watch/police/tell them/retract/testify # on] "I will. I'll tell them on Friday. Only the Archdeacon's wife is coming on Saturday, and she hasn't heard it yet."
+ [tell/ask Huxtable about it's all right/it's ok/it's okay/not your fault/forgive/understand/don't worry; forgive Huxtable # on] {has("cardew-asked-huxtable"):"Don't be nice about it," she says. "I can't do anything with that. There's nobody that I could tell."|"What is? What have I done? Begin at the beginning, and don't spare me."}
+ [tell/ask Huxtable about asleep/sleep/slept/nap/dropped off/doze # on] {has("cardew-asked-huxtable"):"It was the egg. I'd had it boiled hard." She can't look at you. "Ten minutes, in forty years."|"I never sleep. Ask anybody. Don't ask the bird."}
+ [tell/ask Huxtable about goodbye/must go/have to go/be going/leaving/good night # on] "There was a second body," says Miss Huxtable. "There was a baby. It spoke. Oh, do just have the crust."
+ [tell/ask Huxtable about goat/sailor/bishop/mask/go on/tell me more/then what/what else # on] "Well!" She settles herself, and glances at the clock that isn't there. "But that's really a Wednesday story. Could you come on Wednesday?"
+ [tell/ask Huxtable about love/in love/married/marry/sweetheart/fancy/romance # on] "He lifted his hat once, in this direction. It may have been a wasp. I've had it both ways, over the years."
+ [tell/ask Huxtable about help/need/want/get you/do for you # on] "You could hold my wool. I haven't any. If you'd just put your hands up, and stay like that."
+ [tell/ask Huxtable about who I am/my name/psychonaut/dream/dreaming/investigating/detective # on] "Up the stairs at night, into people's heads! And is there a Mrs, or a Mr? No? I'll find you one."
+ [ask Huxtable about Chivers/auctioneer # on] "Thursdays. He stands on the step first, and gets his face ready."
+ [tell/ask Huxtable about who are you/how long/how old/years # on] "Huxtable. Forty years, at this window. Fifty. I was put here as a baby. Is that your hat that you're looking for?"
+ [tell/ask Huxtable about who killed/who killed Cardew/who killed Mr Cardew/who did/killer/murderer/someone else/anyone else # on] "The housekeeper. With a sailor. You've heard that? Two sailors, and a man in a mask, and I think that the mask was the bishop's."
+ [tell/ask Huxtable about lying/liar/lie/lies/truth/made up/true/believe; accuse Huxtable # on] "I never tell anything that I haven't seen," says Miss Huxtable. "I sometimes see it afterwards."
+ [tell/ask Huxtable about hang/hanged/hanging/die/innocent/trial/gallows/Hurd/hangman # on] "Oh, they won't really. Will they? Not just on what one says at tea." She finds a wrong stitch, and is a long time over it.
+ [tell/ask Huxtable about sampler/sewing/stitches/crosses/embroidery # on] "That's only what happened, dear. I do it to keep my hands quiet. Nobody wants to see that."
+ [tell/ask Huxtable about shadows/shutters/slat/gap/ceiling # on] "He does the same thing every night, and I've never been able to make anything of it. You look, if you like. Then I'll tell you about the goat."
+ [tell/ask Huxtable about bird/linnet/parrot/cage # on] "He's a great comfort, but he was there, you know. One feels it."
+ [tell/ask Huxtable about curtains/nets/lace # on] "I run up a new one most afternoons. Don't go right to the back, it's very plain there."
+ [tell/ask Huxtable about sister/piano/mamma/mother/family/parlour # on] "My sister married, somewhere behind me. I understand that it was very pretty. There was a coal delivery at the time."
+ [tell/ask Huxtable about I'll stay/I will stay/visit/come again/come back/company/friend # on] "When? What day? I needn't have anything ready to tell?" She thinks about it. "I had better have something."
+ [tell/ask Huxtable about go outside/go out/fresh air/walk/turn round/turn around # on] "And miss something?"
+ [tell/ask Huxtable about gossip/news/scandal/secret/rumour # on] "The curate dyes his hair. No? He dyes his wife's. He hasn't a wife, so whose is it? Do sit back in the chair."
+ [tell/ask Huxtable about how are you/you all right/you ok/happy/cake/supper # on] "I've never been so well as since the murder," she says, and hears it, and offers you cake.
+ [ask/tell Huxtable about anything; say anything # on]
    {form ? "Hannah" or form == "housekeeper": -> goodnight}
    {&"Oh, '{said}'. That's not in this street, dear. Ask me about the housekeeper. Ask me who calls on Thursdays."|"It's worse than that. Take off your coat, and I'll think how."|"So it's '{said}' now! I shan't breathe a word. How do you spell it?"}
+ [sit; sit chair/cushion; sit with Huxtable # on] You sit on the floor by her chair. For some minutes you both watch a man not come round a corner. "It's better with two," she says, surprised into the truth.
+ [thank/praise Huxtable; praise sampler # on] "Do you think so? It's nothing. It's silk. It's the hair of a countess."
+ [help Huxtable; manifest wheelchair/crutches/bath chair/walking stick # on] She looks at the door, and the stairs beyond it, and the whole street with no frame round it. "Not today," she says. "He's having the sweep."
+ [heal Huxtable; heal/rub/touch her legs; manifest legs/cure/medicine # on] Under the rug, one foot turns over like a dog. "Stop that," she says. "If I could get about, people would expect to be called on."
+ [push/pull/carry chair/Huxtable; take Huxtable # on] She hooks one arm through the bird's stand, and is astonishingly strong. "Not out! I've heard what goes on out there. I started most of it."
+ [give pair of binoculars/telescope/opera glasses/spyglass/spectacles to Huxtable; manifest pair of binoculars/telescope/opera glasses/spyglass # on] She tries the {thing}, and gets one brick. "I know that one," she says.
+ [manifest mirror # on] She holds it up to the view. For a moment the doorplate says CARDEW. "Oh, it's got it all backwards," she says, and hands it back. # saw: in a second mirror, the doorplate read CARDEW
+ [manifest tea/cup of tea/cup/teapot/biscuits/scones; give tea to Huxtable; make tea; drink tea # on] She pours you a cup so full and so hot that it can't be finished in under a quarter of an hour. It's a thing that she has had to learn.
+ [manifest visitor/guest/caller/friend # on] The {thing} is sat down and told everything. You hear your own name go by, with a knife in it.
+ [manifest newspaper/book/novel # on] She holds it up to the glass, to get it the proper way round, and is bored by the second line. None of them lives opposite.
+ [manifest cat; become cat # on] The bird goes to the far end of its perch. "It ate the last one," says Miss Huxtable happily, trying it over. "It ate the last two."
+ [become Cardew # on] She has never had all of you at once. She looks you up and down, then puts two fingers before her eyes, nearly closed. "Ah, there you are."
+ [become Huxtable # on] Your legs go out like a lamp. Across the way somebody moves a jug, and it's the most interesting thing that has ever happened.
+ [feed bird; give seed/food to bird; manifest seed/birdseed # on] It takes one seed, looks at her, and puts it by until it can be eaten without comment.
+ [take/pull/cut sampler # on] "That's Tuesday you've got hold of," she says. "If that goes, the whole of Lent comes down."
+ [look behind Huxtable/chair; turn round; look back # on] There's a real window behind her, with the sash up an inch. The dust on the sill has never had an elbow in it. # saw: her chair had its back to the window
+ [look behind study/mirror # on] Wallpaper, and the points of four screws.
+ [shout; shout Cardew; talk Cardew; ask Cardew about anything # on] Your breath makes a grey patch on him. Somewhere behind you, a long way off, a shutter creaks.
+ [knock door; open front door # on] Your knuckle covers the whole door, and part of the area steps. It goes tink.
+ [eat cake # on] It's seed cake, and very dry. That's on purpose: nobody can say "I must be going" through it.
+ [become Hannah/housekeeper # on]
    {form ? "Hannah" or form == "housekeeper": -> goodnight}
    Her hand goes to the curtain, and comes away again.
+ [become bird # on] From in here you can see the back of her chair, and the real window behind it, with nobody looking out.
+ [befriend Huxtable # on] She gets hold of your sleeve, and begins quietly sewing it to the cushion.
+ [harm Huxtable # on] "Oh, how dreadful," she breathes. "Who shall I tell first?"
+ [turn/move/lift Huxtable/chair # on] You get the chair half round. She sees the real street for an instant, all inside out, and screams until you put it back. # saw: her chair had its back to the window
+ [give cake to Huxtable; manifest cake # on] "Then you're stopping," she says, and her whole face comes undone.
+ [give anything to Huxtable # on] She puts the {thing} where callers will see it and ask.
+ [anything Huxtable # on] She is saving that up, for when you've gone.
+ [open/free bird; open cage # on] It hops to the door of the cage, flies at the study, and comes back rubbing its head.
+ [pet/touch/take bird; cover/take/shake cage # on] "He doesn't care to be handled," says Miss Huxtable. "He was a witness, you know. I've had an offer for him."
+ [knock/open/break window; knock shutters; throw anything at window/shutters/Cardew # on] You aim straight at it, and there's a click, much too soon. Over the way, nobody has heard a thing.
+ [close shutters # on] Your nail skids on them. "He'd never," says Miss Huxtable. "He'd have nobody to hide from."
+ {not inside} [become moth # on # solves: crack] You go in by the missing slat, without a sound, and have to be firm with yourself about the lamp.
+ [sew; sew sampler; manifest wool/thread/needle/silk # on] She lets you do one cross. "That's the coal man," she says. "You've given him a limp. I shall have to see that he gets one."
+ [watch Cardew; spy; spy Cardew # on] He winds a clock, in three strips. He looks into a fourth for some time. Beside you, Miss Huxtable's lips are moving: she knows it by heart.
+ [speak bird; ask bird about anything # on] It does a small snore. It does it very well, and she throws the cloth over it.
+ [touch/knock/clean study/mirror/street # on] Cold, flat, and an inch away. Another finger comes up out of the street to meet yours. # saw: the street was cold and flat to the touch
+ [wave; wave Cardew # on] All down the street, somebody very like you waves back with the other hand.
+ [break mirror/study # on] You draw back your arm, and she makes a noise that you hope not to hear again. It's all the outside she has.
+ [eat supper # on] She watches every mouthful. Nobody has stayed to supper before.
- -> DONE

= goodnight
She has never had Hannah on this side of the street. She looks for a long time.
"Your parting's on the wrong side," she whispers. "No. It's I who— it's the glass. I've had you the wrong way round for thirty years." Then, "I didn't see you do it, dear. I've said such things. Will you still wave?" # know: Miss Huxtable sits with her back to the street and sees it in a mirror. Her left is everybody else's right. # fact: cardew-huxtable-sorry
-> window.here

=== nets ===
# spot: The Nets
{first_time("nets"):She hangs a fresh curtain every time that she tells a story, with the story worked in the lace. The outer ones have Hannah Cope dancing, and Cardew with horns. They get plainer as you go in. They also get closer, and they have you by the arms and throat before you can reach the last, a bit of bare muslin with only what she saw on it.|The lace closes behind you, and takes hold.}
{has("cardew-wrong-hallow"):The newest has the hangman at a Hallow's door, and you behind him, pointing. She has not had to improve it at all.}
- (here)
+ {not unwound and age >= months} [Get free and reach the muslin # obstacle: bonds # against: curtain # answer: scissors # snag: flammable # task: get free of the curtains # try: scissors, feather, become mouse # clue: cardew-first.hand # also: struggle; wriggle; escape; take muslin]
    -> muslin
+ {not unwound and age < months and not no_case()} [Get free and reach the muslin # obstacle: bonds # against: curtain # answer: scissors # snag: flammable # task: get free of the curtains # try: scissors, feather, become mouse # also: struggle; wriggle; escape; take muslin]
    -> muslin
* {not has("cardew-saw-attic-curtain")} [Twist round to the one she never hangs # also: turn round; twist; look behind me; open/unfold folded curtain]
    It's folded small, and shows the attic over Cardew's study. Hannah is at the pane with a candle, on her way to bed, lifting one hand. Across the street a curtain dips. There's a stitch for every night that they did this, and it's as thick as a quilt. # fact: cardew-saw-attic-curtain
    They have never spoken. {has("weepy"):You wet it through, and it smells of starch.|The needle is still in it.}
    -> here
* {has("cardew-saw-attic-curtain") and not has("carrying-goodnight-quilt") and not has("planted-goodnight-quilt")} [Take the quilt of goodnights with you # also: take quilt]
    It is the only thing here that doesn't cling. Hannah has never seen it, and there's an old man across the way who has never seen anything like it. It would go round one of them. # carry: goodnight-quilt = the goodnight quilt
    -> here
+ [Go limp and slide back to the window # also: leave; go back]
    -> window

= muslin
{not worked:
    {first_time("caught"):The threads go in and out of you, quite painlessly. When they stop, you are in the pattern, climbing out of Cardew's window with a sack.|You tear one. There are two behind it, and in both you've been drinking.}
    -> here
}
~ unwound = true
{age < months: -> leaving}
{first_time("muslin"):It was too dull to repeat. Cardew stands at his window, holding out a paper marked LLIW, and pointing: this, to you.|There is Cardew again, holding out the paper marked LLIW.} <>
Of the caller there is only an arm, which takes the pen. It is the {clue == "left":right|left} one. She has done the shake in it with a very small stitch. # noted: on Miss Huxtable's muslin, the caller signs {clue == "left":right|left}-handed # saw: the will was marked LLIW
-> here

// This leans to the heir three times in four, and otherwise to the one who takes the same sugar.
= leaving
It was too dull to repeat. Cardew's sling is in the way of everything indoors, so she has done the end of the lane, at dusk, with a speck coming out of it. <>
{
- leans("clem", "cissy"): The speck stands back for a cart, and turns its head to watch it out of sight. # know: Miss Huxtable once saw the last caller turn to watch a cart go by.
- leans("cissy", "clem"): The speck walks as far as the corner, and then runs, like somebody who has left something on. # know: Miss Huxtable once saw the last caller break into a run for home.
- leans("honor", "hugh"): The speck stops at a bill on the wall, and seems to be reading it right to the bottom. # know: Miss Huxtable once saw the last caller stop to read a bill on a wall.
- else: The speck crosses over, and stands looking back at the top of the house. # know: Miss Huxtable once saw the last caller stand looking up at the house.
}
Anybody might. It is four stitches high.
-> here

= things
+ [curtains, curtain, lace, nets, threads, pattern # thing: curtain # is: fixed] In this one Hannah has a knife in her teeth. In the one behind it's a spoon, and in the one behind that she is laying the table.
+ [muslin # thing: cloth # is: fixed] {unwound:Grey thread, and not a flourish anywhere.|Just out of reach. It is the only one that nobody has asked to hear twice.}
+ [needle, scissors # thing: needle # minor # is: fixed] She has no use for scissors. Nothing here has ever been cut down.
+ [yawn; ignore curtains # on # solves] You look bored. The lace can't bear it. It lets go all over, and rushes off to think of something better.
+ [Hannah, Hannah Cope, Cardew, horns, story, stories # thing: picture # minor # is: fixed] Hannah has been given a bosom, and castanets. The horns are the only thing that anybody has ever added to Cardew that he'd have liked.
+ [rings, ring, pole # thing: pole # minor # is: high, fixed] It sags in the middle. There's room for about three more tellings.
+ [folded curtain, folded one, quilt, attic # thing: curtain # minor # is: fixed] {has("cardew-saw-attic-curtain"):Eleven thousand goodnights, all alike. It's the one story that she has never been tempted to improve.|Behind your left shoulder, in tissue paper. You would have to twist.}
+ {unwound} [speck, caller, paper, arm, pen # thing: picture # minor # is: fixed] You put your nose to it, and it's thread. She has done what she saw, and there isn't a stitch over.
+ [Miss Huxtable, Huxtable # person: old woman # minor] A shape, fifty curtains off. Her needle is going in and out.
+ [talk Huxtable; ask/tell Huxtable about anything # on] "Are you caught, dear?" she calls. "Oh, what a pity. You'll have to stay."
+ [break/bite curtains # on] It rips from top to bottom, with a gasp. Now there are two versions, and each has you by a wrist.
+ [manifest moth/moths; become moth # on # solves] The moth begins on the juiciest parts. In a minute there's nothing holding you but the facts, and they are few.
+ [tell curtains about lie/lies/not true/don't believe/rubbish/innocent; say lie/lies/not true/don't believe/rubbish/innocent # on] "Denied it," sigh the nets, tightening. "Hotly."
+ [count curtains # on] Fifty-one. Fifty-two: she has somebody with her now.
+ [smell; smell curtains # on] Starch, and breath.
+ [touch curtains # on] It's damp, and clings. By the time that you have your finger back, it has been seen with somebody.
+ [say anything; talk curtains # on] It goes from net to net, outwards. When it gets to the front you hear that you said '{said}' with no clothes on.
+ [shout # on] "Screamed," whisper the nets. "Screamed and screamed. Well, you would, with that on your conscience."
+ [wait # on] A thread goes through your cuff and starts on a border.
+ [become spider # on] You look over the work, as one in the trade. There's no way out of it at all. You are a little shocked.
+ [burn curtains # on] It would be all round the street in a moment, like the rest.
+ [listen # on] "They say," go the rings along the pole. "They say, they say."
- -> DONE

=== step ===
# spot: The Doorstep
{has("cardew-hearsay-beaten"):
    The street is quiet. A few feathers are left in the gutter.
- else:
    {first_time("step"):What Miss Huxtable says upstairs comes out under the door as feathers. They have drifted across the street and begun to stick together. The heap has Hannah Cope backed against the railings, and is telling her what she's like.|{drew:It's still talking, a few doors up.|The heap has Hannah against the railings again.}}
}
- (here)
* {not has("cardew-hearsay-beaten") and not drew} [Get between it and Hannah # fight: hearsay 1 # also: help/protect/rescue Hannah; attack feathers]
    Hannah picks the down off her sleeves. She is only Miss Huxtable's Hannah, and has never been given a voice. She looks up at the window and lifts one hand. # fact: cardew-hearsay-beaten
    It's a good while before the curtain dips. # soothe: disheartened
    -> here
* (drew) {not has("cardew-hearsay-beaten") and not has("cardew-fed-hearsay")} [Draw it off with a story about yourself # cost: 1 ego]
    You pick something small and true. It turns round, and has the thing out of your mouth before you've finished, and runs off up the street to improve it. Hannah slips indoors. # fact: cardew-fed-hearsay
    It will be back for her. Meanwhile they are hearing at the wash-house what you did next. # lead: wash-house
    -> here
* {calling == "seeker" and not has("cardew-traced-feather")} [Follow one feather back to its start]
    You do it as the Lodge taught you, hand over hand, believing nothing on the way. "She bathed in it" leads to "she was covered in it", and that to "she was very clean". At the end is Miss Huxtable's own voice, early on the first morning. "Oh, not Hannah," it says. "Oh, who'll say goodnight?" # fact: cardew-traced-feather # gain: 1 ego
    -> here
* {not has("cardew-read-cards")} [Look at the cards on the hall table # also: read cards]
    There are fifty or so, all left since the murder, and she has them in order of rank. Before those there's one, gone brown, from a man about the drains. # fact: cardew-read-cards
    -> here
+ [Go back up to the window # also: go up/back; leave]
    -> window

= things
+ [feathers, feather, heap, gutter # thing: feather # is: fixed] {has("cardew-hearsay-beaten"):One still says "apparently".|Each is quite small, and begins "I'm not one to talk".}
+ {not has("cardew-hearsay-beaten") and not drew} [Hannah, Hannah Cope, her # person: housekeeper] She is the size that she looks from upstairs. She is listening carefully, in case it's true.
+ {not has("cardew-hearsay-beaten") and not drew} [speak Hannah; ask Hannah about anything # on] Her mouth moves. Miss Huxtable has only ever had her through two panes of glass.
+ {not has("cardew-hearsay-beaten") and not drew} [tell Hannah about not true/isn't true/don't listen/innocent/believe you/lies/ignore # on] She turns to you politely. But there's one of you, and the heap has had it from several people.
+ {not has("cardew-hearsay-beaten") and not drew} [ask Hannah about kill/killed/murder/Cardew/did you/guilty # on] She looks to the heap, to find out.
+ {not has("cardew-hearsay-beaten") and not drew} [tell feathers about innocent/not true/isn't true/didn't do/lies/liar/proof/prove/evidence/who says # on] "Nobody's saying that she did," says the heap. "We're only saying, why is everybody saying it?"
+ {not has("cardew-hearsay-beaten") and not drew} [tell feathers about shut up/be quiet/stop/leave her alone/go away/enough; say shut up/be quiet/leave her alone; hush; stop feathers # on] "Ooh," says the heap. "Touched a nerve. And what's she to you, one wonders?"
+ {has("cardew-hearsay-beaten") or drew} [Hannah, Hannah Cope, her # person: housekeeper # minor] She has gone in. Somebody is cleaning the inside of Cardew's fanlight, round and round.
+ {has("cardew-hearsay-beaten") or drew} [talk Hannah; ask/tell Hannah about anything; anything Hannah # on] Cardew's door is shut. At this hour Miss Huxtable always has her doing the grates.
+ [become Hannah/housekeeper # on] Down settles on your shoulders, and you begin to remember things that you never did. You were laughing. Weren't you?
+ [manifest wind/fan/bellows/gale # on] Up they go, over the chimneys. That's the next parish told.
+ [manifest tar/glue/treacle # on] Tar and feathers: the street has been longing for somebody to think of it. You put the lid on again, quickly.
+ [manifest card/calling card; leave/drop table; put anything on table # on] Upstairs a chair creaks. She can tell one card from another by the sound that it makes in the dish.
+ [railings, railing, doorstep, step, door # thing: fence] Miss Huxtable has not been down here for forty years, and has them at the height that they were when she was carried in.
+ [hall table, table, cards # thing: table # minor] A silver dish, overflowing.
+ {not has("cardew-hearsay-beaten") and not drew} [comfort/hug Hannah; give anything to Hannah # on] You can't get at her for feathers. "Carrying on in the street, now," says the heap, and puts on a pound.
+ {not has("cardew-hearsay-beaten") and not drew} [wave; wave Hannah # on] Her hand starts up from her side. It's the wrong time of night, and you're the wrong window, but it nearly gets there.
+ {not has("cardew-hearsay-beaten") and not drew} [tell/ask feathers about anything; talk feathers; say anything # on] {&"Well, that's not what I heard," says the heap. It has no face, but it has folded its arms.|"It's funny you should say '{said}'," says the heap, "because that's just what she'd want you to think."}
+ [street, road, window, house # thing: street # minor # is: fixed] From down here it's all undersides, and she has had to guess at them. Up above, a curtain is holding still.
+ [examine up # on] The back of a grey head, in a first-floor window.
+ [take/catch/read feathers # on] It weighs nothing, and you can't put it down. You find that you are looking round for somebody to give it to.
+ [burn feathers; manifest can burn # on] A few shrivel, with a shocking smell. "No smoke without," say the others, delighted.
+ [wet feathers; manifest rain/water/hose # on] They lie flat for a moment. Wet, they stick to people better.
+ [manifest pillow/pillowcase/sack/bag/broom # on] You get a good many into one place. They mutter in there, and by morning would have given anybody who slept on them ideas.
+ [block/close door # on] You stop the gap with your foot. They come out through the keyhole, finer and more spiteful.
+ [knock; knock door # on] "Come up!" cries a voice, before the second knock. "Come up, whoever you are!"
+ [climb railings # on] They go on being just over your head. She was lying down at the time.
+ [put anything in table; write cards # on] It is sorted at once to a place below the corn chandler, and above the drains.
+ [become bird/hen/goose # on] Everything that you're wearing begins to talk about you.
+ [blow/sweep feathers # on] They go everywhere. That's how it started.
+ [listen; listen feathers # on] "And she never blinked," says the gutter. "And they say she ate a good dinner."
- -> DONE

=== things_everywhere ===
+ [missing # on] {&If there's {a_thing}, it can't be seen from the chair.|She could tell you all about {a_thing}, if you'd only sit down. But there isn't one.}
+ [smell # on] Starch, birdseed, and cake kept for company.
+ [listen # on] The street sounds as though it were behind you.
+ [sing # on] By the second verse it is known at the corner that you drink.
+ [wait # on] Nothing happens. She doesn't miss any of it.
+ [manifest anything # on] {&By morning it will be known that {a_thing} was found under Hannah's bed.|Three doors down, somebody is already saying that they never thought you the sort to have {a_thing}.|}
+ [become anything # on] {&"I always said there was {a_thing} in that family," says Miss Huxtable's voice.|All along the street, curtains part by the width of one eye. They have not had {a_thing} since the spring.|}
+ [dance # on] You do four steps. It will be on a table, by Sunday.
- -> DONE

=== function leans(who, other_one) ===
{has("cardew-box-is-glass"):
    ~ return has("cardew-heir-is-" + other_one)
}
~ return has("cardew-heir-is-" + who)

=== function no_case() ===
~ return not has("taken-the-confession") or has("closed-the-confession") or has("late-the-confession")
