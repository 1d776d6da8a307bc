# title: The Back of the Crowd
# colour: rose
# blurb: noon, from the crier's box, where Josephine used to stand
# themes: crowds, gossip, home
# common: bell, hat, basket, scroll, apple
# people: crier, beadle, man
# unseen: comes, stern, air, culprit, drains, bridge, ferry, ship, toast, butter, rain, cheek, nose, friend, house, eyelash, voice, rent, news, street, bed, body, dragon, flood, lady, towpath, name, drop, mile
# oldest: years
# hidden: yes
# mood: crowded
# quirk: nameless
# known: The town crier has always rung a handbell.
# known: The crier's coat is green, and was his father's.
# known: The Corn Exchange clock has only ever had one hand.
INCLUDE ../realm.ink

/* picture
  . . . . . . . . . . . . . . . . . . .   _n_ . . . . . .
   o  o  o  o  o  o  o  o  o  o  o  o  o  o  o  o  o  o
  ('')  ('')  ('')  ('')     \O/     ('')  ('')  ('')
  /||\  /||\  /||\  /||\    [___]    /||\  /||\  /||\
*/

// Whatever Iredale cries is so. What he cries LOST goes to the back, where the lost are; what he cries FOUND turns up at the front.

VAR seen = false
VAR peeped = false
VAR beadle_lost = false

{visits:
- 0: Iredale the crier remembers every noon as a full house. The front row is done to the eyelash. The second row has noses. Behind that he has made do with whatever was lying about the Realm, and they go back for half a mile, pink and attentive.
- 1: Noon again. The second row has lost its noses, and you could swear that it used to be the third.
- 2: The crowd has been told that you're coming. The blurs now begin directly behind the front row, and have their hands on its shoulders.
- 3: There are gaps in the front row, neatly filled. A fishwife who was done to the eyelash is saying "Well I never," and trying to stop.
- 4: "Oyez," says the crier, and six thousand blurs lean in. He is over there. They have leaned towards you.
- 5: They have left you a lane to the front, just your width. It closes behind you at the pace that you walk.
- else: {visits % 2 == 0:Nobody is listening to Iredale at all now. He thinks it the best house that he has ever had.|Somebody in the crowd has your way of standing. By the time you have looked twice, so has the row.}
}
He stands on his box under the Exchange clock, and whatever he cries is so. "LOST, A TABBY CAT," he cries, and it goes from a woman's arms. "FOUND, A LEFT BOOT." There it is on the cobbles.
-> front

=== function traced() ===
~ return has("right-rent-runner") or has("wrong-rent-runner") or has("closed-the-tenant")

