# kind: encounter
# title: Lost Property
# common: umbrella, key, hat
# people: clerk
INCLUDE ../realm.ink

{visits == 0:
    There's a label tied to your ankle. You are on a shelf, between an umbrella and a stuffed owl, and a clerk is dusting you.
    "You've been handed in," she says. "Found wandering in somebody else's head. You stop there until you're claimed." She licks her pencil. "Is there anyone who'd notice that you'd gone?"
- else:
    You have been handed in to Lost Property again. The clerk has kept your label. {has("lost-was-claimed"):"They beg to have you," she says, "and then they leave you on a wall."|"The owl's been claimed," she says. "Lovely family."}
}
* [Sit there until somebody comes # cost: 1 ego]
    {has("lost-was-claimed"):
        Just before closing, a dog comes in that you knew when you were small. It describes you by smell, at length, and reminds you of several things that you rolled in together. # gain: 2 memory
    - else:
        The umbrella goes first, to a man who weeps. You have begun sitting up and looking bright whenever the door opens. At last a girl of six puts her chin on the counter.
        "It's about so high," she says, "and it can spit through its teeth, and it swore to be my friend until we died."
        So you did. It was behind the pigsty, and it all comes back. The clerk warns her that there has been some wear. # gain: 2 memory # fact: lost-was-claimed
    }
* {holding != ""} [Put the label on your {holding} # cost: thing]
    You leave the {thing} on the shelf, and creep along behind the hats. One of them is yours, from years ago, with the afternoon that you lost it still inside. # gain: 1 memory
    As you go out, somebody is being shown the {thing} and saying, "Yes, that's {name}."
* [Claim yourself # skill: persuade 13 # risk: 1 memory]
    {worked:
        She covers you with a cloth, and asks for distinguishing marks. You give her the scar on your knee, and then, to your surprise, whose gate it was. She hands you over. # gain: 1 memory
    - else:
        She covers you with a cloth, and asks you to describe the item. You say that it's fairly tall, and well liked.
        She has a look underneath. "No," she says. "We've had nothing like that." You are put out with the unclaimed gloves.
    }
* [Climb down and walk out]
    "You'll only be brought back," she calls. Outside, you turn the label over. Under VALUE she has put "Sentimental", and then a question mark.
- -> DONE
