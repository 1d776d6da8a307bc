# title: The Chandler's Stairs
# colour: amber
# blurb: rent night, by a man who sees everyone as a candle
# themes: night, work, home
# common: candle, wax, string, ladder, coin
# people: Magathea the woman, chandler
# unseen: barn, corner, comes, crease, lower, landing, circle, dragon, sea, coach, pond, milk, town, song, case, mouth, trace, head, face, flood, bed, street, side, office, rent, alarm, seat, father
# oldest: years
# hidden: yes
# quirk: counting
# known: The chandler's stairs have always been bare wood. He won't have carpet near a flame.
# known: The chandler's shop sign is a beehive.
# known: The chandler is as bald as an egg, and has been since he was twenty.
INCLUDE ../realm.ink

/* picture
    )        (           /\                         ____|
   | |   )  | |   (     /  \                   ____|
   | |  | | | |  | |   /    \             ____|
 __|_|__|_|_|_|__|_|__/_o__o_\___________|
*/

// To Ibbotson everyone awake is a flame and everyone asleep is snuffed. So a sleeper who is given a light needs no snuffer.

VAR lifted = false
VAR lit = false

{visits:
- 0: Mr Ibbotson, the chandler, sleeps under his counter with one eye not quite shut, and this is what it sees. Everybody has a wick. His customers stand round the dark shop, burning, each as tall as the time he thinks they have left.
- 1: Rent night at the chandler's. The customers are all a little shorter.
- 2: Someone has gone out since you were last here. You can smell it.
- 3: The flames lean towards you as you come in.
- else: He has got you in stock now, by the dozen, tied at the wicks.
}
The light goes up the wall and over the stairs. His sign creaks outside.
{has("rival") and not has("sarre-is-beaten") and inquiring(): {first_time("bundle"):One customer, in a grey wrapper, isn't a candle at all, but a great many ends melted together. All its wicks have turned your way.}}
-> shop

=== function traced() ===
~ return has("right-rent-runner") or has("wrong-rent-runner") or has("closed-the-tenant")

=== function inquiring() ===
~ return has("taken-the-tenant") and not has("closed-the-tenant")

=== shop ===
# spot: The Shop
{shop == 1:
    {traced():The big brass snuffer stands in the corner, with nobody under it.|{first_time("shop"):A brass snuffer, taller than you, is shuffling in from the street. There's a sleepwalker under it, clinking. That is how he sees anyone who is asleep.|The snuffer is on its way in.}}
}
- (here)
+ {not lifted and not lit} [Lift the snuffer off the sleepwalker # obstacle: weight # against: giant snuffer # task: lift the snuffer off the sleepwalker # try: crowbar, feather, become elephant # clue: rent-runner.stoop # also: lift snuffer]
    {worked:
        ~ lifted = true
        It comes up with a gasp of smoke. -> dropped
    }
    {first_time("dropped"):It rises, and tips, and comes down on you. In there it's the middle of every night you ever slept through. You get clear with pillow marks on your face.|The snuffer steps round you, and clinks on.}
    -> here
+ {lit and not lifted} [Watch what the sleepwalker does # clue: rent-runner.stoop]
    ~ lifted = true
    -> dropped
* (asked) {not traced() and not lit and not lifted} [Ask the chandler to take it off # also: ask chandler about snuffer/sleepwalker/runner]
    "Can't have it off while they're out," says Mr Ibbotson, in his sleep. "They'd smoke. If they was lit, now, I'd not dream of leaving it on. There's a hole in the top, for the draught. But it'd have to be off somebody who could spare it."
    -> here
+ {asked and not lit and not lifted} [Bow your head to the snuffer's hole # cost: 1 ego]
    -> kindle
+ {age >= years} [Look at the handprint on the counter # clue: rent-runner.ring]
    The sleepwalker leaned here, where the wax is always soft. It has taken every crease. {clue == "a ring":Across the third finger runs a smooth, sunk band.|All four fingers run down clean to the palm.} # noted: the sleepwalker's handprint showed {clue}
    -> here
+ [Keep still, and watch the flames # clue: rent-call.length # also: watch flames]
    Something speaks, too low to hear, from under the floor of the world. Every flame in the shop bows to each word. {clue == "three":Once, twice, three times.|Once, twice, three times, four.} Then they all stand up and pretend that they didn't. # noted: the flames bowed {clue} times
    -> here
* {not has("saw-own-candle")} [Look for yourself among the customers]
    You're by the string. You are a decent height, but he's got you lit at both ends, and has put a saucer underneath.
    ** [Pinch out the lower flame # cost: 1 imagination]
        It hurts a good deal. The wax stops running, and you feel rested right down to the feet. # gain: 1d3 sanity # fact: saw-own-candle # fact: tenant-pinched-own-flame
    ** [Take a light from it]
        You borrow a stub from the shelf. It burns with your own slight stammer. # give: candle # fact: saw-own-candle
    -- -> here
+ [Climb to the turn of the stairs # also: go up; climb stairs]
    -> stairs

= kindle
~ lit = true
You had not thought of yourself as having a wick. Something inside catches from it, and you are half an inch shorter. An arm comes out from under the counter, scandalised, and whisks the snuffer away.
-> here

= dropped
Underneath is a plain household candle, with no more face than any other. A penny gets away from it and rolls. It goes after it {clue == "at the knees":by sinking straight down in its own wax, bolt upright|by bending over in the middle, like a taper left in the sun}. # noted: the sleepwalker bent {clue}
-> here

= things
+ [chandler, Mr Ibbotson, Ibbotson, him, head, eye # person: shopkeeper] His {twin:curly|bald} head sticks out from under the counter. He is the only one here without a wick, never having seen the top of himself. # saw: the chandler was {twin:curly-haired|bald}
+ [snuffer, hole # thing: giant snuffer # is: fixed] {traced():Cold. He has had it polished, and misses the clinking.|Seven feet of brass, with a small hole at the point.}
+ {not traced()} [sleepwalker, runner # person: sleepwalker] {lifted or lit:Sixes, he would say. A good plain burner, and he has never looked higher than the wax.|Two feet, under the rim, grey with gutter.}
+ [counter, hands, mittens # thing: counter # is: fixed] Oak, under forty years of drips. {age >= years:Somebody's bare hand has been leaning on it.|Somebody has leaned on it in a mitten, and left only knitting.}
+ [customers, flames, candles, wicks, them # person: crowd] The midwife is good for thirty years. A boy by the door is a stub, and Mr Ibbotson always gives him extra change.
+ [string, shelf, saucer, stub # thing: string # is: fixed] Wick, by the ball. He thinks of it as people not started yet.
+ [wrapper, ends # thing: candle # minor # is: fixed] He wouldn't sell it. It would spit.
+ [talk chandler # on] "Shut," says Mr Ibbotson. "Was it tallow or wax?"
+ [ask chandler about flood/wall/tide mark/water # on] {age >= years:"Flood? In a chandler's? I'd not allow it."|"Four gross, it had. They floated off down Tallow Street like a congregation."} # saw: the chandler {age >= years:had not heard of|remembered} the flood
+ [ask chandler about Josephine/upstairs/lodger/tenant # on] "Same holder. Different candle. It's not my place to say."
+ [ask chandler about Magathea/knee # on] "Blue flame. Hot, and no light to speak of. Owes me for six pounds of eights."
+ [ask chandler about dragon/sky/draught # on] "There's a draught comes from above, some nights. In and out."
+ [ask chandler about me/myself/how long/height/die # on] "I only guess, from the colour. I'm not often out by much."
+ [ask chandler about wife/Mrs Ibbotson/himself/name # on] "Mrs Ibbotson's a nightlight. Small, and goes on and on."
+ [ask chandler about rent/pennies/money # on] "It goes up past me every week, and not a farthing stops."
+ [ask chandler about Sarre/grey/wrapper # on] "Scrapings, that is, run together. Never burns twice the same."
+ [ask chandler about boy/stub # on] "He likes the red ones. I let him have them at cost."
+ [ask/tell chandler about anything; say anything # on] {&"We don't keep '{said}'. There's no call."|"By the pound or by the dozen?"|He turns over, and the shop swings a little.}
+ [wake/shake chandler # on] The eye opens a hair further, and the whole shop gets brighter and flatter. You stop.
+ [ask/tell sleepwalker about anything; talk sleepwalker; wake sleepwalker # on] "Can't stop," it says, in a voice like anybody's pillow.
+ {not traced() and not lit and not lifted} [light sleepwalker/snuffer; put candle in snuffer # on # cost: 1 ego] -> kindle
+ [knock snuffer # on] It tolls. "Who is it?" says somebody inside, without interest.
+ [blow customers; extinguish customers # on] You fill your cheeks. Across town a midwife coughs in her sleep, and you let the breath out sideways.
+ [talk customers; ask customers about anything # on] They flicker civilly. He has never listened to a customer beyond the quantity.
+ [buy candle; buy # on] "On the slate," he murmurs, and you feel it go on.
+ [manifest match/taper/torch/lighter # on] The {thing} won't catch. Nothing burns in here but people.
+ [manifest water/bucket/rain/wind/fan # on] Forty flames lie flat with terror. You put it behind your back.
+ [till, cashbox # thing: box # minor # is: fixed] He sleeps with one foot in it.
+ [midwife # person: woman # minor] A tall, steady eight. She has lit half the others.
+ [boy # person: boy # minor] About an inch, and burning as if there were plenty.
+ [help/comfort/protect boy; give wax to boy; put wax on boy # on] You press a little of your own drip round his foot. Mr Ibbotson sees, and doesn't charge.
+ [talk boy; ask boy about anything # on] He's been sent for a red one. He is going to be a carter.
+ [touch/pinch customers # on] You pass a finger through a saddler. It's about forty years of nothing much, and quite hot.
+ [count/measure customers # on] Forty, or three pounds and a third.
+ [heat; heat customers # on] You hold out your hands to the nearest. She's flattered, and runs a little.
+ [open/steal/search till # on] His toes close on your fingers, and give you the right change.
+ [look under counter # on] Mr Ibbotson, in a nightshirt, wrapped in blue paper like the best quality.
+ [cover chandler; comfort chandler # on] You tuck him in. "Keep away from heat," he murmurs, "and store upright."
+ [cut/take/pull string # on] A foot comes off the ball. "That was going to be twins," says Mr Ibbotson.
+ [manifest scissors/trimmer # on] The customers form a line. They all feel better for a trim.
+ [manifest bee/bees/honey/hive # on] "Trade entrance," says Mr Ibbotson.
+ [manifest cake # on] Several of the younger customers climb on to it, and stand there, not knowing what comes next.
+ [manifest ice/snow # on] They shuffle up close to it. It's known to add years.
+ [manifest lantern/shade/jar # on] You set it over the boy, and for once he burns straight up.
+ [become bee # on] He calls you "sir", and asks after the family.
+ [anything chandler # on] The eye follows you. "Breakages," he says, "must be paid for," and sleeps on.
+ [anything customers # on] They lean away, and drip on one another's shoes.
+ [anything counter # on] It takes the print of that, and will have it for forty years.
+ [anything snuffer # on] The brass gives you back your own face, very long, with a flame on it.
- -> DONE

=== stairs ===
# spot: The Turn of the Stairs
{stairs == 1:
    {first_time("stairs"):A woman with a psychonaut's badge is on the stairs. It's a trace of Magathea, left here before she was lost, and still at work.|Magathea's trace is on the stairs.} {is_beta:She takes them three at a time.|She has stopped halfway, with a hand on the banister.} # saw: Magathea {is_beta:bounded on the stairs|had stopped on the stairs}
}
- (here)
+ [Show her a coin from the rent # clue: dragon-awake.home # witness # also: give coin/penny to Magathea; show coin/penny to Magathea]
    {first_time("coin"):One has rolled into the corner of the step. "Dragon's dreamed where this was," she says. "Can't help leaving a taste." She puts it in her mouth.|She puts it in her mouth.}
    "{clue == "wet":Stone. Slime. Drip, drip, drip. Hasn't had a dry foot in years|Dust. Old wood. Somebody droning on. Could do with a drink}. Can't get more. Been through a horse." # noted: Magathea tasted {clue == "wet":slime and dripping|dust} on the dragon's penny
    -> here
* {not has("warned-magatheas-trace")} [Warn her not to look for the dragon # also: warn Magathea]
    {not is_beta: -> warned}
    "I fear nothing," she says, and a cloak billows. "Also, I never pay for my candles." You begin to see whose idea of her this is.
    -> here
* [Ask what she'll do after this case # also: ask Magathea about sea/coach/after/plans/future]
    {is_beta:
        "Brood," she says. "Upstairs. In heavy shoes, at all hours."
    - else:
        "Seat on the coast coach. All my life in and out of other people's seas, and not one of them had been there. They do it as a big pond, or salt." She glares at you. "Want to see one that isn't anybody's idea. Want to get in it and not come to a side." # lead: dry-ship
    }
    -> here
+ [Go on up to the landing # also: go up]
    -> landing
+ [Go down to the shop # also: go down]
    -> shop

= warned
She looks at your badge, and then at how you're looking at her. # fact: warned-magatheas-trace
"Ah. I'm the trace, am I? And I went." She works it through. "How long? No, don't. Who raised the alarm?"
* [Tell her that nobody did]
    "No. Well. Always busy." She rubs her knee. "Would have liked to be missed by the milk, at least."
* {has("josephine-second-visit")} [Tell her that her father knew at once]
    "He would," she says, and has to turn and study the banister. "Still leaving gaps in that song? Somebody ought to come in."
* [Say that the whole town searched # barred: {has("blunt"): You cannot tell a white lie}]
    "Get better at that," she says. "Clients can tell."
- A moment later she has forgotten, and asks if you're the two o'clock.
-> here

= things
+ [Magathea, woman, trace, her # person: woman] {is_beta:Six feet tall, in a cloak, with springs for legs. She is mostly the noise that she makes overhead.|Fifty, with a chipped tooth. When she thinks you aren't looking, she rubs her left knee.} # saw: Magathea {is_beta:wore a cloak|rubbed her bad knee}
+ [badge, cloak, knee, shoes # thing: badge # is: fixed] {is_beta:The badge is as big as a plate. There is nothing the matter with either knee.|The badge is holding her stocking up, over a knee like a turnip.} # saw: Magathea {is_beta:wore a cloak|rubbed her bad knee}
+ [banister, step, coin, penny # thing: banister # is: fixed] One coin has rolled into the corner. The banister above it is worn bright, by somebody hauling.
+ [talk Magathea # on] {is_beta:"Stand aside! I am about my mysteries!"|"What? Quick. Working."}
+ [ask Magathea about knee/limp/leg # on] {is_beta:"Knees," she says, "are for other people."|"What knee? Tell anyone, I'll put you in a dream of teeth."} # saw: Magathea {is_beta:wore a cloak|rubbed her bad knee}
+ [ask Magathea about dragon/sky/animal # on] {is_beta:"I have wrestled several."|"Four it could be. Swaps about. Never trust an old note."}
+ [ask Magathea about client/grey/Sarre/owners/who hired # on] {is_beta:"Princes, chiefly."|"Man in grey. Pays in advance. Can't think what he looks like, which ought to worry me."}
+ [ask Magathea about Josephine/body # on] "Who? Sounds wet."
+ [ask Magathea about Witchlight/landing/spell # on] {is_beta:"I need no light. I have my eyes."|"Any fool watches the hand that's doing it. Light up the other one."}
+ [ask Magathea about Far Realm/outside/plates/skin # on] {is_beta:"I go there for my holidays."|"Thursday. Not looking forward."}
+ [ask Magathea about father/Isak/Da # on] {is_beta:"I was found in a thunderstorm."|"Must go round. Been meaning to."}
+ [ask/tell Magathea about anything; say anything # on] {is_beta:"I know all about '{said}'," she says, and looks into the distance.|{&"Not my case."|"'{said}'? Amateur."}}
+ [befriend Magathea # on] {is_beta:She permits it, in profile.|"Get off. Can manage. Other arm."}
+ [harm Magathea # on] "Thumb outside the fist," she says. "Who trained you?"
- -> DONE

=== landing ===
# spot: The Landing
{landing == 1: {first_time("landing"):He has never been in the office, so it's only a glass door with a light behind it. One night is playing there, over and over. A tall blue flame burns, very steady. Something pinches it out. There's a pause, and then a small yellow one catches, and wobbles, and holds.|Blue, dark, yellow. Blue, dark, yellow.}}
- (here)
+ {not has("tenant-dropped-the-light")} [Raise Witchlight in the dark between # spell: witchlight]
    {worked: -> green}
    The light comes a moment late, and shows you a yellow flame, and a door. Blue, dark, yellow. It will be round again.
    -> here
* {not has("saw-the-swap")} [Watch the dark between the flames # sanity: 0/1d3]
    There's a finger and thumb in it. They set the blue flame down somewhere far off, still alight. Then they start to go, and stop, and hang over the empty wick. They go away and rummage. When they come back with the yellow one, they are cupped against the draught. # fact: saw-the-swap
    It did all that one-handed. The other is further back, where no candle reaches.
    -> here
* {not has("tenant-sent-the-remark") and not has("tenant-spared-the-chandler")} [Look at what's been left by the door # also: examine/open boxes]
    Boxes of his best beeswax, one for every month, charged as tallow. So he has known from the first night. On the top box he has rehearsed a remark: "You burn very nicely, whoever you are." It has been crossed out as too forward. # soothe: lonely
    ** [Rub out the crossing-out]
        It comes off like soot. Under the counter, far below, somebody groans, and knows that he is going to say it. # fact: tenant-sent-the-remark
    ** [Leave it as he left it]
        You turn the box to face the door, where she might happen to see. # fact: tenant-spared-the-chandler
    -- -> here
+ [Go down to the turn of the stairs # also: go down]
    -> stairs

= green
The green light gets in between blue and yellow like a foot in a door. It runs up the thumb, and the wrist, and on up, for miles, through the roof and the weather. You had thought that the night was round the dragon. The night is where it's sitting.
+ [Hold it steady, and dare one look for the other hand # sanity: 1d3/1d6 # clue: dragon-want.hurt # also: look up; find hand]
    {worked: -> other_hand}
    You get as far as the elbow. It has weather of its own. The light is jumping about like a bird in a barn, and you see that it's your arm doing it.
    The dragon feels that, and turns over. The dark between the flames closes up, and stays closed. # fact: tenant-dropped-the-light # know: You could not hold the Witchlight steady. Josephine may remember how the dragon put her down, which is how it would like to lie itself.
    -> here
+ [Put it out, for now]
    The wrist goes back to being night.
    -> here

= other_hand
There is the other hand. It isn't doing anything. It is where a hand goes by itself, when something has hurt for so long that one has stopped noticing. It is {clue == "eyes":across its eyes, with the fingers a little apart|pressed flat to its side, low down, rubbing a slow circle}. # noted: the dragon's other hand was {clue == "eyes":across its eyes|pressed to its side}
The hand goes still. It has felt the light. You put it out.
-> here

= things
+ [glass door, door, light # thing: door # is: fixed] It has no other side. He has always been too polite to imagine one.
+ [blue flame, blue # thing: flame # is: fixed] {has("knows-she-went"):Now that you know, you can see it. Just before the fingers come, it leans towards them.|It doesn't flinch. You would have expected it to.}
+ [yellow flame, yellow, wick, flames # thing: flame # is: fixed] It keeps nearly going out, from looking at things.
+ [finger, thumb, hand, wrist, dark # thing: hand # is: fixed] {has("saw-the-swap"):You see the thumb hesitate, again.|It lasts about as long as a blink. You would have to give it your whole mind.}
+ [box, beeswax, remark, roof # thing: box # minor # is: fixed] He has given seventeen to the pound.
+ [open door; enter door; knock door # on] The handle is painted on. Your knock is added to the night, and comes round again.
+ [protect blue flame; warn blue flame; stop thumb # on] You spread your hands on the glass. It was six years ago.
+ [manifest lantern/lamp/torch/candle/sun # on] The {thing} lights the glass beautifully. The dark between the flames is not that kind.
- -> DONE

=== things_everywhere ===
+ [wall, whitewash, tide mark # thing: wall # is: fixed] {age >= years:The whitewash is clean from floor to ceiling.|A brown tide mark runs round it, as level as a shelf.} # saw: the chandler's wall {age >= years:was clean|had a tide mark}
+ [stairs, carpet, floor # thing: staircase # is: fixed] They go up at the back, {twin:in red carpet|bare and scrubbed}. # saw: the stairs were {twin:carpeted|bare}
+ [sign, beehive, star, shop # thing: sign # is: fixed] It swings past the window, a painted {twin:star|beehive}. # saw: the shop sign was a {twin:star|beehive}
+ [wax, drips, smoke # thing: wax # minor] It is still soft. It was somebody's Tuesday.
+ [smell # on] Honey, mutton, and the moment after a birthday.
+ [listen # on] Forty small flutterings, and a snore with one eye open.
+ [wait # on] You drip a little.
+ [sing; shout # on] Every flame in the house leans away from you.
+ [dance; jump # on] "Mind," says Mr Ibbotson. "You'll gutter."
+ [become moth # on] Everyone you have ever met is irresistible.
+ [become candle # on] It is hardly any change, he thinks.
+ [manifest anything # on] {&The {thing} has a wick. He gives it about ten minutes.|He has the {thing} down as best tallow.|}
+ [become anything # on] {&You make {a_thing}, with a flame on top.|"Novelty lines," mutters Mr Ibbotson. "They never burn even."|}
+ [eat/taste wax # on] Mutton, chiefly, and an afternoon that somebody meant to spend better.
+ [shape/mould/roll/squeeze wax # on] You make a little man. He has a wick before you've done his legs, and you have to find him somewhere to stand.
+ [become wind/draught/rain # on] You hold yourself in. You have never had to be so careful of so many people.
+ [anything sign # on] It swings out of reach, creaking the price of eights.
+ [missing # on] {&If {a_thing} doesn't burn, he hasn't noticed it.|There is only a dark place, where {a_thing} might be kept.}
- -> DONE

=== epilogue ===
{has("tenant-sent-the-remark"): One morning Mr Ibbotson said something to the woman upstairs, very fast, and then shut the shop and lay under the counter until Thursday. He has never been sorry.}
{has("tenant-spared-the-chandler"): Mr Ibbotson goes on sending up beeswax and charging for tallow. He is working on a shorter remark.}
{has("tenant-pinched-own-flame"): The chandler always looks pleased to see you, and once, absently, measured you against the door.}
-> DONE
