# kind: town
# title: The Wet Cloth
# errand: Tend your own mind, as the priory taught
# needs: mist-priest, scarred
# unseen: priory, person, shape, story, fright, treatment
INCLUDE ../realm.ink

{visits == 0:
    The priory's treatment for a fright is a wet cloth over the face, and a second person to ask what you saw, until you are bored of saying. You have given it to drovers and to a bishop. There's no rule that it takes two, so long as you change chairs.
- else:
    You wet the cloth, and set out both chairs.
}
* [Go over it once # care: short self # also: use/wear cloth; put cloth on face; cover face; begin; start treatment]
    {worked:
        "And then what?" you ask, and move across, and tell yourself. It's a shorter story than you had thought. The second chair has heard much worse.
    - else:
        "And then what?" you ask. But you know that voice. It's the one that you use while you are thinking about lunch.
    }
* [Keep at it until dark # care: long self]
    {worked:
        By the fortieth telling you are leaving bits out to get to the end. The cloth has dried on your face, in the shape of somebody calmer. You hang it on the door.
    - else:
        Towards evening the second chair starts asking things that aren't in the book. You sit on the floor between them until it's time for the lamp.
    }
+ [Wring out the cloth, and leave it # also: leave; wring cloth]
    It will keep.
- -> DONE

=== things ===
+ [cloth, wet cloth, flannel # thing: cloth # is: fixed] Undyed, and issued with your vows. It has been over so many faces that it has a nose.
+ [second chair, other chair # person: priest # is: fixed] It's the same as the first, but looks as if it has slept.
+ [chairs, chair, first chair # thing: chair # minor # is: fixed] Knee to knee, a little askew, so that the patient can get to the door.
+ [book, rule # thing: book # minor # is: fixed] The Care of the Startled. It has three questions in it, and two are "And then what?"
+ [basin, water, jug # thing: bowl # minor # is: fixed] It should be dew, gathered fasting. It's what was left from your feet.
+ [door, floor, room, lamp # thing: door # minor # is: fixed] You have put the bolt across. This is hard to explain to a landlady.
+ [face, voice # thing: face # minor # is: fixed] In the basin is somebody whom you would have told to come sooner.
+ [sit second chair # on] At once you feel calm, wise, and a little impatient with people who get themselves into these states.
+ [sit; sit chairs # on] Your hands go between your knees. They all do that. You had thought that it was the draught.
+ [ask second chair about what did you see/what I saw/you see/I saw/monster/nightmare/what happened/horrible # on] It starts to come up, all in one piece, with the smell. Not without the cloth. You swallow until it's back where it was.
+ [ask second chair about and then what/then what/what next/go on # on] You have the tone perfectly, level and a little damp. It only wants somebody under the cloth to say it to.
+ [ask second chair about frightened/afraid/scared/terrified/fright/help/going mad/can't sleep # on] "That's a good start," you would tell anybody else. You had no idea how much it makes one want to hit the speaker.
+ [ask second chair about bored/boring/I'm fine/feel fine/feel better/cured/all right/how are you # on] They all try that, to get out early. Real boredom has a slack jaw, and you can hear your teeth.
+ [ask second chair about bishop; remember/think bishop # on] He had looked up in the middle of a blessing, and seen that they all believed him. It took sixty tellings and a change of cloth.
+ [ask second chair about drover/drovers; remember/think drovers # on] Drovers are quick. It's nearly always something on the moor that turned out to be counting the sheep too.
+ [ask second chair about priory/treatment/does it work/how long/goddess/rule/vows # on] It works on two in three. The third gets so sick of the priory that it comes to the same thing.
+ [bishop, drovers, drover # thing: memory # minor # is: fixed] Cured, and gone home. They cross the road when they see you, which is how one knows.
+ [mirror, reflection # thing: mirror # minor # is: fixed] You have turned it to the wall. Three would be a congregation.
+ [look under chairs; look under second chair # on] Nothing under either. You note that the patient checked.
+ [change/swap/switch chairs; change/swap/switch seats; change/swap second chair # on] You go across and back, for practice. It's four feet, and you lose about ten years each way.
+ [stack/lift/pile chairs # on] One on top of the other, they look like a case that you were warned about as a novice.
+ [clean/dry/touch face # on] It's colder than the water. You take the pulse under the jaw, and decide not to tell the patient.
+ [talk Dunmow; call Dunmow; seek Dunmow; ask second chair about Dunmow/landlady/somebody else/second person # on] Mrs Dunmow would take the other chair gladly. You'd get as much as "I saw", and then hear what the saddler saw.
+ [Mrs Dunmow, Dunmow, landlady # thing: voice # minor # is: fixed] Downstairs, being quiet in a way that takes in the ceiling.
+ [talk; talk second chair; ask anything; ask second chair about anything; say anything # on] {&"Cloth first," you say, from habit.|"And how long have you been talking to furniture?" But that's for the other chair to ask.|The second chair isn't allowed opinions. It could tell you about the bishop.}
+ [pray # on] The goddess is held to be present in anything damp. You address the cloth.
+ [cry # on] The book allows for that. It's why the cloth is wet already.
+ [wet/clean cloth; wash # on] Three dips and a half turn. Your wrists remember the novice mistress.
+ [drink basin # on] The bishop did that.
+ [smell cloth; smell # on] Cold cloisters, and very faintly, drover.
+ [harm chairs; harm second chair # on] "That's quite usual," you think, in the voice, and could kick it again.
+ [sing # on] You try the evening office, but it's in two halves, and you can't get across in time.
+ [lie; sleep # on] You shut your eyes, and there it is, just where you left it.
+ [listen # on] The cloth drips. It's a good listener's noise, like "mm".
+ [wait # on] The other chair was trained to outlast that.
+ [missing # on] The treatment doesn't call for {a_thing}. It was devised by a poor house.
+ [hands, hand, wrists # thing: hand # minor # is: fixed] One is shaking. The other has started patting it.
+ [window, curtain # thing: window # minor # is: fixed] The rule asks for a view of nothing much, and for once the room is ideal.
+ [puddle, drips, drip # thing: puddle # minor # is: fixed] There's a wet track between the chairs, like a snail's with a decision to make.
+ [fold cloth # on] In three, for the Three Damps. It comes open again at the nose.
+ [throw/drop cloth # on] It sticks to the wall, looks at you for a moment, and slides down.
+ [tear/cut/burn cloth # on] It has been bitten by a drover. You aren't going to make any impression.
+ [heat/dry cloth; heat basin # on] Warm is for the dying. You aren't entitled.
+ [taste/bite/suck cloth # on] There's a corner for that, and it's the worn one.
+ [put cloth on second chair; cover second chair # on] It looks so much worse than you do that you nearly ask it what it saw.
+ [push/turn/pull chairs; push/turn/pull second chair # on] You try them side by side. Now it's two people waiting for a coach.
+ [hug/thank second chair # on] That's discouraged. They all get fond of it, about the third visit.
+ [stand chairs; climb chairs # on] Page nine. The patient is to be let stay there until he feels silly.
+ [read book # on] The third question is "Would you like to stop?" A later hand has added, "Do not."
+ [pour basin; splash face # on] It runs down your neck. For one whole second you are thinking about something else.
+ [open/unlock door; open window # on] Not in the middle. Somebody might ask how you are, untrained.
+ [shout # on] You do it into the crook of your arm, as taught. "Good," you say, and are annoyed to be pleased.
+ [laugh # on] That usually comes at about the twelfth telling. You are ahead of the bishop.
+ [breathe # on] In for four, as the mist rises. Out for six, as it finds nothing up there.
+ [think; remember # on] Not by yourself, and not dry. That's how people come to need the treatment.
+ [hide # on] Under the chair is allowed, so long as you go on answering.
+ [sorry; confess; forgive # on] That's a different office, with a different cloth.
+ [write; write book # on] You start the notes. "Patient evasive," you put, and then wonder what you meant by that.
+ [anything cloth # on] It takes that, as it has taken everything, and drips.
+ [anything second chair # on] It waits to hear why you think you did that.
+ [anything chairs # on] The chair creaks. It has always been the one that things happen to.
+ [anything basin # on] The face in it comes apart, and gets itself together again. You note how it's done.
- -> DONE
