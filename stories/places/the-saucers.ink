# title: The Saucers
# colour: teal
# blurb: Gran Jessop, who is deaf, sits up
# themes: night, water, grief
# common: saucer, shawl, salt, candle, walking stick, needle
# people: Gran Jessop the old woman
# oldest: months
# undisturbed: yes
# quirk: superstitious
# known: Gran Jessop's saucers are all blue.
# known: Gran Jessop knits. She has never been able to sew.
# known: Gran Jessop will not sit in a rocking chair. She has a stool.
# unseen: crosses, comes, sweat, children, threes, longer, prisoner, signs, stone, girl, steam, grandson
INCLUDE ../realm.ink

/* picture
      ( . )       (( . ))     ((( . )))     (( . ))
      \___/        \___/        \___/        \___/
           (( . ))      ((( . )))      ( . )
            \___/         \___/        \___/
*/

VAR crossed = false

{visits:
- 0: Your footsteps stop making any noise. Gran Jessop has been deaf since she was twenty, and there's no sound in her memory at all. She sits up in the kitchen after the rest have gone to bed, in her dress and shawl, with her work in her lap. Round her seat she has set out saucers of water. A ring crosses each of them, three times.
- 1: The silence closes over your head. Gran Jessop is watching her saucers.
- 2: Gran Jessop has run out of saucers, and begun on the cups.
- else: Three rings cross the water. Gran Jessop nods, and keeps her seat.
}
-> hearth

=== function open_case() ===
~ return has("taken-the-knocking") and not has("closed-the-knocking") and not has("late-the-knocking")

