# kind: lines
// What it is like to have become something, where the scene has only a catch-all for it, or nothing.
// A knot is named for a kind (is_skunk) or a power (can_fly).
// A line names the form, is true of all its kind, says nothing of the place, and changes nothing.
INCLUDE ../realm.ink
-> DONE

// Somebody who is in the scene.

=== somebody_here ===
You are {a_thing}, from the inside, where there's a bad knee that has never been mentioned.
The face of {a_thing} settles on yours, and falls into its usual folds. So that's what it's like to be looked at that way.
You are {a_thing}, with a tune on the brain and a worry that you can't find the front of.
You clear your throat, and it's the throat of {a_thing}. Your hands go to a pocket that you didn't know about.
-> DONE

// Beasts.

=== is_animal ===
A great many things stop mattering, now that you're {a_thing}. One smell starts.
-> DONE

=== is_mammal ===
Fur runs over you like a blush. Being {a_thing}, you can point each ear at a different worry.
-> DONE

=== is_predator ===
Your eyes slide round to the front. To {a_thing}, everything that moves is underlined.
-> DONE

=== is_dog ===
To {a_thing}, everything has been signed by everybody who ever touched it. Something behind you is wagging.
-> DONE

=== is_puppy ===
You are {a_thing}, with feet that you'll have to grow into. Everything is the best thing so far.
-> DONE

=== is_sheepdog ===
You drop flat on your belly, {a_thing}. It's unbearable how spread out everybody is.
-> DONE

=== is_guard_dog ===
There's a line that only {a_thing} can see. You have a rumble in your chest about it.
-> DONE

=== is_bloodhound ===
Your face slides down into that of {a_thing}. Yesterday is still here, lying about in ribbons.
-> DONE

=== is_greyhound ===
You are {a_thing}: a pair of lungs on springs. Standing still makes you shiver.
-> DONE

=== is_poodle ===
You are {a_thing}, with a great deal of ear. You understand every word, and know just how to look as if you didn't.
-> DONE

=== is_great_dane ===
As {a_thing} you can see what's on top of everything. You believe yourself to be quite small.
-> DONE

=== is_cat ===
It comes to you, as {a_thing}, that you have never been wrong. You sit down and wash.
-> DONE

=== is_kitten ===
No sooner are you {a_thing} than something with fur on starts following you. You go round three times after it.
-> DONE

=== is_big_cat ===
Your shoulders roll like oil. When {a_thing} clears its throat, other people feel it in their stomachs.
-> DONE

=== is_wolf ===
You could keep up this trot until Thursday. There's a long note in the chest of {a_thing} that wants company.
-> DONE

=== is_fox ===
You step into the black stockings of {a_thing}. Everything has a back way in, you notice.
-> DONE

=== is_bear ===
The coat of {a_thing} is four inches thick. You'd like something sweet, a post to scratch on, then no calls until March.
-> DONE

=== is_weasel ===
What is {a_thing} but a neck, with a leg at each corner? You've been in and out of three things before deciding to.
-> DONE

=== is_otter ===
The skin of {a_thing} is a size too big, for sliding about in. You can't think of anything that isn't a game.
-> DONE

=== is_badger ===
You go low and wide, into {a_thing}. You have lived here for four hundred years, without caring for visitors.
-> DONE

=== is_skunk ===
Up goes your tail, like a flag. You feel the deep calm of {a_thing}, who has never had to run from anybody.
-> DONE

=== is_hedgehog ===
As {a_thing} you have five thousand points to make. There's a drawstring round your middle, also a flea.
-> DONE

=== is_mole ===
The world dims to a rumour. But {a_thing} has velvet that strokes both ways, and what hands!
-> DONE

=== is_bat ===
You squeak, being {a_thing}. The shape of everything comes back and tells you where it is.
-> DONE

=== is_rodent ===
You can feel your front teeth growing. Something, thinks {a_thing}, will have to be done about that.
-> DONE

=== is_mouse ===
The world shoots up, leaving you {a_thing}. Every edge is a road; all the middles are death.
-> DONE

=== is_rat ===
As {a_thing} you know nine ways out. You're much cleaner than people say.
-> DONE

