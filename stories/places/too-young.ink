# title: Too Young to Remember
# colour: rose
# blurb: Imogen Ireton's fall, as she has always been told it
# themes: childhood, gossip
# common: basket, sheet, ladder, bonnet, cabbage, apron
# people: baby, mother, brother
# unseen: low, sergeant
# oldest: decades
# mood: impossible
# quirk: boastful
INCLUDE ../realm.ink

/* picture
        |[] []|      ' '
        |[] []|      \o/
        |[] []|       U           o/
  ______|_|_|_|_____\___/________/_\______
*/

VAR landed = false

{visits:
- 0:
    A baby is falling from the sixth floor of a one-storey cottage. She has the face of a woman of fifty.
    "Imogen Ireton," she says, going by. "I'm told I didn't even cry. You look lost. The market's that way, I can see it from here." # lead: market
    She has all this from her mother, who adds a floor every few years.
    "'My baby!' I screamed," says her mother, comfortably.
- 1:
    Two babies are falling tonight, and one has a moustache.
    "My brother's been saying that it happened to him," says Imogen. "At my own table." They are both steering for the same laundry basket, with their elbows out.
- 2:
    An empty nightgown is falling from the seventh floor.
    "I've been to look at the parish register," it says. "It seems this was the year before I was born. But I remember it so clearly."
    The sleeves have started to go limp.
- else:
    {has("first-imogen"):Imogen is falling again. "Somebody has to," she says. "It's all she's got."|{has("vouched-for-imogen"):"Here's my witness," says Imogen, going by.|"Eighth floor now," says Imogen. "There's snow on the sill."}}
}
-> street

