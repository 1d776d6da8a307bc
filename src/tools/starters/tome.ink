# kind: tome
# title: TITLE
// Sanity lost on first opening it, and on finishing it. Another scene hands it over with the line tag "tome: NAME".
# opening: 1
# finishing: 1d4
INCLUDE realm.ink

// The player reads it by day, and can come back to it until it has no more to give.
{visits == 0: It is a housekeeper's manual. Somebody has underlined every "and".|It falls open at Lamps.}

* {not has("finished-NAME")} [Read only the underlined words # finish]
    And, it says. And, and, and. By the last page you have understood that nothing stops. # mythos: 1
// The game shows what a spell will do to the Madness Rating, and hides the choice once it is known.
* [Learn the chapter on lamps # learn: witchlight]
    You trim your forefinger, and it burns quite steadily.
* [Put it away]
- -> DONE
