# kind: interlude
# title: Yourself, Still at It
INCLUDE ../realm.ink

{
- visits == 0:
    Somebody is here before you, {became:in the shape of|with} {a_thing}, trying to {last_deed}. It finishes, looks pleased, and begins again.
    It's you. Everyone who dreams here leaves one behind. {became:You would know that way of standing in any body.|It is a little taller than you are, and has the chin that you think you have.}
- visits == 1: You have left yourself lying about again. This one is {became:being|holding} {a_thing}, and is about to {last_deed}, for what must be the thousandth time. It has worn a path.
- visits == 2: Here's another of you, with nothing in its life but to {last_deed}. It is smaller than the last, and keeps glancing round in case anyone has noticed that it doesn't know what it's doing. You had thought that didn't show.
- visits == 3: The memory's owner has been back since you were here, and has met your simulacrum, and put a shawl on it. It goes on trying to {last_deed}, {became:as|with} {a_thing}, in the shawl.
- else: "Don't mind me," says somebody in your voice, squeezing past on its way to {last_deed}. It looks better rested than you do. It has never had to wake up.
}
* {not became} [Take the {thing} off it]
    {
    - visits == 0: It lets go at once, and carries on with its hands curled round the place. # give: {thing}
    - visits == 1: "Sorry, were you using that?" you both say. # give: {thing}
    - else: It was never a person who could say no to you. # give: {thing}
    }
* [Ask it what it has found out]
    {
    - visits == 0: "Nearly there," it says. You ask what's at the end of it. It tells you, confidently, what you were hoping at the time.
    - visits == 1: "Who's asking?" it says, and you tell it. "No, I don't think so," it says. "I'd know."
    - visits == 2: It whispers that it has been getting away with it so far, and begs you not to tell the client.
    - else: It has heard of the rent, it says, as one hears of a war abroad.
    }
* [Tell it that it can stop now # skill: persuade 11 # risk: 1 ego]
    {worked:
        {first_time("stopped"):It sits down, and has a look at where it's been all this while, and is gone like breath off a window. What it was made of comes back to you.|{visits % 2:"Oh, can I?" it says. You get back the evening that went into it.|It asks if it was any use. You say yes, and it goes in under your ribs.}} # gain: 1 memory
    - else:
        {first_time("refused"):"You first," it says.|"And do what?" it says. You have nothing to suggest.}
    }
* [Leave it to its work]
- -> DONE
