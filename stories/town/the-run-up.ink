# kind: town
# title: The Run-Up
# errand: Let Mistress Blewitt in
# knocks: yes
# needs: leaked-cheese-chock
# colour: amber
# unseen: come, subject, eel, Cheese, butcher, foot, head, town, barrow, brick, wheel, barrel, fence, pump, stocks, market, wedges, staves, ear, watch, kick, ground
INCLUDE ../realm.ink

"Whee," says somebody in the street, and a brewer's dray goes past your window with nobody on it.
Mistress Blewitt's secret has got out of your head in the night. The whole town dreamed her run at the chock that held the Cheese, from the inside, and it was the best thing that has ever happened to them. Nothing on a slope is safe. The Canon has been seen taking six paces back from the hearse.
She is sitting on your stairs, perfectly still. You didn't know that she could.
* [Ask if they're angry with her # also: ask Blewitt about angry/cross/blame/trouble]
    "They keep winking. The watch wants somebody for the damage, but that's all."
* [Say that you're sorry # also: apologise; apologise Blewitt; say sorry]
    {has("squeezed-blewitt"):"I paid extra," she says.|"One person, I told," she says.}
- (told) "{has("blewitt-owned-up"):I'd owned up to the kick. I kept the 'Whee'. }Fifty-four years I've been sensible, and I had four seconds. I used to get them out at night. And now the butcher's had them. He says the best bit's just before the foot lands. He's right, damn him."
The sergeant of the watch is knocking below, with a list.
* [Hide her, and pay for new chocks # cost: 4 coin # also: hide Blewitt; pay/bribe sergeant; buy chocks]
    {has("blunt"):"She's behind this door," you tell him, "and here's the money." He only writes down the second part.|You tell him that it was a dream of your own, and buy two gross of wedges.} By noon everything in Teradar is staying where it's put.
    She thanks you, and walks home. You watch her come to a barrow at the top of Malt Street, with a brick under its wheel, and go by without turning her head. # fact: hid-blewitt
* [Find her something new: a barrel for two # cost: 2 health # also: ride/seek barrel]
    You leave by the window. At the top of the hill she says that this is childish, and gets in first.
    It takes half a minute, and a fence, and you are underneath for most of it. She doesn't say "Whee". She says something else, in your ear, as you leave the ground by the pump.
    "And you'll keep that one in," she says, picking staves out of her chain. You were stunned at the time, and it's quite safe. # fact: rode-blewitts-barrel
* [Tell the sergeant where she is # also: betray Blewitt; tell sergeant about here/upstairs/stairs]
    She gets a day in the stocks, for incitement. They are on wheels, and have to be guarded.
    She spends it telling the market exactly who can't keep a secret, even asleep. For weeks, people who see you coming change the subject, and nobody sits by you at the Eel. # feel: lonely # fact: gave-up-blewitt
- -> DONE

=== things ===
+ [Mistress Blewitt, Blewitt, Bertha, woman, her # person: shopkeeper] You have never seen her edges before. She has a small mole, and is older than she runs.
+ {told} [sergeant, watchman, him # person: watchman] From above, a helmet with a pencil behind it. One of his toecaps has a fresh dent.
+ {told} [list # thing: document # is: fixed] Drays, three. Prams, empty, five. Pianoforte, one, not yet stopped.
+ [gold chain, chain # thing: chain # minor # is: fixed] It hangs straight down. It looks as if it has been put on the wrong person.
+ [shoe, shoes, toe # thing: shoe # minor # is: fixed] She has tied the right one to the left, with cheese wire.
+ [dray, brewer's dray, cart # thing: cart # is: fixed] It has reached the bottom. A long way up the street, a churchwarden is standing on one leg with his arms out.
+ [window, street # thing: window # is: fixed] Everybody in the street is walking about with their eyes on the ground, looking under wheels.
+ [stairs, stair, door # thing: staircase # is: fixed] She has picked the fourth, which she always used to miss.
+ [talk Blewitt # on] "Good morning," says Mistress Blewitt. It's a whole sentence, with a stop at the end, and you don't care for it.
+ [chock, chocks, wedge # thing: wedge # minor # is: fixed] They lie all over the road, each with a toe mark. A small boy is collecting them to sell back.
+ [Canon # thing: priest # minor # is: high] He is up by the church, with his skirts tucked into his belt, being reasoned with by a widow.
+ [hearse # thing: cart # minor # is: high] It shows between the houses now and then, lower down each time, with its plumes flat.
+ [hill, slope # thing: hill # minor # is: fixed] You've walked up it every day without a thought. This morning it looks like a held breath.
+ [tea, kettle # thing: tea # minor # is: fixed] There's some in the pot. She has never been known to stay for the second half of a cup.
+ [kick/push/pull/take/remove chock # on] Your right leg has drawn back by itself. "Go on," she says. "Don't mind me. Nobody else has."
+ [stop/follow/catch Canon; stop/follow/catch hearse; speak Canon # on] It's too late. A thin, cultivated cry comes over the roofs, going up at the end.
+ [slide; slide/ride/climb cotton reel; push cotton reel # on] You have one leg over the banister when you meet her eye. You get off as if you'd been dusting it.
+ [close window; cover window # on] That shuts out the wheels, but not the word.
+ [hold/take/touch/squeeze hands # on] She looks down at it. "People usually only get the sleeve," she says.
+ [ask Blewitt about what is a chock/what's a chock/what chock/which chock # on] "A wedge. It goes under a big thing, to stop it doing what it wants." She looks at the wall. "I've been one for years."
+ [ask Blewitt about who knows/they know/know it was you/everyone know/everybody know/recognise # on] "They looked down, in the dream, and there were my shoes. Eleven people have asked where I get them."
+ [ask Blewitt about get out/got out/how did/leak/leaked/who told # on] "You went to bed with it on your mind, I suppose. Like leaving cheese out."
+ [ask Blewitt about make them forget/undo/take it back/put it back/get it back/erase/wipe # on] "Out of four thousand heads? And then I'd have it back, with all their thumbs on it."
+ [ask Blewitt about hate me/forgive/forgive me/trust me # on] "I haven't got round to you. I'm taking things one at a time, today. It's horrible."
+ [ask Blewitt about whee/kick/chock/run-up/four seconds/feel like/felt # on] "You know what it was like. The coalman knows. He stopped me to say that I'd dropped my shoulder."
+ [ask Blewitt about secret/dream/dreamed # on] "I had it too. From the inside, same as everybody. It wasn't as good. It had been handled."
+ [ask Blewitt about butcher/Canon/hearse/town/people # on] "The Canon says it's the nearest he has come to grace. There was somebody in that hearse. The family said it's what he would have wanted."
+ [ask Blewitt about husband/Mr Blewitt/home/family # on] "He looked at me over the egg. He said, 'I never knew you had it in you, Bertha.' Thirty years. I had been keeping it in me on purpose."
+ [ask Blewitt about still/sitting/how are you/you all right/you ok/sad/wrong # on] "I thought that if I stopped, it would all run into the back of me. And it has."
+ [ask Blewitt about Cheese/bill/guild/fair/shop # on] "Trade's doubled. They only want the round ones, and they don't take them home."
+ [ask Blewitt about want/help/what can I do/what should/make it up/amends # on] "I want one thing that nobody else has had. I don't suppose you keep them."
+ [ask Blewitt about watch/sergeant/damage/stocks/arrest/list # on] "Incitement. I said, I was asleep. He said so was everybody, that's how it was done."
+ [ask Blewitt about barrel/hill/again/something new/another # on] "Certainly not. At my age." Her foot has moved. "How big a barrel?"
+ [tell Blewitt about not my fault/wasn't my fault/my fault/accident/couldn't help/didn't mean/was asleep # on] "No. It slipped, I expect. Things slip." She looks at you. "I've used that one."
+ [tell Blewitt about wonderful/wonderful dream/good dream/lovely dream/loved it/best thing/happy/proud/they love; praise Blewitt # on] "I know it was good. That's why I wasn't handing it round."
+ [say whee # on] She shuts her eyes. "It goes up at the end," she says. "You've all got it wrong."
+ [ask/tell Blewitt about anything; say anything # on] {&She hears you right through to the end. She has the time. "I don't know," she says. "You might ask what I want."|"I dare say. Ask the butcher. He's had all my other thoughts."|"I couldn't tell you. I could tell you what Mr Blewitt said at breakfast."}
+ [befriend Blewitt # on] You allow for her speed, and hug the wall in front of her. She waits while you come back.
+ [harm Blewitt; push Blewitt # on] "Take a run-up," she says. "Everybody does."
+ [give tea/drink/food to Blewitt; make/pour/brew tea; ask Blewitt about tea/drink/coffee # on] She drinks it all, sitting down. "Is that what it tastes like?" she says.
+ [give anything to Blewitt # on] She puts the {thing} on the stair, and wedges it with her purse.
+ [anything Blewitt # on] She lets you. It's like trying it on a milestone.
+ {told} [ask sergeant about damage/list/cost/chocks/charge/want # on] "Four coin would wedge the town," he calls up. "Or one body, for the stocks. I'm not particular."
+ {told} [ask sergeant about dream/whee/toecap/dent/kick # on] "That is a service injury," says the sergeant. "The water cart was already moving."
+ {told} [speak sergeant; ask sergeant about anything; anything sergeant # on] {&"Suppose there was a small quick lady up there? I've only a still one described from the street."|"I'll put that down, but it won't bring back the pianoforte."|"Suppose I knew nothing about that. Suppose a person asked me about the damage."}
+ [stop/catch/follow dray # on] It has been stopped, by the fishmonger's. He is out in the road, asking to have next go.
+ [look through window; open window # on] Two nuns go by, very upright, pushing a garden roller towards the top of the hill.
+ [close/lock door; kick door # on] You find that you've taken three steps back to do it. She notices.
+ [sit; sit stairs; sit Blewitt # on] She moves her chain. You both watch a cotton reel come down from the floor above, a stair at a time, and hear somebody up there sigh.
+ [laugh; joke # on] "Yes," she says. "I used to."
+ [listen # on] A patter of feet, a knock, a silence, a cheer. Then, further off, glass.
+ [smell # on] Spilt beer, coming downhill.
+ [wait # on] For once she does her own.
+ [missing # on] "Try the bottom of the hill," says Mistress Blewitt. "Most things are there by now."
+ [face, hair, mole, eyes # thing: face # minor # is: fixed] Her hair has always streamed out behind. It turns out to have a parting.
+ [hands, hand # thing: hand # minor # is: fixed] They lie in her lap, with nothing in them to give to somebody to hold.
+ [cheese wire, wire # thing: wire # minor # is: fixed] Three turns and a twist. She did it before she was properly awake.
+ [purse, hat, skirt # thing: purse # minor # is: fixed] All still leaning a little backwards, from habit.
+ [cotton reel, reel, banister, banisters # thing: banister # minor # is: fixed] You catch yourself judging the drop, and where you would put your foot.
+ [free/cut wire/shoe # on] "Leave it. I passed three handcarts on the way here."
+ [give handkerchief to Blewitt; dry/clean face # on] "So that's where they go," she says, dabbing. "They always used to blow off."
+ [tickle/shake/pull/lift Blewitt # on] She comes an inch, and settles back. You would never have guessed that she weighed anything.
+ [dance; dance Blewitt # on] "Standing up?" she says. "Both at the same speed?"
+ [cry # on] "That's mine as well, I suppose," she says, but moves up.
+ [sing; whistle # on] Somebody outside takes it up, and puts in the word at the end of each line.
+ [shout # on] You call out to them to stop. "Top of Malt Street next!" they call back. "Bring anything round!"
+ [ride dray; jump dray # on] There's a queue, and it hasn't been pushed back up yet.
+ [ask Blewitt about come in/inside/chair/upstairs # on] "I'll stay here. It's a slope, but it's been cut into steps."
+ [ask Blewitt about forget/blow over/will pass/die down # on] "They're getting up a society. They've asked me to be patron."
+ [ask Blewitt about deny/pretend/say it wasn't/not you # on] "They've all had my corn, from inside the shoe. They ask after it."
+ [ask Blewitt about leave town/run away/move away/escape # on] "It's downhill to everywhere. They'd line the road."
+ [ask Blewitt about hurt/injured/killed/anyone dead # on] "Not a scratch. They all know just when to jump clear. They had that off me too."
+ [ask Blewitt about why did you/why do you/why do it/why kick/what made you # on] "It was so big, and it was such a little bit of wood."
+ [ask Blewitt about refund/money back/compensation/fee # on] "And what would I buy? Four seconds of the butcher's?"
+ [ask Blewitt about my secret/swap/trade secrets/one of mine # on] "We've had most of yours. They come through with the others. Nobody liked to say."
+ [ask Blewitt about ashamed/embarrassed/shame/sensible # on] "I could have done ashamed. I had that all ready. It's being agreed with."
+ [ask Blewitt about dray/cart/driver/brewer # on] "No follow-through," she says, without turning her head. "You could hear."
+ {told} [haggle; haggle sergeant # on] "Suppose I said three," the sergeant calls. "Suppose the one thing left unwedged was outside your door."
+ {told} [harm sergeant; throw anything at sergeant # on] He licks his pencil, and starts a second column.
+ {told} [anything list # on] He needs it. Something has just gone by that he has to add.
+ [anything dray # on] It's a quarter of a mile off, and has had all the attention that it can use.
+ [anything chain # on] "That's the guild's," she says. "It's the only thing on me that they haven't all tried on."
+ [anything shoe # on] The right one twitches, and is held back by the left.
+ [anything window # on] The glass buzzes. Something with iron tyres has been let go in the next street.
- -> DONE

=== epilogue ===
{has("rode-blewitts-barrel"): Bertha Blewitt kept one barrel stave over her bed, and would never say why. You have tried and tried to remember.}
{has("hid-blewitt"): Teradar is still the best-wedged town on the river. Bertha Blewitt took to going round by the flat streets.}
{has("gave-up-blewitt"): Bertha Blewitt never spoke to you again. She would stop dead, whenever you passed, so that you could see her not doing it.}
-> DONE
