# kind: creature
# title: Laculum
# colour: slate
# concepts: rounded edges, steel, bone, sound
# hd: 1d8+1
# ac: 1d8+12
# attack: 1d8+1
# damage: 1d4-1 memory
# quirk: humming
# sanity: 0/1d4
# shape: bald swordsman
# try: magnet, become knight, feather
# shape: giant skull
# try: become dog, sword, sledgehammer
# shape: marching band
# from: 4
# try: trumpet, marbles, become bull
# shape: metal cloud
# from: 5
# try: umbrella, magnet, become eagle
# shape: train
# from: 7
# try: become horse, landslide, pothole
# shape: bone cathedral
# from: 8
# try: candle, become hyena, wrecking ball
INCLUDE ../realm.ink

/* picture
              .-o---o---o-.
 (  (  ( (   (  (_)   (_)  )   ) )  )  )
 (  (  ( (    `.    o    .'    ) )  )  )
    o   o   o   UUUUUUUUU   o   o   o
*/

-> DONE

=== appears ===
{foe == "bald swordsman": A bald man draws a sword with no point and no edge, and sets it ringing. "Anything sharp in there?" he says, looking at your head. "Anything that still hurts? I'll soon have that smooth."}
{foe == "giant skull": A skull as high as a hayrick rolls up, sucking something. It was somebody's first love, and it's nearly down to the pip. The steel teeth part for you.}
{foe == "marching band": A band wheels towards you, with trombones that go in at the mouth and join on. They play every tune on one note. Wherever they have marched, the past is as flat as a lawn.}
{foe == "metal cloud": A riveted cloud comes down, humming, and begins to rain steel beads. They patter on all that you remember, and you feel the corners start to go.}
{foe == "train": A row of bone carriages arrives on two steel rails, with no horse. Nobody has invented it yet. Its whistle takes the tops off your thoughts.}
{foe == "bone cathedral": A cathedral lowers itself, all knuckle, with its bells going. Its steps have been worn hollow by people who came in with a grief, and went out wondering what they had come for.}
-> DONE

