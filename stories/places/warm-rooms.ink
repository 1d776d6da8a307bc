# title: The Street of Warm Rooms
# colour: red
# blurb: what a sword remembers
# themes: war, home, grief
# common: candle, poker, blanket, needle, whetstone, coal
# oldest: months
# depth: 2
# quirk: whispering
# unseen: song, quilt, belt, bell, cock, stone, corner, gutters, narrows, slides, leads, chair, creeps, latch, thinner, kitchen, barley
# known: Daunt's scabbard is lined with sheepskin.
# known: The Yeos have never put anything on Daunt but oil of cloves.
# known: The smith who made Daunt stamped it with a hare.
INCLUDE ../realm.ink

/* picture
        |  _n___n___n___n___n_    _n___n___n___n____
  (O)===| | |  | |  | |  | |  \  / | |  | |  | |  | `--.._
        | |_|__|_|__|_|__|_|___\/__|_|__|_|__|_|__|_..--'
*/

VAR inside = false
VAR squeezed = false
VAR thawed = false

{visits:
- 0: The sword Daunt has no eyes. It remembers the people it has killed from the inside, as small warm rooms where it got out of the weather for a moment. It has kept them all, and you're standing in the street they make. Each door is two fingers wide. Every fire has just gone out.
- 1: Daunt has been along its street again, trying the doors.
- 2: One chimney in the sword's street is smoking. It stops as you look.
- 3: You lower your voice now, coming here, though you're alone.
}
The sky fits closely over the cobbles and the doorsteps. One door, newer than the rest, is buzzing.
-> street

