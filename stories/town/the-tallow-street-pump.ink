# kind: town
# title: The Pump in Tallow Street
# errand: Watch who comes to the Tallow Street pump
# needs: taken-the-tenant
# unless: closed-the-tenant
# people: Ida Ince the woman, Iredale the crier
# unseen: tray, slate, riser, sentry, listener, boy, dust, chandler, whitewash, runner, owner, corner, dirt, bed, bridge, ferry, pole, flood, wall, cat, egg, bolster, lamp, saddler, sheet, oven, window, wheel, priory, barrow, shop, stairs, town, toll, mat, loaf, clock, bell
INCLUDE ../realm.ink

{visits == 0:
    Four people are waiting at the pump, and a yawn is going up and down the line. Mrs Dunmow has a kettle, Mr Quillet a carboy, Sister Bede two pails. Mrs Ansty holds her jug with the tongs.
    Ida Ince, the knocker-up, sits on the trough with her clay pipe, beside Iredale the crier, who is resting his voice.
- else:
    {visits % 2 == 0:The same four are at the pump. Mr Quillet has let his carboy run over.|There is ice on the trough. Sister Bede is breaking it with her forehead, to wake herself up.}
}
{has("rival") and not has("sarre-is-beaten"): "Your friend's been," says Ida. "In the grey. Asked what you'd be asking."}
{shunned(): {first_time("shunned"):Nobody makes room. It has got about what became of your other clients, and they all have their hands in their sleeves.|They see you coming, and close up.}}
-> pump

=== function traced() ===
~ return has("right-rent-runner") or has("wrong-rent-runner")

=== function failed(job) ===
~ return has("closed-" + job) and not has("owed-by-" + job) and not (job == "the-mother" and has("jar-found"))

=== function shunned() ===
~ return failed("the-mother") + failed("the-great-cheese") + failed("the-confession") + failed("the-changeling") + failed("the-gaol") + failed("the-hill-child") + failed("the-knocking") + failed("the-message") + failed("the-sage") + failed("the-sword") >= 2

