# kind: case
# title: The Sleeping Doctor
# client: Vida Enderby
# pay: 30
# days: 5
# order: drawn
# places: porters-college, doctors-bedroom, counted-sheep
# known: Doctor Ulpian changed his mind about everything last year. A memory that is years old will give his old opinions.
# known: Before he changed his mind, his college's motto was IT IS PROVED, his bed faced the wall, and his sheep were woolly. Now it is IT DEPENDS, the bed faces the window, and the sheep are shorn.
# known: An alpha is left by its own person, and knows what they knew. A beta is somebody else's idea of them, and bluffs.
# known: The Doctor sees himself as a schoolboy in a borrowed gown. A tall, splendid Doctor is a pupil's beta.
# known: His nurse, Effie, sees herself as a girl in a red dancing frock. A stooped old Effie in an apron is a pupil's beta.
# question: bell-crack = What does the Doctor say is cracking the bell?
# note: the Doctor blames ___
# changed: years
# answer: damp = damp in the pit
# omen: The great mouth is broken by a guest who comes up through the floor, and leaves by the roof as a ghost.
# answer: tin = too much tin
# omen: The red bride has had too much of the pale groom, and the marriage will not bend.
# answer: core = too hard a core
# omen: She draws in her waist as the fever leaves her, and the child of clay will not give an inch.
# answer: carts = the carts going by
# omen: The great mouth is broken in its cradle by strangers with round feet, who never come in.
# question: bell-name = Whom does the Doctor owe most?
# note: he owes most to ___
# changed: years
# answer: effie = Effie, his nurse
# omen: He owes it to one who brings him round to the other side eight times a day, without an argument.
# answer: vane = Professor Vane, his enemy
# omen: He owes it to the stone in his shoe, who has come every step of the way.
# answer: upjohn = Upjohn, his worst pupil
# omen: He owes it to the foot of the list, whose hand is still in the air.
# answer: emmet = Emmet, his brother
# omen: He owes it to the other half of a small bed, who got up early.
INCLUDE ../realm.ink

VAR owed = ""

{
- stage == "offered": -> offer
- stage == "late": -> late
- question == "bell-crack": -> ask_crack
- else: -> ask_name
}