=== street ===
# spot: The Street
- (here)
* {not landed and visits != 1 and visits != 2} [Catch her # skill: athletics 10 # also: catch/save Imogen; hold out arms]
    ~ landed = true
    {worked:
        You take her low down, on the run. "'And then a total stranger,' I said," says her mother, trying it over, "'ever so good-looking.'" You're in it for life, and it suits you. # soothe: disheartened
    - else:
        She goes through your arms and into a laundry basket. "'And some great fool,' I said, 'stood there clapping.'" It gets a laugh. It'll be kept in.
    }
    -> here
* {not landed and visits != 1 and visits != 2} [Ask her mother to get to the end # also: ask mother/Imogen about get to the end/and then/what happened next/then what/go on/finish/hurry up/how does it end]
    ~ landed = true
    "'Plump in the washing,' I said, 'and off it went on the cart.'" Imogen lands in a basket, and the cart starts for the wash-house. Its horse has never been mentioned, so the shafts walk by themselves. # lead: wash-house
    ** [Jump on the cart # door: wash-house # also: ride/enter/climb cart]
        "I'm told I was very nearly starched," says Imogen, moving up.
        -> DONE
    ** [Wave her off # also: wave; wave Imogen; say goodbye]
        -> here
* {not landed and visits == 1} [Move the basket under Imogen # also: move basket; catch/save Imogen]
    ~ landed = true
    Her brother hits the cobbles, bounces, and is suddenly six years old and watching from the step. "That's right," he says. "I had a bun. I dropped it, and nobody cared." He points out the way to Varrow's, in case you'd like to get him another. # lead: bakehouse
    -> here
* {not landed and visits == 1} [Ask their mother which it was # also: ask mother about which/who fell/telling the truth]
    ~ landed = true
    "'One of the children,' I said." She has had twelve. Ten more windows open, and you run for the basket, and are kept very busy. Someone lets you keep a sheet. # give: sheet
    -> here
* {not landed and visits == 2} [Tell her that you saw it yourself # cost: 1 ego # also: tell Imogen about I saw it/I saw you/I was there/witness; tell Imogen about believe/it happened]
    ~ landed = true
    You did, twice. Feet come out of the nightgown. "There," says Imogen. "A witness." And now that you think of it, you had a fall yourself at that age, into some washing. It's as clear as day. # gain: 1 memory # fact: vouched-for-imogen
    -> here
* {not landed and visits == 2} [Ask her mother who fell]
    ~ landed = true
    "It was the first Imogen," says her mother, with no "I said" on it. The cottage comes down to one storey. There is a low window, a stone step, and no basket.
    "I liked it better with you in," she tells the nightgown. "You always got up." # fact: first-imogen
    -> here
+ [Look inside the cottage # also: enter/go cottage; open door]
    -> indoors

=== indoors ===
# spot: Behind the Window
{
- first_time("indoors"): Her mother always tells it from the street, so the cottage is one brick thick. Behind it you find the only thing here that Imogen saw for herself: a bit of table leg, very close, with a ladybird on it.
- has("first-imogen"): The ladybird is still here. That much happened to her.
- else: The ladybird has got a little further up the table leg.
}
- (here)
* {not has("imogens-ladybird")} [Take the ladybird out to her # also: take ladybird; give ladybird to Imogen]
    It's so real that it makes a dent in the street. "That's not part of it," says Imogen. "Nobody's ever told me that." She goes on looking. "It tasted horrible," she says, with wonder. # fact: imogens-ladybird # soothe: hopeless
    -> street
* [Lean out of the window # also: jump; jump window; look out window; climb window]
    {first_time("lean"):The sill is two feet off the floor, and the street is seventy feet below. You are told that you didn't even cry.|You go over again. You're told that you were sick on a sergeant.}
    -> street
+ [Go round to the front # also: leave]
    -> street

= things
+ [ladybird, beetle, ladybug, spots, wing # thing: ladybird # is: fixed] {has("imogens-ladybird"):It has come back to its place, a little damp.|Seven spots, one chipped. A bit of wing is sticking out at the back. Nobody would ever have thought to tell her that.}
+ [table leg, table, leg # thing: table # is: fixed] It goes up out of sight, like an oak. There are two tooth marks in it, side by side.
+ [touch/pet ladybird; anything ladybird # on] It walks on to your finger. You can feel all six feet, one at a time, with nobody saying so.
+ [talk ladybird; say fly away home # on] It doesn't say anything, and nobody says that it said.
+ [harm ladybird # on] Your thumb is over it. Then she would have nothing but what she's been told, and you put the thumb away.
+ [climb table leg; look under table; examine up # on] A foot above the floor it goes out of focus. She couldn't lift her head that far yet.
+ [touch/bite/taste table leg # on] Beeswax, and a splinter. It's the first thing here that hasn't been polished by telling.
+ [eat/taste ladybird # on] Somebody has tried that already. It gives you a look.
- -> DONE

=== things_everywhere ===
+ [Imogen, Imogen Ireton, baby, babies, her # person: baby] {visits == 2 and not has("vouched-for-imogen"):There's a dent in the bonnet where the face goes.|She sees herself from across the street, where her mother was standing. She has never had a look at the back.}
+ [mother, Mrs Ireton # person: woman] {told():She has put down the cup. Without the story she is a small woman of eighty, standing near a step.|She has her hands clasped in horror, and a cup of tea somewhere in among them. She leaves gaps for people to gasp in.}
+ {visits == 1} [brother, moustache, him # person: baby] {landed:Six years old, or fifty-six, according to who is looking. He has jam on his moustache.|He's a corn factor, in a binder and bootees. He has brought a written statement.}
+ {visits == 1} [statement # thing: document # minor # is: fixed] "On or about the day in question I was proceeding downwards." It's witnessed by his wife.
+ {visits == 1} [read statement # on] It runs to four pages, and has him falling a floor further than she did.
+ {visits == 1 and not landed} [catch/save/take brother # on] He draws in his feet. "The basket or nothing," he says. "I won't have it said that I settled."
+ {visits == 1} [manifest bun/cake; give bun/cake/food to brother # on] The brother holds the {thing} in both hands. "It had more sugar on," he says, and his moustache trembles.
+ {visits == 1} [manifest basket # on] One each. They both look at it with dislike, and go on wanting the first.
+ {visits >= 2} [register, parish register # thing: book # minor # is: fixed] She copied out the line. It says Imogen Ireton, quite plainly, and it's on the wrong page, in the part at the back.
+ [nightgown, gown, sleeves, bonnet # thing: nightgown # minor # is: fixed] "'Hand smocked,' I said, 'and not a mark on it.'" It was a little large for Imogen. It had been let down once already.
+ [cottage, house, floors, storey, door, brick # thing: cottage # minor # is: fixed] {told():One storey. You could put your hand on the gutter.|The ground floor has moss on it. The rest get newer as they go up, and the top one was added at Christmas, for a deaf uncle.}
+ [window, windows, sill # thing: window # minor # is: fixed] They are all the same window. The bottom one has bars on it, put in very well, too late.
+ [basket, laundry basket, washing, laundry, sheets # thing: basket # minor # is: fixed] {told():There is no basket. It's indoors, with the wet things in it, waiting to be brought out.|It's brighter than the rest of the street, and casts no shadow. It doesn't seem to have been in the story from the start.}
+ [step, stone step # thing: step # minor # is: fixed] It never comes into the telling. It has been scrubbed so often that it's hollow.
+ [street, cobbles, crowd, neighbours # thing: street # minor # is: fixed] "'The whole street came out,' I said." It has: houses, pump and all, a yard forward.
+ [cart, shafts # thing: cart # minor # is: fixed] {landed:It has had its line, or missed it, and is being backed round the corner for next time.|It waits round the corner for its line.}
+ [horse # thing: horse # minor # is: fixed] There's a collar, at about the right height.
+ [face # thing: face # minor # is: fixed] Reading glasses, and a line between the brows from adding up. It's the only one that she has to hand.
// Once her mother has said who fell, nobody goes back to the performance that night.
+ {told()} [talk mother; ask mother about anything; anything mother # on] {&"I don't know how it goes from here," she says. "I've never told it this way."|"It was such a nice day," she says. "I'd opened it to air."}
+ {told()} [ask mother about first Imogen/first/Imogen/baby/fall/happened/story/sister/die/died/dead # on] "Ten months. She'd just learned to pull herself up. It wasn't any height at all, that's what I can't get over."
+ {told()} [ask mother about name/same name/why/floors/basket/lie # on] "We had the name, and the gown. And this one would keep asking for a story."
+ {told()} [comfort mother; sorry; forgive mother; tell mother about sorry/not your fault/accident # on] "They all said that." She lets you have her arm, though. It's shaking from fifty years of holding a cup level.
+ {told()} [tell mother about your fault/careless/blame/neglect/terrible mother/bad mother; harm mother # on] "Yes," she says. "Thank you. Nobody ever would."
+ {told()} [talk Imogen; ask Imogen about anything; anything Imogen # on] "So I'm the one who didn't," says the nightgown. "I haven't been told how I feel about that. I shall have to wait and see."
+ {told()} [manifest anything; become anything # on] Her mother looks at the {thing}, and doesn't put it in.
+ {told()} [count/climb cottage; go up; examine up; wait; shout # on] There's a gutter, and then ordinary sky. Nothing is coming down.
+ {landed and not told()} [talk Imogen; ask Imogen about hurt/all right/ok/how are you/landing # on] "Not a scratch, I'm told. It's always a little flat, afterwards. Mother generally goes on to my tonsils."
+ {landed and not told()} [examine up; wait # on] The top window is being got ready for next time. Somebody is plumping the curtain.
+ {landed and not told()} [drop Imogen; put Imogen down; catch/save Imogen; follow Imogen # on] "No, I've been," says Imogen. "It's only the once a night, unless there's company."
+ {not landed} [talk Imogen # on] "You'll have heard about me," she says, going by. "I'm the one who fell. I find it breaks the ice."
+ [talk mother # on] "'Good morning,' I said, little knowing."
+ {not told()} [ask Imogen about fall/falling/remember/happened # on] "As if it were yesterday. My little legs going. The look on my face." You ask how she saw her face. "I'm told I was very observant."
+ [ask Imogen about afraid/scared/frightened/cry # on] "I'm told not." {landed:She straightens her bonnet.|She goes past two windows.} "I didn't at Father's funeral, either. Well, one has a reputation."
+ [ask Imogen about name/who/job/life/work # on] "I do the accounts at the tannery. Nothing has happened to me since, but then it hasn't needed to."
+ [ask Imogen about your mother/her mother # on] "She tells it beautifully. She always takes hold of my wrist for the end. Quite hard, actually."
+ [ask Imogen about brother # on] "He had the croup. It's a perfectly good story, if he'd only work at it."
+ [ask Imogen about floors/storey/cottage/height # on] "It does look lower when I go by in the daytime. But everything does, when you've grown."
+ {not told()} [ask Imogen about register/born/lie/false/true/untrue # on] "Then why am I no good on ladders? Answer me that."
+ [ask Imogen about ladybird # on] {has("imogens-ladybird"):"I haven't told Mother. She'd make it a stag beetle."|"There's no ladybird. I'd have been told."}
+ {not landed} [ask Imogen about hurt/all right/alright/ok/okay/how are you # on] "Perfectly, thank you. I'm told I was a little windy."
+ [ask Imogen about how old/age/your face/fifty # on] "Ten months. Fifty in August. One doesn't get a new face out just for this."
+ {not landed} [ask Imogen about how long/been falling/how often/every night/how many times # on] "It was over in a flash, I'm told. With interruptions, about an hour and ten."
+ {not landed} [ask Imogen about land/landing/hit the ground/the bottom/survive/die/what happens # on] "Oh, I mustn't spoil it. Ask Mother to get to the end. There's a basket in it, but act surprised."
+ [ask Imogen about how did you fall/how did she fall/pushed/dropped/window/why did you fall # on] "I was reaching for a sunbeam. It used to be a wasp, but the vicar preferred a sunbeam."
+ {not landed} [ask Imogen about help/can I help/catch you/you want/you need/save you; help # on] "You could try catching me. People do like to be given something to do. Bend your knees."
+ [ask Imogen about really remember/own memory/yourself/first memory/too young/anything else # on] "I remember all of it. I remember it word for word." She frowns. "There's something round the back, but it doesn't go anywhere."
+ [ask Imogen about father/family/married/husband/children # on] "There was a Mr Tapp, who was keen. But he'd been run over as a child, and we should only have competed."
+ [ask Imogen about feel like/what is it like/what's it like/fun/enjoy # on] "Like a little snowflake. Or a sack of suet, if it's Uncle telling it."
+ [tell Imogen about stupid/ugly/silly/boring/ridiculous; insult Imogen # on] "Well, I was dropped," says Imogen, with dignity.
+ {not told()} [tell mother/Imogen about terrible/awful/terrible mother/bad mother/awful mother; tell mother about ashamed/how could you; insult mother # on] "'A wonderful mother,' they said," says Mrs Ireton. "The coro... the doctor said it. Everybody said."
+ {not landed} [ask mother about catch her/do something/help her/save her/just standing/why didn't you # on] "'I ran,' I said. 'I have never run so.'" Her feet are side by side on the cobbles. "'It was only four steps,' I said."
+ {not told()} [ask mother about how many times/tell it/telling/keep telling/every year/again # on] "'Oh, you don't want that old thing again,' I said. 'We do,' they said." Nobody has said so for some years.
+ {not told()} [sorry # on] "'What for?' I said. 'Nobody's dead,' I said."
+ {not landed} [drop/ignore/let Imogen; step aside # on] You put your hands behind you. It makes no odds: she can't land until her mother gets there, and her mother has remembered something about a hat.
+ [knock; knock cottage # on] "'And then came a knock,' I said." She waits. "No, that's later. That's the neighbour, with the black... no. There wasn't a knock."
+ [ask Imogen about anything # on] {&"I haven't been told what I think about '{said}'. I'm better on the fall."|"Mother, does '{said}' come into it?" "'Not at that age,' I said."}
+ {not told()} [ask mother about fall/happened/story/baby/Imogen # on] "'I only turned my back to do the grate,' I said. 'I only turned my back.' 'Nobody's blaming you,' they said. 'No,' I said, 'why should they, when she's as right as rain?'"
+ {not told()} [ask mother about floors/storey/cottage/height/why # on] "'The higher it is,' I said, 'the longer she's in the air.'"
+ {not told()} [ask mother about basket/washing # on] "'I'd been going to put it there,' I said." She hears that. "'I'd put it there,' I said."
+ [ask mother about step/bars # on] {has("first-imogen"):"I do it every morning," she says. "It came off the first time. I know that."|"'And a sergeant fainted,' I said," says her mother, rather loudly.}
+ {not told()} [ask mother about name/who/father/husband # on] "'Mrs Ireton,' the doctor said, 'you're a marvel.' Their father never would stay in the room for it."
+ [ask mother about anything # on] {&"Somebody did bring up '{said}'. 'Never mind that,' I said, 'my child is in the air!'"|"There's no '{said}' in it, dear. There's the window, and the basket, and what I said."}
+ {visits == 1} [speak brother; ask brother about anything # on] {landed:"I reserve my position," says the brother. "I was certainly near something that fell."|"I put it to you that she has no scar, whereas I have a flat bit. Feel it. No, I insist."}
+ [comfort mother # on] She pats you off without losing her place. Her back is as hard as a door.
+ [comfort/kiss/touch Imogen # on] {landed:"I'm told I hated that," she says, and holds still for more.|You get a bit of her as she passes. "I'm told I hated that," she says, and slows down for more.}
+ [harm Imogen/mother # on] "'And then a madman,' I said." There's a gasp from all the Christmases. She looks at you with real gratitude.
+ [climb cottage; go up # on] At the third floor it's only "and so on", and there's nothing to put your foot in.
+ [count cottage # on] {visits < 2:Six|Seven or eight}. Her mother sees you counting, and {visits < 2:it's seven|puts on an attic}.
+ [search basket; look under basket # on] You go down through the sheets, looking for the bottom. Your knuckles meet stone.
+ [sit/enter/lie basket # on] It's the softest thing that anybody ever thought of. She has had fifty years to think.
+ [sit/clean/touch step # on] "Not there, dear," says her mother, in an ordinary voice.
+ [clap; laugh # on] "Not yet," says Imogen. "She'll leave you a gap."
+ [shout # on] "'I was the one who screamed,' I said," says her mother, and you find that she was.
+ [examine up # on] Bootees, getting larger.
+ [wait # on] Her mother has gone back to explain who was living next door at the time. Imogen treads air.
+ [smell # on] Sherry and cold goose. It's generally told after dinner.
+ [listen # on] Behind the sky, eleven relations are not interrupting.
+ [give anything to Imogen # on] "Did I have {a_thing}?" "'Clutched in her tiny fist,' I said." "So I did."
+ [manifest mattress/net/cushion/pillow/trampoline # on] Her mother looks at it for some time. "We had one of those," she says. "It was just inside the door."
+ [manifest ladder/rope # on] It reaches nicely. Her mother adds a floor.
+ [manifest anything # on] {&"'And {a_thing},' I said, 'if you please!'" By next year it will be two.|Her mother tries the {thing} in one or two places in the sentence, and decides that it slows things down.}
+ [become Imogen # on] You feel the wind in your bonnet, in the third person.
+ [become bird/eagle # on] "'Snatched by a great bird,' I said." She wavers. "No. They'd never believe it."
+ [become anything # on] {&"'Even the {thing} wept,' I said." You do.|"I don't remember {a_thing}," says Imogen. Her mother clears her throat. "Oh, that {thing}."}
+ [anything Imogen # on] "I'm told I took that very well."
+ [anything mother # on] "'Do you mind,' I said, 'I'm coming to the best part.'"
+ [missing # on] {&Her mother has never mentioned {a_thing}.|There used to be {a_thing} in it, but it never got a laugh.}
+ [tea, cup, teacup # thing: cup of tea # minor # is: fixed] She has never spilt a drop, in any version. It rattles in the saucer at one place, always the same.
+ [bootees, bootee # thing: bootee # minor # is: fixed] "'One came off,' I said, 'and was found in the next parish.'"
+ [roof, chimney # thing: roof # minor # is: high, fixed] The original thatch. It's lifted off whenever there is a floor to go in.
+ [take/drink tea # on] It's stone cold. It was poured just before.
+ [gasp; scream mother # on] You put it in the right gap. Her mother gives you a little nod, and will ask you again.
+ [wave; wave Imogen # on] She waves back. "'Waving,' I said, 'like royalty.'"
+ [close/lock window; mend window # on] You shut it, and try the catch. Her mother has stopped with her mouth open. "It's as easy as that," she says, and then goes on from "screamed".
+ {not landed} [fly; follow Imogen # on] You keep her company for a floor or two. "It's mostly waiting," she says.
+ [tell Imogen about hold on/look out/careful/got you/don't worry # on] "Oh, I'm perfectly all right. I've heard the end."
+ {not told()} [tell mother about liar/exaggerating/impossible/one storey/nonsense/lying/made it up; stop lying # on] "'Were you there?' I said. 'No,' they said. 'Well, then,' I said."
+ [tell mother about your fault/careless/blame/neglect # on] The cup rattles. "'And the sun was shining,' I said," she says, and has to go back and take it again.
+ [ask Imogen about market/way/lost/directions/view # on] {landed:"I've no idea, from down here."|"Left at the pump, and past the, no, it's gone behind the gutter. Ask me next time down."}
+ [praise Imogen; tell Imogen about brave # on] "So I'm told," she says, and goes pink to the bonnet strings.
+ {not landed} [stop mother # on] She stops. Imogen hangs at the third floor, with nothing to go on, and looks at you until you say, "And then?"
+ {not landed} [manifest parachute/umbrella/balloon/wings # on] Imogen slows to a drift. "Oh, leave her up," says her mother, before she can think. "Leave her up a bit."
+ [manifest rattle/bottle/dummy/doll # on] Imogen takes it in passing. "I'm fifty," she says, and keeps it.
+ [manifest hay/haystack/snow/feathers # on] "'It was washing,' I said." It is moved to one side, with the other suggestions.
+ [manifest ruler/tape measure/tape # on] The cottage comes to nine feet. Her mother says that they were bigger feet in those days.
+ [manifest sherry/gin/wine/brandy # on] "'Just a small one,' I said." Two floors go on, and a balcony.
+ [manifest doctor/nurse # on] He comes up the street with his bag, not running. "Not him," says her mother. "He's not in it."
+ [manifest fireman/firefighter/fire brigade/fire engine # on] "'Stand back,' I said, 'a mother's place is underneath.'" They take off their helmets, and are given the part of a crowd.
+ [become baby/child # on] You can't see anything but somebody's chin. It will all be explained to you later.
+ [become basket/mattress/cushion # on] Her mother moves you a few inches, to just in front of the step. She knows the place exactly.
+ [become giant/angel # on] "'And a great hand came down,' I said." She tries it over. "I did ask for one," she says.
+ [anything cottage # on] It sways from the second floor up, where it's only hearsay.
+ [anything basket # on] It slides back to its place. Her mother has never once taken her eye off it.
+ [anything window # on] All the way up, the same curtain blows out.
+ [say anything # on] "'{said},' somebody said," says her mother, "and I said, 'Well, you may say so.'"
- -> DONE

=== function told() ===
~ return visits == 2 and has("first-imogen")

=== epilogue ===
{has("first-imogen"): Imogen Ireton takes her mother to the short grave by the priory wall, and reads her own name on it. At Christmas she is asked for the fall, and tells about her sister.}
{has("vouched-for-imogen"): Imogen Ireton's fall has reached the eleventh floor, and has a witness. You have been heard to say that you were lucky not to be hit.}
{has("imogens-ladybird"): Imogen Ireton lets a ladybird walk across the tannery's accounts, and tells nobody. It's hers.}
-> DONE