=== street ===
# spot: The Street
- (here)
+ {not inside} [Get in at the door that buzzes # obstacle: crack # answer: sword, needle # task: get in at a door that a blade made # try: become mouse, crowbar, become smoke # clue: dilys-lie # also: enter/open door; enter/open buzzing door]
    {not worked:
        {first_time("stuck"):The door gives an inch. Somebody inside says "Oh," in a surprised voice, and you stop.|The whole house flinches from the {thing}. It has been got into before.}
        -> here
    }
    ~ inside = true
    {first_time("in"):The way in goes through wool, then linen. Nobody has died in this room yet. Daunt is keeping it aired, and has put away in it something that it felt once, and was afterwards told had not happened.|The room is still being kept aired.} <>
    {answer:
    - "squeeze": You are lying along a quilt, under two hands. "Is it me, Dad?" says a voice. "Do you know it's Dilys?" The big hand closes, gladly, and opens, and closes again. # noted: asked if he knew Dilys, the big hand closed gladly, twice
    - "alarm": You are hanging from a belt. An alarm bell starts, very near. Then something begins to slap you, hard and regular, like a leg, and the bell gets smaller and smaller. # noted: a leg kept slapping Daunt, and the alarm bell grew faint
    - else: You are hanging on two nails, and it has been quiet for hours. A cock crows. A small blistered hand takes you down, and there is sacking, and a stone. # noted: a cock crowed, and a blistered hand put Daunt in a sack
    }
    -> here
* {calling == "paladin" and not has("walked-own-alley")} [Turn down the alley you recognise]
    -> alley
+ [Walk down to the point # also: go point; go down]
    -> point
+ [Walk up to the hilt # also: go hilt; go up]
    -> hilt

= alley
It's your own sword's. They must have talked, in some inn, leaning in the same corner.
There are only three houses. You had good reasons for all of them, and you've been absolved. But nobody has absolved the sword, and it has been coming here every night and sweeping the steps. # fact: walked-own-alley
* [Take the broom # cost: 1 ego]
    You do all three, and the gutters. Somebody in the second house thanks you. You never knew that he had a stammer. When you've finished, something at your hip lets out a breath, and hangs lighter. # soothe: angry # fact: swept-own-alley
* [Say the reasons over]
    They're as good as ever. The broom waits until you've done, and goes on with the step. # feel: disheartened
- -> street.here

= things
+ [light/burn chimneys; light fire # on] You can't get an arm in at any of these. "There's one at the point whose door doesn't shut," says the street. "I left a bit of me in it."
- -> DONE

=== point ===
# spot: The Point
{first_time("point"):The street narrows until your shoulders brush both sides. This end always goes in first, and comes out last, so it has had the most time to think. It's bitterly cold. In the end wall is a window, thick with ice, and something has been scratched on the glass underneath.|The window at the point has iced over again.}
- (here)
+ {not thawed} [Clear the ice from the window # obstacle: cold # against: ice # snag: theirs, cramped # task: clear the ice from the window # try: fan, become dragon, torch # clue: daunt-oath.road]
    {not worked:
        {first_time("ice"):The cold ignores the {thing}, and feels you all over, carefully, looking for the way in.|Frost closes over the {thing}. The street leans nearer, hoping that this one will last.}
        -> here
    }
    ~ thawed = true
    {first_time("thaw"):The ice slides off in one piece. Daunt can't spell, so it has drawn what it wants: a stick figure with a sword, and one hand raised to swear. The middle has been rubbed out and done again until the glass is white.|Under the ice, the stick figure is swearing its oath.} <>
    {clue == "somebody":
        But a road leads out of the smear, with little legs going along it, to a row of foreign houses. # noted: in Daunt's drawing of the oath, legs went down a road to foreign houses
    - else:
        But it has drawn a ring round the whole business, pressing hard. There are foreign houses in the corner, and no road to them. # noted: in Daunt's drawing of the oath, nobody left the ring, and no road led to the houses
    }
    -> here
* {not has("lit-a-room")} [Imagine a fire in the last house # cost: 1 imagination # also: light fire; light/burn chimneys]
    You do it properly, with kindling. The crack of the door turns orange. A chair creaks, and a young man with a foreign accent says, "That's better."
    All the steel in the street creeps an inch towards the warmth. Then, with an effort that you feel in your teeth, Daunt stops, and stays outside. # fact: lit-a-room # soothe: disheartened
    -> here
+ [Go back up the street # also: go back; leave]
    -> street

= things
+ [window, glass, ice, frost, drawing, figure, ring # thing: window # is: fixed] {thawed:Daunt draws people as it finds them, with a small square in the chest.|Two hundred years of breath, frozen. It was all other people's.}
+ [scratches, scratch, marks # thing: drawing # minor # is: fixed] {thawed:Done with its own point, backwards, from inside.|White lines, a thumb deep in the ice. One might be an arm.}
+ [read scratches/window # on] {thawed:There are no letters. It has only ever been through one book, and that was in a breast pocket.|You get as far as something with legs. The ice will have to come off.}
+ [shiver # on] "That's it!" says the street. "That's what I do. What is it for?"
+ {has("lit-a-room")} [young man, man, soldier, him # person: soldier # minor] Through the crack you can see two stockinged feet, held out to the blaze. There's a hole in one heel.
+ {has("lit-a-room")} [talk young man; ask young man about anything # on] {&"Forgive, I have not much of your language," he says. "It is a good fire. You will tell my mother I am indoors?"|"In a little," he says. "When my feet come back."}
+ {has("lit-a-room")} [ask young man about name/who are you/happened/killed/hurt/ford/war # on] "I was holding the horses. We were told there would be talking, so I had taken off my boots."
+ {has("lit-a-room")} [fire, blaze # thing: fire # minor # is: fixed] The only one in the street that is going on to another log.
+ [ask Daunt about last house/who lives/young man/the last # on] "I was quite tired by then, and I stuck. He held on to me all night. Is that usual, on a first visit?"
+ [last house # thing: house # is: fixed] The newest. There's a piece of the street broken off in its door.
+ [breathe window; blow window; rub window; touch window # on # solves] You are the first warm thing that has ever stayed. It takes a long while, and you can feel the whole street trying not to crowd you.
+ [taste/lick window # on] You are there for some time.
+ [break window # on] It rings like an anvil. It has been tried by experts, from in front.
+ [write/draw window # on] You add a sun. After a moment, something gives it a small square in the chest.
+ [talk last house; knock last house # on] {has("lit-a-room"):"Come no nearer, please," says the young man. "You will let the warm out."|"Is it morning?" says a young man. "He said he'd get it out in the morning."}
- -> DONE

=== hilt ===
# spot: The Hilt
{first_time("hilt"):The street ends in a square, roofed by an enormous hand. This is all that Daunt knows of the Yeos: five generations of grip, one inside another. The Captain's thumb hangs low enough to reach. Two nails stick out of a wall. In the middle of the square stands a white house, with a sugar rose over the door.|The hand is still over the square, with its thumb down by the two nails.}
{first_time_if(has("superstitious"), "lifeline"): You look up and read the lifeline, before you can stop yourself. Then you spit three times.}
- (here)
* [Ask the Captain's hand about the oath # clue: daunt-oath.when # also: ask hand about oath/swear]
    ~ squeezed = true
    It can only do yes and no. You put your arms round the thumb, and ask if the oath is a thing to be done afterwards, when the fighting is over.
    The whole square closes on you, and lets go. {(clue == "after") != has("dilys-lie-is-squeeze"):You wait, but that is all.|Then it does it again.} # noted: asked if the oath is for after the fighting, the hand at the hilt gave {(clue == "after") != has("dilys-lie-is-squeeze"):one squeeze|two squeezes}
    You try another question, but it has gone slack. It had about one a day in it, at the end.
    -> here
* [Hang from the two nails # clue: daunt-poster.light # also: hang/climb/touch nails]
    You hang where Daunt hung, on the night of the burying. Steel can't tell one mourner from another, or how long it is between them. But it knows a flame.
    {(clue == "with a light") == has("dilys-lie-is-shed"):
        The latch lifts, and a small warmth slides along you, held at the height of a face. It goes. The latch lifts again, and the second one brings only cold air. # noted: on the nails, Daunt felt a flame with the first caller, and none with the second
    - else:
        The latch lifts, and somebody brings in only cold air. They go. The latch lifts again, and with the second a small warmth slides along you, held at the height of a face. # noted: on the nails, Daunt felt no flame with the first caller, and one with the second
    }
    -> here
+ [Go into the white house # also: enter white house]
    -> cake
+ [Go back down the street # also: go back; leave]
    -> street

= cake
{first_time("cake"):It's the Captain's wedding cake. Daunt went in with two hands on it, braced for the usual thing, and found currants. Everybody cheered, and afterwards they were all still there. It has worn the floor through with visiting. The back door smells of Varrow's ovens.|{has("carrying-yeo-cake") or has("planted-yeo-cake"):There is only icing, standing round a draught.|Currants. The floor has worn a little thinner.}} # lead: bakehouse
* {not has("carrying-yeo-cake") and not has("planted-yeo-cake")} [Cut out the good slice, and carry it off # also: take/cut cake/slice]
    It comes away with the cheer still in it, and the Captain's laugh, and everybody's face. It would do some good in a kitchen that you could think of, or a barley field. Behind you, Daunt goes in at the white door as usual, and comes out again, and tries it once more. # carry: yeo-cake = the slice of wedding cake
+ [Leave it as it is # also: leave; go back]
    You shut the door softly.
- -> hilt.here

= things
+ [hand, grip, hands, Captain # person: hand] The outermost is Dilys's, all blisters. It pulls and pulls. Then, late at night, it leaves off pulling and just holds on.
+ [thumb # thing: thumb # minor # is: fixed] As big as a bolster, with the nail bitten to the quick. The biting is all since the ford.
+ [lifeline, palm # thing: line # minor # is: fixed] Five of them, one behind another. Three stop short in the same place.
+ [sugar rose, rose # thing: rose # minor # is: fixed] One petal has a clean slice through it. Daunt has been sorry about that for years.
+ [take/eat sugar rose # on] "Please don't," says the street. "It's how I find the house."
+ [knock white house # on] "Come in!" shout sixty people.
+ [pull/take nails # on] They don't stir. Daunt has put its whole weight on those nails, and they are the only things that it has touched without going through.
+ [climb hand/thumb # on] You get up as far as the first joint. It is like climbing on to your father's knee, and you come down before you disgrace yourself.
+ [ask hand about Dilys/daughter/are you/Captain/hear me # on] {squeezed:The thumb tries. You can see the tendon trying.|The thumb stirs, and thinks better of it. It has one answer in it today, and is keeping that for the oath.}
+ [nails, wall # thing: nail # is: fixed] From the Yeos' woodshed. They are about as far apart as your armpits.
+ [white house, cake, slice, currants, icing # thing: cake # is: fixed] The only house in the street with a mat.
+ [square # thing: plaza # minor # is: fixed] Bound with wire, and dark with five people's sweat.
+ [befriend hand; shake/squeeze hand/thumb; touch hand/thumb; hug thumb # on] The great thumb moves over your hair, once, looking for a parting that it knows.
+ [tickle hand # on] The first Yeo, right at the centre, turns out to be ticklish. The square is not safe for some minutes.
+ [harm hand # on] It has been hit by professionals, and only takes a better hold.
+ [ask/tell hand about anything; talk hand # on] A tremor goes through it, that might be one or two or seven. {squeezed:It has had its say for today.|It is saving itself for the oath.}
+ [eat/taste white house # on] Marzipan, and under it a faint astonishment.
- -> DONE

=== things_everywhere ===
+ [Daunt, sword, street, steel # person: sword] You are standing in the groove. It runs dead straight, with a notch out of the skyline where the ford was.
+ [sky # thing: sky # is: fixed] {twin:Red velvet|Sheepskin}, a yard above the chimneys. Daunt has pulled it right up. # saw: the sky was lined with {twin:velvet|sheepskin}
+ [cobbles, ground # thing: cobblestone # is: fixed] They have been rubbed with {twin:mutton fat|oil of cloves}. # saw: the cobbles smelled of {twin:mutton fat|cloves}
+ [doorsteps, doorstep, steps, stamp # thing: doorstep # is: fixed] A little {twin:fish|hare} is stamped on each. # saw: the maker's mark was a {twin:fish|hare}
+ [doors, door, rooms, room, houses, house # thing: door # is: fixed] Some are at the front, and a good many at the back. Through each you can see red walls, very tidy, and a stopped clock.
+ [chimneys, chimney, fire, fires, rooftops # thing: chimney # minor # is: fixed] Still warm. They always are. Daunt thinks that it has been unlucky in its timing.
+ [clock, clocks # thing: clock # minor # is: fixed] One to a room, a little left of centre. Daunt has often heard them going, from the step.
+ [buzzing door, new door, newer door # thing: door # minor # is: fixed] The paint is still wet, and there's no smoke stain over the lintel. It hums like a tooth.
+ [listen buzzing door; touch/knock buzzing door # on] It isn't a voice. It's the noise that a blade makes when it has been set down on something that isn't true.
+ [hilt, point # thing: hilt # minor # is: fixed] Uphill is the end that people are fond of. Downhill is the other.
+ {calling == "paladin"} [broom, alley # thing: broom # minor # is: fixed] Worn to a stump, on three doorsteps.
+ [notch, skyline, rust # thing: notch # minor # is: fixed] Rust runs down from it. Daunt keeps going to it, like a tongue.
+ [Listen at the doors # on: listen; listen doors]
    {&Each room has the end of a thought left in it. "...only a stitch," says one. "...never shut the hens in." The next just says "Mam," and so do the next six.|"...the wrong hill," says a door.|"...he's only my age," says a door.|"...in a minute, when I've got my breath."}
+ [knock doors # on] The whole street rings with surprise. It had not known that you could do that first.
+ [count doors # on] Three hundred and twelve, and the last two hundred all built in one day.
+ [close/mend/sew doors; manifest bandage/stitches/thread # on] You draw one shut. It's neatly done, and about a year and a quarter late.
+ [talk Daunt # on] A shiver comes up through your soles. "Are you one of the rooms?" it says. "How did you get outside?"
+ [ask Daunt about oath/swear/shape/want # on] "I did a picture. It's at the cold end. I haven't seen it, is it like?"
+ [ask Daunt about Dilys/girl/lie # on] "The small hand? She said a thing, and it wasn't what I felt. It makes me itch. Do you get that?"
+ [ask Daunt about posted/woodshed/night/sentry/who put/who told # on] "Somebody warm. You're all warm. I was on the nails, if you'd like to try them."
+ [ask Daunt about Captain/Yeos/father # on] "He used to be so dry. Then after the ford he was always damp. Is that an illness?"
+ [ask Daunt about rooms/killed/dead/people/killing/ford # on] "I only looked in. They always had the fire going, and then it would be a bad moment. What do they do after I've left?"
+ [ask Daunt about buzz/buzzing/that door/new door # on] "There's nobody in that one. I keep a thing in it that the small hand says didn't happen. Would you go in and feel it, and tell me if it did?"
+ [ask Daunt about so small/so narrow/two fingers/small doors # on] "They're just my size. I had thought that it was considerate of them."
+ [ask Daunt about feel me/hear me/know I'm here # on] "You're the warm patch, about a third of the way down. Do you always thump like that?"
+ [sorry; apologise anything # on] You say it down the length of the street. "Is that what one says?" Daunt tries it on the nearest door, and then the next. It will be some time.
+ [ask Daunt about how many/number/count # on] "Three hundred and twelve. Is that a good many? How many have you been in?"
+ [ask Daunt about who lives/who lived/who were they/who are they/their names/whose house # on] "There's the one who'd had onions, and the one with the locket, and the one who was laughing. Do they have other ways of telling each other apart?"
+ [ask Daunt about the first/first one/first time/favourite/favorite/oldest # on] "The first was at the top, on the left. I thought that I'd been put back in the forge. I've never been so happy, and then it began going down."
+ [ask Daunt about fires/go out/went out/gone out # on] "I think it's the draught. I do try to pull the door to behind me, but I'm the wrong shape."
+ [tell Daunt about were people/are people/they died/they die/they're dead/they are dead/you killed/you kill/death # on] "And they don't light it again? After?" You tell it. "Not any of them?" it says. All down the street, the metal ticks.
+ [tell Daunt about murderer/monster/evil/killer/wicked/hate you; insult Daunt; accuse Daunt # on] "Several of them said that. I took it for the name of the house."
+ [tell Daunt about not your fault/only a sword/just a sword/didn't know/forgive you # on] "The hand did the pushing. But I was so glad to get in, you see. Does that go on the hand as well?"
+ [tell Daunt about never again/stop killing/don't kill/no more/retire/stay sheathed/stay in # on] "I'm holding on to the lining as hard as I can. Is that what you do, when you don't want to get up?"
+ [ask Daunt about who are you/what are you/where am I/this place/this street # on] "I'm Daunt. It's written on me, I'm told. This is everywhere that I've been. Where do you keep yours?"
+ [ask Daunt about eyes/see/blind/look like/dark # on] "I've been through one. It didn't seem to help. What do they do, when they're left alone?"
+ [ask Daunt about sky/scabbard/sheath/lining # on] "It's the only thing that I've been in that was just the same afterwards."
+ [ask Daunt about help/can I help/you need; help # on] "Could you go down to the cold end and breathe? I can't, and I've left something under the ice."
+ [ask Daunt about like it/enjoy/feel like/what is it like/what's it like # on] "You know when you come in out of sleet, and somebody has kept your dinner? Do you? I had it from one of the rooms."
+ [tell Daunt about I'm alive/not a room/I'm a person/my name/psychonaut/don't hurt me/kill me/stab me # on] "Oh, I wouldn't. Only would you mind not standing quite so much in front?"
+ [thank Daunt; praise Daunt # on] "Nobody has said that. Is it the one that comes after 'please'? I get a lot of 'please'."
+ [ask Daunt about cake/wedding/white # on] "That one was pleased to see me. I've often wondered what I did differently."
+ [ask/tell Daunt about anything; say anything # on] {&"Whereabouts in you is '{said}'?" says the street. "Would I have passed it?"|"I don't think that I've been through '{said}'. I know about the rooms, and the Captain, and a cake. Would any of those do?"|"Is '{said}' one of the soft parts?"}
+ [befriend Daunt; forgive Daunt; pet cobbles # on] You lay your cheek on the steel. It keeps its edge turned away with great care, like somebody carrying a ladder through a shop.
+ [harm Daunt # on] It parries, and is mortified.
+ [clean/oil/polish cobbles; clean notch; manifest oil # on] It comes up bright, and shows you your own chest, with a place marked.
+ [manifest whetstone/grindstone/file # on] Every shutter in the street closes. "Must you?" it says.
+ [manifest blanket/coat/scarf/quilt # on] You spread the {thing} on the cobbles. "Oh," says the street. "You can be warm without going in anybody?"
+ [manifest flowers/wreath # on] You leave them on a step. By the time you look back they've been cut, very short, out of nervousness.
+ [manifest shield/armour # on] The street brightens. "I like those. One just knocks, and goes home."
+ [become sword/knife/dagger/needle # on] At once you are dreadfully cold, and every door looks so inviting.
+ [touch/pull sky; examine up # on] You can just reach the {twin:velvet|fleece}. Something tugs it back. # saw: the sky was lined with {twin:velvet|sheepskin}
+ [smell # on] {twin:Mutton fat|Cloves}, and pennies. # saw: the cobbles smelled of {twin:mutton fat|cloves}
+ [shout; sing # on] The street takes up the note, and holds it long after you would like it to stop.
+ [cry # on] You wipe your eyes before anything can drip. It's a steel street, and it has enough to bear.
+ [pray # on] You do one for each door, until you see how many there are. Then you do one for the street.
+ [wait; sit # on] The place where you are grows slightly warm. The houses on either side edge up to it.
+ [anything Daunt # on] "Was that '{said}'?" it asks. "Nobody has had time, before."
+ [missing # on] {&Daunt has never been through {a_thing}, and so has not heard of one.|If there was {a_thing}, it was on the outside of somebody.}
+ [manifest anything # on] {&The street feels the {thing} over, shyly, for a way in.|"Who lives in the {thing}?" whispers the street.|}
+ [become anything # on] {&"I've never visited {a_thing}," says the street, and then, "Not that I would."|}
+ [groove, gutter, edge, blade # thing: gutter # minor # is: fixed] Very well drained. You try not to admire it.
+ [shutters, shutter, keyhole, hearth, embers # thing: shutter # minor # is: fixed] Inside, something is always just settling in the grate.
+ [look through doors; look in doors # on] Somebody has got up from supper in there, meaning to be straight back.
+ [talk doors; sorry doors # on] "No, no, my fault," says the nearest. "I was in the way."
+ [kick/break doors # on] "Oh, not like that," says the street, pained. "You just lean, and turn a little."
+ [write doors; paint doors # on] You put a name on one, at a guess. "Do they all have those?" it says. It is quiet for a long while.
+ [climb chimneys # on] From up here you can see both edges. You come down by the exact middle.
+ [blow/stoke chimneys; touch chimneys # on] A little glow comes, and says "Who's there?" and goes.
+ [sit doorsteps; lie # on] You can feel the last of the warmth going out of the step, and the street politely not taking yours.
+ [clean doorsteps # on] They have been done already. It goes round every night, and never gets the red out of the corners.
+ [touch groove; taste cobbles; taste groove # on] You feel nothing at all, and then a thin bright line. "Sorry," it says. "Was that a door?"
+ [mend/touch notch # on] "Leave that," says the street. "It's the only place where somebody's been into me."
+ [ask Daunt about cold/warm/warmth/weather # on] "Is it always so draughty, between people? How do you stand it?"
+ [ask Daunt about sorry/guilty/regret/fault/blame/murder # on] "I do get a sort of a rust. It comes from the inside. Is that the one you mean?"
+ [ask Daunt about name/smith/forged/maker/age # on] "It was lovely and hot, and somebody kept hitting me. Is that how you were begun?"
+ [ask Daunt about lonely/alone/friend/happy # on] "I've met ever so many people. Does it count, if it's only the once?"
+ [ask Daunt about pain/hurt/blood/scream # on] "They do take hold of me, quite often. I had thought that it was so I'd stay."
+ [manifest scabbard/sheath # on] A second sky slides over the first. "Oh, that's snug," it says. "Could it be the kind that sticks?"
+ [manifest tea/soup/bath/cocoa/hot water bottle # on] The street steams up from end to end. "It's like somebody," it whispers, "and it doesn't mind."
+ [manifest forge/anvil/hammer/plough # on] "Would I be something else after?" it says. "Do fields go out, when you visit them?"
+ [manifest doorbell/knocker/mat/key # on] "And they say whether you can come in?" It thinks. "What if they had all said no?"
+ [manifest cat/dog/puppy/kitten/lamb/baby # on] "Take it away, please," says the street, holding very still. "It's so warm. Quickly, please."
+ [manifest matches/match/tinderbox/candle/lantern/torch/firewood/coal # on] Every door in the street turns to the {thing}. "There's one at the cold end who has been asking," it whispers. "The last house. I wouldn't come in."
+ [manifest eyes/eye/spectacles/mirror # on] The street looks at itself, from end to end, for about a second. "Oh," it says. "Is that what red is? Could you take them off now?"
+ [manifest gravestone/headstone/coffin/grave/cross # on] "Is that another kind of house?" It feels all round the {thing}. "There's no door. Oh, that's much better."
+ [become stove/oven/sun/candle # on] The whole street stands round you, at a distance, with its doors held out. It doesn't come a step nearer. You can hear what that costs.
+ [cut me; bleed; stab me # on] "No, thank you," says the street, turning every edge to the wall. "No, really. I've just had somebody."
+ [manifest magnet/lodestone # on] All the houses lean. "Who is that?" it says. "I don't even like them."
+ [manifest cheese/bread/butter/apple/ham # on] It falls in two. "Nobody home!" says the street, delighted. "Is there another?"
+ [become ghost/corpse/soldier # on] A door opens for you, hopefully. It's just your size.
+ [become scabbard/sheath/sheep # on] The whole street tries to back into you, with its eyes shut, if it had any.
+ [become smith/blacksmith # on] "Mother?" it says. "What did you mean me for?"
+ [anything doors # on] The door winces, and somebody behind it loses their place again.
+ [anything cobbles # on] A thin note runs off to the far end of the street, and doesn't come back.
+ [anything sky # on] It is pulled a little tighter. Daunt doesn't want to be got out today.
+ [anything doorsteps # on] Nobody has ever stopped on the step before. The street has no idea what comes next.
- -> DONE

=== epilogue ===
{has("swept-own-alley"): Your own sword has been easier in its scabbard since you did its steps. You have not given it a fourth.}
{has("lit-a-room"): Over the border, a woman dreams every winter that her son has got a fire going, wherever he is.}
-> DONE
