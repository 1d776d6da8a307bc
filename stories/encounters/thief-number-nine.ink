# kind: encounter
# title: Number Nine
# needs: thief, thief-owes-a-burglary
# unless: thief-saw-number-nine, thief-burglary-settled
# common: sack, candlestick, clock, jug
# people: burglar, Mrs Quarrendon the widow
# unseen: knee, pocket, portrait, mark, maker, thumb, handle, coat, box room, box, patches, rods, climb, jug, turn, comes
INCLUDE ../realm.ink

You come to a scullery window, unlatched, with a doily on the sill for your knee. # fact: thief-saw-number-nine
Inside, Mrs Quarrendon is behind the drawing-room curtain, remembering the night when you broke in and took nothing. She never saw you, so she's had to guess. You are seven feet tall, in a silk mask, with an eyeglass.
"Oh dear," this person murmurs, at the candlesticks, and they shrink. {has("thief-said-fakes"):The ancestors have taken off their wigs and are waiting their turn.|The piano would already go in a pocket.} He's working his way towards the curtain.
- (room)
* [Steal his eyeglass # skill: locks 11 # risk: 1 ego # also: take eyeglass; rob burglar]
    {worked:
        You bump him, steady him, and have it. -> blinded
    }
    He picks you up, turns you over, and looks for a maker's mark. "School of," he says, and stands you on the mantelpiece. It's quite a climb down.
    -> room
* [Strip the house to the boards # cost: 1 memory # also: steal everything; rob house]
    It's the best work you've ever done. You take the carpet from under him. You take the stair rods, the stairs, and the pale patches where the pictures were.
    "Brute," breathes the curtain. "Oh, the brute. I ought to mention that there is a box room."
    You do the box room. # fact: thief-stripped-number-nine
* [Look where she doesn't want you to # also: look behind screen; search/move screen]
    Householders always tell you. Everything here has been pushed forward to be seen, so you try behind the fire screen, and find a brown jug. It leans. It has a thumb mark in the handle, and E.Q., AGED 16 scratched underneath.
    It's the only thing in the house that wasn't bought, and it's rather good. The curtain has stopped breathing. You get it under your coat just before he turns round. # give: jug # fact: thief-found-the-jug
- -> DONE

=== blinded ===
Without his eyeglass he's quite blind. He admires the coal scuttle, bows to the piano, and asks the hatstand whether it has ever thought of sitting for its portrait.
A hand comes out from the curtain. You put the eyeglass in it. # fact: thief-took-the-eyeglass
-> DONE

=== things ===
+ [Mrs Quarrendon, Quarrendon, widow, hand, her # person: widow] Two slippers, and an eye. Whenever he goes near the fireplace, the slippers turn in.
+ [burglar, person, man, mask, him # person: burglar] He carries no sack. He has Mrs Eccleston's way of breathing in.
+ [eyeglass, monocle # thing: monocle # is: fixed] It's in the wrong way round, like a telescope. That is how he does it.
+ [curtain, curtains # thing: curtain # is: fixed] Plush, with bobbles. The bobbles are trembling.
+ [candlesticks, candlestick, spoons, silver # thing: candlestick # is: fixed] They'd do for a birthday cake now. They are trying to stand up straight.
+ [piano # thing: piano # minor # is: fixed] It has been looked at twice, and can only do the top notes.
+ [ancestors, wigs, pictures # thing: painting # minor # is: fixed] Five of them. The admiral and the bishop have the same boil.
+ [fire screen, screen, fireplace # thing: screen # minor # is: fixed] The one thing that hasn't been turned to the light. It stands a little way out from the wall.
+ [clock, mantelpiece # thing: clock # minor # is: fixed] Ticking. You only did it because the quiet was getting on your nerves.
+ [scullery window, window, scullery, sill, doily # thing: window # minor # is: fixed] She has oiled it, and left a glass of sherry.
+ [house, room, drawing-room, carpet, boards, stairs # thing: room # minor # is: fixed] Everything has its price ticket on, face up, as though by accident.
+ [hatstand, coal scuttle, scuttle # thing: furniture # minor # is: fixed] They're keeping very quiet, in the hope of being taken for staff.
+ [talk Mrs Quarrendon; ask/tell Mrs Quarrendon about anything # on] {&"Mrs Quarrendon is asleep upstairs," says the curtain, "and cannot enter into correspondence."|"I must ask you to stand aside. I am expecting a proper one."}
+ [ask Mrs Quarrendon about burglar/eyeglass/afraid # on] "He does the room, and then he does me. I am generally about four inches by morning."
+ [ask Mrs Quarrendon about screen/fireplace/hiding/jug/best/valuable # on] "There is nothing behind the fire screen. I should like that minuted."
+ [befriend Mrs Quarrendon; flatter Mrs Quarrendon # on] "Your remarks are appreciated," whispers the curtain, "but you are not qualified."
+ [open/pull curtain; look behind curtain # on] She has it by the lining. "I have not been valued yet. I am not fit to be seen."
+ [talk burglar; ask/tell burglar about anything # on] {&"Is that your own voice?" he says. "Oh dear." Your boots feel roomier.|"One sees what was intended," he says, and passes on.}
+ [tell burglar about not me/impostor/real/fake # on] He looks you up and down. "A later copy."
+ [harm burglar; stop/push burglar # on] "Spirited," he says, of the blow. "Provincial." It's too small to hurt by the time that it lands.
+ [take candlesticks/piano/ancestors # on] You pocket what you can. "One item," says the curtain, "would merely put me level with Mrs Eccleston."
+ [wind/stop/take clock # on] "Not again," says the curtain, in real pain.
+ [play piano # on] You do it with a pin. It's like a gnat being brave.
+ [sherry, glass # thing: wine # minor # is: fixed] It has a card against it: FOR THE INTRUDER.
+ [drink; drink sherry # on] The sherry is cold tea. Mr Quarrendon bought that too.
+ [hide # on] The only good place is taken.
+ [manifest mirror; become mirror # on] He comes face to face with himself. "Oh d..." he says, and the eyeglass drops out of a much smaller eye.
    -> blinded
+ [manifest pepper/onion/soot/steam; become magpie/jackdaw/monkey # on] He wasn't brought up to deal with {a_thing}. He blinks, and it's off its ribbon and yours.
    -> blinded
+ [manifest diamond/jewel/gold/crown/treasure # on] He lingers over the {thing}. "Now this," he says, "is not hers." The curtain sags.
+ [manifest sack/bag/cart # on] "Is that the largest that you have?" says the curtain.
+ [manifest constable/policeman/dog; become constable/policeman/dog # on] "Call it off!" hisses the curtain. "He may be just about to like something."
+ [become burglar # on] Through the eyeglass everything is a little less than you'd hoped. It's a miserable way to see. He has not enjoyed a thing in five years.
+ [become Mrs Quarrendon # on] Plush, dust, and your heart going. Your thumbs keep pressing on something that isn't there, and drawing it up, round and wet.
+ [manifest anything # on] {&"Reproduction," he says, and the {thing} goes down a size.|He turns the {thing} over. "They made so many."}
+ [become anything # on] "Is it meant for {a_thing}?" he asks the room.
+ [smell # on] Beeswax. From somewhere near the fireplace, very faintly, wet clay.
+ [listen # on] Through the wall, at number eight, they are having a lovely time being robbed.
+ [missing # on] She did have {a_thing}. It was looked at early on, and has gone between the boards.
- -> DONE
