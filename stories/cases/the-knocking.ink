# kind: case
# title: The Knocking
# client: Gwen Jessop
# pay: 30
# days: 5
# order: drawn
# places: jagos-pit, jinnys-floor, the-saucers
# known: Something fell in under the Jessops' house seven weeks ago. The knocking came back in a new place, from a new hand. A memory that is months old shows the old ones.
# known: Since the house dropped, Jago the builder has had props against it, Jinny Jessop has had no front teeth, and Gran Jessop has worn black.
# known: In her own mind Jinny is as tall as her mother. Everybody else remembers her as tiny, and that Jinny makes things up.
# question: knocking-way = Where is the way down now?
# note: the way down is under ___
# changed: months
# opens: under-glebe-end
# answer: pantry = the pantry floor
# omen: They wait with empty mouths beneath the ham and the honey, and have taken nothing.
# answer: copper = the scullery copper
# omen: Once a week their sky grows warm, and the clean water goes by without them.
# answer: stairs = the foot of the stairs
# omen: The flight that you climb to bed is half a flight. You have always begun in the middle.
# answer: bed = Gwen's bed
# omen: Two lie down, and a third lies under them, face up, and has not been asleep.
# question: knocking-who = Who is knocking?
# note: the one who knocks is ___
# changed: months
# answer: girl = the little girl
# omen: The seeker stopped counting long ago. The best hider in Teradar would like to lose.
# answer: nurse = the wet nurse
# omen: When the new mouth cries, the old spring rises, and there is a stone on the spring.
# answer: physician = the physician
# omen: A ringed hand sounds the chest of the house, and has good news, and nobody to give it to.
# answer: blind = the blind man
# omen: One goes on three legs, and has not been told that the candle is out.
INCLUDE ../realm.ink

{
- stage == "offered": -> offer
- stage == "late": -> late
- question == "knocking-way": -> ask_way
- else: -> ask_who
}

=== offer ===
{visits == 0:
    A woman is standing outside your door with a baby. She has been there a good while, because she can't bring herself to knock.
    "Gwen Jessop. We've built at Glebe End, on the old field. There's knocking under the floor. Three, and then it waits, and then three. All night."
    You ask about the cellar.
    "We haven't one. But there's a draught, and it comes up, so there's a way down somewhere. The builder says the house will stand one hole. I need to know where to make it."
- else:
    Gwen Jessop is on your landing again, with her hands tucked under her arms. "It's still going," she says.
}
- (talk)
* [Ask whether it has ever stopped]
    "When this one was born. Something fell in, underneath, and the whole house dropped an inch. We had three nights' quiet."
    She moves the baby to her other shoulder.
    "When it began again it wasn't the same one. You know how you can tell who's at the door? I think the first was under the fall, and the next has had to dig round."
    -> talk
