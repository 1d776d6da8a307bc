# kind: encounter
# title: Piecework
# common: glove, needle, thread, scissors
# people: woman
INCLUDE ../realm.ink

{
- has("sukey-struck"): -> idle
- visits > 0: Sukey Arkle is at her bench, asleep, and behind. {has("sukey-helped"):She has put out a second stool, and they've raised her number to match.|Tonight's gloves have seven fingers.}
- else:
    Sukey Arkle sews gloves for fourteen hours, goes home, lies down, and dreams that she is sewing gloves. There's nothing odd about them. She dreams every stitch.
    "Mind the light," she says. "I've nearly done tomorrow's. It's always such a blow when I get in and they aren't there."
}
{visits == 0:A clock behind her has the face of her master, Mr Stobb. He has noticed that she's quicker for the practice, and has cut the rate.|The clock with her master's face, Mr Stobb's, is running fast.}
- (bench)
* (owed) [Work out what she's owed]
    {has("counting"):You have it at once: six years, at twenty-two pairs a night.|It takes you both sides of a glove.} You tell her. It would buy the shop.
    "Well, there's no sense getting upset," she says, and bites off her thread. Somebody has to, so you do. # feel: angry
    -> bench
* {owed or has("angry")} [Put your fist through Mr Stobb]
    He is mostly springs. In the silence she finishes her seam from habit, and then sits looking at her hands. # fact: sukey-struck
    "What do people have?" she says. "When it isn't gloves?"
* [Talk her into downing tools # skill: persuade 14 # risk: 1 ego]
    {worked:
        She sticks the needle in the bench. Mr Stobb strikes thirteen, and threatens to wake her. "Then I'll be tired on your time," says Sukey. # fact: sukey-struck
    - else:
        She listens, nodding, and hands you things. By the end of your speech on the dignity of rest you've done five thumbs.
    }
* [Sew her share, and let her doze # cost: 1 memory]
    She puts her head on the bench. A small round dream rises out of her, and you look in, hoping for a meadow. It's mittens.
    She insists that you take a pair for your trouble. # give: glove # fact: sukey-helped
* [Get out of her light]
    "Ta," she says. As you go she pricks her finger, and holds it well clear of the work until it has finished bleeding. They're stopped a penny for a mark.
- -> DONE

= idle
Sukey Arkle is standing in an empty white dream with her arms hanging. "I'm not going back," she says. "But it's a long night, isn't it?"
* [Make her a river to sit by # cost: 1 imagination]
    She puts her hands in it, and they slowly come uncurled. # soothe: disheartened
* [Tell her to wait and see what comes]
    After a while, a duck. She checks its seams, and gives you her needle. # give: needle
- -> DONE
