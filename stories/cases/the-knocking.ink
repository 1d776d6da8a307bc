# kind: case
# title: The Knocking
# client: Gwen Jessop
# pay: 20
# days: 4
# order: drawn
# unseen: load, cellar, physician, nurse, girl, sweat, key, put, bar, sister, hat, child, stores, spring, water, river, call, market, scuffle, eight, filling, office, novice, corner, tracks, gate, lock, neighbour, grass, hedge, nettles, cart, tailboard, chair, shovel, saucer, loaf, cloth
# places: jagos-pit, jinnys-floor, the-saucers, under-glebe-end
# known: It only knocks. It does not answer talk, but it answers what it is given, and keeps it. Nothing that you make up will do: it must be carried out of somebody's memory.
# known: The Jessops' house dropped seven weeks ago, and the knocking came back in a new place, from a new hand. A memory that is months old shows the old ones.
# known: Four shelves were cut in the crypt. If it means to keep anybody, it will have dug a fifth. Only someone who suffers the night, and is still in the Realm at dawn, will see.
# account: The way down is under [knocking-way]. It is [knocking-who] who knocks, and what it wants is [knocking-want].
// The knocker is questioned with three carried things: Jago's slate, Gran's saucer and the baby's cry. Each can be left in the crypt, or in one other memory.
// The mallet, the key and Jinny's hair ask nothing, and are paid for below.
# question: knocking-way = Where is the way down now?
# note: the way down is under ___
# changed: months
# sign: stone = the loose flagstone is ___
# sign: paces = the loose flagstone is ___ paces from the hearth
# answer: pantry = the pantry floor
# shows: stone = blue; paces = four
# omen: They wait with empty mouths beneath the ham and the honey, and have taken nothing.
# answer: copper = the scullery copper
# shows: stone = red; paces = ten
# omen: Once a week their sky grows warm, and the clean water goes by without them.
# answer: stairs = the foot of the stairs
# shows: stone = red; paces = four
# omen: The flight that you climb to bed is half a flight. You have always begun in the middle.
# answer: bed = Gwen's bed
# shows: stone = blue; paces = ten
# omen: Two lie down, and a third lies under them, face up, and has not been asleep.
# question: knocking-who = Who is knocking?
# note: the one who knocks is ___
# changed: months
# accuses
# sign: letters = the one who knocks ___
# sign: sweat = the one who knocks went in ___
# answer: girl = the little girl
# shows: letters = can read; sweat = sick
# omen: The seeker stopped counting long ago. The best hider in Teradar would like to lose.
# answer: nurse = the wet nurse
# shows: letters = cannot read; sweat = well
# omen: When the new mouth cries, the old spring rises, and there is a stone on the spring.
# answer: physician = the physician
# shows: letters = can read; sweat = well
# omen: A ringed hand sounds the chest of the house, and has good news, and nobody to give it to.
# answer: blind = the blind man
# shows: letters = cannot read; sweat = sick
# omen: One goes on three legs, and has not been told that the candle is out.
# question: knocking-want = What does it want?
# note: what it wants is ___
# changed: never
# sign: cry = the baby is ___ to it
# sign: shelves = at dawn there were ___ shelves in the crypt
# plain: cry, shelves
# dawn: shelves
# answer: release = to be let out
# shows: cry = nothing; shelves = four
# omen: It did as it was told. It has no other thought, and has had no other.
# answer: warning = the baby kept from the others
# shows: cry = everything; shelves = four
# omen: The dog that barks at the fold all night has its back to the lambs. Ask what it is facing.
# answer: infant = the baby for itself
# shows: cry = everything; shelves = five
# omen: A bed has been made with a spoon. It did not take long.
# answer: lodger = a grown person to keep
# shows: cry = nothing; shelves = five
# omen: They have told each other everything. There is a place laid for somebody with news.
INCLUDE ../realm.ink

{
- stage == "offered": -> offer
- stage == "late": -> late
- else: -> asking
}

=== function the_place() ===
{
- has("knocking-way-is-pantry"):
    ~ return "the pantry floor"
- has("knocking-way-is-copper"):
    ~ return "the scullery copper"
- has("knocking-way-is-stairs"):
    ~ return "the foot of the stairs"
}
~ return "Gwen's bed"

=== function knocker() ===
{
- has("knocking-who-is-girl"):
    ~ return "the little girl"
- has("knocking-who-is-nurse"):
    ~ return "the wet nurse"
- has("knocking-who-is-physician"):
    ~ return "the physician"
}
~ return "the blind man"

=== function baby_away() ===
~ return has("knocking-want-said-infant") or has("knocking-want-said-warning")

