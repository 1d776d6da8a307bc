# kind: encounter
# title: The Sleeper Stirs
# hostile: yes
# common: pillow, blanket, cockerel
INCLUDE ../realm.ink

{visits == 0:
    "Come on, you," says a voice the size of the weather. "It's gone six."
    {suffering: Even this dark belongs to somebody, and they are being shaken by the shoulder.|Whoever is dreaming all this is being shaken by the shoulder.} A white crack opens from one side of everything to the other, with lashes along it. Through it you can see a jug.
- else:
    A cock crows, a mile high. You know what comes next, and here it is: the long white crack, the lashes, a different jug.
}
The distance has already gone. The middle distance is turning into a crease in a pillow.
* [Hold it all in place # resist]
    {worked:
        You take hold of what's left and insist on it, a yard at a time. The jug wavers, and becomes a jug that somebody is dreaming about. They dream that they have got up and dressed, and are very pleased with themselves.
        -> DONE
    }
    You keep hold of one square foot, in perfect detail. It's the pillow.
* [Call out that it's a holiday # skill: persuade 13 # risk: 1 memory]
    {worked:
        "Oh, good," says everything, and the crack closes. The distance comes back with bunting on it. Somebody is going to lose a morning's pay for this.
        -> DONE
    }
    "Is it?" says everything, and sits bolt upright, so as not to waste it. Something of yours rolls off the bed.
* [Go limp, and save your strength]
    You are tipped, with everything else, into the corner of an eye.
- Daylight. You are the last bit of a dream, and you have as long as it takes to tell.
"There was somebody in it," the sleeper is saying. "They wanted something. Hang on, it's going."
So are your legs.
* [Be whoever they think you were # cost: 1 ego]
    "It was my cousin. Only it wasn't, it was a sort of horse." You are a sort of horse. You are the cousin as hard as you can, until the other person gets bored and goes downstairs, and the sleeper slides back under with you.
    Everything is where it was. For some time you feel that you owe the sleeper money, and would like an apple.
* [Give them something true to keep # cost: 1 memory]
    You push across the smell of your father's coat. "Oh," says the sleeper, and lies down again to get more of it, and everything closes over you.
    They will have it for life, and never know whose coat.
- -> DONE
