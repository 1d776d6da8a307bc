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
You look hard at a doorknob, and it has nothing to tell you. You could kiss it.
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
Your tongue turns over, like a sleeper, and there was something under it.
You cough, and cough again, and it has words in it.
Somewhere behind your left ear a bolt is drawn. The sentence comes through with its hat already on.
Your breath goes out, and keeps on going out, long after you have run out of your own.
-> DONE

=== forgets ===
It was perfectly clear, and it explained everything. It had a "the" in it.
Your jaw aches, and your cheeks are wet. Whatever it was, it has gone on without you.
You say it over to keep it safe, and by the third time it is a list of things to get from the grocer's.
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
{domain == "lammia":The sparrows have been told who you are. You ask them to carry on as usual, for you have work to go to.|{domain == "ululo":Three people in Sheep Street are carrying baskets. You make a note of it, and manage to go on to the baker's.|One boot takes until ten. You rest, and then do the other, and that is both.}}
It is a fairly good morning. You write down which things were there yesterday, and keep to those.
-> DONE

=== arc ===
Beside a ship that never was wet, a woman swims in a room with no walls. Cross the furrow and take her hand. She has a whole body by heart, and you will need one.
One knee, two owners. She who had it wears scales, and she who has it loves the rain. Neither is the thief.
Go three times to the room over the candles. Keep out of the drawer, or own up to it, and you will be shown the yellow shoes.
Every penny that Teradar drops goes up the chandler's stairs at three in the morning. You know the one who carries it, and they do not.
The sky is asleep in this town. It is old, and cold, and you could carry it home in a basin.
The great sleeper changed its bed on the night the bridge fell. Believe the wall that is stained, and the woman who limps.
To know the sky's small name is nothing. Have it on paper, and you may hold the heavens with a candle and a nail.
A thumb as wide as the parish, and it wouldn't crack a slate. It puts one out and it puts one in, and it would take you in exchange.
The mermaid will ask for her legs, but she bought a ticket to the sea. The one who keeps her was a limpet, and has a real one put by.
Two women, and one pair of feet. Get a hold on the sky, learn one of them by heart, and ask for another pair. When it says "Is it morning?", say yes.
-> DONE
