# kind: encounter
# title: Lost Property
# common: umbrella, key, hat
# people: clerk
INCLUDE ../realm.ink

A hatch slides up in the air, at the height of a hatch. The woman behind it has a ledger, and shelves going back for miles.
{visits == 0:
    "{name}? We've had something of yours handed in. It's what you went upstairs for, on the ninth of March."
- else:
    "You again. We've got the end of a sentence, and the name of that man with the dog."
}
"There's a storage charge."
* [Pay with your dignity, and describe it # cost: 1 ego]
    She makes you say what it looks like, and who you had been pretending not to need it for. A queue forms to listen. Then she slides it over, and of course. Of course it was that. # gain: 2 memory
* {holding != ""} [Hand in your {holding} instead # cost: thing]
    She ties a label to the {thing}. Somewhere a stranger sits up in bed, certain that he used to have one. Your own parcel is smaller than you remember, but then it would be. # gain: 1 memory
* [Point out that it is yours already # skill: persuade 13 # risk: 1 memory]
    {worked:
        She looks it up, and is disgusted to find that this is true. # gain: 1 memory
    - else:
        "Can you prove it?" You produce your mother's maiden name. She stamps it and puts it on a shelf.
    }
* [Say that you have managed without]
    "They all think they have," she says, and brings down the hatch. For some time you have the feeling of standing on a landing.
- -> DONE
