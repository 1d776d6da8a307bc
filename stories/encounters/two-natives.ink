# kind: encounter
# title: Is There Anybody There?
# common: teapot, cup, stool
# people: woman, boy
INCLUDE ../realm.ink

{
- has("native-believes"): -> converted
- visits > 0: You come up through the natives' table again. The boy still has his plank. "It's the same bit of muslin," says his grandmother, reaching for the lamp.
- else:
    "Is there anybody awake?" says a voice. "Knock once."
    You have come up through a small round table. Two natives of the Realm are holding a seance. The old lady, who is partly heron, doesn't believe in the waking world, and thinks that you're done with muslin. Her grandson is holding a plank.
    "I had a friend who was a Waker," he says. "We were building a boat. She said 'Hold this,' and woke up. Has she gone to a better place?"
    "That's quite enough," says the old lady, reaching for the lamp.
}
{has("said-qorfu"): "And it's got a foul mouth, by all accounts."}
- (talk)
* [Offer proof of the waking world # skill: lore 13 # risk: 1 ego]
    {worked:
        You explain rent. There's a silence. "Nobody would make that up," says the old lady, and takes her hand off the lamp.
        -> message
    }
    "If you've a life over there," she says, "what did you have for dinner the day before yesterday?" You think that there was gravy. "They always say gravy."
    -> talk
* [Hail them by their own word, "Qorfu" # cost: 1 ego]
    The table goes over. "That is OUR name for this country! You come here, you leave your teeth everywhere, you park a great ship where there's no water..." # fact: said-qorfu
    She points at it, shaking. She has stopped doubting you, at any rate, and she tells you what you are, with examples. # lead: dry-ship
    -> DONE
* [Confess that you are muslin]
    She's so pleased that she gives you a lantern, to see yourself out. "You can put that down now," she tells the boy. He says that he'll just hold it a bit longer. # give: lantern
    -> DONE
* {has("pedantic")} [Ask why their "Qorfu" has no U after Q]
    They are too angry to stay solid. You wait a little beside the two puddles, and the plank, and go. # fact: said-qorfu
    -> DONE

=== message ===
"What's it like, where she is?" says the boy. "Does she talk about me?"
* [Give him one of your mornings # cost: 1 memory]
    You pick one when you woke up happy, and couldn't think who with, and carried it about until noon.
    He goes through it twice. "That's me?" he says. "I'm that?" He decides to stay exactly the shape that he is, so that she'll know him. You had never thought to wonder who yours was. # fact: native-believes # soothe: disheartened # soothe: hopeless
* [Tell him that she forgot by breakfast]
    "Oh," he says. He shifts his grip on the plank. "Only she'll be wanting this, when she gets to the mast."
- -> DONE

=== converted ===
The native boy who called you up has not changed shape since. His grandmother has had the doctor to him. He's finishing the boat by himself, with one hand, since the other has the plank.
* [Offer to hold it for him]
    He looks at you narrowly. "You won't wake up?" You hold it for as long as you can, and he gets the whole deck down.
* [Ask where he means to sail]
    "Noon," he says.
- -> DONE
