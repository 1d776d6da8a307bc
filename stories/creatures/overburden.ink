# kind: creature
# title: Overburden
# concepts: soil, weight, breath
# hd: 1d4+1
# ac: 1d4+9
# attack: 1d4
# damage: 1d2 ego
# inflicts: frightened
# quirk: whispering
# shape: mole
# try: become cat, candle, become owl
# shape: sack
# try: knife, rope, hammer
# shape: quilt
# from: 2
# try: pillow, fire, scissors
# shape: gravedigger
# from: 3
# try: spade, ale, bell
# shape: ox
# from: 4
# try: whip, become lion, plough
INCLUDE ../realm.ink
-> DONE

=== appears ===
{foe == "mole": A mole drops on to your chest. It's an ordinary mole, and weighs as much as the field that it came out of.}
{foe == "sack": A sack of wet earth slumps against you. Its sides go out when yours go in.}
{foe == "quilt": A quilt is drawn up over your knees, sewn in squares of turf. It's six feet thick, and somebody is tucking in the edges.}
{foe == "gravedigger": A gravedigger made of his own spoil looks down at you. He takes a spadeful out of his stomach, and waits for you to open your mouth.}
{foe == "ox": An ox of wet clay kneels down beside you, front legs first, and begins to roll over.}
-> DONE

=== hits ===
You breathe out, and the {foe} takes up the slack.
There's grit between your teeth. You try to say your name, and it's mostly grit.
It settles. Somewhere above you, grass is doing well.
The {foe} lies along your arm until you can't tell which part is the arm.
You hear people walking about overhead, talking of something else.
It draws a long breath, and it's the one that you were going to have.
{form != "": It presses until there's a perfect hollow in the shape of the {form}, and very little need for you.}
{has("counting"): You count the spadefuls as they land. They get fainter, and you keep on.}
{has("humming"): Your tune gets shorter and shorter, until it's one note.}
-> DONE

=== misses ===
The {foe} comes down where you were, and lies there, feeling for a pulse.
You find a cupful of air in the crook of your elbow.
It sighs, and loses a barrowload.
A root holds. You hear it thinking about letting go.
You cough, and the {foe} flinches from something so alive.
-> DONE

=== shifts ===
It slides, and when the sliding stops it is {a_thing}.
The crust falls in. Underneath, packed hard, is {a_thing}.
It takes a deeper breath, and lets it out as {a_thing}.
-> DONE

=== follows ===
Your pockets are full of earth. You empty them, and there's enough for the {foe}.
A thin trickle of soil begins to fall on the top of your head.
-> DONE

=== falls ===
The {foe} breathes out, and goes on breathing out, until it's a few crumbs on your sleeve.
It slides off you. Your ribs come up one at a time.
It dries, and cracks, and a seedling lifts the whole of it aside.
-> DONE

=== things ===
+ [Overburden # person]
    {foe:
    - "mole": Its eyes are two pinholes, screwed shut. It has never been out in the light, or under anything with wings.
    - "sack": Old hessian, stretched as tight as a drum. One slit, and it would all run out.
    - "quilt": Each square is a plot, with its own daisies. It is only tacked together, and the grass on top is very dry.
    - "gravedigger": He has dug so much out of himself that you can see daylight. He has a thirsty look, and he keeps listening for the bell that tells him to knock off.
    - else: It is unfired, and still has the thumb marks. Like any ox, it would get up and walk if it thought that there was a plough behind it, or a lion.
    }
+ [soil, earth, clay, grit, spoil # thing: soil # minor] Good dark loam. Anything would grow in it. It is trying not to think about that.
+ {foe == "sack"} [seam, neck, string, hessian # thing: string # minor # is: fixed] The neck is tied with string, in a bow, like a nightgown's.
+ {foe == "quilt"} [turf, squares, edges, grass, daisies # thing: turf # minor # is: fixed] One edge hasn't been tucked in yet. You can feel the air on that foot.
+ {foe == "gravedigger"} [spade, stomach # thing: spade # minor # is: fixed] The blade is worn to the width of a mouth. He holds it loosely, not expecting any trouble.
+ {foe == "ox"} [horns, legs, thumb marks # thing: clay # minor # is: fixed] Still soft. You could change them with your hands.

+ [talk Overburden # on] {~"Lie," it says, and takes a breath of yours, "down."|"Hush," it says. A little soil comes with it.}
+ [ask Overburden about itself/name/who/what are you # on] "What goes," it says, "on top."
+ [ask Overburden about want/why/heavy/weight/off # on] "You have been. Holding yourself up. All day. Every day." It shifts, and finds a place that it had missed. "Let me."
+ [ask Overburden about air/breath/breathe/breathing # on] "You have had. Such a lot. Of that."
+ [ask Overburden about death/dead/grave/buried/others/under # on] "They all. Asked that. They are still. Down here. Asking."
+ [ask Overburden about weakness/fear/afraid/seed/roots/spring/worms # on] "Nothing. Comes up," it says. And then, after a long time: "Not much."
+ [ask/tell Overburden about anything; say anything # on] {~It waits until you have used the breath, and moves into the place where it was.|"Yes," it says. "Later. Lie still."|Your words go about an inch.}
+ [befriend Overburden # on] You put your arms round it. It has been hoping that you would take some of the weight.
+ [give anything to Overburden # on] "Put it. By you," it says. "People like. To have something. With them."
+ [anything Overburden # on] {~It lets you finish. It has until the end of the world.|A few crumbs roll down. More roll down after them, on to you.}

+ {foe == "mole"} [tickle/lift/take/push Overburden # on # suited: somewhat] You get a finger into its armpit. It wriggles, and about an acre slides off.
+ {foe == "sack"} [untie/pull/open seam; untie/open/empty Overburden # on # suited: somewhat] You pull one end of the bow. It loses a bushel before it can clench.
+ {foe == "quilt"} [stand; get up; remove/pull/lift/push Overburden/turf # on # suited: somewhat] You do what you do every morning, against much the same odds. One leg gets out, and a row of squares tears away.
+ {foe == "gravedigger"} [take spade; dig Overburden; say alive/not dead # on # suited: somewhat] "I'm not dead," you say, and take the spade, and have two good spits out of him before he gets it back. He looks for you on his list.
+ {foe == "ox"} [shape/mould/squeeze/pinch Overburden/horns # on # suited: somewhat] You get both hands into the clay, and make its near foreleg into a sort of jug.
+ [manifest seed/acorn/seedling/dandelion/mushroom # on # suited: well] The {thing} goes in without a sound. For a moment, nothing. Then a crack runs across its back, with something pale and stubborn at the bottom.
+ [manifest worm/earthworm; become worm/earthworm # on # suited: well] All that weight is just so much dinner, to a worm. It begins to be full of small airy corridors.

// Whatever its shape.
+ [chest, my chest, ribs # thing: chest # minor # is: fixed] It goes down as usual. It has to ask, now, about coming up.
+ [get Overburden off chest; get Overburden off; push/lift/remove/throw Overburden; push Overburden off # on # suited: somewhat] You get both knees under it, and heave, and say a thing that you have been meaning to say for years. A barrowload slides off the {foe}. The air that comes in is as cold as a drink.
+ [dig; dig out; dig me; dig me out; dig soil/Overburden # on] You scoop with both hands. There's nowhere to put it but where the last handful came from. A worm would know how it's done.
+ [roll; roll over; turn over; wriggle; squirm; crawl # on] You get on to your side. "Some do," it says. "Prefer. The side."
+ [hold breath; hold my breath # on] You keep what you have got. It can wait longer than you can, and you both know by how much.
+ [breathe; breathe in; breathe out; exhale; inhale; gasp; blow; blow Overburden # on] Out is easy. It helps you with out.
+ [shout; scream; shout for help; call for help; shout help; say help # on] It comes out the size of a bean. Far above, somebody pauses on the grass, and walks on.
+ [play dead; lie; lie still; sleep; give up; surrender # on] You let go, and lie straight. "There," it says. "You have. A gift for it." You move a toe, to make sure that you're pretending.
+ [tell Overburden about not dead/alive/still alive # on] "No," it says. "I came. Early."
+ [listen; listen Overburden # on] Small stones, finding their places.
+ [smell; smell Overburden # on] A cellar, with potatoes in it that have given up.

// Before it has taken a shape.
+ [examine up; examine sky # on # prowling] A crumb of something falls in your eye. Then one falls in the other.
+ [breathe # on # prowling] You get about three quarters of the usual.
+ [listen; listen creature # on # prowling] A spade going in, and a pause, and a patter. It seems to be overhead.
+ [talk creature; ask/tell creature about anything; say anything; shout # on # prowling] {&You speak, and can't get the breath back. Something has moved into the room that it left.|A little soil runs down from above. "Hush," it says.}
+ [say puss/pussy/kitty/good boy/good dog/easy now/come here/there there; coax creature # on # prowling: too] You call it gently. It comes as an old dog does, and leans, and goes on leaning.
+ [hide; hide anything; seek somewhere/cover/hiding place # on # prowling: too] You get down low, and pull your knees in. "Yes," it says, from overhead. "Like that." The first spadeful is quite light.
+ [run; run anything; flee; say leg it # on # prowling] You run as one does in a ploughed field. Each boot comes up heavier than it went down.
+ [roll mud/dirt/dust; hide/mask/cover/disguise scent/smell # on # prowling: too] You rub earth over your arms and face. "Good," it says. "That's. A start."
+ [throw anything; throw/give anything to creature; feed/lure/distract creature # on # prowling] It lands, and the ground closes over it without a mark. The ground waits.
+ [manifest light/lamp/lantern/torch/candle/fire # on # prowling] The {thing} shows a roof of packed earth, with roots in it. There was no roof before. It is lower when you look again.
+ [manifest anything # on # prowling] The {thing} weighs twice what it should. You keep hold, but your arm is going down.
+ [become animal # on # prowling] You are {a_thing}, and feel it through your whole underside: something very wide, coming up.
- -> DONE
