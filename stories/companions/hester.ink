# kind: companion
# title: Hester Quill
# memory: 9
# nights: 3
# attack: 3
# forms: sheepdog, bull, barn owl, shears, bucket of water, sledgehammer
INCLUDE ../realm.ink
-> DONE

=== joins ===
Hester is there before you, with her back turned, pushing her stick into the ground. "Sour," she says. "Wants liming."
Hester climbs in over a stile that she has brought for the purpose.
The Realm has put Hester in a ball gown. She says one word, and it gives her the coat back.
Hester counts the party, touching it on the head with her stick. "One," she says. "Let's see if we can keep it up."
"You left this open," says Hester, and shuts your sleep behind her with a loop of twine.
Hester looks at your teeth, runs a hand down your shin, and says that you'll do as far as morning.
{has("kept-dream-fish"): "Two head," says Hester, and dabs a spot of red on your shoulder and another on the fish.|Hester dabs a spot of red on your shoulder. "That's so they'll know whose you are."}
{has("hester-knows-the-song"): Somebody is coming up through the dark, humming, with no ear at all. It stops. "That was the gate," says Hester.|You hear the stick first, then the cough. "Walk on," says Hester, going by. Your legs have already started.}
-> DONE

=== remarks ===
Hester kicks the edge of the memory, and a piece comes away. "Who's the tenant here?"
"Overgrazed," says Hester. "They will keep coming back to the same bit."
"Left at the dread, and straight on past somebody's mother," says Hester, to herself. She'll have that road for life now.
Hester pulls up a small regret, shows you the length of the root, and puts it in her pocket to burn.
"All this ground," says Hester, "and they use it for moping."
Hester rubs a pinch of the place between her fingers and tastes it. "Turnips would do here."
"Two thousand turkeys I walked to the capital once, in little leather shoes," says Hester. "So don't tell me what's like a dream."
Hester has found where the past is getting in. She stuffs the hole with gorse.
Hester shares out her bread and onion. She has remembered it so exactly that your eyes run.
Hester stands listening for something a good way behind you both. Then she says that you dawdle.
"I've had worse than you to bring along," says Hester, unprompted. "I had a heifer once that fainted."
{form != "": Hester walks once round you. "I've seen a better {form}," she says, "but they wanted more for it."|"You walk on your heels," says Hester. "If you were mine I'd have you shod."}
{has("frightened"): Hester says "Cush, cush, cush," low down, and leans her shoulder on yours. It's meant for cows. It helps a bit.|"If anything runs at you, stand still and look expensive to feed," says Hester.}
{has("disheartened") or has("hopeless"): "You needn't want to," says Hester. "None of mine ever wanted to. Near foot, then the other."|Hester looks at what there is of the sky. "It'll be morning by morning," she says, "if this holds."}
{has("kept-dream-fish"): "That's a good worker, that fish," says Hester. "Don't let it hear you say so."|"You want a dog," says Hester. "It's not decent, going about in people with no dog."}
{has("mad"): "There's some of you strayed," says Hester, after a look in your ear. "Leave the gate open, and don't shout at it when it comes."|"Drains," says Hester. "Most troubles are, when you dig down."}
{has("hester-knows-the-song"): Hester looks over her shoulder at you, for no reason. She's still stiff at it, and has to bring the whole coat round.|"Still there?" says Hester, facing front. You say that you are. "Well, say so now and then."}
{has("met-sarre"): "That Sarre's been through," says Hester, scraping something gilt off her heel.|Hester cuts a notch in the scenery, low down, for whoever comes next.}
-> DONE

=== alters ===
"Hold my hat," says Hester, and goes in as {a_thing}.
Hester spits on her hands and is {a_thing}, an old one, with plenty of work left in it.
"There's a right way to do these," says Hester. It is to be {a_thing}.
Where Hester stood there's {a_thing}, with her expression.
Hester becomes {a_thing} one side at a time, because of her hip.
"I borrowed this off a man at Cold Ash," says Hester, turning into {a_thing}. "He's not asked for it."
-> DONE

=== strikes ===
"Get ON," says Hester, and swings her stick at where the rump should be.
Hester goes for the nose. In her experience everything has one.
Hester runs at it with her coat held wide, making a noise that once cleared a cathedral.
"Whose is this?" shouts Hester, laying about her. "Whose is this, loose?"
Hester throws the onion.
Hester tries to get it on its back for a look at its feet.
-> DONE

=== hurt ===
Hester steps across you and takes it on the shoulder. "That was the short cut to Withy Cross," she says. "It was always wet."
"I've been trodden on by prize-winners," says Hester, getting up.
Hester's hat comes off. She's much older without it, and puts it back quickly.
For a moment Hester doesn't know which way she came. You see her face. Then she has it again.
"He's only playing," says Hester, through her teeth.
-> DONE

=== wakes ===
"That's me," says Hester. "I keep enough back to get home on, and so should you."
Hester's hip has woken up, and the rest of her has to go and see to it.
A cock crows inside Hester's coat. "I'll wring that bird," she says, thinning.
Hester points you the way, turns you a little by the shoulders, and slaps you on the flank. When you look round there's only the smell of onion.
"Shut everything after you," says Hester. She goes off over a hill that she remembers, and takes it with her.
Hester sits down to shake a stone out of her shoe. The stone stays.
"I don't like leaving stock out," says Hester. You can see through her by now. She does up your top button, at the third try.
Hester walks on ahead at her one pace, and gets small, and is putting the kettle on.
-> DONE

=== things ===
+ [Hester, Hester Quill, Quill, drover, guide # person: old woman # minor] {~She is the only thing here with mud on it that came from somewhere.|Hat, coat, stick. The dream goes round her, like a stream round a post.|She is pricing the place by the acre, and it isn't coming to much.}
+ [Hester's stick, blackthorn # thing: stick # minor # is: fixed] A notch for every road. There's a fresh one, for this.
+ [Hester's hat # thing: hat # minor # is: fixed] It is raining on it slightly, from a day in her thirties.
+ [Hester's coat # thing: coat # minor # is: fixed] A man's. In here it fits her, and she doesn't care for that.
+ [Hester's onion # thing: onion # minor # is: fixed] The same one every night. She remembers it whole again by morning.
+ [talk Hester # on] {~"I'm here," says Hester. "Walk on."|"Talk and walk," says Hester. "Can you do both?"|"What is it now? Have you picked up a stone?"}
+ [ask Hester about realm/dream/dreams/dreaming/place/here/where # on] {~"It's what folk remember, all run together with no hedges. Whatever they never noticed isn't here, so don't lean on it."|"Somebody's memory. Ask yourself whose, and what they'd have been looking at. A cow'd give you a very different market."}
+ [ask Hester about twin/twins/fake/false/real # on] "Miss your road, and you may fetch up somewhere that's the spit of where you wanted. That's a twin, and all it tells you is lies. There's always one thing wrong. Go over what you know of the place, same as you'd go over a horse."
+ [ask Hester about beta/betas/alpha/alphas/simulacrum/simulacra/witness/trust/lying # on] "Them you meet here aren't folk, they're what's been left of folk. If a man left it himself, that's an alpha, and it knows what he knew. If his neighbour left it, that's a beta. It looks how he's talked about, and it'll say anything sooner than 'I don't know.'"
+ [ask Hester about wake/waking/awake/home/morning/out # on] "Wake while you've something left to wake with. Get what you came for, make a note of it, and go. It's the one more field that kills them."
+ [ask Hester about age/old/date/when/years/stale # on] "Memories keep, that's the trouble. This might be last week's or it might be twenty year old. Find something that's changed since, and see if it has."
+ [ask Hester about memory/travel/road/roads/way/journey/lost/map # on] "You say where, and I'll remember us there. If yours is better than mine we'll use yours, and I'll be surprised."
+ [ask Hester about imagination/manifest/manifesting/become/becoming/shape/form # on] "Think of the tool for the job, and have it, or be it. Something that belongs hereabouts comes easiest. There's no call for dragons where a bucket will do."
+ [ask Hester about ego/myself/me # on] "That's your brand, is Ego. It's what says whose you are. Let it wear off, and anybody may drive you home."
+ [ask Hester about clue/clues/note/notes/case/job/help/advice/hint/next/should/stuck # on] {~"Look at things, and ask whoever's stood about. And don't believe the first gate you come to. Get it from two farms."|"I do the roads. You do the nosing. But if a thing's just what you expected, I'd wonder who brought it in."}
+ [ask Hester about fight/fighting/monsters/creatures/danger/weapon # on] "See what it's made of, and think what that can't abide. I'll be at the other end with the stick."
+ [ask Hester about madness/mad/KASHAT/LAMMIA/ULULO/MORCOR/border # on] "That's over the boundary, and I don't go. I've seen what comes back through the hedge."
+ [ask Hester about herself/name/who/drover/droving/cattle/hip # on] {~"Hester Quill. Forty years a drover. You're the first stock I've had that asked."|"I've still the hip, even here. I could forget it, but once you start that, where d'you stop?"}
+ [ask Hester about Idwal/Prosser/whistle/song/tail/husband/love # on] {has("hester-knows-the-song"):"He'll be in here somewhere, I suppose. Half a mile back." She does up her collar. "I've a thing or two to whistle at him."|{has("hester-learning-the-song"):"I've got as far as the bit that goes up. Don't tell me."|{has("hester-spared-the-song"):"That's all cleared up," says Hester. She still looks over the hedges.|"Not on the road," says Hester. "Ask me in the yard."}}}
+ [ask Hester about price/cost/much/pay/nights/money # on] "Three nights to the nine coin, and I'm counting. No, you can't pay me here. I've had dream money before."
+ [ask Hester about Osk/Ilse/jar/flood/beard # on] "Beard's before the flood, chin's after. It's the handiest thing that man ever did."
+ [ask Hester about her stick/notch/notches/blackthorn # on] "Blackthorn. One end's for roads. You'll not want the other."
+ [ask Hester about her hat/coat/onion/bread/clothes # on] "Hat keeps rain off. Coat keeps wind off. Onion keeps folk off."
+ [ask Hester about her dog/your dog/dog/dogs/sheepdog # on] "Fly stops at home. She's her own dreams to work."
+ [ask Hester about have some onion/have some bread/a slice/a bite # on] "Hand flat," says Hester, and puts a slice on it. "Don't bolt it."
+ [whistle Hester; whistle at Hester # on] {has("hester-knows-the-song"):She stops. "Flat," she says, and gives it you back as it should go.|Hester stops dead, and doesn't turn round. "Not from behind," she says. It is some way before she speaks again.}
+ [moo/baa/bleat Hester; moo at Hester; say moo/baa # on] "First sense you've talked," says Hester.
+ [ask Hester about turkeys/geese/sheep/cows/heifer/stock/animals # on] "Sheep want to die. Pigs want to argue. Turkeys were the best company I had."
+ [ask Hester about the red spot/red/spot/mark/raddle/brand # on] "Raddle. It'll wear off by Friday. Don't lick it."
+ {has("met-sarre")} [ask Hester about Sarre/somnomancer # on] "All fleece," says Hester. "Shear that, and you'd be looking for the sheep."
+ [ask Hester about Magathea/Josephine # on] "Good on her feet, that one was. Wouldn't be driven. I don't talk over other folk's stock."
+ [ask Hester about the dragon/sky # on] Hester doesn't look up. "Something big's lying down. You don't walk behind it."
+ [ask Hester about the lost/savant/savants/crowd/crowds # on] "Strays. Stopped out one night too many. Don't feed them, and don't stand in with them."
+ [ask Hester about death/die/dying/dead/killed/hurt # on] "I've not lost a head yet that did as it was told. You'll be the test of that."
+ [ask Hester about delobia/drug/dose/Quillet # on] "It's a drench. I'd not give it a goat. Still, it gets you through the gate."
+ [ask Hester about her family/children/mother/father/born/farm/yard # on] "Dropped in a ditch at Cold Ash. Up and walking by noon. That's the pedigree."
+ [ask Hester about obstacles/lock/locked/door/blocked/get past/get through # on] "What's it made of? What shifts that? Well, think of one. I'll hold your coat."
+ [tell Hester about scared/afraid/frightened/nervous/terrified/worried # on] "Showing the whites, are you? Get in behind me. Look at the coat, and nowt else."
+ [tell Hester about tired/rest/exhausted/slow down/feet hurt/carry me; ride Hester # on] Hester picks up your foot, looks in it, and drops it. "Sound. Walk on."
+ [tell Hester about sad/lonely/hopeless/give up/miserable/can't do # on] "Off your feed," says Hester. She walks on the windy side of you for a while.
+ [tell Hester about hungry/thirsty/food/eat # on] "There's onion."
+ [tell Hester about how are you/are you okay/are you ok/are you alright/you all right/are you happy/are you scared/are you afraid # on] "Four legs would be better. I manage on three."
+ [tell Hester about like me/love you/like you/friend/friends/think of me; praise Hester # on] "You're a fair doer," says Hester, to the distance. "Narrow. But I'd not send you back."
+ [tell Hester about go away/leave me/go home/shut up/fired/dismissed/useless # on] "Paid till morning," says Hester. "Kick all you like."
+ [tell Hester about stay/wait/stop/hold on # on] "I say that," says Hester. "You do it."
+ [tell Hester about you do it/do it for me/you try/do something/it's your turn # on] "I don't lay eggs for the hens, either."
+ [tell Hester about joke/story/tale/sing # on] "Man sold me a blind horse once. I sold it him back." She walks a bit. "That's the story."
+ [apologise Hester # on] "Trod on, not broke," says Hester.
+ [kiss Hester # on] She puts a flat hand on your forehead and backs you off, as she would from a bucket. "Weaned, aren't you?"
+ [dance Hester # on] She takes you once round by the collar, at a trot, as if there were judges. "Dishes with the off fore," she says.
+ [help Hester; heal Hester # on] "Let the hip alone. It tells me where the rain is."
+ [smell Hester # on] Wet wool, tar and onion. It's the only smell here that nobody had to remember for her.
+ [give tea/beer/drink/food to Hester # on] She tries it, and looks into the distance. "You've never made one, have you? You've only had them brought."
+ [give flowers to Hester # on] "Poisons cattle, that," says Hester. Later you notice it in her hat.
+ [give chair/stool/horse/cart to Hester # on] "If I get on that, I'll find I like it. Take it away."
+ [give dog/sheepdog to Hester # on] She looks in its mouth, and it looks in hers. "Too good for you," she says. She doesn't give it a name, with some effort.
+ [ask/tell Hester about anything # on] {~"Never drove any '{said}'," says Hester. "Ask me roads, twins or waking."|"Hark at it. Miles to go, and it's bleating '{said}'."|"Not my parish," says Hester. "Ask them that live here."|"I'm paid for roads."|"You've eyes, haven't you? Go and put them on it."}
+ [thank Hester # on] "Thank me at the gate."
+ [befriend Hester # on] She stands for it, looking straight ahead. "That'll do," she says, and scratches you briefly between the ears.
+ [harm Hester # on] She raps you on the nose, once, just hard enough. "There's always one tries it," she says.
+ [give anything to Hester # on] "It'll be gone by morning, and I'll have carried it for nothing."
+ [show anything to Hester # on] She runs a thumb over it. "Well, it's like one," she says.
+ [follow Hester # on] "That's the idea," says Hester. "But you've to say where."
+ [wake Hester # on] "I'll go when I'm spent, and not for shaking."
+ [take/steal Hester's stick/Hester's hat/Hester's coat # on] She remembers having it, and so she has.
+ [eat/take Hester's onion # on] She cuts you a slice against her thumb. For a moment you know exactly who you are.
+ [become Hester # on] "There's one of me," says Hester, "and she's spoken for. And I don't stand like that."
+ [anything Hester # on] {~"When you've done," says Hester.|"Had a bullock used to {said}," says Hester. "Made lovely boots."|Hester waits. She has known them get like this in thundery weather.}
- -> DONE
