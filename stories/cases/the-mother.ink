# kind: case
# title: The Baker's Mother
# client: Ilse Varrow
# order: first
# pay: 30
# days: 7
# places: bakehouse, market, governors-study
# known: Osk moved the jar after the flood, a year ago last spring. A memory that is years old will show where it used to be.
# known: The flood took the stone bridge, the market's elm and the governor's hair. Osk shaved off his beard for the burials.
# question: jar = Where did Osk Varrow hide the jar?
# note: the jar is in ___
# changed: years
# answer: belfry = the Corn Exchange belfry
# omen: The old mother lodges over a mouth with an iron tongue, and is told the time whether she asks or not.
# answer: well = the tanners' well
# omen: The old mother is hanged and not dead, with a round sky over her, where the cattle leave their coats.
# answer: statue = the governor's statue
# omen: The old mother is under the heel of a great man who has never once put his foot down.
# answer: hive = the priory's empty hive
# omen: The old mother keeps the straw palace of a queen who left, among sisters who have no brother.
# question: feeder = Who has been feeding it?
# note: it is fed by ___
# changed: years
# answer: roake = Roake, the rival baker
# omen: The hand that feeds her has itched to steal her half its life, and is white to the wrist.
# answer: pim = Pim, the governor's clerk
# omen: The hand that feeds her is black at one finger, and does everything twice, and keeps the copy.
# answer: agnes = Agnes Tarn, the ferrywoman
# omen: The hand that feeds her goes over and over the same road all day, and has never left a footprint on it.
# answer: col = Col, Ilse's brother
# omen: The hand that feeds her was raised on her, and was shown the door, and has the ears.
INCLUDE ../realm.ink

{
- stage == "offered": -> offer
- stage == "late": -> late
- question == "jar": -> ask_jar
- else: -> ask_feeder
}

