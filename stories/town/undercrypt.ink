# kind: town
# title: The Undercrypt
# errand: Go down under the priory
# depth: 3
# time: 1
# needs: knows-the-undercrypt
INCLUDE ../realm.ink

Behind the apple racks, a stair goes down past the dead prioresses. At the last of them your candle flame comes off the wick and goes back up.
{has("undercrypt-stair"): You count the steps, and keep left at the gap. -> bottom}
Somewhere below, the steps stop before the floor starts.
* [Make a light # spell: witchlight]
    {worked:Nine steps are missing. There's a ledge on the left, and on the right a pair of sandals.|You light up the inside of your own head. It takes an hour, sitting down, to find the ledge on the left.}
* [Feel your way down # skill: athletics 12 # risk: 1d4 health]
    {worked:Your foot finds nothing, and you take it back. There's a ledge on the left.|You fall for long enough to hope that it's water. On the way, your chin finds the ledge on the left.}
* [Follow the old wear # skill: track 11 # risk: 1d4 health]
    {worked:Centuries of hands have polished the left wall, and there's a ledge under it.|You follow the most recent visitor exactly, and land on him. From here you can tell that the ledge was on the left.}
+ [Go back up to the apples]
    -> DONE
- You'll know next time. # fact: undercrypt-stair
-> bottom

= bottom
Chaos runs down the walls, faintly lit. The mist goddess's first altar is a wet boulder, with a hollow where foreheads go. Mist slides out from under it, stops, and slides back.
{not has("found-next-years-almanac"):Behind a locked grille lies the only new thing down here, a book.}
- (crypt)
* {not has("found-next-years-almanac")} [Try the grille]
    -> grille
* {has("rated")} [Give her your greatest spell # absolve # cost: 1d4 sanity]
    The hollow fits. She comes in by the nose, and goes through you room by room, as fog takes a street. She leaves with something. You run after her a little way, and can't think what for.
    -> crypt
* {not has("rated")} [Put your forehead in the hollow]
    {calling == "mist-priest":All those years of hymns, and she doesn't know any words. She knows your smell.|Something cold sniffs along your parting, finds nothing to take, and sighs.}
    -> crypt
+ [Climb back to the daylight]
    Your flame is waiting by the apples.
    -> DONE

= grille
* [Pick the lock # skill: locks 13 # risk: 1d3 health]
    {worked: -> won}
    The lock bites. The nuns have been feeding it.
* [Bend the bars # skill: athletics 15 # risk: 1d4 health]
    {worked: -> won}
    They part just long enough for you to put your head in.
* [Unlatch it # spell: unlatch]
    {worked: -> won}
    Behind you, up the stair, all the coffins click.
* [Blast it # spell: fireball]
    {worked: -> won}
    The goddess puts you out, like someone pinching a wick.
+ [Let it be]
- -> bottom.crypt

= won
The grille gives. It's an almanac, for next year. Somebody has already dropped it in the bath. # tome: next-years-almanac
-> bottom.crypt
