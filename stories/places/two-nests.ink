# title: Two Nests
# unseen: savants, pan, button, lump, children, figure, yard, cup, comes, carrier, chair
# colour: blue
# blurb: a swallow's house, a thousand miles from front to back
# themes: animals, road, home
# common: straw, mud, chisel, feather, fly, string
# people: swallow, Zachary Lathom the mason, falcon
# oldest: weeks
# quirk: hoarding
# known: Zachary Lathom has never carved anything but milestones.
# known: No cat has ever been allowed inside Lathom's yard.
# known: Lathom's swallows build with grey mud from the grindstone.
INCLUDE ../realm.ink

/* picture
                        __     __
                          \_v_/
 ==\___/=======================================\___/==
    | |      ~~~~~~~~~~~~~  ^  ~~~~~~~~~~~~~   |#|#|
*/

// The second carrier. She gives words back last first, and adds and loses none.

VAR outflown = false

{visits:
- 0: You're on a rafter in Zachary Lathom's shed, in the memory of a swallow. She spends summers over the mason and winters over his wife, and believes that they live together. One end of this rafter is in Teradar. The other is a thousand miles south.
- 1: The swallow shuffles along the rafter to make room for you.
- 2: There are five eggs in the nest, and you're asked to mind your feet.
- 3: The swallow is just in from abroad, and out of breath.
}
Below the nest the mason is carving something, and not far off there's a cat. The swallow looks at your mouth, in case you have anything to go.
-> summer

