# kind: town
# title: The Wet Cloth
# errand: Tend your own mind, as the priory taught
# needs: mist-priest, scarred
# unseen: bishop, drovers, priory, person, shape, story, fright, treatment
INCLUDE ../realm.ink

{visits == 0:
    The priory's treatment for a fright is a wet cloth over the face, and a second person to ask what you saw, until you are bored of saying. You have given it to drovers and to a bishop. There's no rule that it takes two, so long as you change chairs.
- else:
    You wet the cloth, and set out both chairs.
}
* [Go over it once # care: short self # also: use/wear cloth]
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
+ [second chair, other chair # thing: chair # is: fixed] It's the same as the first, but looks as if it has slept.
+ [chairs, chair, first chair # thing: chair # minor # is: fixed] Knee to knee, a little askew, so that the patient can get to the door.
+ [book, rule # thing: book # minor # is: fixed] The Care of the Startled. It has three questions in it, and two are "And then what?"
+ [basin, water, jug # thing: bowl # minor # is: fixed] It should be dew, gathered fasting. It's what was left from your feet.
+ [door, floor, room, lamp # thing: door # minor # is: fixed] You have put the bolt across. This is hard to explain to a landlady.
+ [face, voice # thing: face # minor # is: fixed] In the basin is somebody whom you would have told to come sooner.
+ [sit second chair # on] At once you feel calm, wise, and a little impatient with people who get themselves into these states.
+ [sit; sit chairs # on] Your hands go between your knees. They all do that. You had thought that it was the draught.
+ [talk; talk second chair; ask anything; say anything # on] {&"Cloth first," you say, from habit.|"And how long have you been talking to furniture?" But that's for the other chair to ask.}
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
- -> DONE
