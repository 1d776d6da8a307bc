# kind: creature
# title: Sundry
# concepts: crowd, wallpaper, silence, fog
# hd: 1d4+1
# ac: 1d4+10
# attack: 1d4
# damage: 1d2 memory
# inflicts: lonely
# quirk: nameless
# shape: wallflower
# try: watering can, scissors, become goat
# shape: wallpaper
# try: paintbrush, become mouse, candle
# shape: waiter
# from: 2
# try: tripwire, become cat, plate
# shape: crowd
# from: 3
# try: become sheep, bucket of water, whistle
# shape: fog
# from: 5
# try: bellows, sword, become wind
INCLUDE ../realm.ink
-> DONE

=== appears ===
{foe == "wallflower": A wallflower as tall as you are has been standing here all along. It moves its leaves off the next chair. Nobody's going to ask you either.}
{foe == "wallpaper": A length of wallpaper comes unstuck and leans over you. The pattern is small people, repeated, and there's a gap in it with your ears.}
{foe == "waiter": A waiter comes straight at you with a stack of chairs, looking at the spot where you are. He has been told that it's free.}
{foe == "crowd": A crowd arrives, all of it with its back to you. Everybody in it has just seen someone they know.}
{foe == "fog": A fog rolls up, made of the parts of people that nobody looked at. It is mostly ears and coat.}
-> DONE

=== hits ===
The {foe} looks past you at someone more interesting, and you turn to look too.
You think of your tenth birthday. It's all there, going well, and you can't find yourself at the table.
Somebody hangs a coat on you. You hold it, and forget what you came in for.
It tells a story of yours as its own. It does seem to have happened to the {foe}.
The {foe} counts everybody present, and gets it right without you.
Your left side has come out in a small floral repeat.
An old friend's face goes by, lit up and waving. It's for the person behind you, and now you can't place it.
{has("nameless"): It calls you "and others". You answer, and it fits better than the last one.}
{has("apologetic"): It treads on you. You beg its pardon, and step back out of most of your childhood.}
{has("ravenous"): A tray goes round, and round again, just out of reach. You lose the taste of toast.}
{form != "": It has seen any number of those. You can't recall what made you a particular {form}.}
-> DONE

=== misses ===
The {foe} overlooks you so thoroughly that it goes by on the left.
It starts to talk over you, but you weren't saying anything.
It tries to match you to the pattern. Your nose won't line up.
You sneeze. "Bless you," says the {foe}, and is furious with itself.
You think of somebody who'd notice if you were late. It's only your landlady, but it holds.
{has("kept-dream-fish"): The {foe} has nearly got you into the background, but your fish keeps staring at you.}
-> DONE

=== shifts ===
You take your eye off it, and can't pick it out again. It may be {a_thing}.
It mingles, and comes out as {a_thing}.
It peels away. Underneath, from some earlier tenant, is {a_thing}.
-> DONE

=== follows ===
There's more background here than there should be. Some of it is the {foe}.
The {foe} has tagged along. Everyone assumes that it came with somebody else.
-> DONE

=== falls ===
You look straight at the {foe}. It has never had that before, and it blushes until there's nothing left.
The {foe} breaks up into separate people, who all have to be getting home.
It comes away in one long, satisfying strip.
"Oh," says the {foe}, going. "I didn't see you there."
-> DONE
