# kind: landmark
# title: The Robing Room
# colour: rose
# domain: lammia
# levels: 1-9
# common: comb, mirror, needle, ribbon, scissors
# people: handmaid
# quirk: apologetic
# unseen: guest, shakes, corners, four, servants, weight, bed, boat, mooring, flower, stalk, mouse, pearl, road, stranger, mile, word, guess
INCLUDE ../realm.ink

VAR sewn = 0

{visits == 0:
    The Handmaids of LAMMIA have your coat off before you know that you've come indoors, and it is done so tenderly that you remember being carried up to bed.
    {level >= 6:They have nodded for so long that their necks are worn as thin as flower stalks.|There are five, in white, and they nod all the time, a little, like boats at a mooring.} They are sewing you into a robe whose train goes out of the door and down the hill. There are long lumps in it. The youngest has the scissors, and keeps trying to catch your eye in the mirror.
- else:
    The Handmaids have kept your robe, and your hair from last time. They're sewing you in before you have said hello. {has("asked-the-handmaid"):The youngest's stool is empty, except for her scissors. There is a new lump in the train, quite near the door.|The youngest looks at you in the mirror, over her scissors. She had hoped that you got away.}
}
You say that you can feel the needle going in.
"Yes," they say.
- (fitting)
* [Ask if they'll ever let you go # also: ask Handmaids about let me go/let me out/release/leave/leaving]
    "Yes."
    You ask if they are going to keep you for ever.
    "Oh, yes." One of them bites off a thread, and kisses the place.
    -> stitch ->
    -> fitting
* {not has("asked-the-handmaid")} [Ask the youngest if she was once a guest # also: talk youngest]
    "Yes," say all five, but hers comes late.
    You ask if she is still in there. If she knows what she's doing to you. If it ever stops hurting, and to that one she says nothing, for as long as she can. Her neck shakes. The stitches at the corners of her mouth draw tight, one after another.
    "Yes."
    The other four have stopped sewing. They are looking at her with great love. # fact: asked-the-handmaid
    -> fitting
* [Tell them the worst thing about you # save: 50 lammia # climb: 1 # also: confess]
    You say it aloud, the thing that you did, and add that it was shabby and that you knew so at the time.
    {worked:
        "Yes," they say, since they must. Everyone else you've told has hurried to excuse you. It lies there on the carpet no bigger than a dead mouse, and the robe, having been cut for somebody immense, slides off you, pulling its threads out of your back.
        You go up the servants' stair in your shirt. Below you, from all down the train, muffled, come other people's worst things. They heard it work. They are trying it over and over, but they have only the one word.
    - else:
        "Yes," they breathe. The very worst there has ever been, and nobody else could have borne it. They embroider it across your shoulders in seed pearls. You hear yourself telling it again, with gestures, as they lead you down to show the others. It is some time before you notice that the robe was left upstairs.
    }
+ [Get out of the stitching # obstacle: bonds # against: robe # answer: scissors # snag: flammable # task: get out of the robe that you are sewn into # try: knife, soap, become eel # climb: 1 # also: remove/cut/break robe; cut/pull/free thread; escape]
    {worked:
        The seams part. Some of them were not in the cloth. The robe stays standing without you, and they go on murmuring to it and settling its collar, with no less love than before.
        From the skylight you look back. You got nearly all of yourself out. What is left has turned its hood up to watch you go, and has begun, a little, to nod.
    - else:
        "Yes," they say, and sew {became:your new shape in, with smaller stitches|the {thing} to your palm}.
        -> stitch ->
        -> fitting
    }
* {level >= 4} [Guess at the future until one means it # cost: 1d4 sanity # sink: 1 # prophecy]
    They agree with every guess you make, all night, while the needles go in and out. But once, when you've grown too tired to know what you are saying, one says "Yes" in quite a different voice, and the others turn to look at her. The weight of the train draws you backwards down the hill.
* {level < 4} [Hold out your arms for the sleeves # sink: 1 # also: wear robe/sleeves]
    They are lined with everything that was ever said in your favour after you had left a room, and there is a good deal more of it than you'd supposed. The cuffs are sewn shut. {not has("wore-the-robe"):You can't think what you would want hands for. # gain: 1 ego # fact: wore-the-robe}
    They lay you down, and fold the hem over your face. As you slide out of the door, the one ahead of you in the train moves its feet to make room.
* [Remark that you've already left # also: leave; say already left/already gone/not here]
    "Yes," they say sadly, and begin to sweep up. You stand very still until they have swept round you, and then let yourself out.
    A mile down the road a stranger asks if you're all right. "Yes," you say. You had meant to say something else. You feel along your lip, and find the knot, and the thread going back the way you came.
    It is quite slack. They have plenty.
- -> DONE

=== stitch ===
~ sewn++
{sewn:
- 1: You try to shift your feet. They have finished your feet.
- 2: They have reached your ribs. You can still breathe out.
- 3: Cool fingers lift your hair from your neck.
- 4: One of them has changed to a finer needle, and is measuring your mouth.
- else: {&She wets the thread.|She tilts your chin to the light.|She is waiting for you to close your lips.}
}
->->

=== things ===
+ [Handmaids, handmaid, maids, women, them, her # person: maid] They look young until you are close. Each has three white stitches at either corner of the mouth, which leave room for one word. Their sleeves have no openings: the needles are worked through the cloth.
+ {not has("asked-the-handmaid") or visits == 0} [youngest, girl # person: maid] Under the white hem she still has on a pair of walking boots. There is mud on them, and it isn't dry.
+ [robe, gown, dress, cloth, collar, hood, hem, sleeves, cuffs, seams # thing: robe # is: fixed] White, and exactly as warm as you are. When one of them pinches up a fold of it, you feel the pinch.
+ [train, lumps, lump # thing: cloth # is: fixed] A lump every two yards, as far down the hill as you can see. The far ones are flat. The near ones are nodding.
+ [scissors, shears # thing: scissors # is: fixed] They have been put within an inch of your hand, handles first. It can't have been an accident.
+ {has("asked-the-handmaid") and visits > 0} [youngest, girl, new lump # person: maid # minor] The nearest lump is shorter than the rest. It isn't nodding yet. You can see what that is costing it.
+ [mirror, glass, reflection # thing: mirror # is: fixed] {darkened:Black. Something white goes up and down in it, at about the height of your head.|You count the white figures in it, and get one more than there are in the room. You look for yourself, to get your bearings.}
+ [needle, needles, thread, threads, stitches, stitching, knot # thing: needle # is: fixed] It goes in white. It comes out pink.
+ [stool, stools # thing: stool # minor # is: fixed] One each, and a new one. The varnish is still tacky.
+ [coat, shirt # thing: coat # minor # is: fixed] Your coat is on a heap of coats. The ones at the bottom have gone to earth.
+ [door, doorway, hill # thing: door # minor # is: fixed] It can't be shut, because of the train. The step has been worn into a trough by things being drawn over it.
+ [skylight, ceiling, stair, window # thing: window # minor # is: fixed] Round the skylight the paint has been scratched off, as high as an arm can reach.
+ [room, carpet, floor, walls # thing: room # minor # is: fixed] Quilted, all over, so that nobody need hear anything. The carpet is white except for where you are standing.
+ [mouth, mouths, lip, lips, eye, eyes, face, faces, chin # thing: face # minor # is: fixed] The smiles are beautifully done. Above them, the eyes are going from side to side.
+ [necks, neck, heads # thing: neck # minor # is: fixed] Each has a crease at the front, darned many times. It makes a small dry click at the bottom of the nod.
+ [hair, comb, ribbon, palm, shoulders, ribs, feet # thing: hair # minor # is: fixed] You have been combed, and gone over with chalk. The dotted line does not stop at the cloth.
+ [examine me; examine my hands/arms/body/skin # on] You find your wrist, and follow it up to where the cuff begins. You go over the place three times. There is no edge.
+ [examine up # on] A skylight, with one star in it. A long white thread is caught on the latch.
+ [examine down # on] The top of a head, going up and down. She has got as far as your ankle, and is holding it steady with her teeth.
+ [ask Handmaids about my coat/coat back/my clothes/my things; ask for coat # on] "Yes." One fetches it, holds it up for you to see, and begins cutting it into strips for binding.
+ [ask Handmaids about am I ugly/am I stupid/am I bad/am I a fool/am I mad/am I dreaming/am I dying/am I dead # on] "Yes," they say, adoring it. One presses her cheek to your shoulder, to be nearer to it.
+ [ask Handmaids about am I beautiful/am I pretty/how do I look/am I king/am I the king/am I special/am I a god/love me/like me # on] "Yes." It goes into you like hot milk. You ask again, only to be sure, and miss a whole row of stitches going in.
+ [ask Handmaids about how long/nearly done/nearly finished/much longer/finished/done yet # on]
    "Yes." One unwinds what is left on her reel, and lays it against you. It reaches to just above your eyebrows.
    -> stitch ->
+ [ask Handmaids about what are you doing/what do you want/what happens/happen to me/will I be/one of you/end up/am I next # on] "Yes." Two of them move their stools apart, to leave a space. A third looks out of the door, along the train. They don't seem to have decided.
+ [ask Handmaids about help you/free you/be free/save you/want to leave/like this/like it here/want to stop/prisoners/trapped/slaves/forced/afraid/scared/are you all right # on] "Yes," they say, in just the voice that they say it to everything. Five faces strain towards you, to see whether you could tell the difference.
+ [ask Handmaids about way out/escape/exit/help me/get out/can I go/may I go/let me go/let me out # on] "Yes." They all point, kindly, down the train.
+ [ask Handmaids about nod/nodding/your mouth/your mouths/your lips/who did this/who sewed # on] "Yes." Each looks at the one on her left. The last of them looks at you, and at whether you have good small fingers.
+ [ask Handmaids about blink/twice for no/once for yes/give me a sign/mean no/means no # on] Ten eyelids start to come down. They are stopped a little short, by a stitch that you hadn't noticed.
+ [ask Handmaids about unpick/undo/take it off/cut me/don't want/refuse/get off/go away/leave me alone/don't touch # on]
    "Yes." They take out a stitch, to oblige you, and put in two where it was.
    -> stitch ->
+ [tell Handmaids about ow/ouch/it hurts/hurting me/my skin/bleeding/blood; say ow/ouch # on]
    "Yes," one whispers, and goes back and does that one again, more slowly.
    -> stitch ->
+ {not has("asked-the-handmaid") or visits == 0} [ask youngest about name/who are you/called # on] She breathes on the mirror, and gets as far as a J with her sleeve. Another sleeve comes over her shoulder and wipes it.
+ {not has("asked-the-handmaid") or visits == 0} [ask youngest about help/escape/way out/trying to tell/warn/what should I do/danger/trap # on] "Yes." It is the first time that she has been glad of the word. She turns the scissors a little, so that they catch the light.
+ {not has("asked-the-handmaid") or visits == 0} [ask youngest about come with/save you/get you out/come back for/boots/home/family # on] "Yes." She lifts her hem an inch. The boots have been sewn to the floor, through the feet.
+ {not has("asked-the-handmaid") or visits == 0} [wink/nod/smile/wave youngest; signal youngest; catch eyes # on] You let her catch it. She looks at the scissors so hard that a little blood comes at the corner of her mouth.
+ {has("asked-the-handmaid") and visits > 0} [talk youngest; ask/tell youngest about anything; anything youngest # on] The short lump stops breathing, to listen. It holds out for a long time. Then, through four thicknesses of linen, it says it.
+ [no # on] You shake your head as you say it, and get an inch to the left. A thread that you didn't know about brings it back, by way of down and up.
+ [bow # on] Once would have been enough. You have to put your chin on your chest to make it stop.
+ [struggle; wriggle; squirm; thrash; kick # on]
    They hold the needles still, and let you do the work.
    -> stitch ->
+ [bite thread/needle/Handmaids # on] Your teeth meet in it. It has a pulse, and the pulse keeps time with yours.
+ [close eyes; sleep; faint # on] At once there is a fingertip on each lid, smoothing the edges together. You get them open.
+ [sew; help Handmaids; sew robe # on] A needle is put between your fingers. You have done six tiny, even stitches in your own thigh before you think to wonder who taught you.
+ [manifest no/contradiction/critic/enemy/heckler/judge # on] It draws breath to differ. Five sleeves close over it, and there is a short spell of very fast sewing.
+ [manifest coat/jacket/cloak/shirt # on] They help you into the {thing}, over the robe. It sinks in like a snowflake into a loaf, and the white closes over it.
+ [manifest bandage/plaster/ointment/medicine/doctor # on] You look for where to begin with the {thing}. They turn back a fold to show you, and you ask them to cover it up again.
+ [manifest flower/rose/lily/perfume/present # on] They carry the {thing} to the door, and lay it where the smell is worst.
+ [become queen/king/god/goddess/bride # on] They sink to the floor, still sewing. The train pulls at your shoulders, and you feel every one of them in it, loving you, like a mouthful of loose teeth.
+ [take/use/steal scissors; cut robe/thread with scissors; ask youngest about scissors # on # solves] You get two fingers through the handles. Somebody leans, as if by chance, between you and the others.
+ [search/open/lift/touch train; look under train # on] You turn back a fold. It's a man of about sixty, sewn in to the eyelids, and you ask if he can hear you. The answer comes from the whole hill.
+ [help/free/cut train; ask/tell train about anything; talk train # on] The nearest works itself an inch towards your voice. The next feels it move, and starts too.
+ [ask Handmaids about hurt/hurts/pain/die/dead/kill/danger/safe # on]
    "Yes," they say, stroking your arm.
    -> stitch ->
+ [ask Handmaids about train/lumps/people/alive/bodies/others # on]
    "Yes." One reaches back with her foot, and rocks the nearest until it's quiet.
    -> stitch ->
+ [ask Handmaids about name/who/themselves/happy # on] One opens her mouth as far as it goes. You watch her feel about for something that used to begin with an M. "Yes," she says.
+ [ask Handmaids about LAMMIA/mistress/queen/goddess # on] They do not say it. They all look at the place just behind your shoulder, and make room.
+ [ask Handmaids about robe/why/sewing/stool/wedding # on]
    "Yes." One holds her own sleeve against yours, to show how well they match.
    -> stitch ->
+ [ask Handmaids about say no/something else/only say/other word/lying/lie # on] They try, to please you. You hear a stitch go, and ask them to stop.
+ [stop; stop Handmaids; say stop; tell Handmaids about stop # on]
    They lean close to watch how your mouth does it. One marks the place with chalk.
    -> stitch ->
+ {visits > 0 and has("asked-the-handmaid")} [ask Handmaids about youngest/girl/empty # on] "Yes," they say fondly. Just inside the door, the train kicks twice, with boots on.
+ [yes; say yes # on] It comes out in tune with theirs. You hadn't known how tired you were of the other words.
+ {not has("asked-the-handmaid") or visits == 0} [ask/tell youngest about anything # on] {&"Yes," she says. Her eyes go to the scissors, to you, to the scissors.|"Yes." Under the noise of it she is tapping your wrist, fast, like somebody locked in a cupboard.}
+ {not has("asked-the-handmaid") or visits == 0} [help/comfort/free/kiss youngest # on] You touch the thread at her mouth, and the other four wince. It is all one thread.
+ [harm Handmaids/youngest # on]
    Her head goes over much too far, and stays there. "Yes," she says, from beside her own shoulder. She hasn't dropped a stitch.
    -> stitch ->
+ [befriend Handmaids # on] She comes into your arms at once. There is hardly anything in the dress. Behind your back, her hands go on working.
+ (darkened) [break/cover/turn mirror # on] The glass goes dark. It was the only way you had of seeing the ones behind you.
+ [look behind me; turn around; search # on] You turn your head as far as the collar allows. They move round by just that much.
+ [shout; cry; sing # on] It goes out of the door, and is taken up, lump by lump, down the hill.
+ [wait; sit; lie # on]
    They are grateful to you for keeping still.
    -> stitch ->
+ [go; run # on] You lean towards the door. The hem has been sewn to the carpet, and you have been sewn to the hem.
+ [count Handmaids # on] You point to each in turn. At the end your finger goes on, by itself, to your own chest.
+ [burn robe/train; manifest fire/torch/candle/match # on] A flame comes near the hem, and all down the hill the lumps begin, hopefully, to wriggle towards it. You put it out.
+ [become handmaid/youngest # on] It is very easy. It takes much less changing than you had expected.
+ [smell # on] Starch and lilies, a great many lilies, more by the door.
+ [listen # on] Thread being drawn through something thicker than cloth.
+ [ask/tell Handmaids about anything; say anything; talk Handmaids # on]
    {&"Yes." They had begun before you finished. It would be the same if you asked about the lumps, or whether it will hurt.|"Yes," says one, right inside your ear.|"Yes, yes," they say, as one does to a child who is nearly off.}
    -> stitch ->
+ [anything Handmaids # on] They let you. They would let you do anything, from where you are.
+ [missing # on] {&You ask if there is {a_thing} here. "Yes," they say. Nobody goes to fetch it.|You try to look round for {a_thing}, and a hand turns your face gently back to the mirror.}
+ [manifest anything # on] {&They admire the {thing}, and pass it from lap to lap. It comes back hemmed.|One of them measures the {thing}, and cuts a little more white.}
+ [become anything # on] {&You are {a_thing}. The stitches have come with you.|They do not even look up. They have had {a_thing} before, and there's a pattern for it.}
+ [boots, mud # thing: boot # minor # is: fixed] Double-knotted, by somebody who meant to be back for tea.
+ [thimble, pins, pincushion, chalk # thing: pin # minor # is: fixed] They keep the pins in the back of the eldest's hand.
+ [take/steal/break needle # on] You draw it towards you, and something under your ribs comes with it. You let go.
+ [take/wear/search coat # on] It is just out of reach. One of them has already unpicked your name from it.
+ [touch robe # on] You feel your fingers from both sides.
+ [touch/open/cut mouth # on] The stitches are old, and the lip has grown over them. Behind it her tongue is going and going.
+ [pour/wet robe; put anything on robe # on] The stain shrinks, and is gone. You taste it.
+ [sit stool; take/kick stool # on] It is exactly your height. Nobody has measured you for that yet, that you noticed.
+ [pull train # on] It comes an inch. All the way down the hill, one after another, they sigh.
+ [count train # on] At sixty you lose them in the dusk. There is a slack place at this end, two yards long.
+ [climb; open door; jump # on] You rise on your toes. Five threads come taut, and lower you again.
+ [smile; wink; wave # on] In the mirror it is done a moment before you do it.
+ [pray # on] "Yes," says something, from much higher up than the Handmaids.
+ [apologise; apologise Handmaids; thank; thank Handmaids # on] They stop, and lay their heads against you. It is the way that the others began.
+ [give anything to Handmaids # on] She has no way to take it. It slides down the sewn end of her sleeve, and she goes on nodding at where it was.
+ [tell Handmaids about tight/breathe/loosen/careful/gently # on] "Yes," they say, and take it in.
+ [tell Handmaids about beautiful/lovely/pretty/fits # on] They turn you to the mirror. You had only said it to please them, and now you see that it's true.
+ [tell Handmaids about hate/monsters/ugly/wicked # on] "Yes." Water runs out of one pair of eyes, and is blotted before it can mark the cloth.
+ [manifest thimble/armour/shield/leather # on] The needle pauses, feels its way along the edge, and finds where you start.
+ [manifest pen/pencil/paper/slate # on] One takes it between her sleeves and writes for a long time, shaking, crossing out. She shows you. It is the same word.
+ [manifest ink/paint/mud/wine/dye # on] It spreads over the white, and for a moment you can see where you end. Then they turn that part under.
+ [manifest moth/mouse/rat # on] It makes one small hole in the robe. You bleed.
+ [manifest doll/dummy/mannequin/scarecrow # on] They sew it in beside you. Presently it nods.
+ [manifest bell/whistle/trumpet/drum # on] It gives one note, with a hiss at the end. You know what it said.
+ [become moth/mouse/flea # on] You drop down inside the robe, into the train. It is warm there, and something moves over for you. You climb back.
+ [become hedgehog/porcupine/thistle # on] They are pleased. They had been running short of needles.
+ [become stone/statue # on] One of them goes to a drawer, and comes back with an awl.
+ [anything mirror # on] In the mirror, the figure in the middle keeps perfectly still, and lets them work.
+ [anything train # on] The nearest lump turns its face to you, under the cloth. You can see the wet place where it breathes.
+ [anything needle # on] It goes in again while you are thinking about it.
+ [anything youngest # on] She shakes her head, with all her strength. It comes out as a nod.
- -> DONE

=== epilogue ===
{has("asked-the-handmaid"): A woman in Underbank, who went for a walk one autumn and has agreed with everybody since, stops speaking altogether. It was the night that you asked her those questions. Her family say that she was never any trouble.}
-> DONE
