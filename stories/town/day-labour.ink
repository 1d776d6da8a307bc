# kind: town
# title: The Hiring Wall
# errand: Sell the whole day at the hiring wall
# time: 2
# from: 6
# unseen: customer, creases, sheep, character, shawl, mother, pennies, heap, home, air, barge, plank, sack, neck, finger, man, hand, pocket, platform, pointer, eyelid, tongue, hall, glove, model, lily, glass, flower, cookshop, friend, nose, pit, bridge, shovel, boot, lamp, bed, lid, parlour, kitchen, ring, table, book, door, pillow, house, stair, coffin, pledge, widow, river, plate, chair, floor, daughter, street, room, bell
INCLUDE ../realm.ink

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
* {not has("carried-lime")} [Unload the quicklime # also: unload barge; help foreman # cost: 2 health]
    It's ninety sacks, up a plank. The dust is harmless until you sweat. By noon it has found your neck and the creases of your fingers, and the man ahead of you advises against crying, for the same reason.
    At dusk you can't close your hand, so the foreman puts the money in your pocket for you. "Tomorrow?" he says, and laughs. # gain: 10 coin # fact: carried-lime
* (pier) {has("carried-lime") and not has("dug-the-pier")} [Dig out the pier # also: dig; help foreman # sanity: 1/1d6]
    Four feet down, the shovel finds a boot. She is sitting against the stone with her basket on her knee, where the silt set round her. She has put one hand up to keep her hat on.
    {worked:You go on with your fingers, as you would want it done.|You hear yourself telling her that it has stopped raining. You tell her a good many times.} The foreman pays, and looks at the river. "That's a week lost, if it's reported. Four more if it's a sheep." # gain: 16 coin # fact: dug-the-pier
    ** [Go and tell her people # also: no; tell her people; report woman]
        There's a name stitched in the basket. The man who opens the door has gone on laying her place. "Was she cold?" he says, and goes for her shawl. # fact: reported-the-pier
    ** [Agree that it's a sheep # also: yes]
        Two sacks of lime do it. The hat is the last to go. # gain: 4 coin # fact: limed-the-pier
* {has("dug-the-pier")} [Carry lime again # also: unload barge; help foreman # cost: 2 health]
    {has("reported-the-pier"):He gives you the split sacks, for the week that you cost him. The other men quietly swap.|He calls you Shepherd now, and gives you the dry end of the plank.} {visits % 2:By dusk you have one eyebrow left.|A new hand starts to cry, and you hear yourself advising against it.} # gain: 6 coin
* {not has("was-the-example")} [Be the Dreadful Example # also: help lady]
    You sit on a platform for three lectures, while she goes over you with a pointer. She shows them the eyelids and the tongue. She asks you to name your oldest friend, and you had been ready to act, but it has really gone.
    {has("boastful"):You tell them that you've forgotten far better people than that.|The hall waits.} A little boy in front signs the pledge, weeping. She is so pleased that she pays you with her glove off. # gain: 9 coin # fact: was-the-example # feel: disheartened
* (reformed) {has("was-the-example") and not has("was-reformed") and not has("shamed-the-league")} [Be the Reformed Character # also: help lady]
    You are scrubbed, and given a card to read. The same little boy is in front. He has been so afraid of ending like you that he hasn't shut his eyes properly since, and they are like two burns.
    "Tell us," cries the lady, "is there anything in dreams but Ruin?"
    ** [Read out the card # also: no; read card]
        "Nothing whatever," you read. The boy nods, and pinches his own leg. # gain: 11 coin # fact: was-reformed
    ** [Tell the boy what is really there # also: yes]
        You tell him about flying. By the time that she has got you off the platform he is asleep, with his mouth open, and so is the second row. His mother catches you at the door with what she has. # gain: 4 coin # gain: 1d3 sanity # fact: shamed-the-league
* {not has("lay-in-the-window")} [Lie in the undertaker's window # also: help undertaker]
    You are rouged, and laid in the walnut model with a lily. He has forgotten to put up the card saying that you're a demonstration, and the glass is thin.
    "That's the one from over the saddler's." "Was there any family?" "I never saw anybody go up but customers." They agree that you look better. Towards four Mrs Dunmow comes, blows her nose, and asks him, hating herself, whether there was anything in the pockets.
    You sit up at closing time. One person has left a flower, and it's the undertaker, for the look of the thing. # gain: 8 coin # fact: lay-in-the-window # feel: lonely
* {has("lay-in-the-window") and not has("sat-with-the-dead")} [Sit up with the customer # also: help undertaker # sanity: 0/1d6]
    He died in his sleep on Monday, and the dream hasn't been told. Under the pennies, his eyes are going from side to side. All day you watch him look for the way back.
    {worked:You put your mouth to his ear and give him directions, the other way. About dusk the pennies lie still.|About dusk the eyes stop, both on your side. He has found somebody to follow. You walk home by a very roundabout road.}
    The undertaker counts out fourteen. Two of them are warm. # gain: 14 coin # fact: sat-with-the-dead
* (beds) {visits > 0 and not has("counted-for-the-owners") and not has("miscounted-for-the-owners")} [Count beds for the notice # also: count beds # sanity: 0/1d4]
    A ledger is waiting on the first doorstep. It has three columns: BED, SLEEPER, and HOW SOUNDLY. You go from house to house, and people show you up, and apologise for the state of the room. Your own line has been filled in already. It says NEARLY.
    The last page is for cots.
    ** [Fill it in # also: yes; write]
        You put the ledger down to ease your wrist, and there's a heap of pennies there instead, every one from down the back of something. # gain: 15 coin # fact: counted-for-the-owners
    ** [Write that there are none # also: no]
        The pennies, when they come, are five short. All the way home, babies are crying in houses where there aren't any. It's a fine noise. # gain: 10 coin # fact: miscounted-for-the-owners
+ [Keep your pride, and lose the day # also: leave]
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
+ [foreman, him # person: man] Without eyebrows he seems to be taking everything very well.
+ [lady, League, her # person: woman] She has been up since four, and it has nowhere to go.
+ [undertaker # person: man] He runs his eye down you, once, and you know that he has the figure.
+ [line, people, queue, saddler, coats, crowd # thing: crowd # is: fixed] Each has the air of having come with somebody else.
+ [wall, Corn Exchange, brick, frost # thing: wall # is: fixed] Polished at the height of the shoulder blades, and again lower down, where the children stand.
+ [quicklime, lime, dust # thing: powder # minor # is: fixed] There's some on the foreman's sleeve, eating it.
+ [window, pier # thing: window # minor # is: fixed] You'd have to take the job to see more of that.
+ {visits > 0} [notice, smudge # thing: document # minor # is: fixed] Nobody saw it put up. If you look at the smudge for long, you feel that you ought to say good morning.
+ {pier} [drowned woman, woman, body, basket, hat, silt, stone # thing: corpse # is: fixed] Six eggs in the basket, and not one broken.
+ {reformed} [boy, child, card # person: boy] He has a pin ready in his fist, in case he should nod.
+ {beds} [ledger, columns, page, cots, doorstep # thing: book # is: fixed] The last page is ruled smaller than the others.
+ [talk foreman # on] "Got skin? Much attached to it?"
+ [talk lady # on] "And at what hour did we rise? No, don't. I can see."
+ [talk undertaker # on] "Keeping well?" he murmurs. "Ah."
+ [ask foreman about lime/barge/job/work/danger/safe/eyebrows # on] "Safe as milk, dry. Don't sweat, don't spit, don't think of home. Lost mine sneezing."
+ [ask foreman about pier/bridge/flood/men/sheep # on] {has("dug-the-pier"):"Don't know what you mean. Lift."|"Fourteen went in off that bridge. Ask how many came out. No, don't ask, dig."}
+ [ask foreman about anything # on] {&"Does it come in sacks? Then no."|"Talk's unpaid."}
+ [ask lady about League/example/job/work/lecture/reformed # on] "You need only sit, and be as you are! We had a drunkard, but he rallied."
+ [ask lady about sleep/dream/dreams/bed/realm # on] "A third of Life! Lying down! With the Mouth open!" She drops her voice. "I had one once. There was a bandsman in it."
+ [ask lady about anything # on] {&"Cold water, and plenty of it!"|"That is a very Afternoon sort of question."}
+ [ask undertaker about window/job/work/coffin # on] "One likes to show the walnut occupied. The last young person scratched."
+ [ask undertaker about customer/dead/settle/body # on] "Deceased, I do assure you. I've been into it thoroughly. It is only that he is still, so to speak, busy."
+ [ask undertaker about anything # on] {&"It comes to us all," he says, at a venture.|"We could do that in elm."}
+ [haggle; haggle anyone; ask anyone about more/wage/wages/pay/raise # on] At the word, four people step out from the wall who will do it for less. You say that you were only clearing your throat.
+ [beg; beg anyone # on] The lady gives you a tract. The undertaker gives you his card.
+ [steal anything; steal anyone # on] You try the nearest pocket, and meet another hand in it, just as disappointed.
+ [talk line; ask line about anything # on] "Chin up, chest out," says your neighbour, not moving her lips. "And cough now, before they're looking."
+ [harm anyone # on] The foreman looks at your arm with new interest. "Save it for the sacks."
+ [befriend anyone # on] It's taken for an application.
+ [sing; dance # on] "No turns," says the foreman. "Turns is Saturdays."
+ [sit; lie # on] The undertaker and the lady both start forward.
+ [wait # on] A farmer comes, feels your arm, and hires the person that it was leaning on.
+ [smell # on] Chaff, and somebody's bacon, a long way off.
+ [listen # on] Stomachs, all down the wall, like pigeons.
+ [missing # on] Anybody here who had {a_thing} has pawned it.
+ [eyebrows, eyebrow # thing: hair # minor # is: fixed] Two shiny places. They still go up.
+ [tract, tracts, leaflet, pamphlet # thing: document # minor # is: fixed] UP! it is called. There's a picture of a bed, with teeth.
+ [clock, belfry, flag # thing: clock # minor # is: fixed] It has one hand, and has been in steady work for years.
+ [tape, tape measure, gloves # thing: tape # minor # is: fixed] The undertaker's are black, and he keeps them where you can just see them.
+ [lean wall; stand; stand wall # on] It fits. You wish that it had taken longer.
+ [climb wall # on] "Roofers is the other side," says the foreman.
+ [write wall # on] You find a space among the initials. Some have a row of dates after them, and then one that's in another hand.
+ [flex; pose; show anything to foreman # on] The foreman watches to the end. "Is it always like that," he says, "or have you been ill?"
+ [yawn; cough # on] The lady clasps her hands. "Oh, could you do that to order?"
+ [smile; wave; bow # on] "Teeth," notes the foreman. "Won't need those."
+ [cry # on] The undertaker listens with his head on one side. "We do use mutes," he says, "but they have to be able to stop."
+ [pray # on] Several people near you say "And me."
+ [shout # on] You cry your trade. Two people ask if it's catching, and one if it's indoors.
+ [push line; jump line # on] You get to the front, and find that it's being looked at from the other end.
+ [give anything to line; help line # on] "I'm not in need," says your neighbour. "I'm only standing here." Her hand has come out by itself.
+ [ask line about rent/owners/landlord/poor # on] "Up again. Ours came with a thumbmark on. I said, who do I even curse?"
+ [ask line about advice/best/which/jobs # on] "Lime takes your skin, and she takes your character. His is the only one where you get to lie down."
+ [ask line about strike/union/together/unfair # on] Everybody agrees warmly, and hopes that you'll go first.
+ [ask foreman about gloves/mask/goggles/protection # on] "Had gloves once. It ate those first, and came on hungrier."
+ [ask lady about insult/dreadful/why me/rude # on] "But it's a Gift! Some have to drink for years to get that colour!"
+ [ask undertaker about air/breathe/lid/buried/alive # on] "The lid is left off. We have had only the one misunderstanding, and the family were very nice."
+ [touch/taste/take quicklime # on] One grain, on a damp finger. You think about it for the rest of the morning.
+ [anything foreman # on] "Do that ninety times, up a plank," he says, "and we'll talk."
+ [anything lady # on] "There!" she tells the street. "That is what comes of a second pillow!"
+ [anything undertaker # on] He steps back with a slight bow. He can wait.
+ [anything wall # on] It has had four hundred years of people with nothing to do, and that has been tried.
- -> DONE