=== offer ===
{visits == 0:
    The sign on your door says PSYCHONAUT, and under that, smaller, KNOCK HARD. The woman who does so has flour in her eyebrows.
    "Ilse Varrow. I want you to find my father's mother," she says. "She's two hundred years old and he kept her in a jar."
    It is yeast. Every loaf the Varrows ever sold was raised from it, and the bakery's own crock died the week that Osk did. He had a spare hidden somewhere in Teradar. He told nobody where.
    "But people see things, and you can get into what they've seen. I've brought the drug. Is that rude?"
- else:
    Ilse has waited on your stairs, with the little bottle in her lap. "Well?"
}
- (talk)
+ [Take the job, and drink it now # accept # sleep]
    "He moved her after the flood, a year last spring," she says, as you lie down. "So mind how old the memory is. If he's got his beard, it's from before."
    She looks round for somewhere to wait, and begins on your washing-up.
    -> DONE
* [Ask what people might have seen]
    "Him, going about at night with a bag of flour. He was a big man and he thought that he crept."
    You warn her that people remember things wrong.
    "Then you'll have to notice," says Ilse. "That's what I'm paying for."
    -> talk
+ [Take the job, but see the town first # accept]
    "Then I'll take this back to Quillet's and get my deposit," she says, and pockets the bottle. "He moved her after the flood, remember. If he's got his beard, it's from before."
    -> DONE

=== ask_jar ===
{visits % 4:
- 1: Ilse is selling flatbread, and telling each customer that it is meant to be like that.
- 2: The shop smells of nothing. Ilse is scrubbing a trough that is already clean.
- 3: Ilse has had the floorboards up. She has found a thimble and one of her own milk teeth.
- else: A regular is creeping past the window with one of Roake's loaves under his coat. Ilse watches him all the way.
}
{has("apologetic"): {first_time("sorry"): You come in saying sorry. "She's dead, then," says Ilse, and sits down on the scales. You explain that you meant it for the door.}}
"Have you got her?"
+ [Tell her where the jar is # report]
    {worked: -> found | -> not_found}
+ [Say that you need another night]
    {first_time("night"):"She eats once a week," says Ilse. "He's been dead three. I'm only saying."|{~"Go to bed, then," says Ilse. "It's broad day, you're wasting it."|Ilse wraps you a flatbread. You feel that it's meant as a reproach.|"Sleep faster," says Ilse.}}
    -> DONE

= found
{proved: Ilse reads your note twice and takes off her apron.|"And you've nothing written down," says Ilse. She takes off her apron anyway.}
-> jar_itself

= not_found
{said:
- "belfry": You climb ninety steps together and frighten an owl.
- "well": Ilse goes down the tanners' well in the bucket. She is not allowed back in her own shop until she has been to the baths.
- "statue": It takes two watchmen and a pound of lard to get Ilse's arm back out of the governor.
- else: The hive she opens is not the empty one.
}
That evening a customer mentions a smell of beer coming from {clue}. Ilse is out of the door before he has his change, and you run after her. # fact: sent-ilse-wrong
-> jar_itself

= jar_itself
{answer:
- "belfry": The jar is wedged above the bell, in one of Osk's socks.
- "well": The jar hangs ten feet down on a plaited apron string.
- "statue": The governor's bronze boot unscrews, and there is the jar.
- else: The jar sits in the straw hive, with a bee walking round its lid.
}
She takes off the cloth, ready for a corpse. The stuff inside heaves, and burps at her.
She runs a finger round the rim and tastes it. "That's this week's flour." Osk was in bed from midwinter. Somebody else has been coming here to feed it.
"Find out who. Same money. He changed all his friends after the flood, so mind the dates again. Try the ferry, and the wash-house." She holds the jar on her hip like a child. "He told somebody, and it wasn't me." # lead: ferry # lead: wash-house # know: Osk changed his friends after the flood. A memory that is years old will show who used to feed the jar. # fact: jar-found
-> DONE

=== ask_feeder ===
{visits % 4:
- 2: There is a queue outside Varrow's again. Ilse serves it without looking at the bread: she is looking at everybody's cuffs, for flour.
- 3: Ilse has chalked the suspects on the oven door. She has had to go on to the wall.
- 0: The jar has the best chair. "She knows," says Ilse. "Look at her. Sitting there."
- else: Ilse is kneading. She says a name each time that she hits the dough, to see how it sounds.
}
+ [Tell her who has been feeding it # report]
    {not worked: -> accused}
    {proved: She reads the note, folds it very small, and shuts the shop.|"You'll forgive me if I check," she says, and shuts the shop.}
    -> confession
+ [Say that you are not sure yet]
    {first_time("unsure"):"No," says Ilse. "Be sure."|{~"I've got to sell these people buns," says Ilse. "Don't be long."|She nods, and looks at your cuffs.|"It wasn't the cat," says Ilse. "I've got that far."}}
    -> DONE

= accused
{said:
- "roake": She says it to Roake in front of his customers. He has no idea what she means, and puts his prices down to spite her.
- "pim": She says it to Pim, who asks her to put it in writing, and then faints into the coal scuttle.
- "agnes": She says it to Agnes in midstream. Agnes lets go of the rope until she takes it back.
- else: She walks six miles to say it to Col. "He wouldn't have trusted me to feed the cat," says Col, and shuts the door for another five years.
}
The news goes round, and at closing time the right person comes in, unable to bear it. # fact: accused-wrongly
-> confession

= confession
{answer:
- "roake": Roake turns his hat round and round. "Half my life I tried to steal her. Then he goes and hands me the spoon. I never took a crumb, Ilse. It spoiled it completely."
- "pim": Pim has brought flour in his own lunch tin. "He came about a licence," he says. "Nobody had ever come back a second time just to talk."
- "agnes": "I pulled him out of the flood by the beard," says Agnes. "He'd that jar over his head. After that we were more or less married, Sundays."
- else: Col stands on the mat that he was told never to stand on again. "He wrote to me. It was four words, and one was 'rye'. I think it was the apology."
}
"Why not me?" says Ilse.
+ [Say that he was afraid she would need it]
    "I'd only need the spare if he was dead," she says slowly. "So he couldn't show me without saying he was going to be. The stupid man. He'd sooner I was ruined."
    She divides the yeast into two jars, and pushes one across the counter to her visitor.
+ [Keep out of it]
    Nobody can tell her. In the end she fetches the flour, and shoves it at her visitor. "Show me how he liked it done, then," she says.
- On your way out she puts a loaf under your arm. It is still ticking with heat. # fact: mother-closed
-> DONE

=== late ===
{question == "jar":
    A boy brings a flatbread with a note baked into it. Ilse has found the jar for herself, in {clue}, by the smell. Half her customers have gone over to Roake in the meantime, and she hopes that you slept well.
- else:
    Ilse stops you in the street. She sat up three nights in the old hiding place with a rolling pin, and it was {clue}. "We had a talk," she says. "You'd have liked it. You weren't there."
}
# fact: mother-closed
# fact: let-ilse-down
-> DONE

=== epilogue ===
{has("let-ilse-down"): Varrow's never gets all its customers back from Roake. Ilse keeps the ovens lit, and if anybody in the queue mentions a dream, she counts out their change very slowly.}
{has("accused-wrongly"): Varrow's has the best bread on the river. One person in Teradar won't touch it, and every Sunday Ilse leaves a loaf on that step, and every Monday the birds have it.}
{has("mother-closed"): Varrow's has the best bread on the river. Ilse has hidden a third jar, and has told everybody where.}
Ilse Varrow bakes into her eighties. When she is left alone in other people's houses, she still looks behind things.
-> DONE
