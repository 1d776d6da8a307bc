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
+ [mother # person: woman] She has a small girl by the hood, and keeps turning her round to check.
+ [chandler's boy, boy # person: boy] He has run both ways, and is hoping that it won't be over too soon.
+ [window, glass # thing: window # is: fixed] One pane, and no shutter. She has rubbed a clear place in it, and put her face exactly there.
+ [cobble, cobbles, stone # thing: stone # is: fixed] There's a gap in the road, about the size of a fist. You can't see who has it.
+ [door, step, latch # thing: door # minor # is: fixed] The street door is on the latch, as it always is. Nobody is standing on the step yet, but they are standing round it.
+ [small girl, girl, children, child # person: girl # minor] About four, and giddy from being checked. Whenever she's facing the right way, she waves.
+ [greengrocer, grocer # person: merchant # minor] He has come in his apron. For six years he has saved her the bruised ones, because she likes to see what happened to them.
+ [weapons, weapon, sticks, torches # thing: stick # minor # is: fixed] Nothing that couldn't be explained. One woman has a poker, and is holding it as if she had been on her way to a fire.
+ [examine up # on] Her window, and a hand flat against it. All along the street the other windows have been shuttered.
+ [ask man about still owe/still owes/owes the money/must pay/have to pay/pay her/pay up/pay it # on] "To which?" he says at once. He has been hoping that somebody would say that.
+ [ask man about how much # on] "Eleven. But that was Magathea's eleven. I don't see that this one's ever been out of pocket."
+ [ask man about Magathea # on] "Used to shout the figure at me across the market. Then one spring it's 'Good morning'. I thought it was tactics."
+ [ask man about Josephine # on] "Never heard of her. Never had a penny off her. I'll put that in writing."
+ [pay man; pay money; give coin to man; bribe man; pay # on] "That's handsome," he says, backing off. "But then I'd owe you, and how do I know who you are?"
+ [ask mother about Josephine/Magathea/harmless/kind # on] "She's had my girl on her knee. She asked her what it was like, being little. What did she want to know that for?"
+ [ask mother about not catching/can't catch/are safe/is safe/won't hurt/no danger/don't worry # on] "Did Magathea think she was safe?" You are slow with that one, and she sees it.
+ [speak girl; ask girl about anything # on] "She let me smell her jars," says the girl, and is turned round again.
+ [speak greengrocer; ask greengrocer about anything # on] "I've had my thumb in that hand, giving change," he says. "You'd think you'd feel something."
+ [ask boy about what happened/going on/happening/started/how long/who sent/fetch me # on] "There was only three at first, just looking. Then somebody came to see what they were looking at, and he'd brought a poker."
+ [ask boy about Josephine/Magathea/dream/dreamed # on] "I had it too. I thought it was nice, how she did up the buttons. I've not said that to anybody."
+ [ask boy about back way/another way/back door/way in/escape # on] "There's the yard. She won't, though. She says it'd be rude, with them all at the front."
+ [ask boy about Ibbotson/chandler/shop/burn # on] "Mr Ibbotson says if they burn it, to say the candles are extra."
+ [tip boy; pay boy; give coin to boy # on] He looks at it, and at who is watching. "After," he says. "Round the back."
+ [call watch/police/guards/sergeant; fetch watch/police/guards/sergeant; ask crowd about the watch/police/sergeant/arrest/law # on] The sergeant is here already, at the back, with a bun. He says suppose it was to sort itself out.
+ [shout fire; say fire # on] Nobody runs. "Not yet," says somebody, reasonably.
+ [ask crowd about who is Josephine/who is she/what is she/who's Josephine # on] "That's what we're asking you! It was in your head. We only had the loan of it."
+ [ask crowd about done nothing/what has she done/never hurt/not her fault/didn't ask/didn't choose # on] "Then where's Magathea?" It comes from the back, and it isn't said unkindly, and you have no answer that would help.
+ [ask crowd about who has/cobble/stone/throw/put it down # on] "What cobble?" say about six people, one of them with his arm behind him.
+ [tell crowd to go home/go away/leave/disperse; shoo/stop crowd; leave crowd; go home crowd # on] "We're only standing. It's a street." But nobody wants to be first to have finished.
+ [ask Josephine about sorry/my fault/forgive/leaked/secret # on] "Was it you that told them?" she calls. "But they've all got it right! Nobody's said Josie."
+ [ask Josephine about get away/away from/stand back/step back/get down/duck/stay inside/stay there/come down # on] "But they'd think I was out," she calls. "And they've come all this way."
+ [ask Josephine about don't worry/be all right/I'm here/coming up/I'll help # on] "I wasn't!" she calls, and then, "Should I be? Is that what the knees are doing?"
+ [protect door/window; block door; stand door; go door # on] You get your back against the door. Now there are forty people and you, and she can't see where you've gone.
+ [knock door; knock # on] "It's open!" she calls, over all their heads. You wish that she hadn't.
+ [befriend girl; give anything to girl; lift girl # on] The hood is hauled in so fast that her feet leave the road. "Not from you," says the mother.
+ [talk crowd # on] "Here's the one it came out of," somebody says, and they make more room than you need.
+ [ask crowd about want/why/angry/matter # on] "Six years I've been telling her about my legs. Who've I been telling?"
+ [ask crowd about dream/dreamed/night # on] "Buttoned up the back, she was. And your voice going, 'Mustn't tell, mustn't tell.'"
+ [ask crowd about Magathea # on] "She was a holy terror," says somebody, "but she was ours." Nobody can think of anything to add.
+ [ask crowd about Josephine/kind/nice/harmless # on] "That's what's so sly. Nice as pie, the whole time."
+ [talk man; ask man about money/debt/owe/owed # on] "I borrowed it off a person. If that's not the person, it'd be throwing it away, wouldn't it? In law?"
+ [ask man about anything # on] {&"I've no views. I'm only here about the debt."|"Couldn't tell you. I can tell you what Magathea was like to owe to."}
+ [talk mother; ask mother about children/child/catching/safe # on] "She said 'please' this morning. She's never said it before. Now you tell me that's her."
+ [ask mother about anything # on] {&"I don't know and I don't care. Is it catching?"|"Never mind that. You tell me about the children, or about her up there."}
+ [befriend mother # on] "Don't you touch her. You've been in it."
+ [talk boy # on] "I got you here quick, didn't I? You've not missed any."
+ [ask boy about anything # on] {&"Dunno. I only know what Mr Ibbotson says."|"Search me. I saw it start, though, if you want that."}
+ [talk Josephine; ask/tell Josephine about anything # on] {&She opens the window an inch. "They've all come to see me, and my skin's gone tight. Is this a party? It doesn't feel as I'd thought."|"I can't hear for the ears!" she calls. "They're thumping. Ask me if I'm all right, I'd like to find out."}
+ [sorry; sorry Josephine; confess # on] It isn't a thing that carries. She cups her ear, smiling, and you would have to go up.
+ [wave; wave Josephine # on] She waves back with the whole arm. Forty heads turn, to see who her friends are.
+ [harm crowd; shout # on] It's what they have been waiting for somebody to start. You feel it go through them like a dog getting up, and you stop.
+ [take cobble; throw cobble # on] You stoop, and three people near you stoop too. You do up your boot.
+ [ask/tell crowd about anything; say anything # on] {&"We don't know about that. We know what we dreamed."|"Never mind that. What's become of Magathea?"|"Can't hear! Say it from up there, if you're so sure."}
+ [anything crowd # on] They give way a little, and close again, nearer the door.
+ [wait # on] More are coming, from streets that had to get dressed.
+ [smell # on] Unwashed sleep. Upstairs, for the first time in six years, toast is burning.
+ [listen # on] Her name, going from mouth to mouth. She has always wanted to hear it used.
+ [missing # on] Nobody has brought {a_thing}. Not yet.
+ [shop, chandler, Ibbotson, shutters, candles # thing: shop # minor # is: fixed] Ibbotson has put up his own shutters, and is carrying the lamp oil out at the back.
+ [faces, hands, pockets, fists # thing: hand # minor # is: fixed] A good many right hands are in pockets. One pocket hangs lower than it should.
+ [money, debt, purse # thing: coin # minor # is: fixed] Eleven coin, gone green with being about to be repaid.
+ [take money # on] The hand with the money goes behind him, and he offers you the one with the reason.
+ [harm man # on] "You all saw that," he says. "That's worth eleven coin, that is."
+ [harm mother # on] She puts the child behind her. So, all down the street, do people who have none.
+ [befriend boy; give anything to boy # on] "Ta. Am I on your side now? Only I've got a good place."
+ [ask boy about watch/sergeant/fetch/police # on] "I fetched him before I fetched you. He says he can't do anything till it's been thrown."
+ [befriend crowd # on] The nearest few soften, and are pushed forward by those behind, who haven't heard.
+ [count crowd # on] Forty, and some at the very back that you can't get to stay counted.
+ [search crowd; search faces # on] Everybody shows you the hand that's empty.
+ [ask crowd about go home/disperse/calm down/leave her/shame # on] "We will, when we've been told something." One man does go home, and comes back with a stool.
+ [ask crowd about monster/demon/witch/possessed/dangerous # on] "Nobody's said that," says a woman. It goes back through them, being said.
+ [ask crowd about children/catching/spread/safe # on] "And how would we know? That's what I ask. Six years, and we thought she'd mellowed."
+ [ask crowd about my fault/blame me/leak/my head # on] "We'll come to you," says the greengrocer. "What's in there about me?"
+ [ask Josephine about hide/lock/bolt/get back/keep away/danger # on] "From what?" she calls. "I know all of them. That's the lady who does the eggs."
+ [ask Josephine about afraid/frightened/all right/how are you # on] "The stomach's gone downstairs without me. Does it come back by itself?"
+ [smile; smile Josephine; kiss Josephine # on] She beams, and points at the crowd, in case you hadn't noticed it.
+ [close/lock door # on] The latch wouldn't keep out a cat. Several people watch you find that out.
+ [sing; dance; joke; distract crowd # on] A few heads turn, and turn back. They can get that any day.
+ [cry # on] "See?" says the mother. "It's started on that one."
+ [pray # on] Some hats come off. It makes it look much more like an occasion.
+ [anything Josephine # on] There are forty people and a flight of stairs in the way. She watches you think of it, with interest.
+ [anything mother # on] She tightens her grip on the hood until the child squeaks.
+ [anything man # on] He asks whether that's to be set against the interest.
+ [anything window # on] Don't draw their eyes to it. It's very thin glass.
- -> DONE
