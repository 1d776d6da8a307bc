# kind: town
# title: Ready or Not
# knocks: yes
# from: 12
# needs: seeker, seeker-ibby-spoke
# unseen: game, penny, rope-walk, walk, rope, blanket, house, stairs, plate, coins, supper, wriggle, back, try, feet, Seeker, corner, notice, Warden, tugs
INCLUDE ../realm.ink

VAR noticed = false

Mrs Dunmow brings up your hot water, and walks straight across the room. She has always gone round the spot where Ibby Quennell crouches, still hiding in a game that you gave up at seven. This morning there's nothing to go round. # fact: seeker-ibby-settled
"Ibby?" you say. It's a good while before anything answers, and then it's hardly a voice at all. "Cold," it says. "I think. I'm not sure where I've got to."
- (looking)
* [Turn the room upside down # also: search; search room/bed; look under bed]
    You strip the bed and take up a board. You find a stocking, and a tooth that she must have lost when she was eight, with nobody to leave a penny. "Colder," she says, fainter still.
    -> looking
* [Call out that you give up # also: say give up]
    "Oh, don't," says the voice. "People did."
    -> looking
* [Notice where your eye won't stop # also: find Ibby; search walls]
    ~ noticed = true
    It's the first thing that a Seeker learns. You look slowly round the walls, and every time you get from the door to the window too soon. On the fourth try you catch it. There's a cupboard. You have lived here all this while, and kept your coat on a nail.
- {
- has("seeker-found-ibby"): A corner of sacking is caught in its door. It's the first of her that has ever shown. "Found in a dream," says Ibby. "Didn't know if it counted. Went further in."
- has("seeker-called-all-in"): There's a great deal of breathing inside. "You called all in," says Ibby. "From the rope-walk. They all came. I'm at the back."
- has("seeker-ibby-is-counting"): "Ninety-eight," says Ibby, inside. She has been It ever since you dreamed of the rope-walk and went in for your tea. The higher she counts, the less people notice you. "Ninety-nine."
- else: "Warm," says Ibby, inside. "Be quick. Getting too good. Can't find my hands."
}
* [Open the cupboard, and look right at her # sanity: 1/1d4 # also: open cupboard; say found]
    Your eyes slide off her twice. You bring them back, and say her name until there's a grey-faced woman of your own age, folded under the shelf.
    {has("seeker-lied-to-ibby"):"You'd stopped looking. I knew," she says. "Did I win?"|"Did I win?" she says.} You say that she did. {has("seeker-called-all-in"):She goes downstairs, and the stairs go on creaking until dinner time.|On the stairs Mrs Dunmow wishes her good morning, and she screams.} # fact: seeker-brought-ibby-out
* [Pass in a rope, and send for the Warden # cost: 5 coin]
    Warden Oake comes from the Seekers, and pays out two hundred feet into a cupboard two feet deep. At dusk there are three tugs. She leads something away under a blanket. "Two questions," she says. "One, how long have you had it in the house?" She can't get out the other. # gain: 1d3 sanity # fact: seeker-ibby-at-the-lodge
* [Pretend that you can't find her]
    "Wherever can she be?" you say loudly. There's a small, happy wriggle, and by evening the wall is only a wall again. You leave half your supper on the floor, and in the morning there are some very old coins on the plate. # gain: 4 coin # fact: seeker-still-playing
- -> DONE

=== things ===
+ [Ibby, Ibby Quennell, voice, woman, her # person: woman] You try to call up her face, to have something to look for. You get the desk, and the paste.
+ [Mrs Dunmow, landlady # person: landlady # minor] She is out on the landing, looking back at your floor as if she had missed a stair.
+ {noticed} [cupboard, shelf, sacking, knob # thing: cupboard # is: fixed] Brown, with a china knob. You have to keep saying "cupboard", or it's wall.
+ [spot, floor, board # thing: floor # minor # is: fixed] Two pale dents, side by side. Dust has started to land in them.
+ [walls, wall, room, door, window # thing: wall # minor # is: fixed] {noticed:The room is a yard longer than you've been paying for.|Nine stripes of wallpaper from the door to the window. On the wall opposite there are fourteen.}
+ [coat, nail # thing: coat # minor # is: fixed] There's a second loop sewn inside the collar, in a child's big stitches.
+ [bed, stocking, tooth # thing: bed # minor # is: fixed] You woke in the middle of it today. You had all the blanket.
+ [hot water, water, jug # thing: jug # minor # is: fixed] The steam leans towards the wall, as it would to an open door.
+ [talk Ibby; shout # on] "Who?" says the voice. Then: "Oh. Yes."
+ [ask Ibby about where/clue/hint/warmer # on] {noticed:"Boiling," she whispers. "Burning. Oh, burning."|"Where you don't look. Not can't. Don't."}
+ [ask Ibby about want/found/come out/ready # on] "Not allowed to want. Then it's giving up."
+ [ask Ibby about afraid/scared/hurt/all right/okay # on] "It's nice, further in. That's what I don't like."
+ [ask Ibby about hands/see/dark/inside # on] "Coats. Then no coats. Then it goes down."
+ [ask Ibby about others/breathing/alone/everybody # on] {has("seeker-called-all-in"):"Some have gone all to hiding. There's just the place left."|"Somebody's further in than me. They keep saying shh."}
+ [ask Ibby about Warden/Seekers/rope # on] "Is she good? Does she go in for tea?"
+ [tell Ibby about hold on/coming/ready or not/won't stop # on] Somewhere, somebody hugs her knees. It's the first that you've been sure of the knees.
+ [apologise; apologise Ibby # on] "What was it for tea?" she says. You remember. It was only bread and dripping.
+ [ask Ibby about game/hide and seek/hiding/rules/playing/seven # on] "You were It. You said a hundred. I had a good place."
+ [ask Ibby about keep talking/talk to me/say something/speak up/louder/make a noise/hear me/still there; keep talking # on] "Ibby," says the voice. "Ibby, Ibby." It is less like a name each time.
+ [ask Ibby about found you/see you/got you/gotcha/there you are # on] "Haven't," she says. "You've got to be looking at me when you say it."
+ [ask Ibby about wherever you are/come out come out/olly/oxen/all in/all free/game's over/game is over; come out; call Ibby # on] "Trying," she says. "Which way's out? It's all in."
+ [say marco/peekaboo/boo/cooee; marco; whistle # on] Something answers, very faintly. It might be her, or it might be yours coming back.
+ [ask Mrs Dunmow about walk across/walked across/straight across/go round/went round/across the room # on] "Did I, dear? Well, it's the shortest way, I can't think why I haven't before, and it's all wear on the boards."
+ [ask Mrs Dunmow about help/voice/hear/heard # on] "I don't hear anything, dear, but the last gentleman had a voice, and the owners said that it counted as a second lodger."
+ [examine up # on] No Ibby. The ceiling is longer than the floor.
+ [look behind walls # on] Behind the door is the back of the door. "Too easy," says the voice. "Was there when I was nine."
+ [wash; wash face/hands; use/drink water # on] You bend over the hot water. For years somebody has handed you the towel.
+ [sprinkle/scatter/spread flour; sprinkle anything on spot; put anything on spot # on] You dust the boards, and wait for footprints. It lies as smooth as a sheet.
+ [give blanket/coat to Ibby; give blanket # on] You hold it out, and let go. It falls all the way to the floor.
+ [talk Mrs Dunmow; ask/tell Mrs Dunmow about anything # on] {&"I said to the saddler, I said that room feels bigger, and he said well don't tell the owners, because they go by the foot, dear."|"I couldn't tell you, dear, nobody's said, I've been that taken up with your floor, and how I seem to get across it so quick."}
+ {noticed} [knock cupboard; knock # on] The knock goes away inside for a long time, like a stone down a well.
+ {noticed} [close/lock cupboard # on] It would be so easy. You would turn round, and wonder why you had a key in your hand.
+ [touch/take/hug Ibby # on] There's nothing to get hold of until you've seen it.
+ [give anything to Ibby # on] Last night's crust is still where you left it. That has never happened.
+ [count # on] "Don't," she says. "I go further when you count."
+ [leave; wait # on] You find yourself wondering what you were standing here for. Somebody's name. You dig your nails in until it comes back.
+ [ask/tell Ibby about anything; say anything # on] {&"Don't know," says the voice. "Only know the game. Ask me where."|"That's outside. Forgotten outside. Ask if you're warmer."|"Col," it says. It hasn't enough left for the end.}
+ [smell # on] Soap. The tar has almost gone.
+ [listen # on] {noticed:It's like a shell held to the ear, with one small swallow in it.|For the first time since you were seven, you hear what a room is like with one person in it.}
+ [missing # on] You look for {a_thing}, but your eye keeps skidding, always at the same bit of wall.
+ [wallpaper, stripes # thing: wallpaper # minor # is: fixed] You follow it along, stripe by stripe, and arrive at the window with a feeling of having skipped a page.
+ [ceiling, rafters # thing: ceiling # minor # is: high] It's longer than the floor.
+ [mirror, washstand, basin # thing: mirror # minor # is: fixed] You are standing in the middle of the glass. It makes you look bereaved.
+ [crust, crumbs, dust # thing: bread # minor # is: fixed] Moved half an inch, by somebody who couldn't get hold of it.
+ [steam # thing: steam # minor # is: fixed] It goes sideways, and then it isn't anywhere.
+ [touch spot; sit spot; sit; kneel # on] You fit your knees into the dents. From here you can see your own pillow, and nothing else at all.
+ [touch walls; knock walls; touch wallpaper # on] Wall, wall, wall, window. Your knuckles hurt in one more place than you remember knocking.
+ [tear/peel wallpaper; break walls # on] "Not like that," says the voice. "That's not finding. That's just no more places."
+ [pour water; throw water; wet spot # on] It runs straight across the place where she used to be, without dividing.
+ [follow steam; blow steam # on] You go three steps with it, and find that you're looking out of the window, thinking about lunch.
+ [follow Ibby; listen Ibby # on] It comes from whichever side you have just stopped attending to.
+ [close eyes # on] Her name starts to go, from the back end. You open them.
+ [write; write walls; draw Ibby # on] You write IBBY on your wrist. A moment later you wonder what the letters stand for.
+ [remember Ibby; think # on] A scab. One sock down. "Oh," says the voice, a little nearer. "That knee."
+ [sing # on] You try the one for choosing who's It. She comes in on "out", late.
+ [hide # on] "No. Then there's nobody."
+ [cry # on] "Can't look, like that," she says. "All blurry."
+ [heat Ibby; cover Ibby; comfort Ibby # on] You hold the blanket out to the room in general. Nothing leans into it.
+ [light; light candle # on] It's broad day. She was never anywhere dark, only somewhere uninteresting.
+ [take/wear/search coat # on] It comes off the nail very lightly. Nobody is holding the other sleeve.
+ [open walls; look through walls # on] The street is full of people, each of them being seen by somebody. It looks so easy.
+ [ask Ibby about cold/freezing # on] "Don't know if it's you that's cold," she says, "or me."
+ [ask Ibby about won/win/winner/best # on] "Not till I'm found. Else it's only gone."
+ [ask Ibby about miss/missed/friend/remember # on] "Do you? What bit? Say the bit. I'll start from there."
+ [ask Mrs Dunmow about Ibby/spot/floor/walk round/cupboard # on] "Round what, dear? I always thought it was just my hip, and I said to the saddler this morning, I said it's cleared up."
+ [anything Ibby # on] "Was that near me?" says the voice. "Couldn't tell."
+ [anything spot # on] It's only floor. It has never been only floor.
+ [anything walls # on] You start at the door, and have finished surprisingly soon.
+ {noticed} [anything cupboard # on] You glance down to see what you're doing, and have to find it all over again.
- -> DONE

=== epilogue ===
{has("seeker-brought-ibby-out"): Ibby Quennell took a stall in the middle of the market, and wore red. On bad days she asked the customers to say where she was.}
{has("seeker-ibby-at-the-lodge"): Ibby Quennell became the best Seeker that the lodge ever had. She knew where they would be. Her peg is the one that you can never find.}
{has("seeker-still-playing"): Later lodgers over the saddler's found that they walked round one part of the floor. Some of them, hunting for a stud, heard a voice say, "Warmer."}
-> DONE
