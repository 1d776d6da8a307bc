# kind: town
# title: The Running Boy
# knocks: yes
# needs: leaked-yestins-leg
# colour: green
# unless: yestin-went, wronged-drewe
# unseen: song, figure, mother, surgeon, certificate, parish, paper, quarry, comes, army
INCLUDE ../realm.ink

Sergeant Drewe knocks before dawn, and walks you out to the Yeos' water meadow. The town has been dreaming that lame Yestin Yeo runs here at night, and Drewe knows whose head it leaked from.
"Can't act on a dream," he says, and lowers the lantern. "Can act on that."
A track is worn through the grass, down to the clay. It runs dead straight from the gate, and stops in the middle of nothing. The left footprints are as deep as the right.
"Shamming's a year in the quarry. I'd be glad of any other explanation." By the gate, Yestin hangs on his crutch.
- (meadow)
* (paced) [Pace out the track # also: measure/follow track]
    It's six hundred and ten yards. At the far end are the marks of two knees.
    Drewe has you say the figure again. "That's from the colonel's tent to Yarl Ford," he says. "There was an order sent after the Captain, to wait for the parley. They gave it to a drummer. It got there about a minute late." # fact: paced-yestins-track
    -> meadow
* [Claim that the track is yours # also: tell Drewe about it was me/track is mine/my track/my footprints # barred: {has("blunt"):You cannot get the lie out}]
    "Show me," says Drewe. You run it in your nightshirt, there and back, while people on their way to work collect along the hedge. He announces that you do this for pleasure, and dreamed it on to a wounded man out of spite. Somebody's mother spits on your sleeve.
    Yestin goes home the slow way. He'll never dare the meadow again. # fact: lied-for-yestin # feel: disheartened
* [Pay for a surgeon's certificate # cost: 6 coin]
    Drewe knows a surgeon who can examine a leg from the next parish. The paper is back by breakfast, and says that the trouble is intermittent, and worse by day.
    "That's most of us," says Drewe. He has the goats let in, to spoil the prints. # fact: yestin-certified
* {paced} [Say that he's still carrying that order # skill: persuade 14]
    {worked:
        Drewe walks round behind the boy, and looks at the back of his neck, and knows him. "What's your best time, drummer?"
        Yestin tells him. It would have been soon enough.
        "Then it's delivered," says Drewe, and writes LAME. The town isn't satisfied, and white feathers start coming under your door. # fact: drewe-passed-yestin # feel: lonely
    - else:
        "I dare say. The form's only got legs on it," says Drewe, "and you've just told me about those."
        -> quarry
    }
* [Admit that the track is Yestin's # also: accuse Yestin]
    -> quarry
- -> after

=== quarry ===
Yestin leans the crutch on the gate, and stands up straight. "Does my sister know?" he says. Then he works out who must have told you, and how long she's known, and why she signed.
He has to keep stopping on the quarry road, to let Drewe catch up. # fact: yestin-in-the-quarry # feel: disheartened
-> after

=== after ===
{has("closed-the-sword"):A line comes from Dilys, by the army carts.|Dilys is waiting in the lane.} <>
{
- has("yestin-in-the-quarry"): "I asked you for one thing that wasn't paid for."
- has("warned-dilys"): "You did warn me. Don't dream about us again."
- else: "You shook on it. But he's still at home, so we'll say no more."
}
-> DONE

=== things ===
+ [Drewe, Sergeant Drewe, sergeant # person: sergeant] He holds the lantern low, so that it shows nobody above the knee.
+ [Yestin, Yestin Yeo, boy, him # person: boy] His hair is wet, and he is trying to breathe like somebody who has just got up.
+ [track, footprints, prints, clay # thing: footprint # is: fixed] All toes. They get further apart towards the end, every night a little more.{not has("paced-yestins-track"): You could pace it out.}
+ [crutch # thing: crutch # is: fixed] There's dew on it. It has been leaning on that gate for hours.
+ [lantern # thing: lantern # is: fixed] Army issue. He has turned it down as far as it will go and still be evidence.
+ [gate # thing: gate # is: fixed] A line has been scratched in the mud by the post, to start from.
+ [leg, legs, knees, neck # thing: leg # minor # is: fixed] Both calves are jumping.
+ [goats # thing: goat # minor # is: fixed] They have seen it every night, and no longer get up.
+ [meadow, water meadow, grass, field, hedge # thing: field # minor # is: fixed] Flat, grey and sopping. He could have picked a drier line ten yards to the left, but it would have been the wrong length.
+ [far end, end, end of the track, knee marks, marks # thing: footprint # minor # is: fixed] {has("paced-yestins-track"):Two hollows, side by side, with water in them. In front, the grass is bent where a hand has held something out.|It's beyond the lantern. There is nothing out there to run to.}
+ [Drewe's boots, sergeant's boots # thing: boot # minor # is: fixed] Blacked this morning, in the dark. He has been careful to put them down nowhere that matters.
+ [compare track; compare boots; compare track with boots; put boots in track; measure boots # on] "Not necessary," says Drewe, and stands in the way. "Might fit."
+ [extinguish lantern; cover lantern # on] "Obliged," says Drewe, in the dark. A long moment passes, and he lights it again. "Could still feel it with my foot."
+ [open/close/climb gate; leave # on] The gate swings without a sound. Somebody has been keeping it greased, so as not to wake the house.
+ [dig; dig track; dig far end; search far end # on] You turn up a sod, and get clay. Nothing is buried here; it's only where he stops.
+ [kneel; kneel far end; sit far end; kneel track # on] The wet comes through at once. It's how somebody would land who had nothing left over for stopping.
+ [tell Yestin to run/flee/escape/run away/go # on] He looks down the track. "It only goes that far," he says.
+ [ask Yestin about sorry/my fault/I leaked/forgive me # on] "Please don't. Everybody lets things out. It's getting them there that's hard."
+ [ask Yestin about not your fault/wasn't your fault/isn't your fault/did your best/forgive yourself/blame # on] "No, everybody's been very good," he says, looking at the far end.
+ [ask Drewe about not your fault/wasn't your fault/not his fault/wasn't his fault # on] "Agreed. Tell him." Yestin says thank you, and goes on looking at the far end.
+ [ask Yestin about can you run/can you walk/really lame/leg/lame/crutch/hurt/wound/wounded # on] "It comes and goes, thank you." He glances at Drewe. "It's mostly come, just now."
+ [ask Yestin about why do you/why run/every night/what for # on] "If it was me, which, sorry, it isn't, I'd think it was to see if it could have been done."
+ [ask Drewe about get hurt/got hurt/wound/wounded/injured/injury/lame/leg/crutch # on] "Came home on a crutch. No hole found. Didn't look hard."
+ [ask Drewe about track/footprints/prints/where does/where it goes # on] {has("paced-yestins-track"):"You paced it. Wish you hadn't."|"Starts there. Stops there. Nothing at either end. Pace it, if you like."}
+ [ask Drewe about Yestin/boy/know him/what do you think # on] "Don't know him. Haven't seen the neck. Taking care not to."
+ [ask Drewe about Captain/Yeo/father # on] "Good officer. Prompt." Drewe moves the lantern to his other hand. "Boy's father."
+ [ask Drewe about were you there/you there/did you see/you fight/you serve/himself # on] "Rear rank. Saw the backs of their necks go forward. Counted what came back."
+ [ask Drewe about how do you know/how did you know/my head/whose head/why me # on] "Forty people, same dream. All had your wallpaper in it."
+ {has("paced-yestins-track")} [ask Drewe about order say/what did the order/message/parley # on] "One word. 'Wait.' Other side had the flag half out."
+ {has("paced-yestins-track")} [ask Drewe about who was the drummer/which drummer/drummer # on] "Small. Fair. Only ever saw him going away." Drewe keeps the lantern off the gate. "Might know him from behind."
+ {has("paced-yestins-track")} [ask Drewe about what happened/Yarl/battle # on] "Captain went in on time. Water to the chest. Parley came down the bank after, and had to step over."
+ [talk Drewe # on] "Explanation. Any. In your own time."
+ [ask Drewe about quarry/punishment/shamming/year # on] "Twelve months. Breaking stone for roads to the border. Most come back. Not all the fingers."
+ [ask Drewe about dream/leak/town/who told # on] "Had it myself. Woke up out of breath. Then queue at the door."
+ [ask Drewe about ford/order/drummer/parley # on] {has("paced-yestins-track"):"Told you. One minute. Nobody blamed him. Nobody thought to say so."|"Was at the back. Know the distances, that's all. Know every one."}
+ [ask Drewe about surgeon/certificate/form/bribe; bribe Drewe # on] "Can't take money. Surgeon can. Six."
+ [ask Drewe about Dilys/sister # on] "Signed the day his papers came. Drew no conclusion. Took some doing."
+ [tell Drewe about mercy/let him go/look away/pity/forget # on] "Would. Town won't. Give me something to write."
+ [tell Drewe about goat/goats/ghost/hare/animal/deer/dog/horse/sheep/cow/fox/rabbit/badger/fairies # on] "In boots," says Drewe. "Try again."
+ [talk Yestin # on] "Good morning. Sorry. Please don't feel you have to say anything."
+ [ask Yestin about track/running/run/why # on] "I don't know whose it is. Sorry. Whoever it is, he's nearly got it."
+ [ask Yestin about ford/order/father/Captain/minute # on] "I stopped to do up my lace," he says. "It's the only thing I can think of."
+ [ask Yestin about Dilys/sister # on] "She sleeps very sound. Please. She does, doesn't she?"
+ [apologise Yestin; apologise # on] "What for?" says Yestin. Drewe coughs, in time.
+ [befriend Yestin # on] His shirt is soaked through. You take your hand away before Drewe can see it shine.
+ [take/kick crutch; harm Yestin # on] He stands for a second on two good legs. Drewe has been looking hard at the hedge.
+ [erase/cover/clean track # on] You scuff out a yard. "Six hundred to go," says Drewe. "Can wait."
+ [harm Drewe; blow/take lantern # on] "Assault noted. Track still there."
+ [ask/tell Drewe about anything; say anything # on] {&"Don't know. Won't go on the form. Can do you quarry, or surgeon."|"Not my department. Track is. Ask about that."|"No information. Not an explanation, either. Next."}
+ [ask/tell Yestin about anything # on] {&He shakes his head. He hasn't the breath yet.|"I don't know, sorry. I don't get out much, with the leg."|"Sorry. I couldn't say. Is it about Dilys? Please say if it is."}
+ [anything Drewe # on] "As you were."
+ [smell # on] Crushed mint, and sick.
+ [listen # on] Somebody's heart, from four yards off.
+ [missing # on] Drewe moves the lantern about. "No {thing}. Pity."
+ [boots, boot, feet, lace, laces, soles # thing: boot # minor # is: fixed] Yestin's are clay to the ankle. He has cut the laces off, and sewn them shut.
+ [shirt, hair, face # thing: shirt # minor # is: fixed] He is steaming, very slightly, like a horse.
+ [form, pencil, notebook # thing: document # minor # is: fixed] There's a box for SOUND and a box for LAME. Drewe has been sharpening the pencil since he knocked.
+ [nightshirt, sleeve, slippers # thing: shirt # minor # is: fixed] He gave you time to dress, by army reckoning.
+ [sky, dawn, stars, farm, farmhouse # thing: sky # minor # is: fixed] Grey along the bottom. At the farm one curtain is not quite straight.
+ [mud, dew, mint, post # thing: mud # minor # is: fixed] It takes a beautiful impression. You could wish it stonier.
+ [ask Drewe about sleepwalking/sleepwalks/asleep/in his sleep # on] "Then sound asleep. Form stops reading at 'sound'."
+ [ask Drewe about somebody else/someone else/poacher/stranger/anybody # on] "Somebody. Good. Need him here, with feet."
+ [ask Drewe about only a dream/just a dream/no proof/proves nothing # on] "Agreed. Said so. Then came and looked. Own fault."
+ [ask Drewe about miracle/cured/healed/got better # on] "Cured men report. Then border. Think again."
+ [ask Drewe about only a boy/young/cruel/unfair/heartless # on] "Yes," says Drewe. "Next."
+ [ask Drewe about coward/frightened/afraid/deserter # on] "Seen cowards' tracks. They wander. This one's going somewhere."
+ [ask Drewe about war/army/border/fighting # on] "Continues. Short of runners. Would sooner stay short."
+ [ask Drewe about more time/tomorrow/later/think # on] "Till it's light. Then anybody can see it."
+ [ask Drewe about was my fault/all my fault/it's my fault/blame me/take me/arrest me # on] "No charge for leaking. Looked it up. Twice."
+ [ask Drewe about cheaper/too much/afford; haggle # on] "For five he only does arms."
+ [ask Yestin about quarry/afraid/scared/all right/how are you # on] "I don't mind it, thank you. Only is it flat there, please? Is there a straight bit?"
+ [ask Yestin about truth/own up/confess/tell him # on] "Not yet. Please. I only need about another week."
+ [ask Yestin about limp/keep quiet/play along/trust me # on] He nods, and sags a bit more. It's the wrong side, and he changes over.
+ [give anything to Yestin # on] "Thank you. Sorry. Could you keep it? I try not to carry any extra."
+ [befriend Drewe # on] "Noted," says Drewe. The light wobbles, and is corrected.
+ [lure Drewe; gesture # on] He looks the other way for a full minute. When he looks back the boy is still there, and he sighs.
+ [pull/lure/free/feed/pet goats # on] "Not yet," says Drewe. "Paper first. Then goats."
+ [touch/heal leg # on] It's as hard as a newel post. "Ow," Yestin remembers.
+ [clean/hide/remove boots # on] "Seen them," says Drewe, to the sky.
+ [anything track # on] It has had a year of nights put into it, and you make no difference.
+ [anything crutch # on] Yestin keeps hold. He's fond of it, as one is of somebody who has lied for one.
+ [anything lantern # on] "Leave it. Any brighter, might see something."
+ [anything Yestin # on] "Sorry," he says, and his weight goes forward on to his toes.
- -> DONE

=== epilogue ===
{has("yestin-certified") and not has("yestin-went"): Yestin Yeo's certificate hangs over his bed. It is renewed each spring, by a surgeon who has since died.}
{has("drewe-passed-yestin") and not has("yestin-went"): The track in the Yeos' meadow grassed over in two summers. Yestin kept the crutch for market days, and often forgot which side.}
{has("yestin-in-the-quarry"): Yestin Yeo did his year in the quarry, and a stone came down on him in the last month. He needs the crutch now, and is said to sleep well.}
-> DONE
