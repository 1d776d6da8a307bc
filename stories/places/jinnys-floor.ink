# title: After Bedtime
# colour: violet
# blurb: Jinny Jessop, aged five, has a friend in the floor
# themes: night, childhood, home
# common: doll, blanket, candle, wool, crust, cup
# people: Jinny Jessop the girl
# oldest: months
# undisturbed: yes
# quirk: whispering
# known: Jinny Jessop's rag doll is a rabbit.
# known: Jinny Jessop's hair is black.
# known: Jinny Jessop sleeps in a truckle bed.
# unseen: rope, hook, leads, bow, steady, dust, drink, timber, tears, flour, mother, table
INCLUDE ../realm.ink

/* picture
   | |        | |                    | |        | |
   | |        | |         (          | |        | |
 __|_|________|_|_________|__________|_|________|_|___
      /          /     ~~~~~~\/\~~~~     \         \
*/

VAR followed = false

{visits:
- 0: Jinny Jessop is five, and is meant to be asleep. She remembers the house from floor level, at night: an acre of cold flagstones, with the furniture going up out of sight. She has left her bed and brought her doll, and lies on her stomach with her hair in a crack. It knocks three times. She knocks back.
- 1: Jinny is out of bed again. "Shh," she says. "It's their go."
- 2: Jinny has put her pillow over the crack, so that it can have a turn.
- else: "They asked where you'd got to," says Jinny.
}
Somewhere above the rushlight, a baby is crying.
-> crack

=== function open_case() ===
~ return has("taken-the-knocking") and not has("closed-the-knocking") and not has("late-the-knocking")

