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

=== things ===
+ [Ballyhoo # person]
    {foe:
    - "poster": Six colours, on the cheapest paper there is. It would burn in a breath, and any goat would have it for the paste.
    - "balloon": It is stretched so thin that you can see the "ooh" going round inside. It keeps well away from your buttons, and anything else with a point.
    - "huckster": He is all front. He keeps turning to face you, and his eyes go to every dog, and to anybody who might be the law.
    - "peacock": The tail is magnificent, and far too heavy to run with. It has the look of something that has heard about foxes.
    - else: Forty feet of lath and canvas, with a very small forehead. Everybody knows how these end: somebody little, with a stone.
    }
+ [small print, print, bills # thing: document # minor # is: fixed] It runs along the bottom like a line of ants. With your nose on it, you could just read it aloud.
+ [tinsel, sugar, paste # thing: sugar # minor # is: fixed] Spun sugar, most of it. One shower would close the show.
+ [stick, back, curtain # thing: stick # minor # is: fixed] It takes great care that you should only see the front. You could go and look behind.
+ {foe == "balloon"} [knot, string, neck # thing: string # minor # is: fixed] A single hitch, tied in a hurry by somebody leaving town.
+ {foe == "huckster"} [barley-sugar teeth, teeth, coat # thing: sugar # minor # is: fixed] He has sucked the front ones to points, talking.
+ {foe == "peacock"} [tail, marvels, feathers # thing: paper # minor # is: fixed] A mermaid, a two-headed calf, the sea. They are all the same dog.
+ {foe == "giant"} [knee, sawdust # thing: sawdust # minor # is: fixed] There's a split in the canvas, with a loose end hanging at just your height.

+ [talk Ballyhoo # on] {~"A VOLUNTEER! And have we ever met before, friend? We have NOT!"|"Step UP, step UP! You look like a person who's been disappointed before, and could be AGAIN!"}
+ [ask Ballyhoo about itself/name/who/what are you # on] "As seen by the CROWNED HEADS! As banned in NINE kingdoms! I need NO introduction, and here it comes!"
+ [ask Ballyhoo about price/cost/much/ticket/pay/want # on] "Not TEN! Not FIVE! All I ask, friend, is everything that you were looking forward to!"
+ [ask Ballyhoo about show/inside/unicorn/marvel/see/true/real/lie # on] "Every word GUARANTEED to be a word! And it's just about to start! It has been just about to start for THIRTY YEARS!"
+ [ask Ballyhoo about refund/back/weakness/rain/fear # on] "No refunds," it says, in quite a small, ordinary voice. "And nobody goes round the back. Is that a cloud?"
+ [ask/tell Ballyhoo about anything; say anything # on] {~"I'm GLAD you said that! Did everybody HEAR that? And the answer is INSIDE!"|"'ASTONISHING,' says a member of the public!" It is on the bills already.|"All will be REVEALED, friend, in the SECOND half!"}
+ [befriend Ballyhoo; clap # on] It swells by a foot all round. You should never encourage them.
+ [give anything to Ballyhoo # on] "The ORIGINAL {thing}! Recovered at TERRIBLE cost from a member of the public!" It offers you a look, for a penny.
+ [anything Ballyhoo # on] {~"Let's have a BIG hand for the volunteer!" Nothing else comes of it.|"All part of the SHOW, friends!" it cries, and charges somebody for watching.}

+ {foe == "poster"} [read small print/Ballyhoo; peel/pull Ballyhoo # on # suited: somewhat] You get a nail under the bottom corner, and read it out. "Marvel may differ from marvel shown." A long strip comes away with the words.
+ {foe == "balloon"} [untie/pull knot; untie Ballyhoo # on # suited: somewhat] You get it half undone. A great many children say "oh", in a falling tone.
+ {foe == "huckster"} [yawn; yawn/ignore Ballyhoo; haggle; haggle Ballyhoo # on # suited: somewhat] You look at your nails, and say that you saw one like it at Goose Fair for less. He drops his price, and then his voice, and then a tooth.
+ {foe == "peacock"} [look behind Ballyhoo/tail; take/pull stick # on # suited: somewhat] You stroll round the back. "Do you mind?" says whatever has the stick, and half the tail comes down.
+ {foe == "giant"} [pull/open knee; measure Ballyhoo # on # suited: somewhat] You take hold of the loose end and walk off with it, counting aloud. By the time that the sawdust stops, he is the tallest giant in the parish.
+ [manifest critic/inspector/heckler/sceptic # on # suited: well] The {thing} sits down in front, with folded arms. "Go on, then," says the {thing}. Nobody has ever said that to it before.
+ [manifest rain/rainstorm/drizzle # on # suited: well] It comes on steadily. The gilt runs, the sugar runs, and the capital letters go soft and lie down.

// Whatever its shape.
+ [ticket, tickets # thing: ticket # minor # is: fixed] ADMIT ONE, it says, and on the back, THAT YOU WERE HAD.
+ [look behind Ballyhoo; go behind Ballyhoo # on # suited: somewhat] You feint left and go right. The back of the {foe} is brown paper, with last year's town crossed out. "Not OPEN to the PUBLIC!" it shrieks, and creases itself turning round.
+ [boo; boo/heckle Ballyhoo; heckle; jeer; hiss # on] "BOOED by THOUSANDS!" it cries, and takes a bow. Any noise will do. It's the ones who wander round the back that it watches.
+ [insult Ballyhoo; tell Ballyhoo about liar/fraud/fake/swindle/cheat # on] "The GREATEST liar of the AGE, friend! Accept NO imitations!"
+ [ask Ballyhoo about money back/my money/a refund; demand refund # on] "CHEERFULLY refunded! At the little window! In the town that we have just LEFT!"
+ [buy/take ticket; pay; pay/bribe Ballyhoo # on] It tears a ticket in two, and keeps both halves. "That admits you to the QUEUE!"
+ {foe != "huckster"} [no; tell Ballyhoo about no thanks/no thank you/not interested/seen better/seen it/boring/bored; yawn; yawn/ignore Ballyhoo # on] "A CONNOISSEUR! Then this is not for YOU, friend. For YOU there's the OTHER tent." You catch yourself looking round for it.
+ [lick/taste/eat Ballyhoo/tinsel # on] You get a mouthful as big as a pillow. By the time that your teeth meet, it's a speck of grit.
+ [draw moustache; draw/write Ballyhoo; draw moustache on Ballyhoo # on] You give the {foe} a moustache. "NOW with MOUSTACHE!" It goes up a penny.
+ [smell; smell Ballyhoo # on] Hot sugar, trodden grass, and a lion that left some years ago.

// Before it has taken a shape.
+ [listen; listen creature # on # prowling] A steam organ, two fields off. It's playing the bit just before the tune.
+ [smell; smell creature # on # prowling] Toffee, beginning to catch. Your hand has gone to your pocket by itself.
+ [talk creature; ask/tell creature about anything; say anything; shout # on # prowling] {&"A QUESTION from the floor!" booms a voice, from no direction. "All will be REVEALED!" A drum begins to roll.|"LOUDER, friend, they can't hear you at the BACK!" There is nobody at the back. Something claps there.}
+ [say puss/pussy/kitty/good boy/good dog/easy now/come here/there there; coax creature # on # prowling: too] "The volunteer will now TAME the BEAST!" it cries. "With the BARE VOICE! Children at the front, where they can SEE!"
+ [hide; hide anything; seek somewhere/cover/hiding place # on # prowling: too] You get down out of sight. A ring of limelight slides along the ground, and stops on you. "AND HERE IT COMES NOW!"
+ [run; run anything; flee; say leg it # on # prowling] You run. Bills go up ahead of you, still wet, with your face on them. LAST NIGHT, they say.
+ [roll mud/dirt/dust; hide/mask/cover/disguise scent/smell # on # prowling: too] You rub yourself over with whatever is underfoot. "THE WILD THING OF THE MARSHES!" it roars, and puts up the price.
+ [throw anything; throw/give anything to creature; feed/lure/distract creature # on # prowling] It vanishes in mid-air, to a cymbal. "And for my NEXT trick, I shall need something LARGER!"
+ [manifest light/lamp/lantern/torch/candle/fire # on # prowling] The {thing} lights up a painted flat, where there was distance a moment ago. Two feet show underneath.
+ [manifest anything # on # prowling] "NEVER before seen on ANY stage!" You still have the {thing}, but there's a ticket on it.
+ [become animal # on # prowling] You are {a_thing}. Somewhere close, a cage on wheels is being lettered.
- -> DONE
