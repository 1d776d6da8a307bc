# kind: lines
// What a manifested thing does on arriving, where the scene has only a catch-all for it, or nothing.
// A knot is named for a kind (is_blanket) or a power (can_warm). One that ends in _for_somebody, _for_sleeper,
// _for_animal or _for_something puts the thing to use on what it was wished for.
// A line names the thing, is true of all its kind, says nothing of the place, and changes nothing.
INCLUDE ../realm.ink

VAR the_thing = "the key"
VAR The_thing = "The key"
// What it was wished for, and the words that agree with that: "the boy sip{s}", "the twins sip{s}".
VAR it = "the boy"
VAR It = "The boy"
VAR is = "is"
VAR have = "has"
VAR does = "does"
VAR s = "s"
VAR es = "es"
-> DONE

// Comforts.

=== is_blanket ===
{The_thing} comes folded in three, smelling of the airing cupboard. One corner has been sucked.
-> DONE

=== is_blanket_for_somebody ===
You put {the_thing} round {it}. It goes straight to the cold place between the shoulder blades.
-> DONE

=== is_blanket_for_sleeper ===
You let {the_thing} down over {it}. A foot comes out at the bottom, considers, and goes back in.
-> DONE

=== is_blanket_for_something ===
You throw {the_thing} over {it}, making a shape that could be anything, asleep.
-> DONE

=== is_blanket_for_animal ===
{It} tread{s} {the_thing} round and round until it's wrong in exactly the right way.
-> DONE

=== is_wet_blanket ===
{The_thing} lands with a slap. Whatever you were looking forward to, it doubts that there'll be time.
-> DONE

=== is_pillow ===
{The_thing} has a dent in it already, from a head a little larger than yours. Both sides are the cool side.
-> DONE

=== is_pillow_for_somebody ===
You work {the_thing} in behind {it}. It lets out a long breath, on behalf of them both.
-> DONE

=== is_pillow_for_sleeper ===
You slide {the_thing} under {it} an inch to each breath. The next breath is a good deal longer.
-> DONE

=== is_pillow_for_something ===
You pack {the_thing} against {it}, where it swallows every corner that it's offered.
-> DONE

=== is_hot_water_bottle ===
{The_thing} is too hot to hold and too good to put down. You pass it from hand to hand.
-> DONE

=== is_hot_water_bottle_for_somebody ===
{It} fold{s} round {the_thing} like a hand round an egg.
-> DONE

=== is_hot_water_bottle_for_sleeper ===
You slip {the_thing} in beside {it}. Without waking, the knees find it.
-> DONE

=== is_handkerchief ===
{The_thing} comes ironed into eight squares, ready for eight separate griefs.
-> DONE

=== is_handkerchief_for_somebody ===
You hold {the_thing} where it's needed, and say "Blow." {It} {is} four years old for just long enough to do it.
-> DONE

=== is_towel ===
{The_thing} has been dried on a line until it could stand up by itself. It would take the skin off a plum.
-> DONE

=== is_towel_for_somebody ===
You go at {it} with {the_thing}, briskly, not forgetting behind the ears.
-> DONE

=== is_towel_for_something ===
You rub {it} down with {the_thing}, which comes away with a grey portrait of the job.
-> DONE

=== is_teddy_bear ===
{The_thing} has been loved bald down one side. It looks at you with its remaining eye, prepared to hear everything.
-> DONE

=== is_teddy_bear_for_somebody ===
{It} take{s} {the_thing} by one leg, which is how an expert does it.
-> DONE

=== is_teddy_bear_for_sleeper ===
You tuck {the_thing} in by {it}. It stays awake, so that somebody is.
-> DONE

=== is_earplugs ===
With {the_thing} in, you hear a slow pair of boots coming upstairs. It's your pulse.
-> DONE

=== is_earplugs_for_somebody ===
You fit {it} with {the_thing}. "WHAT?" you are asked, peacefully.
-> DONE

=== is_earplugs_for_sleeper ===
You ease {the_thing} into place. Something in the forehead of {it} stops listening, for the first time in years.
-> DONE

=== is_earmuffs ===
{The_thing} closes over your ears like two warm buns. The world goes on without the words.
-> DONE

=== is_earmuffs_for_somebody ===
You clap {the_thing} on {it}, then say something frank, as a test.
-> DONE

=== is_blindfold ===
{The_thing} has a small private night on the inside. It's just your size.
-> DONE

=== is_blindfold_for_somebody ===
You tie {the_thing} on {it}. Up come both hands, to do the looking.
-> DONE

=== is_umbrella ===
{The_thing} opens with a thump like a startled swan, letting fall some rain from another occasion.
-> DONE

=== is_umbrella_for_somebody ===
You hold {the_thing} over {it}. That leaves one of your own shoulders out, as is traditional.
-> DONE

=== is_rug ===
{The_thing} unrolls itself. The last foot or so rolls back. It will always do that.
-> DONE

=== is_bath ===
{The_thing} arrives full, steaming, with a tide mark left by somebody who stayed in to finish the chapter.
-> DONE

=== is_soap ===
{The_thing} shoots out of your fist, but is recaptured. It has one hair on it.
-> DONE

=== is_soap_for_somebody ===
You get a lather going on {it} with {the_thing}. There turns out to be a paler person underneath.
-> DONE

=== is_soap_for_something ===
You scrub at {it} with {the_thing}, making one clean patch that shames all the rest.
-> DONE

=== is_perfume ===
{The_thing} gets there a moment before it arrives. Somebody leaned over your bed in it once, on her way out for the evening.
-> DONE

=== is_perfume_for_somebody ===
You dab {the_thing} on {it}. It's like standing next to a more expensive relation.
-> DONE

=== is_air_freshener ===
{The_thing} gives a little gasp of meadow. Now everything smells as it did before, in a meadow.
-> DONE

=== is_cosmetic ===
{The_thing} promises, in very small gold writing, to make you look as if nothing had happened.
-> DONE

=== is_cosmetic_for_somebody ===
You work a little of {the_thing} into {it}. It's drunk up like the first rain on a road.
-> DONE

=== is_comb ===
{The_thing} has a tooth or two missing, also a long red hair that it won't discuss.
-> DONE

=== is_comb_for_somebody ===
You take {the_thing} to {it}, striking a tangle that has been there since school.
-> DONE

=== is_pipe ===
{The_thing} is already going. It makes you want to point at things with it and be slowly wrong.
-> DONE

=== is_gift ===
{The_thing} is done up so nicely that it can only go downhill from here. It rattles.
-> DONE

=== is_gift_for_somebody ===
{It} shake{s} {the_thing} beside one ear, then pick{s} at the knot so as to save the string.
-> DONE

// Food and drink.

=== is_food ===
{The_thing} comes with the smell a little ahead of it, like a herald. Your stomach answers in front of everybody.
-> DONE

=== is_food_for_somebody ===
{It} accept{s} a corner of {the_thing}, only to be polite. The corner gets larger.
-> DONE

=== is_food_for_animal ===
You hold {the_thing} out on a flat palm. {It} go{es} over it with a wet, thorough nose, or what serves for one.
-> DONE

=== is_food_for_sleeper ===
You pass {the_thing} under the nose of {it}. The jaw starts work, on account.
-> DONE

=== is_bread ===
{The_thing} is still ticking from the oven. Somebody has been at the crust on the way here.
-> DONE

=== is_bread_for_animal ===
You tear up {the_thing} for {it}, trying to be fair. Fairness doesn't come into it.
-> DONE

=== is_loaf ===
You knock on the bottom of {the_thing}. It sounds like a small house where everybody is happy.
-> DONE

=== is_bun ===
{The_thing} is warm underneath, like a sitting hen. You have crumbs on you before you've touched it.
-> DONE

=== is_sandwich ===
{The_thing} is fuller at the front, where it shows. Something slides out at the back.
-> DONE

=== is_pie ===
{The_thing} breathes out through the hole in its top. The middle is hotter than anything in nature.
-> DONE

=== is_pie_for_somebody ===
{It} break{s} into {the_thing}, then talk{s} round the first mouthful with a good deal of fanning.
-> DONE

=== is_cake ===
{The_thing} has one slice out already, so that nobody need be the first.
-> DONE

=== is_cake_for_somebody ===
"Just a sliver," you are told. You move the knife round {the_thing} until {it} stop{s} saying so.
-> DONE

=== is_biscuit ===
{The_thing} snaps, with a small clear sound that would fetch a dog from the next parish.
-> DONE

=== is_biscuit_for_somebody ===
{It} go{es} round the edge of {the_thing} in tiny bites, saving the middle.
-> DONE

=== is_sweet ===
{The_thing} has a little fluff on it, from the pocket of somebody who was saving it for you.
-> DONE

=== is_sweet_for_somebody ===
{The_thing} goes into one cheek of {it}, where it can be heard clicking against the teeth.
-> DONE

=== is_chocolate ===
{The_thing} begins to take your fingerprints at once. It would be kinder not to keep it waiting.
-> DONE

=== is_ice_cream ===
{The_thing} sets off down your wrist. You head it off at the elbow.
-> DONE

=== is_treat ===
{The_thing} is so sweet that a back tooth speaks up from where you stand.
-> DONE

=== is_treacle ===
{The_thing} is on the spoon, then on your wrist, then somehow behind your ear. You haven't moved.
-> DONE

=== is_honey ===
{The_thing} lets itself down in one slow gold rope. It's a whole summer's work for somebody, with a leg in it.
-> DONE

=== is_sugar ===
{The_thing} glitters like a small frost. A long way off, an ant lifts its head.
-> DONE

=== is_sugar_for_animal ===
{It} take{s} {the_thing} off your palm with surprising manners, and then search{es} your sleeve for the rest.
-> DONE

=== is_cheese ===
{The_thing} has been getting ready for this in a cave, for two years. It doesn't wait to be introduced.
-> DONE

=== is_butter ===
{The_thing} is cold and yellow, with a cow stamped on it. The cow's face is beginning to go.
-> DONE

