# kind: landmark
# title: The Office of Amends
# domain: lammia
# levels: 1-5
# common: quill, ledger, ink, map, chalk
# people: registrar, shepherd
# quirk: pedantic
INCLUDE ../realm.ink

{visits == 0:
    "You were good enough to remark, at the age of six, that seven eights are fifty-four," says the Registrar, coming round her desk with both hands out, "and I'm so happy to be able to tell you that the work is nearly finished."
    Behind her, by lantern light, masons are moving a cathedral to where you once told a stranger it was.
    One case remains. A shepherd waits on the bench, with his hat on his knee. He has seven pens of eight {level >= 4:cradles, for he also keeps the foundling house|lambs}, and that makes fifty-six. He has brought the two that are over.
- else:
    The Registrar is still putting the world right, to agree with your sums. Seven eights are to be fifty-four. The shepherd is back on the bench with the two {level >= 4:foundlings|lambs} that are over.
}
- (desk)
* [Ask what happens to the two]
    "Nothing will ever have happened to them," says the Registrar warmly.
    "It's an honour," says the shepherd. "I picked the ones I'd not named yet." He has been calling the left one Button under his breath since you came in.
    -> desk
* [Say that you were wrong # cost: 1 ego # climb: 1]
    "You're quite right, you were wrong," she says, so you have to go on. You tell her that it wasn't a slip, or a deeper sort of truth, and that you were a bit slow at six, and copied off the child beside you, who was slower.
    Her pen has no way of writing this. The shepherd gathers up his two, and for an instant he looks at you with plain dislike. You follow him out, and up the hill, at a distance.
* [Prove from her books that it's 56 # skill: lore 13 # climb: 1 # slip: 1]
    {worked:
        You find it in a grocer's bill, worked by somebody of no importance, and you put your finger on his answer and keep your own mouth shut. The Registrar can't contradict a guest's finger. While she's sending for advice, the shepherd runs, and you take the stairs to the roof, where there is a road.
    - else:
        You set it out beautifully, before the whole office, and get fifty-three.
        There is a reverent hush. The shepherd puts on his hat, and goes home for another. They carry you downstairs on their shoulders.
    }
* [Sign, and be right # sink: 1]
    The pen is warm. All through your life, like shutters closing down a street, you hear the old mistakes coming true, and the people who laughed at you turning out to have been coughing. {not has("signed-the-amends"):You have never felt so clear in the head. # gain: 1d3 sanity # fact: signed-the-amends}
    The shepherd sits on with his arms curved round nothing, wondering pleasantly what he came in for. You leave by what you take to be the way up, and so, although it descends for a mile, it is.
* [Ask for time to think it over]
    She adjourns it with delight. {bodily:A clerk measures the footprints that you leave on the way out, so that the road can be put under them.|You say that it looks like rain, and as you go you hear men running up ladders with buckets.}
- -> DONE
