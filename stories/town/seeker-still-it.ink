# kind: town
# title: Still It
# knocks: yes
# from: 4
# needs: seeker
INCLUDE ../realm.ink

There's a knock, and nobody on the landing. When you've shut the door, a woman's voice says, "Cold," as children do when you're looking in the wrong place.
It's in the room. You can't see anyone.
"Ibby Quennell. From the rope-walk. Hide-and-seek. You were seven, and you were It. You found the twins and you found Eustace, and then your mother called you in for tea."
You haven't thought of Ibby Quennell since that evening. Nor has anybody. She had a desk at school, and after a while it was used for the paste.
"I'm still hiding," she says. "I've got very good. I go where you go. I'm not complaining. I only wondered if you were still looking." # fact: seeker-ibby-spoke
* [Search the room, as you were trained to]
    You quarter it. Behind the washstand the wallpaper is rubbed smooth, at the height of a grown woman's shoulder, crouching. There's a comb, and a crust from your own supper.
    "Warmer," she breathes, from the other side of the room.
* [Tell her that the game is over]
    "You can't say it here. It has to be from the post." They pulled down the rope-walk years ago, post and all. "I know," she says. "I was in it."
* [Say that you never stopped # barred: {has("blunt"): You cannot tell a white lie}]
    "I thought so. When you joined the Seekers I was so pleased." A floorboard eases, close to your foot. "All those other people, though." # fact: seeker-lied-to-ibby
- Mrs Dunmow brings up your hot water. She walks round something on her way to the washstand, and you realise that she always has.
-> DONE