=== is_egg ===
{The_thing} is perfect, with no way in. You find that you're walking differently.
-> DONE

=== is_meat ===
{The_thing} is heavier than it looks. It weeps a little. Everything with teeth now knows where you are.
-> DONE

=== is_meat_for_animal ===
You dangle {the_thing}. {It} follow{s} it up, down and sideways, as though on the same string.
-> DONE

=== is_sausage ===
{The_thing} is still spitting. It has split down one side, from sheer good health.
-> DONE

=== is_steak ===
{The_thing} is as big as a doormat, with a rind of gold. It's still talking to itself about the pan.
-> DONE

=== is_roast_chicken ===
{The_thing} arrives brown and creaking, with its ankles tied. It's suddenly Sunday.
-> DONE

=== is_kipper ===
{The_thing} gives you a flat brown look. You'll be able to smell it on Thursday.
-> DONE

=== is_soup ===
{The_thing} steams up your whole face. Something rises in it, turns over and goes down again.
-> DONE

=== is_soup_for_somebody ===
You blow on a spoonful of {the_thing} for {it}. It can be followed all the way down, by the colour coming back.
-> DONE

=== is_feast ===
{The_thing} keeps on coming, dish behind dish, with a jelly at the rear trembling at its own importance.
-> DONE

=== is_fruit ===
{The_thing} is ripe this very minute. It wasn't a minute ago; it won't be again.
-> DONE

=== is_apple ===
You rub {the_thing} on your sleeve until it has a little window in it.
-> DONE

=== is_fruit_for_somebody ===
{It} bite{s} into {the_thing}, leaning forward too late to save the chin.
-> DONE

=== is_banana ===
{The_thing} comes with its own handle, wrapper and joke.
-> DONE

=== is_banana_peel ===
{The_thing} lies with its arms flung out, as though it had slipped on something.
-> DONE

=== is_orange ===
You dig a thumbnail into {the_thing}. It spits in your eye, smelling of Christmas.
-> DONE

=== is_lemon ===
At the mere sight of {the_thing}, the hinges of your jaw fill with water.
-> DONE

=== is_vegetable ===
{The_thing} still has the garden on it. It's good for you. It makes no other claim.
-> DONE

=== is_onion ===
{The_thing} hasn't even been cut, yet you're thinking of a dog you once had.
-> DONE

=== is_garlic ===
{The_thing} rustles in its paper nightgown. Your fingers will be telling people about this for days.
-> DONE

=== is_potato ===
{The_thing} looks at you out of several eyes. During its long time in the dark it has started a leg.
-> DONE

=== is_nut ===
{The_thing} is all door. You can hear the occupant sliding about.
-> DONE

=== is_salt ===
{The_thing} finds a cut on your finger that you didn't know you had. You throw a pinch over your shoulder, to be on the safe side.
-> DONE

=== is_salt_for_something ===
You run a white line of {the_thing} round {it}. It looks like a rule.
-> DONE

=== is_pepper ===
{The_thing} goes up your nose like a rumour. You stand with your mouth open, waiting, but it's a false al— no, it isn't.
-> DONE

=== is_pepper_for_somebody ===
You puff {the_thing} at {it}. There's a long, rising, helpless pause.
-> DONE

=== is_seasoning ===
{The_thing} has come four thousand miles by camel. You can smell every one of them.
-> DONE

=== is_flour ===
{The_thing} goes up in a soft white cough. You have aged forty years about the eyebrows.
-> DONE

=== is_bone ===
{The_thing} has a knuckle at each end, with a little left on it for anybody prepared to put in the afternoon.
-> DONE

=== is_bone_for_animal ===
{It} test{s} {the_thing} at one side of the mouth, then the other, with the eyes half shut.
-> DONE

=== is_drink ===
{The_thing} comes filled a hair above the brim, where it holds, trembling. You go down to meet it.
-> DONE

=== is_drink_for_somebody ===
{It} take{s} a swallow of {the_thing}, followed by the breath that goes with it.
-> DONE

=== is_drink_for_sleeper ===
You wet the lips of {it} with {the_thing}. They look into the matter.
-> DONE

=== is_tea ===
{The_thing} is just too hot. There's nothing for it but to hold it in both hands until things seem less bad.
-> DONE

=== is_tea_for_somebody ===
{It} blow{s} across {the_thing} and sip{s}. The shoulders come down a full inch.
-> DONE

=== is_coffee ===
{The_thing} is black enough to stand a clerk up in. One sniff sets your eyelid going.
-> DONE

=== is_coffee_for_somebody ===
{It} get{s} a mouthful of {the_thing} down, blinking like a shop being opened.
-> DONE

=== is_coffee_for_sleeper ===
You waft {the_thing} past {it}. One nostril, awake, tries to tell the others.
-> DONE

=== is_milk ===
{The_thing} is still warm from whoever made it. A skin is forming, thoughtfully.
-> DONE

=== is_milk_for_somebody ===
{It} come{s} up from {the_thing} with a white moustache. Nobody has the heart to say.
-> DONE

=== is_milk_for_animal ===
{It} get{s} to work on {the_thing}, with a noise like a small tide.
-> DONE

=== is_strong_drink ===
The fumes of {the_thing} make the air wobble. You feel a speech coming on.
-> DONE

=== is_strong_drink_for_somebody ===
{It} take{s} a nip of {the_thing}, then wait{s}, with wet eyes, for it to land.
-> DONE

=== is_beer ===
{The_thing} puts on a tall white wig, which slides slowly over one ear.
-> DONE

=== is_wine ===
{The_thing} tastes of a hillside, a wet September, and somebody's feet.
-> DONE

=== is_water ===
{The_thing} arrives without a shape, so it borrows the nearest. Some of it is already up your sleeve.
-> DONE

=== is_water_for_somebody ===
{It} take{s} {the_thing} in long swallows that you can count from here.
-> DONE

// Light and fire.

=== is_lamp ===
{The_thing} comes alight. Every shadow jumps back, pretending to have been standing there all along.
-> DONE

=== is_lamp_for_somebody ===
You bring {the_thing} close to {it}. It's a younger face than you'd thought, though more tired.
-> DONE

=== is_lamp_for_something ===
You hold {the_thing} up to {it}. Every scratch grows a shadow, like a page of small writing.
-> DONE

=== is_candle ===
The flame of {the_thing} ducks, thinks better of it, and stands up. A first drip sets off for your thumb.
-> DONE

=== is_lantern ===
{The_thing} swings from its ring, rocking a small yellow room from side to side with you in it.
-> DONE

=== is_torch ===
{The_thing} burns with a noise like a flag. It makes you want to go and see somebody about a monster.
-> DONE

=== is_flashlight ===
{The_thing} works when you hit it. You put it under your chin, since everybody must.
-> DONE

=== is_night_light ===
{The_thing} gives just enough light to prove that the dressing gown is a dressing gown.
-> DONE

=== is_night_light_for_somebody ===
You set {the_thing} where {it} can see it without having to admit to looking.
-> DONE

=== is_match ===
{The_thing} is good for about eleven seconds of seeing, and one of pain.
-> DONE

=== is_lighter ===
{The_thing} says "tsk" three times before it will have anything to do with you.
-> DONE

=== is_fire ===
{The_thing} catches with a soft thud, already looking about for what's next. Your front is too hot and your back is freezing.
-> DONE

=== is_fire_for_somebody ===
{It} hold{s} out both hands to {the_thing}. Then, after a decent interval, the other side is done.
-> DONE

=== is_light ===
{The_thing} falls across your arm. You can feel the weight of it. Specks that have been in the dark for years come out to turn round in it.
-> DONE

=== is_sun ===
{The_thing} comes up where it's put, like a ham being carried in. You sneeze.
-> DONE

=== is_moon ===
{The_thing} is colder than you expected, as well as a bit chipped. All the water in you leans towards it.
-> DONE

=== is_star ===
{The_thing} is no bigger close to. It pricks your palm like a burr.
-> DONE

=== is_darkness ===
{The_thing} wells up from the insides of things, where it's kept. You lose your feet first.
-> DONE

=== is_shadow ===
{The_thing} comes with nothing to cast it. It tries one or two things for size.
-> DONE

=== is_smoke ===
{The_thing} unrolls, looks round for somebody's eyes, and picks yours. You move, and so does it.
-> DONE

=== is_stove ===
{The_thing} ticks as it warms. You have a strong wish to dry a sock on it.
-> DONE

=== is_heater ===
{The_thing} gives off a smell of scorched dust as it warms one part of you far too much.
-> DONE

=== is_firework ===
{The_thing} has instructions, which are to retire. It's trembling like a whippet.
-> DONE

// Tools.

=== is_key ===
{The_thing} is warm, as if from a pocket. It has the look of knowing one thing very well.
-> DONE

=== is_key_for_somebody ===
{It} close{s} a fist on {the_thing}, wondering what has been locked all this time.
-> DONE

=== is_lockpick ===
{The_thing} is thin, bent and apologetic. It would only like to ask each pin a few questions.
-> DONE

=== is_lock ===
{The_thing} snaps shut, for practice, with the sound of a mind being made up.
-> DONE

=== is_lock_for_something ===
You hang {the_thing} on {it}. At once it looks as if there must be something worth having.
-> DONE

=== is_crowbar ===
{The_thing} has a curl at one end, like a lip. You start to see everything as having a lid.
-> DONE

=== is_hammer ===
{The_thing} drops into your grip with a nod. Your other thumb goes and hides in your fist.
-> DONE

=== is_hammer_for_something ===
You give {it} a trial tap with {the_thing}, listening like a doctor.
-> DONE

=== is_nail ===
{The_thing} has one idea, and a flat place for being told it.
-> DONE

=== is_saw ===
{The_thing} gives a wobble, singing one long unhappy note. Its teeth all lean the same way, like a crowd in a wind.
-> DONE

=== is_chisel ===
{The_thing} is so sharp that the edge can't be seen. There's something inside everything, it suggests, if you took off the rest.
-> DONE

