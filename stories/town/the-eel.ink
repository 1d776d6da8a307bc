# kind: town
# title: The Eel and Ladder
# errand: Ask around at the Eel and Ladder
INCLUDE ../realm.ink

{visits:
- 0: The flood came up to the third shelf of the Eel, and the bottles below that line are sold as a house speciality. People here will tell you anything, provided that you didn't ask. You have time to be talked at by one of them.
- 1: The same people are in the same seats. One of them may have been home.
- 2: The landlord has drawn a cork from the bottom shelf, and is returning a minnow to the river.
- 3: There's been a fight, and both men are on their knees, looking for the same tooth.
- else: {first_time("coats"):Wet coats are steaming along the settle. Some have people in them.|{first_time("usual"):Your usual is poured before you reach the bar. It isn't what you like, but it's too late now.|The Eel's dog gets up, and gives you its place.}}
}
-> remark

// One at most. The tests are nested because ink's "and" would spend `first_time` even when the fact is false.
=== remark ===
{has("dragon-is-toad"): {first_time("dragon-is-toad"): The landlord won't go down to his cellar alone any more. "I used to tell that toad things," he says. -> talkers}}
{has("mad"): {first_time("mad"): The landlord serves you, and then, after a look at your eyes, asks if anyone with you is having anything. -> talkers}}
{has("raved"): {first_time("raved"): Since you prophesied, people go quiet when you clear your throat. You say that it looks like rain, and a man runs home for his washing. -> talkers}}
{has("gave-up-blewitt"): {first_time("gave-up-blewitt"): A man who was telling his friend something private sees you, and finishes it in mime. -> talkers}}
{has("knocking-opened"): {first_time("knocking-opened"): There's a full mug at the end of the bar, and clay on the stool. "One of yours, from Glebe End," says the landlord. "It's no trouble. It just likes the noise." -> talkers}}
{has("late-the-knocking"): {first_time("late-the-knocking"): The Jessops' neighbour is drinking hard. Their house is empty now, he tells you, so it has started on his. -> talkers}}
{has("wrong-knocking-who"): {first_time("wrong-knocking-who"): Somebody raps three times on the underside of a table, for a joke, and says your name. A Glebe End man takes him outside. -> talkers}}
{has("yestin-went"): {first_time("yestin-went"): They've hung Yestin Yeo's crutch over the bar. Somebody starts the song about the ford, sees you, and lets it drop. -> talkers}}
{has("dilys-left-it-sheathed"): {first_time("dilys-left-it-sheathed"): The potboy is doing Dilys Yeo and her stuck sword. An old soldier tells him to shut up, and sends you over a pint. -> talkers}}
{has("dilys-drew"): {first_time("dilys-drew"): They are trying to fit Dilys Yeo into her father's song. They ask you what rhymes with her, since it was your doing. -> talkers}}
{has("cheese-christened"): {first_time("cheese-christened"): A young father is wetting the baby's head. "To little Cheese," he says, looking straight at you. -> talkers}}
{has("cheese-under-governor"): {first_time("cheese-under-governor"): Nobody knows who left the Cheese on the governor. Nobody knows who has paid for your drink, either, or the four behind it. -> talkers}}
{has("late-the-great-cheese"): {first_time("late-the-great-cheese"): Mistress Blewitt is going round the tables with a tray of curds. She misses yours out. -> talkers}}
{has("right-cheese-holder"): {first_time("right-cheese-holder"): The chase after the Cheese is being gone over with a pickled egg. You are the mustard. -> talkers}}
{has("titus-carried-out"): {first_time("titus-carried-out"): Two debtors have slipped out of the gaol for a quick one. They raise their mugs to you, and ask the time. -> talkers}}
{has("gaol-stone-split"): {first_time("gaol-stone-split"): A party has walked in from the next parish to read the gaol's foundation stone. You are pointed out as the author. -> talkers}}
{has("late-the-gaol"): {first_time("late-the-gaol"): "That's both Tremletts inside now," says the landlord. "She hired somebody, you know, to get the one out." He wipes round your elbow. -> talkers}}
{has("wrong-bell-crack"): {first_time("wrong-bell-crack"): The landlord calls time by dropping a bucket. "Flood!" cries the whole bar, and drinks your health. -> talkers}}
{has("right-bell-crack"): {first_time("right-bell-crack"): A woman from Underbank stops by your chair. Since the new bell went up, she says, she has started undressing for bed. -> talkers}}
{has("lettie-sold-up"): {first_time("lettie-sold-up"): They're working out what Lettie Lathom paid, by the word, to put you right. It has gone on to a second table. -> talkers}}
{has("late-the-message"): {first_time("late-the-message"): Zachary Lathom's mug has been turned upside down on its peg. "Well, he knew what it was to put things off," somebody tells you, meaning it kindly. -> talkers}}
{has("right-lettie-reply"): {first_time("right-lettie-reply"): Since you carried Zachary Lathom's message, three men here have written to their wives. One of them lives with his. -> talkers}}
{has("furlongs-parted"): {first_time("furlongs-parted"): Mr Furlong is in the corner, with sawdust in his hair. He has no voice left, so he just points at you. -> talkers}}
{has("fairlie-stays"): {first_time("fairlie-stays"): Mr Furlong has brought his son in for a small sherry. The boy holds the door for you, and can't meet your eye. -> talkers}}
{has("right-kester-lure"): {first_time("right-kester-lure"): "Fancy knowing what a boy of sixteen wants," says a mother of five. She asks what you'd charge to do hers. -> talkers}}
{has("let-ilse-down"): {first_time("let-ilse-down"): The bread that comes with the cheese is Roake's now. The landlord puts it down in front of you harder than he need. -> talkers}}
{has("wrong-feeder"): {first_time("wrong-feeder"): "Careful," says the sexton, "or we'll all be told we've been feeding yeast." It gets its laugh. It has evidently had several. -> talkers}}
{has("right-jar"): {first_time("right-jar"): Everyone here knew all along where Osk Varrow kept that jar. They take turns to tell you so. -> talkers}}
{has("wrong-jar"): {first_time("wrong-jar"): A man who has lost his hat asks you where it is, so that he can look somewhere else. He's had it from Ilse Varrow. -> talkers}}
{has("was-the-example"): {first_time("was-the-example"): "It's the Dreadful Example!" They make room. Several of them were at the lecture, and came straight on here. -> talkers}}
{has("nameless"): {first_time("nameless"): "Gerald!" somebody shouts, and you wave. -> talkers}}
{has("humming"): {first_time("humming"): Within a minute the whole bar is humming your tune, and looking round for who started it. -> talkers}}
-> talkers

=== talkers ===
// There are four seats for talkers, and a newcomer takes one as it comes free.
~ temp free = has("heard-of-tubs") + has("heard-of-pig") + has("heard-of-twins") + has("heard-of-portals") + has("heard-of-betas") - (has("boastful") and not has("told-the-eel"))
* {not has("heard-of-tubs")} [The carter who has been crying]
    He has just had his shirts back from the wash-house, and the laundress has put a note in to say that his wife is seeing a cooper. "She got it from the collars. She never even met him." # lead: wash-house # fact: heard-of-tubs
    He blows his nose on one. "You want to know anything in this town, it's all gone through her mangle."
* {not has("heard-of-pig")} [The table that is laughing]
    They are doing the pig. Each has a part, and the sexton does the pig's face. You are made to be the gate. # lead: pig-day # fact: heard-of-pig
    "If ever you're low down there," the sexton says afterwards, wiping his eyes, "you go and find that. It'd cheer up a gallows."
* {not has("heard-of-twins")} [The old woman who used to be in your trade]
    She is drinking milk, carefully. "They'll have told you about old memories. They won't have told you about twins."
    She sets her cup beside yours. "Miss your road, and one time in four you land in a place just like the one you wanted. Nobody rings a bell. It's all there, and it all lies, and one little thing is wrong."
    ** [Ask how she told them apart]
        "Learned the real ones. Looked before I listened. And I never trusted a journey that I made tired." She has picked up your cup, and you let her. # know: The place where a dream begins is never a twin, and nor is the far side of a door. # fact: heard-of-twins
    ** [Ask why she stopped]
        "I came home one morning and the cat was the wrong colour." She turns the cup round. "I've stayed, though. They're nice people." # fact: heard-of-twins
* {free >= 0 and not has("heard-of-portals")} [The man with his chair roped to the bar]
    "I went mad on purpose," he says. "There's a door on the Isle of the Lost, and one in the north-west forest. Or you can dream your way to KASHAT's border and step over." # lead: kashats-border # fact: heard-of-portals
    You ask why anyone would. "Prophecy. It's never wrong. Two years I was down there, to learn who'd been moving my fence." He tests the knot. "It was me. But it's nice to be sure."
* {free >= 1 and not has("heard-of-betas")} [The dentist with two drinks]
    "I paid one of your lot to find me, down there," he says. "She found two. One was a little chap with cold hands, scared to death of hurting anybody. That's the one I left myself. Your alpha. He knew where I keep my savings."
    He moves to the other drink. "And one was nine feet high, with pliers. Some patient left him. Your beta. She asked him about the savings too, and he said, under a heap of skulls. Didn't know, you see, and wouldn't say so." # know: An alpha simulacrum is a person's own idea of themselves, and knows what they knew. A beta is somebody else's idea of them, and bluffs. # fact: heard-of-betas
    ** [Ask how she knew which to believe]
        "She asked me beforehand how I see myself. Nobody ever had. I was an hour answering."
    ** [Ask which one he prefers]
        "I go and think about the big one," he says, "when I've a bill to collect."
* {free >= 2 and not has("heard-of-imprints")} [The woman with a ring on a string]
    "I lost this, and I knew my sister had it. So I took a dose and went to look, and there she was, wearing it. Three nights running. I didn't speak to her for a year." She swings it. "It was in the hen. You find what you suspect, down there. You bring it in on your feet."
    "And you leave things. I'd had it on my mind about me and her husband, and one morning the whole town had dreamed it. So now she doesn't speak to me." # know: In the Realm you find what you suspect, true or not, and a secret on your mind can leak to the whole town. Clearing your mind before you sleep costs Ego. # fact: heard-of-imprints
    ** [Ask what she should have done]
        "Cleared my mind before I lay down. It takes it out of you, mind. Failing that, believe what surprises you. I'd never have thought of the hen."
    ** [Ask after the husband]
        "Oh, they're very happy. It gave them something to agree on."
* {has("boastful") and not has("told-the-eel")} [Tell them about your own exploits]
    By the third telling you have drowned twice and been offered the governorship. A hat goes round. It is to get you to stop, but it is still money. # gain: 4 coin # fact: told-the-eel
+ [Nobody: sit by the fire]
    {
    - first_time("fire"): It is a real fire, and stays the same size when you look away. You could watch it for hours, and do.
    - first_time("fire-again"): You nod off, and somebody kindly wakes you, in case you were working.
    - else: You get one side warm, and then the other.
    }
- -> DONE
