# kind: lines
INCLUDE ../realm.ink
-> DONE

=== falls_asleep ===
The bed goes down like a bucket in a well.
You count the cracks in the ceiling. At nine, somebody else takes over.
It tastes of pennies. You'd say so, but you have left your mouth behind.
Your feet go first, and send back for the rest.
You're still waiting for it to work when you notice that you're out of doors.
The pillow opens its other side.
A cart goes by, and goes by, and goes by, and you get on.
You lean over to blow out the candle, and it blows you out.
The blanket's hills get further apart. By dusk you have reached the knee.
You breathe out, and go with it.
Two women are talking in the street. You slip through between one word and the next.
You remember that you haven't bolted the door. Then you can't think what doors are for.
The dark behind your eyelids has a draught in it. You follow that.
Your pulse slows to a walk, and stops to let you off.
Somebody carries you in from the cart, and you pretend to be asleep, and are.
You yawn so widely that you fall in.
The floorboards draw apart, and there are roofs below, with smoke rising.
You're frightened, tonight, at the last moment. It makes no difference.
All over Teradar the lamps go out, and you feel the level rise.
You turn on your side, and keep turning.
The dose goes through you room by room, closing the shutters.
Somebody has started snoring. You tiptoe out, so as not to disturb them.
-> DONE

=== clothes ===
You arrive with empty hands, in a bridesmaid's dress.
You are wearing a beekeeper's veil and one wader.
The Realm has dressed you as a bishop from the waist up.
You have on a sailor suit that fitted somebody when they were six.
You come down in a judge's wig and a towel.
Tonight it is a suit of armour, knitted.
You are in deep mourning, with the price still on.
Your shirt is mostly pins. Somebody was called away from the fitting.
Somebody's good coat is buttoned on you. The pockets are sewn shut.
You're in a christening robe, let out at the seams.
Your uniform was only ever seen from the front. Your back feels the cold.
You have a scarecrow's jacket, and the pole is still in the sleeves.
Your mittens are on a string, and the string goes up out of sight.
You're dressed as a turnip, for a pageant that was rained off.
It's a nightshirt tonight, still warm from whoever had it last.
You have been issued with three waistcoats and left to manage.
Your fur collar is awake, but prepared to be reasonable.
You're in a butcher's apron and dancing slippers, both well used.
You have on a lost glove, a lost scarf, and everything else ever left on railings.
A horse blanket is strapped round you. It says SECOND PRIZE.
Somebody's mother has wrapped you up for much worse weather than this.
You are in your own clothes, for once. They feel like a disguise.
-> DONE

=== departs ===
You think of where you want to be, until here takes the hint.
You shut your eyes and remember it as hard as if you had been there.
Something small pays your fare. You think it was the name of a cousin.
You walk off the edge of what anyone noticed.
The scene closes behind you like a book with a finger in it.
You go by way of a smell.
You turn the corner where the owner stopped paying attention.
It costs you the second verse of something, and you are under way.
You wait until this reminds you of something, and jump.
You lift the horizon and duck under.
The colours go first. You leave while there are still outlines to hold on to.
You cross on other people's birthdays, stepping from cake to cake.
You change the subject, and the ground changes with it.
Between memories it's cold, and you can hear the whole town breathing.
You used to know how to whistle through grass. That gets you halfway.
You push off from the side with both feet.
A sleeper turns over somewhere, and you ride the swell.
You go through the back of the scenery, where it's all string and guesswork.
You put the place on the tip of your tongue, and walk out along it.
You hand in the colour of your first front door, and are waved through.
Behind you, everybody goes back to their starting places.
You wade out through years of people's uneventful afternoons.
Something large is crossing the other way. You both keep to the left.
You take one step, and leave it open at the far end.
There is a rope across the dark, worn smooth by other psychonauts.
You look back once. It's already the size of a lit keyhole.
You go down a corridor made of the ends of other corridors.
The toll is a joke that you've always told well. You keep the beginning.
A stray thought is going your way, and you hang on to the tailboard.
For a stretch there's nobody remembering anything, and you hold your breath.
You blink, and take care to come out on the other side of it.
You drop through somebody's nap without waking them.
A face goes out of your head, to lighten the load. It was smiling.
You follow a tune that has been stuck in four heads in a row.
You say that you really must be going, and the walls get up too.
The way lies through a shoal of mislaid keys.
You let this place slip your mind, and go out with it.
You cut across a baby's dream. It's all ceiling.
Far below, the old bridge goes by, carrying everyone who misses it.
You leave a summer behind as security. You don't expect to be back for it.
-> DONE

