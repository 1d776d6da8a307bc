# title: The Night the Mill Stopped
# blurb: the river has frozen, and Nesta Ottaway can hear
# themes: silence, home, night
# common: blanket, candle, apple, cat, wool, stool
# people: Nesta Ottaway the woman, Obed Ottaway the man, cat
# oldest: decades
# mood: quiet
# quirk: whispering
# known: The fulling mill has two hammers, called Thump and Again.
# colour: blue
# unseen: longer, pitch, lid, ton, market
INCLUDE ../realm.ink

/* picture
    .      *     ____/\____     .       *      .
  *     .       |  []      |.-+-.    .      *
     i     i    |      _   |(-+-)      i   .    i
 _______________|_____|_|__|_'-'_____________________
*/

VAR sat = 0

{visits:
- 0: Nesta Ottaway was born over the fulling mill, where cloth is beaten thick, and its {twin:three|two} hammers have been going ever since. She thought that was what air sounded like. Tonight the river froze, and they stopped.
- 1: The mill's {twin:three|two} hammers have just stopped. Nesta has put out a second stool.
- 2: The {twin:three|two} hammers stop. Your shoulders come down from round your ears.
- else: All {twin:three|two} hammers are still. Your stool is warm.
}
{
- age >= decades: She has taken such care of that one quiet hour that it now lasts until March.
- age == years: She's come back so often that one hour's quiet lasts all night.
- else: The quiet only lasted an hour, and she hasn't dared to stretch it yet.
}
{has("planted-pig-roar"): She has patched the hour together, but sits through it with her shoulders up, watching your hands.}
-> kitchen

