# kind: town
# title: The Hand That Held the Pencil
# knocks: yes
# needs: leaked-maud-drew-it
INCLUDE ../realm.ink

Last night all Teradar dreamed of a woman at a drawing board, and a man on a low stool beside her, sharpening pencils. This morning everyone is looking up at the Corn Exchange, and saying they'd always wondered.
Master Tuke of the Builders' Guild climbs your stairs with an oath ready written. Maud Tremlett comes behind him{has("late-the-gaol"):, on loan from the gaol}.
"It came out of your head," he says. "Swear it was cheese at bedtime, and there's an end. Swear it's true, and you've published plans without a licence. That's five coin."
{has("warned-maud-tremlett"): "You did warn me," says Maud.|"You promised," says Maud.}
- (oath)
* [Ask Maud what she wants]
    "I want it never to have happened." She is looking out of your window, at the roofs. "A child pointed at me just now. She said, that's the lady who did the dome." Her mouth works. "It's a cupola."
    -> oath
* [Swear that it's true # cost: 5 coin]
    By noon a mason is up a ladder, turning a T into an M. The guild strikes Titus off, and people who used to stand him dinners now send him their pencils, for a joke. He sharpens them. # fact: maud-got-her-name
    Maud has three commissions by evening. She doesn't thank you, but you see her go round by the Corn Exchange twice.
* {has("warned-maud-tremlett")} [Let Maud answer for herself]
    She has allowed for seepage. From her bag she takes twenty-six years of drawings, each initialled under the north point, and the five coin, counted out ready. # fact: maud-got-her-name
    "Titus put the initials in," she says. "I only found them last week." The guild strikes him off that afternoon. You have to stand there while it's read out, and be named as the leak. # feel: disheartened
* [Swear that it was cheese # barred: {has("blunt"): You cannot tell a white lie}]
    The crier gives it out at the cross: {name}, psychonaut, dreams rubbish and admits it. Somebody leaves a rind on your step. # fact: swore-it-was-cheese # feel: disheartened
    "Quite right," says Maud. "Thank you." On the way down, for the first time, she trips on your short stair.
* [Refuse to swear anything]
    Master Tuke says that the guild will assume the worst of everybody. It takes the name off all the Tremlett buildings and puts up none instead. That afternoon two apprentices happen to be passing you with a plank. # fact: tremlett-name-chiselled-off
    ** [Take the plank on the shoulder # cost: 1 health]
        "Whoops," they say together. Honour is satisfied.
    ** [Run for it]
        You get home by the back lanes. From your window you can see Maud in front of the Corn Exchange, looking at the clean patch. # feel: lonely
- -> DONE