=== pump ===
- (here)
* {not traced() and not shunned()} [Drop a penny by each of them # also: drop penny/coin/pennies; throw penny/coin]
    -> pennies
* {not traced() and shunned()} [Drop silver, since they scorn your pennies # cost: 4 coin # also: drop penny/coin/pennies/silver]
    -> pennies
* {not traced()} [Ask them all how they are sleeping # also: ask queue about sleep/sleeping/tired/night/dreams]
    "Not a wink, dear, {has("rent-runner-is-dunmow"):I said to the saddler, it's as if there was somebody I ought to look in on, and he said there's the lodger|and my slippers wet through, I said to the saddler, and he said it's the roof}."
    "I don't say badly," says Mr Quillet, "{has("rent-runner-is-quillet"):or not unhappily, that is. One wakes feeling that one has been of use|or not, that is, lying down. I have found myself in the shop}."
    "He giveth His beloved sleep," says Sister Bede, "{has("rent-runner-is-bede"):and me a sore back. I woke up saying 'There, there'. Me|and I get grit in my sheets. Don't ask me whose}."
    "Do you ever wake up tired, love?" says Mrs Ansty. "{has("rent-runner-is-ansty"):And sorry for something? And not know how small it is?|With your door open? And one of the books gone warm?}"
    -> here
* {not traced() and not has("tenant-had-favour") and (has("owed-by-the-mother") or has("owed-by-the-confession") or has("owed-by-the-sword"))} [Ask an early riser who owes you # clue: rent-runner.stoop]
    {
    - has("owed-by-the-mother"): Ilse Varrow is passing with a tray. "Last night? In the gutter? Who else is up at three? No, no face, it had a blanket on. It bent {clue}. Is that all?"
    - has("owed-by-the-confession"): Hurd is waiting to use the pump when everyone has gone. "I wake at four, and I saw it go by. It was muffled, or I could give you the weight. It bent {clue}."
    - else: Dilys Yeo has stood a night's sentry for you, unasked. "One figure, in a blanket, bending {clue}. Then I was asleep on my feet. Permission to be ashamed?"
    }
    The others have noticed you being told things. You won't get another favour here. # fact: tenant-had-favour # noted: last night the runner was seen to bend {clue}
    -> here
* {not traced() and not has("tenant-had-favour") and (has("owed-by-the-knocking") or has("owed-by-the-sage") or has("owed-by-the-message"))} [Ask a good listener who owes you # clue: rent-call.length]
    {
    - has("owed-by-the-knocking"): Gwen Jessop still lies awake, counting. "It comes up through the floor, on rent night. Not a knock. Softer. Wait. {clue == "three":Three|Four}. It's always {clue}."
    - has("owed-by-the-sage"): "I DON'T HEAR IT, I GET IT IN THE TEETH," says Vida Enderby. "EVERY BELL IN THE SHOP HUMS. {clue == "three":THREE|FOUR} TIMES."
    - else: A boy brings a slate from the Lathoms' yard. Something shakes the stone dust there on rent night, and it has been counted for you. It has {clue} strokes on it, beautifully cut.
    }
    The others have noticed you being told things. You won't get another favour here. # fact: tenant-had-favour # noted: on rent night something sounds {clue} times
    -> here
* [Ask Ida and Iredale about the flood # also: ask Ida/Iredale about flood/pole/ferry/tolls/bridge]
    "Took my pole," says Ida, so low that you have to lean in. "It's been peas since." # know: Ida Ince, the knocker-up, lost her pole in the flood. She has used a pea-shooter since.
    Iredale writes on his cuff, to save his throat. BRIDGE TOLLS BEFORE. FERRY TIMES AFTER. He points with his chin at the brown line along the chandler's whitewash. # know: The crier has cried the ferry times since the flood, and the bridge tolls before it. The flood left a tide mark on the chandler's wall.
    "They'll tell you I bawl," Ida adds. "I've never raised my voice in my life. It's just how it sounds from inside a bed." # know: Ida knows that she whispers. Her customers think that she bawls, and their idea of her bluffs.
    -> here
* {traced()} [Watch what the runner's hands do]
    Awake, they are only waiting for water. But one of them has strayed to the edge of the trough, and is {has("dragon-awake-is-tortoise") or has("dragon-awake-is-carp"):going over the stone with a thumbnail, in little rounds, as if getting something out of the cracks. It may be just a liking for clean stone|hovering over the moss with one finger, hardly denting it. It may be just the cold}.
    Then it goes {has("dragon-want-is-regard") or has("dragon-want-is-dark"):up to its owner's brow, and stays there. The light is rather flat today|under its owner's arm, and stays there. It is a long time to stand holding a pot}.
    -> here
+ [Leave them to it # also: leave; goodbye]
    The yawn follows you to the corner.
    -> DONE

= pennies
Mrs Dunmow sinks straight down, like a curtsey. # about: rent-runner.dunmow.stoop = bends at the knees
<> She spits on it for luck, and says that she'll put it towards. # about: rent-runner.dunmow.penny = spits on a penny
<> It clicks on her wedding ring. # about: rent-runner.dunmow.ring = a ring
Mr Quillet lowers himself by the knees, as he advises. # about: rent-runner.quillet.stoop = bends at the knees
<> He blows the dirt off it, away from the public. # about: rent-runner.quillet.penny = blows on a penny
<> There is no ring on any of his fingers. # about: rent-runner.quillet.ring = no ring
Sister Bede folds at the waist, and blots out the street. # about: rent-runner.bede.stoop = bends from the waist
<> "Filthy lucre," she says, and spits, and rubs. # about: rent-runner.bede.penny = spits on a penny
<> No ring would go over those knuckles. # about: rent-runner.bede.ring = no ring
Mrs Ansty tips over stiff-legged, like a hen. # about: rent-runner.ansty.stoop = bends from the waist
<> She blows on it, in case there's writing. # about: rent-runner.ansty.penny = blows on a penny
<> Ansty's ring is on the hand that keeps it. # about: rent-runner.ansty.ring = a ring
-> here

=== things ===
+ [Ida Ince, Ida, knocker-up, her # person: woman] A small woman in clogs. She is looking at your left ear, and knows just what it would take.
+ [Iredale, crier, him # person: town crier] His father's green coat, and a stocking round his throat. He has stuffed his handbell with a sock.
+ [Mrs Dunmow, Dunmow, landlady # person: woman] She has pouches under her eyes, and a wedding ring sunk in her finger. # about: rent-runner.dunmow.ring = a ring
+ [Mr Quillet, Quillet, druggist # person: man] He is asleep for about one word in five. No ring, though he has been seen pricing them. # about: rent-runner.quillet.ring = no ring
+ [Sister Bede, Bede, nun # person: nun] Boiled pink, and bare to the shoulder, fingers and all. # about: rent-runner.bede.ring = no ring
+ [Mrs Ansty, Ansty # person: woman] She has turned her wedding ring round, so that the motto is inside. # about: rent-runner.ansty.ring = a ring
+ [queue, line, four, people, them # person: crowd] Any of them would drop where they stood, if you said the right thing softly.
+ [pump, handle, lion # thing: pump # is: fixed] An iron lion's head, being sick.
+ [trough, water, ice, moss, stone # thing: trough # is: fixed] There is not a penny in it. There used always to be a few.
+ [kettle, pot # thing: kettle # is: fixed] Mrs Dunmow has brought it out with the cosy on, and left the lid at home.
+ [carboy # thing: bottle # minor # is: fixed] Two gallons, in wicker. It is already labelled QUILLET'S RESTORATIVE.
+ [pails, pail, buckets, bucket # thing: bucket # minor # is: fixed] One is marked FACES. The other isn't marked.
+ [jug # thing: jug # minor # is: fixed] It once said A PRESENT FROM somewhere. Mrs Ansty has had that ground off.
+ [tongs # thing: tongs # minor # is: fixed] She has forgotten that she has any other way of holding things.
+ [pipe # thing: pipe # minor # is: fixed] Clay, an inch long, and upside down. There's a dried pea in the bowl.
+ [cuff, cuffs, coat, sleeves # thing: sleeve # minor # is: fixed] Iredale's whole morning is on his left cuff. NO. NO. TWO RASHERS. I SAID NO.
+ [shoes, feet, slippers, boots, clogs, soles # thing: shoe # minor # is: fixed] Slippers, galoshes, sandals and a man's boots. All four pairs are wet, but then they are standing at a pump.
+ [hands, fingers, fingernails, nails, rings, ring # thing: hand # minor # is: fixed] They're wrapped round handles, or up sleeves. You would see them at work if there were something to pick up.
+ [penny, pennies # thing: coin # minor # is: fixed] There's none on the ground. Eight eyes keep going down to make sure.
+ [ask Ida about sleepwalk/sleepwalks/sleepwalking/sleepwalker/walks in their sleep/walk in their sleep # on] "One of those four," breathes Ida. "It has a blanket over its head, and I've sixty windows to do.{not traced() and not pump.pennies: Drop a penny, and see how they each go down.}"
+ [ask Ida about at night/sees at night/see at night/seen anything/seen anyone/anything strange/anything odd/who's about/before dawn # on] "Cats. The baker. Something in a blanket, that clinks. I don't look. I'm paid to look up."
+ [ask Ida about knocker-up/knocker up/what do you do/who are you # on] "I wake people. Penny a week, twopence if you argue. It's a pea on the pane till I see a face."
+ [ask Ida about pipe/puff/smoke/tobacco # on] "You can have a suck. There's been nothing in it since I was married."
+ [ask Ida about whisper/whispering/speak up/louder/quiet/bawl/can't hear # on] "There's next door to think of," she whispers. "They're not till half past six."
+ [ask Ida about wake me/knock me up/hire you/how much # on] "Over the saddler's? I've tried you. Used a quarter of a pound."
+ [ask Ida about tired/yawn/yawning/queue/those four/these people/Dunmow/Quillet/Bede/Ansty # on] "All four of them, every morning, face like a dropped pie. Only one's earned it. The rest have caught the yawn."
+ [ask Ida about Iredale/crier # on] "We get on. He's got nothing left by the time I see him, and I never had any."
+ [ask Ida about pump/water/waiting/taking so long/whose turn # on] "It's nobody's turn. It's been nobody's turn since seven. I'm stopping to see how it comes out."
+ [ask Iredale about sleepwalker/sleepwalk/runner/night/seen anything/rent/dragon # on] IN BED BY EIGHT, he writes. WITH A POULTICE. He underlines it, and points the pencil at Ida.
+ [ask Iredale about who are you/name/job/work/crier/himself/coat/father # on] IREDALE, SON OF IREDALE. He adds, smaller, HE WAS LOUDER.
+ [ask Iredale about speak/speak up/say something/shout/oyez/why write/writing/cuff/laundry # on] He shakes his head, and holds up three fingers. That's how many shouts he has left in him today, and they are all sold.
+ [ask Iredale about goat # on] BROWN. ANSWERS TO NOTHING. He covers it with his hand until noon.
+ [ask Iredale about announce/announcement/advertise/cry something/price/how much # on] FARTHING A WORD. DEATHS HALF. He looks you over. BOOK EARLY.
+ [ask Dunmow about tired/so tired/sleep/sleeping/yawning/night/sleepwalk/slippers/how are you # on] "Well I go up at nine, dear, and I said to the saddler I said I might as well have been beating carpets, and he said have you, and I said not to my knowledge."
+ [ask Dunmow about kettle/tea/water/waiting # on] "It's for your shaving water, dear, or it was when I came out, and I don't grudge it, I only mention that it's extra."
+ [ask Dunmow about Josephine/Magathea/pennies/penny/runner/dragon # on] "Paid on the nail, hers is, and all in coppers, and the chandler says it's wet, and I said I wouldn't mind wet, I said some of us would be glad of damp."
+ [ask Quillet about tired/so tired/sleep/sleeping/yawning/night/sleepwalk/how are you # on] "I would not say tired. I would say that the sufferer, on rising, has the sensation of having already done so. I take something for it, and then something for that."
+ [ask Quillet about carboy/in the carboy/water/restorative/bottle # on] "At present, nothing. Shortly, what a layman would call water. It is the standing in the shop that makes it fourpence."
+ [ask Quillet about delobia/dose/drug/buy # on] "Not at the pump! I don't say that I have heard of the article. I say that I open at nine."
+ [ask Quillet about Josephine/Magathea/pennies/penny/runner/dragon/rent # on] "I could not swear that I know nothing of it, since I should have to know what it was that I did not. Why, has somebody seen me?"
+ [ask Bede about tired/so tired/sleep/sleeping/yawning/night/sleepwalk/how are you # on] "Watch and pray, it says. I've bags under my eyes you could carry turds in. Mind your own."
+ [ask Bede about pails/pail/buckets/water/baths/cistern # on] "Wash me, and I shall be whiter than snow. There's a drayman in my tub who'll take six more of these to get to grey."
+ [ask Bede about dragon/Josephine/Magathea/pennies/penny/runner/rent # on] "Thou shalt tread on the dragon, and I've trodden in worse. I know nothing about it, nor anybody's rent. You people."
+ [ask Ansty about tired/so tired/sleep/sleeping/yawning/night/sleepwalk/how are you # on] "Do I look it, love? Would you sleep, with that barrow under the window? And who is it keeps putting my boots back the wrong way round?"
+ [ask Ansty about tongs/jug/uses tongs/use tongs # on] "Am I, love? So I am. But you never know what's got a maker's name on the bottom, do you?"
+ [ask Ansty about barrow/books/book # on] "I've left the brick in charge. Did you come by that way, love? Was the arch still the same shape?"
+ [ask Ansty about dragon/Josephine/Magathea/pennies/penny/runner/rent # on] "Is that who you're after, love? What'll you do when you've got them? Will you wake them, with all that in their head?"
+ [ask queue about sleepwalk/sleepwalks/sleepwalker/sleepwalking/rent/runner/Josephine/pennies/dragon # on] Each of the four has a cousin who did that. Each looks sorry for the other three.
+ [ask queue about whose turn/who's next/who's first/waiting/how long # on] "After you," they all say, and that uses them up for a while.
+ [pump water; pump; take water; fill carboy/pails/jug # on] You throw your weight on the handle. The lion retches twice, and brings up a gallon, at which everybody gazes.
+ [drink; drink pump/trough # on] You put your mouth under the lion's. It is cold enough to ring, and tastes of coppers.
+ [help Bede; help Bede with pails; take/lift/carry pails # on] "Bear ye one another's burdens," says Sister Bede, "and get your thumb out of that, it's for faces."
+ [help Quillet; take/lift/carry carboy # on] "Most kind. From below, if you would. Though I must warn you that it counts as a sample."
+ [take jug/tongs; help Ansty # on] "With your bare hands, love? After where they've been? Weren't you holding a newspaper yesterday?"
+ [push front; go front; jump/cut/skip queue # on] You walk to the head of the line. Nobody objects. They're relieved to see it done by somebody who knows how.
+ [front # thing: place # minor # is: fixed] It's whichever end has Mrs Dunmow. She believes that she's last.
+ [give penny/coin to anyone # on] "What's that for?" It's handed back. Found money is another matter: they'd all go down for that.
+ [watch queue/Dunmow/Quillet/Bede/Ansty # on] You give it five minutes. Mr Quillet's chin goes down by stages, and Mrs Dunmow, who was talking to it, follows.
+ [ask Ida about runner/rent/dragon/call/words # on] "I go by it most weeks, and it drops out of my head by breakfast. It'll be in there somewhere. Wipe your feet."
+ [ask Ida about Sarre/grey/friend # on] "Never had to knock him up. There's always one of him awake."
+ [talk Ida # on] "Morning," she whispers. "Or it was. You've missed the best of it."
+ [talk Iredale # on] He finds GOOD MORNING already on his cuff, and points to it.
+ [talk Dunmow # on] "Oh, it's you, dear, up, I said to Mr Quillet that looks like my lodger only it's standing."
+ [talk Quillet # on] "Good morning. That is not to be taken as a medical opinion."
+ [talk Bede # on] "Peace be with you. You've a tidemark behind that ear."
+ [talk Ansty # on] "Hello, love. Out in the air? Did somebody make you?"
+ [ask Ida about anything # on] "Ask me at five," she whispers. "I'm no good once people are up. I can do who's about at night, or the flood."
+ [ask Iredale about anything # on] He writes '{said}' on his cuff, counts the letters, and shows you the price.
+ [ask Dunmow about anything # on] "Well I was saying that very thing, dear, and she said it's no use asking you, you're never awake, and I said no, nor paid up."
+ [ask Quillet about anything # on] "I couldn't recommend '{said}'. Not in the street. I have it in two sizes."
+ [ask Bede about anything # on] "Ask, and it shall be given you, round the ear. Shift. You're in my pail."
+ [ask Ansty about anything # on] "Is it that that's keeping you up, love? Or is it the other thing, behind you?"
+ [accuse anyone # on] "Me?" they all say, and each looks, privately, at a set of fingernails.
+ [say is that you/get the door/did you lock up/let the cat out # on] It is no good on people who are awake. Mrs Dunmow says that she was saying the same only yesterday.
+ [use/pull pump; help anyone; fill kettle # on] You pump for all four. None of them notices when theirs is full.
+ [yawn; wait # on] It goes down the line and comes back to you with interest.
+ [Show a note # shown: rent-runner.stoop] {clue == "at the knees":Mrs Dunmow and Mr Quillet both say that anybody with a back does it so. Each then looks at the other.|"That's how it's done, if you've any hams," says Sister Bede. "Is it, love?" says Mrs Ansty. "Do you do it in your sleep?"}
+ [Show a note # shown: rent-runner.ring] "Bare hands?" whispers Ida. "That's going back. Nobody's put a bare hand in that gutter since the silt."
+ [Show a note # shown: any] It is passed down the line. Mrs Ansty takes it in the tongs, and hands it on without looking.
+ [listen # on] The pump gasps. Four jaws creak.
+ [smell # on] Tallow, and from somebody, river mud. They are standing too close to tell.
+ [missing # on] If {a_thing} was dropped here, somebody has had it in the night.
+ [handbell, sock, stocking # thing: bell # minor # is: fixed] He has it upside down on his knee, like something that has only just gone off to sleep.
+ [pea-shooter, peashooter, peas # thing: pipe # minor # is: fixed] Behind Ida's ear. The mouth end is worn as bright as a wedding spoon.
+ [gutter, cobbles, street, ground, drain # thing: street # minor # is: fixed] Somebody has been along every crack. It's the cleanest gutter in Teradar.
+ [tide mark, brown line # thing: stain # minor # is: fixed] Chest high, and level as a shelf. The chandler whitewashes up to it from both sides.
+ [eyes, faces, pouches # thing: face # minor # is: fixed] Eight eyes, and not enough open to make up three.
+ [wake/shake/pinch queue/Dunmow/Quillet/Bede/Ansty; shout # on] All four say that they were only resting their eyes. Ida thinks it a very amateur job.
+ [sing # on] At the second line they begin to lean together, like stooks. You stop while they can still be got apart.
+ [knock/take handbell; remove handbell # on] It says "tup". Iredale writes THAT WILL BE A PENNY.
+ [take/use pea-shooter # on] "Seven years' apprenticeship," whispers Ida. "You'd swallow it."
+ [smoke pipe; take pipe # on] "It's not lit," Ida breathes. "It's for keeping my lips in."
+ [sit; sit trough # on] They make room. The cold comes up through you, and you see why these two are the ones awake.
+ [wash; enter trough; swim # on] "Behind the ears," says Sister Bede, from habit, with her eyes shut.
+ [wet anyone; throw trough at anyone # on] The drops run down. It's generally felt that it may be coming on to rain.
+ [search trough; search pump; search gutter # on] You go in to the elbow, and get a numb arm. Whoever comes here is thorough.
+ [take/lift kettle # on] You take the weight. The hand stays where it was, carrying on without it.
+ [follow anyone # on] You get ready to. Nobody is going anywhere, as they've lost track of whose turn it is.
+ [enter queue; push queue # on] You stand on the end. Within a minute you're thinking about your pillow.
+ [give coffee/tea/drink to anyone # on] It's passed along, and each of them warms their hands on it.
+ [befriend anyone # on] A head comes down on your shoulder, and grows heavy. You stand it up again.
+ [harm anyone # on] Something stings your left ear. Ida is looking at the sky.
+ [ask Ida about job/work/knocking up/customers/peas # on] "Sixty windows by six," she whispers. "I've seen this whole town with its mouth open."
+ [ask Ida about who wakes you/own sleep/herself # on] "Nobody knocks me up. I stay up, and have it after, when it's cheaper."
+ [ask Ida about Josephine/Magathea # on] "Used to throw a boot. These six years she comes to the window and thanks me."
+ [ask Iredale about voice/throat/news/cry/crying # on] He writes NOON, and under it, LOST, A GOAT. You aren't to tell anybody beforehand.
+ [ask Dunmow about rent/owners/Friday # on] "Not at the pump, dear, I never speak of it out of doors, I said to the saddler I wouldn't, but it's Friday."
+ [ask queue about anything; talk queue; say anything # on] {&It's handed down the line, and has become a yawn by the third person.|They all nod. One or two don't come up again.}
+ [anything pump # on] The lion coughs, and does a little on your shoe.
+ [anything trough # on] The water shivers, and settles, and shows you somebody who could also do with a night's rest.
+ [anything kettle/carboy/pails/jug/tongs # on] Its owner says "After you," to nobody, and holds on.
+ [anything queue # on] It sways, and closes up, like weed after an oar.
- -> DONE
