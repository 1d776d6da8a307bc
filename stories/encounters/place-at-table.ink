# kind: encounter
# title: A Place at Table
# hostile: yes
# common: fork, parsley, chair, candle
# people: girl
# unseen: square, steady, water, gravy, pudding, dinner, roast, mouth, eye, rib, finger, bed, opinion, helping, heart
# quirk: ravenous
INCLUDE ../realm.ink

{
- visits == 0:
    There's a place for you at the table. It is in the middle, on a dish, with parsley round you.
    Kit Sallow is eight, and has gone to bed on hot water again. She has heard of a roast dinner but never seen one, and when you walked into her dream she thought that you must be it. She says grace very fast, with one eye open.
    "I'll only have a bit," she says. "The rest's for the little ones."
- has("kit-told"): You're on Kit Sallow's dish again. "I know you're not dinner," she says, with her eyes running. "I was only going to look." She has brought a fork to look with.
- else: You're on Kit Sallow's dish again, cold, with a pickle. "I've been making you last," she says.
}
{form != "": She has always wondered what {form} tastes like.}
* [Lie still, and be dinner # cost: 1 ego # also: lie; wait; yes; say tuck in/help yourself/go ahead]
    -> supper
* [Get off the dish, and comfort her # obstacle: sorrow # against: hungry child # answer: food # task: comfort a hungry child # try: handkerchief, hammer, become dog # risk: 1 ego # also: comfort/help Kit]
    {worked:
        She howls, with her mouth square, and then by degrees leaves off. "I did think you'd be browner," she says. She asks you to tell her about gravy, and to go slowly. # fact: kit-told
        -> DONE
    }
    She looks hard at {became:what you've turned into|the {thing}}. "Is that the pudding?" she says, and gets her fork into you while you're thinking how to answer.
    -> supper
* {not low()} [Refuse her, though it breaks your heart # also: no; leave; say not food/not dinner/not a roast/not your dinner/don't eat/do not eat; tell Kit about not food/not dinner/not a roast/not your dinner/don't eat/do not eat]
    -> told
* {low()} [Tell her that you aren't food # cost: 1 ego # also: no; leave; say not food/not dinner/not a roast/not your dinner/don't eat/do not eat; tell Kit about not food/not dinner/not a roast/not your dinner/don't eat/do not eat]
    -> told

=== function low() ===
~ return has("disheartened") or has("hopeless")

=== told ===
"No," she says. "I didn't really think it'd be for us."
She holds the dish steady while you climb down. When you look back she is dividing the parsley into five. # feel: disheartened # fact: kit-told
-> DONE

=== supper ===
{first_time("carved"):It doesn't hurt. She carves from your good opinion of yourself, where it's thickest, and chews with her eyes shut. Then she cuts four more slices, very thin, and puts them in her pocket.|She knows where the best part is by now. Four slices go into the pocket.}
"They're never there when I wake up," she says. "But I let the others smell it."
* [Tell her to have a second helping # cost: 1 ego # also: yes; say more/seconds]
    You have to explain what that is. She eats until she's obliged to lean back, and then looks frightened, and feels under her ribs.
    "It's stopped," she says. "Is it meant to stop?" # soothe: disheartened # soothe: frightened
* [Get down while there's some of you left # also: leave; no; go down]
    She thanks you for having her. As you go, she's running one finger round the place where you lay.
- -> DONE

=== things ===
+ [Kit, Kit Sallow, girl, child, her # person: girl] Her wrists are the same all the way up. She has washed her hands and face for you, and tied a stocking round her neck, because she once saw through a window that people wear something there.
+ [dish, plate, platter # thing: plate # is: fixed] The lid of the copper, with a willow pattern that she has put on from memory. The little people on the bridge are all carrying pies.
+ [parsley, garnish # thing: parsley # is: fixed] This part is perfect. She has seen it often, in the butcher's gutter.
+ [table, cloth, tablecloth # thing: table # is: fixed] Laid for six. Five of the places are only scratched on the wood, and one of those has been scratched out.
+ [fork, knife, cutlery # thing: fork # is: fixed] Their one fork. She has it in her fist, prongs up, and it's trembling slightly.
+ [pocket, slices, slice, pinafore # thing: pocket # minor # is: fixed] She has lined it with a clean leaf. {supper: You can see a bit of yourself in there, the time that you were right about the drains.|It is all ready.}
+ [candle # thing: candle # minor # is: fixed, lit] It has toothmarks in it.
+ [little ones, children, brothers, sisters, family, them # thing: child # minor # is: fixed] Not in the dream, quite. They are a warmth down one side of it, and four different coughs.
+ {visits > 0} [pickle # thing: pickle # minor # is: fixed] She has only heard the word. It's blue, and has a handle.
+ [chair # thing: chair # minor # is: fixed] They burned it in February, so she's careful not to lean back.
+ [examine me # on] {supper: There's a neat gap, about where you used to think that you were generous.|You are glazed. She has given you four legs, to be on the safe side, each with a paper frill.}
+ [stocking, napkin, bib # thing: stocking # minor # is: fixed] It's the one with a foot. She isn't sure what it is there to catch, but she has high hopes.
+ [hot water, spoon, cup # thing: water # minor # is: fixed] You can hear it when she moves, like a bottle being carried upstairs.
+ [bed # thing: bed # minor # is: fixed] A door, on bricks. She has the outside edge, and even here she keeps one foot on the floor so as not to roll off.
+ [examine up # on] Her face takes up most of it. You had never thought how a person looks from the plate.

+ [talk Kit # on] "Good evening," she says. "I didn't know it talked. Is that how you tell it's done?"
+ [ask Kit about herself/yourself/who/name/age/old # on] "Katherine Sallow, Pump Court, down the steps. I'm eight. I'm the big one."
+ [ask Kit about little/ones/brothers/sisters/children/family # on] "There's Joe and Annie and Perce and the baby. I tell them I had mine while I was cooking it." She straightens the fork. "You don't have to say anything to them."
+ [ask Kit about mother/mam/mum/parents # on] "She's at the mangling till ten. She has hers at work." Kit thinks. "She says she has hers at work."
+ [ask Kit about father/dad/six/sixth/scratched/place # on] "He's gone to see about a job. It was before the baby. I laid for him up to Whitsun, but it makes the shares come out so small."
+ [ask Kit about hungry/hunger/food/eat/ate/supper/water # on] "We had bread Tuesday. Hot water's all right if you have it with a spoon. You call it something. Tonight it was oxtail."
+ [ask Kit about roast/dinner/gravy/pudding/meat # on] "Lizzie Cobb had one. She says it's brown, and it comes on a Sunday, and afterwards everybody's nice." She looks you over. "Are you the kind with crackling?"
+ [ask Kit about grace/prayer/god # on] "You've to say it or it doesn't count. I keep one eye open because of last time."
+ [ask Kit about hurt/pain/die/cost/much/carve # on] "I'll go round the bits you're using. You'll only think a bit less of yourself. Mam does, and she gets about."
+ [ask Kit about parish/help/charity/money/school/baker/bakery/Osk/Ilse # on] "A lady came. She said we'd a fender we could sell, so we weren't proper poor. We go and stand by Varrow's wall, mornings. It's warm, and you can breathe in."
+ [tell Kit about dream/dreaming/asleep/real # on] "I know it's a dream," she says. "I'm not soft. When else would I?"
+ [ask Kit about stocking/napkin/manners/window # on] "A gentleman had one, at the Eel. He left some of his potato. I watched till they took it away, in case he'd only stopped for a rest."
+ [ask Kit about parsley/dish/fork/table # on] "Have I done it right? Does the green go round, or on?" She moves a sprig off your ear. "I didn't like to put it anywhere personal."
+ [ask Kit about ok/okay/alright/all right/how are you/ill/well/tired/cough # on] "Very well, thank you. I only go swimmy if I stand up. Teacher lets me do sums lying down."
+ [ask Kit about why me/taste/flavour/favourite/best # on] "You came in warm," she says, "and you'd got a skin on. What else would you be?"
+ [ask Kit about how long/days/since # on] She starts on her fingers. "Do you count paste? There was a bill come loose on the chapel wall."
+ [tell Kit about promise/bring/tomorrow/come back/bring you/bring her/real food/when i wake; promise; promise Kit # on] "That's kind," says Kit. "You needn't say which day. When people say which day, Annie sits on the step."
+ [tell Kit about poison/poisonous/rotten/tough/raw/bad/nasty # on] "That's all right," she says. "You just cut that bit off, and have it after."
+ [tell Kit about story/tale/joke; joke # on] You begin on Hansel and Gretel. She stops you at the house, and has you go round it again, a wall at a time.
+ [tell Kit about not food/not dinner/not edible; ask Kit about not food/not dinner/not edible # on] "Are you sure?" she says. "You've got parsley on." She lowers the fork about an inch. If you mean to refuse her, you will have to do it to her face.
+ [ask Kit about address/where do you live/where she lives/you live/street/Pump Court; say where do you live # on] "Pump Court, the steps with no rail. Knock low down, or we'll think you're the rent." She hesitates. "If it's a parcel, could it not look like one? Next door's got six."
+ [say amen/grace/bless; tell Kit about amen # on] "Amen," says Kit, startled. She hadn't thought of it being truly thankful as well.
+ [ask Kit about last eat/last ate/last meal/last had/last have/breakfast # on] "Sitting down, do you mean? There was a funeral in our court at Easter. I got quite near the ham."
+ [ask Kit about which bit/which part/what part/a bit/leg/arm/toe/just a/only a; haggle; haggle Kit # on] "I'd not want a leg, you've to get home on those. Isn't there some that you only keep for best?"
+ [ask Kit about for herself/for yourself/for you/your share/her share/eat first/all of it/deserve # on] "The big one has the smell and the scrapings," says Kit. "It's a good job, really. Joe's after it."
+ [ask Kit about take it back/carry/get it home/pocket/slices/share # on] "I've tried it in my shoe, and I've tried running. I think if I woke up very slowly, level, it might not spill."
+ [ask Kit about wish/anything in the world/would you like/like to eat/grow up/birthday # on] "Leftovers," she says at once. "Lizzie's had them. It's when there's some, and you've all stopped."
+ [ask Kit about cannibal/wicked/murder/eat people/eating people/eat a person/i'm a person/am a person/human/alive # on] She goes white round the mouth. "It's not a sin if you're asleep, is it? I asked at Sunday school, but I said it was for a friend."
+ [tell Kit about good girl/good sister/brave/proud/kind/well done/not your fault # on] "I'm not," she says. "I licked the baby's crust, Monday. I gave it back, but I'd licked it."
+ [tell Kit about greedy/brat/pig/disgusting/horrible/rude; insult/threaten Kit # on] "Yes," says Kit. "The lady said. It's because we don't plan ahead."
+ [tell Kit about steal/pinch/beg/thieve/nick # on] "If I got took up, who'd do the hot water?" She lowers her voice. "Is it true they give you dinner in there? Every day?"
+ [tell Kit about potatoes/crackling/stuffing/recipe/describe/tastes like/smells like # on] You begin with the potatoes, and the rough edges that catch. "Wait," she says, with her eyes shut. "I've not finished the first one."
+ [oink; moo; baa; cluck; quack; gobble; squeal; say oink/moo/baa/cluck/quack # on] Her fork stops in the air. "Lizzie's didn't," she says. "Does that mean you want putting back in?"
+ [salt/season/pepper/baste/butter me; wet me; garnish me # on] You go through the motions, behind the ears and under the arms. She watches closely, so as to be able to do it for herself when she's married.
+ [wake/shake/call/fetch little ones # on] "Don't!" She has you by the frill. "It took me till nine to get them off. They're not hungry when they're off."
+ [feed/help/hug/cover little ones; talk little ones; give anything to little ones # on] They aren't in the dream far enough to be got at. "Give it here," says Kit. "I do the giving out."
+ [wake Kit # on] "Oh, not yet," she says. "Please. I've never got as far as this."
+ [stand; sit; sit up; get up; kneel # on] You come up on one elbow, shedding parsley. "Is it meant to rise?" says Kit. "I thought that was bread."
+ [manifest gravy/sauce/dripping/stock # on] She puts one finger in, and then stands with it in her mouth, and her eyes get slowly bigger. "And that's only what goes ON it?"
+ [manifest knife/carving knife/cleaver/spoon/skewer # on] "One for each hand!" says Kit. She tries them both ways round. You wonder whose side you are on.
+ [manifest oven/stove/fire/pot/saucepan # on] She holds her hands out to the {thing}, and then her feet, one at a time. "We had one of those," she says. "It went to pay for something to put in it."
+ [become mother/father # on] She whips the fork behind her back. "I wasn't, Mam. I was only minding it." She has gone scarlet. "Have you had yours?"
+ [become Kit/girl/boy/child # on] You hadn't known that it was a pain. It's just under the ribs, and it has your whole attention. "You get used," says Kit, and cuts the parsley into six.
+ [become cabbage/turnip/swede/gruel/porridge # on] "Oh," says Kit. "No, it's all right. I like {thing}." She takes off the stocking, and folds it up.
+ [wear parsley; put parsley on me; move/arrange parsley # on] You tuck a sprig behind each ear. "Oh," she breathes. "I knew there was something not right."
+ [remove/untie/take/tie/straighten stocking # on] She holds her chin up while you see to it, as she's seen the baby do. The neck underneath would go through a napkin ring.
+ [taste/clean/touch dish # on] Clean as a bone. Four smaller tongues have been over it before you, in order of age.
+ [drink/taste/stir hot water # on] "Blow on it first," says Kit. "It makes it last. That's the mulligatawny."
+ [eat/taste/take pickle # on] You lift it by the handle and try the edge. "Is it a good one?" she asks. You say that it's the best of its kind that you have met.
+ [cover Kit; cover Kit with anything; warm Kit # on] She lets you tuck it round. "I mustn't get comfy," she says. "I might go deeper, and there's no table there."
+ [manifest feast/banquet/roast/roast dinner/roast chicken/roast beef/sunday dinner/chicken dinner # on # solves # keeps] She looks from it to you, and back, and sees what a mistake she has made. "It's got steam," she says. "Lizzie never said about the steam."
+ [manifest cow/goat/hen # on] She walks all round the {thing} with the candle. "And it just keeps coming out? Every day? Who do you have to tell?"
+ [manifest mother/father/dad # on] "Not them," she says quickly, and gets in front of the dish. "They'd say they weren't hungry. I can't stand it when they do that."
+ [manifest seed/garden/tree/apple tree/wheat # on] "How long does it take?" You tell her. "Oh," says Kit. "It'll be nice for whoever's here."
+ [become cook/chef/baker/waiter/butler # on] You bow, and ask if madam is ready to order. She sits up very straight. "What's the most?" she says.
+ [become mouse/rat/fly/ant/flea/pea/crumb # on] She looks at what's left of dinner, and her lips move. She is doing five into it.
+ [ask/tell Kit about anything # on] {&She nods, watching the part of you that moves. "Sorry. I can't think, only about the little ones and gravy."|"We've not done that at school," she says. "I know about roast dinners. Lizzie Cobb told me."|"Yes," she says politely, and swallows. "Did you want to ask if it hurts?"}
+ [say anything # on] {&"Yes," says Kit. She is trying not to dribble in front of company.|She waits until you have quite finished. She's been told not to eat with its mouth open.}
+ [give food to Kit; manifest food # on # solves # keeps] She looks at the {thing}, and then at you. "Who's it for?" You tell her. "Who else?" You tell her again.
+ {supper} [give food to Kit; manifest food # on] She smells the {thing} all over, carefully, so as to be able to do it for the others.
+ [give coin/money/gold to Kit; pay Kit; pay; bribe Kit; manifest coin/money/gold # on] "It's gone in the morning," she says. "I've tried holding it in my mouth."
+ [give anything to Kit # on] She turns the {thing} over, and tries a corner with her teeth. "It's lovely, thank you," she says, and gives it back.
+ [hug/pet/pat Kit; befriend Kit # on] You can feel every part of how she's made. She keeps very still, with her nose against you, breathing in.
+ [harm Kit # on] She puts her arm up, quickly and without surprise. With the other hand she keeps hold of the dish. You don't go on.
+ [anything Kit # on] {&She supposes that this is what dinners do.|"Thank you," says Kit, to be on the safe side. Her eyes haven't left your middle.}
+ [eat/take/taste parsley # on] She watches it go, all the way. "That's all right," she says. "That was only Perce's."
+ [eat/taste/bite me # on] You're a little underdone, and very pleased with yourself. It would go a long way, with potatoes.
+ [take/break fork # on] She lets you have it at once, and sits on her hands. It's so much worse that you give it back.
+ [break/push dish/table # on] "Oh, don't," she says. "We've to do the washing in that."
+ [eat/take/extinguish candle # on] "That's Friday's," says Kit.
+ [search/take pocket # on] A leaf, a button, and the worn place where she feels for them every morning.
+ [hide; hide parsley # on] You get behind a sprig. She pretends for a while that she can't see you, as she does with the baby.
+ [pray # on] She says it again with you, in case the first one didn't take.
+ [sing # on] "Is that the fat?" she says. "Lizzie said it sang."
+ [cry # on] She holds the spoon end of the fork under it. "Is that gravy?"
+ [manifest doll/toy/ball/teddy # on] "I'm a bit old," she says. "What's it stuffed with? Is it bran?"
+ [manifest blanket/coal/coat/shoes/boots # on] She passes it straight out of the side of the dream, to where the coughing is. It drops back. She tries twice more.
+ [become food # on] "Oh," says Kit. "Oh, you've come on lovely."
+ [become stone/rock/boot/statue # on] "It only wants longer in the pot," she says.
+ [apologise; apologise Kit; say sorry # on] "You can't help being small," she says. "We'll make you go round."
+ [thank Kit; thank # on] She goes pink. "It's only what we had in," she says.
+ [kiss Kit # on] She waits until she thinks that you aren't looking, and licks the place.
+ [tickle Kit; count Kit # on] There's no need to hunt for her ribs. She laughs once, and has to hold on to the table until the room comes back.
+ [feed Kit; cook # on] You go through your pockets, and she leans to see into each one. Nothing. You would have to imagine something.
+ [give parsley to Kit # on] "After," says Kit firmly. "That's tomorrow's soup."
+ [search table # on] Underneath, she has put down a saucer for the bones. They don't have a dog.
+ [sit chair # on] "Dinner doesn't have a chair," says Kit. Then she's afraid that she has been rude. "Does it?"
+ [dance; jump; wriggle # on] She puts out one finger and holds you down. "Lizzie said there's a sort that wobbles. I thought that was afters."
+ [shout # on] "Ssh! You'll wake the baby, and then it'll remember."
+ [manifest salt/pepper/mustard # on] She tips a very little of the {thing} over your knee, and sits back to look. "It's like being the governor," she whispers.
+ [become roast chicken/roast beef/roast dinner/roast/ham # on] She lets out a long breath. "That's what I meant," she says. "I couldn't do the skin."
+ [become chicken/pig/goose/turkey/cow/sheep/rabbit/duck/fish # on] She takes in the {thing} from end to end. "Oh," she says. "Is that what it is before? Nobody said it had eyelashes."
+ [become lion/tiger/wolf/bear/dragon/monster # on] She ought to scream. She is working out how long the {thing} would keep, if they put it on the windowsill.
+ [manifest anything # on] {&"Is {a_thing} what you have with it?" asks Kit. She moves the parsley up to make room.|She looks the {thing} over for a soft part.}
+ [become anything # on] {&"I've not had {thing}," says Kit. "Which end do you start?"|She turns the dish round, to get the {thing} the right way for carving.}
+ [smell # on] Nothing. She has the look of a roast from Lizzie Cobb, but nobody could describe the smell.
+ [listen # on] A long, low creak, like a door in an empty house. "Pardon," says Kit.
+ [missing # on] {&They had {a_thing} once, perhaps. It will have gone to the pawnshop.|"We're between those," says Kit, as her mother does.}
- -> DONE
