# kind: encounter
# title: Number Nine
# needs: thief, thief-owes-a-burglary
# unless: thief-saw-number-nine, thief-burglary-settled
# common: sack, candlestick, clock, jug
# people: burglar, Mrs Quarrendon the widow
INCLUDE ../realm.ink

You come to a scullery window, unlatched, with a doily on the sill for your knee. # fact: thief-saw-number-nine
Inside, Mrs Quarrendon is behind the drawing-room curtain, remembering the night when you broke in and took nothing. She never saw you, so she's had to guess. You are seven feet tall, in a silk mask, with an eyeglass.
"Oh dear," this person murmurs, at the candlesticks, and they shrink. {has("thief-said-fakes"):The ancestors have taken off their wigs and are waiting their turn.|The piano would already go in a pocket.} He's working his way towards the curtain.
- (room)
* [Steal his eyeglass # skill: locks 11 # risk: 1 ego]
    {worked:
        You bump him, steady him, and have it. Without it he's quite blind. He admires the coal scuttle, bows to the piano, and asks the hatstand whether it has ever thought of sitting for its portrait.
        A hand comes out from the curtain. You put the eyeglass in it. # fact: thief-took-the-eyeglass
        -> DONE
    }
    He picks you up, turns you over, and looks for a maker's mark. "School of," he says, and stands you on the mantelpiece. It's quite a climb down.
    -> room
* [Strip the house to the boards # cost: 1 memory]
    It's the best work you've ever done. You take the carpet from under him. You take the stair rods, the stairs, and the pale patches where the pictures were.
    "Brute," breathes the curtain. "Oh, the brute. There's a box room."
    You do the box room. # fact: thief-stripped-number-nine
* [Look where she doesn't want you to]
    Householders always tell you. Everything here has been pushed forward to be seen, so you try behind the fire screen, and find a brown jug. It leans. It has a thumb mark in the handle, and E.Q., AGED 16 scratched underneath.
    It's the only thing in the house that wasn't bought, and it's rather good. The curtain has stopped breathing. You get it under your coat just before he turns round. # give: jug # fact: thief-found-the-jug
- -> DONE
