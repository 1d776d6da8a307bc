# kind: lines
INCLUDE ../realm.ink
-> DONE

=== manifested ===
You have {a_thing}, and have had all along.
You reach behind you, and there is {a_thing}.
The Realm looks the other way, and you help yourself to {a_thing}.
You think of {a_thing} until it has a back as well as a front.
Somewhere a sleeper is short of {a_thing}.
It comes still warm from being thought of: {a_thing}.
You leave a space the right shape, and {a_thing} falls into it.
-> DONE

=== manifest_missed ===
Your attention slips, and what you get is {a_thing}.
The Realm is a little deaf. It brings you {a_thing}.
You open your eyes on {a_thing}. You can see how it happened.
It is very nearly right. It is {a_thing}.
With a tremendous effort you produce {a_thing}.
What arrives, looking pleased with itself, is {a_thing}.
-> DONE

=== altered ===
You have always rather envied {a_thing}, and now you need not.
You let go of your outline. When you pick it up again, you are {a_thing}.
You are {a_thing}. It explains a good deal.
It is like changing step. You are {a_thing}, and nobody remarks on it.
You remember being {a_thing}, and then catch up with yourself.
There is a moment with too many elbows, and then you are {a_thing}.
-> DONE

=== alter_missed ===
You don't feel it strongly enough, and come out as {a_thing}.
The change stops one station early. You are {a_thing}.
Your true opinion of yourself gets there first. You are {a_thing}.
You are {a_thing}. You try to look as though you meant it.
You draw yourself up to your full height, which is that of {a_thing}.
-> DONE

=== power ===
This much you can do awake. The {thing} comes when it is called.
The {thing} has followed you in, and is glad to be asked.
You hardly have to think, and there is the {thing}.
-> DONE

=== feat ===
Awake, you could never. Here nobody has checked.
You decide that you are the sort of person who can, and for a moment it takes.
You do it before you have time to remember your knees.
-> DONE

=== feat_missed ===
You remember, halfway through, what you are really like. All that comes of it is {a_thing}.
You give it everything you have, which amounts to {a_thing}.
-> DONE

=== backlash ===
For an instant the whole of it was there, and it saw how small you are.
You had hold of one corner of something enormous. It takes the hand's good opinion of itself away with it.
The Realm has been asked for that before, by better dreamers, and tells you their names.
-> DONE

=== tires ===
The Realm has seen the {thing} twice now, and yawns.
"Yes, yes," says everything. The {thing} wears through at the fold.
-> DONE
