# kind: town
# title: The Call Returned
# knocks: yes
# needs: knocking-followed
# unseen: come, call, landing, hammer, nail, house, shutters, goddess, sill, child
INCLUDE ../realm.ink

It's not yet light when Mrs Dunmow comes in, in her nightcap, and shuts the door behind her.
"The saddler says would you stop banging on his ceiling, dear, and I said you were asleep, and he said you couldn't be, so I've been watching through the keyhole. And you were."
Three knocks come from the floor, between the bed and the washstand. There's only a hand's depth under those boards. Yellow clay has squeezed up along the cracks.
{
- has("knocking-misnamed"): The {has("wronged-girl"):little girl}{has("wronged-nurse"):wet nurse}{has("wronged-physician"):physician}{has("wronged-blind"):blind man} was woken by mistake at Glebe End, and was given your name.
- has("knocking-rapped"): You rapped on the bottom of the wrong hole at Glebe End. Somebody is returning the call.
- else: It is the sound of a mallet. You lent it, and somebody has come to see if there is anything else.
}
* [Lie down on the boards and answer # sanity: 1/1d4 # also: lie floor; knock; knock floor; answer floor]
    You put your cheek to the floor. It's directly beneath you, lying the same way, with its face where yours is.
    "Did you want me?" it says.
    {has("whispering"):You tell it that you made a mistake. It's a comfort to it to be spoken to at its own pitch.|You tell it that you made a mistake.}
    "Oh," it says. "Only nobody's ever asked." You stay until sunrise, telling it what things cost now. Then you hear it go, under the landing and down the inside of the stairs, resting on each one. There are fourteen stairs. You hear thirteen. # fact: knocking-caller-answered
* [Send out for salt and nails # cost: 4 coin # also: nail floor; buy salt/nails]
    {has("superstitious"):You know exactly where each one goes.|Mrs Dunmow shows you where they go.} The knocking moves away from the hammer, board by board, until it's in the corner under the slop pail and has nowhere else. You put the last nail there. It goes in more easily than the others.
    It doesn't knock again. It hasn't left, either. # fact: knocking-caller-nailed
* [Tell it to try next door # also: say next door/wrong house/try next door]
    {has("blunt"):You can't say that it has the wrong house, so you say that you don't want it.|You say that it has the wrong house.} There's a pause, and a slow dragging towards the party wall.
    Next door is old Mr Garland, who lives alone. You hear three knocks, faintly, and his bed creak. You hear him call out, so pleased, "Just coming!"
    His shutters stay closed after that. He still takes in milk, rather more than before. # fact: knocking-caller-sent-on # feel: frightened
* {calling == "mist-priest"} [Call the river mist in to fetch it # also: pray]
    You open the window and ask. The goddess comes over the sill, goes down between the boards, and is there about as long as it takes to get a child into a coat. When she leaves she's going slower, on one side.
    Mrs Dunmow has hold of your sleeve. So has something else, and it is the last to let go. # fact: knocking-caller-answered
- -> DONE

=== things ===
+ [Mrs Dunmow, Dunmow, landlady, her # person: landlady] She has got up on the rung of the chair, and is holding her hem.
+ [cracks, crack # thing: crack # minor # is: fixed] They are wider than they were when you went to bed. They widen a little more, and close, in time with something.
+ [mallet # thing: mallet # minor # is: fixed] {has("knocking-misnamed") or has("knocking-rapped"):It needs none. That is a knuckle.|You know it by the sound. It is being held very near the head, for want of room.}
+ [saddler # person: saddler # minor] He is down there under it, in his bed, keeping perfectly quiet.
+ [floor, boards, floorboards, ceiling, corner, visitor, caller, ghost, knocker # thing: floor] One board is bowed upward, for about the length of a person.
+ [clay # thing: clay # is: fixed] Still coming, in thin ribbons. There is a hair in it.
+ [bed # thing: bed # is: fixed] The blanket has been drawn down on that side, and a corner of it is between two boards.
+ [washstand, slop pail, pail # thing: washstand # is: fixed] Three rings cross the basin.
+ [keyhole # thing: hole # minor # is: fixed] From there she could see the side of the bed, and the floor, and nothing of what was holding still.
+ [window # thing: window # minor # is: fixed] Black. It will be an hour yet.
+ [door # thing: door # minor] Two strides off. The second would be on that board.
+ [nightcap # thing: hat # minor # is: fixed] The strings are trembling.
+ [say what do you want/why are you here/why have you come/what do you need/why me; ask floor about want/why # on] A voice starts, under the boards, too low to carry. You would have to put your cheek down there to hear.
+ [say go away/leave me alone/get lost/begone/go home/go back/stop it/stop knocking; tell floor to leave/stop; banish floor # on] It stops. Then one knock, with a question in it. It would go, but it has to be told where.
+ [say nothing else/nothing more/nothing for you/nothing left/no more/haven't got anything # on] It begins to feel along the underside of the room, a board at a time, to see for itself. It lingers under the bed.
+ [ask Dunmow about mallet/give it back/give me back; take mallet # on] {has("knocking-misnamed") or has("knocking-rapped"):"That's no tool, dear. You can hear the skin on it."|The end of a handle rises an inch between two boards, and waits for you to take hold. The other end has not been let go.}
+ [ask Dunmow about get out/leave the room/go downstairs/go back to bed/save yourself/run; tell Dunmow to leave/go/run # on] "I would, dear, only I said to myself when I shut the door, I said that's done it, because it came and lay across behind me."
+ [ask Dunmow about what is it/what is that/what's that/who is it/what's down there/what's under/what's happening # on] "I said pipes, and the saddler said we haven't any, and I said well what then, and he said it's got a parting in its hair."
+ [ask Dunmow about wasn't me/not me/I didn't/not banging/wasn't banging # on] "No, dear, I know it wasn't. I did so hope it was."
+ [ask Dunmow about my fault/followed me/I woke/I lent/I brought/it's for me/came for me # on] "I did say no followers, dear, when you took the room. I never thought I'd have to say from where."
+ [ask Dunmow about priest/priory/sisters/watch/exorcist/fetch somebody/get help/call someone # on] "They won't come out before it's light, dear, and it's been getting through a board about every half hour."
+ [ask Dunmow about hear that/hear it/did you hear/am I dreaming/am I awake/is this real # on] "You're awake, dear. I'm so sorry."
+ [ask Dunmow about what time/sunrise/dawn/morning/daylight # on] "It's gone five. I thought it might mind the cock, but he crowed, and it did him back."
+ [ask Dunmow about before/ever happened/happened before/haunted/last tenant/your mother # on] "Only the once, and that was my father, and we knew what he wanted."
+ [ask Dunmow about dangerous/hurt us/hurt me/kill/will it/can it get # on] "I don't think it means anything by it, dear. I don't think it knows how hard it holds."
+ [sorry saddler; talk/call saddler; ask saddler about anything; anything saddler # on] You call down through the floor. It is answered from much nearer than the saddler.
+ [sorry Dunmow # on] "Never mind that now, dear. Don't say it so it can hear, it'll think you're soft."
+ [say one knock/knock once/knock twice/once for yes/can you hear me/are you there; talk floor; ask floor about anything # on] Three knocks. Then lips, against the wood, and no strength behind them.
+ [say come in/come up/come out/show yourself/welcome # on] Every nail in the long board rises a quarter of an inch. "Oh, don't, dear," says Mrs Dunmow. "Take it back."
+ [give anything to floor; put anything in cracks; feed floor # on] You post it down a crack. It is taken, and turned over, and the crack stays open.
+ [stab/cut/shoot floor; poke cracks/floor; touch cracks # on] It goes in a hand's depth, and then a good deal further. When you pull, there is a moment before you are allowed.
+ [open window; climb/jump window; look through window # on] It sticks, as always. While you are struggling with it, the boards under your heels grow warm.
+ [take/lift/move washstand; pour basin # on] The jug chatters in the basin. Where the washstand stood there's a clean square, with a thumb's worth of clay in the middle, pressed from below.
+ {calling != "mist-priest"} [pray; bless floor; exorcise floor # on] You get as far as you can remember. Under the floor, somebody who was buried without it goes on to the end.
+ [sleep; ignore floor; ignore # on] You shut your eyes. The knocking stops at once, and you hear it settle down to wait for your arm.
+ [cry; scream # on] Mrs Dunmow's hand comes over your mouth. Below, very gently, something says "Sh."
+ [talk Dunmow # on] "I'm not saying it's a visitor, dear, only if it's stopping they'll want to know."
+ [ask Dunmow about the saddler/ceiling # on] "He says there's a shape coming through his plaster, and he said was it damp, and I said what sort of shape, and he wouldn't say."
+ [ask Dunmow about Garland/neighbour/who lives/who is next door/who's next door # on] "Eighty-one, and nobody's called since his sister went. He leaves it on the latch, in case."
+ [ask Dunmow about salt/nails/what should/help/advice # on] "My mother had one nailed, and it answered very well, only we could never use that room."
+ [ask Dunmow about the knocking/noise/how long/keyhole # on] "Since two. And every time it did it you said 'Yes?', dear, quite clearly."
+ [ask Dunmow about rent/owners/money # on] She opens her mouth, and for once doesn't get there.
+ [ask/tell Dunmow about anything; say anything # on] {&Under the floor, something tries "{said}", without any breath.|"Not now, dear. It turns over when you speak. Either answer it or let me send for nails."}
+ [say who's there/who is there/who are you/hello # on] The clay stops moving. It is waiting for you to come closer.
+ [befriend Dunmow # on] She is as cold as a jug.
+ [touch/clean/take clay # on] It is warm, and pushes back.
+ [lift/open/break floor # on] You get your nails under the edge. From the other side, something starts to help.
+ [attack floor; jump # on] You stamp. The board gives like a chest.
+ [look under bed # on] More clay, and four small clean places, where it tried first.
+ [hide; lie bed # on] The knocking moves, without hurry, until it's under the pillow.
+ [leave; open door; run; flee; go down # on] You take one stride. It gets to the door before you.
+ [shout; sing # on] It waits until you have quite finished.
+ [wait # on] It has had more practice.
+ [listen # on] Between the knocks, cloth dragging on lath.
+ [smell # on] A turned field, and old sweat.
+ [missing # on] You daren't take your eyes off the floor to look for {a_thing}.
+ [chair, rung # thing: chair # minor # is: fixed] Its legs are standing in four small yellow collars.
+ [candle, lamp, light # thing: candle # minor # is: fixed] Mrs Dunmow's. The flame is being drawn downward, and let go, and drawn.
+ [blanket, covers, sheet, pillow # thing: blanket # minor # is: fixed] It goes down another inch while you watch.
+ [basin, water, jug # thing: basin # minor # is: fixed] Yellow is settling at the bottom. It was clean last night.
+ [hair # thing: hair # minor # is: fixed] Long. It is still being paid out.
+ [wall, party wall # thing: wall # minor # is: fixed] One brick thick. You can hear the old man on the other side, turning over.
+ [pull/take blanket # on] You get a foot of it back, wet. Then it's taken up again, gently, hand over hand.
+ [pull/take/touch hair # on] It comes, and comes, and stops. Under the boards, something says "Oh."
+ [look through floor; look under floor; search floor # on] You bring your eye to a crack. It's dark, and then the dark closes, and opens again.
+ [touch floor # on] The board rises a little into your palm.
+ [listen floor # on] A mouth is being cleared, with a finger.
+ [pour/put anything on floor; wet floor # on] It is drawn down through the cracks. There's a pause, and it knocks for more.
+ [cover floor; block floor; push/move bed; move washstand # on] You drag the weight across. It goes up, and down, and up, quite slowly.
+ [climb chair; stand; climb bed # on] The knocking stops. Then it comes up through the leg.
+ [light candle; take candle # on] You hold it low. All the cracks are shining.
+ [extinguish candle # on] Mrs Dunmow has her hand round it. "It was dark at two, dear," she says. "It got as far as your sleeve."
+ [burn floor; burn clay # on] It's too wet to catch. It presses up towards the warmth.
+ [protect Dunmow; lift Dunmow # on] You put yourself in front of her. It was never going that way.
+ [apologise; say sorry # on] One knock, very soft. It hasn't come for that.
+ [yes # on] "There," whispers Mrs Dunmow. "That's how you said it."
+ [no # on] It knocks again, in the same way, in case you didn't hear.
+ [count # on] Three. Three. Three. The gaps are the length of your own breath, and shorten with it.
+ [ask Dunmow about watching/spying/asleep # on] "You had your arm hanging down, dear. I didn't like to come in while it was being held."
+ [ask Dunmow about rats/mice/pipes # on] "That's what I said to the saddler. He said rats don't wait."
+ [ask Dunmow about afraid/scared/frightened/calm/all right # on] "I was born in the room under this, dear. There's nothing there. There isn't the depth."
+ [ask Dunmow about clay/Glebe End/ghost/dead # on] "Don't call it anything. It might be that."
+ [anything Dunmow # on] She doesn't take her eyes off the boards. "Quietly, dear."
+ [anything floor # on] It stops, to feel what you are doing. Then it does it back.
+ [anything clay # on] More comes, to take its place.
+ [anything bed # on] The frame hums. It has hold of one leg.
- -> DONE

=== epilogue ===
{has("knocking-caller-answered"): To the end of your time over the saddler's, you stepped over the bottom stair. It was always a little warm.}
{has("knocking-caller-nailed"): The room over the saddler's is let with one corner boxed in. Each spring the nails have to be knocked down again.}
{has("knocking-caller-sent-on"): Mr Garland is a hundred and nine, by the parish book. Nobody has seen him, but the milk goes in.}
-> DONE
