# kind: lines
INCLUDE ../realm.ink
-> DONE

=== blow_lands ===
You hit it with all the force of your personality.
It connects. You had forgotten that things could.
You catch it somewhere that it had not finished dreaming.
A piece comes off, and turns into nothing in particular.
It gives, like a stair.
-> DONE

=== blow_misses ===
Your arm is asleep. So is the rest of you.
The blow sets out well, and arrives as a pat.
You swing through a great deal of treacle.
You hit where it was when you last remembered it.
In a bed a long way off, you kick the blanket.
-> DONE

=== counter_tells ===
It sees the {thing}, and knows how this story goes.
Nothing touches it. It is simply, and painfully, refuted.
The {thing} goes into it like a fact.
It tries to mean something else, too late.
It flinches from the {thing} all the way down to its idea.
Whoever first dreamed it was afraid of the {thing} too.
Where the {thing} has been, you can see the scenery through it.
It makes a noise that it was saving for you.
It had hoped that you wouldn't think of the {thing}.
Part of it is convinced, and leaves.
-> DONE

=== counter_glances ===
It admits that you have a point, and carries on.
It wavers, and decides that the {thing} is a matter of opinion.
That would have hurt, on another night.
-> DONE

=== counter_fails ===
It waits, to see if there is any more to the {thing}.
You and it both look at the {thing}.
It does not follow your reasoning.
There is a short, embarrassed pause.
-> DONE
