# kind: encounter
# title: Mr Orrin, Falling
# common: chair, umbrella, rope, kettle
# people: man
# unseen: extension, step, joke, caller, door, light, room, spring, speck, lamp, landing
INCLUDE ../realm.ink

{visits == 0:You are falling, and somebody asks you to wipe your feet.|The ground goes, and there is Mr Orrin's doormat.}
{has("faller-told"): -> packing}
{visits == 0:
    Mr Orrin has been dreaming of falling for most of his life, and has caught some nice furniture on the way. The sideboard is roped to the bed. He pours the tea from underneath, and you take it as it goes by.
- else:
    {has("faller-lied"): Mr Orrin has taken you at your word and put in asparagus.|{has("faller-robbed"): Mr Orrin has tied everything down since your last call, and counts it while he talks.|Mr Orrin has overtaken a harmonium since you last dropped in.}}
}
{visits == 0:"I don't care to look down, hence the carpet," he says. "But I'm thinking of an extension. You wouldn't just see how long I've got?"|"You wouldn't have a look under the carpet, while you're here?"}
- (parlour)
+ [Lift the carpet and look down # obstacle: distance # snag: windy # task: see how far off the ground is # try: telescope, candle, become eagle # also: lift carpet; look under carpet; examine down; yes; help Orrin; search carpet]
    {worked: -> below}
    {became:You make|With the {thing} you make} out a speck, getting rapidly bigger, and scream. It is a scone that he dropped in the spring.
    -> parlour
* {not has("faller-robbed")} [Take his umbrella, and open it # also: take/open/use umbrella]
    You stop. The parlour doesn't. "That was for the end!" he calls, getting smaller. # give: umbrella # fact: faller-robbed
    -> DONE
* [Finish your tea and step outside # also: leave; jump; goodbye]
    "Mind the step," he says. It's his one joke, and he has waited six years for a caller.
    -> DONE

=== below ===
Miles down there is a rag rug, with a wooden horse on it and a pair of very small slippers. Awake, Mr Orrin is five years old. He rolled out of bed about a quarter of a second ago.
"Well?" he says, smoothing his grey moustache.
* [Tell him what is down there # also: tell Orrin about truth/five/rug/slippers/child/bed; say five/truth/rug/child/slippers]
    "Five," he says. "Then I shan't keep the sideboard." He holds on to it. "Will anybody come?"
    You say that there was a light moving under the door already. # fact: faller-told
* [Say that it goes on for ever # also: lie to Orrin; say forever/ever/nothing/bottomless]
    "Oh, good," he says, and presses on you the lamp from the spare room, for your trouble. # give: lamp # fact: faller-lied
- -> DONE

=== packing ===
Mr Orrin has let the furniture go, apart from the mat. He is practising crying, as he understands that it will be expected.
* [Fall with him for a while # cost: 1 memory # also: wait; comfort Orrin]
    You go through being five together. He had quite forgotten about being picked up. # soothe: frightened # soothe: hopeless
* [Ask if he still needs his pillow # also: take pillow; ask Orrin about pillow]
    He looks down, and then at you, and is too well brought up to say. # give: pillow
* [Wish him a soft landing # also: leave; goodbye]
    He shakes hands.
- -> DONE

=== things ===
+ [Mr Orrin, Orrin, man, him # person: man] About sixty, in a cardigan, with his hair straight up. {below or packing: Now that you know, you can see that the cardigan is done up on the wrong buttons, and that he's proud of having done it himself.|Under the cardigan he has a nightshirt with ducks on. He has often wondered why.}
+ [moustache, hair, cardigan, nightshirt # thing: hair # minor # is: fixed] It is just what somebody would draw, if asked to draw a man.
+ {not packing} [carpet, floor # thing: carpet # is: fixed] Turkey red, bellying upward like a sail. One corner is held down with a flat iron, which weighs nothing and is there as an example.
+ {not packing} [sideboard, furniture, drawer, drawers # thing: cupboard # is: fixed] Mahogany. He drew level with it in his thirties, and they were falling together for two years before he liked to put a rope on it.
+ {not packing} [bed # thing: bed # is: fixed] Brass. He sleeps underneath it, pressed against the springs, and always has the feeling that he has just left one.
+ {not packing} [rope, ropes, knots # thing: rope # is: fixed] Dressing-gown cord, two hundred feet of it. Every knot is a bow.
+ {not packing} [tea, cup # thing: tea # is: fixed] It goes up past you in a long brown rope, followed by the milk. The sugar lumps are a matter of timing.
+ {not packing} [teapot, pot, kettle, spout # thing: teapot # minor # is: fixed] Brown, with the lid tied on. He keeps it at about the level of his knees, and has to shake it to make it let go.
+ {not packing and not has("faller-robbed")} [umbrella, brolly # thing: umbrella] By the door, never opened, with the shop's ticket still on. He touches the handle whenever he passes.
+ [doormat, mat # thing: mat # is: fixed] It says DROP IN. {packing: He is holding it by the edges, like a sledge.|It came like that, and he hasn't noticed.}
+ {not packing} [parlour, room, walls, window # thing: room # minor # is: fixed] There are no walls, but he has hung the pictures where they would be. Clouds go up between them.
+ {not packing} [scone, scones # thing: bun # minor # is: fixed] He bakes them a week ahead, and some way down.
+ {not packing and visits > 0} [harmonium # thing: organ # minor # is: fixed] The draught plays it. It knows one chord, and is very sure of it.
+ {has("faller-lied")} [asparagus # thing # minor # is: fixed] It takes three years to crop. He has labelled the rows.
+ {below or packing} [rug, rag rug, ground, slippers # thing: rug # is: fixed] Somebody has put the slippers side by side, with the toes pointing out, ready for the morning.
+ {below or packing} [wooden horse, horse # thing: toy # is: fixed] It's on its side, well clear of where he'll come down. You check twice.
+ {packing} [pillow # thing: pillow] He has it under his arm, and keeps moving it to where he thinks his head will be.
+ [clouds, cloud, sky, air, wind # thing: cloud # minor # is: fixed] They come up through the room and leave by the top. He lifts his feet for each one, as if it were sweeping.
+ {not packing} [pictures, picture, paintings # thing: painting # minor # is: fixed] All landscapes, hung on their sides, so that the horizon is something he can recognise.
+ {not packing} [flat iron, iron # thing: iron # minor # is: fixed] It hovers a quarter of an inch above its duty.

+ {below} [tell Orrin about sure/really want/want to know/sit down/bad news/brace/ready # on] "That's what the man said about the sideboard's legs." He does up another button. "I think I'd like it as it comes."
+ {below} [tell Orrin about not long/soon/second/seconds/moment/short/no time/near/close # on] "Not long," he repeats. "Would that be in years? You had better say what you actually saw."
+ {below} [tell Orrin about build/extension/ages/plenty/years/lots/go ahead # on] He has a pencil out already. "You mean that it goes on for ever? I should like to have it in those words, for the builder."
+ {below} [tell Orrin about couldn't see/can't see/don't know/not sure/too dark/cloudy/rather not; no # on] "You were under there a good while," says Mr Orrin, "and you've come up looking at me kindly. I don't care for it."
+ {below or packing} [light, line of light # thing: light # minor # is: fixed] A line of yellow lies along the floor, far down. It is very slightly wider than when you first looked.
+ [ask Orrin about why don't you look/why not look/don't you look/won't you look/never look/look yourself/look down/looking down # on] {packing: "I've been having little looks all day. It's a nice rug. I believe I was sick on it once."|"One would have to know, then, wouldn't one? Whereas if a guest looks, it's only an opinion."}
+ [ask Orrin about how long have/how long has/how long he/been falling/how many years # on] {packing: "A quarter of a second, I'm told. It does drag, in the middle."|"Fifty-six years, come the autumn. I had a little do for the fiftieth, but the guests were at different heights."}
+ {not packing} [ask Orrin about have a biscuit/have a scone/have some cake/more tea/another cup/something to eat/hungry # on] "There's a ginger nut due at ten past. Keep your hand out, palm down."
+ {not packing} [ask Orrin about bed/pictures/picture/walls/iron/parlour/room # on] "It all had to go somewhere, and I was going that way. I like to think that it makes a home, if you half shut your eyes. One has to, in this wind."
+ [ask Orrin about am i falling/why am i/get out/way out/get off/get back/leave # on] "Oh, you're only visiting. Step off the mat whenever you like, and give a sort of jerk. I never got the knack."
+ [catch; catch anything; reach; reach out # on] You put out a hand, and get a fish slice. "Too small," says Mr Orrin. "We put those back."
+ [do somersault/cartwheel/handstand/flip; turn somersault/cartwheel; cartwheel; handstand; backflip # on] Starting is easy. Mr Orrin lets you do nine, and then stops you with one finger, like a globe.
+ {not packing} [break/burn/cut/tear carpet/sideboard/bed/pictures # on] "Please don't," he says. "Nothing here has ever been broken. It's the one thing to be said for the district."
+ [manifest wings for Orrin; give wings to Orrin; manifest wings # on] He holds the wings up against his cardigan. "Isn't that what one gets afterwards?" he says. "I'd as soon not seem eager."
+ [manifest cake/pie/bun/sandwich/crumpet # on] The {thing} keeps level, shedding crumbs at the ceiling. "Might there be candles?" he says. "Not many. I only ever seem to want five."
+ [manifest mother/mummy/nurse/nanny # on] He stands up very straight as she goes by. "A charming woman, but no," he says. "The one I mean is much taller. About twice my height."
+ [manifest horse/rocking horse/pony # on] His hand goes out towards the {thing}, further and further, until he overbalances. "That's how it happened," he says. "What is? I don't know why I said that."
+ [become Orrin/old man # on] The moustache tickles, and your knees don't ache at all. You feel that you have had a long, full life, and would like a drink of water.
+ [become child/boy/baby # on] "I'm no good with children," says Mr Orrin. Within a minute he is showing you a scab.
+ [become anvil/rock/stone/piano/elephant/whale # on] You brace yourself to plummet, and stay just where you were. He puts a doily on you.
+ [ask Orrin about fell/fallen/pushed/cliff/edge/top/fall off/fall from/fall out/falling from # on] {packing: "A bed, you say. I had always pictured a crag."|"Off? Do you know, I've never been asked. It was high, and it had a sort of rail, and I was reaching for a horse."}
+ {not packing and not below} [tell Orrin about ages/plenty/build/ahead/forever/years/lots # on] "That's handsome of you. But you haven't looked, have you? I had a builder like that."
+ {not packing and not below} [tell Orrin about die/dead/doomed/splat/crash/seconds/minutes; warn Orrin # on] He puts down his cup, and it stays by his ear. "Is that a guess? I should prefer it to be a figure. The corner lifts up."
+ [ask Orrin about fast/speed/far/high # on] "I am told a hundred and twenty miles an hour. One doesn't feel it, in a cardigan."
+ [ask Orrin about miss/regret/walking/standing # on] "I should like to put something down," he says, "and have it be down."
+ [ask Orrin about sugar/milk/biscuit # on] "One lump? Open your mouth, and go a little to the left."
+ [ask Orrin about parachute/wings/slow/slower/fly # on] "I did flap, as a young man. One has these phases. It only made me go round."
+ [ask Orrin about favourite/best/caught/catch/found # on] "A commode, with inlay. I had it by one handle for the whole of a summer." He looks at his fingers. "I still have the handle."
+ [ask Orrin about pay/reward/return/worth; haggle; pay Orrin # on] "I could offer you a small table. It's about nine days off, but it's very pretty."
+ {not packing} [ask Orrin about borrow/lend # on] "Anything but the umbrella. Only do let go of it when you've finished, and it will find me."
+ [insult Orrin; threaten Orrin; laugh at Orrin # on] "I expect that was rude," he says. "Happily it's a hundred feet up by now."
+ {not packing} [jump/bounce bed/carpet # on] You push off once, and are some time getting back. "We don't jump on the bed," says Mr Orrin, and looks startled. "That's how accidents happen."
+ {not packing} [drop/throw spoon/teaspoon/coin/tea/scone/iron/pebble/stone; drop/throw anything over carpet; manifest pebble/stone/coin/teaspoon # on] You let it go over the side, and begin counting. At forty it is still by your elbow. "I tried that," says Mr Orrin. "I've had the spoon ever since."
+ {not packing} [take/lift/move iron # on] The corner of the carpet stays down. It has learnt.
+ {not packing} [turn/touch/take pictures; straighten pictures # on] You set one level. He looks at all that ground, lying there at the bottom, and asks you faintly to put it back.
+ {not packing} [stir/turn tea; put anything in tea # on] You run the spoon up it, like a man doing up a long coat.
+ {not packing} [tie me; tie rope; tie me to bed/sideboard # on] He does the bow for you. "There. Now you're furniture," he says warmly.
+ [touch/take/catch/eat clouds # on] You get a wet sleeve. "Take a few home," he says. "We have such a glut."
+ [somersault; flip; spin; tumble; dive # on] You go over twice, and come out facing his ankles. He carries on the conversation with yours.
+ [shake hands with Orrin; wave Orrin; bow Orrin # on] The handshake sets you both going round, like a slow egg whisk. He says that it's been a pleasure, each time he comes by.
+ [become eagle/hawk/falcon/vulture; manifest spyglass # on # solves] He turns his face to where the wall would be. "Just roughly," he says. "To the nearest decade."
+ [manifest tape measure/ruler/plumb line # on] You pay it out over the edge of the carpet. It goes straight up. "That's how long I've had," says Mr Orrin.
+ [manifest helmet/hat # on] He turns it over until he sees what it's for. "I think I'll keep fruit in it," he says.
+ [manifest blanket/quilt/nightlight # on] He rubs the corner of it against his upper lip. "Good stuff," he says, some minutes later. "I was just testing the weave."
+ [become feather/leaf/cloud/balloon # on] The parlour drops away beneath you. He has to lasso you with a dressing-gown cord, and asks if it was something he said.
+ [talk Orrin # on] {packing: "Waah," says Mr Orrin. "No, that's too dry. Good evening."|"{&Keeping up?|Bit fresh today.|You'll find it easier if you don't flap.}" says Mr Orrin.}
+ [ask Orrin about falling/fall/long/start/began/why/dream # on] "There was an edge, I believe, and something warm. Then I was a young man, with a lot of screaming to do. One can't keep that up. One day I saw a nice chair go by."
+ [ask Orrin about himself/yourself/who/name/how old/his age/your age/job/retired # on] {packing: "Five and a quarter. I'm told the quarter matters."|"Sixty-one. Retired. I couldn't tell you what from, but I had a feeling that it was time."}
+ [ask Orrin about ground/bottom/end/landing/land/down/afraid/scared # on] {packing: "Is it the bump that hurts, or the surprise? I'd like to put my effort in the right place."|"I don't dwell. Some people think about nothing else, and what sort of fall is that? More tea?" The pot rattles on its lid.}
+ [ask Orrin about hurt/pain/bump/crying # on] {packing: "I am allowing for a bump the size of an egg. Will they kiss it, do you think? Is that still done?"|"Only if one stops," he says, and changes the subject by turning slowly upside down.}
+ [pull/touch moustache # on] It smudges. He puts it straight with a licked finger.
+ [ask Orrin about extension/plans/asparagus # on] "A conservatory. There's one about a mile below, and I'm gaining. But is it worth it, if it's only for a year or two?"
+ [ask Orrin about furniture/sideboard/carpet/harmonium/rope/price/cost # on] {packing: "I undid the bows and it all went up. Or stayed. One felt very light, and rather rude."|"All caught by hand. You spread out to let a thing come down to you, and go head first for a bargain."}
+ {not packing} [ask Orrin about umbrella # on] {has("faller-robbed"): "I had one," he says, and looks at you until you look at the tea.|"That's put by. I mean to open it at the last moment, and step off like a gentleman."}
+ [ask Orrin about wife/family/mother/mummy/married/lonely/friends/callers # on] "There was a Miss Ames, for a time, but she wore a full skirt, and I drew ahead." He thinks. "And somebody used to say 'Night night.' I've always felt she might look in."
+ [ask Orrin about tea/scone/food # on] "Lead it by about a foot. No, you've missed. Somebody will be glad of it."
+ [tell Orrin about wake/awake/asleep/dreaming # on] "Oh, I dare say. But I should hate to wake up and find that I'd been in a bank all this while."
+ [ask/tell Orrin about anything # on] {below: "I dare say," he says. "But you looked, didn't you? What's there?"|{packing: {&"I'm afraid I haven't done that yet. I believe one gets it at six. Could we talk about the bump?"|"I used to know, when I was older. Ask me about the furniture, while I still remember it."}|{&"I think I passed that, years ago. I didn't stop. Now, furniture I can tell you about."|"That's rather over my head. Most things are, quite soon. Were you admiring the umbrella?"|"One gets so little news, vertically. Have I told you about the extension?"}}}
+ [say anything # on] {&It's whipped out of your mouth. He glances up after it, politely.|"Quite, quite," says Mr Orrin, who has had wind in his ears since he can remember.}
+ {not packing} [no # on] "No. No, quite right. It was a lot to ask of a guest."
+ [catch/rescue/lift Orrin # on] You get your arms under him. He lies in them, falling just as fast. "That's odd," he says. "That's very like something."
+ [befriend Orrin # on] He goes stiff, and then for a moment takes hold of your collar with his whole fist. "I beg your pardon," he says.
+ [harm Orrin; push Orrin # on] "Were you thinking of knocking me down?" he says, revolving slowly.
+ [give anything to Orrin # on] He lets go of the {thing}, to see how it falls. It keeps level. "Oh, that's quality," he says. "I couldn't possibly."
+ [anything Orrin # on] {&Mr Orrin, who has few callers, supposes that this is what they do now.|"Do people do that a good deal, on the level?" he asks. "It must be the having something to push against."}
+ [wipe feet; wipe/clean/use doormat; clean # on] You chase the mat round the room, and get one foot done. He appreciates the attempt.
+ {not packing} [drink/take/taste/catch tea; drink # on] You get most of it up your nose, from below. It's a good strong cup.
+ {not packing} [eat/take scone # on] You had better order now for Thursday.
+ {not packing} [open/search sideboard # on] Sixty years of birthday cards, from himself. Each has a large 5 on it. He has assumed that it's the maker's mark.
+ {not packing} [cut/untie/pull rope; untie sideboard/bed # on] The sideboard begins to leave, like a ship. He hauls it in, and does the bow again, saying something under his breath about a rabbit.
+ [sit; lie; sit/lie bed/carpet # on] You adopt the shape. Nothing is under it, but he says that you look more comfortable.
+ [shout # on] "That's it, get it out," he says. "I did eleven years."
+ [fly; become bird # on] You rise a little, and he watches with the reserve of a man whose neighbour has bought a carriage.
+ [manifest parachute/balloon/kite # on] "And go slower?" he says. "And have everything I own leave without me?"
+ [manifest trampoline/spring # on] He looks at the {thing} until he has worked it out. "And do it all again," he says, "backwards?"
+ [manifest mattress/net/cushion/haystack # on] It's a kind thought. The {thing} falls along just underneath him, ready, and will go on doing so.
+ [manifest teddy/doll/toy/bear # on] "I have no use for that," says Mr Orrin. It is under his cardigan before he has finished speaking, and he has to be asked for it back.
+ [manifest chair/table/clock/sofa/wardrobe # on] He walks all round the {thing}, including underneath. "You didn't catch that," he says. "That's bought."
+ [drop anything # on] You let go. It stays where it is. "It takes people that way at first," he says.
+ [sing # on] You try a lullaby, the one with the bough. "I've never cared for that song," he says.
+ [examine up # on] Everything that he has ever spilt, in a line. At the very top is something like the hem of a blanket.
+ {not packing} [wait # on] You drop another four miles. He offers you a coaster.
+ [smell # on] Fresh air, in enormous quantities. Behind it, very faint, warm milk.
+ [listen # on] Wind, and crockery. Under them is one long, deep creak, which has been going on all his life. It might be a bedspring.
+ {not packing} [look under bed; search bed # on] That's where he sleeps. You look on top instead, and find the fluff and the other sock.
+ {not packing} [look behind sideboard; look under doormat # on] The spare key. There's no door, but he likes to feel that he could get in.
+ [ask Orrin about happy/like/enjoy/okay/ok/feel/feeling/bored/mind # on] {packing: "A little excited, do you know. I understand there's a thing called a biscuit, that stays on the plate."|"It's a quiet neighbourhood. It is never the same one, but it's quiet."}
+ [ask Orrin about eat/wash/bath/toilet/privy/lavatory/sleep/live # on] "One goes through a cloud on Fridays. For the other, one goes a little way off and spreads one's coat. I'd rather not say more."
+ [ask Orrin about look/looking/looked/heights/dizzy/peek # on] "I did begin to, once. I got as far as my knees, and they seemed such a short way off that I didn't like it."
+ [ask Orrin about help/need/want/rescue/save/stop # on] {packing: "You might tell me if my face is right. Is it more square, the mouth?"|"Oh, I'm not in difficulties. If you would just glance under the corner there, and give me a figure."}
+ [ask Orrin about nightshirt/ducks/cardigan/moustache/clothes # on] "It came in overnight, the moustache, as soon as I felt that I'd been going long enough. The ducks I can't account for. I call this one the Major."
+ [ask Orrin about childhood/school/young/boy/father/remember # on] "I have the most vivid recollection of being four. After that it's rather a blur, but I gather that's usual."
+ [ask Orrin about others/neighbours/people/visitors/me # on] "They go by, most nights, with their arms out. One calls 'Good evening', but they give a sort of jerk and vanish. You've very good staying power."
+ [ask Orrin about Osk/Ilse/jar/flood/town/Teradar # on] "A jar? I've had a jug, and a tureen. If it has been dropped I shall hear of it."
+ [ask Orrin about doormat/mat/feet/door # on] "You'd be surprised what people bring in. I had a man with half a rainbow on his heel."
+ {below or packing} [ask/tell Orrin about horse/safe/soft/fine/worry # on] "Not Dobbin?" he says, and then, "I don't know why I said that. Is he all right?"
+ [thank Orrin; thank; praise Orrin/sideboard/parlour # on] "It's only what has come my way," he says, and blushes upward.
+ {not packing} [climb rope/sideboard/bed; climb; swim # on] You go up hand over hand, and are now falling from slightly higher. "That's the attic," says Mr Orrin.
+ {not packing} [take/steal/push sideboard/bed # on] You give it a shove, and it's you that leaves. He reels you in by the sleeve, without remarking on it.
+ {not packing} [pour tea/teapot; pour tea for Orrin; take/use teapot # on] You do it from above, as you were brought up to. He watches it go. "Never mind. It'll be rain for someone."
+ {not packing and visits > 0} [play/use harmonium # on] You find a second chord. He asks you not to give it ideas.
+ [wake/pinch Orrin; manifest alarm clock # on] "I'm told that one does wake, just before," he says. "I'm relying on it. But not yet, I've a cake on."
+ [dance; dance Orrin # on] He is a beautiful dancer. It turns out that the floor is all that spoils it.
+ [manifest anvil/piano/weight/rock/anchor # on] It stays exactly level with the teaspoons. "Everybody expects it to win," says Mr Orrin.
+ [manifest brick/timber/conservatory/greenhouse/wall # on] "Oh, I say. But I mustn't, not till I've had the survey."
+ [manifest milk/cocoa/biscuit/sweet/lollipop # on] "I don't, as a rule." He takes it in both hands, and comes out with a second moustache.
+ [manifest floor/ground/ladder/staircase # on] He goes grey. "Not in the house, if you don't mind."
+ [become mother/woman/nurse # on] Both his arms go up, all by themselves. He looks from one to the other. "It's the draught," he says.
+ [become cat # on] You keep turning the right way up, over and over. He finds it tiring to watch.
+ [cry # on] {packing: He takes out a pencil. "Could you do the beginning again?"|They go straight up. He passes you a handkerchief, to hold over your head.}
+ [manifest anything # on] {&"I had {a_thing} go by in my forties," he says. "I've always regretted it."||}
+ [become anything # on] {&He observes that you fall very nicely, for {a_thing}.||}
+ {below or packing} [examine down # on] The rug is no nearer. You can make out that one of the rags was a blue shirt.
+ [missing # on] {packing: "I've let all that sort of thing go," he says, and points overhead.|{&He hasn't caught up with {a_thing} yet.|He did see {a_thing} once, but it was going the other way.}}
- -> DONE
