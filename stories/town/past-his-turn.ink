# kind: town
# title: Past His Turn
# knocks: yes
# needs: outwitted-3
# unless: closed-the-tenant
# unseen: sherry, owners, crowd, grape, bridge, footbridge, body, queue, street, sign, coat, back, goose, towpath
INCLUDE ../realm.ink

Sarre is sitting on your stairs with no hat. He has a small gilt clock in his lap, and his thumb is jammed in the works.
"Three times," he says. "They've had a meeting. One is to be withdrawn, and the body put to something quieter." # fact: sarre-is-beaten # rival: ends
{has("knows-the-owners"):"You've met them. You know how it's arranged."|"You had better know. There are a great many of us, at the backs of crowds, and one body. We take it by the hour. We also own your street."} # fact: knows-the-owners # know: The owners are the lost, from the backs of crowds, and Sarre is the body that they share.
The clock strains. There's blood on the dial.
"It should have struck ten minutes ago. It's only that whoever has it when you score off us gets thought about afterwards. It was this one, twice. It's like being rained on. If somebody were to keep one in mind, hard, while it strikes, one doesn't think that they could get in."
{has("promised-to-remember-sarre"): "You did seem, once, as though you might."}
* [Keep him in mind while it strikes # cost: 1d4 sanity # also: remember Sarre; help Sarre; yes]
    He takes out his thumb.
    You do the wet smile. You do the gloves, the sherry, the way he says "colleague". At each stroke something heavy throws itself against the far side of him, and you feel it in your own teeth, and you go on loathing him in detail.
    It finishes. He waits.
    "I," he says. He tries it again. "I have hurt my thumb." # fact: sarre-says-i
    {has("caller-taken"): He feels in his breast pocket. "This is yours. I was to have had the legs." Something runs back into your head, calling. # unset: caller-taken}
    {has("had-the-inventory") and not has("heard-what-was-said"): At the door he stops. "I was on that footbridge. It was 'You've left your coat.' I'd have charged you, but I find that I want you to be obliged to me." # fact: heard-what-was-said # know: What was called from the towpath was "You've left your coat." You could go back for it.}
* [Name your price first # also: ask Sarre about money/price/pay]
    He turns out his pockets with his free hand, eagerly. You count it. You count it again, since some are stuck together, and while you are doing that his thumb slips. # gain: 20 coin
    A pleasant man asks if this is the way to the street. # fact: let-sarre-go
* [Take his thumb out of the clock # also: take clock; pull thumb; no]
    "No, of course," he says. "Two Rs."
    It strikes. Somebody else looks at the thumb, and at you, and goes across the road to take down the sign. # fact: let-sarre-go
- -> DONE

=== things ===
+ [Sarre, Lucan, man, him # person: wizard] For the first time you notice that one eyebrow is higher than the other. He sees you notice, and holds very still.
+ [clock, works, dial, blood # thing: clock # is: fixed] The hand is bent against the hour like a shoulder against a door.
+ [thumb, hand, pockets, pocket # thing: thumb # is: fixed] It's going black. He looks at it as if it were a child of his.
+ [stairs, door, hat, gloves # thing: staircase # minor # is: fixed] He has chosen the short one, and hasn't remarked on it.
+ [ask Sarre about his name/real/before/himself # on] "It's gone. There was a shop, one thinks, and a bell over the door. One may only have been a customer."
+ [ask Sarre about the others/owners/meeting/crowd # on] "They're not wicked. They have just been standing for so long."
+ [ask Sarre about Magathea/dragon # on] "That was somebody's Tuesday. One read about it in the book. One is told that she threw the fee."
+ [ask Sarre about sorry/apologise/apology/clients # on] "One could say it, but you'd like one better, and then where should we be?"
+ [ask Sarre about hurt/pain/thumb # on] "Exquisite. One had no idea that it went on from one minute to the next."
+ [ask Sarre about anything # on] "One would love to be snide about {said}, but there isn't time."
+ [break/hit/stop clock # on] "It isn't the clock," he says. "That's only so that they know when to push."
+ [befriend Sarre # on] "Not fondly," he says. "Fond doesn't stick."
+ [harm Sarre # on] "Yes," he says. "Like that. But keep it up."
+ [anything Sarre # on] He doesn't even compliment you on it.
+ [smell # on] Sweat. He has never been anybody long enough before.
+ [listen # on] A spring, being patient. Behind it, a queue.
+ [missing # on] There's no time to go looking for {a_thing}.
- -> DONE

=== epilogue ===
{has("sarre-says-i"): Lucan Sarre lives to be ninety, all of it himself. Nobody who meets him ever forgets it, and several move away.}
{has("let-sarre-go"): For some years a pleasant man is seen about the county, in one small job after another, always just starting.}
-> DONE
