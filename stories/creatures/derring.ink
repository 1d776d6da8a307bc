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

=== things ===
+ [Derring # person]
    {foe:
    - "trumpet": Thin brass, and dented from being dropped by a succession of boys. One more good dent would finish it, or a sock down the bell.
    - "banner": The silk is so old that only the glory is holding it together. It has faced cannon, but it has never been left alone with a moth.
    - "warhorse": Seventeen hands, and under the plumes a horse: one that would like an apple, and has always known about wolves.
    - "knight": He weighs as much as a stove, and is nearly rusted solid. If he once went over in something soft, he would stay there.
    - else: It's hollow, and cracked at the ankles. It can look any enemy in the face, but there are white streaks on its head, and it flinches at wings.
    }
+ [rust, flakes # thing: rust # minor] You had taken it for blood, and so has everybody else. A wet week would bring on a good deal more.
+ [medal, medals, ribbon, gilt # thing: medal # minor # is: fixed] FOR BEING THERE. The back is stamped with a number in the high thousands.
+ {foe == "trumpet"} [bell, mouthpiece # thing: trumpet # minor # is: fixed] The bell is about the size of your fist. The mouthpiece has milk teeth marks in it.
+ {foe == "banner"} [battles, names, pole, space, silk # thing: cloth # minor # is: fixed] Fords and ridges, mostly. Each was somebody's turnip field. On the back, very small, are the people, and nobody has ever read those out.
+ {foe == "warhorse"} [saddle, plumes, girth # thing: saddle # minor # is: fixed] There is a boot in one stirrup. The girth has just the one buckle.
+ {foe == "knight"} [armour, visor, flags, helmet # thing: armour # minor # is: fixed] A corner of flag is sticking out of the visor, like the first of a conjuror's handkerchiefs.
+ {foe == "statue"} [plinth, inscription # thing: plinth # minor # is: fixed] OUR GLORIOUS, and then a nice smooth place. Anybody might write anything there.

+ [talk Derring # on] {~"There's a fine pair of shoulders!" it cries. "What are they doing at home?"|"Stand up straight, my dear, and let me look at you. Oh, they'll be so proud. They'll keep your room just as it was."}
+ [ask Derring about itself/name/who/what are you # on] "I'm the lump in your throat when the band goes by! I knew your great-uncle. I knew him for nearly a week."
+ [ask Derring about war/enemy/why/want/cause/hill/fight # on] "Why? Why, because of what they did! After what we did! Are you going to stand there and ask what it was?"
+ [ask Derring about dead/death/die/dying/others/rider/boys/home # on] "Fallen, we say. Not one of them has ever complained."
+ [ask Derring about weakness/fear/afraid/peace/mothers/pay # on] "Fear? I don't know the word!" It lowers its voice. "You haven't brought any of the mothers?"
+ [ask/tell Derring about anything; say anything # on] {~"That's the spirit! Sign here."|"Time enough for that when it's over! Harvest, at the latest!"|"Splendid last words! Shall we have them a little louder?"}
+ [salute; salute Derring; befriend Derring # on] It clasps you to its breast, weeping rust. You feel it taking your measurements.
+ [give anything to Derring # on] "Every {thing} helps!" it cries. "But it's you that we want."
+ [anything Derring # on] {~"Gallant!" it cries. "Useless, and gallant! You're just the sort."|It mentions you in dispatches.}

+ {foe == "trumpet"} [block/cover Derring/bell; blow/play Derring # on # suited: somewhat] You get it by the neck, stop it with your fist, and blow the one for dinner. It didn't know that it had that in it, and splits a seam.
+ {foe == "banner"} [read battles/Derring; turn Derring # on # suited: somewhat] You turn it over, and start reading out the back. By the ninth Tom, it is hanging straight down.
+ {foe == "warhorse"} [untie/remove/take saddle; pet Derring; say whoa # on # suited: somewhat] "Whoa, old fellow," you say, and slip the buckle. It has a sore under there the size of a plate. It stands with its head down, being much less of a warhorse.
+ {foe == "knight"} [push/trip Derring; pull/open armour # on # suited: somewhat] You get hold of the corner of flag and heave. Eleven nations come out, and he goes down on one knee with nothing in that leg.
+ {foe == "statue"} [write plinth/Derring; write # on # suited: somewhat] You put TURNIPS. It has to stand over that, pointing, and a crack runs up one shin.
+ [manifest mother/widow/veteran # on # suited: well] The {thing} says nothing at all, but only stands there and looks at it. It begins on the speech about sacrifice, and rusts through in the middle of a word.
+ [manifest treaty/truce/white flag/olive branch # on # suited: well] At the sight of the {thing}, it is suddenly a lot of old iron that somebody will have to store.

// Whatever its shape.
+ [tell Derring about war is over/war's over/war has ended/it's over/you lost/we lost # on # suited: somewhat] You break it gently: years ago, and there are beans growing there now. "Over?" says the {foe}. "Nobody sent word." Something that it had been holding up comes down in red flakes.
+ [ask Derring about who won/did we win/did you win/winning/victory # on] "Won? My dear, it was a draw, with the most magnificent losses. We're having it again."
+ [surrender; surrender Derring; yield; give up; tell Derring about surrender/give up/I yield # on] "Surrender? To me? But I'm your own side!" It lowers its voice. "We have a wall for that, my dear. Let's say that you coughed."
+ [refuse; refuse to fight; desert; tell Derring about won't fight/not fight/not going/pacifist/coward/objector; become coward # on] "Stretchers, then!" it cries, not at all put out. "You'll go just as far forward, and have both hands full."
+ [retreat; sound retreat; sound the retreat; say retreat/fall back # on] It has never heard that one. It asks you to hum it again, and makes out that it's an advance, to the rear.
+ [enlist; volunteer; sign; sign up; join Derring; join up; march # on] It has the paper out before you have finished. Your name is on it already, with two dates, and you think that you'll read it at home.
+ [polish/clean/oil Derring/rust/medal # on] You rub up a patch the size of a penny. Your face looks out of it, eighteen years old, in an oval frame.
+ [laugh; laugh/mock/insult Derring # on] "That's it, keep cheerful!" it cries. "There's always one who does voices. We miss him most."
+ [sing; sing Derring; sing lullaby; play lullaby; play Derring lullaby # on] It lets you have one verse. By the second it has put a drum under you, and the thing can be marched to.
+ [smell; smell Derring # on] Brass polish, and under the polish, a field in August that nobody has cleared.

// Before it has taken a shape.
+ [listen; listen creature # on # prowling] A band, a street or two away. Your left foot has heard it already.
+ [smell; smell creature # on # prowling] Wet iron, and new boots.
+ [salute; salute creature; march # on # prowling] "Oh, a natural," says a voice, with a catch in it. "Somebody fetch the tape."
+ [talk creature; ask/tell creature about anything; say anything; shout # on # prowling] {&"Who goes there?" it calls, warmly. "A friend? Of military age?"|Boots mark time while you speak. When you stop, they come on.}
+ [say puss/pussy/kitty/good boy/good dog/easy now/come here/there there; coax creature # on # prowling: too] "Come to you? With all my heart!" it cries. "I have come for all the ones who called."
+ [hide; hide anything; seek somewhere/cover/hiding place # on # prowling: too] You get your head down. A white feather drifts over, and settles on your sleeve. Then another.
+ [run; run anything; flee; say leg it # on # prowling] You run, and a drum picks up the step. Within ten paces it is a charge, and you're at the front of it.
+ [roll mud/dirt/dust; hide/mask/cover/disguise scent/smell # on # prowling: too] You daub yourself with dirt. "That's how they all look," it says tenderly, "by the second week."
+ [throw anything; throw/give anything to creature; feed/lure/distract creature # on # prowling] It is carried off shoulder high. "A sacrifice!" says the voice. "But they always want another."
+ [manifest light/lamp/lantern/torch/candle/fire # on # prowling] The {thing} picks out rows of small bright points, at the height of a breast pocket. There are no faces over them.
+ [manifest anything # on # prowling] "Bring the {thing}, by all means," it calls. "We send everything home afterwards."
+ [become animal # on # prowling] You are {a_thing}, and your ears go back. "Every regiment needs a mascot," it says. "We get through so many."
- -> DONE
