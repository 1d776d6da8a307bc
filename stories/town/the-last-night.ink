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
+ [Lie down, and face the dragon # sleep: under-the-thumb # also: lie; sleep; say I'm ready/I am ready/let's do it/let's begin]
    She measures out two doses, and takes a last look at the window.
    "If I make a fuss down there, don't take any notice," she says. "This is me saying it, up here, with my wits about me."
    {has("told-magathea-why"): "She did this by herself," she says. "On this floor. I keep finding that the back knows where to go."}
    Her hand finds yours. It's warm, and a little buttery.
    -> DONE
* [Ask if there's a way to save them both # also: ask Josephine about both/save you both/both of you/save you/keep you/two bodies/another way]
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
+ [Put it off for another day # also: leave; no; say not tonight/another day/another night]
    {visits % 2:"Another whole one," she says, and goes to see what's in it.|"Oh, thank goodness," she says. "I mean, just as you like."}
    -> DONE

=== function owed() ===
~ return has("owed-by-the-mother") or has("owed-by-the-hill-child") or has("owed-by-the-great-cheese") or has("owed-by-the-message") or has("owed-by-the-confession") or has("owed-by-the-changeling") or has("owed-by-the-sword") or has("owed-by-the-gaol") or has("owed-by-the-knocking") or has("owed-by-the-sage")

=== things ===
+ [Josephine, woman, her # person: woman] She has washed behind Magathea's ears, and cut her nails, like somebody giving back a house.
+ {has("proved-dragon-awake")} [dragon, animal, creature, tortoise, toad, carp, bat # thing: animal # is: fixed] About the size of a bun. When it twitches, a dog barks in its sleep three streets away.
+ [blankets, blanket # thing: blanket # is: fixed] She has given you the one without the hole.
+ [floor, boards, floorboards # thing: floor # minor # is: fixed] Swept, and then gone over with a hairpin. She lay down on it in several places this afternoon, to find you the soft one.
+ [shoes, shoe, pair # thing: shoe # is: fixed] {has("josephine-trusts"):One pair black, and worn down on the left. One pair yellow, and not worn at all.|Black, and worn down on the left. The laces have been loosened, ready.}
+ [candle, flame # thing: candle # is: fixed, lit] {has("proved-dragon-awake"):She has tried it three times with other candles, and caught the nail each time in a sock.|It will last until about dawn. She asked Mr Ibbotson for one that would.}
+ {has("proved-dragon-awake")} [nail # thing: nail # minor # is: fixed] It goes through the wax a thumb's length from the bottom. That much of the candle is tomorrow.
+ {has("proved-dragon-awake")} [tray, tin tray # thing: tray # minor # is: fixed] Tin, with a view of Elsminster. She went along the whole shelf at Ibbotson's, dropping a spoon on each.
+ [desk # thing: desk # is: fixed] Magathea's pen lies where Magathea threw it. Josephine has dusted underneath, and thrown it again.
+ [office, room # thing: room # minor # is: fixed] Everything is where it was six years ago. It has taken her all day to remember.
+ [cups, cup, sill # thing: cup # minor # is: fixed] No two alike. She borrowed them up and down the street, and has written on each whose it is, in case she can't say.
+ [door # thing: door # is: fixed] {has("stood-by-josephine"):Her own name is still chalked under the other. She has left a damp cloth handy, for whoever gets up.|MAGATHEA, backwards. She has done the glass.}
+ [window, rain, jars # thing: window # is: fixed] Cloud, coming up from the west. It will probably be about four o'clock, and she'll miss it.
+ [doses, dose, delobia # thing: medicine # minor # is: fixed] In two egg cups. She has put a bit of sugar by each, for after.
+ [knee, leg # thing: knee # minor # is: fixed] She has rubbed it with liniment, so that it'll be at its best for whoever has it next.
+ [ask Josephine about not ready/n't ready/don't think I'm ready/not sure I'm ready/never be ready/not yet/can't do this/can't do it/don't want to/need more time/need a minute/second thoughts # on] "Oh! Nor the stomach. It's been going down a stair that isn't there." She looks at the blankets. "They'll keep, you know. You've only to say to put it off."
+ [save/rescue Josephine # on] "There's two of us, and it's only got the one of everything," she says, looking down at it. "You could ask me if there's a way for both. I've been trying not to know."
+ [take/drink doses # on] "Lying down," she says, with her hand over the egg cup. "She's written that in the margin, and a picture of a bump."
+ [ask Josephine about what time/what's the time/how long/how late/till dawn/until morning # on] "Gone ten. It's been going so fast since I started watching it. Does it know?"
+ [ask Josephine about a walk/go out/fresh air/one last look; walk; walk Josephine # on] "I went at five, all round by the pump. If I went again I'd see something I'd missed."
+ [ask Josephine about are you ready/you ready/all set/prepared # on] "I've been to the privy twice, and said goodbye to the tap. Is there more to it than that?"
+ [ask Josephine about I'm scared/I'm afraid/I'm frightened/I'm nervous/I'm terrified # on] "Where do you get it? Mine's behind the knees. Oh, I am glad it's something people have."
+ [ask Josephine about can't sleep/not tired/not sleepy/wide awake # on] "Nor me. The eyes keep wanting another look. That's what the egg cups are for."
+ [ask Josephine about blankets/two blankets/coming too/coming with/come with/with me/together/why you # on] "One's mine. I'm coming too. It can't very well put things back if half of them are up here, can it? I've tried lying on it, and the hip goes right through to the floor."
+ [ask Josephine about shoes/polish/polished/polishing # on] "She'll want to go out directly, I should think. I did them with the spit, like her father said. It's her spit, so that's all right."
+ {has("josephine-trusts")} [ask Josephine about yellow/yellow shoes/yellow pair/wear them/put them on/try them on # on] "Not on her feet. I did hold one against the cheek." She moves them an inch nearer the door. "If there should ever be some others."
+ [ask Josephine about happens to you/happen to you/become of you/about you/if I win/if we win/if it works/will you die/where will you go/afterwards # on] "If she has it back, I go to the back of a crowd, and say 'Well I never.' It doesn't hurt. It doesn't anything." She rubs her arm, to feel it. "I'd know about toast, though. Do you think that would stay?"
+ [ask Josephine about happens to me/happen to me/somebody else/someone else/get up off/don't wake/never wake/if I die/if I don't # on] "Somebody like me would sit up in you, and be so pleased." Her mouth wobbles. "I couldn't even be cross with them. Please don't defy it unless you're sure."
+ [ask Josephine about offer/offering/give it/bargain/trade/something of my own/sacrifice/take her place/my body # on] {owed():"Some of your people have sent things. You could ask me who's called. I'd sooner that than anything of yours. It doesn't give things back, it forgets it's got them."|"All it's ever taken is people out of bodies, and you've only the one. The throat's shut. I don't think it wants me to go on."}
+ [ask Josephine about fight a dragon/fight the dragon/fight it/kill it/kill the dragon/beat it/weapon/sword/how do I fight # on] "It's the whole sky, down there. I suppose you'd begin at one corner? I only ever saw the thumb, and the legs have gone to string just saying it."
+ [ask Josephine about come back/be back/see you again/see you after/won't let/get you back/look after you/protect you/be all right/be okay/be fine/don't worry # on] "Say it again? It goes in warm, like soup. You needn't be right."
+ [ask Josephine about what do you want/do you want to stay/want to live/want to go/what would you like/last wish/last request/anything you want # on] "I want to stay. There, it came straight out, like a sneeze. You're not to count it. She wants to as well, and she was first."
+ [ask Josephine about what should/what do I do/advice/what now/what would you do/any tips # on] "Look at it, before you do anything else. Properly, as if it was somebody. I know that's not advice, it's only what I'd have liked."
+ [ask Josephine about back away/backing away/give up/call it off/walk away # on] "Then I'd get up in the morning, and have an egg, and she'd go on swimming." She swallows. "The mouth's watering. Isn't that dreadful?"
+ [ask Josephine about swept/sweeping/tidy/tidied/cleaned/clean/office # on] "I found six years of my crumbs. They went all along where I walk. I hadn't known I left a line."
+ [ask Josephine about best/favourite/happiest/six years/worth it/enjoyed/regret/regrets # on] "There was a Wednesday when I had a cold, and one side of the nose came unblocked. I don't think people can know about that, or they'd talk of nothing else."
+ [ask Josephine about message/tell her/tell Magathea/anything to say/leave a note # on] "Tell her the back tooth doesn't like plums now. And that I kept it out of the sun. And, no, that's all. She'd only say 'pudding'."
+ [ask Josephine about good luck/good night/goodnight/sleep well/sweet dreams/night night # on] "That's the one. Good night. Oh, it's made the shoulders come down. Does it always?"
+ {has("leaked-dragon") or has("promised-the-owners")} [ask Josephine about who's coming/who is coming/who knows/their hats/creaking/on the stairs/delivery # on] "The owners. All the ones I used to stand with. It makes the back of the neck go crowded." She moves nearer to the candle. "They aren't wicked, you know. They've only not had a turn."
+ {has("proved-dragon-awake")} [ask Josephine about oversleep/sleep through/too late/in time/if it wakes/wakes up/nail drops/nail falls; oversleep # on] "Then it drops, and there's no more sky down there, with everybody under it." She has wetted her finger and thumb already. "I've been keeping them like that since tea."
+ {has("proved-dragon-awake")} [feed dragon; give food to dragon # on] You leave a crumb by its mouth. "It won't, asleep," Josephine whispers. "I've put six." They are there, in a half circle.
+ {has("proved-dragon-awake")} [take/lift/carry/move dragon # on] You get a finger under it, and the whole street seems to tilt. "Down," breathes Josephine. "Slowly. People are asleep in that."
+ {has("proved-dragon-awake")} [cover dragon; cover dragon with blankets; put blankets on dragon # on] You give it a corner. By degrees, without waking, it gets the rest.
+ [search/open desk # on] Pen nibs, and a crust in a twist of paper. The paper says FOR HER, IN CASE SHE'S HUNGRY.
+ [lock/bar/block door # on] "Leave it," says Josephine. "If it's somebody new that gets up, they won't know about bolts. I was two days in here."
+ [make/pour/brew tea; give tea to Josephine # on] "There's only cold." She has some anyway, and follows it all the way down. "There. It's turned the corner."
+ [talk Josephine # on] "Hello. I've been saying it to everything."
+ [ask Josephine about afraid/scared/frightened/feel/how are you/sure # on] "The hands keep wanting to hold each other. I've been letting them. Is that cheating?"
+ [ask Josephine about Magathea/mermaid # on] {has("told-magathea-why"):"She's been so cross since you told her. It's like sharing a wall. I think I'd miss it."|{has("knows-she-went"):"She still thinks that she slipped. You could go and tell her first. There mightn't be room, tonight."|"I've left her the crust. I don't know if she likes it, but the teeth do."}}
+ [ask Josephine about dragon/sky/want/wants # on] "I think it wants something quite small. I did. If you had it to give, you mightn't need to frighten it at all."
+ [ask Josephine about owners/crowd/lost/Sarre # on] "They'll come. I would have. You can't fight them, there's nothing to get hold of. All that happened to me was that something looked, and it was only at me."
+ [ask Josephine about hold/nail/candle/plan/dawn # on] {has("proved-dragon-awake"):"We say that we'll wake it, unless. I've practised a hard voice, but it makes me cough."|"We go and ask. I know it isn't much of one."}
+ [ask Josephine about towpath/mother/brother/runner # on] {has("caller-taken"):"They'll have yours with them. They never put anything down. Look along the rows."|"Yours is safe at home in your head. I'd take it with you, for ballast."}
+ [ask Josephine about street/neighbours/town/name # on] {has("denied-josephine"):"They all think that there's no such person. So it'll be tidy."|{has("stood-by-josephine"):"Ina's mother said 'Night, Josephine.' Just like that, with a bucket."|"I've paid the milk."}}
+ [ask Josephine about Isak/father # on] "I shaved him twice. He asked if he was going somewhere."
+ [ask Josephine about toast/last meal/supper/hungry/eaten/goodbye # on] "I had the last slice at six. I tried to notice it so hard that I missed it."
+ [promise Josephine; tell Josephine about promise/love/safe # on] "Don't tell me now. I'd want to stay up and have it."
+ [befriend Josephine # on] She holds on, and you feel her counting. "Eleven," she says. "That's my longest."
+ [goodbye Josephine; say goodbye # on] "Not that one. Do the one for going to sleep."
+ {has("proved-dragon-awake")} [wake dragon; harm dragon; take/pull nail; shout # on] She has your wrist before you have finished thinking of it. "Magathea's in there," she breathes. "Everybody's in there."
+ {has("proved-dragon-awake")} [befriend dragon; touch dragon; talk dragon # on] It's as cold as a doorknob. It leans, very slightly, into your finger.
+ [extinguish candle # on] She lights it again. "I'd like to see the ceiling up to the end. It was the first thing I had."
+ [wear/take shoes # on] "They're spoken for," she says. "I don't know who by."
+ [open window # on] She comes and breathes some, and shuts it again, so as to leave some for other people.
+ [ask/tell Josephine about anything; say anything # on] {&"The ears heard '{said}', but it won't go in. They're full up with tonight. Ask me about her, or the dragon, or what we're to do."|"Tell me about '{said}' tomorrow. Tell whoever it is."|"I never got round to '{said}'. Was it good?"}
+ [anything Josephine # on] "That's a new one," she says. "Oh, and so late."
+ [smell # on] Boot polish, and a grate that has been let go out.
+ [listen # on] All Teradar is going up to bed, a stair at a time.
+ [missing # on] "I've packed everything away," she says. "Did you need {a_thing}?"
+ [hands, hand, fingers # thing: hand # minor # is: fixed] There's a new burn on one finger, from the toast. She has left a note about it.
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
