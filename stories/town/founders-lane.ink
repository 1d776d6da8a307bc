# kind: town
# title: The Yard in Founders' Lane
# errand: Look round Vida Enderby's yard
# needs: taken-the-sage
# unless: closed-the-sage
# people: Thrupp the moulder, Mr Eccles the student
# unseen: page, nurse, jar, chest
INCLUDE ../realm.ink

VAR rung = false

{visits == 0:
    Vida is down the pit, and wouldn't hear you anyway. Old Thrupp the moulder sits at his bench, with his heels pressed against a sack. Her letters are on a spike by the gate.
    On the mounting block stands a plaster bust. A young man in a gown kneels before it in the wet, smiling. "That's Mr Eccles," says Thrupp. "He only came to deliver it."
- else:
    Thrupp is at his bench, and the letters are on their spike. {has("eccles-came-home"):Mr Eccles is sweeping round the bust, badly, and asking if that's right.|Somebody has put a tarpaulin over Mr Eccles.}
}
-> lane

=== lane ===
- (yard)
* [Read the letters # also: read/examine/take letters/spike]
    -> letters
* (denied) {not rung} [Ask Thrupp how a spoiled bell sounds # also: ask Thrupp about spoiled/spoilt/sound/buzz/clank/mistakes/bell/bells]
    {
    - has("bell-heard-wasters"): "You've heard them once," he says, but he bends down. -> wasters
    - has("wronged-agnes"): "Agnes at the ferry's my niece," says Thrupp. "I've seen what you do with what you're told." Something clinks behind his heels.
    - has("jar-found"): "I wouldn't tell everybody. But you found the Varrows' yeast, and I've only the gums for their bread." He bends down. -> wasters
    - else: "Couldn't tell you. Fifty years, and I never spoiled one." He shifts his heels, and something clinks.
    }
    -> yard
* {denied and not rung and not has("wronged-agnes")} [Tell him about your own worst day's work # skill: persuade 10]
    {worked: He hears it out with growing pleasure. "And they paid you? Well, mine's nothing to that." -> wasters}
    "That's shocking," says Thrupp. "I shouldn't let that get about."
    -> yard
+ {denied and not rung} [Send out for a quart for him # cost: 2 coin # also: bribe Thrupp; buy beer]
    At the bottom of it he finds that he did once know a man who spoiled some.
    -> wasters
+ [Go into Madness after the page # follow: lammia 1 the-dedication # cost: 2d4 sanity # also: follow Eccles; kneel; pray bust]
    You kneel on the cobbles {has("eccles-came-home"):where Eccles used to|beside Eccles}, and look up. It's a poor likeness of nobody much, with a seam down the nose. You look for some time. It is really rather a fine seam. It's hard to think how anyone could have borne to have such a seam, and been so quiet about it.
    "That's two," Thrupp calls to someone. "Fetch the other tarpaulin."
    -> DONE
+ [Leave the yard # also: leave; goodbye]
    "Shut the gate," says Thrupp. "It lets the carts in."
    -> DONE

// In each pair, he is shy of one and generous to the other. In the pair that he does not owe, which is which goes by the bell.
= letters
~ temp shy_of_effie = has("bell-name-is-effie") or (not has("bell-name-is-emmet") and (has("bell-crack-is-damp") or has("bell-crack-is-tin")))
~ temp shy_of_vane = has("bell-name-is-vane") or (not has("bell-name-is-upjohn") and (has("bell-crack-is-damp") or has("bell-crack-is-core")))
Vida asked all four whether it was them. All four say no.
Effie Udall, the nurse: "I only turn him. I say, over we go, Toby. {shy_of_effie:He used to chat while I did it, but lately he goes quiet till I've done.|He had them get me a shawl at midsummer, a good one, and keeps asking is it warm.}"{has("effie-took-her-time"): A postscript has come since. "Missed the three o'clock. Went to the Vine and DANCED. He has a sore heel and I am not as sorry as I should be."} # about: bell-name.effie.address = calls him Toby
Emmet Ulpian, by the hand of a neighbour: "Our Toby owes me nothing. I never cared for school. {shy_of_effie:He has paid for a new roof on the barn, and asks after it often.|He did send to ask me something last spring, but it turned out to be about hurdles.}" # about: bell-name.emmet.address = calls him Toby
+ [Turn to the other two]
- Professor Vane encloses her latest, which begins "Sir, you are an ass." She adds: "{shy_of_vane:He has retracted everything that I ever attacked, and does not cite me once. I think it petty.|He cites me forty times in the Retractions, most handsomely. I suspect a trap.}" # about: bell-name.vane.address = calls him Sir
Mr Upjohn: "It can't be me, I have failed again. I just say, Please Sir, I don't follow. {shy_of_vane:He has let me off my fees, and says I am to stay as long as I like.|He used to say Never mind, but now he only starts to, and coughs. I think he is tired of me.}" # about: bell-name.upjohn.address = calls him Sir
-> yard

=== wasters ===
~ rung = true
Out of the sack come four handbells, wrapped like dead pets. "One of each. She's not to know." He rings them close to your ear. # fact: bell-heard-wasters
"Wet pit, that was." It buzzes, like a wasp in a jar. # about: bell-crack.damp.voice = Thrupp's wet-pit bell buzzes
"Heavy hand with the tin." It clanks. # about: bell-crack.tin.voice = Thrupp's tinny bell clanks
"Core baked too hard. I was courting." That clanks too. # about: bell-crack.core.voice = Thrupp's hard-core bell clanks
"And the brewer's dray went by." It buzzes, and he stills it against his chest. "I give them a ring, Sundays. They can't help it." # about: bell-crack.carts.voice = Thrupp's jolted bell buzzes
-> lane.yard

=== things ===
+ [Thrupp, moulder, old man, him # person: old man] Clay to the elbows, and the same colour above. He hasn't moved his feet since you came in.
+ [Mr Eccles, Eccles, young man, student, pupil, gown # person: student] {has("eccles-came-home"):He looks like someone getting over a long, happy illness.|Moss has started on his north side. There's a smear of printer's ink at the corner of his mouth.}
+ [bust, likeness, plaster, seam, nose # thing: statue # is: fixed] Nine inches high, and seven of them are forehead.
+ [mounting block, block # thing: stone # minor # is: fixed] Three stone steps. On the lowest is a row of soup bowls, full, in order of age.
+ [sack, heels # thing: sack # is: fixed] It has four lumps in it, and has been darned.
+ [bench # thing: bench # minor # is: fixed] A plank on two barrels. It has been dragged a yard out of the dry, to be in front of the sack.
+ [letters, spike # thing: letter # is: fixed] Four, from Elsminster way. They have been read at arm's length by someone with hot gloves.
+ [pit, Vida # thing: pit # minor # is: fixed] Now and then a shovelful of language comes up out of the pit.
+ [yard, cobbles # thing: floor # minor # is: fixed] Fifty years of splashes have set between the cobbles. The yard rings faintly when you walk on it.
+ [gate # thing: gate # minor # is: fixed] There's no bell on it. Callers are expected to come in and be seen.
+ [tarpaulin, tarp # thing: cloth # minor # is: fixed] Tarred canvas, with a slot cut in it at the height of a kneeling man's eyes.
+ [handbells, bells, bell # thing: bell # minor # is: fixed] {rung:Each has a little flannel coat.|There are none on show that aren't perfect.}
+ {not rung} [open/search/take/kick sack # on]
    It gives a muffled, horrible chord. Thrupp shuts his eyes. "Give it here," he says. "You'll hurt them."
    -> wasters
+ [Show Thrupp a note # shown: bell-crack.voice]
    "{clue == "buzz":Buzz|Clank}? That's never the word. It's more of a..." He makes the noise, perfectly. Then he sees you wondering how he knows.
    -> wasters
+ [Show Eccles a note # shown: bell-name.address] "Then it might be me," says Eccles. You ask if he has ever called the Doctor {clue}. "I call him Master. But I could start." He swallows, and something rustles. "I kept my thumb over the name, you see. I never read it. I just wanted it where it couldn't be anyone else."
+ [Show a note # shown: any] "Which of him told you that?" says Thrupp. "And when? I've said all sorts, in my time."
+ [talk Thrupp # on] "You needn't shout," says Thrupp. "Sorry. It's nice to say that."
+ [ask Thrupp about sack/clink/clinking/heels # on] {rung:"They're no trouble."|"Dinner," says Thrupp.}
+ [ask Thrupp about Vida/mistress/flood/Underbank # on] "Wet nights, she goes down to Underbank and stands there. Has me ring the old bell. Then she comes back and asks if I've started."
+ [ask Thrupp about damp/tin/core/carts/crack/cause/pit # on] "Could be any. Big ones go off in the mould like a dropped dresser, and there's no reading the bits."
+ [ask Thrupp about who sent/sent it/came from/come from/present/gift # on] "The college. She wrote and asked them a plain question, and that's what came. Carriage to pay."
+ [ask Thrupp about bust/bust of/statue/who is it of/whose head # on] "That's the Doctor, or it's meant for him. Two-piece mould, and never scraped. I'd not have sent out a jelly like it."
+ [ask Thrupp about make a bell/make bells/making bells/bells made/bell made/cast a bell/casting/founding/moulding/how it's done # on] "You make a mud bell, and a bigger mud bell to go over it, and pour into where there isn't any. Three months, and all she wants off me is the gap."
+ [ask Thrupp about cure/cured/get better/help him/wake him/get him back/snap out # on] {has("eccles-came-home"):"He's on the mend. Told me yesterday he didn't care for the soup."|"Somebody'd have to go in after him, they say. I would, only I've looked at that thing a fortnight and all I feel is it wants scraping."}
+ [ask Thrupp about tarpaulin/soup/feed him/sleep/at night # on] "We sheet him over at six, with the moulds. He's less trouble than they are."
+ [ask Thrupp about how are you/all right/feet/stand up/get up/move your # on] {rung:"Easier, for their having had an airing."|"I'm comfortable as I am," says Thrupp, who plainly has cramp.}
+ [ask Thrupp about Effie/nurse/Emmet/Vane/Upjohn/professor/brother # on] "Never met one of them. It's all on the spike. Mind your hand, she files hard."
+ [ask Thrupp about Eccles/madness/mad/LAMMIA # on] "LAMMIA's got him. That's the one where you think the world of somebody. We give him soup, and he offers it to the bust first."
+ [ask Thrupp about letters/name/owes/owe/debt/Doctor # on] "If I can pay a man, I pay him, and ask after his barn. It's the ones I can't that I've nothing to say to. But I'm not a scholar. They may do it with presents."
+ [ask Thrupp about himself/work/name/clay # on] "Clay, hair and horse dung. You mix it by hand. I never married."
+ [talk Eccles # on] {has("eccles-came-home"):"Good day," says Eccles. "Is it? I don't know." He tries that again, for the pleasure of it.|"Could you stand to one side?" says Eccles. "You're in his light."}
+ [ask Eccles about page/dedication/ate/eat/name/owes/ink # on] {has("eccles-came-home"):"I never read it. I left it down there, with the rest of what I was."|"It's quite safe. It's with me always. If you felt about him as I do, you could come and see it."}
+ [ask Eccles about bells/bell/crack/tin/damp/core/carts # on] {has("eccles-came-home"):"I haven't the least idea."|"Tin," says Eccles at once. You ask if it mightn't be damp. "Damp tin," he says. "In carts."}
+ [ask Eccles about Doctor/Master/Ulpian/looks # on] "He's eight feet tall. They tell me that the bed is five foot six, but he's folded."
+ [ask Eccles about changed/mind/motto/college/bed/sheep/retractions # on] "We came down to breakfast and IT IS PROVED was off the gate, and IT DEPENDS was up. He had his bed turned from the wall to the window. He'd shorn all the sheep that he dreams of. I was sick." # know: When the Doctor changed his mind, the motto went from IT IS PROVED to IT DEPENDS, his bed from the wall to the window, and his sheep were shorn.
+ [ask Eccles about Effie/nurse/Emmet/brother/Vane/Upjohn # on] "An apron, a rumour, a viper and Upjohn," says Eccles. "The Master always pays his debts, so I should look at who has had things."
+ [ask Eccles about bust/statue/looking at/staring/smiling/smile/kneeling/doing # on] {has("eccles-came-home"):"It's got a seam down it. Has that always been there? Why did nobody say?"|"He's just going to speak," Eccles whispers. "He's been just going to since I put him down."}
+ [ask Eccles about how are you/all right/okay/feel/happy/hurt/knees/yourself/himself/mad # on] {has("eccles-came-home"):"My knees hurt," he says, with some pride. "It's entirely my own view."|"I? Oh, I shouldn't think it matters. Isn't he looking well?"}
+ [tell Eccles about only plaster/just plaster/just a statue/only a statue/not real/ugly/fraud/fool/he's wrong # on] {has("eccles-came-home"):"Do you think so? I might think so too. Give me a day or two."|"He foresaw that somebody would say that. He was so kind about you."}
+ [ask/tell Eccles about anything # on] {has("eccles-came-home"):{&"I don't know. Isn't that odd? Nothing happens."|"No idea! I could still do you the college, I think. I was there."}|{&"I wouldn't know, I only know the Master. Do ask me what he looks like."|"That's in volume nine." There are eight.|"Has he written on it? Then I don't see how I could have heard. I can tell you about the day he changed his mind."}}
+ [ask/tell Thrupp about anything; say anything # on] {&"I only do the mud," says Thrupp. "I can tell you about Vida, if it's mud or Vida."|Thrupp turns that over, and finds no handle on it. "Try me on the lad there. I've had time to study him."|"You'd want a scholar for that. We've only the one, and look at him."}
+ [take/push/cover/hide bust; put tarpaulin on bust # on] "We've tried that," says Thrupp. "He just adores where it was."
+ [break/kick/hit/throw bust # on] "I wouldn't," says Thrupp. "A chip came off the ear, Monday, and we had him kneeling two ways."
+ [moustache, mustache, beard # thing: stain # minor # is: fixed] There's the ghost of one on the bust, in lampblack. Somebody has licked it off with a handkerchief.
+ [draw/write/paint moustache; put moustache on bust # on] "I gave it a moustache, Tuesday," says Thrupp. "It looked wiser."
+ [close/open gate # on] It shuts on a note that makes Thrupp suck his gums. "Been meaning to tune that."
+ [sit/climb block # on] You get one foot on it. "There's no vacancy," says Eccles.
+ [search Eccles; open Eccles # on] His pockets hold a return ticket and a receipt for one bust, not yet signed.
+ [feed Eccles; give food/drink to Eccles # on] {has("eccles-came-home"):"For me? Not to pass on?" He holds it for some time, getting used to that.|"After him," says Eccles, and waits politely for the bust to finish.}
+ [befriend Eccles; wake/shake Eccles # on] He bears it sweetly, looking over your shoulder.
+ [harm Eccles/Thrupp # on] Thrupp picks up a ladle five feet long, and looks to see if it's clean.
+ [knock bells # on] {rung:Damp and carts buzz. Tin and core clank. Thrupp winces for each by name.|"Customers don't," says Thrupp.}
+ [give anything to Eccles # on] He lays the {thing} before the bust. You take it back when he blinks.
+ [anything Thrupp # on] "Mind the wet ones," says Thrupp.
+ [smell # on] Charcoal, and what the moulds are made of.
+ [listen # on] A cart goes by. Every bell in the yard mentions it.
+ [missing # on] "Not in this yard," says Thrupp. "We'd have tripped over {a_thing}."
+ [clay, mud, mould, moulds # thing: clay # minor # is: fixed] Bell-shaped absences, drying in a row. He has put a thumb to each, like a baker.
+ [ladle, tools, furnace, charcoal # thing: ladle # minor # is: fixed] All made for somebody standing well back.
+ [moss, knees, smile # thing: moss # minor # is: fixed] {has("eccles-came-home"):There are two clean patches on the cobbles, where he was.|He has been there long enough to have a damp side and a dry.}
+ [touch/take/stir clay # on] It's pleasantly warm. Thrupp waits until you are in to the wrist before he looks at the horse.
+ [take/use ladle # on] You get one end off the ground. "She does that one-handed," says Thrupp, "with a sandwich."
+ [shout; talk pit; shout pit # on] "WHAT?" says the pit. "NO, THURSDAY!"
+ [enter/climb pit; look in pit # on] The heat stops you at the edge, by the eyebrows. The top of Vida's head is going round and round something, cursing it tenderly.
+ [lift/pull/carry/help Eccles # on] {has("eccles-came-home"):"I can manage," he says. "Or can I?"|He comes up in one piece, still kneeling. You put him back in the marks.}
+ [cover/dry Eccles; give tarpaulin to Eccles; put tarpaulin on Eccles; take/use tarpaulin # on] {has("eccles-came-home"):"I'm wet!" he says. "I noticed it myself."|"Him first," says Eccles.}
+ [clean moss; clean Eccles # on] "Leave a bit," says Thrupp. "There's a wren been looking at it."
+ [turn bust # on] {has("eccles-came-home"):The back says 4d.|Eccles gasps. He had not known that there was more.}
+ [kiss/pet/touch bust; clean bust # on] A little of the forehead comes off on you. You catch yourself deciding not to wash.
+ [talk bust; ask bust about anything # on] It says nothing, rather brilliantly. You look away.
+ [write bust; mock bust # on] It takes it so well that you feel you have been small.
+ [sit; sit Thrupp; sit bench # on] He makes room from the waist up.
+ [help Thrupp # on] He gives you a lump to hold. After a time he takes it back, and says that it's come on nicely.
+ [give anything to Thrupp # on] "Put it down, I'd only make a mould of it."
+ [sing; whistle # on] "Flat," says Thrupp. "I could take a bit off your lip."
+ [ask Thrupp about deaf/hearing/shouting/ears # on] "Thirty years inside bells, with a hammer. I say what I like to her, and it's all been agreed to."
+ [ask Thrupp about deliver/delivery/how long/kneeling # on] "He put it down, and stood back to see if it was straight. That was the last we had out of him."
+ [ask Thrupp about Agnes/niece/family # on] "Lovely little girl she was. Then she learned to talk."
+ [ask Eccles about wet/cold/rain/hungry/get up/go home # on] {has("eccles-came-home"):"Yes," he says wonderingly. "I believe I'd like some toast. Nobody told me to."|"Does he look as if he minded it?" says Eccles. "Well, then."}
+ [anything Eccles # on] {has("eccles-came-home"):He considers whether he likes that, and can't find it written anywhere.|He smiles on. It's like doing it to a sundial.}
+ [anything bust # on] It rocks, and settles, and seems to have foreseen that.
+ [anything pit # on] "WHO'S IN MY LIGHT?" You withdraw.
- -> DONE
