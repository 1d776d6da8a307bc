# kind: landmark
# title: While You're Up
# colour: amber
# unseen: weight, field, breakfast, twins, triplets, lawyer, rope, corner, godparent, brigade, mayor, drain, look, noise, marvel, face, leg, back, name
# domain: ululo
# levels: 1-5
# common: bucket, ladder, nail, goose, hammer
# people: carpenter, midwife, boy
INCLUDE ../realm.ink

{visits == 0:
    This street was a field at breakfast. A boy at the pump asks if you'd just do up his bootlace, and you've just made the loop when a carpenter says here, hold this, and it's one end of a house, and he's off for a nail, only a midwife wants hot water, now, it's twins, it's triplets, and while you're up, whose goose is this?
- else:
    The boy at the pump has his other lace undone. You've made the loop when you're handed one end of a house, and a kettle for the midwife, and while you're up, here's that goose again.
}
{level >= 3:You are running, and so the house is running.|You know that you came here to do something.} {bodily:You have brought only the two hands.|You seem to have five hands, and they're all full.}
{has("left-the-boy-lying"):The boy has a scab on his chin now. "You promised," he says, without rancour.}
* [Say yes to the goose # also: yes; take goose; say it's mine]
    -> indispensable
* [Try to think what came first # also: think; remember; concentrate; ask carpenter about what came first/what was I doing/come here for/why am I here]
    -> first
* [Say "hold this" to a passer-by # also: say hold this; leave; give house to passer-by]
    He takes the lot, with a look of dawning purpose. You are two streets away before you notice that your fingers are still making a loop.
    -> DONE

= indispensable
Yes! And the goose needs a lawyer, and the lawyer needs a ladder, and you can do it, that's the marvel, you see how the ladder will do for the house and the goose will do for the triplets. People are calling your name from every window hole. Nobody has ever needed you so much.
Something in your back has started to make a noise like a rope.
* [Say yes to everyone # sink: 1 # also: yes]
    By the corner you are godparent, fire brigade and acting mayor. It's glorious. You pass a small boy lying on his face by a pump, and think that somebody ought to see to that, and promise him you will. # gain: 2 imagination # fact: left-the-boy-lying
    -> DONE
* [Stop, and think what came first # also: stop; think; remember; say what came first/what was I doing/come here for]
    -> first

= first
{first == 1:There was a pump. It's still there, a long way back, with somebody beside it standing on one leg. To get there you'll have to do something about the house. The carpenter is going by with a pillar.|He sets off again with his pillar. Far back at the pump, the boy changes legs.}
+ [Shift the house off your shoulder # obstacle: weight # against: house # answer: carpenter, pillar, lever # task: get the house off your shoulder # try: barrel, crane, become elephant # climb: 1 # risk: 1 ego # also: lift/push house]
    {worked: -> lace}
    The carpenter comes back and sees {became:what you've turned into|the {thing}}. "Oh, good," he says, and rests another storey on it.
    -> first
* [Let go of everything # cost: 1 memory # climb: 1 # also: drop house/everything; say let go]
    The house sits down in the road. The triplets get born without you. Among the things you were carrying was the name of your first street, and you hear it roll down a drain.
    -> lace
* [Prop it on the goose, and slip away # also: give house to goose; put house on goose]
    The goose takes the weight. When you last look back it has been handed a bucket, and is nodding.
    -> DONE

= lace
You kneel by the pump. Round the loop, through the hole, pull. All along the street the hammers falter, and people climb down to look.
"What happens to it next?" says the boy.
Nothing, you tell him. It's done. He walks carefully up the hill on it, and you follow.
-> DONE

=== things ===
+ [carpenter, builder, man, him # person: carpenter] Always just leaving. He has a mouthful of nails, and is looking everywhere for one.
+ [midwife, nurse, woman, her # person: midwife] Sleeves rolled, leaning out of an upstairs window that hasn't got its wall yet.
+ [boy, child # person: boy] He is standing on one leg, keeping the loop just as you left it. He's the only one here who is waiting for anything.
+ [goose, bird # person: goose] It has the look of having only stepped out for a moment, some years ago, to see about a pond.
+ [passer-by, passerby, people, crowd # person: pedestrian # minor] Both hands empty! It can't last.
+ [house, end, storey, window, hole, shoulder, wall # thing: house # is: fixed] Three bedrooms. A family has moved in, and would be obliged if you kept it level during meals.
+ [bootlace, lace, loop, boot # thing: shoelace # is: fixed] Half a bow. It is the nearest thing to finished in the whole street.
+ [pump # thing: pump # is: fixed] It has a handle, and a spout is expected.
+ [kettle, water, hot water, bucket # thing: kettle # minor # is: fixed] It has been brought nearly to the boil eleven times.
+ [street, road, hill # thing: street # minor # is: fixed] Sixty houses, all begun. There is still barley in the gutters, and a surprised hare.
+ [pillar # thing: pillar # minor # is: fixed] Fluted, off the front of a bank. It's exactly the height of your shoulder, and he is only taking it for a walk.
+ [ladder # thing: ladder # minor # is: fixed] One side, and three rungs. There are two men up it already.
+ [nails, nail, hammer, hammers # thing: nail # minor # is: fixed] Every nail in the street is halfway in. People hang their coats on them, and rush off.
+ [everything, things, load # thing: bundle # minor # is: fixed] A house, a kettle, a goose's attention, half a bow, and somebody's ferret that you don't remember agreeing to.
+ [lawyer # person: lawyer # minor] He is taking the goose's statement on his cuff, and stirring somebody's jam.
+ [hands, hand, fingers # thing: hand # minor # is: fixed] You count them, and somebody puts a paint pot in the one that you were counting with.
+ [examine me; examine my hands; count hands # on] {bodily:Two, doing the work of five. One is holding a kettle with its wrist.|Five, and a sixth coming through under the arm, which has already been promised to somebody.}
+ [examine my back; stretch # on] It is parting, a strand at a time. A woman asks if she could have the strands.
+ {has("left-the-boy-lying")} [scab, chin # thing: scar # minor # is: fixed] It's the shape of a cobble. He has been saving it to show you.
+ [give house to carpenter; take/use pillar; put house on pillar; ask carpenter about pillar/hold this # on # solves: weight] "Here," you say, "hold this." It has never been said to him before. He stands the pillar under it from sheer surprise.
+ [tell carpenter about not my goose/not mine/isn't mine/isn't my goose/no idea/don't know/never seen; say not my goose/not mine/isn't mine/isn't my goose # on] "No, but you'd know who to ask," they say, and tuck it further under your arm.
+ {not first} [drop house/everything; lower house; put down house/everything; say let go # on] You look for somewhere to put it, and wherever you look, somebody is just laying a path. If you could only think what you picked up first.
+ [drop/free/release goose; drop kettle # on] It's caught before it lands. "You dropped this," says a man, "and could you take mine?"
+ {first} [tie bootlace; help boy; go pump/boy; go back # on] You set off for the pump, and the house wedges between two others. It will have to come off your shoulder: on to the carpenter's pillar, or just on to the road.
+ [fetch/get/bring/boil/heat kettle; take kettle; pump kettle; give kettle to midwife # on] You fill it with one knee and hold it over somebody's glue fire. It's warm, it's very warm, it's just going to, and would you mind, they need the fire for a minute.
+ [carry/lift/hold house # on] You get a better grip. Word goes round, and a lodger is taken.
+ [take/fetch/climb ladder; help lawyer # on] You're up it, house and all! At the top a man hands you the next rung.
+ [talk lawyer; ask/tell lawyer about anything # on] "My client denies being anybody's," he says. "You'll be a witness? And could you be the judge till he comes?"
+ [talk passer-by; ask/tell passer-by about anything # on] "Me? No, nothing on at all," he says, and flexes his fingers. "I was just wondering if there was anything I could hold."
+ [help; help passer-by; say can I help/who's next/what next/anything else # on] There's a silence, of a kind that comes before avalanches.
+ [run; walk; escape # on] Since you're going that way, there's a parcel. Since you're going so fast, it's a fish.
+ [ask carpenter about whose house/who lives/owner/family # on] "Mine, I think. Or I'm doing it for a man who's doing mine. Mind the gutter, that's spoken for."
+ [ask carpenter about your mouth/in your mouth/got nails/have a nail/have nails # on] "These? These are for the next job. Start using those and you'd never know where you were."
+ [ask carpenter about field/breakfast/hurry/rush/so fast/what's going on/where am I/this place/building # on] "Somebody put a gate up, and it looked silly on its own. We're hoping to be a port by tea."
+ [ask carpenter about paid/pay/wages/money/in it for me # on] "You want the treasurer. Hang on, that's you. Could you let me have something on account?"
+ [ask carpenter about someone else/somebody else/anyone else/why me/do it yourself/help me # on] "Well, you were up," he says. "And you've such a capable back."
+ [insult carpenter; tell carpenter about lazy/useless/idiot/hurry up/come back/get back here # on] "Quite right, I'll have a word with myself. Remind me, would you? Every ten minutes?"
+ [ask midwife about how many/boy or girl/boys or girls/names/healthy # on] "Boy, girl, boy, didn't see! Think of some names! Not that one, we've had it!"
+ [ask midwife about what for/why hot/why do you need/need/want/can I help/what can I do # on] "Hot water! Nobody knows what for! And towels, and string, and tell the father he's wanted on the roof!"
+ [ask midwife about name/who are you/how long/tired/break # on] "I only came about the rent! Somebody said was I any good with knots!"
+ [tell midwife about hands full/busy/can't/in a minute/wait/hold on/coming # on] "Tell them that! Did you hear, in there? You're to wait! No, here's a foot!"
+ [praise midwife; say congratulations/well done # on] "Put it in a card! Put it in five! Six!"
+ [ask boy about how long/waiting/tired/your leg/all right/how are you # on] "Since it was a field," he says. "A cow was going to do it, but she got made into a shop."
+ [ask/tell boy about own lace/own laces/own boots/own shoes/tie your own/can't you tie/do it yourself/how old; ask carpenter about tie your own/own laces # on] "I'm learning by watching," he says. "I've got as far as the loop."
+ [tell boy about wait/in a minute/be right/won't forget/promise/coming back # on] "That's what the last one said. He's a bishop now."
+ [manifest prop/post/beam/scaffolding/jack/trestle # on # solves: weight] You kick the {thing} under the corner, and duck out. Somebody is already hanging washing on it.
+ {not first} [manifest prop/post/beam/scaffolding/jack/trestle # on] You nearly have the {thing} under the corner when it's borrowed for a maypole. It might do, if you could stop and think what you wanted your hands for.
+ [tell carpenter about two hands/hands are full/no hands/only one of me # on] He counts them. "You've an elbow there doing nothing," he says.
+ [give anything to boy # on] "I can't hold things," says the boy. "I'm being done up."
+ {first} [stop # on] You have stopped. It's the house that hasn't: it is still pressing on with its plans. You could simply let go of it.
+ [manifest water/hot water/kettle/urn/geyser # on] Hot, and plenty of it! It goes up to the midwife from hand to hand, and on the way it's made into tea, paste and a bath.
+ [become carpenter/builder # on] At once you need a nail. It's wonderful! You hand the house to the nearest person, and it's you.
+ [become midwife/nurse # on] "Thank heaven, you take this end!" She is down the ladder and away, and is last seen laying bricks.
+ [become boy/child # on] You stand on one leg, with nothing to do until somebody comes. It's so quiet that you can hear the barley. Then you're sent for some putty.
+ [give house to carpenter; ask carpenter about take it/hold it # on] He is never there at the moment of handing. You would have to stop, and think, and lie in wait for him.
+ [give anything to carpenter # on] "Ta," he says, and hands you back the {thing} with a door on top. "Two ticks."
+ [ask carpenter about nail/nails/long/when/back # on] "Two ticks. Just got to get the nail, just got to borrow the tongs, just got to find some iron, you don't know anyone with a mine?"
+ [ask carpenter about house/heavy/end/plan/finish/finished # on] "Finished?" He takes the nails out of his mouth. "There's no call for that sort of talk. Up a bit your end."
+ [ask carpenter about name/himself/who/ULULO/street/why # on] "Me, I'm a dentist. Somebody passed me a saw."
+ [ask carpenter/midwife/boy about goose/whose # on] "Yours, I thought," says everybody.
+ [ask midwife about baby/babies/twins/triplets/mother/water # on] "Four! Is that water coming? Five! No, that's the first one again, who let him back in?"
+ [talk midwife; ask/tell midwife about anything # on] {&"Push!" she says. "Not you! Yes, you as well!"|"Are you the father? Well, could you be, till Tuesday?"}
+ [help midwife; give kettle to midwife; heat kettle # on] You get the kettle up to her on your foot. She lowers you a baby, a mangle and a message for her aunt.
+ [help carpenter # on] He is touched, and lets you have the other end as well.
+ [ask boy about name/himself/who/mother/mum/home # on] "Perce. I'm going up the hill after. Mum said don't run with it undone, so I'm not."
+ [ask boy about way out/hill/escape/help/first/lace # on] "You were doing my lace," he says. "It goes round, next."
+ [tie bootlace; help boy # on] You reach for it, and the house tips, and a piano starts across the bedroom. You will have to stop and think how you got here.
+ [talk boy; ask/tell boy about anything # on] {&"All right," says the boy. "I can change legs."|"Is this part of doing it up?"}
+ [talk goose; ask/tell goose about anything # on] It gives you a quick, harassed look, and tries to pass you an egg.
+ [pet/comfort/feed goose # on] That settles whose goose it is. A man comes up about what it did to his lettuces.
+ [harm goose/carpenter/midwife # on] You'd need a hand free. Somebody kindly offers to do it for you, if you'll just mind his stall.
+ [no; say no/busy/sorry # on] "No, of course, you've got enough on," they say. "It's only a small one." It is a font.
+ [sit; lie; wait # on] Your knees bend an inch. "While you're down," says somebody.
+ [shout; say help # on] "Help? Did you hear that? This one's offering!"
+ [enter house; knock house # on] You knock with your forehead. A woman opens the door, says thank goodness, and gives you the ashes to take out.
+ [use/push pump; drink # on] One stroke, and you are on the Water Committee.
+ [manifest nail # on] The carpenter looks at it with dismay. "Wrong sort," he says at last, and is off, much relieved.
+ [manifest list/notebook/diary/pencil # on] You put down everything that there is to do. Now there is that to keep up as well.
+ [become octopus/spider/squid/centipede # on] A hush falls as they count your limbs. Then comes the sound of a whole street running indoors to fetch things.
+ [become goose # on] "Whose is this one?" they cry, and you are handed to somebody who was tying a parcel.
+ [smell # on] Sawdust, wet paint, and sixty dinners catching.
+ [listen # on] Hammers. None of them ever gives the last tap.
+ [talk carpenter; ask/tell carpenter about anything # on] {&"Funny you should say that, I know just the man, hold this."|"With you in two ticks. What was it you were doing, before I came along?"}
+ [missing # on] {&There's no {thing} yet, but you have been put down to make one.|"Did somebody say {a_thing}? Oh, would you?"}
+ [manifest anything # on] {&"Ooh, is that {a_thing}? Could you do us six by dinner?"|The {thing} is borrowed before you've finished the far side of it.}
+ [become anything # on] {&"Just what we need, {a_thing}! While you're one, could you look at our drains?"|You are {a_thing}, with one end of a house on it.}
+ [babies, baby, twins, triplets # person: baby # minor] The eldest is four minutes old, and has been asked to keep an eye on the others.
+ [family, tenants # person: family # minor] They are at table, holding the cruet. The father nods to you through the floor.
+ [hare, barley # thing: hare # minor # is: fixed] It sat down in a field this morning, and is now number twelve.
+ [take/comfort/lift/rock babies # on] You get one in the crook of your knee. It looks about, sees how things are, and takes hold of a corner of the kettle.
+ [count babies # on] Three. Four. "Don't!" cries the midwife. "It only encourages her!"
+ [talk family; ask/tell family about anything # on] They're so glad you've called. There is a bit of damp, at your end, about where your neck is.
+ [fill kettle; pour kettle # on] You manage it with your teeth. Six people hold out cups.
+ [give goose to boy/midwife/passer-by # on] It's taken from you with thanks, and passed along, and round, and here is somebody asking whose goose this is.
+ [eat/cook goose # on] It would love to, but it can't do anything before Thursday.
+ [follow/stop carpenter # on] You take three steps after him. Upstairs, somebody's bath goes over.
+ [mend/paint/clean house # on] You do half a windowsill, beautifully, and are called away.
+ [comfort boy; apologise boy; apologise # on] "It's all right," he says. "You've done the hard bit." He wobbles, and recovers.
+ [sing; whistle; dance # on] It's just what the street needed. You are choirmaster, and there's a concert at two.
+ [cry # on] Somebody holds the kettle under you. It all helps.
+ [tell carpenter about tired/too much/can't/hands full/my back # on] "You want to learn to say no," he says. "I'll show you how, after. Hold this."
+ [tell carpenter/midwife about one at a time/queue/wait your turn/slow down # on] Everybody thinks it a splendid idea, and would you organise it?
+ [tell boy about teach/show you/tuck it in/take them off # on] "Mum says it's got to be done properly," he says. "By somebody who's stopped."
+ [manifest hand/arm/glove # on] It has a trowel in it before it has fingernails.
+ [manifest pond/puddle/lake # on] The goose takes one step towards it, and is asked if it could just witness something.
+ [manifest chair/bed/hammock/sofa # on] "Lovely, that's for upstairs. Can you manage?"
+ [manifest servant/helper/assistant/twin/apprentice # on] Your helper looks round, rolls up both sleeves, and asks if you would just hold this.
+ [manifest cradle/cot/pram/towel # on] The midwife fills it, and asks what else you've got.
+ [manifest tea/coffee/sandwich/bread # on] You get it to within an inch of your mouth four times. It has been up a ladder since you last saw it.
+ [manifest clock/watch/bell # on] "Is that the time?" screams the whole street, and doubles.
+ [become snail/tortoise # on] At last, a shape that is meant to have a house on it. They add a wing.
+ [become cat # on] Nobody asks a cat. It lasts four lovely seconds, and then somebody mentions mice.
+ [become baby # on] "Six!" says the midwife.
+ [anything goose # on] The goose makes a note to get back to you.
+ [anything carpenter # on] He was there a moment ago. You do it to a man with a plank, who says he'll pass it on.
+ [anything midwife # on] "Not now! Well, quickly! Was that it? Boil it!"
+ [anything boy # on] He hops a little, to keep the loop where you'll want it.
+ [anything kettle # on] It had been just about to sing.
+ [say anything # on] "Hear, hear!" says somebody, and you are on a committee to look into it.
- -> DONE
