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
+ [eyes, eyelids, face, lines # thing: face # minor # is: fixed] The pupils are open too. There is a little dust on the sills.
+ [fists, finger, fingers, joints # thing: hand # minor # is: fixed] They are the only things near him that are shut, and it's taking all that he has.
+ [my buttons, my shirt, my belt, pockets # thing: clothes # minor # is: fixed] Every pocket is hanging out like a tongue. The weave has begun to let the daylight through.
+ [pearl, pearls, shells # thing: pearl # minor # is: fixed] Split. In each is the bit of grit, exactly as it was, still hurting.
+ [fasten/close/tie my buttons # on] You work up from the bottom. Something is working up behind you, one button lower.
+ [close/cover/touch eyes; blindfold SURGAT # on] You hold your hand between him and the light. "Thank you," he says, and then he can see through the gap in it.
+ [take/lift padlocks # on] It lies in your palm with its arm up. After a moment the keyhole widens, and goes on to the edges.
+ [take/search/touch mussels; take pearl # on] It tries to close on your finger. You feel it trying.
+ [go SURGAT; sit # on] One pace, and your ears pop. Another, and so does something that you had always thought was solid bone.
+ [wink; stare SURGAT # on] He follows it hungrily, down and up. "Would you do that again?" he says. "Slower?"
+ [yawn; laugh # on] You catch your jaw with both hands, a little beyond where it has ever been.
+ [cry # on] It comes very easily. It comes from some places that aren't eyes.
+ [knock; knock SURGAT # on] "It's open," he says, wearily.
+ [dig; open path # on] You have only to think of it, and a yard of ground lifts on one side. You stand on it until it goes down.
+ [throw anything at SURGAT # on] The {thing} reaches him as a flat shape, with tabs.
+ [pay SURGAT; haggle; pay # on] "I've nowhere to keep it," he says. "Think."
+ [thank SURGAT; apologise # on] "Don't open your heart," he says quickly. "People say it as a manner of speaking."
+ [ask SURGAT about padlocks/mussels/laces/bootlaces/buttons # on] "They come from all over. They've been holding on so long, and they hear that there's a place."
+ [ask SURGAT about lonely/friend/friends/alone/wife # on] "I was embraced once. She was very brave. She's about a mile across now."
+ [ask SURGAT about never had/no stitches/operation/scar # on] "Never? What about the one in the middle of your stomach? That's only a knot."
+ [ask SURGAT about open me/my mind/my head/my heart # on] "It's ajar as it is. I have been keeping my voice down."
+ [say anything # on] {&Your voice has come unfastened from the words. They reach him separately.|"Less wide," he advises. "Try it through your teeth."}
+ [manifest safe/chest/box/jar/tin # on] It holds out for nearly a breath. He looks away, as one does from somebody being sick.
+ [manifest door/wall/gate/shield # on] You get behind the {thing}. Then you are looking at him through it, and then through the one inside that.
+ [manifest egg/nut/oyster/seed # on] Whatever was in there was not ready. It looks at you both.
+ [manifest blanket/scarf/cloak/shawl # on] It settles on him, and is a heap of long threads, and then a heap of fluff. "I felt that," he says. "Nearly."
+ [manifest flower/rose/book/umbrella # on] For one instant it's perfect. He has seen a great many of those instants.
+ [manifest nail/chain/bandage/zip # on] You put the {thing} on yourself, where it seems most needed. It gives you something to listen to.
+ [become oyster/clam/tortoise/snail/hedgehog # on] You have never been so tightly shut, or so much aware of where the join is.
+ [become water/mist/smoke/wind # on] You have no inside. It's the first time that he has been able to look at anybody without apologising.
+ [become door/box/key # on] "Oh, I wouldn't," he says, and you are already swinging.
+ [anything padlocks # on] They stir, with a sound like loose teeth.
+ [anything mussels # on] All along the path, they open a little wider.
+ [anything bootlaces # on] They have got down to the single hairs, and those are splitting.
- -> DONE

=== epilogue ===
{has("buttoned-surgat"): For the rest of your life, no jar gives you any trouble. You understand that it's meant as thanks. You keep away from people who have had operations.}
-> DONE
