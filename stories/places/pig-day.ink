# title: The Day the Pig Got Out
# blurb: everybody was there, and everybody nearly had it
# themes: crowds, food, animals
# common: apple, bucket, wheelbarrow, rope, plank, pie
# people: pig, butcher, bride, nun, boy
# mood: cheerful
# known: The pig ran through a wedding and came out wearing the veil.
# colour: rose
# unseen: story, inn, lark, miss, study, chase
INCLUDE ../realm.ink

/* picture
   \o/  \o   o/  \o/  \o   o/            ~~~.__^-^
    |    |\ /|    |    |\ /|    = =   @(      ( oo)
   / >  / >  >\  / >  / >  >\     = =   //""""\\
*/

VAR ahead = false
VAR leapt = false
VAR cheese_off = false

{visits:
- 0: "PIG!" shouts somebody, and all Teradar puts down what it was doing. Everyone who tells this was right at the front, so the crowd is one person deep and half a mile wide.
- 1: "PIG!" They've left you a place in the line. It seems you were always in this story, and {has("caught-the-pig"):had it by both ears|fell in something}.
- 2: Everybody has drawn breath, and is looking at you. It's your turn to shout it.{has("whispering"): "pig," you say. It's passed along.}
- 3: "PIG!" A man beside you is telling the story to a stranger as he runs, and you come out of it very badly.
- else: "PIG!"
}
{
- age >= decades: By now the pig is as big as the Corn Exchange.{first_time("unborn"): People who weren't born yet are after it in their christening gowns.}
- age == years: The pig has reached the size of a hay cart, and has been out for a fortnight.
- age == months: The pig is as big as a pony so far, and has learned to work latches.
- else: The story's hardly been told yet. The pig is pig-sized, and can't believe its luck.
}
<> {first_time("wedding"):It goes in at one end of a wedding and comes out at the other in|It's wearing} {twin:the groom's hat|the veil}.
-> lane

=== lane ===
# spot: Tripe Lane
{lane == 1:{first_time("lane"):Then it laps the town, and is behind you.|{~Here it comes.|The cobbles start to jump.}}|The pig is just coming round again.}
- (here)
+ {not ahead} [Run for it # obstacle: pursuit # against: pig # answer: apple, acorn # task: keep ahead of the pig, or turn it aside # try: wheelbarrow, become hare, horse # also: run; flee; run away; outrun pig]
    {worked:
        ~ ahead = true
        {first_time("run"):Oh, but you're fast. You go through the laundry, through the choir, in at Widow Gammon's door and up her stairs with hot breath on your heels. "Go ON{became:, the {thing}}!" she screams from the bath, and points you to the skylight.|Laundry, choir, stairs. Widow Gammon has got some friends in to watch, and they all point to the skylight.}
        -> roofs
    - else:
        {first_time("trifle"):The pig goes under you, {became:and for one whole street the town has the sight of {a_thing} riding a pig backwards|{thing} and all, and you ride it backwards for one whole street}. You're set down in a trifle. A man decides to name his inn after this.|You're overtaken by the pig, the band, and a man on two sticks, who asks if you'd like to borrow one.}
        -> here
    }
+ {ahead} [Take the widow's stairs again # also: go up]
    "Morning," she says, and lifts her feet for the pig.
    -> roofs
* [Work out where it'll go next # skill: track 11 # also: follow pig; track pig; predict pig]
    {worked:
        ~ ahead = true
        {first_time("ladder"):It has never once missed anything that could be knocked over. You stroll to the ladder with the paint pot on top, climb up, and step off just in time.|Somebody has just finished stacking a thousand eggs. You go up the drainpipe next to them, and wait.}
        -> roofs
    - else:
        {first_time("prints"):You kneel, study the prints, and announce that it can't possibly come this way. They'll be doing your voice for years.|You kneel, and open your mouth. The whole street says it with you.}
        -> here
    }
* [Run beside the butcher # also: talk butcher; follow butcher]
    {first_time("butcher"):He's purple with happiness. "Can't think how it got out," he pants. "Raised it from that big. Slept in my hat. It was down for this morning, you know, eight o'clock." The pin from the sty gate is sticking out of his top pocket.|"Left at the pump, my darling," the butcher is muttering. "Left. Oh, clever girl." Aloud he shouts, "Stop that pig!"} # know: The butcher let the pig out himself.
    -> here
+ [Fall over with everybody else # also: fall; go green]
    {first_time("fall"):Somebody treads on an eel, and four hundred people go down in order of height.|{~This time it's the nuns' fault.|The band goes first, still playing.|It's butter, this time.}} You slide all the way to the green.
    -> green

= things
+ [Widow Gammon, widow, door, stairs, bath # person: woman # minor] She has been in that bath for every telling, and has had it moved nearer the window.
+ [eel, eggs, ladder, paint, pot, drainpipe, prints, laundry, trifle, cobbles, pump # thing: clutter # minor # is: fixed] Everything in Tripe Lane has been stacked, balanced or just finished. Two men are waiting in a doorway with a sheet of glass.
+ [talk widow; ask widow about anything # on] "I didn't know where to look!" she screams, looking everywhere.
+ [push/break/take eel # on] "Not yet!" hisses the whole street, and somebody puts it back on its mark.
+ [hide # on] You get into a barrel. A groan of pleasure goes up. Nobody had thought of the barrel.
+ {not ahead} [manifest truffle/turnip/swill/cabbage/carrot/corn # on # solves] She stops dead for the {thing}, and takes it off your palm. "What do we say?" prompts the butcher. It gives you ten yards' start.
+ [dodge; dodge pig; duck; jump; jump pig; leave; step aside; get out of the way # on] You step smartly aside. So does she, out of politeness. You do this three times, and then you are sitting in the greengrocer's.
+ [turn around; turn round; look behind me; examine back/behind # on] A snout, getting bigger.
+ [chase pig # on] You are in front of her, so it's a matter of opinion. Several people behind you think that you're gaining.
+ [glass, sheet of glass, two men # thing: glass # minor # is: fixed] They have carried it across at every telling, and she has missed it every time. They are beginning to take it personally.
+ [break glass # on] There's a dreadful silence. "Forty years we've been saving that," says one of the men.
- -> DONE

=== roofs ===
# spot: The Roofs
{roofs == 1:{first_time("roofs"):The pig thunders past you along the ridge tiles. Ahead is the drop to Malt Street, and below, everyone hushes, because this is the best bit.|Malt Street hushes for the jump.}|{leapt:The pig is admiring the view.|The pig has gone back for another run-up.}}
{not leapt: It jumps. {first_time("jump"):{age >= years:It's up there so long that a lark lands on it.|Its ears go out flat.}}}
- (here)
+ {not leapt} [Jump after it # obstacle: gap # answer: plank, pig # task: get across Malt Street after the pig # try: become goose, plank, umbrella # also: jump]
    {worked:
        ~ leapt = true
        {first_time("hats"):All the hats in Malt Street go up at once, and you cross through the thick of them. On the far side the pig has stopped to scratch itself on a chimney. Nobody has ever been this close.|You land to a roar. The pig is waiting by its chimney, an arm's length off.}
        -> here
    - else:
        {first_time("blanket"):You get a good third of the way. The Weavers' Guild is waiting underneath with a blanket, and is so taken with the {thing} that you're tossed twice more and sent on to dinner.|The weavers have moved the blanket to where you fell last time. You get further, and go through the roof of the cake tent.}
        -> green
    }
* (grabbed) {leapt and not missed} [Catch the pig # also: catch/take pig]
    {first_time("caught"):
        It's warm and bristly, and you've got it. The band stops. Down in the street a small girl asks if that means they all have to go home.
        "Butterfingers," suggests the butcher, in a whisper that carries. You open your arms, and the roar takes the soot out of the chimneys. # fact: caught-the-pig
    - else:
        The pig gives you a look. You had both agreed that this was a mistake. You count three, and are butterfingers. # fact: caught-the-pig
    }
    -> here
* (missed) {leapt and not grabbed} [Dive, and miss by an inch # also: dive; miss pig]
    {first_time("miss"):It's a beautiful miss. Old men who've been missing that pig all their lives take off their caps.|Half an inch, this time. Fathers lift their children up to see.}
    {not has("missed-the-pig"): You lie on the warm slates, laughing too hard to get up, and like yourself enormously. # gain: 2 ego # fact: missed-the-pig}
    -> here
* {leapt and not has("carrying-pig-roar") and not has("planted-pig-roar")} [Catch some of the roar in a hat # also: take roar/hats]
    You scoop a bowler full as it comes up from Malt Street, and clap a slate on top. It kicks all the way down your arm. It's no good to anybody who has had plenty, but there are people who have never been cheered at all. # carry: pig-roar = a hatful of Pig Day's roar
    -> here
+ [Slide down the thatch to the green # also: go down; climb down]
    -> green

= things
+ [roofs, roof, tiles, slates, chimney, soot, thatch, ridge, skylight, drop # thing: roof # is: fixed] Nobody has ever explained how it got up here. People who ask aren't told the rest.
+ [hats, hat, caps, bowler, roar # thing: hat # minor # is: fixed] {leapt:The hats are still coming down, through a roar thick enough to ladle.|Every hat in Malt Street is being held ready by the brim.}
+ [weavers, blanket, guild # person: weaver # minor] They're shuffling about underneath you, with a professional interest in your weight.
+ [talk weavers; ask weavers about anything # on] "Arms out if you can!" they call. "It looks better!"
+ [examine down # on] Half a mile of open mouths. It's like being a worm over a nest.
+ {leapt} [pig, sow, ears # person: pig] She has got the corner of the chimney exactly where she wants it. Her eyes are half shut, and {twin:the groom's hat|the veil} has slipped over one ear.
+ {leapt} [scratch/pet/touch/tickle pig; befriend pig # on] You take over from the chimney. She leans, and groans, and half a mile of people say "Aah" and pretend that they were coughing.
+ {leapt} [ride pig # on] She sits down. She doesn't do that part on the roof.
+ [ask about get up/got up/up here/on the roof; ask crowd/butcher/pig about get up/got up/up here/on the roof # on] "DO YOU WANT TO HEAR IT OR NOT?" shouts Malt Street.
+ [wave; wave crowd; bow; salute # on] Malt Street waves back, all of it, and several people on the ends fall over.
+ [climb/enter roofs # on] You get astride the chimney. A voice comes up it, asking to be told when she jumps.
+ [jump weavers; fall # on] The weavers rush to the spot, and look up, spitting on their hands. It seems a shame not to try for the far side first.
- -> DONE

=== green ===
# spot: The Green
{green == 1:{first_time("green"):Everything the pig has upset rolls downhill and arrives here as dinner. The eggs came by way of the forge and are done nicely. The prize cheese has landed flat, and the governor's legs are sticking out from under it, beating time.|Dinner is rolling in. The governor is under the cheese.}|More dinner has rolled in.}
- (here)
+ {not cheese_off} [Get the cheese off the governor # obstacle: weight # against: cheese # task: get the cheese off the governor # try: crowbar, spoon, become ox # also: help governor; lift/push cheese]
    {worked:
        ~ cheese_off = true
        {first_time("hollow"):He has eaten a hollow the shape of his head. "Did I miss the jump?" He knights {became:you|the {thing}} with a stick of celery, cuts you a slice, and says that you must call at his study.|"Don't tell me I've missed it again," says the governor. You get another slice, and a barony.} # lead: governors-study # give: cheese
    - else:
        {first_time("inch"):The cheese rises an inch. "Do you mind," says the governor, with his mouth full, and pulls it down again.|The legs stop beating time, and hook themselves round a tent peg.}
    }
    -> here
* [Sit down and eat # also: sit; eat dinner]
    {first_time("dinner"):You get hot pie and wedding cake on the same slate.|{~It's trifle, with a hat in it.|A ham arrives, still spinning.}}
    {
    - has("oven-boy-forgiven"): {first_time("oven-boy"):The oven boy from Varrow's budges up for you. He's wide awake, and has a girl's hand to hold.|The oven boy is still awake, and has gone on to the other hand.}
    - first_time("bride"): The bride budges up for you. She says she'd been having doubts, but she'd marry anyone who could laugh like that with a pig on him.
    }
    {has("ravenous"): {first_time("full"): You lie down at the bottom of the hill with your mouth open. For the first time in days, you are full.}}
    -> here
+ [Get back in the chase # also: chase pig; go back]
    -> lane

= things
+ [governor, legs # person: governor] {cheese_off:Very short, with rind in his ears, and perfectly happy.|Two silk stockings, about as long as leeks.}
+ [cheese, slice # thing: cheese # is: fixed] First prize. The rosette has been pinned on again where it landed.
+ [dinner, pie, cake, ham, eggs, trifle, food # thing: meal] It has been through a good deal, and is all the tenderer. There's no pork. Nobody has ever remarked on the ham.
+ [talk governor # on] "Good morning? Morning, yes. I've had it put before the afternoon."
+ [ask governor about anything # on] {&"What, '{said}'? Yes. I was about to say so. Let there be more of it."|"Quite right, '{said}'. My own idea. Have it put on a coin."}
+ [ask governor about pardon/spare/mercy/free the pig/save the pig/let her go # on] "Pardon? Pardon, yes. She's pardoned. She's an alderman. Somebody catch her and tell her."
+ [rosette, prize # thing: ribbon # minor # is: fixed] FIRST, it says, and underneath in pencil, TO THE BOTTOM OF THE HILL.
+ [take/wear rosette # on] You pin it on. A judge comes by, takes a core out of your sleeve, and says that you want another six months.
+ [sit/climb/jump/stand cheese # on] {cheese_off:It's still warm from the governor.|"Ah, that's reached it," says a voice underneath. "Left a bit."}
+ [drink; toast; drink toast/beer/ale; manifest beer/ale/wine/cider # on] A barrel bounds down the hill and bursts in your mug. "ABSENT PIGS!" roars the green, and she goes through the middle of it.
+ [ask governor about pig # on] "Pig? Pig, yes. I ordered it let out. Or caught. Which is it doing?"
+ [ask governor about cheese/hurt/stuck # on] {cheese_off:"Out? Out, yes. I'd finished."|"Under it? Under it, yes. I've always said that's the place for a governor."}
+ [tickle/pull/touch governor # on] {cheese_off:He giggles, and makes it a public holiday.|The legs go into three-four time, and the band follows.}
+ [eat/cut cheese # on] You eat inward for a while, and meet somebody coming the other way. "Occupied," he says.
- -> DONE

=== things_everywhere ===
+ [butcher, man, him # person: butcher] He runs with his cleaver held well behind him. It still has the shop's paper on it.
+ [pig, sow, ears # person: pig] Pink, level and flat out, in {twin:the groom's hat|the veil}. She has the look of somebody who has found her work.
+ [bride, her # person: bride # minor] She has her skirts in one fist and is gaining on the butcher.
+ [groom, bridegroom # person: groom # minor] He is being carried along in the cake. He has the ring held up over his head, out of the icing.
+ [wedding, guests, vicar, church # thing: wedding # minor # is: fixed] It has a pig-shaped hole through it from end to end. The two families, who weren't speaking, are going over a wall together.
+ [talk groom; ask/tell groom about anything # on] "I will!" he shouts, each time that he comes near her. "I still will!"
+ [ask crowd/bride/butcher about where is the groom/where's the groom/groom gone # on] "IN THE CAKE!" says everybody. It's the first thing that children here are taught.
+ [nun, nuns, choir # person: nun # minor] In close formation, with their sleeves rolled.
+ [boy, girl, children # person: boy # minor] He was really in bed with mumps. He has told it so often that he's in front.
+ [crowd, people, town, line, stranger, gowns, sticks, everybody # person: crowd] Every one of them has a hand an inch from its tail.
+ [band, drum # thing: band # minor # is: fixed] It began as a wedding march, and has had to be taken faster.
+ [veil # thing: veil # minor # is: fixed] {twin:You look for it, and see only the groom's hat.|It's generally agreed that she carries it better.}
+ [pin, gate, sty, pocket # thing: pin # minor # is: fixed] The pin of the sty gate, in the butcher's top pocket. It has been freshly greased.
+ [lane, street, green, peg, hill # thing: street # minor # is: fixed] It has more corners than it does awake, for skidding round.
+ [ask butcher about pin/gate/sty/let out; accuse butcher # on] "What pin? That's a toothpick. Who've you told? Do you like kidneys? Free, for life?"
+ [ask butcher about name/called/love # on] "Name? You don't name stock." He runs a few yards. "Maureen."
+ [ask butcher about pig/whose/owner/yours/belong # on] "Mine! Worst luck! Nothing but trouble! Look at that for a corner, did you ever see such a corner?"
+ [tell butcher about let it go/let her go/spare/don't kill/leave her/free/mercy/give up/stop chasing # on] "Let her GO? A valuable animal?" He drops his voice. "There's a gap in the hedge by the brickworks. I've been widening it since Easter."
+ [ask butcher about got out/get out/escape/escaped/happened/how did # on] "Gnawed through! Picked the lock! Gang of men! I was in bed, and I've witnesses, who's asking?"
+ [ask butcher about help/plan/catch/reward/what do I do # on] "Head her off! No, not there, she goes there! Head her off somewhere else!"
+ [ask butcher about who are you/himself/tired/how are you/all right/crying # on] "Thirty years a butcher! It's mostly been pies! Vegetable, if you look into them!"
+ [ask bride about ok/okay/all right/how are you/hurt/upset/ruined/sorry # on] "Ruined!" she yells, hurdling a pram. "Mother's fainted twice! Oh, I hope it never stops!"
+ [ask bride about veil/dress; give veil to bride # on] "It was my grandmother's! Everybody says that she's got her look!"
+ [ask crowd about why/chasing/catch it/caught/ending/how does it end/what happens # on] "What happens THEN," says a woman, shocked, "is that it goes round again."
+ [tell crowd about didn't happen/not true/lying/exaggerating/don't believe/weren't there/nonsense # on] Four hundred people roll up a trouser leg, at a run, and show you the same scar.
+ [ask crowd about big/size/how big/how fast # on] A man holds his hands apart to show you. His neighbour takes one of them, and walks off with it.
+ [cheer; cheer pig; clap; applaud # on] "GO ON, GIRL!" you bawl, and add, "Somebody stop her," like everybody else.
+ [marry/kiss pig; propose; propose pig # on] She has the veil, and the vicar is willing. But she's by you before the banns are out, and you are left at the horse trough.
+ [marry bride; propose bride # on] "Ask me on the next lap!" she yells. "I'm taking them in order!"
+ [kill/shoot/stab/cook pig; manifest gun/spear/crossbow # on] "That's not in it," says a small girl. Everybody runs on the spot until you have thought better of it.
+ [ask butcher about bacon/kill/slaughter/sausages # on] "Minute I catch her. Oh, the very minute. Only I get this stitch, see, whenever I'm close."
+ [ask butcher about anything # on] {&"Never mind '{said}'! Can't stop! Desperate to catch her!" He slows down to tell you so.|"Ask me after! There isn't an after!"}
+ [take pin # on] He lets you, then bursts into tears, then asks for it back, as it's all he'll have of her.
+ [talk pig; ask pig about anything # on] {&She gives you one small, bright, sidelong eye. It is not a day for interviews.|"Hrnk," she says. Three people will later swear that it was "Liberty".}
+ [catch/take/tie/stop pig # on] Your fingers close on warm air. "I NEARLY HAD IT," you hear yourself tell a stranger.
+ [ride pig # on] For eleven yards you're the finest horseman in the county. Then there's a washing line.
+ [befriend pig # on] You get in one scratch as she passes. Her back leg goes, and she takes the corner on three.
+ [harm pig; eat pig # on] The butcher falls over you, accidentally, several times.
+ [give anything to pig # on] She takes the {thing} at the gallop, like a mail coach, and is wearing it next time round.
+ [take/wear veil # on] "Leave it!" cries the bride. "It's the only bit anybody will remember!"
+ [talk bride; ask bride about anything # on] "I'd got as far as 'I'!" she yells. "I've never had so long to think about it!"
+ [kiss/befriend bride # on] There's a queue, and it's doing nine miles an hour.
+ [talk nun; ask nun about anything # on] "We're a silent order," she pants. "PIG!"
+ [talk boy; ask boy about anything # on] "I touched it! I did! Smell my hand!"
+ [talk crowd; ask crowd about anything # on] {&"I was stood just where you are," say four hundred people.|"No, no, you're telling it wrong. That comes after the nuns."}
+ [shout; say pig # on] It comes out of you like a cork. You had no idea how long you'd been wanting to.
+ [help butcher # on] You bellow that she went right. She went left. He squeezes your arm, and can't speak.
+ [harm butcher/crowd; trip butcher # on] He goes down, and takes eleven with him. You're asked if you could do that again by the fishmonger's.
+ [ask bride about groom/wedding/marry/love # on] "Him? I hardly know him! Look at him go, though! Is that marzipan?"
+ [ask crowd about happened/story/when/year # on] "The year of the long frost." "It was June." "It was both," says an old man, and that's accepted.
+ [ask pig about going/why/free/plan/running # on] She has no plans. It's what has kept her ahead.
+ [tell pig about stop/halt/sit/come here/here piggy/Maureen; say Maureen # on] One ear turns round and listens, all the way up the street. The rest of her has an engagement.
+ [play band; take band # on] You're handed the cymbals, and told that you'll know when.
+ [pray # on] The nuns, going by, say that they've tried that, and She is on the pig's side.
+ [examine me # on] Feathers, whitewash and a bit of somebody's bouquet. You have never looked so well.
+ [examine up # on] It was a perfect day. Even the people who say that it rained say that.
+ [manifest mud/puddle # on] She looks at it with longing as she passes. The alderman gets it.
+ [manifest camera/easel/painter/sketchbook # on] The whole town holds still for the picture, on one leg. She comes out as a pink line.
+ [become dog/wolf/fox # on] You nearly have her. You have nearly had her all your life, and so did your father.
+ [laugh # on] You have to hold on to a nun.
+ [sing; dance # on] The band takes it up, and runs off with it.
+ [manifest net/rope/lasso/cage/trap # on] It's a lovely {thing}. It gets the choir.
+ [manifest banana/butter/soap/grease # on] An old man looks at where you've put it, and moves it six inches to the left. He's right.
+ [become pig # on] "TWO!" screams somebody, and the older people have to be helped to a wall.
+ [manifest anything # on] {&"And then somebody turned up with {a_thing}!" It's in the story for good.|The {thing} is knocked over at once, and everyone feels that it has been made welcome.}
+ [become anything # on] {&"There was {a_thing} there," an old woman insists. "I've always said so, and they laughed."|You are given a place between the nuns and the trombone.}
+ [smell # on] Orange blossom, at speed, with pig behind it.
+ [listen # on] A crash, a pause, and one plate going round and round.
+ [wait # on] You stand still, and are in the lead again.
+ [missing # on] {&Nobody has put {a_thing} in yet. Tell it twice and it'll have been there.|"That's the year after you're thinking of," says someone.}
+ [tail, snout, trotters # thing: tail # minor # is: fixed] The tail has one and a half turns in it. There have been fights about the half.
+ [cleaver, apron # thing: cleaver # minor # is: fixed] Never used. He has put a cork on the corner, in case she should back into it.
+ [bouquet # thing: bouquet # minor # is: fixed] It was thrown at the first corner, and has been caught eleven times without slowing down.
+ [take/pull/touch tail # on] It pulls out straight, slips through your fingers, and goes back with a twang.
+ [take cleaver # on] "Oh, would you?" says the butcher. "Lose it, if you like. People do."
+ [take bouquet # on] You're next, everybody screams. Then a nun has it.
+ [say run/go on/good luck/freedom; praise pig # on] You cheer for the pig. So, you now notice, is everybody, in the form of threats.
+ [say oink/grunt/sooey/piggy # on] She looks round. Whatever you said, she is going to think it over for a lap.
+ [say that way/this way/over there/went left/went right; point # on] The whole line wheels where you point, and goes through the hatter's. It's felt to be an improvement.
+ [befriend butcher # on] "I'm all right," he sobs, at full gallop. "It's only that she's so good at it."
+ [buy pig; pay butcher; bet # on] "Sold!" cries the butcher. "To be collected by the purchaser! Everybody heard!"
+ [stop crowd; stop band # on] You hold up a hand. It is shaken by four hundred people, in passing.
+ [befriend boy; lift boy # on] You swing him up on your shoulders. He steers by the ears, and gives you mumps.
+ [manifest wall/fence/gate/barricade # on] She goes through it, and leaves her exact shape. It's in the Corn Exchange to this day.
+ [manifest wings/balloon # on] "Don't be silly," says an old woman, severely. "This really happened."
+ [manifest boar/piglet/piglets # on] She takes the next corner with her eyelashes down. The butcher wants to know what its prospects are.
+ [manifest bacon/sausage/pork # on] The band falters. Somebody puts his hat over it until she has gone by.
+ [manifest trumpet/horn/whistle # on] You sound the view halloo, and are joined by the hunt, who were after something else and like this better.
+ [manifest ring/confetti/rice # on] The vicar, running backwards, gets as far as "Wilt thou" before the horse trough.
+ [become bride/groom # on] You are married, somewhere about the fishmonger's, to whoever was alongside.
+ [become nun/priest # on] You tuck up your habit and find out what the priory does with its mornings. They are all in superb condition.
+ [become butcher/farmer/constable # on] You are appealed to on all sides to do something, and are careful not to.
+ [anything pig # on] {&You very nearly do. It'll be "did" by Christmas.|She was there when you started.}
+ [anything crowd # on] They all remember your doing that. Most of them say that it was their idea.
+ [anything butcher # on] He's glad of it. It loses him a good ten yards.
+ [anything bride # on] "Not now!" she yells. "It's the happiest day of my life!"
+ [say anything # on] "WHAT?" says the man next to you, and passes it on. It reaches the far end as "PIG!"
- -> DONE

=== epilogue ===
{has("caught-the-pig"): On Pig Day somebody always says that one person did catch it, and let go. They are told not to be morbid.}
{has("missed-the-pig"): Men who were there, and men who weren't, stand you drinks on Pig Day, and hold up a finger and thumb an inch apart.}
-> DONE
