# kind: case
# title: The Tenant
# client: Josephine
# order: last
# pay: 20
# days: 5
# places: chandlers-stairs, back-of-the-crowd, knocking-up
# known: The dream dragon changed its body and its errand-runner at the flood. A memory that is years old will show the former ones.
# known: The flood left a tide mark on the chandler's wall. Before it, the wall was clean.
# known: The crier has cried the ferry times since the flood. Before it, he cried the bridge tolls.
# known: Ida Ince, the knocker-up, lost her pole in the flood. She has used a pea-shooter since.
# known: Magathea's own idea of herself has a bad knee. She hid it from the town, so a neighbour's idea of her has none, and bluffs.
# known: Only the right answer to what the dragon is, with a note to prove it, will give you a hold over the dragon.
# question: rent-runner = Who brings Josephine's rent?
# note: the rent is brought by ___
# changed: years
# answer: dunmow = Mrs Dunmow, your landlady
# omen: She who climbs one stair with her hand out climbs another with it full, and you have heard her go.
# answer: quillet = Mr Quillet, the druggist
# omen: He sells sleep under the counter and takes none himself, he thinks. Look at the soles of his feet.
# answer: bede = Sister Bede, of the baths
# omen: The cleanest hands in Teradar are in the gutter every night, and rise for prayers none the wiser.
# answer: ansty = Mrs Ansty, of the book barrow
# omen: She has kept every word out of her head, and so there was room in it for an errand.
# question: dragon-awake = What is the dragon when it is awake?
# note: the dragon is ___
# changed: years
# answer: tortoise = the tortoise that props the school door
# omen: The sky has a roof of its own, and holds the way open for children, who wipe their feet on it.
# answer: toad = the toad in the Eel's cellar
# omen: The sky squats under the feet of the merry, in the drip of their drink, with its gold eyes shut.
# answer: carp = the carp in the priory cistern
# omen: The sky hangs in the dark in a coat of pennies, and holy women drink its bed.
# answer: bat = the bat in the courthouse roof
# omen: The sky was hanged above the judge without a trial, and has wrapped itself in its own hands.
INCLUDE ../realm.ink

{
- stage == "offered": -> offer
- stage == "late": -> late
- question == "rent-runner": -> ask_runner
- else: -> ask_dragon
}

=== offer ===
{
- visits > 0:
    Josephine has the stocking ready on the desk. "I haven't changed my mind," she says. "I've tried."
    -> talk
- has("met-josephine"):
    Josephine has sent for you, and there's no toast.
    "I was happy yesterday," she says. "Nothing special, I was drying a cup. And I thought, that was hers, and I've had it. So I've got to know how I came here and whether it can be undone. Whatever it comes to."
- else:
    The note says to come to the office over the chandler's. It belongs to Magathea, the town's psychonaut before you. You know the woman at the door by sight, and greet her by that name. # fact: met-josephine
    "I'm not her," she says. "I'm Josephine. I was a face at the back of other people's dreams. Six years ago something put Magathea out of this body and put me in, and she's still down there, by a ship. I love it here. But I've got to know if it can be undone." # lead: dry-ship
}
* [Ask what she has to go on]
    "Two things. I've been dusting round them for years."
* [Warn her what it may come to]
    "I go back, and I don't know I was ever here. Yes. Please don't say it again, I've only so much of this."
