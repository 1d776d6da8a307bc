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
* [Get behind and push # also: push cart; help Zillah; yes]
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
* [Push on one mile more # cost: 2 health # also: push cart; go on]
    The cart runs away with you on the hill and takes the skin off both shins. It stops by itself among beeches. There's a stream, and a woman selling eggs, who says good morning in very slightly the wrong way.
    "Is this abroad?" Zillah whispers. You say that it's the beginning of it.
    She sets the stone at his head and cuts LETTIE 990. # fact: zachary-lies-at-ten
* [Stop a carrier, and pay him to go on # cost: 5 coin]
    He'll take the box to the end of his round for that, and ask the next man as a favour. Zillah chalks the lid: MRS LATHOM, SOUTH. FINISHED.
    "He told her he wasn't coming," she says, as it goes down the hill. "She'll be livid." You share the empty cart home, turn and turn about. # fact: zachary-sent-on
- -> DONE

=== things ===
+ [Zillah, apprentice, girl, her # person: girl] She has his apron on, with a tuck in it.
+ [box, Zachary, coffin, lid, boots, him # thing: coffin # is: fixed] Five feet eleven. He gave the joiner the figure, and allowed nothing for error.
+ [cart, stone-cart, shafts, wheel, strap # thing: cart # is: fixed] Built for half a ton. It keeps getting ahead of itself.
+ [milestone, stone, milestones, ninth # thing: milestone # is: fixed] {ninth:TERADAR 9. You can see the daylight through the 9.|He dressed the face in the summer, and wouldn't say who for.}
+ [spade, chisel # thing: spade # is: fixed] She has sharpened everything, having been up anyway.
+ [road, street, gate, verge, circle, ground, hill # thing: road # is: fixed] {ninth:Behind you it's swept, and the nettles are cut. Ahead it's just a road.|It starts at your door, like all of them.}
+ {ninth} [carrier # person: carrier # minor] One goes by about every hour, with his hat ready.
+ [will # thing: document # minor # is: fixed] One page. "Bothered" has been put in over "spared".
+ [talk Zillah # on] "Mind his corner," she says.
+ [ask Zillah about Zachary/master/died/death/end/last words # on] "He said, 'That's it.' Then he said, 'No.' I waited for what he'd put instead."
+ [ask Zillah about Lettie/wife/swallows # on] "I'll have to tell the swallow, in April. I've been practising it backwards."
+ [ask Zillah about the yard/future/herself/plans/work # on] {has("lathom-yard-sold") or has("wronged-zillah"):"What yard?" says Zillah.|"There's four on order. I'll have to pick places without a Q."}
+ [ask Zillah about the slate/rubbed # on] {has("lathom-slate-is-zillah"):"I got eleven days by it. I'd do it again."|"I wish I'd thought of it."}
+ [ask Zillah about Damaris/Jethro/doctor/others/mourners # on] "Nine miles? They said they'd be with him in spirit."
+ [ask Zillah about how far/where/which/choose/road/abroad # on] "I've never been past the ninth. I used to bring his dinner out, and walk him back."
+ [ask Zillah about Magathea/headstone/taken # on] "I keep thinking what'd fit. It's only room for four or five letters."
+ [ask Zillah about how are you/tired/sad/feel # on] "I keep saving things up to ask him."
+ [befriend Zillah; apologise # on] "Not while I've got the shafts," she says. "After."
+ [harm Zillah # on] She looks at you as she would at a flaw in a slab, to see how far in it goes.
+ [give anything to Zillah # on] "Put it in with him. He's never had anything from a journey."
+ [open box # on] "He's facing south," says Zillah. "Don't muddle him."
+ [knock box; talk box # on] "Nearly there," you tell the lid. "Don't," says Zillah. "He'll want to go back for something."
+ [ride/sit cart # on] "It's for people who've finished."
+ [pray # on] Zillah doesn't know any. She says the distances to the principal towns.
+ [sing # on] You find that only walking tunes will come.
+ [cry # on] She lends you the end of the apron. It takes the skin off your nose.
+ [ask/tell Zillah about anything; say anything # on] {&"He'd have known about '{said}'. How far it was, anyhow."|"Tell me on the way back."}
+ [anything Zillah # on] She shifts the strap to the other shoulder.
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
+ [give coat/blanket/scarf to Zillah; warm Zillah # on] "I'll be hot by the gate," she says, and spreads it over the box.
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
