# kind: landmark
# title: The Soup
# domain: morcor
# levels: 4-9
# common: blanket, spoon, bowl, candle
# people: Mrs Dunmow the landlady
INCLUDE ../realm.ink

{visits == 0:Your own room has been put out on the marsh. You are in the bed. You don't recall lying down.|Your room is out on the marsh again, with you in the bed.} {level >= 7:The blanket is made of the same stuff as the ground, and there's no hem between them.|The plates have reached the windowsill.}
Somebody knocks. It's a real knock, from Teradar, and it shakes water out of the walls.
"It's not the rent," says Mrs Dunmow. {has("let-the-neighbour-in"):"I've seen it before, remember. It's leek this time."|"I've made too much soup."}
{catatonic:She has been saying it to your open eyes since breakfast. This is how it gets here.|She lives alone. She has made too much every day this week.}
The door is four steps away, and bolted.
- (bed)
* [Listen for her going away]
    The boards creak. There is a grunt, and a slither of apron down the other side of the door. She has sat down.
    "You needn't talk," she says. "Mr Dunmow was down there two winters. I never did find the right thing to say, so I've stopped looking."
    She tells you what onions are fetching.
    -> bed
* [Let her in, and let her see # cost: 2 ego # leave]
    You do the four steps. You had meant to tidy first, and to wash, and to be better.
    She sees the plates. She sees your hair, and what you have been wearing, and since when. It's as bad as you thought it would be. Then she moves some things off the chair.
    "Coat," she says, when you've eaten. "Other arm."
    She walks you home, which is the same room, by a long way round. The marsh comes too. It will be there tomorrow, and so will she, for the bowl. # fact: let-the-neighbour-in
* [Sit up, and try to reach the bolt # skill: athletics 13 # climb: 1]
    {worked:
        You do it in stages, with a camp at the chair. By the time you draw the bolt she has had to go and see to her fire.
        The bowl is on the mat with a plate over it. You eat it standing up. It tastes of nothing, and then, near the bottom, of too much pepper. There are stairs here, going up.
    - else:
        You throw back the blanket, cross the room and open the door. You're in bed. You do it again, in more detail.
        "I'll try tomorrow, then," she says. She isn't cross. After a time the room is taken away, and you are lying by the road.
    }
* [Keep still until she thinks you're out # sink: 1 # prophecy]
    You are good at it. You keep so still that the bed forgets you, and goes down through the marsh like a plate through dishwater.
    It's very quiet underneath. Things that are going to happen lie about on the bottom, and one of them is close enough to read.
    Far overhead, she knocks once more, in case.
* [Call out that you'll have it later]
    It takes two tries to find the voice.
    "There you are," she says. "That's all I wanted." You hear the bowl set down.
    You leave by the side where there's no wall. The smell of it keeps up with you for miles.
- -> DONE