=== is_squirrel ===
You freeze, flick, freeze: {a_thing}. You have put something somewhere. It was important.
-> DONE

=== is_rabbit ===
It turns out that {a_thing} can see behind without turning round. It doesn't help to know.
-> DONE

=== is_hare ===
You are {a_thing}, all hind leg and stare. You feel like hitting somebody, and then being in the next county.
-> DONE

=== is_grazer ===
Your eyes move round to the sides. For {a_thing}, everything is either lunch or a reason to leave.
-> DONE

=== is_horse ===
You come down on four fingernails, {a_thing}. You can shiver one square inch of your skin, so you do.
-> DONE

=== is_donkey ===
As {a_thing}, you see quite clearly what is wanted of you. There the matter rests.
-> DONE

=== is_cow ===
Breakfast comes back up for a second reading. Speaking as {a_thing}, you think it improved.
-> DONE

=== is_bull ===
You are {a_thing}, with a ton of yourself just behind your forehead. One foot has started scraping.
-> DONE

=== is_sheep ===
So this is how warm {a_thing} is. What is everybody else doing? Should you be?
-> DONE

=== is_goat ===
To {a_thing}, nothing is too steep, nor is anything definitely not food.
-> DONE

=== is_pig ===
The nose of {a_thing} is like a clever hand. You understand everything, but would still rather lie down in it.
-> DONE

=== is_deer ===
You are {a_thing}, on legs like drawn breath. You heard that. You heard that too.
-> DONE

=== is_camel ===
You unfold into {a_thing} in three instalments. Your lip curls by itself.
-> DONE

=== is_giraffe ===
You swallow. Being {a_thing}, you have time to think of other things before it arrives.
-> DONE

=== is_elephant ===
You could pick up a pin with this nose. As {a_thing} you remember everything, including what was said at the wedding.
-> DONE

=== is_kangaroo ===
You are {a_thing}, sitting back on your own tail. You can't go backwards, and find it a relief.
-> DONE

=== is_monkey ===
You are {a_thing}, with four hands and no reputation to lose.
-> DONE

=== is_gorilla ===
Your knuckles come down. You are {a_thing}, who would enormously like to be left in peace with some celery.
-> DONE

=== is_sloth ===
You begin to be surprised at being {a_thing}.
-> DONE

=== is_whale ===
News that you are {a_thing} reaches your tail by and by. You say one word, which lasts a minute.
-> DONE

=== is_dolphin ===
You're wet rubber with a fixed smile. One click, and {a_thing} can see what everybody had for lunch.
-> DONE

=== is_seal ===
You pour into {a_thing}, a bag of warm oil with eyelashes.
-> DONE

// Birds.

=== is_bird ===
Your bones fill with air. The head of {a_thing} keeps still, you find, while the rest moves about under it.
-> DONE

=== is_songbird ===
You shrink to {a_thing}, an ounce of temper. What you shout comes out as the loveliest thing.
-> DONE

=== is_swallow ===
You are {a_thing}, two sickles and a scream. You've hardly any feet, never having meant to stop.
-> DONE

=== is_crow ===
You put on the good black of {a_thing}. You can count to seven, with a grudge for each.
-> DONE

=== is_magpie ===
Something over there is shining. As {a_thing}, you can see that it's obviously yours.
-> DONE

=== is_pigeon ===
Home pulls at a spot just behind your beak. At every step, the head of {a_thing} goes on in front to ask.
-> DONE

=== is_dove ===
Officially, as {a_thing}, you stand for peace. You'd like to peck somebody.
-> DONE

=== is_parrot ===
The tongue of {a_thing} is like a dry thumb. Everything that you've ever overheard is ready to go.
-> DONE

=== is_raptor ===
With the eyes of {a_thing} you could read a newspaper at half a mile. Your feet close by themselves.
-> DONE

=== is_eagle ===
You open out into {a_thing}, with a frown that won't come off. Everything looks like something seen from above.
-> DONE

=== is_owl ===
Your head goes most of the way round. As {a_thing}, you can hear a beetle changing its mind.
-> DONE

=== is_vulture ===
You look at everybody kindly. As {a_thing}, you can wait.
-> DONE

