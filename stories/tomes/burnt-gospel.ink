# kind: tome
# title: The Burnt Gospel
# opening: 1d3
# finishing: 1d6
INCLUDE ../realm.ink

{visits == 0:
    It comes in a bread tin, because it is all ash. The leaves have kept their shape, and the words show silver if you tilt them. You turn them with a butter knife.
    It was a book of sermons against witches, and they used it to light one. It says something else now.
    In your grate, the fire leans out to listen.
- else:
    {visits % 2:You lift the lid. All your candle flames turn round.|The tin has scorched another ring on the table.}
}
- (verses)
* [Read the first chapter aloud # learn: fireball]
    "1. In the beginning the wood was damp. 2. And they sent a boy for paper. 3. And I saw that everything is burning already, only slowly, out of good manners. 4. And I said, Do not wait on my account."
    You say the fourth verse to the coal scuttle. Afterwards you find the handle.
* {not has("finished-burnt-gospel")} [Read down to the bottom of the tin # finish]
    "19. And I knew them all, for I had delivered most of them. 20. And the cooper lifted his daughter up to see. 21. And the fire, which had never been spoken to, asked if it was doing this right."
    She talks to it for twelve chapters, until the rope burns through. It tells her what it was before there was anything to burn, and how long it had to wait, and that it expects to be on its own again.
    When you look up there's frost on the inside of the window. You are wet through with sweat. # mythos: 2
* {has("finished-burnt-gospel")} [Call the boy who went for paper # learn: summoning]
    "41. And he ran all the way, being a helpful child. 42. And he shall be sent for things for ever."
    You mouth his name. Small sooty footprints cross the floor and stop beside your chair, and something stands there, out of breath, hoping that this time it's something nice.
+ [Put the lid on]
    {visits % 2:The fire sits back.|You wash your hands, and the water hisses.}
    -> DONE
- -> verses
