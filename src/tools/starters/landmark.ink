# kind: landmark
# title: TITLE
// lammia, ululo, morcor or any, and the levels at which it can be met.
# domain: ululo
# levels: 1-9
INCLUDE realm.ink

// Madness is a country, and its people are people. Let it deepen with `level`.
A woman is painting a signpost. {level >= 5: It has two hundred arms, and she has promised them all for today.|It has nine arms, and she keeps thinking of another.}

// A way up has a price or a roll. A way down is easy, and offers something.
* [Get her to finish just one # skill: persuade 12 # climb: 1 # slip: 1]
    {worked: It says OUT. You both look at it for some time.|She hands you a brush. You have several ideas already.}
* [Follow the newest arm # sink: 1]
    It is still wet, and so is everything that it points to. # gain: 1 imagination
// Always leave a way on that does neither.
* [Walk under it and keep going]
    "You can't go that way," she calls. "I haven't done that way."
- -> DONE
