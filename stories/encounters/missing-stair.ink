# kind: encounter
# title: The Missing Stair
# common: plank, hammer, candle, stair
# people: carpenter, woman
# unseen: longer, comes, carter, rein, cork, straw, wall, tooth
INCLUDE ../realm.ink

VAR again = false
~ again = visits > 0

{visits > 1: -> regular}
{again:
    Ashlar is under the stairs again, with his hand on a tread. "{has("stair-pulled"):She's stopped dreaming about that night|She still comes down here looking for that last ten minutes}," he says. "Here's another for you."
    A boy is coming down, in a nightshirt. "Sat up to see the calf born. It's coming now, and it's coming dead."
- else:
    You know how, just as you drop off, you miss a stair and jerk awake? This is the native who takes it out. His name is Ashlar, and he is largely elbow.
    "Carters, mostly," he says. "I don't like this one."
    A woman is coming down the long flight into sleep, with her shoes in her hand. "Four nights she's sat with her father. He's got ten minutes. He's been holding on until she dropped off, he doesn't want her to see. And she made everyone swear to wake her."
}
He moves over. Pull the stair and {again:he|she} wakes, or hold it and {again:he|she} sleeps.
* [Pull out the stair # also: pull/remove/take tread/stairs; wake/trip woman/boy; say wake her/wake him/pull it]
    {again:
        The boy's leg kicks, and he's gone. "They'll let him rub it with straw," says Ashlar, listening. "He's rubbing very hard. Hang on. Well, I'm damned."
    - else:
        Her foot goes through, and she's gone. One shoe bounces down past you.
        Ashlar listens up the stairwell. "She's got his hand. He's telling her off." He listens a good while longer, and winces. "It wasn't an easy one. He was right about that. She's still got his hand." # fact: stair-pulled # give: shoe
    }
* [Hold it steady for {again:him|her} # also: hold/steady tread; hold stairs; let sleep; let woman/boy; say let her sleep/let him sleep/hold it]
    {again:
        He goes by, smiling, trying out names. Ashlar gives you the hammer to hold, so that he can blow his nose. # give: hammer
    - else:
        She treads on your fingers and goes on down. Soon afterwards an old man comes by on tiptoe, much lighter. He nods to you, steps over her where she's lying, and takes a flight that you hadn't noticed. # soothe: frightened
    }
* {has("superstitious") and not again} [Stop her: it's unlucky to pass on stairs # also: stop woman]
    You say so, and she waits on the landing, neither asleep nor awake. So she is there when the old man comes down. They have about a minute, and he has his own teeth and no cough.
    "That's not allowed," says Ashlar, and looks at the wall until they've finished. # fact: stair-pulled # soothe: disheartened
- -> DONE

=== regular ===
"Nothing but carters tonight," says Ashlar, under the stairs. "Asleep at the reins, the lot of them. Do you want a go?"
* [Pull a few # also: yes; pull tread/stairs; help Ashlar]
    They go off like corks, swearing. It's a pleasure to do one where you know that you're right.
* [Ask who does his # also: ask Ashlar about sleep/sleeping]
    "I've never slept," he says. "Not with what I know about the stairs."
- -> DONE

=== things ===
+ [Ashlar, native, carpenter, him # person: carpenter] He folds up under the stairs like a rule. You count five elbows, each with its own leather patch, and a small worried face among them.
+ [elbows, elbow, patch, patches # thing: elbow # minor # is: fixed] One for pulling, one for putting back, and one to lean on. He doesn't know what the others are for, but he wrings them.
+ {not again} [woman, daughter, sleeper, her # person: woman] About fifty, with the pattern of a chair back printed on her cheek. At every step she says, "I'm only resting my eyes."
+ {visits == 1} [boy, lad, child, sleeper # person: boy] Eight or nine, with straw in his hair. He has a halter that he plaited himself, and it is much too good.
+ [tread, stair, step, plank, missing stair # thing: plank # is: fixed] The thirteenth from the bottom. It runs on candle grease, like a drawer. The top is worn hollow, by all the people who got past.
+ [stairs, flight, staircase, stairwell, landing, banister # thing: staircase] Deal at the top, then carpet, then something like moss. Nobody remembers the last few.
+ {not again} [shoes, shoe # thing: shoe # is: fixed] She took them off on Monday, so as not to disturb him, and hasn't found a moment to put them down.
+ {not again} [father, old man # thing: man # minor # is: fixed] Far up the stairwell there's a lit ceiling, and the shadow of a nose on it. He is watching her out of the side of his eye, and trying to breathe like somebody with days in hand.
+ {visits == 1} [calf, cow # thing: calf # minor # is: fixed] Up at the top there's a lantern, and a man with his shirt off, who has stopped swearing.
+ {visits == 1} [nightshirt, halter # thing: rope # minor # is: fixed] He has left a space on the noseband, for the name.
+ {visits > 1} [carters, carter, reins # thing: man # is: fixed] They come down in a string, nodding, with their hands held out in front. That one is forty yards from a canal.
+ [hammer, tools # thing: hammer # minor # is: fixed] For putting it back. The handle has been bitten nearly through.
+ [candle, grease # thing: candle # minor # is: fixed] A stub, stuck on one of the elbows that he isn't using.
+ [coin, penny # thing: coin # minor # is: fixed] He keeps it for the hard ones. It has been tossed smooth on both sides.
+ [tally, chalk, marks # thing: writing # minor # is: fixed] The underside of the stairs is chalked in two columns, RIGHT and NOT SURE. The second goes round the corner.
+ [examine me # on] Bent double, with a knee in your ear. Two more nights of this and you would start growing elbows.
+ [examine up # on] {visits > 1:Boot soles, with dung on them.|{again:Two bare feet, very dirty, taking it one stair at a time.|Between the treads, a stockinged foot, feeling for the edge. It's trembling with tiredness.}}
+ [examine down # on] The foot of the stairs is all sleepers, lying where they stepped off, like coats at a party.

+ {visits < 2} [ask Ashlar about like this one/like this/don't like/do not like/what's wrong/what is wrong/the matter # on] {again:"Because he's plaited a halter," says Ashlar. "I could have done it easy, but for that."|"Because they've both asked," says Ashlar. "Generally nobody's asked. I can't do it for the one without doing it to the other."}
+ {not again} [ask Ashlar about her name/she called/his name/he called/their names # on] "I don't get names. She's Left Heel Goes Over. I've known her since she was coming down on her bottom."
+ {not again} [ask Ashlar about dying of/die of/wrong with him/illness/disease/ill/sick/how old # on] "Ninety-one years. It's gone to his chest."
+ {not again} [say father is dying/dad is dying/he's dying/he is dying/go back; tell Ashlar about your father is/your dad is # on] "No, he's better tonight," says the woman, overhead. "He told me to get some rest." Ashlar shakes his head. "She only hears what she knows already."
+ [ask Ashlar about why do you take/why do you pull/what is it for/what's it for/the point/purpose # on] "Somebody's got to ask if you're sure. That's all it is, that jerk: are you sure, is the fire out? Mostly you are."
+ [ask Ashlar about elbows/elbow/patches # on] "I started with two. It's the corners that bring them on."
+ {not again} [ask Ashlar about shoes/shoe # on] "They squeak. He said on Monday that he could hear her coming, and he meant it nicely."
+ [shake hands; shake Ashlar # on] You are given an elbow, and then, with apologies, another. The hand is busy.
+ [look up stairs/tread # on] {visits > 1:Carters, all the way up, like a slow parade.|{again:It goes up a long way, to a lantern and a great deal of straw.|It goes up a long way, to a lit ceiling. Nobody up there is making a sound, and you can hear how hard it is.}}
+ [become Ashlar/carpenter # on] You fold up beside him, and can suddenly hear every bedroom in Teradar. "Yes," says Ashlar. "It doesn't go off."
+ [talk Ashlar # on] "Mind your head," he says. "Mind that elbow. No, that's me as well."
+ [ask Ashlar about should/advice/think/right/choose/best/opinion/would/decide/you pick # on] {visits > 1:"With carters? Pull."|"If I knew, would I have moved over? I've done it both ways. They don't come back and tell you."}
+ {not again} [ask Ashlar about woman # on] "Made the doctor swear. Made the girl who does the grates swear. And they're all stood round her now on tiptoe, thinking that they're being kind. Well, are they?"
+ {not again} [ask Ashlar about father/dying/death/minutes # on] "Never let her see him without his collar. It's the last thing that he's got to give her, and she doesn't want it. That's families, isn't it?"
+ {again} [ask Ashlar about woman/father # on] {has("stair-pulled"):"Goes by most nights. Treads on it very firm, like somebody shaking hands."|"She stops on this one, and stamps. I think she knows."}
+ {visits == 1} [ask Ashlar about boy/calf # on] "His dad would tell him in the morning, and it'd be tidied away. Or he sees it. I don't know what a boy can do that a cowman can't. Do you?"
+ [ask Ashlar about tread/stairs/how it works/how does it work/how do i/how do you do it # on] "Straight out, and don't snatch. They drop about an inch. You'd think it was a mile, the fuss."
+ [ask Ashlar about carters # on] "I love a carter. You pull, he swears, he misses the ditch. Nobody's father comes into it."
+ [ask Ashlar about myself/mine/my stair/it to me/done me/was that you/was it you # on] "Eleven times. Twice you'd left a candle. The rest, I'll be honest, I was leaning on it."
+ [ask Ashlar about flood/Osk/Ilse/jar # on] "The night of the flood I pulled every stair I had. I pulled till I'd no skin on. Some of them just turned over."
+ [ask Ashlar about tally # on] "It's not required. I just like to have something to look at, when I can't not think about it."
+ [ask Ashlar about himself/name/who/job/work/native/why do you # on] "It was meant for people who drop off in the bath. That's all I was told. Nobody said that I'd be able to hear what's going on upstairs."
+ {visits < 2} [ask Ashlar about both/halfway/third/other way/there another/compromise/middle # on] "Half out? I tried half out. He woke up down one side, and never spoke to me again."
+ {not again} [ask Ashlar about who she is/who is she/who is that/woman's name # on] "The one who stopped at home. There's generally one. The others have sent a very nice letter."
+ {visits < 2} [ask Ashlar about happen/happens/if i/forgive/regret/blame/afterwards # on] {again:"If he sleeps, he's sorry at breakfast. If he wakes, he's sorry now, with a job to do."|"Pull, and she has it to remember. Hold, and she has it to imagine. I've seen both come down here for thirty years after."}
+ {not again} [ask Ashlar about promise/swear/swore/oath/everyone/family # on] "You didn't swear, if that's any use. Nor did I. I keep telling myself."
+ [ask Ashlar about long/time/hurry/years/always # on] "Since there were stairs. Before that I had a branch."
+ [ask Ashlar about hammer/candle/coin/grease # on] "My own teeth, those are," he says, seeing you look at the hammer. "It's so that they don't hear me."
+ [ask Ashlar about ok/okay/alright/all right/how are you/feel/tired/holiday/quit # on] "Nobody's asked that." All the elbows go down a little. "I'd like to do a bungalow, one day."
+ {not again} [tell woman about dying/die/dead/minutes/hurry/go back; warn woman # on] "No, he's better tonight," she says. "He told me to get some rest. He was quite his old self." She can't hear anything from here that she doesn't know already.
+ {not again} [ask woman about name/who/herself/shoes/tired/nights # on] "It's Edie, Dad. It's Edie. No, Mother's not here just now."
+ {not again} [tell woman about rest/sleep/enough/ok/okay/alright/all right/loves/love # on] "Do you think so?" she says. "Just five minutes, then." It's what she has been longing for somebody to say, and you feel like a pickpocket.
+ {not again} [ask Ashlar about doesn't want her/does not want her/want her to see/why doesn't he/why won't he/what he wants/he want/his wish # on] "He saw his own father go. Sixty years, and it's still the first face that he gets when he thinks of him. He'd like her to have the one with the hat on."
+ {not again} [ask Ashlar about what she wants/she want/her wish/would she/will she/she forgive # on] "Awake, she wants to be there. Her feet want to lie down. I only get the feet, so I'm biased."
+ {not again} [ask Ashlar about in pain/suffering/suffer/hurt/peaceful/will it be bad/is he afraid/is he scared/alone # on] He listens upwards. "It's hard work. It's like somebody carrying a wardrobe downstairs, and not wanting to be helped."
+ {not again} [ask Ashlar about someone else wake/somebody else/nobody wake/they wake/others wake/won't they/nurse/the doctor # on] "They're each waiting for one of the others. The doctor's got his watch out, so as to have somewhere to look."
+ {not again} [ask Ashlar about dream of him/dream about him/say goodbye/meet here/meet him/see him here/message/last words # on] "They've been saying it for four days. He's told her where the stopcock is eleven times."
+ {not again} [ask Ashlar about last slept/last sleep/four nights/been awake/exhausted # on] "She got as far as the landing on Tuesday, and he coughed. I never touched it."
+ {visits < 2} [ask Ashlar about more time/slow down/stop time/delay/longer/an hour/buy time/are you sure/how do you know/could be wrong; haggle # on] "I do the one stair," says Ashlar. "Whoever does the minutes has never been down to say hello."
+ {visits < 2} [ask Ashlar about why me/you do it/do it yourself/your job/not my/why should i/why don't you # on] "It is my job. I'm not saying it isn't." He shows you the hand. It won't close. "It's been like that since the top of the stairs."
+ [ask Ashlar about got it wrong/get it wrong/ever wrong/mistake/worst/hardest # on] "There was a man dreaming of his wife, the first time since he lost her. I thought I smelled smoke. It was toast."
+ [ask Ashlar about who pays/paid/wages/boss/in charge/rules/trouble/allowed/employer # on] "Somebody leaves the candles. I put a note out once, asking if I was doing it right. They left a bigger candle."
+ [ask Ashlar about your father/your family/your mother/your dad/if it were you/if it was you/in her place # on] "We don't have fathers. I came with the staircase." He rubs the tread. "I'd want to be woken, and I'd want them not to."
+ [tell Ashlar about not your fault/doing your best/good job/no right answer/no wrong/either way/don't blame # on] "Could you put that in the chalk?" he says. "Low down, where I can see it from lying on my side."
+ [tell Ashlar about coward/cruel/monster/bastard/hate you/hate that/annoying/stop doing; insult Ashlar # on] "I get that most nights," he says. "Only generally it's shorter, and they've gone before I can explain."
+ {not again} [tell father about let her/she wants/loves you/hold on/hang on/selfish/stubborn; ask father about anything # on] It goes up the stairwell. After a time a whisper comes back, in pieces. "She was sick... at the cat. You don't know her. I do."
+ {not again} [ask woman about want to be woken/want to wake/want to be there/should i wake/shall i wake/wake you # on] "Oh, yes. Whatever the time is." She sways. "Only not just this minute. Is it this minute?"
+ {visits < 2} [shake/loosen/wiggle/creak/touch tread # on] It gives a quarter of an inch, sweet as butter. Overhead, an eyelid flickers. "Don't play with it," Ashlar whispers.
+ [oil/grease/clean tread; help Ashlar # on] You run the stub along the groove. It didn't need it. He has done it nine times since the foot came in sight.
+ [count/touch/tickle Ashlar/elbows # on] You come to an elbow that you hadn't counted. "Oh, that's where that is," he says.
+ [write tally; write; erase tally # on] He hands you the chalk, and watches which column you go to. "Most people start there," he says.
+ [extinguish candle # on] It's no easier in the dark. You can hear the feet better. He lights it again without a word.
+ {not again} [tickle/pinch/poke woman # on] Her toes curl. "Get down, Fly," she murmurs, to a dog that has been dead for forty years.
+ {not again} [manifest chair/bench/sofa/stool # on] You set it on the landing. She looks at it with hatred, and goes round. She has had enough of chairs.
+ {not again} [manifest letter/note/pen/telephone/phone # on] "Who's to take it up?" says Ashlar. "There's only the one going that way, and only if you pull."
+ {not again} [become woman/daughter; manifest woman/daughter/twin # on] "One to sleep, and one to sit with him. I've thought of that." He shakes his head. "It's got to have a hand, upstairs. With a temperature."
+ [become bird/moth/mouse/fly/cat # on] You get up six or seven stairs before they start to be real, and you start not to be. Ashlar fetches you down on the flat of an elbow.
+ [ask Ashlar about me # on] He has a look at your feet. "Oh, it's you," he says. "I've done your stair. Don't ask how often."
+ [ask/tell Ashlar about anything # on] {&"I only know people from the ankles down," says Ashlar. "Ask me what happens if you pull. I can do you that both ways."|"Could be. Is that going to help with this?"}
+ [say anything # on] {&"Keep your voice down," he says. "It carries up."|He nods, with his eyes on the tread.}
+ {visits < 2} [yes; no; leave # on] "That's not one or the other," says Ashlar. "Pull it or hold it. I've tried going for a walk, and it counts as holding."
+ [befriend Ashlar # on] It's like comforting a deckchair. "Thanks," he says, from somewhere inside. "It's not a job where you meet people."
+ [harm Ashlar # on] Wherever you hit him, it's the funny bone. Somewhere overhead, a whole village sits up in bed.
+ [give anything to Ashlar # on] He tries the {thing} under the loose end, to stop it rocking, and hands it back. "I thought that you might have brought an answer."
+ [anything Ashlar # on] "Not while I'm on," says Ashlar.
+ {not again} [talk woman; ask/tell woman about anything # on] {&"I'm awake," she says. "I'm listening, Dad. You were saying about the gutters."|"They'll call me," she says. "They all promised." She comes down another step.}
+ {not again} [ask woman about father/want/wish/wake # on] "I wasn't there for Mother. I'd gone to see about a cab." Her foot feels for the next stair. "Oh, but I am so tired. Is it wicked?"
+ {not again} [befriend woman; touch woman # on] You can reach her heel, between the treads. It is stone cold, and she's darned it in the wrong colour, by a night light.
+ {not again} [rescue/heal/help father # on] "He's not asking to be saved," says Ashlar. "He's asking not to be looked at."
+ {not again} [speak father; befriend father # on] "Ssh," comes down the stairwell, with hardly any breath in it. "She's nearly off."
+ {not again} [take/steal shoes # on] She holds on. She is going to need them in a minute, to run for somebody.
+ {not again} [give coffee/tea to woman; manifest coffee/tea # on] "She's had nineteen cups," says Ashlar. "That's what's holding her upright."
+ {not again} [manifest medicine/doctor/cure/potion; become doctor # on] "He's ninety-one," says Ashlar. "It's not something he's got. It's just the end of him."
+ {not again} [anything woman # on] She takes it for part of dropping off.
+ {visits == 1} [talk boy; ask/tell boy about anything # on] {&"Captain," says the boy, "if it's a bull. Or Thunder. Or Mr Jenkins."|"I'm staying up," he says. "I'm allowed."}
+ {visits == 1} [anything boy # on] He yawns so widely that he nearly misses one by himself.
+ [climb; climb stairs; go up; go stairs # on] "That's somebody else's waking up," says Ashlar, and hooks you back. "You'd come round in their chair."
+ [descend; go down # on] You are already as asleep as it goes. There's one more flight, but he puts an elbow across it.
+ [manifest alarm clock/bell/trumpet/rooster; shout; knock # on] "That's only pulling it with extra noise," says Ashlar, and smothers it. "If you mean it, use your hands."
+ [manifest coin/dice; toss/flip coin # on] Ashlar lends you his own penny. It comes down, and you both look. "Best of three?" he says.
+ [break/burn/cut tread/stairs # on] "And then how does anybody get down? Have you seen them after three nights?"
+ [take/steal hammer/candle # on] An elbow comes down on it, absently.
+ [sit; sit/stand tread # on] You try your weight on it. He can't help himself. A long way off, in your own bed, your leg kicks.
+ [become tread/stairs # on] You lie in the gap, and feel how it would be: the cold heel, and the whole weight trusting you. It makes it no easier.
+ [sing # on] "No lullabies," he says. "That's taking sides."
+ [pray # on] "I've tried that," says Ashlar. "I think that it goes to somebody under a bigger staircase."
+ {not again} [catch/carry/lift woman # on] You get an arm out between the treads. "She doesn't fall anywhere," says Ashlar. "That's the trick of it. It's only the thinking that she will."
+ [thank Ashlar; thank # on] "What for? Which one?" He has the chalk out. "Do you remember the date?"
+ [mend/nail tread/stairs; manifest nail/glue/screw # on] "Nail it, and that's everybody," says Ashlar. "That's the carters, and the ones who've left the fat on."
+ [count stairs/tread # on] Seventy down, and sixty-nine up. He looks modest.
+ [search stairs/tread # on] A blanket, a mug, and about two hundred odd slippers, paired off by size. He means to get them back to people.
+ [jump; dance # on] You hit your head on the fourteenth stair. Somebody who was just dropping off says, "Come in."
+ [cry # on] He passes you the rag that he does the runners with. "Afterwards is better," he says. "You need to be able to see."
+ [manifest pillow/blanket/cushion/mattress/bed # on] Ashlar feels the {thing}, and puts it at the foot of the stairs. "That's for if you hold. Have you got anything for if you pull?"
+ [manifest clock/watch/hourglass/time # on] {again:"Put it away. It only makes them come down faster."|You turn it back. "That's ours," says Ashlar. "His is upstairs, and it's got about eight minutes in it."}
+ [manifest ladder/rope/slide/stair/plank # on] "Another way down?" He looks at the {thing} with real horror. "Who's going to sit under that?"
+ {not again} [manifest flower/wreath/coffin # on] "Not yet," says Ashlar, and gets an elbow in front of it. "She might look down."
+ {not again} [become father/man; manifest father # on] "Dad?" she says, and hurries down two steps. "Stop that," says Ashlar. "She's got a real one, for a bit."
+ [become angel/death/reaper/ghost/skeleton # on] "He uses the other stairs," says Ashlar. "And he wipes his feet."
+ {visits == 1} [manifest calf/cow/vet; become calf/cow/vet; rescue/heal/help calf # on] "That one's fine," says Ashlar. "They always are, down here. It's the one upstairs that wants somebody."
+ [manifest anything # on] {&Ashlar folds himself smaller, to make room for the {thing}. "It's still pull or hold," he says.|"I had a man down here once who thought of {a_thing}," says Ashlar. "It passed the time."}
+ [become anything # on] {&"Can {a_thing} get a grip on a plank?" says Ashlar. "Then it's still your turn."|"I've tried being something else," he tells the {thing}. "You can hear just as well."}
+ [smell # on] {visits > 1:Wet horse and beer.|{again:Hay and lamp oil, coming down from above.|Camphor, beef tea, and a window that hasn't been opened for four days.}}
+ [listen # on] {visits > 1:Wheels, getting nearer to the edges of things.|{again:A cow, very low, on one note.|A breath, upstairs. You have counted nine before the next.}}
+ [wait # on] {visits > 1:There's a distant splash. "Never mind," says Ashlar. "It's shallow there."|{Six stairs to go.|Four.|Two. Ashlar has shut his eyes.|The foot is in the air. It will stay there as long as you like, and that's no help.}}
+ [missing # on] {&"No {thing} under here," says Ashlar. "There's barely me."|"You'd want upstairs, for {a_thing}," says Ashlar. "They don't bring much down."}
- -> DONE
