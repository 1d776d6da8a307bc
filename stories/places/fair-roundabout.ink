# title: The Roundabout
# colour: rose
# blurb: Whey Fair, running to keep up with a girl of seven
# themes: crowds, music, animals
# common: horse, apple, ribbon, drum, carrot, ticket
# unseen: flatiron, word, hand, breath, stitch, shakes, smear, bun, chimney, gran, box, tug, entire, boy, nurse, habit, carrot, audience, picks, must, umbrella, bishop, fence, jam, cup, bung, lap, ear, rolling pin, beard, bed
# lasted: months
# mood: crowded
# quirk: hoarding
# known: Bunty Webb rode the roundabout's wooden cockerel, and would sit on nothing else.
# known: The roundabout at Whey Fair is turned by a donkey.
# known: The roundabout's only music is one man with a drum.
INCLUDE ../realm.ink

/* picture
                    __..--''^''--..__
   o   o   o       /\/\/\/\/\/\/\/\/\       .--.  o   o
  /|_ /|_ /|_       |  |   |  |   |  |     ( () )/|_ /|_
  / > / > / >      ====================     `--' / > / >
*/

VAR lapped = false

{visits:
- 0: Bunty Webb, aged seven, won a free ride on the roundabout, and nobody had said how long a ride was. She stayed on all summer, and this is the last night. As she remembers it, the roundabout stands perfectly still, and Whey Fair runs round it, three thousand people, carrying their stalls.
- 1: The fair is still sprinting round Bunty Webb. The fortune-teller has a stitch.
- 2: "Faster," says Bunty, and three thousand people groan.
- 3: The fair has tried running the other way, to unwind.
}
Bunty sits on her mount, a musician plays, and a beast plods in the middle. The lamps swing by, the ground shakes, and {age == weeks:the sky is a smear|a low red sun comes round with the pies}.
-> horses

// The same words serve every hour, so that a note never says which it was.
=== function marks() ===
It goes by like a yellow barn door, with a heap of muslin pushing it. Bunty counts the handprints, a lap at a time. {clue == "white":They look like the sugar on a bun, and she would like to lick one.|They look like what she got smacked for doing on the wall, after the chimney.} # noted: {clue == "white":handprints on the Cheese, like sugar on a bun|handprints on the Cheese, as if from a chimney}

=== function gait() ===
{clue == "jingling":At every step, something under the muslin goes ching, like a pony at a wedding.|At every step, something under the muslin goes eerk, like the gate at Bunty's gran's.} # noted: {clue == "jingling":the pusher went ching, like a pony|the pusher went eerk, like a gate}

=== function as_good_as_mam() ===
~ return (form ? "mother") or has("bunty-had-her-coat")

=== function told_mam() ===
Bunty has been saving this for the one person it would work on{not (form ? "mother"):, but you did do her buttons}. "The cheese ran over its person's foot, and they said a thing. I forget what it was to start with. I've been making it worse." She says it. A wooden horse lays back its ears.

=== function hush() ===
The beast stops to eat. So does the music. Three thousand people stand and pant, all but the Cheese's pusher, who can't pull up.
~ gait()
Then it swallows, and they're off.

