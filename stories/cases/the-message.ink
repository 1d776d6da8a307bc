# kind: case
# title: Don't Wait Up
# client: Zachary Lathom
# pay: 30
# days: 5
# order: drawn
# places: two-nests, teradar-abroad, sorting-floor
# known: Zachary's message to his wife is "I'm not coming, Lettie. Don't wait up."
# known: In the year of the flood Lettie had a fever, moved house, and changed her mind about many things. A memory that is years old gives her old home and her old answer.
# known: Lettie lost her plait in the fever. Zachary's shed was thatched until the flood, and is slate now. The savants served ten kingdoms until that year, and now serve nine.
# known: Lettie is tiny, and has always thought of herself as tall. A small Lettie is only a neighbour's idea of her.
# question: lettie-home = Where does Lettie Lathom live now?
# note: Lettie lives in ___
# changed: years
# answer: lull = Lull, the town on rafts
# omen: She has not stirred from her chair, and is a mile from where she sat down. Her cellar is full of eyes.
# answer: zabrin = Zabrin, under the desert
# omen: She has gone under the ground and is very well. Thirsty beasts walk about on her roof.
# answer: zohl = Zohl, above the clouds
# omen: She has the rain for a downstairs neighbour, and her kettle boils before it is hot.
# answer: lindaro = Lindaro, in the treetops
# omen: Her house is older every year by one ring, and she has never met its foot.
# question: lettie-reply = What is Lettie's answer?
# note: Lettie answers that ___
# changed: years
# answer: waits = she'll wait up if she likes
# omen: A small yellow tongue is told to be quiet, and is put out of the window at him.
# answer: never = she never waited
# omen: He brings the key from very far, and finds the cage has been a hen-house all this while.
# answer: unforgiven = she doesn't forgive him
# omen: One coal has been carried over the sea in a bare hand, and she will not put it down to shake his.
# answer: coming = she's coming home
# omen: The stone will not go to the swallow, so the swallow is looking for her hat.
INCLUDE ../realm.ink

{
- stage == "offered": -> offer
- stage == "late": -> late
- question == "lettie-home": -> ask_where
- else: -> ask_reply
}

=== offer ===
{visits > 0:
    They've moved Zachary's bed a yard, to keep it in the sun. "It's only seven words," he says. "I'm not coming, Lettie, don't wait up. I've tried it other ways round."
    -> talk
}
An apprentice called Zillah fetches you to the mason's yard. Her master's bed has been carried out to the shed, under the swallows' nests.
"Zachary Lathom. I cut milestones," he says. "My wife went south to find us somewhere better, and I was to follow when I'd finished the one I was on. That's fifty-two years ago. She's a thousand miles off, and she keeps moving."
He gets his breath. "I've a few words for her. A letter's five months, and the doctor gives me a week. The savants could do it overnight, but their agent looked at my house and asked what else I had."
* [Ask for the words]
    He has chalked them on the bed-head, and spaced them beautifully. I'M NOT COMING, LETTIE. DON'T WAIT UP.
    "I never said, you see. I kept thinking I might. They tell me if it's put to her down there, she'll wake up knowing it. But you'd have to find her first."
    -> talk
