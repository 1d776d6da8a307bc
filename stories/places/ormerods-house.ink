# title: Mr Ormerod at Home
# blurb: a savant has had half a century to furnish it; don't stay
# themes: home, wealth, silence
# common: chair, teacup, mirror, key, candle, clock
# people: Mr Ormerod the savant
# oldest: decades
# depth: 4
# quirk: formal
# known: The savant Ormerod has a white streak over his left ear, where his nurses always lay him down.
INCLUDE ../realm.ink

// Each thing you linger over gives him a longer look at you.
VAR lingered = 0
VAR settled = false

{visits:
- 0: You stop on a doormat, and feel every bristle. Nothing awake was ever this distinct. Mr Ormerod the savant has been asleep for half a century, and this house is his mind. He takes your coat.
- 1: "{name}. I've kept everything just as you left it," says Mr Ormerod. A sneeze that you'd begun is waiting on the hall table.
- 2: The door opens as you decide not to knock. "So glad," says Mr Ormerod.
- else: There's a peg for you now. It is worn with use.
}
<> The white streak over his {twin:right|left} ear is beautifully brushed.
{age >= years:"You've come by rather an old memory of me. I've been through and aired it."|"You've come by quite a new memory of me. Mind the paint."}
-> parlour

=== parlour ===
# spot: The Parlour
{parlour == 1 and visits == 0: "Do look round. I'd only suggest you don't stay long. I notice things, and then I can't help putting them right."}
- (here)
{lingered >= 3 and not settled: -> mending ->}
* [Look for somewhere he's skimped]
    ~ lingered++
    {first_time("skimped"):You pull out a drawer and turn it over. There's a woodworm hole. Inside is a woodworm, with a slight cold.|You try the middle of the coal. There's a fern in it.}
    {first_time("collar"):"Allow me," he says, and your collar lies flat. He hasn't moved.|Your left shoe stops pinching.}
    -> here
* (tea) [Sit down and accept a cup of tea]
    ~ lingered++
    {first_time("tea"):It's the way you had it once at seven years old, when you were ill, in the cup with the mended handle. You'd forgotten that cup. "It was near the top," he says. "I didn't go through anything."|This time it's a cup that you won't own until you're old. You like it very much.}
    A tune that you've had stuck for weeks is taken out and put on the tray.
    -> here
* {tea and not has("saw-ormerods-model")} [Ask how the chair fits you so well]
    ~ lingered++
    "I ran up a copy of you, to take the measurements. It's in the workroom." He moves the sugar tongs very slightly. "It's accurate, I'm afraid. One or two people have been the better for meeting theirs."
    -> here
+ [Go up and see the spare room]
    -> spare
+ [Go through to the workroom]
    -> workroom
* [Ask to be shown out # door: market]
    "Of course. Somewhere simple, I think." He opens the sideboard on a dog's idea of Teradar, and helps you on with your coat. It has been relined.
    -> DONE

=== spare ===
# spot: The Spare Room
{spare == 1: {first_time("spare"):It's your own room over the saddler's, on a wet morning. Your blanket is thrown back. Downstairs, Mrs Dunmow is riddling the grate. "I did it while you were wiping your feet," he says. "It stops at the county border."|Your room is ready. He has added the stain that you made yesterday.}}
- (here)
{lingered >= 3 and not settled: -> mending ->}
* [Ask if anyone has ever stayed]
    ~ lingered++
    {first_time("stayed"):"Four. They were tired, and it seemed unkind to say." He nods along the landing at the other doors. Behind one, a woman is telling somebody about the odd dream she had, of a polite man in a house. "She's a grandmother now. I do all the children."|"It's three now," he says. "It was a lovely funeral. I did the rain."} # feel: frightened
    -> here
* [Hunt for a way to tell it from home # skill: lore 14 # risk: 1 ego]
    ~ lingered++
    {worked:
        It takes everything you were taught. At last you try the window, and it doesn't stick.
        "Oh, well done," he says. "Thank you." It sticks.
    - else:
        You check the mattress, the mouse and the taste of the sill. Then you think that you'd better get up and see about some work, and you have one stocking on before he coughs.
    }
    -> here
+ [Go down to the parlour]
    -> parlour

=== workroom ===
# spot: The Workroom
{workroom == 1: {has("saw-ormerods-model"):The dust sheet has been folded. "I took it apart," he says. "You'd grown out of it."|Somebody of your height sits under a dust sheet. The sheet goes in and out at the mouth. "Only my working model of you," he says. "Most people prefer not to."}}
- (here)
{lingered >= 3 and not settled: -> mending ->}
* {not has("saw-ormerods-model")} [Lift the sheet and look it in the face # sanity: 1/1d6]
    {worked:
        It's you, done by somebody with no reason to be kind or unkind. It wants to be liked, and you watch it set about that. You see the thing it does just before it lies. You see what it's been calling bad luck.
        You keep looking. It's frightened, and it came up here anyway, and he has put that in too, at the correct size.
        "Yes," says Mr Ormerod, and lowers the sheet. # wisdom: +1 # fact: saw-ormerods-model
        You ask where he found the time for such work. "There's a good deal of it lying about between one moment and the next," he says, and shows you the gap. "I shouldn't stay long." # lead: the-far-realm
    - else:
        It looks up, and you see it think: oh dear, so that's the copy. It's sorry for you. It has much better grounds.
        Mr Ormerod hesitates, for the only time in your acquaintance, before putting the sheet over one of you. # feel: frightened
    }
    -> here
* [Look at what's on the bench]
    ~ lingered++
    {first_time("bench"):A slice of orange, in a vice. Behind it are shelves of others, thousands, dated. "I only had one the once, before I dropped off," he says. "I don't believe it was as good as this. I can't get it to be less good."|He's working on the pips.} He lends you a spare key, and says that it's the governor's. # give: key # lead: governors-study
    -> here
+ [Go back to the parlour]
    -> parlour

=== mending ===
~ settled = true
{first_time("mending"):He has been trying not to look at a place just behind your forehead. "Forgive me. There's something crooked in there, from when you were about twelve. A good deal has been built on it, but I could have it out in a moment." He is already turning back his cuffs.|"It's still crooked," he says unhappily, and turns back his cuffs.}
* [Stay exactly as you are # resist # risk: 1d3 ego]
    {worked:
        You hold on with everything you have. He notices, as one notices a moth on a sleeve, and stops at once. "How nice. You're fond of it."
    - else:
        "There," he says. You hadn't begun. You try to miss whatever it was, and he's done that too.
    }
* [Let him take it out # cost: 1 ego]
    It doesn't hurt. Something you've always been angry about, and a friend you made because of it, go into his waistcoat pocket. # soothe: angry
* [Beg him not to]
    "Naturally," he says. "Another time." He does up his cuffs, and goes on looking at it. # feel: frightened
- ->->
