# kind: town
# title: The Front Pew
# knocks: yes
# from: 12
# needs: paladin, paladin-irma-came
# unseen: shed, heap, rags, beam, neck, loom, duchess, face, lap, share
INCLUDE ../realm.ink

Irma Ingleby, whose shed burned down while you were rescuing her, marches you to the priory for the sermon about it. They've lent her a white dress to be grateful in. # fact: paladin-irma-settled
{
- has("paladin-held-the-door"): "Who let me put it out, the other night?" she says. "And where do you think I woke up? On a heap of rags. Don't you ever do me a kindness again."
- has("paladin-saw-the-beam"): "So you've seen the beam. I'd two minutes, and I needed one and a half. Whose neck was it? Who said you could have it?"
- has("paladin-saved-a-loom"): "One loom," she says. "Who taught you to throw water, a duchess? Still, it's the first I've seen you carry anything that wanted carrying."
- else: "Where am I every night?" she says. "In that shed. And where are you, the one time you're wanted?"
}
The goddess's mist lies along the aisle. The preacher tells the story, and the alms boxes fill. Each has her face painted on it. He calls on you for a few words.
* [Give Irma the pulpit, and hold the stair # also: give pulpit to Irma; let Irma speak; tell Irma about speak/your turn/you tell them/tell them yourself; guard stair]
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
+ [white dress, dress # thing: dress # minor # is: fixed] Made for a smaller gratitude. She has turned up the hem to see who wove it.
+ [lily, flower # thing: flower # minor # is: fixed] It was upright at the first hymn.
+ [alms boxes, boxes, box, money, alms, collection # thing: box # is: fixed] Six, going along the rows. Six of her go by, gazing.
+ [pulpit, stair # thing: platform # minor # is: fixed] Nine steps, one person wide. You can't help noticing that it could be held all day.
+ [mist, goddess # thing: mist # minor # is: fixed] It drew in its skirts during the part about the baby.
+ [priory, aisle, altar, pew # thing: church # minor # is: fixed] Your place has a cushion. Hers has a chalk mark, where she is to kneel.
+ [sword, breastplate, armour # thing: sword # minor # is: fixed] A novice has polished you without asking.
+ [talk Irma # on] "Why are you whispering to me? Who are they all waiting for?"
+ [ask Irma about want/should/what to say # on] "Are you asking me? In front of people?" It puts her out. "What would I say, if I'd the lungs and the ladder? What wouldn't I?"
+ [ask Irma about beam/roof/dream # on] {has("paladin-saw-the-beam"):"Might I have died? I might. Might I not? And which of us had measured?"|"What about it? Who's been talking?" For once she doesn't wait for an answer.}
+ [ask Irma about dress/lily # on] "Forty threads to the inch, and they call it linen? Would I have let that out of the door?"
+ [ask Irma about new shed/another shed/build/rebuild/build you/rebuild your/rebuild the/new looms/pay for/pay you/make it up/amends/compensation # on] "With what? Have you got it on you? Or has it just gone by, with my face on it?"
+ [ask Irma about money go/who gets/your share/your cut/any of it/get the money/keeps the money # on] "Have I seen a penny? Have you seen the priory's new roof? Which of us looks better slated?"
+ [ask Irma about want to be/want to stay/stay in/why stay/go back in/every night/nightmares/what were you doing # on] "Where would you be, if you'd had it half out? Who d'you think was on the ladder? Did I look like a woman waiting for somebody?"
+ [ask Irma about fire start/start the fire/started/cause/fire/burn/burned/burnt # on] "Does it matter who lit it? Who was putting it out? And who picked her up, bucket and all?"
+ [ask Irma about in the shed/shed/looms/loom/lose/lost/weaving # on] "Fourteen looms, and the same blue on every one. Did you notice the blue? Or had you your visor down?"
+ [ask Irma about how are you/all right/okay/hurt/feel/angry/hate me # on] "Is there a mark on me? Isn't that the whole trouble?"
+ [ask Irma about welcome/my duty/my job/had to/no choice/would have died/could have died/meant well # on] "Did you ask? How long does it take, 'Do you want to come out'? Shall we time it?"
+ [ask Irma about forgive/forgiven/friends # on] "What would they do with that, d'you think? Would it be a window, or just a hymn?"
+ [ask Irma about live now/living/work now/job/eat/home/where do you # on] "Who d'you think picks over the rags at the paper mill? Did you suppose gratitude came with meals?"
+ [ask Irma about why come/why did you come/why are you here/bring me/brought me/why here/why agree # on] "Who else gets you in the front row? Did you think I'd hear it again by myself?"
+ [ask Irma about mist/goddess # on] "Is she on their side? Then why does she keep coming round my ankles?"
+ [ask Irma about boxes/money/alms/collection # on] "What's a loom cost? And what's just gone past your knees? I make it four."
+ [speech, words, sermon, story # thing: voice # minor # is: fixed] It has grown since last year. The shed has three storeys now, and you go back for a kitten.
+ [give/make/say speech; preach; speak vergers; tell vergers about truth/fire/Irma/shed # on] "Good people," you begin, and there's such a moan of pleasure that you stop. Whatever comes next had better be something you have decided on.
+ [ask preacher about what to say/should I say/few words/my share/paid/fee # on] "Only that you would do it again, dear friend. It's short, it's true, and there is six coin in it."
+ [ask preacher about give her/for her/new shed/looms/rebuild/her share # on] "A shed, dear friend? But then she'd be a woman with a shed. Who would that help?"
+ [look in boxes; shake/count/weigh boxes # on] You put an eye to the slot, which is her mouth. It's mostly pennies, from people who needed them.
+ [examine up # on] The gallery looks back, chewing. Above it is a very fine new roof.
+ [look under priory; look under cushion # on] Under the pew is a crate of smaller boxes, for the home.
+ [draw/raise/wave/swing sword # on] Six inches of it come out, to a rustle of delight. "Who's it for?" says Irma. "Or is there something wooden you don't like the look of?"
+ [ask Irma about sermon/preacher/baby # on] "Whose baby? Where did it go? Has anybody thought to go back for it?"
+ [ask Irma about women/weavers # on] "See the back row, coughing? Did you think they'd come to pray?"
+ [apologise; apologise Irma # on] "Why so quiet? You'd a big enough voice for 'Fear not'."
+ [ask/tell preacher about money/boxes/share/alms # on] "It all goes to the work, dear friend. Chiefly, at present, the work of making more boxes."
+ [ask/tell preacher about baby/truth/lie/story/Irma # on] "There's what occurred," he murmurs, "and there's what is so. She'll be much happier once she has wept."
+ [talk preacher; ask/tell preacher about anything # on] {&"A little louder, dear friend, and towards the gallery."|"That is a mystery, dear friend. I am sounder on the collection."|"I haven't that in my notes. I have the baby, if you'd care to be reminded?"}
+ [harm preacher # on] He turns the other cheek, which is his better side.
+ [talk vergers; ask/tell vergers about anything # on] "Bless you," says somebody, and holds up a child to be carried.
+ [take/open/steal boxes # on] They have no key. Your order has them made so that they must be broken.
+ [pray; kneel # on] A sigh goes round. Somebody has begun sketching.
+ [leave; carry/take/rescue/lead Irma; ask Irma about let's go/get out/outside/leave # on] "Going to get me out of here, are you?" says Irma. "For my own good?"
+ [ask/tell Irma about anything; say anything # on] {&"How would I know? Do I know anything but looms? Why not ask me about those?"|"Is that your few words? Is that all of them?"|"What's that to me? Have you asked yet where the money goes?"}
+ [anything Irma # on] "In church?" she says. "Again?"
+ [sing # on] They all join in. It has a verse about her, and she knows where it comes.
+ [smell # on] Wet wool and warm pennies.
+ [listen # on] Clink. Clink. Her lips move, keeping the total.
+ [missing # on] The preacher hasn't put {a_thing} in the story yet. Don't suggest it.
+ [cushion, hassock # thing: cushion # minor # is: fixed] Embroidered with flames, by somebody who found them cheerful.
+ [chalk mark, chalk, mark, floor # thing: stain # minor # is: fixed] Two crosses, one for each knee. She is standing just beside them.
+ [gallery, ceiling, rafters, windows # thing: balcony # minor # is: fixed] The people up there have paid, and have brought something to eat.
+ [novice # person: boy # minor] He is waiting to breathe on you again.
+ [hem, hair, sleeves # thing: cloth # minor # is: fixed] The sisters have been at her with pins. She has got most of them out, and is keeping them handy.
+ [give cushion to Irma; take/move cushion # on] "So I can be grateful in comfort? How long were you wanting me down there?"
+ [erase/clean chalk mark # on] You scuff it out. Underneath is an older one, from somebody who was got out of a well.
+ [sit; sit Irma; sit priory; sit cushion # on] Three hundred people sit too. Irma stays up, like a nail.
+ [take/smell lily # on] "Leave me the lily. What else have I got to wring?"
+ [put anything in boxes; give anything to preacher; pay # on] "In there?" says Irma. "With me stood here, and my hand empty?"
+ [give anything to Irma # on] "In front of them? Do you want it on next year's box?"
+ [befriend Irma # on] The whole priory says "Ah." "Hear that?" she says, not moving her lips. "What's that worth, a penny a head?"
+ [harm Irma # on] The preacher explains that you are beating out a last spark.
+ [climb/enter pulpit # on] From the third step you can see the back row. They are the only ones not looking at you.
+ [touch/take/blow mist; talk mist # on] It parts round your hand, and goes on listening to Irma breathe.
+ [remove/drop sword; use sword # on] At the first clink a woman faints, and looks up to see if you're coming.
+ [cry # on] "What have you got to cry for? Was it your shed?"
+ [laugh; dance; shout # on] It is taken for the spirit. Two more boxes are sent for.
+ [gesture; gesture vergers # on] They wave back with their handkerchiefs. "Shall I fetch you a horse?" says Irma.
+ [ask Irma about fault/wrong/mistake/hero/fraud # on] "Who's that for? Is it going to be said up there, or only down my ear?"
+ [ask Irma about grateful/gratitude/thanks/saved/alive # on] "Haven't I got the frock on? What more does it take?"
+ [ask Irma about beautiful/lovely/pretty/suits # on] "Do I? And what did I look like with fourteen looms?"
+ [ask preacher about mist/goddess/sermon/order # on] "She is with us always, dear friend, though she does tend to thin during the collection."
+ [anything preacher # on] "Even so," he tells the gallery, "did our friend, on that terrible night."
+ [anything boxes # on] It has already gone on to the next row, heavier.
+ [anything dress # on] "Careful. Don't you know it's wanted Sunday, for a drowning?"
+ [anything pulpit # on] Solid oak, and the only thing here that has never been on fire in the telling.
+ [anything vergers # on] They'll be telling their grandchildren, and it will be bigger.
- -> DONE

=== epilogue ===
{has("paladin-broke-the-boxes"): Irma Ingleby opened a new shed with four looms, and got back seven of her women. The sign on the door said NO KNIGHTS.}
{has("paladin-irma-preached"): Your order added a question to its drill for fires: "Do you want to be carried?" Irma Ingleby said that it had taken them long enough.}
{has("paladin-would-again"): Irma Ingleby lived another twenty-eight years, thanks to you. She went from shop to shop with a nail, scratching her face off the boxes.}
-> DONE
