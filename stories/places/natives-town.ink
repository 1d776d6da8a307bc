# title: The Natives' Town
# blurb: nobody's memory, and mind your language
# themes: crowds, paper, home
# common: broom, tooth, teapot, string, brick, bucket
# people: clerk, sweeper, man
# mood: crowded
# depth: 2
# quirk: touchy
# known: Natives of the Realm never blink. They think that shutting the eyes is how Wakers get started.
# colour: olive
# unseen: bridge, ferry, bed, flies, seance, passes, theatre, pig, understudy, notices, ball
INCLUDE ../realm.ink

/* picture
    /\     _/\_    .--.     /\/\      ____         |>
   /oo\   | oo |  ( oo )   | oo |    |o  o|      /^^^\
   |__|   |_--_|   |__|    |_()_|    |_==_|     / [_] \
    ||     /  \     ||      d  b      /  \     /_______\
*/

// The puzzle: the word has an F in it, and an F takes a tooth.
VAR gummy = false
VAR toothed = false
~ toothed = has("teeth-reclaimed")

{
- visits == 0: Nobody remembers this town. The Realm's natives built it, and are being most of it: the street you're on is somebody's uncle.
- toothed: The street recognises your feet, and shifts a puddle for you.
- else: The houses have all swapped over since you left.
}
<> The crowd stares, {twin:blinking|unblinking}. {age >= years:Dreamed toll tickets from Teradar's bridge|Dreamed tickets for Teradar's ferry} blow about the gutters.
{
- toothed: You keep your jaw clenched, and everything stays in.
- visits == 0: Then your teeth fall out, as they will in dreams, all but one wobbly one at the front. A sweeper has them in his pan at once, and carries them into the Litter Office.
- else: You're down to the one wobbly tooth again. The Litter Office still has the rest.
}
-> square

