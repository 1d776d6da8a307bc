# kind: encounter
# title: The Examination
# common: quill, paper, ink, desk
# people: woman, teacher
INCLUDE ../realm.ink

VAR taught = ""

{visits == 0:
    "You may turn over," says a gown with nobody in it.
    A grey-haired midwife is dreaming that she's back at school, in her nightdress. The paper is Elementary Thrumbling, and she has never heard of it.
- else:
    The midwife is at her school desk again. Tonight it's Advanced Thrumbling.
}
{
- has("exam-passed"): Your last answer is now the set text, and she hasn't read it.
- has("exam-woke"): "I know I've left school," she hisses. "I told them. It's a resit."
- visits > 0: She has revised, but it was for Elementary.
}
{visits == 0:"Question one," she whispers. "What's a thrumble?"|"It says 'Define your terms,'" she whispers. "What did we say they were?"}
* [Tell her that it's a kind of ferret]
    ~ taught = "ferret"
    She writes it down. Under the gown's table, a basket begins to thump.
* [Tell her that it's a kind of debt]
    ~ taught = "debt"
    She writes it down. The gown stops pacing and feels for its purse.
* [Tell her that she left school years ago]
    "So I did," she says, and wakes, at ten past two, from her first sleep in three nights. You can have the quill. # give: quill # fact: exam-woke
    -> DONE
- "Two. 'A thrumble has been left alone for a year. What is the danger?'"
* [Say that there will be young]
    {taught == "ferret": -> practical}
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
Three is the practical. The thrumble is set before her, {taught == "ferret":furious|overdue}, and stuck halfway out of a smaller thrumble.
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
