# kind: keepsake
# title: The Dream Fish
# boon: travel
INCLUDE ../realm.ink
-> DONE

=== function pet() ===
{
- has("fish-called-wolf"): ~ return "Wolf"
- has("fish-called-bishop"): ~ return "Bishop"
- has("fish-called-mrs-brown"): ~ return "Mrs Brown"
}
~ return "Your fish"

=== wakes ===
You carry the jar home inside your coat and stand it by the bed. The fish is fast asleep, with its fins going. It has gone on ahead to wait for you.
-> DONE

=== works ===
{pet()} comes in after you at knee height, wagging from the neck down.
{pet()} has been waiting just inside your sleep since breakfast, and had concluded that you were dead.
{pet()} goes ahead to make sure that it's safe, and comes back very fast, and goes ahead again from behind your legs.
{pet()} has stopped at a puddle. It can't abide water. You go back and carry it over.
{pet()} has rolled in somebody's nightmare, and can't understand why you won't be kissed.
{pet()} points the road, rigid, one fin raised. After a moment it points a different one, with the same conviction.
{pet()} has seen the moon, and barks at it. One bubble.
{pet()} won't look at you. There's a corner missing from the dream, and crumbs.
{pet()} has got hold of a stick six feet long, and the way in is two feet wide. You wait.
You tell the fish to sit. It has nothing to do it with, but it sinks a little, trembling with effort.
{pet()} is late, and turns up smelling of another sleeper's biscuits.
{pet()} has dreamed itself enormous tonight. It comes nearly up to the size of a loaf.
{pet()} puts itself between you and a shadow, with all its spines up. It has one spine. The shadow is yours.
{pet()} is limping, on the left fin. When you've made enough fuss it limps on the right.
{pet()} turns round three times in your pocket and goes to sleep. A much smaller fish appears, following it.
{pet()} has learned a trick, and shows you. It floats belly up. You ask it never to do that again.
You come in badly, in the dark, not sure who you are. Something cold and blunt pushes into your palm, and is quite sure.
{has("hired-hester"): {pet()} has been watching Hester, and brings you in with a wide cast to the left and a nip at the heel.|{pet()} has found your trail, follows it eagerly to your feet, and is astonished.}
{has("met-sarre"): {pet()} has met Lucan Sarre's koi somewhere, and keeps trying to hold its stomach in.|{pet()} is carrying its own lead. You have never owned a lead. It has been hinting.}
{has("fish-keeps-the-afternoon"): {pet()} has a worn brown pebble in its mouth. It lets you look, and then it would like it back.|{pet()} checks that you're behind it so often that it goes in backwards.}
-> DONE
