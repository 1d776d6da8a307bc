# kind: case
# unseen: chest, letter, coach, carriers, gate, boys, sea, mother, cooper, stock, barrel, merchant, trees, saw, gatekeeper, stranger, neighbours, doors, sand, clouds, basket, chisels, bag, sickrooms, keys, belt, dress, egg, savings, lamp, lintel, market, house, come, tear, pan, pass, mules, water, box
# title: Don't Wait Up
# client: Zachary Lathom
# pay: 20
# days: 4
# order: drawn
# places: two-nests, teradar-abroad, sorting-floor
# known: Lettie's answer passed through three carriers: Mr Ombry in her street, then the swallow, then the savants. A sleeper in Zachary's house chalked it down, and rubbed it out. The sleeper's receipt went back by the same three.
# known: Lull is wooden rafts, and Zabrin is cut in rock under the desert: the birds fly over both. Lindaro is timber in the treetops, and Zohl is a cliff above the clouds: both look down on the birds.
# known: Lettie is tiny, and has always thought of herself as tall. A small Lettie is only a neighbour's idea of her.
# known: Mr Ombry rubs something out of whatever he carries. Only Witchlight, on his tailboard, would show whether he did so to Lettie's. It is in Magathea's casebook.
# account: Lettie lives in [lettie-home]. Her answer was [lettie-reply]. It got as far as the house, and [lathom-slate] rubbed it out.
// A sign's value is what was first said. A note shows it as bent by every carrier that it has been through so far.
// Ombry adds three words, and turns a no into "indeed". The swallow gives words back last first. The savants move each
// number up one, and each of nine nouns one along: BED, BIRDS, BOATS, BREAD, MONEY, LOVE, WOOD, STONE, RAIN.
// The answer and the address go Ombry, swallow, savants. The receipt goes savants, swallow, Ombry.
# question: lettie-home = Where does Lettie Lathom live?
# note: Lettie lives in ___
# changed: never
# sign: height = Lettie's address really put her bed ___ the birds
# sign: stuff = Lettie's address really said that the place was all ___
# plain: height, stuff
# answer: lull = Lull, the town on rafts
# shows: height = under; stuff = wood
# omen: She has not stirred from her chair, and is a mile from where she sat down. Her cellar is full of eyes.
# answer: zabrin = Zabrin, under the desert
# shows: height = under; stuff = stone
# omen: She has gone under the ground and is very well. Thirsty beasts walk about on her roof.
# answer: zohl = Zohl, above the clouds
# shows: height = over; stuff = stone
# omen: She has the rain for a downstairs neighbour, and her kettle boils before it is hot.
# answer: lindaro = Lindaro, in the treetops
# shows: height = over; stuff = wood
# omen: Her house is older every year by one ring, and she has never met its foot.
# question: lettie-reply = What was Lettie's answer?
# note: Lettie answered ___
# changed: never
# sign: length = Lettie's answer really had ___ words
# sign: denial = Lettie's answer really had ___ in it
# plain: length, denial
# answer: waits = "I'll wait up if I like"
# shows: length = six; denial = no denial
# omen: A small yellow tongue is told to be quiet, and is put out of the window at him.
# answer: never = "I never waited"
# shows: length = three; denial = a denial
# omen: He brings the key from very far, and finds the cage has been a hen-house all this while.
# answer: unforgiven = "I do not forgive you, Zachary"
# shows: length = six; denial = a denial
# omen: One coal has been carried over the sea in a bare hand, and she will not put it down to shake his.
# answer: coming = "I'm coming home"
# shows: length = three; denial = no denial
# omen: The stone will not go to the swallow, so the swallow is looking for her hat.
# question: lathom-slate = Who rubbed it off the slate?
# note: it was rubbed out by ___
# changed: never
# accuses
# sign: stairs = the sleeper who took it in really lay ___ up
# sign: pillow = the sleeper who took it in really had ___ under the pillow
# answer: zillah = Zillah the apprentice
# shows: stairs = one flight; pillow = bread
# omen: It was the one with the most years left, who wanted a few more days.
# answer: pomfret = Doctor Pomfret
# shows: stairs = one flight; pillow = money
# omen: It was one who holds your hand only to count it.
# answer: damaris = Lettie's sister Damaris
# shows: stairs = two flights; pillow = bread
# omen: Two cups were thrown from one clay. It was the one that stayed on the shelf, and was used every day.
# answer: jethro = Jethro the nephew
# shows: stairs = two flights; pillow = money
# omen: It was one who has measured the shoes, and finds that there are still feet in them.
INCLUDE ../realm.ink

{
- stage == "offered": -> offer
- stage == "late": -> late
- else: -> asking
}

=== function home() ===
{
- has("lettie-home-is-lull"):
    ~ return "Lull"
- has("lettie-home-is-zabrin"):
    ~ return "Zabrin"
- has("lettie-home-is-zohl"):
    ~ return "Zohl"
}
~ return "Lindaro"

=== function reply() ===
~ return words("lettie-reply-is")

=== function words(key) ===
{
- has(key + "-waits"):
    ~ return "I'll wait up if I like"
- has(key + "-never"):
    ~ return "I never waited"
- has(key + "-unforgiven"):
    ~ return "I do not forgive you, Zachary"
}
~ return "I'm coming home"

