# kind: encounter
# title: The Cold Forge
# common: hammer, anvil, bellows, tongs
# people: smith
INCLUDE ../realm.ink

{
- has("asper-lit"): Asper the smith sees you, and her eyebrows begin to smoke. "Don't speak. I can get a nail out of just your face. But I've a big order in."
- visits > 0: Asper the smith has frost on her anvil. "Still in a good mood," she says wretchedly.
- else:
    A native sits by a cold forge, being in turn a woman, a stove and a woman. "Asper, smith," she says. "Fire won't stay fire here, so we heat the iron by losing our tempers. And I've fallen in love. I couldn't melt butter."
}
{has("said-qorfu") and not has("asper-lit"): She looks again. "You're the one who said it to my cousin! They could see her from the mountains."}
{visits == 0:She holds up a slate with QORFU on it. That's the natives' own name for their country, and they can't bear to hear it from a Waker. "Read that out, and I could weld. I warn you, I shan't remember that I asked."|She holds up the slate with the forbidden word on it.}
* [Say it # cost: 1 ego]
    {has("whispering"):You can only whisper it, tenderly, the way that her mother did. It's far worse.|{has("said-qorfu"):You've had practice, and you lean on the Q.|"Qorfu," you say.}}
    She goes red, then yellow. "You walk through us all night," she says, "and you call it nonsense over breakfast. We had one thing that you hadn't had in your mouths." # fact: said-qorfu # fact: asper-lit
    She's crying sparks. She snatches up a bar and beats it, looking at you, and it's the best work that she has ever done.
    ** [Stay until she throws it # skill: athletics 11 # risk: 1 ego]
        {worked:
            You catch it by the cool end. # give: sword
        - else:
            It's beautifully balanced. You can tell from how level it sits in your shoulder.
        }
    ** [Run]
        You can read by her for miles.
* {has("angry") or has("touchy")} [Offer her your own temper]
    {has("touchy"):"It looks a bit small," she says. "SMALL?" you say, and she has the tongs in at once.|She draws it out of your chest with the tongs.} Your temper lasts for one knife. You stand there, cool and rather sleepy, while she wraps it for you. # soothe: angry # give: knife
* [Say that the word isn't yours to say]
    "That's the nicest thing a Waker ever said to me," says Asper. An icicle forms on her chin. "That's the week gone, you swine," she adds, fondly.
- -> DONE
