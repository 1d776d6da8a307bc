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
+ [ear, hair # thing: hair # minor # is: fixed] The grey is on the side where you used to stand.
+ [bed, room # thing: bed # minor # is: fixed] One pillow. He has counted it, and is now being interested in the wall.
+ [street, window # thing: window # minor # is: fixed] A carter has caught the lower part, and is taking it off to the tannery.
+ [face, mouth, eyes # thing: face # minor # is: fixed] He has shaved twice. His eyes are on your breathing, as they always were, for the upbeat.
+ [door # thing: door # minor # is: fixed] He has left it ajar, so that you shan't feel cornered, or so that he shan't.
+ [look under bed # on] Your lute case, with three summers of inn labels on it. He doesn't need to bend down to know which.
+ [look out street # on] Under the window there's a short stretch of very well walked cobbles, with a turn at each end.
+ [look in fiddle; shake fiddle # on] Something whispers about inside. It's hay.
+ [sing lullaby; hum lullaby; play lullaby; sing lullaby to Idris # on] Three notes, and his chin is on his chest. You turn it into a cough. "Sorry," he says. "Was I...?"
+ [ask Idris about lullaby/sang/singing/hear anything # on] "Your little slow one? Do you know, I've never once heard how it..."
+ [ask Idris about dropped off/drop off/fell asleep/fall asleep/sleepy/yawn/yawning # on] "Like a sack. And I'd had a nap specially, that's what I can't, in the afternoon."
+ [ask Idris about play/play something/song/a tune for me; tell Idris to play/sing # on] He gives you his half of a jig, which is eleven notes and a good deal of nodding. "It's better with the," he says.
+ [play duet; play duet with Idris; play Idris; sing Idris; ask Idris about duet/old times/play together # on] You get through the whole of a reel. At the place where you always used to go wrong, he is there waiting, going wrong to match.
+ [nightshirt, my clothes, dressed # thing: shirt # minor # is: fixed] You are in your nightshirt, and it's the one that you had six years ago.
+ [dress; get dressed; wear clothes; undress # on] "I'll just face the. Say when," he says, and studies the door.
+ [give food/drink/breakfast/tea to Idris; feed Idris; make tea/breakfast; cook # on] "Is there any toast? No, don't, if you'd have to. Only I didn't, this morning, or really since Tuesday."
+ [write; ask Idris about write it/write down/letter/in writing/on paper # on] "I did try a letter. They found me in the morning with 'Dear' on my cheek, backwards."
+ [lie to Idris; tell Idris about called away/emergency/kidnapped/had to go # on] "Of course, that'll have been it," he says, before you have thought what. He always could make a wrong note sound meant.
+ [marry Idris; ask Idris about marry me/marry you/be my husband # on] "No, no, that's my bit. You can't just come in on. Six years I've had that..." He yawns so hard that he misses the rest.
+ [tell Idris about I love you/still love/always loved/loved you # on] He goes red as far as the grey. "Could you possibly hold that note? Only I'm a few bars..."
+ [tell Idris about don't love/just friends/only friends/not interested/go away/get out/too late # on] "No. Well. That's an answer, certainly. It's only that I'd like to have got to the, before I had it."
+ [ask Idris about don't go/please stay/stay here/stay with me/come with you/take me # on] "Well, that would all rather hang on. It's the same question, you see, from the other..."
+ [ask Idris about duke/band/mountains/for life # on] "There's a livery. And a pension, and a sort of a plot, in the chapel yard, with the other seconds."
+ [ask Idris about why now/why did you come/why are you here/what do you want/six years ago # on] "Nothing, I don't want. It's like a boot, upstairs, when you've only heard the one."
+ [ask Idris about lute/stocking/still play/gave up/rusty # on] "I'm sure it's very good for stockings," he says, and it's the only sentence that he finishes all morning.
+ [ask Idris about ring # on] "Who said anything about a? It's in with the rosin. It's gone rather sticky."
+ [ask Idris about crack/sat on/mended # on] "A man did offer, with glue. I found I'd left the shop."
+ [ask Idris about early/what time/woke me/wake me # on] "Is it? I've been up since, well, I didn't like to risk lying down."
+ [lie bed; sleep; go bed; enter bed # on] You pull the blanket up. "No, that's fair," he says. "It's your turn."
+ [close/lock door # on] The latch clicks, and he comes in a tone above it, out of nerves.
+ [smile; smile Idris; wink Idris # on] He looks behind him, and then does one back, about a beat late.
+ [wait; shrug # on] You leave a silence. He is the one man living who can be trusted not to come in early.
+ [talk Idris # on] "Hello. Yes. You're looking very. And the room, it's so..." He shows you with his hands.
+ [ask Idris about himself/been/years/life/how are you # on] "Oh, weddings, mostly. Other people's. One stands at the back and sort of..."
+ [ask Idris about wagon/hay/last night/summers # on] "There were all those stars, and you'd that cold, and I thought, well, if not now, then. And then it was a turnip field."
+ [ask Idris about question/asking/marry/love/propose # on] "It was only whether you might ever, with me, as it were..." His knees give a little. He holds on to the bedpost until it passes.
+ [ask Idris about wife/married/anyone else/somebody else/sweetheart # on] "There was a very nice woman with a mill. But she would keep finishing my..." He waits. You don't. He looks at you with terrible fondness.
+ [ask Idris about find me/found me/here/Teradar/Exchange # on] "I've an engagement. A playing one! And then I saw your sign, so I walked past it a few, well, since Tuesday."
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
+ [ask/tell Idris about anything; say anything # on] {&"Now that, I couldn't really. I'm all right on the wagon, up to a point, if you wanted to..."|"You'd know more about that than. I was only ever the underneath. Weddings, I can do, or fiddles."|"I don't, I'm afraid. I've not taken much in, these six. Did you want to hear where I've been, or...?"}
+ [anything Idris # on] He tries to guess where you're going with it, so as to come in at the right place.
+ [smell # on] Rosin, and a shirt bought this morning.
+ [listen # on] His foot is counting rests. It must be up in the millions.
+ [missing # on] You look round for {a_thing}, or anything else that isn't his face.
+ [shirt, coat, clothes, boots # thing: shirt # minor # is: fixed] The shop creases are still in it. He has missed a pin.
+ [hands, hand, fingers # thing: hand # minor # is: fixed] Rosin in every crack. You look for a ring before you know that you're looking.
+ [stocking, pillow, blanket # thing: sock # minor # is: fixed] Not how you would have arranged things, given six years' notice.
+ [hide/take stocking; tidy; tidy bed # on] "Oh, don't, on my. You always did keep them on the instruments."
+ [take/touch/squeeze hands # on] His fingertips come down on your knuckles in first position, and stay there.
+ [touch/stroke ear # on] "It doesn't come off," he says. "I did have a go, this morning, with boot..."
+ [tune lute; turn lute; take lute # on] You make it slightly worse. He puts his hands behind his back, and suffers.
+ [mend fiddle # on] "No, leave the. It buzzes on the G, and I think, ah, there you are."
+ [dance; dance Idris # on] Neither of you knows how. You were always the band.
+ [sit; sit bed; sit Idris # on] He considers the other end of the bed, and perches on the idea of it, still standing.
+ [wear anything # on] You get it on inside out. He opens his mouth, and decides that he hasn't the right.
+ [wake/shake Idris # on] "No, I'm all here, this time. I had four coffees, in case of..."
+ [laugh; tease Idris # on] He comes in a third below. He can't help it.
+ [cry # on] "Oh, no. Oh, I've only the one I do the strings with," he says, and gives it to you.
+ [praise/thank Idris; ask Idris about suits/handsome/look well/good to see # on] "Do I? Is it? I've been mostly indoors, so it's kept."
+ [ask Idris about why I left/ran away/leaving/morning/gone # on] "I thought you'd gone for water. I kept your half of the bun until, well, Elsminster."
+ [ask Idris about angry/cross/hate/blame # on] "With you? I did try, one winter. I couldn't keep the tempo."
+ [ask Idris about tea/breakfast/drink/hungry/cider # on] "Better not. Anything warm, and with the subject being what it is, I'd be..."
+ [ask Idris about staying/lodging/inn/how long # on] "The Woolpack, over the. It's only for a week or two, unless anything were to..."
+ [ask Idris about psychonaut/dreams/dreaming/trade # on] "So you go into people, while they're. And see what they really?" He does up his top button.
+ [yes; no # on] "Is that to the question, or to...? Only I don't think I'd got as far as there being one."
+ [open/close street; open door # on] "Yes, air," he says. "Or not. Whichever's the more..."
+ [anything fiddle # on] He turns it a little towards you, as he would a shy child.
+ [anything lute # on] It gives out one soft note, and across the room the fiddle answers.
+ [anything bed # on] Both of you become very busy not noticing that it's a bed.
- -> DONE