// The ways of typing the answer that the player has "said", or else those of typing the other three.
=== function gist(which) ===
~ temp said_it = which == "said"
~ temp ways = ""
{has("lettie-reply-said-waits") == said_it:
    ~ ways += "/I'll wait up if I like/wait up if I like/I'll wait/she'll wait/will wait/if I like/if she likes/she's waiting/still waiting"
}
{has("lettie-reply-said-never") == said_it:
    ~ ways += "/I never waited/never waited/didn't wait"
}
{has("lettie-reply-said-unforgiven") == said_it:
    ~ ways += "/I do not forgive you Zachary/I do not forgive you/don't forgive/doesn't forgive/not forgive/won't forgive/never forgive/not forgiven"
}
{has("lettie-reply-said-coming") == said_it:
    ~ ways += "/I'm coming home/she's coming home/coming home/coming back/she's coming/I'm coming/is on her way"
}
~ return ways

=== offer ===
{visits > 0:
    They've moved Zachary's bed a yard, to keep it in the sun. "It's still Lettie's answer I want," he says. "What she said, where from, and who's had it off the slate."
    -> talk
}
An apprentice called Zillah fetches you to the mason's yard. Her master's bed has been carried out to the shed, under the swallows' nests.
"Zachary Lathom. I cut milestones," he says. "My wife went south to find us somewhere better, and I was to follow when I'd finished the one I was on. That's fifty-two years ago. She's a thousand miles off, and the doctor gives me four days. So I've sent her seven words, by the swallow."
He has chalked them on the bed-head, and spaced them beautifully. I'M NOT COMING, LETTIE. DON'T WAIT UP.
* [Ask why he never said so before # also: ask Zachary about tell her before/tell her sooner/say so before/say so sooner/why wait/why now/why only now]
    "I kept thinking I might."
* [Ask if she has answered # also: ask Zachary about she answer/she answered/she reply/she replied/any reply/any answer/heard back/write back]
    "She always answered. Often first."
- "It came by the savants, that sleep for a living and carry the post. Cheap rate. By Favour, it's called. She tells her street carrier, he tells the swallow, the swallow tells them. Then somebody in this house wakes up knowing it, and chalks it on the kitchen slate. And this is what I'm brought."
It says MORE TO FOLLOW, on a grey smear.
"That's not Lettie. She never left anything to follow. No. Take that off. She left me."
* [Ask what he thinks she said # also: ask Zachary about think she said/think it said/what did she say/your guess]
    "There's four things it could be. I've had time to narrow it down."
* [Ask if he really wants to know # also: ask Zachary about want to know/better not to know/if it's bad]
    "I want to know how far off I am. It's all I've ever been able to tell anybody."
- He has cut four answers on offcuts, ready. I'LL WAIT UP IF I LIKE. I NEVER WAITED. I DO NOT FORGIVE YOU, ZACHARY. I'M COMING HOME.
"Find me which. And where from, for I'd like the bed pointed at her. And who's had a wet thumb on my slate."
- (talk)
+ [Take the job # accept # also: yes; take case; say I'll do it/I will do it/I'll take it/I'll help/I will help/count me in]
    "They forget the words once they've handed them on, but there'll be labels and tallies lying about. Only nothing ever came By Favour the way it was sent. I don't know what they do to it. I never had anything to send that I could spare."
    {has("humming"):He stops to listen to your humming. "She did that, packing."}
    "And her carrier rubs things out, the pedlars say. There's no reckoning back from that. You'd want Witchlight on his tailboard, like the last psychonaut had. Or else you'd want to know Lettie. Ask in my kitchen, they all think they do."
    -> DONE
* (six_times) [Ask why he never went # also: ask Zachary about never went/never go/stay/stayed/follow/didn't you go/didn't you follow/why not go]
    "I set out six times. My stones run out at the ninth mile, and I'd get to the last one and see something wrong with the lettering."
    "There's nothing wrong with it," says Zillah.
    "Not now there isn't."
    -> talk
+ [Ask for time to think # also: no; leave; say not now/not yet/not interested/maybe later/think about it/too busy]
    "No, finish what you're on," says Zachary, and hears himself.
    -> DONE

=== asking ===
{visits % 5:
- 0: Zachary has had his hair combed, in case there's an answer.
- 1: Zillah is shaving him. He waits until she has done the lip, and raises his eyebrows at you.
- 2: Zachary has a borrowed atlas open on his chest. It goes up and down a very little.
- 3: He's asleep, and his right hand is tapping out a letter R. Zillah wakes him.
- else: You have to bend close today. "Was she in?" he says.
}
{has("lathom-road-his"):His face is sunburnt. "I've been," he says. "No. I've not been. But there's a rock halfway, isn't there? My arms ache." He has asked for his boots to be put where he can see them.}
{has("lathom-road-hers"):There's something new on the slate, and it has taken him all morning to get it the right way round. Lettie remembers him getting on the coach. She wants to know where she can have put him. "What have you done to her?" he says.}
+ [Give him Lettie's answer # report]
    "Where, first," says Zachary. "Then who. I'll have the words last, when I'm facing the right way."
    {has("right-lettie-home"): -> placed | -> misplaced}
+ [Say that you're still looking # also: leave; no]
    {&"Well, I can't complain," says Zachary.|"It's a big place," he says. "I've only done the numbers."}
    -> DONE

= placed
{has("proved-lettie-home"):He has Zillah hold your note where he can see it, and goes over the name with his thumbnail.|You've nothing to show him, so he has Zillah ask at the carriers' until one of them has heard of it.}
-> bed_turned

= misplaced
He has Zillah cut the name on the stone at the South Gate, with LETTIE under it. <>
{
- has("lettie-home-said-lull"): Two of the chandler's boys read it, ask what a sea is, and are gone by dark. Their mother knows whose fault that is.
- has("lettie-home-said-zabrin"): The cooper hears that it never rains there, and sends off his whole stock, full of river. There won't be a barrel in town for a year.
- has("lettie-home-said-zohl"): The carriers look it up, find that the south road ends in a mountain, and raise their prices for the whole length of it.
- else: A timber merchant asks how big these trees are, and sets out with every saw in Teradar.
}
Savants can't abide a wrong address. The gatekeeper nods off beside the stone, and says in a stranger's voice, "Not known. Try {home()}." # fact: lathom-stone-wrong
-> bed_turned

=== bed_turned ===
You take the foot of the bed and Zillah the head, and you turn it until he's facing {home()}.
* [Tell him what the place is like # also: describe place/town/Lull/Zabrin/Zohl/Lindaro; say rafts/floats/desert/underground/clouds/cliff/treetops/trees/beautiful/you'd like it/you'd love it; tell Zachary about the place/the town/{home()}/rafts/desert/clouds/treetops]
    {home():
    - "Lull": You tell him that the streets are tied together, and that people who fall out with their neighbours simply let go. "She was sick on the bridge, if she looked through the rails," he says, marvelling.
    - "Zabrin": You tell him that the doors are in the ground, and everyone comes up at night to lie on the warm sand. "Cut out of the solid," he says. "I'd have had work."
    - "Zohl": You tell him that they let down buckets into the clouds, and that visitors are hauled up in a basket. "She wouldn't stand on a chair," he says.
    - else: You tell him that there are grandmothers there who have never seen the ground. "No stone at all? How do they know how far it is?"
    }
* [Let him look # also: wait; say nothing/there she is/she's that way/that way/over there/take your time; keep quiet]
    It's the back wall of the shed, with a rake on it. He looks until the light has moved off the rake.
- (named) Then he has the household fetched, and gives them the name that you gave him.
{
- has("wronged-zillah"): Zillah says that she didn't, once. He tells her to leave her chisels on the bench, and has the yard willed away from her before he can soften. She has been shouted at before, but she has never been spoken to quietly.
- has("wronged-pomfret"): Doctor Pomfret shuts his bag. By evening it's known that he tampers with the dying, and there are two sickrooms in Teradar that will have him.
- has("wronged-damaris"): Damaris takes the keys off her belt. They have worn a place in the dress. She goes to the almshouse that afternoon, leaving a note of how he likes his egg.
- has("wronged-jethro"): Jethro is struck out of the will. He had borrowed on it, and the people that he borrowed from call the same night, and break his hand.
}
{has("wrong-lathom-slate"):When it's too late to be of use, somebody else comes to the foot of the bed.}
{
- has("lathom-slate-is-zillah"): "You said you'd go when you'd heard," says Zillah. "You said it like it was a coach. I've not done my capitals yet. Who's going to show me Q?"
- has("lathom-slate-is-pomfret"): "A patient who expects something does not, as a rule, die," says Doctor Pomfret. "I had nothing else left in the bag. It has answered better than any treatment I ever gave."
- has("lathom-slate-is-damaris"): "Forty years I've aired your shirts," says Damaris, "not that I count. And she's to have the last word, is she, from there? I only wanted a few days when it was me you were listening for."
- else: "If you last to quarter day, I get the quarter's rents," says Jethro. "What? It's done you no harm. You've been eating."
}
* [Ask what the slate said # also: ask Zachary about did it say/it said/slate say/slate said/on the slate/read it/was written]
    It went out of the head as it came off the chalk, and was wiped without being read. That was thought to be more honest.
* [Say that it has kept him alive # also: say kept you alive/kept him alive/keep you alive/kept you going/still alive/still here/bought you time/gave you time/more days/meant well; tell Zachary that kept you alive/kept him alive/kept you going/kept him going/meant well]
    "It has," says Zachary. "I was obliged. No. I was robbed. Leave them both on."
- (folded) He sends them all out, and folds his hands. "Now. Don't put any expression in."
* (spoken) [Say her words # also: say {gist("said")}; tell Zachary that {gist("said")}/her answer/her words/what she said/the message; tell Zachary{has("lettie-reply-said-waits"):; wait}]
    "{words("lettie-reply-said")}," you say.
- {has("wrong-lettie-reply"): -> misheard}
{has("proved-lettie-reply"):He shuts his eyes and has you say it again, with less expression.|"You've not brought it in writing," he says. But he tries it over in her voice, and it fits.}
-> answered

=== misheard ===
{
- has("lettie-reply-said-waits"): He can't bear to have her sitting up alone. He spends his savings on a lamp for the South Gate, and oil to keep it lit for a lifetime.
- has("lettie-reply-said-never"): He says that's only right, and has her name chiselled off the lintel. By evening the whole street is calling Lettie a bolter.
- has("lettie-reply-said-unforgiven"): He has his bed carried to the market, and tells everyone what he did. People who had always liked him go home thoughtful, and orders are cancelled.
- else: He has the house limewashed. The neighbours hang flags across the street, and nobody will ever feel able to take them down.
}
That night Zillah{has("wronged-zillah"):, who has dropped off on her packed box,} sits up in her sleep and speaks in an old woman's voice, at the full rate. "I dreamed some fool was going about with my message. I've sold everything I own to have it fetched back and sent properly, so listen. {reply()}." # fact: lettie-sold-up
* [Go in to him # also: enter; say I was wrong/got it wrong/my mistake/{reply()}; tell Zachary that I was wrong/the truth/{reply()}]
    -> answered

=== answered ===
{
- has("lettie-reply-is-waits"): "Fifty-two years of candles," says Zachary. "She never would be told." He asks for his own to be left lit tonight, and moved nearer the door.
- has("lettie-reply-is-never"): "Never? Not the first winter?" He lies very still. Then his shoulders come down, by about an inch. "I thought I'd kept her standing at a window. I could have enjoyed things."
- has("lettie-reply-is-unforgiven"): "No. Good," says Zachary. "Everybody here's been so nice about it." A tear runs into his ear. "Still angry, at seventy-six. I must have been worth having."
- else: "It's five months," says Zachary. "She'll have guessed about the doctor. And she still." He looks round the shed. "Somebody will have to show her where things are."
}
{has("lifted-zacharys-bag"):You tell him that she knows now that he packed. "The pan and all?" he says, and is a long time getting his face back.}
{has("read-the-lining"):You mention the big pan, and where the note has been all this time. He looks up at the nest. "Eleven feet," he says.}
* [Ask if there is anything else # also: ask Zachary about anything else/anything more/what else/can I do/need anything/is that all; goodbye; leave]
- "Under the bench. It's been on my books six years, and it's one of your trade."
It's a milestone the size of a loaf, made to do for a headstone. MAGATHEA, it says, and then there's a trough where a word has been cut away.
"She ordered it the week she went, in perfect health. I'd put TAKEN, it's the usual thing. She came in and saw it, and I've never been called such names. 'Strike that out.' I said, what shall I put? She said she'd let me know." # fact: piece-the-message # know: In her last week Magathea ordered her own headstone, had TAKEN struck out of the wording, and never said what to put.
{has("right-lettie-reply"):
    "I owe you, beyond the money. If you ever meet anything that nobody's taken notice of, give the yard its name. It'll go on a milestone. Everybody looks at a milestone." # fact: owed-by-the-message
}
* [Put the stone back # also: put/drop/return headstone; thank Zachary; goodbye; leave]
- (cuff) He takes hold of your cuff.
"You've seen that road now. {has("lathom-road-his"):So have I, but I had wings, and I know whose. On foot, I mean.} Could I have done it? A man like me?"
* [Tell him yes, he could have # also: yes; nod; say you could/yes you could/you could have/you could have done it/you could have made it/you could've/you would have made it/you'd have made it/of course/easily/it was easy/I think so/downhill; tell Zachary that he could/you could/he could have/would have made it/the truth]
    You say that after his last stone it goes downhill through some beeches, and that most of the rest is like that.
    It hurts him, and you watch it go in. "Beeches," he says. "Ask them to bring my will. I've thought of something." # fact: zachary-told-yes
* [Tell him it would have killed him # also: no; lie to Zachary; shake head; say you couldn't/no you couldn't/you couldn't have/you could not have done it/you could never/could never have/you could never have done/you could not/don't think you could/would have killed you/have killed you/have died/never have made it/wouldn't have made it/too far/too hard/too dangerous/impossible/nobody could/no one could/don't think so/of course not; tell Zachary that he couldn't/he could not have/you couldn't/have killed/have died/too far/too hard/too dangerous/impossible # barred: {has("blunt"): You cannot tell a white lie}]
    You give him wolves, and a pass where the mules go blind. He asks for more about the pass.
    "There you are, then," he says. "It couldn't be done." He is asleep before you have finished, with his hands open. # fact: zachary-told-no
* [Sit up and tell him every mile # cost: 1 health # also: tell Zachary about the road/the journey/the way/every mile; describe road/journey; sit with Zachary; stay; say every mile/let me tell you/I'll tell you/walk it together/go together/take you there/walk you/I'll stay]
    You start from the South Gate, and he corrects you until his own stones run out. After that he's quiet. You reach the coast about midnight, hoarse and stiff with cold.
    "Don't stop," he says, "I'm not tired," and you take him on across the water. # fact: zachary-told-road
- -> DONE

=== late ===
Zillah is sitting outside the mason's yard on her box. Zachary couldn't wait for you. He sold the yard that was to have been hers, to have the answer sent again at the full rate.
"It came to me. It was from {home()}. '{reply()}.' I ran down in my nightgown and told him. I think he was still warm enough to hear." # fact: lathom-yard-sold
She has a headstone in her lap, the size of a loaf. It says MAGATHEA, over a trough where a word has been cut away.
"The buyer doesn't want it. She ordered it herself, the week she went. Master put TAKEN, and she made him strike it out, and never said what instead. That's two of you that didn't come back and say." # fact: piece-the-message # know: In her last week Magathea ordered her own headstone, had TAKEN struck out of the wording, and never said what to put.
-> DONE

=== things ===
+ [Zachary, Zachary Lathom, Lathom, mason, master, man, him # person: mason] Big forearms, on very little else. The dust has got so far into him that he glitters when he coughs.
+ [Zillah, apprentice, girl, her # person: girl] Fifteen, with a black thumbnail. {answered or (has("wronged-zillah") and bed_turned.named):She has been sent away, and has got as far as the doorway. It keeps off some of the draught.|She stands between him and the draught.}
+ [bed, bed-head, words, chalk # thing: bed # is: fixed] I'M NOT COMING, LETTIE. DON'T WAIT UP. He has had two goes at the comma.
+ [slate, smear # thing: slate # is: fixed] MORE TO FOLLOW, in capitals that anybody might have made. It hangs in the kitchen as a rule, and there's something on the back that you could look at there.
+ [offcuts, answers, offcut # thing: stone # is: fixed] I'LL WAIT UP IF I LIKE. I NEVER WAITED. I DO NOT FORGIVE YOU, ZACHARY. I'M COMING HOME. The last has been handled most, and the third is the best work.
+ [atlas, map # thing: book # is: fixed] Four towns are ringed. Lull is wooden rafts and Zabrin is cut in rock under the desert, and birds are drawn flying over both. Lindaro is timber, in the treetops. Zohl is a cliff above the clouds. There the birds are drawn underneath.
+ [nests, nest, swallows, swallow # thing: nest # is: high] Empty till April. He has had a board put under them, and never a door on the shed.
+ [shed, yard, bench, rake, wall, milestones, milestone # thing: shed # is: fixed] Spoiled milestones lean all round it. Every one says how far it is to here.
+ [headstone, stone, trough # thing: gravestone # minor # is: fixed] A small one, unfinished, that lives under the bench. He doesn't like a job hanging over.

// Once the bed is turned. These come before the wider topics and last resorts, which would otherwise take them.
+ {bed_turned and not bed_turned.folded} [say {gist("said")}{gist("other")}; tell Zachary that {gist("said")}{gist("other")} # on] He has a hand up before you're past the first word. "Last, I said. I've come fifty-two years. Let me do the last yard in order."
+ {bed_turned.named and not bed_turned.folded} [say forgive her/forgive him/forgive them/out of love/loves you/love you/lose you/don't be angry; tell Zachary that forgive her/forgive him/forgive them/out of love/loves him # on] "I'll come to that. It's a bit further on," says Zachary. "I'm still at what it's done to me. What has it done?"
+ {bed_turned.named and not bed_turned.folded} [say how could you/no right/cruel/selfish/shame on you/ashamed # on] Nobody at the foot of the bed denies it. "That's cut deep enough," says Zachary. "Is there anything to go on the other side?"
+ {bed_turned.folded and not bed_turned.spoken} [say {gist("other")}; tell Zachary that {gist("other")} # on] It's one of his four, but it isn't the one that you came in with, and he hears the join. "No recutting. The one you brought, and I'll take my chance."
+ {bed_turned.folded and not bed_turned.spoken} [say loves you/love you/loved you/misses you/miss you/I forgive you/she forgives you/I'm sorry; tell Zachary that loves him/loved him/misses him/she forgives him # on] "That's expression," says Zachary. "It's kind, but I can hear it's you. Just what she said."
+ {bed_turned.folded and not bed_turned.spoken} [say are you ready/are you sure; ask Zachary about ready/sure # on] "No," he says. "Take that off. Go on."
+ {bed_turned.folded and not bed_turned.spoken} [ask/tell Zachary about anything; talk Zachary; say anything # on] {&"That's not her," says Zachary gently. "I'd know her. Her words, now, just as you had them."|He has shut his eyes, to hear it better. He is still waiting for Lettie.}
+ {answered.cuff} [say don't know/not sure/maybe/perhaps/can't say/who knows; tell Zachary that don't know/not sure/maybe; shrug # on] "I've had maybe. I've lived there," says Zachary. "You've been over the ground. Put a figure on it, or else take me along it."
+ {answered.cuff} [say doesn't matter/does it matter/too late/let it go/in the past/not your fault/wasn't your fault/forgive yourself; tell Zachary that doesn't matter/not his fault/wasn't his fault # on] "It'll not move me an inch, I know that. I'd just like the stone to be right. Could I?"
+ {answered.cuff} [say afraid/scared/frightened/should have gone/should have tried/coward # on] "I was frightened. You can leave that on," he says. "That's why I didn't. I'm asking if I could."
+ {answered.cuff} [ask/tell Zachary about anything; talk Zachary; say anything # on] {&He hears you out, and keeps hold of the cuff. "That's going round by the lanes. Could I have walked it, yes or no?"|"I'll not ask anybody else," says Zachary. "There's nobody else has been."}
+ {answered} [say loves you/loved you/still cares/never forgot you/good man/good husband; tell Zachary that loves him/loved him # on] "She answered," says Zachary. "A thousand miles, and by return. I can read what's under that."
+ {answered} [say I'm sorry/so sorry/rest now/you can rest/you can go/let go/sleep now/at peace # on] "Presently," he says. "It's all downhill from here. I'm just stood looking at the view."
+ {bed_turned} [take/touch/hold/squeeze hands; hug/comfort Zachary # on] The hand turns over, and closes on yours as far as it will go. "That's no distance at all," he says, surprised.
+ {bed_turned} [ask/tell Zachary about anything; talk Zachary; say anything # on] {&It takes a while to reach him. He nods, and his eyes go back to the south.|"Stop there by me," says Zachary. "I heard. I'm a long way out, that's all, and there's a bit more to do."}

+ [talk Zachary # on] "Come nearer. You're about seven feet. That's it, four."
+ {stage == "offered" and not offer.talk} [yes; take case/job; say I'll do it/I will do it/I'll help/I will help/I accept # on] "You're ahead of me. I've a furlong of this to go yet, and it's all one sentence."
+ {stage == "offered" and not offer.talk} [no; leave; say not now/not interested # on] "Hear the end. It's not far. I'd hate to be a thing that somebody else didn't finish."
+ {not bed_turned} [tell/ask Zachary about what do you want/what do you need/want me to/want from me/need me/what can I do/how can I help/the job/why me/send for me # on] "She's answered, and it's been rubbed off the slate. It came through people's sleep, and that's your parish. I want what she said, where from, and whose thumb."
+ {not offer.talk or offer.six_times} [tell/ask Zachary about never went/never go/follow/follow her/didn't you go/didn't you follow/why not go/why did you stay/go after her # on] "There was always one on the bench. No. I always put one on the bench."
+ [tell/ask Zachary about love/love her/love Lettie/miss her/miss Lettie/think of her/think about her # on] "I face south to eat. I don't know what you'd call that."
+ {not bed_turned} [tell/ask Zachary about where is she/where is Lettie/where does she live/where did she go/where she lives/where south/how far/thousand miles # on] "A thousand miles, to within a few. It's Lull, Zabrin, Zohl or Lindaro. She moved after a fever, and she's never put the name."
+ [tell/ask Zachary about why did she go/why did she leave/why south/somewhere better/what was wrong/did she find/quarrel/argue # on] "It had rained since the wedding. She said there must be somewhere that washing dried. There was no quarrel. She left the big pan for me to bring."
+ [tell/ask Zachary about ever write/she write/you write/written/letters/keep in touch/in touch/heard from her/last hear # on] "She writes to her sister, by pedlar. It's half a year stale. I get it read out through the wall. I never wrote, because I'd be there before it."
+ [tell/ask Zachary about she come back/she come home/she ever come/she visit/she return/why didn't she # on] "She'd said she'd go ahead. You can't go ahead and then come back, it makes the other person look slow."
+ {not answered} [tell/ask Zachary about still alive/she alive/she dead/she died/how old is she/how old is Lettie # on] "Seventy-six. The swallows come back fat. Somebody's putting out crumbs and telling them off."
+ {not bed_turned} [tell/ask Zachary about remarried/remarry/married again/someone else/somebody else/another man/another woman/other women # on] "She might have. She'd have told him he wasn't a patch on me, and me he was twice the man. I never looked at anybody. I'd my head down."
+ [tell/ask Zachary about children/kids/son/daughter # on] "We were going to have them there."
+ [tell/ask Zachary about last see/last saw/day she left/last words/say goodbye/last thing # on] "At the South Gate, from behind. She said, 'Don't be all day.'"
+ [tell/ask Zachary about how did you meet/how you met/wedding/how long were you/married long # on] "She asked me how far it was to somewhere, and I told her, and she said it wasn't. We had two years. No. We've had fifty-four."
+ [tell/ask Zachary about dying of/what's wrong/what is wrong/wrong with you/illness/disease/lungs/cough/dust/cure/medicine/second opinion # on] "Dust. I've breathed about a milestone and a half. The doctor's sounded me, and he says it's a good quality."
+ [tell/ask Zachary about hurt/pain/painful/suffer/suffering # on] "Only uphill. That's breathing in."
+ [tell/ask Zachary about afraid to die/afraid of dying/scared to die/scared of dying/afraid of death/ready to die/mind dying # on] "It's the going anywhere. I keep thinking I'll see something wrong with the lettering, and be let come back."
+ [tell/ask Zachary about when did you send/when was it sent/long ago did/four days/doctor sure/doctor right # on] "A fortnight back. He gave me four days then, too. I've been making them last."
+ [tell/ask Zachary about swallow carry/bird carry/by the swallow/by swallow/swallow talk/how does it work/how did you send/how can a swallow/how does a swallow # on] "Not on her leg. In her sleep. She's down there now, under Lettie's eaves, dreaming she's in this shed. Anything that's said to her gets into both."
+ [tell/ask Zachary about cruel/harsh/cold message/blunt/unkind/heartless/break her heart # on] "Is it? I thought it'd let her get to bed. It's been a long time to keep a supper warm."
+ [tell/ask Zachary about wait up/still waiting/she waiting/she waited # on] "She always did, if I was at the yard late. She'd sit with her shoes on, so I'd know. I never told her to leave off, that's what's been on my mind."
+ {not bed_turned} [tell/ask Zachary about go now/take you/carry you/go to her/could still go/hire a coach/bring her/fetch her # on] "Four days by cart is forty miles. I'd die at a place called Nether Sop. I did the stone for it."
+ [tell/ask Zachary about more to follow/smear/grey smear # on] "That's the household. It's what you'd put if you wanted a man to hang on. They've gone over it, but you can see there was something shorter under it, with a temper."
+ {not bed_turned} [tell/ask Zachary about why would/why rub/who would/motive/you suspect/suspects/who do you think/who rubbed/who wiped/wet thumb/who lives/in the house/in this house # on] "There's four sleep here. Zillah, the doctor, Lettie's sister Damaris, and my nephew Jethro. I said I'd go when I'd heard. So it's somebody that's fond of me, or somebody that's paid by the day."
+ {not bed_turned} [tell/ask Zachary about Zillah/apprentice # on] "Out of the poorhouse, at twelve. She gets the yard. She's better than I was, and I've been meaning to mention it."
+ {not bed_turned} [tell/ask Zachary about Damaris/sister # on] "Lettie's sister. She came for a week, to see me off. That's forty years. She does me an egg."
+ {not bed_turned} [tell/ask Zachary about Jethro/nephew # on] "He gets the house. He comes and sits by me most kindly, with a tape."
+ {not bed_turned} [tell/ask Zachary about Pomfret/doctor # on] "Pomfret. He's sleeping in, so as not to miss it. He's got my room, and says it's done wonders for his back."
+ [tell/ask Zachary about what is a savant/what's a savant/what are savants/who are the savants/what are the savants/sleep for a living # on] "Folk that went to sleep and stopped there. It's all one place, where they are, so they hand things across. A thousand miles is about a yard, to them. I don't care for it."
+ {not bed_turned} [tell/ask Zachary about why four/those four/only four/four answers/four things/something else/offcuts/how do you know # on] "She's either waited or she hasn't. She's either stopping there cross, or she's not stopping. I've been round it for fifty-two years, and there's no other side to it."
+ {not bed_turned} [tell/ask Zachary about point the bed/bed pointed/pointed at/why point/face her/facing # on] "I've been lying just south in general. I might have been going past her."
+ {not bed_turned} [tell/ask Zachary about if I fail/if I can't/too late/if I'm wrong/if I am wrong/make it up/what happens if # on] "Then I'll sell the yard and have it at the full rate, and the girl goes without. Don't bring me a guess to be kind. I'd act on it."
+ {not bed_turned} [tell Zachary about don't worry/I'll find/I will find/hold on/hang on/trust me/do my best/don't die # on] "I'll wait. It's the one thing I've had the practice at."
+ {stage == "open" and not bed_turned} [tell Zachary about saw Lettie/seen Lettie/met Lettie/saw her/seen her/met her # on] "Don't tell me how she looked. No. Was she stood up? What had she got on her feet?"
+ {bed_turned} [tell/ask Zachary about where is she/town/Lull/Zabrin/Zohl/Lindaro # on] "{home()}," he says. "It'd cut nicely. And a one and three noughts."
+ {bed_turned.named} [tell/ask Zachary about Zillah/Damaris/Jethro/Pomfret/doctor/forgive them/forgive her/forgive him/angry/slate # on] {has("wrong-lathom-slate"):"I've cut the wrong name, and it's gone out of the yard. You can't put stone back. Don't stand in my light a minute."|"Twenty yards off, all that time, and wanting me kept. I'd have said it was further."}
+ {answered} [tell/ask Zachary about her answer/how do you feel/happy/glad/satisfied/at peace/reply/send anything/loves you # on] "'{reply()},'" he says. "You can hear her, can't you? No, I'll send nothing back. She likes to have the last word."
+ {answered} [tell/ask Zachary about Magathea/headstone/taken/trough/what word # on] "There's room for four letters, or five if they're thin. I've tried a few over, nights. It's not for me to say."
+ [ask Zachary about Lettie/wife/marriage/what is she like/what was she like # on] "She comes up to my armpit, and she's always believed she's tall. If she's little down there, that's just some neighbour's notion of her. She was a scold. No. She was prompt."
+ [ask Zachary about the swallow/swallows/nest/bird/nests # on] "She took a nest with her, in a hatbox. They've summered with me and wintered with her ever since. I tied a note to one once." He points. "They used it for lining."
+ [ask Zachary about the savants/post/favour/rate/carriers/carrier/Ombry # on] "The full rate's word for word. Their agent looked at my house and asked what else I had. By Favour, it goes with whoever's going, and they've all got their little ways."
+ {not bed_turned} [ask Zachary about test/habit/habits/ways/start/begin/what should I do # on] "When I don't trust a rule, I lay it against something I know the length of. I couldn't tell you how you'd do that with a bird."
+ {not bed_turned} [ask Zachary about the receipt/sleeper/slate/rubbed/who did # on] "Whoever takes it in has to say where they're lying, in their sleep. So many flights up, and what's under the pillow. That's the receipt. It goes back to her the way it came."
+ {not bed_turned.named} [ask Zachary about Zillah/Damaris/Jethro/Pomfret/doctor/nephew/sister/household/kitchen # on] "Zillah gets the yard and Jethro the house. Damaris is Lettie's sister, who came for a week. The doctor's sleeping in. They're all within twenty yards of me, and I couldn't tell you a thing about them."
+ {not bed_turned} [ask Zachary about the towns/Lull/Zabrin/Zohl/Lindaro/address/atlas/where # on] "She moved after her fever, and she's never put the name, she can't spell foreign. It's one of four. They're in the atlas."
+ {not answered} [ask Zachary about Witchlight/spell/tailboard/psychonaut/Magathea/casebook # on] "She could bring up lettering that had been weathered off a hundred years. It'll be in her casebook, if that's been lent you. It didn't do her any good, mind."
+ [ask Zachary about afraid/frightened/scared/bag/packed/coach # on] "I was busy. No. I was slow. No, take that off. I was here."
+ [ask Zachary about dying/death/ill/health/how are you/how long # on] "About a furlong to go. It's level."
+ [ask Zachary about pay/money/fee/price; haggle; haggle Zachary # on] "Twenty a line, if it's true and you can show it. It's what I charge."
+ [ask Zachary about milestones/work/name/himself # on] "Milestones. Three hundred and six, for all parts. They get fetched."
+ [tell/ask Zillah about Zachary/master/how is he/dying/how long/will he # on] "He's a bit better today," says Zillah, loudly. Behind the bed-head she holds up her fingers, and there aren't many.
+ [tell/ask Zillah about herself/who are you/apprentice/how old/learn/trade/like it/how are you/you all right # on] "Three years come spring. I've done my numbers and my small letters. He's never said one was right, but there's a 7 that he didn't say anything about."
+ [tell/ask Zillah about Lettie/wife # on] "I've only seen her cup. Nobody's to use it. I wash it Saturdays."
+ {not bed_turned} [tell/ask Zillah about slate/smear/rub/rubbed/wipe/wiped/did you/was it you/who did; accuse Zillah # on] "We've all said it wasn't us," says Zillah. "We said it together. Ask in the kitchen."
+ [tell/ask Zillah about yard/inherit/what will you do/afterwards/after he # on] "I don't think about after. There's a 14 wanted for Tuesday."
+ [ask Zillah about anything; talk Zillah # on] {bed_turned.named:Zillah shakes her head. She is listening to him breathe.|"Not in front of him," says Zillah. "Come round to the kitchen."}
+ [befriend Zachary # on] His hand is like a bag of pegs. He has measured yours before he lets go.
+ [harm Zachary # on] Zillah has picked up the mallet. "Let it alone," he tells her. "It'd only be a few days' difference."
+ [take/clean slate; take offcuts # on] "There's been enough taken off me," says Zachary.
+ [lie bed; sit # on] You sit on ELSMINSTER 500. "Furthest anybody's been on that," he says.
+ [Show a note # shown: any] He holds it off at the length of his arm. "Whose mouth did that come out of? And how many had it been in before?"
+ {not bed_turned} [Have him go over your figures # on: consult Zachary; ask Zachary about hint/advice/stuck # hint # cost: 3 coin] The money goes on lamp oil. He hears what you have with his eyes shut, and stops you where the spacing is off.
+ [ask/tell Zachary about anything; say anything # on] {&"'{said}'," says Zachary, counting the letters. "No. That's off my road. I go as far as Lettie, and the post, and who's in the house."|"I used to know. No. I used to say."}
+ [anything Zachary # on] "Gently," says Zillah. "He chips."
+ [smell # on] Wet grit, and camphor.
+ [listen # on] His breath goes in, and has a think.
+ [missing # on] "Not within nine miles," says Zachary, of the {thing}.
+ [blanket, covers, quilt, pillow, sheet # thing: blanket # minor # is: fixed] Grit in every fold. He lies well over to the left, as he has for fifty-two years.
+ [mallet, chisel, tools # thing: chisel # minor # is: fixed] Laid out where he can see them. The mallet has worn to his hand, and Zillah's is beginning to wear to the mallet.
+ [hands, hand, forearms, thumb # thing: hand # minor # is: fixed] The right one is still curved round something an inch and a quarter thick.
+ [take/touch hands # on] He lets it lie in yours. "That's no distance at all," he says, surprised.
+ [cover Zachary; pull/mend blanket # on] You draw it up. Zillah waits until you've turned away, and moves it half an inch.
+ [take/use mallet # on] "Let it fall, don't push it," says Zachary, with his eyes shut. "No. Put it down. I can hear how you're holding it."
+ [write slate/bed # on] He watches you form one letter, and asks Zillah to turn his head the other way.
+ [clean/erase bed # on] "Leave it. It's gone, anyhow. That's only the rough."
+ [touch/smell/taste slate # on] Chalk and wet, long dry. Whoever did it went right into the corners.
+ [break/throw offcuts/slate # on] "I've tried that with the second," he says. "It's very good stone."
+ [touch/lift offcuts # on] They're all the same weight. He has been careful about that.
+ [push/turn bed # on] {bed_turned:"Leave it. I've got her just between my feet."|"Not till you know which way," he says. "I might be going further off."}
+ [climb/search/take nests # on] Mud, and a feather. "A thousand miles, twice a year," he says, "and it weighs what a letter does."
+ [give anything to Zachary # on] "I'd not get the wear out of it," he says. "Show it to the girl."
+ [comfort/help/thank Zillah # on] "It's dust," says Zillah. "It's a dusty trade." She goes and moves something heavy.
+ [cry # on] "Not on the slate," he says. "It's had enough."
+ [apologise; apologise Zachary; tell Zachary about so sad/how sad/that's sad/poor man/sorry to hear/condolences # on] "That's civil. I had 'sorry' in the message, up to the last. It wouldn't go on the line."
+ [sing; whistle # on] He beats time with one finger, a little behind, meaning to catch up.
+ [pray # on] "How far does that go?" he asks. "And is it word for word?"
+ [ask Zachary about seven words/my message/your message/comma/wording/so short/only seven/say more/say you love/tell her you love # on] "It was four hundred to start with. I took off what wasn't so, and then what she knew."
+ {not answered} [ask Zachary about which do you/hope/hoping/want her to/favourite # on] "The fourth. No. The third, I've earned it. No. I'd take any, in her voice."
+ [ask Zachary about the one you were on/finish/finished/that stone/finish the milestone/finish the stone/ever finish # on] "It said TERADAR 1. I finished it that Friday. Then somebody ordered a 2."
+ [ask Zachary about regret/sorry/wasted/fifty-two # on] "It's a yard and a bit a day. I worked it out. A snail would have been there and back."
+ [ask Zachary about water/thirsty/comfortable/cold/need anything # on] "I'm all right. No. I'm level. Leave it at level."
+ [ask Zachary about shed/outside/indoors/outdoors # on] "It's thirty feet further south than the bedroom."
+ [tell Zachary about coward/selfish/should have gone/your fault # on] "Yes," he says, with relief. "Cut it deeper. It'll only weather."
+ {not answered} [tell Zachary about loves you/forgives/not too late/still cares # on] "That's a nice bit of lettering. But it's not from her."
+ {not bed_turned} [tell/ask Zachary about send it again/ask her again/send another/send again/another message/write again/resend # on] "There and back's a fortnight. I've four days. I've tried it both ways up."
+ [anything slate # on] "Mind the smear," says Zachary. "It's all I've got of it."
+ [anything offcuts # on] He has Zillah put them back in order. He doesn't say what order it is.
+ [anything bed # on] The bed rolls an inch. "That's north," he says reproachfully.
+ [anything Zillah # on] She steps round you without taking her eyes off his chest.
- -> DONE

=== epilogue ===
{has("late-the-message"): Zillah became a mason in another town. She is known for finishing on the day she said, and for having no patience with psychonauts.}
{has("wronged-zillah"): Zillah, whom you named, breaks stone for the roads. Now and then a carter finds a lump in the ditch with a perfect Q on it.}
{has("wronged-pomfret"): Doctor Pomfret, whom you named, attends horses. He is careful to pass on anything that they say.}
{has("wronged-damaris"): Damaris, whom you named, died in the almshouse at the first snow. She had been saving her crusts for somebody.}
{has("wronged-jethro"): Jethro Lathom, whom you named, signs for parish relief with his left hand. Nobody was ever sorry for him, though he had not done it.}
{has("lettie-sold-up"): Lettie Lathom ended her days in a neighbour's back room, having spent a house on one message. The swallows found her there.}
{has("right-lettie-reply") and has("lettie-reply-is-coming"): Lettie Lathom reached Teradar just behind the swallows, with a hatbox. She said that it was smaller than she'd left it, and would not have his bed brought in from the shed.}
{has("right-lettie-reply") and not has("wronged-zillah") and not has("lettie-reply-is-coming"): Zillah kept the yard, and never learned when Lettie died. One April the swallows came back thin, and she went and cut the second name.}
-> DONE
