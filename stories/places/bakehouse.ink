# title: Varrow's Bakehouse
# blurb: four in the morning, as the oven boy knows it
# themes: work, food, night
# common: loaf, flour, shovel, bucket of water, candle, cat
# people: Osk Varrow the baker, boy, cat
# oldest: decades
# quirk: apologetic
# known: Osk Varrow was left-handed.
# known: The bakehouse cat has always been black. When one dies they get another.
# known: Varrow's burns wood. Osk said that coal got into the crust.
INCLUDE ../realm.ink

VAR flue_open = false
VAR loft_open = false

{visits == 0:
    This is the oven boy's memory, and he has never been properly awake in it. The oven is exact to the brick. Everything else is a place where he might lie down: the table is a bed, the sacks are beds, and the stairs are twelve short beds.
- else:
    Four in the morning again. The oven boy has found a way to sleep on the broom.
}
{
- age >= decades: Osk Varrow is at the trough, young, with a black beard tucked into his apron. <> # saw: Osk had a black beard
- age == years: Osk Varrow is at the trough, with his grey beard tied up in a cloth. <> # saw: Osk had a grey beard
- age == months: Osk Varrow is at the trough, coughing, with flour on his bare chin. <> # saw: Osk's chin was bare
- else: Osk Varrow is at the trough, clean-shaven as he was in his coffin. The boy still puts him there every morning. <> # saw: Osk was clean-shaven
}
{detail:
- 1: He slashes the loaves with the knife in his {twin:right|left} hand. # saw: he cut with his {twin:right|left} hand
- 2: A {twin:ginger|black} cat is asleep on his foot. # saw: the cat was {twin:ginger|black}
- else: Behind him the {twin:coal|birch wood} settles in the firebox. # saw: the oven burned {twin:coal|birch}
}
-> trough

=== trough ===
# spot: The Trough
- (here)
* [Ask Osk where he keeps the jar]
    {form == "": "Mind the|He looks straight at {a_form}, and is not surprised. "Mind the} peel, boy," says Osk. You ask again. "Mind the peel, boy."
    It is all that he has ever been heard to say at this hour. But he glances at the oven, where he burns his lists.
    -> here
+ {not flue_open} [Reach into the oven for the list # obstacle: fire # try: bucket of water, candle, become salamander # clue: jar]
    {worked:
        ~ flue_open = true
        The list has been about to catch fire for as long as the boy has remembered it. You take it out. <>
        {answer:
        - "belfry": "Sunday: flour, spoon, wax for ears. Wait till it has struck. Ninety steps, curse them."
        - "well": "Sunday: flour, spoon, new string. Peg for nose. Tanners go in to dinner at one."
        - "statue": "Sunday: flour, spoon, oil for His Excellency's boot. Take a wreath, look patriotic."
        - else: "Sunday: flour, spoon, veil. Third hive from the wall. NOT THE SECOND."
        }
    - else:
        The oven takes {became: a good look at you and gives you|the {thing} in, and hands it back with} a lovely crust.
    }
    -> here
* {flue_open} [Give Osk his list back]
    He reads it, and for a moment is very nearly someone else, a man with Sundays. Then he puts it back in the oven. "Mind the peel," he says, gently.
    -> here
+ [Climb the stairs to the flour loft]
    {loft: You step over the same twelve pillows.|Each stair has a dent in it the shape of the boy.}
    -> loft
+ [Go out to the yard]
    -> yard

=== loft ===
# spot: The Flour Loft
{loft == 1: The boy is not allowed up here, so he has made it wonderful. The flour lies in drifts to the horizon. A long way off in it, a hoist door stands open, with two small figures talking.}
- (here)
+ {not loft_open} [Make out who is talking to Osk # obstacle: distance # try: spectacles, become hawk, telescope # clue: feeder]
    {worked:
        ~ loft_open = true
        Osk is handing over a wooden spoon, with both hands, like a sword. <>
        {answer:
        - "roake": The man who takes it wears the tall hat of the bakery across the square. It is Roake, and he is crying with annoyance.
        - "pim": The man who takes it has ink on his lip, and writes out a receipt. It is Pim, from the governor's office.
        - "agnes": The woman who takes it has forearms like hawsers, and sticks it through her hair. It is Agnes from the ferry.
        - else: The man who takes it has Osk's ears and will not look at him. It is Col.
        }
    - else:
        You have an excellent view of the {thing}. Far beyond, one of the specks says something that it has never told a living soul.
    }
    -> here
* [Lie down in the flour]
    It is the best bed in the world. The boy has been perfecting it for years and has never once got in. You stay until you feel like a burglar, which takes some time. # soothe: disheartened
    There is a name traced in the drift by your head, with a heart round it, and the hours when she is at the tubs. # lead: wash-house
    -> here
+ [Go down to the trough]
    -> trough

=== yard ===
# spot: The Yard
{yard == 1: He crosses the yard with his eyes shut, so there is no yard: only eleven paces of cold, a pump handle, and the place where he always hits his shin. You hit your shin.}
- (here)
* [Work the pump]
    Up comes a bucket of water with one star in it, the only thing he has ever looked at out here. You may as well take it. # give: bucket of water
    -> here
* [Feel about for a twelfth pace]
    There is one. It is the morning he overslept, and it has been waiting for him ever since: something with a wet red pulse, in an apron, tapping its foot.
    ** [Stand between it and the boy # fight: malacardium 1]
        Indoors, without knowing why, the boy sighs and sleeps a little better on his feet. Where the thing stood there is a gate, and behind the gate is his one day off. # fact: oven-boy-forgiven # lead: pig-day
        *** [Go through the gate # door: pig-day]
            You can hear cheering.
            -> DONE
        *** [Stay in the yard]
            -> here
    ** [Take the pace back]
        You count down from eleven. It does not follow. It knows where he works.
        -> here
+ [Go in to the trough]
    -> trough
