# kind: case
# title: TITLE
# client: Mr Tench
// Coin for each question, and days to answer in.
# pay: 20
# days: 5
// Where the dreaming starts. NAME-shop.ink holds the first clue: give the question two more places.
# places: NAME-shop
# known: Mr Tench moved his spectacles when he had the shop painted green, last year.
// The seed picks the true answer. Memories as old as `changed` give the one that used to be true.
# question: NAME = Where are Mr Tench's spectacles?
# note: the spectacles are in ___
# changed: years
# answer: clock = the clock
# answer: teapot = the teapot
# answer: bible = the family bible
INCLUDE realm.ink

// The game sets `stage` each time the player meets the client.
{stage == "open": -> asking}
{stage == "late": -> late}

"I put them somewhere safe," Mr Tench tells your hatstand. "I would look for them, but you see the difficulty."
+ [Take the job # accept]
    He shakes the hatstand warmly by the peg.
    -> DONE
+ [Not today]
    -> DONE

=== asking ===
"Is that you?" says Mr Tench.
// After a report, `worked` is whether the player was right, and `clue` is the truth.
+ [Tell him where they are # report]
    {worked: He puts them on, looks at you, and does his best to hide it.|They are not there. His niece finds them later, in {clue}.}
+ [Ask for more time]
- -> DONE

=== late ===
Mr Tench has bought new ones, and the first thing he saw with them was the old pair, in {clue}.
-> DONE
