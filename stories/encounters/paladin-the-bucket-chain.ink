# kind: encounter
# title: The Bucket Chain
# needs: paladin, paladin-irma-came
# unless: paladin-saw-the-shed, paladin-irma-settled
# common: bucket of water, ladder, loom, axe
# people: Irma Ingleby the weaver, knight
INCLUDE ../realm.ink

Somebody slams a full bucket into your chest. "Pass it on!" # fact: paladin-saw-the-shed
It's the night that you rescued Irma Ingleby from her weaving shed, and she remembers every loom. She's up a ladder under the burning roof, putting each bucketful exactly where she wants it. {has("paladin-heard-the-names"):You know the women on the chain by name, and which will go to the lime works.|Twenty-six women are swinging water up to her.} The fire is losing.
Then the door bursts in, and here you come: a suit of armour with light pouring out of it. The helmet is quite smooth at the sides. She has given you no ears.
- (shed)
* [Put your shoulder into that armour # skill: athletics 12 # risk: 1 ego]
    {worked:
        It's like stopping a bull. "You're safe now," it keeps saying, while it breaks your toes. You hit it until the helmet comes off, and then you go on hitting it.
        Behind you there's a long hiss, and darkness. Irma stands on her ladder in the drip, in a shed worth three hundred a year. "A minute and a half," she says. "That's all I wanted." # fact: paladin-held-the-door
        -> DONE
    }
    It scoops you up. You shout that you're fine, that you're busy, that it should put you down. "Hush," it says tenderly, and bangs your head on the lintel. You've never wanted so much to kill anyone. You crawl back in as it starts for the ladder. # feel: angry
    -> shed
* [Shine your own light on the roof]
    The smoke goes clear as glass. The main beam is burnt to the thickness of a wrist, just over her head. {has("paladin-blamed-the-roof"):So you were right about the roof.|You did save her life.}
    But this is her memory, and she has every crack in that beam by heart. She's been watching it all along, and counting. # fact: paladin-saw-the-beam
* [Keep the buckets moving # cost: 1 ego]
    She goes by over its shoulder, screaming orders. The women turn to cheer. "Pass it on!" you roar, in your battlefield voice, and climb the ladder yourself.
    You don't know where to put the water. You had thought that one just threw it. You save one loom. # fact: paladin-saved-a-loom
- -> DONE
