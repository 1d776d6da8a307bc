# kind: ending
# title: Resident
INCLUDE ../realm.ink

The Seekers of the Lost keep a map, and after a year or two {name} is put on it. You are a useful thing to steer by.
"Bear left at the psychonaut," they tell the new ones. "Don't stop. They'll ask how some case came out, and you won't know, and it spoils their day."
-> DONE
