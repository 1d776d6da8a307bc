# kind: town
# title: Ready or Not
# knocks: yes
# from: 12
# needs: seeker, seeker-ibby-spoke
INCLUDE ../realm.ink

This morning the knock comes from inside the cupboard. # fact: seeker-ibby-settled
{
- has("seeker-found-ibby"): A corner of sacking is caught in its door. It's the first of her that has ever shown. "You found me asleep," says Ibby. "I don't know if that counts. I've been getting heavier."
- has("seeker-called-all-in"): Another answers from under the bed, and then they run all along the skirting. "They followed me home," says Ibby. "You did say everybody."
- has("seeker-ibby-is-counting"): "Ninety-eight," says Ibby. She has been at it for days. Yesterday Mrs Dunmow stripped your bed while you were sitting on it. "Ninety-nine."
- else: "You didn't come," says Ibby, very faintly. "I think I'm getting too good. I couldn't find my hands this morning."
}
* [Open the cupboard, and look right at her # sanity: 1/1d4]
    Your eyes slide off her twice. You bring them back, as the lodge taught you, and say her name until there's a grey-faced woman your own age, folded under the shelf.
    {has("seeker-lied-to-ibby"):"I knew you'd stopped," she says. "Did I win?"|"Did I win?" she says.} You say that she did. {has("seeker-called-all-in"):She goes downstairs, and the stairs go on creaking for a quarter of an hour.|On the stairs Mrs Dunmow wishes her good morning, and she screams.} # fact: seeker-brought-ibby-out
* [Pass in a rope, and send for the Warden # cost: 5 coin]
    Oake pays out two hundred feet into a cupboard two feet deep. At dusk there are three tugs. She leads something away under a blanket, and asks you, not quite steadily, how long you'd had it in the house. # gain: 1d3 sanity # fact: seeker-ibby-at-the-lodge
* [Say loudly, "Wherever can she be?"]
    There's a small, happy wriggle among the coats. You look under the bed, and behind the door. That night you leave half your supper on the floor, and in the morning there are some very old coins on the plate. # gain: 4 coin # fact: seeker-still-playing
- -> DONE

=== epilogue ===
{has("seeker-brought-ibby-out"): Ibby Quennell took a stall in the middle of the market, and wore red. On bad days she asked the customers to say where she was.}
{has("seeker-ibby-at-the-lodge"): Ibby Quennell became the best Seeker that the lodge ever had. She knew where they would be. Her peg is the one that you can never find.}
{has("seeker-still-playing"): Later lodgers over the saddler's found that they walked round one part of the floor. Some of them, hunting for a stud, heard a voice say, "Warmer."}
-> DONE
