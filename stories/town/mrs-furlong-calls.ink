# kind: town
# title: Mrs Furlong Calls
# knocks: yes
# needs: closed-the-changeling
# unseen: bribe, idiot, loft, keep, apprentices, stocking
INCLUDE ../realm.ink

Mrs Furlong has come up your stairs in her church hat, with a plum tart. She won't sit.
{has("ravenous"): You have started on the tart before it occurs to you that it's a bribe.}
{has("wronged-mrs-furlong"): "It's only a small one," she says. "I didn't know if a person like me should be baking."}
{has("wronged-kezia"): "There's no cream. We have to send over the river, now that the Flint girl's given up."}
{has("ate-kesters-supper"): She looks at you oddly. "You don't like carrots, do you? I can't think how I know."}
{has("fairlie-stays"): -> for_fliss}
{
- has("fairlie-lodges"): "Is he keeping well?" she asks your forehead, and you feel somebody stand up in there.
- has("fairlie-has-sundays"): "We had a lovely Sunday," she says. "I try not to sing on Saturday nights."
- else: Her hands are red. She has been doing her own washing-up.
}
"Kester thinks it was me that sent for you. I never said so. Only he brought me a cup of tea yesterday, and put it down, and went out. And now he's coming here to ask."
The street door bangs. She gets behind your curtain.
"Was it Mam that paid?" Kester asks your table. Fliss, behind him, has recognised the dish.
* [Say that it was his mother # also: yes; say mother/Mam # barred: {has("blunt"): You cannot tell a white lie}]
    "Took her time," says Kester. His ears have gone scarlet, and he has to look at the ceiling until it passes.
    Fliss opens her mouth. She looks at the ears, and shuts it. It was eight hundred plates.
    Afterwards you find some coins under the tart, and Mrs Furlong gone. # gain: 5 coin # fact: kester-thinks-mam-paid
* [Say that it was Fliss # also: no; say Fliss/sister]
    "Yeah," he says. "Thought so." He stands a moment. "What with?"
    She tells him. He calls her an idiot, and on the stairs you hear him pick her up.
    "That's quite right," says the curtain. "That's only fair." By the end of the week he has moved into the loft at Fewtrell's. # fact: kester-knows-who-paid
* [Draw back the curtain # also: open/pull curtain]
    "It wasn't me," says Mrs Furlong. "I was tired, and I kept thinking, one more week."
    "I'd have kept him too," says Kester, "if I was you."
    "Don't you dare say that." She hits him with her hat. They shout for most of the morning, and Mrs Dunmow comes up about it twice. Fliss sits on your bed and eats the tart, swinging her legs. # fact: furlongs-had-it-out
- -> DONE

=== for_fliss ===
"It's Fliss. She gets up in the night and whispers down Mr Fairlie's ear. What we had for tea, and who's had puppies. He lies there and lets her, poor soul, and neither of them's had any sleep."
She squares the tart on the table. "I want you to tell her that Kester's gone. That there's nobody listening. She'd take it from you."
Fliss is down in the street, holding the basket.
* [Tell Fliss that nobody is listening # also: yes # barred: {has("blunt"): You cannot tell a white lie}]
    "Oh," says Fliss. "Since when?" You pick a day. She works out what she's told him since, and says that it wasn't anything important.
    She sleeps after that. You find some coins under the tart. # gain: 5 coin # fact: fliss-stopped-whispering
* [Tell her mother that he hears every word # also: no]
    "Every word," says Mrs Furlong. You watch her go back through the summer, all those pleasant evenings, and what was said.
    She takes the tart with her. You hear that the Furlongs have become very quiet at meals, and that there are two of them now who get up in the night. # fact: mrs-furlong-whispers
* [Give Fliss something towards next time # also: give coin to Fliss # cost: 6 coin]
    You go down and tell her that the lost keep, and that the trade takes apprentices at fifteen. She counts the coins into the empty stocking.
    "That's five years," she says. "I'll tell him tonight." Her mother watches from your window, and doesn't speak to you again. # fact: fliss-is-saving
- -> DONE

=== things ===
+ [Mrs Furlong, mother, Mam, woman, her # person: mother] {has("fairlie-stays"):She has everything that she wanted, and is holding it very level.|Two church shoes, under the curtain, side by side.}
+ {not has("fairlie-stays")} [Kester, boy, ears, him # person: boy] He has pulled what there is of his hair down as far as it goes.
+ [Fliss, girl, basket # person: girl] {has("fairlie-stays"):She is standing exactly where she was put.|She has washed the name off her arm, and looks undressed.}
+ [tart, plum tart, coins # thing: tart # is: fixed] The very last of the plums. It stands rather high on its dish, and chinks.
+ [dish, plate # thing: dish # minor # is: fixed] Blue, with a chip. FURLONG is written on a strip of plaster, so that it will come back.
+ [hat, church hat # thing: hat # minor # is: fixed] Kept for funerals and asking favours.
+ [curtain, window # thing: curtain # is: fixed] {has("fairlie-stays"):From here you can see Fliss's parting, which is straight.|It is breathing in, and has been for some time.}
+ [table, bed # thing: table # minor # is: fixed] Mrs Furlong has seen the dust, and is putting off mentioning it.
+ [door, stairs, street # thing: door # minor # is: fixed] {has("fairlie-stays"):She shut it behind her, and then tried it, although Fliss is a whole flight away.|Kester has left it wide open, so as to be able to storm out.}
+ [take/lift/hide/cover/break dish # on] "I'll call for the dish," breathes Mrs Furlong. "Some time. There's no hurry."
+ {not has("fairlie-stays")} [look behind curtain # on] You put one eye round it. She is studying the hem, and shakes her head very slightly.
+ {not has("fairlie-stays")} [point curtain; point Mrs Furlong; nod curtain; gesture curtain # on] Kester is looking at the table, and misses it. "We know," mouths Fliss.
+ {not has("fairlie-stays")} [hide curtain; hide; enter curtain # on] "It's taken," says Fliss.
+ {not has("fairlie-stays")} [protect/block/guard curtain; help curtain; stand curtain # on] You lean there, naturally. Somebody takes hold of the back of your coat and doesn't let go.
+ {not has("fairlie-stays")} [call Mrs Furlong; pull Mrs Furlong; come out Mrs Furlong; ask Mrs Furlong about come out/show yourself/tell him/hiding # on] "In a minute," the curtain whispers. "When he's had some tart."
+ {not has("fairlie-stays")} [ask Kester about can't discuss/cannot discuss/can't tell/won't tell/my clients/client/clients/not telling/none of your business # on] "I'm not asking about a client. I'm asking about Mam."
+ {not has("fairlie-stays")} [ask Kester about nobody paid/no one paid/for free/for nothing/I paid/both of them/they both/both paid # on] "Don't be kind," says Kester. "It's disgusting. Which?"
+ {not has("fairlie-stays")} [ask Kester about does it matter/why does it matter/what difference # on] "No." He kicks the table leg. "Might."
+ {not has("fairlie-stays")} [ask Kester about loves you/love you/missed you/misses you/cares about you # on] "Didn't ask that." He waits, in case there's any more of it.
+ {not has("fairlie-stays")} [ask Kester about ask her/ask your mother/ask your mam/talk to her # on] "Can't. She'd say after tea."
+ {not has("fairlie-stays")} [ask Kester about Fliss/sister # on] "Follows me about. Keeps asking me things only I'd know."
+ {not has("fairlie-stays")} [ask Fliss about dish/tart/curtain/shoes/Mam/mother # on] "I've washed that dish," says Fliss, "so I should know. I'm not saying anything. I'm only saying."
+ {not has("fairlie-stays")} [ask Fliss about want/wants/should/say/mind/tell him # on] "I don't want thanking, it'd be stupid." She scowls at his back. "He could know, though. Without saying."
+ {not has("fairlie-stays")} [ask Fliss about paid/pay/money/plates/stocking # on] "Eight hundred," she says, behind her hand. "And you said it was private, so."
+ {not has("fairlie-stays")} [ask Fliss about Kester/brother/happy/how are you # on] "He's horrible. He's been horrible every single day." She can't keep her face straight.
+ [ask Mrs Furlong about washing-up/washing up/washing/dishes/hands # on] "I'm leaving the pans to soak," she says softly. "They're nearly ready."
+ [ask Mrs Furlong about hat/church # on] "I thought I might be passing a service, after," she murmurs. "One of these days."
+ [eat/cut/take tart # on] The pastry is heavy. {has("fairlie-stays"):She wouldn't let Mr Fairlie make this one.|It was Mr Fairlie who had the hand for it.}
+ [look under tart # on] Five coin, in a twist of greaseproof. It isn't yours yet.
+ [ask Mrs Furlong about Kester/son/boy # on] {has("fairlie-stays"):"We'll put up a little stone, or something. When the ground's softer."|"I'm not here," whispers the curtain. "Ask me after."}
+ [ask Mrs Furlong about Fairlie/old man # on] {has("fairlie-stays"):"He's off his food. He says that it seems to be somebody else's."|The curtain gives a small, homesick sigh.}
+ [ask Mrs Furlong about Fliss/bottle/delobia/daughter # on] "I've poured it away," she says, very low. "I'm going to. It's by the sink."
+ [ask Mrs Furlong about tart/bribe/money/coins; haggle # on] "It's only what was over."
+ [befriend Mrs Furlong # on] "Not just now," she says, "or I shan't get home."
+ [accuse/harm Mrs Furlong # on] She nods. She has been up since four, saying it better.
+ [talk Mrs Furlong; ask/tell Mrs Furlong about anything; say anything # on] {&"We must go into that, once this is over," Mrs Furlong breathes. "I can't think of anything today but the children."|"I've been meaning to find out," whispers Mrs Furlong. "Couldn't we talk about the plums, just for now?"}
+ {not has("fairlie-stays")} [ask Kester about dream/lost/down there/midsummer # on] "Boring." He rubs his arms. "Is it always this warm in here? It's good."
+ {not has("fairlie-stays")} [ask Kester about Fairlie/old man # on] "He's left my nails all long."
+ {not has("fairlie-stays")} [ask Kester about ferret/window/Kezia/Dad/father # on] "Fine. Shut up."
+ {not has("fairlie-stays")} [ask Kester about why/mother/Mam/paid # on] "Don't care. Just asking."
+ {not has("fairlie-stays")} [befriend Kester # on] "Get off." He doesn't move away.
+ {not has("fairlie-stays")} [talk Kester; ask/tell Kester about anything # on] {&"What. Was it Mam, though?"|"Dunno. I was away."|"That's not who paid."}
+ {has("fairlie-stays")} [talk Fliss; ask/tell Fliss about anything # on] You call down. {&"Very well, thank you," she calls up.|"Mam says I'm not to shout in the street," she shouts.}
+ {not has("fairlie-stays")} [talk Fliss; ask/tell Fliss about anything # on] {&"You're not allowed to lie," Fliss hisses. "I paid for true. Anyway I don't care."|"How should I know? I'm ten. I know whose dish that is."|"That's changing the subject. He asked first, so you've got to."}
+ [befriend Fliss # on] {has("fairlie-stays"):You wave. She curtsies.|"That's extra," says Fliss.}
+ [smell # on] Plums and camphor.
+ [listen # on] Somebody's stays, creaking with the effort of keeping still.
+ [wait # on] Nobody is better at that than Mrs Furlong.
+ [missing # on] She would have brought {a_thing}, if she'd thought.
+ [shoes, feet # thing: shoe # minor # is: fixed] Her best, and they hurt. She is going to see about them.
+ [hands, hand, gloves # thing: hand # minor # is: fixed] They keep looking for something to dry.
+ [chair, seat # thing: chair # minor # is: fixed] She has been offered it twice, and has said that she will in a minute.
+ [sit; give chair to Mrs Furlong; ask Mrs Furlong about sit down/tea/seat # on] "Presently," she says, hardly moving her lips. "When we're all a bit more settled."
+ [hide/cover shoes; hide/cover Mrs Furlong # on] {has("fairlie-stays"):She isn't hiding from anything that you could stand in front of.|You stand in front of the shoes. Fliss looks at where you are standing, and then at you.}
+ [hide/cover tart # on] {has("fairlie-stays"):"Yes, keep the flies off," she says. "It'll do for after."|"Seen it," says Fliss.}
+ [give tart to Fliss # on] {has("fairlie-stays"):"She's not to have pastry. It keeps her up."|"That's our dish," says Fliss, very distinctly. "Isn't it like our dish."}
+ {not has("fairlie-stays")} [give tart to Kester; feed Kester # on] He eats a piece in one. "Like Mam's," he says. "Horrible." He takes another.
+ [give tart to Mrs Furlong # on] "Oh, no, it's yours whatever you say," she breathes, and means about half of it.
+ [take/remove/wear hat # on] It is skewered on. She has dressed so as not to be able to stay.
+ [thank/praise Mrs Furlong # on] "It's caught a bit underneath," she whispers. "Don't look just yet."
+ [ask Mrs Furlong about truth/lie/lying/honest/yourself # on] "And I will. I've been meaning to. Once the nights draw out, and he's had his birthday, and we're all..."
+ [ask Mrs Furlong about love/loves/miss/missed # on] There is a long quiet. "I kept his bed made," she says. "I did do that."
+ [ask Mrs Furlong about what should/what do you want/help # on] "Only something nice. Just for now. We can put it right later on."
+ [ask Mrs Furlong about plums/recipe/pastry/jam # on] "You want to leave them as long as you can," she says. "I always think they'll be better next week."
+ {not has("fairlie-stays")} [ask Kester about tea/cup # on] "It was spare."
+ {not has("fairlie-stays")} [ask Kester about matter/difference/care/loves # on] "Doesn't." He picks at the table. "So you can just say, then."
+ {not has("fairlie-stays")} [ask Kester about secret/confidential/can't say/private # on] "That's so unfair. It was me that was missing."
+ {not has("fairlie-stays")} [ask Kester about how are you/feeling/back/home/hair # on] "Legs are too long. Someone's been eating greens in me."
+ {not has("fairlie-stays")} [anything Kester # on] "Why," says Kester, to the table.
+ [wink Fliss; hush Fliss; point Fliss # on] {has("fairlie-stays"):She looks behind her, to see who you mean.|"You've got something in your eye," says Fliss, "and it's going to cost you."}
+ [cough; sing; whistle # on] It covers the creak of her stays for as long as you can keep it up.
+ [anything Mrs Furlong # on] "In a moment," she whispers. "Let's just get this over."
+ [anything Fliss # on] {has("fairlie-stays"):She's down in the street, yawning with her mouth shut.|"You never said you'd do that, so it doesn't count."}
+ [anything tart # on] It chinks. You and it keep very still.
- -> DONE

=== epilogue ===
{has("kester-thinks-mam-paid"): Kester Furlong was good to his mother all her life, because she had sent for him. Fliss never told, and never let him have the last of anything.}
{has("kester-knows-who-paid"): Kester Furlong paid his sister back at a plate a day. He called on his mother at the proper seasons.}
{has("furlongs-had-it-out"): The Furlongs could be heard from the river, most evenings, for forty years. Mrs Furlong's pain came back, and she wouldn't take anything for it.}
{has("fliss-stopped-whispering"): Somewhere at the back of a crowd, a boy went on waiting to hear whose puppies they were.}
{has("mrs-furlong-whispers"): Mrs Furlong told Mr Fairlie's ear every night what was keeping warm on the hob. Once, in the ninth year, it said, "What."}
{has("fliss-is-saving"): Fliss Furlong's stocking was full again in four years. She lied about her age.}
-> DONE