=== is_chisel_for_something ===
You set {the_thing} to {it}. Off comes one curl, thin enough to read through.
-> DONE

=== is_drill ===
{The_thing} turns over once. You feel it in a tooth.
-> DONE

=== is_shovel ===
{The_thing} is worn bright at the lip. Your foot goes up to its shoulder without being asked.
-> DONE

=== is_trowel ===
{The_thing} rings like a small flat bell. You give it the little flourish, though you've nothing on it.
-> DONE

=== is_pickaxe ===
{The_thing} pulls your arms back over your head by its own weight. It knows a song about this.
-> DONE

=== is_scissors ===
{The_thing} takes two bites of the air, to get the taste. You hear your mother say not to run.
-> DONE

=== is_scissors_for_something ===
You open {the_thing} round the edge of {it}, feeling for the place where it would give.
-> DONE

=== is_bolt_cutters ===
{The_thing} has very long arms and a tiny, terrible mouth.
-> DONE

=== is_needle ===
{The_thing} winks its one eye. You'll get the thread through on the fifth lick.
-> DONE

=== is_needle_for_something ===
You put three neat stitches in {it} with {the_thing}, then bite off the end.
-> DONE

=== is_hairpin ===
{The_thing} was made to hold one small thing in place. It has been asked to do everything else ever since.
-> DONE

=== is_hairpin_for_something ===
You gather up what's loose of {it} and put {the_thing} through the lot.
-> DONE

=== is_pincushion ===
{The_thing} has been stabbed two hundred times, yet is as plump as ever. You could learn from it.
-> DONE

=== is_thimble ===
{The_thing} goes on your finger like a helmet on a very small soldier. The finger gets above itself.
-> DONE

=== is_button ===
{The_thing} is the one that went missing. You no longer have the coat.
-> DONE

=== is_string ===
{The_thing} has two ends. In the time it takes you to find them, it has made a knot that no sailor could name.
-> DONE

=== is_rope ===
{The_thing} drops in a coil, smelling of tar. It's about a yard shorter than whatever you'll want it for.
-> DONE

=== is_rope_for_somebody ===
You pass {the_thing} twice round {it}, finishing with the one with the rabbit and the tree.
-> DONE

=== is_rope_for_something ===
You make {the_thing} fast to {it}, and lean back. The knot takes an interest.
-> DONE

=== is_chain ===
{The_thing} pours out link after link, each one holding the last one responsible.
-> DONE

=== is_ladder ===
{The_thing} arrives with paint on every rung but the top. You had better not turn round suddenly.
-> DONE

=== is_ladder_for_something ===
You lean {the_thing} against {it}, giving it the shake that proves nothing.
-> DONE

=== is_net ===
{The_thing} is mostly holes, but has already caught your buttons.
-> DONE

=== is_net_for_something ===
You cast {the_thing} over {it}. It opens in the air like a yawn, to settle in diamonds.
-> DONE

=== is_net_for_somebody ===
{The_thing} comes down over {it}, turning every movement into a knot.
-> DONE

=== is_trap ===
{The_thing} lies there with its mouth open, being nothing in particular. You become aware of each of your toes.
-> DONE

=== is_cage ===
The door of {the_thing} swings to and fro. From either side it looks as if the other side is in.
-> DONE

=== is_fishing_rod ===
{The_thing} nods at the tip, as if it had thought of something. Eleven hours of doing nothing begin to look like a plan.
-> DONE

=== is_magnet ===
{The_thing} tugs at your arm like a child in a market. Your buckle, your keys and one filling all turn to look.
-> DONE

=== is_magnet_for_something ===
You pass {the_thing} over {it}, feeling for the small tug of anything iron with a guilty conscience.
-> DONE

=== is_telescope ===
Through {the_thing} you see an enormous trembling piece of something. It's your thumb.
-> DONE

=== is_telescope_for_somebody ===
{It} look{s} through {the_thing} from the wrong end, and seem{s} to prefer you that way.
-> DONE

=== is_spectacles ===
You try {the_thing}. So everything has had edges, all this time.
-> DONE

=== is_spectacles_for_somebody ===
You hook {the_thing} over the ears of {it}. You are looked at properly. It's a slight disappointment.
-> DONE

=== is_magnifying_glass ===
{The_thing} gives you one huge wet eye. Your own knuckle turns out to be ploughed land.
-> DONE

=== is_magnifying_glass_for_something ===
Under {the_thing}, {it} swell{s} into a country, with roads, pits and one fallen hair.
-> DONE

=== is_mirror ===
{The_thing} has somebody in it, who got there just before you and is trying not to pant.
-> DONE

=== is_mirror_for_somebody ===
You hold up {the_thing}. {It} meet{s} the eye of the person in it. Both of them do something about their hair.
-> DONE

=== is_mirror_for_animal ===
{It} find{s} a stranger in {the_thing}, so go{es} round the back to have it out.
-> DONE

=== is_mirror_for_something ===
You angle {the_thing} at {it}. Now there are two, one of them left-handed.
-> DONE

=== is_optical_device ===
{The_thing} takes in a perfectly plain bit of light, then shows what it had been thinking.
-> DONE

=== is_compass ===
The needle of {the_thing} swings, dithers, and points at where you are lying asleep.
-> DONE

=== is_set_square ===
You hold {the_thing} against one or two things. Nothing here is the same twice, which it takes personally.
-> DONE

=== is_scales ===
{The_thing} dips one way and then the other, like somebody hearing both sides.
-> DONE

=== is_broom ===
{The_thing} is worn to a slant by somebody left-handed. It makes a short, disapproving stroke on its own.
-> DONE

=== is_duster ===
{The_thing} lifts the dust off one thing in order to introduce it to the next.
-> DONE

=== is_duster_for_something ===
You flick {the_thing} over {it}. The dust goes up, waits for you to finish, and comes down.
-> DONE

=== is_mop ===
{The_thing} hangs its wet grey head. It has seen what people are like.
-> DONE

=== is_sponge ===
{The_thing} is the skeleton of somebody who never did anything but drink.
-> DONE

=== is_rolling_pin ===
{The_thing} trundles to the end of your palm and back. It has two uses, but flour on it from only one.
-> DONE

=== is_rolling_pin_for_somebody ===
{It} heft{s} {the_thing}, then smack{s} it into a palm. You hadn't said anything about pastry either.
-> DONE

=== is_frying_pan ===
{The_thing} is black with forty years of breakfasts. It swings beautifully, you can't help noticing.
-> DONE

=== is_spoon ===
{The_thing} has you in it, upside down, with a huge nose.
-> DONE

=== is_toothpick ===
{The_thing} is the least that a tree can do. With it in the corner of your mouth, you feel that you've been around.
-> DONE

=== is_hose ===
{The_thing} coughs, kicks, and does nothing. You know better than to look down it. You look down it.
-> DONE

=== is_anchor ===
{The_thing} arrives with weed on it. You've never been so definitely anywhere.
-> DONE

=== is_life_jacket ===
{The_thing} is a colour that can be seen from the next world. It wants very much to go up.
-> DONE

=== is_life_jacket_for_somebody ===
You get {it} into {the_thing}. It's hard to look tragic in it.
-> DONE

=== is_snorkel ===
You try {the_thing}. Your breath goes by outside your head, sounding like somebody in a cupboard.
-> DONE

=== is_wheel ===
{The_thing} wants to be off. You can feel it leaning on the idea of a hill.
-> DONE

=== is_brake ===
{The_thing} lets out a long squeal. Even your thoughts pitch forward.
-> DONE

=== is_glue ===
{The_thing} has the lid stuck on, which is a good sign. Two of your fingers are now one finger.
-> DONE

=== is_glue_for_something ===
You spread {the_thing} on {it}, press, and count sixty. You're the part that sticks best.
-> DONE

=== is_tape ===
{The_thing} has an end somewhere. You go round three times with a fingernail.
-> DONE

=== is_tape_for_something ===
{The_thing} comes off the roll with a shriek. You put a cross of it on {it}, then more, since it's so enjoyable.
-> DONE

=== is_putty ===
{The_thing} smells of linseed. It takes your thumbprint like a policeman.
-> DONE

=== is_putty_for_something ===
You thumb {the_thing} well into {it}, then draw it off smooth. It's the most satisfying thing you've done all week.
-> DONE

=== is_plug ===
{The_thing} is a little too big for any hole, which is its whole art.
-> DONE

=== is_plug_for_something ===
You screw {the_thing} into {it} until it squeaks.
-> DONE

=== is_plughole ===
{The_thing} gargles. Everything near it has begun, very slightly, to go round.
-> DONE

=== is_oil ===
{The_thing} spreads a small rainbow over your fingers. You couldn't hold an opinion with them now.
-> DONE

=== is_oil_for_something ===
You let three drops of {the_thing} into {it}. They go looking for the squeak.
-> DONE

=== is_paint ===
{The_thing} is wet. You know that it's wet. You touch it.
-> DONE

=== is_paint_for_something ===
You lay a stripe of {the_thing} across {it}. Now all the rest needs doing.
-> DONE

=== is_brick ===
{The_thing} is the exact size of a hand's opinion. It would like to be with some others.
-> DONE

=== is_tile ===
{The_thing} is square, cool and one of thousands. It keeps turning, to find the side where its neighbour was.
-> DONE

=== is_plank ===
{The_thing} bounces a little at both ends. It's a bridge, a shelf or a seesaw, waiting to be told.
-> DONE

=== is_plank_for_something ===
You lay {the_thing} across {it}, then try it with one foot, keeping your weight in the other.
-> DONE

=== is_sandbag ===
{The_thing} slumps against your shin like a drunk who has decided that you're his friend.
-> DONE

=== is_sandbag_for_something ===
You thump {the_thing} down against {it}, treading it into the corners.
-> DONE

=== is_trampoline ===
{The_thing} gives a low twang. Your knees have already said yes.
-> DONE

=== is_stilts ===
{The_thing} makes you a yard taller, for as long as you keep changing your mind about where to stand.
-> DONE