=== hearth ===
# spot: Gran's Corner
- (here)
+ [Give Gran the baby's cry # plant: babys-cry # clue: knocking-want.cry # also: give cry to Gran; give/put/free cry]
    You open your hands by her ear. It's the first sound here in fifty years, and it fills the house. Her mouth comes open. She rocks her empty arms.
    But now there's a hole in the silence, and something else comes in by it. She had only ever seen the knocking. # fact: knocking-gran-hears
    -> rings
+ {has("knocking-gran-hears")} [Watch the saucers while the baby cries # clue: knocking-want.cry]
    -> rings
+ {open_case() and not has("carrying-grans-saucer") and not has("planted-grans-saucer")} [Take a saucer of water # also: take saucers/water]
    It won't spill. She writes in the ash: THE SWEAT WAS A THIRST. Then: SEE WHO IT GIVES IT TO. Then, after thought: OR SHOW THAT BUILDER. # carry: grans-saucer = Gran's saucer
    -> here
* {not has("knocking-told-gran") and not has("knocking-sat-with-gran")} [Ask why she sits up # also: ask Gran about why/sit/sitting/bundle/waiting]
    She writes in the ash with the poker. IT HAS COME FOR ME. She points to the floor, and to a bundle by her feet, ready tied.
    She knows what the rings are. But nobody has thought to tell her that they can hear it too. She believes that she's keeping it from the children.
    ** [Write THEY ALL HEAR IT # also: tell Gran about hear it too/all hear/they hear/can hear it/they know/everyone hears; say they can hear it/they hear it/they all hear/hear/hearing]
        She reads it, and her whole face loosens. She's going to live. Then you watch her get to the next thought, and turn her head slowly towards the cradle. # fact: knocking-told-gran # feel: frightened
    ** [Sit down and wait with her # also: sit; wait; sit with Gran]
        She gives you half of the shawl. At each third ring she shakes her head at the floor, pleasantly: not tonight. It steadies you, until you see that she's shaking it for two. # fact: knocking-sat-with-gran # soothe: frightened
    -- -> here
+ [Go into the passage # also: go passage/hall/corridor]
    -> passage
+ [Go to the front door # also: go door]
    -> threshold

= rings
The baby cries. <>
{clue == "everything":Every saucer boils. The threes are gone: it's a hammering, as fast as it can go, and the saucers walk across the floor with it until they stand in a ring round the cradle.|Three rings, and flat. Three rings, and flat. He screams himself hoarse directly over it, and it might be the wind for all the difference it makes.} # noted: when the baby cried, the knocking {clue == "everything":went wild|did not alter}
-> here

= things
+ [Gran, Gran Jessop, old woman, her # person: old woman] A straight old woman in {age >= months:green|black}. She has her shoes off, to feel it coming. # saw: Gran wore {age >= months:green|black}
+ [dress # thing: dress # is: fixed] {age >= months:Green, and let out twice.|Black. She has left the back unfastened, to save them the trouble.} # saw: Gran wore {age >= months:green|black}
+ [work, knitting, sewing, lap # thing: knitting # is: fixed] She is {twin:sewing|knitting} something long and white, with no opening. # saw: Gran was {twin:sewing|knitting}
+ [seat, stool, chair # thing: stool # is: fixed] {twin:A rocking chair|A stool}. It has worn a clean place, creeping an inch a night. # saw: Gran sat {twin:in a rocking chair|on a stool}
+ [stick, walking stick # thing: walking stick # is: fixed] The handle has tooth marks. Tip on the floor, it's the only way that she hears anything.
+ [ash # thing: ash] Smoothed, ready for writing. In one corner are some marks that aren't in her hand, pushed up from beneath.
+ [bundle # thing: bundle # minor # is: fixed] A nightgown, two pennies, and a candle. She has taken the candle out, and put it in again.
+ [cradle, baby # thing: cradle # minor # is: fixed] {age >= months:Ready, and empty.|A small red mouth, opening and shutting.} It has the most saucers.
+ [bite/use stick; listen stick # on] She shows you how. The knocking arrives inside your skull, in the place where you usually are.
+ [read ash/word # on] It might be the tops of letters, or only scrabbling. Whoever did it couldn't reach any further.
+ [talk Gran # on] She watches your mouth, and points the poker at a place where you can stand. It's the one place with no rings.
+ [ask Gran about the saucers/water/rings # on] SO I KNOW WHERE NOT TO LOOK.
+ [ask Gran about the knocking/who/ghost/dead/four # on] MY GRAN WOULD NOT GRAZE A GOAT HERE.
+ [ask Gran about wants/want/dawn/morning/shelves # on] IT GOES HOME AT DAWN. I NEVER HAD THE STOMACH TO GO AFTER.
+ [ask Gran about the baby/grandson/cry/cradle # on] {has("knocking-gran-hears"):HE IS LOUDER THAN I HOPED.|WHAT DOES HE SOUND LIKE? She rubs it out before you can try.}
+ [ask Gran about black/dress/green/mourning # on] {age >= months:NOBODY HAS DIED THAT I SHOULD CHANGE IT.|SINCE THE HOUSE DROPPED. IT SAVES TIME.} # saw: Gran wore {age >= months:green|black}
+ [ask Gran about Jinny/granddaughter # on] SHE SMELLS OF IT.
+ [ask Gran about Giles/son/Gwen # on] HE HAD THAT FACE WHEN HE DROWNED THE KITTENS.
+ [ask Gran about the key/door/salt # on] IT MUST NEVER HAVE THE KEY. She underlines it until the poker strikes stone.
+ [ask Gran about deaf/herself/hearing/name # on] A FEVER. I GOT WELL. SOMEBODY CAME WHEN I KNOCKED.
+ [ask Gran about the cold/passage/where/way # on] COUNT FROM THE HEARTH. TAKE THE SHAWL.
+ [ask/tell Gran about anything; say anything # on] {&She gets "{said}" off your lips, and lets it go. NOT NOW. ASK ABOUT THE WATER, OR THE BABY.|You are halfway through "{said}" when you see that she isn't watching your mouth. She is watching the saucer behind you.|SLOWER, she writes. YOU LOOK LIKE THEM.}
+ [befriend Gran # on] She takes your hand, and lays it flat on the floor, and holds it there until you have felt it too.
+ [harm Gran # on] She picks up her bundle. She had thought that it would come from below.
+ [give anything to Gran # on] She sets the {thing} on the floor, and watches it tremble.
+ [anything Gran # on] She leans to see round you.
+ [feet, shoes, toes # thing: foot # minor # is: fixed] Bare, and spread on the stone. The toes lift a moment before each ring.
+ [needles, needle, wool, thread # thing: needle # minor # is: fixed] The white runs down off her lap and into a crack. Every so often it is given a little slack.
+ [pull needles; take/pull work # on] You draw in a yard. It comes up wet, and then it's drawn back.
+ [wave; wave Gran; smile; gesture # on] She lifts one finger from her work. In the saucer by your foot, something waves a moment after you have stopped.
+ [touch floor; listen floor; lie floor # on] It comes up through the bone. Between the threes there's a smaller movement, which is the arm going back.
+ [fill saucers # on] You top one up. She shows you the others with her chin: she filled them all an hour ago, and they are all down by a sip.
+ [push/turn saucers # on] You move it a foot. The rings in it go on coming from the old place, and then they find it.
+ [search saucers; look under saucers # on] The stone beneath is dry, and warm, in a patch the size of a palm.
+ [shake/push cradle # on] You set it going. It settles into threes.
+ [open/search bundle # on] She puts her foot on it. It's the only thing that she has been able to get ready.
+ [burn ash/fire; heat ash/fire; stoke fire # on] The fire comes up without a sound. She moves her stool away from it: she doesn't want to be the warmest thing.
+ [tell Gran about go to bed/sleep/rest/I'll watch # on] IN BED I AM NEARER THE FLOOR.
+ [tell Gran about safe/don't worry/help/protect # on] THAT IS WHAT YOUR MOUTH SAYS. YOUR SAUCER SAYS DIFFERENT.
+ [ask Gran about afraid/scared/frightened # on] ONLY WHEN IT STOPS.
+ [ask Gran about knitting/sewing/making/work # on] She holds it up against herself. Then she looks you over, and casts on a few more.
+ [manifest slate/paper/pencil/chalk # on] She pushes it away, and taps the ash. ASH CAN BE RUBBED OUT BEFORE THE CHILDREN COME DOWN.
+ [manifest tea/soup/milk # on] She holds it in both hands, and for a moment looks comforted. Then a ring crosses it.
+ [manifest rug/carpet/mat # on] She has it up again at once. It's worse, she shows you, when you can't tell where.
+ [manifest cat/dog # on] It walks between the saucers to one flagstone, and stands looking down, with its tail going. It is being talked to.
+ [manifest mirror # on] You angle it at the floor. It mists, from the middle, and clears, and mists.
+ [manifest cross/charm/horseshoe # on] She looks it over, and lifts her hem. She has nine on already.
+ [become cat/dog/hare # on] With those ears, the silence is like a hand over each. But now you have four feet on the floor.
+ [become water/saucer # on] Three times, from underneath, something goes right through you.
+ [become baby/child # on] Gran snatches you up off the floor, and holds you high, as long as her arms will bear it.
+ [kitchen, room, ceiling, wall # thing: room # minor # is: fixed] Everything that could rattle has been stood on a cloth, by the others. She thinks that they have grown very particular.
+ [poker # thing: poker # minor # is: fixed] Worn to a point, like a pencil. It has done all her talking since her hands got stiff.
+ [fire, hearth, flames # thing: fireplace # minor # is: fixed] Banked low. The flames nod, three times, with the water.
+ [marks, word, letters, writing # thing: mark # minor # is: fixed] Four little ridges, side by side. There's a fifth, lower down, where the thumb would come.
+ [tap/knock/touch/poke/shake Gran; tap Gran on shoulder; tap/touch shoulder # on] She doesn't turn round. She shuts her eyes, and feels about for her bundle. It is a long time before she can be got to look, and see that it's only you.
+ [shoulder # thing: shoulder # minor # is: fixed] Drawn up a little, on the side away from the fire.
+ [write; write ash/note/message/Gran; use/take poker # on] She gives you the poker, and smooths a place. You've hardly made a stroke when something takes hold of the other end, through the hearthstone, quite gently. She takes the poker back, and taps her lips: say it.
+ [sign Gran; sign # on] You do what you can with your hands. She catches them, and holds them down. KEEP STILL. IT FEELS YOU SHIFT YOUR FEET.
+ [take/wear/borrow shawl # on] She holds on to her end. NOT FOR HERE. FOR THE PASSAGE.
+ [sit; sit seat/floor # on] She hooks you up by the elbow before you can touch the stone, and gives you a corner of her seat.
+ [take/lift cradle # on] {age >= months:It's empty, but it is heavier than it should be, as if it were being held by the rockers.|You lift him. All the rings in the room stop, and begin again round your feet.}
+ [ask Gran about come for/coming for/what has come/what is it/under the floor/down there/underneath/below/the floor # on] SOMEBODY WHO HAS BEEN KEPT WAITING. I KNOW THE KNOCK. I HAVE DONE IT MYSELF.
+ [ask Gran about three/three times/threes/why three # on] ONE MIGHT BE A BEAM. TWO MIGHT BE A BEAM.
+ [ask Gran about how long/when did/since when/start/started/every night # on] LONGER THAN I HAD SAUCERS OUT. I THOUGHT IT WAS MY HEART.
+ [tell Gran about die/dying/not going to die/won't die/not for you/not you/death # on] SOMEBODY HAS TO BE FIRST. I HAVE HAD MY DINNERS.
+ [tell Gran about leave/move/move house/get out/run/go away/somewhere else # on] AND HAVE IT GO LOOKING?
+ [ask Gran about can you hear/hear me/read lips/lips/understand # on] NO. FACE THE FIRE AND DO NOT MUMBLE. She looks past you. NOR YOUR FRIEND.
+ [ask Gran about marks/the word/writing/who wrote/ash # on] I RAKE IT FLAT EVERY NIGHT.
+ [ask Gran about stick/tooth marks/teeth/shoes/feet/barefoot # on] BONE CARRIES. She holds the handle out to you, and bares her gums, to show how.
+ [ask Gran about should/advice/stop it/what can i do/get rid # on] TAKE IT SOMETHING, AND WATCH WHAT IT DOES. NOTHING YOU MADE UP. IT KNOWS.
+ [ask Gran about behind me/my shoulder/reflection/who is that/face in # on] She looks, and goes on looking. NOBODY, she writes. DO NOT TURN ROUND.
+ [ask Gran about how are you/all right/tired/cold/lonely # on] MY FEET ARE TIRED OF LISTENING.
+ [tell Gran about psychonaut/who i am/my name/Gwen sent/sent me/dream/dreaming # on] I DO NOT CARE WHAT YOU ARE SO LONG AS YOU CAME IN BY THE DOOR.
+ [thank Gran; praise Gran; apologise # on] She nods, without taking her eyes off the water. DO NOT BE NICE. IT COMES CLOSER.
+ [manifest ear trumpet/hearing aid; give ear trumpet to Gran # on] She turns it round, sets the wide end on the floor, and puts her teeth to the other. Then she gives it back, and wipes her mouth for a long time.
+ [manifest salt/rowan/holy water/bible/priest # on] She has the {thing} put at the worst place. WE HAD ONE BEFORE, she writes, and looks at a crack.
+ [manifest hammer/spade/shovel/crowbar/pickaxe # on] She puts her bare foot on the head of it. NOT AT NIGHT. IT WOULD MEET YOU HALF WAY.
+ [become Gran # on] The floor comes up through your soles like a voice through a wall. It has been saying your name for some time.
+ [anything saucers # on] The water shivers, and steadies. Then come the three, a little harder, as though you had interrupted.
+ [anything floor # on] Gran's toes curl. You have told it where you are.
+ [anything cradle # on] Gran's poker comes down between you and it. She hasn't looked up.
+ [anything work # on] She moves it out of your reach. It has to be finished in time.
- -> DONE

=== passage ===
# spot: The Passage
{first_time("passage"):The saucers go on, one to a pace, into a part of the house that has no doors. She walks among them barefoot, and what she remembers is the cold. It thickens in one direction. Off to the side, the family is lying down.}
- (here)
+ {not crossed} [Go on to where it's coldest # obstacle: cold # against: frost # answer: shawl # task: go on to where the house is coldest # try: shawl, slipper, become sheep # clue: knocking-way.paces]
    {not worked:
        {first_time("frozen"):You freeze to the flagstone. Directly under you, on the other side of it, something moves across to be near the warmth.|The cold turns you back. In every saucer, your reflection stays a little longer.}
        -> here
    }
    ~ crossed = true
    Here the saucers have frozen with the rings still in them. You count them from the hearth, a pace apiece. The {clue == "four":fourth|tenth} is the last. Its ice has been pushed up from beneath, and has knuckles. # noted: the cold came from {clue} paces beyond the hearth
    -> here
+ [Go back to Gran # also: leave; go back]
    -> hearth

= things
+ [family # thing: family # is: fixed] They're lying in the dark with their eyes open. Gran knows people by their lips, so the lips are very clear. Gwen's are going "one, two, three". So are the lips of somebody lying between her and Giles.
+ [cold, frost, passage # thing: frost # is: fixed] It comes along the floor in breaths.
+ [wear/take shawl # on # solves] It's round you before you ask. She has been keeping it warm for whoever would go.
+ [wake/comfort family; talk family # on] All their eyes turn to you. Nobody dares to be the one who is awake.
+ [break/touch cold # on] Your finger sticks. From inside the ice, another is put against it.
+ [Gwen, mother # thing: woman # minor # is: fixed] She has both arms inside the blanket, and her feet drawn up. Her lips are going "one, two, three". She loses her place, and the lips beside her wait.
+ [Giles, father # thing: man # minor # is: fixed] His lips aren't counting. They are pressed shut, like a man's who has been told the figure.
+ [somebody, someone, stranger, third, lips # thing: mouth # minor # is: fixed] Gran has only the lips. They are cracked right across, and she doesn't know them, and she knows everybody.
+ {crossed} [knuckles, ice # thing: ice # minor # is: fixed] Four in a row, and the beginning of a thumb. There is skin on the inside of the ice.
+ [doors, walls, wall # thing: wall # minor # is: fixed] She has left the doors out. She doesn't want to have to think what might be behind each.
+ [Gran, Gran Jessop, her # person: old woman] She is a few saucers back, on one foot, like a wading bird. She has come as far as she ever does.
+ [ask Gran about between/somebody/who/lying/third # on] She counts the family on her fingers, and then the mouths. She does it again. She puts the extra finger in her pocket.
+ [talk Gran; ask/tell Gran about anything; befriend Gran # on] There's no ash here to write in. She points along the saucers, and plucks at her shawl, and points at you.
+ [lie; lie family; sit family; join family # on] They make room without looking. So does the one in the middle. It is a good deal colder than the others, and it's glad that you've come.
+ [talk somebody; ask/tell somebody about anything; touch/pull/harm somebody # on] The lips stop at "two". They stay there, open, until you have moved away.
+ {crossed} [touch/break/take knuckles # on] They fit between yours.
+ [follow saucers # on] They lead you on a pace at a time, each with a thicker skin on it. Soon your feet won't bend. You will need something against the cold.
- -> DONE

=== threshold ===
# spot: The Front Door
{first_time("door"):She has done everything that her own grandmother taught her. There's salt on the sill, a key on a nail, and rowan through the keyhole. It's a strong door, and the only thing here that shines. It has just occurred to her that it's all facing the wrong way.}
- (here)
+ {open_case() and not has("carrying-jessop-key") and not has("planted-jessop-key")} [Take the key off its nail # also: take key]
    Offer a prisoner a key, and you might learn something. It's the key of this house, where the children sleep. Behind you, Gran has stood up, and her mouth is making a shape over and over. # carry: jessop-key = the Jessops' door key
    -> here
* {not has("superstitious") and not has("knocking-learned-signs")} [Learn her signs against the dead]
    She is beside you at once, moving your fingers for you. Thumb in the fist. Left foot over a sill. Never answer the first knock. She raises her eyebrows: there's a lot more, and once you have it you can't leave it off.
    ** [Learn every one]
        It takes most of the night. When you make the last sign, the water in all the saucers lies flat, and for the length of ten breaths it stays flat.
        It worked. You saw it work. You'll never again dare to find out which part did it. # quirk: superstitious # soothe: frightened # give: salt # fact: knocking-learned-signs
    ** [Take your hands back]
        She shrugs, and when you turn away you feel salt go down your collar.
    -- -> here
* {not has("knocking-heard-tubs")} [Look through the keyhole # also: search keyhole]
    Behind the rowan is the last sound that she ever heard, kept very small: wet linen being slapped on a stone, and a girl calling her to come and look at something. She was going to, in a minute. # lead: wash-house # fact: knocking-heard-tubs
    {calling == "mist-priest":You say the blessing for things kept, and a little steam comes through the keyhole and touches her ear.}
    -> here
+ [Go back to Gran # also: go back; go Gran/kitchen/hearth]
    -> hearth

= things
+ [door, front door, keyhole, sill # thing: door # is: locked] Nothing could get in by it. Nobody could get out in a hurry.
+ [salt # thing: salt # is: fixed] A neat line. The inside edge is scalloped, as if by a tongue.
+ [key, nail # thing: key # is: fixed] {has("carrying-jessop-key") or has("planted-jessop-key"):The nail is bare.|It hangs a little out of true, towards the middle of the floor.}
+ [rowan # thing: twig # is: fixed] The berries on this side have turned white.
+ [take/pour/push salt; put salt on floor # on] You lay it along the cracks. Grain by grain, it begins to go down. They haven't tasted anything in so long.
+ [open/unlock door # on] Gran's hand comes flat against it. If it's opened, there will be a through draught.
+ [knock door # on] You feel the answer in your heels.
+ [Gran, Gran Jessop, old woman, her # person: old woman] She has followed you, and stands with her back to the door, looking at the floor that she has just crossed.
+ [ask Gran about rowan/salt/charms/signs/nail # on] She writes on your palm with a wet finger. TO KEEP THEM OUT. Then she crosses out OUT, and can't think what to put.
+ [ask Gran about wrong way/facing/inside/door # on] She points through the door, at the lane, and shakes her head. She points between her feet.
+ [ask Gran about key # on] She closes your hand into a fist, and holds it shut with both of hers.
+ [talk Gran; ask/tell Gran about anything # on] It's too dark here for lips. She puts her fingers on your mouth to get it, and they are shaking too much.
+ [take/pull rowan # on] It comes out an inch. All through the house, the saucers tilt towards the keyhole, and you push it back.
+ [turn door # on] She has thought of it. She shows you with her hands: it would have to lie flat.
+ [close/lock door # on] It is locked, and bolted top and bottom. You try it anyway, and feel how well you are all shut in.
+ [taste/eat salt # on] It's wet, and somebody has been there before you.
+ [go outside; go out; enter door # on] Gran has hold of your coat. If you go, there will be one fewer for it to choose from.
- -> DONE

=== things_everywhere ===
+ [saucers, saucer, water, cups # thing: saucer # is: fixed] They are all {twin:brown|blue}. In each is a bit of the ceiling, and in one, somebody looking over your shoulder. # saw: the saucers were {twin:brown|blue}
+ [rings, ring, ripples, ripple # thing: wave # minor # is: fixed] Three, and a rest. A dropped thing would make them go outwards. These begin at the rim, and close.
+ [shawl # thing: shawl] Three thicknesses. It would turn any cold that came from above.
+ [floor, flagstone, house # thing: floor # minor] She knows it as you would know a voice.
+ [dig; dig/lift/open/break floor # on] You get your nails into a joint. From the other side, something gets its nails in too, and begins to help.
+ [drink/taste saucers # on] The third ring goes down your throat, and you feel it arrive.
+ [pour/break saucers # on] The water runs to a crack, and is drawn in much faster than it ran.
+ [count saucers # on] Thirty-one with rings. The one between your feet is perfectly still, as if something were holding it.
+ [touch saucers # on] The rings come up your finger, to the elbow.
+ [knock; jump; stamp; stamp foot/feet/floor; attack floor; knock floor; dance # on] You make rings of your own. The others stop, and then start again, all from nearer.
+ [shout; sing # on] Your throat works. It comes to you that anything at all could be making any noise at all, just behind you.
+ [turn around; look behind me # on] The saucers there are rocking, in a line, as they would after a hem.
+ [manifest bell/drum/trumpet/horn # on] The {thing} shakes, and nothing comes out. It would have to be a sound that somebody really remembered.
+ [manifest candle/lamp/lantern # on] Now you can see how far the saucers go. Some of them are on the far side of the wall, and she didn't put them there.
+ [manifest anything # on] {&The {thing} arrives without a sound. So would anything.|}
+ [become ghost/skeleton/corpse # on] Gran looks you up and down, and isn't taken in. She points lower.
+ [become anything # on] {&Gran moves a saucer, to allow for {a_thing}.|}
+ [pray # on] Your lips move. In the nearest saucer, so do the lips of your reflection, but it's counting.
+ [wait # on] Three rings. You had not known that you could hate a shape.
+ [listen # on] {has("knocking-gran-hears"):A baby, and under the baby, knuckles.|Not even your blood.}
+ [smell # on] She smells for two senses. Ash, wool, and from the floor, sweat.
+ [missing # on] If there's {a_thing}, it is behind her, and she wouldn't know.
- -> DONE

=== changed ===
{thing == "babys-cry": Old Mrs Jessop woke this morning knowing her grandson's voice. She was happy until about dusk, when she put her hands over her ears.}
-> DONE
