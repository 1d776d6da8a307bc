# kind: town
# title: The Soap
# knocks: yes
# needs: marked
# unless: faced-the-mark, marked-tinker
# unseen: occupant, plate, household, street, house, forehead, doctor, hand, ringworm
# people: Mrs Kemble the woman
INCLUDE ../realm.ink

The woman on your stairs has brought a basin, a scrubbing brush, and what is left of a bar of yellow soap. She sets them out on your table in the order that she used them. Last comes a tray of flour.
"Mrs Kemble. I do for people," she says. "One of mine's got a thumbmark on the forehead, and it won't shift. I've had lye on it. I've had sand. Cries, and keeps turning to face this house. Put your hand in that flour."
You do. She looks at the print for some time.
"Well?" she says. "What gets it off?"
* [Tell her that it takes blood, and give it # also: say blood; help Kemble # cost: 1d4 health]
    She holds the basin. She has done this for doctors, and tells you when you may stop.
    "That'll want to go on warm," she says, and covers it with a plate, and runs. # fact: faced-the-mark # fact: bled-for-the-mark
* [Go with her, and take it back # also: follow Kemble # sanity: 1/1d4]
    The bed has been turned so that its occupant can face your house in comfort. You fit your thumb to the place, and get it all: what you did, from underneath, and the nights since, and the sand.
    {worked:You keep your feet.|You come round on the floor, facing your own house.} "There," says Mrs Kemble, and looks at the clean skin, and then at you. "I'll do your stairs Fridays. I want to keep an eye on you." # fact: faced-the-mark # fact: kemble-does-the-stairs # gain: 1d3 health
* [Pay her to say that it's ringworm # also: pay; pay Kemble; bribe Kemble # cost: 10 coin]
    She counts it twice. "Ringworm," she says, trying it. "And the crying?"
    You say that ringworm is very lowering.
    "So it is," says Mrs Kemble. She leaves you the soap. # fact: faced-the-mark
* [Say that nothing does # also: say nothing; no]
    "Nothing," she says. "And you knew that when you did it?" She waits. Then she dries the brush on your counterpane.
    She does for eleven households. By dinner time you can tell which they are, from the street. # fact: faced-the-mark # fact: known-drainer
- -> DONE

=== epilogue ===
{has("kemble-does-the-stairs"): Mrs Kemble did your stairs every Friday for eleven years. She never took a penny, and always looked at your thumbs.}
{has("bled-for-the-mark"): Mrs Kemble added a line to her book of receipts, between Ink and Mildew. It gives your address.}
-> DONE

=== things ===
+ [Mrs Kemble, Kemble, woman, her # person: woman] Small, with a man's forearms. Nothing has ever stayed on anything that she wanted it off, until now.
+ [basin # thing: basin # is: fixed] White enamel, scalded. It's larger than she needed for carrying soap.
+ [scrubbing brush, brush # thing: brush # is: fixed] The bristles are worn to the wood in the middle, in the curve of a brow.
+ [soap, bar, lye, sand # thing: soap # is: fixed] It was a pound bar on Monday. You can see the table through it.
+ [flour, print, thumbprint # thing: flour # is: fixed] A loop, with a scar through it. She has seen it so often that she's corrected one ridge with a pin.
+ [your thumb, my thumb, thumb, hand, hands # thing: thumb # minor # is: fixed] White to the joint, with every line picked out. You find that you have folded your fingers over it.
+ [table, counterpane, stairs, room, bed # thing: table # is: fixed] She has run a finger along it, without meaning to, and that's against you too.
+ [talk Kemble # on] "I've not come to be civil. I've a copper on."
+ [ask Kemble about thumb/thumbmark/mark/forehead/stain # on] "Black as a grate, and big as a saucer. It's not on the skin. It's more as if the skin's on it."
+ [ask Kemble about who else/anyone else/anybody else/who knows/told anyone # on] "Me, and them it's on. I've kept the blind down and said it's a headache."
+ [ask Kemble about do for people/what do you do/your job/charwoman # on] "Floors, grates, sheets and laying out. Whatever people can't face."
+ [ask Kemble about clean for me/do for me/work for me/hire/my room/my stairs # on] "I'll see what you do about this. I don't go to every sort of house."
+ [ask Kemble about take it back/undo/reverse/see them/visit/how far # on] "It's four streets. If it can be took back, get your coat."
+ [ask Kemble about how much blood/whose blood/my blood/will it hurt # on] "To the blue line. I've seen more come out of a nose."
+ [give tea/drink to Kemble; make tea; give tea # on] She looks into the cup, and then at you. "That's a ring," she says.
+ [put hand in flour; put thumb in flour; press flour; put anything in flour # on] You try the other hand. "That one's done nothing," she says. "I'd stick to that one."
+ [wash/scrub/clean your thumb; scrub # on] The flour comes off at once. "Yes," says Mrs Kemble. "It's easy your end."
+ [take/steal soap; take/steal scrubbing brush; take/steal basin # on] "Leave that. I've to go back and use it, if you're no good."
+ [blow flour # on] It goes up in a cloud, and hangs there a moment with the loop in it.
+ [ask Kemble about who/victim/name/patient/them # on] "You don't know? How many have you done?"
+ [ask Kemble about crying/cries/hurt/pain/feel # on] "Not loud. It's more a leak. Says sorry when I scrub, and holds the hair back for me."
+ [ask Kemble about soap/lye/sand/brush/what have you tried/what else # on] "Soap, soda, lye, sand. Skin comes off. Grows back with it on."
+ [ask Kemble about basin/blood # on] "Like shifts like. Wine for wine, fat for fat. I brought the big one in case."
+ [ask Kemble about watch/sergeant/tell/secret/households # on] "Eleven houses, I do, and they all like a chat. I've not said yet. I've been too busy."
+ [ask Kemble about money/price/coin/ringworm; haggle # on] "Ten's a month of floors. I'd not like myself. I don't say I wouldn't."
+ [ask Kemble about herself/work/flour # on] "Thirty years of other people's marks. I know who's made one by how they stand. You're standing like it."
+ [say not me/innocent/mistake/wasn't me; lie to Kemble # on] She turns the tray of flour round, so that it's facing you.
+ [sorry; sorry Kemble # on] "Does that get it off? Then it can wait."
+ [ask Kemble about anything # on] {&"Is that a thing you rub on? No? Then what is?"|"I know nothing about that. I know what I've tried, and I know who's crying."|"That's not my line. Ask me what the basin's for."}
+ [clean/shake/touch flour # on] You smooth it over. The print rises again, like something in a pond.
+ [use soap; wash; use scrubbing brush # on] You wash your hands. She watches how long you take about it.
+ [eat/taste soap # on] "That's for lying," she says. "We've not come to that yet."
+ [harm Kemble # on] She pushes up her fringe. "Go on, then. There's room."
+ [befriend Kemble; give anything to Kemble # on] "Not with that hand."
+ [leave; hide # on] She has wetted the stairs behind her, and you were brought up not to.
+ [anything Kemble # on] She waits for it to be over, as she would for a dog on a clean floor.
+ [smell # on] Lye. Under it, faintly, somebody else's pillow.
+ [listen # on] A few streets off, something is being turned to face you.
+ [missing # on] "I've tried {a_thing}," says Mrs Kemble.
+ [forearms, arms, knuckles, fingers # thing: arm # minor # is: fixed] Split at every joint. She tried each thing on herself first.
+ [apron, pocket, pin, fringe # thing: apron # minor # is: fixed] There's a damp patch on the bib, where a head has been held against it.
+ [scar, ridge, loop # thing: scar # minor # is: fixed] You got it at nine, from a tin. You have never thought of it as a signature.
+ [window, curtain # thing: window # minor # is: fixed] You can tell which roof it is. You have been not looking that way for days.
+ [tray, bristles # thing: tray # minor # is: fixed] Her own. She didn't suppose that yours would be clean enough to show anything.
+ [ask Kemble about vinegar/lemon/salt/turpentine/milk/butter/spirits # on] "Tuesday," says Mrs Kemble. "Do you think I'd come here first?"
+ [ask Kemble about fade/wear off/give it time/go away # on] "It's darker. It's got so you can feel it through a cloth."
+ [ask Kemble about hat/powder/paint/cover it/bandage # on] "It comes through. I've three caps at home with your thumb on."
+ [ask Kemble about don't know/no idea/not sure # on] "You looked at the basin when I said it. Have another think."
+ [ask Kemble about had to/needed/no choice/didn't mean/accident # on] "I never met a stain that was meant. They've all still to be got out."
+ [ask Kemble about my fault/I did it/it was me/guilty; confess # on] "I know whose it is. I'm past whose."
+ [ask Kemble about doctor/priest/priory/nuns/Quillet/Amory # on] "One looked, one prayed, and one sold me the sand."
+ [ask Kemble about magic/spell/dream/Realm/curse # on] "I don't care where you were when you did it. It's come out here."
+ [ask Kemble about how did you find/found me/facing/turning/house # on] "I moved the bed twice, and took a line from each. They cross at you."
+ [ask Kemble about die/dying/worse/eating/what happens # on] "Won't take a spoon unless I stand on this side. I don't know what comes after that."
+ [ask Kemble about stop scrubbing/leave it/gentle/hurting # on] Her mouth goes small. "I know. But I get asked to."
+ [ask Kemble about tea/sit down/chair/come in # on] "I'll not sit. I've seen it."
+ [ask Kemble about get out/go away/none of your business # on] "I've been told that by better houses, and done their grates after."
+ [thank/praise Kemble # on] "I'm not kind. I'm beaten, and I don't like it."
+ [smell soap/brush/basin # on] It takes the lining off your nose. She put that on a face.
+ [wet/fill basin; pour basin # on] "Not water," says Mrs Kemble. "I'd not have carried it up here for water."
+ [write flour; eat/taste/throw flour # on] She takes your wrist, and puts it back by your side. "That's my only copy."
+ [cry # on] "That's just how it goes," she says. "Same note."
+ [wait; sit # on] She begins on the corner of your table, without taking her eyes off you. It turns out to be a pale wood.
+ [anything basin # on] It rings a little. She slides it back to where it was, under your arm.
+ [anything soap # on] It shoots out of your fingers. It has had enough of that thumb.
+ [anything scrubbing brush # on] There's an eyebrow hair in it. You leave off.
+ [anything flour # on] Some of it lifts, and comes down again in the same ridges.
- -> DONE