=== is_fowl ===
You have a thought, as {a_thing}, but then you move your head.
-> DONE

=== is_chicken ===
You scratch twice, then step back to see what you've done. You are {a_thing}. There may be an egg on the way.
-> DONE

=== is_cockerel ===
The sun is your responsibility now. Does anybody thank {a_thing}?
-> DONE

=== is_turkey ===
Your face hangs down over your face. How generous people are to {a_thing}, with the corn, as the nights draw in!
-> DONE

=== is_peacock ===
It all goes up behind you with a rattle. The only one who can't see {a_thing} is you.
-> DONE

=== is_goose ===
Your neck goes out level. You were never so sure of anything until you were {a_thing}.
-> DONE

=== is_duck ===
Everything that anybody has ever said to you runs off the back of {a_thing}.
-> DONE

=== is_swan ===
As {a_thing} you could break a man's arm. You've no idea how you know.
-> DONE

=== is_gull ===
You open the cold yellow eye of {a_thing}. Whatever anybody is eating was meant for you.
-> DONE

=== is_penguin ===
To be {a_thing} is to have your trousers round your ankles for life. You bear it formally.
-> DONE

=== is_wading_bird ===
You put one leg away. As {a_thing} you could stand like this until something made a mistake.
-> DONE

// Things that swim and creep.

=== is_fish ===
You can feel things moving all down your sides. You'd blink, but {a_thing} has nothing to do it with.
-> DONE

=== is_pike_fish ===
You lengthen into {a_thing}, a yard of green patience. All your teeth point inwards.
-> DONE

=== is_goldfish ===
You are {a_thing}. What an interesting place! What an interesting place!
-> DONE

=== is_shark ===
Behind the teeth of {a_thing} are more teeth, queueing. You mustn't stop.
-> DONE

=== is_eel ===
You are {a_thing}, all one sleeve. You can't get a grip on yourself.
-> DONE

=== is_octopus ===
You let go of your bones and are {a_thing}. Eight arms go off to look into things; they'll let you know.
-> DONE

=== is_jellyfish ===
You had a worry, but {a_thing} has nowhere to keep it.
-> DONE

=== is_crab ===
Your bones move to the outside. As {a_thing}, you approach the matter sideways.
-> DONE

=== is_sea_creature ===
You are {a_thing}, cold and salt right through. Some part of you is waiting for the tide.
-> DONE

=== is_reptile ===
You cool until you're exactly as warm as everything else. Being {a_thing}, you'll have a thought when the sun comes out.
-> DONE

=== is_snake ===
You have been let off arms and legs. You put out the tongue of {a_thing}, to taste who's here.
-> DONE

=== is_lizard ===
You are {a_thing}, perfectly still. Then you're perfectly still somewhere else.
-> DONE

=== is_chameleon ===
One eye looks at the other, and sees {a_thing}. You go the colour of embarrassment.
-> DONE

=== is_tortoise ===
As {a_thing}, you are at home. You may look out later.
-> DONE

=== is_crocodile ===
You are {a_thing}, a log with a plan. It hasn't needed changing for ninety million years.
-> DONE

=== is_frog ===
You fold in three. It seems that {a_thing} drinks through its seat, and has its tongue fastened at the wrong end.
-> DONE

=== is_toad ===
Dry, squat and golden-eyed, you can't think why {a_thing} would want to be a prince.
-> DONE

=== is_dinosaur ===
A tail goes out behind to balance you. What a long, bright future there is for {a_thing}!
-> DONE

=== is_bug ===
You count the legs of {a_thing}, lose your place, and find that they do better without you.
-> DONE

=== is_fly ===
Everybody slows to a crawl. As {a_thing} you can taste what you're standing on, which makes you rub your hands.
-> DONE

=== is_mosquito ===
You thin to a whine with a straw. To {a_thing}, everybody is lit up from inside like a pub.
-> DONE

=== is_bee ===
You have fur and a job. There's something that you must tell people, but {a_thing} can only dance it.
-> DONE

=== is_wasp ===
Your waist goes in to nothing. As {a_thing} you have one remark, which you can make as often as you like.
-> DONE

