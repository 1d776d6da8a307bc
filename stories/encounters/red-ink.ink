# kind: encounter
# title: Red Ink
# hostile: yes
# common: quill, ink, paper, ruler
# quirk: pedantic
INCLUDE ../realm.ink

{visits == 0:
    Something cold runs down your spine.
    A red line goes through that. Beside you, where there is now a margin, a small upright hand writes: "Specify."
    Your heart sinks. ("It is attached.") You hold your breath. ("By which end?")
- else:
    Your eye falls on a margin. ("Pick it up.")
    You know that handwriting, and your blood runs cold. ("We have been over this.")
}
{visits == 0:Somebody overhead is marking your night like a school essay, and whatever they cross out stays out.} The nib stops over the part where you got here.
"Cannot happen. {visits == 0:See me|See me again}."
* [Go up and see them # fight: stickler]
    The margin rolls up like a blind. Your spirits lift, your heart is in your mouth, and you are beside yourself, and the two of you shake hands on it.
    You keep the pen. # give: quill
* {has("pedantic")} [Note that "Cannot happen" has no subject]
    There is a silence. A very small "It" is inserted. The nib trembles, makes a blot, and withdraws, and from a long way up comes the sound of somebody being sent for.
* {not has("pedantic")} [Cite a precedent # skill: lore 12 # risk: 1 ego]
    {worked:
        You give the case of the Abbess of Lode, who was in two places for a fortnight and taxed in both. Pages turn overhead. "Stet," writes the hand, pressing so hard that it goes through.
    - else:
        You say that it is well known. "To whom?" You say that you read it somewhere. The hand draws a ring round you, all of you, and writes: "Vague."
        You look down. It is true: you have roughly ten fingers. The nib moves on to somebody with more promise.
    }
* [Write out your lines # cost: 1 imagination]
    You write "I am asleep and none of this is so" a hundred times. About halfway, it starts to seem rather well put. You get a tick, and are ashamed how much you like it.
* [Let them cut the passage # cost: 1 memory]
    The ruler is laid across your evening, and the pen runs along it. You took off your shoes, and then, without any nonsense in between, you were here.
    "Tighter," says the margin.
- -> DONE
