# kind: encounter
# title: The Night Post
# common: letter, sack, string, horn
# people: woman
INCLUDE ../realm.ink

A post-horn sounds, and the distance is folded up and put out of somebody's way. Over it steps a savant, one of those who never wake: a small woman in a bed-jacket, with the mail of nine kingdoms in a sack. She stops to change shoulders.
{visits > 0: {has("post-pried"): The sack has a new label, with a good likeness of you on it.|{has("post-toast"): There are crumbs on the bed-jacket. She has nearly got it right.|She has been twice round the world since you met, and is on the same peppermint.}}}
"Yes," she says. "No. And I wouldn't. That's your three, but do ask them, people like to."
* [Ask if there's anything for you]
    {has("post-delivered"):
        It's your receipt for the last one.
    - else:
        It's from a child in a country you've never heard of, who dreamed of you once and hopes that you got down safely. # gain: 1 ego # fact: post-delivered
    }
* [Ask if she knows a short cut]
    She licks her thumb and turns up a corner of nothing. There's a river under it, and a ferry. You own a book which proves that this can't be done. # lead: ferry
* [Say nothing, to prove her wrong]
    You hold out for some time, and begin to wonder if you're being childish.
    "That's the first," she says, and is in another hemisphere.
    -> DONE
- That leaves the no.
* [Ask if you'll ever be as good as she is]
    It's worse for having waited. She gives you a peppermint. # feel: disheartened # give: sweet
* [Ask if anything is following you]
    You hadn't known how much you wanted to hear it. "There was," she adds, and wipes her slipper. # soothe: frightened
* [Ask if she misses being awake]
    "I said," she says. Then: "Do they still have toast?" You tell her about toast, and a treaty arrives four seconds late. # fact: post-toast
- She bends to see to her heel. The neck of the sack hangs open, murmuring, and you find that you were about to ask if you might look.
* [Take her advice]
    "Very wise," she says, and initials you. The distance drops back, slightly creased.
* [Slip one letter out # skill: locks 16 # risk: 1d3 ego]
    {worked:
        It's addressed to you, and postmarked last spring. "Neatly done," it says. "Try the governor's desk, and never touch my sack again." # lead: governors-study # fact: post-pried
    - else:
        Without looking round, she posts you. You are three weeks in a pigeonhole in a hot country, and come back to the same moment marked NOT WANTED AT THIS ADDRESS. # fact: post-pried
    }
- -> DONE
