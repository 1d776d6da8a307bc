# kind: encounter
# title: The Rope-Walk
# needs: seeker, seeker-ibby-spoke
# unless: seeker-saw-the-walk, seeker-ibby-settled
# common: rope, barrel, lantern, sack
# people: Ibby Quennell the girl
INCLUDE ../realm.ink

"...ninety-nine, a hundred," you hear yourself say, and take your face from the post. # fact: seeker-saw-the-walk
You are seven, and It, in the rope-walk: a shed as long as a street. Ibby Quennell, whom you never found, remembers it through a knothole, so there's one small round patch of evening, and you're standing in it. All the rest is dark, and smells of tar.
Far off, your mother calls you in for tea.
Someone is trying not to breathe. When you've listened a little, you can tell that it's a good many someones.
- (walk)
* [Follow the line of sight to the knothole # skill: track 11 # risk: 1 ego]
    {worked:
        You walk up the beam of her looking, with the patch shrinking round you, until it's an eye in the side of a tar barrel.
        You lift the lid. She has gone on growing in there, round and round, to fit. Her pinafore has been let out with bits of sacking. Somewhere in the middle is a face, screwed up with the fun of it.
        You touch the nearest part. "Found you," you say. # fact: seeker-found-ibby
        -> DONE
    }
    Under a heap of hemp you find a small cold hand, and pull. "Not me," it whispers. "I'm from a different game." # feel: frightened
    -> walk
* [Slap the post, and call everybody in # sanity: 0/1d3]
    "All in, all in, wherever you are!"
    Lids lift, the whole length of the shed. They come down from the rafters and up between the boards, in smocks that nobody has worn for centuries. Each one touches the post, and then your sleeve.
    There were only five of you playing. You give up counting, and can't tell which was Ibby. # fact: seeker-called-all-in
* [Go in for your tea]
    It's what you did before, and your legs know the way. The patch of light follows you to the door.
    "That's all right," says a small voice. "You have a rest. I'll be It." Behind you, slowly, she begins at one. # fact: seeker-ibby-is-counting
- -> DONE
