# kind: landmark
# title: The Avenue of Apologies
# domain: lammia
# levels: 4-9
# common: candle, flower, cushion, handkerchief
# people: teacher, landlord, friend
# quirk: apologetic
# unseen: magistrate, ballad, tomb, man, story, school, song, verse, descant, basses, hens, woman, reason, mouth, place, edge, parting, neck, hill, flight, steps, temperature, dark, radiance, happiness, thing, drains
INCLUDE ../realm.ink

{visits == 0:Everyone who ever disagreed with you is kneeling along an avenue of limes, each with a candle. As you pass they lift their faces, and tell you that they have thought it over.|The avenue of kneeling people is longer by everybody you've met since.}
{calling:
- "thief": The magistrate sees now that it was yours all along.
- "bard": The man who talked through your ballad has had it cut on his tomb.
- "paladin": Everybody you ever forgave has come to admit that they needed it.
- else: Your old teacher has brought the cane, in case you'd like a turn.
}
{visits == 0:It is every bit as good as you imagined.} {level >= 7:The dead have come too, and have brushed off what they could.|You slow down, to make it last.}
The last is Nan Sallis, who was your best friend until you were twelve. {has("forgave-nan-sallis"):You have forgiven her once, and she has been so afraid that it might wear off.}
* [Stop in front of her # also: go Nan; talk Nan]
    -> nan
* [Cut away through the trees # also: leave]
    "Quite right," she calls after you. "I should have knelt somewhere less in your way." {visits:She knows by now how long the candle takes to reach her fingers.|Her candle never moves, even when it has burned down to her fingers.}
    -> DONE

=== nan ===
"I've come to say how sorry I am," she says, "for telling you about my father, when I might have known that it was too good a story for you to keep; and for minding when the whole school sang it; and for moving away, so that you had nobody to sit with."
She is still twelve. She has washed her neck for this.
"Please say it's all right. It was all my fault, and it's been such a happiness to find that out."
* [Tell her it was you # also: apologise; say sorry; confess; kneel # cost: 1 ego # climb: 1]
    You get down on the gravel, which is sharper than any of them have let on. You have to say it four times, leaving out a reason each time, until there's only what you did.
    The radiance drains out of her, and she's a stout tired woman who keeps hens somewhere. "Yes, it was," she says. "I don't think about you much." She takes the candle with her, and you feel your way uphill in the dark. # fact: owned-up-to-nan
* [Make her angry with you # also: sing; insult Nan # skill: persuade 13 # climb: 1 # slip: 1]
    You sing the song that you made up about her father.
    {worked:
        She smiles through the first verse. In the second, which you were always proudest of, she hits you in the mouth with the candlestick. It's the first thing here that has been the temperature of real life, and you stagger back from it up a whole flight of steps.
    - else:
        She joins in. She has worked out a descant. It spreads back along the avenue, in parts, and there among the basses, with tears of gratitude running down his face, is her father. They sing you all the way down the hill.
    }
* [Forgive her # also: forgive Nan # sink: 1]
    You lay your hand on her parting, and are magnificent about it. {not has("forgave-nan-sallis"):The small cold place where you have kept her all these years closes over, and you can't even find the edge. # gain: 1d6 sanity # fact: forgave-nan-sallis}
    Beyond her the avenue goes on downwards, lined with people whom you haven't hurt yet.
* [Say that it was a long time ago # also: leave; goodbye]
    "It was," she agrees. "I'm sorry I took so long." She shuffles aside on her knees to let you by{catatonic:, and you would shut your eyes, but you've left them in Teradar}.
- -> DONE

=== things ===
+ [Nan Sallis, Nan, Sallis, girl, friend, her # person: girl] She has on the other half of the bracelet that you plaited. Her smile is held very carefully, like a full basin.
+ [people, kneelers, faces, everyone, dead, them # person: crowd] You had forgotten half of these quarrels. One man only thought that it might rain.
+ [teacher, landlord, cane # person: teacher # minor] The cane is offered handle first, with a bow on it.
+ [father # person: man # minor] Well back, with his hat off. He has kept sober for this.
+ [candle, candles, candlestick, fingers # thing: candle # is: fixed] The wax has run down over their hands. Nobody has presumed to shift their grip.
+ [avenue, limes, trees # thing: tree # is: fixed] Pleached, and all bowing slightly. It slopes down so gently that it feels like being tall.
+ [gravel, knees, cushion # thing: gravel # is: fixed] Raked smooth where you walk. Where they kneel it's pink.
+ [ask Nan about father/secret/drink # on] "Only that he cried, and I had to fetch him home in the barrow; and I made you swear, which was putting a great strain on you."
+ [ask Nan about song/school/sang # on] "It was so clever, how you got 'barrow' to rhyme; and they still had it at the next school, so I always had something of yours."
+ [ask Nan about moved/away/life/now/hens # on] "I don't think I've been doing anything, except being wrong." For a moment there's a feather on her sleeve.
+ [ask Nan about angry/hate/hurt/feel # on] "Oh, no," she says. The flame is shaking. "Oh, no, no. They took all that out."
+ [ask Nan about LAMMIA/who/made/why # on] "A lady came and explained how it looked from your side; and she went on explaining; and it was light by then, and I saw it."
+ [ask Nan about friends/bracelet/remember # on] "You gave me the bigger half of a bun once. I've been thinking that I never did enough about that."
+ [ask Nan about anything # on] {&"Whatever you think; I'm sure that's what I think too."|"I'm sorry that you had to ask."}
+ [speak people; ask people about anything # on] {&"You were right," they say, and it goes away under the limes like wind.|You try saying something stupid. They see it now. They can't think how they missed it.}
+ [speak teacher; ask teacher about anything # on] "Seven eights are fifty-four. I have had the books changed."
+ [speak father; ask father about anything # on] "It was a very fair likeness," he says. "I never went out much after."
+ [lift/help Nan; tell Nan about stand/get up # on] She comes up in your arms, still in the kneeling position. You put her back.
+ [befriend Nan # on] She smells of slate pencil. Through the pinafore you can feel her heart, going like something shut in a shed.
+ [harm Nan; harm people; harm teacher # on] "Thank you," say several voices. Further up, they begin shuffling forward for their turn.
+ [extinguish/take/blow candle # on] She apologises for its having been lit, and goes on holding the place where it was.
+ [give anything to Nan # on] She looks at the {thing} in terror. She had nearly caught up.
+ {not nan} [say sorry; apologise # on] A moan of distress runs down both rows. It would have to be said to one of them, close to, and you know which.
+ [laugh; dance; bow # on] They had always hoped that you'd be able to enjoy it.
+ [manifest hen/chicken/egg # on] "That one's egg-bound," says Nan, in a flat, grown voice. Then she begs your pardon.
+ [become Nan/girl # on] The gravel goes in at once. From down here you can see who is coming along the avenue, and the look on their face.
+ [manifest anything # on] Somebody who once doubted that you could make {a_thing} is led out to be sick.
+ [become anything # on] They always knew that you were {a_thing}, really, and are sorry not to have said.
+ [anything Nan # on] She is sorry that it was necessary.
+ [listen; wait # on] Wax, dripping on skin. Nobody says ow.
+ [smell # on] Lime blossom, and something like pork.
+ [missing # on] A man crawls out to say that the want of {a_thing} is his fault.
+ [bracelet # thing: bracelet # minor # is: fixed] Red and green wool. It has never been off, and the wrist has grown round it.
+ [wax, flame # thing: wax # minor # is: fixed] It has set in layers. You could count back through them to the day of each quarrel.
+ [pinafore, hair, smile # thing: dress # minor # is: fixed] She has had it all let down and starched. The ink on the shoulder is where you used to lean over to copy.
+ [blossom, leaves # thing: flower # minor # is: fixed] It falls just ahead of you, wherever you are about to tread.
+ [take/pull/untie bracelet # on] She starts picking at the knot for you, with her teeth. She quite sees that she oughtn't to have kept it.
+ [peel/clean/take wax # on] It comes away with the pattern of the skin in it, and some of the skin. The man hopes that it didn't spoil your nail.
+ [take/use/break cane # on] It has a lovely balance. All along the row, hands come out, palm up.
+ [lift/help people; tell people about stand/get up/go home # on] They try, since it's you that asks. The legs have set, and they topple, and lie there agreeing.
+ [forgive people; forgive teacher; bless people # on] You do a dozen, left and right, like sowing. It's alarming how soon you develop a style.
+ [befriend people; befriend teacher # on] The one that you touch is looked at by the others. He won't last the night.
+ [befriend father; apologise father # on] He turns his hat round. "It was her that had to go to school," he says.
+ [count people # on] You had thought of yourself as easy to get on with. The far candles run together like a road.
+ [gloat; boast; say I told you so # on] "You did," they sob. "You did tell us." It is better than dinner, and you are hungrier afterwards.
+ [cry # on] Those nearest hold out their hats to catch it.
+ [shout # on] They had been thinking that you were too quiet about it all.
+ [sit; lie # on] Two of them have got underneath before you land.
+ [climb avenue # on] The tree stoops until you are sitting in the top of it, with your feet on the ground.
+ [ask people about wrong/you were right/mistaken/my fault # on] They turn it over in anguish. If you say that you were wrong, then you were, and they are so sorry to have been right.
+ [ask people about rain/quarrel/argument/disagree # on] "It did rain," says the man. "But I see now that it shouldn't have."
+ [ask Nan about knees/kneeling/candle/burn # on] "It's only at first; and then it's only when I move; and I'd nowhere that I needed to go."
+ [ask Nan about missed/miss you/best friend/play # on] "I missed you too; I mean, I beg your pardon; I know that I hadn't the right to do it first."
+ [say anything # on] {&It's passed down both rows, and somebody starts embroidering it.|"So true," they breathe. Some began before you had opened your mouth.}
+ [manifest cushion/pillow/chair/stool # on] They pass the {thing} up to the front, and put it where you might like to stand.
+ [manifest bandage/ointment/ice/water # on] Nobody will be first. It might look as though they were saying that it hurt.
+ [manifest throne/crown/statue/sceptre # on] It's just your size. You notice that you didn't have to think what size that was.
+ [manifest rain/wind/storm # on] They bend over the flames, and keep them alight in their hair.
+ [manifest barrow/wheelbarrow/bottle # on] Her father looks at it, and then gets in, to save you asking.
+ [manifest bun/sweet/cake/doll # on] Nan measures it with her eye, and gives you both halves.
+ [become child/boy/schoolboy # on] You are twelve, and have thought of a rhyme. It's the best feeling that there is.
+ [become worm/toad/rat/pig # on] They get down lower. It takes some digging.
+ [anything people # on] A sigh goes down the avenue. They had hardly dared to hope for that.
+ [anything candle # on] The flame ducks its head.
+ [anything teacher # on] You are given ten out of ten.
+ [anything gravel # on] Somebody crawls out behind you with a rake.
- -> DONE

=== epilogue ===
{has("owned-up-to-nan"): You find out where Nan Sallis lives, and write. The answer is a card with the price of eggs on it. You order a dozen a month for life.}
{has("forgave-nan-sallis"): You sometimes hum a comic song about a man in a barrow. You can't think where you got it.}
-> DONE
