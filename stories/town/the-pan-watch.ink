# kind: town
# title: The Pan Watch
# knocks: yes
# needs: wrong-bell-crack
INCLUDE ../realm.ink

The woman on your step has a frying pan in one hand and a small boy in the other.
"Mrs Umney, from Underbank. We've been listening to the new flood bell. It gives out at the pump. So on wet nights somebody's to stand there and beat a pan when it goes clunk, and somebody at the tannery beats theirs, and so on down to us.
"I'm not here to blame. I'm told you asked the wrong doctor. Only this one's slept in his shoes since the water came, and I'd promised him a bell. We're trying it out today, and we're one short."
- (step)
* [Ask the boy about the shoes]
    "So I'm ready," he says. They were bought before the flood, and his mother has had to cut the toes out.
    -> step
* [Take the pan, and stand at the pump # cost: 1d3 health]
    It sleets. After two hours there's a noise from the tower like a cow kicking a pail, and you beat the pan until your wrist swells. There's a gap. Then the tannery starts, then a kettle beyond it, smaller and smaller, all the way down to the river.
    The boy has run the whole length to see if it's true. "It came right to our house," he says. You go home with a cough. # fact: stood-the-pan-watch
* [Pay for a watchman's rattle # cost: 6 coin]
    "That'll do for two posts," says Mrs Umney, and counts it in front of you so that you'll know she isn't grateful.
    The boy is given the rattle to carry. You can follow his progress across the whole town. # fact: bought-underbank-a-rattle
* {not has("blunt")} [Tell the boy it won't flood again # skill: persuade 13]
    {worked:
        You say that you had it from the wisest man in the world. It comes out beautifully, in a deep voice, and you notice that you have taken hold of your lapels.
        The boy sits down on your step and undoes his laces. His mother looks at you over his head. "Now I'll have to be the one who's ready," she says. # fact: bluffed-the-umney-boy
    - else:
        "How do you know?" says the boy. You mention the Doctor. "The same one as the bell?"
        That week a new game goes round Underbank. One child shuts its eyes and says something, and the others all fall down drowned. It's named after you. # fact: underbank-mocks-you
    }
* [Say that you work nights]
    "So you do," says Mrs Umney. She takes the pump herself, on top of her own post. On wet nights you can hear her go by under your window, running from one to the other. # fact: refused-the-pan-watch
- -> DONE

=== epilogue ===
{has("stood-the-pan-watch"): The Umney boy took his shoes off the following summer. He grew up to be captain of the pan watch, and could wake a street with an egg-poacher.}
{has("bluffed-the-umney-boy"): The Umney boy slept soundly for the rest of his childhood. His mother took to wearing her clogs in bed.}
-> DONE
