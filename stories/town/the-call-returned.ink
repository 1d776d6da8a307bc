# kind: town
# title: The Call Returned
# knocks: yes
# needs: knocking-followed
INCLUDE ../realm.ink

It's not yet light when Mrs Dunmow comes in, in her nightcap, and shuts the door behind her.
"The saddler wants you to stop banging on his ceiling," she says. "I told him you were asleep. I've been watching you through the keyhole, and you were."
Three knocks come from the floor, between the bed and the washstand. There's only a hand's depth under those boards. Yellow clay has squeezed up along the cracks.
{has("knocking-misnamed"):One of them was woken by mistake at Glebe End, and was given your name.|You rapped on the bottom of the wrong hole at Glebe End. Somebody is returning the call.}
* [Lie down on the boards and answer # sanity: 1/1d4]
    You put your cheek to the floor. It's directly beneath you, lying the same way, with its face where yours is.
    "Did you want me?" it says.
    {has("whispering"):You tell it that you made a mistake. It's a comfort to it to be spoken to at its own pitch.|You tell it that you made a mistake.}
    "Oh," it says. "Only nobody's ever asked." You stay until sunrise, telling it what things cost now. Then you hear it go, under the landing and down the inside of the stairs, resting on each one. # fact: knocking-caller-answered
* [Send out for salt and nails # cost: 4 coin]
    {has("superstitious"):You know exactly where each one goes.|Mrs Dunmow shows you where they go.} The knocking moves away from the hammer, board by board, until it's in the corner under the slop pail and has nowhere else. You put the last nail there.
    It doesn't knock again. It hasn't left, either. You take to stepping over that corner. # fact: knocking-caller-nailed
* [Tell it to try next door]
    {has("blunt"):You can't say that it has the wrong house, so you say that you don't want it.|You say that it has the wrong house.} There's a pause, and a slow dragging towards the party wall.
    Next door is old Mr Garland, who lives alone. You hear three knocks, faintly, and his bed creak. You hear him call out, so pleased, "Just coming!"
    His shutters stay closed after that. He still takes in milk, rather more than before. # fact: knocking-caller-sent-on # feel: frightened
* {calling == "mist-priest"} [Call the river mist in to fetch it]
    You open the window and ask. The goddess comes over the sill, goes down between the boards, and is there about as long as it takes to get a child into a coat. When she leaves she's going slower, on one side.
    "I'll want that floor scrubbed," says Mrs Dunmow, and holds on to your sleeve. # fact: knocking-caller-answered
- -> DONE
