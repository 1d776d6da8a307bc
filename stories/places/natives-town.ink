# title: The Natives' Town
# blurb: nobody's memory, and mind your language
# themes: crowds, paper, home
# common: broom, tooth, teapot, string, brick, bucket
# people: clerk, sweeper, man
# mood: crowded
# depth: 2
# quirk: touchy
# known: Natives of the Realm never blink. They think that shutting the eyes is how Wakers get started.
INCLUDE ../realm.ink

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
* {not toothed} [Ask a passer-by how to say please]
    "'For Qorfu's sake.' Qorfu's all this, the world. And good day is 'Qorfu be round you', and thanks is 'Qorfu keep you'." She grows a few spines. "Only don't you say it. It's the way you people bite the F."
    -> here
* {not toothed} [Watch the old dreamer buying a bun]
    He's a Waker like you, very old, without a tooth in his head. "Qorhoo be round you," he tells the stall, wetly. The stall wishes him the same, and picks him out a soft one.
    -> here
* {toothed} [Listen to the young people]
    {first_time("young"):They're lounging about in the same shape for minutes on end, sucking their lips in. "Qorhoo," they drawl. Their parents blame you.|They've taken up yawning. None of them knows what it's for.}
    -> here
+ {office and not toothed and not gummy} [Waggle your last tooth until it goes]
    ~ gummy = true
    It comes away with a small click, and the sweeper catches it on the bounce. Your top lip has nothing to lean on.
    -> here
+ [Go into the Litter Office]
    -> office
+ [Squeeze into the crowded tent]
    -> tent

=== office ===
# spot: The Litter Office
{
- toothed: Mrs Nuncle, the clerk, is sorting trousers that people have arrived without.
- office == 1: The clerk, Mrs Nuncle, is a dresser from the waist down. Your teeth are on her top shelf, in a saucer. "Anything may be had back," she says, "by asking nicely."
- else: "Yes?" says Mrs Nuncle, dusting the saucer.
}
- (here)
* {not toothed} [Say "Please may I have my teeth?"]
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
+ [Go out to the square]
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

=== tent ===
# spot: The Marvel
{tent == 1: {first_time("tent"):Three hundred natives are packed round a brick. "Ladies and gentlemen," says the showman, "in one minute's time, it will be a brick." Somebody faints, and runs under the benches.|The brick has been held over by public demand.}}
- (here)
* [Hold your breath with everyone else]
    {first_time("minute"):The minute passes. It's a brick. A stranger sobs into your neck, and you're cheering too hard to mind.|It does it again!}
    -> here
* [Have a quiet word with the brick]
    {first_time("brick"):"Go away," it says, through a corner. "I've got cramp and five children."|"Six shows a day," it mutters.} It was in the theatre before this, as a gatepost on the day the pig got out, and tells you where to see its understudy. # lead: pig-day
    -> here
+ [Push out to the square]
    -> square
