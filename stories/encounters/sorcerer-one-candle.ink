# kind: encounter
# title: One Candle
# needs: sorcerer, sorcerer-ewart-asked
# unless: sorcerer-saw-the-candle, sorcerer-ewart-settled
# common: candle, slate, bench, purse
# people: Ewart Inchbald the boy, Magister Ebb the sorcerer, mother
# unseen: stockings, dud, maker, clink, nails, sort, learning, face, hands, straight
INCLUDE ../realm.ink

Ewart Inchbald has handled this schoolroom so often that the corners have worn off. Two children face a candle, and whichever lights it will be made a sorcerer. The one who is you has been given a fat neck and a fur collar. You remember having no stockings. # fact: sorcerer-saw-the-candle
Magister Ebb waits with his finger ready. Behind him stands Ewart's mother, in her good shawl. Nobody came with you.
The wick catches. The finger swings your way. Then the wick is black again, and the boy takes another breath.
- (room)
* [Read the flame as it catches # skill: lore 11 # risk: 1 ego # also: read candle]
    {worked:
        -> bought
    }
    You lean in with all your learning, and breathe, and put it out. The Magister looks straight up at you. "I did wonder if I'd picked a dud," he says.
    -> room
* [Light it yourself, beyond all doubt # also: light candle]
    You stand behind the fat-necked child and call your flame. It takes the candle down to the dish, and scorches the ceiling. Nobody could think that it came from Ewart.
    The boy lets out his breath. He doesn't take another. The room, with nothing more to be gone over, starts to come away from its nails. # fact: sorcerer-took-the-candle
* [Draw the fire back into the boy # cost: 1 imagination # also: give candle to Ewart]
    You pinch the flame off the wick, carry it across in your cupped hands, and push it in under his ribs. It fits.
    "Oh," he says. The slates are starting to smoke. "Oh, there it is." His mother has put her shawl over her face. # fact: sorcerer-lit-ewart
- -> DONE

=== bought ===
A first flame leans towards its maker. This one lies nearly flat, pointing at Ewart. It's twice what you could do today.
The Magister has seen that. So has the mother, and she pushes a purse into his free hand. Ewart has kept the clink all these years without asking what it was.
"Not mine," she whispers. "I know how your sort end. Take the one nobody'll miss." # fact: sorcerer-saw-the-purse # feel: lonely
-> DONE

=== things ===
+ [Ewart, Ewart Inchbald, boy, ribs, him # person: boy] Thin, clean and deserving. He has given himself a slight halo of chalk dust.
+ [child, other child, children, neck, collar # person: child] You're eating a leg of something. You aren't even facing the candle.
+ [Magister Ebb, Magister, Ebb, finger, sorcerer # person: sorcerer] The finger is a yard long. The other hand is behind his back, open, and Ewart has never wondered why.
+ [mother, Mrs Inchbald, woman, her # person: mother] She's the only one not watching the candle. She is watching the Magister's left eye, which won't keep still.
+ [candle, wick, flame, dish # thing: candle # is: fixed] It's alight for about as long as a blink. If it could be slowed down, a scholar might get something from it.
+ [shawl, purse, hand # thing: shawl # minor # is: fixed] It's June, and she has both hands inside the shawl. It hangs heavier on one side.
+ [slates, slate, bench # thing: slate # minor] Every one has the same sum on it: his life, take away yours.
+ [schoolroom, room, corners, ceiling, window # thing: room # minor # is: fixed] Smooth as a sucked sweet. Outside the window a coach is waiting, with six white horses. You walked.
+ [talk Ewart; ask/tell Ewart about anything # on] {&"I'd have liked to stop and talk," says the boy. "I'm about to be passed over."|"You get to walk about," he says. "I have to stand here."}
+ [ask Ewart about feel/ribs/cold/flame/candle # on] "It's coming up now. It's like being a kettle. Now watch who gets it."
+ [ask Ewart about mother/clink/purse # on] "That's her keys," he says. "I expect. We didn't have any locks."
+ [befriend Ewart; apologise # on] "Not yet," he says, shrugging you off. "It hasn't happened yet. Now. Now you can."
+ [talk child; ask/tell child about anything # on] "I shan't even enjoy it," says the child, with its mouth full. "I shall take it all for granted."
+ [harm child # on] Ewart has put in a place for that. It's quite worn.
+ [befriend child # on] Under the fur is a shoulder like a coat hanger. He did see, then.
+ [ask Magister about why/choose/chose/which/who lit # on] "One weighs a number of things," says the Magister. Behind his back, his palm goes up and down.
+ [talk Magister; ask/tell Magister about anything # on] "Splendours," says the Magister. "Towers. Meat twice a day." It's what Ewart supposes that he went on to say.
+ [ask mother about purse/money/shawl/clink/hiding # on] "That's my burying money," she says. "It's for keeping somebody out of the ground."
+ [talk mother; ask/tell mother about anything # on] "He's got a chest," she says. "He's not to go on coaches. He's all I've got, so."
+ [take/search/steal shawl # on] Her elbow clamps down. She carried coal for that, and it's going where she means it to.
+ [push/turn/stop Magister # on] You haul the finger round to Ewart. His mother makes a noise like a hare, and you let go.
+ [extinguish/take/break candle; blow # on] It's back before your hand is. He has thousands.
+ [manifest magnifying glass/spectacles/hourglass/clock; become moth/snail # on] That's the way to see it. The blink opens out, long and yellow, with room to look round.
    -> bought
+ [manifest candle # on] One each. Both children look at you with dislike. It was never about there being enough light.
+ [manifest stockings/socks/shoes # on] The fat child snatches them, and holds them to its face. That part isn't Ewart's.
+ [manifest match/matches/tinderbox # on] The boy looks at it with a dreadful feeling of having seen it somewhere later.
+ [become Ewart # on] Something goes up through you like a lark, and out. Then the cold moves in, and starts arranging its things.
+ [become mother # on] You can see the old man's eye, and what he was at ten. You would do it to any number of other people's children.
+ [manifest anything # on] {&The {thing} is awarded to the child in the fur collar.|"Just like that," the boy notes. "I had to save up for {a_thing}."}
+ [become anything # on] "I'd have been a better {thing}," says the boy.
+ [smell # on] Tallow, chalk, and your roast goose.
+ [listen # on] Breath. Flame. Clink. Breath. Flame. Clink.
+ [wait # on] You are chosen eleven more times. It doesn't get any nicer.
+ [missing # on] There isn't {a_thing}. Ewart assumes that you got it.
- -> DONE