=== is_tool ===
{The_thing} has a handle worn to somebody else's hand. It clearly knows the job. Do you?
-> DONE

=== is_device ===
{The_thing} has a part that goes in and out. You work it several times, none the wiser.
-> DONE

// Containers and furniture.

=== is_container ===
{The_thing} is empty, with a little of the dark from wherever it was before.
-> DONE

=== is_box ===
{The_thing} is just the size for something. You look in twice, in case it has come since.
-> DONE

=== is_box_for_something ===
You try {the_thing} for size against {it}. It would all go in, but for one corner.
-> DONE

=== is_bag ===
{The_thing} hangs open, with a crumb and a hairpin in the seam. It makes everything in sight look portable.
-> DONE

=== is_suitcase ===
{The_thing} has been to more places than you have. It will shut if somebody sits on it.
-> DONE

=== is_purse ===
{The_thing} shuts with a snap like an aunt's mouth.
-> DONE

=== is_safe ===
{The_thing} is nine parts wall to one part secret. Its dial ticks over, keeping the number to itself.
-> DONE

=== is_safe_for_somebody ===
{It} rattle{s} the door of {the_thing} several times, for the pleasure of not getting in.
-> DONE

=== is_bottle ===
You blow across the top of {the_thing}. It says the one word that it knows.
-> DONE

=== is_bucket ===
{The_thing} clanks against your knee, as it will at every step.
-> DONE

=== is_kettle ===
{The_thing} starts to mutter, a long way down. It's working up to something that it has said before.
-> DONE

=== is_cup ===
{The_thing} has a chip just where your lip goes. Turned round, it has another.
-> DONE

=== is_plate ===
{The_thing} is from the good set. It would make a wonderful noise.
-> DONE

=== is_plate_for_somebody ===
{It} weigh{s} {the_thing} in one hand, with a faraway look, like somebody judging a distance.
-> DONE

=== is_basket ===
{The_thing} creaks on your arm. You feel that you ought to be taking it to a grandmother.
-> DONE

=== is_bin ===
{The_thing} yawns. It has had better things than you in it, no questions asked.
-> DONE

=== is_spittoon ===
{The_thing} gives a faint, expectant ring. The dents are all from near misses.
-> DONE

=== is_coffin ===
{The_thing} is lined more comfortably than any bed you've owned. You don't try it, but you do measure it by eye.
-> DONE

=== is_furniture ===
{The_thing} arrives with a bump, one leg short. A folded playing card has come with it.
-> DONE

=== is_chair ===
{The_thing} nudges you in the back of the knees. One person had it for so long that it still sits the way they did.
-> DONE

=== is_chair_for_somebody ===
You bring {the_thing} up behind {it}, whose knees accept before anybody has been consulted.
-> DONE

=== is_armchair ===
{The_thing} holds out its arms. People have gone into it for five minutes and been found in the spring.
-> DONE

=== is_throne ===
{The_thing} is magnificent, with a carved lion exactly where your kidney goes.
-> DONE

=== is_table ===
{The_thing} stands on its four legs like a patient cow. Within a moment there's a ring on it.
-> DONE

=== is_bed ===
{The_thing} comes turned down at one corner. You're in one already, somewhere, but still it looks tempting.
-> DONE

=== is_bed_for_somebody ===
{It} press{es} {the_thing} with one hand, only to see. It's a long time before the hand comes back.
-> DONE

=== is_cradle ===
{The_thing} is rocking when it comes, as though somebody had just stepped away.
-> DONE

=== is_wardrobe ===
The door of {the_thing} drifts open. You shut it. It waits until you've turned round.
-> DONE

=== is_door ===
{The_thing} stands up by itself, shut. Although you can see both sides, you'd like to knock.
-> DONE

=== is_window ===
{The_thing} comes with its own view, of a wet bank holiday, with a fly trying to get out into it.
-> DONE

=== is_wall ===
{The_thing} goes up with a noise like a long shuffle of cards. Already the other side seems more interesting.
-> DONE

=== is_fence ===
{The_thing} runs out a few yards each way. At once you have neighbours.
-> DONE

=== is_bridge ===
{The_thing} arches its back, feeling about with its far end for something to disagree with.
-> DONE

=== is_staircase ===
{The_thing} goes up, with a creak on the third step. There's one fewer than your foot expects.
-> DONE

=== is_statue ===
{The_thing} is gazing at something noble in the distance. A pigeon has already been.
-> DONE

=== is_mannequin ===
{The_thing} stands with one hand out, about to make a point. It's a little nearer each time you don't look.
-> DONE

=== is_scarecrow ===
{The_thing} has its arms out, to show the size of the crow that got away.
-> DONE

=== is_painting ===
{The_thing} hangs a little crooked on nothing. When you straighten it, everything else is.
-> DONE

=== is_photograph ===
Everybody in {the_thing} is squinting, with no idea what's coming. There's a thumb in the corner.
-> DONE

=== is_photograph_for_somebody ===
{It} hold{s} {the_thing} by the edges, going along it slowly, face by face.
-> DONE

=== is_clock ===
{The_thing} clears its throat before it starts cutting the quiet into equal pieces. It says ten past something.
-> DONE

=== is_alarm_clock ===
{The_thing} ticks with its shoulders hunched. A long way off, in bed, your arm gets ready to hit it.
-> DONE

=== is_hourglass ===
{The_thing} has begun already. You didn't know that anything was being timed.
-> DONE

// Clothes.

=== is_garment ===
{The_thing} comes with the shape of somebody still in it. You shake them out.
-> DONE

=== is_garment_for_somebody ===
You hold {the_thing} up against {it}. It'll do, with room to grow.
-> DONE

=== is_warm_garment ===
{The_thing} was knitted, lined or padded by somebody who thought that you'd catch your death.
-> DONE

=== is_warm_garment_for_somebody ===
You bundle {it} into {the_thing} until only a nose is left to object.
-> DONE

=== is_oven_gloves ===
{The_thing} is scorched at the thumb. Inside it, your hand feels ready to take anything out of anywhere.
-> DONE

=== is_scarf ===
{The_thing} goes on and on. Whoever made it was waiting for news.
-> DONE

=== is_coat ===
{The_thing} is heavy on the shoulders, like a friend's arm. There's a bus ticket in the pocket.
-> DONE

=== is_coat_for_somebody ===
You hold {the_thing} while {it} find{s} the second sleeve. Then you do up the top button. You can't stop yourself.
-> DONE

=== is_coat_for_sleeper ===
You spread {the_thing} over {it}, with the empty sleeve round the top.
-> DONE

=== is_cloak ===
{The_thing} swirls, although you haven't moved. It's waiting for you to leave somewhere.
-> DONE

=== is_hat ===
{The_thing} comes to rest on your ears. Under it you're somebody who might be called Major.
-> DONE

=== is_hat_for_somebody ===
You set {the_thing} on {it}, tipped over one eye. A whole different life suggests itself.
-> DONE

=== is_crown ===
{The_thing} is much heavier at the back. You see why they all hold their heads like that.
-> DONE

=== is_crown_for_somebody ===
You lower {the_thing} on to {it}. The chin comes up to meet it.
-> DONE

=== is_shoe ===
{The_thing} has been broken in by somebody who walked on the outsides of their feet, a long way, in a temper.
-> DONE

=== is_shoe_for_somebody ===
You kneel, fit {the_thing} on {it}, and press the end to see where the toe comes.
-> DONE

=== is_sock ===
{The_thing} has been darned so often that it's mostly a later sock.
-> DONE

=== is_gloves ===
{The_thing} keeps the curl of the last hands, which were holding reins.
-> DONE

=== is_shirt ===
{The_thing} comes off some line with its arms up, still surrendering.
-> DONE

=== is_dress ===
{The_thing} rustles like a wood. It has been to one wonderful party. When is the next?
-> DONE

=== is_mask ===
{The_thing} has nobody behind it, yet still manages to be looking at you.
-> DONE

=== is_armour ===
{The_thing} arrives like a dresser falling downstairs. You have an itch now, in the middle of your back.
-> DONE

=== is_helmet ===
{The_thing} has a dent in it that somebody was very glad of.
-> DONE

=== is_parachute ===
{The_thing} has been packed by somebody whose initials are on it. You hope that they weren't in love at the time.
-> DONE

=== is_skis ===
{The_thing} points two ways, both downhill.
-> DONE

=== is_denture ===
{The_thing} grins at you. It has been doing so all night, in a glass.
-> DONE

=== is_denture_for_somebody ===
{It} work{s} {the_thing} into place, then risk{s} a few words with an S in them.
-> DONE

// Papers and signs.

=== is_document ===
{The_thing} is covered in small print, which stays still only where you're looking.
-> DONE

=== is_document_for_somebody ===
{It} hold{s} {the_thing} further off, then nearer, reading with moving lips.
-> DONE

=== is_paper ===
{The_thing} is so clean that everything you'd thought of saying seems a bit grubby.
-> DONE

=== is_book ===
{The_thing} falls open at the page that somebody always went back to. There's toast in the fold.
-> DONE

=== is_book_for_somebody ===
{It} turn{s} straight to the end of {the_thing}, to see whether it's safe.
-> DONE

=== is_storybook ===
{The_thing} is soft at the corners. If you skip a word, it will know.
-> DONE

=== is_dictionary ===
{The_thing} has everything that anybody will ever say to you, in the wrong order.
-> DONE

=== is_ledger ===
{The_thing} is ruled in red. It's out by fourpence. Somebody has been through it nine times.
-> DONE

=== is_diary ===
{The_thing} is very full until the ninth of January.
-> DONE

=== is_letter ===
{The_thing} has been folded and unfolded until it's as soft as cloth. The important part is after the signature.
-> DONE

=== is_letter_for_somebody ===
{It} look{s} at the front of {the_thing} for a good while, then at the back, putting off the inside.
-> DONE

=== is_map ===
{The_thing} opens in one easy movement, never to shut again. The place that you want is on the crease.
-> DONE

=== is_map_for_somebody ===
{It} turn{s} {the_thing} round until it agrees, then put{s} a finger on quite the wrong spot.
-> DONE

