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
* [Say that it is finished, and well done # also: yes; say stop/finished; tell Isbet about can stop/may stop]
    You give the great dismissal, the one for abbesses. She stands through it, then drinks the water herself. "I've always wondered," she says. "It's very cold." # gain: 1d3 sanity # fact: priest-released-isbet
* [Confess that you made it up # cost: 1d3 sanity # also: confess; tell Isbet about truth/invented/lied]
    "I know you did. You were that young, and you'd run out of things to say." She shifts her grip on the bowl. "I thought, somebody must have made up the others." She asks if you'd like to be absolved, and you would. # fact: priest-confessed-to-isbet
* [Take the bowl, and carry it for her # also: take/carry bowl]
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
+ [ask Isbet about want/wish/like to stop/should # on] "I'd like a lie-in. And I'd like it not to have been for nothing. I don't know if She does both."
+ [ask Isbet about goddess/answer/prayed/mist # on] "She's different in town. Lies about on the river till all hours. I suppose it's a change for Her."
+ [ask Isbet about priory/sisters/guest/Bede # on] "They've a lot of silver out for Her. I didn't like to tell them She's happy with a basin."
+ [ask Isbet about Enoch/husband/grief # on] "I got to the top one day, the second summer, and I'd not thought of him since the stile. I was that vexed with you."
+ [ask Isbet about knees/pain/bandages # on] "They'll see me out. She's measured, I expect."
+ [ask Isbet about shawl/wet/arm # on] "That's the climb. It's always been so." She shifts her shoulders back into it.
+ [ask Isbet about dream/field/company # on] "I go up in my sleep as well. I don't count those."
+ [ask Isbet about home/carrier/after/mornings/instead # on] "I hear there's a thing they do with an egg, about eight o'clock."
+ [ask Isbet about bowl/water/street # on] "I've been leaving it up by the Corn Exchange. A dog has it. But She'd have let him."
+ [no; tell Isbet about carry on/keep going/continue # on] "Well, if that's from Her." She looks you in the eye. "Is it?" You find that you can't say so.
+ [apologise; apologise Isbet # on] "What for, exactly?" she says, and leaves the gate wide open.
+ [pray; kneel; bless Isbet # on] "I'd not knock again," says Isbet. "She heard."
+ [drink/pour/break bowl # on] She turns a shoulder. "It's spoken for until you say."
+ [befriend Isbet # on] "Mind the water," she says, but she leans a little.
+ [give anything to Isbet # on] "I've bread for the road. It's just the word I'm short of."
+ [harm Isbet # on] The back of your neck goes very cold and damp. You think better of it.
+ [ask/tell Isbet about anything; say anything # on] {&"I'll pass it on, if I'm going up. Am I?"|"That can wait. She can't, it's getting light."}
+ [anything Isbet # on] The water doesn't so much as wrinkle.
+ [smell # on] Wet stone, on a dry morning.
+ [listen # on] One blackbird. She reckons that she has until the third.
+ [missing # on] It's too early for {a_thing}.
+ [hands, hand, thumbs, face # thing: hand # minor # is: fixed] Blue to the wrist. She has never found a mitten that she could trust with it.
+ [pin, bundle, boots # thing: pin # minor # is: fixed] Everything that she came with, done up for going back.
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
