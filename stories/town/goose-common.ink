# kind: town
# title: Goose Common
# errand: Walk out to Goose Common for chaos
# depth: 1
# time: 1
# needs: heard-of-wilds
# unseen: drum, mess, shell, wife, coin, pump
INCLUDE ../realm.ink

{visits == 0:Teradar stops at the back wall of the glue yard. Ten paces past it your teeth begin to hum. The chaos lies thin here, in the hoofprints mostly, and the geese have been drinking it for years.|{visits % 2:The geese see you coming, and form up.|The geese are all facing north, and one is a yard off the ground.}}
{has("marked-tinker"):Under the thorn is a patch of flat grass, and a kettle half mended.|{first_time("tinker"):A tinker is asleep under the thorn, with his boots for a pillow. He has slept out here so long that he's soaked in chaos. You could have it out of him from where you stand. It would hurt him, and leave a mark that the town could read.|The tinker is asleep under his thorn, brim full.}}
- (common)
* {not has("marked-tinker")} [Drain the sleeping tinker # also: drain tinker; take/drain chaos from tinker # drain: tinker]
    {worked:
        It comes out warm, and tastes of his dinner. His heels drum. He wets himself, and wakes, and sees you standing over him.
        "I've been took bad," he says. "Thank God somebody came."
    - else:
        He clenches on it in his sleep, and you get nothing. He wakes retching, and apologises for the mess, and moves his coat so that you can sit down.
    }
    Your thumbprint is coming up on his forehead, as big as a saucer. He asks what you're looking at. When you don't say, he picks up the kettle, and finds the shiny side.
    He goes off without his boots.
    -> common
* {not has("common-egg")} [Find where the geese lay # also: seek/take/steal eggs; search nettles/eggs; follow geese # skill: track 12 # risk: 1d2 health]
    {worked:
        In the nettles is an egg with the shell on the inside. The glue man's wife gives you three coin to take it further from her wall. # gain: 3 coin # fact: common-egg
    - else:
        You follow one goose with great cunning right across the common. The rest have been following you.
    }
    -> common
* {not has("common-egg")} [Put the gander to sleep # also: enchant gander; cast sleep; cast sleep on gander # spell: sleep]
    {worked:
        He folds up like a letter. He was guarding a heap of buttons, hatpins and small change, all taken by force. # gain: 3 coin # fact: common-egg
    - else:
        The gander yawns. There's a smaller gander in there, wide awake.
    }
    -> common
* {not has("knows-the-moor")} [Follow the hum to the far side # also: follow hum/path; cross common; go/climb stile]
    The path gives out at a stile with no fence. From the top step you can see brown moor, and a gibbet with smoke coming out of it. The hum is much louder that way. It would take all day, there and back. # fact: knows-the-moor
    -> common
+ [Go back into town # also: leave; go town; go back]
    {has("marked-tinker"):You wash your hands at the first pump, and again at the second.|Your teeth go quiet at the glue yard.}
    -> DONE

=== things ===
+ {not has("marked-tinker")} [tinker, man, sleeper, him # person: tinker # is: asleep] A small brown man with his mouth open. A faint light comes and goes at the back of it. He has put his coat over the kettle, to keep the dew off.
+ [gander # person: goose] He has one eye on each side of his head, and both of them are on you.
+ [geese, goose, flock, them # person: goose] Nineteen, or twenty if you count from the other end. One is walking about inside out, with no loss of dignity.
+ [chaos, hoofprints, hoofprint, puddles, puddle # thing: puddle # is: fixed] It lies in the hoofprints like oil on water, without the water. One of them reflects next Thursday.
+ [thorn, tree, bush, thorn tree, berry, berries, flower # thing: tree # is: fixed] In flower, in berry and bare, on different sides. It leans into the wind.
+ [kettle # thing # is: fixed] {has("marked-tinker"):It's lying shiny side down.|Half a patch on, in tiny, even rivets. Somebody in town is waiting for that.}
+ [boots, boot, pillow # thing: boot # is: fixed] {has("marked-tinker"):Side by side, with the dent of his head still in them.|Soled with saucepan.}
+ [coat # thing: coat # minor # is: fixed] {has("marked-tinker"):He has left it spread out, in case you should still want to sit.|Riveted at both elbows. The kettle has had more wear out of it than he has.}
+ [common, grass, patch, ground, field # thing: field # is: fixed] Forty acres going out, and about thirty coming back. {has("marked-tinker"):The grass where he lay has not got up.}
+ [wall, glue yard, yard, town, Teradar # thing: wall # is: fixed] The last sensible thing for miles. The bricks on this side have begun to lie in herringbone, by themselves.
+ [nettles, nettle # thing: nettle # is: fixed] They sting you a moment before you touch them. Something has worn a low tunnel through.
+ [eggs, egg, nest # thing: egg # minor # is: fixed] {has("common-egg"):You have had all that you're going to get out of these geese.|None in sight. The geese are all carefully not looking at the same place.}
+ [hum, path # thing: path # minor # is: fixed] It's in your back teeth, and stronger on the side away from town.
+ [stile, moor, gibbet, smoke # thing: stile # minor # is: fixed] {has("knows-the-moor"):The stile, the brown moor, and that thread of smoke. Somebody out there has got the kettle on, in a gibbet.|Something stands up at the far side, where the hum is going.}
+ {has("common-egg")} [buttons, hatpins, heap # thing: button # minor # is: fixed] Some of the buttons that lie about here still have cloth on them.

+ [teeth, tooth # thing: tooth # minor # is: fixed] They are holding a chord. The one with the hole in it has the tune.
+ [sky, clouds, cloud # thing: sky # minor # is: fixed, high] The clouds go round the edge of the common, and join up again after.
+ {has("marked-tinker")} [tinker, thumbprint, mark # thing: man # minor # is: fixed] He has gone towards town, in his socks, with a hand held over his forehead as if the sun were in his eyes.
+ {has("marked-tinker")} [sorry; sorry/follow/help/seek/call tinker; speak tinker; give anything to tinker # on] You call out. A long way off he stops, and touches his cap to you, and goes on faster.
+ {not has("marked-tinker")} [warn tinker; tell tinker about danger/careful/drain/run # on] "Who would?" he murmurs. You don't say. "Well, then."
+ {not has("marked-tinker")} [ask tinker about permission/may/share/spare/borrow/give # on] "Have the kettle. Have the boots." His hand moves to his chest, and stays there. "Not that, missus. It doesn't come out clean."
+ {not has("marked-tinker")} [ask tinker about dream/dreaming/dreams/sleep/asleep # on] "Big pan," he says blissfully. "Miles of it. All holes."
+ {not has("marked-tinker")} [ask tinker about moor/stile/gibbet/smoke/wilds/far side # on] "That's Ezra's. Don't ask him about his neck, you'll be there till dark."
+ {not has("marked-tinker")} [ask tinker about wife/family/town/glue/boots/coat/cold/thorn # on] "Had a roof once. Couldn't see what it was for. Kept the stars off."
+ {not has("marked-tinker")} [search/pickpocket/rob tinker; look under boots # on] A twist of rivets, half an onion, and a list of people who owe him a penny. He has crossed them all out.
+ {not has("marked-tinker")} [tickle/kiss tinker # on] He giggles, and a few sparks come out of his nose.
+ {not has("marked-tinker")} [give coin to tinker; pay tinker; put coin in kettle/boots # on] "Too much," he says, not waking, and his hand puts it back in your pocket. "I've not done the handle."
+ [drain geese/gander # on] You feel for it, and the nearest goose feels back. You both agree to say no more about it.
+ [drain chaos/thorn/common # on] It's spread too thin to get hold of, like licking up a dew. It has to have soaked into somebody first.
+ [look under thorn; look behind thorn; search thorn # on] {has("marked-tinker"):A hollow the shape of a hip, with rivets in it.|The tinker has the dry side. On the other lies next year's fall of leaves, ready.}
+ [kick/hit geese/gander # on] You connect. A moment later you get it, in the seat, from a boot that you recognise.
+ [gate, glue man, wife, vats # thing: gate # minor # is: fixed] The glue man's wife keeps the gate shut with a chair, and boils anything that comes under it.
+ [shadow # thing: shadow # minor # is: fixed] It is pointing at the sun, rudely.
+ [ride geese/gander; climb geese/gander # on] You get a leg over the gander. There's a moment of confusion, and then he is sitting on you.
+ [honk; hiss; say honk/quack/hiss # on] There is a shocked silence. One of the younger geese is led away.
+ [eat/cook geese/gander; pluck geese/gander # on] The glue man had one for midwinter. It's the brown one there, by the thorn, and it hasn't forgotten.
+ [bow; wave; bow gander; dance # on] The whole flock does it back, in step, a moment before you.
+ [look in chaos; read chaos # on] You find the one with next Thursday in it. It's raining, and you seem to be looking for your hat.
+ [put anything in chaos; fill anything with chaos # on] It comes out just the same, except that you now remember having stolen it.
+ [jump chaos; enter chaos; swim # on] You stamp in one. The splash goes up your other leg.
+ [cast; cast anything; use chaos # on] It's thin stuff here. There's about enough in one place to put a gander to sleep.
+ [take/eat/shake/cut thorn # on] You pick a berry from the autumn side. It reaches your mouth as a flower.
+ [look in kettle; open/use kettle # on] {has("marked-tinker"):You turn it over, and there's your own face. You turn it back.|It's empty, and just coming to the boil.}
+ [climb/knock wall; look behind wall # on] Vats, hooves, and the glue man's wife with her arms folded. "You've got some on you," she says. "Use the gate."
+ [eat/roll/touch common; dig # on] You pull up a tuft. There's more grass underneath, growing the other way.
+ [examine up # on] A skein of geese is going over, very high. You count the ones on the ground, and it's the same ones.
+ [go north; run # on] You go forty paces, and arrive at the back of the goose that you'd just passed. The hum is the only thing here that keeps a straight line.
+ [pray # on] It goes up about a yard, and stays there. A goose eats it.
+ {not has("marked-tinker")} [wake/shake/touch tinker; talk tinker # on] "Pots to mend," he says, not waking. "Leave it by me, missus. Pay when you can."
+ {not has("marked-tinker")} [ask tinker about himself/name/who/home # on] "Wat Pinnock, begging your pardon," he murmurs. "No, I'm snug. Nobody'd hurt you out here. Who'd bother?"
+ {not has("marked-tinker")} [ask tinker about chaos/hum/drain/magic # on] "Keeps you warm," he says, and turns over. "It's all I've got put by."
+ {not has("marked-tinker")} [ask tinker about kettle/mend/price/much/cost; buy kettle; haggle # on] "Penny. Ha'penny if it's a widow." He smiles in his sleep. "They're all widows."
+ {not has("marked-tinker")} [ask tinker about geese/gander/eggs # on] "Nettles," he says. "Don't let on I said. I've to live here."
+ {not has("marked-tinker")} [ask tinker about Osk/Ilse/jar/flood # on] "Did him a lid once. With holes in. He said she'd to breathe."
+ {not has("marked-tinker")} [ask tinker about without hurting/without harming/without pain/not hurt/another way/other way/gently/painless/safely/just a little/a little bit/only a bit # on] You feel round the edges of it for a loose end. It has grown into him like ivy into a wall. There's no gentle way, only the thin stuff in the hoofprints, or leaving him be.
+ {not has("marked-tinker")} [ask tinker about will it hurt/would it hurt/how much would it hurt/kill him/kill you/die/hurt # on] "Had a tooth drawn once," he murmurs. "Feller I knew on the moor said it's that, only you're the tooth."
+ {not has("marked-tinker")} [ask tinker about mark/anyone know/anyone see/anyone find out/get caught/town know/witness # on] Only the geese would see it done. But he goes to every back door in Teradar, and he would be wearing it.
+ {not has("marked-tinker")} [ask tinker about ok/okay/all right/alright/how are you/ill/sick/alive/dead # on] "Never better, missus. Bit fizzy." He scratches, and it crackles.
+ {not has("marked-tinker")} [ask tinker about how long/why here/out here/sleep here/sleeps here/live here # on] "Nine year, come plums. Only sat down to get a stone out."
+ {not has("marked-tinker")} [ask tinker about buy some/buy your/buy his/pay you/pay him/pay for/sell/trade # on] "Couldn't take money for it," he mumbles. "Be like selling you my warm side."
+ {not has("marked-tinker")} [ask tinker about whose kettle/kettle for/who is it for/who's it for # on] "Widow Pask's. Or Widow Lamb's. They'll know it when it sings."
+ {not has("marked-tinker")} [ask tinker about hungry/food/dinner/breakfast/onion; feed tinker # on] "Had mine, ta. Had tomorrow's. It comes early, out here."
+ {not has("marked-tinker")} [ask tinker about won't hurt/you're safe/sleep well/good night/goodnight/sweet dreams/leave you be/leave him; protect tinker # on] "Never thought you would," he says. You had, a little.
+ {not has("marked-tinker")} [move/lift/drag/carry/push/pull/turn tinker # on] You get him a foot towards town. The grass has been plaiting him in for years, and draws him gently back.
+ {not has("marked-tinker")} [look in tinker; smell/listen tinker; close tinker # on] Close to, he hums like a warm stove. Far down his throat there's a small evening going on, with swifts.
+ {not has("marked-tinker")} [put boots on tinker; put anything on tinker; put anything over tinker # on] He thanks you, and without waking passes it on to the kettle.
+ {has("marked-tinker")} [return/carry boots; give boots to tinker; clean/hide tinker # on] You could catch him up easily, with him in his socks. Then he would thank you. You stay where you are.
+ [finger, fingers, hand, foot, toe # thing: finger # minor # is: fixed] The usual number, so long as you keep counting.
+ [put/dip finger in chaos; poke/stir chaos # on] Your finger goes in to the knuckle, and comes up out of another hoofprint, some way off. A goose is walking towards it. You take it back.
+ [gather/collect/scoop/bottle chaos; fill kettle; put chaos in kettle # on] You get a good cupful. Ten paces towards town it is ditchwater, and a little embarrassed.
+ [chase geese/gander; herd geese/gander # on] They run, and you run, and it's going splendidly until you notice that you are in front.
+ [stare/watch gander; wink gander # on] You hold his eye. He lets you keep it, and goes on with the other.
+ [pull/push/turn geese; help/mend geese # on] You try to put the inside-out one right. It goes through like a sock, and is now inside out the other way.
+ [sorry geese/gander; thank/flatter geese/gander # on] The gander hears you out. He seems to be waiting for a figure to be named.
+ [cut/kick/burn/beat nettles # on] You lay a swathe of them flat. They had got up again just beforehand.
+ [throw anything # on] It's a good throw. It hit you on the back of the neck as you came through the gate, now that you think of it.
+ {not has("marked-tinker")} [ask/tell tinker about anything # on] {&"Bit of solder'll do that," he says, from far down. "Is it kettles you're after, or eggs?"|"Begging your pardon, I'd not know. I only know the geese, and the way to the moor."|He snores. A small green moth comes out, and goes back for something.}
+ {not has("marked-tinker")} [befriend/cover tinker; give anything to tinker # on] "God bless," he says, to whoever it may be. He has never needed to look.
+ {not has("marked-tinker")} [harm tinker # on] You stand over him. He moves up in his sleep, to give you the dry part.
+ {not has("marked-tinker")} [anything tinker # on] He sleeps on, as trustfully as a loaf.
+ [take/steal/wear boots/kettle # on] {has("marked-tinker"):You have had enough off him.|It would be easy. Everything about him would be easy.}
+ [mend kettle # on] You haven't his hands. {has("marked-tinker"):Nor has he, now.}
+ [speak geese/gander; ask geese/gander about anything; say anything # on] {&The gander hisses. It arrives a moment later, from behind you, in your mother's voice.|"Honk," says a goose. It doesn't honk. It says it.}
+ [say boo; scare geese/gander # on] So it can be done. They will remember that it was you.
+ [harm geese/gander; catch/take geese/gander # on] You take one step. They take one step. You had not noticed the ones behind you, and you pretend to have been stretching.
+ [befriend geese/gander # on] Your hand goes in further than there is goose. It comes back with the sleeve buttoned differently.
+ [feed geese/gander; give anything to geese/gander # on] They walk round your offering with contempt. They don't accept gifts. It spoils it for them.
+ [count geese # on] Twenty-one. The extra one is counting you.
+ [anything geese/gander # on] {&The geese confer, and let it go this once.|Somebody did try that once. One of the geese is wearing his watch.}
+ [drink/taste/touch chaos # on] It tastes of the colour of Wednesday. For a moment you have a strong opinion about eggs.
+ [take chaos # on] It runs up between your fingers. It's no use except to cast with, here, where it lies.
+ [climb thorn # on] You climb for a minute or so, and step off on to the grass from underneath.
+ [take/touch nettles # on] That explains the sting.
+ [sit; lie; sleep # on] The grass is soft, and begins plaiting itself into your hair. You see how a man might stay.
+ [sing; hum; shout # on] Your teeth take the lower part.
+ [fly; jump # on] You come down a little later than you'd expected.
+ [smell # on] Boiled hoof from the town side. From the other, thunder.
+ [listen # on] The hum, and a goose laughing.
+ [wait # on] Your shadow gets bored, and goes to look at the nettles.
+ [missing # on] {&There's none here at the moment. Give it time.|You thought you saw {a_thing}, but it was a goose.}
- -> DONE
