# kind: creature
# title: Ravel
# concepts: frost, thistledown, thread, forgetting
# hd: 1d4+1
# ac: 1d4+9
# attack: 1d3
# damage: 1d2 memory
# inflicts: homesick
# quirk: nameless
# shape: thistle
# try: become donkey, bellows, scythe
# shape: spider
# try: thimble, broom, become wren
# shape: stoat
# from: 2
# try: become eagle, egg, trap
# shape: snowman
# from: 3
# try: scarf, bonfire, salt
# shape: blizzard
# from: 5
# try: fan, shovel, become yak
INCLUDE ../realm.ink
-> DONE

=== appears ===
{foe == "thistle": A thistle has gone to seed, white with frost. Each tuft that leaves it is tied to a thread, and you feel a small tug behind the ear.}
{foe == "spider": A spider made of hoar frost is going backwards round a web, taking it in. It finishes, and feels about for your loose end.}
{foe == "stoat": A white stoat is dancing, over and over, with a bit of wool in its teeth. It's lovely to watch. The wool is the colour of your first bedroom.}
{foe == "snowman": A snowman sits with its hands held out, and a skein looped over them. It's wearing a hat that you used to have, and had forgotten until now.}
{foe == "blizzard": The far side of the hill goes, and then the near side. It's all coming towards you in short white lengths.}
-> DONE

=== hits ===
It pulls, and yesterday runs out, row by row, with a pleasant little stutter.
The {foe} breathes on a face you know. It ferns over from the edges.
Something lifts off you and floats away, catching the light. You wonder whose it was.
You had come here to do something. You stand with one hand out, in case it's that.
It takes the name of your street, and leaves you the way there.
The {foe} draws out one long thread, and two summers that were sewn together fall apart.
{form != "": It unpicks the {form} down to the shoulders. You can't think what you had on underneath.}
{has("ravenous"): It takes every dinner you have ever eaten. You had thought that you were hungry before.}
-> DONE

=== misses ===
It comes to a knot, something that you did at twelve and have never been able to forget.
The {foe} gets hold of a tune, and pulls, and there's more of it, and more, all chorus.
You say your own address, firmly, and the thread goes slack.
The frost reaches someone you love, and runs off as water.
The wind changes, and it gets a faceful of its own down.
-> DONE

=== shifts ===
It runs itself out to a heap of crinkled wool, and casts on {a_thing}.
It blows apart. Where the down settles, there is {a_thing}.
It thaws a little, and freezes again as {a_thing}.
-> DONE

=== follows ===
Your cuff has been getting shorter all the way here. The {foe} arrives, winding.
There's rime in your footprints, and the {foe} is in the last but one.
-> DONE

=== falls ===
You find its own loose end, and walk away with it.
The {foe} loses its thread. It looks at you, hoping for a hint, and melts.
One good breath, and it's seed, going away over the wall.
It sinks to a wet patch. Several things that you meant to do last week come back to you.
-> DONE

=== things ===
+ [Ravel # person]
    {foe:
    - "thistle": One dry stalk, and a head that a good puff would empty. A donkey would think it a delicacy.
    - "spider": Eight needles of frost, going like an aunt's. A broom would have it down in one, and so would any small bird.
    - "stoat": It is knitted, in white two-ply, with a black tip. It dances to keep your eyes off the sky, which is where its own keep going.
    - "snowman": It has been rolled out of mornings that you've forgotten. It is sweating slightly, just from being near you, and wouldn't care for a fire or a pinch of salt.
    - else: Every flake is a snipped end. There's no middle to hit, but it could be waited out, in a thick enough coat, or met with a thaw.
    }
+ [thread, wool, loose end, end, skein, yarn # thing: thread # minor # is: fixed] It comes from just behind your ear, crinkled from having been something. A knot would stop it running.
+ [frost, rime # thing: frost # minor] It makes ferns on whatever you have stopped thinking about. A breath would shift it.
+ {foe == "thistle"} [tufts, seed, down, stalk # thing: seed # minor # is: fixed] There goes the name of the boy who had the ferret. There goes the ferret.
+ {foe == "spider"} [web # thing: web # minor # is: fixed] It was how everybody that you know is related. There's about a cousin left.
+ {foe == "blizzard"} [hill, flakes, snow # thing: snow # minor] You catch one on your sleeve. It is a quarter of an inch of somebody saying goodbye.
+ {foe == "snowman"} [hat # thing: hat # minor # is: fixed] Red, with a bobble. You left it on a gate, and cried until you were sick. How could you have lost that?

+ [talk Ravel # on] {~"Oh, hello," it says. "It's, don't tell me. No, it's gone. Has it gone for you too?"|"You've got a little thread," it says. "Just there. Shall I?"}
+ [ask Ravel about itself/name/who/what are you # on] "I'm the, oh, you know. When you go into a room. It begins with, no, it doesn't."
+ [ask Ravel about want/why/thread/wool/making/knitting # on] "I was going to make something with it. I've got ever such a lot now. It was going to be a, with sleeves."
+ [ask Ravel about memory/memories/home/street/back/hat/yesterday # on] "Was that yours? I put it down somewhere. It was only a moment ago, or else years."
+ [ask Ravel about weakness/fear/afraid/knot/knots/warm # on] "I don't like those lumpy ones. That people put in handkerchiefs. Now why did I tell you that?"
+ [ask/tell Ravel about anything; say anything # on] {~"Sorry, what was the beginning?" You find that you couldn't say.|"That reminds me," it says, and waits. "No."|"Go on," it says, winding, and your sentence gets shorter from the front.}
+ [befriend Ravel # on] "How kind," it says. "Are we friends?" You have an idea that you may be, from school. Your arm has gone numb.
+ [give anything to Ravel # on] "Oh, a, one of those," it says. For a moment you can't think what it's called either.
+ [anything Ravel # on] {~Halfway through, you forget what it was going to achieve.|"Oh, are we doing that?" it says. "What is it?"}

+ {foe == "thistle"} [blow; blow Ravel/tufts # on # suited: somewhat] One o'clock, two o'clock. By four it is bald down one side.
+ {foe == "spider"} [tie thread/knot; clean/shake web # on # suited: somewhat] You give the line a twist and a jerk, and there's a knot in it. The spider runs into that at full speed, and two legs snap off.
+ {foe == "stoat"} [pull/take thread # on # suited: somewhat] You pull back. The wool turns out to be continuous with the stoat, and it dances on for a bit without its hind end.
+ {foe == "snowman"} [hug/warm Ravel; take hat # on # suited: somewhat] You hold it tight, and get your hat back while you're there. When you let go, it has a waist.
+ {foe == "blizzard"} [remember; recite; say my name/address # on # suited: somewhat] You shout your name, your street, and everyone in your class, by desks. A patch clears round you, about the size of a schoolroom.
+ [manifest knot/handkerchief/diary # on # suited: well] It pulls, and comes up against the {thing}, and for the first time in its life is reminded of something. It comes out in holes.
+ [manifest knitting needle/grandmother/loom # on # suited: well] The {thing} gets hold of its other end, and begins turning it into a sock, faster than it can undo.

// Whatever its shape.
+ [tie/knot thread; tie knot; tie a knot; tie knot in thread # on # suited: somewhat] You make a granny, close up behind your ear. The {foe} gives its next pull, and comes undone a little at its own end.
+ [breathe; breathe/blow Ravel/frost; breathe on Ravel/frost; warm Ravel/frost # on] You huff on it. A hole opens in the frost, the size of a penny, with your old street in it. It would take far more warmth than you have in you.
+ [cut/bite/break thread # on] You have it between your teeth, when you wonder how much of you is on the other side. Better to knot it.
+ [pull/take/wind thread; wind up thread; pull back on thread # on] You get back a few yards, and wind them round your hand. It's all there, but it isn't anything. It may have been a birthday.
+ [knit; knit/mend/sew thread/Ravel/me; knit Ravel back; knit it back # on] You try it on your fingers, and get a row of last week, with an uncle in it who wasn't there. This wants needles.
+ [follow thread # on] It goes twice round the {foe}, off through some cold grass, and in behind your other ear.
+ [tuck/hide thread; tuck in thread # on] You poke it in behind your ear. "Oh, that's neater," it says. "Now there's just that one at your wrist."
+ [remember; recite; remember bedroom; remember my bedroom; remember home; say my name # on] You go over it firmly, from the beginning. "Oh, that's a nice one," it says. "I hadn't seen that. Where does it start?"
+ [ask Ravel for thread; say give it back; ask Ravel about give it back/it back # on] "Of course, do," it says, and holds out a ball as big as a cabbage. "Which of it were you?"
+ [listen; listen Ravel # on] Pip, pip, pip, pip. It's the sound of stitches leaving.
+ [smell; smell Ravel # on] Cold wool, and something else. Oh, what is it? They had it in that house.

// Before it has taken a shape.
+ [listen; listen creature # on # prowling] Somebody nearby is saying, "Now, what did I come in for?" It is you that it came in for.
+ [shiver # on # prowling] You shiver, and something works loose behind your ear.
+ [talk creature; ask/tell creature about anything; say anything; shout # on # prowling] {&"Sorry, what was that?" says a soft voice. You go to repeat it, and there's only a crinkled end.|Your words come out as white breath. Something winds them in.}
+ [say puss/pussy/kitty/good boy/good dog/easy now/come here/there there; coax creature # on # prowling: too] You crouch, and call it by a pet name. "Oh, is that me?" it says, and takes it. You can't think whose it was.
+ [hide; hide anything; seek somewhere/cover/hiding place # on # prowling: too] You hide. A thread runs from behind your ear, out into the open. It lifts, and goes taut.
+ [run; run anything; flee; say leg it # on # prowling] You run, with a small stutter at the back of your head. After twenty paces you can't think why, and slow down.
+ [roll mud/dirt/dust; hide/mask/cover/disguise scent/smell # on # prowling: too] You rub dirt over yourself. Frost grows on it, in ferns, and makes you much easier to see.
+ [throw anything; throw/give anything to creature; feed/lure/distract creature # on # prowling] It comes undone in the air, into one long strand, which is drawn away. Then the pulling is on you again.
+ [manifest light/lamp/lantern/torch/candle/fire # on # prowling] The {thing} shows the air full of fine white threads. They all begin at you.
+ [manifest anything # on # prowling] Rime creeps over the {thing}. You say its name to yourself, and keep on saying it.
+ [become animal # on # prowling] You are {a_thing}, and your back prickles with cold. You have an idea that you used to be something else.
- -> DONE