=== is_butterfly ===
You couldn't go in a straight line if you tried. Perhaps you're {a_thing} who has been dreaming of paying rent.
-> DONE

=== is_moth ===
You go soft as ash. Somewhere, {a_thing} feels sure, there's a light that is the answer to everything.
-> DONE

=== is_ant ===
As {a_thing} you could carry fifty of yourself. It's odd to say "I".
-> DONE

=== is_beetle ===
You are lacquered shut into {a_thing}, with your wings packed. Whatever happens, you mustn't fall on your back.
-> DONE

=== is_spider ===
Eight knees rise higher than your head. Inside {a_thing} there's a mile of rope, with the pattern.
-> DONE

=== is_woodlouse ===
Fourteen legs and a roof: {a_thing}. At the first thought of trouble, you're a pill.
-> DONE

=== is_termite ===
To {a_thing}, all furniture is cake.
-> DONE

=== is_silverfish ===
You run like a drip of pewter. As {a_thing} you have been through all the great books, chiefly for the glue.
-> DONE

=== is_flea ===
Something cocks in your knees, like a mousetrap. Everybody is a country, to {a_thing}.
-> DONE

=== is_grasshopper ===
You hear, through your knees, that you are {a_thing}. Winter is surely a long way off.
-> DONE

=== is_caterpillar ===
Your back end walks up to your front end, to tell it that you're {a_thing}.
-> DONE

=== is_worm ===
You go through the world, while the world goes through you. To {a_thing} this seems fair.
-> DONE

=== is_snail ===
You push your eyes out to the ends of their stalks. Then, as {a_thing}, you lay the first inch of road.
-> DONE

=== is_firefly ===
The behind of {a_thing} lights up whenever you think of love. There it goes again.
-> DONE

// People.

=== is_person ===
You have the walk of {a_thing}, the habits, and a pocketful of things that you know the use of.
-> DONE

=== is_child ===
Everything goes up, leaving you {a_thing}. It's ages until anything.
-> DONE

=== is_baby ===
A hand goes by. Being {a_thing}, you wonder whose.
-> DONE

=== is_teenager ===
Your wrists shoot out of your sleeves. Nobody has ever been {a_thing} before, so nobody could possibly understand.
-> DONE

=== is_parent ===
Who left that open? Do they think that {a_thing} is made of money?
-> DONE

=== is_mother ===
Eyes open in the back of your head. To {a_thing}, everybody here looks underdressed and hungry.
-> DONE

=== is_grandmother ===
As {a_thing} you can say whatever you like. There's a peppermint in every pocket.
-> DONE

=== is_mother_in_law ===
You run a finger along something, and look at it. Being {a_thing}, you don't say a word.
-> DONE

=== is_aunt ===
How everybody has grown! The beauty of being {a_thing} is that none of them is your fault.
-> DONE

=== is_old_man ===
Your hip tells you the weather. As {a_thing}, you remember when all this was something else.
-> DONE

=== is_friend ===
You know the worst already, being {a_thing}. You've come anyway.
-> DONE

=== is_lover ===
As {a_thing}, you have been let in on how somebody looks asleep.
-> DONE

=== is_crowd ===
You are {a_thing}. Those of you at the back want to know what's happening.
-> DONE

=== is_student ===
You are {a_thing}, with a new pencil. You nod, hoping that it'll become clear.
-> DONE

=== is_sleeper ===
You are {a_thing}. That makes two of you, one inside the other, like spoons.
-> DONE

=== is_doctor ===
Your hands go cold. To {a_thing}, everybody is a list of things to keep an eye on.
-> DONE

=== is_nurse ===
Your feet hurt; your watch is upside down. Nothing that a body can do will surprise {a_thing}.
-> DONE

=== is_teacher ===
You know without turning round who did that. So that's how {a_thing} does it.
-> DONE

=== is_headmaster ===
As {a_thing}, you aren't angry. You are disappointed, at a range of sixty yards.
-> DONE

=== is_scholar ===
You know so much about one thing that you can no longer answer a question on it. You must be {a_thing}.
-> DONE

