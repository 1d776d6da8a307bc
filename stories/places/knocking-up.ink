# title: The Knocker-Up's Round
# blurb: the hour before dawn, and one sleeper she dares not wake
# themes: night, work, animals
# common: pea, pole, lantern, pillow, ladder, brick
# people: Ida Ince the woman, sleepwalker
# oldest: years
# depth: 2
# hidden: yes
# quirk: whispering
# known: Ida Ince, the knocker-up, has always gone her round in clogs.
# known: Ida Ince smokes a clay pipe, and can't abide snuff.
# known: The pump in Tallow Street has a lion's head.
INCLUDE ../realm.ink

VAR caught = false
VAR looked = false

{visits:
- 0: Ida Ince wakes Teradar for work, at a penny a week, and knows it only asleep. In her memory the houses have no fronts. Beds go up on both sides of the street, four storeys high, and everybody in them is breathing in step. Something else is setting the pace.
- 1: Ten to five, and Ida is starting her round. The town breathes in.
- 2: The sleepers have all turned over since last time, to face you.
- 3: The breathing is slower tonight. You catch yourself keeping time.
}
{age >= years:
    Ida raps on a bedpost with her long pole. # saw: Ida had her pole
- else:
    Ida stings a sleeper's ear with her pea-shooter. # saw: Ida had a pea-shooter
}
{detail:
- 1: Her {twin:felt slippers whisper|clogs ring} on the cobbles. # saw: Ida wore {twin:slippers|clogs}
- 2: She stops for {twin:a pinch of snuff|a pull at her pipe}. # saw: Ida {twin:took snuff|smoked a pipe}
- else: The pump drips from its {twin:ram's|lion's} head. # saw: the pump had a {twin:ram's|lion's} head
}
-> street

=== street ===
# spot: Tallow Street
{street == 1: {first_time("street"):Far ahead, a figure in white is stooping along the gutter, picking up coins.|The white figure is working the gutter.}}
- (here)
+ {not caught} [Track the sleepwalker to their bed # skill: track 11 # risk: 1 ego # clue: rent-runner]
    {worked: -> bed}
    {first_time("lost"):The wet footprints lead up three flights to a bed, and you pull back the covers. It's you. Your eyes are open, and moving from side to side.|The footprints go up a wall, and you can't.}
    -> here
+ {not caught} [Sleepwalk, and fall in behind # cost: 1 memory # clue: rent-runner]
    {first_time("walked"):You shut your eyes, and at once you know where every lost penny in town is lying. Your feet do the rest.|Your feet remember the way.}
    -> bed
* {not has("asked-ida")} [Ask Ida who is hardest to wake]
    "The happy ones come up easy. It's them that's somebody in their sleep." She nods at a bed where a very small pot-boy is commanding a fleet. "I give him till ten past. It comes out of my own time." # fact: asked-ida
    She won't look towards the alley. "And there's one I'd not do for any money. Think what it's got to come down to."
    -> here
+ [Follow the breathing down the alley]
    -> alley
+ [Climb to the top bunks]
    -> bunks

= bed
~ caught = true
{first_time("bed"):The figure leaves its takings at the chandler's, goes home, and lies down.|The chandler's, and then home.} <>
{answer:
- "dunmow": The bed is at the saddler's, just under your own. Mrs Dunmow's muddy feet stick out of it.
- "quillet": The bed is behind a counter of corn plasters. Mr Quillet draws his muddy feet in.
- "bede": The bed is a plank at the priory baths. Sister Bede's feet are black to the ankle.
- else: The bed is under a barrow of books. Mrs Ansty tucks the muddy tongs in beside her.
}
-> here

=== alley ===
# spot: The Bricked-Up Bed
{alley == 1: {first_time("alley"):Ida once walked past something asleep, and felt how deep it went. She has never been that way since. In her memory she has bricked it up and laid straw on the cobbles. The wall swells and sinks. With each breath in, the stars come a little closer.|The wall swells, and sinks.}}
- (here)
+ {not looked} [Get through the wall, quietly # obstacle: wall # try: become ghost, pillow, pickaxe # clue: dragon-awake]
    {worked:
        ~ looked = true
        {first_time("inside"):Inside is a bed the size of a county. You walk up it for hours, towards a very small dent in the pillow.|You make the long walk to the pillow.} <>
        {answer:
        - "tortoise": A tortoise lies there, drawn right in. A school bell stands by it, stuffed with rag.
        - "toad": A toad lies there, on a beer mat from the Eel. Its throat goes in and out.
        - "carp": A carp lies there, in a puddle, under the lid of the priory cistern. One bubble rises.
        - else: A bat lies there, wrapped in its wings, still gripping a splinter of the courthouse roof.
        }
    - else:
        {first_time("noise"):One brick goes "tick". The breathing stops. All down the street, nine hundred people lie with their mouths open, turning slowly blue, and you keep perfectly still until it starts again.|The breathing catches. You count to sixty before it goes on.}
    }
    -> here
* {not has("heard-the-dragon-talk")} [Put your ear to the bricks # sanity: 0/1d3]
    It's talking in its sleep, in scraps borrowed from other sleepers.
    "Cold," it says. "Can't feel my feet. Nobody comes." And then, much lower, in a voice that it hasn't borrowed, comes a long hush and a rattle of drawn stones, and the hush again. You have never heard it before. It is the sea, from when there was one here. # fact: heard-the-dragon-talk # know: The dragon is old enough to remember a real sea, where Teradar is now.
    -> here
+ [Tiptoe back to the street]
    -> street

=== bunks ===
# spot: The Top Bunks
{bunks == 1: {first_time("bunks"):Up here Ida keeps the customers who have died. She has never liked to cross them off. The blankets are very smooth, and at each bed she taps just once, softly, in case.|The smooth beds have had their tap.}}
- (here)
* [Look at the bed with two names on it]
    {first_time("two"):The slate says MAGATHEA, 6 O'CLOCK, SWEARS. Under that is chalked SOMEBODY, 5 O'CLOCK, SAYS THANK YOU. Ida hasn't known which floor to put it on, and it hangs between two, on ropes. Salt trickles from the mattress.|It still hangs between floors, leaking salt.} # lead: dry-ship
    -> here
* [Try one of the empty beds]
    {first_time("empty"):It fits. The slate already has your name on it, and no time. You are just getting comfortable when something raps you hard on the ear. "Not yet, you," says Ida, from the street.|"Out," says Ida, without looking up.} # give: blanket
    -> here
+ [Climb down to the street]
    -> street
