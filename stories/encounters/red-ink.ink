# kind: encounter
# title: Red Ink
# hostile: yes
# common: quill, ink, paper, ruler
# quirk: pedantic
# unseen: upright, rolls, ring, tick, shoe, blind, mouth, abbess, case, essay, school, evening
INCLUDE ../realm.ink

{visits == 0:
    Something cold runs down your spine.
    A red line goes through that. Beside you, where there is now a margin, a small upright hand writes: "Specify."
    Your heart sinks. ("It is attached.") You hold your breath. ("By which end?")
- else:
    Your eye falls on a margin. ("Pick it up.")
    You know that handwriting, and your blood runs cold. ("We have been over this.")
}
{visits == 0:Somebody overhead is marking your night like a school essay, and whatever they cross out stays out.} The nib stops over the part where you got here.
"Cannot happen. {visits == 0:See me|See me again}."
* [Go up and see them # fight: stickler # also: go up; climb; climb margin; fight; attack marker; yes]
    The margin rolls up like a blind. Your spirits lift, your heart is in your mouth, and you are beside yourself, and the two of you shake hands on it.
    You keep the pen. # give: quill
* {has("pedantic")} [Note that "Cannot happen" has no subject]
    There is a silence. A very small "It" is inserted. The nib trembles, makes a blot, and withdraws, and from a long way up comes the sound of somebody being sent for.
* {not has("pedantic")} [Cite a precedent # skill: lore 12 # risk: 1 ego # also: cite precedent; persuade marker; appeal; say can happen/did happen/precedent/it happened]
    {worked:
        You give the case of the Abbess of Lode, who was in two places for a fortnight and taxed in both. Pages turn overhead. "Stet," writes the hand, pressing so hard that it goes through.
    - else:
        You say that it is well known. "To whom?" You say that you read it somewhere. The hand draws a ring round you, all of you, and writes: "Vague."
        You look down. It is true: you have roughly ten fingers. The nib moves on to somebody with more promise.
    }
* [Write out your lines # cost: 1 imagination # also: write lines; write; obey]
    You write "I am asleep and none of this is so" a hundred times. About halfway, it starts to seem rather well put. You get a tick, and are ashamed how much you like it.
* [Let them cut the passage # cost: 1 memory # also: cut passage; surrender; submit]
    The ruler is laid across your evening, and the pen runs along it. You took off your shoes, and then, without any nonsense in between, you were here.
    "Tighter," says the margin.
- -> DONE

=== things ===
+ [marker, hand, somebody, teacher, examiner, schoolmaster, stickler, them, him # person: teacher] You can make out a cuff, and above it a darkness like the end of the world. ("Have you seen the end of the world?") Above it, a darkness. ("Better.")
+ [margin, edge, page, paper # thing: paper # is: fixed] It runs from the ground to the sky, an inch and a half wide. Further up are remarks on your earlier life. Against the whole of one summer it says "Relevance?"
+ [nib, pen, quill # thing: pen # is: fixed] It hangs over you like a sword. ("Like a nib.") It hangs over you like a nib.
+ [red ink, ink, red line, line, blot # thing: ink # is: fixed] As red as blood. ("Redder. I have compared them.")
+ [handwriting, writing, remarks, comments, words, marks # thing: message # is: fixed] Small and upright, with every loop closed. Low down, scratched out, there is half a line of verse about a skylark. ("That is not for you.")
+ [passage, part, night, lines # thing: document # is: fixed] It says that you lay down, and were then somewhere else. Put like that, it does look weak.
+ [ruler, rule # thing: ruler # minor # is: fixed] Boxwood, with a brass edge. One end has been worn away on knuckles.
+ [your heart, heart # thing: heart # minor # is: fixed] It is pounding. ("Pounding what?") It is beating. ("One had assumed so.")
+ [your spine, spine, blood, breath, fingers, eye # thing: bone # minor # is: fixed] All present, and doing nothing that they could be picked up on.
+ [examine me # on] You take a good look at yourself. ("Put it back.") You are of medium height, and have been underlined twice.
+ [examine up; examine sky # on] You raise your eyes. ("Both hands, and mind the steps.") The sky is ruled feint.
+ [cold, something cold, shiver # thing: water # minor # is: fixed] It's lying where it was struck out, halfway down your back. It never did find out what it was.
+ [cuff, sleeve # thing: sleeve # minor # is: fixed] Frayed, and turned, and frayed again. ("It is not my work that is being marked.")
+ [examine down # on] Your face falls. ("Then you are looking in the right place.")

+ [marking, whos marking # thing: message # minor # is: fixed] You crane your neck. ("A crane is a bird, or a hoist.") It goes up past a cuff, to where somebody is sucking a peppermint.
+ [say my dream/my own dream/my night/my story/none of your business/what right/who asked; tell marker about my dream/my own dream/my night/my story/none of your business/what right/who asked # on] "Your own work? Then I am sorry that I suspected you of copying. I had hoped that there was somebody else to blame."
+ [say i am here/i'm here/im here/here i am; tell marker about i am here/i'm here/im here/here i am # on] "So you keep saying. Being here is not an argument. Who else has been, and in what volume?"
+ [say figure of speech/expression/just a saying/poetic licence/poetic license/artistic/creative; tell marker about figure of speech/expression/just a saying/poetic licence/poetic license/artistic/creative # on] "May I see the licence?" You pat your pockets. "It has been endorsed, I expect."
+ [say literally/basically/actually/very/nice # on] The nib goes in so hard that you feel it in your back teeth. "No."
+ [say both ends/middle/either end/front end/top end/which end; tell marker about both ends/middle/either end/front end/top end/which end # on] "Thank you. Half a mark. You may now put it down."
+ [ask marker about rules/the rules/allowed/permitted/syllabus/criteria # on] "Say what happened. Say it once. If it did not happen, sit quietly."
+ [ask marker about what did i do/in trouble/detention/punishment/punish/cane # on] "You are not in trouble. Trouble is not a container. You are in error, which is."
+ [ask marker about which part/got here/get here/how did i/how else/should i have/what should i # on] "By road, with the times. Other people manage it."
+ [tell marker about did my best/tried my best/tried hard/worked hard/doing my best/try harder/do better # on] "I know. That is what is so lowering."
+ [ask marker about may i go/can i go/be excused/toilet/lavatory/bathroom # on] "I dare say that you can. You should have gone before you fell asleep."
+ [tell marker about you can't happen/you cannot happen/you're impossible/you are impossible/not real/don't exist/you're here/you are here # on] The nib goes to cross itself out, and finds that it can't reach. "Pending," it writes.
+ [break/bend/bite/hit nib/ruler # on] Something snaps. ("What does?") The nib does. A drawer opens overhead, and you hear that there are about a gross.
+ [manifest paper/essay/notebook/exercise book/homework # on] "Name at the top." You put it. "Is that how it is spelt? I am sorry to hear it."
+ [become inkblot/ink blot/stain/smudge # on] You spread. ("Yourself too thin, I expect.") It draws a ring round you, and asks what you are meant to be.
+ [become pupil/schoolboy/schoolgirl/student/child/prefect # on] Your knees are bare, and you know the date of nothing. "Ah," writes the hand. "I thought that I knew the face."
+ [say typo/misspelled/misspelt/spelled/spelt/spelling/grammar/fragment/comma; tell marker about typo/misspelled/misspelt/spelled/spelt/spelled that/spelt that/spelling/grammar/fragment/comma/you missed/your mistake # on] The nib flies back over everything that it has written, twice. "Correct throughout," it writes, a little out of breath.
+ [say pedant/boring/no imagination/get a life/shut up/go away/leave me alone/hate you; tell marker about pedant/boring/no imagination/get a life/shut up/go away/leave me alone/hate you # on] You let off steam. ("Open a window.") It gives you two for the sentiment, and takes off three for the tone.
+ [say fell asleep/went to sleep/lay down/drank/potion; tell marker about fell asleep/went to sleep/lay down/drank/potion # on] "'Fell'? From what height? Show the bruise."
+ [ask marker about second chance/another chance/extension/rewrite/resit/redo/try again/extra credit/let me off; haggle; haggle marker; bribe marker # on] You ask it to meet you halfway. ("That is the ceiling.") "Lines or the ruler. I do not do fractions."
+ [ask marker about how many lines/fewer lines/fifty/hundred # on] "A hundred. It was fifty until you asked."
+ [ask marker about cross me out/cross out me/crossed me out/erase me/delete me/kill me/hurt me # on] "I have been trying you in brackets. The sentence runs perfectly well."
+ [ask marker about who marks/marks you/your teacher/your boss/headmaster/lonely/married # on] The nib glances upward. Along the top of the cuff, very small, somebody has written "Untidy" in green.
+ [ask marker about why red/another colour/other colour/green ink/blue ink # on] "I tried a kind violet, one term. They took it for encouragement, and did more."
+ [ask marker about precedent/authority/example # on] "Any person, of good character, who was in two places. I am not going to tell you that there is an abbess."
+ [praise handwriting; tell marker about lovely/beautiful/neat/nice handwriting; say lovely/beautiful/neat/nice handwriting # on] "Irrelevant," it writes, with a flourish on the T that takes some time.
+ [draw; draw margin; doodle; doodle margin # on] You draw a blank. ("Shading?")
+ [cross/underline/circle/mark/grade handwriting/marker/ink # on] You give it three out of ten. It checks your addition, from habit, and has to make it four.
+ [raise hands; put hand up; wave; gesture # on] You throw up your hands. ("When did you eat them?")
+ [duck; dodge; dodge nib; crouch # on] You keep your head down. ("Where do you keep the rest?") The nib comes down with it.
+ [manifest note/excuse/sick note/doctor's note/permission slip/mum/mother; give note to marker # on] It is read to the end. "Your mother says that you are delicate, and spells it as you do."
+ [manifest umbrella/hat/roof/helmet # on] You take cover. ("Sign for it.") The ink comes through in the shape of a question mark.
+ [manifest scissors/knife/sword/axe # on] "Mightier," writes the pen, and underlines it. It has been waiting for years for somebody to try.
+ [manifest cat/goat/rain/water; become cat/goat/rain # on] The {thing} goes across the wet page from corner to corner. "Illegible," writes the hand. "A distinct advance."
+ [become eraser/rubber/pen/pencil/quill/ink/blot # on] "Whose is this?" writes the hand. Nobody answers. You spend some time in a drawer, with a catapult.
+ [become headmaster/inspector/editor/critic; manifest headmaster/inspector/editor/critic # on] Overhead, a chair scrapes back. Then it notices the shoes. "Sit down," it writes, though it's a moment before it does so itself.
+ [talk marker # on] You break the silence. ("Breakages must be paid for.")
+ [ask marker about name/who/himself/themselves # on] "Whom," writes the hand. There is a pause. It crosses that out, and you both pretend that it didn't happen.
+ [ask marker about mark/grade/score/pass/marks # on] "Four out of ten. The falling was competent. The aunt is not prepared for, and the teeth have been done by everybody."
+ [ask marker about why/wrong/passage/cannot/happen/mistake/problem # on] "You are in bed. You are also here. Choose."
+ [ask marker about dream/dreams/dreaming/asleep/Realm # on] "'It was all a dream' is not accepted above the second form."
+ [ask marker about metaphor/metaphors/figure/speech/idiom/literal/poetry # on] "A thing is not another thing. If it were, we should not have gone to the expense of two words."
+ [ask marker about skylark/verse/poem # on] The nib is still for some time. "It was not a blithe anything," it writes. "It was a bird. I was nineteen."
+ [ask marker about ink/pen/margin/ruler # on] "A pint a night. It was a gill when I began. People are not improving."
+ [ask marker about Osk/Ilse/jar/flood/case # on] "Do your own work."
+ [ask marker about help/do/want/leave/options # on] "Come up, find an authority, do your lines or be cut. It was all on the board."
+ [say sweat/water/fear/ice/drop/shiver/chill; specify # on] You specify. ("Then why not say so?") It runs down your spine again, correctly, and is much less interesting.
+ [say stet; stet # on] "That is my word. You may have it when you have a chair."
+ [say like a/like an/as if/simile # on] "Is it like it, or is it it? I have not got all night, and nor, when I have finished, will you."
+ [ask marker about how long/years/always/job/tired/sleep/holiday # on] "Since the first man dreamed that he was flying. He was not. I have been behind ever since."
+ [ask marker about any good/best/liked/favourite/praise/ten/tick # on] "A plumber, in 'ninety-one. He dreamed that he was lying in bed with his eyes shut. I have it framed."
+ [ask marker about cut/cross/crossed/stays/happens/lines # on] "It is not painful. Do you miss the elephant?" What elephant? "Quite."
+ [ask marker about summer/life/earlier/childhood/relevance # on] "You lay in some grass. Nothing came of it. I looked ahead to see."
+ [ask marker about see me/overhead/where # on] "Top of the page, second door. Knock, and then wait until you feel sick."
+ [ask marker about anything; say anything # on] {&A ring is drawn round the whole remark. "Off the subject. You may ask what is wrong with the passage, or for your mark."|"That is not on the syllabus, so I do not know it. The rules I can give you."|"Rephrase." You do. "I preferred it before. Have you a precedent, or have you not?"}
+ [no; refuse marker # on] You put your foot down. ("Where had it been?")
+ [apologise; apologise marker # on] You say that you are terribly sorry. ("Omit 'terribly'.") You say that you are sorry. ("Show, by working.")
+ [befriend marker # on] You try to win it over. ("Over what?") But the next remark is in pencil.
+ [threaten/insult marker; swear # on] You give it a piece of your mind. ("Received. Small.") It has also corrected the spelling.
+ [take/steal/pull nib/ruler # on] You seize your chance. ("That is not a chance, it is school property.") It is drawn up through your fingers, leaving them red.
+ [erase/clean/wet ink/handwriting/margin; manifest eraser/rubber/sponge/bleach/blotter # on] You get one word off. Underneath, in red, it says "Do not rub out."
+ [write margin/handwriting/passage; correct handwriting # on] You get it down, in your best writing. It comes back with "Verb agreement," and you can't see that it's wrong, and you can't stop looking.
+ [pour ink; pour/throw anything on margin; manifest ink # on] It makes a blot like a butterfly. ("Like a blot.") You lose a mark for presentation.
+ [taste/drink ink # on] You swallow your pride. ("That was ink.")
+ [break/burn/cut margin; tear/burn passage; manifest can burn # on] "This is a copy," says what is left of the margin.
+ [enter/go margin # on] "Do not stand in this space."
+ [leave; flee; run; hide # on] You take to your heels. ("I am glad that you get on.") The sentence in which you left is struck out, and here you are.
+ [jump; fly # on] You leap out of your skin. ("Hang it up, then.")
+ [cry # on] You dissolve in tears. ("Insoluble. See any textbook.")
+ [laugh # on] "Perhaps you would like to share it with the whole Realm."
+ [dance # on] You trip the light fantastic. ("Help it up.")
+ [ask marker about unfair/disagree/argue/rubbish # on] "If you have an authority, cite it. If you have a feeling, sit on it."
+ [sing # on] You burst into song. ("Knock first.")
+ [think # on] You rack your brains. ("On the pegs provided.")
+ [sit; lie; sleep # on] You drop off. ("Off what?") You sit up straight.
+ [pray # on] "I have marked His. Repetitive, and the ending is rushed."
+ [manifest apple; give apple to marker # on] It goes up out of sight. After a time the core comes down, with "Satisfactory" on it. Nothing else changes.
+ [manifest dictionary/book/thesaurus # on] The nib turns to the title page. "Second edition," it writes, with pity.
+ [manifest dog; become dog # on] "I have heard about the dog. It did not eat it."
+ [become teacher # on] You see at once what's the matter with you. "Could do" is written across your own forehead before you can drop the pen.
+ [give anything to marker # on] "Confiscated," it writes, and then, having had a look at the {thing}, "Returned."
+ [manifest anything # on] {&"Out of thin air?" writes the hand. "The air is of the usual thickness."|The nib taps the {thing}. "I hope that you have brought enough for everybody."}
+ [become anything # on] {&"'Turned into'?" writes the hand. "One turns into a side street."|"Inconsistent. You were somebody else in the first paragraph."}
+ [anything marker # on] "Hands on the desk."
+ [thank marker; thank; praise marker # on] You lay it on with a trowel. ("Return the trowel.")
+ [kiss marker; shake marker; shake hands # on] You offer your hand. ("I have one. It is neater.")
+ [hold breath # on] You try the middle, this time. ("Better.")
+ [shrug; sigh; frown; roll eyes; roll your spine # on] You roll your eyes. ("Not indoors.") You knit your brows. ("You have dropped one.")
+ [shout # on] You scream your head off. ("You will find it in the box outside my door.") You scream. ("One exclamation mark is ample.")
+ [touch ink/margin/handwriting/nib # on] You are caught red-handed. There's a long pause overhead. ("I can find nothing wrong with that.")
+ [eat margin/handwriting/passage # on] You eat your words. ("Not between meals.")
+ [turn margin/passage # on] You turn over a new leaf. ("It is a page.") It has been marked already. You see that you are going to do badly on Thursday.
+ [search margin; search # on] You leave no stone unturned. ("Now put them back.")
+ [manifest pen/pencil/quill/crayon/chalk # on] "Red is for staff," writes the hand. Yours comes out a weak, agreeable blue.
+ [manifest star/medal/prize/trophy # on] "Those are given, not taken." It is peeled off you, and stuck on somebody who is dreaming about a ledger.
+ [manifest tea/coffee/sherry/wine/biscuit; give drink to marker # on] It goes up. By and by a brown ring appears on your childhood.
+ [manifest metaphor/simile/poem/poetry/rose # on] The nib goes through it four times, and tears the paper. It has to go and lie down in the groove of the desk.
+ [become comma/semicolon/apostrophe/period/word/letter # on] You are moved two words to the left. You have to admit that it's a relief.
+ [become lark/skylark/bird/poet; manifest lark/skylark # on] It goes up and up, singing. The nib follows it a little way. "Hail to," it writes, and then, very hard, "Sit down."
+ [smell # on] You smell a rat. ("Produce it.") You smell ink.
+ [listen # on] You are all ears. ("Two.") Overhead, somebody is breathing through their nose.
+ [wait # on] Time stands still. ("It is your own that you are wasting.")
+ [missing # on] {&"First mention of {a_thing}. You cannot bring it in now."|There was {a_thing}, but it has been cut for length.}
+ [anything # on] {&A wavy line appears under you as you do it. ("Is this necessary?")|You do your level best. ("It slopes.")|You have a stab at it. ("Hand in the weapon.")|You go out on a limb. ("Whose?")}
- -> DONE
