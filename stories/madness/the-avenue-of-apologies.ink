# kind: landmark
# title: The Avenue of Apologies
# domain: lammia
# levels: 4-9
# common: candle, flower, cushion, handkerchief
# people: teacher, landlord, friend
# quirk: apologetic
INCLUDE ../realm.ink

{visits == 0:Everyone who ever disagreed with you is kneeling along an avenue of limes, each with a candle. As you pass they lift their faces, and tell you that they have thought it over.|The avenue of kneeling people is longer by everybody you've met since.}
{calling:
- "thief": The magistrate sees now that it was yours all along.
- "bard": The man who talked through your ballad has had it cut on his tomb.
- "paladin": Everybody you ever forgave has come to admit that they needed it.
- else: Your old teacher has brought the cane, in case you'd like a turn.
}
{visits == 0:It is every bit as good as you imagined.} {level >= 7:The dead have come too, and have brushed off what they could.|You slow down, to make it last.}
The last is Nan Sallis, who was your best friend until you were twelve.
* [Stop in front of her]
    -> nan
* [Cut away through the trees]
    "Quite right," she calls after you. "I should have knelt somewhere less in your way." {visits:She knows by now how long the candle takes to reach her fingers.|Her candle never moves, even when it has burned down to her fingers.}
    -> DONE

=== nan ===
"I've come to say how sorry I am," she says, "for telling you about my father, when I might have known that it was too good a story for you to keep; and for minding when the whole school sang it; and for moving away, so that you had nobody to sit with."
She is still twelve. She has washed her neck for this.
"Please say it's all right. It was all my fault, and it's been such a happiness to find that out."
* [Tell her it was you # cost: 1 ego # climb: 1]
    You get down on the gravel, which is sharper than any of them have let on. You have to say it four times, leaving out a reason each time, until there's only what you did.
    The radiance drains out of her, and she's a stout tired woman who keeps hens somewhere. "Yes, it was," she says. "I don't think about you much." She takes the candle with her, and you feel your way uphill in the dark.
* [Make her angry with you # skill: persuade 13 # climb: 1 # slip: 1]
    You sing the song that you made up about her father.
    {worked:
        She smiles through the first verse. In the second, which you were always proudest of, she hits you in the mouth with the candlestick. It's the first thing here that has been the temperature of real life, and you stagger back from it up a whole flight of steps.
    - else:
        She joins in. She has worked out a descant. It spreads back along the avenue, in parts, and there among the basses, with tears of gratitude running down his face, is her father. They sing you all the way down the hill.
    }
* [Forgive her # sink: 1]
    You lay your hand on her parting, and are magnificent about it. {not has("forgave-nan-sallis"):The small cold place where you have kept her all these years closes over, and you can't even find the edge. # gain: 1d6 sanity # fact: forgave-nan-sallis}
    Beyond her the avenue goes on downwards, lined with people whom you haven't hurt yet.
* [Say that it was a long time ago]
    "It was," she agrees. "I'm sorry I took so long." She shuffles aside on her knees to let you by{catatonic:, and you would shut your eyes, but you've left them in Teradar}.
- -> DONE
