# title: The Sorting Floor
# unseen: king, slack, swallow, figure, comes, bag, sailors, ambassadors, jar, slice, key, pot, horse, room, weight, stamp, lid
# colour: violet
# blurb: where the savants handle the world's post, and you should tiptoe
# themes: paper, work, silence
# common: letter, sack, string, ladder, pillow, candle
# people: savant
# oldest: weeks
# depth: 3
# quirk: whispering
# known: The savants' post has always been sealed with green wax.
# known: The savants' badge is a shut eye.
# known: Savants wear slippers. None has ever owned a shoe.
INCLUDE ../realm.ink

/* picture
 |_|_|_|_|_|_|_|_|_|     [=]    z     [=]        z    [=]
 |_|_|_|_|_|_|_|_|_|   z     [=]    z       [=]     z
 |_|_|_|_|_|_|_|_|_|  (_)~~~~~~~~~.  (_)~~~~~~~~~.  (_)~~~~~~~~~.
 |_|_|_|_|_|_|_|_|_|  |===========|  |===========|  |===========|
*/

// The third carrier. Whatever goes By Favour comes out one along: a number, one of the nine nouns, or a parcel.

VAR reached = false
VAR noise = 0

{visits:
- 0: The oldest savants have fallen asleep a second time, inside the dream, and this hall is what they remember between them. They lie in rows, as long as streets. The world's letters blow in under the roof, and are breathed in by one sleeper and out by another. It would be better if none of them woke.
- 1: The sleepers have all turned over since you were here. You find a new way between them.
- 2: Somewhere a king has died, and the hall is white with cousins.
- 3: It's a slack night. One proposal of marriage is going round and round the ceiling.
}
The nearest has BY FAVOUR on his blanket, under the badge. His footwear stands by the bed, and over his ear hang a rack and a docket.
-> beds

