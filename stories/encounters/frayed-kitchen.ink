# kind: encounter
# title: The Frayed Kitchen
# hostile: yes
# common: scissors, needle, thread, broom
# people: grandmother
INCLUDE ../realm.ink

{visits == 0:
    For once, the memory is your own. It's your grandmother's kitchen, and you've left it shut up so long that something has been eating it. Daylight comes through the dresser. Of the cat, there's only the middle.
    "I'd have darned, if I'd known you were coming," she says, shelling peas. "It's had your grandfather, and now it's in my chair. There's nothing left of me but my face, my voice and what I used to call you. It'll go away if it gets one."
    The cushion behind her is chewing.
- else:
    Your grandmother's kitchen has more holes in it. {has("kitchen-darned"):Your pantry is the only sound thing in the place.|The stove has gone.} She points her thumb at the cushion. There were eggs.
}
* [Haul it out of the cushion # fight: nibbling]
    {visits == 0:"You always were rough with things," she says. She looks at you over her spectacles, and calls you it. It's a ridiculous name. You have to go and stand in what's left of the scullery.|She lifts her feet while you sweep up, and saves you the pod with the small sweet ones in.}
* [Let it have something # cost: 1 memory]
    {visits == 0: -> choosing}
    You give it the peas. Her thumbs go on with the work.
* [Invent something else for it to eat # cost: 1 imagination]
    You stitch in a pantry that she never had, and hang it with hams. The chewing stops, and moves off that way. It's good work, and from now on you will swear to that pantry in front of people who lived here. # fact: kitchen-darned
* {holding != ""} [Tempt it out with your {holding} # cost: thing]
    You put the {thing} down by the chair, and look away. When you look back there's a little heap of dust, and the chewing has gone off somewhere to lie down.
* [Trace the holes back to its nest # skill: track 11 # risk: 1 memory]
    {worked:
        They lead through her apron, and down a line of other people's washing, to an airing cupboard at the town wash-house. You tip the nest out on the floor. It hears, and hurries home to see to its bedding. # lead: wash-house
    - else:
        You follow them through two Sundays and a wet holiday, and are gone too long. When you get back, a very nice old woman is shelling peas. You expect that she's somebody's.
    }
- -> DONE

=== choosing ===
"Come on, then," she says. "Which?"
* [Give up her face]
    "Sensible. It was never much." You look at the peas until it's done. She goes on talking, from under her cap, and you would still know her anywhere in the dark.
* [Give up her voice]
    She gets in quickly that you're too thin. After that her lips go on, and you put the words in for her. She sounds just like you.
* [Give up what she called you]
    There's one small crunch. "There," she says, and pats your hand. "That didn't hurt, did it, {name}?"
- -> DONE
