# kind: town
# title: The Better Sign
# knocks: yes
# from: 5
# unseen: capital, dream, duel, hedgehog, prickle, saddler, custom
INCLUDE ../realm.ink

A sign has gone up across the street. It says LUCAN SARRE, SOMNOMANCER, LATE OF THE CAPITAL, in gold, and it has its own little roof.
The man himself is on your landing, in dove grey, holding your hand in both of his.
"{name}! My dear colleague! One told them that one wouldn't unpack until one had met you. And self-taught! It hardly shows, from across the street." He looks round your room with real tenderness. "One does envy you this. With success one gets so many things."
{has("kept-dream-fish"): He stoops to the jar. "And you took it in. How like you."}
{has("touchy"): You go through it all for the insult, and it's like searching a hedgehog for the prickle.}
* [Be gracious back # skill: persuade 14 # also: praise/thank Sarre]
    {worked:
        You say how brave it is to start again at his age, somewhere smaller. His eyes widen. "Oh, you're good," he says, and for an instant looks truly happy. # fact: scored-off-sarre
    - else:
        You say that his sign is very shiny. He waits, nodding, in case there's more, and then helps you by saying what you must have meant. It's devastating. He gives you the credit.
    }
* [Tell him to get off your landing # also: insult Sarre; say go away/get out; tell Sarre about go away/get out/get off; close door]
    "Quite right. You need your rest, anyone can see that." He goes down one stair, exactly off the landing, and beams up at you. Below, you can hear Mrs Dunmow telling the saddler that she's never known you so rude. # fact: rude-to-sarre
* [Mention how high the rent is # also: ask Sarre about rent/money/loan]
    He is stricken. He finds four coins, and so that you needn't be seen taking them, he hides them about the room. You'll be on your knees after the last one when he looks across from his window. # gain: 4 coin # fact: took-sarres-coin
- "Now, there's a silly custom, when two of the profession share a street. A duel of shapes. One turns into something, you turn into whatever beats it, one turns into whatever beats that. One will look in on a dream of yours. Twelve coin if you win, and one shouldn't think of asking you to match it." # fact: met-sarre # know: Lucan Sarre means to challenge you to a duel of shapes in a dream. He attacks Ego, and will pay 12 coin if you win.
At the street door he turns. "Sarre," he says. "Two Rs. You won't forget?" # rival: begins
-> DONE

=== things ===
+ [Sarre, Lucan, man, him, face, eyes # person: wizard] A delightful face. You look at the wall for a moment, and have to come back and be delighted by it again.
+ [sign, roof, gold # thing: sign # is: fixed] The roof has a gutter. Your own sign, reflected in the S, looks like something left by the tide.
+ [your sign, my sign, old sign, own sign # thing: sign # minor # is: fixed] You did it yourself, and the letters get smaller towards the end.
+ [gloves, glove, hand, hands # thing: glove # is: fixed] Dove grey. His two hands are pressing yours at slightly different rates.
+ [suit, hat, spats, clothes, coat # thing: suit # minor # is: fixed] It has been cut to allow for a number of ways of standing.
+ [landing, stair, stairs, door, room # thing: room # is: fixed] You had thought that it was all right, until he liked it.
+ [street, window, house, shop # thing: street # minor # is: fixed] His window is exactly opposite yours, and one step higher. People are already crossing over to walk under it.
+ [somnomancer, somnomancy # thing: word # minor # is: fixed] He sees you stick at the word. "A psychonaut," he explains, "with a carpet."
+ [clock, pocket, waistcoat # thing: clock # minor # is: fixed] He carries a small gilt clock, where another man would have a watch. He doesn't smile when he looks at it.
+ [jar, coins # thing: jar # minor # is: fixed] He has already seen everything that you own, and forgiven it.
+ [ask Sarre about what do you want/why are you here/why have you come/what brings you/can I help # on] "Only to look at you. One likes to see a practice while it's still there."
+ [ask Sarre about my name/know me/heard of me/know about me # on] "It was on a list. Quite near the bottom, but one always reads to the end."
+ [ask Sarre about who is them/who are they/told them/told who/them/they # on] "Oh, one's people. They take such an interest. One can hardly call a minute one's own."
+ [ask Sarre about say one/saying one/call yourself/talk like that # on] "Does one? 'I' has always seemed so grasping. But it suits you."
+ [ask Sarre about train/study/studied/learn/learned/teacher # on] "Under everybody. One has forgotten more than one could possibly explain to you, though one would enjoy trying."
+ [ask Sarre about my room/room/lodgings # on] "One adores it. To be able to touch all that one has achieved, without getting out of bed!"
+ [ask Sarre about let go/my hand/hands off; pull/free/withdraw/remove my hand # on] "Is this yours? Forgive one." He gives it a last pat, and hands it back like something that you had dropped.
+ [invite Sarre; let Sarre in # on] "How brave. But would there be room for you?"
+ [pickpocket/rob Sarre; pick pocket; search clock # on] You come away with a lost-looking penny. "Keep it," he murmurs, to the ceiling. "One saw nothing."
+ [kiss/lick/bite gloves # on] "There's no need for that yet," he says. "Let us see how the first quarter goes."
+ [smell Sarre/gloves/suit # on] Violets, laid on thickly. Underneath there's no smell at all.
+ [spit; spit Sarre # on] "And such a good aim! One supposes that there was little else to do, in the evenings."
+ [talk Sarre # on] "And a voice, too! One had been led to expect a sort of grunt."
+ [ask Sarre about somnomancer/somnomancy/trade/difference # on] "It's just what you do, my dear colleague, exactly what you do, only on purpose."
+ [ask Sarre about capital/why here/come here/Teradar/left # on] "One longed for somewhere with no standards to keep up, and everybody said, you must meet {name}."
+ [ask Sarre about name/himself/family/age/born # on] "Oh, one comes from all over. One is tremendously well connected, chiefly at the back."
+ [ask Sarre about Magathea/Josephine/chandler # on] "One had a little business with her once, one is told. Such a gift for finding things, and so poor at handing them over."
+ [ask Sarre about clients/competition/rival/fee/fees # on] "There will be plenty for both. One shall take those who can pay, and leave you the interesting ones."
+ [ask Sarre about duel/shapes/fight # on] "One was coming to that. How like you to run ahead, and how well you bear being fetched back."
+ [ask Sarre about clock/time/hour # on] "Ten to," he says, without looking. "One mustn't be long." For a moment he sounds like somebody else's hostage.
+ [ask Sarre about owners/landlord # on] "Charming people. One feels quite one of the family."
+ [ask Sarre about sign/gold/roof # on] "Vulgar, isn't it? One so admires your courage in having one that can't be read."
+ [ask Sarre about partners/partnership/together/help/job # on] "Nothing would be nicer, and one will mention it the moment that the boot boy gives notice."
+ [ask/tell Sarre about anything; say anything # on] {&"One has no idea! How lovely to have the leisure for such things. One only ever hears about the capital."|"You put it so freshly, as only somebody could who hadn't read about it. But you haven't said a word about one's sign."|"There you have one. One has been so kept from local matters, by clients."}
+ [shake hands; shake gloves; befriend Sarre # on] He returns it with interest, and afterwards, with great delicacy, changes his gloves.
+ [attack Sarre; push Sarre # on] "Not yet," he says, catching your wrist. "You hardly know one. It would mean so much more later."
+ [steal clock; search Sarre # on] Your fingers meet a card, put there for the purpose. It says HOW DEFT.
+ [give anything to Sarre # on] "One couldn't. It must be half of what you have."
+ [harm sign; throw anything at sign # on] It's across the street, and has a roof.
+ [say somnomancer # on] "A psychonaut with a carpet," says Sarre.
+ [anything Sarre # on] {&"Is that local?" he asks, enchanted.|He watches as one watches a dog carry a newspaper.}
+ [smell # on] Violet cachous, and new paint.
+ [listen # on] Ticking, from about the level of his heart.
+ [missing # on] "No {thing}? How freeing," says Sarre.
+ [smile, teeth, mouth # thing: mouth # minor # is: fixed] It has been handed round a good deal, and is still in lovely condition.
+ [hair, cravat, collar, shoes # thing: hair # minor # is: fixed] Parted on the left. There are traces of its having been parted in several other places.
+ [luggage, trunks, trunk, cart # thing: trunk # minor # is: fixed] Eleven pieces, across the way. Two men are carrying them in with one finger each.
+ [bed, chair, washstand # thing: bed # minor # is: fixed] "And it all goes in the one room," he marvels.
+ [pull/free/take gloves; let go # on] You get your hand back by instalments. It smells of violets until Thursday.
+ [squeeze gloves; break gloves # on] You bear down. "Such a grip," he says. "One can always tell when somebody has had to carry things."
+ [clean gloves; wipe hand # on] You wipe it on your coat. "Oh, don't apologise," he says. "One hardly felt it."
+ [kiss Sarre # on] He offers one cheek, then the other, and seems for a moment to be looking for a third.
+ [gesture; gesture Sarre # on] He does it back, so that you can see how it goes.
+ [laugh; laugh at Sarre # on] He joins in, and finishes first.
+ [clean; clean landing; clean bed # on] "Not on one's account! One likes to see how people live."
+ [give bed to Sarre; ask Sarre about come in/tea/sit down/drink # on] "And take the cup? No, no. You might want it."
+ [sit; lie # on] "Do. At your stage one ought to, whenever one can."
+ [wait # on] He admires your silence, and wonders that you don't use it more.
+ [leave; hide # on] "A client? No? Well, it's right to go and look."
+ [shout; sing # on] "And you reach them all from here," he says. "Such a saving on advertisement."
+ [yes # on] "There! They said that you would be difficult, and one said, no, only slow."
+ [no # on] "So decided. It must be a great comfort, in the absence of information."
+ [apologise; apologise Sarre # on] "Never apologise for it. It's what people come to you for, when one is shut."
+ [ask Sarre about self-taught/taught/trained/training/school/qualifications # on] "One was ruined by teachers. One often thinks what one might have been, left out in all weathers like you."
+ [ask Sarre about envy/success/things/rich # on] "Carpets, and so on. You can't imagine how they deaden a room. No, you can't, can you?"
+ [ask Sarre about colleague/colleagues/friend/friends # on] "One insists on the word. One has had to, with several people."
+ [ask Sarre about welcome/pleased/nice to meet/good luck # on] "How generous, and before you have even seen what it will do to you."
+ [ask Sarre about my street/here first/my town/my patch # on] "And you have kept it so nicely aired."
+ [ask Sarre about rude/insulting/patronising/fraud/charlatan # on] "Has one said something? Do tell one which, so that one can be sure of it another time."
+ [ask Sarre about gloves/suit/tailor/clothes # on] "A little man in the capital. One would give you his name, but he's easily upset."
+ [ask Sarre about unpack/staying/how long # on] "Only as long as you last, my dear colleague."
+ [anything sign # on] From here you can only shade your eyes at it.
+ [anything gloves # on] They are as soft as a mouse's stomach, and don't give an inch.
+ [anything clock # on] His elbow comes down over it. The smile goes on by itself meanwhile.
- -> DONE
