# kind: encounter
# title: What the Fish Fetched
# common: pebble, stick, jar
# people: fish
# needs: kept-dream-fish
# unless: fish-fetched
# from: 7
INCLUDE ../realm.ink

Your fish is missing. Then you hear a scraping, and it comes along the ground on its chin, too heavy to swim, with its cheeks out like a purse. # fact: fish-fetched
It's sick on your foot. Pebbles, a dozen or so. You pick one up, and it's the name of the child who sat behind you at school. Another is how to fold a paper boat.
This is the Memory that you've been spending on journeys. The fish thought that you had dropped it, and has been back along every road.
It's still got one in its mouth.
* [Hold out your hand for the last one]
    It looks elsewhere. It looks at your hand. It lays the thing down very slowly, and keeps its chin on it.
    -> last_pebble
* [Take the rest, and ask no questions]
    They go back in with a click apiece. The fish swallows, and is extremely helpful for the rest of the night. # gain: 2 memory # fact: fish-keeps-the-afternoon
    -> DONE

=== last_pebble ===
This one has been sucked quite smooth. It's the day under the weir steps: shelves of beautiful fish, and you looking at them all, and then pointing at the floor.
You hadn't noticed that it was gone.
{with_you == "hester": "I'm not here," says Hester, and studies the distance.}
* [Take them all back, this one too]
    Now you remember, and from two sides: it has soaked up a little of how it felt to be pointed at. You have to sit down.
    The fish noses the place where the pebble was. Then it shakes itself, and goes to see what else you've dropped. # gain: 3 memory
* [Take the rest, and let it keep this one]
    You'll never know, now, how you came to have a fish. It tucks the pebble into its cheek and leans on your ankle with its whole weight, about four ounces. # gain: 2 memory # soothe: lonely # fact: fish-keeps-the-afternoon
* [Throw it for the fish]
    Nobody has ever thrown it anything. It stares at you, and goes off like a cork.
    Every time it brings the pebble back, you choose it all over again. You throw until your arm aches, and by then most of the others have rolled away. # gain: 1 memory # soothe: disheartened # soothe: hopeless # soothe: frightened # soothe: lonely # fact: fish-plays-fetch
- -> DONE
