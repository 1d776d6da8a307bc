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
+ {asked < 3 and visits == 0} [{asked:Ask what happened then|Ask how near it was to the curtain}]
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
+ [Get away before any more arrive # obstacle: pursuit # against: runner # task: get away from the Runner and her news # try: horse, bicycle, become hare # climb: 1 # slip: 1 # also: run; flee]
    {worked:
        You make for high ground, and the voices thin out. At the top you can see Teradar, very small, getting on with its dinner.
    - else:
        She jogs alongside, looking at the {thing}. "Is that safe?" she says. "Only there may be a hole just about here." There is.
    }
* [Say "It may be so", and sit still # cost: 1d4 sanity # climb: 1 # also: sit; say may be so/maybe/perhaps]
    "But you could just pop back and look!"
    You sit on your hands, and let it all have happened. It goes through you for an hour{catatonic:, while your body lies as still as you do}. With no reply to take back, she runs down like a top, and sleeps where she drops. # fact: sat-out-the-news
* {asked > 0} [Take the satchel, and run and check # sink: 1 # also: take satchel; go home]
    It's all right! The relief is wonderful. You've gone ten yards when you wonder if you looked properly, and it's downhill both ways. By the fiftieth trip you can think of dangers that nobody ever thought of. # gain: 1 imagination
    {not has("carried-the-news"):
        One of them, concerning the stars, is real. # mythos: 1 # fact: carried-the-news
    }
* {asked == 0 or asked == 3} [Tell her that she has the wrong person # also: say wrong person/not me]
    "Oh, how awful," she says. "Then they don't know!" She's off down a side street, calling your name.
- -> DONE

=== things ===
+ [Runner, runners, messenger, girl, woman, her # person: messenger] Thin as a whippet, and sick with concern. She bites her nails in the same order as you.
+ [satchel, bag, news, letters, letter # thing: satchel # is: fixed] Every letter is marked URGENT, and begins "What if". The ones at the bottom are in crayon.
+ [docket, writing, ink # thing: document # minor # is: fixed] Sent at three in the morning. They all are.
+ [laces, lace, shoes, shoe, feet, knees # thing: shoelace # is: fixed] She has run through the soles, and the left lace is trailing. Nobody has ever brought her any news.
+ [dust, cloud, puff, horizon # thing: dust # is: high] It's no bigger than your hand. You look again, and it's no bigger than both.
+ [road, street, ground, Teradar # thing: road # minor # is: fixed] Worn into a trench, by people going back to make sure. Teradar is over the rise. That could be ordinary chimney smoke.
+ [ear, ears, lump, hand, hands # thing: ear # minor # is: fixed] You can't see behind your own ear. She can, and she has gone quiet.
+ [tell Runner about lace/laces/shoe/trip/fall; point laces; tie/pull laces; trip Runner # on # solves] "My lace? It's not. Is it?" She ties it. She gets up, and wonders if she tied it properly, and you have a clear start.
+ [yes; tell Runner about put it out/blew it out/sure/certain/remember # on] "Oh, good! That's all right, then." She turns to go. "Out out? Or with that little red bit?"
+ [no # on] "No," she whispers. "No, I thought not." She blows a whistle, and the dust changes course.
+ [ask Runner about candle/fire/house/room # on] "It was a very short one. It's most likely just drowned in its wax. They do, don't they? Mostly?"
+ [ask Runner about lump/ear/ill/sick/health # on] "Lots of people have them. The cooper had one. Has it always been that shape?"
+ [ask Runner about Dunmow/landlady/saddler/rent # on] "She said good morning, didn't she? Only she generally says good morning, dear. What can you have done?"
+ [ask Runner about mother/brother/friend/family/towpath/barge # on] "It might only have been goodbye, what they were shouting. It was rather long for goodbye, wasn't it?"
+ [ask Runner about name/herself/who # on] "Don't you know me? I've been coming since you were four. I did the one about whether they'd be there when you woke up."
+ [ask Runner about sent/sends/sender/ULULO/master/why # on] "ULULO only finds the legs. I don't like to say who writes them. Is that ink?"
+ [ask Runner about good/good news/nice/cheerful # on] She digs to the elbow. "Here! Everything's going very well just now." She turns it over. "Oh. Too well."
+ [ask Runner about true/real/right/wrong/happened/proof # on] "There was the time it did rain. You wouldn't want to have stopped listening just before the next one, would you?"
+ [ask Runner about message/messages/inside/carrying/what news/bad news # on] "Just the usual. Teeth, money, that thing you said. Do you want them by size?"
+ [ask Runner about dust/others/runners # on] "I'm the one they send first, because I'm tactful."
+ [ask Runner about way out/escape/help/stop/rest/tired; stop Runner # on] "I can't stop till I've a reply to take back. It's only people who won't give me one that... But you're not like that, are you?"
+ [comfort/thank/kiss Runner # on] Her heart is going like a bird in a chimney. "I only want you to be safe," she says. "Was that a cough?"
+ [harm Runner # on] "You're not yourself! Is it sudden, this temper? Only that can be a sign."
+ [burn/break/throw satchel # on] Letters go everywhere. "You didn't see what was in that blue one," she says. You didn't.
+ [hide # on] You get down in the ditch. "Good idea," she whispers, beside you. "Is this where they saw the adder?"
+ [think; breathe; wait # on] You go over it calmly. There's the candle, there is your finger and thumb. By the fourth time you have worn the picture through.
+ [manifest water/bucket/rain/snuffer/extinguisher # on] "That'll do it! If it's the kind of fire that that's good for."
+ [manifest candle # on] You pinch it out, and look at it hard. "Well done," she says. "So that's two there may be."
+ [manifest telescope/mirror/spyglass # on] You look, and all is perfectly well. "That was a moment ago, of course," she says.
+ [manifest earplugs/earmuffs/wax # on] Silence. She begins doing it in mime, and the part with the stairs is much worse.
+ [become Runner # on] You ask each other if you're sure. It goes faster and faster, until it's a kind of hum.
+ [smell # on] Nothing. Dust. Is that tallow?
+ [listen # on] Feet, a long way off. Or it's your pulse. Should it be as quick as that?
+ [talk Runner; ask/tell Runner about anything # on] {&"Why, what have you heard?"|"I hadn't even thought of that," she says, and writes it down. The satchel creaks.|"That's very likely fine. When did you last actually see it?"}
+ [anything Runner # on] "Should you {said} people, in your condition?"
+ [missing # on] {&No {thing}. "Did you have one when you came out?" she says.|You can't see {a_thing} anywhere. Where can you have left it?}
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
+ [tell Runner about calm/breathe/relax/worry/worrying # on] She tries a deep breath. "Does yours go all the way down? Try. No, but all the way?"
+ [tell Runner about don't care/so what/let it burn/go away # on] "Not caring," she says, hunting through the satchel. "I had something on that. It's one of the later stages."
+ [tell Runner about you check/go and look/go and see # on] "I could! And then you'd only have my word."
+ [tell Runner about dream/dreaming/asleep/not real # on] "Asleep? With a candle going?"
+ [ask Runner about curtain/children/stairs/inquest # on] "It's only muslin, isn't it? And you did leave the window a crack, for the air. So it would blow inwards."
+ [manifest chair/bench/bed/stool # on] She runs on the spot beside the {thing}, looking at it. "Has it been tested?"
+ [manifest tea/water/milk/beer # on] She gets it nearly to her lips. "How long has this been standing?"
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
- -> DONE
