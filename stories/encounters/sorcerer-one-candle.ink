# kind: encounter
# title: One Candle
# needs: sorcerer, sorcerer-ewart-asked
# unless: sorcerer-saw-the-candle, sorcerer-ewart-settled
# common: candle, slate, bench, purse
# people: Ewart Inchbald the boy, Magister Ebb the sorcerer, mother
INCLUDE ../realm.ink

Ewart Inchbald has handled this schoolroom so often that the corners have worn off. Two children face a candle, and whichever lights it will be made a sorcerer. The one who is you has been given a fat neck and a fur collar. You remember having no stockings. # fact: sorcerer-saw-the-candle
Magister Ebb waits with his finger ready. Behind him stands Ewart's mother, in her good shawl. Nobody came with you.
The wick catches. The finger swings your way. Then the wick is black again, and the boy takes another breath.
- (room)
* [Read the flame as it catches # skill: lore 11 # risk: 1 ego]
    {worked:
        A first flame leans towards its maker. This one lies nearly flat, pointing at Ewart. It's twice what you could do today.
        The Magister has seen that. So has the mother, and she pushes a purse into his free hand. Ewart has kept the clink all these years without asking what it was.
        "Not mine," she whispers. "I know how your sort end. Take the one nobody'll miss." # fact: sorcerer-saw-the-purse # feel: lonely
        -> DONE
    }
    You lean in with all your learning, and breathe, and put it out. The Magister looks straight up at you. "I did wonder if I'd picked a dud," he says.
    -> room
* [Light it yourself, beyond all doubt]
    You stand behind the fat-necked child and call your flame. It takes the candle down to the dish, and scorches the ceiling. Nobody could think that it came from Ewart.
    The boy lets out his breath. He doesn't take another. The room, with nothing more to be gone over, starts to come away from its nails. # fact: sorcerer-took-the-candle
* [Draw the fire back into the boy # cost: 1 imagination]
    You pinch the flame off the wick, carry it across in your cupped hands, and push it in under his ribs. It fits.
    "Oh," he says. The slates are starting to smoke. "Oh, there it is." His mother has put her shawl over her face. # fact: sorcerer-lit-ewart
- -> DONE
