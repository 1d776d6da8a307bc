# kind: town
# title: Second Fiddle
# knocks: yes
# from: 4
# needs: bard
# unseen: wagon, hay wagon, band, duke, mountains, middle, part, place, lower, upper, corn
INCLUDE ../realm.ink

Somebody in the street is whistling the lower part of a tune. You've come in on the upper before you're out of bed.
Idris Quayle played fiddle beside you for three summers. He has gone grey over one ear, and it suits him.
"That last night, on the hay wagon," he says. "I started asking you a, well, a sort of a. And I dropped off. In the middle! And in the morning, no you. So for six years what I've been, was it because you heard, or because you... How far did I get?"
He didn't drop off. You saw what was coming, and put him under with your lullaby. # fact: bard-idris-in-town
* [Tell him that he got to "instead of" # also: say instead; tell Idris about instead]
    "Oh, that's nowhere," he says. "That's barely tuning up." He looks relieved, and then, as it sinks in, about six years older.
* [Ask him to say it again now # also: ask Idris about again/finish/repeat]
    He opens his mouth, and yawns until his eyes run. "It does that. Whenever I get anywhere near the. I've had it looked at." You hadn't known that you were so good.
* [Own up to the lullaby # also: confess; tell Idris about lullaby/truth/my fault]
    "No, no, that's kind, but it was the cider," he says. "Because if you had, on purpose, that would be a really rather..." He laughs. He waits for you to. "The cider," he says. # fact: bard-owned-up
- He's playing at the Corn Exchange for a week or two, and then he has a place with a duke's band, over the mountains, for life.
On his way out he picks up your lute, turns one peg a hair, and puts it back. That string has been bothering you since you left him.
-> DONE

=== things ===
+ [Idris, Idris Quayle, fiddler, man, him # person: fiddler] His head still tilts to the left, fiddle or no fiddle. He is standing a little behind where anyone else would.
+ [fiddle, violin, bow # thing: violin # is: fixed] The crack is where you sat on it. He could have had that mended anywhere.
+ [lute, peg, string, strings # thing: lute # minor # is: fixed] It has been in the corner since you took up dreaming. There's a stocking drying on it.
+ [ear, hair, mouth, eyes, face # thing: hair # minor # is: fixed] The grey is on the side where you used to stand.
+ [bed, room # thing: bed # minor # is: fixed] One pillow. He has counted it, and is now being interested in the wall.
+ [street, window, door # thing: window # minor # is: fixed] A carter has caught the lower part, and is taking it off to the tannery.
+ [talk Idris # on] "Hello. Yes. You're looking very. And the room, it's so..." He shows you with his hands.
+ [ask Idris about himself/been/years/life/how are you # on] "Oh, weddings, mostly. Other people's. One stands at the back and sort of..."
+ [ask Idris about wagon/hay/last night/summers # on] "There were all those stars, and you'd that cold, and I thought, well, if not now, then. And then it was a turnip field."
+ [ask Idris about question/asking/marry/love/propose # on] "It was only whether you might ever, with me, as it were..." His knees give a little. He holds on to the bedpost until it passes.
+ [ask Idris about wife/married/anyone else/somebody else/sweetheart # on] "There was a very nice woman with a mill. But she would keep finishing my..." He waits. You don't. He looks at you with terrible fondness.
+ [ask Idris about find me/found me/here/Teradar/Exchange/duke/band # on] "I've an engagement. A playing one! And then I saw your sign, so I walked past it a few, well, since Tuesday."
+ [ask Idris about fiddle/tune/music/whistling # on] "It's only the one note, mostly, without the top. People ask if I'm all right."
+ [ask Idris about grey/hair # on] "That? Overnight. Well, over a wagon."
+ [tell Idris about missed/miss; hug Idris # on] He smells of rosin. "Yes," he says, into your hair. "I also, a good deal. Most days."
+ [tell Idris about heard nothing/didn't hear/asleep too/don't remember/forgot # on] "Really? Only you always go up a quarter tone when you're..." He lets you off the rest.
+ [apologise; apologise Idris # on] "You? But I'm the one who, right in your face. Did I snore?"
+ [kiss Idris # on] "Oh," he says. "Is that the answer? Only I haven't yet actually..."
+ [sing; whistle; play lute # on] He's underneath you by the second note, like a floor. You stop before it can turn into anything slow.
+ [take/play fiddle # on] He hands it over at once. The chin rest is warm, which is more than you were ready for.
+ [give anything to Idris # on] "No, I couldn't, I didn't come for any..."
+ [harm Idris # on] "Quite right," he says. "In the middle of a sentence! I'd be just as."
+ [leave; hide # on] He moves out of your way. He seems to have been expecting to.
+ [ask/tell Idris about anything; say anything # on] {&"Now that, I've often. Well, not often. But how far did I...?"|"You'd know more about that than. I was only ever the underneath."}
+ [anything Idris # on] He tries to guess where you're going with it, so as to come in at the right place.
+ [smell # on] Rosin, and a shirt bought this morning.
+ [listen # on] His foot is counting rests. It must be up in the millions.
+ [missing # on] You look round for {a_thing}, or anything else that isn't his face.
- -> DONE
