# kind: interlude
# title: Two for Breakfast
# unseen: keeps, saddler
INCLUDE ../realm.ink

// A reaction sets `other` afresh, so the name is kept here.
VAR who = ""
~ who = other

You have brought {who} up with you, and there is one head. You both try to yawn with it.
{visits == 0:
    Mrs Dunmow puts down the tray, and looks from one of your eyes to the other. "The owners charge by the person," she says. "I haven't seen anything. But one of you had better be gone by dinner."
- else:
    "Not again," says Mrs Dunmow, and goes down for another egg.
}
"I'll go wherever's convenient," says {who}, using your mouth. Your left hand has crept out, and is stroking the edge of the table.
Whoever keeps the body keeps the work, and the rent. Downstairs, the saddler's jackdaw has a good deal of room that it isn't using.
* [Give the life back to {who} # act: give-back # danger: you play on as {who} # also: give body back; give body to guest; return body; say take it/it's yours/you have it]
    You go through the journal together, and explain how the window sticks now. You ask if you might have the egg first. {who} keeps out of the way until you've scraped the shell.
    Then you go and sit at the back, where it's warm.
* [Keep it, and move them into the jackdaw # id: keep-it-and-find-them-somewhere-else # also: keep body; put/move guest in jackdaw]
    You doze for an hour with your forehead against the cage. When you wake your head is your own, and the bird is looking at its feet.
    "It's not bad," it says. "Could you leave the door open?" # fact: housed-the-lost
    {has("met-josephine"):Josephine comes round specially, and they have a long talk. "I did wonder, for me," she says afterwards. "But it says you can't taste butter."}
- -> DONE

=== things ===
+ [Mrs Dunmow, Dunmow, landlady, her # person: landlady] She has settled on talking to the bridge of your nose.
+ [guest, dreamer, lodger, them # person: person # minor] You can't see {who}, any more than your own eyes. There's a feeling of somebody keeping their knees in.
+ [tray, egg, breakfast, shell # thing: egg # is: fixed] One egg. You turn out to open it at different ends.
+ [hand, left hand, head, mouth, body, eyes # thing: hand # minor # is: fixed] The left hand has found a knot in the wood that it knows.
+ [jackdaw, bird, cage # thing: jackdaw # is: fixed] You can hear it downstairs, having its one thought.
+ [table, journal, window, room # thing: table # minor # is: fixed] "You've moved it," says your mouth. "No, it's better."
+ [talk Dunmow; ask Dunmow about anything # on] "My sister had twins, and the man said that's two, and she said they're only small, and he said it goes by the soul, so it'd be double, dear, from dinner."
+ [ask Dunmow about share/both/stay/owners/rent # on] "If it was me, dear, you could have a dozen in, but they count, I don't know how, they wrote last time before I'd got downstairs."
+ [talk guest; ask guest about anything # on] {&You ask, and have to stop so as to answer. "Whatever you think," says {who}. Your eyes have begun to run.|"I'm not asking for it," says {who}. Your left hand has hold of the table.}
+ [ask guest about jackdaw # on] "I've always liked heights," says {who}. You can feel from inside that it's a lie.
+ [share body; share; say share the body/take turns # on] You try it as far as the door. Each of you politely lets the other have the next leg.
+ [say welcome/welcome back/welcome home # on] "Thank you for having me," says {who}, before your mouth has quite finished with the welcome. You bite your tongue, and both say sorry.
+ [yawn # on] It starts from both sides, and meets in the middle with a click.
+ [mirror, glass # thing: mirror # minor # is: fixed] One face. It keeps stepping aside to let itself see.
+ [touch/stroke table # on] Your right hand finds a table. The left is having a much better time.
+ [eat egg # on] You take a spoonful. Somebody who hasn't tasted anything for a long time tries not to make a noise.
+ [befriend guest; touch hand # on] You put the right hand over the left. It turns up to meet you.
+ [harm guest # on] It hurts you both, and {who} apologises.
+ [examine me # on] One eyebrow is yours.
+ [smell # on] Egg. One of you could weep.
+ [listen # on] Somebody is trying to think quietly.
+ [missing # on] You look for {a_thing} in two directions, and have to sit down.
- -> DONE

=== epilogue ===
{has("housed-the-lost"): The saddler's jackdaw lived to a great age, and gave advice on dreams for a penny. It was never heard to complain, but it liked to watch people use their hands.}
-> DONE
