# kind: interlude
# title: The Tenth Level
INCLUDE ../realm.ink

{domain:
- "lammia": They have been keeping a chair for you since before there were chairs. You sit, and everybody who ever lived breathes out. It would be unkind to get up.
- "ululo": The last piece of news arrives, and it joins all the others together, and you set off to tell everyone. You are very fast now. You will never be finished.
- else: There is a bench, and it is dry. You think that you will just sit here until you feel more like it.
}
YHWRC, who is never seen, turns over a page.
In Teradar, {name} is found with the window open and one boot on, and is buried on the Friday. The saddler goes, and Mr Quillet, who stands at the back.
* [Let someone else take the room # act: new-dreamer]
    The sign is left up. It is a good sign, and they are expensive.
* [End the story here]
    Nobody is sent for. # end: resident
- -> DONE
