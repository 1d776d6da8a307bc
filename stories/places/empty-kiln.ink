# title: It Was Empty When I Locked It
# colour: grey
# blurb: what Isaac Inskip told the inquest, and now remembers
# themes: guilt, fear, night
# common: sack, lantern, key, shovel, rake, blanket
# people: Isaac Inskip the man, woman
# unseen: comes, supper, someone, air, market, river
# oldest: decades
# mood: impossible
# undisturbed: yes
# quirk: whispering
INCLUDE ../realm.ink

/* picture
             _/|                 _/|
             /  \       .        /  \
            /    \     [#]      /    \
  _________|__[]__|____________|______|______
*/

VAR faced = false

{visits:
- 0:
    A lantern beam crosses your arm, and there is no arm. It moves on, and the arm comes back, cold.
    "Get down," a woman whispers. "There's a drain behind you, goes to the river. Don't let him see you're not here." # lead: ferry
    She was found dead in this hop kiln. Isaac Inskip swore to the inquest that he'd looked round before he lit the brimstone, and it was empty. He has come to believe it. Wherever he looks, it is.
- 1:
    Isaac Inskip has been improving it. He now remembers bringing two lanterns, and looking under every sack.
    There's one strip of dark left, behind the door, about as wide as a plank. "Breathe in," says the dead woman. "He did my feet just now."
- 2:
    The key is in your hand.
    "There was somebody else about, that night," says Isaac Inskip. "It's been coming back to me. It was them that locked it." He has your height already. He lifts the lantern, to get the face.
- else: {has("inskip-heard-the-cough"):He can't keep it up every night. The lantern is lit again.} {~"I looked most carefully," says Isaac Inskip, and the light starts along the wall.|Hops, brimstone, and somebody holding her breath.}
}
-> floor

=== floor ===
# spot: The Drying Floor
- (here)
* {not faced and visits != 2} [Keep behind the light # skill: athletics 11]
    {worked:
        You go round at his back, step for step. From here you can see that he's hollow, and only a front. The real Isaac never came in. He was late for his supper.
    - else:
        The light goes over your head. Nobody is there. Nobody stands in the hops, with nobody's heart going, and would scream if there were anyone to do it. Then it moves on. # feel: frightened
    }
    -> afterwards
* {not faced and visits != 2} [Hide with her, and keep still # also: hide; hide sacks]
    {first_time("sacks"):Her name is Ivy. She only came in for the warm. "It's not this part I mind," she whispers. "It's how he has me get in." The light reaches her, and her shawl drops to the floor.|"Talk to me till it comes," says Ivy. You tell her that it has been a dry autumn. "Has it?" she says. "Go on. Go on, don't look at it. What else has it b"}
    -> afterwards
* {not faced and visits == 2} [Hide your face, and drop the key # also: drop/throw key; hide]
    "Had something to hide," says Isaac, content. The key is back in your hand. It turns, and takes your wrist round with it. # feel: frightened
    -> afterwards
* {not faced and visits == 2} [Walk up to him and give it back # cost: 1 ego # also: give key to Isaac]
    ~ faced = true
    It fits a groove in his finger. He looks at that. The lanterns go out, and there is just a young man outside a door, with his mind on his supper, hearing someone cough.
    "I thought, it'll be a sheep," he says. # fact: inskip-heard-the-cough
    -> here
* {faced and not afterwards} [Look for the woman]
    She is asleep on the sacks, her proper shape. He has left her in.
    -> here
+ [Crawl into the drain # also: enter/go drain; go down; leave]
    -> drain

=== afterwards ===
~ faced = true
The door locks. {visits == 0:"She must have got in afterwards," says Isaac, outside. "By the vent."|"By the vent," says Isaac.}
{first_time("vent"):The vent is four inches square. Fingers come through it, and an arm, and then, with a noise like someone eating celery, the shoulder.|{has("ivy-pulled-through"):The arm comes through the vent, and feels about for your hand.|The fingers come through. He has remembered the vent a little smaller.}}
* [Take her hand and pull # also: pull/help Ivy; pull/take arm]
    {first_time("pull"):She comes through in one length. You coil her on the sacks, as neatly as you can, with the face on top. "That's quicker," it says. "It's generally all night."|It goes easier with practice. You wish that it didn't.}
    {not has("ivy-pulled-through"): She has you say her name, Ivy Imrie, so that somebody will have it. Something of your own comes back along with it. # gain: 1 memory # fact: ivy-pulled-through}
* [Break the wall open for her # obstacle: wall # against: brick wall # answer: key # snag: theirs # task: open the kiln wall for her # try: pickaxe, candle, become bull]
    {worked:
        The bricks go. She draws her arm back, stands a moment in the night air, and walks off towards the market. "She must have come back," says Isaac. Far down the road, she turns round. # lead: market
    - else:
        You chip one brick. "There were marks on the inside," says Isaac. "That'll have been rats." Your front teeth feel longer. She goes on coming in.
    }
* [Face the wall until it's over # also: close eyes; turn around]
    {first_time("wall"):It takes hours. Near the end, something much too long taps you on the shoulder, and asks if you could move up.|You know the sounds now. That one is the hips.} # feel: frightened
- -> floor

=== drain ===
# spot: The Drain
{first_time("drain"):Nobody at the inquest asked about the drain, so it has stayed true. It's wide enough for a woman. It was under the sack that she slept on.|Wet brick, and river air.}
+ [Follow it down to the river # door: ferry]
    {has("inskip-heard-the-cough"):Behind you, a man is trying to get a door unlocked.|"Empty," says Isaac, behind you, and the way you came is.}
    -> DONE
+ [Climb back into the kiln # also: go up]
    -> floor

= things
+ [river, water, river air # thing: river # minor # is: fixed] A coin of grey at the far end. It would have taken her about a minute.
+ [drain, brick, bricks # thing: drain # minor # is: fixed] Green, and perfectly ordinary. There isn't a mark on it anywhere.
+ [listen # on] Water, dripping. It's the first sound here that nobody has sworn to.
+ [smell; breathe # on] Mud and willows. You get all the way to the end of the breath.
+ [shout; call Ivy # on] "Who's that?" she whispers, a yard above you. "Where are you? There's nothing there but floor."
- -> DONE

=== epilogue ===
{has("inskip-heard-the-cough"): Isaac Inskip goes to the coroner to change his statement. The coroner is a new man, and can't find the papers. Isaac sits in the passage until he does.}
{has("ivy-pulled-through"): You pay to have IVY IMRIE cut on a blank stone behind the hop gardens. Some mornings your hands still know how she coiled.}
-> DONE

=== function ivy_safe() ===
~ return faced and not afterwards

=== things_everywhere ===
+ [Ivy, Ivy Imrie, woman, her # person: woman] {ivy_safe():About thirty, with hop stains on her fingers. Her ribs go up and down.|{afterwards:The light is off her, and you can see all of her. It takes some time.|You can see her only where he hasn't looked yet. Her nails are gone. The surgeon mentioned that, and Isaac has never been able to get it out.}}
+ [Isaac, Isaac Inskip, Inskip, man, him # person: man] {ivy_safe():He is twenty-two, and has both hands flat on the door.|He wears the collar that he wore to the inquest. His right hand is raised, as if there were a book in it. He doesn't blink, because he swore that he didn't.}
+ [lantern, lanterns, light, beam # thing: lantern # is: fixed] {ivy_safe():It stands on the ground outside, cold. He never lit it.|It throws a very clean light. Whatever it falls on is swept boards.}
+ [sacks, sack # thing: sack # is: fixed] One has a hollow in it. Put your hand there, and it's warm.
+ [hops, floor, boards # thing: hops # minor # is: fixed] Knee deep. A track has been worn through them, from the door to the vent, and back, and back.
+ [brimstone, sulphur, pan # thing: sulphur # minor # is: fixed] It burns low and blue under the floor. He remembers it as not having been lit yet.
+ [door, lock # thing: door # minor # is: fixed] He has planed the inside smooth. Your fingers can still find the grooves, in fours, down to the floor.
+ [vent # thing: hole # minor # is: fixed] You could cover it with your hand. The edges are polished.
+ [drain # thing: drain # minor # is: fixed] It's a yard from where they found her.
+ [kiln, wall, walls, bricks, brick, roof, dark # thing: wall # minor # is: fixed] Round, so that there are no corners to have missed. It used to be square.
+ [key # thing: key # minor # is: fixed] The bow is worn thin. It has been turned only once, but every night.
+ [shawl # thing: shawl # minor # is: fixed] One end is wet, and has been chewed.
+ [arm, hand, fingers, shoulder, feet # thing: arm # minor # is: fixed] You count what's there. You had better not do it again after the light has been by.
+ [examine me # on] Most of you. There's a strip across the ribs that you can see the wall through.
+ {ivy_safe()} [speak Ivy; wake Ivy; ask Ivy about anything # on] She's warm, for the first time that autumn, and she has about an hour. You let her sleep.
+ {ivy_safe()} [forgive/comfort Isaac; tell Isaac about accident/fault/forgive # on] "Don't," he says. "Not yet. I've only just done it."
+ {ivy_safe()} [open/unlock door; tell Isaac about open/unlock/let her out/save her/still time # on] He has the key in. He puts his whole weight on it. It will only turn the way that it did.
+ {ivy_safe()} [wait; listen; cough # on] She coughs in her sleep. On the other side of the door, he hears it.
+ {ivy_safe()} [manifest anything; give anything to Ivy # on] You set the {thing} down beside her. Nobody looks at it, so it stays.
+ {ivy_safe()} [become anything # on] Isaac sees {a_thing}, and lets it be there. He is past choosing.
+ {ivy_safe()} [speak Isaac; ask Isaac about anything # on] "Sheep don't say 'mister'," he says. "Do they? It said 'mister'."
+ {not ivy_safe()} [talk Ivy # on] "Lower. He can't hear, he's sworn he heard nothing. But he looks where he didn't hear it."
+ {not ivy_safe()} [ask Ivy about name/who are you/herself/sister/family # on] "Ivy. They put 'a female'. Is anyone still asking after me? There was a sister. No, don't say."
+ {not ivy_safe()} [ask Ivy about in the kiln/doing here/why here/were you here/come in/came in/sleeping/sleep here # on] "The picking was done and they'd shut the huts. There was a frost. I thought, I'll just have till it's light, who's it going to hurt?"
+ {not ivy_safe()} [ask Ivy about did he know/he knew/does he know/on purpose/did he mean/did he see/did he hear/did he look/accident # on] "He never came in. He's never been in, till this." She swallows. "He didn't know. He only very nearly did. Is that better? I go back and forth."
+ {not ivy_safe()} [ask Ivy about can I help/help you/what can I do/should I do/do you need/do you want/save you/help # on] "Stop with me till it comes. And after, at the vent, if you could pull. People don't like to."
+ {not ivy_safe()} [ask Ivy about sees me/sees us/sees you/not here/what do you mean/if he sees/what happens/my arm/going on/happening # on] "Then you weren't. It's only while he's looking, to begin with. But he goes over the same places, and they wear."
+ {not ivy_safe()} [ask Ivy about how long/every night/how many times/years # on] "Every time he drops off. And he's old now, he has naps."
+ {not ivy_safe()} [ask Ivy about you ok/you all right/how are you/afraid/scared/frightened/cold # on] "Have I got both ears? Feel. No, gently. There, that's all right, then."
+ {not ivy_safe()} [ask Ivy about ghost/are you real/are you dead/alive # on] "I'm what he's got left over. I don't think I'm her. But I've got her cough, and somebody has to."
+ {not ivy_safe()} [ask Ivy about brimstone/sulphur/smell/smoke/hops/this place/where am I # on] "It's to give the hops a colour. They fetched a good price, that year. He remembers that."
+ {not ivy_safe()} [ask Ivy about nails/fingers/scratches/door # on] "It opens inward," she whispers. "I did think of that, later on."
+ {not ivy_safe()} [tell Ivy about justice/tell them/tell everyone/the truth/confess/revenge/promise # on] "I don't want him hanged. I just want to have been in here. Could you get him to say that?"
+ {not ivy_safe()} [thank Ivy; tell Ivy about goodbye/bye/have to go # on] "Feet first, and mind your head," she whispers. "I expect. I wouldn't know."
+ {not ivy_safe() and visits == 2} [tell Isaac about wasn't me/not me/I didn't/didn't do it/didn't lock/innocent; say wasn't me/not me/didn't do it/didn't lock # on] "That's what they said," says Isaac, nodding. "In just that voice. It's all coming back."
+ {not ivy_safe()} [ask Ivy about died/die/death/dead/happened/cough/who killed/killed you # on] "I woke up and I coughed. And the key stopped. Halfway round, it stopped, I could hear him breathing. Then it went the rest of the way."
+ {not ivy_safe()} [ask Ivy about drain/escape/leave/come with/follow me/get out/let's go; put Ivy in drain; push/pull/take/lead Ivy to drain # on] "I can't. I didn't know about it." She is looking straight at it. "Is it near? Don't tell me if it was near."
+ {not ivy_safe()} [ask Ivy about vent/get in # on] "The head's the worst. He's had to think a lot about the head."
+ {not ivy_safe()} [ask Ivy about light/lantern/hurt/pain # on] "It doesn't hurt. You just haven't been. And then you come back, and there's a bit less, and you can't think which bit."
+ {not ivy_safe()} [ask Ivy about Isaac/who is he/who's he/that man # on] "He's got grandchildren. He thinks about me when they're on his knee. I can feel the weight."
+ {not ivy_safe()} [ask Ivy about anything # on] {&"I had '{said}' once," she whispers. "I think he's done that side. Ask me about the night. I've still got that."|"Don't say '{said}' so loud. Where's the light? I can't see it. Is it behind me?"}
+ {not ivy_safe()} [talk Isaac; shout # on] "It was perfectly quiet, sir," says Isaac. Your mouth goes on moving. There's no hole in it.
+ {not ivy_safe()} [accuse/insult/threaten Isaac; tell Isaac about you killed/killed her/murderer/murdered/your fault/confess/admit/tell the truth; tell Ivy about you killed her # on] "The jury added a rider, sir, commending my care." The light has begun to climb your legs. "I don't recall that you were called."
+ {not ivy_safe()} [ask Isaac about Ivy/woman/murder/guilty/lying/liar # on] "I never saw her before, sir, until the morning. She was stuck to the door. It opened heavy."
+ {not ivy_safe()} [ask Isaac about who are you/your name/your job/himself # on] "Isaac Inskip, drier, of this parish. I am of good character. I have a letter."
+ {not ivy_safe()} [ask Isaac about are you doing/looking for/did you look/did you check/are you sure/lantern/looked # on] "I am beginning at the left of the door, sir, and going round. I do behind each sack. I am known for it."
+ {not ivy_safe()} [ask Isaac about vent/get in/got in/four inches # on] "They're very supple, sir, that class of person. I have been into it thoroughly. It can be done if the jaw goes first."
+ {not ivy_safe()} [tell Isaac about stop/wait/don't/don't light/don't lock/brimstone/put it down/go away # on] "Nobody asked me to stop, sir," says Isaac. "I should have, directly."
+ {not ivy_safe()} [ask Isaac about sleep/sorry/regret/how are you/you ok/you all right/conscience # on] "I sleep very well, sir. I am asleep now."
+ {not ivy_safe()} [ask Isaac about cough/heard/noise # on] The lantern stops. "Nobody has asked me that," he says. "That wasn't asked." It begins to come round, quite fast.
+ {not ivy_safe()} [ask Isaac about supper/inquest/coroner/oath/swore # on] "It was liver, sir. I had two helpings. Could I have done that, if there'd been anyone?"
+ {not ivy_safe()} [ask Isaac about key/door/locked # on] "I called out first, sir. Three times." Last year it was twice.
+ {not ivy_safe()} [ask Isaac about anything # on] {&"There was no '{said}', sir. I was asked about the door, and about my supper." You try to think what you meant by it.|"I have answered that, sir," he says, to a spot just behind your eyes.}
+ [comfort/touch Ivy # on] {ivy_safe():You draw the sack up over her shoulder.|She gives under your arm in places where there ought to be something hard. "They don't set," she says. "There isn't time."}
+ [harm Isaac # on] {ivy_safe():He doesn't put up his hands. He turns so that you can reach.|He looks at your fist. Your sleeve swings against his chest.}
+ {not ivy_safe()} [take/break/extinguish/cover lantern # on] It goes out. In the dark, a few inches from your face, he says, "I also felt about with my hands."
+ {not ivy_safe()} [enter lantern; go lantern; stand lantern; step into lantern; touch lantern # on] You step into it. Swept boards. A clean, round, empty room. Some time later the beam moves on, and you have to be told by Ivy which of you is you.
+ [take/move/kick/throw brimstone # on] It's under the floor, and you can only get two fingers down between the slats. They come back yellow, and won't stop smoking.
+ [burn brimstone; burn hops/sacks/kiln # on] "So it was you that lit it," says Isaac. You put it out, quickly, but he has made a note.
+ [cut/open/break/widen/dig vent # on] You get a brick loose. "Four inches, sir," says Isaac. "It was measured." It closes on what had got through.
+ [manifest butter/grease/oil/soap/lard # on] {afterwards:You do round the edge of the vent. "That's thoughtful," says the part of her that's in.|"Save it," Ivy whispers. "For the vent. For when it gets to the ears."}
+ {not faced} [manifest key; give key to Ivy # on] She goes over the door with it, on her knees, side to side. There's no keyhole on the inside. "I keep forgetting," she says.
+ {not ivy_safe()} [manifest mask/gas mask/scarf/handkerchief/wet cloth # on] She holds the {thing} over her mouth. "I did it with the shawl," she says through it. "It makes it longer."
+ {not ivy_safe()} [manifest blindfold/hood/bag # on] You get it over his eyes. The light comes through, in two beams.
+ {not ivy_safe()} [manifest knife/sword/gun/club/axe # on] "There was no weapon found," says Isaac. Your hand is closed round nothing, and then there's less to close.
+ {not ivy_safe()} [become air/nothing # on] Ivy pats the hops where you were. "Oh, don't help him," she whispers.
+ [open/unlock/knock/break door # on] You beat on it. On the other side some footsteps slow down, and then go on, and somebody starts whistling.
+ [extinguish/wet brimstone # on] It's out. It was always out. Your eyes stream, and your chest begins to close.
+ [close/cover vent # on] You put your palm over it. After a moment something soft presses against the other side, and waits, and then has to keep coming.
+ [look through vent; search vent # on] An eye, a good deal longer than it's wide.
+ [search/lift sacks; look under sacks # on] A heel of bread, wrapped up for the morning.
+ [examine up # on] The roof narrows to a cowl. It turns to follow you. There's no wind.
+ [smell # on] Hops, then struck matches. Then you can't get to the end of the breath.
+ [listen # on] Somebody is trying not to cough. It's you.
+ [cough # on] Outside, a key stops halfway round. You hear him breathing. It goes the rest of the way.
+ [wait # on] The light does the far wall, a brick at a time. It's leaving your part until last.
+ [sing; pray # on] A second voice joins in, hoarse, from floor level, where the air lasted longest.
+ [write; write anything # on] You scratch it on a brick, low down. Somebody has been there before you. She couldn't write, so it's a drawing of a woman.
+ [give anything to Ivy # on] She hides the {thing} under her, where she'll be found. "Then they'll know somebody came."
+ {not ivy_safe()} [manifest lantern/candle/torch/lamp # on] "Oh, don't," says Ivy. "Oh, not two."
+ {not ivy_safe()} [manifest mirror # on] The beam comes back off it, and for an instant there's no Isaac. The lantern hangs there, and goes on looking. It doesn't need him.
+ [manifest anything # on] {&The light stops on the {thing}. "Nor that," says Isaac. You can still feel it, but you daren't look.|You keep the {thing} behind your back. It's one more thing that he will have to explain the getting in of.}
+ [become Isaac # on] It's peaceful. It was empty. There's only a small dry noise, a long way down, that you need to keep talking over.
+ [become anything # on] {&"There might have been {a_thing}," says Isaac slowly. "It'll have come in by the vent." You feel him measuring.|Ivy feels the {thing} over in the dark. "Smaller," she whispers. "Can't you go smaller?"}
+ [anything Isaac # on] "Nothing touched me, sir," he says.
+ [anything Ivy # on] {ivy_safe():She stirs, and clears her throat.|"Keep still. Please. You're making a shape."}
+ [collar # thing: collar # minor # is: fixed] Starched for the coroner. It has rubbed the same raw line for forty years.
+ [grooves, scratches, nails # thing: scratch # minor # is: fixed] They start at the height of the latch. The lowest are very short.
+ [bread, heel of bread # thing: bread # minor # is: fixed] She had eaten half, and been sensible about the rest.
+ [cowl # thing: chimney # minor # is: high, fixed] It's there to let the fumes out, afterwards.
+ {not ivy_safe()} [duck; crouch; kneel; lie; get down # on] You go flat in the hops. The light passes over, and for a moment you have no back.
+ [hold breath; breathe # on] You hold it. Beside you she is holding hers, and she has had more practice at how it ends.
+ [take/eat bread # on] "That's for the morning," Ivy whispers.
+ [cover/hide Ivy; give shawl to Ivy; put shawl on Ivy # on] {ivy_safe():She burrows into it, and says something about five minutes.|You cover her. The light comes by, and the cloth settles slowly to the boards.}
+ [protect/save Ivy # on] {ivy_safe():There is nothing to stand in front of now but the air.|You get between her and the lantern. It goes through where you were, and does her as well.}
+ [take/wear shawl # on] It smells of struck matches. The wet end finds its own way to your mouth.
+ [enter/wear sacks # on] Through the weave you watch the light do the next sack, and the next sack go flat.
+ [follow/watch lantern # on] It is slow, and misses nothing. He has had years to think where he would have looked.
+ [wave; stand; wave Isaac # on] You put up a hand. You bring down a cuff.
+ {not ivy_safe()} [tell Isaac about she is here/she's here/not empty/isn't empty/look again/I am here/I'm here/someone in here/somebody in here/someone here/somebody here/we're here/in here/over here # on] "I'll look again, sir, gladly," says Isaac. "Whereabouts did you say?" Ivy has begun shaking her head.
+ {not ivy_safe()} [forgive/comfort Isaac; tell Isaac about accident/fault # on] "There's nothing to forgive, sir." The lantern is rattling. "What would there be?"
+ {not ivy_safe()} [tell Ivy about sorry/remember/see you/believe # on] "Do you? Which parts?" she whispers. "Tell me which parts there are."
+ {not ivy_safe()} [yes; no # on] "Don't nod, either," she breathes. "He did a moth once, for that."
+ [manifest water/bucket/rain # on] It hisses away through the boards. The smell comes up thicker, and warm.
+ {not ivy_safe()} [manifest blanket/cloak/curtain/screen # on] You both get behind it. It grows bright, and thin, and was never there.
+ [manifest coroner/judge/constable/witness # on] He stands in the hops with her hand on his boot, and writes down that it was empty.
+ [manifest air/wind/fan/bellows # on] One clean breath. She has it before you can, and then has to lose it all over again.
+ [manifest sheep # on] It coughs. It sounds nothing like.
+ [become sheep # on] The light rests on you, and you stay. It's the only thing that he has ever been glad to find.
+ [become ghost/shadow/smoke # on] Now you are just as he says. It's hard to think of a reason to change back.
+ [become Ivy/woman # on] You are warm at last, and very sleepy. Somebody is coming across the yard with a key.
+ [anything lantern # on] You reach towards it, and your reach ends at the edge of the light.
+ [anything sacks # on] They rustle. The beam stops, and comes back a little.
+ [anything door # on] She tried that. You can feel where.
+ [anything vent # on] Something on the other side flinches, and then comes on.
+ [missing # on] {&There was {a_thing}. He has looked there.|You turn to where the {thing} should be. The boards are still bright from the lantern.}
- -> DONE
