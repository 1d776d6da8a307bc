# kind: town
# title: Everybody Knows Her Name
# knocks: yes
# needs: leaked-josephine
# unless: closed-the-tenant
INCLUDE ../realm.ink

The chandler's boy fetches you before breakfast. Last night all Teradar dreamed of a woman being put on like a coat, and woke up knowing the name Josephine. It can only have come out of your head.
Half the street is standing under her window. Nobody has thrown anything yet. A man who owed Magathea money wants to know if he still does, and a mother is asking what's to stop it getting into the children.
Josephine is at the glass. She has never seen a crowd from the front.
* [Go up and stand beside her # skill: persuade 12 # risk: 1d3 health]
    {worked:
        You open the window and ask which of them has had a cross word from her in six years. They think. One by one, they remember Magathea.
        "She sat up with our Ina," a woman says. "Was that you?" Josephine nods. "Well, then," says the woman, and goes to open her shop.
    - else:
        You've got as far as "Friends" when the cobble arrives. It was meant for her. The sight of your blood embarrasses them into going home, and the greengrocer won't serve her again.
        She holds a wet cloth to your head. "So that's what's in there," she says. "It's very bright."
    }
    That evening she chalks her own name on the door, under the other. # fact: stood-by-josephine
* [Stand them all a drink, and deny it # cost: 5 coin # barred: {has("blunt"): You cannot tell a white lie}]
    You explain at the Eel that it was a nightmare of your own, and that there's no such person as Josephine. By the second round they have all agreed.
    She has come to the door to listen. "That was clever," she says afterwards. "You said it so well that I had to go and feel the knee." # fact: denied-josephine
* [Slip away before she sees you]
    She has seen you. She starts to wave.
    They stay until dark. In the morning there's a line of salt across her step, and she is out there with a brush, saying good day to people who cross the road. # fact: left-josephine-to-them # feel: disheartened
- -> DONE
