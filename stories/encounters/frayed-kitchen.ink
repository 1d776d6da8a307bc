# kind: encounter
# title: The Frayed Kitchen
# hostile: yes
# common: scissors, needle, thread, broom
# people: grandmother
# unseen: scullery, ham, heap, dust, washing, cupboard, wash-house, floor, bedding, holiday, line, crunch, hand, lip, thumb, nest
INCLUDE ../realm.ink

{visits == 0:
    For once, the memory is your own. It's your grandmother's kitchen, and you've left it shut up so long that something has been eating it. Daylight comes through the dresser. Of the cat, there's only the middle.
    "I'd have darned, if I'd known you were coming," she says, shelling peas. "It's had your grandfather, and now it's in my chair. There's nothing left of me but my face, my voice and what I used to call you. It'll go away if it gets one."
    The cushion behind her is chewing.
- else:
    Your grandmother's kitchen has more holes in it. {has("kitchen-darned"):Your pantry is the only sound thing in the place.|The stove has gone.} She points her thumb at the cushion. There were eggs.
}
* [Haul it out of the cushion # fight: nibbling # also: attack cushion; attack; pull/take/open/shake/throw cushion]
    {visits == 0:"You always were rough with things," she says. She looks at you over her spectacles, and calls you it. It's a ridiculous name. You have to go and stand in what's left of the scullery.|She lifts her feet while you sweep up, and saves you the pod with the small sweet ones in.}
* [Let it have something # cost: 1 memory # also: feed cushion; give memory to cushion]
    {visits == 0: -> choosing}
    You give it the peas. Her thumbs go on with the work.
* [Invent something else for it to eat # cost: 1 imagination # also: invent pantry/food]
    You stitch in a pantry that she never had, and hang it with hams. The chewing stops, and moves off that way. It's good work, and from now on you will swear to that pantry in front of people who lived here. # fact: kitchen-darned
* {holding != ""} [Tempt it out with your {holding} # cost: thing # also: lure cushion]
    You put the {thing} down by the chair, and look away. When you look back there's a little heap of dust, and the chewing has gone off somewhere to lie down.
* [Trace the holes back to its nest # skill: track 11 # risk: 1 memory # also: follow holes; find nest]
    {worked:
        They lead through her apron, and down a line of other people's washing, to an airing cupboard at the town wash-house. You tip the nest out on the floor. It hears, and hurries home to see to its bedding. # lead: wash-house
    - else:
        You follow them through two Sundays and a wet holiday, and are gone too long. When you get back, a very nice old woman is shelling peas. You expect that she's somebody's.
    }
- -> DONE

=== choosing ===
"Come on, then," she says. "Which?"
* [Give up her face # also: say face; give/pick face; choose face]
    "Sensible. It was never much." You look at the peas until it's done. She goes on talking, from under her cap, and you would still know her anywhere in the dark.
* [Give up her voice # also: say voice; give/pick voice; choose voice]
    She gets in quickly that you're too thin. After that her lips go on, and you put the words in for her. She sounds just like you.
* [Give up what she called you # also: say name/nickname; give/pick nickname; choose nickname]
    There's one small crunch. "There," she says, and pats your hand. "That didn't hurt, did it, {name}?"
- -> DONE

=== things ===
+ [your grandmother, grandmother, gran, granny, grandma, nan, old woman, her # person: grandmother] You go to look at her hands, her shoes, the brooch, and find that you have been taking them on trust. She's a cap and an apron, with the work going on in front. You were going to come sooner.
+ [face, spectacles, cap # thing: face # is: fixed] You have it from below, at the height of the table. It's mostly chin, and about to say something about your neck.
+ [voice # thing: voice # minor # is: fixed] A bit cracked, with a whistle on the S. You have it calling from the back door, and counting stitches, and once, through a wall, crying.
+ [nickname, name, pet name # thing: word # minor # is: fixed] She keeps it in her apron pocket. Nobody else living knows it, and you would die if they did.
+ [cushion, chewing, creature, moth, monster # thing: cushion # is: fixed] Patchwork, from everybody's old frocks. A lump moves under it. As you watch, the blue square goes, and you no longer have an Aunt somebody.
+ [chair # thing: chair # is: fixed] Three legs, and a rocker. It goes on rocking because you can't imagine it not.
+ [dresser, plates, daylight # thing: dresser # is: fixed] Lace, nearly. The plates have kept their rims. The daylight behind is from some other day altogether, a dull one, at school.
+ [cat, middle # person: cat] About nine inches of tabby, open at both ends. It is purring.
+ [peas, pea, pod, pods, bowl, colander # thing: pea # is: fixed] The same pod, over and over. You only ever watched her do the one.
+ [holes, hole, kitchen, walls # thing: hole # is: fixed] They have neat, scalloped edges. They get smaller towards her apron, as if it had come from that way when it was young.
+ [grandfather, grandad, grandpa, pipe # thing: pipe # minor # is: fixed] There's a cough left, at about the height of the mantelpiece.
+ [apron # thing: apron # minor # is: fixed] You know it best from the inside, during thunder.
+ [stove, range, oven # thing: stove # minor # is: fixed] {visits > 0 and not has("kitchen-darned"): A kettle is boiling, on nothing, three feet up.|Sound, so far. You burned yourself on it once, and it's tough eating.}
+ {has("kitchen-darned")} [pantry, hams # thing: cupboard # is: fixed] You remember it better than any of the rest. That's how you know.
+ {visits > 0} [eggs, egg # thing: egg # is: fixed] Rows of them, down the seam, like seed pearls. Each has a tiny Wednesday in it to start on.
+ [window, back door # thing: window # minor # is: fixed] It has the back step in it, and one row of beans. You were never tall enough for the rest.
+ [brooch, shoes, her hands # thing: brooch # minor # is: fixed] Was it a bird? It was a bird, or a sort of leaf. You looked at it every day for nine years.
+ [scullery, sink, floor, flags # thing: room # minor # is: fixed] You have the tap, and the cold of the flags through your socks. What joined them up has gone.
+ [table, teapot, kettle, tea, tea caddy # thing: table # minor # is: fixed] You know the underside best. It's perfect there, down to the ship that you drew.
+ [examine me # on] Your feet don't reach the floor. They did when you came in.
+ [examine up # on] The hook is still there, and the bunch of sage on it. The ceiling went some time ago, but you never used that.

+ [open window; enter window # on] "Shut that," she says. "You'll let the rest of me out."
+ {choosing} [tell grandmother about changed my mind/change my mind/never mind/go back/not yet/take it back/undo; say changed my mind/never mind/not yet/take it back # on] "You've told it now," she says. "It's got its bib on."
+ {choosing} [harm cushion; attack; pull/take/open/shake/throw cushion # on] She puts her hand flat on it. "You said that it could have one. We don't go back on our word in this house, not even to vermin."
+ [tell grandmother about memory of/my memory/my memories/take school/first kiss; take/give memory # on] She has a look at what you're offering. "That's been left out in the rain," she says. "It only eats what's been kept in the warm."
+ [manifest recording/gramophone/phonograph/tape recorder/recorder/music box # on] She says "Is it going?" into it, in the voice that she kept for the doctor. That's all that you'll ever get on it.
+ [manifest kettle/teapot/tea; boil/fill kettle; put kettle on; make tea # on] "Warm the pot," she says. You do it without looking, and only then see that there's no shelf where you got it from.
+ [talk grandmother # on] "{&So you do know the way|Stand where I can see you. No, there's no floor there|Have you had anything? You've not}," she says.
+ [ask grandmother about nickname/name/called/call # on] "I'm not saying it with that thing listening. It's the only one I've kept nice."
+ [ask grandmother about grandfather/grandad/grandpa/husband # on] "It started on his feet, and he never looked up from the paper. What colour were his eyes? Go on." She waits. "No. Well, it's no good asking me, is it?"
+ [ask grandmother about cushion/chewing/creature/eating/holes/eggs # on] "It's only what comes when a room's not used. You can drag it out, or you can feed it, or you can find where it gets in. What you can't do is stand there with the door open."
+ [ask grandmother about cat # on] "You never cared for the ends. One bit and the other you were told to leave alone."
+ [ask grandmother about herself/yourself/who/dead/death/died/funeral/real # on] "Eleven years in March. You had a cold, and thought about your shoes. I'm not complaining. I'm only what you've kept, so if I'm sharp, ask yourself why."
+ [ask grandmother about which/choose/face/voice/advice/should # on] "I never liked the face, and you never listened to the voice. But don't go by me. You'll be the one sitting up with what's left."
+ [ask grandmother about myself/remember me/was i like/i was little/i was small/childhood/mother/father/parents/proud # on] "You were a sticky child. You'd hide in the flour bin and call out where you were. And what is it you do now? In other people's heads? With those nails?"
+ [ask grandmother about peas/dinner/recipe/cooking # on] "Mint, a bit of sugar, and then the other thing. You were going to write it down."
+ [ask grandmother about love/miss/missed; say love; tell grandmother about love/miss # on] "I should hope so," she says. But she misses the bowl with one.
+ [apologise; apologise grandmother # on] "What for? You were busy living. It's what I fed you for." She sniffs. "Once a year wouldn't have killed you."
+ [ask grandmother about how are you/ok/okay/alright/all right/hurt/pain/feel/frightened/scared # on] "It doesn't hurt. It's like when you've put something down. Have I got a back? I used to have a lot to say about it."
+ [ask grandmother about what is it/stop/kill/rid/help/save/what do i # on] "Get hold of it and pull, that's what I'd do. Or give it something that never happened. You were always a good little liar."
+ [ask grandmother about long/when/started/since/shut # on] "It came in the winter that you stopped telling the one about me and the goose. What was that one? No. You've not got it either."
+ [ask grandmother about kitchen/dresser/stove/house/scullery/chair # on] "It was never this clean, and it was half the size. And I don't know where you got that sunshine. We faced north."
+ [ask grandmother about story/stories/song/secret/yourself young/girl # on] "I was engaged to a sailor before your grandfather. I did tell you, but you were watching a wasp."
+ [ask grandmother about Osk/Ilse/jar/flood/case/work/job/psychonaut # on] "So you'll go all round a baker's head for money, with a duster. That's nice for the baker."
+ [tell grandmother about none/neither/all of them/keep them/can't choose/cannot choose/won't choose/me instead/take me; say none/neither/all of them/keep them/can't choose/won't choose/me instead/take me # on] "You were the same with a plate of cakes," she says. "You'd stand there till the dog had them. It won't wait, you know."
+ [tell grandmother about promise/visit/never forget/won't forget/remember you/come back/sooner; promise; promise grandmother # on] "That's what you said at the grave, in those shoes." She runs her thumb down a pod. "Sundays would suit."
+ [tell grandmother about get up/stand up/come with/move/run # on] "On what?" says your grandmother, and lifts the edge of her apron an inch to show you.
+ [ask grandmother about rather keep/rather lose/want to keep/what do you want/what she wants/like to keep/miss least/spare # on] "I'd have kept my legs, if anybody had asked. I'd lovely legs. But you never looked, so they went in a night."
+ [ask grandmother about get it back/get him back/bring back/bring him back/grow back/gone for good/forever/for ever/undo # on] "Did you ever get a sock back out of a moth?" She splits a pod. "You might ask your cousin. She's got a whole one of him, only hers is cross."
+ [ask grandmother about if it eats/all gone/if i forget/nothing left/happens to you/happen to you/if i leave/do nothing # on] "Then one day you'll smell mint, and stop in the street, and not know what for. It's not so bad. I had a grandmother."
+ [ask grandmother about hint/clue/first letter/begin with/start with/whisper it/say it/one more time/last time # on] "It's got a B in it, and you earned it in a bath. That's all you're getting."
+ [ask grandmother about poppet/pumpkin/sausage/pickle/duck/button/pet/sweetpea/sweet pea/dumpling/bean/peanut/chicken/monkey; say poppet/pumpkin/sausage/pickle/button/dumpling/peanut # on] The chewing stops, to listen. "No," says your grandmother loudly. "That was the other child." She treads on your foot.
+ [ask grandmother about angry/cross with/forgive/my fault/blame/disappointed/hate me # on] "I was cross till about the dresser. Then it ate that." She tries for a moment to get it back. "No. You've been lucky."
+ [ask grandmother about heaven/afterlife/other side/being dead/ghost/at peace/where are you now # on] "How should I know? She's the one who went. I've been in here with the peas."
+ [ask grandmother about something else/another memory/other memory/school/bad memory/give it the/have the cat/have the peas/eat the cat/instead; haggle # on] "It's been offered your long division. It's had a taste for the best since your grandfather."
+ [ask grandmother about eyes were/blue/brown/green/grey/hazel; say blue/brown/green/grey/hazel # on] "Were they?" she says. She wants so much to believe you that you can't go on with it.
+ [ask grandmother about how you met/how they met/how did you meet/wedding/sailor/courting # on] "There was a dance, and one of them had a bicycle. You've got it mixed with something out of a book. I never had a fan."
+ [ask grandmother about cat's name/cat called/name of the cat/cat hurt/cat ok/cat alive # on] "It was on his collar," she says. "He answers to Tab. It's the middle of something."
+ [ask grandmother about hungry/something to eat/biscuit/cake/cup of tea/stay for # on] "There's the smell of a seed cake in the tin. Don't have it all, you'll spoil your dinner."
+ [tell grandmother about look well/look lovely/beautiful/pretty/haven't changed/good to see/nice to see; praise grandmother # on] "I look like a doily," she says. But she puts her cap straight.
+ [tell grandmother about i'm fine/i'm happy/doing well/married/my life/my news/i'm well/goodbye; goodbye # on] She hears you out, with her thumbs stopped. "Well," she says. "And have you a vest on?"
+ [tell cushion about stop/leave her/go away/get out/eat me/take me; threaten cushion # on] The lump turns towards you. You had something more to say to it, something very strong, and it was on the tip of your tongue. It swallows.
+ [push/rock/shake chair # on] You set it going with your foot, as you were always told not to. "Mind the cat's tail," she says, and then, "No. Well."
+ [touch face/apron; touch grandmother; smell grandmother/apron # on] You go over her carefully, getting it by heart. "It's no use cramming now," she says, but she holds still.
+ [draw/sketch grandmother/face; write; write nickname; manifest pencil/pen/notebook/paper # on] You get it all down, and read it over. It says that she was a wonderful character. "Who's that?" says your grandmother. "She sounds dead."
+ [close/block/cover/fill holes; put anything in holes # on] You stop the worst with a tea towel. Now you remember that there was always a tea towel there, and that nobody was to touch it.
+ [open/search apron # on] A thimble, a humbug, and something small and warm that wriggles away from your fingers. She slaps your wrist. "That's what I call you."
+ [count peas/holes # on] {&Seven to the pod, and one a runt. She always said that one was you.|You get to forty, and find that it has had the number after.}
+ [talk grandfather; call grandfather; befriend grandfather # on] You say hello to the place by the mantelpiece. It coughs. It's about what you used to get.
+ [manifest sweater/jumper/sock/scarf/coat/blanket/cardigan # on] You dangle the {thing} by the chair. "Shop," says your grandmother, and the cushion seems to agree.
+ [manifest jar/box/safe/tin/chest # on] "Put me away somewhere safe, and never open it," she says. "Yes, that's been tried."
+ [become grandmother # on] Your hands know the peas. Your back knows the weather. Across the table there's a grown person looking stricken, and all you can think is that they've not been eating.
+ [become cat # on] You lie down against the middle, so that it has a head on one side. She looks at the two of you for some time. "That's him," she says.
+ [ask grandmother about me # on] "You, you, you," she says comfortably. "Ask me what you were like when you were small. I've still got most of that."
+ [ask/tell grandmother about anything # on] {&"I did know that. It was on the second shelf. Ask me about your grandfather, while there's still a hole where he was."|"Ask me something you remember the answer to. Or ask what's to be done about this cushion."|She opens her mouth, and there's a small round hole in what she says.}
+ [say anything # on] {&"Don't mumble."|"You got that from your father's side."}
+ [help grandmother/peas; shell peas # on] You take a pod. Your thumb does it her way, with the twist, and you hadn't known that it was anywhere but here.
+ [befriend grandmother # on] Gently. It's like putting your arms round a dried hydrangea. But the place where your head goes is still there, a good way down.
+ [take/lift/move grandmother/chair # on] "Leave me be. I'm all that's holding the wall up."
+ [harm grandmother # on] She looks at you over the spectacles. You are six, and you go and stand in the corner, or where it was.
+ [give anything to grandmother # on] "That's too good to use," she says, and looks round for a drawer with a bottom. "You keep it for me."
+ [anything grandmother # on] "When you've quite finished," she says.
+ [pet/touch/take/tickle cat; befriend cat # on] You stroke it from where it starts to where it leaves off. It arches, in the middle.
+ [feed cat; give anything to cat; manifest fish/milk # on] You try one end, and then the other.
+ [anything cat # on] It ignores you. That was never in the ends.
+ [eat/take/taste peas # on] Cold, sweet, squeaking. The whole of one July comes up behind it, and the cushion stops chewing and turns that way.
+ [speak cushion; listen cushion # on] Close to, you can hear what it's on. It is the second line of something that she used to sing.
+ [sit; sit chair/cushion # on] You lower yourself, and for a moment can't think what the thing is called that you are lowering. You get up quickly.
+ [burn cushion/holes; manifest can burn # on] "In here? I'm nine parts fluff."
+ [mend/sew holes/dresser/cat/cushion; darn holes; darn; manifest needle/thread/wool # on] You draw one hole together, and two Christmases that were years apart are now the same afternoon. "Cobbling," she says. "You'll have to make something up, or leave it."
+ [open/search dresser # on] String, candle ends, and the tin that ought to have had biscuits in and had buttons. You're disappointed all over again, and it's wonderful.
+ [touch/enter/search holes # on] You put a finger through. It isn't cold or warm. When you take it out you have to think for a moment whose it is.
+ [manifest mothballs/camphor/lavender/cedar # on] The cushion sneezes, and goes on. "That's for before," she says.
+ [manifest grandfather/man; become grandfather # on] You do a waistcoat and a moustache. She has a good look. "That's the man off the cocoa tin," she says. "Still, he can stop."
+ [manifest photograph/portrait/camera/diary # on] It comes out with the same holes.
+ [think # on] You try hard, and get the smell of the tea caddy. The lump in the cushion lifts its head. You stop, so as not to show it where things are.
+ [sing # on] You start the one that she did at bath time. She comes in on the third line, and you both go "hm hm" over the same gap.
+ [cry # on] "Not on the peas, they've been salted."
+ [leave # on] "That's right," she says. "Shut it up again." You stand with your hand on the latch, and the chewing goes on. It will have to be settled.
+ [wait # on] The clock goes. It doesn't stop: it goes.
+ [kiss grandmother # on] You had forgotten the bristle. There it is, just where it always was, and you have one thing more than you came in with.
+ [thank grandmother; thank # on] "For what?" You can't think where to start. "Well, eat something, then," she says.
+ [search chair # on] Your other slipper, and a heap of fine dust that was the summer of the measles.
+ [search cushion # on] You lift one corner. Something pale draws back into the stuffing, with the end of a birthday hanging out of its mouth.
+ [clean; clean holes/dresser/scullery/stove; manifest broom/duster # on] "Don't sweep!" she says. "That's your Uncle Percy, that corner. I was keeping him together."
+ [make/pour/drink table; cook; drink; use stove # on] You get down two cups, and can't remember how she took it. She watches you not remember. "As it comes," she says.
+ [take/wear/clean face # on] You try the spectacles. Through them there's a child at the table, the best and cleverest that there has ever been. "Give those here," she says.
+ [give peas to cushion/cat; throw peas at cushion # on] The pea goes in, and is pushed out again. It only wants things that you would miss.
+ [hide; hide apron/table; become child/baby # on] You get in under the apron. It's all still here, the dark, the flour, the knees. "You can't stop there," she says, not moving.
+ [harm chair/dresser/stove; kick chair/dresser # on] Your foot goes through without a sound. "That's right, help it," she says.
+ [manifest cat/kitten/tail # on] It's a good enough cat, but it is somebody else's at both ends. The middle won't have anything to do with it.
+ [manifest chair/stool/sofa # on] "I'm not sitting on that. It's never been anywhere."
+ [manifest trap/mousetrap/poison/cage # on] "And what will you bait it with?" she says. You both look round at what's left.
+ [manifest bird/bat/spider/hen; become bird/bat/spider/hen # on] The {thing} cocks an eye at the cushion. "Not if it's going to swallow," she says. "That's got your grandfather in it."
+ [manifest food # on] The chewing pauses, and goes on. "It won't touch that, it's fresh," she says. "You'd have to build it in, and believe that it was always here."
+ [become moth/worm/caterpillar # on] Oh, but she smells delicious. The voice especially. You stand quite still until you're ashamed.
+ [manifest anything # on] {&"We never had {a_thing}," she says. "Don't you go remembering that we did."|"And who's going to dust the {thing}?"}
+ [become anything # on] {&"I'd know you if you were a coal scuttle," she tells the {thing}. "Stand up straight."|"If the wind changes you'll stay {a_thing}."}
+ [smell # on] Yellow soap, pea pods and damp dog, though there's no dog. It must have had the dog.
+ [listen # on] Pop, rattle, from the peas. Under that, small and steady, like somebody cutting cloth.
+ [missing # on] {&Was there {a_thing}? There's a hole about that shape.|"It's had that," says your grandmother.}
- -> DONE