=== beds ===
# spot: Between the Beds
- (here)
{noise >= 2: -> woken ->}
+ [Whisper a message of your own # also: send/test message; test savant; give message to savant]
    You climb the pillow, to an ear like a cellar door.
    ++ [Try "Dog bites man"]
        Three beds away, a mouth opens. "Dog bites man." Nothing in the rack has stirred. # know: The savants were given DOG BITES MAN, and delivered it unchanged.
    ++ [Try "Four boats, no bread"]
        The rack rattles. A far mouth says, "Five bread, no money." # know: The savants were given FOUR BOATS NO BREAD, and delivered FIVE BREAD NO MONEY.
    ++ [Try "All my love"]
        Something drops from one slot to another. "All my wood," sighs the far mouth, tenderly. # know: The savants were given ALL MY LOVE, and delivered ALL MY WOOD.
    -- -> here
+ [Read the rack # also: read rack]
    Everything that people send is about one of nine things, and each has its slot. In order: BED, BIRDS, BOATS, BREAD, MONEY, LOVE, WOOD, STONE, RAIN. Other words go loose. # know: The savants' rack runs BED, BIRDS, BOATS, BREAD, MONEY, LOVE, WOOD, STONE, RAIN.
    -> here
+ [Read the docket # clue: lettie-reply.length # also: read docket]
    He counts each message as he gets it from the swallow, and murmurs the figure, and the docket is made out from what comes out of the far mouth. LATHOM, BY FAVOUR. WORDS, {clue == "three":SEVEN|TEN}. # noted: after all three carriers, the docket gave the number of words as {clue == "three":SEVEN|TEN}
    -> here
+ [Go along to the pigeonholes]
    -> pigeonholes
+ [Go over to the chutes]
    -> chutes
+ [Go down to the dead letters]
    -> dead_letters

= things
+ [rack, slots, slot # thing: rack # is: fixed] BED, BIRDS, BOATS, BREAD, MONEY, LOVE, WOOD, STONE, RAIN. It hangs a little crooked. # know: The savants' rack runs BED, BIRDS, BOATS, BREAD, MONEY, LOVE, WOOD, STONE, RAIN.
+ [docket # thing: document # is: fixed] It turns in his breath. You could read it as it comes round.
+ [footwear, slippers, shoes # thing: slipper # is: fixed] Two barge-sized {twin:buckled shoes|slippers}. # saw: a savant had {twin:buckled shoes|slippers}
+ [mend/turn/move rack # on] You set it straight. He frowns, and the whole hall tilts until it's as it was.
+ [wear/enter footwear # on] You walk about in one for a while. It has never been used, and is pathetically glad.
+ [take/tear docket; write docket # on] It's on a string, and the string goes up his nose. You think better of it.
+ [wake savant; harm savant; shout # on]
    ~ noise++
    {noise < 2:It's hardly anything. All down the row, the snoring changes key.|This time it carries.}
    -> here
+ [put anything in rack # on] It is tried in all nine slots, found not to be about any of them, and handed back.
+ [smell footwear # on] New flannel, and a faint tang of shop.
+ [anything rack # on] All nine slots rattle, and a little rain falls out of the end one.
+ [anything footwear # on] It would take a tug and a high tide.
- -> DONE

=== chutes ===
# spot: The Chutes
{chutes == 1:{first_time("chutes"):Nine chutes lead out, one to each kingdom. There was a tenth kingdom until the year of the flood, and its chute is bricked up. Beside them are the Regulations, a box of labels marked BY FAVOUR, and a scale, where a sleeper's hand comes down for parcels.|Nine chutes, and the bricks.}}
- (here)
{noise >= 2: -> woken ->}
+ [Read the Regulations # also: read regulations]
    "1. Copies of receipts, as delivered, are kept in Ten. 2. Nothing may be addressed to Ten. 3. The public may not use the chutes. 4. Anything with a label on is a parcel. 5. Parcels that complain will be returned."
    -> here
+ [Write a label # also: take/write/use/wear labels]
    ++ [Label a sack for Three]
        -> sack_sent
    ++ [Label yourself for Ten]
        -> refused
    ++ [Label yourself for Nine]
        -> ten
    ++ [Label yourself for Eight]
        -> astray
    ++ [Label yourself for One]
        -> astray
+ [Go back between the beds # also: go back; leave]
    -> beds

= sack_sent
The hand feels the label, says "Three" in its sleep, and drops the sack down Four.
-> here

= refused
~ noise++
The hand reads you with one fingertip, and flicks you off the scale. You skid a long way, ringing slightly. A snore falters.
-> here

= astray
~ noise++
You go down the chute next to the one that you asked for, and arrive in the dream of a foreign customs officer. You complain, and are returned with a thump.
-> here

= things
+ [chutes, chute, kingdoms, kingdom # thing: chute # is: fixed] One to Nine, each with its own weather coming up it. Ten comes next after Nine, bricks and all.
+ [bricks, Ten, tenth chute # thing: wall # is: fixed] They stop a yard short of the top, on the inside, where only the hand can reach.
+ [Regulations, rules, notice # thing: sign # is: fixed] Five, in a very quiet typeface.
+ [labels, label, box # thing: label # is: fixed] BY FAVOUR, and a space for a number. The string would go round a neck.
+ [scale # thing: scale # is: fixed] A brass pan, big enough to lie down in. Somebody has.
+ [hand # thing: hand # is: fixed] The hand belongs to the By Favour sleeper, and has all his little ways.
+ [sack, parcels, parcel # thing: sack # minor # is: fixed] Plump, and not complaining. You could try a label on it first.
+ [shake/touch/tickle/take hand # on] You get both arms round the little finger. It feels you for string, and loses interest.
+ [listen bricks # on] Paper, settling. A long way below that, nothing, and a great deal of it.
+ [listen chutes; look in chutes; search chutes # on] Sleet comes up one, and goat bells up the next. From the last before the bricks there's a smell of oranges.
+ [complain # on] Only parcels may complain. You would need a label.
+ [slide/descend/push/jump chutes; weigh me # on] The hand comes down across the way like a toll bar. It taps Regulation 3, and then, after some thought, Regulation 4.
+ [write nine; write nine on labels; label nine; say nine; tell savant about nine # on] -> ten
+ [write ten; write ten on labels; write bricks on labels; label ten; say ten; tell savant about ten # on] -> refused
+ [write eight/seven/six/five/four/three/two/one; say eight/seven/six/five/four/three/two/one # on] -> astray
+ [put sack on scale; post sack # on] -> sack_sent
+ [enter/climb chutes; sit/climb scale; become parcel/letter # on] The hand pats you all over, finds no label, and sets you down among the public.
+ [break/climb/dig/open bricks # on]
    ~ noise++
    The first tap goes round the hall like a dropped tray. These were laid by people who dream of nothing but bricks.
    -> here
- -> DONE

=== ten ===
# spot: Ten
You lie on the scale with NINE round your neck. The hand finds it in order, lifts you, and lets go one along.
{first_time("ten"):You land on receipts. They're kept here because it's dry, and nothing comes the other way. The chute goes on down into the dark, towards a kingdom of two million people, who one night all stopped having post. Nobody was sent to ask why.|The receipts have drifted. The dark is where it was.}
- (here)
+ [Find the Lathom receipt # clue: lathom-slate.stairs # also: search/read receipts]
    It's near the top, torn across. This is the office copy, taken down from the savants' own mouth. LATHOM. LEFT WITH A SLEEPER, {clue == "one flight":TWO|THREE} UP. # noted: after the savants alone, the receipt ran {clue == "one flight":TWO|THREE} UP
    -> here
* [Call down the chute # sanity: 0/1d3 # also: shout]
    You say hello. It goes down for a long time. Then it comes back, in your own voice, with the postage paid, and a request that you say where you are lying. # feel: frightened
    -> here
+ [Complain, and be returned # also: complain; leave; go back]
    You say that it's not good enough. The hand has you out at once.
    -> chutes

= things
+ [receipts, receipt, copy # thing: document # is: fixed] Everybody who was ever woken with news, and what they had under the pillow. It's mostly a hand.
+ [dark, chute, kingdom # thing: chute # is: fixed] It's polished on the underside too, as if by something coming up.
+ [enter/descend dark # on] Your label says Nine. You find that you're very glad of it.
+ [listen; listen dark # on] Two million people, not turning over.
+ [take receipts # on] You pull one out, and the drift shifts under you, a foot towards the dark.
+ [drop/throw/put anything in dark; drop/throw/put receipts in dark # on] You listen for it to land. What you hear is somebody signing for it.
+ [manifest lantern/candle/lamp/torch # on] The light goes down forty yards, to a bend. There are fingers round the bend, holding on. They are taken in, one at a time.
+ [talk savant; ask/tell savant about anything; say anything # on] The savants are on the other side of the bricks. You say it very low, and even so the dark seems to be taking it down.
- -> DONE

=== pigeonholes ===
# spot: The Pigeonholes
{pigeonholes == 1: {first_time("holes"): Everybody living has a pigeonhole. They go up like a cliff, in order of how far people have got from where they were born. Most of Teradar is along the skirting board. Zachary is down by your ankle, and Lettie is up among the bats.|The cliff of pigeonholes rustles.}}
- (here)
{noise >= 2: -> woken ->}
+ {not reached} [Get up to Lettie's pigeonhole # obstacle: height # answer: ladder # snag: hushed # task: reach a pigeonhole up among the bats # try: become moth, ladder, pillow # clue: lettie-home.stuff]
    {worked:
        ~ reached = true
        Her label is as thick as a loaf, one address pasted over another. The top one was taken from her last message, By Favour, as it left this floor. The bats have had all but two words. {clue == "wood":STONE ALL|RAIN ALL}. # noted: after all three carriers, part of the address ran {clue == "wood":STONE ALL|RAIN ALL}
    - else:
        ~ noise++
        {first_time("fall"): You come down with the whole of a small nation's correspondence on top. It takes a full minute to finish falling. Behind you, one snore has stopped.|You land on a bag of declarations of war, and several go off. A bed creaks.}
    }
    -> here
+ [Put the way south in Zachary's pigeonhole # plant: lathom-road # also: give way/south/road to Zachary; plant way/south/road; put way/south/road in pigeonholes]
    You feed it in, mile after mile. The pigeonhole trembles. Then it comes away from the skirting board and starts up the cliff, past the sailors, past the ambassadors, like a bubble in a jar. # fact: lathom-road-his
    -> here
* (own) [Look in your own # also: open/search pigeonhole; look in pigeonhole]
    {first_time("own"): It's at about knee height. Inside is a card, already filled in, for when you're to be marked GONE AWAY. A thumb has been over the date so often that you can't read it.|The card has been moved nearer the front.}
    {has("hoarding"): There's also every bit of string that you ever lost. It has all been forwarded. # give: string}
    {has("post-toast"): Somebody has left you a slice of toast. It's very nearly right.}
    -> here
+ [Go back between the beds # also: go back; leave]
    -> beds

= things
+ [pigeonholes, pigeonhole, cliff, skirting board # thing: shelf # is: fixed] Whatever is put in one, its owner wakes up with. Some are stuffed. One has a single birthday card, that it has been making last.
+ [Zachary's pigeonhole, Zachary # thing: shelf # is: fixed] {has("lathom-road-his"):There's a gap where it was, and a little stone dust falling from a great height.|Nine miles up, which is an inch. It has been swept, ready.}
+ [Lettie's pigeonhole, Lettie, label # thing: shelf # is: high] A speck, with a label hanging out.
+ [bats, bat # thing: bat # is: high] They live on the gum.
+ [card, date # thing: card # minor # is: fixed] GONE AWAY, and a box to tick for "left no address".
+ [Magathea's pigeonhole, Magathea # thing: shelf # minor # is: fixed] There are two, one inside the other. The inner one is dripping.
+ [take/tear card # on] There's another behind it, with an earlier date.
+ [talk bats; ask/tell bats about anything # on] One opens its mouth to answer, and can't. It has been at the envelopes.
+ [search Zachary; look in Zachary # on] {has("lathom-road-his"):It has gone up out of reach, and is still going.|Nothing, and a clean cloth laid for it.}
+ [put anything in pigeonholes/Zachary # on] It would be on somebody's pillow by morning, with no explanation. You keep hold of it.
+ {own} [search pigeonholes; look in pigeonholes # on] You try a few along the skirting board. A seed list, a seed list, a black-edged card, and a valentine that has been steamed open by everyone in the street.
- -> DONE

=== dead_letters ===
# spot: The Dead Letters
{dead_letters == 1: {first_time("dead"): Down three steps are the messages that came too late. They can't stop until somebody has heard them, so they fly round the cellar at head height, each saying a name. Some have worn down to a breath. The last clerk who listened has never stopped crying.|The names are still going round.}}
- (here)
* {not has("heard-the-dead-letters")} [Hear them all, and be weepy for life]
    They queue. Hardly any are about money. They say that the key's under the pot, and that it wasn't your fault about the horse, and over and over, in every language, that they're setting off now. Each one drops when it has finished.
    You end up knee-deep in a quiet room. Your face is running, and it's never going to be quite watertight again. # quirk: weepy # fact: heard-the-dead-letters # gain: 2 ego
    -> here
* {has("nameless") and not has("signed-for-the-dead")} [Answer to the names]
    "Ludmila?" Yes, you say. "Zoltan?" Here. It's no trouble, and it doesn't feel like lying. By the end you've been forgiven by strangers for things that you'd have liked to do, and left a vineyard. # fact: signed-for-the-dead # gain: 1 imagination
    -> here
* [Catch the one that's dripping]
    {first_time("drip"): It's a young man's voice, with wind behind it. "Mother, it's nothing like the song." It pulls in your hands towards Teradar, and you feel which way.|It's the sailor again, still pulling for home.} # lead: dry-ship
    -> here
+ [Go up between the beds # also: go back/up; leave]
    -> beds

= things
+ [dead letters, messages, names, cellar, steps # thing: letter # is: fixed] {has("late-the-hill-child") or has("late-the-confession") or has("late-the-sword") or has("late-the-knocking"):One of the newest is in your own voice. It has the right answer, too.|They have been round so often that they bank at the corners.}
+ [clerk # person: clerk] He has a bucket under each eye, and is otherwise quite cheerful.
+ [buckets, bucket, tears # thing: bucket # minor # is: fixed] He empties them on the hour. It's what they wet the stamps with.
+ [talk clerk # on] "Mind your head," he says, streaming. "Have you come to listen, or only to look?"
+ [ask clerk about Lathom/Lettie/Zachary # on] "Lathom? Not yet," he says. "We've cleared a space."
+ [ask clerk about crying/cry/tears/weeping/sad/what's wrong/are you all right/buckets # on] "I heard a batch through, my first week. There was one that only said she'd put his dinner between two plates." Both buckets ring.
+ [ask clerk about for me/my name/any of mine # on] "Not to you, no. You'd want to ask if there's any from you. That's the way round that people forget."
+ [ask clerk about dead letters/messages/names/too late/what are they/who are they # on] "Got there after the funeral, mostly. Or after the wedding. They don't know, poor things. They think that they're still in time."
+ [ask clerk about can I help/listen/what happens if/stop them/how do I; help; help clerk # on] "You could hear them. They'd be ever so glad. Only it doesn't dry up afterwards, so think about your collars."
+ [ask clerk about who are you/your name/your job/how long # on] "Junior assistant. Thirty-four years. I can't be promoted, because of the ledgers getting wet."
+ [ask/tell clerk about anything # on] {&"Oh, don't say '{said}'," he begs. "We had one about that."|"You'd have to ask upstairs. It's all names, down here."}
+ [manifest handkerchief/towel/sponge/tissue; give handkerchief/towel/sponge to clerk # on] He thanks you, and the {thing} lasts him nearly to the end of the sentence.
+ [listen; listen dead letters/letters; read/open dead letters/letters # on] "Ludmila," says one, going by. "Zoltan." "Mother." They have seen you listening, and are slowing down. It would have to be all of them or none.
+ [catch/take dead letters/letters # on] It beats in your hands like a sparrow, and asks if you are Anneke. You have to let it go without saying.
+ [free/release dead letters/letters # on] The way up the steps has always been open. They go as far as the top, see how late it is, and come down.
+ [duck; crouch # on] They dip to your new height. They have been ducked before.
+ [befriend clerk # on] "Oh, it's not sadness," he says. "It's more of a leak."
+ [burn dead letters # on] The smoke goes round at head height, saying the names.
- -> DONE

=== woken ===
~ noise = 0
{first_time("woken"): Every message in the hall stops where it is. At the end of the row, an eyelid is going up, with a sound like a barn door. It hasn't seen you yet. It has only noticed that something here has no address, and you feel yourself starting to be folded.|The post hangs still. An eyelid has started up, and you crease down the middle.}
+ [Lie flat and be a parcel]
    A finger turns you over, reads everything that you've ever thought, and finds it under the weight for a single stamp. The lid sinks. You can't stop shaking. # feel: frightened
+ [Hold on to your own shape # resist # risk: 1d3 memory]
    {worked:
        You insist on having a front and a back. It's not worth waking up for, and the snore resumes.
    - else:
        You go to six cities, in instalments. Most of you is sent back.
    }
+ [Look into the eye # sanity: 1/1d6]
    It knows where everyone is. For a moment so do you, all of them, each in one small bed, and how few are next to the one they're thinking of. Then it yawns, and you're on the floor. # fact: met-a-savants-eye
- ->->

=== things_everywhere ===
+ [savant, savants, sleeper, sleepers, him # person: sleeper] Sixty yards of nightshirt. He does the cheap rate, and has slid a little way down the bed.
+ [letters, letter, post, wax, seal # thing: letter # is: fixed] One drifts past, sealed in {twin:red|green}. # saw: the wax was {twin:red|green}
+ [badge, eye # thing: badge # is: fixed] It's embroidered with {twin:an open|a shut} eye. # saw: the badge was {twin:an open|a shut} eye
+ [beds, bed, hall, rows # thing: bed # is: fixed] The far ones are blue with distance. Everything has felt on its feet.
+ [blanket # thing: blanket # minor # is: fixed] Half an acre of grey mailbag. BY FAVOUR is stencilled across it, under a badge of {twin:an open|a shut} eye. # saw: the badge was {twin:an open|a shut} eye
+ [ear # thing: ear # minor # is: fixed] The step is worn hollow. A notice on the lobe gives the time of the last collection.
+ [mouth, lips # thing: mouth # minor # is: fixed] It's open about the width of a letter, with a brass flap.
+ [eyelid, eyelids, face # thing: eye # minor # is: fixed] Something the size of a cart is going to and fro under each lid, reading addresses.
+ [pillow # thing: pillow # minor # is: fixed] Stuffed with compliments of the season. There are footholds up one side.
+ [roof, ceiling, rafters # thing: roof # minor # is: high] None of them has looked up in centuries, so it's only roughly over the walls. The post comes in through the difference.
+ [floor # thing: floor # minor # is: fixed] Felt, a foot thick. Your last few steps are still slowly filling in.
+ [ask savant about wake/waking/woke/wake up/they wake # on] "In the event of waking," says a far mouth, "all items will be delivered at once, to whoever is nearest."
+ [ask savant about work/how does it work/how does this work/how it works/sorting/what do you do/what are you doing/your job/this place # on] "In at the ear. Through the rack. Out at the mouth. Customers may whisper a sample."
+ [ask savant about rack/slots/nine things # on] "There are nine subjects. A tenth was proposed, and proved to be money."
+ [ask savant about how much/cost/price/postage # on] "Full rate, one house. By Favour, no charge, and no complaints."
+ [ask savant about how long/how old/lonely/tired/are you all right/how are you # on] "The operator is comfortable," says a far mouth. One further off adds, "The operator has had an itch since the old king."
+ [write; write letters; send/post letters # on] You have got as far as the name, and what you'd really like to say, when it's breathed in. It goes off down the row, getting more formal.
+ [sing; sing savant; hum # on] You keep it to a lullaby. It is forwarded, and all over the world night watchmen sit down for a moment.
+ [listen; listen letters; read/open letters # on] {&"Ice broken, send ships." "It's a girl, and so is the other one." Somebody has paid the price of a farm to say, "Look at the moon, quick."|"The elephants refuse." "Sell pepper." A queen tells another queen that she has kept the glove.|"We have found the end of the river. Please advise." The reply passes it in mid-air: "Come home, your tea's out."}
+ [talk savant # on] "Next," he breathes.
+ [ask savant about Lettie/Zachary/Lathom/answer # on] "Delivered," says a far mouth. "Not retained. See docket."
+ [ask savant about receipt/receipts # on] "Copies at the chutes. See Regulations."
+ [ask savant about favour/rate/habit/mistake/wrong # on] "At the full rate, errors are corrected. By Favour, they are consistent."
+ [ask savant about tenth/kingdom/flood # on] For one breath, the entire hall doesn't.
+ [ask savant about swallow/Ombry/carrier # on] "Received from the bird, in the order given. We are not answerable for the bird."
+ [ask savant about awake/dream/name/himself # on] A tear the size of a bolster starts from one lid, and is sorted.
+ [say bed/birds/boats/bread/money/love/wood/stone/rain # on] "{said}" goes in at the ear. You see it drop into its slot in the rack, and the one to the right of it fly out.
+ [say one/two/three/four/five/six/seven/eight/nine/ten # on] "{said}," you whisper. Three beds away, a mouth says the next number up.
+ [ask/tell savant about anything; say anything # on] {&Three beds away a mouth says "{said}". With all the snoring, you would want a plainer message to be sure of it.|"{said}" is breathed in, and comes out down the hall, slightly warmer.}
+ [wake savant; harm savant; shout # on]
    ~ noise++
    It's hardly anything. All down the row, the snoring changes key.
+ [cover/befriend savant; manifest blanket/pillow/lullaby # on]
    ~ noise = 0
    He sinks a fathom deeper. In several countries, bad news arrives rather gently.
+ [manifest bell/trumpet/drum/rooster/coffee/alarm # on] You get both arms round the {thing} just in time, and stand there until it has stopped wanting to.
+ [manifest stamp/coin/money # on] The full rate is a house. The {thing} is returned, with a leaflet.
+ [lie beds; sleep # on] A small treaty goes in at your nose. You get up before it can become a career.
+ [anything savant # on] It will reach him in about a week.
+ [manifest anything # on] {&The {thing} is weighed, in passing.|Something stamps the {thing} FRAGILE, very softly.|}
+ [become anything # on] {&There's a rate for {a_thing}. You feel it being looked up.|A loop of string settles round you, hopefully.|}
+ [smell # on] Gum, and warm flannel.
+ [missing # on] {&If there was {a_thing}, it has been forwarded.|No {thing}. Allow twenty-eight days.}
+ [nightshirt, nightcap, beard # thing: nightshirt # minor # is: fixed] It has been franked so often that the stripes are a matter of faith.
+ [nose, nostrils, breath # thing: nose # minor # is: fixed] Inland on the left, and foreign on the right.
+ [take/catch/steal letters # on] You have it for a moment. In some far city a man stands with his mouth open, about to be told something, until you let go.
+ [sneak # on] You go on your toes. It's a quarter of a mile to the end of his bed, and you feel every inch of it in the calf.
+ [search beds; look under beds # on] Fluff, in drifts, and one summons that slipped down in the old king's time. The man has had a very happy life.
+ [climb beds; climb savant # on] You go up by the tucks. On top it's like moorland, and rises and falls by about a storey.
+ [count savant; count beds # on] You get to thirty, and find that you've been counting them over a gate. You stop while you can.
+ [touch/close/tickle nose # on] The post backs up as far as you can see. You let go, and a whole province gets its bills at once.
+ [become letter/envelope/postcard # on] You are two sheets, crossed. You get as far as a nostril before it's noticed that you aren't to anybody.
+ [enter/climb/tickle/touch ear # on] You go in as far as the first bend. It's knee-deep in "yours faithfully", and you wipe your feet on the way out.
+ [pull/take badge/blanket # on] You draw it down a yard. In the north, several engagements cool.
+ [ask savant about my post/my letters/my mail/for me # on] "Nothing today," says a far mouth, and another, further off, "They never write back."
+ [apologise; thank savant # on] It goes in at the ear. There's no address on it, so he keeps it, and one corner of his mouth moves a foot.
+ [hush # on] Your "sh" is taken for an abbreviation, and delivered to a shipping agent.
+ [manifest pen/pencil/paper/envelope # on] You have got as far as "Dear" when it's sucked out of your hand. Somebody, somewhere, is going to be very touched.
+ [manifest socks/slippers/felt # on] You put them on, and can't hear yourself think. It's a great help.
+ [manifest milk/cocoa/hot water bottle # on] The steam drifts up to him. For an hour, everything out of this bed is signed "with love".
+ [manifest pigeon/dove/owl # on] It looks at the scale of the operation, and asks to be let go.
+ [manifest earplugs/wool/cotton # on] You get it as far as the ear. Half a continent is cut off, and you hastily pull it out.
+ [manifest teddy/bear/doll # on] A finger and thumb close on it. It is about the size, to him, of a grain of rice, and he won't be parted from it.
+ [become postman/messenger/clerk # on] Your feet begin to hurt, and you know where everybody lives, and which have dogs.
+ [become savant/sleeper # on] It begins with a yawn forty years long. You back out of it.
+ [become feather/dust/fly # on] You are breathed in at one bed and out at another, with a surcharge.
+ [anything letters # on] It slips round you and goes on. It has been through worse, and is marked URGENT.
+ [anything beds # on] The felt takes it, and nothing comes out at the other side.
+ [anything badge/blanket # on] A ripple sets off across the blanket, and goes over the horizon of his knees.
- -> DONE

=== changed ===
{thing == "lathom-road": Zachary Lathom has woken with a peeling nose, and asked Zillah whether they are over the sea yet.}
-> DONE

=== epilogue ===
{has("lathom-road-his"): Zachary Lathom is remembered in Teradar as a great traveller. Nobody can think when he fitted it in.}
{has("heard-the-dead-letters") or has("signed-for-the-dead"): For one night, all over the world, people dreamed that somebody had got the message. The savants' cellar has begun to fill again.}
{has("met-a-savants-eye"): Your letters always reach you, wherever you have gone. Some are there first.}
-> DONE
