# kind: encounter
# title: The Cart-Horse
# common: rope, cart, apple, barrel
# people: horse, man
# unseen: air, lower, ton, yard, bishop, luggage, wheel
INCLUDE ../realm.ink

{has("horse-set-down"): -> in_harness}
{visits == 0:
    A cart-horse is dreaming that it's his turn to be carried. He lies on a barn door with his hooves in the air, and four draymen are taking him up a hill. He has always worn blinkers, so the hill is two feet wide.
- else:
    Here comes the cart-horse on his door again. {has("horse-carried"): He has dreamed you a collar of your own, and padded it where his rubs.|{has("horse-rested"): He has brought the top of the hill a good deal lower.|He has added a man to keep off the flies.}}
}
The oldest drayman's knees go. One corner hits the cobbles, and the horse begins, without complaint, to get up.
- (corner)
+ [Get the corner up again # obstacle: weight # against: horse # answer: rope # task: get the horse's door off the cobbles # try: balloon, become ox, lever # also: help horse/draymen; lift/carry door/horse; push door; help; take/fill gap; take over; replace drayman]
    {worked: -> summit}
    The door stays down. The horse looks at {became:you|the {thing}}, and makes the small clicking noise that people make to him.
    -> corner
* [Persuade him that this is the top # skill: persuade 12 # also: persuade horse; tell horse about top/arrived]
    {worked:
        He's never been asked where the top is. He thinks it over, and lets his head down on the planks. # fact: horse-rested
        -> DONE
    }
    He has been told "nearly there" by professionals.
    -> corner
* [Say "Walk on", and take the ride # also: say walk/giddy/gee; ride horse; walk on]
    He is on his feet before you've finished. The door grows wheels, the draymen climb on beside you, and he pulls you all until you feel quite restored. It was the only night this year that he'd dreamed of being carried. # gain: 1 memory # fact: horse-set-down
    -> DONE
* [Stand out of the road # also: leave]
    They drag him the rest of the way. He helps, secretly, with one leg.
    -> DONE

=== summit ===
Up he goes, a ton of him, sighing. At the top is the field he was foaled in, two feet wide and twelve miles long. # fact: horse-carried
* [Unbuckle his blinkers # cost: 1 imagination # also: remove/free/take blinkers]
    You have to supply the sides yourself. He turns his head left, and stays like that, with his ears going. Then he finds out about right. # soothe: hopeless # soothe: disheartened
* [Ask for your wages # also: ask horse about wages/pay/money/reward; leave]
    He pays you what he gets himself, and is embarrassed that it's so much. # give: nosebag
- -> DONE

=== in_harness ===
The cart-horse plods up with a loaded dray, asleep. He knows your voice, and stops to let you on.
* [Take his place in the shafts # cost: 1 ego # also: pull dray; help/free horse; enter shafts]
    You move it a yard. He sits on the barrels like a bishop, and for once has a look at where he's going. # soothe: disheartened
* [Wave him on # also: wave; no; leave]
    He waits, in case you've luggage.
- -> DONE

=== things ===
+ [horse, cart-horse, carthorse, him # person: horse] {in_harness:He is walking in his sleep, which is to say that he's dreaming of Wednesday.|{summit:He lies with his nose in the clover, not eating it. He hasn't been told that he may.|Eighteen hands, upside down. He doesn't know how being carried is done, and is holding his breath so as to weigh less.}}
+ {not in_harness} [oldest drayman, drayman, Albert, old man, man, knees # person: old man] He has a white blaze, and a sack over his loins. The horse has given him his own bad knees, not knowing that there's another kind.
+ {not in_harness and not summit} [gap, place, his place # thing: gap # minor # is: fixed] There's room at the low corner for anybody who can lift a quarter of a horse.
+ [mouth, teeth, tongue, lip # thing: mouth # minor # is: fixed] He opens it for you, from habit, and waits to hear how long he has got. The bit has worn itself a place at each corner.
+ {not in_harness} [draymen, men, drivers, bearers, them # person: man] Brewery men, in nosebags. The horse has only seen them from in front when they were bringing something, so they all look kind.
+ {not in_harness} [door, barn door, corner, planks, plank # thing: door # is: fixed] The door of his own stable. It's the only flat thing that he has ever had time to look at. There is an iron ring at each corner, that would take a rope.
+ [hill, road, cobbles, cobble, top # thing: hill] Two feet wide, with nothing on either side, not even dark. He knows every cobble by name, and it's the same name.
+ [blinkers, blinker, blinders # thing: blinkers # is: fixed] Black leather, with the brewery's crest on the outside. On the inside, where he can see, there is nothing. One buckle would do it.
+ [hooves, hoof, shoes, horseshoe, legs, leg, feet # thing: hoof # minor # is: fixed] {in_harness:Each comes down in the dent that it made yesterday.|The size of dinner plates. They're making small walking movements, to be helpful.}
+ [collar, harness, sore, neck # thing: collar # minor # is: fixed] Under it there's a bald place, as big as your hand. He thinks that all horses have one, and that it's where the collar goes.
+ [ears, ear, eyes, mane, tail, nose # thing: ear # minor # is: fixed] One ear stays pointed backwards, even now, for orders.
+ [whip # thing # minor # is: fixed] He has dreamed it with a bit of flannel tied round the end.
+ [flies, fly # thing: fly # minor # is: fixed] He has dreamed them too. It didn't occur to him that they were optional.
+ {summit} [field, grass, clover # thing: field] One buttercup wide, in places. Far down it, there's a strip of a mare.
+ {in_harness} [dray, cart, barrels, barrel, shafts, beer # thing: cart # is: fixed] Twelve barrels, and a place swept clean for you. He doesn't know what's in them. He assumes that it's weight.
+ {not in_harness} [ring, rings, iron ring # thing: ring # minor # is: fixed] Worn thin on one side. He has been tied to it every night of his life, and thinks of it as company.
+ [examine up # on] A ribbon of sky, two feet wide. {in_harness:He has stopped bothering to put anything in it.|It's the first time that he has seen it, and he keeps checking that it isn't anybody's load.}
+ [examine me # on] He has done you from the front, and only the middle. Your shoulders are out there somewhere.
+ {summit} [examine left/right; go left/right # on] There isn't any, yet. It would take one buckle, and a good deal of imagination.

+ {not in_harness} [tell horse about your turn/his turn/we've got you/got you/i'll carry/i will carry/let us/let me; say your turn/his turn/we've got you/got you/i'll carry/i will carry/let us/let me # on] "Is it really?" he says. "Only I shouldn't like to have had it, and find out that it was somebody else's."
+ {not in_harness} [tell horse about too heavy/too fat/too big/lazy/get up/get off; insult horse # on] "I know," he says. "I've been meaning to speak to myself about it." He breathes out, and tries not to breathe in again.
+ [tell horse about not your fault/isn't your fault/don't apologise/not heavy/no trouble; say not your fault/isn't your fault/don't apologise/not heavy/no trouble; apologise; apologise horse # on] He goes over it carefully. "Whose is it, then? I could take it up for them."
+ {not in_harness} [tell horse about breathe/breath; say breathe # on] He lets it go. Four hats roll away down the hill.
+ [tell horse about kick/bite/fight back/revenge/say no/refuse/stand up for # on] "I did put an ear back once," he says. "I've felt dreadful ever since."
+ [ask horse about day off/holiday/sunday/sundays/last rest/last rested/lie down/lain down # on] "Sundays I stand in the dark and get ready."
+ [ask horse about angry/hate/resent/mind it/fair/unfair # on] "Who with?" he says. You suggest a few people. "But they've all got such little legs."
+ [ask horse about where are you going/where to/where are they taking/what's up there/up there # on] {summit:"Here, I think. I've never been anywhere that wasn't on the way."|"I didn't like to ask. I never do, when it's me."}
+ [ask horse about can i help/need help/need a hand/what can i do/how can i # on] {in_harness:"Oh, no. You'd get it all down your shoulders."|{summit:"You've been. There's only this buckle itches, and it always has."|"Well, there's that corner. But not if you've anything on."}}
+ [ask horse about ever been carried/carried before/enjoy/enjoying/like it/feel like/what's it like # on] "Once, for eleven months. I didn't appreciate it."
+ {not in_harness} [ask drayman/draymen about ok/okay/alright/all right/how are you/hurt/knees/tired/pain # on] "It's like kneeling on a bottle, only standing up," says the oldest drayman. "And he's had these how long? He never said."
+ {not in_harness} [ask drayman/draymen about hill/how far/far/top/where/how long/going # on] "Nearly there," says the oldest drayman. He hears himself. "Oh, that's a wicked thing to tell anybody."
+ {not in_harness} [ask drayman/draymen about blinkers/sides/edge/narrow # on] "Keep your elbows in, is my advice. We started out with five."
+ {not in_harness} [ask drayman/draymen about pay/paid/wages/money/beer # on] "Oats," he says. "And I've been looking forward to 'em since the bottom."
+ {not in_harness and not summit} [help/lift/steady/catch drayman; pull drayman # on] You get him under the arms, and he comes up back end first. "Never mind me," he says. "It's that corner wants somebody."
+ {not in_harness} [sit/climb/stand/lie door # on] The horse moves over for you. All four draymen turn their heads and look at you, in silence, until you get off.
+ {not in_harness and not summit} [push/hold/steady horse # on] You lean on his chest, and he lies back at once. "Was that not right?" he says. "I saw something wanted pulling."
+ [neigh; whinny; snort; nicker; say neigh # on] "I used to speak a bit of that," he says. "It goes, if you don't keep it up."
+ [look behind horse/blinkers; look in blinkers # on] You put your eye where his is. It's very peaceful: there is the next cobble, and nothing else is your fault.
+ {not in_harness} [ask drayman/draymen about break/swap/take over/your place/need a hand/need help # on] "Swap? I'm not let. I get to the top, I get a bucket of water thrown at me, and I'm grateful." He sounds surprised. "I am, and all."
+ {not in_harness} [ask drayman/draymen about whip/hit him/beat him/cruel/sorry/ashamed; accuse drayman/draymen # on] "It was only ever a flick," says Albert. He carries on for a step or two. "He's put flannel on it. Did you see? For me."
+ {not in_harness} [tell drayman/draymen about heave/lift/push/on three/together/keep going/come on/you can do; say heave/on three; encourage drayman/draymen # on] All four lean into it, with their ears back. "Don't," says Albert. "It works, that's what's so horrible."
+ {not in_harness} [give water/beer/drink to drayman/draymen # on] He puts his whole face in, and blows first.
+ [brush/groom/comb/plait/braid horse/ears; manifest brush/comb/currycomb # on] Nineteen years of road come off in a slab. Underneath he's a sort of chestnut. "Is it May Day?" he says. "Am I being sold?"
+ [clean/touch/lift/remove/rub hooves; manifest hoof pick # on] You get a stone out of the near fore. "Oh," he says. "I thought that was the foot."
+ [tickle horse # on] A ton of horse tries not to take up any more room. It comes out at the nose, in small squeaks.
+ [heal horse/collar; bandage horse/collar; manifest salve/balm/poultice # on] You put something cool on the bald place. He goes quiet. He hadn't known that it was making a noise until it stopped.
+ {not in_harness} [knock door # on] "Coming," says the horse, and it takes all of you to hold him down.
+ {not in_harness} [open door # on] With him on it? "Would it help if I stood outside?" he says.
+ [manifest water/bucket/trough # on] He drinks it in one long pull, and stops with an inch left, for whoever it was really for.
+ [manifest mirror # on] He sees a long, tired face between two bits of leather. "Somebody ought to give that one a rest," he says.
+ [manifest mare/foal/pony; become mare/foal/pony # on] His nostrils go wide. "Would you mind going round to the left," he says, "where I can't see, and just breathing?"
+ [manifest umbrella/parasol/fan/crown/throne # on] "That's for gentry," he whispers. "Take it off before they notice. No, in a minute."
+ [manifest meadow/field/grass/clover # on] It comes two feet wide, like a stair carpet. He looks to see who has to roll it up afterwards.
+ [manifest wing/wings; become pegasus # on] "They'd only find something for me to take up there," he says.
+ [talk horse # on] He blows down his nose. "Am I in the way?" he says. "I can back."
+ [ask horse about dream/carried/turn/why # on] {in_harness:"I did have a dream about a door. Silly, really. It's quicker if I do it."|"I thought that it went in turns. I thought, they've had nineteen years, it must be getting on for mine. Have I got it wrong?"}
+ [ask horse about draymen/drayman # on] "They're very good. That one's Albert. He hits me, but only up hills. I've asked them not to hit Albert."
+ [ask horse about hill/far # on] "It goes up," he says. "I don't know that it's for anything."
+ [ask horse about blinkers/sides/left/right # on] "What blinkers?" You explain. "No, that's just where things stop," he says.
+ [ask horse about field/mother/foal/home/want # on] "There was a place where I ran, once, with nothing on behind. I suppose that it had come off."
+ [ask horse about work/job/brewery/dray/tired/collar/hurt # on] "Mustn't grumble. There's a man comes to look at my teeth now, and shakes his head. I think that I may be getting promoted."
+ [ask horse about flood/Osk/Ilse/jar/bridge # on] "There was a night when the road was up to my chest, and the load was all people. Nobody hit me at all. I've often wondered what I did right."
+ {not in_harness} [tell horse about rest/stay/lie/relax/still; say whoa/stay/stay down/stay there/rest/don't get up/do not get up/lie down/lie still; stop horse; whoa; stay down; stay anything # on] He sinks back. "Only if you're sure," he says. One hind leg goes on feeling for the ground.
+ [ask horse about himself/name/who # on] "Whoa," he says. "Or Getupyoubastard. Whoa's for best."
+ [say good boy/good horse/good lad/well done/deserve/earned; tell horse about good boy/good horse/well done/deserve/earned; thank/praise horse # on] He looks round, as far as he can, for the horse that you mean.
+ [say ok/okay/alright/all right/how are you/comfortable; ask horse about ok/okay/alright/all right/how are you/comfortable/happy # on] "Oh, lovely, thank you," says the horse. "Is the blood meant to go to your ears?"
+ [say free/run away/escape/quit/strike; tell horse about free/run away/escape/quit/strike/retire # on] "Who'd take the beer?" he says. He isn't arguing. He would really like to know, so that he can tell them about the bad corner in Pump Court.
+ [ask horse about old/age/how long/years # on] "Twenty-three. I was four when they put it on. They said that it was just to see if it fitted."
+ [ask horse about whip/hit/beaten/cruel # on] "It's how they tell me that it's a hill," he says. "I do generally know."
+ [ask horse about food/hungry/eat/oats/apple/favourite # on] "A little girl gave me a bun once, outside the Eel. I stop there still. They think it's my wind."
+ [ask horse about door/stable/heavy/weight/weigh # on] "I've left my shoes on, that's what it is. I ought to have thought."
+ [ask horse about friend/friends/mare/wife/love/lonely/horses # on] "There was somebody on my left for eleven years. I never saw her. She had a nice way of breathing."
+ [ask horse about vet/knacker/glue/teeth/promoted/die # on] "He says that I'll go for glue. I don't know where that is, but I expect it's uphill."
+ [ask/tell horse about anything # on] {&"That must be off to the side," he says. "I only get what's in front. I could tell you about the hill, or Albert."|He listens to the end, in case any of it is "Whoa".}
+ [say anything; yes # on] {&"Right you are," says the horse.|An ear comes round, and takes delivery.}
+ [befriend horse; touch horse/ears/collar; clean horse # on] You find the place under the collar, and scratch round it. His lip goes long and trembles. "What's that for?" he says. "What do I do?"
+ [harm horse; whip horse; use whip; use whip on horse # on] "Sorry," he says, and tries harder.
+ [give apple/carrot/sugar/oats/hay/food to horse; manifest apple/carrot/sugar/oats/hay # on # keeps] He takes the {thing} with enormous care. "Is it Christmas," he says, "or are you the vet?"
+ [give pillow/blanket/cushion to horse; manifest pillow/blanket/cushion # on] You tuck the {thing} in behind his ears. "Where's it to go?" he asks. You say that it's for him. "Yes, but where's it to go?"
+ [give anything to horse # on] "Put the {thing} on the back," he says. "I shan't notice."
+ [anything horse # on] He stands it. He has stood brass bands.
+ {not in_harness} [talk drayman/draymen # on] "Don't stop us, we'll never get started again," gasps the oldest. The others toss their heads.
+ {not in_harness} [ask drayman/draymen about horse/why/heavy # on] "Him? He's no weight. It's a privilege." He spits. "That's not me talking, mind. He's got me saying that."
+ {not in_harness} [ask drayman/draymen about himself/name/who # on] "Albert. Is this what it's like? Every day? And me up there on the box, eating a pie?"
+ {not in_harness} [ask/tell drayman/draymen about anything # on] {&"Get a corner or get out of the road."|He opens his mouth, and it's a whinny. He looks ashamed.|"Couldn't tell you. He's not dreamed me knowing anything, only the hill and my knees."}
+ {not in_harness} [harm drayman/draymen; whip drayman/draymen # on] "Oh, don't," says the horse. "It doesn't make it any less steep."
+ {not in_harness} [befriend drayman; give anything to drayman/draymen # on] He nuzzles your pocket, and then catches your eye. You agree not to mention it.
+ {not in_harness} [anything drayman/draymen # on] A shiver runs over the skin, and the flies go up and come down.
+ {not in_harness and not summit} [manifest man/porter/wheel/wheelbarrow/cart; become man/porter # on # solves] It's all that was wanted: one more, at the low corner. "If it's no trouble," says the horse, and lies back.
+ {not in_harness and not summit} [remove/free/take blinkers # on] "Not on the hill," begs the oldest drayman. "If he sees what's either side of us, we're all off it."
+ {in_harness} [remove/free/take blinkers # on] He has dreamed them on with rivets, since.
+ {in_harness} [ride horse/dray; sit; sit/climb/enter dray; yes # on] You get one foot up. He braces for you, so willingly that you take it down again.
+ {in_harness} [drink; drink/open dray # on] You draw the bung. It is weight.
+ {summit} [eat field; feed horse # on] You pull a handful, and say that he may. It goes on for some time.
+ [wake horse # on] It's ten to five, where he is, and they come for him at five. You let him have it.
+ [become horse # on] He looks you up and down. "Oh, bad luck," he says.
+ [manifest whip # on] All his skin moves at once. "I was just going to," he says.
+ [go east/west; jump # on] You put a foot over the side. It isn't a drop. There has simply never been anything there, and you are lucky to get the foot back.
+ [sing; whistle # on] It's what Albert whistles on the way home, when the barrels are empty. Both ears come forward.
+ {not in_harness} [heal drayman; rub/touch drayman; manifest knee/liniment/ointment/bandage/crutch # on] "Do his first," says the oldest drayman, and is horrified to hear it. "That wasn't him making me say that, neither."
+ {not in_harness} [search door # on] On the underside, somebody has chalked his weight, his age and a price. The price has been rubbed out twice.
+ [take/break/throw/hide whip # on] You send it over the side, where there isn't anything. He listens for a while. "How shall I know when I'm trying?" he says.
+ [shoo/kill/catch flies; harm flies # on] They go. He waits for them, with his skin all ready. "Was it something I did?"
+ [remove/free/take collar # on] You ease it up an inch, and the air gets to the place. "Oh," he says. "Oh, put it back, I'll get ideas."
+ [kiss horse # on] It is like kissing a warm purse. He keeps perfectly still, in case it's a new kind of bit.
+ [cry # on] "It's the wind," he says kindly. "It does that on the hill. You just look at the next cobble."
+ {summit} [run; dance; play # on] You canter a little way down the field, to show him. "Where's it got to be by?" he calls.
+ [manifest beer/ale # on] He smells it, for the first time from the front. "Is that all it is?" he says. "I thought it must be medicine, the hurry they're in."
+ [manifest hat/bonnet/ribbon/rosette/flower/medal # on] You fix the {thing} between his ears. He can't see it, but he holds his head as though it were full to the brim.
+ [become fly # on] He dreams you a place at the corner of his eye, with the others. "There's room," he says.
+ [manifest anything # on] {&"Is the {thing} to go up as well?" says the horse. "I could have it on my stomach."|He can see the middle two feet of the {thing}. "Very nice," he says. "What does it weigh?"}
+ [become anything # on] {&"I had {a_thing} on the dray once," he says. "You were no trouble."|The horse shifts over, to give the {thing} the smoother side of the road.}
+ [smell # on] {summit:Clover, in a long thin line.|Hot horse, and beer that somebody else is going to have.}
+ [listen # on] {in_harness:Clop. Clop. He is dreaming each one separately.|{summit:A lark, whenever it crosses the field.|Eight boots, going clip and clop. He has made them do it properly.}}
+ [wait # on] {summit:He is in no hurry. He keeps checking, and he still isn't.|He waits too. He is much better at it.}
+ [missing # on] {&"I may have gone past {a_thing}," says the horse. "I wouldn't know."|Nobody ever put {a_thing} straight in front of him, so there isn't one.}
- -> DONE