=== offer ===
{visits > 0:
    Gwen Jessop is on your landing again, with her hands tucked under her arms. "It's still going," she says.
    -> talk
}
A woman is standing outside your door with a baby. She has been there a good while, because she can't bring herself to knock.
"Gwen Jessop. We've built at Glebe End, on the old field. There's knocking under the floor. Three, and then it waits, and then three. All night."
You ask about the cellar.
"We haven't one. But there's a draught, and it comes up." She has a sheet of paper, rubbed over with soot. "That's off a stone in our hedge. Don't read it out."
* [Read it to yourself # also: read paper]
- SHUT IN FOR THE SWEATING SICKNESS, ON FOUR SHELVES, A PHYSICIAN, A WET NURSE, A BLIND MAN, A GIRL. KNOCK WHEN YOU ARE WELL AND WE WILL OPEN. # know: Four people were shut in under Glebe End for the sweating sickness, long ago, and told to knock when they were well.
"The sweat killed half the town. It'll have killed whoever had the key. And then it was a field. They'd nothing to knock on till we laid a floor.
"The builder says the house will stand one hole. I need to know where to make it. And I don't open my door till I know who's there, and what they want."
- (talk)
* [Ask whether it has ever stopped # also: ask Gwen about ever stop/ever stopped/it stopped/does it stop/ever quiet]
    "When this one was born, seven weeks back. Something fell in, underneath, and the whole house dropped an inch. We had three nights' quiet."
    She moves the baby to her other shoulder.
    "When it began again it wasn't the same one. You know how you can tell who's at the door? I think the first was under the fall, and the next has had to dig round."
    -> talk
* (stayed) [Ask why they don't leave # also: ask Gwen about leave/leaving/move/moving/move out/move house/why stay/somewhere else]
    "Every coin we have is in the walls. And we did go, one night, to my sister's. Giles went back for the kettle, and it was quiet as anything. He stood and listened. Then he coughed, and it started."
    -> talk
+ [Take the job # accept # also: yes; take case; help Gwen; say I'll do it/I will do it/I'll take it/I'll help/I will help/count me in]
    "It's no good talking to it. It only answers what it's given. My Jinny found that out. I won't have another thing put down from this side, so you must take it something from in there, out of her head, or Gran's, or Jago's that built for us. Be careful what.
    "It leaves off at first light, and goes back down. If a person could stop under the whole night, till dawn, they'd see where to. They'd see if it's made room for anyone."
    She listens. "Is that your stairs? Do they always do that?"
    -> DONE
+ [Say that you can't take it on yet # also: no; leave; say not now/not yet/not interested/maybe later/think about it/too busy]
    "No. Well. It's very patient," says Gwen.
    -> DONE

=== asking ===
{visits % 6:
- 0: Gwen is shelling peas in the lane, with her back to her own front door.
- 1: The Jessops have taken to going about in their stockings, so that it won't know they're in.
- 2: "It's started saying please," says Gwen. "I can't tell you how I know. It's the same three knocks."
- 3: Gwen has laid every blanket they own on the floor. The family sleeps in coats.
- 4: Jinny has laid four extra places at table, and nobody has dared clear them.
- else: The baby has learned to lie quiet after the third knock, and wait with the rest of them.
}
{first_time_if(has("knocking-cry-below"), "cry"): "He's left off crying," says Gwen. "He makes the face. And then I hear it, and I'm up and across the room before I think which way it came from."}
{first_time_if(has("knocking-gran-hears"), "gran"): "Gran was at the cradle before me last night. She can't have heard him. She's never heard anything. Now she goes about with wool in her ears."}
{first_time_if(has("planted-jessop-key"), "key"): "You've not seen our door key? It was on its nail. Wait. No. It'll turn up."}
{first_time_if(has("planted-jinnys-hair"), "hair"): "Jinny's started sleeping with her head pulled over to one side. Towards the floor. Is it a thing they grow out of?"}
{first_time_if(has("humming"), "tune"): You've been humming. When you stop, the floor taps out the next bar.}
- (here)
+ [Tell her where, and who, and what it wants # report]
    {
    - baby_away(): Gwen has the baby wrapped and on his way to her sister's before you have finished.
    - has("knocking-want-said-lodger"): Gwen takes down the clothes line. She ties it round Gran, and Giles, and herself, and last round you.
    - else: "Only that?" says Gwen. She puts the baby down in his cradle, for the first time in days.
    }
    {has("right-knocking-way"): -> right_stone | -> wrong_stone}
* {has("owed-by-the-gaol") and not has("knocking-mauds-plan")} [Look at the plan that Maud has sent]
    Maud came on your account, measured the house without taking off her hat, and would not stay to tea. # fact: knocking-mauds-plan
    Pantry: blue flags, # about: knocking-way.pantry.stone = blue flagstones
    <> four paces from the hearth. # about: knocking-way.pantry.paces = four paces from the hearth
    <> Stair foot: red, # about: knocking-way.stairs.stone = red flagstones
    <> four. # about: knocking-way.stairs.paces = four paces from the hearth
    <> Copper: red, # about: knocking-way.copper.stone = red flagstones
    <> ten. # about: knocking-way.copper.paces = ten paces from the hearth
    <> Bed: blue, # about: knocking-way.bed.stone = blue flagstones
    <> ten. # about: knocking-way.bed.paces = ten paces from the hearth
    At the foot she has written: "Something held the other end of my tape."
    -> here
* {has("jar-found") and not has("knocking-broke-bread")} [Share her Varrow's loaf, and go over it # hint]
    "Ilse says you're to be trusted." Gwen cuts it over a cloth, and folds the cloth, so that no crumb can reach the floor. Then she goes through it all with you. # fact: knocking-broke-bread
    -> here
+ [Ask for another night # also: leave; no]
    {visits % 2 == 0:"We'll be up," says Gwen.|"Then I'm not at home," says Gwen, quite loudly.}
    -> DONE

= right_stone
{has("proved-knocking-way"):She reads your note, and sends Jinny next door.|You've nothing to show them. She sends Jinny next door anyway.} <>
{the_place():
- "the pantry floor": Giles carries out the flour bin and the ham.
- "the scullery copper": Giles bails the copper and walks it off its bricks.
- "the foot of the stairs": Giles rolls back the mat at the foot of the stairs.
- else: Giles drags out the bed. The place is on Gwen's side, under the pillow.
}
He leans on the crowbar and nearly falls. The flagstone is loose. A child could have pushed it up from below.
-> the_hole

= wrong_stone
Jinny is sent next door. <>
{
- has("knocking-way-said-pantry"): Giles takes up the pantry and finds clay. The back wall sits down in the hole, on top of a year's stores.
- has("knocking-way-said-copper"): Giles breaks out the copper and finds clay, and then the spring that feeds the lane. Glebe End will be carrying its water from the river.
- has("knocking-way-said-stairs"): Giles digs at the stair foot and finds clay. The staircase comes away from the wall.
- else: Giles digs where the bed stood and finds clay. The gable opens from sill to roof.
}
You get into the hole and rap on the bottom, three times, in case it's hollow. # fact: knocking-followed # fact: knocking-rapped
From across the house comes a scrape. A flagstone slides back an inch, by itself, and stops. The way down was under {the_place()}.
-> the_hole

=== the_hole ===
There are steps, scooped out of the clay from the bottom upwards. Nobody else will go.
* [Take a candle down # also: go down]
    {has("counting"):You count thirteen. You will make it fourteen going up.} The steps end at a stone doorway with no door left in it. Your flame leans away from the opening, so you see nothing beyond.
* [Go down by feel # sanity: 0/1d3]
    The walls are ribbed all the way with finger marks. At the bottom is a stone doorway, and a feeling of people keeping still.
- {has("planted-grans-saucer"):Your foot touches a saucer. You only ever brought it here in your sleep.} You come up backwards. Giles puts the stone down again, and sits on it to wait for dark.
* [Wait with him # also: wait]
- "There was one of your trade here before," he says. "Six year back, when it was grass. I came by with the cart, and she was sat on the ground in the dark, with one leg out straight. She was still there when I came back at five. I said, don't you know what's under there, missus? She says, 'Don't mind the dead. Mind the waiting list.' Then she says, 'Well. It'll have to be done,' and had me help her up." # fact: piece-the-knocking # know: In her last week Magathea sat a night at Glebe End, and said that she did not mind the dead, only the waiting list.
"Don't use that word," says Gwen. "Wait. There."
* [Get Giles off the stone, and let her call # also: tell Gwen about call it/call her/call him/call them/call out/call the name/say the name/go on/go ahead/ask who; tell Giles about get off/get up/stand up/move; move Giles]
- {has("right-knocking-who"): -> named | -> misnamed}

= named
She kneels. "Is that {knocker()}?" she says. It stops on the second knock.
-> the_voice

= misnamed
{
- has("wronged-girl"): "Come on, little one," she calls. Next door, Jinny sits up asleep and says, "She's not the one on the steps, Mam." No child will play in Glebe End after this.
- has("wronged-nurse"): "Nurse?" she calls. By morning her own milk will have stopped, and so will that of every cow on the glebe.
- has("wronged-physician"): "Doctor?" she calls. "You're wanted." Everyone in the lane breaks into a sweat, and the market will refuse their coin for a month.
- else: "Old man?" she calls. Every flame in Glebe End sinks, and no candle there will ever burn more than an inch high.
}
Far down, somebody who had at last got to sleep turns over. "Who asked for me?" # fact: knocking-followed # fact: knocking-misnamed
* [Give your own name # also: say I did/it was me/I asked/my name/me/my fault/blame me; tell Gwen about I did/it was me/I asked/my name is]
    It repeats the name twice, to be sure of it.
* [Keep silent # also: wait; say nothing]
    Gwen looks at the {baby_away():empty }cradle, and then, without looking at you, gives it your name and your street.
- Much nearer, just under the stone, {knocker()} begins to speak.
-> the_voice

=== the_voice ===
{has("knocking-lent-voice"):It has your voice. It has been kept somewhere damp.}
{knocker():
- "the little girl": "They said it was hide-and-seek. I don't want to win any more."
- "the wet nurse": "That child's hungry. I've heard him. I've been so full, missus, all this while."
- "the physician": "I have to report no new cases. There has been no fever here for a considerable period. We are all perfectly cool."
- else: "They said they'd come for us in the morning, and I've no way of telling. Is it morning?"
}
"What do you want?" says Gwen. There is a scuffle below, and a sound like a hand going over a mouth.
She looks at you. "They were promised," she whispers. "But I've a family. And what if you're wrong?"
* [Lift the stone, and keep the promise # sanity: 1/1d4 # also: lift/open stone; free/release voice; tell voice/Gwen/Giles about can come out/come out now/come out/come up/let them out/let it out/let her out/let him out/let you out/open it/open up/you are free/you're free/found you/keep the promise/keep our promise/lift it; say let them out/let it out/let her out/let him out/come out/open up/keep the promise/I'll let you out]
    -> opened
* [Tell Giles to fill the steps with lime # also: pour lime; fill steps; seal/bury stone/voice; tell Giles/Gwen about lime/fill it/fill the hole/seal it/seal them/bury them/bury it/brick it]
    It takes twelve barrows. The knocking goes on through the first eight, no louder than before. # fact: knocking-limed
    {
    - has("knocking-want-is-release"): {knocker() == "the little girl":"Warmer," it says once.|"Thank you," it says once, hearing tools.}
    - has("knocking-want-is-warning"): "That's right," it says, with its mouth filling. "More. They're trying to get past me."
    - has("knocking-want-is-infant"): "But I've made his bed," it says.
    - else: At the ninth, the shovel is taken out of Giles's hands. He has let go just in time.
    }
* [Have her answer, and leave the stone down # also: tell Gwen/voice about answer it/answer them/answer her/answer him/we hear you/we've heard you/gone for the key/not yet/a little longer/keep it shut/leave it shut/leave it down; say we hear you/I hear you/answer it/keep it shut/leave it shut]
    Gwen puts her mouth to the crack. "We've heard you," she says. "Somebody's gone for the key." # fact: knocking-put-off
    {
    - has("knocking-want-is-release"): There's a sigh, and the sound of someone going down to tell the others.
    - has("knocking-want-is-warning"): "No," it says. "No, don't." Then it is pulled off the step.
    - has("knocking-want-is-infant"): "I'll wait," it says. "They stay small a good while."
    - else: "Would they like to bring it down themselves?" it says.
    }
    It will have to be said again tomorrow, and every night that there are Jessops.
* {calling == "mist-priest"} [Say the Office of Lifting # also: pray]
    It's the dawn prayer, for fog on low ground. You have gabbled it every day since you were a novice, and never wondered why it begins "You who have lain out all night".
    Mist comes up round the edges of the stone, and stands in the room, four heights of it. The shortest is holding on to one of the others. You forget the last line. They wait, and then one of them gives it to you, and they lift. # fact: knocking-lifted
- -> parting

= opened
You open the front door, and have the family face the wall. Then you raise the stone and say, "You can come out now." # fact: knocking-opened
The candle dies. <>
{knocker():
- "the little girl": Something about as high as your hip stands in front of you until you understand, and say, "Found you."
- "the wet nurse": Something passes close, and leaves your sleeve wet and smelling of cheese.
- "the physician": Two fingers take your wrist in passing, and hold it, and are puzzled by what it's doing.
- else: A hand takes your elbow, and goes up over your face.
}
Two more come up after, carrying the one who was under the fall.
* [Keep still # also: wait]
-
{has("knocking-want-is-warning"):"Shut it," the first is saying. "Oh, shut it, I've been holding them seven weeks." The others walk through it.}
{
- has("knocking-want-is-release"):
    They wipe their feet, going out.
- has("knocking-want-is-lodger") and has("right-knocking-want"):
    Something goes along the clothes line, trying each knot. It spends longest on yours. Then it goes out to look for somebody who isn't tied.
- has("knocking-want-is-lodger"):
    One of them does not go out. It goes back down the steps, slowly, under a load. When Giles gets a light, Gran's stool is empty. She couldn't hear you shouting to her to hold on. # fact: knocking-gran-taken
- baby_away():
    The cradle rocks, twice. You hear it being felt all over, and the mattress lifted, and then a long breath drawn through the blanket, to get the scent.
- else:
    The cradle rocks, twice, and Gwen makes a noise through her teeth. When Giles gets a light there is a baby in it, the right size, with the right face. It is perfectly cool. # fact: knocking-cradle-cold
}
In the morning there's clay down the lane to the corner. There the tracks separate, and go off towards different houses.
-> parting

= things
+ [stone, flagstone, crack # thing: flagstone # is: fixed] {opened:You are still holding it up. Things brush the underside.|It is lifting and settling, very slightly, at about the rate of breath.}
+ [voice, knocker, ghost, it # person: ghost # minor] {opened:It is too dark, and you are glad.|There is the crack, and a little way down it, something that is not clay.}
+ {opened} [talk voice; tell/ask voice/Gwen about anything # on] The feet stop, all together. Something has turned round to see who spoke. It would be better to keep still.
+ {not opened} [tell voice about sorry/so sorry/forgive us/forgot you/were forgotten/nobody came/not your fault/should have come; apologise; apologise voice # on] "We thought we weren't knocking loud enough," says {knocker()}. The stone lifts a hair, and waits for you to do the rest.
+ {not opened} [tell voice/Gwen about you are dead/are dead/you're dead/you died/two hundred years/rest now/can rest/go to sleep/at peace/move on # on] Gwen shuts her eyes. Below, it is passed down the steps in a whisper, and something is passed back. "No," says {knocker()}. "We got better."
+ {not opened} [tell voice/Gwen about it is morning/it's morning/you are well/you're well/it's over/it is over/game is over/you won/you win/sickness is over # on] "Then you'll be opening," says {knocker()}. Behind, they have begun getting their things together.
+ {not opened} [tell voice about the baby/the child; tell voice/Gwen about you can't have/you cannot have/have the baby/not yours; say leave them alone/leave the baby alone/go away # on] Nothing answers. But it has all gone very attentive down there, and Gwen says, "Don't put it in mind."
+ {not opened} [tell Gwen about don't open/do not open/don't lift/don't let them/don't let it/not safe/too dangerous/family first/family comes first # on] "No," says Gwen. "No. Then is it the lime? Or do I tell it something?"
+ {not opened} [tell Gwen about trust me/not wrong/I'm sure/I am sure/I'm right/it's safe/be all right/won't hurt/were promised/a promise; say trust me # on] She searches your face. "Then you lift it," she says. "I can't be the one."
+ {not opened} [tell/ask Gwen about anything # on] "It can hear you," Gwen whispers. "Up, or the lime, or I answer it. Only say."
+ [tell/ask voice about what do you want/want/why # on] The scuffle comes again. Whoever has the hand over that mouth is very strong, or has had a lot of practice.
+ [tell/ask voice about who are you/name/are you well/well/how many # on] "Quite well," says {knocker()}. Behind, one after another, two more say it.
+ [talk voice; tell/ask voice about anything # on] It goes quiet to hear you. When you have finished it tries over your last word, until it has the way that you say it.
+ [knock; knock stone # on] Gwen catches your fist in both hands.
+ [listen; listen stone # on] Several people, on a narrow stair, changing places.
+ [ask/tell Gwen about what should/choose/decide/which/you think # on] "You've been down to it. I've only lived on it. You say."
- -> DONE

=== parting ===
* [Go for your coat # also: leave]
-
{has("right-knocking-want"):
    Gwen pays you on the step. "You knew what it was after. We owe you for that. There's a bit at the top of those stairs, dry, that Giles is going to brick round. Other people would call it a cellar. No light will ever get in. If you've anything that needs keeping in the dark, bring it, and I shan't ask." # fact: owed-by-the-knocking
- else:
    Gwen puts what you are owed on the step, and stands back from it. {has("knocking-lifted"):"I saw what it looked at, going up," she says. "It wasn't what you told me."|"That wasn't what you said it wanted," she says.}
}
{
- has("planted-jessop-key") and (has("knocking-limed") or has("knocking-put-off")): She shuts the door. Her key is still lost, so she puts a chair against it. You are at the gate when you hear the lock turn over, gently, from the inside, low down.
- has("planted-jagos-mallet") and has("knocking-limed"): At the gate you feel it in your shins. It isn't knuckles now. It is steady and workmanlike, and has the whole winter.
- has("planted-jinnys-hair"): Jinny is at the neighbour's window. She lifts a hand to wave. Then her head is drawn slowly down, sideways, below the sill.
- has("knocking-limed"): The house is perfectly quiet. You are well down the lane before you find that you're walking on the grass, so as not to be heard.
- has("knocking-put-off"): You go down the lane. Three, says the ground behind you, and waits. Three, it says, a little nearer.
- has("knocking-lifted"): On the way out you pass the stone in the hedge. The nettles are down, and you can see the end of it. It is numbered. It is number six.
- else: One of the tracks is going your way. You keep expecting it to turn off.
}
-> DONE

=== late ===
Giles Jessop stops his cart under your window. The beds are roped on behind.
"It was {knocker()}, under {the_place()}," he says. "Jinny told us. She got tired of waiting for you, and said come in.
"One of your trade told me, six year back, when it was grass. Sat there all night with one leg out straight. 'Don't mind the dead,' she says. 'Mind the waiting list.' And I went and built on it." # fact: piece-the-knocking # know: In her last week Magathea sat a night at Glebe End, and said that she did not mind the dead, only the waiting list.
The family sits along the tailboard, close together, all at one end. Jinny is talking to the other end. The cart is very low on that side.
-> DONE

=== dawn ===
{clue == "four": The dark is thinning when you hear three knocks, and know from the sound that you are on the inside of them. You are lying at the foot of some steps. Something comes down, feeling its way, and steps over you. Grey light follows it through a crack. You see one shelf, with clay fallen on it and a foot showing. You see two more, where two are sitting up. It climbs on to the fourth, and lays its hand beside it, what there is of it. Beyond that the wall is smooth. Four shelves. You have gone over them twice before you notice that the two who are sitting up have no interest in the light. They are looking at the floor, where you are.}
{clue == "five": The dark is thinning when you hear three knocks, and know from the sound that you are on the inside of them. You are lying on your side in a tight place. Something comes down the steps, and grey light follows it through a crack. You see one shelf, with clay fallen on it and a foot showing. You see two more, taken. You see a fourth, empty, and it goes past that. Four shelves, and you can see them all from where you lie. It takes you a moment. The clay round you is new, and ribbed with small scoops. It stoops, and feels along you, and says to the others, "No, it's only somebody dreaming. But look how well it would do."}
-> DONE

=== things_everywhere ===
+ [Gwen, Gwen Jessop, woman, her # person: woman] She stands with her weight on the sides of her feet. Whatever she is looking at, one ear is turned down.
+ [baby, boy, cradle # thing: baby # is: fixed]
    {
    - baby_away(): He is at her sister's. The blanket still has his shape in it.
    - has("knocking-cradle-cold"): He looks straight back at you. He has not done that before.
    - else: Seven weeks old. She hasn't named him aloud, in the house.
    }
+ [Giles, husband, him # person: carter # minor] A big man, who has lately taken to sitting with his boots off the ground.
+ [paper, rubbing, sheet, soot # thing: document # minor # is: fixed] The letters are white on black. WELL has been cut deeper than the rest.
+ [floor, door, house, stairs, steps, ground, landing, lane # thing: floor # minor] You had not thought before how much of anywhere is on top of something.
+ [stockings, blanket, blankets, coats, mat # thing: blanket # minor # is: fixed] Wool, everywhere that a foot might fall. In one place it has been sucked down into a joint.
+ [pantry, bin, ham, copper, bricks, bed, pillow, mattress, staircase, hearth, stool, room # thing: furniture # minor # is: fixed] All new, and all paid for. Everything has crept a little way from where she put it.
+ [gable, window, sill # thing: window # minor] She keeps it open, in all weathers, so that there's a second way out.
+ [crowbar # thing: crowbar # minor # is: fixed] Giles takes it to bed.
+ [candle # thing: candle # minor # is: fixed] They get through nine a night.
+ [clay, doorway, opening # thing: clay # minor # is: fixed] Yellow. It is on her hem, though she has been nowhere near any.
+ [talk Gwen # on] {the_hole:She shakes her head, and points at the floor.|"It's generally quiet, this time of day. Wait. No. {stage == "offered":I'm sorry to come so. Have I woken anybody?|Will you have some tea? Don't scrape anything.}"}
+ {stage == "offered" and not offer.talk} [yes; take case/job; help Gwen; say I'll do it/I will do it/I'll help/I will help/I accept # on] "Don't say so till you've read it." She holds the paper out a little further. "I'd not like you to have promised."
+ {stage == "offered" and not offer.talk} [no; leave; say not now/not interested/go away # on] "No," she agrees. She stays where she is, with the paper held out. "Only look at it. Then there's somebody else knows."
+ [read out paper; read paper out; read paper to Gwen; shout paper # on] You get as far as drawing breath. "Please," says Gwen. She is looking at your floor. "It's only boards, here, too."
+ {not the_hole} [tell/ask Gwen about what do you want/what do you need/want me to/want from me/need me/what can I do/how can I help/the job/where do I start/what should I do # on] "Where it comes up. Who it is. What it's after. Then I'll know whether to open the door or take the children and run. I only want to be told."
+ {not the_hole} [tell/ask Gwen about when did/how long has/how long have/since when/first hear/first heard/first start/begin/began # on] "The night the last flag was laid. We'd had Jago to supper. Giles said, that'll be somebody come to wish us joy, and he went and stood at the front door ever so long."
+ {not the_hole} [tell/ask Gwen about what time/every night/only at night/in the day/daytime/during the day/how often # on] "From when the candle's lit till first light. It's not so much by day. You'll get one, sometimes, while you're doing the grate. Like somebody making sure."
+ {not the_hole} [tell/ask Gwen about why three/three times/three knocks/code/pattern/morse/mean/waits/how loud/sound like # on] "It's just what you'd do. One's an accident, and four's rude. It's knuckles. It was brought up properly."
+ [tell/ask Gwen about the field/old field/there before/field before/the land/graveyard/burial/buried/grave/crypt/built on/why build/history # on] "Grass. Lovely grass, and nobody had ever put a beast on it. I did think that was funny. The sheep used to go round by the road."
+ [tell/ask Gwen about Glebe End/where do you live/your house/the house/how far/can I come/can I see/visit/show me # on] "The last house, where the lane gives out. Come by day. The door's on the latch, so just walk in. Don't, you know. With your hand."
+ [tell/ask Gwen about who else/who lives/lives there/live with/lives with/your family/children/kids/household/how many of you # on] "Giles and me, his mother, our Jinny that's five, and this one. That's five. I keep making it more, when I'm cutting bread."
+ [tell/ask Gwen about draught/draft/smell/cold air/comes up # on] "It's cold on your ankles, and it smells like a cupboard. It comes for a bit and then it goes back. About as often as you'd—" She breathes in, and out, and doesn't finish.
+ {not the_hole} [tell/ask Gwen about dug/dig/digging/lift the floor/take up the floor/looked under/look under/one hole/why one/why only one # on] "Jago says it's holding itself up by habit. One hole, and if that's wrong, a wall goes. And I'd be stood there with the floor open, not knowing who to."
+ [tell/ask Gwen about seen it/see it/seen anything/see anything/look like/ever seen # on] "No. There's a crack by the hearth that I stuffed with rag. In the morning the rag was out, and folded."
+ {not the_hole} [tell/ask Gwen about hurt anyone/hurt anybody/hurt you/been hurt/touched/attacked/is the baby safe/children safe/after the baby # on] "It's done nothing. I want to be fair. It's only that wherever I put the cradle, by midnight that's where it's knocking."
+ {not the_hole} [tell/ask Gwen about why didn't you knock/couldn't you knock/can't you knock/didn't knock/standing there/been standing/been waiting/been there/my door/knock hard # on] "I had my hand up. Then I thought, you'd be in there, hearing it, and not knowing who it was. I couldn't do that to a person."
+ {not the_hole and (not offer.talk or offer.stayed)} [tell/ask Gwen about move out/move away/move house/why stay/why not leave/don't you leave/should leave/should move/somewhere else/your sister # on] "Where to? It's all in the walls, what we had. And my sister's got a floor. I never noticed till I lay on it."
+ [tell/ask Gwen about exhausted/tired/look awful/look terrible/last sleep/last slept/you sleep/get some sleep/you all right/you ok # on] "Do I look it? I get a bit between the third knock and the first. You can do it standing."
+ [tell/ask Gwen about what does it say/what's on the paper/what is on the paper/the stone/what stone/inscription/who put # on] "It's about so high, with nettles round. I'd been drying dishcloths on it. Then one came off with the letters on."
+ [tell/ask Gwen about sweating sickness/the sweat/plague/catching/contagious/disease/how long ago/how old is the stone # on] "You were merry at dinner and gone by supper, Gran says. It's two hundred years. I feel their foreheads, all the same. The children's, I mean."
+ [tell/ask Gwen about still alive/alive/survive/survived/got well/they got better # on] "Don't. I've thought, what if they did get well? In the first week, say. And knocked."
+ [tell/ask Gwen about the key/who shut/who locked/locked in/shut in/nobody came/nobody opened/why didn't anyone # on] "I expect they meant to. You do, don't you? You think, I'll just get this done first."
+ {not the_voice} [tell/ask Gwen about which one/who is it/who do you think/who's knocking/who is knocking/which of them # on] "I lie there trying them on it. It's low down, but then they'd all be low down. Wait. No. I'll not guess. If I call it wrong, it'll know I was thinking of another."
+ {not the_voice} [tell/ask Gwen about girl/little girl # on] "It doesn't say how old. I wish it said. I keep giving her Jinny's feet."
+ {not the_voice} [tell/ask Gwen about nurse/wet nurse # on] "She'll have had one at home, or she'd not have been a wet nurse. I feed him out in the lane now."
+ {not the_voice} [tell/ask Gwen about physician/doctor # on] "He'd be the one to say when they were well, wouldn't he? He'd have gone round them every morning."
+ {not the_voice} [tell/ask Gwen about blind/blind man # on] "It'd be no darker for him. I used to think that was better. But he'd hear us so well."
+ [tell/ask Gwen about why me/why a psychonaut/come to me/dream/dreams/nightmares # on] "You can go down without anything being lifted. That's right, isn't it? Nothing has to be opened?"
+ {not the_hole} [tell/ask Gwen about how long do I/how much time/how many days/deadline/if I fail/if I can't/too late/what happens if # on] "Four nights. Jinny's been asking what you say when somebody's at the door. I've told her I forget. She'll get it from some other child."
+ {not the_hole} [tell/ask Gwen about is the baby/how is the baby/how old is/boy or/lovely baby/beautiful baby/sweet baby # on] "Seven weeks. He's very good. Everyone says how good he is. I'd give anything if he'd play up."
+ [tell/ask Gwen about who are you/your name/what do you do # on] "Gwen Jessop. Giles the carter's wife. Not so loud, with the name. I don't think it's got mine yet."
+ {stage == "open" and not the_hole} [tell/ask Gwen about any news/last night/any change/any worse/getting worse/what's new # on] "It missed one, about two o'clock. Two, and then nothing. We all sat up. Giles said, 'Go on,' before he could help it."
+ {the_hole} [tell/ask Gwen about baby/son/cradle # on] {baby_away():"He's upstairs at my sister's. On a table. I said, on a table, and sit by him."|{has("knocking-cradle-cold"):"He's fine," says Gwen. "Look at him. He's fine. He only wants a blanket."|"He's there. I can reach him from here. I've tried it."}}
+ {the_hole and not parting} [tell/ask Gwen about ready/afraid/scared/frightened/what now/come down/come with # on] "I've done the pots," says Gwen. "I don't know why. I didn't like it to see them."
+ {parting} [tell/ask Gwen about is it over/gone/safe now/what now/will you stay/will you do # on] "Wait," she says, and listens, from habit or not. "I'll tell you in the spring."
+ {the_hole} [talk Giles; ask Giles about anything # on] {&"It's not timber," says Giles. "I've known it wasn't. You needn't go on."|Giles moves his hands on the crowbar, to a dry place.}
+ {stage == "offered"} [talk Giles; ask Giles about anything # on] "He's at home," says Gwen. "One of us always stops. We don't like it to have the place to itself."
+ {not the_hole} [ask Gwen about the knocking/knocks/noise/sound/three # on] "It isn't angry. I could stand angry. It's how you'd knock if you knew they were in."
+ [ask Gwen about Jinny/daughter/tall/tiny/teeth # on] "She fell out of bed the night we dropped, and lost her front teeth. She thinks she's as tall as me. If you meet a tiny one, that's only how we see her, and it'll tell you anything." # know: Jinny lost her front teeth when the house dropped. In her own mind she is as tall as her mother, and others see her as tiny.
+ [ask Gwen about Gran/grandmother/black/saucers/deaf # on] "Giles's mother. She had a green dress she was fond of. She's been in black since we dropped, and I daren't ask who for." # know: Gran Jessop wore green until the house dropped, and has worn black since.
+ [ask Gwen about Jago/builder/props # on] "He put props up, the day after we dropped. He says they're for the look." # know: There have been props against the Jessops' house only since it dropped.
+ [ask Gwen about Giles/husband/timber/cheap/deeds # on] "Giles says it's the timber. There was a paper came with the deeds, and he's never let me dust it. Come up to the house, and you ask him."
+ {not the_hole} [ask Gwen about the baby/boy/son/cradle # on] "He sleeps through it. No. He lies through it."
+ [ask Gwen about ghost/ghosts/dead/haunted/corpse/spirit # on] "We don't say that. We say it."
+ {not the_voice} [ask Gwen about the physician/nurse/blind/girl/four/sweat/sickness/paper # on] "I've thought about them all. I'd got quite fond of one, and then I thought, that's how it gets in."
+ {not the_voice} [ask Gwen about wants/want/why does it/why is it/harm/danger/dangerous/evil/friendly # on] "I cried one night, on the floor, and it left off till I'd done. I've gone round and round that. Was it being kind? Or was it listening?"
+ {not the_hole} [ask Gwen about give/given/carry/bring/take/presents/careful # on] "Something that asks a question. Not something it could use. And nothing that's off one of us."
+ {not the_hole} [ask Gwen about dawn/morning/light/shelves/shelf/suffer/certain/sure # on] "You'd have to not wake, when you could. Stop in there till it's light, with whatever comes. I've no right to ask. I'd know, then, though."
+ {not the_hole} [ask Gwen about the pantry/copper/stairs/bed/hole/cellar/where/which room/coming from/loudest # on] "Pantry, copper, stair foot, or our bed. Those are the four that Giles won't stand on. Come and look by daylight."
+ [ask Gwen about priest/priory/sisters/prayer/watch/help # on] "A sister came. She got as far as the mat, and said that it would be a matter for the prioress. The prioress has a cold."
+ [ask Gwen about pay/money/fee/price; haggle; haggle Gwen # on] "Sixty, if it's all right. It was to have been a floor for upstairs."
+ [ask Gwen about herself/sleep/how are you/afraid/scared/frightened # on] "I drop off in the privy. It's over the ditch. You can see there's nothing under it but ditch."
+ [tell/ask Gwen about rats/pipes/drain/imagining/nothing there/wind/mice/animal/mole/settling/prank/a joke # on] "We've been through all those. Giles has a list. None of them waits for an answer."
+ [knock; knock floor/door # on] She has your wrist before the second. Her nails go in. You both listen.
+ {not baby_away()} [take/touch/comfort baby # on] She turns so that her shoulder is between. "Your hands are cold," she says. "Why are your hands cold?"
+ {not the_hole} [Ask her to go over it with you # on: consult Gwen; ask Gwen about hint/advice/stuck # hint # cost: 3 coin] It will go on candles. She takes you out to the middle of the road, and goes through it there.
+ [Show a note # shown: knocking-want.shelves] She asks you to say the number again, lower. Then she counts her family, moving her lips.
+ [Show a note # shown: any] She reads it with her hand cupped round, so that it can't be seen from below. "Was that since we dropped? Are you sure whose head you were in?"
+ [befriend Gwen # on] She lets you, stiffly. "Sh," she says. "I can't hear, with your coat."
+ [harm Gwen # on] "Not so loud," is all she says.
+ [give anything to Gwen # on] "Don't drop it," she says. "Whatever you do."
+ {parting} [ask/tell Gwen about anything; say anything # on] She hears you to the end, which she has not done before. "I must see to the children," she says. "Your coat's on the nail."
+ {the_hole and not parting} [ask/tell Gwen about anything; say anything # on] {&Gwen lays her fingers on your mouth. She is looking at the floor.|"After," Gwen breathes. "Tell me after."}
+ [ask/tell Gwen about anything; say anything # on] {&"'{said}'. I don't know. I only know the house, now, and the children, and what it does at night."|"Wait," says Gwen. "No. I'm sorry, I was listening. Was it about the floor?"|"I can't think about '{said}'. I can't get to the end of anything."}
+ [anything Gwen # on] She looks past you, at the place where you were standing.
+ [smell # on] Milk, and wet clay.
+ [listen # on] Nothing. It is the kind that comes between two things.
+ [missing # on] "Not {a_thing}," says Gwen. "Not that I've heard."
+ [hands, knuckles, nails # thing: hand # minor # is: fixed] She has bound the knuckles in rag, in case she should touch something by accident.
+ [hem, shawl, skirt, shoes # thing: skirt # minor # is: fixed] She has sewn felt over her shoes. At the back, the hem has been pulled out of its stitches, from below.
+ [floorboards, boards, joint # thing: floorboard # minor # is: fixed] There's a line of black between each and the next. You find that you have moved your foot off one.
+ [listen floor/floorboards # on] You put your ear down. Gwen watches your face. There is nothing, very close.
+ [kick/jump floor/floorboards # on] She goes the colour of lard. "Now it knows where you stand," she says.
+ [lift/open/search floorboards # on] "Not till you know," she says. "You can't put it back, once it's been seen out of."
+ [shout; sing; whistle # on] Her hand is over your mouth. It tastes of soot. "It learns things," she says.
+ [whisper # on] "That's worse. It goes quiet, to catch it."
+ [burn/break paper # on] "I've burnt two. I wake up with my hands black, and there's another on the table."
+ [take/fold paper # on] The soot comes off on your thumb. It is the K, and it doesn't wipe away.
+ [turn/search paper # on] On the back, the letters stand out the wrong way round, as they would look from inside the stone.
+ {not baby_away()} [talk baby; smile baby; tickle/kiss/rock baby # on] His eyes go past you, and down. They follow something a little way along, and stop under your feet.
+ {not baby_away()} [wake baby # on] "He's awake," says Gwen. "He keeps them shut."
+ [sit # on] She waits until you're settled. "Feet up on the rung," she says. "If you would."
+ [close/lock door # on] "Leave it. I don't like a shut door. It's something to knock on."
+ [pray # on] "Not the end," she says. "Don't say the end. It's started joining in."
+ [joke; laugh # on] She waits for it to be over, and a little longer, for anything that it may have started.
+ [apologise; apologise Gwen; tell Gwen about poor things/terrible/horrible/how awful/pity # on] "I was sorry for it, the first week. It came nearer."
+ {stage == "offered"} [tell/ask Gwen about come in/come inside/sit down/tea/rest/stay here/sleep here/stay with me; enter; go in; invite Gwen; give chair/seat/tea to Gwen; make tea # on] She puts one foot over the sill, and tries the boards with it. "Is there a room under this? Who's in it? Have you seen them today?"
+ [ask Gwen about knock back/knocked back/knocking back/answer it/answered/talk to it/talked to it/spoken to it/talking to it # on] "Giles did, with his heel, for a joke. It went very fast then, all over the floor, for about an hour."
+ [ask Gwen about hedge/soot/rubbing/read it out/aloud # on] "I read it out to Giles. When I got to the last part, it knocked. It was the middle of the day."
+ [ask Gwen about neighbours/lane/next door/anyone else # on] "They say they can't hear it. They've moved their bed to the far wall."
+ [ask Gwen about his name/baby's name/christened # on] "He's got one. I wrote it on my hand and showed Giles. Then I washed."
+ {not the_voice} [tell/ask Gwen about open it/let them out/dig it up/just open # on] "It says, when you are well. Do you think it's well?"
+ {not the_voice} [tell/ask Gwen about sell/burn it down/fill it in # on] "Somebody'd buy it. Somebody with children. Wait. No. I have thought of it."
+ [tell Gwen about believe you/safe/promise/don't worry # on] "Don't promise. That's what was done before."
+ {not baby_away()} [anything baby # on] She has him under the shawl before you've moved. He makes no sound at all.
+ [anything paper # on] It crackles. Gwen shuts her eyes until it has stopped.
+ [anything floor/floorboards # on] You stop, with your hand out. It has the feel of something being leant on from the other side.
+ [anything candle # on] The flame dips, and points at the floor.
- -> DONE

=== epilogue ===
{has("late-the-knocking"): The Jessops moved house five times. Wherever they went, Gwen bought for one more than she could count.}
{has("knocking-cradle-cold"): The Jessop boy was never ill, and never grew warm. Gwen brought him up as her own. On some nights she lifted the stone, and called down softly, by the other one's name.}
{has("knocking-gran-taken"): There is still knocking at Glebe End. It is out of time, as it would be from somebody who can't hear herself.}
{has("wronged-girl") or has("wronged-nurse") or has("wronged-physician") or has("wronged-blind"): The {has("wronged-girl"):little girl}{has("wronged-nurse"):wet nurse}{has("wronged-physician"):physician}{has("wronged-blind"):blind man} had been asleep for two hundred years when you had the name called, and has not been able to get off again. Every house that you live in has a place where the boards are damp.}
{has("knocking-lifted"): Glebe End is always the first street in Teradar to clear of fog. Jago has pegged out five more houses on the field.}
{has("knocking-opened"): {has("knocking-gran-taken"):Three|The Jessops' floor was quiet ever after. Four} old houses in Teradar have a chair that nobody sits in, and clay on the mat.}
{has("knocking-limed"): The house at Glebe End was quiet for {has("planted-jagos-mallet"):one winter. It would have been sixteen years, by hand.|sixteen years. That is how long it takes to dig round twelve barrows of lime.}}
{has("knocking-put-off"): Jinny Jessop has the house now, and has never spent a night away. At bedtime she kneels down and says that somebody has gone for the key.}
-> DONE
