# kind: creature
# title: Ballyhoo
# concepts: sugar, paper, noise, lie
# hd: 1d4
# ac: 1d4+10
# attack: 1d4
# damage: 1d2 imagination
# quirk: boastful
# shape: poster
# try: hammer, candle, become goat
# shape: balloon
# try: pin, pillow, become hedgehog
# shape: huckster
# from: 2
# try: become dog, trumpet, coin
# shape: peacock
# from: 3
# try: become fox, ribbon, net
# shape: giant
# from: 4
# try: sling, become mouse, ladder
INCLUDE ../realm.ink
-> DONE

=== appears ===
{foe == "poster": A poster peels itself off the air, wet with paste. It shows the thing you've always wanted to see, a little larger than it could be. ONE NIGHT ONLY, it says, and comes closer.}
{foe == "balloon": A pink balloon noses up to you, smelling of burnt sugar. It's been blown up with children saying "ooh", and has room for one more.}
{foe == "huckster": "YOU, friend! Yes, YOU!" The huckster has a tinsel coat and barley-sugar teeth. Seen from the side, he's a quarter of an inch thick.}
{foe == "peacock": A peacock spreads a tail of gilt paper, with a different marvel in each eye. Round the back, something is working it with a stick.}
{foe == "giant": THE TALLEST GIANT IN CREATION is announced, by the giant. He blots out the sky, and creaks. Sawdust is running from one knee.}
-> DONE

=== hits ===
The {foe} promises you the edge of the world, draws a curtain, and shows you the edge of a table.
"Just through here," it says. You go through, and you're outside, by the bins.
It winds a daydream of yours round a stick, and eats it in front of you.
It lets you see the unicorn. The strap shows.
The {foe} sells you next summer. You open the bag, and it's mostly bag.
There's a drum roll. It goes on until you've stopped looking forward to anything.
{has("ravenous"): It describes a pie. You bite, and your teeth meet.}
{form != "": It bills you as the world's most astounding {form}, and a crowd looks you over and says, "Is that it?"}
-> DONE

=== misses ===
The {foe} says that you won't believe your eyes. You don't.
It announces a blow the like of which has never been seen. Nor is it.
It lunges, and is held up by its own small print.
You say you'll have a look round first and perhaps come back.
The {foe} pauses for effect, and sticks to the floor.
{has("blunt"): You say what it looks like. Some tinsel drops off.}
-> DONE

=== shifts ===
By popular demand, and at enormous expense, it's now {a_thing}.
It ducks behind its own curtain. There's some swearing, and out comes {a_thing}, in the same socks.
UNDER NEW MANAGEMENT, says {a_thing}.
-> DONE

=== follows ===
The {foe} has got here first and put up bills. HELD OVER, they say.
There's a smell of burnt sugar. The {foe} is on tour.
-> DONE

=== falls ===
The {foe} folds flat, and then flatter, and is a ticket stub.
It goes off with a very small pop. You'd expected more, and for the last time.
The tinsel slides off. Underneath is a stick, which asks if you enjoyed the show.
-> DONE
