# kind: ending
# title: Early Nights
INCLUDE ../realm.ink

{name} takes a job in the Corn Exchange, weighing things that stay the weight they are.
{calling:
- "thief": They give you the key to the strongroom. You carry it for years, and let yourself in the usual way.
- "bard": You sing the weights out, and farmers come from three parishes to hear their barley. You leave off before the lullaby, mostly.
- "sorcerer": You light the office stove each morning from across the room. The juniors think that it's a trick, and you find that you like them to.
- "paladin": No sack in Teradar is ever an ounce short again. It's the only one of your vows that you can check.
- "mist-priest": On autumn mornings your goddess comes up from the river and waits at the office window. You open it an inch, and go on with the oats.
- else: The Seekers keep your peg for you. When a sack goes missing you know at once where it is, and make yourself wait until after lunch.
}
Sooner or later everybody comes in with something to be weighed, and so you hear how it all came out. # epilogue
{
- has("closed-the-tenant"): You go to the office the long way, so as not to pass the chandler's, and you are very polite to small animals. Some nights you hear swimming, under the floor. You know who pays her rent. You turn the pillow over.
- has("met-magathea"): Some nights you hear swimming, under the floor, going patiently round. You have not asked who pays her rent. You turn the pillow over.
- else: Some nights you have a dream of your own, and it seems very small and clean.
}
-> DONE
