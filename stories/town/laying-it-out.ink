# kind: town
# title: Laying It Out
# knocks: yes
# needs: cases-closed-3, met-josephine
# unless: closed-the-tenant
# unseen: coach, sea, ticket, dragon, ship, bread, door, plover, nest, bell, stone, fee, dispatch, list, body, hangman, scales, head, week, water, room, baker, shepherd, grey, man, bird, fox
INCLUDE ../realm.ink

Josephine has brought a rack of toast, and won't let you eat it. "It's for thinking with. People keep telling you things about her last week, and I keep getting a feeling like a stair that isn't there. Say them again."
She lays down a slice for each. # tome: her-casebook
{has("piece-the-mother"): "She paid for six years' bread, for whoever answered the door."}
{has("piece-the-great-cheese"): "She asked what a person weighs with nobody in it."}
{has("piece-the-confession"): "She asked the hangman how people keep their legs steady."}
{has("piece-the-changeling"): "She went asking who kept the list, where they were selling shares in a body."}
{has("piece-the-gaol"): "She asked how small a room you could stay sane in."}
{has("piece-the-hill-child"): "She asked how a plover saves its nest."}
{has("piece-the-knocking"): "She didn't mind the dead, only the waiting list."}
{has("piece-the-message"): "She had TAKEN struck off her own stone."}
{has("piece-the-sage"): "She put her head in a bell, to knock something out."}
{has("piece-the-sword"): "She gave a man in grey his money back, and asked what you do with a dispatch when you're surrounded."}
"And this one's mine. When I first woke up, the bed had been aired, and there was a label on the jug. It said JUG."
{has("told-josephine-not-hers"): "You said that it wasn't my body, and it isn't. But I think it may have been lent."}
She sits back. "She thinks that it caught her because she was careless. What do you think?"
- (thinking)
* [Say that she was going on holiday # also: say holiday/coach/sea/trip]
    "That's what I've always said. She had a ticket." Josephine moves the last slice an inch. "Who did she think wouldn't know it was a jug?"
    -> thinking
* [Say that she was losing her mind # also: say mad/ill/forgetting/senile]
    "It's very good handwriting," Josephine says doubtfully. "And it was at my height, lying down. She'd lain there and worked out where I'd look."
    -> thinking
* [Say that she knew it was coming, and tried to run # also: say run/escape/flee/afraid/running away/get away]
    "But the coach went every day. She could have gone on the Monday. She did all this, and then on the last night she went to bed."
    -> thinking
* [Say that she went on purpose # also: say on purpose/purpose/deliberately/planned/chose/meant/sacrifice/went/sacrificed herself/gave herself up/let it take/let it catch/let herself/wanted to be taken/wanted to be caught/willingly/intentional/voluntarily]
- Josephine doesn't move for some time.
"She'd found out something," she says, "and things get out of you people at night. So she took it to the one place where it would be taken off her. And it took the reason too." # fact: knows-she-went # know: Magathea was not caught. She had the dragon take her, so that what she knew could not leak. She does not remember why.
"She's been down there six years, calling herself a fool. And she labelled the jug." Her face is running. "It's coming out of the nose as well. Does it have to?"
She wraps the last slice in a napkin. "Somebody could tell her. I don't know if it's kind. It's one thing to have slipped, and another to have given up the sea." # carry: reason = the reason that Magathea went # lead: dry-ship
-> DONE

=== things ===
+ [Josephine, woman, her # person: woman] She's frowning, and the face falls into it gratefully, like a horse turning for home.
+ [toast, slice, slices, rack # thing: toast # is: fixed] In a row, like a hand of patience. She has cut the sad ones smaller.
+ [napkin # thing # minor # is: fixed] The M in the corner has been gone over in ink. Beside it, very small: NAPKIN.
+ [label, jug # thing: label # is: fixed] She carries it about with her. JUG, and underneath, FOR WATER. TIP SLOWLY.
+ [table, room # thing: table # minor # is: fixed] Crumbs everywhere. It's the most evidence that this room has ever held.
+ [bed # thing: bed # minor # is: fixed] Yours, unmade. Nobody who woke up in it would think that they'd been expected.
+ [face, nose # thing: face # minor # is: fixed] Fifty years of somebody else's temper, with six of Josephine on top, like new grass on a fort.
+ [casebook, book, tome, notes # thing: book # minor # is: fixed] It has been propping up the toast rack. The last week's pages are all errands, and every one is ticked.
+ [read/open/search casebook # on] You turn to the end. "Bread. Boots. Jug." It isn't how a person writes who means to be back on Tuesday. The rest will want a quiet afternoon.
+ [ask Josephine about clues/evidence/again/go over/repeat/recap/remind me/what do we know/so far; recap; review anything; go anything; examine clues # on] She touches each slice in turn. "It's all things that you'd do before. Paying, and asking, and airing. There isn't one that you'd do after, or instead. Before what?"
+ [clues, clue, evidence # thing: idea # minor # is: fixed] Every one is something got ready. Not one is something got away from.
+ [ask Josephine about knew you were coming/knew about you/expected you/expecting you/for you/left it for you/looking after you; say you were coming/you'd come/somebody was coming/someone was coming # on] "She did, didn't she? She didn't know me, and she did the jug." Josephine holds on to the table. "But how do you know what night you'll be caught?"
+ [ask Josephine about wasn't careless/not careless/no accident/not an accident/wasn't an accident/she's wrong/she was careful # on] "No. I don't think she was." She leans forward. "But if it wasn't that, it was something else. You say it. The mouth won't."
+ [ask Josephine about protecting/protect/hiding something/keep a secret/saving someone/decoy/lead it away # on] "Oh, that made the knee jump. That's warm. But how would being caught help, unless...?"
+ [ask Josephine about killed herself/suicide/wanted to die/dead/die # on] "No. She's not dead, she's furious. And she left it in such good order. You don't darn a thing that you're throwing away."
+ [ask Josephine about dragon took/it took her/it caught her/was taken/kidnapped/murdered/forced/tricked # on] "It did take her. I was there, I was the next thing that happened. But who airs the bed for a burglar?"
+ [ask Josephine about why would she/why did she go/why do it/what for/reason # on] "I don't think we can have why until we've had what. I haven't the toast."
+ [ask Josephine about what caught/what is it/who is she/who's she/who is Magathea/what happened # on] "Magathea, that had this before me. She went to bed one night, and the dragon took her out, and I woke up. Everybody's always said she slipped."
+ [ask Josephine about your fault/not your fault/blame/guilty/stole/lent/your body # on] "I always thought I'd sat down in somebody's chair while they were picking something up. Is it different if they'd plumped the cushion?"
+ [ask Josephine about tell her/does she know/doesn't she know/ask her/remember/where is she # on] "She's in the water, where she always is. She's no idea. She goes over and over that night, looking for the step she missed."
+ [ask Josephine about why toast/why the toast/thinking with # on] "I tried it with sugar lumps, but I kept knowing less."
+ {has("piece-the-great-cheese")} [ask Josephine about weigh/weighs/weighed/weight/scales/nobody in it # on] "I had it done last week, and it's the same to the ounce. So either she didn't weigh anything, or I weigh just what she did."
+ {has("piece-the-confession")} [ask Josephine about hangman/legs/steady/Hurd # on] "They do go, these legs, at bedtime. Just on the last stair. I thought it was the stair."
+ {has("piece-the-changeling")} [ask Josephine about list/shares/selling # on] "There was a lot of pushing, where I was. I wasn't on any list. I was only looking at the rain."
+ {has("piece-the-gaol")} [ask Josephine about small room/how small/stay sane/smallest # on] "She'd chalked it on the floor. It's still there under the mat. It goes all the way to the walls."
+ {has("piece-the-knocking")} [ask Josephine about waiting list/the dead # on] "It made the back of the neck go tight, when I said it. What would you wait for, that she'd got?"
+ [ask Josephine about preparing/getting ready/got ready/saying goodbye/putting her affairs/in order # on] "Yes! It's all getting ready. But you can't get ready for an accident, can you? I've tried."
+ [leave; go home # on] "You live here," says Josephine. "And I can't go till it's come out. I've nothing to carry it home in."
+ [careless, carelessness # thing: idea # minor # is: fixed] "No," says Josephine. "There isn't a careless slice on the table. So what was she, instead?"
+ {has("piece-the-message")} [ask Josephine about stone/headstone/gravestone/struck off/taken # on] "She was very particular about words. If it was the wrong one, what's the right one? What's the opposite of being fetched?"
+ {has("piece-the-sage")} [ask Josephine about bell/knock something out/her head # on] "This ear still sings. What would you have in your head that you'd rather have that?"
+ {has("piece-the-sword")} [ask Josephine about dispatch/surrounded/money back/Captain # on] "It's a letter that the others mustn't get. I asked, and you eat it." She looks at the toast. "But what if you're the letter?"
+ [ask Josephine about tea/cup of tea/drink; make tea; give tea to Josephine # on] "After. If I have something warm now I shall think it's all right."
+ [sort/rearrange/arrange/shuffle toast # on] You put the jug first, then the bread. She reads along it with her lips. "It's worse that way. It looks like packing."
+ [eat/take toast # on] "Not that one! That's a clue."
+ [move/push/turn toast # on] You try them in another order. They come to the same.
+ [ask Josephine about the labels/label/jug # on] "They were on everything. DOOR. OTHER DOOR. There was one on the knee that said SORRY. I thought it was what it was called."
+ [ask Josephine about ticket/coach/sea/holiday # on] "It was for the morning after. It's worn quite soft. I think that she bought it first, and then found out."
+ [ask Josephine about grey/Sarre/man/client # on] "There's a client in her book with no name. She's put 'pleasant', and then she's put it again, as if she'd lost her place."
+ [ask Josephine about dragon/secret/found # on] "I've looked all through the head. There's a clean patch."
+ [ask Josephine about think/opinion/answer/hint # on] "I think that I was expected. I've never been expected. It's making my arms go light."
+ [ask Josephine about Magathea/week # on] "Everybody says she was horrible that week. She went all round the town being horrible to each of them, one at a time. Is that how goodbye's done?"
+ [ask Josephine about anything # on] {&She holds that over the row, looking for a gap. "I haven't a slice for it. Would it make her label a jug?"|"'{said}'? Is that part of it? I could do some more toast. But what do you think she was getting ready for?"}
+ [befriend Josephine # on] "In a minute. I'll need it more in a minute."
+ [anything Josephine # on] She shields the toast with her arm.
+ [smell # on] Cold toast. It's the smell of six years' mornings, paid for.
+ [listen # on] She's breathing through her mouth, as she does for sums.
+ [crumbs, crumb, crust, crusts # thing: crumb # minor # is: fixed] She has swept them into a small heap, marked off as hearsay.
+ [butter, jam, marmalade # thing: butter # minor # is: fixed] None. She felt that it would be taking sides.
+ [handwriting, writing, ink # thing: writing # minor # is: fixed] Large and level. It's the writing of somebody being patient for the first time in her life.
+ [knee, hands, hand # thing: knee # minor # is: fixed] She is rubbing the knee, as you might a dog that had been there at the time.
+ [butter toast; put butter on toast # on] "Then they'd all slide to one conclusion."
+ [count toast # on] You make it one more than she does. "That's the end of the loaf," she says. "He's only listening."
+ [break/cut toast # on] "Now it's two things she did," says Josephine, distressed, and fits it together.
+ [eat/taste/clean crumbs # on] She watches you do it. "Did that tell you anything?"
+ [touch/smell toast; heat toast # on] Stone cold. "It's been six years," she explains.
+ [take/turn/touch label # on] She lets you have a corner. There's nothing on the back but old paste, put on right to the edges.
+ [write; write label # on] You label the table TABLE. She looks at it, and her chin goes. "It does make you feel looked after, doesn't it?"
+ [give napkin to Josephine; clean Josephine; take napkin # on] "I can't use that one. It's got its name on."
+ [give anything to Josephine # on] She tries the {thing} at the end of the row. "No. It's nice, but it didn't happen."
+ [sit; sit Josephine # on] From her side the row reads the other way, and looks even less like an accident.
+ [think; wait # on] "Is yours going?" she whispers. "Mine makes a noise like a pulled sock."
+ [cry # on] "Oh, have you got there first? Don't tell me. No, do."
+ [thank/praise Josephine # on] "It's her head. I only keep it aired. But the toast was me!"
+ [ask Josephine about careless/accident/mistake/caught/slipped # on] "She'd darned the spare darning. Can you be careless in just one place?"
+ [ask Josephine about don't know/no idea/not sure/stuck # on] "I don't either, but the throat does. It's been tight since the second slice."
+ [ask Josephine about toast/hungry/breakfast/eat # on] "You can have it when it's stopped meaning things."
+ [ask Josephine about aired/first woke/woke up/waking # on] "There was a hot brick in it. It was still warm. I thought beds just did that."
+ [ask Josephine about bread/baker/paid # on] "It comes every morning. It's never been the wrong amount."
+ [ask Josephine about plover/nest/bird # on] "I asked a man. It goes off the other way, being hurt, and the fox goes too. Is it really hurt?"
+ [ask Josephine about feeling/stair/all right/how are you # on] "My foot keeps going down for it. In the chest. Have you a foot there?"
+ [anything toast # on] She puts it back in line with one finger. "That was Wednesday."
+ [anything label # on] "Gently. It's the first thing anybody ever said to me."
+ [missing # on] "There wasn't {a_thing}. It would have had a label."
- -> DONE
