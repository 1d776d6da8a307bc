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
Parquet spreads from his feet. {suffering:The dark|The distance} is being papered in pale green. Gilt chairs come up in rows, with the best people in the capital already on them, and one chair is coming up under you. It's a child's.
* [Keep the dream as it was # resist # risk: 1 ego # also: resist; stop parquet]
    {worked:
        You think of mud. The parquet gets as far as your toes, warps, and goes back, taking the duchesses with it. One hand mirror is left lying. # give: mirror
        "Much better," says Sarre. He has torn one of the gloves.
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
+ [little chair, chair, chairs # thing: chair # is: fixed] Yours has a rabbit painted on the back.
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
+ [ask/tell Sarre about anything; say anything # on] {&"Our colleague says '{said}'," he tells the front row, who lift their glasses to look.|"Afterwards, if you're still able to care."}
+ [talk duchesses; ask/tell duchesses about anything # on] "Well I never," says a duchess. Sarre coughs. "Well one never," she says.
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
+ [anything Sarre # on] "They do that here," he explains to the seats.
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
+ [slap/kick/punch Sarre # on] It lands on somebody, but by the time that he has turned his cheek back it is somebody else's. "So direct," he says. "Like a gate."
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
+ [ask Sarre about get out/my dream/trespass/invited/permission # on] "But one said 'May one?' It's so much more than the damp did."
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
