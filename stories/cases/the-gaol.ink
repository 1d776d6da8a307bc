# kind: case
# title: The Perfect Gaol
# client: Maud Tremlett
# pay: 30
# days: 5
# order: drawn
# places: gaol-roof, cell-nine, turnkeys-lodge
# known: The gaol was repaired after the flood, a year last spring. A memory that is years old shows a way in that has since been bricked up.
# known: The gaol's weathercock was gilt before the flood. It was sold to pay for the repairs, and a tin one put up.
# known: The flood left a green line round the walls of Cell Nine. Before it, they were plain white.
# known: Tansy Mudge, the turnkey's daughter, had plaits until the flood. Her hair has been cropped ever since.
# known: Mudge the turnkey thinks of himself as an innkeeper, in an apron. His neighbours see a giant hung with keys, and that Mudge bluffs.
# question: gaol-way = Where is the way into the gaol?
# note: the way in is through ___
# changed: years
# answer: stone = the foundation stone
# omen: The first to be laid is the lightest sleeper, and turns over with a man's name on her face.
# answer: chimney = the dummy chimney
# omen: Six brothers stand in the rain with their mouths open. Ask the one who has never smoked.
# answer: buttress = the north buttress
# omen: He leans on the house in a green coat, on the cold side, and pretends to be helping. He has no heart.
# answer: sundial = the sundial
# omen: Go by night to the one who only works in fine weather, and look behind his face.
# question: gaol-dog = What will get Maud past the gaol's dog?
# note: the dog gives way to ___
# changed: years
# answer: hymn = a hymn
# omen: Mercy is had by asking Heaven for it, slowly, in four verses.
# answer: liquorice = liquorice
# omen: Mercy can be bought for a sweet root, and her tongue is black with the bribe.
# answer: limp = a limp
# omen: Mercy pulls down the swift, and walks beside the one who goes long, short, long, short.
# answer: babytalk = baby talk
# omen: Mercy waits to be asked who she is, and whether she is good, in the language that everyone outgrows.
INCLUDE ../realm.ink

{
- stage == "offered": -> offer
- stage == "late": -> late
- question == "gaol-way": -> ask_way
- else: -> ask_dog
}

=== offer ===
{visits == 0:
    "Your fourth stair's short," says the woman in the grey hat. "Maud Tremlett. My husband is in the gaol, for debt. He's also its architect."
    Everyone knows the words over that gate: WHOEVER GETS OUT OF THIS BUILDING MAY STAY OUT. Titus Tremlett had them carved at his own expense, and the governor, who had dined, made them law.
    "Titus says it hasn't a flaw, and he'll die there sooner than look for one. But masons have to get home when they've finished a wall. They always leave themselves a hole. Find it for me. I'm going in to fetch him."
- else:
    Mrs Tremlett is measuring your landing. "He's still in gaol," she says. "I still want the way in."
}
- (talk)
* [Ask what the debt was for]
    "A house. He designed it in secret, for our silver wedding, and walked me up the hill with his hands over my eyes. I heard it go." She straightens a glove. "I'm told there was a window seat."
    -> talk
* {has("thief")} [Give a professional opinion]
    You say that it can't be done: you've seen the gatehouse from the inside, and whoever put that bend in the passage ought to be hanged.
    "Oh, do you think so?" says Mrs Tremlett, and turns quite pink.
    -> talk
