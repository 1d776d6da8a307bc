# kind: ending
# title: A Note in the Margin
INCLUDE ../realm.ink

Your things are sold in one lot. Some of your clients come to the sale, and then go home and get on with their lives.
{has("had-the-inventory"): The owners put in a claim for one canal, and are told that it was not among the effects. They add it to the street's rent.}
# epilogue
{has("read-a-tome"): Years on, a student buys a book off a barrow, and finds that somebody has been through it in pencil. "Yes!" says the pencil, and "Easier than it sounds," and, near the end, "Try this Thursday." She looks for a long time at the clean pages after that. Then she turns to the beginning.|The sign goes to a boy who wants it for a sledge. It is very fast, and he is the first in Teradar to go down Tanpit Steps on a PSYCHONAUT.}
-> DONE
