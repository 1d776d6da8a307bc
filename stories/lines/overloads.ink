# kind: lines
INCLUDE ../realm.ink
-> DONE

=== scorch ===
{dreaming: Everyone you might have been goes through you at once, burning. Most of them did better. Very little of you is left standing.|The torrent leaves by your skin. Your shadow is burnt into the ground, and your hands come up in blisters.}
-> DONE

=== white ===
{dreaming: Everything happens at once, which comes out white. When it fades, whole years of your memory have been bleached.|The world goes white to the horizon. You spend half a day in there, unable to find your own hands, and come out shaking.}
-> DONE

=== bell ===
{dreaming: The whole sky is struck like a bell. A long way off, something takes it for dinner.|Every bell that Teradar never cast rings inside your skull. They're tolling, and you know who for.}
-> DONE

=== blush ===
{dreaming: All you ever nearly did is shouted from horizon to horizon. The ground blushes, and begins to beat. Something's coming.|All you ever nearly did is shouted over the rooftops. You pay a boy to go round saying it was somebody else.}
-> DONE

=== inspector ===
{dreaming: For a mile around, effects arrive before their causes. In the hush afterwards you hear someone official uncork the ink.|Every chimney in Teradar swaps with its neighbour. A man from the governor follows the soot to you, and fines you on the spot.}
-> DONE

=== crack ===
{dreaming: The dream splits from top to bottom. Behind it is the Far Realm, where nobody has ever slept. Some gets in your eye, for good.|The sky cracks like a plate. You see the Far Realm pressed against the other side, and you'll never stop having seen it.}
-> DONE

=== noon ===
{dreaming: Every sun that might have risen rises. There's no shade left anywhere in your mind, and the howling you hear is yours.|A thousand noons arrive together. Your reason goes looking for shade, and leaves you in the open, howling.}
-> DONE

=== understanding ===
{dreaming: You see what the Realm floats on. It's perfectly simple, and your mind tears a little getting round it.|You see every way the world could've gone, and what ate the others. You understand it, and would give anything not to.}
-> DONE

=== flood ===
{dreaming: The torrent bursts out of you and keeps coming. Chaos fills the place to the brim, with unbuilt houses turning over in it.|The torrent bursts out and throws you flat, ribs creaking. Chaos pours over everything, chest deep, carrying unbuilt bridges.}
-> DONE

=== colossus ===
{dreaming: There's too much to fit in a person, so room is made. The ground sinks. You're an elephant.|For one breath you're a mile high, with geese at your belt. Two miles, really. You'll be telling people for ever, and it'll be three.}
-> DONE

=== glory ===
{dreaming: The whole torrent goes through you and, for once, fits. You blaze like a burning barn, and every spark is an idea.|Light stands up out of you as high as the clouds. Every blow you've taken is given another chance, and several miss.}
-> DONE

=== namesake ===
{dreaming: The sky roars every name you might have been given. Yours is lost in the crowd. From now on, any will do.|You're christened ten thousand times in a second, and come up drenched. Somebody, streets away, calls a dog, and you answer.}
-> DONE
