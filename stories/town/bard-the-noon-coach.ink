# kind: town
# title: The Noon Coach
# knocks: yes
# from: 12
# needs: bard, bard-idris-in-town
# unseen: wagon, hay wagon, seat, office, reel, tune, corner, town, part, end, instrument, lower
INCLUDE ../realm.ink

Idris Quayle is on your mat, with his fiddle on his back and a seat booked on the noon coach over the mountains. He has still never finished what he was asking you on the hay wagon. # fact: bard-idris-settled
{
- has("bard-heard-the-rest"): "I dreamed I got to the end," he says. "One room, and hearing you get. And some fool with a reel." He sees your face, and slowly turns red. "Ah. So it's your..."
- has("bard-idris-knows"): "You sang me under. Three times round this town I've been, absolutely..." He stays on the mat. "And then I thought, nobody does that to a question they could say no to."
- has("bard-stayed-on-the-wagon"): "The wagon dream again, only for once, warm." He's rubbing his right hand. "With lute calluses."
- has("bard-owned-up"): "It wasn't the cider," he says. "I've been trying it, all week, by the jug, and not so much as a. So you really...?"
- else: "I thought, one more go," he says. "You and I, instead of..." He has to hold on to the door, yawning.
}
* [Ask him to stay, in plain speech # also: say stay; ask Idris about don't go/please stay; marry Idris; say marry me]
    It comes out badly, with no tune to hold on to. You say "um". {has("bard-idris-knows") or has("bard-owned-up"):"Hum one note," he says, "ever," and you promise.|He listens like a man hearing a new instrument.}
    The coach goes at noon. You both hear it, from some way off. # gain: 1d6 sanity # fact: bard-idris-stayed
* [Buy the seat beside him, for spring # cost: 6 coin # also: buy ticket]
    You have work to finish here, but the coach office will sell a ticket with no date. He tears it across and keeps half. "So you can't, with it, anywhere else." # gain: 1d4 sanity # fact: bard-half-a-ticket
* [Tell him no, and let him hear it # also: say goodbye]
    He stays awake for every word. "Thank you," he says. "That's a proper ending." He goes down the street whistling the lower part, and you keep your mouth shut until he's round the corner. # fact: bard-idris-left
- -> DONE

=== things ===
+ [Idris, Idris Quayle, fiddler, man, him # person: fiddler] He is buttoned for the mountains, one hole out all the way up.
+ [fiddle, violin, case, strap # thing: violin # is: fixed] Strapped for a journey, with a bow that would come undone at one pull.
+ [ticket # thing: ticket # minor # is: fixed] It's in his hatband, where he can't see it. Outside seat, facing backwards.
+ [coach, street, window # thing: carriage # minor # is: fixed] Down the street they are backing in the second horse.
+ [mat, bag, luggage # thing: mat # minor # is: fixed] His bag is on the far side of the mat, and his feet are on this.
+ [door, doorway, stairs # thing: door # minor # is: fixed] He has hold of it by the edge, where nobody could shut it without a discussion.
+ [mountains, mountain, pass, snow # thing: mountain # minor # is: fixed, high] They show between two chimneys. You had always thought of them as scenery.
+ [look under mat; lift mat # on] He steps off, lets you look, and steps back on. "Was it under there? What you were going to...?"
+ [look in mat; search mat # on] His bag holds two shirts and a great deal of music, all of it for two.
+ [ask Idris about going to ask/going to say/asking me/ask me/your question/spit it out/say it/go on/try again # on] "Right. Yes. Would you, at all, ever, consider being my..." His knees go, and he hauls himself back up the door.
+ [ask Idris about yawn/yawning/tired/sleepy/sleep/asleep # on] "It's only that one sentence. I can order a chop, I can give evidence. But as soon as I get near the..."
+ [ask Idris about where are you going/going where/where to/leaving/why go # on] "Over the top, and second left. There's a duke there with a band, and a gap in it about my..."
+ [ask Idris about love you/like you/care about you/adore you # on] The yawn stops halfway. "Oh," he says. "And is that a thing that you'd want me here for, or could it be done by post?"
+ [ask Idris about love me/like me # on] "I've changed your strings for six years. I don't even like the lute."
+ [ask Idris about fiddle/violin # on] "She doesn't care for heights. Goes flat. I expect we both..."
+ [finish sentence; finish Idris; finish question; interrupt Idris # on] You offer him a verb. "That's the one," he says. "Only it doesn't count if I'm lent it."
+ [write; write anything; give pen/pencil/paper to Idris # on] You find him a pencil. He gets down "Dear", and the tail of the R runs off the edge of the paper.
+ [follow/join Idris; come with Idris; go with Idris; enter/ride/climb coach # on] "It's full today, there's a man with a harp. But they do sell seats for spring. I happened to be reading the..."
+ [invite Idris; let Idris in # on] He looks at the sill as if it were the frontier. "For a minute, or in general?"
+ [give coffee/tea/drink to Idris; make coffee/tea # on] "I had five cups before I came. Now I'm yawning much faster."
+ [yawn # on] "Oh, not you as well," he says. "One of us has got to be there at the end."
+ [goodbye Idris; wave Idris; wave # on] "Is that the answer, or just manners? If it's no, I'd like to hear the actual..."
+ [hand, hands, face, mouth, calluses # thing: hand # minor # is: fixed] The left one is fingering something on his sleeve. It's your part.
+ [lute # thing: lute # minor # is: fixed] It has stayed in tune since he touched it, rather pointedly.
+ [talk Idris # on] "I was just passing. On my way to the rest of my..."
+ [ask Idris about duke/band/job/mountains # on] "There's a livery. And a pension, and a plot, quite near the second horn's. It's all very..."
+ [ask Idris about coach/ticket/noon/how long # on] "They don't wait. I asked. I asked if they ever, at all, broke a wheel."
+ [ask Idris about want/happy/should # on] "What I want. Well. It's about so high," he says, and measures you.
+ [ask Idris about love/question/finish/instead # on] "I've been at that end of it for six years. I thought perhaps, from your end, it might be less of a..."
+ [ask Idris about lullaby/wagon/dream/angry/forgive # on] {has("bard-idris-knows") or has("bard-owned-up"):"The worst is, it was the best sleep I ever. I'm still cross. But the middle eight!"|"I always wake with a tune going, afterwards. Slow. I can't think where I..."}
+ [ask Idris about come back/return/letters/write # on] "I did try a letter. I came round with the ink all down one cheek."
+ [ask Idris about come with/go with/spring # on] "The pass opens in April. They do sell them, you know, ahead. I happened to be reading the..."
+ [tell Idris about afraid/scared/frightened # on] "You? But you always went on first." He thinks. "Oh. Is that why you...?"
+ [apologise; apologise Idris # on] "Thank you. Is that sorry for then, or sorry for what you're about to...?"
+ [sing; hum; play lute # on] You draw the breath. He sees you draw it, and shuts his eyes, ready. You let it out again with nothing on it.
+ [kiss/hug Idris # on] He allows it, with his arms out from his sides. "That's lovely, but people do that at coaches either way."
+ [take/tear/steal ticket; take fiddle; close door # on] "No. Not by a trick," he says. "Not twice." It's very nearly a sentence.
+ [give anything to Idris # on] "Not a keepsake. Please. Not before I know if it's a..."
+ [harm Idris # on] "If that's to make it easier," he says, "it isn't awfully."
+ [wait # on] That would do it. You need only go on like this until noon, and it will have been nobody's fault again.
+ [ask/tell Idris about anything; say anything # on] {&"I don't know, I've nothing in my head today but the coach and the..."|"Is that leading up to...? No. Sorry. I'm only any good on the wagon, and the duke."|"Any other day I'd love to, at length. Couldn't you ask me what I want? I might get it, from a run."}
+ [anything Idris # on] He bears it, listening for the horn.
+ [smell # on] Camphor, and the egg that he has boiled for the road.
+ [listen # on] He has left you a gap, exactly four bars long.
+ [missing # on] You look round for {a_thing}. "I'm over here," says Idris. "Till noon."
+ [coat, buttons, button, scarf # thing: coat # minor # is: fixed] Bought for a colder country. He hasn't cut the tacking out of the pockets.
+ [hat, hatband # thing: hat # minor # is: fixed] He has had it off and on four times since the stairs.
+ [egg # thing: egg # minor # is: fixed] One. He stood over the pan for a good while with a second.
+ [horses, horse, coachman, driver # thing: horse # minor # is: fixed] In perfect health. He has been round twice to see.
+ [mend/fasten/unbutton coat; button coat # on] You do them again, from the bottom. He looks over your head and breathes as little as he can.
+ [take/remove/wear hat # on] Without it he looks like somebody who lives here. He takes it back, slowly.
+ [eat/take egg # on] "Do. I shan't be able to, either way."
+ [take/carry/open mat # on] "In, or down?" he says, as you touch the bag. "Only it rather matters which you're..."
+ [take/touch/squeeze hand # on] It goes on with the tune inside yours, and then loses its place.
+ [stop/bribe coach; stop/bribe horses; break coach # on] "There's another on Friday," he says. "You'd have to keep on and on. It might be quicker just to..."
+ [play fiddle; ask Idris about play/duet/song/music # on] "If I once undo it I'll never get it. And I'd like to have been asked in words."
+ [dance; dance Idris # on] You get him round once, on the mat. He ends facing the stairs, and turns back.
+ [wake/shake/pinch Idris # on] "Thanks. Again, if you see me start to..."
+ [sit; sit Idris # on] "I won't. If I bend, in this, I'm here till the thaw."
+ [cry # on] "Is that a going one or a staying one?" he says. "They look so alike, from the..."
+ [laugh # on] He smiles too, and puts it away carefully, for the journey.
+ [thank/praise Idris # on] "Oh, don't be nice. It's what people are, just before..."
+ [ask Idris about tea/breakfast/come in/drink # on] "There isn't really time for a kettle. Unless it was going to be a long sort of a kettle. Years."
+ [ask Idris about miss/missed/lonely # on] "I've got quite good at it. One could turn professional."
+ [ask Idris about don't know/not sure/more time/think # on] "No, of course, it's sudden. It's only been the six..."
+ [ask Idris about work/clients/cases/Teradar # on] "You're needed, I do see. I've asked about, and nobody here's got a second anything."
+ [yes # on] "Yes to which?" He has gone quite white. "Could you put it in a whole...? I know I'm a fine one."
+ [anything ticket # on] His hand goes up to his hat. "It's valid," he says miserably.
+ [anything fiddle # on] It hums on his back, muffled, like somebody told to wait outside.
+ [anything coach # on] It goes on being loaded. They are very quick, for once.
- -> DONE

=== epilogue ===
{has("bard-idris-stayed"): Idris Quayle taught the fiddle to half the children in Teradar. He always left room for the upper part, and never let a pupil take it.}
{has("bard-half-a-ticket"): The duke's second fiddle kept half a coach ticket under his strings. He met the coach every spring, in a clean shirt.}
{has("bard-idris-left"): Idris Quayle married an oboist over the mountains. He asked her at breakfast, standing up, and got right to the end.}
-> DONE
