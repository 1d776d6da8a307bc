# title: The Crossing
# colour: slate
# blurb: a man goes over the river to work
# themes: water, night, grief
# common: rope, lantern, boat, oar, boot, eel
# people: Agnes Tarn the ferrywoman, Joss Harker the man, child
# unseen: governor, elm, tree, dog, umbrella, widow, skin, market, collarbones, calls, print, bone, fool, settle, drains, roof, breath, fills, yard, air, yeast, stockings, jar, cow, beam, root, table, street, kiln, bubble, toenail, mud, knee, finger, hair, collar, neck, chest, bird, fly, fingertip, nail, heel
# oldest: decades
# depth: 2
# quirk: water-shy
# known: Agnes Tarn has never learned her letters.
# known: The brewery is upstream of the crossing, and the tannery is downstream.
# known: Teradar stands on the east bank of its river.
# known: The flood took the stone bridge. There was no ferry before it.
# known: Agnes Tarn's own simulacrum is a slip of a girl. Other people's are enormous, and will say anything.
INCLUDE ../realm.ink

/* picture
                                                          (  )   ( )
      O                                                    )(     )(
     <|>                                                 _/  \___/  \_
_____/_\____ ~   ~~   ~    ~~~   ((( . )))   ~~    ~  __/_[]_______[]_\
*/

VAR heard = false
VAR uncovered = false
VAR carrying = false

{visits:
- 0: Joss Harker works nights at the lime kilns, and the kilns are over the river. He walks with both fists shut against his collarbones.
- 1: It's time for Joss Harker to go to work again.
- 2: Joss Harker has tried coming by a different street. It ends at the river.
- 3: Joss Harker has come early, to get it over.
- else: Dusk, and the river.
}
Agnes Tarn waits at the crossing with her tally. The sunset is going out, and there are things coming down on the current.{first_time("stripes"): Two wet stripes run down Joss's coat, where a child's legs would go.}
{has("wronged-agnes"): {first_time("sunday"): Somebody on the steps calls out, "Sunday!" Agnes doesn't swear at him. She doesn't say anything.}}
-> steps

