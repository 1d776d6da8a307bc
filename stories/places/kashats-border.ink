# title: Kashat's Border
# blurb: where people put out what they can't bear
# themes: night, grief
# common: blanket, basket, lantern, string, bell, cradle
# people: customs officer
# depth: 2
# quirk: nameless
# colour: violet
# undisturbed: yes
# unseen: puts, home, carter, children, wagon, horse, call, supper, girl, ice, level, comes, cat, house, somebody, roofs, bed, milk, tucks
INCLUDE ../realm.ink

/* picture
 _____________________________________________
  |.|  |.|   |.|  |/    |.|   |.|  |.|   |.|
 _|_|__|_|___|_|__|_|___|_|___|_|__|_|___|_|__    o=/=/=/=/=
   @          @@    @          @     . . . . .    |
*/

VAR lit = false
VAR unwrapped = false
VAR knocked = false

{visits:
- 0:
    Nobody remembers this place. It's made of the backs of other memories, a long wall of back doors, and every so often one opens a few inches and an arm puts out something that it can't bear.
    Downhill, the dark is a country, the Nightmare, and what keeps it is called KASHAT. It comes up to the doorsteps twice a night to collect, and it's on the turn.
- 1: The back doors are all shut. The step that you stood on last time has been scrubbed.
- 2: The dark has only just gone down. The doorsteps are bare and wet, and already a latch is lifting.
- 3: There's a new door in the wall, with your own bad hinge.
- else: Back doors, and the dark below.
}
-> steps

