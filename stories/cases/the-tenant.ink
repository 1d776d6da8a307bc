# kind: case
# title: The Tenant
# client: Josephine
# order: last
# pay: 15
# days: 5
# unseen: home, straight, chair, owners, stock, prioress, boy, cake, comes, air, four, pin, doorway, slice, felt, weathercock, nightclothes, basket, shutters, prop, hatbox, dog, yard, keep, passage, stonecutter, corner, rim, dock, skirt, fanlight, frame, chute, rolls, rope, judge, bench, shell, cobweb, bowl, tent, dandelion, fish, ring, basin, pillow, spot, line, drips, blanket, sun, stair, ride, stitch, night, ship, horse, mat, saucer, flood, pump, sky, dragon, crowd, hat, cup, street, town, bucket, brick, beam, gate, drain, eel, dray, ferry, shoe, beans, bed, cat, barrow, priory, school, tortoise, toad, carp, bat, cellar, cistern, roof, courthouse, egg, chalk, crier, chandler, towpath, market, flour, blind, glove, hairbrush, nail, tongs, curlers, nightshirt, cuff, plate, apple, wall, lamp, bell, pole, cloak, bolster
# places: chandlers-stairs, back-of-the-crowd, knocking-up
# known: A sleepwalker brings Josephine's rent. It was one person until the flood, and has been another since. All four who might be it use the pump in Tallow Street.
# known: The runner does something to each penny before leaving it, just before dawn. Nobody awake has seen what. You would have to suffer a whole night in the Realm.
# known: The dragon has always called its runner with the same few words. Only the old runner's sleep knows how they end, and it has gone into Madness. Josephine has its nightcap.
# known: Only the right answer to what the dragon is, with a note to prove it, will give you a hold over the dragon. Get its want wrong, and it may be too frightened to be of use. It will take no kindness from anybody who names it wrongly.
# known: Each sight of the dragon's own is a Sanity check, and whoever fails gets no second look. Go with your nerve mended.
# account: Until the flood, Josephine's rent was brought by [rent-first]. Now it is brought by [rent-runner], who gets out of bed at the words [rent-call].
# account: Awake, the dragon is [dragon-awake]. What it wants most is [dragon-want].
// Each blank but the past has one sign at a stake: penny at dawn, tune in Madness, hide in the Far Realm, hurt by Witchlight.
// The last three are each a Sanity check that can be failed only once, and Josephine has something to judge each by.
// The ring is seen only in old memories. Every "only" leaves a pair that nothing but the staked sign can part.
# question: rent-runner = Who brings Josephine's rent now?
# note: the rent is brought by ___
# changed: years
# accuses
# sign: stoop = the runner bent ___
# sign: penny = the runner ___ each penny
# sign: ring = the runner wore ___
# dawn: penny
# answer: dunmow = Mrs Dunmow, your landlady
# shows: stoop = at the knees; penny = spat on; ring = a ring
# omen: She who climbs one stair with her hand out climbs another with it full, and you have heard her go.
# answer: quillet = Mr Quillet, the druggist
# shows: stoop = at the knees; penny = blew on; ring = no ring
# omen: He sells sleep under the counter and takes none himself, he thinks. Look at the soles of his feet.
# answer: bede = Sister Bede, of the baths
# shows: stoop = from the waist; penny = spat on; ring = no ring
# omen: The cleanest hands in Teradar are in the gutter every night, and rise for prayers none the wiser.
# answer: ansty = Mrs Ansty, of the book barrow
# shows: stoop = from the waist; penny = blew on; ring = a ring
# omen: She has kept every word out of her head, and so there was room in it for an errand.
# question: rent-first = Who brought it until the flood?
# note: until the flood the rent was brought by ___
# formerly: rent-runner
# question: rent-call = With what words does the dragon call its runner?
# note: the runner is called with ___
# changed: never
# sign: length = the call was ___ words long
# sign: tune = the call went ___ at the end
# plain: length, tune
# answer: you = "Is that you?"
# shows: length = three; tune = up
# only: rent-runner is dunmow/quillet
# omen: It is asked in the dark of the only person it could be, and nobody has ever answered no.
# answer: door = "Get the door"
# shows: length = three; tune = down
# only: rent-runner is dunmow/quillet
# omen: Two lie warm, and a third stands knocking. It is what the quicker of the two says.
# answer: lock = "Did you lock up?"
# shows: length = four; tune = up
# only: rent-runner is bede/ansty
# omen: You did. You know that you did. You are on the stairs already, with cold feet.
# answer: cat = "Let the cat out"
# shows: length = four; tune = down
# only: rent-runner is bede/ansty
# omen: It is done with bags by the careless, and with doors by the married.
# question: dragon-awake = What is the dragon when it is awake?
# note: the dragon is ___
# changed: years
# sign: home = the dragon lies somewhere ___
# sign: hide = from outside, the sky is ___
# plain: home, hide
# answer: tortoise = the tortoise that props the school door
# shows: home = dry; hide = plated
# only: rent-call is you/lock
# omen: The sky has a roof of its own, and holds the way open for children, who wipe their feet on it.
# answer: toad = the toad in the Eel's cellar
# shows: home = wet; hide = soft
# only: rent-call is door/cat
# omen: The sky squats under the feet of the merry, in the drip of their drink, with its gold eyes shut.
# answer: carp = the carp in the priory cistern
# shows: home = wet; hide = plated
# only: rent-call is door/cat
# omen: The sky hangs in the dark in a coat of pennies, and holy women drink its bed.
# answer: bat = the bat in the courthouse roof
# shows: home = dry; hide = soft
# only: rent-call is you/lock
# omen: The sky was hanged above the judge without a trial, and has wrapped itself in its own hands.
# question: dragon-want = What does the dragon want most?
# note: the dragon wants ___
# changed: never
# sign: asks = the dragon asks for ___
# sign: hurt = the dragon feels the lack in its ___
# plain: asks, hurt
# answer: warmth = warmth at its side
# shows: asks = something; hurt = side
# only: rent-runner is dunmow/bede
# omen: It wants what the loaf has at six and has lost by nine.
# answer: regard = somebody to look it in the eye
# shows: asks = somebody; hurt = eyes
# only: rent-runner is quillet/ansty
# omen: It wants what is paid without a purse, and what the statue gets for nothing.
# answer: company = somebody to lie beside it
# shows: asks = somebody; hurt = side
# only: rent-runner is quillet/ansty
# omen: It wants what two is, and three is not.
# answer: dark = dark, to rest its eyes
# shows: asks = something; hurt = eyes
# only: rent-runner is dunmow/bede
# omen: It wants what is in every shut box, and gets out before you can see it.
INCLUDE ../realm.ink

