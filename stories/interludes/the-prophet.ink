# kind: interlude
# title: A Mouthful
# unseen: plum, cellar, stairs
INCLUDE ../realm.ink

{visits == 0:
    You come round with a prophecy in your mouth. You were given it while you couldn't speak, and it has been in there ever since, turning round like a wasp in a plum.
    Your bed is surrounded. Mrs Dunmow noticed the humming, and has been letting people up at a halfpenny a head. "It's towards the rent," she says.
- else:
    You come round with another prophecy in your mouth. Mrs Dunmow has borrowed some benches.
}
Said before all these witnesses, it would be as good as a note to your client. It will hurt coming out, and the whole town will know where you've been.
* [Say it aloud # act: speak # cost: 1 sanity # also: prophesy; say prophecy; spit prophecy; spit; open mouth; say spit it out/out with it]
    {first_time("said"):It comes out in a voice with a cellar under it. The water shivers in the jug. Then there's a silence, and a man at the back asks if there was anything about his leg.|The front row has put its fingers in its ears, from experience. They can hear it just as well.} # fact: raved
* [Swallow it # also: swallow prophecy; close mouth; keep quiet]
    {first_time("swallowed"):It goes down fighting. "Is there any tea?" you say. They discuss what that might mean, all the way down the stairs.|You ask for tea again. Several of them feel that it's all starting to fit together.}
- -> DONE

=== things ===
+ [Mrs Dunmow, Dunmow, landlady, her # person: landlady] She has a basin for the halfpennies, and has put on her brooch.
+ [crowd, people, witnesses, man, neighbours, them # person: crowd] They have left a lane in front of your mouth.
+ [prophecy, mouth, wasp, humming # thing: idea # is: fixed] You go over it with your tongue. It has corners, and is in the future tense.
+ [bed, benches, room, jug, water # thing: bed # minor # is: fixed] There's a child on the foot of the bed, and somebody's hat on the jug.
+ [basin, halfpenny, halfpennies, money # thing: bowl # minor # is: fixed] A fair house. You will not be seeing any of it.
+ [talk Dunmow; ask Dunmow about anything # on] You raise your eyebrows at her. "I only said to Mrs Ibbotson, and she said could she bring her niece, and I couldn't have them on the stairs for nothing, could I, dear?"
+ [talk crowd; ask crowd about anything; say anything # on] {&You part your lips a crack, and the window buzzes. "It's crowning," says a woman.|"Mm," you say. Somebody writes it down.}
+ [harm crowd; push crowd # on] You point to the door. They all turn and look at it with awe.
+ [ask Dunmow about share/cut/money/halfpenny/rent # on] You rub finger and thumb together. "Well it was towards the rent, dear, only then there's the wear on the stairs, and the saddler wanted something for the queue."
+ [get out of my room; tell crowd about get out/go away/go home # on] You flap both hands at them. "Birds," says somebody. "It's going to be about birds."
+ [lie; pretend; invent prophecy # on] You get a harmless one ready, about a wet summer. The real one eats it.
+ [hum; sing # on] You try a tune over the top. It puts in a bass, and a pane cracks.
+ [take basin # on] It moves out of reach, without her appearing to have noticed.
+ [drink jug # on] The water boils a little, and comes back.
+ [write # on] The pencil gets as far as the first letter, and splits. It wants a mouth.
+ [hide; leave; sleep # on] You pull up the blanket. "That's extra," says Mrs Dunmow, and turns it down again.
+ [wait # on] It stings you, to be going on with.
+ [smell # on] Wet coats. Somebody has brought a pie.
+ [listen # on] One low note, coming from your own teeth.
+ [missing # on] If there's {a_thing}, somebody is sitting on it.
- -> DONE
