# kind: encounter
# title: The Top Field
# needs: mist-priest, priest-isbet-asked
# unless: priest-saw-the-field, priest-isbet-settled
# common: bowl, water, stone, sheep, mist
# people: Isbet Ewbank the widow, sheep
# unseen: chapel, windows, kitchen, offices, arm, neck, joints, drop, spot, shape, climb, liturgy, comes, goddess
INCLUDE ../realm.ink

You are on a steep path before sunrise, behind Isbet Ewbank. She has climbed it three thousand times and remembers them all together, so there's snow on the harebells. She never looks up from the bowl of water that you once told her to carry. She has never spilled a drop. # fact: priest-saw-the-field
At the top she sets it on a stone and gets down, one knee at a time. "It's only me," she says. It's her whole liturgy.
This is where the goddess comes as a mist, you told her, and drinks. The air is dry and clear to the edge of the world. Nothing comes.
- (field)
* [Raise the mist for her yourself]
    You say the words under your breath. -> counterfeit
* [Look at how she manages on those knees # skill: heal 11 # also: heal knees/Isbet]
    {worked:
        She can't. You've handled enough joints to know that these gave out years ago. She couldn't cross a kitchen on them.
        Then you see her shawl. It's dry in front. Behind, from the shoulders to the small of the back, it's beaded with wet, in the shape of a long arm. She has always put it down to the climb.
        There's a coolness on your neck. Out of courtesy you don't turn round. # fact: priest-saw-the-shawl # soothe: disheartened # soothe: hopeless
        -> DONE
    }
    You press where it hurts, and she starts, and a little water goes over the rim. She looks at the dark spot on the stone. Then she carries the bowl all the way down, fills it, and comes up again.
    -> field
* [Kneel beside her, and wait # cost: 1 memory # also: kneel; wait; sit with Isbet]
    You have offices for every hour, and you let them go by. Your knees hurt. A ewe coughs. You stop composing what you'll tell her, and later you stop expecting anything, and still it's good to be there.
    The sun comes up in the bowl. "It's only me," you say. # fact: priest-waited-with-her # soothe: frightened # soothe: lonely
- -> DONE

=== counterfeit ===
The mist comes over the wall, white and tall, the way it does in chapel windows. You bend it to the bowl. You even make the water go down.
Isbet watches with her hands folded. "Well," she says. "That's lovely." # fact: priest-made-the-mist
-> DONE

=== things ===
+ [Isbet, Isbet Ewbank, widow, woman, her # person: widow] She is sixty-six to seventy-four. The black of her dress comes and goes.
+ [ewe, sheep # person: sheep # minor] Eight years of ewes, standing in the one place. It has a blurred, patient face.
+ [bowl, water, rim # thing: bowl # is: fixed] It's frozen, and has a gnat on it. All the sky that she has seen, she has seen in here.
+ [stone # thing: stone # is: fixed] There's a ring worn in the top. You told her "some suitable stone", looking out of the window.
+ [path, field, hill, grass # thing: path # minor # is: fixed] There wasn't one when you lived here. It's exactly as wide as she is.
+ [harebells, flowers # thing: flower # minor] They grow only along the two edges of the path, where they came into view past the bowl.
+ [snow, frost # thing: snow # minor # is: fixed] Eight winters of it, lying on eight Junes. It has one line of clog marks in it, never a stumble.
+ [wall # thing: wall # minor # is: fixed] Enoch built it. One stone is on crooked, and she won't have it touched.
+ [knees, knee, hands # thing: knee # minor # is: fixed] There's something wrong with how little weight is on them. A healer might make it out.
+ [shawl, shoulders, back # thing: shawl # minor # is: fixed] It hangs oddly, gathered in at one side, as if she were walking out with somebody.
+ [air, mist, edge, world, valley, view, horizon, distance # thing: sky # minor # is: fixed] Every valley for thirty miles has mist in it. This hill sticks up like a child not picked.
+ [sky, sun, sunrise, dawn # thing: sky # minor # is: high] It is round, with a chip out of one side. That's how she has always seen it.
+ [examine up # on] The sky has a rim. A gnat the size of a barn is walking across it.
+ [examine back/behind; look behind me; turn around; turn round # on] Only the path, going down. The grass beside her footmarks is bent and wet, all the way from the stile.
+ [look under stone; look behind stone; lift/move/push stone # on] Tucked under the edge is a rag, for wiping the place first. You never said anything about a rag.
+ [talk Isbet # on] "Hush, now. I don't like Her to find me chatting."
+ [ask Isbet about ever come/ever came/ever been/ever seen/ever answer/ever answered/seen her/does she come/does it work/a sign/ever worked # on] "Not to say come. Not to the front." She turns the bowl a little. "But I've never felt I'd been stood up."
+ [ask Isbet about keep doing/keep coming/why do you/why bother/the point/what for/carry on/doing this/do this/do it # on] "You said to, until you said. And the first year, it was a reason to put my feet on the floor."
+ [ask Isbet about carry/carry that/carry it/my turn/let me/help/need/want; carry bowl/Isbet; help Isbet with bowl # on] "The carrying's done for today," she says. "You might ask me at the bottom, some time. That's where it's heavy."
+ [ask Isbet about waiting for/what happens now/what now/what next/supposed to # on] "She comes over the wall and drinks, you said. I give Her until the sun's in the bowl."
+ [ask Isbet about spill/spilled/spilt/drop # on] "You go at the water's pace. It's not hard, once you've stopped having one of your own."
+ [ask Isbet about snow/harebells/weather/winter/view/sunrise # on] "I'm told it's a fine view. The carrier came up once, and described it."
+ [ask Isbet about sheep/ewe/ewes/lambs # on] "They come regular. I'd not say they follow it all."
+ [ask Isbet about herself/who are you/name/old/age/how are you/happy/okay # on] "Middling, thank you. I tell Her middling too. I don't like to put it on."
+ [ask Isbet about pray for/say to her/tell her/ask for/ask her/wish # on] "I don't ask for things. She's only to look in the bowl, and She can see how I am."
+ [tell Isbet about she's here/she is here/she hears/she loves/she will come/she'll come/not alone/proud # on] "That's what you're bound to say," she says kindly. "It's your living."
+ [ask Isbet about goddess/mist/coming/waiting/late # on] "She'll have been kept. She's a lot of hills to do."
+ [bless Isbet; bless bowl/stone; bless; absolve Isbet # on] You lift two fingers. "Thank you," says Isbet, as she would to a child bringing her one of her own eggs.
+ [blow bowl; breathe bowl; breathe on bowl; blow on bowl; breathe # on] Your breath makes a very small mist on the water. "Now that's just you," she says.
+ [tip/turn/push/kick/empty/throw/drop bowl; tip over bowl; knock over bowl # on] You get a finger under the rim. She says nothing, only starts gathering her skirt for the way down, and you take the finger out.
+ [sit/climb/stand stone; sit on stone; stand on stone; lie on stone # on] "That's Her side," says Isbet. You are on the grass again before you know it.
+ [lift/pull Isbet # on] You take her by the elbows, and brace. She weighs no more than a basket, as though somebody had the other handle.
+ [take/throw/eat/touch snow; manifest snowball/snowman # on] It's snow on one side and warm hay on the other. "Enoch used to put it down my neck," she tells the bowl.
+ [manifest stick/cane/walking stick/crutch/staff # on] "I've not a hand for it," she says. "And I never seem to want one, past the stile."
+ [manifest ointment/liniment/bandage/medicine/salve # on] She sniffs it, and asks if it would do for a ewe.
+ [manifest umbrella/shelter/hut/roof/tent # on] "She'd think I was out," says Isbet.
+ [ask Isbet about Enoch/husband/wall # on] "I tell Her bits for him. Nothing private. Just who's lambed."
+ [ask Isbet about knees/pain/climb/shawl # on] "It's bad as far as the stile. Then I seem to get a second wind, from behind."
+ [ask Isbet about bowl/water/drink # on] "It's gone by evening, in summer. I don't build on that."
+ [tell Isbet about stop/finished/made it up/invented/lied; confess; apologise # on] "You'll tell me that when we're both up," she says. "It's not the same, asleep."
+ [ask/tell Isbet about anything # on] {&"I'd not know," says Isbet, with her eyes on the water. "I know the bowl, and the path, and what my knees say."|"You might ask Her that, if She looks in. I could tell you about Enoch."|"That's more your side of it. I only carry."}
+ [pray; sing # on] You begin the Invocation of the Nine Veils. Up here it sounds like somebody moving a wardrobe.
+ [drink/take/pour/break bowl # on] She would only go down for more. You look at the path, and can't.
+ [befriend Isbet # on] You go to put an arm round her, and somehow there isn't room.
+ [harm Isbet # on] Your foot goes from under you. It's the one patch of wet grass on the hill.
+ [talk ewe; pet/feed ewe; ask ewe about anything # on] It's watching something a little above Isbet's shoulder, and moves its head to see round you.
+ [take harebells # on] They ring, with the frost on them. "Not in service," says Isbet.
+ [manifest mist/fog/cloud/goddess; become mist/fog/cloud/goddess # on] It's easy. You've always known just how She ought to look.
    -> counterfeit
+ [manifest cushion/pillow/chair/stool/hassock # on] "That's thoughtful," she says, and sets the {thing} on the far side of the stone, for Her.
+ [manifest rain/well/spring/pump # on] "Up here? Then what would She want me for?" You let it dry up.
+ [manifest husband/ghost # on] She doesn't lift her eyes. "Put him back," she says. "He's only just got settled."
+ [become Isbet # on] The knees are like two nails. But there's something firm across your back, and you've been leaning on it so long that you took it for yourself.
+ [become sheep # on] From down here there are plainly two of them at the stone.
+ [manifest anything # on] {&She moves the {thing} a little to one side, so that She can get by.|The {thing} gets eight years of weather at once.}
+ [become anything # on] "There's {a_thing} with me," Isbet mentions to the air. "It's no trouble."
+ [smell # on] Thyme and frost. Just behind her, river.
+ [listen # on] Three thousand larks, a long way up, being one lark.
+ [missing # on] {&She knows this hill by what shows in the bowl, and no {thing} ever has.|"You'll not find {a_thing} up here," says Isbet. "It all has to be carried."}
+ [dress, clogs, boots, feet # thing: dress # minor # is: fixed] She has been through five pairs of clogs, and has them all on.
+ [stile, gate # thing: gate # minor # is: fixed] Halfway down. Below it her footmarks are deep, and above it they're rather light.
+ [gnat, ice, reflection # thing: insect # minor # is: fixed] It came one July, and is remembered kindly.
+ [larks, lark, birds # thing: bird # minor # is: high] She has never seen one. They are just a place where the noise is.
+ [ask Isbet about only me/liturgy/prayer/words # on] "You did give me a longer one. It wore down."
+ [ask Isbet about every day/how long/years/missed # on] "I was late once, when the roof came off. I explained."
+ [ask Isbet about doubt/believe/faith/not coming/nobody there # on] "I've thought that. I mention it to Her, when I do."
+ [ask Isbet about lonely/alone/family/children # on] "It's lonely in the house," she says, as though you had mixed up two places.
+ [ask Isbet about cold/tired/rest/go home # on] "I'll have my tea at seven. It's better for having been up here first."
+ [ask Isbet about remember me/who am I/priest/angry # on] "You were very young, and you wanted your dinner. I thought it was good of you to think of anything."
+ [ask Isbet about behind you/turn round/look up/look behind # on] "I'd spill," says Isbet.
+ [praise/thank Isbet # on] "It's only carrying," she says. "Anybody could, that had the mornings."
+ [say only me/amen # on] "That's it," she whispers. "But not as if it was a surprise."
+ [say anything # on] {&The hill lets it go by. It's used to shorter.|A ewe looks round, and that is all the notice taken.}
+ [touch bowl; look in bowl # on] Your face comes into it, in front of the sky. She waits for it to pass over.
+ [fill bowl; put anything in bowl # on] "Just water, you said. I've often thought She might like a change, but you said."
+ [touch/take/dry shawl # on] Your fingers come away cold, as if they'd been moved aside.
+ [mend/push wall # on] "Leave it," she says, not looking. "That's where he was called in for his dinner."
+ [shout # on] It goes out for thirty miles. "She's not deaf," says Isbet. "She's busy."
+ [cry # on] "Mind the bowl," she says gently. "It's to be fresh."
+ [manifest fire/stove/blanket/coat/gloves # on] "I'd not like to be too dry," she says. "It might put Her off."
+ [manifest tea/bread/food/soup # on] She halves it, and leaves the bigger half on the stone.
+ [manifest donkey/horse/pony/cart/stairs # on] "I'd be here too soon," she says. "I'd not have thought what to tell Her."
+ [manifest church/chapel/temple/altar/bell # on] It stands about on the grass, looking overdressed. The ewe goes in.
+ [manifest candle/incense/lantern # on] The smoke goes straight up, everywhere but just behind her.
+ [manifest mirror # on] You angle it to show her her own back. It fogs at once.
+ [manifest bucket/jug/cup/flask/bottle # on] "With a {thing} it'd be no trouble at all," she says, puzzled that you should want that.
+ [become bird/lark # on] From up here the path is one line, ruled three thousand times. It's damp along one side.
+ [become bowl/water # on] You are carried up a hill as though you mattered more than anything, and not a drop of you is lost.
+ [become stone/rock # on] Once a day, something is set on you very carefully. It's a full life.
+ [anything bowl # on] The water leans, and thinks of her, and doesn't go over.
+ [anything stone # on] It was any old stone when you said it. It isn't now, and you take your hand back.
+ [anything Isbet # on] She lets it pass, like one more kind of weather.
- -> DONE
