# title: The Towpath
# colour: slate
# blurb: your own, from the stern of a coal barge
# themes: home, water, childhood
# common: coal, rope, sack, horse, windlass, kettle
# people: bargeman, horse
# hidden: yes
# undisturbed: yes
# quirk: nameless
# unseen: yards, town, kitchen, house, rest, word, fist, front, row, mile
INCLUDE ../realm.ink

/* picture
            ooooooooooo
   o/     _|===========|_     ~~~~
  /|   __/               \__  ~~~~
 ~~~~~~~~~~ \__###__o_/ ~~~~~~~~~~
*/

VAR tried = false

{visits == 0:
    Other people's memories are so much better furnished. Yours has a canal, a barge, and a sky that you've used elsewhere.
    You are fifteen, on a heap of coal, in your shirtsleeves, in March. You have just said something unanswerable, and are leaving before it can be answered.
- else:
    The coal, the cold, the same forty yards.
}
{
- has("caller-taken"):
    Nobody is running along the towpath. There is a clean shape in the hedge, where the light hasn't faded it, and you can't think what used to stand there. The crowd has the barge's rope in its many hands.
- has("heard-what-was-said"):
    {caller()} is running along the towpath, holding out your coat.
- else:
    {caller()} is running along the towpath, shaking something dark at you, and calling. The weir takes every word.
}
{
- has("towpath-guarded"): The footbridge stands swung out over the water, with its crowd marooned on it.
- has("had-the-inventory"): There used to be a dozen people on the footbridge. Now they are coming down the steps at both ends, pink and patient, and there's a ticket tied to the horse. # feel: frightened
- else: Ahead is a swing footbridge, with a dozen smears on it for people.
}
- (stern)
+ {not tried and not has("caller-taken") and not has("heard-what-was-said")} [Stop the noise of the weir # obstacle: din # against: waterfall # yields: chill, silence, jam # answer: dam, sluice gate # task: silence the weir # try: earplugs, frost, drum]
    {worked:
        ~ tried = true
        The weir stops. You hear the rope creak, the horse's feet, a wren.
        The mouth goes on opening and shutting, and out of it comes the sound of a weir. That's all you have. You didn't hear it then, so it isn't here.
        But up on the bridge every smear has turned its head. They were nearer than you. # know: What was called from the towpath is not in your memory. The crowd on the footbridge heard it.
    - else:
        It roars on. It's the one thing here that you have got exactly.
    }
+ {has("had-the-inventory") and not has("towpath-guarded") and not has("caller-taken")} [Get the crowd back on to the bridge # obstacle: crowd # against: crowd # yields: command, frighten # answer: parade, procession, town crier, juggler, fireworks, accident # task: get the crowd back on the bridge # try: broom, sheepdog, juggler]
    {worked: -> herded}
    {&They make room for it, and close up again. One of them has your old way of standing.|"Well I never," they say, and take a step nearer.}
+ {has("heard-what-was-said") and not has("caller-taken") and not has("took-the-coat")} [Reach out for the coat # cost: 1 ego # also: take/catch/wear coat]
    It means leaning a long way out, and looking as if you want it.
    It never happened, so it takes several tries. Then there's wet wool in your fist, and a bun in the pocket, and the figure on the bank has stopped and is bent over with its hands on its knees, nodding. # fact: took-the-coat # soothe: frightened # gain: 1d6 sanity
* {not has("caller-taken") and not has("waved-back") and not has("kept-your-back-turned")} [Wave # cost: 1 ego # also: wave; wave at runner]
    You didn't, at the time. Your arm goes up like something being raised from a wreck.
    The runner nearly goes into the canal. # fact: waved-back
* {not has("caller-taken") and not has("waved-back") and not has("kept-your-back-turned")} [Turn your back, as you did # also: turn back on runner; ignore runner]
    It's a good back. You worked on it for weeks. You sit behind it and watch the horse's tail until your eyes run. # fact: kept-your-back-turned
+ [Let the barge go on]
    {&The bridge slides over you. The weir passes. Then the coal shifts, and it is forty yards earlier.|You have never remembered what came after the weir. It begins again.}
- -> stern

=== herded ===
A crowd must face the front, and now the front is over there. They shuffle back up the steps to get a view, all of them, until the planks bend.
The bridge has a windlass. You could swing it out over the water and drop the handle in, and they would never get down again. Nor could you ever ask them what they heard.
+ [Swing the bridge # cost: 1 memory # also: turn windlass; swing bridge]
    It goes round with a groan. They turn as it turns, so as to go on looking at you.
    The handle makes a small hole in the canal. One by one, the tickets come untied. # fact: towpath-guarded # soothe: frightened # know: You have shut the owners out of your own memory.
    -> stern
+ [Leave it as it is]
    After a while, the ones at the back begin coming down again.
    -> stern

=== function caller() ===
{
- has("caller-is-mother"):
    ~ return "Your mother"
- has("caller-is-brother"):
    ~ return "Your brother"
- has("caller-is-friend"):
    ~ return "Your friend"
}
~ return "Somebody"

=== things ===
+ {not has("caller-taken")} [runner, mother, brother, friend, figure, caller, face, mouth, lips, them # person] {caller()}, red in the face, with a stitch. You have had this face out so often that the nose has worn smooth.
+ {has("caller-taken")} [clean shape, shape, runner, mother, brother, friend # thing: hole # is: fixed] About so high. One arm seems to have been up.
+ {not has("caller-taken")} [bundle, something dark, coat, wool # thing: coat # is: fixed] {has("heard-what-was-said"):Brown, with the let-down cuffs. You can't think how you ever took it for a fist.|It flaps. You have always thought that it was the sort of thing one shakes at people.}
+ [crowd, smears, people, faces, dozen, people on the bridge, onlookers # person: crowd] {has("had-the-inventory"):Thumbprints, with hats on. The nearest has been trying on your expression.|You never looked at them, so they've been supplied from stock.}
+ [footbridge, bridge, steps, planks # thing: bridge # is: fixed] It pivots in the middle, for tall loads. {has("towpath-guarded"):Both ends are over water now.|{has("had-the-inventory"):A crowd will go wherever there's something to watch, and it has the best view.|The runner passes right underneath the people.}}
+ [windlass, handle # thing: crank # minor # is: fixed] {has("towpath-guarded"):A square iron stump, with nothing to turn it by.|Iron, with a loose handle. It would swing the bridge clear of both banks.}
+ [weir, noise # thing: waterfall # is: fixed] Four feet high. You have it at about forty.
+ [sluice, sluice gate, paddle # thing: sluice gate # minor # is: fixed] There must have been one. You have it as a slot with nothing in it, so you would have to imagine the gate.
+ [open/close/turn/use/pull/push sluice; use anything on sluice # on] There's only the slot. It would take a gate, or a dam, or a very hard frost.
+ [barge, boat, stern # thing: barge # is: fixed] You never saw the front of it, so it hasn't one.
+ [coal, heap, sack # thing: coal] Every lump is distinct. You were looking at it very hard.
+ [bargeman, man, him # person: boatman] A pipe, and a pair of shoulders that are keeping out of it.
+ [horse, tail, feet # person: horse] From behind. You have known this horse for half your life and couldn't pick out its face.
+ [canal, water # thing: canal # is: fixed] Brown, and no wider than a street. It has never been crossed.
+ [towpath, path, bank # thing: path # is: fixed] Puddles all the way. {has("caller-taken"):Every one is perfectly still.|The runner goes through every one.}
+ [sky, light # thing: sky # minor # is: fixed] It's from a funeral, some years later. It was the nearest grey.
+ [rope # thing # minor # is: fixed] It dips, and drips, and tightens.
+ [shirtsleeves, shirt, sleeves, arm # thing: shirt # minor # is: fixed] {has("took-the-coat"):They've ridden up inside the coat, as they always did.|Gooseflesh to the shoulder. You had thought of everything, including a speech.}
+ {has("had-the-inventory") and not has("towpath-guarded")} [ticket, tickets, label # thing: label # minor] LOT 9. HORSE, PART OF.
+ {not has("caller-taken")} [ask runner about said/saying/calling/shouting/repeat/louder; talk runner; listen runner # on] {has("heard-what-was-said"):"YOU'VE LEFT," the runner begins, and you let it come all the way to the end.|The runner fills both lungs, and does the weir.}
+ {not has("caller-taken")} [say sorry/forgive/apologise; befriend runner # on] It comes out in your voice of the time, which is breaking, and sounds like sarcasm. You try again lower down.
+ {not has("caller-taken")} [say love/miss/goodbye/bye # on] The weir takes that too. It's quite fair.
+ {not has("caller-taken")} [say go home/go away/stop/leave me; harm runner # on] You did say that. It's odd to find it still in your mouth, the same size.
+ {not has("caller-taken")} [ask runner about anything # on] {&"{said}!" you shout. The runner cups an ear, and loses ground. The bargeman is nearer, and so were the people on the bridge.|The runner points at the thing in their hand, and then at you. It could mean anything.}
+ {not has("caller-taken")} [read runner; read mouth; read lips # on] {has("heard-what-was-said"):It's perfectly plain, once you know. It could never have been anything else.|You have tried. It is four words, or five, and the last makes the lips round.}
+ [ask crowd about what they heard/hear/said/heard/words/calling; talk crowd # on] {has("towpath-guarded"):They're too far out. You can see them passing it along to each other.|"Well I never," they say, and then, from somewhere at the back, "What's it worth?"}
+ [ask crowd about anything # on] "{said}," they murmur, handing it back through the rows. It doesn't return.
+ [harm crowd # on] It's like hitting a row of coats. The ones behind move up.
+ [ask bargeman about stopping/stop/turn/back/wait; stop barge; talk bargeman # on] "Say the word," says the bargeman. He did say that. You had forgotten.
+ [ask bargeman about anything # on] "Couldn't tell you about '{said}'," says the bargeman. "I'm only what you noticed."
+ [befriend horse; feed horse; ride horse; stop horse # on] You can't get round to the end that would care.
+ [ask horse about anything; talk horse # on] The tail lifts. You remember this part very well.
+ [jump; swim; jump canal; swim canal; enter canal; leave barge; go towpath; go runner # on] One good jump would do it. You land on the coal, fifteen, with your arms folded.
+ [throw coal; throw coal at anything # on] It goes in with a plop, well short. So that was you. You had been blaming a vole.
+ [cut/untie/pull rope # on] The horse walks on without it, and the barge follows out of habit.
+ [turn/use windlass; swing bridge # on] {has("towpath-guarded"):The handle is at the bottom of the canal.|{has("had-the-inventory"):Not while half of them are on your side of it.|It gives an inch. The dozen sway, and you leave them be. What harm are they doing?}}
+ [cry # on] It was the smuts, you told the bargeman.
+ [manifest trumpet/megaphone/horn/telescope/spyglass # on] The {thing} brings it all much closer, and it's the weir, with tonsils.
+ [manifest coat/blanket/jacket/scarf/cloak # on] {has("heard-what-was-said"):It's warm enough. It isn't the one.|You put it round you. {has("caller-taken"):It feels as if it should have come from somebody.|For some reason the runner slows down.}}
+ {not has("caller-taken")} [manifest paper/pen/pencil/slate/letter # on] You get it across to the bank. The runner writes busily, and holds up a drawing of some rushing water.
+ [manifest bridge/plank/ladder/boat # on] It reaches nicely. You look at it. So it was never that.
+ [manifest rain/storm/cloud # on] It comes on to rain. On the bridge there's a gap in the back row, about the size of somebody who would have liked that.
+ [manifest anything # on] {&You didn't have {a_thing}. You had a clean collar and ninepence.|The {thing} looks far more solid than anything that you brought with you.}
+ [become bird/fish/duck/otter/dog # on] You get to the bank at last. {has("caller-taken"):There are not even footprints.|The runner goes straight past, looking at the barge.}
+ [become anything # on] You are {a_thing}, and still fifteen.
+ [smell # on] Wet coal, horse, and the soap of a house that you've just left for ever.
+ [listen # on] {has("caller-taken"):The weir, with nothing under it.|{has("heard-what-was-said"):The weir, and four words coming through it as plain as a knock.|{tried:A wren, and one person being a weir.|The weir. Under it, a voice going up at the end.}}}
+ [missing # on] {&There may have been {a_thing}. You were thinking about yourself.|You didn't notice {a_thing}. You noticed very little, that year.}
+ [pipe, shoulders # thing: pipe # minor # is: fixed] It went out at the lock. He has been sucking it ever since, so as to have a reason for not speaking.
+ [tiller, rudder # thing: tiller # minor # is: fixed] Within reach of your left hand. You have always remembered it as further.
+ [ninepence, pennies, collar # thing: coin # minor # is: fixed] It was to last until you were famous. Fourpence of it was out of the jug.
+ [puddles, puddle # thing: puddle # minor # is: fixed] You could draw every one. You were looking just below the face.
+ [turn/push/pull/take tiller; steer barge # on] The barge noses towards the bank, quite willingly. You put it straight before anybody sees.
+ [pay bargeman; give anything to bargeman # on] "Keep it," he says. "You'll want it for the fare back." You didn't speak to him again until the coast road.
+ [befriend bargeman # on] He shifts along, so as to be between you and the wind. You had put that down to the steering.
+ [hide; hide coal; dig coal # on] You get down behind the heap. You can still see over, if you stretch, and you do.
+ [shout # on] You fill your chest, and find that it's still full of the unanswerable thing. There's no room to get anything past it.
+ [think; remember # on] You try for what the quarrel was about. It had something to do with a shelf.
+ [heat me; heat; rub shirtsleeves # on] You won't. It would look as though you were cold.
+ [examine me # on] Wrists, mostly. There's a smut on your lip that you are hoping will be taken for something else.
+ [say can't hear/speak up/what/pardon # on] You could have said that then. It's three words, and you had the breath.
+ [say come back/I'll write/don't worry/I'll be fine # on] It sounds well. It's in the voice that you have now, and goes over the bank like somebody else's washing.
+ [wait # on] It's what you were doing. You thought that if you kept quite still, you would be made to come home.
+ [manifest tea/soup/cocoa/kettle # on] It's made the way they made it at home. You didn't specify that.
+ [manifest handkerchief/hanky # on] It comes ironed, with your initial in the corner, and you can't use it.
+ [manifest anchor/brake # on] It bites, and the barge stops. So does the towpath, and everything on it, the same distance behind.
+ [manifest bicycle/pony/cart # on] You put it on the bank, ready. It stands there in the wet, too late by half your life.
+ [manifest fire/stove/brazier # on] You are sitting on nine tons of coal, and it's the first time that you have thought of it.
+ [manifest sun/summer/sunshine # on] It doesn't suit. You could never have left on a day like that.
+ [become adult/man/woman # on] From this height it's a child on some coal. Somebody ought to stop it.
+ [become horse # on] It's restful. Everything is behind you, and you have blinkers for the purpose.
+ [become mother/brother/friend # on] {has("caller-taken"):You try, and have nothing to go on.|You have a stitch, and wet feet. Up ahead is a small, stiff back, getting smaller, and it looks so cold.}
+ [hedge, wren # thing: hedge # minor # is: fixed] Blackthorn, just coming out. It's the only thing that day that was doing its best.
+ {has("heard-what-was-said") and not has("caller-taken")} [bun, pocket # thing: bun # minor # is: fixed] {has("took-the-coat"):Currant, and buttered already. So it was made before the quarrel, or during.|One pocket hangs lower than the other.}
+ {has("took-the-coat")} [eat bun # on] It's a little squashed from the running. You make it last as far as the weir.
+ {not has("caller-taken")} [ask runner about who is running/who's running/who is that/who is it # on] You know perfectly well. You knew by the way that the elbows went, before you turned round, which you didn't.
+ [say what did I say/what I said/unanswerable/the quarrel/the argument/why did I leave/why am I leaving/what happened # on] You had it by heart for years. It began "If you had ever once," and there was a bit in the middle that you'd got out of a book.
+ [say where are we going/where am I going/where does this go/how far # on] "Brickworks," says the bargeman. You had told everybody that it was the sea.
+ {not has("caller-taken")} [ask runner about holding/carrying/in your hand/what is that/what's that/bundle/what do you want # on] {has("heard-what-was-said"):The runner holds it up by both shoulders, without slackening, and nearly goes over a bollard.|The runner shakes it harder. You took that for temper.}
+ {not has("caller-taken")} [ask runner about throw it/throw/toss it # on] The runner swings it back, and looks at the water, and can't risk getting it wet.
+ {not has("caller-taken")} [ask runner about come with me/jump on/get on/run faster/keep up/wait for me/I'm coming # on] The elbows go faster. It's the only time that you ever saw them run, and they are no good at it.
+ {not has("caller-taken")} [ask runner about didn't mean/take it back/I was wrong/my fault; say didn't mean/take it back/I was wrong # on] You did mean it. It was true, too, for about as long as it took to say. You shout that instead.
+ {not has("caller-taken")} [thank; thank runner # on] {has("took-the-coat"):One hand comes up off its knee, and flaps. Get on with you, it says.|You don't know what for, yet. It feels like the right size.}
+ {not has("caller-taken")} [say mum/mam/mother/mummy/ma # on] {has("caller-is-mother"):You hadn't called her that since you were twelve. The weir takes it, but she knows it by the shape, and picks up her skirts.|It's what comes out, whoever it is. The bargeman looks at his pipe.}
+ {not has("caller-taken")} [ask runner about you people/the bridge/they heard; say who are you people/what they heard/what did they hear/did you hear/on the bridge; ask crowd about who are you/what do you want/names # on] {has("towpath-guarded"):They're too far out. One holds up some fingers, which may be a price.|"We were just passing," they say. "We heard it lovely." Nobody goes on.}
+ {not has("caller-taken")} [ask runner about name/yourself # on] The runner stops dead, in a puddle, and then comes on twice as fast.
+ [pay/bribe crowd; give anything to crowd # on] It goes back over their heads, and there's a chink, as of a great many others. It isn't that sort of price.
+ [wave crowd; wave at crowd # on] A dozen arms go up, and stay there. Nobody has shown them the rest.
+ {has("had-the-inventory") and not has("towpath-guarded")} [tell crowd about get out/go away/get off/get back/my memory/it's mine/leave; shoo crowd; say get out of my/my memory # on] "It's all been listed," they say comfortably. They only move for something to look at.
+ {has("caller-taken")} [tell crowd about give back/give them back/give her back/give him back/where is/who was; say give them back/give her back/give him back # on] "Who?" they say. You open your mouth to tell them.
+ {has("had-the-inventory") and not has("towpath-guarded")} [take/tear/remove/untie tickets # on] It comes off easily. Under it is another, LOT 9A, TICKET. On the steps, somebody licks a pencil.
+ {has("had-the-inventory") and not has("towpath-guarded") and not has("caller-taken")} [manifest juggler/parade/procession/fireworks/town crier # on # solves: crowd] You put the {thing} on the far side, where it can only be seen from the bridge.
+ [take/catch/hold/climb footbridge; jump footbridge # on] Your fingers brush the planks. You did do that, and came away with a little green on them, and looked at it for a mile.
+ [shiver; shiver me # on] You do it on the side away from the bank.
+ [sit; lie; sit coal; sulk # on] You arrange yourself with one knee up, like somebody in an engraving. There is a lump just where it matters.
+ [sing; whistle # on] You had one ready, a careless one. Your lips are too cold to get the point on it.
+ [ask bargeman about where/going/how far/destination # on] "Brickworks," says the bargeman. "Then back for more." You had thought of it as a thing that only went away.
+ [ask bargeman about hear/heard/shouting/calling/runner/what did they say # on] "I'd this ear to the weir," he says. "Them on the bridge would have got it."
+ [ask bargeman about name/who are you/himself/barge/job # on] "You never asked," says the bargeman. "I asked yours. You gave me a better one."
+ [ask bargeman about right thing/should I/advice/mistake/go home/other children/runaways # on] "I get one most springs," he says. "It's generally about the third lock that they ask if I come back this way."
+ [ask bargeman about cold/coat/sack/blanket/borrow # on] "There's a sack," he says. "I've offered it twice. You said you were used to worse."
+ [harm bargeman; insult bargeman # on] He takes it in the shoulders. He knows who it's meant for.
+ [harm horse # on] It flicks an ear. It has been left by better people than you, and at the same speed.
+ {not has("caller-taken")} [give megaphone/trumpet/horn to runner # on] The runner takes the {thing} without breaking step. Now the weir can be heard in the next parish.
+ [become crowd/smear/onlooker # on] You're on the bridge, with a good view. A child goes under, on some coal. Your face has begun to slide before you can hear anything, and you get out quickly.
+ [become bargeman # on] You've a cold pipe, and somebody's child, and nine miles of pretending not to hear it sniff.
+ {not has("caller-taken")} [anything runner # on] It falls short, by the width of the water. The runner keeps coming.
+ [anything barge # on] It goes on at two miles an hour. Anybody could have got off.
+ [anything coal # on] It comes off on your hands. You kept some under one nail for a month.
+ [anything crowd # on] They watch you do it. They are the only ones who were paying attention.
- -> DONE

=== epilogue ===
{has("took-the-coat"): You write home. It takes nine drafts, and says that the weather has turned cold, and that you could do with your coat. It comes by return. It has been kept brushed.}
{has("caller-taken"): Now and then you dream of a canal, and wake with the feeling that you have been left by somebody. It was the other way round, but there's no one to tell you so.}
{has("heard-what-was-said"): You are known in later life for running after people with things that they've left.}
{has("waved-back"): You never do learn what was called from the towpath. But a letter comes from home, out of the blue, from somebody who has begun to remember that you waved.}
{has("kept-your-back-turned"): You never do learn what was called from the towpath. You keep the back in good repair.}
-> DONE
