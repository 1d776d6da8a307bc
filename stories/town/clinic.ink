# kind: town
# title: The House in Teasel Lane
# errand: See the doctor in Teasel Lane
# needs: scarred
INCLUDE ../realm.ink

{visits == 0:
    The governor allows the house in Teasel Lane forty coin a year, and a goat. There were locks on the bedrooms until Dr Amory sold them to mend the roof. They paid for about half.
- else:
    {visits % 2:The buckets have been moved, to follow the weather.|Another door has gone for firewood. People knock on the frame.}
}
{
- hallucinating:
    A road runs through her consulting room, and there's traffic. Dr Amory watches your eyes follow it. "Am I in anybody's way?" she asks, and moves her chair.
- has("mad"):
    A man shelling peas in the hall looks up. "{domain == "lammia":LAMMIA's|{domain == "ululo":ULULO's|MORCOR's}}?" he says. "I had nine years there. Have they done anything about the road?" Dr Amory tells him to let you get your coat off.
- else:
    You tell her that others must need the chair more. "They all said that," says Dr Amory. "When did you last eat sitting down?"
}
- (chair)
* [Talk for an hour # care: short # cost: 2 coin]
    {worked:
        You tell it in the wrong order. She asks what happened just after the worst part, and you have to think. You blew your nose. You'd forgotten that it ever got as far as that.
    - else:
        You go round and round it, and the hour ends while you're describing a door. "That was me. I asked too soon," she says. She starts to give back your money, but it has already gone out for lamp oil.
    }
* [Stay for the rest of the day # care: long # cost: 6 coin]
    You are given soup, and one end of a sheet to fold. {hallucinating:The woman at the other end asks what you can see, and steers you both round it.|The woman at the other end doesn't talk, and walks up to meet you each time.}
    {worked:
        About four o'clock you fall asleep against the goat, and don't go anywhere at all. When you wake, somebody has put a coat over you. Dr Amory is doing her rounds in her shirtsleeves.
    - else:
        Everybody is kind, and you watch it being done to you from a long way off. At dusk Dr Amory sits down on the stair below yours. "Some days we only get the sheets folded," she says. "Come again. There's always sheets."
    }
* [Ask whether she can cure madness]
    "No. I can get your nerve back, a spoonful at a time. If you've actually gone there, you want fetching, and that's the Seekers." She empties a bucket out of the window. "They've got slates."
    -> chair
+ [Say that you were only passing]
    "It's a dead end," says Dr Amory. "Pass whenever you like."
- -> DONE
