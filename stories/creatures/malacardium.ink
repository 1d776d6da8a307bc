# kind: creature
# title: Malacardium
# colour: red
# concepts: muscle, rhythm, blood, blasphemy, shame
# hd: 1d6
# ac: 1d6+12
# attack: 1d6+4
# damage: 1d3 ego
# inflicts: disheartened
# quirk: apologetic
# sanity: 0/1d6
# shape: dirty child
# try: mud, soap, become goose
# shape: heretic
# try: become angel, sponge, bible
# shape: dancers
# from: 2
# try: become wolf, fiddle, marbles
# shape: vampire
# from: 4
# try: become bear, garlic, blood
# shape: flesh golem
# from: 5
# try: needle, become elephant, fire
INCLUDE ../realm.ink

/* picture
                        _||_ _||_
                       (  o V o  )
____/\  ______/\  _____ \  ---  / _____/\  ______/\  ____
      \/        \/       `-._.-'         \/        \/
*/

-> DONE

=== appears ===
{foe == "dirty child": A child stands in your way, black to the elbows with something that has clotted. It has the scab you had at six. "I told," it says.}
{foe == "heretic": A man in a scorched paper hat kneels down and begins your bedtime prayer. He has the version that you said under your breath.}
{foe == "dancers": The dancers have left off their skins, to move more freely. They stamp in time with your pulse, and when it quickens they glance at one another.}
{foe == "vampire": A vampire lays two fingers on your wrist. It drinks only what comes up into the face. "Tell me about the letter," it says.}
{foe == "flesh golem": It has to stoop, and it is sewn from every part of yourself that you have stood sideways to hide. Somebody has taken great care over the stitches.}
-> DONE

=== hits ===
It says what you thought at the funeral. It uses your voice, with the little laugh.
A warm hand closes round your heart and keeps time. Then, to show that it can, it leaves one out.
It forgives you, item by item. You had not known about the fourth.
You blush until it comes through and runs down inside your collar.
It does your walk.
It shows you your best friend's face, just after you have left the room. You have never seen them look so rested.
It licks a thumb and rubs at a mark on your cheek, and goes on rubbing until you both understand that it's you.
"I'm the only one who knows you," it says, "and I stayed." You are horribly grateful.
{has("apologetic"): "Sorry," you say, as it gets in under your ribs. You breathe out to make room.}
{calling == "paladin" or calling == "mist-priest": "All those nights on your knees," it says. "Who did you think was listening?"}
-> DONE

=== misses ===
It names the worst thing you ever did. You have done worse since, and keep very still.
It snatches on the beat, but fright has made your heart skip.
It brings up the business at the wedding. You have been telling that one yourself for years.
You duck. Something wet goes on tenderly stroking the place where your face was.
It starts on your mother's voice and gets the accent wrong.
{has("boastful"): It lists your failings. You had no idea that there were so many, and ask if it is a record.}
-> DONE

=== shifts ===
It turns inside out, by way of the mouth. The lining is {a_thing}.
It clenches, and when it lets go it is {a_thing}, still wet.
"Is this better?" it asks, as {a_thing}. "I only want to be what you deserve."
-> DONE

=== follows ===
You stop for breath, and put a hand to your chest. There is already one there.
Red footprints lead in ahead of you. It knew where you would run.
-> DONE

=== falls ===
It beats, and beats, and you catch yourself waiting for the next one.
It opens its mouth to tell everybody, and out comes something quite small that you did when you were eight.
At last it notices you looking. It tries to cover itself, and folds up smaller and smaller behind its own hands.
All the blood runs out of the {foe} and goes home to various people. Your feet are warmer.
-> DONE