=== is_newspaper ===
{The_thing} is tomorrow's, but the only part that will hold still is the price of pigs.
-> DONE

=== is_pass ===
{The_thing} says that the bearer is to be let. It doesn't say what, but the seal is tremendous.
-> DONE

=== is_pass_for_somebody ===
{It} look{s} from {the_thing} to you, and from you to {the_thing}. You try to resemble it.
-> DONE

=== is_receipt ===
{The_thing} is small, damp and numbered. Holding it, you feel that you must be next.
-> DONE

=== is_contract ===
{The_thing} has a little pencil cross where you're to sign. Clause nine refers you to your firstborn.
-> DONE

=== is_certificate ===
{The_thing} declares in curly writing that you have satisfied somebody.
-> DONE

=== is_sign ===
{The_thing} says what it says in capitals. Although you made it yourself, you feel that you'd better do as you're told.
-> DONE

=== is_sign_for_something ===
You hang {the_thing} on {it}. It looks as though it had been decided higher up.
-> DONE

=== is_stamp ===
{The_thing} comes down on your own cuff with a thump. The cuff has never felt so official.
-> DONE

=== is_stamp_for_something ===
You bring {the_thing} down on {it}. Thump. It's slightly crooked, like all real ones.
-> DONE

=== is_pen ===
{The_thing} writes a small blue cloud on your finger. It's full to the neck with things not yet said.
-> DONE

=== is_pen_for_somebody ===
{It} start{s} {the_thing} off with a little squiggle, the same one as always.
-> DONE

=== is_pencil ===
{The_thing} has been chewed by somebody who was nearly there.
-> DONE

=== is_chalk ===
{The_thing} squeaks before it has touched anything. Everybody who was ever at school sits up.
-> DONE

=== is_chalk_for_something ===
You make a mark on {it} with {the_thing}, twice underlined. The end snaps off.
-> DONE

=== is_eraser ===
{The_thing} is grey at one corner with other people's second thoughts.
-> DONE

=== is_eraser_for_something ===
You rub at {it} with {the_thing}, then blow away the crumbs. There's a ghost of it left, as there always is.
-> DONE

=== is_ink ===
{The_thing} is every word there is, before they've been separated. Some is on your lip.
-> DONE

=== is_flag ===
{The_thing} finds a wind of its own to crack in. You feel that you've discovered the place.
-> DONE

=== is_badge ===
{The_thing} pins itself on. Your voice drops. What's going on here, then?
-> DONE

// Instruments and noises.

=== is_instrument ===
{The_thing} hums faintly in your hands with the last thing that it played. It can tell that you haven't practised.
-> DONE

=== is_instrument_for_somebody ===
{It} get{s} one note out of {the_thing}, then look{s} round to see who did that.
-> DONE

=== is_bell ===
{The_thing} lets out one note, which goes on leaving for a long time. You feel that you're late.
-> DONE

=== is_whistle ===
You give {the_thing} the smallest possible breath. It goes through your head like a wire through cheese.
-> DONE

=== is_drum ===
{The_thing} mutters whenever anything moves. Your heart falls into step.
-> DONE

=== is_trumpet ===
Out of {the_thing} you get a noise like a cow in a culvert. Then, by accident, one golden note.
-> DONE

=== is_flute ===
{The_thing} borrows your breath, to hand it back with a bird in it.
-> DONE

=== is_stringed_instrument ===
{The_thing} goes out of tune as you watch, one string at a time, like somebody undressing.
-> DONE

=== is_violin ===
{The_thing} tucks itself under your chin. It can sound like a soul or a gate: that's up to you.
-> DONE

=== is_piano ===
{The_thing} lands with all its notes at once. The one that sticks is the one that you'd need.
-> DONE

=== is_bagpipes ===
{The_thing} fills, groans, and stands up by stages, like a shot stag.
-> DONE

=== is_music_box ===
{The_thing} picks out its tune one pin at a time, slowing. It stops just before the last note.
-> DONE

=== is_radio ===
{The_thing} crackles. A dance band comes through from a long way off, all of them dead and having a lovely time.
-> DONE

=== is_megaphone ===
"IS THIS," you remark through {the_thing}, "OH."
-> DONE

=== is_megaphone_for_somebody ===
{It} breathe{s} into {the_thing}. It's like the sea coming in.
-> DONE

=== is_ear_trumpet ===
You put {the_thing} to your ear. Somebody, two rooms and thirty years away, is stirring a cup.
-> DONE

=== is_noise ===
{The_thing} goes off with nothing to make it. You look round with everybody else.
-> DONE

=== is_music ===
{The_thing} starts in the middle, as if a door had opened on it. One of your feet has heard it before.
-> DONE

=== is_music_for_somebody ===
{The_thing} gets into {it} by way of one finger, which starts to keep time.
-> DONE

=== is_lullaby ===
{The_thing} goes down its five notes like somebody carrying a child downstairs.
-> DONE

=== is_lullaby_for_somebody ===
{The_thing} goes round {it} twice. The blinks get longer.
-> DONE

=== is_lullaby_for_sleeper ===
{The_thing} settles over {it}, whose breathing slows to fit.
-> DONE

=== is_laugh ===
{The_thing} goes off by itself, with no joke. It's the kind with a snort in it.
-> DONE

=== is_yawn ===
{The_thing} goes on for longer than you'd have thought there was room for. Your own jaw creaks in sympathy.
-> DONE

=== is_shout ===
{The_thing} tears out whole, leaving a hole in the air the shape of a mouth.
-> DONE

=== is_silence ===
{The_thing} comes down like a cloth over a parrot. You can hear your eyelids.
-> DONE

// Weather and the elements.

=== is_weather ===
{The_thing} sets in, over about as much country as a tablecloth. It looks like lasting.
-> DONE

=== is_rain ===
{The_thing} begins with one drop, on the back of your neck, which it has come two miles to find.
-> DONE

=== is_rain_for_somebody ===
{The_thing} comes down on {it} alone, who look{s} up, as people do, to see who's doing it.
-> DONE

=== is_rain_for_something ===
{The_thing} spots {it}, then joins up the spots.
-> DONE

=== is_storm ===
{The_thing} piles up, the colour of a plum. The hair lifts on your arms. You start counting.
-> DONE

=== is_lightning ===
{The_thing} is over before it comes. You have a green copy of it, wherever you look.
-> DONE

=== is_cloud ===
{The_thing} is like a whale, then like an aunt. Close to, it's only a cold breath on the face.
-> DONE

=== is_mist ===
{The_thing} comes in without wiping its feet. It starts putting things away, the furthest first.
-> DONE

=== is_snow ===
{The_thing} comes down as though it had all night. One flake lands on your sleeve, with its whole design showing.
-> DONE

=== is_frost ===
{The_thing} draws ferns on your buttons. You can see what you were about to say.
-> DONE

=== is_ice ===
{The_thing} sticks to your fingers, ticking. There's a bubble in it of some very old air.
-> DONE

=== is_wind ===
{The_thing} goes through your pockets, tries your hair the other way, and has a look under everything.
-> DONE

=== is_rainbow ===
{The_thing} stands with one foot quite near. It's always the same distance away, like a cat.
-> DONE

=== is_sunset ===
{The_thing} goes through all its colours, holding nothing back. It makes whatever you were doing look like the end of something.
-> DONE

=== is_dawn ===
{The_thing} starts as a grey rumour along one edge of things. A bird tries a note, but is told that it's too early.
-> DONE

=== is_river ===
{The_thing} arrives in the middle of a long story, which it has no intention of finishing.
-> DONE

=== is_body_of_water ===
{The_thing} lies down, finds its level, and starts copying whatever is above it.
-> DONE

=== is_rock ===
{The_thing} has been nine million years getting ready. There's a damp side.
-> DONE

=== is_pebble ===
{The_thing} fits the hollow of your hand so well that one of you must have been worn to it.
-> DONE

=== is_sand ===
{The_thing} starts leaving through your fingers at once, except for what will be in your bed.
-> DONE

=== is_mud ===
{The_thing} takes hold with a long wet kiss.
-> DONE

=== is_hole ===
{The_thing} is hard to pick up, having only an edge. You drop a crumb in. You're still listening.
-> DONE

=== is_web ===
{The_thing} is invisible until it's on your face.
-> DONE

=== is_feather ===
{The_thing} takes the long way down, stopping at every floor.
-> DONE

=== is_feather_for_somebody ===
You draw {the_thing} once under the chin of {it}. A muscle in the cheek holds out bravely.
-> DONE

// Plants.

=== is_plant ===
{The_thing} comes up with a creak, turning, very slightly, to see where the light is kept.
-> DONE

=== is_flower ===
{The_thing} opens all at once, like somebody who has been dying to tell you. There's an earwig in it.
-> DONE

=== is_flower_for_somebody ===
{It} put{s} a nose into {the_thing}. It comes out with a yellow tip to it.
-> DONE

=== is_flower_for_something ===
You lay {the_thing} on {it}. Now it looks as though somebody had died or got engaged.
-> DONE

=== is_rose ===
{The_thing} smells so good that you've forgiven it before you notice the blood.
-> DONE

=== is_tree ===
{The_thing} does eighty years in a breath, groaning, then stands as if it had been asked to wait there.
-> DONE

=== is_bush ===
{The_thing} shoulders up, thick and twiggy. There's a lost ball in the middle of it.
-> DONE

=== is_bramble ===
{The_thing} takes you by the sleeve. When you've dealt with that, it has the other sleeve.
-> DONE

=== is_bramble_for_something ===
{The_thing} goes round {it} hand over hand, with all the hooks facing out.
-> DONE

=== is_weed ===
{The_thing} is up before you've finished thinking of it. It had been meaning to come anyway.
-> DONE

=== is_grass ===
{The_thing} smells of the last day of term.
-> DONE

=== is_herb ===
One pinch of {the_thing} makes your fingers smell of somebody's back step.
-> DONE

