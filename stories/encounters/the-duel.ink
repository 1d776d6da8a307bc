# kind: encounter
# title: A Duel of Shapes
# common: chair, candle, mirror, glove
# people: Lucan Sarre the wizard
# hostile: yes
# quirk: touchy
# needs: met-sarre
# unless: sarre-came-to-duel, sarre-is-beaten
# unseen: child, dreamer, amateur, capital, carriages, fish, nightshirt, shins, landing, bed, coin, back, boots
INCLUDE ../realm.ink

"Don't get up," says Lucan Sarre. He steps into your dream, and looks for somewhere clean to put his gloves. "Is this where you work? It has such possibilities. May one?" # fact: sarre-came-to-duel
{has("scored-off-sarre"): "It says in the book that you were once rather good, on a landing. One has been so looking forward to hearing what it was."}
{has("rude-to-sarre"): "And it isn't your landing, you'll notice. One had it looked into."}
{has("took-sarres-coin"): "Did you ever find the fourth coin? One has told everybody how well you kneel."}
Parquet spreads from his feet. {suffering:The dark|The distance} is being papered in pale green. Gilt chairs come up in rows, with the best people in the capital already on them, duchesses to the front. One chair is coming up under you. It's a child's.
* [Keep the dream as it was # resist # risk: 1 ego # also: resist; stop parquet]
    {worked:
        You think of mud. The parquet gets as far as your toes, warps, and goes back, taking the duchesses with it. One hand mirror is left lying. # give: mirror
        "Much better," says Sarre. He has torn one of the gloves. The audience is fetched back, and has to hold up its hems.
    - else:
        You strain until you squeak, and manage to keep one patch of damp. Sarre has it framed. "A local artist," he tells the front row.
    }
* [Sit in the little chair # cost: 1 ego # also: sit; sit chair]
    Your knees come up to your chin. A duchess passes you a cup of milk.
* {with_you == "hester"} [Ask Hester what she thinks of the floor]
    Hester walks across it and back, in what she has been walking in all night. The best people begin calling for their carriages.
    "How authentic," says Sarre faintly.
* [Give in before he goes any further # also: surrender; give up]
    -> concede
- He turns back his cuffs. "Shapes, then. Each answers the other's, until somebody can't face being anything. Do change as often as you like; one always does. Whoever runs, or wakes, has lost."
"Or there's a little card that you can read out. Nobody would think the less of you. They couldn't."
* [Fight the duel of shapes # fight: somnomancer # also: fight Sarre; yes]
    He is a man in a nightshirt, sitting on the ground, with thin shins. He tries to say that the better dreamer won. You watch him feel about for it, and it has gone.
    "Damn," says Lucan Sarre, wonderingly, and wakes up. # fact: beat-sarre # soothe: disheartened # rival: outwitted
    {has("outwitted-3"): He may not be in a position to call. In the morning there will be twelve coin under your door, with no compliments. # gain: 12 coin # fact: sarre-paid-up}
    -> DONE
* [Ask for the little card # also: read/take card; surrender]
    -> concede

=== concede ===
He has a card ready, with your name already engraved. You read out that you are a promising amateur, and have found the evening most instructive.
"They didn't quite catch it at the back," he murmurs. He puts in a back. You read it again.
{has("whispering"): It takes five readings.}
{has("kept-dream-fish"): Your fish looks up at you throughout, with undiminished pride. That's the worst part.}
Sarre leads the applause, and takes his furniture away with him. # fact: read-sarres-card # feel: disheartened
-> DONE

=== things ===
+ [Sarre, Lucan, man, him, cuffs # person: wizard] Asleep, he is just the same. Most people's idea of themselves is taller, or has a wound. His has been agreed on by a committee.
+ [duchesses, duchess, best people, people, audience, row, them # person: duchess] Tiaras, and under the tiaras a sort of pink thumb-mark. He has had to bring his own.
+ [little chair, chair, small chair # thing: chair # is: fixed] It has a rabbit painted on the back, and a bar across the front in case you should get excited.
+ [gilt chairs, gilt chair, chairs, seats # thing: chair # minor # is: fixed] Their legs are so thin that it must be the sitters who are holding them up. The empty ones are all reserved, for people who thought it not worth coming.
+ [parquet, floor, ground, paper, furniture, damp, mud # thing: floor # is: fixed] Herringbone, and about as thick as a coat of varnish. Your own dream is still under it, breathing.
+ [gloves, glove # thing: glove # is: fixed] He has laid them on the air, having found nothing else up to it.
+ [card # thing: card # minor # is: fixed] Deckle-edged. It was engraved before he met you.
+ [cup, milk, hand mirror, mirror # thing: cup # minor # is: fixed] It comes with the room, and has his initials on it.
+ [talk Sarre # on] "Don't feel that you must be amusing. Save yourself."
+ [ask Sarre about rules/duel/shapes/how # on] "If one is a mouse, you are a cat. If one is a fire, you are wet. Children pick it up at once, so you mustn't let it prey on you."
+ [ask Sarre about who/name/himself # on] "Sarre. We met. One held your hand for some time." It has gone in deeper than any shape will.
+ [ask Sarre about prize/stakes/money/twelve # on] "Twelve coin. One has brought it in small pieces, so that it will seem more to you."
+ [ask Sarre about weakness/hint/advice/beat # on] "One always answers what you were last. It's a foible. How sweet of you to ask, and how little you'll do with it."
+ [ask Sarre about duchesses/audience/people/friends # on] "Oh, just some people that one stands with."
+ [ask Sarre about later/busy/case/client/postpone # on] "Working? Here? One took it for a rest. It does you such credit that it doesn't show."
+ [ask Sarre about want/why/what are you doing/why are you here/what is this/purpose/visit # on] "Only a little duel, my dear colleague. One has heard so much of your gifts that it seemed a duty to let people see how they were exaggerated."
+ [tell Sarre about get out/go away/my dream/leave me/push off/clear off/not welcome/not invited; say get out/go away/my dream/leave me/push off/clear off/not welcome/not invited; evict/banish/eject/expel Sarre # on] "But one said 'May one?' It's so much more than the damp did."
+ [ask Sarre about gloves/nice gloves/cuffs/clothes/coat/tailor; say nice gloves/lovely gloves/nice coat; praise gloves # on] "Unborn kid. How clever of you to notice them, with nothing in your own life to go on."
+ [ask Sarre about how did you get/get in/find me/found me/come in # on] "It was ajar. One does so admire a mind that feels it has nothing worth locking up."
+ [ask Sarre about lose/losing/if i lose/happens/hurt/die/dangerous # on] "Nothing that will show. You'll go on just as before, and it is so brave of you to have been doing that all along."
+ [ask Sarre about ever lost/been beaten/ever been/afraid/scared/nervous # on] "One is told that it's very broadening. You must say, afterwards; you have such a start in the subject."
+ [ask Sarre about say one/saying one/call yourself/why one/talk like # on] "It saves argument," he says. For a moment his mouth goes on moving, as if somebody else had a different answer.
+ [ask Sarre about capital/court/training/trained/school/somnomancer/practice # on] "You would adore the capital. It has so many people of your sort, and has found them all something to carry."
+ [ask Sarre about card/concede/amateur # on] "Four lines, and no long words. One had you so much in mind."
+ [tell Sarre about i'll win/i will win/beat you/you'll lose/you will lose/bring it/i accept/challenge; threaten Sarre # on] "That's the spirit! One was so afraid that you would know enough to be frightened."
+ [ask Sarre about Osk/Ilse/jar/flood/town/Teradar # on] "Your little practice! One thinks it so loyal of them, when they could be getting better."
+ [ask Sarre about anything; tell Sarre about anything; say anything # on] {&"One knows nothing whatever about it, and how well it suits you that you do. Now, ask about the rules."|"Did you all hear that?" he says to the front row. "It's quite unrehearsed. One had expected to be asked about the chair."|"Afterwards, if you're still able to care. Is there nothing that you would like to know about losing?"}
+ [ask duchesses about help/support/my side/cheer/stop him/rescue; tell duchesses about help/my side/cheer # on] "It's asking for something," says a duchess. "Does one give it money, or does that only encourage them?"
+ [ask duchesses about Sarre/him/know him/why/who/name/names # on] "Dear Mr... so clever. We go everywhere that he does." She lowers her fan. "Which one is he?"
+ [talk duchesses; ask/tell duchesses about anything # on] {&"Well I never," says a duchess. Sarre coughs. "Well one never," she says.|"We don't know about things," says a duchess. "We only know people. You might ask if we know him."}
+ [applaud; clap; clap hands; cheer; applaud Sarre # on] You clap, slowly. He takes it as an ovation from somebody who has not had much practice.
+ [boo; hiss; jeer; heckle Sarre; blow raspberry; stick tongue # on] "It's a sort of folk music," Sarre tells the second row. "They have very few notes."
+ [spit; spit parquet/Sarre/gloves; pee; pee parquet; burp; fart # on] A footman is there with a salver before it has landed. It is taken along the front row, so that they can say they have seen one.
+ [scratch/stamp/kick/break/dig/pull/lift parquet # on] You get one block up. Your own dream looks out of the hole, like a dog shut in a cellar, until Sarre stands on it.
+ [sit/take/climb gilt chairs; swap/move gilt chairs # on] "That's the Dowager's." It looks empty. "She is very thin," says Sarre, "and you're on her."
+ [search little chair; look under little chair # on] There's a pot under it. He has thought of everything.
+ [throw/lift/take little chair # on] It comes up in one hand. "Do keep it by you," says Sarre, "if it's a comfort."
+ [slap/hit Sarre with gloves; challenge Sarre # on] "The other cheek, and with the fingers," he says. "But so nearly! Did you get it from a book?"
+ [examine up # on] He has put in a ceiling, with a painting of Sarre being welcomed by some clouds.
+ [examine me # on] You were all right until there was a room round you. Now your boots are enormous.
+ [ignore Sarre; yawn; turn around; turn round # on] You give him your back. It is papered.
+ [leave; leave anything # on] "Somebody will be getting out quite soon," says Sarre. "How thoughtful of you to have been looking for the door."
+ [wait # on] "Take all the time that you need," says Sarre. "One has allowed for thinking."
+ [manifest hatstand/hat stand/coat stand/hook/peg/table/tray # on] He looks at the {thing}, and at his gloves. "How thoughtful," he says, and leaves them where they are.
+ [manifest fire/torch/match/paint/ink # on] A corner of the green is spoiled. "Now, one would never have dared that," says Sarre, "having taste."
+ [become child/baby/boy/girl # on] The chair fits. It fits perfectly. "There," says Sarre. "One is never wrong about a size."
+ [become cat/dog/goat/pig/donkey/monkey # on] You do what {a_thing} does to a good floor. "And so much more articulate," says Sarre.
+ [bow; befriend duchesses # on] Several of them look behind them, and one has to be given air.
+ [harm duchesses; anything duchesses # on] The tiara falls off, and is passed along, and it's the next one's turn to wear it.
+ [insult Sarre # on] "Oh, say that again when they're all seated."
+ [befriend Sarre # on] "Before a duel! It's so like what a gentleman would do."
+ [take gloves; throw gloves # on] "That's how one starts it, yes. Who told you? But one has started it already."
+ [break/kick chair # on] It is replaced by a smaller.
+ [manifest throne/armchair/sofa/stool # on] A footman saws the legs off it, to match.
+ [manifest mud/dung/manure/pig # on] The front row draws in its feet. "From the artist's own collection," says Sarre.
+ [manifest anything # on] {&"Oh, {a_thing}! No, don't tell one. One would have got it."|He has the {thing} handed round. It comes back with a small "commended" on it.}
+ [become anything # on] "We haven't begun," says Sarre, "but do stay as {a_thing}, if it gives you confidence."
+ [anything Sarre # on] {&"They do that here," he explains to the seats.|"How natural you are," says Sarre. "One had it all taken out as a boy."}
+ [smell # on] Floor polish and violets.
+ [listen # on] A string quartet, tuning up to be sorry for you.
+ [missing # on] "One had the {thing} taken out," says Sarre. "It was fighting with the green."
+ [tiaras, tiara # thing: crown # minor # is: fixed] Each has a cloakroom ticket on it. They have to be back by six.
+ [wallpaper, walls # thing: wall # minor # is: fixed] A pale green stripe. He has gone straight over one of your better mountains.
+ [rabbit # thing: painting # minor # is: fixed] It is wearing your hat, and trying very hard.
+ [quartet, musicians, footman # person: musician # minor] They were engaged for a quarter of an hour. He doesn't expect to need it all.
+ [take/steal/wear tiaras # on] The duchess comes away with it, limp as a tea towel. You hang her back on her chair.
+ [tear/peel/cut wallpaper # on] A strip comes off, with a bit of your sunset stuck to it. "One did wonder what that stain was," says Sarre.
+ [wear gloves # on] Every finger is a different size. "They were a joint present," says Sarre, and has them back rather quickly.
+ [slap/kick/punch Sarre # on] It lands on somebody, but the cheek that he turns back to you is somebody else's. "So direct," he says. "Like a gate."
+ [shake hands; shake Sarre # on] He gives you two fingers, and counts them afterwards.
+ [praise/flatter Sarre # on] "Do go on. It's so seldom that one hears it from a person with no means of comparison."
+ [give anything to Sarre # on] "For oneself? And you made it?" He holds the {thing} a little way off, until it is taken from him.
+ [dance; dance duchesses # on] You take a turn on the parquet. Sarre beats time, just enough slower for everyone to see the difference.
+ [sing; whistle # on] The quartet finds your key, after a search, and stays well outside it.
+ [laugh # on] "That's right," says Sarre. "One would get it in now."
+ [drink milk; drink # on] It has been warmed. The front row waits until you have finished, and then somebody does your upper lip.
+ [climb chair; stand on chair # on] It brings you level with his tiepin. "Can everybody see now?" he asks.
+ [ask Sarre about possibilities/decorating/parquet/green/wallpaper # on] "One has kept all your ideas. They're under the floor, where they will be such a help with the draught."
+ [ask Sarre about chair/small/child/bigger # on] "One had it made from your reputation. Does it pinch?"
+ [ask Sarre about trespass/trespassing/invited/permission/manners/knock # on] "One did look for a bell. It's so original to have had the whole place done without a single thing that works."
+ [ask Sarre about cheat/cheating/fair/unfair/coward # on] "Cheat! My dear colleague, how generous. It hadn't crossed one's mind that there would be any need."
+ [manifest sword/pistol/gun/knife/axe # on] "Ironmongery," Sarre tells the duchesses. "It's what they have instead of conversation."
+ [manifest woodworm/termite/moth/beetle # on] A gilt leg gives way in the third row. The lady remains at the same height, by breeding.
+ [manifest rain/storm/flood/wind # on] The green begins to run. "You've done the climate!" says Sarre. "From life?"
+ [manifest mouse/rat/spider/snake # on] The best people get up on their chairs. Sarre compliments you on the only standing ovation that you are likely to have.
+ [manifest tea/wine/champagne/cake # on] He takes a very little, and looks about for a plant.
+ [manifest crowd/friend/choir # on] "Your own people! One will have them given something in the kitchen."
+ [become Sarre/wizard # on] It's crowded in there, and somebody asks if you have paid. You get out. "One never lends it," he says, a little white.
+ [become duchess/queen/king/duke # on] You are shown to the front row, and told in a whisper about the poor creature he's going to beat.
+ [become giant/dragon/elephant/bear # on] The chair stays the size that it was. "They always begin with large," says Sarre.
+ [anything little chair # on] It squeaks. It has been built to, at anything that you do.
+ [anything gloves # on] They draw back an inch, and one of them brushes the other down.
+ [anything parquet # on] It takes a mark. A small rope is put up round the place, with your name.
+ [anything quartet # on] They go into the minor, without being asked.
- -> DONE
