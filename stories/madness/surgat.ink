# kind: landmark
# title: The Opener
# domain: any
# common: key, padlock, hinge, button, box
# unseen: ear, head, bolt, jaw, mother, floor, floors, dark, light, rail, voice, bottom, end, back, shoulder, tongue, seams, fork, secrets, way, hole, smallest, sense, squirt, level, somebody, comes
INCLUDE ../realm.ink

VAR opened = false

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
* (sold) [Ask {visits == 0:what he sells|whether the price has changed} # also: ask SURGAT about prophecy/price/sell/future/cost/fortune/offer; say tell me my future/tell my fortune]
    "Prophecy. What's true is all in there already, behind your left ear. It's only locked. It comes out crooked, but it has never once been wrong."
    He flexes a finger with too many joints. "I can do it two floors down, in the dark, and you stay down. Or here, in the light, and you see what else is in there."
    {level >= 7: He looks at how deep you are. "There isn't much downstairs left, for you."}
    -> bench
* [Be opened downstairs, for a prophecy # also: say do it downstairs/open me downstairs/do it in the dark # sink: 2 # prophecy # barred: {level >= 8: Two floors down is the tenth level}]
    {visits == 0:He glances at the ground, and it has always been a trapdoor. You lose count of the steps. At the bottom he folds your ear forward, like a mother looking for dirt, and you hear a bolt drawn that you'd always taken for part of your jaw.|You know the stairs. Someone has gone down just ahead of you, and left the rail warm, and is crying in your voice. "That's next time," says SURGAT. "Don't catch up." He feels for the bolt.}
    {catatonic: Far off in Teradar, your clenched hands fall open.}
* [Be opened here, for a prophecy # also: say do it here/open me here; say do it in the light/open me/open me up # sanity: 1d4/2d6]
    ~ opened = true
    He gives you a mirror, and holds another behind you. The back of your head swings out.
    {worked:
        It goes back for miles. Every day you have left is hanging in there on its own peg, and you have the sense not to count.
    - else:
        Every day you have left is hanging in there on its own peg. You've counted before you can stop yourself. At the far end somebody is taking them down and trying them on. It stops, with one arm in, and starts to walk up the row towards the light.
    }
    He reaches in to the shoulder, and brings something up as far as your tongue.
    ** [Open your mouth # also: open mouth; talk; shout; say aah/ah/let it out/say it # prophecy]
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
+ [coat, top button # thing: coat # is: fixed] He grips it at the neck and the waist. Between his fists, it goes in much further than he does.
+ [padlocks, padlock, key, hinge # thing: padlock] Not one is broken. They look relieved.
+ [mussels, mussel # thing: mussel] All still alive.
+ [bootlaces, laces, boots # thing: shoelace # is: fixed] They have drawn themselves out of the holes. Now the plait of each is coming undone.
+ {domain == "ululo"} [people, runners, secrets, secret, them # person: crowd # minor] They hold their faces like jugs that have cracked. What gets out is mostly about money, and who was really whose father.
+ {domain == "lammia"} [roses, petals, buds, people # thing: rose # minor # is: fixed] They are thrown from thirty yards, in bud, and land as stalks.
+ {domain == "morcor"} [graves, people # thing: grave # minor # is: fixed] Each has somebody sitting on it, to be on the safe side.
+ [path, ground, trapdoor, stairs, steps, sky # thing: path # is: fixed] Everything near him has a hairline round it, and a side where the hinges would be. You stop looking before you get to your own arm.
+ [mirror, mirrors # thing: mirror # minor # is: fixed] {opened:You keep your eyes on the frame.|He keeps two, face down, with a foot on them.}
+ [stone, stones # thing: stone # minor # is: fixed] Pink inside. It had never been seen before, and is trying to get out of the light.
+ [draught # thing: wind # minor # is: fixed] It comes from between his fists, and smells of a house where the dust sheets have been taken off.
+ [old scars, cut, thumb, scar, stitches # thing: wound # minor # is: fixed] Every place where you ever healed has begun to itch.
+ {opened} [close mouth/head; refuse; say keep my mouth shut/keep it shut/shut it/close it/stop/put it back/close my head # on] You clench. It waits on your tongue, politely, getting larger. "I can't shut things," says SURGAT's voice, from inside.
+ {opened} [ask/tell SURGAT about anything; anything SURGAT # on] "Not with your mouth full," he says. You feel his fingers move as he talks.
+ {not opened} [talk SURGAT # on] "There is near enough," he says. "Were you born with the top of your head closed? No. Nobody is. It remembers."
+ [ask SURGAT about coat/cold/inside/under # on] "I wondered what was in me," he says. "I was young. It's still opening."
+ [ask SURGAT about shut/close/closed/shut things # on] "I had a door blow to, once, quite near me. I still think about the sound."
+ [ask SURGAT about blink/blinked/eyes/sleep # on] "Tell me about it. They say that it goes dark, and then it's later. Is that right? And you do it every night?"
+ [ask SURGAT about stitches/had stitches # on] "Where? No, don't point to it. It doesn't know yet that I'm here."
+ [ask SURGAT about hurt/pain/safe/danger/dangerous # on] "It doesn't hurt. People wish that it did. They stand there, with it all in view, waiting for it to hurt."
+ [ask SURGAT about name/himself/demon/why # on] "I don't do it, you know. Everything wants to. I'm only who it happens near."
+ [ask SURGAT about death/die/days/pegs # on] "That one's on the last peg. It's quite an ordinary one. You've a shirt already that goes with it."
+ [ask SURGAT about dragon/Magathea/Sarre/owners/case/answer # on] "That's in there." He is looking just behind your left ear. "I can see the corner. Shall I?"
+ [ask SURGAT about way out/exit/tenth/bottom/home # on] "The tenth has a door. It's the only one that I've been asked to stay away from. Those inside asked."
+ [ask SURGAT about LAMMIA/ULULO/MORCOR # on] "I opened one of them, once. The other two were inside."
+ [ask SURGAT about anything # on] {&It comes apart as it reaches him. Inside '{said}' is the thing that you were afraid to ask. He politely doesn't read it.|"You know about '{said}' already," he says. "It's only locked. I could get at it for you."}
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
+ {not opened} [shout; sing # on] It's a long time before you can get your mouth closed.
+ [listen; wait # on] Small clicks, all round, like a pond thawing. One of them was in your neck.
+ [smell # on] Low tide, and the insides of things.
+ [missing # on] "There's {a_thing} in you somewhere," he says. "There's one of everything."
+ [eyes, eyelids, face, lines # thing: face # minor # is: fixed] The pupils are open too. There is a little dust on the sills.
+ [fists, finger, fingers, joints # thing: hand # minor # is: fixed] They are the only things near him that are shut, and it's taking all that he has.
+ [your buttons, my shirt, my belt, pockets # thing: clothes # minor # is: fixed] Every pocket is hanging out like a tongue. The weave has begun to let the daylight through.
+ [pearl, pearls, shells # thing: pearl # minor # is: fixed] Split. In each is the bit of grit, exactly as it was, still hurting.
+ [fasten/close/tie my buttons; say button my coat/button up/button up my coat/do up my coat/fasten my coat/do up my buttons/button my shirt # on] You work up from the bottom. Something is working up behind you, one button lower.
+ [close/cover/touch eyes; blindfold SURGAT # on] You hold your hand between him and the light. "Thank you," he says, and then he can see through the gap in it.
+ [take/lift padlocks # on] It lies in your palm with its arm up. After a moment the keyhole widens, and goes on to the edges.
+ [take/search/touch mussels; take pearl # on] It tries to close on your finger. You feel it trying.
+ [go SURGAT; sit; say go closer/come closer/step closer/get closer/move closer/go nearer/step forward # on] One pace, and your ears pop. Another, and so does something that you had always thought was solid bone.
+ [say have a staring contest/staring contest/stare him out/outstare him # on] You last a minute and a half, and are rather proud, until you find that you can't stop.
+ [wink; wink SURGAT; stare SURGAT # on] He follows it hungrily, down and up. "Would you do that again?" he says. "Slower?"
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
+ [ask SURGAT about open me/my mind/my head/my heart; say open my mind/open my heart # on] "It's ajar as it is. I have been keeping my voice down."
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
+ [listen people; catch people; take people # on] One lands on your sleeve, still warm. It was never a cousin who stayed that summer.
+ [speak people; ask people about anything; stop people # on] One takes her hands away to answer. "I put the cat in the piano," she cries, "I can't read, I married him for the orchard," and runs on, much lighter.
+ [tell SURGAT about secret/secrets/confess/confession; say tell him a secret/tell surgat a secret # on] "It got here before you did," he says. "And the one under it. I shouldn't go on, there's only the one left holding the rest up."
+ [ask SURGAT about those people/running/hands over/their mouths/graves/roses # on] "They will come this way. There's a perfectly good road round. I think that some of them hope."
+ [ask SURGAT about what else/in there/in my head/inside my head/will I see/left ear/my ear # on] "Your days. The ones that you haven't had. They're no trouble if you don't count them, and I have met two people who didn't."
+ [ask SURGAT about safer/which/better/recommend/difference/choose/advise # on] "Downstairs you lose two floors, and sleep at night. Here you keep your floor." He thinks. "The ones who chose here don't come back to complain. They don't go out much."
+ [ask SURGAT about downstairs/two floors/dark/stay down # on] "It's only more of this, lower. The stairs open downwards. I've tried asking them."
+ [ask SURGAT about true/wrong/crooked/trust/believe/lying/proof # on] "I couldn't lie to you. One has to keep something shut, for that."
+ [ask SURGAT about in it for you/do you get/do you want/need/payment/charge # on] "I get to be near somebody," he says. "It takes about a minute."
+ [ask SURGAT about what can you open/open what/what things/open anything/what kind/can't open/cannot open # on] "Locks, eggs, wills, old quarrels. A range of hills, by accident. They get a river through it now."
+ [ask SURGAT about how long/how old/always/born/mother # on] "I was a very easy birth," he says, and doesn't go on.
+ [ask SURGAT about you doing/sitting/waiting/why here # on] "Keeping still. It's about forty yards, if I keep still."
+ [ask SURGAT about let go/if you let/what happens/your hands/holding # on] "You know how the sky is on the outside of everything?" he says. "It wouldn't be."
+ [ask SURGAT about how are you/all right/happy/sad/feel/sorry for you/poor # on] "Draughty," he says. "It's good of you to ask. You can see that it was sincere, too, it goes right down."
+ [ask SURGAT about can I help/do for you/anything I can; help; say can I help # on] He looks down at the top button of his coat, and quickly away. "No," he says. "It would take your fingers off."
+ [ask SURGAT about cure/sane/mad/madness/fix me/heal # on] "That would be closing. You want a Seeker, or a tailor."
+ [ask SURGAT about scared/afraid/frightened/stay back/keep away/don't touch # on] "I shan't move. But try not to tighten up like that. It shows me where."
+ [no; say not today/no thanks/no thank you # on] "That's a lovely word," he says. "It fits so flush."
+ [yes # on] "Here, or downstairs? Say which with your teeth together."
+ [insult SURGAT; threaten SURGAT # on] It falls open halfway to him, and there's nothing in it but that you're frightened. You both look at it lying there.
+ [praise SURGAT # on] One of the lines on his face lifts at the corner. He puts up a shoulder, hastily, and presses it down.
+ [touch/rub ear; touch head; say touch my left ear/feel behind my ear/feel behind my left ear/touch my ear # on] There's a little ridge there, and a smaller one beside it. It's a hinge. It has been oiled.
+ [hold breath; cover mouth; hug me; cross arms # on] You hold on to as much as you can reach. "That's it," he says. "You'll find that one gets used to not having the hands for anything."
+ [run; hide; recoil # on] You go back ten paces, and one or two things in you drop shut again. It isn't quite as many as came open.
+ [open/unlock padlocks/mussels # on] It's done already. He looks at you as a baker might at somebody who had brought a bun.
+ [manifest button/buckle/clasp/zipper for SURGAT; give button/buckle/clasp to SURGAT # on] "I have the buttons," he says. "It's that I haven't a hand to spare."
+ [manifest spectacles/sunglasses/eyepatch/blindfold/eyelid # on] He has the {thing} for as long as it takes to land on his nose. "Was that it?" he says. "Was that dark?"
+ [manifest bottle/wine/beer/champagne/tea # on] It's poured before you have thought of a glass. He has been asked to one or two weddings, from a field away.
+ [manifest padlock/lock/key/bolt # on] It jumps out of your hand, and lies down with the others.
+ [manifest ball/marble/brick/anvil/rock # on] "Solid all through," he says, with respect. Then, sadly, "Ah. No."
+ [become SURGAT/demon # on] You grab your coat just in time. From in here, everybody in the world is a parcel, and all addressed to you.
+ [become padlock/mussel/lock # on] You hold on, and hold on. Then you think how nice it would be, just for a second.
+ {sold} [ask SURGAT about prophecy/price/cost/future/fortune/how much; say tell me my future/tell my fortune # on] "Two floors, or a look at the inside of your head. I can't do it from here, through the bone. Which?"
- -> DONE

=== epilogue ===
{has("buttoned-surgat"): For the rest of your life, no jar gives you any trouble. You understand that it's meant as thanks. You keep away from people who have had operations.}
-> DONE