=== hits ===
The note goes through the worst day of your life. It was mixed, on the whole, with some sunny spells.
It rings against your head. You had a brother, or a bother, or a broth.
Somebody once said a thing that you could never forgive. You feel it being filed down to "Good morning".
The {foe} rubs the corners off a face that you were fond of. It looks like anybody's egg.
It rolls over your childhood, and leaves it happy.
You feel the chime in your shins. There's a scar on one of them, and now there's no reason for it.
A name that you could never hear without flinching goes by, and you think, what a nice name.
It takes the sting out of an old love. That was what had been holding it together.
{has("angry"): You are still furious, but it has had what about.}
{has("humming"): You catch yourself humming along. It's glad of the help.}
-> DONE

=== misses ===
The {foe} sounds a note a little flat of you.
It lunges, but it has worn itself so smooth that it slides off.
You happen to be thinking of nothing, and it polishes that.
The clang goes by overhead. Some way off, a bird gets over something.
It tries a thing that your mother once said about your ears, and blunts itself.
It starts on your best story. You have told that so often that there's no edge left to take.
You grip an old embarrassment by the blade until the ringing has passed.
-> DONE

=== shifts ===
It melts, rings like a struck mould, and turns out as {a_thing}.
You have put a dent in it, and it can't bear that. It rubs and rubs until it is {a_thing}.
It changes key. In this key it is {a_thing}.
-> DONE

=== follows ===
You had taken the ringing for your own ears. The {foe} has come too.
You can't remember what you were running from, and feel much better. Then the {foe} rolls in.
-> DONE

=== falls ===
It develops a corner, and dies of it.
The note stops. Everything that ever hurt you hurts again, and you go over it all, counting, like a shepherd.
It winds down like a dropped plate, faster and faster, and lies flat.
The {foe} cracks across, and spills all the edges that it ever took. Here and there in Teradar, somebody wakes up crying and knows who for.
-> DONE

=== things ===
+ [Laculum # person]
    {foe:
    - "bald swordsman": No eyebrows, no knuckles, no opinions. He is steel under the skin, and leans slightly to the north. His sword could not cut butter, and he would be helpless against one that could.
    - "giant skull": Old bone, worn as thin as a teacup on top. A heavy enough hammer would go straight in, and any dog would think that it had died and been rewarded.
    - "marching band": Forty of them, in perfect step, with their eyes on the music. Not one is looking at the ground.
    - "metal cloud": Ten tons of plate, held up by the hum. Everything in it is iron, down to the rain, and it has never been out in real wet.
    - "train": Nothing could stand in front of it. But it can go only where the rails go, and it's trusting them to be there.
    - else: It all leans on itself, rib against rib. One great swinging blow would do it, or anything with the jaws for marrow.
    }
+ [note, hum, ringing, chime, sound # thing: noise # minor] It's the note that a wet finger gets from a glass. While it lasts, nothing seems to have mattered much. Something thick and soft would stop it.
+ {foe == "bald swordsman"} [sword, blade # thing: sword # minor # is: fixed] It is like a very long spoon handle. It only works while it's ringing, and a hand would stop that.
+ {foe == "giant skull"} [steel teeth, teeth, pip, first love # thing: tooth # minor # is: fixed] You get a glimpse of the pip as it goes round. It still has a bit of ribbon on it.
+ {foe == "marching band"} [trombones, trombone, music, drum # thing: trombone # minor # is: fixed] The music is one note, with a repeat sign. They would be lost if anybody sang another.
+ {foe == "metal cloud"} [beads, rivets, rain # thing: bead # minor # is: fixed] Each bead was a sharp remark once. One of the rivets overhead is standing a little proud.
+ {foe == "train"} [rails, carriages, whistle, cord # thing: rail # minor # is: fixed] Through the windows you see rows of people with pleasant expressions. A red cord runs above them, which it says you mustn't pull.
+ {foe == "bone cathedral"} [bells, steps, knuckles # thing: bell # minor # is: fixed] Nobody has wept on those steps for a thousand years. They are seen to before they get that far.

+ [talk Laculum # on] {~"There, now," it says. "You've been carrying that about for years, haven't you? Hold still."|"No hard feelings," it says. It is a promise.}
+ [ask Laculum about itself/name/who/what are you # on] "People call me Time, but he's much slower, and he misses bits."
+ [ask Laculum about want/why/smooth/edges/corners/help # on] "You might cut yourself. All those people with corners on, that you keep picking up. Wouldn't you rather have a nice bowl of pebbles?"
+ [ask Laculum about pain/grief/hurt/love/brother/mother/memory/memories # on] "Was it very bad? It wasn't so bad. It was all a long time ago, and for the best. Who are we talking about?"
+ [ask Laculum about weakness/fear/afraid/silence/rust # on] The note wavers. "I don't care for a silence," it says. "Things come up in them."
+ [ask/tell Laculum about anything; say anything # on] {~"Mmmm," it says, and goes on saying it until you can't think what you were so worked up about.|"I'm sure there was a lot to be said on both sides."|"Never mind," it says. You very nearly don't.}
+ [befriend Laculum # on] Your hand slides off. It likes you just as much as it likes everybody.
+ [give anything to Laculum # on] It hums over the {thing} for a moment. You snatch it back while it still has a shape.
+ [anything Laculum # on] {~It slides off, like everything else.|"That's right," it hums. "Get it all out of your system."}

+ {foe == "bald swordsman"} [take/touch/stop sword # on # suited: somewhat] You close your bare hand on the blade. The ringing stops, and in the quiet he remembers something about his father.
+ {foe == "giant skull"} [take/rescue steel teeth # on # suited: somewhat] You go in to the shoulder, and get the pip. There's one sharp end left. You jam it between two back teeth, and the skull bites down.
+ {foe == "marching band"} [sing; whistle; sing/whistle Laculum; shout halt; say halt/about turn # on # suited: somewhat] You give tongue, a semitone off. The front rank falters, and the second rank goes in at the back of its heads.
+ {foe == "metal cloud"} [pull/take beads # on # suited: somewhat] You get your nails under the proud rivet, and hang. It comes out with a squeak, and the hum develops a rattle.
+ {foe == "train"} [pull rails # on # suited: somewhat] You reach in at a window, and pull the cord. Every carriage runs into the one in front, with a noise like a dropped tray of dominoes.
+ {foe == "bone cathedral"} [cry; mourn; remember # on # suited: somewhat] You sit down on the steps and think of the worst one, by name, on purpose. A crack goes up the west front.
+ [manifest grudge/grief/thorn/splinter # on # suited: well] It sets to work on the {thing}, and the {thing} only gets sharper. A long curl of steel comes off it, screaming.
+ [manifest felt/mattress/cotton wool # on # suited: well] The {thing} goes over it, and the note says "Mb". Without that it is only a heap of blunt things, and some fall off.

// Whatever its shape.
+ [grief, my grief, pain, my pain, worst memory, my worst memory, brother, my brother # thing: grief # minor # is: fixed] It's where you left it, with the point outwards. You had never thought of it as something that could be taken away.
+ [remember; remember/hold/keep grief; think about grief; think of grief # on # suited: somewhat] You take hold of it by the sharp end: the day, the room, what was on the table. It hurts exactly as much as it did. The {foe} runs on to that, and there's a long bright scratch down it.
+ [cry # on] "Nearly all out," it hums, and holds something under your chin. The drops are steel by the time that they land. Crying is no trouble to it, so long as you forget who for.
+ [yes; tell Laculum about still hurts/it hurts/want to keep/leave it/it's mine # on] "Still? After all this time?" It comes a little closer. "Show me where."
+ [tell Laculum about smooth me/let it smooth/take it away/go ahead/make it stop; surrender; submit # on] You bow your head. It's lovely, like getting into a bath. Somebody's face begins to go, at the chin, and you find that you have jerked away.
+ {foe != "marching band"} [sing; hum; whistle; sing note; sing different note; sing Laculum # on] You start a third above it. The note leans on yours, quite gently, and by the end of the breath there is only the one.
+ [scream; shout; shout Laculum # on] It goes out of you jagged, and comes back off the {foe} as "ah".
+ [cover ears; cover my ears; block my ears; plug my ears # on] It comes up through your heels instead. You are bone too, and carry it very well.
+ [insult Laculum; swear; tell Laculum about something sharp # on] You say the most cutting thing that you know. It drops at your feet, and rolls.
+ [sharpen Laculum; scratch Laculum # on] There is nowhere to begin. You go all round the {foe}, looking for something that was once an edge.
+ [listen; listen Laculum/note # on] You listen for a moment. It may have been a moment. You were angry about something when you began.

// Before it has taken a shape.
+ [listen; listen creature # on # prowling] One note, with no beginning. You think that it may have been going on all your life, and has only now turned this way.
+ [hum; sing # on # prowling] You try a tune. The high parts come down, and the low parts come up.
+ [talk creature; ask/tell creature about anything; say anything; shout # on # prowling] {&A low note comes in under your words, and takes the ends off them.|You speak, and hear only the vowels. The hum is a little nearer.}
+ [say puss/pussy/kitty/good boy/good dog/easy now/come here/there there; coax creature # on # prowling: too] "There, there," you say. "There, there," it agrees, so much better that you can't recall what you were afraid of. That frightens you, for a moment.
+ [hide; hide anything; seek somewhere/cover/hiding place # on # prowling: too] You get behind something with a corner. The note swells, and the corner goes, like soap.
+ [run; run anything; flee; say leg it # on # prowling] You run. The ground has been polished, and slopes, very slightly, towards the hum.
+ [roll mud/dirt/dust; hide/mask/cover/disguise scent/smell # on # prowling: too] You rub grit all over yourself. One long note, and it's as fine as face powder.
+ [throw anything; throw/give anything to creature; feed/lure/distract creature # on # prowling] It rolls back to your feet, perfectly round. You can't tell what it was.
+ [manifest light/lamp/lantern/torch/candle/fire # on # prowling] The {thing} slides over something steel, without finding one edge to glint on.
+ [manifest anything # on # prowling] The hum finds the pitch of the {thing}. Hold on to it: the corners are getting warm.
+ [become animal # on # prowling] You are {a_thing}, and can hear the rest of the note. It goes down much further than you had thought.
- -> DONE
