# kind: landmark
# title: The Kind Letter
# domain: morcor
# levels: 1-5
# common: letter, pen, candle, paper
# people: postman
# quirk: apologetic
INCLUDE ../realm.ink

{visits == 0:
    The postman has been following you with a handcart. He didn't like to call out.
    On it is one letter, from a friend. It came months ago, and asks how you are. At the time, a line would have done. But a late answer has to be a better one, and then it has to explain why it's late.
- else:
    That squeak is the postman's handcart. Your friend has written again, to ask if you got the last one.
}
"It's compound interest," says the postman. "You owe {level >= 4:a thousand pages, and they have to be funny|eighty pages}."
He lets down the side of the cart, and it makes a desk.
- (desk)
* (reread) [Read the letter again]
    You remember it as reproachful. You go through it twice, looking for the place. It is mostly about their hens.
    At the bottom it says, "No need to answer."
    "Those are the heaviest," says the postman.
    -> desk
* [Write "Not very well" and sign it # cost: 1 ego # climb: 1]
    The first word takes until the ink has skinned over. You want to add that it's nothing really, and he has to hold your sleeve.
    "That won't clear the debt," he says. "They'll only come round." He puts it in his hat, out of the wet.
    Without the cart behind you, the road turns out to have been going slightly uphill. {bodily:There is ink on your finger, and you keep looking at it.|In Teradar, someone is going to find their coat.}
* [Ask if he has anything for himself # skill: persuade 12 # climb: 1]
    {worked:
        He has one from his brother. He has been delivering it to himself for six years, and finding himself out.
        Other people's are easy. You take down "Dear Tom, I think of you often," and he says that's about it. Then he does yours. It takes a minute, and you both feel a bit sick.
        He walks you up to the post road.
    - else:
        "All up to date, thank you," he says, and leans on the lid of the cart to keep it shut. Something inside slides, and goes on sliding.
        -> desk
    }
* [Write that you've been so busy # sink: 1]
    It flows. You are thriving, and must have them to supper when things calm down. It's the best thing you have written in years.
    {not has("wrote-that-all-was-well"):
        You had forgotten that you could make things up so well. # gain: 2 imagination # fact: wrote-that-all-was-well
    }
    The answer comes by return. They're so relieved. They had been thinking of calling in, but now they won't trouble you.
    The postman takes the cart away. It was company, of a kind.
* [Say that you'll do it properly tomorrow]
    "Much the best," he says. "When you're fresh."
    He adds {reread:two pages, since you've now read it twice|a page}, and lets you get a little way ahead. One of the wheels squeaks.
- -> DONE
