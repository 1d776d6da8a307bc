# kind: creature
# title: Durance
# concepts: prison, chain, lock, iron
# hd: 1d4+1
# ac: 1d4+10
# attack: 1d4
# damage: 1d2 memory
# inflicts: hopeless
# quirk: whispering
# shape: padlock
# try: key, feather, hammer
# shape: cage
# try: become canary, file, crowbar
# shape: gaoler
# from: 2
# try: bribe, rope, beer
# shape: dungeon
# from: 4
# try: candle, pickaxe, become mole
INCLUDE ../realm.ink
-> DONE

=== appears ===
{foe == "padlock": A padlock drags itself towards you on a yard of chain, opening and closing its one arm.}
{foe == "cage": A cage walks up on the ends of its bars, stops beside you, and lets itself out an inch at the shoulders.}
{foe == "gaoler": A gaoler gets up from a stool that is part of him. There's a grating where his face should be, and somebody small is holding on to it from inside.}
{foe == "dungeon": Steps open in front of you, going down. You back away, and that's down as well. The dungeon has put out fresh straw.}
-> DONE

=== hits ===
The {foe} shuts on a summer you once had. You can hear it in there, walking up and down.
It takes the road to your first home into custody. You're allowed to keep the gate.
Something clicks. You know that you had a friend with red hair, and that visiting is over.
It confiscates the belt that was holding your childhood up.
A tune you've always known is led away with a blanket over it.
The {foe} gives you a day exactly like the last one, and another. They close over whatever was there.
You try to think of a field, and can only do the wall.
{has("counting"): You count the bars, and while you're busy it takes the name of your first school.}
-> DONE

=== misses ===
The {foe} slams. You're on the side with more room.
It gets hold of your shadow, and has to release it for lack of evidence.
The {foe} goes for your wrist, and arrests a sleeve.
Your mind wanders, and it can't find where you got out.
It throws away the key before it has used it, and has to go and look.
{has("thief"): You know this make. You lift as it turns, and it shuts on its own chain.}
-> DONE

=== shifts ===
You're through it, and in the next one out: {a_thing}.
Bolts shoot back all over it. You've been transferred to {a_thing}.
It adds to your sentence, and comes back as {a_thing}.
-> DONE

=== follows ===
Something drags at your ankle. The chain runs back the way you came, and the {foe} is hauling itself along it.
The {foe} has got here first, and is standing open.
-> DONE

=== falls ===
The {foe} comes open. Other people's afternoons walk out, shading their eyes, and yours are among them.
Rust goes through it in a breath. It had been holding nothing for years but a draught.
The {foe} locks itself in, and can be heard getting smaller.
-> DONE

=== things ===
+ [Durance # person]
    {foe:
    - "padlock": Four pounds of iron, with a keyhole that it keeps turning away from you, like a person with a bad tooth.
    - "cage": The bars are a hand apart, and no thicker than a finger. It was built for something your size, and has never thought about anything smaller, or about files.
    - "gaoler": His keys have worn a groove in his hip. He hasn't been paid since he was bolted to the stool, or had a drink.
    - else: Wet stone, all the way down. But it's only mortar between the stones and earth behind them, and it has never been seen in a good light.
    }
+ [chain, links # thing: chain # minor # is: fixed] Each link is a day, and they're all the same day. There is rust starting where they rub.
+ [rust # thing: rust # minor] A freckle or two. It is the only thing in there with any hope of getting out, and damp would help it.
+ {foe == "padlock"} [keyhole, arm, shackle # thing: keyhole # minor # is: fixed] You put your eye to it. There's a summer in there, sitting on the edge of a bunk.
+ {foe == "cage"} [bars, door, latch # thing: bar # minor # is: fixed] The door is on a simple latch. Nobody who was inside has ever thought of trying it.
+ {foe == "gaoler"} [prisoner, somebody small, grating # person: prisoner # minor] Two sets of knuckles, and an eye. It has been in there since he took the job, and it has his ears.
+ {foe == "gaoler"} [keys, stool # thing: key # minor # is: fixed] They hang on his blind side. So does everything.
+ {foe == "dungeon"} [straw, steps, stones, mortar # thing: straw # minor # is: fixed] The straw has been plumped. Above it, somebody has made a start on the scratches for you.

+ [talk Durance # on] {~"Name," it says. "You'll get it back when you leave."|"No talking," it says. "Belt and laces."}
+ [ask Durance about itself/name/who/what are you # on] "I ask the questions." It thinks. "There aren't any. You just stay."
+ [ask Durance about charge/crime/why/did/done/want # on] "That's not my department. But you'd hardly be here otherwise, would you?"
+ [ask Durance about long/sentence/when/release/out/leave/free # on] "It's reviewed," it says, "from time to time. You've just missed one."
+ [ask Durance about key/keys/weakness/fear/rust # on] "There is no key. There was never a key. Who's been talking about a key?"
+ [ask Durance about memory/memories/summer/friend/visit # on] "Safe. All quite safe. Nothing will ever happen to them again."
+ [ask/tell Durance about anything; say anything # on] {~"That will be taken down," it says, and you hear it go, a long way, and a door shut.|"They all say that, the first ten years."|"Put it in a petition. There's a slot."}
+ [befriend Durance # on] "You'll find that a lot of them get fond of me," it says. "Towards the end I can leave the door open."
+ [give anything to Durance # on] "One {thing}," it says, and looks for a bag to put you in.
+ [anything Durance # on] {~"That's loss of privileges," it says.|It has seen that tried. It has the person who tried it.}

+ {foe == "padlock"} [tickle/poke/shake Durance/keyhole; blow keyhole # on # suited: somewhat] You get a little finger into the keyhole, and waggle. A tumbler goes over with a shriek, and a wet afternoon slips out past your hand.
+ {foe == "cage"} [open/lift bars; open Durance # on # suited: somewhat] You try the latch. The door swings wide, and it stands there with its whole inside showing, not being a cage.
+ {foe == "gaoler"} [talk/free/help prisoner; take keys # on # suited: somewhat] You unhook the keys, and post them through the grating. There's a scrabbling. The gaoler claps both hands over his face, and staggers about, being unlocked.
+ {foe == "gaoler"} [ask/tell prisoner about anything # on] "The keys," it whispers. "On his left. Please. I only came in for the pension."
+ {foe == "dungeon"} [sing; whistle; sing/whistle Durance # on # suited: somewhat] You give it something with a lark in it. From cell after cell, far down, the others come in on the chorus, and mortar starts to trickle.
+ [manifest pardon/amnesty/reprieve/lawyer # on # suited: well] It goes over the {thing} twice, hunting for a flaw. All down its length, bolts begin drawing themselves, with a noise like people clearing their throats.
+ [manifest cake/pie # on # suited: well] It has to let the {thing} through: that's regulations. Shortly afterwards, from deep inside, comes the sound of filing.

// Whatever its shape.
+ [lock, locks # thing: lock # minor # is: fixed] It has them all over, as a pig has bristles. The oldest is worn so loose that it rattles.
+ [pick/unlock lock/Durance; pick the lock # on # suited: somewhat] You choose the loosest, and go in with a thumbnail. It turns. A Sunday that belongs to somebody else walks out of the {foe}, shading its eyes.
+ [bribe/pay Durance; bribe # on] "I can do you a window," it says, hardly moving its hinges. "Not to look out of. Just to have."
+ [ask Durance about lawyer/a lawyer/solicitor/trial/my rights/appeal; demand/call lawyer; appeal # on] "He'd have to be sent for," it says, "and you don't know any." It sounds uneasy. You could always imagine one.
+ [ask Durance about parole/bail/good behaviour/mercy; ask for parole; ask Durance for parole; beg; beg Durance # on] "Behave well, and you get a third off." Off what? "Off the rest."
+ [surrender; give up; give me up; give up me; turn me in; confess; tell Durance about guilty/surrender/give up/did it # on] You hold out your wrists. "No need for that," it says. "You've been in since Tuesday. This is exercise."
+ [tell Durance about innocent/didn't do/wrong person/mistake # on] "Innocent is the second landing," it says. "They get a mat."
+ [dig; tunnel; dig tunnel; dig out # on] You scrape out a handful, and meet a spoon coming the other way. It sees where it has got to, and goes back.
+ [squeeze through; squeeze through bars; squeeze/slip Durance # on] You breathe in, and go through sideways, and it's surprisingly easy. That was the way in.
+ [oil/grease Durance/lock/chain # on] "Much obliged," it says. Now it can shut without your hearing.
+ [lock/arrest/chain/tie Durance; lock Durance up # on] It goes very quiet. "Who'd do the rounds?" it asks, with something like longing, and then it thinks of the paperwork.
+ [smell; smell Durance # on] Cabbage, limewash and a bucket.

// Before it has taken a shape.
+ [listen; listen creature # on # prowling] A door shuts, a long way off. Then the next one to it. Then the next.
+ [smell; smell creature # on # prowling] Cold iron, and a blanket that other people have had.
+ [talk creature; ask/tell creature about anything; say anything; shout # on # prowling] {&A slot slides open somewhere, at the height of an eye. It listens, and slides shut.|"Save it," says a voice, "for visiting day." Keys shift on a ring.}
+ [say puss/pussy/kitty/good boy/good dog/easy now/come here/there there; coax creature # on # prowling: too] "They all try being nice," it says. "There was one who tamed a mouse. I have still got the mouse."
+ [hide; hide anything; seek somewhere/cover/hiding place # on # prowling: too] You squeeze into the smallest place that there is. "That's the one I had picked for you," it says, and feels for the key.
+ [run; run anything; flee; say leg it # on # prowling] You run six paces, and find that you have turned. Six paces, and turn. The ground is already worn there.
+ [roll mud/dirt/dust; hide/mask/cover/disguise scent/smell # on # prowling: too] You smear yourself with dirt. "You'll be hosed down on admission," it says.
+ [throw anything; throw/give anything to creature; feed/lure/distract creature # on # prowling] Something signs for it. You hear it go into a bag, and a label being tied on.
+ [manifest light/lamp/lantern/torch/candle/fire # on # prowling] The {thing} throws your shadow on the ground. It has stripes across it, and you can't see what casts them.
+ [manifest anything # on # prowling] "One {thing}," says a voice, and a pen scratches. "You'll get it back when you leave."
+ [become animal # on # prowling] You are {a_thing}. Close by, unhurried, somebody is moving the bars to suit.
- -> DONE
