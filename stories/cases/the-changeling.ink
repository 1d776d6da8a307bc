# kind: case
# title: The Changeling
# client: Fliss Furlong
# pay: 20
# days: 4
# order: drawn
# unseen: pardon, bucket, supper, coachman, wheels, mummers, stalls, horse, slack, comes, organ, neighbours, priory, drain, corn, working, surface, sharp, seeker, lodge, safe, map, pin, somebody, joint, hat, jaw, cap, knife
# places: furlong-kitchen, fewtrells, milk-round
# known: Some nights Kester's body gets up and acts like Kester. Sometimes it is Kester. Sometimes it is Mr Fairlie, who does him very well.
# known: On Midsummer Eve, Kester came back for a few minutes, at the sink. Somebody behind him gave him a sweet, and said something meant for Mr Fairlie. Mr Fairlie had been given a sweet too, earlier.
# known: Only Kester heard who spoke. He dropped that minute into Madness. Fliss can send you after it, through his ear, but you would come to the first level yourself.
# account: At midsummer Kester was nearly home, when [kester-hurt] took him for Mr Fairlie. He went off to [kester-scene]. He would come back for [kester-lure].
// A sign's value is what is true of Kester. Of its two sightings, one is Kester and one is Mr Fairlie doing the contrary, and the draw says which.
// Mr Fairlie ducks under what he would clear, cannot pass anything warm, and wastes nothing.
# question: kester-scene = Where in the dream is Kester Furlong now?
# note: Kester went to ___
# changed: never
# sign: sky = the real Kester is ___
# sign: toil = the real Kester is ___ down there
# plain: sky, toil
# answer: wedding = the back pew at a wedding
# shows: sky = indoors; toil = idle
# omen: The son sits behind all the hats, where two are made one, and is on neither side.
# answer: buckets = the bucket line at a fire
# shows: sky = outdoors; toil = working
# omen: The son is given a drink with his left hand and gives it away with his right, and the red guest has it all.
# answer: coach = the roof of the night coach
# shows: sky = outdoors; toil = idle
# omen: The son goes sixteen legs at a time under the stars, among things with labels, and has none.
# answer: horse = the back half of a stage horse
# shows: sky = indoors; toil = working
# omen: The son is bowed all evening before the clapping starts, and follows closely one whose face he has never seen.
# question: kester-lure = What will make him want to come back?
# note: he would come back for ___
# changed: never
# sign: want = the real Kester wants ___
# sign: mood = what Kester wants makes him ___
# plain: want
# answer: ferret = his ferret, who is pining
# shows: want = something to handle; mood = tearful
# omen: He will rise for a long thin sorrow that stinks, and has never bitten him but in love.
# answer: row = a proper row with his father
# shows: want = something said; mood = furious
# omen: He will rise for thunder from an armchair, where the weather has been fine too long.
# answer: window = the window he left unfinished
# shows: want = something to handle; mood = furious
# omen: He will rise for a hole in a wall that is half mended, before another hand lets in the light.
# answer: asked = his mother, if she asked him
# shows: want = something said; mood = tearful
# omen: He will rise for two words from the first house he ever lodged in.
# question: kester-hurt = Who spoke to Kester at the sink?
# note: it was ___ who spoke to him
# changed: never
# accuses
# sign: sweet = whoever spoke to Kester gave him ___
# sign: throat = whoever spoke to Kester began with ___
# answer: mrs-furlong = his mother
# shows: sweet = peppermint; throat = a sniff
# omen: The one who shut the door on him once waited nine months for him to knock.
# answer: mr-furlong = his father
# shows: sweet = peppermint; throat = a cough
# omen: It was said by one who makes small wood out of large, and gave him half his name.
# answer: kezia = Kezia Flint
# shows: sweet = liquorice; throat = a sniff
# omen: It was said by one who comes white-handed in the dark, and has now sent him twice.
# answer: fewtrell = Fewtrell the glazier
# shows: sweet = liquorice; throat = a cough
# omen: It was said by one whose best work is not to be seen, and who looked straight through him.
INCLUDE ../realm.ink

{
- stage == "offered": -> offer
- stage == "late": -> late
- else: -> asking
}

=== function whereabouts() ===
{
- has("kester-scene-is-wedding"):
    ~ return "the back pew at the Fothergills' wedding"
- has("kester-scene-is-buckets"):
    ~ return "the bucket line in Keel Street"
- has("kester-scene-is-coach"):
    ~ return "the roof of the night coach"
}
~ return "the back half of the mummers' horse"

=== function lure() ===
{
- has("kester-lure-is-ferret"):
    ~ return "the ferret"
- has("kester-lure-is-row"):
    ~ return "a row with Dad"
- has("kester-lure-is-window"):
    ~ return "his window"
}
~ return "Mam asking"

// Ways to type the answers that the player gave in the report.
=== function name_given() ===
{
- has("kester-hurt-said-mrs-furlong"):
    ~ return "your mother/his mother/your mum/your mam/Mrs Furlong/mother/Mam"
- has("kester-hurt-said-mr-furlong"):
    ~ return "your father/his father/your dad/Mr Furlong/father/Dad"
- has("kester-hurt-said-kezia"):
    ~ return "was Kezia/Kezia said/Kezia Flint/Kezia"
}
~ return "was Fewtrell/Fewtrell said/Mr Fewtrell/the glazier/Fewtrell"

