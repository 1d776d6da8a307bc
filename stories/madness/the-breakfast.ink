# kind: landmark
# title: The Breakfast
# colour: grey
# domain: any
# hidden: yes
# common: bowl, spoon, kettle, blanket, bread
# people: Captain Yeo the soldier, cook
# quirk: apologetic
# unseen: song, comes, splash, helping
INCLUDE ../realm.ink

On the other side of the wall it is ten to seven on a summer morning, and the enemy are having breakfast.
There are two hundred, sitting in the river. It runs in and out of them. They have their boots off, since there's to be a parley, and when they see you they all move up.
Captain Yeo is in the middle, with a bowl on his knee. This is what he was looking at, all that winter. You had supposed that they would be screaming at him.
"More?" says the cook. The top of his head is off, and he holds it on to bow. "He eats nothing, your friend. Have we done something?"
- (river)
* [Sit in the Captain's place, against the wall # clue: daunt-poster.words # also: sit; listen wall; sit wall]
    He gets up like a man let out of the stocks. You sit. The water closes over your lap, and a boy puts a bowl in your hands, and you know him. You know them all. You remember how each one felt, right up to the elbow.
    The wall is at your ear. Behind it a latch lifts, last spring. Somebody stands before two nails, and the whitewash strains out everything of the voice but the words.
    {clue == "an order":"You will stay in there," it says. "You are not to come out for her. Is that understood?"|"Please," it says. "Stay in there. Please don't come out for her. I know I've no right to ask."} # noted: through the wall, the voice said {clue == "an order":"You will stay in there"|"Please stay in there"}
    "Is it too hot?" says the boy. "I can blow on it." He tries, but the air comes out lower down.
    -> river
* [Ask the Captain why he stays # also: talk Captain]
    He has his voice here. It's where it went.
    "They don't know," he says. "They think it's still to come, the parley. They think I've come over early to be friendly." A man leans across and tucks a blanket round him. "I keep meaning to bring it up."
    -> river
* [Tell them what happened at seven # cost: 1 ego # climb: 1 # also: tell cook about dead/killed/truth/happened/attack; confess]
    You tell it from the first splash. The spoons stop. One by one they look down at themselves, and then at the Captain.
    The cook takes the bowl off his knee. He takes back the blanket. He says a short word in his own language, and spits, and two hundred men get up and walk away under the water without looking round.
    "Oh, thank God," says the Captain. It is seven o'clock. You climb out by the bank that they have left empty. # fact: told-the-breakfast
* [Say that you have eaten, and climb the bank # climb: 1 # also: leave; climb bank; no]
    They are so sorry. They wrap some bread for you, and all wave, with what they have. You climb towards a pain in your ankles, which turns out to be Dilys, pulling.
    Behind you the cook says, "More?"
* [Hold out your hands for a helping # sink: 1 # also: eat porridge; yes; take bowl]
    It's very good. They have given you the last of the honey. They ask about your home, and show you pictures of theirs, and say that when this is over you must come and stay. You say that you'd like that.
    It is ten to seven.
- -> DONE

=== things ===
+ [cook, man, him # person: cook] A fat, anxious man, with a ladle. A minnow goes in at his collar and comes out of his cuff.
+ [Captain, Captain Yeo, Yeo # person: soldier] Both arms, no medals. The right arm is wet to the shoulder, and he sits a little apart from it.
+ [enemy, men, soldiers, dead, them # person: soldier] Most of the wounds are in the back. They have turned those away from you, as one does a darn.
+ [boy # person: boy] About fourteen. He has been allowed to come because it's only a parley.
+ [wall, whitewash, latch, nails # thing: wall # is: fixed] It stands in the river with nothing on either hand. There is a murmur in it, at the height of a seated ear.
+ [river, water, ford # thing: river # is: fixed] Clear above the breakfast. You don't look at it below.
+ [bowl, porridge, spoons, spoon, ladle, bread, honey # thing: bowl # is: fixed] The Captain's has been filled so often that it stands in a hill of porridge.
+ [boots # thing: boot # is: fixed] In pairs along the bank, with the socks laid over them to air.
+ [bank, sky, sun, morning # thing: bank # minor # is: fixed] It is going to be a lovely day.
+ [blanket # thing: blanket # minor # is: fixed] They have one between six, and he has been given it.
+ [ask cook about parley/peace/war/time/seven # on] "At eight! It's all agreed, they have only to sign. I shall be home for the plums."
+ [ask cook about head/wound/wounds/hurt/blood # on] "This? I must have slept on it."
+ [ask cook about Captain/friend/Yeo # on] "He ran all the way over to see us. Waving! We thought, what a nice people."
+ [ask cook about home/family/wife/name # on] "Anzo. She is expecting me, so I needn't write."
+ [ask cook about wall/voice/words/sword # on] "Somebody talks in it. We don't listen, it's a private house. Your friend has the seat."
+ [ask Captain about Dilys/daughter/girl # on] "Don't let her come here. They'd be so good to her."
+ [ask Captain about oath/sword/Daunt/voice/posted/who # on] "I don't attend to that side any more. Have my seat, if you want it. Please have it."
+ [ask/tell Captain about anything # on] He starts to answer, and somebody passes him the salt.
+ [ask/tell boy about anything; talk boy # on] "Is it true you have a bridge with five arches? Would they let me see it, after?"
+ [forgive Captain; befriend Captain # on] "Not you as well," he says.
+ [harm Captain # on] He lifts his face to it. A dozen of them get in the way, crying shame.
+ [harm cook/enemy/boy # on] Your hand goes into a place that is ready for it. He begs your pardon.
+ [befriend cook/enemy/boy; heal cook/enemy/boy # on] He pats your back. Water runs out of him down your neck, still warm.
+ [warn cook/enemy; shout; tell enemy about run/flee # on] "Run? Who from?" They look about, smiling. "There's only him."
+ [count enemy # on] Two hundred and six. They keep still for you, and one puts up his hand in case you missed him.
+ [take/wear boots # on] "Do! I don't seem to need them."
+ [drink river; swim # on] The cook catches your arm. "Not that, it's been through everybody."
+ [break/knock/climb wall # on] Very far off, a girl's voice asks if that was the signal.
+ [pray; cry # on] They lower their voices. Somebody puts an egg by your hand, for when you feel like it.
+ [sing # on] You know only the one about the ford. They pick up the chorus at once, and ask what it's about.
+ [smell # on] Woodsmoke, and oats, and August.
+ [listen # on] Spoons. On the far bank, someone very young is running as hard as he can.
+ [talk cook; ask/tell cook/enemy about anything; say anything # on] {&"After breakfast," says the cook. "There's all day."|"'{said}'," they repeat, pleased. They are collecting words for the peace.}
+ [anything cook # on] He takes it for a custom of your country, and does it back.
+ [manifest anything # on] {&They pass the {thing} from hand to hand. You shouldn't have; they have nothing for you.|The {thing} is put by, for the journey home.}
+ [become anything # on] They move up a little further, to make room for {a_thing}.
+ [missing # on] They all look for {a_thing}, lifting each other's arms.
+ [head, top of his head, scalp # thing: head # minor # is: fixed] It was one stroke, from behind and above. He has combed the hair across the join.
+ [wounds, wound, blood # thing: wound # minor # is: fixed] Washed quite white. They are all the same width.
+ [pot, kettle, fire # thing: pot # minor # is: fixed] The fire is burning under a foot of water. Nobody has liked to mention it.
+ [socks, sock # thing: sock # minor # is: fixed] All marked with names, by people who expected them to get mixed up in the wash.
+ [minnow, minnows, fish # thing: fish # minor # is: fixed] They are very fat, for the time of year.
+ [weapons, pikes, muskets # thing: spear # minor # is: fixed] Stacked a long way off, as was agreed. Somebody has hung a shirt on them.
+ [mend/sew/tie/hold head # on] You hold it for him while he stirs. "That's much better," he says. "I keep losing my train of thought."
+ [lift/take/open head; look in head # on] Clear water, and a little sand. He waits, with his eyes turned up, to hear if it's anything.
+ [touch/cover/clean wounds # on] "Is there something on my back?" he says. "Is it a wasp?"
+ [take/give weapons # on] "No, no! Not today. What would your people think of us?"
+ [catch minnow # on] It darts into a corporal, and looks out at you between two ribs.
+ [feed Captain; give bowl to Captain # on] He opens his mouth like a child. It stays there, on his tongue, and two hundred faces wait to see if he likes it.
+ [pull/lift/take Captain # on] He comes up a few inches. All the men near him rise too, politely, and he sits down again so that they will.
+ [salute; bow; wave # on] They all return it. Several things come off, and are handed back to their owners.
+ [thank cook; praise cook # on] He goes pink, as far up as he goes. "It's only oats. At the peace I'll do you my dumplings."
+ [apologise; say sorry; apologise cook # on] "For being early? But we like it!"
+ [stir pot; clean/wash bowl # on] They won't hear of it. You are a guest, and there will be all the time in the world for washing up.
+ [ask cook about done something/nothing wrong/your fault/offended # on] "Then it's the salt," he says, much relieved. "I said that they would take more salt."
+ [ask cook about not hungry/appetite/eats nothing/porridge/recipe # on] "It's nerves. I was the same, until this morning. Then all at once I stopped being afraid of anything."
+ [ask cook about boots/river/cold/wet/sitting # on] "We only came down to wash our feet. And then somehow we all sat."
+ [ask Captain about come home/come back/leave/get up # on] "It would be rude," he says. "They've not finished."
+ [ask Captain about arm/sorry/guilt/fault/order # on] He looks at the wet sleeve. "It wasn't even tired, after," he says.
+ [manifest bandage/needle/thread/doctor # on] They are concerned at once. Which of you is hurt?
+ [manifest hat/helmet/cap # on] The cook ties it on under his chin, and tries a bow with no hands. There is applause.
+ [manifest clock/watch/bell # on] They crowd round. "Ten minutes yet," says the cook. "It's a long ten minutes, isn't it? I'm not complaining."
+ [manifest plum/jam/bacon/coffee/milk # on] It's divided into two hundred and seven. The largest piece goes to the Captain.
+ [manifest sword/knife/gun/spear # on] The Captain makes a small noise. "Is it for the ceremony?" says the boy. "May I hold it?"
+ [manifest treaty/flag/dove/pen # on] They dry their hands on each other before they'll touch it. One has been practising his name.
+ [manifest grave/coffin/wreath/flowers # on] They take off their caps. "Was it somebody that you knew?"
+ [become Captain/soldier # on] They turn to you with the same glad faces. You last about four seconds.
+ [become fish/otter/duck # on] You go below the breakfast. You see what they are sitting on, and it has their faces too.
+ [become daughter/girl/child # on] "No," says the Captain. But they have seen you, and are already looking for something to give you.
+ [anything Captain # on] He bears it, hoping that it will turn out to be a punishment.
+ [anything enemy # on] They smile and nod. They have been told to make allowances.
+ [anything boy # on] He looks to the cook, to see if it's manners, and then grins.
+ [anything river # on] It goes by, a little warmer than a river should be.
- -> DONE

=== epilogue ===
{has("told-the-breakfast"): The Yeos' back bedroom was whitewashed again, and this time it took. A lodger who has the bed says that he tends to wake at seven, facing the window.}
-> DONE
