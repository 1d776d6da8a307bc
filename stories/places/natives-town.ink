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
+ {office and not toothed and not gummy} [Waggle your last tooth until it goes # also: pull/remove/waggle tooth]
    ~ gummy = true
    It comes away with a small click, and the sweeper catches it on the bounce. Your top lip has nothing to lean on.
    -> here
+ [Go into the Litter Office # also: enter office]
    -> office
+ [Squeeze into the crowded tent # also: enter tent]
    -> tent

= things
+ [passer-by, native, natives, woman, crowd, people, spines, parents, her # person: woman] She was a heron when you began looking. The eyes are {twin:blinking|wide open} throughout.
+ [sweeper, pan, broom # person: sweeper] He is also the broom. It saves on wages.
+ [dreamer, old dreamer, old man, Waker # person: old man] His nightshirt has been here so long that it has picked up the accent. He's about to buy a bun.
+ [street, uncle, houses, square, puddle, gutters, shutters # thing: street # minor # is: fixed] Cobbled, and getting a little thin on top.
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
+ {not toothed and not gummy} [Say "For Qorfu's sake, my teeth" # cost: 1 ego # id: say-it]
    Your one tooth comes down on the F. Every drawer in her flies open. "In MY office! With that in its HEAD!" The ceiling joins in. You're carried out by the floor, and told what you look like asleep until you could hit somebody. # fact: said-qorfu # feel: angry
    -> square
+ {not toothed and gummy} [Say "For Qorfu's sake, my teeth" # id: gum-it]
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
* [{gummy:Thank her first, with your gums|Pull your last tooth, then thank her}]
    "Qorhoo keep you." She's so touched that she comes out in handles. The teeth go back straighter than they were, and she throws in a ball of string to tie them on with. # gain: 2 ego # give: string
    -> here
* [Grab them and say nothing]
    "Dragged up," says the queue, but it lets you by.
    -> square

= things
+ [Mrs Nuncle, Nuncle, clerk, dresser, drawer, her # person: clerk] Oak, with a cardigan. She's watching your top lip.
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
    {first_time("minute"):The minute passes. It's a brick. A stranger sobs into your neck, and you're cheering too hard to mind.|It does it again!}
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
+ [brick, corner # person: brick] Red, with a dent in the top. A bead of sweat is running down it.
+ [showman, crowd, natives, benches, stranger # person: showman] He can't keep one moustache for a whole sentence.
+ [talk showman; ask showman about anything # on] "No wires! No relatives! The same on all six sides, madam, and he has never had a lesson!"
+ [ask brick about anything # on] "Don't make me think of things," it says. One end has started to look like one.
+ [touch/tickle/take/harm brick # on] For an instant it has a feather. The showman steps in front, talking fast.
+ [clap; praise brick # on] It doesn't bow. They go wild.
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