=== flees ===
You run, in the way one does here, through porridge.
You throw a birthday behind you to slow it down.
You leave without your dignity, which was holding the door.
You dive through the first gap in the scenery, and feel breath on the soles of your feet.
-> DONE

=== astray_impossible ===
You miss, and miss the place next to it, and come down where none should be.
You think two things at once, and both take you at your word.
You tread on a stair that isn't there, and it gives way.
You overshoot the last thing that ever happened to anybody.
The way folds, and you are on the inside of the crease.
You feel about for whoever remembers this. There has never been anyone.
Left and right change places while you're between them.
Two memories collide ahead of you, and you land in the wreckage.
You fall for a while, and then, with no bump, you're falling the other way.
-> DONE

=== astray_unrelated ===
Your mind wanders, and you have to go with it.
You are nearly there when you think, for no reason, of something else.
You come down through somebody's washing, with a peg in your hair, in quite the wrong part of the past.
In your bed, you sneeze. It throws you miles off.
Whoever was remembering the place gets up to let the cat out. You grab what's nearest.
You follow someone who seems to know the way. They were following you.
There's one place that you mustn't think of just now. Here it is.
A nightmare goes by at a gallop, and puts you in the ditch.
The rope that you were following ends in a goat.
-> DONE

=== astray_similar ===
You have the right feeling and the wrong address.
You can see the place that you wanted, lit up, across a ditch with no bottom. You're on the next one along.
You come down one memory along, and try your key in the neighbour's door.
You run up behind the place and tap its shoulder. A stranger turns round.
The two were put away in the same drawer, and you've pulled out the other.
Somebody has always mixed these two up, and worn a rut. You're in it.
You steered by the smell, and more than one place smells of that.
The place that you wanted is out. It has sent a relation.
The gate is right, and the path is right. Then the wrong dog comes out.
-> DONE

=== astray_drug ===
The dose gets the bit between its teeth, and you watch your turning go by.
You aimed well, but the drug pulls to the left.
There was a lump in the dose, and you have just reached it.
The taste comes back up your throat, and takes the reins.
Whoever stirred this batch was thinking of somewhere else.
You hiccup, and come down a long way from where it started.
The drug knows a short cut, and won't be told.
Your blood goes the long way round, and you're obliged to keep it company.
The dose wears thin in the middle, and you drop through.
-> DONE

=== lead ===
On the way down you pass a lighted window, and note where it is.
You scrape along the side of another memory, and get some of its paint on your sleeve.
Another sleeper, falling the other way, shouts a recommendation.
A scrap of some other place has stuck to your heel.
You bounce off a roof on the way, and could find it again by the bruise.
An earlier psychonaut went wrong here too, and has chalked an arrow.
You hear voices through the wall of the dark, and mark the spot.
From this side you can see a turning that the right road hides.
You put your head in at one more wrong door first. It looked promising.
A burr from somebody's childhood is caught in your hair, and tugs towards home.
Being lost, you pay attention, and notice a smoke that isn't on your map.
Your shadow lands somewhere different, and catches you up with the news.
-> DONE

=== shortcut ===
You have left a scrape right across the dark, and can see where you went wrong.
A thread of your sleeve has caught on the place that you wanted.
-> DONE

=== cured_cheerful ===
One of your feet has started tapping. You stand on it, and the other one starts.
You try to keep hold of your misery, but you need both hands for clapping.
-> DONE

=== cured_safe ===
Your shoulders come down. You had not known that they were up.
Whatever it was, it is not allowed in here.
-> DONE

=== cured_quiet ===
You listen for the thing that you were going to say to them, and it has gone out, like a fire in an empty room.
Your jaw comes undone. You had been carrying it for miles.
-> DONE

=== cured_homely ===
It isn't your home, but it is so thoroughly somebody's that yours stops calling.
Something here smells of the right soap.
-> DONE

=== cured_crowded ===
Somebody treads on your foot, and says so, and you could kiss them.
An elbow goes into your ribs, warm from another person. That's better.
-> DONE

=== flies ===
You go up as {a_thing}. From above, the memories lie like washing on a common, with nothing at all between them.
The {thing} that you are knows a short cut, over the top of somebody's wedding.
You fly. Under you goes a street, the same street smaller, and a field that was only ever seen from a cart.
There's a warm draught rising off somebody's embarrassment. You ride it most of the way.
-> DONE
