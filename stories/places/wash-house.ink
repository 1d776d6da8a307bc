# title: The Wash-House
# colour: teal
# blurb: the whole town, from the collar down
# themes: water, work, gossip
# common: soap, kettle, handkerchief, bucket, sheet, peg
# people: laundress, boy, moth
# unseen: bakehouse, cat, teeth, patch, read, clack, weight, chandler, organist, jar, beard, rabbit, brush, windowsill, egg, saddle, bench, nose, mouth, neck, ring, rope, pipe, crust, string, husband, nail, boot, shoe, ferry, cellar, bird, fly
# oldest: decades
# quirk: pedantic
# known: The wash-house is built over a hot spring, and has never needed fuel.
# known: The sisters at the priory have always worn undyed wool.
# known: The town watch has always gone on foot.
INCLUDE ../realm.ink

/* picture
  (  )  (  )      __ __     _ _     __ __     _ _     __ __
   )(    )(      /| V |\   (\_/)   /| Y |\   (\_/)   /|\_/|\
\~~~~~~~~~~~~/   \| : |/   /) (\   \|_:_|/   /) (\   \|___|/
 \__________/     |_|_|   /_____\   |_|_|   /_____\   |_|_|
*/

VAR thawed = false
VAR consoled = false

{visits:
- 0: "Mind the wet," says Hetty Lumb the laundress, to your hem. She has never looked as high as a face, so there aren't any. The town's clothes queue by themselves in the steam, nodding their collars.
- 1: "I know that hem," says Hetty Lumb. "Come in, you've missed all sorts."
- 2: Two bonnets are having a row in the steam. "Don't look," says Hetty. "Same husband."
- 3: Your own other shirt is in the queue. It pretends not to know you.
- else: "Wipe your feet," says Hetty.
}
She has a priory habit in the hot water, and a watchman's trousers over her arm. Osk Varrow's Sunday shirt is next. Behind it, a pair of yeasty stockings is trying not to be noticed. A jammy shirt at the door is hoping to be.
{has("wronged-agnes"): {first_time("agnes"): Somebody has chalked SUNDAY on the back of Agnes Tarn's blouse. "That was never her," says Hetty. "I could have told you. It won't come out now."}}
-> tubs

=== neckband ===
{age >= years:
    The front is all flour, except for a clean patch the shape of a beard. # saw: a beard had kept Osk's shirt clean
- else:
    There is shaving soap on the neckband.{age <= weeks:{first_time("mondays"): "Dead, I know, but he's always come Mondays."}} # saw: Osk's shirt had shaving soap on it
}
->->

=== her_looks ===
Two red arms and a wet apron. She goes up as far as a collar, like everybody. Her own is the only one here with nothing on it.
->->

=== stains ===
"Ring on the belly, that's a jar. Now, where's he been with it?" Hetty turns the shirt round. <>
{clue == "birds":
    "White on the shoulders, and it's not flour. That's come from above! That's been aimed!" # noted: white spots on Osk's shoulders, dropped from above
- else:
    "Little smears, all round the neck. He's been slapping himself! And look, that one's still got its legs." # noted: Osk had been slapping small leggy things on his neck
}
->->

// Roake and Col had something to prove to Osk, and Pim and Agnes were fond of him. This leans the right way three times in four.
=== function proud() ===
~ return (has("feeder-is-roake") or has("feeder-is-col")) != has("jar-before-is-statue")

=== tubs ===
# spot: The Tubs
- (here)
* [Ask what she makes of Osk's shirt # clue: jar.company]
    -> stains ->
    -> here
* [Let her read your clothes # also: ask Hetty about my clothes/mine/myself]
    {
    - form != "": "That's never yours," says Hetty, feeling the edge of the {form}. "It's not even your shape. Come back when you've got your own on."
    - has("hoarding"): {first_time("pockets"):She turns out your pockets. "String. Crust. String. Half a button, what's that for?" You say that you may meet the other half.|"More string," says Hetty.}
    - not first_time("clothes"): {~"You've been sleeping in this again, and not well."|"That's a new stain. That's not from anywhere round here."|"You've lost weight, and somebody's been at your collar."}
    - calling == "thief": "Other people's windowsills, both knees. I shan't say anything. You want cold water on that."
    - calling == "bard": "Beer down the front, that's yours. Egg down the back, that's the public's."
    - calling == "paladin": "Rust and kneeling. And you wipe your hands a lot, for somebody who's in the right."
    - calling == "sorcerer": "That's been burnt from the inside. I'd have to charge extra."
    - else: "You sleep in this, for money. And you eat standing up." She does up a button for you.
    }
    -> here
* {not has("hetty-looked-up")} [Ask about the jammy shirt at the door # also: ask Hetty about boy/Wilf/jam/love/sweetheart]
    -> shirt
* {has("hetty-looked-up")} [Ask after the oven boy # also: ask Hetty about boy/Wilf/jam/love/sweetheart]
    {first_time("chin"):
        In the doorway, a few inches above a jammy shirt, hangs the only chin in Teradar.
        "I'm doing the mouth next week," says Hetty. "Don't rush me."
    - else:
        Hetty has got as far as the nose. "I wasn't expecting that," she says, "but I'm getting used to it."
    }
    -> here
+ [Carry a basket out to the green # also: leave; go green; take basket]
    -> green
+ [Look in the airing cupboard # also: open/enter/go/search cupboard]
    -> cupboard

= shirt
{first_time("shirt"):"Varrow's oven boy. Clumsiest creature living. Every day he's here with one spot of jam, always just over the heart, and you'd swear it was put on with a brush. Then he stands there. And he's not well, you can see the pocket going like a rabbit. It only starts when I come near, so I think it's the soda."|"The oven boy? Jam again, over the heart. It's damson this week. I can't think how he affords it."}
* [Hint that she might look higher # skill: persuade 12 # also: tell Hetty about love/loves/look/face/higher]
    {worked:
        "What for? There's nothing up there but hats." But she dries her hands. Above the collar, slowly, there comes a neck, bright red, and then a chin.
        "Oh," says Hetty. "He's missed a bit." She goes back to her tub and washes the soap, and you feel better than you have all night. # fact: hetty-looked-up # gain: 1 ego
    - else:
        {first_time("hint"):She doesn't follow, so you say that the boy may be in love. "Never! Who with?" She is thrilled. "Don't tell me, I'll get it off his shirt. There's been nobody's hair on it but mine."|"Higher?" She looks at his top button. "Well, that wants sewing on," she says, and the whole shirt trembles.}
    }
* [Ask what she does about the jam]
    {first_time("jam"):
        "Oh, I leave a bit in. So he'll have to bring it back." She frowns at the water. "I don't know why I do that. It's not like me."
        She gives you the soap to hold while she thinks, and forgets it. # give: soap
    - else:
        "I put some on myself yesterday," she says. "He'd forgotten." She hands you the soap, and won't discuss it. # give: soap
    }
    {not has("carrying-hettys-words") and not has("planted-hettys-words"):
        The shirt has no ears, and missed it. But what she said is still hanging in the steam, and you fold it up small. There's a boy in a bakehouse who could do with it. # carry: hettys-words = Hetty's words
    }
- -> here

= things
+ [Osk's shirt, Sunday shirt, shirt, Osk, neckband # thing: shirt # is: fixed]
    It stands like a wardrobe, with its cuffs folded. <>
    -> neckband ->
+ [yeasty stockings, stockings, socks, stocking # thing: stocking # is: fixed # clue: feeder.feet]
    "Dripped on with Varrow's yeast, and they're not Varrow's!" Hetty has them by the heel. <>
    {clue == "nailed boots": "Rust spots, in rows, right through the sole. What's that been standing on?" # noted: rows of rust spots in the soles of the yeasty stockings|"Never been darned. Never been rubbed, even! That foot's been kept in a muff." # noted: the yeasty stockings had never been rubbed or darned}
+ {not has("taken-the-mother") or has("closed-the-mother")} [yeasty stockings, stockings, socks, stocking # thing: stocking # is: fixed] One is standing behind the other.
+ [hot water, water, spring, rock, copper, crack, smock # thing: hot water # is: fixed] It comes scalding {twin:from a copper, where a smock is shovelling coal|out of a crack in the rock}. # saw: {twin:a smock shovelled coal|hot water ran from the rock}
+ [priory habit, habit # thing: robe] She wrings it, and it runs {twin:blue|clear}. "Crumbs in the sleeve," she says. "In a fast week!" # saw: a priory habit ran {twin:blue|clear}
+ [watchman's trousers, trousers, watchman # thing: trousers] Worn through by the {twin:saddle|alehouse bench}. # saw: a watchman's trousers, {twin:saddle|bench}-worn
// She is declared here too, so that a remark put to nobody goes to her, and not to the shirt.
+ [Hetty, Hetty Lumb, laundress, washerwoman, woman, girl, her # person: laundress]
    -> her_looks ->
+ [jammy shirt, oven boy, boy, Wilf, jam, chin, him # person: boy] It stands just inside the door, with one spot of jam on it. The pocket is going like a rabbit.
+ [name tag, tag, label, laundry mark, mark # thing: label # minor # is: fixed] "They've unpicked it," says Hetty, holding up the top of a stocking. "Look at the little holes! You don't do that for a clean conscience."
+ [bubbles, bubble, foam, lather # thing: bubble # minor # is: fixed] Each has a small, bent wash-house in it, with nobody's head on.
+ [blow/break/catch/touch bubbles # on] It sails up past the collars, out of her world. "There goes the verger," says Hetty.
+ [look under/behind tubs # on] Forty years of buttons. She knows whose each one is, and what they were doing at the time.
+ [ask/tell stockings about who/whose/belong/owner/name/jar/yeast/Osk/secret # on] One stocking shakes its toe. The other stands on it.
+ [tell stockings about shy/don't be shy/come out/won't hurt/safe/don't be afraid; comfort stockings; befriend stockings # on] They come half a step out from behind Osk's shirt, see that it's his, and go limp at the knees.
+ [tell Hetty about don't be shy/come out # on] "You'll not coax them," says Hetty. "That's a stocking that's given its word."
+ [manifest red sock/red socks/dye/red dye # on] It drops into the whites. Hetty watches the whole parish go slowly pink. "Well," she says, "now they look how they ought to."
+ [manifest duck/rubber duck/toy boat # on] It bobs round the tub among the smalls. "Don't you look," Hetty tells it. "That's my job."
+ [tubs, tub, suds, washboard # thing: tub # is: fixed] Three: whites, coloureds, and things that she wants a longer look at.
+ [mangle, wringer # thing: mangle # minor # is: fixed] Everything in Teradar comes out in the end, and this is where.
+ [bonnets, bonnet, petticoat, waistcoat, cassock, blouse, hats # thing: bonnet # minor] They stop talking while you look, and start again about you.
+ [talk boy; ask/tell boy about anything # on] The jammy shirt has nothing to speak with. It points one cuff at Hetty, and then puts the cuff in its pocket.
+ [talk stockings; ask/tell stockings about anything; follow/take stockings # on] They edge behind a cassock. "You'll get nothing out of them," says Hetty. "Look at the soles."
+ [talk Osk's shirt; ask/tell Osk's shirt about anything # on] The shirt makes a small flat gesture with both cuffs. You are to mind a tray.
+ [enter/swim tubs/hot water; swim; bathe # on] Hetty has you soaped, beaten and through the mangle before she notices that there's somebody in it.
+ [drink/taste/touch hot water # on] Scalding, and it tastes of everybody.
+ [use/turn mangle # on] You put a nightcap through. "It was only the once," it squeaks.
+ [wear/take bonnets # on] You put one on, and at once know something shocking about the curate.
+ [ask boy about Hetty/love/jam/feel/heart # on] The pocket goes so hard that a button flies off. It rings in a tub, and the shirt tries to look as if it had come about that.
+ [tell boy about tell her/speak/go on/courage/ask her/talk to her; encourage/help/push/comfort boy # on] The jammy shirt takes one step, fills its chest, and holds out its cuff. "Jam again?" says Hetty. It nods.
+ [give flowers/ring to boy; manifest flowers/rose/ring # on] The shirt carries the {thing} as far as the second tub, loses its nerve, and puts it in to soak.
+ [clean boy/jam # on] Both cuffs fly up to cover the spot. It took him twenty minutes to get it so round.
+ [anything boy # on] He doesn't notice. Every thread of that shirt is pointing at Hetty.
+ [smell stockings # on] Beer and apples on the outside. You leave the inside to Hetty, who is qualified.
+ [smell/touch/take/wear/search Osk's shirt # on] It is still warm across the shoulders. "Don't paw it," says Hetty, "you'll smudge the story. Ask me what I make of it."
+ [take/wear/search priory habit # on] A currant bun drops out of the other sleeve. "Both arms!" breathes Hetty.
+ [take/wear/search watchman's trousers # on] A whistle with no pea, and a list of places where it's warm. They try to move you along.
+ [ask Hetty about the habit/priory/nun/nuns/sisters # on] "Vow of poverty, and butter on the cuff! I don't judge. I just know which one."
+ [ask Hetty about the watchman/watch/trousers # on] "Six years he's been chasing criminals, and never a splash up the back. So how fast is he going?"
+ [ask Hetty about the bonnets/bonnet/husband/row # on] "One's got his hair oil on the left, and one on the right. He must be worn out with crossing the road."
+ [ask Hetty about the mangle/tubs/tub # on] "Mind your fingers. I had a curate's cuff in there once before he'd quite left it, and the things he knew!"
+ [search/stir tubs # on] You bring up a nightshirt on the end of the stick. "Not that tub," says Hetty. "I've not finished being shocked by that."
+ [put anything in tubs/hot water/mangle # on] The {thing} comes out a size smaller, with nothing left to hide.
+ [talk bonnets; ask/tell bonnets about anything; listen bonnets # on] "...and in her condition," says a ribbon. Then they see your hem, and talk about starch.
+ [taste jam # on] Damson. It has been put on with a brush.
+ [ask Hetty about hot water/some water/borrow/kettle/jug/bucket # on] "Help yourself, it's the one thing I'm not short of. If it's for those breeches, go out to the green and pour it on quick."
+ [clean/wring/dry/beat Osk's shirt; put Osk's shirt in tubs/hot water/mangle # on] "Not before I've read it!" Hetty gets between you and the shirt. "Would you boil a letter?"
+ [clean/wring/dry/beat priory habit/watchman's trousers # on] You rub until your knuckles smart. "You're going against the story," says Hetty. "Always from the alibi outwards."
+ [talk watchman's trousers; ask/tell watchman's trousers about anything # on] They bend at the knees, and straighten again. It means that it's ten o'clock and all's well.
+ [talk priory habit; ask/tell priory habit about anything # on] It is under a vow of silence. It lets up one bubble, which smells of seed cake.
+ [touch/pull/turn/clean/wear stockings; catch stockings # on] They go up on their toes and try to pass for a pair of sleeves. "Gently," says Hetty. "It's the soles I want. Just you look at them."
+ [ask Hetty about whose stockings/whose they/whose are/who owns/who brought/who wears/owner # on] "If I knew whose, d'you think I'd be standing here? I'd be out on the step. I can tell you what the foot's been up to, if you'll look."
+ [ask Hetty about never look/look up/looked up/ever seen a face/why collar/why clothes # on] "I did look at one, when I was little. It said it was pleased to see me. And there were its hands, wringing its apron to bits!"
+ [ask Hetty about worst/best stain/favourite/strangest/dirtiest/oddest/weirdest # on] "Beetroot, candle grease and pond, on the one nightcap. I was nineteen. I've never got to the bottom of it, and I hope I never do."
+ [ask Hetty about blood/murder/murderer/crime/killed/criminal # on] "Twice. Cold water and salt, and then I send it home folded a certain way, so they know I know. They've both been ever so good since."
+ [ask Hetty about get it out/get out a/remove a stain/tips/advice/how to wash # on] "Salt for wine, chalk for grease, milk for ink. For lip rouge, say it's jam."
+ [ask Hetty about wash my/wash mine/clean my/do my/my turn # on] "Wash that? I'm only halfway through it! Come back when it's stopped getting interesting."
+ [tell Hetty about take a break/rest/tired/day off/holiday/sit down # on] "I had a day off once. I went to the seaside, and there they all were with next to nothing on. I couldn't tell who anybody was."
+ [give pen/pencil/paper/letter/poem to boy; manifest love letter/letter/poem/pen/valentine # on] The jammy shirt labours over it, and leaves it in its own pocket for her to find. She finds it after the boil. "Porridge again," says Hetty.
+ [manifest mistletoe/violin/cupid; become cupid # on] The jammy shirt backs into the doorpost, with its pocket hammering. "There, he's worse," says Hetty. "Somebody open a window."
+ [manifest stool/box/stilts/ladder # on] If he stood on it, she'd see his knees. If she did, she might see something else. "I don't go up things," says Hetty. "It only leads to hats."
+ [manifest washboard/brush/scrubbing brush/sponge # on] Hetty runs a thumbnail over the {thing}. "Too quick," she says. "You'd have it all off before you'd got to the end of the chapter."
+ [splash; splash tubs/hot water; blow tubs; play tubs; manifest bubbles # on] A big bubble wobbles up out of the coloureds. It bursts by your ear with the name of a married man.
- -> DONE

=== green ===
# spot: The Drying Green
{green == 1:{first_time("green"):She only notices weather when it's against her, so out here it's always January. The town council hangs by its shoulders, frozen stiff. Osk's Sunday breeches have frozen to the bottom of a pail. "Now those I could tell you about," Hetty calls, "if I could get at them."|Still January. Osk's breeches are back in their pail of ice.}|The aldermen clack together.}
- (here)
+ {not thawed} [Get the breeches out of the ice # obstacle: cold # against: ice # answer: kettle, hot water # snag: theirs, flammable # task: get the breeches out of the ice # try: become dragon, feather, kettle # clue: jar.reach # also: take breeches]
    {worked:
        ~ thawed = true
        {first_time("breeches"):Hetty comes out and reads them, front and back, moving her lips.|Hetty holds them to the light.} "That's his jar day, that is. <>
        {clue == "a rope":
            Burnt shiny up the inside of both legs, in a twist. What's he been gripping? At his weight!" # noted: a twisted burn up the inside legs of Osk's breeches
        - else:
            Two round patches, halfway down, ground right in. And him never in chapel in his life!" # noted: two round dirty patches, halfway down Osk's breeches
        }
    - else:
        {first_time("pail"):{became:You freeze to the pail. Hetty pegs you out|The {thing} freezes solid. Hetty pegs it out} between two aldermen. "That'll be lovely by April."|The ice creaks, and takes a firmer hold. "Don't pull," calls Hetty, "you'll have the seat out."}
    }
    -> here
* [Ask who's carrying on with whom # also: ask Hetty about gossip/scandal/news]
    {first_time("gossip"):
        "I don't gossip. I only hang things next to each other." The chandler's nightshirt is beside the organist's. There is no wind, but their sleeves have got tangled.
        "Nineteen years," she says. "It's the only chance they get, so I'm slow bringing them in." # soothe: disheartened
    - else:
        The chandler's nightshirt and the organist's are sharing a peg. "I was short of pegs," says Hetty, with a bagful round her waist. # soothe: disheartened
    }
    -> here
+ [Go back in to the tubs # also: leave; go back/in; enter]
    {first_time("in"):A petticoat is telling a waistcoat something, and stops.|{~"Door!" says Hetty.||}}
    -> tubs

= things
+ [breeches, Osk's breeches, trousers, pants # thing: trousers # is: fixed] {thawed: They steam gently, and look as if they had said too much.|They lie at the bottom of the ice with their legs drawn up, like something found in a glacier.}
+ [ice, pail, bucket # thing: ice # is: fixed] Solid to the bottom. Indoors there's all that hot water, going spare.
+ [town council, council, aldermen, alderman # thing: coat # is: fixed] Twelve robes, all leaning the same way. It is the first time that they've been upright.
+ [nightshirt, nightshirts, sleeves # thing: nightshirt # minor # is: fixed] The chandler's has wax on the cuff. So, lately, has the organist's.
+ [line, clothesline # thing: rope # is: fixed] The line goes twice round January and is tied to a pear tree.
+ [grass, green, frost, snow # thing: grass # minor # is: fixed] Every blade has been starched.
+ [sky, weather, clouds, January # thing: sky # minor # is: high] Grey-white, like something that has been washed with other people's. It is going to be just about to snow all day.
+ [washing, wet washing, wet sheets # thing: laundry # minor # is: fixed] It went stiff between the door and here, in the shape of the basket.
+ [hang/peg/dry washing/basket/clothes; hang; put washing; put washing/basket/clothes on line # on] You shake out a sheet, and it stays shaken. "Not next to the mayor," calls Hetty. "She's a married woman."
+ [ask town council about the jar/yeast/Osk/feeder/help # on] They have no knowledge of any jar, and will be setting up a line to look into it.
+ [ask Hetty about you cold/she cold/you freezing/come out/come outside/chilblains # on] "Me? I'm boiled in front and froze behind. It averages."
+ [ask Hetty about the breeches/Osk's breeches/pail/ice # on] {thawed:"I've told you all that's decent," calls Hetty. "The rest's between him and the seat."|"He wore those to the jar, and I've not had a proper read! Get them out whole, mind. No chipping."}
+ [pour hot water; use hot water; take hot water; heat ice with hot water # on # solves: cold] You run in for a jugful, and run out again before it can freeze.
+ [knock/push/shake/attack town council # on] They ring, one after another, down the line. The motion is carried.
+ [taste ice # on] "I'm not coming out to unstick you," calls Hetty. She does, though.
+ [free/take nightshirt # on] "You leave those be," says Hetty, in quite another voice.
+ [talk town council; ask/tell town council about anything # on] They refer it to the end of the line. It comes back with an icicle on it.
+ [take/free/wear/search town council # on] You unpeg an alderman, and he stands by himself. "Put him back," calls Hetty. "He's not used to it."
+ [ask Hetty about the council/aldermen/robes # on] "Twelve robes, and every one worn through at the same pocket! From the outside! Now who's been putting things in?"
+ [ask Hetty about January/cold/weather/winter/summer/frost # on] "I'm told there's a June. I expect I was indoors, if it was drying nicely."
+ [ask Hetty about the chandler/organist/nightshirts # on] "I've nothing to say about that," says Hetty, who has never said so before. "It's clean. That's all anybody need know."
+ [talk nightshirt; listen nightshirt # on] They aren't saying anything. After nineteen years they don't have to.
+ [climb/swing/cut/pull line # on] The whole corporation bobs up and down. It is the most that they have done for anybody.
+ [skate; slide; throw snow # on] Your feet go from under you. "That's grass and frost," calls Hetty, without looking. "That's twopence."
+ [hang/peg anything; put anything on line # on] You peg it next to the mayor. "Ooh," calls Hetty. "Do you know something?"
+ [examine up # on] A white sky, wrung out and left.
+ [listen # on] Clack, clack. The council is in session.
+ [smell # on] Cold linen, like a clean slap.
+ [mayor, mayor's robe, robe, robes # thing: coat # minor # is: fixed] He has three pegs, where the others have two. There is a clean stripe round his neck from the chain, and gravy in every link of it.
+ [pear tree, tree # thing: tree # minor # is: fixed] Bare, with one sock in it. Hetty knows whose, and how it got so high.
+ [take/free/wear/pull/search mayor; unpeg mayor # on] He comes off the line in one piece, with his arm out. You lean him on the pear tree, and he declares it open.
+ [unpeg town council/nightshirt/line/clothes; take/remove peg # on] You pull one peg. An alderman swings down by the other shoulder, and hangs there, having changed sides.
+ [talk mayor; ask/tell mayor about anything; knock/push/attack mayor # on] A drip gathers on his cuff. The other eleven wait to see which way it will fall.
+ [manifest sun/sunshine/summer/spring; become sun/sunshine/summer # on # solves: cold] It is June, for as long as you can keep it up. The council goes limp. "What's that on my back?" calls Hetty. "Is somebody ironing me?"
+ [manifest hairdryer/hair dryer/heater/hot water bottle/warming pan # on # solves: cold] You hold the {thing} to the pail until the ice squeaks, and turns round in it like a cheese.
+ [manifest salt # on # solves: cold] The ice ticks, and goes grey and rotten. "That's good for wine, too," calls Hetty.
+ {not thawed} [carry/lift/drag/push ice # on] The pail is frozen to the grass, and the grass to January. It would be less trouble to bring the hot water out.
+ {not thawed} [blow/smell/hug/rub/sit ice; breathe ice # on] You give it all the warmth that you have, and clear a patch the size of a penny. Through it a button looks up at you.
+ [pee; pee ice # on] "I shall know," calls Hetty. "I shall know what you had to drink, and who paid."
+ [talk breeches; ask/tell breeches about anything; knock ice # on] {thawed:They cross their legs.|One bubble has got halfway up from the waistband. It will be with you in March.}
+ [wear breeches # on] {thawed:You get into one leg. There is a room to let next door.|You would have to wear the pail as well.}
+ [lie; lie line; roll; roll line; manifest angel/snow angel # on] You lie in the frost and work your arms. The shape that you leave has a very good hem, and stops at the neck.
+ [manifest snowman/snowball; build snowman # on] Hetty puts her collar round the door. "Now that's what I call a clean-living man," she says. "How dull."
+ [tie nightshirt; push/cover nightshirt # on] You move the pegs an inch closer. Indoors the slapping stops for a moment, and goes on more softly.
+ [tell Hetty about tell them/do they know/should know/get them together/matchmake/nineteen years # on] "They nod, Sundays. One sends round candle ends, and the other plays a bit slower during the collection. You'd only spoil it."
+ [ask Hetty about how to thaw/thaw/melt/melt it/unfreeze/get them out/hot water/kettle # on] "Well, don't chip, and don't scorch, they're not yours. There's hot water in here by the ton. Pour it on!"
+ [ask Hetty about the mayor # on] "Ermine at the front, rabbit at the back. So he's never once expected to be seen leaving!"
+ [manifest coat/scarf/mittens/gloves/blanket # on] You have the good of the {thing} for nearly a minute, before an arm comes out of the door and pegs it up.
+ [climb/shake pear tree # on] The frost comes down your neck. The sock stays where it is; it has been through worse.
- -> DONE

=== cupboard ===
# spot: The Airing Cupboard
{cupboard == 1:{first_time("cupboard"):Anything that's been cried in is put here until it has finished. On the top shelf a bundle is sobbing, rolled up tight, with vermin at it. "That's whoever feeds Varrow's yeast on the quiet," says Hetty. "Secrets take them like that."|The yeasty bundle is still sobbing on the top shelf, with vermin at it.}|{consoled:The cupboard sniffs.|The top shelf is still at it.}}
- (here)
+ {not consoled} [Coax the bundle into unrolling # obstacle: sorrow # answer: handkerchief # snag: cramped # task: coax a sobbing bundle of washing # try: lullaby, onion, become puppy # also: open/unroll bundle]
    {worked: -> unrolled}
    {first_time("howl"):It takes one look at {became:you|the {thing}} and howls until it has shrunk two sizes. "That was wool," says Hetty.|It stops to listen, thinks of something even sadder, and drips on you from the top shelf.}
    -> here
+ {not consoled} [Get the vermin off it # fight: nibbling 1 # also: attack vermin]
    -> unrolled
* [Shake out the flag at the back # also: take/shake flag]
    {first_time("flag"):It is a tablecloth, tied to a broom. "From the siege. They were going to surrender with it, only my gran wouldn't let it go out in that state." The soot still smells hot, and you could follow it.|"Gran got the soot out in the end," says Hetty, "but by then we'd won." It still smells of the siege.} # lead: siege
    -> here
+ [Go back to the tubs # also: leave; go back]
    {first_time("fold"):"Take an end," says Hetty, and you fold a sheet.|{~The queue has shuffled up by one cassock.||}}
    -> tubs

= unrolled
~ consoled = true
{first_time("sleeves"):It hiccups, and comes undone. It is a muffler, crusted with yeast, and too shrunk with crying to say whose.|Down comes the yeasty muffler.} Hetty runs it through her fingers. <>
{proud():
    "Wrung! That's been cried in with the teeth shut. That's somebody who never got the last word, I'd say. Or it's been through my mangle." # know: Hetty thinks that the feeder cries like somebody who never got the last word with Osk.
- else:
    "Stroked! All one way, like a cat. That's somebody who's lost the only company they had, I'd say. Or it's just a nice wool." # know: Hetty thinks that the feeder cries like somebody who has lost their only company.
}
-> here

= things
+ [bundle, muffler, washing # person: scarf # is: fixed] {consoled: It lies along the shelf, worn out, with the odd shudder.|It has got its own ends in its mouth. Every so often it says something that might be "Osk".}
+ [vermin, moths, moth, mice # thing: moth # is: fixed] They go for the places that have been worried at.
+ [shelf, shelves, top shelf, handkerchiefs, pillowcases # thing: shelf # is: fixed] Handkerchiefs at the bottom, pillowcases above. There's a sergeant's tunic that has been here since the spring.
+ [flag, tablecloth, broom, soot # thing: flag # is: fixed] White, more or less, and pushed well to the back.
+ [hug/comfort/pet bundle; sing; sing bundle # on # solves: sorrow] You get it down and walk it up and down the cupboard, patting it, until the sobs come further apart.
+ [become Osk # on # solves: sorrow] "Mind that tray," you say, as kindly as it can be said. The bundle stops in the middle of a sob.
+ [talk bundle; ask/tell bundle about anything # on] "He said not to te-e-ell," says the bundle, through several thicknesses.
+ [listen # on] Sniffs, on five shelves. One pillowcase has got to the hiccups, and will be out by teatime.
+ [tunic, sergeant's tunic # thing: coat # minor # is: fixed] It is only the left cuff, and only at night. The rest of it stands to attention and denies everything.
+ [ask bundle about its name/who/whose/jar/yeast/secret/Osk # on] "I pro-o-omised," says the bundle. "On the spo-o-oon."
+ [ask bundle about what is wrong/wrong/matter/crying/sad/why # on] "It's every Su-u-unday," says the bundle, "and nobody says well do-o-one."
+ [tell bundle about well done/okay/alright/safe/won't tell/not your fault/there there/proud/sorry; say well done/there there; praise/thank bundle # on # solves: sorrow] The sobbing catches. One damp end comes out, and feels about for whoever said that.
+ [become dog/puppy/cat/kitten # on # solves: sorrow] You climb up and turn round on it until you are comfortable. No washing has ever been able to keep its mind on its troubles through that.
+ [harm bundle; wring bundle # on] About a pint comes out. "Now it'll have to start again from the beginning," says Hetty.
+ [take bundle # on] {consoled:It hangs over your arm, quite spent. Hetty wants it back, for the smell.|You reach it down. It goes tight as a turnip, and waits to see if you are the sort who rocks.}
+ [smell bundle # on] Yeast and salt. The telling part is rolled up in the middle.
+ [talk vermin; ask/tell vermin about anything # on] They look round with their mouths full.
+ [ask Hetty about the vermin/moths # on] "They won't touch a happy wool. You can leave a bridegroom's vest out all summer."
+ [ask Hetty about the siege/gran/flag/tablecloth/tunic/sergeant # on] "That shelf's all soldiers, back to my gran's day. You'd be surprised. Have a shake of that flag, if you want to know where it started."
+ [take/search/touch shelf # on] You lift a pillowcase, and it clings round your neck. It is some time before you can get it to go to somebody else.
+ [ask Hetty about the bundle/muffler/sobbing/who is crying/who's crying/whose is it # on] {consoled:"Cried itself out, poor thing. I'll give it a shake, and it'll be back on Monday."|"Left on the step one Sunday night, wringing wet, and it hadn't rained. I can't read it rolled up. Somebody'll have to be nice to it."}
+ [look under/behind shelf; look behind/under bundle # on] A bucket, to catch the drips. Hetty does her woollens in it: there's nothing so soft.
+ [manifest handkerchief/hanky/tissue; give handkerchief to bundle # on # solves: sorrow] You hold the {thing} to the likeliest end, and say "Blow." It goes on for some time.
+ [enter/climb/lie shelf; enter/climb/hide cupboard; hide; sleep # on] It is warm, and nobody asks. You could see yourself coming here a good deal.
+ [smell # on] Warm slats and salt, like a seaside kept indoors.
+ [cry # on] Hetty lifts you on to the second shelf. "Knock when you've done."
+ [rock/cradle/carry/lift/cuddle bundle; kiss bundle # on # solves: sorrow] It is heavier than it looks, being mostly water. You sway from foot to foot until it gets its end over your shoulder.
+ [tell bundle about doing a good job/good job/not alone/i'm here/i am here/let it out/he'd be proud/secret is safe/secret's safe/trust me # on # solves: sorrow] "Re-e-eally?" says the bundle. It takes a long breath, in several instalments.
+ [tell bundle about stop crying/shut up/be quiet/pull yourself together/cheer up/grow up; hush bundle # on] It holds its breath, and swells. Then it all comes out at once, through the slats, on to the handkerchiefs, who had nearly finished.
+ [tell bundle about is dead/he's dead/he died/he's gone/miss him # on] The noise goes up so high that you can't hear it. The vermin take their mouths off to wince.
+ [tell bundle about Ilse/Col/Agnes/Pim/Roake; accuse bundle # on] It howls at the name. You try the name of the town pump, to compare, and it howls at that.
+ [tickle bundle; joke; tell bundle about joke # on] It gives one wet snort. Then it thinks how Osk would have liked that.
+ [give tea/cocoa/milk/drink/cake/food to bundle; manifest tea/cocoa/milk/cake # on] It soaks up the {thing} gratefully. Now it has more to cry with.
+ [dry/heat/iron bundle; manifest iron/towel # on] You get the outside dry. "It's no use doing it from that side," says Hetty. "It comes from the middle."
+ [break/squash/squish/swat vermin; catch vermin # on] You get one, and it leaves a grey smear like a misgiving. The rest close up. It will have to be all of them or none.
+ [blow/scare/shoo/clean vermin # on] They go up in a cloud, think of something else that could go wrong, and settle again.
+ [manifest mothball/mothballs/camphor/lavender/cedar # on] The vermin pass it from one to another, and go round to the far side of the bundle. "That's only for the ones that eat wool," says Hetty. "These are after the worry."
+ [give anything to vermin; feed vermin; manifest wool/sock/jumper # on] They try a corner, and leave it. Nobody has lain awake in it.
+ [become moth # on] You can see it now: the bundle is marbled with fret, like good bacon. You get hold of yourself with all six hands.
+ [talk tunic; ask/tell tunic about anything; salute/comfort tunic # on] It has got something in its buttonhole, that's all. It will thank you to face the front.
+ [wave flag; surrender; wear flag # on] "Not with that, you don't!" calls Hetty. "Three generations we've held out."
+ [ask Hetty about how long/how long it/when will it/finish/finished/been crying # on] "A wedding's an hour, and an onion's ten minutes. A secret goes on till somebody's nice to it."
+ [ask Hetty about calm it/calm/comfort/cheer it/stop it/make it stop/get it down/unroll # on] "Same as a baby. Pick it up, or sing, or tell it it's done well. I would, only I'd want to ask it things."
+ [ask Hetty about ever cry/do you cry/she cries/she ever cries/anything of yours/anything of hers # on] "One apron, the week that jam boy had a cold and didn't come. It'll have been the soda."
+ [close cupboard; close steam # on] You pull the door to. In the dark, something damp is passed along to you, in case you'd like to start.
- -> DONE

=== things_everywhere ===
+ [Hetty, Hetty Lumb, laundress, washerwoman, woman, girl, her # person: laundress]
    -> her_looks ->
+ [clothes, queue, laundry, linen, people, sheet, sheets # thing: clothes # is: fixed] Everyone you know, with nobody in them. It's surprising how little difference it makes.
+ [apron, bib # thing: apron # minor # is: fixed] Wet through, and blank from top to bottom. She finds it very dull company.
+ [collars, collar # thing: collar # minor # is: fixed] Each has a grey line round the inside, where the person leaves off.
+ [steam, room, wash-house, walls, ceiling, door, doorway # thing: steam # is: fixed] It begins at the neck, and she keeps the faces in it, unsorted. # saw: the steam began at the neck
+ [floor, wet, puddle, puddles, flagstones # thing: floor # minor # is: fixed] This is the wet that you were to mind. It runs down to a drain that could hang half the town.
+ [window, windows # thing: window # minor # is: high] It starts at shoulder height, so she has always taken it for a shelf.
+ [mirror, looking glass # thing: mirror # minor # is: high] There's a nail for one, up in the steam. She can't think what it would show.
+ [search collars; look in/inside/down collars # on] You look down one, as down a well. A long way below there is a pair of socks, looking up.
+ [nod; nod collars/clothes; bow; greet collars; wave # on] You nod. It goes down the queue and back, and now you are all agreed about something.
+ [open/close/clean window # on] "Leave that!" says Hetty. "You'll let the steam out, and then we'd all have to look at each other."
+ [mop/clean/dry/sweep floor; mop # on] You dry a yard of it. "That was the curate's footprints," says Hetty, "and I'd not got to where they went."
+ [apologise; apologise Hetty/floor; tell Hetty about sorry/dripping/muddy # on] "Don't be sorry, be specific. Where did you pick that up? That's never town mud!"
+ [write/draw steam/face; write/draw face on steam; write/draw face in steam; draw # on] You put two dots and a curve over the nearest collar. The coat underneath goes rigid with embarrassment until it has run.
+ [crouch; kneel; duck; stoop; show face to Hetty # on] You sink until your face is level with her apron. "You've something on your collar," says Hetty. "No, on top. It's got a nose."
+ [tell Hetty about eyes are up/up here/my face/look at me/my eyes # on] "I daresay they are," says Hetty, to your third button. "I don't go poking into what people keep upstairs."
+ [ask Hetty about how much/for a wash/do you charge/price/cost # on] "Penny a shirt, and I keep what I find out. For that one you've got on, I'd pay you."
+ [ask Hetty about help with/help you with/lend a hand/need a hand/give you a hand # on] "Can you keep a secret? Then you're no use to me. Go on, take an end."
+ {age <= weeks} [ask Hetty about Mondays/dead man's shirt/still wash/why wash/he's dead/he is dead # on] "Well, I'm not going to be the one to tell it. It's been coming so long."
+ [manifest mangle/wringer # on] She tries it with a pillowcase, which holds out. "Too gentle," says Hetty. "Mine would have had his name by now."
+ [manifest washing/laundry/dirty laundry # on] Hetty has it out of your arms and under her nose. "Nobody's been in this!" she says. "Who's been dirtying things with nobody in them?"
+ [face, faces, heads, head # thing: face # minor # is: fixed] There's a hat, then a gap, then the interesting part.
+ [soap, soda # thing: soap] Yellow, and as hard as a magistrate.
+ [basket, baskets # thing: basket] Wet sheets, lying very close together and saying nothing.
+ [peg, pegs, bag # thing: peg # minor] She holds them in her mouth when she's trying not to tell you something. They are hardly marked.
+ [kettle # thing # minor # is: fixed] She had one, but with the spring it felt superfluous, and left.
+ [airing cupboard, cupboard # thing: cupboard # is: fixed] Slatted, warm, and sniffing.
+ [hem, button, my clothes # thing: button # minor # is: fixed] You had thought that there was nothing on it. Hetty has been reading it since you came in.

+ [ask Hetty about the feeder/feeds/feeding/stockings/secret/bundle # on] "They came in with no mark on, that's how I know it's a secret. Have a look at those stockings. And there's something of theirs crying in my cupboard."
+ [ask Hetty about Osk/Varrow/jar/yeast/baker/shirt/stains/Sunday # on # clue: jar.company]
    -> stains ->
+ [ask Hetty about Osk/Varrow/jar/yeast/baker/shirt/stains/Sunday # on] "Eighteen neck. Never a hair on him that wasn't his own or the cat's. I miss that shirt."
+ [ask Hetty about the flood/beard/date/year # on]
    {age >= years: "What flood? Don't say that, I've sheets out."|"Mud to the armpits, the whole town. And some that never came back for their things."} She nods at Osk's shirt. <>
    -> neckband ->
+ [ask Hetty about Roake # on] "Whites, starched for spite. And who scorches a hat on the inside? He has his collars made a half inch bigger than Varrow's, and rattles in them!" # about: feeder.roake.breath = his hats are scorched on the inside
+ [ask Hetty about Pim/clerk # on] "Ink to the elbow, smoked like a haddock, and a peppermint in every pocket. In case of company! They all go through the wash." # about: feeder.pim.breath = smoky clothes, and a peppermint in every pocket
+ [ask Hetty about Agnes/ferry # on] "Both shoulders burst, and little burn holes all down the front. But she's one good blouse. Now who's that for, on a ferry?" # about: feeder.agnes.breath = little burn holes all down her front # lead: ferry
+ [ask Hetty about Col/brother # on] "One of his dad's, cut down. He won't let me turn the collar. Never a burn or a speck of ash, I'll say that. But I have to soak the pocket open!" # about: feeder.col.breath = no ash on his shirt, and a pocket that has to be soaked open
+ [ask Hetty about Ilse/daughter # on] "Dry as a bone, her handkerchiefs. But the inside of her elbow's wringing. So she does it in there, where she thinks I won't see."
+ [ask Hetty about the governor # on] "Takes a boy's size, and has me sew in a man's label."
+ [ask Hetty about gossip/scandal/news/town/rumours/secrets # on] "Gravy on the back of the curate's collar. The back! Then who was he sat under?"
+ [ask Hetty about herself/name/work/job # on] "Me? Nothing ever happens to me. Look at this apron, it's only water."
+ [ask Hetty about faces/face/heads/clothes/queue # on] "Faces? People can put anything on a face. They never think to lie with their elbows."
+ [ask Hetty about the breeches/ice/green/pail/cupboard/flag # on] "Breeches are out on the green, froze in. Anything crying's in the cupboard. I've a system."
+ [talk Hetty # on] "Hello yourself. Is that egg? Don't tell me. Ask me about somebody, go on. Anybody."
+ [ask/tell Hetty about anything; say anything # on] {&"Does it stain?" says Hetty. "Then I wouldn't know."|"Never! Who told you? What were they wearing?"|"That's not come through here. It must be sent out."|"Now why would a hem like that want to know that?" Hetty looks you up and down, as far as the collar. "Give me a name, and I'll give you their washing."}
+ [ask Hetty about the soap/soda/water/spring/washing # on] "Hot water, yellow soap and an interest in people. That's all there is to it."
+ [ask Hetty about the steam/wet/hot/hands/arms/apron # on] "Red to the shoulder, and no fingerprints since I was twelve. I could do a lovely murder. Only I'd have to tell somebody."
+ [ask Hetty about Joss/Harker/Orrel/Davy # on] "I don't do that one for fun," says Hetty, and rubs for a bit. "Some things you just wash."
+ [ask Hetty about Mrs Dunmow/Dunmow/landlady/Quillet/curate # on] "I couldn't possibly. Tuesdays, and it's on both elbows."
+ [tell Hetty about how are you/how do you do # on] "Run off my feet! There's been a christening and two elopements, and that's only the whites."
+ [tell Hetty about happy/lonely/married/single/courting/admirer # on] "Me? Who'd I meet? There's only the customers, and that one with the jam."
+ [tell Hetty about have a secret/you a secret/confess/guess what/did you know/did you hear # on] "Don't! Don't tell me, it's cheating. Leave me your vest."
+ [tell Hetty about nosy/private/privacy/mind your own/shame/rude # on] "I never look at a thing that I'm not handed," says Hetty. "In a bag. With a penny."
+ [tell Hetty about pretty/beautiful/lovely/clever/genius/detective; praise Hetty; thank Hetty; thank # on] The bib of her apron goes pink from behind. "Get on. It's only noticing."
+ [tell Hetty about help/clue/should i/what now # on] "Start with his shirt, and then have a look at those stockings. After that there's breeches on the green, and a good cry in the cupboard. I wish I had your day!"
+ [pay Hetty; give money to Hetty; buy; buy anything # on] She holds the coin to her apron. "That's been in a sock," she says happily. "And not yours!"
+ [give tea/coffee/cake/food to Hetty # on] It goes up into the steam and comes down empty. One drop lands on her bib. "Well, now everybody'll know."
+ [give gloves/cream/ointment to Hetty; manifest gloves/cream/ointment # on] "And how would I read?"
+ [manifest washing machine/machine # on] Hetty watches a load go round. "But who looks at it?" she says. "It just comes out clean? With nobody knowing anything?"
+ [manifest soap/bleach/starch/iron # on] A shudder goes down the queue. Several garments remember other appointments.
+ [manifest shirt/dress/coat/hat/socks # on] Hetty goes over it twice, inside and out. "There's nothing on it," she whispers. "Who's done this? What are they hiding?"
+ [manifest spectacles/magnifying glass # on] She tries it on a cuff, and has to sit down on the basket. "There's stains on the stains!"
+ [manifest face/mask/head # on] "Is it a sort of pudding cloth?" says Hetty. "What are the holes for?"
+ [become Hetty # on] Every cuff in the room starts shouting its business at you. You hadn't known that about the verger. You have got to tell somebody.
+ [become boy # on] Your pocket starts going. There she is, with her arms, and every word that you know has turned to jam.
+ [become Osk # on] "Eighteen neck!" cries Hetty. Then she feels the cloth. "No. He'd have had his breakfast on it."
+ [become soap/bubble/water/steam # on] You go through half the parish in ten minutes. There are people whom you'll never be able to look in the waistcoat.
+ [become dog/cat/pig # on] "Paws!" screams Hetty. "Paws, near my whites!"
+ [search clothes; steal clothes # on] Two buttons, a love letter gone to porridge, and another hand, which was there first.
+ [push clothes; join clothes; queue # on] You take your place behind a cassock. The smock behind you reads your back, and tuts.
+ [throw soap/mud; pour anything on clothes # on] Hetty follows it through the air with her whole attention. "Leave it!" she says. "I want to see what it'll look as if they did."
+ [wipe feet # on] "Oh, not all of it," says Hetty. "I hadn't read the left one."
+ [hide # on] You stand very still among the coats. "The one with the ears in it is you," says Hetty.
+ [help Hetty; help; clean; clean anything; fold clothes # on] She gives you the other end of a sheet, and you twist against each other until it tells you everything.
+ [kiss Hetty # on] You aim for where it would be. "Somebody's dripping on me," says Hetty.
+ [befriend Hetty # on] She hugs you back, and reads your label while she's there.
+ [harm Hetty # on] "I've wrung out bigger than you," says Hetty, "and I know what you did in those trousers."
+ [give/show anything to Hetty # on] She turns the {thing} over, and smells it. "That's never been anywhere," she says. "You've made that up!"
+ [anything Hetty # on] {&"Do that again," says Hetty, "I want to see where it creases."|"So that's how it's done!" says Hetty. "I've seen it on so many sleeves, and never known what it was."}
+ [talk clothes; ask/tell clothes about anything # on] The collars nod. They'd nod at anything: it's the starch.
+ [wear/take clothes # on] You get one arm into a coat, and find that it's occupied, and a churchwarden.
+ [undress; remove my clothes # on] Hetty goes on talking to your clothes. As far as she's concerned, you have left.
+ [blow steam; fan steam # on] It parts for a moment. There is nothing behind it but the underside of a hat.
+ [splash/wet Hetty # on] "I've been wet since I was seven," says Hetty. "You'd have to find a place."
+ [take soap # on] "Bring it back," says Hetty. "I'll know where it's been." # give: soap
+ [eat/taste soap # on] "That's for what you were thinking," says Hetty.
+ [examine up # on] Steam, with hats in it.
+ [become shirt/clothes/sheet/dress # on] "Oh, there you are!" says Hetty, and looks you full in the front. It is like being understood by a doctor.
+ [become moth # on] Every garment in the place screams.
+ [manifest mirror # on] Hetty looks into it, and straightens her collar. "There's something on top of this," she says. "Has that always been there?"
+ [manifest jam/mud/ink/wine # on] "Who's that for?" Hetty is breathing quickly. "Put it on somebody! Don't tell me who!"
+ [seek/search jar/yeast # on] "I don't get jars," says Hetty. "I get what they leave on people. Ask me about his shirt."
+ [sing; dance # on] A row of petticoats takes it up, and a pair of long drawers has to be asked to sit down.
+ [sit; lie; wait # on] Somebody puts a pile of ironing on you. The queue moves up one.
+ [smell # on] Soda, wet wool, and a thread of beer and apples from the stockings.
+ [listen # on] Slap, slap, slap, "Never!", slap.
+ [missing # on] {&"I've never had {a_thing} through the wash," says Hetty, and that's the end of it.|"What's {a_thing} when it's at home?" says Hetty. "Is it worn above the collar?"}
+ [manifest anything # on] {&"Is that colourfast?" says Hetty, of the {thing}.|"Now what would you want with {a_thing}, at this time of night?" says Hetty. "And who with?"|When you next look, the {thing} has a laundry mark, and Hetty is biting off the thread.|}
+ [become anything # on] {&"That'll shrink," says Hetty.|"I've never done {a_thing}," says Hetty, feeling your edge. "Would you boil?"|"Same hem," says Hetty. "You can't fool me with the top part."|}
+ [scrubbing, rinsing, wringing # thing: laundry # minor # is: fixed] Slap, rub, turn, gasp. She does about a chapter a minute.
+ [help/join/do scrubbing # on] She starts you on a bib. "Just the one plot," she says, "and you can see who did it."
- -> DONE

=== epilogue ===
{has("hetty-looked-up"): Hetty Lumb gets to the top of the oven boy by the spring, and marries what she finds. She wears white, with one spot of jam.}
-> DONE
