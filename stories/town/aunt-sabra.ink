# kind: town
# title: Aunt Sabra's Bequest
# errand: See the notary about your late aunt
# time: 1
# needs: heard-of-portals
# unless: settled-aunt
INCLUDE ../realm.ink

Your Aunt Sabra lived over a chandler's, and was for thirty-one years Queen of the Estuary. Mr Tench, the notary, has her will, with a seal on it the size of a cowpat.
"Item, twenty coin. Item, her place in LAMMIA's country, with the view. The navy goes to the cat." He looks over his spectacles. "To be clear, the second item is madness. One level, freehold. You would take possession at once."
- (office)
* [Ask for just the money]
    "The estate can't be broken up. Your cousin Aldous tried it. He only picked up the purse to count it, and by the time we'd got it off him he had knighted my clerk."
    "It's made no difference to me," says the clerk.
    "Thank you, Sir Colin."
    -> office
* [Ask whether she was happy there]
    "Most days. It frightened her when people wouldn't bow, because she thought there must have been a war." Mr Tench squares the papers. "So one did. It's no great distance. I went on Wednesdays, as the ambassador of somewhere, and she always asked after my mother's leg."
    -> office
* [Sign for both # madden: lammia]
    You sign. The purse is mostly halfpennies, saved one at a time out of the coal money. # gain: 20 coin # fact: settled-aunt
    Then the wall behind Mr Tench goes out like a tide, and there's the view: miles of bright water, and every sail dipping. She has left a cushion on the seat. Next to it is a smaller seat, made for somebody of about six, which is when you were last allowed to visit. It has been dusted every day.
    Mr Tench gets to his feet. His knees crack as he bows.
* [Decline the whole bequest]
    "Very sensible. She provided for that." He turns the page, and reads in his ordinary voice. # fact: settled-aunt
    "'If the child says no, the child is not to be nagged. I know quite well that it is a room over a chandler's. I only thought it might be nice to have somewhere to go. Ask if it has a warm coat.'"
    He waits, with the pen dipped. You say that you have. He writes it down and blots it, and then he takes off his spectacles and cleans them for some time.
+ [Say that you must think it over]
    "By all means. I go in and air it on Wednesdays," says Mr Tench. "The room, I mean."
- -> DONE
