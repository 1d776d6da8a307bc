# title: The Chandler's Stairs
# colour: amber
# blurb: rent night, by a man who sees everyone as a candle
# themes: night, work, home
# common: candle, wax, string, ladder, coin
# people: Magathea the woman, chandler
# unseen: barn, corner, comes, crease, lower, landing, circle, dragon, sea, coach, pond, milk, town, song, case, mouth, trace, head, face, flood, bed, street, side, office, rent, alarm, seat, father, roof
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
* {not has("saw-own-candle")} [Look for yourself among the customers # also: find me; find my candle]
    You're by the string. You are a decent height, but he's got you lit at both ends, and has put a saucer underneath.
    ** [Pinch out the lower flame # cost: 1 imagination # also: pinch lower flame]
        It hurts a good deal. The wax stops running, and you feel rested right down to the feet. # gain: 1d3 sanity # fact: saw-own-candle # fact: tenant-pinched-own-flame
    ** [Take a light from it # also: take light/flames/stub; light stub/candle]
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
+ [chandler, Mr Ibbotson, Ibbotson, shopkeeper, him, head # person: shopkeeper] His {twin:curly|bald} head sticks out from under the counter. He is the only one here without a wick, never having seen the top of himself. # saw: the chandler was {twin:curly-haired|bald}
+ [snuffer, hole # thing: giant snuffer # is: fixed] {traced():Cold. He has had it polished, and misses the clinking.|Seven feet of brass, with a small hole at the point.}
+ {not traced()} [sleepwalker, runner # person: sleepwalker] {lifted or lit:Sixes, he would say. A good plain burner, and he has never looked higher than the wax.|Two feet, under the rim, grey with gutter.}
+ [counter, hands, mittens # thing: counter # is: fixed] Oak, under forty years of drips. {age >= years:Somebody's bare hand has been leaning on it.|Somebody has leaned on it in a mitten, and left only knitting.}
+ [customers, candles, people, them # person: crowd] The midwife is good for thirty years. A boy by the door is a stub, and Mr Ibbotson always gives him extra change.
+ [string # thing: string # is: fixed] Wick, by the ball. He thinks of it as people not started yet.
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
+ [ask/tell chandler about anything; say anything # on] {&"We don't keep '{said}'. There's no call. It's wicks here, and how long folk have got."|"Would that be '{said}' by the pound, or by the dozen?" He turns over, and the shop swings a little.|"You might try upstairs for '{said}'," he mumbles. "She has all sorts."}
+ [wake/shake chandler # on] The eye opens a hair further, and the whole shop gets brighter and flatter. You stop.
+ {not traced()} [ask/tell sleepwalker about anything; talk sleepwalker; wake sleepwalker # on] "Can't stop," it says, in a voice like anybody's pillow.
+ {not traced() and not lit and not lifted} [light sleepwalker/snuffer; put candle in snuffer # on # cost: 1 ego] -> kindle
+ [knock snuffer # on] It tolls. {traced() or lit or lifted:Some soot comes down, and a smell of bed.|"Who is it?" says somebody inside, without interest.}
+ [blow customers/flames; extinguish customers/flames # on] You fill your cheeks. Across town a midwife coughs in her sleep, and you let the breath out sideways.
+ [talk customers; ask customers about anything # on] They flicker civilly. He has never listened to a customer beyond the quantity.
+ [buy candle; buy # on] "On the slate," he murmurs, and you feel it go on.
+ [manifest match/taper/torch/lighter # on] The {thing} won't catch. Nothing burns in here but people.
+ [manifest water/bucket/rain/wind/fan # on] Forty flames lie flat with terror. You put it behind your back.
+ [till, cashbox # thing: box # minor # is: fixed] He sleeps with one foot in it.
+ [midwife # person: woman # minor] A tall, steady eight. She has lit half the others.
+ [boy # person: boy # minor] About an inch, and burning as if there were plenty.
+ [help/comfort/protect boy; give wax to boy; put wax on boy # on] You press a little of your own drip round his foot. Mr Ibbotson sees, and doesn't charge.
+ [talk boy; ask boy about anything # on] He's been sent for a red one. He is going to be a carter.
+ [touch/pinch customers/flames # on] You pass a finger through a saddler. It's about forty years of nothing much, and quite hot.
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
+ [wick, wicks # thing: string # minor # is: fixed] It comes out at the parting. Married couples' lean together, and the sexton's wants trimming.
+ [flames, flame, light # thing: flame # minor # is: fixed] No two alike. The schoolmistress has a hard, clear point, and the brewer is mostly smoke. They all keep giving a little duck, together.
+ [eye, eyelid # thing: eye # minor # is: fixed] A wet slit, at the level of your boots. All this is coming out of it, like the light from under a door.
+ [lower flame, bottom flame, my candle, my flame # thing: flame # minor # is: fixed] {has("tenant-pinched-own-flame"):One flame now, at the top, where other people keep theirs.|Yours is over by the string. The top end does the days. The other has been doing the nights, and is well ahead.}
+ [blow/extinguish lower flame # on] It ducks, and comes up again. That one will only go out for a finger and thumb.
+ [shelf, saucer, stub # thing: shelf # minor # is: fixed] Ends, in saucers, each with a name on a ticket. He can't bring himself to melt them down.
+ [clinking, clink, pennies, penny, coins # thing: coin # minor # is: fixed] Pennies, a week's rent of them, green from the gutter. They are going upstairs.
+ [ask chandler about wick/wicks/a wick/burning/candles/everybody/on fire # on] "Well, what did you think was using them up?"
+ [ask chandler about clinking/clink/noise/carrying/jingling # on] "Coppers. Wet ones. That's upstairs's rent, that is, and it don't come from upstairs."
+ [ask chandler about who the sleepwalker/who is the sleepwalker/who is under/who's under/who is that/who's that/who is it/who it is/whose # on] "Couldn't say. I know them by the flame, and that one's out. You'd have to go by how it's made."
+ {traced() or asked or lit or lifted} [ask chandler about snuffer/sleepwalker/runner # on] {traced():"Stopped coming. I'd got so I slept to it."|"Rent night, regular. Never buys, never drips. I wish they was all like it."}
+ [ask chandler about under the counter/the counter/sleep here/go to bed/eye/one eye/doing/asleep # on] "You try going up to bed with four ton of tallow in the house. One eye's had every night off since I was prenticed. It's the other's turn at Christmas."
+ [ask chandler about your wick/your own/your flame/no wick/how long have you/how are you # on] "Me? I'm the shop." The eye rolls up as far as it will go. "Why? What can you see?"
+ [ask chandler about longer/more time/live longer/more wax/make me taller/both ends/save him # on] "Keep out of draughts, and don't be looked at too bright. It don't add any. It only comes out even."
+ [ask chandler about go out/goes out/burn out/burns out/burn down/death/afterwards/when they # on] "There's a smell, for a bit. Then somebody wants the holder."
+ [ask chandler about customers/midwife/these people/who are they/tall/short # on] "All regulars. I don't tell them. I just don't press the big boxes on some."
+ [ask chandler about price/cost/how much/sell/stock/shop/tallow/wax # on] "Tallow's fourpence, and smells of who it was. Wax is a shilling. Nobody's wax all through, mind."
+ [ask chandler about help/want/need # on] "You could shut that door. You could all stop going about so fast."
+ [tell chandler about morbid/creepy/horrible/cruel/wrong/rude; insult chandler # on] "I don't make 'em," says Mr Ibbotson. "I only notice."
+ [thank chandler; praise chandler # on] "Call again," he murmurs. The eye runs up you. "Soonish."
+ {not traced() and not lit and not lifted} [look under snuffer/sleepwalker; look in snuffer # on] You lay your cheek on the boards. Two grey feet, and a warm gust of somebody else's bedroom. For more than that, it will have to come off.
+ {not traced()} [follow sleepwalker/snuffer # on] You fall in behind, at two inches a step. It gets to the foot of the stairs, and the eye blinks, and it is coming in from the street again.
+ {not traced()} [trip/push/stop/attack sleepwalker; trip/push/stop/attack snuffer # on] It goes over your foot without noticing. A whole row of aldermen sway, and Mr Ibbotson says "Fire," quite distinctly, in his sleep.
+ {not traced()} [take/steal pennies; steal sleepwalker; search sleepwalker # on] You get one. It's so cold that you feel your own flame shrink, and you let it roll back after the rest.
+ [manifest wax/tallow/beeswax/candle; give wax to customers # on] You build up the boy by the door with it, a good three inches. It runs straight off. "Has to be their own," says Mr Ibbotson. "I've tried."
+ [manifest blanket/pillow/quilt/bed/nightcap; give blanket/pillow to chandler # on] A hand comes out, feels the {thing}, and holds it to the nearest customer to see if it catches. Then it's drawn in under the counter.
+ [manifest mirror; show mirror to chandler # on] You slide it down to where he could see the top of his head. For the first time in forty years, the eye shuts tight.
+ [light chandler; light counter/string; burn chandler # on] There's nothing on him to light it by. "Not on the premises," he says, sweating.
+ [blow/extinguish me # on] You can't get your lip far enough out. It's arranged like that on purpose, he thinks.
+ [become chandler # on] Everybody is suddenly so short. You find yourself wanting to give them all a bit over.
+ [become snuffer # on] Forty flames draw back to the walls. "Not before closing," says Mr Ibbotson.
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
* {not has("warned-magatheas-trace")} [Warn her not to look for the dragon # also: warn Magathea; tell Magathea about danger/be careful/don't go/give up the case/drop the case; say be careful/don't go]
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
* [Tell her that nobody did # also: say nobody/no one/no-one]
    "No. Well. Always busy." She rubs her knee. "Would have liked to be missed by the milk, at least."
* {has("josephine-second-visit")} [Tell her that her father knew at once # also: say father/Isak]
    "He would," she says, and has to turn and study the banister. "Still leaving gaps in that song? Somebody ought to come in."
* [Say that the whole town searched # barred: {has("blunt"): You cannot tell a white lie} # also: say everyone/everybody/whole town]
    "Get better at that," she says. "Clients can tell."
- A moment later she has forgotten, and asks if you're the two o'clock.
-> here

= things
+ [Magathea, woman, trace, her # person: woman] {is_beta:Six feet tall, in a cloak, with springs for legs. She is mostly the noise that she makes overhead.|Fifty, with a chipped tooth. When she thinks you aren't looking, she rubs her left knee.} # saw: Magathea {is_beta:wore a cloak|rubbed her bad knee}
+ [badge, cloak, knee, shoes # thing: badge # is: fixed] {is_beta:The badge is as big as a plate. There is nothing the matter with either knee.|The badge is holding her stocking up, over a knee like a turnip.} # saw: Magathea {is_beta:wore a cloak|rubbed her bad knee}
+ [banister, step # thing: banister # is: fixed] One coin has rolled into the corner. The banister above it is worn bright, by somebody hauling.
+ [talk Magathea # on] {is_beta:"Stand aside! I am about my mysteries!"|"What? Quick. Working."}
+ [ask Magathea about knee/limp/leg # on] {is_beta:"Knees," she says, "are for other people."|"What knee? Tell anyone, I'll put you in a dream of teeth."} # saw: Magathea {is_beta:wore a cloak|rubbed her bad knee}
+ [ask Magathea about dragon/sky/animal # on] {is_beta:"I have wrestled several."|"Four it could be. Swaps about. Never trust an old note."}
+ [ask Magathea about client/grey/Sarre/owners/who hired # on] {is_beta:"Princes, chiefly."|"Man in grey. Pays in advance. Can't think what he looks like, which ought to worry me."}
+ [ask Magathea about Josephine/body # on] {is_beta:"A pupil of mine, I expect."|"Who? Sounds wet."}
+ [ask Magathea about Witchlight/landing/spell # on] {is_beta:"I need no light. I have my eyes."|"Any fool watches the hand that's doing it. Light up the other one."}
+ [ask Magathea about Far Realm/outside/plates/skin # on] {is_beta:"I go there for my holidays."|"Thursday. Not looking forward."}
+ [ask Magathea about father/Isak/Da # on] {is_beta:"I was found in a thunderstorm."|"Must go round. Been meaning to."}
+ [coin, penny # thing: coin # minor # is: fixed] It's green, and has been a long way down something. She might know where.
+ [take coin # on] "Evidence," says Magathea, and puts her foot on it.
+ [give anything to Magathea # on] {is_beta:She accepts the {thing} as tribute.|"Not till you know what you want asked of it. Can't go tasting things on spec."}
+ [ask Magathea about name/who/herself # on] {is_beta:"I am She Who Lives Upstairs."|"Magathea. On the door. If you're a client, you're early. If you're a dream, hop it."}
+ [ask Magathea about doing/work/job/case/working/looking for # on] {is_beta:"Pacing! Then I shall drop something heavy."|"Looking for something that doesn't want finding. Same as always. Only this one's got a weather of its own."}
+ [ask Magathea about how are you/all right/tired/hurt/stopped/rest/help/need # on] {is_beta:"I do not tire. Ask anybody who sleeps below."|"Not resting. Thinking. Happens to come on at this stair."}
+ [ask Magathea about what's a trace/what is a trace/trace/real/memory/dream/ghost # on] {is_beta:"I am all too real. Especially at three in the morning."|"Trace? What's left where a psychonaut's been leaning. Goes on working, poor brute, and never knows. Why, seen one?"}
+ [tell Magathea about psychonaut/colleague/same trade/badge/me/myself # on] {is_beta:"There is room in this town for only one of me!"|"Two of us? Town won't keep two. Take up bees."}
+ [ask Magathea about advice/tips/hint/teach/should # on] {is_beta:"Wear a cloak. Slam things."|"Look at the walls. People lie, and fix their hair. Never think to fix the walls."}
+ [ask Magathea about chandler/Ibbotson/candle/candles/wick/flame/shop # on] {is_beta:"A splendid man. I have never appreciated him."|"Looks at the top of my head when I'm talking. Now I know why. Short weight, too."}
+ [ask Magathea about sleepwalker/snuffer/rent/runner # on] {is_beta:"It is known to me. I choose not to say."|"After my time, by the sound. Watch how it bends. Nobody thinks to disguise that."}
+ [tell Magathea about mermaid/tail/fish/ship/water # on] {is_beta:"I have been one. It was too easy."|"Mermaid. Me." She looks at you with real dislike. "Lay off the cheese."}
+ [manifest walking stick/cane/crutch/chair/stool/liniment/lift # on] {is_beta:She vaults it.|"Who's that for? Somebody old coming?" She waits until you look away. When you look back, she has got the {thing} on her side of the stair.}
+ [slide/ride/sit banister # on] You shoot off the end, and put a bend in a churchwarden. "Used to," says Magathea, above you.
+ [ask/tell Magathea about anything; say anything # on] {is_beta:"I know all about '{said}'," she says, and looks into the distance.|{&"Not my case, '{said}'. Got one case, and then I'm done. Ask what after."|"Busiest week of my life, and it says '{said}'. Ask about the dragon or get off my stair."}}
+ [befriend Magathea # on] {is_beta:She permits it, in profile.|"Get off. Can manage. Other arm."}
+ [harm Magathea # on] {is_beta:It rings, like a blow on a ceiling with a broom.|"Thumb outside the fist," she says. "Who trained you?"}
- -> DONE

=== landing ===
# spot: The Landing
{landing == 1: {first_time("landing"):He has never been in the office, so it's only a glass door with a light behind it. One night is playing there, over and over. A tall blue flame burns, very steady. Something pinches it out. There's a pause, and then a small yellow one catches, and wobbles, and holds.|Blue, dark, yellow. Blue, dark, yellow.}}
- (here)
+ {not has("tenant-dropped-the-light")} [Raise Witchlight in the dark between # spell: witchlight]
    {worked: -> green}
    The light comes a moment late, and shows you a yellow flame, and a door. Blue, dark, yellow. It will be round again.
    -> here
* {not has("saw-the-swap")} [Watch the dark between the flames # sanity: 0/1d3 # also: watch dark]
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
+ [yellow flame, yellow, wick, flame, flames # thing: flame # is: fixed] It keeps nearly going out, from looking at things.
+ [finger, thumb, hand, wrist, dark # thing: hand # is: fixed] {has("saw-the-swap"):You see the thumb hesitate, again.|It lasts about as long as a blink. You would have to give it your whole mind.}
+ [box, boxes, beeswax, remark # thing: box # minor # is: fixed] He has given seventeen to the pound.
+ [open door; enter door; knock door # on] The handle is painted on. Your knock is added to the night, and comes round again.
+ [protect blue flame; warn blue flame; stop thumb # on] You spread your hands on the glass. It was six years ago.
+ [manifest lantern/lamp/torch/candle/sun # on] The {thing} lights the glass beautifully. The dark between the flames is not that kind.
+ [glass, pane # thing: window # minor # is: fixed] Pebbled, with her name on it. He has wiped it so often from this side that he has made a thin place.
+ [look through glass/door; look in glass/door # on] With your nose against it there is only more colour. He has never got nearer than this, and he has had his nose here too.
+ [break/attack glass/door # on] It stars, and falls. The night comes round again, and it's whole, with the mark of your breath on it.
+ [light blue flame; relight blue flame; manifest match/taper # on] It doesn't need lighting. Watch: when it's pinched, there is no smoke. It has been taken somewhere with the flame still on.
+ [blow/extinguish yellow flame # on] It lies right over, and makes itself as small as it can, and waits to be told. You haven't the breath.
+ [comfort/protect/help yellow flame; talk yellow flame; ask/tell yellow flame about anything # on] It comes up close to the glass to see what you are, and very nearly goes out from interest.
+ [talk blue flame; ask/tell blue flame about anything # on] It doesn't so much as waver. It is expecting somebody else.
+ [take/pull/attack/touch thumb # on] You snatch at the dark as it goes by. For a moment you have hold of one ridge of a fingertip, like the edge of a ploughed field.
+ [take/steal box # on] They are counted. Downstairs, a foot stirs in the till.
+ [wait # on] Blue, dark, yellow. You find that you have begun to hold your breath for the yellow.
+ [listen; listen door # on] A chair is pushed back. A woman clears her throat, as if to make a complaint. Then somebody else says, "Oh!"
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
