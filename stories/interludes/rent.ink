# kind: interlude
# title: Rent Day
INCLUDE ../realm.ink

{
- has("in-arrears"): Mrs Dunmow has brought her nephew, who has brought a handcart. She doesn't sit down. "It's {rent_due}, with what's owing. I told them you were good for it, and they asked me to put that in writing."
- visits == 0: Mrs Dunmow comes up for the rent, one stair at a time, so that you'll have a chance to find it. She has a tin with a picture of a kitten on it, and the kitten has seen things. "It'll be more next time. It isn't me. The whole street's been bought, and they write."
- visits == 1: Mrs Dunmow has had another letter from the owners. She shows you the figure, {rent_due}, and keeps her thumb over the signature. "It's just a sort of smudge," she says. "I don't like to look at it."
- visits == 2: "I lay awake trying to picture them," says Mrs Dunmow, holding out the tin. "The owners. And I dropped off, and I did picture them, and I've had to have the bed moved."
- visits == 3: Mrs Dunmow is paying {rent_due} herself now, for the kitchen that she was born in. She says that she is thinking of taking a lodger, and then remembers.
- else: Mrs Dunmow stands in the door with the tin. Neither of you has the strength for conversation.
}
* [Pay the rent # cost: {rent_due} coin # act: pay-rent]
    {
    - has("counting"): You count it into the tin, and then out again, and then in. She waits. Mr Dunmow was the same.
    - has("in-arrears"): The nephew takes the handcart away, disappointed. He had been promised the washstand.
    - visits == 0: She bites one coin, out of politeness, and asks if you are getting enough sleep.
    - visits == 1: It goes into the tin without a sound, as though it had a long way to fall.
    - visits == 2: She gives you a receipt, and half a seed cake that she can't fancy.
    - else: She goes down again. You hear her stop on the landing and get her face ready for the saddler.
    }
* {not has("in-arrears")} [Ask her to wait until next rent day]
    {has("blunt"): "I haven't got it," you say, "or else I have, and I'd rather keep it."|You begin on a story about a client. She lets you get to the end, because she likes to hear how they come out.}
    "Both lots next time, then," she says. "I can't do it twice, dear. They count." # fact: kept-dunmow-waiting
* {has("in-arrears")} [Give her the key, and end the story]
    She turns it over, and says that she'll keep it on the nail for a week, just in case. # end: evicted
- -> DONE