=== front ===
# spot: The Front Row
{front == 1:
    {
    - traced(): The beadle is guarding an empty bag. The yawner has been let off, now that everybody knows.
    - first_time("front"): Whoever carries Josephine's rent is up all night doing it, and yawns through the news next day. In here the crier has had them arrested, and put in a bag down to the shins. The beadle holds them upright.
    - else: The yawner is still in custody.
    }
}
- (here)
+ {not seen and not beadle_lost} [Get past the beadle to the yawner # obstacle: guard # against: constable # answer: town crier # task: get past the beadle without killing # try: become governor, bribe, broom # clue: rent-runner.stoop]
    {worked:
        Under the bag is another bag. Iredale never saw the face, only the yawn. But your tugging shakes a penny out of the hem. -> stoops
    }
    {first_time("cried"):"OYEZ," says the crier. "A PERSON HAS TRIED SOMETHING ON THE BEADLE. THE PERSON IS NOW PRETENDING TO LOOK FOR A FRIEND." Half a mile of people go "Ooh."|The beadle moves you along. It's announced.}
    -> here
+ {not traced() and not seen} [Give the crier something to cry]
    -> notices
+ {age >= years and (seen or beadle_lost)} [Wait for the next yawn # clue: rent-runner.ring]
    A bare hand comes out from under the bag, to cover it. Iredale has that hand by heart, having hated it daily. {clue == "a ring":The sun winks on one finger.|There is nothing on it but gutter.} # noted: the yawner's hand had {clue}
    -> here
* {not has("cried-for-magathea")} [Have Magathea cried as missing # cost: 1 ego # also: tell crier about Magathea]
    You have to get up on the box and tell him what she's like, with everyone looking. He gives it the full voice. "MISSED, A WOMAN. FIFTY. SHORT-TEMPERED. ANSWERS TO MAGATHEA."
    Nobody has ever said so. It rolls out over the heads and off the edge of the memory, and from far away, by a ship, you hear somebody stop swimming. # fact: cried-for-magathea # lead: dry-ship
    -> here
+ [Push through to the back # also: go back]
    -> back

= stoops
~ seen = true
The prisoner can't help it. The whole bag goes down after the penny, {clue == "at the knees":straight down, like a pudding settling|tipping forward from the middle, with its stern in the air}. # noted: the yawner bent {clue}
-> here

= notices
"LOST OR FOUND?" says Iredale. "AND WHAT?"
+ {not beadle_lost} [Lost: a beadle]
    -> lose_beadle
+ [Lost: a bag]
    It goes. There is another under it. He never saw the face, and can't cry what he hasn't got.
+ [Found: the culprit]
    "FOUND, THE CULPRIT." Everybody looks at the bag. It was.
+ {not beadle_lost} [Found: a penny]
    It rings on the cobbles. The bag gives a great twitch, but the beadle has it by the scruff, and picks the penny up himself.
+ {beadle_lost} [Found: a penny # clue: rent-runner.stoop]
    "FOUND, A PENNY." It rings on the cobbles, and rolls, and lies down. -> stoops
+ [Nothing, after all]
    "FOUND, NOTHING." There is a small round hole in the noon, which heals.
- -> here

= lose_beadle
~ beadle_lost = true
"LOST, A BEADLE." The staff stands by itself for a moment. Half a mile back there's a new blur, in a cocked hat, and a murmur of welcome. # fact: tenant-lost-the-beadle
-> here

= things
+ [crier, Iredale, him # person: town crier] He is crying {age >= years:the tolls for the stone bridge|the times of the ferry}, and looks ready to burst with it. # saw: the crier cried {age >= years:the bridge tolls|the ferry times}
+ [coat, buttons # thing: coat # is: fixed] His {twin:scarlet|green} coat strains at the buttons. # saw: the crier's coat was {twin:scarlet|green}
+ [bell, drum, handbell # thing: bell # is: fixed] Between items he {twin:beats his drum|rings his bell}. # saw: the crier had a {twin:drum|bell}
+ [clock, Exchange # thing: clock # is: fixed, high] It points {twin:both hands|its one hand} at twelve, and always has. # saw: the clock had {twin:two hands|one hand}
+ [box, cobbles # thing: box # is: fixed] A soap box, as he remembers it: marble, with steps.
+ [beadle # person: constable] {beadle_lost:There's a beadle-shaped quiet.|He is two hundredweight of being on Iredale's side.}
+ [yawner, prisoner, bag, hem # person: sleepwalker] {traced():Only the bag. It yawns now and then, from habit.|A meal sack with feet. {age >= years:A bare hand sometimes creeps out.|A mitten sometimes creeps out.}}
+ [front row # thing: crowd # is: fixed] Eleven people who once said "Speak up", or "Fancy". He would know them anywhere.
+ [fishwife, woman, her # person: woman # minor] Every scale on her apron is there. She is still stroking the air, a few inches above her arm.
+ [second row # thing: crowd # minor # is: fixed] A nose each, and round it a general impression of having come.
+ [boot, left boot # thing: boot # minor # is: fixed] It's exactly as described, and no more. There is no size, since he didn't cry one.
+ [cat, tabby, tabby cat # thing: cat # minor # is: fixed] Some hairs are still coming down. The rest has gone to the back, with everything else that he has cried lost.
+ [staff # thing: staff # minor # is: fixed] Black, with a brass knob. {beadle_lost:It is keeping order by itself, about as well.|The knob has been polished on the heads of boys.}
+ [take/steal staff # on] {beadle_lost:It's like picking up a post. The front row starts moving along, and you put it back before they have all gone.|He lets you pull. You find that you have been moved along.}
+ [tell/ask crier about cat found/found cat/found the cat/found a cat/found a tabby/cat back/her cat; say found a cat/found cat/found a tabby; give cat to fishwife; return cat # on] "FOUND, A TABBY CAT." It's in her arms, with one leg still up from washing. She has time to say "There you" before he gets to the next item, which is the cat.
+ [tell/ask crier about pot of gold/found gold/found money/treasure/found a fortune; say pot of gold/found gold/found money/treasure # on] You try it yourself, and nothing comes but looks. "FOUND, A POT OF GOLD," says Iredale, to show you how. "LOST, THE SAME." It has dented the cobbles.
+ [ask crier about who is in/in the bag/who is it/who's in/who is the yawner/yawner's name # on] {traced():"NOBODY, NOW. I KEEP IT FOR THE DETERRENT."|"I NEVER SAW THE FACE. THE MOUTH WAS IN THE WAY. BUT THEY CAN'T PASS A PENNY, IF THE BEADLE LETS THEM AT IT."}
+ {not beadle_lost} [harm beadle # on] It goes in a long way, and meets nothing that minds. "Striking an officer," he says, "is Tuesdays."
+ [tell crier about crime/isn't a crime/not a crime/innocent/unfair/let them go/release/only tired/pardon # on] "TIRED? I HAD BEEN UP SINCE FIVE WITH THAT PIG, GETTING THE PAUSES RIGHT."
+ [tell beadle about let them go/let him go/let her go/let go/free them/step aside/move/let me # on] {beadle_lost:He has let go of everything, including his name.|"I'm here till I'm cried otherwise," says the beadle, and looks as if he wishes that he hadn't put it like that.}
+ [ask beadle about yawner/prisoner/bag/who is in # on] {beadle_lost:Half a mile off, a cocked hat turns, and can't think what you mean.|"I don't look in. I only keep it the right way up."}
+ {not beadle_lost} [ask beadle about himself/who are you/your name/job # on] "Beadle," says the beadle. He feels in his pocket in case there's more.
+ [ask crier about who are you/your name/job/what are you doing # on] "IREDALE. CRIER TO THE BOROUGH. NOTHING HAS HAPPENED HERE FOR THIRTY YEARS UNTIL I HAVE SAID SO."
+ [ask crier about how does/how do you/come true/comes true/magic/power/is so # on] "I SAY LOST, IT GOES TO THE BACK. I SAY FOUND, IT COMES TO THE FRONT. TRY ME. ANYTHING. ANYBODY." The beadle shifts his feet.
+ [ask crier about boot/left boot/right boot # on] "THE RIGHT IS FOR TOMORROW. IT BRINGS THEM BACK."
+ [ask crier about clock/time/noon/what time # on] "NOON. I'M TOLD THERE ARE OTHERS, BUT NOBODY COMES TO THEM."
+ [ask crier about rent/pennies/sleepwalker # on] "LOST, A PENNY. I CRY IT FORTY TIMES A WEEK, AND NEVER ONCE FOUND. SOMEBODY IS GETTING THERE FIRST, IN THE NIGHT."
+ [ask crier about beadle/constable # on] "A FINE OFFICER. I SHOULD HATE TO LOSE HIM. IT WOULD TAKE THREE WORDS."
+ [ask crier about help/can I help/need/want; help; help crier # on] "YOU CAN STAND WHERE I CAN SEE YOU, AND GASP."
+ [ask fishwife about cat/tabby/lost/all right/sorry # on] "Sprat, she's called. He had her Monday as well. I don't like to say anything, when he does it so nicely."
+ [ask fishwife about yawner/prisoner/bag/who is in # on] "I never turned round, love. You don't, in the front row. You'd lose your eyelashes."
+ {not traced() and (seen or beadle_lost)} [pull/remove/take/open/lift/search yawner; look under yawner # on] You get the bag off, and the one under it, and the one under that. They are no smaller. He never saw the face, so it's sacking to the core.
+ [tickle/poke/wake/shake yawner # on] The bag says "Mm, I was listening," and sags the other way.
+ [clap; applaud; cheer; applaud crier # on] It spreads backwards, getting softer, until it's the sound of six thousand people with no fingers. Iredale shuts his eyes and lets it rain on him.
+ [boo; heckle/insult crier; boo crier # on] "FOUND, A CRITIC," cries Iredale, and you are a good deal more noticeable than you would like.
+ [stand box; sit box; stand on box # on] There's just room, if he breathes in. From up here they go back to the sky, and every one of them seems to love you. You can see how it would get to be a habit.
+ [manifest cat/tabby/kitten # on] The woman holds out her arms, and then looks underneath. "It's ever so kind," she says, "but mine's been cried." She keeps it warm for you.
+ {not traced() and not seen and not beadle_lost} [tell/ask crier about lost beadle/lose beadle/lose the beadle/beadle is lost/beadle lost; say lost beadle/lost a beadle # on] -> lose_beadle
+ {not traced() and not seen} [tell/ask crier about lost/found/penny/cry/announce/notice; say lost/found # on] -> notices
+ [listen; listen crier; ask crier about news/ferry/tolls/flood/bridge # on] "{age >= years:THE BRIDGE, A FARTHING ON FOOT, PIGS DOUBLE|THE FERRY, ON THE HOUR, A HALFPENNY, SIT STILL}." # saw: the crier cried {age >= years:the bridge tolls|the ferry times}
+ [talk crier # on] "GOOD DAY," says Iredale, and it is.
+ [ask crier about yawner/prisoner/runner/bag/yawn # on] "IN THE MIDDLE OF THE DROWNED PIG. MY BEST ITEM."
+ [ask crier about crowd/back/blurs/owners # on] "THEY COME EVERY DAY. I DON'T KNOW WHERE THEY LIVE. THEY HAVE STARTED ASKING WHERE I DO."
+ [ask crier about Josephine/gap # on] "USED TO STAND AT THE BACK, BY A HAT. I HAVE NEVER LOST A LISTENER." A muscle goes in his cheek. "ONE."
+ [ask crier about dragon/sky/animal/found the dragon # on] "I CAN'T CRY IT WITHOUT A DESCRIPTION." Half a mile of people have stopped breathing, in case you have one.
+ [ask crier about me/myself/cases/clients # on] "{has("late-the-mother") or has("late-the-confession") or has("late-the-gaol") or has("late-the-hill-child"):A PSYCHONAUT, WHO WAS WAITED FOR.|A PSYCHONAUT. KNOCK HARD.}" That seems to be all that there is of you.
+ [ask crier about father/coat/himself/voice/throat # on] "HE COULD BE HEARD AT THE KILNS." Then, in a little dry thread of a voice: "He never said anything at home."
+ [ask crier about Sarre/grey # on] "FOUND, A GENTLEMAN IN GREY. FOUND AGAIN. FOUND AGAIN. NOBODY EVER CLAIMS HIM."
+ [ask/tell crier about anything; say anything # on] {&"OYEZ. A PERSON WISHES TO KNOW ABOUT '{said}'." It is thought rather a poor item.|"'{said}', IS THAT LOST OR FOUND? I DON'T DO OTHER."}
+ [thank/praise crier; thank # on] He cries it. He cries it again, for those at the back.
+ [harm crier # on] "LOST, A TEMPER." You feel much better, and can't think where it's gone.
+ [yawn # on] The beadle takes out a second bag, and looks at your shoulders.
+ [climb box; take bell # on] You get as much as "Oy". It isn't so. It needs the coat.
+ [talk beadle; ask beadle about anything # on] {beadle_lost:From a long way back: "Well I never."|"Address your remarks to the box."}
+ [talk yawner; ask yawner about anything # on] It begins to answer, and the answer opens wider and wider.
+ [talk fishwife; ask fishwife about anything # on] "Don't look now," she says, through her smile, "but is there something just behind me?"
+ [manifest coffee/tea/pillow # on] The bag turns towards the {thing} like a flower.
+ [manifest penny/coin # on] Nobody has lost it, so the bag takes no interest. It would have to be cried.
+ [shins, ankles # thing: leg # minor # is: fixed] Iredale has given them a guilty look, and nothing else to go on.
+ [wear/take/kick boot # on] "CLAIMED, A LEFT BOOT." You limp a few steps for the look of the thing, and put it back.
+ [find/pet/call cat; ask crier about cat/tabby # on] "NOT YET. SHE'S DOWN FOR THURSDAY. YOU HAVE TO LET THEM WANT IT."
+ [comfort/help fishwife # on] Her arms are still curved round where the tabby was. "I only came out to hear what was lost," she says.
+ [take/wear/pull coat # on] You get one button undone. "LOST, a button," says Iredale, dwindling, and does it up in a fright.
+ [knock/play/shake bell # on] Six thousand people turn to you for the news. You tell them that it's turned out nice.
+ [stop/silence crier; tell crier about quiet/shut up/too loud # on] "FOUND, A SILENCE," he bawls, right through the middle of it.
+ [tell crier about liar/lying/untrue/nonsense # on] "IT WASN'T SO WHEN I STARTED SAYING IT. I CAN'T ANSWER FOR THAT END."
+ [tell/ask crier about rich/fortune/gold/reward # on] "FOUND, A FORTUNE. OWNER HAS BEEN TRACED." It was very nice while it lasted.
+ [tell/ask beadle about innocent/release/arrest/crime/charge # on] {beadle_lost:He's too far back to be appealed to.|"Gaping, during an item. And it spread."}
+ [befriend crier # on] He's humming all over, like a hive. "Don't," he says, very small. "I'll have to announce it."
+ [turn/push/climb clock # on] It's worked round to five past. "NOON," says Iredale, without looking, and it springs back.
+ [manifest lozenge/honey/lemon/water/beer # on] He takes it between two items. The next comes out so smooth that nobody believes it, and it only half happens.
+ [manifest trumpet/megaphone/horn/drum # on] He looks at the {thing} as a strong man looks at a trolley.
+ [manifest fish/milk/cream # on] Half a mile back, something mews, and is told to face the front.
+ [manifest tomato/egg/cabbage # on] "LOST, ITS NERVE," cries Iredale, and the {thing} hangs back in your hand.
+ [become cat # on] You are lost at once. It's like missing a stair, and then a good many people stroking you.
+ [anything crier # on] "OYEZ. A PERSON HAS ATTEMPTED TO {said} THE CRIER. THE CRIER IS AS WELL AS CAN BE EXPECTED."
+ [anything beadle # on] {beadle_lost:You would have to go half a mile back, and he wouldn't know you.|He lets you finish, and then spells it, slowly, for his report.}
+ [anything box # on] Iredale rides it out with bent knees, and never drops a syllable.
+ [anything clock # on] It has held noon against all comers, and isn't going to give way to you.
- -> DONE

=== back ===
# spot: The Back Row
{back == 1:
    {first_time("back"):The faces give out by degrees. Here they're a thumb-smear each, murmuring "Well I never." These are the people who fill up every crowd that anyone remembers. In the very last row a man, who is mostly a hat, is holding his arm out stiffly round a gap.|The man in the hat is still keeping her place.}
    {
    - has("promised-the-owners"): All along the row, smears turn and nod to you, as one does to the man who has come about the drains. "Soon?" they say. "Soon?"
    - has("knows-the-owners"): You know them now. They own your bed. They are ankle deep in lost pennies, and one of them is running a piece of string round your chest.
    - else: They are ankle deep in everything that he has ever cried as lost. Somebody is feeling the stuff of your sleeve, with the arm in it.
    }
}
- (here)
+ {not peeped} [Squeeze out behind the last row # obstacle: crack # task: squeeze through the last row of the crowd # try: wheelbarrow, become mouse, become ant # clue: dragon-awake.home]
    {worked:
        ~ peeped = true
        {first_time("behind"):Behind the crowd is everything the crier ever saw without noticing, in a heap. They have never found it, because they only face the front. Far down in it something is breathing, and the whole sky goes in and out in time.|The sky is still breathing in time with something in the heap.}
        You put in your arm to the shoulder, and can't quite reach. Your sleeve comes out {clue == "wet":soaked, and green at the cuff|grey with dust}. You roll it up before you turn round. # noted: where the dragon lay, your sleeve came out {clue == "wet":soaked|dusty}
    - else:
        {first_time("stuck"):You stick between two shoulders. It's restful. Something seems to be going on at the front, and you've said "Well I never" twice before you notice your nose going.|The shoulders close. "Well I never," you remark.}
    }
    -> here
+ [Ask the hat what the dragon said # clue: dragon-want.asks # also: ask man about dragon/said/want/wants]
    He tilts, so that the brim is between you and the others. "It was muttering, while it stood there. I've not passed it along. It said, '{clue == "something":Is there any more? There used to be more|Is there anybody? There used to be somebody}.'" # noted: the hat heard it ask if there was {clue == "something":any more|anybody}
    -> here
* {not has("spoke-to-the-hat")} [Ask the man in the hat about the gap # also: ask man about gap/Josephine/lady/place]
    It takes him a while to find that he's being spoken to.
    "Taken," he says. "Lady's just stepped out. Something came and stood behind us, ever so big, and it said, that one's looking at the rain. We're meant to look at the front, see. It had never known one do that."
    His arm is trembling. "Is she getting on?"
    ** [Tell him about the toast]
        He has you go over the butter twice. Then he passes it along, and you hear it spread through the back rows in a whisper: "One of us has had toast." It comes back changed. "Why only one?" # fact: spoke-to-the-hat # fact: told-the-hat-of-toast
    ** [Tell him that she may be coming back]
        "Oh, lovely," he says. Then the hat tilts down. "Oh. No. I only kept it so she'd have somewhere to not come back to." # fact: spoke-to-the-hat
    -- -> here
* {not has("stood-in-her-place")} [Stand in the gap yourself # cost: 1 memory # also: enter gap]
    Nothing hurts. Nothing is about to happen, or has. You aren't unhappy, and there's no one there to be bored. You might have stayed for good, but a drop of rain lands on what used to be your cheek, and you want another so badly that you fall out of the row. # fact: stood-in-her-place # soothe: frightened
    -> here
+ [Work your way to the front # also: go front]
    -> front

= things
+ [man, hat, him, arm, brim # person: man] A good brown hat, and under it an intention to be no trouble.
+ [gap # thing: hole # is: fixed] About five feet two. The cobbles in it are wet.
+ [heap, lost things, keys, thimbles, string # thing: junk # is: fixed] Keys, thimbles, tempers, a tabby cat. Nothing here has been put down on purpose.
+ [pennies, penny # thing: coin # minor # is: fixed] Drifts of them, each still faintly warm from the lining of a coat.
+ [cat, tabby, tabby cat # thing: cat # minor # is: fixed] It sits on the heap, facing the front. Its stripes have begun to run.
+ [sleeve, cuff # thing: sleeve # minor # is: fixed] There are five soft dents in it, moving up towards the elbow.
+ [take/steal pennies; take heap # on] You stoop, and the murmur stops for half a mile. "That's ours," says somebody, pleasantly. "What'll you give for it?" You open your hand.
+ [take/pet/save/call cat # on] It starts to purr, and it comes out as "Well I never." You put it down.
+ [pull/free/drop sleeve; say let go/get off/don't touch; tell crowd about let go/get off/don't touch/sleeve # on] The fingers come away, one after another. "Only looking," says a voice. "Is it lined?"
+ [ask man about waiting/waiting for/keeping/saving/arm/holding/what are you doing/how long # on] "Six years, I'm told. It's no trouble. Only if I put it down they'd close up, and then there'd never have been a lady." He would tell you about the gap, if you asked.
+ [tell man about arm down/put your arm/rest/give up/let go; drop man; lower arm # on] He lets it sink an inch. The row on either side swells into the inch, and he has to get it back with his elbow.
+ [tell man about happy/she is well/she's well/she is fine/she's fine/alive/safe/getting on # on] "Is she? With the weather on her, and everything?" The hat has to be still for a moment. "Don't say it loud."
+ [ask man about behind/behind you/back there/last row # on] "We don't have a behind. It's not looked at." The brim drops. "It breathes, though. Somebody thin might get through."
+ [ask man about you people/these people/crowd/blurs/smears/who are they/the lost # on] "We're who else was there. You'll have had us at your christening." He thinks. "Most of them were somebody, and went to sleep a bit too hard."
+ [ask man about help/can I help/need/come with/leave/escape/lonely # on] "Oh, I'm not one of the ones that wants things. You might look at me a bit longer, if you're not using your eyes."
+ [ask man about crier/Iredale/news/front # on] "Is that what it is? We only get the vowels, back here."
+ [give chair/stool/crutch/prop to man; manifest crutch/prop/stool/chair # on] He rests the arm on the {thing}, and a long creak goes out of him. "It's like being two people," he says.
+ [give face/mask/nose/eyes to man # on] He holds it under the brim without putting it on. "I'd better not. She'd not know me."
+ [Josephine # thing: woman # minor # is: fixed] All that's here of her is where she isn't, and he keeps that beautifully.
+ [become Josephine # on] The arm comes round your shoulders and fits. "Oh," he says. "Oh, no, you've not come back?" You have never seen anybody so relieved as when you shake your head.
+ [talk man # on] "Who, me?" He would look behind him, if there were one.
+ [ask man about name/himself/who/hat # on] "I think I was at a hanging. I may only have been going past."
+ [ask man about owners/rent/street/shares/body/bodies/others # on] "I've not got a share, myself. You had to put your hand up, and mine was busy."
+ [ask man about Sarre/grey # on] {has("sarre-is-beaten"):"They've stopped queuing for him. They say it's no fun since you."|"They have him an hour each. They come back and tell us about chairs."}
+ [ask man about rain/toast # on] "I did try looking at it, after. But you have to know which bit."
+ [ask man about towpath/footbridge/caller/barge # on] "I wasn't on that one. They're very close about it. They say it'll fetch a price."
+ [ask/tell man about anything; say anything # on] {&"'{said}'. Is that at the front? I only really know about the lady, and what came for her."|"Well I never," he says. "Sorry. I meant to say something about '{said}', and that came out."}
+ [befriend man; lift arm # on] You hold his elbow up for a while. "Oh, that's what it was," he says. "It was aching."
+ [take hat # on] You lift it an inch, see what he has instead, and put it back.
+ [manifest toast/butter/bread # on] It goes from hand to hand, and is worn away without anybody having had the means to bite it.
+ [manifest rain/umbrella # on] Six thousand faces stay to the front. The hat turns up, very slightly.
+ [manifest mirror # on] They each look, and pass it on, and say that it's somebody else's.
- -> DONE

=== things_everywhere ===
+ [crowd, blurs, faces, smears, rows, row, people, shoulders, heads, lane, them # person: crowd] Wherever you look straight at them they are listening to the crier. It's at the edges of your eye that they aren't.
+ [sky # thing: sky # is: fixed, high] Noon, and going very slightly in and out.
+ [talk crowd; ask crowd about anything # on] {has("knows-the-owners"):"Well I never," they say. And one, close to your ear: "Is it a good knee? Does it keep the wet out?"|"Well I never," they say, and wait to see if you have found anything out.}
+ [harm crowd; push crowd # on] It's like hitting dough. Afterwards several of them have your knuckles.
+ [count crowd # on] Six thousand and twelve. The second time, you get one more, and realise where you were standing.
+ [smell # on] Hot wool at the front. Further back, nothing, kept for a long time.
+ [sing; shout; dance # on] It is announced, and reviewed.
+ [wait # on] It goes on being noon. Everyone is a little nearer.
+ [manifest anything # on] {&"FOUND," cries Iredale, "{a_thing}." He likes to keep up.|The back rows look at the {thing}, and wait for you to lose it.|}
+ [become anything # on] {&"Two bodies," somebody murmurs. "And not even using the first."|"LOST, A PSYCHONAUT. FOUND, {a_thing}."|}
+ [noses, nose # thing: nose # minor # is: fixed] He had three patterns, and has dealt them along the second row in turn.
+ [write crowd; paint crowd # on] You give one of them an eyebrow. It goes up, and stays up, and the neighbours begin edging towards it.
+ [wave; wave crowd; bow # on] It travels back through them for half a mile, and returns as something that they've always done.
+ [say oyez/hear ye # on] A few at the edge turn your way, hopefully. They would go to anyone.
+ [manifest face/mask/nose/eyes # on] There is no scramble. It's simply on one of them, and then on the next.
+ [become blur/crowd # on] It is alarmingly easy. You come out while you can still think which one to come out of.
+ [anything crowd # on] "Well I never," they say, and a moment later several of them are doing it too.
+ [missing # on] {&Nobody has handed in {a_thing}.|If there was {a_thing}, it didn't listen, and he has left it out.}
- -> DONE

=== epilogue ===
{has("tenant-lost-the-beadle"): Iredale has never since been able to remember the beadle, and is introduced to him most days. The beadle has begun to stand at the back of things.}
{has("told-the-hat-of-toast"): In crowds, in dreams, all over Teradar, people notice a faint smell of toast, and a feeling of being resented.}
-> DONE