=== is_lavender ===
{The_thing} smells of drawers, of old ladies who knew what to do.
-> DONE

=== is_vine ===
{The_thing} puts out a green finger, feels round in a circle, and finds your wrist.
-> DONE

=== is_seed ===
{The_thing} is very small, and has the whole thing in it, folded.
-> DONE

=== is_fungus ===
{The_thing} wasn't there. Now it has been there all night. It's as cool as a dead man's ear.
-> DONE

=== is_cactus ===
{The_thing} has had one drink, in the spring. It doesn't want to be hugged about it.
-> DONE

=== is_stick ===
{The_thing} is a sword, a gun, a horse and a thing for poking. You'd forgotten how well equipped you used to be.
-> DONE

=== is_stick_for_animal ===
You waggle {the_thing}. As far as {it} {is} concerned, nothing else has ever existed.
-> DONE

// Animals.

=== is_animal ===
{The_thing} shakes itself from one end to the other, then has a good look at who sent for it.
-> DONE

=== is_mammal ===
{The_thing} is warm, with an enormous amount of breath. It smells your sleeve, to find out the news.
-> DONE

=== is_dog ===
{The_thing} arrives already delighted. It has been told nothing about you, but believes all of it.
-> DONE

=== is_dog_for_somebody ===
{The_thing} goes straight to {it} to lean, with its whole weight, looking the other way.
-> DONE

=== is_puppy ===
{The_thing} treads on its own ear. It's so pleased about this that it leaks.
-> DONE

=== is_sheepdog ===
{The_thing} drops flat, with one eye on everything. You notice that you've been moved a little closer to the others.
-> DONE

=== is_sheepdog_for_animal ===
{The_thing} goes out wide round {it}, low as a spilt shadow, to lie down exactly in the way.
-> DONE

=== is_guard_dog ===
{The_thing} says nothing. It shows you one tooth, as a sample.
-> DONE

=== is_bloodhound ===
{The_thing} puts its nose down, its face sliding forward over it. It's reading last Tuesday.
-> DONE

=== is_greyhound ===
{The_thing} stands shivering on four pencils. It would like either forty miles an hour or a sofa.
-> DONE

=== is_cat ===
{The_thing} makes it clear that it was coming this way in any case. It sits down with its back to you, to wash a leg.
-> DONE

=== is_cat_for_somebody ===
{The_thing} looks everybody over for who'd like it least, then gets on to {it}.
-> DONE

=== is_kitten ===
{The_thing} goes up you like a ladder. At the top it cries to be got down.
-> DONE

=== is_big_cat ===
{The_thing} yawns, so that you can see all the way to where you'd go. Its paws make no noise at all.
-> DONE

=== is_wolf ===
{The_thing} is longer in the leg than in the stories. It looks at you once, to see whether you limp.
-> DONE

=== is_fox ===
{The_thing} stops with one foot up, like somebody caught leaving a party with the spoons.
-> DONE

=== is_bear ===
{The_thing} stands up to see better. It goes on standing up for some time.
-> DONE

=== is_horse ===
{The_thing} blows down your collar, shifting a hoof to within an inch of your foot. It has seen a bit of paper that it doesn't like.
-> DONE

=== is_horse_for_somebody ===
{The_thing} lowers its long face to {it}, to go through the pockets.
-> DONE

=== is_donkey ===
{The_thing} has thought about it. It's staying where it is.
-> DONE

=== is_cow ===
{The_thing} looks at you, chewing. It puts its tongue up one nostril; then, having thought, the other.
-> DONE

=== is_bull ===
{The_thing} is mostly neck. You go over what you're wearing, for colour.
-> DONE

=== is_sheep ===
{The_thing} looks round for the others, to find out what it thinks.
-> DONE

=== is_goat ===
{The_thing} regards you through two letterboxes. It has started on your hem.
-> DONE

=== is_pig ===
{The_thing} looks up from under white lashes with the eye of a cleverer person than you.
-> DONE

=== is_camel ===
{The_thing} has been told your name, but doesn't think that it will be needing it.
-> DONE

=== is_deer ===
{The_thing} looks at you with its whole body. One twig would do it.
-> DONE

=== is_elephant ===
{The_thing} arrives a part at a time. The end of its trunk goes over your face like a wet glove, filing you for ever.
-> DONE

=== is_rabbit ===
{The_thing} sits quite still, except for the nose, which is doing the worrying for the whole animal.
-> DONE

=== is_grazer ===
{The_thing} has its head down before it has quite arrived, in case you've thought of any grass.
-> DONE

=== is_rodent ===
{The_thing} sits up, holding its own hands. It has already found something of yours to go through.
-> DONE

=== is_mouse ===
{The_thing} weighs about as much as a letter. You can feel its heart, going like a tiny sewing machine.
-> DONE

=== is_rat ===
{The_thing} looks the place over like a man who has come about the drains.
-> DONE

=== is_squirrel ===
{The_thing} goes round to the far side of your arm, where it swears.
-> DONE

=== is_hedgehog ===
{The_thing} shuts. After a time a nose is sent out to negotiate.
-> DONE

=== is_skunk ===
{The_thing} stamps its front feet, turns its back, and looks at you over its shoulder. That was the warning.
-> DONE

=== is_monkey ===
{The_thing} goes through your hair like a customs officer. It eats something.
-> DONE

=== is_bird ===
{The_thing} lands on your finger, weighing nothing. It looks at you with one side of its head, then the other.
-> DONE

=== is_songbird ===
{The_thing} lets out a song far too big for it. The words are "Get out of my tree."
-> DONE

=== is_crow ===
{The_thing} walks up and down with its hands behind its back. It will know your face again.
-> DONE

=== is_pigeon ===
{The_thing} walks in a small circle, agreeing with itself.
-> DONE

=== is_parrot ===
{The_thing} says "Oh, not again," in your voice. You hadn't known that it carried.
-> DONE

=== is_owl ===
{The_thing} turns its face round to you without troubling its body. It's mostly coat.
-> DONE

=== is_raptor ===
{The_thing} closes a foot round your wrist, to the bone, in a friendly way. It's watching something a mile off.
-> DONE

=== is_fowl ===
{The_thing} puts one foot down as if the world might be hot, and makes a long, doubtful remark.
-> DONE

=== is_cockerel ===
{The_thing} fills its chest, stands on its toes, and takes the credit for the morning.
-> DONE

=== is_goose ===
{The_thing} hisses like a punctured bishop. It's afraid of nothing that has been invented.
-> DONE

=== is_duck ===
{The_thing} laughs coarsely at something that you said earlier.
-> DONE

=== is_fish ===
{The_thing} is one cold muscle, with a look of having been about to say something.
-> DONE

=== is_shark ===
{The_thing} goes by, and by, and by. Its eye is like a hole in a coat.
-> DONE

=== is_octopus ===
{The_thing} has unscrewed something of yours with one arm, while shaking hands with three others.
-> DONE

=== is_sea_creature ===
{The_thing} is wet, intricate and a long way from home. You can't tell which part to speak to.
-> DONE

=== is_dolphin ===
{The_thing} smiles at you. It would be smiling whatever it had in mind.
-> DONE

=== is_whale ===
{The_thing} goes past for some time before you get to the eye. The eye is sorry to have taken up so much room.
-> DONE

=== is_snake ===
{The_thing} pours itself over your arm, dry and cool, tasting the air to see how frightened it is.
-> DONE

=== is_reptile ===
{The_thing} doesn't move. Then it has moved.
-> DONE

=== is_frog ===
{The_thing} swallows, using its eyes. It doesn't seem to be anybody in particular, but you could try.
-> DONE

=== is_tortoise ===
{The_thing} has set off. You'll be able to tell by and by.
-> DONE

=== is_bug ===
{The_thing} runs over your knuckles and round underneath, as though there were no such thing as up.
-> DONE

=== is_bee ===
{The_thing} goes over you for flowers, in a fur coat, with its shopping on its legs.
-> DONE

=== is_wasp ===
{The_thing} wants to know what you've got, and what you meant by that.
-> DONE

=== is_butterfly ===
{The_thing} opens and shuts, like somebody trying to find their place in a very small book.
-> DONE

=== is_moth ===
{The_thing} blunders into your eyebrow, leaving some of itself there. It's looking for the moon.
-> DONE

=== is_spider ===
{The_thing} lets itself down to the level of your eyes. There it stops, to give you time.
-> DONE

=== is_worm ===
{The_thing} ties itself in a slow wet knot. One end or the other is looking at you.
-> DONE

=== is_snail ===
{The_thing} puts out one eye, then the other. It doesn't think much of the pace here.
-> DONE

=== is_dinosaur ===
{The_thing} is a colour that none of the books guessed. It tilts its head at you exactly like a hen.
-> DONE

// Vehicles and buildings.

=== is_vehicle ===
{The_thing} rolls up, ticking. There's somebody else's sweet paper down the side of the seat.
-> DONE

=== is_car ===
{The_thing} smells of hot seats and being nearly there. One indicator is going.
-> DONE

=== is_lorry ===
{The_thing} backs in, sighing, with an inch to spare. Somebody has written in the dirt on it.
-> DONE

=== is_bus ===
{The_thing} comes at last. You can't help looking behind it for the other two.
-> DONE

=== is_train ===
{The_thing} draws in with a long iron sneeze, laying its own rails. It apologises for the delay.
-> DONE

=== is_bicycle ===
{The_thing} leans on you. It can't stand up unless it's going somewhere. You've known people like that.
-> DONE

=== is_skateboard ===
{The_thing} leaves without you.
-> DONE

=== is_cart ===
{The_thing} has one wheel that says "Why? Why? Why?"
-> DONE

=== is_wheelbarrow ===
{The_thing} sets off a little to the left of wherever you point it.
-> DONE

=== is_pram ===
{The_thing} bobs on its springs. You've started jiggling it before you look to see whether there's anybody in.
-> DONE

=== is_pram_for_somebody ===
You tuck {it} into {the_thing}. You're told at once that you are going too fast.
-> DONE

