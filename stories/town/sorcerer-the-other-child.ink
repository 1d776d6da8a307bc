# kind: town
# title: The Other Child
# knocks: yes
# from: 4
# needs: sorcerer
# unseen: village, apprentice, Magister, cellar, sneeze, penny, pitch, corner, heads, mind, chaos, lit, opposite
INCLUDE ../realm.ink

A man is at your door, selling tinderboxes from a tray. When you say that you don't need one, he says, "No. You wouldn't."
Ewart Inchbald was ten when you were. Magister Ebb came to your village for one apprentice, stood you both in front of one candle, and told you to want it lit. It lit. The Magister pointed at you.
"I felt it go out of me," says Ewart. "From here, under the ribs. I've been cold there since. I stopped at home and nursed Mother, and I buried her in March, so I'm free to ask. Did you feel anything?" # fact: sorcerer-ewart-asked
* [Admit that you only needed to sneeze # also: no; say nothing/sneeze]
    "A sneeze," he says. He has waited most of his life for this, and you watch him find that it isn't enough. "I'd have been glad of a sneeze, if it came with a career." # fact: sorcerer-admitted-the-sneeze
* [Tell him what sorcery has cost you # also: tell Ewart about cost/price/lucky]
    You tell him about the cellar you slept in, and what the chaos does to a mind, and how the Magister ended. He listens greedily.
    "Yes," he says. "I'd have liked all that."
* [Buy a tinderbox, to be rid of him # cost: 2 coin # also: buy tinderbox]
    He counts the coins twice. "That's handsome. That's a penny a decade, near enough."
- "You go into people's heads now," he says. "Well, it's all in mine." He has taken a pitch on the corner opposite. When you light your candle that evening, you catch yourself drawing the curtain first.
-> DONE

=== things ===
+ [Ewart, Ewart Inchbald, man, pedlar, him # person: pedlar] Three waistcoats. He has your build, and is looking at it as though you'd been wearing it without asking.
+ [tinderboxes, tinderbox # thing: tinderbox # is: fixed] Beautifully made. Every lid has a small candle on it, scratched with a pin.
+ [tray, strap # thing: tray # is: fixed] It's off his mother's bed. You can see where the legs were.
+ [ribs, chest, waistcoats # thing: chest # minor # is: fixed] The cloth is worn bald there, from being shown to people.
+ [candle # thing: candle # minor # is: fixed] Yours is on the shelf. He has already noticed that there's no tinderbox beside it.
+ [room, door, curtain, window, bed # thing: room # minor # is: fixed] He is looking past you at it, deciding where he'd have put the bed.
+ [talk Ewart # on] "You remember me, then. It must be nice, having to try."
+ [yes; tell Ewart about felt it/was mine/my flame # on] "Where?" he says at once. You point to somewhere. "That's the liver," says Ewart. "Have another think."
+ [ask Ewart about sorry about your mother/sorry for your/sorry about your/your loss/condolences/sorry to hear # on] "She asked after you at the end. She said, 'That other one did well.' Then she had some jelly."
+ [ask Ewart about you who lit/you lit/you did it/it was you/was yours/should have been you/wrong child/wrong one/picked wrong # on] He has to put a hand on the door. "Don't just say it. I'd have liked to get it out of you slowly, over some years."
+ [ask Ewart about still do/can you do/ever tried/tried since/any magic/have the gift/light one/light it now # on] "I looked at a wet haystack once for a whole afternoon, and it steamed. But the sun had come out. I'd have liked it not to."
+ [ask Ewart about hurt/hurts/pain/ache/how are you/all right/doctor # on] "Pain'd be something going on. It's more like a room where they've taken the furniture."
+ [ask Ewart about find me/found me/why now/how did you/came here/follow me/walk # on] "Nine days on foot. You had the carrier's cart, with a rug. I've been to look at the rug."
+ [ask Ewart about work for me/job/assistant/partner/stay with me/live here/my place/swap/trade places # on] "Hold your coat, you mean? And see it done every day, close to?" He wets his lips. "No. It'd be too much happiness."
+ [ask Ewart about give it back/have it back/take it back/return it # on] "After you've had the wear of it? I'd have kept it nice."
+ [ask Ewart about move on/let it go/get over/forget it/your own life/free now # on] "Let it go. That's what I did, if you remember. From under the ribs."
+ [ask Ewart about what now/what will you do/plans/where will you/staying # on] "I've seen a corner I like. It gets the wind, and your window."
+ [ask Ewart about Magister end/how he died/is he dead/he's dead/he died/Ebb died/Ebb is dead # on] "And you were there for it? Close?" He breathes out. "I only had Mother, and she just stopped."
+ [money, coin, coins, purse # thing: coin # minor # is: fixed] He can tell from the hang of your pocket, to a halfpenny, what he'd have had.
+ [beer, drink, pint, ale, tea, supper # thing: beer # minor # is: fixed] There's the Eel, down the road. He passed it, and thought of you in there.
+ [give money to Ewart; pay/tip/bribe Ewart # on] "I don't take charity. I sell tinderboxes, at two coin, to people who don't need them."
+ [buy/give/make beer; buy beer for Ewart; give beer to Ewart # on] "Standing people drinks," says Ewart. "I'd have been known for that. No, thank you, it'd only go cold on the way down."
+ [give armband to Ewart; give blanket/scarf/cloak to Ewart # on] "Over three waistcoats? It's not the outside that's short."
+ [ask Ewart about mother/March/nursed # on] "Seven winters in bed, and never out of earshot. You'd nobody, had you? I often thought of that. All that nobody."
+ [ask Ewart about Magister/Ebb/apprentice # on] "Did he beat you?" You nod. "With the staff? The one with the knob?" He shuts his eyes.
+ [ask Ewart about candle/flame/lit/school # on] "Tallow, eight to the pound, leaning a bit. I don't dwell on it."
+ [ask Ewart about cold/ribs # on] "You could keep butter in me. I expect you're too hot, nights. I'd have liked to throw off a blanket."
+ [ask Ewart about tinderboxes/tray/trade/business/price # on] "Two coin. Flint, steel, and ten minutes on your knees. It's how the rest of us do it."
+ [ask Ewart about village/home # on] "There's a board up, where you were born. I see to the paint."
+ [ask Ewart about wife/married/children/himself/happy # on] "There was a girl would have had me. But I thought, what if they send?"
+ [ask Ewart about want/help/amends # on] "Want? I was told to want, once. Look how that went."
+ [tell Ewart about rent/poor/debt/broke # on] "Behind with the rent. In a town. I'd have loved to be behind in a town."
+ [tell Ewart about mad/madness/nightmares/headache/tired # on] "Voices, is it? I'd have been glad of the conversation."
+ [ask Ewart about teach/learn/magic/spell/sorcery # on] "Offering, are you? Just like that, out of your plenty. No, let me have a week of your having said it."
+ [apologise; apologise Ewart # on] "A conscience," says Ewart. "I'd have had the leisure for one of those."
+ [touch ribs/Ewart # on] It comes through all three waistcoats, like a key down the back. He watches your face with real pleasure.
+ [light candle/tinderbox; use tinderbox # on] He has it going for you at one stroke, before you can lift a finger. "Don't tire yourself."
+ [take/steal tinderbox/tray # on] "Go on," he says, holding it nearer. "Have that as well."
+ [befriend Ewart # on] "Warm, aren't you?" he says. "I wonder whose that is."
+ [give anything to Ewart # on] "To have things over," he says, not taking it. "To give away."
+ [harm Ewart; close door # on] His whole face lights up. He'll be able to live on this for years.
+ [ask/tell Ewart about anything; say anything # on] {&"I'd have known about that, if I'd had the schooling. I can tell you about the candle."|"There's a thing to have on your mind. I had bedpans."|"It never came up, in the village. You might ask how the village is. People do, who've left."}
+ [anything Ewart # on] "He taught you that, I suppose. I'd have picked it up quicker."
+ [smell # on] Charred linen, and a sickroom that has been aired too late.
+ [listen # on] The boxes tick together on the tray. He's shivering.
+ [missing # on] "Lost {a_thing}?" says Ewart. "I never had one to lose."
+ [face, eyes, hair, nose # thing: face # minor # is: fixed] You can find the boy in it. He is still looking slightly to one side of you, where the finger pointed.
+ [hands, fingers, knuckles # thing: hand # minor # is: fixed] Long and clever. They would have looked well, doing passes.
+ [flint, steel, tinder # thing: flint # minor # is: fixed] Each set is tied up with black ribbon. He had some over.
+ [armband, band, boots, coat # thing: cloth # minor # is: fixed] Full mourning, turned once. He began wearing it some years ahead.
+ [shelf, chair # thing: shelf # minor # is: fixed] "Your own," says Ewart. "To put what you like on."
+ [open/search tinderbox # on] Everything lies ready, in its own little bed. It's the tidiest reproach that you have ever seen.
+ [give candle to Ewart; show candle to Ewart # on] He puts his hands behind him. "Not with you there. It'd only go to you again."
+ [extinguish/hide/cover candle # on] "Don't mind me. I see it whether it's there or not."
+ [heat Ewart; cover Ewart; heat ribs # on] "It goes round the edge," he says, with satisfaction. "Mother tried bricks."
+ [give shelf to Ewart; ask Ewart about come in/sit down/tea/drink # on] "Company manners. I'd have had people in."
+ [shake hands; shake Ewart # on] He turns yours over. "Soft," he says. "That'd have been nice."
+ [help Ewart; lift tray # on] "I'm used to the weight. It's about what her legs came to."
+ [sneeze # on] He looks round, quick as a cat, at the candle.
+ [laugh # on] "I'd have had a sense of humour. It's the travel does it."
+ [cry # on] "And in the daytime," says Ewart. "I had to wait till she'd dropped off."
+ [leave # on] "That's right. You've the knack of it."
+ [wait; sit # on] He stands on. He has never been interrupted in his life, except by a bell.
+ [remember candle; think # on] You remember that your boots hurt, and that the other boy had stopped breathing.
+ [thank Ewart; praise Ewart; praise tinderbox # on] "Gracious, too. I'd have been gracious. I used to practise on the hens."
+ [haggle; haggle Ewart # on] "Beating me down," he says slowly, tasting it. "On top."
+ [ask Ewart about long ago/children/only ten/years ago # on] "Long ago for you. You've had things in between."
+ [ask Ewart about fault/blame/unfair/stole/stolen/robbed # on] "I've never said stole. I've let other people say it, and not contradicted."
+ [ask Ewart about remember/recognise/who are # on] "On your left. Clean collar. It was bought for going away in."
+ [ask Ewart about prove/proof/test/try again/another go/do it again/find out; try/test candle # on] "And if it didn't light? No, thank you. I've only the one thing."
+ [ask Ewart about jealous/envy/bitter/grudge # on] "Bitter's for people who've had a taste."
+ [anything tinderboxes # on] He squares it up with the others afterwards. "You wouldn't know how they go."
+ [anything tray # on] "Mind. She had her last egg off that."
+ [anything candle # on] His lips move. He is wanting it, quietly, on the off chance.
- -> DONE
