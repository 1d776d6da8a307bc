# kind: case
# title: The Confession
# client: Caleb Hurd
# pay: 20
# days: 4
# order: drawn
# unseen: loaf, yeast, plan, cornice, message, light, hand, head, arm, trade, lists, legs, rail, smear, poker, river, cup, shop, scale, scissors, stove, stool, scarf, baby, coach, cart, quarry, sword, snow, basket, cloth, letter, priory, carter, school, slater, dye, auctioneer, room, furniture, carpenter, yard, gate, turnkey, judge, lodgings, inn, clock, board, weights, chair, webbing, glass, bride, office, desk, drawer, hall, mail, poacher, overseer, buyers, ticket, horse, pupil, children, lock-up, roof, sticks, vats, husband, mother, hatband, register, pouch, ladder, jury, teas, lodge, well, pump, table, house, court, gallows, bed, whip, pencil, hammer, sofa, sling, apron, ironmonger, lines
# places: cardews-study, chivers-sale, over-the-way
# known: Hannah Cope has confessed to killing Mr Cardew for his deed box. She weighs eight stone two, and cannot say what colour the box was.
# known: Mr Cardew thought that one of four foundlings called Hallow was his. He had one to tea for months. After his seizure, six weeks before he was killed, he had another.
# known: Cardew always kept the box in the same place. He judged a Cardew by four points, and always cared most for the same one.
# known: Hannah has rubbed the killer out, even from her memory. Only Witchlight, made at her hearth, will show which hand held the poker. Without that you will have two Hallows, and your opinion of them.
# account: Mr Cardew tried [cardew-first] as his child, and thought better of it. He put [cardew-heir] in his will, and the will in [cardew-box]. Then he told his new heir that he could not find [cardew-fault], and turned his back.
// Every witness is wrong in one way. A sign's value is what was really so, and each place bends it in the telling:
// Miss Huxtable swaps left and right, Chivers doubles every figure, and Hannah remembers doing the opposite of what was wanted.
# question: cardew-box = Where did Mr Cardew keep his deed box?
# note: the deed box is in ___
# changed: never
# sign: side = the box was really kept to the ___ of the hearth
# sign: height = the piece that hid the box was really ___
# plain: height
# answer: clock = the long-case clock
# shows: side = left; height = tall
# omen: The tall servant stood by and saw it done, with his hands before his face. It is at his feet.
# answer: chair = the low wing chair
# shows: side = left; height = low
# omen: She has two wings and has never flown, and two arms that held him every evening. Ask what she is sitting on.
# answer: glass = the tall looking-glass
# shows: side = right; height = tall
# omen: There were two rooms, and a man died in each. It is behind the one that nobody can enter.
# answer: desk = the writing desk
# shows: side = right; height = low
# omen: Four legs, a green back, and three mouths. One of the mouths is shorter than its throat.
# question: cardew-heir = Whom did Mr Cardew's last will name?
# note: the will named ___
// Its hand is only under Witchlight. The first caller is always drawn from the other pair for sugar, so that neither that blank nor the fault can part the two who are left.
# changed: never
# accuses
# sign: hand = the poker was in the killer's ___ hand, which Hannah was undoing finger by finger, while the empty one held on to her
# sign: sugar = Cardew's caller really took ___ of sugar
# answer: clem = Clem the carter
# shows: hand = right; sugar = two lumps
# omen: The heir was once delivered, and nobody signed. The heir has been delivering ever since.
# answer: honor = Honor the schoolmistress
# shows: hand = right; sugar = one lump
# omen: The heir calls over other people's children every morning, and each of them says "Here".
# answer: hugh = Hugh the slater
# shows: hand = left; sugar = one lump
# omen: The heir was left out in the weather, and goes about on bended knee keeping it off the rest of you.
# answer: cissy = Cissy the dyer
# shows: hand = left; sugar = two lumps
# omen: The heir was found with blue hands, and has them still.
# question: cardew-first = Who came to tea before the seizure?
# note: before the seizure he was trying ___
# changed: never
# sign: hand = Cardew's first caller really used the ___ hand
# sign: sugar = Cardew's first caller really took ___ of sugar
# answer: clem = Clem the carter
# shows: hand = right; sugar = two lumps
# only: cardew-heir is honor/hugh
# omen: The first was sent back, carriage paid, and knew the road.
# answer: honor = Honor the schoolmistress
# shows: hand = right; sugar = one lump
# only: cardew-heir is clem/cissy
# omen: The first was examined and failed, who sets the sums for others.
# answer: hugh = Hugh the slater
# shows: hand = left; sugar = one lump
# only: cardew-heir is clem/cissy
# omen: The first was let fall, who had never fallen.
# answer: cissy = Cissy the dyer
# shows: hand = left; sugar = two lumps
# only: cardew-heir is honor/hugh
# omen: The first was dipped, and held to the light, and did not take.
# question: cardew-fault = What did he say that his heir lacked?
# note: he could not find ___
# changed: never
# sign: number = of the point that Cardew prized, a person really has ___
# sign: collar = the point that Cardew prized was really ___ the collar
# plain: number, collar
# answer: ears = the family ears
# shows: number = two; collar = above
# only: cardew-heir is clem/cissy
# omen: Two sisters live on either side of a hill. They were told everything, and have never met.
# answer: chin = the family chin
# shows: number = one; collar = above
# only: cardew-heir is honor/hugh
# omen: It goes first into every room. The unhappy are told to keep it up.
# answer: thumbs = the family thumbs
# shows: number = two; collar = below
# only: cardew-heir is honor/hugh
# omen: Two short brothers, each against four. He kept his household under one.
# answer: stomach = the family stomach
# shows: number = one; collar = below
# only: cardew-heir is clem/cissy
# omen: It is paid three times a day, and grumbles. It was said that the heir had none for such a thing.
INCLUDE ../realm.ink

{
- stage == "offered": -> offer
- stage == "late": -> late
- else: -> asking
}

=== function heir() ===
{
- has("cardew-heir-is-clem"):
    ~ return "Clem"
- has("cardew-heir-is-honor"):
    ~ return "Honor"
- has("cardew-heir-is-hugh"):
    ~ return "Hugh"
}
~ return "Cissy"

=== function tried_first() ===
{
- has("cardew-first-is-clem"):
    ~ return "Clem"
- has("cardew-first-is-honor"):
    ~ return "Honor"
- has("cardew-first-is-hugh"):
    ~ return "Hugh"
}
~ return "Cissy"

// The innocent who takes the same sugar as the heir confesses, and is whom the Witchlight seems to show.
// It was all learned from Miss Huxtable, so it has Cardew shaking hands with the arm that was in the sling.
=== function shield() ===
{heir():
- "Clem": ~ return "Cissy"
- "Cissy": ~ return "Clem"
- "Honor": ~ return "Hugh"
}
~ return "Honor"

=== function shield_named() ===
{shield():
- "Clem": ~ return has("wronged-clem")
- "Cissy": ~ return has("wronged-cissy")
- "Hugh": ~ return has("wronged-hugh")
}
~ return has("wronged-honor")

=== statement ===
{shield():
- "Clem": "He said I'd not do. He was nice about it. He put out his good hand, and I laid down my whip and we shook, fair and square, like over a horse. Then he turned round. I don't know my strength, I never have. I thought I could let her, and I can't. Somebody will have to have Duchess."
- "Cissy": "He said I'd not do. He put out his good hand and we shook, all proper, and I thought, well, at least it's not my bluest. Then he turned round. I've always had a temper, ask anybody. I'd have come before, only for the baby. She'll take goat's milk if it's warmed."
- "Hugh": "He said I'd not do. He put out his good hand and we shook on it, fair and square, like I'd come about the gutters. Then he turned round, and I'd my hammer hand free. I'd had a drink. I've been waiting to be sorry enough, and last night I was. There's nobody needs telling."
- else: "He said that I would not do. He offered his good hand, and I put down my pencil, and we shook correctly. Then he turned round. I had never failed anything. I have let a servant lie in gaol for it while I finished the term's marking. The register is made up to Friday."
}
->->

=== function hiding_place() ===
{
- has("cardew-box-is-clock"):
    ~ return "the clock"
- has("cardew-box-is-chair"):
    ~ return "the wing chair"
- has("cardew-box-is-glass"):
    ~ return "the looking-glass"
}
~ return "the desk"