=== horses ===
# spot: The Wooden Horses
{first_time_if(horses == 1, "horses"): Once a lap the Great Cheese thunders by, with a hole in its side where the bung should be. Whoever is pushing it has its cloth over their head. After it comes a woman with a small coat.}
- (here)
* [Be Bunty's horse, for what she knows # also: neigh; play with Bunty]
    {first_time("neigh"): She has you neigh until she believes it, and checks your teeth.|You neigh. She's heard better.} "Nobody's poked the cheese," she says. "A boy was dared, and he cried. They're waiting till it's light, so they can see where to run. I'm staying up for it. Are you?"
    -> here
* {as_good_as_mam() and not has("carrying-buntys-word") and not has("planted-buntys-word")} [Ask Bunty for the word she is saving # also: take word]
    ~ told_mam()
    It drops into your hand, still hot, and about as heavy as a flatiron. "You can have it," says Bunty. "Give it to somebody who's not allowed." # carry: buntys-word = Bunty's word
    -> here
* {not has("bunty-had-her-coat")} [Listen to the woman with the small coat # also: take coat; help mother]
    {first_time("mother"): Bunty's mother gets a few words in each lap. "Bunty Webb, if you don't..." Pie stall, coconuts, Cheese. "...this minute, I shall..." Pie stall, coconuts. "...catch your death."|"...and another thing..." says Bunty's mother, and is gone.}
    ** [Snatch the coat as it goes by # also: take coat; give coat to Bunty]
        You button Bunty into it. It's warm from a summer of being carried. Next lap her mother opens her mouth, finds nothing left to say, and waves. It's all that Bunty has been staying on for. She waves back. # fact: bunty-had-her-coat # soothe: homesick
    ** [Tell Bunty to get down]
        She looks at you. Three thousand people, still running, suck their teeth. "We've tried that," gasps the coconut man.
    -- -> here
+ [Jump off into the crowd # also: get off; leave; jump; go/enter/join crowd; follow Cheese]
    -> crowd
+ [Climb in to the middle # also: go/enter middle; go in]
    -> middle

= things
+ [Bunty, Bunty Webb, girl, child, her # person: girl] Seven, sticky, and the fixed point of the universe. {has("bunty-had-her-coat"):Her coat is done up on the wrong buttons.|Her arms are all gooseflesh, and she'd die before she said so.}
+ [mother, Bunty's mother, Mrs Webb, Mam, woman # person: woman] {has("bunty-had-her-coat"):She has two empty hands, and is waving with whichever is nearer.|She holds the coat out in front of her by the shoulders, ready.} She has worn out four pairs of clogs.
+ [ticket # thing: ticket # minor # is: fixed] Tucked in her sock, as soft as a leaf. It says ONE RIDE, and lawyers have been to look at it.
+ [mount, cockerel, swan, bird # thing: statue # is: fixed] A wooden {twin:swan|cockerel}, with the paint hugged off its neck. # saw: Bunty rode a {twin:swan|cockerel}
+ [wooden horses, horse, stirrup, pole, roundabout # thing: rocking horse # is: fixed] They are called Captain, Other Captain, Biscuit and Mrs Henderson. They've been dead still all summer, at full gallop.
+ [hole, bunghole # thing: hole # minor # is: fixed] About the size of a hat. It's dark in there, and gone again.
+ [coat, buttons # thing: coat # minor # is: fixed] Brown, with room to grow. She has used up the room.
+ {as_good_as_mam()} [ask Bunty about Cheese/pusher/word/who/said/saving/tale # on]
    ~ told_mam()
+ [reach/search/poke hole; poke anything in hole; poke/grab/catch Cheese; lean out # on] {&You hook a foot through a stirrup and lean out, and get your arm a good way into a passing bishop.|You lean too far, and are passed round the entire fair overhead. When you get back you've been raffled.}
+ {form ? "mother"} [talk Bunty # on] "Mam! You stopped! Mam, ask me what the cheese person said. Go on. Ask me."
+ [talk Bunty # on] "{&You haven't got a ticket|I'm not getting off|You can stay if you don't talk about bed}," says Bunty.
+ [ask Bunty about the Cheese/pusher/word/who # on] "It's a ghost pushing it. It ran over its foot and it said a thing. I'm not telling you. I'm saving it for Mam."
+ [ask Bunty about the time/hour/night/sun/dusk/dawn/bed/bedtime # on] "It's not bedtime," says Bunty. It is the only time that she can tell.
+ [ask Bunty about the rain/storm/cloudburst/mud # on] {age >= months:"It's not going to," says Bunty.|"It was like being in a pump. All the green came off the floor.{age == days: That's not the same green.}"} # saw: {age >= months:Bunty had not been rained on|Bunty had been rained on}
+ [ask Bunty about the hole/inside/wasps/badger/bagpipes/contortionist # on] "I know a thing about that. I only tell horses."
+ {has("bunty-had-her-coat")} [ask/tell Bunty about her mother/coat/loves you/misses you/worried/wave/waved # on] "She waved. Did you see? That was mine." Bunty waits a lap. "I'm only stopping on in case she does it again."
+ [ask Bunty about her mother/coat # on] "She never waves. Other people's wave. She only says things." Bunty watches her go by. "So she can just keep on."
+ [ask Bunty about father/dad/family # on] "Dad's in the middle. He got dropped."
+ [ask Bunty about your horse/horse called/horse's name/mount/cockerel/swan/riding/sitting on # on] "It's not a horse, it's a {twin:swan|cockerel}. He's called Mr Sir. Horses are for babies." # saw: Bunty rode a {twin:swan|cockerel}
+ [ask Bunty about in the cheese/inside the cheese/what's in/what is in/bung # on] "There's a plan about that, and I know it. You'd have to be my horse."
+ [ask Bunty about want/need/help/can I help; help; help Bunty # on] {has("bunty-had-her-coat"):"You can scratch my nose. I can't let go."|"I don't want anything. I'm not waiting for anything." Her eyes go once round the fair, at the speed of a woman in clogs.}
+ [tell Bunty about spoilt/spoiled/brat/selfish/naughty/horrible/rude; insult/scold Bunty # on] "I won it fair," says Bunty. "You're just cross because you've got to stand on the floor."
+ [tell Bunty about joke/story/riddle # on] "I know a better one. What's yellow and goes past?" She waits for it. "That."
+ [ask Bunty about school/friends/winter/tomorrow/grow up # on] "School's coming here. They're going to run round with the blackboard, and I'll get one letter a go."
+ [ask Bunty about win/won/prize/raffle/free # on] "It was out of a hat. The other prize was a ham, and Mam says things about that ham."
+ [ask Bunty about clank/bell/sitting on it/under you # on] "What bell?" says Bunty. "Birds just make that noise."
+ [look under Bunty; search Bunty; search mount; look under mount # on] A wooden handle sticks out from under her skirt, with a brass rim behind it. "That's my leg," says Bunty.
+ [take/steal/break ticket # on] She clamps her ankles together. The showman has had a terrier in, and it got no further.
+ [vomit; be sick; throw up; puke # on] You lean over the side. "Mind," says Bunty, "it comes round again."
+ [tell mother about rest/stop/sit down/give up/go home/tired # on] "...sit down when..." Pie stall, coconuts. "...she does, and..." Pie stall. "...she IS sitting, don't be clever."
+ [ask mother about husband/father/dad/Mr Webb # on] "...had him when we..." Pie stall, coconuts. "...put him down somewhere..." Pie stall. "...turn up when he's hungry."
+ {has("bunty-had-her-coat")} [wave mother; talk mother # on] She waves at you too. Now that she has the knack, she is doing it to the coconuts.
+ {not has("bunty-had-her-coat")} [wave mother # on] The coat's two sleeves flap at you. It's the best that she can do with her hands full.
+ {has("bunty-had-her-coat")} [take/remove/wear coat # on] Bunty pulls her head down inside the collar. "It's on now," she says, from in there.
+ [manifest pony/foal # on] The {thing} trots up, and stands there being alive at her. "Where does the pole go?" says Bunty.
+ [ask Bunty about herself/name/ride/ticket/roundabout/mount # on] "It says ONE RIDE. I've not finished it."
+ [ask Bunty about Bostock/Wadge/Canon/Wanda/miller/corporal/strongwoman # on] "Is that a grown-up? They're all the same. They go past."
+ [tell/ask Bunty about who are you/your name/how old/age/birthday # on] "Bunty Webb, and I'm seven. I was six when I got on. They threw the cake."
+ [tell/ask Bunty about get off/get down/come down/go home/dismount/enough/finished/last night # on] "The man has to ring a bell," says Bunty. "Then it's over." She shifts a little, and something under her goes clank.
+ [tell/ask Bunty about how long/summer/all day/ever stop # on] "Not long. I've only just got comfy."
+ [tell/ask Bunty about cold/chilly/warm/shivering/gooseflesh # on] {has("bunty-had-her-coat"):"I'm only wearing it to keep it off the floor."|"N-no," says Bunty.}
+ [tell/ask Bunty about dizzy/sick/tired/bored/sleep/happy/fun/how are you/you ok/you all right # on] "Why would I be? I'm keeping still. It's them that want to be sick."
+ [tell/ask Bunty about eat/hungry/food/toilet/wee/privy/wash # on] "People hold things out and I bite them. The other is private. I do it behind the coconuts."
+ [tell/ask Bunty about horses/favourite/favorite/Captain/Biscuit/Henderson # on] "Biscuit's winning. He's been winning since June, but Mrs Henderson's not trying yet."
+ [tell/ask Bunty about crowd/people/running/run/fair # on] "They like it," says Bunty. A man goes by on his knees, with a hoopla.
+ [tell/ask Bunty about beast/donkey/musician/music/drum/middle/pig # on] "That's all the works. You're not to feed it. If it gets the toffee apple it stops, and then you can hear everything, and it's horrible."
+ [tell/ask Bunty about loves you/misses you/worried/worries/cares # on] "Then she could wave," says Bunty. "It's only one hand."
+ [tell/ask Bunty about faster/slower/slow down # on] "FASTER," says Bunty, who has heard what she wanted to. Somebody's hat stays where it was.
+ [tell/ask Bunty about I am a horse/I'm a horse/I am your mother/I'm your mother/I'm your mam/I am your mam # on] "You're not even trying to look like it."
+ [tell/ask Bunty about dream/dreaming/memory/not real # on] "You're the one who's not real. You've not been round once."
+ [ask/tell Bunty about anything # on] "{&Is '{said}' a way of making me get off? Ask me about the cheese. I know loads about that.|I knew '{said}' when I was five. You've not even asked who that woman is.|'{said}'. You sound like a pie man.}"
+ [say anything # on] {&"'{said}'," says Bunty, in your voice, but stupider.|"You're not allowed to talk to the driver."}
+ [tickle Bunty # on] She goes rigid and purple, but the hands stay on. An uncle tried this for the whole of July.
+ [praise Bunty; thank Bunty # on] "I know," says Bunty. "I can do it with my eyes shut." She does, and the fair runs into a wall.
+ [bribe/lure Bunty; give coin/money to Bunty # on] "The mayor did a pony," says Bunty. "A real one. It didn't go up and down."
+ [give sweets/candy/lollipop/toffee/chocolate/cake/ice cream/candyfloss/apple/food to Bunty; manifest sweets/candy/lollipop/toffee/chocolate/ice cream/candyfloss # on] She opens her mouth and waits for the {thing} to come past. You have to run a small circle with it before she'll bite.
+ [give doll/teddy/teddy bear/toy/puppy/kitten to Bunty; manifest doll/teddy/teddy bear/toy # on] "Has it got a ticket?" She makes the {thing} sit behind her, and tells it that it's not to be sick.
+ [give blanket/scarf/jumper/sweater/shawl/cloak/jacket to Bunty; manifest blanket/scarf/jumper/sweater/shawl/coat # on] {has("bunty-had-her-coat"):"I've got my proper one."|"That's not my one," says Bunty, and the {thing} slides off her. She is carefully not looking at the one that is.}
+ [manifest bell/whistle; ring bell # on] "That's not the man's one," says Bunty, very fast. She has gone quite white.
+ [manifest bed/pillow/clock/alarm clock # on] Bunty looks at the {thing}, and then at you. She'd thought that you were different.
+ [give chair/water/drink/tea/shoes/skates to mother; give anything to mother # on] "...very kind, but..." Pie stall, coconuts. "...{has("bunty-had-her-coat"):busy waving|no hands}..." Pie stall. "...give it to her."
+ [ask mother about Bunty/daughter/girl/child/why/how long # on] "...gets it from..." Pie stall, coconuts. "...not from my side..." Pie stall, Cheese. "...doesn't she sit nicely, though?"
+ [ask mother about the Cheese/pusher/who # on] "...in front of me all..." Pie stall, coconuts. "...never saw a face, I've been..." Pie stall. "...she'll know, she tells me everything."
+ [tell mother to wave/smile # on] {has("bunty-had-her-coat"):She hasn't stopped. She has hit two people.|"...with what..." Pie stall, coconuts. "...holding this coat."}
+ [befriend mother; stop/catch mother # on] You get her hand for a yard or so. It's set in the shape of a small shoulder.
+ [pet/feed/hug horses; talk horses; give anything to horses # on] "Not Other Captain," says Bunty. "He bites." You look at the painted teeth, and there's a bit of somebody's glove.
+ [look under horses/mount; search horses # on] A summer's toffee, stuck on for later in order of date.
+ [push/turn/break/kick roundabout # on] It's like shoving the north. The fair, however, staggers.
+ [climb pole # on] The pole goes down as you go up. You have a good climb, and stay next to Bunty throughout.
+ [look in hole # on] Dark. Pie stall, coconuts. Dark. Bunty never found out, so there is nothing in there but suspense.
+ [befriend Bunty # on] She allows it, keeping both hands on the pole. That's been tried as well.
+ [harm Bunty; shift Bunty # on] She takes a breath to scream with. Three thousand people beg you with their eyes, and you let go.
+ [give anything to Bunty # on] "Do I have to get off for it?" She puts the {thing} on Biscuit, to see if it's a trick, and in the end lets you have it back.
+ [anything Bunty # on] Bunty looks through you at the pies.
+ [speak mother; talk mother # on] "...no time to..." Pie stall, coconuts. "...your own business..." Pie stall. "...is she warm enough?"
+ [become mother # on] Your arms go out in front of you, holding nothing by the shoulders. Bunty sits up. She has the look of somebody with a tale to tell.
+ [become Bunty # on] Everything stops moving but the world. You had no idea that it was all for you.
+ [become horse # on] "You're not a real one," says Bunty. "You've got no pole."
+ [ride/sit/climb horses; ride; sit # on] You get up on Mrs Henderson. She stays just where she is, and the whole fair goes up and down.
+ [ride/sit mount # on] "Taken," says Bunty.
+ [stop roundabout; stop # on] It is stopped. It's the fair that you'd have to speak to, or whatever is walking round in the middle.
+ [buy ticket; manifest ticket; buy # on] The man won't sell another. He has seen what comes of it.
+ [wave; wave crowd # on] The coconut man waves back, and drops his end.
- -> DONE

=== crowd ===
# spot: The Running Crowd
{crowd == 1: {first_time("crowd"): You land running. An arm goes through yours on either side, somebody gives you a bite of their pie, and you're asked to take one corner of a tent. Then they all look over their shoulders and speed up. The Cheese is right behind you, and whoever's pushing it is behind that.|They make room, and hand you your corner of the tent.}}
{crowd == 1 and age >= months: Everybody is still fresh, and cheering. You couldn't hear the pusher if you were under the muslin too.}
- (here)
+ {not lapped and age == weeks} [Outrun the Cheese by a whole lap # obstacle: pursuit # against: giant cheese # task: outrun the Cheese by a whole lap # try: become hare, barrel, horse # clue: cheese-second.sound]
    -> lap
+ {not lapped and age == days} [Outrun the Cheese by a whole lap # obstacle: pursuit # against: giant cheese # task: outrun the Cheese by a whole lap # try: become hare, barrel, horse # clue: cheese-holder.sound]
    -> lap
* {not has("passed-the-fair-purse")} [Find out whose hand is in your pocket # also: search pocket; catch pickpocket]
    It belongs to the man behind. The woman behind him has her hand in his pocket, and so on right round. There's only one purse at the whole fair, and it's doing about twice the speed of the crowd.
    It arrives. The pocket in front of you gapes. {calling == "thief":You've only ever done it on purpose. Join in here, and you won't be able to stop.|"Keep it moving," says the man behind. "Mind, it's a habit you'll take home with you."}
    ** [Join in, and get the habit # also: yes; pass purse]
        Dip, lift, pass. By the third lap your fingers are doing it without you, and have also got somebody's carrot. They see no reason to stop when you wake. # quirk: light-fingered # give: carrot # fact: passed-the-fair-purse
    ** [Hold it up and ask whose it is # also: no]
        "MINE," says everybody. You throw it as far as you can, and the whole fair changes direction. # fact: passed-the-fair-purse
    -- -> here
* {calling == "bard" and not has("sang-the-fair-round")} [Start them singing a round # also: sing]
    It's the first audience you've ever had that ran towards you. The tune gets right round the fair and arrives back in time to be its own second part. # gain: 1 ego # fact: sang-the-fair-round
    -> here
+ [Grab a horse and swing aboard # also: leave; go back; ride/climb horse/roundabout]
    -> horses

= lap
{worked:
    ~ lapped = true
    {first_time("lap"): In no time you have passed the pies, the coconuts and the fortune-teller, and come up on the Cheese from the rear. Bunty never saw a face, so there isn't one. But you're near enough to hear.|Round you go, and up behind it.}
    ~ gait()
- else:
    {first_time("lap-fail"): The Cheese goes over {became:you|you and the {thing}} like a rolling pin. A man picks you up, rolls you round some jam and sells you.|Flat again. You spend a lap pasted to a fence, advertising the coconuts.}
}
-> here

= things
+ [pickpocket, man behind, man, thief, him # person: pickpocket] He runs very close, with a faraway look, like somebody feeling for soap.
+ [fortune-teller, fortune teller, her # person: fortune teller] She has the table under one arm and the ball under the other, and knows exactly how much further it is.
+ [coconut man # person: showman] He carries the whole shy on his back. People are still throwing.
+ [tent, corner, canvas # thing: tent # is: fixed] BEER, it says, backwards. There are people sitting down in it.
+ [purse, pocket, hand # thing: purse # minor # is: fixed] Worn as smooth as an egg. Nobody has had it long enough to look inside.
+ [wooden horses, horse, roundabout, Bunty # thing: rocking horse # is: fixed] The only thing in the world that is having a rest, with a small stern face on top.
+ [stand still; stop; wait; lie; sit # on # solves] You step aside and stand still, which nobody here has thought of. It comes to the same thing as going very fast.
+ [go back the other way; turn round # on] You meet the Cheese from the front, and are turned the right way again.
+ [talk pickpocket # on] "Don't mind me," he says. "Could you lift your arm a bit?"
+ [ask pickpocket about the Cheese/pusher/who # on] "I've had a go. No pockets, it's all muslin. You'd have to get round behind, and you'll not do that by running. Everybody's running."
+ [ask pickpocket about the purse/himself/name/money # on] "It was mine to start with, I think. I was a dentist."
+ [tell/ask pickpocket about why/running/run/stop/tired/how long/Bunty/girl # on] "Well, she'd see, wouldn't she? She's having such a nice time. You don't like to be the one."
+ [tell/ask pickpocket about who are you/your name/give it back/hand out/my pocket/thief # on] "Is this yours? I beg your pardon. I thought it was roomy."
+ [ask pickpocket about pie/bite/hungry/food # on] "Open your mouth and keep your place," he says. "There's a pork one due."
+ [take/steal/open purse # on] You have it. You have had it. It's four people ahead, and your own hand is in a stranger's waistcoat.
+ [run; sprint; hurry; keep running # on] You put on a spurt, and the tent makes everybody else put on the same one. Legs alone won't gain you a lap.
+ [tell crowd about stop/slow down/rest; say stop/halt; stop crowd # on] "You... first," say three thousand people.
+ [pickpocket/frisk pickpocket # on] You reach back, and shake hands with somebody in there.
+ [ask/tell pickpocket about anything # on] "{&'{said}'? Couldn't say. Is this your handkerchief?|Keep it moving.|I had '{said}' off a man in June, but I passed it on.}"
+ [crystal ball, ball, table # thing: crystal ball # minor # is: fixed] There's a tiny fair in it, running. When she stumbles, it snows.
+ [give coin/silver/money to fortune-teller; pay fortune-teller # on] She bites it without breaking step. "You will meet a tall dark stranger," she gasps. "Every forty seconds."
+ [give water/drink/chair/seat to anyone; manifest water/lemonade/beer/chair/bench # on] A moan goes up. The {thing} is passed back over their heads, each of them having it for one step.
+ [throw anything at coconut man; play; play coconuts; throw ball # on] You lead him by a yard and let fly. It misses, goes round, and gets you behind the ear. "No prize for that," he pants.
+ [buy beer/drink; drink; drink beer # on] A hand comes out of the tent with a pint. It's all on one side of the mug, and stays there while you drink the other.
+ [trip anyone # on] He goes down, and so does the man behind, and the man behind him. You have most of a lap to think about who is in front of you.
+ [talk crowd; speak crowd # on] {&"Lovely... evening," they gasp. "Is she... looking?"|"Save... your breath," says somebody. "There's a... hill, by the pies."}
+ [look under tent # on] Eighty boots, dangling. They're the only rested feet at the fair.
+ [talk fortune-teller; ask fortune-teller about fortune/future/me/herself # on] "You will go on a journey," she gasps. "You will pass some pies."
+ [ask fortune-teller about the time/hour/rain/storm/weather/night # on] {age >= months:"I see water. Any amount. Get your washing in."|{age == weeks:"I see a long dark stretch, and then a headache."|"I see breakfast," she says, and sobs.}} # saw: {age >= months:the fortune-teller foresaw rain|{age == weeks:the fortune-teller foresaw a long dark stretch|the fortune-teller foresaw breakfast}}
+ [ask fortune-teller about the Cheese/pusher/who # on] "It's behind you," she says. "No charge."
+ [ask/tell fortune-teller about anything # on] "{&It will come round again.|Cross my palm. No, hold it. Just hold it, and pull.}"
+ [speak coconut man; talk coconut man # on] "I only said, 'Who's a lucky girl?'" he pants. "I drew the ticket myself."
+ [befriend anyone # on] You take a little of their weight. Somebody takes a little of yours. It goes round, and comes back as a sandwich.
+ [harm anyone # on] It's passed forward. One lap later you get it in the back of the head.
+ [drop tent # on] Forty drinkers tilt. You pick it up again.
+ [enter tent # on] You're served at once, and asked who's holding the corner.
+ [push/stop Cheese # on] You put out a hand, and are a pattern on the rind for a while.
- -> DONE

=== middle ===
# spot: The Middle
{first_time_if(middle == 1, "middle"): Bunty has worked out that all the things dropped at a fair must end up in the middle, as in a stirred cup. You wade through ribbons and single mittens. A wooden pig has been unbolted and tied up here, for not keeping in line.}
{middle == 1 and has("hoarding"): There's so much good string that you have to sit down.}
- (here)
* [Dig through the dropped things # also: dig; search heap; seek father]
    {first_time("dig"): Near the bottom is a small father, dropped on the first day. "Is she still enjoying it?" he asks. You say so. "Then I'll hang on." He lends you his umbrella.|Bunty's father passes you up the umbrella. He has grown a beard.} # give: umbrella
    -> here
+ {not has("freed-the-wooden-pig")} [Untie the wooden pig # obstacle: bonds # against: rope # snag: theirs, flammable # task: untie the wooden pig # try: scissors, hammer, become rat # also: free pig]
    {worked:
        It was carved from life, and remembers. It leaves through the canopy, and through the hole you can hear another crowd, on another day, shouting "PIG!" # lead: pig-day # fact: freed-the-wooden-pig
        ++ [Follow it through the hole # door: pig-day # also: follow pig]
            -> DONE
        ++ [Stay at the fair]
            -> here
    - else:
        The pig turns round three times, helpfully. When you've been unwound, it has your shoe, and is no less tied up.
        -> here
    }
+ [Climb out to the horses # also: leave; go back/out]
    -> horses

= things
+ [heap, dropped things, things # thing: heap # is: fixed] Hats, teeth, a hint, several aitches. There's a toffee apple near the top, just out of reach of the beast, who has been walking towards it since May.
+ [toffee apple, apple # thing: apple # minor] One bite gone. The beast's eyes follow it.
+ [ribbons, ribbon, string # thing: ribbon] Every one has a few hairs in the knot.
+ [mittens, mitten # thing: mitten] All left hands. Nobody wore mittens this summer, but Bunty knows that they get lost regardless.
+ {not has("freed-the-wooden-pig")} [wooden pig, pig # person: pig] Pink gloss, with a saddle. The horses were all carved galloping, and it was carved about to.
+ {has("freed-the-wooden-pig")} [wooden pig, pig # thing: hole # minor # is: fixed] There's a hole in the canopy, with a curl at one end.
+ [rope, knot # thing: rope # minor # is: fixed] {has("freed-the-wooden-pig"):Slack, with some pink paint on it.|Tied by somebody who had been made a fool of.}
+ [ask father about pig/tied/rope # on] "It kept getting out of turn and winning. I've found it a very decent neighbour, apart from the plotting."
+ [ask musician about pig/tied/rope # on] "IT OVERTOOK," he shouts.
+ [money, coins, halfpennies # thing: coin # minor # is: fixed] It glints here and there, well down among the mittens.
+ [seek/search/take money # on] You turn up eleven halfpennies, all hot from being held by somebody small who was still deciding. You haven't the heart.
+ [father, Bunty's father, dad, Mr Webb, him # person: man # minor] About a foot long. She doesn't see much of him.
+ [canopy, roof # thing: canopy # is: high] Painted with the four winds, all looking sick.
+ [turning-bar, bar # thing: beam # is: fixed] The whole fair is geared to it. It is held on with a hairpin.
+ {age >= months} [Let it have the toffee apple # on: give apple/carrot/food to beast; feed/stop beast] The beast stops to eat, and so does the music. But the fair has plenty of breath left, and uses it to cheer. You can't hear the pusher at all.
+ {age == weeks} [Let it have the toffee apple # on: give apple/carrot/food to beast; feed/stop beast # clue: cheese-second.sound]
    ~ hush()
+ {age == days} [Let it have the toffee apple # on: give apple/carrot/food to beast; feed/stop beast # clue: cheese-holder.sound]
    ~ hush()
+ [give apple/carrot/food to beast; feed/stop beast # on] It stops to eat, and three thousand people fall over.
+ [eat apple # on] The beast watches you raise it to your mouth. You can't go through with it.
+ [talk father # on] "Don't trouble about me," he says. "Has she got her coat on?"
+ [ask father about Bunty/daughter/girl/wife/mother/coat # on] "They're very alike, you know. Neither will be the first. I did suggest something once, and that's when I was put down for a moment."
+ [ask father about himself/name/dropped/how long/small/why/who are you # on] "Webb. I'm quite a fair size at work."
+ [ask father about the Cheese/pusher/who # on] "I only feel it go over. If you got the animal to stop, you might hear something. It's very fond of that apple."
+ [ask/tell father about anything # on] "{&'{said}'? You'd have to ask her mother.|I don't get much news. Somebody dropped half a remark on Tuesday.}"
+ [hairpin, pin # thing: hairpin # minor # is: fixed] One of Mam's. Bunty knows that they hold everything together.
+ [hats, hat, teeth, aitches # thing: hat # minor # is: fixed] The teeth have got into the hats, and the aitches have got out of them.
+ [take apple # on] It comes away with a mitten on it. The beast's whole head swings after you, and out there the fair wobbles.
+ [take/pull hairpin # on] It gives a sixteenth of an inch, and the horizon drops on one side. You press it home with your thumb.
+ [take ribbons/mittens/hats/string # on] You pull, and it's knotted to the next thing, and that to the next. A long way down a small voice says, "That's my braces."
+ [give anything to father # on] "Just drop it," he says. "It'll reach me."
+ [lie; sit; jump heap; lie heap # on] You sink in comfortably. After a while a mitten lands on you, and you begin to feel that somebody may be looking for you, but not very hard.
+ {not has("freed-the-wooden-pig")} [feed pig; give food to pig # on] Its mouth is only painted on, but it has the stuff off you somehow. The saddle creeps out a notch.
+ {not has("freed-the-wooden-pig")} [ask pig about anything; speak pig # on] It looks at the knot, at you, and at the knot. It has one subject.
+ [become pig # on] You feel at once that going round is for horses. A man starts towards you with a spanner.
+ [take/help father # on] "Better not. She knows where I am, here."
+ {not has("freed-the-wooden-pig")} [talk pig; befriend pig; ride pig # on] It leans on your leg, and you feel it testing the rope against you.
+ [wear mittens/ribbons # on] You lose it at once. It turns up by your foot.
+ [push/turn bar # on] You put your back into it. Outside, a long wail goes up, and some of the older people take off.
+ [pull/break bar # on] You touch the hairpin. "I can see you," says Bunty, who is facing the other way.
- -> DONE

=== things_everywhere ===
+ {age >= months} [Cheese, Great Cheese, rind, handprints, hands # thing: cheese # is: fixed # clue: cheese-first.hands]
    ~ marks()
+ {age == weeks} [Cheese, Great Cheese, rind, handprints, hands # thing: cheese # is: fixed] It goes by like a yellow barn door, streaming wet. Whatever was on the hands that push it has just been washed off.
+ {age == days} [Cheese, Great Cheese, rind, handprints, hands # thing: cheese # is: fixed # clue: cheese-holder.hands]
    ~ marks()
+ {has("closed-the-great-cheese") or not has("taken-the-great-cheese")} [Cheese, Great Cheese, rind, handprints, hands # thing: cheese # is: fixed] It goes by like a yellow barn door. Bunty thinks that it's the moon, come down for the fair.
+ [pusher, cloth, muslin, ghost # thing: ghost # is: fixed] Nine yards of muslin, bent double, with no face and no size. Only the hands come out, and they're on the Cheese. Whatever noise it makes is lost under the music.
// At dawn the grass is Mistress Blewitt's meadow, mown and strewn on the mud.
+ [ground, grass, mud, floor, feet, daisies, boots # thing: ground # is: fixed] {age >= months:Green grass, with daisies, which duck.|{age == weeks:Mud, to the ankle. Three thousand people are making the noise of one enormous kiss.|Green grass, with daisies, which don't duck. A good many are going round on people's boots.}} # saw: the fair ran on {age >= months:grass, and the daisies ducked|{age == weeks:mud|grass, and the daisies went round on people's boots}}
+ [take/pull/touch/lift ground; look under ground # on] {age >= months:You get hold of a daisy. It holds on at the other end.|{age == weeks:You lose a sleeve in it.|You try for one daisy, and get an armful, with no trouble at all.}} # saw: {age >= months:a daisy would not come up|{age == weeks:the mud was deep|the grass came up by the armful}}
+ [lamps, lamp, lanterns, lights # thing: lantern # is: high] {age == weeks:All ablaze, and going so fast that they make one hoop of fire.|Paper ones, on poles. None of them is lit.} # saw: the lamps were {age == weeks:lit|not lit}
+ [sky, sun, moon, stars # thing: sky # is: high] {age == weeks:Black, with the stars drawn out into rings.|Red, and sitting on the rooftops. It might be going down or coming up: here it only goes round.} # saw: {age == weeks:the sky was black|the sun was low and red}
+ [stalls, stall, pie stall, pies, pie, coconuts, shy # thing: stall # is: fixed] {age >= months:The pies are stacked to the awning, and steaming.|{age == weeks:Half the pies have gone, and the rest are being sold as wet.|The pie man is down to the dish. He has had a good day, or a long night, and is folding his trestle as he runs.}} # saw: the pie stall was {age >= months:full|{age == weeks:half empty|bare}}
+ [crowd, people, fair, them # thing: crowd # is: fixed]
    They have fronts for half the lap, and backs for the rest. One has a parrot. # saw: somebody had a parrot
    {has("wronged-miller") or has("wronged-corporal") or has("wronged-canon") or has("wronged-strongwoman"): Bunty has since been told who was bad, and has put them in. They run by themselves, in a gap that the others leave.}
+ [musician, drummer, fiddler, drum, fiddle, band, music # person: musician] One man, with a {twin:fiddle|drum}. He knew a second tune in May. # saw: the music was a {twin:fiddle|drum}
+ [beast, donkey, ox, animal # person: donkey] {twin:An ox|A donkey}, leaning on the turning-bar in the middle, with its eyes fixed on something in the heap there. When it stops, everything will. # saw: {twin:an ox|a donkey} turned the roundabout
+ [speak musician; talk musician; stop musician # on] "CAN'T STOP," he shouts. "NOT TILL THE ANIMAL DOES."
+ [talk beast; befriend beast # on] It gives you the look of one professional to another, and plods on.
+ [feed beast; give food to beast # on] It's too far in to reach, and has eyes for only one thing, which is in the heap. You would have to climb in to the middle.
+ [free/untie/unhitch beast # on] You look for a buckle, and there isn't any harness. It could have left at any time, but there's the toffee apple.
+ [become musician # on] Your arms start without you. "OH, GOOD," shouts the other one. "DO YOU KNOW HOW IT ENDS?"
+ [harm beast # on] It speeds up. You're hated by three thousand people.
+ [ride beast # on] "That's not a ride," calls Bunty. "That's the works."
+ [speak pusher; talk pusher # on] The muslin puts its head down and pushes harder.
+ [pull/take/lift/remove cloth # on] You get a yard of it, then another. It's muslin all the way through. Bunty has no other theory.
+ [listen Cheese/pusher # on] {age >= months:Not over this cheering. It might be quieter later in the night.|Not over this music. You'd have to be right behind it, or have everything stop.}
+ [eat/taste Cheese # on] You put out your tongue as it passes. It's like licking a cart.
+ [eat/take/buy pies # on] You get one on the third try. It's all crust: she has only seen them from outside.
+ [manifest cork/bung/plug/stopper; put anything in Cheese # on] You get the {thing} into the hole first time. A lap goes by. Then it drops out again, since Bunty remembers a hole.
+ [manifest balloon/kite/wings; fly # on] Up you go. From above, the fair is a stirred cup with one small girl for a bubble. Bunty has never been higher than a horse, so there the air runs out, and you're handed down.
+ [manifest chock/wedge # on] The Cheese sees the {thing}, remembers something, and swerves.
+ [become mouse # on] You have never seen anything so beautiful, or coming so fast.
+ [examine up # on] The canopy, perfectly still, and round the edge of it the sky going by like water round a plughole.
+ [tell/ask musician about tune/song/request/play something/another/second # on] "THIS IS ANOTHER ONE," he shouts.
+ [give anything to musician; pay/tip musician # on] "IN THE HAT," he shouts. The hat went into the middle in June.
+ [take/play/break drum; harm musician # on] He lets you have a go, and stands with his arms still working. The tune is exactly the same. "IT DOES THAT," he shouts.
+ [ask/tell beast about anything # on] One ear comes round to you, and stays pointing at you while the rest goes on.
+ [ask/tell pusher about anything; shout pusher # on] The muslin shakes what may be its head. You get the impression of somebody who has had a long night already.
+ [look under cloth; search pusher # on] You duck as it passes, and see a great deal of hem. Bunty has never believed that ghosts have legs.
+ [smell Cheese # on] It arrives a quarter of a lap before the Cheese does, and the two are gaining on each other.
+ [ride/climb/jump Cheese # on] You are on top, then in front, then very briefly underneath. "Again," says Bunty.
+ [cut/attack/break Cheese # on] Ninety years of rind. You get a nice ringing note, and pins and needles to the shoulder.
+ [take/throw coconuts # on] It's nailed to its cup. Bunty has always suspected as much.
+ [take/burn/extinguish lamps # on] You reach, and a dozen paper lanterns pat your hand one after another, like aunts.
+ [manifest mouse/rat/cracker/crackers/biscuit/pickle/chutney # on] The Cheese catches sight of the {thing}, and puts on a spurt.
+ [manifest brake/anchor/wall/barrier/stop sign # on] Three thousand people see the {thing} coming, with hope in their eyes. "No," says Bunty, and they hurdle it.
+ [manifest camera/mirror/spectacles/magnifying glass # on] You get the pusher squarely in the {thing}. It's an excellent likeness of some muslin.
+ [manifest wind/fan/gale # on] The muslin streams out behind, yard after yard, without ever running out. The fair, with the wind at its back for half of each lap, says thank you and then takes it back.
+ [manifest earplugs/earmuffs # on] The tune goes on without the help of your ears. It has been in the ground since May.
+ [become cheese # on] Everybody within twenty yards puts their hands behind their back.
+ [become ghost # on] The muslin gives a start as it goes by. "There's two now," says Bunty, gratified.
+ [become donkey/ox # on] The beast looks round, and moves over on the bar. It has been expecting a relief since Whitsun.
+ [become child/girl/boy # on] Everything gets taller and much more important. Bunty sizes you up. "You can be second," she says.
+ [manifest anything # on] {&"I've seen {a_thing}," says Bunty. "It's been past."|Somebody runs up alongside the {thing}, and starts selling goes on it.|}
+ [become anything # on] {&"You still need a ticket," says Bunty. "It's half for {a_thing}."|The crowd takes you for a sideshow, and two of them try to carry you.|}
+ [shout # on] It's snatched out of your mouth, and you hear it go by twice more, getting fainter.
+ [cry # on] You are asked what you've lost, and told that it'll be in the middle.
+ [search # on] It all comes round if you wait: the Cheese and its pusher, the lamps, the stalls, the sky. The ground is there the whole time.
+ [smell # on] Toffee, hot animal and, once a lap, Cheese.
+ [listen # on] Six thousand feet, and one {twin:fiddle|drum} on top of them. # saw: the music was a {twin:fiddle|drum}
+ [sing; dance # on] "That's not how it goes," says Bunty.
+ [wait # on] Pie stall, coconuts, Cheese. Pie stall, coconuts, Cheese.
+ [missing # on] {&If there was {a_thing}, it went by too fast.|Bunty may have seen {a_thing}, but it wasn't looking at her.}
- -> DONE

=== epilogue ===
{has("bunty-had-her-coat"): Bunty Webb grew up to drive the Elsminster coach. Her mother came to the turnpike every time it went through, and had learned to say nothing and wave.}
-> DONE
