# kind: town
# title: The Hand That Held the Pencil
# knocks: yes
# needs: leaked-maud-drew-it
# people: Maud Tremlett the woman, Master Tuke the builder
# unseen: gaol, child, lady, sandwich, mason, pencil, bath, hat, building, town, cheese, shoulder, sum, watches, dust, tick
INCLUDE ../realm.ink

The corn dealers are doing business in the street, in the rain. Your head has leaked: they've all dreamed who really drew the Corn Exchange roof, and now they won't stand under it. It has been up for twenty years, but they didn't know then that it was a woman's.
Maud Tremlett is inside{has("late-the-gaol"):, on loan from the gaol}, alone in the middle of the floor. Master Tuke of the Builders' Guild is having props carried in.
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
    At the third wedge there's a tick overhead, and a crack runs across the vault. "There," says the guild, and sends a man to chisel TREMLETT off the porch. Then the prop that they have just wedged drops out, and starts to lean towards Maud. She is still looking up. # fact: tremlett-name-chiselled-off
    ** [Take it on your shoulder # cost: 1 health]
        It drives you to your knees. "It's only the plaster," Maud says, to nobody. "It's perfectly sound." The props will be there for ever.
    ** [Shout, and get clear]
        It takes off her hat. She leaves that where it is, and walks out through the dealers, and past you. # feel: lonely
- -> DONE

=== things ===
+ [Maud, Mrs Tremlett, woman, her # person: woman] She has placed herself under the keystone, to the inch.
+ [Tuke, Master Tuke, guild # person: builder] He directs the work from the porch, and hasn't been so happy for years.
+ [dealers, corn dealers, porters, crowd, them # person: merchant] Their samples are sprouting. They would rather be wet than wrong.
+ [roof, vault, ceiling, keystone, pillars, plaster, crack # thing: roof # is: high] Sixty feet of stone, which seems to have been thrown up there and to have decided to stay.
+ [props, prop, wedge, wedges # thing: beam # is: fixed] Green larch, of several lengths.
+ [bag, drawings, glove # thing: bag # is: fixed] It's full of something rolled. She keeps a foot against it.
+ [porch, name, door, step, floor # thing: porch # is: fixed] T. TREMLETT, ARCHITECT. The spacing is beautiful, as she did that too.
+ [sacks, barley, corn, bushel measure, measure # thing: sack # is: fixed] Two hundredweight each. Enough of them, on top, would settle the question one way or the other.
+ [rain, street # thing: rain] None of it is coming through the roof, but this is felt to be beside the point.
+ [ask Maud about the roof/vault/safe/load/weight # on] "Not 'safe'. Nothing's safe. It will carry ninety tons more than it's carrying, and I should like to see that said of Tuke."
+ [ask Maud about the props/wedges/crack # on] "An arch stands by leaning on itself. Help it, and it doesn't know what to do. I'd have thought that anybody married could see that."
+ [ask Maud about Titus/husband # on] "He's dreamed it too. He sent to ask whether I had been keeping it from him, and to say that he was prepared to be astonished."
+ [ask Maud about the secret/leak/dream/promise # on] "Twenty-five years without a damp patch. You had it a matter of days."
+ [ask Maud about credit/name/proud/architect # on] "I used to think how it would be, if it came out. There was generally a band."
+ [apologise; apologise Maud; say sorry # on] "That's a finish," says Maud. "It doesn't hold anything up."
+ [praise Maud/roof # on] "Say it to them," she says. Then, "Which part?"
+ [befriend Maud # on] "Not now. I'm taking all that I was designed for."
+ [ask Tuke about the roof/props/vault/women/Maud/safe # on] "I always felt that there was something hysterical about that span," says Tuke. "Props are two coin a week. Each."
+ [ask Tuke about Titus/guild/rules # on] "He has eaten forty of our dinners under false pretences. I mean to have them back."
+ [harm Tuke; stop Tuke # on] He steps behind a prop, and adds it to the bill.
+ [ask dealers about the roof/dream/Maud/rain/why # on] "Nothing against the lady," says one. "But it stands to reason. My wife can't get a cake to stay up."
+ [tell dealers about safe/sound/twenty years/come in/truth; persuade dealers # on] "Twenty years, aye," says the oldest. "So it's about due."
+ [take/push/kick/break props # on] You get one out of the door. Two more come in by the other.
+ [jump; knock roof; hit pillars; climb roof # on] You thump a pillar, to show them. Out in the street, forty men duck.
+ [open/search bag # on] "That is a reserve," says Maud, and moves her foot.
+ [shout; sing # on] The vault gives it back so handsomely that a dealer takes off his hat, and is nudged.
+ [ask/tell Maud about anything; say anything # on] {&"Not now," says Maud. "That one's going in crooked."|"Is '{said}' going to stop them? Then save it."}
+ [ask/tell Tuke about anything; talk Tuke # on] "Are you a member?" says Tuke.
+ [ask/tell dealers about anything; talk dealers # on] They ask you to come outside and say it.
+ [smell # on] Wet barley and fresh sawdust.
+ [listen # on] Mallets. From the roof, as for twenty years, nothing whatever.
+ [missing # on] If there was {a_thing} here, it's been carried out to safety.
- -> DONE

=== epilogue ===
{has("maud-got-her-name"): Teradar's new bridge was drawn by M. Tremlett. Some of the older corn dealers still go round by the ferry.}
{has("tremlett-name-chiselled-off"): The Corn Exchange is still full of props. They have shrunk with age, and a cat can walk between the top of any one and the roof.}
{has("swore-it-was-cheese"): Students come a long way to see the Corn Exchange, and are told that Titus Tremlett's wife was a great support to him.}
-> DONE
