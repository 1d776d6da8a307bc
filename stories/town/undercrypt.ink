# kind: town
# title: The Undercrypt
# errand: Go down under the priory
# depth: 3
# time: 1
# needs: knows-the-undercrypt
# unseen: spell, comes, sake, home, bent, dribble, coat, eye, foot, chin, head, nose, thumb, pick, back, hand, flint, bath, hair, forehead, daylight, hymn, sleeve, pocket, tooth
INCLUDE ../realm.ink

{visits:
- 0: Behind the apple racks, a stair goes down past the dead prioresses. The chaos is so thick here that things happen a little before their reasons. Your candle goes out, and then comes the draught.
- 1: You say "Ow", and duck, and hit your head on the arch anyway.
- 2: On the stair you stand aside for somebody coming up, who has your coat on and won't meet your eye.
- else: The apples, the prioresses, the dark.
}
{has("undercrypt-stair"): -> bottom}
From somewhere below comes your own voice, asking where the next step has got to.
* [Make a light # spell: witchlight]
    {worked:You see that a whole flight is missing, and that there's a ledge on the left. Then you make the light.|You're dazzled. You cast the spell, since you've had the worst of it, and it lights the inside of your own head. It takes an hour to find the ledge on the left.}
* [Feel your way down # also: go down; descend stair; crawl; crawl down; creep down; climb down # skill: athletics 12 # risk: 1d4 health]
    {worked:Relief floods over you. You put out a foot to see why, and there's a ledge on the left.|Your chin splits open. You stand perfectly still, determined to give it no cause, and the step breaks off. What you hit is a ledge, on the left.}
* [Look for your own footprints # also: follow footprints # skill: track 11 # risk: 1d4 health]
    {worked:There they are, still wet, going along a ledge on the left. You only have to fill them.|You find them, and follow them exactly. Too late, you notice that the ones further down are limping. From the bottom you can see a ledge on the left.}
* [Step out, since you evidently arrive # also: jump # sanity: 0/1d4]
    You are at the bottom, unhurt. All that remains is to have fallen, and you stand there in the dark while it catches up. On the way past you notice a ledge on the left.
+ [Go back up to the apples # also: leave; go up]
    The voice below says, "Oh, well, never mind, then."
    -> DONE
- You'll know next time. # fact: undercrypt-stair
-> bottom

= bottom
{first_time("altar"):The mist goddess's first altar is a wet boulder, with a hollow where foreheads go. People come here when they have learned more spells than they can bear. She was answering prayers before there was anybody to say them.|Mist slides out from under the boulder to meet you.}
{not has("found-next-years-almanac"):{first_time("book"):Behind a locked grille, the nuns have shut up a book that came too early.|The book is still behind its grille.}}
{visits > 0 and not has("took-the-offering"): Twelve coin are lying in the hollow, still warm. Somebody is going to be very grateful for something.}
{has("took-the-offering") and not has("made-the-offering") and not has("cheated-the-offering"): The hollow is empty, and all the mist is looking at your pocket. This is the day when the money was left.}
- (crypt)
* {not has("found-next-years-almanac")} [Try the grille # also: open/unlock grille; take book]
    {first_time("grille"):The bars are scratched and sooty, and there's blood on one. Some of this may be going to be yours.}
    -> grille
* {has("rated")} [Give her your greatest spell # absolve # cost: 1d4 sanity]
    {first_time("given"):There's a clean, cold place in your head, where something enormous used to stand. You kneel down to find out what it was. The mist comes in by the nose, and you have the whole spell once more, for as long as she takes to carry it past.|It has gone already. You kneel, for form's sake.}
    -> crypt
* {not has("rated")} [Put your forehead in the hollow # also: kneel; use boulder]
    {calling == "mist-priest":All those years of hymns, and she doesn't know any words. She knew your smell before you were born.|You're forgiven. You can't think what for, and it worries you all the way home.}
    -> crypt
* {visits > 0 and not has("took-the-offering")} [Take the coin before it's given, and go # also: take/steal coin # sanity: 0/1d4]
    The gratitude comes with it. You are sobbing with relief that it was only the one eye, that they got to you in time. You have no idea what it's going to be. # gain: 12 coin # fact: took-the-offering
    You know the bent one. It's your own money.
    -> leaving
* {has("took-the-offering") and not has("made-the-offering") and not has("cheated-the-offering")} [Leave the twelve coin that you found # also: pay; put coin in boulder # cost: 12 coin]
    As you stoop to put them down, a spike of stone drops from the roof, through the place where your face was. It takes an eyelash. So that was all. You have done your crying already, and can simply enjoy it. # gain: 1d6 sanity # gain: 1d4 health # fact: made-the-offering
    -> crypt
* {has("took-the-offering") and not has("made-the-offering") and not has("cheated-the-offering")} [Keep it, and let it have come from nowhere # sanity: 1/1d6]
    Nothing happens. It goes on not happening, harder and harder, until something tears. There are now twelve coin in the world that nobody ever earned, and through the hole comes a dribble more. # gain: 6 coin # fact: cheated-the-offering
    -> crypt
* {visits > 1} [Hear the answer to a prayer you haven't made # also: ask mist about future/case/hint # sanity: 1/1d4 # prophecy]
    {worked:It's in your head like a wet footprint. You kneel, and work out what you must have asked.|The answer is no. It's very gentle. You can tell from the gentleness what sort of thing you are going to ask, and in what voice.}
    -> crypt
+ [Climb back to the daylight # also: leave; go up]
    -> leaving

= leaving
    {visits == 0:By the apples your candle lights itself. You strike the flint, to keep things straight.|You're out of breath, and then you climb the stairs.}
    -> DONE

= grille
* [Pick the lock # skill: locks 13 # risk: 1d3 health]
    {worked: It clicks, and you spend ten minutes earning that. -> won}
    Your thumb starts to bleed. You're so startled that the pick slips, and goes into your thumb.
* [Bend the bars # skill: athletics 15 # risk: 1d4 health]
    {worked: They bow apart as you spit on your hands. -> won}
    Something goes in your back. You heave anyway, so that it shan't have been for nothing.
* [Unlatch it # spell: unlatch]
    {worked: It swings open, and waits for you to finish. -> won}
    Up the stair, all the coffins click. You say the word, and hear what you get wrong.
* [Blast it # spell: fireball]
    {worked: So that's what the soot was. -> won}
    The goddess has put you out already. You stand there dripping, and say the words.
+ [Let it be # also: leave; go back]
- -> bottom.crypt

= won
It's a penny almanac, for next year. It has been dropped in the bath, and there's a hair in it that looks like one of yours. # tome: next-years-almanac
-> bottom.crypt

=== epilogue ===
{has("cheated-the-offering"): Twelve coin that had come from nowhere went round Teradar for years. Whoever held one felt that they had been let off something, and that it knew where they lived.}
{has("made-the-offering"): You kept both eyes. Every autumn you left something under the priory, having already felt the better for it.}
-> DONE

=== things ===
+ {bottom} [mist, goddess, her # person: ghost] Knee high, and in no hurry. It has already parted where you are going to walk.
+ {bottom} [boulder, altar, hollow, stone, spike, roof # thing: boulder # is: fixed] The hollow was there first. People came because it fitted.
+ {bottom} [grille, bars, bar, lock, soot, blood # thing: gate # is: fixed] The nuns found it locked, and had a key made to account for it.
+ {bottom} [book, almanac # thing: book # minor # is: fixed] {has("found-next-years-almanac"):It's in your pocket, getting newer.|Thin, and cheap, and dog-eared by somebody who hasn't bought it yet.}
+ {bottom} [coin, coins, money, offering # thing: coin # minor # is: fixed] {visits > 0 and not has("took-the-offering"):Stacked the way that you stack them.|There's a ring on the stone, where some has been or will be.}
+ [stair, stairs, step, steps, flight, ledge, arch # thing: staircase # is: fixed] Worn into dishes by pilgrims who are still to come.
+ [voice # person: voice # minor] Yours, a little way ahead. You hadn't known that you sounded so put upon.
+ [prioresses, prioress, coffins, coffin, tomb, tombs, nuns, them # person: corpse # is: fixed] Thirty on shelves. The thirty-first shelf is empty, and smells already.
+ [apples, apple, racks, rack # thing: apple # is: fixed] The ones nearest the stair have gone back to blossom.
+ [candle # thing: candle # is: fixed] The wick is getting longer.
+ [chaos, dark, darkness, air # thing: darkness # minor # is: fixed] There's nothing to see. You get the after-image first, a big green one, and never do find out what of.
+ [draught, wind # thing: wind # minor # is: fixed] It goes by every so often, hurrying, late for something that it has blown out.
+ [footprints, tracks # thing: footprint # minor # is: fixed] They go on ahead, in the damp. You hadn't known that you turn your feet out.
+ [examine down; look down stair # on] {bottom:The floor is worn in two hollows, a little in front of your knees.|Six steps, and then black. Your stomach has dropped already, which isn't encouraging.}
+ [examine up # on] {bottom:The roof is hung with stone spikes, and one gap.|The arch is low. There's a tuft of your hair on it.}
+ [examine back/behind; look behind me; turn around; turn round # on] You jump out of your skin, and look round. It's only the apples, so that one's still owing.
+ [ask voice about safe/dangerous/danger/hurt/all right/okay/how are you/do I fall/did you fall # on] "Well, I'm here," it says. "I'd rather not go into how."
+ [ask voice about down there/below/bottom/what can you see/what do you see/worth it # on] "A wet rock and a book. I was going to ask that."
+ [ask voice about chaos/time/backwards/reasons/why/what's happening/what is happening # on] "Because it's thick down here," it says wearily. You hadn't meant to ask why, but it seems rude not to now.
+ [ask voice about come back/come up/wait for me/wait there/stay there/help # on] "I did wait. You took so long that I went."
+ [ask voice about candle/light/dark/prioresses/nuns/apples # on] "Never mind all that, I've been past it. Have you seen a step?"
+ {not bottom} [pray; kneel # on] "Amen," says the voice below. You have to make up something to fit in front of it.
+ [sneeze; cough # on] "Bless you," the voice said, a while back. You're glad to have it cleared up.
+ [eat/take apples # on] You have a pip in your teeth. It seems only honest to eat one.
+ [light candle # on] You burn your fingers, and are so put off that you never do strike the light.
+ [open/search prioresses; knock prioresses; knock # on] "Come in," says somebody. You decide against knocking, and feel her waiting.
+ [talk prioresses; ask prioresses about anything # on] They took a vow, and it's the one thing down here that has lasted in the right order.
+ [talk voice; ask voice about who's there/who is there/anyone there/anybody there; shout # on] "Who's there?" it says. "Who's there?" you call, unable to think of anything better.
+ [ask voice about anything # on] {&"How should I know? I'm you," it says, and then you ask. It might be better on what's down there.|"No idea," it says. You try to change the question in time, but it fits that too.}
+ [sing # on] The echo goes first, and takes it too high for you.
+ [throw anything; drop anything # on] A clatter, far below. After that it would be mere obstinacy to hold on, but you are obstinate.
+ {bottom} [talk mist; pray; pray mist # on] You feel heard. You hurry to think of something worth it.
+ {bottom} [ask mist about spell/spells/sorcery/cure/disease/forget # on] She feels over your head like a woman buying a cabbage. She would take the biggest, and whatever it's doing to you would stop there.
+ {bottom} [ask mist about name/herself/nuns/priory/Bede # on] You have a sense of a wet hillside, before there was anyone to be lost on it. The people upstairs are some sort of recent noise.
+ {bottom} [ask mist about book/almanac/grille/too early/next year # on] She thins a little on that side. It isn't that she disapproves; she has read it.
+ {bottom} [ask mist about forgive/forgiven/what for/what did I do/what will I do/sin # on] Something strokes your hair, for rather longer than you like. It must be going to be quite bad.
+ {bottom} [ask mist about coin/money/offering/whose # on] She curls once round the hollow, and once round your pocket, and doesn't see the difference.
+ {bottom} [ask mist about altar/boulder/hollow/forehead/what do I do/how does it work # on] There's a cold, wet patch on your forehead, just the size of the hollow. It seems to be a suggestion.
+ {bottom} [ask mist about way out/way up/way back/get out/chaos # on] You smell apples, and feel glad to be out. She leaves the walking to you.
+ {bottom} [seek key; ask mist about key # on] The nuns have it upstairs. They lost it before it was cut, and are hoping that it will turn up.
+ {bottom} [ask mist about anything # on] {&You were satisfied with the answer a moment ago. It's a pity that you missed it.|A drip lands on your neck. That was either yes or a drip.|It's after her time. She goes back to sniffing your head for spells.}
+ {bottom} [harm mist; harm boulder # on] Your knuckles have been hurting since the stair. Now you know.
+ {bottom} [touch/taste/drink boulder; touch/drink mist; befriend mist # on] Your hand is wet, and cold, and has been held. You put it out.
+ {bottom} [push/lift boulder; look under boulder # on] It rocks back into place. You decide that you can't have shifted it far.
+ {bottom} [read book # on] {has("found-next-years-almanac"):It wants daylight, and an afternoon.|Through the bars you make out WET, and then your own street.}
+ {bottom} [anything mist # on] She knew that you would {said}, and has got over it.
+ [wait # on] You are bored stiff, and then some time passes.
+ [smell # on] You sneeze. Then: apples, and old linen.
+ [listen # on] Plink, and a drop gathers on the roof.
+ [missing # on] You bark your shin on {a_thing}. There isn't one yet.
+ [walls, wall, floor, ceiling # thing: wall # minor # is: fixed] There's a long smear at shoulder height. Your sleeve is already green.
+ [shelves, shelf, empty shelf # thing: shelf # minor # is: fixed] The last has a name cut under it. The present prioress sends a novice down to dust it, and doesn't ask.
+ [bones, skulls, linen, shrouds # thing: bone # minor # is: fixed] They have the rested look of women who got it over with beforehand.
+ [wick, wax, smoke # thing: wax # minor # is: fixed] A blob has set on your knuckle. You keep the candle very upright, and wait to find out how.
+ [drip, drips, puddle, water # thing: puddle # minor # is: fixed] The rings run inward, and meet, and there's the drop.
+ [blossom, pip, core # thing: flower # minor # is: fixed] There's a bee at it, left over from next May.
+ [ask voice about step/next step/where/way down/missing # on] "That's what I said," says the voice, and then you ask.
+ [tell voice about careful/be careful/look out/watch out/mind/stop/warning; warn voice # on] "Now you tell me," it says, before you have.
+ [ask voice about who are you/name/future/what happens # on] "I'm only about a minute on," it says. "It's much the same."
+ [say anything # on] {&It has been said, a little lower down, and didn't sound any better.|You hear "{said}" ahead of you, and think it a silly remark, and make it.}
+ [apologise; thank # on] Somebody treads on your foot. So that's that the wrong way round as well.
+ [laugh; joke # on] You laugh till it hurts. The joke, when it comes to you, isn't worth it.
+ [cry # on] Your face is wet. You'd rather not stay for the reason.
+ [sit; lie # on] You get up, stiff and chilled, and think better of it.
+ [dance # on] You are giddy, so you turn round a few times.
+ [blow candle; extinguish candle # on] It's out. You blow anyway, and feel that you've paid a small bill.
+ [throw apples; drop apples # on] A bruise spreads on it, in your hand. You haven't the heart.
+ [smell apples # on] Cider, then apples, then rain on a twig.
+ [count stair; count prioresses # on] You have the total straight off, and lose your place on the way to it.
+ [write; write walls # on] Your initials are there already, with a slip in the second one. You try to avoid the slip, and that's what does it.
+ [touch walls; touch stair # on] You snatch your hand back. A little later you find out what from, and it has a good many legs.
+ [enter/lie shelves; enter prioresses # on] You try it for length. It's a relief to find that it isn't you.
+ [take bones; steal prioresses # on] Something raps your knuckles, and you lose interest in deserving it.
+ {bottom} [clean boulder; dry boulder # on] It shines for an instant. Your sleeve makes it dirty again, getting there.
+ {bottom} [sit/climb boulder # on] You have slid off. You take the hint.
+ {bottom} [catch/take mist # on] Your hands are empty, so you close them on her.
+ {bottom} [anything boulder # on] There's a worn place on it, just where you were going to {said}.
+ {bottom} [anything grille # on] It's still humming from that. You go through with it, for tidiness.
+ [anything prioresses # on] There's a dry "tut" from the shelves, in good time to put you off.
+ [anything voice # on] "Don't," it says. "I tried that."
+ [anything apples # on] One rolls up the stair, hops on to the rack, and waits to be knocked off.
+ [anything candle # on] It gutters beforehand, and has nothing left to do when you get there.
- -> DONE
