# kind: encounter
# title: The Frayed Kitchen
# hostile: yes
# common: scissors, needle, thread, broom
# people: grandmother
INCLUDE ../realm.ink

{visits == 0:
    Your grandmother's kitchen has no left-hand side. You were only thinking of it in passing, but now you take it out and unfold it, and it hangs from your hands like an old tablecloth. The dresser is lace. The window ends in tiny scallops.
- else:
    Crumbs of grey fluff are dropping out of your sleeve. You get out your grandmother's kitchen and hold it up, and sure enough there were eggs. {has("kitchen-darned"): They have left your darning and gone round it.|The stove has gone since last time.}
}
She is still in the middle, shelling peas. A lump under the cloth is chewing its way towards her chair.
- (cloth)
* [Shake it out and deal with it # fight: nibbling]
    You smooth the kitchen over your knee. The holes stop an inch from her slipper. "Was that the cat?" she says, and holds out a pod with the small sweet ones in.
* [Tear off that side, lump and all # cost: 1 memory]
    It rips along the edge of the table. It costs you the back door, and whoever used to come in at it about this time. She still looks up for him.
* [Darn a way round her # cost: 1 imagination]
    You stitch in a pantry that she never had, and fill it with hams. The lump turns aside. It's good work, and from now on you will swear to that pantry in front of people who lived there. # fact: kitchen-darned
* {holding != ""} [Tempt it out with your {holding} # cost: thing]
    You lay the {thing} by the hem and look away. When you look back there is a little heap of dust, and the chewing has gone off somewhere to lie down.
* [Trace the holes back to its nest # skill: track 11 # risk: 1 memory]
    {worked: -> nest}
    You follow them through two Sundays and a wet holiday, and come round to the kitchen from behind. You have been gone too long. She is quite all right, from the wrists up, and the peas go on shelling.
- -> DONE

=== nest ===
It has been living in your first day at school, where you never go. The nest is lined with the edges of other people's childhoods, and one scrap shows table legs, from underneath. # lead: under-the-table
You tip the whole thing out. The lump hears, and hurries off after its bedding.
-> DONE
