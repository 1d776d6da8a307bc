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
* {not has("caller-taken") and not has("waved-back") and not has("kept-your-back-turned")} [Turn your back, as you did]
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
+ {not has("caller-taken")} [runner, mother, brother, friend, figure, caller, face, mouth, them # person] {caller()}, red in the face, with a stitch. You have had this face out so often that the nose has worn smooth.
+ {has("caller-taken")} [clean shape, shape, runner, mother, brother, friend # thing: hole # is: fixed] About so high. One arm seems to have been up.
+ [bundle, something dark, coat, wool, pocket, bun # thing: coat # is: fixed] {has("heard-what-was-said"):Brown, with the let-down cuffs. You can't think how you ever took it for a fist.|It flaps. You have always thought that it was the sort of thing one shakes at people.}
+ [crowd, smears, people, faces, dozen # person: crowd] {has("had-the-inventory"):Thumbprints, with hats on. The nearest has been trying on your expression.|You never looked at them, so they've been supplied from stock.}
+ [footbridge, bridge, steps, planks # thing: bridge # is: fixed] It pivots in the middle, for tall loads. {has("had-the-inventory"):A crowd will go wherever there's something to watch, and it has the best view.|The runner passes right underneath the people.}
+ [windlass, handle # thing: crank # minor # is: fixed] Iron, with a loose handle. It would swing the bridge clear of both banks.
+ [weir, noise # thing: waterfall # is: fixed] Four feet high. You have it at about forty.
+ [barge, boat, stern # thing: barge # is: fixed] You never saw the front of it, so it hasn't one.
+ [coal, heap, sack # thing: coal] Every lump is distinct. You were looking at it very hard.
+ [bargeman, man, him # person: boatman] A pipe, and a pair of shoulders that are keeping out of it.
+ [horse, tail, feet # person: horse] From behind. You have known this horse for half your life and couldn't pick out its face.
+ [canal, water # thing: canal # is: fixed] Brown, and no wider than a street. It has never been crossed.
+ [towpath, path, bank, hedge, wren # thing: path # is: fixed] Puddles all the way. The runner goes through every one.
+ [sky, light # thing: sky # minor # is: fixed] It's from a funeral, some years later. It was the nearest grey.
+ [rope # thing # minor # is: fixed] It dips, and drips, and tightens.
+ [shirtsleeves, shirt, sleeves, arm # thing: shirt # minor # is: fixed] Gooseflesh to the shoulder. You had thought of everything, including a speech.
+ {has("had-the-inventory")} [ticket, tickets, label # thing: label # minor] LOT 9. HORSE, PART OF.
+ {not has("caller-taken")} [ask runner about said/saying/calling/shouting/repeat/louder; talk runner; listen runner # on] {has("heard-what-was-said"):"YOU'VE LEFT," the runner begins, and you let it come all the way to the end.|The runner fills both lungs, and does the weir.}
+ {not has("caller-taken")} [say sorry/forgive/apologise; befriend runner # on] It comes out in your voice of the time, which is breaking, and sounds like sarcasm. You try again lower down.
+ {not has("caller-taken")} [say love/miss/goodbye/bye # on] The weir takes that too. It's quite fair.
+ {not has("caller-taken")} [say go home/go away/stop/leave me; harm runner # on] You did say that. It's odd to find it still in your mouth, the same size.
+ {not has("caller-taken")} [ask runner about anything # on] {&You shout about {said}. The runner cups an ear, and loses ground.|The runner points at the thing in their hand, and then at you. It could mean anything.}
+ [read runner; read mouth # on] You have tried. It is four words, or five, and the last makes the lips round.
+ [ask crowd about what they heard/said/heard/words/calling; talk crowd # on] {has("towpath-guarded"):They're too far out. You can see them passing it along to each other.|"Well I never," they say, and then, from somewhere at the back, "What's it worth?"}
+ [ask crowd about anything # on] "{said}," they murmur, handing it back through the rows. It doesn't return.
+ [harm crowd # on] It's like hitting a row of coats. The ones behind move up.
+ [ask bargeman about stopping/stop/turn/back/wait; stop barge; talk bargeman # on] "Say the word," says the bargeman. He did say that. You had forgotten.
+ [ask bargeman about anything # on] "Couldn't tell you," says the bargeman. "I'm only what you noticed."
+ [befriend horse; feed horse; ride horse; stop horse # on] You can't get round to the end that would care.
+ [ask horse about anything; talk horse # on] The tail lifts. You remember this part very well.
+ [jump; swim; jump canal; swim canal; enter canal; leave barge; go towpath; go runner # on] One good jump would do it. You land on the coal, fifteen, with your arms folded.
+ [throw coal; throw coal at anything # on] It goes in with a plop, well short. So that was you. You had been blaming a vole.
+ [cut/untie/pull rope # on] The horse walks on without it, and the barge follows out of habit.
+ [turn/use windlass; swing bridge # on] {has("towpath-guarded"):The handle is at the bottom of the canal.|{has("had-the-inventory"):Not while half of them are on your side of it.|It gives an inch. The dozen sway, and you leave them be. What harm are they doing?}}
+ [cry # on] It was the smuts, you told the bargeman.
+ [manifest trumpet/megaphone/horn/telescope/spyglass # on] The {thing} brings it all much closer, and it's the weir, with tonsils.
+ [manifest coat/blanket/jacket/scarf/cloak # on] {has("heard-what-was-said"):It's warm enough. It isn't the one.|You put it round you. For some reason the runner slows down.}
+ [manifest paper/pen/pencil/slate/letter # on] You get it across to the bank. The runner writes busily, and holds up a drawing of some rushing water.
+ [manifest bridge/plank/ladder/boat # on] It reaches nicely. You look at it. So it was never that.
+ [manifest rain/storm/cloud # on] It comes on to rain. On the bridge there's a gap in the back row, about the size of somebody who would have liked that.
+ [manifest anything # on] {&You didn't have {a_thing}. You had a clean collar and ninepence.|The {thing} looks far more solid than anything that you brought with you.}
+ [become bird/fish/duck/otter/dog # on] You get to the bank at last. The runner goes straight past, looking at the barge.
+ [become anything # on] You are {a_thing}, and still fifteen.
+ [smell # on] Wet coal, horse, and the soap of a house that you've just left for ever.
+ [listen # on] {tried:A wren, and one person being a weir.|The weir. Under it, a voice going up at the end.}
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
+ [become mother/brother/friend # on] You have a stitch, and wet feet. Up ahead is a small, stiff back, getting smaller, and it looks so cold.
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
