# kind: town
# title: Black Tarn
# errand: Make the long walk to Black Tarn
# depth: 4
# time: 2
# needs: knows-the-tarn
# unseen: upper, carrier, home, room, comes, team, flat, stick, chin, knee, coat, shoe, finger, footstep, calf, spark, pack, hand, mouth, skin, bed, chain, instrument, glass, cap, boy, man, road, neck, page, drop, hollow, pocket
INCLUDE ../realm.ink

{visits == 0:
    For the last mile the stones are soft and the grass cuts your shoes. You pass a ewe that has grown through a wall, and is grazing on both sides.
    The tarn lies on the hillside at the same slope as the hill. Chaos pours off its upper edge with a noise that you hear in your knees, and where the spray lands the rocks come into leaf.
- else:
    {visits == 1:The ewe has had a lamb. It's mostly wall. The tarn has drawn back a little, and there's brass shining in the shallows.|{visits == 2:The tarn has moved further up the hill, and left its reflection behind, lying in the grass with tomorrow's clouds in it.|Snow is rising from the tarn in large, slow flakes. The reflection is still lying where it was left.}}
}
{not has("found-gazetteer-of-absences"):{first_time("table"):Well out from the shore, a surveyor's table stands in the water with a book on it. Round the table are holes in the air, where the surveyors were.|The book is still out on the surveyors' table.}}
{has("heard-of-maunders-brother") and not has("fetched-maunders-brother") and not has("left-maunders-brother"): One hole stands apart from the rest, on the shingle. It has its hands in its pockets.}
- (shore)
* {not has("found-gazetteer-of-absences")} [Go after the book # also: take book; go table; swim/wade table; swim/wade book; swim to table/book; swim; wade; follow pegs]
    You throw in a stick. For a moment you have never heard of sticks.
    -> book
* {not has("saw-under-the-tarn")} [Look into the deep end # also: look in tarn; look in deep end # sanity: 1/1d6]
    A drop falls from your chin, and you watch it all the way down.
    Just before it lands, there's a join. You had always thought that one moment touched the next. The gap is very thin, seen from this side, and it goes back a long way, and somebody in there is wearing your coat.
    {worked:The drop lands. You could find that gap again, asleep.|The drop lands. You are hoarse, and your knees have worn two hollows in the rock. You could find that gap again, asleep, and will have to take care not to.} # lead: the-far-realm # fact: saw-under-the-tarn
    -> shore
* {visits > 0 and not has("salvaged-the-level")} [Reach in for the surveyors' brass # also: take brass # sanity: 1/1d6]
    You go in to the shoulder. For as long as it takes, you have always had one arm. You remember learning to tie your boots that way, and who was kind about it.
    {worked:Then it's back, with a spirit level in its fist.|Something comes back, with a spirit level in its fist. It answers to you, but you don't feel that you've been introduced.} The bubble points to the side. A carrier on the road home gives you eighteen for it, to win bets with. # gain: 18 coin # fact: salvaged-the-level
    -> shore
* {visits > 1} [Lie down in the reflection # also: enter reflection # sanity: 1/1d6 # prophecy]
    {worked:It closes over you, quite dry. From underneath you can hear the rest of the week, like people in the next room, and one of them is speaking clearly.|It closes over you, and you hear the rest of your life, all on one note. It's not as long a note as you had assumed.}
    -> shore
* {has("heard-of-maunders-brother") and not has("fetched-maunders-brother") and not has("left-maunders-brother")} [Stand in the hole that stands apart # also: enter brother # sanity: 1/1d4]
    It's a tight fit. You are called Seth. You are the one who was any good, and you did the thing that Ezra was hanged for, and you walked up here with him afterwards and stepped in on purpose, so that he should never have had such a brother.
    ** [Carry the name out with you # also: take brother]
        You say it all the way down the hill, like an errand. Behind you, the air closes. # fact: fetched-maunders-brother
    ** [Leave him as he wished]
        You back out. It's gone by the time that your heels are on the shingle, all but a feeling of having been thanked. # gain: 2 sanity # fact: left-maunders-brother
    -- -> shore
* [Shout your name across the water # also: shout]
    {has("nameless"):You open your mouth, and wait. The echo supplies one, and sounds sure.|The echo comes back in the voice of someone very old, and asks if it can go home now.}
    -> shore
+ [Go home while you know the way # also: leave; go home; go back; run away]
    {first_time("home"):You walk until the stones are hard again, and sit on one, and count your fingers until you get the same answer twice.|You're home an hour before your footsteps.}
    -> DONE

= book
* [Swim for it # also: swim # skill: athletics 14 # risk: 2d4 health]
    {worked: You keep your chin up and your mouth shut. -> won}
    Ten strokes out, the water forgets which side of your skin it belongs on. You are some time on the shingle, getting it back out.
* [Wade by the surveyors' pegs # also: wade; follow pegs # skill: track 14 # risk: 1d6 health]
    {worked: They marked the shallows beautifully. -> won}
    The last peg marks the place where they found out that they were wrong. You get back with a notch in your calf, quite dry, and a view of the hills through it.
* [Let the holes hand you along # also: ask holes about carry me/hand me along # sanity: 1d3/1d6]
    You hold out your arms. They are a good team still, and pass you from one to the next, and between each pair of hands there has never been any such person as you. -> won
* [Boil a path to it # spell: fireball]
    {worked: The tarn flinches to the far end of its bed, and you run. -> won}
    Something under the surface takes the spark, and passes it down.
+ [Stay on the shore # also: leave; go back]
- -> shore

= won
One of the holes is still holding the page flat. You wait until it lifts its hand. Ashore, you find that the book is a gazetteer, and that your pack is lighter with it in. # tome: gazetteer-of-absences
-> shore

=== epilogue ===
{has("left-maunders-brother"): There is a hole in the air at Black Tarn with its hands in its pockets. It is thought to be the only one that's there by choice.}
{has("salvaged-the-level"): A carrier built a house with the level from Black Tarn. People come from miles around to fall over in it.}
-> DONE

=== things ===
+ [tarn, water, lake, surface, shallows, edge # thing: lake # is: fixed] Black as a pupil. It widens a little when you look at it.
+ [ewe, sheep, her # person: sheep] Both ends seem contented. There's a stile in the small of her back.
+ {visits > 0} [lamb # thing: lamb # minor # is: fixed] Three courses high, and unsteady. It keeps trying to enclose things.
+ [wall # thing # is: fixed] Dry stone, going woolly towards the middle.
+ [holes, hole, surveyors, air, them # person: ghost] Five, very exact. You can tell that one had a cold.
+ {has("heard-of-maunders-brother")} [brother, Seth # thing: hole # minor # is: fixed] {has("fetched-maunders-brother"):Only hillside there now.|It has Maunder's ears, left out.}
+ [table # thing # is: fixed] The only level thing on the hill. It looks drunk.
+ [book, gazetteer # thing: book # minor # is: fixed] {has("found-gazetteer-of-absences"):You have it. You keep checking, because of the weight.|Open at about the middle. The wind turns every page but one.}
+ [pegs, peg # thing: stake # is: fixed] They go out in a good straight line, with red rags on. The last rag is a colour that you can't get your eye round.
+ [stones, stone, rocks, rock, shingle, shore # thing: rock # is: fixed] They take a thumbprint, like cheese. Those in leaf are beginning to turn.
+ [leaves, leaf, buds # thing: leaf # minor # is: fixed] Granite, as thin as an eyelid, with the veins in quartz. One falls as you watch, and breaks a stone.
+ [grass # thing: grass # is: fixed] Every blade has an edge on it. The wind goes through in strips.
+ [hill, hillside, hills, slope # thing: hill # minor # is: fixed] Steep enough to need your hands. You keep feeling that the water is right, and that you and the rest of the county are leaning.
+ [path, road, track, way home # thing: path # minor # is: fixed] Still there. It has two more bends in it than when you came up.
+ [upper edge, top edge, waterfall, fall # thing: waterfall # minor # is: fixed] The water climbs to the lip, hesitates, and stops being water. What goes over is whatever is left when that's been taken out.
+ [chaos, spray, snow, flakes # thing: mist # is: fixed] It goes up in a long grey fall. One drop lands on your cuff, which buttons itself.
+ [reflection, clouds, echo # thing: reflection # minor # is: fixed] {visits > 1:An acre of sky, a little creased. There's room for one to lie down.|It shows the hill without you. It doesn't seem to be missing anything.}
+ {visits > 0} [brass, level, spirit level, bubble # thing: tool # minor # is: fixed] {has("salvaged-the-level"):There's a dent in the water where it lay.|An arm's length down, and worth most of the rent.}
+ [drink/taste tarn # on] You wet one finger. It takes away a thirst that you had when you were nine.
+ [touch tarn; wash; enter tarn; jump in tarn # on] You try it with a fingernail first. For a moment you have nine, and have always been teased about it.
+ {has("found-gazetteer-of-absences")} [swim; wade # on] You have been out there once, and are fairly sure that it was you who came back. You leave it at that.
+ [throw anything; throw anything in tarn # on] There's a splash, and you stand wondering what can have made it.
+ [pick/take/touch leaves # on] It snaps off with a clink. The rock draws in all its others, and you are left holding a flake of slate that is still trying to face the sun.
+ [eat/taste/bite grass/leaves # on] You lay one on your tongue, flat side down, and take it off again very carefully. No wonder that the ewe has gone over to masonry.
+ [fill bottle/flask/jar/cup; fill bottle with chaos/tarn; bottle/collect/gather chaos; put chaos in bottle # on] You hold out something to catch it in. It fills with its own outside, and you have to turn it the right way round on your knee.
+ [read book # on] {has("found-gazetteer-of-absences"):You open it at "Here", and shut it. It is one for indoors, with your back to a wall.|From the shore you can see that it's in columns, and that the gaps have been more carefully printed than the words. You'd have to go after it.}
+ [call holes; call/shout to holes; shout holes; greet holes; say hello # on] Five absences turn round. One of them lifts the place where its hat was.
+ [ask holes about bring me/bring the book/bring it/pass me/pass the book/throw me/give me/hand me/fetch/help me # on] They confer. None of them can leave the table, but they spread out towards you in a line, an arm's length apart, in case you should care to go after it.
+ [ask holes about who are you/name/names/themselves/dead/alive/ghosts # on] The tallest feels in its breast pocket for a card, and you watch it realise.
+ [ask holes about hurt/pain/all right/how are you/can I help/rescue/get you out/come back; help/free/rescue holes # on] They look at one another. It seems that there's nobody for it to have happened to, and they would like to get on while the light lasts.
+ [ask holes about safe/dangerous/deep/how deep/pegs/cross/way across # on] One points along the pegs, firmly, as far as the last but one. Then it rocks its hand from side to side.
+ [ask ewe about wall/stuck/hurt/happened/all right/how are you # on] She looks back along herself, as far as the next field, with some pride.
+ [feed ewe; give grass/food to ewe # on] She takes it off your palm. Presently a little moss appears, down by the gate.
+ [look over/behind wall; go wall # on] The rest of her, eating. It has a different expression.
+ [enter holes; wear holes # on] Those five are out by the table, and taken. You can tell, because your eye keeps saying "Excuse me".
+ [measure/survey/map tarn; draw/sketch tarn # on] You pace out the near side, and make it sixty yards. You pace back, and have eleven left over. Out at the table they have all stopped to watch, as old hands do.
+ [walk tarn; circle tarn; go around tarn; explore # on] You keep the water on your left for a quarter of an hour, and meet the ewe three times, in order of age.
+ [look in reflection; examine me # on] You find yourself at last, some way out, just getting there.
+ [build raft/boat/bridge; make raft/boat; sail; row # on] You float a chip of the stile, as a trial. It goes out a yard and turns into the word "chip". That sinks.
+ [sleep; camp; rest # on] You shut your eyes for a moment, and feel the tarn start to go through your pockets for the reason that you exist.
+ [remove/mend/tie shoes # on] You leave them be. The fringe has started feeling its way over the stones, and is better at it than you.
+ [take/eat stones # on] It comes up with a root on, squeaking. You firm it back in.
+ [touch/take grass; sit; lie # on] You think better of it, and suck your finger.
+ [talk holes; ask holes about anything; gesture # on] {&One of them waves you a little to the left, and writes you down.|There's a silence, of just the length and shape of a helpful answer.}
+ [touch holes; befriend holes # on] You had not known that a shoulder could be missed so exactly. It leans into your hand.
+ [harm holes # on] It's been done, more thoroughly.
+ [talk ewe; ask ewe about anything # on] She says "B" on this side. The rest comes from over the wall.
+ [free/pull/help ewe # on] You get a stone loose, and it bleeds. She looks round at you until you put it back.
+ [befriend ewe; give anything to ewe # on] Forty yards off, the end of the wall wags.
+ [harm ewe; climb wall # on] The whole wall gathers its feet under it. You beg its pardon.
+ [pull/take pegs # on] The hill tilts another degree. You tread it in again, fast.
+ [count holes # on] Five. Six. You step smartly to one side, and it's five.
+ [sing # on] The tune comes back with one note gone. You'll not find that note again until Tuesday.
+ [pray # on] It comes back marked NOT KNOWN.
+ [wait # on] Your shadow gets tired of it, and goes down to the water to drink.
+ [examine up # on] A hawk is hovering, some way below the ground that it's above.
+ [smell # on] Cold iron. Then the smell of a house that you never lived in.
+ [listen # on] You kneel, so as to hear better. It's like a great many people being interrupted.
+ [missing # on] There may have been {a_thing} here. That's just what it would look like.
+ [shoes, boots, feet # thing: shoe # minor # is: fixed] Sliced as fine as a fringe. The left one is healing.
+ [rags, rag # thing: cloth # minor # is: fixed] Torn from one shirt, which nobody ever wore.
+ [stile, wool, fleece # thing: wool # minor # is: fixed] There's a right of way over her. She seems to know it.
+ [shadow # thing: shadow # minor # is: fixed] It has come by an easier path, and looks fresher than you.
+ [sticks, stick, twig, branch # thing: stick # minor # is: fixed] A long brown thing, off a tree. You had the word a moment ago.
+ [fill anything; take tarn # on] You get a little in your palm. It lies there at the slope of the hill, and your lifeline starts to run uphill to it.
+ [take/catch/touch chaos # on] A drop lands on your wrist, and puts out two small leaves. You pinch them off, and it hurts.
+ [drink/taste chaos # on] It tastes of the number four.
+ [fish; fish tarn # on] Something takes hold at once, and plays you very skilfully for a minute, and lets you go as too small.
+ [skim stones; throw stones; throw stones in tarn # on] It skips three times, and the third comes first.
+ [squeeze/touch/break stones # on] It gives like a cheek, and slowly goes red.
+ [spit tarn; pee; pee tarn # on] You are just going to, when it occurs to you what it might forget.
+ [milk/shear/cut ewe # on] You get a little dry mortar. She seems relieved.
+ [ride/climb ewe; climb stile # on] You step up, and over, and she says something on both sides of you.
+ [mend/push/break wall # on] It's warm, and chewing.
+ [ask holes about book/gazetteer/survey/map/happened # on] They draw together round the page. You have the impression that it was going very well, and that they had just got to themselves.
+ [give anything to holes # on] You hold it out until you start to wonder whether you ever had one, and snatch it back.
+ [dig; dig stones # on] A foot down you come to sky, and fill it in quickly.
+ [burn grass; light fire # on] The ash comes first. You wait for the flame, but it was yesterday.
+ [climb; climb grass # on] You climb beside the water for ten minutes, and it's still just over your shoes and just over your head.
+ [laugh; cry # on] It goes out across the water and comes back as the other one.
+ [dance; jump # on] You come down a little to the left of yourself, and have to shuffle across.
+ [say anything; talk tarn # on] The words go out over the water, and drop in one by one. You couldn't now say what they were about.
+ [anything tarn # on] A ring spreads inwards from the shore, and closes on the spot where you were going to do that.
+ [anything ewe # on] She takes it as a wall would, and then, a moment later, as a sheep.
+ [anything holes # on] Where you meet them, there's briefly less of you. They step back, with professional care.
+ [anything stones # on] The stone bruises. Its neighbours close their leaves.
- -> DONE
