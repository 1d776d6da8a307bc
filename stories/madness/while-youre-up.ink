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
{has("left-the-boy-lying"):He has a scab on his chin now. "You promised," he says, without rancour.}
* [Say yes to the goose # also: yes; take goose]
    -> indispensable
* [Try to think what came first # also: think]
    -> first
* [Say "hold this" to a passer-by # also: say hold this; leave]
    He takes the lot, with a look of dawning purpose. You are two streets away before you notice that your fingers are still making a loop.
    -> DONE

= indispensable
Yes! And the goose needs a lawyer, and the lawyer needs a ladder, and you can do it, that's the marvel, you see how the ladder will do for the house and the goose will do for the triplets. People are calling your name from every window hole. Nobody has ever needed you so much.
Something in your back has started to make a noise like a rope.
* [Say yes to everyone # sink: 1 # also: yes]
    By the corner you are godparent, fire brigade and acting mayor. It's glorious. You pass a small boy lying on his face by a pump, and think that somebody ought to see to that, and promise him you will. # gain: 2 imagination # fact: left-the-boy-lying
    -> DONE
* [Stop, and think what came first # also: stop; think]
    -> first

= first
There was a pump. It's still there, a long way back, with somebody beside it standing on one leg. To get there you'll have to do something about the house. The carpenter is going by with a pillar.
+ [Shift the house off your shoulder # obstacle: weight # against: house # answer: carpenter, pillar, lever # task: get the house off your shoulder # try: barrel, crane, become elephant # climb: 1 # risk: 1 ego # also: lift/push house]
    {worked: -> lace}
    The carpenter comes back and sees {became:what you've turned into|the {thing}}. "Oh, good," he says, and rests another storey on it.
    -> first
* [Let go of everything # cost: 1 memory # climb: 1 # also: drop house/everything]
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
+ [street, road, hill, ladder, hammers, hammer, nail, nails, pillar # thing: street # minor # is: fixed] Sixty houses, all begun. There is still barley in the gutters, and a surprised hare.
+ [hands, hand, fingers # thing: hand # minor # is: fixed] You count them, and somebody puts a paint pot in the one that you were counting with.
+ [give house to carpenter; take/use pillar; put house on pillar; ask carpenter about pillar # on # solves: weight] "Here," you say, "hold this." It has never been said to him before. He stands the pillar under it from sheer surprise.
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
+ [talk carpenter; ask/tell carpenter about anything # on] {&"With you in two ticks."|"Funny you should say that, I know just the man, hold this."}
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
+ [tell boy about yourself/own lace/teach/tuck it in # on] "I'm learning by watching," he says. "I've got as far as the loop."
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