=== offer ===
{visits > 0:
    Hurd is at the foot of your stairs, standing clear of the wall so that people can pass. "Hannah Cope," he says. "It's still Cardew's deed box that I want found, and the name in it."
    -> talk
}
Caleb Hurd, the hangman, comes early, to spare you being seen with him.
"Hannah Cope kept house for old Cardew. She says she killed him with the poker, for his deed box, and lost the box in the river. The assize will sentence her on that. I went to measure her, and she asked me, once somebody's hanged for a thing, can anybody else be?"
He hasn't sat down.
"I was asked that once before. Corin Croft, for the rick fire. I knew then he hadn't done it, and I hanged him. I've never told that to anyone." # secret: hurd-knew = Hurd the hangman knew that Corin Croft was innocent, and hanged him
* [Ask why he went through with it # also: ask Hurd about why did you hang/why hang him/why did you do it/why'd you/go through with/went through with/how could you; why]
    "He asked me to. And I was paid by the quarter, and had a girl at school."
* (shook) [Shake his hand # also: shake hands; shake hands with Hurd]
    {has("formal"):"Master Executioner of the Borough," you say. He had forgotten that there was a way of saying it.|He looks at yours first, to be sure that it's meant.} His is dry and very gentle. # fact: cardew-shook-hands
- "She couldn't tell me what colour that box was. I say it never left the study. But she scrubbed the room before she called the watch, and now it's been sold up. Four big pieces, to four houses: a clock, a chair, a looking-glass and a desk. The magistrate will let me break open one."
* [Say that the box alone should clear her # also: tell Hurd about clear her/clears her/prove her innocent/be enough/that enough]
    "It makes her a bad thief. The magistrate's got a confession, and he'll want another in exchange."
* [Ask what is in the box # also: ask Hurd about what is in/what's in/what was in/contents]
    "His will. He made a new one after his seizure, and was dead in six weeks."
- He turns to the window.
"Four infants were left at the priory in the Hallowtide snow, twenty-eight years ago, and all named Hallow. Cardew had it that one was his. He was having them to tea, on approval, by the yard door. One until his seizure, and another after. Clem's a carter. Honor keeps the school, Hugh's a slater, Cissy's at the dye works. All four say they were never asked.
"So I want the room searched. I'm told you can still get into it."
- (talk)
* [Ask what the Hallows are to Hannah]
    "She's been in that house since she was a girl, and she's forty-eight," says Hurd. "She was ill the winter they were left. I don't like to do the sum."
    -> talk
+ [Take the job # accept # also: yes; take case; say I'll do it/I will do it/I'll take it/I'll help/I will help/count me in/it's a deal]
    "Three people had that room by heart. Hannah cleaned it, Chivers the auctioneer spent his evenings there, and Miss Huxtable watched it from over the way. I have had the same room from all three, and it was three rooms. I don't think that any of them was lying about the furniture.
    "Miss Huxtable gives teas now. They all go, the Hallows too. I am not asked. As for the hand that held the poker, Hannah will have had that out, even from her own head. I am told that your trade has a light for what is rubbed out. If you have not, you will be guessing, and I have to knock on the door."
    He lets himself out, and wipes the latch with his cuff.
    -> DONE
+ [Say that you can't take it yet # also: no; leave; say not now/not yet/not interested/maybe later/think about it/too busy]
    "The judge has two other towns to do first," says Hurd. "He's quick, though."
    -> DONE

=== asking ===
{not has("cardew-second-confession"):
    "I have had {shield()} Hallow here," says Hurd. "By the front door. I took it down, and it is signed." He reads it to you. # fact: cardew-second-confession # know: A Hallow has confessed to Hurd, and knew that the box was green. Hurd will read it out again if asked.
    -> statement ->
    "I asked what colour the box was. Green, straight off, and the ironmonger bears it out. I should like very much to believe it. That is why I have not been to the magistrate."
    -> news
}
{visits % 7:
- 0: The carpenter has called on Hurd about the steps. Hurd has told him that there's no timber.
- 1: Hurd is in his yard, stretching a new rope with a sack of sand. The sack weighs eight stone two.
- 2: Hurd has come from the gaol. "She's asked for a bucket," he says. "She's doing the cell."
- 3: Hurd has been to look at all four Hallows, from a distance. None of them looks as if they're sleeping.
- 4: "She's told it three times now," says Hurd. "The same words in the same order."
- 5: Somebody has left a pair of warm stockings at the gaol gate. The turnkey didn't see who.
- else: They are whitewashing the judge's lodgings. Hurd watches from across the road, with the warrant in his hat.
}
- (news)
{first_time_if(has("jar-found"), "loaf"): He has a loaf under his arm. "Miss Varrow has her yeast back, and put this out for me the right way up. She says that you notice things. I thought that you would like to know it is said."}
{first_time_if(has("owed-by-the-gaol"), "maud"):
    "Mrs Tremlett has sent a plan of the study, for your sake. She did the cornice. Facing the hearth, the clock is on the left." # about: cardew-box.clock.side = left of the hearth, by Maud's plan
    <> "So is the chair." # about: cardew-box.chair.side = left of the hearth, by Maud's plan
    <> "The glass is on the right." # about: cardew-box.glass.side = right of the hearth, by Maud's plan
    <> "And the desk, which she calls an insult." # about: cardew-box.desk.side = right of the hearth, by Maud's plan
}
{first_time_if(has("owed-by-the-great-cheese"), "blewitt"): "Mistress Blewitt ran past me with a message for you. She has bought at Chivers's sales for years, and whatever he says, it is half. She stopped to say it. People do not, as a rule." # know: Chivers doubles every figure without hearing himself do it. In all else he is exact.}
{first_time_if(has("hannah-has-goodnight"), "afraid"): "Something has got at her," he says. "She asked me today if it would hurt. She had not cared, before. It makes my part a good deal harder, and I think that I am glad."}
+ [Tell him what happened in that room # report]
    Hurd hears it through. "Miss Huxtable wants turning round, Chivers wants halving, and Hannah wants contradicting. I got so far myself, at four this morning. I take it that you have allowed for that."
    {has("right-cardew-box"): -> opened | -> broke}
+ [Hear {shield()}'s confession again # also: read confession/statement; reread confession]
    -> statement ->
    -> news
+ [Say that you aren't sure # also: leave; no]
    {visits % 2 == 0:He nods. He has never hurried anyone.|"Then don't say it. Not to me."}
    -> DONE

= opened
{has("proved-cardew-box"):Hurd copies your note on to the warrant.|You have nothing that shows where the box is, but Hurd fills in the warrant.} <>
{hiding_place():
- "the clock": At the coaching inn he stops the clock, and lifts a board beneath the weights.
- "the wing chair": At the judge's lodgings he turns the chair over and slits the webbing.
- "the looking-glass": The glass has gone to a bride. He waits until she has left the room, and unscrews the back.
- else: At the poor office he draws the desk's middle drawer right out, and reaches in behind it.
}
-> the_box

= broke
{
- has("cardew-box-said-clock"): He takes the clock apart in the hall of the coaching inn, and finds works. It never goes again, and the mail starts leaving by guess.
- has("cardew-box-said-chair"): He guts the chair at the judge's lodgings, and finds horsehair. The judge will hear of it, and give every poacher on the list an extra year.
- has("cardew-box-said-glass"): The glass has gone to a bride, and it cracks as he gets the back off. There's nothing there. Her young man's family hear who broke it, and call off the wedding.
- else: He splits the desk at the poor office, and finds dust. The overseer won't use a room that the hangman has been in, and relief is now paid in the yard, in all weathers.
}
The other three buyers hear of it and go over their bargains. That night something is left on Hurd's step, with an unsigned line to say that it was in {hiding_place()}.
-> the_box

=== the_box ===
The box is green. There's a brown thumbprint on the lid, and all the money is inside, with the will on top.
* [Try the thumbprint against Hannah's]
    Hurd has measured Hannah's hands for the strap. "That's not hers," he says.
* [Count the money]
    It agrees with Cardew's tally{has("light-fingered"):, once Hurd has shaken your cuff}. Her wages are there, two years in arrears.
- Hurd reads the will aloud. "Of the four infants left at the priory in the Hallowtide snow, and all named Hallow, one was mine. I leave everything to..." A strip has been cut out with scissors. "I have shown my heir this hiding place, and no one else living."
"So somebody stepped over him, went straight to it, and took nothing but their own name," says Hurd. He buttons the will inside his coat. "That leaves the one you gave me."
* [Let him go and knock # also: knock; follow Hurd; say let's go/go and knock/go on/do it/I'm sure/I'm certain]
- {has("right-cardew-heir"): -> named | -> misnamed}

= named
{has("proved-cardew-heir"):Hurd reads your note and puts it in the stove.|Hurd asks if you're certain, and then asks again.} You go together, by the back lanes.
Halfway, he stops, and takes out {shield()}'s confession. "They shook hands," he says. "With his right in a sling. There is just one person who has that sling on the left, and she has seen the box, and gives teas. It was all learned on her sofa." He walks on. "I should have noticed. I have not had much to do with shaking hands."
-> the_heir

= misnamed
Hurd goes to ask, and is seen going. # fact: cardew-wrong-hallow
{shield_named():{shield()} is ready for him, and says it all again at the door, for the street to hear. It comes apart at the handshake. Cardew's right arm was in the sling: only Miss Huxtable has it the other way, and it was all learned on her sofa, green box and all.|He does not trouble {shield()}, who had Cardew shaking hands with the arm that was in the sling. That was learned on Miss Huxtable's sofa, green box and all.}
{
- has("wronged-clem"): Clem was on the road that night, with a toll ticket to show it. But nobody will load a cart that the hangman has stopped, and he has to sell the horse.
- has("wronged-honor"): Honor was sitting up with a sick pupil. By noon the children have all been fetched home, and the school doesn't open again.
- has("wronged-hugh") and shield_named(): Hugh was in the lock-up that night, drunk. He goes back to his roof with everybody pointing, and misses the ladder. He'll walk with two sticks.
- has("wronged-hugh"): Hugh was in the lock-up that night, drunk. He looks down from a roof, sees who is asking for him, and steps back. He'll walk with two sticks.
- else: Cissy was on the night vats, with six others. Her husband hears only who came for her, and takes the baby to his mother's.
}
* [Sit with Hurd until it is dark # also: wait; sit]
- At dusk there's a knock at Hurd's door. Another of the Hallows has heard, and can't stand any more.
-> the_heir

= things
+ [box, deed box, lid # thing: box # is: fixed] Tin, and about the size of a baby's coffin. Hurd could tell you exactly.
+ [thumbprint, print # thing: stain # minor] Whoever made it shut the lid afterwards, and made sure of the catch.
+ [money, wages, tally # thing: coin # is: fixed] In paper twists, each marked with who had been hoping for it.
+ [will, strip # thing: document # is: fixed] The scissors went very carefully round the tails of the letters.
+ [take/steal money # on] "I have counted it," says Hurd, looking elsewhere.
+ [clean thumbprint; clean box # on] Hurd moves the lid out of your reach. "There has been enough of that."
+ [take/burn/tear will # on] "It may come to that," says Hurd. "Not before we have been to see who it is."
+ [search box # on] Under the money is a pair of brass callipers, in a case lined with velvet. It's the only thing of his that shows any wear.
+ [smell box # on] Rust, and pennies that have been kept in the dark.
- -> DONE

=== the_heir ===
{heir():
- "Clem": Clem Hallow has the strip of paper in his hatband. He is a big man, and hands it over with his fingertips.
- "Honor": Honor Hallow has the strip of paper in her register. She has her coat on, and has been sleeping in it.
- "Hugh": Hugh Hallow has the strip of paper in his nail pouch. He hasn't been able to go up a ladder since.
- else: Cissy Hallow has the strip of paper pinned inside her sleeve. It's blue at both ends from handling.
}
It has the name, and then "my own child".
{has("right-cardew-fault"):You say what it was that he couldn't find. {heir()} looks up. "You've seen it too, then? Is it so bad?"|You say what it was that he couldn't find. "No," says {heir()}, and slowly puts up a hand. "Is that wrong as well?"}
* [Ask what happened # also: ask heir about happened/why did you/kill/killed/murder/night/poker; accuse heir; say you killed him/it was you/you did it/tell me everything/tell me what happened]
    {
    - heir() == "Clem": "I was making up his fire. He said he'd been studying my {has("cardew-fault-is-ears"):ears|appetite}, and thought he'd been hasty, and he'd be trying one of the others. I'd been calling him Father for a month. I had the thing in my hand."
    - heir() == "Honor": "He said that on reflection I hadn't the family {has("cardew-fault-is-chin"):chin|thumbs}, and would I send one of the others round. He was quite pleasant. He had gone back to his book. I have never so much as slapped a child."
    - heir() == "Hugh": "He said he'd had second thoughts about my {has("cardew-fault-is-chin"):chin|thumbs}, and he'd try one of the others. Then he asked for his scarf back. He'd given me a scarf. I don't remember crossing the room."
    - else: "He said he'd {has("cardew-fault-is-ears"):seen me with my hair up|watched me eat}, and I couldn't be his, and he'd try one of the others. I'd told the baby she had a grandad. He laughed a bit, at his own mistake, and I wanted him to stop."
    }
* [Ask why the name was cut out # also: ask heir about why did you cut/why did you take/why did you keep/cut out/cut it out/the strip/scissors]
    "He'd just told me he'd gone off me, and he'd try one of the others. That's when I hit him. I wasn't hiding anything, I never thought of that. Only it said 'my own child', and I wanted to keep that."
- (washed) "Then the housekeeper came in. She took the poker off me and washed my hands, a finger at a time, and let me out by the yard. Why's she doing it? She's never said ten words to me."
* [Say that she must be the mother # also: tell heir that mother/mum/mam/her child/her son/her daughter; say mother/mum/mam/she's your mother/you're her child/you're her son/you're her daughter/her child/her son/her daughter/her baby/you're hers/might be hers/gave birth/she loves you]
    There's no answer. Hurd moves a stool to where it's going to be needed.
* [Say that you'll ask her # also: say I'll ask/I'll ask her/I'll find out/I don't know/no idea/not sure/can't say; tell heir that I'll ask/don't know; shrug]
    {has("blunt"):You add that you can guess, and what. Hurd takes you out by the arm.|"Tell her I never asked her to."}
- (signed) Hurd lays {shield()}'s confession beside the strip. {heir()} gets as far as the signature.
{heir():
- "Clem": "She thinks they can't hang you if you're nursing," says Clem. "They wait," says Hurd.
- "Cissy": "He never asked me if I had," says Cissy. "He just came round and held the baby, and looked at her a long while, and went."
- "Honor": "He has put that there is nobody who needs telling," says Honor. She has her pencil out, and is crossing it through, and through, and through.
- else: "She used to do my lines for me," says Hugh. "She'd put mistakes in, so Matron would think they were mine."
}
* [Leave them the paper, and go to the gaol # also: leave; go gaol]
- {has("right-cardew-first"):On the way to the gaol you call on {tried_first()}, who was tried first. It takes some time for the door to open. "He did it to me by letter. I'll tell a jury, if it's any use. I read it twice, and then I sat and looked at our poker."|Whoever was tried first could tell a jury what those teas were like. But it isn't the one that you named, and there is no time left to try doors.}
-> the_cell

= things
+ [heir, Hallow, Clem, Honor, Hugh, Cissy # person: person] Twenty-eight years old, and sitting as they were taught to at the priory, when people came to choose.
+ [strip of paper, strip, paper, name # thing: document # is: fixed] It has been folded so often that "own" is nearly gone.
+ [confession, signature, statement # thing: document # minor # is: fixed] Signed with great care, by somebody who had never been in the room.
+ [ask heir about apron/knot/held on/hold on # on] "I couldn't let go of the poker, and I couldn't let go of her. She only undid the one."
+ [befriend heir # on] "Don't," says {heir()}. "She did that."
+ [harm heir # on] {heir()} holds still for it. Hurd takes your wrist. "That is my work," he says.
+ [ask heir about Cardew/father/teas/tea/him # on] "He had a way of looking at you as if you might turn out to be something. Nobody had, before. I used to get there early and walk round the block."
+ [ask heir about Hannah/housekeeper/silent/quiet/come forward/let her # on] "I've been to the watch-house door five times. I get as far as the scraper. Then I think, she told me to go home, and I go home."
+ [tell/ask heir about Hurd/hangman/hang/will happen/confess/give yourself up/turn yourself in/own up # on] "I will if she'll let me. Will she let me?" {heir()} has not yet been able to look higher than Hurd's boots.
+ [tell/ask heir about confession/signature/the others/other three # on] "I never told any of them. We were in the one drawer, you know. You can't turn over without the rest feeling it."
+ [ask heir about the money/box/will/inheritance # on] "Was there money in it?" says {heir()}.
+ [ask heir about sorry/regret/feel/afraid/scared/sleep # on] "I keep thinking that I'll tell him about it on Thursday."
+ [tell heir about run/flee/escape/leave town/hide # on] "Where to?" says {heir()}. "I only know here and the priory." Hurd has turned to read an almanac on the wall.
+ [tell heir about nothing wrong/look fine/not bad/not your fault/he was wrong/cruel # on] "You're being kind. He wasn't, so you could believe him."
+ [take/tear/burn strip # on] {heir()} makes no move to stop you, and watches it so hard that you give it back.
+ [arrest/tie heir # on] The wrists are held out before you have finished. "Not yet," says Hurd. "There is somebody to see first."
+ {not washed} [no; say it's not/nothing wrong/you look fine/it's fine/he was wrong # on] "You're being kind. He wasn't, so you could believe him." {heir()} waits to be asked the rest.
+ {washed and not signed} [say protect you/protecting you/save you/she cares; tell heir that protect/protecting/save # on] "I know what she's doing," says {heir()}. "But why me? What am I to her?"
+ {washed and not signed} [speak heir; ask/tell heir about anything; say anything # on] {heir()} tries to make that fit. "But she dried them, after. On her own apron. Who does that?"
+ {signed} [say loves you/love you/for you/not alone/you have a family/your family/your brother/your sister; tell heir that loves/not alone/family # on] "That's two," says {heir()}. "Two of them, and I went and did it over him."
+ [speak heir; ask heir about anything # on] {&"I don't know. Is she all right? Do they give her a blanket?"|{heir()} is watching the strip of paper, in case you should crease it.|"I'm sorry," says {heir()}, trying. "Things don't go in, lately."}
- -> DONE

=== the_cell ===
Hurd gets you into the gaol as his assistant. Hannah Cope is a small woman, sitting on her hands. He says the name, and she shuts her eyes.
"I had Mr Cardew's child. They held a cloth up, so I never knew if it was a boy or a girl. He carried it to the priory himself and didn't look in the basket, and there were four left that week. So it's one chance in four. It's the first thing I've ever been let do for it."
{has("cardew-rang-bell"):"I did ring, you know. I'd always thought I didn't, and this week it's come back to me."}
{has("hannah-has-goodnight"):"I was quite ready. Then I got thinking of her over the way, at ten o'clock, and now I don't want to. Isn't that wicked? I shall, though."}
She looks at you. "You go in people's heads. Is it mine?"
* {not has("blunt")} [Tell her yes # also: yes; tell Hannah that is yours/is hers/it's yours/it's hers; nod; say is yours/it's yours/he's yours/she's yours/yes it is/it's your child/is your child/is your son/is your daughter/he's your son/she's your daughter/you're the mother/you're his mother/you're her mother/I think so/of course]
    "I thought so," she says. "I thought so when I was washing those hands." {has("weepy"):You have begun to cry, and she takes that for proof.|Hurd studies the floor.} # fact: cardew-told-yes
* {not has("blunt")} [Tell her no, to save her # also: no; shake head; say not yours/it's not yours/isn't yours/no it isn't/of course not/not your child/not your son/not your daughter/isn't your child/isn't your son/isn't your daughter/not the mother/somebody else's/someone else's/don't think so; tell Hannah that not hers/isn't hers/it's not hers/it's not yours/not her child/isn't her child]
    She takes it without moving. "Well, it's somebody's," she says. "And she's not here."
* [Tell her that nobody knows # also: say don't know/do not know/maybe/perhaps/not sure/I'm not sure/can't tell/can't say/can't know/nobody knows/no one knows/no way to know/no way of knowing/never know/could be/might be/wish I knew/one in four/don't know if it's yours; tell Hannah that don't know/do not know/maybe/not sure/no one knows/can't tell/the truth; shrug]
    {has("blunt"):It's all that you can say, and you'd give a good deal to be able to say something else.} "No," she says. "Thank you for looking."
- (outside) In the passage Hurd takes out the will and the strip, and fits them together against the wall.
{calling == "seeker":You have been down after people who had hold of somebody else's rope. The Lodge teaches that you can't lift both, and doesn't say which to cut.}
"If the judge sees this, I hang that one. If he doesn't, I hang her. Plead for the pair, and if it goes badly I hang both. I chose last time, and I'd be obliged if you would."
* [Take the will to the judge # also: say show the judge/tell the judge/it to the judge/will to the judge/go to the judge/judge must see/hand it in/tell the truth/hang the heir/hang the killer/hang {heir()}/{heir()} must hang/{heir()} should hang; tell Hurd to show the judge/tell the judge/hand it in/hang {heir()}/hang the heir]
    The trial lasts a morning. Hannah has to be carried out of it, shouting that she did it, and giving the details.
    Hurd does his work well, and it's very quick. Hannah, a free woman, is waiting at the foot of the steps. She asks if she may have the washing of the body.{has("cardew-told-yes"): "I'm the mother," she says. "The psychonaut told me."} # fact: cardew-heir-hanged
* [Burn it, and let her have her way # also: burn/tear/destroy will; say burn it/burn the will/let her hang/let her die/let her do it/let her do this/let Hannah hang/hang Hannah/have her way/what she wants/it's her choice/it's her wish/respect her wish/don't show the judge/don't tell the judge; tell Hurd to burn it/burn the will/hang Hannah/let her hang]
    She is sentenced in four minutes. On the morning she asks Hurd whether a certain person has come, and he says yes, by the pump, and turns her a little so that she can see.
    He brings your money himself. "That's two," he says. # fact: cardew-hannah-hanged
* [Pay the heir's coach, then hand it in # cost: 6 coin # also: pay coach; say the coach/over the border/head start/out of town/run away/flee/let {heir()} escape/help {heir()} escape/let the heir escape/let {heir()} run/get {heir()} away/send {heir()} away/I'll pay; tell Hurd about the coach/head start/the border]
    Hurd holds the will back until the night coach is over the border, and then tells the judge that he has done so. He gets a year, in a cell that he knows.
    Hannah is let out by the side door. She asks you which road the coach took, and stands looking along it. "Was there a coat?" she says. # fact: cardew-heir-fled
* {has("right-cardew-first") and has("right-cardew-fault")} [Plead for them both, with your witness # skill: persuade 10 # also: say I'll plead/plead for both/for mercy/save them both/save both/spare them both/speak for them/manslaughter/provoked; tell Hurd that I'll plead/save them both]
    -> plea
* {not has("right-cardew-first") or not has("right-cardew-fault")} [Plead for them both # skill: persuade 15 # also: say I'll plead/plead for both/for mercy/save them both/save both/spare them both/speak for them/manslaughter/provoked; tell Hurd that I'll plead/save them both]
    -> plea
* {calling == "paladin"} [Claim the heir's life for your order]
    The right hasn't been used in a century, and can be used once. You lay your sword on the judge's table, and swear to answer with your own neck for whatever this person does from now on.
    The heir goes to your order's leper house, for life, to carry water. Hannah, set free, asks if they have anybody to do the floors. # fact: cardew-claimed
- -> legs

= plea
{worked:
    You put the old man's words to the jury, and let them think about it. They bring it in as manslaughter: fourteen years in the quarries. Hannah gets two, for the scrubbing, and asks if it can be the same quarry. # fact: cardew-quarries
- else:
    You tell the court about the snow and the basket. The judge listens closely. He finds that a mother with such a grievance was surely in it from the start, and sentences them together.
    Hurd lets them have the cart to themselves. It's ten minutes to the gallows, and they are seen to be talking. # fact: cardew-both-hanged
}
-> legs

= things
+ {not outside} [Hannah, Hannah Cope, woman, her # person: housekeeper] There is a clean patch on the cell floor, as far as the chain goes.
// In the passage, it is Hurd who hears.
+ {outside} [Hurd, Caleb Hurd, Caleb, hangman, man, him # person: hangman] He is holding the two papers flat to the wall, a thumb on each. He can keep that up for as long as you need.
+ {outside} [Hannah, Hannah Cope, woman, her # person: housekeeper] Through the door you can hear that she has started on the floor again.
+ [will, strip # thing: document # is: fixed] The edges meet exactly.
+ {outside} [say neither/nobody should hang/no one should hang/nobody hangs/nobody has to die/don't hang anyone/don't hang anybody/be another way; ask Hurd about there another way/other way/neither # on] "There is the plea, which may lose both. Or there is a coach tonight, and I could be slow with the will. I have been through it a good many times, and have found nothing else that is open to me."
+ {outside} [say I can't/can't choose/can't decide/don't know/won't choose/you choose/you decide/not fair/don't make me # on] "No. It is not a thing that a person can do," says Hurd. "I found that it gets done all the same, at eight, if nobody speaks."
+ {outside} [say hang me/take me/I'll confess/I did it/take the blame # on] "That would be three who have offered," says Hurd. "I am obliged to you. It must be one of these."
+ {outside} [say let her go/save her/hang her/spare her/save Hannah/free Hannah/let Hannah go/Hannah is innocent/she's innocent/don't hang her/don't hang Hannah/don't hang {heir()}/don't let her die/won't let her die/can't let her die/can't let her hang/won't let her hang/don't let her hang; tell Hurd to let her go/save her/hang her/save Hannah # on] "I must have it in plain words," says Hurd. "Is the judge to see this, or is it to be burnt?"
+ {outside} [ask/tell Hurd about anything; talk Hurd; say anything # on] {&"That may well be so," says Hurd. "It does not tell me what to do with the paper."|He hears you to the end. "Take what time you need. It is the judge, or the fire, or the coach, or the plea."}
+ {not outside} [say sorry/I'm sorry/so sorry/it's not fair/it's your choice/it's your life; apologise # on] "There's no call for that, it's all in hand," says Hannah. "It's only the one thing I've not been able to get at. Is it mine?"
+ {not outside} [say doesn't matter/does it matter/either way/all the same/you're a mother/good mother/been a mother/in every way; tell Hannah that doesn't matter/good mother # on] "It won't alter what I do," says Hannah. "Only I'd like to know what to call it, to myself. Is it?"
+ {not outside} [say don't have to die/don't have to do this/don't do this/don't die/it's not your fault/it isn't your fault/isn't your fault/not your fault/wasn't your fault/you don't owe/deserve to live; tell Hannah that not her fault/wasn't her fault/doesn't have to # on] "Somebody left it out in the snow, and it's not been seen to," she says. "That's all this is. You've not answered me."
+ {not outside} [befriend Hannah # on] "Mind your sleeve," she says. "That wall comes off."
+ [cell, floor, chain, wall, bucket, passage, gaol # thing: cell # minor # is: fixed] Nine feet by six. She has done the chain too, a link at a time.
+ [hands, hand # thing: hand # minor # is: fixed] She keeps them under her. With nothing to do, they go on wringing out a cloth.
+ {not outside} [ask Hannah about why/confession/confess/lie/lied/die/hang/afraid/scared/frightened # on] "I never got it up of a morning, or did its hair, or sat up with it. That's twenty-eight years owing. This is only the one morning."
+ {not outside} [ask Hannah about the child/baby/heir/mother/Hallow/Clem/Honor/Hugh/Cissy/chance # on] "I had it for as long as it takes to cut a cord. It was warm on my leg. I've tried all four of them against that, and it could be any."
+ {not outside} [tell/ask Hannah about are you cold/cold/snow/warm/blanket/how are you/all right # on] "It's only what I'm used to. Somebody's not wrapped up, this weather. I could tell by the hands."
+ {not outside} [tell/ask Hannah about does it matter/matter/if it isn't/if it's not/not yours/somebody else's # on] "Then I'll have done somebody else's, and she can do mine. That's how it is with washing."
+ {not outside} [tell/ask Hannah about asked after you/asked about you/worried about you/loves you/never asked/is sorry # on] She gets one hand out, and puts it over her mouth. "Did it? What were the words? No, go slower."
+ {not outside} [ask Hannah about Cardew/master/father/love/hate # on] "He never spoke of it. He gave me the afternoon."
+ {not outside} [ask Hannah about the night/murder/poker/box/blood/scrubbing # on] "There was a young person stood there with dirty hands. What would you have done?"
+ {not outside} [tell Hannah about innocent/didn't do/did not/truth/withdraw/take it back/save you/free/live # on] "I took the poker from the stand," says Hannah, quite sharply. "You've no right. It's mine."
+ {not outside} [free/rescue Hannah; unlock/break/cut chain # on] She draws her foot in under her skirt, with the chain, where you can't get at it.
+ {not outside} [harm Hannah # on] Hurd is between you, though you didn't see him move. "She is in my care," he says.
+ {not outside} [give anything to Hannah # on] "Could you take the {thing} round to a certain person? Don't say who from."
+ [speak Hannah; ask Hannah about anything # on] {outside:The door is shut. On the other side of it the brush stops, and starts again.|{&She goes through what you said, into the corners, looking for a yes or a no. "But is it mine?"|"Was there a fire lit, where you went? Had it eaten?"|"I struck him once," she says, from habit, and goes on waiting.}}
+ [tell/ask Hurd about what should/what would/choose/choice/decide/which/you think; ask Hannah about what should/which should # on] "No," says Hurd. "If I say, you will do it, and then it will have been me again."
+ [ask Hurd about the plea/plead/mercy/jury/chances/odds # on] "A jury will sometimes do it, if it is shown just what was said, and has a second person to say that he said it to them. With less than that, I have not known it go well."
- -> DONE

=== legs ===
+ [{has("cardew-heir-fled"):Visit Hurd in his cell|Walk a little way with Hurd} # also: leave; follow Hurd; goodbye]
- "I have had dealings with one other of your trade," he says. "Six years ago. She came to my front door, by daylight, and asked how people keep their legs steady, walking to it. I said that the ones who manage pick some small thing, a little way past, and go to have a look at that. She wrote it down. I searched the lists for weeks, but she had not been charged with anything." # fact: piece-the-confession # know: In her last week, Magathea asked the hangman how people keep their legs steady, walking to it.
{has("right-cardew-heir"):
    He turns his hat round. "This time I knew who it was, and so did somebody else. I am obliged to you. I have only the one thing that I'm good for, besides. If you ever know of anybody who is afraid of the morning, I will sit up with them." # fact: owed-by-the-confession
}
+ [Say good night # also: leave; goodbye]
    He looks to see who might have heard you, and then says it back.
- -> DONE

=== late ===
Hurd comes to your door in his black coat, with the sleeves still tied back.
"It was at eight," he says. "When the crowd went, there was one left. It was {heir()} Hallow, holding out a bit of paper. I said to go home, it's been paid for. At ten a man came to tell me he'd found a deed box in {hiding_place()}, with all the money in it, and was there a reward."
He looks past you at the bed.
"{has("hannah-has-goodnight"):She had to be helped.|She walked well.} There was a woman of your trade came to me, six years ago, to ask how they keep their legs steady. I said, they pick some small thing a little way past, and go to have a look at that. She wrote it down. I never heard that she was charged with anything. Hannah picked {has("hannah-has-goodnight"):a window|a smear on the rail}." # fact: piece-the-confession # know: In her last week, Magathea asked the hangman how people keep their legs steady, walking to it.
He starts to untie a sleeve. "She thanked me," he says. "So did Croft." # fact: cardew-hannah-hanged
-> DONE

=== things_everywhere ===
+ [Hurd, Caleb Hurd, Caleb, hangman, man, him # person: hangman] A tidy man of sixty, who stands where he won't brush against anything. He has looked once at your neck, and is sorry.
+ [coat, cuff, hat, sleeves # thing: coat # minor # is: fixed] Brushed daily. He has to go to Elsminster to be sold one.
+ [warrant # thing: document # minor # is: fixed] For one piece of furniture and one person. Both are left blank.
+ [rope, strap # thing: rope # minor # is: fixed] He does not bring it indoors, or let it be called anything but the rope.
+ [sack, sand # thing: sack # minor # is: fixed] He lifts it under the arms.
+ [window, latch, stairs, wall, door # thing: window # minor] He has touched nothing, and will wipe it anyway.
+ [talk Hurd # on] {the_box:"I am still here," says Hurd. "I generally stay to the end."|"Good morning," says Hurd. "You needn't say it back, if there's anyone about."}
+ {stage == "open"} [confession, statement, signature, paper # thing: document # minor # is: fixed] One side of a sheet, in Hurd's round writing. {shield()} pressed so hard in signing that it can be read from the back.
+ {stage == "open" and not the_heir} [ask Hurd about second confession/new confession/statement/confessed/signed/believe it/is it true # on] "Those who have done it ask whether it will hurt. {shield()} asked. But I have said so to a good many people, and it may have got about."
+ {stage == "open"} [ask Hurd about green/ironmonger # on] "He sold it twenty years ago, and has told nobody but me. Hannah never saw it. I cannot answer for who else may have."
+ {stage == "open" and not the_heir} [ask Hurd about handshake/shook/shaking hands/good hand # on] "I understand that it is usual, on parting."
+ {not the_box} [ask Hurd about alibi/alibis/where were they/check/question them/ask them # on] "If I go asking where one of them was, that one is finished in this town, whatever the answer. I can do it once."
+ {stage == "offered" and not offer.talk} [yes; take case/job; say I'll do it/I will do it/I'll take it/I'll help/I will help/I accept/count me in # on] "You had better hear the whole of it first," says Hurd. "I do not like a person to agree to anything without knowing the length."
+ {stage == "offered" and not offer.talk} [no; leave; say not now/not interested/go away/get out # on] "I will go directly. There is about two minutes more, and I have had it by heart since three o'clock."
+ {not the_box} [tell/ask Hurd about what do you want/what do you need/want me to/want from me/need me/what can I do/why are you here/the job/the case # on] "I want the deed box found, and the name of whoever struck him. She is eight stone two. I have the drop worked out, and I would like not to need it."
+ [tell/ask Hurd about why are you telling/why tell me/why did you tell/why now/telling me # on] "So that you will not suppose me soft-hearted, and make allowance for it. I have felt like this just once before, and I was right."
+ {not the_box} [tell/ask Hurd about did you tell her/did you say/did you answer/your answer/anybody else be/anyone else be/can they/two people # on] "I told her no. The law is satisfied with one. She said, 'That's all right, then,' and lifted her hair for the tape."
+ [tell/ask Hurd about why did she ask/why would she ask/why ask that/did she mean/her question/strange question/odd question # on] "A person who has done it has no need to know. It is only of use if there is somebody else."
+ [tell/ask Hurd about who really set/who set/who started/who lit/who burned/who burnt/Croft protecting/Croft covering/he protecting/he covering/knew he/know he/know Croft # on] "He told me, on the last night, and I gave my word. That person is living. It is the one part of the business that I have done properly."
+ [tell/ask Hurd about who was Croft/who is Croft/who was Corin/who is Corin/what is a rick/what's a rick/rick fire/happened to Croft/Croft's family/widow # on] "A hedger. It was fifteen years ago. A hayrick was burnt, with a tramp asleep in it. He left a wife and a boy, and I go round by the other street."
+ [tell/ask Hurd about measure her/measuring/measured/why measure/the drop/eight stone/her weight # on] "The weight gives the length. Too little is slow, and too much is not fit to be seen. She took her shoes off for the scale, so as not to mark it."
+ [tell/ask Hurd about seen with you/being seen/so early/come early/people think/shunned/lonely/friends/hate you # on] "The last man who was seen with me was a barber. It was a year before anyone would put their head back for him."
+ [tell/ask Hurd about become a hangman/became a hangman/why are you a hangman/like your job/like your work/enjoy/why do you do # on] "I was a scale-maker's man, and they wanted somebody exact. It was to be until they found a person who liked it. I have stayed on so that they should not."
+ [tell/ask Hurd about assize/what is an assize/what's an assize/lawyer/appeal/pardon/governor/tell the judge/tell the magistrate/tell the watch/the police # on] "The assize is the judge, who comes round twice a year. Where there is a confession he calls no witnesses. I did go to the governor. He had me spoken to through a window."
+ [tell/ask Hurd about who was Cardew/who is Cardew/who was Mr Cardew/what was he like/what was Cardew like/sort of man/kind of man/rich/enemy/enemies/deserve/cruel # on] "He lived on his rents, and told people their faults. A good many disliked him, but they did it from the other side of the street. Hardly anyone was let in."
+ [tell/ask Hurd about treat her/treated her/hit her/beat her/work for him/worked for him/worked there/kept house/how old is she/how old is Hannah/she hate # on] "She went to him as a girl, and is forty-eight. He called her 'it'. I asked if he had been a hard master, and she said that she had nothing to compare him with."
+ {not the_box} [tell/ask Hurd about what is in/what's in/what was in/contents/what is a deed box/what's a deed box/valuable # on] "His will, and his ready money. It is a tin box with a handle. She told me that she wanted the money, and I asked what for, and she could not think of anything."
+ {not the_box} [tell/ask Hurd about colour/color # on] {stage == "offered":"She said black. Then she looked at my face, and said brown."|"Green. Hannah has now tried black, brown, and a sort of a dark."}
+ {not the_box} [tell/ask Hurd about where is the box/where's the box/where is it/which piece/which one is it in/hiding place/hidden/secret compartment # on] "In the clock, the chair, the looking-glass or the desk. I have been let rap on all four, and they all sound like furniture."
+ {not the_box} [tell/ask Hurd about who bought/who has them/four houses/sold up/auction/the sale # on] "The clock is at the coaching inn, and the chair at the judge's lodgings. A bride has the glass. The desk went to the poor office. Somebody will be the worse for it, whichever I break."
+ [tell/ask Hurd about scrub/scrubbed/clean the room/cleaned/blood/evidence/fingerprints/footprints # on] "Floor, fender and door handles, with sand. It would have taken her two hours, with him lying there. I have not known a thief to do the door handles."
+ {not the_box} [tell/ask Hurd about who else/anyone else/anybody else/someone else/somebody else/suspects/other suspects/who inherits/who benefits/visitors/relatives/who are the Hallows # on] "He had been having a foundling to tea, by the yard door. There are four that it might be: Clem the carter, Honor at the school, Hugh the slater and Cissy the dyer. They are all called Hallow, and they all say no."
+ {not the_box} [tell/ask Hurd about Clem/carter # on] "Sixteen stone. He gets down and walks, on hills, to spare the horse. I have known gentle men come to me before now."
+ {not the_box} [tell/ask Hurd about Honor/schoolmistress/teacher # on] "Nine stone four. She put a stop to the skipping rhyme about me, in her own yard. It was on account of the grammar."
+ {not the_box} [tell/ask Hurd about Hugh/slater # on] "Eleven stone, and he drinks on Saturdays. He mended my roof when nobody else would. He did it at night."
+ {not the_box} [tell/ask Hurd about Cissy/dyer/dye works # on] "Ten stone, since the baby. You will hear her before you see her. I would rather that I had not noticed the baby."
+ [tell/ask Hurd about his child/his son/his daughter/real child/Cardew's child/the father/which one is his/which is his # on] "Nobody knows, and he did not. He thought that he would be able to tell by looking, if he had them in a good light."
+ {not the_cell} [tell/ask Hurd about the mother/their mother/her child/her son/her daughter/her baby/have children/have a child/pregnant # on] "She has not said so. When I named the four of them to her, she asked after each, and was careful to take the same time over it."
+ [tell/ask Hurd about approval/to tea/yard door/never asked/why lie/deny # on] "He had one in, and looked it over for some weeks, as you might a horse. I do not wonder that they deny it. It is not a thing that I would care to have been sent back from."
+ [tell/ask Hurd about when did he die/when was he killed/when was the murder/when did it happen/what time/who found/how did he die/how was he killed # on] "In the evening, six weeks after his seizure, of one blow from behind. It was she who fetched the watch. She had put on a clean apron to do it."
+ {not the_box} [tell/ask Hurd about if I fail/if I can't/if I am wrong/if I'm wrong/if I don't/get it wrong/too late/what happens if # on] "If you are late, I hang her. If you are wrong, I am seen at an innocent person's door, and they will not get over it. I would not hold either against you."
+ {not the_box} [tell/ask Hurd about anyone see/anybody see/who saw/any witnesses/eyewitness/neighbours # on] "Three people knew that room: Hannah, Chivers the auctioneer, and Miss Huxtable over the way. Miss Huxtable says that she saw it done. She says a little more each day."
+ {not the_box} [tell Hurd about don't worry/save her/do my best/trust me/she won't hang/be all right/I'll find # on] "Thank you. I will go on with the rope, if you will not take it amiss. It wants four days."
+ {stage == "open" and not the_box} [tell/ask Hurd about any news/what's new/how is she/how is Hannah/does she know/told Hannah # on] "She has not been told that {shield()} came. She is eating a little, and asks each morning whether anybody has been taken up."
+ {stage == "open" and not the_box} [tell/ask Hurd about two confessions/why confess/why would anyone/why would they/arrest/case closed/solved/that settles # on] "I have two people who did it, and one blow. At least one of them is being kind. I cannot hang a person for that."
+ {the_heir and not legs} [tell/ask Hurd about heir/Hallow/Clem/Honor/Hugh/Cissy/will happen/happens now/what now/guilty/hang # on] "{heir()} did it, and Hannah is down for it. Nobody knows that but ourselves. It will keep until we have seen her{the_cell:, and now we have}."
+ {the_box and not the_heir} [tell/ask Hurd about heir/Hallow/whose name/who cut/strip/scissors/whose thumb/thumbprint/what now/who did it # on] "Whoever has the strip. It is about three inches long, and I do not think that it will have been thrown away."
+ {legs} [tell/ask Hurd about Hannah/Cope/how is she/she suffer # on] {has("cardew-hannah-hanged") or has("cardew-both-hanged"):"She gave no trouble. She had folded the blanket."|"She is alive. She has not thanked either of us, and I would not look for it."}
+ {legs} [tell/ask Hurd about heir/Hallow/Clem/Honor/Hugh/Cissy # on] {has("cardew-heir-hanged") or has("cardew-both-hanged"):"I let {heir()} keep the bit of paper. It is against the rules. It was in the hand all the way."|"{heir()} has got to be somebody's child for a good many years yet. I do not know that I could."}
+ {legs} [tell/ask Hurd about right thing/did we do/did I do/was it right/regret/my fault/how do you feel # on] "I asked you to choose, and you did. I will not now go over it behind you. You will wake at four for a time."
+ [tell/ask Hurd about Magathea/other psychonaut/who was she/her legs/six years # on] {legs:"Nine stone one, with a bad knee. She was frightened, and very rude. I have wondered what she picked."|"I will tell you about that when this is over. I cannot attend to two."}
+ [ask Hurd about the furniture/room/study/clock/chair/glass/desk/pieces/hearth/plan/left/right # on]
    "I measured the marks on the floor. Stand facing the hearth. On your left, the clock, seven feet." # about: cardew-box.clock.side = left of the hearth, by Hurd's rule
    "By it the chair, three feet six." # about: cardew-box.chair.side = left of the hearth, by Hurd's rule
    "On your right, the looking-glass, seven feet." # about: cardew-box.glass.side = right of the hearth, by Hurd's rule
    "Then the desk, three feet six. You may rely on that." # about: cardew-box.desk.side = right of the hearth, by Hurd's rule
+ [ask Hurd about the seizure/illness/date/when/sling/straw/bed # on]
    "It took his right arm. Hannah made him up a bed in the study, the doctor gave him a sling, and they put straw down in the street, to quiet the wheels. Before that he ailed nothing." # know: After Cardew's seizure there was a bed in the study, a sling on his right arm, and straw in the street.
+ {not legs} [ask Hurd about Hannah/Cope/housekeeper/confession # on]
    "She tells me she's not been warm since she was twenty. She says it's as if there was snow on her. In the market they have her bloody to the elbows." # know: Hannah Cope feels that there is snow on her. The market pictures her bloody to the elbows.
    He considers. "She brought me a cup of water, and begged pardon for spilling it. It was full."
+ [ask Hurd about Chivers/auctioneer/clothes # on]
    "He buys the clothes that come to me. He says he feels he's wearing them, though all that people see is the yellow waistcoat. He played Cardew twelve years, and never won a game." # know: Chivers feels that he wears dead men's clothes. Others see a yellow waistcoat. He never won a game against Cardew.
    "I sold him five coats once. He still speaks of the ten."
+ [ask Hurd about Miss Huxtable/Huxtable/neighbour/teas # on] "She has sworn to a good deal. She told me that I had a wart on my left cheek, and she had watched me go by for thirty years." It is on his right.
+ [ask Hurd about Cardew/victim/points/family/ears/chin/thumbs/stomach # on] "He judged a Cardew by the ears, the chin, the thumbs and the stomach. There was one that he put above the rest. I don't know which. He stopped me in the street once, to tell a friend what was the matter with mine."
+ {not the_box} [ask Hurd about the Hallows/Hallow/foundlings/heir/Clem/Honor/Hugh/Cissy # on] "I can give you their weights. I can't go nearer than that without its being noticed. You might watch them at their tea."
+ {not the_box} [ask Hurd about witchlight/light/spell/rubbed/certain/guess/guessing/which hand # on] "Witchlight, it is called. The woman over the chandler's had it in a book. I would make it by the hearth, in Hannah's memory. Failing that, take them aside one at a time, and ask about her. I have been wrong that way, but not always."
+ [ask Hurd about the box/will/deed # on] {the_box:"It was eleven feet from where she was kneeling with the bucket. I am glad that she did not know."|"The joiner who made the place for it is dead. That was twenty years ago, and Cardew was not a man to pay for two."}
+ [ask Hurd about Croft/Corin/rick/fire # on] "Eleven stone. Six feet four inches of drop. I would be obliged if it went no further."
+ [ask Hurd about his work/himself/hanging/job/name/rope/how many people/how many have/have you hanged/have you hung/long have you been/any others # on] {has("cardew-hannah-hanged") or has("cardew-heir-hanged") or has("cardew-both-hanged"):"I have not brought the book up to date. I have had the pen out twice."|"Forty-one, in thirty years. Forty had done it."}
+ {not the_box} [ask Hurd about the judge/magistrate/assize/time/deadline/warrant # on] "He sentences in the afternoon, and it is at eight the next morning. I can be short of timber for four days."
+ {not legs} [ask Hurd about pay/money/fee/price/cost # on] "Eighty, if it is all right and you can show it. It is what I get for her. I would like it out of the house."
+ [ask Hurd about his daughter/girl/school/wife # on] "She has married at Elsminster, under her mother's name. I am told that it was a fine day."
+ [ask Hurd about Osk/Ilse/jar/flood/bread # on] "Osk Varrow used to put my loaf upside down on the shelf, so that nobody else should get it. It was always a good one."
+ [ask Hurd about the murder/poker/weapon/body/wound/killing/night # on] "One blow, from behind, at the hearth. The watch found him with his collar straightened and the floor still wet. She had put the poker where they would not have to look for it."
+ [ask Hurd about the river/search the river/drag the river # on] "They dragged it two days. She told them the bridge, and then the weir, and then she asked which would be less trouble."
+ [ask Hurd about the priory/snow/infants/basket/nuns/Hallowtide # on] "It was a bad week, and there was no work. The sisters put all four in one drawer for the warmth. By morning they could not say which had come in what."
+ {not the_box} [ask Hurd about where to start/start/begin/what should I do/what do I do/how can I help/where should/witnesses # on] "I would see the room all three ways before I believed it once. And I would find out how each of them is wrong. People are very regular in that."
+ [tell/ask Hurd about who are you/your name/what do you do # on] "Caleb Hurd. I do the work for the borough. You will have crossed the street from me at some time, and there is no need to mention it."
+ {not the_box} [tell/ask Hurd about who did it/who killed/who really killed/who do you/you suspect/killer/the real murderer/who is the murderer/culprit # on] "I have been careful not to think of anyone. When I think of a person, I know their weight."
+ {not the_box} [tell/ask Hurd about innocent/guilty/did she do/did she kill/did she really/she did it/she didn't do/are you sure/how do you know/believe/lying/lie # on] "Those who have done it ask me whether it will hurt. She asked whether it would be final."
+ {not legs} [tell/ask Hurd about why would she/why did she/why would Hannah/why did Hannah/why confess/protect/protecting/covering/shielding/motive # on] "I asked her. She said that it was for the money, and then she asked me if that was a good enough reason, or should she give another."
+ {not legs} [tell/ask Hurd about refuse/resign/quit/don't hang/not hang/give up/say no # on] "Then they would send to Elsminster for Gedge, who drinks, and does not weigh. I have seen his work. If it is to be done, she had better have me."
+ {not legs} [tell/ask Hurd about escape/break her out/free her/rescue/let her go/bribe/keys # on] "The turnkey left her door open on Monday, by mistake. She called him back."
+ {not legs} [tell/ask Hurd about visit/see her/talk to her/speak to her/meet her/gaol/jail/prison/cell/turnkey/where is she/where is Hannah/see Hannah; talk/visit/meet Hannah # on] {the_cell:"It is the dry end. I asked for that."|"She will have nobody in but me. If you bring me something that she cannot say her piece to, I will get you in."}
+ [tell/ask Hurd about how are you/you all right/you alright/you ok/you okay/feel/sleep/conscience/regret/guilt/nightmares # on] "I sleep until four. Thank you. I was last asked that by a man on the steps."
+ [tell/ask Hurd about not your fault/forgive you/good man/did your duty/your job/blame yourself # on] "That is kindly meant. I had my hand on the lever, and I knew. I would rather keep it than be let off."
+ [tell/ask Hurd about your secret/won't tell/not tell/keep quiet/safe with me/promise # on] "I did not tell you so that you would keep it. I told you so that you would hurry."
+ {not the_box} [tell/ask Hurd about how long/how many days/how much time/when is/when does/when will/trial/sentence/carpenter/timber/steps/gallows # on] "Four days from {stage == "offered":when you say|when you said} yes. The carpenter has timber of his own, but he is a decent man, and has not remembered it yet."
+ [tell/ask Hurd about hurt/pain/painful/quick/suffer # on] "Not when I do it. That is all that I have ever had to be proud of, and there is nobody who can bear me out."
+ [tell/ask Hurd about my neck/my weight/I weigh/hang me/measure me # on] "I do know. I knew when you opened the door. I would prefer not to say."
+ [tell/ask Hurd about why me/come to me/how do I get in/psychonaut/dream/dreams/memory/memories # on] "The room is sold and the floor is scrubbed. There is nowhere left to look but in people. I would ask you not to look in me."
+ {not the_box} [tell/ask Hurd about all four/open them all/break them all/only one/why one/buyers # on] "They were bought in good faith, by ratepayers. He gave me one because I stood in his hall until his guests began to leave."
+ {not legs} [tell/ask Hurd about stockings/bucket # on] "She has put the stockings by, for whoever has the cell next. The bucket she has kept."
+ [tell/ask Hurd about sit down/a seat/come in/stay/breakfast/drink/cup of tea; give chair/seat/tea/drink/food to Hurd; make tea # on] "I had better not. You would be wondering afterwards which cup it was, and which chair."
+ [tell/ask Hurd about I did it/I killed/it was me # on] "That makes two of you," says Hurd. "What colour was the box?"
+ [haggle; haggle Hurd; ask Hurd for more money/advance/raise/up front/double/expenses # on] "There is no more. There would be the rope, afterwards, which people buy by the inch. I have always burned it."
+ [blackmail Hurd; threaten Hurd # on] "You may tell whom you like. I do not know what they could stop doing, that they do now."
+ [insult/accuse Hurd; tell Hurd about you're a murderer/you are a murderer/you murdered/monster/coward/disgust/shame on you/ashamed/killed an innocent/hanged an innocent # on] He listens with his head a little bent. "Yes," he says. "I have put it more strongly myself. It is a relief to hear it in another voice."
+ [thank/praise Hurd; thank # on] "Please don't," says Hurd. "They so often do."
+ [forgive Hurd # on] "It is usual for me to ask for that, and for them to give it. It has to be the person."
+ [kiss/marry Hurd # on] He steps back in good time. "You have to go on living here," he says.
+ {stage != "offered" or offer.talk or has("cardew-shook-hands")} [shake hands; shake hands with Hurd; shake Hurd # on] {has("cardew-shook-hands"):"You have done that once," he says. "I have not forgotten it."|He shows you that he has his hat in one and the warrant in the other. He has arranged it so.}
+ [pickpocket/frisk Hurd # on] A folding rule, a stub of chalk, and a white cotton cap, ironed. He waits until you have put it back.
+ [read/take warrant # on] He holds it for you. The clerk has left an inch for the furniture, and a little less for the person.
+ [take/cut/touch rope/sack # on] "Not that, please. If it is spoiled I must use a new one unstretched, and it would be she who knew it."
+ [look through window; open window # on] A woman across the way has seen whose hat it is. She is taking in her washing, wet.
+ [laugh; joke # on] "I have heard most of them," says Hurd. "The best was from a sheep-stealer, and he did not get to finish."
+ [cry # on] He has a clean handkerchief out at once. He buys them by the dozen.
+ [pray # on] Hurd takes off his hat. His lips keep a word ahead of yours.
+ [sing # on] "There is one about me," says Hurd. "The children skip to it. It is accurate."
+ [sit # on] Hurd stays as he is. He lowers his voice to where you are.
+ [ask/tell Hurd about anything; say anything # on] {the_box:{&Hurd goes over it in silence. "I will think about that tonight. I have room for only the one thing today."|He hears you to the end. He is used to letting people finish.}|{&"'{said}'. I could not swear to anything there," says Hurd. "I can speak to Hannah, and Mr Cardew, and the box."|He hears you to the end. He is used to letting people finish. "That is outside my knowledge. Ask me about the room, or those who saw it."|"You say '{said}'. If it bears on her, I will go into it. If not, I would ask you to keep it until after."}}
+ [Show a note # shown: cardew-heir.hand] Hurd looks at his own hand, and puts it behind him. "That is the light's doing and not hers, so I would not contradict it. It happened just so. I would go through it slowly, all the same. I have pinioned a good many, and I never knew what their hands would do."
+ [Show a note # shown: cardew-first.hand] "Left and right," says Hurd. "I have known a man swear to it, who'd only seen it in a shop window. Who had this, and when? And were they watching it done, or doing it?"
+ [Show a note # shown: cardew-first.sugar] "That's a figure. I never take a figure from anyone until I've had one from them that I can check."
+ [Show a note # shown: cardew-heir.sugar] "That's a figure. I never take a figure from anyone until I've had one from them that I can check."
+ [Show a note # shown: any] Hurd reads it twice, holding it by the edges. "That's what somebody thought they saw," he says. "When I've a scale that weighs heavy, I don't throw it out. I find how heavy."
+ {not the_box} [Ask him to go over it with you # on: consult Hurd; ask Hurd about hint/advice/stuck # hint # cost: 3 coin] He sends the money to the gaol, for coal, and goes through what you have as he would a rope, an inch at a time.
+ [befriend Hurd # on] He stands quite still until it's over. "Thank you," he says. "You'll want to wash."
+ [harm Hurd # on] "Yes," says Hurd. He waits to see if there's any more.
+ [give anything to Hurd # on] "Put it down, and I'll pick it up. People prefer it."
+ [anything Hurd # on] {&Hurd moves a little, to give you room.|"You may {said} if it steadies you," says Hurd. "People do all kinds of things."}
+ [smell # on] Yellow soap, and new hemp.
+ [listen # on] The street goes quiet where he is, and starts again two doors down.
+ [wait # on] He is better at it than you are.
+ [missing # on] "I have not come across {a_thing} in the matter," says Hurd.
- -> DONE

=== epilogue ===
{has("wronged-clem"): Clem Hallow, whom you named, pulls a handcart. His old horse belongs to the brewery, and still stops when it sees him.}
{has("wronged-honor"): Honor Hallow, whom you named, takes in copying. At nine each morning she finds that she has stood up.}
{has("wronged-hugh"): Hugh Hallow, whom you named, sells laces outside the Eel. He can tell you what is wrong with every roof in the square.}
{has("wronged-cissy"): Cissy Hallow, whom you named, sees her daughter on market days, from across the street. The child has been told that the blue comes off on people.}
{has("cardew-second-confession") and has("cardew-heir-hanged"): {shield()} Hallow wrote to the assize every year, confessing. The sling was on the proper arm by then.}
{has("cardew-both-hanged") or has("cardew-heir-hanged"): Caleb Hurd never hanged anyone after the Cardew assize. The three remaining Hallows weed the plot behind the gaol by turns, and don't discuss whose place it might have been.}
{has("cardew-hannah-hanged"): Hannah Cope lies behind the gaol, under a number. Somebody comes whenever it snows, and sweeps it off her.}
{has("cardew-heir-fled"): Every Hallowtide a parcel of stockings went over the border from Hannah Cope. In the seventh year a letter came back, which began "Dear Madam, or Mother".}
{has("cardew-quarries") or has("cardew-claimed"): Hannah Cope lived to be eighty, never more than a wall away from Cardew's heir. They grew to look rather alike, as people will who eat the same food.}
-> DONE
