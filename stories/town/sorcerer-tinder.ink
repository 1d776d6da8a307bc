# kind: town
# title: Tinder
# knocks: yes
# from: 12
# needs: sorcerer, sorcerer-ewart-asked
# unseen: flame, Magister, stranger, town, thread, side, chaos, sorcerer, sneeze, mother
INCLUDE ../realm.ink

Ewart Inchbald, who might have been the sorcerer instead of you, is going home. He has carried his tray of tinderboxes up your stairs to tell you that it's no thanks to you. # fact: sorcerer-ewart-settled
{
- has("sorcerer-saw-the-purse"): He's wearing his mother's shawl as a muffler. "She always said I'd been robbed," he says. "She was the only one who believed me."
- has("sorcerer-took-the-candle"): "It was your flame. I see it quite clearly now." He has shaved only one side of his face. "So I'm just a man who stopped at home."
- has("sorcerer-lit-ewart"): His hands are bandaged. "I woke with the bed alight. Once, and I can't get it back. I only thought I was missing something, before."
- else: "I dreamed that candle every night, and you never even looked in," he says. "Too busy. I'd have liked to be too busy for somebody just across the road."
}
* {has("sorcerer-saw-the-purse")} [Tell him that his mother paid Ebb off # also: tell Ewart about purse/bribe/bribed/truth]
    You tell him that the flame was his, and that she bribed the Magister to take you instead.
    He takes off the shawl and folds it. "I turned her every two hours," he says. "Seven winters."
    He leaves it on your chair. It's a warm one. Somebody wanted him that much, and you sit looking at it. # fact: sorcerer-told-ewart
* [Say that the flame was his, and pay him # cost: 8 coin # also: pay Ewart]
    "So that's what it comes to," he says. He takes it, though. From the window you see him stop a stranger, and point up at you, and begin. # gain: 1d4 sanity # fact: sorcerer-paid-ewart
* [Try to teach him, this late # cost: 1d3 sanity # also: teach Ewart]
    You walk him out of town with a candle, and open yourself to the chaos all morning, to show him where it goes in. Towards noon the wick gives off a thread of smoke.
    "And if I'd started at ten?" he says. You tell him. He nods, and gets out a tinderbox. # fact: sorcerer-taught-ewart
* [Tell him that you've earned it since # also: say goodbye; tell Ewart about earned/worked for it/worked hard]
    You wish him a dry road, and say that whoever lit it, you have worked for it ever since.
    {has("sorcerer-admitted-the-sneeze"):"From a sneeze," he says. "Think what I'd have made of it, from a flame."|"I expect you have," he says. "I expect I would have."} He shuts your door so gently that the latch doesn't catch.
- -> DONE

=== things ===
+ [Ewart, Ewart Inchbald, man, pedlar, him # person: pedlar] A week on that corner has given him a crick, from looking up at your window.
+ [tray, tinderboxes, tinderbox # thing: tray # is: fixed] As full as when he came. He has been telling the customers about you until they had to get on.
+ [shawl, muffler # thing: shawl # minor # is: fixed] {has("sorcerer-saw-the-purse"):You last saw it with a purse coming out from underneath.|A fringe of it shows at the top of his pack. It was her good one.}
+ [hands, face, bandages # thing: hand # minor # is: fixed] {has("sorcerer-lit-ewart"):He keeps pressing the blisters, to check.|The knuckles are blue, and nicked all over from the flint.}
+ [candle, wick # thing: candle # minor # is: fixed] Out. You have both been careful not to stand in front of it.
+ [chair, bed, room # thing: chair # minor # is: fixed] He has left you the chair, at some length.
+ [window, street, road, corner, pitch # thing: window # minor # is: fixed] There's a clean patch on the wall across the street, the size of his back.
+ [door, latch, stairs # thing: door # minor # is: fixed] He has kept one heel over the sill, so that it can't be said that he was asked in.
+ [match, matches, flint, tinder # thing: flint # minor # is: fixed] Flint, steel and a pinch of charred rag to each box. It's a great deal of apparatus for what you did at ten by standing there.
+ [look in tray; open tray; search tray # on] Every box is packed the same, very neatly. Under the last is a very old candle end, which is not for sale.
+ [watch Ewart # on] You give him your whole attention. He bears it for a moment, and then says that it's a bit late.
+ [buy match; take match; buy tinderbox # on] "What would you do with it?" he says. "Show people?"
+ [use/strike match; use/strike tray # on] It takes you eleven goes. He is happier than you have ever seen him.
+ [show magic to Ewart; ask Ewart about see a spell/see some magic/show you/demonstrate/a trick # on] There's no chaos in town to do it with, and you explain that. "Days off," says Ewart. "I'd have liked days off."
+ [burn Ewart; burn tray # on] "Go on," he says, and opens a waistcoat. "It'd only be coming home."
+ [give drink/food/tea to Ewart; feed Ewart; make tea # on] "Enough to offer round. I'd have liked enough to offer round." He has it, and says it was probably very nice.
+ [shake hands; shake hands with Ewart; shake Ewart # on] It is like being handed a trout. He holds on a moment, in case any of it runs back.
+ [throw Ewart; push Ewart; shoo Ewart # on] "I'm going," he says. "I said it first. You'll not have that as well."
+ [ask Ewart about who are you/himself/your name/do I know/remember you # on] "Inchbald. The other one. I'd have liked to have so much on that I could forget a person."
+ [ask Ewart about might have been/instead of/what do you mean/what happened/apprenticeship/chosen/picked # on] "Two children, one candle, and he pointed at you. I can do it longer. I've a version that takes till Thursday."
+ [ask Ewart about magic/sorcery/sorcerer/chaos/spell/spells/not so great/overrated/curse/miserable # on] "Tired of it, are you? I'd have been tired of it by twenty. I'd have been sick to death of it, in a tower."
+ [ask Ewart about how long/across the road/standing there/waiting/a week/watching # on] "A week. You draw your curtain at ten past eight. I'd have drawn it with more of a swing."
+ [ask Ewart about apprentice/pupil/student/lessons/learn/too late/too old # on] "At my age, and sweeping up after my own flame? You could try me for a morning. I'd like to have been let down properly."
+ [ask Ewart about what will you do/plans/future/next/marry/wife # on] "I thought I'd go over it again, from the beginning. There may be something that I've been taking too lightly."
+ [ask Ewart about how are you/all right/okay/happy/feel # on] "Bearing up. I'd have liked to give way, but you need somebody to do it on."
+ [ask Ewart about give it back/have it back/take it back/yours # on] "Now it's been worn?" says Ewart.
+ [ask Ewart about whining/moaning/complaining/self pity/pathetic/bitter/grow up # on] "Plain speaking. That comes of being listened to as a child."
+ [talk Ewart # on] "Don't get up. You've been lying down all night, working."
+ [ask Ewart about home/village/going/leaving # on] "There's the grave to do, and her room to keep as it was. You have nowhere to go back to, have you? That must be airy."
+ [ask Ewart about mother/shawl # on] "'You'd have been wonderful, Ewart.' Every night, when I'd done her pillows. And she'd hold on to my sleeve."
+ [ask Ewart about Magister/Ebb # on] "Died raving, you said. With people taking it down."
+ [ask Ewart about dream/candle/flame/schoolroom # on] {has("sorcerer-saw-the-candle"):"Somebody's been in it. Things have been moved. I'd have wiped my feet."|"Same as ever. It's had a lot of wear, for a thing nobody else has troubled to see."}
+ [ask Ewart about trade/sold/sell/selling/business/tinderboxes/matches # on] "Your landlady had one on approval. I'd have liked to be had on approval."
+ [ask Ewart about want/help/enough/fair # on] "A lifetime of being asked that, I'd have liked. Once is only upsetting."
+ [ask Ewart about cold/ribs # on] "It's worse near you. It knows."
+ [ask Ewart about stay/partner/assistant/together # on] "And hold your coat? I would have had somebody to hold mine. It'd have been you, very likely."
+ [tell Ewart about envy/jealous/loved/lucky/swap # on] "You envy me." He turns it over. "So you've got that too, now."
+ [tell Ewart about let it go/move on/get over/forget # on] "And do what, of an evening?" For once he really wants to know.
+ [apologise; apologise Ewart # on] "That's lifted a weight, I expect. I'd have liked a weight I could lift."
+ [light candle # on] He watches your hand go out, and his own fingers make the same shape. You let it drop.
+ [take tinderbox # on] "They're counted," he says. "I'm taking back the same number. I want it seen."
+ [befriend Ewart # on] He stands in it like a post in a thaw. "You'll have had a lot of those," he says.
+ [give anything to Ewart # on] "Is that instead?" he says.
+ [harm Ewart # on] "By hand?" he says, hurt. "I'm not worth a spell?"
+ [ask/tell Ewart about anything; say anything # on] {&"I wouldn't know. Interests, I'd have had. As it is, there's Mother and the candle."|"You do put things well. That'll be my vocabulary. I can only do you tinderboxes."|"That never reached our village. You could ask what I'm going back to, if you've a strong stomach."}
+ [anything Ewart # on] He adds it to the rest. You can see him finding the place.
+ [smell # on] {has("sorcerer-lit-ewart"):Burnt ticking. He hasn't washed it out of his hair, and won't.|Rain, a week of it, all in one coat.}
+ [listen # on] He's sighing through the nose, to spare you.
+ [missing # on] You haven't {a_thing}. Ewart would have had two by now.
+ [pack, bag, luggage, bundle # thing: bag # minor # is: fixed] It's bigger than a week needs. He had brought his things, in case you asked him to take over.
+ [waistcoats, waistcoat, ribs, coat # thing: coat # minor # is: fixed] Four, now. Teradar has been a disappointment.
+ [boots, feet # thing: boot # minor # is: fixed] Soled for a long road, at ten, and several times since.
+ [neck, eyes, hair # thing: neck # minor # is: fixed] He has to turn his whole body to resent you.
+ [lift/take pack; help Ewart; lift tray # on] "As far as the stairs, I suppose. And then you'll have helped."
+ [open/search pack # on] A nightshirt, some cheese, and a pointed hat, home-made, that has never been unfolded.
+ [heal/touch hands; heal Ewart; rub neck # on] "Leave it. I want something to show them at home."
+ [take/touch/wear shawl # on] He moves it out of reach. "You had the career."
+ [give candle to Ewart; show candle to Ewart # on] "A used one," he says. He smells the wick, and puts it back exactly in its ring.
+ [heat Ewart; cover Ewart # on] "Now he thinks of it," Ewart tells the tray.
+ [give chair to Ewart; sit # on] "No, you have it. I shouldn't like to find out it was comfortable."
+ [stop Ewart; close door # on] "Kept," he says. "Well, I've had that."
+ [follow Ewart; leave # on] "You can't go first. Not twice."
+ [thank Ewart; thank # on] "What for? Say what for." You can't quite. "No," he says.
+ [sneeze # on] "Showing off," says Ewart.
+ [cry # on] He looks on like a man outside a pastrycook's.
+ [laugh # on] "I'll take that with me," he says. "That'll do me for the road."
+ [wait # on] He has said that he's going. He says it again, from the same spot.
+ [ask Ewart about no thanks/fault/blame # on] "I don't blame you. I'd just like it to be somewhere you'll trip over it."
+ [ask Ewart about good luck/safe journey/take care/journey # on] "Luck. Yes, you'd have some spare."
+ [ask Ewart about miss/write/letter/visit # on] "Don't write. I'd only have had better handwriting."
+ [ask Ewart about busy/sorry I/no time # on] "I saw you go by with a pie. I thought, there's a full life."
+ [ask Ewart about hands/bandages/burn/burns/shave # on] "Taking an interest. I'd have taken it sooner."
+ [ask Ewart about good son/proud/worth/wasted # on] "She never had a bedsore," he says. "Not one." He waits to be envious, and nothing comes, and it rattles him.
+ [anything tray # on] The boxes slide to one end. He tilts them back, like a man settling an invalid.
+ [anything candle # on] You both look at the wick. It has never had so much expected of it.
+ [anything shawl # on] It smells of camphor, and clings to your cuff. He has to unpick it.
- -> DONE

=== epilogue ===
{has("sorcerer-told-ewart"): Ewart Inchbald lived to eighty-five, sound in mind, as his mother had intended. He let the nettles have her grave.}
{has("sorcerer-taught-ewart"): Ewart Inchbald sat in front of a candle every evening of his life. The neighbours thought that he was saving it.}
{has("sorcerer-paid-ewart"): Ewart Inchbald never spent your eight coin. He laid them out on the table for visitors, until there were no visitors.}
Ewart Inchbald went on selling tinderboxes. People remarked that they caught at the first strike, so long as he was in the room.
-> DONE
