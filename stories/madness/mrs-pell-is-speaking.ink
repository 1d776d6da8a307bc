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
+ [Get past the neighbours to hear her # also: say push through/push past/get closer/go closer # obstacle: guard # against: chatterbox # answer: gossip, cake, scone # task: get past the neighbours without killing # try: become mouse, spoon, trumpet # climb: 1 # slip: 1]
    {worked:
        You come up by her chair while every mouth in the ring is busy.
        -> sandwiches
    }
    They adore {thing == "tiptoe":the way that you creep|the {thing}}. It reminds each of them of something. Mrs Pell draws breath, in the first clear gap she has had since spring, and you hear somebody leap in with a story about a ferret. It's going down very well. You do the voices.
* [Be rude: shout them down, and wait # also: shout; stop neighbours; shout/close neighbours; ask/tell neighbours about shut up/be quiet/stop; say shut up/quiet/everybody shut up/everyone shut up/be quiet/silence # cost: 1 ego # climb: 1]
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
+ [elbows, gap # thing: elbow # minor # is: fixed] Linked, and darned. The gap is where Maureen's is, and comes and goes with her conscience.
+ [neighbours, neighbour, ring, everyone, everybody, them # person: chatterbox] Grey with tiredness. They watch her lips as you would a child on a wall. Only cake or fresh gossip ever stops their mouths.
+ [waiter, him # person] He has been taking the same order since spring. So far he has "A pot of".
+ [scones, scone, cake # thing: cake] Nothing here is left in the oven to the end. The cake is the chewy kind.
+ [urn, teapot, tea, cup # thing: teapot # is: fixed] Always just coming to the boil.
+ [trays, tray, spoon # thing: tray # minor] Dented in the middle, from emergencies.
+ [chair, chairs, stairs # thing: chair # is: fixed] Hers has its back to something, and a rota pinned on the side. Her gloves are underneath.
+ [gloves # thing: glove # minor # is: fixed] Black, and bought for the one occasion. She put them down for a minute.
+ [tea room, room, walls, wallpaper # thing: room # minor # is: fixed] The wallpaper stops a foot short of every corner. Over the door it says THANK YOU, PLEASE CALL.
+ [talk Mrs Pell # on] "Good after," says Mrs Pell. "ISN'T IT? FOR THE TIME OF YEAR?"
+ [ask Mrs Pell about anything # on] {&"How kind of you to ask. The thing about {said} is" "DRAUGHT IN HERE, ISN'T THERE?"|"Well, I've always felt" "MY SISTER'S GOT ONE OF THOSE."|She opens her mouth, looks at the neighbours, and saves it.}
+ [ask Mrs Pell about who was Arthur/who is Arthur/was he like/married/your husband # on] "Forty-one years, and he'd never go out without his" "WASN'T HE TALL, THOUGH?"
+ [ask Mrs Pell about die/died/death/happened to him/happened to Arthur # on] "They said it was very quick, and on an empty" "MORE CREAM, ANYBODY?"
+ [ask Mrs Pell about Arthur/husband/tell him/the day # on] "He'd got as far as the gate, and I had the window up, and I thought, no, it'll keep till" "WHO'S FOR MORE HOT WATER?"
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
+ [sit Mrs Pell; say sit next to her/sit down next to her/sit with her/sit beside her/sit next to mrs pell/sit with mrs pell # on] The nearest seat to her is three rows back, and has a waiting list. She moves her handbag off her knee, all the same, to show willing.
+ [sit; sit chair # on] They hitch round to let you in, and somebody gives you a lozenge and a subject.
+ [throw scones; throw scones at neighbours # on] It's caught and buttered without a break in the conversation.
+ [befriend neighbours; thank neighbours # on] One of them sags against you. "I used to like her," she whispers, "I used to like to hear what she" and is back on.
+ [buy urn/scones; buy; ask waiter about tea/coffee/menu/order/scone; say order tea/order a tea/order a pot of tea/tea please # on] "Pot of," says the waiter, and goes over it again with the pencil. It's right through the pad by now.
+ [pay waiter; pay; tip waiter; ask waiter about bill # on] He brings the bill. It has every item on it, and a line ruled, and then he has had to sit down.
+ [yes; say go on then/yes please # on] "THERE, SOMEBODY WANTS ONE." They make it last four minutes.
+ [no; say not for me/no thank you/no thanks # on] It's so short that it is over before they can get to you. They feel you all over for breaks.
+ [say sorry/condolences; apologise # on] "For your," you say. "LOVELY FLOWERS, WEREN'T THEY?"
+ [ask Mrs Pell about go on/continue/carry on/what was it/meant/I'm listening/you were saying/you saying/tell me/finish your; say go on/go on I'm listening/I'm listening/carry on/continue/tell me/take your time # on] She wets her lips. "That his" is as far as it gets, but it's a word further than usual, and two of them have to be relieved.
+ [say let her finish/let her speak/let her talk/please let her speak/please let her finish/stop interrupting/stop interrupting her/let mrs pell finish/let mrs pell speak/leave her alone # on] "Let her FINISH?" A cup goes over. "Did you hear that, and it looks so respectable, would you let a child finish a cliff, would you, because"
+ [ask neighbours about cruel/let her/rude/unkind/torture/not helping # on] "Cruel, is it, when I had an aunt got to the end of one and just sat there, with her hands in her lap, in the, and you could hear the"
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
+ [ask Mrs Pell about name/herself/who are you # on] "Edith Mary," she says, and they let her have those, since there's more to come.
+ [ask Mrs Pell about how long/since when/been here/going on/when did # on] "Well, the funeral was the Monday before" "DOESN'T IT FLY?" There's a bunch of primroses by her plate, gone to string.
+ [ask Mrs Pell about miss him/lonely/sad/grief/grieving # on] "It's mostly at about six, when the gate" "SIX! IS IT THAT ALREADY?"
+ [ask Mrs Pell about them/neighbours/mind/annoy/interrupt/interrupting # on] "They've been so very," she says, and stops by herself, and lets them supply "KIND."
+ [ask Mrs Pell about come with/leave/outside/somewhere quiet/get out/way out/stairs; say come with me # on] She feels under the chair with one foot for her gloves. Then she shakes her head, and shows you the finger. Not in the middle.
+ [ask Mrs Pell about sand/sandwich/sandwiches/lunch/dinner/flat/square # on] Her whole face comes up like a lamp. "On the" "SANDALS! SHE WANTS HER SANDALS!"
+ [ask Mrs Pell about write it/write down/mime/act it/nod/whisper/sign; whisper; say whisper to her/whisper to mrs pell/whisper it/write it down # on] She leans towards you, and cups her hand. Six heads go in with yours, whispering "scone".
+ [ask Mrs Pell about he knew/he knows/not your fault/doesn't matter/it's all right/forgive # on] She gives you a patient look. He didn't know, or he would have come back for them.
+ [ask neighbours about name/themselves/who are you/you doing # on] "Number four, number six, the corner house and her sister, we only popped in with a pie, and we could see which way she was"
+ [ask neighbours about what happens/what would happen/what if/fall off/if she # on] "Well, there's the last word, isn't there, and then there's the edge, and it's just white, all the way down to the bottom of the" "MAUREEN."
+ [ask neighbours about help/take over/take a shift/relieve/go home/have a rest/break; help neighbours; help; say can I help # on] "Can you do a cough, or a dropped spoon, or remember a man's name wrong, we start everybody on"
+ [ask neighbours about how long/since when # on] "Only since the, what was it, we'd had the rhubarb, no, we hadn't, because Doris still had her"
+ [ask neighbours about scone/scones/cake/recipe # on] "Don't give us any, whatever you do, it's the chewy sort, Doris was out of action for nearly a"
+ [insult neighbours; threaten neighbours # on] You get as far as "You pack of," and they give you a choice of nine, all better than yours.
+ [talk Maureen; ask Maureen about anything # on] "I do sometimes wonder what it," she says, and is given a scone from both sides.
+ [help waiter; befriend waiter; ask waiter about all right/how are you/sorry/ok # on] You fan him with the menu. "Thank you, I'm quite," he says, and you say "Yes, yes," and the colour comes back.
+ [ask waiter about name/himself/who are you/how long/job # on] "Fitz," he says. There's more of it, but he was brought up here.
+ [ask waiter about way out/exit/stairs/door/get out # on] "There were some stairs, but we had to put a chair in front, with a widow," he says, and looks round for help with the "on".
+ [help Mrs Pell; rescue Mrs Pell # on] You reach in for her, and are passed a plate. They would have to have their mouths full, or be shocked out of using them.
+ [harm Mrs Pell # on] They have her covered before you have raised your hand. It's the first thing that they have done for her which she didn't mind.
+ [push/pour/break/kick urn; tip over urn # on] It goes over as far as the point of no return, and is left there. People step round it.
+ [break/drop/throw trays/table; say smash a cup/drop a cup/break a plate/smash a plate # on] "THAT'S LUCKY," they scream, and it's good for ten minutes on other things that have been dropped.
+ [say fire/shout fire/yell fire/mouse/look over there/look behind you # on] "WHERE? OH, WE HAD ONE OF THOSE." Not a head turns. You would need something about somebody.
+ [take gloves; give gloves to Mrs Pell # on] You fish them out with your foot. She gets one on as far as the knuckles.
+ [look behind chair; move/pull chair # on] There's a bottom step behind it, with a tea towel hung over it. The chair won't shift while she is in the middle of something.
+ [laugh; joke # on] You are saved from the punch line by inches.
+ [cry # on] They have you dried before it's reached your chin.
+ [cover ears # on] With the sound off, it looks like people bailing a boat.
+ [manifest silence/quiet/hush # on] It's about the size of a tea cosy. They get it out of the window between two trays, with their faces turned away.
+ [manifest net/mattress/cushion/safety net # on] You spread the {thing} under the end of the sentence. They look at it, and at the drop, and say that it's a lovely thought.
+ [manifest sandwich/cheese/lunch box # on] Mrs Pell half rises from her chair, pointing. "THAT'S RIGHT, DEAR, YOU HAVE ONE."
+ [manifest comma/semicolon/question mark # on] "Oh, how useful," they say, and it's put by for the night shift.
+ [manifest Arthur/ghost/husband # on] He stands at the back with his cap in his hands, waiting for a gap. He was always like that.
+ [become neighbour/Maureen # on] Your mouth starts without you. Underneath it you're thinking of your own husband, who has been quiet lately, and you go a bit faster.
- -> DONE

=== epilogue ===
{has("heard-mrs-pell"): You are thought slow in company, because you wait until people have finished. Widows cross the street to sit by you.}
-> DONE
