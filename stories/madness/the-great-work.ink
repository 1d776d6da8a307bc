# kind: landmark
# title: The Great Work
# domain: ululo
# levels: 4-9
# common: brick, ladder, trumpet, coat, rope
# people: mason, banker, old woman
# quirk: boastful
INCLUDE ../realm.ink

You have {visits > 0:an even better|an} idea, and by the time you've had it they are on the ninth floor. It's a tower and a bank and a cure for winter, it's also a sort of opera, it's so simple, and you go up on the hoist throwing off improvements while bankers catch them in their hats. {name} Street! {name} Junction! You were always this, you've just been among slow people.
On the {level >= 7:four thousandth|ninetieth} floor you ask where they're getting the bricks.
"From the bottom," beams a mason.
The floor swings a little. At the edge of it stands an old woman in outdoor shoes, holding your coat.
- (top)
* [Ask her what she's doing here]
    She waits until you've quite finished, which is obscene.
    "I live on your stair," she says. "{bodily:You went out without this.|{catatonic:You've been sat on the landing with your eyes open, and I've been doing your mouth with a sponge.|You've been explaining something to the banisters.}} I expect it's a very good idea. I've left a pan on."
    You go to tell her the idea. You get as far as your hands.
    -> top
* [Higher! # sink: 1 # sanity: 1/1d6 # prophecy]
    They run out of bricks and use the scaffolding, they run out of scaffolding and use the bankers, and then there's just you, going up, laying each foot on the last.
    {worked:Your head goes through something. On the other side it is quiet, and a voice is reading out what happens next.|You would like to stop now. You mention it, and it comes out as a wonderful speech, and far below they cheer and send up more.}
+ [Get across to that passing hilltop # obstacle: gap # try: rope, trumpet, become swallow # climb: 1 # slip: 1]
    {worked:
        There's a hillside going by, and you make it across. You stand still on the grass. The tower wanders off over the plain without you, and when you look round for the old woman she's picking her way after it, in case there's anybody else.
    - else:
        "Of course!" cries the mason, "{a_thing}, it's genius, pull it all down and start again with," and you drop through floor after floor of people applauding.
    }
* [Let her put your coat on you # cost: 1d3 memory # leave]
    "You'll have to leave that here," she says. "It won't go in the sleeves."
    It is the best thing you ever thought of. You put it down on the planks, and it has roots, and some of your childhood comes away on them. She does your buttons up to the neck.
    You go home by a great many ordinary stairs. You aren't well, and the hammering comes too. The pan has boiled dry, and she doesn't mention it.
* [Appoint a deputy, and take the hoist]
    You give the mason your hat. By the time you reach the street it has his name on it, and a boy is selling the story of how he thought of it all.
- -> DONE
