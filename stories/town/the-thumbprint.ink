# kind: town
# title: The Butter
# knocks: yes
# from: 11
# unless: closed-the-tenant
# unseen: shallow, lime, weight, ruler, mast, kiln, horse, man, river, head, hand, wall, nail, sum
INCLUDE ../realm.ink

"Have you been at this, dear?" says Mrs Dunmow. "Only I said to the saddler, I said it's had the lid on all night, and he said mice, and I said what, with a comb?"
She has brought up the butter. Across the top run three shallow grooves, side by side, very slightly curved.
When she has gone, you see that they carry on. They cross the dust on the table, and the nap of your blanket. You go to the window. They're in the frost on every roof in Teradar, ring inside ring, and the smallest ring is on your pillow.
{has("saw-the-thumbprint"):You have seen this once before, from the top of a mast.|You look at the end of your own thumb.}
* [Work out how big it is # also: measure grooves; count grooves # sanity: 0/1d3]
    {has("counting"):You've done the sum before you can stop yourself.|You do the sum on the back of your hand.} The nail would be somewhere beyond the lime kilns.
    Then you think how soft butter is. Something that size felt about for you in the dark, found you, and took its weight off again without cracking a slate. # fact: measured-the-thumb
    You go over the pillow with a ruler, and find what it came to leave: nine coin in old pennies, pushed well under, as for a tooth. # gain: 9 coin
* [Press your own thumb in beside it # also: press butter; touch butter]
    It looks very small there. You put the lid back on.
    At supper the grooves have been smoothed away, and your print has been left. Round it stands a tiny wall of butter, to keep it from getting knocked. # fact: answered-the-thumb
* [Spread it on your bread, and eat it # also: eat butter; spread butter]
    It tastes of the warm side of the bed. You yawn, and out in the street a horse yawns, and then the man holding it. You hear it go away across the town and over the river. # fact: ate-the-thumbprint # gain: 1d3 health
- For days afterwards people keep glancing at the sky above your head, and deciding that it won't rain. # know: Something very large in the Realm has noticed you. It left its thumbprint on the town, centred on your pillow.
-> DONE

=== epilogue ===
{has("ate-the-thumbprint"): The yawn that you started was last heard of in the south, going through an army.}
{has("measured-the-thumb"): You kept the figure for the thumb in a drawer. When people told you that great things are careless, you would go and look at it.}
-> DONE

=== things ===
+ [butter, dish, lid # thing: butter # is: fixed] The grooves are as smooth as the inside of an ear. The dairy's stamp, a cow, has been pressed down and not at all hurt.
+ [grooves, groove, rings, ring, thumbprint, print # thing: groove # is: fixed] Once you have the knack, they're everywhere. One goes across the tea in your cup.
+ [pillow # thing # is: fixed] The last ring is the size of a head. It's still warm, and not with your warmth.
+ [blanket, nap # thing: blanket # is: fixed] It has been tucked in. You never tuck it in.
+ [table, dust # thing: table # is: fixed] The line goes up one side of a dead fly and down the other, without breaking a leg.
+ [window, town, street, Teradar # thing: window # is: fixed] A sweep is standing on the chandler's ridge, with his brush lowered, turning slowly round.
+ [frost, roofs, roof, slates # thing: roof # minor # is: fixed] Each line leaves off at one gutter and takes up at the next, exactly. Over by the priory there's a break in them, like an old scar.
+ [bed, mattress # thing: bed # minor # is: fixed] It has been moved an inch from the wall, out of the draught.
+ [sky, clouds # thing: sky # minor # is: fixed] Clear, and rather close.
+ [examine up # on] The ceiling is whole. You keep on looking, as one does at a door after somebody has gone out by it.
+ [look under bed; search bed # on] The fluff lies in long curved rows. So it went through the bed, and through you.
+ [climb/enter/go frost # on] You get a knee on the sill. Out there you'd be the only thing sticking up, and you take the knee back.
+ [touch/scrape/clean/heat frost # on] You reach out to the nearest slate. The frost is frost, but the grooves between are at blood heat.
+ [compare thumb; compare grooves; compare thumb with grooves; measure thumb # on] Yours is a loop, and this is a whorl. You're relieved, and then wonder what you had been thinking.
+ [smooth/erase/scrape/clean butter # on] You level it with the knife. Slowly, like a cushion after a visitor, it takes the three grooves again.
+ [no; ask Dunmow about no I haven't/haven't touched # on] "No, dear," comes up the stairs, "I didn't think so, only I'd have liked it to be."
+ [yes # on] "Oh, that's a weight off, dear," she calls. There's a pause. "And the roofs?"
+ [ask Dunmow about mice/mouse/rats # on] "That's what he said, dear, and I said three abreast, in step, and put the lid back after?"
+ [ask Dunmow about what did this/who did this/what was it/what is it/whose/giant/god/monster # on] "I don't like to think, dear, but my mother always said if it's wiped its feet don't ask."
+ [ask Dunmow about why me/my pillow/my room/looking for me # on] "Well you will go into people's dreams, dear, and the saddler said it stands to reason one day something calls back."
+ [ask Dunmow about who's there/who is there/anyone there/anybody there/what do you want/want from me/show yourself # on] Nothing answers. Outside, all the smoke leans a little towards your window, and waits.
+ [your thumb, thumb, my thumb # thing: finger # minor # is: fixed] You think of everything that you have ever picked up with it, and how it must have looked.
+ [bread, knife # thing: bread # minor # is: fixed] Yesterday's. It's an ordinary breakfast, if you are quick.
+ [Mrs Dunmow, Dunmow, her # person: woman # minor] She's on the stairs, within call, going down a step at a time in case there should be an explanation.
+ [ask Dunmow about butter/lid/grooves # on] "I don't accuse, dear, I said to myself it won't be deliberate, but it's a half pound, and they do ask me to put things down."
+ [ask Dunmow about night/hear/heard/see/saw/noise # on] "Only the house sat down a bit, about three, and got up again, and I thought, that's thoughtful, and then I thought, what is?"
+ [ask Dunmow about dragon/thumb/thumbprint/frost/roofs # on] "Well, if it's stopping, dear, it's a double room, it isn't me, it's what they'll say."
+ [talk Dunmow; ask Dunmow about anything # on] {&"I can't hear you for the stairs, dear, is it about Friday?"|"That's what I said to the saddler, and he'd nothing to say to it either."|"I wouldn't know, dear, I only know what I heard in the night, and nobody's asked."}
+ [anything Dunmow # on] She is round the turn of the stairs, and you'd have to do it through the banisters.
+ [clean table; clean/shake blanket; clean grooves # on] You rub out a foot of it. It's like rubbing out a foot of the horizon.
+ [turn/lift/take/shake pillow; look under pillow # on] The ring is on the other side too. Something chinks, deep in, and it would take exact measurement to find.
+ [smell butter; taste butter # on] Your eyelids drop an inch.
+ [throw/heat/harm butter # on] You raise your hand to it, and the light in the room flinches.
+ [open window # on] It sticks, as always. Then it is very gently helped.
+ [shout; talk sky; gesture; pray # on] You say good morning to the ceiling. At the second word, all the frost shivers.
+ [hide; hide bed; look under blanket # on] You get under the bed. There's a groove waiting there, with the fluff combed into it.
+ [lie; sit; sleep; lie/sit bed # on] You lower your head towards the ring. It would fit exactly, and you find that you aren't tired.
+ [smell # on] A warm nape, about a mile across.
+ [listen # on] All the cocks in Teradar are keeping their voices down.
+ [wait # on] The sun gets to the roofs. The frost goes, but the ridges go last.
+ [missing # on] You look about for {a_thing}, but your eye gets into a groove, and is carried round to the pillow.
+ [ceiling, rafters, cobweb # thing: ceiling # minor # is: high] Not a crack. The cobweb has been lifted aside and put back, one hook along.
+ [floor, floorboards, boards, rug # thing: floor # minor # is: fixed] The boards bow a little towards where you sleep. They never used to.
+ [mirror, face, cheek, hair # thing: mirror # minor # is: fixed] Your hair is lying in three neat curves. It has never looked so well.
+ [tea, cup # thing: cup # minor # is: fixed] It has a ridge in it. You tilt the cup, and the ridge stays where it is.
+ [dead fly, fly # thing: fly # minor # is: fixed] Its legs have been folded for it.
+ [sweep, chimney, chimneys # thing: chimney # minor # is: high] All the smoke in town is going up with the same slight bend.
+ [stamp, cow # thing: stamp # minor # is: fixed] She was standing up yesterday. She is now lying down, and looks glad of it.
+ [ask Dunmow about wasn't me/not me/didn't touch/innocent # on] "No, dear, I said it wouldn't be, I said that's not a person who owns a comb."
+ [ask Dunmow about it was me/my fault/I did it; apologise; apologise Dunmow # on] "Well it's nice to be told, dear, and I shan't ask what with, and that's twopence."
+ [ask Dunmow about comb/saddler/cat/trap # on] "He's offered to set a trap, dear, and I said what size, and he went and looked at the roof, and he's having a lie down."
+ [ask Dunmow about frightened/scared/afraid/danger/safe/help # on] "I was, dear, and then I found my feet had been covered up, and it's hard to keep it going."
+ [ask Dunmow about before/Magathea/happened/other lodgers # on] "Ibbotson had it in his tallow once, dear, six years back, only he sold it as fancy."
+ [ask Dunmow about owners/rent/charge/cost # on] "I shan't mention it to them, dear, I don't know why, I just feel they'd be pleased."
+ [ask Dunmow about another room/move out/lock/bolt # on] "There's the back, dear, but it's the same sky."
+ [say who are you/what do you want/who is there/leave me alone # on] Nothing answers. The room has the stillness of somebody pretending to be asleep.
+ [say anything # on] {&It comes out in a whisper. You hadn't decided on that.|The window mists over, from the outside, and slowly clears.}
+ [thank # on] For about a breath, it's a warmer day.
+ [sing # on] You try something slow. The whole house settles a little on its joists.
+ [drink tea # on] You feel the ridge go down.
+ [touch/follow grooves # on] Your whole finger lies in one with room to spare. It's like getting into somebody's footprint in the snow.
+ [draw grooves; write # on] You copy a bit of the curve. At that rate, it would close somewhere over the river.
+ [touch/smell/hug pillow # on] It smells of something old that has been asleep a long while, and isn't rested.
+ [close/lock/cover window # on] You do. It's like shutting the door of a doll's house.
+ [cover butter; close butter; put butter; put butter on butter; replace/wear butter # on] The lid goes on. It was on all night.
+ [anything butter # on] You find that you are handling it by the edges, like somebody else's letter.
+ [anything pillow # on] It sighs, and takes the ring again.
+ [anything grooves # on] They go on under your hand, across the sill and over the street, taking no notice.
+ [anything blanket # on] It won't come loose. Whoever did the corners didn't want you falling out.
+ [anything window # on] From here you can see how everything in Teradar curves round you. You step back.
- -> DONE
