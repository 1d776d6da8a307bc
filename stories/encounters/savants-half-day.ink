# kind: encounter
# title: Coming, Ready or Not
# common: curtain, cupboard, blanket, basket
# people: savant
INCLUDE ../realm.ink

VAR hidden = 0

{visits == 0:
    A savant is lying on her back, idly plaiting three rivers. "It's my half day," she says. "I'm Sefa. I know where everybody in the world is, all the time, and I should so like not to. Go and hide."
- else:
    "It's my half day again," says Sefa the savant, from just behind your ear. "{has("sefa-lost-you"):Do that thing where you're nobody.|You were at your lodgings all week. It was like a stone in my slipper.}"
}
She starts counting, in all languages.
* [Hide a very long way off]
    You run until the stars are different. She only has to raise her voice a little.
* [Hide in something she has forgotten]
    ~ hidden++
    You get in behind her sixth birthday, and pull it shut.
* [Say that you don't play]
    "No. You go left, and then you wake up," she says sadly.
    -> DONE
- "Coming!" Mountains are lifted and put back. Then she tries cunning. "I expect {name} is somewhere obvious. Never very bright, poor thing."
* {not has("touchy")} [Agree with her, silently]
    ~ hidden++
    You think so little of yourself that there's hardly anything sticking out.
* {has("touchy")} [Let that pass, with a great effort # cost: 1 ego]
    ~ hidden++
    It's like swallowing a hedgehog.
* [{has("touchy"):Demand to know what she means by that|Throw your voice into a bush}]
    {has("touchy"):"Warmer," she says.|She picks your voice out of the bush, and winds in the string.}
- Her slippers stop an inch from your face. She has hold of one last thread, made of everyone who is thinking about you. It's thinner than you'd have guessed.
* [Bite through it]
    {hidden == 2: -> lost}
    It makes no difference. She has been looking at your feet since the count of four, and she knots it up again for you. "It was a lovely try," she says, and lets you have a river. # give: water
* [Jump out and say "Boo"]
    She knew that you would, but she screams, for manners, and an island sinks. You both laugh until you have to sit down. # soothe: disheartened
- -> DONE

= lost
"Oh," she says. "Where...? Oh, how lovely." She walks up and down, not knowing. Then her half day ends, and she goes back to work.
{not has("sefa-lost-you"): You are the first person who ever beat her. # gain: 2 imagination # fact: sefa-lost-you}
You stay where you are, winning. It gets dark, and nobody comes. # feel: lonely
-> DONE
