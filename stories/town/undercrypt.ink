# kind: town
# title: The Undercrypt
# errand: Go down under the priory
# depth: 3
# time: 1
# needs: knows-the-undercrypt
INCLUDE ../realm.ink

{visits:
- 0: Behind the apple racks, a stair goes down past the dead prioresses. The chaos is so thick here that things happen a little before their reasons. Your candle goes out, and then comes the draught.
- 1: You say "Ow", and duck, and hit your head on the arch anyway.
- 2: On the stair you stand aside for somebody coming up, who has your coat on and won't meet your eye.
- else: The apples, the prioresses, the dark.
}
{has("undercrypt-stair"): -> bottom}
From somewhere below comes your own voice, asking where the next step has got to.
* [Make a light # spell: witchlight]
    {worked:You see that a whole flight is missing, and that there's a ledge on the left. Then you make the light.|You're dazzled. You cast the spell, since you've had the worst of it, and it lights the inside of your own head. It takes an hour to find the ledge on the left.}
* [Feel your way down # skill: athletics 12 # risk: 1d4 health]
    {worked:Relief floods over you. You put out a foot to see why, and there's a ledge on the left.|Your chin splits open. You stand perfectly still, determined to give it no cause, and the step breaks off. What you hit is a ledge, on the left.}
* [Look for your own footprints # skill: track 11 # risk: 1d4 health]
    {worked:There they are, still wet, going along a ledge on the left. You only have to fill them.|You find them, and follow them exactly. Too late, you notice that the ones further down are limping. From the bottom you can see a ledge on the left.}
+ [Go back up to the apples]
    The voice below says, "Oh, well, never mind, then."
    -> DONE
- You'll know next time. # fact: undercrypt-stair
-> bottom

= bottom
{first_time("altar"):The mist goddess's first altar is a wet boulder, with a hollow where foreheads go. People come here when they have learned more spells than they can bear. She was answering prayers before there was anybody to say them.|Mist slides out from under the boulder to meet you.}
{not has("found-next-years-almanac"):{first_time("book"):Behind a locked grille, the nuns have shut up a book that came too early.|The book is still behind its grille.}}
- (crypt)
* {not has("found-next-years-almanac")} [Try the grille]
    {first_time("grille"):The bars are scratched and sooty, and there's blood on one. Some of this may be going to be yours.}
    -> grille
* {has("rated")} [Give her your greatest spell # absolve # cost: 1d4 sanity]
    {first_time("given"):There's a clean, cold place in your head, where something enormous used to stand. You kneel down to find out what it was. The mist comes in by the nose, and you have the whole spell once more, for as long as she takes to carry it past.|It has gone already. You kneel, for form's sake.}
    -> crypt
* {not has("rated")} [Put your forehead in the hollow]
    {calling == "mist-priest":All those years of hymns, and she doesn't know any words. She knew your smell before you were born.|You're forgiven. You can't think what for, and it worries you all the way home.}
    -> crypt
+ [Climb back to the daylight]
    {visits == 0:By the apples your candle lights itself. You strike the flint, to keep things straight.|You're out of breath, and then you climb the stairs.}
    -> DONE

= grille
* [Pick the lock # skill: locks 13 # risk: 1d3 health]
    {worked: It clicks, and you spend ten minutes earning that. -> won}
    Your thumb starts to bleed. You're so startled that the pick slips, and goes into your thumb.
* [Bend the bars # skill: athletics 15 # risk: 1d4 health]
    {worked: They bow apart as you spit on your hands. -> won}
    Something goes in your back. You heave anyway, so that it shan't have been for nothing.
* [Unlatch it # spell: unlatch]
    {worked: It swings open, and waits for you to finish. -> won}
    Up the stair, all the coffins click. You say the word, and hear what you get wrong.
* [Blast it # spell: fireball]
    {worked: So that's what the soot was. -> won}
    The goddess has put you out already. You stand there dripping, and say the words.
+ [Let it be]
- -> bottom.crypt

= won
It's a penny almanac, for next year. It has been dropped in the bath, and there's a hair in it that looks like one of yours. # tome: next-years-almanac
-> bottom.crypt
