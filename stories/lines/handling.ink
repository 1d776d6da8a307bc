# kind: lines
// The particular ways of handling a thing or oneself, where the scene has not answered for itself.
// A line's first sentence is the deed alone. The rest is left out when the scene has its own way of taking it.
// Nothing here changes anything, and any of it may be told in a sad or a frightening place.
INCLUDE ../realm.ink

// These are as in meddling.ink.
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
VAR stuff = "stone"
VAR verb = "poke"
VAR tool = "the knife"
VAR as_told = ""
// One of fire, container, liquid, air, door, window, cord, paper, furniture, cloth, food, machine, ground, vast, loose, plant and thing.
VAR sort = "thing"
// It won't go in one hand.
VAR large = false
// The bare name of what is used, or "".
VAR tool_name = ""
// The player's own words, said back: all of them, and those that say where to (" over the spot", or "").
VAR doing = "wiggle your toes"
VAR whither = ""
-> DONE

=== function using(otherwise) ===
{tool_name != "":{tool}|{otherwise}}

=== eased ===
{sort:
- "paper": You work {it} along by a corner, a hair at a time. At the first small sound of tearing, you stop.
- "door": You ease at {it}, taking the weight off the hinges. You get as far as the creak.
- "machine": You coax {it} back and forth with a fingertip. There is one tooth's worth of play.
- "cloth": You tease at {it}, a fold at a time. Somewhere further in, a thread is caught.
- "cord": You work a little slack into {it}. It travels along, and is taken up at the other end.
- else:
    You work {it} gently from side to side. There is a hair's breadth of give, and then no more.
    You ease at {it}, a very little at a time. When you let go, {they} settle{s} back.
}
-> DONE

=== propped ===
{sort:
- "door": You prop {it} with your foot. A draught finds your ankle.
- "window": You prop {it} on your forearm. The air comes in along your sleeve.
- "paper": You prop {it} up{whither}. Slowly, from the foot, {they} slide{s} flat again.
- else: {large:You set your shoulder under {it}, and brace your legs. You can feel the weight all the way down to your heels.|You prop {it} up{whither}, and take your hands away by degrees. It will do while nobody breathes.}
}
-> DONE

=== blocked ===
{sort:
- "machine": You wedge {using("a knuckle")} into {it}. You can feel the works leaning on it, and they can keep it up longer than you.
- "door": You jam {using("your heel")} against {it}. That holds for as long as you stand there.
- else: You stop up {it} as well as you can with {using("the heel of your hand")}. There is always a gap at one side.
}
-> DONE

=== barred ===
{sort:
- "door": You put your back to {it}, and feel behind you for a bolt. There's nothing that would keep out anyone who meant it.
- "window": You press {it} home, and try the catch. It would stop a draught.
- else: You feel round {it} for some way of making {them} fast. There's no catch that you can work.
}
-> DONE

=== wrung ===
{sort:
- "cloth": You twist {it} between your fists until your knuckles whiten. What damp there is goes up your sleeve.
- "food": You give {it} a squeeze, as one does at a stall. Your thumb leaves a dent.
- "paper": You close your fist on {it}, not very hard. The creases will be there for good.
- "plant": You crush a little of {it} in your fingers. They come away green, and smelling of it.
- else: You squeeze {it} as hard as you can. The pattern is left in your palm.
}
-> DONE

=== dried ===
You dab at {it} with {using("your sleeve")}{whither}. Some of the damp changes sides.
You blot {it} with {using("your cuff")}, a patch at a time. The rest will have to be left to the air.
-> DONE

=== mopped ===
{sort:
- "liquid": You mop at {it} with {using("your sleeve")}. The edge draws back an inch, and then comes on again.
- "ground": You go over {it} on your knees with {using("your sleeve")}. It leaves a clean arc, as wide as your reach.
- "window": You wipe a round patch on {it} with {using("your cuff")}. Your own breath fills it in.
- else: You wipe {it} down with {using("your sleeve")}, in long strokes. A grey line shows where you stopped.
}
-> DONE

=== scrubbed ===
{sort:
- "cloth": You rub a fold of {it} against itself, as washerwomen do. The worst spot spreads, and grows paler.
- "paper": You try one corner of {it} with a wet thumb. It begins to come off in crumbs, so you stop.
- else: You scrub at {it} with {using("a wetted cuff")} until your arm aches. One patch comes up the colour that it all used to be.
}
-> DONE