- Magathea's casebook lies open at its last line: "Dream dragon. Must be something when it's awake. Going to look."
"And somebody pays my rent." She empties a stocking. The coins are green, and bent, and one has been through a horse. "It's all money that people have lost. It's on the mat every week, and I can never stay awake to see. If that's the dragon, it's got someone running its errands. Find them, and we'll find it."
- (talk)
+ [Take the job # accept]
    -> briefing
* [Ask why it would pay her rent]
    "I think it's like putting out a saucer," she says. "I don't believe it's wicked. I think it's just so big that anything it does is done to somebody."
    -> talk
+ [Tell her to sleep on it]
    "That's kind," she says. "It's meant to rain tomorrow, too. But do come back."
    -> DONE

= briefing
"Try the chandler, and the crier, and Ida who knocks people up for work. Only mind the dates. Magathea's put here that a dragon changes its body every so often, and I felt this one go, in the flood. The footsteps on the stairs changed too."
She counts on her fingers. "So you want a tide mark on the chandler's wall. You want the crier crying the ferry, because it used to be bridge tolls. And Ida should have her pea-shooter. She lost her pole in the water."
* [Ask if Magathea left any trace of herself]
    "On the stairs, I should think. <>
* [Ask how she knows so much about it]
    "I've read her notes. I skip the rude parts. You may meet a trace of her, down there. <>
- If it's got the bad knee, it's her own idea of herself, and you can believe it. She never let the town see her limp."
She stops you at the door. "When you find out what the dragon is, keep the note. Nobody will hand the creature over on our say-so. With proof we can fetch it here, and threaten to wake it. Without, you'll be facing it with nothing."
-> DONE

=== ask_runner ===
{visits % 4:
- 0: Josephine has put flour down on the stairs to catch footprints. Somebody has swept it up for her.
- 1: Josephine is going round the room touching things, once each.
- 2: Josephine has been to the market and tried one of everything. "I don't like celery," she says proudly.
- else: Josephine is labelling the keys, for whoever has them next.
}
+ [Tell her who brings the rent # report]
    {worked: -> right_runner | -> wrong_runner}
+ [Say that you need another night]
    "Oh, what a shame," she says, and can't keep her face straight.
    -> DONE

= right_runner
Your suspect denies it, yawning, and a bent penny drops out of one cuff. That night you wait on the stairs, with a pin in your leg to keep you awake.
-> runner

= wrong_runner
{said:
- "dunmow": Mrs Dunmow, asked if she gives money to lodgers, has to be helped to a chair. Your hot water stops.
- "quillet": Mr Quillet hears "night deliveries", and pours half his stock down the drain. The eels dream for a week.
- "bede": The prioress hears of it, and Sister Bede is locked in at night. The drunks go unwashed.
- else: Word gets round that Mrs Ansty has money to give away, and her barrow is turned over for it.
}
So you do it the hard way, on the stairs, with a pin in your leg to keep you awake. # fact: blamed-the-wrong-runner
-> runner

= runner
At three the street door opens. <>
{answer:
- "dunmow": It's Mrs Dunmow, in her curlers. # fact: runner-was-dunmow
- "quillet": It's Mr Quillet, in a nightshirt. # fact: runner-was-quillet
- "bede": It's Sister Bede, barefoot. # fact: runner-was-bede
- else: It's Mrs Ansty, carrying the money in her tongs. # fact: runner-was-ansty
}
<> The eyes are shut.
* [Ask the sleeper who sent them]
    "Poor little thing," says the sleeper. "All those years, and never a soul's looked at it. Keep your voice down."
* [Shake the sleeper awake]
    There's a shriek, and a long, bewildered look at ten black fingernails. "I thought I had a pet," says the sleeper. "A little old one. I was so fond of it." # fact: woke-the-runner
- By daylight they know nothing, and they never come again.
"So it's small, and old, and somewhere in town," says Josephine. "The chandler or the crier or Ida will have passed it. And this is the one where we need proof. If we go asking without it, it'll hear, and hide."
-> DONE

=== ask_dragon ===
{visits % 4:
- 0: Josephine has been saying good morning to woodlice, in case.
- 1: There was no rent on the mat. Josephine had left a slice of toast out for it.
- 2: Josephine has washed all Magathea's clothes, and is ironing the stockings.
- else: It's raining, and Josephine has the window open and her arm out to the shoulder.
}
"Have you got the note? It has to be right, and we have to be able to prove it. Otherwise we've no hold on the thing at all."
+ [Tell her what the dragon is # report]
    {
    - worked and proved: -> fetched
    - worked: -> refused
    - else: -> mistaken
    }
+ [Say that you want to be sure]
    "Do," she says. "Take all the time there is."
    -> DONE

= fetched
~ temp keeper = "The usher"
{answer:
- "tortoise":
    ~ keeper = "The schoolmistress"
- "toad":
    ~ keeper = "The landlord"
- "carp":
    ~ keeper = "The prioress"
}
{keeper} reads your note, turns pale, and tells you to take it away. Josephine carries it home at a funeral pace.
-> shape ->
{answer:
- "tortoise": It has chalk on its shell, and a worn place where the door goes.
- "toad": It sits in her palm like a cold bun, with a cobweb growing on it.
- "carp": It lies in her washing-up bowl, grey with age, moving one gill.
- else: It hangs from her finger, like a wet glove.
}
<> It's fast asleep.
"That's the sky," she whispers. "Oh, look at its little face."
You have a hold over the dragon. One loud noise would wake it, and it will bargain to prevent that. # know: You have a hold over the dragon. It is asleep in Josephine's room, where you could have it woken.
-> parting

= refused
You're right, but you have nothing to show, and you are told to come back with something on paper. The argument is held rather loudly. By evening, {clue} is gone from its place, and every sleepwalker in town has muddy feet.
-> shape ->
-> no_hold

= mistaken
{said:
- "tortoise": You make off with the school's tortoise, and threaten it. It eats a dandelion. The door slams on the infants all term.
- "toad": You shout at the Eel's toad until it wets your hand. It leaves, and the slugs get into the beer.
- "carp": You drain the priory cistern to get at a perfectly ordinary fish. The sisters carry water until autumn.
- else: You go through the courthouse ceiling in the middle of a trial. It's just a bat. The prisoner gets away.
}
That night, {clue} goes missing. So that was the dragon.
-> shape ->
-> no_hold

= no_hold
It has had itself hidden. You have no hold over the dragon, and if you face it you'll have only yourself to bargain with. # know: You have no hold over the dragon. It has had itself hidden.
-> parting

= parting
Josephine counts your fee out of the stocking. "We'll go down together, whenever you say. I'd like it to be soon. Is there anything I should do first?"
* [Tell her to write to Magathea]
    It takes her all evening, and she won't show you. She puts it in the left shoe, where it's sure to be found. # fact: josephine-wrote-a-letter
* [Take her out for the best day you can # cost: 3 coin]
    You go over on the ferry and straight back. She has a hot eel, a ride on a dray, and a stitch. On the way home she falls asleep against you in the middle of saying that she isn't tired. # fact: josephine-had-her-day
* [Tell her to do just as she always does]
    "As though there'll be more," she says. She thinks about it, and puts some beans in to soak. # fact: josephine-soaked-beans
- -> DONE

=== shape ===
{answer:
- "tortoise": # fact: dragon-is-tortoise
- "toad": # fact: dragon-is-toad
- "carp": # fact: dragon-is-carp
- else: # fact: dragon-is-bat
}
->->

=== late ===
Josephine comes to you, grey with lack of sleep.
{question == "rent-runner":
    "I couldn't wait. I sat up on a hairbrush, and it's {clue}, sleepwalking. I followed, and I trod on a bucket."
- else:
    "I couldn't wait. I went round the town asking every small animal if it was the dragon. I'm afraid I was rather loud."
}
{
- answer == "tortoise" or answer == "dunmow": The dragon was the tortoise that props the school door. There's a brick there now. # fact: dragon-is-tortoise
- answer == "toad" or answer == "quillet": The dragon was the toad in the Eel's cellar. There's a dry ring where it sat. # fact: dragon-is-toad
- answer == "carp" or answer == "bede": The dragon was the carp in the priory cistern. A line of drips leads out of the gate. # fact: dragon-is-carp
- else: The dragon was the bat in the courthouse roof. There's a clean spot on the beam. # fact: dragon-is-bat
}
It has had itself hidden, and you have no hold over it. # know: You have no hold over the dragon. It has had itself hidden.
"I'm still going down to face it," she says. "Come to the office when you're ready. I don't know the way by myself."
-> DONE

=== epilogue ===
{has("blamed-the-wrong-runner"): Teradar never does get straight who it was that walked at night. Several respectable people take to sleeping with a toe tied to the bed.}
{has("woke-the-runner"): The sleepwalker who carried the rent never walks again, and in the end gets a cat. It isn't the same.}
{has("late-the-tenant"): For years, people in Teradar lower their voices round small animals, without being able to say who started it.}
{has("taken-the-tenant"): Children in Teradar still post a penny down the drain on rent day, for the dragon. They think that they made it up.}
-> DONE
