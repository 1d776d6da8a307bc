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
