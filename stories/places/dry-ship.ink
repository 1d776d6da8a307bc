# title: The Ship
# blurb: got from a song, by someone who has never seen the sea
# themes: water, home, music
# common: rope, sheet, salt, ladder, candle, plank
# people: mermaid, crow
# depth: 2
# known: The ship in the old song is called the Patience.
INCLUDE ../realm.ink

VAR climbed = false
VAR crossed = false

Some woman in Teradar has been told that the sea is salt, so it is: dry and white to the horizon. The ship ploughs it, with a plough. It's a narrow house on its back, with {twin:PRUDENCE|PATIENCE} on the doorplate.
{
- age >= decades: She's had the song so long that the bedsheets on the mast have worn to hems.
- age >= months: The bedsheets on the mast have been patched and patched.
- else: The bedsheets on the mast still have the creases in.
}
-> deck

=== deck ===
# spot: The Deck
{deck == 1: {visits == 0:The song says forty hands. They're working the ropes, quietly, and they end at the wrist.|The forty hands stop work, and turn their palms towards you.} Over the side, something splashes.|{&The hands have moved nearer.|Salt hisses along the bricks.|One of the hands is stroking another.}}
- (here)
* [Look closely at the hands]
    They're all the same hand, a young man's, with a bitten thumb and a burn from a kettle. It's the last of her son that the woman had hold of, through the coach window. One climbs into your lap to have its nails looked at.
    -> here
+ {not climbed} [Climb to the crow's nest # obstacle: height # try: become crow, stool, ladder]
    {worked:
        ~ climbed = true
        The crow moves over. From here you can see the waves whole, ridge inside ridge, miles of them, curving round to a whorl where the splashing is. The song has nothing like it.
        You look at your own thumb, and put it away. # feel: frightened # know: The sea round the dreamed ship has been pressed by a thumb several miles wide. # fact: saw-the-thumbprint
    - else:
        The hands catch you{not became:, and the {thing}}. They feel all over your face, eagerly, then more slowly. Then they put you down.
    }
    -> here
+ [Go below]
    -> below
+ [Go to the rail]
    -> rail

=== below ===
# spot: The Sea Bed
{below == 1: The last verse says they all went down, so there are stairs. They go on well past the bottom of the ship. It says they sleep on the sea bed, and here it is, with brass knobs. The woman has aired it. There's a long shape under the quilt.|The quilt has been straightened since you left.}
- (here)
* [Turn back the quilt]
    Salt, patted into the shape of someone lying on his side. She has got the ear exactly. Pinned to the pillow is a letter from a shipowner, still sealed.
    Upstairs, all forty hands have begun to knock.
    ** [Cover him up]
        The knocking stops. When you turn round, somebody has left a candle on the stairs for you. # give: candle
    ** [Break the seal # cost: 1 ego]
        She has never opened it, so it says what she likes. DEAR MADAM, HE IS ONLY TIRED.
    -- -> here
+ [Go up on deck]
    -> deck

=== rail ===
{
- rail > 1: The mermaid is doing lengths, four strokes to a wall. # spot: The Rail
- has("met-magathea"): The mermaid is still there. "Don't tell me," she says. "You're the two o'clock." She has been saying her name over since you left, and has worn it down to the M. # spot: The Rail
- else: Beyond the furrow, a patch of real water is keeping up with the ship. It's twelve feet by nine, with corners. A mermaid swims in it. She's about fifty, with gooseflesh and a chipped tooth, and beside her your own arm looks sketched. Pinned in her hair is a psychonaut's brass badge. # fact: met-magathea # spot: The Rail
}
- (here)
* [Ask her name]
    "It's on the door. Backwards, from where I sit." She shuts her eyes and reads it off. "Magathea. There was an office, about this size. It was up some stairs, so I must have had..." She looks down. "Two, I think. One of them ached when it rained." # know: A psychonaut called Magathea is a mermaid beside the dreamed ship. She once had an office, and legs.
    -> here
* [Ask how she got here]
    "I was working. I found something out, and turned round to go home, and what I'd taken for the sky moved." She swims a few strokes. "It wasn't angry. Have you ever put a spider out of a window?"
    -> here
* [Tell her how to wake # skill: lore 12]
    {worked:
        She knows the drill better than you. She fades to the shoulders, and comes back with a slap. "There's someone in my body," she says. "I got as far as the eyes. She's buttering toast."
    - else:
        She corrects your third step, and your fourth. "Who trained you?" she says. Then, frightened: "Was it me?"
    }
    -> here
+ {not crossed} [Cross the furrow to her # obstacle: gap # try: anchor, plank, become gull]
    {worked:
        ~ crossed = true
        Her grip is so cold and particular that you nearly wake. You pull. She rises as far as the hips, and then the light dims evenly, from one horizon to the other, as something leans over to see.
        "Let go," she says, very low. "Look stupid. Go and find out who's paying my rent."
        The light comes back. You're at the rail, and your sleeve is wet. # fact: held-magatheas-hand
    - else:
        You drop into the furrow{not became:, {thing} and all}, and the salt begins tucking you in. It's very gentle. It has reached your chin when the hands let down a sheet.
    }
    -> here
+ [Go back along the deck]
    -> deck
