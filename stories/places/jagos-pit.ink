# title: Jago's Pit
# colour: amber
# blurb: the builder has three good explanations for the noise
# themes: work, earth, home
# common: spade, brick, rope, plank, bucket, trowel
# people: Jago the builder, mole
# oldest: months
# undisturbed: yes
# quirk: counting
# known: The Jessops' house has one chimney.
# known: The clay at Glebe End is yellow.
# known: Jago the builder has never smoked. He chews a straw.
# unseen: come, room, hearth, stays, air, nail, puddle, door, ink, yard, jerks, market, lower, chest, pig
INCLUDE ../realm.ink

/* picture
  |-|-|  |  []    []  |
  |-|-|  |     __     |      o   ||  *   .-.
 _|_|_|__|____|__|____|_____/|\__||_/_\_(___)_     ______
                  . . .                       \___/
*/

// The explanations must all be out of work at once. Lay Timber over the molehill, sit Frost on Timber, and bring the brazier.

VAR climbed = false
VAR timber_at = "edge"
VAR frost_at = "edge"

{
- visits == 0:
    Three knocks come up through the ground outside the Jessops' house.
    "That was me," says a plank. "Drying."
    Jago built this house, and in his memory there's nothing wrong with it. He has dug a pit to prove that the clay is sound, and taken on three explanations at a day rate. Timber, Frost and a Mole sit along the edge, owning up in turn. None of them is ever quite in time.
- faced(): Three knocks. Jago takes off his cap, and puts it on again.
- visits % 2 == 1: Three knocks. "Me," says Frost, who has begun to look over its shoulder.
- else: "Me," says the Mole, slightly before the knock.
}
-> plot

=== function faced() ===
~ return has("knocking-jago-owned-up")

=== function open_case() ===
~ return has("taken-the-knocking") and not has("closed-the-knocking") and not has("late-the-knocking")

