# kind: encounter
# title: The Pedlar of Childhoods
# common: coat, doll, ball, basket
# people: merchant, child
INCLUDE ../realm.ink

VAR bought = ""

{visits == 0:A pedlar comes by with a pole of small coats, dozens of them, and every one is still warm.|Here is the pedlar, with his pole of small coats.}
{
- has("pedlar-robbed"): He has sewn bells on them since you met.
- has("pedlar-sent-grey"): "Sedge has stopped whistling," he remarks.
- has("pedlar-red") or has("pedlar-grey"): The third along has your own old tear in the pocket. It's marked REDUCED.
- visits > 0: He has fresh stock. There's been a hard winter somewhere.
}
"Childhoods," he says. "{visits == 0:All from people who weren't using them. }{has("pedlar-red") and has("pedlar-grey"):Nothing left in your size.|Try one on? I only ask a snip off yours.}"
- (stall)
* {not has("pedlar-red")} [Try the red one, with jam on it # cost: 1 memory]
    ~ bought = "red"
    You have five brothers and a pig that's going to win. Somebody is calling you in from the yard, and you know that you can let her call twice. # fact: pedlar-red # lead: pig-day
    -> name_tape
* {not has("pedlar-grey")} [Try the grey one, hardly worn # cost: 1 memory]
    ~ bought = "grey"
    You can tell from the key in the lock what sort of night it'll be. You know which stairs creak, and that the oven boy at Varrow's will let you sit in the warm until your father has passed out. # fact: pedlar-grey # lead: bakehouse
    -> name_tape
* {not has("pedlar-robbed")} [Unhook the lot while he talks # skill: locks 13 # risk: 1 memory]
    {worked:
        They hit the ground running. All over Teradar, aldermen wake up wanting to see if the pond has frozen. One mitten stays behind with you. # give: mitten # fact: pedlar-robbed
    - else:
        His shears close once, behind your back. You were six, and then you were eight.
    }
    -> DONE
* [Ask how he comes by them]
    "They put them down to carry something. A baby sister, often. I'm never far off."
    -> stall
* [Keep the one you had]
    He rubs the air by your collar between finger and thumb. "Well, if you're attached to it," he says.
    -> DONE

=== name_tape ===
Something scratches your neck. It's a name tape: {bought == "red":EDDA MARL|T. SEDGE}. You know {bought == "red":her. She collects the stall rents, and has never been seen to smile|him. He sells lettuces, and whistles, and says that he can't remember a thing before fifteen}.
* [Keep it on]
    {bought == "red":
        It's lovely to have been so loved. You won't be able to look her in the face. # soothe: disheartened # soothe: hopeless
    - else:
        It tightens under the arms. You'll carry it, and he can go on whistling. # feel: frightened
    }
* [Send it home]
    {bought == "red":
        It runs off with its arms out. Tomorrow a farmer will be let off his rent, for having a pig.
    - else:
        It goes quietly, keeping to the edges. "He paid me to take that," says the pedlar. # fact: pedlar-sent-grey
    }
- -> DONE
