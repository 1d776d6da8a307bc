# kind: creature
# title: Nibbling
# concepts: hunger, dust, cloth
# hd: 1d2
# ac: 1d2+9
# attack: 1
# damage: 1d2-1 memory
# shape: moth
# try: scarf, candle, become mouse
# shape: rat
# try: become cat, sack, become weevil
# shape: slug
# try: spoon, lettuce, salt
# shape: crow
# try: become worm, scarecrow, broom
INCLUDE ../realm.ink
-> DONE

=== appears ===
{foe == "moth": A moth blunders out, flapping like a dropped hymn book. The pattern on its wings is your old bedroom curtains.}
{foe == "rat": A rat sits up, turning something over in its hands and biting round the rim. It is one of your half holidays.}
{foe == "slug": A slug in a felt of grey fluff puts out one eye. Behind it runs a clean wet stripe where nothing ever happened.}
{foe == "crow": A crow hops sideways at you with a thread in its beak. When it tugs, you feel it behind the eyes.}
-> DONE

=== hits ===
The {foe} gets a mouthful. There used to be somebody on the far left at that picnic.
It takes the hem off a summer, and September starts to fray.
You feel a tickle. Your first front door is now no particular colour.
It goes for the second verse of everything.
The {foe} eats a small round hole in a birthday. You can see the next morning through it.
It has the crusts off a conversation. You still know what was said, but did anyone say goodbye?
-> DONE

=== misses ===
The {foe} bites into your seven times table, and finds that something has been there first.
It gets hold of a long sermon, chews for a while, and leaves it.
It settles for the fluff in your pocket.
You think quickly of camphor, and the {foe} backs off.
It tries a grudge of yours, but you have kept that too well aired.
-> DONE

=== shifts ===
It splits down the back seam, and {a_thing} climbs out and eats the husk.
It bursts into fluff. The fluff rolls into a corner and comes back as {a_thing}.
Starting at the far end, it eats itself. What is left, looking round for more, is {a_thing}.
-> DONE

=== follows ===
You have brought the {foe} with you, in a fold of the journey. It has eaten the middle part.
A thread is trailing from your cuff, back the way you came. The {foe} is eating its way up it.
-> DONE

=== falls ===
The {foe} unravels. It was a yard of grey wool and an appetite, and the appetite wanders off.
It goes flat with a puff, and for a moment the air smells of every cupboard you ever hid in.
It was mostly holes. They roll away in all directions.
The {foe} coughs up a button and expires. You know at once which coat, and who sewed it on.
-> DONE

