# kind: lines
INCLUDE ../realm.ink
-> DONE

=== falls ===
The place goes out, a wall at a time. What is left is the dark that memories float in, and it is busier than you would like.
You sit down to wait for morning, and the ground is taken in for the night. Things that keep away from the lighted memories begin to come by.
Far off, your body turns over and settles. There is nothing to do now but be here, and be found.
Another darkness comes down inside the first. You are starting to know your way about in it.
-> DONE

=== ends ===
Then there are the hours when nothing comes, and you have only yourself to go over.
The last of the night is the longest. You say your name now and then, to keep it from setting.
Nobody else comes. You go through everything that you have ever said at parties.
-> DONE

=== dawns ===
A grey line opens. All over Teradar people are half waking, and for a moment yesterday lies about unguarded.
A cock crows, from above. The town's freshest memories come up like mushrooms, with the dew on.
Somebody real is raking out a grate. The night lets go, and drops what it was carrying.
-> DONE

=== past_waking ===
Morning comes, and you watch it go by overhead like a boat.
You hear your own door being knocked on, and the footsteps going away.
-> DONE
