# title: The Crossing
# blurb: a man goes over the river to work
# themes: water, night, grief
# common: rope, lantern, boat, oar, boot, eel
# people: Agnes Tarn the ferrywoman, Joss Harker the man, child
# oldest: decades
# depth: 2
# quirk: water-shy
# known: Agnes Tarn has never learned her letters.
# known: The brewery is upstream of the crossing, and the tannery is downstream.
# known: Teradar stands on the east bank of its river.
INCLUDE ../realm.ink

VAR heard = false
VAR uncovered = false
VAR carrying = false

{visits == 0:Joss Harker works nights at the lime kilns, and the kilns are over the river.|It's time for Joss Harker to go to work again.} He walks with both fists shut against his collarbones.
{age >= years:
    The stone bridge is standing, and Agnes Tarn is taking the tolls. His daughter rides on his shoulders, held by the ankles. {age >= decades:She won't be born for years|The flood hasn't come yet}, and she is already wet. # saw: the stone bridge was standing
- else:
    Agnes Tarn's rope ferry waits by the stumps of the bridge. There is nobody on his shoulders. Two wet stripes run down the front of his coat. # saw: the bridge was down
}
{detail:
- 1: Agnes {twin:writes his name on|cuts his notch in} her tally. # saw: Agnes {twin:wrote down his name|cut a notch for him}
- 2: The current brings down {twin:scraps of hide|spent hops}. # saw: {twin:scraps of hide|spent hops} floated down
- else: The last of the sunset lies {twin:behind the town|over the far bank}. # saw: the sun set {twin:behind the town|over the far bank}
}
-> steps

=== steps ===
# spot: The Town Steps
- (here)
* {not midstream} [Ask Agnes what it costs]
    "Halfpenny. Children go free if they're carried."
    She is looking at something a little above your head.
    -> here
* [Ease Joss's hands open # skill: heal 12]
    {worked:
        Each palm has the print of a small buckle in it, down to the bone. "I must have let go," he says. "I go over and over it, and I can't find where."
    - else:
        You get one finger straight. Out on the river a child screams, and goes on screaming until you have bent it back.
    }
    -> here
* [Take the lantern off its hook]
    The light swings out over the shallows. You had taken those for mooring posts. They turn their faces from it, one after another, and wait for you to move it away. # give: lantern # feel: frightened
    -> here
+ [Start across]
    {midstream: -> midstream | -> flood}

=== flood ===
# spot: Midstream
Halfway over, the noise of the river stops. You look down and see the bed, bare and shining, with fish flapping on it. Upstream, the stars are going out from the bottom of the sky.
Something climbs your back. It's quick, and knows where to put its knees. Two cold heels settle against your chest.
"Da," it says into your hair, and water runs down your neck. "What's that noise?"
* [Insist that it's an ordinary night # resist # risk: 1d3 ego]
    {worked:
        You think of flat water and being late for work. The wave stops, near enough to show a cow turning over inside it. Finger by finger, she gets down.
    - else:
        It hits. You hold on to those ankles through the roots and the roof beams, and you crawl out on the mud still holding on, laughing with relief. Then you notice how little she weighs. # feel: frightened
    }
* [Take hold of her ankles # cost: 1 ego]
    ~ carrying = true
    The river goes over you both for about as long as it takes to drown. Afterwards she is still there. She has put her hands over your eyes, and you can see a little through them.
* [Throw her off]
    It's easy. She wasn't expecting it.
    The river fills quietly. From now on, wherever you stand, something is patting along the underside, keeping level with you. # feel: frightened
- -> midstream

=== midstream ===
# spot: Midstream
{midstream == 1: People try to chat to Joss out here. Their words go over the side unheard, and you can see the baker's glinting on the bottom.|{&Something bumps underfoot.|The water is very quiet.|Your collar drips.}}
- (here)
+ {not heard} [Go down for what the baker said # obstacle: water # try: become otter, lantern, fishing net # clue: jar]
    {worked:
        ~ heard = true
        It comes up in a bubble, in Osk's voice{age <= weeks:, though Osk is buried}. <>
        {answer:
        - "belfry": "Keep what you love high up, Joss. My jar's over the Corn Exchange bell."
        - "well": "I hang my jar down the tanners' well, and I dream about the string breaking."
        - "statue": "My jar's inside the governor's statue. Bronze, Joss. That won't wash away."
        - else: "I've put my jar in the priory's empty hive. I still go up at night to look."
        }
    - else:
        {became:You get a yard down. Something takes you gently by one end and tries you on.|The river takes the {thing}. After a while it is handed back.}
    }
    -> here
+ [Go on to the far bank]
    -> shed
+ [Go back to the town steps]
    {has("water-shy"): You do it on all fours, with your eyes shut.}
    {&Small wet footprints have got there first.|Agnes counts you, and frowns.}
    -> steps

=== shed ===
# spot: The Lime Shed
{shed == 1: The path runs through the shed where the drowned {age >= years:will be|were} laid out. Joss can't meet anyone now without putting them in here, under a sheet, with whatever they were carrying. The rows go back into the dark. Most of the sheets are breathing. Somewhere there's a smell of yeast.|The sheets have been straightened.}
- (here)
+ {not uncovered} [Search the rows for the yeast # obstacle: darkness # try: mirror, lantern, become owl # clue: feeder]
    {worked: -> sheet}
    You lose the aisle, and stop to rest on an empty trestle. Somebody draws a sheet up over {became:you|you and the {thing}}, and tucks it in.
    -> here
* {not uncovered} [Feel along the floor for flour # skill: track 13 # risk: 1 ego # clue: feeder]
    {worked: -> sheet}
    You follow it on your knees until you touch a foot. It has your own bad toenail.
    -> here
* (set_down) {carrying} [Set her down on dry land]
    ~ carrying = false
    She stands dripping in her stockings. On the nearest trestle is a pair of boots, still buckled.
    "He never let go," she says. "They were to grow into. Will you tell him?" She shows you where she goes when it thunders. # lead: under-the-table # soothe: frightened # fact: carried-harkers-daughter
    -> here
* {not carrying and not set_down} [Lift the smallest sheet]
    A pair of boots, still buckled. They are all he had in his hands when he reached the bank. Behind you, wet stockinged feet stop walking.
    -> here
+ [Go back over the water]
    -> midstream

= sheet
~ uncovered = true
You turn back the sheet. The hands are folded on Osk's wooden spoon. <>
{answer:
- "roake": It is Roake, with weed round his tall baker's hat. "Is it Sunday?" he says. "She'll want feeding."
- "pim": It is Pim the clerk, with the ink washed out of his lips. "I've a jar to feed," he whispers. "Am I dead?"
- "agnes": It is Agnes, whom you left on the other bank. "Cover me up," she says. "I'm not due at his jar till Thursday."
- else: It is Col Varrow, with silt in his father's ears. "Don't tell Ilse I feed it," he says, and it trickles.
}
-> here
