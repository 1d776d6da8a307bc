# title: The Woolpack's Landing
# blurb: eight doors in fair time, and one chambermaid
# themes: night, work, gossip
# common: pillow, candle, key, broom, sheet, tray
# colour: brown
# unseen: burr, notice, band, duster, word, owner, wall, rolls, crosses, girl, bottle, patient, traveller, curtain, child, help, father, member, husband, sister, settles, furniture, likeness, bandage, mouthful, parsley, alibi, string, comes, rim, priest, corridor, christening, letter, vicarage, ledge, ladder, sock, tooth, catalogue, chairman, steam, pillowcase
# lasted: months
# quirk: blunt
# known: The stuffed fish on the Woolpack's landing is a pike.
# known: The Woolpack's bedroom doors have numbers on them.
# known: The landing at the Woolpack is bare boards. The landlord doesn't hold with carpet.
INCLUDE ../realm.ink

/* picture
  .---.   .---.   .---.            .---.   .---.   .---.
  |   |   |  /|   |   |    .--.    |\  |   |   |   |   |
  |  .|   | |.|   |  .|   ( () )   |.| |   |.  |   |.  |
__|___|___|_|_|___|___|____`--'____|_|_|___|___|___|___|__
*/

VAR looked_in = false
VAR swept_up = false
VAR dozing = false
// What you have told the dentist and the major that you are.
VAR to_dentist = ""
VAR to_major = ""

{visits:
- 0: Slam. Winnie Blount, chambermaid at the Woolpack, spent the last night of the fair on this landing, at a run. There are eight doors, and each one that shuts blows another open. The Great Cheese rolls out of one and into the next, past a major with no trousers. Slam. It comes out opposite, wearing them.
- 1: Slam. "Coming!" calls Winnie, passing herself on the Woolpack's stairs.
- 2: The Cheese crosses the landing on tiptoe, or somebody under it does.
- 3: All eight doors open, eight heads say "Oh!", and all eight shut.
}
Somebody in a cloth goes after the Cheese. Winnie goes after them with a candle, over the boots, past the stuffed fish and the bunting at the window. The floor shakes.
-> landing

// The same words serve every hour, so that a note never says which it was.
=== function tread() ===
Winnie knows guests by what she hears through a door, so under the cloth there's nothing but a noise. {clue == "jingling":It's like a tray of teaspoons being carried by a new girl.|It's like the bed in the corner room, when it's let to a married couple.} It keeps time with the feet. # noted: {clue == "jingling":the one in the cloth walked like a tray of teaspoons|the one in the cloth walked like an old bedstead}

