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
* [Tell them what happened at seven # cost: 1 ego # climb: 1 # also: tell cook/enemy about dead/killed/truth/happened/attack; confess]
    You tell it from the first splash. The spoons stop. One by one they look down at themselves, and then at the Captain.
    The cook takes the bowl off his knee. He takes back the blanket. He says a short word in his own language, and spits, and two hundred men get up and walk away under the water without looking round.
    "Oh, thank God," says the Captain. It is seven o'clock. You climb out by the bank that they have left empty. # fact: told-the-breakfast
* [Say that you have eaten, and climb the bank # climb: 1 # also: leave; climb bank; no]
    They are so sorry. They wrap some bread for you, and all wave, with what they have. You climb towards a pain in your ankles, which turns out to be Dilys, pulling.
    Behind you the cook says, "More?"
* [Hold out your hands for a helping # sink: 1 # also: eat porridge; yes; eat; take porridge]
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
+ [bowl, Captain's bowl, bowls # thing: bowl # is: fixed] The Captain's has been filled so often that it stands in a hill of porridge.
+ [breakfast, porridge, food, oats # thing: porridge # minor # is: fixed] Oats and river water. Each man takes a spoonful, and a moment later there is a little pale cloud downstream of him.
+ [spoons, spoon, ladle # thing: spoon # minor # is: fixed] Every man has one in his hand. It's what they were holding.
+ [bread, honey, salt # thing: bread # minor # is: fixed] They were keeping it to offer to your side at eight. It has a cloth over it, with a crease down the middle from somebody's drawer.
+ [arm, right arm, sleeve # thing: arm # minor # is: fixed] It lies along his knee with the fingers curled to fit something. He has tried putting the spoon there.
+ [ask cook about for breakfast/what's cooking/what is it/in the pot/menu/what are you eating/cooking # on] "Oats! And for guests, honey. It is only a little thin because the river keeps coming in."
+ [ask cook about are you dead/you're dead/you are dead/all dead/dead/ghost/ghosts/alive/died # on] "Dead tired, yes! We marched all night to be in time." He laughs, and looks round, and the laugh goes a short way along the river and stops. "Why, what have you heard?"
+ [ask cook about what time/the time/o'clock/clock/how long/late # on] "Ten to seven. I looked just now, and I looked a while ago, and they agree."
+ [ask cook about who are you/your name/called # on] "Cook, only. Two hundred men, and not one knows my name, but they all know when I am late."
+ [ask cook about where are we/this place/ford/which river/where am I # on] "You call it Yarl Ford. We have a prettier name, but we are letting you keep yours. It's in the treaty."
+ [ask cook about enemy/enemies/hate/fighting/which side/why fight/the war about # on] "Enemy, until eight. Then I think we are neighbours. Somebody told me what it was about, but I had onions on."
+ [ask cook about forgive/forgive him/angry/blame/revenge # on] "For not eating? Of course! He could not do anything that we wouldn't forgive." The Captain shuts his eyes.
+ [ask cook about the boy/lad/young one/child # on] "My sister's. I swore to her that he'd be nowhere near anything. And you see, he isn't."
+ [ask cook about running/runner/far bank/messenger/who is that # on] "One of yours, with a paper. He has been coming for some time. We've kept him a bowl."
+ [ask cook about message/letter/tell your wife/tell her/tell your people/write home/tell them # on] "But I'll be there before it! Still, if you are passing. Say the plums are not to be picked green."
+ [ask cook about way out/how do I leave/get out/go back # on] "The bank is just there. Only say that you've eaten, or I shall worry."
+ [tell cook about trap/ambush/attack coming/going to attack/get your weapons/put your boots on/danger/look out; run; run trap # on] "A trap!" They are delighted: they have heard about your jokes. One of them pretends to run, and it's very like.
+ [ask Captain about wife/Olwen/waiting for you/family/farm # on] "She'd bring my tea in and say it was a nice day out," says the Captain. "I could hear her. I couldn't very well answer, with company."
+ [ask Captain about tell them/own up/confess/bring it up/should know/the truth # on] "I get as far as 'Look here.' And they do, all of them, they look." He wets his lips. "Would you? You're not known to them."
+ [ask Captain about what happened/what did you do/why did you/at seven/attack/kill/killed/parley/ford # on] "They ran," he says, very low. "If they'd only stood still. It's a thing in the legs, when something runs." The man next to him asks if he's warm enough.
+ [ask Captain about eat/hungry/porridge/bowl/why don't you eat # on] "It's their rations. It was to last them home."
+ [ask Captain about are you dead/you died/you're dead/dead/spring/funeral # on] "So I understand. I had been counting on it, rather."
+ [ask Captain about how are you/all right/hurt/feel/help/what do you want/need # on] "If one of them would only throw something," he says.
+ [ask Captain about song/hero/medal/medals/brave # on] "Don't. They'd want to learn it."
+ [ask Captain about why/stay/stays/still here # on] "One can't just go. Not when they've been to so much trouble."
+ [ask boy about name/how old/who are you/age/mother/home # on] "Miko. Fifteen in the autumn, and I'm to have a razor." He feels his chin, and his hand goes a little way in.
+ [ask boy about afraid/scared/hurt/dead/remember/what happened/wound # on] "I was bending to do my lace. Then I thought somebody called me." He frowns. "It can't have been, they don't know my name over there."
+ [tell boy about yes/bridge/arches/of course/you can see it/fell down/flood # on] "And a lamp on each?" He tells the man next to him, and it goes down the river. They are all going to come.
+ [talk cook # on] "Good morning! Good morning! You see, I have been learning it." He has one other phrase of yours, which is "Please, no". He can't think where he picked it up.
+ [bow cook; salute cook; shake hands with cook; wave cook # on] He bows back, forgetting to hold on. There is a small splash, and everyone helps to look.
+ [salute Captain # on] The wet arm starts up to return it. He catches it with the other, and holds it down under the water until it's quiet.
+ [sit with enemy/cook/boy; join enemy; sit river; sit enemy; enter river # on] They make a place, and it's warm from somebody. Knees press yours on both sides. The only seat that nobody will take is the Captain's, against the wall.
+ [remove boots; remove my boots/my shoes # on] You have one unlaced when you notice that there's a gap for them on the bank, just the width of your pair. You do it up again.
+ [take/steal bowl from Captain; take/empty/pour Captain's bowl # on] He looks at you as if you had lifted a cart off him. It is noticed at once that he hasn't got one, and he is given two.
+ [bury enemy/cook/boy; dig; dig grave # on] They ask what it's for, and then take the spade from you, since you are a guest. They make a lovely job of it.
+ [look under river; look in river; search river; dive # on] You get as far as the belts. Something down there has drifted against your shin, and is staying.
+ [laugh; joke; dance # on] They roar. It comes out of them in all sorts of places, in strings of bubbles.
+ [manifest mirror # on] It goes from hand to hand. Each man looks, and wipes it, and says that it's a pity about the glass.
+ [manifest boat/raft/bridge/cart/wagon # on] "For going home!" They load the kettle into the {thing}, and the socks. Nobody gets up.
+ [manifest towel/blanket/coat/umbrella # on] They won't hear of keeping the {thing}. It's put round the Captain, on top of the other.
+ [become cook/enemy/boy # on] It doesn't hurt at all. It's a fine morning, and you have a feeling that somebody was about to say something behind you.
+ [become priest/chaplain/nun # on] Caps come off. Several would like a word, though none can think what has put it into his head.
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
+ [ask/tell cook/enemy about anything; say anything # on] {&They try saying "{said}" to one another, pleased. They are collecting words for the peace.|"We'll talk of '{said}' after breakfast," says the cook. "There's all day. Ask me about the parley!"}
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
