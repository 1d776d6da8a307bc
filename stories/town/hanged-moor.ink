# kind: town
# title: Hanged Moor
# errand: Spend the day on Hanged Moor
# depth: 2
# time: 2
# needs: knows-the-moor
INCLUDE ../realm.ink

{visits == 0:
    The chain on the gibbet hangs out sideways, in no wind, pointing north. Somebody has walled in the uprights with turf and added a chimney.
    "They hanged me here in the old governor's time," says Ezra Maunder, whose head lies on his shoulder like a fiddler's. "It didn't take. I'd got used to the view by then."
- else:
    Ezra Maunder is pegging out a shirt, which is struggling. {has("robbed-maunder"):He stops, and keeps both hands free.|{visits % 2:"Mind the heather," he says. "It's just had young."|"You're looking very upright," he says.}}
}
- (hut)
* {not has("knows-the-tarn")} [Ask where there's more chaos]
    "Follow the chain, and you'll come to Black Tarn. I went with my brother. I'm told I never had one." # fact: knows-the-tarn
    He pokes the fire. "Or go down. Down's as good as far. There's a cellar under the priory's cellar, behind the apple racks, and the old mist goddess is still in it. She'll take a spell off you, if you've learned more than you can carry." # fact: knows-the-undercrypt
    -> hut
* {not has("found-burnt-gospel")} [Ask about the book in the fire]
    "Burnt Gospel. It's been going since I was cut down, and I've never had to cut peat. Get it out and it's yours. I'm sick of my porridge tasting of Judgement."
    -> fire
* [Steal the chaos he's holding # steal]
    {worked:
        It comes away like a scab. Without it his neck won't hold, and he has to pick up his head by the hair to look at you. "I was using that," he says. # fact: robbed-maunder
    - else:
        You pull, and find that he has had hold of the other end since you came over the stile. "The hangman had a better grip," he says, "and he was crying." # fact: robbed-maunder
    }
    -> hut
+ [Start for home]
    {first_time("home"):It's dusk when you reach the common. For the first mile your hair points north.|He nods goodbye, using both hands.}
    -> DONE

= fire
* [Snatch it out # skill: athletics 12 # risk: 1d4 health]
    {worked: -> won}
    You get a good grip, and it falls open, and you can't help reading to the end of the sentence. Maunder puts your sleeve out with the porridge.
* [Give the response to its verse # skill: lore 13 # risk: 1d4 health]
    {worked: The flames kneel. -> won}
    You give the one for weddings. The fire comes out of the grate and kisses you.
* [Put the fire to sleep # spell: sleep]
    {worked: The flames lie down, and turn over once. -> won}
    Your foot goes to sleep. Maunder waits for the rest.
+ [Leave it burning]
- -> hut

= won
The book is black right through, and ticks as it cools. Maunder looks at his empty grate. "Well, that was stupid of me," he says. # tome: burnt-gospel
-> hut
