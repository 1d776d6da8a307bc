# kind: encounter
# title: What the Fish Fetched
# common: pebble, stick, jar
# people: fish
# needs: kept-dream-fish
# unless: fish-fetched
# from: 7
# unseen: scraping, weight, child, school, boat, purse, road, shelf, step, floor, cork, arm, ankle, hand, weir
INCLUDE ../realm.ink

Your fish is missing. Then you hear a scraping, and it comes along the ground on its chin, too heavy to swim, with its cheeks out like a purse. # fact: fish-fetched
It's sick on your foot. Pebbles, a dozen or so. You pick one up, and it's the name of the child who sat behind you at school. Another is how to fold a paper boat.
This is the Memory that you've been spending on journeys. The fish thought that you had dropped it, and has been back along every road.
One in the heap is black, and you don't know it at all. The fish has still got another in its mouth.
* [Hold out your hand for the last one # also: say drop it; open mouth]
    It looks elsewhere. It looks at your hand. It lays the thing down very slowly, and keeps its chin on it.
    -> last_pebble
* [Try the black one, which isn't yours # also: take black pebble # sanity: 1/1d4 # prophecy]
    It has been along some roads that you haven't taken yet. This is a thing that you are going to forget.
    {worked:You hold it by the edges, and get the sense of it without the occasion.|It's the last thing that you will ever forget, and there's nothing else left in there with it. You drop it. The fish brings it back.}
    You take the others, quickly, for the company. The fish swallows the one in its mouth. # gain: 2 memory # fact: fish-keeps-the-afternoon
    -> DONE
* [Take the rest, and ask no questions # also: take pebbles]
    They go back in with a click apiece. The fish swallows, and is extremely helpful for the rest of the night. # gain: 2 memory # fact: fish-keeps-the-afternoon
    -> DONE

=== last_pebble ===
This one has been sucked quite smooth. It's the day under the weir steps: shelves of beautiful fish, and you looking at them all, and then pointing at the floor.{has("called-the-fish-off"): The part where you say "Come on, then" is nearly worn through.}
You hadn't noticed that it was gone.
{with_you == "hester": "I'm not here," says Hester, and studies the distance.}
* [Take them all back, this one too # also: take pebbles]
    Now you remember, and from two sides: it has soaked up a little of how it felt to be pointed at. You have to sit down.
    The fish noses the place where the pebble was. Then it shakes itself, and goes to see what else you've dropped. # gain: 3 memory
* [Take the rest, and let it keep this one # also: give pebbles to fish]
    You'll never know, now, how you came to have a fish. It tucks the pebble into its cheek and leans on your ankle with its whole weight, about four ounces. # gain: 2 memory # soothe: lonely # fact: fish-keeps-the-afternoon
* [Throw it for the fish # also: throw pebbles; play fish]
    Nobody has ever thrown it anything. It stares at you, and goes off like a cork.
    Every time it brings the pebble back, you choose it all over again. You throw until your arm aches, and by then most of the others have rolled away. # gain: 1 memory # soothe: disheartened # soothe: hopeless # soothe: frightened # soothe: lonely # fact: fish-plays-fetch
- -> DONE

=== things ===
+ [fish, Wolf, Bishop, Mrs Brown, him # person: fish] It has worn its chin shiny. It's looking from you to the heap and back, in case you haven't noticed.
+ [pebbles, pebble, heap, memories, memory # thing: pebble # is: fixed] {&A grey one is the smell of your first coat. A flat one is seven eights.|One is a joke, without the end. The end is stuck to another.|That one is where you put the other key.}
+ [black pebble, black one # thing: pebble # is: fixed] Dry, though it came out with the rest. The fish has put it a little apart.
+ [mouth, cheeks, cheek # thing: mouth # is: fixed] {last_pebble:Empty, and working a little.|One cheek has a corner in it. The fish turns that side away.}
+ [chin # thing: chin # minor # is: fixed] {last_pebble:It is resting on the pebble, very lightly, ready to be asked to move.|Rubbed down to the silver. There's grit in it from places that you had forgotten going to.}
+ [foot, ground, sick # thing: foot # minor # is: fixed] Your foot is wet with your own childhood. A groove runs back from it, out of sight.
+ [ask fish about what have you got/what's that/what is that/what you got/got there/show me/holding/keeping # on] {last_pebble:It looks down at the pebble, and up at you. It's the best thing that ever happened, and it was only minding it.|It shows you the heap. It shows you its tail. It would be glad to show you anything at that end.}
+ [ask fish about child/child's name/name/school/sat behind # on] You try the pebble again. Wilmot Pye, who breathed through his mouth and once lent you a ruler. The fish is delighted for you both.
+ [ask fish about why/what for/for me/did you do this # on] It doesn't follow. They were yours, and they were on the ground.
+ [tell fish about worried/missed you/looking for you/lost you/don't go/run off/never again/stay close # on] It had not known that it could be missed. It goes a little way off, on its chin, and comes back, to have that again.
+ [tell fish about love/best fish/proud/friend/my fish # on] It turns pink from the gills back. A bubble comes out of the side that isn't busy.
+ [tell fish about disgusting/yuck/ugh/gross/my shoe/my foot/my boot # on] It looks at your foot too. It had thought that was where you would want them.
+ {last_pebble} [ask fish about that day/the day/weir/shelves/floor/pointing/pointed/chose/choose/picked/remember/sucked/smooth # on] It shuts its eyes, which a fish can't. It has been over that afternoon so often that it knows when your arm starts to move.
+ {last_pebble} [ask fish about keep it/want it/want to keep/yours/have it # on] It pushes the pebble towards you at once. Its chin goes with it.
+ {last_pebble} [touch/smell/taste/listen pebbles # on] It's warm from the fish. For a moment there are wet steps, and a shopkeeper saying, "Not that one, surely?"
+ {not last_pebble} [skim/skip/juggle/roll/kick pebbles # on] It does three hops, and you no longer know the capital of anywhere. The fish sighs through its gills, and goes and gets it.
+ {not last_pebble} [read/touch/turn/search pebbles # on] You turn one over, and put it down again. {&It's which way your grandmother stirred.|It's the second verse.|It's what you came into the room for.}
+ [bury/hide/throw/kick/break/drop black pebble # on] You shove it well away with the side of your shoe. When you look down it is back, and the fish, for once, hasn't moved.
+ [ask black pebble about anything; smell/taste black pebble # on] Boiled sheets, and a window that doesn't open. You have never been in that room.
+ [manifest paper/newspaper # on] The {thing} is a boat before you have looked at it. The fish, who carried that for nine miles, watches every fold.
+ [manifest notebook/diary/string/pocket/purse/box # on] The fish looks from the {thing} to you. If you are going to start keeping things, what is it for?
+ [become cat/heron/otter/pike # on] It looks up at all those teeth, and wags. If that's what you'd like, it only asks you to mind the pebbles.
+ [good fish; clever fish; say good fish/good boy/good girl/well done/clever fish # on] The tail goes so hard that it turns itself right round, and has to look for you.
+ [bad fish; naughty fish; say bad fish/bad boy/bad girl/naughty # on] It lies flatter than you'd have thought it could. Then it nudges the heap an inch nearer, in case that was the trouble.
+ [praise fish; thank fish; say good/clever # on] It goes rigid with joy, and sinks.
+ [befriend fish; touch fish # on] It rolls over to have its underside done, keeping its face carefully out of it.
+ [scold fish; harm fish # on] It takes this for the start of a game that it hasn't learned yet, and is sorry to be so slow.
+ [talk fish # on] "Mp," says the fish.
+ [ask fish about mouth/last/hiding/cheek # on] It has never heard of a mouth. It looks behind it, to see who you can mean.
+ [ask fish about where/road/journey/far/found # on] It points with its whole body, in eleven directions, one after another.
+ [ask fish about lady/Isbister/shop # on] {has("heard-fishs-history"):It looks round for slippers, and then, firmly, at you.|A small bubble, of the kind that one sends home at holidays.}
+ [ask fish about anything # on] {&It doesn't know, and is sure that it's a wonderful question. It could show you where it has been.|It noses through the heap for that, and comes up with nothing. It goes a long way round the black one.|It will go and look, as soon as it has had a rest.}
+ [say sit/stay # on] All the colour goes out of it. You say that you didn't mean it, you never will, and after a time it breathes.
+ [count pebbles # on] Thirteen. You had thought that you were travelling light.
+ [eat/taste pebbles # on] You are six, and it's raining, and there is going to be an egg.
+ [take/lift fish # on] It's like picking up a full sock. It rattles.
+ [manifest crumb/bread/worm/cake/food; feed fish # on] It would dearly like to. It works out what it would have to open, and suffers.
+ [manifest stick/ball # on] It quivers from end to end. It has only the one mouth.
+ [manifest jar/water/bowl/pond # on] It gets in, to oblige you, and gets out again.
+ [manifest anything # on] {&The fish regards the {thing}. So you're going to be dropping those too.|It notes where you have put the {thing}, for later.}
+ [become fish # on] You had no idea. It's all trails, shining, and every one smells of the best person in the world.
+ [become anything # on] It knows you at once, and thinks that you make a wonderful {thing}.
+ [smell # on] Pond, and the inside of a school desk.
+ [listen # on] The heap is murmuring. It's all in your voice, at different heights.
+ [missing # on] It hasn't brought {a_thing}. It's stricken, and half turns to go.
+ [fins, fin, tail, belly # thing: fin # minor # is: fixed] Frayed, from being used as feet. The tail is going, as well as it can on the ground.
+ [groove, track, trail # thing: path # minor # is: fixed] It wanders a good deal. In one place it goes back a long way, for something very small.
+ [paper boat # thing: toy boat # minor # is: fixed] Corners to the middle, and then the part that somebody's hands did over yours.
+ [clean/wipe/dry foot # on] You do it on the back of your other leg. The fish watches, in case any more comes off.
+ [heal/clean/rub/touch/kiss chin; heal/clean/rub mouth; heal fish # on] You dab the chin with your cuff. It had no idea that it was hurt, and is thrilled.
+ [tickle fish; scratch fish # on] A pebble that it had forgotten about shoots out of one gill. It's the word for the end of a shoelace.
+ [kiss fish # on] Cold, and gritty. It will not be washing that side.
+ [shake/squeeze fish # on] It clicks, and looks at you with perfect trust, and keeps its lips together.
+ [make/fold paper boat # on] Your fingers do it straight off, on nothing. The fish gets ready to go after it.
+ [follow groove # on] You go a few yards. It comes scraping after you, so you stop.
+ [smell pebbles # on] Chalk, wet dog, and somebody's hair after a bonfire.
+ [listen black pebble # on] Somebody is saying your name, several times, as if you might not know it.
+ [sort/arrange/stack pebbles # on] You lay them out in order of age. There's a gap of some years in which you seem to have learned only a card trick.
+ [sit; kneel; lie # on] You get down to its level. It shoves the heap an inch nearer, with its face.
+ [cry # on] It catches one before it lands, and adds it to the heap.
+ [laugh # on] It doesn't know what the joke is, but is honoured to be it.
+ [apologise; apologise fish; say sorry # on] It looks round fiercely, for whoever has made you say that.
+ [ask fish about black/black one # on] It backs off a length. It didn't like that one, but it smelled of you.
+ [tell fish about spent/on purpose/dropped/meant to/paid # on] It hears you out. Of course you did. It will just go on picking them up, though.
+ [ask fish about tired/hurt/heavy/all right/sick # on] It springs up, to show you, and clears the ground by the thickness of a stamp.
+ [say anything # on] {&It tilts, so as to get that in its better ear.|The tail thumps twice. It caught your voice, which is the main thing.}
+ [manifest bag/basket/bucket/cart/barrow # on] It looks at the {thing}, and back along all that way. It had not known that there were such things.
+ [manifest medal/ribbon/rosette/collar # on] You put it on. It can't see it, and goes round and round on its chin, trying.
+ [manifest cushion/bed/pillow/blanket # on] It lays its chin there for one second, with its eyes open, on duty.
+ [manifest ointment/bandage/towel # on] It holds still to be done, like a boy before a wedding.
+ [manifest cat/heron/net/hook # on] It gets between that and you. It's four inches long, and can't at present move.
+ [become dog # on] You look at one another, as two in the same profession.
+ [become pebble/stone # on] It picks you up at once, and then can't find anybody to bring you to.
+ [become child/baby # on] Several of the pebbles haven't happened yet. The fish puts a fin over those.
+ [anything fish # on] It has never had that done before, and has always wanted to.
+ [anything pebbles # on] They shift and click. For a moment you know the whole of a skipping rhyme.
+ [anything black pebble # on] Your fingers go numb a little before they get there.
- -> DONE
