# kind: town
# title: Goose Common
# errand: Walk out to Goose Common for chaos
# depth: 1
# time: 1
# needs: heard-of-wilds
INCLUDE ../realm.ink

{visits == 0:Teradar stops at the back wall of the glue yard. Ten paces past it your teeth begin to hum. The chaos lies thin here, in the hoofprints mostly, and the geese have been drinking it for years.|{visits % 2:The geese see you coming, and form up.|The geese are all facing north, and one is a yard off the ground.}}
{has("marked-tinker"):Under the thorn is a patch of flat grass, and a kettle half mended.|{first_time("tinker"):A tinker is asleep under the thorn, with his boots for a pillow. He has slept out here so long that he's soaked in chaos. You could have it out of him from where you stand. It would hurt him, and leave a mark that the town could read.|The tinker is asleep under his thorn, brim full.}}
- (common)
* {not has("marked-tinker")} [Drain the sleeping tinker # drain: tinker]
    {worked:
        It comes out warm, and tastes of his dinner. His heels drum. He wets himself, and wakes, and sees you standing over him.
        "I've been took bad," he says. "Thank God somebody came."
    - else:
        He clenches on it in his sleep, and you get nothing. He wakes retching, and apologises for the mess, and moves his coat so that you can sit down.
    }
    Your thumbprint is coming up on his forehead, as big as a saucer. He asks what you're looking at. When you don't say, he picks up the kettle, and finds the shiny side.
    He goes off without his boots.
    -> common
* {not has("common-egg")} [Find where the geese lay # skill: track 12 # risk: 1d2 health]
    {worked:
        In the nettles is an egg with the shell on the inside. The glue man's wife gives you three coin to take it further from her wall. # gain: 3 coin # fact: common-egg
    - else:
        You follow one goose with great cunning right across the common. The rest have been following you.
    }
    -> common
* {not has("common-egg")} [Put the gander to sleep # spell: sleep]
    {worked:
        He folds up like a letter. He was guarding a heap of buttons, hatpins and small change, all taken by force. # gain: 3 coin # fact: common-egg
    - else:
        The gander yawns. There's a smaller gander in there, wide awake.
    }
    -> common
* {not has("knows-the-moor")} [Follow the hum to the far side]
    The path gives out at a stile with no fence. From the top step you can see brown moor, and a gibbet with smoke coming out of it. The hum is much louder that way. It would take all day, there and back. # fact: knows-the-moor
    -> common
+ [Go back into town]
    {has("marked-tinker"):You wash your hands at the first pump, and again at the second.|Your teeth go quiet at the glue yard.}
    -> DONE