=== kitchen ===
# spot: The Kitchen
{kitchen == 1 and visits == 0: She's sitting by the fire in her nightgown, with her hands in her lap. Her husband Obed is a hump in the wall bed. She sees you, and moves her feet so that you can have some of the warm.}
- (here)
+ [{sat == 0:Sit down with her|Sit a little longer} # also: sit; wait; sit stool; sit with Nesta]
    ~ sat++
    -> sitting ->
    -> here
* [Let the cat get on your knee # also: pet/take cat]
    {first_time("cat"):
        It turns round, folds up, and begins. Nesta looks at the kettle, and under her chair. Then she leans over and lays her ear against its side.
        She's had cats all her life. She thought they just shook.
    - else:
        {form == "":It remembers your knee.|It has never sat on anything like you, and manages.} Nesta shuts her eyes to get all of it.
    }
    -> here
* {not has("heard-obed")} [Ask her what she's listening for # also: ask Nesta about listening/hear/sound/noise]
    She takes a breath, to answer at the pitch she's always used. Then she lets it out again, slowly, and gives you a hank of wool to hold, so that your hands will keep quiet. # give: wool
    -> here
* {has("heard-obed")} [Tell her something you've told nobody # also: tell Nesta about secret]
    You hardly have to move your lips. She listens right to the end, with enormous pleasure. You don't think she followed the words. # soothe: disheartened
    -> here
* {has("heard-obed") and not has("carrying-mill-quiet") and not has("planted-mill-quiet")} [Ask if she can spare some of the quiet # also: take quiet; ask Nesta about spare/borrow]
    She winds it off over your two hands, a good twenty minutes of it, and bites the end.
    "Mind who," she breathes. "There's some need it. There's some keep a noise going on purpose." # carry: mill-quiet = a hank of Nesta's quiet
    -> here
+ [Take the lid off Pig Day's roar # plant: pig-roar # also: give roar to Nesta]
    She has just looked up to see what you've brought her.
    Four hundred people cheer in a kitchen. The cat goes up the chimney. Obed sits bolt upright, shouting "WHAT?", and the ice cracks from bank to bank, and below you the first hammer comes down.
    It takes Nesta a long time to get it all stopped again. The hour has a crack across it now, and won't last the night.
    -> here
+ [Tiptoe down to the hammers # also: go down; go hammers]
    -> hammers
+ [Step outside # also: go out; leave; go pond]
    -> pond

= things
+ [Nesta, Nesta Ottaway, woman, her # person: woman] A big woman, with a shouter's neck. Her eyes keep going to things, as each one speaks up.
+ [Obed, husband, hump, man, him # person: man # is: asleep] One ear and some blanket. The ear has wool in it, from habit.
+ [cat # person: cat] It has just found out that its feet make no noise, and feels that it has been going to a lot of trouble for nothing.
+ [fire, coal, hearth, chimney # thing: fireplace # is: fixed, lit] Three coals and a kettle. She had them down as things that you only looked at.
+ [stool, chair # thing: stool # minor # is: fixed] Everything has a rim, or a strap, to stop it walking. Tonight it's all staying put of its own accord.
+ [loaf, bread # thing: loaf # minor] The crust is ticking.
+ [wool, hank # thing: wool # minor] Grey and greasy. It's the only thing in the house that sounds as she expected.
+ [talk Nesta # on] "HEL," she says, and claps both hands over it. She tries again, with just the edges. "Lo."
+ [ask Nesta about Obed/husband/marriage/love/luck # on] {has("heard-obed"):"All that time," she breathes. "I thought he was chewing."|"Not a talker," she breathes. "His jaw goes, nights. I've never liked to ask."}
+ [ask Nesta about mill/hammers/Thump/cloth/work # on] "Thump's the near one. Again's the far. I didn't know they were outside my head."
+ [ask Nesta about quiet/silence # on] "Is it always under there? All the time? And people just go about?"
+ [ask Nesta about river/ice/frost/thaw/snow # on] She puts a finger on your lips, and points at the river. It might hear, and remember itself.
+ [ask Nesta about herself/name/children/family # on] "Nesta." She stops. "It's got a hiss in the middle. Nobody said."
+ [ask Nesta about cat/fire/kettle # on] "Does yours do it too?" You nod. She is a little disappointed.
+ [ask Nesta about anything # on] {&She tries "{said}" after you, and rolls it about. "I've only ever seen that one. Tell me about the quiet. Is yours like this?"|"Say that again," she breathes. "The bit with your tongue."|She watches your mouth, from habit. Then she shuts her eyes, and has it by ear, like a sweet.}
+ [hold/take/touch hands; hold Nesta; hold her hand; take her hand # on] It's like holding a warm nutmeg grater. She brings the two of them up to her ear, yours and hers, and moves a thumb.
+ [befriend Nesta; hug/kiss/pat Nesta # on] Your sleeve brushes hers. She has you do it again.
+ [harm Nesta/Obed/cat # on] Your knuckles crack as you make the fist. She looks up, delighted, and holds out her own to be shown how.
+ [give anything to Nesta # on] She holds the {thing} to her ear, taps it with one nail, and gives it back with a nod. It's a good one.
+ [wake/shake/talk Obed; ask Obed about anything # on] Nesta has your wrist. She lifts wet cloth for a living. You decide to let him lie.
+ [talk cat; ask cat about anything # on] It opens its mouth wide and says nothing, as it always has, since there was never any point.
+ [burn/stir fire; heat kettle; manifest tea # on] The kettle starts on one thin note. Nesta looks to you, to see if it's in pain.
+ [eat/cut loaf # on] It's like a cart going over gravel. She watches the whole mouthful, enthralled.
+ [anything Nesta # on] She tilts her head, to hear what it sounds like when somebody goes to {said} her.
+ [shout # on] She sees it coming, and her face is so stricken that you turn it into a yawn.
+ [hair, plait, ears # thing: hair # minor # is: fixed] She has tucked it back on both sides, to leave the way clear.
+ [hands, feet, lap # thing: hand # minor # is: fixed] Red, and split from the wet cloth. She is keeping them apart, having found that they rasp.
+ [window, shutter # thing: window # minor # is: fixed] You can see through it. It has always been a blur before.
+ [open/close window # on] It gives a small, dry cheep. She has you do it shut, and then open, and prefers shut.
+ [heat hands; heat me; heat # on] You hold them out. One knuckle clicks as it thaws, and she marks it down as yours.
+ [cover Obed; cover Nesta # on] You draw it up an inch. The wool makes a long hush, like somebody else telling you to.
+ [listen Obed # on] In, with a small catch, and out. She is listening too, like a woman reading a letter that came years ago.
+ [listen fire; listen loaf # on] It ticks, and thinks, and ticks. Nesta raises her eyebrows: you see?
+ [extinguish fire # on] She shakes her head. It hasn't finished what it was saying.
+ [smile; wave Nesta; bow # on] She smiles back, and stops, and does it again. It makes a tiny wet click.
+ [thank Nesta; tell Nesta about peaceful/lovely/beautiful # on] "I didn't do it," she breathes. But she straightens the hearthrug.
+ [ask Nesta about start again/morning/how long/last # on] "Don't," she breathes. "I know when. I've been up to it, and come back."
+ [ask Nesta about move/leave/elsewhere/cottage # on] "And have it every day?" She is shocked. "I'd get used to it."
+ [manifest earplugs/earmuffs # on] She turns them over, and works out what they're for. She puts them on the fire, where they make a very interesting noise.
+ [manifest bird/robin/cricket/nightingale # on] It lets fall three notes. She had seen them opening their beaks, and always put out more crumbs.
+ [manifest music box/musical box/chime # on] She hears it through, and asks which of it was the tune, and whether she could have just the winding.
+ [manifest rain/wind # on] It begins on the roof. She looks up, and all round, and her lips say, "That's never just water."
+ [manifest jar/bottle/box # on] She holds it open for a while, and then stoppers it, and puts it at the back of the shelf for the summer.
+ [manifest book/paper/letter # on] You turn a page. She asks for that one again.
+ [become snow/snowflake/feather # on] You come down on her sleeve. She hears it, and says, "Pardon?"
+ [become cricket/bird/frog # on] You do your one noise. You have never had such a house.
+ [become hammer # on] She knows you at once, and looks at you as at a relation who has come on the wrong day.
+ [nightgown, nightdress # thing: nightgown # minor # is: fixed] Her own cloth, and so well beaten that it could sit by the fire without her.
+ [wall bed, bed, blanket # thing: bed # minor # is: fixed] A cupboard with a husband in it. There's a strap across, which for once is slack.
+ [kettle # thing: kettle # minor # is: fixed] It is wired to the hob. The lid has worn a groove, from forty years of chattering.
+ [log, logs, firewood, wood # thing: firewood # minor] Old hammer pegs, mostly. They have earned a lie down.
+ [ask Nesta about stretch/stretching/longer/make it last/only an hour/dared # on] {age >= years:"A minute at a time," she breathes. "You pull it wet, and peg it. Same as anything."|"It might go thin," she breathes. "I'd sooner have it short and keep the nap."}
+ [ask Nesta about been married/married/wedding/how did you meet/courting # on] "He wrote it on a slate," she breathes. "I nodded. Everything nods, in this house, so I've never been sure he knew."
+ [ask Nesta about fulling/what is fulling/what do you make/what do they do/why beat # on] "You wet it, and you hit it till it's thick." She thinks. "It's what's been done to me, isn't it?"
+ {has("heard-obed")} [ask Nesta about what did he say/he said/did you hear/tell him/say it back # on] "I'll not let on," she breathes. "He'd stop." Her lips try it over, the three words, to see where he keeps them.
+ [ask Nesta about what are you doing/why are you up/can't sleep/awake/go to bed/tired # on] "It woke me," she breathes. "I thought somebody had died, and it was me. I'm not wasting it on sleep."
+ [ask Nesta about how are you/all right/happy/afraid/scared/frightened/what's wrong # on] "I've a thing going in here." She lays a hand on her chest. "Two beats. I thought I'd swallowed the mill."
+ [ask Nesta about help/can I help/need/want/anything I can # on] "Sit," she breathes. "It's better with two. There's more of it not talking."
+ [ask Nesta about may I/can I stay/can I sit/join you/intruding/disturb # on] She pats the stool, and then pats it again, for the sound.
+ [ask Nesta about deaf/ears/shout/shouting/loud/always lived/born # on] "I'm not deaf," she breathes. "That's what I've found out. It was just always taken."
+ [ask Nesta about favourite/best sound/like best/nicest # on] She gets up, and pours a little water from one cup into another, and sits down again, overcome.
+ [ask Nesta about sell/stop the mill/for good/close the mill/give it up # on] "It's our living," she breathes. "And they'd not know what to do with themselves, poor things."
+ [ask Nesta about who I am/my name/psychonaut/dream/dreaming/memory # on] "You're the one whose boots squeak," she breathes. It's all that she needs, and she's glad to know you.
+ [say sorry; apologise; apologise Nesta # on] "That's a good one," she breathes. "It starts like the kettle."
+ [say goodbye/goodnight/good night # on] "Night," she breathes, and listens to the t go all the way up the chimney.
+ [say shh/hush/shush/be quiet; shush # on] She stares. "There's a noise for it?"
+ [insult Nesta # on] She has only ever had that sort of thing off people's lips, and is surprised at how pretty it is.
+ [whisper hello; say hello/hi/good evening # on] She tries it back, with just the edges. "Lo," she says, and looks round to see who that was.
+ [stoke/feed fire; put log/wood/coal on fire; manifest log/firewood/coal # on] It catches with a spit, and then a long tearing purr. Nesta draws her stool up, as for the second act.
+ [shake/push/move cat # on] It comes up long, with a small sound like a cork.
+ [give milk/fish/food to cat; manifest milk/cream # on] Lap, lap, lap. Nesta gets down on her elbows beside the saucer.
+ [become Nesta # on] There's a hole on each side of your head, with the whole night going in at it.
+ [become Obed # on] You are warm, and have something on the tip of your tongue. It has been there every night for years.
+ [anything cat # on] It says something very small, and is as startled as anybody.
+ [anything Obed # on] The hump rises and goes down. He has slept through forty blows a minute, and isn't going to notice you.
+ [anything fire # on] One coal shifts against another, with a clink like thin china. Nesta's hand goes to her heart.
+ [anything stool # on] It creaks. Thirty years it has been doing that, for nobody.
- -> DONE

=== sitting ===
{
- sat == 1 and visits == 0: The fire makes a noise. It's a sort of soft flapping. Nesta points at it, in case you've missed it.
- sat == 1 and visits == 1: Tonight she's found her own hair. She rolls a bit of it beside her ear, then beside yours.
- sat == 1 and visits == 2: The loaf is cooling. It has quite a lot to say.
- sat == 1: You both listen to her blink.
- sat == 2: {first_time("nothing"):Nothing happens. You'd been holding a number of things ready, in case it did, and one by one you put them down.|Nothing happens, just as you remembered it.}
- sat == 3 and not has("heard-obed"):
    The bed creaks. Obed, fast asleep, puts out an arm and finds the warm place where she was. He says something to it, in a small, worn voice. You can tell he's said it every night of their marriage, safe under the hammers.
    "There's my luck," he says.
    Nesta doesn't move. She goes slowly pink, right down into the nightgown. # fact: heard-obed # soothe: lonely # gain: 1 ego
- sat == 3: The bed creaks. Nesta lifts one finger, and you both wait, and he says it.
- else: {&A coal settles.|Snow slides a little way down the roof, and thinks better of it.|You breathe out. Later on, you breathe in.|The cat changes ends.|Nobody needs you for anything.}
}
->->

=== hammers ===
# spot: The Hammer Floor
{hammers == 1: {first_time("hammers"):Each hammer is most of an oak tree. The nearest has stopped at the top of its swing, and a spider has already run a line from it to the floor.|The spider has got as far as the spokes.}}
- (here)
* [Lie in the wet cloth under the hammer # also: lie; lie cloth]
    {first_time("cloth"):It's still warm from being hit. You look up at half a ton of oak that isn't coming down. It goes on not coming down, and you can't think when anything last did you so much good.|The cloth has kept your shape.} # soothe: frightened
    -> here
* [Look in the corner behind the shaft # also: search corner; listen/read/take fluff]
    {first_time("corner"):Everything ever said in this house and not heard has drifted in here, like fluff. Most of it is "What?" Near the bottom is Hetty from the wash-house, explaining for the third time where to send the cloth.|You turn over the fluff, and find a good joke of Obed's, unused.} # lead: wash-house
    -> here
+ [Go up to the kitchen # also: go up; go back]
    -> kitchen

= things
+ [spider, web, line, spokes # person: spider] Forty generations have waited in the rafters with the plans for this.
+ [cloth, trough # thing: cloth # is: fixed] Thirty yards of grey, letting out its breath.
+ [corner, fluff # thing: corner # minor # is: fixed] Something soft has drifted deep in there, behind the shaft. It's muttering.
+ [shaft, pegs, axle # thing: axle # minor # is: fixed] It has pegs on it. She had always taken it for smooth.
+ [push/pull/use/turn hammers; break spider # on] You put a hand to it. The spider stops work, and looks at you, and you make out that you were leaning.
+ [touch/knock/climb hammers # on] There's a tremor still in the oak, like a leg after a long walk.
+ [talk spider; ask spider about anything # on] It has its mouth full.
+ [start/restart mill; start hammers; free wheel # on] It would only take a shoulder. You think of her upstairs, with her hair behind her ears, and find that you've put your hands in your pockets.
+ [jam/block/stop/break hammers # on] They couldn't be more stopped. You lay a wisp of wool under the near one, for afterwards.
+ [touch/take/wring cloth # on] It is as thick as a tongue. One drip gathers at the hem, and you put your hand under it just in time.
+ [blow spider; blow web # on] The line bellies out, and gives a note too low for anyone but the spider, who takes it down a little.
+ [help spider; befriend spider # on] You hold still, with your arm out, and are used as a corner.
- -> DONE

=== pond ===
# spot: The Millpond
{pond == 1: {first_time("pond"):Snow is coming straight down on the ice. All over Teradar, people woken by the quiet have come to their doors with candles. Each can see the others, and not one calls out.|The candles are at all the doors. One of them dips to you.}}
- (here)
* [Listen for one flake landing # skill: track 10 # also: listen snow]
    {worked:
        You pick one a long way up, and follow it down to your sleeve. It says "p".
    - else:
        You pick a good one, and at the very moment it lands your stomach rumbles. Across the pond, a candle shakes and shakes.
    }
    -> here
* [Shout, just to see # also: shout]
    {has("whispering"):You give it all you've got, and it fits in very nicely.|You fill your chest. It's beautiful air, cold and never used, and it seems a pity to put a word in it. You watch it go up as steam.}
    -> here
* [Walk away over the white # door: dry-ship]
    You go on until the snow is dry underfoot, and tastes of salt. Behind you, Nesta eases the door to, lifting it so that it won't click.
    -> DONE
+ [Go back in to the fire # also: enter; go back]
    -> kitchen

= things
+ [snow, flake, flakes, snowflake, snowflakes # thing: snow] Each comes down as if it were carrying something full.
+ [candles, candle, doors, neighbours, people # person: crowd] Dozens, with a nightcap over each. Some of these people aren't speaking to each other, and have never done it so nicely.
+ [wave; wave candles; talk candles # on] You lift a hand. It goes all round the pond, a candle at a time, and comes back to you from the other side.
+ [throw snow; throw snow at candles # on] It goes off into the dark. A long while later, one comes softly back.
+ [taste/eat snow # on] It tastes of the inside of a bell.
+ [break/heat ice # on] It gives one long, low note, and you take your foot back. There will be thaws enough.
+ [skate; dance; walk ice; walk on ice; slide # on] You go out across the ice with a sound like a page being cut.
+ [town, Teradar, houses # thing: town # minor # is: fixed] All the roofs have been tucked in. It looks like somewhere that you could have been happy, if you'd had a minute.
+ [catch snow # on] One settles on your tongue, and goes out.
+ [build/make snowman; manifest snowman/snowball # on] The snow creaks as you pack it. You leave off the mouth.
+ [lie; lie snow; make snow angel; manifest snow angel # on] You go over backwards, and it takes you without a word. From here the flakes stand still and the whole mill rises.
+ [manifest candle/lantern/lamp # on] You hold it up at the mill door. All round the pond the others lift an inch, and you're counted in.
+ [ask candles about anything # on] The nearest nightcap puts a finger to its lips. It's the town crier.
- -> DONE

=== things_everywhere ===
+ [hammers, hammer, Thump, oak # thing: hammer # is: fixed] {twin:Three|Two} of them, stopped in mid-sentence.
+ [quiet, silence, air, hour # thing: silence # is: fixed] It lies on everything, about an inch deep. It would wind, like wool, if she knew you better.
+ [ice, river, pond, millpond, wheel # thing: ice # is: fixed] The wheel has a beard. The river has been caught halfway down it, with one foot out.
+ [mill, house, kitchen, floor, roof, door # thing: house # minor # is: fixed] Dust is coming down that has been in the air since her grandfather.
+ [sing # on] You do one line, hardly wetting it. So that's why people's mouths stay open so long in church, Nesta is thinking.
+ [whisper; say anything # on] It goes all the way to the far wall, and is still in one piece.
+ [touch quiet # on] It has a nap, like good cloth. It's been beaten long enough.
+ [take quiet # on] It's hers. Somebody who had sat with her a good while might ask for a length.
+ [count hammers # on] {twin:Three|Two}. You do it on your fingers, so as not to disturb them.
+ [mend hammers/mill/ice # on] It's the first time that there has been nothing the matter with it.
+ [laugh # on] You do it through your nose, in instalments.
+ [cry # on] One drop lands on your shoe, and is heard all over the mill.
+ [clap; knock # on] You bring your hand up to it, and lay it there instead.
+ [pray # on] For once you feel no need to speak up.
+ [think # on] It comes out at its real size, with nothing to shout over. It's quite a small worry.
+ [breathe # on] In has one note, and out has another. You have been playing that tune for years.
+ [examine me # on] Your jaw has come undone. You hadn't known that it was done up.
+ [examine up # on] Something high overhead is creaking, very slowly. It may be the stars.
+ [manifest blanket/shawl/slippers # on] It settles with a sigh, like an old dog.
+ [manifest fiddle/flute/harp # on] You sound one note, and it's enough to be going on with. It lasts till about February.
+ [sleep # on] You nod. It's odd to find more sleep underneath this one.
+ [manifest bell/drum/trumpet/horn # on] The {thing} arrives stuffed with wool. She's not taking chances.
+ [manifest clock/watch/pin/shell # on] It makes its one small noise. You can feel the whole memory lean toward it.
+ [become mouse/owl/moth/cat # on] You had thought it a silent sort of animal. You creak like a new boot.
+ [shiver; shiver me # on] Your teeth go, very small and neat, like somebody knitting next door.
+ [tiptoe; creep # on] Each board has a word to say about it.
+ [cough; sneeze # on] You get it into your sleeve. Out on the pond, a duck is heard to wake.
+ [manifest candle/lantern/lamp # on] The wick fizzes as it takes. You had thought of light as a thing that went on in silence.
+ [manifest wedge/chock/chain/padlock # on] You set the {thing} against the shaft. It won't hold when the thaw comes, but it's a comfort, like a chair under a door handle.
+ [become frost/ice/winter/cold # on] You lie down along the river, and take the weight of the wheel. You can hold it a little longer than the real one did. Indoors, she counts the extra minutes on her fingers.
+ [manifest anything # on] {&The {thing} lets itself down on to the quiet a corner at a time.|It turns out that {a_thing} has a very faint sound of its own, even doing nothing.}
+ [become anything # on] {&You change as one undresses in a room where somebody's asleep.|You listen to the inside of {a_thing}. It gurgles a bit.}
+ [smell # on] Wet wool and cold iron. She wasn't attending to her nose.
+ [listen # on] {&A thin, high thread of a note. That's you.|A dog turns over, in the next parish.|Nothing, and then behind it some more, finer.}
+ [missing # on] {&If there's {a_thing}, it hasn't made a sound, so she has missed it.|She had no attention left over for {a_thing}.}
- -> DONE

=== changed ===
{thing == "pig-roar": Nesta Ottaway is in the market, bawling for onions. She used to stop sometimes in the middle of a word, and go pink. Somebody asks if she remembers the night that the mill stopped. "STOPPED?" she says. "WHEN?"}
-> DONE

=== epilogue ===
{has("planted-pig-roar"): Nesta Ottaway moves into the back room, because of the way that Obed's jaw goes at night. He goes on saying it, to the cold side of the bed.}
{has("heard-obed"): Nesta Ottaway sleeps with two fingers on her husband's throat, so as not to miss it. He thinks that she's worried about his health.}
-> DONE
