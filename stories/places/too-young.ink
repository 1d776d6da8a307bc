# title: Too Young to Remember
# blurb: Imogen Ireton's fall, as she has always been told it
# themes: childhood, gossip
# common: basket, sheet, ladder, bonnet, cabbage, apron
# people: baby, mother, brother
# oldest: decades
# mood: impossible
# quirk: boastful
INCLUDE ../realm.ink

VAR landed = false

{visits:
- 0:
    A baby is falling from the sixth floor of a one-storey cottage. She has the face of a woman of fifty.
    "Imogen Ireton," she says, going by. "I'm told I didn't even cry. You look lost. The market's that way, I can see it from here." # lead: market
    She has all this from her mother, who adds a floor every few years.
    "'My baby!' I screamed," says her mother, comfortably.
- 1:
    Two babies are falling tonight, and one has a moustache.
    "My brother's been saying that it happened to him," says Imogen. "At my own table." They are both steering for the same laundry basket, with their elbows out.
- 2:
    An empty nightgown is falling from the seventh floor.
    "I've been to look at the parish register," it says. "It seems this was the year before I was born. But I remember it so clearly."
    The sleeves have started to go limp.
- else:
    {has("first-imogen"):Imogen is falling again. "Somebody has to," she says. "It's all she's got."|{has("vouched-for-imogen"):"Here's my witness," says Imogen, going by.|"Eighth floor now," says Imogen. "There's snow on the sill."}}
}
-> street

=== street ===
# spot: The Street
- (here)
* {not landed and visits != 1 and visits != 2} [Catch her # skill: athletics 10]
    ~ landed = true
    {worked:
        You take her low down, on the run. "'And then a total stranger,' I said," says her mother, trying it over, "'ever so good-looking.'" You're in it for life, and it suits you. # soothe: disheartened
    - else:
        She goes through your arms and into a laundry basket. "'And some great fool,' I said, 'stood there clapping.'" It gets a laugh. It'll be kept in.
    }
    -> here
* {not landed and visits != 1 and visits != 2} [Ask her mother to get to the end]
    ~ landed = true
    "'Plump in the washing,' I said, 'and off it went on the cart.'" Imogen lands in a basket, and the cart starts for the wash-house. Its horse has never been mentioned, so the shafts walk by themselves. # lead: wash-house
    ** [Jump on the cart # door: wash-house]
        "I'm told I was very nearly starched," says Imogen, moving up.
        -> DONE
    ** [Wave her off]
        -> here
* {not landed and visits == 1} [Move the basket under Imogen]
    ~ landed = true
    Her brother hits the cobbles, bounces, and is suddenly six years old and watching from the step. "That's right," he says. "I had a bun. I dropped it, and nobody cared." He points out the way to Varrow's, in case you'd like to get him another. # lead: bakehouse
    -> here
* {not landed and visits == 1} [Ask their mother which it was]
    ~ landed = true
    "'One of the children,' I said." She has had twelve. Ten more windows open, and you run for the basket, and are kept very busy. Someone lets you keep a sheet. # give: sheet
    -> here
* {not landed and visits == 2} [Tell her that you saw it yourself # cost: 1 ego]
    ~ landed = true
    You did, twice. Feet come out of the nightgown. "There," says Imogen. "A witness." And now that you think of it, you had a fall yourself at that age, into some washing. It's as clear as day. # gain: 1 memory # fact: vouched-for-imogen
    -> here
* {not landed and visits == 2} [Ask her mother who fell]
    ~ landed = true
    "It was the first Imogen," says her mother, with no "I said" on it. The cottage comes down to one storey. There is a low window, a stone step, and no basket.
    "I liked it better with you in," she tells the nightgown. "You always got up." # fact: first-imogen
    -> here
+ [Look inside the cottage]
    -> indoors

=== indoors ===
# spot: Behind the Window
{
- first_time("indoors"): Her mother always tells it from the street, so the cottage is one brick thick. Behind it you find the only thing here that Imogen saw for herself: a bit of table leg, very close, with a ladybird on it.
- has("first-imogen"): The ladybird is still here. That much happened to her.
- else: The ladybird has got a little further up the table leg.
}
- (here)
* {not has("imogens-ladybird")} [Take the ladybird out to her]
    It's so real that it makes a dent in the street. "That's not part of it," says Imogen. "Nobody's ever told me that." She goes on looking. "It tasted horrible," she says, with wonder. # fact: imogens-ladybird # soothe: hopeless
    -> street
* [Lean out of the window]
    {first_time("lean"):The sill is two feet off the floor, and the street is seventy feet below. You are told that you didn't even cry.|You go over again. You're told that you were sick on a sergeant.}
    -> street
+ [Go round to the front]
    -> street