=== is_boat ===
{The_thing} comes with an inch of water in the bottom, and a tin for it. It nudges you like a calf.
-> DONE

=== is_ship ===
{The_thing} towers up, creaking in every joint, with a smell of tar and a cook looking over the side.
-> DONE

=== is_aircraft ===
{The_thing} strains upwards, ticking and humming. It's thinner, when you tap it, than you'd like.
-> DONE

=== is_building ===
{The_thing} settles with a grunt. There's a light on upstairs, which you didn't ask for.
-> DONE

=== is_house ===
{The_thing} comes with a smell of somebody's dinner. There are marks on a doorpost where a child was measured.
-> DONE

=== is_hospital ===
{The_thing} is all one corridor, smelling of boiled sheets. Somewhere inside it a trolley is always just coming.
-> DONE

=== is_tent ===
{The_thing} goes up, with one pole left over.
-> DONE

=== is_castle ===
{The_thing} heaves up, dripping with jackdaws. It's all stairs. It hasn't been warm since it was built.
-> DONE

=== is_maze ===
{The_thing} unfolds to left and right, and left, and left. From inside comes the voice of somebody's father, saying that he knows the way.
-> DONE

=== is_place ===
{The_thing} opens out where there wasn't room for it, with its own smell and a slightly different time of day.
-> DONE

// Weapons.

=== is_weapon ===
{The_thing} is heavier than it looks in pictures. It makes everything that you were going to say seem rather long.
-> DONE

=== is_sword ===
{The_thing} comes out of the air with a long ringing lick. You make the noise as well, under your breath.
-> DONE

=== is_sword_for_somebody ===
You offer {the_thing} hilt first. {It} give{s} it a swish. Everybody's ears feel nearer their heads.
-> DONE

=== is_knife ===
You try {the_thing} on your thumb, as people do, and learn what they learn.
-> DONE

=== is_axe ===
{The_thing} hangs its heavy head. It has only ever had the one conversation, a short one.
-> DONE

=== is_club ===
{The_thing} is thick at one end. That's the whole of the theory.
-> DONE

=== is_polearm ===
{The_thing} goes up a long way. The dangerous part is so far off that it seems like somebody else's business.
-> DONE

=== is_bow ===
{The_thing} creaks as you draw it, then skins the inside of your arm, to show that it's real.
-> DONE

=== is_gun ===
{The_thing} is cold, oily and very simple. Whichever way you hold it, it's pointing at something.
-> DONE

=== is_explosive ===
{The_thing} sits there being about to. You find that you're breathing through your ears.
-> DONE

=== is_shield ===
{The_thing} drags your arm down. The front is a splendid picture, but your side is all straps and old sweat.
-> DONE

=== is_shield_for_somebody ===
You hang {the_thing} on {it}, who disappear{s} behind it, all but the eyes and feet.
-> DONE

// Remedies.

=== is_medicine ===
{The_thing} smells so bad that it must be doing good already.
-> DONE

=== is_medicine_for_somebody ===
{It} get{s} {the_thing} down, with a face that goes all the way to the feet.
-> DONE

=== is_bandage ===
{The_thing} gets away from you, unrolling to its full length. It's so white that you'd like to have something wrong.
-> DONE

=== is_bandage_for_somebody ===
You put {the_thing} on {it}, firmly, saying that it was very brave.
-> DONE

=== is_bandage_for_something ===
You bind up {it} with {the_thing}. It's no different, but looks as though it had been in a war.
-> DONE

=== is_poison ===
{The_thing} has a skull on the label, looking as though it had enjoyed it.
-> DONE

=== is_mothball ===
{The_thing} smells of everything that was ever kept for best.
-> DONE

// Toys and money.

=== is_toy ===
{The_thing} has been played with until the paint is gone from the part where you hold it. Your thumb goes straight there.
-> DONE

=== is_toy_for_somebody ===
{It} {is} much too old for {the_thing}, but will just see how it works.
-> DONE

=== is_ball ===
{The_thing} bounces once, coming up into your hand as if you'd been friends for years.
-> DONE

=== is_ball_for_animal ===
You show {the_thing} to {it}, then only pretend to throw it. It's a long time before you are forgiven.
-> DONE

=== is_ball_for_somebody ===
You lob {the_thing} to {it}, whose hands have caught it before the rest has decided.
-> DONE

=== is_balloon ===
{The_thing} bumps along at the end of its string, with its mind on higher things.
-> DONE

=== is_balloon_for_somebody ===
You tie {the_thing} to the wrist of {it}. It's very hard to be taken seriously under one.
-> DONE

=== is_doll ===
{The_thing} opens its eyes when you tip it. One of them is a little late.
-> DONE

=== is_kite ===
{The_thing} tugs at its string like a fish in the wrong direction.
-> DONE

=== is_dice ===
{The_thing} rattles in your fist like a loose tooth. Somewhere, you feel, more of the same are being thrown about you.
-> DONE

=== is_cards ===
{The_thing} riffles itself. The queen of spades has a bent corner, as everybody knows.
-> DONE

=== is_coin ===
{The_thing} spins, wobbles faster and faster, and lies down. The king on it is asleep.
-> DONE

=== is_coin_for_somebody ===
{It} bite{s} {the_thing}, then regard{s} the tooth marks with respect.
-> DONE

=== is_money ===
{The_thing} is limp and warm from other people. Counted twice, it gives two answers.
-> DONE

=== is_money_for_somebody ===
{It} {does}n't look at {the_thing}, but could tell you to a penny what it comes to.
-> DONE

=== is_treasure ===
{The_thing} lights your chin from below, like a buttercup. You start to wonder who else knows.
-> DONE

=== is_jewel ===
{The_thing} has a small cold fire in it that moves when you don't.
-> DONE

=== is_ring ===
{The_thing} goes over the knuckle easily. Coming back will be another matter.
-> DONE

=== is_ring_for_somebody ===
You hold out {the_thing} to {it}, realising too late how this looks.
-> DONE

=== is_necklace ===
{The_thing} has a catch that was made for somebody with a maid.
-> DONE

=== is_necklace_for_somebody ===
You fasten {the_thing} on {it}, at the third try. A hand goes up to it and stays.
-> DONE

=== is_medal ===
{The_thing} is for something, in Latin. Your chest comes out to meet it.
-> DONE

=== is_medal_for_somebody ===
You pin {the_thing} on {it}. It's about time that somebody did.
-> DONE

// People.

=== is_person ===
{The_thing} arrives in the middle of doing something else, looking round for somewhere to put it down.
-> DONE

=== is_child ===
{The_thing} has a scab to show you. Then: "Why are you here? Why? But why?"
-> DONE

=== is_baby ===
{The_thing} takes hold of your finger, looking at you like a judge who has heard it all before.
-> DONE

=== is_mother ===
{The_thing} looks you up and down. "Is that what you're wearing?" She has already licked the handkerchief.
-> DONE

=== is_parent ===
{The_thing} jingles some change while asking which way you came. There's a quicker.
-> DONE

=== is_grandmother ===
{The_thing} says that you've grown, but are too thin. Something is slipped to you, with a finger to the lips.
-> DONE

=== is_friend ===
"There you are," says {the_thing}, going on from exactly where the two of you left off.
-> DONE

=== is_lover ===
{The_thing} says your name, the short way. You'd forgotten that it could be a whole sentence.
-> DONE

=== is_crowd ===
{The_thing} gathers, from the back. Nobody in it knows what they're looking at, but they were here first.
-> DONE

=== is_doctor ===
{The_thing} has your wrist before you can speak. "Hm," says {the_thing}. You'd give anything to know.
-> DONE

=== is_doctor_for_somebody ===
{The_thing} pulls down an eyelid of {it}. "How long has this been going on?"
-> DONE

=== is_nurse ===
{The_thing} comes on squeaking shoes. "How are we?" You are tucked in, standing up.
-> DONE

=== is_teacher ===
{The_thing} will wait. It's your own time that you're wasting.
-> DONE

=== is_lawyer ===
{The_thing} advises you to say nothing. That will be six and eightpence.
-> DONE

=== is_lawyer_for_somebody ===
{The_thing} steps in front of {it}. "My client has no recollection of that."
-> DONE

=== is_constable ===
{The_thing} bends at the knees. "What's all this?" You feel that you did it.
-> DONE

=== is_fighter ===
{The_thing} looks first at the ways out, then at your stance. There's a sigh.
-> DONE

=== is_priest ===
{The_thing} has a way of waiting that makes you want to own up.
-> DONE

=== is_cook ===
{The_thing} tastes the air. "Wants salt."
-> DONE

=== is_servant ===
{The_thing} has been at your elbow for some time, waiting to cough.
-> DONE

=== is_official ===
{The_thing} can't discuss it here, isn't the person that you want, but will take your name.
-> DONE

=== is_clown ===
{The_thing} looks at you out of the small tired face inside the big one. Something honks.
-> DONE

=== is_musician ===
{The_thing} will be with you in a moment, after tuning. It's going to be a long moment.
-> DONE

=== is_criminal ===
{The_thing} shakes your hand warmly, then gives you back your watch.
-> DONE

=== is_monarch ===
{The_thing} asks whether you have come far, then starts to sit down without looking. There has always been a chair.
-> DONE

=== is_detective ===
{The_thing} glances at your left boot. "I am sorry about your aunt."
-> DONE

=== is_wizard ===
{The_thing} arrives smelling of singed wool. "This was foreseen."
-> DONE

=== is_witch ===
{The_thing} looks at you as if reading a recipe.
-> DONE

// Magic and monsters.

=== is_monster ===
{The_thing} is all there, including the parts that you'd always shut your eyes for. It seems to be waiting for you to scream first.
-> DONE

=== is_dragon ===
{The_thing} uncoils, with a sound of coins sliding. Its breath, at rest, would air a bed.
-> DONE

=== is_ghost ===
{The_thing} comes as a cold patch, filling in from the top. It looks as if it had come in for something.
-> DONE

=== is_giant ===
{The_thing} begins with a boot. The rest is mostly hearsay.
-> DONE