=== offer ===
{visits == 0:
    A woman deafened by her trade lays three pieces of bronze on your table. "Vida Enderby, bell-founder," she shouts. "That's the new flood bell. Three times I've cast it and three times it's cracked in the mould, and I lose a bit up the chimney every melt. I've metal for one more."
    She puts a pamphlet on top: RETRACTIONS, by Doctor Ulpian of Elsminster.
    "He's the only man living who understands big bells. He's five hundred miles off, and he's been asleep for twenty-six years. Thinks better that way. I want you to go and ask him what I'm doing wrong."
- else:
    Vida Enderby is back, rapping your crockery with a knuckle and wincing. "Will you ask the Doctor or won't you?"
}
- (talk)
+ [Agree to consult the Doctor # accept]
    -> dating
* [Ask why she doesn't write to him]
    "I did. His pupils open his post. I got back a list of his honours and an offer of a small bust." She sniffs. "His nurse put a note in. She was the only one who asked how big the bell was."
    -> talk
* [Ask what was wrong with the old bell]
    "Nothing. Lovely little bell. I made it." For once she isn't shouting. "It was late starting, the night of the flood, but they rang it till dawn. And down at Underbank they never heard it over the rain."
    -> talk
+ [Tell her that you can't just now]
    "WHAT?" You say it again. She heard the first time.
    -> DONE

= dating
"Now, he changed his mind about everything last year. A week after our flood, as it happens. He's not been wrong since, but anything older is rubbish, so look about you."
She has underlined three passages. "His college motto was IT IS PROVED, and now it's IT DEPENDS. His bed faced the wall, and now it faces the window. And the sheep he counted to get off to sleep, he's had them all shorn."
She frowns. "They say there's hundreds of him down there. Is that usual?"
* [Explain about alphas and betas]
    You tell her that dreamers leave people behind them. If the Doctor left it himself, it's an alpha, and knows what he knew. If a pupil left it, it's a beta, and knows what the pupil knew, and bluffs the rest.
    "Cast from the bell, or cast from a drawing of the bell," says Vida.
* [Say that one will be as good as another]
    "Will it? Even I know better than that. It's page two. Only an alpha's any use, one he left himself. The betas are just his pupils' idea of him, and they'll say anything sooner than look stupid."
- She finds the place in the pamphlet. "He says he's always felt like a schoolboy in a borrowed gown. So if he's tall and splendid, it's not his. And his nurse, Effie, wrote that inside she's still a girl in a red frock. The pupils only see an old apron."
-> DONE

=== ask_crack ===
{visits % 4:
- 0: Vida is sitting on the heap of broken bronze, darning a glove.
- 1: The fourth mould stands ready in the casting pit. Vida keeps walking round it.
- 2: The apprentices have laid the furnace again, for something to do.
- else: It has come on to rain. Vida is at the foundry door, watching the gutter fill.
}
{has("whispering"): You can't raise your voice and she can't hear a thing under a shout, so an apprentice stands between you and passes it on.}
{first_time_if(has("formal"), "title"): You greet her as Mistress Enderby, Free Founder of the Worshipful Company. She looks behind her.}
+ [Tell her what the Doctor blames # report]
    -> pour
+ [Ask her to hold the pour]
    "{&It's held|I'm not going anywhere|The river's not asked me to wait|Go to bed, then}," says Vida.
    -> DONE

= pour
{proved: She reads your note at arm's length, and sends a boy to light the furnace.|"On your bare word," she says, and is a good while lighting the furnace.}
{said:
- "damp": First she has the pit baked dry, with every brazier in the street.
- "tin": She thins the tin with copper, and the Corn Exchange gives its weathercock.
- "core": She has the clay core out and packs a new one, soft, with half the town's mattress straw.
- else: She lies down across Founders' Lane until the carters agree to go round.
}
The bronze goes in, too bright to look at, and you both sit down by the pit to wait.
{worked: -> whole | -> cracked}

= whole
Dusk comes, and nothing cracks. She uncovers the shoulder, takes off her shoes so as to hear it through the floor, and swings a mallet. The soot drops off every beam in the foundry.
"Was that all right?" says Vida. "It felt all right."
+ [Run down to Underbank, and listen there]
    The houses still have a brown line above their doors. The next stroke comes over the roofs and hums in the window glass, and all along the street people come out and stand with their hands on their children's heads. You go back and tell Vida, twice.
+ [Ask for a swing of the mallet]
    It goes up your arm and rings you. For an hour afterwards you can only speak on that note.
- "Now there's the Doctor to pay," she says. <>
-> fee

= cracked
At dusk the mould says, tink.
It's the first crack clean enough for her to read. "That's {clue}. I can see it now." The bell will have to be hung as it is, sounding like a dropped bucket. # fact: flood-bell-cracked
{said:
- "damp": Founders' Lane has burnt its winter's charcoal for that.
- "tin": And nobody knows which way the wind is blowing.
- "core": Half the town will be sleeping on slats for that.
- else: The carters never come back, and the lane's pie shop closes.
}
+ [Say that the fault was yours]
    "Yes," says Vida. She moves up, and lets you sit on the bronze with her.
+ [Blame the Doctor's pupils]
    "I told you about the pupils," says Vida. She lets you stay standing.
- "I still pay the Doctor. It's not his fault who I sent." <>
-> fee

= fee
She chalks an empty space on the bell's lip. "He won't take money. His fee is that I cut a name here, whoever he owes most in the world. Only he's changed his mind about that too, and the pupils are keeping it dark. It's his nurse, or his brother Emmet. Or Professor Vane who hates him, or Upjohn who keeps failing. Back you go." # know: The Doctor's fee is a name on the bell. He changed the name when he changed his mind, so date each memory as before.
-> DONE

=== ask_name ===
{visits % 4:
- 0: Vida is lying under the bell with a chisel on her chest.
- 1: An apprentice has chalked his own name in the space on the bell, and is being made to lick it off.
- 2: Vida has ruled two lines on the bronze, and is sharpening a chisel that is already sharp.
- else: "Short name, I hope," says Vida. "I charge myself by the letter."
}
+ [Tell her whose name to cut # report]
    {worked: -> right_name | -> wrong_name}
+ [Say that you want to be sure]
    "{&Do. It doesn't rub out|It's only got to last six hundred years|Mind the pit as you go}."
    -> DONE

= right_name
{proved: She props your note against the clapper and copies it.|She looks at you hard, and starts cutting.} She is on the last letter when a slip comes by the savants, who carry for a fellow sleeper free. The Doctor said it aloud, and his nurse has got it past the pupils.
-> slip

= wrong_name
She cuts it deep. The savants carry the Doctor's post free, as one sleeper to another, and Elsminster knows by nightfall.
{said:
- "effie": The pupils accuse Effie of whispering in his ear, and stop her half-day.
- "vane": Professor Vane takes it for a surrender, and has it printed. Scholars begin arriving in Teradar to hiss the bell.
- "upjohn": Upjohn is so encouraged that he sets out for Teradar, to open a school.
- else: Emmet takes it to mean that his brother is dead, and sells the flock to pay for the stone.
}
Then comes a slip, taken down from the sleeper's own mouth. Vida reads it, and goes round to the back of the bell to start again. # fact: bell-has-two-names
-> slip

= slip
~ owed = answer
{answer:
- "effie": "Effie Udall. I have been called a self-supporting intellect. She cuts my toenails."
- "vane": "Ursula Vane. She said I was wrong every quarter for twenty-six years. Nobody else was reading that closely."
- "upjohn": "Edgar Upjohn. He kept saying that he didn't understand. I have been back over it, and there was nothing there to understand."
- else: "Emmet Ulpian. There was school money for one. He told our father that he couldn't see the point of reading, and I believed him."
}
Underneath is added: "Need not be told. Would only be awkward."
"It'll be up the tower, with the pigeons," says Vida. "Nobody'll ever see it. I could send a rubbing. Do I?"
- (choose)
* {has("met-vidas-alpha")} [Tell her who changed the Doctor's mind]
    You tell her about the woman in the sheepfold who said that she didn't know.
    "I had that dream every night that spring," says Vida. "There was a little lad kept pestering me." She wipes her hands, and cuts a very small V inside the bell, where the clapper will hit it. # fact: vida-signed-the-bell
    -> choose
* [Have her send the rubbing]
    She does it with cobbler's wax on a flour bag, and pays the carrier herself. # fact: sent-the-rubbing
    {owed:
    - "effie": "She'll have to go in and turn him after," says Vida. "I'd give a lot to see who blushes."
    - "vane": "It'll ruin her," says Vida. "What's she going to do with her mornings?"
    - "upjohn": "He won't understand it," says Vida, and adds an arrow.
    - else: "He'll have to get it read to him," says Vida, and has to go and see to the furnace.
    }
* [Leave it as the Doctor asked]
    "No. Well. It gets said whenever it's rung, I suppose." She has the bell hung with the name towards Elsminster, and takes a whole afternoon over the angle. # fact: kept-the-doctors-secret
- -> DONE

=== late ===
{question == "bell-crack":
    Vida Enderby didn't dare pour it. She has cast the metal into six small bells and strung them down the river path, where boys ring them all day. The morning after, a line came from the Doctor's nurse to say that he blames {clue}. Vida has nailed it to your door. # fact: six-small-bells
- else:
    The flood bell has gone up with a smooth place on its lip. The name came a day too late, from the Doctor's nurse: it was {clue}. Vida has been up the tower in a high wind and done it in paint.
}
-> DONE

=== epilogue ===
{has("six-small-bells"): Vida Enderby never cast anything bigger than a bucket again. When the river next rose, Underbank heard six small bells, supposed it was the boys, and got out with only minutes to spare.}
{has("sent-the-rubbing"): The flour bag was delivered. The person named on it went up to the Doctor's attic, shut out the pupils, and sat by the bed until dark. The Doctor published nothing that year, and was seen to have gone pink.}
{has("right-bell-crack"): The river came up again twelve years later, at night, and Underbank was on the hill in its blankets before the first cellar filled. Vida Enderby, stone deaf by then, slept through it.}
{has("wrong-bell-crack"): The cracked bell was called the Bucket, and Teradar grew too fond of it to have it recast. Underbank still passes the alarm along with frying pans.}
-> DONE
