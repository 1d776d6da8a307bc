# title: The Wash-House
# blurb: the whole town, from the collar down
# themes: water, work, gossip
# common: soap, kettle, handkerchief, bucket, sheet, peg
# people: laundress, boy, moth
# oldest: decades
# quirk: pedantic
# known: The wash-house is built over a hot spring, and has never needed fuel.
# known: The brothers at the priory have always worn undyed wool.
# known: The town watch has always gone on foot.
INCLUDE ../realm.ink

VAR thawed = false
VAR consoled = false

{visits == 0:
    "Mind the wet," says Hetty Lumb, to your hem. She has never looked as high as a face, so there aren't any. The town's clothes queue by themselves in the steam, nodding their collars.
- else:
    "I know that hem," says Hetty Lumb. "Come in, you've missed all sorts."
}
{age >= years:
    Osk Varrow's shirt goes by, all flour except for a clean patch the shape of a beard. # saw: a beard had kept Osk's shirt clean
- else:
    Osk Varrow's shirt goes by, with shaving soap on the neckband.{age <= weeks: "Dead, I know, but he's always come Mondays."} # saw: Osk's shirt had shaving soap on it
}
{detail:
- 1: The water comes scalding {twin:from a copper, where a smock is shovelling coal|out of a crack in the rock}. # saw: {twin:a smock shovelled coal|hot water ran from the rock}
- 2: She wrings a habit from the priory, and it runs {twin:blue|clear}. # saw: a priory habit ran {twin:blue|clear}
- else: She holds up a watchman's breeches, worn through by the {twin:saddle|alehouse bench}. # saw: watchman's breeches, {twin:saddle|bench}-worn
}
-> tubs

=== tubs ===
# spot: The Tubs
- (here)
* [Let her read your clothes]
    {
    - form != "": "Not a stitch on," says Hetty. "Well, I'm sure you're very nice, but I've no way of telling."
    - calling == "thief": "Other people's windowsills, both knees. I shan't say anything. You want cold water on that."
    - calling == "bard": "Beer down the front, that's yours. Egg down the back, that's the public's."
    - calling == "paladin": "Rust and kneeling. And you wipe your hands a lot, for somebody who's in the right."
    - calling == "sorcerer": "That's been burnt from the inside. I'd have to charge extra."
    - else: "You sleep in this, for money. And you eat standing up." She does up a button for you.
    }
    -> here
* {not has("hetty-looked-up")} [Ask about the shirt at the door]
    -> shirt
* {has("hetty-looked-up")} [Ask after the oven boy]
    In the doorway, a few inches above a jammy shirt, hangs the only chin in Teradar.
    "I'm doing the mouth next week," says Hetty. "Don't rush me."
    -> here
+ [Carry a basket out to the green]
    -> green
+ [Look in the airing cupboard]
    -> cupboard

= shirt
"Varrow's oven boy. Clumsiest creature living. Every day he's here with one spot of jam, always just over the heart, and you'd swear it was put on with a brush. Then he stands there. And he's not well, you can see the pocket going like a rabbit. It only starts when I come near, so I think it's the soda."
* [Hint that she might look higher # skill: persuade 12]
    {worked:
        "What for? There's nothing up there but hats." But she dries her hands. Above the collar, slowly, there comes a neck, bright red, and then a chin.
        "Oh," says Hetty. "He's missed a bit." She washes the same sock for some time, and you feel better than you have all night. # fact: hetty-looked-up # gain: 1 ego
    - else:
        She doesn't follow, so you say that the boy may be in love. "Never! Who with?" She is thrilled. "Don't tell me, I'll get it off his shirt. There's been nobody's hair on it but mine."
    }
* [Ask what she does about the jam]
    "Oh, I leave a bit in. So he'll have to bring it back." She frowns at the water. "I don't know why I do that. It's not like me."
    She gives you the soap to hold while she thinks, and forgets it. # give: soap
- -> here

=== green ===
# spot: The Drying Green
{green == 1: She only notices weather when it's against her, so out here it's always January. The corporation hangs by its shoulders, stiff as cod. Osk's Sunday breeches have frozen to the bottom of a pail. "Now those I could tell you about," Hetty calls, "if I could see the knees."|The aldermen clack together.}
- (here)
+ {not thawed} [Get the breeches out of the ice # obstacle: cold # try: become dragon, feather, kettle # clue: jar]
    {worked:
        ~ thawed = true
        Hetty comes out and goes over them like a letter from abroad. "Ring on the lap, that's a jar. <>
        {answer:
        - "belfry": Owl, and bell grease. He's had it up the Corn Exchange belfry, at his weight!"
        - "well": Wet moss, rope burn, and oak bark. He's been letting it down the tanners' well."
        - "statue": Pigeon, and that green you only get off bronze. He's been putting it in the governor's statue."
        - else: Beeswax and priory clover, and not one sting. So he keeps it in their empty hive."
        }
    - else:
        {became:You freeze to the pail. Hetty pegs you out|The {thing} freezes solid. Hetty pegs it out} between two aldermen. "That'll be lovely by April."
    }
    -> here
* [Ask who's carrying on with whom]
    "I don't gossip. I only hang things next to each other." The chandler's nightshirt is beside the organist's. There is no wind, but their sleeves have got tangled.
    "Nineteen years," she says. "It's the only chance they get, so I'm slow bringing them in." # soothe: disheartened
    -> here
+ [Go back in to the tubs]
    {&"Door!" says Hetty.|A petticoat is telling a waistcoat something, and stops.}
    -> tubs

=== cupboard ===
# spot: The Airing Cupboard
{cupboard == 1: Anything that's been cried in is put here until it has finished. On the top shelf something is sobbing, rolled up tight, with vermin at it. "Somebody's been feeding Varrow's yeast on the quiet," says Hetty. "I can smell it from here. Secrets take them like that."|{consoled:The cupboard sniffs.|The top shelf is still at it.}}
- (here)
+ {not consoled} [Coax the bundle into unrolling # obstacle: sorrow # try: lullaby, onion, become puppy # clue: feeder]
    {worked: -> unrolled}
    It takes one look at {became:you|the {thing}} and howls until it has shrunk two sizes. "That was wool," says Hetty.
    -> here
+ {not consoled} [Get the vermin off it # fight: nibbling 1 # clue: feeder]
    -> unrolled
* [Shake out the flag at the back]
    It is a tablecloth, tied to a broom. "From the siege. They were going to surrender with it, only my gran wouldn't let it go out in that state." The soot still smells hot, and you could follow it. # lead: siege
    -> here
+ [Go back to the tubs]
    {&"Take an end," says Hetty, and you fold a sheet.|The queue has shuffled up by one cassock.}
    -> tubs

= unrolled
~ consoled = true
It hiccups, and lets down two sleeves crusted with leaven. <>
{answer:
- "roake": "Baker's whites, and starched for spite. That's Roake! Feeding another man's yeast, the old softy."
- "pim": "Ink to the elbow, and damp under the arms whenever the governor rings. That's little Pim."
- "agnes": "Rope tar, river, and both shoulders burst. Agnes Tarn. And that's her good blouse, if you please."
- else: "That's one of Osk's, cut down, with six miles of road on it. His Col. He's never let me turn the collar."
}
-> here
