# kind: encounter
# title: The Night Post
# common: letter, sack, string, horn
# people: woman
INCLUDE ../realm.ink

{visits == 0:A post-horn sounds, and the distance is folded up and put out of somebody's way. Over it steps a savant, one of those who never wake: a small woman in a bed-jacket, with the world's mail in a sack. She stops to change shoulders.|The horn sounds, and here is the savant in the bed-jacket.}
{visits > 0: {has("post-pried"): The sack has a new label, with a good likeness of you on it.|{has("post-toast"): There are crumbs on the bed-jacket. She has nearly got it right.|She has been twice round the world since you met, and is on the same peppermint.}}}
{visits == 0:"You're going to ask me three things," she says, "and I'm pressed for time, so here are the answers. 'Yes.' 'No.' And 'I wouldn't.' Now you do the questions. Start with the yes."|"Yes, no, and I wouldn't," she says. "Off you go."}
* [Ask if there's anything for you]
    {has("post-delivered"):
        There is. It's your receipt for the last one.
    - else:
        There is. It's from a child in a country you've never heard of, who dreamed of you once and hopes that you got down safely. # gain: 1 ego # fact: post-delivered
    }
* [Ask if she knows a short cut]
    She licks her thumb and turns up a corner of nothing. There's a river under it, and a ferry. # lead: ferry
* [Say nothing, to prove her wrong]
    She waits. You fold your arms. "Am I being childish?" you say at last.
    "That's the yes," she says. "Keep the others." She is in another hemisphere.
    -> DONE
- "Now the no," she says. "Choose carefully."
* [Ask if you'll ever be as good as she is]
    You knew the answer, and it still hurts. She gives you a peppermint. # feel: disheartened # give: sweet
* [Ask if anything is following you]
    It's the best no that you ever had. "There was," she adds, and wipes her slipper. # soothe: frightened
* [Ask if she misses being awake]
    "I said no," she says. Then: "Do they still have toast?" You tell her about toast, and a treaty arrives four seconds late. # fact: post-toast
- She bends to see to her heel. The neck of the sack hangs open, murmuring. "Could I just have a look?" you begin, and remember the third answer.
* [Leave the sack alone]
    "Very wise," she says, and initials you. The distance drops back, slightly creased.
* [Slip one letter out # skill: locks 16 # risk: 1d3 ego]
    {worked:
        It's addressed to you, and postmarked last spring. "Neatly done," it says. "Try the governor's desk, and never touch my sack again." # lead: governors-study # fact: post-pried
    - else:
        Without looking round, she posts you. You are three weeks in a pigeonhole in a hot country, and come back to the same moment marked NOT WANTED AT THIS ADDRESS. # fact: post-pried
    }
- -> DONE
