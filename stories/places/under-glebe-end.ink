# title: Under Glebe End
# colour: grey
# blurb: a crypt that nobody has dreamed but you, where it answers what you bring
# themes: earth, night, grief
# common: candle, key, blanket, bone, spade
# oldest: days
# depth: 3
# hidden: yes
# undisturbed: yes
# quirk: whispering
# known: You made the crypt out of your own lodgings, where it is the third stair that creaks.
# known: The stone at Glebe End says KNOCK WHEN YOU ARE WELL.
# known: Your sign hangs by two screws.
# unseen: glaze, passage, child, come, level, working, goddess, dip, somebody, copy, pan, grandchildren, dresser, letter, nail, flagstones, mother
INCLUDE ../realm.ink

/* picture
  ____                     _____________
      |____               |  _________  |
           |____          | |         | |
                |_________|_|__.___.__|_|______
*/

VAR been_shut = false
VAR lying = false

{visits:
- 0: This was soil until you knew of it. The cut edges are still wet. You have never seen inside the crypt under the Jessops' house, so it has had to make do with what you had about you. The steps are the ones up to your lodgings. The door is yours, with your sign on it, and a gap underneath.
- 1: The crypt has been getting on without you. It has a smell now.
- 2: There's a mat at the bottom of the steps. It's yours.
- else: You come down without needing to feel for the rail.
}
{visits == 0 and open_case(): You made all of this, and you know that there's nobody behind that door. It knocks three times.}
-> doorway

=== function open_case() ===
~ return has("taken-the-knocking") and not has("closed-the-knocking") and not has("late-the-knocking")

=== function brought_any() ===
~ return has("carrying-five-slate") or has("carrying-grans-saucer") or has("carrying-babys-cry") or has("carrying-jagos-mallet") or has("carrying-jessop-key") or has("carrying-jinnys-hair")

=== doorway ===
# spot: The Doorway
{doorway == 1 and open_case():{brought_any():Something is breathing along the gap. It can tell that you have brought it something.|Fingertips come along the gap, and feel the empty floor. You have brought nothing from Jago, or Jinny, or Gran.}}
- (here)
+ [Slide the slate under the door # plant: five-slate # clue: knocking-who.letters # also: give/put/push slate; give/put slate to door; put slate under door]
    It is drawn in from the other side, before you have quite let go. # fact: knocking-slate-below
    -> slate
+ {has("knocking-slate-below")} [Tap the slate, and hear its answer again # clue: knocking-who.letters]
    -> slate
+ [Push the saucer under the door # plant: grans-saucer # clue: knocking-who.sweat # also: give/put/push saucer; give/put saucer to door; put saucer under door]
    It just clears. # fact: knocking-saucer-below
    -> saucer
+ {has("knocking-saucer-below")} [Listen for what it does with the saucer # clue: knocking-who.sweat]
    It has filled again, as things do here.
    -> saucer
+ [Let the baby's cry in under the door # plant: babys-cry # clue: knocking-want.cry # also: give/put/free cry; give/put cry to door; put cry under door]
    You open your hands at the gap. It goes in by itself, looking for somebody. You won't get it back, and nor will he. # fact: knocking-cry-below
    -> wail
+ {has("knocking-cry-below")} [Wait for the cry to begin again # clue: knocking-want.cry]
    -> wail
+ [Pass the mallet under the door # plant: jagos-mallet # also: give/put/push mallet; give/put mallet to door]
    The gap widens to take it. There's a pause, while it is turned over and understood.
    The next three bring clay down from the roof. Then they begin again, off to one side, lower, and not on the door. It isn't knocking any more. It has started on a passage of its own, in the direction that you came from. # fact: knocking-followed # feel: frightened
    -> here
+ [Slip the door key under the door # plant: jessop-key # also: give/put/push key; give/put key to door]
    You had thought that it would show whether it wants to come out. It doesn't knock at all.
    You hear the key tried in this door, and not fit. You hear it sniffed. Then it is passed back from hand to hand, a long way in, and somebody who knows what house it belongs to begins to laugh. # feel: frightened
    -> here
+ [Feed Jinny's hair under the door # plant: jinnys-hair # also: give/put/push hair; give/put hair to door]
    It was a short lock. It goes in under the door, and keeps going, yard after yard, through your fingers and from somewhere over your head.
    It comes tight. Far above, a child says "Ow," in her sleep. # feel: frightened
    -> here
* {not has("knocking-tried-not-to")} [Try not to imagine anything # resist]
    You hold your mind flat. # fact: knocking-tried-not-to
    {worked:
        The steps go, and the door. There's plain soil, right up to your face. You have put away everything that you brought.
        It knocks. The Realm holds only what some living dreamer knows, and that wasn't you. You let the door come back, to have something between.
    - else:
        At least, you think, there's nothing on the ceiling. # feel: frightened
    }
    -> here
+ [Go in # also: open door; enter door]
    -> vault
+ {not been_shut} [Look back up the steps # also: go up; climb steps]
    -> stone

= slate
GIVE FIVE, it says. A fingernail goes into the scratches, and along. <>
{clue == "can read":One. Two. Three. You have never heard it go past three. Four. Five.|It goes over them up and down, and then across, and then tries the back. It gives three, as always, but slowly, like someone who knows that more was wanted.} # noted: given the slate that says GIVE FIVE, it gave {clue == "can read":five|three}
-> here

= saucer
The knocking stops. <>
{clue == "sick":The water goes in one pull, just behind the door, at the level of your ankle. Then the tongue goes on, round and round, until you hear the glaze come off.|You hear it lifted, and a dry throat working. But it doesn't drink. It goes away from the door in very short steps, keeping level, and far back somebody else is helped to sit up.} # noted: given water, it {clue == "sick":drank at once|carried it away to another}
-> here

= wail
Behind the door, a baby starts to cry. <>
{clue == "everything":The knocking goes to pieces. It is both fists, then knees, high and low, all over the door. It doesn't get back into threes until the last hiccup.|Three, and wait. Three, and wait. The crying goes right past it, close enough to touch, and it does not miss one.} # noted: when the baby cried, the knocking {clue == "everything":went wild|did not alter}
-> here

= things
+ [door, doorway # thing: door # is: fixed] Yours, from the landing side. The paint jumps, in one place.
+ [gap, floor # thing: gap # is: fixed] About two fingers high. You know because of the two fingers.
+ [fingertips, fingers, finger, hand, nails # thing: finger # minor # is: fixed] Grey, and very clean. They have no nails, and stop a little sooner than fingers do.
+ [the knocker, knocking, whatever is behind the door, ghost # person: ghost # is: fixed] All that you have of it is where the paint jumps. You try not to work out its height from that.
+ [steps, stairs, rail, stair # thing: staircase] You try them. The {twin:top|third} one creaks. A moment after you have stepped off, it creaks again. # saw: the {twin:top|third} stair creaked
+ [lintel, words, writing # thing: inscription # is: fixed] {twin:RING WHEN YOU ARE READY|KNOCK WHEN YOU ARE WELL}, in your handwriting. # saw: the lintel said {twin:RING WHEN YOU ARE READY|KNOCK WHEN YOU ARE WELL}
+ [sign, screws # thing: sign # is: fixed] KNOCK HARD. It is on {twin:four|two} screws, and they are turning. # saw: your sign had {twin:four|two} screws
+ [mat # thing: mat # minor # is: fixed] Somebody has been wiping their feet on it, going up.
+ {has("carrying-five-slate")} [slate # thing: slate # is: fixed] GIVE FIVE. It would tell you whether it has its letters.
+ {has("carrying-grans-saucer")} [saucer, water # thing: saucer # is: fixed] The water leans towards the door.
+ {has("carrying-babys-cry")} [cry # thing: sound # is: fixed] It has gone very quiet in your hands.
+ {has("carrying-jagos-mallet")} [mallet # thing: mallet # is: fixed] A good tool. So far they have had only their hands.
+ {has("carrying-jessop-key")} [key # thing: key # is: fixed] It isn't the key of this door. It is the key of the one that the children sleep behind.
+ {has("carrying-jinnys-hair")} [hair, lock # thing: hair # is: fixed] You can't find the cut end.
+ [knock; knock door # on] It stops. You have given it something to hope for, and you feel it lean on the wood.
+ [look under door; look through door; search gap # on] You lay your cheek down. It's quite black, and then the black blinks.
+ [touch fingertips/gap # on] Smooth, like the ends of bones in a stew. They close very lightly, and let go.
+ [hold/take/shake/kiss fingertips; befriend fingertips # on] You give it your hand. It goes over each of your nails in turn, slowly, remembering what they were for.
+ [pull fingertips # on] They come. They keep coming, with no more resistance than wet string, until you lose your nerve and push them back.
+ [harm fingertips; stamp fingertips; step fingertips; cut fingertips # on] Something gives, under you, like a snail. There's no cry. The other hand comes out, and begins to gather up the bits.
+ [count fingertips # on] Two. Four. Seven. They aren't all the same size.
+ [block/cover/close gap; put coat in gap # on] You stop it from end to end. For a while there's only the sound of something being unpicked.
+ [enter gap; crawl gap; put hand in gap; put hand under door # on] You slide your hand in, to the wrist. Nothing touches it. When you draw it out, the cuff has been buttoned.
+ [listen door # on] The wood is warm, in the shape of an ear.
+ [lock/close door # on] The bolt is on the inside, as it is at home. Somebody obligingly shoots it, and draws it back.
+ [harm door # on] Each blow is met from the other side, in the same spot, a little before it lands.
+ [give/put anything to door; put anything in gap; put anything under door # on] The {thing} is felt over, and pushed back. It knows what was made up tonight. It wants things that have been lived with.
+ [say who's there/who is there/who are you/your name/what do you want; ask knocker about who's there/who is there/who are you/your name/want/need/why # on] Three. It's all that it has for words. You would have to ask with a thing.
+ [ask knocker about Jinny/girl/child/children/baby # on] The knocking moves down the door, a little at a time, to the height of somebody who is five.
+ [ask knocker about Jago/Gran/Gwen/Giles/Jessop/Jessops/family/upstairs # on] It answers on the ceiling, under where the kitchen would be. It knows just where each of them sits.
+ [ask knocker about dead/alive/died/die/ghost/what are you/what happened # on] The fist stays against the wood. You have the feeling that it was hoping to be told.
+ [ask knocker about how long/how many/alone/years # on] It begins to tell you, in threes. After a quarter of an hour you understand that it hasn't got far.
+ [ask knocker about sick/ill/are you well/better/hurt/pain/you all right/you ok/how are you/hungry/thirsty/cold # on] Three, at once, very eager. But it would give three for that whatever the answer was. Something from the house would tell you more.
+ [ask knocker about what to bring/should I bring/shall I bring/bring you/brought nothing/nothing for you/come back # on] The fingers pat the floor: a flat thing, a round thing, something held in two cupped hands. Then they point up, towards the people who dream of it.
+ [threaten/insult knocker; tell knocker about monster/hate you/kill you/destroy you/not afraid/not scared # on] It hears you out. Then it gives three on the step behind you, quite gently, and goes back to the door.
+ [tell knocker about goodbye/good night/bye/going now/have to go # on] The knocking gets quicker, and quicker. It's the sound of somebody who has heard feet go up those steps before.
+ [yes; no # on] It doesn't know which one that is. It has been a long time since it was offered two.
+ [say one for yes/once for yes/knock once/knock twice/yes or no; tell knocker about one for yes/once for yes/twice for no/knock once/knock twice/yes or no # on] Three. Three. It has had nobody to agree a code with.
+ [say come in/come out/you are well/you're well; tell knocker about come in/come out/you are well/you're well # on] The latch rises, and hangs there. You say that you didn't mean yet. It is a long time going down.
+ [latch, handle, bolt, hinges # thing: latch # minor # is: fixed] It has the trick that yours has, of needing to be lifted and pushed. Somebody has nearly got it.
+ [keyhole # thing: keyhole # minor # is: fixed] Stopped with clay, from inside. There's a print in it.
+ [search keyhole; look through keyhole; clean keyhole # on] You clear it with a nail. After a moment it is gently stopped up again.
+ [take/touch/lift latch # on] It is already being held, at the other end. You stand there, the two of you.
+ [touch door; push door # on] You lay your palm on it. The next three come exactly there, and softer.
+ [take/pull/remove/turn sign # on] It comes away, and the same words are underneath, scratched, much lower down, and many times over.
+ [lift/search mat; look under mat # on] It's where you keep the spare key. There is the clean shape of one.
+ [sit; sit steps # on] You sit on the bottom step. Behind the door something slides down the wood, and sits too.
+ [blow gap; smell gap # on] Your breath goes in under the door. It is kept for a while, and given back.
+ [write door; write clay # on] You scratch a word. The clay closes over it slowly, like a mouth over a spoon.
+ [talk knocker; say hello/anybody there/anyone there/can hear; ask knocker about anybody there/anyone there/can you hear # on] There is a long stillness. The next three are so careful that you wish you hadn't.
+ [say not real/nobody there/made you/imaginary/only a dream; tell knocker about not real/aren't real/nobody there/made you/imaginary/only a dream/don't exist # on] It waits until you have quite convinced yourself.
+ [say go away/stop/be quiet/leave them alone; tell knocker about go away/stop/be quiet/leave them alone # on] It stops. You listen to it not knocking, with its hand up, until you say that it may.
+ [say help you/get you out/don't be afraid/friend; tell knocker about help you/can I help/get you out/let you out/don't be afraid/friend; befriend knocker # on] The fingers come a little further under, as far as they go. It has been told that before.
+ [tell knocker about sorry; apologise knocker # on] There is one knock. You have never heard it give one.
+ [ask/tell knocker about anything # on] {&You say "{said}" to the door. Three knocks: it would have said that to anything. It answers only to things, from Jago, or Jinny, or Gran.|Behind the wood, something with no lips has a try at "{said}". Then it gives up, and knocks.}
+ [give anything to knocker/fingertips # on] The {thing} is felt over, and pushed back. It wants things that have been lived with.
+ [manifest gift/present/offering/toy/slate/saucer/mallet # on] The fingers find the {thing}, and for a moment they shake. Then they find that nobody has ever used it. It has to come out of somebody else's dream.
+ [manifest glove/gloves/bandage/ointment # on] The {thing} goes in under the door. The next three are muffled. It tries again, harder, and then you hear it tearing the thing off.
+ [manifest pen/pencil/paper/chalk # on] You push it under. It comes back with three holes in it.
+ [become child/girl # on] The knocking stops. All along the gap, the fingers turn over, and lie with their tips up, to be played with.
+ [manifest bar/padlock/chain/plank # on] You fix it across. It's a good one, and it has occurred to you which side of it the steps are on, and how easily that could change.
+ [manifest mirror/periscope # on] You slide it to the gap, and tilt it. There's a door, with a gap, and somebody crouching on the far side with a mirror.
+ [manifest bell/knocker # on] It is drawn under. You wait for it to ring. What you hear is it being knocked with.
+ [manifest dog/cat/canary # on] It won't face the door. It sits looking at the place just behind you.
+ [manifest sword/knife/axe/club # on] You feel better, until you think what it would be like if that were on the other side. Something scrapes.
+ [manifest flower/wreath/flowers # on] They come up roots first, as they would be seen from here.
+ [become door/wall/stone # on] You had not thought what it would be to be knocked on.
+ [become doctor/nurse/priest # on] All along the gap there's a sound of hair being smoothed.
+ [become smoke/mist/air # on] You begin to be drawn under the door, in short pulls, and only just get yourself back.
+ [anything door # on] It waits until you have finished. Three.
+ [anything knocker # on] There's a door in the way. You feel it doing the same to you, on the other side.
+ [anything fingertips # on] The fingers draw back to let you, and then come out again, and feel what you did.
+ [anything gap # on] Cold air comes through it, stops, and goes back in.
+ [anything sign # on] It swings, and taps the wood. From inside, the tap is corrected.
+ [anything steps # on] You glance up them. There is one more than when you came down.
- -> DONE

=== vault ===
# spot: The Shelves
{first_time("vault"):
    There's nobody behind the door. The knocking is on the other side of it now, where you were.
    The room has your bedroom's corners, and your window, with clay pressed against the glass. Stone shelves line the walls, and people lie on them under your blankets, with their faces to the wall. These are only what you expected. One shelf has been turned down, ready, because you were afraid that it would be.
- else:
    {has("knocking-opened") or has("knocking-lifted"):You know that they've gone. You aren't quite sure, so there is still one.|{has("knocking-limed"):They are white to the waist now, and have turned to face you.|They have moved up, to leave you more room.}}
}
- (here)
* {not has("knocking-turned-one")} [Turn one of them over # sanity: 1/1d4 # also: turn/wake sleepers; lift/pull blankets]
    You never knew their faces, so it has borrowed one. It's somebody you meant to go back and see. You hadn't quarrelled. You said that you'd call in the week. # fact: knocking-turned-one
    {worked:
        "I know you've been busy," it says. You tuck the blanket round it and say that you have.
    - else:
        It shows you its right hand, worn down to the wrist. "I thought you mightn't have heard," it says. # feel: frightened
    }
    -> here
* {calling == "mist-priest" and not has("knocking-breathed")} [Breathe the goddess's blessing]
    You have said it over a great many of the dead, and privately believed that it went nowhere. But you also learned it at six years old, and this place is built from everything. Your breath smokes, and spreads along the shelves, and she is in it, exactly as you thought she was then. She has your mother's cold hands. # soothe: frightened # fact: knocking-breathed
    -> here
* {not has("kept-clay-key")} [Lie down on the empty shelf # sanity: 0/1d4 # also: lie; lie shelves]
    -> shelf
+ [Go back to the doorway # also: leave; go back]
    -> doorway

= shelf
~ lying = true
{first_time("shelf"):It has the dip that your mattress has. After a time somebody gets in behind you, carefully, trying not to touch you with its feet.|It gets in behind you again.}
It is none of the Jessops' dead. You made it yourself, out of being afraid that there'd be one more, and it has nowhere to be when you wake. A hand comes over your shoulder and stays there, open.
* [Give it your door key # cost: 1 ego # also: give key; give key to hand]
    The fingers close. You hear the key pressed into something soft, one side and then the other.
    "I'm very quiet," it says, against your neck. "And I'd pay my way."
    It gives you back the copy. # keepsake: clay-key
* [Lie still until it gives up # also: wait; no; refuse; keep still]
    It takes hours. In the end the hand pats you twice, with no ill feeling, and is drawn back across your ear.
-
~ lying = false
-> here

= things
+ {lying} [somebody behind you, lodger, hand, feet # person: ghost # is: fixed] You can see only the hand. It has your ink stain on the second finger.
+ {lying} [talk lodger; ask lodger about anything # on] {&"I wouldn't be any trouble," it says, into your hair. "You're out such a lot."|"Only a key. You'd hardly know. I could go in the wardrobe, days."}
+ {lying} [ask lodger about who are you/your name/what are you # on] "I hadn't thought," it says. "What's yours? Are you using all of it?"
+ {lying} [touch/hold/take/shake lodger; befriend lodger # on] It's exactly as warm as you are. It bears with you, and then opens again, and waits.
+ {lying} [turn around; roll; turn me; harm/push lodger # on] "Better not," it says. "You haven't finished the front."
+ [sleepers, people, bodies, faces, shapes, them # person: corpse # is: fixed] Long shapes and a short one. Each has a shoulder up, like someone pretending.
+ [short shape, short one, child # thing: corpse # minor # is: fixed] It has left most of its shelf, as if it had been told that it would grow.
+ [empty shelf, turned down shelf # thing: shelf # minor # is: fixed] The pillow is on the side that you like. Somebody has put a glass of clay beside it, for the night.
+ [worm # thing: worm # minor # is: fixed] It reaches the cheek, and doesn't go round.
+ [cheek # thing: face # minor # is: fixed] Pressed white against the glass. It has been trying for some time to turn far enough to get an eye to you.
+ [boots # thing: boot # minor # is: fixed] The toes are to the wall. Whoever took them off didn't expect to be getting up.
+ [ask sleepers about who are you/your names/name/who # on] They give their names, one after another. It's yours, with the stress in different places.
+ [ask sleepers about dead/alive/died/happened/sick/ill/you all right/how are you # on] "Much better," they say, to the wall. "Much better, thank you. Will somebody be coming?"
+ [ask sleepers about knocking/knock/door/which of you # on] "We thought that was you," says the short one.
+ [cover sleepers; tuck sleepers # on] You go along, tucking them in. At the end of the row, somebody does the back of your coat.
+ [knock; knock door # on] The knocking outside stops. You hear it step back, and stand there, the way you did.
+ [open door; look under door # on] Through the gap you can see a pair of boots, waiting on the mat. You know the mend in the left one.
+ [knock window # on] The cheek slides an inch. A knuckle comes up through the clay, and answers.
+ [shelves, shelf # thing: shelf # is: fixed] As many as you think, each time that you think it. The real ones could be counted only at dawn.
+ [blankets, blanket # thing: blanket # is: fixed] There is the burn that you made with the candle. It's on all of them.
+ [window, glass, corners, room # thing: window] A worm is going across the pane. Behind it is the flat of a cheek.
+ [door # thing: door # minor # is: fixed] On this side it's worn into a bowl.
+ [count shelves # on] Four. Five. Four. This is your own fear, and it will agree to anything. You would have to suffer the night, and see the real ones.
+ [count sleepers; listen # on] The breathing comes out one too many. You hold your own breath and count again, and get the same number.
+ [open/break window # on] It sticks, as at home. You have never been glad of that before.
+ [touch/comfort sleepers # on] The blanket is soaking. The shoulder under it moves into your hand.
+ [harm sleepers # on] You feel it in your own back, where you're lying, a long way off.
+ [talk sleepers; ask/tell sleepers about anything; say anything # on] "Yes," they say, in turn, in the voice that you use when you're not really awake.
+ [look under shelves # on] Your boots, side by side, full of clay to the top.
- -> DONE

=== stone ===
# spot: Under the Stone
~ been_shut = true
{first_time("stone"):It has crossed your mind that somebody might put a stone over the top. So they have.|The stone is back.}
{first_time("kitchen"):You climb until your head is bent against it. A thread of firelight shows along one edge. There are chairs up there, and someone is scraping a pan.}
* [Knock # sanity: 0/1d6 # also: knock stone]
    {first_time("knock"):You give three, not too loud. You wouldn't want to frighten anyone. The scraping stops. You wait. You have never listened so hard in your life.|Three, and wait.}
    "It's only the timber," says a man's voice, and the pan starts again.
    {worked:
        You get your hand down by holding it with the other one.
    - else:
        You give three more. When you next think to look at your knuckles, there's a hollow in the stone that fits them, and the voices overhead belong to the grandchildren. # feel: frightened
    }
* [Heave it up # skill: athletics 12 # risk: 1 ego # also: lift/push stone]
    {worked:
        It weighs no more than a tray. You raise it an inch, and see a child's bare feet, and see them go rigid. You lower it again. You understand now why one would wait to be asked.
    - else:
        It gives a little. Then, with a great deal of whispering, they drag the dresser on top.
    }
* [Keep quiet, and let them eat # also: wait; go back; go down]
    {has("whispering"):You say good night. It's as loud as you can go, and the child says it back.|You sit on the top step until they have gone to bed. It's nice, hearing them. You can see how a person might come up every night.}
- -> doorway

= things
+ [stone, edge # thing: flagstone # is: fixed] The underside is polished, at about the place where your hand goes.
+ [firelight, thread, light # thing: light # is: fixed] You put a finger in it. You had forgotten that there was a colour.
+ [the family, Jessops, people, them # person: family # is: fixed] You know them by their chairs, grinding on the stone. One is right on top of you, and tips back, and is told not to.
+ [chairs, chair, pan, kitchen # thing: chair # minor # is: fixed] Four legs come down, then four more. Somebody has a second helping. It all goes on about six inches from your hair.
+ [steps, stairs # thing: staircase # minor # is: fixed] The top one is hollowed with sitting.
+ [crack, gap # thing: crack # minor # is: fixed] You get an eye to it. A crumb, as big as a loaf, and beyond it the heel of a child's foot, swinging.
+ [look through crack/firelight; search crack # on] A pea has rolled to the very edge. You look at it until somebody sweeps.
+ [manifest crowbar/lever/hammer/pickaxe # on] You fit the {thing} to the edge. Then you think how it would sound from up there, at supper, and stand holding it.
+ [become smoke/mist/air/ant # on] You get a little of yourself up through the crack. "Who's left the door open?" says a woman, and a rug comes down.
+ [listen # on] Somebody is being told to finish what's on her plate.
+ [smell # on] Onions. You could cry.
+ [shout; say anything; talk family; ask/tell family about anything; help; leave # on] You find that you have no loud. There's only the one way of getting their attention.
- -> DONE

=== things_everywhere ===
+ [clay, soil, walls, wall, roof, ceiling, crypt, edges # thing: clay # is: fixed] Wet, and ribbed. Your fingers go into the ribs and fit.
+ [touch clay # on] It's wet as a cut is wet. When you press, it beads.
+ [dig; dig clay # on] It comes away easily. It has been dug before, from the other side, to within about an inch.
+ [examine up # on] You had been doing so well at not thinking of the ceiling.
+ [turn around # on] Nothing. It has turned with you.
+ [manifest candle/lamp/lantern/torch # on] The flame lies over flat, pointing at the way out.
+ [manifest key # on] Everything goes silent. You get rid of it quickly, but they heard the ring jingle.
+ [manifest water/bread/food/milk/soup # on] It's dream stuff, and they can tell. There is a small dry sound of disappointment.
+ [manifest salt/cross/rowan/nail # on] You made the {thing}, and you made the walls. It has nothing against either of you.
+ [manifest sun/dawn/morning/cockerel # on] There's a stir, and a creak of people sitting up. Then they see what it is. You can't hurry morning here: it has to be stayed for.
+ [manifest baby/cradle/doll # on] You are holding it. Then you're holding the shape of your arms.
+ [manifest anything # on] {&The {thing} comes with clay already in its creases.|Something counts the {thing}, along with you.|}
+ [become ghost/corpse/skeleton # on] It takes no effort at all. Your right hand has already closed.
+ [become worm/mole/mouse/rat # on] At this size you can see the paths. They all go round one place, a long way round.
+ [become anything # on] {&It waits while you are {a_thing}. It knows who is in there.|}
+ [say sorry; apologise # on] There is one knock. You have never heard it give one.
+ [say anything # on] {&Three knocks. It would have said that to anything.|You hear "{said}" go into the clay. It doesn't come back.}
+ [sing # on] It keeps time. When you stop, it goes on to the second verse.
+ [shout # on] Overhead, very faintly, a family stops eating.
+ [pray # on] You get the feeling of a place where that has been tried.
+ [cry # on] It leaves off until you have done.
+ [hide # on] You are very well hidden. So were they.
+ [wait # on] Three.
+ [listen # on] Three, and then the part where it listens to you.
+ [smell # on] Your own pillow, after a fever.
+ [missing # on] {&You didn't bring {a_thing}. Try not to think of one.|There's no {thing}. There is a lump in the wall, now, about that size.}
- -> DONE

=== changed ===
{thing == "five-slate": There is clay under your fingernails. On the wall by your pillow, something has been practising the letter F.}
{thing == "grans-saucer": Your water jug is dry, and has been licked.}
{thing == "babys-cry": At Glebe End the baby woke at four, and opened his mouth. The sound came from under the floor.}
{thing == "jagos-mallet": All along the road from Glebe End, people felt something go by in the night, a few feet down.}
{thing == "jessop-key": The Jessops' door key is gone from its nail. The nail is wet.}
{thing == "jinnys-hair": Jinny Jessop was found asleep on the flagstones. Her mother had to cut her free.}
-> DONE
