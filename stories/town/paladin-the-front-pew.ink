# kind: town
# title: The Front Pew
# knocks: yes
# from: 12
# needs: paladin, paladin-irma-came
INCLUDE ../realm.ink

Irma Ingleby, whose shed burned down while you were rescuing her, marches you to the priory for the sermon about it. They've lent her a white dress to be grateful in. # fact: paladin-irma-settled
{
- has("paladin-held-the-door"): "I dreamed I put it out, the other night," she says. "Then I woke up on a heap of rags. Don't you ever do me a kindness again."
- has("paladin-saw-the-beam"): "So you've seen the beam. I'd two minutes, and I needed one and a half. It was my neck. Who said you could have it?"
- has("paladin-saved-a-loom"): "One loom," she says. "You throw water like a duchess. Still, it's the first I've seen you carry anything that wanted carrying."
- else: "I burn in that shed every night," she says, "and the one time you're asked, you don't come."
}
The goddess's mist lies along the aisle. The preacher tells the story, the alms boxes fill, and he calls on you for a few words.
* [Give Irma the pulpit, and hold the stair]
    She speaks for an hour. Three vergers try to get past you. She doesn't thank you or forgive you, and by the end the mist has left the altar and is standing behind her. # gain: 1d4 sanity # fact: paladin-irma-preached
* [Smash the boxes, and pay the fine # cost: 8 coin]
    You get through two before she takes the sword off you and does the others herself. She carries the money out in the lap of the white dress. Nobody cheers. She looks round to make sure. # gain: 1d6 sanity # fact: paladin-broke-the-boxes
* [Say that you would do it again]
    You say that she's alive, and that you can bear to be hated by the living. It's true, and it goes down very well. She spits on your breastplate. The preacher slips you your share. # gain: 6 coin # fact: paladin-would-again
- -> DONE

=== epilogue ===
{has("paladin-broke-the-boxes"): Irma Ingleby opened a new shed with four looms, and got back seven of her women. The sign on the door said NO KNIGHTS.}
{has("paladin-irma-preached"): Your order added a question to its drill for fires: "Do you want to be carried?" Irma Ingleby said that it had taken them long enough.}
{has("paladin-would-again"): Irma Ingleby lived another twenty-eight years, thanks to you. She went from shop to shop with a nail, scratching her face off the boxes.}
-> DONE
