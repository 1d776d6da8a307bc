# kind: interlude
# title: The Tenth Level
# unseen: dreamer, tugs, mirror, lodge, journal, window, chandler, rent, speck, crown, body, news, blood, yard
INCLUDE ../realm.ink

{domain:
- "lammia": They have been keeping a chair for you since before there were chairs. You sit, and everybody who ever lived breathes out. It would be unkind to get up.
- "ululo": The last piece of news arrives, and joins all the others together. You run round and round it, telling everyone.
- else: There is a bench, and it's dry. You'll just sit here until you feel more like it.
}
This is the bottom of Madness. In Teradar your body has stopped, and Mrs Dunmow is holding a little mirror to its mouth.
A Seeker comes down head first, on all the rope that the lodge owns. It's a yard short. It always is.
"I can't fetch you," she says. "I only come for the key. Is there anybody to carry on?"
* [Toss her the key, for a new dreamer # act: new-dreamer # id: let-someone-else-take-the-room # also: give/throw key to Seeker; give/throw key; yes]
    She catches it at the third try. You tell her where the journal is, who is waiting for an answer, and which day the rent falls. {has("met-josephine"):You say that somebody must look in over the chandler's, and eat what they're given.|You say that the window sticks.}
    She says it all back, and gives two tugs. You watch the crown of her head until it's a speck.
    {name} is buried on the Friday. On the Saturday, somebody new lets themselves in.
* [Keep the key # danger: ends the story # id: end-the-story-here]
    You say that you'll be needing it, when you go back up.
    "Of course," she says. She hangs there as long as she can stand the blood in her head.
    {name} is buried on the Friday. Mr Quillet stands at the back{has("met-josephine"):, and Josephine stands further back still, where she knows the way of it}. # end: resident
- -> DONE

=== things ===
+ [Seeker, woman, her # person: woman] Upside down, and purple. She has done this before, and has brought a bag for the key.
+ [rope # thing # is: high] The last few feet are bootlaces, and somebody's belt.
+ [key # thing # is: fixed] To a room over a saddler's. You remember that it had a view.
+ [bench, chair # thing: bench # minor # is: fixed] It fits.
+ [take/climb/pull rope; jump; stand # on] You will in a minute.
+ [say help/please/save/fetch; ask Seeker about rope/longer/yard # on] "We bought another yard last year," she says. "It went down a yard."
+ [stand on bench; climb bench # on] That would make up the yard. You think it through, with pleasure, several times.
+ [sit; sit on bench; rest # on] You find that you already have.
+ [ask Seeker about name/who/herself # on] "We don't say. You'd call it, afterwards, and we'd hear."
+ [ask Seeker about dead/dying/die/body/mirror # on] "That has stopped. You haven't." She swallows, which is uphill. "You don't, here."
+ [ask Seeker about Dunmow/message/sorry/goodbye/Josephine; say sorry # on] "I'll tell her." She writes it on her cuff, under some others.
+ [manifest rope/ladder/stairs; become bird # on] You get as far as the idea. It sits down beside you.
+ [talk Seeker; ask Seeker about anything # on] "I've about a minute," she says. "I'm sorry. The key."
+ [anything # on] It seems a great deal of trouble, from here.
+ [missing # on] Things like {a_thing} are further up.
- -> DONE