=== things ===
+ [Malacardium, heart, shame # person]
    {foe:
    - "dirty child": About six, and it has been crying so as to be believed. Nobody has ever taken it by the ear and put it in a bath.
    - "heretic": His hat is only paper, and has been in one fire already. He flinches at the holy words, even as he spoils them.
    - "dancers": You can see every muscle take its turn. None of them looks down. If one of them lost the beat, or trod on something that rolled, they would all go.
    - "vampire": It is flushed with other people's blushes. It has read all the old stories about itself, and keeps to them, and is breathing carefully through its mouth in case you've been cooking.
    - else: Those are your thighs, and that is your chin from below. It is all held together by one long, dry thread.
    }
+ [pulse, beat, rhythm, heartbeat # thing: rhythm # minor] It is yours. It has only borrowed it, and it would be lost if you changed step.
+ [blood, footprints # thing: blood # minor] None of it is its own. It was all got by embarrassment.
+ {foe == "dirty child"} [scab, elbows, dirt # thing: dirt # minor # is: fixed] Left knee, shaped like a boot. You said that you had been pushed, and a boy called Aldous was kept in.
+ {foe == "heretic"} [paper hat, hat # thing: paper hat # minor # is: fixed] It has devils painted round it, and what he did. The handwriting is yours.
+ {foe == "dancers"} [skins, skin # thing: skin # minor # is: fixed] Folded, in a row, with the shoes on top.
+ {foe == "vampire"} [letter # thing: letter # minor # is: fixed] You burned it. You watched it burn. It is sticking out of the vampire's cuff.
+ {foe == "flesh golem"} [stitches, stitch, seam, thread # thing: thread # minor # is: fixed] Tiny and even. They were done at night, over many years, by somebody who couldn't sleep.

+ [talk Malacardium # on] {~"You needn't introduce yourself," it says. "I was there."|"You've got that voice on," it says. "The one for people who don't know."}
+ [ask Malacardium about itself/name/who/want/why # on] "I'm what turns over when you're nearly asleep and you think of it again. I don't want anything. I only want you to have a good look."
+ [ask Malacardium about letter/funeral/wedding/told/secret/know # on] "Shall I say it out loud? Here? No, you're right. Let's keep it for when there are more people."
+ [ask Malacardium about weakness/fear/afraid/beat/stop/forgiveness/mercy # on] The beat stumbles. "Nobody's going to let you off," it says quickly. "Who would? Who have you asked?"
+ [ask Malacardium about god/gods/prayer/heaven/sin # on] "Oh, He heard," it says. "He asked me to deal with it."
+ [ask/tell Malacardium about anything; say anything # on] {~"Is that how you want to put it?" it asks. "You'll be going over that later."|It says it back to you, exactly as you said it. Is that what you sound like?|"Yes," it says tenderly. "That's just the sort of thing that you would say."}
+ [apologise; apologise Malacardium # on] "Again," it says, with its eyes shut. "Slower." Sorry is what it lives on. It is the other thing, the one that comes after, that it couldn't bear.
+ [befriend Malacardium # on] It comes into your arms at once, hot and wet, and fits. "There," it says. "Who else would have you?"
+ [give anything to Malacardium # on] "You always give presents when you've done something," it says.
+ [anything Malacardium # on] {~It lets you, and watches you do it. "We'll keep that one," it says.|"Go on," it says. "I love it when you try."}

+ {foe == "dirty child"} [forgive/hug Malacardium; forgive me # on # suited: somewhat] "You were six," you say. It stares at you. A clean streak starts under one eye, and runs all the way down.
+ {foe == "dirty child"} [wash/clean Malacardium/scab # on # suited: somewhat] You spit on your cuff, and take it by the chin. It screams that it will tell. There is less child under the dirt than you expected.
+ {foe == "heretic"} [pray; bless Malacardium # on # suited: somewhat] You say it the way that you were taught, with the bit about the cat. He has to shout to keep his own words straight, and his hat begins to smoke.
+ {foe == "dancers"} [dance; dance Malacardium; clap # on # suited: somewhat] You join in, in your own time, which has never been anybody else's. The nearest tries to follow you and pulls something. You can see which.
+ {foe == "vampire"} [confess; confess Malacardium; tell Malacardium about the letter/truth # on # suited: somewhat] You tell it about the letter, all of it, in the voice of someone giving directions. Nothing comes up into your face. It sucks, and gets air.
+ {foe == "flesh golem"} [pull/untie stitches; unpick stitches/Malacardium # on # suited: somewhat] You find the end, and draw out a yard. Your knees drop off it. On their own they are perfectly ordinary knees.
+ [manifest grandmother/mother/friend # on # suited: well] It tells the {thing} everything, with dates. "Oh, that," says the {thing}. "We all knew about that." You hear it miss a beat, and then the next.
+ [manifest metronome/drum # on # suited: well] The {thing} sets up a beat a shade slower than its own. It tries to keep both, and something tears.

// Whatever its shape.
+ [forgive me/Malacardium; tell Malacardium about forgive myself/I forgive/forgive you # on # suited: somewhat] You pick one, not the worst, and let yourself off. It is like putting down a bucket. "You can't," it says. "That's not for you to," and the beat comes in late.
+ [confess; confess Malacardium; tell Malacardium about I did it/my fault/guilty/confess # on] You tell it one. It moves its lips along with you. "And the other," it says. "The one that you told me that one instead of."
+ [tell Malacardium about not ashamed/no shame/don't care/so what/no regrets/proud; shrug # on] "No," it agrees. It lays something cool against your cheek, so that you can feel how hot the cheek is.
+ [tell Malacardium about only a child/was young/long ago/not my fault/everyone does/didn't mean # on] "That's very good," it says. "Is that the one that you use at three in the morning? Does it work?"
+ [laugh; laugh/mock Malacardium # on] It's the little laugh. You hear it as it comes out, and you see it go on the list.
+ [pray; bless Malacardium # on] It says the responses. It is half a word ahead of you, and you begin to follow.
+ [wash/clean Malacardium/blood/me # on] It comes off quite easily, on to you.
+ [hold breath; hold my breath; calm down; slow pulse; breathe # on] You try to slow it. The beat gets huge and far apart, and in each gap there is time to remember something.
+ [dance; dance Malacardium # on] You manage three steps. Then you see yourself from where it's standing.
+ [listen; listen Malacardium/pulse # on] You did. You did. You did.
+ [smell; smell Malacardium # on] A wet bed, going cold, and somebody's step on the landing.

// Before it has taken a shape.
+ [listen; listen creature # on # prowling] A thud, and a smaller thud. It's the sound that you hear in the pillow, but it is over there.
+ [pray # on # prowling] You get as far as "forgive us". "Which?" says something, close by, and waits.
+ [talk creature; ask/tell creature about anything; say anything; shout # on # prowling] {&Nothing answers but a beat, long and short. You put a hand to your chest, and yours has fallen in with it.|"That's not what you said at the time," says something, very low.}
+ [say puss/pussy/kitty/good boy/good dog/easy now/come here/there there; coax creature # on # prowling: too] You call it softly. It knows that voice. It was there on the last occasion that you used it, and it knows what you wanted.
+ [hide; hide anything; seek somewhere/cover/hiding place # on # prowling: too] You hide, and hold your breath. The beat is in here with you. It has always had the best places.
+ [run; run anything; flee; say leg it # on # prowling] You run, and your heart pounds. That is what it's following.
+ [roll mud/dirt/dust; hide/mask/cover/disguise scent/smell # on # prowling: too] You smear yourself with filth. "Yes," it says. "That's more like you."
+ [throw anything; throw/give anything to creature; feed/lure/distract creature # on # prowling] It isn't touched. "You always think that you can give people things," it says, "afterwards."
+ [manifest light/lamp/lantern/torch/candle/fire # on # prowling] The {thing} shows wet red prints, going round you. You find that you don't want to be lit.
+ [manifest anything # on # prowling] "Now you think of {a_thing}," it murmurs. "Now, when it's for you."
+ [become animal # on # prowling] You are {a_thing}, with a quick small heart. "You can't get out of it by being dumb," it says. "It was still you."
- -> DONE
