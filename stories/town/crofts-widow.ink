# kind: town
# title: Croft's Widow
# knocks: yes
# needs: leaked-hurd-knew
# colour: slate
# unseen: innocent, hangman, rick, magistrate, tramp, hay, boy, fever, swan, lid, mouth, headstone, crier, street, crowd, cell, grating, step, tinker, eye, barn, neighbours, husband, town, head, fire, fee
INCLUDE ../realm.ink

A young man is whistling under your window, holding a pony. His mother has come up alone, and shuts the door.
"I'm Corin Croft's widow. Last night the whole town dreamed the hangman's secret, that he knew my husband never fired that rick. It came out of your head. That's our Hal down there. He's been a murderer's son for fifteen years, and look at him. He's off to the magistrate, to have the real one found."
* [Say that she must be glad # also: congratulate widow; say glad/good news]
    "Glad," she says, trying it.
* [Ask who the real one was # also: ask widow about who did/who really did/who was it/who it was/real one/who fired/who set/who started/culprit]
    She goes and makes sure of the window catch.
- (told) "Hal was eight. He'd got hold of the tinderbox, and he didn't know there was a tramp asleep in the hay. They'd hanged a boy that age at Elsminster. He took a fever after, and it went clean out of his head, so Corin and I sat down and settled it. We did it properly. He showed me how to do the accounts."
The whistling has stopped. There are feet on the stairs.
"He'll ask you if it's true. My husband paid for that lie, and I want it back."
* [Tell Hal the whole of it # cost: 2 health # also: tell Hal about truth/tinderbox/you did]
    {has("formal"):You call him Master Croft, son of the late Corin Croft, an innocent man.|You make him sit down first.} You have reached the tinderbox when he says, "It had a swan on the lid," and puts his hand over his mouth.
    He still goes to the magistrate. He asks his mother if she'll mind the pony.
    She hits you once, with the hand that has the ring on it. Then she goes to order a headstone, with the name in full. # fact: croft-cleared
* {not has("blunt")} [Have it cried that you invented it # cost: 4 coin # also: lie to Hal; tell Hal about invented/made it up/not true/just a dream/only a dream; say I made it up/I invented it/I'll lie/I will lie]
    You tell Hal first. Psychonauts have dirty minds, you say, and leak. The crier will take it round the rest of the town, at so much a street.
    "So he did do it," says Hal. He has put on a clean collar. "No, that's all right. I was only asking."
    "Thank you," says his mother, and takes him home. # fact: croft-denied # feel: disheartened
* [Send Hal to ask Hurd # also: tell Hal about Hurd/hangman; send Hal to Hurd]
    There's a crowd there already. Hurd answers {has("cardew-heir-fled"):through the street grating of his cell|from his own step}, loudly. Croft was innocent. The fire was set by a passing tinker, since dead, and he, Hurd, knew it and wanted his fee.
    It's a poor lie, but it gives them somebody to throw things at. Hal throws first.
    Hurd loses an eye. "I told one person," he says, when you next meet, and is as civil as ever. # fact: croft-hurd-stoned # feel: lonely
* {calling == "paladin"} [Tell him, then stand guard over him # cost: 3 health # also: guard/protect Hal]
    He runs home and shuts himself in the barn, and by dusk the neighbours have worked out why. About twenty come. You say that the rick has been paid for, in full, and that you'll take it up with anyone who wants paying twice. Three of them do.
    When it's over the door opens behind you. "Did he say anything about me?" says Hal. # fact: croft-barn-held
- -> DONE

=== things ===
+ [widow, Mrs Croft, mother, woman, her # person: widow] A farm woman in her market hat. She has been stared at for fifteen years, and has a way of standing for it.
+ [Hal, young man, son, man, him # person: man] Twenty-three, with big careful hands. {told:He is taking the stairs two at a time.|He has never been heard to whistle before, and only knows the one line.}
+ [pony # person: pony] Its mane has been plaited. He must have been up at five.
+ [window, window catch, catch # thing: window # is: fixed] She has put herself between it and anything that she might say.
+ [door, stairs # thing: door # is: fixed] It's an inch of deal. She has looked at the gap underneath.
+ [ring, hand, hands # thing: ring # minor # is: fixed] It has worn a groove. There is ink on the next finger, from the accounts.
+ [collar # thing: collar # minor # is: fixed] New this morning. He has cut himself on it, and doesn't know.
+ [hat, market hat # thing: hat # minor # is: fixed] Black straw. It's the one that she wore to the assize.
+ {told} [tinderbox # thing: box # minor # is: fixed] She hasn't brought it. Her hands have made the size of it, without being asked: about what a child could hide in a sleeve.
+ [ask widow about did Hal do/was it Hal/Hal did/it was Hal/was it him/was it you/did you do/your son did # on] {told:"He struck it. Whether a child of eight does a thing, I've had fifteen years on, and I couldn't tell you."|"Lower," she says. She has gone the colour of lard. "Ask me who it was, if you must, and let me say it my own way."}
+ [ask widow about does Hal know/does he know/Hal know/he know/he remember/Hal remember/suspect # on] {told:"Not a thing. He can't abide the smell of hay, and him a farmer. He thinks it's his chest."|"He knows his father's cleared. He's known it since six this morning, and he's had no breakfast for joy."}
+ [ask widow about how old/his age/what age # on] {told:"Eight, and small for it. He'd a tooth out that week."|"He's twenty-three now. You can do the sum," she says, and then, "No. Don't."}
+ [ask widow about shut the door/close the door/closed the door/come alone/came alone/come up alone/leave him outside/whisper/why are you here/why have you come # on] {told:"You know why, now."|"Because he's got good ears, and I told him I was coming up to thank you."}
+ [ask widow about what's a rick/what is a rick/a rick # on] "Hay. A stack of it, thatched, as big as this room. You can see one burn from three parishes."
+ [ask widow about magistrate/trial/inquiry/investigate/find out/court # on] "He's a new man, and thorough. He'll send for the old papers, and he'll ask who was home that evening. There were only three of us."
+ [ask widow about only a dream/just a dream/nobody believes/no one will believe/no proof/blow over/they'll forget # on] "One person's is a dream. When it's everybody's, and they've compared at the pump, it's evidence."
+ [ask widow about hate/angry/forgive/revenge/blame me/blame Hurd/blame the hangman # on] "I've not had the leisure. Hurd did as he was asked, and you did as you couldn't help. I'd like somebody to have been wicked. It would be a rest."
+ [ask widow about stop him/call him back/keep him home/hold him/don't let him # on] "With what? 'Don't clear your father's name, Hal'? I hid his boots. He'd have come barefoot."
+ [ask widow about looks happy/seems happy/so happy/good lad/nice boy/fine young man/proud # on] "Doesn't he? I'd not seen it before. He's got a dimple, it turns out."
+ [ask widow about how did it get out/my head/out of my head/how do you know/sure it was me # on] "It had your stairs in it. The whole town went up them in the night, and the third one creaked."
+ {told} [ask widow about tell him yourself/you should tell/you tell him/from you/why don't you tell/never told # on] "I've begun, some nights. I get as far as 'Hal', and he looks up, and I ask if he's shut the hens in."
+ {told} [ask widow about should I tell/can't tell/if I tell/if he knew/if he finds out/what will he do # on] "He'd go on to the magistrate just the same, only not whistling. And Corin would have been hanged for fifteen years' grace, and no more."
+ {told} [ask widow about say nothing/keep quiet/stay silent/not answer/keep out of it; say nothing # on] "He'll look at your face. If you say nothing he'll take it for yes, and be at the magistrate's by ten."
+ {told} [ask widow about blame the tramp/tramp did/blame someone/blame somebody/someone else/somebody else/lightning; accuse tramp # on] "We burned him. I'll not have him blamed for it as well. And anybody living, they'd hang."
+ {told} [ask widow about I'll do it/I will do it/do it/as you wish/your way/you win # on] "Then it's to be cried, street by street, that you made it up. Say that, if you mean it. The crier's four coin, and it mustn't be seen to come from me."
+ {told} [ask widow about why did he/why did Corin/took the blame/take the blame/confess/confessed/settled it # on] "They wanted somebody off our farm, and they'd have gone on asking until they got to the child. So he walked in and saved them the trouble. He took his dinner with him."
+ [help; help widow # on] {told:"Then be a liar. It's all the help there is."|"You can. That's what I've come up for. Ask me who it was."}
+ [open door # on] {told:She has her back against it, and her heels dug in. "Not till you know what you're going to say."|She shuts it again. "That's how it got out the first time. You, leaving things open."}
+ [listen Hal; listen whistling/tune # on] {told:It has stopped. He is saving his breath for the stairs.|Eight notes, over and over, a bit flat. His mother's lips are moving with it, against her will.}
+ [ask widow about get out/out of my room/go away/leave me alone/not my problem/none of my business # on] "I will, when it's mended. You broke it lying down. You can stand up for five minutes."
+ [talk widow # on] "Keep your voice down," she says. "That's all I've come to ask, really, and I'm a day late."
+ [ask widow about Corin/Croft/husband/miss/love # on] "He couldn't tell a lie to save his life. We had to practise, in the dairy."
+ [ask widow about Hal/son/boy/whistling # on] "They wouldn't have him at the school, or the dances. He thought that he'd deserved it by blood. I let him. It was the lighter of the two."
+ [ask widow about Hurd/hangman/knew # on] "He guessed, and he asked Corin, and Corin asked him not to. He did it nicely. I've never been able to thank him, it would have been noticed."
+ [ask widow about rick/fire/hay/happened # on] {told:"He'd wanted to see if it would go up like the picture in his book. He came in to tea."|"It was a dry year," she says. "I'm coming to that."}
+ {told} [ask widow about tramp/victim/dead man # on] "We never got his name. I do his grave when I do Corin's. His has a stone."
+ {told} [ask widow about tinderbox/remember/fever/forgot # on] "It's down the well. He won't light the stove, and he thinks that's on his father's account."
+ {told} [ask widow about law/hang him/child/eight/punish/too young # on] "They'd not hang him now. It would be a few years. It's not the years, it's that he would know who he'd been hating."
+ {told} [ask widow about regret/worth/right thing/wrong/why you/instead # on] "I offered. But he couldn't have managed the child, and I could manage the farm. It was only sense."
+ [ask widow about what should/what do you want/help/what can I do # on] {told:"Say you made it up. You'll be called a liar for a month. I can tell you that it's bearable."|"You can listen, first. You're good at taking things in. It's the keeping."}
+ [ask widow about town/neighbours/dream/secret # on] "Three of them brought eggs this morning. Fifteen years, and eggs. By tonight they'll be wondering who it was, if it wasn't him."
+ [ask widow about herself/name/farm/accounts/how are you # on] "Forty acres, and nothing owing. He said to carry the shillings first, and I always have."
+ [tell widow about deserves/right to know/should know/must know/truth # on] "Does he? Who's it for? You'll feel better, I can see that."
+ [apologise; apologise widow; say sorry # on] "I expect you are. I talk in my sleep myself. I've slept in the dairy since he was nine."
+ [threaten/blackmail widow; ask widow for money # on] She puts her purse on the table without looking at it. "It's all there is. I'd brought it anyway." You leave it where it lies.
+ [ask/tell widow about anything; say anything # on] {told:{&"Never mind '{said}'. He's on the stairs. Is it the truth, or did you make it up?"|She isn't listening. She is counting the stairs.}|{&"I've not time for '{said}'. He'll only hold that pony so long. You've not asked me who it was."|She isn't listening. She is listening to the street.}}
+ [befriend widow # on] She stands it like a gatepost. "Not now. If I once start, he'll see it on me."
+ [harm widow # on] "I've had stones," she says. "Get on."
+ [give anything to widow # on] "It's not {a_thing} that I want back."
+ [anything widow # on] She waits, with her eyes on the door.
+ [speak Hal; ask Hal about anything; wave Hal # on] {told:"Is that the psychonaut?" he calls, from the landing. "I want to shake your hand!" His mother's eyes don't leave you.|He looks up and takes off his cap to you. "He'll keep," says his mother, and draws you back by the sleeve.}
+ [befriend Hal; harm Hal; anything Hal # on] She is between you and the {told:door|window} before you have moved. She has had the practice.
+ [open window; look through window; shout # on] Her hand is on the catch first. {told:Below, the pony has been left with a neighbour, who hasn't touched anything of the Crofts' for fifteen years.|Below, a neighbour has crossed the road to speak to Hal, and he doesn't know what to do with his face.}
+ [lock/close/block door # on] "That's a minute," she says. "I've had fifteen years, and it wasn't enough."
+ [pet/feed pony; anything pony # on] It is down in the street, {told:looking at the door that he went in by|being told that everything will be different now}.
+ [listen # on] {told:Boots, on the last flight. He stops to wipe them.|The same line of the same tune, going up at the end.}
+ [smell # on] Camphor, from the hat, and a good deal of soap coming up from the street.
+ [wait # on] "Don't," she says. "He'll think it's good news taking a long time."
+ [missing # on] She has not come about {a_thing}.
+ [face, eyes, hair # thing: face # minor # is: fixed] It has been kept shut so long that it has healed over.
+ [purse, basket, shawl, coat # thing: purse # minor # is: fixed] Everything that she has on has been turned once, and paid for.
+ [chair, table, room # thing: chair # minor # is: fixed] She has noticed where a person could be put, if his legs went.
+ [sit; sit chair; give chair to widow; ask widow about sit down/seat/tea/drink # on] "I'll stand. I stood for the other."
+ [take/touch ring # on] Her hand is cold, and perfectly steady. She takes it back as she would a tool.
+ [remove/take hat # on] "It stays on. This isn't a visit."
+ [hide; hide widow # on] "He's seen your sign, and he's seen me go in. Stand where you are."
+ [leave # on] She is in front of the door. "You let it out. You can stop and see it."
+ [cry # on] "No," she says. "If anybody's going to, there's a queue."
+ [pray # on] "I asked Her not to take an interest. It's the one I've had answered."
+ [sing; whistle # on] Her head jerks round. "Not that. It was his father's, and I don't know where he's got it from."
+ [laugh # on] She looks at you until it's over, and a little longer.
+ [praise/thank widow; ask widow about brave/good mother/good man/noble # on] "Don't make it handsome. It was a sum, and there was one over."
+ [ask widow about accident/didn't mean/not my fault/asleep/leak # on] "Nobody ever means to. I know more about that than you."
+ [ask widow about innocent/cleared/pardon/justice # on] "I knew he was innocent. I didn't need it going round."
+ [ask widow about hanging/gallows/last words/execution # on] "He looked for me, and I nodded. It was to say that the boy had kept his breakfast down."
+ [ask widow about pony/mane # on] "She's never been asked to go anywhere cheerful. She doesn't know the way."
+ [ask widow about afraid/frightened/scared/worried # on] "I was, the first ten years. I'd been leaving off, lately. That'll teach me."
+ [ask widow about run/go away/move away/flee # on] "Where? He'd want to know why, and today of all days."
+ [ask widow about promise/trust me/won't tell # on] "I dare say. And then you'll go to sleep."
+ [no; ask widow about won't lie/can't lie/won't say/won't do it/can't do it/refuse # on] "It's easy to be particular," she says, "the first morning."
+ [yes # on] "Don't tell me. I'm not the one that has to believe you."
+ [anything window # on] "Come away from there. He can read a face, he's had to."
+ [anything door # on] It shifts in its frame. She has stopped breathing until she's sure that it was only you.
+ [anything ring # on] She turns it inwards, and closes her hand on it.
- -> DONE

=== epilogue ===
{has("croft-cleared"): Hal Croft served three years for what he did at eight. He named his first son Corin.}
{has("croft-denied"): Corin Croft is still a murderer. His son never married, for fear that it was in the blood.}
{has("croft-hurd-stoned"): Hal Croft spat whenever he passed the hangman. Every midwinter a pie was left on Hurd's step, in a dish that Mrs Croft had to go back for.}
{has("croft-barn-held"): Nobody was ever charged again over the rick. Mrs Croft took her husband's picture out of the drawer, and Hal learned to sit in the room with it.}
-> DONE
