# kind: ending
# title: Resident
INCLUDE ../realm.ink

The Seekers of the Lost keep a map, and after a year or two {name} is put on it. You are a useful thing to steer by.
"Bear left at the psychonaut," they tell the new ones. "Don't stop. They'll ask how some case came out, and you won't know, and it spoils their day."
One of them does stop, in the end. She has been round Teradar asking, and she reads it to you from a list, holding on to her rope.
# epilogue
You thank her. She has not gone twenty yards before you call after her, to ask if she happens to know how any of it came out.
-> DONE
