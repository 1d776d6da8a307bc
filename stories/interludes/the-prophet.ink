# kind: interlude
# title: A Mouthful
INCLUDE ../realm.ink

Somebody has been spooning broth into you, and has brought the neighbours to see the jaw move. What you were told down there is still behind your teeth, whole, like an egg.
Said before witnesses, it would be as good as a note to any client. It would also be all over town by noon.
* [Say it aloud # act: speak # cost: 1 sanity]
    It comes out in a voice with a cellar under it. The broth goes on the floor. One of the neighbours is already writing it on her arm. # fact: raved
* [Swallow it]
    "Is there any more broth?" you say, and they go home disappointed.
- -> DONE
