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
* [Lie down on the boards and answer # sanity: 1/1d4 # also: lie floor; knock; knock floor]
    You put your cheek to the floor. It's directly beneath you, lying the same way, with its face where yours is.
    "Did you want me?" it says.
    {has("whispering"):You tell it that you made a mistake. It's a comfort to it to be spoken to at its own pitch.|You tell it that you made a mistake.}
    "Oh," it says. "Only nobody's ever asked." You stay until sunrise, telling it what things cost now. Then you hear it go, under the landing and down the inside of the stairs, resting on each one. There are fourteen stairs. You hear thirteen. # fact: knocking-caller-answered
* [Send out for salt and nails # cost: 4 coin # also: nail floor; buy salt/nails]
    {has("superstitious"):You know exactly where each one goes.|Mrs Dunmow shows you where they go.} The knocking moves away from the hammer, board by board, until it's in the corner under the slop pail and has nowhere else. You put the last nail there. It goes in more easily than the others.
    It doesn't knock again. It hasn't left, either. # fact: knocking-caller-nailed
* [Tell it to try next door # also: say go away/next door/wrong house]
    {has("blunt"):You can't say that it has the wrong house, so you say that you don't want it.|You say that it has the wrong house.} There's a pause, and a slow dragging towards the party wall.
    Next door is old Mr Garland, who lives alone. You hear three knocks, faintly, and his bed creak. You hear him call out, so pleased, "Just coming!"
    His shutters stay closed after that. He still takes in milk, rather more than before. # fact: knocking-caller-sent-on # feel: frightened
* {calling == "mist-priest"} [Call the river mist in to fetch it # also: pray]
    You open the window and ask. The goddess comes over the sill, goes down between the boards, and is there about as long as it takes to get a child into a coat. When she leaves she's going slower, on one side.
    Mrs Dunmow has hold of your sleeve. So has something else, and it is the last to let go. # fact: knocking-caller-answered
- -> DONE

=== things ===
+ [Mrs Dunmow, Dunmow, landlady, her # person: landlady] She has got up on the rung of the chair, and is holding her hem.
+ [floor, boards, cracks, ceiling, corner # thing: floor] One board is bowed upward, for about the length of a person.
+ [clay # thing: clay # is: fixed] Still coming, in thin ribbons. There is a hair in it.
+ [bed # thing: bed # is: fixed] The blanket has been drawn down on that side, and a corner of it is between two boards.
+ [washstand, slop pail, pail # thing: washstand # is: fixed] Three rings cross the basin.
+ [door, keyhole, window # thing: door # minor] Two strides off. The second would be on that board.
+ [nightcap # thing: hat # minor # is: fixed] The strings are trembling.
+ [talk Dunmow # on] "I'm not saying it's a visitor, dear, only if it's stopping they'll want to know."
+ [ask Dunmow about the saddler/ceiling # on] "He says there's a shape coming through his plaster, and he said was it damp, and I said what sort of shape, and he wouldn't say."
+ [ask Dunmow about Garland/neighbour # on] "Eighty-one, and nobody's called since his sister went. He leaves it on the latch, in case."
+ [ask Dunmow about salt/nails/what should/help/advice # on] "My mother had one nailed, and it answered very well, only we could never use that room."
+ [ask Dunmow about the knocking/noise/how long/keyhole # on] "Since two. And every time it did it you said 'Yes?', dear, quite clearly."
+ [ask Dunmow about rent/owners/money # on] She opens her mouth, and for once doesn't get there.
+ [ask/tell Dunmow about anything; say anything # on] {&"Not now, dear. It turns over when you speak."|Under the floor, something tries "{said}", without any breath.}
+ [say who's there/who is there/who are you/hello # on] The clay stops moving. It is waiting for you to come closer.
+ [befriend Dunmow # on] She is as cold as a jug.
+ [touch/clean/take clay # on] It is warm, and pushes back.
+ [lift/open/break floor # on] You get your nails under the edge. From the other side, something starts to help.
+ [attack floor; jump # on] You stamp. The board gives like a chest.
+ [look under bed # on] More clay, and four small clean places, where it tried first.
+ [hide; lie bed # on] The knocking moves, without hurry, until it's under the pillow.
+ [leave; open door # on] You take one stride. It gets to the door before you.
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