=== crack ===
# spot: The Crack
- (here)
+ [Have Jinny post the slate down the crack # plant: five-slate # clue: knocking-who.letters # witness # also: give slate to Jinny; put slate in crack; give/put slate]
    "What's it say?" You don't tell her. She follows the scratches with her finger, all the way, before she lets it go. "I'll do letters with it," she says. "We can both learn." # fact: knocking-slate-with-jinny
    -> answers
+ {has("knocking-slate-with-jinny")} [Have her ask it about the slate again # clue: knocking-who.letters # witness]
    -> answers
+ {open_case() and not has("carrying-babys-cry") and not has("planted-babys-cry")} [Reach up and take the baby's cry # also: take cry]
    {age >= months:He isn't born yet, but she has been told what to expect, and has it exactly.|She has it by heart.} It comes down in your two hands, hot, and kicking slightly. # carry: babys-cry = the baby's cry
    "You could see if it likes that," says Jinny. "Or Gran could have it. She's never had one. Only whoever gets it keeps it."
    -> here
+ {open_case() and not has("carrying-jinnys-hair") and not has("planted-jinnys-hair")} [Take the lock of hair that she holds out # also: take hair]
    "It's been wanting some. It'd tell you anything for that. I'm not allowed to give it, but you're not me." # carry: jinnys-hair = Jinny's hair
    -> here
* {not has("whispering") and not has("knocking-lent-voice")} [Shout down the crack # also: shout]
    "Don't do it loud," says Jinny. "They haven't got any loud. They'll want yours, and they don't give things back."
    ** [Shout "Who's there?" anyway]
        It goes down like a bucket on a rope, and you feel it taken off the hook.
        You try again, and there's only breath. Far below, your own voice, at its full strength, says "Who's there?" It says it several ways. Then somebody else has a turn with it. # quirk: whispering # fact: knocking-lent-voice
    ** [Shut your mouth]
        Under the stone, something that had drawn closer settles back.
    -- -> here
+ [Crawl out past the rushlight # also: follow wool]
    -> dark
+ [Go towards the coats, where someone is sniffing]
    -> curtain

= answers
The slate says GIVE FIVE. The answer is too soft for you, so Jinny lays her ear on it, and puts up a finger for each knock. <>
{clue == "can read":She uses the whole hand. "It's never done that," she says. "It's been pretending to be stupider."|She gets to three, and waits. The slate is being turned over and over. "It's cross now. You've made it feel silly."} # noted: given the slate that says GIVE FIVE, Jinny said it gave {clue == "can read":five|three}
-> here

= things
+ [Jinny, Jinny Jessop, girl, her # person: girl]
    {is_beta:She's tiny, lost in her nightgown.|She's as tall as her mother.} # saw: Jinny was {is_beta:tiny|as tall as her mother}
    <> She grins, {age >= months:with all her front teeth|and her front teeth are gone}. # saw: Jinny {age >= months:had her|had lost her} front teeth
+ [teeth, mouth # thing: tooth # minor # is: fixed] {age >= months:All there. "It's asked for those," she says. "When I've finished with them."|Two gone. They rolled, and she heard them caught.} # saw: Jinny {age >= months:had her|had lost her} front teeth
+ [doll, rabbit, horse # thing: doll # is: fixed] A rag {twin:horse|rabbit}. One ear has been down the crack, and come back longer. # saw: her doll was a {twin:horse|rabbit}
+ [hair, lock # thing: hair # is: fixed] It's {twin:fair|black}. The ends are moving, though there's no draught just there. # saw: her hair was {twin:fair|black}
+ [bed, hammock, pillow # thing: bed # is: fixed] A {twin:hammock|truckle bed}, with a dent in it, so that Mam will think she's there. The dent is breathing. # saw: she had a {twin:hammock|truckle bed}
+ [crack # thing: crack # is: fixed] As wide as a crust. It goes wherever she lies down.
+ [cry, baby's cry # thing: sound # minor # is: fixed] It hangs just above the light, thin and red, at about the height of your hand.
+ [baby, cradle # thing: baby # is: high] Up among the furniture. She has only ever seen the underneath of him.
+ {has("carrying-five-slate") or has("knocking-slate-with-jinny")} [slate # thing: slate # is: fixed] GIVE FIVE. It is exactly as thick as the crack is wide.
+ [rushlight, light # thing: candle # is: fixed] It lights about as much as a plate.
+ [talk Jinny # on] "You have to lie on the crack. Then it smells you. Then it's your go."
+ [ask Jinny about hair/your hair/hair in the crack/hair in # on] "It likes to hold something. If I don't give it hair, it has to be a finger."
+ [go bed; send Jinny to bed # on] "You can't send me. I'm in the middle of a go, and it minds."
+ [ask Jinny about be in bed/out of bed/bed/up so late/awake/past your bedtime # on] "I left some of me in it. That's the bit Mam kisses."
+ [ask Jinny about doll's name/dolls name/doll called/your doll/rabbit # on] "He was Mr Button. He doesn't come to it any more."
+ [ask Jinny about who are you/your name/how old # on] "Jinny Jessop, five. It knows. It's been counting me."
+ [ask Jinny about are you scared/are you afraid/are you frightened/scared/afraid/frightened/aren't you scared # on] "You're out if you're scared. Da's been out for ages."
+ [ask Jinny about parents/grown-ups/adults/your parents # on] "Mam's in bed with her eyes open. Da's in the coats. They're not playing, but it counts them anyway."
+ [ask Jinny about baby crying/crying/why is he crying # on] "He can hear it better than me. He's only just come from somewhere dark."
+ [ask Jinny about what are you doing/doing/lying there # on] "Keeping it company. If it's got nobody, it goes looking."
+ [ask Jinny about the crack/under the floor/down there/underneath/below # on] "It's like here, but with the ceiling on your face."
+ [ask Jinny about three/three times/three knocks/mean/means/saying # on] "Three's 'are you there'. Then you do three for 'yes'. There isn't one for no."
+ [ask Jinny about how long/first time/when did/every night/start/began # on] "It was here first. It was doing it before there was anybody to do it to."
+ [ask Jinny about seen it/see it/look like/looks like # on] "Only a line of it. If it goes along slowly you can get all of it, a line at a time."
+ [ask Jinny about hurt/hurt you/nice/kind/safe/bad/evil/monster # on] "It's ever so gentle. It knows it would be noticed."
+ [ask Jinny about let it in/let it out/come up/come out/get out # on] "It can't unless somebody lifts. I'm not strong enough yet. I'm eating all my crusts."
+ [ask Jinny about help/can I help/protect/save you/need; help; help/protect Jinny # on] "You can be the one who fetches. It's not had anything new since my ball."
+ [ask Jinny about cold/chilly/warm # on] "Only on the side it's got."
+ [ask Jinny about can I play/my go/my turn/join in # on] "You've been playing since you stood on it."
+ [tell Jinny about story/bedtime story/fairy tale/once upon a time; tell story # on] You get as far as the cottage in the wood. "Slower," says Jinny. "And do it downwards. They've not had one with outside in it."
+ [tell Jinny about not your friend/not a friend/isn't your friend/not real/imaginary/pretend/timber # on] Jinny puts her hands flat over the crack, where its ears would be. "Say sorry," she says. "Quick."
+ [say sorry; apologise; apologise crack # on] There's a wait. Then one knock, very soft, directly under your heart.
+ [free/untangle/lift hair; pull hair out of crack; pull hair from crack; pull hair # on] You draw out a foot of it, and then another foot. It's still coming, and it has stopped being her colour.
+ [cut hair; manifest scissors # on] "Don't," says Jinny. "Then it's got that bit for keeps, and it'll want the bit it was joined to."
+ [give milk/bottle/rattle/dummy/food to baby; feed baby # on] You hold it up into the dark, and it's taken. The crying goes on just the same, from a good way to the left.
+ [take/lift/rock/hug baby # on] You reach up, and can just touch the rocker. It's going already. Nobody has a foot on it.
+ [take/lift rushlight # on] It comes, but the light stays where it was, on the floor, round the crack.
+ [lie bed; sit bed; enter bed; sleep; search bed; look under bed # on] You lift a corner of the blanket. The dent moves over, to make room.
+ [stamp; jump; stamp floor; kick floor/crack # on] Dust runs into the crack. Something underneath coughs, and is shushed.
+ [pray; manifest salt/cross/crucifix/holy water/priest # on] From below comes a mutter, in time. They know all the responses.
+ [manifest crowbar/lever/pickaxe/spade # on] "Oh, you've brought it," says Jinny. All across the floor there's a sound of people getting to their knees.
+ [become Jinny # on] The cold stops mattering. Something takes hold of your hair, very fondly, and it's a moment before it notices that it has two.
+ [become ghost/corpse/skeleton # on] The knocking stops. When it starts again it's a different pattern, brisk and low, such as one would use to a colleague.
+ [ask Jinny about her friend/who/name/knocking # on] {is_beta:"It's a princess. It's a bear. It's a princess bear."|"It lives in the floor. The floor's only this thick, so it has to be flat."} # saw: Jinny {is_beta:made things up|did not know who it was}
+ [ask Jinny about the rules/game/give/carry/presents/play # on] "You give it a thing and see what it does. It has to be a real thing, from somebody. Not tools and not keys and not bits of people. It likes those best, but then it wins."
+ [ask Jinny about wins/win/lose/winning # on] "Then we swap."
+ [ask Jinny about wants/want/why # on] "It's a secret. It only has it out in the morning, when it thinks we've all gone."
+ [ask Jinny about the baby/brother/cry # on] "He's not allowed on the floor. I'm allowed because I'm too big to fit."
+ [ask Jinny about Mam/mother/Gwen # on] "She does pretend asleep. It does pretend gone. They're both quite good."
+ [ask Jinny about Da/father/Giles/coats # on] "He's in the coats. You mustn't know."
+ [ask Jinny about Gran/saucers # on] "Gran can see it. It makes circles."
+ [ask Jinny about the others/four/how many/physician/nurse/blind # on] "One does the knocking and the rest do the waiting."
+ [ask Jinny about the wool/where/way/door/hole # on] "It took the ball home. You can go along it, but you have to not mind being touched."
+ [ask Jinny about dead/ghost/ghosts/died # on] "They're not dead, they're better. They've been better for ages."
+ [ask Jinny about teeth # on] {age >= months:She shows you. "None of them even wobble."|"The house went down and I didn't."} # saw: Jinny {age >= months:had her|had lost her} front teeth
+ [tell Jinny about go to bed/stop/dangerous/keep away/don't # on] "If I don't have my go, it asks the baby."
+ [ask/tell Jinny about anything; say anything # on] {&She says "{said}" into the crack. "It doesn't do words. You have to give it something."|"That's not in the game."|"Shh. You've made it lose its place."}
+ [knock; knock crack/floor; play; play Jinny # on] {has("humming"):You knock the tune that you can't stop humming. It comes back with an ending, and the ending is right.|You knock twice. It knocks three. You lift your hand, and it knocks where your hand is going to come down.}
+ [look in crack; search crack # on] "Not with your eye," says Jinny. "It thinks you're giving it."
+ [touch crack # on] Something the shape of a fingertip is there already, waiting, from the other side.
+ [lie; lie crack/floor # on] The cold goes along you from the feet up, in small sniffs. "There," says Jinny. "Now it can find you anywhere."
+ [cover/close/fill crack # on] It opens again under your knee.
+ [put anything in crack; give anything to crack # on] The {thing} comes up again. "That's only pretend," says Jinny. "It can tell."
+ [lift/take Jinny; put Jinny in bed # on] She comes up as far as her hair.
+ [befriend Jinny # on] "You're on the wrong side to be my friend," she says. "You could be later."
+ [harm Jinny # on] Every flagstone in the acre lifts a little, and waits to see if you meant it.
+ [take doll # on] "He's been promised."
+ [give anything to Jinny # on] She measures the {thing} against the crack.
+ [anything Jinny # on] "It isn't your go."
+ [extinguish rushlight # on] "Oh, good," says Jinny, from much further off. Somebody else relights it.
+ [nightgown, nightdress # thing: nightgown # minor # is: fixed] Grey down the front, from lying. The hem has been nibbled into a neat scallop.
+ [knuckles # thing: hand # minor # is: fixed] Hers have a callus already. "Mine'll be like theirs," she says, "when I've practised."
+ [pull/free Jinny # on] She slides a few inches. Then she slides back, without having moved her arms.
+ [cover/heat Jinny; give blanket to Jinny # on] "I'm not cold. It breathes on me."
+ [sit; sit Jinny # on] "Not there," says Jinny. "That's its face."
+ [listen crack # on] Somebody is listening to you. You can hear the ear.
+ [talk crack; say hello/who's there/who is there # on] "It knows," says Jinny. "It heard you being born."
+ [open/pry/dig/break crack # on] You get your nails in. It's helping.
+ [blow crack; smell crack # on] Your breath goes down. A while later you get it back, used.
+ [pour anything in crack; wet crack # on] "Now you've got it in their eyes," says Jinny. "They can't wipe."
+ [comfort/shake/silence baby # on] "Don't stop him. It's how they know where he is."
+ [talk/pet doll; play doll # on] "He can't play. He's been down, and he's not said anything since."
+ [ask Jinny about doll/toy # on] "He went first, to see if it hurt."
+ [ask Jinny about bedtime/tired/sleepy/asleep # on] "I am in bed. Go and look."
+ [tell Jinny about tell your mother/tell your mam/telling/naughty # on] "If you tell, that's cheating, and it gets two goes."
+ [yes # on] "You've said it now," says Jinny. "It doesn't matter what to."
+ [no # on] "There isn't no. There's only not yet."
+ [manifest rug/carpet/mat/boards # on] It lies flat for a moment. Then there's a shape under it, going along on its elbows.
+ [manifest nails/hammer/mortar/putty # on] "Somebody did that before," says Jinny. "They remember who."
+ [manifest kitten/puppy/dog/cat # on] It won't put its feet down. Jinny asks if it's for keeping or for posting.
+ [manifest milk/cocoa/story/book # on] "He can't have that," says Jinny, with a look at the cradle. "It's my go." She has half, and saves the end for the floor.
+ [become girl/child/boy # on] "Oh, good," says Jinny. "You're about the size they asked for."
+ [become mouse/beetle/spider/ant # on] From here the crack is a street, and every so often somebody's eye goes along it.
+ [anything crack # on] It widens by a hair, to see what you will do next.
+ [anything doll # on] It flops over, and its long ear slides back to the crack.
+ [anything rushlight # on] The flame ducks. For that long, there are more of you.
+ [anything bed # on] The dent turns over, and pulls up the covers.
- -> DONE

=== dark ===
# spot: The Edge of the Light
{first_time("edge"):The rushlight gives out. Jinny has never been further than this at night, so there are no rooms, only the names of them, a long way apart. A strand of white wool runs from her wrist into the black, past a row of small things. She left the ball out as a present, and it was taken. The strand is tight.}
- (here)
+ {not followed} [Follow the wool to its end # obstacle: darkness # against: dark # answer: rushlight, candle # task: follow the wool through the dark # try: become cat, candle, bell # clue: knocking-way.stone]
    {not worked:
        {first_time("lost"):You drop the wool, and pat about for it. It is put back into your hand.|The wool leads you a long way round, and ends tied to your own ankle in a bow.}
        -> here
    }
    ~ followed = true
    It twitches as you go, with the small steady pulls of somebody winding. In no room at all, it goes down beside a flagstone. It has been sawing there so long that it's {clue} with the dust.
    The winding stops. It has felt a second person on the line. # noted: where the wool went down, the stone had rubbed it {clue}
    -> here
+ [Crawl back to Jinny # also: leave; go back]
    -> crack

= things
+ [wool, strand, ball # thing: wool # is: fixed] It has been through somebody's mouth, to make a point.
+ [row of things, row, things, button, comb, buckle, fingernail # thing: button # is: fixed] It's what she has been given in return: a button, a bit of comb, a buckle green with age. Last is a fingernail, whole, worn down to a sliver. She has put it on a leaf to be polite.
+ [dark, black, names, rooms, pantry, stairs # thing: darkness] PANTRY, it says, a long way off, in her mother's voice. Then STAIRS.
+ [leaf # thing: leaf # minor # is: fixed] A dock leaf. She thought that the finger might be sore.
+ [wrist # thing: hand # minor # is: fixed] Far back in the light, a small arm lifts a little and drops, lifts and drops. She isn't doing it.
+ [untie/free wool; untie wrist # on] You feel for the knot. It's on the underside of her wrist, and was tied from below.
+ [enter dark; go pantry/stairs # on] You crawl towards the word. It's said again, from behind you, in nearly her mother's voice. Only the wool goes anywhere.
+ [say hello/who's there/who is there/anyone there; say anything; talk; talk dark; ask dark about anything; shout # on] The wool gives three small tugs.
+ [knock; knock floor # on] It comes back from under your other hand.
+ [put/drop anything on row; give anything to dark; leave present/gift # on] You set it down at the end of the row. When you feel for it again, the row is one longer, and the new thing is wet.
+ [pull wool # on] You get a yard. It lets you have it. Then it takes two.
+ [cut/break wool # on] Both ends go tight. One is round your wrist.
+ [take row # on] "Then you owe it," Jinny calls. You put it back exactly.
- -> DONE

=== curtain ===
# spot: Among the Coats
{first_time("curtain"):Jinny once got up for a drink and saw this, and has kept it behind the coats. Her father is sitting on the floor in his shirt, crying with his mouth shut. By day he tells everyone that it's the timber.|{has("knocking-comforted-giles"):Giles is asleep among the coats.|Giles is still at it, very quietly.}}
- (here)
+ {not has("knocking-comforted-giles")} [Comfort Giles Jessop # obstacle: sorrow # against: father # answer: daughter, coat # snag: hushed, cramped # task: comfort Giles Jessop # try: tea, clock, lullaby]
    {worked:
        "I chose the plot," he says. "I lay down on the grass to see where the bed should go, and I heard it then. Ever so soft, on the underneath of the turf. And it was so cheap."
        Jinny didn't understand that, but she has kept every word. Afterwards she went and thought about a party, very hard, and there's a tablecloth among the coats. # fact: knocking-comforted-giles # lead: under-the-table
    - else:
        He looks up, and puts on his daytime face, with the tears still running down it. "Just the timber, Jin," he says. "Back to bed."
    }
    -> here
+ [Go back to Jinny # also: leave; go back]
    -> crack

= things
+ [Giles, father, Da, him # person: father] {has("knocking-comforted-giles"):He has slid down among the boots, worn out.|He has his fist in his mouth.} With one hand, without knowing, he is patting the floor.
+ [fist, hand # thing: hand # minor # is: fixed] There are tooth marks across the knuckles, old ones under the new.
+ [ask Giles about crying/why/wrong/matter/all right/sad # on] {has("knocking-comforted-giles"):"I've said it now," he says. "Don't make me have said it twice."|"It's a cold, Jin. Da's got a cold in his eyes." He won't say more until somebody has been kind to him.}
+ [ask Giles about Gwen/wife/know/tell her # on] "She thanked me," he says. "The day we moved in. She went round touching the walls."
+ [ask Giles about Jinny/daughter/baby/children # on] "She's fast asleep. I looked in." He can see her feet from here, and keeps his eyes on the coats.
+ [ask Giles about knocking/noise/floor/under the floor/down there/ghost/crack # on] "New wood talks. Any joiner will tell you." It knocks three times. "It's drying," he says.
+ [tell Giles about not the timber/isn't the timber/not timber/liar/lying # on] "There's no timber in that floor," he says. "I laid it myself. Do you think I don't know what I laid?"
+ [ask Giles about move/leave/sell/house/money # on] "With what? It's all in the walls. And who'd I sell to? Somebody with children?"
+ [take/read paper; ask Giles about paper/deeds # on] He folds both arms over it. "That's only the deeds," he says. "That's only something that came with the deeds."
+ [search coats; look in coats; wear/take coats # on] Da's has a stub of chalk in it, and Gran's a saucer. You put your hand up by the charcoal pegs, and feel a sleeve.
+ [sit; sit Giles # on] You get down beside him. He shifts to give you the flagstone that he has warmed, and then thinks better of it, and gives you the other.
+ [coats, coat, pegs # thing: coat] Da's, Mam's, Gran's, her own. Then four more pegs, which she has drawn on the wall in charcoal, for when it's time.
+ [tablecloth # thing: tablecloth # minor # is: fixed] It has jam on it. She keeps it for when she has seen too much.
+ [shirt, paper # thing: shirt # minor # is: fixed] There's a paper inside it. She can't read, so it's just brown.
+ [tell Giles about not your fault/forgive/didn't know; give coat to Giles; cover Giles # on # solves] He takes the fist out of his mouth.
+ [talk Giles; ask Giles about anything # on] "Timber," he says, to the floor. "Please be timber."
- -> DONE

=== things_everywhere ===
+ [floor, flagstones, flagstone, stone, house # thing: floor] Cold, and wider than the house. It is very slightly higher in one place, and then in another.
+ [furniture, table, chairs, chair, legs, dresser # thing: furniture # minor # is: fixed] Legs, going up. She knows them all by their feet, and there are two by the dresser that don't belong to anything.
+ [climb furniture; hide furniture # on] You get both feet on a rung. "Off the ground doesn't count," says Jinny. "It just waits."
+ [lift/pry/open/move/dig floor; look under floor # on] You get your fingers round an edge, and it rises much too easily. You lean on it with both knees until it has gone down again.
+ [listen floor; put ear to floor; put ear on floor # on] The stone is cold, except for one patch, the size of an ear.
+ [touch floor # on] Cold comes up through your palm. Then it comes up through each finger, one at a time, as if they were being counted.
+ [examine up # on] The undersides of things. It's all that they see, too.
+ [manifest candle/lamp/lantern # on] The dark moves back a yard. Something moves back with it, a moment late.
+ [manifest toy/doll/sweet/cake/biscuit # on] "Is there one for it?" says Jinny. "It counts."
+ [manifest anything # on] {&The {thing} begins sliding, very slowly, towards the nearest crack.|}
+ [become baby/infant # on] The knocking stops. You hear Jinny say, "Oh, you shouldn't be on the floor."
+ [become mother/woman # on] Jinny is in bed at once, with her eyes shut. So is everything else, all round you, shamming.
+ [become anything # on] {&"It's never had {a_thing}," says Jinny.|}
+ [sing # on] Jinny knows different words. She says that they're the old ones.
+ [hide # on] Underneath you, somebody starts to count.
+ [wait # on] "You can't pass," says Jinny.
+ [listen # on] A family, keeping still. About as many again, lower down.
+ [smell # on] Tallow, and warm child. Then a breath from the floor, which is neither.
+ [missing # on] {&It's past bedtime. There isn't {a_thing} until morning.|"We had {a_thing}," says Jinny. "It asked nicely."}
- -> DONE

=== changed ===
{thing == "five-slate": Jinny Jessop, who has had no schooling, has written a word in the flour. Her mother scrubbed the table before anybody else could read it.}
-> DONE