=== is_fairy ===
{The_thing} is the size of a wasp, with about the same outlook. You'll be finding the glitter for weeks.
-> DONE

=== is_angel ===
"Fear not," says {the_thing}. You can see why they always have to.
-> DONE

=== is_god ===
{The_thing} is present. Everything else, yourself included, looks like a rough copy.
-> DONE

=== is_genie ===
{The_thing} pours upwards, folds its arms, and hopes that you've thought about the wording.
-> DONE

=== is_undead ===
{The_thing} gets up, in the wrong order. It has been lying on one side for a long time.
-> DONE

=== is_unicorn ===
{The_thing} looks into your past. It would rather not come any closer.
-> DONE

=== is_enchantment ===
{The_thing} makes your teeth hum. Round the edges of it, the usual rules are looking the other way.
-> DONE

=== is_wand ===
{The_thing} drips a spark. It's like holding a sneeze by the handle.
-> DONE

=== is_potion ===
{The_thing} changes colour when you look at it, and goes "glop" when you don't.
-> DONE

=== is_invisibility_cloak ===
{The_thing} has come, you think. Feeling about for it, you lose an arm to the elbow.
-> DONE

=== is_crystal_ball ===
{The_thing} clears. In the very near future, somebody is peering into something.
-> DONE

=== is_flying_carpet ===
{The_thing} hangs at knee height, rippling its fringe like a skate.
-> DONE

=== is_portal ===
{The_thing} opens with a noise like a boot leaving mud. There's a draught from it, with a smell of other people's cooking.
-> DONE

// Modern things.

=== is_machine ===
{The_thing} shudders, catches, and settles into a rhythm. There's one screw left over.
-> DONE

=== is_gadget ===
{The_thing} shows a small green light, then a small red one. It would like to be updated.
-> DONE

=== is_telephone ===
{The_thing} rings just once. You'll be wondering all night.
-> DONE

=== is_telephone_for_somebody ===
"It's for you," you say. {It} listen{s} to {the_thing}. "Yes. Yes. I know."
-> DONE

=== is_camera ===
{The_thing} blinks. That's the one that will be kept. You had your mouth open.
-> DONE

=== is_computer ===
{The_thing} thinks for a while. Are you sure?
-> DONE

=== is_television ===
{The_thing} lights up. Although it's only a man pointing at a map, your eyes go and sit in front of it.
-> DONE

=== is_robot ===
{The_thing} turns its head, then its eyes. It has been told three laws. It's looking for the loophole.
-> DONE

=== is_washing_machine ===
{The_thing} fills, broods, then starts walking towards you with one sock at the window.
-> DONE

=== is_vacuum_cleaner ===
{The_thing} draws one breath that has no end. Something that you wanted rattles up the pipe.
-> DONE

=== is_refrigerator ===
{The_thing} shudders. You look in. Then, in case things have changed, look in again.
-> DONE

=== is_hairdryer ===
{The_thing} bellows a small desert at you. Somebody seems to be saying something, so you turn it off. They weren't.
-> DONE

=== is_shredder ===
{The_thing} takes the corner of your sleeve, just to taste. You get it back as fringe.
-> DONE

=== is_chainsaw ===
{The_thing} starts on the third pull, changing the subject.
-> DONE

// Feelings and ideas.

=== is_idea ===
{The_thing} has no handle, so you hold it by an example.
-> DONE

=== is_feeling ===
{The_thing} comes on under the ribs, with no reason attached. You catch yourself looking round for one.
-> DONE

=== is_feeling_for_somebody ===
You leave {the_thing} where {it} will breathe it in. It shows first round the mouth.
-> DONE

=== is_love ===
{The_thing} makes everything look as if somebody had taken trouble over it. It's very inconvenient.
-> DONE

=== is_joy ===
{The_thing} goes up through you like a lark up a chimney.
-> DONE

=== is_hope ===
{The_thing} is very small. It has been trodden on. It's getting up.
-> DONE

=== is_courage ===
{The_thing} feels exactly like being frightened, with one foot further forward.
-> DONE

=== is_courage_for_somebody ===
You hand {the_thing} to {it}. The knees go on knocking, but in time.
-> DONE

=== is_calm ===
{The_thing} spreads out from the middle, like a pond getting over a stone.
-> DONE

=== is_fear ===
{The_thing} arrives behind you, where it stays whichever way you turn.
-> DONE

=== is_anger ===
{The_thing} is hot, with a beautiful grip. It has a list.
-> DONE

=== is_sorrow ===
{The_thing} is about the weight of a wet coat. It knows where your shoulders are.
-> DONE

=== is_sleep ===
{The_thing} is soft, grey and heavy. You're in some already, so this makes two layers.
-> DONE

=== is_memory ===
{The_thing} has gone pale where it's been handled. It's summer in it, as usual.
-> DONE

=== is_truth ===
{The_thing} is smaller than you expected, quite plain, with one sharp corner.
-> DONE

=== is_time ===
{The_thing} is there when you don't look, and goes while you're thinking what to do with it.
-> DONE

=== is_luck ===
{The_thing} feels like nothing at all. Something just misses you.
-> DONE

=== is_hug ===
{The_thing} comes with nobody in it. It holds on until you'd have let go, then a bit longer.
-> DONE

=== is_hug_for_somebody ===
{The_thing} closes round {it}, who stand{s} it like a post, then a bit less like a post.
-> DONE

=== is_apology ===
{The_thing} has no "but" in it. You turn it over twice, looking.
-> DONE

=== is_apology_for_somebody ===
You deliver {the_thing} to {it}, all of it, without mentioning your side.
-> DONE

=== is_body_part ===
{The_thing} is warm. It's surprising how little sense it makes without the rest.
-> DONE

=== is_wings ===
{The_thing} opens with a crack like sheets. There's an itch between your shoulders, where it would go.
-> DONE

// By what it can do, for whatever has no line for its kind.

=== can_burn ===
{The_thing} scorches a small brown thought on your thumbnail, for a start.
-> DONE

=== can_warm ===
{The_thing} gives off a steady warmth, like a horse in the next stall.
-> DONE

=== can_warm_for_somebody ===
You bring {the_thing} close to {it}, and the fingers uncurl one at a time.
-> DONE

=== can_chill ===
{The_thing} smokes with cold. The ache goes up your arm to a tooth.
-> DONE

=== can_shine ===
{The_thing} shines through your fingers, showing you the bones.
-> DONE

=== can_soak ===
{The_thing} drips. It has found the way into your shoe.
-> DONE

=== can_cut ===
{The_thing} parts a hair that was drifting by. Both halves go on, not knowing yet.
-> DONE

=== can_pierce ===
{The_thing} comes to a point, and so, holding it, do you.
-> DONE

=== can_smash ===
{The_thing} has a swing in it, wanting to get out. Everything near looks a little more brittle.
-> DONE

=== can_sound ===
{The_thing} tries itself, once. Your ears go flat.
-> DONE

=== can_fly ===
{The_thing} won't quite rest on your hand. There's always room for a sheet of paper underneath.
-> DONE

=== can_float ===
{The_thing} bobs, on nothing, to keep in practice.
-> DONE

=== can_snare ===
{The_thing} has got hold of your ankle. It has to be told that you're on its side.
-> DONE

=== can_clean ===
{The_thing} leaves a pale patch on your hand, which you had thought was the colour of your hand.
-> DONE

=== can_clean_for_something ===
You go over {it} with {the_thing}, until there's a squeak.
-> DONE

=== can_heal ===
{The_thing} smells of clean linen. An old scar of yours stops to listen.
-> DONE

=== can_heal_for_somebody ===
You apply {the_thing} to {it}, saying that this won't hurt. It hardly does.
-> DONE

=== can_comfort ===
{The_thing} is like hearing the right key in the front door.
-> DONE

=== can_comfort_for_somebody ===
{It} hold{s} on to {the_thing}, a bit harder than it needs.
-> DONE

=== can_cheer ===
{The_thing} is so pleased to be here that a corner of your mouth goes up without you.
-> DONE

=== can_lull ===
{The_thing} makes your eyelids feel like good thick curtains.
-> DONE

=== can_frighten ===
You thought of {the_thing} yourself, but it still makes you jump.
-> DONE

=== can_shelter ===
{The_thing} has a lee side, where it's a little warmer and nothing is your fault.
-> DONE

=== can_armour ===
You hurt a knuckle on {the_thing}. It hasn't noticed.
-> DONE

=== can_hide ===
{The_thing} is hard to keep your eye on. You've mislaid it twice while holding it.
-> DONE

=== can_reveal ===
{The_thing} makes everything near it look as though it had been asked a direct question.
-> DONE

=== can_tempt ===
{The_thing} is just what somebody has always wanted. You begin to think that it may be you.
-> DONE

=== can_reflect ===
{The_thing} catches the light, to throw it in your eye.
-> DONE

=== can_lift ===
{The_thing} takes up the strain, with nothing to lift yet, like a porter spitting on his hands.
-> DONE

=== can_reach ===
{The_thing} goes up. Then, when you think that it's finished, it goes up.
-> DONE

=== can_jam ===
{The_thing} is exactly the wrong shape for everything. It's a gift.
-> DONE

=== can_smother ===
{The_thing} flops over your arm, which hears no more about anything.
-> DONE

=== can_smother_for_something ===
You press {the_thing} down over {it}, tucking in the edges where the air gets in.
-> DONE

=== can_bless ===
{The_thing} makes you wish that you'd washed.
-> DONE

=== can_poison ===
{The_thing} has a sweetish smell. A gnat that flies over it doesn't come out the other side.
-> DONE

=== can_blow ===
{The_thing} huffs. Your parting changes sides.
-> DONE

=== can_shock ===
{The_thing} fizzes. Every hair you have points at it.
-> DONE

=== can_command ===
{The_thing} has such an air that you've stood up straight before you remember whose it is.
-> DONE

=== can_dig ===
{The_thing} noses downwards. It's sure that the best part of everything is underneath.
-> DONE
