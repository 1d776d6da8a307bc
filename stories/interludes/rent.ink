# kind: interlude
# title: Rent Day
# unseen: owners, kitchen, lodger, saddler, street, client, cake, figure, story, nail, picture
INCLUDE ../realm.ink

{
- has("in-arrears"): Mrs Dunmow has brought her nephew, who has brought a handcart. She doesn't sit down. "It's {rent_due}, with what's owing. I told them you were good for it, and they asked me to put that in writing."
- visits == 0: Mrs Dunmow comes up for the rent, one stair at a time, so that you'll have a chance to find it. She has a tin with a picture of a kitten on it, and the kitten has seen things. "It'll be more next time, and more again for everything you prove, they do hear. It isn't me. The whole street's been bought, and they write."
- visits == 1: Mrs Dunmow has had another letter from the owners. She shows you the figure, {rent_due}, and keeps her thumb over the signature. "It's just a sort of smudge," she says. "I don't like to look at it."
- visits == 2: "I lay awake trying to picture them," says Mrs Dunmow, holding out the tin. "The owners. And I dropped off, and I did picture them, and I've had to have the bed moved."
- visits == 3: Mrs Dunmow is paying {rent_due} herself now, for the kitchen that she was born in. She says that she is thinking of taking a lodger, and then remembers.
- else: Mrs Dunmow stands in the door with the tin. Neither of you has the strength for conversation.
}
{
- has("promised-the-owners"): {first_time("promised"): "They've put 'With thanks, in anticipation.' They've never thanked anybody. What have you been saying to them, dear?"}
- has("knows-the-owners"): {first_time("known"): You know now who it goes to, and that they have no use for it. They only want you not to have it.}
- has("signed-the-inventory"): {first_time("signed"): "And they say thank you for signing, and would you not wear out the canal."}
- has("burnt-the-inventory"): {first_time("burnt"): "And there's a bit about a document being damaged by fire, I said it won't have been on purpose, I said they're asleep most of the time."}
- has("had-the-inventory"): {first_time("listed"): "And it says the contents have been valued, and I said what contents, there's only the washstand, and it's mine."}
}
* [Pay the rent # cost: {rent_due} coin # act: pay-rent # also: pay; pay Dunmow; give money to Dunmow; put money in tin; say here you go/here you are/here it is]
    {
    - has("counting"): You count it into the tin, and then out again, and then in. She waits. Mr Dunmow was the same.
    - has("in-arrears"): The nephew takes the handcart away, disappointed. He had been promised the washstand.
    - visits == 0: She bites one coin, out of politeness, and asks if you are getting enough sleep.
    - visits == 1: It goes into the tin without a sound, as though it had a long way to fall.
    - visits == 2: She gives you a receipt, and half a seed cake that she can't fancy.
    - else: She goes down again. You hear her stop on the landing and get her face ready for the saddler.
    }
* {not has("in-arrears")} [Ask her to wait until next rent day # also: ask Dunmow about wait/credit/later/more time/next week/next time/extension]
    {has("blunt"): "I haven't got it," you say, "or else I have, and I'd rather keep it."|You begin on a story about a client. She lets you get to the end, because she likes to hear how they come out.}
    "Both lots next time, then," she says. "I can't do it twice, dear. They count." # fact: kept-dunmow-waiting
* {has("in-arrears")} [Give her the key, and end the story # danger: ends the story]
    She turns it over, and says that she'll keep it on the nail for a week, just in case. # end: evicted
- -> DONE

=== things ===
+ [Mrs Dunmow, landlady, her # person: woman] She has put her hat on to come up one flight. It makes it more like somebody else asking.
+ {has("in-arrears")} [nephew, him # person: man] He is looking at your furniture in the order that it would go down.
+ {has("in-arrears")} [handcart, cart # thing: cart # is: fixed] It isn't a large one. He has judged you very fairly.
+ [tin # thing: tin # is: fixed] However much goes in, it weighs the same going down.
+ [letter, signature, smudge, receipt, thumb # thing: letter # minor # is: fixed] Damp, and very civil. When her thumb slips, what's under it looks like another thumb, and then like somebody a long way off.
+ [room, door, stair, stairs, landing, bed, washstand, key # thing: room # minor # is: fixed] It never looks so well as on rent day.
+ [coin, coins, money, purse # thing: coin # minor # is: fixed] You have {coin}. You make it the same from the other end.
+ [talk Dunmow # on] "Morning, dear, I was only saying to the saddler how well you looked, and he said is it that day already, and I said well it is."
+ [ask Dunmow about owners/landlord/letter/signature/who # on] {has("knows-the-owners"):"Don't tell me, dear, I can see you know, and I've to sleep on the ground floor."|"I said to the postman who gives you them, and he said he thought I did, he finds them in the bag."}
+ [haggle; haggle Dunmow; ask Dunmow about less/discount/lower/cheaper/expensive/why # on] "I did write, dear, I said it's a lot for a room with that window, and they wrote back agreeing, and it's {rent_due}."
+ [ask Dunmow about rent/how much/owe/due # on] "Well I make it {rent_due}, and I got the saddler to look, in case it was a blot."
+ [ask Dunmow about evict/evicted/miss/happens/handcart/nephew # on] "Once is waiting and twice is my nephew, and I wouldn't mind only he does enjoy it so."
+ [ask Dunmow about window/repairs/stair/damp/roof # on] "I passed that on, and they said it was noted, and which way did the bed face."
+ [ask Dunmow about kitchen/herself/husband/born # on] "Under the table, dear, Mother was doing plums, and Mr Dunmow went in the same spot, so you see I'd not like to have to start again with another floor."
+ [ask Dunmow about inventory/schedule/valuers/canal # on] {has("had-the-inventory"):"They did mine too. One wedding, it said, faded. I'd thought it was rather a good one."|"There's been talk of a list, dear, but there's always talk."}
+ [ask Dunmow about Sarre/somnomancer # on] "Such a nice man, I was saying so to somebody, and it turned out to be him. They don't charge him, you know."
+ [ask Dunmow about work/job/earn/loan/borrow # on] "There's the hiring wall, dear, the saddler's cousin got a day's carrying off it and he's nearly straight again."
+ [ask Dunmow about tin/kitten # on] "It was for toffee. I put it under the bed at night and it's empty by morning, and I don't look."
+ [tell Dunmow about can't pay/cannot pay/can't afford/no money/broke/haven't got it/don't have it # on] {has("in-arrears"):"I said you'd say that, and they said in that case it's the key, and I said I'd sooner not, and they said that's what the nephew's for."|"Well you could ask me to wait, dear, I'm allowed to be asked once, only it's both lots after and I'd not like you to think it goes away."}
+ {has("in-arrears")} [ask Dunmow about wait/credit/later/more time/next week/next time/extension # on] "But this is it, dear, this is the more time, you've just had it."
+ [refuse; no; tell Dunmow about won't pay/not paying # on] "Mr Dunmow said that once, he said it lovely, on that very stair, and then he went and got it out of the jug."
+ [pay half; ask Dunmow about half/part/instalments # on] "The saddler tried half, and it was back on his mat in the morning, wet, so I think it has to be the {rent_due}."
+ [ask Dunmow about how are you/feel/health # on] "Well I'm not sleeping, and the doctor said is it anything on your mind, and I said no it's under the bed, and that was a shilling, so you see I can't help anybody out."
+ [give tea/drink to Dunmow # on] "I won't, dear, I'd have to put the tin down, and it creeps."
+ [kitten, picture # thing: picture # minor # is: fixed] It has a blue bow and a ball of wool. It's looking past the wool, down into the tin.
+ [ask/tell Dunmow about anything; say anything # on] {&"Well that's just what Mrs Ibbotson said, and I said you may be right, and she said she was, so that's {rent_due}, dear."|"I'd love to, dear, only I've the saddler to do, and he cries."}
+ [befriend Dunmow; praise Dunmow # on] "That's nice, dear, and if it was up to me I'd take it instead."
+ [harm Dunmow # on] "That's what I'd do," she says. "I'll tell them you said so, shall I, or better not?"
+ [take/steal/open tin # on] She lets you look. It goes down further than the tin does.
+ [hide; hide under bed # on] "I'll just talk to the room, then, dear, till your knees go."
+ [cry # on] She joins in, without lowering the tin.
+ {has("in-arrears")} [talk nephew; ask nephew about anything; anything nephew # on] "Does that bed come apart," says the nephew, "or do I make it?"
+ [anything Dunmow # on] She waits until it's over. She has had lodgers for thirty years.
+ [smell # on] Old toffee, and green copper.
+ [listen # on] Downstairs the saddler has stopped hammering, so as to seem out.
+ [missing # on] "They won't take {a_thing}, dear, I've asked."
- -> DONE
