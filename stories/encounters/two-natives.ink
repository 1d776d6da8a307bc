# kind: encounter
# title: Is There Anybody There?
# common: teapot, cup, stool
# people: woman, boy
# unseen: seance, longer, grip, gravy, teeth, ship, water, puddle, mast, deck, doctor, mouth, hand, breakfast, dinner, country, world
INCLUDE ../realm.ink

{
- has("native-believes"): -> converted
- visits > 0: You come up through the natives' table again. The boy still has his plank. "It's the same bit of muslin," says his grandmother, reaching for the lamp.
- else:
    "Is there anybody awake?" says a voice. "Knock once."
    You have come up through a small round table. Two natives of the Realm are holding a seance. The old lady, who is partly heron, doesn't believe in the waking world, and thinks that you're done with muslin. Her grandson is holding a plank.
    "I had a friend who was a Waker," he says. "We were building a boat. She said 'Hold this,' and woke up. Has she gone to a better place?"
    "That's quite enough," says the old lady, reaching for the lamp.
}
{has("said-qorfu"): "And it's got a foul mouth, by all accounts."}
- (sitting)
* [Offer proof of the waking world # skill: lore 13 # risk: 1 ego # also: prove; persuade lady; tell lady about proof/prove/rent/real; say prove/rent/taxes]
    {worked:
        You explain rent. There's a silence. "Nobody would make that up," says the old lady, and takes her hand off the lamp.
        -> message
    }
    "If you've a life over there," she says, "what did you have for dinner the day before yesterday?" You think that there was gravy. "They always say gravy."
    -> sitting
* [Hail them by their own word, "Qorfu" # cost: 1 ego # also: say Qorfu]
    The table goes over. "That is OUR name for this country! You come here, you leave your teeth everywhere, you park a great ship where there's no water..." # fact: said-qorfu
    She points at it, shaking. She has stopped doubting you, at any rate, and she tells you what you are, with examples. # lead: dry-ship
    -> DONE
* [Confess that you are muslin # also: confess; say muslin; leave; goodbye]
    She's so pleased that she gives you a lantern, to see yourself out. "You can put that down now," she tells the boy. He says that he'll just hold it a bit longer. # give: lantern
    -> DONE
* {has("pedantic")} [Ask why their "Qorfu" has no U after Q]
    They are too angry to stay solid. You wait a little beside the two puddles, and the plank, and go. # fact: said-qorfu
    -> DONE

=== message ===
"What's it like, where she is?" says the boy. "Does she talk about me?"
* [Give him one of your mornings # cost: 1 memory # also: yes; give morning/memory to boy; say thinks of you/thinks about you/misses you/talks about you/remembers you/she does]
    You pick one when you woke up happy, and couldn't think who with, and carried it about until noon.
    He goes through it twice. "That's me?" he says. "I'm that?" He decides to stay exactly the shape that he is, so that she'll know him. You had never thought to wonder who yours was. # fact: native-believes # soothe: disheartened # soothe: hopeless
* [Tell him that she forgot by breakfast # also: no; say forgot/forgotten; leave]
    "Oh," he says. He shifts his grip on the plank. "Only she'll be wanting this, when she gets to the mast."
- -> DONE

=== converted ===
The native boy who called you up has not changed shape since. His grandmother has had the doctor to him. He's finishing the boat by himself, with one hand, since the other has the plank.
* [Offer to hold it for him # also: take/hold plank; help boy]
    He looks at you narrowly. "You won't wake up?" You hold it for as long as you can, and he gets the whole deck down.
* [Ask where he means to sail # also: ask boy about where/sail/going; leave]
    "Noon," he says.
- -> DONE

=== things ===
+ [boy, grandson, native boy, native, him # person: boy] {converted: He has been the same height for weeks, and the strain is telling. A pair of antlers keeps starting, and he pushes them back in.|About ten, for the moment. His ears, his colour and his number of elbows drift like weather. The hands that hold the plank don't change at all.}
+ {not converted} [old lady, lady, grandmother, granny, heron, woman, her # person: woman] Black bombazine down to the knees, which bend the other way. She has exposed eleven mediums, and eaten one.
+ [plank, wood, board # thing: plank # is: fixed] Deal, five feet long, with a pencil mark where it was to be sawn. It is the only thing in the Realm that has stayed the same length all year.
+ {not converted} [table, round table, cloth # thing: table # is: fixed] It fits you at the waist. The letters of the alphabet have been laid round the edge, and keep hatching.
+ {not converted} [lamp, light, lantern, wick # thing: lamp # is: fixed] Turned low, with a red scarf over it. Wakers are known to vanish when it gets light.
+ {not converted} [muslin # thing: cloth # minor # is: fixed] You hold your hand up to the lamp. It's annoying, but you can see what she means.
+ {not converted} [teapot, cup, tea, stool # thing: teapot # minor # is: fixed] They have put out the things that Wakers are said to like: a cup, a sock, and a drawing of a staircase with one step too few.
+ [boat, hull # thing: boat # minor # is: fixed] {converted: The port side is all nails, and the starboard is all the places where a second person would have been.|Through the window you can see its ribs. There's a small hammer lying in the grass, where it fell out of the air.}
+ {not converted} [window, parlour, curtains, walls # thing: window # minor # is: fixed] The parlour is holding still for the occasion, but the wallpaper is getting restless, and the window has been a painting twice.
+ {not converted} [examine me # on] You stick up out of the table like a centrepiece. Something is coming out of your ear that does look very like cheesecloth.
+ {not converted} [examine up # on] The old lady has had the ceiling taken off, to be sure that nobody's up there with a fishing rod.

+ {not converted} [beak, bill, neck, feathers, crest, knees # thing: beak # minor # is: fixed] A foot long, with spectacles halfway down. She keeps it pointed at the place where she thinks the wire is.
+ {not converted} [knocks, code, twice # thing: noise # minor # is: fixed] It's once for yes, twice for no, and a sort of scrabbling for "I am late for work".
+ {not converted} [knock twice; knock table twice; say knock twice/knock knock # on] "Twice is no," says the boy, stricken. "It says there isn't anybody."
+ {not converted} [woo; wooo; woooo; wooooo; wail; groan; howl; say woo/wooo/woooo/wooooo/ooo/oooo # on] "Flat," says the old lady. "The one at the Pargeters' could do it in thirds."
+ {not converted} [seek lady # on] The boy has stopped breathing. "Could you find Nan? She'd be near a bed. Say that I haven't moved."
+ {not converted} [ask lady about believe/why don't you/why not/sceptic/skeptic/doubt # on] "Because it is so exactly what one would like. They are not gone, they are merely Up! I distrust anything that would make that child stop crying."
+ {not converted} [ask lady about how am i done/how is it done/trick/wire/how do you explain # on] "A bellows, a wet glove and a person in the cellar. The smell of feet is a nice touch."
+ [ask boy about your name/you called/call you # on] "It's different every time. She called me Oi." He goes pink, and then a bit striped. "I've kept it."
+ [become boy/native # on] Your ears begin to drift at once. "You're doing it on purpose," he says. "You have to just let it."
+ [manifest ectoplasm/slime/smoke/fog/ghost # on] The old lady takes a length of it between finger and thumb, and reads out the name of the draper.
+ [ask boy about look like/looked like/describe/surname/last name/where did she live/where does she live/address # on] "She looked the same every time," he says. "That's how you could tell her. You can't miss it."
+ [ask boy about miss her/love her/lonely/sad/ok/okay/alright/all right # on] "I keep turning into the place where she stood," he says. "Gran says that it's a phase."
+ [ask boy about last words/last thing/say goodbye/said goodbye/what happened # on] "She had a nail in her mouth, so it was more 'Hole this.' Then the nail was there by itself."
+ [ask boy about tired/ache/hurt/scratch/how do you eat/how do you sleep # on] "I grow another arm for meals. But I don't let it touch the plank. It wasn't there."
+ [ask boy about any message/a message/want me to tell/should i tell/shall i tell # on] He has had it ready for a year, and now it goes out of his head. "Ask her which way up," he says.
+ [ask boy about never comes/doesn't come/does not come/what if # on] "Then I'll have been holding it for nothing," he says. "But I won't know, will I? Not so long as I keep on."
+ [tell boy about not your fault/didn't mean/did not mean/didn't choose/couldn't help/didn't want to; say not your fault/didn't mean/did not mean/didn't choose/couldn't help/didn't want to # on] "I did say that the slide was silly," he says. "Just before. You don't think that it was that?"
+ [tell boy about grown up/grew up/older now/move on/let her go/new friend; say grown up/grew up/older now/move on/let her go # on] "Wakers only change one way, don't they?" he says. "And so slowly. I could keep up with that."
+ [tell boy about be your friend/i'll stay/i will stay/i'll help/i will help; say be your friend/i'll stay/i will stay # on] "Till when?" he says. You think of the morning. "That's what I thought. But thank you."
+ {not converted} [say anybody there/anyone there/i'm here/i am here/i come/from beyond/other side/spirit; tell lady about i come/from beyond/other side/spirit # on] "They are always from Beyond," says the old lady. "One never gets anybody from a street."
+ {not converted} [tell lady about you are a dream/you're a dream/dreaming you/imaginary/don't exist/do not exist/made you up; say you are a dream/you're a dream/dreaming you/imaginary/don't exist/do not exist/made you up # on] "Indeed? Then you will know what I am going to do next." You don't. It's your ear.
+ {not converted} [ask lady about convince/would it take/change your mind/persuade # on] "Something that nobody could have wanted, and that happens every week. I am quite safe."
+ {not converted} [ask lady about why hold/why bother/why are you here/why do this/why a seance # on] "Because he asked," she says, when the boy is looking at the plank. "And I thought that if he once saw the muslin, he might eat something."
+ {not converted} [ask lady about one minute/a moment/more time/five minutes/please wait/let him; tell lady about one minute/a moment/more time/let him; say please wait/one minute/a moment # on] "It may have until the wick wants trimming," she says, and gets out the scissors.
+ {not converted} [insult lady; tell lady about cruel/old bird/old bat/heartless/rude # on] "Somebody at this table thinks so," she says, "and is working it with his foot." The boy goes three colours.
+ {not converted} [praise/thank lady; bow; bow lady # on] A crest that you hadn't noticed rises about an inch. She puts it down with her hand.
+ {not converted} [spell; spell anything; write; write table; use table # on] H, you spell, E, L. The next one has hatched, and is walking towards the sugar.
+ {not converted} [pinch me; pinch boy # on] "Don't!" cries the boy. "That's how they go!"
+ {not converted} [yawn; snore; stretch; blink # on] The boy gasps. "It's doing the Yawn, Gran. It's in the book."
+ {not converted} [hold hands; join hands; shake hands; give hand to lady # on] You complete the circle: one claw, and one end of a plank. Something goes round it, and you all pretend that it didn't.
+ [knock/touch/measure/smell plank # on] It's just wood, right through, and goes on being. "I know," says the boy. "Isn't it queer?"
+ [write plank; sign plank # on] He shows you where you mayn't. Beside the pencil mark it says NAN, with both Ns backwards.
+ [manifest girl/Nan/friend # on] She has a plaster and everything. He looks for a long moment. "That's my cousin," he says. "Stop it, Perpetua."
+ [manifest letter/note/postcard/photograph/photo # on] "Is it from her?" He has no hand to take it with, so you hold it up. It is from you, and he's polite about it.
+ [manifest plank/wood/timber/rope/strap/sling/glue # on] "That's cheating," says the boy, after some thought. "She didn't say 'have this held'."
+ [manifest bed/pillow/blanket/pyjamas # on] "Is that what you go in?" the boy whispers. "With the lid on? And your families let you?"
+ {not converted} [manifest sun/sunrise/dawn/daylight/candle/torch # on] The table begins to show through you, and you smell your own bolster. You put it out just in time. "It saves me the oil," says the old lady.
+ [become plank/wood/trestle/sawhorse # on] "You've got it very like," says the boy. "But you're thinking about something. It never does."
+ {not converted} [say better place/heaven/peace/happy; tell boy about better place/heaven/peace # on] "Better how?" says the boy. You think of a wet Monday, and somebody looking for her other boot. You say that there's toast.
+ {not converted} [say not dead/alive/only woke/just woke/fine/safe; tell boy about not dead/alive/only woke/just woke/fine/safe # on] "We don't say 'dead'," says the boy. "We say 'up'."
+ {not converted} [say come back/return/tonight/again/soon; tell boy about come back/return/tonight/soon # on] "Do not," says the old lady, very low, "tell him that. The last one told him that, and he stood at the gate for a month."
+ {not converted and not message} [say misses you/thinks of you/loves you/remembers you/message; tell boy about misses you/thinks of you/loves you/remembers you/message # on] The plank trembles. "Ask it her name," says the old lady. "Ask it what she had on her chin. No? Let it prove that it has been there, first."
+ [say find her/look for her/tell her/pass on; tell boy about find her/look for her/tell her/pass on # on] "Would you? She's about so high, and she lives in a bed. Say that I've still got it. Say that it's not heavy."
+ {not converted} [say not muslin/not a ghost/not a trick/not fake; tell lady about not muslin/not a ghost/not a trick/not fake; ask lady about not muslin # on] "Of course you would think that you weren't," she says. "It is very good muslin."
+ {message} [say don't know/do not know/not sure/no idea/never met # on] "But you're from there," says the boy. "How big can it be?"
+ {message} [say cold/rain/rains/work/school/boring/dull/ordinary/same/solid # on] "And she likes that better?" he says. He thinks about it. "But does she say anything? About a boat, or anybody?"
+ [ask boy about what is a waker/wakers/woke/wake # on] "They're people who go off. You'll be talking to one, and it gets thin, and says 'Five more minutes' to somebody who isn't there."
+ [ask boy about how long/when did/since/ago # on] "I don't know. We don't have it in a row, like you. The plank's got a nest in it."
+ {not converted} [ask boy about seance/table/knock/called/summon # on] "We got a man last week, but he only wanted to know where his trousers were."
+ {not converted} [ask lady about lamp/light/enough # on] "I turn it up, you disappear, and we have our tea. It has never failed. What does that tell you?"
+ {converted} [talk boy; ask boy about anything; say anything # on] {&"Do I look the same?" he says, round a mouthful of nails. "As last time? Exactly?"|"Can't think about that. If I think, I get feathers."}
+ {converted} [ask boy about grandmother/doctor/shape # on] "He says it's a fixed idea. He's given me something to make me run at the edges, and I put it in the geranium. It's a horse now."
+ {not converted} [knock; knock table # on] {&"It knocked!" says the boy. "That was my knee," says his grandmother, who would rather be a fraud than wrong.|You knock again. "That was my other knee," she says, a little wildly.}
+ {not converted and not message} [yes; say awake # on] "If it were awake, it wouldn't be here," says the old lady. "Ask it that. Go on."
+ {not converted and not message} [no # on] "There," says the old lady. "From its own mouth."
+ {not converted} [talk boy # on] "Are you at peace?" he says. "Is it true you have to be the same person every day?"
+ [ask boy about friend/girl/Waker/Nan/name # on] "She was called Nan, and she had a plaster on her chin. She came eleven nights running. She did say that she felt a bit funny, and could hear somebody frying."
+ [ask boy about plank/hold/arms/heavy # on] "She didn't say how long. She wouldn't have said 'hold this' if she wasn't coming back, would she? She'd have said 'put this down'."
+ [ask boy about boat/ship/mast # on] "It's got a slide. That was her idea. I did the part that keeps the water out."
+ [ask boy about himself/who/natives/native/Realm/home # on] "We're just who lives here. You've seen us. When it's your school but it's also a ship, and there's a person who's sort of your uncle? I was that, last week."
+ {not converted} [ask boy about lady/grandmother # on] "She had one too," he whispers. "Before Grandad. She still won't have an alarm clock spoken of."
+ [tell boy about waking/awake/morning/town/Teradar/better # on] "And it's all still there? Where you left it?" He shivers with pleasure. "Even the doors?"
+ {not converted} [ask boy about anything; say anything # on] {&"Gran, it's trying to tell us something!" "It is wind in the muslin."|"Is that a message for someone here? Does it begin with N?"|"We don't get that, this side," says the boy. "I only know about Nan, and the boat."}
+ {not converted} [talk lady # on] "I do not converse with drapery," she says. "Who is working you? Is it the Pargeter girl?"
+ {not converted} [ask lady about waking/awake/world/Wakers/morning # on] "A place where one lies in the dark with one's mouth open, and that is supposed to be the cause of ME? And what holds it up? And where does it go at night?"
+ {not converted} [say real/exist; ask boy about real/exist # on] "I know you are," says the boy. "It would say that," says his grandmother. "Has it any proof?"
+ {not converted} [ask lady about muslin/proof/seance/medium/fraud # on] "Tell me one thing about it that is too dull to have been dreamed. They never can. It's always a hat and a loved one."
+ {not converted} [ask lady about herself/name/who/heron/legs # on] "Heron on my mother's side, and on Thursdays. Is it usual, where you say you come from, to make personal remarks from inside the furniture?"
+ {not converted} [ask lady about boy/plank/friend/boat # on] "He has not been a fish since the spring. A boy of that age! He won't, because he'd drop it."
+ {not converted} [ask lady about love/past/hers/clock/alarm/grandad # on] Her neck goes slowly back into her collar. "He was in the middle of a word," she says. "There was no such person."
+ {not converted} [ask lady about country/Realm/natives/called # on] "It has a name, and you will keep it out of your mouth."
+ {not converted} [ask lady about Osk/Ilse/jar/flood; ask boy about Osk/Ilse/jar/flood # on] "Now it wants to know if anybody here has lost a jar," says the old lady. "That is how they work, child. Somebody always has."
+ {not converted} [ask lady about anything # on] {&"It is fishing," she remarks. "I know fishing. Let it ask me what I would take for proof."|"It has come all the way from Beyond, you notice, to say that."}
+ [take/hold plank; help boy # on] He turns his shoulder. "She gave it to me," he says. "You might go off too, and then where would it be?"
+ [break/cut/burn plank; tell boy about drop/down # on] He goes through wolf, wasp and boiling water in about a second, and the plank doesn't so much as dip. You let the idea go.
+ [befriend boy # on] "It's warm!" he says. "It's got a thing going in it, bump, bump. Does that hurt?"
+ [harm boy # on] He is fog where you touch him. "Nan used to get like that," he says. "Just before."
+ {not converted} [befriend lady # on] She takes a pinch of your cheek in her beak, and tries it. "Fourpence a yard," she says.
+ {not converted} [harm lady; shout; moan # on] "Ah, now we get the moaning," she says. "There will be a tambourine next."
+ {not converted} [shake/lift/turn/push table; fly # on] The table rises, with you in it. She looks underneath for the wire, and finds your legs. "Very poor," she says.
+ {not converted} [take/extinguish/break lamp; stop lady # on] The beak comes down between two of your fingers, and stays in the table, quivering. "Hands where I can see through them."
+ {not converted} [climb table; climb; stand # on] You only go down as far as the knees. The rest is in bed.
+ [become girl/Nan/friend # on] His face lights, all over. Then he looks at your chin. "It was the other side," he says. "But you could stay like that a minute."
+ [manifest trestle/sawhorse/stool/bench/vice # on] He rests one end on the {thing}, to try. "It's not really holding it, though," he says, and picks it up again.
+ [manifest saw/hammer/nail/mast # on] "That's her job," says the boy. He asks you to leave the {thing} on her side.
+ [manifest boat/ship/raft; become boat/ship # on] He looks it over from end to end. "It's finished," he says. "Where would this go?" He means the plank.
+ {not converted} [manifest fish/frog/eel; give fish/frog/eel to lady # on] It's gone before she can stop herself. "That proves nothing," she says, when it has got far enough down.
+ {not converted} [manifest alarm clock/rooster/coffee # on] "Take it away," says the old lady, not loudly. The boy has never heard her ask for anything.
+ {not converted} [become muslin/ghost/sheet; manifest muslin/sheet # on] She feels the hem. "That is a good deal more lifelike," she says.
+ {not converted} [give anything to lady; manifest anything # on] "Up its sleeve," says the old lady, without looking at the {thing}.
+ {not converted} [become anything # on] Neither of them remarks on it. It's like trying to impress a fish by being wet.
+ [give anything to boy # on] He looks at the {thing}, and then at his hands, which are full.
+ {not converted} [anything lady # on] She makes a note of how it was done.
+ [anything boy # on] The boy watches reverently, and keeps the plank level.
+ {not converted} [search table # on] You duck your head under. There's a nightshirt, going down a long way, and at the bottom a small, untidy room.
+ {not converted} [boo; say boo; haunt; haunt lady/boy; scare lady/boy # on] "That's ghosts," the boy whispers, embarrassed for you. "Wakers say 'What time is it?'"
+ {not converted} [pinch/touch/poke/tickle lady # on] Feathers, then bombazine, then for a moment cold river. "It has been taught to paw," she says.
+ {not converted} [drink; drink/take/pour teapot # on] You drink it, and it goes down inside you and stays there. The boy is nearly sick with excitement. "Where does it GO?"
+ {not converted} [light/turn lamp # on] You turn it up a hair, and can suddenly feel a pillow. You turn it down again.
+ [build/mend/finish/help boat # on] {converted: "You can pass me things," he says. "But not that side. That's her side."|"It's got to be left how it is," says the boy, "or she won't know where we'd got to."}
+ {not converted} [hide # on] You sink until only your eyes are above the cloth. "It's going back for more muslin," says the old lady.
+ [sing; whistle # on] {converted: He asks you to stop. He's inclined to turn into what he hears.|"It has the same tune all the way through," says the boy. "Gran, how does it remember?"}
+ [apologise; apologise boy; cry # on] "It's all right," says the boy. "I don't suppose that you can help it, any of you. Does it hurt, going?"
+ {not converted} [manifest newspaper/calendar/receipt/bill/book/ledger # on] She reads a line, looks away, and reads it again. It has changed. "Quite," she says. "You will have to do better than stationery."
+ [manifest bacon/toast/egg/breakfast/sausage/porridge # on] The boy backs away to the length of the plank. "That's the smell," he says. "That's what took her."
+ {not converted} [manifest tambourine/trumpet/chain # on] "There," says the old lady, with deep contentment. "What did I say?"
+ {not converted} [become heron/stork/crane/bird # on] She looks at your legs for some time. "One of the Marsh End herons, I suppose," she says. "We do not know them."
+ {not converted} [become fish/frog/eel # on] The old lady has gone perfectly still, with her head on one side. "Gran," says the boy. "Gran, it's a guest."
+ {converted} [manifest anything # on] "Don't put {a_thing} where I can see it," he says. "I'll catch it."
+ {converted} [become anything # on] He watches you go into {a_thing} as a man who has given up smoking watches a pipe.
+ [smell # on] {converted: Shavings and tar.|Lamp oil and pond. "It smells of bed," says the boy, awed.}
+ [listen # on] {converted: Tap, tap, and a pause while he listens for the other hammer.|They are both listening too. Very far off, you can all hear you snoring.}
+ [wait # on] {converted: He stays the same, as hard as he can.|"It's fading," says the boy. "Oh, don't fade. Are you needed to go to the lavatory?"}
+ [missing # on] {&There was {a_thing}, but it has since become something else.|"Is that something you have over there?" says the boy.}
- -> DONE
