# title: Cell Nine
# colour: grey
# blurb: eight feet by five, and two days across
# themes: grief, home, paper
# common: blanket, bowl, straw, crumb, bucket, mouse
# people: Micah Thole the prisoner, mouse, woodlouse
# unseen: country, market, pie, chapel, cart, cow, hedge, bird, doctor, inspector, sister, building, passage, gaol, hole, room, boy, field, mason, night, corner, moss, fish, count, habit, animal, steady, visitor, watch, come, eight, low
# oldest: years
# quirk: whispering
# known: The window of Cell Nine has three bars.
# known: All the gaol's blankets are brown.
# known: No flame is ever allowed in a cell.
INCLUDE ../realm.ink

/* picture
        __..--~~--..__..-~~-.._                    .-----.
  __.-~'                       '~-.__             /       \
 ____________________________________________o___|_________|____
      /            /            |           /|\       \
*/

// Micah knows which side of the passage the hole is on, and nothing of how far. His own side has the noon sun, so it is the south.

VAR lifted = false
VAR listened = false
VAR lit = false
VAR under_bed = false
// True while he waits to hear what the paper says.
VAR telling = false

{visits:
- 0:
    Micah Thole has been in Cell Nine for twenty-two years, over a debt of four coin, and he has looked at it so hard that it's become a country. The flagstones are counties. The bed is a range of hills, with its own weather. He comes across the plain to meet you, a small clean man, counting under his breath. "You'll want to see the sights," he says.
- 1: Micah has walked since dawn to meet you at the second flagstone.
- 2: It's harvest in Cell Nine. Micah is bringing in the fluff.
- 3: "You've missed the spider," says Micah. "It was a great year."
}
The walls are a long way off, under a high window. A blanket lies on the hills.{has("micah-has-the-river"): The river runs through it all, and makes everything else look rather small.}
-> middle

=== function amiss(n) ===
~ return twin and detail == n

