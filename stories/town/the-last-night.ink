# kind: town
# title: The Last Night
# errand: Face the dragon, and finish the story
# time: 0
# needs: closed-the-tenant
# unseen: tread, delivery, buttery, client, dragon, ship, crowd, body, stairs, town, street, bun, loaf, sea, sky
INCLUDE ../realm.ink

{visits == 0:
    Josephine has swept the office and laid two blankets on the floor. Magathea's shoes stand by the door, polished.{has("josephine-trusts"): She has put the yellow pair next to them. "Just so they've been out," she says.}
- else:
    The blankets are still on the floor. Josephine has been stepping round them.
}
{has("proved-dragon-awake"):
    The {has("dragon-is-tortoise"):tortoise}{has("dragon-is-toad"):toad}{has("dragon-is-carp"):carp}{has("dragon-is-bat"):bat} is asleep on the desk. Beside it stands a candle with a nail stuck through it, over a tin tray. At dawn the nail will drop and wake the dragon, unless one of you is up in time to pinch out the flame. That's your hold.
- else:
    You have no hold over the dragon. You can fight it, or offer it something of your own, or back away. If you defy it and fail, somebody else will get up off this floor. Josephine has lit a candle anyway.
}
{
- has("leaked-dragon"): "They know what it is," she says. "I can feel them all getting their hats. We shan't be by ourselves down there."
- has("promised-the-owners"): On the stairs, every tread is creaking a little, steadily, under no one. You have a delivery to make.
}
- (ready)
+ [Lie down, and face the dragon # sleep: under-the-thumb # also: lie; sleep; say ready]
    She measures out two doses, and takes a last look at the window.
    "If I make a fuss down there, don't take any notice," she says. "This is me saying it, up here, with my wits about me."
    {has("told-magathea-why"): "She did this by herself," she says. "On this floor. I keep finding that the back knows where to go."}
    Her hand finds yours. It's warm, and a little buttery.
    -> DONE
* [Ask if there's a way to save them both # also: ask Josephine about both]
    {
    - not has("proved-dragon-awake") and has("right-dragon-awake") and owed(): "It would have to want to help. We can't make it. But if you had the very thing it's been wanting, and you knew one of us by heart?" She straightens a blanket. "I've gone all prickly. Is that hope? It's horrid."
    - not has("proved-dragon-awake"): "It would have to want to help, and we've nothing to make it." She straightens a blanket. "Never mind. It was nice of you to think of it."
    - has("josephine-trusts") and has("held-magatheas-hand"): "Things do get carried out of dreams," she says slowly. "You know what I look like, and she'd take your hand. I'm not going to think about it. You think about it."
    - has("josephine-trusts"): "Things do get carried out of dreams," she says slowly. "And you know what I look like. It might go better if you'd been out to the ship and taken her hand. She knows about bodies."
    - has("held-magatheas-hand"): "Things do get carried out of dreams. But somebody would have to know how a body goes." You think of Magathea's grip.{not has("josephine-third-visit"): "And come and see me first, if there's time. You hardly know me."}
    - else: "You'd have to know one of us much better than you do. {not has("josephine-third-visit"):Come and see me a few times. Or go|Go} out to the ship, and get across to her, and take her hand." # lead: dry-ship
    }
    -> ready
* {owed() or has("piece-the-mother") or has("cases-closed-2")} [Ask if anybody has called # also: ask Josephine about clients/owed/kindness/favour/callers]
    {owed():"I told your people that it was tonight. I said it was for somebody small."|"I told your people that it was tonight. I put out cups." They are on the sill, in a row, clean.}
    {has("owed-by-the-mother"): "Miss Varrow's cleared the shelf over the oven."}
    {has("owed-by-the-hill-child"): "Mr Pardoe says it'll freeze, and there's hay in the lambing box."}
    {has("owed-by-the-great-cheese"): "Mistress Blewitt ran past, shouting that she's kept a stand."}
    {has("owed-by-the-message"): "There's a milestone dressed, and only wants the name."}
    {has("owed-by-the-confession"): "Mr Hurd can sit up. He asked what it weighed."}
    {has("owed-by-the-changeling"): "Fliss says that you said she could have it."}
    {has("owed-by-the-sword"): "Dilys sends word that she's available for guard."}
    {has("owed-by-the-gaol"): "Mrs Tremlett's brought the drawing of the dark room."}
    {has("owed-by-the-knocking"): "Mrs Jessop's swept the cellar."}
    {has("owed-by-the-sage"): "I think the whole town heard about the bell that won't ring."}
    {owed():{has("right-dragon-awake"):"You could offer it one. Only one, I think, or it'll feel got at. It had better be what it wants."|"It was good of them. Only I don't think it'll take anything from us now. We didn't know it when we saw it."}|"I expect it's the weather," she says.}
    {owed() and ((has("piece-the-mother") and not has("owed-by-the-mother")) or (has("piece-the-confession") and not has("owed-by-the-confession")) or (has("piece-the-gaol") and not has("owed-by-the-gaol")) or (has("piece-the-knocking") and not has("owed-by-the-knocking")) or (has("piece-the-changeling") and not has("owed-by-the-changeling")) or (has("piece-the-sage") and not has("owed-by-the-sage")) or (has("piece-the-sword") and not has("owed-by-the-sword")) or (has("piece-the-message") and not has("owed-by-the-message")) or (has("piece-the-hill-child") and not has("owed-by-the-hill-child")) or (has("piece-the-great-cheese") and not has("owed-by-the-great-cheese"))): She had put out a cup for every client. She moves so as to be between you and the clean ones.}
    -> ready
+ [Put it off for another day # also: leave; no]
    {visits % 2:"Another whole one," she says, and goes to see what's in it.|"Oh, thank goodness," she says. "I mean, just as you like."}
    -> DONE

=== function owed() ===
~ return has("owed-by-the-mother") or has("owed-by-the-hill-child") or has("owed-by-the-great-cheese") or has("owed-by-the-message") or has("owed-by-the-confession") or has("owed-by-the-changeling") or has("owed-by-the-sword") or has("owed-by-the-gaol") or has("owed-by-the-knocking") or has("owed-by-the-sage")

=== things ===
+ [Josephine, woman, her # person: woman] She has washed behind Magathea's ears, and cut her nails, like somebody giving back a house.
+ {has("proved-dragon-awake")} [dragon, animal, creature, tortoise, toad, carp, bat # thing: animal # is: fixed] About the size of a bun. When it twitches, a dog barks in its sleep three streets away.
+ [blankets, blanket, floor # thing: blanket # is: fixed] She has given you the one without the hole.
+ [shoes, shoe, pair # thing: shoe # is: fixed] {has("josephine-trusts"):One pair black, and worn down on the left. One pair yellow, and not worn at all.|Black, and worn down on the left. The laces have been loosened, ready.}
+ [candle, flame, nail, tray # thing: candle # is: fixed, lit] {has("proved-dragon-awake"):She has tried it three times with other candles, and caught the nail each time in a sock.|It will last until about dawn. She asked Mr Ibbotson for one that would.}
+ [desk, office, room, cups, sill # thing: desk # is: fixed] Everything is where it was six years ago. It has taken her all day to remember.
+ [door # thing: door # is: fixed] {has("stood-by-josephine"):Her own name is still chalked under the other. She has left a damp cloth handy, for whoever gets up.|MAGATHEA, backwards. She has done the glass.}
+ [window, rain, jars # thing: window # is: fixed] Cloud, coming up from the west. It will probably be about four o'clock, and she'll miss it.
+ [doses, dose, delobia # thing: medicine # minor # is: fixed] In two egg cups. She has put a bit of sugar by each, for after.
+ [talk Josephine # on] "Hello. I've been saying it to everything."
+ [ask Josephine about afraid/scared/frightened/feel/how are you/sure # on] "The hands keep wanting to hold each other. I've been letting them. Is that cheating?"
+ [ask Josephine about Magathea/mermaid # on] {has("told-magathea-why"):"She's been so cross since you told her. It's like sharing a wall. I think I'd miss it."|{has("knows-she-went"):"She still thinks that she slipped. You could go and tell her first. There mightn't be room, tonight."|"I've left her the crust. I don't know if she likes it, but the teeth do."}}
+ [ask Josephine about dragon/sky/want/wants # on] "I think it wants something quite small. I did. If you had it to give, you mightn't need to frighten it at all."
+ [ask Josephine about owners/crowd/lost/Sarre # on] "They'll come. I would have. You can't fight them, there's nothing to get hold of. All that happened to me was that something looked, and it was only at me."
+ [ask Josephine about hold/nail/candle/plan/dawn # on] {has("proved-dragon-awake"):"We say that we'll wake it, unless. I've practised a hard voice, but it makes me cough."|"We go and ask. I know it isn't much of one."}
+ [ask Josephine about towpath/mother/brother/runner # on] {has("caller-taken"):"They'll have yours with them. They never put anything down. Look along the rows."|"Yours is safe at home in your head. I'd take it with you, for ballast."}
+ [ask Josephine about street/neighbours/town/name # on] {has("denied-josephine"):"They all think that there's no such person. So it'll be tidy."|{has("stood-by-josephine"):"Ina's mother said 'Night, Josephine.' Just like that, with a bucket."|"I've paid the milk."}}
+ [ask Josephine about Isak/father # on] "I shaved him twice. He asked if he was going somewhere."
+ [ask Josephine about toast/shoes/last/goodbye # on] "I had the last slice at six. I tried to notice it so hard that I missed it."
+ [promise Josephine; tell Josephine about promise/love/safe # on] "Don't tell me now. I'd want to stay up and have it."
+ [befriend Josephine # on] She holds on, and you feel her counting. "Eleven," she says. "That's my longest."
+ [goodbye Josephine; say goodbye # on] "Not that one. Do the one for going to sleep."
+ {has("proved-dragon-awake")} [wake dragon; harm dragon; take/pull nail; shout # on] She has your wrist before you have finished thinking of it. "Magathea's in there," she breathes. "Everybody's in there."
+ {has("proved-dragon-awake")} [befriend dragon; touch dragon; talk dragon # on] It's as cold as a doorknob. It leans, very slightly, into your finger.
+ [extinguish candle # on] She lights it again. "I'd like to see the ceiling up to the end. It was the first thing I had."
+ [wear/take shoes # on] "They're spoken for," she says. "I don't know who by."
+ [open window # on] She comes and breathes some, and shuts it again, so as to leave some for other people.
+ [ask/tell Josephine about anything; say anything # on] {&"I never got round to '{said}'. Was it good?"|"Tell me about '{said}' tomorrow. Tell whoever it is."}
+ [anything Josephine # on] "That's a new one," she says. "Oh, and so late."
+ [smell # on] Boot polish, and a grate that has been let go out.
+ [listen # on] All Teradar is going up to bed, a stair at a time.
+ [missing # on] "I've packed everything away," she says. "Did you need {a_thing}?"
+ [hands, hand, nails, knee # thing: hand # minor # is: fixed] There's a new burn on one finger, from the toast. She has left a note about it.
+ [hair, face, eyes # thing: hair # minor # is: fixed] Brushed Magathea's way. One bit keeps going back to Josephine's.
+ [broom, brush, dust # thing: broom # minor # is: fixed] She couldn't throw the sweepings out. A good deal of it was her doing.
+ [toasting fork, fork, grate # thing: fork # minor # is: fixed] Washed, and tied with a label: THIS WASN'T HERE BEFORE, BUT IT'S USEFUL.
+ [sugar, egg cups # thing: sugar # minor # is: fixed] Yours is the bigger lump. Hers has been licked once.
+ [ceiling, crack # thing: ceiling # minor # is: high] It has a crack like a river. For her first two days she thought that it was the world.
+ [chair # thing: chair # minor # is: fixed] Pulled out a little from the desk, for somebody to come back to.
+ [hold/touch hands # on] "Yours is going too," she says. "In the wrist. I thought it was only me that did that."
+ [kiss Josephine # on] "Oh! It's gone all down the arms. Does it stay in, or will she get it?"
+ [cover Josephine; give blankets to Josephine; swap blankets # on] "No, I like the hole. I put the toe through it, and then I know where I stop."
+ [sit; sit Josephine; sit blankets # on] She lets herself down next to you, the knee last. "This is a good bit," she says. "Is it still going on?"
+ [dance; dance Josephine # on] You get twice round, in twelve feet by nine. "The room's carrying on without us! Is it meant to?"
+ [sing # on] She listens with her mouth open. "It goes up where I hoped it would."
+ [cry # on] "Yours come out so neatly. Mine go in the ears."
+ [laugh # on] She catches it off you, and has to hold the desk. "What was it? Never mind. I'm glad I had one in."
+ [eat/take sugar # on] "It's for after," she says. "I thought, if there's sugar for it, there'll have to be one."
+ [give anything to Josephine # on] She feels it all over, and smells it. "There. I've had it. You keep the outside."
+ [make toast; cook; light toasting fork # on] "I've done the grate," she says. She looks at it for some time. "No. I'd only want another."
+ [thank Josephine; thank; praise shoes # on] "That's gone in just under the ribs. I'll leave it there, if she doesn't mind."
+ [apologise; apologise Josephine # on] "What for? I was only meant to be at the back of something, and I've had six Aprils."
+ [clean; clean shoes; help Josephine # on] "It's all done. I wish I'd left something."
+ [wait; pray # on] She keeps quiet beside you. Her stomach makes a noise, and she listens to it fondly.
+ [ask Josephine about run away/don't have to/needn't/stay/change your mind # on] "I did get as far as the stairs. But they're her legs, and I'd have known every step."
+ [ask Josephine about remember/forget/miss # on] "Will you? Do the way I say 'butter'. That's not hers, I made it up."
+ [ask Josephine about brave/proud/good person # on] "Is this brave? It's just like needing the privy."
+ [ask Josephine about fight/defy/fail/lose/goes wrong # on] "Then somebody will get up, and not know about stairs. I've left a note on the top one."
+ [ask Josephine about dose/doses/delobia/taste # on] "I smelled it, and the whole mouth ran to meet it. She must have liked her work."
+ [anything candle # on] The flame ducks. You both hold your breath until it's up again.
+ [anything shoes # on] She sets them straight again, with the toes to the door.
+ [anything blankets # on] She smooths it after you. "I've never had anybody to stay."
+ {has("proved-dragon-awake")} [anything dragon # on] It draws a longer breath. Outside, all the weathercocks come round a little.
- -> DONE
