# kind: lines
// What happens when the player does something that the scene has not answered for itself.
INCLUDE ../realm.ink

// What it is done to, and the words that agree with it: "the oven burn{s}", "the stairs burn{s}".
VAR it = "the oven"
VAR It = "The oven"
VAR they = "it"
VAR They = "It"
VAR them = "it"
VAR is = "is"
VAR was = "was"
VAR have = "has"
VAR does = "does"
VAR s = "s"
VAR es = "es"
// What it is made of: "stone", "wood", "cloth", "food" and so on.
VAR stuff = "stone"
// The player's verb, and what they used.
VAR verb = "poke"
VAR tool = "the knife"
// A sentence of what the menu offers of that sort, or of what is here. Either may be "".
VAR ways = ""
VAR in_view = ""
// The last sentence of the story that named what is being looked at, read or searched, or "".
VAR as_told = ""
// These are explained in handling.ink.
VAR sort = "thing"
VAR large = false
VAR whither = ""
-> DONE

// Each line of a knot is one variant. Never print `stuff` bare: it may be "idea", or "dust" for a thing that is not known.
// Never use {they} of a person, or make a verb agree with {tool}.
=== function hard() ===
~ return stuff == "stone" or stuff == "iron" or stuff == "metal" or stuff == "glass" or stuff == "clay" or stuff == "bone" or stuff == "ice"

=== function bodiless() ===
~ return stuff == "air" or stuff == "mist" or stuff == "light" or stuff == "shadow" or stuff == "sound" or stuff == "spirit" or stuff == "idea"

=== function runny() ===
~ return stuff == "water" or stuff == "slime"

=== function solid() ===
~ return not bodiless() and not runny() and stuff != "fire"