=== square ===
# spot: The Square
{square == 1 and has("said-qorfu"): "That's the mouth," says someone, and the shutters go up on his face.}
- (here)
* {not toothed} [Ask a passer-by how to say please # also: ask passer-by about please/manners/polite/Qorfu/asking/language]
    "'For Qorfu's sake.' Qorfu's all this, the world. And good day is 'Qorfu be round you', and thanks is 'Qorfu keep you'." She grows a few spines. "Only don't you say it. It's the way you people bite the F."
    -> here
* {not toothed} [Watch the old dreamer buying a bun # also: watch dreamer]
    He's a Waker, as they call anyone with a bed to go back to. He hasn't a tooth in his head. "Qorhoo be round you," he tells the stall, wetly. The stall wishes him the same, and picks him out a soft one.
    -> here
* {toothed} [Listen to the young people]
    {first_time("young"):They're lounging about in the same shape for minutes on end, sucking their lips in. "Qorhoo," they drawl. Their parents blame you.|They've taken up yawning. None of them knows what it's for.}
    -> here
+ (waggle) {office and not toothed and not gummy} [Waggle your last tooth until it goes # also: pull/remove/waggle tooth]
    ~ gummy = true
    It comes away with a small click, and the sweeper catches it on the bounce. Your top lip has nothing to lean on.
    -> here
+ [Go into the Litter Office # also: enter office]
    -> office
+ [Squeeze into the crowded tent # also: enter tent]
    -> tent

= things
+ [passer-by, native, natives, woman, spines, parents, her # person: woman] She was a heron when you began looking. The eyes are {twin:blinking|wide open} throughout.
+ [sweeper, broom # person: sweeper] He is also the broom. It saves on wages.
+ [dreamer, old dreamer, old man, Waker # person: old man] His nightshirt has been here so long that it has picked up the accent. He's about to buy a bun.
+ [street, uncle, square, cobbles, puddle # thing: street # minor # is: fixed] Cobbled, and getting a little thin on top.
+ [crowd, people, eyes # thing: crowd # minor # is: fixed] Between forty and sixty, depending on who is being whose hat. Those at the back have put their eyes on stalks, {twin:blinking|and not one blinks}.
+ [pan, dustpan # thing: pan # minor # is: fixed] His apprentice. It has had a molar stuck in its throat since this morning.
+ [gutters, gutter, kerb # thing: gutter # minor # is: fixed] Two cousins who didn't work at school.
+ [houses, house, shutters, town, buildings # thing: house # minor # is: fixed] They have drawn up their doorsteps, like skirts. One is quietly changing places with a shop.
+ {not toothed and not gummy and office} [pull/remove/waggle/wiggle/take tooth # on] -> waggle
+ {not toothed and not gummy and not office} [pull/remove/waggle/wiggle/take tooth # on] It rocks, with a small creak. It's the only one that you have, and you'd like to hear what the Litter Office says first.
+ {not toothed and not gummy} [say Qorfu/Qorfu's/Qorfu's sake/Qorfu be round you/Qorfu keep you; tell passer-by about Qorfu's sake/be round you/keep you # on] You get as far as "Qor", and your one tooth starts down towards your lip. Forty people draw breath. You turn it into a cough.
+ [say Qorhoo/Qorhoo's/Qorhu # on] {gummy:"And round you, dear," says the passer-by, and several houses nod.|"Putting it on," says somebody. "With that in its head. You can hear it being kept out of the way."}
+ {gummy and not toothed} [say Qorfu/Qorfu's/Qorfu's sake/Qorfu be round you/Qorfu keep you # on] It comes out as "Qorhoo". A window box says that it's a pleasure to meet one who has taken the trouble.
+ [ask passer-by about staring/stare/looking at me # on] "It's your face, dear. It's been the same since you came in. We're waiting to see if you're all right."
+ [ask passer-by about who are you/your name/what are you/what natives are/a native # on] "Just now? I'm a Mrs Something. We're who everybody is, when you dream them. I've been your aunt twice, and a staircase."
+ [ask passer-by about teeth/my teeth/tooth/get them back/Litter Office # on] "The Office will have them. Ask nicely, and keep that last one out of it."
+ [ask passer-by about Wakers/Waker/dreamers/people like me # on] "You come here, you fall off things, you're gone by seven. And who has to be the thing you fell off?"
+ [ask passer-by about tent/show/marvel # on] "I've been four times. I don't want to spoil it, but nothing happens."
+ [ask passer-by about change/changing/shape/how do you/heron/hurt # on] "How do I change? How do you not? Is there a pin?"
+ [ask passer-by about where am I/this place/whose memory/whose dream/way out # on] "Whose? It isn't anybody's. They always ask that. As if a place couldn't just live somewhere."
+ [tell passer-by about rude/freak/monster/weird/ugly/not real; insult passer-by # on] She becomes it, to oblige, and asks if that's what you had in mind.
+ [ask dreamer about who are you/your name/where from/home/wake up # on] "Herdinand Hinch, of Hish Street. I'm in a chair, I believe. They'll shake me when it's supper."
+ [ask dreamer about bun/buying/stall # on] "I don't eat them. I just like to give the lads a start in lihe."
+ [ask dreamer about Qorfu/Qorhoo/please/word/accent/lisp/talk like that # on] "It's the letter ahter E that upsets them. They can't bear to see it bitten. I haven't got one, so I'm asked everywhere."
+ [ask sweeper about job/who are you/how many/other people/every night # on] "Teeth, mainly. Hair on a Monday. I had a whole man come apart on the corner once, and he never said thank you."
+ [stare; stare back; stare crowd; watch crowd # on] You pick one pair of eyes and hold it. It divides into two pairs, and they take it in shifts.
+ [say hello to street; greet street; wave # on] "Evening," says the street, from under your feet. "Don't get off. I'll know you by your soles."
+ [tickets, ticket, litter # thing: ticket # minor] {age >= years:BRIDGE, ONE PERSON|FERRY, ONE HALFPENNY}. Somebody dreamed of losing each one.
+ [stall, bun # thing: bun # minor # is: fixed] The buns are the stall's nephews, on work experience.
+ [talk passer-by; ask passer-by about anything # on] {&"Is it true you're the same all night? Doesn't it go bad?"|"I'm not prejudiced. My sister was a nightmare for one of you."}
+ [ask passer-by about blink/eyes/sleep/waking # on] "Not in front of the kerb," she hisses. "He's six."
+ [ask passer-by about town/street/uncle/natives # on] "We take turns. I'm the drains on Thursday, and I've nothing to wear."
+ [talk sweeper; ask sweeper about anything # on] "Once it's touched the uncle, it's litter. Take it up with the Office."
+ [talk dreamer; ask dreamer about anything # on] "Horty years I've been coming," he says. "Never had a cross word. Not since the last one hell out."
+ [buy/eat/take stall # on] "Ooh," says the bun, "my first," and you find that you can't.
+ [harm street/passer-by/sweeper; dig # on] "Do you want to step outside?" says the outside.
+ [talk/thank street; apologise # on] "Don't mention it," says the street, muffled. "Bit to the left. Ah."
+ [nightshirt # thing: nightshirt # minor # is: fixed] Flannel, when he came. It has lately been trying corduroy at the cuffs.
+ [follow/stop/catch sweeper # on] You get hold of his arm, and it's the handle. The rest of him has gone on ahead.
+ [ask sweeper about teeth/tooth/mine/give back/thief # on] "Were they attached? No. Were they on the ground? Yes. I don't make the rules, that's my cousin. She's being them now."
+ [give anything to sweeper; pay sweeper # on] "Drop it, and I can take it. Hand it me, and it's corruption."
+ [befriend sweeper # on] He bristles, but then he would.
+ [ask dreamer about teeth/tooth/gums/advice/help # on] "Best thing I ever lost," he says. "It's the last one does the damage. Hind a way to part with it."
+ [befriend dreamer; give anything to dreamer # on] "Hrom home, are you?" He holds your hand for a bit. "It's nice, one that stays the same temperature."
+ [befriend/touch passer-by # on] She is fur, then wicker, then slightly damp. "There, I've shaken hands with one," she tells her friend.
+ [watch passer-by # on] You stare back, and last eleven seconds. When your eyelids go, there's a gasp, and somebody says that they saw the whole thing.
+ [take/read tickets # on] It goes limp in your fingers, and whispers that it's only filling in for a friend.
+ [search street; touch/rub street # on] You go over him on hands and knees, and find nothing of yours. He hasn't enjoyed himself so much since he was a footpath.
+ [say sorry/excuse me/stranger/lost/visitor # on] "It's SORRY," they tell each other. "It's come a LONG WAY." They are all being very good about it.
+ [say anything # on] "Hark at it," says somebody. "And all out of the one hole."
+ [anything passer-by # on] By the time that you've finished she is somebody else, and says that she'll pass it on.
+ [anything street # on] "Is that my nephew's friend?" says the street. "Tell it to mind my bad cobble."
+ [anything sweeper # on] He waits with the pan, in case anything else should come off you.
- -> DONE

=== office ===
# spot: The Litter Office
{
- toothed: Mrs Nuncle, the clerk, is sorting trousers that people have arrived without.
- office == 1: The clerk, Mrs Nuncle, is a dresser from the waist down. Your teeth are on her top shelf, in a saucer. "Anything may be had back," she says, "by asking nicely."
- else: "Yes?" says Mrs Nuncle, dusting the saucer.
}
- (here)
* {not toothed} [Say "Please may I have my teeth?" # also: say please]
    "'Please' is a noise," she says. "We have words for asking here, and any child knows them."
    -> here
+ {not toothed and not gummy} [Say "For Qorfu's sake, my teeth" # cost: 1 ego # id: say-it # also: say Qorfu's sake]
    Your one tooth comes down on the F. Every drawer in her flies open. "In MY office! With that in its HEAD!" The ceiling joins in. You're carried out by the floor, and told what you look like asleep until you could hit somebody. # fact: said-qorfu # feel: angry
    -> square
+ {not toothed and gummy} [Say "For Qorfu's sake, my teeth" # id: gum-it # also: say Qorfu's sake/Qorhoo's sake/Qorhoo/Qorhoo's; tell Nuncle about Qorfu's sake/Qorhoo's sake]
    "Hor Qorhoo's sake," you say, "my teese."
    She goes over it twice and can find nothing in it to object to. "What a pretty accent."
    -> saucer
* {not toothed} [Leave a gap where the word goes # skill: persuade 16 # risk: 1 ego]
    {worked:
        You make the gap exactly the right size, and lower your eyes for it. The queue murmurs. She hasn't heard it so well not said in years.
        -> saucer
    }
    "I heard what you left out," she says, "and you bit the F."
    -> here
* {not toothed and has("native-believes")} [Wave to the boy with the plank]
    He's in the queue, the same shape as at the seance. He says the words for you while you move your lips. "Do they stay in?" he whispers. "All day?"
    -> saucer
* {toothed} [Ask what else gets handed in]
    "Ladders, by the hundred. There's a sergeant has the same war every night, right against our back wall." She shows you where, in case you can have a word. # lead: siege
    -> here
+ [Go out to the square # also: leave]
    -> square

= saucer
~ toothed = true
She slides the saucer across, and keeps one finger on it. "And what do we say?" # fact: teeth-reclaimed
* [Put your teeth in, then thank her # cost: 1 ego]
    "Qorfu keep you," you say, with all thirty-two. It rings like a dropped tray. You leave through a wall, who gets in a kick of his own, and you lie in the square thinking of things you should have said. # fact: said-qorfu # feel: angry
    -> square
* [{gummy:Thank her first, with your gums|Pull your last tooth, then thank her} # also: say Qorhoo keep you]
    "Qorhoo keep you." She's so touched that she comes out in handles. The teeth go back straighter than they were, and she throws in a ball of string to tie them on with. # gain: 2 ego # give: string
    -> here
* [Grab them and say nothing]
    "Dragged up," says the queue, but it lets you by.
    -> square

= things
+ [Mrs Nuncle, Nuncle, clerk, dresser, her # person: clerk] Oak, with a cardigan. She's watching your top lip.
+ [drawers, drawer, handles # thing: drawer # minor # is: fixed] Labelled HAIR, VOICES, and THE USE OF THE LEGS. It isn't done to look at them.
+ [open/pull/search drawers; open/search Nuncle # on] "We have not been introduced," says Mrs Nuncle, and you hear a key turn, somewhere inside.
+ [climb Nuncle # on] You get a toe on a handle. "I am a married woman," she says, and pulls out the drawer above it.
+ {not toothed and not gummy} [pull/remove/waggle/wiggle/take tooth # on] "Hands by your sides," says Mrs Nuncle. "Those on the shelf have to be asked for. If you're going to drop the other, do it in the square, where there's a man for it."
+ {not toothed} [ask Nuncle about have my teeth/teeth back/want my teeth/give me my/return my # on] "I dare say. But I haven't heard the little word, have I? Ask anybody in the square."
+ {not toothed} [ask Nuncle about how do I ask/ask nicely/what do I say/magic word/which words # on] "If I told you, it would be me asking. Go and listen to somebody who was properly brought up. Or to that old Waker, he manages."
+ {not toothed and not gummy} [say Qorhoo/Qorhoo's/Qorhu; tell Nuncle about Qorhoo/Qorhoo's # on] "That is a gentleman's accent, and you're only imitating it. I can see the tooth, waiting."
+ {not toothed} [write # on] You put it on a slip, and she reads as far as the F. "It's got two teeth sticking out of it," she says, and hands it back.
+ [ask Nuncle about who is Qorfu/what is Qorfu # on] "You're standing in Them. So is everybody. Wipe your feet."
+ [thank Nuncle; thank anyone; thank # on] "There are proper words for that," she says, "and I should think what you have in your mouth before you try them."
+ [apologise # on] "Sorry is what you people say instead of turning into something better."
+ [saucer, shelf # thing: saucer # is: fixed] {toothed:It has somebody's nerve in it now.|Thirty-one, arranged by size. One has a label that says SEE ME.}
+ [queue, trousers, ceiling, floor # thing: crowd # minor # is: fixed] The queue is one person, with a lot of errands.
+ [boy, plank # thing: boy # minor # is: fixed] {has("native-believes"):He's trying to catch your eye, with several of his own.|Some child's idea of a plank, waiting its turn.}
+ [take/steal saucer/teeth # on] {toothed:You have had all that's yours.|The shelf goes up a yard. "We don't snatch."}
+ [talk Nuncle; ask Nuncle about anything # on] {&"Was it dropped, shed or forgotten? Then it isn't us, is it?"|"We don't mumble, and we don't ask about that."}
+ [ask Nuncle about teeth/saucer/nicely # on] "Nasty sharp things. And what do you people do with them? You put them on the Name."
+ [ask Nuncle about Qorfu/word/swear/rude # on] "It is the loveliest word there is, when it's breathed. We don't chew it, do we?"
+ [ask Nuncle about herself/job/trousers/litter # on] "Nine hundred pairs a night. Why do you go to examinations at all?"
+ [praise/kiss/befriend Nuncle # on] "It's only beeswax," she says, but a small drawer slides out.
+ [give anything to Nuncle # on] "Found where?" She tickets the {thing}, and asks if anyone has come for it. You have. She hands it over.
+ [harm Nuncle; anything Nuncle # on] You catch your shin on her, exactly where she meant you to.
- -> DONE

=== tent ===
# spot: The Marvel
{tent == 1 and has("exposed-the-brick"): The benches are nearly empty. The brick goes on, for four drunks and a school party.}{tent == 1 and not has("exposed-the-brick"): {first_time("tent"):Three hundred natives are packed round a brick. "Ladies and gentlemen," says the showman, "in one minute's time, it will be a brick." Somebody faints, and runs under the benches.|The brick has been held over by public demand.}}
- (here)
* [Hold your breath with everyone else # also: wait; watch brick]
    {
    - has("exposed-the-brick"): He pulls himself together, and the minute passes. It's a brick. One of the drunks says that he has seen it done for centuries.
    - first_time("minute"): The minute passes. It's a brick. A stranger sobs into your neck, and you're cheering too hard to mind.
    - else: It does it again!
    }
    -> here
* [Have a quiet word with the brick # also: talk brick]
    {first_time("brick"):"Go away," it says, through a corner. "I've got cramp and five children."|"Six shows a day," it mutters.} It was in the theatre before this, as a gatepost on the day the pig got out, and tells you where to see its understudy. # lead: pig-day
    -> here
* {not has("exposed-the-brick") and not has("spelled-the-brick")} [Take the brick's place for a show # cost: 1 ego # also: help brick]
    You think square thoughts. Behind the curtain, something flows groaning into the shape of a hammock. You've had years of practice at staying the same, and the notices call you cold but technically perfect. # fact: spelled-the-brick # admire: brick
    -> here
* {not has("exposed-the-brick") and not has("spelled-the-brick")} [Tell them that at home every brick does this # also: tell showman about fraud/fake/ordinary/cheat]
    "For how long?" says someone. Centuries, you say. With others on top.
    They file out, sickened. The brick sags slowly into a tired man. "Five children," he says. # fact: exposed-the-brick
    -> here
+ [Push out to the square # also: leave]
    -> square

= things
+ [brick, corner # person: brick] {has("exposed-the-brick"):He has let himself go at the corners. There's a waistcoat showing through.|Red, with a dent in the top. A bead of sweat is running down it.}
+ [showman # person: showman] He can't keep one moustache for a whole sentence.
+ [crowd, natives, audience, stranger # thing: crowd # minor # is: fixed] {has("exposed-the-brick"):Four drunks, running together, and a school party that has been told to take notes.|They are so excited that they keep slopping into one another. The front row has gone rectangular in sympathy.}
+ [benches, bench # thing: bench # minor # is: fixed] They got in for nothing, on condition of being sat on.
+ {has("exposed-the-brick")} [talk showman; ask/tell showman about anything # on] "Centuries," he says. "You had to say centuries." He isn't troubling to have a moustache at all.
+ {has("exposed-the-brick")} [apologise; befriend brick # on] "I could go back to being weather," he says. "The wife never liked the hours."
+ {has("exposed-the-brick")} [clap; praise brick # on] It sounds very loud. One of the drunks asks if it's raining.
+ [ask showman about how does he/how is it done/trick/secret/how long/record # on] "Eleven minutes, sir, before the crowned heads, and they had to be poured home!"
+ [ask showman about fainted/faint/under the benches # on] "Nurses are in attendance, with mops!"
+ [talk showman; ask showman about anything # on] "No wires! No relatives! The same on all six sides, madam, and he has never had a lesson!"
+ [ask brick about children/family/wife/kids # on] "The eldest wants to follow me into it. She did a cork on Sunday, nine seconds. I could have wept, if I'd had anywhere."
+ [ask brick about cramp/hurt/tired/how are you/are you all right # on] "It's the right angles," it says. "Twenty-four of them. Nobody thinks of that."
+ [ask brick about how do you/secret/trick/how long # on] "I think of a brick," it says, "and then, this is the hard part, I don't think of anything else."
+ [ask brick about anything # on] "Don't make me think of '{said}'," it says. One end has already started to go.
+ [touch/tickle/take/harm brick # on] {has("exposed-the-brick"):Your finger goes in. He can't be bothered to push it out.|For an instant it has a feather. The showman steps in front, talking fast.}
+ [clap; praise brick # on] It doesn't bow. They go wild.
+ [boo; heckle; shout # on] "Hush!" says a woman, who is mostly ears by now. "You'll make him something!"
+ [manifest brick/stone/rock # on] The showman has his hat over the {thing} in an instant. "Not here," he mutters. "Come round afterwards. What does it take a week?"
- -> DONE

=== things_everywhere ===
+ [tooth, teeth, gums, lip, mouth, jaw # thing: tooth # minor # is: fixed] {toothed:All present.|{gummy:Smooth all round. You try an F, and it's only a draught.|One, at the top, in front. It's just where your lip goes for an F.}}
+ [office, Litter Office # thing: building # minor # is: fixed] Two brothers and a lodger.
+ [tent, curtain # thing: tent # minor # is: fixed] SEE IT STAY, says the banner.
+ [talk tent; talk office # on] "Can't chat," it says. "I've got people in."
+ [knock office; knock # on] "Ow. Come in."
+ [clean tooth # on] A native stops to watch, and has to be led away by friends.
+ [smile # on] {toothed:The whole set. Across the square, a pump faints.|{gummy:"There's a nice open face," says somebody.|"Put it away," says a lamp post. "There are ladies being present."}}
+ [sit # on] "That's my wife," says the next bench. "No, stay, she likes to be useful."
+ [shout # on] The echo is a local man, and puts it more politely.
+ [whistle # on] {toothed:Three dogs come, two of whom were a wall.|You spray a good deal of somebody's cousin.}
+ [pray # on] "Speaking," says everything.
+ [laugh # on] They wait to see what you'll turn into, and are embarrassed for you when it stops.
+ [write; draw # on] The pencil corrects your spelling, out loud.
+ [pay; buy anything # on] Your coin is asked how long it has been doing that, and whether it's being kept against its will.
+ [hide # on] You get behind a barrel. It gets behind you.
+ [wait # on] You stay as you are for a full minute. Somebody drops a penny at your feet.
+ [climb office/tent # on] You're passed up from brother to brother, and down the other side, like a baby at a christening.
+ [examine me # on] The same nose as this morning. You begin to feel that it's a bit slovenly.
+ [examine down # on] "Eyes front, if you don't mind."
+ [manifest bed/pillow/blanket # on] A constable throws his cape over it. "Not in a public place."
+ [manifest mirror # on] They queue up to see who they are, and several are annoyed.
+ [manifest clock/watch # on] "It just goes round? The same way?" They ask if it's been seen by anybody.
+ [become house/street/wall # on] Within the minute you've been asked whose side of the family you are, and given a lodger.
+ [blink; yawn; sleep # on] A mother claps a wing over her child's face.
+ [sing; dance # on] Several people become it, to see how it goes.
+ [manifest tooth/teeth/dentures # on] They are out and in the pan before you have shut your mouth on them.
+ [become brick/stone/statue # on] A small crowd gathers. Somebody asks who represents you.
+ [manifest anything # on] {&"Who's that?" they ask. You say it's just {a_thing}. "But who?"|A native raises his hat to the {thing}, waits, and goes off offended.}
+ [become anything # on] {&"Oh, well tried," says somebody, slowly and loudly.|You are {a_thing} with a strong foreign accent.}
+ [smell # on] Toast, then rain, then Tuesday. Somebody apologises.
+ [listen # on] The small talk of walls, who have been stood next to each other all day.
+ [examine up # on] The sky is somebody's mother-in-law, and is listening.
+ [missing # on] {&Nobody is being {a_thing} today.|"I could be, after lunch," says a bollard.}
+ [manifest glue/cement/paste/wax # on] They ask what it does, and you say that it makes things stay as they are. You are offered a good deal for it, out of the side of somebody's mouth.
+ [manifest fairy/tooth fairy # on] She takes one look at the Litter Office, and says that she has been undercut here for years.
+ [manifest dictionary/phrasebook/book/map # on] It's out of date before you have it open. Page nine has married and moved away.
+ [manifest toffee/apple/nut/sweet # on] {toothed:You bite it, in the open street. Somebody asks if there isn't a place where you people can go for that.|You suck it, wistfully. It is going to last.}
+ [manifest flower/rose/bouquet # on] "Cut off at the ankles," somebody whispers, "and carried about."
+ [manifest dog/cat/horse # on] It's asked what else it does. When it goes on being {a_thing}, a collection is got up for it.
+ [become native/heron/bird # on] You pass for nearly a minute. Then somebody notices that you're still doing it.
+ [become broom/bucket/sweeper # on] "Are you in the union?" You are leaned in a corner until it can be looked into.
+ [become dentist/doctor # on] Word goes round of what you do for a living. You have never been so popular.
+ [anything tooth # on] {toothed:They close ranks. They have seen the inside of a saucer.|Your tongue goes round afterwards, calling the register.}
+ [anything office # on] "Round the front," says the elder brother, "like everybody else."
+ [anything tent # on] It sucks itself in. It's holding three hundred, and would rather not be made to laugh.
- -> DONE

=== epilogue ===
{has("exposed-the-brick"): In every wall that you dream of, one brick has its back to you.}
{has("spelled-the-brick"): Whenever you dream of falling, something square and grateful is there to be stood on.}
{has("teeth-reclaimed"): You never dream of losing your teeth again. They are on a list.}
-> DONE
