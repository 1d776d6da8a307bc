# kind: encounter
# title: The Winter Cluster
# common: honey, wax, flower, blanket
# people: bee
INCLUDE ../realm.ink

{
- visits == 0:
    We are bees, in a ball, in the dark, and it is January. We have one dream between nine thousand of us, and it's a lime tree. There's a large one of us here tonight with no wings and not enough legs. That's you. We don't mind.
    The tree is in the middle, where it's warm. Those of us on the outside shiver to keep it in flower, and then we change places.
- has("bees-robbed"): We are fewer, and the lime tree is down to one branch. Something got in and ate February. Come close, it may still be about.
- else: It's our large one! We are January again. {has("bees-warmed"):We have a dance about you. It gives the distance and direction of your back.|We kept your gap.}
}
It is your turn on the outside.
- (turn)
+ [Find a way to bear the frost # obstacle: cold # try: blanket, become bear, fan]
    {worked: -> middle}
    We have all had a walk over {became:what you've turned into|the {thing}}, and we don't think that it's helping. Six of us let go and tick on the floor.
    -> turn
* [Shiver, the way that we do it # cost: 1 ego]
    The frost gets into your back. After a while it's a back, and nobody's in particular.
    -> middle
* {not has("bees-robbed")} [{has("ravenous"):Eat all the honey|Push in, and get at the honey}]
    We make way. We suppose that you must be a queen, to need so much.
    {has("ravenous"):
        You eat the wax too. It tastes of every afternoon last June, and the tree goes out. # gain: 2 memory # fact: bees-robbed
    - else:
        It tastes of one particular afternoon. That was February's, but we expect you know best. # gain: 1 memory # fact: bees-robbed
    }
* [Say "I", and leave]
    We don't know that word. We feel all round the place where you were, and close it up.
- -> DONE

= middle
Now in. We pass you from foot to foot, warmer and warmer, and here is the tree, roaring, ninety feet high, with every flower just opened. Somebody is touching you on every side. Nobody has ever been by themselves, it was only something that we dreamed. # soothe: lonely # fact: bees-warmed
{has("counting"): You make us nine thousand and four. We are thrilled. We had been rounding.}
-> DONE
