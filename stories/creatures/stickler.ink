# kind: creature
# title: Stickler
# concepts: rule, ink, dust, paper
# hd: 1d4
# ac: 1d4+10
# attack: 1d4
# damage: 1d2 imagination
# quirk: pedantic
# shape: schoolmaster
# try: chalk, school bell, become goat
# shape: ledger
# try: fire, become mouse, quill
# shape: clock
# from: 2
# try: become monkey, oil, hammer
# shape: judge
# from: 3
# try: wig, become soldier, bribe
INCLUDE ../realm.ink
-> DONE

=== appears ===
{foe == "schoolmaster": A schoolmaster looks up from his marking, and dust slides off his eyelids. "Perhaps you'd like to tell us all how you are doing that."}
{foe == "ledger": A ledger walks up on its corners and falls open at tonight. You have been entered under Errors.}
{foe == "clock": A long-case clock clears its throat. You have been here for hours, it says, and you only shut your eyes a minute ago. It would like the difference back.}
{foe == "judge": A judge is carried in, in a wig of rolled summonses. He has read the law of gravity, and finds nothing in it about exceptions.}
-> DONE

=== hits ===
The {foe} asks where the light is coming from. It gets darker.
"Dragons couldn't get off the ground," it says, and shows the working. You check it, hoping, and it's right.
A ruler comes down across the knuckles of an idea that you were about to have.
It explains that the face on your nursery ceiling was damp. The face had been fond of you.
The {foe} points out that you are lying in bed with your mouth open.
It blots you. You come away drier, and inclined to think that clouds look like clouds.
{form != "": "You are not really any sort of {form}," it says, and for a moment you can feel your own elbows in there.}
{has("pedantic"): It says that you have less ideas than you did. "Fewer," you say, and so you have.}
-> DONE

=== misses ===
The {foe} proves that you cannot be standing there. You move.
It raises an objection, and the objection is too heavy, and it has to put it down.
It strikes you out, but has spelled you wrong. Somewhere a ewe feels faint.
The {foe} refers you to an earlier paragraph. You don't go.
It draws breath to say "actually", and gets a lungful of its own dust.
-> DONE

=== shifts ===
A slip is pasted over it: for the above, read {a_thing}.
It withdraws, and resubmits itself as {a_thing}.
Nothing can turn into anything else, it says. It has always been {a_thing}, and has the papers.
-> DONE

=== follows ===
There is an asterisk on your shoulder. You look down, and there at the bottom is the {foe}.
"Continued," says the {foe}, "from the previous page."
-> DONE

=== falls ===
It occurs to the {foe} that it cannot happen either. It checks twice, and complies.
The {foe} is rounded down.
Its ink lets go and runs off in all directions, on small legs, which is not allowed.
It comes to a full stop. You pick that up and flick it away.
-> DONE

