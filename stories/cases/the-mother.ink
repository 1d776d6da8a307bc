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
# omen: The hand that feeds her has wished her stolen for thirty years, and is white to the wrist.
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
    "And if they remember wrong?" you ask, since clients never do.
    "Then you'll have to notice," says Ilse. "That's what the thirty coin is for."
    -> talk
+ [Take the job, but see the town first # accept]
    "Then I'll take this back to Quillet's and get my deposit," she says, and pockets the bottle. "He moved her after the flood, remember. If he's got his beard, it's from before."
    -> DONE

=== ask_jar ===
{&Ilse is selling flatbread, and telling each customer that it is meant to be like that.|The shop smells of nothing. Ilse is scrubbing a trough that is already clean.}
{has("apologetic"): You apologise to the door, the counter and her. "What for?" she says, going white, and you have to apologise for that.}
"Have you got her?"
+ [Tell her where the jar is # report]
    {worked: -> found | -> not_found}
+ [Say that you need another night]
    "She eats once a week," says Ilse. "He's been dead three. I'm only saying."
    -> DONE

= found
{proved: Ilse reads your note twice and takes off her apron.|"And you've nothing written down," says Ilse. She takes off her apron anyway.}
-> jar_itself

= not_found
{said:
- "belfry": You climb ninety steps together and frighten an owl.
- "well": Ilse goes down the tanners' well in the bucket. She is not allowed back in her own shop until she has been to the baths.
- "statue": It takes two watchmen to get Ilse's arm out of the governor, and one of them writes it down.
- else: The hive she opens is not the empty one.
}
That evening a boy comes in to complain about a smell of beer from {clue}. Ilse goes without you, and you follow. # fact: sent-ilse-wrong
-> jar_itself

= jar_itself
{answer:
- "belfry": The jar is wedged above the bell, in one of Osk's socks.
- "well": The jar hangs ten feet down on a plaited apron string.
- "statue": The governor's bronze boot unscrews, and there is the jar.
- else: The jar sits in the straw hive, with a bee walking round its lid.
}
She takes off the cloth, ready for a corpse. The stuff inside heaves, and burps at her.
She runs a finger round the rim and tastes it. "That's this week's flour." Osk was in bed from midwinter. Somebody else has been coming here with a spoon.
"He fell out with everyone after the flood, and in with other people. Try the ferry, and the wash-house. Same money." She holds the jar on her hip like a child. "He told somebody, and it wasn't me." # lead: ferry # lead: wash-house # know: Osk changed his friends after the flood. A memory that is years old will show who used to feed the jar. # fact: jar-found
-> DONE

=== ask_feeder ===
There is a queue outside Varrow's again. Ilse serves it without looking at the bread: she is looking at everybody's cuffs, for flour.
+ [Tell her who has been feeding it # report]
    {not worked: -> accused}
    {proved: She reads the note, folds it very small, and shuts the shop.|"You'll forgive me if I check," she says, and shuts the shop.}
    -> confession
+ [Say that you are not sure yet]
    "No," says Ilse. "Be sure."
    -> DONE

= accused
{said:
- "roake": She says it to Roake in front of his customers. He has no idea what she means, and puts his prices down to spite her.
- "pim": She says it to Pim, who asks her to put it in writing, and is so frightened that she believes him.
- "agnes": She says it to Agnes in midstream. Agnes lets go of the rope until she takes it back.
- else: She walks six miles to say it to Col. "He wouldn't have trusted me with a spoon," says Col, and shuts the door for another five years.
}
The news goes round, and at closing time the right person comes in, unable to bear it. # fact: accused-wrongly
-> confession

= confession
{answer:
- "roake": Roake turns his hat round and round. "Thirty years I tried to steal her. Then he goes and hands me the spoon. I never took a crumb, Ilse. It spoiled it completely."
- "pim": Pim has kept a ledger of the feeds. "He came about a licence," he says. "Nobody had ever come back a second time just to talk."
- "agnes": "I pulled him out of the flood by the beard," says Agnes. "He'd that jar over his head. After that we were more or less married, Thursdays."
- else: Col stands on the mat that he was told never to stand on again. "He wrote to me. It was four words, and one was 'rye'. I think it was the apology."
}
"Why not me?" says Ilse.
+ [Say that he was afraid she would need it]
    "If he showed me the spare, he'd be saying he was going to die," she says slowly. "The stupid man. He'd sooner I was ruined."
    She divides the yeast into two jars, and pushes one across the counter to her visitor.
+ [Keep out of it]
    Nobody can tell her. After a while she says that the thing needs feeding whatever anybody feels, and that there are two spoons.
- On your way out she puts a loaf under your arm. It is still ticking with heat. # fact: mother-closed
-> DONE

=== late ===
{question == "jar":
    A boy brings a flatbread with a note baked into it. Ilse has found the jar for herself, in {clue}, by the smell. She has bought yeast from Roake, and she hopes that you slept well.
- else:
    Ilse stops you in the street. She sat up three nights in the old hiding place with a rolling pin, and it was {clue}. "We had a talk," she says. "You'd have liked it. You weren't there."
}
# fact: mother-closed
# fact: let-ilse-down
-> DONE
