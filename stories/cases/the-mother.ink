# kind: case
# title: The Baker's Mother
# client: Ilse Varrow
# order: first
# pay: 20
# days: 5
# places: bakehouse, market, governors-study
# unseen: pipe, peppermint, cheek, mirror, horse, dog, elm, market, cobbles, shade, tray, book, finger, trade, chandler, edge, account, father, four, beam, brick, tanners, pencil, candle, rat, watchmen, priory, empty, watch, governor, corpse, stool, cellar, boat, cargo, boy, receipt, brother, square, jar, crock, yeast, statue, belfry, well, hive, spoon, beard, chin, bell, rope, boot, sock, bee, string, tin, lid, label, owl, bucket, lard, hat, mat, coat, cloth, rim, scuttle, pin, nail, flood, bag, step, bird, oven, wall, chair, tooth, thimble, loaf, note, cat, bun, arm, shoe
# known: Osk moved the jar after the flood, a year ago last spring. An old memory shows where it was, and a fresh one where it is.
# known: Osk wore a beard until the flood, and never after. Look at his chin.
# known: He never changed a friend in his life. A memory of any age will do for who feeds the jar.
# known: Feet will get the feeder down to two. For the breath, give the market dog back her elm: take it from an old memory of the market, and plant it in a newer one.
# account: Before the flood, Osk kept the jar in [jar-before]. Afterwards he moved it to [jar], where it is still being fed by [feeder].
# question: jar = Where is the jar now?
# note: the jar is in ___
# changed: years
# sign: company = the hiding place was shared with ___
# sign: reach = getting at the jar took ___
# plain: company, reach
# answer: belfry = the Corn Exchange belfry
# shows: company = birds; reach = a rope
# omen: The old mother lodges over a mouth with an iron tongue, and is told the time whether she asks or not.
# answer: well = the tanners' well
# shows: company = insects; reach = a rope
# omen: The old mother is hanged and not dead, with a round sky over her, where the cattle leave their coats.
# answer: statue = the boot of the governor's statue
# shows: company = birds; reach = kneeling
# omen: The old mother is under the heel of a great man who has never once put his foot down.
# answer: hive = the priory's empty hive
# shows: company = insects; reach = kneeling
# omen: The old mother keeps the straw palace of a queen who left, among sisters who have no brother.
# question: jar-before = Where was it before the flood?
# note: the jar used to be in ___
# formerly: jar
// The breath is only under the planted elm. The belfry rules out both pairs of soft shoes, so that it never parts the two who are left.
# question: feeder = Who has been feeding it?
# note: it is fed by ___
# changed: never
# accuses
# sign: feet = whoever feeds it wears ___
# sign: breath = whatever they tell you by day, whoever feeds it has ___ on the breath
# answer: roake = Roake, the rival baker
# shows: feet = soft shoes; breath = tobacco
# only: jar is well/statue/hive
# omen: The hand that feeds her has itched to steal her half its life, and is white to the wrist.
# answer: pim = Pim, the governor's clerk
# shows: feet = soft shoes; breath = peppermint
# only: jar is well/statue/hive
# omen: The hand that feeds her is black at one finger, and does everything twice, and keeps the copy.
# answer: agnes = Agnes Tarn, the ferrywoman
# shows: feet = nailed boots; breath = tobacco
# omen: The hand that feeds her goes over and over the same road all day, and has never left a footprint on it.
# answer: col = Col, Ilse's brother
# shows: feet = nailed boots; breath = peppermint
# omen: The hand that feeds her was raised on her, and was shown the door, and has the ears.
INCLUDE ../realm.ink

VAR told = false

{
- stage == "offered": -> offer
- stage == "late": -> late
- else: -> shop
}

