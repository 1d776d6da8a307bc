# kind: town
# title: Ferrier's Yard
# errand: Call on Bet Ferrier about her brother
# time: 1
# needs: jar-found
# unless: paid-by-bet
INCLUDE ../realm.ink

{has("went-after-noll"): -> after}
{visits == 0:
    "Ilse Varrow says you find things," says Bet Ferrier. "Well, I know where he is."
    Her brother Noll is fifty, and was the best wheelwright on this bank. On the morning after the flood he sat down at his kitchen window. He eats what is put in his hand. In the yard a wheel lies on the trestle with half its spokes in, and bindweed has done the rest.
    "Somebody's got to go in and tell him to come home. I've twenty-five coin, if he does."
- else:
    {visits:
    - 1: "He's where you left him," says Bet. She is shaving Noll, and going round the other side so that he needn't stop looking out.
    - 2: The bindweed has got from the wheel to the pump. Bet has been reading Noll the prices of ash and elm, in case they annoy him.
    - else: Bet sees you from the window, over her brother's head, and gets down the teapot with the money in it.
    }
    {visits < 3:"It's still twenty-five, if you fetch him home."}
}
- (kitchen)
* [Ask what he lost in the flood]
    {first_time("lost"):"Nothing. It stopped at the step. Both sides of us, all gone, and we didn't get the mat wet." She straightens his collar, harder than it needs. "People tell me how lucky we were."|"Not a thing. He'd just had his dinner." She thinks. "He's not touched a dumpling since. He'll take anything else."}
    -> kitchen
* [Ask what going in would mean]
    {first_time("going"):"I asked the Seekers. He's in MORCOR's country, four levels down, and whoever goes has to be as bad as he is. Really be it. You mightn't be right after." She looks at you squarely. "I've tried to go myself. I sit there and try, and then I think, that's the bread wants taking out."|"Four levels down, in MORCOR's country, and you as mad as he is. I'll not make it sound better."}
    -> kitchen
+ [Sit beside him, and go in # follow: morcor 4 noll-at-the-window]
    Bet brings the other chair. You put your hands as his are, and look where he's looking. For a long time it's only a yard. Then you begin to see the water.
    Bet tucks a blanket round your knees. It seems a great deal of trouble to have gone to.
    -> DONE
+ [Say that you can't, today]
    {first_time("keep"):"No. Well, he'll keep." She turns his chair an inch, so that the sun won't be in his eyes at three.|{visits % 2:"That was the psychonaut," she tells him. "Just passing."|She nods, and goes on with his nails.}}
    -> DONE

= after
{has("fetched-noll"):
    The chair is at the table with the other chairs. Noll is out in the yard in his slippers, picking bindweed off the wheel. He does a spoke, and rests.
    "He's not what you'd call cheerful," says Bet. "Yesterday he walked to the gate and came back to bed. But this morning he said my porridge was lumpy. Said it had been lumpy the whole time."
    She counts the money out of a teapot, loses her place, and has to put her apron over her face. # gain: 25 coin # fact: paid-by-bet
- else:
    Noll is at the window. Bet is cutting his hair.
    "I said if he came home," she says, "and I'll need it for the winter. I'm sorry." The scissors go on for a bit. "Is it cold, where he is?"
    You say that it is, rather. When you look back from the gate she is getting him into a second jersey. # fact: paid-by-bet
}
+ [Leave them to it]
    -> DONE

=== epilogue ===
{has("fetched-noll"): Noll Ferrier finished the wheel, and some hundreds more. He always ate with his back to the window, and on wet nights Bet let him go and look just once.}
{has("went-after-noll"): Noll Ferrier watched the river for twelve more years, in two jerseys. It never rose again while he lived, and Bet would not be told that this was chance.}
Nobody went in after Noll Ferrier. The twenty-five coin stayed in the teapot, and Bet made the tea in a jug.
-> DONE
