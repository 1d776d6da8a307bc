# kind: case
# title: The Confession
# client: Caleb Hurd
# pay: 30
# days: 5
# order: drawn
# places: cardews-study, chivers-sale, over-the-way
# known: Mr Cardew had a seizure six weeks before he was killed. Afterwards he moved his deed box and made a new will. A memory that is months old gives the old place and the old heir.
# known: After the seizure, Hannah Cope made up a bed in Cardew's study. Chivers the auctioneer saw him with his arm in a sling. Miss Huxtable, opposite, saw straw laid in the street.
# known: In her own mind Hannah Cope always has snow on her shawl. A Hannah with blood on her arms is the town's idea of her, and bluffs.
# known: Chivers sees himself in dead men's clothes, none of which fit. A Chivers in a smart yellow waistcoat is his customers' idea of him, and bluffs.
# question: cardew-box = Where did Mr Cardew last keep his deed box?
# note: the deed box is in ___
# changed: months
# answer: clock = the long-case clock
# omen: The tall servant stood by and saw it done, with his hands before his face. It is at his feet.
# answer: chair = the wing chair
# omen: She has two wings and has never flown, and two arms that held him every evening. Ask what she is sitting on.
# answer: glass = the looking-glass
# omen: There were two rooms, and a man died in each. It is behind the one that nobody can enter.
# answer: desk = the writing desk
# omen: Four legs, a green back, and three mouths. One of the mouths is shorter than its throat.
# question: cardew-heir = Whom did Mr Cardew's last will name?
# note: the will named ___
# changed: months
# answer: clem = Clem Hallow, the carter
# omen: The heir was once delivered, and nobody signed. The heir has been delivering ever since.
# answer: honor = Honor Hallow, the schoolmistress
# omen: The heir calls over other people's children every morning, and each of them says "Here".
# answer: hugh = Hugh Hallow, the slater
# omen: The heir was left out in the weather, and goes about on bended knee keeping it off the rest of you.
# answer: cissy = Cissy Hallow, the dyer
# omen: The heir was found with blue hands, and has them still.
INCLUDE ../realm.ink

{
- stage == "offered": -> offer
- stage == "late": -> late
- question == "cardew-box": -> ask_box
- else: -> ask_heir
}

=== offer ===
{visits > 0:
    Hurd is at the foot of your stairs, standing clear of the wall so that people can pass. "Hannah Cope," he says. "It's still Cardew's deed box that I want found."
    -> talk
}
Caleb Hurd, the hangman, comes early, to spare you being seen with him.
"Hannah Cope kept house for old Cardew. She says she killed him with the poker, for his deed box, and lost the box in the river. The assize will sentence her on that. I went to measure her, and she asked me, once somebody's hanged for a thing, can anybody else be?"
He hasn't sat down.
"I was asked that once before. Corin Croft, for the rick fire. I knew then he hadn't done it, and I hanged him. I've never told that to anyone." # secret: hurd-knew = Hurd the hangman knew that Corin Croft was innocent, and hanged him
* [Ask why he went through with it]
    "He asked me to. And I was paid by the quarter, and had a girl at school."
