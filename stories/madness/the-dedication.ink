# kind: landmark
# title: The Dedication
# colour: rose
# domain: any
# hidden: yes
# common: candle, lantern, book, spoon, gown
# people: Mr Eccles the student
# unseen: home, penny
INCLUDE ../realm.ink

VAR seen = false

The road ends under a chin. The bust is as big as a hill here, and all round its foot hang paper lanterns, hundreds of them, turning to keep their faces to it. They were people. Each has a spoon, and has been making room.
{has("eccles-came-home"):
    What Mr Eccles left behind is still on its hook, with a page inside. A candle stands by.
- else:
    Mr Eccles has nearly finished. "That was my sister," he says, tapping something off the spoon. "That was liking pears. You'd be surprised how little one needs." He is so thin that you can see a page hanging inside him, where he swallowed it.
    "I can't get my head round to read it. Would you? There's a candle. Only it's me, isn't it? I came first seven years running."
}
- (foot)
* [Hold the candle behind him, and read # clue: bell-name.pronoun # also: read page; read dedication; read Eccles; take/use candle]
    ~ seen = true
    He lights up like an ear. The name is behind his heart, which he has been leaving until last. The rest is quite clear.
    "I have been through my life for errors, as I have my books, and find only one that matters. I never said thank you. It was so large a sum that I kept waiting until I had it all. I am sixty-nine, and have been lying down for some time, and I see now that I shall not get it together. If any reader should meet {clue == "her":her|him}, please be kind, and do not say why." # noted: the page inside Eccles said "if any reader should meet {clue}"
    {not has("eccles-came-home"):Further down it says, "It is not Mr Eccles." "Well?" says Eccles. The spoon is resting on his heart.}
    -> foot
* {seen and not has("eccles-came-home")} [Tell him that it is his name # climb: 1 # also: yes; say it is you/it's you]
    "I knew," says Eccles. "Oh, then I shan't be wanting this."
    It comes out in one spoonful. You had thought that you might see the name then, but he goes up so fast, and so bright. All the lanterns sigh. You find the road home easily, by the light of him. # fact: eccles-was-lit
* {seen and not has("eccles-came-home")} [Tell him it isn't, and stay while it hurts # cost: 1 ego # climb: 1 # also: no; comfort/help Eccles; say not you; tell Eccles about isn't/not you/truth]
    He explains why you have misread it. He explains it three ways, with authorities. You hold the candle, and the wax runs over your hand.
    "Then what have I been for?" he says. You wait. He opens his mouth to tell you, as he always has, and it stays open.
    "I don't know," says Eccles.
    It splits him down the back. Something small and damp climbs out, about twenty, and asks if there are any pears. You gather up what you can of his sister, and walk him home. # fact: eccles-came-home # unset: eccles-was-lit
* [Fix your eyes on the seam, and back away # climb: 1 # also: leave; go back]
    It's where the two halves of the mould met. Somebody was paid a penny to file it off, and didn't. You keep hold of that, step by step, until the hill is nine inches high.
    Behind it, a long way off, you can still hear the spoons.
* [Take a spoon # sink: 1 # prophecy # also: use spoon]
    You only mean to try it. Out comes a wet afternoon that you never liked, and the space that it leaves is so clean that something true blows in. You look about for what else could go.
- -> DONE

=== things ===
+ {not has("eccles-came-home")} [Mr Eccles, Eccles, student, him # person: student] You could post him. His smile goes right through to the back.
+ {has("eccles-came-home")} [husk, paper, shell # thing: lantern # is: fixed] All that he left, split down the back. The smile is still on it.
+ [bust, hill, Doctor, statue, foot # thing: statue # is: fixed] It has no idea that any of them are here. That is what they admire most.
+ [lanterns, lantern, people, faces, hook # thing: lantern # is: fixed] One still has its spectacles on. One has a wedding ring, tied to it with thread.
+ [page, dedication # thing: page # is: fixed] Good rag paper, with a bite out of the margin. {seen:The name is still behind the heart, whichever side you stand.|It wants a light behind it.}
+ [heart # thing: heart # is: fixed] {has("eccles-came-home"):He took the real one with him. This is the stain that it left on the paper.|The size of a walnut, and going like a mouse's.} It's exactly in the way.
+ [spoon, spoons # thing: spoon # is: fixed] Worn to an edge on one side. There is a spare, with your initials.
+ [candle, wax # thing: candle # is: fixed, lit] The flame leans towards the bust.
+ [heap, heaps, sister, pears # thing: heap # minor # is: fixed] Under each lantern is a little heap. Some of it is still calling them in to tea.
+ [chin # thing: statue # minor # is: high, fixed] It juts out over you like weather. It has been raining somewhere above it for years, and nobody here has been told.
+ [seam # thing: seam # minor # is: high, fixed] A ridge of plaster, running up the middle of the face. The lanterns all hang so as just not to see it.
+ [road # thing: road # minor # is: fixed] The footprints get shallower as they come. For the last hundred yards there are only scuffs, as of something blown.
+ {has("eccles-came-home")} [speak Eccles; ask/tell Eccles about anything # on] The paper rustles. He's in Teradar, with a broom.
+ {has("eccles-came-home")} [manifest pear/fruit/sister/bread/soup/cake/pie/mirror/medal/prize/rosette/certificate/stuffing/straw/wool/glue # on] You hold the {thing} up to the hook, but there is nobody in. He could do with it at the foundry.
+ [ask Eccles about sister's name/sisters name/your sister/her name/sister called # on] He looks at the spoon, and tilts it to the light. "It began with a sort of a round letter," he says. "Was she somebody that he knew?"
+ [ask Eccles about why did you swallow/why swallow/why did you eat/swallow the page/eat the page/swallowed the page/swallow/swallowed/ate # on] "The others were going to look at it. I don't remember deciding."
+ [ask Eccles about who is the bust/whose bust/bust/statue/who is that/who is he # on] "That's the Master. Doctor Ulpian." He lowers his voice. "It's only life size, of course."
+ [ask Eccles about first in what/in what/what subject/came first/come first # on] "In agreeing with him. There's a written paper, and then a viva. One year I finished before he'd said it."
+ [ask Eccles about who are you/your name/yourself # on] "Eccles. I'm keeping that for the present, in case it's on the page."
+ [ask Eccles about what are you doing/making room/room for/scooping/scraping/hollowing # on] "Clearing out. One's so full of oneself, isn't one? I found a whole holiday behind the ribs."
+ [ask Eccles about when you finish/when you're done/what happens/what then/afterwards/will you die/kill you # on] "Then I'm hung up with the others, and turn. And if it's me on the page, I shall light. None of them has lit."
+ [ask Eccles about if it isn't/if it's not/what if/someone else/somebody else/suppose # on] "I've had that out already," he says. "It keeps growing back. It's most of the work."
+ [ask Eccles about does it matter/why does it matter/who cares/so important/why do you care # on] "I gave him from thirteen to twenty. If it's me, then that was a loan."
+ [ask Eccles about are you happy/how are you/all right/feel/okay # on] "I had the thing that one tells by, until about an hour ago. I should think very well."
+ [ask Eccles about can I help/help you/what do you want/what do you need # on] {seen:"Only say what it said. It's one word, isn't it? It's yes."|"Just the candle, behind me, about the height of the second button. Don't mind if I catch."}
+ [ask Eccles about come home/come back/come with me/go home/leave this # on] "But I'm so nearly empty. It would be such a waste, to go about with all this room and only have me in it."
+ [ask Eccles about miss her/misses you/loves you/your mother/will be sad/worried about you # on] Something in the heap sits up. He puts his foot on it, gently.
+ [tell Eccles about only plaster/just plaster/just a statue/only a statue/only a man/just a man/seam/fraud # on] "People do see a seam at first," he says. "I have had that eye out."
+ [tell Eccles about proud of you/good student/clever/you matter/you're enough/worth # on] "Did he say so? Those words? Where was he looking?" You admit that it was only you. "Oh," he says. "Well, thank you for trying."
+ [stop; stop Eccles; tell Eccles about stop/don't do it/put it down/put down the spoon/put the spoon down; drop spoon # on] "In a moment," he says. "I've just got under the edge of being able to swim."
+ [take spoon from Eccles; steal spoon; take his spoon; break/bend/throw/hide spoon # on] It comes out of his fingers like a feather out of a pillow. He goes on with his thumbnail, until you give it back.
+ {not seen} [yes; tell Eccles about it's you/it is you/your name/must be you # on] "You haven't looked," he says. "Everybody says it without looking. The candle's just there."
+ {not seen} [no; tell Eccles about not you/isn't you/not your name # on] "You can't know that." The spoon has speeded up. "You haven't held the candle. It's unscholarly."
+ {seen} [ask Eccles about whose name/can't see/couldn't see/can't read/hidden/behind your heart/in the way/don't know # on] "Is it my heart? Is that what's in the way? Oh, how stupid of me, I can easily..." You get hold of his wrist.
+ {seen} [read page; read; read Eccles; take/use candle # on] You go through it again. It says what it said, {has("eccles-came-home"):and the stain hasn't shifted|and he watches your lips}.
+ {seen} [tell Eccles about what it says/it says/never said thank/thank you/sixty-nine/be kind # on] "Yes, yes, that's the preamble," says Eccles. "He's always a little long in coming to me."
+ {not has("eccles-came-home")} [hug/kiss Eccles # on] Your arms go round further than you expect, and nearly meet themselves. He creases. "Was that from him?" he says.
+ [light/burn candle # on] It's lit already. It is the only thing here that is.
+ [light lanterns; put candle in lanterns # on] You try one. It glows for a moment, all its veins showing, and says, "No, it has to be him."
+ [climb bust/chin/seam # on] You get up as far as the collar. From here you can see round the back, where it's hollow, and has the price on.
+ [help/save/mend lanterns; put heap in lanterns # on] You put a handful back into the nearest. "Oh, my little boy," it says. "Oh, what time is it?" Then it finds the spoon.
+ [ask lanterns about who were you/who are you/name/remember # on] "I was very struck by something that he said," says one. It seems to be all that it was.
+ [sing; shout # on] It comes back from inside every one of them, a little at a time, like breath across bottles.
+ [cry # on] The near ones draw away on their strings. Damp is the only thing that they're afraid of.
+ [manifest knife/scissors/scalpel/tweezers # on] "Oh, that would be quicker," says Eccles, and holds out his hand. You put the {thing} behind your back.
+ [manifest curtain/sheet/tarpaulin/blindfold/fog # on] For a moment they can't see it. You will be hearing that sound for some years, and you let the {thing} drop.
+ [manifest lamp/torch/spectacles/magnifying glass # on] You try the {thing} on him, and get a fine view of the paper. The page shows only by that candle.
+ [become bust/statue/god # on] Three or four of the nearest waver, and turn to you. It's like being drunk from.
+ [become spoon # on] You are put to use at once. You bring out a smell of gooseberries and somebody's hand, and you're tapped on the side.
+ [become pear # on] You lie in the heap, ripe, with a wasp hole. He goes by overhead without a flicker.
+ [push/take/cut heart # on] You put out a finger. It stops, to oblige you. You take the finger away very quickly.
+ [talk Eccles # on] {has("eccles-came-home"):It rustles. He's in Teradar, with a broom.|"Do I look nearly ready?" he says.}
+ [ask Eccles about name/page/dedication/who # on] "I kept my thumb over it. So long as nobody looks, it's very probably me."
+ [ask Eccles about sister/pears/family/home # on] "Whose?" says Eccles.
+ [ask Eccles about Doctor/Master/Ulpian/why/love # on] "He said 'Good' once. It may have been to the nurse. I was standing quite near."
+ [ask Eccles about spoon/hurt/pain/room/stop # on] "It only hurts until you get to the part that minds."
+ [ask Eccles about lanterns/others/people # on] "Some of them came for other people entirely. A tenor, one of them. It's all the same bust from underneath."
+ [ask Eccles about Upjohn/Vane/Effie/Emmet # on] The spoon goes in a good deal deeper than he meant.
+ [ask/tell Eccles about anything; say anything # on] {&"I used to have '{said}'," he says. "It's in the heap."|Your voice comes back out of him, a little improved.}
+ [talk lanterns; ask lanterns about anything # on] "Isn't he," they say. "Isn't he, though."
+ [break/attack bust # on] All the lanterns turn round. You hadn't known that they could look at anything else.
+ [burn Eccles/lanterns/page # on] "Oh, would you?" say several of them.
+ [manifest pear/fruit/sister # on] His mouth waters. He looks puzzled, finds the place, and scrapes it.
+ [manifest mirror # on] He sees the bust in it, over his shoulder, and thanks you.
+ [become Doctor/scholar/schoolboy # on] Nobody glances at you. You are nothing like big enough.
+ [harm Eccles # on] He dents, and stays dented.
+ [manifest anything # on] The {thing} turns slowly to face the bust.
+ [become anything # on] There would be room for a good deal of him in {a_thing}. You catch yourself working it out.
+ [listen # on] Scraping, like a whole school at the end of its pudding.
+ [smell # on] Warm paper.
+ [missing # on] Somebody had {a_thing} once. Try the heaps.
+ [spectacles, ring, wedding ring # thing: spectacles # minor # is: fixed] Kept by oversight. The owner is working round to it.
+ [nose, nostrils, brow, eyes # thing: statue # minor # is: high, fixed] From here it's chiefly nostril. There are two schools of thought, one under each.
+ [gown, ribs, skin # thing: gown # minor # is: fixed] The gown is now the thickest part of him.
+ [search/dig heap # on] A dog's name, a way of whistling, being good at skating. They are all still warm, and move towards your hand.
+ [take/lift heap; give heap to Eccles; put heap in Eccles # on] You scoop up what you can. It has plaits, and wants to know if he's wearing his vest. It won't stay in.
+ [eat/taste heap # on] A ripe one, eaten over a sink at the age of nine. He was quite right to like them.
+ [take/pull page; open Eccles # on] It's hung from something that he still needs. All of him rustles, and you let go.
+ [fold/lift/shake Eccles # on] He weighs about as much as a paper bag. Something small knocks about in the bottom.
+ [blow Eccles; blow lanterns # on] There's a slow turn, right round, and a swing back to the bust like a compass.
+ [extinguish candle # on] The flame lies flat, pointing at the chin, and gets up again. It isn't burning for you.
+ [take/free/cut lanterns # on] You lift one down. It twists in your hands the whole time, to keep its face the right way, until the paper starts to go.
+ [count lanterns # on] Hundreds. Every one of them believes that it is the only one that really understands him.
+ [bow; kneel; pray # on] It feels very natural. You notice several things in yourself that are only taking up room.
+ [insult bust; laugh # on] "He foresaw that," says a lantern. "It's in chapter four."
+ [knock bust # on] It booms. He has been making room too, or else there was never anything.
+ [talk bust; ask bust about anything # on] Nothing. "Oh, that's good," whisper the lanterns. "Oh, that's so like him."
+ [praise Eccles # on] It goes in and drops to the bottom. It's not from the right person.
+ [give anything to Eccles # on] He looks for somewhere in himself to put the {thing}, and would rather keep the space.
+ [ask Eccles about first/seven years/prize/prizes/exam # on] "Seven. There was nothing in the eighth year to come first in. I went along and sat there anyway."
+ [ask Eccles about thin/hollow/empty/hungry/finished # on] "It's so that he'll have somewhere to go. He has a very large mind."
+ [manifest bread/soup/cake/pie # on] You watch it go down, and land. He has it out again in two strokes.
+ [manifest medal/prize/rosette/certificate # on] He reads both sides. "It doesn't say who it's from," he says, and lets it drop.
+ [manifest hammer/chisel/axe # on] The spoons all stop. In the quiet, you hear hundreds of paper bodies getting between you and the plaster.
+ [manifest rain/wind/storm # on] They sag, and run, and bump together. Not one of them looks to see where it is coming from.
+ [manifest stuffing/straw/wool/glue # on] You pack in a few handfuls. "It's kindly meant," he says, "but it isn't by him."
+ [manifest book/letter/pen # on] Every lantern swings out on its string to see if it is mentioned.
+ [become moth # on] At last you see the point of them all. None of them is lit.
+ [become sister/girl # on] "Can I help you?" says Eccles. His free hand has gone out, to pull your hair, and he can't think why.
+ [become lantern/Eccles # on] It's so airy. There is just the one thought, with plenty of space to hang.
+ [anything Eccles # on] He crackles, and asks if you would mind not standing between him and it.
+ [anything bust # on] A little plaster comes down. The lanterns it falls on will never get over it.
+ [anything lanterns # on] They bob, and go on scraping.
+ [anything heap # on] It stirs, and asks if he's coming in now.
- -> DONE

=== epilogue ===
{has("eccles-came-home"): Mr Eccles stayed on at the foundry, where he came last at everything. He writes to his sister on Sundays, and is getting her back a little at a time.}
{has("eccles-was-lit"): Mr Eccles was carried back to Elsminster, perfectly happy. He is kept in the library. On dark afternoons they move him nearer to the readers.}
-> DONE
