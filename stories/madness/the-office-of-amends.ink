# kind: landmark
# title: The Office of Amends
# colour: rose
# unseen: stranger, house, child, grocer, bill, finger, mouth, shutters, street, head, arms, footprints, rain, ladders, buckets, men, shoulders, hush, mile, knee, hands, people, world, breath, slip, guest, case
# domain: lammia
# levels: 1-5
# common: quill, ledger, ink, map, chalk
# people: registrar, shepherd
# quirk: pedantic
INCLUDE ../realm.ink

{visits == 0:
    "You were good enough to remark, at the age of six, that seven eights are fifty-four," says the Registrar, coming round her desk with both hands out, "and I'm so happy to be able to tell you that the work is nearly finished."
    Behind her, by lantern light, masons are moving a cathedral to where you once told a stranger it was.
    One case remains, and the order lies ready for you to sign. A shepherd waits on the bench, with his hat on his knee. He has seven pens of eight {level >= 4:cradles, for he also keeps the foundling house|lambs}, and that makes fifty-six. He has brought the two that are over.
- else:
    The Registrar is still putting the world right, to agree with your sums. Seven eights are to be fifty-four. The shepherd is back on the bench with the two {level >= 4:foundlings|lambs} that are over.
}
{has("signed-the-amends"):They are a different two. He doesn't know that there were others.}
{has("owned-the-sum"):"There was a rumour that you'd been wrong," she says. "We have had everyone who heard it moved."}
- (desk)
* [Ask what happens to the two # also: ask Registrar about two/lambs/foundlings/happens/happen]
    "Nothing will ever have happened to them," says the Registrar warmly.
    "It's an honour," says the shepherd. "I picked the ones I'd not named yet." He has been calling the left one Button under his breath since you came in.
    -> desk
* [Say that you were wrong # cost: 1 ego # climb: 1 # also: say wrong/mistake/fifty-six/56; tell Registrar about wrong/mistake/fifty-six/56]
    "You're quite right, you were wrong," she says, so you have to go on. You tell her that it wasn't a slip, or a deeper sort of truth, and that you were a bit slow at six, and copied off the child beside you, who was slower.
    Her pen has no way of writing this. The shepherd gathers up his two, and for an instant he looks at you with plain dislike. You follow him out, and up the hill, at a distance. # fact: owned-the-sum
* [Prove from her books that it's 56 # skill: lore 13 # climb: 1 # slip: 1]
    {worked:
        You find it in a grocer's bill, worked by somebody of no importance, and you put your finger on his answer and keep your own mouth shut. The Registrar can't contradict a guest's finger. While she's sending for advice, the shepherd runs, and you take the stairs to the roof, where there is a road.
    - else:
        You set it out beautifully, before the whole office, and get fifty-three.
        There is a reverent hush. The shepherd puts on his hat, and goes home for another. They carry you downstairs on their shoulders.
    }
* [Sign, and be right # sink: 1 # also: sign; sign order]
    The pen is warm. All through your life, like shutters closing down a street, you hear the old mistakes coming true, and the people who laughed at you turning out to have been coughing. {not has("signed-the-amends"):You have never felt so clear in the head. # gain: 1d3 sanity # fact: signed-the-amends}
    The shepherd sits on with his arms curved round nothing, wondering pleasantly what he came in for. You leave by what you take to be the way up, and so, although it descends for a mile, it is.
* [Ask for time to think it over # also: leave]
    She adjourns it with delight. {bodily:A clerk measures the footprints that you leave on the way out, so that the road can be put under them.|You say that it looks like rain, and as you go you hear men running up ladders with buckets.}
- -> DONE

=== things ===
+ [Registrar, woman, official, her # person: clerk] Inky, motherly, and worn out in your service. She has a locket with one of your spelling mistakes in it.
+ [shepherd, man, him # person: shepherd] He has washed for this. He counts under his breath, gets the same as before, and looks ashamed.
+ [the two, lambs, lamb, Button, foundlings, foundling, babies, sheep, them # person: lamb] {level >= 4:One is asleep. The other has got hold of his thumb.|One is asleep. The other is eating his bootlace.} Each has a ticket round its neck, marked CARRY.
+ [masons, mason, clerk, clerks # person: mason # minor] They have numbered every stone, by your method, and keep having some left.
+ [cathedral, church, stones # thing: cathedral # is: fixed] On rollers, with evensong going on inside. It has four hundred yards to go to be second on the left.
+ [order, paper, form, document # thing: document # is: fixed] "That the two aforesaid be, and always have been, not." There's a pencil cross where you sign.
+ [books, book, ledger, ledgers, files, shelves # thing: ledger # minor # is: fixed] Everything that you ever said, with the cost of making it so. "I'll only be a minute" runs to eleven volumes.
+ [pen, quill, ink # thing: pen # minor # is: fixed] The nib is split in such a way that it can only tick.
+ [office, room, roof, walls # thing: room # minor # is: fixed] It all leans a little, and the smoke goes up in a corkscrew. You recognise it. You drew it when you were five.
+ [desk, tray, trays # thing: desk # minor # is: fixed] It has one drawer and two trays, marked SAID and SO.
+ [bench # thing: bench # minor # is: fixed] Polished by people who have waited here with something that didn't fit. Several have left their umbrellas, having turned out not to have come.
+ [lantern, lanterns, light # thing: lantern # minor # is: fixed] They have to work at night. You once told a visitor that nothing ever happens here in the daytime.
+ [stairs, road, hill # thing: staircase # minor # is: fixed] One flight goes up and one goes down. A carpenter stands by, to change them over if you should guess.
+ [hat # thing: hat # minor # is: fixed] In the crown of his hat he has chalked seven rows of eight dots. Two have been licked off, and put back, and licked off.
+ [ticket, tickets, label # thing: ticket # minor # is: fixed] CARRY, it says, and nothing about where to. He has tucked a bit of wool under the string so that it won't rub.
+ [pens, cradles, flock # thing: fence # minor # is: fixed] They are up on the hill. He has left two places made up, from habit.
+ [hands, cuffs # thing: hand # minor # is: fixed] Hers are red to the wrist with correcting ink. It is other people that she uses it on.
+ [ask Registrar about what else/changed/other mistakes/other cases/how many mistakes/altered/so far/examples # on] "Whales are fish. Your aunt was expecting, at sixty-one. And you did post that letter, though we had to have the man it was to born earlier."
+ [ask Registrar about nearly finished/finished/the work/how long/what are you doing/what is this place/where am I/this office/amends # on] "When other people are wrong, they change their minds. So hard on the mind! Here we do it from the other end. It's been every night since you could talk, and there's only this little sum to go."
+ [ask Registrar about if I don't/don't sign/if I refuse/have to sign/must I # on] "Then you'd have been wrong, dear heart." She has lowered her voice. "At six. With everybody looking. You don't want that."
+ [tell Registrar about refuse to sign/won't sign/not signing/will not sign/not going to sign/never sign # on] "No hurry, dear heart. He can sit there as long as you like. It only means that he gets fonder."
+ [ask Registrar about kill/die/killed/hurt them/will it hurt/where do they go/two/lambs/foundlings/babies # on] "Hurt? Who would there be to hurt? I just shut the drawer, and when I open it I wonder why I'm opening it."
+ [ask Registrar about another way/other way/alternative/instead/take me/compromise/round it # on] "We did try making lambs a little smaller, so that fifty-six came to the same. But he would go on counting heads."
+ [ask Registrar about are you tired/tired/rest/sit down/how are you/holiday/paid # on] "You said once that I never got tired. It was such a help." One of her eyelids is held up with stamp paper.
+ [tell Registrar about put it back/move it back/undo/change it back/reverse # on] "Back where? It's always been going to be there." She looks at you tenderly. "Are you sickening for something?"
+ [tell Registrar about everyone makes mistakes/don't mind/doesn't matter/don't care/never asked/didn't ask/don't want this # on] "Don't mind! You cried in the coat cupboard until four. I have the coat."
+ [tell Registrar about always right/I was right/I am right/I'm right/genius/it is fifty-four # on] "There!" she says to the shepherd. "From the lips." She turns the order round to face you, and dips the pen.
+ [tell Registrar about I am rich/I'm rich/I am king/I am the king/sky is/moon is/pigs can/two and two/two plus two # on] She goes white, and smiles, and asks how soon you need it. Out in the dark a mason has sat down on the ground.
+ [thank Registrar; praise Registrar; thank # on] "Oh, don't. It's nothing. It was only a few rivers." She has to go and look at a shelf.
+ [insult Registrar; threaten Registrar # on] "Am I?" she says. "Then I must be." She takes off her spectacles, and conscientiously begins to look it.
+ [shake hands; shake hands with Registrar; shake/take hands; shake Registrar # on] She keeps yours between both of hers, and turns it over. "And this is the very one that went up."
+ [tell shepherd about keep them/keep his/keep your/keep the/keep both/take them home/take them back/they're yours # on] "And be two over? I'd lie there hearing them, being more than you said." But he has buttoned his coat round the left one.
+ [tell shepherd about won't let/won't sign/save them/safe/don't worry/protect # on] "That's handsome," he says. "Only it's the sum wants taking back, not them. It'd be somebody else's two."
+ [ask shepherd about honour/angry/mind/how are you/feel/sad/afraid/hate me/all right # on] "I'm very sensible of it. The wife's not come, she's not so sensible of it." He wipes his nose on the hat.
+ [ask shepherd about other one/right one/second one/which one # on] "That one's not called anything. I've been ever so careful." He moves its ear off the edge of the bench. "Haven't I, Mopsy?"
+ [ask shepherd about help/what should I do/want/need/what do you think # on] "I wouldn't presume." He looks at the floor. "My dad was wrong once, about a ram. He just said so, at dinner. We all had our pudding."
+ [ask shepherd about how long/waiting/came far/hat/dots # on] "Since they were born. It's a day's walk, and I took three. There was things I thought they might like to see."
+ [name lambs; name them; call lambs; say Button # on] Both heads come round. "Now look what you've done," whispers the shepherd.
+ [hide/put lambs in hat; hide/put lambs under bench/desk/hat; cover lambs # on] They go under nicely. "Fifty-four," says the Registrar, "and a noise."
+ [remove/take/break/cut ticket # on] You work it off over one ear. The Registrar has another written before the ear has sprung back.
+ [eat/cook lambs # on] The shepherd looks at you for some time. "That'd be fifty-six and a dinner," he says. "They'd still have been."
+ [draw order; forge order; write anything on order; write my name backwards # on] You put something that isn't your name. "Oh, is that it?" she says. "We've been spelling you wrong." But she needs it where the cross is.
+ [stop masons/cathedral; tell masons about stop/rest/go home/put it down # on] They drop the ropes. The cathedral goes on by itself for a yard or two, over a foreman, who is heard to say that you were quite right.
+ [pray; pray cathedral # on] You aim it at the altar, which by the amen is some way further along.
+ [cry # on] "Oh, not again," cries the Registrar. "Who was it? What did they know?"
+ [laugh; joke # on] She asks anxiously whether it was a joke, because those are done by another department, and take longer.
+ [manifest shepherdess/wife/mother/ewe # on] She goes straight to the bench and counts, with her nose. She has had no schooling, and is never out by two.
+ [manifest fire/match/torch/bomb # on] The ledgers go up like a rick. "We have it all by heart," say the clerks, from inside.
+ [manifest tea/coffee/chair/cake # on] "For me?" says the Registrar. She looks at the {thing} with longing. "When you've stopped talking, dear heart. When you're quite old."
+ [manifest dunce cap/dunce # on] You put it on. It fits, and is rather restful. The shepherd half rises, but she has already ordered forty, for the judges.
+ [become teacher/mathematician/professor/scholar # on] You can see the answer quite plainly now. You can also see a small red neck in the second row, and you wish that you had asked somebody else.
+ [become mason # on] You are given a rope, and a tip: never listen at the office window. It only makes the next day seem longer.
+ [become wolf/fox/dog # on] The shepherd looks at you with something like hope. He would know how to grieve for that.
+ [yes # on] "Yes to the order?" She holds out the pen. "It has to be in writing, dear heart. You might have meant something wonderful."
+ [look under desk/bench; search desk # on] A basket of small collars and bootees, very clean. Nobody can think what they were for.
+ [ask Registrar about name/herself/who/job/work # on] "You once called me Mother, by mistake, in front of the class. It has all been gone through. Are you eating properly?"
+ [ask Registrar about cathedral/masons/stranger/directions # on] "He is still standing where you sent him, and we tell him that it won't be long. Eleven masons crushed, and not a murmur!"
+ [ask Registrar about sum/sums/seven/eights/fifty-four/54/arithmetic # on] "So bold! Anybody might have said the other thing. We had to take two days out of every eighth week, but they were only people's birthdays."
+ [ask Registrar about why/LAMMIA/purpose # on] "You went so red, dear heart. LAMMIA saw it, and she said, that child shall never feel like that again, whoever it takes."
+ [ask Registrar about shepherd # on] "He has been no end of trouble, going on having them. But he sees it now. Don't you see it now?" The shepherd says that he does.
+ [ask Registrar about order/sign/books/ledger/mistakes # on] "Just your name, and it needn't be spelt any special way. We'll go round afterwards and alter the font."
+ [ask Registrar about way out/exit/escape/leave/help # on] "Wherever you say it is! Though if you would think first, the men are rather tired."
+ [spare lambs/shepherd; free lambs; stop Registrar; tell Registrar about stop/spare/let them go/cancel/keep them # on] "Spare them, of course! And you'd be right, and it will still be fifty-four, so we'll take two from somebody who isn't here. Shall I?"
+ [ask shepherd about Button/two/lambs/foundlings/named # on] "That's not a name. That's just a noise I make. It won't hurt them, will it? She says there'll be nobody for it to have hurt."
+ [ask shepherd about name/himself/who/wife/family/home # on] "Gammage. I'd a brother, till you said there was nobody about." He frowns. "No, I hadn't."
+ [ask shepherd about sum/seven/eights/count/many/fifty-six/56 # on] "I'm no scholar. You'll have had your reasons." He turns the hat round. "You did have reasons?"
+ [tell shepherd about run/flee/go home/hide # on] "And make you a liar? I'd not sleep." He waits. "Unless you was to tell her yourself that you're one."
+ [apologise; apologise shepherd; comfort/help shepherd # on] "It's not me wants telling," he says, very low. The Registrar has already sent out for something for you to be sorry about.
+ [talk shepherd; ask/tell shepherd about anything # on] {&"If you say so," says the shepherd, and braces himself.|"I'd sooner you didn't say any more things, if it's all the same."}
+ [count; count lambs # on] One, two. The Registrar holds her breath, in case you would like it to be something else.
+ [take/steal/hide/save lambs # on] The left one is warm, and its heart goes like a watch. "Would you prefer to do it by hand?" says the Registrar. You give it back.
+ [pet/comfort/feed/kiss lambs # on] The left one sneezes on you. It is the only one here with no opinion of your gifts.
+ [break/burn/cut/take order/books # on] "Quite right, it was a poor copy." She has the next one out of the drawer, already warm.
+ [harm Registrar # on] She writes down that she deserved it, and sends a clerk back thirty years to arrange for her to have done something.
+ [befriend Registrar # on] She glows. You can feel through her sleeve that she hasn't sat down since you learned to talk.
+ [help masons; push/enter cathedral # on] You put a hand to it. "Is it left a bit?" they cry. "Did you mean left a bit?" The spire sways.
+ [manifest abacus/calculator/slate/chalk # on] The {thing} makes it fifty-six. A clerk carries it into the yard, and you hear a mallet.
+ [manifest lamb/sheep/baby # on] "Three over," says the Registrar, and reaches for another ticket. The shepherd shuts his eyes.
+ [become lamb/sheep/shepherd # on] From the bench, the desk is very high. You can see the underside of her smile, and the drawer.
+ [smell # on] Wet mortar, india rubber, milk.
+ [listen # on] Rollers, and a choir going slowly past. "Hush, Button," says nobody.
+ [ask/tell Registrar about anything; say anything # on] {&She writes down "{said}". "Is that a question or a finding? Only if it's a finding I shall need more masons. You should see what else we've changed."|"How true," she says, and rings a bell. Far off, something large is pulled down.|"I'll open a file on '{said}', dear heart, the moment we've done with the shepherd."}
+ [undo; undo anything # on] "We've no form for that," says the Registrar. "It would imply something."
+ [talk Registrar # on] "And good morning to you!" It is the middle of the night. She nods to a clerk, who goes out with a long pole.
+ [anything Registrar # on] She makes a note that this is what one does to a Registrar, and always was.
+ [missing # on] {&"Did you say that there was {a_thing}? Then there will have been, by Thursday."|There is no {thing}. Two clerks have been dismissed for it already.}
+ [manifest anything # on] {&It isn't a very good likeness of {a_thing}. Word goes out to alter all the others.|"So that's what {a_thing} is," breathes the Registrar. "And to think what we've been using."}
+ [become anything # on] {&She sends for your birth lines, and puts "{thing}".|"We always said that you were {a_thing}," she says. A clerk runs off to have always said it.}
+ [locket # thing: locket # minor # is: fixed] It says BECUASE. So, since last spring, do the dictionaries.
+ [drawer # thing: drawer # minor # is: fixed] Deep, and lined with flannel. It is just the size for two.
+ [rollers, spire, choir # thing: log # minor # is: fixed] The choir has been asked to lean left on the corners.
+ [open/search drawer # on] There's nothing in it. There has never been anything in it, a great many times.
+ [take/open locket # on] "It's yours, of course," she says, and her hand keeps going to the place.
+ [erase/mend order # on] You put a stroke through "not". She admires it, and asks if you'd like the word abolished generally.
+ [eat order # on] "So they're food," she says. A clerk at the back begins bravely on a ledger.
+ [break/throw/take pen # on] She has a boxful. They were all going to be geese, until you wanted to write.
+ [sit; sit bench; wait # on] The shepherd moves along for you. The left one puts its head on your sleeve, and he asks it not to bother the gentry.
+ [buy lambs; pay shepherd # on] "Then you'd have two, and I'd have fifty-four," he says slowly. "But there'd still be them, wouldn't there?" The Registrar nods sadly.
+ [give anything to shepherd # on] He holds the {thing} on his knee, and asks what he'll have to have been wrong about.
+ [harm shepherd/lambs # on] He puts his hat over the two, and thanks you.
+ [no; tell Registrar about refuse # on] "No," she repeats, writing it down. "How true. No what, dear heart? Then I can have them all got rid of."
+ [tell Registrar about monstrous/cruel/wicked/murder/mad/ridiculous # on] "Isn't it?" she says, delighted. "We'd thought it was kind. Somebody change the notepaper."
+ [tell Registrar about child/only six/joking/didn't mean # on] "And already so sure! Your hand was up before she'd finished the question."
+ [ask Registrar about locket/spelling # on] "That was my first. It took nine years, and we lost a bishop."
+ [talk masons; ask/tell masons about anything # on] They put their fingers in their ears, respectfully. The last thing you said to anybody cost them a transept.
+ [talk lambs; ask/tell lambs about anything # on] The left one looks round at your voice. It has already learned that it's Button.
+ [manifest rubber/eraser/pencil # on] The Registrar draws in her skirts. She has heard of them, in connection with other people.
+ [manifest pen/fold/fence/cradle/basket # on] An eighth, for the two! "Eight eights," she says, turning pages. "You said sixty." The shepherd feels for his hat.
+ [manifest milk/bottle/grass/hay # on] He feeds them both, right to the end. He knows that it's a waste.
+ [manifest teacher/schoolmaster/schoolmistress # on] She opens her mouth to correct you, and is shown to a pleasant room at the back.
+ [manifest wolf/dog/fox # on] It looks at the two, and at the order, and goes to stand by the shepherd.
+ [manifest compass/map/signpost # on] It points where you thought it would. Far off, you hear them start on the north.
+ [become child/boy/girl # on] You are six, and your ears are burning. She has tears in her eyes: she never thought to see the original.
+ [become Registrar/clerk # on] Your feet are agony, and you love that child so. It has just been heard to guess the population.
+ [anything order # on] The order lies a little nearer your hand than it did.
+ [anything lambs # on] The shepherd's arms tighten. He remembers himself, and loosens them.
+ [anything shepherd # on] "I expect that's right," he says.
+ [anything cathedral # on] The masons take it for an instruction, and with a groan begin going back.
- -> DONE

=== epilogue ===
{has("signed-the-amends"): You never again get seven eights wrong. But whenever you say it you stop, and listen, as if something small had been left out in the cold.}
-> DONE