=== polished ===
{stuff == "metal" or stuff == "iron" or stuff == "glass":You breathe on {it}, and rub with {using("your cuff")}. A small, bent face comes up in the shine.|You rub {it} in small circles with {using("your cuff")}. The place grows warm, and a little darker than the rest.}
-> DONE

=== swept ===
{sort:
- "loose": You sweep {it} together with {using("the side of your hand")}. There's always one last line that won't come.
- "cloth": You brush {it} down with {using("the flat of your hand")}. The nap all lies one way now.
- else: You sweep over {it} with {using("the side of your hand")}. The dust gets up, waits, and comes down behind you.
}
-> DONE

=== strewn ===
{sort:
- "cloth": You shake {it} out wide{whither}. {They} come{s} down slowly, on a cushion of air.
- "paper": You spread {it} out{whither}, and hold down the corners. They want to curl.
- else: You spread some of {it} about{whither}, thinly, to make it go further. The bare places show through.
}
-> DONE

=== smoothed ===
{sort:
- "paper": You smooth {it} out with {using("the edge of your hand")}. The creases lie down, but you can still see where they were.
- "cloth": You smooth {it} from the middle outwards. One wrinkle runs ahead of your hand, and gets away.
- "food": You smooth {it} over with {using("your thumb")}. Anybody who looked would see that it had been smoothed.
- else: You set {it} straight with {using("both hands")}, and stand back. It makes everything near by look crooked.
}
-> DONE

=== stacked ===
{sort:
- "paper": You knock {it} into a pile, and square the edges. One corner still sticks out.
- "loose": You heap up {it} with both arms{whither}. As much slides down as you put on.
- else: You stack what you can of {it}{whither}, biggest at the bottom. You keep a hand near, in case.
}
-> DONE

=== sorted ===
{sort == "paper":You go through {it}, putting like with like. The largest pile is the one for what doesn't go anywhere.|You set {it} in order, and then in a better one. Nothing turns up that wasn't there before.}
-> DONE

=== swapped ===
{tool_name != "":You try {tool} in the place of {it}. Neither looks at home, so you change them back.|You change {it} about. It all comes to the same, and you change back.}
-> DONE

=== wound ===
{sort:
- "machine": You {verb} {it} a click at a time, feeling for the spring. It pushes back, and you daren't force it.
- "cord": You wind {it} round your hand. Let go, {they} drop{s} off in curls.
- else: You give {it} a careful turn one way, and half a turn back. That's about where {they} {was}.
}
-> DONE

=== spun ===
{large:You lean on one side of {it}, to bring {them} round. You get a few inches, and a groan.|You set {it} turning with one finger. {They} slow{s}, and stop{s}, facing much the same way.}
-> DONE

=== flipped ===
{sort:
- "paper": You turn {it} over. The back has only what shows through from the front.
- "cloth": You turn {it} over. The other side is cooler.
- else: {large:You get your fingers under {it}, and heave. One edge comes up an inch, and drops.|You turn {it} upside down. The underneath is paler, from never being looked at.}
}
-> DONE

