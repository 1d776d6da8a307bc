# kind: town
# title: The Inventory
# knocks: yes
# needs: cases-closed-2
# unseen: occupant, valuers, stairs, saddler, canal, barge, horse, weir, runner, sky, rent, memory, towpath, bridge, footbridge, crowd
INCLUDE ../realm.ink

There is a paper on your pillow, in the dent where your head was. The door is still bolted.
SCHEDULE OF GOODS HELD BY THE OCCUPANT, TAKEN AS SECURITY FOR THE RENT. You look for the washstand, but it isn't that kind of list. # fact: had-the-inventory
One canal, forty yards. One barge, rear half. Horse, part of. One weir, good. One {has("caller-is-mother"):mother}{has("caller-is-brother"):brother}{has("caller-is-friend"):friend}{not has("caller-is-mother") and not has("caller-is-brother") and not has("caller-is-friend"):figure}, running, much handled.
{has("hopes-come-back"): One hope, that it was "Come back". No value.}
{has("hopes-sorry"): One hope, that it was "I'm sorry". No value.}
{has("fears-good-riddance"): One opinion, that it was "Good riddance". Not sincerely held.}
It says that the valuers attended between two and four this morning, and found the occupant in. Ten coin are stacked on the blanket, green and cold. They are yours if you sign.
* [Sign it, and take the coin # also: sign paper; sign smudge; sign paper with pen]
    -- (signing)
    Your name sinks in, and spreads, and when you look again it's an oval smudge. You can still say it. You say it several times. # gain: 10 coin # fact: signed-the-inventory
* [Burn it # sanity: 0/1d4 # also: burn paper; put paper in grate]
    It burns in the ordinary way, except that as the flame comes to each item you smell it. Coal. Horse. You get the last line out of the grate with your bare hand.
    {worked:You sweep the coins down the stairs.|You sit on the floor holding it until the saddler starts work.} # fact: burnt-the-inventory
* [Turn it over # sanity: 1/1d6 # also: turn paper; look behind/under paper; read back]
    On the back is another schedule, of the premises. Two arms. Two legs. Teeth, twenty-nine. It gives your inside measurements.
    Down the margin, in hundreds of different hands, people have been putting their names down for days of the week. # fact: saw-the-rota # mythos: 1
- They got in by the footbridge. You know it as you'd know a draught: somewhere at the back of your head, a crowd is coming down some steps. # lead: the-towpath # know: The owners are getting into your own memory, the Towpath. You could go there and shut them out.
-> DONE

=== things ===
+ [paper, schedule, list, inventory # thing: document # is: fixed] Damp, like something that has been held for a long time in a queue. There's writing on the back as well.
+ [coins, coin, money # thing: coin # is: fixed] Bent, green, one with a hole. You lost that one yourself, when you were nine.
+ [pillow, dent, bed # thing: pillow # is: fixed] There's your dent. Round the edge of the mattress, close together, there are a great many others, as of people sitting.
+ [blanket # thing: blanket # minor # is: fixed] The coins have left a wet ring on it. They were put down on your chest, and you must have kept very still.
+ [door, bolt # thing: door # is: fixed] Bolted, from your side. So is the window.
+ [washstand, floor, room # thing: washstand # minor # is: fixed] Nothing in the room has been touched. They had no use for any of it.
+ [window, sill, street # thing: window # minor # is: fixed] Stuck fast, as it always is. The dust on the sill is whole. The glass is running with the breath of a great many people.
+ [mirror # thing: mirror # minor # is: fixed] It's you. Your eyes take a moment to come to the front.
+ [grate, fire, fireplace, candle # thing: fireplace # minor # is: fixed] There's enough life in last night's coals to do for one sheet of paper.
+ [figure, runner, running figure, last line # thing: writing # minor # is: fixed] That line has been gone over twice, and there's a query against it. "Says something," a second hand has put. "Worth more if so."
+ [canal, barge, horse, weir # thing: writing # minor # is: fixed] It is the morning that you left home, to the yard. You never saw the front of the barge, or more of the horse than that. Nobody could know it who hadn't stood behind your eyes.
+ [smudge, signature, name, margin # thing: stain # minor # is: fixed] Hold it at arm's length, and it's looking at you.
+ [look under bed # on] Dust, with no marks in it. You would have preferred marks.
+ [open/unlock door; leave # on] The landing is empty. The third stair creaks, then creaks again, and goes on creaking at intervals, like a turnstile.
+ [count coins # on] Ten. Each has been missed by somebody.
+ [shout; say help/Dunmow; call; call/talk Mrs Dunmow # on] "I never let them in, dear," Mrs Dunmow calls up at once, from a kitchen where she has evidently been sitting in the dark.
+ [say who/hello/anyone/show yourself/get out # on] Very faintly, behind your own eyes, somebody says "Well I never."
+ [sleep; lie # on] Not yet. The bed is still warm in too many places.
+ [write paper; write # on]
    {said == "sign": -> signing}
    The ink crawls off the line, and queues at the edge of the page. There is only one thing that it will stay still for, and that's your name.
+ [false name, fake name, wrong name, alias # thing: name # minor # is: fixed] You try to think of one. They all belong to somebody at the back.
+ [Mrs Dunmow, Dunmow, landlady # thing: landlady # minor # is: fixed] "I never saw a soul, dear," she calls from below. "I came up at two with the mirror, same as always, and I did think it took me a long time to get across the room."
+ [sign false name; sign paper with false name; forge smudge # on] You begin on somebody else's name. The pen goes along with it for two letters, and then you feel a number of hands close gently over yours, to help with the spelling. You put it down.
+ [take/steal/pocket coins; take coins without signing # on] They come up as far as the width of a signature, and no further. Somebody has the other side of each.
+ [tear/crumple/destroy/shred paper # on] It tears an inch, through "canal", and water runs down the inside of your face. You stop. Fire might be quicker than they are.
+ [erase figure; cross figure; cross out figure; cut figure; protect figure # on] You have the pen on the line when you feel, a long way in, the running begin to slow. You lift it off. You don't breathe until you hear the feet again.
+ [read paper; reread paper # on] You go down it again. It is all that you have of the day you left home, and it comes to five items. At the foot is a place for your name, and through the damp you can see more writing on the back.
+ [ask about valuers/owners/who; say who are/who did/who wrote/who left/who sent # on] You look for a name. The valuers have signed at the foot, all in the same place, one over another: an oval smudge, with two darker places near the top.
+ [ask about how/get in/got in; say how did/get in/got in # on] Door, window, chimney. You go round them twice, because the other way in is the one that you are thinking with.
+ [ask about why/what for/want; say why/they want/what do you want/what for/what happens # on] There's small print. "In default, the goods may be removed without further notice. The occupant will not be aware of any loss."
+ [say I paid/paid my rent/owe nothing/I'll pay; pay; pay rent # on] A clause that you hadn't noticed says that the rent is agreed to be paid. It says that it will be going up.
+ [show/give paper to anyone/Mrs Dunmow; knock floor # on] You get as far as the bolt. You would have to let somebody read the last line.
+ [open window; climb window # on] It sticks, and then gives. The room does not feel any less full.
+ [look in mirror # on] You look into one pupil, as close as you can get. Somebody at the back of it steps politely out of the light.
+ [hit/slap/knock head # on] There's a stumble, and a murmur, as on a crowded stair.
+ [take pen; break/throw pen # on] It is warm all the way up, from being passed.
+ [dress; stand; get up # on] Your boots have been tried on. They have been put back side by side, with the laces tucked in.
+ [touch pillow; touch paper # on] Warm.
+ [hide # on] You think of somewhere, and feel it being noted.
+ [smell # on] Wet overcoats, a great number of them.
+ [listen # on] Shuffling. It stops when you put your fingers in your ears, and then it's louder.
+ [missing # on] There's no {thing} on the schedule. They have been thorough, so you haven't one.
+ [handwriting, writing, ink, items # thing: writing # minor # is: fixed] The hand changes at every word, as if the pen had been passed along.
+ [pen, quill # thing: pen # minor # is: fixed] Laid ready, and already dipped. The end has been chewed by a great many different teeth.
+ [head, hair, ears, forehead # thing: head # minor # is: fixed] Behind your left ear you find a small gummed ticket, with a number.
+ [ticket # thing: ticket # minor # is: fixed] LOT 1. It comes off, and the place goes on feeling labelled.
+ [mattress, sheets, covers # thing: mattress # minor # is: fixed] They tucked you in afterwards.
+ [keyhole, lock, chimney # thing: lock # minor # is: fixed] There's a cobweb across it, whole.
+ [take/fold paper; hide paper # on] You fold it small, and put it away. It is on the pillow, without a crease.
+ [erase paper; cut paper # on] You strike out the horse. For a moment there was never a horse, and you write it in again, fast.
+ [wet paper; eat/taste paper # on] Canal water. It's your own.
+ [throw paper; throw coins # on] You never hear it land. It has been lost, so they have it again.
+ [smell paper; smell coins # on] Drains, gratings, and the backs of other people's chairs.
+ [bite/taste coins; touch coins # on] Good money. It doesn't warm in the hand.
+ [look under pillow; lift/search pillow # on] A length of tape measure, still curled to the shape of your head.
+ [close/block door; push washstand # on] You make it very secure. You are now shut in with the way that they came.
+ [search; search washstand # on] You try every place where a person could stand, and leave till last the one you are standing in.
+ [look through window; look out window # on] A few early people are about. Behind them, at the back, are some more.
+ [touch/search head # on] Everything is there. It has all been put back slightly straighter than you keep it.
+ [remember; think # on] You go to the towpath, to check. There is a chalk cross on the weir.
+ [no; refuse; refuse paper; refuse to sign; say mine/never/not yours/won't sign/not signing/can't have # on] When you look down, the schedule has a new line. One refusal, as new.
+ [haggle; say more/twenty/not enough/worth # on] The stack settles, with a clink. It's still ten, but they are now somewhat greener.
+ [say owners/valuers/rent/security # on] The word is passed back, a long way, inside.
+ [cry # on] You stop, on noticing that it is being counted.
+ [pray # on] You have to wait for some of the words. Other people are using them.
+ [sing; laugh # on] Your head has the acoustics of a full hall.
+ [wait # on] It gets lighter. The other dents do not come up.
+ [clean; clean head # on] You wash twice. It's on the wrong side of the skin.
+ [say anything # on] Nobody answers. There is a small scratching, as it's taken down.
+ [anything paper # on] It gives, like skin, and goes back to lying where your head should be.
+ [anything coins # on] They lean, and right themselves. They were stacked by people with a great deal of time.
+ [anything pillow # on] The dent stays. It has been measured, and is being kept.
+ [anything door # on] It's a sound door. It had nothing to do with it.
- -> DONE
