# title: The Ship
# colour: teal
# blurb: got from a song, by someone who has never seen the sea
# themes: water, home, music
# common: rope, sheet, salt, ladder, candle, plank
# people: mermaid, crow
# depth: 2
# known: The ship in the old song is called the Patience.
# unseen: air, pinch, thumbprint, drill, grip, comes, corns, four, saddler, baby, count, pudding, woman, son, coach, window, kettle, drawer, office, toast, spider, coat, casebook, chandler, shipowner, egg, ticket, label, knee, town, father, desk, bread, paper, fish, rent, rain
INCLUDE ../realm.ink

/* picture
           |\~~\   |\~~\
        ___|_\__\__|_\__\___           .------.
    >---\  []   [] _  []   /           | ~o~< |
  . : . .\________| |_____/. : . : . : '------' . : .
*/

VAR climbed = false
VAR crossed = false

{visits:
- 0: Some woman in Teradar has been told that the sea is salt, so it is: dry and white to the horizon. The ship ploughs it, with a plough. It's a narrow house on its back, with {twin:PRUDENCE|PATIENCE} on the doorplate.
- 1: The {twin:Prudence|Patience} has reached the end of a furrow, and is being turned.
- 2: The woman has lately heard of spray. Somebody at the front of the {twin:Prudence|Patience} is throwing salt in the air, a pinch at a time.
- 3: It's coming on to blow, and the {twin:Prudence|Patience} has put her milk jug indoors.
- else: Salt, and the {twin:Prudence|Patience}.
}
{
- age >= decades: {first_time("hems"):She's had the song so long that the bedsheets on the mast have worn to hems.|The sails are all hem.}
- age >= months: {first_time("patched"):The bedsheets on the mast have been patched and patched.|The sails are patched.}
- else: {first_time("creases"):The bedsheets on the mast still have the creases in.|The sails are fresh from the drawer.}
}
-> deck

// What is planted stays planted, even if the dream is forgotten.
=== function told() ===
~ return has("told-magathea-why") or has("planted-reason")

=== deck ===
# spot: The Deck
{deck == 1:{first_time("deck"):The song says forty hands. They're working the ropes, quietly, and they end at the wrist. Over the side, something splashes.|{~The hands stop work, and turn their palms towards you.|One of the hands waves.|The hands are scrubbing the deck.}}|{~The hands have moved nearer.|Salt hisses along the bricks.|One of the hands is stroking another.}}
{deck == 1 and has("counting"): {first_time("count"): You make it thirty-nine, and then feel the other one on your shoulder.}}
- (here)
+ {not climbed} [Climb to the crow's nest # obstacle: height # against: mast # answer: rope # task: get up to the crow's nest # try: become crow, stool, ladder # also: climb mast/ropes; go up]
    {worked:
        ~ climbed = true
        {first_time("nest"):
            The crow moves over. From here you can see the waves whole, ridge inside ridge, miles of them, curving round to a whorl where the splashing is. The song has nothing like it.
            It is a thumbprint. You look at your own thumb, and put it away. # feel: frightened # know: The sea round the dreamed ship has been pressed by a thumb several miles wide. # fact: saw-the-thumbprint
        - else:
            The thumbprint is deeper than it was. Whatever made it has been back, to feel if she's still there. # feel: frightened # know: The sea round the dreamed ship has been pressed by a thumb several miles wide. # fact: saw-the-thumbprint
        }
    - else:
        {first_time("caught"):The hands catch you{not became:, and the {thing}}. They feel all over your face, eagerly, then more slowly. Then they put you down.|The hands catch you again. They know by now that you aren't him, but one of them checks.}
    }
    -> here
+ [Go below # also: go down; enter ship; go inside; go below deck; climb down]
    -> below
+ [Go to the rail # also: go to side; follow splashing; find mermaid/Magathea; go splashing; look over side/rail]
    -> rail

= things
+ [hands, hand, crew, sailors, palms, wrist, thumb, them # person: hand] {first_time("hands"):They're all the same hand, a young man's, with a bitten thumb and a burn from a kettle. It's the last of her son that the woman had hold of, through the coach window. One climbs into your lap to have its nails looked at.|The bitten thumb is healing. She must have been thinking about it.}
+ [crow, bird # person: crow] She was told that there's a crow's nest, and saw no reason to doubt it.
+ [mast, nest, crow's nest # thing: mast # is: fixed] A clothes prop, sixty feet high, with twigs at the top. From there you could see the whole sea at once.
+ [sails, sail, bedsheets, sheets, hems, creases # thing: sheet # is: fixed] Off a single bed. She couldn't think what else would be big enough, and it wasn't being slept in.
+ [ropes, rope, rigging # thing: rope] Washing line. The pegs have been left on, in case of storms.
+ [plough, anchor # thing: plough # is: fixed] It turns the main over in one clean slice. She has always wondered what they sow.
+ [doorplate, plate, name # thing: sign # is: fixed] {twin:PRUDENCE|PATIENCE}, in brass. Under it, NO HAWKERS.
+ [milk jug, jug, milk # thing: jug # minor # is: fixed] It has a saucer on top, against the spray.
+ [splashing, splash, side, rail # thing: railing # minor # is: fixed] That was water. There shouldn't be a drop for a thousand miles. You would see it from the rail.
+ [talk hands # on] They confer, and one makes a small wave, the sort that's done from a coach.
+ [ask/tell hands about anything # on] {&One starts to spell "{said}" on your palm, and sticks. He was never a scholar. It could manage where they are bound, or whose they are.|They pass "{said}" from one to another, and hand it back. One of them points you to the rail, where there's somebody with a mouth.}
+ [befriend hands # on] It goes still under yours. Then it wriggles out, since the others are looking.
+ [count hands # on] Forty, all right ones. It was the side nearest the window.
+ [harm hands # on] It goes and hides behind the others. Far off, a woman sits up in bed.
+ [manifest gloves/mittens/ointment/bandage; give gloves to hands # on] They take it in turns. She did tell him.
+ [pull ropes; tie ropes; lift sails # on] You haul. Somewhere aloft, a pillowcase comes in.
+ [talk crow; ask/tell crow about anything # on] "Land," says the crow, without looking. It has never been wrong.
+ [give anything to crow; manifest worm/corn/crumbs # on] The crow salts it first.
+ [become crow/gull/seagull/albatross # on] She has heard that seabirds are white, so you are dusted with flour.
+ [knock; knock doorplate # on] All forty hands start for the door, and stop. It's never him.
+ [pegs, peg # thing: peg # minor] Dolly pegs. One has had a face inked on it, by somebody of about four.
+ [nails, fingers # thing: fingernail # minor # is: fixed] Black. She would give a great deal to be able to mention it.
+ [chimney, keel # thing: chimney # minor # is: fixed] It's underneath, and drawing nicely. The smoke comes up astern, for a wake.
+ [cut/clean nails # on] You do one. Thirty-nine more form a queue, pretending that they were passing.
+ [wave; wave hands; salute # on] All forty wave back, getting smaller, though none of them moves.
+ [clap; praise hands # on] They would like to clap, but it takes a left.
+ [play hands; play; tickle hands # on] It does the church and the steeple, as far as one hand can. You lend it the rest.
+ [give anything to hands # on] They pass the {thing} along, and wrap it, to be sent home.
+ [fold/take/pull/mend sails # on] Two of the hands take the other corners, and walk in to meet you. He was always good about that.
+ [steer ship; steer/push/pull/turn plough; steer # on] You lean to port. "Gee back," says the crow, and she comes round.
+ [drop/throw anchor # on] It is down already. That's how they get along.
+ [clean doorplate; clean deck; clean # on] A hand takes over, and shows you how she likes it.
+ [drink/take milk jug # on] It was put out for him fresh this morning. You set the saucer back.
+ [say ahoy/avast/aye aye/land ho # on] She has those words, but takes them for the names of the other boys.
+ [manifest compass/map/chart/telescope # on] Whichever way you hold it, it shows a front step, with somebody on it.
+ [manifest rum/grog/beer # on] It comes as cocoa. He promised.
+ [manifest wind/storm/gale # on] The hands rush aloft and get the washing in.
+ [manifest parrot/monkey # on] He was going to bring her one. The hands are all over it, tying on a label.
+ [become mother/woman # on] Forty hands go behind forty backs that aren't there, to hide the thumb.
+ [shake hands; shake hands with hands; take hands; hug hands # on] It holds on exactly as long as he did. Then something pulls it away from you, at about the pace of four horses.
+ [help hands; help hands with ropes; help; work # on] They make room on the line, and show you the hitch. It's the one for a bootlace, with the rabbit going round the tree.
+ [slap hands; say high five/high fives; high hands # on] You hold up your palm. One comes and lays itself against it, flat, as if there were glass between.
+ [ask hands about captain/in charge/command/master/boss # on] Forty fingers point at the front door, and then at about the height of an apron.
+ [ask hands about where/going/bound/heading/course/destination/port/land # on] One walks two fingers across your sleeve to the cuff, and stands looking over. The song doesn't say. It only says that they were due on the Friday.
+ [ask hands about who/name/whose/son/belong # on] It prints in your palm, with the tongue out, you somehow feel: HER BOY.
+ [ask hands about body/bodies/rest of you/arms/wrist/just hands/only hands/left hand # on] It points down through the deck, and then lays itself against another, for a pillow.
+ [ask hands about splash/splashing/noise/mermaid/over the side/water # on] One does a fish. Then it does a beak, opening and shutting for a long time, and points to the rail.
+ [ask hands about mother/mum/woman/home/miss/message # on] WILL WRITE, it spells. It starts on something else, and finds a rope that needs seeing to.
+ [ask hands about dead/drowned/sink/sank/wreck/happened/alive/song # on] It puts a finger to your lips, and jerks its thumb at the house. She doesn't know that verse.
+ [ask hands about salt/sea/plough/dry/ploughing/doing # on] It turns palm up. He did say that he would explain it all when he got back.
+ [ask hands about how are you/all right/hurt/thumb/burn/kettle/cold/need/want/help # on] One of them spells it out on your palm. It is COLD, DO NOT FUSS.
+ [ask crow about where/land/see/going/ahead # on] "Land," says the crow. It turns round on the twigs. "More land."
+ [jump/dive/swim/enter salt; jump ship/splashing; jump; leave ship # on] You drop four feet, and stand there. The hands throw you a cake tin on a string, as the nearest that she could get to a lifebelt.
+ [cut/free/break ropes # on] You get one parted, and sixty feet of somebody's Monday comes down on the deck. The hands pick it up by the corners, looking to see if it's marked.
+ [open door; open doorplate; ring bell/doorplate # on] It's on the latch. It has been on the latch every night since he went. The stairs are just inside, going down.
+ [burn ship/sails/mast; break ship/mast/plough; sink ship # on] All forty hands close on your wrist together. It has been done to this ship once.
+ [door, front door, latch # thing: door # minor # is: fixed] It faces the sky, like everything else at the front. The step has been whitened.
+ [manifest arm/arms/body/sailor/man/son # on] The hands try the {thing} in turn, like people with a found boot. It isn't his. They are very nice about it.
+ [manifest pen/pencil/paper/letter/postcard # on] One takes hold, and gets as far as DEAR MAM. All the others gather to see what comes next.
+ [become hand # on] Forty-one. You are a left, and are mobbed.
+ [anything hands # on] They put up with it, as he did with having his collar turned down.
+ [anything crow # on] The crow steps along the yard. It was only told to have a nest.
+ [anything sails # on] They belly out, and for a moment have the shape of knees.
+ [anything plough # on] It goes on through the main, turning up now and then a potato.
- -> DONE

=== below ===
# spot: The Sea Bed
{below == 1:{first_time("below"):The last verse says they all went down, so there are stairs. They go on well past the bottom of the ship. It says they sleep on the sea bed, and here it is, with brass knobs. The woman has aired it. There's a long shape under the quilt.|The long shape lies under its quilt. She has put in a hot brick.}|The quilt has been straightened since you left.}
- (here)
* [Turn back the quilt # also: lift/pull/take/open/remove/turn quilt; look under quilt; open boy]
    {first_time("quilt"):
        Salt, patted into the shape of someone lying on his side. She has got the ear exactly. Pinned to the pillow is a letter from a shipowner, still sealed.
        Upstairs, all forty hands have begun to knock.
    - else:
        She has turned the salt boy on to his other side. The letter is sealed, and upstairs the knocking begins.
    }
    ** [Cover him up # also: cover boy; put/pull quilt; put quilt on boy; close quilt; tuck boy]
        {first_time("cover"):The knocking stops. When you turn round, somebody has left a candle on the stairs for you.|Quiet. There's a fresh candle on the stairs.} # give: candle
    ** [Break the seal # cost: 1 ego # also: open/read letter]
        {first_time("letter"):She has never opened it, so it says what she likes. DEAR MADAM, HE IS ONLY TIRED.|DEAR MADAM, FURTHER TO OUR LAST, HE HAS ASKED FOR AN EGG.} # fact: opened-the-shipowners-letter
    -- -> here
+ [Go up on deck # also: go up; climb stairs]
    -> deck

= things
+ [long shape, shape, boy, salt boy, son, him # person: boy] Six feet, with the knees drawn up. She has allowed for his having grown.
+ [bed, sea bed # thing: bed # is: fixed] The knobs are polished daily. There's a chair beside it, with a hollow in the cushion.
+ [quilt, covers, blanket, bedclothes # thing: blanket # is: fixed] Patchwork. The squares are all from shirts, and get bigger towards the edge.
+ [letter, seal # thing: letter # minor # is: fixed] It lives on the pillow. It has a black border, which she takes to be the firm's colours.
+ [stairs # thing: staircase # is: fixed] Five fathoms, carpeted.
+ [candle # thing: candle # minor] It has been lit and blown out again a great many times, by somebody who thought that she heard the gate.
+ [wake/shake boy; shout # on] A few grains run out of the ear. Overhead, forty fingers go to where the lips would be.
+ [talk boy; ask/tell boy about anything # on] He doesn't answer. She finds that very like him.
+ [befriend boy; touch boy # on] You leave a dent. By the time that you have wiped your hand, it has been patted out.
+ [lie; lie bed; enter bed; sit # on] Somebody tucks you in so hard that you can't move your feet, and then sees who it is.
+ [look under bed # on] A pair of slippers, pointing outwards.
+ [wet boy; manifest water/rain # on] You think what it would do to him, and let it run away down your own sleeve.
+ [manifest egg/breakfast/soup # on] It goes on the chair, with the others.
+ [harm boy; burn/tear letter # on] The whole ship leans, until you are standing somewhere else.
+ [chair, cushion, hollow # thing: chair # minor # is: fixed] A kitchen chair, drawn up close. It is still warm, and you didn't pass anybody on the stairs.
+ [ear # thing: ear # minor # is: fixed] She has put in the nick where the barber sneezed. Behind it is the only clean place that he ever had to be told about twice.
+ [brick, hot brick # thing: brick # minor # is: fixed] In flannel, at the feet. She has heard that it's cold down there.
+ [knobs, brass knobs # thing: knob # minor # is: fixed] In each, very small, a woman is coming in with a tray.
+ [pillow # thing: pillow # minor # is: fixed] Damp on the side towards the chair.
+ [woman, mother, widow # thing: woman # minor # is: fixed] She isn't in it herself. She is whatever keeps straightening things.
+ [sit chair # on] From here you can see the quilt rise and fall, provided that you rock a little. That is what the hollow is from.
+ [taste/eat boy # on] One grain, off the shoulder. You have tasted it before, at the corner of your own mouth.
+ [take/steal letter # on] The pin goes through the pillow, the mattress and a good deal of the woman. You could break the seal where it is.
+ {has("opened-the-shipowners-letter")} [read letter # on] HE IS ONLY TIRED, it still says. Another hand is beginning to show through from the back.
+ [ask boy about who/name/under there/who is that # on] There's a tape sewn to the corner of the quilt. The name has been fingered down to the first stitch.
+ [tell boy/woman about dead/drowned/died/gone/not coming back/let him go/let go # on] Somewhere overhead a tap is turned on, hard, and pans are got out. It goes on until you have finished.
+ [comfort/talk woman; ask/tell woman about anything; apologise # on] The cushion on the chair goes down a little further. Somebody would like you to know that he is generally up by now.
+ [listen; listen boy # on] You hold your breath, to hear his. So does the whole house.
+ [sing # on] You keep it low. In the second verse a woman's voice joins in, with the words that he used to think they were.
+ [pray; pray boy # on] You get as far as "those in peril". The quilt is drawn up over his ear.
+ [manifest flower/wreath/coffin/gravestone/cross # on] The {thing} is put outside on the stairs, quite sharply. Nobody is ill.
+ [become boy/son/sailor # on] The chair goes over. Something has you by both arms, and is feeling down them to the thumb. It isn't bitten. After a time the chair is picked up.
- -> DONE

=== rail ===
# spot: The Rail
{
- rail > 1: {has("magathea-rests"):The mermaid lies where you left her.|The mermaid is doing lengths, four strokes to a wall.}
- not has("met-magathea"):
    Beyond the furrow, a patch of real water is keeping up with the ship. It's twelve feet by nine, with corners. A mermaid swims in it. She's about fifty, with gooseflesh and a chipped tooth, and beside her your own arm looks sketched. Pinned in her hair is a psychonaut's brass badge. # fact: met-magathea
    {has("met-josephine"):It's the face that Josephine wears, with a different person scowling out of it.|You have seen that face in Teradar, smiling, on a woman who lives over the chandler's.}
- has("closed-the-tenant"): {first_time("soon"):The mermaid is watching the sky. "Been tossing and turning," she says. "You're going to try something. Don't tell me what. It looks in my head."|The mermaid has combed her hair with her fingers. "No reason," she says.}
- has("magathea-rests"): The mermaid is floating, corner to corner. "Lost the left foot Tuesday," she says. "Slept like a pig."
- told(): The mermaid is reciting, through her teeth. "Heel. Ankle. Your fault, this. Shin."
- first_time("rail-2"): The mermaid is still there. "Don't tell me," she says. "Two o'clock appointment. Late."
- first_time("rail-3"): The mermaid is on her back, reciting. "Heel. Ankle. Shin, with a dent. Go away, I'll lose my place."
- first_time("rail-4"): "New line on your forehead," says the mermaid. "I'd have liked one of those."
- else: The mermaid lifts one finger off the water.
}
{has("met-josephine"): {first_time("josephine"): -> lodger}}
- (business)
{has("taken-the-tenant") and not has("closed-the-tenant"): {first_time("casebook"): -> casebook}}
- (here)
+ [Tell her why she went # plant: reason # also: give reason to mermaid; tell mermaid about reason/purpose/truth/on purpose/not careless/weren't careless/wasn't careless/never careless/not caught/weren't caught/didn't slip/not a fool/not a mistake/you chose/she chose/you planned/you meant/sacrificed/gave yourself up/last week/labelled the jug; say you went on purpose]
    -> reason
* {not has("asked-magatheas-name") and not has("held-magatheas-hand") and not told()} [Ask her name # also: ask mermaid about name/who]
    {first_time("name"):"On my door. Backwards, from where I sit." She shuts her eyes and reads it off. "Magathea. Had an office, just this size, up some stairs. Legs for the stairs. Go over them every day, so as to have it all ready. Left one ached when it rained."|"Magathea. Six years in brine, and I can remember it. What's your excuse?"} # fact: asked-magatheas-name # know: A psychonaut called Magathea is a mermaid beside the dreamed ship. She once had an office, and legs.
    -> here
* {not told()} [Ask how she got here # also: ask mermaid about happened/caught/got here/get here/end up/did this/put you here/trapped/stuck]
    {first_time("how"):"Careless. Found something out, turned round to go home, and what I'd taken for the sky moved. Thirty years in the trade. Bloody fool." She swims a few strokes. "Wasn't angry. Ever put a spider out of a window?"|"Carried me in its cupped hands," she says. "Made airholes. That's the part I can't forgive."}
    -> here
* {not told()} [Tell her how to wake # skill: lore 12 # also: wake mermaid]
    {worked:
        {first_time("wake"):She knows the drill better than you. She fades to the shoulders, and comes back with a slap. {has("met-josephine"):"Occupied,"|"Someone in my body,"} she says. "Got as far as the eyes. She's buttering toast."|She goes, to oblige you, and is back at once. "Standing in the rain," she says. "In my good coat."}
    - else:
        {first_time("drill"):She corrects your third step, and your fourth. "Who trained you? Tried it every night for six years, amateur, and I do it properly."|She lets you get to the end. "That's for hiccups," she says.}
    }
    -> here
+ {not crossed} [Cross the furrow to her # obstacle: gap # against: furrow # answer: plank # task: cross a furrow in the salt # try: anchor, plank, become gull # also: cross furrow; rescue/hug mermaid; take her hand; go to mermaid]
    {worked:
        ~ crossed = true
        {has("held-magatheas-hand"):
            Neither of you pulls. She turns your hand over and goes through it, bone by bone, like a woman counting her change. "That's right," she says. "That's how they go."
        - else:
            Her grip is so cold and particular that you nearly wake. You pull. She rises as far as the hips, and then the light dims evenly, from one horizon to the other, as something leans over to see.
            "Let go," she says, very low. "Look stupid. {has("taken-the-tenant"):Ever need to know how a body goes, come to me. Had mine by heart.|Go and find out who's paying my rent.}"
            The light comes back. You're at the rail, and your sleeve is wet. # fact: held-magatheas-hand # admire: mermaid
        }
    - else:
        {first_time("furrow"):You drop into the furrow{not became:, {thing} and all}, and the salt begins tucking you in. It's very gentle. It has reached your chin when the hands let down a sheet.|"Six years I've waited for a rescue," says the mermaid, while the hands fish you out by one ankle.}
    }
    -> here
+ [Go back along the deck # also: go to deck; go back]
    -> deck

= lodger
She sniffs. "Toast. You've met her. One who's got my body. Well? Report."
* [Say that her name is Josephine # also: say Josephine; tell mermaid about name is Josephine/called Josephine]
    "Would be." She swims a length. "Been calling her the Lodger. Harder to get a good grip on a Josephine. People like her?"
    You take too long answering.
    "Yes," says the mermaid. "Well. Anybody can be liked."
* [Say that the woman worries about her # also: say worried/worries]
    "Does she." The mermaid has gone red down to the waterline. "Tell her I'm cold. Tell her I can't lie flat, and I hope she gets my chilblains. And bring me nothing else nice about her. Only got the one thing to do all day."
* [Say that the body is being well kept # also: say fine/well kept/looked after/looking after/healthy/good care]
    "Oiling the hair? Found out about onions?" She asks after it part by part, hungrily, and you tell her about the corns.
    "Had them done? Those were my corns."
- -> business

= casebook
"Been in my casebook, too. You've the look. Voice down, and not the word that begins with D."
* [Ask what it is when it's awake]
    "Knew once." She parts her wet hair, and shows you a small smooth dent. "That's where it was. Stale by now anyhow, they move house. All I've kept is that I said, 'Oh, you poor little thing.' Me."
* [Ask how she would work the case]
    "Never mind what people looked at. Find what they stepped over. And when you know the creature, get it on paper and get it home. {told():Then think of something else, for life. Couldn't, myself.|Expect I stopped to be pleased with myself.}"
    She looks at the four walls of the water.
- "Now laugh," she says. "Been talking about fish." Overhead, the sky has been keeping very still.
-> here

= reason
You throw her the napkin, with the slice in it, and tell her about her last week. She interrupts twice to call it rubbish. Then you come to the jug.
"Labelled it," she says. "What height?"
You show her. She has stopped swimming, and the water, which has been going from end to end for six years, slowly comes level.
"Not caught, then. Went." She tries it like a stair. "Knew something. Couldn't keep it in. Took it to the one thing that could have it off me. Oh, that's neat. That's the best piece of work I ever heard of."
You have never seen her smile. You see it get as far as the chipped tooth, and stop. # fact: told-magathea-why # know: You have told Magathea that she went on purpose.
+ [Wait # also: wait]
+ [Tell her that she was brave # also: praise/thank/comfort mermaid; say brave; tell mermaid about were brave/so brave/very brave/a hero/you saved/proud of you/well done/the right thing]
    "Shut up. Haven't finished."
- "Had a ticket," she says. "One more night. She'd a ticket in the drawer, that woman, and she knew what size this was, and she put me in it. Never asked. Been forgiving a fool for six years, amateur. Got quite fond of her. Now it's some bloody saint, and I don't even get to remember being it."
She hits the wall of the water, once, with her whole arm.
"Well? What did I buy? Come on. Itemise."
- (itemise)
+ [Tell her who has woken up every morning since # also: say town/Teradar/people/everyone; tell mermaid about the town/whole town/saved Teradar/everyone/everybody/all of us/saved us/lives/mornings/woke up/six years of]
    You do Tallow Street, door by door. She stops you at the saddler. "Him? For him?" But when you leave out a baby, she knows by the count that there must be one, and makes you go back.
+ [Tell her that nobody noticed, and they like her better now # also: say nothing/nobody]
    It's a while before you can tell that the noise is laughing. "Six years, and not a ripple. That's how you know it's been done properly." It goes on, and at some point it isn't laughing.
+ [Tell her that it bought Josephine # also: say Josephine; tell mermaid about bought Josephine/gave Josephine/Josephine's life/for Josephine/Josephine is alive]
    "Wasn't for her." She turns the slice over. It has been buttered right into the corners. "Aired the bed, though. Did I? Must have wondered who." She eats it, wet, with her back to you.
- (could_i) When she speaks again it's quite quietly. "Thing is. If I slipped, somebody ought to get me out. So I've kept the legs ready. Every day, heels up. It's like holding a wardrobe on the stairs."
She looks at you. You have never before seen her not know something.
"If I meant it, nobody's coming. I could put them down. Could I?"
+ [Tell her to keep the legs ready # also: no; say keep; tell mermaid about keep them/keep the legs/keep your legs/keep going/hold on/not yet/I'm coming/I am coming/somebody is coming/someone is coming/I'll get you out/get you out of/I'll come back for/I'll save you/I'll bring you home/you'll need them/don't put them down/don't let go; say I'll get you out/I'll save you/I'll come back/I'll bring you home/don't give up/keep them/keep them ready/keep going/hold on]
    "You'd better be good," she says. "You had better be so bloody good." She shuts her eyes, and you watch her get her shoulder back under it.
    "Heel," she says. Her voice cracks. "Ankle."
+ [Tell her that she can put them down # also: yes; say rest/put them down/let go/let them go/rest now; tell mermaid about put them down/can rest/rest now/let go/let them go/can stop/you could/done enough/earned it]
    She lets out a breath. Then she finds that by lying from corner to corner she can, just, go flat. It has been there all the time. # fact: magathea-rests # gain: 1d6 sanity
    "Shin," she murmurs. "Had a something in it. Never mind." You had better hope that nobody ever needs it from her.
- (answered) -> here

= things
+ {reason.could_i and not reason.answered} [tell mermaid about up to you/your choice/you decide/don't know/what do you want; say it's up to you/I don't know # on] "Chose last time. Look at it." Her arms are shaking. "Your turn."
+ {reason.could_i and not reason.answered} [ask/tell mermaid about anything; say anything # on] She doesn't even call you anything. "Keep them, or put them down," she says. "Heavy, amateur."
+ {reason.itemise and not reason.could_i} [ask/tell mermaid about anything; say anything # on] "Not an item." She is holding the arm that hit the wall. "Gave up the sea. Who got what?"
+ {reason and not reason.itemise} [ask/tell mermaid about anything; say anything # on] She lifts one finger, without looking at you. She has not got to the end of it yet.
+ [tell mermaid about is Magathea/are Magathea/you're Magathea/called Magathea/know your name/her own name # on] {&She misses a stroke. "Know it is. Had it on a door." She gets as far as the wall. "Six years since it came from outside. Again. Don't mumble."|"Present," says Magathea.}
+ {not told()} [tell mermaid about bread/of bread/years of bread/years' bread/paid the baker/whoever answers # on] "Six years' bread? In advance? Never paid for a thing in advance in my life." She has slowed down. "Who did I think was going to eat it? No. Not in crumbs. {has("knows-she-went"):Know why I went, say so.|Find the rest, add it up, then tell me.}"
+ {told()} [tell mermaid about bread/of bread/years of bread/years' bread/paid the baker/whoever answers # on] "Six years. Must have thought that was how long I'd last." She does the sum again. "Somebody had better see the baker."
+ {not told()} [tell mermaid about the bell/the hangman/the plover/the dispatch/waiting list/the scales/weighed/your stone/aired the bed/the frocks # on] "Did I? That week's gone. Smooth as an egg." She treads water. "Doesn't sound like a woman going on holiday. {has("knows-she-went"):Got the whole of it? Then out with it.|Get the rest.}"
+ {not told()} [tell mermaid about purpose/deliberately/planned/chose # on] She stops with one hand on the wall. "Large thing to say to a woman. Don't take findings on a bare word. {has("knows-she-went"):Got it with you? Then hand it over, whole.|Lay it out with somebody who knew my things, and bring it here.}"
+ {told()} [tell mermaid about on purpose/not careless/weren't careless/you chose/not your fault/you saved # on] "Heard you the first time. Still getting it down."
+ [mermaid, Magathea, psychonaut, woman, her, face # person: mermaid] {told():She looks older, and about an inch taller.|She is the only thing here that nobody has imagined.} She keeps her right side towards you. On the left, the ear and part of the shoulder have worn as smooth as soap.
+ [water, patch, pool, corners, wall, walls, waterline # thing: pond # is: fixed] Four feet and a half deep, with a skirting board. There's a paler oblong on one side, where a calendar used to hang.
+ [tail, scales, legs, hips # thing: tail # minor # is: fixed] Herring. It drags a little to the left. She speeds up when she sees you notice.
+ [badge, number # thing: badge # is: fixed] Green, except for the number, which she does with her thumb.
+ [furrow # thing: ditch # is: fixed] Twenty feet across, with soft lips. A plank would do it. The song has one, for walking.
+ [rail, banister, hands # thing: railing # is: fixed] A banister, polished by somebody's coming down it every morning the quick way.
+ {told()} [napkin, slice # thing: napkin # minor # is: fixed] She has it wound round her fist, with the word inwards.
+ [talk mermaid # on] {&"Amateur," she says, as one says good morning.|"Stand up straight. Dreaming from the hips. Disgusting."}
+ {has("asked-magatheas-name") or has("held-magatheas-hand") or told()} [ask mermaid about name/who # on] "You know it. Don't wear it out, it's going at the edges."
+ [ask mermaid about Josephine/lodger/body/toast # on] {told():"Left her a furnished body and no note. Only labels. Tell her the one on the knee was a slip of the pen."|"Hums. Can feel it from here. My throat, and it's been made to hum."}
+ [ask mermaid about dragon/sky/thumb/thumbprint # on] "Lovely weather," she says loudly. Then, without moving her lips: "Not deaf, you pudding. Only asleep."
+ [ask mermaid about sea/ocean/coast/ticket/coach # on] "Never saw it. Told it's like this with the lid off." She does a length. "Next question."
+ [ask mermaid about father/Isak/Da/family # on] {has("josephine-second-visit"):"Alive? Eating? Right. No, don't do his voice. Said don't."|"Almshouse. Needs shaving Fridays. Not your business. Find out."}
+ [ask mermaid about Sarre/grey/client/somnomancer # on] "Grey fellow? Pleasant." She frowns. "Never called anybody pleasant in my life. Watch him."
+ [ask mermaid about owners/crowd/rent # on] "Back rows. Never gave them a glance. Nobody does. Lately they come and stand along the edge here, and measure."
+ [ask mermaid about knee/limp/tail/legs/ear/shoulder/worn # on] "Nothing wrong with it. Never was. Look at the ship."
+ [ask mermaid about ship/song/Patience/Prudence/hands # on] "Patience. Forty hands, all lost. Had it every night as a child. If the plate ever says different, you're in a twin, so trust nothing."
+ [ask mermaid about advice/trade/case/hint/badge/teach/tips # on] "Date it. Check it. Get it twice. Anybody tells you just what you wanted, kick them and see if they're hollow."
+ [ask mermaid about cold/lonely/feel/how are you/how long/years # on] "Six years. Cold. Four strokes. Want it set to music?"
+ [ask mermaid about escape/rescue/free/help/need/want # on] {has("held-magatheas-hand"):"Tried pulling. Saw what came. Use your head, if it's loaded."|"Get over here and give me a hand. Actual hand. Want to see if they're how I remember."}
+ [ask mermaid about me/myself/towpath # on] "Went into the trade to hear one thing again. Written all over you. We all did. Never there."
+ {not told()} [ask mermaid about why/careless/mistake/jug/label/labels # on] "Slipped. Must have. Go over it every night, looking for the place." She rubs her head. "Can't even find the place."
+ {told()} [ask mermaid about why/happened/jug/label/labels/week # on] "Know what you told me. Like being shown a bill in my own writing."
+ [promise mermaid; tell mermaid about promise/swear # on] "Don't. Nowhere to put it."
+ [say sorry; sorry mermaid # on] "Never use the word. Do something, or go away."
+ [befriend mermaid # on] "Pity," she says. "Can smell it from here. Take it downwind."
+ [kiss/flirt mermaid # on] "Fifty, and half herring. Have a word with yourself."
+ [harm mermaid # on] She brightens. "Again. More from the chest. First conversation I've had in years."
+ [sing; sing mermaid # on] She holds out for two verses. Then she comes in on the chorus, flat, and leaves a gap after it for an old man.
+ [swim; enter water; drink/touch water # on] "Out of my office," she says, before you have a leg over the rail.
+ [manifest towel/blanket/coat/shawl/fire/stove; give blanket/towel/coat to mermaid # on] She holds the warmth of it against her neck until it soaks through to nothing. "Shoddy," she says. "Do another."
+ [manifest tea/toast/food/drink; give food/drink to mermaid # on] It goes through her like a picture of a meal. "Tastes of you thinking. Needs salt." She looks round. "Joke."
+ [manifest legs/shoes/boots/trousers/stockings # on] She looks for a good deal longer than she meant to. "Wrong size," she says. "Take them away. Now, amateur."
+ [manifest sea/ocean/wave/beach/lake # on] You've never seen it either. It comes out as a wide canal. "Kindly meant," she says, like a diagnosis.
+ [manifest comb/mirror # on] "Do I look as if I sit on rocks?" She keeps her left side away from it.
+ [become mermaid/fish/herring # on] "Oh, it's a lark, is it? Try it with the door locked."
+ [give anything to mermaid # on] "What's that meant to be? {a_thing}? Shadow's on the wrong side."
+ [tooth, chipped tooth, teeth # thing: tooth # minor # is: fixed] Her tongue goes to it between sentences. It's the one edge that the water hasn't had.
+ [hair # thing: hair # minor # is: fixed] Grey, and cut by herself, in a hurry, six years ago. It hasn't been allowed to grow.
+ [dent # thing: dent # minor # is: fixed] Under the hair, and about the size of a thimble. It has been very neatly finished off.
+ [ear, shoulder, left side # thing: ear # minor # is: fixed] That's the side that she turns on, at the end of each length. The folds of the ear are nearly gone.
+ [gooseflesh, skin # thing: skin # minor # is: fixed] Every pimple is there, with its hair. No dreamer would have had the patience.
+ [arm, my arm, sleeve # thing: arm # minor # is: fixed] It lies along the rail like a first attempt. You had been rather pleased with the elbow.
+ [ask mermaid about mermaid/real/really/fish/half fish/human/alive # on] "Real, yes. Only thing here that is. Mermaid, no. Had to be kept in water, and somebody small thought this was how it's done."
+ [ask mermaid about doing/doing here/all day/pass the time/bored/swimming/lengths # on] {has("magathea-rests"):"Nothing. Never tried it before. Turns out I've a gift."|"Lengths. Legs, from memory. Grudges, by street. Then widths, for a treat."}
+ [ask mermaid about water/pool/square/corners/twelve/small/size/patch # on] "Size of my office. It measured. Thought I must like it, see, being in there so much."
+ [ask mermaid about tooth/your tooth/chipped # on] "Stopper of a delobia bottle. Client's. Charged him for it."
+ [tell mermaid about psychonaut/colleague/same trade/successor/replacement/replaced # on] "You? Town's got you?" She looks you up and down, and takes longer over the down. "And they go to sleep, knowing that?"
+ [tell mermaid about your face/seen you/know you/met you/look like/familiar/looks like you # on] "Seen it about, have you? Doing what?" She watches you not say it. "Smiling. Oh, that's filthy. It'll crease."
+ [ask mermaid about message/a message/tell anyone/pass on/letter/anything to say # on] "Tell Ibbotson those eights were short weight." She swims to the far wall, and stays there. "Old man at the almshouse. Tell him busy."
+ [ask mermaid about eat/food/hungry/drink/sleep/breathe # on] "Don't. Dream of not dreaming, sometimes. Could murder an onion."
+ [ask mermaid about miss/home/Teradar/town/office # on] "Miss it? Damp hole, full of fools." Four strokes. "Pump in Tallow Street. Still drip?"
+ [ask mermaid about salt/woman/son/crow/this place/where am i/whose dream # on] "Some widow's. Never been further than the coach stop. Nobody comes, which is why I was put here. Like the back of a drawer."
+ [tell mermaid about beautiful/pretty/lovely/amazing/brave/admire/the best; praise mermaid # on] "Get that from the tail, do you? Chapped to the waist, and haven't seen soap in six years. Observation: nil."
+ [tell mermaid about get you out/save you/free you/come back for/find a way/bring you home/don't give up; take/free mermaid # on] "Heard that tone before. Used it. On clients." She looks at the sky, and lowers her voice. "Slowly, then. And write things down."
+ [tell mermaid about rude/grumpy/nasty/be nice/not an amateur/manners/horrible # on] "Yes. Last thing I've got that's the right size. Keeping it."
+ [tell mermaid about dreaming/a dream/wake up # on] "No! Is it? Thirty years in the trade, and never spotted that. Must be the tail put me off."
+ [say goodbye/bye/farewell; goodbye; goodbye mermaid; wave; wave mermaid # on] "Go on, then. Walk." She watches your legs to see how you'll do it.
+ [thank mermaid # on] "Itemised bill to follow."
+ [help/rescue mermaid # on] {has("held-magatheas-hand"):"Not by pulling. Brains, amateur. Borrow some."|"From there? Furrow first. Plank. Even the song's got one."}
+ [throw rope to mermaid; throw rope; give rope to mermaid; manifest lifebelt/lifebuoy/net/fishing rod # on] "Not drowning. Look at me. Wish I were, it'd be a change." She lets it drift into a corner.
+ [wet mermaid; throw salt at mermaid # on] She waits until it has run off her nose. "Ah," she says. "More."
+ [manifest pool/pond/bath/tub/tank/bucket # on] She looks the {thing} over, and does the sum. "Tried a bigger. Get in, turn round, twelve by nine. It's not the water that's that size."
+ [manifest book/newspaper/cards/calendar/casebook # on] She has it open before it's dry. "Blank after page one. Don't read much, do you?" She goes through the blank ones anyway.
+ [manifest soap/pipe/tobacco/onion/gin # on] She shuts her eyes and smells the {thing} for a long time. "Nearly," she says. "Who told you?"
+ [become Magathea # on] You get the scowl first go. "Is that what I... Stand up straight. Oh. You are."
+ [ask/tell mermaid about anything; say anything # on] {&"Water to my neck, and it wants to talk about '{said}'. Ask how I got here. Anybody competent would."|"Knew about '{said}' once. Wore off. Try the sea, or the trade."|"Wrong question, '{said}'. Think, then open mouth."}
+ [anything mermaid # on] {&"Did you just try to {said} me? From there?"|"Seen it done better by a client."}
- -> DONE

=== things_everywhere ===
+ [ship, house, boat, deck, bricks, Patience, Prudence # thing: ship # is: fixed] Two up, two down. The chimney is underneath, and does for a keel.
+ [salt, sea, waves, ridge, spray # thing: salt] Best table. It lies in long curved ridges, too regular for waves.
+ [sky, light # thing: sky # minor # is: fixed] It has a crease in it, low down, like the inside of an elbow.
+ [horizon, distance # thing: horizon # minor # is: fixed] A straight blue line, like the rim of a pudding basin. She assumes that somebody is holding it steady.
+ {has("saw-the-thumbprint")} [thumbprint, print, whorl, ridges # thing: mark # minor # is: fixed] Each ridge is an afternoon's ploughing. It pressed no harder than you would to pick up a crumb.
+ [song, verse, chorus # thing: song # minor # is: fixed] Eleven verses, of which she cares for ten. She generally has to go and see to the copper before the end.
+ [taste/eat salt # on] It isn't from a shop. She has been making it herself, a drop at a time, for years.
+ [dig; dig salt # on] A foot down it's warm, and goes in and out.
+ [examine up # on] Blue, and rather close. You have the feeling of standing beside a bed.
+ [sing # on] You give them the Patience. At the last verse the whole sea puts its fingers in its ears.
+ [shout # on] The light dips, as when a sleeper nearly hears his name. You don't do it twice.
+ [swim # on] You do a few strokes. It gets into every cut that you have ever had.
+ [manifest water/rain/sea/ocean # on] It makes a small grey dimple. She has been told that there's water in it too, but thinks that they must have meant a damp patch.
+ [manifest fish/whale/shark/herring # on] It arrives split and salted, the only way that she has seen one.
+ [manifest pepper/vinegar # on] Far off, a second sea begins.
+ [become fish/whale/shark/dolphin # on] You lie on the boards, packed in the ocean, and feel yourself beginning to keep.
+ [become slug/snail # on] You look at the view, and keep very much to the middle of the deck.
+ [become sailor/captain/pirate # on] She has only ever seen one. You find that you are biting your thumb.
+ [manifest anything # on] {&The song has no verse about {a_thing}. It's given a coat of tar, to be on the safe side.|In a moment the {thing} has a white crust, and looks as if it would keep.}
+ [become anything # on] {&She is willing to believe in {a_thing}, at sea. They have all sorts there.|Salt gets into the creases of the {thing}, wherever you have put them.}
+ [smell # on] Ironing. Nobody has told her that it smells of anything.
+ [listen # on] A long dry hiss. Under it, four splashes and a bump.
+ [throw salt # on] Over the left shoulder. It's the only precaution that she knows of, and she has laid in plenty.
+ [write; write salt # on] It's smoothed over as you go, like a pillow.
+ [anything salt # on] It runs through your fingers, and finds a place where you have bitten one.
+ [anything ship # on] Somewhere inside, all the crockery slides to one end of the ceiling.
+ [missing # on] {&There's no {thing} in the song.|If they have {a_thing} at sea, he never wrote and said.}
- -> DONE

=== changed ===
{thing == "reason": Josephine has woken with a temper, her first. She has been round the office tearing off the labels, and has called the chandler a pudding. "It's coming up from the clean patch," she says. "And it rained, and I looked, and I only thought, that's not the sea. Does that wear off? I did like rain."}
-> DONE

=== epilogue ===
{has("opened-the-shipowners-letter"): A woman in Teradar wakes one morning with the feeling that a seal has been broken, and takes down a letter from behind the clock. She reads it standing up. That afternoon she is seen taking the sheets off a bed.}
-> DONE
