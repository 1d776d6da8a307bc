# kind: lines
// Small kindnesses and liberties, done to a person or an animal where the scene has not answered for itself.
// A line's first sentence is the deed alone. The rest is left out for a sleeper, for an animal, and for anybody whom the scene
// has given their own way of taking things. So the first sentence must do for somebody who will have none of it.
INCLUDE ../realm.ink

// These are as in meddling.ink.
VAR it = "Osk"
VAR It = "Osk"
VAR is = "is"
VAR does = "does"
VAR s = "s"
VAR es = "es"
VAR verb = "nudge"
VAR tool = "the blanket"
VAR tool_name = ""
VAR whither = ""
// "them" and "their" where it isn't known.
VAR him = "him"
VAR his = "his"
VAR whose = "Osk's"
// "Osk's feet" if the line named them, and otherwise "Osk".
VAR part = "Osk"
-> DONE

=== function using(otherwise) ===
{tool_name != "":{tool}|{otherwise}}

=== pulse_taken ===
You feel for the pulse at {whose} wrist, and count. {dreaming:It keeps exact time with your own.|It is there, a little quicker for being counted.}
-> DONE

=== brow_felt ===
You lay the back of your hand to {whose} forehead. You try your own, to compare, and then {his} again.
-> DONE

=== seated ===
You take {it} by the elbow, to ease {him} down{whither}. For a moment you have the whole weight.
-> DONE

=== laid_down ===
You get a hand behind {whose} head, to lay {him} back{whither}. The neck is the last part to let go.
-> DONE

=== rolled_over ===
You take {it} by the shoulder and the hip, to turn {him}{whither}. You keep a hand there until you have felt a breath go in and out.
-> DONE

=== supported ===
You get a hand under {part}, and take some of the weight. There's more of it than you expected, and a slight tremor.
-> DONE

=== covered_up ===
You draw {using("your coat")} over {part}, and tuck in the edge. After a moment, a hand comes up to hold it there.
You settle {using("your coat")} round {part}, leaving no gap for the draught. The shoulders come down a little.
-> DONE

=== kept_warm ===
You chafe {part} with both hands, and breathe on the coldest place. Slowly, some of your warmth goes across.
-> DONE

=== kept_cool ===
You fan {part} with {using("your hand")}, slow and even. A few hairs lift, and fall.
-> DONE

=== washed ===
You wipe {part} with {using("your cleanest cuff")}, a little at a time. You get a look that isn't used to this.
-> DONE

=== dried_off ===
You rub {part} down with {using("your sleeve")}. Most of the wet is yours now.
-> DONE

=== groomed ===
You {verb} {part} with light, short strokes. It makes less difference than the trouble taken.
-> DONE

=== nursed ===
You look {part} over for the hurt, and do what can be done with {using("a clean handkerchief")}. It isn't much, but it is neatly done.
-> DONE

=== cradled ===
You put your arms round {it}, and rock from foot to foot. It's a while before you notice that you are humming.
-> DONE

=== embraced ===
You put your arms round {it}. There is a stiffness, and then, briefly, there isn't.
-> DONE

=== soothed ===
You keep close by {it}, with a hand where it can be felt. Little by little, the two of you breathe at the same pace.
-> DONE

=== stroked ===
You {verb} {part}, slowly, always the same way. It is allowed.
-> DONE

=== rubbed ===
You {verb} {part} in small, firm circles. You come to a knot, and feel it give.
-> DONE

=== nudged ===
You {verb} {part}, not hard. That gets you a glance, and a moment in which to say something.
-> DONE

=== tickled ===
You try {part} with two fingers, where people are ticklish. There's a twitch, quickly put down.
-> DONE

=== jogged ===
You take hold of {it}, and give {him} a shake. For a moment you have {his} whole attention.
-> DONE

=== guided ===
You offer {it} your arm, to bring {him} along{whither}. You get a step or two together.
-> DONE

=== shielded ===
You put yourself in front of {it}, with your arms a little out. You can feel breath on the back of your neck.
-> DONE

=== mimicked ===
You hold yourself as {it} {does}, and copy each move. It's more tiring than it looks.
-> DONE

=== sized_up ===
You measure {it} by eye, against yourself. There is less difference than you had thought.
-> DONE

=== hand_offered ===
You hold out your hand to {it}. It is looked at, and then briefly taken.
-> DONE

=== waved_to ===
You lift a hand to {it}, and wave. It is seen.
-> DONE

=== bowed_to ===
You give {it} your best {verb}. When you have finished, you are being looked at a little differently.
-> DONE

=== smiled_at ===
You catch {whose} eye, and {verb == "wink" or verb == "wink at":wink|smile}. Something happens at one corner of the mouth.
-> DONE

=== condoled ===
You say how sorry you are. They are the usual words, and are taken as they were meant.
-> DONE

=== given_drink ===
You put the {tool_name} into {whose} hands. It is held for some time before it's drunk.
-> DONE

=== given_seat ===
You bring up {tool} for {it}, and hold it steady. It is looked at, and a hand comes to rest on the back.
-> DONE

=== given_cloth ===
You shake out {tool}, and hold it out to {it}. It is used, folded small, and given back.
-> DONE

=== given_pencil ===
You hold out {tool} to {it}, blunt end first. It's turned over once or twice, but nothing gets written.
-> DONE

=== given_cushion ===
You plump {tool}, and work it in behind {it}. There's a small shifting, and then less.
-> DONE

=== put_in_reach ===
You lay {tool} where {whose} fingers will find it. They move over it once, and are still.
-> DONE

=== lulled ===
You keep it low, close to {whose} ear. The breathing slows, and deepens.
-> DONE

// What follows a first sentence.
=== stays_asleep ===
{It} stir{s}, and sleep{s} on.
{It} let{s} out a long breath, without waking.
-> DONE

=== animal_bears_it ===
{It} keep{s} very still, with one eye on you.
{It} put{s} up with it, and afterwards stay{s} a little nearer than before.
-> DONE
