# kind: lines
INCLUDE ../realm.ink
-> DONE

=== stills ===
Far off, your body stops with one arm in its coat. You notice as you would a mill stopping in the next valley.
Until now you could see Teradar through all this, faintly. Somebody draws it like a curtain.
A fly walks across an open eye, a long way from here. You feel that someone should do something.
You send down to your legs, and the message comes back unopened.
-> DONE

=== stirs ===
Something itches, miles away. You follow it for an hour, and it has a whole foot attached.
You blink. It is like shifting a wardrobe, and across the room somebody drops a cup.
Your body finishes the word that it was saying. Everyone who heard the first half has gone home.
-> DONE

=== day_passes ===
In Teradar, a square of sun crosses your bed from the pillow to the foot, and is not used.
You stop to get a stone out of your shoe. At home, that was a day.
You hear the saddler take down his shutters and, in the same breath, put them up.
{bodily:Another jug of milk is left outside your door, beside the last.|There is a taste of broth, and later of a different broth. Someone has cut your nails.}
-> DONE

=== recovers ===
The last step is an ordinary stair, with a bit of fluff on it. You are sane, and very hungry.
You look at a spoon for some time, and it has nothing to tell you. You could kiss it.
A noise stops that you had taken for part of having a head. Behind it, all along, there were sparrows.
Somebody at the frontier hands you back your own opinions, aired and folded. They all still fit but one.
-> DONE

=== foresees ===
Your back teeth go cold. The ground is about to change its mind, and there is just time to argue.
The rope that you are not wearing draws tight.
Everything loose has begun to roll the same way. You know what comes next, and where to put your feet.
There is a hush, as when a carter gathers the reins. You could still get down.
-> DONE

=== prophesies ===
Your tongue turns over, like a sleeper, and you find that there was something under it.
You cough, and cough again, and it has words in it.
Somewhere behind your left ear a bolt is drawn. The sentence comes through with its hat already on.
Your breath goes out, and keeps on going out, long after you have run out of your own.
-> DONE

=== forgets ===
It was perfectly clear, and it explained everything. It had a "the" in it.
Your jaw aches, and your cheeks are wet. Whatever it was, it has gone on without you.
You say it over to keep it safe, and by the third time it is a list of things to get from the chandler's.
-> DONE

=== reels ===
Someone is screaming in a steady, workmanlike way. You would ask them to stop, but your mouth is busy.
You have to count your fingers. It comes out right, so they must have been warned. You count again.
You laugh until it has nothing left to come up with, and then you go on making the shape.
For a while you are standing a yard to the left of yourself, and can only make suggestions.
All the names slide off things. You hold on to something with a something, and wait.
-> DONE

=== breaks ===
It is quite a small thing that does it. You put it with the others, and the shelf comes off the wall.
You wait for the feeling to pass, as it always has. It takes off its boots.
There is no noise. Somewhere a clerk of YHWRC's blots your name, and moves you from the visitors to the residents.
-> DONE

=== troubled ===
You get up, wash, and wait for the stairs to finish. Then you go down them and buy an egg.
The saddler asks how you are keeping. You give him the short answer, and he leaves half a pie on your step anyway.
Two weathers today. You dress for the one that other people are having.
At the pump, a woman you have seen in the other country nods to you. Neither of you mentions it. She holds your bucket.
{domain == "lammia":The sparrows have been told who you are. You ask them to carry on as usual, for you have work to go to.|{domain == "ululo":Three people in Sheep Street are carrying baskets. You make a note of it, and manage to go on to the baker's.|One boot takes until nine. You rest, and then do the other, and that is both.}}
It is a fairly good morning. You write down which things were there yesterday, and keep to those.
-> DONE

=== arc ===
Forty hands, and none can land her. She swims in a room with no walls, beside a ship that never was wet.
One ache, two owners. She who had the knee has scales now, and she who has it loves the rain.
Josephine butters the toast with another woman's hand. Be gentle when you knock. She would like there to be tomorrow.
Ask the salt whose thumb it was. What you took for the sky has wings, and has not yet needed them.
Magathea found the dragon, and the dragon found a tenant. Follow the rent upstairs.
Two women and one pair of shoes. Whichever you send barefoot will beg you, and the dragon that dreamed the bargain will lean close to hear.
-> DONE
