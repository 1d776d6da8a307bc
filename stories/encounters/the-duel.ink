# kind: encounter
# title: A Duel of Shapes
# common: chair, candle, mirror, glove
# people: Lucan Sarre the wizard
# hostile: yes
# quirk: touchy
# needs: met-sarre
# unless: sarre-came-to-duel
INCLUDE ../realm.ink

"Don't get up," says Lucan Sarre. He steps into your dream, and looks for somewhere clean to put his gloves. "Is this where you work? It has such possibilities. May I?" # fact: sarre-came-to-duel
Parquet spreads from his feet. {suffering:The dark|The distance} is being papered in pale green. Gilt chairs come up in rows, with the best people in the capital already on them, and one chair is coming up under you. It's a child's.
* [Keep the dream as it was # resist # risk: 1 ego]
    {worked:
        You think of mud. The parquet gets as far as your toes, warps, and goes back, taking the duchesses with it. One hand mirror is left lying. # give: mirror
        "Much better," says Sarre. He has torn one of the gloves.
    - else:
        You strain until you squeak, and manage to keep one patch of damp. Sarre has it framed. "A local artist," he tells the front row.
    }
* [Sit in the little chair # cost: 1 ego]
    Your knees come up to your chin. A duchess passes you a cup of milk.
* {with_you == "hester"} [Ask Hester what she thinks of the floor]
    Hester walks across it and back, in what she has been walking in all night. The best people begin calling for their carriages.
    "How authentic," says Sarre faintly.
* [Give in before he goes any further]
    -> concede
- He turns back his cuffs. "Shapes, then. You answer mine, I answer yours, until one of us can't face being anything. Do change as often as you like; I shall. Whoever runs, or wakes, has lost."
"Or there's a little card that you can read out. Nobody would think the less of you. They couldn't."
* [Fight the duel of shapes # fight: somnomancer]
    He is a man in a nightshirt, sitting on the ground, with thin shins. He tries to say that the better dreamer won. You watch him feel about for it, and it has gone.
    "Damn," says Lucan Sarre, wonderingly, and wakes up. # fact: beat-sarre # soothe: disheartened
    -> DONE
* [Ask for the little card]
    -> concede

=== concede ===
He has a card ready, with your name already engraved. You read out that you are a promising amateur, and have found the evening most instructive.
"They didn't quite catch it at the back," he murmurs. He puts in a back. You read it again.
{has("whispering"): It takes five readings.}
{has("kept-dream-fish"): Your fish looks up at you throughout, with undiminished pride. That's the worst part.}
Sarre leads the applause, and takes his furniture away with him. # fact: read-sarres-card # feel: disheartened
-> DONE
