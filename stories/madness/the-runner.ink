# kind: landmark
# title: News for You
# colour: amber
# unseen: candle, curtain, stairs, saddler, children, nightshirts, inquest, hymns, carts, stranger, gate, hole, top, body, stars, dinner, reply, spot, item, voices, side, yards, trip, dangers
# domain: ululo
# levels: 1-9
# common: letter, candle, satchel, bell
# people: runner
# quirk: nameless
INCLUDE ../realm.ink

VAR asked = 0

{visits == 0:
    One of ULULO's Runners pulls up beside you, and goes on running on the spot. Her satchel is stuffed with news, and all of it is for you.
    "{name}? It's probably nothing," she says. "Only, when you came out, did you put out the candle?"
    You did. You remember doing it. Unless that was the night before.
- else:
    The same Runner falls in beside you. "It's not the candle," she says. "The candle's fine. It's that small lump behind your ear."
}
{level >= 7:The horizon is one long cloud of dust. That's the other Runners.|Far behind her is a puff of dust.} {has("sat-out-the-news"):She keeps a wary eye on your knees, in case you should sit down again.} One of her laces is undone.
- (circling)
+ {asked < 3 and visits == 0} [{asked:Ask what happened then|Ask how near it was to the curtain} # also: say go on/and then/then what/what then/what next/what happened/tell me more]
    ~ asked++
    {asked:
    - 1: A second Runner skids up. "It may have caught the curtain!" You can smell it.
    - 2: A third. "It may have got the stairs, and the saddler's children sleep at the top!" The saddler has no children. You picture their little nightshirts.
    - else: Twenty arrive together. There may have been an inquest. You ask who keeps sending them, and the first shows you her docket. It's in your writing, and the side of your hand is wet with ink.
    }
    -> circling
* {visits > 0} [Feel behind your ear # also: touch ear/lump]
    ~ asked = 3
    There's nothing there. You press until there is. A second Runner arrives, with a choice of hymns.
    -> circling
* {asked > 0} [Hear everything in the satchel # save: 55 ululo # prophecy # also: read/open satchel]
    She takes you by the ears, and begins on all that may have happened.
    {worked:
        You let it go by like carts. Right at the bottom is one small item with no "may" in it, and you pick that out.
    - else:
        Every item needs seeing to. Much later you stop a stranger in the road, and ask if he's quite sure that he shut the gate. He looks so frightened. He'll thank you for it.
    }
+ [Get away before any more arrive # obstacle: pursuit # against: runner # task: get away from the Runner and her news # try: horse, bicycle, become hare # climb: 1 # slip: 1 # also: run; flee; outrun Runner]
    {worked:
        You make for high ground, and the voices thin out. At the top you can see Teradar, very small, getting on with its dinner.
    - else:
        She jogs alongside, looking at the {thing}. "Is that safe?" she says. "Only there may be a hole just about here." There is.
    }
* [Say "It may be so", and sit still # cost: 1d4 sanity # climb: 1 # also: say it may be so; sit; say may be so/maybe/perhaps/so be it]
    "But you could just pop back and look!"
    You sit on your hands, and let it all have happened. It goes through you for an hour{catatonic:, while your body lies as still as you do}. With no reply to take back, she runs down like a top, and sleeps where she drops. # fact: sat-out-the-news
* {asked > 0} [Take the satchel, and run and check # sink: 1 # also: take satchel; say check the candle/check on the candle/go home/go home and check/run home/go back and check/go and check/run home and check]
    It's all right! The relief is wonderful. You've gone ten yards when you wonder if you looked properly, and it's downhill both ways. By the fiftieth trip you can think of dangers that nobody ever thought of. # gain: 1 imagination
    {not has("carried-the-news"):
        One of them, concerning the stars, is real. # mythos: 1 # fact: carried-the-news
    }
* {asked == 0 or asked == 3} [Tell her that she has the wrong person # also: say wrong person/not me/not my name/someone else/somebody else]
    "Oh, how awful," she says. "Then they don't know!" She's off down a side street, calling your name.
- -> DONE

=== things ===
+ [Runner, runners, messenger, girl, woman, her # person: messenger] Thin as a whippet, and sick with concern. She bites her nails in the same order as you.
+ [satchel, bag, news, letters, letter # thing: satchel # is: fixed] Every letter is marked URGENT, and begins "What if". The ones at the bottom are in crayon.
+ [docket, writing, ink # thing: document # minor # is: fixed] Sent at three in the morning. They all are.
+ [laces, lace, shoes, shoe, feet, knees # thing: shoelace # is: fixed] She has run through the soles, and the left lace is trailing. Nobody has ever brought her any news.
+ [dust, cloud, puff, horizon # thing: dust # is: high] It's no bigger than your hand. You look again, and it's no bigger than both.
+ [road, street, ground, Teradar # thing: road # minor # is: fixed] Worn into a trench, by people going back to make sure. Teradar is over the rise. That could be ordinary chimney smoke.
+ [candle, wick, flame # thing: candle # minor # is: high] You can see it perfectly, on the chair by the bed, out. You can see it just as perfectly the other way.
+ [curtain, curtains # thing: curtain # minor # is: high] It hung a good foot from the candle when you left. Every time that you picture it, it has come in an inch.
+ [examine hand/hands # on] There's ink all down the side of the right, and a dent in the finger, as from writing all night.
+ [ear, ears, lump # thing: ear # minor # is: fixed] You can't see behind your own ear. She can, and she has gone quiet.
+ [tell Runner about lace/laces/shoe/trip/fall; point laces; tie/pull laces; trip Runner # on # solves] "My lace? It's not. Is it?" She ties it. She gets up, and wonders if she tied it properly, and you have a clear start.
+ {visits > 0} [yes; no; tell Runner about no lump/nothing there/I'm fine/feel fine/doesn't hurt # on] "And it doesn't hurt?" she says. "Oh dear. It's the ones that don't."
+ [yes; tell Runner about put it out/blew it out/sure/certain/remember/I did/of course/definitely/it's out/it is out; say I did # on] "Oh, good! That's all right, then." She turns to go. "Out out? Or with that little red bit?"
+ [no; tell Runner about forgot/left it burning/left it lit/I didn't # on] "No," she whispers. "No, I thought not." She blows a whistle, and the dust changes course.
+ [ask Runner about candle/fire/house/room # on] "It was a very short one. It's most likely just drowned in its wax. They do, don't they? Mostly?"
+ [ask Runner about lump/ear/ill/sick/health # on] "Lots of people have them. The cooper had one. Has it always been that shape?"
+ [ask Runner about Dunmow/landlady/rent # on] "She said good morning, didn't she? Only she generally says good morning, dear. What can you have done?"
+ [ask Runner about mother/brother/friend/family/towpath/barge # on] "It might only have been goodbye, what they were shouting. It was rather long for goodbye, wasn't it?"
+ [ask Runner about name/herself/who # on] "Don't you know me? I've been coming since you were four. I did the one about whether they'd be there when you woke up."
+ [ask Runner about sent/sends/sender/ULULO/master/why # on] "ULULO only finds the legs. I don't like to say who writes them. Is that ink?"
+ [ask Runner about good/good news/nice/cheerful # on] She digs to the elbow. "Here! Everything's going very well just now." She turns it over. "Oh. Too well."
+ [ask Runner about true/real/right/wrong/happened/proof # on] "There was the time it did rain. You wouldn't want to have stopped listening just before the next one, would you?"
+ [ask Runner about message/messages/inside/carrying/what news/bad news/other news/more news/the news/satchel/bag/what else # on] "Just the usual. Teeth, money, that thing you said. Do you want them by size?"
+ [ask Runner about dust/others/runners # on] "I'm the one they send first, because I'm tactful."
+ [ask Runner about way out/escape/help/stop/rest/tired/stand still/keep still/on the spot/why are you running; stop Runner; stop; stop running; say stop running/stop running for a minute/stand still/slow down # on] "I can't stop till I've a reply to take back. It's only people who won't give me one that... But you're not like that, are you?"
+ [comfort/thank/kiss Runner # on] Her heart is going like a bird in a chimney. "I only want you to be safe," she says. "Was that a cough?"
+ [harm Runner # on] "You're not yourself! Is it sudden, this temper? Only that can be a sign."
+ [burn/break/throw satchel # on] Letters go everywhere. "You didn't see what was in that blue one," she says. You didn't.
+ [hide # on] You get down in the ditch. "Good idea," she whispers, beside you. "Is this where they saw the adder?"
+ [think; breathe; wait # on] You go over it calmly. There's the candle, there is your finger and thumb. By the fourth time you have worn the picture through.
+ [give water/tea/milk/beer/drink to Runner # on] She gets it nearly to her lips. "How long has this been standing?"
+ [manifest water/bucket/rain/snuffer/extinguisher # on] "That'll do it! If it's the kind of fire that that's good for."
+ [manifest candle # on] You pinch it out, and look at it hard. "Well done," she says. "So that's two there may be."
+ [manifest telescope/mirror/spyglass # on] You look, and all is perfectly well. "That was a moment ago, of course," she says.
+ [manifest earplugs/earmuffs/wax # on] Silence. She begins doing it in mime, and the part with the stairs is much worse.
+ [become Runner # on] You ask each other if you're sure. It goes faster and faster, until it's a kind of hum.
+ [smell # on] Nothing. Dust. Is that tallow?
+ [listen # on] Feet, a long way off. Or it's your pulse. Should it be as quick as that?
+ [talk Runner # on] "Hello! How are you? No, but how are you? Only you've come out without a vest."
+ [ask/tell Runner about anything # on] {&"Why do you say '{said}' like that? What have you heard?"|"I hadn't even thought of that," she says, and writes '{said}' on a fresh envelope. The satchel creaks.|"That's very likely fine. When did you last actually see it?"}
+ [anything Runner # on] "Ought you to {said}, in your condition? Who'd find you?"
+ [missing # on] {&You look round for the {thing}. "Oh no," she says. "Since when?"|You can't see {a_thing} anywhere. Where can you have left it?}
+ [manifest anything # on] {&"Oh, {a_thing}," she says. "I knew somebody who had one of those. Well, I knew the widow."|She reads the {thing} all over for a warning, and is alarmed to find none.}
+ [become anything # on] {&She opens another pocket of the satchel. It is all the things that can go wrong with {a_thing}.|"What if you can't change back?" she asks the {thing}.}
+ [nails, fingernails # thing: hand # minor # is: fixed] Down to the quick. She is saving the left thumb for something really bad.
+ [whistle # thing: whistle # minor # is: fixed] She has it ready between two fingers, in case you should say anything reassuring.
+ [take/blow whistle # on] One peep. All along the horizon, the dust speeds up.
+ [close/tie satchel # on] You get the strap done up. Now it is ticking, or that may be the buckle.
+ [write; write docket # on] You put ALL WELL. She reads it over. "Why would somebody need to say that?"
+ [count Runner/satchel # on] You get it to come out even, and then you have to do it again, so as to have done it an even number of times.
+ [lift/catch/take Runner # on] You hold her clear of the road. Her legs go on, and she asks if you ought to be lifting.
+ [give anything to Runner # on] "Why are you giving away your things?" she says. "Is there something you haven't told me?"
+ [laugh; joke; sing; dance # on] "That's just how they were," she says, "the evening before."
+ [pray # on] You ask for everyone to be kept safe, by name. She waits until the Amen to mention who you left out.
+ [cry; shout # on] "So you've heard," she says. You hadn't. She won't say what, now.
+ [apologise; apologise Runner # on] "What for? What did you do? Was it to anybody who'd remember?"
+ [tell Runner about calm/breathe/relax/worry/worrying; say calm down/relax/don't worry/take a breath # on] She tries a deep breath. "Does yours go all the way down? Try. No, but all the way?"
+ [tell Runner about don't care/so what/let it burn/doesn't matter/not worried/not interested; say let it burn # on] "Not caring," she says, hunting through the satchel. "I had something on that. It's one of the later stages."
+ [tell Runner about you check/go and look/go and see # on] "I could! And then you'd only have my word."
+ [tell Runner about dream/dreaming/asleep/not real # on] "Asleep? With a candle going?"
+ [ask Runner about curtain/stairs # on] "It's only muslin, isn't it? And you did leave the window a crack, for the air. So it would blow inwards."
+ [manifest chair/bench/bed/stool # on] She runs on the spot beside the {thing}, looking at it. "Has it been tested?"
+ [manifest tea/coffee/milk/beer # on] "Is that a good idea, with your heart?" Nobody has said anything about your heart. "No," she says. "They wouldn't."
+ [manifest doctor/nurse/physician # on] The doctor finds nothing wrong with you. "Couldn't find it," she whispers. "And he's a good one."
+ [manifest lock/key/padlock/door # on] You lock it, and try it. You try it again. She counts for you.
+ [manifest shoe/boot/slipper # on] "For me? Why, how far is it going to be?"
+ [manifest charm/horseshoe/amulet/clover # on] You feel better at once. Now you must never, ever lose it.
+ [manifest pigeon/letter/envelope # on] You send home to ask. There is no answer yet. There is still no answer.
+ [become tortoise/snail/hedgehog # on] You draw in your head. It's dark and safe, and something is pushed under the edge, marked URGENT.
+ [become stone/rock/tree # on] Nothing can happen to you now. She sits down, and reads you a short piece about frost.
+ [become candle # on] You honestly can't tell if you are out.
+ [anything satchel # on] It is heavier afterwards. That has gone in too.
+ [anything dust # on] While you were busy with that, it has got as far as the last milestone.
+ [anything docket # on] The ink comes off on you, or else you on it.
+ [say anything # on] "You said that in a funny voice," she says. "Say it again? No, it's gone. It's probably nothing."
+ [tell Runner about don't know/not sure/can't remember/don't remember/think so/probably/no idea/might have # on] "No, that's it, isn't it? You'd think one would know." She takes your arm. "Let's go through it from where you took your boots off."
+ [tell Runner about go away/leave me alone/shut up/be quiet/get lost; say leave me alone/go away/shut up/be quiet # on] "I will! I'm going. I'd just hate for you to be alone when you find out."
+ [tell Runner about oh no/oh god/oh dear/my god/scared/frightened/worried/panic; panic; say oh no/oh god/oh dear # on] "Now, don't upset yourself," she says, and her face shines. It's so nice for her, when it's taken seriously.
+ [ask Runner about children/saddler/no children/nightshirts; help children; say save the children # on] "He hasn't any, no. Not that you've seen. Have you been all over the house?"
+ [ask Runner about inquest/prison/blame/my fault/arrested # on] "They'd be very fair. They'd only ask if anybody had warned you."
+ {asked == 3 and visits == 0} [ask Runner about I wrote/my writing/my handwriting/I sent/from me/ink; stop docket; say I wrote these/stop writing/stop sending them # on] "You're ever so good. You never miss a night." You put the hand in your pocket, and can feel it going on in there.
+ [ask Runner about what should I do/should I check/should I go back/what do you want/need/reply/answer # on] "Only to be quite sure. Then I can take that back, and they can send to ask how you know."
+ [ask Runner about what if/what happens/worst/if I didn't/if I don't # on] "Oh, are we doing what-ifs?" she says. She has gone quite pink. "You first. No, me."
+ [ask Runner about how long/how far/how many/always/every night # on] "Only since you woke up. And the night. There was a Sunday once when I couldn't find you, you were in a boat."
+ [ask Runner about how are you/you all right/you ok/you worried/your nails # on] "Me?" She misses a step. "Why, do I look... Nobody's ever... Is it my colour?"
+ [ask Runner about probably nothing/what's wrong/matter/problem # on] "Nothing! That's what I don't like. It's been nothing for days."
+ [ask Runner about lying/liar/nonsense/rubbish/made up/believe you/anxiety/just worry # on] "I never said it had. I said it may have. You can't say it mayn't."
+ [ask Runner about money/coin/debt/teeth/thing I said/what did I say # on] "It was at a party, and they all laughed, and one of them didn't. You do remember. You've gone red."
+ [ask Runner about die/death/dying/going to die # on] "Oh, that's the big one, that comes by cart. I only do the ways."
+ [ask Runner about body/my body/breathing/wake up/left the # on] "It was lying on its arm when you left. I expect the blood gets round somehow."
+ [insult Runner # on] "I know," she says. "I know I am. Do you think that people say it about you, too?"
+ [praise Runner # on] "That's just the sort of thing that people say at the end," she says, and her eyes fill.
+ [help Runner; help; say can I help # on] "Would you? Could you just worry about these, while I do the rest?" They're the same ones.
+ {asked == 0} [take/steal satchel # on] She holds it away from you. "Not all at once! Let's just get the one thing settled, and then you can carry it."
+ {asked == 0} [open/read satchel # on] You get one out. WHAT IF THEY ONLY ASKED YOU TO BE POLITE. It doesn't say who, so it will do for everybody.
+ {asked == 0} [extinguish candle; go home; say check the candle/check on the candle/go home and check/go back and check/go and check/run home # on] You have one foot turned for home already. "That's right," she says. "But you'd better {visits == 0:hear how near it was|have a feel behind that ear}, first, so you'll know what to look for."
+ {asked > 0} [extinguish candle/curtain; say call the fire brigade/put out the fire/fire/get help # on] "Oh, I shouldn't call anybody out. Suppose it's nothing? And suppose they're at yours, when it's somebody else's?"
+ [ignore Runner; cover ears # on] You look hard at the view. She runs round into it.
+ [follow Runner; race Runner; jog # on] You run on the spot beside her. It does feel more like doing something.
+ [manifest fireman/firefighter/fire engine/hose # on] She is much struck. "So you did think there was something."
+ [manifest list/checklist/notebook/diary # on] You put CANDLE, and tick it. She asks whether you ticked it before or after.
+ [manifest newspaper/insurance/certificate/receipt # on] She goes straight to the small print, with a little cry, like somebody coming home.
+ [become fireman/water/rain # on] You could put out anything. She asks if you've thought about the damp.
- -> DONE
