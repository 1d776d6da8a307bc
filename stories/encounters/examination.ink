# kind: encounter
# title: The Examination
# common: quill, paper, ink, desk
# people: woman, teacher
INCLUDE ../realm.ink

VAR taught = ""

"You may turn over," says a gown with nobody in it.
At the only desk sits a midwife of sixty, in her nightdress. The paper is {visits == 0:Elementary|Advanced} Thrumbling.
{
- has("exam-passed"): Your last answer is now the set text, and she hasn't read it.
- has("exam-woke"): "I know I've left school," she hisses. "I told them. It's a resit."
- visits > 0: She has revised, but it was for Elementary.
}
"Question one," she whispers. "What's a thrumble?"
* [Tell her that it's a kind of goose]
    ~ taught = "goose"
    She writes it down. Under the gown's table, a basket begins to hiss.
* [Tell her that it's a kind of debt]
    ~ taught = "debt"
    She writes it down. The gown stops pacing and feels for its purse.
* [Tell her that she left school years ago]
    "So I did," she says, and wakes, at ten past two, from her first sleep in three nights. You can have the quill. # give: quill # fact: exam-woke
    -> DONE
- "Two. 'A thrumble has been left alone for a year. What is the danger?'"
* [Say that there will be eggs]
    {taught == "goose": -> practical}
    -> failed
* [Say that there will be bailiffs]
    {taught == "debt": -> practical}
    -> failed
* [Cite an authority # skill: lore 12 # risk: 1 ego]
    {worked:
        You invent Hobb, On Thrumbles. The gown hasn't read him either, and nods.
        -> practical
    }
    You invent Hobb, On Thrumbles. The gown is Hobb.
    -> DONE

=== failed ===
The gown reads both answers aloud, one after the other. "Oh, no," says the midwife, and her teeth begin dropping into the inkwell. That's her other dream.
-> DONE

=== practical ===
Three is the practical. The thrumble is set before her, {taught == "goose":furious|overdue}, and stuck halfway out of a smaller thrumble.
* [Keep quiet, and let her look]
    "Well, that's just breech," she says, and rolls up her sleeves. She gets a distinction.
    {not has("exam-passed"):
        She tells the gown that she had a very good teacher. # gain: 1 ego # fact: exam-passed
    }
* [Do it for her # skill: heal 13 # risk: 1 ego]
    {worked:
        It comes out beautifully. The gown awards you the diploma, in a tube, and puts her down for next term. # give: scroll
    - else:
        You pull the wrong end. There are now no thrumbles, and the gown had given its life to the subject.
    }
- -> DONE