=== offer ===
{visits == 0:
    The sign on your door says PSYCHONAUT, and under that, smaller, KNOCK HARD. The woman who does so has flour in her eyebrows.
    "Ilse Varrow. I want you to find my father's mother," she says. "She's two hundred years old and he kept her in a jar."
    It is yeast. Every loaf the Varrows ever sold was raised from it, and the bakery's own crock died in the same week as Osk, her father. He had a spare hidden somewhere in Teradar, and somebody is still putting her flour on his account.
    "Where is she? Who's feeding her? People see things, and you can get into what they've seen. I've brought the drug. Is that rude?"
- else:
    Ilse has waited on your stairs, with the little bottle in her lap. "Well?"
}
- (talk)
+ [Take the job, and drink it now # accept # sleep # also: drink/take/use bottle; drink; yes; say deal/accept/i'll do it/i'll take it/i'll take the job/i'll take the case; take/accept job; help Ilse; sleep; lie bed]
    "He moved her after the flood," she says, as you lie down, "and I want the old place too. He left something there for me. If you meet him in there, look at his chin. Beard, it's before. No beard, it's after."
    She looks round for somewhere to wait, and begins on your washing-up.
    -> DONE
* [Ask what people might have seen # also: ask Ilse about seen/saw/who saw/has seen/witness/witnesses]
    "Him, going about on Sundays with a spoon. He was a big man and he thought that he crept. I've got it down to four places."
    -> four_places ->
    You warn her that people remember things wrong.
    "Then you'll have to notice," says Ilse. "That's what I'm paying for."
    -> talk
+ [Take the job, but see the town first # accept # also: leave; go town]
    "Then I'll take this back to Quillet's and get my deposit," she says, and pockets the bottle. "He moved her after the flood, and I want the old place too. He left something there for me. When you do get to dreaming him, look at his chin. Beard, it's before. No beard, it's after."
    -> DONE

=== four_places ===
"The belfry, up a rope with the pigeons. The tanners' well, down a rope with the flies. The statue's boot, on your knees, pigeons again. Or on your knees at the priory's empty hive, with bees either side."
->->

// The ways of typing why Osk never told her.
=== function his_reason() ===
~ return "afraid/scared/frightened/loved/love/dying/dead/death/protect/he was afraid/he was scared/he loved/he loved you/he loved her/loved you/loved you too much/loved her too much/spare you/spare her/protect you/protect her/protecting you/was dying/going to die/would die/he'd die/be dead/when I am dead/when I am gone/when he was dead/when he's dead/made it real/make it real/am dead/I'm dead/am gone/I'm gone/was gone/be gone/couldn't finish/never finished/finish the sentence/couldn't say it/couldn't write/couldn't bear/couldn't face/couldn't admit/couldn't bring himself/couldn't tell you/find the words/know how to/say goodbye/saying goodbye/meant admitting/to admit/to leave you/to leave her/leaving you/to worry/to hurt you/to upset/need it/need the spare/he tried/tried to tell/kept trying"

=== shop ===
{visits % 4:
- 1: Ilse is selling flatbread, and telling each customer that it is meant to be like that.
- 2: The shop smells of nothing. Ilse is scrubbing a trough that is already clean.
- 3: Ilse has had the floorboards up. She has found a thimble and one of her own milk teeth.
- else: A regular is creeping past the window with one of Roake's loaves under his coat. Ilse watches him all the way.
}
{first_time("peg"): She has chalked four names on the oven door. Her father's Sunday suit still hangs behind the counter.}
{first_time_if(not has("planted-elm"), "dog"): "That dog in the market knows who it is," she says. "They used to sit under the elm and tell her things. She's been no use since it went. Can't you get her another, from before?"}
{first_time_if(has("planted-elm"), "elm"): "That dog's stopped whining," she says. "She's lying in the middle of the cobbles, in no shade at all, looking cool. Was that you?"}
{first_time_if(has("planted-hettys-words"), "wilf"): The oven boy goes through with a tray, wide awake, and blushes at you. "He's asked for a half day," says Ilse. "He's burnt two batches, looking out of the window. I liked him asleep."}
{has("apologetic"): {first_time("sorry"): You come in saying sorry. "She's dead, then," says Ilse, and sits down on the scales. You explain that you meant it for the door.}}
"Have you got her?"
- (talk)
+ [Tell her where the jar is # report # also: yes]
    ~ told = true
    {worked and proved: Ilse reads your notes twice and takes off her apron.|Ilse hears you out, and takes off her apron. "We'll see, won't we?"}
    -> old_place
* [Go over the four hiding places with her]
    -> four_places ->
    "So it's no good bringing me pigeons. That's two of them. Bring me pigeons and something else, off the same side of the flood."
    -> talk
+ [Ask her what she would do next # hint # cost: 1 coin]
    "Buy a flatbread," says Ilse. She thinks while she wraps it.
    -> talk
+ [Say that you need another night # also: no; leave; goodbye]
    {first_time("night"):"Another?" says Ilse. "There's four people out there eating their dinners, and one of them knows. Have you so much as looked at their feet?"|{~"Go to bed, then," says Ilse. "It's broad day, you're wasting it."|"I've got to sell these people buns," says Ilse. "Don't be long."|"Sleep faster," says Ilse.}}
    -> DONE

= old_place
{has("right-jar-before"):
    She wants the old place first. <>
    {
    - has("jar-before-is-belfry"): Behind a beam in the belfry
    - has("jar-before-is-well"): Behind a loose brick in the tanners' well
    - has("jar-before-is-statue"): Down in the toe of the governor's boot
    - else: Under the floor of the empty hive
    }
    <> is a mustard tin, full of labels. Each is in Osk's pencil. Each says "For Ilse, when I am", and stops. There are thirty-one. # fact: found-osks-labels
- else:
    She wants the old place first, and goes over it with a candle for an hour. Whatever he left her, he left it somewhere else. "It'll only have been about trays," she says.
}
{has("right-jar"): -> jar_itself}
{
- has("jar-said-belfry"): Then, for the jar, you climb ninety steps together and frighten an owl.
- has("jar-said-well"): Then she goes down the tanners' well for the jar, and comes up with a dead rat.
- has("jar-said-statue"): Then, for the jar, she tries the statue. It takes two watchmen and a pound of lard to get her arm back out of the governor.
- else: Then, for the jar, she tries the priory. The hive she opens is not the empty one.
}
The watch fines her a month's takings. She borrows another month's, and hires six boys to go over the town with their noses.
-> jar_itself

= jar_itself
{
- has("jar-is-belfry"): The jar is wedged above the bell, in one of Osk's socks.
- has("jar-is-well"): The jar hangs ten feet down the tanners' well, on a plaited apron string.
- has("jar-is-statue"): The governor's bronze boot unscrews, and there is the jar.
- else: The jar sits in the straw hive, with a bee walking round its lid.
}
She takes off the cloth, ready for a corpse. The stuff inside heaves, and burps at her. # fact: jar-found
"That's this week's flour." She carries it home on her hip like a child. "He told somebody, and it wasn't me. Right. Who did you say?"
{has("right-feeder"): -> confession}
{
- has("wronged-roake"): She says it to Roake in front of his customers: that he has had his fingers in her father's jar. By night the town knows why his bread was ever any good. He takes off the tall hat, and the pipe that he gave up falls out of it, alight. He doesn't put the hat on again.
- has("wronged-pim"): She says it to Pim across the governor's desk. Keeping livestock in office hours is Staff Rule 19. They take away his stool, and he is to do the same work standing, in the cellar, where nobody calls.
- has("wronged-agnes"): She says it to Agnes in midstream, before a full boat, with a guess at what else went on of a Sunday. Agnes has no word foul enough. She hauls the rest of the way in silence, while the cargo sniggers.
- else: She walks six miles to say it to Col. "He wouldn't have trusted me to feed the cat," says Col. He has come to the door without the pipe that he never lights, and with a peppermint in his cheek. "Did you come all this way to remind me?" He shuts the door quite gently.
}
"They would say that," says Ilse, afterwards. She puts the jar in the window, and looks at it. "Wouldn't they?" # fact: accused-wrongly # fact: mother-closed
{has("feeder-is-roake"): Across the square, where she isn't looking, Roake reaches up under his hat and takes out a lit pipe. He smokes it with his eyes on the jar.}
{has("feeder-is-col"): Across the square, where she isn't looking, Col has put away the pipe that he never lights. He is crunching the horse's peppermints, with the jar in his bit of mirror.}
-> order_book

= confession
She sends the oven boy with a message, and shuts the shop.
{
- has("feeder-is-roake"): Roake takes off his hat, takes a lit pipe out of it, and turns the hat round and round. "Half my life I tried to steal her. Then he goes and hands me the spoon. I never took a crumb, Ilse. It spoiled it completely."
- has("feeder-is-pim"): Pim has brought flour in his own lunch tin. "I'm afraid he came about a licence," he says. "Nobody had ever come back a second time just to talk."
- has("feeder-is-agnes"): "Years I held that bloody spoon," says Agnes. "Then I pulled him out of the flood by the beard, with her held over his head. After that we were more or less married, Sundays."
- else: Col stands on the mat that he was told never to stand on again, with a peppermint in his cheek. The pipe has never been lit. "He threw me out on the Saturday. Sunday I went along as usual, and there he was. We never spoke. He held her, and I stirred."
}
"Why not me?" says Ilse.
+ [Say that he was afraid she would need it # also: comfort Ilse; hug Ilse; tell Ilse about {his_reason()}; say {his_reason()}]
    {has("found-osks-labels"): She gets out the mustard tin. "When I am," she reads.}
    "I'd only need the spare if he was dead," she says slowly. "So he couldn't show me without saying he was going to be. The stupid man. He'd sooner I was ruined."
    She divides the yeast into two jars, and pushes one across the counter to {has("feeder-is-roake"):Roake, who says that it's a smaller half|{has("feeder-is-pim"):Pim, who forgets to give a receipt|{has("feeder-is-agnes"):Agnes, who swears at it softly|her brother}}}.
+ [Keep out of it # also: wait; leave; shrug; keep quiet; say nothing/not my place/not my business/none of my business/not for me to say/rather not say/between you two]
    Nobody can tell her. In the end she fetches the flour, and shoves it at {has("feeder-is-roake"):Roake|{has("feeder-is-pim"):Pim|{has("feeder-is-agnes"):Agnes|Col}}}. "Show me how he liked it done, then," she says.
- On your way out she puts a loaf under your arm. It is still ticking with heat. # fact: mother-closed
-> order_book

= order_book
She enters your fee in Osk's order book, and her finger stops. "Here's another of your trade. Magathea, over the chandler's. Six years' bread, paid in advance, and it's just running out. He's put, 'For herself?' And she's put, 'For whoever answers the door.' Who did she think was going to?" # fact: piece-the-mother # know: In her last week, Magathea paid Osk Varrow for six years' bread in advance, for whoever answers the door.
{has("right-jar"):
    She shuts the book. "I owe you, and I don't like it. There's a shelf over our oven that's never been cold in two hundred years. If you've ever anything wants keeping warm, bring it round." # fact: owed-by-the-mother
}
-> DONE

=== late ===
A boy brings a flatbread with a note baked into it. Ilse has found the jar for herself, by the smell, and sat up beside it three nights with a rolling pin.
"It was {has("feeder-is-roake"):Roake|{has("feeder-is-pim"):Pim|{has("feeder-is-agnes"):Agnes|Col}}}. We had a talk. You'd have liked it. You weren't there." Half her customers have gone across the square in the meantime, and she hopes that you slept well. # fact: jar-found # fact: mother-closed # fact: let-ilse-down
There is more round the edge. "Your trade never could be relied on. That Magathea paid Father for six years' bread in advance, 'for whoever answers the door', and hasn't been in since." # fact: piece-the-mother # know: In her last week, Magathea paid Osk Varrow for six years' bread in advance, for whoever answers the door.
-> DONE

=== things ===
+ [Ilse, Ilse Varrow, woman, baker, client, visitor, her # person: baker]
    {&Thirty, with her sleeves rolled and a black band round one of them. She stands as if you were an oven, and slow.|There are oven burns up both her arms, like a tally. She hasn't sat down properly for three weeks.}
+ [eyebrows, flour, face, eyes # thing: flour # minor # is: fixed] It is yesterday's flour. Under it her eyes are red, and daring you to bring it up.
+ [black band, band, armband, sleeves, apron, clothes, hands, arms # thing: apron # minor # is: fixed] The mourning band is pinned on over the apron, and has dough on it.
+ {stage == "offered"} [bottle, drug, delobia, dose, potion, vial, medicine # thing: bottle] Brown, and the length of a thumb. Quillet's label says FOR HORSES, and winks.
+ {stage == "offered"} [sign # thing: sign # is: fixed] PSYCHONAUT, on two screws. You added KNOCK HARD after sleeping through your first three clients.
+ {stage == "offered"} [door, stairs # thing: door # is: fixed] There is a floury fist-mark on it, at the height of the word HARD.
+ {stage == "offered"} [room, office, window, desk # thing: room # is: fixed] One room over the saddler's: a bed, a window that sticks, and the washing-up. The bed is the professional part.
+ {stage == "offered"} [bed, pillow # thing: bed # minor # is: fixed] Your place of business. You wish that you had made it.
+ {stage == "offered"} [washing-up, dishes, plates # thing: plate # minor] It goes back some way. Ilse has already counted it.
+ {stage == "open" and not told} [Sunday suit, suit, trousers, jacket, peg # thing: suit # is: fixed # clue: jar.reach]
    "Bought for the flood burials," says Ilse, "and he wore it out every Sunday after."
    {clue == "a rope": There are hemp whiskers all down the front, and a shiny groove under one arm. # noted: hemp whiskers on the suit he bought after the flood|The jacket is like new. The trousers have gone at both knees. # noted: both knees gone, in the suit he bought after the flood}
+ {told} [Sunday suit, suit, trousers, jacket, peg # thing: suit # is: fixed] It has kept his shape. She goes round it, rather than brush past.
+ {stage == "open"} [names, chalk, oven door, oven, list # thing: list # is: fixed] ROAKE. PIM. AGNES. Then a gap, and very small, COL. She has had a go at rubbing out THE CAT.
+ {stage == "open"} [flatbread, bread, loaves, buns # thing: bread] You could post it under a door.
+ {stage == "open"} [shop, bakery, counter, shelves, window, floorboards # thing: shop # is: fixed] The shelves were built for tall loaves. The flatbread lies along them like tiles.
+ {stage == "open"} [trough, crock, pot, cloth # thing: trough # is: fixed] The old crock stands in the trough, scoured. She has put a cloth over it even so.
+ {stage == "open"} [customer, customers, regular, queue # person: customer # minor] He has come here for forty years, and is wondering how long is decent.

+ [Show her a note # shown: jar.company] "{clue == "birds":Feathers. That's the belfry or the statue|Buzzing. That's the tanners' flies or the nuns' bees}," says Ilse. "Which? And when? Had he his beard?"
+ [Show her a note # shown: jar.reach] "{clue == "a rope":Rope's the belfry or the well|Knees is the statue or the hive}," says Ilse. "What else did you see? Was it before the flood or after?"
+ [Show her a note # shown: feeder.feet] "That's two of them," says Ilse. "Go and see which two, they're all in the square. Then you can guess, from what they're like. Or you can get that dog her tree, and have their breath as well."
+ [Show her a note # shown: feeder.breath] "That's a pipe or a sweet, and you've met the dog, I haven't," says Ilse. "Who does it fit? And don't tell me what they said. I've a shop full of people who say they like it flat. What did you see?"
+ [Show her a note # shown: any] She holds it at arm's length. "Well, who does that fit? I see them across a counter, I don't sniff their boots. Go round and look."

// Once the jar is found, the only question left in the shop is hers.
+ {told} [jar, yeast, mother # thing: jar # minor # is: fixed] She is on the counter with her cloth off, working through her dinner. Nobody else in the shop knows where to look.
+ {told and has("found-osks-labels")} [mustard tin, tin, labels # thing: tin # minor # is: fixed] The pencil is firm on the bottom ones. By the top it can hardly get up the F.
+ {told} [{has("feeder-is-roake"):Roake, hat, him|{has("feeder-is-pim"):Pim, clerk, him|{has("feeder-is-agnes"):Agnes, ferrywoman|Col, brother, him}}}, feeder # person # minor]
    {has("feeder-is-roake"):He has got his back to the shelves, so as not to be seen measuring them.|{has("feeder-is-pim"):He has wiped his feet so long that he is standing in a slight hollow.|{has("feeder-is-agnes"):Indoors she doesn't know what to do with her arms. They keep feeling for the rope.|He has his toes exactly at the edge of the mat. The ears have gone scarlet.}}}
+ {told} [speak feeder; ask/tell feeder about anything; anything feeder # on] "I'm doing the asking," says Ilse. "I've had three weeks to get it ready."
+ {told} [feed/stir/touch/smell/taste/take jar # on] Two voices tell you that you're doing it wrong. They stop, and look at each other.
+ {told} [tell/ask Ilse about the feeder/jar/yeast/Osk/father/suspects/places/pay/money # on] "Never mind that now. You've been in people's heads all week. Why not me?"
+ {told} [talk Ilse; ask/tell Ilse about anything; say anything # on] {&Ilse gives it longer than she has given anything all week. "Maybe," she says. "But he could show me everything else. What would he have had to say, to show me that?"|"I was upstairs," says Ilse. "I was one flight of stairs away. Was I too quick? Did I bang things?"}
+ {told} [say not your fault/wasn't your fault/isn't your fault/nothing you did/nothing wrong/blame yourself/wasn't you/wasn't about you/good daughter; tell Ilse about not your fault/wasn't your fault/not her fault/wasn't her fault/isn't her fault/nothing wrong/blame herself # on] "No?" Her chin goes, and she gets it back. "Then it was something in him. What? What had he got to be shy of, with me?"
+ {told} [say didn't love you/never loved you/didn't care/hated you; tell Ilse about didn't love her/didn't love you/never loved her/never loved you/didn't care # on] She takes it standing. "He left me the crust end every morning for twenty years," she says. "No. I've tried that one, nights, and it won't rise. What else?"
+ {told} [say proud/he trusted you/did trust you/believed in you; tell Ilse about proud/he trusted her/he trusted you # on] "He let me do the wedding loaves," says Ilse, and has to stop. "So it wasn't that I'd drop her. Then what did he think would happen, if I knew?"
+ {told} [say sorry/I'm sorry; apologise; apologise Ilse # on] "I know you are. It's the first I've believed." She wipes the counter. "Why, though?"

// These come before the wider topics, which would otherwise take them.
+ {not told} [ask Ilse about jar look/does it look/does she look/it looks like/how big/describe/recognise/recognize/know her when # on] "Stone, with a cloth on, about the size of a baby. How many jars do you expect to meet that are breathing?"
+ {not told} [ask Ilse about new yeast/more yeast/other yeast/fresh yeast/some yeast/another yeast/different yeast/new starter/new one/start again/start over/make more # on] "I tried the brewer's. It went up, I'll give it that. A man brought his loaf back and asked who'd died."
+ {not told} [ask Ilse about crock die/crock died/yeast die/yeast died/killed the crock/killed the yeast/happened to the crock/wrong with the crock # on] "I fed her same as he did. Same flour, same hour. She just lay there listening for his feet. What was I to do, wear the clogs?"
+ {not told} [ask Ilse about delivers/delivered/deliver/brings the flour/buys the flour/buying the flour/orders the flour/pays for the flour/whose flour # on] "Nobody delivers it. The miller leaves a pound on his wall, Sundays, and somebody walks off with it. Guess who gets the bill?"
+ {not told} [ask Ilse about enemies/enemy/grudge/hated/hate him/quarrel/quarrelled # on] "Roake, if you call that an enemy. He sent a bigger wreath than I did. You have to say things to people to have enemies."
+ {not told} [ask Ilse about what about your mother/your own mother/your mum/your mam/is your mother/was your mother/his wife # on] "Mine? Which? The one with legs went when I was nine. She said he never once looked at her the way he looked under that cloth."
+ {not told} [ask Ilse about your grandmother/her grandmother/your granny/your grandma/granny in a jar/grandmother in a jar # on] "My grandmother's in the churchyard, like a Christian. This is yeast. It's called a mother. Shall I go out and knock again?"
+ {not told} [ask Ilse about a will/leave a will/left a will/make a will/last will/testament/lawyer/solicitor # on] "One line. 'Ilse to have the shop.' I turned it over, I held it to the fire. The lawyer asked if I was expecting more."
+ {not told} [ask Ilse about in your eyebrows/on your eyebrows/your eyebrows/her eyebrows/on your face/have flour/got flour/covered in flour # on] "I know. Have you got sleep in yours? We all bring our work with us."
+ {not told} [ask Ilse about still open/still baking/stay open/shop open/bakery open/closed down/opening hours # on] "Six till two, same as ever. They come in, they look at it, they ask how I'm bearing up. Does that count as open?"
+ {not told} [ask Ilse about who works/works at/works there/works for/work for you/staff/employees/anyone else at # on] "Me, the cat and Wilf, the oven boy. I've put that in order of how much they're awake."
+ {stage == "offered"} [ask Ilse about bring any bread/brought any bread/bring bread/any bread/bring me/some bread/a bun/something to eat/hungry # on] "I want you to take the job," says Ilse. "Would I bring you that?"
+ {stage == "offered"} [ask Ilse about where did you get/where'd you get/where you got/who sold/who gave/where did it come/where's it from/did you buy # on] "Quillet's, the apothecary. I said it was for a psychonaut, and he asked what you weighed. I said I'd not seen you upright."
+ {stage == "offered"} [ask Ilse about is it dangerous/is it safe/will it kill/could i die/will i die/is it poison/risk/risky # on] "You're asking me? I've had two sniffs of the cork, and all that happened was I thought about my cot. How have you been managing till now?"
+ {stage == "offered"} [ask Ilse about a bit rude/a little rude/bit forward/very rude/quite rude/is rude/a bit/a little/rather; say a bit/a little/rather/very # on] "Well, it's bought now," says Ilse. "What do people bring? Grapes?"
+ {not told} [ask Ilse about some tea/like tea/want tea/cup of tea/a cup/a drink/coffee # on] {stage == "offered":She looks at the washing-up. "Out of what?"|"I've had forty cups since the funeral. Is that all anybody can think of?"}
+ {not told} [seek/find Ilse # on] "I should hope so," says Ilse. "What do you think the money's for?"
+ {not told} [take/make/write notes # on] You lick your pencil. "Varrow, two Rs," says Ilse, reading it upside down. "Is that meant to be a jar?"
+ {stage == "offered"} [label, cork # thing: label # minor # is: fixed] FOR HORSES, in Quillet's beautiful hand. Underneath, smaller: "Lie the horse down first, somewhere that it won't be disturbed."
+ {stage == "offered"} [look behind door # on] Your good coat, and the bills that you keep there so as not to see them. Ilse has read the top one.
+ {not told} [ask Ilse about ask the miller/asked the miller/miller who/picks up/picking up/collects/collecting # on] "I asked him. He leaves it on the wall and goes to chapel, and he prays with his eyes shut. Did you think I came to you first?"
+ {not told} [ask Ilse about lie in wait/stake out/stakeout/watch the wall/by the wall/follow the flour/trap/ambush # on] "Two Sundays I sat behind that wall. Nobody came till I'd gone in to see to the oven. Who can't tell when a baker's got to go in?"
+ {not told} [ask Ilse about ask them/asked them/ask around/ask everyone/confront/own up/notice/advertise # on] "Whoever it is promised him. Would you break a promise to a man that size, just because he's dead?"
+ {not told} [ask Ilse about last see/last saw/ever seen/ever see/last time # on] "The spare? Never. I saw the ring she'd left on a shelf once, and he put his elbow on it."
+ {not told} [ask Ilse about last sleep/last slept/slept/sleeping/eaten/last eat/get some rest # on] "I shut my eyes on Tuesday, and there was nobody banging about downstairs. Who could sleep through that?"
+ {not told} [ask Ilse about miss him/miss your/miss her father/misses him/love him/were you close/get along/get on with # on] "I keep getting two cups down," says Ilse. "It's the waste I mind. What's next?"
+ {not told} [ask Ilse about tell you/told you/tell her/trust you/trust her/secret/why hide/why he hid/why did he hide # on] "Do you think I haven't..." She rubs at a burn on her wrist. "That's not one of the three. I'm not paying for that one."
+ {not told} [ask Ilse about your guess/her guess/you think/she thinks/you suspect/hunch/likely # on] "Roake, when I'm cross. Agnes, when I can't sleep. Pim, when I've a form to fill in." That is only three. She knows how many it is.
+ {not told} [ask Ilse about why a jar/in a jar/his ashes/her ashes/a person/human/a body/how does she fit/pickled # on] "Yeast," says Ilse. "A mother is what you call it. The saddler went white as well. Does nobody in this building bake?"
+ {not told} [ask Ilse about her name/have a name/got a name/called # on] "Mother. We weren't on first-name terms."
+ {not told} [ask Ilse about starve/starving/survive/go off/gone off/mouldy/still alive/without food # on] "She can miss a Sunday. Miss two and she sulks, with a sort of brown water on top. Somebody isn't missing any. Who's that fond of him?"
+ {not told} [ask Ilse about valuable/worth/special/so important/sell her/sell it/ransom # on] "To you, a jar of paste. To me, the roof. Why, has somebody made you an offer?"
+ {not told} [ask Ilse about what do you hope/what did he leave/what he left/inheritance/his will/treasure # on] "It won't be money. He kept that in the till like a sane man." She looks at her thumb. "It might be a whole sentence."
+ {not told} [ask Ilse about burns/burn/scars/her arms/your arms # on] She goes up one arm with a finger. "Buns. Buns. Harvest loaf. That's the morning of the funeral. Do you want the other side?"
+ {not told} [ask Ilse about keep your money/no charge/for nothing/for free/pay in bread/pay me in/free bread/free loaf/loaf a day/discount # on] "You'll be paid in coin and you'll count it. I've had three weeks of people being kind. Who do you shout at, if it's a favour?"
+ {not told} [ask Ilse about make it thirty/make it forty/make it fifty/make it sixty/twenty-five/hundred coins/half now/up front/in advance/not enough # on] "Twenty," says Ilse. You name your figure again. "I do this all morning with old women, and they're better at it. Twenty."
+ {stage == "offered"} [ask Ilse about horse/horses/label/taste like/side effects/hurt/wake up/go mad # on] "He has to put horses, for the watch. I asked what it did to a horse, and he said nobody had ever been so unkind."
+ {stage == "offered"} [ask Ilse about will you stay/stay here/while i sleep/while i'm asleep/wait here/snore/look away/turn around # on] "I've listened to a man breathe every night since midwinter. I know how it's done. Do you want turning?"
+ {stage == "offered"} [ask Ilse about minding the shop/running the shop/watching the shop/find me/hear of me/hear about me/knocking/knock so # on] "I left the oven boy propped against the till, and went round reading doors. Yours was the only one that asked for what I felt like doing."
+ {stage == "offered"} [chair, seat, stool # thing: chair # minor # is: fixed] The only one. Most of the time it is your wardrobe.
+ {stage == "offered"} [pull/push/take/lift chair; give chair to Ilse; seat Ilse # on] You tip your other shirt off it and bring it up behind her knees. She takes hold of the back, and stands there steering it. "That's very comfortable," she says.
+ {stage == "offered"} [shake/turn/lift bottle # on] Something at the bottom gets up and goes round. "He said not to wake it," says Ilse. "I thought that was just his manner."
+ {stage == "offered"} [conceal/cover washing-up; kick washing-up # on] You hang a shirt over it. "I've met it now," says Ilse. "It would be rude."
+ {stage == "offered"} [take/turn/clean/mend sign # on] It was put up to last, by somebody who hadn't seen the takings. "Leave it," says Ilse. "I've only just learnt to say it."
+ {stage == "open" and not told} [smell suit # on] Camphor, rye, and him. Ilse has stopped what she was doing. "Don't use it all," she says.
+ {stage == "open" and not told} [clean suit # on] "Don't brush it! Whatever's on it, he got it there. Shouldn't you be looking at that?"
+ {stage == "open" and not told} [break/throw/knock/roll flatbread # on] It rings. "The slater's had a dozen," says Ilse. "I didn't ask."
+ {stage == "open" and not told} [open/lift/smell/touch/taste trough # on] You lift a corner of the cloth. The crock smells of soap. "Put it back," says Ilse, low, as if you had opened the wrong bedroom door.
+ {stage == "open" and not told} [scales, weights # thing: scales # minor # is: fixed] Brass. It takes five of the new loaves to get their attention.
+ {stage == "open" and not told} [sit/use/climb scales; weigh me # on] Ilse slides the weight along without thinking. "Underproved," she says.
+ {stage == "open" and not told} [ask Ilse about thimble/tooth/teeth/floorboards/floor # on] "He told me a mouse had bought that tooth. I got a penny. It was in a twist of paper with the date on. What did he want to go and date it for?"
+ {stage == "open" and not told} [ask Ilse about regular/regulars/traitor/that man/that customer # on] "Him? He carried a corner of the coffin. He's going round by the horse trough now, so I shan't see the crust."
+ {stage == "open" and not told} [ask Ilse about tastes good/tastes fine/delicious/tasty/not bad/not that bad/like the flatbread/like it flat # on] "If you can say that, what's your word worth about the jar?"
+ {stage == "open" and not told} [ask Ilse about awful/terrible/disgusting/horrible/stale/inedible/roake's is better # on] "Thank you," says Ilse, with feeling. "Three weeks I've waited for somebody to say so. Now get out of the light."
+ {stage == "open" and not told} [ask Ilse about soda/pancakes/crackers/pizza/cakes/something else # on] "The last one to make a suggestion in this shop is six miles off with a cart. Had you finished yours?"
+ {stage == "open" and not told} [ask Ilse about saw him/saw osk/saw your father/saw her father/met him/met osk/met your father/mind that tray/mind the tray # on] Her hands stop. "How did he look? Was he coughing? Did he say anything?" You tell her what he says. "Yes," says Ilse. "That's him."
+ {stage == "open" and not told} [ask Ilse about not yet/nothing yet/no luck/still looking/working on it/getting close/nearly there/progress # on] "Nearly's what I've got on the shelves. What are you short of: the where, or the who?"
+ {stage == "open" and not told} [serve customer; help customer; sell flatbread; give flatbread to customer # on] You sell him one. He asks if you could wrap it so that it looks thicker.
+ {stage == "open" and not told} [ask customer about Osk/jar/yeast/Sunday/spoon/Roake # on] "Forty years, and we never had a cross word. I said 'Large tin,' and he gave me one. You don't get friends like that now."
+ {told} [anything Ilse # on] She lets you, without noticing. She is still waiting to be told.
+ {told} [ask/tell Ilse about don't know/no idea/can't say/who knows/not sure # on] "Twenty a question, and that's the one you haven't got," says Ilse. "Guess. I won't dock you."
+ {told} [ask/tell Ilse about your fault/her fault/not good enough/bossy/didn't trust/bad daughter/too quick # on] She nods quickly. She has had that one ready herself. "Is that it, though?" she says. "Or is it only what I'd say?"
+ {told} [ask/tell Ilse about forgot/forgotten/no time/meant to/accident # on] "He never forgot a bun in his life. He had from midwinter, and he stood at that trough not forgetting. Try again."
+ {told} [ask/tell Ilse about lonely/a friend/company/excuse/his own # on] "He had me," says Ilse. She hears it. "He had me from three in the morning, about flour. Was that all it was? An outing?"
+ {told} [ask/tell Ilse about busy/burden/too much/enough to do/tired # on] "It's a spoonful, once a week. I was cutting his toenails."
+ {told} [ask/tell Ilse about forgive/angry/blame/let it go/move on/doesn't matter # on] "I'll forgive him when I know what for. Do you pay a bill without reading it?"
+ {told} [ask/tell Ilse about share/half/split/partners/feed her together # on] She looks at the shelf where the empty jars are. "I might. Don't rush me. I asked you something."
+ {told} [ask/tell Ilse about bake/bread/celebrate/congratulations/happy/found her # on] "There'll be bread by morning. I thought I'd feel it more. Why don't I?"
+ {told} [ask feeder about why/Osk/Ilse/promise/secret/reason # on] The answer gets as far as a breath. "No," says Ilse. "You'd be kind. I want it from somebody I'm paying."
+ {told} [befriend feeder # on] It is the first thanks that the job has had, and there's nowhere to put it down. Everyone looks at the yeast.
+ {told} [talk jar; ask/tell jar about anything; listen jar; listen # on] A bubble comes up, takes its time, and bursts. "She never would be drawn," says Ilse.
+ {told} [give handkerchief/tea/chair to Ilse; wait Ilse # on] She takes it, and passes it on to the counter. "In a minute. When I've been told."
+ {told and has("found-osks-labels")} [read/open/count tin; ask Ilse about labels/tin/when i am # on] "For Ilse, when I am." You try the next, and the next. "When he's what?" says Ilse, who can finish anybody's sentence. "You say it."

+ [talk Ilse # on] {&"Yes, hello," says Ilse. "Does that come off the time?"|"Ask me something," says Ilse. "Him, her, the flood, the money. I've an oven on."}
+ [ask Ilse about death/die/died/dead/funeral/ill/illness/killed/murdered/happened/grave # on] "His chest. Forty years of flour. Three weeks ago, at four in the morning, so he'd have been up anyway."
+ [ask Ilse about the suspects/feeder/feeding/feeds/fed/suspect/friends/enemies/account/knew # on] "A pound of rye every Sunday, on his account, left on the miller's wall. It's Roake, or Pim, or Agnes, or my brother. That's everyone he ever spoke to. They all eat their dinner in the square. Go and look at them."
+ [ask Ilse about his last words/words/letter/message/left/old place/tin # on] "Near the end he said, 'I put it in writing. Where she used to be.' Then he said to mind the tray. There wasn't a tray."
+ [ask Ilse about Osk/father/dad/papa/parent # on] {&"Big. Left-handed. Said about nine things, and six were to do with trays." She picks dough off her thumb. "He'd known since midwinter, and he baked to the last. All that time I stood next to him. Would it have killed him to mention it?"|"He told me how to tell a loaf's done, and how to get a wasp out of a bun. I thought we'd covered everything."}
+ [ask Ilse about the jar/yeast/mother/starter/sourdough/spare/leaven/grandmother # on] {&"Grey, so big, smells of beer and apples. She wants rye once a week and doesn't like a draught. Them that have fed her call her she. So do some that only wish they had."|"Stone jar, cloth on top. You'll know her. She'll be breathing."}
+ [ask Ilse about the hiding places/hid/hide/hidden/places/belfry/statue/hive/priory/tanners/searched/looked # on]
    -> four_places ->
    "And I can't just go and look. I've had my warning from the watch."
+ [ask Ilse about the flood/river/bridge/moved/before/after # on] "A year last spring. It took the bridge, and the elm in the market, and the governor's hair fell out from the fright. Anybody who remembers those is remembering before." # know: The flood took the stone bridge, the market's elm and the governor's hair.
+ [ask Ilse about Agnes/ferry/ferrywoman # on] "He crossed that river a lot, for a man with nothing on the other side. Joss Harker goes over every night. Try what he remembers, only wrap up." # lead: ferry
+ [ask Ilse about Hetty/laundry/laundress/washing/gossip/wash-house # on] "Hetty Lumb did his shirts. She'll know more about him than I do. Why didn't I think of that?" # lead: wash-house
+ [ask Ilse about Roake/rival/competition # on] "Across the square, in the hat. He came down our chimney once with a teacup. Father lit the oven, but slowly."
+ [ask Ilse about Pim/clerk/governor/licence/study # on] "Father went up those four flights about a licence, and kept on going up for years. How long does a licence take?"
+ [ask Ilse about Col/brother/family/siblings # on] "He said we might try soda. Father opened the door and stood there holding it." She straightens something that was straight. "He carts turnips now. Next question."
+ [ask Ilse about the beard/chin/shave/shaved # on] "Down to here, all my life. He took it off for the flood burials and never grew it back. I didn't know him. I asked him what he wanted."
+ [ask Ilse about pay/money/coin/fee/price/cost/reward/much/payment/paid/advance; haggle; seek money/coin/pay # on] "Twenty for where she is, twenty for where she was, twenty for who. That's with a note to show for it. Guess, and you get a third. More? Have you seen the bread?"
+ [ask Ilse about time/deadline/days/how long/hurry/by when/when do you need/urgent # on] "Five days. By then they'll all have got used to Roake's, and there's no bringing people back from that."
+ [ask Ilse about the drug/delobia/bottle/dose/safe/dangerous/Quillet/poison/legal # on] "Delobia, from Quillet's. He said it wasn't fatal, and then he went on talking. Don't you know? I thought this was your trade."
+ [ask Ilse about dreams/dream/memory/memories/psychonaut/realm/job/work/case/help/clues/advice # on] "You lie down, you get into what somebody remembers, you look at things and ask. Isn't that it? Start with our oven boy. He's asleep already."
+ [ask Ilse about herself/yourself/who are you/who she is/name/feel/feeling/okay/alright/sad/grief/married/husband/age # on] "Me? I'm up at three and I can't make bread. What's that got to do with it?" She blows her nose on the apron. "Flour," she says.
+ [ask Ilse about the bakery/shop/bread/flatbread/business/customers/crock/baking/loaves/flour/eyebrows # on] "Six generations. Then the crock turned grey the night we buried him, and I've been selling roof tiles ever since."
+ [ask Ilse about new/another/other/buy/replace/brewer/borrow # on] "Use another yeast?" says Ilse. "Would you use another mother?"
+ [ask Ilse about the oven boy/boy/Wilf/apprentice/bakehouse/cat # on] "Wilf was stood next to him every morning for years. He must have seen something. Through the lids."
+ [ask Ilse about the market/dog/elm/tree/town/Teradar # on] "There's a dog in the market used to follow him about. She'd know the feeder by the breath, only she's pining for the elm. Can you do dogs? Can you do trees?"
+ [ask Ilse about Sunday/Sundays/spoon # on] "Out after dinner in his good suit, with a spoon up his sleeve. 'Air,' he said. The spoon's gone off its nail, too."
+ [ask Ilse about why me/myself/chose/choose/hire/Magathea # on] "You're the only one there is. There was a woman over the chandler's, but she's gone odd. Are you any good?"
+ [ask Ilse about start/begin/first # on] "Start with our oven boy. He's asleep already. Then the market, then the governor's. Why are you still upright?"
+ {stage == "offered"} [invite/welcome Ilse; let Ilse in # on] "I'm in," says Ilse. She has been for some time, and has moved a chair.
+ [clean eyebrows/Ilse # on] She lets you do one. "Leave the other," she says. "People won't know me."
+ [ask Ilse about rude; say rude # on] "Good," says Ilse. "I hadn't time for it to be."
+ [ask Ilse about the watch/watchmen/police/warning/law/arrested/illegal # on] "They found me on a roof at midnight with a ladle. I said I was looking for my father's mother. It went down badly."
+ [ask Ilse about the miller/mill/rye/bill/pound # on] "The miller puts it on the wall and goes to chapel. When he's back it's gone. I said, didn't you ever wonder? He said it was paid for."
+ [ask Ilse about the yeast's age/two hundred/200/old/alive/ancient/centuries # on] "You take half out and put fresh in, every week, and it's still her. Is there any of you left from when you were born? Well, then."
+ [ask Ilse about the suit/trousers/jacket/armband/band/mourning # on] "They wanted to bury him in his good suit. I said he'd never know himself, so he went in the apron. Was that wrong? It's done now."
+ [ask Ilse about the tray/trays # on] "Nobody ever dropped one. Not in my lifetime." She thinks. "I suppose that's why."
+ [ask Ilse about Osk's wife/wife/own mother/real mother/mum/mam # on] "Mine? Don't go dragging her in. She put up with being the other woman for long enough."
+ [ask Ilse about the names/chalk/four names/cat # on] "I put down everybody that he was ever seen to nod to. I'd left a lot more room."
+ [ask Ilse about pipe/pipes/tobacco/peppermint/peppermints/smoke/smokes/smoking # on] "Father had a clay, till the doctor. One month and it'd be black as your boot. Roake did whatever Father did, or said he had. So did Col, come to that. Why, what have they been telling you?"
+ [ask Ilse about people's feet/feet/boots/shoes/breath # on] "I get people from the waist up, with bread in the way. They're all in the square at dinner time. Can't you drop something, and have a look while you're down there?"
+ [ask Ilse about pigeons/should i look/do i look/could it be/could she be/birds/feathers/bees/flies/insects/rope/knees/kneeling # on]
    She counts them off on her fingers.
    -> four_places ->
+ [ask Ilse about the washing-up/dishes/plates/mess/room/bed/sign # on] "I didn't come to pass remarks. Was that porridge? What year?"
+ [tell Ilse about fail/can't find/cannot find/never find/wrong/lost/stuck/impossible/hard # on] "Then I learn to make biscuits," says Ilse. "Have you ever met anybody who was glad to see a biscuit at six in the morning? Try harder."
+ [tell Ilse about will find/i'll find/promise/worry/trust me/do my best/count on; promise; promise Ilse; will find; say i will find her/i will find it/i'll find her/i'll find it/promise/worry/trust me # on] "Don't say it in that voice. The doctor had that voice."
+ {not told} [tell Ilse about loved/loved you/loved her/proud/miss/misses/missed/good man # on] "He used to leave me the crust end," says Ilse. "Every morning, on a plate. I don't like the crust end. How do you tell somebody that, after twenty years?"
+ {not told} [tell Ilse about beautiful/pretty/lovely/nice/love you/like you; say beautiful/pretty/lovely/love you/like you; praise Ilse # on] "It's twenty a question, however I look."
+ [tell Ilse about liar/lying/hiding something/you did/you took/you stole/guilty; accuse Ilse # on] "That's right. I've hidden her from myself, and ruined the shop, for the pleasure of climbing your stairs."
+ [tell Ilse about just yeast/only yeast/silly/stupid/ridiculous/mad/crazy/joke/joking/serious/kidding; laugh # on] "She came through the siege in my great-grandmother's bodice. What have you come through?"
+ [tell Ilse about want/need/what can i do/should i do/what now/what next/explain/understand/repeat # on] "Three things. Where she is, where she was before the flood, and who's feeding her. Shall I ice it on something?"
+ [tell Ilse about name is/name's/call me; introduce # on] "I know who you are, I asked at the saddler's. He pointed at the ceiling and did a snore."
+ [tell Ilse about how are you/how do you do/you doing/coping/holding up/crying/tired # on] "Flat," says Ilse. "Next?"
+ [tell Ilse about come in/sit/seat/chair/comfortable/tea; say come in/sit/seat # on] "If I sit down I'll find out how tired I am. Get on."
+ [tell Ilse about go away/get out/get lost/shut up/busy/closed; say go away/get out/get lost/shut up/busy # on] "I've been told that by a priory," says Ilse, and stays where she is.
+ [tell Ilse about come with/join me/together/come too/watch me # on] "Me, in there? I've two hundred buns to disappoint people with. Besides, I might meet him."
+ [tell Ilse about more money/more coin/double/upfront/deposit/expenses/raise/thirty/forty/fifty/free; pay me; bribe Ilse; haggle Ilse # on] "Does anybody pay me before they've seen the loaf? Terms are terms. I'll throw in all the flatbread you can lift."
+ [ask/tell Ilse about anything # on] {&"Will that find her?" says Ilse. "No? Then ask me about Father, or the flood, or who I suspect."|"I bake. I've been indoors since I was nine. I can do you his Sundays, or his beard. Which?"|Ilse gives it as long as she would give a bun. "Is that important? More than who's fetching the flour?"|"I'm paying by the week," says Ilse. "Ask me where he might have put her."}
+ [steal/search Ilse; steal Ilse's purse # on] There is a hand in the apron pocket already, and it's hers. "That's yours at the end of the week," says Ilse. "Can't you wait?"
+ [threaten Ilse # on] "I get worse than that over a short bun," says Ilse. "Was there any more of it?"
+ [show anything to Ilse # on] She gives the {thing} one look. "Has it been near her? Then why am I holding it?"
+ [pay Ilse; give money to Ilse # on] "It goes the other way," says Ilse. "Is this why you live like this?"
+ [make tea/coffee; pour tea; boil kettle # on] {stage == "offered":It would mean finding a cup. You both look at the washing-up, and the matter is dropped.|"Kettle's for scalding the crock," says Ilse. "Are you stopping, then? Haven't you a bed to go to?"}
+ [cry # on] "Don't you start," says Ilse. "If you start I shall, and then who's in charge?"
+ [shout # on] "Is that to me? I'm only here."
+ [hide # on] "I can see your feet," says Ilse. "I wish he'd been as bad at it."
+ [think; write; write notes # on] You put on the face that you keep for clients. Ilse gives it ten seconds, and asks if it's done in the middle.
+ {stage == "offered"} [read sign/bottle # on] You run a finger under the words. "Oh good," says Ilse. "You can read."
+ {stage == "offered"} [give bottle to Ilse; tell Ilse about drink it/you drink/try it # on] "One of us has to be up at three," says Ilse.
+ {stage == "offered"} [break/throw/pour/drop bottle # on] She has it out of the air before it has properly left you. "There's a deposit on that."
+ {stage == "offered"} [look under bed; search bed/room # on] Corks. "She won't be here," says Ilse. "I looked while you were getting your boots on."
+ {stage == "offered"} [look out window; open window # on] It goes up an inch and sticks. Across the square, a queue is forming at the wrong baker's. Ilse keeps her back to it.
+ {stage == "offered"} [make bed # on] You twitch the blanket straight. "Don't on my account," says Ilse. "You're getting back in."
+ {stage == "open"} [clean trough/shop; bake; bake/knead/make bread/dough # on] You roll up a sleeve. "Anybody can do it awake," says Ilse, and rolls it down again for you.
+ {stage == "open"} [search shop/trough; look under floorboards; lift floorboards # on] "I've had it all out twice. I've sieved the flour. I've been through the cat's basket, with the cat in it."
+ {stage == "open"} [write/erase names # on] "You can cross one off when you can tell me why," says Ilse, and puts the chalk behind her ear.
+ {stage == "open"} [steal flatbread # on] You get one under your coat. "Take two," says Ilse. "Take them where people can see you."
+ {stage == "open"} [talk customer; ask/tell customer about anything # on] "I like it flat," he says loudly, with his eye on Ilse. "I was only saying to the wife. What did we ever want with all that air?"
+ {stage == "open"} [follow/stop/harm customer # on] "Let him be," says Ilse. "He's got teeth to think of."
+ [say sorry/condolences/loss; apologise; apologise Ilse # on] "Everybody's sorry," says Ilse. "I've a larder full of sorry." Then, to the wall: "Thank you."
+ [say anything # on] {&"Is that a yes?" says Ilse. "Is it a clue? What is it?"|"I daresay," says Ilse. "And the jar?"}
+ {stage == "offered"} [no # on] "No?" Ilse looks at the bed, the washing-up, and the place where a second chair would go. "What else have you got on?"
+ [thank Ilse; thank # on] "What for? I haven't paid you."
+ [kiss Ilse # on] "I've a rolling pin at home," says Ilse, "and I can be back in four minutes."
+ [shake hands; shake hands Ilse; gesture Ilse # on] She shakes your hand once, downwards, to knock the air out of it.
+ [befriend Ilse # on] She stands it for about two seconds, and for the second of them she leans. "That's enough," she says. "Is that extra?"
+ [harm Ilse # on] She has been throwing hundredweight sacks about since she was twelve. She waits, with interest, and you find that you were only stretching.
+ [give tea/drink/chair/handkerchief to Ilse # on] She holds it as if she can't think what people do with them. "I'm not stopping," she says, and stops, for a moment.
+ [give anything to Ilse # on] {&"Is it yeast?" says Ilse. "Then no."|"Can I raise a loaf with {a_thing}? Have you tried?"}
+ [anything Ilse # on] {&"Is this part of it?" says Ilse. "Am I paying for this?"|"Do you {said} all your clients?" says Ilse. "Do they come back?"}
+ {stage == "offered"} [smell/taste/open bottle # on] Aniseed, pond, and the moment before a sneeze.
+ {stage == "offered"} [clean washing-up/room/bed # on] You pick up a plate. "Not like that," says Ilse.
+ {stage == "offered"} [open/close door; knock; knock door # on] "I've done the door," says Ilse. "We're past the door."
+ {stage == "open"} [eat/taste/buy/take flatbread # on] She snaps you off a corner. It is some time before you can tell her that it's very nice.
+ {stage == "open"} [wear/take suit # on] "That stays on the peg," says Ilse, without turning round.
+ [seek/search jar/yeast # on] "I've looked awake," says Ilse. "Anybody can look awake."
+ [smell; smell Ilse # on] Flour and woodsmoke. There ought to be something sour and alive under it, and there isn't.
+ [listen # on] Ilse's foot, tapping.
+ [sit # on] You sit. Ilse stays on her feet, at you.
+ [sing; dance; joke # on] Ilse waits until it's over. "Does that help you get off to sleep?"
+ [wait # on] "Is this it?" says Ilse. "Have you started?"
+ [missing # on] "What do you want with {a_thing}?" says Ilse. "It's a jar we're after."
- -> DONE

=== epilogue ===
{has("let-ilse-down"): Varrow's never gets all its customers back from Roake. Ilse keeps the ovens lit, and if anybody in the queue mentions a dream, she counts out their change very slowly.}
{has("wronged-roake"): Varrow's has the best bread on the river, and no rival. Roake sells pies from a tray, bareheaded. Every Sunday Ilse leaves a loaf on his step, and every Monday the birds have it.}
{has("wronged-pim"): Varrow's has the best bread on the river. Pim works out his time in the governor's cellar. Ilse sends a loaf down every Sunday, and it comes back with a receipt.}
{has("wronged-agnes"): Varrow's has the best bread on the river. None of it crosses by the ferry. Agnes is known as Sunday Tarn until she dies, and stops troubling to swear.}
{has("wronged-col"): Varrow's has the best bread on the river. Col takes his turnips to another town. Ilse hears of his wedding from a customer.}
{has("accused-wrongly"): Varrow's has the best bread on the river. Ilse never learns whom her father told.}
{has("mother-closed"): Varrow's has the best bread on the river. Ilse has hidden a third jar, and has told everybody where.}
Ilse Varrow bakes into her eighties. When she is left alone in other people's houses, she still looks behind things.
-> DONE
