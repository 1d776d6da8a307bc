# title: Under the Table
# blurb: long past bedtime, and nobody has noticed
# themes: home, night, music
# common: blanket, spoon, cushion, chalk, biscuit, handkerchief
# people: child, dog, aunt, father
# mood: safe
# known: In Teradar the best tablecloth, the one for parties, is always white.
# colour: amber
# unseen: gravy, shake, comes, jug, sea, lifts, slack, weight, draper, sweet, register
INCLUDE ../realm.ink

/* picture
        i      _      i     \_/     i
  ______|_____(_)_____|______|______|______
 |  ||    ||       o          ||     ||    |
 |~~Lb~~~~Lb~~~~~~/|\~~(___)-~dJ~~~~~dJ~~~~|
*/

VAR aunt_better = false
VAR crack_found = false

{visits:
- 0: You are under the table at a party. The {twin:green|white} cloth comes down to the floor on every side, with the candles shining through it. Dot is four, and should have been in bed hours ago. She moves her feet to make room for you.
- 1: Dot lifts the {twin:green|white} cloth for you. She has kept your place, with a crust on it.
- 2: "Password," says Dot, through the {twin:green|white} cloth. You don't know it. "That's right," she says.
- 3: Under the {twin:green|white} cloth, Dot is tying two uncles together by the laces. She gives you an end to hold.
- else: Candles, through a {twin:green|white} cloth.
}
{
- age >= decades: {first_time("dead"):She has kept this all her life. Everyone up there is dead now, and having a lovely evening.|The dead are passing the gravy.}
- age == years: {first_time("hum"):The talk overhead has worn down to a hum, with her own name in it now and then.|The talk is only a hum.}
- else: {first_time("jam"):It's so new that she still has the jam on her wrist.|She is still sticky.}
}
{has("planted-small-bundle"): Dot keeps her face turned from one corner, where something sits in a blanket.}
-> shoes

=== shoes ===
# spot: Among the Shoes
{shoes == 1:{first_time("shoes"):All round you is a wall of shoes. Dot's mother has slipped one off, and is resting her foot on top of Dot's father's.}|{~Somebody laughs, and all the knees shake.|A hand comes down with a bit of crust for the dog.|They've got on to the nuts.}}
- (here)
* [Ask Dot who everybody is # also: ask Dot about everybody/shoes/people/guests/whose feet/who are they]
    {first_time("who"):
        "That's Squeaky. That's Buckles, he's a doctor. That's Grandad, he's got one real leg." She knocks on the other, and after a moment Grandad's knuckles come down and knock back.
        {form == "":"You're just Feet," she tells you, "but you can stay."|She looks you over. "I asked for one of you," she says, "for my birthday."}
    - else:
        "I told you." But she shows you a new pair, very shiny, that keep edging towards her big sister's. "That's Nobody," she says. "I asked, and that's who she said."
    }
    -> here
* [Hold out your hand under the hem # also: beg; reach hem]
    {first_time("pear"):A piece of sugared pear is put into it. Nobody up there pauses in what they're saying. They have known where she is all night, and are keeping their legs still.|Down comes the sugared pear. Whoever it is has cut it smaller, now that there are two of you.}
    ** [Give it to Dot # also: give pear to Dot]
        {first_time("cushion"):She licks the sugar off and gives you back the pear. In exchange you may have the second-best cushion.|She considers your record, and lets you have the best cushion.} # give: cushion
    ** {not has("carrying-dots-pear") and not has("planted-dots-pear")} [Keep it for somebody else who is hiding # also: keep/save/pocket pear]
        It stays warm from the hand. Whoever eats it will know that they were known about all along, and left in peace.
        "Is it for a boy?" says Dot. "Boys hide in stupid places." # carry: dots-pear = Dot's sugared pear # lead: siege
    ** [Eat it # also: eat pear]
        {has("ate-the-pear"):It's just as good. Dot watches you chew, and puts her own hand out.|It tastes of a kitchen you'd forgotten, one of your own. There was a blue jug.}
        {not has("ate-the-pear"): You can see just where it stood. # gain: 1 memory # fact: ate-the-pear}
        {has("homesick"): For as long as it takes to chew, you live here, and somebody knows where you are. # soothe: homesick}
    -- -> here
+ [Let the small bundle out, where it's warm # plant: small-bundle # also: give bundle to Dot]
    It goes in among the shoes, smelling each pair. At her mother's it stops, and unties itself.
    The stockinged foot comes off her father's. Overhead the talk has quite stopped.
    "That's got my other blanket," says Dot. "That's the baby's. We're not to say about the baby." She has moved up close to you. "Why is it looking at me? I only gave him a bit of my apple." The talk starts up again, much too brightly.
    -> here
+ [Crawl down to the far end # also: go far end]
    -> far_end
+ [Lie down against the dog # also: lie; go dog]
    -> dog

=== far_end ===
# spot: The Far End
{far_end == 1:{first_time("far_end"):It's a long way, past a great many chairs. Aunt Lil is here, all of her, in her good dress. She told them she'd dropped an earring. She's wearing both, and crying very quietly so as not to spoil the party.|Aunt Lil is down here again, after the same earring.}|{aunt_better:Aunt Lil's shoes are back in their place. One is tapping.|Aunt Lil is still looking for her earring.}}
- (here)
+ {not aunt_better} [Comfort Aunt Lil # obstacle: sorrow # against: aunt # answer: handkerchief # snag: hushed, cramped # task: comfort Aunt Lil without spoiling the party # try: kitten, onion, cup of tea # also: comfort Lil]
    {worked:
        ~ aunt_better = true
        {first_time("lil"):
            {became:She holds on to you|She takes your sleeve, and holds on} until her breath comes evenly. "It's only that they've put out the right number of chairs," she says. "Last year it was one more."
            Then she takes off an earring, so as to have found it, and goes up. You hear someone say there you are, we've saved you the skin of the pudding.
        - else:
            "He used to do the carving," says Aunt Lil, when she can. "They're making such a mess of it." She blows her nose, and goes up to show them.
        }
    - else:
        {first_time("kind"):"Oh, that's kind," says Aunt Lil, looking at the {thing}. "What's it for?" You can't tell her. She ends by patting you, and saying that it'll all seem better in the morning.|She thanks you, and tries to be seen enjoying {became:your company|the {thing}}. The effort sets her off again.}
    }
    -> here
* {not aunt_better} [Fetch Dot # also: call Dot]
    {first_time("fetch"):Dot looks her aunt over, then gets into her lap backwards, as if she were a chair. It doesn't stop the crying. Lil does it into the top of her head, and says that she smells of toast.|Dot brings the dog's blanket, and puts it over her aunt's head. "Thank you, darling," says the blanket.}
    -> here
+ [Crawl back to the shoes # also: go back]
    -> shoes
+ [Go and find the dog]
    -> dog

= things
+ [Aunt Lil, Lil, aunt, dress, woman, tears, her # person: aunt] {aunt_better:Two shoes, and the hem of the good dress.|She has folded herself up small, and is holding her face so that the powder won't run.}
+ [earring, earrings # thing: earring # minor # is: fixed] Garnets. Somebody who didn't know much about earrings took a lot of trouble.
+ {not aunt_better} [talk Lil; ask Lil about anything # on] {&"Don't mind me, dear. Is it my turn to be sat on? It must have rolled."|"Isn't it a lovely party? Doesn't she do it nicely? I'll be up directly."}
+ {not aunt_better} [ask Lil about crying/wrong/matter/sad/why # on] "It's the dust. Isn't it silly? You wouldn't have a handkerchief? He always carried mine."
+ {not aunt_better} [ask Lil about husband/uncle/chairs/name/dead/about him/who died/you lose/you lost/miss # on] "Arthur. Nobody's said it all evening, they're being so good." She waits. "Would you?"
+ {not aunt_better} [tell Lil about wearing both/both earrings/in your ear/in your ears/found it # on] She feels one ear, and then the other. "So I am. Well, it must have been somebody else's, mustn't it? I'd better go on looking."
+ {not aunt_better} [tell Lil about go back/go up/party/cheer up/stop crying/don't cry # on] "In a minute, dear. Am I blotchy? They'd all be so nice about it, you see, and I don't think that I could stand that."
+ {not aunt_better} [manifest Arthur/husband/uncle; become Arthur/husband/uncle # on] Dot only ever knew the brown boots. Lil looks at them, side by side on the carpet. "He never did the laces like that," she says, and does them properly.
+ {not aunt_better} [say Arthur; tell Lil about Arthur # on # solves] "Yes," she says. "That's it. That's how it went."
+ {not aunt_better} [ask Lil about earring; seek earring # on] "If you find it," she says, "would you not, just yet?"
+ {aunt_better} [talk Lil; ask Lil about anything # on] A hand comes down, finds the top of your head, and goes back to the pudding.
+ [harm Lil # on] "Quite right," she says. "That's what I keep telling myself."
- -> DONE

=== dog ===
# spot: Against the Dog
{dog == 1:{first_time("dog"):The dog is as long as a sofa, and goes slowly up and down. Dot comes and fits herself in. On the bare wood above you she has chalked everyone she loves, from the knees down. They've started singing, and the song comes in by the crack between two leaves of the table.|The dog goes up and down. Overhead they've started the song.}|The dog thumps its tail once, without waking.}
- (here)
* [Listen to the song # also: listen; listen song; ask Dot about singing]
    {first_time("song"):It's the slow one about the ship. "Forty hands had the Patience, and her sheets were wet with foam." Nobody here has seen the sea. One woman, who sang the other songs, sits this one out, and her shoes are pressed tight together.|They've reached the verse where the ship goes down. Under the table, somebody has taken the silent woman's hand.}
    -> here
+ {not crack_found} [Go up through the crack # obstacle: crack # snag: narrow # task: get up through a crack in the table # try: become ant, become dog, smoke]
    {worked:
        ~ crack_found = true
        {first_time("crack"):You pass years of crumbs and a lost needle. Where the top of the table should be, the tune goes on up, and there's a rope ladder hanging in it, gritty with salt. It's colder there. You come down to think about it.|Past the crumbs, the salty ladder is still hanging in the tune.} # lead: dry-ship
    - else:
        {first_time("bean"):Dot watches the {thing} not go in. "I did that with a bean," she says. "They had to get Buckles."|"You have to be thinner," says Dot, and shows you, by sucking in her cheeks.}
    }
    -> here
+ {crack_found} [Climb the ladder into the song # door: dry-ship]
    "Wear a coat," says Dot, with her eyes shut.
    -> DONE
* [Shut your eyes # also: sleep; close eyes]
    {first_time("carried"):
        Chairs scrape, a long way off. The cloth lifts. "Here she is," says her father, "and she's got a friend." Dot is awake, and keeps her face perfectly slack so as to be carried. You do the same.
        He manages you both. There's a cold button against your cheek, and each stair comes up through his chest. # soothe: frightened
        She's never once lasted to the top. The candles come back, and the cloth, and there are hours of it still to go.
    - else:
        Her father gathers you both up, and pretends to be astonished at the weight. You get one stair further than last time before the candles come back. # soothe: frightened
    }
    -> shoes
+ [Sit up among the shoes # also: sit]
    -> shoes

=== things_everywhere ===
+ [Dot, child, girl, her # person: child] In a nightgown and one sock. Her eyes keep sliding shut, and being fetched back.
+ [dog, tail, belly, ears # person: dog] Mostly a warm wall. There's an end that licks and an end that thumps.
+ [cloth, tablecloth, hem # thing: tablecloth # is: fixed] {twin:Green|White}, and lit from behind like the inside of an egg. The darn is on this side.
+ [shoes, shoe, feet, foot, knees, legs, ankle, ankles, laces, shoelaces, uncles # thing: shoe # is: fixed] Up there they're all being polite. Down here one pair is scratching another.
+ [mother, parents, mum, mother's foot, stocking # person: parent # minor] Her stockinged foot is telling his boot what it thinks of the doctor's story.
+ [father, dad, father's foot, boot, button, chest # person: parent # minor] One big black boot, keeping perfectly still, like somebody with a bird on his hand.
+ [big sister, sister # person: girl # minor] First heels. She has had them off twice already, and can't find the left. Dot is sitting on it.
+ [empty shoe, mother's shoe, slipper # thing: shoe # minor # is: fixed] It lies on its side, getting its breath back.
+ [take/steal/hide/move empty shoe; steal/hide shoes # on] You put it behind the dog. By and by the stockinged foot comes looking, all round the carpet, and goes home in the doctor's.
+ [grown-ups, adults, guests, everybody, party, doctor # person: guest # minor] They go up into the cloth, and Dot supposes that they stop there.
+ [Grandad, wooden leg, leg, knuckles # person: old man # minor] The left one is ash. It has a sock on, so as not to feel different.
+ [table, wood, leaves # thing: table # is: fixed] From below it's bare and has a number on it. She believes that she's the only one who knows.
+ [chairs, chair # thing: chair # minor # is: fixed] A wood, with the trees in fours. Under one seat is everything that she was ever given with fat on it.
+ [chalk, drawing, drawings # thing: drawing # minor # is: fixed] Eleven pairs of legs and a dog. A twelfth pair has been begun, like yours.
+ [crack, crumbs, ladder, needle # thing: crack # minor # is: fixed] A line of gold, as wide as a crumb.
+ [candles, candle, light # thing: candle # minor # is: high, fixed] Soft blots, that lean over together when somebody laughs.
+ [crust, nuts, biscuit # thing: crust # minor] It has been the dog's, and Dot's, and the dog's.
+ [jam, wrist # thing: jam # minor # is: fixed] Plum. It has picked up some dog, and a feather, and is getting to be quite a bracelet.
+ [clean/erase/wipe/remove jam; wipe jam off jam; wipe jam off Dot # on] She puts the wrist behind her. She's saving that.
+ [eat/taste jam # on] "One lick," says Dot, and holds the rest down with her thumb, so that you can't take too much.
+ [cushion, blanket # thing: cushion # minor] There is a best and a second-best. The difference is a tassel.
+ [song, tune, ship # thing: song # minor # is: fixed] It comes down slowly, with the men's part underneath like furniture.
+ [pear, sugar # thing: pear # minor # is: fixed] They are kept on top. It's said that a hand held out under the hem may come by one.
+ {has("carrying-small-bundle") or has("planted-small-bundle")} [bundle # thing: parcel # minor # is: fixed] It has gone very still. It's listening to the family.
+ {has("planted-small-bundle")} [ask Dot about baby/bundle/apple # on] "I didn't have a brother before you came," says Dot. "Now I always did."
+ [talk Dot # on] "Sh. We're not here. You can talk if you do it not here."
+ [ask Dot about bed/bedtime/tired/sleep # on] "I'm not tired. My eyes are, but they're not the boss."
+ [ask Dot about Lil/aunt/crying/Arthur/uncle/she sad/so sad/far end # on] "She had Brown Boots, and he went in a box. She comes down here to leak. You have to have a hanky."
+ [ask Dot about mother/father/parents/family/mum/dad/mummy/daddy/feet # on] "They do feet when they think nobody's looking. That's how they got me."
+ [ask Dot about dog/dog's name/dogs name/dog called/his name # on] "He's called Get Down. He's my husband."
+ [ask Dot about party/birthday/celebrating/occasion # on] "It's because of the best plates. They have to be let out."
+ [ask Dot about hiding/under here/under the table/down here/doing here/are you doing # on] "It's where you get the most party. Up there you only get a go of it and then you're kissed."
+ [ask Dot about jam/wrist/sticky # on] "I haven't had any jam," says Dot. "That's from being near it."
+ [ask Dot about caught/find you/found/trouble/told off/do they know/know you're here/looking for you # on] "They'll never. I've been coming for years and years. I sneezed once and they thought it was the ham."
+ [tell Dot about tell on you/telling/tell your mother/tell your mum/naughty/bad girl; threaten/insult Dot # on] Her chin starts to go. She gets it back. "Then I'll say you're not real," she says, "and you'll have to go home."
+ [ask Dot about hungry/food/eat/pudding/sweets/pear/crust # on] "You put your hand out under the edge and things grow in it. Not sprouts. It's a good table."
+ [ask Dot about scared/afraid/dark/monsters/frightened # on] "There's a thing on the landing, but it can't do tablecloths."
+ [ask Dot about love most/like best/favourite/best friend/love # on] "Dog, Mummy, Grandad's leg, Daddy, Grandad." She thinks. "You're after pudding."
+ [ask Dot about sister/brother/brothers/sisters/Nobody # on] "I've got a big one. She used to be good at it under here. Then she got bosoms and had to go on top."
+ [ask Dot about doctor/Buckles/Squeaky # on] "He brought me in his bag. I looked in it after, and there's only string."
+ [ask Dot about talking about/they saying/laughing/so funny # on] "Drains. It's always drains. Then somebody says 'the bishop' and they all go off."
+ [ask Dot about can I stay/can I sit/can I come/join you/room for me/be friends/be my friend # on] "You can till I say. You have to not be big, and not know what time it is."
+ [ask Dot about play/game/games/hide and seek # on] "We can do hospitals. You've swallowed a horse. Lie down, it's very serious."
+ [ask Dot about how are you/you ok/you all right/having fun/happy # on] "I've been sick once," says Dot, "but it was from gladness."
+ [ask Dot about when you grow/want to be/be when # on] "A lady with drawers. Hundreds, all with buttons in. And nobody else is allowed."
+ [ask Dot about who am I/my name/know me/I am called # on] "You're Feet. I've decided. You can have your other name back after."
+ [praise Dot; tell Dot about clever/good girl/pretty/sweet/nice place/cosy/lovely # on] "I know," says Dot. "Do some more."
+ [tell Dot about goodnight/good night/goodbye/bye/sweet dreams/night night # on] "Don't SAY that." She looks round, to see if her eyes heard.
+ [ask Dot about sock/nightgown/nightie # on] "The other one's upstairs being me."
+ [ask Dot about herself/name/age/how old # on] "Four. I've been three. How many are you? That's too many."
+ [ask Dot about song/ship/sea/music # on] "It's about some wet sheets. Nobody gets told off."
+ [ask Dot about chalk/drawing/faces # on] "I don't do the tops. They're all just noses."
+ [ask Dot about Grandad/leg # on] "The other one's in the war. He's going back for it when he's got a minute."
+ [ask Dot about dream/real/memory/grown up # on] "I know. I'm a big lady really, with a shop. Don't wake her up, she's got stocktaking."
+ [ask Dot about anything # on] {&"I know '{said}'," says Dot. "What is it? Is it like a dog? Ask me about the dog."|"Why '{said}'?" You explain. "Why?"|"We had '{said}', but the dog was sick on it."}
+ [tickle Dot # on] She stuffs the dog's ear in her mouth so as not to scream. "Again," she says, round it.
+ [befriend Dot # on] She puts up with it, and uses the time to wipe her hands.
+ [harm Dot # on] Every shoe round the table turns, quietly, to point at you.
+ [give anything to Dot # on] "Is it mine for keeps?" She licks the {thing}, to settle it, and says that you can look after it.
+ [play; play Dot # on] It's shops. You are to be the customer, and she's shut.
+ [anything Dot # on] "That's not allowed under here," says Dot. "Do it again."
+ [befriend dog; scratch/rub/tickle dog # on] He groans, and raises a leg to show you where you've missed.
+ [harm dog; pull dog # on] "He doesn't mind," says Dot. "But I do." She pinches you, carefully, with the nails.
+ [feed dog; give crust to dog # on] He has had it before, and is glad to see it again.
+ [give anything to dog # on] It's taken very gently, without the eyes opening.
+ [talk dog; ask dog about anything; wake dog # on] One eyebrow goes up. He has been told nothing, and is in favour.
+ [tie shoes # on] You do the doctor to the curate. Dot checks the knot, and adds a spoon.
+ [tickle/touch shoes/mother # on] A voice goes up an octave in the middle of "parsnips", and carries on.
+ [tickle/touch/poke father # on] The boot doesn't move. Overhead, a man goes on carving with the tears running down his voice.
+ [bite/pinch/kick shoes; harm shoes/mother/father/grown-ups; bite mother/father # on] "That dog," says an uncle. The dog, who is at the other end, takes the blame in his sleep. Dot looks at you with a new respect.
+ [take/pull shoes # on] You ease one off the curate. There's a potato in his sock, with a toe looking out of it. Dot says hello.
+ [knock; knock Grandad/table # on] Two knocks come back. Then, after some thought, a walnut.
+ [talk mother/father/Grandad/grown-ups/big sister; ask mother/father/Grandad/grown-ups/big sister about anything # on] "Did you hear something?" says her father, loudly. "It must be that mouse again. The one that's four."
+ [pull cloth # on] One inch. Overhead, forty things made of glass all clear their throats. Dot is looking at you with her mouth open, hoping and hoping that you won't, and that you will.
+ [lift cloth; search cloth; leave # on] You lift an inch. Out there it's cold, and the stairs are waiting. Dot pats it down again.
+ [draw; draw/write table; write # on] You chalk your own feet in. "They're not that good," says Dot.
+ [stand; jump # on] Your head meets the table. All the spoons laugh.
+ [hide # on] "We are," says Dot.
+ [count shoes # on] Twenty-three. Dot makes it eleventy, and you go with her figure.
+ [cry # on] Dot points you to the far end, where it's done.
+ [examine me # on] You fit. You can't think when you last did.
+ [sing # on] You put in a low part. An uncle is complimented on it.
+ [eat crust # on] Dot and the dog both follow it all the way down.
+ [manifest cake/sweet/biscuit/chocolate # on] "I've done my teeth," says Dot, with her mouth already full.
+ [manifest doll/toy/teddy/kitten # on] The {thing} is told that it's long past its bedtime, and smacked, and forgiven.
+ [become dog/puppy # on] "I've already got a husband," says Dot. "You can be the lodger."
+ [become mouse/cat # on] "There, I said it was a mouse," says her father. A piece of cheese is dropped, with great accuracy.
+ [become Dot # on] It's enormously late, and you have got away with it. There is no more to life than that.
+ [manifest balloon/ball/bubbles/whistle/drum # on] Dot holds the {thing} in both arms, shaking with not using it.
+ [manifest pillow/blanket/quilt/bed # on] Dot looks at the {thing}, and then at you. "I thought you were on my side."
+ [manifest bone/sausage/ham # on] The end that licks comes round, without the rest getting up. It's like watching a barge turn.
+ [become child/boy/girl/baby # on] The table goes up like a cathedral. You had forgotten that this is the size it's meant to be seen at.
+ [manifest anything # on] {&"Mind the knees," says Dot. A guest shifts politely for the {thing}.|"I can do that," says Dot, of the {thing}. "I just don't want to."}
+ [become anything # on] {&"Now be a horse," says Dot.|Dot looks at your feet, to see who you are.}
+ [smell # on] Boot polish, hot wax, oranges and dog.
+ [listen; listen grown-ups # on] Forks, and the big soft voices going over like cattle on a bridge.
+ [examine up # on] Bare boards and chalk. It's the best ceiling she will ever have.
+ [missing # on] {&That's on top. Dot doesn't do on top.|"You can't have {a_thing}," says Dot. "It's not a real word."}
+ [sock, nightgown # thing: sock # minor # is: fixed] The other sock is in bed, so that it will look as if she is.
+ [spoon, fork, napkin # thing: spoon # minor # is: fixed] Whatever is dropped is hers, by the law of the sea. She has most of a canteen.
+ [floor, carpet, rug # thing: carpet # minor # is: fixed] It still has its colours under here. She lives on the red part.
+ [untie shoes; swap shoes # on] Dot takes the other foot, and shows you how to do it on the laughs.
+ [wear shoes # on] You try her mother's empty one on your hand. It's still warm. "Now you have to say 'We'll see,'" says Dot.
+ [clean shoes # on] You do one toe with your cuff. After a while the other is put forward.
+ [cover Dot; cover dog # on] "I'm not going to sleep," says Dot. "I'm only being under it." She gets most of the way through "it".
+ [clean Dot # on] She has been done once today, and shuts her whole face.
+ [lift Dot # on] She goes boneless, and weighs as much as a calf. Only one person is allowed, and not yet.
+ [ride dog; sit dog # on] "That's my side," says Dot. "You can have the end that thumps."
+ [blow candles; extinguish candles # on] You puff at the cloth. One blot ducks, and an aunt says that there's a draught from somewhere.
+ [tell Dot about won't tell/secret/promise # on] "Spit," says Dot, holding out her hand. It has been used for several promises already.
+ [tell Dot about story/once upon a time # on] "Is there a horse in it?" You put one in. "Not that colour."
+ [thank Dot; say thank you/room # on] "It's all right. It was only where I keep my feet."
+ [say boo; shout # on] Dot's whole hand goes over your mouth. Overhead, somebody says loudly that it's the pipes.
+ [laugh # on] It sets Dot off, and she has to be held by the dog.
+ [manifest pony/horse # on] It has to kneel. Dot looks at it for a long moment, and says that she meant a brown one.
+ [manifest milk/cocoa/tea # on] She knows what that's for, and who it is working for. She drinks it with her eyes held open.
+ [manifest crown/tiara/wand # on] She puts it on the dog. She is in charge already.
+ [manifest book/storybook/picture book # on] She reads it to you, upside down. It's about a girl who stayed up.
+ [manifest socks/slippers/boots # on] "Who's that?" whispers Dot. "There's nobody in him."
+ [manifest lamp/lantern/torch # on] Two enormous shadows go up on the cloth. The whole party takes an interest in the ceiling.
+ [become monster/bear/wolf/lion # on] "You're meant to be under the bed," says Dot. "Did you get bored too?"
+ [become fairy/princess/queen # on] She checks round the back, for how it does up.
+ [become shoe/boot # on] You are put in the row, and told that your name is Mr Other One.
+ [anything dog # on] He sighs, from end to end. He has been a boat this evening, and a hospital.
+ [anything shoes # on] The pair nearest draws back an inch, and then, remembering, comes carefully forward again.
+ [anything cloth # on] The light ripples all the way round. A hand comes down and smooths it, and gives a small pat.
+ [anything table # on] The glasses ring. "These old houses," says her father.
+ [say anything # on] "Smaller," says Dot. You say it again, smaller, and she nods.
- -> DONE

=== changed ===
{thing == "small-bundle": The draper's is shut. Miss Dorothy, who is Dot to everyone and has a sweet for every child, woke at three and remembered something. She has been through the parish register, and now she's sawing up her mother's table.}
-> DONE

=== epilogue ===
{has("planted-small-bundle"): Dot the draper gives no more parties, and can't be in a room with a child who is eating. She never learns that the bundle was from somebody else's door. It had only wanted a family.}
{has("ate-the-pear"): You buy a blue jug. It isn't the one, but you know just where it goes.}
-> DONE