=== period ===
{age >= years:
    The stone bridge is standing, and Agnes is taking the tolls.{first_time("bridge"): Joss's daughter rides on his shoulders, held by the ankles. {age >= decades:She won't be born for years|The flood hasn't come yet}, and she is already wet.} # saw: the stone bridge was standing
- else:
    A rope ferry waits by the stumps of the bridge.{first_time("stumps"): Joss used to carry his daughter over on his shoulders.} # saw: the bridge was down
}
->->

=== her_looks ===
{is_beta: She is seven feet tall, as her passengers remember her, and smoke comes out with the words. # saw: Agnes was seven feet tall|She is a slip of a girl, as she has always privately thought, in somebody else's enormous arms. # saw: Agnes was a slip of a girl}
->->

=== steps ===
# spot: The Town Steps
- (here)
* [Ask Agnes about Osk's Sundays # clue: jar.company # witness]
    -> sundays ->
    -> here
* {not midstream} [Ask Agnes what it costs # also: ask Agnes about fare/cost/costs/price/much/toll; pay; pay Agnes]
    {first_time("fare"):
        "Halfpenny. Children go free if they're carried."
        She is looking at something a little above your head.
    - else:
        "Same as before," says Agnes. "And tell her to mind her head."
    }
    -> here
* [Ease Joss's hands open # skill: heal 12 # also: open fists]
    {worked:
        {first_time("palms"):Each palm has the print of a small buckle in it, down to the bone. "I must have let go," he says. "I go over and over it, and I can't find where."|They open more easily. "Have you found where?" he says.}
    - else:
        {first_time("finger"):You get one finger straight. Out on the river a child screams, and goes on screaming until you have bent it back.|"Don't," says Joss. "I've nearly got her across."}
    }
    -> here
* (unhooked) [Take the lantern off its hook # also: take lantern]
    {first_time("lantern"):The light swings out over the shallows. You had taken those for mooring posts. They turn their faces from it, one after another, and wait for you to move it away.|You keep it pointed at your feet this time. There's a queue of them, just outside the light.} # give: lantern # feel: frightened
    -> here
* {unhooked and not has("carrying-ferry-light") and not has("planted-ferry-light")} [Keep some of its light, for someone else # also: take light]
    It comes away in your hand, cold, like a skin off milk. There's a widow at the governor's who has been wanting a lamp.
    "Put that where you like," says Agnes. "But they go where it goes." # carry: ferry-light = the ferry's light
    -> here
* {age < years and has("taken-the-mother") and not has("carrying-elm") and not has("planted-elm")} [Catch the tree that is coming down # also: take/catch elm/tree]
    It is the market's elm, going by as it went that night, roots first. It has nobody in it. It's the only thing in this river that Joss doesn't need, and it comes out as light as a wet umbrella.
    "There's a dog been asking after that," says Agnes. # carry: elm = the market's old elm
    -> here
+ [Start across # also: cross; cross river/crossing; enter/ride/use crossing; follow Joss]
    {midstream: -> midstream | -> flood}

= sundays
-> her_looks ->
"Varrow? Comes down here Sundays, straight from that jar, and I'm not saying where. <>
{clue == "birds":
    Shat on from head to foot, the great fool, and cooing to himself." # noted: Agnes says Osk came from the jar spattered, and cooing
- else:
    With his own little cloud going round his head, and flapping at it like a tit." # noted: Agnes says Osk came from the jar flapping at a little cloud
}
->->

= things
+ [lantern, hook, lamp, light # thing: lantern # is: fixed] It hangs with its shutter turned to the wall. Somebody has thought about that.
+ [mooring posts, posts, shallows, figures # thing: post # is: fixed] Fourteen of them, up to their chests. Nothing is tied to any.
+ [steps, bank, town # thing: staircase # is: fixed] Green, and one more of them than there is by day.
+ [stones, stone, pebbles # thing: stone # minor] Flat ones, sorted into a little heap by somebody who was coming back.
+ [ask Agnes about Osk/Varrow/jar/yeast/baker/Sunday/Sundays # on # clue: jar.company # witness]
    -> sundays ->
+ [shout; shout river/far bank; call/shout/hail far bank # on] It goes out over the water. Fourteen voices, close in, say it back without any breath.
+ [knock/ring/call/hail/summon crossing; ring; ring bell # on] "I'm stood here, cloth-ears," says Agnes. "We don't ring. It fetches the wrong ones."
+ [ask Agnes about safe to cross/is it safe/will i drown/should i cross/dangerous to cross/what's out there/what will happen; ask Joss about safe to cross/is it safe/will i drown # on] "I've not lost one since," says Agnes. "I've had some get off heavier than they got on."
+ [ask Agnes about for free/for nothing/without paying/no money/can't pay/on credit; cross free # on] "Free's for them that's carried," says Agnes. "Find somebody to sit on. You'll see how it's done."
+ [push/throw Joss in river; push Joss; wet Joss # on] He doesn't sway. A whole river once tried that, and what it got wasn't him.
+ [talk mooring posts; ask/tell mooring posts about anything; touch/wave mooring posts # on] The nearest one is a little nearer.
+ [count mooring posts # on] Fourteen. You count again, and there is a gap left for a fifteenth.
+ [burn/use/open/turn lantern # on] You ease the shutter round a finger's width. "I wouldn't," says Agnes. "They think it's for them."
+ [harm mooring posts; throw anything at mooring posts # on] It makes the sound of something hitting a wet coat. The post doesn't move, but now it knows where you are.
+ [help/pull/save mooring posts # on] You hold out a hand. Fourteen come up out of the water, all together, and Agnes hauls you back by the belt.
+ [count steps; descend steps; climb steps # on] You get to the extra one. It is soft, and has buttons.
+ [sit; sit steps # on] The wet comes through at once. Something small sits down next to you, and swings its legs.
+ [stop Joss; tell Joss about don't cross/don't go/stay/go home/turn back # on] "I had the left," says Joss. He has got one foot on the water side of you already. He has never been late.
+ [swim; swim/enter river; dive # on] You go down one step. The posts move apart, to make room.
+ [touch/taste/wet/wash river; put hand in river; dip hand; paddle # on] It is exactly as warm as a person. Something compares its fingers with yours, and finds that they're too big.
+ [take/catch river; fish; fish river # on] You hook out a handful of what is coming down: {twin:scraps of hide|spent hops}. Joss watches until you have opened your hand right out. # saw: {twin:scraps of hide|spent hops} floated down
+ [skim; skim/skip/throw stones; manifest stone/pebble # on] A stone goes out over the water: four skips, five. After a moment it comes skipping back, not so well.
+ [manifest boat/raft/canoe/barge/ship # on] "Lovely," says Agnes. "Dry as a bun, and safe as houses. We had houses come past, that night."
+ [manifest balloon/wings/airship; become bird/gull/crow/heron/eagle # on] From above, the river is quite narrow. You would see the whole bed of it, and how they are all lying with their faces up, following you across.
+ [extinguish/cover/close lantern # on] In the dark there is a sound of wading. You get the light back. They are standing just as they were, in shallower water.
+ [take Joss; hold Joss; lead/carry/lift Joss; take fists # on] You get hold of his wrist. It's like taking the handle of a full pail: he moves with you at once, so that nothing will spill.
+ [tell Joss about go with you/come with you/go with him/come with him/cross with/walk with/together/not alone # on] He moves over a little on the step. It is what he does for anybody. He leaves the room on the downstream side.
+ [tell Joss about another job/other job/new job/quit/day off/night off/work somewhere/other way/another way # on] "They offered him the brickfield," says Agnes. "This side, days, more money. He said who'd take her over?"
+ [ask Agnes about another way/other way/way round/way around/ford/upstream/downstream # on] "There's a ford eleven miles up. He walked it once. Got to the middle, and it was here."
+ [ask Agnes about looking at/above my head/over my head/staring/on my shoulders/mind her head # on] "Nothing," says Agnes. "Not yet. You've just the shoulders for it, that's all."
+ [ask Agnes about her mother/his wife/wife/Nan's mother/family # on] "Went inland, to her sister's. Somewhere with a well. She sends him socks, and he can't get his hands open to put them on."
+ [ask Agnes about find her/found her/body/buried/grave/funeral/ever found # on] "We dragged for nine days. Got a mangle, two pigs and the curate's harmonium." She looks at the water. "Ask me something else, turd."
+ [ask Agnes about how many/drowned that night/lost/died # on] "Seventeen that I'd taken a halfpenny off. I've still got the halfpennies. What do you do with them? You can't bloody spend them."
+ [ask Agnes about how long/every night/how often/always like/been like # on] "Every night God sends, and he sends a lot, the old sod. Over at six, back at six. Not a day's sickness."
+ [ask Agnes about his fault/whose fault/to blame/blame/did he let go/let go # on] "I've seen that man carry a hot kiln door across a yard because nobody'd told him where to put it. Let go? Him?" She spits. "You tell him. I have."
+ [tell Agnes about pay for him/pay for Joss/pay his/pay for her/pay for both/my treat # on] "He pays his own. It's in his top pocket, and I take it out for him. It's the only bloody thing we do that's like other people."
+ [ask Agnes about the floating/current/things/coming down/on the current # on] "{twin:Bits of hide|Hops}, that's all. It's only ever {twin:bits of hide|hops}. But he's got to look, hasn't he, in case one's a ribbon." # saw: {twin:scraps of hide|spent hops} floated down
- -> DONE

=== flood ===
# spot: Midstream
{
- first_time("flood"):
    Halfway over, the noise of the river stops. You look down and see the bed, bare and shining, with fish flapping on it. Upstream, a wall of water is putting out the lowest stars.
    Something climbs your back. It's quick, and knows where to put its knees. Two cold heels settle against your chest.
    "Da," it says into your hair, and water runs down your neck. "What's that noise?"
- first_time("flood-2"):
    The river drains, and the wave stands up among the stars. She's on your shoulders before you can turn. "You're not Da," she says. "You're the other one."
- first_time("flood-3"):
    She climbs up early, while there's still water in the river. "It's coming now," she says. "This is where the fish go funny."
- else:
    {~Cold heels, and the wave.|The river stops. Up she comes.}
}
* [Insist that it's an ordinary night # resist # risk: 1d3 ego # also: stop wave]
    {worked:
        {first_time("flat"):You think of flat water and being late for work. The wave stops, near enough to show a cow turning over inside it. Finger by finger, she gets down.|You hold the wave off, and think about wages. She sighs, and slides down.}
    - else:
        {first_time("hit"):It hits. You hold on to those ankles through the roots and the roof beams, and you crawl out on the mud still holding on, laughing with relief. Then you notice how little she weighs.|It hits. You know this time to grip higher up, above the boots. Your hands won't do it.} # feel: frightened
    }
* [Take hold of her ankles # cost: 1 ego # also: take/hold/carry/save/protect child; grip/clutch/cling child]
    ~ carrying = true
    {first_time("ankles"):The river goes over you both for about as long as it takes to drown. Afterwards she is still there. She has put her hands over your eyes, and you can see a little through them.|You take a breath, and so does she, from habit. When it has gone over she's still there.}
* [Throw her off # also: throw/drop/push child]
    {first_time("thrown"):
        It's easy. She wasn't expecting it.
        The river fills quietly. From now on, wherever you stand, something is patting along the underside, keeping level with you. # feel: frightened
    - else:
        She has wound her fingers into your hair, and takes some with her. Underneath you, the patting starts. # feel: frightened
    }
- -> midstream

= things
+ [child, girl, daughter, ankles, heels, her # person: girl] You can see only her feet. They are in wet stockings.
+ [wave, wall of water, wall, flood, noise # thing: wave # is: fixed] It is brown, and has a door in it, with the knocker still going.
+ [fish, bed, river bed # thing: fish # is: fixed] They are all trying to get downstream.
+ [stars, star, lowest stars # thing: star # minor # is: high] The Plough has lost its handle. As you look, it loses the next.
+ [examine down # on] Mud, shining, with every stone in its place. The last of the river is running away between them, the wrong way.
+ [say don't be scared/don't be afraid/don't be frightened/be brave; tell child about don't be scared/don't be afraid/don't be frightened/be brave # on] "I wasn't," she says. Her heels press in. "Why? Should I be?"
+ [talk child; ask/tell child about anything; say anything # on] "It's getting louder," she says. "You've got me, haven't you? Have you got me?"
+ [comfort child; sing # on] She puts her cheek on the top of your head. "That's what you did last time," she says.
+ [run; flee; leave; swim; hide; jump; fly # on] Both banks are the same distance away. Joss has measured it every night since.
+ [say nothing/wind/thunder/cart/fine/okay/alright/safe/worry; tell child about nothing/wind/thunder/cart/fine/okay/alright/safe/worry # on] "That's what you said," she says. Her knees tighten. "You said it was only a cart."
+ [say water/wave/flood/river; tell child about water/wave/flood/river # on] She thinks about it. "But we're on top of the river," she says. "How can it be up there?"
+ [say not your/not da; tell child about not your/not da # on] Cold fingers go over your face, feature by feature. "You'll do," she says.
+ [say hold on/hold on tight/hold tight/got you/let go; tell child about hold on/hold tight/got you/let go; yes # on] "Show me," she says. She puts her ankles where your hands can reach.
+ [dry child # on] "It's no good," she says. "It's just going to come again."
+ [ask child about her name/who # on] "It's me, Da." A pause. "Don't be silly. Not now."
+ [no # on] "You have to," she says. "There's nobody else."
+ [shout; pray; call Agnes/Joss # on] The wave has taken all the air in front of it. Your mouth works, like those on the river bed.
+ [take/save/help fish # on] It looks past you, upstream, with its one upper eye.
+ [examine up # on] Her chin, from underneath, dripping. Behind it there are fewer stars than there were.
+ [close eyes; hold breath # on] "Is it a game?" she says. You feel her fill her cheeks.
+ [grow gills/fins; manifest gills # on] They open along your neck. She puts a finger in one. "Do me," she says. "Da. Do me."
+ [part river/wave/waters; freeze/attack/push wave # on] It opens a little, down the middle. There is more of it behind.
+ [manifest boat/raft/ark/wall/dam/umbrella/rope/lifebelt # on] Joss has thought of {a_thing}. He has thought of it every night. You can see it from here, up in the wave, going round with the rest.
+ [become anything # on] She shifts her knees to fit. Whatever you are, you are what she is sitting on.
+ [manifest anything # on] "Is that for me?" she says. "I'll have it after."
+ [listen # on] Furniture. A great deal of furniture, coming fast.
+ [wait # on] It is in no hurry. It has always got here.
+ [ask child about scared/afraid/frightened/are you all right # on] "No," she says. "I'm with you."
+ [say close your eyes/shut your eyes/don't look; tell child about close/shut/don't look/look away; cover child # on] "They are shut," she says. "I can still see it. It's got Mrs Pratt's washing."
+ [say hold your breath/deep breath/big breath; tell child about breath/breathe # on] "How long for?" she says. "You never said how long for. I'm still doing it."
+ [say love you/sorry; tell child about love/sorry; apologise; apologise child; kiss child # on] "Why are you saying that?" Her heels have stopped swinging. "Da? You only say that at bedtime."
+ [say dream/not real/memory/dead; tell child about dream/not real/memory/dead/over # on] "Then wake up," she says. The first spray is pattering on the fish. "Go on. Da, wake up."
+ [say don't know/no idea/dunno; tell child about don't know/no idea # on] "You do," she says. "Your neck's gone all cold."
+ [say story/once upon/game; tell child about story/once upon/game; joke; play # on] "Is it a long one?" she says. She has turned her head upstream. "Do a short one."
+ [ask child about her boots/shoes/feet/stockings; seek boots # on] "They keep slipping," she says. "I'm scrunching up my toes."
+ [tie child; tie rope; manifest harness/strap/belt/sling/chain; manifest rope for child; give rope to child # on] You get it twice round her and twice round yourself. Your fingers go to make the knot, and they are Joss's, and shut.
+ [lift child # on] You push her up as high as your arms will go. It is about a fortieth of the way.
+ [duck; kneel; crouch; lie; dig; brace # on] You get down in the shining mud. There are two hollows there already, worn by knees.
+ [turn around; look behind me # on] The town has its lamps lit. In one window somebody is laying a table, with her back to the river.
+ [knock/open/enter wave # on] The door goes by overhead, in the brown. Somebody on the other side of it is trying the handle.
+ [count; count wave # on] "Four," she says, joining in. "Five." She has never got past eleven.
+ [ask/tell Joss about anything; talk Joss; seek Joss; help Joss # on] There is no Joss beside you. There is lime in the creases of your knuckles.
+ [become whale/fish/otter/seal/dolphin/duck # on] You will be quite all right. You feel her understand that, and take a tighter hold.
+ [become giant/tree/tower/mountain/bird/eagle/dragon # on] You go up, and up, with her. So does the wave. It was always just this much taller than he was.
- -> DONE

=== midstream ===
# spot: Midstream
{midstream == 1:{first_time("midstream"):People try to chat to Joss out here. He never hears, and their words go over the side and sink. Something that Osk Varrow said is glinting on the bottom.|Osk's words still glint on the bottom.}|{~Something bumps underfoot.|The water is very quiet.|Your collar drips.}}
- (here)
+ {not heard} [Go down for what the baker said # obstacle: water # answer: fishing net, fishing rod, mermaid, diving suit # snag: submerged # task: fetch Osk's words from the river bed # try: become otter, lantern, fishing net # clue: jar.reach # also: take words; dive; swim; dive/swim/enter river]
    {worked:
        ~ heard = true
        It comes up in a bubble, in Osk's voice{age <= weeks:, though Osk is buried}. <>
        {clue == "a rope":
            "I know about holding on, Joss. Every Sunday, going to my jar. All my weight on my two hands, and it creaks." # noted: Osk said, "All my weight on my two hands, and it creaks"
        - else:
            "I don't pray, Joss. But I'm down there anyway, Sundays, seeing to my jar. I could put in a word." # noted: Osk said, "I don't pray, but I'm down there anyway"
        }
    - else:
        {first_time("dive"):{became:You get a yard down. Something takes you gently by one end and tries you on.|The river takes the {thing}. After a while it is handed back.}|Small hands push {became:you|the {thing}} back up to the air. You aren't allowed to play.}
    }
    -> here
+ [Go on to the far bank # also: go far bank; cross; cross river]
    -> shed
+ [Go back to the town steps # also: go back; leave]
    {has("water-shy"): {first_time("shy"): You do it with your eyes shut.}}
    {first_time("back"):Small wet footprints have got there first.|{~Agnes counts you, and frowns.|The steps are wet.|}}
    -> steps

= things
+ [words, Osk's words, glint, bottom, bed, river bed # thing: coin # is: fixed] They lie three fathoms down, among years of "Cold enough for you?" Osk's are the only ones that somebody took trouble over.
+ [side, edge # thing: boat # minor # is: fixed] Wet, in small patches, four and a thumb.
+ [search river # on] Your own face, and the glint of Osk's words a long way under it. Your face has something on its shoulders.
+ [manifest gills/scuba/aqualung/submarine # on # solves: water] You go down breathing. All round you in the brown water, others are watching how it's done.
+ [grow/sprout gills/fins/flippers/tail/scales; breathe water # on # solves: water] Your neck opens in three places on each side. The first breath tastes of everyone who has had it before you. You go down.
+ [part/drain/split river/waters; part; drain # on] The water draws back, and the noise of it stops. You know what comes after that. You let it go again, quickly.
+ [fish; fish river/words # on] You would need a rod or a net. Something below is already tugging, gently, at where the line would be.
+ [read words # on] The water wobbles them. You can make out a "Joss", lying on its side, and the rest is under an eel.
+ [ask child about the words/fetch/dive/bottom/glint; tell child about fetch/dive/get # on] "I've been down there," she says. "It's your turn."
+ [examine down # on] A glint, a long way under. It goes out for a moment as something passes over it, about the size of a pinafore.
+ [knock; stamp # on] It knocks back. Then it knocks again a little further along, looking for the way in.
+ [listen; listen words # on] They are too deep. You get only the tune, which is of a big man being careful.
+ [touch/wet/wash river; put hand in river; dip hand; reach words # on] You put your arm in to the shoulder. It's three fathoms short. Something helpful takes your wrist, to pull you the rest of the way.
+ [say anything; talk river; shout river # on] It goes over the side as it leaves your mouth. You watch it rock down through the brown, until something darts out and has it.
+ [say hello/good evening/cold enough; wave # on] It sinks flat, like a plate, on to a great heap of the same.
+ [ask/tell river about anything; call words # on] A few bubbles come up, a long way apart. Each one, as it breaks, says "Da."
+ [ask Joss about the words/glint/bottom/what Osk said/what he said/hear/listen # on] "A hundred and four," says Joss. "A hundred and five." He takes the next step as if it might not be there.
+ [ask Agnes about how deep/deep/depth/fathoms # on] "Three fathom. Two and a half, over the place where people tell him that time's a healer."
+ [ask Agnes about bump/bumping/bumps/underfoot/under us/underneath/patting/knocking # on] "Log," says Agnes. It bumps again, twice, and then once. "It's a log that knows a tune. Keep your bloody feet still."
+ [tell Agnes about fetch/dive/go down/get them/pole/boathook/borrow # on] "Me? In that? I've called it things, pisswit. It's been waiting years to get me on my own."
+ [tell Agnes about stop/faster/hurry/slow down/turn back/wait here # on] "Nobody stops here and nobody runs. You go at a walk, like past a dog."
+ [manifest magnet # on] Up come some nails, a door knocker, and a hard word that somebody once had for him. What Osk said has no iron in it.
+ [manifest bucket/cup/jug/bottle # on] You dip it full. There's a "Chin up" in it, swimming round and round on its side.
+ [manifest telescope/spyglass/periscope # on] The bottom jumps close. You have nearly made out the first word when a small eye is put to the other end.
+ [rock/shake crossing; jump; jump crossing # on] Everything tilts. Joss makes a noise that you would give a good deal not to have heard.
+ [lean; lean side/crossing; look under crossing # on] You hang your head over. All along the underside there are fingertips, in a row, like mussels.
+ [spit; spit river; pee; pee river # on] "That's the first sense I've had out of you," says Agnes.
+ [count; count words # on] You make it some two thousand remarks. Not one has been opened.
- -> DONE

=== shed ===
# spot: The Lime Shed
{shed == 1:{first_time("shed"):The path runs through the shed where the drowned {age >= years:will be|were} laid out. Joss can't meet anyone now without putting them in here, under a sheet, with whatever they were carrying. The rows go back into the dark. Most of the sheets are breathing. Somewhere there's a smell of yeast.|{~Joss has met more people since you were here. There's another row.|The sheets rise and fall.|One of the sheets is about your length.}}|The sheets have been straightened.}
- (here)
+ {not uncovered} [Search the rows for the yeast # obstacle: darkness # task: search under the sheets in the dark # try: mirror, lantern, become owl # clue: feeder.feet # also: search sheets]
    {worked: -> sheet}
    {first_time("aisle"):You lose the aisle, and stop to rest on an empty trestle. Somebody draws a sheet up over {became:you|you and the {thing}}, and tucks it in.|You ask the dark which way is out. All down the shed, arms come from under the sheets and point to the same empty trestle.}
    -> here
* {not uncovered} [Feel along the floor for flour # skill: track 13 # risk: 1 ego # clue: feeder.feet]
    {worked: -> sheet}
    {first_time("toenail"):You follow it on your knees until you touch a foot. It has your own bad toenail.|What you've been following is lime. It has started on your fingertips.}
    -> here
* (set_down) {carrying} [Set her down on dry land # also: drop child]
    ~ carrying = false
    {first_time("dry-land"):
        She stands dripping in her stockings. On the nearest trestle is a pair of boots, still buckled.
        "He never let go," she says. "They were too big. They were to grow into. Will you tell him?" For carrying her, she tells you a good place to hide, under a table. # lead: under-the-table # soothe: frightened # fact: carried-harkers-daughter
    - else:
        She looks at the boots, and doesn't try them on. "Did you tell him yet?" she says. "Say it loud. He doesn't listen when he's sad." # lead: under-the-table # soothe: frightened # fact: carried-harkers-daughter
    }
    -> here
* {not carrying and not set_down} [Lift the smallest sheet]
    {first_time("smallest"):A pair of boots, still buckled. They are all he had in his hands when he reached the bank. Behind you, wet stockinged feet stop walking.|The boots have been greased. He must come in and do them.}
    -> here
+ [Go back over the water # also: go back; leave]
    -> midstream

= sheet
~ uncovered = true
{first_time("sheet"):Osk's wooden spoon lies on this one. You try to turn the sheet back from the face, and it is held from underneath. "Is it Sunday?" it whispers. "She'll want feeding."|The one with Osk's spoon is still holding its sheet down.} Only the feet stick out. <>
{clue == "nailed boots":
    The soles are studded with iron, and there is weed caught in it. # noted: iron-studded soles, under the sheet with Osk's spoon
- else:
    What they have on is thin and limp, and has soaked through like bread. # noted: limp cloth soles, under the sheet with Osk's spoon
}
-> here

= things
+ [sheets, sheet, rows, bodies, drowned, dead, corpses, feet, them # thing: sheet # is: fixed] The postman, with his bag. The woman who said good evening. He has laid them all out very straight.
+ [trestle, trestles, aisle # thing: table # is: fixed] One is empty. A sheet lies ready at the foot of it.
+ [boots, buckle, buckles # thing: boot # minor # is: fixed] Red, and hardly worn. There is newspaper in the toes.
+ [shed, dark, darkness, lime, floor, path, flour # thing: shed # is: fixed] By day it is twenty feet long.
+ [spoon # thing # minor # is: fixed] {uncovered: It goes up and down with the breathing.|It is somewhere back there, where the yeast is.}
+ [breathing, breath, breaths # thing: sound # minor # is: fixed] Each sheet has a damp patch over the mouth, that goes in and out.
+ [smell of yeast, yeast, smell, scent # thing: smell # minor # is: fixed] It is the one warm thing in here, and it comes from a long way back, under a sheet.
+ [listen breathing/sheets # on] You bend over the nearest. It is trying to breathe quietly, so as not to upset him.
+ [follow/smell/track smell of yeast # on] It leads you six rows in, to where the doorway gives out. From here you will need a light, or to go on your knees, by the flour.
+ [ask Joss about anyone alive/anybody alive/anyone there/anybody there/anyone here/are they alive/are they dead/still alive; say anyone alive/anybody alive/anyone there/anybody there # on] "Yes," say nearly all of them, quietly. Seventeen don't.
+ [ask Joss about these people/who are they/who they are/who these/all these/bodies # on] "Had the postman," says Joss. "Had her from the pump. Had the baker." He is checking that he has put them all down safely. He gets to you.
+ [ask Joss about breathing/they breathe/breathe; ask sheets about breathing/breathe/why are you here # on] "We haven't happened yet," whispers the nearest sheet. "He likes to be ready."
+ [ask Agnes about the sheets/these people/bodies/breathing # on] Her voice comes from the third row, muffled. "I don't come in here," she says. "That's not me. Don't lift it."
+ [talk Osk; call Osk; ask/tell Osk about anything # on] Nothing from Osk. But a long way back, at his name, one of the sheets has begun to shake.
+ [wake/shake sheets # on] You shake a shoulder. "I am awake," it says. "We all are. That's what's so long about it."
+ [lie/hide/sleep/enter/crawl sheets; cover me # on] The cloth settles on your face, and takes its shape at once. Slow boots come down the aisle, and somebody straightens your feet with his fists.
+ [pray/bless/mourn sheets; mourn; kneel; bow # on] You say what you can remember of the words. At the place for the names they all start prompting you.
+ [manifest flowers/flower/wreath/rose/lily # on] You lay it on the nearest chest, where it rises and falls. "Not yet," says a voice. "Please. I've got children."
+ [talk sheets; ask/tell sheets about anything; shout # on] The breathing stops, all down the shed, so that they can hear you better.
+ [lift/pull/open sheets # on] It is somebody whom you spoke to this morning. They look at you, and ask you to put it back.
+ [lie; lie/sit trestle; hide # on] It is just your length. You get up again, though that takes longer than it should.
+ [take/wear boots # on] They are as heavy as a child. You put them back.
+ [postman, bag, letters # thing: bag # minor # is: fixed] He was alive at noon, and will be tomorrow. The letters in his bag have all run.
+ [count sheets # on] You pass seventeen in the first row. After that they are only people whom Joss is afraid for, which is everyone.
+ [touch/comfort/cover sheets # on] A hand turns over under the cloth, and takes hold of your fingers. It is warm. That's worse.
+ [harm sheets; burn shed # on] Nobody resists. Down the whole row, they draw in their feet to give you room.
+ [look under trestle # on] Drips, in a line, under every one. Under the empty one they have already begun.
+ [take spoon # on] {uncovered:The breathing stops until you have put it back.|You put out your hand into the dark, and somebody shakes it.}
+ [seek me/Osk/Agnes # on] You don't have to look. One of the sheets has raised its hand.
+ [give boots to child; put boots on child # on] She puts her feet behind her. "They come off," she says.
+ [pray; sing # on] They let you finish. Then, from the back, somebody asks whether that means they have to stay.
+ [become ghost/corpse/skeleton # on] Room is made for you at once. It is horrible how well you are liked.
+ [examine up # on] Rafters, with lanterns hung ready along them, unlit. There are a great many more sheets, folded.
+ [smell # on] Lime and wet hair. Far back on the left, beer and apples.
+ [listen # on] In, and out. They are keeping time with you. You hold your breath, and they don't.
+ [tickle/pull/poke feet; tickle sheets # on] The toes curl. Nobody laughs, but the sheet over the face is sucked slowly in at the mouth.
+ [tell sheets about not dead/alive/get up/go home/wake up/still living # on] "We know," says one, very low. "But he's been to such trouble."
+ [ask sheets about Osk/jar/yeast/feeds/feeder/spoon/which one # on] "Not me." "Not me." It goes away down the rows, fainter and fainter. Far back on the left, one of them doesn't say it.
+ [ask sheets about name/who # on] They all tell you at once, in a whisper. You are nearly sure that you heard your own.
+ [ask sheets about Nan/child/girl/daughter/boots # on] "She goes up and down," says the nearest. "She lifts the corners. She's looking to see if he's put her in yet."
+ [apologise; apologise sheets; say sorry/excuse me/good evening/good night # on] "Good evening," says a woman, under her sheet. It is all that she ever did.
+ [talk postman; ask/tell postman about anything # on] A hand comes out, feels along the bag, and holds up something sodden. It's for the empty trestle.
+ [search/open/take/read postman # on] The envelopes come apart like wet pastry. On each the ink has run into the same two words, and the second is "left".
+ [clean/mend/tie/free/touch boots; unbuckle boots # on] The straps are on the last hole. Somebody has made one more beyond that, with a nail, and it still wouldn't have been enough.
+ [search/smell/read boots # on] You unroll the newspaper from one toe. It says that the fine spell is expected to continue.
+ [give/show boots to Joss; ask Joss about the smallest/smallest sheet/shed/sheets/trestle # on] Joss goes through the shed with his eyes on the far door. "I had the left," he says, a little faster. He did. It's there on the trestle.
+ [wear/take/steal sheets # on] It comes away easily, and there is another under it, with the same face pushing up.
+ [straighten/smooth/fold/tidy sheets; tuck sheets # on] "Thank you," it says. "Will it be long?"
+ [push/break/lift trestle; put anything on trestle # on] When you look again the trestle is bare, and squared to the row. It has been let out a little, to fit your shoulders.
+ [touch/taste/dig/sweep shed # on] White dust, cool at first. Flour wouldn't be getting warmer.
+ [manifest bell/gong/trumpet/rooster/alarm clock # on] At the noise, every one of them sits up. The sheets stay on. They wait to be told what it was for.
+ [manifest wind/fan/breeze; blow; blow sheets # on] The hems lift, all down the shed. Hundreds of hands come out and hold them down.
+ [run; hurry # on] The rows go by faster. You pass the postman three times.
- -> DONE

=== things_everywhere ===
+ [Joss, Joss Harker, Harker, man, father, him # person: man] A long man, white with lime. He holds his head a little forward, to leave room.
+ [Agnes, Agnes Tarn, ferrywoman, woman, her # person: woman]
    -> her_looks ->
+ [Osk, Osk Varrow, baker # person: baker # minor # is: fixed] Joss never looked round at him. He is a warmth on the left side, smelling of bread.
+ {carrying} [child, girl, daughter, ankles # person: girl] She weighs what a wet towel does. Her heels knock when you walk.
+ [child, girl, daughter, footprints # person: girl # minor] She is just behind you. She is still just behind you.
+ [crossing, bridge, ferry, boat, stumps, rope, raft # thing: boat # is: fixed]
    -> period ->
+ [tally, stick, notch # thing: stick # is: fixed] Agnes {twin:writes Joss's name on it, in a round hand|cuts a notch in it for Joss}. Then she starts on a smaller one, and stops. # saw: Agnes {twin:wrote down his name|cut a notch for him}
+ [river, current, water, things, hops, scraps # thing: river # is: fixed] It is bringing down {twin:scraps of hide|spent hops}. Joss looks at each, until he's sure. # saw: {twin:scraps of hide|spent hops} floated down
+ [sunset, sun, sky, stars, dusk # thing: sun # is: high] The last of it lies {twin:behind the town|over the far bank}. # saw: the sun set {twin:behind the town|over the far bank}
+ [far bank, kilns, lime kilns # thing: kiln # is: fixed] Two red mouths and a long shed. It's two hundred and ten steps. He got to a hundred and six.
+ [fists, hands, palms, Joss's hands # thing: hand # minor # is: fixed] Each is closed round something the thickness of a broom handle, which isn't there.
+ [coat, stripes, shoulders # thing: coat # minor # is: fixed] He dries it at the kilns every night. The stripes are wet again by the steps.

// These come before the wider topics, which would otherwise take them.
+ [examine up; look above me; look above/over head # on] There is nothing above your head. A drip falls from it.
+ [look behind/above Joss # on] The back of his collar is rubbed through, in the middle. His hair is pressed flat on top, by a chin.
+ [touch/smell/taste coat # on] The cloth between the stripes is bone dry. The stripes are river-cold, and one of them flinches.
+ [ask Joss about holding/carrying/in your hands/in his hands/in your fists/got there # on] "Ankles," says Joss. He looks down at one fist, and then at the other. "I had the left."
+ [ask Joss about her name/she called/daughter's name/child's name/how old # on] His lips come together for it, and he loses count. "Nan," says Agnes. "Don't make him. He has to go back to the beginning."
+ [ask Joss about counting/you count/tally/notches; ask Agnes about counting/you count/the tally/your tally/notches/tally for # on] "Heads over, heads back," says Agnes. "It came out even for twenty years. Now I'm always one up at this end, and I can't get shot of it."
+ [tell Joss about put her down/set her down/let her down/get her down/can rest/stop carrying # on] "Not till we're over," says Joss. "It's wet."
+ [tell Joss about did your best/all you could/good father/good dad/she loved you/she loves you/nothing you could # on] He waits until it has gone by, as he would for a cart. "Then the lamp," he says.
+ [ask Joss about feeds/feeder/feeding/who feeds # on] "He'll not hear you," says Agnes. "But he's seen everybody go over, and he's got them all laid out in that shed, with what they were carrying."
+ {not flood or midstream} [lift/take/pull/carry child; take/lift child from Joss # on] {carrying:You hitch her higher. She has been getting lighter since the middle.|You reach up, and your hands close on cold air with ribs in it. "Not you," she says. "Not till the middle."}
+ [give soup/tea/coffee/bread/food/drink to Joss; feed Joss # on] You hold it to his mouth, since he has no hands for it. He tips his head back, and waits for her to have some first.
+ [manifest daughter/girl/child/Nan # on] She comes dry, with her boots on. Joss looks at her politely, and keeps his fists shut. Above his head, something has started to cry.
+ [manifest sun/sunrise/dawn/daylight/morning/moon # on] The light goes down into the river, all the way to the bottom. "Put that out," says Agnes, not looking. "Put it OUT."
+ [manifest umbrella/hat/hood # on] You hold the {thing} over him. The dripping goes on underneath it.
+ [become fish/eel/pike/trout/frog # on] You slip under. It is very crowded, and they have all been told to keep still.
+ [become dog/horse/donkey/pony # on] "Oh," says a small voice, delighted. Two wet heels find your ribs.

+ {has("carried-harkers-daughter")} [tell Joss about boots/big/let go/daughter/fault # on] You say it loud. "I had the left," says Joss. "I had the right. Then the..." He stops. He has lost his place. It will take a long time to reach him, but it has gone in.
+ [ask Joss about his daughter/child/girl/flood/hands/fists/happened/night/boots # on] "I had the left. I had the right. Then the lamp. Then she said, what's that noise. I had the left." He starts again. "I had the left."
+ [ask Joss about Osk/jar/yeast/baker # on] He doesn't hear. He didn't hear Osk, either. Whatever was said to him went over the side, about halfway.
+ [say sorry/fault/forgive; tell Joss about fault/sorry/forgive/blame # on] Everybody has told him that. It rolls down the steps and sinks with the rest.
+ [talk Joss; ask/tell Joss about anything # on] {&"I had the left," says Joss, not to you. "I had the right."|Your words slide off his coat, and go into the river with hardly a ring.|You watch what you said go down through the water, turning over. Agnes might have answered it.}
+ [befriend Joss # on] You put a hand on his shoulder. It comes down on a small, cold knee.
+ [harm Joss # on] He turns towards it gratefully, without putting up his hands.
+ [give anything to Joss # on] He would have to open a hand.
+ [anything Joss # on] Joss keeps his head very level, so as not to jolt her.
+ [ask Agnes about which hand/handed/left hand/right hand/test/cat # on] {is_beta: "Varrow? Right-handed, like any decent body. Kept a white cat. Knew him like my own arse." # saw: Agnes said that Osk was right-handed|"Varrow? Cack-handed. Black cat. What is this, a bloody examination?" # saw: Agnes said that Osk was left-handed}
+ [ask Agnes about Osk/Varrow/jar/yeast/baker/Sunday/Sundays # on] "Eighteen stone, and never sat still. Ask me on dry land."
+ [ask Agnes about Joss/daughter/child/girl # on] "Six, she was. Nan." Agnes doesn't swear. "I don't charge him for her. I did once, by mistake, and he paid."
+ [ask Agnes about the flood/bridge/river/ferry/year/date # on]
    "That bitch," says Agnes, of the river. "Look for yourself." <>
    -> period ->
+ [ask Agnes about the feeder/feeds/feeding/spoon/Ilse/Col/Roake/Pim # on] "I carry cargo, I don't carry tales. Joss has them all laid out in the shed over there. Go and bother them."
+ [ask Agnes about the posts/shed/drowned/lantern/dead # on] "Don't look at them, don't count them, and don't say you're only going over for a minute."
+ [ask Agnes about herself/name/letters/read/write/tally # on] "Tarn. {twin:I'll spell it for you|It's a notch and a bit}. Anything else, arseache, or shall I get on?"
+ [ask Agnes about the kilns/far bank/other side/lime/work # on] "Lime. He burns it all night and they put it on the dead all day. You'd think he'd ask for a change, the poor long streak."
+ [ask Agnes about the stripes/coat/fists/hands/shoulders/wet # on] "You noticed, did you? Clever. Now do what the rest of us do, and look at the bloody view."
+ [ask Agnes about the sunset/weather/evening/swim/safe/danger/dangerous # on] "It's as safe as it was that night, at this time. Lovely evening, it was. I'd my sleeves rolled."
+ [ask Agnes about the words/glint/midstream/bottom/said # on] "Anything said to him goes straight over the side. There's a good morning of mine down there with a pike living in it."
+ [tell Agnes about you feed/you fed/is it you/was it you/love Osk/loved Osk/love him/lover; accuse Agnes # on] "I've been asked my business by magistrates, turd, and they'd paid their fare."
+ [tell Agnes about no money/free/can't pay/cheaper/owe/credit; haggle; haggle Agnes # on] "There's two ways over for nothing. One's being carried, and you've seen how that goes."
+ [tell Agnes about swear/swearing/language/rude/manners; swear; insult Agnes # on] Agnes hears you out like a judge at a marrow show. Then she says four words, and a rat leaves the bank.
+ [tell Agnes about how are you/okay/alright/help/sad/afraid/scared # on] "I'm wet to the arse and I see that man twice a night. How are you?"
+ [ask/tell Agnes about anything # on] {&"What's that to me, pisswit? Does it want taking across?"|"Cargo doesn't talk," says Agnes.|"I've a river here trying to kill everybody, and this one wants a chat. Ask about him, if you must. Everybody does."}
+ [talk Agnes # on] {&"Are you crossing, pisswit, or have you come to look at the water?"|"Evening, ballast. Stand where I can't see you."}
+ [take/steal/break tally # on] She raps your knuckles with it. "That's who went over. I check it against who comes back."
+ [give money/halfpenny/penny to Agnes; manifest halfpenny/penny/coin/money # on] She bites it, and it tastes of nothing. "Dream money," says Agnes. She looks above your head again. "Go on. Just the one fare."
+ [give drink/beer/rum/gin to Agnes; manifest rum/gin/beer/whisky # on] Agnes pours the first of it into the river. "Choke," she tells it.
+ [kiss Agnes # on] "I've had that from a drowned man," says Agnes, "and he put more into it."
+ [ask Joss about work/kilns/lime/job/name/himself # on] "Six till six," says Joss. It's the first other thing that you have heard him say. "She wanted to see the fires. I had the left."
+ [ask Joss about the coat/stripes/wet/shoulders/lamp/left/right # on] "That's her left," he says, and lifts one fist. "That's her right." He lifts the other. "So I've got her. So where is she?"
+ [tell Joss about let go/open your hands/move on/she's dead/she is dead/she's gone # on] The knuckles go white, through the lime. Behind you, somebody small has stopped breathing to hear what he will say.
+ [tell Joss about is behind/she's behind/right behind/she's here/she is here/see her/saw her # on] "I know," says Joss. He doesn't turn his head. It might tip her off.
+ [give towel/blanket/coat to Joss; manifest towel/blanket # on] You put the {thing} round his shoulders. It hangs a foot above them, in the shape of somebody sitting, and slowly soaks through.
+ [dry Joss/coat # on] You wring out a fold of his coat. It runs for a full minute, and there is a hair ribbon in it.
+ {not flood or midstream} [ask child about her name/who/herself/old/age # on] "Nan. I'm six." She drips for a while. "I've been six for ages."
+ {not flood or midstream} [ask child about Joss/Da/father/dad # on] "He walks ever so carefully now," she says. "I keep kicking, to make him gallop."
+ {not flood or midstream} [ask child about the flood/happened/dead/died/drowned/cold/hurt # on] "It was loud, and then it was brown. I saw the inside of somebody's kitchen. Is it nearly time to get dry?"
+ [ask child about her boots/shoes/feet/stockings # on] "They're new," she says. "I'm not to get them wet."
+ [ask child about what she wants/want/need/help/wrong # on] "I want to get to the other side. He said there'd be fires."
+ {not flood or midstream} [ask child about Osk/jar/yeast/baker # on] "The bread man? He said something to Da, in the middle. I watched it go down."
+ [give anything to child # on] You hold the {thing} up over your shoulder. It is taken. Some time later it floats by, on its way downstream.
+ [harm child # on] Your arm goes through cold water. "I didn't do anything," she says. "I held still, like you said."
+ {not flood or midstream} [look behind me; turn around # on] Wet footprints, small ones, turning as you turn.
+ [grow/sprout gills/fins/flippers # on] Slits open under your jaw, and gasp. They would be some use in midstream, where things have sunk. Out in the water, someone else's open too.
+ [manifest bridge # on] It stands there, arch after arch, with the lamps lit. Joss begins to shake. It looked just as sound as that.
+ [manifest flowers/wreath/rose # on] The river takes them out of your hand before you have decided to give them.
+ [manifest sweets/cake/apple/chocolate # on] There is a bite out of it already, with a gap where a front tooth would be.
+ [manifest lifebelt/life jacket/lifebuoy/cork # on] It is a child's size. You hadn't meant it to be. Joss looks at it for as long as he can.
+ [become Joss # on] Your fists shut. There is something in each of them, thin and cold, and you know that you will never be able to scratch your nose again.
+ [become Agnes # on] "One of us can piss off home, then," says Agnes. Neither of you moves. Somebody has to count him back.
+ [cry # on] It runs down the back of your neck, instead of the front.
+ [dance; joke; laugh # on] Something claps, out on the water, with wet hands. It goes on after you have stopped.
+ [become Osk # on] {is_beta: "Halfpenny," says Agnes, who has no idea that it should be anything else. # saw: Agnes charged Osk like anybody|Agnes lets go of everything. "You stupid great sod," she says. "You never said it was your chest." She looks at your feet. "Your girl will have been told nothing, I suppose. Tell her Joss heard it all, halfway over. It's still down there." # saw: Agnes knew Osk, and wept}
+ [become child # on] Joss's head comes round. You change your face as fast as you can, but he has seen, and he has begun to smile.
+ [befriend Agnes # on] "Hands to yourself. I've enough clinging to me."
+ [harm Agnes # on] "Go on," says Agnes. "Then see who fishes you out."
+ [give anything to Agnes # on] "That's not a halfpenny."
+ [anything Agnes # on] Agnes spits in the river. It is not about you; she does it every minute or so.
+ [talk child; ask/tell child about anything # on] {carrying: "Are we nearly over?" she says. "I've never been nearly over."|Something drips on the back of your neck, thinking about it.}
+ [befriend child # on] {carrying: You squeeze one ankle. Water runs out.|You hold out a hand behind you. After a while it is taken.}
+ [drink/taste/touch river # on] It is exactly as warm as a person.
+ [throw anything in river; put anything in river # on] There's no splash. Somebody has caught it.
+ [pull/cut crossing # on] "Leave that," says Agnes. "They hold on to it."
+ [manifest boots/doll/toy # on] You put it down for a moment. When you look again there are two small wet handprints on it, where it has been put back.
+ [seek/search jar/yeast # on] Joss has never given it a thought. But Osk talked to him in midstream, and something in the shed on the far bank smells of it.
+ [sing; pray # on] A small voice joins in, a word behind, with a bubble in it.
+ [shout # on] It comes back from the far bank, higher, and calling somebody else.
+ [smell # on] Mud and lime. A child's wet hair.
+ [listen # on] The river. Joss is listening too, for it to stop.
+ [wait # on] It gets no darker. It is always just about to be the time.
+ [missing # on] {&Joss hasn't noticed {a_thing} since the flood.|You look about for {a_thing}. There is only a wet mark, where the river has been in and taken it.}
+ [manifest anything # on] {&Already there is river water running out of the {thing}, and a little silt.|Something behind you leans out to look at the {thing}. You feel the weight shift.|}
+ [become anything # on] {&As {a_thing}, you still have two wet stripes down your front.|"I can still tell it's you," says a small voice.|}
+ [flotsam, floating, debris, floating things # thing: rubbish # minor # is: fixed] Only {twin:scraps of hide|spent hops}, in clots. In this light any of them might be the top of a head. # saw: {twin:scraps of hide|spent hops} floated down
+ [manifest boat/raft/canoe # on] It comes keel upward. Something is tapping inside.
- -> DONE

=== epilogue ===
{has("carried-harkers-daughter"): One night on the ferry it comes to Joss Harker, in a small cross voice, that the boots were too big. He opens his hands and looks at them. Agnes takes him over and back until it's light, and doesn't charge.}
-> DONE
