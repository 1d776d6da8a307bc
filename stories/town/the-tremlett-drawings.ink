# kind: town
# title: The Hand That Held the Pencil
# knocks: yes
# needs: leaked-maud-drew-it
INCLUDE ../realm.ink

The corn dealers are doing business in the street, in the rain. Your head has leaked: they've all dreamed who really drew the Corn Exchange roof, and now they won't stand under it. It has been up for twenty years, but they didn't know then that it was a woman's.
Maud Tremlett is inside{has("late-the-gaol"):, on loan from the gaol}, alone in the middle of the floor. The Builders' Guild is carrying in props.
"If they wedge that vault from below, they'll crack it," she says. "And then they'll have been right." {has("warned-maud-tremlett"):She moves her bag. "You did warn me."|She doesn't look at you. "You promised."}
- (floor)
* [Ask Maud what she wants]
    "I want it never to have happened." She is looking straight up. "A child pointed at me this morning. She said, that's the lady who did the bendy ceiling." Her mouth works. "It's a groined vault."
    -> floor
* [Hire sacks, and load the roof # cost: 5 coin]
    Maud does a sum on her glove. Porters carry up barley until she says stop, and then one more for manners, and you stand underneath with her while the town watches from the door. A little dust comes down. She unwraps a sandwich.
    By evening she has three commissions, and a mason is turning the T over the porch into an M. The guild strikes Titus off. People who used to stand him dinners now send him their pencils, for a joke, and he sharpens them. # fact: maud-got-her-name
* {has("warned-maud-tremlett")} [Ask if she allowed for seepage]
    She opens the bag. It's the drawings for every building in town that Master Tuke of the guild might go home to, or pray in, or be ill in. Each is initialled M.T. under the north point. "Titus put those in," she says. "I only found them last week."
    Tuke looks out at the rain, and has the props taken away. He strikes Titus off instead, and reads out your name as the informer. # fact: maud-got-her-name # feel: disheartened
* [Tell them it was only a cheese dream # barred: {has("blunt"): You cannot tell a white lie}]
    You get up on a bushel measure and say that you ate late, and that Mrs Tremlett couldn't draw a bath. There's a big, relieved laugh. The dealers come in, shaking their hats, and slap the pillars, and say that you can always tell a man's work. # fact: swore-it-was-cheese # feel: disheartened
    "Quite right," says Maud. "Thank you." Going out, she trips on a step that she designed.
* [Let them put the props in]
    At the third wedge there's a tick overhead, and a crack runs across the vault. "There," says the guild, and sends a man to chisel TREMLETT off the porch. Then the prop that they have just wedged drops out, and starts to lean towards Maud. She is still looking up. # fact: tremlett-name-chiselled-off
    ** [Take it on your shoulder # cost: 1 health]
        It drives you to your knees. "It's only the plaster," Maud says, to nobody. "It's perfectly sound." The props will be there for ever.
    ** [Shout, and get clear]
        It takes off her hat. She leaves that where it is, and walks out through the dealers, and past you. # feel: lonely
- -> DONE

=== epilogue ===
{has("maud-got-her-name"): Teradar's new bridge was drawn by M. Tremlett. Some of the older corn dealers still take the ferry.}
{has("tremlett-name-chiselled-off"): The Corn Exchange is still full of props. They have shrunk with age, and a cat can walk between the top of any one and the roof.}
{has("swore-it-was-cheese"): Students come a long way to see the Corn Exchange, and are told that Titus Tremlett's wife was a great support to him.}
-> DONE
