# kind: landmark
# title: The Trying Ground
# colour: slate
# unseen: country, town, acre, breath, stone, shoe, heart, hands, teeth, body, blanket, road, inch, language, stool, wind, date, change, walk, stop
# domain: morcor
# levels: 4-9
# common: ladder, bucket, label
# people: groundsman, coachman
INCLUDE ../realm.ink

{visits == 0:
    Here is the bank that holds the country in. It is ten feet high. At its foot lies everything that has been tried, in rows, with labels. Early rising. Cold baths. A change of town. Counting one's blessings goes on for an acre.
    {level >= 7:People run along the rows, snatching things up and dropping them. They have no breath left to be polite.|A few people walk the rows, turning over the labels.} The groundsman follows with a ladder, putting it all straight.
- else:
    You're under the bank again, among the rows of things that have been tried. The groundsman has started one for you.{has("tried-it-again"): There is a gap in it, about the length of a short walk. He doesn't refer to that.}
}
Outside the fence a yellow coach is waiting, with every lamp lit. Its horses can't keep their feet still.
- (rows)
* (asked) [Ask him whether anything has worked # also: ask groundsman about worked/works/anything work/gaps/cure]
    "Nothing here has."
    You ask about the gaps in the rows. There are a good many.
    "Those went over with somebody. I don't get them back, so I can't count them." He straightens a label. "Same sort of stuff. Often it's the very one they'd had a go with before. I only do the failures."
    -> rows
+ [Find a way up the bank # obstacle: height # answer: ladder # task: get up a bank ten feet high # try: become crow, rope, spade # climb: 1 # slip: 1 # also: climb; climb bank]
    The groundsman hardly glances up. "Been tried," he says.
    {worked:
        It has. It goes badly, and you stop twice. Then there's wet grass under you, and another flat field, ten feet higher than the last.
        You had thought you would feel something. That may be further on.
    - else:
        He lets you find out. Then he comes over with the label. It's dry and yellow, and he wrote it years ago. He has got today's date right.
    }
* {asked} [Go back to one that you gave up on # also: say try one again/try something again; say try it again/try again/give one another go/go for a walk/take a short walk # cost: 1 memory # climb: 1]
    It's a short walk, daily. You remember just how useless it was, and you have to let go of that to pick it up.
    You walk to the fence and back. It does nothing. You do it again, and it does nothing. Some time in the fifth week you are annoyed by a stone in your shoe, and look round, and the rows are below you. # fact: tried-it-again
* [Take the yellow coach # cross: ululo # also: enter/ride coach; say take me with you/let me in the coach]
    "Anywhere but here?" says the coachman. "That's our next stop!" He has said three more things before you sit down.
    The fields start to move. Your heart starts, and your hands, and all your plans at once. {bodily:Your teeth rattle.|Somewhere your body throws off the blanket.} It's so like being well that you are miles into ULULO's country before you notice that the road hasn't climbed an inch, and that he has no reins.
* [Follow the rows to the very end # sink: 1 # prophecy # also: follow rows]
    They run downhill. The labels get older, and then they are in no language. After the last one there is bare mud, and a stool.
    You sit. You have nothing left to hope for, so for once you aren't listening for any answer in particular. One comes.
* [Walk along under the bank # also: leave]
    It keeps the wind off. The groundsman watches you out of sight, and writes "Going round".
- -> DONE

=== things ===
+ [groundsman, keeper, gardener, man, him # person: gardener] A tidy man with a pencil on a string. He has never said "I told you so", having it printed.
+ [coachman, driver # person: coachman] He has got up, sat down and changed hats since you began looking.
+ [bank, grass, top # thing: embankment # is: fixed] Ten feet. That's the insult of it. You can see a dandelion on the top.
+ [gaps, gap, spaces # thing: hole # minor # is: fixed] Patches of pale grass, each the shape of something ordinary. From every one, a line of footprints goes off towards the bank.
+ [early rising, rising # thing: clock # minor # is: fixed] A long row of five o'clocks, all grey, with the dew still on them.
+ [change of town # thing: suitcase # minor # is: fixed] Trunks, mostly. Each was opened at the other end, and there it was, on top.
+ [rows, row, mud, field, fields, ground # thing: field # is: fixed] A new hat. Giving up cheese. A baby. Pulling oneself together has been returned so often that it's kept on a hook.
+ [labels, label # thing: label # is: fixed] Each has a name, a date, and a space for Result. He has had a stamp made.
+ [ladder # thing: ladder # is: fixed] Eleven feet long. It has more labels on it than rungs.
+ [coach, yellow coach, carriage, lamp, lamps, reins # thing: carriage # is: fixed] Wet paint over wet paint. The wheels are worn out, and there's no mud on them from anywhere higher than this.
+ [horses, horse # person: horse] You can see the whites of their eyes all the way round.
+ [people, walkers, them # person: pedestrian] They read each label to the end, in case it's different from this side.
+ [fence # thing: fence # is: fixed] One wire. It's only there so that the coach can be outside it.
+ [ask groundsman about tried the ladder/used the ladder/why the ladder/ladder for/carry a ladder/carrying a ladder # on] "It's for the high shelves." There are no shelves. "It's eleven foot," he adds. "I've never known why they made it that."
+ [take/use/climb ladder; put ladder on bank; ask groundsman about ladder # on # solves] He lets you have it, and marks its place with a peg.
+ [ask groundsman about name/himself/who/job/why do you/you doing # on] "Came to try keeping busy. Row forty."
+ [ask groundsman about bank/top/other side/beyond/way out/escape # on] "Ten foot. No reports from the far side. I put that down as no interest."
+ [ask groundsman about coach/coachman/horses/ULULO # on] "Rows six to ninety. Very popular. They come back on a Thursday, as a rule, owing money."
+ [ask groundsman about love/marriage/friends/talking/family # on] "Returned, four thousand." He turns a page. "Issued, nine thousand. Clerical error, I expect."
+ [ask groundsman about drink/prayer/religion/baths/blessings/rising/exercise # on] "Been tried. Do you want the row, or just the number?"
+ [ask groundsman about my row/mine/label/labels/rows # on] "Coal barge, one. Going into other people's heads instead, one, ongoing. I've left you room."
+ [ask groundsman about hope/point/give up/giving up/MORCOR/hopeless/nothing works/no use/why bother; say I give up/give up # on] "Giving up? Row one. Doesn't work either. They keep noticing things."
+ [ask groundsman about help/advice/recommend # on] "I don't recommend. I've only the figures, and nobody asks what's left out of them."
+ [ask coachman about destination/going/where/ULULO/reins/fare/price # on] "Fare? Pay later! Pay double! Where to? All of it! Reins only slow them down, are you getting in, you look marvellous!"
+ [talk coachman; ask/tell coachman about anything # on] {&"Yes! Exactly! We should go into business!"|"Tell me on the way! Tell me twice! Is that a new face?"}
+ [talk people; ask/tell people about anything; help/comfort people # on] "Have you tried sea air?" one asks. "No, nor me. I'm saving it, so that there's something."
+ [write labels; write # on] You put what you have been meaning to try. He takes it, thanks you, and files it with the eleven others in your writing.
+ [take/break/burn labels # on] He has another tied on before you've straightened up. Yours goes under Vandalism, between Travel and Verse.
+ [pray # on] He steers you by the elbow, still praying, to the proper row.
+ [sing; dance; laugh; joke # on] "Putting a brave face on it," he says. "Do you want that back after, or shall I keep it?"
+ [shout; cry # on] He waits with the pencil. "Any better?" A little, as it happens. "It'll wear off," he says, and doesn't write.
+ [dig; dig bank # on] A spade's depth in, you come on a label.
+ [count rows/labels # on] It takes your mind off things, until you reach Taking One's Mind Off Things.
+ [harm groundsman # on] "Blaming the staff," he says, from the ground, and feels for his pencil.
+ [befriend groundsman # on] He looks through the whole index. "That's generally done to somebody else," he says.
+ [feed horses; give anything to horses; manifest sugar/apple/carrot/hay/oats for horses # on] It's snatched, dropped and trodden on. They haven't had time to swallow since they were foals.
+ [ride horses # on] You get a leg half over, and it has been to three places without you.
+ [speak horses # on] All four agree with you at once.
+ [pet/touch/comfort horses # on] It's like laying your hand on a boiling pot.
+ [sit; lie; wait # on] A string is pegged out neatly round you.
+ [become groundsman # on] From in here you can see how many gaps there are. It's more than half. He has never added it up.
+ [smell # on] Wet string, and the dregs of a great many tonics.
+ [listen # on] Labels ticking in the wind. From over the bank, possibly, a lark.
+ [talk groundsman # on] "Morning. Returning, or just looking?"
+ [ask/tell groundsman about anything # on] {&He runs down the index as far as '{said}'. "Not my department, unless it's failed. I can tell you about the rows, or the gaps."|"Asking me that," he says. "Been tried."}
+ [anything groundsman # on] He looks under {said}, and shows you the entry.
+ [missing # on] {&"No {thing} in at present," he says. "Somebody must have got on with it."|He runs his pencil down the index for {a_thing}. "Out," he says.}
+ [manifest anything # on] {&"Ah, {a_thing}," he says. "Had a run on those, the wet year."|There is already a patch of pale grass in the shape of the {thing}.}
+ [become anything # on] {&"Being {a_thing}," he says. "You'll find that you've come too."|He ties a label on the {thing}, loosely, to save time.}
+ [dandelion # thing: dandelion # minor # is: high] It has no label. It just came up.
+ [pencil, string, stamp # thing: pencil # minor # is: fixed] The pencil is a stub, and the stamp says NO CHANGE. He has a second stamp, for the other thing, still in its paper.
+ [index, list, register # thing: book # minor # is: fixed] It runs from Abroad to Zeal. Reading The Index is on page ninety.
+ [baths, bath, cold baths # thing: bath # minor # is: fixed] Three hundred, in line, each with a skin of ice and the print of somebody hopeful.
+ [blessings, blessing # thing: pebble # minor # is: fixed] They are all perfectly genuine. That is what made people feel so much worse.
+ [count blessings # on] Health, a roof, both legs. It comes to a good total, and you stand there holding it.
+ [enter/use/take baths; swim; bathe; say take a cold bath/have a cold bath/try a cold bath # on] For eleven seconds you can think of nothing else. He allows that it's among the better ones.
+ [take/pick dandelion # on] It's ten feet up. It nods, in a wind that you aren't getting.
+ [take/steal pencil/index # on] The string brings it back. "Petty theft," he says. "Gives about an hour."
+ [look behind bank; say look over the bank/see over the bank # on] You go backwards until you can. By then you are too far off to make out whether it's any different.
+ [search rows; take/use rows; say try something/try one # on] You turn up Learning The Flute, and Being Nicer. The second has your thumbprint on it.
+ [clean rows; help groundsman # on] You straighten a row with him. "Helping others," he says at the end of it, and holds out his hand for it back.
+ [burn/break/kick rows # on] He lets you get it out of your system, and shows you where that goes.
+ [free horses; stop horses # on] You get a hand to the traces. They aren't attached, and never were.
+ [climb/cut/jump fence # on] You step over, and step back. "A change of scene," he says.
+ [give anything to groundsman # on] "What was it meant to do?" he asks, wetting the pencil. "And how long did you give it?"
+ [tell groundsman about something must/must be/never tried/new idea/different # on] "Thinking that you're the exception," he says. "Far end. Mind the crowd."
+ [tell groundsman about depressing/bleak/miserable/awful/useless # on] "It's well kept, though," he says, a little hurt.
+ [ask groundsman about dandelion/lark/grass # on] "Not one of mine. I can't answer for what's up there."
+ [ask groundsman about happy/you tried/busy/how long/worked here/how are you # on] "Result's not in yet. It's only been thirty years."
+ [manifest dog/puppy/cat/kitten # on] "Getting a pet," he says. He looks for the row, and it's nearly all gaps. He coughs, and moves on.
+ [manifest wine/beer/gin/brandy # on] "Two acres," he says, pointing. "We had to drain it."
+ [manifest gold/money/coin/crown # on] "They all want to make sure of that one for themselves."
+ [manifest book/poem/diary # on] It falls open at the place where everybody stops.
+ [manifest cake/chocolate/tea/food # on] "Good for as long as it's in the mouth," he says. "I've nothing against it."
+ [manifest sun/flower/rainbow/lamp # on] "Looking on the bright side." He turns the {thing} round, to show you the other one.
+ [become child/baby # on] "Starting again from the beginning," he says. "It leads here."
+ [become sheep/cow/goat # on] You eat a label. It is the first good that anyone has had out of Travel.
+ [become horse/coachman # on] Everything is about to be splendid! You are worn out before he has found the page.
+ [anything rows # on] He comes along behind you, and puts it back as it was.
+ [anything labels # on] The label turns over in the wind. It says the same on the back.
+ [anything coach # on] "That's the way!" cries the coachman. "Do it inside! Do it at speed!"
+ [anything people # on] They stop, and watch closely, in case it does you any good.
+ [say anything # on] "Talking about it," he says. "Row twelve. Carry on, it's not full."
+ [use/take early rising; say get up early/try early rising # on] It's the same as ever, only there is more of it.
+ {asked} [ask groundsman about which ones/which went/went over/do work/did work/something works/must work/successes # on] "Couldn't say. Small stuff, by the marks. They'd pick it up as if it smelt, and go off with it, not expecting anything."
+ {not asked} [say try again/try it again # on] "Again?" he says, and glances at a gap in the row, and stops himself. "You'd have to ask me properly."
+ [ask groundsman about where am I/this place/what is this/all this # on] "Trying Ground. Open dawn to dawn. If you've brought something, leave it at the end, and I'll find where it goes."
+ [ask groundsman about people/them/others/who are they/walkers # on] "Regulars. That one's been round four times. She's hoping I've had a delivery."
+ [ask groundsman about end/very end/downhill/last row/oldest/where do the rows # on] "Mud and a stool. People come back from it knowing something. It's never the thing they went for."
+ [ask groundsman about doctor/medicine/pills/therapy/Amory # on] "Slow. Gets brought back a lot at three weeks." He looks along the row. "Not so much at three months. I don't know where those get to."
+ [ask groundsman about sad/depressed/tired/unhappy/feel nothing/can't go on/want to die/empty # on] He puts the pencil away. "Yes," he says. "It's the ground, it lies wet. Stand on this board a minute. You needn't do anything on it."
+ [ask groundsman about come with/leave with/why stay/ever leave/climb it yourself; say come with me # on] "And who'd put it straight?" He looks at the top of the bank for slightly too long. "No. It'd only be grass."
+ [ask groundsman about sleep/bed/rest/lie down # on] "Staying in bed. That's the long mound. Don't tread on it, there's people in."
+ [ask groundsman about dig/tunnel/go round/going round/gate/under # on] "Round's forty miles, and comes out here. Under's wet. Over, I've no figures for."
+ [ask groundsman about safe/should I take/get in/trust/good idea # on] "The coach? It's very like getting somewhere. Have a look at the wheels."
+ [thank groundsman; thank; praise groundsman # on] "Gratitude," he says. "That's by the blessings." But he goes and straightens something that was straight.
+ [insult groundsman # on] "Had that," he says. "Had it better put, by a nun."
+ [jump; jump bank # on] Your fingers get to seven foot four. There's a shiny place there, all along the bank.
+ [run; exercise; stretch # on] You do two lengths of the row. He has left the gate of Fresh Air open for you, without remark.
+ [think; meditate; breathe # on] You empty your mind. It was the only company that you had.
+ [harm coachman # on] "Marvellous! Do the other side! I've never felt so alive!" There are tears running into his ears.
+ [befriend coachman; stop coachman; tell coachman about slow down/calm down/tired/sleep/rest # on] For a second he stops, and you see the face that he's driving away from. "Can't!" he cries. "Blocking the road!"
+ [ask coachman about name/himself/who are you # on] "Coachman! Poet! I've bought a mine! I used to be that fellow over there by the baths, and look at me now!"
+ [ask people about name/themselves/who are you/how long/looking for/wrong # on] "Oh, there's nothing the matter," says one. "That's what's so tiring."
+ [manifest coach ticket/ticket/map/suitcase # on] "Abroad," he says, and turns to the front of the index. "They send a card, and then they're behind it."
+ [manifest pill/medicine/tonic/doctor/potion # on] He reads the {thing} for the directions. "Says here to keep on with it," he says. "They none of them read that far."
+ [manifest friend/lover/wife/husband # on] They stand by you in the wet, and don't know what to say, and stay. He hovers with a label, but can't find where to tie it.
+ [manifest bomb/dynamite/gunpowder/cannon # on] When the smoke clears, the bank is ten feet high, and everybody has a headache. "Doing something drastic," he says.
+ [manifest music/fiddle/flute/guitar/piano # on] It's a good tune. You can tell that it is, as you can tell that a shop is warm from the street.
+ [become dandelion/flower/grass # on] You aren't trying at all. He walks round you twice, and has nothing to put.
- -> DONE
