# title: Under Glebe End
# blurb: a crypt that nobody has ever dreamed but you
# themes: earth, night, grief
# common: candle, key, blanket, bone, spade
# oldest: days
# depth: 3
# hidden: yes
# quirk: whispering
# known: Nobody living has seen inside the crypt at Glebe End. Whatever is there in the Realm, you brought.
INCLUDE ../realm.ink

VAR read_lintel = false
VAR been_shut = false

~ read_lintel = has("right-knocking-way") or has("wrong-knocking-way")

{visits:
- 0: This was soil until you knew of it. The cut edges are still wet. Nobody else has ever dreamed the crypt under the Jessops' house, and you have never seen inside, so it has had to make do with what you had about you. The steps are the ones up to your lodgings. The third creaks.
- 1: The crypt has been getting on without you. It has a smell now.
- 2: There's a mat at the bottom of the steps. It's yours.
- else: You come down without needing to feel for the rail.
}
-> doorway

=== doorway ===
# spot: The Doorway
{
- first_time_if(read_lintel, "lintel"): KNOCK WHEN YOU ARE WELL, says the lintel, in your handwriting.
- first_time_if(not read_lintel, "blank"): Over the doorway is a smooth place, waiting until you know what it says.
}
- (here)
* {not has("knocking-tried-not-to")} [Try not to imagine anything # resist]
    You hold your mind flat. # fact: knocking-tried-not-to
    {worked:
        Beyond the doorway there's plain soil again, right up to the sill, and you have time to feel pleased. Then you wonder what it would be like if there were a face just behind the surface.
        A little of the soil falls away.
    - else:
        At least, you think, there's nothing on the ceiling. # feel: frightened
    }
    -> here
+ [Go in]
    -> vault
+ {not been_shut} [Look back up the steps]
    -> stone

=== vault ===
# spot: The Shelves
{first_time("vault"):
    It has your bedroom's corners, and your window, with clay pressed against the glass. Stone shelves line the walls. {read_lintel:Four of them are taken, because you read that there were four.|You don't know how many people are here, so whenever you look away from a shelf there is someone on it.} They lie under your blankets with their faces to the wall.
    One more shelf has been turned down, ready.
- else:
    {has("knocking-opened") or has("knocking-lifted"):You know that they've gone. You aren't quite sure, so there is still one.|{has("knocking-limed"):They are white to the waist now, and have turned to face you.|They have moved up, to leave you more room.}}
}
- (here)
* {not has("knocking-turned-one")} [Turn one of them over # sanity: 1/1d4]
    You never knew their faces, so it has borrowed one. It's somebody you meant to go back and see. You hadn't quarrelled. You said that you'd call in the week. # fact: knocking-turned-one
    {worked:
        "I know you've been busy," it says. You tuck the blanket round it and say that you have.
    - else:
        It shows you its right hand, worn down to the wrist. "I thought you mightn't have heard," it says. # feel: frightened
    }
    -> here
* {has("counting") and not has("knocking-counted")} [Count the breathing]
    It comes out one too many. You hold your own breath and count again, and get the same number. # fact: knocking-counted
    -> here
* {calling == "mist-priest" and not has("knocking-breathed")} [Breathe the goddess's blessing]
    You have said it over a great many of the dead, and privately believed that it went nowhere. But you also learned it at six years old, and this place is built from everything. Your breath smokes, and spreads along the shelves, and she is in it, exactly as you thought she was then. She has your mother's cold hands. # soothe: frightened # fact: knocking-breathed
    -> here
* {not has("kept-clay-key")} [Lie down on the empty shelf # sanity: 0/1d4]
    -> shelf
+ [Go back to the doorway]
    -> doorway

= shelf
{first_time("shelf"):It has the dip that your mattress has. After a time somebody gets in behind you, carefully, trying not to touch you with its feet.|It gets in behind you again.}
It is none of the Jessops' dead. You made it yourself, out of being afraid that there'd be one more, and it has nowhere to be when you wake. A hand comes over your shoulder and stays there, open.
* [Give it your door key # cost: 1 ego]
    The fingers close. You hear the key pressed into something soft, one side and then the other.
    "I'm very quiet," it says, against your neck. "And I'd pay my way."
    It gives you back the copy. # keepsake: clay-key
* [Lie still until it gives up]
    It takes hours. In the end the hand pats you twice, with no ill feeling, and is drawn back across your ear.
- -> here

=== stone ===
# spot: Under the Stone
~ been_shut = true
{first_time("stone"):It has crossed your mind that somebody might put the stone back. So they have.|The stone is back.}
{first_time("kitchen"):You climb until your head is bent against it. A thread of firelight shows along one edge. There are chairs up there, and someone is scraping a pan.}
* [Knock # sanity: 0/1d6]
    {first_time("knock"):You give three, not too loud. You wouldn't want to frighten anyone. The scraping stops. You wait. You have never listened so hard in your life.|Three, and wait.}
    "It's only the timber," says a man's voice, and the pan starts again.
    {worked:
        You get your hand down by holding it with the other one.
    - else:
        You give three more. When you next think to look at your knuckles, there's a hollow in the stone that fits them, and the voices overhead belong to the grandchildren. # feel: frightened
    }
* [Heave it up # skill: athletics 12 # risk: 1 ego]
    {worked:
        It weighs no more than a tray. You raise it an inch, and see a child's bare feet, and see them go rigid. You lower it again. You understand now why one would wait to be asked.
    - else:
        It gives a little. Then, with a great deal of whispering, they drag the dresser on top.
    }
* [Keep quiet, and let them eat]
    {has("whispering"):You say good night. It's as loud as you can go, and the child says it back.|You sit on the top step until they have gone to bed. It's nice, hearing them. You can see how a person might come up every night.}
- -> doorway
