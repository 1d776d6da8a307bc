# kind: town
# title: The Last Night
# errand: Face the dragon, and finish the story
# time: 0
# needs: closed-the-tenant
INCLUDE ../realm.ink

{visits == 0:
    Josephine has swept the office and laid two blankets on the floor. Magathea's shoes stand by the door, polished.{has("josephine-trusts"): She has put the yellow pair next to them. "Just so they've been out," she says.}
- else:
    The blankets are still on the floor. Josephine has been stepping round them.
}
{has("proved-dragon-awake"):
    The {has("dragon-is-tortoise"):tortoise}{has("dragon-is-toad"):toad}{has("dragon-is-carp"):carp}{has("dragon-is-bat"):bat} is asleep on the desk. Beside it stands a candle with a nail stuck through it, over a tin tray. At dawn the nail will drop and wake the dragon, unless one of you is up in time to pinch out the flame. That's your hold.
- else:
    You have no hold over the dragon. You can fight it, or offer it something of your own, or back away. If you defy it and fail, somebody else will get up off this floor.
}
- (ready)
+ [Lie down, and face the dragon # sleep: under-the-thumb]
    She measures out two doses, and takes a last look at the window.
    "If I make a fuss down there, don't take any notice," she says. "This is me saying it, up here, with my wits about me."
    Her hand finds yours. It's warm, and a little buttery.
    -> DONE
* [Ask if there's a way to save them both]
    {
    - not has("proved-dragon-awake"): "It would have to want to help, and we've nothing to make it." She straightens a blanket. "Never mind. It was nice of you to think of it."
    - has("josephine-trusts") and has("held-magatheas-hand"): "Things do get carried out of dreams," she says slowly. "You know what I look like, and she'd take your hand. I'm not going to think about it. You think about it."
    - has("josephine-trusts"): "Things do get carried out of dreams," she says slowly. "And you know what I look like. It might go better if you'd been out to the ship and taken her hand. She knows about bodies."
    - has("held-magatheas-hand"): "Things do get carried out of dreams. But somebody would have to know how a body goes." You think of Magathea's grip.{not has("josephine-third-visit"): "And come and see me first, if there's time. You hardly know me."}
    - else: "You'd have to know one of us much better than you do. {not has("josephine-third-visit"):Come and see me a few times. Or go|Go} out to the ship, and get across to her, and take her hand." # lead: dry-ship
    }
    -> ready
+ [Put it off for another day]
    {visits % 2:"Another whole one," she says, and goes to see what's in it.|"Oh, thank goodness," she says. "I mean, just as you like."}
    -> DONE