// Which animal the player is going after: the one that they named.
VAR quarry = ""

{
- stage == "offered": -> offer
- stage == "late": -> late
- not traced(): -> ask_runner
- else: -> ask_dragon
}

=== function traced() ===
~ return has("right-rent-call") or has("wrong-rent-call")

=== function runner() ===
{
- has("rent-runner-is-dunmow"):
    ~ return "Mrs Dunmow"
- has("rent-runner-is-quillet"):
    ~ return "Mr Quillet"
- has("rent-runner-is-bede"):
    ~ return "Sister Bede"
}
~ return "Mrs Ansty"

// The words that the player gave Josephine, right or wrong.
=== function call() ===
{
- has("rent-call-said-door"):
    ~ return "get the door"
- has("rent-call-said-lock"):
    ~ return "did you lock up"
- has("rent-call-said-cat"):
    ~ return "let the cat out"
}
~ return "is that you"

=== function watched() ===
~ return has("rival") and not has("sarre-is-beaten")

=== function failed(job) ===
~ return has("closed-" + job) and not has("owed-by-" + job) and not (job == "the-mother" and has("jar-found"))

=== offer ===
{
- visits > 0:
    Josephine has the stocking ready on the desk. "I haven't changed my mind," she says. "I've tried."
    -> talk
- has("met-josephine"):
    Josephine has sent for you, and there's no toast.
    "I was happy yesterday," she says. "Nothing special, I was drying a cup. And I thought, that was hers, and I've had it. It went down my back like a key. Is that usual? So I've got to know how I came here and whether it can be undone. Whatever it comes to."
- else:
    The note says to come to the office over the chandler's. It belongs to Magathea, the town's psychonaut before you. You know the woman at the door by sight, and greet her by that name. # fact: met-josephine
    "I'm not her," she says. "I'm Josephine. I was a face at the back of other people's dreams. Six years ago something put Magathea out of this body and put me in, and she's still down there, by a ship. I love it here. But I've got to know if it can be undone." # lead: dry-ship
}
* [Ask what she has to go on]
    "Two things. I've been dusting round them for years."
* [Warn her what it may come to]
    "I go back, and I don't know I was ever here. Yes. Please don't say it again, I've only so much of this."
