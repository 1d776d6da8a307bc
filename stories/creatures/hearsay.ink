# kind: creature
# title: Hearsay
# concepts: whisper, tongue, curtain, feather
# hd: 1d4+1
# ac: 1d4+10
# attack: 1d4+1
# damage: 1d2 ego
# inflicts: disheartened
# quirk: touchy
# shape: magpie
# try: mirror, scarecrow, become cat
# shape: curtain
# try: scissors, hammer, candle
# shape: tongue
# from: 3
# try: ice, pepper, gag
# shape: crowd
# from: 4
# try: bell, become horse, rain
INCLUDE ../realm.ink
-> DONE

=== appears ===
{foe == "magpie": A magpie lands, with a human tongue too big for its beak. "I'm not one to talk," it says.}
{foe == "curtain": A net curtain hangs in the air with no window behind it. One edge is drawn back, about the width of an eye.}
{foe == "tongue": A tongue as long as a bolster comes along the ground, furred with small feathers. It has been in a great many mouths, and it has your name on its tip.}
{foe == "crowd": A crowd comes up the street with its heads together. They have grown that way. Something goes in at the ear on one end, and what comes out of the mouth on the other is about you.}
-> DONE

=== hits ===
"We all thought you knew," says the {foe}.
It tells you what your friends call you. You can hear which of them thought of it.
The {foe} says that it has always stood up for you.
It repeats something that you said once, in your own voice, leaving out four words.
A feather sticks to your lip. By the time you have picked it off, you half remember doing what they say.
"And the mother such a nice woman," says the {foe}, to somebody behind you.
{has("light-fingered"): It lists what has gone missing from houses where you've called. It's only wrong about two.}
{has("weepy"): "Cries very easily," it observes. "Well, you would, with that on your mind."}
{calling == "paladin": It wonders what a person must have done, to need to be so good.}
-> DONE

=== misses ===
The {foe} has you mixed up with a cousin.
It starts two stories about you at once, and in one of them you were out of town.
It lowers its voice so far that nothing comes out.
You ask who told it that. The {foe} has to go back and see.
It says something dreadful, and you have heard it, and in a better version.
{has("blunt"): It hints. You say the thing outright, and leave it nowhere to go.}
{has("formal"): You ask for its full name and style. It only has "They".}
-> DONE

=== shifts ===
It goes from one mouth to another, and comes out as {a_thing}.
"That's not how I heard it," it says. It heard that it was {a_thing}.
It grows in the telling, feathers first, into {a_thing}.
-> DONE

=== follows ===
The {foe} has got here before you, and everyone has been told.
There is down on your collar. Close by, somebody says "Shh, that's them."
-> DONE

=== falls ===
The {foe} is asked to say that again, to your face, and comes apart in feathers.
It turns to pass the thing on, and there's nobody next to it.
It dwindles to a whisper, and then to somebody breathing through their nose.
The {foe} says that it never believed it anyway, and lies down flat.
-> DONE
