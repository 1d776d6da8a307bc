# kind: town
# title: The Hand That Held the Pencil
# knocks: yes
# needs: leaked-maud-drew-it
# people: Maud Tremlett the woman, Master Tuke the builder
# unseen: husband, gaol, child, lady, sandwich, mason, pencil, bath, hat, building, town, cheese, shoulder, sum, watches, dust, tick
INCLUDE ../realm.ink

The corn dealers are doing business in the street, in the rain. Your head has leaked: they've all dreamed who really drew the Corn Exchange roof, and now they won't stand under it. It has been up for twenty years, but they didn't know then that it was a woman's.
Maud Tremlett is inside{has("late-the-gaol"):, on loan from the gaol}, alone in the middle of the floor. The name over the porch is her husband Titus's. Under it, Master Tuke of the Builders' Guild is having props carried in.
"If they wedge that vault from below, they'll crack it," she says. "And then they'll have been right." {has("warned-maud-tremlett"):She moves her bag. "You did warn me."|She doesn't look at you. "You promised."}
- (floor)
* [Ask Maud what she wants # also: talk Maud; help Maud]
    "I want it never to have happened." She is looking straight up. "A child pointed at me this morning. She said, that's the lady who did the bendy ceiling." Her mouth works. "It's a groined vault."
    -> floor
* [Hire sacks, and load the roof # cost: 5 coin # also: load/test roof; hire sacks/porters]
    Maud does a sum on her glove. Porters carry up barley until she says stop, and then one more for manners, and you stand underneath with her while the town watches from the door. A little dust comes down. She unwraps a sandwich.
    By evening she has three commissions, and a mason is turning the T over the porch into an M. The guild strikes Titus off. People who used to stand him dinners now send him their pencils, for a joke, and he sharpens them. # fact: maud-got-her-name
* {has("warned-maud-tremlett")} [Ask if she allowed for seepage]
    She opens the bag. It's the drawings for every building in town that Tuke might go home to, or pray in, or be ill in. Each is initialled M.T. under the north point. "Titus put those in," she says. "I only found them last week."
    Tuke looks out at the rain, and has the props taken away. He strikes Titus off instead, and reads out your name as the informer. # fact: maud-got-her-name # feel: disheartened
* [Tell them it was only a cheese dream # barred: {has("blunt"): You cannot tell a white lie} # also: lie to dealers]
    You get up on a bushel measure and say that you ate late, and that Mrs Tremlett couldn't draw a bath. There's a big, relieved laugh. The dealers come in, shaking their hats, and slap the pillars, and say that you can always tell a man's work. # fact: swore-it-was-cheese # feel: disheartened
    "Quite right," says Maud. "Thank you." Going out, she trips on a step that she designed.
* [Let them put the props in # also: leave]
    At the third wedge there's a tick overhead, and a crack runs across the vault. "There," says Tuke, and sends a man to chisel TREMLETT off the porch. Then the prop that they have just wedged drops out, and starts to lean towards Maud. She is still looking up. # fact: tremlett-name-chiselled-off
    ** [Take it on your shoulder # cost: 1 health # also: catch/take/stop/push/block props; protect/save/push/pull/take/help Maud]
        It drives you to your knees. "It's only the plaster," Maud says, to nobody. "It's perfectly sound." The props will be there for ever.
    ** [Shout, and get clear # also: shout; warn Maud; look out; run; flee; duck; dodge; tell Maud to move/run/duck]
        It takes off her hat. She leaves that where it is, and walks out through the dealers, and past you. # feel: lonely
- -> DONE

=== function prop_is_falling() ===
~ return has("tremlett-name-chiselled-off")

=== things ===
+ [Maud, Mrs Tremlett, woman, her # person: woman] {prop_is_falling():She is following the crack from end to end, with her lips moving. She hasn't seen the prop.|She has placed herself under the keystone, to the inch.}
+ [Tuke, Master Tuke, guild # person: builder] He directs the work from the porch, and hasn't been so happy for years.
+ [dealers, corn dealers, porters, crowd, them # person: merchant] Their samples are sprouting. They would rather be wet than wrong.
+ [roof, vault, ceiling, keystone # thing: roof # is: high] Sixty feet of stone, which seems to have been thrown up there and to have decided to stay.
+ [props, prop, wedge, wedges # thing: beam # is: fixed] {prop_is_falling():Thirty feet of wet larch, going over quite slowly so far.|Green larch, of several lengths.}
+ [bag, drawings # thing: bag # is: fixed] It's full of something rolled. She keeps a foot against it.
+ [porch, name, door, step # thing: porch # is: fixed] {prop_is_falling():The man has done the T, and is spitting on his chisel.|T. TREMLETT, ARCHITECT. The spacing is beautiful, as she did that too.}
+ [sacks, barley, corn, bushel measure, measure # thing: sack # is: fixed] Two hundredweight each. Enough of them, on top, would settle the question one way or the other.
+ [rain, street # thing: rain] None of it is coming through the roof, but this is felt to be beside the point.
+ [crack, cracks, plaster # thing: crack # minor # is: high] {prop_is_falling():No wider than a pencil line. It starts exactly at the head of Tuke's prop.|You go over it bay by bay, and can't find one. "Take your time," says Maud.}
+ [pillars, pillar, columns # thing: pillar # minor # is: fixed] Thinner than you would have dared. Each has a dark band at shoulder height, from twenty years of being leaned on by men who are now outside.
+ [floor # thing: floor # minor # is: fixed] Dry, and very large. Pale oblongs show where the desks were.
+ [glove, gloves, hat # thing: glove # minor # is: fixed] The left glove is grey with old sums. The hat is on dead level.
+ [examine up # on] {prop_is_falling():The crack, and the head of the prop, sliding across it.|Four curves rise out of the corners and meet over Maud, like people who have been told where to be.}
+ {prop_is_falling()} [speak Tuke; ask/tell Tuke about anything; harm Tuke # on] "That's the roof doing that," says Tuke, stepping back. There's no time for him.
+ {prop_is_falling()} [wait # on] The prop has passed the point where it might have thought better of it.
+ [ask Maud about beautiful roof/lovely roof/fine roof/roof is beautiful/beautiful/lovely/wonderful/magnificent/masterpiece/genius/brilliant/fine work # on] "Not 'beautiful'. Correct." She waits. "It does come to the same thing, from about where you're standing."
+ [ask Maud about keep it secret/kept it secret/why hide/why didn't you/never told/own name/woman/women # on] "The guild doesn't take women. I could have a name or a roof, and I wanted the roof."
+ [ask Maud about drawings/bag/plans # on] "Not 'drawings'. Working drawings. They're for if I am made really angry."
+ [ask Maud about how long/how much time/hurry # on] "It will stand two wedges. I allowed for fools, but not for three in a row."
+ [ask Tuke about woman/women/a woman can't/female/lady/why can't # on] "It's the skull," says Tuke. "It's shaped for colours. I have a pamphlet."
+ [ask Tuke about twenty years/stood/you built/built it/never fell # on] "I built it in good faith," says Tuke. "I'd never have made it so strong if I had known."
+ [ask Tuke about stop/wait/halt/hold on/take them away/leave it; tell Tuke to stop/wait/leave # on] "I'd like to," says Tuke, waving in another. "But I have the public to think of, and they're watching."
+ [ask Tuke about test/prove/proof/load/sacks/bet/wager # on] "Load it with what you like, at your own expense," says Tuke. "I'll stand well back, and take orders for the new one."
+ [ask dealers about corn/barley/price/prices/trade/business; buy corn # on] "Barley's up," says one. He opens his hand. "About half an inch."
+ [ask dealers about falling/coming down/collapse/unsafe/run # on] They run as far as the pump, and look back. It is still there, and they think the worse of it.
+ [tell dealers to come in/come inside/go in/shelter; ask dealers about out of the rain/come inside; lure dealers; come rain; enter rain # on] "After you," says each dealer to the next. It goes all the way round, and comes back wetter.
+ [ask dealers about woman/women/what difference/same roof/nothing has changed # on] "It's the same roof, aye. But it was being a man's, then. It had that to live up to."
+ [show drawings to dealers/Tuke; give drawings to dealers/Tuke; take drawings # on] Maud's foot stays on the bag. "They can't read a section," she says. "They'd look at the handwriting."
+ [block/close porch; protect porch # on] You stand in the doorway with your arms out. A prop is passed over your head, with apologies.
+ [climb roof/pillars; climb # on] "There's a stair in the north pier," says Maud. "But you're eleven stone. It wouldn't know that you had come."
+ [jump # on] You jump up and down. "That is the floor," says Maud. "Nobody has questioned the floor."
+ {not prop_is_falling()} [go Maud; protect Maud; stay with Maud # on] You go and stand next to her. "Four inches left," says Maud, and then, "Thank you."
+ [ask Maud about the roof/vault/safe/load/weight # on] "Not 'safe'. Nothing's safe. It will carry ninety tons more than it's carrying, and I should like to see that said of Tuke."
+ [ask Maud about the props/wedges/crack # on] "An arch stands by leaning on itself. Help it, and it doesn't know what to do. I'd have thought that anybody married could see that."
+ [ask Maud about Titus/husband # on] "He's dreamed it too. He sent to ask whether I had been keeping it from him, and to say that he was prepared to be astonished."
+ [ask Maud about the secret/leak/dream/promise # on] "Twenty-five years without a damp patch. You had it a matter of days."
+ [ask Maud about credit/name/proud/architect # on] "I used to think how it would be, if it came out. There was generally a band."
+ [apologise; apologise Maud; say sorry # on] "That's a finish," says Maud. "It doesn't hold anything up."
+ [praise Maud/roof # on] "Say it to them," she says. Then, "Which part?"
+ {not prop_is_falling()} [befriend Maud; hug Maud # on] "Not now. I'm taking all that I was designed for."
+ [ask Tuke about the roof/props/vault/Maud/safe # on] "I always felt that there was something hysterical about that span," says Tuke. "Props are two coin a week. Each."
+ [ask Tuke about Titus/guild/rules # on] "He has eaten forty of our dinners under false pretences. I mean to have them back."
+ [harm Tuke; stop Tuke # on] He steps behind a prop, and adds it to the bill.
+ [ask dealers about the roof/dream/Maud/rain/why # on] "Nothing against the lady," says one. "But it stands to reason. My wife can't get a cake to stay up."
+ [tell dealers about safe/sound/twenty years/come in/truth; persuade dealers # on] "Twenty years, aye," says the oldest. "So it's about due."
+ {not prop_is_falling()} [take/push/kick/break props # on] You get one out of the door. Two more come in by the other.
+ [knock/hit/kick/push pillars; knock roof # on] You thump a pillar, to show them. Out in the street, forty men duck.
+ [open/search bag # on] "That is a reserve," says Maud, and moves her foot.
+ {not prop_is_falling()} [shout; sing # on] The vault gives it back so handsomely that a dealer takes off his hat, and is nudged.
+ [ask/tell Maud about anything; say anything # on] {prop_is_falling():She doesn't hear. It would have to be a shout.|{&"I have no figures for that," says Maud. "I have them for the roof."|"Not my field. Ask me what those props will do, while there's time."|"I don't know, and that one's going in crooked. You might ask how it could be proved."}}
+ [talk Tuke # on] "Are you a member?" says Tuke.
+ [ask/tell Tuke about anything # on] {&"That would be another guild," says Tuke. "I can quote you for props."|"I couldn't say, not without a committee. I could say a good deal about Titus."}
+ [talk dealers # on] They ask you to come outside and say it.
+ [ask/tell dealers about anything # on] {&"We only know corn," says one. "And what we dreamed."|They confer, and the oldest says that they've no opinion, except about the roof.}
+ [smell # on] Wet barley and fresh sawdust.
+ [listen # on] {prop_is_falling():A long creak, going down the scale.|Mallets. From the roof, as for twenty years, nothing whatever.}
+ [missing # on] You won't find {a_thing} in here. Everything but Maud has been carried out to safety.
+ [mallets, mallet, hammer, sawdust # thing: hammer # minor # is: fixed] The men swing them with their heads drawn in, like tortoises.
+ [workmen, men, carpenters, builders # person: builder # minor] They are paid by the prop, and look at the roof with real affection.
+ [face, mouth, eyes, hands # thing: face # minor # is: fixed] Perfectly level. It's costing her about what it costs the pillars.
+ [samples, scales, stalls, desks # thing: table # minor # is: fixed] All out on the cobbles. It's the first time that wheat has gained weight while being sold.
+ [clock, belfry, windows # thing: clock # minor # is: high] Hers too. People have begun checking it against their watches.
+ [ask Maud about bendy/ceiling/child/groined # on] "Not 'bendy'. Two barrels, meeting." She swallows. "She had noticed it, though. She was about seven."
+ [ask Maud about what can I do/how can I/plan/prove/proof # on] "It can't be argued. It could be weighed. There's a whole market of barley outside, doing nothing."
+ [ask Maud about unfair/fools/idiots/stupid/not right # on] "Not 'fools'. They are men who have just looked up for the first time."
+ [ask Maud about couldn't help/not my fault/accident/asleep # on] "I don't blame a gutter. I merely don't put anything under it again."
+ [ask Maud about come away/outside/go home/get out # on] "If I'm seen to leave, it will have fallen down by tea, in every way that matters."
+ [ask Maud about upset/all right/angry/how are you/feel # on] "There is some movement. It's within what I allowed."
+ [ask Maud about learn/taught/study/how did you # on] "I dusted my father's books. It took me nine years, and they were very clean."
+ [ask Maud about Tuke/guild/sue/law # on] "He built it. He had the drawing upside down for a week, and I had to faint on it."
+ [tell Tuke about crack/will crack/damage/ruin # on] "Then it'll want more props," says Tuke, and has to look away for a moment.
+ [bribe/pay Tuke; haggle Tuke # on] He works out what the props will bring in by the time he dies, and asks if you can better it.
+ [ask dealers about wet/ruined/sprouting/losing money # on] "It's a good honest rain," says one, dripping. "You know who's behind it."
+ [harm dealers; push/pull dealers # on] You get one as far as the porch. He goes rigid, and has to be carried back into the wet.
+ [talk workmen; ask/tell workmen about anything; stop workmen # on] "Lovely job, really," one mutters. "Seems a shame." He spits on his hands.
+ [take mallets; hide mallets # on] You sit on one. Tuke has brought eleven, and charges for twelve.
+ {not prop_is_falling()} [sit; lie # on] You stretch out under the very middle, with your hands behind your head. "That's where it is meant to be seen from," says Maud. "Nobody ever has."
+ [give handkerchief to Maud # on] "It's condensation," she says, and uses it.
+ [give anything to Maud # on] She tells you what the {thing} weighs, and hands it back.
+ [burn/cut props # on] It's green, and only weeps. "He can't even buy wood," says Maud.
+ [write porch # on] You begin on an M with your wet finger. "Not like that," says Maud, across sixty feet. "Wider."
+ [dance # on] You do a few steps to show how safe it is. Outside they start laying odds.
+ [anything roof # on] It stays up. It's the only one here that is behaving as usual.
+ [anything props # on] It leaves resin on your hands. Tuke makes a note that it has been used.
+ [anything Maud # on] She deflects by about an eighth of an inch, and recovers.
+ [anything Tuke # on] He backs out from under the porch, with a glance upward that he'd like you to have noticed.
+ [anything dealers # on] They shuffle, and a little water runs off each brim on to the next man.
- -> DONE

=== epilogue ===
{has("maud-got-her-name"): Teradar's new bridge was drawn by M. Tremlett. Some of the older corn dealers still go round by the ferry.}
{has("tremlett-name-chiselled-off"): The Corn Exchange is still full of props. They have shrunk with age, and a cat can walk between the top of any one and the roof.}
{has("swore-it-was-cheese"): Students come a long way to see the Corn Exchange, and are told that Titus Tremlett's wife was a great support to him.}
-> DONE