+ [Take the job # accept]
    -> plan
+ [Say that you don't do gaols]
    "Few do," she says. "Think it over." She takes the fourth stair without looking down.
    -> DONE

= plan
She unrolls the plan on your bed, borrows your pencil and corrects a measurement. Her handwriting is the same as the architect's. She sees you see it.
"Yes. I drew it. I drew all his buildings, bar one. The guild doesn't take women, and Titus has such a good voice for a foundation dinner." She rolls it up tight. "He sharpens the pencils. It would finish him if people knew." # secret: maud-drew-it = Maud Tremlett drew all her husband's buildings
* [Promise that nobody will hear of it]
    "Good," she says, and shakes your hand.
* [Warn her that secrets leak from dreams]
    "Then I'll allow for seepage." # fact: warned-maud-tremlett
- "Try Teg Moxon, who steals the lead off the roof. Micah Thole, in Cell Nine. And little Tansy Mudge, the turnkey's girl. But the masons came back after the flood, stopped their old hole and left another, so mind your dates. A gilt weathercock is too early. So is a cell with no green flood line, and so is Tansy in plaits.
"You may meet her father. He believes he keeps an inn, so if he's in an apron, that's really him. A giant with keys is only what the neighbours think, and will tell you anything."
-> DONE

=== ask_way ===
{visits % 4:
- 0: Maud is dyeing a pair of her husband's trousers black. She has already taken them in.
- 1: You find Maud across the street from the gaol, buying one onion as slowly as she can.
- 2: Maud has been to visit. "He's giving the other debtors a course of lectures," she says. "He's lost a stone."
- else: There's a jar of pencils on Maud's table, all worn flat. She's using the least bad.
}
{has("formal"): You address her as Mrs Titus Tremlett, Spouse of the Architect to the Borough. "That's the gist," she says.}
+ [Tell her where the way in is # report]
    {not worked: -> wrong_way}
    {proved: She lays your note on the plan and measures something. "The lazy devils," she says.|"Nothing on paper? You'd have made a mason."}
    ** [Go with her, and hold the lantern]
        You meet at midnight. She has brought sandwiches.
    ** [Keep watch from the corner]
        At midnight you're on the corner, ready to hoot.
    -- -> the_hole
+ [Say that you're still surveying]
    {visits % 2: "Measure twice," says Maud. "But he's got a cough."|She nods, and goes back to it.}
    -> DONE

= wrong_way
You go at midnight, with a crowbar. <>
{said:
- "stone": The foundation stone is solid, and splits across the name. It will say TIT for as long as the gaol stands. # fact: gaol-stone-split
- "chimney": The dummy chimney is solid brick, and goes off the roof in one piece, through the only public bench in Teradar. # fact: gaol-bench-smashed
- "buttress": The buttress is solid, but the ivy comes down, with every sparrow in the parish in it. They move to the market for good. # fact: gaol-sparrows-evicted
- else: There's only wall behind the sundial, and you put it back crooked. The whole street sets its clocks by it, and will be late from now on. # fact: gaol-sundial-crooked
}
While you're hiding from the watch, a small girl in a nightgown comes out to see what the noise was. She comes out of {clue}. Maud looks at you, and waits for her to go back to bed.
* [Carry the lantern, and say nothing]
    -> the_hole
* [Offer to go in first]
    "You'd only get lost," says Maud.
    -> the_hole

= the_hole
{answer:
- "stone": The foundation stone turns on a pin, at the push of one finger.
- "chimney": The dummy chimney has rungs down the inside, and a mason's cap on the top one.
- "buttress": Behind the ivy the buttress is hollow, with a neat little stair.
- else: The sundial swings out like an oven door.
}
Maud goes in. Four minutes later she comes out much faster, wearing the brim of her hat.
"There's a mastiff loose in the debtors' passage. I didn't draw that." She gets her breath. "She's called Mercy. She's always had one soft spot, they say, but she spent the flood on a wardrobe and came down with a different one. Those three will know what it is, if you catch them since the flood." # know: Mercy, the gaol's mastiff, was changed by the flood. A memory that is years old shows what used to quiet her. # fact: gaol-hole-found
-> DONE

=== ask_dog ===
{first_time_if(has("wrong-gaol-way"), "damage"): A bill from the borough is propped on Maud's mantelpiece, for {damage()}. She has corrected the addition and put your name on it.}
{visits % 4:
- 0: Maud has drawn the dog from memory, front and side, with dimensions.
- 1: Maud is sewing a doormat into the seat of the black trousers.
- 2: "I got near enough to hear him snore," says Maud. "I used to put a pillow over my head."
- else: Maud has laid two places for supper. She puts one away when she sees you looking.
}
+ [Tell her how to get past Mercy # report]
    {not worked: -> wrong_dog}
    {proved: She reads your note, and shuts her eyes. "Very well."|"On your bare word? Then you can walk in front."}
    That night you both go in. Something gets up in the passage, and goes on getting up.
    -> past_mercy
+ [Say that you need another night]
    {visits % 2: "I've only the one other hat," says Maud.|"Then go to bed," says Maud, and holds the door.}
    -> DONE

= wrong_dog
That night you both go in. <>
{said:
- "hymn": Maud starts a hymn. Mercy knocks her flat, but the cells take it up, and have sung it at two every morning since. The street is petitioning. # fact: gaol-sings-at-two
- "liquorice": Mercy swallows the liquorice and the glove, and is so ill next day that all visiting is stopped until spring. # fact: gaol-visits-stopped
- "limp": Maud limps. Mercy takes hold of the other leg, and Teradar will know her by her stick from now on. # fact: maud-walks-with-a-stick
- else: "Who's a good girl?" says Maud. Mercy goes for her through the lamp-oil store, and the street will be unlit all winter. # fact: gaol-street-unlit
}
You end up on top of a cupboard together. "It's {clue}, missus," says a tired voice from the nearest cell. "We've all got to be up in the morning."
* [Climb down first # cost: 1 health]
    Mercy has your ankle until Maud is ready.
* [Let Maud climb down first]
    She gives you her hat to hold.
- -> past_mercy

= past_mercy
{answer:
- "hymn": Maud, who has mouthed the words all her life, sings. She has a voice like a hinge. Mercy sits, and joins in on the amen.
- "liquorice": Maud holds out a stick of liquorice, got at some cost in dignity from a child. Mercy takes it into a corner to be alone with it.
- "limp": Maud drags one foot. Mercy's forehead wrinkles, and she comes round to the bad side and offers her shoulder.
- else: "Is oo a wickle sausage," says Maud, through her teeth. Mercy rolls over. "You will never refer to this," Maud tells you.
}
{has("light-fingered"): The key to the last cell isn't on its nail. It's in your pocket. You can't think when.|The key to the last cell is on a nail, out of all the prisoners' reach.}
* [Unlock the door]
    It swings without a sound. Maud specified the hinges.
* [Give Maud the key]
    She does her hair first.
- Titus sits up, in a waistcoat grown too big.{has("wrong-gaol-way"): "I heard about {damage()}," he says. "You might have asked me."}
"I found the hole my first week{not has("wrong-gaol-way"):," he says. "|. }There's a draught. I've been telling people it's a feature."
"Then why are you still here, you vain old fool?"
"Because if I get out, it's a gaol that somebody got out of." He's looking at the vaulting. "I'd never had the leisure to go over one of yours properly. It's perfect, Maud. I had one try at a house and I know what it takes. I won't be what's wrong with it."
* [Tell him she put the hole there for him # barred: {has("blunt"): You cannot tell a white lie}]
    You say that she bribed the masons, in case he should ever need it. Titus's whole face clears. "She thought of everything," he says, and goes to find his shoes.
    Maud has never taken credit for another person's work. "Is this what it's like?" she whispers. "It's horrible." # fact: titus-thinks-she-meant-it
* [Help her carry him out]
    You take the feet. He holds on to the door frame, praising it. By breakfast he's a free man, and boys are going in and out of the famous gaol for a dare. He won't speak to either of you. Maud cuts up his toast. # fact: titus-carried-out
* {has("thief")} [Take him out by the front gate instead]
    Seven locks, with a hatpin, in the dark. It's the best work you'll ever do, and the last one sighs as it goes. Titus strolls out under his own inscription, telling the street that the building is faultless and the ironmongery a disgrace. It will ruin the locksmith. Maud lets you keep the pin. # fact: titus-left-by-the-gate
* [Leave them alone, and watch the passage]
    You sit with the dog. There's some shouting, and then a small, steady scraping that you can't place.
    Maud comes out by herself at dawn, with a fistful of sharp pencils. "He's staying," she says. "I shall come in on Mondays and Fridays." # fact: titus-stayed-in
- {has("read-micahs-paper"): -> micah}
-> DONE

= micah
Next morning you call at Micah Thole's cell, by the front door. You read him the paper that he takes for a picture, and give him two words to say. He has to be told twice.
"I apply," says Micah Thole, and Mudge goes to get his coat for him. # fact: micah-applied
-> DONE

=== late ===
{question == "gaol-way":
    Maud Tremlett has stopped waiting for you. She ordered a marble bath, declined to pay for it, and was in the debtors' passage by teatime. Her note says that the way in was {clue}, as any fool can tell from the draught, and that Titus won't use it.
- else:
    Maud Tremlett went in without you, armed with a chop. Mercy lay on her until morning, and she got two years for breaking into a gaol. Her note says that it was {clue} the animal wanted, and that they've given her the cell next to his.
}
-> DONE

=== epilogue ===
{has("late-the-gaol"): The Tremletts served their time on either side of a wall two feet thick. They tapped on it a good deal, and Maud was heard to say that she could have made it thinner.{scars()}}
{has("titus-stayed-in"): Titus Tremlett died in the gaol, and nobody ever did escape from it. His widow had the hole bricked up, and the mason found the edges worn smooth.{scars()}}
{has("titus-thinks-she-meant-it"): Titus Tremlett believed to the end that the hole was a love letter. Every building that Maud drew afterwards has one, and it isn't on the plans.{scars()}}
{has("titus-carried-out") or has("titus-left-by-the-gate"): The Tremletts built one more house, a small one. She let him do the window seat, and went round at night with a prop.{scars()}}
-> DONE

=== function damage() ===
{
- has("gaol-stone-split"):
    ~ return "the foundation stone"
- has("gaol-bench-smashed"):
    ~ return "the chimney and the bench"
- has("gaol-sparrows-evicted"):
    ~ return "the ivy"
}
~ return "the sundial"

// What the wrong answers left behind, to follow whichever epilogue is told.
=== function scars() ===
~ temp left = ""
{
- has("gaol-stone-split"):
    ~ left = " The foundation stone still says TIT, and is the only sight in Teradar that visitors ask for."
- has("gaol-bench-smashed"):
    ~ left = " The bench was never replaced, and old men sit along the fallen chimney."
- has("gaol-sparrows-evicted"):
    ~ left = " The sparrows have the market now, and buns are sold under a net."
- has("gaol-sundial-crooked"):
    ~ left = " Anyone who is twenty minutes late is still said to be keeping gaol time."
}
{
- has("gaol-sings-at-two"):
    ~ return left + " The cells sing at two to this day, and people who move away can't sleep without it."
- has("gaol-visits-stopped"):
    ~ return left + " Visitors to the gaol are searched for liquorice, and for nothing else."
- has("maud-walks-with-a-stick"):
    ~ return left + " Maud had her stick marked off in inches."
- has("gaol-street-unlit"):
    ~ return left + " The street never got its lamps back, and is where the town does its courting."
}
~ return left
