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
* [Search the room, as you were trained to # also: search; search room; find Ibby; yes]
    You quarter it. Behind the washstand the wallpaper is rubbed smooth, at the height of a grown woman's shoulder, crouching. There's a comb, and a crust from your own supper.
    "Warmer," she breathes, from the other side of the room.
* [Tell her that the game is over # also: no; tell Ibby about come out/game is over/game's over]
    "Doesn't count. Has to be from the post." They pulled down the rope-walk years ago, post and all. "I know," she says. "I was in it."
* [Say that you never stopped # barred: {has("blunt"): You cannot tell a white lie} # also: lie to Ibby]
    "Knew it. You joined the Seekers." A floorboard eases, close to your foot. "All those other people, though." # fact: seeker-lied-to-ibby
- Mrs Dunmow brings up your hot water. She walks round something on her way to the washstand, and you realise that she always has.
-> DONE

=== things ===
+ [Ibby, Ibby Quennell, voice, woman, her # person: woman] You look where the voice was. The air there is a little stale.
+ [washstand, wallpaper, wall, walls # thing: table # minor # is: fixed] It stands a foot out from the wall. You have pushed it back, now and then.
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
+ [leave # on] "No coming out," says the voice. "No going in for tea. Not again."
+ [hide; open door # on] "Ready," says the voice, from just behind your shoulder.
+ [ask/tell Ibby about anything; say anything # on] {&"Cold."|"Colder."|"That's not looking."}
+ [anything Ibby # on] "Missed," says Ibby.
+ [smell # on] Tar. Every room that you have ever lived in has smelled slightly of tar.
+ [listen # on] You hold your breath. The breathing goes on for one more, and then is held too.
+ [missing # on] You can't find {a_thing}. That used to mean that there wasn't one.
- -> DONE
