# kind: landmark
# title: Mrs Pell Is Speaking
# domain: ululo
# levels: 1-5
# common: teapot, cake, chair, spoon
# people: Mrs Pell the widow, neighbour, waiter
# quirk: apologetic
# unseen: sentence, end, husband, ferret, story, sandwiches, dresser, hat, child, mother, shift, gap, beginning, arm, body
INCLUDE ../realm.ink

{visits == 0:
    In ULULO's country it's thought cruel to let anybody reach the end of a sentence, in case they fall off. In this tea room a ring of neighbours has been saving Mrs Pell, in shifts, ever since her husband died.
- else:
    Mrs Pell has been moved to a bigger tea room, and the neighbours have got her back to the beginning.
}
"The day Arthur went," she says, "what I meant to tell him was"
"SCONE?" scream the neighbours.
{level >= 3:Some have worn their voices out, and bang trays. }She looks at you through a gap in the elbows.
- (tea)
* [Ask the waiter what would happen # also: ask waiter about happen/sentence/finish/why]
    "Well, she'd have said it, and then there'd be a, you know, with nobody," and he waits for you to help. You're too slow. "Talking," he says, and goes white, and has to be led to a chair.
    -> tea
+ [Get past the neighbours to hear her # obstacle: guard # against: chatterbox # answer: gossip, cake, scone # task: get past the neighbours without killing # try: become mouse, spoon, trumpet # climb: 1 # slip: 1]
    {worked:
        You come up by her chair while every mouth in the ring is busy.
        -> sandwiches
    }
    They adore the {thing}. It reminds each of them of something. Mrs Pell draws breath, in the first clear gap she has had since spring, and you hear somebody leap in with a story about a ferret. It's going down very well. You do the voices.
* [Be rude: shout them down, and wait # also: shout; stop neighbours; say shut up/quiet # cost: 1 ego # climb: 1]
    {catatonic:Far away, your body moves its lips. Here it|It} comes out as a bellow. A mother covers her child's ears. You stand with your mouth shut in front of everybody, like a person with no upbringing.
    -> sandwiches
* [Finish it for her # also: interrupt Mrs Pell; finish sentence # sink: 1]
    "That you loved him!" you cry. "That you'd poisoned him! That he had your hat on!" You've never been so quick. They carry you round the room, and put you down for the night shift. # gain: 2 ego
    "No," says Mrs Pell, somewhere underneath, "it was" # fact: finished-for-mrs-pell
* [Take a scone and keep moving # also: leave; goodbye]
    You say that you really must be, and they all agree, warmly, before you can. The scone is baked on one side. # give: scone
- -> DONE

= sandwiches
"That his sandwiches were on the dresser," says Mrs Pell.
Nothing comes after it. You can hear the urn ticking.
"Cheese," she adds, and that is a whole one too. Then she cries for a bit, and finds her gloves, and asks if you'd give her your arm. There have been stairs behind her chair all this time, going up. # fact: heard-mrs-pell
-> DONE

=== things ===
+ [Mrs Pell, widow, Pell, her # person: widow] Small, in black, with one finger raised. The finger has a groove where it rests on the cup between tries.{has("finished-for-mrs-pell"): She remembers you, and has moved her chair.}
+ [neighbours, neighbour, ring, elbows, them # person: chatterbox] Grey with tiredness. They watch her lips as you would a child on a wall. Only cake or fresh gossip ever stops their mouths.
+ [waiter, him # person] He has been taking the same order since spring. So far he has "A pot of".
+ [scones, scone, cake # thing: cake] Nothing here is left in the oven to the end. The cake is the chewy kind.
+ [urn, teapot, tea, cup # thing: teapot # is: fixed] Always just coming to the boil.
+ [trays, tray, spoon # thing: tray # minor] Dented in the middle, from emergencies.
+ [chair, chairs, gloves, stairs, tea room, room # thing: chair # is: fixed] Hers has its back to something, and a rota pinned on the side. Her gloves are underneath, where she put them for a minute.
+ [talk Mrs Pell; ask Mrs Pell about anything # on] {&"How kind of you to ask. The thing about that is" "DRAUGHT IN HERE, ISN'T THERE?"|"Well, I've always felt" "MY SISTER'S GOT ONE OF THOSE."|She opens her mouth, looks at the neighbours, and saves it.}
+ [ask Mrs Pell about Arthur/husband/died/death/tell him # on] "He'd got as far as the gate, and I had the window up, and I thought, no, it'll keep till" "WHO'S FOR MORE HOT WATER?"
+ [ask Mrs Pell about help/all right/feel/want # on] "If I could only once" "COURSE YOU COULD, DEAR."
+ [ask Mrs Pell about loved/love/poison/poisoned # on] She shakes her head hard. With her hands she shows you something flat, about four inches square.
+ [ask neighbours about Arthur/husband/died/death # on] "Lovely man, said 'Well, that's that,' clear as a bell, full stop and everything, and by dinner time he was" "DON'T, MAUREEN."
+ [ask neighbours about why/interrupt/sentence/fall/finish # on] "Because while she's still telling him, he's not quite, is he, he's still got to be told, so he can't have altogether" "JAM?"
+ [ask neighbours about rota/shifts/tired/sleep # on] "Four hours on and four off and I've not seen my own children since, but you do, don't you, for a"
+ [talk neighbours; ask neighbours about anything # on] {&They have you safe before the verb. "There," says one. "Nearly went, then."|"Funny you should say that," say five of them, and go five ways.}
+ [give cake/scones to neighbours; feed neighbours; manifest toffee/caramel/treacle # on # solves] It goes round the ring. One after another, their jaws slow down and stick.
+ [tell neighbours about gossip/rumour/scandal/affair/secret; say gossip/rumour/scandal; gossip # on # solves] You begin, "I shouldn't really say who," and stop. The whole ring swings round to finish it.
+ [talk waiter; ask waiter about anything # on] "Certainly, I'll just go and, if you'd like to take a," he says, and looks at you gratefully.
+ [give pen/pencil/paper to Mrs Pell; manifest pen/pencil/paper/slate # on] She gets down THAT HIS SAND before somebody lovingly spills the milk on it.
+ [befriend Mrs Pell # on] You get one hand through the elbows. She holds on to it, and taps out most of something.
+ [harm neighbours # on] One goes down, still talking. Her relief is already hanging up her coat.
+ [listen Mrs Pell; listen; wait # on] Under the din she goes back to "The day", like a spider starting on a gate.
+ [eat scones; drink; drink urn # on] It is taken from your lips just before the best part.
+ [sing # on] They let you have all but the last note. You'll be carrying that about for days.
+ [manifest earplugs/gag/muzzle # on] They pass the {thing} round, shrieking at how well it works.
+ [become Arthur/husband/ghost # on] "Oh, there you are," says Mrs Pell. Then she looks at your boots, and lowers her finger. It's the only time that she stops of her own accord.
+ [manifest anything # on] {&"Is that {a_thing}? We had one, it went for the coalman."|They have named the {thing}, wrongly, before you've finished imagining it.}
+ [become anything # on] "Don't tell me, don't tell me, you're going to be a" They all guess. Nobody says {a_thing}.
+ [anything Mrs Pell # on] Three neighbours see what you mean to do, and do it for you.
+ [smell # on] Stewed tea, and throat lozenges.
+ [missing # on] The waiter thinks that {a_thing} may be off, or else just coming, or
+ [rota, list # thing: list # minor # is: fixed] It runs to the end of next year. Christmas is oversubscribed.
+ [finger, lips, face # thing: finger # minor # is: fixed] She has kept her lips in the shape of the next word for so long that it has given her a dimple.
+ [table, tablecloth, menu # thing: table # minor # is: fixed] The menu offers Eggs And, Beans On, and a nice piece of.
+ [jam, butter, milk, sugar # thing: jam # minor # is: fixed] Kept handy, for shouting.
+ [Maureen # person: woman # minor] The weak link. She has twice been seen listening.
+ [read finger; watch Mrs Pell # on] You get as far as "that" by lip-reading. Somebody holds up a doily.
+ [sign/change/tear rota # on] You touch it, and three of them ask if you could do Tuesday, only it's their
+ [knock/bang/hit trays # on] "Lovely wrist," they scream. "Has anybody got you for weekends?"
+ [give tea to Mrs Pell; pour urn; give scones to Mrs Pell # on] It's passed in over their heads. "Thank," says Mrs Pell. "DON'T MENTION IT."
+ [give anything to Mrs Pell # on] "Oh, what a nice," she says, and the {thing} is drowned in cries of what it reminds them of.
+ [sit; sit chair # on] They hitch round to let you in, and somebody gives you a lozenge and a subject.
+ [throw scones; throw scones at neighbours # on] It's caught and buttered without a break in the conversation.
+ [befriend neighbours; thank neighbours # on] One of them sags against you. "I used to like her," she whispers, "I used to like to hear what she" and is back on.
+ [pay waiter; pay; buy tea; tip waiter # on] He brings the bill. It has every item on it, and a line ruled, and then he has had to sit down.
+ [yes # on] "THERE, SOMEBODY WANTS ONE." They make it last four minutes.
+ [no # on] It's so short that it is over before they can get to you. They feel you all over for breaks.
+ [say sorry/condolences; apologise # on] "For your," you say. "LOVELY FLOWERS, WEREN'T THEY?"
+ [ask Mrs Pell about go on/continue/carry on/what was it/meant # on] She wets her lips. "That his" is as far as it gets, but it's a word further than usual, and two of them have to be relieved.
+ [ask neighbours about cruel/let her/rude/unkind # on] "Cruel, is it, when I had an aunt got to the end of one and just sat there, with her hands in her lap, in the, and you could hear the"
+ [say anything # on] {&You are helped out with it by four people, and it turns out to be about drains.|"OH, I KNOW," they scream, in the nick of time.}
+ [manifest full stop/period/dot # on] It rolls across the floor, small and black. They get up on the chairs, and the waiter puts a basin over it.
+ [manifest megaphone/microphone/loudspeaker # on] "THE DAY ARTHUR," says Mrs Pell, and plaster falls. They rise to it. They had been keeping something back.
+ [manifest handkerchief/hanky/flowers # on] She tucks it into her sleeve. She isn't going to cry until she has finished.
+ [manifest lozenge/honey/lemon/water # on] They take it thankfully, and come back a third louder.
+ [manifest parrot/radio/gramophone # on] It is put down for the two-till-six, and a woman goes home to bed.
+ [manifest clock/bell/gong # on] It strikes eleven of twelve. They were on to it very quickly.
+ [become waiter # on] You have a pencil, and a lovely feeling that nothing is ever going to be ready.
+ [become Mrs Pell/widow # on] It's right there, behind your teeth, quite a small ordinary one. It has been going stale since spring.
+ [become parrot/goose/crow # on] You are thought to be somebody's sister, and asked how the leg is.
+ [anything neighbours # on] They close up, and talk across you as they would across a pram.
+ [anything waiter # on] "Was there anything," he says, and backs away before it can be else.
+ [anything urn # on] It gathers itself to whistle. Somebody lifts it off.
+ [anything scones # on] It is raw in the middle, and takes the print of your thumb.
- -> DONE

=== epilogue ===
{has("heard-mrs-pell"): You are thought slow in company, because you wait until people have finished. Widows cross the street to sit by you.}
-> DONE