=== function lure_given() ===
{
- has("kester-lure-said-ferret"):
    ~ return "tell Kester about your ferret/his ferret/the ferret/ferret misses you; give/show ferret to Kester; take/fetch ferret"
- has("kester-lure-said-row"):
    ~ return "tell Kester about a row/your father/your dad; tell parents about shout at/a row/argue with/tell him off"
- has("kester-lure-said-window"):
    ~ return "tell Kester about your window/his window/the window; give/show window to Kester; take/fetch window"
}
~ return "tell Kester about your mother/your mum/your mam; tell parents about ask him/ask Kester/call him"

=== offer ===
{visits == 0:
    Somebody is kicking your door, low down. It's a girl of ten with a stocking full of coin.
    "Fliss Furlong. My brother Kester drank delobia for a dare, last winter, and somebody else woke up. He's called Mr Fairlie. He's about eighty, inside, and he does the washing-up."
    You ask what her parents have done about it.
    "Bought him slippers." She heaves the stocking on to your table. "Kester's sixteen and he's horrible. Mam says we'll see about him after the plums. Before that it was after the spring cleaning. I want to know where he's got to."
- else:
    {visits mod 2 == 1:Fliss Furlong is on your stairs with her stocking. "They've given Mr Fairlie a key," she says.|Fliss is back. "They're having his picture done," she says. "Are you going to find my brother or not?"}
    -> talk
}
* [Ask why she wants him back # also: ask Fliss about why]
    "I don't, much." She picks at the edge of the table. "Only I was horrible on Saturday, and Mam gave me this look. And I thought, there's some of that bottle left."
* [Ask where she got the money]
    "Drying up. Mr Fairlie does copying for the lawyers, and he pays me by the plate. He's got no idea what things cost."
- "Anyway he came back once. Midsummer Eve, right in the middle of the washing-up. And he thought he'd finish it, for a surprise. And somebody came in behind and gave him a sweet, and said something, because they thought he was Mr Fairlie. He told me on the stairs. He said, 'I'm not stopping here.' He wouldn't say who."
- (talk)
+ [Take the job # accept # also: yes; say I'll do it/I will do it/I'll help/I will help/I'll find him/I'll help you]
    "You said it, so that's a promise. I want who it was, and where he went, and what'll fetch him.
    "He still comes up a bit, nights, and walks about. Mam's seen him, and Mr Fewtrell the glazier, and Kezia Flint with the milk. Only last week he called me a pig, and I was so pleased. And then he trod on my foot and said, 'I do beg your pardon.'"
    She lets you think about that.
    "So it isn't always him. Come and look at them all, they're doing the plums. And if you want to be really sure who said it you'll have to go mad. I can show you where."
    -> DONE
+ [Tell her to come back another day # also: no; leave]
    "After the plums," says Fliss, and drags the stocking down your stairs, a step at a time.
    -> DONE

=== asking ===
{visits mod 6:
- 1: A spotty youth opens the Furlongs' door, stooping, and bows. "You would be Miss Felicity's psychonaut. Do mind the step." Fliss hauls you past him into the scullery.
- 2: Mr Fairlie is holding the wool for Mrs Furlong. She sees who you are, and winds faster. Fliss is waiting in the scullery.
- 3: Mr Fairlie is letting down Kester's trousers. "I'm afraid I've used another half inch," he tells Fliss.
- 4: Mr Fairlie is labelling the jam for next year, and the year after. Fliss looks up from licking the labels.
- 5: Mr Fairlie is out in the yard, running from wall to wall, just to use the knees. Fliss has stopped taking his money.
- else: The family are playing cards, and laughing. Fliss has been sitting in the scullery with her coat on.
}
{first_time_if(has("apologetic"), "doorway"): You and he meet in the doorway, and beg each other's pardon until she pushes you both through.}
{first_time_if(has("planted-furlong-shawl"), "cold"): "Mam can't get warm," says Fliss. "She keeps going to look up the lane. Was that you? Do it more."}
+ [Tell her what became of Kester # report]
    Fliss fetches her parents, and Kezia, and Mr Fewtrell, and stands on the table. {proved:She holds up your notes until they've all read them.|She has little but your word, so she says it loudly.}
    Mr Fairlie lays his head on the draining board. The ear is still Kester's, so a shout should reach him if it's rightly addressed. She takes a breath.
    {has("right-kester-scene"): -> found | -> not_found}
+ [Go down his ear into Madness, after that minute # also: enter ear; follow Kester # follow: morcor 1 the-last-plate # cost: 2d4 sanity]
    "It's where he put it," says Fliss. "He said he dropped it down as far as it'd go. You have to feel how he felt, and then you just sort of slide."
    Mr Fairlie is fetched, and lends the ear. "I shouldn't," he says. "I hear it going on under me at night, and I step round."
    You listen. A long way down, somebody is washing one plate. It comes to you that everyone you know has been managing nicely.
    -> DONE
+ [Say that you are still looking # also: leave; no; tell Fliss about no news/more time/not yet]
    {visits mod 2 == 1:"He's usually behind something," says Fliss.|"I should hate you to tire yourself," Mr Fairlie calls.}
    -> DONE

= found
The pans ring. Far down in the boy's chest, something groans and turns over.
"Quite right," says Mr Fairlie, sideways. "I can hear where he is, at night. I have known since midsummer. I did mean to mention it."
-> raised

= not_found
{
- has("kester-scene-said-wedding"): Nobody answers. But the Fothergills, married fifty years, now both remember a child bawling "Come home, you pig" during the vows, and each wants to know whose it was.
- has("kester-scene-said-buckets"): Nobody answers. But all Keel Street now remembers turning round at a shout on the night of the fire, and dropping a bucket. They stop holding their yearly supper.
- has("kester-scene-said-coach"): Nobody answers. But the night coachman now remembers a child screaming under his wheels. He gives up the road.
- else: Nobody answers. But the mummers now remember being called pigs from the stalls on their one great night, and they sell the horse.
}
Fliss shouts until she's sick. "Stop, child," says Mr Fairlie. "It's {whereabouts()}. I have known since midsummer."
-> raised

= raised
* [Ask why he played at being Kester # also: ask/tell Fairlie about why/why did you/why didn't you/you knew/you lied/how could you/pretend]
    "I was lost myself, you know, before your grandmother was born. Nothing down there is any temperature. And then there was hot water." He looks at the boy's hands. "So whatever he did, I got up another night and did the contrary. I've been paying her by the plate so that she could afford you. And I did hope you'd be no good."
* [Ask how you might have told them apart]
    "I duck, I'm told. I can't pass anything warm, or see anything wasted. Whenever that was so it was I, doing the contrary of the boy." He holds the hair out of the way of the ear. He has washed behind it.
- (spoke) The mouth goes slack, and a different voice comes out. <>
{
- has("kester-scene-is-wedding"): There's an organ behind it.
- has("kester-scene-is-buckets"): It smells of smoke.
- has("kester-scene-is-coach"): It jolts over ruts.
- else: It's muffled in canvas.
}
"What," says Kester. Then: "No. 'I hope he never comes back.' Ask them who said that."
* [Say the name # also: tell Kester about {name_given()}; say {name_given()}]
- {has("right-kester-hurt"): -> named | -> misnamed}

= misnamed
{
- has("wronged-mrs-furlong"): "Did I?" says Mrs Furlong. "Out loud?" She has thought it so often that she can't be sure, and the neighbours are at the window. By the time that it's put right she has said, in front of both her children, which days.
- has("wronged-mr-furlong"): "I never," says Mr Furlong. He looks to his wife, and sees that she finds it quite likely. He puts his knife down on the table, and doesn't take it up again.
- has("wronged-kezia"): "Twice," says Mrs Furlong. "Twice you've sent him." Kezia backs out through the yard. It's all down Kiln Lane before she is, and in the morning there are no jugs on the steps.
- else: "About my own apprentice?" says Fewtrell. His hands have begun to shake. They are still shaking on Monday, when he picks up the priory's east window.
}
"Wasn't even them," says Kester. There is a long quiet, and somebody else breaks it.
-> named

= named
{
- has("kester-hurt-is-mrs-furlong"): Mrs Furlong sniffs. "You'd done the pans," she says. "You'd done the outsides. How was I to know you? I'd had a glass of something, and my feet didn't hurt, and it just came out. Then I saw your neck go red. I've been going to speak to you about it."
- has("kester-hurt-is-mr-furlong"): Mr Furlong coughs. "It was only something to say. I'd never had a talk with the old fellow, and I thought, what'd he like to hear?" He rubs his jaw. "It's the longest we ever stood in a room together, son, without a row. I remember thinking so."
- has("kester-hurt-is-kezia"): Kezia sniffs. "Because you'd know," she says. "You'd come back and you'd know I never swallowed mine. I thought, if he stays down he'll always think I went too." She is wringing her cap. "It's the only thing I've ever said to that old man, and it was you."
- else: Fewtrell coughs. "I'd brought your apron back. I had been leaving the door on the latch for half a year, and I thought that if I said it aloud I might be able to stop." His voice rises to its usual roar. "YOU WERE HOLDING THE PLATE PROPERLY! HOW SHOULD I KNOW YOU?"
}
"Still not coming," says Kester. But he hasn't gone.
Fliss wipes her nose. "Now the thing he wants. It isn't me. I've just tried me."
* [Try what you told her # also: {lure_given()}]
- {has("right-kester-lure"): -> fetched | -> misfired}

= misfired
{
- has("kester-lure-said-ferret"): The ferret is held to the ear, bites through the lobe and leaves by the drain. No henhouse in Teradar is safe again.
- has("kester-lure-said-row"): Mr Furlong is made to shout. Once started he can't stop, and most of it is for his wife. The street hears. He sleeps at the timber yard now. # fact: furlongs-parted
- has("kester-lure-said-window"): Fewtrell says that he'll finish Kester's window himself. "Go on, then," says Kester. It hangs in the Corn Exchange now, with Fewtrell's name on it.
- else: Mrs Furlong asks him home. "Say you like me better than him," says Kester, and she takes a moment too long. Nobody calls on her after that.
}
* [Stay, and try everything else]
    It takes until the candles are stubs. You try cheese, money and a girl he once looked at. Then Fliss thinks of {lure()}.
* [Wait in the yard while Fliss tries]
    You hear her working through everything he ever liked, hoarser and hoarser. Near dawn she bangs on the window for you. She has come to {lure()}.
- -> fetched

= fetched
{
- has("kester-lure-is-ferret"): Fliss lays the ferret against his neck, all ribs. It sniffs, and makes a small creaking noise. "Who's been giving her bread?" says Kester. "She can't have bread!"
- has("kester-lure-is-row"): Mr Furlong bends down. "What time," he says, rustily, "do you call this?" He gets louder. He gets on to the state of the bedroom. "That's so unfair," says Kester, thick with joy.
- has("kester-lure-is-window"): Fewtrell carries the window in, and wonders aloud about finishing it in yellow. "Yellow?" says Kester. "Don't you touch it. Don't you dare."
- else: Mrs Furlong kneels on the flags. "Come home," she says. "It's been lovely, and I can't stand it." There is a long breath. "Might," says Kester.
}
{has("right-kester-lure"):
    Fliss pulls your sleeve. "You got it first go, so I owe you one. So if you ever find anything that nobody wants, I'll have it. I'm not allowed a pet, but I'd keep it in my bed and talk to it all the time." # fact: owed-by-the-changeling
}
-> old_man

= things
+ {spoke} [Kester, voice, brother # person: boy] A voice, a long way down its own throat. It breathes through the mouth, like Fliss.
+ [shout; shout Kester # on] {spoke:"Heard," says Kester. "Not deaf. Just not coming."|{raised:He is on his way up already. You would only put him off.|"Not yet," says Fliss. "It's got to be addressed, or it goes to just anybody."}}
+ {spoke} [tell Kester about come home/come back/wake up/come up/time to come; say come home/come back/come home Kester/come back Kester/wake up # on] {named:"What for?" says Kester. He seems to be waiting to hear.|"Not till somebody says who," says Kester.}
+ {spoke} [tell Kester about love you/loves you/miss you/misses you/missed you/want you back/wants you back/need you/needs you # on] "Shut up," says Kester. The ear has gone scarlet. "They bought him slippers."
+ {spoke} [tell Kester about didn't mean/never meant/not meant/a mistake/thought you were/meant for/forgive/sorry # on] "That's worse. That's what they say when it's not me." The throat works. "I'd done the pans."
+ {spoke} [tell Kester about not your fault/wasn't your fault/not horrible/did nothing wrong # on] "Never said it was," says Kester, too quickly.
+ {spoke} [tell Kester about your sister/Fliss paid/Fliss hired/stocking # on] "Nobody asked her." A pause. "How much?"
+ {spoke} [befriend Kester # on] "Get off," says Kester. He can't work the shoulder yet, so your hand stays where it is.
+ {spoke} [talk Kester; ask/tell Kester about anything # on] {named:"Don't care," says Kester, still there. Fliss mouths at you: the thing he wants.|"Who said it," says Kester. Fliss is looking at you. You have given her a name already, and that is the one she's waiting for.}
+ {raised and not spoke} [ask/tell Fairlie about anything # on] "You would be within your rights to ask me why," says Mr Fairlie, into the draining board. "I should be quick. He's on his way up."
+ {raised} [ask/tell Fliss about anything # on] "Not me," Fliss whispers. She has hardly any voice left. "Him. Before he goes again."
- -> DONE

=== old_man ===
One foot has started kicking the table leg. Kester is just under the surface.
* [Ask Mr Fairlie if he is ready # also: tell/ask Fairlie about you ready/it's time/it is time/time to go/have to go/must go]
    "There's a pan in soak," he says. <>
* [Roll up your sleeves]
    Mr Fairlie gets the mouth back. "One moment," he says. <>
- "And I should like to have been of use. Six years ago, it would be, they were selling shares down there. In a body: so many minutes each. I hadn't the pennies. And a woman came shoving through the queue, a live one, with a limp, calling us all puddings. She didn't want a share. She wanted to know who kept the list. When they showed her, she stopped being rude. I never saw anything so alarming." # fact: piece-the-changeling # know: Six years ago, among the lost, Mr Fairlie saw shares in a body being sold, and a rude woman with a limp asking who kept the list.
* [Ask who did keep it]
    "I couldn't see. I was at the back, you know. One always was."
* [Tell him that it won't buy him anything]
    "No. It would have been worth trying, though, wouldn't it?"
- He folds the dishcloth. "I should like to stay. I thought somebody ought to say it, so that you needn't wonder afterwards. I'd make do with one day a week. Or the back of somebody's head, though I'm afraid my manners would rub off."
{has("nameless"): "Mr Fairlie," says Mrs Furlong, and you both look round. He gives you a sharp, frightened glance. "Do see to that," he says. "It's how I began."}
- (decide)
* (knot) {calling == "seeker"} [Look at how he has tied his apron]
    It's a Seeker's hitch, the one that you can't undo from below. There are four coats at the lodge that nobody moves. You give him the first half of the call, "Who's on the rope?"
    "All that went down," says Mr Fairlie, and puts his hand to his mouth. "Oh. I was looking for someone. Did they get out?"
    You don't know. You tell him that his coat's been brushed.
    -> decide
* {has("saw-fairlies-elbows")} [Ask him about the others who were running]
    "There was a child in front of me," says Mr Fairlie. "She would have got there first. I should like to tell you that I think of her." He looks at the kettle. "I should do it again."
    -> decide
* {not knot} [Send Mr Fairlie back to the dream # also: tell Fairlie about time to go/have to go/must go/need to go/go back/have to leave/must leave/you can't stay/you cannot stay/not your body/isn't your body/Kester's body/give it back/had your turn; say I'm sorry you can't stay/I'm sorry you have to go/give it back]
    He finishes the pan. He shakes hands all round, and asks if he might go while holding something warm, so Mrs Furlong gives him the teapot.
    {has("took-fairlies-string"):You tell him that you have his string safe. "Then I shall think of it as put by," he says.}
    You talk him down. It's Kester who drops it. # fact: fairlie-sent-back
    -> home
* {knot} [Send him back on your own rope # also: tell Fairlie about my rope/the rope/time to go/have to go/must go/need to go/go back/have to leave/must leave/you can't stay/you cannot stay/not your body/isn't your body/Kester's body/give it back]
    You tie it over his hitch, and he checks your work. You can't promise him a body. But he'll be on the wall map by tonight, with a pin, and twice a year somebody will go down and say his name.
    "Paying out," says Mr Fairlie. You feel it run through your hands until Kester asks why he's tied up. # fact: fairlie-sent-back # fact: fairlie-roped
    -> home
* [Make Kester give him Sundays # also: say share/you could share/share the body/take turns/one day a week/Sundays; tell Fairlie/Kester about share/share the body/can share/take turns/one day/a day a week/one day a week/have Sundays/stay on Sundays/can stay on Sundays/can stay one day/Sundays]
    "It's my body," says Kester. So it is, and you lean on him, with his parents helping, until he signs away a seventh of his life. He holds out for it to include church.
    "I shall leave it as I find it," says Mr Fairlie. Mrs Furlong is already planning the joint. Kester, coming up into his eyes, sees her doing it. # fact: fairlie-has-sundays
    -> home
* [Take him into your own head # cost: 1d6 sanity # also: tell Fairlie about my head/in my head/stay in my head/can stay in my/my mind/come with me/live with me/can stay with me/have mine/I'll take you/I have room]
    You put your forehead against the boy's. Something edges in past your thoughts with its hat held to its chest, and sits down at the very back, on what was your seventh birthday.
    He'll have no hands, and no say. "You won't know I'm here," you think, in a voice that isn't yours. # fact: fairlie-lodges # quirk: formal
    -> home
* [Tell them Kester can't be brought up # also: tell Fairlie/parents about keep the body/keep his body/stay for good/stay forever/down too long/Kester is gone/can't bring him]
    {has("blunt"):You can't make it sound true. You say that you won't, then, and that they're happier as they are. Neither parent contradicts you.|You say that he's been down too long. His parents believe you at once.}
    "But I said I'd come," says Kester. The foot goes on kicking for a minute or so.
    Mr Fairlie, grey in the face, turns back to the sink and holds out a wet plate. Fliss lets it fall. Then she looks at her mother, and runs for the dustpan. # fact: fairlie-stays # unset: owed-by-the-changeling
    -> DONE

= home
Kester feels his forehead. "Who cut my hair?" He looks round at them all, says that he hates this house, and goes upstairs. The door slams. Plaster sifts down on the clean plates.
{has("turned-round-for-kester"):"And whoever that was, in my minute," he shouts through the floor, "I was going to turn round anyway."}
After a bit it opens again. "Fliss. You've got a really stupid shout."
"I know," says Fliss, and puts the tea towel over her face.
-> DONE

= things
+ [Mr Fairlie, Fairlie, old man, him # person: old man] He has the face for a little longer, and is keeping it pleasant. One hand has crept back into the washing-up water.
+ [Kester, brother, foot # person: boy] So far there is only the foot. It has found the place on the table leg where the paint is off.
+ [tell Fairlie about you can stay/you may stay/can stay/should stay/want you to stay/let him stay/don't go/don't have to go; say let him stay/keep the body # on] "How very kind. Would that be Sundays, or the back of your head?" He smooths the dishcloth. "Or had you meant altogether? One would have to tell them something about the boy."
+ [tell Fairlie about thank you/good man/been kind/forgive you/not your fault/don't blame/I understand/miss you/remember you/won't forget; thank/befriend Fairlie # on] He takes your hand in both the boy's, and keeps it somewhat longer than is usual, for the warmth. "That would be a thing to have with one," he says. "Wherever one was to be."
+ [tell Fairlie about you stole/selfish/thief/you lied/how could you/no right # on] "None whatever. I should think less of you if you hadn't noticed. I should still like to stay."
+ [tell Kester about come home/come back/welcome back/welcome home/love you/missed you # on] "I'm trying," says Kester. "There's somebody in the way."
+ [talk Kester; ask/tell Kester about anything # on] {&"What," says Kester, out of one side of the mouth.|"Get him out. He's folded my tongue."}
+ [ask Fliss about what she thinks/what do you think/what should/decide/choose/stay/send him back # on] "I paid for Kester," says Fliss. She won't look at the sink. "Nobody said I'd have to watch the other one go."
+ [tell Fairlie about goodbye/farewell/sorry; apologise; apologise Fairlie; anything Fairlie # on] "Would that be settled, then? I should rather be told than guess."
+ [ask Fairlie about afraid/scared/what is it like/down there/what do you want # on] "It wouldn't hurt, you know. I could very nearly bear it if it hurt."
+ [talk Fairlie; ask/tell Fairlie about anything # on] "I should love to go into that," says Mr Fairlie. "At length, if possible."
+ [ask/tell Fliss about anything # on] Fliss has hold of the foot that kicks. "Just say what's happening," she says. "You're the one that's paid."
- -> DONE

=== late ===
Fliss comes to tell you not to bother. Her hair is brushed.
"Mr Fairlie owned up. It was {whereabouts()}, he could hear all along. We called and called. We tried {lure()}, even, and Kester asked who was speaking."
She has a message, and shuts her eyes to get it right. "Mr Fairlie's compliments, and he'd like you to have something for your trouble. Six years ago, down there, they were selling shares in a body. And a rude lady with a limp pushed in, and asked who kept the list. That's all." # fact: piece-the-changeling # know: Six years ago, among the lost, Mr Fairlie saw shares in a body being sold, and a rude woman with a limp asking who kept the list.
"So we're keeping him. I'm being good now," she says. "I'm being good all the time. Thank you for having me." # fact: fairlie-stays
-> DONE

=== things_everywhere ===
+ [Fliss, Fliss Furlong, Felicity, girl, child, her # person: girl] Ten, with a scab on each knee and dishwater hands. She has inked her name on her arm, in case of mistakes.
+ {stage == "open"} [Mr Fairlie, Fairlie, Kester, youth, boy, ear, chest, him # person: old man] A boy with spots, worn like somebody else's best coat.
+ {stage == "open"} [family, Mrs Furlong, Mr Furlong, mother, father, parents, wife, Kezia, Fewtrell # person: parent # minor] {asking.raised:Four grown people in a scullery, each trying to stand behind the other three.|Within earshot, and taking care to be busy.}
+ [stocking, coin, money # thing: stocking # is: fixed] Eight hundred plates, in halfpennies. It has been darned at the toe with a bootlace.
+ [arm, name, ink, knees # thing: arm # minor # is: fixed] FLISS FURLONG. THE REAL ONE. It is gone over every morning.
+ [table, door, stairs, step, window # thing: table # minor # is: fixed] Wherever she has been waiting, there's a row of small dents at the height of a boot.
+ {stage == "open"} [scullery, sink, draining board, plate, pan, teapot, kettle, dishcloth, towel, jam, labels, wool, candles, flags, dustpan, doorway, yard # thing: sink # minor # is: fixed] It has never been so clean. Fliss has put a thumbprint on the one thing that he can't reach.
+ {stage == "open"} [ferret # person: ferret # minor] Fliss has been carrying her about in a sleeve. There's room for more of her every day.
+ {stage == "open"} [apron # thing: apron # minor # is: fixed] Tied behind with a flat, seamanlike knot. Kester couldn't do his own boots.
+ [talk Fliss # on] "That's not finding him, that's just talking."
+ [ask Fliss about where he could be/where/dream/wedding/fire/buckets/coach/horse/lost # on] "The lost get put in the backs of people's memories. I asked everybody who'd got a new boy in theirs, and there's four. Sitting in church at the Fothergills' wedding. Passing buckets in Keel Street. Lying on top of the night coach. Or dancing in the mummers' hall, in the horse."
+ [ask Fliss about what he cares for/cares/likes/wants/ferret/row/window/lure/temper/cry # on]
    "Four things. He cried when the ferret had a cold." # about: kester-lure.ferret.mood = makes him cry
    <> "And when Mam's nice to him, he has to go and stand in the coal hole." # about: kester-lure.asked.mood = makes him cry
    "Dad makes him so cross that he goes white. He loves it." # about: kester-lure.row.mood = makes him furious
    <> "And he's making a window at work, and if you even ask, he throws things." # about: kester-lure.window.mood = makes him furious
+ [ask Fliss about Mr Fairlie/Fairlie/old man/impostor/difference/tell them apart/pretending # on] "Being rude's no good, he can do rude. And the writing's just the hand. You want something he doesn't know he's doing. I'd watch him, only I can't look at him for long."
+ [ask Fliss about Kester/brother # on] "He put my doll in the mangle. He never shuts a door, or finishes anything, and he goes out in the snow in his shirt. He's the only one who's worse than me."
+ [ask Fliss about midsummer/sweet/sweets/sink/who said/supper # on] "Mam and Dad were there, and Kezia with the cream, and Mr Fewtrell. They've all got sweets. Mr Fairlie'd had one already, so there's two, so mind."
+ [ask Fliss about madness/mad/minute/sure/certain/ear # on] "It's only the top bit of mad. People come back from there all the time. Or you could guess, but then if it's the wrong person, that's your fault."
+ [ask Fliss about Mam/mother/Dad/father/parents/plums # on] "They've started calling each other by their names. It's disgusting."
+ [ask Fliss about Kezia/dare/milk # on] "She dared him. She said both together, and she's still here, so how's that both?"
+ [ask Fliss about Fewtrell/glazier # on] "Everyone thinks he's a big shouter. He told me he feels made of glass. I didn't ask, I was only holding the putty." # know: Fewtrell feels that he is made of glass. The neighbours think of him as huge and roaring.
+ [ask Fliss about bottle/delobia/afraid/scared/swapped/herself/arm/Saturday # on] "I'm not scared. I just don't drink anything Mam's poured. It's quite easy, there's the pump."
+ [ask Fliss about pay/fee/money/stocking; haggle; haggle Fliss # on] "Twenty for each bit, if you can prove it. You can't have more, because there isn't, so that'd be stealing."
+ [ask Fliss about deadline/how long/days/hurry # on] "Four days. He used to come up every night, and now he misses some. I've done a chart."
+ [tell Fliss about they love you/loves you/not your fault/safe/promise; befriend Fliss # on] She goes stiff all over. "You don't know that," she says. "Say it again, though."
+ [tell/ask Fliss about better off/keep him/nicer/leave him # on] "Everybody's nicer than somebody. If that's the rule, who's going to be left?"
+ [harm Fliss # on] "That's more like it," says Fliss, and kicks you on the ankle.
+ [take stocking # on] She sits on it. "After."
+ [give anything to Fliss # on] She smells it carefully. "Did Mam give you this?"
+ {stage == "open"} [talk Fairlie # on] "How do you do? I should offer you a hand, if it were dry, or mine."
+ {stage == "open"} [ask Fairlie about who he is/who are you/himself/yourself/how old/your name # on] "Fairlie. There would have been a Christian name, but it was a long while since anybody had called for it."
+ {stage == "open" and not asking.raised} [ask Fairlie about where Kester is/where is Kester/where he is/the boy/your body/give it back/go back # on] "I should be so glad to see him found. One would only hope that it needn't be before the jam has set."
+ {stage == "open"} [ask Fairlie about washing-up/washing up/slippers/like it here/happy # on] "Would you think me greedy? I have sometimes hoped for visitors, on account of the cups."
+ {stage == "open" and not asking.raised} [talk parents; ask/tell parents about anything # on] {&"We're seeing about all that," Mrs Furlong calls. "After the plums."|There's a pause in the next room. Then somebody asks somebody else, brightly, whether that's rain.}
+ {stage == "open" and asking.raised} [talk parents; ask/tell parents about anything # on] None of the four can look away from the draining board.
+ {stage == "open" and not asking.raised} [cards, game # thing: playing cards # minor # is: fixed] It's a game for four. They have found that it goes very well with three.
+ {stage == "open" and not asking.raised} [play cards; join game; take cards # on] They would deal you in, too. "Go on, then," says Fliss. "That's how he got the sergeant."
+ {stage == "open"} [coat # thing: coat # minor # is: fixed] Buttoned to the neck, with a crust in each pocket.
+ {stage == "open"} [ask Fliss about coat/coat on # on] "In case I have to go somewhere quickly. While I'm still me."
+ [ask Fliss about who dared/whose dare/whose idea # on] "Kezia Flint, with the milk. He'd drink anything if she was looking."
+ [ask Fliss about what is delobia/what's delobia # on] "You're supposed to know! It's for going to sleep a long way. It smells like the underneath of a flowerpot."
+ [ask Fliss about is Mr Fairlie nice/is he nice/is he kind/do you like him # on] "He's lovely," says Fliss, with loathing. "He remembered my birthday. Nobody'd even told him to."
+ [ask Fliss about why do you miss # on] "I never said miss. I said want back. You can want back a pencil."
+ [stop table; stop Fliss; tell Fliss about stop kicking # on] She stops, and starts with the other foot. "You didn't say which."
+ {stage == "open"} [ask/tell Fairlie about anything # on] {&"I should be delighted to go into '{said}', if Miss Felicity could spare you. Over the plums, perhaps?"|"If I knew, I'm sure that I should want to tell you."}
+ {stage == "open"} [harm Fairlie # on] "By all means. It would be the boy who had the bruise."
+ [Show a note # shown: kester-hurt.sweet] "One of those was Mr Fairlie's. So which one's been treated like a pig had it?"
+ [Show a note # shown: any] Fliss reads it with her finger. "That's what he said. Anyone can say. What was the rest of him doing?"
+ [Ask her what she would do # on: consult Fliss; ask Fliss about hint/advice/stuck # hint # cost: 2 coin] She puts the money in the stocking, out of which you will be paid. "It's obvious," she says.
+ [ask/tell Fliss about anything; say anything # on] {&"What's '{said}' got to do with it? I'm paying, so I say what we talk about."|"That's stupid."|"You're doing that thing grown-ups do, where it's not an answer."}
+ [anything Fliss # on] "You can't do that to a client. It's the law."
+ [smell # on] Washing soda, plums, and somebody who has been holding a ferret.
+ [listen # on] Fliss breathes through her mouth when she's waiting to be let down.
+ [missing # on] "There isn't {a_thing}. Are you sure you're a real one?"
+ [scab, scabs, hair, boots, nose # thing: hair # minor # is: fixed] She has been keeping herself untidy on purpose, but somebody is getting at her in her sleep.
+ [slippers # thing: slipper # minor # is: fixed] "Tartan," says Fliss. "They warm them. Nobody ever warmed anything of Kester's, except his ear."
+ [count stocking; search/open stocking # on] "I've counted it. If you get it different, you're wrong, so there's no point."
+ [lift/weigh stocking # on] It would stun a calf. "I've thought of that," says Fliss.
+ [give stocking to Fliss; tell Fliss about free/no charge/keep your money # on] "No. If it's free you can stop when you like."
+ [clean arm/Fliss # on] She snatches the arm behind her. "That's how they'd start."
+ [write arm # on] She lets you initial it, as a witness, and blows on it till it's dry.
+ [shake hands; shake hands with Fliss # on] She spits on hers first, and waits until you have.
+ [sit; kneel # on] "Don't get down to my level," says Fliss. "The curate does that."
+ [joke; laugh; tickle Fliss # on] Something happens at one corner of her mouth, and she bites it. "I'm here on business."
+ [sing; whistle; dance # on] "Is that how you do it? Is he found?"
+ [cry # on] She watches coldly. "I'm ten, and I'm not."
+ [apologise; apologise Fliss # on] "Don't. He says that. He says it to chairs."
+ [kick table # on] "Lower," says Fliss. "And use the toe."
+ [ask Fliss about slippers/picture/key/washing-up # on] "He does the egg pan without being asked. How's anyone supposed to compete with that?"
+ [ask Fliss about school/age/how old/alone/allowed/know you're here # on] "Ten and a half. They think I'm at Brownlow's, playing nicely. They'd believe anything now."
+ [ask Fliss about miss him/love him/fond/lonely # on] "No." She kicks something. "It's just there's nobody to have started it."
+ [ask Fliss about hungry/tea/biscuit/toast/drink/eat # on] "You have some first. Then we wait a bit, and you tell me your name."
+ [ask Fliss about watch/police/doctor/priest/grown-up # on] "I told the sergeant. He came round, and Mr Fairlie gave him a scone, and he asked if there were any more where he came from."
+ [ask Fliss about what happens to/send him back/get rid/kill # on] "He goes back where he was. He's had a turn." She picks her knee. "He did my sums with me. That doesn't count."
+ [ask Fliss about doll/mangle # on] "I've still got her. She's ever so long."
+ [tell Fliss about manners/rude/kicking/knock properly/say please # on] "It says KNOCK HARD. It doesn't say what with."
+ [tell Fliss about too young/run along/just a child # on] "My money's not ten. Some of it's got the old governor on."
+ [tell Fliss about brave/good sister/clever/well done; thank/praise Fliss # on] "I'm not good," she says, alarmed. "Don't go telling people."
+ [tell Fliss about awful/terrible/unfair/poor you # on] "Yes," says Fliss. She had more ready, and doesn't know what to do with it. "Well, it is."
+ {stage == "open"} [pet/take/feed ferret # on] She smells your fingers one at a time, for somebody else, and pours herself back up the sleeve.
+ {stage == "open"} [befriend Fairlie # on] "You are too good," he says. "I should hate it to make things awkward for you later."
+ {stage == "open"} [clean scullery # on] It has been done. You are handed a clean cloth, to do it with again if it would give you pleasure.
+ {stage == "open"} [anything Fairlie # on] "If you think that the boy would care for it," says Mr Fairlie.
+ [anything stocking # on] Fliss winds the top twice round her fist. "That's eight hundred plates you're messing with."
+ [anything table # on] "Are you looking for him in that?" says Fliss. "Because he's not."
- -> DONE

=== epilogue ===
{has("wronged-mrs-furlong"): Mrs Furlong, whom you named, never again sat down while her son was in the room. He begged her to.}
{has("wronged-mr-furlong"): Mr Furlong, whom you named, gave up whittling. He sat with his hands on his knees, being the kind of man who might have said it.}
{has("wronged-kezia"): Kezia Flint, whom you named, sold the goats and went into service at Elsminster. She still wakes at four.}
{has("wronged-fewtrell"): Fewtrell, whom you named, never cut another pane. He ended by selling shutters.}
{has("kezia-has-shawl"): Kezia Flint grew stout and placid, and told the story of the dare at parties. Mrs Furlong, whose peace of mind it was, walked the lane at night for thirty years.}
{has("fewtrell-has-shawl"): Fewtrell was never heard to raise his voice again, or to take much trouble over a window. Mrs Furlong, whose peace of mind it was, sat up for everybody.}
{has("fairlie-stays"): Mr Fairlie nursed both the Furlongs to the end, and was much admired. Fliss left at fifteen to learn the psychonaut's trade, and is said to go through crowds turning people round.}
{has("fairlie-has-sundays"): Kester Furlong became a glazier, and married. His children were fond of him, and used to ask how long it was until Sunday.}
{has("fairlie-lodges"): Kester Furlong grew up no worse than most. Every year his mother left a pair of slippers at the saddler's, for whoever might be in.}
{has("fairlie-sent-back"): Kester Furlong was bearable by twenty-five, and took to doing the washing-up, alone, with the door shut. {has("fairlie-roped"):The Seekers go down to Mr Fairlie twice a year, and take a hot flannel.|He always left the water in until it was cold, in case anybody wanted it.}}
-> DONE
