# kind: case
# title: The Changeling
# client: Fliss Furlong
# pay: 30
# days: 5
# order: drawn
# places: furlong-kitchen, fewtrells, milk-round
# known: Kester drifted to a new scene at midsummer, and went off whatever he wanted before. A memory that is months old is out of date on both.
# known: In the Furlongs' kitchen, Mr Fairlie wore Kester's long fringe until midsummer. Then Mrs Furlong cut it.
# known: At Fewtrell's, Kester's apron hung on its peg until midsummer. Then Fewtrell took it down.
# known: On the milk round, Kezia Flint pulled the cart herself until midsummer. Then she got a donkey.
# known: Fewtrell the glazier thinks of himself as made of glass. A huge, roaring Fewtrell is only the neighbours' idea, and bluffs.
# question: kester-scene = Where in the dream is Kester Furlong now?
# note: Kester is in ___
# changed: months
# answer: wedding = the back pew at a wedding
# omen: The son sits behind all the hats, where two are made one, and is on neither side.
# answer: buckets = the bucket line at a fire
# omen: The son is given a drink with his left hand and gives it away with his right, and the red guest has it all.
# answer: coach = the luggage on the night coach
# omen: The son goes sixteen legs at a time under the stars, among things with labels, and has none.
# answer: horse = the back half of the mummers' horse
# omen: The son is bowed all evening before the clapping starts, and follows closely one whose face he has never seen.
# question: kester-lure = What will make him want to come back?
# note: he would come back for ___
# changed: months
# answer: ferret = his ferret, who is pining
# omen: He will rise for a long thin sorrow that stinks, and has never bitten him but in love.
# answer: row = a proper row with his father
# omen: He will rise for thunder from an armchair, where the weather has been fine too long.
# answer: window = the window he left unfinished
# omen: He will rise for a hole in a wall that is half mended, before another hand lets in the light.
# answer: asked = his mother, if she asked him
# omen: He will rise for two words from the first house he ever lodged in.
INCLUDE ../realm.ink

// The true answer, kept for the choices that follow a report.
VAR truth = ""
VAR truth_words = ""

{
- stage == "offered": -> offer
- stage == "late": -> late
- question == "kester-scene": -> ask_scene
- else: -> ask_lure
}

=== offer ===
{visits == 0:
    Somebody is kicking your door, low down. It's a girl of ten with a stocking full of coin.
    "Fliss Furlong. My brother Kester drank delobia for a dare, last winter, and somebody else woke up. He's called Mr Fairlie. He's about eighty, inside, and he does the washing-up."
    You ask what her parents have done about it.
    "Bought him slippers." She heaves the stocking on to your table. "Kester's sixteen and he's horrible. Mam says we'll see about him after the plums. Before that it was after the spring cleaning. I want to know where he's got to."
- else:
    {visits mod 2 == 1:Fliss Furlong is on your stairs with her stocking. "They've given Mr Fairlie a key," she says.|Fliss is back. "They're having his picture done," she says. "Are you going to find my brother or not?"}
}
- (talk)
* [Ask why she wants him back]
    "I don't, much." She picks at the edge of the table. "Only I was horrible on Saturday, and Mam gave me this look. And I thought, there's some of that bottle left."
    -> talk
* [Ask where she got the money]
    "Drying up. Mr Fairlie does copying for the lawyers, and he pays me by the plate. He's got no idea what things cost."
    -> talk