=== steps ===
# spot: The Back Steps
{steps == 1:{first_time("steps"):The bundles are nicely wrapped. People have used their good blankets. {age >= years:Some have been here so long that the string has sunk in.|Most are still steaming.}}|{~The bundles have turned to face you.|A bolt goes home, and someone leans on the other side.|There's one fewer, and a smear going downhill.}}
- (here)
* [Unwrap a small one # sanity: 0/1d4 # also: open/untie bundles]
    ~ unwrapped = true
    {
    - first_time("bundle"):
        Inside is a memory, four seconds long. A woman wakes, rested, for the first time since the baby came, and thinks how quiet he's being.
        {worked:
            It starts again. You fold the blanket back the way she had it.
        - else:
            It starts again. By the ninth time you know the ceiling. By the twentieth you know his name, and the front of your shirt is wet with milk. # feel: frightened
        }
    - else:
        {first_time("cart"):A carter hears the children playing behind the wagon, and thinks that they've gone in, and backs the horse.|{~A man hears his old father call from upstairs, and finishes his supper first.|A girl is asked whether the ice will bear, and wants to be liked.}}
        {worked:
            You tie it up again before the end.
        - else:
            You stay for the end. Afterwards you can't get it out of your head that it was you. # feel: frightened
        }
    }
    -> here
* [Knock at a door # also: knock; knock doors]
    ~ knocked = true
    {first_time("knock"):"It isn't ours," says a man at once. He's speaking from the level of the keyhole. "We never had a brother. Please. It's learned to do the knock."|A child answers, through the wood. "Mam says we're not in. Is that you, Peter? She's let your room."}
    -> here
* {not has("found-own-bundle")} [Look at the one that's following you # also: turn around; look behind me]
    It's about the size of a calf, and gets along on its corners. You know the blanket. It was on your bed until you were nine, and then one morning you had a new one, and everyone was very kind.
    The knots are yours. You can't think what could be in it. It leans against your leg. # fact: found-own-bundle
    -> here
* {not has("carrying-small-bundle") and not has("planted-small-bundle")} [Take a small one away with you, before the dark comes # also: take/save/lift bundles]
    It weighs what a cat weighs. It works its way inside your coat, and goes still. What it wants is a house with people in it, and somewhere low down to wait.
    Below you, something has begun counting the steps over again. # carry: small-bundle = a small bundle
    -> here
+ [Walk along to the customs post # also: go post]
    -> post
+ [Follow the drag marks downhill # also: go down; follow marks]
    -> nursery

= things
+ {has("found-own-bundle")} [your own bundle, my bundle, own bundle, my blanket, calf, big one, follower # thing: parcel # is: fixed] There's the place where you used to suck the corner. It is wet.
+ {has("found-own-bundle")} [open/untie/unwrap/cut your own bundle; search your own bundle # on] You get the first knot undone. Your hands do it up again, quickly, the way they did before. They are nine years old, and they know what is in there.
+ {has("found-own-bundle")} [befriend your own bundle; touch/take/lift your own bundle # on] It's too big for that now. It tries to get on to your lap all the same, and you feel a knee in there, and another, and another.
+ {has("found-own-bundle")} [talk your own bundle; ask your own bundle about anything # on] "You said you'd only be a minute," it says.
+ {has("found-own-bundle")} [harm/push your own bundle; tell your own bundle about go away/shoo/leave me/not mine # on] It goes back three steps, and sits. That is the distance that it has always kept.
+ [bundles, bundle, small one, corners # thing: parcel # is: fixed] Each is tied with a bow, and then, over the bow, a great many knots.
+ [blankets, blanket, wool # thing: blanket # minor # is: fixed] Wedding presents, mostly. One has had the initials unpicked, and you can read them by the holes.
+ [string, knots, knot # thing: string # minor # is: fixed] Where the string ran out they have gone on with apron ties, bootlaces and hair.
+ [steam # thing: steam # minor # is: fixed] It comes in puffs, about as often as you would breathe if you had been crying and had stopped.
+ [wall, back wall # thing: wall # minor # is: fixed] The wrong side of everybody's happiest days. Here and there a nail comes through, from a picture.
+ [ring, wedding ring, cuff # thing: ring # minor # is: fixed] It has been turned round and round until the finger is raw.
+ [take/pull/open/untie blankets/string # on] It holds on from inside, with everything that it has. It was told to keep wrapped up.
+ [burn bundles/blankets # on] The wool won't take. It has been cried into for too long. But the bundle shuffles up to the flame, and the others come, and they all sit round.
+ {unwrapped} [open/untie/unwrap bundles # on] You have your fingers on another bow. The first one is still going round in you, and this one goes quiet, to listen to it.
+ {knocked} [knock; knock doors # on] Nobody answers this time. From the step beside you, low down, something gives the same knock, and looks to you to see if it was right.
+ [doors, door, latch, bolt, hinge, keyhole, wood # thing: door # is: fixed] No handles on this side. The paint is scratched off to about the height of a child, and on some, much higher.
+ [arm, arms, hand, householder # person: householder # minor # is: fixed] A clean cuff, a wedding ring. It gives its bundle a pat before it goes in.
+ [open/unlock/break/push doors # on] It gives an inch. The whole family is leaning on it, without a word. They have practised.
+ [search doors; look through doors # on] There is an eye there already. It's shut.
+ [listen doors # on] Knives and forks. Somebody says brightly that it's nice to have more room.
+ [listen/talk bundles; ask bundles about anything # on] It stops moving. Then it tries your last word over, in your voice, until it has it.
+ [befriend bundles; touch bundles # on] It pushes up into your palm. All along the wall, the others start toward you.
+ [harm bundles # on] It makes no effort to get away. Behind the nearest door a woman says, "Oh," and drops a plate.
+ [take/pull/touch arm # on] "Thank you," somebody whispers, and tries to put the string in your fingers.
+ [count bundles # on] Sixty-one. You count again, and it's sixty-two, because you have sat down on a step and pulled your coat round you.
+ [bow, bows # thing: ribbon # minor # is: fixed] Done the way that one does a child's shoe, with a double loop so that it won't trip.
+ [scratches, paint # thing: scratch # minor # is: fixed] It has been touched up from the inside, through the crack, by somebody who wouldn't come out.
+ [shake/rock bundles; sing bundles # on] It goes quiet, and heavy. When you stop, it says your name, to start you again.
+ [smell bundles # on] Lavender, from the good drawer. Under that, a particular afternoon.
+ [cover/tie/hide bundles # on] You tuck in a loose corner. It has hold of your cuff before you're done.
+ [push/throw/roll bundles # on] It goes over twice, and rights itself, and starts the long way back to the same step.
+ [give anything to bundles; feed bundles # on] The {thing} is drawn in between two folds. The string creaks, and is tighter.
+ [give bundles to arm; put bundles in doors; return bundles # on] "No, no," says somebody, laughing a little. "No, that's next door's." Next door, the lamp goes out.
+ [ask arm about putting out/what is it/what's in/inside/in there/bundle/bundles/what is that # on] "Nothing. Peelings." The fingers are stroking it. "It was only a moment. I only looked away for a moment."
+ [ask arm about Kashat/dark/nightmare/collects/collect/where do they go/happens to them/downhill # on] "We don't ask. It's very regular." The door closes to the width of the wrist. "They don't suffer, do they? Don't go down and see."
+ [ask arm about this place/where am I/where are we # on] "It's only the back. Nobody comes round the back. What are you doing there? Who put you out?"
+ [ask arm about who are you/your name/who lives # on] "Nobody you know. We're a very happy family. You should see us from the front."
+ [tell arm about take it back/keep it/face it/yours/can't leave/shouldn't/ashamed; insult/accuse arm # on] "You have it, then," says the whisper. "You have it at three in the morning. Go on. You've put yours out, haven't you? I can see it from here."
+ [tell arm about sorry/not your fault/forgive/it's all right/can I help/help you/you all right/you ok # on] The arm stops, half way in. "What for?" it says. "Nothing's happened." And by now, indoors, nothing has.
+ [ask arm about let me in/come in/open up/open the door/help me # on] "How big are you?" it whispers. "No. No, we had one that size."
+ [talk arm; ask arm about why # on] "We did keep it for a while," says a whisper. "We did try. It was getting into the children."
+ [ask arm about anything # on] {&"Not '{said}', not here," somebody whispers. "They'll hear it, and they pick things up so."|"We put '{said}' out years ago. Please. You're letting the cold in."}
+ [harm arm # on] It holds still for you, and turns over, to give you the soft side.
+ [memory, bad memory, my memory, my grief, my fear # thing: memory # minor # is: fixed] You go to find your worst, and there's a clean square where it stood.
+ [leave/drop/put/wrap/give memory; put memory on steps # on] It has to be put out from the inside. Besides, by the marks on that step, you have been here before.
+ [befriend arm # on] It lies in your hand, shaking. Then it feels for your pulse, and asks whether you have a spare room.
+ [stop arm; hold doors # on] It waits, with the weight hanging from it. It can wait longer than you can look.
+ [climb doors # on] The wall goes up as far as people have lived. There are doors all the way, and no steps, and they are putting them out regardless.
+ [write doors # on] It's wiped off from round the edge of the door, with spit and a handkerchief.
+ [say let me in/open up/help me # on] All along the wall, very softly, people put chairs under their latches.
+ [anything bundles # on] It holds still for you. It thinks that it is being collected by its own people.
+ [anything doors # on] Inside, somebody turns up the lamp and starts a round game.
+ [anything arm # on] It snatches back. A ring is left rolling on the step, and nobody comes for it.
- -> DONE

=== post ===
# spot: The Customs Post
{post == 1:{first_time("post"):A striped pole lies across the road. Beyond it is rain, and a great many people sitting down. The officer has turned her stool so that her back is to the hill, and has sewn her hood to her collar so that she can't be tempted to look round.|The officer has put a second row of stitches round her hood.}|"Is it behind me?" says the officer. "No, don't say."}
- (here)
* [Ask what's across the border # also: ask officer about border/across/madness/Morcor/Surgat/prophecy]
    {first_time("across"):
        "MORCOR's country. That's Madness, and you'll be mad from the moment you pass the pole. People go for the prophecies. A prophecy's always true, which is more than you'll get on this side. Ask for SURGAT. He charges in Sanity, or takes you deeper."
        She inks her stamp. "There are ten levels, and nobody's come back from the tenth. This gate's the first. You pay for every step up, and if you leave before you're well, it goes home with you." # know: True prophecies can be had across Kashat's Border, from SURGAT. Crossing makes you mad, and nobody returns from the tenth level.
    - else:
        "Madness, same as before. You go mad at the pole, and SURGAT sells true prophecies for Sanity. Ten levels, you pay for every step back up, and nobody returns from the tenth." # know: True prophecies can be had across Kashat's Border, from SURGAT. Crossing makes you mad, and nobody returns from the tenth level.
    }
    -> here
* [Ask if there's another way over # also: ask officer about another way/drain]
    {first_time("drain"):"There's the drain, down the hill. It lets out at the third level, so you'd hear more prophesying, and have three times the climb." She lowers her voice. "Go between feeds."|"Only the drain. Third level: more prophecies, and three times the climb."}
    -> here
+ [Pass under the pole, into Madness # border: morcor 1 # also: cross pole; cross]
    {first_time("declare"):"Anything to look forward to?" she asks. You declare it, and she puts it on a shelf with the others. The pole goes up.|She finds the shelf where she put your last one, and makes room beside it. The pole goes up.}
    -> DONE
+ [Go back to the steps # also: go back]
    -> steps

= things
+ [officer, customs officer, woman, her # person: officer] The stitches are small and even, except at the back. She keeps her eyes on yours, to see what they do.
+ [look behind officer # on] You let your eyes go past her shoulder, just for an instant. She sees them come back. "Oh," she says. "As close as that."
+ [pole, gate, border, road # thing: barrier # is: fixed] Red and white. The paint is worn off the top on this side only.
+ [people, crowd, sitters # person: crowd # is: fixed] They sat down as soon as they were through. Some are within reach.
+ [rain # thing: rain # minor # is: fixed] It stops at the pole, as straight as a wall. It isn't heavy. It has just no reason to leave off.
+ [talk people; ask people about anything; wave people # on] The nearest begins to lift his head. You wait for some time. He has thought better of it.
+ [pull/save/touch people; befriend people # on] You reach under the pole, and get a wet sleeve. "It's kind of you," says its owner, "but then I'd only be there."
+ [lift/push/open pole # on] It goes up at a touch. "It's not locked," says the officer. "It's just to give people something to stop at. Are you going under it or not?"
+ [ask officer about those people/people/sitting/rain # on] "Arrivals. They generally mean to get on a bit further, when it clears. That one's my relief."
+ [ask officer about can I cross/may I cross/can I pass/let me through/can I go/toll/papers/passport/cost # on] "Anybody may. No papers, no toll. You're mad from the pole onward, that's all. Just pass under, and don't make me turn my head."
+ [ask officer about come back/get back/return/is it safe/dangerous/should I # on] "Some do. You pay for every step. I stamp a good many more in than out, but then I only face the one way."
+ [tell officer about declare/nothing to declare # on] "Everybody has something. A dinner? A warm day? Turn out your next week, please."
+ [ask officer about afraid/scared/frightened/you ok/you all right/how are you/how long # on] "Eleven years without incident. Without incident. Would you mind standing a little to the left, so that I can see it in your eyes?"
+ [tell officer about something behind/it's behind you/look out/right behind/turn around/turn round # on] "Noted," she says. She stamps a form, and the desk, and the back of her hand, and goes on stamping.
+ [bribe/pay officer; give coin/money to officer # on] "What for? It's free to go in." She wets her lips. "Would you take something to stay?"
+ [take stamp/shelf # on] You have the plums half off the shelf. Across the pole, in the rain, one head has turned. You put them back.
+ [manifest passport/pass/papers/visa # on] She turns to the picture. It's of you, sitting down, wet. "That's all in order," she says.
+ [manifest mirror # on] She has her eyes shut before it has finished coming. "That's a prohibited article. Put it away. Is it away? What did it show?"
+ [manifest umbrella/coat/raincoat # on] "They all bring one," she says. "They don't put them up."
+ [hood, collar, stitches, stool # thing: hood # minor # is: fixed] There's a damp patch on the crown, where something has been breathing.
+ [stamp, shelf, plums # thing: shelf # minor # is: fixed] A wedding, a spring, a son's leave, plums. All ticketed. None claimed.
+ [talk officer # on] "Business? Length of stay? Eyes front, please. Why did you look just then?"
+ [ask officer about Kashat/nurse/nightmare/dark/hill # on] "Not my side. It has never given trouble. It does my hair sometimes."
+ [ask officer about hood/stitches/behind/look round # on] "The last officer looked. He's quite well. He's in the fourth row, and they say he's taking solids."
+ [ask officer about bundles/doors/cradles/blanket # on] "Exports. No duty. They all go back in the end, so it's not counted as trade."
+ [ask officer about herself/name/job/home/family # on] "No dependants," she says. "None. Who's told you otherwise? Was it about so high?"
+ [tell officer about nothing there/safe/all clear # on] "That's what it says."
+ [ask officer about anything # on] {&"There's no '{said}' on the schedule. I do what's across, and other ways over. Is it nearer?"|"Go on about '{said}'. Keep talking. It stays back when there's two."}
+ [give anything to officer # on] She passes the {thing} back over her shoulder, without turning. It is taken.
+ [cut/pull/take hood; harm officer; turn officer # on] "Please," she says, in a voice with no office in it. "Please. It's got my nose. I saw that much."
+ [befriend officer; anything officer # on] She holds quite still. "Is that you doing that?" You say yes. "Both hands?"
- -> DONE

=== nursery ===
# spot: Below the Tideline
{nursery == 1:{first_time("nursery"):You had supposed that something ate them. But there are cradles down here, in rows, and further on cots, and further on stalls. They're all being rocked. From high overhead comes a wet, patient clicking, the noise that a nurse makes to get a child to eat.|The cradles are rocking. Some that you remember have been moved up to cots.}|The rocking stops while you find your footing, and then goes on.}
- (here)
+ {not lit} [Find the end of the rows # obstacle: darkness # answer: lantern # task: find the end of the rows in the dark # try: become owl, bell, lantern]
    {worked:
        ~ lit = true
        {first_time("stalls"):The last stalls are twelve feet high, and empty. Each has a blanket folded on the straw. The footprints go uphill, on two legs, and each set goes straight to one door.|Another stall has been emptied. The straw is still warm, and up the hill somebody is saying that it isn't theirs.} # know: What is put out at Kashat's Border is reared there, and goes home when it is grown.
    - else:
        {first_time("cot"):You blunder into a cot{not became:, {thing} and all}. Something picks you up and smells the top of your head. Then it puts you back. Nobody has put you out yet, and it can wait.|You are picked up again, and this time you are weighed.} # feel: frightened
    }
    -> here
* {not has("saw-kashats-nurse")} [Look up at what is rocking them # sanity: 1d4/2d8 # also: examine up]
    You follow one arm up. It has an elbow for every cradle. What you took for the night is the underside, hung with teats, and it goes over the doors and over the roofs and over every bed in Teradar, with a thread going down into each sleeper's mouth. That's where it gets the milk. # mythos: 1 # dread: nurse # fact: saw-kashats-nurse
    {worked:
        You get your eyes down before you reach the face.
    - else:
        You reach the face. It loves them so much. It sees you looking, and hushes you, and you feel the thread move at the back of your throat, where it has always been. # feel: frightened
    }
    -> here
+ [Crawl down the drain, deep into Madness # border: morcor 3]
    It's where the cradles are emptied. You go in on your elbows, and the brick closes to the width of your shoulders. {has("found-own-bundle"):Something in a blanket gets in behind you, and stops the light.|Behind you, a hand tucks your feet in.}
    -> DONE
+ [Climb back to the steps # also: go up; go back]
    -> steps

= things
+ [cradles, cradle, cots, cot, rows # thing: cradle # is: fixed] Each has a label, with the address of a back door.
+ [babies, baby, bundles, bundle, children, them # thing: baby # minor # is: fixed] They have kicked off their blankets. They are getting faces, a bit from each side of the family.
+ [look in cradles; search cradles # on] It's an afternoon by a millpond, about six months old. It has cut a tooth.
+ [take/lift/save babies; befriend babies # on] It's heavier than it was on the step. It looks you over, and says, in a grown man's voice, the thing that he should have said in time.
+ [feed babies/cradles; give anything to babies # on] It turns its mouth away. It's on something richer, and you taste that, suddenly, at the back of your own throat.
+ [talk babies; ask babies about anything # on] They have one word each, so far. It is the address.
+ [follow footprints # on] They lead up to the wall, and stop at a door, side by side. None come away.
+ [listen # on] Click, click. Then a swallow, from all the rows together.
+ [smell # on] Warm scalps, by the acre.
+ [ask nurse about feeding/feed/milk/why/are you doing/what for/what are they # on] A hand turns back one blanket, to show you how well it's coming on. Another measures it against you.
+ [tell nurse about stop/let them go/leave them/monster/evil; threaten/insult nurse # on] The back of a wrist is laid on your forehead. It thinks that you are overtired.
+ [stalls, straw, blanket # thing: stall # minor # is: fixed] Heights have been pencilled up the post, with dates.
+ [footprints, tracks # thing: footprint # minor # is: fixed] Bare, and longer than your forearm. They turn in a little, like a child's.
+ [drain, brick # thing: drain # is: fixed] Warm air comes out of it, and a sound of people not getting up.
+ [nurse, Kashat, thread, elbow, arm, teats # person: monster # minor] You keep your eyes at the level of the cradles. There's a wrist at each. You could look up.
+ [talk nurse; ask nurse about anything # on] The clicking comes down until it stirs your hair. Something blunt and wet is pressed against your lips, and waits.
+ [harm nurse/cradles # on] Your wrists are gathered up in one finger and thumb. You are held until you have tired yourself out.
+ [shake/push/touch/stop cradles # on] A hand closes over yours, and shows you the proper speed.
+ [enter/lie cradles; lie # on] It fits. You are out again before the blanket comes down, but it had already been warmed.
- -> DONE

=== things_everywhere ===
+ [dark, darkness, nightmare, night, tide, hill, KASHAT # thing: darkness # is: fixed] It is one step higher than when you last looked.
+ [steps, step, doorsteps, marks, smear # thing: step # minor # is: fixed] The drag marks go down. Between them are small scrabbles, going up.
+ [post, customs post # thing: hut # minor # is: fixed] One lamp, turned to face the other way.
+ [sing # on] You manage two lines. The third comes from downhill, the way it was sung to you, with the mistake.
+ [touch dark; enter dark # on] It's at blood heat. Somebody has tested it with an elbow.
+ [search steps # on] Under the step is a door key, put there for somebody. It has been bent double with pliers.
+ [clean steps # on] It has been done, and done, until the stone is dished. The mark comes up from inside.
+ [sit # on] The step is wet. Behind your back a door opens a crack, and somebody drapes a blanket over you, to save a journey.
+ [laugh # on] It's tried over, down the hill, by a number of small voices. They'll be wanting it later.
+ [apologise # on] "It's a bit late for that," says something, quite near the ground.
+ [think # on] You go carefully through your life. It's all bearable. You begin to wonder how that was managed.
+ [dig # on] Blanket. Under that, older blanket.
+ [throw anything # on] The {thing} doesn't land. After a moment you hear it being jiggled for somebody.
+ [manifest sword/knife/axe # on] It's taken out of your hand and put up somewhere high.
+ [manifest bell/rattle # on] One shake, and everything on the hill is awake and turned your way.
+ [manifest basket/cradle/blanket # on] The {thing} is heavier than you made it.
+ [become bird/owl/bat # on] You go up twenty feet, into something soft that is hanging there. It shifts, to let you latch on.
+ [shout # on] "Sh," says the whole sky.
+ [cry # on] The clicking stops, and turns this way. You find that you can stop too.
+ [pray # on] It's heard at once, by the nearest thing.
+ [hide # on] You crouch, and cover your head, and make a neat shape for carrying.
+ [wait # on] Something laps at your heel, tasting the leather.
+ [manifest lantern/candle/torch/lamp # on] The light goes a yard. At the edge of it, several things shut their eyes.
+ [manifest milk/food/toy/doll # on] From every side comes a small, wet sound of mouths opening.
+ [become baby/child # on] The night leans down with a glad noise. You have never been so wanted.
+ [manifest anything # on] {&The {thing} comes already wrapped.|You have {a_thing}. There was something that happened once, with one of these. You very nearly remember.}
+ [become anything # on] {&It makes no difference. You are known by the smell of your head.|Somewhere a cradle is let out to fit {a_thing}.}
+ [smell # on] Clean wool, and milk on the turn.
+ [listen # on] Bolts, all along the wall. Under them, a creak and a creak and a creak.
+ [examine me # on] There's a mark round your middle, very old, such as string leaves.
+ [talk dark; say Kashat # on] It stops coming up, to listen. It has been hoping that you would start to talk.
+ [shout dark; call dark; yell dark; shout at dark # on] It doesn't echo. A long way down, something puts aside what it was doing, and wipes its hands.
+ [manifest sun/dawn/morning # on] It rises about a foot. A hand comes over it, as over a child's eyes.
+ [manifest wall/dam/fence/sandbag # on] By the time that you have finished it, it has a back door.
+ [manifest key/handle # on] It fits them all. From every keyhole comes the same small moan.
+ [manifest pram/cart/barrow/sack # on] It's full at once. Those that didn't get in sit down round your feet, to wait for the next.
+ [manifest dog/cat # on] It goes straight to one bundle, and lies down by it. It knew them.
+ [become mother/nurse/father # on] Every one of them knows you, and none of them is angry. That's what you can't stand.
+ [become bundle/parcel # on] It's snug. You can hear them indoors, moving your chair.
+ [anything dark # on] It lets you. It is used to being hit out at, at bedtime.
+ [anything steps # on] The stone is still warm from the last thing that was left on it.
+ [missing # on] {&Nobody has put out {a_thing}. That can be borne.|You feel about for {a_thing}, and something takes your finger.}
- -> DONE

=== epilogue ===
{has("found-own-bundle"): Some winters there's a sound at your back door, higher up each time. It has nearly got the knock.}
-> DONE
