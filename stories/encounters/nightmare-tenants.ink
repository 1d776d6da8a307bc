# kind: encounter
# title: Notice to Quit
# common: handcart, mattress, kettle, lamp
# people: woman, child
INCLUDE ../realm.ink

{
- has("sidelongs-lodged"): -> lodgers
- has("aske-reminded"): Mrs Sidelong's corridor is a mile long again, and she has had another baby. The footsteps go by, sobbing. "He's been seeing a priest," she says. "We've lost the box room."
- visits > 0: The Sidelongs are down to six feet of corridor, and sleeping in turns. "He's taken up bowls," says Mrs Sidelong.
- else:
    A family of natives is loading a handcart in a dark corridor. The children keep turning into the luggage.
    "Twenty years we've lived in Mr Aske's nightmare," says Mrs Sidelong. "Every night, regular, he runs down here and can't find his brother. You could dry washing in the draught. And now he's getting over it."
}
{visits == 0:
    Daylight is coming through the wall in patches. She has hung pictures over the worst.
    "We can't touch him. It has to be a Waker. You'd only need to call out 'Wait for me,' like the brother. In a little voice."
- else:
    "One 'Wait for me' would see us through the winter. Mr Aske does so hate it."
}
* [Call out, in a little voice]
    Far away, a man stops laughing at something. The corridor shoots out to the horizon, and the damp comes back up the walls. # fact: aske-reminded
    He passes you at a run, grey-haired, trying every door. The children cheer. Mrs Sidelong makes you take the hall lamp. # give: lamp
* [Offer them the house where you grew up]
    You hardly use it. They're in before you have finished remembering the door, and you hear the cart go over the loose tile, and somebody small claiming your bed.
    It's years since you saw it with the windows lit. You stand outside in the road. # feel: homesick # gain: 2 imagination # fact: sidelongs-lodged
* {has("hoarding")} [Offer them your heap of string and crusts]
    You think of it every night, and you're never going to get over it. Mrs Sidelong walks all round, kicking the corks. "Now that's built to last," she says. # gain: 1 imagination # fact: sidelongs-lodged # fact: sidelongs-in-the-hoard
* [Say that Mr Aske has had long enough]
    "I dare say," she says. "I'm glad for him." She ropes the youngest on top of the mattress, and they set off to try a woman who's afraid of moths.
- -> DONE

= lodgers
Mrs Sidelong leans out of the back of your mind. "We've found a cupboard in {has("sidelongs-in-the-hoard"):the string|your old bedroom} that cries. Do you want it, or can we knock through?"
* [Let them knock through # cost: 1 memory]
    There's a crash, and more light. # soothe: frightened # soothe: disheartened
* [Tell her to leave it shut]
    "You're the landlord," she says.
- -> DONE
