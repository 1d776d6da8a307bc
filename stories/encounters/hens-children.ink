# kind: encounter
# title: All Doing Well
# common: egg, straw, corn, basket
# people: hen
INCLUDE ../realm.ink

{
- has("hen-knows"): The brown hen is dreaming of a place behind the nettles, where no hand has ever been. She has six there. She sees you, and spreads.
    -> nettles
- visits > 0: The brown hen has more portraits up. {has("hen-comforted"):She has told the whole yard about the one at the palace.|She has kept a space for any that you can tell her about.}
- else:
    A brown hen is dreaming of her children. Every morning a hand comes and takes one off to be educated, and she has their portraits all round the coop: an egg in a judge's wig, an egg on horseback, an egg with its wife.
}
{visits == 0:"You're from the town," she says. "Do you ever come across any of mine? There's a speckled one, left on Monday."|"There's a big brown one gone this week," she says. "Any news?"}
You had it {visits == 0:with salt|on toast}.
* {not has("blunt")} [Say that it has a post at the palace]
    {has("hen-comforted"):"Another! They'll be company for each other."|"The palace! And I nearly laid him in a bucket."} She wants to know if he's keeping warm, and you say that when you last saw him he had a little knitted hat. # fact: hen-comforted
    She lifts a wing for you. Under it is the smell of your own back yard, when you were small. # soothe: homesick
* [Tell her about breakfast]
    {has("blunt"):"Four minutes," you say. "I hit him with the back of a knife."|You go round by way of how much everybody thinks of them.}
    She looks at you with one eye and then tries the other. "But I shout," she says. "Every time I've done one. I shout for the hand to come and see."
    She begins taking down the portraits. You are given the judge to hold, and she doesn't ask for him back. # give: egg # fact: hen-knows
* {has("ravenous")} [Ask to meet the youngest]
    She stands up, proudly, and turns to straighten a picture. When she turns back you are able to tell her that he's got a place already, with a psychonaut, and will be travelling.
    {not has("hen-youngest-eaten"): You feel much better for him. # gain: 1 memory # fact: hen-youngest-eaten}
* [Say that it's a big town]
    "Of course. And they'd be moving in different circles."
- -> DONE

= nettles
* [Swear that you saw only nettles]
    Underneath her, something taps. She has never heard that before, and asks you what it is.
* [Slide a hand under her # cost: 1 ego]
    She doesn't shout. # give: egg
- -> DONE