=== things ===
+ [Nibbling # person]
    {foe:
    - "moth": It is the size of two hands, and made of what it has eaten. Even while it chews, it keeps looking round for a light.
    - "rat": Grey flannel, with a bootlace for a tail. It sits with its back to the wall, and stops chewing at anything that might be a purr.
    - "slug": It is wet right through, under the fluff. It goes a long way round the place where somebody once cried, because of the salt.
    - else: A black rag with a beak in it. It's bold enough with you, but it wouldn't come near a coat on a stick.
    }
+ [fluff, dust, crumbs # thing: dust # minor] It's what is left of an afternoon when the good has been had out of it. One sweep of a broom would shift the lot.
+ {foe == "moth"} [wings, pattern, curtains # thing: curtain # minor # is: fixed] Little boats. You used to lie and look at the one that had been cut in half by the hem.
+ {foe == "rat"} [half holiday, holiday, tail # thing: biscuit # minor # is: fixed] The one when it snowed. It has had the walk there and the walk back, and is getting near the sledge.
+ {foe == "slug"} [stripe, trail, slime, eye # thing: slime # minor] It runs straight through the spring when you were nine. You seem to have gone from March to June.
+ {foe == "crow"} [thread, beak # thing: thread # minor # is: fixed] The near end goes into your left eye. You think that it may be the way to your aunt's.

+ [talk Nibbling # on] {~"Mf," it says. It has its mouth full of you.|"Finished with that?" it says, looking at your childhood.}
+ [ask Nibbling about itself/name/who/what are you # on] "Had a name," it says. "Et it."
+ [ask Nibbling about want/why/hungry/hunger/food/eat/eating # on] "Only the edges. Only bits you weren't using. When did you last use that Tuesday? Well, then."
+ [ask Nibbling about memory/memories/back/holiday/taste/mine # on] "Birthdays is nice. Funerals is chewy. Can't give it back, it's gone to fluff."
+ [ask Nibbling about weakness/fear/afraid/full/stop # on] "Never been full," it says. It shudders. "Heard about it."
+ [ask/tell Nibbling about anything; say anything # on] {~It has eaten the end of your sentence before you get there.|"That any good?" it says. "Can I have it after?"|It watches your mouth, in case you drop some.}
+ [befriend Nibbling # on] It nestles into your hand, trembling with gratitude. When you take the hand back, you can't remember getting that scar.
+ [give anything to Nibbling # on] It goes once round the rim of the {thing}, and looks back at your head. It would have to be something filling.
+ [anything Nibbling # on] {~It goes on chewing, and moves round to your other side.|It waits to see whether any crumbs come of that.}

+ {foe == "moth"} [clap; blow Nibbling; blow # on # suited: somewhat] The draught bowls it over. It leaves one of the little boats behind in the air, in powder.
+ {foe == "rat"} [meow; purr; hiss; say meow/miaow # on # suited: somewhat] It isn't a good miaow, but the rat doesn't stay to judge. It runs into its own tail, and some stuffing comes out.
+ {foe == "slug"} [cry; cry Nibbling # on # suited: somewhat] You think of the dog, and lean over it. Two drops land. It fizzes like a dose of salts.
+ {foe == "crow"} [pull/take thread # on # suited: somewhat] You wind it round your finger and haul. Up comes the way to your aunt's, and a good deal of the crow's lining.
+ [manifest camphor/mothball/lavender/cedar # on # suited: well] One whiff of the {thing}, and it knows that it has been put away for the summer. It goes stiff along all its folds.
+ [manifest dumpling/porridge/pudding/toffee; give dumpling/porridge/pudding/toffee to Nibbling # on # suited: well] It gets outside the {thing} in one go, and a strange look comes over it. So this is full. A seam lets go.

+ {foe == "rat"} [take/rescue half holiday; take half holiday back # on # suited: somewhat] You get it by the other side, and it snaps. You have the sledge, and the rat has left a tooth in it.

// Whatever its shape.
+ [memory, my memory, memories, bad memory # thing: memory # minor # is: fixed] You hold one up to the light. The middle is all right.
+ [feed Nibbling; feed/give memory to Nibbling; feed Nibbling memory # on] You offer it the time that you were sick at the wedding. It eats the cake, the band and the fine weather, and leaves you the rest.
+ [take/rescue memory; take memory back; take my memory back # on] You hook a finger into its cheek, and get out some wet grey fluff. There's a bit of a tune in it.
+ [swat/slap/flick Nibbling # on] Your hand comes down on a puff of dust. It has gone up your sleeve, and comes out at the collar, chewing. That would need a proper blow.
+ [shoo; shoo/scare/chase Nibbling; stamp; shout; tell Nibbling about shoo/go away/get off/scram # on] It goes off about a foot, and looks at something else. "Wasn't," it says. Then it is back.
+ [catch/take/trap Nibbling # on] You have it in your cupped hands. It tickles. You open them to see what it was that you'd caught, and why.
+ [eat/bite/taste Nibbling # on] Flannel, mostly, with a faint taste of being seven. "Oi," it says. "That's not right, that isn't."
+ [blow; blow Nibbling/fluff; sneeze; sweep/clean fluff/Nibbling # on] A cloud goes up, and for a moment it's the shape of a tea party. "Was saving that," it says.
+ [listen; listen Nibbling # on] Tick, tick, tick, like a very small person cutting out.
+ [smell; smell Nibbling # on] The back of a drawer.

// Before it has taken a shape.
+ [listen; listen creature # on # prowling] Something is going along the skirting of your mind, and stopping, and going on.
+ [stamp; clap; shoo # on # prowling] The chewing stops. You count eleven, and it starts again, in a year that you were fond of.
+ [talk creature; ask/tell creature about anything; say anything; shout # on # prowling] {&The chewing stops while you speak. When it starts again, you can't think how your sentence began.|Something small says "Mf," from lower down than you were looking.}
+ [say puss/pussy/kitty/good boy/good dog/easy now/come here/there there; coax creature # on # prowling: too] You rub your fingers together, and chirrup. It comes at once, and starts on the name of your first pet.
+ [hide; hide anything; seek somewhere/cover/hiding place # on # prowling: too] You tuck yourself away. There is a small round hole beside your head, and as you watch, it gets bigger.
+ [run; run anything; flee; say leg it # on # prowling] You run, and feel a light, steady tug. It has the end of something, and you are unwinding.
+ [roll mud/dirt/dust; hide/mask/cover/disguise scent/smell # on # prowling: too] You roll in the dirt. "Gravy," says a small voice.
+ [throw anything; throw/give anything to creature; feed/lure/distract creature # on # prowling] It's gone before it lands. "Nice," says something. "What's for after?"
+ [manifest light/lamp/lantern/torch/candle/fire # on # prowling] The {thing} shines through the edges of the place. They have been eaten to lace.
+ [manifest anything # on # prowling] There is a tiny scalloped bite out of the {thing} already. You never saw it come.
+ [become animal # on # prowling] You are {a_thing}, and can hear the jaws. There are a great many more than you had thought, and all one size.
- -> DONE
