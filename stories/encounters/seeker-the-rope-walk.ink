# kind: encounter
# title: The Rope-Walk
# needs: seeker, seeker-ibby-spoke
# unless: seeker-saw-the-walk, seeker-ibby-settled
# common: rope, barrel, lantern, sack
# people: Ibby Quennell the girl
# unseen: street, tea, game, pinafore, sacking, smocks, sleeve, legs, face, middle, line, part, side, length, rest
INCLUDE ../realm.ink

"...ninety-nine, a hundred," you hear yourself say, and take your face from the post. # fact: seeker-saw-the-walk
You are seven, and It, in the rope-walk: a shed as long as a street. Ibby Quennell, whom you never found, remembers it through a knothole, so there's one small round patch of evening, and you're standing in it. All the rest is dark, and smells of tar.
Far off, your mother calls you in for tea.
Someone is trying not to breathe. When you've listened a little, you can tell that it's a good many someones.
- (walk)
* [Follow the line of sight to the knothole # skill: track 11 # risk: 1 ego # also: find Ibby; follow patch; search]
    {worked:
        You walk up the beam of her looking, with the patch shrinking round you, until it's an eye in the side of a tar barrel.
        -> found
    }
    Under a heap of hemp you find a small cold hand, and pull. "Not me," it whispers. "I'm from a different game." # feel: frightened
    -> walk
* [Slap the post, and call everybody in # sanity: 0/1d3 # also: slap post; say all in]
    "All in, all in, wherever you are!"
    Lids lift, the whole length of the shed. They come down from the rafters and up between the boards, in smocks that nobody has worn for centuries. Each one touches the post, and then your sleeve.
    There were only five of you playing. You give up counting, and can't tell which was Ibby. # fact: seeker-called-all-in
* [Go in for your tea # also: leave; go home; go to mother]
    It's what you did before, and your legs know the way. The patch of light follows you to the door.
    "That's all right," says a small voice. "You have a rest. I'll be It." Behind you, slowly, she begins at one. # fact: seeker-ibby-is-counting
- -> DONE

=== found ===
You lift the lid. She has gone on growing in there, round and round, to fit. Her pinafore has been let out with bits of sacking. Somewhere in the middle is a face, screwed up with the fun of it.
You touch the nearest part. "Found you," you say. # fact: seeker-found-ibby
-> DONE

=== things ===
+ [Ibby, Ibby Quennell, girl, voice, her # person: girl] You can't see her. You are being seen by her, and it's like standing in a draught.
+ [someones, others, children, them # person: child # minor] The dark has a grain to it, like a crowd's. It's all about waist high.
+ [mother, mum # person: mother # minor] Only a voice, on two notes. No other mother is calling. They've all stopped.
+ [post # thing: post # is: fixed] There's a hollow where your forehead went. There are others below it, and some are very old.
+ [patch, light, evening, beam # thing: light # is: fixed] It has a splinter across one edge. Every so often it blinks.
+ [knothole, eye, hole # thing: hole # minor # is: fixed] It must be at the narrow end of the light. That's a long way in.
+ [shed, rope-walk, dark, door, boards # thing: shed # minor # is: fixed] It was three hundred yards. It has been added to, as more room was needed.
+ [barrel, barrels, lid, lids, tar # thing: barrel # minor # is: fixed] You can feel a row of them. Each lid is being held down from underneath.
+ [hemp, heap, rope, ropes # thing: rope # minor # is: fixed] Hanks of it, hanging in the dark. One has a ribbon on.
+ [rafters, roof # thing: roof # minor # is: high] Something up there draws in its foot.
+ [hand, hands # thing: hand # minor # is: fixed] Yours are small, and sticky. You don't remember who is holding the left one.
+ [examine me # on] Scabbed knees, and a tooth on a thread. There are small tarry fingermarks on your sleeve, more than there were.
+ [examine up # on] The light stops just over your head. A bare heel hangs down into it, and is drawn up.
+ [look behind me; turn around; turn round; examine behind; look behind post # on] You turn round quickly. So does whatever is behind you.
+ [examine down # on] Your two shoes, in the light. All round the edge of it, toes.
+ [talk Ibby; shout; say ready/coming # on] A giggle starts, a long way down the shed. It's taken up, nearer and nearer, and stops just beside you.
+ [ask Ibby about where/warm/warmer/clue # on] "Warm," says the dark, in about forty voices. They all so want it to be them.
+ [ask Ibby about who's there/who is there/anyone there/anybody there/who else/others/someones/children/with you; say who's there/who is there/anyone there/anybody there # on] "Nobody," says Ibby. "Nobody," says the rafter, and the next barrel, and the floor.
+ [ask Ibby about why/stay/stayed/still hiding/come out/came out/waiting # on] "You have to be found," she says. "It's the rules."
+ [ask Ibby about how long/years/old/age/time # on] "You only just counted. You did it too fast. You missed out sixty."
+ [ask Ibby about mother/mum/parents/family/home/tea # on] "That's yours calling. Mine did, for a bit."
+ [ask Ibby about dead/died/ghost/alive/real # on] "Cold," says Ibby. "Some of them are, though."
+ [ask Ibby about want/need/help/what should i/what do i/rules/how to play # on] "Look. Properly. Not just the easy places."
+ [ask Ibby about twins/Eustace/friends/game # on] "They're out. They went home. It's only me left in, of ours."
+ [ask Ibby about angry/forgive/hate/blame/my fault/forgot/forget # on] The light narrows. "You didn't forget," she says. "You're being slow on purpose, to make it last."
+ [ask Ibby about light/patch/knothole/dark/see me/watching # on] "I can see you. You've got your sock down. I don't look at anything else."
+ [say five more minutes/five minutes/in a minute/not yet/not hungry/later; tell mother about five more minutes/five minutes/minute/not yet/later/playing # on] Your mother doesn't answer. All round you there's a sigh: they have heard that before.
+ [give up; surrender; quit game # on] "No giving up," says Ibby. Something has taken a fold of your jersey, in case.
+ [enter shed; go shed; go north/south/east/west; go forward; run; explore # on] You take three steps into the dark, and the light comes with you. Things get out of its way, only just in time.
+ [kick/hit/push/roll/shake barrel # on] It rocks, and comes back heavily. "Missed," says a muffled voice. It isn't hers.
+ [climb hemp; swing hemp # on] You get your feet off the floor. Somebody at the top begins, very gently, to haul in.
+ [hold breath # on] You hold it. They all stop too, and they can do it for much longer.
+ [peek; cheat # on] You look between your fingers. Somebody is looking in.
+ [manifest pepper/snuff/feather # on] One sneezes, far down the shed. There's a patter, like dry peas. "That was my teeth," it whispers.
+ [ask/tell Ibby about anything; say anything # on] {&"Not telling. You can ask if you're warm."|"Shh," says something else. "It'll hear." It means you.|"Don't know. I've been in here. Ask me the rules."}
+ [apologise; apologise Ibby # on] The patch of light swims, and runs over at the bottom.
+ [talk someones; ask/tell someones about anything # on] {&"Is it still the old king?" one whispers.|"Ours went for a drink of water. Is he coming?"|"Don't look at me. I've not kept."}
+ [talk mother; ask/tell mother about anything # on] You call back, but it doesn't carry. "Ask if we can come," whispers somebody. "Ask if there's enough."
+ [open/search/knock barrel # on] The nearest lid comes up an inch. Inside are two shoes, side by side, and a great deal of hair. It pulls the lid down again.
+ [touch/search/pull hemp # on] It's warm at the roots.
+ [count # on] At "one" there's a rush of small bare feet. They aren't going away.
+ [hide # on] You put one leg into the dark. Room is made for it at once. You have some trouble getting it back.
+ [sing # on] They know it. They know older words.
+ [wait # on] Your mother calls again. She has to think, this time, before your name.
+ [manifest lantern/lamp/torch/candle/fire/sun # on] For a moment you see how many. "Cheat," they all say, without moving their mouths, and it's pinched out.
+ [manifest dog/bloodhound/hound; become dog/bloodhound/hound # on] Only one of them still smells of anything. The trail goes straight down the shed, to a tar barrel.
    -> found
+ [manifest cake/bread/food/sweets # on] You put the {thing} down at the edge of the light. There's no sound, and then there's no {thing}, and the boards are wet.
+ [become owl/cat/bat # on] Now you can see in the dark. You shut your eyes, and keep them shut.
+ [become Ibby # on] Your knees are behind your ears. Far away in a ring of gold stands the only person in the world, and they are starting to think about tea.
+ [manifest anything # on] {&Small fingers come and go over the {thing}, trying to remember.|"Is the {thing} playing?" somebody whispers. "It can go in with me."}
+ [become anything # on] "Still It," whispers the dark, to the {thing}.
+ [smell # on] Tar. Under the tar, unwashed necks.
+ [listen # on] One of them has forgotten how to do the breathing, and is copying yours.
+ [missing # on] {&You feel about in the dark for {a_thing}. You get a parting, and then an ear.|"Cold," say several voices. There's no {thing} in the light, and the light is all that you have.}
+ [ribbon, hair # thing: ribbon # minor # is: fixed] It was tied by somebody's mother, to last until bedtime.
+ [floor, dust, footprints # thing: floor # minor # is: fixed] Small bare prints, all leading away from the post. The dust has filled some to the brim.
+ [shoes, feet, knees # thing: shoe # minor # is: fixed] Yours have buckles. Something has been undoing one of them.
+ [sacks, sack, wheel, hooks # thing: sack # minor # is: fixed] You can just make out the nearest. It's sitting up.
+ [say give up/you win/not playing/game over # on] "You can't," says the dark, quite kindly. "We tried that."
+ [say I see you/I can see you/found you # on] All down the shed, things hold still and hope. Then they work out that you're pretending.
+ [say come out/teatime/go home # on] "That's a trick," one whispers. "That's how they got Peter." It sounds envious.
+ [ask Ibby about remember me/it's me/came back # on] "You're still It," she says. "You've only been a minute."
+ [ask Ibby about hungry/cold/hurt/all right/scared # on] "I had pins and needles," says the voice. "That was a long time ago. I'm winning."
+ [ask someones about name/names/who are you # on] They confer. One of them thinks that it began with a W.
+ [ask someones about how many/number # on] They number off, in whispers. It goes away down the shed until you can't hear it, and after a long time it starts coming back.
+ [ask someones about how long/years/old/since # on] "Since dinner," says one. "Since before the shed," says another.
+ [ask someones about Ibby/where/which/girl # on] "No sneaking," they whisper. "She's new. She still thinks that it's her you've come for."
+ [befriend someones; befriend Ibby # on] You hold out your arms to the dark. It comes into them, a few at a time, and weighs nothing, and won't get down.
+ [harm someones; harm Ibby # on] You hit something that gives, like a wasps' nest. "Doesn't count," it says. "You have to say my name."
+ [free/shake/pull hand # on] You get your left hand back. After a moment, the right is taken.
+ [take/pull ribbon # on] It slides off. "Oh," says somebody, "that was how I knew."
+ [climb rafters/post # on] You reach up, and are helped.
+ [throw anything # on] It goes into the dark. You don't hear it land.
+ [cry # on] It's taken up, very softly, by those who remember how.
+ [laugh # on] You stop. It goes on for some time.
+ [sit; lie # on] The light shrinks to fit you. The breathing moves in to the new edge.
+ [close eyes; cover eyes # on] When you look again, they've all had one step.
+ [manifest ball/doll/toy/hoop/top # on] It rolls away down the shed, and nobody breaks cover. One of them is whimpering with the effort.
+ [manifest bell/whistle/gong/horn # on] Forty heads knock against forty lids. Not one comes out. They know that it isn't the words.
+ [manifest mother/father/parent/nurse # on] She stands in the light, and opens her mouth to call. So many things say "Here" that she comes apart.
+ [manifest blanket/coat/bed/pillow # on] It's drawn slowly out of your hands. There's a long, quiet struggle.
+ [manifest window/door/key # on] It opens on more shed.
+ [manifest knife/sword/axe/stick # on] "We're not playing that," says something at your elbow. "We played that once."
+ [manifest string/thread/chalk # on] You pay it out behind you. When you look, it's being wound up, neatly, about a yard back.
+ [become mouse/rat/spider # on] You run along the wall, over toes, and toes, and toes.
+ [become adult/man/woman/giant/mother # on] You are tall, and it's all nonsense, and time that these children were in bed. Then you feel them start to climb.
+ [become ghost/shadow # on] "Oh, good," they whisper. "There's a place by me."
+ [anything post # on] It's greasy with foreheads. While you touch it, you are safe, and they are very patient.
+ [anything patch # on] It flinches, and then opens wide again, so as not to miss any of you.
+ [anything barrel # on] Something inside shifts its weight, and there isn't room to.
+ [anything someones # on] There's a rustle, and you are doing it to a warm place on the boards.
- -> DONE