=== is_constable ===
Your hands go behind your back. The boots of {a_thing} slow you to the pace of the law.
-> DONE

=== is_detective ===
The moment that you're {a_thing}, everybody's trouser knees start shouting at you.
-> DONE

=== is_lawyer ===
You are {a_thing}, or are alleged to be.
-> DONE

=== is_judge ===
It itches, being {a_thing}. You have never heard of anything, and will need it explained.
-> DONE

=== is_official ===
The great peace of {a_thing} comes over you: it's some other department.
-> DONE

=== is_inspector ===
You click a pen, as {a_thing} does. Somewhere a drawer is quietly pushed shut.
-> DONE

=== is_clerk ===
A groove appears in your finger, where the pen goes. As {a_thing} you know where everything is buried, alphabetically.
-> DONE

=== is_monarch ===
We are {a_thing}. We find that we have become plural, with no pockets.
-> DONE

=== is_noble ===
Your chin goes back four hundred years. You are {a_thing}.
-> DONE

=== is_priest ===
Your voice goes up to where {a_thing} keeps it, and stays there like a shelf.
-> DONE

=== is_fighter ===
Your feet move apart. Several old wounds report to {a_thing} for duty.
-> DONE

=== is_soldier ===
Your thumbs find the seams of your trousers. As {a_thing}, you could sleep anywhere.
-> DONE

=== is_captain ===
You've no more idea than before, but from {a_thing} it comes out as an order.
-> DONE

=== is_guard ===
Your weight goes on to one leg for the next eight hours. That's most of being {a_thing}.
-> DONE

=== is_knight ===
You look out through the slot of {a_thing}. You'd like to do something for somebody, if they'd stand in front.
-> DONE

=== is_pirate ===
Your vowels roll like a loose barrel. As {a_thing}, you own nothing that you paid for.
-> DONE

=== is_hero ===
The jaw of {a_thing} arrives first. A wind is laid on for your hair.
-> DONE

=== is_criminal ===
Being {a_thing}, you walk along the edges of things, where they don't creak.
-> DONE

=== is_spy ===
You are {a_thing}, or so you'd have people think.
-> DONE

=== is_servant ===
You become {a_thing}, and slightly harder to see. You know what everybody's sheets are like.
-> DONE

=== is_maid ===
Your hands go red to the wrist. It takes {a_thing} one glance to see what all this will take to get clean.
-> DONE

=== is_porter ===
To {a_thing}, everything is a weight, with a place where you'd get hold of it.
-> DONE

=== is_cook ===
Your fingers stop feeling heat. You want everybody out from under the feet of {a_thing}, this minute.
-> DONE

=== is_merchant ===
Small price tickets appear on everything. You're {a_thing}, but for a friend you could come down a little.
-> DONE

=== is_farmer ===
Speaking as {a_thing}, whatever the weather is doing, it's the wrong thing.
-> DONE

=== is_shepherd ===
You have counted everybody twice before you know that you're {a_thing}.
-> DONE

=== is_sailor ===
On the legs of {a_thing}, whatever is keeping still feels as if it's moving.
-> DONE

=== is_messenger ===
You are {a_thing}, out of breath. It isn't your fault, whatever it says.
-> DONE

=== is_blacksmith ===
You are {a_thing}, with one arm bigger than the other and no eyebrows.
-> DONE

=== is_conductor ===
You lift one finger, as {a_thing}, and feel everything take a breath.
-> DONE

=== is_musician ===
With the ear of {a_thing}, you can tell what note everything is. Most of it is flat.
-> DONE

=== is_clown ===
Your feet arrive some time before you. You never felt so serious until you were {a_thing}.
-> DONE

=== is_dancer ===
A string pulls you up by the crown of the head. Nobody tells you about the toes of {a_thing}.
-> DONE

=== is_acrobat ===
For {a_thing}, the right way up is a matter of taste.
-> DONE

=== is_strongman ===
Your arms won't hang straight. Being {a_thing}, you look round for something to bend.
-> DONE

=== is_beggar ===
As {a_thing}, you find out what everybody's eyes do.
-> DONE

=== is_wizard ===
You grow the sleeves of {a_thing}. You know the true name of everything, but not where you put your glasses.
-> DONE

