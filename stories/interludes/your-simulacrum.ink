# kind: interlude
# title: Yourself, Still at It
# unseen: owner, client, window
INCLUDE ../realm.ink

// A reaction sets `thing` and `became` afresh, so what the simulacrum has is kept here.
VAR tool = ""
VAR shaped = false
~ tool = thing
~ shaped = became

{
- visits == 0:
    Somebody is here before you, {became:in the shape of|with} {a_thing}, trying to {last_deed}. It finishes, looks pleased, and begins again.
    It's you. Everyone who dreams here leaves one behind. {became:You would know that way of standing in any body.|It is a little taller than you are, and has the chin that you think you have.}
- visits == 1: You have left yourself lying about again. This one is {became:being|holding} {a_thing}, and is about to {last_deed}, for what must be the thousandth time. It has worn a path.
- visits == 2: Here's another of you, with nothing in its life but to {last_deed}. It is smaller than the last, and keeps glancing round in case anyone has noticed that it doesn't know what it's doing. You had thought that didn't show.
- visits == 3: The memory's owner has been back since you were here, and has met your simulacrum, and put a shawl on it. It goes on trying to {last_deed}, {became:as|with} {a_thing}, in the shawl.
- else: "Don't mind me," says somebody in your voice, squeezing past on its way to {last_deed}. It looks better rested than you do. It has never had to wake up.
}
* {not shaped} [Take the {tool} off it # also: take {tool}; rob simulacrum; disarm simulacrum]
    {
    - visits == 0: It lets go at once, and carries on with its hands curled round the place. # give: {tool}
    - visits == 1: "Sorry, were you using that?" you both say. # give: {tool}
    - else: It was never a person who could say no to you. # give: {tool}
    }
* [Ask it what it has found out # also: ask simulacrum about found/learned/clue/answer/progress]
    {
    - visits == 0: "Nearly there," it says. You ask what's at the end of it. It tells you, confidently, what you were hoping at the time.
    - visits == 1: "Who's asking?" it says, and you tell it. "No, I don't think so," it says. "I'd know."
    - visits == 2: It whispers that it has been getting away with it so far, and begs you not to tell the client.
    - else: It has heard of the rent, it says, as one hears of a war abroad.
    }
* [Tell it that it can stop now # skill: persuade 11 # risk: 1 ego # also: stop; stop/free/persuade simulacrum; tell simulacrum about stop/rest/enough/finished]
    {worked:
        {first_time("stopped"):It sits down, and has a look at where it's been all this while, and is gone like breath off a window. What it was made of comes back to you.|{visits % 2:"Oh, can I?" it says. You get back the evening that went into it.|It asks if it was any use. You say yes, and it goes in under your ribs.}} # gain: 1 memory
    - else:
        {first_time("refused"):"You first," it says.|"And do what?" it says. You have nothing to suggest.}
    }
* [Leave it to its work # also: leave; goodbye; ignore simulacrum]
- -> DONE

=== things ===
+ [simulacrum, double, copy, twin, other me, somebody, figure, them, it # person: person]
    {visits:
    - 0: It is you as you'd put it, if you were asked. You go round behind. It hasn't got much of a back, since you have never given that any thought.
    - 1: It's wearing at the edges, like a stair carpet. The look of being about to manage it is as good as new.
    - 2: It comes up to your collar. When it sees you looking, it frowns at its work as though at something technical.
    - 3: It looks looked after. You try to remember when anybody last put a shawl on you.
    - else: It has your face, with nothing owing on it.
    }
+ [chin, face, jaw # thing: chin # minor # is: fixed] {shaped:It has kept the expression, even in that shape. So that's what people mean.|A fine, decided chin. You feel your own, and there must be some mistake.}
+ [hands, hand, fingers # thing: hand # minor # is: fixed] It does a little flourish, just before the hard part. You had no idea. You hope that it's new.
+ [path, track, rut, groove # thing: path # minor # is: fixed] Three steps there and three steps back. {visits == 0:So far it's only a shine.|There's a deeper place where you hesitated.}
+ {visits == 3} [shawl # thing # is: fixed] Grey, and pinned at the throat by somebody who has had children. There's a peppermint knotted in one corner.
+ [work, task, job # thing: idea # minor # is: fixed] It is trying to {last_deed}. Seen from outside, there's an obvious better way.
+ [clothes, coat, pockets, pocket # thing: coat # minor # is: fixed] Yours, before the stain.

+ [talk simulacrum # on] "Hello," you both say. "Sorry. No, go on." You both wait.
+ [ask simulacrum about me # on] It looks you over. "You've a look of my mother," it says. "After her illness."
+ [ask simulacrum about doing/work/why/long # on] "I've just got to {last_deed}, and then I'm off. I've only been here a minute."
+ [ask simulacrum about real/dream/simulacra/fake/alpha/beta; tell simulacrum about real/fake/original # on] "Oh, they're sad things," it says. "You leave one wherever you've dreamed, you know, and it thinks that it's you. I always try to be nice to them." It pats your arm.
+ [ask simulacrum about rent/Dunmow/landlady/money/coin # on] "This job will cover it," it says. You remember thinking that.
+ [ask simulacrum about Osk/Ilse/jar/flood/case/client # on] It taps its nose. It has a theory, and you blush to the roots of your hair, because you'd forgotten that one.
+ [ask simulacrum about happy/lonely/tired/feel/bored # on] "Do you know, I am happy," it says. "It's this bit, just before it works. I wish that it could always be this bit."
+ [ask simulacrum about wake/waking/home/tomorrow/future # on] "Does it come out all right?" it asks. "No, don't tell me. You've got a face like a bill."
+ [ask simulacrum about secret/shame/afraid/fear # on] "We don't talk about that," it says, and you both look at the same bit of the ground.
+ [ask simulacrum about swap/places/come/join/follow # on] "Love to. I'll just {last_deed} first."
+ [ask simulacrum about itself/himself/herself/themselves/name/who # on] "{name}," it says. "Dreamer, by appointment. And you are?" You tell it. "Small world," it says.
+ [ask/tell simulacrum about anything # on] {&It gives the little nod that you give when you haven't been listening. You had thought that it was convincing.|"Funny you should say that," it says. "I was just thinking it."|"Is that since my time?"}
+ [say anything; yes; no # on] {&"That's what I'd have said," it says, with respect.|It winces. "Is that what I sound like?"}
+ [help simulacrum # on] You take the other side. You both go left, and both say "My fault", and neither of you thinks so.
+ [kiss simulacrum; kiss me # on] You both tilt the same way. It's perfectly competent, and explains a good deal.
+ [thank/praise simulacrum # on] "Oh, it was nothing," it says, and waits for you to go on. You know exactly how long it can wait.
+ [befriend simulacrum # on] It pats you twice on the back, to show that it's ready to stop. So that's what that feels like.
+ [insult/threaten simulacrum # on] You know just where to put it. It goes white. "I've always thought so," it says, and you wish that you'd hit it instead.
+ [harm simulacrum; attack # on] You feint with the left, and it's taken in completely. You are taken in by the same thing a moment later.
+ [give anything to simulacrum # on] "Oh, you shouldn't have," it says, and you watch it wonder what the {thing} would fetch.
+ [search simulacrum/clothes # on] The same fluff. Meanwhile it has been through yours, and looks sorry for you.
+ [touch/push/poke simulacrum/chin # on] It's about as warm as a chair that you have just got out of.
+ [imitate/mimic simulacrum; copy it # on] You do its walk. "That's unkind," it says. "Who's it meant to be?"
+ [merge; merge with simulacrum; absorb simulacrum # on] You step into the same place, and there's a clash of knees. It won't go back in while it thinks that it has work to do.
+ [high five; high five simulacrum # on] You both miss, by the same amount.
+ [wake simulacrum # on] "Into what?" it says. "You've got the bed."
+ [watch/follow simulacrum # on] You watch it through three times. By the third your lips are moving.
+ [anything simulacrum # on] It saw that coming. It had been thinking of doing it to you.
+ {visits == 3} [take/steal/wear shawl # on] "It was given to me," it says. "Personally." It's the one thing that it has that you haven't, and it knows.
+ [dance; dance simulacrum # on] You both lead.
+ [sing # on] It comes in on the harmony. So do you. Nobody has the tune.
+ [laugh # on] You start on the one about the bishop. It laughs in the wrong place, where you used to, before somebody explained it.
+ [play; play simulacrum # on] Stone. Stone. Paper, paper. You give it up after eleven draws.
+ [manifest mirror # on] You look in together. "Poor old thing," it murmurs, and you can't tell which of the four it means.
+ [manifest chair/bed/sofa/stool # on] "In a minute," it says, with a longing look at the {thing}. Somebody would have to tell it that it can stop.
+ [become simulacrum # on] It's no distance at all. For a moment you have one thing to do, and are sure that it will work.
+ [manifest anything # on] {&"I thought of {a_thing}," it says. "I decided against." It didn't.|It glances at the {thing}, and you see it resolve to have had that idea.}
+ [become anything # on] {&"I could do that," it says, "if I weren't busy."|It studies you. "Is that what we think {a_thing} looks like?"}
+ [examine me # on] Beside it, you look like the copy.
+ [smell; smell simulacrum # on] Nothing at all. Other people would be able to tell you.
+ [listen; listen simulacrum # on] It breathes through its mouth when it concentrates. You shut yours.
+ [wait # on] It finishes, looks pleased, and begins again. You had been about to look pleased yourself.
+ [missing # on] {&You didn't notice {a_thing} last time, so it has had to manage without.|"I looked for one of those," it says. "You'd think I'd remember."}
- -> DONE
