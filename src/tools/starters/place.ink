# title: TITLE
# blurb: a potting shed, as a boy who hid in it remembers it
# themes: home, work
# common: trowel, string, flowerpot
# oldest: decades
INCLUDE realm.ink

// The tags above say what this scene is. Below is ordinary ink, and each line is a paragraph.
// A place is somebody's memory: ask whose, what they cared about, and what they never noticed.
He only ever saw this shed from under the bench, so it has a wonderful underneath and no roof.

// `age`, `twin` and `visits` differ from one visit to the next. realm.ink lists all that the game tells you.
{age >= years: The flowerpots are as big as barrels.|The flowerpots are the size of flowerpots.}
{visits > 0: Your own footprints are here, remembered much too large.}

// The game adds Travel and Wake, so a place just comes back to its choices.
- (shed)
* [Listen at the door]
    Somebody outside has got to ninety-eight, and has been there for years.
// A choice's tags ask for rules. The player can type anything at an obstacle, and `worked` says how it went.
+ {not opened} [Open the seed tin # obstacle: lock # try: key, trowel, become ant]
    {worked: -> opened}
    The tin watches the {thing} try, and rattles.
+ [Keep very still]
    {&A spider lets itself down to look at you.|You are getting good at this.}
- -> shed

= opened
// A line's tags change the world. This one puts a place on the map.
Inside is the best day that he ever had, folded small. # lead: pig-day
-> shed