=== is_witch ===
You stop caring what people think. As {a_thing}, you can see it quite clearly.
-> DONE

// Monsters.

=== is_monster ===
You are {a_thing}. So this is what it's like under the bed: you only wanted to see who was there.
-> DONE

=== is_dragon ===
A pilot light pops on at the back of your throat. Being {a_thing}, you know to a spoon what you own.
-> DONE

=== is_giant ===
Your feet go away, down among the small print. You are {a_thing}.
-> DONE

=== is_ghost ===
The draught goes through you instead of round. There was something that you meant to finish, before you were {a_thing}.
-> DONE

=== is_spirit ===
Becoming {a_thing} is like taking off tight shoes all over.
-> DONE

=== is_vampire ===
Everybody has a neck, you notice. Nobody has asked {a_thing} in.
-> DONE

=== is_zombie ===
It's very restful, being {a_thing}. Something drops off.
-> DONE

=== is_skeleton ===
You take off everything but {a_thing}. You can't stop grinning.
-> DONE

=== is_werewolf ===
The hair on the inside comes out, and you are {a_thing}. That was a good shirt.
-> DONE

=== is_mermaid ===
Your knees are put away together. As {a_thing}, you know a song that would sink a collier.
-> DONE

=== is_fairy ===
You are {a_thing}, four inches high, with room for only one feeling at a time.
-> DONE

=== is_angel ===
As {a_thing}, you have more eyes than you know where to look with.
-> DONE

=== is_god ===
Everybody is talking to you at once, mostly about the weather. Who would be {a_thing}?
-> DONE

=== is_troll ===
You are {a_thing}, with moss in your creases. You'd feel better with a bridge over you.
-> DONE

=== is_goblin ===
You're all knuckles and ears: {a_thing}. You think of something nasty, which is like a warm bath.
-> DONE

=== is_demon ===
Everybody's price is chalked on their backs, where only {a_thing} can see it.
-> DONE

=== is_unicorn ===
You go cross-eyed, making sure that you're {a_thing}.
-> DONE

=== is_alien ===
What a lot of their faces they use for eating, you think, as {a_thing}.
-> DONE

=== is_robot ===
You look for how you feel about being {a_thing}. It's a number.
-> DONE

// Weather and the elements.

=== is_weather ===
You set in, as {a_thing}. Everybody will be talking about you.
-> DONE

=== is_wind ===
As {a_thing}, you exist only while you're going somewhere. You have a look up everything.
-> DONE

=== is_breeze ===
You are {a_thing}, with just the strength to turn a page. You lose somebody's place.
-> DONE

=== is_storm ===
You fill, black to the brim, and are {a_thing}. It's wonderful to have it all out at last.
-> DONE

=== is_rain ===
You arrive in ten thousand places, each with a small tap. All of them are {a_thing}.
-> DONE

=== is_cloud ===
As {a_thing} you weigh as much as eighty cows, without its showing. You look a bit like a rabbit.
-> DONE

=== is_mist ===
You aren't sure where you leave off. That's the trouble with {a_thing}, or the point.
-> DONE

=== is_snow ===
No two bits of you agree. As {a_thing}, you settle.
-> DONE

=== is_lightning ===
You have been {a_thing} for some time before the noise catches up.
-> DONE

=== is_smoke ===
You come apart in slow curls. There'll be {a_thing} in everybody's clothes tomorrow.
-> DONE

=== is_fire ===
To {a_thing} there are two kinds of thing: what you've eaten, and the rest.
-> DONE

=== is_water ===
You can't keep a shape in your head. Downhill calls to {a_thing} like a bugle.
-> DONE

=== is_ice ===
With a faint squeak you become {a_thing}, holding everything perfectly still.
-> DONE

=== is_river ===
You are {a_thing}, forever arriving and forever leaving, without getting out of bed.
-> DONE

=== is_body_of_water ===
You lie flat, as {a_thing}, with things going on inside you.
-> DONE

=== is_light ===
You land on everything without its feeling a thing. As {a_thing}, you have never seen the back of anybody.
-> DONE

