# title: The Day the Pig Got Out
# blurb: everybody was there, and everybody nearly had it
# themes: crowds, food, animals
# common: apple, bucket, wheelbarrow, rope, plank, pie
# people: pig, butcher, bride, nun, boy
# mood: cheerful
# known: The pig ran through a wedding and came out wearing the veil.
INCLUDE ../realm.ink

VAR ahead = false
VAR leapt = false
VAR cheese_off = false

{visits == 0:
    "PIG!" shouts somebody, and all Teradar puts down what it was doing. Everyone who tells this was right at the front, so the crowd is one person deep and half a mile wide.
- else:
    "PIG!" They've left you a place in the line. It seems you were always in this story, and {has("caught-the-pig"):had it by both ears|fell in something}.
}
{
- age >= decades: By now the pig is as big as the Corn Exchange. People who weren't born yet are after it in their christening gowns.
- age == years: The pig has reached the size of a hay cart, and has been out since Tuesday.
- age == months: The pig is as big as a pony so far, and has learned to work latches.
- else: The story's hardly been told yet. The pig is pig-sized, and can't believe its luck.
}
<> It goes in at one end of a wedding and comes out at the other in {twin:the groom's hat|the veil}.
-> lane

=== lane ===
# spot: Tripe Lane
{lane == 1: Then it laps the town, and is behind you.|The pig is just coming round again.}
- (here)
+ {not ahead} [Run for it # obstacle: pursuit # try: wheelbarrow, become hare, horse]
    {worked:
        ~ ahead = true
        Oh, but you're fast. You go through the laundry, through the choir, in at Widow Gammon's door and up her stairs with hot breath on your heels. "Go ON, the {thing}!" she screams from the bath, and points you to the skylight.
        -> roofs
    - else:
        The pig goes under you, {became:and for one whole street the town has the sight of {a_thing} riding a pig backwards|{thing} and all, and you ride it backwards for one whole street}. You're set down in a trifle. A man decides to name his inn after this.
        -> here
    }
+ {ahead} [Take the widow's stairs again]
    "Morning," she says, and lifts her feet for the pig.
    -> roofs
* [Work out where it'll go next # skill: track 11]
    {worked:
        ~ ahead = true
        It has never once missed anything that could be knocked over. You stroll to the ladder with the paint pot on top, climb up, and step off just in time.
        -> roofs
    - else:
        You kneel, study the prints, and announce that it can't possibly come this way. They'll be doing your voice for years.
        -> here
    }
* [Run beside the butcher]
    He's purple with happiness. "Can't think how it got out," he pants. "Raised it from that big. Slept in my hat. It was down for this morning, you know, eight o'clock." The pin from the sty gate is sticking out of his top pocket. # know: The butcher let the pig out himself.
    -> here
+ [Fall over with everybody else]
    {&Somebody treads on an eel, and four hundred people go down in order of height.|This time it's the nuns' fault.} You slide all the way to the green.
    -> green

=== roofs ===
# spot: The Roofs
{roofs == 1: The pig thunders past you along the ridge tiles. Ahead is the drop to Malt Street, and below, everyone hushes, because this is the best bit.|{leapt:The pig is admiring the view.|The pig has gone back for another run-up.}}
{not leapt: It jumps. {age >= years:It's up there so long that a lark lands on it.|Its ears go out flat.}}
- (here)
+ {not leapt} [Jump after it # obstacle: gap # try: become goose, plank, umbrella]
    {worked:
        ~ leapt = true
        All the hats in Malt Street go up at once, and you cross through the thick of them. On the far side the pig has stopped to scratch itself on a chimney. Nobody has ever been this close.
        -> here
    - else:
        You get a good third of the way. The Weavers' Guild is waiting underneath with a blanket, and is so taken with the {thing} that you're tossed twice more and sent on to dinner.
        -> green
    }
* (grabbed) {leapt and not missed} [Catch the pig]
    It's warm and bristly, and you've got it. The band stops. Down in the street a small girl asks if that means they all have to go home.
    "Butterfingers," suggests the butcher, in a whisper that carries. You open your arms, and the roar takes the soot out of the chimneys. # fact: caught-the-pig
    -> here
* (missed) {leapt and not grabbed} [Dive, and miss by an inch]
    It's a beautiful miss. Old men who've been missing that pig all their lives take off their caps.
    {not has("missed-the-pig"): You lie on the warm slates, laughing too hard to get up, and like yourself enormously. # gain: 2 ego # fact: missed-the-pig}
    -> here
+ [Slide down the thatch to the green]
    -> green

=== green ===
# spot: The Green
{green == 1: Everything the pig has upset rolls downhill and arrives here as dinner. The eggs came by way of the forge and are done nicely. The prize cheese has landed flat, and the governor's legs are sticking out from under it, beating time.|More dinner has rolled in.}
- (here)
+ {not cheese_off} [Get the cheese off the governor # obstacle: weight # try: crowbar, spoon, become ox]
    {worked:
        ~ cheese_off = true
        He has eaten a hollow the shape of his head. "Did I miss the jump?" He knights the {thing} with a stick of celery, and says to call at his study any time, and to take a slice with you. # lead: governors-study # give: cheese
    - else:
        The cheese rises an inch. "Do you mind," says the governor, with his mouth full, and pulls it down again.
    }
    -> here
* [Sit down and eat]
    You get hot pie and wedding cake on the same slate. {has("oven-boy-forgiven"):The oven boy from Varrow's budges up for you. He's wide awake, and has a girl's hand to hold.|The bride budges up for you. She says she'd been having doubts, but she'd marry anyone who could laugh like that with a pig on him.}
    -> here
+ [Get back in the chase]
    -> lane
