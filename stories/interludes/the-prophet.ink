# kind: interlude
# title: A Mouthful
INCLUDE ../realm.ink

{visits == 0:
    You come round with a prophecy in your mouth. You were given it while you couldn't speak, and it has been in there ever since, turning round like a wasp in a plum.
    Your bed is surrounded. Mrs Dunmow noticed the humming, and has been letting people up at a halfpenny a head. "It's towards the rent," she says.
- else:
    You come round with another prophecy in your mouth. Mrs Dunmow has borrowed some benches.
}
Said before all these witnesses, it would be as good as a note to your client. It will hurt coming out, and the whole town will know where you've been.
* [Say it aloud # act: speak # cost: 1 sanity]
    {first_time("said"):It comes out in a voice with a cellar under it. The water shivers in the jug. Then there's a silence, and a man at the back asks if there was anything about his leg.|The front row has put its fingers in its ears, from experience. They can hear it just as well.} # fact: raved
* [Swallow it]
    {first_time("swallowed"):It goes down fighting. "Is there any tea?" you say. They discuss what that might mean, all the way down the stairs.|You ask for tea again. Several of them feel that it's all starting to fit together.}
- -> DONE
