# kind: encounter
# title: Pins and Needles
# hostile: yes
# common: pillow, blanket, cockerel
INCLUDE ../realm.ink

{visits == 0:
    Your left side goes dead. So does the left side of everything else: half the {suffering:dark|view} hangs down like an empty sleeve. Whoever is dreaming this has been lying on his arm.
    A bed creaks, miles underneath you. He's about to roll off it, and then the feeling will come back.
    Something glitters, all along the horizon. It's the pins. The needles are drawn up behind.
- else:
    The ground goes numb. It's a leg this time, and the sleeper is already stirring. On the skyline, the pins have brought up the knitting needles.
}
* [Hold him where he is # resist]
    {worked:
        You think heavy, comfortable thoughts, and he settles. The pins stand down. {visits == 0:In the morning he'll find a cold hand on his face, and fling it out of bed, and follow it.|He won't find out until he tries the stairs.}
        -> DONE
    }
    You hold down one eyebrow. The rest of him turns over.
* [Talk him into easing it out slowly # skill: persuade 13 # risk: 1 memory]
    {worked:
        "Just the tip," you call. "Now wait. Now a bit more." The pins are let in by ones and twos, grumbling, and you stroll out between them.
        -> DONE
    }
    "What?" he says, and bangs it on the wall to wake it up. Something that you've known for years is jolted out of your head.
* [Stand still, and save your strength]
    He rolls over. There's a short, sweet moment when you think that it may not be so bad.
- They come across the ground with a hiss like sleet. {visits == 0:A bush in front of you is taken first, and you never heard such language from a bush.|You can hear the bush starting.}
* [Stamp about, and get it over # cost: 1 ego]
    You go through them hopping and flapping, with your knees together, saying "Ah, ah, no, ah." Half of it comes out as giggles.
    When you can look round, the needles haven't even charged. They are leaning on each other, and one of them is doing your voice.
* [Throw them something soft # cost: 1 memory]
    {first_time("coat"):The softest thing that you have is the inside of your father's coat, on the night when he let you walk home in it.|You throw them a morning when you were allowed to stay in bed.} They go into it, every one, up to the head.
    You still have it afterwards. You just can't go near it.
- -> DONE
