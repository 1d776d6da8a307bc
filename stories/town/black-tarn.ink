# kind: town
# title: Black Tarn
# errand: Make the long walk to Black Tarn
# depth: 4
# time: 2
# needs: knows-the-tarn
INCLUDE ../realm.ink

{visits == 0:
    For the last mile the stones are soft and the grass cuts your shoes. You pass a ewe that has grown through a wall, and is grazing on both sides.
    The tarn lies on the hillside at the same slope as the hill. Chaos pours off its upper edge with a noise that you hear in your knees, and where the spray lands the rocks come into leaf.
- else:
    {visits % 2:The ewe has had a lamb. It's mostly wall.|The tarn has moved further up the hill, and left its reflection behind.}
}
{not has("found-gazetteer-of-absences"):{first_time("table"):Well out from the shore, a surveyor's table stands in the water with a book on it. Round the table are holes in the air, where the surveyors were.|The book is still out on the surveyors' table.}}
- (shore)
* {not has("found-gazetteer-of-absences")} [Go after the book]
    You throw in a stick. For a moment you have never heard of sticks.
    -> book
* {not has("saw-under-the-tarn")} [Look into the deep end # sanity: 1/1d6]
    A drop falls from your chin, and you watch it all the way down.
    Just before it lands, there's a join. You had always thought that one moment touched the next. The gap is very thin, seen from this side, and it goes back a long way, and somebody in there is wearing your coat.
    {worked:The drop lands. You could find that gap again, asleep.|The drop lands. You are hoarse, and your knees have worn two hollows in the rock. You could find that gap again, asleep, and will have to take care not to.} # lead: the-far-realm # fact: saw-under-the-tarn
    -> shore
* [Shout your name across the water]
    {has("nameless"):You open your mouth, and wait. The echo supplies one, and sounds sure.|The echo comes back in the voice of someone very old, and asks if it can go home now.}
    -> shore
+ [Go home while you know the way]
    {first_time("home"):You walk until the stones are hard again, and sit on one, and count your fingers until you get the same answer twice.|You're home an hour before your footsteps.}
    -> DONE

= book
* [Swim for it # skill: athletics 14 # risk: 2d4 health]
    {worked: You keep your chin up and your mouth shut. -> won}
    Ten strokes out, the water forgets which side of your skin it belongs on. You are some time on the shingle, getting it back out.
* [Wade by the surveyors' pegs # skill: track 14 # risk: 1d6 health]
    {worked: They marked the shallows beautifully. -> won}
    The last peg marks the place where they found out that they were wrong. You get back with a notch in your calf, quite dry, and a view of the hills through it.
* [Boil a path to it # spell: fireball]
    {worked: The tarn flinches to the far end of its bed, and you run. -> won}
    Something under the surface takes the spark, and passes it down.
+ [Stay on the shore]
- -> shore

= won
One of the holes is still holding the page flat. You wait until it lifts its hand. Ashore, you find that the book is a gazetteer, and that your pack is lighter with it in. # tome: gazetteer-of-absences
-> shore
