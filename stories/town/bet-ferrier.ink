# kind: town
# title: Ferrier's Yard
# errand: Call on Bet Ferrier about her brother
# time: 1
# needs: jar-found
# unless: paid-by-bet
INCLUDE ../realm.ink

{has("went-after-noll"): -> after}
{visits == 0:"Ilse Varrow says you find things," says Bet Ferrier. "Well, I know where he is."|"He's where you left him," says Bet.}
Her brother Noll is fifty, and was the best wheelwright on this bank. On the morning after the flood he sat down at his kitchen window. He eats what is put in his hand. In the yard a wheel lies on the trestle with nine spokes in, and bindweed has done the other three.
"Somebody's got to go in and tell him to come home. I've twenty-five coin, if he does."
- (kitchen)
* [Ask what he lost in the flood]
    "Nothing. It stopped at the step. Both sides of us, all gone, and we didn't get the mat wet." She straightens his collar, harder than it needs. "People tell me how lucky we were."
    -> kitchen
* [Ask what going in would mean]
    "I asked the Seekers. He's in MORCOR's country, four levels down, and whoever goes has to be as bad as he is. Really be it. You mightn't be right after." She looks at you squarely. "I've tried to go myself. I sit there and try, and then I think, that's the bread wants taking out."
    -> kitchen
+ [Sit beside him, and go in # follow: morcor 4 noll-at-the-window]
    Bet brings the other chair. You put your hands as his are, and look where he's looking. For a long time it's only a yard. Then you begin to see the water.
    Bet tucks a blanket round your knees. It seems a great deal of trouble to have gone to.
    -> DONE
+ [Say that you can't, today]
    "No. Well, he'll keep." She turns his chair an inch, so that the sun won't be in his eyes at three.
    -> DONE

= after
{has("fetched-noll"):
    The chair is at the table with the other chairs. Noll is out in the yard in his slippers, picking bindweed off the wheel. He does a spoke, and rests.
    "He's not what you'd call cheerful," says Bet. "Yesterday he got as far as the gate and came back to bed. But this morning he said my porridge was lumpy. Said it had been lumpy the whole time."
    She counts the money out of a teapot, loses her place, and has to put her apron over her face. # gain: 25 coin # fact: paid-by-bet
- else:
    Noll is at the window. Bet is cutting his hair.
    "I said if he came home," she says, "and I'll need it for the winter. I'm sorry." The scissors go on for a bit. "Is it cold, where he is?"
    You say that it is, rather. When you look back from the gate she is getting him into a second jersey. # fact: paid-by-bet
}
+ [Leave them to it]
    -> DONE
