# kind: town
# title: By Appointment
# knocks: yes
# from: 12
# needs: thief, thief-owes-a-burglary
INCLUDE ../realm.ink

{
- has("thief-took-the-eyeglass"): Mrs Quarrendon has bought an eyeglass. "I've been thinking about Mrs Eccleston's fish slice," she says. "Plate, wasn't it?" You nod. She has never looked so well.
- has("thief-stripped-number-nine"): "I woke up ruined," says Mrs Quarrendon, glowing. "And then I wrote home, and it's all still there. You can't imagine the blow."
- has("thief-found-the-jug"): Mrs Quarrendon won't meet your eye. She has sent home for something, and it's wrapped in a petticoat. A brown handle sticks out.
- else: "I have lain there night after night with that window open," says Mrs Quarrendon. "I've caught a cold."
}
She still has to be robbed before the Victims will have her in their dining club, and they have agreed to accept a crime committed out of town. She sets down her purse and a centrepiece with silver camels on it, and takes an interest in your ceiling. # fact: thief-burglary-settled
* [Steal her purse]
    "Is that all? Anybody might have done that." She goes down to the street and screams, without conviction. # gain: 7 coin # fact: thief-took-her-purse
* [Steal the centrepiece, and hire a cart # cost: 3 coin]
    There are four camels, and a working fountain. No fence will touch it. You hear her at the watch house, spelling "irreplaceable", and feel like a craftsman again. # gain: 1d4 sanity # fact: thief-took-the-camels
* {has("thief-found-the-jug")} [Steal the jug, and nothing else]
    "Out of all that?" she says. "With the camels right there?" She has to sit down on the stairs. "I could make another," you hear her say. # gain: 1d6 sanity # fact: thief-stole-the-jug
* [Offer to rob the Treasurer of her brooch]
    She thinks it over. "No," she says. "Show me how." She has wonderful hands. You miss your own purse at noon, and it comes back that evening, darned. # fact: thief-taught-mrs-quarrendon
- -> DONE

=== epilogue ===
{has("thief-stole-the-jug"): Mrs Quarrendon built a kiln in Empress Crescent, to the distress of the Victims. Her trade card said AS STOLEN.}
{has("thief-taught-mrs-quarrendon"): Empress Crescent was burgled every spring thereafter. Number nine was always spared, and its owner bore this bravely.}
{has("thief-took-the-camels"): Mrs Quarrendon rose to be President of the Victims. By her last address there were twelve camels, and she had fought you on the stairs.}
{has("thief-took-her-purse"): The Victims made Mrs Quarrendon an associate member. She came in after the pudding.}
-> DONE