=== is_sunbeam ===
You come in on the slant, full of dust. There ought to be a cat in {a_thing}.
-> DONE

=== is_sun ===
You'd always heard about night, but wherever {a_thing} looks there isn't any.
-> DONE

=== is_moon ===
You are {a_thing}, with one side that nobody has seen. You pull a little at everybody's tea.
-> DONE

=== is_shadow ===
You lie down into {a_thing}, and can go up a step by folding. You've nothing to do but agree.
-> DONE

=== is_darkness ===
As {a_thing} you touch everything at once, very gently.
-> DONE

=== is_gas ===
However much room there is, {a_thing} needs it. You spread out.
-> DONE

=== is_sand ===
As {a_thing}, you can't be counted on, or counted.
-> DONE

=== is_mud ===
You are {a_thing}. You'll keep any boot that you're given.
-> DONE

=== is_rock ===
The first thousand years of being {a_thing} go by like an afternoon.
-> DONE

=== is_pebble ===
All your corners are discussed away, leaving {a_thing}. You'd be perfect in a shoe.
-> DONE

=== is_mountain ===
Your head is cold. Somebody small is having a sandwich on the knee of {a_thing}.
-> DONE

=== is_noise ===
You are {a_thing}, spreading out in all directions. You'd better enjoy it.
-> DONE

=== is_sneeze ===
You're about to be, about to be, about to be {a_thing}!
-> DONE

// Things.

=== is_plant ===
Light turns out to have a taste, when you're {a_thing}.
-> DONE

=== is_tree ===
Half of {a_thing} is in the dark, holding on. All your years are still there, one inside another.
-> DONE

=== is_flower ===
You are {a_thing}, with everything that you have spread out on show. You hope for a bee.
-> DONE

=== is_fungus ===
You come up as {a_thing}. The part that shows is the least of you.
-> DONE

=== is_food ===
You smell wonderful. Being {a_thing} is a worrying way to be popular.
-> DONE

=== is_loaf ===
You rise into {a_thing}, crusty without and all holes within.
-> DONE

=== is_pie ===
A lid is crimped on you. Nobody knows what's in {a_thing}; you're not sure yourself.
-> DONE

=== is_egg ===
You are {a_thing}, smooth all over, with a great deal on your mind. Nobody must sit down.
-> DONE

=== is_fruit ===
You are {a_thing}, tight in your skin, with the future in your middle.
-> DONE

=== is_lemon ===
You go bright, waxy and sour right through. What a relief it is that {a_thing} needn't be nice.
-> DONE

=== is_pepper ===
You are {a_thing}, small, wrinkled and furious. You only need one nose.
-> DONE

=== is_flour ===
You slump into {a_thing}. Whenever you sigh, some of you leaves.
-> DONE

=== is_garment ===
You hang there, {a_thing} with nobody in it. You long for shoulders.
-> DONE

=== is_coat ===
Your arms fall empty at your sides. Only {a_thing} knows what has gone through into the lining.
-> DONE

=== is_sock ===
As {a_thing}, you have a feeling that there used to be two of you.
-> DONE

=== is_armour ===
You are {a_thing}, with nobody inside to be frightened. You boom slightly.
-> DONE

=== is_shield ===
You are {a_thing}, all front. Whatever it is, it's meant for somebody behind you.
-> DONE

=== is_weapon ===
Now that you're {a_thing}, none of it will be your fault.
-> DONE

=== is_key ===
Somewhere there's one dark place where all your faults would fit exactly. It's a comfort to {a_thing}.
-> DONE

=== is_door ===
You have a different view from each side. People only ever want {a_thing} out of the way.
-> DONE

=== is_wall ===
You have never been so good at saying no. And the things that {a_thing} overhears!
-> DONE

=== is_dam ===
You lean. All the rest of the life of {a_thing} is leaning.
-> DONE

=== is_bridge ===
You are {a_thing}, with your fingers on one side and your toes on the other. You mustn't sneeze.
-> DONE

=== is_building ===
You feel your stairs going up inside you. Somewhere in {a_thing}, a window rattles.
-> DONE

=== is_furniture ===
As {a_thing}, you take the weight off your mind and put it on your legs.
-> DONE

