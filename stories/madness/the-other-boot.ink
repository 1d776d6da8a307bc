# kind: landmark
# title: The Other Boot
# colour: slate
# unseen: hanging, comes, week, table, stocking, face, opinion, arm, toe, foot, hole, curve, yard, traps, fool, pair, ladder
# domain: morcor
# levels: 1-5
# common: boot, blanket, spoon, beet
# people: thatcher
INCLUDE ../realm.ink

A bed stands in a beet field. A woman sits on the edge of it with one boot on. The other is a yard away{level >= 4:, sunk to the laces under its own weight}.
{has("walked-with-the-thatcher"):
    "I know," she says. "I did it last time. Nobody said it was every day."
- else:
    "I'm just getting up," she says. The beet has been sown round her, in a neat curve.
}
A hoe has been left in the row. Behind her a path climbs the dyke. It's greasy, and would take two people, leaning together.
- (bed)
* (asked) [Ask what comes after the boot # also: ask woman about boot/wrong/matter/why/next/after]
    "The lace. Then standing. Then there's the gate, and somebody at the gate, asking how I've been." She looks at the boot. "It's all in there. That's why it won't lift."
    She is a thatcher. She used to carry half a hundredweight up a ladder, talking.
    -> bed
+ [Bring her the boot # obstacle: weight # answer: hoe # task: bring her a boot with the whole week in it # try: rope, spoon, become ox # climb: 1 # slip: 1 # also: take/lift/pull/push boot; give boot to woman]
    {worked:
        It comes out of the ground with the whole week hanging from it. You knock off what you can. She puts her foot in, and you both rest.
        -> up
    }
    It doesn't stir. "That was a good idea," she says. "I'm sorry about the {thing}." Now she has that to feel bad about as well. She pulls the blanket round her, and you go on by the low side of the field.
    -> DONE
* {asked} [Say she need only come to the gate # skill: persuade 11 # climb: 1 # also: persuade woman; tell woman about only the gate/just the gate]
    {worked:
        "And then I can come back?"
        You say she can. She thinks it over for traps. Then she hooks the boot towards her with one toe, and it weighs about what a boot does.
        -> up
    }
    You go on too long. You hear yourself mention fresh air.
    "Yes," she says. "People have said."
    -> bed
* [Take off one of your own # cost: 1 ego # climb: 1 # also: remove my boot/my shoe]
    {form != "": You have to borrow a boot to do it.} The mud comes through at once. You stand there, lopsided, with a hole in your stocking.
    "You look a fool," she says. It is the first opinion she has had since {has("walked-with-the-thatcher"):that ridge|autumn}. She gets up to see it better, and since she's up, she takes your arm. You have a pair between you.
    -> up
* [Sit down by her for a minute # sink: 1 # also: sit bed; lie bed]
    She moves over. The bed is still warm, and nobody in it expects anything. It's a real rest. # rest
    {not has("sat-on-the-thatchers-bed"):
        You stop holding your face in position. # gain: 2 ego # fact: sat-on-the-thatchers-bed
    }
    When you next look, the beet has been lifted and sown again.
    -> DONE
* [Say that you won't keep her # also: leave]
    "No," she says. "I must get on."
    Two miles on, you look back, and she hasn't.
    -> DONE

= up
You go up the path like a table being moved. At the top there's a gate, and she leans on it and looks at somebody's roof.
"That ridge wants doing," she says. She isn't going to do it today. {catatonic:A long way off, on a blanket, your own foot moves.|You leave her looking at it.} # fact: walked-with-the-thatcher
-> DONE

=== things ===
+ [woman, thatcher, her # person: woman] Big shoulders, in a nightgown. Her hands hang between her knees, scarred all over from work that she was good at.
+ [boot, other boot, boots, lace, laces # thing: boot # is: fixed] An ordinary left boot. The ground slopes towards it from every side.
+ [bed, blanket, pillow, mattress # thing: bed # is: fixed] The legs have taken root. On her side is a hollow that would hold a pond.
+ [beet, beets, field, row, mud, ground # thing: beet # is: fixed] Whoever sowed it lifted the drill as he passed her, so as not to make a noise.
+ [hoe # thing: hoe # is: fixed] Six feet of ash, with an iron neck. You could get it under something.
+ [path, dyke, bank # thing: path # is: fixed] Thirty steps, perhaps. She has done them so often in her head that they are worn quite smooth.
+ [gate, roof, ridge, sky # thing: gate # minor # is: high] You can just see the top bar, and a corner of bad thatch, against a sky like a wet sheet.
+ [take/hold hoe # on] You stand it upright. The iron end comes just to the heel of the boot, and she watches it not go under.
+ [use hoe; lift/pry/dig boot with hoe; use hoe on boot # on # solves] You work the hoe under the heel, and lean. She watches. "Lower down the shaft," she says, in spite of herself.
+ [her foot, her feet, feet, her boot, right boot, first boot # thing: foot # minor # is: fixed] The right one is booted and laced, with a double bow. It has been ready for so long that it has gone to sleep.
+ [face, her face, eyes # thing: face # minor # is: fixed] Weathered brown, and fading from the top down. She is looking at the boot as you might at a dog that has bitten you before.
+ [put boot on woman/her foot/sock; put boot on feet; wear boot on woman # on] It would have to be got here first. You look at the yard of ground between, and see what she means. The hoe might shift it.
+ [remove/take/untie her foot; remove her boot # on] She draws it in under the bed, quicker than you'd have thought she could. "That took till dinner time," she says.
+ [tickle/touch/rub her foot; tickle woman # on] "I am ticklish," she says. "It's in there somewhere. You'd have to wait."
+ [push woman to boot; push/pull/carry bed # on] If the boot won't come to her, then. You get the bed a foot nearer, tearing roots, and the boot is a yard away.
+ [carry woman; carry woman up path # on] You get her on your back, and she does her best to weigh nothing. "I'd only have to come back for the boot," she says. You put her where she was.
+ [hoe beet; weed; weed beet; use hoe on beet; dig beet with hoe # on] You do a yard or two. "You needn't be busy at me," she says, not unkindly.
+ [climb/jump bed # on] From up here you can see over the dyke. Smoke, washing, somebody going along with a bucket as if it were nothing.
+ [give beet to woman; feed woman # on] "I've had some," she says. "It came up through the mattress."
+ [pray # on] "Don't mention me," she says. "They'd only ask how I was getting on."
+ [smile; smile at woman; wave; wave woman # on] She sees what's wanted, and sends for one. It hasn't come by the time that you have to stop.
+ [insult/threaten woman # on] "There's more than that," she says, and tells you two that you missed.
+ [talk woman # on] "Morning," she says. She has a look at the sky. "Is it still?"
+ [yes; no # on] "That's quick," she says. "I used to just say one of those."
+ {asked} [ask woman about boot/lace/heavy/what's wrong/matter/why can't/why don't/stuck # on] "It's not the boot. I've nothing against the boot." She rubs her knee. "If it stopped at the gate I could do it."
+ [tell woman about you can do it/can do this/believe in you/come on/you're strong/you are strong/keep going/nearly there; encourage woman # on] "I know I can," she says. "That's what's so bad. If I couldn't, it'd be an illness."
+ [tell woman about take your time/no rush/when you're ready/I'll wait/I can wait; take your time # on] "I have been," she says. But she lets out a breath that she'd been keeping for you. "Nobody's said I could."
+ [tell woman about one step/one thing/small steps/little by little/bit at a time/just the boot/only the boot # on] "They're joined, though. You pick up the one and they all come, like sausages." She thinks. "Where would it stop?"
+ [tell woman about fresh air/exercise/a walk/do you good/sunshine/lovely day/nice day # on] She looks round at forty acres of it. "Yes," she says.
+ [tell woman about others have it worse/worse off/snap out/pull yourself together/be grateful/count your blessings # on] "I know. I go through them at night, the ones who are worse off. I'm letting them down as well."
+ [ask woman about help me/need your help/need you/can't do it alone/can't get up there/I'm stuck/two people # on] "Me?" It's a good while since she was the one being asked. "You want to go up it sideways, and dig your heel in. I could show you, if I had a heel."
+ [ask woman about what are you doing/getting up/are you getting up/are you coming/ready # on] "I'm well on with it. I've done the blanket, and the sitting." She considers. "This is the long part."
+ [ask woman about first boot/that boot on/other one on/how did you/right boot # on] "I wasn't thinking. It was on before I'd noticed. I've been trying not to notice ever since."
+ [ask woman about why here/in a field/get here/where are we/your house/bedroom # on] "It was a bedroom. I didn't keep it up."
+ [ask woman about who sowed/who planted/who sows/whose field/whose hoe/left the hoe # on] "A Mr Pask. He left the hoe by me, accidentally. He's left it accidentally three times, a bit nearer."
+ [ask woman about hungry/eaten/eat/breakfast/cold/thirsty/warm enough # on] She goes down inside to see. "There's something," she says. "It might be that."
+ [ask woman about who's at the gate/who is at the gate/at the gate/afraid/scared/frightened/asking how # on] "Mrs Oddy, as a rule. She puts her head on one side. I could stand it if she kept it straight."
+ [ask woman about miss/enjoy/used to like/happy/best thing/favourite/up there # on] "Eleven o'clock, on a ridge, with your legs either side and a bit of cheese." She waits. "No. I can say it, but it doesn't do anything."
+ [ask woman about doctor/medicine/ill/sick/depressed/depression/tonic # on] "The doctor's been. He said to take an interest. He didn't leave any."
+ [tell woman about don't have to answer/needn't answer/I'll answer/I'll do the talking/nobody will ask/won't ask # on] She turns and looks at you, the whole way round. "What would you tell them?" You say, that she's come about a roof. "That's not bad," she says.
+ [manifest shoehorn/sock/stocking/bootlace # on] She turns the {thing} over. "That's everything, then," she says. "Now it's only me."
+ [manifest blanket/coat/shawl/dressing gown # on] You put the {thing} round her. "Now I look as if I'm going somewhere," she says, but she holds it shut.
+ [manifest sand/grit/steps/stairs/handrail # on] The path takes in the {thing}, and shines. "It's been tried," she says. "It's not that sort of greasy. It wants company."
+ [manifest sister/friend/doctor/neighbour # on] She sits bolt upright and smiles like a plate. You send the {thing} away as fast as you can, but it has cost her a day.
+ [manifest alarm clock/clock/bell/rooster/trumpet # on] It goes off. "That'll be me," she says, and you both listen to it run down.
+ [become sister/mother/neighbour # on] You find that you have your head on one side, and have been crying in the lane, and that what comes out is, "Well, you're looking brighter!"
+ [become beet/turnip/worm # on] You sit in the ground, getting slowly bigger, with nothing asked of you until October. She gives you a look of real envy.
+ [search boot; look in boot # on] Monday is on top. Under it are a letter to answer, a sister to thank, and hair to be washed.
+ [look under bed; search bed # on] Presents. A tonic, a book of cheerful thoughts, a skipping rope. She has written to thank for none of them, and knows the number.
+ [wear boot # on] You get a toe in, and owe eleven people an apology. You take it out.
+ [ask woman about name/herself/who # on] "Marian Tuck." She thinks. "It's on the cart."
+ [ask woman about thatch/thatching/roof/work/job/reed/straw/ridge # on] "Reed's sixty years. Straw's thirty. You dress it up from underneath, with a..." Her wrist has turned over by itself. She looks at it. "Anyway."
+ [ask woman about happened/cause/sad/unhappy/grief/reason # on] "Nothing. That's what they all want. I've thought of saying somebody died."
+ [ask woman about long/when/since/autumn # on] "It's only been this morning," she says. "It was barley then."
+ [ask woman about family/husband/sister/children/friends/somebody # on] "My sister comes. She opens the curtains." There are no curtains. "She's very good. Don't tell her you saw me sitting up. She'll hope."
+ [ask woman about gate/path/dyke/way out/climb # on] "It wants two. You'd do better to wait for somebody else." After a time: "Is it far? Just to the gate?"
+ [ask woman about MORCOR/country/beet/field/bed/hoe # on] "They don't ask you how you are, here. I'll say that for it."
+ [ask woman about help/need/want; help woman # on] "You could go away. Or not. Don't make me pick."
+ [ask woman about how are you/feel/feeling/all right # on] "Much better, thank you," she says. It takes all that she had saved up for the boot.
+ [stand; tell woman about get up/stand up/cheer up/try/effort/lazy/get better/be fine # on] "Yes," she says. "I tell her that." The boot settles half an inch.
+ [tell woman about fault/understand/same/me too/no hurry/love # on] She goes over it for the part where she has to do something. There isn't one. "Oh," she says.
+ [comfort/kiss woman # on] It's like holding a wet stook. She doesn't lean, but when you stop she says, "That was all right."
+ [lift/pull/push woman/bed # on] She helps as much as she can, by apologising.
+ [harm woman # on] She nods. It's a relief to hear it from outside.
+ [sing; joke; dance # on] She waits until it's over. "I can see that it's good," she says.
+ [climb; climb/go path # on] Four steps up, and four down on your hip. "It does that," she says.
+ [eat/take/dig beet # on] It tastes of the field. It's the same all the way through.
+ [wait # on] You say nothing, at some length. Her shoulders come down a little. Most people have started on the advice by now.
+ [manifest boot/shoe/slipper/clog # on] It touches the ground, and the week runs across into it.
+ [manifest tea/coffee/soup/bread/cake/food # on] She holds the {thing} for the warmth. "Will I have to say if I liked it?" You say not. She has a little.
+ [manifest reed/straw/thatch/ladder # on] "That's no good," she says. "Who sold you that?" She has sat up nearly straight.
+ [manifest sun/flower/rainbow # on] "Lovely day," she agrees. "That makes it worse, as a rule."
+ [become dog/cat # on] You put your chin on her knee. Much later a hand comes down on your head, because it had to go somewhere.
+ [become thatcher # on] She looks up at the shoulders, the brown arms. "I couldn't stand her," she says. "Whistling."
+ [smell # on] Cold earth, and a bed that has been stayed in.
+ [listen # on] Every so often she takes the breath that people take before standing.
+ [give anything to woman # on] "That's kind." She looks for somewhere to put the {thing} where it won't look at her.
+ [ask/tell woman about anything # on] {&"I used to know about '{said}'," she says. "It's mostly thatch that's left."|"In a minute," she says.|"Sorry. I got as far as '{said}', and then I was thinking about the gate."}
+ [anything woman # on] "If you like," she says.
+ [missing # on] {&No {thing}. Beet.|There may be {a_thing} on the other side of the dyke, where things are.}
+ [manifest anything # on] {&"You just did that," she says, looking at the {thing}. "Just thought of it and did it."|The {thing} comes out rather grey, and sits down in the beet.}
+ [become anything # on] {&"Is it any better," she says, "as {a_thing}?"|She moves her foot, so as not to be in the way of the {thing}.}
+ [hands, hand, scars, wrist, shoulders # thing: hand # minor # is: fixed] Reed cuts, hundreds, all healed. There isn't a new one anywhere.
+ [hair, nightgown # thing: hair # minor # is: fixed] Flat on one side. She has done up one button of the nightgown, some time ago, as a start.
+ [sock, bare foot # thing: sock # minor # is: fixed] Half on. A beet leaf has grown up and is touching it.
+ [take/touch hands # on] She lets you have one. After a while she asks if you need it to do anything.
+ [clean/comb hair; clean woman # on] You do the back, where she can't see. "That's one off Monday," she says.
+ [cover woman; put blanket on woman # on] "If I get warm I'll lie down," she says. She keeps it on one shoulder.
+ [clean/mend bed # on] You straighten the half that she isn't on. It looks like somebody else's, who is coping.
+ [tie/free boot # on] You loosen the lace, ready. "Now it's expecting me," she says.
+ [clean boot # on] It comes up well. She had been able to tell herself that it wanted cleaning first.
+ [kick/attack boot # on] It's like kicking February. "I've thought of that," she says.
+ [wake/shake woman # on] "I'm awake," she says. "That's what this is."
+ [cry # on] She watches with a sort of respect. "You've still got the water for it."
+ [shout # on] It goes out over the beet and lies down.
+ [apologise; apologise woman # on] "Don't. Then I have to say it's all right."
+ [thank/praise woman; tell woman about one boot/halfway/well done/good start # on] She looks at the one that's on. "That's yesterday's," she says.
+ [tell woman about barefoot/without/hop/leave it # on] "Then it'd be here," she says. "And I'd be there, knowing."
+ [tell woman about together/with you/lean/my arm/come with # on] "You'd be ever so slow, with me." She has looked at your arm, though. "There's still the boot."
+ [tell woman about stay/needn't/lie down/go back to bed # on] "No, I'm getting up," she says. It's the only thing that she has left to be firm about.
+ [ask woman about farmer/sown/sowed/curve # on] "He says good morning. He's stopped leaving a gap after it. He's a nice man."
+ [manifest umbrella/tent/roof/awning # on] She looks up at the underside. "That'll let in at the edge," she says, and is right.
+ [manifest cart/wheelbarrow/wheelchair/horse # on] "I'd have to be got into it," she says. "And then be seen going by."
+ [manifest comb/brush/soap/bath # on] "Is it that bad?" she says. You say no. "It is, though."
+ [manifest dog/cat/kitten/puppy # on] "It'll want feeding," she says, in dread. It goes to sleep on her bare foot, wanting nothing.
+ [manifest stick/crutch/cane # on] She stands it against the bed, where it can be ready too.
+ [become bird/sparrow/wren # on] You tug a straw out of the mattress. "Not that one," she says. "It's got no length."
+ [become boot # on] From down here she is enormous, and trying very hard. You had thought that you'd feel heavier.
+ [anything bed # on] The bed gives a little, as it does to everything.
+ [anything beet # on] There is plenty more beet.
+ [anything path # on] The path shines. It is no shorter for that.
+ [say anything # on] She lets it go by. Some time later she says, "Mm," so that you shan't have been left.
- -> DONE

=== epilogue ===
{has("walked-with-the-thatcher"): In spring somebody is seen on a roof in Underbank, doing the ridge. She does a yard and goes home. Some days later she does another.}
-> DONE
