# kind: landmark
# title: The Noon Works
# colour: amber
# unseen: gap, comes, gran, bed, teeth, jaw, body, rim, news, inch, cheer, suggestion, line, turn, knees, arms, face, chin
# domain: ululo
# levels: 1-9
# common: rope, knife, hat, bucket, pulley
# people: forewoman, hauler
INCLUDE ../realm.ink

{visits == 0:
    Four hundred people are leaning on ropes, singing the first line of a shanty, and the ropes go straight up to the sun.
    "New hand, lovely, catch hold," says the forewoman, with a turn already round your waist, "it's been trying to set since my gran's day, and we can't have that, not with so much to get"
    "DONE!" roar the haulers, helpfully.
- else:
    The sun is still roped to the top of the sky. "Back for more, they always are," says the forewoman, and has a turn round your waist.
}
The heat comes down the rope into your arms like good news. {level >= 6:From here you can see how deep the ropes have cut into the sun, and that it's struggling.|You can't think why you ever went to bed.}
{has("hauled-on-the-sun"):There is a gap beside you, where a man used to be. His loop has been left in.|The man next to you is swaying.} A water boy goes by with a bucket, and a knife for the splices.
- (line)
* (asked) [Ask where the evenings go # also: ask forewoman about evening/evenings/night/sunset/dark]
    She jerks her chin at a hatch in the yard. "They keep being delivered, we just tip them down to MORCOR, he's got thousands, don't go near it." Frost has grown round the hinges. Half the gang can't stop looking at it.
    -> line
* [Haul! # sink: 1 # also: pull; pull rope; help haulers]
    You haul, and it comes, a whole inch, you personally have made it earlier! Everything you were ever tired from drops off you. You're so well that your teeth buzz. When the {has("hauled-on-the-sun"):woman behind|man next to} you falls down, you are mainly pleased to have more rope. # gain: 2 memory # soothe: disheartened # fact: hauled-on-the-sun
+ [Get out of the rope # obstacle: bonds # against: rope # answer: knife # task: get out of the rope round your waist # try: butter, saw, become eel # climb: 1 # risk: 1 ego # also: cut/untie rope; escape]
    {worked: -> minute}
    {became:They tie a better knot, and the sun is now held up partly by {a_thing}.|They take the {thing} for a suggestion, and pull harder.} You get a cheer.
    -> line
* [Admit that you're tired # cost: 1 ego # climb: 1 # also: say tired/exhausted; tell forewoman about tired/exhausted]
    It takes three goes to get to the end of it. The forewoman unties you with her face turned aside, as if you had wet yourself.
    -> minute
* {asked} [Drop down the hatch, into the shade # cross: morcor # also: enter/open hatch; climb/jump hatch; go down]
    You pay out your own rope as far as it goes, and wriggle through the loop. For the first few yards the cool is the loveliest thing that has ever happened to you.
    Then you land in the evenings. Every one you skipped has been kept, and they'll have to be sat through. Overhead, somebody shuts the hatch.
* [Go along the line with the water bucket # also: take bucket; leave]
    You hand your loop to the water boy, who has always wanted a go. Nobody has time to swallow. You pour it over them, one by one, and at the end of the line there's a road.
- -> DONE

= minute
Your end of the rope goes slack. Nobody else notices, but for you it is one minute past twelve.
A rim of shadow creeps out from under you. {bodily:Your real knees begin to tell you what they've been through.|Somewhere, your body yawns until its jaw cracks.} You go the way the shadow points, and it's uphill.
-> DONE

=== things ===
+ [forewoman, foreman, woman, boss, her # person: foreman] Burnt the colour of a kipper. She blinks one eye at a time, so as not to lose the work.
+ [haulers, hauler, gang, people, workers, crowd, them # person: labourer] All grinning, with split lips. Some have been dead on their feet so long that they are used as posts.
+ {not has("hauled-on-the-sun")} [man, neighbour, him # person: labourer] He has a nightcap stuffed down his shirt, and now and then he touches it.
+ [water boy, boy # person: boy] Forty or so. There hasn't been a birthday since they stopped the days.
+ [sun, sky # thing: sun # is: high] Red round the rim, and bulging between the ropes. It keeps leaning a little to the west, like a child at a late supper.
+ [rope, ropes, loop, knot, waist, splices, pulley # thing: rope # is: fixed] Plaited out of things that people were just going to finish first. Some of the strands are yours.
+ [hatch, frost, hinges, evenings, shade # thing: trapdoor # minor # is: fixed] Through the crack comes a thread of blue air, with a blackbird in it.
+ [bucket, water # thing: bucket of water # is: fixed] Just off the boil.
+ [knife # thing: knife # is: fixed] It hangs from the water boy's belt. He passes within reach about once a verse.
+ [shadow, shadows, yard, ground, road # thing: ground # minor # is: fixed] Everyone is standing on their own shadow, hard, like somebody hiding a dropped coin.
+ [shanty, song # thing: song # minor # is: fixed] "Oh, early in the morning." There is thought to be more.
+ {has("hauled-on-the-sun")} [gap, empty loop, man # thing: gap # minor # is: fixed] The loop still stands out at the height of his waist. It is pulling about as well as he did.
+ [gran, grandmother # person: old woman # minor] Third from the front, the colour of a saddle. Somebody has tucked a wreath under her arm, where it won't foul the rope.
+ [take/steal/use knife; cut rope with knife; ask boy about knife # on # solves] You have it off his belt as he passes, and saw through the turn at your waist. He takes you for somebody with an urgent splice.
+ [ask forewoman about get done/be done/to do/what work/so much/what for/the point/what are you doing/what are we doing # on] "Well, everything, lovely, there's the gutters, there's writing to people, there's learning the flute, and we'll be straight on to all that the minute we've a hand" "FREE!"
+ [ask forewoman about how long/how many years/since when/when did/started # on] "Only since this morning, ninety years, it's flown, you look round and it's hardly" "LUNCHTIME!"
+ [ask forewoman about what time/the time/o'clock/clock # on] "Twelve, lovely, and if you want to know again in a bit I can tell you" "NOW!"
+ [ask forewoman about are you tired/aren't you tired/are you all right/how are you/do you sleep/you look # on] "Me, never better, I had a blink in the spring, and I didn't care for what I" "SAW!" She gives them a look. It wasn't meant to be finished.
+ [ask forewoman about hot/heat/burning/thirsty/water/sunburn/my hands # on] "That's only the keenness coming out, it stings till you're done on both" "SIDES!"
+ [ask forewoman about what do I do/my job/how do I/can I help/where do you want/new hand # on] "Feet there, hands there, lean back and think of all you're going to be, it's no harder than falling off a" "ROOF!"
+ [ask forewoman about die/dead/died/kill/collapse/dangerous/safe # on] "One or two have, but we don't make a thing of it, and most of them never" "NOTICED!"
+ [ask forewoman about tomorrow/yesterday/afraid/scared/rise again/come back/come up again/morning # on] "Comes up again, so they say, and who's going to be the one to try it, and lie there in the dark with all their" The haulers know the word. Not one of them will say it.
+ [ask forewoman about tie it/tie it off/post/stake/anchor/better way/take turns/shifts # on] "Tie it to a post, we thought of that, but then there'd be four hundred people stood about, having" "THOUGHTS!"
+ {has("hauled-on-the-sun")} [ask forewoman about man/gap/his loop/fell/used to be # on] "What man, oh, him, he's gone on to other things, we had to roll him, and you took up the slack a" "TREAT!"
+ [praise/thank forewoman; tell forewoman about good job/well done/impressive/amazing # on] "Save it for the dinner, there's to be speeches, as soon as we're" "THROUGH!"
+ [insult forewoman; tell forewoman about slave driver/crazy/insane/mad/stupid/pointless # on] "Call me what you like, only call it on the" "HEAVE!" And you find that you have.
+ {not has("hauled-on-the-sun")} [ask man about all right/ok/okay/how are you/what's wrong/swaying/ill/tired/faint # on] "Grand. It's only that there's two suns, and I don't know which I'm on." His knees go, and the rope stands him up again.
+ {not has("hauled-on-the-sun")} [ask man about name/who are you/how long/family/daughter/girl/wife/home # on] "Abel Finch. I put a little girl down for her nap, and stepped out to see what the singing was. I said I'd wake her at one."
+ {not has("hauled-on-the-sun")} [tell man about rest/let go/lie down/sleep/sit down/take a break/stop/go home/come with/nightcap # on] "I'd have to say it, though. To her. The T word." He tries it behind his teeth. "You go first."
+ {not has("hauled-on-the-sun")} [free/untie man; cut man free # on] You pick at his knot. He watches with his mouth open, and as fast as you loosen it his other hand does it up.
+ [ask boy about name/who are you/how old/age/birthday/how long # on] "I'm nine," he booms. "I'm ten tomorrow. I'm getting a hoop."
+ [ask boy about water/drink/bucket/thirsty # on] "You can have some, only nobody swallows. It takes too long. I mostly do their heads."
+ [ask boy about way out/escape/road/help/leave/swap/have a go/take my place # on] "There's a road at the far end, where I turn round. If somebody'd take the bucket, I could have their loop. I've been ever so good."
+ [ask boy about night/dark/evening/sunset/hatch/moon/stars/sleep # on] "That's not real. That's just something big boys say." He comes closer. "Does it go all over?"
+ [tell haulers about stop/let go/strike/rest/go home/go to bed/sleep/put it down; tell forewoman about everybody stop/everyone stop/stop pulling/stop hauling/everybody let go/everyone let go # on] You shout that they must all let "GO!" they roar, delighted to help, and go harder.
+ [ask haulers about why/tired/happy/all right/how long # on] "We're not a bit" says one, and waits. It is the first time that nobody has come in.
+ [ask gran about anything; talk gran; anything gran # on] She creaks, and takes up a little more slack. The forewoman says that it's the best she has been for years.
+ [pour bucket on me; pour bucket over head; pour water on me; wet me; wash; wash face # on] It runs down as far as your collar, and leaves as steam. For one second you had a headache, and knew your own age.
+ [sing line/verse/second line/next line; finish shanty/song # on] You give them "...before the break of day". The word "break" goes down the rope like a mouse down a bed. The forewoman starts them again from "Oh".
+ [sing lullaby; hum lullaby; say goodnight/good night # on] By "hush" the nearest six are hanging in their loops like washing. The sun drops a yard, and the jerk wakes them, screaming the shanty.
+ [close eyes; shade eyes; shield eyes # on] It's noon in there too, only red.
+ [manifest moon/eclipse # on] It comes up in the east, pale and punctual, ninety years late. The sun sees it, and lunges, and four hundred heels plough up the yard.
+ [manifest coffee/tea # on] They sniff the {thing}, and hand it back. It's known to make people drowsy, by comparison.
+ [manifest rain/storm/wind/fan/breeze # on] The {thing} gets to within a yard of their heads. Some of them put out their tongues, and are spoken to.
+ [become night/darkness/dusk/evening/shadow # on] You fall, over about four square yards. Everybody in them is asleep before they can be ashamed, and the forewoman comes at you with a broom.
+ [become forewoman/foreman # on] You open your mouth to call a halt, and see the full stop coming, black and round, with nothing after it. "And another" you say. "THING!"
+ [become sun # on] Four hundred ropes, and every one in a sore place. You can see the sea from here, turned down ready.
+ [become water boy/boy # on] You are nine, with a bad back. It's nearly your birthday!
+ [ask forewoman about sun/set/why/rope/ropes/work # on] "Because if it goes down it's tomorrow, and then it's what did you do with yesterday, and who wants that, do you, no, so mind your" "BACKS!" roar the haulers.
+ [ask forewoman about name/herself/who # on] "They were going to christen me after dinner, only of course we've not got to" "DINNER!" A few of them moan.
+ [ask forewoman about gran/grandmother/family # on] "Third from the front, marvellous woman, never let go, we had the service round her, didn't lose a" "STROKE!"
+ [ask forewoman about sleep/rest/break/bed/stop/shift # on] "Break's at five past, everybody knows that, why, you're not, are you, you don't look it, you'd have to say it out" "LOUD!"
+ [ask forewoman about wages/pay/money/coin # on] "Paid by the day, lovely, and think what that'll come to, a day this" "SIZE!"
+ [ask forewoman about ULULO/master/owner/country # on] "Looked in once, well, went past, well, there was a wind and all our hats came" "OFF!"
+ [ask forewoman about hatch/MORCOR/frost # on] "What hatch, who's been talking, it's where the evenings go and that's all I'm going to" "SAY!"
+ [ask forewoman about untie/release/let me go/way out/help/escape # on] "Nobody's keeping you, it's only a knot, I only untie the ones that own up to being you know" The haulers look at their feet.
+ {not has("hauled-on-the-sun")} [talk man; ask/tell man about anything # on] {&"You're from outside," he says. "Is it true that you lie flat? And then what, it just comes?"|"Sorry," he says. "I went off for a bit in the middle of that. Don't tell her."}
+ {not has("hauled-on-the-sun")} [help/comfort/catch/hold man # on] You get your shoulder under his. He sleeps for the length of a blink, and wakes up weeping with gratitude.
+ [talk haulers; ask/tell haulers about anything # on] {&They wait for you to leave off a word, so that they can help.|"YES!" they roar, on the off chance.}
+ [talk boy; ask/tell boy about anything # on] "They say if I'm good I can have a go on the rope this afternoon."
+ [talk sun; ask/tell sun about anything; comfort/help/free sun # on] A tremor comes down the rope. It is a yawn, ninety years long, that has never been let out.
+ [sing; sing shanty # on] You try a second line. It has "home" in it. Four hundred people lose their footing, and the forewoman starts the first again, louder.
+ [lie; sleep; sit; wait # on] The rope holds you at a slant. You are complimented on your angle.
+ [climb rope # on] Twenty feet up your eyebrows go. You come down to a great reputation for keenness.
+ [drink; drink bucket # on] It comes out on your forehead before it has reached your stomach.
+ [drop rope; stop; stop haulers # on] You open your hands. They give it a moment, for manners, and close again.
+ [harm forewoman # on] "That's the spirit, that's what we want, now put it in the" "ROPE!"
+ [befriend forewoman # on] For an instant her whole weight is on you, and it's dreadful. Then she has sprung off, and is shouting at somebody.
+ [manifest hat/parasol/umbrella/cloud/tent/tree # on] The {thing} throws a patch of shade. The nearest haulers edge away from it, licking their lips.
+ [manifest bed/pillow/hammock/blanket # on] "Cover that up," says the forewoman, "there's young people here." The haulers are too busy staring at the {thing} to help her with the end.
+ [manifest clock/watch/sundial # on] Both hands point straight up. You can hear the works straining.
+ [become owl/bat/moth # on] An omen! The older haulers make a sign against dusk.
+ [smell # on] Hot hemp and singed hair.
+ [listen # on] Under the singing, a long way up, something creaks like a bed.
+ [talk forewoman # on] "Morning, just, how d'you do, don't shake hands, you'll want them both for the" "SUN!"
+ [ask/tell forewoman about anything # on] {&"Good point, {said}, hold that thought, we'll go into it properly this" "AFTERNOON!"|"Love to, can't now, ask me when it's a bit less" "NOON!"}
+ [anything forewoman # on] She has been and gone, twice, while you were starting to {said}.
+ [missing # on] {&Somebody was going to see about {a_thing}, after twelve.|You screw up your eyes for {a_thing}, and get a green blot.}
+ [manifest anything # on] {&"Can it pull?" says the forewoman, and has a turn round the {thing} in case.|The {thing} is too hot to hold almost at once, and casts no shadow.}
+ [become anything # on] {&"Lovely, we're short of those," says the forewoman, and moves the {thing} up two places.|Being {a_thing} is the best idea that anyone ever had! You have six more.}
+ [hands, palms, blisters # thing: hand # minor # is: fixed] Smoking slightly. They have never felt so useful.
+ {not has("hauled-on-the-sun")} [nightcap, shirt # thing: hat # minor # is: fixed] Only the tassel shows. It has been stroked bald.
+ {not has("hauled-on-the-sun")} [take/touch/wear nightcap # on] "It's not mine," he says. "I'm minding it for a friend. I only smell it."
+ [give bucket to man/haulers; wet man/haulers # on] It hisses. A voice from inside the steam says that it mustn't keep you.
+ [wet sun; throw bucket at sun; extinguish sun; throw anything at sun # on] It goes up a long way, and comes down as a smell of scorching.
+ [attack/threaten sun # on] The haulers are shocked. They think of it as a colleague.
+ [burn rope # on] It has been smouldering since before you were born, and hasn't had time to get on with it.
+ [knock/listen hatch; touch hatch # on] You stretch a foot that way. From below comes the sound of somebody drawing curtains, and your eyes fill.
+ [yawn # on] It travels down the rope from jaw to jaw. The sun slips a foot before the forewoman can get there with the shanty.
+ [dance; jump; laugh # on] You find that you can do it without stopping work, and so, now, must everybody.
+ [count haulers # on] Four hundred and one! No, that's the same man, he's just very keen.
+ [no; tell forewoman about refuse/won't/quit/strike/mistake # on] "That's what I said, my first day, and look at me now, and it's still my first" "DAY!"
+ [tell forewoman about finish/sentence/interrupt # on] "Finish my own, what for, there's four hundred here only too glad of the" "WORK!"
+ [tell forewoman about cruel/hurting/let it set/let it go/madness # on] "It likes it, lovely, it's never been so high, it'd only go and lie in the" "SEA!"
+ [ask forewoman about man/swaying/ill/faint/boy # on] "Him, he's not swaying, he's working from side to" "SIDE!"
+ [ask forewoman about shanty/song/verse/line # on] "There is a second line, somebody had it on a bit of paper, but it slowed us" "DOWN!"
+ [help/comfort boy # on] He says that he's a big boy now, and can manage. His beard gets in the water.
+ [manifest ice/snow/lemonade/beer/water # on] It lasts about as long as the word does. Those nearest say it was very refreshing.
+ [manifest star/night/dusk/evening # on] A scrap of it hangs over the yard. They beat it out with their shirts.
+ [manifest bell/whistle/gong/horn # on] You sound the end of the shift. Nobody has heard it before, and they take it to mean faster.
+ [manifest bread/sandwich/dinner/pie/food # on] It is passed down the line and back. Everybody is saving it for one o'clock.
+ [manifest winch/anchor/ox/horse/engine # on] It takes the strain of fifty, who are thus set free to pull on it.
+ [manifest chair/stool/bench # on] The young ones ask what it's for. An old hauler starts to show them, and is caught just in time.
+ [become cloud/moon # on] You slide across the sun. Four hundred faces go slack and silvery, and a rope comes sailing up for you.
+ [become rooster/cock/hen # on] You fill your chest, and find nothing whatever to announce.
+ [become ox/horse/elephant/giant # on] You lean, and it's a quarter to twelve. There is wild talk of getting back to breakfast.
+ [anything sun # on] It flinches, all the way down the ropes.
+ [anything haulers # on] {&They fit it in between heaves.|"AGAIN!" they roar, not having looked.}
+ [anything bucket # on] The water boy swings it clear. He has it to get to the far end before it boils dry.
+ [anything boy # on] "I'll tell," says the water boy, in a deep bass.
+ [say anything # on] The haulers take up your last word, and heave on it.
- -> DONE
