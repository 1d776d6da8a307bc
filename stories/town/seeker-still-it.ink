# kind: town
# title: Still It
# knocks: yes
# from: 4
# needs: seeker
# unseen: rope-walk, walk, post, twins, mother, desk, school, paste, game, place, shoulder, height, side, foot, children
INCLUDE ../realm.ink

There's a knock, and nobody on the landing. When you've shut the door, a woman's voice says, "Cold," as children do when you're looking in the wrong place.
It's in the room. You can't see anyone.
"Ibby Quennell," it says. "You're It."
The rope-walk. Hide-and-seek. You were seven. You found the twins and you found Eustace, and then your mother called you in for tea. You haven't thought of Ibby Quennell since that evening. Nor has anybody. She had a desk at school, and after a while it was used for the paste.
"Still hiding. Got very good. I go where you go." A breath. "Are you still looking?" # fact: seeker-ibby-spoke
* [Search the room, as you were trained to # also: search; search room; find Ibby; yes; seek Ibby]
    You quarter it. Behind the washstand the wallpaper is rubbed smooth, at the height of a grown woman's shoulder, crouching. There's a comb, and a crust from your own supper.
    "Warmer," she breathes, from the other side of the room.
* [Tell her that the game is over # also: no; tell Ibby about come out/game is over/game's over/game over/stop hiding/stopped looking]
    "Doesn't count. Has to be from the post." They pulled down the rope-walk years ago, post and all. "I know," she says. "I was in it."
* [Say that you never stopped # barred: {has("blunt"): You cannot tell a white lie} # also: lie to Ibby; tell Ibby about never stopped/still looking]
    "Knew it. You joined the Seekers." A floorboard eases, close to your foot. "All those other people, though." # fact: seeker-lied-to-ibby
- Mrs Dunmow brings up your hot water. She walks round something on her way to the washstand, and you realise that she always has.
-> DONE

=== things ===
+ [Ibby, Ibby Quennell, voice, woman, her # person: woman] You look where the voice was. The air there is a little stale.
+ [washstand, jug # thing: table # minor # is: fixed] It stands a foot out from the wall. You have pushed it back, now and then.
+ [wallpaper, wall, walls # thing: wall # minor # is: fixed] Brown roses. In one corner they don't quite meet, and then, as you look, they do.
+ [wardrobe, cupboard, closet # thing: cupboard # minor # is: fixed] Your things all hang at one end of it.
+ [bed, blanket, pillow # thing: bed # minor # is: fixed] You have always slept on one half of it. You try to remember deciding to.
+ [door, landing # thing: door # minor # is: fixed] The knock was low down. Now that you think of it, it was on this side.
+ [room, floor, floorboard, dust # thing: room # minor # is: fixed] Bed, washstand, door, window. It doesn't take as long to look round as a room of this size should.
+ [window, curtain # thing: window # minor # is: fixed] There's a patch of breath on the bottom pane. It shrinks as you watch.
+ [mirror # thing: mirror # minor # is: fixed] Only you. But you're standing to one side, as people do for a picture of two.
+ [comb, crust, supper, water # thing: comb # minor # is: fixed] You have never had quite as much supper as you remember cutting, or so many long hairs.
+ [look under bed; search bed # on] The boards under there are polished, in a long curled shape. "That's nights," says Ibby.
+ [look behind door/curtain/washstand # on] "Ooh," says the voice. "Just missed."
+ [turn around; look behind me # on] Something turns with you, keeping step.
+ [examine up # on] "Freezing. That was last year."
+ [talk Ibby # on] "No talking. You'll go by the sound. That's cheating."
+ [ask Ibby about where/hiding/clue/hint # on] "Not telling." Then, closer: "You were warm on Sunday. You trod on my hair."
+ [ask Ibby about eat/food/hungry/live # on] "Leavings. You're good. You leave a lot."
+ [ask Ibby about mother/parents/family/home/school # on] "They looked till dark. Then they were only out for a walk. I went along behind."
+ [ask Ibby about twins/Eustace/rope-walk/game/rules # on] "Eustace sneezed. Twins had their feet out." Even now there's scorn in it.
+ [ask Ibby about how long/years/old/age/herself # on] "Seven," she says. It's a low, cracked, grown-up voice. "And a bit."
+ [ask Ibby about dead/ghost/alive/real # on] "Cold. Ever so cold. I get chilblains."
+ [ask Ibby about why now/want/knock/help/lonely # on] "Looked for my feet, Tuesday. Took ages."
+ [ask Ibby about barge/follow/followed/towpath # on] "Under the coal. You cried. I didn't peep."
+ [ask Ibby about watch/watching/sleep/seen # on] "You go away, nights. I hold your hand. It doesn't know."
+ [say found; tell Ibby about found you/see you/got you # on] "Where, then?" You point. For a long time there's no sound at all. "No," she says.
+ [apologise; apologise Ibby # on] "No sorries. It's not over."
+ [touch/take/hug Ibby # on] Your hand closes on nothing. It's warm, like a chair.
+ [give anything to Ibby # on] You put it on the floor, and don't take your eyes off it. "After," she says.
+ [harm Ibby; shout # on] "Fains," says the voice, very small. It's against the back of your knees.
+ [count; close eyes # on] You have got to four when you feel her breath on your eyelids.
+ [leave # on] "Out's for when you're found," says the voice. "Nobody's coming out, and nobody's going in for tea. Not again."
+ [open/search wardrobe; look in wardrobe # on] The hangers are swinging. "First place anybody looks," says the voice, from over by the bed. "I only use it for crying."
+ [say ready or not/here I come/coming; tell Ibby about ready or not/here I come # on] There's a gasp of pure joy, and a scuffle, and then the room is emptier than you have ever known it.
+ [say olly/oxen/all in/all home/home free/pax; tell Ibby about olly/oxen/all in/all home/home free/pax # on] A board creaks, one step towards you. It stays pressed down for some time. "Not from here," she says. "Nearly got me."
+ [say wherever you are/show yourself; tell Ibby about can come out/come out now/wherever you are/show yourself/let me see you # on] "That's what Eustace fell for." Then, lower: "Tried, once. Stood in the market. Somebody hung a basket on me."
+ [tell Ibby about get out/my room/my house/move out/pay rent # on] "Was here first. Came up the stairs ahead of you, the day you took it."
+ [tell Ibby about so sorry/I'm sorry/forgive/my fault/should have/left you # on] "You said, 'Back in a minute.'" The voice has moved lower down. "What was it? The tea?"
+ [ask Ibby about angry/hate/revenge/hurt me/blame/haunt # on] "Was, when I was twelve. Put a pin in your bed. Took it out again before you came."
+ [ask Ibby about look like/describe/face/wearing/wear/clothes/tall # on] "Had a green ribbon. Don't know the rest. Can't go near mirrors, you'd see."
+ [ask Ibby about warmer/warm/am I close/getting close/hot/colder # on] "Cool. Coolish. You were boiling when you did up your boots."
+ [ask Ibby about how do I find/how can I find/what do I do/what should I do/how to find/end the game/how does it end # on] "Same as always. See me. Say my name, and where. Nobody's changed it."
+ [ask Ibby about what happens/if I don't/if I stop/fade/fading/disappear # on] "I win," says Ibby. It doesn't sound as it used to.
+ [ask Ibby about I'll find you/will find you/promise/keep looking/won't give up; promise Ibby # on] "Bet you don't," she says, and has to do it again, because it wobbled.
+ [ask Ibby about best/good at/champion/well done/well hidden/impressive; praise Ibby # on] Nothing is said. But for a second there's a pinkness, about five feet up, in front of the wallpaper.
+ [ask Ibby about Mrs Dunmow/landlady/anyone else/who knows/other people # on] "She dusts me. Doesn't know she does."
+ [ask Ibby about Seekers/Oake/lodge/my job/rope # on] "Did all the training. Behind you. Came top."
+ [ask Ibby about are you all right/how are you/happy/miss/tired/sad # on] "Got pins and needles. Since about fourteen."
+ [ask Ibby about scared/frightened/scaring/afraid/mad/imagining # on] "You're not hearing things. You're hearing me. It's the rest of the time that's wrong."
+ [ask Ibby about tea/supper/sit with me/something to eat/stay; make tea; feed Ibby # on] "Put it down and look at the window. Like you always do."
+ [throw/scatter/sprinkle/spread flour/dust/powder/ash; throw/scatter flour on room # on] You do the floor with tooth powder, and stand on the bed. When it has settled there are small bare footprints all round the edge of yours, and none going anywhere.
+ [look out window; look behind window # on] The street, and the saddler's awning. In the glass your shoulder has a chin on it, until you attend.
+ [search coat; look in/under/behind coat # on] You lift the tail of it. Something lets go just in time, and takes hold again when you drop it.
+ [search chimney; look in chimney # on] "Stone cold," says the voice. "I've grown."
+ [hide; open door # on] "Ready," says the voice, from just behind your shoulder.
+ [ask/tell Ibby about anything; say anything # on] {&"Cold. '{said}' isn't in the game. Ask where I am. Ask what I eat."|"Colder. You're talking so I'll answer, so you can go by the sound."|"That's not looking."}
+ [anything Ibby # on] "Missed," says Ibby.
+ [smell # on] Tar. Every room that you have ever lived in has smelled slightly of tar.
+ [listen # on] You hold your breath. The breathing goes on for one more, and then is held too.
+ [missing # on] You can't find {a_thing}. That used to mean that there wasn't one.
+ [shadow, shadows # thing: shadow # minor # is: fixed] Yours is rather wide at the bottom. You had put it down to the coat.
+ [coat, clothes # thing: coat # minor # is: fixed] The hem is stretched at the back, in one place, about the width of a fist.
+ [hair, hairs # thing: hair # minor # is: fixed] Grey, and a yard long. Nobody has cut it since she was seven.
+ [chimney, grate, fireplace # thing: fireplace # minor # is: fixed] There are toe marks in the ash, pointing at the warm.
+ [chair, table # thing: chair # minor # is: fixed] You never do put your feet right under.
+ [Mrs Dunmow, landlady # person: landlady # minor] You can hear her on her way with the can, telling somebody about somebody.
+ [move/pull washstand # on] It comes away from the wall. Whatever is behind it comes too, on tiptoe.
+ [pull/shake/lift bed # on] The blanket comes off. For an instant, at one corner, it's being held.
+ [pour/throw anything; blow room # on] It settles evenly over everything but a patch, and your eye slides off the patch before you've thought why.
+ [touch room; gesture # on] You sweep the air with both arms. Something ducks each one, comfortably, from long practice.
+ [lock/close door # on] "Good," says the voice. "Now it's just us again."
+ [open window; touch/clean window # on] You rub at the breath on the pane. It comes back, round your finger.
+ [take comb; give comb to Ibby # on] "That's mine," says the voice. "It was yours."
+ [follow Ibby; listen Ibby # on] You go towards the voice. The boards creak twice for every step.
+ [sit; lie # on] A moment afterwards, the rest of the mattress goes down.
+ [wait # on] She is better at it.
+ [sing # on] A second voice comes in underneath. You had always thought that it was the room.
+ [laugh # on] She does it too, exactly when you do, so that it won't show.
+ [cry # on] Something pats the air an inch from your back. Touching would be giving herself away.
+ [light; light candle # on] The flame leans away from a place by your elbow, and back, and away.
+ [remember Ibby; think # on] You can get the twins, and what Eustace had on. Between them there's a gap with a hair ribbon.
+ [undress # on] "I shut my eyes," says the voice. "Always have."
+ [ask Ibby about forgot/forgotten/remember # on] "That's how good I am."
+ [ask Ibby about won/win/winner/give up; surrender # on] "Can't give up. You've had no goes. You only had your tea."
+ [ask Ibby about invisible/magic/trick/how do # on] "Keep still. Think about being a bit of wall. Then don't stop."
+ [ask Ibby about go away/privacy/creepy/leave me # on] "Can't. You're home. Got to get past you to be in."
+ [ask Ibby about your turn/my turn/swap # on] "No swaps. You'd be rubbish. You breathe."
+ [talk Mrs Dunmow; ask Mrs Dunmow about anything # on] "Only you, dear," she calls, "though I did say to the saddler, for one person it's a lot of stairs you use."
+ [anything washstand # on] The jug rocks, and is steadied.
+ [anything bed # on] "Warm," says the voice. "But only because I just was."
+ [anything door # on] "Freezing. I don't go near doors till you do."
- -> DONE
