# kind: tome
# title: The Burnt Gospel
# opening: 1d3
# finishing: 1d6
# unseen: silver, ring, table, scuttle, handle, rope, boy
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
+ [Put the lid on # also: close gospel/tin; put gospel away; stop reading; leave]
    {visits % 2:The fire sits back.|You wash your hands, and the water hisses.}
    -> DONE
- -> verses

=== things ===
+ [gospel, book, ash, leaves, page, pages, words, it # thing: book # is: fixed] Grey, and perfect to the stitching. You breathe to one side.
+ [tin, bread tin, lid # thing: tin # is: fixed] It says BREAD. It has never quite cooled.
+ [knife, butter knife # thing: knife # minor # is: fixed] Gone blue at the tip, from Chapter Two.
+ [fire, grate, flames, candle # thing: fireplace # minor # is: fixed] It has come to the front of the coals, like a dog that has heard its old name.
+ [read; read gospel; turn page # on] You tilt a leaf. "9. And it was a fine day for it, and some had brought chairs." It would mean more from the first chapter.
+ [burn gospel # on] The fire draws back. It has read it.
+ [blow/touch/tear gospel # on] A corner falls in, and a verse about forgiveness settles on your cuff. There was only the one.
+ [smell; smell gospel # on] Damp wood, and hair.
+ [listen # on] The fire is keeping very quiet, for a fire.
+ [missing # on] If there was {a_thing}, it went up with the rest.
- -> DONE