=== summer ===
# spot: The Summer End
- (here)
+ [Give the swallow a message of your own # also: send/test message; test swallow; give message to swallow]
    -> trial ->
    -> here
+ [Unpick the newest thing in the nest's lining # clue: lathom-slate.pillow # also: search nest; unpick/read lining]
    It's half of the sleeper's receipt, which she had from the savants and has been repeating for the pleasure of it. You draw it out through her beak, as she delivers it. "Pillow under {clue == "bread":money|love}." # noted: after the savants and the swallow, the receipt ran PILLOW UNDER {clue == "bread":MONEY|LOVE}
    -> here
* {not has("read-the-lining")} [Dig down to the oldest # skill: locks 11]
    {worked:
        It's a strip of paper, very soft. NEARLY DONE, it says. Woven through it is another, in foreign ink, that he has never climbed high enough to find: BRING THE BIG PAN. # fact: read-the-lining
    - else:
        Five mouths open. By the time you get away you have fed them a button and most of your cuff.
    }
    -> here
* {has("hoarding")} [Turn out your pockets for her]
    She goes through your saved string end by end, and takes the piece that you'd always felt would come in. Nobody has ever understood before. She presses a feather on you. # give: feather # soothe: lonely
    -> here
+ [Go the long way, by the sky # also: fly; go up]
    -> aloft
+ [Walk along the rafter to winter # also: go south]
    -> winter

= things
+ [swallow, bird, her, feathers, beak # person: swallow] Blue-black, with a throat like a drop of rust. It's a narrow throat. What goes in first must be a long way down.
+ [mason, Zachary, Zachary Lathom, man, scalp, him # person: mason] She knows him as a patch of scalp that opens the shed door in April. He is carving {twin:an angel|a milestone}. # saw: Zachary carved {twin:an angel|a milestone}
+ [carving, milestone, angel, work, chisel, bench # thing: stone # is: fixed] {twin:An angel, with every feather wrong.|A milestone. She takes it for a very slow egg.} # saw: Zachary carved {twin:an angel|a milestone}
+ [cat, gate # thing: cat # is: fixed] It's the size of a hay wain, and {twin:asleep on Zachary's bench|glaring from outside the gate}. # saw: a cat was {twin:on the bench|shut outside the gate}
+ [nest, mud, lining # thing: nest # is: fixed] Nine hundred beakfuls of {twin:red clay|grey mud}, lined with other people's correspondence. # saw: the nest was {twin:red clay|grey mud}
+ [receipt, strip, paper # thing: paper # minor # is: fixed] Woven well in. It would have to be unpicked.
+ [eggs, egg, chicks, mouths # thing: egg # minor # is: fixed] Five. They are eggs or mouths, according to when she last looked.
+ [shed, roof, door, trestle # thing: shed # minor # is: fixed] She thinks it good of him to have built it round the nest.
+ [watch mason; talk mason # on] This is the day she got back. He climbs on a trestle, puts his nose close to her feathers, and breathes in. "Cloves," he says. "She's still got that tooth, then."
+ [wife, Lettie, woman # thing: woman # minor # is: fixed] She's just along the rafter, in the next room, about six weeks' flying.
+ [ask mason about carving/carve/making/what are you doing/what is he doing/work/stone # on] He leans back to blow the dust off, and you get a look. It's {twin:an angel|a milestone}. "Nearly done," he tells it. # saw: Zachary carved {twin:an angel|a milestone}
+ [tell mason about misses/misses you/misses him/loves you/loves him/waiting/go to her/go south # on] It reaches him as twittering. But he puts down the chisel, and goes and stands in the south doorway until it's too dark to work.
+ [ask mason about anything # on] You call down "{said}", and the swallow catches it in mid-air. She brings it back to you from the other end, tail first. The mason has heard only twittering.
+ [open mouth; open my mouth; open your mouth # on] She puts her whole head in, has a look round, and comes out disappointed. It has to be in words.
+ [sit eggs; lie eggs; hatch eggs # on] You lower yourself as if on to five soap bubbles. The swallow, who hasn't had an afternoon off since April, goes and looks at a pond.
+ [ask swallow about eggs/chicks/babies/children/mate/family # on] They are to have the round after her, as she had it from her mother. One of them already gets things backwards, and she has hopes of it.
+ [ask swallow about nest/lining/mud # on] She stands aside so that you can admire it. Anything that was too good to deliver only once has gone into the lining.
+ [take/steal/break carving # on] It's down there, where things are heavy. She has seen him spend a summer on one, and then it's taken away on a cart before it can hatch.
+ [feed cat; give anything to cat; manifest fish/cream/mouse # on] The cat accepts it as an instalment.
+ [manifest dog/terrier # on] The cat goes up the gatepost like a flag. The swallow flies through the {thing}'s ears twice, out of gratitude.
+ [listen mason; ask mason about Lettie/wife # on] It's September, and he's telling her a number of things, low and fast. She has remembered them as a noise that comes before flying.
+ [befriend mason # on] You pat the scalp. It's warm, and has been mistaken before now for somewhere to land.
+ [harm cat; shoo cat # on] It goes off behind the horizon, leaving its tail. The swallow has decided to name an egg after you.
+ [befriend cat # on] You feel yourself being remembered as a sort of cat.
+ [take/eat/break eggs; break/take nest # on] She comes at your eye, all two-thirds of an ounce. From in here it's like being charged by a scythe.
+ [sit/enter nest # on] It fits. You're turned over twice, and sat on.
+ [count eggs # on] Five. She makes it "some", and is never out.
+ [climb down; jump # on] There isn't any down. She has never stood on the floor, and thinks it's painted on.
+ [wings, wing, tail, throat # thing: wing # minor # is: fixed] Forty thousand miles on them, and they would go in an envelope.
+ [dust, chips, grindstone # thing: dust # minor # is: fixed] It comes up all day, and settles along the rafter. She thinks that it's what he sings.
+ [feed eggs; give anything to eggs # on] It goes down, and the mouth is open again, with no sign of having met you.
+ [heat/touch/listen eggs # on] Something inside has already turned to face south.
+ [mend nest; help swallow # on] You put in a thumbful. She waits until you're looking elsewhere, and does it again properly.
+ [wave mason; shout; throw anything at mason # on] The scalp tilts, and there's nearly a face. But she has never stayed for that part, and it tilts back.
+ [talk cat; ask cat about anything # on] It says the only thing that she has ever understood it to say, which is "Soon."
+ [ride swallow # on] She looks at you, and at her own back. She does words.
+ [tell swallow about apart/separated/thousand miles/don't live together # on] She looks along the rafter one way, and then the other. It's the same rafter. She is sorry for you.
+ [ask swallow about tired/journey/far/rest # on] It's just along there. She generally loses a third of her weight on the landing.
+ [no; say nothing to send/no message # on] She has another look, right at the back. That's what he says, and there's always something.
+ [thank swallow; praise swallow # on] She takes it, and asks with one eye who it's for.
+ [manifest mud/clay/straw/feather # on] She tests it with her beak, and is civil. It isn't from the place she goes to.
+ [manifest letter/pen/paper/envelope # on] You let it fall by the mason's hand. He looks at it for a long time, and uses it to level the bench.
+ [manifest map/globe/compass # on] She walks across it in four steps, and can't see what you have added.
+ [manifest birdhouse/nest box/cage/perch # on] It has only the one end. She can't think how anybody could live like that.
+ [manifest bell/collar # on] It's on the cat before it knows. For the first time, doom can be heard coming, and sounds rather silly.
+ [manifest seed/bread/crumbs/cake # on] Not you as well, says her eye. She takes it, and thanks you, and puts it with the rest.
+ [become egg/chick # on] Everything is warm and pink, and you have one idea, which is your mouth.
+ [become fly/gnat/moth # on] You have a short, clear view of how the messages are stored.
+ [become mason/Zachary # on] You feel that you'll go along the rafter very soon, as soon as you have finished this.
+ [anything mason # on] The chisel misses a stroke, and goes on. He has had things from this rafter before, and wears a paper hat in June.
+ [anything cat # on] One ear turns, like a sail coming about.
+ [anything nest # on] A crumb of mud falls. That was a morning's work, and she watches it all the way down.
+ [anything rafter # on] A thousand miles off, a lizard feels it, and moves over.
- -> DONE

=== trial ===
She opens her beak for it.
+ [Try "Dog bites man"]
    She packs it down her throat a word at a time, goes once round the world, and brings it up. "Man bites dog." # know: The swallow was given DOG BITES MAN, and delivered MAN BITES DOG.
+ [Try "One, two, three, four"]
    She is gone for a blink, and comes back smelling of oranges. "Four, three, two, one." # know: The swallow was given ONE TWO THREE FOUR, and delivered FOUR THREE TWO ONE.
+ [Try "I have no bread"]
    It makes a small lump going down. "Bread no have I," she tells the far end of the rafter, and waits to be thanked. # know: The swallow was given I HAVE NO BREAD, and delivered BREAD NO HAVE I.
- ->->

=== aloft ===
# spot: The Way South
{aloft == 1: {first_time("aloft"): Teradar is gone in four wingbeats. You pass over a country where they're burning the stubble, and one where they're burning the towns. A white city turns out on its roofs to ring bells at you. Then comes the sea, with one rock in it. The swallow is saying Lettie's address over to herself, when a falcon drops out of the sun.|Vineyards go under you, then a war, then the sea. The falcon is up.}}
- (here)
+ {not outflown} [Lose the falcon, so that she can think # obstacle: pursuit # against: falcon # answer: swallow # task: lose the falcon, high over the sea # try: become hen, kite, become swift # clue: lettie-home.height]
    {worked:
        ~ outflown = true
        The falcon drops behind. The swallow gets her breath, and delivers what she still has of the address, to you, the sea, and anybody. "{clue == "over":Birds over bed|Bed over birds}!" # noted: after Ombry and the swallow, the address ran {clue == "over":BIRDS OVER BED|BED OVER BIRDS}
    - else:
        {first_time("falcon"): The falcon takes you home to a ledge, where its children are told that they needn't finish you.|You are dropped over a small republic, and there's a speech.}
    }
    -> here
* {not has("carrying-lathom-road") and not has("planted-lathom-road")} [Wind up the way south, and keep it # also: take way/road/thread]
    It runs out of her breast like a thread, and she has plenty. You wind until you have the whole thousand miles: the bells, the salt, the being very tired and going on. Whoever was given this would remember having made the journey. # carry: lathom-road = the swallow's way south # admire: swallow
    -> here
* {not has("kept-nought-stone")} [Come down on the rock # also: go rock; land]
    -> halfway
+ [Turn back for the shed # also: go back/north]
    -> summer
+ [Fly on to winter # also: go south]
    -> winter

= halfway
{first_time("rock"): This is halfway, where every year she finds out how tired she is. The rock is crusted with salt and small wishbones. Something lives here on the ones who stop to think how far it is, and it has begun, softly, to count.|The thing on the rock has kept your place, and resumes counting.}
* [Fight it # fight: furlonging 2]
    -> nought
* [Think only of where your feet are # resist # risk: 1 memory]
    {worked:
        It counts to five hundred, and you're still just standing on a rock. It tries again with smaller numbers, and shrinks as they do.
        -> nought
    }
    You think of your feet, and of the stairs they go up at home, and the short one that they know to allow for. It's five hundred miles to that stair. You fly off with salt on your face. # feel: homesick
    -> here
* [Take off again at once]
    It calls the figure after you, to the yard.
    -> here

= nought
All that's left is a milestone that would go in an egg cup. It says HERE, and under that, 0. # keepsake: nought-stone
-> here

= things
+ [falcon, hawk # person: falcon] She has never seen it from the front, and lived. It's a hole in the sky with knees. # dread: falcon
+ [sea, water, salt # thing: sea # is: fixed] Eleven hours wide. She doesn't know that it's wet.
+ [rock, wishbones # thing: rock # is: fixed] White, though it isn't a white kind of rock.
+ [city, country, towns, roofs, bells, stubble, vineyards, war # thing: city # is: fixed] She rates them by the flies. The war was excellent.
+ [sun, sky # thing: sun # is: high] Kept on the left until dinner, and then on the right.
+ [way south, thread # thing: thread # minor # is: fixed] It goes in at her breastbone, and pulls.
+ [hide; dive; manifest cloud/fog/flock # on # solves] You take her down into the thick of the weather, where one speck is as good as another.
+ [manifest pigeon/meat/lure; feed falcon # on # solves] The falcon sees something fatter, and is a businesslike bird.
+ [attack/kick/punch/catch falcon # on] You swing at where it is, which is where it was. It goes by underneath with some of your hair. It will have to be lost, or given something better to do.
+ [protect/cover/help swallow # on] You get between her and the sun. She flies in your shadow, saying the address faster and faster, with the words all on top of each other.
+ {not outflown} [ask swallow about address/town/where # on] She gets as far as opening her beak, and looks up. She can't think with that thing behind her.
+ [examine down; look down # on] Your boots, a mile of nothing, and a ship the size of a caraway seed.
+ [ring/knock/play city # on] You clip one bell with your heel going over. They take it for a sign, and change the government.
+ [manifest bow/arrow/gun/sling/catapult # on # solves] The falcon has been over the war too, and knows {a_thing} when it sees one.
+ [become eagle # on # solves] Your shadow goes across the falcon, and it remembers something that it has left on a ledge.
+ [talk falcon; ask falcon about anything # on] It has one remark, and is saving it for when it's closer.
+ [sleep # on] She does it one half at a time. Your left side goes home to bed, while your right watches green fire break along a coast that has no name in your language. Then they change over. # soothe: frightened
+ [wave; wave city # on] A child on a salt barge waves back, and will mention it all her life.
+ [swim; drink sea # on] You take a sip in passing, as she does. It's no better than last year.
- -> DONE

=== winter ===
# spot: The Winter End
{winter == 1: {first_time("winter"): The rafter gets warm underfoot, and ends at a second nest, over a pair of shutters. The swallow has never noticed the town. She knows that there's a woman behind the slats, who puts out crumbs and smells of cloves, and she can't think why the man never comes down this end. On the sill she has laid out some straws.|Cloves, and a light behind the shutters. The straws are on the sill.}}
- (here)
+ [Count the straws # clue: lettie-reply.length # also: count straws]
    When the carrier gave her Lettie's answer she put down a straw for each word, so as to know when she was empty. There are {clue == "three":six|nine}. # noted: the swallow had {clue == "three":six|nine} words from Mr Ombry, by her straws
    -> here
+ [Give the swallow a message of your own # also: send/test message; test swallow; give message to swallow]
    -> trial ->
    -> here
* [Listen until the woman falls asleep # also: listen woman]
    {first_time("snore"): A chair creaks, and then stops. Under the shutters comes a smell of wet cobbles. She's dreaming of home, and has left it ajar.|She's dreaming of Teradar again.} # lead: teradar-abroad
    ** [Slip into her dream # door: teradar-abroad]
        You leave your wings on the sill.
        -> DONE
    ** [Let her sleep]
        -> here
+ [Walk along the rafter to summer # also: go back/north]
    -> summer
+ [Go up into the sky # also: fly]
    -> aloft

= things
+ [swallow, bird, her, feathers, beak # person: swallow] She is plumper at this end, and has a slight accent.
+ [straws, straw, sill # thing: straw # is: fixed] A neat row, that the wind has been told to leave alone. They could be counted.
+ [shutters, slats, light, window # thing: shutter # is: fixed] The swallow has never been in. She assumes that it's the back of the shed.
+ [woman, Lettie, wife # person: woman] A hand, at about eight in the morning.
+ [crumbs, cloves # thing: crumb] Swallows don't eat crumbs. For fifty-two years the family has been taking them away, to be polite.
+ [second nest, nest, mud # thing: nest # is: fixed] The same nest, as far as she's concerned, down to the {twin:red clay|grey mud}. # saw: the nest was {twin:red clay|grey mud}
+ [town, street # thing: town # minor # is: fixed] Some sort of stuff that the window is stuck in.
+ [open/enter/break shutters # on] You end up wedged in the slats. The swallow, who knows a good site when she sees one, starts bringing mud.
+ [knock shutters; talk woman; ask woman about answer/address # on] A broom comes out between the slats, and you're addressed in two languages.
+ [look through shutters; look in shutters; peek shutters; search shutters # on] You get the room in stripes: a stripe of lamp, a stripe of elbow, a stripe of table with two plates on it.
+ [tell woman about Zachary/husband/misses you/loves you/dying/sorry/coming # on] The chair stops creaking. "Is that the bird?" she says. "It's early." A hand comes through the slats, and feels all along the sill.
+ [ask woman about anything # on] She hears "{said}" as so much chirping, and pushes out another crumb. To talk to her you would have to wait until she's asleep.
+ [ask swallow about straws/straw # on] One for each word that the carrier gave her. She walks down the row, touching them, and then looks to see if you can count.
+ [add straws; put anything on straws; manifest straw # on] She goes down the row, and comes to yours. For a dreadful moment she thinks that there's a word still in her. Then she kicks it off the sill.
+ [smell crumbs/woman/shutters # on] Cloves, for a tooth. The swallow takes care to get some on her feathers before she leaves, without knowing why it's wanted.
+ [sit/enter second nest # on] It has the same dent as the other. You feel a draught from Teradar down one side.
+ [give letter/note/flowers to woman; manifest letter/note # on] You post the {thing} between the slats. There's a hunt for spectacles, a silence, and then, "That's not his writing. It's finished."
+ [take/move straws # on] She puts it back, and looks at you. That was somebody's word.
+ [eat crumbs # on] She is so relieved that she shows you where the rest are.
- -> DONE

=== things_everywhere ===
+ [swallow, bird, her, feathers, beak # person: swallow] Blue-black, with a throat like a drop of rust. It's a narrow throat. What goes in first must be a long way down.
+ [rafter, beam # thing: beam # is: fixed] Frost at one end and lizards at the other. She calls it the passage.
+ [talk swallow # on] She opens her beak and waits. She doesn't converse, she takes things.
+ [lizards, lizard, frost # thing: lizard # minor # is: fixed] The lizards start about two thirds of the way along. The frost has a try at them every year, and gets as far as the knot.
+ [ask swallow about live together/together/married/couple/same house # on] Of course they do. It's one roof, and she should know, being under it. She does think that they might have more meals at the same time.
+ [ask swallow about messages/message/carried/carry/deliver/post/job # on] Mostly weather, one way, and advice about vests, the other. She has no idea what any of it means, but some of it is warm going down.
+ [ask swallow about herself/who are you/your name/name/how old # on] She's the swallow. There has been one on this rafter for fifty-two years, and she sees no reason to suppose that it wasn't her.
+ [ask swallow about want/need/hungry/help/can I help; help # on] She looks at your mouth again. Failing that, a gnat.
+ [ask swallow about south/way/route/sea/winter/navigate/find your way # on] You go out of the door and keep on until it smells of cloves. She'll show you, if you don't mind the sky.
+ [tell swallow about dying/ill/dead/die # on] She has noticed that the scalp doesn't come in so often. She supposes that he has gone along to the other end at last.
+ [feed swallow # on] You hold out an empty finger. She only takes it if it's flying, so you would have to imagine her a gnat.
+ [ask swallow about Lettie/wife/woman/Zachary/mason # on] She thinks them a devoted couple. They each stand at their own end for hours, looking towards the other.
+ [ask swallow about answer/reply/words # on] That's been delivered, so it isn't in her any more. She kept count, at the winter end.
+ [ask swallow about address/town/where # on] She has a piece of it, but it only comes to her in the air.
+ [ask swallow about receipt/sleeper/pillow # on] She glances at the lining of the summer nest, and then, very hard, at something else.
+ [ask swallow about Ombry/carrier/savants # on] One smells of camel and bows. The others are a warm draught under the eaves. She takes from each and gives to the other.
+ [ask swallow about habit/backwards/order/mistake/wrong # on] She has never lost a word or added one. What else could anybody ask of a message?
+ [ask swallow about falcon/cat/danger # on] For a moment everything has hooks on.
+ [ask/tell swallow about anything; say anything # on] {&She gulps down "{said}", takes a turn round the sky, and brings it up tail first, too fast to follow. A plainer message would show you more.|"{said}" goes down her like a caterpillar, and comes back the other end foremost.}
+ [give fly/insect/worm to swallow; manifest fly/gnat/midge/insect # on] It's gone before you have finished thinking of the legs.
+ [give anything to swallow # on] She tries the {thing} in the nest, both ways up.
+ [befriend swallow # on] It's like stroking a watch. She puts up with it, as you may be weather.
+ [catch swallow; harm swallow # on] She's in another country, and then back, to see if you have finished.
+ [anything swallow # on] She takes it for a remark, and swallows it.
+ [become swallow/bird # on] All at once it's obvious that the world is one room, and that people make a fuss.
+ [become cat/falcon/hawk/owl # on] The whole memory goes behind the rafter, and stays there until you have stopped.
+ [manifest pan/saucepan # on] Both ends of the rafter go quiet.
+ [manifest anything # on] {&She considers the {thing} as lining.|She flies through where the {thing} is, never having been told about it.|}
+ [become anything # on] {&She checks {a_thing} for eaves.|She has flown over {a_thing} somewhere, and nods.|}
+ [sing # on] She sings it back, from the last note.
+ [smell # on] Stone dust in one nostril, cloves in the other.
+ [listen # on] A chisel, and a long way behind it, somebody telling it that it's doing that wrong.
+ [wait # on] It gets to be April.
+ [missing # on] {&She can't eat {a_thing} or build on that, so she has flown straight past.|No {thing}. It may be in the part of the house that's sea.}
- -> DONE

=== epilogue ===
{has("read-the-lining"): The nest in Lathom's shed came down in a gale, and the two notes blew away together. One said NEARLY DONE.}
-> DONE
