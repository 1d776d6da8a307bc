# kind: creature
# title: Derring
# concepts: glory, banner, rust, war
# hd: 1d4+1
# ac: 1d4+10
# attack: 1d4
# damage: 1d2 ego
# inflicts: angry
# quirk: boastful
# shape: trumpet
# try: drum, earplugs, hammer
# shape: banner
# try: pike, become moth, scissors
# shape: warhorse
# from: 2
# try: apple, become wolf, whistle
# shape: knight
# from: 3
# try: mud, feather, hammer
# shape: statue
# from: 4
# try: sword, sledgehammer, become pigeon
INCLUDE ../realm.ink
-> DONE

=== appears ===
{foe == "trumpet": A trumpet comes hopping up on its bell, coughing rust. It knows one call, and it's the one for going forward.}
{foe == "banner": A banner stands up with nobody under it. The names of battles are sewn down it in gold, and it has left a space about your length.}
{foe == "warhorse": A warhorse trots up in plumes, with rust running from its nostrils. The saddle is still warm. It kneels for you.}
{foe == "knight": A knight opens his arms to you, shedding red flakes. His armour is packed with flags, and he calls you his dear child.}
{foe == "statue": A statue gets down off its plinth, pointing at the horizon. The plinth says OUR GLORIOUS, and the rest has been left for you.}
-> DONE

=== hits ===
The {foe} pins a medal on you. The pin is a foot long.
It tells you what the people over the hill have been saying about your mother. You'd like to know which hill.
The {foe} shows you your funeral. It's much better attended than your life.
It calls you one of the lads, and for a moment you can't think which.
Rust gets into your mouth. It tastes of being in the right.
The {foe} asks whether you'd rather wait with the children.
A cheer goes up, out of your own throat, and takes some of the lining with it.
{has("boastful"): It repeats one of your own stories, word for word, and asks you to do that again now.}
{has("weepy"): It plays the slow march. You're in floods, and you want somebody to pay for it.}
{calling == "paladin": It recites your vows, with one word changed. You like them better that way.}
-> DONE

=== misses ===
The {foe} calls for a volunteer. You study the ground.
It promises that your name will live for ever, and gets it wrong.
The {foe} strikes an attitude, and has to wait for the hinge to free.
It says that you'll be home by harvest. You ask which.
It charges magnificently, at the place shown on its map.
{has("blunt"): It asks what could be sweeter than to die for Teradar. You tell it several things.}
-> DONE

=== shifts ===
It falls gallantly, and {a_thing} steps up into the gap.
The rust cracks off. Underneath, freshly gilded, is {a_thing}.
It calls this a victory, and is promoted to {a_thing}.
-> DONE

=== follows ===
You've been walking in step with something. It's the {foe}.
There are red flakes on your shoulder. The {foe} has come to ask why you left early.
-> DONE

=== falls ===
The {foe} waits for the last post. Nobody has brought anything to play it on.
It goes down in a heap of rust and ribbon. It would about fill a bucket.
"Tell them I..." says the {foe}. You don't catch it.
The gilt comes off, and there's a small voice inside, asking for water. Then that stops.
-> DONE
