# kind: town
# title: The Tenth Mile
# errand: Walk behind Zachary Lathom
# knocks: yes
# needs: closed-the-message
INCLUDE ../realm.ink

Zillah is in the street before it's light, between the shafts of the stone-cart. Zachary Lathom is on it, in a box. <>
{
- has("late-the-message"): "You're the last person I'd ask," she says, "and I've asked the others."
- has("zachary-told-yes"): "He changed his will," she says. "He wants to see some beeches."
- has("zachary-told-road"): "He went just after you left," she says. "He said he could see the lights."
- else: "He went easy," she says. "He told the doctor all about the wolves."
}
The will says that he's to be buried on the south road, as far along as anyone can be bothered. She has loaded a spade, and a blank milestone.
* [Get behind and push]
    -> ninth
* [See them to the gate, and no further]
    You hold the gate. She leans into the strap, fifteen years old, and for an hour you can hear the wheel from your room.
    She manages three miles. Carters say that there are two stones there now, and that it's confusing. # fact: zachary-lies-at-three
    -> DONE

=== ninth ===
You count off his milestones.{has("lathom-stone-wrong"): The one at the gate has a town scratched out.} The ninth has been recut so often that it's as thin as a plate, and beside it a circle is worn in the verge, where a man has turned round.
{has("weepy"): You've been crying since the second. "It's all right," says Zillah, "it saves me doing it."}
{has("humming"): You've hummed the whole way, and she has fallen into step with it.}
Your hands are blistered. Ahead, the road goes down out of sight. Zillah sets the shafts on the ground.
"He liked it here," she says. "Or he came a lot. I don't know. You say."
* [Bury him here, where he knew the way]
    You dig inside the circle, and it's just his size. Zillah cuts ZACHARY LATHOM, and thinks, and adds SET OUT SEVEN TIMES.
    She finds something wrong with the S. You take the chisel away from her, and walk her home. # fact: zachary-lies-at-nine
* [Push on one mile more # cost: 2 health]
    The cart runs away with you on the hill and takes the skin off both shins. It stops by itself among beeches. There's a stream, and a woman selling eggs, who says good morning in very slightly the wrong way.
    "Is this abroad?" Zillah whispers. You say that it's the beginning of it.
    She sets the stone at his head and cuts LETTIE 990. # fact: zachary-lies-at-ten
* [Stop a carrier, and pay him to go on # cost: 5 coin]
    He'll take the box to the end of his round for that, and ask the next man as a favour. Zillah chalks the lid: MRS LATHOM, SOUTH. FINISHED.
    "He told her he wasn't coming," she says, as it goes down the hill. "She'll be livid." You share the empty cart home, turn and turn about. # fact: zachary-sent-on
- -> DONE

=== epilogue ===
{has("zachary-sent-on"): Zachary Lathom was passed from carrier to carrier for three years, and saw more of the world than anyone from Teradar. A receipt came back in the end, signed with an L.}
{has("zachary-lies-at-ten"): Travellers on the south road still ask what sort of place Lettie is. The egg woman tells them that it's well worth the journey.}
{has("zachary-lies-at-nine"): People who mean to leave Teradar go and sit on Zachary Lathom's grave first. About half of them go on.}
-> DONE