* [Ask why they don't leave]
    "Every coin we have is in the walls. And we did go, one night, to my sister's. Giles went back for the kettle, and it was quiet as anything. He stood and listened. Then he coughed, and it started."
    -> talk
+ [Take the job # accept]
    "You can't place it by ear. Try Jago, who built for us, and my Jinny, and Giles's mother. They've all noticed more than they'll think about.
    "The house dropped seven weeks ago, and the knocking changed, so anything months old is no use. Since then Jago's had props up, and Gran's worn black. Jinny fell out of bed that night and lost her front teeth."
    She stops on the stairs. "Jinny thinks she's as tall as me. If you meet a tiny one, that's only how we see her, and it'll tell you anything."
    -> DONE
+ [Say that you can't take it on yet]
    "No. Well. It's very patient," says Gwen.
    -> DONE

=== ask_way ===
{visits % 4:
- 0: Gwen is shelling peas in the lane, with her back to her own front door.
- 1: The Jessops have taken to going about in their stockings, so that it won't know they're in.
- 2: Giles Jessop tells you that it's new timber drying. He has a crowbar on his knees.
- else: Gwen has laid every blanket they own on the floor. The family sleeps in coats.
}
{first_time_if(has("humming"), "tune"): You've been humming. When you stop, the floor taps out the next bar.}
+ [Tell them where to open the floor # report]
    {worked: -> right_stone | -> wrong_stone}
+ [Ask for another night]
    {visits % 2 == 0:"We'll be up," says Gwen.|Gwen nods, and looks to see how much daylight is left.}
    -> DONE

= right_stone
{proved:Gwen reads your note, and sends Jinny next door.|You've nothing to show them. Gwen sends Jinny next door anyway.} <>
{answer:
- "pantry": Giles carries out the flour bin and the ham.
- "copper": Giles bails the copper and walks it off its bricks.
- "stairs": Giles rolls back the mat at the foot of the stairs.
- else: Giles drags out the bed. The place is on Gwen's side, under the pillow.
}
He leans on the crowbar and nearly falls. The flagstone is loose. A child could have pushed it up from below.
-> the_hole

= wrong_stone
{said:
- "pantry": Giles takes up the pantry and finds clay. The back wall sits down in the hole, on top of a year's stores.
- "copper": Giles breaks out the copper and finds clay, and then the spring that feeds the lane. Glebe End will be carrying its water from the river.
- "stairs": Giles digs at the stair foot and finds clay. The staircase comes away from the wall, and from now on they all sleep on the ground floor.
- else: Giles digs where the bed stood and finds clay. The gable opens from sill to roof, and the watch ropes off the lane.
}
You get into the hole and rap on the bottom, three times, in case it's hollow. # fact: knocking-followed # fact: knocking-rapped
From across the house comes a scrape. A flagstone slides back an inch, by itself, and stops. The way down was under {clue}.
-> the_hole

= the_hole
There are steps, scooped out of the clay from the bottom upwards. Nobody else will go.
* [Take a candle down]
    {has("counting"):You count thirteen. You will make it fourteen going up.} The steps end at a stone doorway with no door left in it. Your flame leans away from the opening, so you see nothing beyond.
* [Go down by feel # sanity: 0/1d3]
    The walls are ribbed all the way with finger marks. At the bottom is a stone doorway, and a feeling of people keeping still. You reach up and find letters.
- The lintel says: SHUT IN FOR THE SWEATING SICKNESS, A PHYSICIAN, A WET NURSE, A BLIND MAN, A GIRL. KNOCK WHEN YOU ARE WELL AND WE WILL OPEN. # know: Four people were shut in under Glebe End for the sweating sickness, long ago, and told to knock when they were well. # lead: under-glebe-end
* [Climb back and tell Gwen]
    "The sweat killed half the town," she says. "It'll have killed whoever had the key." She looks round her kitchen. "And then it was a field. They'd nothing to knock on till we laid a floor."
* [Climb back and say that it's a drain]
    {has("blunt"):You open your mouth to, and recite the lintel.|"Drains don't wait for an answer," says Gwen, and stands there until you have told her.}
- She has Giles put the stone back. "I don't open my door till I know who's there. Go back to Jago and Jinny and Gran, and find out which it is."
-> DONE

=== ask_who ===
{visits % 4:
- 0: There's a chest on the flagstone now, and Giles is on the chest.
- 1: "It's started saying please," says Gwen. "I can't tell you how I know. It's the same three knocks."
- 2: Jinny has laid four extra places at table, and nobody has dared clear them.
- else: The baby has learned to lie quiet after the third knock, and wait with the rest of them.
}
+ [Tell her who is there # report]
    {proved:Gwen keeps your note in her fist until dark.|You wait with Gwen until dark.} When the knocking comes she kneels by the stone.
    {worked: -> named | -> misnamed}
+ [Say that you aren't sure yet]
    "Then I'm not at home," says Gwen, quite loudly.
    -> DONE

= named
"Is that {clue}?" she says. It stops on the second knock.
-> the_voice

= misnamed
{said:
- "girl": "Come on, little one," she calls. Next door, Jinny sits up asleep and says, "She's not the one on the steps, Mam." No child will play in Glebe End after this.
- "nurse": "Nurse?" she calls. By morning her own milk will have stopped, and so will that of every cow on the glebe.
- "physician": "Doctor?" she calls. "You're wanted." Everyone in the lane breaks into a sweat, and the market will refuse their coin for a month.
- else: "Old man?" she calls. Every flame in Glebe End goes out, and no candle there will ever burn more than an inch high.
}
Far down, somebody who had been lying still turns over. "Who asked for me?" # fact: knocking-followed # fact: knocking-misnamed
* [Give your own name]
    It repeats the name twice, to be sure of it.
* [Keep silent]
    Gwen looks at the cradle, and then, without looking at you, gives it your name and your street.
- Much nearer, just under the stone, {clue} begins to speak.
-> the_voice

= the_voice
{answer:
- "girl": "They said it was hide-and-seek. I don't want to win any more."
- "nurse": "That child's hungry. I can hear him. I've plenty, missus, I've been so full, all this while. Only pass him down."
- "physician": "I have to report no new cases. There has been no fever here for a considerable period. We are all perfectly cool."
- else: "They said they'd come for us in the morning, and I've no way of telling. Is it morning?"
}
Gwen looks at you. "They were promised," she whispers. "But I've children in this house. And what if they're not well?"
* [Lift the stone, and keep the promise # sanity: 1/1d4]
    -> opened
* [Tell Giles to fill the steps with lime]
    It takes twelve barrows. The knocking goes on through the first eight, no louder than before. {answer == "girl":"Warmer," it says once.|"Thank you," it says once, hearing tools.}
    Afterwards the house is perfectly quiet. Gwen pays you on the step, and doesn't ask you in again. # fact: knocking-limed
* [Have her answer, and leave the stone down]
    Gwen puts her mouth to the crack. "We've heard you," she says. "Somebody's gone for the key."
    There's a sigh, and the sound of someone going down to tell the others. It will have to be said again tomorrow, and every night that there are Jessops. # fact: knocking-put-off
* {calling == "mist-priest"} [Say the Office of Lifting]
    It's the dawn prayer, for fog on low ground. You have gabbled it every day since you were a novice, and never wondered why it begins "You who have lain out all night".
    Mist comes up round the edges of the stone, and stands in the room, four heights of it. The shortest is holding on to one of the others. You forget the last line. They wait, and then one of them gives it to you, and they lift. # fact: knocking-lifted
- -> DONE

= opened
You open the front door, and have the family face the wall. Then you raise the stone and say, "You can come out now."
The candle dies. <>
{answer:
- "girl": Something about as high as your hip stands in front of you until you understand, and say, "Found you."
- "nurse": Something stops by the cradle. It rocks, twice, and Gwen makes a noise through her teeth. Then the steps go on.
- "physician": Two fingers take your wrist in passing, and hold it, and are puzzled by what it's doing.
- else: A hand takes your elbow. You walk it to the door, and tell it that it's going to be a fine day.
}
Two more come up after, carrying the one who was under the fall.
In the morning there's clay down the lane to the corner. There the tracks separate, and go off towards different houses. # fact: knocking-opened
-> DONE

=== late ===
Giles Jessop stops his cart under your window. The beds are roped on behind.
{question == "knocking-way":
    "It was under {clue}," he says. "We know because Jinny got up in the night and said come in. The stone was off, and there were steps."
- else:
    "It was {clue}," he says. "Jinny told us. She got tired of waiting for you, and said come in."
}
The family sits along the tailboard, close together, all at one end. Jinny is talking to the other end. The cart is very low on that side. # fact: knocking-moved-away
-> DONE

=== epilogue ===
{has("late-the-knocking"): The Jessops moved house five times. Wherever they went, Gwen bought for one more than she could count.}
{has("knocking-lifted"): The Jessops keep their cider under the house now. Glebe End is always the first street in Teradar to clear of fog.}
{has("knocking-opened"): The Jessops slept well ever after. Four old houses in Teradar have a chair that nobody sits in, and clay on the mat.}
{has("knocking-limed"): The house at Glebe End was quiet for sixteen years. That is how long it takes to dig round twelve barrows of lime.}
{has("knocking-put-off"): Jinny Jessop has the house now, and has never spent a night away. At bedtime she kneels down and says that somebody has gone for the key.}
-> DONE
