# kind: town
# title: Sarre Calls Again
# knocks: yes
# needs: sarre-came-to-duel
# unless: sarre-is-beaten
# unseen: gutter, making, letters, amateur, capital, horse, hat, memory, ditch, landlord, beer, eel, tinker, barrow, note, card, duel, nerves, saddler, fish, dinner, oblong, roof, boy, book, hour
# people: Lucan Sarre the wizard
INCLUDE ../realm.ink

{
- has("beat-sarre"): -> beaten
- has("read-sarres-card"): -> conceded
}
-> lost_nerve

=== beaten ===
{has("sarre-paid-up"):
    Lucan Sarre comes up unshaven, and asks if you found the money.
- else:
    Lucan Sarre comes up unshaven, and bangs twelve coins down on your table. # gain: 12 coin
}
"This room smells of horse," he says, and shuts his eyes. "One has woken with a quirk. One can't tell white lies. It will pass when the clock strikes, things do, but one has already told Mrs Dunmow about her hat."
He sits on your bed without praising it.
"Do you know, one searched every memory in the capital, and isn't in any? Dinners one gave! There's a chair, and a pleasant feeling. One was only sent here on business. But one thought, if just a single person could be got to loathe one properly."{has("knows-the-owners") or has("knows-sarre-turns"): He glances at the door. "The others don't know that one has come. One swapped an hour."}
* [Say that you loathe him # also: insult Sarre; say hate/loathe]
    "You're not just saying it?" You give examples. You do the voice. He listens with his hand pressed to his waistcoat, and asks to have the part about the gloves again.
    "Your work is slapdash and rather brilliant," he says at the door, and looks appalled. "One shall have to go on ruining you, of course." # fact: sarre-is-loathed # fact: promised-to-remember-sarre
* [Say that you like him better this way # also: praise Sarre]
    "That's because you have no taste." He blows his nose. "Is there anywhere to drink in this ditch?"
    At the Eel he gives the landlord his opinion of the beer, and is thrown into the street. "They said never to come back," he tells you, shining. "They said they'd know one." Then the hour strikes, and he compliments you on the gutter. # fact: sarre-stays-blunt
* [Ask him to remind you of his name # also: ask Sarre about name]
    He begins to laugh, and looks at your face, and you keep it still.
    "Two Rs," he says. He goes down quietly. By evening there's a man across the street making the letters on the sign bigger, and Sarre is at his window with the appointment book, looking at yours. # fact: sarre-forgotten
- -> DONE

=== lost_nerve ===
Lucan Sarre has brought grapes. "Not a word about the duel. You left before the end, and one has told everyone that it wasn't nerves. One has told the whole street."
He arranges the grapes. For once he seems not to know how to go on.
"One went back that way afterwards, and there was a Sarre. Your idea of one, left behind. It has a huge wet smile, and it goes about patting things. One searched every memory in the capital, you know, and never found such a thing. People enjoy one, and then it goes." He turns a grape to its better side. "It's the same all day long. Might one visit it, sometimes?"
* [Tell him that he is welcome to it # also: yes]
    "The teeth are so well observed," he says. "You must have been thinking about one for hours." He presses your hand, and it's a moment before he remembers to pity the state of the nails. # fact: sarre-is-loathed # fact: promised-to-remember-sarre
* [Charge him for admission # also: ask Sarre about money/pay/fee]
    He pays six coin on the spot, and it's the first thing you have seen him do clumsily. "You'll keep it up?" he says. "If one were to be insufferable about once a week?" # gain: 6 coin # fact: sarre-pays-to-be-remembered # fact: promised-to-remember-sarre
* [Say that you mean to forget him # also: no]
    "Of course. It's no trouble, one is told. One shall just have to try harder." He leaves the grapes. When you come to eat them, you wonder for a moment who they were from. # fact: sarre-forgotten
- -> DONE

=== conceded ===
You wake to the sound of a small screwdriver. Lucan Sarre is fixing a brass plate under your sign. It says A PROMISING AMATEUR (L. SARRE), and it's the best thing you own.
"No charge," he says. He doesn't seem to be enjoying it. "Everybody gives in and reads the card, you know. They all did in the capital. And then one goes and looks in their memories, and there's the card, holding itself. People simply don't keep one." He breathes on the brass. "One had thought that you might mind enough to hit one."
* [Hit him # also: hit/push Sarre]
    It isn't much of a blow, but there are stairs. He lies at the bottom among the saddler's offcuts, feeling his lip.
    "In front of witnesses," he says thickly. "Oh, my dear colleague. They'll talk about it for years." # fact: sarre-is-loathed # fact: promised-to-remember-sarre
* [Thank him, and sell the plate # also: sell/take plate; thank Sarre]
    The tinker gives you three for it. Sarre sees it on the barrow, and sends over a note to say that he quite understands. You put the note down somewhere. # gain: 3 coin # fact: sarre-forgotten
* [Leave the plate up # also: leave plate]
    Callers read it, and speak to you more slowly. Each morning somebody has been over before you were up, and polished the part in brackets. # fact: kept-sarres-plate
- -> DONE

=== things ===
+ [Sarre, Lucan, man, him, face, lip # person: wizard] {beaten:The stubble is coming through in three colours.|He has come without being announced, and keeps looking round for the part of himself that does that.}
+ {lost_nerve} [grapes, grape # thing: grape # is: fixed] Hothouse. They are what one takes to the dying.
+ {conceded} [brass plate, plate, brass, screwdriver, brackets # thing: plaque # is: fixed] Four screws, to your sign's two. The part in brackets is cut deeper.
+ {beaten} [coins, coin, money # thing: coin # is: fixed] Green, and bent. For so well dressed a man, he has very second-hand money.
+ [clock, waistcoat, gloves, hand # thing: clock # minor # is: fixed] He keeps one hand over the pocket with the clock in it, like a man with a stitch.
+ [room, bed, table, door, stairs, offcuts, nails # thing: room # is: fixed] He hasn't said a word in its favour. You feel oddly neglected.
+ [window, street # thing: window # minor # is: fixed] Across the way, a woman who dined with him on Sunday is asking somebody whose house that is.
+ [sign # thing: sign # minor # is: fixed] Yours says KNOCK HARD. His can be read from the river, and people still ask the way.
+ [smile, teeth, mouth # thing: mouth # minor # is: fixed] He hasn't got it on today. There are two small dents where it goes.
+ [chair, seat # thing: chair # minor # is: fixed] Your only one. He is careful not to sit in it, having seen how chairs come out of these things.
+ [tea, kettle, drink # thing: tea # minor # is: fixed] Stewed, and there's one cup.
+ [ask Sarre about say one/saying one/call yourself/say I/talk like that/speak like that/who is one # on] "One has tried the other word. It's so narrow, one can never all get through."
+ [ask Sarre about I'll remember/will remember/won't forget/never forget/I do remember/I remember you # on] "People put it so warmly. There was a bishop who tied a knot in his handkerchief, and wondered about it for years."
+ [ask Sarre about rematch/another duel/fight again/try again/best of three # on] {beaten:"No. You might win, and one would have to say so."|"How gallant, to want more of a thing that you have had so little of."}
+ [ask Sarre about hate/loathe/loathing/enemy/rival/why me # on] "Affection goes off so. But you, my dear colleague, have the kind of small, tight mind in which a thing might keep."
+ [ask Sarre about how are you/all right/okay/what's wrong/the matter/upset # on] {beaten:"Wretched. One's feet hurt, and one doesn't know whose they are."|"Radiant, one is told. How clever of you to doubt it, with so little to go on."}
+ [ask Sarre about trick/trap/catch/trust/up to/lying # on] "There generally is one, and it's sweet of you to look. One came out without it."
+ {lost_nerve} [ask Sarre about visit/visiting/want to see/go and see/sometimes/how often/what would you do # on] "One would only sit with it. It needn't talk. It would be there when one arrived, you see, and one could suppose it there when one had gone."
+ {lost_nerve} [ask Sarre about dangerous/safe/harm/hurt me/in my head/my mind/my dreams/my memory # on] "Oh, it's out in the Realm, nowhere near you. You would only have to go on disliking one, at the same steady little heat."
+ {lost_nerve} [ask Sarre about pat/pats/patting/what does it do/look like/describe # on] "Gateposts, chiefly. A horse. It tells them that they have done wonderfully, considering. One took notes."
+ {lost_nerve} [ask Sarre about where is it/left behind/a Sarre/another Sarre/copy/beta/simulacrum # on] "Just where you were standing when you remembered your other engagement. Think hard enough of a person down there, and it sets."
+ {lost_nerve} [ask Sarre about tell the street/told the street/whole street/told everyone/tell everyone/telling people/gossip/reputation # on] "Only that anybody might be taken short in a duel, and that the noise you made was a kind of cough. They were most understanding."
+ {lost_nerve} [ask Sarre about poisoned/poison/drugged/sour # on] "What a flattering idea. No, one only had the pips left in, so that you should have something to go back to."
+ {lost_nerve} [thank Sarre; thank; ask Sarre about thanks for/thank you for/kind of you # on] "It's nothing. One asked the man what he'd send to somebody who had had a shock, and mentioned your name twice."
+ {lost_nerve} [throw grapes; throw grapes at Sarre # on] It bursts on his lapel. He looks down at the stain with dawning hope. "Does that come out? Do say it doesn't."
+ {lost_nerve} [give/feed grapes to Sarre; share/peel grapes # on] "For one?" He doesn't eat it. He puts it in his card case.
+ [make/pour/brew/give tea; give tea to Sarre; ask Sarre about tea/drink/coffee # on] {beaten:"It's filthy," he says, and holds out the cup for more.|He takes a sip. "How brave, to get a second day out of the leaves."}
+ [give chair to Sarre; ask Sarre about sit down/come in/have a seat # on] "One won't. If one sits, it's the chair that people remember."
+ [pat Sarre; pet Sarre # on] "Is that how it feels?" He stands quite still under it. "Good heavens. And one does it to everybody."
+ [imitate/mimic/copy/mock Sarre; smile; smile Sarre; grin # on] You give him his own smile, with the head on one side. "Wider," he breathes. "One's sure it's wider."
+ [remove/evict Sarre; ask Sarre about get out/go away/out of my # on] "In a moment. Could you say it once more, from the top of the stairs, where the saddler can hear?"
+ [talk Sarre # on] {beaten:"Don't be bright. You've a voice like a gate."|"My dear colleague," he says, and leaves it there, with no hook in it.}
+ [ask Sarre about duel/shapes # on] {beaten:"You were lucky, and then you were good. One could have borne the first."|"One has been over and over it. Have you? At all? Even on the stairs?"}
+ [ask Sarre about capital/dinners/dinner # on] "One saved a man from drowning there. He puts it down to a plank."
+ [ask Sarre about remember/remembered/forget/forgotten/memory # on] "It needs somebody to be there twice running, one thinks. It gives people something to get hold of."
+ [ask Sarre about business/sent/owners/others/who # on] {has("knows-the-owners"):"They think that one is softening you up. Do look softened, if you pass a crowd."|"Principals. One mustn't say. You've seen them often, and it wouldn't help."}
+ [ask Sarre about clock/hour/time # on] "Twenty minutes. Don't let's waste them on that."
+ [ask Sarre about truce/stop/clients/leave/town # on] "Leave? One has hardly begun on you. It's all in the book, and it will be done whoever feels like it."
+ [ask Sarre about Magathea/dragon # on] "She remembered one for a whole week, it seems. And then went to such lengths."
+ [ask Sarre about lonely/sad/friend/friends/family # on] "Lonely! One is never alone for a moment. It's like that, only with no room."
+ [ask/tell Sarre about anything; say anything # on] {beaten:{&"One doesn't know, and doesn't care. Oh, that's restful."|"No idea. One used to pretend. Ask what one thinks of your room."}|{&"You are so good on these out-of-the-way subjects, and one had so hoped that we might talk about one."|"One has no notion. How wide your interests are, for a person who has never been to the capital. Do ask about the capital."|"There you have the advantage of one, and it must make a change. One really only knows about being forgotten."}}
+ {lost_nerve} [eat/take grapes # on] He watches it go down. "What was it like? No, one had one once. One just wondered if it was the same."
+ [befriend Sarre # on] "That's what they all do," he says. "It's gone by teatime."
+ {not conceded} [attack Sarre # on] He shuts his eyes and puts up his face, so hopefully that your arm won't.
+ [give anything to Sarre # on] "Would you write on it who it's for?"
+ [anything Sarre # on] He bears it attentively, in case it should turn out to be personal.
+ [smell # on] The cachous are wearing off. Underneath it's like a cloakroom on a wet night.
+ [listen # on] His clock. He is talking a little faster than it.
+ [missing # on] "One didn't bring {a_thing}. One hardly brought oneself."
+ [eyes, hair, chin, stubble, nose # thing: face # minor # is: fixed] You go over them one at a time. He turns a little, to give you the light.
+ [suit, clothes, cuffs, shoes # thing: suit # minor # is: fixed] Dove grey, and worn in a different place by everyone.
+ [sit; sit Sarre # on] He shifts until he is exactly where you'll have to look at him.
+ [draw Sarre; write Sarre; write # on] You get it down on the back of a bill. "Oh, it's cruel," he says. "Is it like? One has no way of telling."
+ [remember Sarre; think Sarre; think # on] You shut your eyes, and get as far down as the collar. "Well?" he says. "Well?"
+ [laugh; laugh at Sarre # on] "Could you do that again later, when one isn't here?"
+ [apologise; apologise Sarre # on] "Don't. People only apologise so as to be finished."
+ [kiss Sarre # on] "That has been tried. She wrote a charming letter, to somebody else."
+ [shake hands; shake Sarre # on] He grips hard enough to leave a mark, and looks to see if it has.
+ [steal/take clock; stop clock; search Sarre # on] "No," he says, with no clause after it.
+ [leave; close room # on] "Don't go out of the room. It's always when people go out of the room."
+ [wait # on] He can't afford a silence, and watches it go like a cab with his luggage in it.
+ [cry # on] "Is that for one? Might one have the handkerchief?"
+ [sing # on] He asks if it could be got to rhyme with Sarre. So much does.
+ {beaten} [count/take coins # on] "It's all there. One meant to give you eleven, but one would only have told you."
+ {beaten} [ask Sarre about horse/smell/room/honest/opinion # on] "It's a horrible room, and you look happy in it. One could spit."
+ {beaten} [ask Sarre about Dunmow/hat # on] "One said that it looked run over. She said that it had been. It was the best talk one has had in years."
+ {beaten} [ask Sarre about quirk/lies/truth # on] "It's like having no banisters."
+ {beaten} [shave Sarre; ask Sarre about unshaven/shave/razor # on] "Let the next man do it."
+ {lost_nerve} [ask Sarre about nerves/wasn't nerves/not nerves/coward/ran/afraid/scared; say wasn't nerves/nerves # on] "Of course not. One has been most firm. People hadn't even thought of it until one denied it."
+ {lost_nerve} [ask Sarre about smile/idea/teeth # on] "It patted one. One had no notion that it was so damp."
+ {lost_nerve} [ask Sarre about grapes; anything grapes # on] "One counted them, so that you would have something to be reminded by until Thursday."
+ {conceded} [ask Sarre about amateur/promising/plate # on] "One hesitated over 'promising'. But it commits you to nothing."
+ {conceded} [ask Sarre about card # on] "Such a good card. One is sometimes quite jealous of it."
+ {conceded} [anything plate # on] It takes your fingerprints beautifully. He does round them with his cuff.
+ [ask Sarre about pity/poor/pathetic # on] "Pity doesn't keep. Have you nothing with more vinegar in it?"
+ [anything clock # on] He turns that side of himself away, as one would a baby from a draught.
- -> DONE

=== epilogue ===
{has("sarre-stays-blunt") and not has("let-sarre-go"): Lucan Sarre got his quirk back by practice. He became the rudest man in Teradar, and turns up in the nightmares of three generations, where he can sometimes be found admiring himself.}
{has("sarre-is-loathed") and not has("let-sarre-go"): Lucan Sarre stayed in Teradar, and spoke of you all his life as his dearest enemy. When somebody at a dinner ventured that you had been second-rate, he threw the fish course at them.}
{has("sarre-pays-to-be-remembered") and not has("let-sarre-go"): Lucan Sarre went every week to see the version of himself that you had left in the Realm. In old age he grew the smile, so as to be more like it.}
{has("kept-sarres-plate") and not has("sarre-says-i"): The brass plate outlasted your sign. It is the only evidence that there was ever an L. Sarre, and historians take him for a pupil of yours.}
{has("sarre-forgotten") and not has("sarre-says-i"): There was a somnomancer across the street at one time, people think. He was very nice.}
-> DONE
