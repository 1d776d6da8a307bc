# kind: town
# title: Ready or Not
# knocks: yes
# from: 12
# needs: seeker, seeker-ibby-spoke
INCLUDE ../realm.ink

Mrs Dunmow brings up your hot water, and walks straight across the room. She has always gone round the spot where Ibby Quennell crouches, still hiding from a game that you gave up at seven. This morning there's nothing to go round. # fact: seeker-ibby-settled
"Ibby?" you say. It's a good while before anything answers, and then it's hardly a voice at all. "Cold," it says. "I think. I'm not sure where I've got to."
- (looking)
* [Turn the room upside down]
    You strip the bed and take up a board. You find a stocking, and a tooth that she must have lost when she was eight, with nobody to leave a penny. "Colder," she says, fainter still.
    -> looking
* [Call out that you give up]
    "Oh, don't," says the voice. "People did."
    -> looking
* [Notice where your eye won't stop]
    It's the first thing that a Seeker learns. You look slowly round the walls, and every time you get from the door to the window too soon. On the fourth try you catch it. There's a cupboard. You have lived here all this while, and kept your coat on a nail.
- {
- has("seeker-found-ibby"): A corner of sacking is caught in its door. It's the first of her that has ever shown. "You found me in that dream," says Ibby. "I didn't know if it counted, so I went further in."
- has("seeker-called-all-in"): There's a great deal of breathing inside. "It's the ones you called in, down at the rope-walk," says Ibby. "They followed me home, and I'm at the back. You did say everybody."
- has("seeker-ibby-is-counting"): "Ninety-eight," says Ibby, inside. She has been It ever since you dreamed of the rope-walk and went in for your tea. The higher she counts, the less people notice you. "Ninety-nine."
- else: "Warm," says Ibby, inside. "Be quick. I'm getting too good. I couldn't find my hands this morning."
}
* [Open the cupboard, and look right at her # sanity: 1/1d4]
    Your eyes slide off her twice. You bring them back, and say her name until there's a grey-faced woman of your own age, folded under the shelf.
    {has("seeker-lied-to-ibby"):"I knew you'd stopped looking," she says. "Did I win?"|"Did I win?" she says.} You say that she did. {has("seeker-called-all-in"):She goes downstairs, and the stairs go on creaking until dinner time.|On the stairs Mrs Dunmow wishes her good morning, and she screams.} # fact: seeker-brought-ibby-out
* [Pass in a rope, and send for the Warden # cost: 5 coin]
    Warden Oake comes from the Seekers, and pays out two hundred feet into a cupboard two feet deep. At dusk there are three tugs. She leads something away under a blanket, and asks you, not quite steadily, how long you'd had it in the house. # gain: 1d3 sanity # fact: seeker-ibby-at-the-lodge
* [Pretend that you can't find her]
    "Wherever can she be?" you say loudly. There's a small, happy wriggle, and by evening the wall is only a wall again. You leave half your supper on the floor, and in the morning there are some very old coins on the plate. # gain: 4 coin # fact: seeker-still-playing
- -> DONE

=== epilogue ===
{has("seeker-brought-ibby-out"): Ibby Quennell took a stall in the middle of the market, and wore red. On bad days she asked the customers to say where she was.}
{has("seeker-ibby-at-the-lodge"): Ibby Quennell became the best Seeker that the lodge ever had. She knew where they would be. Her peg is the one that you can never find.}
{has("seeker-still-playing"): Later lodgers over the saddler's found that they walked round one part of the floor. Some of them, hunting for a stud, heard a voice say, "Warmer."}
-> DONE