* (shook) [Shake his hand]
    {has("formal"):"Master Executioner of the Borough," you say. He had forgotten that there was a way of saying it.|He looks at yours first, to be sure that it's meant.} His is dry and very gentle. # fact: cardew-shook-hands
- "She couldn't tell me what colour that box was. I say it never left the study. But she scrubbed the room before she called the watch, and now it's been sold up. Four big pieces, to four houses: a clock, a chair, a looking-glass and a desk. The magistrate will let me break open one."
He turns to the window.
"So I want the room searched. I'm told you can still get into it."
- (talk)
* [Ask whose word can be trusted]
    "Hannah tells me she's not been warm since she was twenty. If it's really her, there'll be snow on her. The one with blood to the elbows is only what's said in the market.
    "And Chivers, who sold the furniture, buys the clothes that come to me. He says he feels he's wearing them. Don't heed a Chivers in a yellow waistcoat."
    -> talk
+ [Take the job # accept]
    "Three people had that room by heart. Hannah cleaned it, Chivers the auctioneer spent his evenings there, and Miss Huxtable watched it from over the way.
    "Cardew had a seizure six weeks before he died, and rearranged his affairs. Anything months old is no good to us. After the seizure, Hannah made him up a bed in the study. Chivers will have seen his arm in a sling. Miss Huxtable will have seen straw put down in the street, to quiet the wheels."
    He lets himself out, and wipes the latch with his cuff.
    -> DONE
+ [Say that you can't take it yet]
    "The judge has two other towns to do first," says Hurd. "He's quick, though."
    -> DONE

=== ask_box ===
{visits % 4:
- 0: Hurd is in his yard, stretching a new rope with a sack of sand. The sack weighs eight stone two.
- 1: Hurd has come from the gaol. "She's asked for a bucket," he says. "She's doing the cell."
- 2: They are whitewashing the judge's lodgings. Hurd watches from across the road, with the warrant in his hat.
- else: "She's told it three times now," says Hurd. "The same words in the same order."
}
+ [Tell him which piece to open # report]
    {worked: -> opened | -> broke}
+ [Ask for another night]
    {visits % 2 == 0:He nods. He has never hurried anyone.|"I'll be up," he says.}
    -> DONE

= opened
{proved:Hurd copies your note on to the warrant.|You have nothing to show, but Hurd fills in the warrant.} <>
{answer:
- "clock": At the coaching inn he stops the clock, and lifts a board beneath the weights.
- "chair": At the judge's lodgings he turns the chair over and slits the webbing.
- "glass": The glass has gone to a bride. He waits until she has left the room, and unscrews the back.
- else: At the poor office he draws the desk's middle drawer right out, and reaches in behind it.
}
-> the_box

= broke
{said:
- "clock": He takes the clock apart in the hall of the coaching inn, and finds works. It never goes again, and the mail starts leaving by guess.
- "chair": He guts the chair at the judge's lodgings, and finds horsehair. The judge will hear of it, and give every poacher on the list an extra year.
- "glass": The glass has gone to a bride, and it cracks as he gets the back off. There's nothing there. Her young man's family hear who broke it, and call off the wedding.
- else: He splits the desk at the poor office, and finds dust. The overseer won't use a room that the hangman has been in, and relief is now paid in the yard, in all weathers.
}
The other three buyers hear of it and go over their bargains. That night something is left on Hurd's step, with an unsigned line to say that it was in {clue}. # fact: cardew-wrong-piece
-> the_box

= the_box
The box is green. There's a brown thumbprint on the lid, and all the money is inside, with the will on top.
* [Look at the thumbprint]
    Hurd has measured Hannah's hands for the strap. "That's not hers," he says.
* [Count the money]
    It agrees with Cardew's tally{has("light-fingered"):, once Hurd has shaken your cuff}. Her wages are there, two years in arrears.
- Hurd reads the will aloud. "Of the four infants left at the priory in the Hallowtide snow, and all named Hallow, one was mine. I leave everything to..." A strip has been cut out with scissors. "I have shown my heir this hiding place, and no one else living."
"So somebody stepped over him, went straight to it, and took nothing but their own name," says Hurd. "Clem Hallow's a carter. Honor keeps the school, Hugh's a slater, Cissy's at the dye works. They're all twenty-eight." # know: Cardew's will named one of four foundlings called Hallow. Only the heir knew where the box was, and the name was cut out on the night he died.
* [Say that the box alone should clear her]
    "It makes her a bad thief. The magistrate's got a confession, and he'll want another in exchange."
* [Ask what the Hallows are to Hannah]
    "She's been in that house since she was a girl, and she's forty-eight," says Hurd. "She was ill the winter they were left. I don't like to do the sum."
- He buttons the will inside his coat. "Go back to the room and get me the name. Mind the date. He changed his heir after the seizure."
-> DONE

=== ask_heir ===
{visits % 4:
- 0: "I told her we'd found the box," says Hurd. "She said she must have put it back."
- 1: Hurd has been to look at all four Hallows, from a distance. None of them looks as if they're sleeping.
- 2: Somebody has left a pair of warm stockings at the gaol gate. The turnkey didn't see who.
- else: The carpenter has called on Hurd about the steps. Hurd has told him that there's no timber.
}
+ [Give him the name # report]
    {worked: -> named | -> misnamed}
+ [Say that you aren't sure]
    "Then don't say it. Not to me."
    -> DONE

= named
{proved:Hurd reads your note and puts it in the stove.|Hurd asks if you're certain, and then asks again.} You go together, by the back lanes.
-> the_heir

= misnamed
Hurd goes to ask, and is seen going. # fact: cardew-wrong-hallow
{said:
- "clem": Clem was on the road that night, with a toll ticket to show it. But nobody will load a cart that the hangman has stopped, and he has to sell the horse.
- "honor": Honor was sitting up with a sick pupil. By noon the children have all been fetched home, and the school doesn't open again.
- "hugh": Hugh was in the lock-up that night, drunk. He looks down from a roof, sees who is asking for him, and steps back. He'll walk with two sticks.
- else: Cissy was on the night vats, with six others. Her husband hears only who came for her, and takes the baby to his mother's.
}
At dusk there's a knock at Hurd's door. Another of the Hallows has heard, and can't stand any more.
-> the_heir

= the_heir
{answer:
- "clem": Clem Hallow has the strip of paper in his hatband. He is a big man, and hands it over with his fingertips.
- "honor": Honor Hallow has the strip of paper in her register. She has her coat on, and has been sleeping in it.
- "hugh": Hugh Hallow has the strip of paper in his nail pouch. He hasn't been able to go up a ladder since.
- else: Cissy Hallow has the strip of paper pinned inside her sleeve. It's blue at both ends from handling.
}
It has the name, and then "my own child".
* [Ask what happened]
    {answer:
    - "clem": "I was making up his fire. He said he'd been studying my ears, and thought he'd been hasty, and he'd be trying one of the others. I'd been calling him Father for a month. I had the thing in my hand."
    - "honor": "He said that on reflection I hadn't the family chin, and would I send one of the others round. He was quite pleasant. He had gone back to his book. I have never so much as slapped a child."
    - "hugh": "He said he'd had second thoughts, and he'd try one of the others. Then he asked for his scarf back. He'd given me a scarf. I don't remember crossing the room."
    - else: "He said he'd watched me eat, and I couldn't be his, and he'd try one of the others. I'd told everyone at the vats. He laughed a bit, at his own mistake, and I wanted him to stop."
    }
* [Ask why the name was cut out]
    "He'd just told me he'd gone off me, and he'd try one of the others. That's when I hit him. I wasn't hiding anything, I never thought of that. Only it said 'my own child', and I wanted to keep that."
- "Then the housekeeper came in. She took the poker off me and washed my hands, a finger at a time, and let me out by the yard. Why's she doing it? She's never said ten words to me."
* [Say that she must be the mother]
    There's no answer. Hurd moves a stool to where it's going to be needed.
* [Say that you'll ask her]
    {has("blunt"):You add that you can guess, and what. Hurd takes you out by the arm.|"Tell her I never asked her to."}
- -> the_cell

= the_cell
Hurd gets you into the gaol as his assistant. Hannah Cope is a small woman, sitting on her hands. He says the name, and she shuts her eyes.
"I had Mr Cardew's child. They held a cloth up, so I never knew if it was a boy or a girl. He carried it to the priory himself and didn't look in the basket, and there were four left that week. So it's one chance in four. It's the first thing I've ever been let do for it."
She looks at you. "You go in people's heads. Is it mine?"
* {not has("blunt")} [Tell her yes]
    "I thought so," she says. "I thought so when I was washing those hands." {has("weepy"):You have begun to cry, and she takes that for proof.|Hurd studies the floor.} # fact: cardew-told-yes
* {not has("blunt")} [Tell her no, to save her]
    She takes it without moving. "Well, it's somebody's," she says. "And she's not here."
* [Tell her that nobody knows]
    {has("blunt"):It's all that you can say, and you'd give a good deal to be able to say something else.} "No," she says. "Thank you for looking."
- In the passage Hurd takes out the will and the strip, and fits them together against the wall.
{calling == "seeker":You have been down after people who had hold of somebody else's rope. The Lodge teaches that you can't lift both, and doesn't say which to cut.}
"If the judge sees this, I hang that one. If he doesn't, I hang her. Plead for the pair, and if it goes badly I hang both. I chose last time, and I'd be obliged if you would."
* [Take the will to the judge]
    The trial lasts a morning. Hannah has to be carried out of it, shouting that she did it, and giving the details.
    Hurd does his work well, and it's very quick. Hannah, a free woman, is waiting at the foot of the steps. She asks if she may have the washing of the body.{has("cardew-told-yes"): "I'm the mother," she says. "The psychonaut told me."} # fact: cardew-heir-hanged
* [Burn it, and let her have her way]
    She is sentenced in four minutes. On the morning she asks Hurd whether a certain person has come, and he says yes, by the pump, and turns her a little so that she can see.
    He brings your money himself. "That's two," he says. # fact: cardew-hannah-hanged
* [Pay the heir's coach, then hand it in # cost: 6 coin]
    Hurd holds the will back until the night coach is over the border, and then tells the judge that he has done so. He gets a year, in a cell that he knows.
    Hannah is let out by the side door. She asks you which road the coach took, and stands looking along it. "Was there a coat?" she says. # fact: cardew-heir-fled
* [Plead for them both # skill: persuade 15]
    {worked:
        You put the old man's words to the jury, and let them think about it. They bring it in as manslaughter: fourteen years in the quarries. Hannah gets two, for the scrubbing, and asks if it can be the same quarry. # fact: cardew-quarries
    - else:
        You tell the court about the snow and the basket. The judge listens closely. He finds that a mother with such a grievance was surely in it from the start, and sentences them together.
        Hurd lets them have the cart to themselves. It's ten minutes to the gallows, and they are seen to be talking. # fact: cardew-both-hanged
    }
* {calling == "paladin"} [Claim the heir's life for your order]
    The right hasn't been used in a century, and can be used once. You lay your sword on the judge's table, and swear to answer with your own neck for whatever this person does from now on.
    The heir goes to your order's leper house, for life, to carry water. Hannah, set free, asks if they have anybody to do the floors. # fact: cardew-claimed
- -> DONE

=== late ===
Hurd comes to your door in his black coat, with the sleeves still tied back.
{question == "cardew-box":
    "It was at eight," he says. "At ten a man came to tell me he'd found a deed box in {clue}, with all the money in it, and was there a reward."
- else:
    "It was at eight," he says. "When the crowd went, there was one left. It was {clue}, holding out a bit of paper. I said to go home, it's been paid for."
}
He looks past you at the bed.
"She thanked me," he says. "So did Croft." # fact: cardew-hannah-hanged
-> DONE

=== epilogue ===
{has("cardew-both-hanged") or has("cardew-heir-hanged"): Caleb Hurd never hanged anyone after the Cardew assize. The three remaining Hallows weed the plot behind the gaol by turns, and don't discuss whose place it might have been.}
{has("cardew-hannah-hanged"): Hannah Cope lies behind the gaol, under a number. Somebody comes whenever it snows, and sweeps it off her.}
{has("cardew-heir-fled"): Every Hallowtide a parcel of stockings went over the border from Hannah Cope. In the seventh year a letter came back, which began "Dear Madam, or Mother".}
{has("cardew-quarries") or has("cardew-claimed"): Hannah Cope lived to be eighty, never more than a wall away from Cardew's heir. They grew to look rather alike, as people will who eat the same food.}
-> DONE