=== is_lamp ===
You come on, as {a_thing}. You can see everything but the spot where you stand.
-> DONE

=== is_mirror ===
Now that you're {a_thing}, everybody will look straight at you, and nobody will see you.
-> DONE

=== is_statue ===
You set into {a_thing}. So this is the expression that you're stuck with.
-> DONE

=== is_container ===
The most useful part of you, as {a_thing}, is where you aren't.
-> DONE

=== is_mailbox ===
You are {a_thing}, with your mouth ajar. You'll be told everything, and collected at five.
-> DONE

=== is_document ===
You go thin and white. Being {a_thing}, you mean just what you say.
-> DONE

=== is_letter ===
You fold yourself round your news. It's agony for {a_thing}, not being opened.
-> DONE

=== is_book ===
As {a_thing}, you know how you end.
-> DONE

=== is_sign ===
You have one thing to say. The whole body of {a_thing} says it.
-> DONE

=== is_string ===
As {a_thing}, you could be followed back to where you began. One tug, and you'd tell everything.
-> DONE

=== is_rope ===
You are {a_thing}, three strands, all twisted against each other. It's what holds you together.
-> DONE

=== is_thimble ===
You come out in dimples all over, {a_thing} with room for one fingertip. Let the needles come.
-> DONE

=== is_pincushion ===
You grow stout and red. Any number of pointed remarks can be made to {a_thing}.
-> DONE

=== is_feather ===
For {a_thing}, anybody's breath is a journey.
-> DONE

=== is_ball ===
You have no right way up. The least slope is an argument, to {a_thing}.
-> DONE

=== is_balloon ===
You are {a_thing}: one breath, held.
-> DONE

=== is_toy ===
Being {a_thing}, you feel that you shouldn't move while anybody's looking.
-> DONE

=== is_bell ===
There's one word in {a_thing}. Your tongue hangs ready.
-> DONE

=== is_instrument ===
You go hollow in just the right way. Other people's voices make {a_thing} hum.
-> DONE

=== is_clock ===
You put your hands in front of your face, and are {a_thing}. You can't stop counting.
-> DONE

=== is_coin ===
You are {a_thing}, with your head on one side.
-> DONE

=== is_vehicle ===
As {a_thing}, you feel empty without somebody telling you where to go.
-> DONE

=== is_aircraft ===
To {a_thing}, keeping still feels like a kind of illness.
-> DONE

=== is_vessel ===
You have become {a_thing}, and a she. Your bottom wants scraping.
-> DONE

=== is_machine ===
Each part of you pushes the next, without knowing why. It adds up to {a_thing}.
-> DONE

=== is_tool ===
You are {a_thing}, with a handle at one end and a purpose at the other.
-> DONE

=== is_symbol ===
As {a_thing} you take up almost no room, yet everything near you has to mind what it means.
-> DONE

=== is_feeling ===
Now that you're {a_thing}, you need somebody to have you.
-> DONE

=== is_idea ===
You're only there while somebody keeps thinking so. It's precarious, being {a_thing}.
-> DONE

=== is_place ===
You lie very wide and still, as {a_thing}. So this is where people have been coming from.
-> DONE

=== is_substance ===
You are {a_thing}, the same all the way through. Any bit of you would do as well.
-> DONE

=== is_object ===
As {a_thing}, you stay where you're put. It's astonishing how much time that frees.
-> DONE

// By what it can do.

=== can_fly ===
For {a_thing}, down is only one of the choices.
-> DONE

=== can_burn ===
As {a_thing}, you're a little too hot to be near, even for you.
-> DONE

=== can_shine ===
You can't shut your eyes to {a_thing}, since it's coming from you.
-> DONE

=== can_cut ===
All your character goes to one edge. You are {a_thing}.
-> DONE

=== can_sound ===
You can't so much as shift without announcing that you're {a_thing}.
-> DONE

=== can_soak ===
You are {a_thing}, wet through, with nothing that the wet is through.
-> DONE

=== can_frighten ===
You're glad to be on the inside of {a_thing}, looking out.
-> DONE

=== can_comfort ===
As {a_thing}, you are soft in all the places where people lean.
-> DONE
