# kind: landmark
# title: The Seekers' Camp
# domain: any
# common: rope, kettle, lantern, tent, whistle, pulley
# people: Averil Garth the captain, seeker
# unseen: mangle, handle, man, stovepipe, needle, thread, temple, splice, turnips, top, bed, collar, knot, slack, gap, afternoon, level, lift, pulse, wrist, teeth, mouthful, idea, place, middle, hugging, armpits, ground, end, way, tugs, calls
INCLUDE ../realm.ink

{visits == 0:
    A rope comes down out of the sky, goes round the waists of {level >= 7:three|six} people drinking tea, and carries on down a hole, where a fallen milestone has pinned it. These are the Seekers of the Lost, who come in after people.
- else:
    You come on the Seekers again, roped together round their kettle. Another milestone has fallen on the line.
}
{domain:
- "lammia": In LAMMIA's country they take turns to insult each other, so that nobody gets comfortable.
- "ululo": In ULULO's country they allow one idea at a time. Whoever has it holds the teapot.
- else: In MORCOR's country they wash up after every mouthful, to have something that needs doing.
}
{
- calling == "seeker": Averil Garth, the captain, looks at the worn place round your middle. "{name}. Off your rope. I taught you better."
- visits > 0: "You again," says Averil Garth, the captain. "We've started calling this your mug."
- else: "Are you a Mrs Abney?" says Averil Garth, the captain. "No. Well, have some tea."
}
- (camp)
* (priced) [Ask what a lift costs # also: ask Averil about lift/cost/price/help/way out/rescue/get me out/get out/take me home/pull me up/haul me up/how much; say pull me up/get me out/get me out of here]
    "Rope. We spin it out of dull days, and we're always short. One wet afternoon gets you up a level. Right out is dearer, because the top's narrow and some of you scrapes off. And you'll be as mad at home as you are here, mind. You'll just have your own bed."
    {catatonic: She takes your pulse, a foot from your wrist. "Somebody's turning you, anyway. That's good."}
    -> camp
* {not has("adept")} [Learn to feel a change coming # also: ask Averil about teach/learn/train # cost: 1d4 sanity]
    Averil walks you blindfold to where the ground changes. She has you step off. She fetches you back, and has you step off again. Around the twentieth time, just beforehand, your back teeth go cold.
    "That's it. When you feel that, you can say no. It doesn't always listen." # fact: adept
    -> camp
* {calling == "seeker" and not has("owed-the-seekers")} [Claim a Seeker's right to the rope # climb: 2]
    "Once," says Averil. "Everyone gets once." She ties the knot herself, too tight, and keeps hold of your collar a moment after the slack has gone. # fact: owed-the-seekers
* {priced} [Spin them a day, and be hauled up # also: spin day; give day/afternoon/memory to Averil; say take a day/give them a dull day/give them a day/take a dull day/pull me up/ok pull me up/haul me up/one level # cost: 1 memory # climb: 1]
    It comes out of your temple, grey and strong. You think there were turnips in it, and somebody came round. As you rise past the splice you hear them laughing in there, and wonder who it was.
* {priced} [Be hauled right out # also: say haul me right out/pull me right out; say right out/all the way/pull me out/haul me out # cost: 1d3 ego # leave]
    Three tugs. {bodily:You go up by the armpits through a hole meant for a stovepipe|You go up like a thread through a needle, licked first}. The last thing you see is the other end of the rope, tied to a mangle, and an old man turning the handle.
* [Shift the milestone, for a free lift # obstacle: weight # against: boulder # answer: pulley # task: shift the milestone off the rope # try: spoon, feather, become ox # climb: 1 # risk: 1 ego]
    {worked:
        The rope runs free, and from a long way down come two feeble tugs. {has("freed-perrin"):"That's Perrin again," says Averil. "I'll skin him."|"That's Perrin," says Averil, and has to sit. "That's five weeks."} They send you up first, to be out of the way of the hugging. # fact: freed-perrin
    - else:
        The stone lifts an inch and drops. From a long way down, a boy's voice calls up that it's all right, he wasn't expecting anything. Nobody looks at you, or at the {thing}.
    }
* [Finish your tea, and go on alone # also: leave; goodbye]
    Behind you they number off. They leave a gap after two, for somebody who isn't back yet.
- -> DONE

=== things ===
+ [Averil Garth, Averil, Garth, captain, her # person: woman] Weathered like a gatepost. She keeps two fingers on the rope below her, whatever else she's doing.{has("owed-the-seekers"): There's a knot in her bootlace for the lift that you had.}
+ [the Seekers, seeker, people, Albert, them # person: crowd] Each has their own name sewn on their cuff, facing inwards. They check it between sips.
+ [Mrs Abney, Abney # person: old woman # minor # is: high] There's a drawing of her on the tent flap. It has been gone over so often that it could be anybody, and has been.
+ [Perrin, boy # person: boy # minor] Only a tightness in the rope, a long way down.
+ [rope, line, waists # thing: rope # is: fixed] Grey, and spun from dull days. Close to, you can make out a wait at the cobbler's.
+ [milestone, stone # thing: boulder # is: fixed] It says HOME, and a number that goes round the back. The rope under it is squeezed as thin as string.
+ [hole # thing # is: fixed] The rope goes down past several kinds of dark.
+ [kettle # thing: kettle # is: fixed] Black, and roped on like everybody else. It numbers off last.
+ [tea, mug, mugs, cup # thing: tea # minor # is: fixed] The tea is neither good nor bad. They have gone to great lengths for that.
+ [teapot, pot # thing: teapot # minor # is: fixed] Brown, with a riveted spout.{domain == "ululo": The man who has it is thinking about gravel, and the rest are waiting their turn.| It was chosen for reminding nobody of anything.}
+ [tent # thing: tent # is: fixed] A pulley is holding down one corner of the tent. It's been there so long that they think of it as part of the tent.
+ [pulley, block # thing: pulley # minor] Three wheels, well greased, and stamped TWO TONS. Somebody has been drying socks on it.
+ [lantern, whistle # thing: lantern # minor # is: fixed] They hang on the tent pole, each with a label saying what it is, for bad days.
+ [sky # thing # is: high] The rope goes in at a small frayed hole. There's a smell of ironing from it.
+ [talk Averil # on] "Name? Day of the week? What did you have for breakfast?" She listens to how you say them. "I've hauled worse."
+ [ask Averil about Abney # on] "Went in after her spectacles, eleven years ago. We've found the spectacles. You're sure you're not? People forget."
+ [ask Averil about Perrin/hole/boy/gap/missing/down there # on] {has("freed-perrin"):"Perrin. Two days we had him back. He asked to go, and I was fool enough to be proud."|"Perrin. Number three. Sixteen, and I said he was ready. Drink your tea."}
+ [ask Averil about milestone/stone/stuck # on] "They fall when somebody up there gives up a journey. We can't get a purchase, roped. You're loose. Shift it, and you ride free."
+ [ask Averil about rope/days/spin # on] "Happy days snap. Bad ones cut your hands. Give me a Tuesday when the sweep didn't come."
+ [ask Averil about level/levels/deep/tenth/madness/where # on] "You're at {level}. There's ten. We go to nine, and at nine we don't look over. Clear?"
+ [ask Averil about LAMMIA/ULULO/MORCOR/country # on] "One says you're wonderful, one says hurry, one says why bother. If you catch yourself agreeing, sit down and peel something."
+ [ask Averil about Oake/Warden/lodge/coats # on] "She dusts my coat. I've told her, I'm not lost, I'm at work."
+ [ask Averil about Magathea/psychonaut # on] "Not one of ours. We dragged all nine for her. Wherever she is, she's sane, poor woman."
+ [ask Averil about herself/name/who are you # on] "Garth." She checks her cuff. "Yes. Captain. Anybody who's sure without looking goes off duty."
+ [ask Averil about why/afraid/why do you/how did you # on] "I was fetched. You get to the top, and there's the rope still warm, and somebody's got to hold it."
+ [ask Averil about anything # on] {&"Now, is '{said}' a thought, or is it the country? Say it again slowly and see."|"Ask me at the top. Down here I do rope, levels, and who's missing."}
+ [speak Seekers; ask Seekers about anything # on] {&"Turned out mild," says one. The others go over it for hidden meanings, and pass it.|They tell you about a shelf that one of them means to put up. It's wonderfully steadying.}
+ {priced} [yes; no # on] "That's not an order. One level, right out, or finish your tea?"
+ {visits == 0 and calling != "seeker"} [yes # on] "Yes to the tea, or yes to Abney? Take your time. One of them's a lot of forms."
+ [say Abney # on] Averil holds out a pair of spectacles, and her hand isn't steady. They don't fit. "Don't do that again," she says.
+ [shout; shout hole; speak Perrin; ask Perrin about anything # on] A long time afterwards: "No hurry!" Averil shuts her eyes.
+ [use pulley; use/put/tie pulley on milestone; lift milestone with pulley # on # solves] The tent falls down. "Is that what that is?" says Averil, and they all take hold.
+ [drink; drink/take tea; drink kettle/teapot; say have some tea/yes please # on] It tastes of tea. Nothing else here has tasted of what it was.
+ [cut/burn/untie rope; harm rope # on] You are on your back, with a knee on your chest. "That's the country talking," says Averil. "Isn't it? Say it is."
+ [climb/pull rope # on] "Two tugs is 'alive', three's 'haul'," says Averil, removing your hand. "You've just ordered coal."
+ [enter/jump/climb hole; go down; climb down # on] Somebody has you by the belt, without putting down their mug.
+ [befriend Averil # on] She allows three seconds. "That'll do. That's how LAMMIA starts."
+ [manifest anything # on] {&"That looks like {a_thing}," says Averil. "Can everybody see that? Hands up. Right, it can stay."|They tie the {thing} on, in case it's somebody.}
+ [become anything # on] "We fetch {a_thing} at the same rate," she says. "Just show me where the waist is."
+ [anything Averil # on] She takes a look under your eyelid, and tops up your mug.
+ [listen # on] The rope hums. It's the sound of a clock in an aunt's house.
+ [smell # on] Wet hemp and toast.
+ [missing # on] "If you can see {a_thing}, don't go towards it," says Averil.
+ [cuffs, cuff, names # thing: label # minor # is: fixed] One man's says ALBERT, and under that, in a different thread, YES, REALLY.
+ [spectacles, glasses # thing: spectacles # minor # is: fixed] Averil wears them round her neck. She cleans them every morning, so that they'll be ready.
+ [fire, campfire, toast, biscuits # thing: campfire # minor # is: fixed] Small, and watched. It is not allowed to have pictures in it.
+ [knot, knots # thing: knot # minor # is: fixed] The kind that can't be undone by the person inside it.
+ [sit; sit fire; lie # on] They shift along. Since they are roped, they all have to, and the end one goes in the washing-up.
+ [warm hands; eat toast; eat # on] Somebody gives you a plain biscuit, and watches until you have agreed that it's plain.
+ [clean/wash kettle/tea/teapot; clean # on] They hand you the cloth. For the length of four mugs you are perfectly sane.
+ [pour/fill kettle/tea/teapot; give kettle/tea to Averil # on] "Milk first," says Averil, "or last. We don't have views."
+ [drop anything in hole; throw anything in hole # on] You all listen. "Ow," says the hole, at length, and then, "Thank you."
+ [listen hole; listen rope # on] Somebody a long way down is going through the kings and queens, to keep his hand in.
+ [sit milestone; read milestone # on] The number has gone up since you looked. "Don't do sums with it," says Averil.
+ [wear/take spectacles # on] She covers them with her hand. "They're spoken for."
+ [enter/search tent # on] Bedrolls, squared off. One has not been slept in{not has("freed-perrin"): for five weeks}, and has a hot brick in it.
+ [count Seekers # on] They number off for you, smartly. It comes to one more than there are.
+ [sing; dance # on] "We have one song," says Averil. "It's about a bucket. It's been checked."
+ [insult Averil; insult Seekers # on] "Not bad," she says. "Albert, take that one for Thursday."
+ [cry # on] Nobody says a word. A loop of slack is passed round behind you, and drawn in a little.
+ [no; say not Abney # on] "No," says Averil. She makes a small mark in a book that's nearly all small marks.
+ [thank Averil; thank; say tea please # on] "Manners intact," she tells the others. "They go about level six."
+ [pay Averil; give anything to Averil # on] "Can't spin it," she says, handing it back. "Have you nothing duller?"
+ [ask Averil about mangle/top/sky/other end # on] "Mr Dimmock. Forty years on the handle, and he thinks it's sheets. Don't ever tell him."
+ [ask Averil about am I mad/sane/lost/crazy # on] "Yes. But you asked, and you've got your boots on the right feet. I'd call it a sprain."
+ [say anything # on] {&They pass it along the rope, and it comes back with the excitement taken out.|"That's as may be," says Averil. "Blow on your tea."}
+ [manifest cake/bun/sugar/jam/biscuit/chocolate; give cake/bun/sugar/jam/biscuit/chocolate to Seekers/Averil # on] She cuts the {thing} into very small pieces. "One each. I won't have anybody delighted."
+ [manifest whisky/beer/wine/brandy # on] She pours it down the hole, and calls "Not for you!" after it.
+ [manifest map/compass/signpost # on] "We had one of those. It was very convincing. That's how we lost Number Five."
+ [manifest sock/blanket/scarf/coat # on] It is tied to the line and sent down, as far as the stone. They sit looking at it there.
+ [manifest turnip/potato/cabbage # on] A murmur goes round. Somebody asks if he might hold it for a bit.
+ [manifest dog/bloodhound # on] They give it a sniff of the spectacles. It goes round in a ring, and sits down, and looks at each of them in turn.
+ [become Averil/captain # on] Two of your fingers are listening, and have been {has("freed-perrin"):since he went down again|for five weeks}. You hadn't known that one could be so frightened and pour.
+ [become bird/bat/moth # on] "They all think of wings," she says. "Up isn't that way, here."
+ [become spider # on] They look at what you can do with a line, and there is some talk of a vacancy.
+ [anything rope # on] Every one of them feels it, and looks up, with the mug stopped halfway.
+ [anything hole # on] Cold comes up out of it, and a few crumbs of earth go down.
+ [anything the Seekers # on] They check their cuffs, to see whether it was meant for them.
+ [anything kettle # on] "Gently," says Averil. "That's the only one of us that has been to nine and come back the same."
+ {domain == "ululo"} [take/hold teapot; ask Averil about an idea/my idea/teapot/my turn # on] The teapot is passed along to you, and they all wait. You had forty ideas a moment ago. With both hands round something hot, it turns out to be one, and it's that you would like to sit down.
+ {domain != "ululo"} [take/hold teapot; ask Averil about idea/ideas/teapot # on] "Hold that," says Averil, and gives you the teapot. "If it still seems a good idea when that's gone cold, tell me."
+ [break/throw teapot/tea/kettle # on] Averil has it out of your hand before it's left it. "Was that for a reason, or did it just seem to be next?"
+ [ask Averil about insult/insults/insulting/wash up/washing up/idea at a time/one at a time/rule/rules # on] "Whatever the country's selling, we do a little of the other. It's not clever. Clever's how people get here."
+ [ask Averil about how long/been here/been down/years # on] "This trip, since lambing. We tie a knot for each day, and then Albert goes along and takes out the ones that didn't happen."
+ [join Seekers/Averil; ask Averil about join/recruit/one of you/come with you/stay with you/stay here/volunteer; say can I join you/can I join/can I stay # on] {calling == "seeker":"You did join. Then you undid a knot that can't be undone. Get well, and we'll talk about it."|"Not from this end. Get to the top, be bored for a year, and bring me a note from somebody who noticed."}
+ [ask Averil about Seekers/what do you do/you doing/who are they/your job/crew/team; ask Seekers about name/themselves/who are you # on] "Somebody sits down at home and doesn't get up. The family brings us a hat. We go in, and try it on people."
+ [ask Averil about tied/roped/waists/tied together/why the rope # on] "So that when one of us sees it all clearly at last, the rest are handy to sit on him."
+ [ask Averil about cure/cured/get better/get well/make me sane/fix me # on] "We fetch. We don't mend. Go up a level at a time, and step off the top of the first, and you're as sane as anybody."
+ [ask Averil about expensive/dear/too much/cheaper/discount/free/afford; haggle; haggle Averil # on] "It's what it weighs. There's one free seat, and it's under that milestone."
+ [ask Averil about coin/money/gold/pay # on] "I've seen a man try to climb coin. It's rope or nothing."
+ [ask Averil about scrapes/scrape/narrow/hurt/safe/dangerous/risk # on] "Corners, mostly. How you take your egg. A way you had of standing. The family notices, but they don't like to say."
+ [ask Averil about alive/still alive/Perrin alive/Perrin dead/is he dead/he all right # on] She moves her two fingers an inch along the rope. "It's warm," she says. "That's all I'll say with the others listening."
+ [ask Averil about how many/found anyone/saved/rescued/ever find/success # on] "Two hundred and six up. Nine of those were the ones that we went in for."
+ [ask Averil about advice/tips/which way/should I do/should I go/what now # on] "Take the dull way. If it's got lamps on, or it knows your name, it goes down."
+ [help Averil/Seekers; help; ask Averil about can I help/do for you/need; say can I help # on] "You can't. You're the casualty." She looks at the milestone, and at your loose arms. "Unless you can."
+ [ask Averil about how are you/tired/all right/sleep # on] "Fair to middling." The others nod. It's the best that anybody is allowed to be.
+ [ask Averil about pulley/tent # on] "That's the corner of the tent," says Averil. "It's always been that shape."
+ [ask Averil about tea/kettle/milk/sugar # on] "Same leaves since level two. Fresh would be an event."
+ [ask Averil about help you look/look for her/find her/keep an eye/seen her # on] "Stout, grey shawl, feeling along things. If you meet her, don't say she's lost. Say they were on her head."
+ [tie rope; tie rope to me; wear/take rope; say tie me on/tie myself on # on] Averil takes the end out of your hands. "That's a bow," she says. "And it's a fare, once you're on. Ask me what it costs."
+ [harm Averil; harm Seekers # on] You start it with one, and they all arrive, on account of the rope. Afterwards somebody finds your mug, and dusts it.
+ [befriend Seekers # on] You get your arms round one, and the rest are drawn in from both sides. They stand it like cattle in rain.
+ [help Perrin; tell Perrin about hold on/hang on/coming/get you out/all right/are you there # on] It takes a while to go down. "Oh, don't put yourself out," says the hole. "There's a ledge, some days."
+ [manifest rope/string/cord/twine # on] Averil runs it through her hands, and sniffs it. "Imagined. It'd hold just as long as you didn't think about it."
+ [manifest spectacles/glasses # on] She compares them with the pair round her neck, and for a moment can't tell which she has been cleaning for eleven years. "Take those away," she says.
+ [become Abney/old woman # on] Nobody breathes. Averil hooks the spectacles over your ears, and asks what you called your first cat. You say Tibby. She takes them off again, quite gently.
+ [become Perrin/boy # on] Averil's hand comes right off the rope. Then it goes back, and feels him still there. "Not that one," she says. "Be anything else you like."
+ [become seeker # on] You look at your cuff. It is an enormous relief.
+ [anything teapot/tea # on] A drop jumps out, and they all watch to make sure that it falls downwards.
+ {priced} [ask Averil about lift/cost/price/how much/way out/rescue/get me out; say get me out/get me out of here # on] "A dull day for one level. A bit of yourself for the lot. Or shift that stone, and it's on us."
- -> DONE

=== epilogue ===
{has("freed-perrin"): A young man with a worn place round his middle stops you in the market, and can't think what to say. Every year after that he sends you an account of his dullest day, in case you should need it.}
-> DONE
