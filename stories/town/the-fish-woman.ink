# kind: town
# title: The Fish Woman
# errand: Look at the dream fish, from 16 coin
# time: 1
# from: 4
# unless: kept-dream-fish
# unseen: parlour, tell, comes, duchess, dog, bed, road, gentleman, lady, chin, chest, bun, lip, finger, foot, draught, glass, figure, bubble, street, eye, room, chair, slipper
INCLUDE ../realm.ink

{
- visits == 0:
    Under the weir steps, Mrs Isbister sits among shelves of pickle jars with a finger to her lips. There's a fish asleep in every one.
    "Dream fish," she whispers. "Keep one by the bed and it follows you in, like a dog. They smell out the road. Every journey's one in ten surer, every night, for good."
    The silver ones are eighty coin. The one with the veils is spoken for by a duchess. On the floor, propping the door, is a stout brown one with an underbite.
    "Sixteen," she says. "It's just as good. It's only that it's K, E, E, N."
- visits == 1: The duchess's has gone, and two of the silvers. The brown one is still propping the door. "It knew your step," whispers Mrs Isbister. "It's slopped half its water."
- else: "I've told it you're only looking," whispers Mrs Isbister. {visits == 2:The brown fish has worked its jar a foot nearer the street.|The brown fish is holding very still, and being good.}
}
- (shelves)
* [Buy the brown fish # also: buy brown fish; buy fish; pay # cost: 16 coin]
    "Crumb a day, and never tap the glass." She wipes the jar on her apron, and goes on wiping it after it's clean. "Six years I've been trying to get shot of it. What'll you call it?"
    -> naming
* {has("heard-fishs-history")} [Go in and tell it that it needn't stay # sanity: 1/1d4]
    "Don't S, C, O, L, D," she whispers. "It's only doing as it was told."
    You put your forehead to the jar. It's a dream with nobody having it: a parlour, going to pieces at the edges like wet bread. The fish is by the slippers. {worked:You say "Come on, then," and don't look at the chair.|You look at the chair. The dream is still trying to do her face.}
    Something bumps along behind you, all the way out. Mrs Isbister is busy with her apron. "Well, name it," she says. "Quick, before I C, R, Y." # fact: called-the-fish-off
    -> naming
* {not has("heard-fishs-history")} [Ask why it is so cheap # also: ask Isbister about cheap/history/keen]
    "Been brought B, A, C, K. Twice. A gentleman said it lowered the tone of his dreams. Then there was an old lady, and they suited, only she died in her sleep." Mrs Isbister moves the jar out of the draught with her foot. "She'd told it to stay. I had to go in myself, in the spring, and fetch it." # fact: heard-fishs-history
    She looks at you sideways. "It still goes back there, nights. Get it to leave off, and it's yours for nothing."
    -> shelves
* {visits == 0} [Shut your eyes for a moment # also: sleep]
    You're more tired than you knew. In the second before your chin drops you see the shelves from the other side, and fifty lovely fish ignoring you. Something like a thrown bun hits you in the chest, overjoyed.
    "Down," whispers Mrs Isbister.
    -> shelves
+ [Leave without a fish # also: leave]
    {visits == 0:As you go, the brown one turns in its sleep to keep facing you.|"There," you hear her tell it. "Perhaps it's the rent."}
    -> DONE

= naming
* [Call it Wolf # also: say Wolf]
    The underbite comes forward a little. It will try to deserve this. # fact: fish-called-wolf
* [Call it Bishop # also: say Bishop]
    It lets go one round, solemn bubble. "Well, it's got the figure," says Mrs Isbister. # fact: fish-called-bishop
* [Call it Mrs Brown]
    "That's nice," says Mrs Isbister. "People will think it's had someone." # fact: fish-called-mrs-brown
- She props the door with a brick. # keepsake: dream-fish
-> DONE

=== epilogue ===
{has("fish-keeps-the-afternoon"): Dream fish live a very long while. Psychonauts still meet a stout brown one, who shows them a pebble with your face in it, in case they have seen you, and then takes it back.}
{has("fish-plays-fetch"): For years, sleepers all over Teradar had a wet pebble dropped in their laps by a brown fish. Those who threw it woke up fond of you, and couldn't think why.}
{has("called-the-fish-off"): An old lady's last dream was let go out at last. Your fish never went back to look, though it was always funny about slippers.}
{has("kept-dream-fish"): Your fish was never brought back to the shop. Mrs Isbister kept its place by the door for a year, and then told the silver ones, at some length, what could be done by being keen.}
{not has("kept-dream-fish"): The brown fish went on propping Mrs Isbister's door. It slopped its water for anyone who walked at all like you.}
-> DONE

=== things ===
+ [Mrs Isbister, Isbister, woman, her # person: woman] She wears felt overshoes, and has wound wool round her bangles. Her foot is never far from the brown one's jar.
+ [brown fish, fish, brown one # person: fish] It is asleep as hard as it can go. One fin is running.
+ [underbite, jaw, teeth # thing: jaw # minor # is: fixed] It arrives everywhere a little before the fish.
+ [silver ones, silvers, silver fish # thing: fish # is: fixed] They hang in their jars like the thought of a knife. None has ever been pleased to see anyone.
+ [veiled fish, veiled one, veils, duchess's fish # thing: fish # minor # is: fixed] {visits == 0:Yards of it, turning slowly. Somewhere in the middle there is thought to be a fish.|There's a clean ring on the shelf, where it stood.}
+ [jars, jar, pickle jars, shelves, shelf, water # thing: jar # is: fixed] The labels are still on. Something worth eighty coin is marked GHERKINS.
+ [weir, steps # thing: staircase # is: fixed] The river goes over a yard above your head. She has laid carpet on the bottom three steps.
+ [door, floor, shop, brick # thing: door # minor # is: fixed] The door stays open perfectly well by itself. She likes to have the brown one where it can see out.
+ [look in jars # on] You put your eye to one. Behind the fish, very small, there's a road going over a hill.
+ [ask Isbister about veiled fish/veils/duchess/spoken for; buy/take veiled fish # on] "Her Grace's, that is. She doesn't go anywhere in her dreams. She just likes to be preceded."
+ [ask Isbister about whisper/whispering/quiet/hush/shush # on] "They're working. Wake one, and there's somebody left in the middle of a dream with no idea of the way."
+ [ask Isbister about have a name/its name/it called/named/his name/her name # on] "I don't name stock. I say 'Now then', and it's taken that up."
+ [ask Isbister about get them/find them/they from/catch them # on] "Under the weir, with a warm sock. That one got in by itself, before I'd put it in the water."
+ [ask Isbister about bring it back/take it back/give it back/change my mind/money back # on] "B, A, C, K," she hisses, with a look at the floor. "And no. Not a third time."
+ [ask Isbister about take ten/ten coin/twelve/eight/five/fifteen/fourteen/half price/too much/too dear/expensive/sixteen/how much # on] "Sixteen. It's come down from eighty, a coin a month, and I'm not telling it again."
+ [ask Isbister about w a l k/walk/walkies/good boy/good fish/fetch # on] The brown one's jar sets off across the floor. "It knows that one," she whispers bitterly, and stops it with her foot.
+ [ask Isbister about dangerous/safe/bite/bites/side effects/drawback # on] "It'll never hurt you on purpose. I'd keep your mouth shut when it says hello."
+ [ask Isbister about recommend/which one/best/difference/better # on] "It's not for me to say." Her foot slides the brown one's jar towards you.
+ [lift/hold/carry brown fish # on] It's heavier than it looks, and it all comes over to the side that you're on. She lets you have a moment, and takes it back.
+ [apron, crumb, crumbs # thing: apron # minor # is: fixed] Plain crumbs in the big pocket. In the small one, cake, about enough for one.
+ [talk Isbister # on] "Lower," she breathes. "Lower. That's it. Now I can't hear you."
+ [ask Isbister about fish/brown/work/use/journey/road # on] "You think of where you're going, and it goes ahead and looks back. One journey in ten that you'd have missed, you won't. Never wears out."
+ [ask Isbister about silver/silvers; buy silver ones # on] "Eighty, and not a bit better. You're paying to be D, E, S, P, I, S, E, D."
+ [ask Isbister about price/discount/cheaper/afford/money/credit; haggle; haggle Isbister # on] "Not in front of it! How would you like to hear you were twelve?" She considers. {has("heard-fishs-history"):"It's free to whoever calls it off that old lady. I've said."|"There's a thing you could do instead. Ask me why it's cheap."}
+ [ask Isbister about feed/food/eat/care/crumb # on] "Crumb a day. It'll tell you it's not had it."
+ [ask Isbister about love/fond/miss/keep/favourite # on] "That? It's stock." She has moved it an inch further into the sun.
+ [ask Isbister about herself/name/husband/shop # on] "Isbister went off in the end. He said he wanted to drop something, just once, and hear it land."
+ [ask Isbister about catch/caught/breed/weir/come from # on] "Under the weir, with a warm sock. They drift down from wherever people nod off fishing."
+ [ask Isbister about lady/gentleman/died # on] "Hush! It thinks she's in the other R, O, O, M."
+ [ask Isbister about Magathea/psychonaut # on] "Came in once. Said she'd sooner be lost. But she put her finger on the glass, when she thought I was in the back."
+ [ask Isbister about anything # on] {&"I don't get the news. People will say it out loud. I can tell you what they eat."|"Is it fish? I only really know fish."|"I couldn't say, I'm sure. Nobody's asked me about the brown one all week."}
+ [knock jars; knock brown fish; shake jars; wake brown fish; knock # on] She has your wrist before it lands. "How would you like it, on the sky?"
+ [feed brown fish; give anything to brown fish # on] It takes it without waking, and then tries to give you half.
+ [befriend brown fish; touch brown fish # on] You lay a finger on the glass. It presses its whole face to the place, and the jar walks an inch.
+ [talk brown fish; ask brown fish about anything # on] It agrees so hard that it turns over.
+ [steal/take brown fish; steal/take silver ones; take jars # on] "Put it down," she whispers. You have been shouted at by experts, and it was nothing to this.
+ [eat brown fish; harm brown fish; harm silver ones; break jars # on] She covers the brown one's jar with her apron, so that it needn't know that about you.
+ [shout; sing # on] Fifty fish turn over. Across the town, several people dream of being dropped.
+ [befriend Isbister # on] "Get on," she whispers. "Save it for them that slop."
+ [anything Isbister # on] "If you must {said}, do it in your socks."
+ [smell # on] Vinegar, weed, and warm sleep.
+ [listen # on] The weir, overhead. Under it, one very small snore.
+ [missing # on] "I had {a_thing}," she whispers. "It woke them."
+ [labels, label # thing: label # minor # is: fixed] ONIONS, RED CABBAGE, WALNUTS. The brown one's says MIXED.
+ [overshoes, bangles, wool, shoes # thing: shoe # minor # is: fixed] She could fall down the steps in them without waking a soul, and has.
+ [fin, fins, tail, scales # thing: fin # minor # is: fixed] Too small for it, and doing their best.
+ [lids, lid # thing: lid # minor # is: fixed] Pricked with holes, to let the dreams out. The ceiling is damp with them.
+ [net, sock # thing: sock # minor # is: fixed] Hand-knitted, on the end of a cane.
+ [open jars; open lids; free brown fish; free silver ones # on] "Loose? They'd be in the whole town's heads by supper, going the wrong way."
+ [drink/taste jars # on] Faintly, dill. For a moment you know the way to somewhere.
+ [put anything in jars; fill jars; pour jars # on] "Nothing in the water," she breathes. "It all turns up in somebody's night."
+ [take/eat apron; ask Isbister about cake # on] "That's for nobody. It just gets left over, every day, at four."
+ [gesture brown fish; gesture # on] It waves back with everything, and has to be pushed away from the edge of the step.
+ [play brown fish; whistle # on] You move a finger along the glass. It brings you the only bit of gravel that it has.
+ [touch silver ones; talk silver ones; befriend silver ones # on] One of them withdraws a quarter of an inch, without waking. You feel that you've been to the wrong door.
+ [count jars; count silver ones # on] You get to thirty, and find that you're leaning on the wall with your mouth open.
+ [close door; move brown fish # on] "Leave it be. It thinks it's got a J, O, B."
+ [sit; kneel # on] Down here you are on a level with the brown one. It can't believe its luck.
+ [sneeze; laugh; dance # on] She has a cushion over your face before the second half.
+ [apologise; apologise Isbister # on] "Just mouth it," she whispers.
+ [thank Isbister; thank # on] "Don't. It'll think it's been S, O, L, D."
+ [give anything to Isbister # on] She shakes it by her ear, and gives it back. "Rattles."
+ [ask Isbister about ugly/underbite/fat/stout # on] "P, L, A, I, N," she whispers fiercely. "And it doesn't know."
+ [ask Isbister about sweet/lovely/handsome/adorable/cute # on] "Now you've done it. That's the floor wet."
+ [ask Isbister about spell/spelling/letters/understand # on] "It's not got its letters. It's getting suspicious of B."
+ [ask Isbister about asleep/sleeping/awake/wake # on] "Never seen one awake. I dare say they'd be just fish."
+ [ask Isbister about refund/guarantee/return/trial/borrow # on] "No. I'm not watching it come down those steps a third time, looking pleased."
+ [ask Isbister about boy/girl/male/female/age/old # on] "I've never liked to look. It's getting on, but nobody's told it."
+ [ask Isbister about pickle/pickles/gherkins/jars # on] "I ate my way to this shop. Soft ones only."
+ [say anything # on] "Smaller," she whispers, showing you how small with her finger and thumb.
+ [anything brown fish # on] It takes this for the start of a walk.
+ [anything silver ones # on] They have had better done to them by duchesses.
+ [anything jars # on] A shiver goes along the shelf. She follows it with her hands out until it stops.
- -> DONE
