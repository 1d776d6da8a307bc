# kind: landmark
# title: The Opener
# domain: any
# common: key, padlock, hinge, button, box
# unseen: ear, head, bolt, jaw, mother, floor, floors, dark, light, rail, voice, bottom, end, back, shoulder, tongue, seams, fork, secrets, way, hole, smallest, sense, squirt, level, somebody, comes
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
{has("buttoned-surgat"):He has kept the top button. He is holding it against the place.}
- (bench)
* [Ask {visits == 0:what he sells|whether the price has changed} # also: ask SURGAT about prophecy/price/sell/future]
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
        Every day you have left is hanging in there on its own peg. You've counted before you can stop yourself. At the far end somebody is taking them down and trying them on. It stops, with one arm in, and starts to walk up the row towards the light.
    }
    He reaches in to the shoulder, and brings something up as far as your tongue.
    ** [Open your mouth # prophecy]
        Your teeth unlock, one at a time.
* {not has("buttoned-surgat")} [Do up his coat for him # also: button/close/tie coat; help SURGAT # skill: locks 14 # climb: 1 # risk: 1 ego]
    {worked:
        The top button holds for nearly three seconds. "Oh," says SURGAT. "It's warm." He looks upward so that you shan't see his face, and the sky comes unlatched and lets down its steps. # fact: buttoned-surgat
    - else:
        You get it through the hole. Then the seams of your fingers go, quite painlessly, and you have to walk off a good way and wait for them to take.
    }
* [Hold yourself shut, and walk on # also: leave; goodbye]
    "You'll want the left fork," he calls, before there is one. "That's free."
- -> DONE

=== things ===
+ [SURGAT, man, small man, him # person: demon] His eyelids were the first thing that he opened. Fine lines run all over his face, like those round the lid of a box, and he holds it very level.
+ [coat, button, buttons # thing: coat # is: fixed] He grips it at the neck and the waist. Between his fists, it goes in much further than he does.
+ [padlocks, padlock, key, hinge # thing: padlock] Not one is broken. They look relieved.
+ [mussels, mussel # thing: mussel] All still alive.
+ [bootlaces, laces, boots # thing: shoelace # is: fixed] They have drawn themselves out of the holes. Now the plait of each is coming undone.
+ [path, ground, trapdoor, stairs, steps, sky, graves, roses, petals, people # thing: path # is: fixed] Everything near him has a hairline round it, and a side where the hinges would be. You stop looking before you get to your own arm.
+ [stone, stones, mirror # thing: stone # minor # is: fixed] Pink inside. It had never been seen before, and is trying to get out of the light.
+ [cut, thumb, scar, stitches, draught # thing: wound # minor # is: fixed] Every place where you ever healed has begun to itch.
+ [talk SURGAT # on] "There is near enough," he says. "Were you born with the top of your head closed? No. Nobody is. It remembers."
+ [ask SURGAT about coat/cold/inside/under # on] "I wondered what was in me," he says. "I was young. It's still opening."
+ [ask SURGAT about shut/close/blink/eyes/sleep # on] "Tell me about it. They say that it goes dark, and then it's later. Is that right? And you do it every night?"
+ [ask SURGAT about stitches/hurt/pain/safe/danger # on] "It doesn't hurt. People wish that it did. They stand there, with it all in view, waiting for it to hurt."
+ [ask SURGAT about name/himself/demon/why # on] "I don't do it, you know. Everything wants to. I'm only who it happens near."
+ [ask SURGAT about death/die/days/pegs # on] "That one's on the last peg. It's quite an ordinary one. You've a shirt already that goes with it."
+ [ask SURGAT about dragon/Magathea/Sarre/owners/case/answer # on] "That's in there." He is looking just behind your left ear. "I can see the corner. Shall I?"
+ [ask SURGAT about way out/exit/tenth/bottom/home # on] "The tenth has a door. It's the only one that I've been asked to stay away from. Those inside asked."
+ [ask SURGAT about LAMMIA/ULULO/MORCOR # on] "I opened one of them, once. The other two were inside."
+ [ask SURGAT about anything # on] {&The question comes apart as it reaches him. Inside is the one that you were afraid to ask. He politely doesn't read it.|"You know that already," he says. "It's only locked."}
+ [touch SURGAT; befriend SURGAT; shake hands # on] At a foot away, your fingernails lift, all together, like the lids of little desks. You step back. Most of them go down.
+ [harm SURGAT # on] Your fist opens. Then your hand goes on opening, and you snatch it away while it's still a hand.
+ [open/take/search/pull coat # on] "Please," he says. "There are people living near here."
+ [tie bootlaces; close/lock padlocks; close mussels # on] It holds as long as you do. You can feel it waiting.
+ [close eyes; blink; sleep # on] You try. You can get them about halfway.
+ [eat mussels # on] It goes down. A little later you feel it open further.
+ [give anything to SURGAT # on] The {thing} falls open in his lap. You hadn't known that it had an inside, or that the inside would look at you.
+ [manifest glue/needle/thread/belt/pin/rope # on] "That's thoughtful," he says. You both watch the {thing} let go of itself.
+ [manifest anything # on] {&The {thing} arrives ajar.|There's a small click from somewhere in the {thing}. You put it down.}
+ [become anything # on] "Ah, {a_thing}," he says. "Those go along the back."
+ [anything SURGAT # on] You take a step towards him. Something that has been shut since before you were born turns over in its socket, and you take the step back.
+ [shout; sing # on] It's a long time before you can get your mouth closed.
+ [listen; wait # on] Small clicks, all round, like a pond thawing. One of them was in your neck.
+ [smell # on] Low tide, and the insides of things.
+ [missing # on] "There's {a_thing} in you somewhere," he says. "There's one of everything."
- -> DONE

=== epilogue ===
{has("buttoned-surgat"): For the rest of your life, no jar gives you any trouble. You understand that it's meant as thanks. You keep away from people who have had operations.}
-> DONE
