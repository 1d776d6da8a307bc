# kind: town
# title: Mrs Furlong Calls
# knocks: yes
# needs: closed-the-changeling
INCLUDE ../realm.ink

Mrs Furlong has come up your stairs in her church hat, with a plum tart. She won't sit.
{has("ravenous"): You have started on the tart before it occurs to you that it's a bribe.}
{has("fairlie-stays"): -> for_fliss}
{
- has("fairlie-lodges"): "Is he keeping well?" she asks your forehead, and you feel somebody stand up in there.
- has("fairlie-has-sundays"): "We had a lovely Sunday," she says. "I try not to sing on Saturday nights."
- else: Her hands are red. She has been doing her own washing-up.
}
"Kester thinks it was me that sent for you. I never said so. Only he brought me a cup of tea yesterday, and put it down, and went out. And now he's coming here to ask."
The street door bangs. She gets behind your curtain.
"Was it Mam that paid?" Kester asks your table. Fliss, behind him, has recognised the dish.
* [Say that it was his mother # barred: {has("blunt"): You cannot tell a white lie}]
    "Took her time," says Kester. His ears have gone scarlet, and he has to look at the ceiling until it passes.
    Fliss opens her mouth. She looks at the ears, and shuts it. It was eight hundred plates.
    Afterwards you find some coins under the tart, and Mrs Furlong gone. # gain: 5 coin # fact: kester-thinks-mam-paid
* [Say that it was Fliss]
    "Yeah," he says. "Thought so." He stands a moment. "What with?"
    She tells him. He calls her an idiot, and on the stairs you hear him pick her up.
    "That's quite right," says the curtain. "That's only fair." By the end of the week he has moved into the loft at Fewtrell's. # fact: kester-knows-who-paid
* [Draw back the curtain]
    "It wasn't me," says Mrs Furlong. "I was tired, and I kept thinking, one more week."
    "I'd have kept him too," says Kester, "if I was you."
    "Don't you dare say that." She hits him with her hat. They shout for most of the morning, and Mrs Dunmow comes up about it twice. Fliss sits on your bed and eats the tart, swinging her legs. # fact: furlongs-had-it-out
- -> DONE

=== for_fliss ===
"It's Fliss. She gets up in the night and whispers down Mr Fairlie's ear. What we had for tea, and who's had puppies. He lies there and lets her, poor soul, and neither of them's had any sleep."
She squares the tart on the table. "I want you to tell her that Kester's gone. That there's nobody listening. She'd take it from you."
Fliss is down in the street, holding the basket.
* [Tell Fliss that nobody is listening # barred: {has("blunt"): You cannot tell a white lie}]
    "Oh," says Fliss. "Since when?" You pick a day. She works out what she's told him since, and says that it wasn't anything important.
    She sleeps after that. You find some coins under the tart. # gain: 5 coin # fact: fliss-stopped-whispering
* [Tell her mother that he hears every word]
    "Every word," says Mrs Furlong. You watch her go back through the summer, all those pleasant evenings, and what was said.
    She takes the tart with her. You hear that the Furlongs have become very quiet at meals, and that there are two of them now who get up in the night. # fact: mrs-furlong-whispers
* [Give Fliss something towards next time # cost: 6 coin]
    You go down and tell her that the lost keep, and that the trade takes apprentices at fifteen. She counts the coins into the empty stocking.
    "That's five years," she says. "I'll tell him tonight." Her mother watches from your window, and doesn't speak to you again. # fact: fliss-is-saving
- -> DONE