=== middle ===
# spot: The Middle Flagstone
~ under_bed = false
- (here)
* {not has("held-micahs-count")} [Ask what he is counting # also: ask Micah about counting/count/breaths]
    {first_time("count"): "Breaths. Since I came in. If I lost my place, it'd all just have been one long afternoon." He takes one, and adds it. His eyes are red to the rims. "I do it in my sleep, so it isn't what you'd call sleep. I don't suppose you'd hold it for me? Only once you start counting things, you don't leave off."|"Breaths," says Micah, and yawns, and adds that. "You could have a turn, if you don't mind catching it."}
    ** [Take the count, and keep the habit # also: yes; take/hold/keep count; say I'll hold it/I will hold it/I'll keep count/I'll take it/go to sleep]
        He passes it across: a hundred and seventy million and twelve. He's asleep before he has finished lying down, with his mouth open, like a boy. # fact: held-micahs-count
        You keep it all night and hand it back correct. He thanks you in five words. There are two buttons on his shirt, and fourteen cracks in this flagstone, and you'd like to stop now. # quirk: counting # gain: 1 memory
    ** [Say that you would only drop it # also: no]
        "No, that's sensible," he says. "And six. And seven."
    -- -> here
* {not has("saw-micahs-sunrise")} [Wait with him for the sun # also: wait]
    It comes at noon, a yellow field sliding over the plain. Micah walks along inside it with his sleeves rolled up. You keep pace until it meets the wall and goes up out of reach. # fact: saw-micahs-sunrise # soothe: disheartened
    "It's come straight from the market," he says. "Smell your arm." You do, and there's hot pie on it. # lead: market
    {has("kept-dream-fish"): Your fish follows it up the wall. Micah has never had a foreign animal, and names a county after it.}
    -> here
+ [Lay the river across the plain # plant: gaol-river # also: give river to Micah; plant river; put river on plain]
    It unrolls over the flagstones and goes on, through the wall, shining, for eleven real miles. Micah walks down to the bank. He looks along it, and then back at his hills, and you see him notice that they're a bed.
    "How long has that been there?" he says. "All the time?" He has missed a breath. # fact: micah-has-the-river
    -> here
+ [Walk to the bowl # also: go bowl; go east; cross flagstones]
    -> basin
+ [Walk to the door # also: go door; go north]
    -> doorway
+ [Go in under the hills # also: go bed/hills; look under bed; enter bed; go west]
    -> interior

=== basin ===
# spot: The Bowl
{first_time("bowl"): His wooden bowl lies upside down on the plain, as big as a chapel. A steady wind blows here, from a hole somewhere in the gaol. "Whatever it brings, I keep under there," says Micah. "Imports. You can tell a lot about abroad."|{basin == 1: The wind is still blowing round the bowl.}}
- (here)
+ {not lifted} [Lift the rim of the bowl # obstacle: weight # against: wooden bowl the size of a cart # answer: crowbar, spoon # snag: windy # task: lift the rim of a bowl as big as a chapel # try: become ox, straw, spoon # clue: gaol-way.side # also: lift bowl; look under bowl]
    {worked:
        ~ lifted = true
        {first_time("imports"): The exhibits are laid out on crumbs, in order of arrival. Micah has never seen the outside of the building, and has worked it all out from these. He shows you the latest.|Micah shows you the latest import.}
        It's a thistle seed. {clue == "south":"Not a dog hair on it, you'll notice. That's come along the coast. Wherever the hole is, it's our side of the passage."|"Observe the dog hair. And nine. That's made the crossing. Wherever the hole is, it's the far side of the passage."} # noted: Micah's wind blew from {clue == "south":his own|the far} side of the passage
    - else:
        {first_time("bowl-fail"): The bowl stays where it is. Micah has watched the whole business of the {thing}, with his hands behind him. "I shall be thinking about that for years," he says gratefully.|Nothing shifts. A woodlouse as big as a hay cart waits for you to finish.}
    }
    -> here
* {not has("met-micahs-mouse")} [Follow the paw prints in the dust # skill: track 11]
    {worked:
        They end at a mouse, sitting up, remembered whisker by whisker. Behind it sits a long line of others, each fainter than the last. "That's her mother," says Micah, "and that's hers. They all bring the babies to show me." # fact: met-micahs-mouse # soothe: lonely # admire: mouse
    - else:
        You track them for half a day and find your own, going the same way, and then Micah's, thousands deep. He has kept behind you the whole time, to let you discover things.
    }
    -> here
+ [Walk back to the middle # also: go back; leave]
    -> middle

= things
+ [spoon # thing: spoon # is: fixed] It lies beside the bowl like a felled oak, with its handle over a crumb. He has often thought what a lever it would make.
+ [use/push/pull spoon; jump/sit spoon; lift bowl with spoon # on # solves] You walk out along the handle, and it sinks under you.
+ [become giant # on # solves] You bend down and pick it up with one hand. It's a porridge bowl. Micah asks you not to say so.
+ [imports, exhibits, seed, thistle, crumbs, crumb, hair, feather, rust, playbill # thing: seed # minor # is: fixed] {lifted:A feather, a flake of rust, and the corner of a playbill. He has built a theory of government on them.|They're under the bowl, out of the weather.}
+ [hole # thing: hole # minor # is: fixed] It's abroad. He believes in it as astronomers do in a planet, from the way that it makes things lean.
+ [ask Micah about the hole/way in/wind/draught/imports/under the bowl/under there/come from # on] {lifted:"You've seen the seed, and that's all that's known. How far off, I couldn't say. And three. We've no word for further than the wall."|"It's all under there, and the latest will tell you which side it blew from. I generally wait for dinner to lift it. Visitors have used the spoon."}
+ [ask Micah about help me/lift it/give me a hand/lift the bowl; tell Micah about lift/push # on] He puts his shoulder under the rim, and his feet go round for a while. "It's lighter on the days when I remember it's a bowl," he says. "Try the spoon."
+ [smell/taste/touch/listen wind # on] Wet mortar, and a long way behind that, something green. "Don't take it all," says Micah. "It has to get to the hills."
+ [take imports # on] "Nothing may leave the country," he says, and looks as if he had heard that somewhere.
+ [manifest kite/sail/windmill/balloon # on] The wind takes up the {thing} to a height of nearly four inches. Micah bares his head. He hadn't thought to see it in his lifetime.
+ [wind, draught # thing: wind] It has been a long way round, and is the only thing here that came of its own accord.
+ [paw prints, prints, dust # thing: footprint # minor # is: fixed] Each would do for a duck pond.
+ [knock bowl; climb bowl # on] It booms. "That's generally dinner," says Micah.
+ [follow wind # on] It leads you to the foot of the wall, where Micah's knowledge stops like the edge of a table.
- -> DONE

=== doorway ===
# spot: The Door
{first_time("door"): The door goes up into cloud. Under it runs a long slot of lamplight, where the shadows of four great paws go by. Nearby a paper is stuck to the wall with porridge. "That's my picture," says Micah. "They gave it me in my second year. I can't read, but I've got every line of it by heart."|{doorway == 1: Paws go by, under the door.}}
- (here)
+ {not listened} [Lie and listen as long as he does # cost: 1 ego # clue: gaol-dog.voice # also: listen door; listen slot]
    ~ listened = true
    {first_time("listen"): You lie with your ear to the slot until you forget which of you is the visitor. Deep in the night the doctor comes down the passage, and the dog begins to growl.|At last the doctor comes by, and the dog growls.}
    {clue == "aloud":Under the growl you feel his voice start up, in the stone, too low for words. It goes on and on.|He never opens his mouth. You'd hear, for you can hear his watch.} The growling stops. # noted: the doctor got past Mercy {clue == "aloud":by using his voice|without opening his mouth}
    -> here
* {not has("read-micahs-paper")} [Read his picture # also: read paper]
    ~ telling = true
    DEBT PAID IN FULL BY THE PRISONER'S SISTER. TO BE RELEASED ON APPLICATION.
    Down the margin, an inspector has added a line every year, in a pretty hand. Has not applied. Has not applied. Has not applied. The last one says, Seems content.
    "He always has a good look at it," says Micah proudly. "He smiles."
    Your hands have started to shake. # feel: angry # fact: read-micahs-paper # know: Micah Thole's debt was paid long ago. He has only to apply for release, and nobody has told him.
    ** [Tell him what it says # also: tell truth; read paper to Micah]
        -> told
    ** [Tell him it's a fine picture # barred: {has("blunt"): You cannot tell a white lie} # also: tell Micah about fine picture/nice picture/lovely picture/beautiful picture/pretty picture]
        "I think it's a hedge," says Micah, "with birds down the side." He gives you the end of his blanket to sit on, and says that you can keep it. # give: blanket
    --
    ~ telling = false
    -> here
+ [Walk back to the middle # also: go back; leave]
    -> middle

= told
~ telling = false
He hears you to the end. The hills come in, and the counties, until you're both standing in a room eight feet by five that smells of the bucket.
"She'd have had to sell the cow," he says.
He'll have forgotten by the next dream. The real one has still to be told.
-> here

= things
+ {telling} [tell Micah about truth/free/you're free/you are free/paid/sister paid/paid the debt/debt is paid/released/apply/can leave/can go # on] -> told
+ [paper, picture, margin # thing: document # is: fixed] {has("read-micahs-paper"):It still says so.|It's writing, and official. He has kept the flies off it for twenty years.}
+ [porridge # thing: porridge # minor # is: fixed] Four dabs, renewed each spring. He goes without for it.
+ [ask Micah about his picture/paper/who gave/gave you/what it says # on] "Mr Mudge brought it, and said, 'There you are, then,' and stood about. I said it was very like. He seemed to be waiting for something more, but I've never been clever about art."
+ [ask Micah about inspector # on] "He comes once a year, specially to see it, and does a little bit down the side. I think he's a painter himself."
+ [ask Micah about the dog/Mercy/doctor/paws # on] "That's her going over now. And six. Lie down here with me till the doctor comes, and you'll hear how he does it. It's only about nine hours."
+ [slot, lamplight # thing: gap # is: fixed] A bar of yellow, the whole length of the north. He calls it the Lights, and says that they're best in winter.
+ [dog, Mercy, paws, shadows # person: dog # minor # is: fixed] He knows Mercy as four eclipses.
+ [befriend dog; touch dog # on] You put your arm through the slot, up to the shoulder. It comes back washed.
+ [talk/call dog; ask dog about anything; whistle # on] The paws stop. A nose arrives at the slot, and a warm gale goes out across three counties and comes back with the fluff in it.
+ [give anything to dog; manifest bone/sausage/meat # on] You post the {thing} through the slot. There's a noise of quarrying. "Our first export," says Micah.
+ [shout; say guard/guards/let me out/let us out/let him out/open up # on] "Oh, we don't," says Micah, shocked. "They'd think that we wanted something."
+ [take/tear/burn paper # on] "Oh, not that," says Micah. "Have a county."
+ [enter slot; look under door # on] The light goes on for a few yards. After that he has had to guess, and has guessed elephants.
- -> DONE

=== interior ===
# spot: The Interior
~ under_bed = true
{first_time("interior"):Under the bed it has been night for twenty-two years. Micah leads you in by the sleeve. "When the masons were here, one stayed on after hours, by themselves, doing something that wasn't repairs. They had a stone out, just here, and a hand came through, feeling for the edge. So I shook it." You hear him swallow. "I keep it in all my years now, so as to have had it longer."|{interior == 1:Micah takes your sleeve. Somewhere ahead, a trowel is scraping.}}
- (here)
+ [Listen to the mason at work # clue: gaol-mason.noise # also: listen mason/trowel/hand]
    -> overheard ->
    -> here
+ {not lit} [Make a Witchlight, and see the hand # spell: witchlight # cost: 2d4 sanity # clue: gaol-mason.hand]
    {not worked:
        The dark has had a long time to settle, and doesn't move. "It was a nice thought," says Micah.
        -> here
    }
    ~ lit = true
    It isn't a flame, so there is no rule against it. The slats go up overhead like a nave. Everything that he has ever dropped is here, furred with grey, glittering.
    The hand comes out of the wall, as big as a hill and white with lime. Another Micah is lying on his face in front of it, holding on with both of his. It has stopped work. It could easily pull away. Its thumb is going back and forth across his knuckles.
    "Is that how long it was?" Micah whispers. "I thought that I'd stretched it."
    You ask about the fingers. "It's the only thing I never counted. I was taken up." He goes along them, touching each. {clue == "every finger":"Four, and the thumb. All there."|"Three, and the thumb, and a place where one's been. I thought that was a dimple."} He stays looking until the light goes. It's some time before you hear him start breathing by number again. # noted: by Witchlight, the hand that Micah held had {clue} # fact: micah-saw-the-hand
    -> here
+ [Walk back out to the middle # also: go back/out; leave]
    -> middle

= things
+ [hand, fingers, thumb, mason # thing: hand # is: fixed] {lit:You can still feel the warmth of it on your face.|It's somewhere in front of you, giving off warmth like a horse. You can't see your own.}
+ [stone, hole, edge # thing: stone # minor # is: fixed] You find it with your knee: one stone, drawn out of the wall, and a cold square of nothing where it was.
+ [trowel # thing: trowel # minor # is: fixed] Only a sound. He pictures it as a kind of bird that eats walls.
+ [enter/search hole; go hole; go through hole # on] "It's full," says Micah. "It's got the hand in it."
+ [ask Micah about who was it/who it was/who was that/whose/which mason/mason/masons/name/man or woman/repairs # on] "We weren't introduced. I only had it as far as the wrist. But if you'll keep still, you can hear what it did while it worked."
+ [ask Micah about hand/feel like/felt like/was it like/shook/shake/warm # on] "Rough. Warm. There was a little bit of it going, at the side, in and out. I'd forgotten that other people have that." The count has dropped to a whisper.
+ [ask Micah about fingers/how many # on] {lit:"You saw. I'm glad that somebody else has."|"Do you know, I couldn't tell you. Me! It would take a light, and not one of the kind that they can forbid."}
+ [ask Micah about dark/scared/afraid/light/can't see # on] "It's only the bed," he says. "I've been on top of it, so I know that it stops."
+ [touch dark; search dark; search; grope # on] Fluff, to the knee. A button like a millstone. Then something that closes gently round your fingers, and says, "Only me."
+ [smell # on] Lime, and somebody else's sweat. He has been careful not to breathe it all.
+ [dark, darkness, slats # thing: darkness # is: fixed] He has never seen this part of the country. It would take a light that owed nothing to fire or to him.
+ [listen # on # clue: gaol-mason.noise]
    -> overheard ->
+ [touch/count/take/shake hand # on] {lit:"Let it get on, now," says Micah. "It's been very good."|You walk towards it with your arms out, and never arrive. He has kept the feel of it for himself.}
+ [talk hand; ask hand about anything # on] "It didn't say," says Micah. "We weren't on those terms."
+ [manifest light/lantern/lamp/torch/candle/fire/sun/match; become firefly/cat/owl/bat # on] It's no use. Whatever is imagined here comes under the regulations, and this is after lights out. Only a spell comes from outside.
- -> DONE

=== overheard ===
Scrape, tap, scrape. {clue == "whistled":Through it runs a thin, breathy whistling. "Our only songbird," says Micah.|Through it runs a low, steady swearing. "That's the language they speak abroad," says Micah. "I've picked up a few words."} # noted: behind Micah's wall, the night mason {clue}
->->

=== things_everywhere ===
+ [Micah, Micah Thole, prisoner, man, him # person: prisoner] He's as brown and spare as any explorer. His lips never quite stop.
+ [walls, wall, line # thing: wall]
    {age >= years:Plain white, like distant cliffs.|A green line runs right round them, a little above his chin. "The Great Tide," says Micah. "I spent it on tiptoe."} # saw: the walls {age >= years:were plain white|had a green flood line}
+ [window, bars # thing: window # is: high] {amiss(1):Five|Three} bars, and a piece of the south. He has named each of them after a king. # saw: the window had {amiss(1):five|three} bars
+ [blanket # thing: blanket # is: fixed] It's {amiss(2):blue|brown} at this season, and lies in the high valleys all year. # saw: the blanket was {amiss(2):blue|brown}
+ [horizon, light, sun, candle # thing: light # is: fixed] {amiss(3):A candle burns out there, like a volcano.|There's no flame anywhere in the land. The sun calls at noon.} # saw: {amiss(3):a candle was burning|there was no flame}
+ [bed, hills, range, straw # thing: bed # is: fixed] It's drizzling on the pillow. Underneath is a strip of perfect black.
+ [weather, drizzle, rain # thing: rain # minor # is: fixed] Showers at the head end, clearing towards the feet. He can tell by his knee, which is where it falls.
+ [flagstones, flagstone, plain, counties, county, floor # thing: floor # is: fixed] Six counties. The people of the fourth are said to be sly.
+ [Crack, cracks # thing: crack # minor # is: fixed] It has grown a quarter inch in his time. He doesn't take the credit.
+ [bowl, rim, chapel # thing: bowl # is: fixed] The principal building. It is turned over once a day, by an act of God.
+ [door # thing: door # is: fixed] The northern frontier. He bears it no grudge.
+ [cloud # thing: cloud # minor # is: high, fixed] It begins at about the keyhole. He has never had any reason to look higher.
+ [his debt, debt, four coin # thing: debt # minor # is: fixed] Four coin. He thinks of it as the foundation stone.
+ [pay debt; pay Micah; buy debt; give coin/money to Micah # on] {has("read-micahs-paper"):It has been paid once. That was not what it needed.|"Put that away. And two. My sister was going to see to it, and I shouldn't like her to find that it'd been done."}
+ [bucket # thing: bucket # minor # is: fixed] "We don't take visitors to the coast," says Micah.
+ [fluff, spider # thing: fluff # minor] He gets two crops a year, and is saving towards a sock.
+ [shirt, buttons, sleeve, sleeves # thing: shirt # minor # is: fixed] Washed in his drinking water, a square inch a day.
+ [mouse, mice # person: mouse # minor] She's away on the skyline, grazing.
+ [woodlouse # person: woodlouse # minor] It does the carrying trade between the bowl and the hills.
+ {has("micah-has-the-river")} [river, bank # thing: river # minor] He sits by it a good deal, with his back to the sights.
+ [talk Micah # on] "Welcome. And three. Have you come far? Have you come from the corner?"
+ [ask Micah about the sights/tour/country/counties # on] "On your left, the Crack. Beyond that, the Place Where I Dropped the Egg. We don't try to do it all in one visit."
+ [ask Micah about the hole/way in/wind/draught/imports/escape # on] "I couldn't tell you how far off. It's all just abroad. But I can tell you which side, if you'll step over to the bowl."
+ {not under_bed} [ask Micah about the mason/masons/hand/repairs/fingers # on] "That's in the Interior, under the hills. It's our chief attraction. I'm afraid that you can't see it."
+ [ask Micah about the sun/south/side/north/direction/window # on] "We get it at noon, straight in. I'm told that across the passage they've never had it at all. And five. I don't know how they keep cheerful." # know: Cell Nine gets the noon sun. It is on the south side.
+ [ask Micah about the flood/tide/water/green # on] {age >= years:"We've a very dry climate."|"It came up to there. I lost the whole harvest, and had to count through my nose."} # saw: Micah {age >= years:knew of no flood|remembered the flood}
+ [ask Micah about the dog/Mercy/doctor/paws # on] "The doctor has some way with her. You can get it at the door, if you lie long enough."
+ [ask Micah about his debt/coin/crime/why/owe/owed/what did you do/in for/locked up/arrested # on] "Four coin, to the smith, for a plough. I often think that I'd not have had the time to use it."
+ [ask Micah about how long/twenty-two/twenty two/years/long time # on] "Twenty-two years, and I've still not done the north-east. And five. People tell you that it'll drag, but you've only to look at one thing properly and there's the winter gone."
+ [ask Micah about visit/visits/visitors/anyone come/anybody come/friends/alone/company # on] "We get an inspector every spring, and we had a wasp. It's not a country that suits the tripper."
+ [ask Micah about clean/wash/washing/bath/shirt/shave # on] "A square inch a day, out of the drinking water. I start at the parting in January. You've caught me at the knees."
+ [ask Micah about eat/food/hungry/dinner/porridge/feed you/meals/bowl # on] "Porridge. It falls on the east coast, about six. And nine. We've a festival when there's a lump."
+ [ask Micah about can't read/read/reading/letters/teach you/write/learn; teach Micah # on] "I did get as far as O, at school. I thought it was so well done that it seemed a pity to go on."
+ [ask Micah about all day/pass the time/bored/boring/do you do/are you doing/mad/crazy/insane # on] "Mornings I do the frontiers. Then there's the sun to meet, and the fluff doesn't get itself in. I keep promising myself a quiet day."
+ [ask Micah about hills/bed/mountains/weather/blanket/pillow # on] "The Uplands. We go there for the nights. And one. But it's what's underneath that people come for."
+ [ask Micah about the Crack/egg/dropped the egg # on] "Year six. Hard-boiled. It rolled for two days, and you can still see where the nations divided."
+ [ask Micah about county called/this place/where am I/where are we/flagstone/flagstones/fourth county # on] "You're in Middle. That's Wobbly, to the south, and then Cold, Damp, Upper Damp, and the fourth county, which we don't name in front of visitors."
+ [ask Micah about door/locked/key/walls # on] "That's the north. It's fine of its kind. There's a picture there that's thought a good deal of."
+ [ask Micah about can I help/need anything/want anything/do you need/do you want/do you miss/miss most/wish/bring you # on] He thinks for eleven breaths. "I should like to see something go by that didn't have to turn round."
+ [tell Micah about sorry/poor man/so sad/terrible/awful; apologise Micah # on] "Why, what's happened?" says Micah. He looks anxiously all round the horizon. "Is it the spider?"
+ [insult Micah; tell Micah about stupid/fool/idiot/pathetic/dump/dull/ugly # on] "We've had worse in the visitors' book," he says. But he moves a little, so as to stand between you and the Crack, which is sensitive.
+ [tell Micah about goodbye/bye/must go/have to go/good night/come back # on] "Already? You've not been up the pillow. Well. And four. Go carefully, and tell them what we're like."
+ [thank Micah; thank # on] "It's a pleasure to have somebody to point for."
+ [yes; follow Micah # on] He sets off backwards, so as to be able to talk. "Now, there's the Bowl, the Door and the Interior. Which are you shod for?"
+ [no # on] "No, get your breath first," says Micah. "I'll tell you which one it is."
+ [free/save Micah; escape # on] "Out?" He looks from one far wall to the other. "I thought this was out."
+ {has("held-micahs-count")} [ask Micah about counting/count/breaths/sleep # on] "You handed it back beautifully. And two. I often go over that night, and there's nothing in it at all."
+ [ask Micah about his sister/family/cow/home # on] "She came every week, and then once she came in her good hat, very pleased, and gave Mr Mudge something. And then she waited outside a good while. I expect that she got busy."
+ [ask Micah about Titus/Tremlett/Maud/architect # on] "There's a gentleman up the coast who lectures. It comes through as a sort of warm front."
+ [ask Micah about Mudge/turnkey/Tansy/girl # on] "The little girl says goodnight. It's how we set the calendar."
+ [ask Micah about Teg/roof/rain/leak # on] "It used to rain on the pillow. Then it stopped, with a smell of solder. We put it down to prayer."
+ {not telling} [ask Micah about abroad/outside/freedom/leaving/free/get out/getting out/want to leave/break out/come with me # on] "I'd like to travel. But it seems wrong, when there's so much here that I've only skimmed."
+ [ask Micah about his picture/paper/inspector # on] "That's in the national collection, by the door."
+ [ask Micah about the mouse/mice/woodlouse/spider # on] "The spider was here four months. I don't like to go on about it to people who missed it."
+ [ask Micah about himself/name/happy/lonely/how are you # on] "Thole. I'm the population. And eight. We're bearing up."
+ {not telling} [tell Micah about apply/released/debt is paid/you are free/you're free # on] {has("read-micahs-paper"):He listens politely. It'll have to be said by daylight, to the one who can answer.|"Who says so?" he asks. You have nothing to show him.}
+ [ask/tell Micah about anything; say anything # on] {&"Now, '{said}' would be abroad. And four. I'm only licensed for the Bowl, the Door and the Interior."|He says "{said}" over to himself, to make it last. "I'll put that with the imports. Was there anything about the country, or my sister?"|"We don't have '{said}' here. Is it a kind of fluff?"}
+ [befriend Micah # on] He stands very straight for it. "That's two," he says.
+ [harm Micah # on] "A war!" says Micah. "We've never had one. Where would you like me?"
+ [give anything to Micah # on] He walks all round the {thing}, and asks if he might begin on it in the spring.
+ [anything Micah # on] He notes it as a custom of your people.
+ [open/unlock/knock/break door; manifest key # on] "It's not that sort of door," says Micah. "It's more of a view."
+ [lie bed; sleep bed; sleep # on] You lie along the ridge with your head in the rain. Micah tells a passing woodlouse that it's called the Sleeping Visitor, from a fancied resemblance.
+ [climb bed; sit bed # on] You make the foothills by evening. Micah points out where he lost a party of crumbs.
+ [climb walls/window; look through window; fly # on] You get high enough to see the whole country at once. It's eight feet by five. You come down quickly, before he asks.
+ [count flagstones; count; measure flagstones # on] "Six," says Micah. "But do check. I always do."
+ [dig; dig flagstones # on] "Not there, please. That's a battlefield."
+ [ride woodlouse; touch woodlouse # on] It rolls up. Services are suspended.
+ [talk mouse; feed mouse; befriend mouse; manifest cheese/bread/crumb # on] The mouse comes down from the skyline and takes an interest. "She'll tell her daughter about this," says Micah.
+ [manifest candle/lantern/fire/torch/lamp # on] {amiss(3):He stands it by the other one.|A wet finger and thumb come down out of the cloud. "Regulations," says Micah.} # saw: {amiss(3):a candle was burning|there was no flame}
+ [manifest flower/tree/grass/apple/pie # on] He takes off his cap to the {thing}. "I'd remembered them as bigger," he says, "but not so loud."
+ [manifest map/atlas/globe; draw map # on] Micah pores over it. "Is this to scale? Only it's come out the same size."
+ [manifest book/newspaper # on] He holds it upside down, and asks who the artist was.
+ [manifest sister/wife/friend/visitor # on] He has the whole speech of welcome ready, and gets as far as "On your left." He says it several times.
+ [manifest dynamite/bomb/hammer/sledgehammer/pickaxe # on] "There's no mining," Micah says firmly. "We went into all that. It would spoil the views."
+ [become giant # on] You stand with a foot in each end of the country, and your head against the ceiling. It's the size that you were when you came in.
+ [become Micah/prisoner # on] There's a grain of sand by your foot, with a north face and a history. You had meant to do something else, but it can wait a year or two.
+ [become mouse/spider/woodlouse/ant/beetle # on] Micah kneels, shining. "You'll be from the next cell. Don't tell me anything yet."
+ [become sister/woman # on] "Is it Sunday?" he says, and does up a button. "You've kept the hat."
+ [manifest anything # on] {&"An import!" says Micah, and looks for somewhere to put {a_thing}.|The {thing} is the tallest thing in the county. It will be on the tour.|}
+ [become anything # on] {&"We've never had {a_thing}," says Micah. "Will you be wintering?"|He stays downwind, so as not to put you up.|}
+ [sing; shout # on] The echo gets back on Thursday.
+ [smell # on] Stone, straw, and, when the wind is from the coast, the bucket.
+ [listen # on] A very long way off, somebody coughs in another country.
+ [pillow # thing: pillow # minor # is: fixed] The highest peak. He has been up it every night, and says that it's never twice the same.
+ [ceiling # thing: ceiling # minor # is: high, fixed] He has its damp stains sorted into constellations. You were born under the Kidney.
+ [take/pull/fold/shake/wear blanket # on] "Avalanche," says Micah quietly, and stands with his head bowed until you have put it back.
+ [push/pull/lift bed # on] It shifts a quarter inch. "All the maps will have to be done again," says Micah, delighted.
+ [pull/cut/bend/shake bars # on] "Gently with Edmund. He's had a difficult reign."
+ [use/empty/drink bucket; pee # on] Micah turns his back, and talks loudly about the geology.
+ [knock walls; tap walls # on] Some days later, a neighbouring power knocks back.
+ [write; write walls # on] "A monument! And two. Who fell?"
+ [clean; clean flagstones # on] "That was the forest," says Micah. "Never mind. It grows back in about a month."
+ [take/blow fluff # on] "Glean and welcome. We always leave the corners for the poor."
+ [jump; jump Crack # on] You clear the Crack with a yard to spare. "It's been done," says Micah, "but never from that side."
+ [sit; sit flagstones # on] "You've picked the spot. People come from all over the floor for this."
+ [shake hands Micah; bow # on] He returns it on behalf of the nation.
+ [tell/ask Micah about lead on/show me/guide # on] "This way, then, and keep together. And seven. We lost a gentleman once, by the leg of the bed."
+ [tell Micah about beautiful/lovely/magnificent/wonderful # on] He goes pink. "You're not seeing it at its best. You should come when it's been mopped."
+ [tell Micah about only a cell/just a cell/tiny/cramped/prison # on] "We do get that from visitors, the first day. It's the distances. They can't take them in."
+ [tell Micah about pay/unfair/unjust/pity # on] "That's handsome of you, but we don't accept foreign aid. And one. It upsets the prices."
+ [manifest coin/money/gold # on] He rolls it a little way. "So that's one of them," he says. "I'd thought they must be bigger."
+ [manifest file/saw/rope/ladder # on] "For the mountaineering?" says Micah. No other use occurs to him.
+ [manifest telescope/compass/flag # on] He takes the {thing} to the edge of the flagstone, and claims the next one.
+ [manifest horse/donkey/cart/bicycle # on] "It'd halve the journey," he says doubtfully. "But then what would one do on the Tuesday?"
+ [manifest cow/plough # on] He stands with his hand on it, and for nearly a minute forgets to show you anything.
+ [become bird/sparrow/pigeon # on] "We had one of you on the sill, in the ninth year. Are you any relation?"
+ [become turnkey/guard/gaoler # on] He bows. He has always been on good terms with the ambassador.
+ [anything blanket # on] "That's common land," says Micah. "You may, between harvest and Sunday."
+ [anything window # on] It's a day's climb, and he has never liked to interfere with the heavens.
+ [anything bed # on] The hills have seen worse. A little straw comes down in the passes.
+ [anything flagstones # on] "They'll talk of that in the fourth county," says Micah, "and get it wrong."
+ [missing # on] {&"I've been over every inch," says Micah. "If we had {a_thing}, I'd have heard."|"That's abroad," says Micah.}
- -> DONE

=== changed ===
{thing == "gaol-river": At the gaol, the quiet man in Nine has been kicking his door since four. He wants to know where the water goes.}
-> DONE

=== epilogue ===
{has("micah-applied") and has("micah-has-the-river"): Micah Thole walked out of the gate and down the river bank, and kept on. A card came from the sea, with a hedge drawn on it.}
{has("micah-applied"): Micah Thole took a room at his sister's and found it too big to learn. He started on the windowsill.{has("micah-saw-the-hand"): He shakes hands with every mason he meets, and one of them has had to go and stand behind a wall.}}
{has("micah-has-the-river"): Micah Thole gave up showing people the sights. He stood on the bucket, under the window, for nine more years. The inspector wrote, Seems less content.}
{has("read-micahs-paper"): Micah Thole never did apply. When they cleared his cell, the inspector took the picture home and had it framed.}
{has("micah-saw-the-hand"): Micah Thole took to sleeping under his bed, with one arm out.}
-> DONE
