# kind: landmark
# title: The Opener
# domain: any
# common: key, padlock, hinge, button, box
INCLUDE ../realm.ink

{visits:
- 0: Your bootlaces come undone. Further on, your buttons. The path is littered with padlocks and gaping mussels, and at the end of it sits a small man, holding his coat together. He has never once blinked.
    "SURGAT," he says. "I open things. Come no nearer if you've ever had stitches."
- 1: You find SURGAT by the draught. It blows from him to you, and in at the back of your head.
    "I opened that as you were leaving," he says. "I can't shut things, you see."
- else: {visits % 2:An old cut on your thumb parts its lips, and says that SURGAT will see you now.|SURGAT has opened a stone, and the stone inside that. He puts the smallest behind his back. It's breathing.}
}
{domain:
- "lammia": LAMMIA's people have brought him roses, in bud. He's up to his shins in petals.
- "ululo": ULULO's people run past with their hands over their mouths, and their secrets squirt between their fingers.
- else: MORCOR's people have moved their graves well back from him.
}
- (bench)
* [Ask {visits == 0:what he sells|whether the price has changed}]
    "Prophecy. What's true is all in there already, behind your left ear. It's only locked. It comes out crooked, but it has never once been wrong."
    He flexes a finger with too many joints. "I can do it two floors down, in the dark, and you stay down. Or here, in the light, and you see what else is in there."
    {level >= 7: He looks at how deep you are. "There isn't much downstairs left, for you."}
    -> bench
* [Be opened downstairs, for a prophecy # sink: 2 # prophecy # barred: {level >= 8: Two floors down is the tenth level}]
    {visits == 0:He glances at the ground, and it has always been a trapdoor. You lose count of the steps. At the bottom he folds your ear forward, like a mother looking for dirt, and you hear a bolt drawn that you'd always taken for part of your jaw.|You know the stairs. Someone has gone down just ahead of you, and left the rail warm, and is crying in your voice. "That's next time," says SURGAT. "Don't catch up." He feels for the bolt.}
    {catatonic: Far off in Teradar, your clenched hands fall open.}
* [Be opened here, for a prophecy # sanity: 1d4/2d6]
    He gives you a mirror, and holds another behind you. The back of your head swings out.
    {worked:
        It goes back for miles. Every day you have left is hanging in there on its own peg, and you have the sense not to count.
    - else:
        Every day you have left is hanging in there on its own peg. You've counted before you can stop yourself. At the far end somebody is taking them down and trying them on.
    }
    He reaches in to the shoulder, and brings something up as far as your tongue.
    ** [Open your mouth # prophecy]
        Your teeth unlock, one at a time.
* {not has("buttoned-surgat")} [Do up his coat for him # skill: locks 14 # climb: 1 # risk: 1 ego]
    {worked:
        The top button holds for nearly three seconds. "Oh," says SURGAT. "It's warm." He looks upward so that you shan't see his face, and the sky comes unlatched and lets down its steps. # fact: buttoned-surgat
    - else:
        You get it through the hole. Then the seams of your fingers go, quite painlessly, and you have to walk off a good way and wait for them to take.
    }
* [Hold yourself shut, and walk on]
    "You'll want the left fork," he calls, before there is one. "That's free."
- -> DONE
