# kind: encounter
# title: One Candle
# needs: sorcerer, sorcerer-ewart-asked
# unless: sorcerer-saw-the-candle, sorcerer-ewart-settled
# common: candle, slate, bench, purse
# people: Ewart Inchbald the boy, Magister Ebb the sorcerer, mother
# unseen: stockings, dud, maker, clink, nails, sort, learning, face, hands, straight
INCLUDE ../realm.ink

Ewart Inchbald has handled this schoolroom so often that the corners have worn off. Two children face a candle, and whichever lights it will be made a sorcerer. The one who is you has been given a fat neck and a fur collar. You remember having no stockings. # fact: sorcerer-saw-the-candle
Magister Ebb waits with his finger ready. Behind him stands Ewart's mother, in her good shawl. Nobody came with you.
The wick catches. The finger swings your way. Then the wick is black again, and the boy takes another breath.
- (room)
* [Read the flame as it catches # skill: lore 11 # risk: 1 ego # also: read candle]
    {worked:
        -> bought
    }
    You lean in with all your learning, and breathe, and put it out. The Magister looks straight up at you. "I did wonder if I'd picked a dud," he says.
    -> room
* [Light it yourself, beyond all doubt # also: light candle]
    You stand behind the fat-necked child and call your flame. It takes the candle down to the dish, and scorches the ceiling. Nobody could think that it came from Ewart.
    The boy lets out his breath. He doesn't take another. The room, with nothing more to be gone over, starts to come away from its nails. # fact: sorcerer-took-the-candle
* [Draw the fire back into the boy # cost: 1 imagination # also: give candle to Ewart]
    You pinch the flame off the wick, carry it across in your cupped hands, and push it in under his ribs. It fits.
    "Oh," he says. The slates are starting to smoke. "Oh, there it is." His mother has put her shawl over her face. # fact: sorcerer-lit-ewart
- -> DONE

=== bought ===
A first flame leans towards its maker. This one lies nearly flat, pointing at Ewart. It's twice what you could do today.
The Magister has seen that. So has the mother, and she pushes a purse into his free hand. Ewart has kept the clink all these years without asking what it was.
"Not mine," she whispers. "I know how your sort end. Take the one nobody'll miss." # fact: sorcerer-saw-the-purse # feel: lonely
-> DONE

=== things ===
+ [Ewart, Ewart Inchbald, boy, ribs, him # person: boy] Thin, clean and deserving. He has given himself a slight halo of chalk dust.
+ [child, other child, fat child, children, neck, younger self, young me, little me # person: child] You're eating a leg of something. You aren't even facing the candle.
+ [fur collar, collar, fur # thing: collar # minor # is: fixed] Ermine, as imagined by somebody who has only heard of it. The spots are currants.
+ [Magister Ebb, Magister, Ebb, finger, sorcerer # person: sorcerer] The finger is a yard long. The other hand is behind his back, open, and Ewart has never wondered why.
+ [mother, Mrs Inchbald, woman, her # person: mother] She's the only one not watching the candle. She is watching the Magister's left eye, which won't keep still.
+ [candle, wick, flame, dish # thing: candle # is: fixed] It's alight for about as long as a blink. If it could be slowed down, a scholar might get something from it.
+ [shawl, purse, hand # thing: shawl # minor # is: fixed] It's June, and she has both hands inside the shawl. It hangs heavier on one side.
+ [slates, slate, bench # thing: slate # minor] Every one has the same sum on it: his life, take away yours.
+ [schoolroom, room, corners, ceiling, window # thing: room # minor # is: fixed] Smooth as a sucked sweet. Outside the window a coach is waiting, with six white horses. You walked.
+ [talk Ewart # on] {&"I'd have liked to stop and talk," says the boy. "I'm about to be passed over."|"You get to walk about," he says. "I have to stand here."}
+ [ask/tell Ewart about anything # on] {&"I'd have liked to know about that," says the boy. "All I know is what it felt like, under the ribs."|"We didn't do that. That came after the candle. You can ask me about your coach, I've gone into that."|"I couldn't say. I'd have liked to be able to say. Have you noticed a sort of clink?"}
+ [ask Ewart about coming back/come back/come here/keep doing/going over/over and over/how many times/how often/every night # on] "Some nights it's very nearly me," says the boy. "You wouldn't want to miss one of those."
+ [ask Ewart about who lit/who did/whose flame/was it you/did you light/was it me/did i light/who won # on] "It's whoever he points at, isn't it? I never see. I've got my eyes shut, from trying."
+ [ask Ewart about afterwards/after/later/became/become of/grow up/grew up/your life/tinderboxes # on] "Tinderboxes, off a tray. I sell people fire." He lets that sink in. "I'd have liked not to notice."
+ [tell Ewart about not your fault/wasn't your fault/isn't your fault/did your best/don't blame/nothing wrong # on] "I know it wasn't," says the boy. "I'd have liked it to be. You can do something about those."
+ [tell Ewart about not my fault/wasn't my fault/didn't ask/didn't know/only a child/didn't cheat # on] "No, it just fell in your lap. I'd have liked a lap like that."
+ [tell Ewart about so great/not great/overrated/isn't easy/hard life/being a sorcerer/headache/headaches # on] "Tired of it," the boy says, with awe. "I'd have liked to get tired of it."
+ [ask Ewart about want/need/help/what can i do/make it right # on] "I'd have liked not to have to say." He looks at the flame, and rubs the place where it came from.
+ [ask Ewart about Magister/Ebb/finger # on] "He very nearly looked at me, once. It's coming up. There."
+ [ask Ewart about fat/neck/the child/look like # on] "That's from life," says the boy. "I've only brought out what was there."
+ [cheer; clap; cheer/encourage/applaud Ewart # on] "Support," says the boy, going red. "That's new. It'll make it worse."
+ [examine me; examine me as child # on] There are two of you here. The one that Ewart has made takes up a good deal more of the bench.
+ [look behind Magister; search Magister; look behind finger # on] His other hand is back there, cupped, about a foot from the shawl. Neither of their owners seems to know the other.
+ [search mother # on] She turns so that her heavy side is away from you. "I've nothing for you," she says, and then, "You'll get your dinners, at least."
+ [look under desk; look under slates # on] Under the bench, where Ewart never looked, a pair of bare blue feet are standing on one another for warmth.
+ [take/remove/pull/touch/wear collar # on] It comes away, and there's another underneath, with a deeper pile.
+ [stand behind child; stand beside child; stand with child; go child; sit with child; protect child # on] You take the place where somebody would have stood. The child doesn't turn round, but it leans back half an inch.
+ [ask child about feel/feels/feeling/afraid/scared/all right/okay/want/hungry/cold # on] "Superb," says the child. Then, not moving its lips, in a voice that you know: "Is it true that they feed you?"
+ [ask child about parents/mother/father/family/nobody/alone/came # on] "They're parking the other coach," says the child. It looks at the door, which Ewart didn't tell it to.
+ [tell child about run/refuse/say no/don't go/warn/future/be fine/be all right; warn child # on] It chews more slowly. "But what else is there?" it says.
+ [ask Magister about pick both/choose both/take both/take them both/pick Ewart/choose Ewart/take Ewart/pick him/choose him/take him; order Magister # on] "The finger is not a fork," says the Magister. He glances over his shoulder. "And the matter is in hand."
+ [ask Magister about hand/palm/purse/money/bribe/paid/clink # on] "I am resting it," says the Magister.
+ [ask mother about son/Ewart/boy/love/afraid/worried/chest/sorcerer/sorcerers # on] "I laid out the last one," she says. "They sent for me because I'm not squeamish. He was thirty-four."
+ [ask mother about me/other child/the child/nobody/orphan # on] "I don't know whose that is," she says. "I asked. I did ask."
+ [manifest mother/father/parent/aunt/family # on] Somebody stands behind the fat child, with a hand on its shoulder. It stops eating. Across the room, Ewart's mother has begun to look ill.
+ [ask Ewart about feel/ribs/cold/flame/candle # on] "It's coming up now. It's like being a kettle. Now watch who gets it."
+ [ask Ewart about mother/clink/purse # on] "That's her keys," he says. "I expect. We didn't have any locks."
+ [befriend Ewart; apologise # on] "Not yet," he says, shrugging you off. "It hasn't happened yet. Now. Now you can."
+ [talk child; ask/tell child about anything # on] {&"I shan't even enjoy it," says the child, with its mouth full. "I shall take it all for granted."|"I have people to know that for me," says the child. "Nobody ever asks how I feel."}
+ [harm child # on] Ewart has put in a place for that. It's quite worn.
+ [befriend child # on] Under the fur is a shoulder like a coat hanger. He did see, then.
+ [ask Magister about why/choose/chose/which/who lit # on] "One weighs a number of things," says the Magister. Behind his back, his palm goes up and down.
+ [talk Magister; ask/tell Magister about anything # on] {&"Splendours," says the Magister. "Towers. Meat twice a day." It's what Ewart supposes that he went on to say.|"That is outside my subject," says the Magister. "I am here to choose. You may ask me how."}
+ [ask mother about purse/money/shawl/clink/hiding # on] "That's my burying money," she says. "It's for keeping somebody out of the ground."
+ [talk mother; ask/tell mother about anything # on] {&"He's got a chest," she says. "He's not to go on coaches. He's all I've got, so."|"I wouldn't know, I never had schooling. I know what I want for him. And it's only a shawl, so you needn't stare."}
+ [take/search/steal shawl # on] Her elbow clamps down. She carried coal for that, and it's going where she means it to.
+ [push/turn/stop Magister # on] You haul the finger round to Ewart. His mother makes a noise like a hare, and you let go.
+ [extinguish/take/break candle; blow # on] It's back before your hand is. He has thousands.
+ [manifest magnifying glass/spectacles/hourglass/clock; become moth/snail # on] That's the way to see it. The blink opens out, long and yellow, with room to look round.
    -> bought
+ [manifest candle # on] One each. Both children look at you with dislike. It was never about there being enough light.
+ [manifest stockings/socks/shoes # on] The fat child snatches them, and holds them to its face. That part isn't Ewart's.
+ [manifest match/matches/tinderbox # on] The boy looks at the {thing} with a dreadful feeling of having seen it somewhere later.
+ [become Ewart # on] Something goes up through you like a lark, and out. Then the cold moves in, and starts arranging its things.
+ [become mother # on] You can see the old man's eye, and what he was at ten. You would do it to any number of other people's children.
+ [manifest anything # on] {&The {thing} is awarded to the child in the fur collar.|"Just like that," the boy notes. "I had to save up for {a_thing}."}
+ [become anything # on] "I'd have been a better {thing}," says the boy.
+ [smell # on] Tallow, chalk, and your roast goose.
+ [listen # on] Breath. Flame. Clink. Breath. Flame. Clink.
+ [wait # on] You are chosen eleven more times. It doesn't get any nicer.
+ [missing # on] There isn't {a_thing}. Ewart assumes that you got it.
+ [coach, horses, carriage # thing: carriage # minor # is: fixed] It has your initials on the door. He adds a horse in bad years.
+ [halo, chalk, chalk dust, blackboard # thing: chalk # minor # is: fixed] It's modest, as they go. He wouldn't want it to look like complaining.
+ [goose, drumstick, food # thing: meat # minor # is: fixed] It grows back. On the day, you'd had half a turnip.
+ [eye, left eye, robe, beard # thing: eye # minor # is: fixed] The eye goes round and round, after something that got in years ago. Ewart has put it down to wisdom.
+ [desk, table, floor, door # thing: table # minor # is: fixed] There's a groove from the door to where he stands. He comes in most nights.
+ [tell Ewart about poor/hungry/no stockings/wasn't fat/no fur # on] "No stockings," says the boy. "I'd have liked to be able to say that."
+ [tell Ewart about lucky/better off/madness/curse/not worth # on] "I'd have liked to find that out. I'd have liked to go about warning people."
+ [tell Ewart about move on/let it go/forget/get over # on] "I'd have liked something to move on to," he says, and takes his breath.
+ [tell Ewart about unfair/should have been you/deserved/robbed # on] He looks quite put out. He had been going to say that.
+ [tell Ewart about try harder/you can do it/again/good luck # on] "I do try. That's what makes it so good."
+ [ask Ewart about coach/horses/collar/goose # on] "I've had to guess at some of it. I've kept on the low side."
+ [ask Magister about both/take two/second chance/test again # on] "There is only the one seat in the coach," says the Magister. "The rest is cushions."
+ [ask Magister about eye/sorcery/price/end # on] For a moment he is somebody whom you knew. "Is it still on me?" he says. "Can you see it?"
+ [ask mother about proud/want/hope/future # on] "Something with a round," she says. "Pins and that. Home Fridays."
+ [befriend mother # on] She can't look at you. She looks at your feet, and she's the only one here who has them bare.
+ [harm Magister; bite Magister # on] The finger bends like a fishing rod, and springs back to you.
+ [harm Ewart # on] "Thank you," says the boy, and puts it with the rest.
+ [take/eat goose # on] It tastes of what a hungry boy thinks that goose is: a kind of hot cake.
+ [write/erase/clean slates # on] You do the sum the other way about. It comes to the same, and he won't have it.
+ [touch/blow/take halo # on] He sneezes, and it forms again, a little larger.
+ [sit # on] Your end of the bench has been upholstered.
+ [say anything # on] {&"Hark at that," the boy says. "That's education."|It's taken down, to be gone over later.}
+ [manifest coin/money/gold/purse # on] The Magister's spare hand closes on it, without troubling the rest of him.
+ [manifest medal/prize/trophy/crown/wand # on] "A consolation," says the boy. "I'd have liked not to need one." He has it on already.
+ [manifest cake/bread/sweets/apple/pie # on] He gives it to the fat child, and stands back to get the full effect.
+ [manifest coat/fur/blanket/scarf # on] His mother has it round his chest before he can refuse. He's furious at being so warm.
+ [manifest water/rain/wind/bucket # on] The wick is drowned, and catches anyway. It never had much to do with the wick.
+ [manifest mirror # on] You show the child itself. "I know," it says. "I'm not even like."
+ [become Magister/sorcerer/wizard # on] Your head is full of wasps, and you owe for your lodgings. Either of them would do.
+ [become child # on] Inside the fat there's somebody very small, thinking that whoever's picked will get supper.
+ [become candle/flame # on] You are, and you aren't, and you are. It's no way to spend thirty years.
+ [anything candle # on] It catches, and is black, and catches. You can't get a finger between.
+ [anything Ewart # on] He bears it beautifully. He's had the practice.
+ [anything Magister # on] He goes on pointing. He's only been remembered for the one thing.
+ [anything child # on] It takes that as no more than its due.
- -> DONE
