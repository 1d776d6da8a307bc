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
* [Tell her it was you # also: apologise Nan; apologise; say sorry; confess; kneel # cost: 1 ego # climb: 1]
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
+ {calling == "thief"} [magistrate, judge, wig # person: judge # minor] He has brought it with him, on a cushion, with the other things that you were wrongly made to give back. His wig is under his knees, and he keeps apologising for the luxury.
+ {calling == "bard"} [man who talked, talker, tomb, ballad # person: man # minor] He has dragged the stone here for you to check. All forty verses are on it, which has left no room for his name.
+ [neck, her neck, her face # thing: neck # minor # is: fixed] Scrubbed red as far as the collar. There is a little soap in one ear, where she had nobody to look for her.
+ {calling == "thief"} [talk magistrate; ask magistrate about anything # on] "The spoons, the horse, and the other gentleman's trousers," he says. "I was misled by the evidence. I have given myself six months."
+ {calling == "thief"} [harm magistrate; steal wig; steal from magistrate # on] "Quite lawful," he gasps. "I should like it to be a precedent."
+ {calling == "thief"} [forgive/befriend magistrate; help magistrate # on] You let him off with a caution. He asks if he may take forty other sentences into consideration.
+ {calling == "thief"} [tell magistrate about stole/guilty/did it/I took/wasn't mine # on] "The witness is too generous," he says, "and will be disregarded."
+ {calling == "bard"} [talk talker; ask talker about anything # on] He shakes his head, and points to his mouth. He hasn't used it since, in case you should be about to begin.
+ [ask Nan about fall out/fell out/what happened/what did I do/what did you do/why are you sorry/sorry for/why are you here/stop being friends # on] {nan:"I've told it badly; I'll go back to the beginning; it was when I trusted you, without asking if it was convenient."|"I've got it all by heart," she calls, "if you would only stop in front of me; but not if it's out of your way."}
+ [ask Nan about are you happy/happy/happiness/glad # on] "Oh, so happy; it's like having been sick; and they say that it goes on like this."
+ [ask Nan about how old/still twelve/twelve/grown up/grow up # on] "I did go on, I think; but it was all built on a mistake, so I've come back to where I went wrong."
+ [ask Nan about where is your father/where's your father/is he here/is he alive/how is your father/your dad # on] "He's with the grown-ups, a bit behind the eleventh tree; he's got one of his own to say, for being so easy to rhyme."
+ [ask Nan about how long/waiting/been here # on] "Only since you first thought of it; that was in bed, the night we moved; I could feel you wanting it, all the way on the cart."
+ [ask Nan about what do you want/what should I do/can I help/make it up/make amends/put it right # on] "Only to be forgiven," she says. Her free hand, down by her side where she can't see it, has made a fist.
+ [tell Nan about hit me/slap me/shout at me/hate me/should be angry/deserve it # on] "I couldn't; I wouldn't know where to start." Her eyes go to your mouth, and to the candlestick. "Not unless I heard it again."
+ [tell Nan about only a joke/just a joke/only a song/just a song/we were children/only a child/didn't mean/only twelve # on] "That's what I've come to see; and a very good one; and it was only that I had to go home to him after."
+ [tell Nan about love you/be friends/friends again/start again/come with me/come home # on] "Oh, could I? I'd walk behind; and I wouldn't tell you anything this time."
+ [tell Nan about not real/not Nan/not really/real Nan/wouldn't say/never say # on] "No, the real one was very difficult," she agrees. "You wouldn't have liked her at all."
+ [tell Nan about your fault/you should be/about time/serves you/apology not accepted # on] "Thank you," she whispers. "It's so much better coming from you." She moves one knee on to a sharper bit.
+ {nan} [no # on] "No; no, of course; it's too soon." She settles her knees. "I'll ask again when the candle's done."
+ {nan} [yes; tell Nan about all right/it's okay/it's fine/never mind # on] She stops breathing. "Is that it? Only it has to be the word, with your hand on my head; you have to say that you forgive me."
+ {nan} [tell Nan about not your fault/wasn't your fault/isn't your fault/did nothing wrong/nothing to be sorry/don't apologise/don't be sorry # on] "But it must have been somebody's," she says, frightened. "There were only the two of us."
+ {not nan} [tell Nan about sorry/my fault/it was me; apologise Nan # on] She is still three trees off, and cups her ear. It isn't a thing that can be called out in passing. You would have to stop.
+ {nan} [tell Nan about my fault/was me/I was wrong/I'm to blame/forgive me; forgive me # on] "Oh, don't; you're only being generous; anybody can say it standing up." She has gone very white. You would have to get down on the gravel, and tell her.
+ {nan} [stand # on] "I'll get up when it's all right," she says. "I promised my knees."
+ [ask Nan about who are you/your name # on] "Nan Sallis; from the desk by the stove; it was wrong of me to expect you to remember."
+ [ask Nan about these people/you people/who are they/the others # on] "They're everyone; we came in carts; I was put last because I was thought to be the nicest to finish on."
+ [stand; tell people about get up/stand up/on your feet/stop kneeling/go home/stop this/stop it # on] They try, since it's you that asks. The legs have set, and they topple, and lie there agreeing.
+ {not nan} [kneel # on] There is a scramble to get lower than you. Somewhere behind, a man has started on a trench. There's only one here whose face you would be level with.
+ [go back; walk back; go avenue; turn around; walk # on] You go back a dozen trees, and come down again. They do it all afresh, with the same catch in the voice. It's very nearly as good.
+ [take/pick/eat avenue; pick lime; eat lime # on] They are the other sort of lime, with no fruit. The nearest one is so ashamed that it tries.
+ [thank people; thank; praise people # on] "Thanked!" It goes from mouth to mouth. An old lady dies of it, and keeps her candle straight.
+ [insult people; threaten people # on] You tell them what they are. They had got as far as that themselves, but hadn't been able to put it so well.
+ [ask people about how long/why kneeling/why are you kneeling/who made you/candles/knees/hurt # on] "No time at all," says a tax collector, out of whose calf a small lime tree is growing.
+ [ask people about who are you/do I know you/remember you # on] "I was behind you at a pump," says one. "I said, 'I think I was first.'" He covers his face.
+ [ask people about argue/contradict/say I'm wrong/tell me I'm wrong/be honest/truth/really think # on] They go into a huddle. A spokesman is pushed out. "We disagree," he says, trembling, "if that's all right."
+ [ask people about Nan/girl/last one # on] "She's the best of us," says a woman. "We only had to be wrong. She had to be got right round from being wronged."
+ [light/burn candle; hold candle for Nan # on] Hers is burning beautifully. She has been feeding it the ends of her plaits.
+ [manifest mirror # on] You catch your own expression. You had thought that it was a grave, sorrowful one.
+ [manifest flower/flowers/handkerchief/present/gift # on] Nan holds the {thing} ready for when you'll want it back.
+ [manifest letter/apology/card/note # on] It's a handsome apology, in your best writing. By the second line it has begun to explain.
+ [become twelve/schoolgirl/child # on] Your socks come down. Nan looks up with her real face, for a moment, to see if you're coming out to play.
+ [become father/drunk/drunkard # on] It is a long way home by barrow, with the stars going by. She has put her cardigan under your head. You hope that nobody will ever hear of it.
+ [become hen/chicken # on] Without looking, Nan tucks you under one arm and feels your crop. It's the only thing she has done today without asking.
+ [become god/king/queen/saint/angel # on] Nobody has to move.
+ [ask Nan about father/secret/drink # on] "Only that he cried, and I had to fetch him home in the barrow; and I made you swear, which was putting a great strain on you."
+ [ask Nan about song/school/sang # on] "It was so clever, how you got 'barrow' to rhyme; and they still had it at the next school, so I always had something of yours."
+ [ask Nan about moved/away/life/now/hens # on] "I don't think I've been doing anything, except being wrong." For a moment there's a feather on her sleeve.
+ [ask Nan about angry/hate/hurt/feel # on] "Oh, no," she says. The flame is shaking. "Oh, no, no. They took all that out."
+ [ask Nan about LAMMIA/who/made/why # on] "A lady came and explained how it looked from your side; and she went on explaining; and it was light by then, and I saw it."
+ [ask Nan about friends/bracelet/remember # on] "You gave me the bigger half of a bun once. I've been thinking that I never did enough about that."
+ [ask Nan about anything # on] {&"Whatever you think about '{said}'; I'm sure that's what I think too; I've only really prepared my father, and the song."|"I ought to have thought of '{said}' myself; I'm sorry that you had to bring it up."}
+ [speak people; ask people about anything # on] {&"You were right," they say, and it goes away under the limes like wind.|You try saying something stupid. They see it now. They can't think how they missed it.}
+ [speak teacher; ask teacher about anything # on] "Seven eights are fifty-four. I have had the books changed."
+ [speak father; ask father about anything # on] "It was a very fair likeness," he says. "I never went out much after."
+ [lift/help Nan; tell Nan about stand/get up # on] "Not till I've been forgiven," she says. You pull, and a little of the gravel comes up with her. You put her back.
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
+ [lift/help people # on] You get one up by the armpits. He hangs there with his shins stuck out behind, hoping that he isn't heavy.
+ {not nan} [forgive people; forgive teacher; bless people # on] You do a dozen, left and right, like sowing. It's alarming how soon you develop a style.
+ [befriend people; befriend teacher # on] The one that you touch is looked at by the others. He won't last the night.
+ [befriend father; apologise father # on] He turns his hat round. "It was her that had to go to school," he says.
+ [count people # on] You had thought of yourself as easy to get on with. The far candles run together like a road.
+ [gloat; boast; say I told you so # on] "You did," they sob. "You did tell us." It is better than dinner, and you are hungrier afterwards.
+ [cry # on] Those nearest hold out their hats to catch it.
+ [shout # on] They had been thinking that you were too quiet about it all.
+ {not nan} [sing # on] They take it up softly, in whatever key you have got to. At the far end, one candle has begun to shake.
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
