# title: The Governor's Study
# blurb: the floor of it, from thirty years of waiting
# themes: paper, work, waiting
# common: quill, key, ledger, candle, stamp, shoe
# people: Pim the clerk, governor, Mrs Orrel the widow
# oldest: decades
# quirk: pedantic
# known: The governor is a very short man, and has a very tall chair.
# known: The governor's study is on the top floor, up four flights.
# known: The governor's office has always sealed its papers in green.
INCLUDE ../realm.ink

VAR drawer_open = false
VAR pending_moved = false

{visits == 0:
    Mrs Orrel was told to keep her eyes lowered until called. That was {age >= decades:several pairs of shoes|thirty years} ago. She has the floor by heart, and your own neck bends as you come in.
- else:
    Mrs Orrel moves along the bench for you. She knows you by your feet.
}
The governor is a shadow on the boards, <>
{
- age >= decades: slim, with hair to its shoulders. # saw: the governor's shadow had long hair
- age == years: stout, and running a comb through its curls. # saw: the governor's shadow had curls
- else: with a head as smooth as a doorknob. # saw: the governor's shadow was bald
}
{detail:
- 1: Under the desk his shoes {twin:rest flat on the floor, a long way out|swing gently, well clear of the floor}. # saw: his shoes {twin:rested on|swung above} the floor
- 2: Through a knothole you can see {twin:damp earth and a worm|the top of a bookcase}. # saw: {twin:earth|a bookcase} under the floorboards
- else: Sealing wax has dripped by the desk, the colour of holly {twin:berries|leaves}. # saw: wax the colour of holly {twin:berries|leaves}
}
-> bench

=== bench ===
# spot: The Petitioners' Bench
{bench == 1: The Standing Orders are painted along the skirting board, where the public will see them.}
- (here)
+ [Read the Standing Orders]
    "1. No petition shall be taken without a receipt. 2. No receipt shall be given for a petition not yet taken. 3. Gifts shall be taken, and nothing put in writing. 4. Complaints shall be made by petition."
    Order 5 runs behind the furniture, towards the files.
    {has("pedantic"): You can't fault the drafting. You feel more rested than you have for days.}
    -> here
* {not has("orrel-heard")} [Ask Mrs Orrel what she came for]
    The paper on her knee has worn as soft as a handkerchief. "A lamp for Tanpit Steps. My Davy doesn't like them in the dark."
    You ask how old Davy is.
    "{age >= decades:He's started shaving|He's a sergeant}," she says. "Take it up for me if you want. I've tried it as a petition."
    -> here
* {has("orrel-heard")} [Ask Mrs Orrel why she is still here]
    "I'm thinking of asking for a handrail," she says. She has brought it ready crumpled.
    -> here
+ [Approach the clerk's shoes]
    -> desk
+ [Follow the skirting board to the files]
    -> files

=== desk ===
# spot: The Foot of the Desk
{desk == 1: Pim the clerk is two small shoes, one standing on the other. Beside them is the bottom drawer, marked LIVESTOCK. Osk Varrow once applied to keep forty million head of yeast, and had to say where. Something dusty is asleep against the lock.}
- (here)
+ {not drawer_open} [Unlock the livestock drawer # obstacle: lock # try: quill, crowbar, key # clue: jar]
    {worked:
        The drawer slides out, and Pim's shoes turn to face the wall so as not to have seen it.
        -> licence
    }
    A slip comes out of the keyhole. It thanks the {thing} for its interest, and regrets that the standard of applicants was unusually high.
    -> here
+ {not drawer_open} [Wake the thing that keeps the key # fight: stickler 1 # clue: jar]
    It comes apart into its clauses. The key is under the last of them, and the drawer opens.
    -> licence
+ {not has("orrel-heard") and not applied} [Take Mrs Orrel's paper up to Pim]
    "One application per visit," say the shoes. "What is the nature of the paper?"
    -> nature
+ [Go back to the bench]
    -> bench
+ [Go round to the files]
    -> files

= licence
~ drawer_open = true
Varrow, O. Horns, none. Premises where the herd is kept: <>
{answer:
- "belfry": "Corn Exchange, over the bell." The office has classed it as hill farming.
- "well": "Tanners' well, ten feet down." The office is satisfied that the animals have access to water.
- "statue": "Inside His Excellency (the statue)." The last two words were added at the office's request.
- else: "Priory garden, the empty hive." The office asks whether they are likely to swarm.
}
-> here

= nature
+ [Say that it is a complaint]
    "Then it's a petition," says Pim wretchedly. "Have you a receipt?" He offers to let you complain about this.
+ [Say that it is a gift]
    "How kind." It is taken, and nothing is put in writing. Presently it comes back down to Mrs Orrel, wrapped, with the governor's compliments of the season.
+ [Say that it is litter]
    -> litter
+ [Say that it is a receipt # skill: persuade 15 # risk: 1 ego]
    {worked:
        "For what?" For itself, you say. The shoes stand very still. Then Pim takes it, gives it to you so that you'll have one, and takes it again.
        -> granted
    }
    "So it is," says Pim, "and it says that you've had a lamp." You are given fourteen days to return it.
- (applied)
-> here

= litter
You drop it on the floor. Mrs Orrel makes a small noise. A hand comes down and picks the paper up, and another hands you a slip.
"Order 5," says Pim. "I'm afraid I have taken that, and this is your receipt." There is a silence. "Oh," he says. "Oh, well done."
-> granted

= granted
Overhead, a stamp comes down. The whole business has taken four seconds. # fact: orrel-heard
"Mrs Orrel," calls the governor, and she raises her head. The walls go up with it, and there's a window, with an afternoon in it.
"Is that him?" she says. "I'd have just asked." # gain: 1 ego # soothe: hopeless
-> here

=== files ===
# spot: The Files
{files == 1: The stack marked PENDING fell over some years ago, and permission to pick it up is in it somewhere. One floury corner sticks out from underneath.}
- (here)
+ {not pending_moved} [Shift PENDING off the floury page # obstacle: weight # try: become ox, lever, broom # clue: feeder]
    {worked:
        ~ pending_moved = true
        It is Schedule B to Osk's livestock licence. Person who feeds the herd: <>
        {answer:
        - "roake": "Roake, baker." Relationship to applicant: "Enemy."
        - "pim": "Pim, clerk." Pim has declared an interest to Pim, who has noted it with concern.
        - "agnes": "Agnes Tarn, ferrywoman." Relationship to applicant: "Mind your own," continued on a separate sheet.
        - else: "Col Varrow." Relationship to applicant: "Son." It has been crossed out, and then written in again, smaller.
        }
    - else:
        The stack leans a little, and settles over the {thing}. By the time you have worked free you've been given a reference number.
    }
    -> here
+ [Find the end of the Standing Orders]
    It is behind the waste basket. "5. Litter shall be taken up by the clerk, and the offender given a receipt."
    -> here
* [Pull out the oldest file]
    "Surrounded. Please send arrows and food." It has been returned for want of a second copy. The paper is still warm, and if you put your ear to it you can hear which way the shouting is. # lead: siege
    -> here
+ [Go back to the bench]
    -> bench
+ [Go round to the desk]
    -> desk