* [Say that you can't stop today]
    "No, finish what you're on," says Zachary, and hears himself.
    -> DONE

= talk
+ [Agree to carry it # accept]
    "A pedlar met her, the year of our flood. She'd lost her plait in a fever, and she was packing again. Said it had changed her mind about everything. So if she's got the plait, you're too early. Same if this shed's thatched, or the savants have ten kingdoms on their round. It's slate now, and nine."
    {has("humming"): He stops to listen to your humming. "She did that, packing."}
    "And be sure it's her own self. She comes up to my armpit, but she's always believed she's tall. If she's little, that's just some neighbour's notion of her."
    -> DONE
* [Ask why he never went]
    "I set out six times. My stones run out at the ninth mile, and I'd get to the last one and see something wrong with the lettering."
    "There's nothing wrong with it," says Zillah.
    "Not now there isn't."
    -> talk
* [Ask what the swallows are to him]
    "She took a nest with her, in a hatbox. They've summered with me and wintered with her ever since, wherever she's got to. I tied a note to one once." He points. "It's in that nest. They used it for lining."
    -> talk
+ [Ask for time to think]
    "I would," says Zachary. "I did."
    -> DONE

=== ask_where ===
{visits % 4:
- 0: Zachary has a borrowed atlas open on his chest. It goes up and down a very little.
- 1: Zillah is shaving him. He waits until she has done the lip, and raises his eyebrows at you.
- 2: "I'd like the bed pointed at her," says Zachary. "South's rather wide."
- else: He's asleep, and his right hand is tapping out a letter R. Zillah wakes him.
}
+ [Tell him where she lives # report]
    {worked: -> placed | -> misplaced}
+ [Say that you're still looking]
    {&"It's a big place," he says. "I've only done the numbers."|He nods, to save breath.}
    -> DONE

= placed
{proved: He has Zillah hold your note where he can see it, and goes over the name with his thumbnail.|You've nothing to show him, so he has Zillah ask at the carriers' until one of them has heard of it.}
-> bed_turned

= misplaced
He has Zillah cut the name on the stone at the South Gate, with LETTIE under it. <>
{said:
- "lull": Two of the chandler's boys read it, ask what a sea is, and are gone by dark. Their mother knows whose fault that is.
- "zabrin": The cooper hears that it never rains there, and sends off his whole stock, full of river. There won't be a barrel in town for a year.
- "zohl": The carriers look it up, find that the south road ends in a mountain, and raise their prices for the whole length of it.
- else: A timber merchant asks how big these trees are, and sets out with every saw in Teradar.
}
Savants can't abide a wrong address. The gatekeeper nods off beside the stone, and says in a stranger's voice, "Not known. Try {clue}." # fact: lathom-stone-wrong
-> bed_turned

= bed_turned
You take the foot of the bed and Zillah the head, and you turn it until he's facing her.
+ [Tell him what the place is like]
    {answer:
    - "lull": You tell him that the streets are tied together, and that people who fall out with their neighbours simply let go. "She was sick on the ferry," he says, marvelling.
    - "zabrin": You tell him that the doors are in the ground, and everyone comes up at night to lie on the warm sand. "Cut out of the solid," he says. "I'd have had work."
    - "zohl": You tell him that they let down buckets into the clouds, and that visitors are hauled up in a basket. "She wouldn't stand on a chair," he says.
    - else: You tell him that there are grandmothers there who have never seen the ground. "No stone at all? How do they know how far it is?"
    }
+ [Let him look]
    It's the back wall of the shed, with a rake on it. He looks until the light has moved off the rake.
- "Now go and say it to her," he says. "Just as it's chalked, don't put any expression in. And stop for the answer. There'll be one." # fact: lettie-found
-> DONE

=== ask_reply ===
{visits % 4:
- 0: Zachary has had his hair combed, in case there's an answer.
- 1: The doctor is leaving as you arrive, and hasn't charged.
- 2: You have to bend close today. "Was she in?" he says.
- else: Zillah has stopped work on the paying stones, so that he can hear the gate.
}
+ [Give him Lettie's answer # report]
    {not worked: -> misheard}
    {proved: He shuts his eyes and has you read it from the note, then again with less expression.|"You've not brought it in writing," he says. But he tries it over in her voice, and it fits.}
    -> answered
+ [Say that you have no answer yet]
    {&"Well, I can't complain," says Zachary.|"She'll be choosing her words," he says. "God help me."}
    -> DONE

= misheard
{said:
- "waits": He can't bear to have her sitting up alone. He spends Zillah's legacy on a lamp for the South Gate, and oil to keep it lit for a lifetime.
- "never": He says that's only right, and has Zillah chisel her name off the lintel. By evening the whole street is calling Lettie a bolter.
- "unforgiven": He has his bed carried to the market, and tells everyone what he did. People who had always liked him go home thoughtful, and orders are cancelled.
- else: He has the house limewashed. The neighbours hang flags across the street, and nobody will ever feel able to take them down.
}
That night Zillah sits up in her sleep and speaks in an old woman's voice, by savants' post. "I dreamed some fool was going about with a message. I've sold everything I own to send this, so listen." What Lettie has to say is that {clue}. # fact: lettie-sold-up
+ [Go in to him]
    -> answered

= answered
{answer:
- "waits": "Fifty-two years of candles," says Zachary. "She never would be told." He asks Zillah to leave his own lit tonight, and to move it nearer the door. # fact: lettie-waits
- "never": "Never? Not the first winter?" He lies very still. Then his shoulders come down, by about an inch. "I thought I'd kept her standing at a window. I could have enjoyed things." # fact: lettie-never-waited
- "unforgiven": "No. Good," says Zachary. "Everybody here's been so nice about it." A tear runs into his ear. "Still angry, at seventy-six. I must have been worth having." # fact: lettie-unforgiving
- else: "It's five months," says Zachary. "You told her about the doctor? And she still." He looks round the shed. "Zillah, you'll have to show her where things are." # fact: lettie-coming
}
He sends the girl for water that he doesn't want, and takes hold of your cuff.
"You've seen that road now. Could I have done it? A man like me?"
+ [Tell him yes, he could have]
    You say that after his last stone it goes downhill through some beeches, and that most of the rest is like that.
    It hurts him, and you watch it go in. "Beeches," he says. "Ask Zillah to bring my will. I've thought of something." # fact: zachary-told-yes
+ [Tell him it would have killed him # barred: {has("blunt"): You cannot tell a white lie}]
    You give him wolves, and a pass where the mules go blind. He asks for more about the pass.
    "There you are, then," he says. "It couldn't be done." He is asleep before the water comes, with his hands open. # fact: zachary-told-no
+ [Sit up and tell him every mile # cost: 1 health]
    You start from the South Gate, and he corrects you until his own stones run out. After that he's quiet. You reach the coast about midnight, hoarse and stiff with cold.
    "Don't stop," he says, "I'm not tired," and you take him on across the water. # fact: zachary-told-road
- -> DONE

=== late ===
{question == "lettie-home":
    Zillah is sitting outside the mason's yard on her box. Zachary couldn't wait for you. He sold the house, and then the yard that was to have been hers, and the savants' agent said that it came to one word.
    They took it to {clue}. The word was "Lettie". There was nothing left over for a reply. # fact: lathom-yard-sold
- else:
    Zillah comes to say that you needn't trouble. She has dreamed it herself, from wanting to so much: a cross old woman took her by the ear and said that {clue}.
    She ran down to the shed in her nightgown and told him. She thinks he may still have been warm enough to hear.
}
-> DONE

=== epilogue ===
{has("late-the-message"): Zillah became a mason in another town. She is known for finishing on the day she said, and for having no patience with psychonauts.}
{has("lettie-coming"): Lettie Lathom reached Teradar just behind the swallows, with a hatbox. She said that it was smaller than she'd left it, and would not have his bed brought in from the shed.}
{has("lettie-sold-up"): Lettie Lathom ended her days in a neighbour's back room, having spent a house on one message. The swallows found her there.}
{has("right-lettie-reply"): Zillah kept the yard, and never learned when Lettie died. One April the swallows came back thin, and she went and cut the second name.}
-> DONE