// Each of these three is one line, so that it prints inside a sentence.
=== function scent() ===
{stuff == "flesh":warm skin and yesterday's soap}{stuff == "bone":a cold stockpot}{stuff == "plant":the inside of a hedge}{stuff == "wood":pencil sharpenings}{stuff == "paper":the back of a cupboard in a school}{stuff == "cloth":a coat that has been rained on}{stuff == "food":the quarter of an hour before dinner}{stuff == "wax":the end of a church service}{stuff == "rubber":hot galoshes}{stuff == "plastic":nothing that has been invented yet}{stuff == "glass":vinegar and somebody's duster}{stuff == "clay":a flowerpot after rain}{stuff == "stone":cellar steps}{stuff == "earth":potatoes, before they are anybody's}{stuff == "iron":a nosebleed}{stuff == "metal":a handful of small change}{stuff == "water":the bottom of a jug}{stuff == "slime":a vase that has been forgotten}{stuff == "ice":the morning before snow}{stuff == "fire":singeing, which turns out to be you}{stuff == "mist":wet sheep, a field away}{stuff == "dust":the top of a wardrobe}{bodiless() and stuff != "mist":a room that somebody has just left}

=== function feel() ===
{stuff == "flesh":warm, with something going on underneath}{stuff == "bone":smooth and dry, and lighter than you'd like}{stuff == "plant":cool, and very slightly pushing back}{stuff == "wood":smooth one way, and the other way a splinter}{stuff == "paper":dry, and soft at the corners}{stuff == "cloth":a little damp in the folds}{stuff == "food":slightly sticky, and now so are you}{stuff == "wax":just soft enough to keep the mark of your nail}{stuff == "rubber":as clammy as a curate's handshake}{stuff == "plastic":neither warm nor cold, like nothing that ever grew}{stuff == "glass":cold, and now there's a thumbprint}{stuff == "clay":cool, and rough enough to set your teeth on edge}{stuff == "stone":still cold from last winter}{stuff == "earth":under your nails at once}{stuff == "iron":cold enough to feel wet}{stuff == "metal":quick to take the warmth out of your finger}{stuff == "water":wet, and then up your sleeve}{stuff == "slime":in no hurry to let you go}{stuff == "ice":so cold that your finger sticks}{stuff == "mist":a coolness between the fingers, and then a wet cuff}{bodiless() and stuff != "mist" or stuff == "fire" or stuff == "dust":just as you expected, which is a small disappointment}

=== function flavour() ===
{stuff == "flesh":salt}{stuff == "bone":soup, a long time ago}{stuff == "plant":green, with a bitter end}{stuff == "wood":the end of a school pencil}{stuff == "paper":envelope}{stuff == "cloth":the corner of a sheet that you used to suck}{stuff == "food":just enough to make you hungry}{stuff == "wax":honey with the honey taken out}{stuff == "rubber":hot-water bottle}{stuff == "plastic":nothing at all, very smoothly}{stuff == "glass":cold, and a squeak}{stuff == "clay":flowerpot}{stuff == "stone":rain and doorstep}{stuff == "earth":beetroot, with grit in it}{stuff == "iron":a bitten lip}{stuff == "metal":pennies}{stuff == "water":wet, with a hint of what it was last in}{stuff == "slime":pond}{stuff == "ice":cold, and then a short struggle to get your tongue back}{stuff == "fire":a blister}{stuff == "mist":November}{stuff == "dust":dust, chiefly}{bodiless() and stuff != "mist":only the inside of your own mouth}

=== missing ===
{dreaming:You look about for {it}. If there was ever such a thing here, it wasn't noticed.|You look about for {it}, but not with any luck.}
{dreaming:You feel for {it} along the edge of the memory, and come to the hem.|You can't see {it} from here.}
{dreaming:Nobody has remembered {it} into this place. What you need and can't find, you might manifest.|You look for {it} twice, in the same places. Up here that seldom helps.}
{dreaming:You turn to where {it} would be, and get a patch of nothing in particular.|No sign of {it}. Awake, you have to make do with what there is.}
You can't find {it}. A look round would show what there is instead.
-> DONE

=== elsewhere ===
{It} {is} back the way you came.
You would have to go back for {it}.
-> DONE

=== gone ===
There is only the place where {it} {was}.
You turn to {it} from habit, and remember.
-> DONE

=== not_its_place ===
You try {it} here and there. Nobody in this memory has ever missed it, so it won't take.
-> DONE

=== not_held ===
{dreaming:You would need to be holding {it}.|You came out without {it}, so the thought will have to count.}
{dreaming:You look in both hands for {it}. You might manifest what you haven't got.|You pat your pockets for {it}, and get a cork.}
-> DONE

=== refrain ===
You don't. It takes no time at all.
You leave it undone, and make a very clean job of it.
-> DONE

=== already ===
You go to {verb} {it}, and find that there's no need.
You have your sleeve pushed up before you see that it would make no difference to {it}.
-> DONE

=== already_held ===
You have {it} already.
You look all round for {it}, changing {them} to the other hand to do so.
-> DONE

=== directions ===
{dreaming:A memory has no compass, only the ways that somebody used to go.|Nobody in Teradar goes by the compass. They go by where things used to be.} {ways}
{dreaming:You try a few steps, and the place thins out like the edge of a puddle.|You take a few steps, and stop. It would help to be going somewhere.} {ways}
-> DONE

=== look_way ===
You look that way for a bit. What matters here is nearer to hand.
{dreaming:That way it all runs together, like the far end of a wet painting.|You look, and somebody else looks to see what you are looking at.}
-> DONE

=== examine ===
{as_told} {dreaming:Nobody ever looked at {it} as hard as you are looking now, and there is no more to come.|You give {it} a second look, and get the same as the first.}
{as_told} {dreaming:You lean closer, and {it} stay{s} the same distance off, like a word on the tip of the tongue.|You go over {it} for the one wrong detail, from habit. Awake, there isn't one.}
{as_told} {dreaming:{It} {is} good from the front. The rest has been left to common sense.|You look again, and notice nothing about {it} that you hadn't.}
{as_told} {dreaming:Close to, {it} {is} mostly the feeling of having seen {them} before.|You fix {it} in your mind. Some psychonaut may be glad of it one day.}
{as_told} {dreaming:You stare until {it} begin{s} to borrow details from your own childhood, and then leave off.|You look until {it} begin{s} to seem odd, as anything will.}
-> DONE

=== examine_held ===
You turn {it} over. {They} {is} exact on the side that you were thinking of, and catching up on the other.
{It} {is} warm from your attention. When you look away, you can feel {them} relax.
You hold {it} up. There's a small flaw that you don't remember putting in.
-> DONE

=== examine_person ===
{as_told} {dreaming:{It} {is} clearest about the face, and trail{s} off towards the ground.|You take in {it} from the top down, as you would for a report.}
{as_told} You look at {it} for slightly longer than is polite.
{as_told} {dreaming:Somebody has kept {it} all this time, without ever meaning to.|{It} {is} there in full, down to things that nobody would bother to remember.}
{as_told} You would know {it} again. For more than that, you might try a word.
-> DONE

=== examine_foe ===
Something is wearing {it} like a glove. But it has to keep the glove's rules: what would beat the real thing?
You can see the join, where {it} stop{s} and the appetite begins. Whatever the shape would fear, it fears.
-> DONE

=== found ===
You needn't look far for {it}.
You hunt high and low, and there {is} {it}, in the middle.
-> DONE

=== search ===
{as_told} You go over {it} inch by inch, and come away with a dirty cuff.
{as_told} {dreaming:Whoever remembers {it} never hid anything there, or hid it from themselves as well.|You search {it} with the air of someone who has dropped a glove. Nothing turns up.}
{as_told} You try {it} from above and from below, and stand up with nothing but a red face.
{as_told} {dreaming:Past the part of {it} that shows, your fingers meet a soft blank, like the inside of a loaf.|You learn all that {it} {have} to tell, and it doesn't take long.}
{as_told} {calling == "thief":You do {it} in four seconds, properly. Nothing.|You search {it}, and then search the same bit again, as one does.}
-> DONE

=== read ===
{as_told} {dreaming:The writing on {it} holds still until you try to read it.|You read what you can of {it}, and are no wiser.}
{as_told} {dreaming:You get the sense of {it} at once. It's only the words that won't come.|You run a finger along {it}, but nothing there is meant for you.}
-> DONE

=== unwritten ===
{as_told} You look {it} over for a message, and find none that you can read.
{as_told} You search {it} for small print. You may have been in this trade too long.
-> DONE

=== count ===
You take stock of {it}. {dreaming:You check, and get another answer.|It comes out the same both times, which is a treat.}
You reckon up {it}, moving your lips. {dreaming:It comes to about a Wednesday.|Nobody asks you for the figure.}
-> DONE

=== listen ===
You put an ear to {it}, and hear your own blood going about its business.
You listen to {it} with your mouth a little open, and learn nothing new.
-> DONE

=== heard ===
You listen to {it} until you have it by heart.
You shut your eyes, and give {it} both ears. It will be going round in your head at bedtime.
-> DONE

=== smell ===
{It} smell{s} of {scent()}.
You put your nose to {it}, and think of {scent()}.
{dreaming:You sniff. Smells keep better than anything down here, and {it} {have} kept a whiff of {scent()}.|You sniff {it}, as if by accident. There's a whiff of {scent()}.}
{dreaming:{It} put{s} you in mind of {scent()}, and under that, of your own pillow.|{It} put{s} you in mind of {scent()}, and under that of the river, like everything in Teradar.}
-> DONE

=== touch ===
{bodiless():You reach for {it}, and are left with your arm out.|You {verb} {it}. {They} {is} {feel()}.}
{bodiless():There is nothing of {it} for a finger to stop at.|Under your hand, {it} {is} {feel()}.}
{not bodiless(): {dreaming:The feel of {it} arrives a moment after your finger: {feel()}.|You {verb} {it}, for the pleasure of something real: {feel()}.}}
{not bodiless(): You try {it} with one finger, and find {them} {feel()}.}
-> DONE

=== taste ===
You put your tongue to {it}: {flavour()}.
You try {it} with the very tip of your tongue. What you get is {flavour()}.
{dreaming:Somebody must have licked {it} once, for here it all is: {flavour()}.|You wait until nobody is looking, and taste {it}: {flavour()}.}
You taste {it}, in a spirit of enquiry. Your finding is {flavour()}.
-> DONE

=== hot ===
Your hand comes back from {it} without being asked.
You get near enough to {it} to lose the hair off one knuckle.
-> DONE

=== taken ===
You take {it}. The memory goes on leaving room for {them}.
{It} come{s} away with a small tug, like a milk tooth.
You take {it}. Somewhere, somebody will have a feeling all day of having mislaid something.
You help yourself to {it}. {They} weigh{s} what you expect, a moment after you expect it.
{calling == "thief":You have {it} before you've decided to.|You pick up {it}, meaning to put {them} back.}
-> DONE

=== take_awake ===
{It} {is} somebody's, and you are awake, and have to go on living here.
Your hand is halfway to {it} when you remember that up here things are missed.
-> DONE

=== steadied ===
You take a grip on {it}, and plant your feet. Every small tremor comes up your arms.
You hold {it} steady with both hands, until they begin to ache.
-> DONE

=== blown_out ===
One puff does for {it}. A thread of smoke goes up to complain.
You blow, and {it} {is} out. It's too late to think of a wish.
-> DONE

=== take_large ===
You get your arms part of the way round {it}, and stand there like a relation at a quayside.
You look {it} over for a handle. There is far more than you could carry.
You bend your knees, take a grip on {it}, and lift yourself slightly.
{dreaming:{It} would bring half the memory along, like a tablecloth. You might manifest something handier.|You would need a cart for {it}, and a reason to give the carter.}
And where would you put {it}?
-> DONE

=== take_fixed ===
You try {it}, but {they} {is} staying where {they} {is}.
{dreaming:{It} {is} part of how this place is remembered. You might as well pick a flower off the wallpaper.|You think better of shifting {it}, and make it look like a pat.}
-> DONE

=== take_bodiless ===
{stuff == "fire":You snatch at {it}, and then put your fingers in your mouth.|{stuff == "water":{It} get{s} away between your fingers, and down your sleeve.|Your hands go through {it} and meet.}}
There is no end of {it} to get hold of.
-> DONE

=== moved ===
You {verb} {it}, and leave {them} a little out of true.
You get {it} a few inches along. There was nothing underneath but a cleaner patch.
-> DONE

=== heaved ===
With {tool}, you shift {it} a good yard.
{It} groan{s}, and think{s} it over, and give{s} way to {tool}.
-> DONE

=== too_heavy ===
You set your shoulder to {it}, and your feet slide off backwards. It would take something stronger.
You strain at {it} until you see stars. An ox might do it, or a long enough lever.
-> DONE

=== turned ===
You turn {it} about. {dreaming:The other side is got ready just in time.|The other side has been kept for best.}
You try {it} the other way round, and then put {them} back as {they} {was}.
-> DONE

=== shaken ===
You give {it} a shake, and listen. Nothing falls out.
You shake {it} until your own teeth rattle.
-> DONE

=== knock ===
You knock on {it}{hard():, and suck your knuckle|{stuff == "wood":. That's your luck seen to, at least|. It hardly makes a sound}}.
You give {it} two knocks, and catch yourself straightening your collar.
-> DONE

=== played ===
You get a note out of {it}, and then a worse one.
You sound {it}. It is a good deal louder from this end.
-> DONE

=== toyed ===
You play with {it} until you catch yourself doing the noises.
You invent a game with {it}, and lose.
-> DONE

=== eaten ===
You eat {it}. It is like being told about a meal.
You finish {it} to the last crumb. Far away, somebody is chewing the corner of a pillow.
-> DONE

=== drunk ===
You drink from {it}, and are exactly as thirsty as before.
You take a long pull at {it}. The first mouthful is perfect, and the rest are the first one again.
-> DONE

=== inedible ===
{hard():You try {it} with your back teeth, and one of them asks you not to.}{stuff == "wood" or stuff == "plant":You gnaw at {it} for a bit. A goat could make something of it.}{stuff == "cloth" or stuff == "paper":You chew a corner of {it} until it's grey. It would take a moth to go on.}{stuff == "flesh":You look at {it} in that light for a moment, and are ashamed.}{stuff == "fire":You have seen it done at a fair, by a man with no eyebrows.}
{bodiless():You take a bite at {it}, and your teeth meet.|You get far enough with {it} to report {flavour()}, and no further.}
{bodiless():There is no nourishment in {it}, though poets have tried.|Your teeth can make nothing of {it}. All that you get is {flavour()}.}
You are not as hungry as {it} would need you to be.
-> DONE

=== undrinkable ===
You can find no way of getting a drink out of {it}.
You tip your head back hopefully under {it}. Not a drop.
-> DONE

=== worn ===
You put on {it}. {They} {is} still warm.
You get into {it}, and find yourself standing like somebody else.
-> DONE

=== worn_anyway ===
You wear {it} on your head for a while. It doesn't catch on.
You hold {it} against your chest, like a brooch. No: not with these boots.
-> DONE

=== unworn ===
You take off {it}.
You get out of {it}, and feel the draught.
-> DONE

=== opened ===
You open {it}. {dreaming:Whoever remembers this never looked any further, so it stops there.|There is nothing there that concerns you.}
You ease {it} open. {dreaming:Beyond is a soft grey, like the inside of a hat.|You have your look, and are none the richer.}
-> DONE

=== unopenable ===
You go all round {it}, feeling for a hinge.
You pick at {it} with a thumbnail, but there is no edge to start from.
-> DONE

=== closed ===
You shut {it}.
You shut {it}, and give {them} a pat to make sure.
-> DONE

=== locked ===
{It} {is} locked. It would take a key, or something to force {them} with.
{It} give{s} a quarter of an inch, and then there's the lock. Have you a key, or a crowbar?
-> DONE

=== forced ===
With {tool}, you get {it} open.
You work at {it} with {tool} until something inside gives up.
-> DONE

=== not_locked ===
You can find no lock on {it} to argue with.
You crouch before {it} and flex your fingers, but there is nothing there to pick.
-> DONE

=== lit ===
You light {it} with {tool}, and all the shadows take a step back.
{It} catch{es} from {tool}, duck{s}, and stand{s} up burning.
-> DONE

=== ashes ===
{It} take{s} fire from {tool}, and {is} soon a smut on your sleeve.
You put {tool} to {it}. For a moment {they} keep{s} the shape, in grey, and then you breathe.
-> DONE

=== charred ===
You put {tool} to {it}. {They} burn{s} black all over, and go{es} on standing there from habit.
Flame runs up {it} from {tool}. It leaves the same thing, drawn in charcoal.
-> DONE

=== melted ===
You hold {tool} to {it} until there is only a puddle.
{It} lean{s} away from {tool}, and sag{s}, and run{s} off along the ground.
-> DONE

=== too_wet ===
{It} {is} too wet to catch.
You would get nothing from {it} but steam. You might dry {them} first.
-> DONE

=== fireproof ===
{solid():{It} would only get sooty.|There is nothing in {it} for a flame to get its teeth into.}
You can't see {it} catching. Wood would, or cloth, or paper.
-> DONE

=== needs_fire ===
You have nothing hot enough to {verb} {it} with.
You glare at {it}, but it would take a flame.{dreaming: You might manifest one.}
-> DONE

=== needs_water ===
You have nothing wet enough for {it}.
It would take a bucketful to make any difference to {it}, and you have only spit.
-> DONE

=== needs_cold ===
You have nothing cold enough for {it}.
You try your manner on {it}, but it would take real ice.
-> DONE

=== needs_edge ===
You would need an edge, to {verb} {it}.
Your thumbnail leaves a faint line on {it}. A knife would do better.
-> DONE

=== needs_rope ===
You have nothing to tie {it} with.
You have the very knot in mind for {it}, and no rope to put it in.
-> DONE

=== needs_cloth ===
You have nothing to cover {it} with.
You spread your hands over as much of {it} as you can. A blanket would do more.
-> DONE

=== wrong_tool ===
You try {tool} on {it}, first one way up and then the other.
You introduce {tool} to {it}. They have nothing in common.
-> DONE

=== doused ===
{It} go{es} out, with a smell of wet Sunday.
{It} hiss{es} at you, and send{s} up one long thread of smoke.
-> DONE

=== soaked ===
You soak {it} with {tool}, and your own feet into the bargain.
You go over {it} with {tool} until {they} {is} two shades darker, and dripping.
-> DONE

=== warmed ===
You warm {it} with {tool}, to about the heat of a cat.
With {tool}, you take the chill off {it}.
-> DONE

=== frozen ===
Frost runs from {tool} all over {it}.
At the touch of {tool}, {it} creak{s} and grow{s} white ferns.
-> DONE

=== cleaned ===
You give {it} a rub with your cuff, which is now the dirtier.
You breathe on {it}, and do a patch the size of a plate. It shows up the rest.
-> DONE

=== torn ===
You tear {it} across.
{It} rip{s}, with a noise that you would like to hear again.
-> DONE

=== broken ===
{It} break{s} more easily than you meant {them} to.
There's a snap, and you have twice as many pieces of {it} as you know what to do with.
-> DONE

=== smashed ===
You bring {tool} down on {it}, and pieces skip away across the ground.
It takes three goes with {tool}. At the third, {it} stop{s} being any particular shape.
-> DONE

=== too_strong ===
{solid():You would wear out long before {it} did. It needs something far heavier than you have.|Whatever you do to {it} closes up behind you.}
{solid():You do your worst to {it}, and have to look closely to find the place.|You can't find any part of {it} that would stay parted.}
-> DONE

=== struck ===
You {verb} {it}, and come off second.
{solid():You let {it} have it, and then walk round in a small circle, holding the part that you used.|You go for {it}, and nearly fall over on the other side.}
-> DONE

=== cut ===
You put {tool} through {it}.
With {tool}, you open a long, neat mouth in {it}.
-> DONE

=== past_mending ===
You hold the pieces of {it} together. It lasts as long as you hold them.
You do what you can for {it}, but you remember too well how it happened.
-> DONE

=== not_broken ===
You can find nothing wrong with {it} that you know how to mend.
You look {it} over and suck your teeth, which is as much of the trade as you know.
-> DONE

=== knotted ===
You tie a knot in {it}, and at once wonder what it was to remind you of.
You put a reef knot in {it}. It's a granny.
-> DONE

=== tied ===
You lash {it} with {tool}.
You take {tool} twice round {it}, and finish with a bow.
-> DONE

=== untied ===
You pick the knots out of {it}.
With nails and teeth, you get {it} undone.
-> DONE

=== not_tied ===
You feel round {it} for a knot, and find none that you can undo.
You tell {it} that {they} {is} free to go. It may take a while to sink in.
-> DONE

=== covered ===
You spread {tool} over {it}.
You tuck {tool} round {it}, and find that you are lowering your voice.
-> DONE

=== marked ===
You put your initials on {it}. They come out as somebody else's.
You draw a small face on {it}. It looks as if it has been there for years.
-> DONE

=== dug ===
You scrape a hollow in {it}, and find more of the same.
You dig into {it} as far as the elbow. The hole is the only thing in it.
-> DONE

=== blown ===
You blow on {it}, and get most of it back in your eye.
You blow at {it} until you are giddy. It would take a bellows, or a gale.
-> DONE

=== use ===
You take {it} by the worn place, and go through the motions. {They} {is} used to another hand.
You work {it} once, the way that you have seen it done, and put everything back as it was.
-> DONE

=== bounced ===
You jump on {it} with both feet. {dreaming:You come down a little later than you expected.|It is more than {they} {was} made for, and you get off.}
You get three good bounces out of {it} before you remember your age.
-> DONE

=== manifest_alone ===
You hold out your hand and think hard. Somebody passing puts a button in it. That only works in a dream.
You can see it so clearly, and it stays where it is, behind your forehead. You would have to be asleep.
Awake, things have to be bought, made or stolen. It is the great drawback.
-> DONE

=== become_alone ===
You shut your eyes and let go of your shape. It stays on. You would have to be dreaming.
You can manage the expression. The rest can be done only in a dream.
-> DONE

=== stop ===
You tell {it} to stop, in the voice that doesn't work on dogs either.
You hold up a hand to {it}. It would take more than a hand.
-> DONE

=== buy ===
You look {it} over for a price, and there isn't one.
You name a fair figure for {it}. Nobody takes you up on it.
-> DONE

=== approach ===
You go and stand by {it}, like somebody having a portrait done.
You get nearer to {it}. Now that you're here, you might take a look.
-> DONE

=== entered ===
You get as far into {it} as you can, and come out again backwards.
You try {it} for a way in, and end up where you were, with a cobweb on.
-> DONE

=== hidden ===
You tuck yourself behind {it}. Nobody comes looking, and after a while that begins to hurt.
You get most of yourself out of sight behind {it}, and come out when your foot goes to sleep.
-> DONE

=== too_small ===
There is not enough of {it} for that.
You measure {it} against yourself. {dreaming:One of you would have to be a different size.|No.}
-> DONE

=== climbed ===
You get some way up {it}, see the same things from slightly above, and get down.
You scramble up {it} until you run out of ideas. Coming down takes longer.
-> DONE

=== jumped ===
You clear {it} with an inch to spare.
You hop over {it}, and back, so as to leave things as you found them.
-> DONE

=== jump ===
You jump at {it}, and come down where you were.
You take a run at {it}, and turn it into a stroll. A hare might do it, or a flea.
-> DONE

=== ridden ===
You sit astride {it} and click your tongue.
You mount {it}, and give {them} every chance.
-> DONE

=== sat ===
{sort == "ground":You get down on {it}, and draw up your knees. Everything is taller from here.|You settle on {it}, and let your hands hang. For a minute, nothing needs you.}
{sort == "ground":You sit on {it}. The cold comes through by degrees.|You take the edge of {it}, and then the rest. Your feet are grateful.}
-> DONE

=== lain ===
You stretch out on {it}, and get up with the pattern on your cheek.
You try {it} for length. Speaking as a professional, you have lain on worse.
-> DONE

=== paddled ===
You go into {it} as far as the shins, and your shins advise against the rest.
You try {it} with one foot, and stand about afterwards on the other.
-> DONE

=== swim ===
You can't swim in {it}, though your arms are willing.
{It} would need to be a great deal wetter.
-> DONE

=== out_of_reach ===
{It} {is} out of reach. You would need wings, or something to stand on.
On tiptoe, with your tongue out, you are still well short of {it}. A ladder would do it.
-> DONE

=== harm_awake ===
{It} {is} real, and somebody would want paying.
You have to remind yourself that up here {it} would stay that way.
-> DONE

=== talk_thing ===
You address {it}, and {they} hear{s} you out.
You say a few words to {it}. It's a relief not to be interrupted.
-> DONE

=== befriend_thing ===
You make a fuss of {it}. It does one of you good.
You are as nice to {it} as you know how. It may be the first time that anyone has thought of it.
-> DONE

=== other_thing ===
{sort:
- "paper": You {verb} {it}, as far as paper allows. {They} crackle{s}, and lie{s} flat again.
- "cloth": You {verb} {it}. {They} fall{s} back into the old folds.
- "liquid": You try to {verb} {it}, and get wet to the wrist. The surface closes over the place.
- "fire": You get as near to {it} as you would need to, and the heat sends you back.
- "air": You try to {verb} {it}, but there's nothing for your hands to close on.
- "machine": You try to {verb} {it}. Something clicks inside, and you take your hands away.
- "door": You try to {verb} {it}. {They} knock{s} once against the frame.
- "food": You {verb} {it}, and have to lick your fingers.
- "vast": You would have to be a great deal bigger, to {verb} {it}.
- else:
    You take hold of {it}, to {verb} {them}, and can't find where to begin.
    You try to {verb} {it}. {dreaming:Nobody ever did, so the memory doesn't know what comes next.|When you take your hands away, {they} {is} as before.}
}
-> DONE

=== other_alone ===
You {verb}, and then keep still, to see whether anything has noticed.
You {verb}, as well as you can without the proper things.
{dreaming:You {verb}. Far off, a sleeper's foot twitches.|You {verb}, a little, in a way that could be passed off as something else.}
-> DONE

=== self ===
You try it on yourself. It is not the same.
You know yourself too well for that to get anywhere.
-> DONE

=== harm_self ===
You think better of it. You are going to need yourself.
No. You wouldn't let anybody else treat you so.
-> DONE

=== thrown ===
You throw {it}, and {dreaming:don't hear {them} land|feel it in your shoulder}.
Away go{es} {it}, end over end, not quite where you were looking.
-> DONE

=== poured ===
You tip out {it}, and step back from the result.
You empty {it} at arm's length, down to the last shake.
-> DONE

=== brandished ===
You hold out {it}. Say who or what {they} {is} for.
You have {it} at the ready. On what, or on whom?
-> DONE

=== thrown_at ===
You hit {it} squarely with {tool}, and that is the last that you see of {tool}.
You let fly at {it} with {tool}. It's a lovely shot, and changes nothing.
-> DONE

=== folded ===
You fold {it} in half, and in half again, and run a nail down the crease.
You get the corners of {it} to meet, all but one.
-> DONE

=== beside_person ===
You get down beside {it}, and for a while you have the same view.
You settle next to {it}. Room is made, though not much.
-> DONE

=== placed ===
You try {tool} on {it}, at one spot and then another. It leaves no mark.
You bring {tool} to bear on {it}, but can get no purchase.
-> DONE

=== fed_to_fire ===
{It} take{s} {tool}, and flare{s} up for more.
You feed {tool} to {it}, and get a moment's warmth on your face in exchange.
-> DONE

=== woken ===
{It} start{s} awake, and pretend{s} to have been listening.
{It} come{s} up out of sleep, one eye at a time.
-> DONE

=== not_asleep ===
{It} {is} as awake as can be expected.
{dreaming:Of the two of you, you are the one who's asleep.|That's rich, coming from you.}
-> DONE

=== sleeps_on ===
{It} sleep{s} through it. A good loud noise might do better.
{It} breathe{s} in, and after some time, out. You would have to wake {them} first.
-> DONE

=== drawn ===
{It} come{s} over, not looking at {tool} with great concentration.
{It} {is} suddenly a good deal nearer to {tool}, without seeming to have moved.
-> DONE

=== fed ===
{It} accept{s} {tool}, and there is a short, busy silence.
{It} make{s} short work of {tool}, and look{s} at you with more attention.
-> DONE

=== fed_animal ===
{It} bolt{s} {tool}, and search{es} your hand for the rest.
One moment you have {tool}, and the next you have a wet hand and a friend.
-> DONE

=== offered ===
{It} look{s} at {tool}, and then at you. You are left holding your offer.
You hold out {tool} to {it} until your arm begins to feel silly.
{It} {have} no use for {tool}. It might help to find out what is wanted.
You offer {tool}. It isn't what {it} {is} short of.
{dreaming:{It} can't seem to get {tool} into focus. There was no such thing here at the time.|{It} decline{s} {tool}, in case there's a catch.}
-> DONE

=== offered_animal ===
{It} inspect{s} {tool} for the part that you eat, and give{s} up.
You show {tool} to {it}, who look{s} at your other hand.
-> DONE

=== empty_handed ===
{It} look{s} at your hands, to see what with.
It's a kind thought, but you would have to say what you are offering {it}.
-> DONE

=== harm_person ===
It goes home, and a moment later it hasn't. That is not how {it} {is} remembered.
You go for {it}, and your arm slows and slows, as arms do in dreams, and arrives as a pat.
For an instant {it} {is} hurt. Then the memory closes over it, and only you know what you did.
You might as well strike a reflection. {It} shiver{s} all over, and come{s} together again.
It passes through {it} like a spoon through steam. A long way off, you have punched a bolster.
-> DONE

=== harm_person_awake ===
You picture it. Then you picture the watch-house, and leave {it} alone.
Up here {it} would bleed, and remember it, and you might have to go in there one day and see yourself.
-> DONE

=== shift_person ===
{It} decline{s} to be moved. You might try asking.
You take hold of {it}, and it becomes clear that you had better let go.
-> DONE

=== talk_animal ===
{It} listen{s} closely, in case any of it is about food.
You put it to {it} as simply as you can, and find that you're doing the voice.
-> DONE

=== befriend_animal ===
{It} allow{s} it.
{It} put{s} up with you for a moment, and then, for a moment, rather more than that.
-> DONE

=== other_person ===
You make a move to {verb} {it}, and are stopped by a look.
It is hard to {verb} {it} without some help from the other side, and you get none.
{dreaming:Nobody ever tried to {verb} {it}, and the memory skips over it like a bad stair.|You would have to know {it} a good deal better, to {verb} {them}.}
-> DONE

=== talk_person ===
{It} give{s} you half an ear. You had better ask about something in particular. {ways}
You clear your throat at {it}, and find that you should have had a question ready. {ways}
You remark to {it} that it's turned out much as usual. That seems to exhaust the subject. {ways}
You catch the eye of {it}, and now you have to do something with it. {ways}
-> DONE

=== ask_person ===
You ask, but it isn't what {it} {have} in mind just now. {ways}
{dreaming:Your question goes into {it} and finds nothing to land on. Nobody asked it at the time.|{It} can't help you there.} {ways}
You put it to {it} in two different ways, and get no further with the second. {ways}
{It} let{s} that one go by. Something nearer to hand might do better. {ways}
You ask. In the pause that follows, you hear how it sounded. {ways}
-> DONE

=== tell_person ===
{It} hear{s} you out, and {is} not changed by it.
You tell {it}. It sounded like more when it was inside.
{dreaming:It runs off {it} like rain off a painting of a duck.|{It} put{s} it with the other things that people say.}
You explain it to {it}, with gestures. The gestures go down fairly well.
-> DONE

=== say_person ===
You say it. {It} take{s} it as the sort of thing that you say.
It hangs in the air between you and {it}, and neither of you claims it.
{dreaming:The words come out slow and furry, as they do from a sleeper. {It} let{s} them pass.|{It} wait{s} a moment, in case there's more.}
You say so. If {it} {have} a view, you aren't given it.
-> DONE

=== agree_person ===
You nod. It isn't clear to {it} what to, but it does no harm.
You agree with {it} in general, to be going on with.
-> DONE

=== refuse_person ===
You say no. {It} {is} left to work out what to.
You shake your head at {it}, on principle.
-> DONE

=== thank_person ===
You say something handsome to {it}, who {was} not expecting it and {have} nowhere to put it.
You show {it} your appreciation. It costs nothing, and is valued accordingly.
-> DONE

=== apologise_person ===
You offer {it} a clean slate. It's hard to tell whether it has been taken.
You try to make your peace with {it}, and feel a little better for having gone first.
-> DONE

=== threaten_person ===
You do your worst face at {it}. It would go better with more teeth behind it.
You loom at {it} as well as you can, and then have to find a way of stopping.
-> DONE

=== comfort_person ===
{It} stiffen{s}, and then, briefly, {does}n't.
You do what you can for {it}, which is mostly being there, a bit to one side.
-> DONE

=== kiss_person ===
You make your feelings known to {it}. It is not the moment, and there may not be one.
You lean towards {it}, think about it from the other side, and pretend to have seen something on the ground.
-> DONE

=== help_person ===
You hover by {it} with your hands out. It would help to say how.
You are willing, and {it} can see that. What exactly will you do?
-> DONE

=== gesture_person ===
You try it on {it}, who look{s} round to see who you mean.
{It} see{s} you do it. You hold it a little too long.
-> DONE

=== follow_person ===
You keep close behind {it}, and end up where you began.
You fall in behind {it}, ready for anything. It's mostly standing.
-> DONE

=== go_person ===
You go over to {it}, near enough to talk.
You come up alongside {it}, and stop a polite foot short.
-> DONE

=== dance_person ===
{It} let{s} you do both parts.
You offer {it} your arm, and then take it for a turn by itself.
-> DONE

=== sing_person ===
{It} {is} good enough to wait for the end of the verse.
You give {it} the one about the miller, and remember too late how it goes on.
-> DONE

=== shout_person ===
{It} heard you the first time.
You let {it} have it at the top of your voice, and are left with nothing higher.
-> DONE

=== search_person ===
You get one hand as far as {it}, and are given it back.
You can't go through {it} like a drawer. You might ask.
-> DONE

=== smell_person ===
You lean in. {It} lean{s} out.
{dreaming:{It} smell{s} exactly right. It's the last part of anybody to fade.|You get a noseful of {it}, and with it a fair idea of breakfast.}
-> DONE

=== listen_person ===
You give {it} your whole attention. A question might get you more.
You listen to {it}, with your head on one side, and hear nothing that you hadn't.
-> DONE

=== touch_person ===
You {verb} {it}, who {is} {dreaming:solid wherever you happen to press|solid right through}.
You put out a finger to {it}. {dreaming:It is like touching your own arm when you've slept on it.|Up here, people notice that.}
-> DONE

=== buy_person ===
You show {it} the corner of your purse, and no business results.
It doesn't seem to be money that {it} want{s} from you just now.
-> DONE

=== stop_person ===
You say, "Now, look here," to {it}. It will take more than that.
You hold up your hand at {it}, and in the end use it to scratch your ear.
-> DONE

=== ride_person ===
{It} {is} not taking passengers.
You get one leg up, and {it} {is} somewhere else.
-> DONE

=== ask_alone ===
It's a fair question, and there is nobody here to put it to. {ways}
You ask it aloud. Whoever knows is somewhere else. {ways}
{dreaming:The question hangs about for a while, looking for somebody to belong to.|Nobody here can tell you. A closer look at something might.} {ways}
-> DONE

=== talk_alone ===
You say it aloud, and listen to how it sounds.
{dreaming:It comes out as a mumble, in a bedroom, a long way up.|You say it to the air, which has heard worse.}
You leave a gap afterwards, in case. Nothing fills it.
{level >= 3:You stop before the end, in case something should answer.|It is well put. You wish that it had been put to somebody.}
-> DONE

=== search_alone ===
You cast about. {in_view}
You turn slowly all the way round. {in_view}
{dreaming:You look for whatever is sharpest, since that's what somebody cared about.|You use your eyes, for once with the lids up.} {in_view}
You go over the place from left to right, as you were taught. {in_view}
-> DONE

=== listen_alone ===
You stand still and listen. {dreaming:Behind everything, a long way off, somebody is breathing slowly. It's you.|Behind everything, Teradar is getting on with its day.}
{dreaming:Under the sounds of the place there is a slow creak, like a boat at a mooring. All memories do that.|Somewhere a dog is telling another dog about it.}
{dreaming:You listen hard, and get the saddler, hammering, in another world.|You can just hear the river. Since the flood, everybody can.}
You hold your breath and listen, and hear nothing that you hadn't.
-> DONE

=== smell_alone ===
{dreaming:You breathe in, and get your own pillow.|River, woodsmoke and other people's dinners.}
{dreaming:There's a smell here that means everything to somebody. To you it is a bit like string.|Damp plaster. The whole town has been drying out since the flood.}
{dreaming:You get a thread of candle smoke. You hope that you put it out.|The wind has been to the tanners' on its way here.}
{dreaming:It smells of a long time ago, about teatime.|You take a good breath. It's real air, and has been used before.}
-> DONE

=== count_alone ===
You count to ten. {dreaming:There is an extra one after six.|It helps a little.}
{dreaming:You begin counting, and sheep start to arrive. You stop.|You count your blessings, and then go back to see if you missed any.}
You get to thirty before you ask yourself of what.
{has("counting"):You were already.|You count backwards from a hundred, which in your trade is how one goes to the office.}
-> DONE

=== sing_alone ===
You {verb} the only one that you know all the way through.
{calling == "bard":You give it eight bars, properly, and leave a gap for the hat to go round.|You start too high, and see the top note coming from a long way off.}
{dreaming:You {verb}, and it's the loveliest thing ever composed. You will have it in the morning, and it will be "Three Blind Mice".|You {verb} a little, through your teeth, like someone grooming a horse.}
You {verb} something that your mother used to do over the washing. You had not known that you'd kept it.
-> DONE

=== shout_alone ===
You {verb}. {dreaming:It goes as far as the edge of the memory, and drops.|Somewhere, a pigeon leaves.}
{dreaming:You {verb} with all your strength. In a room over the saddler's, somebody says "Mm."|You {verb}. A dog takes it up, and passes it on across the town.}
{dreaming:You open your mouth, and it's one of those times when nothing comes out.|You {verb}, and then look round with everybody else.}
You {verb} until you are empty. It leaves a nice clean feeling, like a scalded pan.
-> DONE

=== laugh_alone ===
You {verb}, and wish that you had someone to explain it to.
You think of the one about the bishop and the eel. It still works.
{dreaming:It is the funniest thing that there has ever been. In the morning it will be the word "ladle".|It comes out rustier than you expected.}
{level >= 3:It goes on a little after you have finished.|It comes out as a breath through the nose.}
-> DONE

=== cry_alone ===
You have a short cry, and feel rinsed.
{dreaming:The tears run sideways, into your ears. You are lying down, after all.|You turn aside for a moment, and blame the wind.}
It starts about one thing, and turns out to be about several.
{has("weepy"):You had hardly stopped.|You get your face ready, but it won't come while you're watching.}
-> DONE

=== gesture_alone ===
You do so, to the company in general.
You do it rather well. It's a pity that it wasn't aimed at anybody.
{dreaming:You do it, and feel a blanket drag.|You do it, and then turn it into seeing to your hair.}
You try it twice. The second has more feeling.
-> DONE

=== wait_alone ===
You wait. {dreaming:The moment comes round again.|So does everything else.}
{dreaming:Time doesn't pass here so much as mill about.|You shift to the other foot. It's much the same on that one.}
You give things a chance to happen by themselves. They seem to be waiting for you.
{dreaming:You let a little of the night go by.|You stand there, getting older at the usual rate.}
-> DONE

=== dance_alone ===
You do the four steps that you know, twice.
{dreaming:You dance as you have always privately believed that you could.|You do a small one, from the knees down.}
{form != "":You find out how {a_form} dances. It's mostly in the shoulders, where there are any.|You do the Teradar Round, which needs eleven other people, leaving gaps.}
You dance until you meet your own elbow coming back.
-> DONE

=== think_alone ===
You have a think. Your journal has the results so far.
{dreaming:You think carefully, since down here it's apt to come true.|You think, and nothing appears. It's very restful.}
{dreaming:You cast your mind back, and it snags on somebody else's.|You cast your mind back. Some of what is there, you're fairly sure, is yours.}
You go over it all from the beginning, and stick at what you had for breakfast. A "hint" might be quicker.
-> DONE

=== pray_alone ===
You ask for what you usually ask for.
{calling == "paladin" or calling == "mist-priest":The words go by under you like your own stairs in the dark.|You begin by explaining who you are, as it has been a while.}
{dreaming:You pray, and then wonder who is nearest, down here. You take it back.|You send one up. There's the usual feeling of having posted something.}
You get through the thank-yous rather quickly, to leave time for the rest.
-> DONE

=== jump_alone ===
You jump, and {dreaming:come down a little late|come down}.
{dreaming:You jump, and at the top there's a moment when it could go either way.|You jump. Everything in your pockets does it just afterwards.}
You leave the ground by about the height of a loaf.
{dreaming:You jump, and a bed creaks.|Your knees ask what that was for.}
-> DONE

=== sit_alone ===
You {verb} for a minute, and see things from there.
You {verb}. {dreaming:The place adjusts itself round you, like a cat on a bed.|Something clicks, in one knee or the other.}
You {verb}, and it's a change, at least.
You try it for a while, but things are no different at that height.
-> DONE

=== lie_alone ===
{dreaming:You are lying down already, somewhere.|Not here. You have a bed, and it's where you work.}
{dreaming:To sleep in here would be to go down another floor, and nobody has said what is kept there.|You'd only dream, and without a dose it would be about nothing that pays.}
{dreaming:You shut your eyes for a moment, inside the other ones.|You yawn until your ears click. It will have to wait for bedtime.}
{dreaming:You rest. It's like drinking from a picture of a cup.|You lean on something for a moment, with the skill of a professional.}
-> DONE

=== hide_alone ===
You keep very still, and try to look like part of something.
{calling == "thief":You do it so well that for a moment you can't find yourself.|You make yourself narrow. It would go better with something to be behind.}
{dreaming:You hide as you did at three, by shutting your eyes. A smaller form might do more.|You turn up your collar. Everybody in Teradar knows that collar.}
You look round for something to get behind, in a way that draws attention.
-> DONE

=== swim_alone ===
You do a few strokes, standing up.
{dreaming:The air is very nearly thick enough. You gain about an inch.|You have the arms right. Say where you mean to do the rest.}
You hold your nose, and look about for something to go into.
You go through the breast stroke as it was taught to you, across a stool.
-> DONE

=== fly_alone ===
You flap. {dreaming:It would take a form with wings.|You are awake.}
{dreaming:You rise on your toes, and very nearly remember how. You might become something that knows.|You rise on your toes. That's all that there is, up here.}
{dreaming:You have done it in your own dreams, but this one is somebody else's. Say where to, and on what wings.|You feel for the place between your shoulders. It has healed over since last night.}
You look up, and bend your knees, and go on looking up.
-> DONE

=== dig_alone ===
You scuff with your heel, and reach more of what you are standing on.
{dreaming:A few inches down, you come to ticking and a button. You cover it up again.|You would need a spade, and something to tell the watch.}
You pick a likely spot, and then can't think what it is likely for.
You scrape about a bit. {dreaming:A mole would do it better.|It ruins a fingernail.}
-> DONE

=== climb_alone ===
You look for something to climb. {ways}
You lift one foot, and find nothing under it. Climb what? {ways}
You spit on your hands, and look about. {ways}
-> DONE

=== knock_alone ===
You {verb}, and wait. Nobody comes.
You {verb}. {dreaming:For a bad moment you think that it's your own door, and a client.|It is nice to be on this side of it, for once.}
You give it two short and one long. It means nothing to anybody.
-> DONE

=== clean_alone ===
You tidy what is within reach. {dreaming:It goes back to how it is remembered.|It won't last.}
You lick a thumb, and see to the worst of it.
{dreaming:You dust a little. Somebody will think of this place tomorrow, and wonder why it seems brighter.|You do a bit with your cuff, and then have a cuff to do.}
-> DONE

=== write_alone ===
You have nothing to add yet. What matters goes into your journal by itself.
{dreaming:You write a few words on the air, and they wander off in different directions.|You lick your pencil, and draw the same horse that you always draw.}
You compose a first sentence, and are so pleased with it that you stop.
-> DONE

=== leave_alone ===
You look for the way out. {ways}
You make the small movements of somebody who must be going. {ways}
{dreaming:A memory has no outside to walk to. One travels, or wakes.|You pat your pockets, and look about you.} {ways}
-> DONE

=== attack_alone ===
You put up your fists. Nothing takes you up on it.
You give the air a short left, and it goes down without a sound.
You look round for somebody who deserves it. You would have to say who.
-> DONE

=== buy_alone ===
{coin > 0:You jingle your money.|You jingle your key, in the hope that it sounds like money.} {ways}
{dreaming:Your purse is under a mattress, in another world.|You look about, with the face of a customer, but nobody is offering that.} {ways}
You are ready to do business, if you could see who with. {ways}
-> DONE

=== now_awake ===
{It} {is} awake now.
{It} {is} awake, and know{s} whose doing that is.
-> DONE

=== now_open ===
{It} stand{s} open.
You have left {it} open.
-> DONE

=== now_shut ===
You have shut {it}.
{It} {is} shut now.
-> DONE

=== now_lit ===
{It} {is} alight.
Your flame is still busy with {it}.
-> DONE

=== now_out ===
{It} {have} gone out.
A thread of smoke is going up from {it}.
-> DONE

=== now_burnt ===
{It} {is} burnt black, thanks to you.
That was before the fire. {It} {is} mostly charcoal now.
-> DONE

=== now_broken ===
{It} {is} in pieces now.
That is, if you put the pieces together.
-> DONE

=== now_cut ===
There is a cut right through {it}.
Your cut gapes a little.
-> DONE

=== now_wet ===
{It} {is} dripping.
A puddle is spreading from under {it}.
-> DONE

=== now_frozen ===
{It} {is} furred with frost.
There is an icicle on {it} now.
-> DONE

=== now_clean ===
There is one clean patch on {it}.
You can see where your cuff has been.
-> DONE

=== now_tied ===
Your knot is still in {it}.
The knot is holding, to your surprise.
-> DONE

=== now_covered ===
{It} {is} under cover.
You have to lift a corner to see.
-> DONE

=== now_moved ===
{It} {is} where you left {them}.
There's a mark where {it} used to be.
-> DONE

=== now_marked ===
{It} bear{s} your mark.
Your handiwork is still on {it}.
-> DONE

=== now_worn ===
You are wearing {it}.
You have to squint down at yourself to see.
-> DONE

=== now_fed ===
{It} {have} eaten.
{It} {is} keeping an eye on your hands, in case of more.
-> DONE
