# kind: encounter
# title: The Tip of the Tongue
# common: tooth, spoon, butter, toothpick
# people: woman
# unseen: grabs, rolls, jetty, bath, click, church, bowl, tea, dishcloth, bag, chat
INCLUDE ../realm.ink

VAR second = false
~ second = has("word-said") or has("word-stopped")

{
- has("word-sorry"): -> colander
- second: The same tongue unrolls. {has("word-said"): It hasn't had much use since the boy left.|It has been behaving itself.} The word caught on the tip is a small one, and has been there so long that it's furred.
- else: {visits > 0:You are back on the woman's tongue, and the long word is still stuck to the tip.|You are standing on a woman's tongue, which runs out ahead of you like a jetty. A long word is stuck on the tip, tangled in spit. It begins with D.} "Oh, what is it?" says her voice, overhead. "You're such a, such a..."
}
- (stuck)
+ [Get it loose # obstacle: bonds # against: word # answer: toothpick, butter # snag: theirs, wet # task: get the word off the tip of the tongue # try: scissors, glue, become crab # also: free/cut word]
    {worked: -> loose}
    The tongue grabs at the nearest thing. "You great {thing}," says the voice, and then, after a pause, "I think I'll sit down."
    -> stuck
* [Climb out and unpick it # skill: athletics 11 # risk: 1 ego # also: climb tongue; unpick/pull/untangle word; go word]
    {worked: -> loose}
    She clicks her tongue. You are the click.
    -> stuck
* [Leave it to come by itself # also: leave]
    It will, at three in the morning, with nobody there.
    -> DONE

=== loose ===
{second: -> small_word}
It comes free, and hangs on by its last letter. "I wasn't stuck," says Disappointment. "I was holding on. Have you seen who it's for?"
Beyond the teeth stands a boy of twelve with a school report. "I'll be in him fifty years," says the word.
* [Tread on its fingers, and let her say it # also: kick/push/drop word; kick fingers; tread word/fingers]
    "Disappointment! That's it!" Her relief goes through you like a hot bath, and several things you'd forgotten come back with it. The boy nods. # gain: 2 memory # fact: word-said
* [Swallow it yourself # cost: 1 ego # also: eat word; protect boy; take/keep word]
    It goes down easily and finds that it knows the way. "Oh, it's gone," says the voice. "Come and have your tea." # fact: word-stopped
* [Send out a kinder word instead # skill: lore 12 # also: swap/replace word; say darling/dear/delight/distinctive/diamond/delightful/dazzling/clever/kind/treasure]
    {worked:
        "You're such a distinctive boy," says the voice, puzzled. He stands up a little straighter. # fact: word-stopped
    - else:
        "You're such a dishcloth," says the voice. "No, wait. I've got it now." # fact: word-said
    }
- -> DONE

=== small_word ===
The word is "Sorry". It has never been out before, and it wants to take "But" along for company.
* [Push it off alone # cost: 1 imagination # also: push word; say sorry; no]
    It comes out as a croak. Somebody on the other side of the teeth puts down his bag. # fact: word-sorry # soothe: disheartened
* [Let them go together # also: yes; leave]
    "But" does all the talking. By bedtime "Sorry" is back on the tongue.
- -> DONE

=== colander ===
The old tongue rolls by, in the middle of a long chat. Nothing's stuck on it but "Colander".
* [Pocket it # also: take word]
    "The hole bowl," says the voice. # give: colander
* [Flick it out # also: push/throw/free word; say colander; leave]
    "Colander!" she shouts, in church.
- -> DONE

=== things ===
+ [woman, voice, mother, her # person: woman] You have only the inside to go on. She takes her tea too hot, and grinds her teeth at night. {has("word-sorry"): The place where she used to bite her cheek has healed.|There's a sore place in her cheek where she bites back about half of it.}
+ {not second and not loose and not colander} [word, long word, D, letters # person: word] Fourteen letters, with two Ps like knees. The rest is under the spit. For a thing that's stuck, it has very white knuckles.
+ {not second and loose} [word, Disappointment, fingers, letter # person: word] Grey, well spoken, and hanging by the T. It has her mother's nose. It was in her for thirty years before it came up here.
+ {second and not colander} [word, small word, Sorry, fur # person: word] Five letters, in a coat of fur like an old sweet. It has its toes over the edge and its eyes shut.
+ {colander} [word, Colander # person: word] A cheerful, draughty word. It gets stuck about once a week, and brings sandwiches.
+ {small_word} [other word, But, companion # person: word] Short, brisk, and already in its hat. It has eleven more words waiting round the corner.
+ {loose and not second} [boy, son, child, lad, him # person: boy] You see him in slices, between the teeth. He has washed his neck for this, without being told.
+ {loose and not second} [report, school report, paper # thing: document # is: fixed] Nineteenth of twenty-four. At the bottom, under her thumb, where she hasn't got to: "Is kind to the little ones."
+ [tongue, tip, jetty, floor # thing: tongue # is: fixed] Wet, cobbled, and never quite still. It has been sharpened so often that the end is worn thin.
+ [teeth, tooth, gums # thing: tooth # is: fixed] A harbour wall, with one stone out. There's a raspberry pip wedged in it the size of a loaf.
+ [spit, saliva # thing: slime # is: fixed] It hangs in hawsers. Something pointed would do it, or something greasy.
+ [throat, tonsils, uvula, back, mouth, roof # thing: cave # minor # is: fixed] Back there in the dark, the rest of what she has to say is queueing on the stairs.
+ [pip, raspberry pip, seed # thing: seed # minor # is: fixed] She has been after it since Sunday.
+ [lips, lip, cheek, sore place, outside # thing: mouth # minor # is: fixed] The lips are pressed thin, from this side too. When they part you get a slot of kitchen.
+ [taste buds, taste bud, buds # thing: mushroom # minor # is: fixed] They come up to your knee. The ones for bitter are worn to a shine, and the ones for sweet still have the paper on.

+ {not second and not colander} [ask woman about what does it mean/what it means/mean/means/definition/describe it # on] "It's when you've been looking forward to somebody," says the voice, "and then there they are."
+ {not second and not colander} [ask woman about how many letters/how long is/syllables/how many # on] The tongue taps it out against the teeth, with you on it. "Da-da-DA-da," says the voice. "It goes on longer than you'd like."
+ [tell woman about take your time/no hurry/no rush/it'll come/it will come/don't worry; say take your time/no hurry/no rush/it'll come; take time # on] {colander or second: "I've all day," says the voice.|"I haven't got time," says the voice. "He's growing."}
+ {not second} [tell woman about only twelve/only a child/only a boy/just a child/just a boy/just a kid/too young/twelve/hurt him/fifty years # on] "I was younger than that when I had it," says the voice, "and I've never given it a thought." Under you, the tongue has gone quite dry.
+ {loose and not second} [tell woman about kind to/little ones/read the rest/bottom/thumb/read on # on] "What about the bottom? That's only conduct." But you feel her lips move, going over it.
+ {loose and not second} [help/lift/pull/hold/rescue word; tell word about hold on/hang on/don't let go; say hold on/hang on/don't let go # on] You take some of the weight. It is like holding up a wet Sunday. "That's kind," it says, "but I'll have to go into somebody."
+ {loose and not second} [put/throw word in throat; throw word down throat # on] "I've been down there," says the word. "Thirty years. It's full."
+ {loose and not second} [manifest star/gold star/medal/prize/rosette/trophy/certificate # on] It shows for a moment between her teeth. The boy looks behind him, to see who it's for.
+ {not second} [become boy/child/son # on] You stand up straight without meaning to. Your ears burn. You would give anything for her to remember it, and get it over.
+ [become woman/mother # on] Your knees ache, and there is something that you have been meaning to say for years. Inside your own mouth, somebody very small wipes their feet.
+ [bite tongue; pinch tongue # on] "There, I've bitten my tongue," says the voice, wonderingly. "I never do that."
+ {not second and not loose} [push/poke/kick/shake word # on] It gives an inch, and claws the inch back. "Do you mind?" it says. "Some of us are trying to stay put."
+ [look out; look outside; look out of throat; look through throat # on] You get down and look out between the teeth. {colander: Somebody's hat is being very patient.|{second: There's a man in the kitchen who hasn't taken off his coat.|There's a kitchen, and somebody's parting, done with water.}}
+ {not second and not loose} [say dickhead/dipshit/douche/douchebag/dumbass/dick/damn/bastard; ask woman about dickhead/dipshit/douche/douchebag/dumbass/dick # on] "I should hope not!" says the voice. "That's his father."
+ {not second and not loose} [say dinosaur/dumpling/doughnut/donut/daisy/dandelion/doctor/dancer/diva/doll; ask woman about dinosaur/dumpling/doughnut/donut/daisy/dandelion/doctor/dancer/diva/doll # on] She tries it over, under her breath. "No. I'd not have my arms folded for that."
+ {not second and not loose} [say idiot/fool/failure/letdown/moron/liar/pig/nuisance; ask woman about idiot/fool/failure/letdown/moron/liar/pig/nuisance # on] "That's the street it lives in. But D, I said. Does nobody listen?"
+ {not colander} [ask woman about talking/speaking/addressing/whom # on] {second: "It's only my son. He's not stopping."|"Who do you think? Him there, with the ears. Stand up straight when I'm thinking what you are."}
+ {not second} [ask woman about did/done/deserve # on] "It's what he's not done. It's all wrote down here, by a man with a degree."
+ {not colander} [ask woman about insult/compliment/nasty/rude/bad # on] {second: "It's nothing nasty. I'd have no trouble if it was."|"It's not nasty, it's only true. I had it every day, and look at me."}
+ [tell woman about breathe/relax/calm/alphabet # on] "A," says the voice, breathing. "B. C." The tongue goes up behind the teeth for the next one, and you with it.
+ [ask/tell woman about standing/inside/swallow/chew/bite # on] "If there's somebody in there," says the voice, "I hope they wiped their feet."
+ [insult woman; threaten woman # on] It comes out in her own voice. "Well, I know that," she says, quite quietly. "I don't need telling."
+ [jump/bounce tongue; run tongue # on] You take three steps and a spring. "Blalala," says the voice, and then, "That's not it either."
+ [tickle/touch/pull/hit/swing throat # on] You give the uvula one swing, like a dinner gong. Everything that she has had since Tuesday comes to see who rang.
+ [touch/kiss/heal lips # on] You lay a cool hand on the bitten place. The teeth, which were on their way to it, wait.
+ [touch/kick/pull taste buds # on] You get the paper off one of the sweet ones. "Pears," says the voice, astonished. "We had a tree."
+ [dry/clean tongue/spit; manifest towel/sponge/mop/napkin # on] You mop a square yard. "I'm parched," says the voice, and far off you hear a kettle being filled.
+ [climb teeth; hide behind teeth; sit teeth # on] You get up into the gap where the stone is out. The tongue comes and visits you every four seconds.
+ {not second} [manifest pepper/peppercorn/snuff/feather/sneeze; become pepper/peppercorn/sneeze/feather/snuff # on # solves] "Ah," says the voice. "Ah... ah..." You get both arms round a molar just before the weather arrives.
+ {not second} [manifest floss/oil/grease/crowbar/tweezers; become toothpick/floss # on # solves] It goes in under the D. One after another, the strings of spit let go.
+ [become lemon/lime/vinegar/pickle/chilli # on] The cheeks come in to meet you. For a moment she has the face that goes with the word.
+ [become cough/hiccup/burp/yawn # on] You happen. "Manners," says the voice, and you pull yourself together behind a wisdom tooth.
+ [become sweet/toffee/lozenge/sugar/honey # on] She tucks you in her cheek, for after. She doesn't hold with enjoying things while she's busy.
+ [become cat; manifest cat # on] The cat has got her tongue. It's the first quiet that the kitchen has had in years, and neither of them knows where to look.
+ [manifest thesaurus # on] {second or colander: She doesn't want another word for it.|"Let-down," says the voice. "Washout. Damp squib." You shut it quickly. You have only given her more.}
+ [manifest umbrella/boots/raincoat/boat # on] It's the first sensible thing that anybody has brought here. The roof drips on it steadily.
+ [talk woman; shout # on] "Who said that?" says the voice. It's the first time that her mouth has spoken to her, and she goes quiet for a bit.
+ [ask woman about boy/son/child/report/school # on] {second: "He writes at midwinter. Very nice letters. You could send them to anybody."|"Nineteenth! And me on my knees in other people's grates so he can have boots. Does he think I like it? Does he think I was stupid?"}
+ [ask woman about word/meaning/letter/tongue # on] {second: "There's nothing on my tongue. What would I have to be it for?"|"It's like when you open the oven and it hasn't risen. Mother had it for me. Oh, it's on the tip of my..."}
+ [ask woman about herself/name/who/mother/childhood/sums # on] "I was top in sums," says the voice. "They took me out at eleven, for the baby. I don't know what made me think of that."
+ [ask woman about love/proud/feelings/kind # on] "Well, he knows that. You don't have to go saying it." Far down the throat, something that has never been upstairs turns over.
+ [ask/tell woman about anything # on] {colander: "I'm coming to that," says the voice. "Let me tell it my own way."|{&"Don't, you'll put it out of my head. It's about the boy, I know that much."|"Now what made me think of that?" says the voice, and you have to hold on. "I'm tired. It's the work."}}
+ {not second and not loose} [say disappointment/disapointment/dissapointment/dissappointment; ask/tell woman about disappointment/disapointment/dissapointment/dissappointment # on] "Sh!" says the word, violently. Luckily she sniffed just then.
+ {not second and not loose} [say darling/dear/delight/delightful/diamond/dreamboat/dynamo; ask woman about darling/dear/delight/delightful/diamond/dreamboat/dynamo # on] "That?" says the voice. "I've not had that in my mouth since he was in long clothes. No."
+ {not second and not loose} [say dunce/disgrace/dolt/donkey/devil/dimwit/disaster/dummy/dog/duck/dreamer; ask woman about dunce/disgrace/dolt/donkey/devil/dimwit/disaster/dummy/dreamer # on] {&"No, no, longer," says the voice. "More of a sigh in it."|"He is, but that's not it."|"No, I've used that. This is one that I was saving."}
+ [say anything # on] {&It comes out of her mouth, in her voice. "Pardon me," she says.|"No, that's not it."}
+ [talk word # on] {colander: "Don't mind me," it says. "She'll get there by way of 'calendar'."|{second: "Is it far down?" it whispers. "Is he looking?"|{loose: "I don't enjoy it, you know," it says. "I was meant for picnics, when it rains."|"Go away," says the word, through the spit. "I'm quite all right."}}}
+ [ask word about boy/son/him/years/fifty # on] {second: "He's got a bag with him. He always keeps hold of the bag."|{loose: "He'll be a corn chandler, quite a good one. Somebody will praise his shop, and I'll clear my throat."|"Never you mind who. Have you nothing else to do?"}}
+ [ask word about itself/name/who/stuck/holding/why/want/help # on] {second: "I was for something else, to begin with. A slap, I think. Things have got added."|{loose: "I want somewhere to go that isn't twelve. Have you any room? I'm no trouble to a grown person. They've generally had me."|"I'd rather not say myself."}}
+ [ask word about woman/mother/her # on] "She isn't wicked. She's tired, and I was nearest."
+ [ask/tell word about anything # on] {&"I only mean the one thing," it says. "Ask me why I'm here, or about her."|"You'd want a sentence for that."}
+ {small_word} [speak companion; ask companion about anything # on] "I'm only going along to give the background," says But. "She was tired. He was difficult. Is that not so? Am I to be gagged?"
+ {small_word} [harm companion; shift companion # on] It has linked arms. You won't get anywhere from that end: it's the other one that has to be pushed.
+ {loose and not second} [speak boy; befriend boy; ask boy about anything; wave # on] You wave, between two molars. "Mam," he says, "you've got something in your teeth." It takes all the courage that he has.
+ {loose and not second} [take/tear/burn/write report; give anything to boy; harm boy # on] It's a foot beyond the lips, in the waking world. You get an arm out as far as the elbow, and she licks you back in.
+ [befriend word # on] {second: It is shaking all over. Some fur comes off on you.|"Please don't get attached," it says. "People do."}
+ [befriend woman # on] You pat the floor. "Funny," says the voice. "I've a taste of somebody being nice."
+ [harm woman; harm tongue # on] "Ow. Now I've bitten it," says the voice, thickly. "That's your fault," she tells somebody outside.
+ [give anything to woman; put/throw anything in throat # on] She rolls the {thing} round, and you with it. "Is that aniseed?" she says, and leaves you both where you were.
+ [anything woman # on] {&She runs the tongue round her teeth, to see what it is. You see a good deal of the district.|"Something's moving about in there," says the voice. "I knew that fish was off."}
+ [tickle tongue/throat; jump; dance # on] The whole roof draws back. "Ah," she says. "Ah..." You lie flat, holding a taste bud, until it passes.
+ [take/pull/free pip; clean teeth # on] It comes out like a cork, and rolls off down the throat. "Oh, that's better," she says, and for nearly a second has nothing against anyone.
+ [enter/go throat; go down; search throat # on] You meet "After all I've done" coming up, with a wardrobe, and have to back out.
+ [taste/eat/drink/touch spit/tongue # on] It tastes you a great deal harder.
+ [pull/break/knock teeth # on] "That one's starting again," says the voice.
+ [manifest sugar/honey/sweet/toffee/cake # on] Her mouth waters, to about your waist. It doesn't sweeten a thing that she's going to say.
+ [manifest soap # on] "I never even said it!" cries the voice, aged six.
+ [manifest dictionary/book # on] Every word in the mouth turns to look. It's like bringing the parish register into a thieves' kitchen.
+ [sing # on] She finds that she's singing, and stops it at once.
+ [wait # on] {colander: "...so I said, pass me the, the, you know..."|{second: She draws a breath, and uses it to ask if he has eaten.|{loose: One finger slips. The boy is still standing up straight.|"Dormouse," says the voice. "Drainpipe. Don't you move, I'll have it in a minute."}}}
+ [smell # on] Stewed tea, and oil of cloves.
+ [listen # on] Her pulse, under your feet. It's going much faster than her voice is.
+ [look under tongue; search tongue # on] It's where she keeps "Well done". There are dozens, all still in their wrapping.
+ [look behind teeth; look through teeth/lips # on] {colander: The side of somebody's hat, nodding.|{second: A grown man's waistcoat, and a hand with a bag in it.|A kitchen table, and a pair of boots, side by side, with somebody small standing very straight in them.}}
+ [examine up # on] Pink rafters. There's a scald on one of them from this morning's tea.
+ [count teeth # on] Twenty-six. She lost the other six while she was carrying the boy, and he has been told.
+ [ask woman about angry/cross/upset/wrong/matter/happened/why/okay/ok/feel # on] {colander: "Me? I'm in the middle of a story."|"I'm not angry. Did I say I was angry? I'm just, I'm very... it's the same word, only with an E D."}
+ [ask woman about husband/father/married/family # on] "He went to see about a job on the barges," says the voice. "I had a word for him, all right. That one never stuck."
+ [ask woman about hint/clue/sounds/begins/starts/rhymes/long/letters # on] {second: "I don't know what you mean. It's a crumb."|"It's got a sort of appointment in it. No, that's the dentist."}
+ [ask woman about work/job/tired/money/day # on] "Eleven grates before seven, and then home to my own. I'd like to sit in a room that somebody else had got warm."
+ [tell woman about stop/quiet/hush/don't/gentle/nice/forget; stop woman # on] "I'm only going to say one thing," says the voice. The tongue braces itself, like a diving board.
+ [tell woman about hug/praise/trying/best/good # on] "And have him get soft? Who's going to be soft with him out there?" But it's a moment before the floor firms up again.
+ [help woman; ask woman about help # on] {colander: "It's got holes," says the voice. "You know. Holes."|"It's just there, on the end. I can feel it. If somebody would only give it a poke."}
+ {not second and not loose} [say doofus/dullard/delinquent/degenerate/disgusting/dope/dork/dumb/dumbass/dick/drip/dragon/demon/darling boy/daydreamer/dunderhead/disappointing; ask woman about doofus/dullard/delinquent/degenerate/dope/dork/daydreamer/dunderhead # on] "Ooh, that's warm," says the voice. "No. It's quieter than that. It doesn't leave a mark."
+ {not second and not loose} [read/count/clean word # on] You wipe a bit with your cuff, and get an I and an S. It pulls the spit back up, like a bedsheet.
+ [ask word about hurt/afraid/scared/okay/ok/feel/tired/long # on] {colander: "Never better. It all goes straight through me."|{second: "Only of being too small, when I get there."|"My arms ache. But he'll be sent to bed at eight, and I think that I can last."}}
+ [threaten word; insult word # on] "Sticks and stones," says the word. "Though I know better, professionally."
+ [anything word # on] {colander: It takes that in good part, and lets it drain.|The word tightens its grip, and asks you to mind its vowels.}
+ {loose and not second} [tell boy about run/go/leave/hide; warn boy # on] He hears it, from his mother's mouth, in a very small voice. He stays where he is. He thinks that it's a test.
+ {loose and not second} [tell boy about love/proud/good/clever/fine; praise boy # on] It goes out between her teeth with no breath behind it. He glances round at the kettle.
+ [sit; lie; lie/sit tongue # on] It's like a wet mattress with a dog under it.
+ [swim; swim spit # on] You do a length of the lower gum.
+ [manifest pepper/chilli/mustard/lemon/onion # on] The whole floor curls up at the edges. She says a short word that wasn't stuck at all.
+ [manifest tea/water/milk/gin/wine # on] It comes through like the spring tide. You and the word hold on to each other until it has gone down.
+ [manifest toothbrush/toothpaste/mint/peppermint # on] "That's fresher," says the voice. It will be the same remark, but with a nice cold edge.
+ [manifest gag/cork/muzzle/plug; close lips/teeth # on] She says it through her nose, as far as she has got. Mothers can.
+ [become word/letter # on] The others look you up and down, and ask what you mean. You have often been asked that.
+ [become dentist # on] Every tooth in the place stops hurting at once.
+ [become frog # on] She clears her throat, and you see why.
+ [manifest anything # on] {&"Why can I taste {a_thing}?" says the voice.||}
+ [become anything # on] {&"My mouth feels like something's moved in," says the voice. She tries your new shape against her palate.||}
+ [missing # on] {&She has had no occasion to put {a_thing} in her mouth.|You won't find {a_thing} here. It isn't a word that she uses.}
- -> DONE
