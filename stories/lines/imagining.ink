# kind: lines
INCLUDE ../realm.ink
-> DONE

=== manifested ===
You have {a_thing}, and have had all along.
You reach behind you, and there is {a_thing}.
The Realm looks the other way, and you help yourself to {a_thing}.
You think of {a_thing} until you can stop, and it stays.
Somewhere a sleeper is short of {a_thing}.
It comes still warm from being thought of: {a_thing}.
You leave a space the right shape, and {a_thing} falls into it.
You mention {a_thing}, and the Realm pretends to have been just getting it.
What you took for a shadow is, on a second look, {a_thing}.
You say "{thing}" in the voice that you use for dogs. It comes.
You find a loose thread in the air, and pull, and get {a_thing}.
Nobody remembers there not being {a_thing} here. That's all the opening you need.
You start with the smell, and work inwards to {a_thing}.
There's a small ache behind one eye, and then {a_thing}.
You make {a_thing} out of some background that wasn't being used.
You act as though you had {a_thing}, until the Realm is too embarrassed to argue.
Out of the corner of your eye, {a_thing}. You turn slowly, and it holds.
The scene shuffles along to make room for {a_thing}.
You get {a_thing}, just as you first saw it, when you were four.
You sketch {a_thing} with one finger, and the Realm colours it in.
It takes two tries, like a sneeze, and there is {a_thing}.
You count on having {a_thing} by three. It's there at two.
Something under the ground passes up {a_thing}, and doesn't wait for thanks.
You produce {a_thing}, and wish that somebody from school could see.
Here is {a_thing}, a little vague in the parts that you've never understood.
You give up on {a_thing}, and so of course it turns up.
The light thickens, curdles, and sets into {a_thing}.
You want {a_thing} as simply as a baby would. It's enough.
You borrow {a_thing} from a dream that you were going to have next week.
With a creak from the whole memory, {a_thing} is let in.
You picture having lost {a_thing}, and look where you'd have left it.
-> DONE

=== manifest_missed ===
Your attention slips, and what you get is {a_thing}.
The Realm is a little deaf. It brings you {a_thing}.
You open your eyes on {a_thing}. You can see how it happened.
You whip off the cloth, with a bow, and uncover {a_thing}.
With a tremendous effort you produce {a_thing}.
What arrives, looking pleased with itself, is {a_thing}.
They're out of that. You are sent {a_thing}.
You get {a_thing}. Some other dreamer is staring at what you ordered.
You take the thought out too soon, and it sinks into {a_thing}.
At the last instant you think, "So long as it isn't {a_thing}."
It was right when it left you. It lands as {a_thing}.
You never could draw. It comes out as {a_thing}.
The Realm feels that you'd be better off with {a_thing}.
You reach into the dark, and something puts {a_thing} in your way instead.
The word goes clean out of your head, and the nearest one is "{thing}".
You have {a_thing}. You ask again, louder, and still have {a_thing}.
Your imagination turns out its pockets. There is {a_thing}.
From a distance it looked perfect. Close to, it's {a_thing}.
-> DONE

=== altered ===
You have always wondered what it is to be {a_thing}. It is this.
You let go of your outline. When you pick it up again, you are {a_thing}.
You wriggle, as if into a wet jersey, and your head comes out as {a_thing}.
It is like changing step. You are {a_thing}, and nobody remarks on it.
You remember being {a_thing}, and then catch up with yourself.
There is a moment with too many elbows, and then you are {a_thing}.
You breathe out a person, and breathe in {a_thing}.
Your shadow becomes {a_thing} first, and you don't like to contradict it.
You turn yourself inside out. The lining is {a_thing}.
You are {a_thing}, and for the first time in years your back doesn't hurt.
You take stock, and there's nothing here that {a_thing} wouldn't have.
You climb down into being {a_thing}, feeling for each rung.
Everything else changes size and importance. You must be {a_thing}.
You are {a_thing}, and already have views on how people treat you.
You send away whatever you can do without, and what stays is {a_thing}.
You answer to "{thing}" once, and it sticks.
Being {a_thing} is so easy that you make a note of the way back.
You shrug, and carry the shrug right through, and are {a_thing}.
-> DONE

=== alter_missed ===
You don't feel it strongly enough, and come out as {a_thing}.
The change tires before you do, and sets you down as {a_thing}.
Your true opinion of yourself gets there first. You are {a_thing}.
You are {a_thing}. You try to look as though you meant it.
You draw yourself up to your full height, which is that of {a_thing}.
You put yourself back together, with some left over, and are {a_thing}.
You flinch in the middle, and set as {a_thing}.
The shape that you wanted is being worn. You get {a_thing}.
You feel magnificent, until it's borne in on you that you are {a_thing}.
The Realm takes your measurements, and makes you {a_thing}.
-> DONE

=== power ===
This much you can do awake. The {thing} comes when it is called.
The {thing} has followed you in, and is glad to be asked.
Your hands have begun the {thing} without you, like a knitter's.
The {thing} rises in you, the one thing here that you didn't make up.
You hear your old teacher say "From the stomach," and out comes the {thing}.
All those years of practice, and the {thing} still makes your neck prickle.
You begin the {thing}. In a bed far off, your lips move.
The {thing} comes out larger than at home, with nothing to knock over.
You always said that you could do the {thing} in your sleep.
The {thing} is a little late, and you have time to imagine life without it.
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

=== greater_power ===
{calling == "thief": Every house has a door that the owner has forgotten. You try the view until you find where it's been left on the latch.}
{calling == "thief": You stop looking where you're going, and look for where the bins are kept. There's always a way through by the bins.}
{calling == "bard": You put it to the tune of the one about the miller's leg. You will now never be rid of it.}
{calling == "bard": It needs a rhyme for a word that hasn't one. You'll lie awake over that, which is the idea.}
{calling == "sorcerer": You run a finger along the top of the memory, where nobody dusts, and put it to your tongue.}
{calling == "sorcerer": You lick the nearest wall. Magister Ebb could get it to the afternoon.}
{calling == "paladin": You say it from the beginning, with the part about widows. By the end there is somebody there saying it.}
{calling == "paladin": You have forgotten the third clause, but your knees have it.}
{calling == "mist-priest": You open your mouth and She comes in, cold and in no hurry. When She lifts, whatever you were feeling has gone with Her.}
{calling == "mist-priest": The grey rises behind your eyes until nothing in there has an edge.}
{calling == "seeker": You have been paying out thread since you shut your eyes. You wind in a few yards, and the evening is still on it.}
{calling == "seeker": Hand over hand, you go back along yourself as far as the last knot.}
-> DONE
