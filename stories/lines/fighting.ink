# kind: lines
INCLUDE ../realm.ink
-> DONE

// A foe may be a fog, a clock or some dancers, so these lines do things to it, and never make it the subject of a verb.
=== function it() ===
{foe == "":
    ~ return "it"
}
~ return "the {foe}"

=== blow_lands ===
Your fist goes into {it()} up to the cuff, and comes out smelling of somebody's bedroom.
You get a knee into {it()}. A seam bursts, and grey flock blows about your ankles.
You tear a strip off {it()}. It wriggles in your hand, and is a bit of pillowcase.
You put your head down and run at {it()}, and leave a dent with your own parting in it.
You hit {it()} round the back, where the dreamer never finished, and feel the laths go.
You stamp on the nearest part of {it()}, and keep your foot there while the rest pulls free.
You punch a hole in {it()}. It stays there, fist-shaped, with a fine day showing through.
You find a loose end on {it()}, and walk backwards with it. Row after row runs out, crinkled, over your boots.
-> DONE

=== blow_misses ===
You swing at {it()} with the arm that you're lying on. It arrives some time later, and hangs there.
You wind up, let fly, and watch your fist drift down on to {it()} like a leaf.
You charge at {it()} with your legs going like mad, and wear a small trench.
You aim a kick at {it()}. In a bed a long way off, the blanket hits the floor.
You have {it()} by the throat, and squeeze, and it's your own other wrist.
Your knuckles stop an inch short of {it()}. You walk forward, and the inch goes ahead of you.
-> DONE

=== counter_tells ===
One look at the {thing} takes the colour out of {it()}. It runs down and makes a puddle.
You press the {thing} home, and a crack runs up {it()} from bottom to top, with lamplight behind it.
Wherever the shadow of the {thing} falls on {it()}, there's a hole of that shape.
You bring the {thing} a step nearer, and drive {it()} back so fast that the outline is left standing.
The {thing} goes through {it()} like a hot wire. One slice leans out slowly, and drops.
Whoever first dreamed {it()} was afraid of the {thing} too. You hear them cry out, somewhere in the middle.
Where the {thing} has been, you can see the scenery through {it()}.
The {thing} wrings a noise out of {it()} like a wet cork, and a whole size goes with it.
At the touch of the {thing}, three or four other shapes start out of {it()}, all making for the back.
The {thing} takes the front off {it()}. Inside, something small and bald is working the strings.
-> DONE

=== counter_glances ===
The {thing} skids along {it()}, raising a curl like butter. The curl lies down again.
For a moment the {thing} has {it()} rippling like a reflection. You watch the ripples get smaller.
The {thing} leaves a pale print on {it()}, which fades like breath off a window.
-> DONE

=== counter_fails ===
You try the {thing} on {it()} one way up, and then the other.
The {thing} meets {it()} with a small, flat click, like the wrong key.
You advance on {it()} with the {thing}, and are allowed to come as near as you like.
The {thing} has never looked so small as it does next to {it()}.
-> DONE
