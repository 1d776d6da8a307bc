# kind: encounter
# title: The Pike Goes Upstairs
# common: net, hook, chair, weed
# people: pike, child
# unseen: bolster, bench, town, street, sign, saddler, pillow, basin, tea, scullery, coal hole, hole, knee, finger, mouth
INCLUDE ../realm.ink

{
- has("pike-has-your-door"): Brown water, and the pike again. It has the saddler's sign right now, and your stairs. But tonight, for old times' sake, it turns in at the house with the baby.
- visits > 0: The same drowned hall. {has("pike-turned-back"):The pike has thought about what you did, and comes in by the scullery.|The pike has grown.}
- else:
    Brown water closes over your head. A pike as long as a bench goes by, and turns in at somebody's front door.
    It had one night in town, during the flood, and it dreams the route every night, to keep it fresh. Along the hall. Left at the clock. Up seven stairs, where the water ended.
}
{visits == 0:Now it dreams the next flood, and the water climbs to the landing. It goes over the linen chest, and in at a door. There is a cot up here, with one foot sticking out between the bars.|The cot is where it was, and so is the foot.}
{has("counting"): There are twelve stairs. You wish that it had been more.}
- (landing)
+ [Heave the linen chest across the door # obstacle: weight # snag: wet, cramped # task: get the linen chest across the door # try: become gorilla, feather, lever # also: push/pull/lift chest; block door; barricade door]
    {worked:
        The chest settles across the doorway. The pike hangs in front of it, moving one fin, and learns where the chest is kept. Then it backs down the stairs. # fact: pike-turned-back
        -> DONE
    }
    The chest stays put. The pike waits behind {became:you|you and the {thing}}, and moves a little to one side, to see how the lid works.
    -> landing
* {not has("pike-has-your-door")} [Offer it your own hand, and lead it home # id: lure-it-home-with-you-and-be-water-shy # cost: 1 ego # also: lure pike; distract pike; lead pike; waggle fingers; give me to pike; tell pike about instead/follow]
    You waggle your fingers, and it turns. You lead it down the street, in under the saddler's sign and up to your own pillow. It goes over the way twice.
    Then it sinks until its chin is on the bolster, and lies along your sleeping body, nose to nose and tail to heel. It is about four inches short.
    It goes away to eat. # soothe: hopeless # dread: pike # fact: pike-has-your-door
* {has("superstitious")} [Stir the water against the sun # also: stir water]
    Three times round, as you do with your tea. The house turns with it. The pike goes left at the clock, and you hear it ransacking the coal hole.
* [Keep still, and watch # also: watch pike; give up]
    It takes the foot in its mouth, up to the knee, without closing. It holds that for a moment, and lets go. It's only checking the size. # feel: frightened
- -> DONE

=== things ===
+ [pike, fish, it # person: pike] Green, and barred like light through a cot. The lower jaw sticks out past the upper. Five old hooks have healed into it. It is in no hurry, and it isn't looking at you.
+ [baby, child, infant # person: baby # is: asleep] Asleep on its front, under four feet of water, with its hair standing up and swaying. The pike heard it through a ceiling, once, for about a minute. It has got the eyelashes right.
+ [foot, toes, toe # thing: foot # is: fixed] Bare. The sock is on the floor. Now and then the toes spread, and close.
+ [cot, crib, cradle, bars # thing: cot # is: fixed] The bars are three inches apart. One of them has been rubbed smooth, on the outside.
+ [linen chest, chest, lid, linen # thing: chest # is: fixed] Oak, and full of wet sheets. It is a little wider than the doorway. It would take a long lever, or something very strong that could still turn round on a landing.
+ [door, doorway, front door # thing: door # is: fixed, open] The nursery has a doorway, but no door. The pike has left that out.
+ [stairs, steps, downstairs, staircase, landing # thing: staircase # is: fixed] Seven are exact, down to the carpet rods. The last five it has had to work out for itself, and they are exact too.
+ [clock # thing: clock # is: fixed] Stopped at ten past two. There is a scale stuck to the corner of the case, where it cuts the turn fine.
+ [water, brown water, flood # thing: water # is: fixed] The colour of stewed tea. A spoon goes by, and a page of somebody's accounts. It is still rising.
+ [hall, house, wallpaper # thing: house # is: fixed] Nothing in it has a use or a colour. It is all widths.
+ [teeth, jaw, hooks, fin, eye # thing: tooth # minor # is: fixed] The teeth all slope backwards. There are more on the tongue.
+ [sock # thing: sock # minor # is: fixed] Yellow. Somebody turned the heel very nicely.
+ [nursery, room, ceiling, surface # thing: room # minor # is: fixed] There is a hand's breadth of air left under the ceiling. The night light is floating in it, still lit.
+ [sheets, sheet, gown, christening gown # thing: sheet # minor # is: fixed] A corner hangs out from under the lid. It has been mouthed, and let go.

+ [look in cot; search cot # on] A flannel rabbit, face down. The baby has kicked off the blanket, and worked itself right up against the bars.
+ [tell pike about leave the baby/leave it alone/leave him alone/leave her alone/get away/go away/don't touch/don't you dare/back off; say leave the baby/leave it alone/go away/get away/back off; leave baby; leave pike # on] "I do leave it," says the pike. "Every night. So far."
+ [ask pike about what time/the time/o'clock; say what time # on] "Ten past two," says the pike. "They will not look in until six."
+ [ask pike about is this real/is it real/is the baby real/real baby; say is this real/is it real # on] "Not yet," says the pike.
+ [swim up; go up; ascend; float # on] You get your face into the last few inches under the ceiling. From there you can't see the pike, only the foot. You come down again at once.
+ [manifest net; catch pike with net # on] It swims into the net, and keeps on at the same pace. You are drawn a yard nearer to the cot before you think to let go.
+ [manifest spear/harpoon/trident/gaff # on] The water bends your aim. The point goes by where the pike seems to be, and stops in the mattress, a few inches from the knee.
+ [ask pike about eaten/ate/killed/before/ever/many # on] "A dog," says the pike. "It had a ribbon on."
+ [ask pike about real/really/actually/pretend/imaginary # on] "This is not," says the pike. "The stairs are."
+ [ask pike about next/soon # on] "The bank is soft," says the pike. "I have been leaning on it."
+ [ask pike about remember/memorise/memorize/forget/know # on] "I have one thought," says the pike. "There is room for all of it."
+ [tell pike about wrong/lost/right/directions # on] "Left," says the pike. It has had that tried on it by the current.
+ [tell pike about warn/wake/report/police # on] "Tell them," says the pike. "Say a fish dreamed it."
+ [tell pike about dam/embankment/sandbags/dyke/drought/summer # on] "I have been along it," says the pike. "Underneath. There is a place."
+ [tell pike about ugly/monster/coward/disgusting/bastard/stupid; insult pike # on] It feels the words along its side, and learns from them how much air you have left.
+ [tell pike about choke/bones/sick/taste/small # on] "Head first," says the pike. "It all folds the one way."
+ [poke/touch teeth with anything; cover/blindfold pike # on] The eye has no lid. You cover it, and the pike goes on a yard, and turns exactly where it should. It has not needed to look for a long time.
+ [tie pike; tie sheets to pike/cot/door; cover cot with sheets; take sheets # on] The sheet opens in the water, slowly, and hangs there at the height of a woman. The pike goes under the hem.
+ [throw sock; give sock to pike; throw sock at pike # on] It takes the sock, and works it for a while. It puts it back exactly where it lay. Now it has the taste.
+ [break/cut/block/remove stairs # on] You wrench up a tread. It drifts away over the banister. The pike has never once touched the stairs.
+ [search house; seek window; open/break nursery # on] There is no window. The pike was never told that rooms have another way out.
+ [wet; splash water; kick water; shake water # on] You thrash. It holds itself steady with one fin until you've done, like someone waiting for a cart to pass.
+ [shake/rock cot; kiss baby; sing baby # on] The baby sighs, and settles deeper. You have made it easier.
+ [write; write house/door; manifest sign/note/chalk/paint # on] You put MOVE THE COT, as large as you can. It is in the head of a fish. Nobody else will ever come this way.
+ [manifest net over cot; give net to cot/baby; cover cot with net; cover cot # on] It settles over the cot like a veil. The pike takes one mesh in its teeth, and backs away, and you hear the knots go one after another.
+ [manifest ice/frost/winter; freeze water/pike; become ice # on] The landing goes white and still, with the pike in it. The eye moves. It has done eleven winters.
+ [manifest sun/fire/heat/drought; become sun/fire; heat water # on] The water warms, as far as a bath. The baby uncurls, and puts out the other foot.
+ [manifest sandbag/dam/wall/brick # on] You build it as high as you can reach. The pike rises two feet, without moving anything.
+ [manifest knife/sword/axe/gun/club # on] You hold the {thing} out in front of you. The pike comes up until its snout is just touching, and rests there, to see how long your arm lasts.
+ [manifest duck/duckling/rat/mouse/kitten # on] It paddles up towards the ceiling. You didn't see the pike move. One small bit of it comes down.
+ [manifest bell/alarm/alarm clock/whistle/horn; ring clock # on] It makes a small flat tick, under water. At the back of the house somebody turns over.
+ [manifest fisherman/angler/cat/dog; become fisherman/angler/cat/dog # on] The pike knows that shape from below. It has always had the rest of it left out, above the water line, and so it is now.
+ [talk pike # on] "Hall," says the pike. "Clock. Left." The voice comes through the water and into your ribs. "Up."
+ [ask pike about baby/child/foot/cot/why/want/hungry/eat # on] "It kicked," says the pike. "I felt it in the water. Like a frog. A big, slow frog."
+ [ask pike about long/often/every/years/dream/practise/practice # on] "Every night. Once I was slow at the clock. Not since."
+ [ask pike about flood/night/town/water # on] "Seven," says the pike. "It stopped at seven."
+ [ask pike about next/when/again/rain/future # on] "It is raining in the hills."
+ [ask pike about name/who/itself/himself/age/hooks # on] "Under the bridge. Third arch. You have looked right at me."
+ [ask pike about mother/father/parents/family # on] "They sleep at the back. They sleep well."
+ [ask pike about me/myself # on] The eye comes round, and goes from your head to your heels. "Not in one," it says.
+ [ask pike about Osk/Ilse/jar/baker # on] "Floury man. He pulled things out of the water. I had not finished with them."
+ [ask pike about chest/door/stairs/route/clock # on] "That was not there," it says, "or it was. I will know next time."
+ [beg/stop pike; stop; tell pike about stop/leave/please/spare/no; no # on] It waits until the water has stopped shaking. "Hall," it says. "Clock. Left."
+ [ask pike about anything; say anything # on] {&The gills open, and close.|"That is not on the way," says the pike. "Ask me when."|"Up," says the pike.|It has moved a foot nearer while you were speaking. You didn't see it swim.}
+ [harm pike # on] The water takes all the speed out of it. Your hand arrives on the cold flank like a caress, and the pike leans into it slightly.
+ [take/catch/pull/push pike # on] It is one muscle. It goes through your arms without hurrying, for a long time.
+ [befriend pike; touch pike # on] The slime is as cold as a key. It lets you. It is finding out how warm you are.
+ [give fish/meat/worm/frog/bread/food to pike; feed pike; manifest fish/worm/frog/meat/bait # on] There is a jolt in the water, and less in your hand. The pike is exactly where it was, still pointing at the cot.
+ [manifest hook/fishing rod; catch pike with hook/fishing rod # on] It looks at the hook. Then it turns its head just enough to show you the other five.
+ [give anything to pike # on] It takes the {thing} in its mouth, learns the size, and lets go.
+ [anything pike # on] {&The pike allows for you, as it does for the clock.|You {said} it. It adds that to the route.}
+ [take/lift/rescue/hug baby; take/lift/move/push cot # on] You get the warm weight against your shoulder, and turn round. The cot is in front of you, with the baby in it, and the foot out. This is the pike's dream. It knows where the baby is kept.
+ [push/move/cover/hide/take foot; put foot in cot; cover baby; put sock on foot; take sock # on] You tuck the foot in. It stays for a breath or two. Then it comes out again between the same two bars, and stretches.
+ [tickle/touch foot/baby # on] It kicks. Behind you, all the water in the house goes tight.
+ [wake baby; talk baby; speak baby # on] It frowns, and a bubble gets as far as its lip. You think of what it would see, and let it sleep.
+ [protect baby/cot; befriend baby # on] You put yourself in the doorway. The pike looks at the gap under your arm, and the gap between your knees. It would take something as wide as that chest.
+ [harm baby # on] The pike looks at you, for the first time, as at one of its own kind.
+ [anything baby # on] The baby sleeps on. It has been told that it's safe upstairs.
+ [shout; wake parents; seek mother/parents # on] It leaves your mouth as a silver bag, and goes up to the ceiling, and stays there.
+ [open/search chest; enter chest; hide; hide chest # on] Sheets rise out of it and stand about. At the bottom is a christening gown. You shut it before the pike sees.
+ [close door # on] You reach for it, and there are only the hinges.
+ [drink water; drain water; manifest plug/drain/pump/bucket/sponge # on] The water goes down by one stair. The pike thinks of rain, and it comes up two.
+ [turn/move/break/take clock # on] It has already passed the clock.
+ [leave; go down; go/climb stairs; descend; swim; flee; run # on] You back down three stairs, and then a fourth. The banisters are wide apart, and you can see the foot from every one.
+ [become pike # on] It is very simple. There is a warm place in the water, and everything else is the way there. You find that you have moved up beside the other one.
+ [become baby/fish/frog/duck/worm # on] The eye swivels. "After," says the pike.
+ [become otter/heron/shark/crocodile; manifest otter/heron/shark/crocodile # on] It sinks to the carpet and lies like a plank. It can do that until you wake up. It will be here tomorrow, and you won't.
+ [sing # on] The lullaby comes out in bubbles. The pike learns it.
+ [smell # on] You can smell as the pike does, with your whole skin. Mud, lamp oil, and from the cot, milk.
+ [listen # on] A small quick heart. It is the loudest thing in the house.
+ [wait # on] The water takes another inch of wallpaper.
+ [look under cot; look behind cot # on] A long clean place in the silt. It lies here sometimes, afterwards, looking up through the slats.
+ [look behind chest/clock; look under chest # on] Nothing. It is blank back there, like the back of a stage. The pike will get round to it.
+ [examine down; count stairs # on] Seven, and then five. On the eighth the carpet is already darker.
+ [examine up # on] The underside of the water, with the cot upside down in it. There is a second pike up there, a little nearer to the foot.
+ [ask pike about sorry/wrong/evil/pity/mercy/innocent/cruel # on] "Ducklings," says the pike, after some thought. "People shouted then, too."
+ [ask pike about deal/bargain/trade/price/else/other; haggle; bribe pike # on] "Another door," says the pike. "With someone behind it. Show me."
+ [ask pike about house/address/where/street/whose # on] "Warm wall. Drain. Step with a hollow. Here."
+ [ask pike about river/home/live/lonely/afraid/fear # on] "The river goes everywhere, in the end. One waits."
+ [tell pike about grow/grown/older/bigger/big # on] "So do I."
+ [lie to pike; tell pike about gone/moved/empty/poison/dry/never # on] It hangs there, feeling the small heart through the water. It doesn't trouble to answer.
+ [threaten pike; tell pike about kill/catch/fisherman/cook # on] "Five have said so," says the pike.
+ [pull/take/touch teeth; open pike; search pike # on] It opens for you, obligingly. Your hand would go in with no trouble at all. It is only the other way that has been made difficult.
+ [ride/climb/follow pike # on] You go along with it for a yard. Nothing has ever been so easy. You let go when you see where you are both looking.
+ [close/block/mend cot; manifest cage/fence/gate/plank/board # on] You close up the gap. The pike goes along the place with its lip, from end to end, and stops where you hurried.
+ [manifest boot/shoe/slipper/sock/armour; give boot/shoe/sock/armour to baby # on] You get it on. The foot rubs against the bar, twice, as it does every night, and is bare.
+ [manifest doll/decoy/dummy/puppet # on] It doesn't so much as turn its eye. The {thing} has no heartbeat.
+ [manifest boat/raft/basket/lifebuoy # on] The {thing} goes up and knocks against the ceiling. It goes on knocking, softly, all the rest of the time.
+ [manifest lamp/lantern/light/candle/torch # on] Now you can see down the stairs. There are smaller ones in the hall, a dozen or so, learning the way.
+ [manifest door # on] It hangs well, and shuts. But it is your door, and the pike's dream. You see the snout come through it as through weed.
+ [become mother/father/nurse/woman # on] The baby feels you there, and smiles in its sleep, and puts the foot out further.
+ [breathe # on] You can. It goes in cold and brown, and you wish that you had not been thought worth keeping fresh.
+ [pray # on] Somebody has done that here already, at seven o'clock, kneeling by the bars. The pike has kept the two dents in the rug.
+ [cry # on] It tastes that, from across the landing.
+ [manifest anything # on] {&The eye goes to the {thing}, and back to the foot.||}
+ [become anything # on] {&It takes your new width, without turning its head.||}
+ [missing # on] {&The pike did not pass {a_thing} on the way.|Only what is on the route is here.}
- -> DONE