=== crumpled ===
{sort == "paper" or sort == "cloth":You {verb} {it} in your hands. Let go, {they} begin{s} slowly to open out again.|You try to {verb} {it}, starting from one edge. There's no bend in {them}.}
-> DONE

=== stirred ===
{sort:
- "fire": You stir {it} from a safe distance. Sparks go up, and the heat leans on your face.
- "food": You work {it} round and round with {using("your fingers")}. A good deal comes away with you.
- "loose": You draw circles in {it} with {using("a finger")}. They fill in from the sides.
- else: You stir {it} with {using("a finger")}. The turning goes on for a while after you have stopped.
}
-> DONE

=== fastened ===
{sort == "cord" or sort == "cloth":You draw {it} tight, left over right. You give it a tug, and it holds.|You look over {it} for two ends to tie together. It would take a length of cord.}
-> DONE

=== unfastened ===
{sort:
- "cord": You pick at {it} with your nails. Each loop that you loosen tightens another.
- "cloth": You feel along {it} for the fastenings. They are stiff, and meant for other fingers.
- else: You work at {it} with both thumbs, to get {them} undone. Whatever holds {them} was done up by a stronger hand.
}
-> DONE

=== stitched ===
{sort == "cloth":You pinch the edges of {it} together, where the stitches would go. It wants a needle, and a better light.|You press {it} together where a patch would go. It holds for as long as you do.}
-> DONE

=== chafed ===
{sort == "liquid":You cup your hands round {it}, to take the chill off. Your hands get colder, so something must be happening.|You breathe on {it}, and chafe {them} with your palms. The warmth goes in about as deep as a coat of paint.}
-> DONE

=== cooled ===
You blow across {it}, long and steady. It's a little cooler, just there.
-> DONE

=== rocked ===
{sort:
- "door": You swing {it} an inch each way. The hinge has two notes.
- "container": You tip {it} gently one way, and then the other. Whatever is inside follows a moment late.
- "cord": You set {it} swinging. Each swing is a little shorter than the last.
- else: You rock {it} gently to and fro. {They} go{es} on once or twice without you.
}
-> DONE

=== rattled ===
{sort:
- "door": You rattle {it} in the frame. The noise goes a long way on the other side.
- "window": You rattle {it} in the frame. A crumb of putty drops.
- "container": You shake {it} beside your ear. Nothing comes out that wasn't going to.
- "cloth": You shake {it} out. Dust hangs where {they} {was}.
- "paper": You shake {it} by one edge. Nothing was slipped inside.
- "plant": You shake {it}. The shiver runs out to the very tips.
- "machine": You give {it} a shake. Something small ticks over inside, and lies still.
- else: {large:You take hold of {it}, and shake. It's mostly you that moves.|You shake {it}, and listen. Nothing is loose.}
}
-> DONE

=== fanned ===
{sort:
- "fire": You fan {it} with {using("your coat")}. The red comes up to yellow, for as long as you keep on.
- "air": You fan at {it} with {using("your hand")}. There's a swirl, and it closes up again.
- else: You fan {it} with {using("your hand")}. A little dust lifts, and settles further along.
}
-> DONE

=== poked ===
{sort:
- "fire": You {verb} {it}, keeping your knuckles back. Something falls in, and sends up sparks.
- "liquid": You {verb} {it} with {using("one finger")}. Rings go out to the edge, and come back.
- "cloth": You {verb} {it} with {using("one finger")}. The dent stays for a while.
- "food": You {verb} {it} with {using("one finger")}. The dent fills slowly.
- "paper": You {verb} {it} with {using("one finger")}. There's a dry whisper, and {they} lie{s} a little askew.
- else: You {verb} {it} with {using("one finger")}, ready to step back. {large:You feel it in the finger.|{They} rock{s} once, and {is} still.}
}
-> DONE

=== tapped ===
{stuff == "glass":You tap {it} with {using("a fingernail")}. It makes a small, clear sound that carries.|You tap along {it} with {using("a knuckle")}, listening. {sort == "container" or sort == "door" or sort == "furniture":There's a hollow note, just where you would expect one.|It is the same note all the way.}}
-> DONE

=== scraped ===
You scrape at {it} with {using("a thumbnail")}. {stuff == "iron" or stuff == "metal" or stuff == "stone" or stuff == "glass":It sets your teeth on edge, and hardly leaves a line.|A little comes away, and it's the same underneath.}
-> DONE

=== weighed ===
{large:You try the weight of {it} by one corner. It's more than you would care to have on your foot.|You weigh {it} in your palm. {stuff == "iron" or stuff == "metal" or stuff == "stone":There is more there than the size would suggest.|It comes to about what it looks.}}
-> DONE

=== measured ===
{sort:
- "vast": You measure {it} against your thumb, at arm's length. You run out of thumb.
- "liquid": You sound {it} with one finger. You look at how far up the wet has come.
- else: You measure {it} off in {large:paces|finger-joints}, and then again from the other end. {dreaming:It has changed in between.|It comes out the same, with a bit over.}
}
-> DONE

=== copied ===
{dreaming:You go over {it} line by line with a fingertip, to get {them} by heart. Only what matters will last until morning.|You take down {it} in your notebook, line for line. On the page it looks like less.}
-> DONE

=== labelled ===
{dreaming:You put a small cross on {it} with your nail, to know {them} again. It's fading as you look.|You pencil a slip of paper, and tuck it by {it}. Now there can be no mistake.}
-> DONE

=== leant ===
{sort == "liquid":You lean out over {it}. Somebody dim leans up to meet you.|{large:You lean on {it}, and let {them} have your weight. Your legs are glad of it.|You lean close over {it}. Your own shadow gets there first.}}
-> DONE

=== trodden ===
{sort:
- "liquid": You put one foot in {it}. The cold finds the hole in your boot.
- "furniture": You get up on {it}, with your arms out. From here you can see the dust on top of things.
- "ground": You try {it} with your heel, and then with your whole weight. It bears.
- else: You put your foot on {it}, and lean a little. You can feel the shape through your sole.
}
-> DONE

=== wrapped ===
{large:You spread {using("your coat")} over as much of {it} as it will reach. The rest sticks out, so you take it back.|You fold {using("a corner of your coat")} round {it}. It makes a small lump, which anybody would ask about.}
-> DONE

=== tried ===
{sort:
- "door": You try {it}, softly, with your ear close. You learn how {they} {is} hung, and go no further for now.
- "window": You try {it} with the heels of your hands. The frame has swollen.
- "machine": You take hold of {it} where the wear is, and give {them} a turn. The works take it up, and run down again.
- "furniture": You try {it} with part of your weight. There's one creak, and then {they} hold{s}.
- "liquid": You try {it} with the inside of your wrist. You have known warmer.
- "food": You try a crumb of {it}. It's enough to make you hungry.
- "cord": You give {it} two sharp tugs. The other end is fast to something.
- else: You take {it} by the worn place, and make a pass or two. {They} {is} used to another hand.
}
-> DONE

=== oiled ===
You work {using("a greasy thumb")} into {it}, wherever one part rubs on another. It comes back black.
-> DONE

=== sharpened ===
You whet {it} with a few long strokes, and try the edge on a hair. The hair bends.
-> DONE

=== hung ===
You hold {it} up{whither}, to see how {they} would hang. There's no nail that you would trust.
-> DONE

=== dipped ===
You dip {it}, just the tip. You hold {them} clear, and let the drops fall back.
-> DONE

=== stowed ===
You tuck {it} out of sight{whither}. Your eyes keep going to the place, so you get {them} out again.
-> DONE

=== hailed ===
You face {it}, and {verb == "bow" or verb == "salute":{verb}|wave}. You watch for a moment, in case anything there should answer.
-> DONE

=== pointed ===
You point at {it}, with your whole arm. You look round to see who has followed your finger.
-> DONE

=== peered ===
{sort == "window" or stuff == "glass":You put your face close to {it}, and cup your hands against the light. Your breath clouds what there is to see.|You put one eye to {it}, and shut the other. You get a thin slice of what lies beyond, and a draught on the eyeball.} {as_told}
-> DONE

=== gripped ===
You catch hold of {it} with both hands, and hang on. You feel it in your shoulders before you let go.
-> DONE

=== drawn_over ===
You draw {it}{whither}, and see to the edges. It covers nearly everything.
-> DONE

=== shifted ===
You {verb} {it}{whither}{large:, a few inches at a time}. There's a clean patch where {they} {was}.
-> DONE

// One thing put to another.
=== put_in ===
{sort:
- "liquid": You lower {tool} into {it}, a little at a time. You draw back, dripping.
- "fire": You bring {tool} up to {it}. At the first smell of singeing, you draw back.
- "machine": You work {tool} into {it}, as far as there's room. The works bite, and you snatch back what is left to hold.
- "container": You put {tool} into {it}, and look in. There's room to spare, but nothing to be gained by leaving it so.
- "loose": You push {tool} down into {it}, out of sight. You bring up a good deal besides.
- "ground": You press {tool} into {it}. It leaves a neat print.
- else: You try {tool} in {it}, one way and then another. It isn't a fit, and you draw back.
}
-> DONE

=== put_on ===
{sort:
- "fire": You hold {tool} over {it}. The heat comes through to your fingers, and you draw back.
- "liquid": You lay {tool} on {it}, very lightly. You don't quite let go.
- else:
    You set {tool} on {it}, squarely. You give it a moment there before you take it back.
    You lay {tool} on {it}, and lift your hand. Nothing tips, and nothing stirs.
}
-> DONE

=== put_over ===
You put {tool} over {it}, and press down the edges. {large:A good deal still shows.|After a while, you have to lift one side and look.}
-> DONE

=== put_under ===
You slide {tool} under {it}, as far as your fingers go. You bring back some grit as well.
-> DONE

=== put_round ===
You put {tool} round {it}, and draw it close. {large:It doesn't quite meet.|It goes round with some to spare.}
-> DONE

=== put_between ===
You edge {tool} in between {it}. It's a tight fit, and takes some getting out.
-> DONE

=== put_behind ===
You slip {tool} behind {it}, and step back to see. One corner shows, so you fetch it out again.
-> DONE

=== put_against ===
You hold {tool} close against {it}, and keep still. Nothing passes between them that you can feel.
-> DONE

=== put_beside ===
You set {tool} down by {it}. You look from one to the other before you take it up again.
-> DONE

=== put_back ===
You set {it} down with care, where {they} seem{s} to belong. You give {them} a quarter turn.
-> DONE

=== poured_on ===
{sort == "container":You tip a little of {tool} into {it}. The note rises as it goes in.|You let a little of {tool} fall on {it}. It finds the low places, and gathers there.}
-> DONE

// The player's own body and clothes.
=== function misshapen() ===
You go to {doing}. As {a_form}, you have to make do with the nearest thing.

=== own_hands ===
{form != "":{misshapen()}|You {doing}. {dreaming:Your fingers follow a moment late, as they do down here.|Your knuckles crack, louder than you meant.}}
-> DONE

=== own_offered ===
{form != "":{misshapen()}|You {doing}, and keep quite still. The air is cool on your open palm.}
-> DONE

=== own_limbs ===
{form != "":{misshapen()}|You {doing}. {dreaming:A long way off, you feel a blanket drag.|Something pulls, and then eases.}}
-> DONE

=== own_feet ===
{form != "":{misshapen()}|You {doing}, with an arm out for balance. {dreaming:Your toes report a bedsheet.|The cold comes up as far as the ankle.}}
-> DONE

=== own_head ===
{form != "":{misshapen()}|You {doing}, and stay so for a moment. You can hear your own pulse.}
-> DONE

=== own_clothes ===
{form != "":{misshapen()}|You {doing}. The cloth still has your warmth in it.}
-> DONE

=== own_bared ===
{form != "":{misshapen()}|You {doing}. The air finds skin that wasn't expecting it, and before long you put yourself to rights.}
-> DONE

=== own_fastened ===
{form != "":{misshapen()}|You {doing}, and give it a tug. You feel a little readier.}
-> DONE

=== own_covered ===
{form != "":{misshapen()}|You {doing}. Everything goes on, muffled, on the other side.}
-> DONE

=== own_rubbed ===
{form != "":{misshapen()}|You {doing}. The blood comes prickling back.}
-> DONE

=== own_washed ===
{form != "":{misshapen()}|You {doing}, and take some trouble over it. {dreaming:What comes off is mostly sleep.|There was more to come off than you had thought.}}
-> DONE

// With nothing named.
=== crouched ===
You get down low, with one hand on the ground. From here you see the undersides of things.
You {verb}, and stay down until your knees begin to shake.
-> DONE

=== stood ===
You draw yourself up to your full height. It puts your eyes an inch above where they were.
-> DONE

=== crept ===
You go a few steps on the edges of your feet. You had never noticed how much noise your clothes make.
-> DONE

=== shammed ===
You go limp, and let your eyes fall half shut. The hard part is the breathing.
-> DONE

=== backed ===
You give ground a step at a time, feeling behind you with your heel.
-> DONE

=== paced ===
You {verb} about until your feet are warm. It brings you back to the same spot.
-> DONE

=== yawned ===
You yawn until your ears click. {dreaming:For a moment there's a taste of pillow.|It leaves your eyes wet.}
-> DONE

=== sighed ===
You {verb}, and let your shoulders drop. They had been up round your ears.
-> DONE

=== breathed ===
You take a slow breath, right to the bottom, and let it go. Your hands are steadier for it.
-> DONE

// Errands.
=== tracks_sought ===
You crouch, and look along the ground for tracks. {dreaming:Nobody remembers a footprint unless it mattered, and you find none that did.|There are plenty, all on top of one another.}
You cast about for prints, with your head low. The only clear ones lead to your own heels.
-> DONE

=== tracks_hidden ===
You scuff out your tracks, going backwards. That leaves a track of scuffs.
-> DONE

=== cover_sought ===
You look about for somewhere to hide. Each place that you pick would leave a foot showing.{dreaming: You might become something smaller.}
-> DONE

=== kettle_on ===
You see to the kettle, and hunt out some cups. For a few minutes there's nothing to do but listen to it, which is half the good of tea.
-> DONE

=== bite_got ===
You {doing}, out of what there is. It catches a little at one corner, and is eaten standing up.
-> DONE

=== jotted ===
You {doing}, on a leaf from your notebook. You read it through once, and fold it small.
-> DONE

=== fetched ===
You don't have to go far for {it}. You keep {them} by you for a while, in case of need.
-> DONE