=== plot ===
# spot: The Plot
- (here)
+ {faced()} [Have Jago show you where he heard it # clue: knocking-way.paces]
    He won't go in, or name the room. He stands a brick on end for the hearth, and walks away from it with his eyes shut. After {clue} paces his foot stays in the air.
    Under the raised boot, it knocks. # noted: Jago walked {clue} paces from the hearth, and would not put his foot down
    -> here
+ {open_case() and not has("carrying-five-slate") and not has("planted-five-slate")} [Take the slate that he keeps face down # also: take slate]
    He has scratched it with a nail, deep enough to be felt in the dark: GIVE FIVE.
    "I was going to put that down a crack," says Jago. "To show there's nobody to read it. Only then I thought, what if there's not, and it's still somebody?" # carry: five-slate = Jago's GIVE FIVE slate
    -> here
+ {open_case() and not has("carrying-jagos-mallet") and not has("planted-jagos-mallet")} [Take his mallet # also: take mallet]
    "You'd get a louder answer with that," he says, and wipes his hand. "It's a good one. It'd go through anything, given time." # carry: jagos-mallet = Jago's mallet
    -> here
+ {not faced()} [Go over to the three explanations]
    -> gang
+ [Go round to the scaffold # also: go scaffold]
    -> scaffold
+ [Climb down into the pit # also: enter pit; go down]
    -> pit

= things
+ [melt/heat Frost # on] {faced():It has been done.|Your breath takes the edge off one ear. It would need the brazier, over where the three of them sit, and you'd want to think first where the wet would go.}
- -> DONE

=== gang ===
# spot: The Explanations
{first_time("terms"):Their terms are chalked on a board. Beside it are a brazier, a bucket and a molehill.}
"TIMBER to own all noises while dry. FROST to own all noises while hard. MOLE to own all noises while able to get below. Any noise that nobody owns, the builder will look into."
- (here)
+ [Carry the brazier to Frost # also: heat/melt Frost; take/push/lift brazier; give/put brazier to Frost; use brazier on Frost; use brazier]
    {
    - frost_at == "timber" and timber_at == "hole": -> thaw
    - frost_at == "timber": Frost runs all over Timber, who is soaked, and then away into the grass. Three knocks. "Me," says the Mole, from its dry hole.
    - frost_at == "hole": Frost runs down the molehill, and the Mole comes up coughing. Three knocks. "Me," says Timber, bone dry.
    - else: Frost goes to a puddle, a surprisingly big one, and is wasted on the grass. Three knocks. "Me," say the other two.
    }
    Jago takes the brazier back. By the next knock they have all recovered, and are sitting where they began.
    ~ timber_at = "edge"
    ~ frost_at = "edge"
    -> here
+ [Empty the bucket over Timber # also: wet Timber; pour bucket/water on Timber; throw bucket/water at Timber]
    Timber is out of work. Three knocks. "Me," says Frost. You turn to deal with Frost, and Timber has dried behind you. Jago won't have them off one at a time.
    -> here
+ {frost_at != "hole"} [Move Frost to the molehill # also: put Frost on molehill; put Frost in molehill]
    ~ frost_at = "hole"
    ~ timber_at = "edge"
    Frost has the molehill to itself. The Mole asks who has shut the door.
    -> here
+ {timber_at != "hole"} [Move Timber to the molehill # also: put Timber on molehill; put Timber over molehill; cover molehill with Timber]
    ~ timber_at = "hole"
    {frost_at == "hole":
        ~ frost_at = "edge"
        Frost has to get off. <>
    }
    Timber lies down across it. The Mole can still get in at the side.
    -> here
+ {frost_at != "timber"} [Move Frost to Timber's lap # also: put Frost on Timber; sit Frost on Timber; give Frost to Timber]
    ~ frost_at = "timber"
    "We've worked together before," says Frost, getting on.
    -> here
* {not has("knocking-signed-for-jago")} [Sign that the ground is sound # barred: {has("blunt"): You cannot tell a white lie} # also: sign certificate]
    Jago has the certificate ready. It only wants somebody else's name. "I've not slept since I laid that floor," he says, and blows on the ink, and his eyes close where he stands.
    When the knocking comes again, it comes from directly under your feet.
    "Me," whispers the Mole. "But it's your name on it." # fact: knocking-signed-for-jago # feel: frightened
    -> here
+ [Go back to Jago # also: leave; go back]
    -> plot

= thaw
Frost goes all at once. It soaks Timber through, and pours off both sides into the molehill, and the Mole comes up with its hands in the air.
Everybody waits, with everything in plain view.
Three knocks.
"I heard it when I was bedding the flags," says Jago at last. "Very slow, it was. One in a morning, maybe. It had all but left off. And I'd the mallet in my hand, and I gave it three back. For a joke." # fact: knocking-jago-owned-up
The explanations have gone. He doesn't seem to have noticed.
"You never heard anything so pleased."
-> plot

= things
+ [board, terms # thing: sign # is: fixed] Timber while dry, Frost while hard, Mole while able to get below. It would take one stroke that did for all three.
+ [brazier # thing: brazier # is: fixed] For the tea. Frost keeps well away from it, being mostly water.
+ [bucket, water # thing: bucket # is: fixed] It holds enough for one of them.
+ [molehill, hole # thing: molehill # is: fixed] The Mole's only door, at the bottom of a dip. It's afraid of rain.
+ [certificate # thing: document # minor # is: fixed] The surveyor got as far as dipping the pen.
+ [pour bucket/water in molehill; wet Mole/molehill; pour bucket/water on Mole # on] The Mole comes up. Three knocks. "Me," says Timber, and by then it has drained.
+ [pour bucket/water on Frost; wet Frost # on] "Thank you," says Frost, a size larger.
+ [burn Timber; give/put brazier to Timber # on] "Drier than ever," says Timber. "Hark at me."
+ [manifest rain/storm/flood/sun/summer/thaw # on] Jago has a tarpaulin over them at once. He is ready for weather. It would have to come from one of their own.
+ [erase/break board # on] They know it by heart. It's all that they have between them and the noise.
+ [kick/stamp/flatten molehill; attack molehill # on] It comes up again from underneath, patted into shape. The Mole has been sitting beside you the whole time.
+ [drink bucket; drink water # on] It has been standing on this ground. It tastes as if somebody had been there first.
+ [heat hands; heat me; touch brazier # on] It's a good fire. All the heat is going downwards.
+ [tear/burn certificate # on] "I've more," says Jago, and opens his coat. It is lined with them.
- -> DONE

=== scaffold ===
# spot: The Scaffold
{first_time("scaffold"):On this side he has left the roof off, so that he can keep checking. He goes over the floors every night in his mind, with lime on his soles, and from above you could see where he has been. The lowest ladder starts twelve feet up. A rope hangs by it.}
- (here)
+ {not climbed} [Get up and look down on his tracks # obstacle: height # against: scaffold # answer: rope # snag: sheer # task: get up to a ladder that starts twelve feet from the ground # try: rope, wheelbarrow, become jackdaw # clue: knocking-way.stone]
    {not worked:
        {first_time("drop"):You fall a yard, and land up to the waist. The ground lets go of you slowly, beginning with the knees. "Subsidence," Jago calls.|You stay where you are. The scaffold sinks an inch, with three small jerks.}
        -> here
    }
    ~ climbed = true
    He has forgotten the inside walls. There is only floor, white with his footprints. He has stamped on each stone a thousand times to show that it's solid, except one, and he doesn't know that he steps round it. That one is still {clue}. As you watch, the lime along its edge is sucked in, and blown out again. # noted: the one stone that Jago never trod on was {clue}
    -> here
* {not has("knocking-read-tally")} [Read the chalk on the wall # skill: lore 10 # also: read chalk]
    {worked:
        It's his tally of men on the job. He hired three. Every evening he has counted seven, rubbed it out, and written three. Underneath is a note to ask at the market why the field went so cheap. # lead: market # fact: knocking-read-tally
    - else:
        You lean a hand on the wall to puzzle it out. The brick is soft. On the other side, something fits its palm to yours.
    }
    -> here
+ [Go back round to Jago # also: leave; go back]
    -> plot

= things
+ [loose brick, brick, luck # thing: brick # is: fixed] Behind it is the luck that he walls into every house: a child's shoe. He put in one. There's a pair now, and the second is very old and has clay on it.
+ [shoe, shoes # thing: shoe # minor # is: fixed] Two small shoes, behind the loose brick. Jago walled in the new one, for luck. The other has clay on it.
+ [rope # thing: rope] It goes over a pulley and down into the ground, where it's being held for you.
+ [ladder # thing: ladder # is: high] He sawed off the bottom. He didn't like it touching.
+ [chalk, tally, lime, footprints, tracks # thing: chalk # minor # is: fixed] It has been rubbed out and done again a great many times.
+ [climb/pull/use rope # on # solves] It takes your weight. Somebody below takes a fresh grip.
+ [take/pull brick # on] You have the old shoe in your hand. There is something still in it. You put it back, and the brick after it.
+ [pulley # thing: pulley # minor # is: high] It turns a little, one way and then the other. Whoever has the far end is shifting their feet.
+ [roof, rafters # thing: roof # minor # is: high] The slates are stacked ready. If he put them on, he would have to stop looking.
+ [shake/push/kick scaffold # on] It rocks, and is steadied from below.
+ [cut/untie rope # on] You feel along for a place. The rope goes slack and humble in your hand, and you find that you can't.
+ [take/wear shoe # on] You lift out the new one. The old one moves up into its place. You put yours back beside it.
- -> DONE

=== pit ===
# spot: The Pit
{first_time("soil"):Twenty feet down, the pit turns and runs in under the house. You crawl to where the knocking is, and find packed, clean soil with a worm in it. Jago will not have it that there's anything else. The knocking comes from about an inch further in.|Soil, and the knocking an inch behind it.}
- (here)
+ [Set Gran's saucer against the soil # plant: grans-saucer # clue: knocking-who.sweat # also: give/put saucer; give/put saucer to soil]
    Three rings cross it. Jago's face has appeared at the top of the pit, and there is nobody down here to say "Me". He will have this to remember now. # fact: knocking-saucer-with-jago
    -> drinks
+ {has("knocking-saucer-with-jago")} [Watch the saucer again # clue: knocking-who.sweat]
    -> drinks
* [Scrape away that inch # also: dig; dig soil; scrape soil]
    {first_time("inch"):It's an inch further in. You scrape that away too. When you stop to rest, your arms are in to the shoulder, and you can't feel the draught from the pit on your ankles any more.|It's an inch further in. Crumbs patter on your back.}
    -> settling
+ [Climb out # also: leave; go up]
    -> plot

= drinks
{clue == "sick":The soil bulges, and opens, and has a lower lip. The water is gone in one pull. It stays there afterwards, sucking at the china.|Two hands come out of the soil. They're shaking so that it slops, but no mouth follows. They take it in, level, and you hear it being carried a long way back, and somebody else swallowing.} # noted: given water, it {clue == "sick":drank at once|carried it away to another}
-> here

= settling
{first_time("weight"):All his life Jago has been afraid of a trench coming in. He has thought about it so often that it breathes.}
+ [Turn over and face it # fight: overburden 2]
    {has("knocking-eased-jago"):
        You shake the last of it out of your collar.
    - else:
        Overhead, Jago's chest fills right to the bottom. He remembers a day when he left a wall half built to chase a pig. # fact: knocking-eased-jago # lead: pig-day # soothe: frightened
        That was all that he had been keeping between himself and the other thing. It knocks, much clearer.
    }
    -> here
+ [Breathe out, and wriggle clear]
    {first_time("wriggle"):It lets you go a little at a time, and keeps the shape of you.|It has your shape ready from last time.}
    -> plot

= things
+ {has("carrying-grans-saucer") or has("knocking-saucer-with-jago")} [saucer, rings, china # thing: saucer # is: fixed] The rings start from the side nearest the soil.
+ [worm # thing: worm] It is leaving.
+ [listen; listen clay # on] {has("counting"):You count the wait between one three and the next. It's eight, every time. Then you hold your breath, and it's as long as you hold it.|Between the knocks there's a small dry rub. It's what you do yourself at a door, when your knuckles are sore.}
+ [touch clay # on] Cold, except for one patch, the size of a forehead.
+ [tunnel, crawl, passage # thing: tunnel # minor # is: fixed] Jago's spade marks go as far as the turn. After that the sides are smooth, as if from use.
+ [knock; knock clay # on] You knock on the soil, and it makes no sound at all. The answer lands against your knuckles before you have taken them away.
+ [ask Jago about who are you; say who's there/who is there/who are you/anybody there/anyone there/can you hear # on] The knocking stops. A crumb of soil falls, and then another, from a place level with your mouth.
+ [help; tell Jago about I'm here/am here/help; say here to help/help you/get you out/hold on/I'm coming/don't be afraid/it's all right # on] You hear yourself promise it. The next three come quickly, and you would give a good deal to have said it in somebody else's voice.
+ [talk Jago # on] "Nothing there, is there?" he calls, from a long way up. "Say there isn't. Are you on your own?"
+ [take/touch/talk worm; ask worm about anything # on] It goes straight over your hand without slowing. Behind it, the heads of others are coming through.
+ [manifest lantern/lamp/candle/torch/light # on] By the {thing} you can see that it's only soil. You can see it very well. At each knock, it is a little more convex.
+ [manifest spade/shovel/pickaxe/trowel/drill # on] The {thing} goes in up to the handle. Then it goes in a little more, and you haven't pushed.
+ [manifest water/cup/bowl/saucer # on] Dream water lies dead flat, and tells you nothing. It would take the real thing, out of somebody's own saucer.
+ [eat/taste clay # on] Salt. It is like licking an upper lip.
+ [smell; smell clay # on] Wet clay, and under it the air of a room.
+ [shout; sing # on] The soil takes it out of your mouth. Up above, Jago has begun to whistle.
- -> DONE

=== things_everywhere ===
+ [Jago, builder, man, him # person: builder] He is {twin:smoking a pipe|chewing a straw}, and shifts from boot to boot, so that neither is down for long. # saw: Jago {twin:smoked a pipe|chewed a straw}
+ [house, gable, props, prop, wall # thing: house] {age >= months:It stands straight, without a prop.|Props hold up the gable. He has painted them to look like shadows.} # saw: the house {age >= months:had no props|was propped}
+ [chimney, chimneys, roof, smoke # thing: chimney # is: high] Smoke stands over {twin:two chimneys|the one chimney}. At every third knock it goes back in. # saw: the house had {twin:two chimneys|one chimney}
+ [clay, ground, soil, grass # thing: clay # is: fixed] {twin:Red|Yellow}, and tight as a drum. # saw: the clay was {twin:red|yellow}
+ [Timber, plank # person: plank] {faced():There is a wet mark where it lay.|A seasoned plank. It has never made a sound in its life, and dreads being found out.}
+ [Frost # person: snowman] {faced():Gone into the ground. Something down there is lapping.|Thin and blue. It sits with its feet drawn up.}
+ [Mole # person: mole] {faced():It has left its wages.|It goes below when it must, about four inches.}
+ [pit, edge, trench # thing: pit] Very square. He keeps his back to it.
+ [scaffold # thing: scaffold # minor # is: fixed] Every pole is standing in a boot.
+ [slate # thing: slate # minor # is: fixed] {has("carrying-five-slate") or has("planted-five-slate"):GIVE FIVE, cut deep with a nail. It has left a pale oblong on the grass.|Face down, with a brick on it.}
+ [mallet # thing: mallet # minor # is: fixed] Beech, for bedding flags. It has three new dents.
+ [boots, boot, soles # thing: boot # minor # is: fixed] He has put two more soles on each boot.
+ [cap # thing: hat # minor # is: fixed] He keeps finding it in his hand, as one does at a graveside.
+ [straw, pipe # thing: straw # minor # is: fixed] {twin:The stem of his pipe|His straw} is bitten through in three places. # saw: Jago {twin:smoked a pipe|chewed a straw}
+ [talk Jago # on] {faced():"Three back," says Jago. "That's all I did."|"Sound as a bell," says Jago. "Not a bell. Sound as something solid."}
+ [ask Jago about the knocking/noise/knocks/three # on] {faced():"It'd have stopped, you know. Another year or two."|"What you've got there is a new house finding its feet. Not feet."}
+ [tell Jago about fine house/lovely house/nice house/beautiful house/good house/well built/good work/believe you/solid # on] "Say it lower down," says Jago. "Say it towards the ground."
+ [ask Jago about the props/house/drop/dropped/fall # on] {age >= months:"Props? On my work? She'll never shift an inch."|"She came down an inch. They all do. It's not as if she was pulled."} # saw: the house {age >= months:had no props|was propped}
+ [ask Jago about the explanations/terms/Timber/Frost/Mole # on] {faced():"They were good workers. It wasn't fair to ask it of them."|"Good workers. If one's off, another covers. You'd never get all three off together."}
+ [ask Jago about the crypt/dead/ghost/bodies/four/sickness # on] "I went down twenty feet and there's nothing. I'd have gone twenty-one, only I'd proved it."
+ [ask Jago about the floor/flags/stone/where/way/hole # on] "Red and blue, as they came off the cart. All alike. I couldn't tell you one from another, particularly that one."
+ [ask Jago about the slate/five # on] "Anybody with their letters would give five. So if it's three, it's timber. Or somebody without."
+ [ask Jago about Gwen/Giles/Jessops/Jinny/baby # on] "I saw them carry the cradle in. I said, I'd have that upstairs, if it was me. They hadn't paid for an upstairs floor."
+ [ask Jago about himself/sleep/afraid/scared/name # on] "I lodge on a third floor. I'm after a fourth."
+ [ask/tell Jago about anything; say anything # on] {faced():{&"I can't think about '{said}'," says Jago. "I can show you where I heard it. I can do that."|He starts to answer, waits out three knocks, and has lost it.}|{&"Now, '{said}' isn't structural," says Jago. "Ask me about the floor, or those three. I can account for those."|He starts to answer, waits out three knocks, and has lost it.|"If it's '{said}', that's the clay. You get all sorts with a clay soil."}}
+ [talk Timber; ask Timber about anything # on] {faced():It has gone.|"I only say it," Timber whispers. "I thought one of the others was doing it."}
+ [talk Frost; ask Frost about anything # on] {faced():It has gone.|"I go down a foot, in a hard year. There's a colder one comes up to meet me."}
+ [talk Mole; ask Mole about anything # on] {faced():It has gone.|"I went down there once. It stroked me. It went the wrong way of the fur."}
+ [befriend Jago # on] He holds on to you, and tries to get his feet on top of yours.
+ [harm Jago; accuse Jago # on] "That's it, make a noise," he says. "Keep on."
+ [give anything to Jago # on] He taps the {thing}, from habit, and stops himself at two.
+ [anything Jago # on] {&"You can {said} me all you like," says Jago. "Only don't stamp."|"Mind the drains," says Jago. There are no drains.}
+ [knock; knock clay/house; jump # on] Everybody stares at you. The answer comes so fast that it must have been standing ready.
+ [enter house; open house # on] He has remembered it without a door.
+ [manifest beer/tea/ale # on] He sets it down to cool. You both watch the rings.
+ [manifest spade/shovel/pickaxe # on] "Don't leave that lying," says Jago. "Not on the ground. We've lost four."
+ [manifest anything # on] {&Jago looks the {thing} over, to see if it could be making the noise.|}
+ [become mole/worm/badger # on] You feel it in your whole skin. It is very much nearer than it sounds.
+ [become anything # on] {&"Could {a_thing} knock?" Jago asks. "Would you say it had?"|}
+ [sing; shout # on] Jago joins in, loudly, in threes, to cover it.
+ [wait # on] The house goes down by the thickness of a sheet of paper.
+ [listen # on] Three knocks. {faced():Then a pause, just long enough for three more.|Then, before the excuse can come, a small cough from below.}
+ [smell # on] Lime. He has used much more than a house needs.
+ [wages, pay # thing: coin # minor # is: fixed] Three little heaps on the grass. At each knock they get a little lower, and not from the top.
+ [foundations, footings # thing: wall # minor # is: fixed] Twice as thick as the house needs. They are less like something to stand on than something to hold down.
+ [listen clay; lie clay; lie # on] You put your ear to it. The knocking moves, politely, until it is under your ear.
+ [dig clay; dig pit # on] "Not there," says Jago. You move a yard. "Not there." He hasn't been looking.
+ [fill/cover pit # on] "I've filled it twice," says Jago. "It's always tidier in the morning."
+ [throw anything in pit; drop anything in pit # on] You never hear the {thing} land. You hear it being put to one side.
+ [count; count knocks # on] Three. You find that you have left room for a fourth, and so has it.
+ [say who's there/who is there/come in # on] Jago's hand is over your mouth. It tastes of lime. "We don't ask it in," he says.
+ {not faced()} [say it was me/that was me/I did it # on] "Two coin a day," says Jago at once. From below comes one knock more, a questioning one.
+ [tell Jago about lying/liar/excuses/admit/somebody down/someone down # on] {faced():"I know," says Jago. "I know there is."|"Who'd be down there? There's no stairs." He wipes his lip. "I saw to that."}
+ {not faced()} [accuse Timber; tell Timber about liar/lying/not you # on] "I might have," says Timber. "In my sleep. Oh, let it be me."
+ {not faced()} [befriend Mole # on] It goes rigid. "Who's that?" it says. "Are you the one from above, or the other?"
+ {not faced()} [touch/befriend Frost # on] It is shivering, which it has never had to do before.
+ [knock Timber # on] {faced():You knock on the wet grass, and are answered.|It makes a flat little tock. Everybody hears how unlike it is.}
+ [yes # on] "There you are, then," says Jago. "That's four of us."
+ [no # on] "Don't say no like that," says Jago. "It carries."
+ [manifest cement/mortar/concrete/stone # on] He spreads it thick. Before it has set, three small bumps come up in it, in a row.
+ [manifest dog/terrier # on] It sniffs the clay, and wags, and lies down as if by somebody's feet.
+ [manifest earplugs/wool/cotton/pillow # on] He stuffs his ears. "That's worse," he says. "Now it's in my knees."
+ [manifest level/plumb/stethoscope/ruler # on] It shows everything to be perfectly true. Then it is drawn an inch towards the house.
+ [manifest woodpecker/drum/pipes # on] Jago takes it on at once. It listens to one knock, and gives notice.
+ [become surveyor/inspector/builder # on] Jago tells you all about the guttering, and keeps himself between you and the ground.
+ [anything Timber # on] {faced():It has been paid off.|"Was that me?" says Timber. "I can say it was."}
+ [anything Frost # on] {faced():There's only wet grass.|Frost lets you, and never takes its eyes off the ground.}
+ [anything Mole # on] {faced():It has gone to live up a tree.|"Could you do that higher up?" says the Mole. "Could you lift me, while you do it?"}
+ [anything house # on] The house takes it without a tremor. The tremor comes afterwards, from underneath.
+ [anything pit # on] A few crumbs run down the side. After a moment, a few run up.
+ [ask Jago about pay/pays/paying/day rate/wages/how much/cost # on] {faced():"They went without it," says Jago. "First time I've known that in the trade."|"Two coin a day each, and their tea. It's cheap, when you think what it could be instead."}
+ [ask Jago about hiding/secret/the truth/not telling/what happened/what did you do/covering up # on] {faced():"That's all of it. I wish there was more. I'd like there to be something worse, that I could have not done."|"Nothing's hid. It's all covered over, that's different. You've only to read their terms."}
+ [ask Jago about who's down/who is down/what's down/what is down/who is knocking/who's knocking/underneath/under the house/buried # on] {faced():"I don't know who. I know it's got a knuckle, and I know it's been counting on me."|"Clay," says Jago. "Then more clay." Three knocks. "Then clay."}
+ [ask Jago about pit/dig/dug/digging/how deep/what are you doing # on] "That's to show there's nothing in it. Go down, by all means. I've been. I'll hold your coat."
+ [ask Jago about clay/ground/soil/sound/safe/foundations # on] "You could put a cathedral on it. I'd have liked to. Something with some weight."
+ [ask Jago about how long/when did/start/started/first hear # on] {faced():"Since the flags went down. It was before that for them, I suppose. It was a long time before."|"It's not started. A thing has to be something, to start."}
+ [ask Jago about help/can I help/need/want/what should I do # on] {faced():"Tell it I'd gone home. No. Tell it I'm sorry I let it think somebody had come."|"You could sign that it's sound. Or you could just stand there, where you are. Bit to the left. That's covered it."}
+ [help; help Jago # on] "You could stand there," says Jago. "Where you are. What do you weigh?"
+ [ask Jago about how are you/all right/what's wrong/tired/worried # on] "Never better. It's only my feet. They keep listening."
+ [ask Jago about shoe/shoes/luck/loose brick # on] "Every house gets one. My own lad's, that was." He moves to the other boot. "One, I put."
+ [ask Jago about mallet/dents # on] {faced():"I've tried to lose it. It's always on the step in the morning, handle towards me."|"It's for flags. It's only ever been used for flags. Who's said otherwise?"}
+ [ask Jago about tally/chalk/seven/men/workmen # on] "Three men. You get a lot of shadows on a site, at knocking-off." He wishes that he had called it something else.
+ [ask Jago about scaffold/ladder/rope/roof # on] "I like to have something up, that a man could get on to quickly."
+ [ask Jago about field/land/cheap/who sold/before the house # on] "It was a lovely field. Sheep wouldn't lie down in it, so it was very clean."
+ [tell Jago about knock it down/pull it down/move out/get them out/warn them/tell them/dig it up # on] "Take the house off?" says Jago. He has gone the colour of lime. "It's the only thing on top."
+ [tell Jago about not your fault/not to blame/couldn't have known/didn't know/forgive/it's all right/don't worry # on] {faced():"It had nearly got to sleep," says Jago. "You'd not do it to a baby."|"What isn't?" says Jago, very fast. "What isn't my fault?"}
+ {faced()} [tell Jago about why did you/knocked back/knock back/joke # on] "It's what you do. Somebody knocks." He looks at his right hand. "My mother brought us up to answer."
+ [insult Jago; tell Jago about bad builder/cowboy/shoddy/badly built/coward # on] "That's it," says Jago eagerly. "Bad workmanship. Would you put that in writing?"
+ [push Jago in pit; throw Jago in pit; push Jago # on] He goes down on his knees and gets both arms round your leg. He doesn't say anything. In the pit, the knocking has stopped, to listen.
+ [hit/knock clay with mallet; hit/knock house with mallet; use mallet; hit/kick clay # on] Jago catches your arm at the top of the swing. "Not here. Not with me stood on it." Underfoot, something has drawn back its own hand, and is waiting.
+ [say five times/five knocks/give five/give me five # on] Jago coughs over it. "It's no good doing sums with it here," he says. "I only ever remember three."
+ [make tea # on] The kettle is on the brazier already. It boils in threes.
+ {not faced()} [give worm/food/beetle to Mole; manifest worm/worms/beetle # on] The Mole won't touch it. "Where's it from?" it says. "How far down? Only you don't know what they've been in."
+ {not faced()} [take/lift Mole # on] "Oh, that's lovely," says the Mole, with its feet hanging. "Oh, don't put me back." Jago coughs, and taps the terms.
+ {not faced()} [sit Timber; take/lift Timber # on] Timber takes the strain without a creak. "Sorry," it says. "Give me a moment. I'll think of one."
+ {not faced()} [fire/sack/dismiss Timber/Frost/Mole/Jago; tell Timber about you're fired/go home/go on strike/quit # on] "You can't," says Frost. "It's in the terms. We're on till we're not able." It sounds as if it has looked.
+ {not faced()} [ask Timber about afraid/scared/wet/dry/water/terms # on] "Getting wet," whispers Timber. "I'd swell, and go quiet, and then we'd all hear it by itself."
+ {not faced()} [ask Frost about afraid/scared/melt/brazier/warm/terms # on] "There's a great deal of water in me," says Frost. "I'd go all over whoever I was sitting on."
+ {not faced()} [ask Mole about afraid/scared/rain/molehill/water/terms # on] "If my door flooded I couldn't go below at all," says the Mole. It thinks about that for some time, with its eyes shut.
+ {not faced()} [ask Mole about really you/really him/was it you/is it you/did you/lying; accuse Mole # on] It holds up its hands. They are pink, and about the size of a thumbnail. "Me," it says, and its chin goes.
+ {not faced()} [ask Frost about really you/was it you/is it you/did you/lying; accuse Frost # on] "I heave," says Frost. "I've been known to split a jug." Three knocks. "I don't keep time."
+ [manifest ghost/skeleton/spirit/corpse # on] Jago looks at the {thing} with something like envy. "That's up here, though," he says. "You can see where that is."
+ [manifest priest/exorcist/nun/cross/holy water # on] "We had it blessed," says Jago. "It waited till he'd finished. Then it did the Amen."
+ [manifest prop/props/beam/pillar/jack # on] He wedges the {thing} against the gable. It goes taut, which he has not seen a prop do before.
+ [become ghost/skeleton/corpse # on] The knocking stops. Then it begins again, softly, just under your feet, like somebody moving up to make room.
+ [become Jago # on] Your soles are as tender as eyes. You know just how thick the ground is, everywhere.
+ [become plank/frost/explanation/pipe/woodpecker # on] "Me," you say, at the next three. It's surprising how much better everybody feels, and how cold it makes your feet.
+ [missing # on] "There's no {thing} on this site," says Jago. "There's nothing on this site, or under it."
- -> DONE

=== changed ===
{thing == "grans-saucer": Jago the builder was seen at first light in the market, on his knees, moving a saucer of water from cobble to cobble. At one of them he stopped for a long time.}
-> DONE
