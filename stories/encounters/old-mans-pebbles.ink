# kind: encounter
# title: The Old Man's Pebbles
# hostile: yes
# common: pebble, handkerchief, needle
# people: old man
# unseen: pocket, sweet, arm
INCLUDE ../realm.ink

{
- visits == 0:
    An old man is laying out white pebbles on a handkerchief. They were his memories. "That was my wedding," he says. "That was a dog, I think. Something comes every night and sucks them smooth."
    One fist stays shut, and bleeds. What's in there still has corners.
- has("tib-lost"):
    The old man with the pebbles is groping under his handkerchief. "There's a splinter came off one," he says, and shuts his fist on it. "Ow. Oh, it's her."
- else:
    The old man has fewer pebbles, and doesn't know you. He still has the one fist shut. "Somebody helped me once," he says. "It gets over that."
}
Your back teeth begin to ring. The thing is on its way, with a noise of steel drawn along bone.
- (coming)
* (asked) [Ask what is in his fist # also: ask man about fist/hand/blood/corners/holding/bleeding]
    "Our Tib's funeral. The man only needed one arm to carry her." He squeezes. "It's all I've got left with her in it."
    The ringing is in your knees now. The corners melt off the handkerchief.
    -> coming
* [Meet it before it reaches him # fight: laculum # also: attack; attack noise; protect/rescue man; stop/block noise; go noise]
    In the quiet he opens his hand and has a good look, and howls.
    "Thank you," he says, when he can. He gives you the pebble that was a dog. It leans a little against your thumb. # give: pebble
    -> DONE
* [Sew the last one into his palm # skill: heal 12 # risk: 1 memory # also: sew fist/man/pebbles; sew anything to fist; sew; use needle]
    {worked:
        Five stitches close the skin over it. The noise goes through his pockets, finds nothing sharp, and moves off. He presses the place with his thumb and winces, and does it again.
        -> DONE
    }
    You are still threading the needle when the noise goes over you both. Afterwards you are holding hands with an old man. "Are you mine?" he asks. You honestly couldn't say.
    There is something white between your palm and his.
    -> lost
* [Throw it a grief of your own # cost: 1 memory # also: throw grief; give grief to noise; lure noise; give/throw my memory; distract noise]
    You pick one with a good edge and throw it hard. The ringing swerves after it. By and by something white rolls back to your foot, and you wonder who that was.
    -> DONE
* [Step aside and let it have him # cost: 1 ego # also: leave; hide]
    It takes about as long as a boiled sweet. His hand falls open.
    "That's a pretty one," he says, with tears still running off his chin. "Is it raining?"
    -> lost

=== lost ===
He puts it in the row with the others. # fact: tib-lost
-> DONE

=== things ===
+ [old man, man, grandfather, him # person: old man] He has dressed for a journey, and somebody has sewn his address to his cuff. He keeps reading it, politely, as one reads other people's post.
+ [pebbles, pebble, stones, stone, memories, memory, row # thing: pebble # is: fixed] {visits == 0:Nineteen|Eleven}, in order of size. They are still wet. You could not tell the day he was breeched from the day the roof fell in.
+ [wedding, wedding pebble # thing: pebble # minor # is: fixed] The size of a hen's egg. Against the light there's a faint stain in it, which may have been a hat.
+ [dog, dog pebble # thing: pebble # minor # is: fixed] Whenever he lays it down, it ends up a little nearer to his knee.
+ [handkerchief, hanky, cloth, corners # thing: handkerchief # is: fixed] {asked:It is quite round now. The knots that he tied to remind him have gone with the corners.|There's a knot in each corner, to remind him. One has an initial, worn down to an O.}
+ [fist, hand, palm, splinter, last one # thing: hand # is: fixed] The nails have grown into the shape of it. Between two fingers you can see a black edge, like broken slate, and a scrap of a very small ribbon.
+ [blood, wrist, wound # thing: blood # minor # is: fixed] It runs down into his sleeve, over other nights' blood. Whenever it slows, he looks frightened and squeezes.
+ [examine back/behind; look behind me; turn around; turn round # on] The way that you came has been licked clean. The noise is behind you still, now that you have turned.
+ [noise, thing, ringing, laculum, monster, steel, bone # thing: noise # is: fixed] You can't see it yet. You can see where it has been: the far hills have no tops, and the word for them is going.
+ [your teeth, teeth, back teeth # thing: tooth # minor # is: fixed] You run your tongue along them. The one with the chip has no chip.
+ [your ears, ears # thing: ear # minor # is: fixed] They hear nothing at all. It isn't coming by way of them.
+ [cuff, address, label # thing: label # minor # is: fixed] PLEASE BRING HIM TO 4 TANNERY STEPS. HE IS NO TROUBLE. The stitches are big and angry, and have been gone over twice.
+ [needle, thread # thing: needle # minor # is: fixed] It's in his lapel, with a length of black thread. Whoever did the cuff left it there.
+ [your grief, grief, griefs # thing: sorrow # minor # is: fixed] You have several. You know just where they are, as you know where the knives are in a sink.
+ [hills, hill, grass, sky, ground # thing: hill # minor # is: fixed] They are like things under a dust sheet. One of them had a church on it when you came.
+ [ribbon # thing: ribbon # minor # is: fixed] It was some colour. He has bled on it too long to say.

+ [tie/cover/close handkerchief/pebbles; tie/put/cover/hide pebbles in handkerchief # on] You make a bundle of it, like a pudding. He holds it on his knee. "What's in here?" he asks, and undoes it, and begins laying them out.
+ [put/hide pebbles in me; carry/keep pebbles; ask man about mind/borrow/lend # on] "Would you? Only till morning." He gives you one to hold. The noise alters course very slightly, and he takes it back, ashamed.
+ [move/turn/shake pebbles/wedding; sort/arrange/rearrange/shuffle pebbles # on] You change two over. "So I'd the dog first," he says, "and then I married. That makes more sense."
+ [play pebbles; skip/skim pebbles # on] You get three in the air. "I've been a busy man," he says, watching them go round.
+ [clean/dry pebbles/wedding/dog # on] The wet comes off on your sleeve in a string. For a moment you can't think what a sleeve is called.
+ [hold/kiss/touch fist; comfort/hug fist # on] You put your hand round the outside. He lays his other one on top. "Harder," he says. "I get tired about now."
+ [clean/dry fist/blood; use/put handkerchief on fist/blood # on] You get the worst off his wrist. He tilts it for you, and lifts his chin to have his face done too.
+ [take/pull ribbon # on] A quarter of an inch comes. "She'll only have it out again," he says, in quite another voice, a young man's. He looks round for who spoke.
+ [look in man; watch man # on] His eyes are pale, and rounded off, like glass from a beach. Right at the back somebody is still holding a door shut.
+ [ask man about Tannery/steps/sewed/sewn/stitches/trouble/live # on] "It says that I'm no trouble." He smooths the cuff. "You'd not need to put that, would you, if a person wasn't?"
+ [ask man about miss/loved/love # on] "I do something. It's here, under the waistcoat, all day. Is that missing? I'd thought it was my chest."
+ [ask man about face/hair/eyes/laugh/voice/looked # on] "I go by the box," he says. "It was so long, by so wide. So she'd have been a bit less."
+ [ask man about sucks/eats/eating/monster/creature/laculum/seen # on] "I must have seen it hundreds of times. It has that one last, on its way out, like wiping its feet."
+ [ask man about without/another/other/way # on] "Keep her and not have it hurt?" He picks up a white one. "That's this. This might be anybody."
+ [ask man about favourite/happiest/happy/best/biggest/smallest # on] He goes straight to one that has been sucked as thin as a fingernail. "It came back for that three nights running. So I think I must have been very happy."
+ [tell man about won't let/will not let/shan't have/won't get/i'll stop/i will stop/i'll protect/i'll save; say won't let/will not let/shan't have/won't get/i'll stop/i will stop/i'll protect/i'll save # on] "Won't you?" He gets hold of your sleeve. "Only be quick. If I tell you afterwards that it didn't matter, don't believe me."
+ {not asked} [ask man about hurt/hurts/pain/painful/sore # on] "Oh, yes," he says, and checks. "Yes, thank God."
+ [cover/block/plug ears; cover/hold/clench/grit teeth # on] That shuts it in with you. You hear it turn something over, at the back, to see if it's ready.
+ [tell man about run/flee/hide/hurry/come with me/follow me/have to go/get away; say come with me/follow me/have to run/have to go/get away; warn man; lead man # on] "Right you are." He gets one foot under him, and stops. "What was I getting up for?"
+ [tell man about sorry/condolences # on] "Thank you for coming," he says. "There's ham at the house." He has that part perfect.
+ [tell man about story; tell story; joke # on] He listens with his mouth open. "Was that me?" he says at the end. "Could it be?"
+ [insult man; threaten man # on] "Say another," he says. "That had a bit of an edge. I might have that till Thursday."
+ [manifest sandpaper/file/whetstone/knife/grindstone # on] He works at the wedding until it has a point, and tries it on his thumb. "Ow," he says. "No. That's only ow."
+ [manifest sweet/toffee/gobstopper/lollipop/candy/mint # on] You bowl it towards the noise. There is no pause in the stroke. It has never been anything to anybody.
+ [manifest thorn/nettle/hedgehog/cactus/glass/nail; become hedgehog/porcupine/thorn/cactus # on] The ringing quickens, like a dog that has heard its dish. "Oh, you shouldn't have," he whispers. "It likes a point."
+ [manifest lamp/lantern/candle/torch/fire # on] You hold it up towards the noise. The flame goes round, and white, and drops off into the grass with a click.
+ [manifest jar/bottle/bag/pouch/tin # on] He puts them in one at a time, and holds it up. "Mints," he says, pleased. He offers you one.
+ [manifest coffin/grave/gravestone/headstone # on] "No," he says. "Smaller." You make it smaller. "No," he says.
+ [become wall/shield/giant/bear/lion/knight # on] You plant yourself in front of him. "That's a comfort," he says. "It generally comes up from underneath."
+ [talk man # on] "Now, don't tell me," he says, searching your face. "Don't tell me. I had you a minute ago."
+ [ask man about wedding/wife/married # on] "It was a fine day, or else it wasn't. There's a woman brings my dinner who cries if I thank her. You don't think...?"
+ [ask man about dog # on] "Brown," he says. "Or Brown was the man next door. One of them could catch a rat."
+ [ask man about Tib/daughter/child/funeral/girl/ribbon # on] "She was four. She'd a way of..." He squeezes until it runs down his wrist. "No. It's only the funeral. But it's her in the box, you see. I know it's her."
+ {asked} [ask man about fist/hand/blood/corners/pain/hurt # on] "Course it hurts. How else would I find it?"
+ [ask man about noise/night/coming # on] "It's very gentle. That's what I can't stand. It goes all over you like a cow's tongue, and you think, well, that's a weight off. What is? What was?"
+ [ask man about pebbles/memories/handkerchief # on] "I count them, and it comes out right. But then it would, wouldn't it? It's had the one with how many there were."
+ [ask man about flood/Osk/Ilse/jar/bridge # on] He picks out a flat one, and holds it to his ear. "Was that wet?" he says.
+ [tell man about forget/let/drop/better/peace # on] "That's what the doctor says. He says I'd be so comfortable." The fist goes behind his back. "Have you come from him?"
+ [say Tib; tell man about remember/promise # on] "Say it again," he says. "Say it tomorrow, will you? In the street or anywhere. It needn't be to me."
+ [ask man about himself/name/who/address/cuff/home # on] He goes along the row with one finger, and stops at a small one. "That's it. That's what they call me." He holds it out for you to read.
+ [ask/tell man about anything # on] {&"I knew all about that," he says. His hand goes up and down the row. "Ask me the dog. I've still a bit of the dog."|"Ask my wife. Have I a wife? There's a wedding here."|"You'll have to speak up, it's the ringing. Was it about what comes at night?"}
+ [say anything; yes; no # on] {&He repeats it under his breath, to keep it. You watch it go.|"That's kind," he says, in case it was.}
+ [help man # on] "Can you fight?" he says. "Can you sew? Or have you anything that it'd like better?"
+ [bandage/heal man/fist/blood; stop blood # on] "Not to make it better!" He snatches it away. "If you want to be useful, there's a needle. Put it in deeper."
+ [befriend man # on] He is as light as a basket. "Is it you?" he says into your shoulder. "Have you grown up?" You don't answer quickly enough, and he apologises.
+ [harm man # on] He curls round the fist. A moment later he looks up, bleeding, and asks if you saw who did it.
+ [give anything to man # on] He lays the {thing} at the end of the row. "Was I fond of it?" he asks.
+ [open/take/pull fist # on] You get one finger up. He makes a sound that you will be glad to have taken from you, and you let it close.
+ [take/steal pebbles/wedding/dog/handkerchief # on] He doesn't notice, and closes up the gap. That is so much worse than being caught that you put it back.
+ [touch pebbles/wedding # on] It's like touching your own leg when it has gone to sleep.
+ [pet/touch dog # on] It gets very slightly warmer.
+ [taste/eat pebbles/wedding/dog # on] A trace of cake, right at the back. Then you taste what else has had it in its mouth.
+ [break/cut/sharpen pebbles/wedding; manifest hammer/chisel # on] One splits, and he seizes the new edge. "Oh, it's... it's a..." It is white all through.
+ [throw pebbles/wedding/dog; give pebbles to noise # on] It comes rolling back, untouched. The thing doesn't care for them twice.
+ [count pebbles # on] You get to the end of the row, and can't think what came after seven.
+ [hide/cover/bury pebbles/fist/man; manifest box/safe/chest/wall # on] "I've tried a tin," he says. "I've tried up the chimney. It's me it comes in by."
+ [lift/take/pull/move man # on] You get him ten yards. The noise is exactly as near as it was, and he's crying for his handkerchief.
+ [write; write anything; manifest pen/pencil/notebook/diary/paper # on] "I did write it down," he says. He shows you the page. Every letter has been sucked to an O.
+ [manifest dog/puppy; become dog # on] He holds out his knuckles to be smelt. The hand knows all about it. "Whose is this?" he says, while it finds the place behind the ear.
+ [become girl/child/daughter; manifest girl/child/daughter # on] He looks for a long time, terrified. "Is that her?" he says. "Is that what she was like? Don't tell me yes if it isn't."
+ [manifest earplugs/earmuffs/wax # on] The {thing} would be some use if it came in by the ears.
+ [speak noise; shout; threaten noise # on] Your voice comes back with all the consonants off.
+ [sing # on] He has every word of it, all six verses, in a true light tenor. "No," he says afterwards. "Never heard it."
+ [sit # on] He moves the wedding, to make room.
+ [anything man # on] {&He waits to find out if this is something that you always do.|"Somebody used to do that," he says. "Was it you? Did I like it?"}
+ [smell # on] Wet stone, and somebody else's spit.
+ [listen; listen noise # on] A long stroke, and a pause. A long stroke, and a pause. In the pauses, it swallows.
+ [wait # on] {It's nearer. The grass is going round at the tips.|Nearer. You had a middle name when you arrived.|"Is somebody coming?" asks the old man. He has tidied his hair.}
+ [look under handkerchief/pebbles # on] A little white sand. "That's Tuesdays and so on," he says. "I don't bother with those."
+ [search man; look behind man # on] In one pocket, a door key with no teeth. In the other, a note in his own writing: YOU HAVE HAD YOUR DINNER.
+ [smell/listen pebbles/wedding/dog # on] There's a band playing in it, a long way in, all on one note.
+ [ask man about long/when/began/start/years/old/age # on] "It began with the names of things. I thought, well, I can point. Then I'd be stood there, pointing."
+ [ask man about why/keep # on] "It's the worst day I ever had. It went for all the nice ones first, they being softer. If I'd known, I'd have been unhappier with her."
+ [ask man about died/die/death/ill # on] "It was her chest, or it was the pond." His mouth works. "You'd think that a father would know. Don't tell anyone that I didn't know."
+ [ask man about afraid/scared/frightened/okay/ok/feel/feeling/sad # on] "Only till it's been. That's what frightens me. I'll be so pleased to see it go, and I'll wave."
+ [ask man about family/son/children/doctor/dinner/journey/going # on] "I'm being fetched, I think. I've been ready since it was light. Or I've been brought, and this is it."
+ [ask man about help/need/want/stop/fight # on] "It can't get at what's under the skin. And it'll always turn aside for a sharper. I had a third way, and it was a good one."
+ [ask man about work/job/trade/mother/father/boyhood/young # on] His free hand planes a curl off nothing, and sights along it. He watches, interested. "What do you suppose that is?"
+ [tell man about safe/fine/here/protect/worry # on] "That's right," he says. "That's what the last one said. Which are you?" He looks along the row.
+ [lie to man; tell man about son/daughter/friend/grandson; say son/daughter/father/dad # on] "Of course you are," he says, and his face floods with shame. "Of course you are. I was just going to say."
+ [apologise; apologise man # on] "Whatever it was," he says, "you've picked the right man."
+ [paint/mark/label/write pebbles; manifest paint/ink/label/chalk # on] You mark the wedding WEDDING. He reads it out. "Whose?" he says.
+ [manifest photograph/picture/portrait/album/locket # on] It's a child on a step, with a white oval under the bonnet. You never saw her, and it can only use what you have.
+ [manifest pebble/stone/rock/flint/memory # on] He tries the edge on his thumb. "That's a nasty one," he says, with respect. "But it's nobody I know."
+ [manifest glove/mitten/gauntlet/bandage # on] He won't have it on. "If it stops hurting I shall put it down somewhere."
+ [manifest flower/wreath/doll/ribbon # on] He looks at the {thing}, and the fist jerks. "There were some of those," he says. "On the lid. Oh, thank you. Oh, that's dreadful."
+ [manifest tea/soup/food/blanket; feed man; cover man with blanket # on] "I've had mine," he says. "Have I? You have it. You look as if you'd been somewhere."
+ [become pebble/stone # on] It's very restful. There was something that you were upset about. You feel yourself picked up, and put in order of size.
+ [become wife/woman/bride # on] He gets up, and takes off his cap. "I'm a married man, miss," he says. "I'm nearly sure."
+ [cry # on] "Keep hold of that," he says sharply. "Don't let it see."
+ [pray # on] He joins in, and gets as far as "Our". You both wait.
+ [examine up # on] The stars have been sucked too. They are large, soft and wet, and in no particular order.
+ [remember; think # on] You go to your mother's face, to check. It's there. You had better not keep taking it out.
+ [manifest anything # on] {&The edges of the {thing} are already going, like soap.|"Was that mine?" he says. He has started making room for it in the row.|The noise stops, tastes the air, and comes on.}
+ [become anything # on] {&"I know what that is," he says. "Don't tell me." You watch him not find it.|"There was somebody here just now," he says. "I think that they were going to help."|Whatever you have now for teeth, they ring.}
+ [missing # on] {&"I had {a_thing}," he says. "It'll be one of these."|You look for {a_thing}, and find a wet, round place in the grass.}
- -> DONE
