# kind: town
# title: Everybody Knows Her Name
# knocks: yes
# needs: leaked-josephine
# unless: closed-the-tenant
# unseen: drink, coat, head, eel, greengrocer, shop, knee, nightmare, town, cloth, brush, salt, road, breakfast, blood
INCLUDE ../realm.ink

The chandler's boy fetches you before breakfast. Last night all Teradar dreamed of a woman being put on like a coat, and woke up knowing the name Josephine. It can only have come out of your head.
Half the street is standing under her window. Nobody has thrown anything yet. A man who owed Magathea money wants to know if he still does, and a mother is asking what's to stop it getting into the children.
Josephine is at the glass. She has never seen a crowd from the front.
* [Go up and stand beside her # skill: persuade 12 # risk: 1d3 health # also: go up; protect/help Josephine; enter door]
    {worked:
        You open the window and ask which of them has had a cross word from her in six years. They think. One by one, they remember Magathea.
        "She sat up with our Ina," a woman says. "Was that you?" Josephine nods. "Well, then," says the woman, and goes to open her shop.
    - else:
        "Friends," you say, and the cobble arrives. It was meant for her. The sight of your blood embarrasses them into going home, and the greengrocer won't serve her again.
        She holds a wet cloth to your head. "So that's what's in there," she says. "It's very bright."
    }
    That evening she chalks her own name on the door, under the other. # fact: stood-by-josephine
* [Stand them all a drink, and deny it # cost: 5 coin # also: lie to crowd; buy drinks # barred: {has("blunt"): You cannot tell a white lie}]
    You explain at the Eel that it was a nightmare of your own, and that there's no such person as Josephine. By the second round they have all agreed.
    She has come to the door to listen. "That was clever," she says afterwards. "You said it so well that I had to go and feel the knee." # fact: denied-josephine
* [Slip away before she sees you # also: leave; hide; run]
    She has seen you. She starts to wave.
    They stay until dark. In the morning there's a line of salt across her step, and she is out there with a brush, saying good day to people who cross the road. # fact: left-josephine-to-them # feel: disheartened
- -> DONE

=== things ===
+ [crowd, street, neighbours, people, them # person: crowd] People that you buy things from. They have come out without their breakfasts, and want it to have been worth it.
+ [Josephine, woman, her # person: woman] She is going along the faces one at a time, to the very back, so that nobody is left out.
+ [man, debtor, him # person: man] He has brought the money, and a reason for not paying it, and is holding one in each hand.
+ [mother, children, child # person: woman] She has a small girl by the hood, and keeps turning her round to check.
+ [chandler's boy, boy # person: boy] He has run both ways, and is hoping that it won't be over too soon.
+ [window, glass, door, step # thing: window # is: fixed] One pane, and no shutter. The street door is on the latch, as it always is.
+ [cobble, cobbles, stone # thing: stone # is: fixed] There's a gap in the road, about the size of a fist. You can't see who has it.
+ [talk crowd # on] "Here's the one it came out of," somebody says, and they make more room than you need.
+ [ask crowd about want/why/angry/matter # on] "Six years I've been telling her about my legs. Who've I been telling?"
+ [ask crowd about dream/dreamed/night # on] "Buttoned up the back, she was. And your voice going, 'Mustn't tell, mustn't tell.'"
+ [ask crowd about Magathea # on] "She was a holy terror," says somebody, "but she was ours." Nobody can think of anything to add.
+ [ask crowd about Josephine/kind/nice/harmless # on] "That's what's so sly. Nice as pie, the whole time."
+ [ask man about money/debt/owe/owed; ask man about anything # on] "I borrowed it off a person. If that's not the person, it'd be throwing it away, wouldn't it? In law?"
+ [ask mother about children/child/catching/safe; ask mother about anything # on] "She said 'please' this morning. She's never said it before. Now you tell me that's her."
+ [befriend mother # on] "Don't you touch her. You've been in it."
+ [talk boy; ask boy about anything # on] "Mr Ibbotson says if they burn it, to say the candles are extra."
+ [talk Josephine; ask/tell Josephine about anything # on] She opens the window an inch. "They've all come to see me, and my skin's gone tight. Is this a party? It doesn't feel as I'd thought."
+ [sorry; sorry Josephine; confess # on] She can't hear, and cups her ear, smiling. You would have to go up.
+ [wave; wave Josephine # on] She waves back with the whole arm. Forty heads turn, to see who her friends are.
+ [harm crowd; shout # on] It's what they have been waiting for somebody to start. You feel it go through them like a dog getting up, and you stop.
+ [take cobble; throw cobble # on] You stoop, and three people near you stoop too. You do up your boot.
+ [ask/tell crowd about anything; say anything # on] {&"Never mind '{said}'. What is she?"|"Say it from up there, if you're so sure."}
+ [anything crowd # on] They give way a little, and close again, nearer the door.
+ [wait # on] More are coming, from streets that had to get dressed.
+ [smell # on] Unwashed sleep. Upstairs, for the first time in six years, toast is burning.
+ [listen # on] Her name, going from mouth to mouth. She has always wanted to hear it used.
+ [missing # on] Nobody has brought {a_thing}. Not yet.
+ [shop, chandler, Ibbotson, shutters, candles # thing: shop # minor # is: fixed] Ibbotson has put up his own shutters, and is carrying the lamp oil out at the back.
+ [faces, hands, pockets, fists # thing: hand # minor # is: fixed] A good many right hands are in pockets. One pocket hangs lower than it should.
+ [money, debt, purse # thing: coin # minor # is: fixed] Eleven coin, gone green with being about to be repaid.
+ [take money; ask man about pay/pay her/pay up/still owe # on] "To which?" he says at once. He has been hoping that somebody would say that.
+ [harm man # on] "You all saw that," he says. "That's worth eleven coin, that is."
+ [harm mother # on] She puts the child behind her. So, all down the street, do people who have none.
+ [befriend boy; give anything to boy # on] "Ta. Am I on your side now? Only I've got a good place."
+ [ask boy about watch/sergeant/fetch/police # on] "He's here. That's him with the bun. He says suppose it was to sort itself out."
+ [befriend crowd # on] The nearest few soften, and are pushed forward by those behind, who haven't heard.
+ [count crowd # on] Forty, and some at the very back that you can't get to stay counted.
+ [search crowd; search faces # on] Everybody shows you the hand that's empty.
+ [ask crowd about go home/disperse/calm down/leave her/shame # on] "We're only standing. It's a street." But nobody wants to be first to have finished.
+ [ask crowd about monster/demon/witch/possessed/dangerous # on] "Nobody's said that," says a woman. It goes back through them, being said.
+ [ask crowd about children/catching/spread/safe # on] "And how would we know? That's what I ask. Six years, and we thought she'd mellowed."
+ [ask crowd about my fault/blame me/leak/my head # on] "We'll come to you," says the greengrocer. "What's in there about me?"
+ [ask Josephine about hide/lock/bolt/get back/keep away/danger # on] "But they'd think I was out," she calls. "And they've come all this way."
+ [ask Josephine about afraid/frightened/all right/how are you # on] "The stomach's gone downstairs without me. Does it come back by itself?"
+ [smile; smile Josephine; kiss Josephine # on] She beams, and points at the crowd, in case you hadn't noticed it.
+ [close/block window; knock window # on] The latch wouldn't keep out a cat. Several people watch you find that out.
+ [sing; dance; joke; distract crowd # on] A few heads turn, and turn back. They can get that any day.
+ [cry # on] "See?" says the mother. "It's started on that one."
+ [pray # on] Some hats come off. It makes it look much more like an occasion.
+ [anything Josephine # on] There are forty people and a flight of stairs in the way. She watches you think of it, with interest.
+ [anything mother # on] She tightens her grip on the hood until the child squeaks.
+ [anything man # on] He asks whether that's to be set against the interest.
+ [anything window # on] Don't draw their eyes to it. It's very thin glass.
- -> DONE