- Magathea's casebook lies open at its last line: "Dream dragon. Must be something when it's awake. Going to look." # tome: her-casebook
{has("knows-she-went"):"She found out, and went into that water so as not to know," says Josephine. "And here am I asking you to know it. My ears have gone hot."}
"And somebody pays my rent." She empties a stocking. The coins are green, and bent, and one has been through a horse. "It's all money that people have lost. It's on the mat every week, and I can never stay awake to see. If that's the dragon, it's got someone running its errands, asleep. Find them, and what it says to get them up. Then we can call them ourselves, and ask."
- (talk)
+ [Take the job # accept # also: yes; say I'll do it/I will do it/I'll take it/I'll help]
    -> briefing
* [Ask why it would pay her rent]
    "I think it's like putting out a saucer," she says. "I don't believe it's wicked. I think it's just so big that anything it does is done to somebody."
    -> talk
+ [Tell her to sleep on it # also: no; leave]
    "That's kind," she says. "It's meant to rain tomorrow, too. But do come back."
    -> DONE

= briefing
"Four people near here are tired for no reason. You'll find them at the pump. And Mr Ibbotson downstairs may have seen something, or the crier, or Ida who knocks people up for work. Only it's been two different ones. The footsteps changed at the flood. I'd like to thank both."
She turns a penny over. "They do something to each of these, on the mat, just before it gets light. I hear it in my sleep. You'd have to stay down the whole night to see."
* [Ask what became of the first one]
    "They woke up all right, whoever it was. But the part that did the walking never went home." <>
* [Ask who would know the words]
    "The first one. Not the person, the part that did the walking. It never went home." <>
- She takes a nightcap out of the drawer, at arm's length. "It left this. The Seekers have seen it, one level down in Madness, still listening."
"And do be well, first. She's put that anything of the dragon's takes all the nerve you have, and that if you flinch, it isn't there a second time."
{
- has("promised-the-owners"): The tassel is swinging. You have promised the end of this trail to somebody else, and she is thanking you.
- watched(): Across the street, a blind that has been down all week goes up four inches. He wants what you want, now, and will be in those memories every night.
}
-> DONE

=== ask_runner ===
{visits % 5:
- 0: Josephine has put flour down on the stairs to catch footprints. Somebody has swept it up for her.
- 1: Josephine is going round the room touching things, once each.
- 2: Josephine has been to the market and tried one of everything. "I don't like celery," she says proudly.
- 3: "I keep swallowing," says Josephine. "There's nothing there. Does yours do that, before things?"
- else: Josephine is labelling the keys, for whoever has them next.
}
{watched(): {visits % 2 == 0:"Mr Sarre called. He wanted to know whose memories you'd been in. I said I mustn't say, and then he said three, and watched my neck."|There are two cups on the desk. "He didn't drink it," she says. "He only asked how far you'd got."}}
- (here)
+ [Tell her who, and with what words # report]
    -> first_verdict
* [Ask what it said when it fetched her # also: ask Josephine about words/call/voice/fetched]
    "I hadn't ears then, as such." She shuts her eyes. "{has("rent-call-is-you") or has("rent-call-is-lock"):I remember there was a little gap after, and I felt I ought to put something in it. But I'd never been spoken to. It may always leave a gap.|I remember I was moving before it had finished. It didn't seem to be up to me. But then nothing ever had been.}"
    -> here
+ [Put on the nightcap, and go after it # follow: lammia 1 the-old-runner # cost: 2d4 sanity # also: wear nightcap]
    It is still warm. Josephine ties the strings under your chin, and her voice goes a long way off, asking if that's too tight. Somebody wonderful is just about to need you.
    -> DONE
+ [Say that you need another night # also: leave; no; say more time/not yet/no news]
    "Oh, what a shame," she says, and can't keep her face straight.
    -> DONE

=== first_verdict ===
{
- has("right-rent-runner"): Your suspect denies it, yawning, and a bent penny drops out of one cuff.
- has("wronged-dunmow"): Mrs Dunmow, asked if she gives money to lodgers, has to be helped to a chair. The owners hear of it, and have her kitchen measured. # fact: blamed-the-wrong-runner
- has("wronged-quillet"): Mr Quillet hears "night deliveries", and pours half his stock down the drain. The eels dream for a week. # fact: blamed-the-wrong-runner
- has("wronged-bede"): The prioress hears of it, and Sister Bede is locked in at night. A drunk whom she would have fetched in lies out in the frost. # fact: blamed-the-wrong-runner
- else: Word gets round that Mrs Ansty has money to give away, and her barrow is turned over for it. A boy picks up one of the books. # fact: blamed-the-wrong-runner
}
{has("right-rent-first"):Josephine takes a cake to the one who did it before, who has no idea why, and cries all over it. # fact: tenant-thanked-the-first}
At three that night you stand on the chandler's step, with Josephine holding your coat.
* [Say the words, as if half asleep # also: {call()}; call; call runner]
- (called) {has("right-rent-call"):You hardly breathe them. Somewhere a bed creaks.|Nothing stirs. You try it louder. In the end Josephine goes through everything that she has ever heard through a bedroom wall, at the top of her voice, with windows going up all round. At last a door opens.} <>
{runner():
- "Mrs Dunmow": Up the street comes Mrs Dunmow, in her curlers.
- "Mr Quillet": Up the street comes Mr Quillet, in a nightshirt. # fact: runner-was-quillet
- "Sister Bede": Up the street comes Sister Bede, barefoot. # fact: runner-was-bede
- else: Up the street comes Mrs Ansty, carrying her tongs.
}
<> The eyes are shut.
{has("right-rent-call"):"There you are, my poor old thing," says the sleeper, to you. "What is it? Is it the same trouble?"|"You're not it," says the sleeper. "You've frightened it, with your noise."}
* {has("right-rent-call")} [Murmur that it is, and let them go on # clue: dragon-want.asks # also: yes; nod; murmur; say it is/same trouble/the same/mm/mmm]
    "I know. {clue == "something":I'd fetch you some if I could carry it.|I'd fetch you one if they'd come.} All these years, and all I can find is pennies." A mitten pats the air, a long way down. # noted: the runner would have fetched it {clue == "something":some, if it could be carried|one, if they would come}
* [Ask the sleeper where it is # also: ask sleeper about where/dragon/sent]
    "Where it always is. Poor little thing." The feet start off, and stop. "No. I wasn't to show anybody. Keep your voice down."
* [Shake the sleeper awake # also: wake/shake sleeper]
    There's a shriek, and a long, bewildered look at two filthy mittens. "I thought I had a pet," says the sleeper. "A little old one. I was so fond of it." # fact: woke-the-runner
- By daylight {runner()} knows nothing. But the mittens have been to four places, and Magathea had the same four in a margin: the school's tortoise, the Eel's toad, the priory's carp, the courthouse bat.
"It goes from one to another, and it last moved at the flood," says Josephine. "And we must know what it wants, or we've only threats. She's put: 'Warmth or dark, that's something. Regard or company, that's somebody. Then find where it hurts, side or eyes. Landing. Witchlight.'" # know: The dragon's hurt can be seen only by Witchlight, on the chandler's landing. It would feel a lack of warmth or company in its side, and of regard or dark in its eyes.
* [Ask how Magathea told which animal]
- Josephine takes the pin out of two pages that have been pinned together. The pen has gone through them both.
"'Two wet, two dry. Anyone can get that far. Then, plates or skin? Asleep it's the sky, and we only see the lining. Went out between two moments and looked at the outside.'" # lead: the-far-realm # know: Tortoise and carp are plated; toad and bat are soft. Which the dragon is can be seen only from the Far Realm, outside the sky. It marks the mind for good.
There is a map, and under it one more word, in letters like a child's. "It says 'Don't'," says Josephine.
{watched():On your way home you find that somebody has been standing in the next doorway. The frost has melted in the shape of two narrow shoes.}
-> DONE

= things
+ {not called} [say {call()}; ask Josephine about {call()} # on] -> called
+ {not called} [ask/tell Josephine about anything; say anything # on] "Those aren't the ones you told me," Josephine whispers, and mouths them for you: '{call()}'. "Do it as if you'd your face in a pillow."
+ {called} [sleeper, runner, sleepwalker, him, her, them # person: sleepwalker] Mud to the elbows, and a look that you have never seen on that face by day.
+ [mittens, mitten, step, coat, door # thing: glove # is: fixed] Stiff with river silt. Everything lost since the flood is under an inch of it.
+ [ask/tell sleeper about anything; talk sleeper # on] "Hush. You'll have it awake."
+ [follow sleeper # on] The sleeper isn't going anywhere. The feet are waiting to be told what for.
+ [befriend sleeper # on] "Not me," says the sleeper. "I've got people."
- -> DONE

=== ask_dragon ===
{visits % 4:
- 0: Josephine has been saying good morning to woodlice, in case.
- 1: There was no rent on the mat. Josephine had left a slice of toast out for it.
- 2: Josephine has washed all Magathea's clothes, and is ironing the stockings.
- else: It's raining, and Josephine has the window open and her arm out to the shoulder.
}
{
- has("tenant-saw-the-outside"): She looks at you, and then at where you are looking. "You keep ducking," she says. "Is it the ceiling?"
- watched(): "Mr Sarre's bought a basket," she says. "With a lid. He asked the man if it would hold water, and then he said it needn't."
}
"It has to be right, and we have to have a note to show. Nobody will hand the creature over on our say-so."
- (here)
+ [Tell her what it is, and what it wants # report]
    -> setting_out
* [Ask what its hand felt like # also: ask Josephine about hand/thumb/touch/skin/plates]
    "When it carried me? {has("dragon-awake-is-tortoise") or has("dragon-awake-is-carp"):I had a sort of pattern on my cheek, the first morning. It might have been the pillow. I'd never had a pillow.|I thought I might hurt it, if I wriggled. But I thought that about the mattress, too.} And it put me down {has("dragon-want-is-regard") or has("dragon-want-is-dark"):with my face to the wall, and then it came back and turned me over, and then it turned me again|right over on one edge of the bed, with the blanket doubled down one side}. I don't know if that means anything."
    -> here
+ [Say that you want to be sure # also: leave; no]
    "Do," she says. "Take all the time there is."
    -> DONE

=== setting_out ===
{
- has("dragon-awake-said-tortoise"):
    ~ quarry = "tortoise"
- has("dragon-awake-said-toad"):
    ~ quarry = "toad"
- has("dragon-awake-said-carp"):
    ~ quarry = "carp"
- else:
    ~ quarry = "bat"
}
You say it in her ear. Overhead, in a still night, every weathercock in Teradar swings round to point at the office.
"It heard," says Josephine. "It'll have itself moved. We've got to go now, haven't we? My legs think so."
All down the street, doors are opening. People come out in their nightclothes with their eyes shut.
{
- has("promised-the-owners"): At the back of them stand some who have no eyes to shut. They aren't chasing you. They have come to see a promise kept.
- watched(): One person is dressed, in dove grey, with a basket. "Do lead on, my dear colleague," he calls. "One has always admired how you get there first, and how little you keep."
- has("sarre-is-beaten"): Sarre's shutters stay closed. You are glad of every hour that you spent on that.
}
* {has("owed-by-the-sword") or has("owed-by-the-great-cheese") or has("owed-by-the-gaol") or has("owed-by-the-changeling") or has("owed-by-the-hill-child")} [Knock up somebody who owes you]
    {
    - has("owed-by-the-sword"): Dilys Yeo takes the mouth of the lane with a clothes prop. "Permission to hit people I know?" Nobody follows you.
    - has("owed-by-the-great-cheese"): "At this hour? Is it the— never mind! Chocks!" says Bertha Blewitt. Forty cheeses come down the hill behind you, and nobody follows through that.
    - has("owed-by-the-gaol"): Maud Tremlett draws you a way through six back yards, on your cuff. It is on no plan but hers, and nobody follows.
    - has("owed-by-the-changeling"): Fliss Furlong runs off the other way with a hatbox, shrieking that she's got it. It costs a penny. Everybody follows her.
    - else: Rafe Pardoe looks at the sleepers, and whistles twice. The dog has the whole street folded in the Woolpack's yard.
    }
    You have a clear start. # fact: tenant-clear-start
* [Go by the back lanes, without a light]
    Josephine counts the turnings aloud, so as to have had them. The bare feet keep one corner behind.
* [Run for it, straight through them]
    They are warm, and smell of bed. Each one that you jostle says "Five more minutes," and turns to follow.
- {failed("the-mother") or failed("the-confession") or failed("the-knocking") or failed("the-sage") or failed("the-message"): -> grudge}
-> the_place

= grudge
One window is lit. <>
{
- failed("the-mother"): "Why should I? What did you ever find for me?" says Ilse Varrow, and shuts the bakehouse passage.
- failed("the-confession"): Hurd has the key of the short way. "I would rather not be guided by you again," he says.
- failed("the-knocking"): "Not through here. Wait. No," says Gwen Jessop. "You've been through here."
- failed("the-sage"): "WHO? THAT CRACKED ONE? GONE LEFT!" Vida Enderby tells the whole street.
- else: It is the stonecutter's yard, where you were no use, and the gate stays barred.
}
<> You go the long way round, and arrive with no breath. # fact: tenant-went-round
-> the_place

=== the_place ===
{quarry:
- "tortoise": They have got to the school first. The infants are there in their nightshirts, fast asleep, forty of them, pushing the great door shut. The tortoise is on the sill, on the far side. The gap is as wide as your arm, and closing.
- "toad": The Eel's cellar flap is up. Below, the landlord is rolling barrels in his sleep, one after another, down the ramp into the corner where the toad sits. He is walling it in. Broken bottles glitter on the last way through.
- "carp": The sisters stand round the cistern with their eyes shut, sliding the stone lid over. Twenty feet down there's a skin of ice, and under it something turns, slowly, like a lost plate.
- else: The bat hangs at the far end of the courthouse roof, beyond thirty feet of lath and plaster. The usher is coming up the other ladder, snoring, with a wig bag.
}
There is no way to it that won't hurt.
* {quarry == "tortoise"} [Put your arm in the door # cost: 1 health]
    Forty infants lean. You hear your own wrist, quite distinctly. Your fingers close on a rim of shell.
* {quarry == "toad"} [Crawl in over the glass # cost: 1 health]
    It goes in at the knees and the heels of the hands. You reach into the corner, dripping, and something cold fills your palm.
* {quarry == "carp"} [Drop through the ice # cost: 1 health]
    The edge opens your scalp, and the cold shuts on you like a gate. You come up with your arms full of something as old as the priory.
* {quarry == "bat"} [Run across the plaster, and grab # cost: 1 health]
    You get it. It gets you, through the thumb. Then the ceiling lets go, and you arrive in the dock from above.
* {has("tenant-clear-start") and not has("tenant-went-round")} [Use your start, and be quick # skill: athletics 13 # risk: 1d3 health]
    -> dash
* {not has("tenant-clear-start") or has("tenant-went-round")} [Trust to being quick # skill: athletics 17 # risk: 1d3 health]
    -> dash
* [Stand back, and shout for help # danger: everyone will hear what it is]
    You shout what it is, and that somebody should do something. It carries beautifully. In the end it's Josephine who goes, and she comes back with the animal in her skirt and blood running off one elbow.
    "It's hers," she says. "I'd kept it so nice." # fact: tenant-shouted
- -> caught

= dash
{quarry:
- "tortoise": You go for the fanlight. {worked:You are through, and have it, before the glass has finished falling.|It is smaller than you are. You come down on the far side with the frame round you, and the tortoise under your ribs.}
- "toad": You jump the barrels. {worked:Three, four, and you have it, and are up the chute.|You jump three. The fourth rolls you into the corner, where the toad is.}
- "carp": You go down on the bucket rope. {worked:One scoop, and Josephine winds you up through the last foot of the gap.|It isn't tied to anything. You stun the carp by landing near it, and the wall does the same for you.}
- else: You go along the tie beam. {worked:It is four inches wide. You pick the bat like a pear.|It is four inches wide, and then it isn't. You take the bat with you, through the ceiling and on to the judge's bench.}
}
-> caught

= things
+ [animal, creature, tortoise, toad, carp, bat # thing: animal # is: fixed] From here it looks like any other. That is what it's for.
+ [sleepers, infants, landlord, sisters, usher # person: crowd] Every face has the same anxious, tucking-in expression.
+ [gap, door, sill, flap, barrels, ramp, bottles, glass, lid, ice, plaster, ladder, wig bag # thing: door # is: fixed] You have measured it by eye three times. It comes out the same.
+ [wake sleepers; shout; talk sleepers; ask/tell sleepers about anything # on] "Sh," they say, all together, and lean harder.
+ [harm sleepers # on] They wouldn't feel it until morning, and then they would know you.
+ [take/catch/save animal # on] Not from here. "It's going to have to hurt, isn't it?" says Josephine. "Or else be very quick."
+ [wait # on] There is less gap.
- -> DONE

=== caught ===
{
- has("proved-dragon-awake") or has("backed-dragon-awake"): -> fetched
- has("right-dragon-awake"): -> refused
}
-> mistaken

// Sleepers who have just woken will take one true note for proof.
= fetched
All round you people are waking, in the cold, with their hands on things. They want to know what you are doing with their {quarry}. You hold up the note. It goes from one to another, and each looks at the sky, and steps back. # fact: proved-dragon-awake
Josephine carries it home at a funeral pace. <>
{quarry:
- "tortoise": It has chalk on its shell, and a worn place where the door goes.
- "toad": It sits in her palm like a cold bun, with a cobweb growing on it.
- "carp": It lies in her washing-up bowl, grey with age, moving one gill.
- else: It hangs from her finger, like a wet glove.
}
<> It has slept through everything.
"That's the sky," she whispers. "Oh, look at its little face."
* [Try it with what you said it wanted # also: {has("dragon-want-said-warmth"):warm animal; give brick/warmth to animal; use brick; keep it warm; give it a hot brick}{has("dragon-want-said-regard"):stare at animal; look in animal; meet animal; say I see you}{has("dragon-want-said-company"):lie; lie animal; lie beside it; lie next to it; sit animal; keep it company; say not alone}{has("dragon-want-said-dark"):cover/shade animal; cover its eyes; make it dark; give dark to animal}]
- {has("dragon-want-said-warmth"):You slide the hot brick up close.}{has("dragon-want-said-regard"):You get down level with it, and look for as long as you can.}{has("dragon-want-said-company"):You lay your arm along its side, and leave it there.}{has("dragon-want-said-dark"):You make it a tent of the tea towel.} {has("right-dragon-want"):It lets out a breath. Outside, the stars slacken a little, all over.|It puts up with that. It has put up with a great deal.}
You have a hold over the dragon. One loud noise would wake it, and it will bargain to prevent that. # know: You have a hold over the dragon. It is asleep in Josephine's room, where you could have it woken.
-> shape ->
-> parting

= refused
It is the dragon. You can feel the whole night lying on your hands. But people are waking all round you, and want to know what you are doing with their {quarry}, and you have nothing to show them. It is taken from you, quite kindly, and passed back over their heads to somebody whose eyes are still shut.
-> shape ->
-> no_hold

= mistaken
You hold it up. "Is that the sky?" says Josephine. "Shouldn't I feel something?" <>
{quarry:
- "tortoise": It puts out its head, wide awake, and eats a dandelion.
- "toad": It looks at you, wide awake, and wets your hand.
- "carp": It gapes at you, wide awake, a perfectly ordinary fish.
- else: It is wide awake, and only a bat.
}
The sleepers have stopped pushing. They were only there to be followed. Across the town, one pair of feet has been walking quietly the other way, and by morning <>
{
- has("dragon-awake-is-tortoise"): the school door is propped with a brick.
- has("dragon-awake-is-toad"): there's a dry ring where the Eel's toad sat.
- has("dragon-awake-is-carp"): the priory's carp is gone from the cistern.
- else: there's a clean spot on the beam where the courthouse bat hung.
}
-> shape ->
-> no_hold

= no_hold
It has had itself hidden. You have no hold over the dragon, and if you face it you'll have only yourself to bargain with. # know: You have no hold over the dragon. It has had itself hidden.
-> parting

= parting
{
- has("tenant-shouted"): Thanks to your shouting, it is on every pillow in Teradar by the next night. It will have reached the back of the crowd. # fact: leaked-dragon
- has("knows-the-owners"): Now you know what Magathea knew. You can feel it in your head, like a full basin carried through a crowd, and the owners are that crowd.
- else: Now you know what Magathea knew. You catch yourself trying not to think it, in case of being overheard.
}
Josephine turns out the stocking for your fee. "We'll go down together, whenever you say. I'd like it to be soon. Is there anything I should do first?"
* [Tell her to write to Magathea # also: write letter; say letter/a letter/leave a note/write to]
    It takes her all evening, and she won't show you. She puts it in the left shoe, where it's sure to be found. # fact: josephine-wrote-a-letter
* [Take her out for the best day you can # cost: 3 coin # also: say day out/best day/go out/take you out/have fun/enjoy yourself/my treat]
    You go over on the ferry and straight back. She has a hot eel, a ride on a dray, and a stitch. On the way home she falls asleep against you in the middle of saying that she isn't tired. # fact: josephine-had-her-day
* [Tell her to do just as she always does # also: no; say nothing special/as usual/as normal/always do/carry on/ordinary day/be yourself/just live]
    "As though there'll be more," she says. She thinks about it, and puts some beans in to soak. # fact: josephine-soaked-beans
- -> DONE

= things
+ {parting} [say you'll be back/coming back/come back/save you/won't let/find a way/be all right/be fine/be okay # on] "You've gone red saying it," says Josephine. "I do like you for that. But in case. Is there anything people do?"
+ {parting} [ask/tell Josephine about anything; say anything # on] She listens to all of it, with the empty stocking wound round her hand. "I'll keep that for on the way down. But there's a whole day first. What shall I do with it?"
+ {not parting} [ask/tell Josephine about anything; say anything # on] "Softly," she breathes. "Tell me after. Give it what you said, and see."
+ {fetched} [sleeping dragon, dragon, animal, creature, tortoise, toad, carp, bat, eye, eyes, it # thing: animal # is: fixed] You have to watch the {quarry} for a long time to see it breathe. When it does, the curtain moves.
+ {fetched} [pet/touch/comfort/kiss sleeping dragon # on] You use one finger. Something very large passes gently over the roof, from front to back.
+ {fetched} [wake/shake/harm/take sleeping dragon; shout # on] Josephine has your wrist. "Not yet," she breathes. "Everybody's in there."
+ {fetched} [anything sleeping dragon # on] The {quarry} sleeps on. Josephine moves the candle an inch further off.
+ {not fetched} [ask Josephine about dragon/animal/tortoise/toad/carp/bat/what now # on] "We were so near it. My arms keep making the shape. Do they stop, after a bit?"
- -> DONE

=== shape ===
{
- has("dragon-awake-is-tortoise"): The sky is a tortoise. # fact: dragon-is-tortoise # secret: dragon = The dream dragon is the tortoise that propped the school door
- has("dragon-awake-is-toad"): The sky is a toad. # fact: dragon-is-toad # secret: dragon = The dream dragon is the toad from the Eel's cellar
- has("dragon-awake-is-carp"): The sky is a carp. # fact: dragon-is-carp # secret: dragon = The dream dragon is the carp from the priory cistern
- else: The sky is a bat. # fact: dragon-is-bat # secret: dragon = The dream dragon is the bat from the courthouse roof
}
->->

=== late ===
Josephine comes to you, grey with lack of sleep.
{traced():
    "I couldn't wait. I went round the town asking every small animal if it was the dragon. I'm afraid I was rather loud."
- else:
    "I couldn't wait. I sat up on a hairbrush, and it's {runner()}, sleepwalking. I followed nearly all the way, and I trod on a bucket."
}
{
- has("dragon-awake-is-tortoise"): There's a brick propping the school door this morning.
- has("dragon-awake-is-toad"): There's a dry ring in the Eel's cellar this morning.
- has("dragon-awake-is-carp"): A line of drips leads from the priory cistern out of the gate.
- else: There's a clean spot on a beam in the courthouse this morning.
}
-> shape ->
It has had itself hidden, and you have no hold over it. # know: You have no hold over the dragon. It has had itself hidden.
"I'm still going down to face it," she says. "Come to the office when you're ready. I don't know the way by myself."
-> DONE

=== things_everywhere ===
+ [Josephine, woman, her # person: woman] Magathea's scowl lines, with somebody else looking out between them.
+ [stocking, coins, coin, pennies, penny, rent, money, fee # thing: coin # is: fixed] Each has one clean spot, about the size of a breath.
+ [casebook, page, margin, map, note, pen # thing: book # is: fixed] The last pages are written harder and harder. You could read them from the back, with a fingertip.
+ [nightcap, tassel, strings # thing: hat # minor # is: fixed] Plain flannel, such as anyone might wear. The tassel leans a little, always the same way.
+ [desk, drawer, office, room, window, stairs, door, keys, cups, toast, ceiling # thing: desk # minor # is: fixed] Twelve feet by nine, and all of it dusted like something borrowed.
+ [talk Josephine # on] "Hello," she says. "I do like that. You say it, and then I say it."
+ [ask Josephine about Magathea/knee/limp/trace/cloak # on] "The knee's dreadful on stairs. She never let the town see. So if you meet her down there and she's bounding about, that's only somebody's idea of her, isn't it?" # know: Magathea's own idea of herself has a bad knee. She hid it from the town, so a neighbour's idea of her has none, and bluffs.
+ [ask Josephine about flood/footsteps/date/when/tide mark # on] "It came up the shop wall and left a line. And I felt something turn over, a long way up, and get into a different shape. Did you get that?" # know: The flood left a tide mark on the chandler's wall. Before it, the wall was clean. The dragon changed its body and its runner that night.
+ [ask Josephine about runner/sleepwalker/suspects/pump/Dunmow/Quillet/Bede/Ansty # on] "I did think of dropping a penny in front of them, to see what they did. But I've never had one that wasn't lost already."
+ [ask Josephine about dawn/mat/penny/pennies/stay awake/suffer # on] "When it comes up the stairs my eyes go like two buns. Everybody's do. But if you were asleep already, and stayed right to the end?"
+ [ask Josephine about nightcap/Madness/Seekers/first runner/old runner # on] "Warden Oake said, level one, one pin, not rising. It's only just inside. She said that as if it made it better."
+ [ask Josephine about dragon/sky/animal/tortoise/toad/carp/bat # on] "I think about it being small. I get a squeeze, just here. Ought I to be angry instead?"
+ [ask Josephine about Witchlight/spell/landing # on] "It's in her casebook, under 'Cheap'. She says it shows what a thing was doing with its other hand."
+ [ask Josephine about Far Realm/outside/moments/don't # on] {traced():"The hands won't hold that page. I pick it up and they put it down. You could guess, you know. It's one in two."|"There's a page that she's pinned shut. I thought we'd leave it until we must."}
+ [ask Josephine about Sarre/rival/grey/basket # on] {has("sarre-is-beaten"):"He crossed the road from me. I'd never been crossed from."|"He goes where you're going and leaves things that aren't so. If you find something of his in a memory, I shouldn't believe the rest."}
+ [ask Josephine about owners/crowd/hat/back rows # on] {has("knows-the-owners"):"I stood with them. I never heard any of it being planned. Or is that what 'Well I never' was?"|"They're no trouble. They only want to see."}
+ [ask Josephine about afraid/scared/frightened/how are you/feel/sure/undone/go back # on] "My stomach keeps going downstairs without me. I don't mind it. It's something happening."
+ [ask Josephine about proof/hold/prove/pay/fee/deadline/how long # on] "Fifteen for each thing, if you can show it. And five days. I can't keep being brave much past that, I've tried it on the calendar."
+ [tell/ask Josephine about promised/promise/betray/sold # on] {has("promised-the-owners"):"Was it for something you wanted very much?" She waits. "Then I expect it felt like me and the rain."|"Don't promise. I'd only keep it somewhere and look at it."}
+ [Show a note # shown: any] Josephine reads it with her finger. "Was it before the water or after? And was everything else there as it should be? She always puts that. She puts it with swearing."
+ [Go through Magathea's margins with her # on: consult Josephine; ask Josephine about hint/advice/stuck # hint # cost: 3 coin] It takes three coins' worth of candle. She reads out the useful parts, and hums the rest.
+ [befriend Josephine # on] "Oh, that goes right through," she says. "Is it meant to?"
+ [harm Josephine # on] "Not the face, please. I've got to give it back."
+ [take/steal stocking # on] "You can, only it doesn't stay. It's very good at being lost."
+ [give anything to Josephine # on] "For me, or for her? I'm keeping two piles."
+ [ask/tell Josephine about anything; say anything # on] {&"I haven't had '{said}' yet. Is there time?"|She looks for '{said}' in the casebook. "It's just got a rude word by it."}
+ [anything Josephine # on] "Is that a thing people do? Do it again slower."
+ [smell # on] Beeswax from below, and wet copper.
+ [listen # on] Somebody, somewhere, is breathing very slowly. It may be the weather.
+ [missing # on] "I don't think she had {a_thing}," says Josephine. "I've been through everything."
+ [hands, hand, ears, face # thing: hand # minor # is: fixed] She has cut the nails, and rubbed in cream. She wants them to be found in good order.
+ [shoes, yellow shoes # thing: shoe # minor # is: fixed] She has her feet tucked back, so that you shan't see how much she likes them.
+ [jars, jar, windowsill, toasting fork # thing: jar # minor # is: fixed] Her rain, and her fork. She has been seeing if they would all go in one box.
+ [take/touch hands # on] "Yours is a different warm from mine," she says. "Can I keep it till I've learned it?"
+ [count stocking # on] It comes to the rent exactly. You count again, and one has got lost, and it still does.
+ [smell/taste/bite stocking # on] Drains, river, the backs of sofas. "Not that one," says Josephine. "That's the horse one."
+ [clean stocking # on] "I did wash them at first. But it seemed like correcting somebody's present."
+ [throw/drop/spin stocking # on] It rolls straight for the one gap in the floor. She has her foot there already.
+ [take casebook; close casebook # on] "Mind, it bites your finger at the hinge. I think she trained it."
+ [write casebook # on] "Not under hers," she says. "It'd look as if she'd come back and said it."
+ [break/burn casebook # on] She has it against her chest before she knows. "The arms did that," she says. "I only agreed."
+ [smell/touch nightcap # on] It smells of nobody's hair. The tassel turns, and attends to something behind you.
+ [take/open/drink jars # on] "I was keeping them for a special occasion. Is this one? It doesn't feel how I thought."
+ [sit # on] She moves things for you, and sits down too. "We're both doing it," she says.
+ [cry # on] "Oh, yours comes out of both," she says, and then hers does.
+ [sing; dance; dance Josephine # on] She joins in, a little late, on the good leg. "I'll put that with the things I've had," she says.
+ [joke; laugh # on] It gets her in the nose. "It does that even when I'm frightened! Did they mean it to?"
+ [apologise; apologise Josephine # on] "Is that the kind where you did it, or the kind where it's only a pity? I like the second."
+ [tell Josephine about usual/normal/guilt/guilty/everybody feels # on] "Everybody? And they go on drying cups?" She looks out at the street with new respect.
+ [tell Josephine about deserve/your life/not your fault/belong/keep it # on] "That's made my throat go narrow. But she didn't deserve not to, did she? I can't get it to come out for both."
+ [tell Josephine about miss you/want you to stay/don't go/my friend # on] "Would there be a place where I'd been? Like a tooth?" She thinks. "I'm sorry to be so pleased."
+ [tell Josephine about leave it alone/forget it/better not to know/let it lie # on] "I did try. I went and looked at a duck. But it was her looking, really, and I'd only borrowed it."
+ [ask Josephine about happy/cup/yesterday # on] "It was the blue one. It squeaked when it was dry. That's all it was, I've been over it."
+ [ask Josephine about toast/tea/butter/hungry # on] "I cut the bread, and then my middle said no. I didn't know that it could."
+ [ask Josephine about before/being a face/what was it like/remember # on] "There was a shoulder in front of me. I don't want to say anything against it."
+ [ask Josephine about rain/jars/April/shoes # on] "Those are mine. I've asked myself very strictly, and she'd never have wanted them."
+ [ask Josephine about horse/bent/green/lost money # on] "Somebody's turned out all their pockets for every one of those. I say sorry when I hand them over."
+ [ask Josephine about who did this/who did it/who put you/what put you/how did it happen # on] "I only got the picking up. I was looking at some rain, and then I had a back, and it was lying on something."
+ [ask Josephine about the body/give it back/give the body back/want to go/want to stay # on] "No," says Josephine. "Oh, that came out quickly. Can you not want to, and still be going to?"
+ [ask Josephine about ship/what ship/where is she # on] "She always wanted to go to sea, so I suppose that's as near as she could get. I have it sometimes, just as I'm dropping off, and the feet want to go."
+ [ask Josephine about is she alive/Magathea alive/is she dead/Magathea dead # on] "I think I'd feel roomier, if she weren't. It's still like a chair that somebody's left their gloves on."
+ [ask Josephine about love/love about/like best/favourite/best thing # on] "Taking boots off. And when you've been cold, and then you aren't. Did you know that happens every time?"
+ [ask Josephine about happen to you/become of you/will you die/where will you go # on] "I'd be at the back of things again. It isn't dying, there's not enough of it. My hands have gone wet, look."
+ {ask_runner} [flour, footprints # thing: flour # minor # is: fixed] "It was in a little heap by the door," says Josephine. "With the lumps picked out."
+ [anything stocking # on] A penny slips out, and makes for the wainscot. "They do that," says Josephine.
+ [anything casebook # on] It falls open again at the last line. It has been left that way too long to lie any other.
+ [anything nightcap # on] The strings stir, and feel about for a chin.
+ [anything desk # on] Josephine lets you. Afterwards she puts it back to how Magathea had it, to the inch.
- -> DONE

=== dawn ===
The night is nearly used up, and you are too. Then a stair creaks under you, so new that it has hardly been remembered yet. Something in a blanket is at Josephine's mat with its back to you. It takes each penny, holds it to its mouth, and {clue == "spat on":spits, neatly, once|blows, softly, once}, and lays it down. It has begun to turn round when the sun comes through it.
-> DONE

=== epilogue ===
{has("wronged-dunmow"): Mrs Dunmow, whom you named, was moved out of the kitchen that she was born in. She tells people that it wasn't your doing, it was what you said.}
{has("wronged-quillet"): Mr Quillet, whom you named, sleeps with a toe tied to the bed, and has never since been quite sure of anything that he didn't do.}
{has("wronged-bede"): Sister Bede, whom you named, is still locked in at night. She can be heard through the door, counting the drunks that she isn't fetching.}
{has("wronged-ansty"): Mrs Ansty, whom you named, has one more customer to visit. He is twelve. She takes him seed cake.}
{has("tenant-shouted"): There is a long white scar on one of Magathea's elbows. You are never reproached with it.}
{has("woke-the-runner"): The sleepwalker who carried the rent never walks again, and in the end gets a cat. It isn't the same.}
{has("tenant-thanked-the-first"): Whoever carried the rent before the flood keeps the plate that the cake came on, and can't say what it was for, and won't have it used.}
{has("blamed-the-wrong-runner"): Teradar never does get straight who it was that walked at night.}
{has("late-the-tenant"): For years, people in Teradar lower their voices round small animals, without being able to say who started it.}
{has("taken-the-tenant"): Children in Teradar still post a penny down the drain on rent day, for the dragon. They think that they made it up.}
-> DONE
