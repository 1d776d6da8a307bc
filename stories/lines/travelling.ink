# kind: lines
INCLUDE ../realm.ink
-> DONE

=== falls_asleep ===
The bed goes down like a bucket in a well, and the rope is much longer than you thought.
You count the cracks in the ceiling. At nine, somebody else takes over.
It tastes of pennies. You are about to say so when you find that you have left your mouth behind.
Your feet go first, and send back for the rest.
You lie waiting for it to work, and notice that you have been waiting standing up, out of doors.
The pillow opens its other side.
A cart goes by in the street, and goes by, and goes by, and you get on.
-> DONE

=== clothes ===
You arrive with empty hands, in a bridesmaid's dress.
You are wearing a beekeeper's veil and one wader.
The Realm has dressed you as a bishop from the waist up.
You have on a sailor suit that fitted somebody when they were six.
You come down in a judge's wig and a towel.
Tonight it is a suit of armour, knitted.
You are in deep mourning, with the price still on.
You appear to be the back half of a pantomime horse.
Somebody's good coat is buttoned on you. The pockets are sewn shut.
-> DONE

=== departs ===
You think of where you want to be, until here takes the hint.
You shut your eyes and remember it as hard as if you had been there.
Something small pays your fare. You think it was the name of a cousin.
You walk off the edge of what anyone noticed.
The scene closes behind you like a book with a finger in it.
You go by way of a smell.
You turn the corner that every memory has, where its owner stopped paying attention.
It costs you a Tuesday, and you are under way.
-> DONE

=== flees ===
You run, in the way one does here, through porridge.
You throw a birthday behind you to slow it down.
You leave without your dignity, which was holding the door.
You remember being somewhere else, urgently.
-> DONE

=== astray_impossible ===
You miss. You miss the place next to it as well, and come down where no place should be.
Halfway there you try to think two things at once, and both of them take you at your word.
You tread on a stair that isn't there, and it gives way.
-> DONE

=== astray_unrelated ===
Your mind wanders, and you have to go with it.
You are nearly there when you think, for no reason, of something else.
This isn't it. This isn't even like it.
-> DONE

=== astray_similar ===
You have the right feeling and the wrong address.
It is close, the way a rhyme is close.
You come down one memory along, like a drunk trying his key in the neighbour's door.
-> DONE

=== astray_drug ===
The dose has ideas of its own about where you are going.
You aimed well, but the drug pulls to the left.
-> DONE

=== lead ===
On the way down you pass a lighted window, and note where it is.
You do get a good look at somewhere else as you go by.
Another sleeper, falling the other way, shouts a recommendation.
-> DONE

=== shortcut ===
You have left a scrape right across the dark, and can see where you went wrong.
A thread of your sleeve has caught on the place that you wanted.
-> DONE

=== cured_cheerful ===
It is no use. You can feel yourself cheering up.
You try to keep hold of your misery, but you need both hands for clapping.
-> DONE

=== cured_safe ===
Your shoulders come down. You had not known that they were up.
Whatever it was, it is not allowed in here.
-> DONE