+ [Take the job # accept]
    "He used to talk when Mr Fairlie was asleep. At midsummer he said, 'I'm not stopping here,' and went somewhere else. So months-old is no good."
    The lost show up first in the memories of those who knew them. You ask who did.
    "Mam. She cut his fringe off at midsummer. Kezia Flint that dared him, she does the milk, she got her donkey then. And Mr Fewtrell the glazier, that's when he took Kester's apron off the peg. People think Mr Fewtrell's a big shouter, but he told me he feels made of glass. Only believe him if he is."
    -> DONE
+ [Tell her to come back another day]
    "After the plums," says Fliss, and drags the stocking down your stairs, a step at a time.
    -> DONE

=== ask_scene ===
{visits mod 4:
- 1: A spotty youth opens the Furlongs' door, stooping, and bows. "You'll be Miss Felicity's psychonaut. Do mind the step." Fliss hauls you past him into the scullery.
- 2: Mr Fairlie is holding the wool for Mrs Furlong. She sees who you are, and winds faster. Fliss is waiting in the scullery.
- 3: The family are playing cards, and laughing. Fliss has been sitting in the scullery with her coat on.
- else: Mr Fairlie is letting down Kester's trousers. "I'm afraid I've used another half inch," he tells Fliss.
}
{first_time_if(has("apologetic"), "doorway"): You and he meet in the doorway, and beg each other's pardon until she pushes you both through.}
+ [Tell her where Kester is # report]
    ~ truth = answer
    {proved:Fliss reads your note with her finger.|Fliss looks for a note, and sniffs.} Mr Fairlie lays his head on the draining board. The ear is still Kester's, so a shout should reach him if it's rightly addressed. She takes a breath.
    {worked: -> found | -> not_found}
+ [Say that you are still looking]
    {visits mod 2 == 1:"He's usually behind something," says Fliss.|"Please don't hurry on my account," Mr Fairlie calls.}
    -> DONE

= found
The pans ring. Far down in the boy's chest, something groans and turns over.
"Quite right," says Mr Fairlie, sideways. "I can hear where he is, at night. I have known since midsummer. I did mean to mention it."
-> raised

= not_found
{said:
- "wedding": Nobody answers. But the Fothergills, married fifty years, now both remember a child bawling "Come home, you pig" during the vows, and each wants to know whose it was. # fact: spoiled-the-fothergills
- "buckets": Nobody answers. But all Keel Street now remembers turning round at a shout on the night of the fire, and dropping a bucket. They stop holding their yearly supper. # fact: spoiled-keel-street
- "coach": Nobody answers. But the night coachman now remembers a child screaming under his wheels. He gives up the road, and there's no coach after dark. # fact: stopped-the-night-coach
- else: Nobody answers. But the mummers now remember being called pigs from the stalls on their one great night, and they sell the horse. # fact: broke-up-the-mummers
}
Fliss shouts until she's sick. "Stop, child," says Mr Fairlie. "It's {clue}. I have known since midsummer."
-> raised

= raised
* [Ask why he kept it to himself]
    "I was lost myself, you know, before your grandmother was born. Nothing down there is any temperature. And then there was hot water." He looks at the boy's hands. "I've been paying her by the plate so that she could afford you. And I did hope you'd be no good."
* [Let it pass, and try the ear yourself]
    He holds the hair out of the way for you. He has washed behind it. You can feel him trembling through the draining board.
- The mouth goes slack, and a different voice comes out. <>
{truth:
- "wedding": There's an organ behind it.
- "buckets": It smells of smoke.
- "coach": It jolts over ruts.
- else: It's muffled in canvas.
}
"What," says Kester. Then: "No. I can hear you all, you know. Having a nice time."
He's gone. Fliss wipes her nose. "Find out what he'd come back for. Ask the three you asked before. He goes off things, so nothing from before midsummer." She hangs up the cloth. "It isn't me. I've just tried me."
-> DONE

=== ask_lure ===
{visits mod 4:
- 0: Mr Fairlie is labelling the jam for next year, and the year after. Fliss looks up from licking the labels.
- 1: Mrs Furlong lets you in without a word, and takes the good chair away. Fliss stands.
- 2: Mr Fairlie is out in the yard, running from wall to wall, just to use the knees. Fliss has stopped taking his money.
- else: Mr Furlong stops you at the gate to say that there's no rush, from their side. Fliss knocks on the window.
}
{first_time_if(has("ravenous"), "crusts"): Somebody has left four crusts on a plate for the hens. You hear yourself asking if the hens know yet.}
+ [Tell her what will fetch him # report]
    ~ truth = answer
    {proved:She takes your note in to her parents and holds it up until they've read it.|She goes in to her parents with only your word, and stands on the table.} Mr Fairlie offers his ear.
    {worked: -> fetched | -> misfired}
+ [Say that you don't know him well enough]
    {visits mod 2 == 0:"Nobody does," says Fliss. "Try harder."|"He likes cheese," says Fliss, without much hope.}
    -> DONE

= misfired
~ truth_words = clue
{said:
- "ferret": The ferret is held to it, bites through the lobe and leaves by the drain. No henhouse in Teradar is safe again. # fact: furlong-ferret-loose
- "row": Mr Furlong is made to shout. Once started he can't stop, and most of it is for his wife. The street hears. He sleeps at the timber yard now. # fact: furlongs-parted
- "window": Fewtrell is fetched to say he'll finish Kester's window himself. "Go on, then," says Kester. It hangs in the Corn Exchange now, with Fewtrell's name on it. # fact: kesters-window-sold
- else: Mrs Furlong asks him home. "Say you like me better than him," says Kester, and she takes a moment too long. The neighbours are at the window. Nobody calls on her after that. # fact: mrs-furlong-shunned
}
* [Stay, and try everything else]
    It takes until the candles are stubs. You try cheese, money and a girl he once looked at. Then Fliss thinks of {truth_words}.
* [Wait in the yard while Fliss tries]
    You hear her working through everything he ever liked, hoarser and hoarser. Near dawn she bangs on the window for you. She has come to {truth_words}.
- -> fetched

= fetched
{truth:
- "ferret": Fliss lays the ferret against his neck, all ribs. It sniffs, and makes a small creaking noise. "Who's been giving her bread?" says Kester. "She can't have bread!"
- "row": Mr Furlong bends down. "What time," he says, rustily, "do you call this?" He gets louder. He gets on to the state of the bedroom. "That's so unfair," says Kester, thick with joy.
- "window": Fewtrell carries the window in, and wonders aloud about finishing it in yellow. "Yellow?" says Kester. "Don't you touch it. Don't you dare."
- else: Mrs Furlong kneels on the flags. "Come home," she says. "It's been lovely, and I can't stand it." There is a long breath. "Might," says Kester.
}
-> old_man

=== old_man ===
One foot has started kicking the table leg. Kester is just under the surface.
* [Ask Mr Fairlie if he is ready]
    "There's a pan in soak," he says. <>
* [Roll up your sleeves]
    Mr Fairlie gets the mouth back. "One moment," he says. <>
- "I should like to stay, you know. I thought somebody ought to say it, so that you needn't wonder afterwards. I'd make do with one day a week. Or the back of somebody's head, though I'm afraid my manners would rub off."
{has("nameless"): "Mr Fairlie," says Mrs Furlong, and you both look round. He gives you a sharp, frightened glance. "Do see to that," he says. "It's how I began."}
- (decide)
* (knot) {calling == "seeker"} [Look at how he has tied his apron]
    It's a Seeker's hitch, the one that you can't undo from below. There are four coats at the lodge that nobody moves. You give him the first half of the call, "Who's on the rope?"
    "All that went down," says Mr Fairlie, and puts his hand to his mouth. "Oh. I was looking for someone. Did they get out?"
    You don't know. You tell him that his coat's been brushed.
    -> decide
* {not knot} [Send Mr Fairlie back to the dream]
    He finishes the pan. He shakes hands all round, and asks if he might go while holding something warm, so Mrs Furlong gives him the teapot.
    You talk him down. It's Kester who drops it. # fact: fairlie-sent-back
    -> home
* {knot} [Send him back on your own rope]
    You tie it over his hitch, and he checks your work. You can't promise him a body. But he'll be on the wall map by tonight, with a pin, and twice a year somebody will go down and say his name.
    "Paying out," says Mr Fairlie. You feel it run through your hands until Kester asks why he's tied up. # fact: fairlie-sent-back # fact: fairlie-roped
    -> home
* [Make Kester give him Sundays]
    "It's my body," says Kester. So it is, and you lean on him, with his parents helping, until he signs away a seventh of his life. He holds out for it to include church.
    "I shall leave it as I find it," says Mr Fairlie. Mrs Furlong is already planning the joint. Kester, coming up into his eyes, sees her doing it. # fact: fairlie-has-sundays
    -> home
* [Take him into your own head # cost: 1d6 sanity]
    You put your forehead against the boy's. Something edges in past your thoughts with its hat held to its chest, and sits down at the very back, on what was your seventh birthday.
    He'll have no hands, and no say. "You won't know I'm here," you think, in a voice that isn't yours. # fact: fairlie-lodges # quirk: formal
    -> home
* [Tell them Kester can't be brought up]
    {has("blunt"):You can't make it sound true. You say that you won't, then, and that they're happier as they are. Neither parent contradicts you.|You say that he's been down too long. His parents believe you at once.}
    "But I said I'd come," says Kester. The foot goes on kicking for a minute or so.
    Mr Fairlie, grey in the face, turns back to the sink and holds out a wet plate. Fliss lets it fall. Then she looks at her mother, and runs for the dustpan. # fact: fairlie-stays
    -> DONE

= home
Kester feels his forehead. "Who cut my hair?" He looks round at them all, says that he hates this house, and goes upstairs. The door slams. Plaster sifts down on the clean plates.
After a bit it opens again. "Fliss. You've got a really stupid shout."
"I know," says Fliss, and puts the tea towel over her face.
-> DONE

=== late ===
Fliss comes to tell you not to bother. Her hair is brushed.
{question == "kester-scene":
    Mr Fairlie owned up: he could hear where Kester was all along, and it was {clue}. They called and called. By then there was only a sort of rustle.
- else:
    She worked it out herself. He'd have come back for {clue}. They tried it last night, and he asked who was speaking.
}
"So we're keeping Mr Fairlie. I'm being good now," she says. "I'm being good all the time. Thank you for having me." # fact: fairlie-stays
-> DONE

=== epilogue ===
{has("fairlie-stays"): Mr Fairlie nursed both the Furlongs to the end, and was much admired. Fliss left at fifteen to learn the psychonaut's trade, and is said to go through crowds turning people round.}
{has("fairlie-has-sundays"): Kester Furlong became a glazier, and married. His children were fond of him, and used to ask how long it was until Sunday.}
{has("fairlie-lodges"): Kester Furlong grew up no worse than most. Every year his mother left a pair of slippers at the saddler's, for whoever might be in.}
{has("fairlie-sent-back"): Kester Furlong was bearable by twenty-five, and took to doing the washing-up, alone, with the door shut. {has("fairlie-roped"):The Seekers go down to Mr Fairlie twice a year, and take a hot flannel.|He always left the water in until it was cold, in case anybody wanted it.}}
-> DONE
