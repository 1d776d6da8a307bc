# kind: town
# unseen: curtain, plate, rag, bag, home, stream, eggs
# title: The Tenth Mile
# errand: Walk behind Zachary Lathom
# knocks: yes
# needs: closed-the-message
INCLUDE ../realm.ink

Zillah is in the street before it's light, between the shafts of the stone-cart. Zachary Lathom is on it, in a box. <>
{
- has("late-the-message") or has("wronged-zillah"): "You're the last person I'd ask," she says, "and I've asked the others."
- has("zachary-told-yes"): "He changed his will," she says. "He wants to see some beeches."
- has("zachary-told-road"): "He went just after you left," she says. "He said he could see the lights."
- has("zachary-told-no"): "He went easy," she says. "He told everybody about the wolves."
- else: "He's finished what he was on," she says.
}
The will says that he's to be buried on the south road, as far along as anyone can be bothered. She has loaded a spade, and a blank milestone.{has("lathom-yard-sold") or has("wronged-zillah"): She has had to borrow the chisel.}{has("lathom-road-his"): He has his boots on. He insisted that they'd been very comfortable.}
* [Get behind and push # also: push/pull cart; push; help Zillah; yes; follow Zillah/cart; go south; say let's go/come with you/I'll come/I'll help/lead on/ready]
    -> ninth
* [See them to the gate, and no further # also: no; leave]
    You hold the gate. She leans into the strap, fifteen years old, and for an hour you can hear the wheel from your room.
    She manages three miles. Carters say that there are two stones there now, and that it's confusing. # fact: zachary-lies-at-three
    -> DONE

=== ninth ===
{has("wronged-damaris"):At the almshouse a curtain is held back until you have gone by.}
{has("wronged-pomfret"):Doctor Pomfret is on his own step, polishing a plate that nobody reads. He turns his back.}
{has("wronged-jethro"):Jethro is at the gate with his hand in a rag. "I'd have done it if I'd thought," he tells you. "But I didn't."}
{has("lathom-beds-searched") and not has("wronged-damaris"):Damaris follows as far as the gate. "Since everybody knows," she says, with a look at you, and puts a bag of crusts on the lid.}
You count off his milestones.{has("lathom-stone-wrong"): The one at the gate has a town scratched out.} The ninth has been recut so often that it's as thin as a plate, and beside it a circle is worn in the verge, where a man has turned round.
{has("weepy"): You've been crying since the second. "It's all right," says Zillah, "it saves me doing it."}
{has("humming"): You've hummed the whole way, and she has fallen into step with it.}
Ahead, the road goes down out of sight. Zillah sets the shafts on the ground.
"He liked it here," she says. "Or he came a lot. I don't know. You say."
* [Bury him here, where he knew the way # also: dig; bury Zachary]
    You dig inside the circle, and it's just his size. Zillah cuts ZACHARY LATHOM, and thinks, and adds SET OUT SEVEN TIMES.
    She finds something wrong with the S. You take the chisel away from her, and walk her home. # fact: zachary-lies-at-nine
* [Push on one mile more # cost: 2 health # also: push cart; go on; keep going; continue; go south; say one more mile/another mile/keep going/further/tenth mile]
    The cart runs away with you on the hill and takes the skin off both shins. It stops by itself among beeches. There's a stream, and a woman selling eggs, who says good morning in very slightly the wrong way.
    "Is this abroad?" Zillah whispers. You say that it's the beginning of it.
    She sets the stone at his head and cuts LETTIE 990. # fact: zachary-lies-at-ten
* [Stop a carrier, and pay him to go on # cost: 5 coin # also: pay/hire/stop carrier; send box; say send him/post him]
    He'll take the box to the end of his round for that, and ask the next man as a favour. Zillah chalks the lid: MRS LATHOM, SOUTH. FINISHED.
    "He told her he wasn't coming," she says, as it goes down the hill. "She'll be livid." You share the empty cart home, turn and turn about. # fact: zachary-sent-on
- -> DONE

=== things ===
+ [Zillah, apprentice, girl, her # person: girl] She has his apron on, with a tuck in it.
+ [box, Zachary, coffin, lid, boots, him # thing: coffin # is: fixed] Five feet eleven. He gave the joiner the figure, and allowed nothing for error.
+ [cart, stone-cart, shafts, wheel, strap # thing: cart # is: fixed] Built for half a ton. It keeps getting ahead of itself.
+ [milestone, stone, milestones, ninth # thing: milestone # is: fixed] {ninth:TERADAR 9. You can see the daylight through the 9.|He dressed the face in the summer, and wouldn't say who for.}
+ [spade # thing: spade # is: fixed] She has sharpened everything, having been up anyway.
+ [chisel, mallet, tools # thing: chisel # minor # is: fixed] Rolled in a stocking, and put where it won't knock against him.
+ [road, street, gate, ground, hill # thing: road # is: fixed] {ninth:Behind you it's swept, and the nettles are cut. Ahead it's just a road.|It starts at your door, like all of them.}
+ {ninth} [circle, verge # thing: ground # is: fixed] Two yards across, and trodden hard. On the south side the heel marks are deeper, where he stood longest.
+ {ninth} [carrier # person: carrier # minor] One goes by about every hour, with his hat ready.
+ [will # thing: document # minor # is: fixed] One page. "Bothered" has been put in over "spared".
+ {ninth} [mile, tenth mile # thing: road # minor # is: fixed] The next one is all downhill, with half a ton behind you. "We could," says Zillah. "You'd have to push on. I can't be the one."
+ {ninth} [talk carrier; ask carrier about anything # on] "South? Five coin, and he rides with the cheeses. I don't say how far he'll get, but I never knew one sent back."
+ {ninth} [enter circle; stand circle; sit circle; go circle # on] The ruts take your feet, and before you know it you are facing Teradar.
+ {ninth} [lie; rest; sit # on] You sit against the wheel. Zillah gets out two dinners, and looks at the second, and gives it to you.
+ {ninth} [ask Zillah about down the hill/down there/ahead/what's next/out of sight # on] "He said it was more of the same. But he never looked. He used to come up to it with his eyes on the stone."
+ {ninth} [ask Zillah about you decide/you choose/up to you/your choice/what do you think/what do you want # on] "If I say, it'll be wrong, and I'll want to do it again. You can't with this." She wipes her nose. "You're not in the trade."
+ {ninth} [befriend Zillah # on] She has put the shafts down, so there's no excuse. It's like holding a bag of chisels. Then it isn't, and it goes on for some time.
+ [ask Zillah about would he want/would he have wanted/he wanted/he have liked/he would like # on] "To have gone," says Zillah. "He didn't want to go. He wanted to have."
+ [ask Zillah about turn back/turned back/turn round/turned round/never went/never go/never left/circle # on] "There was always a reason. Once it was that he'd left a chisel out. He had, too. I saw him put it there."
+ [ask Zillah about how did he die/when did he die/did he suffer/peaceful/were you with him/die/dying # on] "In the shed. I was holding the lamp. His hand was doing an R on the blanket, and it didn't put the leg on."
+ [ask Zillah about working on/was on/finished/last job/last stone # on] "It's what you say, in the trade. You don't say the other thing." She hitches the strap. "It was mostly breathing."
+ [ask Zillah about everybody else/everyone else/anyone else/nobody else/who else/the others/just us # on] "They came to the yard, and had ham. Then somebody asked how far, and they all remembered their feet."
+ [ask Zillah about will you do/do now/what now/happen to you/next for you # on] {has("lathom-yard-sold") or has("wronged-zillah"):"There's a man does doorsteps. He says I can carry for him."|"Open up at seven, I suppose. Then it'll be seven, and I'll see."}
+ [ask Zillah about who are you/your name/how old/apprentice/his daughter # on] "Apprentice. I'm not anything, really. It's only that I knew where the cart was."
+ [ask Zillah about who was he/who is he/who's Zachary/who is Zachary/what was he like # on] "He did the milestones. You've sat on him all your life." She considers it. "On them."
+ [ask Zillah about why south/south road/why the road/why there # on] "It's the way she went. He had the bed lined up with it."
+ [ask Zillah about can I help/need help/need a hand/what can I do/what should I do/what do you need; help # on] {ninth:"Just say. Here, or on, or give him to somebody who's going."|"It wants somebody behind, on the hills. You needn't be sad. Only heavy."}
+ [ask Zillah about too far/my back/too early/busy/can't come/not bothered/be bothered # on] "That's allowed. It's in the will." She doesn't look at you. "I'm quite bothered, myself."
+ [ask Zillah about allowed/legal/permission/consecrated # on] "It's the verge. He's had the care of it so long that nobody knows who else to ask."
+ [goodbye box; say rest in peace/farewell/safe journey/good journey # on] You wish him a good road. "He'll take that back and think about it," says Zillah.
+ [say prayer/a prayer/few words/eulogy/amen # on] You say what you can remember of one. Zillah listens with her head down. "It's long," she says. "You'd never get it on."
+ [apologise; apologise Zillah; say sorry for your loss/so sorry/condolences # on] "Everybody says 'loss'," says Zillah. "I know just where he is."
+ [take/lift/carry box # on] You get an end up. It's lighter than you had braced for, and you nearly throw him.
+ [take/lift/carry milestone # on] It doesn't notice. "That's four hundredweight," says Zillah. "You walk it, corner and corner, like a drunk."
+ {not ninth} [dig; bury box; use spade # on] "It's cobbles," says Zillah. "And it's nought miles. I can't cut a nought."
+ [talk Zillah # on] "Mind his corner," she says.
+ [ask Zillah about Zachary/master/died/death/end/last words # on] "He said, 'That's it.' Then he said, 'No.' I waited for what he'd put instead."
+ [ask Zillah about Lettie/wife/swallows # on] "I'll have to tell the swallow, in April. I've been practising it backwards."
+ [ask Zillah about the yard/future/herself/plans/work # on] {has("lathom-yard-sold") or has("wronged-zillah"):"What yard?" says Zillah.|"There's four on order. I'll have to pick places without a Q."}
+ [ask Zillah about the slate/rubbed # on] {has("lathom-slate-is-zillah"):"I got eleven days by it. I'd do it again."|"I wish I'd thought of it."}
+ [ask Zillah about Damaris/Jethro/doctor/others/mourners # on] "Nine miles? They said they'd be with him in spirit."
+ [ask Zillah about how far/where/which/choose/road/abroad # on] "I've never been past the ninth. I used to bring his dinner out, and walk him back."
+ [ask Zillah about Magathea/headstone/taken # on] "I keep thinking what'd fit. It's only room for four or five letters."
+ [ask Zillah about how are you/tired/sad/feel # on] "I keep saving things up to ask him."
+ {not ninth} [befriend Zillah # on] "Not while I've got the shafts," she says. "After."
+ [harm Zillah # on] She looks at you as she would at a flaw in a slab, to see how far in it goes.
+ [give anything to Zillah # on] "Put it in with him. He's never had anything from a journey."
+ [open box # on] "He's facing south," says Zillah. "Don't muddle him."
+ [knock box; talk box # on] "Nearly there," you tell the lid. "Don't," says Zillah. "He'll want to go back for something."
+ [ride/sit cart # on] "It's for people who've finished."
+ [pray # on] Zillah doesn't know any. She says the distances to the principal towns.
+ [sing # on] You find that only walking tunes will come.
+ [cry # on] She lends you the end of the apron. It takes the skin off your nose.
+ [ask/tell Zillah about anything; say anything # on] {&Zillah turns to put that to the box, and stops. "I only know about him, and stones," she says.|"Tell me on the way back. {ninth:Is it here, or isn't it?|Are you coming, or just to the gate?}"}
+ [anything Zillah # on] {ninth:She rubs the place where the strap was.|She shifts the strap to the other shoulder.}
+ [smell # on] New elm, and frost.
+ [listen # on] The wheel ticks once in every two yards. He made it so.
+ [missing # on] "I didn't bring {a_thing}," says Zillah, stricken. "Should I have?"
+ [apron, tuck, pocket # thing: apron # minor # is: fixed] It still bends where he did.
+ [hands, face, shoulder, hair, eyes # thing: hand # minor # is: fixed] Grey with stone dust, except for two clean lines that she doesn't know about.
+ [sky, frost, stars, weather # thing: sky # minor # is: fixed] Dry, with the wind behind. He would have found something else wrong with it.
+ [nails, rope, ropes # thing: rope # minor # is: fixed] She has made him fast with the knot that he used for best work.
+ [flowers, nettles, wreath # thing: flower # minor # is: fixed] There's nothing out but nettles. He would only have cut them back, to show the lettering.
+ [ask Zillah about sorry for your loss/condolences/good man/miss him # on] "He was all right," says Zillah. "No." She stops. "I've started doing it."
+ [ask Zillah about will/bothered/wishes # on] "He had me read it back four times. He was afraid it sounded keen."
+ [ask Zillah about horse/donkey/mule/ox # on] "A horse would just go. He'd want it to be somebody who might turn back."
+ [ask Zillah about heavy/weight/manage # on] "The stone's the most of it. I had to look in, to be sure I'd loaded him."
+ [ask Zillah about churchyard/priest/priory/funeral/service # on] "They offered him a place by the wall. It was two hundred yards from his bed."
+ [ask Zillah about milestone/inscription/epitaph/carve/blank # on] "I can't cut it till I know where it is. That's the whole trade."
+ [ask Zillah about parents/family/who will look after/alone # on] "I was bound to him for seven years. There's three left. Nobody's said who to."
+ [ask Zillah about early/dark/sleep/breakfast/eaten # on] "He always set out at this time. It got him home for dinner."
+ [ask Zillah about beeches/wolves/lights/south # on] "I've only got what he said. I'm going to look surprised, whatever there is."
+ [ask Zillah about why me/last person/my fault # on] "You've been further than anybody I know," she says. "Lying down, but so's he."
+ [ask Zillah about fee/pay me/money/wages # on] "I could do your name. It'd keep till you wanted it."
+ [ask Zillah about proud/well done/brave; praise/thank Zillah # on] "He said 'That'll do' once," she says. "In June. He didn't change it."
+ [give food/bread/drink to Zillah # on] She has half, and looks round for where to put his.
+ [give coat/blanket/scarf to Zillah; warm Zillah # on] "{ninth:I'm hot from the hill|I'll be hot by the gate}," she says, and spreads it over the box.
+ [touch/pat/kiss/hug box # on] The elm is cold, and planed on the underside too. She has been over the joiner's work.
+ [put anything on box; put anything in box; put anything on cart # on] She wedges the {thing} by his feet. "That's luggage," she says. "He's got luggage."
+ [bow; salute; remove hat # on] You stand a moment. Zillah looks behind her, to see who has come.
+ [write milestone; cut milestone # on] "Not you," says Zillah, so exactly in his voice that you both look at the lid.
+ [take spade # on] You shoulder it. At once you look like somebody who knows what to do, and she breathes out.
+ [wait; sit # on] "That's how it starts," says Zillah. "Then it's a bit late, and then it looks like rain."
+ [anything box # on] Something slides an inch, inside, towards home.
+ [anything cart # on] It creaks, and takes a quarter turn southward on its own account.
+ [anything milestone # on] She rubs the place with her sleeve. "You've got grease in you. Everybody has."
+ [anything spade # on] "Careful. I did that edge at three, and again at four."
- -> DONE

=== epilogue ===
{has("zachary-sent-on"): Zachary Lathom was passed from carrier to carrier for three years, and saw more of the world than anyone from Teradar. A receipt came back in the end, signed with an L.}
{has("zachary-lies-at-ten"): Travellers on the south road still ask what sort of place Lettie is. The egg woman tells them that it's well worth the journey.}
{has("zachary-lies-at-nine"): People who mean to leave Teradar go and sit on Zachary Lathom's grave first. About half of them go on.}
{has("zachary-lies-at-three"): Zachary Lathom lies at the third mile, six short of his own record. Zillah has not told the swallows.}
-> DONE