// A drone is only ever drowned by the bells. A snore leaves off by itself.
=== function burr() ===
Forty feet of brass pipe make the same low burr of anything. It comes and goes, and so do the bells. {clue == "droning":You lose it in a peal, and find it in a lull, and lose it, and find it, until your head nods in time.|You get it through a peal, buzzing like a fly in a jug. In the next lull there's nothing. In the one after, there it is.} # noted: {clue == "droning":a burr from the Cheese came and went, lost in each peal of the bells and found in each lull|a burr from the Cheese buzzed through a peal of the bells, and was in one lull but not another}

=== landing ===
# spot: The Landing
~ dozing = false
- (here)
* {not has("tried-the-woolpack-doors")} [Take Winnie's tray round for her # also: take/carry tray; help Winnie]
    -> tray
* {has("tried-the-woolpack-doors")} [See what has come of your errand]
    {first_time("after"):{has("woolpack-told-all"):They've all thought of new stories. The dentist is now the major.|Somebody has been taken on to be you. He's better at it, and has been asked to the christening.}|A letter has come for you, under all your names.}
    -> here
* [Take something off Winnie's hands # also: take hot water bottle/bottle/load from Winnie; relieve Winnie]
    {first_time("hands"): She gives you a hot water bottle without breaking step. Underneath it she had another hand, with a jug in it. She's been growing them as required, and is up to seven.|Winnie is up to a dozen hands. You get the hot water bottle.} # give: hot water bottle
    -> here
+ [Give Winnie Bunty's word # plant: buntys-word # also: give word to Winnie; tell Winnie about word; plant word]
    She takes it with the rest, and looks to see which room it's for. You say that it's hers. A bell goes. "Coming," she begins, and the other thing comes out instead.
    All eight doors shut, quietly, for the first time since May. The stuffed fish turns to the wall. "Oh," says Winnie. "Oh, that's got right to the back." # fact: winnie-has-the-word
    -> here
+ [Follow the Cheese to the end room # also: follow/chase Cheese/pusher; go/enter end room]
    -> end_room
+ [Take the back stairs to the scullery # also: go down; leave; go/enter scullery/stairs]
    -> scullery

= things
+ [major, him # person: soldier] Moustache, medals, shirt tails. Winnie has been not looking at him for so long that his knees are exact.
+ [dentist # person: dentist] He puts his head out, sees who it is, and says "Wider" to somebody behind him.
+ [wives, wife, lady, guests, them # person: woman # minor] Winnie has only the one face for them all, and it's asking for hot water.
+ [tray, jug, hot water # thing: tray # is: fixed] Ham for one door, hot water for another, and a false beard that somebody has sent back.
+ [ham # thing: ham # minor # is: fixed] Pink, bald, and wearing nothing but a paper frill. It has been mistaken for the major twice.
+ [false beard, beard # thing: beard # minor # is: fixed] There is a note pinned to it: SHE KNEW ME AT ONCE.
+ [take/wear false beard # on] You hook it over your ears. "Gerald!" say three doors, in three different tones.
+ [trousers # thing: trousers # is: fixed] They have been in five rooms tonight, and the major in three.
+ [linen cupboard, cupboard, shelves # thing: cupboard # is: fixed] It coughs.
+ [stairs, back stairs # thing: staircase] Nineteen going down, and by this time of year about sixty coming up.
+ [talk major # on] "You haven't seen me," says the major. "Have you seen the rest of me?"
+ [ask major about trousers/pants/breeches/naked/dressed/clothes/wearing # on] "Sent them ahead to reconnoitre, sir. I very much fear that they've gone over to the enemy."
+ [ask major about the cloth/who # on] "Never look under a cloth in this house, sir. It's generally me. Ask the girl, she knows us all by ear."
+ [ask major about the Cheese # on] "Found it in my bed, by gad. Put my arm round it. Thought she'd been quiet."
+ [ask major about are you doing/doing here/going on/happening/what happened/wrong/matter # on] "Falling back on a prepared position, sir. It was prepared for two, but there's a dentist in it."
+ [ask major about can I help/need help/help you/do you need/do you want # on] "Good man. If you meet a pair of grey worsteds, don't rush them. Get between them and the stairs."
+ [ask major about your room/which room/room/doors/door/slamming # on] "I had it written down," says the major, and slaps his thigh where the pocket was. It leaves a mark.
+ [ask major about how are you/you all right/you ok/cold/embarrassed/draught # on] "Never better. Bracing. One should do it more often. Would you mind not breathing in this direction?"
+ [tell major about disgrace/ashamed/shame/disgusting/ridiculous/tell your wife/cheat/cheating; insult/accuse/threaten major # on] "Name your price, sir. Name it quietly. I shall have to owe it to you, for reasons that you can see."
+ [praise major; tell major about nice legs/nice knees/knees/legs/moustache # on] "They've been admired," he admits. "That's how it started."
+ [laugh; laugh major # on] He draws himself up to his full height. The shirt does not come all the way with him.
+ [tell anyone about stop/calm down/be quiet/stand still/go to bed/own rooms/own beds/stop slamming; say stop/calm down/be quiet/stand still/go to bed/own rooms/stop slamming # on] Everybody halts, on one leg, in the wrong doorway. They have never seen each other standing still. A wife says slowly, "Isn't that...?" and it all starts again, much faster.
+ [ask major about the time/hour/night # on] "Whatever time I told my wife, sir."
+ [ask major about his wife/wife/lady/affair/mistress/married # on] "Finest woman in the county. Eyes like a hawk. Is that her? Stand a bit wider, there's a good fellow."
+ [ask major about himself/name/medals/war/regiment/army/who are you # on] "Smith," says the major. "Major and Mrs Smith. This one's for holding a wardrobe, eleven hours, without water."
+ [tell/ask major about Winnie/maid/dentist/Bagot # on] "Never met. And if they say otherwise, it was dark."
+ [ask/tell major about anything # on] "{&Who's been saying '{said}'? I can explain that. Was it my wife, or the dentist?|I know nothing of '{said}', sir. I was looking for the map room, and my trousers.|If anybody asks, '{said}' is my niece.}"
+ [salute major; salute # on] He returns it smartly, with the hand that was holding his shirt down.
+ [befriend major # on] "Not out here," he mutters. "Put your name on the list."
+ [harm major # on] "I shall send my friends to you, sir." He pats where his card would be.
+ [give towel/blanket/kilt/skirt/barrel/belt/braces to major; manifest towel/kilt/skirt/belt/braces/fig leaf # on] He retires into the {thing} in good order. Slam. He has the {thing} on his head, and can't tell you how.
+ [give anything to major # on] He holds the {thing} in front of him, and feels much more able to discuss things.
+ [take medals/major # on] They're pinned to the shirt, and the shirt is the last line of defence. He fights like a tiger.
+ [medals, medal, moustache, knees, shirt # thing: medal # minor # is: fixed] The moustache is standing to attention. The knees have been stood down.
+ [ask dentist about the Cheese/pusher/who/cloth # on] "It came in for a moment. One large cavity. I didn't see who brought it, I was behind the washstand, professionally."
+ [ask dentist about teeth/tooth/toothache/foot/patient/lady/wife # on] "It's a very deep root," he says. "One has to approach it from the ankle."
+ [ask dentist about who are you/your name/himself/really a dentist # on] "It's on my plate," he says. "My plate's in a glass in the next room. I can't think how."
+ [ask dentist about major/trousers/Winnie/maid # on] "One doesn't discuss other mouths. I will say that he has been in here twice, and neither time had an appointment."
+ [ask dentist about can I help/need help/help you/how are you/you all right # on] "You might scream a little, out there, from time to time. It would lend colour."
+ [harm dentist; befriend dentist # on] "You may feel a little pressure," he says, and shuts the door on your hand.
+ [speak wives; ask wives about anything; talk wives # on] {&"Have you seen my husband?" You ask what he looks like. "Guilty."|"I'm only here to catch him," she says, and pushes somebody back behind her door.}
+ [open/search cupboard; knock cupboard # on] "Full up," whispers a pile of towels. "Try under the dentist."
+ [keyhole, keyholes # thing: hole # minor # is: fixed] Worn quite large, from both sides.
+ [look through doors/keyhole; peek doors/keyhole; listen doors/keyhole # on] There's an eye at the keyhole already. It asks if you'd mind, as it was here first.
+ [lock/block doors # on] You get one to stay shut. The other seven go faster to make up, and somebody comes out of the fish.
+ [hold/prop/wedge/steady doors # on] You hold one open. A queue forms, and files through with its eyes down, and the last one gives you a penny to forget him.
+ [count doors # on] Eight. You count the people going in, and the people coming out, and the Woolpack is two up on the evening.
+ [manifest mouse/rat/mousetrap; become mouse/rat # on] The Cheese stops dead. Then it gets up on a chair.
+ [manifest policeman/constable/detective/vicar/priest; become policeman/constable/detective/vicar/priest # on] Eight doors open on eight respectable couples, reading. No two of them came together.
+ [manifest doorstop/wedge/key/lock/padlock/nails # on] One door is held fast. Pressure builds. Then the major comes up through the floor, saying that he can explain.
+ [become major # on] There's a draught. Two wives turn round at once, and you find that you have already said, "My dear, how well you look."
+ [become dentist/wife/husband # on] Three doors shut very softly. From under one comes a note, saying NOT TONIGHT.
+ [remove; undress # on] Nobody looks twice. The major nods, as to a member of the same club.
+ [give trousers to major; manifest trousers # on] He gets one leg in, with tears of gratitude. Slam. They go by on the dentist.
+ [talk dentist # on] "I'm with a patient," he says. "She's under. The bed, that is."
+ [ask dentist about are you doing/doing here/in there/going on/with you # on] "An extraction. I have been trying to get her out since nine."
+ [ask/tell dentist about anything # on] {&"And how long have you had this '{said}'?" he says, watching the stairs. "Rinse, and don't mention my patient."|"Quite, quite," he says, as he does to anybody with a mouthful. "Is that my wife behind you?"}
+ [take/wear trousers # on] You have them for the width of the landing, which is about the average.
+ [open doors; enter doors; search doors # on] "{&Oh!|Not now!|Is that you, Gerald?}" You come out of the one opposite, holding a hairbrush.
+ [close doors # on] Slam. The next blows open, and slams, and the next, all the way down. You notice that the last to fly open is the end room's.
+ [knock; knock doors # on] Eight voices say, "There's nobody here."
+ [hide; hide cupboard # on] All the good places are taken. You stand behind the major, who is standing behind you.
+ [eat ham # on] "That's spoken for," says Winnie. "Twice."
- -> DONE

= tray
"Ham for the dentist, hot water for the major," says Winnie. "Don't agree to be anybody." # fact: tried-the-woolpack-doors
The dentist has a lady's foot sticking out from under his bed, and his wife is on the stairs. "Thank heaven," he says. "Quick. That's your foot. Who are you?"
{has("blunt"): -> all_told}
* [Be a patient, who sheds limbs # also: say patient/my foot/foot fell off/it's mine]
    ~ to_dentist = "patient"
    His wife has never heard of it starting in the teeth. She takes your pulse, and the foot's, and runs for a priest. Slam.
* [Be a traveller in artificial legs # also: say traveller/salesman/artificial/sell legs/sample]
    ~ to_dentist = "traveller"
    His wife pinches it, and it giggles. She thinks that's very cleverly done, and orders two. Slam.
- You are blown into the major's. He's behind the curtain with somebody who has only one shoe on. "My wife's coming," he hisses. "I've told her that I'm only here to meet a person. Be a person."
* [Be the man he's to fight at dawn # also: say duel/fight/dawn/enemy/challenge; challenge major]
    ~ to_major = "enemy"
    You slap him with the ham. His wife is so proud that she goes to tell the whole corridor. Slam.
* [Be his long-lost child # also: say father/papa/daddy/dad/son/daughter/child]
    ~ to_major = "child"
    His wife looks at you, and counts on her fingers, and it isn't the help that he was hoping for. Slam.
- All the doors open at once. Both wives are on the landing, and have been comparing notes.
"This person {to_dentist == "patient":is dying|sells legs}," says one.
"This person {to_major == "enemy":is running my husband through at six|is my husband's little mistake}," says the other. "Well? Which?"
* [Be both, and keep talking # skill: persuade 11 # also: say both]
    {worked:
        {to_dentist == "patient":
            {to_major == "enemy":You have only until dawn to live, you say, and didn't want to go alone.|You have come to find your father while there's still enough of you to embrace.} <>
        - else:
            {to_major == "enemy":You always aim low, you say, and leave a catalogue.|You went into legs, you say, to get about and look for him.} <>
        }
        Everybody weeps. The lady with one shoe leaves during the applause, and you are presented with the ham. # give: ham
    - else:
        You are doing well until you call the dentist Father. By the time it's sorted out you are engaged to the major, and have had a tooth drawn. They let you keep the ham, to hold against your face. # give: ham
    }
    -> here
* [Tell everybody exactly who is where # also: tell truth; confess]
    -> all_told
* [Back into the linen cupboard # also: hide; enter cupboard; hide cupboard]
    "Mind my elbow," says somebody. There are seven in here, and they've elected a chairman. The oldest member got in during the siege, and asks if the husband has gone yet. Behind him the shelves smell of smoke, and go back a long way. # lead: siege
    -> here

= all_told
{to_major == "":You're a psychonaut, you say, and that's the major's wife's sister's foot. You go on, door by door.|You go along the landing, pointing.} It takes four sentences. People come out from under things, shake hands and go to their own beds, and Winnie gets one whole minute on the top stair with her eyes shut. Then the Cheese gets in with the dentist. # gain: 1 ego # fact: woolpack-told-all
-> here

=== end_room ===
# spot: The End Room
{end_room == 1: {first_time("end"): The Cheese has run out of doors. It goes into the last, with its pusher, and there's a thump as it settles on a foot. Before you can follow, the landlord's mother has drawn her chair across. Old Mrs Bagot sits up with a warming pan to see that nobody goes into anybody else's room.|Thump, goes the Cheese, on somebody's foot. Mrs Bagot spits on her hands and takes up the warming pan.}}
- (here)
+ {not looked_in and age >= months} [Get past Mrs Bagot # obstacle: guard # against: old woman # snag: cramped # task: get past Mrs Bagot and her warming pan # try: lullaby, trumpet, become mouse # clue: cheese-first.tongue]
    -> bedside
+ {not looked_in and age == weeks} [Get past Mrs Bagot # obstacle: guard # against: old woman # snag: cramped # task: get past Mrs Bagot and her warming pan # try: lullaby, trumpet, become mouse # clue: cheese-second.tongue]
    -> bedside
* {age == days} [Listen for what the pusher says]
    Nothing. That foot has been run over so often tonight that its owner has stopped bringing it up. "You should have come earlier," says Mrs Bagot. "There was some life in it then."
    -> here
* {not has("asked-mrs-bagot")} [Ask Mrs Bagot if it's been a quiet night # also: ask Mrs Bagot about quiet night/busy night]
    "Very," she says. The major is lowered past the window on knotted sheets. "We get a nice class of person."
    Then, hardly moving her lips: "I met Bagot on that window ledge, fair time, fifty-two years back. I was looking for somebody else. You have to put somebody here with a pan, or there's no fun in it for them." # fact: asked-mrs-bagot
    {has("touchy"): She adds that you're in no danger of needing it. You're furious for an hour.}
    -> here
+ [Dodge back along the landing # also: leave; go back]
    -> landing

= bedside
{worked:
    ~ looked_in = true
    {first_time("bed"): You get your head in. The Cheese is in bed with a nightcap on, and a heap of muslin is hopping round it on one foot, whispering. Winnie didn't catch the words, but she had to do the room afterwards.|The Cheese has taken all the blankets. The muslin is hopping and whispering.}
    {clue == "foul":Wherever the whisper touches, the wallpaper blisters. The sampler over the bed has unpicked itself.|The whisper settles on the furniture in little crocheted mats. One of them says BOTHER.} # noted: {clue == "foul":the pusher's whisper blistered the wallpaper|the pusher's whisper came out as doilies}
- else:
    {first_time("pan"): BONG. "No followers," says Mrs Bagot.{became: "And I don't care what you've come as."| "And you can take the {thing} with you."} You go in at one door and out of five others.|BONG. She looks at the dent, which is a good likeness, and puts it on your bill.}
}
-> here

= things
+ [Mrs Bagot, Bagot, old woman, landlord's mother, her # person: old woman] Eighty, in a cap like a meringue. She has a lovely backswing. Her shawl is pinned down against the draught, which comes every time anybody slams a door.
+ [warming pan, pan # thing: warming pan # is: fixed] Copper, with a number of faces in it, in relief.
+ [faces, dents, dent # thing: mark # minor # is: fixed] Two curates, the mayor and a run of commercial gentlemen. They all look as if they had been about to explain.
+ [chair # thing: chair # is: fixed] It has worn four cups in the floor, all in just the wrong place.
+ [end room, room, keyhole, bed # thing: room # is: fixed] {looked_in:The best bed, with a dent in it that will never come out.|{age == days:Behind Mrs Bagot, somebody is hopping, wearily, without a word.|Behind Mrs Bagot, somebody is hopping and saying something, over and over. You can't get the words.}}
+ [wallpaper, sampler, nightcap, blankets, sheets # thing: wallpaper # minor # is: fixed] Winnie sees it only as so many minutes' work.
+ [Slam the one next door # on: slam/close doors # solves] You take hold of the next door along, and slam it. The end room's blows wide open behind her. "That's weather," says Mrs Bagot. "I'm not here for weather."
+ {form ? "Winnie" or form ? "maid"} [talk Mrs Bagot; enter end room # on # solves] "Oh, it's only you," says Mrs Bagot, and moves her knees. Nobody has ever thought of Winnie as somebody going into a room.
+ [slam/close doors # on] Slam. Mrs Bagot holds on to her shawl.
+ [talk Mrs Bagot # on] "No followers," says Mrs Bagot, hopefully.
+ [ask Mrs Bagot about the Cheese/pusher/cloth/who/room/in there/inside/behind you # on] "A stout party and a party in a veil. They said they were married. I hear nothing, I'm deaf on the side of the door."
+ [ask Mrs Bagot about the time/hour/night # on] "I go by the boots. In pairs, it's early. Gone, it's late. Odd, and they've got away with it." # know: At the Woolpack, boots are put out in the evening, taken away in the night, and put back by guesswork.
+ [ask Mrs Bagot about Winnie/maid # on] "Who? Oh, that. It goes in and out. You don't count it."
+ [ask Mrs Bagot about the pan/herself/name # on] "It's never had a coal in it. It would spoil the note."
+ [ask Mrs Bagot about the doors/draught/shawl # on] "Shut one and you open the next. It was built by a man with a lot of friends."
+ [ask Mrs Bagot about her husband/husband/Mr Bagot/love/young/married/son/landlord # on] "His mother had this chair then. He never could get a step past her, in his own house. That's him, second dent from the rim."
+ [tell/ask Mrs Bagot about let me/move/get past/get by/go in/come in/excuse me/please # on] "Asking!" says Mrs Bagot. "In my day they came down the chimney. Have you no pride?"
+ [tell/ask Mrs Bagot about my room/my wife/my husband/doctor/police/inspector/room service/the watch # on] "I've had four of those tonight. One had a ladder and a letter from the bishop. You want to put some work in."
+ [tell/ask Mrs Bagot about tired/sleep/bed/how long/why/followers # on] "I sleep in the winter. They're all with their own then, and it's like the grave."
+ [tell/ask Mrs Bagot about who are you/your name/how old # on] "Mrs Bagot. You'll find it backwards on the major."
+ [ask Mrs Bagot about got past/get past you/got by/anyone ever/anybody ever/how do I/way in # on] "The maid, and the draught. And a man in the year of the comet, but he was travelling so fast that it did him no good."
+ [ask Mrs Bagot about are you doing/doing here/guarding/sitting here/your job # on] "Keeping the house respectable. It's mostly wrist."
+ [tell Mrs Bagot about fire/on fire/emergency/look out/look over there/thief/burglar # on] "Then they'll come out, won't they?" says Mrs Bagot, and changes to a two-handed grip.
+ [insult/threaten Mrs Bagot; tell Mrs Bagot about horrible/old bag/hag/witch/ugly/nasty/mean/stupid # on] "Go on," she says. "Bit nearer. I don't hear so well outside a yard and a half."
+ [ask Mrs Bagot about major/dentist/guests # on] "The major's good for three a night. The dentist ducks. I don't call that sporting, in a professional man."
+ [harm Mrs Bagot; push/pull/move/lift Mrs Bagot # on] You have a plan, as far as the first step. BONG. "Dropped your shoulder," says Mrs Bagot. "They all do."
+ [duck; dodge; crouch # on] It goes over with a hum. You straighten up, smiling, in time for the backhand.
+ {age == days or looked_in} [sneak Mrs Bagot; sneak; tiptoe; crawl # on] You go along the skirting like a shadow. She lets you get one finger on the knob, because you have taken such trouble. BONG.
+ [climb/enter window # on] There's a queue on the ledge. The man at the end says that it's about two hours from here, and did you bring anything to sit on?
+ [ask/tell Mrs Bagot about anything # on] "{&Oh, it's '{said}' now, is it? They all say that. Nobody gets by but the maid and the draught.|I had '{said}' tried on me before you were born, and by a better leg.|Not in this house. Try the window, like a gentleman.}"
+ [kiss/flirt/praise/marry Mrs Bagot # on] She goes pink to the cap. "That's more like it," she says. BONG.
+ [knock; knock end room # on] Mrs Bagot does it for you, on your hat. "They're not at home."
+ [look under chair; search chair # on] Her feet, a stone bottle, and a young man who has got that far and been there since Friday.
+ [listen end room; listen keyhole; look through keyhole # on] Her cap is in the way, and moves when you do. You get hopping, and a lot of starch.
+ [shawl, cap # thing: shawl # minor # is: fixed] Six pins, all on the side towards the next door along. That's where it blows from.
+ [manifest gin/sherry/brandy/flowers/chocolates/roses # on] Mrs Bagot puts the {thing} under her chair, with the others. "That's for asking," she says. "It's not for getting."
+ [manifest helmet # on] She walks round you, flicks it with a nail, and listens. "B flat," she says. "We'll have a chord."
+ [befriend Mrs Bagot # on] "Warmer," she says, and shortens her grip.
+ [give anything to Mrs Bagot # on] She looks the {thing} over. "I've been offered a pony," she says.
+ [take pan # on] She lets you have it. BONG.
+ [sit chair # on] There's a short silence. "Well, it's been a while," says Mrs Bagot, from underneath.
- -> DONE

=== scullery ===
# spot: The Scullery
{scullery == 1: {first_time("scullery"): Winnie only comes down here to be rung for, so the ceiling is solid bells, with a speaking tube among them from the end room. Whatever she sweeps up after the Cheese goes into the crack behind the dresser, there being no time to open the back door. On the table is her own supper, from the first night, with the fork standing in it.|The bells are all going, round the speaking tube. The supper is still hot.}}
- (here)
+ {not swept_up} [Get at the sweepings behind the dresser # obstacle: crack # answer: broom # snag: narrow # task: get into the crack behind the dresser # try: shovel, become ant, become snake]
    {worked:
        ~ swept_up = true
        {first_time("sweepings"): Under a summer of other people's buttons is the glove that Winnie put on to dust inside the Cheese. She was rung for before she got it in. Further back is the time that somebody said "No hurry", which she keeps wrapped in a duster. You have a minute of it, and put it back.|Buttons, the glove, and "No hurry".} # give: glove # gain: 1 ego
    - else:
        {first_time("dresser"): The dresser lets go its plates one at a time, on {became:you|you and the {thing}}, leaving a pause before the tureen.|You wait for the tureen. You look up to see what's keeping it.}
    }
    -> here
* {not has("ate-winnies-supper") and not has("winnie-sat-down")} [See about Winnie's supper # also: eat/take/taste supper]
    {first_time("supper"): It's a mutton pudding. She has thought about it on every stair since the fair began, and by now it gives off light. All her hunger is in there, and whoever eats it will have that for good.|The pudding shines on, with Winnie's hunger in it.}
    ** [Eat it, hunger and all # also: eat supper]
        It's the best thing you ever tasted, and every mouthful leaves you emptier. You eat the parsley. You look for a while at the fork. # quirk: ravenous # gain: 2 ego # fact: ate-winnies-supper
    ** [Answer the bells while she eats # cost: 1 imagination # also: answer bells]
        ~ dozing = true
        You take up hot water, a ladder and an alibi. When you get back she's asleep beside the clean plate, with two hands, and her cheek on one of them. You go along the ceiling, stuffing each bell with a sock. # fact: winnie-sat-down # soothe: disheartened
    ** [Put a plate over it # also: cover supper]
        {has("hoarding"): You keep the pudding string. It's a very good bit.|The light comes out round the rim.}
    -- -> here
* [Look down the laundry chute # also: open/search/enter chute]
    {first_time("chute"): Steam comes up it, and the voice of a woman reading the sheets aloud. "And THAT'S not the major's," she says.|They're on to the pillowcases.} # lead: wash-house
    ** [Go down with the sheets # door: wash-house]
        -> DONE
    ** [Shut the flap]
        -> here
+ [Run back upstairs # also: go up; leave; go back]
    -> landing

= things
+ [speaking tube, tube # thing: pipe # is: fixed # clue: cheese-lodger.noise]
    The other end is by the best bed, against the Cheese. You put it to your ear.
    ~ burr()
+ {has("closed-the-great-cheese") or not has("taken-the-great-cheese")} [speaking tube, tube # thing: pipe # is: fixed] Brass, and worn to the shape of an apology.
+ {dozing} [Winnie, Winnie Blount, maid, chambermaid, her # person: maid] Asleep, with gravy on her chin. One foot is still going upstairs.
+ {dozing} [talk/wake Winnie; ask/tell Winnie about anything # on] "Ring later," says Winnie, into her hand. It must be something that she has heard guests say.
+ {dozing} [listen bells; listen; ring bells # on] Two hundred socks twitch without a sound. You can hear Winnie breathing, and something coming down the speaking tube.
+ [bells, bell, ceiling # thing: bell] {dozing:Each has a sock in it, and is going purple.|They hang as thick as onions. Each has its own way of saying "Girl".}
+ [bell wires, wires, wire # thing: wire # minor # is: fixed] They come down through the ceiling like the roots of the guests.
+ [cut/pull/break bell wires # on] You part one. Upstairs somebody who had all his weight on the bell pull goes over backwards into a hip bath.
+ {not has("winnie-sat-down")} [answer bells # on] "Coming," you say. They all stop, to listen to the new girl, and then ring twice as hard. It would be worth it only if Winnie had something to sit down to.
+ {not has("ate-winnies-supper") and not has("winnie-sat-down")} [heat/cook supper # on] There's no need. She has kept it hot by thinking about it.
+ [say anybody up there/anyone up there/anybody there/anyone there/can you hear; ask Winnie about anybody up there/anyone up there/anybody there/anyone there # on] You put it to the tube. "No," says somebody, and somebody else says, "Nor me."
+ [manifest magnet # on] Three dozen trouser buttons come out from behind the dresser at the double. It explains a good deal about upstairs.
+ [dresser, plates, plate # thing: dresser # is: fixed] Seven feet of best china, all of it standing on edge. It shivers at every bell.
+ [crack, gap # thing: crack # minor # is: fixed] A finger's width, between the dresser and the wall. It has had the whole summer swept into it, and a broom might get some back.
+ [tureen # thing: bowl # minor # is: fixed] It is right at the edge, and has been waiting for somebody.
+ [sweepings, buttons, glove # thing: dust # minor # is: fixed] {swept_up:Mostly trouser buttons.|You can see the tip of a glove, a long way in.}
+ [supper, pudding, mutton pudding # thing: pudding # is: fixed] {has("ate-winnies-supper") or has("winnie-sat-down"):A ring on the table, still faintly shining.|You could read by it.}
+ [fork # thing: fork # is: fixed] She got that far in May.
+ [table, scullery # thing: table] There's no chair. She has heard of them.
+ [back door # thing: door # is: fixed] It's painted on. Behind it is said to be a yard, with air in it.
+ [laundry chute, chute, flap # thing: chute # is: fixed] A wooden flap, breathing warm soap.
+ [broom, brush # thing: broom] Worn thin as a knife, from going behind the dresser.
+ [listen tube; listen Cheese; use tube # on # clue: cheese-lodger.noise]
    You put the tube to your ear, and get the Cheese.
    ~ burr()
* [take broom # on] It leans towards the dresser, like an old horse. # give: broom
+ [ring bells # on] Winnie comes down the stairs, says "Yes?", sees that it's the scullery, and stands there with nowhere to be sent.
+ [stop/break bells # on] You hold one still. It goes on in your arm. You'll have to listen between them, as she does.
+ [say anything; shout; speak tube; blow tube # on] It goes up the tube. After a time, somebody upstairs sends down for a different one.
+ [push/pull dresser # on] The tureen slides an inch nearer. You both think about it.
+ [clean; wash plates # on] You do one plate. It's the first that she hasn't done herself, and the others move away from it.
+ [open back door # on] You get paint under your nails.
+ [take/catch/move tureen # on] You reach up for it, and it leans back. It won't be hurried.
+ {not has("ate-winnies-supper") and not has("winnie-sat-down")} [take/use fork # on] It's stuck fast, like the sword in the story. It is waiting for the rightful Winnie.
+ {not has("ate-winnies-supper") and not has("winnie-sat-down")} [smell supper # on] Mutton, onion and suet, improved by four months of longing. Your knees go.
+ [count bells # on] Eight rooms, and two hundred and twelve bells. She has one for each tone of voice.
+ [listen bells; listen # on] "Girl. Girl. Girl." Under that, something is coming down the speaking tube.
+ [look under table; search table # on] A small patch of clean floor, where she once dropped a spoon and was a whole second picking it up. She thinks of it as her holiday.
+ [sit; sit table; lie # on] You are halfway down when every bell in the ceiling draws breath.
+ [throw/put anything in chute # on] Down goes the {thing}. "Whose is THIS?" says a voice, with relish, and it's sent back up starched.
+ {not has("ate-winnies-supper") and not has("winnie-sat-down")} [give supper to Winnie; feed Winnie # on] "In a minute," says Winnie. "When the bells stop." Somebody would have to answer them for her.
+ [manifest socks/cotton wool/earplugs/earmuffs # on] One bell goes quiet. Upstairs, a guest begins to stamp in the same rhythm.
+ [become bell # on] You hang up among the rest, and discover that you want something. You don't know what. She'll know.
- -> DONE

=== things_everywhere ===
+ [Winnie, Winnie Blount, maid, chambermaid, her # person: maid] Nineteen, and slightly ahead of her cap. {has("winnie-sat-down"):There's gravy on her chin, and she's keeping it.|She has more hands than she started with.}
+ {age >= months} [somebody in a cloth, pusher, cloth, muslin, heap, somebody, figure # thing: ghost # is: fixed] Winnie knows guests by what she hears through a door, and just now there's a brass band under the window. So beneath the cloth there is nothing but oompah.
+ {age == weeks} [somebody in a cloth, pusher, cloth, muslin, heap, somebody, figure # thing: ghost # is: fixed # clue: cheese-second.sound]
    ~ tread()
+ {age == days} [somebody in a cloth, pusher, cloth, muslin, heap, somebody, figure # thing: ghost # is: fixed # clue: cheese-holder.sound]
    ~ tread()
+ {has("closed-the-great-cheese") or not has("taken-the-great-cheese")} [somebody in a cloth, pusher, cloth, muslin, heap, somebody, figure # thing: ghost # is: fixed] Nine yards of muslin, which somebody will have to iron.
+ {age >= months} [listen pusher; ask Winnie about pusher/who # on] "What?" says Winnie. "I can't hear feet till the band's gone home!"
+ {age == weeks} [listen pusher; ask Winnie about pusher/who # on # clue: cheese-second.sound]
    ~ tread()
+ {age == days} [listen pusher; ask Winnie about pusher/who # on # clue: cheese-holder.sound]
    ~ tread()
+ [Cheese, Great Cheese, rind # thing: cheese # is: fixed] Spotless. Winnie wipes it each time it goes by, without noticing what it is.
+ [bunting, flags # thing: bunting # is: high] {age >= months:Bright red, and stiff with newness.|Pink, and there's a red stain down the wall under it.} # saw: the bunting was {age >= months:red|pink}
+ [window, sky, man on the ledge, coat # thing: window # is: fixed] There's no sky to be had. A man on the ledge fills it with his back, waiting for a signal. {age >= months:His coat has been brushed for the occasion.|{age == weeks:His coat-tails drip on the sill.|His coat is a good deal too small for him, and has set in ridges.}} # saw: the man on the ledge {age >= months:had a brushed coat|{age == weeks:was dripping|had a small, stiff coat}}
+ [boots, boot, shoes # thing: boot] {age >= months:A pair outside each door, thick with dust.|{age == weeks:You've been stepping over the places where they go. Winnie does too. They're all downstairs somewhere.|Two outside each door. The major has a wader and a dancing pump.}} # saw: the boots were {age >= months:at the doors, in dusty pairs|{age == weeks:gone from the doors|at the doors, and no two matched}}
// Her own candle is done by midnight. The white one is the church's.
+ [candle, flame, wick, puddle # thing: candle # is: lit, fixed] She's allowed one a night. {age >= months:It's yellow, and as long as her arm, and streams as she runs.|{age == weeks:It's a wick, standing in a yellow puddle. She runs with one hand on her apron pocket.|It would do for a thumb and a half, and stands very white in its yellow puddle.}} # saw: Winnie's candle was {age >= months:long and yellow|{age == weeks:a yellow puddle|half gone, and white, in a yellow puddle}}
+ [apron, pocket # thing: apron # minor # is: fixed] {age == days:The pocket has been stretched by something long, and hangs empty.|There's something long in the pocket. She turns that side to the wall.} # saw: Winnie's apron pocket {age == days:was empty|had something long in it}
+ [search/open apron; pickpocket/search Winnie; ask Winnie about apron/pocket/second/another/spare/white/wax/church # on] "It's a rolling pin," says Winnie. "{age == days:It was. }I'm going to put a penny in the box for it."
+ [stuffed fish, fish, pike, salmon, nail # thing: stuffed fish # is: fixed] A {twin:salmon|pike}. It jumps on its nail at every bang, and has seen things. # saw: the stuffed fish was a {twin:salmon|pike}
+ [doors, door, numbers, letters # thing: door # is: fixed] Eight, in brown paint. The brass {twin:letters|numbers} are shaking off them. # saw: the doors had {twin:letters|numbers}
+ [floor, boards, carpet, landing # thing: floor # is: fixed] {twin:Thick carpet|Bare boards}, with a groove down the middle the width of Winnie. There's a dropped earring in it. # saw: the landing {twin:was carpeted|had bare boards} # saw: there was an earring on the floor
+ [talk Winnie # on] "{&Coming!|Directly!|It's just on its way!}" says Winnie, going.
+ [ask Winnie about the Cheese # on] "It's been in all eight, and not rung once. I wish they were all like it. Only it makes a noise. You get it down the tube, in the scullery."
+ [ask Winnie about the time/hour/night/candle/boots # on] "Couldn't say, I don't get told. I get a candle at supper time, and it's to see me to breakfasts. The landlord's worked it out. He did it standing still."
+ [ask Winnie about the rain/storm/bunting # on] {age >= months:"Is it going to? I'll get the buckets. Eight buckets. Coming!"|"All down my clean wall! Fast colours, they said."}
+ [ask Winnie about hands/arms/so many hands # on] "They come in handy. I only wish it'd been feet."
+ [ask Winnie about running/run/hurry/rush/rushing/chasing/are you doing/are you going # on] "It's all on the slope, sir or madam. I started in May with a jug for the end room, and I've not been able to pull up."
+ [ask Winnie about trousers # on] "I've pressed them twice tonight. Once there was somebody in them."
+ [ask Winnie about bells/bell/ringing/tube # on] "I don't mind the ringing. It's when one doesn't, and I've to go and see if it's dead."
+ [ask Winnie about fair/outside/day off/holiday/roundabout # on] "I'm told it's very good this year. I get it on the boots. There's been toffee, and some kind of a llama."
+ [tell/ask Winnie about sorry/poor thing/poor girl/unfair/deserve/too hard/overworked # on] "Is that a complaint? Only I've to take those down to the office, and it's another nineteen stairs."
+ [insult Winnie; tell Winnie about lazy/slow/useless/hurry up/faster # on] "Yes'm," says Winnie, with relief. She had been afraid that you were going to be one of the chatty ones.
+ [tell Winnie about goodbye/good night/goodnight/bye # on] "What time did you want calling? And what?"
+ [ask Winnie about herself/name/sleep # on] "Winnie, or Girl, or You There. I'm having a sit down in November."
+ [ask Winnie about the major/dentist/guests/wives # on] "I don't see anything, I only do the sheets. Hetty Lumb reads them out to me after."
+ [ask Winnie about Mrs Bagot/end room # on] "She stops everybody but me and the draught."
+ [ask Winnie about Bostock/Wadge/Canon/Wanda/miller/corporal/strongwoman # on] "I don't get faces, I'm looking at the tray. I'd know them through a door."
+ [tell/ask Winnie about who are you/your name/how old # on] "Winnie, sir or madam. Nineteen. I had it on the stairs, between a shaving water and a chop."
+ [tell/ask Winnie about tired/rest/sit down/break/slow down/how are you/you ok/you all right/how long # on] "Oh, I mustn't. I leaned on something in June, and it took three of them to start me."
+ [tell/ask Winnie about quit/resign/wages/paid/pay/job/work/landlord/leave/tips # on] "Four coin a quarter, less breakages. I'm going to give notice as soon as I'm passing the office slowly enough."
+ [tell/ask Winnie about doors/door/slamming/rooms/happening/going on # on] "It's only fair time. Everybody's in the wrong room, and I've to get the right breakfast to where they'll have got to."
+ [tell/ask Winnie about inside/hole/lodger/wasps/badger/bagpipes/contortionist/glove # on] "I'd got my glove on to do in there, and then the bell went. You can hear it down the tube. What it's like to meet, I couldn't say."
+ [tell/ask Winnie about fish/pike/salmon # on] "He's no trouble. I tell him things, going by, a word at a time."
+ {not has("ate-winnies-supper") and not has("winnie-sat-down")} [tell/ask Winnie about hungry/food/eat/pudding/supper # on] "I've a pudding in the scullery," says Winnie, and for one stride her feet don't touch.
+ {has("winnie-sat-down")} [tell/ask Winnie about hungry/food/eat/pudding/supper # on] "There was a kidney in it," says Winnie. "All that time, and I never knew."
+ {has("ate-winnies-supper")} [tell/ask Winnie about hungry/food/eat/pudding/supper # on] "I'd something put by. It's gone clean out of my head. What did I use to think about, on the stairs?"
+ [tell/ask Winnie about can I help/need help/a hand/help you # on] "You could take the tray. Don't put it down anywhere, it gets slept with."
+ [tell/ask Winnie about sweetheart/boyfriend/love/want/wish/dream # on] "I'd like a room," says Winnie. "Not to do anything in. I'd just ring, and then when I came I'd say never mind."
+ [tell/ask Winnie about tea/beer/drink/hot water/a room/breakfast/towel # on] It's in your hand before you've finished, then out of it again, and you've been charged.
+ [ask/tell Winnie about anything # on] "{&Was that '{said}' with hot water? I only really know doors, boots and that Cheese.|I've put '{said}' on the slate, and I'll ask in the kitchen. Coming!|We're out of '{said}' till the carrier comes. I can do you the time, or who's in the cloth.}"
+ [thank/praise Winnie; thank # on] She looks behind her, to see who's come in. Then she misses a stair, for the first time that summer.
+ [stop/catch Winnie # on] You get her by the apron. The apron stops.
+ [follow Winnie # on] Up, along, in, out, down, up. After two minutes you lie down by the boots, and she puts you outside the right door.
+ [tip/pay/bribe Winnie; give coin/money to Winnie # on] "I didn't see anything," she says at once. It's the only thing that she has ever been given money for.
+ [give food/tea/drink/cake/sandwich/coffee to Winnie; manifest tea/coffee/cake/sandwich # on] She gets the {thing} to within an inch of her mouth. A bell goes, and it's on the tray with a doily under it.
+ [give shoes/slippers/skates/roller skates to Winnie; manifest slippers/skates/roller skates # on] She goes by once, very fast, with a look of wonder. The guests, finding that she can, ring more.
+ [manifest maid/servant/butler/helper/footman/robot # on] The {thing} lasts two rooms. Then Winnie is bringing it hot water, in the third.
+ [manifest bell # on] It gives one small ting as it arrives. "Yes?" says Winnie, at your elbow, grey in the face.
+ [manifest pillow/blanket/hammock # on] Her head starts to go over sideways, towards the {thing}. She catches it with a spare hand and puts it back.
+ [manifest lamp/lantern/torch # on] Light falls the whole length of the landing. There's a sound like a stone being lifted, and everybody is somewhere else.
+ [become cheese # on] You are wiped, turned down and called at eight. It's the best service that you have ever had.
+ [manifest knife/cheese knife/cheese wire/cracker/crackers/biscuit/pickle/chutney # on] The Cheese comes out of a door, sees the {thing}, and goes back in like a lodger who has seen the rent book.
+ [manifest banana/banana peel/soap/marbles/grease/tripwire # on] The major finds it first, and does the length of the landing at attention. It's the soonest that he has got anywhere tonight.
+ [manifest net/lasso/cage/trap # on] You cast as the cloth goes by, and haul in. Two wives, a boot, and somebody's alibi, undersized. You throw them back.
+ [become door # on] Slam. So that's what it is like. You can't wait for the next one.
+ [become trousers # on] You see a great deal of the Woolpack, from about half way up, and are never once left to cool.
+ [become ghost # on] Eight guests scream, and then ask which room you're in.
+ [become fish/pike/salmon # on] From the wall you can see who really goes where. You understand the expression now.
+ [manifest anything # on] {&Winnie dusts the {thing}, and asks if it will be wanting breakfast.|A door opens, an arm takes the {thing} in, and a voice says "Oh!" It's handed out again from the door opposite.|}
+ [become anything # on] {&"We don't take {a_thing} as a rule," says Winnie, "but it's fair time."|Somebody opens a door, sees {a_thing}, and whispers, "You came!"|}
+ [talk fish; ask fish about anything # on] Its mouth is open, but it was brought up in the trade.
+ [look behind fish # on] A clean patch, fish-shaped, and a very small door. It shuts.
+ [take/pull/climb bunting # on] There's a sharp tug from the other end. Somebody outside is halfway up it.
+ [open window; look through window # on] A man on the ledge raises his hat, and asks if you'd shut it, as there's a draught.
+ [take candle # on] "It's {age == days:spoken|signed} for," says Winnie. She lets you warm one finger.
+ [earring # thing: earring # minor # is: fixed] It has been lost in three rooms, and found by the wrong person in each.
+ [smell/look in boots # on] You learn more about the major than his wife has.
+ [smell Cheese # on] Winnie has got it down to beeswax, with something behind it trying to get out.
+ [trip/catch/stop pusher # on] You dive, and come up with an armful of warm dentist.
+ [examine up # on] Bell wires, hundreds of them, all twitching. They all go to her.
+ [shout # on] {&"FIRE?" say eight voices, and nineteen people come out.|They aren't falling for that again.}
+ [dance # on] You are taken for somebody going to two rooms at once, and get a small round of applause.
+ [befriend Winnie # on] She waits to hear what you wanted it for.
+ [harm Winnie # on] "Very good," says Winnie, and puts it on the tray with the others.
+ [give anything to Winnie # on] "Which room?" You say that it's for her. She takes the {thing} round all eight, and brings it back.
+ [anything Winnie # on] Winnie dusts you.
+ [become Winnie/maid # on] Everybody stops being able to see you. Your feet hurt as far up as the ears.
+ [manifest bed/chair/armchair/sofa # on] Winnie stops dead in front of the {thing}. Then she turns it down for somebody.
+ [pull/take/lift/remove cloth; speak pusher; talk pusher # on] It dives through the nearest door. You get the major instead, and put him back.
+ [listen Cheese # on] Not through all this slamming. There's a tube for listening to guests, in the scullery.
+ [eat/push/stop/cut Cheese # on] "Don't touch the guests," says Winnie.
+ [take/catch/lift Cheese # on] You get both arms round it, and it takes you along. You go through two bedrooms, alternately on top and underneath, and are peeled off by the doorpost.
+ [ride/climb/sit Cheese; jump Cheese # on] You keep your feet for three doors, running backwards. A lady asks if you do weddings.
+ [talk Cheese; ask Cheese about anything # on] It rolls past with its rind averted, like everybody else that you might know here.
+ [hole, cavity # thing: hole # minor # is: fixed] It comes round once a turn, too fast to see into. Winnie has been meaning to do in there.
+ [take/wear/clean boots # on] Winnie has them off you, blacked, and outside the wrong door.
+ [extinguish candle # on] Eight doors open, and there's a happy scuffle. She lights it again.
+ [take/eat fish # on] There's a love letter in its mouth, to Whom It May Concern.
+ [take/wear earring # on] You have hardly touched it when two wives say "That's mine," and the major, from habit, says that he has never seen it before.
+ [smell # on] Blacking, ham, and somebody else's scent on everybody.
+ [listen # on] Slam. Slam. "Oh!" {age >= months:Between slams, a brass band.|Between slams, you could just catch the one in the cloth, if you attended.}
+ [sing # on] Somebody bangs on the wall, and somebody else says, "Come in."
+ [wait # on] You stand still for a moment, and are given a coat to hold.
+ [missing # on] {&If you wanted {a_thing}, you should have rung.|Winnie has never had to dust {a_thing}, so there isn't one.}
- -> DONE

=== changed ===
{thing == "buntys-word": At six the Woolpack's landlord rang for his shaving water, and was answered. They heard it at the tannery. Winnie Blount has a week's notice.}
-> DONE

=== epilogue ===
{has("winnie-has-the-word"): Winnie Blount left the Woolpack without a character, and no inn would have her. She went cook on a coal barge, for half the money, at two miles an hour. The bargees asked her to moderate her language.}
{has("winnie-sat-down"): One day Winnie Blount heard a bell, and finished her mouthful. She has the Woolpack now. There is a chair in the scullery, and guests fetch their own hot water.}
{has("ate-winnies-supper"): Winnie Blount was never hungry again, and never knew why. With nothing to look forward to, she stayed at the Woolpack for forty years.}
-> DONE
