# title: Guess Your Weight
# blurb: Whey Fair, to the nearest ounce
# themes: crowds, wealth, work
# common: rope, sack, chair, lever, coin, feather
# colour: slate
# unseen: slack, pump, sister, word, bell, rainwater, underside, chest, miller, ounce, weight, yard, put, governor, crowbar, stays, best, mortgage, alderman, tree, stove, waistcoat, tiger, giantess, school, hoopla, tent peg, study, label, crust, ballad, chip, clerk, bugle
# lasted: months
# quirk: touchy
# known: Mr Whitlow's booth at Whey Fair has a blue striped awning.
# known: If Mr Whitlow guesses wrong, the customer wins a coconut.
# known: Mr Whitlow has worn an eyepatch since he was a boy.
INCLUDE ../realm.ink

/* picture
      _n_          ______A______
     (o o)        /      |      \        _n_     _n_    _n_
  ____| |____    /_\     |    ( () )  __(o o)___(- -)___---___
                       __|__   `--'
*/

VAR heaved = false

{visits:
- 0: Mr Whitlow guesses weights at Whey Fair, and can't help counting what people have on their minds. So in his memory of it, they sink. A farmer with a mortgage wades by, up to his chest. A new widow skims past, touching every third step, and trying to look sad.
- 1: The queue for Mr Whitlow's booth is a row of hats, moving along the ground.
- 2: An alderman has gone down altogether. Mr Whitlow's customers step round the bubbles.
- 3: The widow has had to be got out of a tree.
}
It's the last night. Mr Whitlow is calling his cry, over by the awning and the prizes, to a queue with drink in mind.
{has("wronged-miller"): Bostock the miller has been added since. There is only his hat, and it's still going down.}
{has("wronged-corporal"): Wadge has been added since, up to the chin. Two stripes, it turns out, were all that held him up.}
{has("wronged-canon"): Canon Birtle has been added since. You can see his hands, still together.}
{has("wronged-strongwoman"): Wanda has been added since, up to the neck. It's the first thing she has ever been unable to lift.}
-> booth

// The same words serve every hour, so that a note never says which it was.
=== function oath() ===
"Couldn't see who, for muslin. But it ran over their foot, just there, and I weighed what they said." <>
{clue == "foul":He shakes his head. "Eleven pounds, and only four letters. It went through my floor. A sailor fell in the hole."|He holds up finger and thumb. "Quarter of an ounce. It blew away. My aunt says heavier when she drops a stitch."} # noted: {clue == "foul":the pusher said a word that weighed eleven pounds|the pusher said a word that blew away}

// The line is furry for as long as the lodger makes its noise. Each looks like a portrait of the wrong one.
=== function trace() ===
A pencil is tied to the needle, and the ticket roll creeps along under it. {clue == "droning":It has drawn one furry grey stripe, as broad as your thumb, which goes down to the ground and curls up there.|It has drawn a string of small furry bodies, nose to tail, with a thin waist between each and the next.} # noted: {clue == "droning":the Cheese made the scales draw one long furry grey stripe|the Cheese made the scales draw a string of furry bodies, with thin waists between}

=== booth ===
# spot: The Booth
- (here)
* {not has("whitlow-guessed-you")} [Let him guess your weight # also: weigh me; play; pay Whitlow; ask Whitlow about my weight/do I weigh/how heavy am I/guess mine/have a go]
    {
    - has("touchy"): He opens his mouth. "And what's that supposed to mean?" you say. "Add four pounds," says Mr Whitlow, "for the chip on the shoulder."
    - has("hoarding"): "Ten stone of person," he says, "and three of string. You won't need that crust, you know." You will.
    - calling == "thief": "Ten stone four, of which ten stone is yours."
    - calling == "bard": "Ten stone, and a ballad you've not finished. I'd have that out, it's going bad."
    - else: "Ten stone, and the rent, and a thing you said to somebody when you were twelve."
    }
    You go down to the shins. He's right to the ounce. # fact: whitlow-guessed-you
    -> here
* {not is_beta and not has("kept-makeweight")} [Offer to guess his weight # also: weigh Whitlow]
    {first_time("guess"): Nobody ever has. "Oh, there's nothing of me," he says. "I just say what other people come to. I went home once, for a week, and they didn't lay a place."|"Still nothing," he calls down.}
    ** [Haul him down and sit him on your knee # cost: 1 ego]
        The queue enjoys this very much. You wait until your leg has gone dead, and tell him so.
        "Has it really?" he says. "Me?" He feels in his waistcoat, and makes you take the smallest of his brass weights. When you let go, he stays down for nearly a minute. # keepsake: makeweight
    ** [Agree that he weighs nothing]
        "Spot on," says Mr Whitlow, and pays out another yard of string.
    -- -> here
+ {not is_beta} [Hand Bunty's word up to Mr Whitlow # plant: buntys-word # also: give word to Whitlow; tell Whitlow about word; plant word]
    "Eleven pounds," he says. "I've weighed a good many, but I've never had one of my own. What would I want it for?" You ask about the time that he went home and they didn't lay a place.
    He thinks. He says it, very softly. The string goes slack, and he comes down a clear yard, looking as if he had swallowed a bell. # fact: whitlow-has-the-word
    -> here
+ [Go round to the big scales # also: go scales; seek Cheese]
    -> scales
+ [See what the shouting is next door # also: go tent/sideshow; leave]
    -> sideshow

= things
+ [Mr Whitlow, Whitlow, showman, man, him # person: showman]
    {is_beta:A vast man, planted on the ground like a stove.|He bobs overhead, on a string tied to his chair.} # saw: Whitlow {is_beta:stood on the ground|floated}
    He sizes you up with {twin:two bright eyes|one eye and a patch}. # saw: Whitlow had {twin:two good eyes|an eyepatch}
+ [cry, voice, throat # thing: voice # is: fixed] {age >= months:"Guess your weight!" It's as clear as a bugle.|"Guess your weight." It's a croak, with water in it.} # saw: Whitlow's voice was {age >= months:clear|a croak}
+ [awning, stripes, booth # thing: awning # is: fixed] Striped {twin:yellow|blue}. Nine pounds{age < months:, and forty of rain in the sag}. # saw: the awning was {twin:yellow|blue}
+ [prizes, prize, coconuts, china dogs # thing: prize # is: fixed] {twin:China dogs|Coconuts}, thick with dust. You get one if he's wrong. # saw: the prizes were {twin:china dogs|coconuts}
+ [eyes, eye, patch, eyepatch # thing: eye # minor # is: fixed] {twin:Both are on your pockets.|The patch is for looking at what people say they weigh.} # saw: Whitlow had {twin:two good eyes|an eyepatch}
+ [chair, string # thing: chair # is: fixed] {is_beta:It has been mended with girders.|The seat is as good as new. The string goes up from the back of it.} # saw: Whitlow {is_beta:had broken his chair|was tied to his chair by a string}
+ [farmer # person: farmer] Twelve stone, and forty acres at five per cent. He leaves a furrow.
+ [widow, madam, lady, woman, her # person: widow] She has put stones in her pockets, out of respect. She wears one green stocking. # saw: the widow had a green stocking
+ {age >= months} [Ask who had the Cheese # on: ask Whitlow about the Cheese/pusher/who/muslin/cloth # clue: cheese-first.tongue # witness]
    ~ oath()
+ {age == weeks} [Ask who had the Cheese # on: ask Whitlow about the Cheese/pusher/who/muslin/cloth # clue: cheese-second.tongue # witness]
    ~ oath()
+ {age == days} [Ask who had the Cheese # on: ask Whitlow about the Cheese/pusher/who/muslin/cloth] "Couldn't see who, for muslin. It ran over their foot, just there, and they hadn't the breath left to say a thing. Try the scales. They left some hands on it."
+ [ask Whitlow about the Cheese # on] "Twenty-six stone, and a bill on top. I never forget a weight."
+ [talk Whitlow # on] {is_beta:"STEP UP," he booms. "I know everything about everybody."|"Don't mind me," he calls down. "I'm hardly here."}
+ [ask Whitlow about Mistress Blewitt/Blewitt/Bertha/chock # on] {is_beta:"Know her well! Eighteen stone. Great slow calm woman, never hurried in her life."|"Nine stone, all of it moving. And tonight a little wooden something, about so big, that she's not putting down."} # saw: Whitlow called Mistress Blewitt {is_beta:big and slow|small and quick}
+ [ask Whitlow about the time/hour/night/queue # on] "I go by the beer. They bring it in dry, they carry it about, and then it lays them down."
+ [ask Whitlow about the rain/storm/voice # on] {age >= months:"Four hundred tons of it, over there, making up its mind."|"I had my mouth open. Two pints."} # saw: the rain {age >= months:had not come|had been}
+ [ask Whitlow about the inside/hole/lodger/wasps/badger/bagpipes/contortionist # on] "It's over by something, but I can't get at it for cheese. Go round to the scales, and see what it's doing to my tickets."
+ [ask Whitlow about Bostock/Wadge/Canon/Wanda/miller/corporal/strongwoman # on] {is_beta:"Guilty! All four! You can tell by the ears."|"They've all got something on their minds. It doesn't come labelled."}
+ [ask Whitlow about himself/name/string # on] {is_beta:"Twenty-two stone, and every ounce a gentleman!"|"Oh, there's nothing to tell. I'm just what's left when you take off the clothes and boots."}
+ {has("whitlow-guessed-you")} [ask Whitlow about my weight/do I weigh/how heavy am I/guess again; weigh me # on] {is_beta:"WHITLOW DOES NOT REPEAT HIMSELF! Does not repeat himself!"|"Three ounces more than last time. That's from being told."}
+ [ask Whitlow about you owe/he owe/he owes/farmer's mortgage # on] "The farmer? Nine hundred coin. It's only four stone, really, but he picks it up wrong."
+ [ask Whitlow about the prizes/price/cost/win/I win/I get/coconut # on] "A penny. If I'm out by an ounce you take your pick. They were my father's."
+ [tell/ask Whitlow about how did you know/how can you tell/amazing/spot on/impressive; praise Whitlow; clap # on] {is_beta:"It IS remarkable. I often stop and listen."|"It's in how you put your feet down. I'm sorry. I can't seem to stop seeing it."}
+ [tell/ask Whitlow about you're wrong/fraud/liar/rubbish/rude/fat; insult Whitlow # on] {is_beta:"Two drams!" he roars. "I've had heavier from a bishop!"|"That's all right," he says. "You've been carrying it since the gate."}
+ [tell/ask Whitlow about can I help/need anything/what do you want/what's wrong # on] {is_beta:"Stand further off. People can't see all of me."|"You might look up, when you go. Some nights they all go home and I'm still out."}
+ [tell/ask Whitlow about sink/will I sink/going to sink/am I sinking/go under/drown/the bottom/how deep/dangerous # on] "Nobody's hurt by it. They go on with their business down there. I believe there's a bank."
+ [tell/ask Whitlow about the fair/Whey Fair/last night/this place/where am I # on] "Whey Fair, last night of three. Ninety tons came in at the gate, and they've all come to forget the same sort of thing."
+ [ask Whitlow about the farmer/widow/sinking/people # on] "It's not the body that does it. I've had jockeys go straight down."
+ [tell/ask Whitlow about who are you/your name # on] {is_beta:"WHITLOW! It's on the awning, and I had to have a longer awning."|"Whitlow. You needn't carry it about with you."}
+ [tell/ask Whitlow about floating/float/flying/up there/come down/your weight/you weigh # on] {is_beta:"Float? I've been known to lower a ferry by looking at it."|"It's only that there's nothing to keep me. I have a big dinner sometimes, but it knows."}
+ [tell/ask Whitlow about how do you/trick/secret/cheat/guess/ever wrong/how long/job # on] {is_beta:"Genius, mostly. The rest is a gift."|"I just think what it would be like to be them, getting out of bed. Then I say the number."}
+ [tell/ask Whitlow about eyepatch/patch/eye/eyes # on] {twin:"Two, and they've never agreed on anybody. I take the average."|"I guessed my mother, when I was nine. She had a spoon in her hand."} # saw: Whitlow had {twin:two good eyes|an eyepatch}
+ [tell/ask Whitlow about wife/married/family/lonely/home/friends/happy/how are you # on] {is_beta:"Beloved! They have to come in by ticket."|"I was engaged once, but she forgot. I didn't like to bring it up."}
+ [tell/ask Whitlow about heaviest/lightest/worst/biggest # on] {is_beta:"Myself, sir, in both classes."|"A little girl who'd left a gate open. It took four horses."}
+ [tell/ask Whitlow about lighter/lose weight/get out/stuck/my mind/worries/worry/soul # on] "Put something down. There's shelves round by the scales. People always think they'll be back for it."
+ [tell/ask Whitlow about tent/next door/wonder/shouting/sideshow # on] {is_beta:"Nine tons! I've had it to dinner."|"I don't like it. Everything that goes in is a bit less when it comes out, and I can't find where it's gone."}
+ [tell/ask Whitlow about scales/bullock/rope # on] "They're honest scales. If you want that Cheese up, it's no good being strong. You want something on your mind."
+ [tell/ask Whitlow about you matter/important/not nothing/I see you/notice/I like you # on] {is_beta:"I KNOW," says Mr Whitlow.|"That's two pounds, that is," he says. "You shouldn't go giving it to just anybody." The string has gone a little slack.}
+ [ask/tell Whitlow about anything # on] {is_beta:"{&Naturally! I was there!|You say '{said}'? Four hundredweight, and I taught it all it knows.}"|"{&I couldn't tell you about '{said}'. I could tell you what it weighs.|That's about six ounces to you, isn't it? I'd let it go.|You dropped a quarter inch when you said '{said}'. I only mention it.}"}
+ [pull string/Whitlow; catch/take Whitlow # on] {is_beta:You might as well tug at the town hall.|He comes down hand over hand, like a kite at teatime, and looks at your top button. When you let go he says, "Well, that was nice."}
+ [sit chair # on] {is_beta:It's like sitting in a dry dock.|"Oh, thank you," says Mr Whitlow. "It's been lifting at the back."}
+ [lift/remove/take/look under eyepatch # on] {twin:He has nothing over either eye, and gives you the weight of your hand as it comes.|"I wouldn't," he says. "That's the one that sees what you'd have been."} # saw: Whitlow had {twin:two good eyes|an eyepatch}
+ [give anchor/brick/stone/rock/anvil/weight/sandbag/boots to Whitlow; manifest anchor/brick/anvil/sandbag/ballast # on] {is_beta:He uses the {thing} to pick his teeth.|He holds the {thing} in his lap, and it goes up with him. "It's kind," he says, "but it has to be something to do with me."}
+ [give lozenge/honey/water/tea/drink to Whitlow; manifest lozenge/honey # on] "That's for the throat, is it? I'll have it after. I like to keep a thing until I've stopped knowing what it weighs."
+ [become Whitlow # on] Everybody in sight acquires a number. You look down for your own, and there's just a pair of boots.
+ [become widow # on] You think of nobody's dinner but your own, and hit your head on the awning.
+ [become farmer # on] It looks like rain, or else drought. You are in up to the armpits before you've decided which.
+ [ask farmer about the mortgage/debt/farm/money/bank/sinking/worry/why/trouble # on] "It were my grandfather's mortgage," says the farmer. "We've always kept it nice. I'm hoping to leave it to the boy."
+ [ask farmer about the Cheese/pusher/who # on] "Went over me twice. I only saw the underneath. You want to ask him, he had the view."
+ [give coin/money/gold to farmer; pay farmer; pay mortgage; manifest money/gold/coins # on] The farmer comes up as far as the knees, and looks round at the world. "With that," he says slowly, "I could borrow for the next field." He goes down like a bucket.
+ [ask/tell farmer about anything # on] {&"Is there owt to pay on '{said}'?" says the farmer, and braces himself.|"It'll be bad for the barley, whatever it is."}
+ [ask/tell widow about anything # on] {&"He never let me have an opinion on '{said}'," she says. "I think I shall have two."|"You'll have to speak up, dear. Or come up."}
+ [befriend farmer # on] "Aye, well," he says, and you go down a few inches together. It's company.
+ [ask widow about her husband/husband/death/died/dead/sad/happy/why/loss/grief/floating # on] "He had a way of clearing his throat," she says, "before he told you what you'd done. I keep listening for it." She bites her lip, and rises two feet.
+ [ask widow about the Cheese/pusher/who # on] "I wasn't attending, dear. I've been having the middle of the bed."
+ [catch/pull/take widow # on] You get her by the ankle, and are towed along pleasantly. "Am I smiling?" she whispers. "Tell me if I start."
+ [manifest onion/handkerchief/veil # on] The widow snatches the {thing} gratefully, on her way past. With that to her face she can laugh as much as she likes.
+ [climb/shake/poke awning # on] {age >= months:It gives a dry flap, and drops an earwig on you. "Forty grains," says Mr Whitlow.|You get the whole forty pounds down your neck.} # saw: the rain {age >= months:had not come|had been}
+ [befriend Whitlow # on] {is_beta:It's like being friends with a bank.|"Was that for me?" He dips a full inch.}
+ [harm Whitlow # on] {is_beta:Your hand goes in, and is returned later.|He swings away to the end of the string, and comes back apologising.}
+ [cut/untie string # on] {is_beta:There's nothing on it.|"I'd rather you didn't," he says. "I don't think anybody would notice."}
+ [give anything to Whitlow # on] He tells you what the {thing} weighs, and how much of that is wanting something back.
+ [anything Whitlow # on] Mr Whitlow adds it on.
+ [take/steal prizes # on] It's a pound and a half. With the stealing, it takes you down to the knees, and you put it back.
+ [talk farmer; speak farmer # on] "Mustn't grumble," says the farmer, and goes down another inch with not doing it.
+ [help/pull/lift/take/rescue/free/dig farmer; give rope/ladder to farmer # on] You get him up as far as the belt. Then he remembers the barn roof.
+ [talk widow; speak widow # on] "It was very sudden," she says, from above. "Thirty-one years."
+ [befriend widow; apologise widow; say your loss/condolences/so sorry # on] You say that you're sorry for her loss. She has to take hold of the awning.
+ [dance widow # on] "I couldn't possibly," she says, "not for a year," and takes you twice round the booth at the height of the gutter.
+ [mortgage, debt, furrow # thing: document # minor # is: fixed] He has it in his breast pocket, folded small. All of him slopes towards that side.
+ [stones, pockets, stocking # thing: stone # minor # is: fixed] Gravel off the grave, a handful each side. Some trickles out whenever she thinks of breakfast, past one green stocking. # saw: the widow had a green stocking
+ [ask farmer about you owe/how much/interest/pay it off # on] "Nine hundred. It were six when I started paying."
+ [ask farmer about who are you/name/wife/family/boy/son # on] "Ask the bank. They've got it all wrote down, me and the wife and the boy. He's only seven, and he's in to the ankles already."
+ [tell/ask farmer about cheer up/don't worry/sell/let it go/forget/are you all right/how are you/can I help/need a hand # on] "I had a good afternoon once," says the farmer. "Came right out. Me legs were that white, I went back in."
+ [burn/tear/take mortgage # on] He claps both hands over the pocket. "That's all that's keeping me out of the wind."
+ [harm farmer # on] It drives him in to the chin. "I thought there'd be summat," he says.
+ [ask widow about who are you/name/how are you/are you all right # on] "Mrs Harold Stebbing. No. Wait." It takes her a moment to find it. "Dolly!"
+ [ask widow about kill him/killed her husband/kill your husband/killed/murder/poison/how did he die/did you do it # on] "A fishbone, dear. He was in the middle of telling me that I'd left one in."
+ [ask widow about plans/what now/will you do/marry again/money/miss him/love him # on] "I'm going to have an egg at four in the afternoon. I haven't looked beyond that."
+ [tell widow about congratulations/good for you/be happy/it's all right/smile/you look happy/don't pretend # on] "Hush! His sister's here." She points to a black bonnet, flush with the ground.
+ [harm widow # on] It's like swatting thistledown. "He used to miss, too," she calls.
- -> DONE

=== scales ===
# spot: The Big Scales
{scales == 1: {first_time("scales"): Everyone who had the Great Cheese that night tried leaving it here, so here it is, in one pan of the cattle scales, with the side that was last pushed underneath. The other pan is overhead, with a bullock in it and a rope hanging down. A heap of muslin is tiptoeing away past the left luggage.|The Cheese is in the pan, pushed side down. Far overhead, a moo.}}
- (here)
+ {not heaved and age >= months} [Heave the Cheese up and look underneath # obstacle: weight # against: giant cheese # answer: weight, grudge # task: heave up the Great Cheese # try: feather, lever, become elephant # clue: cheese-first.hands # also: look under Cheese; turn over Cheese]
    -> heave
* {age == weeks} [Look at the underside of the Cheese # also: look under Cheese; turn over Cheese]
    There's no need to heave. It is standing in a pan of rainwater, and whatever was on it has soaked off. "Two pints," calls Mr Whitlow, "and no fingers."
    -> here
+ {not heaved and age == days} [Heave the Cheese up and look underneath # obstacle: weight # against: giant cheese # answer: weight, grudge # task: heave up the Great Cheese # try: feather, lever, become elephant # clue: cheese-holder.hands # also: look under Cheese; turn over Cheese]
    -> heave
* [Look through the left luggage # also: search luggage]
    {first_time("luggage"): People who want a better figure put something down before they're weighed, and a lot of it is never collected. You find a grudge, worn smooth. Under it is the governor's opinion of his own height, with the address of his study on the label. Mr Whitlow shifts it with a crowbar, and lends you that.|The grudge has been collected. The crowbar's still here.} # lead: governors-study # give: crowbar
    -> here
+ [Wade back to the booth # also: leave; go back]
    -> booth

= heave
{worked:
    ~ heaved = true
    {first_time("heave"): Down comes the bullock, and up goes the Cheese. There are two handprints on the bottom, and Mr Whitlow has allowed for them.|Bullock down, Cheese up, and two handprints.} <>
    {clue == "white":They come to a sixteenth of an ounce, and sift down on your face like the first of the snow.|They come to a sixteenth of an ounce, and are the colour of a mourning glove.} # noted: {clue == "white":handprints under the Cheese, like snow|handprints under the Cheese, like mourning gloves}
- else:
    {first_time("heave-fail"): You raise it an inch, then remember the rent. The Cheese stays where it is, and {became:you go|you and the {thing} go} into the ground like a tent peg. Somebody ties a rope to you.|Something goes twang. "That's your back," calls Mr Whitlow. "I'd know it anywhere."}
}
-> here

= things
+ [Cheese, Great Cheese, rind, pan, hole # thing: cheese # is: fixed # clue: cheese-lodger.noise]
    Twenty-six stone, and something in it is shaking the pan.
    ~ trace()
+ {has("closed-the-great-cheese") or not has("taken-the-great-cheese")} [Cheese, Great Cheese, rind, pan, hole # thing: cheese # is: fixed] Twenty-six stone, not counting the lodger.
+ [listen Cheese; read/take tickets # on # clue: cheese-lodger.noise]
    Mr Whitlow didn't keep the noise, as it weighed nothing. He kept the ticket.
    ~ trace()
+ [tickets, ticket, ticket roll, roll, pencil, stripe, line, drawing # thing: paper # is: fixed] For anything that keeps quiet, such as a ham, the pencil rules a line as fine as a hair. The least tremble makes it scribble.
+ [shout; sing; say anything # on] The pencil has a small fit, which lasts exactly as long as you do. "That's you, that bit," calls Mr Whitlow. "It's not meant for a likeness."
+ [scales, cattle scales, needle, dial, beam # thing: scales # is: fixed] The dial goes Ounces, Pounds, Stones, Regrets. They count whatever you have on your mind, as everything here does.
+ [Mr Whitlow, Whitlow, him # person: showman # minor] He is minding the booth, with his back to you, and knows to the ounce what you're doing.
+ [bullock, cow, other pan # person: bullock # is: high] {heaved:Sixty stone, and down at eye level. It looks as if it may have had a thought.|Sixty stone, and not a thought in its head. That's why it's up there.}
+ [rope # thing: rope # is: fixed] {heaved:It lies in coils, under the bullock's pan.|It hangs from the upper pan. You could swing on it all day, so long as you stayed cheerful.}
+ [left luggage, luggage # thing: luggage # is: fixed] Shelves of things that people have put down for a minute. The shelves are made of bridge.
+ [grudge # thing: stone # minor # is: fixed] Somebody has been nursing it. It's a bonny size.
+ [opinion, label # thing: stone # minor # is: fixed] The governor's, of his own height. It has been folded twice to get it on the shelf.
+ {heaved} [handprints, prints, underside # thing: mark # minor # is: fixed] Two, side by side, with the fingers spread for pushing. Mr Whitlow has chalked "tare" beside them.
+ [heap of muslin, muslin, cloth, pusher # thing: ghost # is: fixed] It gets a yard lighter with every step, until Mr Whitlow coughs and it has to come back.
+ [Hang on it, and think about the rent # on: pull/climb rope; think; worry; think about anything # solves] You take hold of the rope, and think about the rent. Then about next week's.
+ [tell bullock about beef/butcher/slaughter/steak/meat/market/die/death/eaten/mortgage/rent/worry/sad/bad news; worry/scare bullock # on # solves] You call up to the bullock what bullocks are for. There's a long pause.
+ [pull/climb rope # on] You ring the bullock.
+ [talk bullock; befriend bullock # on] It looks over the edge at you, chewing. {heaved:It would like to go up again.|It's having the best fair of anyone.}
+ [ask/tell bullock about anything # on] It goes in at one ear, finds nothing to sit on, and leaves. You would have to tell it something really worrying.
+ [ask Whitlow about the bullock/cow # on] "It came to be weighed on Tuesday," he calls. "{heaved:I don't know what we'll do with it now.|It won't come down until somebody gives it something to think about.}"
+ [ask Whitlow about under there/muslin/pusher/who; ask bullock about under there/muslin/pusher # on] "No use asking the muslin," calls Mr Whitlow. "I never saw under it. Come round to the booth, and I'll tell you what I did get."
+ [ask Whitlow about Cheese/inside/hole/lodger/noise/tickets/pencil # on] "Twenty-six stone, and fidgeting," he calls. "Look what it's doing to my tickets."
+ [ask Whitlow about scales/rope/lift/heave/help/how do I # on] "Get hold of that rope," he calls, "and think of something you owe."
+ [ask Whitlow about luggage/grudge/shelves # on] "Have a rummage. After a year and a day it's anybody's."
+ [talk Whitlow; ask/tell Whitlow about anything # on] "Come round to the booth for that," he calls. "Talk loses so much over a distance."
+ [weigh Cheese # on] Twenty-six stone. As you watch, the needle adds a pound for whoever is going to get the bill.
+ [push/roll/kick Cheese # on] "That's how it all started," calls Mr Whitlow, and you take your hands off before they can be entered.
+ [leave/drop/put worries/troubles/rent in luggage; leave/drop worries/troubles/rent; leave luggage # on] You put the rent on a shelf, and walk off three inches taller. It climbs down and follows you, like a dog from a station.
+ [manifest crane/pulley/winch/hoist/jack # on # solves] The {thing} takes the strain. It helps that you have started to wonder what it costs by the hour.
+ [sit/climb/enter scales; sit Cheese/bullock; weigh me # on] The needle goes to your weight, waits, and moves on to what you did at your cousin's wedding.
+ [eat/cut Cheese # on] "That's two ounces I'll have to account for," calls Mr Whitlow.
+ [pull/take/follow muslin; talk muslin # on] Mr Whitlow never looks at faces. Under the muslin is a number, and it's holding its stomach in.
+ [shelves, shelf # thing: shelf # minor # is: fixed] NOT RESPONSIBLE FOR ARTICLES LEFT, it says along the edge. People come a long way just to read that.
+ [feed bullock; give food/hay/grass to bullock; manifest hay/grass # on] It eats, and is happier than ever. The pan goes up another foot.
+ [become bullock/cow # on] Grass, you think. After some time you think it again. Your hooves leave the ground.
+ [put anything in scales/pan; weigh anything # on] The needle doesn't stir. It's waiting to hear what that means to you.
+ [knock/poke/kick Cheese; talk Cheese # on] "Don't wake it, or set it off, or whichever it is," calls Mr Whitlow. "I've just got it steady."
+ [smell Cheese # on] "Three ounces," calls Mr Whitlow. "That's the smell by itself."
+ [look in Cheese # on] The hole is round the side against the pan. You could learn more from the pencil.
+ [drop anything; put anything in luggage # on] You try leaving the {thing} on a shelf, and are no lighter. It wasn't that, then.
+ [break/mend scales # on] The needle swings to Regrets before you've touched it, and waits there for you.
+ [ask/tell muslin about anything; catch/stop muslin # on] It stops on one toe. It points at the Cheese, shakes its head, points at you, and nods hopefully.
+ [take grudge # on] It fits your hand as if you'd always had it. You begin to think of somebody that it would do for, and put it down quickly.
- -> DONE

=== sideshow ===
# spot: The Tent Next Door
{sideshow == 1: {has("burst-the-ballyhoo"): A rag of tinsel marks the pitch. The children are playing at what might have been in the tent.|{first_time("tent"): THE WONDER OF THE AGE, says the poster, ALIVE. It's the only thing at the fair that Mr Whitlow can't get a weight for. Children go in at the front so full of it that their feet hardly touch, and come out at the back walking like clerks. The tent swallows, and gets a little bigger.|The poster now says EVEN MORE ALIVE.}}}
- (here)
+ {not has("burst-the-ballyhoo")} [Go in and ask for their money back # fight: ballyhoo 2 # also: enter tent]
    Everything the children had expected comes out at once. A two-headed tiger bolts through the hoopla with a giantess on its back, and the whole infant school goes after it, screaming, a foot off the ground. # fact: burst-the-ballyhoo # gain: 2 imagination
    -> here
* {not has("burst-the-ballyhoo")} [Peep under the back of the tent # also: look under tent; lift canvas]
    {first_time("peep"): It's a hen. Somebody has glued a bit of fur to it. Behind the hen, something long and sugary is licking its fingers, and you lower the canvas.|It's a different hen.}
    -> here
* {has("burst-the-ballyhoo")} [Ask the children what it was]
    {first_time("children"): No two agree, and every one of them saw it. The smallest has been left with the hen that was really in there, and thinks it's the best of the lot.|It has grown another head since you last asked.}
    -> here
+ [Go back to Mr Whitlow # also: leave; go back]
    -> booth

= things
+ [children, child, kids, them # person: child] {has("burst-the-ballyhoo"):Three stone each, and none of it touching the ground.|Three stone going in. Coming out, three stone and the way things are.}
+ [tent, canvas, sideshow, pitch, tinsel, rag # thing: tent # is: fixed] {has("burst-the-ballyhoo"):A ring of pale ground, and a rag of tinsel.|The sides go in and out. There's no wind.}
+ [poster, sign # thing: poster # is: fixed] It shows a curtain, with people fainting at it.
+ [hen, chicken # person: hen # minor] Four pounds, with the fur. She never claimed to be anything.
+ [fur, glue # thing: fur # minor # is: fixed] Rabbit, off a glove. The button is still on it.
+ {not has("burst-the-ballyhoo")} [flap, entrance, front # thing: door # minor # is: fixed] Pink, and a little wet at the corners.
+ {not has("burst-the-ballyhoo")} [sugary thing, fingers, wonder # thing: monster # minor # is: fixed] It keeps behind the canvas. You can see the bulge of it move along, level with the next child.
+ {not has("burst-the-ballyhoo")} [tell children about don't go/do not go/stay out/keep away/fake/fraud/trick/cheat/only a hen/it's a hen/just a hen/a chicken # on] "You're only saying that to keep it for yourself," says the one in front, and they all move up.
+ {not has("burst-the-ballyhoo")} [say refund/money back/complain/manager; complain; demand; demand refund; shout # on] Complaints are heard inside. The flap holds itself open for you, and you can hear it rolling up its sleeves.
+ [tell children about story/a story/once upon a time/fairy tale # on] {has("burst-the-ballyhoo"):You get as far as the wood. They tell you what was in it, and theirs is better.|You put in a wolf. One who has been in the tent asks what sort of dog it really was.}
+ [feed hen; give food/corn/grain/bread to hen # on] She eats it behind her wing. The Wonder is not supposed to like corn.
+ [ask/tell hen about anything # on] "Tuck," she says, in a foreign accent that they have taught her.
+ [manifest wonder/marvel/fireworks/magic/rainbow # on] For as long as the {thing} lasts, every small boot is off the ground. {has("burst-the-ballyhoo"):They come down arguing about who saw it first.|The tent leans over towards it, and dribbles.}
+ [Mr Whitlow, Whitlow # person: showman # minor] He keeps his back to this side of the fair.
+ [talk Whitlow; ask/tell Whitlow about anything # on] {has("burst-the-ballyhoo"):"Four pounds!" he calls across, happily. "I knew there was a hen in it somewhere."|"Not near that tent," he calls. "I lose count. Come back here and ask me."}
+ [pegs, peg, ropes, guy ropes # thing: peg # is: fixed] Driven in at an angle, like teeth.
+ [talk children # on] {has("burst-the-ballyhoo"):"It had WINGS," they say. "It had WHEELS." "It knew my NAME."|"It's going to be a dragon," says one going in. "It was very educational," says one coming out.}
+ [ask children about the Cheese/pusher # on] "That's only a real thing," they say.
+ [ask children about the time/hour/bed/night # on] {age >= months:"We've only just had tea!"|{age == weeks:"We've never been up this late. It's got different dogs."|"We stayed up so long it's started again."}} # saw: the children had {age >= months:just had tea|{age == weeks:never been up so late|stayed up until it started again}}
+ [ask children about the tent/wonder/hen # on] {has("burst-the-ballyhoo"):They all tell you at once.|"You have to see for yourself," says a boy of six, and looks at his watch.}
+ [tell/ask children about sad/wrong/disappointed/what did you see/inside/money/worth # on] {has("burst-the-ballyhoo"):"It went THAT way," they say, pointing in all of them.|"It was about what one should expect for a penny," says a girl with a skipping rope. She has coiled it.}
+ [tell/ask children about parents/mother/names/who are you/home # on] "We're lost," they say. "We've got till the end to be it in."
+ [tell/ask children about Whitlow # on] "He guessed Peter, and Peter had to tell about the jam."
+ [ask/tell children about anything # on] "{&Is '{said}' alive?|How many heads?|We've seen '{said}'. It was done with mirrors.}"
+ [give sweets/candy/toffee/balloon/toy/ice cream to children; manifest sweets/candy/toffee/toy/ice cream # on] {has("burst-the-ballyhoo"):They have the {thing} off you in passing, like swifts.|One who has been in turns the {thing} over. "I expect it's smaller once you've had it," he says.}
+ [joke; play; play children; dance children # on] {has("burst-the-ballyhoo"):You are to be the back half of it. Nobody knows what that does, so you can't go wrong.|The ones going in haven't time. The ones coming out say that they used to like that sort of thing.}
+ [listen tent; listen # on] {has("burst-the-ballyhoo"):Screaming, of the best kind, from all over the fair.|A drum roll, a gasp held ready, and then a small voice saying, "Oh."}
+ [touch/smell tent # on] {has("burst-the-ballyhoo"):The tinsel is still a bit sticky.|Warm, and sticky, like a boiled sweet that somebody else has started.}
+ [read poster # on] SEE IT BREATHE. DOCTORS BAFFLED. In very small letters at the bottom: Wonder may differ.
+ [free/rescue hen; pull/remove fur # on] She holds on to the fur with her beak. It's a living.
+ [become hen # on] A man looks you over, and goes to warm the glue.
+ [become dragon/tiger/monster/unicorn/giant # on] You rear up to your full height. "Could you move?" says a child. "We can't see the poster."
+ [become child/boy/girl # on] {has("burst-the-ballyhoo"):You saw it too. It had a sort of trunk.|It's going to be the best thing that there has ever been. The tent turns its flap towards you, and drips.}
+ [stop/warn children # on] You tell them that it won't be as good as they think. They sink an inch, and the tent licks that up too.
+ [befriend children; give anything to children # on] They take it politely, looking past you for the real treat.
+ [harm children # on] You'd go straight to the centre of the earth.
+ [talk hen; befriend hen; take hen # on] She does her act, which is to look at you with the other eye.
+ [buy ticket; buy; pay # on] There's nobody to pay. It takes it on the way out.
+ [tear/take poster # on] The one underneath says AS TORN DOWN BY ASTONISHED CROWDS.
+ [burn/cut/break tent; pull pegs # on] {has("burst-the-ballyhoo"):It's been done.|It flinches, and swells. A disaster would be wonderful for business. You'd have to go in and complain.}
+ [manifest dragon/tiger/giant/unicorn/monster # on] The children walk round the {thing}. It can't be any good, or it would be in a tent.
- -> DONE

=== things_everywhere ===
+ [queue, drunks, customers, crowd, people, hats # thing: crowd # is: fixed] {age >= months:Upright, in clean collars, and nine pints short apiece.|{age == weeks:They have nine pints each on board, and are singing about their mothers.|Laid end to end, keeping their places. Their heads weigh more than the rest of them.}} # saw: the queue was {age >= months:sober|{age == weeks:singing drunk|lying down, with sore heads}}
+ [sky, sun, moon, clouds, cloud # thing: sky # is: high] {age == weeks:The moon is up, and he makes it a shade over what it was last night.|The sun is resting on the edge of things, red with the effort. He can't tell you if it's being lifted or put down.} # saw: {age == weeks:the moon was up|the sun was low and red}
+ [lamps, lamp, lanterns # thing: lantern # is: high] {age == weeks:Lit, and getting lighter by an ounce an hour.|{age >= months:Unlit. A pound of oil in each.|Unlit. They weigh nothing but the tin.}} # saw: the lamps were {age == weeks:lit|{age >= months:out, and full|out, and empty}}
+ [ground, floor, earth, bubbles # thing: ground # is: fixed] It's as firm as your conscience.
+ [talk queue; speak queue # on] {age >= months:"We're only stopping for the one," they say.|{age == weeks:They tell you that you're their best friend, in parts.|"Don't shout," they whisper.}}
+ [examine boots/feet/legs # on] You have them on trust. The ground closes round your legs like cold porridge, about a week's rent deep.
+ [give beer/ale/drink to queue; manifest beer/ale/cider # on] The {thing} goes down the line, and hat after hat rises out of the ground with a man under it. "Who's paying?" asks one, and they all go back.
+ [push queue; jump queue # on] You walk to the front over their heads. By the time that you get there you feel so bad about it that you're the shortest.
+ [think; think about anything; relax; forget; meditate # on] You fix your mind on a sunny morning, and begin to rise. It was the morning that you were meant to be somewhere.
+ [dig; dig ground # on] A yard down you meet the alderman, who asks you to shut the door.
+ [jump; fly # on] You get as high as the thing you haven't done yet, and it brings you down.
+ [laugh; sing; dance # on] You come up two inches. The ground lets go of your shoes with a pop.
+ [listen cry/Whitlow # on] {age >= months:"Guess your weight!" It goes through the canvas like a bugle.|"Guess your weight." There is hardly any of it left.} # saw: Whitlow's voice was {age >= months:clear|a croak}
+ [cry # on] You feel better, and it shows in the shins.
+ [manifest feather/balloon # on] "Nothing to speak of," calls Mr Whitlow, with a fellow feeling.
+ [manifest anything # on] {&"Nine pounds," calls Mr Whitlow, of the {thing}, "and eight of that's showing off."|The {thing} has nothing on its mind yet, and has to be held down.|"You've wanted {a_thing} for some time, haven't you?" calls Mr Whitlow. "You've come up half an inch."|}
+ [become anything # on] {&"Same weight," calls Mr Whitlow. "It's not the shape that does it."|"That's the first time I've had {a_thing} behind with the rent," calls Mr Whitlow.|}
+ [examine up # on] A few people who have just paid something off, and a baby on a long ribbon.
+ [examine down; search ground # on] Here and there a hat, and under the hat a voice saying that it's all right really.
+ [join queue; follow queue # on] You take your place, and tread on the man in front, who is beneath it.
+ [take/lift hats # on] There's a bald patch under it, level with the ground. "Do you mind?" it says. "I'm next."
+ [buy beer/drink; drink; manifest whisky/gin/brandy # on] One swallow, and you bob up like a cork. "That's only lent," calls Mr Whitlow. "It comes back in the morning with interest."
+ [swim; dive # on] You try a few strokes. It's like any worry: the more you thrash, the better it holds.
+ [pray; apologise; confess # on] Something that you'd forgotten you were holding slides off, and goes into the ground with a plop. "Seven pounds," calls Mr Whitlow. "Was that the goldfish?"
+ [lie; sit # on] You lie down, and so of course think of everything. You're fetched up with a boathook.
+ [smell # on] Brass, sacking and other people's worries, which smell like wet wool.
+ [listen # on] {age >= months:"Guess your weight!" rings out, clear as a bugle.|"Guess your weight," comes a croak.} # saw: Whitlow's voice was {age >= months:clear|a croak}
+ [wait # on] You settle a little.
+ [missing # on] {&Nobody ever asked him the weight of {a_thing}, so he hasn't kept one.|If there was {a_thing}, it has gone under.}
- -> DONE

=== changed ===
{thing == "buntys-word": Mr Whitlow has let go of the Woolpack's pump, and walked to his sister's. He was there four minutes. Tonight they are laying a place.}
-> DONE

=== epilogue ===
{has("whitlow-has-the-word"): Mr Whitlow never floated again. He took to telling customers exactly what they were carrying, and why, and the queue fell off to nothing. He was always given the good chair.}
{has("kept-makeweight"): Mr Whitlow took to sitting down heavily in other people's houses, and asking if they had felt that. In the end a widow said that she had.}
-> DONE
