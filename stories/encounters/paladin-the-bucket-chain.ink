# kind: encounter
# title: The Bucket Chain
# needs: paladin, paladin-irma-came
# unless: paladin-saw-the-shed, paladin-irma-settled
# common: bucket of water, ladder, loom, axe
# people: Irma Ingleby the weaver, knight
# unseen: lime, works, bull, toes, wrist, glass, chest, hiss, drip, head, heart, voice, battlefield, shoulder, sides
INCLUDE ../realm.ink

Somebody slams a full bucket into your chest. "Pass it on!" # fact: paladin-saw-the-shed
It's the night that you rescued Irma Ingleby from her weaving shed, and she remembers every loom. She's up a ladder under the burning roof, putting each bucketful exactly where she wants it. {has("paladin-heard-the-names"):You know the women on the chain by name, and which will go to the lime works.|Twenty-six women are swinging water up to her.} The fire is losing.
Then the door bursts in, and here you come: a suit of armour with light pouring out of it. The helmet is quite smooth at the sides. She has given you no ears.
- (shed)
* [Put your shoulder into that armour # skill: athletics 12 # risk: 1 ego # also: attack/push/stop/tackle armour]
    {worked:
        It's like stopping a bull. "You're safe now," it keeps saying, while it breaks your toes. You hit it until the helmet comes off, and then you go on hitting it.
        -> held
    }
    It scoops you up. You shout that you're fine, that you're busy, that it should put you down. "Hush," it says tenderly, and bangs your head on the lintel. You've never wanted so much to kill anyone. You crawl back in as it starts for the ladder. # feel: angry
    -> shed
* [Shine your own light on the roof]
    -> the_beam
* [Keep the buckets moving # cost: 1 ego # also: pass bucket; help Irma/women]
    She goes by over its shoulder, screaming orders. The women turn to cheer. "Pass it on!" you roar, in your battlefield voice, and climb the ladder yourself.
    You don't know where to put the water. You had thought that one just threw it. You save one loom. # fact: paladin-saved-a-loom
- -> DONE

=== held ===
Behind you there's a long hiss, and darkness. Irma stands on her ladder in the drip, in a shed worth three hundred a year. "A minute and a half," she says. "Was that so much?" # fact: paladin-held-the-door
-> DONE

=== the_beam ===
The smoke goes clear as glass. The main beam is burnt to the thickness of a wrist, just over her head. {has("paladin-blamed-the-roof"):So you were right about the roof.|You did save her life.}
But this is her memory, and she has every crack in that beam by heart. She's been watching it all along, and counting. # fact: paladin-saw-the-beam
-> DONE

=== things ===
+ [Irma, Irma Ingleby, weaver, her # person: weaver] Her eyebrows are gone, and she's having the best night of her life. Every few seconds she glances straight up.
+ [armour, suit, knight, paladin, other me, double # person: knight] It's looking about for somebody helpless. Anybody would do.
+ [women, chain, weavers, them # person: woman] Red arms, all going like one shuttle. The youngest has just noticed the armour, and her mouth is starting to open.
+ [glow, light, halo # thing: light # minor # is: fixed] It comes out at every joint, the colour of butter. Chiefly she remembers that it got in her eyes.
+ [helmet, ears, visor, head # thing: helmet # minor # is: fixed] Like an egg. If it could only be got to hear, it might stop.
+ [bucket, buckets, water, bucketful # thing: bucket of water # is: fixed] It says INGLEBY, No. 9. She drilled them for this, on Saturdays.
+ [ladder # thing: ladder # is: fixed] She has one leg through the rungs, so as to be harder to remove.
+ [looms, loom, cloth # thing: loom # is: fixed] Fourteen, all with the same blue on. It was for a wedding, and was due on the Friday.
+ [roof, beam, smoke, crack # thing: roof # is: high] There's one place where the smoke is thicker than smoke is. She has put it there. You'd need a strong light.
+ [fire, flames # thing: fire # minor # is: fixed] Backed into one corner, with a hangdog look.
+ [shed, door, lintel # thing: door # minor # is: fixed] The door is in splinters. It wasn't locked.
+ [talk Irma # on] "Who's stopped? Who's that talking? Have they no arms?"
+ [ask/tell Irma about anything # on] {&"Is that a bucket? Is it wet? Then why are you saying it to me?"|"How should I know? Is it a loom? Is it my roof? Ask me something that's on fire!"|"Have I time to wonder? Why don't you ask what I need?"}
+ [ask Irma about water/buckets/well/pond/come from # on] "Where do you think? Who dug a pond by a wool shed? Who got laughed at for it?"
+ [ask Irma about ears/no ears/deaf/listen/helmet # on] "Did you use them? What did I say, all the way across the yard? Can you give me one word of it?"
+ [ask Irma about rescue/rescuing/rescued/saving/save you/saved your/grateful/thank me/hero # on] "Did I call out? Did anybody hear 'help'? Or did they hear 'left a bit'?"
+ [ask Irma about counting/count/numbers/how long/how much time/ninety # on] "Eighty-eight. Can't a woman count in her own shed? Eighty-seven. Have you made me lose one?"
+ [ask Irma about women/workers/weavers/girls/wages/lime/shed # on] "Twenty-six wages, is that nothing? Where do they go on Monday, if this goes? Have you seen hands, after the lime works?"
+ [ask Irma about hurt/burnt/burned/eyebrows/okay/all right/how are you/afraid/scared/safe # on] "Do I weave with my eyebrows?"
+ [ask Irma about angry/hate/forgive/blame/my fault # on] "Is it my turn to make you feel better? Shall I put this down?"
+ [tell Irma about look out/watch out/behind you/it's coming/hold on/hang on # on] "Do you think I don't know? Haven't I been carried out of here every night since?"
+ [ask women about Irma/missus/mistress/boss # on] "She's a terror," pants one, and "She paid us through the frost," pants the next. It goes up the line like that, turn about.
+ [ask women about armour/knight/paladin/shiny/hero # on] "Is it come for us?" says the youngest. "I've never been carried."
+ [ask women about fire/water/winning/tired/arms/drill/Saturdays/how long # on] "Nearly had it, missus says. Thirty more buckets. We did it in less on Saturday, but it wasn't lit."
+ [ask armour about ears/hear/listen/deaf # on] You shout it at the place where an ear would be. "I know," it says warmly. "I know."
+ [ask armour about who/name/why/yourself/doing # on] "Only a servant of the light," it says, and turns its better side. You had forgotten that you used to say that.
+ [look in helmet; search/open helmet; look in armour; knock helmet/armour # on] There's nobody in there, only more light. She never found out what you looked like.
+ [look in bucket; search bucket # on] Pond, with the roof burning in it. Somebody takes it off you while you look.
+ [examine up # on] Sparks, the soles of Irma's boots, and over her head one patch of smoke that doesn't drift. You'd need a strong light.
+ [hold/steady/brace/prop ladder; hold ladder steady # on] "Who's that? Is somebody being useful?" It goes to your heart like a medal.
+ [put bucket on helmet/armour; put bucket over helmet/armour; cover/blindfold helmet/armour # on] It comes on just as straight. It wasn't going by anything that it could see.
+ [cheer; clap; praise/thank armour # on] Three of the women join in, and a bucket goes by empty. "Who started that?" says Irma.
+ [stamp fire; kick/hit/cover/blow fire # on] You put out a piece the size of a plate. "Was that yours? Wasn't I saving that for last?"
+ [leave; flee; hide # on] You step out of the line, and a bucket hangs in the air where you were. You step back in under it.
+ [manifest marshmallow/sausage/chestnut/toast/bread/potato # on] "Is somebody cooking? On my fire?" You put the {thing} behind your back.
+ [manifest horse/dragon/monster/villain; become dragon/monster/villain # on] The armour looks from the {thing} to Irma, in agony, and decides to get the lady out first.
+ [become elephant/whale # on] You take up the whole pond in one breath. "Can it aim?" says Irma. "No? Then can it hold that until I say?"
+ [ask Irma about roof/beam/danger/dangerous/come down/get down/climb down/get out/collapse # on] "Ninety-one," she says. "What roof? Ninety. Did I ask you to look up?"
+ [ask Irma about need/want/what can # on] "See that thing in the door? Can you keep it off me? Can you find it somebody else?"
+ [apologise; apologise Irma # on] "Now? You're doing that now?"
+ [carry/rescue/take Irma # on] Your arms are already out. So are the armour's, at just the same angle. You put yours behind your back.
+ [talk armour; ask/tell armour about anything; shout # on] {&"Don't try to speak," it says.|"There's no need to thank me."|"You're in shock."}
+ [talk women; ask/tell women about anything # on] {&"Couldn't say," they pant, a word each. "We only know the drill. Isn't that armour shiny?"|"Ask missus," says the nearest, and hands you a bucket to ask it with.}
+ [throw/pour bucket; extinguish fire; wet fire # on] "Who did that? Was that bit burning? Was it going to?"
+ [throw/pour bucket at armour; wet armour # on] It steams, and looks better than ever.
+ [close door # on] You hold up what's left. It comes through that too, with the same flourish.
+ [climb/take ladder # on] A boot comes down on your fingers. "Is it a ladder for two?"
+ [pray # on] The armour glows brighter. It's on the same account.
+ [manifest ear/ears/ear trumpet; remove/take helmet # on] Sound gets in. "PUT ME DOWN," Irma has been shouting, for years. The armour stands quite still. "Oh," it says.
    -> held
+ [manifest kitten/cat/baby/damsel/distress/princess/maiden/child; become kitten/cat/baby/damsel/distress/princess/maiden/child # on] The armour sees the {thing}, and gives a sob of joy. It takes a good while, being borne to safety, with the pauses for the crowd.
    -> held
+ [manifest magnet/rope/net/chain/glue; trip armour # on] The armour measures its length, and lies there reassuring the floor.
    -> held
+ [manifest lantern/lamp/torch/wind/fan # on] You turn it on the roof.
    -> the_beam
+ [manifest rain/hose/river/wave/pump # on] "Who's wetting the blue?" screams Irma. "Did I say everywhere? Is it your fire?" You call it off.
+ [become Irma # on] Eighty-four, you think, eighty-three, and I can do it. You've never been so sure of anything, except once, in armour.
+ [become knight/armour # on] It's wonderfully quiet in here. Everybody's mouth is going, and they all seem to be saying thank you.
+ [manifest anything # on] {&"What's that, {a_thing}?" calls Irma. "Does it hold water? Then what's it doing in my line?"|The women pass the {thing} up the chain without looking. Irma passes it down again, with remarks.}
+ [become anything # on] The next woman gives you one look, and hands you a bucket.
+ [smell # on] Scorched wool, and over it, lilies. That's you.
+ [listen # on] Slop, grunt, hiss. Under her breath Irma is counting backwards.
+ [missing # on] She could give you every bobbin in this shed, and there wasn't {a_thing}.
+ [bobbins, bobbin, shuttle, wool, yarn # thing: wool # minor # is: fixed] She has had the dear ones moved to the wet end. That was in the first ten seconds.
+ [gauntlets, gauntlet, cloak, plume, sword # thing: glove # minor # is: fixed] She has made it all a size larger than you could afford, and not to be kind.
+ [floor, puddles, splinters # thing: floor # minor # is: fixed] Hardly wet. They aren't spilling any.
+ [eyebrows, hair, face, boot # thing: face # minor # is: fixed] Black, with teeth in it. You remembered her as pale and swooning.
+ [ask Irma about looms/cloth/blue/wedding # on] "Do you know what that is a yard? Do you know who's paid half down?"
+ [ask Irma about fire/started/cause # on] "Shall we go into that? Shall I come down and draw you a plan?"
+ [ask Irma about die/killed/not worth/your life # on] "Whose is it? Did I borrow it off you?"
+ [ask Irma about it's me/that's me/knight/armour/saved you # on] "There's two of you? Is the other one any good with a bucket?"
+ [praise/thank Irma; tell Irma about winning/well done/you were right # on] "Did I need telling? Was that a bucket's worth of breath?"
+ [tell women about don't stop/keep going/don't look/eyes front # on] "We won't," they say. One head has already turned, and the next is going.
+ [tell armour about stop/wait/halt/she's fine/she is fine/leave her/go away/not needed/doesn't need/put her down/a minute # on] "How brave she is," it says, and comes on.
+ [say anything # on] {&It's passed up the chain with the next bucket, and Irma throws it on the fire.|"Pass it on!" says the woman beside you, who didn't catch it.}
+ [sing # on] You give them a hauling song. They were going faster than that.
+ [drink bucket # on] Twenty-six women watch you swallow about a yard of the blue.
+ [drop bucket # on] It doesn't reach the floor. They've been drilled for you, too.
+ [take/rescue/cover/pull looms # on] "Is it bolted down? Who do you think bolted it?"
+ [befriend armour; kiss armour # on] It's warm, and means so well. You had forgotten how nice it felt, and that's the worst yet.
+ [give bucket to armour # on] It carries the bucket outside, lays it on the grass, and comes back.
+ [wait # on] A bucket hits you in the chest. Then another, in the same place.
+ [manifest bucket/water/barrel # on] "Is that one of mine? Has it a number?" But she uses it.
+ [manifest axe/sword/hammer/shield # on] It feels lovely in your hand. You look round for something to break down, and are ashamed.
+ [manifest blanket/sand/sack # on] "Left of the third loom! My left!" It's the nearest that she has come to thanks.
+ [manifest pillar/prop/post/scaffold # on] "What's that for?" says Irma, much too quickly. "Is there something wrong with the roof?"
+ [manifest medal/trophy/crown/flowers # on] The armour says that it couldn't possibly, and bends its neck, still walking.
+ [manifest mirror # on] It sees somebody coming to help, and stands aside for him, and so does he. That gains her one bucket.
+ [manifest sign/placard/letter/note # on] You hold up SHE IS FINE. It's moved, and will see that you get help too.
+ [become bucket/water # on] Fifty-two hands, a ladder, and a short flight. You have never been so exactly where you were wanted.
+ [become fire/flame # on] You have eaten barns in your time. You look up at that woman, and want to go home.
+ [become woman/weaver # on] Your arms know what to do. You've four at home, and this is the only shed in the valley.
+ [anything armour # on] "You're quite safe," it tells you, without slowing down.
+ [anything bucket # on] It's gone from your hands, and you have the next.
+ [anything fire # on] It shrinks from you, and Irma wants to know who said that you could have that bit.
+ [anything Irma # on] "Is this helping? Would you say it was?"
- -> DONE
