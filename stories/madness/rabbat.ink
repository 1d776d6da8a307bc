# kind: landmark
# title: The Workshop
# domain: any
# common: glue, brush, chisel, mask, wire, ladder
# people: apprentice
# unseen: room, coat, stair, saddler, fair, horse, fire, dog, tea, grandchild, child, hill, bed, pillow, seam, street, corner, evening, mouthful, well, chimney, lids, crease, comes, lamp, birds
INCLUDE ../realm.ink

{visits == 0:
    On a bench, in a clamp, is somebody calling your name from another room. A broad woman in a leather apron is taking a shaving off the end of it.
    "RABBAT," she says, round a mouthful of pins. "I make the things that aren't there. You've had a lot of mine. The coat on the door that's a man? The extra stair?"
- else:
    "Mind the wet footsteps," says RABBAT. "They're to go behind you next week." She has your measurements chalked on the wall now.
}
{domain:
- "lammia": Six dozen dead grandmothers stand drying for LAMMIA, every one of them pleased with you.
- "ululo": Her apprentices are packing ULULO's order, a gross of people who've just stopped talking.
- else: MORCOR's order waits by the door. It's the same as ever: your own street, with nothing in it for you.
}
* [{visits == 0:Ask if they were all hers|Ask if it is still there} # also: talk RABBAT; yes; no]
    {visits == 0:
        You're so relieved that you go through them. The face in the well? Hers. The breathing in the chimney? Hers. And the tall one, who comes in when you're nearly asleep, and bends over the bed to listen?
        "Which?" says RABBAT.
        You describe it. She goes through her order book, and then goes through it again. Then she looks a little above your shoulder, and takes the pins out of her mouth.
        "I thought you'd brought a friend," she says. "Don't turn round. It doesn't know that you know."
    - else:
        "Is what? Lovely weather," says RABBAT loudly. She chalks on the bench, where only you can see: CLOSER. {has("saw-the-tall-one"):Under that she puts: IT HAS GOT YOUR WALK NOW.}
    }
* [Keep your business to yourself, and go # also: leave; goodbye]
    "Mind how you go, both of you," she says, without looking up.
    You let go of the door behind you. It's some time before you hear it shut.
    -> DONE
- (shop)
* (shown) [Ask what else of hers you've had # also: ask RABBAT about else/best/childhood]
    {has("saw-rabbats-work"):
        "I've told you the best one." She wipes her hands. "Well. You know how the saddler says good morning?" She lets you suffer a moment. "No, he's real. I'd have done better ears."
    - else:
        She lifts down a box. Inside is the woman who found you when you were five and lost at the horse fair, and held your hand until your people came. Her back is open, and full of pegs.
        "Nobody stopped," says RABBAT. "Two hours. I ran her up out of what I had. Feel that hand, it's still warm." She frowns. "Only the left. I never made a right. Who had your other one?"
    }
    -> shop
* {shown and not has("saw-rabbats-work")} [Have her show you how it's done # also: ask RABBAT about teach/learn # sanity: 1/1d6]
    She shows you the seam where a made thing is let into the world, and how to find it with a thumbnail. # mythos: 1 # fact: saw-rabbats-work
    {worked:You try it on the bench, the wall, your sleeve. The sleeve is sound. Then you reach back over your shoulder, and run your nail down something long and cool. There is no seam.|You try it on the bench, the wall, your own wrist. "Ah," she says. "Now, that was a repair. Something had been at it."}
    -> shop
* [Turn round # also: turn around; look behind me; look back # sanity: 1/1d4 # climb: 1]
    The apprentices put their aprons over their heads.
    It is stooping, so its face is much nearer than you were ready for. The face is still soft. It has been pressed against yours so many nights that it has begun to take: the nose, the lids, the crease from the pillow. {has("saw-the-tall-one"):It has one of the eyes now. It has been waiting to check the other.|It hasn't got the eyes yet. It has never seen them open.}
    It has a good long look. # fact: saw-the-tall-one # feel: frightened
    {worked:You go up the stairs backwards. It lets you. It's practising a blink.|You run, up whatever there is. Below you somebody screams, stops, and tries it again more like you.}
* [Order something to live in # also: buy evening; ask RABBAT about hide me/somewhere safe # sink: 1]
    She runs you up an evening: a fire, a dog, someone in the next room who's about to bring in the tea. You stay until you're rested. The tea never comes, and when you step outside, the whole thing has been lowered a floor on ropes. # gain: 1d4 sanity
    "Sorry about the next room," RABBAT calls down. "I hadn't time to put anybody in it."
* [Reach the one real skylight # obstacle: height # against: skylight # answer: ladder # snag: sheer # task: reach the one real skylight # try: become moth, stool, mask # climb: 1 # slip: 1]
    {worked:
        There are {level >= 6:hundreds|a dozen}, all with lovely skies. You pick the dirty one with nothing going on in it. It's a tight fit, and you stick halfway.
        Two hands take you gently by the ankles, and help. RABBAT and all her apprentices are over by the far wall.
    - else:
        You make it! You're home, and well, and it's years later. You're telling a grandchild about the {thing} when the child's face comes unglued at one corner.
        "Rush job," says RABBAT, from a floor above. The walls are carried off, and the child, and the lamp. Whoever is standing behind your chair is left.
    }
* [Walk out, as if you didn't know # also: leave; goodbye; run]
    She sees you to the door. "Do you sleep on your back?" she says, very low. "Don't."
    {hallucinating:You've been walking for an hour when two apprentices come and take away the hill, the birds and the sound of the wind. Now you can hear it.|You walk at an ordinary pace. After a mile you stop short, to see. It is very good. There's only the one extra step.}
- -> DONE

=== things ===
+ [RABBAT, woman, her # person: woman] Forearms like a smith's, and glue to the elbow. She keeps the bench between herself and your side of the room.
+ [apprentices, apprentice, them # person: boy] The smallest has been sanding the same spot since you came in. There is a puddle round his boots.
+ [the tall one, tall one, figure, friend, hands, face # person: ghost # minor] Without turning, you can see only that your shadow has too much on top.
+ [bench, clamp, shaving, voice # thing: workbench # is: fixed] Your name, in your mother's voice, planed so thin that it could be the pipes.
+ [order book, book, measurements, wall # thing: book # minor # is: fixed] Every fright of your life, priced and ticked. Nothing in it is over six feet.
+ [grandmothers, order, people, footsteps # thing: doll # minor # is: fixed] Lath and size, and only finished in front. They were all facing the door when you came in. They've been getting their faces to the wall.
+ [box, pegs, hand # thing: box # minor # is: fixed] It has your name on the lid, and AGED FIVE.
+ [pins, apron, glue, chisel # thing: pin] She has bitten one of the pins in half.
+ [skylight, skylights, skies # thing: window # is: high] Painted, all but one. A ladder hangs on hooks beneath them.
+ [ladder # thing # minor] Real. She has to stand on something.
+ [door, stairs # thing: door # minor # is: fixed] Seven feet high. There's a greasy mark along the top of the frame, still wet.
+ [ask RABBAT about tall/behind/friend/shoulder/following # on] "No joins," she says, hardly moving her lips. "I've looked and looked. That was never made. That was born."
+ [ask RABBAT about want/wants/listen/listening/why # on] "When I stand that close to a thing for that long, it's because I'm going to do a copy."
+ [ask RABBAT about help/rid/kill/stop/escape # on] "I could make you think it had gone," she says. "I do a lot of that."
+ [ask RABBAT about real/true/hallucination/imaginary # on] "Mine go when you look straight at them. That's the guarantee. If it stays, it's not my work."
+ [ask RABBAT about name/herself/trade/job/workshop # on] "Frights, comforts and things in the corner of the eye. Nobody was ever touched by one of mine. Have you been touched?"
+ [ask RABBAT about LAMMIA/ULULO/MORCOR/grandmothers/order/customers # on] "Trade work. Do you think I like doing six dozen of anything?"
+ [ask RABBAT about skylight/way out/exit/ladder # on] "One's real. I keep it for reference. Go quietly, would you, and take everything you came with?"
+ [ask RABBAT about coat/stair/footsteps/voice # on] "Two days' work, and you gave it one glance and lit a candle. Did you even see the buttonholes?"
+ [ask RABBAT about anything # on] {&"Yes, good, keep talking," she says. "Naturally. Like that."|"I can make you one," she says. She isn't looking at you. She's looking about two feet higher.}
+ [speak apprentices; ask apprentices about anything # on] "Please," says the smallest, "could you stand somewhere else? It's got its foot on my foot."
+ [speak the tall one; ask the tall one about anything # on] {&Just above your ear, very softly, something tries the last word over.|It says it with you, this time. It gets to the end first.}
+ [harm the tall one; push the tall one # on] You drive an elbow back. It is caught, and felt all over, carefully, and returned.
+ [touch the tall one; befriend the tall one # on] You put a hand behind you. Something fits its fingers to yours, tip to tip. They are too long. You feel them shorten.
+ [anything the tall one # on] You begin to. A sleeve rustles behind you, beginning to as well.
+ [harm RABBAT # on] "Don't," she says. "Don't teach it that."
+ [thank/praise RABBAT; befriend RABBAT # on] "Tell people," she says. "Well, no. I shouldn't." She steps back out of reach, though your arms aren't as long as that.
+ [manifest mirror # on] It shows your face, and the workshop, and nothing else at all. Then the top of the glass mists over.
+ [manifest can shine # on] The {thing} burns up bright. From behind you, over your head, somebody blows.
+ [manifest anything # on] {&RABBAT turns the {thing} over. "Who taught you? You've not done the back."|Something leans past your cheek to see the {thing}. It has hair.}
+ [become anything # on] You are {a_thing}. Behind you there's a long, wet, patient rearranging.
+ [hide; close eyes # on] You shut your eyes and keep still. That's how it likes you. You feel it bend.
+ [shout; sing # on] You stop for breath. It goes on a moment longer.
+ [listen; wait # on] You hold your breath. It is a little late in holding its own.
+ [smell # on] Hot glue and sawdust. Nearer than those, your own pillow.
+ [missing # on] "I can do you {a_thing} by Friday," says RABBAT. "If you're still the one who wants it."
+ [shadow, my shadow # thing: shadow # minor # is: fixed] It has the right number of arms, so long as you keep them by your sides.
+ [floor, sawdust, puddle # thing: floor # minor # is: fixed] One line of prints comes from the door. Each of yours has been stepped in again, by something with a longer heel.
+ [tools, plane, mask, masks, wire # thing: tool # minor # is: fixed] Hung in order of size, down to one for putting the glint in a keyhole. The biggest mallet is missing. She has it under the bench, in her hand.
+ [shelves, shelf, stock # thing: shelf # minor # is: fixed] Creaks, by the yard. Things that were on the pillow. A jar of somebody just having left the room.
+ [open/free/turn bench; take bench # on] You slacken the clamp. Your name is called once, from another room, and just behind you something turns its head to answer.
+ [answer voice; say coming/here I am # on] "Coming," you say. It is said again, higher up, with more feeling.
+ [take/use tools # on] "Nothing sharp," says RABBAT. "Whatever you've got, it'll want one."
+ [wear tools # on] You hold a mask to your face. A finger comes over your shoulder, and moves it aside.
+ [touch/hug/wake grandmothers # on] It's tacky, and says that you have grown. Then its eyes go up, and it says so again.
+ [break/burn grandmothers; break/burn bench # on] "Break what you like," she says. "I'm going to have to burn everything that it's touched."
+ [open/search box # on] You lift a corner of the lid. Someone inside says, "There, there, they won't be long," and your eyes sting before you know why.
+ [sweep/clean floor # on] The broom goes back behind you, and stops against something, and is handed forward.
+ [befriend apprentices # on] You take a step his way. He shakes his head, very small and fast, with his eyes on the place where you were.
+ [sit; kneel; lie # on] You get down. Behind you knees crack, two, and then after a time two more.
+ [jump; dance # on] You land. You wait. It lands.
+ [laugh; cry # on] "Oh, don't give it that," says RABBAT. "It hadn't got that one."
+ [pray # on] You put your hands together. They are cupped, from outside, by a colder pair.
+ [give anything to RABBAT; pay RABBAT # on] "On the bench," she says. She picks it up with the tongs.
+ [give anything to the tall one # on] You hold the {thing} back over your shoulder. It isn't taken. Your wrist is.
+ [ask RABBAT about mother/name calling/clamp/shaving # on] "It wants to be so faint that you say 'What?' and feel a fool. Any louder and you'd go and look."
+ [ask RABBAT about apprentice/apprentices/job for me/hire # on] "They're good boys. They've carried a drowned bride up four flights. I've never known them like this."
+ [ask RABBAT about frightened me/scared/cruel/nightmares/leave me alone # on] "You'd have had the dark with nothing in it, otherwise. People think that they'd like that."
+ [say anything # on] {&"Is that so?" says RABBAT, much too brightly.|There's a small wet sound above you, of lips being got into the same positions.}
+ [manifest sword/knife/axe/club/gun # on] It's a comfort in the hand. Behind you, something slides slowly out of nothing, and is about a foot longer.
+ [manifest dog/cat/wolf # on] It looks past you, and then at you, and can't decide. It goes to the other one.
+ [manifest wall/cage/shield/curtain # on] You put the {thing} close up behind your back. That was a mistake. It was nearer than that.
+ [manifest blanket/bed/pillow # on] "Not in here," says RABBAT. Something has given a little sigh, like one who sees home.
+ [manifest ghost/monster/spider/skeleton # on] She can't help looking it over. "Too many teeth. You want one tooth, in the wrong place."
+ [manifest twin/doll/dummy/statue # on] It's a good likeness. The breath leaves your neck for as long as it takes to look, and comes back.
+ [become giant/giraffe/tree # on] You go up until your head is among the skylights. The breath is still on the top of it.
+ [become mouse/ant/beetle # on] From down here you can see between your own back legs. There are toenails, and you know them.
+ [become RABBAT/apprentices # on] "Not me," she says. "Change back. Please. I've people at home."
+ [anything RABBAT # on] She moves along the bench, keeping it between you. "Lovely," she says. "Slowly, though."
+ [anything bench # on] The voice in the clamp breaks off, and asks who that is with you.
+ [anything grandmothers # on] The paint comes off on you. "There's my good children," says one.
- -> DONE

=== epilogue ===
{has("saw-the-tall-one"): Now and then somebody in Teradar mentions a talk that they had with you, late, in the street. You were asleep at the time. They say how well you looked, and how tall.}
-> DONE
