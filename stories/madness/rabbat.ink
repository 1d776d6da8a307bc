# kind: landmark
# title: The Workshop
# domain: any
# common: glue, brush, chisel, mask, wire, ladder
# people: apprentice
# unseen: room, coat, stair, saddler, fair, horse, fire, dog, tea, grandchild, child, hill, bed, pillow, seam, street, corner, evening, mouthful, well, chimney, lids, crease, comes, lamp, birds
INCLUDE ../realm.ink

// Until she is asked, RABBAT takes the tall one for a friend of yours.
VAR alarmed = false
~ alarmed = visits > 0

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
* [{visits == 0:Ask if they were all hers|Ask if it is still there} # also: talk RABBAT; yes; no; ask RABBAT about all yours/all hers/all of them/still there]
    ~ alarmed = true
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
* (shown) [Ask what else of hers you've had # also: ask RABBAT about what else/best/childhood/masterpiece/proudest]
    {has("saw-rabbats-work"):
        "I've told you the best one." She wipes her hands. "Well. You know how the saddler says good morning?" She lets you suffer a moment. "No, he's real. I'd have done better ears."
    - else:
        She lifts down a box. Inside is the woman who found you when you were five and lost at the horse fair, and held your hand until your people came. Her back is open, and full of pegs.
        "Nobody stopped," says RABBAT. "Two hours. I ran her up out of what I had. Feel that hand, it's still warm." She frowns. "Only the left. I never made a right. Who had your other one?"
    }
    -> shop
* {shown and not has("saw-rabbats-work")} [Have her show you how it's done # also: ask RABBAT about teach/learn/show me how # sanity: 1/1d6]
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
+ [RABBAT, woman, her # person: woman] Forearms like a smith's, and glue to the elbow. {alarmed:She keeps the bench between herself and your side of the room.|She gave you a nod when you came in, and then another, higher up.}
+ [apprentices, apprentice, them # person: boy] The smallest has been sanding the same spot since you came in. There is a puddle round his boots.
+ [the tall one, tall one, figure, friend, face # person: ghost # minor] Without turning, you can see only that your shadow has too much on top.
+ [bench, workbench # thing: workbench # is: fixed] Oak, and scarred all over. The offcuts in the well of it keep almost being mice.
+ [clamp, vice # thing: clamp # minor # is: fixed] Its jaws are padded with felt, so as not to bruise the vowels.
+ [voice, my name, somebody # thing: voice # minor # is: fixed] Your name, in your mother's voice, planed so thin that it could be the pipes.
+ [shaving, shavings # thing: shaving # minor # is: fixed] It curls on the floor, going up at the end like a question.
+ [order book, book # thing: book # minor # is: fixed] Every fright of your life, priced and ticked. Nothing in it is over six feet.
+ [measurements, wall, chalk # thing: wall # minor # is: fixed] {visits == 0:Customers are chalked all over it, by how far they jump.|Your neck, your arm, your inside leg. There's a second column beside yours, much rubbed out, and the figures in it are coming down.}
+ {domain == "lammia"} [grandmothers, order, people # thing: doll # minor # is: fixed] Lath and size, and only finished in front. They were all facing the door when you came in. They've been getting their faces to the wall.
+ {domain == "ululo"} [order, people, gross, crate, crates # thing: doll # minor # is: fixed] They go twelve to the crate, in straw, each with a mouth that has just shut. It was about you.
+ {domain != "lammia" and domain != "ululo"} [order, street # thing: doll # minor # is: fixed] Every brick is right. She has gone along it with a fine brush, taking out the reasons to go in anywhere.
+ [footsteps, footprints, wet footsteps # thing: footprint # minor # is: fixed] Threaded on a string, left and right, and dripping into a tray. They are much smaller than the ones that came in behind you.
+ [box, pegs, hand, woman in the box # thing: box # minor # is: fixed] {shown and not has("saw-rabbats-work"):A brown shawl, a smell of apples, and the top half of a face, which was all that you could see for crying. The right sleeve is sewn shut.|It has your name on the lid, and AGED FIVE.}
+ [pins, pin # thing: pin] {alarmed:She has bitten one of the pins in half.|They are for the backs of people's necks.}
+ [apron, leather apron # thing: apron # minor # is: fixed] Stiff with glue. Where she wipes her hands, there's a face, if you don't look at it.
+ [glue, glue pot # thing: glue # minor # is: fixed] It's made to hold until somebody lights a candle.
+ [skylight, skylights, skies # thing: window # is: high] Painted, all but one. A ladder hangs on hooks beneath them.
+ [ladder # thing # minor] Real. She has to stand on something.
+ [door, stairs # thing: door # minor # is: fixed] Seven feet high. There's a greasy mark along the top of the frame, still wet.
+ {not alarmed} [ask RABBAT about tall/behind/friend/shoulder/following/both/behind me # on] "I don't pry into who people go about with," she says. "Now, the frights. Don't you want to know if they were all mine?"
+ {alarmed} [ask RABBAT about tall/behind/behind me/friend/shoulder/following/what is it/who is it/what is that/talking about; say what is it/who is it/what is that # on] "No joins," she says, hardly moving her lips. "I've looked and looked. That was never made. That was born."
+ {alarmed} [ask RABBAT about it want/it wants/listen/listening/why me/why is it/why does it/it doing # on] "When I stand that close to a thing for that long, it's because I'm going to do a copy."
+ {alarmed} [ask RABBAT about help/rid/kill/stop/escape/make it go/should I do/can I do # on] "I could make you think it had gone," she says. "I do a lot of that."
+ [ask RABBAT about real/true/hallucination/imaginary # on] "Mine go when you look straight at them. That's the guarantee. If it stays, it's not my work."
+ [ask RABBAT about name/herself/trade/job/workshop # on] "Frights, comforts and things in the corner of the eye. Nobody was ever touched by one of mine. Have you been touched?"
+ [ask RABBAT about LAMMIA/ULULO/MORCOR/grandmothers/order/customers # on] "Trade work. Do you think I like doing anything by the dozen?"
+ [ask RABBAT about skylight/way out/exit/ladder # on] "One skylight's real. I keep it for reference. {alarmed:Go quietly, would you, and take everything you came with?|Or there's the door. Mind your heads.}"
+ [ask RABBAT about coat/coat on the door # on] "Two days' work, and you gave it one glance and lit a candle. Did you even see the buttonholes?"
+ {not alarmed} [ask RABBAT about anything # on] {&"I've nothing in the book under '{said}'. Is it something that you've seen in the night? I only do those."|She takes out a pin to answer, and finds a place for it in the work instead. "Go on, ask if they were all mine. Everybody does."}
+ {alarmed} [ask RABBAT about anything # on] {&"Yes, '{said}', good, keep talking," she says. "Naturally. Like that." She tips her head, very slightly, at the skylights.|"I'll look that out for you," she says. She isn't looking at you. She's looking about two feet higher.}
+ [speak apprentices; ask apprentices about anything # on] "Please," says the smallest, "could you stand somewhere else? It's got its foot on my foot."
+ [speak the tall one; ask the tall one about anything # on] {&Just above your ear, very softly, something tries the last word over.|It says it with you, this time. It gets to the end first.}
+ [harm the tall one; push the tall one # on] You drive an elbow back. It is caught, and felt all over, carefully, and returned.
+ [touch the tall one; befriend the tall one # on] You put a hand behind you. Something fits its fingers to yours, tip to tip. They are too long. You feel them shorten.
+ [anything the tall one # on] You begin to. A sleeve rustles behind you, beginning to as well.
+ [harm RABBAT # on] {alarmed:"Don't," she says. "Don't teach it that."|She takes your wrist, and puts it in the clamp until you are sorry. "It's generally the small one of a pair," she remarks.}
+ [thank/praise RABBAT; thank; befriend RABBAT; say thank you # on] {alarmed:"Tell people," she says. "Well, no. I shouldn't." She steps back out of reach, though your arms aren't as long as that.|She goes red round the pins. "Nobody ever says. They just pull up the blanket."}
+ [manifest mirror # on] It shows your face, and the workshop, and nothing else at all. Then the top of the glass mists over.
+ [manifest can shine # on] The {thing} burns up bright. From behind you, over your head, somebody blows.
+ [manifest anything # on] {&RABBAT turns the {thing} over. "Who taught you? You've not done the back."|Something leans past your cheek to see the {thing}. It has hair.}
+ [become anything # on] You are {a_thing}. Behind you there's a long, wet, patient rearranging.
+ [hide; close eyes # on] You shut your eyes and keep still. That's how it likes you. You feel it bend.
+ [shout; sing # on] You stop for breath. It goes on a moment longer.
+ [listen; wait # on] You hold your breath. It is a little late in holding its own.
+ [smell # on] Hot glue and sawdust. Nearer than those, your own pillow.
+ [missing # on] "I can do you {a_thing} by Friday," says RABBAT.{alarmed: "If you're still the one who wants it."}
+ [shadow, my shadow # thing: shadow # minor # is: fixed] It has the right number of arms, so long as you keep them by your sides.
+ [floor, sawdust, puddle # thing: floor # minor # is: fixed] One line of prints comes from the door. Each of yours has been stepped in again, by something with a longer heel.
+ [tools, plane, chisel, mallet, wire # thing: tool # minor # is: fixed] Hung in order of size, down to one for putting the glint in a keyhole.{alarmed: The biggest mallet is missing. She has it under the bench, in her hand.}
+ [masks, mask # thing: mask # minor # is: fixed] People you know, as they look for a moment in a crowd before they are somebody else.
+ [shelves, shelf, stock # thing: shelf # minor # is: fixed] Creaks, by the yard. Things that were on the pillow. A jar of somebody just having left the room.
+ [open/free/turn clamp; take/free voice # on] You slacken the clamp. Your name is called once, from another room, and just behind you something turns its head to answer.
+ [answer voice; say coming/here I am # on] "Coming," you say. It is said again, higher up, with more feeling.
+ [take/use tools # on] {alarmed:"Nothing sharp," says RABBAT. "Whatever you've got, it'll want one."|"Not that one, it's for whispers. You'd be hearing your thumb for a month."}
+ [wear/take masks # on] You hold a mask to your face. A finger comes over your shoulder, and moves it aside.
+ {domain == "lammia"} [touch/hug/wake/talk order # on] It's tacky, and says that you have grown. Then its eyes go up, and it says so again.
+ [break/burn order; break/burn bench/clamp/voice # on] {alarmed:"Break what you like," she says. "I'm going to have to burn everything that it's touched."|She has you by the ear at the first swing. "That's a week's work. Do you want to be hearing it with a crack in?"}
+ [open/search box # on] You lift a corner of the lid. Someone inside says, "There, there, they won't be long," and your eyes sting before you know why.
+ [sweep/clean floor # on] The broom goes back behind you, and stops against something, and is handed forward.
+ [befriend apprentices # on] You take a step his way. He shakes his head, very small and fast, with his eyes on the place where you were.
+ [sit; kneel; lie # on] You get down. Behind you knees crack, two, and then after a time two more.
+ [jump; dance # on] You land. You wait. It lands.
+ [laugh; cry # on] {alarmed:"Oh, don't give it that," says RABBAT. "It hadn't got that one."|"It takes people that way," says RABBAT. "Now you've set each other off."}
+ [pray # on] You put your hands together. They are cupped, from outside, by a colder pair.
+ [give anything to RABBAT; pay RABBAT # on] {alarmed:"On the bench," she says. She picks it up with the tongs.|"Is it from you, or is it a joint present?" She turns the {thing} over, looking for the maker's mark.}
+ [give anything to the tall one # on] You hold the {thing} back over your shoulder. It isn't taken. Your wrist is.
+ [ask RABBAT about mother/name calling/calling my name/calling me/clamp/shaving/voice/working on/you doing/you making # on] "It wants to be so faint that you say 'What?' and feel a fool. Any louder and you'd go and look."
+ [ask RABBAT about apprentice/apprentices/job for me/hire # on] "They're good boys. They've carried a drowned bride up four flights. I've never known them like this."
+ [ask RABBAT about frightened me/scared me/scare me/scaring me/frightening me/scare people/cruel/nightmares/leave me alone/why make/why do you/why she makes/what for # on] "You'd have had the dark with nothing in it, otherwise. People think that they'd like that."
+ [say anything # on] {&"Is that so?" says RABBAT{alarmed:, much too brightly|, sighting along your name}.|There's a small wet sound above you, of lips being got into the same positions.}
+ [manifest sword/knife/axe/club/gun # on] It's a comfort in the hand. Behind you, something slides slowly out of nothing, and is about a foot longer.
+ [manifest dog/cat/wolf # on] It looks past you, and then at you, and can't decide. It goes to the other one.
+ [manifest wall/cage/shield/curtain # on] You put the {thing} close up behind your back. That was a mistake. It was nearer than that.
+ [manifest blanket/bed/pillow # on] "Not in here," says RABBAT. Behind you, something has given a little sigh, like one who sees home.
+ [manifest ghost/monster/spider/skeleton # on] She can't help looking it over. "Too many teeth. You want one tooth, in the wrong place."
+ [manifest twin/doll/dummy/statue # on] It's a good likeness. The breath leaves your neck for as long as it takes to look, and comes back.
+ [become giant/giraffe/tree # on] You go up until your head is among the skylights. The breath is still on the top of it.
+ [become mouse/ant/beetle # on] From down here you can see between your own back legs. There are toenails, and you know them.
+ [become RABBAT # on] {alarmed:"Not me," she says. "Change back. Please. I've people at home."|She walks round you, sucking her teeth. "You've flattered the forearms."}
+ [become apprentices/boy # on] You take your place at the end of the row. The other boys all move up to the far end, and leave room for two.
+ [anything RABBAT # on] {alarmed:She moves along the bench, keeping it between you. "Lovely," she says. "Slowly, though."|"Not while I'm on the last syllable," she says, and lifts an elbow.}
+ [anything bench/clamp/voice # on] The voice in the clamp breaks off, and asks who that is with you.
+ [anything order # on] The paint comes off on you. {domain == "lammia":"There's my good children," says one.|It's on both your shoulders, too, where you haven't touched anything.}
+ {not alarmed} [look behind me; turn around; turn round; examine back/behind # on] You begin to, and the smallest apprentice drops a whole tray of creaks. By the time that you've helped pick them up, you have forgotten what made you want to.
+ [climb/use/take ladder; put ladder on skylight # on # solves] You unhook it, and set it up. You're on the fourth rung when the first one creaks again.
+ {not alarmed} [climb/use/take ladder # on] "Wait till you're leaving," says RABBAT. "It'll only take one at a time."
+ [take/steal pins # on] You draw one from between her lips. All the hair stands up on your neck, and stays up until you give it back.
+ [listen voice/clamp/bench # on] It's certainly you that's wanted. It sounds as if it has been calling for some time, and is beginning to think that you are not in the house.
+ [help apprentices/RABBAT; help; pack order; lift/carry order; say help them pack/help pack the order/help them pack the order/can I help # on] You take one end of a crate, and it rises beautifully. The boy who was to have taken the other end is still standing against the wall.
+ [harm apprentices # on] He doesn't even put up an arm. It isn't you that he is watching.
+ [whisper; say psst/whisper to RABBAT/whisper to her # on] You lean across the bench and lower your voice. Something leans with you, to hear.
+ [read order book # on] Curtain, moving, twopence. Sheep, coughing like a man, fivepence. You had quite a cheap childhood, until the year that you were five.
+ [ask RABBAT about stair/stairs/extra stair/extra step # on] "It's the cheapest thing that I do. It's nothing but an absence of floor, in the right place, and I've had bishops swear at it."
+ [ask RABBAT about footsteps/wet footsteps/next week # on] "They stop when you stop. Any fool can do that. Mine shuffle a bit, after, as if they were making up their mind."
+ [ask RABBAT about well/face in the well/chimney/breathing # on] "The face was a turnip, and the breathing was my Horace, with a bellows. He was up there eleven winters."
+ [ask RABBAT about make me/make one/make something/for me/commission/buy/sell/price/cost # on] {alarmed:"I could run you up somewhere to hide for an evening. It would have to go in the cellar."|"I've been making for you since you had teeth. You've only not had the bill."}
+ {not alarmed} [ask RABBAT about stop/stop sending/no more/cancel/rid/help/cure # on] "Stop? And you lie there, hearing only what there is?" She shifts the pins. "Which did you want stopped? Make sure that they were all mine, first."
+ [ask RABBAT about how do you/how are they/made of/materials/how it works # on] "Lath, size, and whatever you were already thinking. The customer brings most of it."
+ [ask RABBAT about am I mad/am I real/crazy/insane/make me up/did you make me # on] She runs an eye down you. "You're not one of mine. I'd have matched the sides."
+ [ask RABBAT about where am I/this place/where are we # on] "Round the back of your eyes, first on the left. You've often seen the light on."
+ {alarmed} [ask RABBAT about how long/since when/always been/when did # on] She looks at the height of it, and works something out on her fingers. "They'd start small, I should think. Did you have a cot with bars?"
+ {alarmed} [ask RABBAT about look like/looks like/see it/describe/its face # on] "Have you a brother?" she says. "No. Well, it's like if you had, and he'd been left out in the rain."
+ {alarmed} [ask RABBAT about dangerous/hurt me/harm/safe/kill me/going to die # on] "It's being very careful of you. So am I, with a pattern, until I've finished."
+ {alarmed} [ask RABBAT about joking/lying/trick/kidding/believe/nothing there/one of yours # on] "Yes, that's it, a joke," she says. "Ha ha." She has picked up the plane, and is taking shavings off her own apron.
+ {alarmed} [ask RABBAT about what if/what happens/if I look/if I turn/why not/why shouldn't # on] "It's only ever had you asleep. If you look at it, it'll have seen you looking. That's a whole expression."
+ {alarmed} [ask RABBAT about scared/afraid/frightened/terrified # on] "Don't let it get to your face," she says, smiling dreadfully. "It's doing the mouth just now."
+ {alarmed} [tell the tall one about go away/leave me alone/get out/get away; threaten the tall one # on] "Go away," it agrees, softly, into your hair. It has got the wobble just right.
+ {alarmed} [say go away/leave me alone/get away from me/get off me # on] There's a pause. Then, from above your head, in the voice that you use for children: "Soon."
+ [manifest tea/coffee/beer/cake for RABBAT; give tea/coffee/beer/cake to RABBAT # on] {alarmed:She gets it to her mouth with both hands, and most of it goes down the apron.|"That's civil." She sets it on the bench, and sends a boy to wash two more cups.}
+ [manifest salt/cross/crucifix/garlic/holy water/charm # on] You hold the {thing} up over your shoulder. It's admired.
+ [manifest hood/hat/helmet/veil/mask # on] You pull the {thing} well down. With great tenderness, two fingers turn it up again.
+ [become shadow # on] You lie flat among the shavings. The smallest apprentice goes on staring at where you were, and says, "Oh, it's got the freckle."
+ {shown} [ask RABBAT about other hand/other one/right hand # on] "I thought at the time that you were walking a bit lopsided," she says. "As if you were reaching up."
+ {shown} [touch/take/hug box; say hold her hand/hold the hand/take her hand # on] It closes on yours, warm as toast. Your other hand, without being told, has gone up behind you.
- -> DONE

=== epilogue ===
{has("saw-the-tall-one"): Now and then somebody in Teradar mentions a talk that they had with you, late, in the street. You were asleep at the time. They say how well you looked, and how tall.}
-> DONE
