# kind: town
# title: The Front Pew
# knocks: yes
# from: 12
# needs: paladin, paladin-irma-came
# unseen: shed, heap, rags, beam, neck, loom, duchess, story, lap, share
INCLUDE ../realm.ink

Irma Ingleby, whose shed burned down while you were rescuing her, marches you to the priory for the sermon about it. They've lent her a white dress to be grateful in. # fact: paladin-irma-settled
{
- has("paladin-held-the-door"): "Who let me put it out, the other night?" she says. "And where do you think I woke up? On a heap of rags. Don't you ever do me a kindness again."
- has("paladin-saw-the-beam"): "So you've seen the beam. I'd two minutes, and I needed one and a half. Whose neck was it? Who said you could have it?"
- has("paladin-saved-a-loom"): "One loom," she says. "Who taught you to throw water, a duchess? Still, it's the first I've seen you carry anything that wanted carrying."
- else: "Where am I every night?" she says. "In that shed. And where are you, the one time you're wanted?"
}
The goddess's mist lies along the aisle. The preacher tells the story, the alms boxes fill, and he calls on you for a few words.
* [Give Irma the pulpit, and hold the stair # also: give pulpit to Irma; let Irma speak; tell Irma about speak/your turn; guard stair]
    She speaks for an hour. Three vergers try to get past you. She doesn't thank you or forgive you, and by the end the mist has left the altar and is standing behind her. # gain: 1d4 sanity # fact: paladin-irma-preached
* [Smash the boxes, and pay the fine # cost: 8 coin # also: break boxes]
    You get through two before she takes the sword off you and does the others herself. She carries the money out in the lap of the white dress. Nobody cheers. She looks round to make sure. # gain: 1d6 sanity # fact: paladin-broke-the-boxes
* [Say that you would do it again]
    You say that she's alive, and that you can bear to be hated by the living. It's true, and it goes down very well. She spits on your breastplate. The preacher slips you your share. # gain: 6 coin # fact: paladin-would-again
- -> DONE

=== things ===
+ [Irma, Irma Ingleby, weaver, woman, her # person: weaver] They have given her a lily to hold. She has it by the neck.
+ [preacher, priest, him # person: priest] A pink man with a beautiful voice. In his version there's a baby.
+ [vergers, verger, congregation, people, crowd # person: crowd # minor] Three hundred wet faces, all wishing that something would happen to them.
+ [white dress, dress, lily # thing: dress # minor # is: fixed] Made for a smaller gratitude. She has turned up the hem to see who wove it.
+ [alms boxes, boxes, box, money # thing: box # is: fixed] Six, going along the rows. Six of her go by, gazing.
+ [pulpit, stair # thing: platform # minor # is: fixed] Nine steps, one person wide. You can't help noticing that it could be held all day.
+ [mist, goddess # thing: mist # minor # is: fixed] It drew in its skirts during the part about the baby.
+ [priory, aisle, altar, pew # thing: church # minor # is: fixed] Your place has a cushion. Hers has a chalk mark, where she is to kneel.
+ [sword, breastplate, armour # thing: sword # minor # is: fixed] A novice has polished you without asking.
+ [talk Irma # on] "Why are you whispering to me? Who are they all waiting for?"
+ [ask Irma about want/should/what to say # on] "Are you asking me? In front of people?" It puts her out. "What would I say, if I'd the lungs and the ladder? What wouldn't I?"
+ [ask Irma about beam/roof/dream # on] {has("paladin-saw-the-beam"):"Might I have died? I might. Might I not? And which of us had measured?"|"What about it? Who's been talking?" For once she doesn't wait for an answer.}
+ [ask Irma about dress/lily # on] "Forty threads to the inch, and they call it linen? Would I have let that out of the door?"
+ [ask Irma about boxes/money/shed/looms # on] "What's a loom cost? And what's just gone past your knees? I make it four."
+ [ask Irma about sermon/preacher/baby # on] "Whose baby? Where did it go? Has anybody thought to go back for it?"
+ [ask Irma about women/weavers # on] "See the back row, coughing? Did you think they'd come to pray?"
+ [apologise; apologise Irma # on] "Why so quiet? You'd a big enough voice for 'Fear not'."
+ [ask/tell preacher about money/boxes/share/alms # on] "It all goes to the work, dear friend. Chiefly, at present, the work of making more boxes."
+ [ask/tell preacher about baby/truth/lie/story/Irma # on] "There's what occurred," he murmurs, "and there's what is so. She'll be much happier once she has wept."
+ [talk preacher; ask/tell preacher about anything # on] "A little louder, dear friend, and towards the gallery."
+ [harm preacher # on] He turns the other cheek, which is his better side.
+ [talk vergers; ask/tell vergers about anything # on] "Bless you," says somebody, and holds up a child to be carried.
+ [take/open/steal boxes # on] They have no key. Your order has them made so that they must be broken.
+ [pray; kneel # on] A sigh goes round. Somebody has begun sketching.
+ [leave; carry Irma # on] "Going to get me out of here, are you?" says Irma. "For my own good?"
+ [ask/tell Irma about anything; say anything # on] {&"Is that your few words? Is that all of them?"|"Why tell me? Am I the one who believes you?"}
+ [anything Irma # on] "In church?" she says. "Again?"
+ [sing # on] They all join in. It has a verse about her, and she knows where it comes.
+ [smell # on] Wet wool and warm pennies.
+ [listen # on] Clink. Clink. Her lips move, keeping the total.
+ [missing # on] The preacher hasn't put {a_thing} in the story yet. Don't suggest it.
- -> DONE

=== epilogue ===
{has("paladin-broke-the-boxes"): Irma Ingleby opened a new shed with four looms, and got back seven of her women. The sign on the door said NO KNIGHTS.}
{has("paladin-irma-preached"): Your order added a question to its drill for fires: "Do you want to be carried?" Irma Ingleby said that it had taken them long enough.}
{has("paladin-would-again"): Irma Ingleby lived another twenty-eight years, thanks to you. She went from shop to shop with a nail, scratching her face off the boxes.}
-> DONE
