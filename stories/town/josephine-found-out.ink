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
- -> DONE
