# kind: town
# title: A Complaint
# knocks: yes
# from: 4
# needs: thief
INCLUDE ../realm.ink

The lady on your landing is comparing you with an old reward bill.
"Mrs Quarrendon. Number nine, Empress Crescent. Five years ago you burgled numbers one to eight, and number ten."
You measure the distance to the window.
"You were in my house for twenty minutes. You took nothing, and you wound the clock." Her chin trembles. "The others have a dining club. They're called the Victims. There's a brooch. Mrs Eccleston lost one fish slice, and she's Treasurer. I have come two days by coach to ask what was wrong with my things." # fact: thief-owes-a-burglary
* [Tell her that they were all fakes]
    "The pearls?" Fish scale. "The ancestors?" You explain that they're one man in five wigs.
    "Mr Quarrendon did the buying," she says, and you're glad for his sake that he's dead. # fact: thief-said-fakes
* [Say that they were too good to sell # barred: {has("blunt"): You cannot tell a white lie}]
    "That's what I told the Treasurer. She said how trying for me, and served the turbot with her hands, to remind us of her loss."
* [Deny everything]
    "I could have you hanged," she says. "But they'd read out the list of houses."
- She buttons her gloves. "I go over it every night in bed. Since you're in that line now, you will oblige me by coming to look again. I shall dream the scullery window unlatched."
-> DONE