=== things ===
+ [Stickler # person]
    {foe:
    - "schoolmaster": He is dust to the bone, held together by the timetable. One ear is always cocked for the bell, which even he must obey.
    - "ledger": Nine hundred pages, as dry as a biscuit, and every figure in ink that would run. Something has had a nibble at one corner, and it keeps that corner turned away.
    - "clock": It has never been a second out. Behind the little door are a great many small wheels, each relying on the rest. It would only take some grit, or one good knock.
    - else: The wig is paper, and so is a good deal of the judge. One hand lies behind him on the cushion, palm up, as if by accident.
    }
+ [dust # thing: dust # minor] It is what's left of things after they have been explained.
+ [ink, asterisk # thing: ink # minor] Red, and not waterproof. It has never been allowed near anything wet.
+ {foe == "schoolmaster"} [marking, ruler, eyelids # thing: document # minor # is: fixed] He is marking your childhood. You have had four out of ten for the summer with the raft.
+ {foe == "ledger"} [page, entry, errors, figures, corners # thing: page # minor # is: fixed] "{name}, one, asleep. Query." Lower down, somebody has carried a seven that should have been left where it was.
+ {foe == "clock"} [pendulum, dial, wheels, case # thing: pendulum # minor # is: fixed] It goes tut, tut, tut, within easy reach.
+ {foe == "judge"} [wig, summonses # thing: wig # minor # is: fixed] Each curl is a summons. One is to the moon, for loitering.

+ [talk Stickler # on] {~"Good evening," you say. "Morning," it says. "It is nine minutes past two."|"One at a time, please," it says, "and in writing."}
+ [ask Stickler about itself/name/who/what are you # on] "Who am I, or what am I? They are separate questions, and there's a separate window."
+ [ask Stickler about want/why/rule/rules/law/wrong/error # on] "I want nothing. I merely point out that none of this is possible, and that you have been doing it for some time."
+ [ask Stickler about dream/dreams/magic/dragons/imagination/Realm # on] "Cheese," it says. "Eaten late. There's a paper on it."
+ [ask Stickler about weakness/fear/mistake/exception/exceptions # on] "There are no exceptions," it says, and glances at something behind it. "There was one. It has been dealt with."
+ [ask/tell Stickler about anything; say anything # on] {~"I think you'll find," it says, and leaves you to.|"Source?" it says.|"Whom," it says. You hadn't said "who", but it had been ready for so long.}
+ [say please # on] "That is the correct word," it says. "It has no force."
+ [befriend Stickler # on] "This would be affection," it says, holding itself away from you. "It is caused by warmth and habit."
+ [give anything to Stickler # on] It examines the {thing}, and hands you a receipt, on which the {thing} is described as "alleged".
+ [anything Stickler # on] {~"That is not the procedure," it says.|It notes the time, and what you appeared to be attempting.}

+ {foe == "schoolmaster"} [correct/contradict/argue Stickler; say actually/fewer/whom # on # suited: somewhat] You put up your hand, and ask whether there are two m's in "imaginary", sir, as he has put. He looks. A good deal of him slides off on to the floor.
+ {foe == "schoolmaster"} [blow/clean Stickler/dust; sneeze # on # suited: somewhat] One good puff takes off an eyebrow and most of a shoulder. He had thought that they were him.
+ {foe == "ledger"} [write/erase Stickler/page; write # on # suited: somewhat] You wet a finger, and turn a one into a seven. The error runs through nine hundred pages like a mouse through a choir.
+ {foe == "ledger"} [close Stickler # on # suited: somewhat] You shut it on a wet page. It can be heard inside, offsetting.
+ {foe == "clock"} [stop/take/turn pendulum; wind/stop Stickler # on # suited: somewhat] You open the little door and put in your thumb. For the first time ever it is wrong, and it gets wronger every second.
+ {foe == "judge"} [object; objection; appeal; say objection/object/appeal; take/pull wig # on # suited: somewhat] "And who is holding you up, my lord?" you ask, helping yourself to a summons. He looks down. The law is the law, and he drops a yard.
+ [manifest paradox/riddle/loophole/exception # on # suited: well] It takes the {thing} away into a corner to settle it. You hear it say "But then", and later, more faintly, "But then".
+ [manifest platypus/bumblebee/unicorn # on # suited: well] It proves that there can be no such animal. The {thing} walks through the proof, and has a scratch.

// Whatever its shape.
+ [ask Stickler about permit/licence/license/its papers/your papers/credentials/authority/are you possible/you exist; ask Stickler for permit # on # suited: somewhat] You ask under what rule a {foe} is going about in a dream. It starts to tell you. It looks the rule up, and looks again, and has to strike out part of itself.
+ [tell Stickler about sentence is false/statement is false/I am lying/always lie/paradox # on] "Hearsay," it says quickly, with a tic. "It would have to be produced in evidence." You might imagine it one.
+ [correct Stickler; point out mistake; point out a mistake; find mistake; tell Stickler about you're wrong/you are wrong/a mistake/typo # on] "Where?" it says. You wave at it generally. "Page and line, please." But it is checking, under the desk.
+ [argue; argue/contradict Stickler; object; appeal; say objection/appeal # on] "That's a very interesting point," it says, "and was disposed of in the year that you were born. There is a fee for raising it."
+ [tell Stickler about because I said/because I say/because I can/just because/don't care # on] "'Because' is a conjunction," it says. "It will not bear your weight."
+ [break rules; break the rules; cheat; disobey; misbehave # on] "Which? They have to be broken in order."
+ [apologise; apologise Stickler; say sorry # on] "Sorry for what? In a complete sentence. And then a hundred times."
+ [spill/pour/throw/smudge ink # on] It makes a blot like a rabbit. "It is not like a rabbit," it says, and blots it. Water would have been another matter.
+ [fly; float; jump # on] You get both feet off the ground. "By what means?" it asks, and you get them back.
+ [listen; listen Stickler # on] A nib, going through something of yours, with a ruler.
+ [smell; smell Stickler # on] Chalk, and the inside of a desk. Your stomach thinks that it's Monday.

// Before it has taken a shape.
+ [listen; listen creature # on # prowling] Shoes, coming down a corridor, between desks. They stop behind somebody else. They come on.
+ [fly; float # on # prowling] "I saw that," says a voice, before you have done it.
+ [talk creature; ask/tell creature about anything; say anything; shout # on # prowling] {&A pen scratches, and stops when you do. "Is that your full statement?"|Somebody clears a dry throat. A red line appears in the air, under what you said.}
+ [say puss/pussy/kitty/good boy/good dog/easy now/come here/there there; coax creature # on # prowling: too] "I am not a pet," it says. "Pets are Schedule Four. That is a false declaration."
+ [hide; hide anything; seek somewhere/cover/hiding place # on # prowling: too] You get out of sight. "Absent," says a voice, and a pen moves. "That will be worse."
+ [run; run anything; flee; say leg it # on # prowling] You run. "No running," it says, not loudly, and your legs remember school.
+ [roll mud/dirt/dust; hide/mask/cover/disguise scent/smell # on # prowling: too] You rub dirt over yourself. "Defacing an exhibit," it says, and turns to a fresh page.
+ [throw anything; throw/give anything to creature; feed/lure/distract creature # on # prowling] "All submissions are retained," it says. "They do not affect your place in the list. You are next."
+ [manifest light/lamp/lantern/torch/candle/fire # on # prowling] The {thing} shows faint blue lines ruled across everything. There is a margin, and you are standing in it.
+ [manifest anything # on # prowling] "Have you a receipt for the {thing}?" The footsteps are evenly spaced, and don't wait for an answer.
+ [become animal # on # prowling] You are {a_thing}. "Not according to my records," it says, and you hear it take the cap off the red.
- -> DONE
