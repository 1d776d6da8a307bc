# kind: town
# title: The Bowl
# knocks: yes
# from: 12
# needs: mist-priest, priest-isbet-asked
# unseen: arm, head, wall, town wall, parapet, river, dismissal, shape, grip, home
INCLUDE ../realm.ink

Isbet Ewbank is at the street door before sunrise, with the bowl full{has("priest-bound-her-knees"): and your bandages washed and rolled}. She has taken it uphill every dawn for eight years, because you told her to, and the carrier takes her home today. # fact: priest-isbet-settled
{
- has("priest-made-the-mist"): "I dreamed She came," she says. "She'd your way of stooping. It was well meant, but I don't need Her done for me."
- has("priest-saw-the-shawl"): There has been no dew. Even so, the back of her shawl is wet, in the shape of an arm. You bare your head.
- has("priest-waited-with-her"): "I'd company up there, the other night," she says. "Fidgety, to begin with. Then they got the way of it."
- else: You've prayed on it, and had no answer. She nods when you tell her. "No," she says, "She doesn't."
}
"So can I stop? Will you say?"
* [Say that it is finished, and well done # also: yes; say stop/finished/you've done enough/you have done enough/it is finished/you are free/you can rest; tell Isbet about can stop/may stop/it is finished/it's finished/it's over/done enough/release you/you are free/you're free; release Isbet]
    You give the great dismissal, the one for abbesses. She stands through it, then drinks the water herself. "I've always wondered," she says. "It's very cold." # gain: 1d3 sanity # fact: priest-released-isbet
* [Confess that you made it up # cost: 1d3 sanity # also: confess; tell Isbet about truth/invented/lied/made it up/no such rite]
    "I know you did. You were that young, and you'd run out of things to say." She shifts her grip on the bowl. "I thought, somebody must have made up the others." She asks if you'd like to be absolved, and you would. # fact: priest-confessed-to-isbet
* [Take the bowl, and carry it for her # also: take/carry bowl; tell Isbet about I'll carry it/I will carry it/I'll take over/give me the bowl]
    "Every day, mind," she says. "Until I say."
    You spill a third of it on the way to the town wall. You put it on the parapet, and down on the river a little of the mist turns its head. # gain: 1d6 sanity # fact: priest-took-the-bowl
- -> DONE

=== things ===
+ [Isbet, Isbet Ewbank, woman, widow, her # person: widow] A week of cobbles has taken an inch off her. She has her travelling pin in.
+ [bowl, water # thing: bowl # is: fixed] Full to a hair below the brim. The last star is lying in it without a tremor.
+ [shawl, back, dew # thing: shawl # minor # is: fixed] {has("priest-saw-the-shawl"):You can make out the fingers. They go right round, under her elbow.|Crossed in front and knotted behind. She must have been leaning on something wet.}
+ [knees, bandages, legs # thing: knee # minor # is: fixed] She has locked them, like a horse.
+ [street door, door, street, step # thing: door # minor # is: fixed] Every shutter is up. She has wiped her feet, though she isn't coming in.
+ [carrier, cart # thing: cart # minor # is: fixed] A lantern at the end of the street, and a man asleep under it.
+ [mist, sky, sunrise # thing: mist # minor # is: fixed] It's lying on the river, not up yet.
+ [talk Isbet # on] "I've not got you out of bed? It does no harm. It did me none."
+ [ask Isbet about eight years/how long/every day/every dawn/so long/all that time # on] "Eight, last February. I've worn out three pair of clogs and a stile. It's not long, to Her. She'll think I've only just set the kettle on."
+ [ask Isbet about did it help/has it helped/any good/do you good/did it work/feel better # on] "I got up. I'd not have, that first winter. I don't say it was Her, and I don't say it was you. It may have been the cold."
+ [ask Isbet about why are you leaving/why leave/why go/leaving/stay longer/stay another/must you go/don't go # on] "Our Nan's had the hens a week, and she talks to them wrong. And he only goes the once a month."
+ [ask Isbet about where is home/where's home/where do you live/how far/parish/village # on] "You've never forgotten? Two days up, and left at the sheepwash. You had the room over the pig."
+ [ask Isbet about proud/pleased with you/she loves/loves you/she is grateful/she heard/faithful # on] "Now, She never told you that." It's said quite kindly. "I'd sooner have what you think. I can tell the two apart."
+ [ask Isbet about what happens if/if you stop/if you stopped/will she mind/be angry/punish/thirsty # on] "She'll manage. She's the whole river here. It's more that She'll come round the corner of the wall, expecting it."
+ [ask Isbet about why ask me/why me/don't need me/permission/decide yourself/up to you/your decision/just stop # on] "It was you that tied it. If I undo it myself, it was only ever an old woman with a basin."
+ [ask Isbet about what should I say/what do I say/what words/how do I/say what # on] "You found words for starting. They'd 'verily' in. It needn't be so long as that."
+ [ask Isbet about believe/faith/is she real/exist/doubt/ever seen/ever see # on] "I don't believe in Mrs Tordoff over the beck, either. She's just there, and doesn't call."
+ [ask Isbet about no answer/didn't answer/doesn't answer/never answers/silent/why doesn't she # on] "She's not a talker. Enoch wasn't. You get to know by how they leave the gate."
+ [ask Isbet about not a priest/no longer/not worthy/bad priest/fraud/failed you/forgot you/forgot # on] "You're the one I had. I'd not have picked you, no more than the hill."
+ [ask Isbet about more time/need time/wait/tomorrow/think about it/pray again/ask her again # on] "You've had a week, and he's putting the horse in. It'll not be a better answer for keeping."
+ [ask Isbet about once a week/Sundays/smaller/a cup/lower/halfway/less often/bottom of the hill # on] "A cup, on Sundays? She's not a lodger. It's all or it's finished."
+ [ask Isbet about how are you/all right/okay/feeling/sleep well # on] "Middling. I've been awake since three, not knowing if I'd to get up."
+ [ask Isbet about miss it/miss her/lonely/what will you do/do now # on] "I shall wake, whatever you say. But I could lie there and know it was going on without me. I've wondered what that's like."
+ [enter; enter door; come inside; invite Isbet; ask Isbet about come inside/step inside/come upstairs/warm up # on] "Not with this. She doesn't care for a ceiling. It can be said on a step."
+ [keep going; continue; carry on # on] She turns to face the hill, and waits. "Is that from Her?" You can't say that it is, and she turns back.
+ [bless Isbet # on] She bows her head to it, keeping the water level. "That's for the journey. Now the other."
+ [pour/empty/spill/tip bowl; pour bowl on anything; throw/drop bowl # on] You put a finger under the rim. "You can," says Isbet. "I'd only go back to the pump. It's not the water that wants stopping."
+ [break/smash/hit bowl # on] "It's my pudding basin," she says. "I'll be wanting it, if I've finished."
+ [goodbye; goodbye Isbet; leave; close door # on] "I'll be here when you come out again," says Isbet. "And the carrier won't."
+ [give coin to Isbet; pay Isbet; pay carrier # on] "He's paid. I'd not like money to come into it now, we'd have to work it out by the morning."
+ [ask Isbet about want/wish/like to stop/should/do you think # on] "I'd like a lie-in. And I'd like it not to have been for nothing. I don't know if She does both."
+ [ask Isbet about goddess/answer/prayed/mist # on] "She's different in town. Lies about on the river till all hours. I suppose it's a change for Her."
+ [ask Isbet about priory/sisters/guest/Bede # on] "They've a lot of silver out for Her. I didn't like to tell them She's happy with a basin."
+ [ask Isbet about Enoch/husband/grief # on] "I got to the top one day, the second summer, and I'd not thought of him since the stile. I was that vexed with you."
+ [ask Isbet about knees/pain/bandages # on] "They'll see me out. She's measured, I expect."
+ [ask Isbet about shawl/wet/arm # on] "That's the climb. It's always been so." She shifts her shoulders back into it.
+ [ask Isbet about dream/field/company # on] "I go up in my sleep as well. I don't count those."
+ [ask Isbet about home/carrier/after/mornings/instead # on] "I hear there's a thing they do with an egg, about eight o'clock."
+ [ask Isbet about bowl/water/street # on] "I've been leaving it up by the Corn Exchange. A dog has it. But She'd have let him."
+ [no; tell Isbet about carry on/keep going/continue/not over/not finished/not yet/can't stop # on] "Well, if that's from Her." She looks you in the eye. "Is it?" You find that you can't say so.
+ [apologise; apologise Isbet # on] "What for, exactly?" she says, and leaves the gate wide open.
+ [pray; kneel # on] "I'd not knock again," says Isbet. "She heard."
+ [drink/taste bowl # on] She turns a shoulder. "It's spoken for until you say."
+ [befriend Isbet # on] "Mind the water," she says, but she leans a little.
+ [give anything to Isbet # on] "I've bread for the road. It's just the word I'm short of."
+ [harm Isbet # on] The back of your neck goes very cold and damp. You think better of it.
+ [ask/tell Isbet about anything; say anything # on] {&"I'll tell Her you said '{said}', if I'm going up. Am I?"|"That can wait. She can't, it's getting light. Can I stop, or can't I?"}
+ [anything Isbet # on] The water doesn't so much as wrinkle.
+ [smell # on] Wet stone, on a dry morning.
+ [listen # on] One blackbird. She reckons that she has until the third.
+ [missing # on] It's too early for {a_thing}.
+ [face, eyes # thing: face # minor # is: fixed] She has got it ready for either answer.
+ [hands, hand, thumbs # thing: hand # minor # is: fixed] Blue to the wrist. She has never found a mitten that she could trust with it.
+ [pin, travelling pin # thing: pin # minor # is: fixed] Jet, and five inches long. It has been to two funerals and here.
+ [boots, clogs, feet # thing: boot # minor # is: fixed] Greased for the journey. They are pointing uphill.
+ [bundle, luggage # thing: bundle # minor # is: fixed] Everything that she came with, done up for going back.
+ [star, reflection # thing: star # minor # is: fixed] She has carried it from the pump without waking it.
+ [blackbird, bird # thing: bird # minor # is: fixed] On the saddler's gutter, clearing its throat.
+ [touch/stir bowl # on] "Have you washed?" says Isbet. "She's not fussy, but She notices."
+ [look in bowl # on] Your own face, eight years older than the one that thought of it.
+ [fill bowl # on] "Any more and She'd think I was after something."
+ [bless bowl; pray bowl # on] You make the sign. "That's nice," she says. "It's always gone without."
+ [touch/wring/dry shawl # on] Your hand comes away cold, with the feeling of having been moved aside by somebody who was there first.
+ [warm/take/rub hands # on] You put yours round the outside of hers. It's like holding a bowl with a bowl in it.
+ [rub/heal/bandage knees # on] "Don't wake them. They think we've set off."
+ [sit; sit Isbet; ask Isbet about come in/sit down/tea/breakfast/rest # on] "After. If there's an after, I'll have two sugars."
+ [follow Isbet; ask Isbet about come with/go with/together/walk # on] "You'd be welcome. But that's two of us not stopping."
+ [stop/bribe carrier; talk carrier # on] "Let him lie. He's been told sunrise, and he thinks it's later than it is."
+ [talk mist; shout; wave mist # on] "Don't call Her in the street," says Isbet. "She's not dressed."
+ [sing # on] You begin the dawn office. She comes in with the hill words, which are mostly about sheep.
+ [cry # on] "Not over the bowl. She's not to have salt."
+ [wait # on] The roofs are getting their edges. She has started, very slightly, to lean uphill.
+ [thank/praise Isbet # on] "It was only water. She does the most of it Herself, coming down."
+ [ask Isbet about worth/for nothing/wasted/regret # on] "I've seen near three thousand mornings. I'd not have picked them, but I'd not know which to give back."
+ [ask Isbet about angry/blame/forgive/cross # on] "I've called you things, on the steep part. She'll have taken it as breathing."
+ [ask Isbet about don't know/not sure/can't say/your choice # on] "You knew quick enough when it was starting."
+ [ask Isbet about heavy/tired/cold # on] "It's a pint and a half. It was a pint when I began, but it's the same basin."
+ [anything bowl # on] Her wrists allow for you, as they would for a stile.
+ [anything shawl # on] "Leave it be. It's comfortable as it's been put."
+ [anything mist # on] It keeps to the river, like a neighbour who has seen that you have company.
- -> DONE

=== epilogue ===
{has("priest-took-the-bowl"): Isbet Ewbank died that winter, and never did say. There is a bowl on the wall at Teradar, and somebody always fills it.}
{has("priest-confessed-to-isbet"): The Carrying of the Bowl is kept in five hill parishes now. Scholars agree that it is very ancient.}
{has("priest-released-isbet"): Isbet Ewbank lay in until seven for the rest of her life. Most mornings a mist came down off that dry hill, and waited by her door.}
-> DONE
