# kind: encounter
# title: Two Natives
# common: teapot, cup, stool
# people: woman, boy
INCLUDE ../realm.ink

{
- has("said-qorfu"): "It's the one with the mouth," says the aunt, and covers her nephew's ears, which takes some finding.
- visits > 0: "Still awake, are we?" says the aunt, who is mostly staircase today. {has("native-believes"): Her nephew has been the same shape since you left, and she's had the doctor to him.|Her nephew looks at his feet until they go away.}
- else:
    "Don't stare, it's one of those Wakers," says a heron, who by the end of the sentence is an aunt. "They think that when they vanish they go to a bed."
    "The same bed?" says her nephew.
    "Every time. Imagine believing that in Qorfu, in this day and age."
}
- (talk)
* [Offer proof of the waking world # skill: lore 13 # risk: 1 ego]
    {worked:
        You explain rent. There's a silence. "Nobody would make that up," says the nephew, and is told to finish his tea.
        -> aside
    }
    "And how much of last Tuesday can you remember?" You think that there was some soup. "It does fade," she says kindly.
    -> talk
* [Say how much you admire Qorfu # cost: 1 ego]
    "WHAT did you call it?" Both of them come to the boil. "That is OUR word. You come here, you leave your teeth everywhere, you park a great ship where there's no water..." # fact: said-qorfu
    She points at it, shaking. It's the only accurate direction you have ever been given here. Then she tells you what you are, with examples. # lead: dry-ship
    -> DONE
* [Agree that waking is a superstition]
    She's so pleased that she gives you a pamphlet, and a lantern to read it by. It's called But Who Makes the Bed? # give: lantern
    -> DONE
* {has("pedantic")} [Ask whether there's a U after the Q]
    They are too angry to stay solid. You wait a little beside the two puddles, and go. # fact: said-qorfu
    -> DONE

=== aside ===
He catches you up afterwards, disguised as a draught. "Is it true that if you put a thing down there, it stays? Even when nobody's thinking about it?"
* [Give him a real morning # cost: 1 memory]
    You pick one when you found your boots where you'd left them. He goes through it again and again. "Both of them," he whispers. You hadn't known that you came from a marvel. # fact: native-believes # soothe: disheartened # soothe: hopeless
* [Tell him to listen to his aunt]
    "No. I thought not," he says, and lets go of a spoon that he'd been keeping a spoon for a week.
- -> DONE
