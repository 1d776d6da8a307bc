# kind: town
# title: The Hiring Wall
# errand: Sell the whole day at the hiring wall
# time: 2
# from: 6
# unseen: customer, creases, sheep, character, shawl, mother, pennies, heap, home, air, barge, plank, sack, neck, finger, man, hand, pocket, platform, pointer, eyelid, tongue, hall, glove, model, lily, glass, flower, cookshop, friend, nose, pit, bridge, shovel, boot, lamp, bed, lid, parlour, kitchen, ring, table, book, door, pillow, house, stair, coffin, pledge, widow, river, plate, chair, floor, daughter, street, room, bell
INCLUDE ../realm.ink

// Three of the jobs stop for a choice, away from the wall.
VAR at_wall = true

{
- visits == 0: People who are short of the rent stand along the wall of the Corn Exchange, and are looked at. The strong ones go first. Soon there's only you, and whoever is still hiring.
- visits == 1: You take your place at the wall. The saddler is there too, and you agree not to have seen each other.
- visits == 2: The line at the wall is longer, and some of it is wearing good coats.
- else: {visits % 2:The line moves up for you without being asked. You have a brick of your own now.|There's frost on the wall, with a row of thawed backs in it.}
}
{
- not has("carried-lime"): A foreman with no eyebrows will pay ten coin to have a barge of quicklime emptied.
- not has("dug-the-pier"): The foreman has sixteen for digging out a pier of the old bridge. His own men won't.
- else: The foreman always has lime, at six.
}
{
- not has("was-the-example"): A lady from the League of Early Risers offers nine for a Dreadful Example.
- not has("was-reformed") and not has("shamed-the-league"): The League's lady has eleven, if you will come back Reformed.
}
{
- not has("lay-in-the-window"): The undertaker has eight for anybody who can lie still in his window.
- not has("sat-with-the-dead"): The undertaker has fourteen for sitting up with a customer who won't settle.
}
{visits > 0 and not has("counted-for-the-owners") and not has("miscounted-for-the-owners"): A notice, signed with a smudge, offers fifteen for counting beds.}
* {not has("carried-lime")} [Unload the quicklime # also: unload barge; help foreman; empty barge; carry quicklime; tell foreman about take the ten/take the job/I'll unload; say take the quicklime/take the lime # cost: 2 health]
    It's ninety sacks, up a plank. The dust is harmless until you sweat. By noon it has found your neck and the creases of your fingers, and the man ahead of you advises against crying, for the same reason.
    At dusk you can't close your hand, so the foreman puts the money in your pocket for you. "Tomorrow?" he says, and laughs. # gain: 10 coin # fact: carried-lime
* (pier) {has("carried-lime") and not has("dug-the-pier")} [Dig out the pier # also: dig; help foreman # sanity: 1/1d6]
    ~ at_wall = false
    Four feet down, the shovel finds a boot. She is sitting against the stone with her basket on her knee, where the silt set round her. She has put one hand up to keep her hat on.
    {worked:You go on with your fingers, as you would want it done.|You hear yourself telling her that it has stopped raining. You tell her a good many times.} The foreman pays, and looks at the river. "That's a week lost, if it's reported. Four more if it's a sheep." # gain: 16 coin # fact: dug-the-pier
    ** [Go and tell her people # also: no; tell her people; report woman; say report it/we have to report it/we must report it/it's not a sheep/she's not a sheep; tell foreman about report it/report her/not a sheep/tell her family]
        There's a name stitched in the basket. The man who opens the door has gone on laying her place. "Was she cold?" he says, and goes for her shawl. # fact: reported-the-pier
    ** [Agree that it's a sheep # also: yes; say it's a sheep]
        Two sacks of lime do it. The hat is the last to go. # gain: 4 coin # fact: limed-the-pier
* {has("dug-the-pier")} [Carry lime again # also: unload barge; help foreman # cost: 2 health]
    {has("reported-the-pier"):He gives you the split sacks, for the week that you cost him. The other men quietly swap.|He calls you Shepherd now, and gives you the dry end of the plank.} {visits % 2:By dusk you have one eyebrow left.|A new hand starts to cry, and you hear yourself advising against it.} # gain: 6 coin
* {not has("was-the-example")} [Be the Dreadful Example # also: help lady; tell lady about take the nine/be your example/be the example]
    You sit on a platform for three lectures, while she goes over you with a pointer. She shows them the eyelids and the tongue. She asks you to name your oldest friend, and you had been ready to act, but it has really gone.
    {has("boastful"):You tell them that you've forgotten far better people than that.|The hall waits.} A little boy in front signs the pledge, weeping. She is so pleased that she pays you with her glove off. # gain: 9 coin # fact: was-the-example # feel: disheartened
* (reformed) {has("was-the-example") and not has("was-reformed") and not has("shamed-the-league")} [Be the Reformed Character # also: help lady]
    ~ at_wall = false
    You are scrubbed, and given a card to read. The same little boy is in front. He has been so afraid of ending like you that he hasn't shut his eyes properly since, and they are like two burns.
    "Tell us," cries the lady, "is there anything in dreams but Ruin?"
    ** [Read out the card # also: no; read card; say nothing whatever]
        "Nothing whatever," you read. The boy nods, and pinches his own leg. # gain: 11 coin # fact: was-reformed
    ** [Tell the boy what is really there # also: yes; tell boy about flying/the truth/good dreams/wonderful]
        You tell him about flying. By the time that she has got you off the platform he is asleep, with his mouth open, and so is the second row. His mother catches you at the door with what she has. # gain: 4 coin # gain: 1d3 sanity # fact: shamed-the-league
* {not has("lay-in-the-window")} [Lie in the undertaker's window # also: help undertaker; enter window; tell undertaker about take the eight/I'll lie]
    You are rouged, and laid in the walnut model with a lily. He has forgotten to put up the card saying that you're a demonstration, and the glass is thin.
    "That's the one from over the saddler's." "Was there any family?" "I never saw anybody go up but customers." They agree that you look better. Towards four Mrs Dunmow comes, blows her nose, and asks him, hating herself, whether there was anything in the pockets.
    You sit up at closing time. One person has left a flower, and it's the undertaker, for the look of the thing. # gain: 8 coin # fact: lay-in-the-window # feel: lonely
* {has("lay-in-the-window") and not has("sat-with-the-dead")} [Sit up with the customer # also: help undertaker # sanity: 0/1d6]
    He died in his sleep on Monday, and the dream hasn't been told. Under the pennies, his eyes are going from side to side. All day you watch him look for the way back.
    {worked:You put your mouth to his ear and give him directions, the other way. About dusk the pennies lie still.|About dusk the eyes stop, both on your side. He has found somebody to follow. You walk home by a very roundabout road.}
    The undertaker counts out fourteen. Two of them are warm. # gain: 14 coin # fact: sat-with-the-dead
* (beds) {visits > 0 and not has("counted-for-the-owners") and not has("miscounted-for-the-owners")} [Count beds for the notice # also: count beds # sanity: 0/1d4]
    ~ at_wall = false
    A ledger is waiting on the first doorstep. It has three columns: BED, SLEEPER, and HOW SOUNDLY. You go from house to house, and people show you up, and apologise for the state of the room. Your own line has been filled in already. It says NEARLY.
    The last page is for cots.
    ** [Fill it in # also: yes; write]
        You put the ledger down to ease your wrist, and there's a heap of pennies there instead, every one from down the back of something. # gain: 15 coin # fact: counted-for-the-owners
    ** [Write that there are none # also: no; say none/no cots/no babies/there are none/there are no cots; write none]
        The pennies, when they come, are five short. All the way home, babies are crying in houses where there aren't any. It's a fine noise. # gain: 10 coin # fact: miscounted-for-the-owners
+ [Keep your pride, and lose the day # also: leave; go home]
    {first_time("pride"):You stay against the wall until dusk, with the air of somebody waiting for a friend.|You go home the long way, past the cookshop.}
- -> DONE

=== epilogue ===
{has("limed-the-pier"): One of the fourteen from the bridge was never found. Her husband went on laying her place. You took to going round by another street.}
{has("miscounted-for-the-owners"): According to the owners' books, no child was born in Teradar that year. They grew up the soundest sleepers in the town.}
{has("reported-the-pier"): The woman from under the pier was buried in her shawl. Her husband lifts his hat to you, and to the shovel in the ironmonger's window.}
{has("counted-for-the-owners"): Somewhere there is a list of all the cots in Teradar, in your handwriting.}
{has("shamed-the-league"): The League of Early Risers lost its youngest member, who became a noted sleeper, and flew most nights.}
{has("was-reformed"): The League printed your testimony as a tract. A thin young man who never sleeps gives it out on market days.}
-> DONE

=== things ===
+ {at_wall or pier} [foreman, him # person: man] Without eyebrows he seems to be taking everything very well.
+ {at_wall or reformed} [lady, League, her # person: woman] She has been up since four, and it has nowhere to go.
+ {at_wall} [undertaker # person: man] He runs his eye down you, once, and you know that he has the figure.
+ {at_wall} [line, people, queue, coats, crowd, workers, other workers, labourers, others, neighbour # thing: crowd # is: fixed] Each has the air of having come with somebody else.
+ {at_wall and visits == 1} [saddler # person: saddler # minor] He has taken off his apron, and is studying the Corn Exchange like a visitor.
+ {at_wall and visits == 1} [talk saddler; ask saddler about anything; anything saddler # on] "I'm at the shop," he says, looking straight ahead. "You're upstairs. I can hear you moving about."
+ {at_wall} [barge, sacks, sack, plank # thing: barge # minor # is: fixed] It's at the bottom of the street, white all over, with a clear space round it where the ducks would be.
+ {at_wall and has("lay-in-the-window")} [customer # thing: corpse # minor # is: fixed] He is in the back parlour. The undertaker has left a bit of cotton tied to the door handle, to see if it moves.
+ {at_wall} [wall, Corn Exchange, brick, frost # thing: wall # is: fixed] Polished at the height of the shoulder blades, and again lower down, where the children stand.
+ {at_wall or pier} [quicklime, lime, dust # thing: powder # minor # is: fixed] There's some on the foreman's sleeve, eating it.
+ {at_wall} [window, coffin # thing: window # minor # is: fixed] Across the square: two ferns, and a walnut coffin with the pillow plumped. It looks a good deal better than your bed.
+ {has("carried-lime") and (at_wall or pier)} [pier, bridge # thing: pier # minor # is: fixed] {pier:Good dressed stone. It kept the current off her.|A stump in a bank of silt. Some shovels are standing in it, where the men left them.}
+ {visits > 0 and at_wall} [notice, smudge # thing: document # minor # is: fixed] Nobody saw it put up. If you look at the smudge for long, you feel that you ought to say good morning.
+ {pier} [drowned woman, woman, body, corpse, face, eyes, her # thing: corpse # is: fixed] About forty, in her market things. She looks as if she were waiting for it to ease off.
+ {pier} [basket, eggs, egg # thing: basket # is: fixed] Six eggs, and not one broken. There's some stitching on the cloth.
+ {pier} [hat, hand # thing: hat # minor # is: fixed] Black straw, with cherries. She did keep it on.
+ {pier} [silt, stone, shovel, boot # thing: mud # minor # is: fixed] The silt has taken a perfect cast of her back.
+ {pier} [take/eat/open/search basket; take hat; search woman # on] Her fingers are through the handle. She has got them this far.
+ {pier} [close/cover/touch/clean/hug/lift/bury woman; anything woman # on] You wipe the silt from her face with your cuff. The foreman finds something to do with a rope.
+ {pier} [talk woman; ask woman about anything; sorry; pray; cry # on] You keep it short and low. When you look round, the foreman has his cap off, and says that it's hot.
+ {pier} [ask foreman about who is she/who was she/her name/know her/family/her people/husband # on] "Don't know. Haven't looked. There's a name on the basket, and I haven't looked at that."
+ {pier} [ask foreman about sheep/a woman/a person/a body/dead/wrong/ashamed/how could you/monster/hat # on] "Sheep get into all sorts." He doesn't turn round. "Twelve men, a week, no pay. They've got people too. Live ones."
+ {pier} [ask foreman about more/five/ten/bribe/double; haggle; haggle foreman # on] "Four. Any more and it'd be a woman."
+ {pier} [talk foreman; ask foreman about anything; anything foreman # on] "Light's going," he says to the river. "Reported, or sheep?"
+ {pier} [listen; smell; wait # on] Water is finding its way back into the hole. It has reached her boots.
+ {reformed} [boy, child, little boy, pin # person: boy] He has one of the League's lapel pins ready in his fist, in case he should nod.
+ {reformed} [card # thing: card # is: fixed] NOTHING WHATEVER, it says, and underneath, in pencil, "Hang head."
+ {reformed} [hall, audience, platform, mother, crowd # thing: crowd # minor # is: fixed] Sixty people, on benches made without backs.
+ {reformed} [tell boy to sleep; ask boy about sleep/bed/rest/tired/afraid/scared/all right/okay # on] "But then I'll get like you," he whispers. "Won't I? What's in there?"
+ {reformed} [talk/hug/comfort/wake boy; ask boy about anything; anything boy # on] "I wasn't," he says, jerking upright. "I was only blinking. Is that how it starts?"
+ {reformed} [ask lady about the boy/his eyes/child/cruel/ill/exhausted/look at him # on] "Not a Wink since you were last with us! Our Star!" She doesn't look at him for very long.
+ {reformed} [talk lady; ask lady about anything; anything lady # on] "The Card," she says, through her smile. "Anything in dreams but Ruin. We are all Waiting."
+ {reformed} [listen; smell; wait; yawn # on] The hall sits up straighter. In the front row there's a small gasp, as the pin goes in.
+ {beds} [ledger, book, columns, doorstep # thing: book # is: fixed] It is heavier than when you started, by more than the ink.
+ {beds} [last page, page, cots, cot, babies # thing: page # is: fixed] It is ruled smaller than the others. HOW SOUNDLY has been given more room.
+ {beds} [your own line, my line, line, entry, nearly # thing: word # minor # is: fixed] Your name, your bed, and NEARLY. The word has been rubbed out and written again several times, each a little firmer.
+ {beds} [erase/change/cross/scratch line; anything line # on] You strike it through. When you lift the pen, the stroke has moved down and become an underlining.
+ {beds} [burn/tear/throw/hide/steal/drop ledger; tear/burn page; anything ledger # on] You get rid of it, and walk on. It is on the next doorstep, open at the last page.
+ {beds} [say anything; ask; ask ledger about anything; talk; shout; listen; wait; smell # on] The street is empty. You have the feeling of a good many people at the back of it, waiting to hear about the cots.
+ {not at_wall} [missing # on] {pier:There's only the hole, and who is in it.|{reformed:The League does not allow {a_thing} on the platform.|There is no column for {a_thing}.}}
+ {visits > 0 and at_wall} [read notice # on] WANTED, A PERSON TO COUNT BEDS. FIFTEEN COIN. NO QUESTIONS WILL BE ANSWERED, AS NONE WILL BE HEARD.
+ {visits > 0 and at_wall} [tear/take/burn notice # on] It comes away easily. There's another behind it, with the paste still wet.
+ {visits > 0 and at_wall} [ask foreman/lady/undertaker about notice/beds/smudge/counting # on] None of the three will look at it. "Pays," says the foreman at last. "I'd sooner the lime."
+ {at_wall} [ask foreman/lady/undertaker about who pays/pays best/pays most/which is best/which one/easiest/safest/should I # on] "Mine's a day's work," says the foreman. "Mine does Good!" says the lady. The undertaker mentions that his is indoors, with a pillow.
+ {at_wall} [ask foreman/lady/undertaker about all three/do both/half a day/half day # on] "It's the day we're buying," says the foreman. "How many have you got on you?"
+ {at_wall} [ask foreman about psychonaut/my trade/skills/qualified/experience/educated/can read # on] "That the lying-down one? Then your back's hardly been used."
+ {at_wall} [ask foreman about how long/how many/how heavy/hours/dinner/break/lunch # on] "Till it's empty. Dinner's when you like. Wouldn't lick your fingers."
+ {at_wall} [ask foreman about hire me/need work/need a job/any work/looking for work/I'm strong/pick me/I'll do it/take it # on] "You're what's left, so you're hired. Say lime and it's lime. Or there's them two."
+ {at_wall} [ask foreman about advance/up front/in advance/pay first/loan/lend # on] "Paid a man first, once. He looked at the barge, and he'd the money for the coach."
+ {at_wall} [ask foreman about name/who are you/himself # on] "Foreman. Had another, but nobody's here long enough."
+ {at_wall} [ask lady about League/early risers/society/who are you/herself/what time/get up # on] "We are Two Hundred, and all up by Four! We have no object beyond that. One gets so much of the Morning in which to feel it!"
+ {at_wall} [ask lady about psychonaut/my trade/for a living # on] "You do it for Money? In the Daytime?" She has to take hold of the railings. "Oh, we have never had one so Far Gone!"
+ {at_wall and has("was-the-example")} [ask lady about job/work/reformed/what do I do # on] "You are Washed, and you read a Card! It needn't have Happened!"
+ {at_wall} [ask lady about twelve/ten/fifteen/twenty/more/double/raise # on] "More! When we are giving you the Opportunity to be a Warning!" She shuts her purse with both hands.
+ {at_wall} [ask undertaker about twelve/ten/fifteen/twenty/more/double/raise # on] "I could not go higher in cash. I could take something off, later on."
+ {at_wall} [ask undertaker about fall asleep/sleep/nap/snore/sneeze/move/itch/privy # on] "Sleep by all means. It is the breathing that one would ask you to keep to a minimum."
+ {at_wall} [ask undertaker about business/trade/busy/who are you/himself/name # on] "Steady. One doesn't like to say that one is looking forward to the winter."
+ {at_wall} [ask undertaker about my size/measure/measuring/how tall/looking at me/the figure # on] "Force of habit. I shan't write it down." He waits until you have turned away.
+ {at_wall} [ask for gloves; ask foreman for gloves # on] "What, and have nothing to tell you when you're holding a sack?"
+ {at_wall} [pocket, pockets, purse # thing: purse # minor # is: fixed] The lady's is the only one here with a bulge in it. The bulge ticks.
+ {at_wall} [pickpocket/steal/search lady; pick/take/search pocket # on] Your fingers close on a small alarm clock, which goes off. She thanks you for reminding her that it is nearly lunch.
+ {at_wall} [coin, coins, ten coin, nine coin, eight coin, wages # thing: coin # minor # is: fixed] Nobody has shown you any yet.
+ {at_wall} [take coin # on] "After," says the foreman. "Work's first, then coin. Say which job."
+ {at_wall} [insult foreman # on] What would have been his eyebrows go up. "Good lungs. Shame."
+ {at_wall} [insult lady # on] "Temper, too!" She is writing it on her cuff for the lecture.
+ {at_wall} [insult undertaker # on] "People say all sorts of things," he murmurs, "and I see them afterwards, and we get on perfectly."
+ {at_wall} [beg; beg foreman/lady/undertaker; say spare a coin/spare some change/alms/charity # on] The lady gives you a tract. The undertaker gives you his card.
+ {at_wall} [talk foreman # on] {has("carried-lime"):"Grown back, has it?"|"Got skin? Much attached to it?"}
+ {at_wall} [talk lady # on] "And at what hour did we rise? No, don't. I can see."
+ {at_wall} [talk undertaker # on] "Keeping well?" he murmurs. "Ah."
+ {at_wall} [ask foreman about lime/barge/job/work/danger/safe/eyebrows # on] "Safe as milk, dry. Don't sweat, don't spit, don't think of home. Lost mine sneezing."
+ {at_wall} [ask foreman about pier/bridge/flood/men/sheep # on] {has("dug-the-pier"):"Don't know what you mean. Lift."|"Fourteen went in off that bridge. Ask how many came out. No, don't ask, dig."}
+ {at_wall} [ask foreman about anything # on] {&"This '{said}'. Does it come in sacks? Then no."|"Talk's unpaid. Ask about the job, or stand back."}
+ {at_wall} [ask lady about example/job/work/lecture/reformed # on] "You need only sit, and be as you are! We had a drunkard, but he rallied."
+ {at_wall} [ask lady about sleep/dream/dreams/bed/realm # on] "A third of Life! Lying down! With the Mouth open!" She drops her voice. "I had one once. There was a bandsman in it."
+ {at_wall} [ask lady about anything # on] {&"Cold water, and plenty of it!"|"That is a very Afternoon sort of question."}
+ {at_wall} [ask undertaker about window/job/work/coffin # on] "One likes to show the walnut occupied. The last young person scratched."
+ {at_wall} [ask undertaker about customer/dead/settle/body # on] "Deceased, I do assure you. I've been into it thoroughly. It is only that he is still, so to speak, busy."
+ {at_wall} [ask undertaker about anything # on] {&"It comes to us all," he says, at a venture.|"We could do that in elm."}
+ {at_wall} [haggle; haggle anyone; ask anyone about more/wage/wages/pay/raise # on] At the word, four people step out from the wall who will do it for less. You say that you were only clearing your throat.
+ {at_wall} [beg line # on] "That's the other wall," you are told. "There's a waiting list."
+ {at_wall} [steal anything; steal anyone # on] You try the nearest pocket, and meet another hand in it, just as disappointed.
+ {at_wall} [talk line; ask line about anything # on] "Chin up, chest out," says your neighbour, not moving her lips. "And cough now, before they're looking."
+ {at_wall or pier} [harm anyone # on] The foreman looks at your arm with new interest. "Save it for the sacks."
+ {at_wall} [befriend anyone # on] It's taken for an application.
+ {at_wall} [sing; dance # on] "No turns," says the foreman. "Turns is Saturdays."
+ {at_wall} [sit; lie # on] The undertaker and the lady both start forward.
+ {at_wall} [wait # on] A farmer comes, feels your arm, and hires the person that it was leaning on.
+ {at_wall} [smell # on] Chaff, and somebody's bacon, a long way off.
+ {at_wall} [listen # on] Stomachs, all down the wall, like pigeons.
+ {at_wall} [missing # on] Anybody here who had {a_thing} has been to the pawnshop since.
+ {at_wall or pier} [eyebrows, eyebrow # thing: hair # minor # is: fixed] Two shiny places. They still go up.
+ [tract, tracts, leaflet, pamphlet # thing: document # minor # is: fixed] UP! it is called. There's a picture of a bed, with teeth.
+ {at_wall} [clock, belfry, flag # thing: clock # minor # is: fixed] It has one hand, and has been in steady work for years.
+ {at_wall} [tape, tape measure # thing: tape # minor # is: fixed] The undertaker's is black, and he keeps it where you can just see it.
+ {at_wall} [lean wall; stand; stand wall # on] It fits. You wish that it had taken longer.
+ {at_wall} [climb wall # on] "Roofers is the other side," says the foreman.
+ {at_wall} [write wall # on] You find a space among the initials. Some have a row of dates after them, and then one that's in another hand.
+ {at_wall} [flex; pose; show anything to foreman # on] The foreman watches to the end. "Is it always like that," he says, "or have you been ill?"
+ {at_wall} [yawn; cough # on] The lady clasps her hands. "Oh, could you do that to order?"
+ {at_wall} [smile; wave; bow # on] "Teeth," notes the foreman. "Won't need those."
+ {at_wall} [cry # on] The undertaker listens with his head on one side. "We do use mutes," he says, "but they have to be able to stop."
+ {at_wall} [pray # on] Several people near you say "And me."
+ {at_wall} [shout # on] You cry your trade. Two people ask if it's catching, and one if it's indoors.
+ {at_wall} [push line; jump line # on] You get to the front, and find that it's being looked at from the other end.
+ {at_wall} [give anything to line; help line # on] "I'm not in need," says your neighbour. "I'm only standing here." Her hand has come out by itself.
+ {at_wall} [ask line about rent/owners/landlord/poor # on] "Up again. Ours came with a thumbmark on. I said, who do I even curse?"
+ {at_wall} [ask line about advice/best/which/jobs # on] "Lime takes your skin, and she takes your character. His is the only one where you get to lie down."
+ {at_wall} [ask line about strike/union/together/unfair # on] Everybody agrees warmly, and hopes that you'll go first.
+ {at_wall} [ask foreman about gloves/mask/goggles/protection # on] "Had gloves once. It ate those first, and came on hungrier."
+ {at_wall} [ask lady about insult/dreadful/why me/rude # on] "But it's a Gift! Some have to drink for years to get that colour!"
+ {at_wall} [ask undertaker about air/breathe/lid/buried/alive # on] "The lid is left off. We have had only the one misunderstanding, and the family were very nice."
+ [touch/taste/take quicklime # on] One grain, on a damp finger. You think about it for the rest of the morning.
+ {at_wall} [anything foreman # on] "Do that ninety times, up a plank," he says, "and we'll talk."
+ {at_wall} [anything lady # on] "There!" she tells the street. "That is what comes of a second pillow!"
+ {at_wall} [anything undertaker # on] He steps back with a slight bow. He can wait.
+ {at_wall} [anything wall # on] It has had four hundred years of people with nothing to do, and that has been tried.
- -> DONE
