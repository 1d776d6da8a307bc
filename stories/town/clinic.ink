# kind: town
# title: The House in Teasel Lane
# errand: See the doctor in Teasel Lane, from 2 coin
# needs: scarred
# people: Dr Amory the doctor, Mr Lusk the man
# unseen: governor, rounds, shirtsleeves
INCLUDE ../realm.ink

VAR decided = false
~ decided = has("lusk-sent-his-report") or has("lusk-stayed-on")

{
- visits == 0:
    The governor allows the house in Teasel Lane fifty coin a year, and a goat. There were locks on the bedrooms until Dr Amory sold them to mend the roof. In the hall a man in a good coat is shelling peas, very slowly, with tears running down his face.
    "That's Mr Lusk," she says. "He's coming along."
- visits == 1:
    Mr Lusk has got on to potatoes. "He's the governor's inspector," says Dr Amory. "He came two years ago to close us down, and I asked if he was sleeping, and he sat down on the stairs. He'll send in his report as soon as he's well." She moves a bucket under a drip. "I think I can do it by spring."
- not decided:
    {first_time("ink"):Mr Lusk has shaved. He's at the hall table with his report, which says that the roof is unsafe and the house should be shut. It only needs signing.|Mr Lusk has ruled a line for his signature, and is looking at it.}
- has("lusk-sent-his-report"):
    {first_time("sent"):An order has come to shut the house, as soon as the inspector has been to confirm it. Mr Lusk has put it at the bottom of a very tall pile. He sent a slate, with his compliments.|Another slate has come from Mr Lusk.}
- else:
    {first_time("stayed"):Mr Lusk is back on peas. He winks at you, and then his face goes on and does the rest by itself.|Mr Lusk doesn't look up.}
}
{
- hallucinating:
    {first_time("road"):A road runs through the consulting room, and there's traffic. Dr Amory watches your eyes follow it. "Am I in anybody's way?" she asks, and moves her chair.|Dr Amory has left her chair on the verge.}
- has("mad"):
    {first_time("mad"):She looks at how you come through the door. "{domain == "lammia":LAMMIA's|{domain == "ululo":ULULO's|MORCOR's}} country? Sit down. You've had a long walk."}
- else:
    {first_time("others"):You say that others must need the chair more. "They all said that. When did you last eat sitting down?"}
}
- (chair)
* [Talk for an hour # also: buy hour; pay; pay Amory; take/have/book hour; buy/take/start treatment/therapy/session # care: short # cost: 2 coin]
    {
    - worked and visits % 3 == 0: You tell it in the wrong order. She asks what happened just after the worst part, and you have to think. You blew your nose. You'd forgotten that it ever went on to that.
    - worked and visits % 3 == 1: You tell it as a funny story, and she doesn't laugh, and after a bit you tell it again.
    - worked: She has you draw it. It comes out looking like a cross turnip. She pins it up with the others.
    - visits % 2: You go round and round it, and the hour ends while you're describing a door. "That was me. I asked too soon," she says. She starts to give back your money, but it has already gone out for lamp oil.
    - else: You have just got to it when a piece of the ceiling comes down. By the time you've both swept up, it has gone back in.
    }
* [Stay for the rest of the day # also: stay; fold/take sheets; buy day # care: long # cost: 6 coin]
    {first_time("sheet"):You are given one end of a sheet to fold. {hallucinating:The woman at the other end asks what you can see, and steers you both round it.|The woman at the other end doesn't talk, and walks up to meet you each time.}|The woman with the sheets has saved you your end.}
    {worked:
        {first_time("goat"):About four o'clock you fall asleep against the goat, and don't go anywhere at all. When you wake, somebody has put a coat over you. Dr Amory is doing her rounds in her shirtsleeves.|Towards evening you notice that you've been humming, and that nobody has remarked on it.}
    - else:
        {first_time("far"):Everybody is kind, and you watch it being done to you from a long way off. At dusk Dr Amory sits down on the stair below yours. "Some days we only get the sheets folded," she says. "Come again. There's always sheets."|Nothing shifts today. You do the pillowcases too.}
    }
* (asked_lusk) {visits >= 2 and not decided} [Have a word with Mr Lusk # also: talk Lusk; ask Lusk about report/well/sign]
    "I woke up well on Sunday," he whispers. "I haven't told her. If I'm well I must sign, and it's all true about the roof. But I could be ill a good while yet. I know how it goes."
    ** [Tell him to sign, and go home # also: say sign/sign it/sign the report; sign; sign report; sign Lusk; tell Lusk about sign/sign it/go home/should sign]
        He signs. Dr Amory reads it over his shoulder, and shakes his hand. "That's a beautifully clear report," she says. "I'm so proud of you." Then she goes and stands in the linen cupboard. # fact: lusk-sent-his-report
    ** [Tell him to have a relapse # also: say relapse/stay/pretend to be ill/pretend to be sick/keep pretending/stay ill/don't sign; pretend; tell Lusk about relapse/stay/pretend/stay ill/keep pretending/fake it]
        He nods, and unbuttons his collar, and lets his mouth go. It takes hardly any effort. Dr Amory sees him from the stairs, and stops with her hand on the rail.
        "And I really thought I had it," she says. # fact: lusk-stayed-on
    --
    ~ decided = true
    -> chair
* [Ask whether she can cure madness # also: ask Amory about cure madness/cure me/a cure/madness/mad]
    "No. I can get your nerve back, a little at a time. If you've actually gone there, you want fetching, and that's the Seekers." She empties a bucket out of the window. "They've got slates."
    -> chair
+ [Say that you were only passing # also: leave; no; goodbye; goodbye Amory]
    {first_time("passing"):"It's a dead end," says Dr Amory. "Pass whenever you like."|The goat sees you to the gate.}
- -> DONE

=== epilogue ===
{has("lusk-sent-his-report"): The house in Teasel Lane was under orders to close for the rest of Dr Amory's life. Mr Lusk never found a free day to see to it. He did get the roof done, a slate at a time.}
{has("lusk-stayed-on"): Mr Lusk shelled peas in Teasel Lane until he died, and kept it open. Dr Amory thought of him as her one great failure. After the first year or so he wasn't pretending.}
-> DONE

=== things ===
// While he waits for your answer, it is Mr Lusk who hears what you say.
+ {asked_lusk and not decided} [Mr Lusk, Lusk, inspector, man, him # person: man] He has dipped the pen, and is holding it where it can drip on nothing.
+ {asked_lusk and not decided} [ask Lusk about want to do/do you want/what you want/your decision/your choice/up to you/you decide # on] "No preference has been recorded," he whispers. "It is only that the undersigned would like to see his own bed, and would like never to leave."
+ {asked_lusk and not decided} [ask Lusk about honest/truth/tell her/she'd want/she would want/lying/lie # on] "She would be so pleased. That has been the difficulty throughout."
+ {asked_lusk and not decided} [ask Lusk about the others/patients/what happens/what will happen/where will they/close/closed/shut # on] "Nine persons would be returned to their families. Four have none. It is on page six."
+ {asked_lusk and not decided} [ask Lusk about don't know/not sure/can't decide/hard/difficult/no idea # on] "No. It was hoped that a fresh pair of eyes..." He blots a line that he hasn't written. "Either would be acted on."
+ {asked_lusk and not decided} [ask Lusk about change the report/rewrite/different report/leave out/say it's safe/roof is fine/lose it/fix the roof/mend the roof # on] "A false return has never been made. A false illness is felt to be a different department." Plaster patters on page one.
+ {asked_lusk and not decided} [ask Lusk about don't sign/do not sign/not sign/never sign/refuse # on] "A well man would have no grounds. If a relapse is being advised, it is asked that the word be used."
+ {asked_lusk and not decided} [ask Lusk about congratulations/glad/good news/wonderful/Sunday/are you sure/really well # on] "An egg was wanted," he whispers wretchedly. "Then a second egg. There was whistling."
+ {asked_lusk and not decided} [talk Lusk; ask Lusk about anything # on] "It will be gone into afterwards. She is only on the landing. Is it to be signed, or is there to be a relapse?"
+ [Dr Amory, Amory, doctor, her # person: doctor] Forty or so, with plaster in her hair. She looks at you as though there were no hurry, and holds a saucepan out sideways to catch a drip.
+ {not has("lusk-sent-his-report") and (decided or not asked_lusk)} [Mr Lusk, Lusk, inspector, man, him # person: man] {has("lusk-stayed-on"):{asked_lusk:His collar is undone and his eyes have filled. It took him less than a minute.|You look for the man who winked. It takes longer each time.}|{visits >= 2:He has a colour in his cheeks, and is trying to keep it turned to the wall.|He opens each pod as if there might be bad news in it.}}
+ [goat # person] The governor's grant. It has eaten the case notes, and goes about with an air of knowing everything and not being shocked.
+ [woman with the sheets, woman, patients, patient # person: woman # minor] She's on the landing with one end of a sheet, in case anybody should want the other.
+ [slate, slates # thing: slate # minor # is: fixed] {has("lusk-sent-his-report") and not asked_lusk:It came in a government envelope, with a receipt for her to sign.|She keeps the one spare on the mantelpiece, where other doctors have a skull.}
+ [roof, ceiling, drip, drips # thing: roof # is: fixed] You can see a fair amount of weather through it. She has drawn round each stain and dated it, like a rash.
+ [bucket, buckets, saucepan # thing: bucket # is: fixed] Eleven, on different notes. The patients empty them. It's hard to feel that nobody needs you, in this house, when it rains.
+ [chair, consulting room, room # thing: chair # is: fixed] The one dry seat. It's nearer the door than hers is, and that took some thought.
+ [peas, pea, potatoes, potato, pods # thing: pea # is: fixed] They don't need nearly so many. She has been giving them to the neighbours.
+ [bedrooms, locks, lock, doors, door # thing: door # is: fixed] Each door has a neat square hole where the lock was. People have put little curtains over them.
+ [stairs, stair, hall, rail, hall table, table, house # thing: staircase # is: fixed] The third stair is worn paler than the rest. It's as far as most people get before it comes over them.
+ [sheets, sheet, pillowcases, linen cupboard, cupboard # thing: sheet # minor # is: fixed] You suspect that somebody goes round at night, unfolding them.
+ [drawings, drawing, pictures # thing: drawing # minor # is: fixed] The worst things in Teradar, pinned up in rows. A surprising number look like vegetables.
+ {visits >= 1} [report, order, line, signature # thing: document # minor # is: fixed] {has("lusk-sent-his-report"):The copy is on the wall. She shows it to people, as an example of how well somebody can get.|Nine pages, in a lovely hand. There isn't a word in it that's unfair.}
+ [coat, collar # thing: coat # minor # is: fixed] Good government cloth. It has been put over a great many people.
+ [window, gate # thing: window # minor # is: fixed] It looks on Teasel Lane, which doesn't go anywhere. The gate is tied open.
+ [coin, coins, money, discount # thing: coin # minor # is: fixed] You have {coin}. She is trying not to think of it in slates.

+ [yard, plates, plate, cracked plates # thing: plate # minor # is: fixed] A stack of cracked plates stands out by the back wall. The neighbours leave them, as others might leave soup.
+ [tears, face # thing: tear # minor # is: fixed] {visits == 0:They drip off Mr Lusk's chin into the bowl. Nobody here salts the peas.|There's a clean pillowcase on every landing, in case.}
+ [lamp, lamps, lamp oil, oil # thing: lamp # minor # is: fixed] One outside each bedroom. Hers is the one with no wick.

+ {visits >= 1 and not decided} [ask Amory about why cure/why would you cure/cure him/don't cure/keep him ill/keep him sick/let him stay/make him better # on] "I did think of it, one night. I got as far as not taking him his cocoa. Would you want to sit in that chair, if I could do that?"
+ {has("lusk-sent-his-report")} [ask Amory about where is Lusk/where is Mr Lusk/where's Lusk/miss him/heard from # on] {asked_lusk:"Gone to find his cab," she says, from among the linen. "I'll be out in a moment."|"At his sister's, and back at his desk by nine. I still put out his bowl. Somebody else will want it."}
+ {has("lusk-sent-his-report")} [ask Amory about be closed/be shut/the order/what will you do/where will you go # on] "When the inspector can find a day to come. He seems to be very busy. I've stopped packing, but I haven't unpacked."
+ {has("lusk-stayed-on")} [ask Amory about faking/pretending/shamming/I told him/my idea/he is well/he's well # on] "'Pretending.' No. It's kind of you to want me let off." She watches him through the door. "{asked_lusk:I hurried him. I must have|I've seen pretending, and it doesn't get thinner}."
+ {visits == 1} [ask Lusk about report/sign/spring/close/closing/inspection # on] "It is in draft," he whispers, and a tear goes into the potatoes. "Completion is not thought to be imminent. It is asked that nobody be encouraging."
+ [ask Amory about where do I start/where to start/where to begin/what should I say/what do I say/need to talk/want to talk/listen to me # on] "With whatever you were going to leave out. But I'd like you to have the whole hour for it. Shall we?"
+ [ask Amory about Magathea/Josephine/psychonaut/psychonauts/my job/my trade/my work # on] "Your trade doesn't often come. You all think it's not real if you got it lying down. Who taught you when to stop?"
+ [ask Amory about rent/debt/landlady/evicted/money worries # on] "I can't do anything about that, and it would be cheek to call it a feeling. What day is it due? And what do you do the night before?"
+ [ask Amory about miss my/left home/towpath/barge/homesick/nobody/no one/no friends/alone # on] She lets one drip go by, and then another. "How old were you, when you started managing?"
+ [ask Amory about angry/furious/hate/rage/temper # on] "Good. That takes some strength, so you've got some. Where do you keep it, in the daytime?"
+ [ask Amory about give up/giving up/can't go on/no point/want to die/end it/kill myself # on] She puts the saucepan on the floor and shuts the door. "I'm glad that you said it to somebody. Is it today, or is it most days? Never mind the money. I'm not going anywhere."
+ [ask Amory about volunteer/lend a hand/can I help/anything I can do/help you/need anything # on] "Slates, if you ever find any lying about. But you came in for something, and you've been here a minute and found me a job for you. Does that often work?"
+ [ask Amory about good coat/his coat/whose coat/who is he/who is that/that man # on] {visits == 0:"He came about something else, and stopped. He'll tell you, if he wants to. He likes to be asked about the peas."|"It's the one he arrived in. We've let him keep it, and he lets us borrow it."}
+ [ask Amory about just looking/just visiting/looking around/curious/for a friend # on] "Do look. How is the friend sleeping?"
+ [look in bucket # on] Your face, coming and going in rings. It looks as if it could do with sitting down.
+ [thank Amory # on] "I haven't done anything yet. Do you always pay in advance?"
+ [breathe; relax; rest; close eyes # on] Your shoulders come down. You hadn't known that they went so far.
+ [ask Amory about how long/years/trained/qualified/doctor # on] "Eleven years. I did legs before. I kept finding that I'd set the leg and they still didn't want to get up."
+ [ask Amory about can't remember/don't remember/don't know/no idea/not sure/forget/ages/never # on] "'Can't remember.' That's an answer, and I get it a lot. Is there a chair at home with nothing piled on it?"
+ [ask Amory about eat/ate/eaten/food/hungry/dinner/breakfast/lunch/yesterday/this morning/last night; say yesterday/last week; eat # on] "And was that on a plate?" She waits. "Try a plate tonight. Just the once, and tell me what happened."
+ [ask Amory about crying/tears/wrong with him/wrong with Lusk/peas/shelling # on] {visits == 0:"He's had it saved up a long while. The peas are so that he has something to show for the afternoon."|"That's his to tell. He does the vegetables because he asked to."}
+ [ask Amory about am I mad/am I crazy/am I insane/wrong with me/diagnosis/diagnose/crazy/insane # on] "'Mad.' Is that your word, or did somebody give it to you? I'd have said that you looked cold."
+ [ask Amory about medicine/pills/pill/drugs/delobia/Quillet/prescription/tonic # on] "I haven't any. There's cocoa. How many nights this week did you go to sleep by yourself, with nothing out of a bottle?"
+ [ask Amory about mother/father/childhood/family/parents # on] "We can go there if you like. People think I'll be disappointed otherwise. Is that where it hurts?"
+ [ask Amory about secret/private/confidential/trust/notes # on] "It goes no further. I did use to write things down, but you've met the goat."
+ [ask Amory about Seekers/fetching/lodge # on] "They go in after people, and I wait on the bank with a towel. They're braver. I see more of how it turns out."
+ [ask Amory about drawings/sheets/woman with the sheets/chair # on] "It's easier to say a thing when your hands are busy. Which would you rather, a pencil or a corner to hold?"
+ [ask Amory about fifty/grant/allowance/funds # on] "Fifty a year. It lasts until about the second week in March. After that it's whoever comes in at that door, which is why I hate to look pleased."
+ [say fine/nothing wrong/all right/okay/not mad; lie to Amory # on] "'Fine,'" she says. "Good. You've had hold of that door handle since you came in. Would you like to bring it with you?"
+ [tell Amory about monster/monsters/demon/demons/voices/seeing things/hallucinating/dragon # on] "How big? Show me with your hands." She looks at the gap for some time. "And you were on your own with that."
+ [sorry; sorry Amory # on] "What for?" You can't find it. "No. Well, it's a good one to have ready."
+ [flatter Amory # on] "I'm not, you know. I get about half of them wrong." She has stood up a little straighter under the drip.
+ [kiss/flirt/marry Amory # on] "No," she says, kindly and at once. "It's being listened to. It does feel like that. Who else listens to you?"
+ [insult Amory # on] She thinks it over. "The second part's fair. Was there more, or is that all of it out?"
+ [help Amory; tell Amory to rest/sit # on] "You could hold this." You hold the saucepan. She stands with both arms hanging for the length of four drips, and then asks for it back.
+ [bribe Amory; give coin to Amory; donate; give coin # on] She looks at the ceiling, and then makes herself stop. "Have the hour with it. Otherwise I'm somebody that you look after."
+ [joke; laugh # on] "That's a good one," she says. "What do you usually tell it instead of?"
+ {not has("lusk-sent-his-report")} [hug/comfort Lusk; give handkerchief/pillowcase/towel to Lusk # on] "Receipt is acknowledged," Mr Lusk whispers into your shoulder. It is some time before the acknowledgement is complete.
+ {not has("lusk-sent-his-report")} [harm Lusk # on] "It has long been felt that somebody should," he whispers, and puts down the bowl so that it won't get spilt.
+ {not has("lusk-sent-his-report")} [ask Lusk about wrong/matter/okay/how are you/sad/sleep/sleeping/feel/name # on] "Lusk. The undersigned is described as comfortable. Four hours were slept on Tuesday, consecutively."
+ {not has("lusk-sent-his-report")} [ask Lusk about governor/job/inspector/coat/goat # on] "Reminders are received from the governor quarterly," he whispers. "They are referred to the goat."
+ [take/steal/wear coat # on] "That's for whoever drops off," says Dr Amory. "If you want it, you'll have to do that."
+ [harm goat # on] The goat lowers its head and backs off three steps, so as to give your feelings a proper run-up. You think better of them.
+ [milk/ride/take goat # on] "He's a billy, and he's government property," says Dr Amory. "People do try. What were you hoping would happen?"
+ [break/throw plates; break anything # on] She shows you out to the yard, and holds your coat. The first plate is embarrassing. By the fourth you have thought of a name for each.
+ {decided or not asked_lusk} [draw; write; draw anything # on] You do a small one, on the back of your hand. "Where are you, in that?" she asks. You'd left yourself out.
+ [monsters, monster, demons, demon # thing: monster # minor # is: fixed] "Where?" says Dr Amory. You point, and she moves the lamp so that it isn't in its eyes.
+ [ask Amory about tea/cocoa/water/drink/thirsty; drink # on] It comes in a cup with no handle, and has a flake of ceiling in it. "Both hands," she says. "That's most of what it's for."
+ [look under chair/table/stairs # on] A pair of feet, in darned socks. "That's only Tuesday's two o'clock," says Dr Amory. "He comes out for meals."
+ [look in bedrooms; open/enter bedrooms; knock; knock bedrooms; go up; climb stairs # on] "We wait to be asked in," she says. Upstairs a little curtain twitches, and a voice says that it might be ready by Friday.
+ [look out window # on] A man has walked up Teasel Lane as far as the gate, and is reading the name on it for the third time. Dr Amory is being careful not to see him yet.
+ [examine up # on] A cloud goes over, and then a rook. Something lands in your eye.
+ [drink/taste bucket # on] Rain, with a little of the attic in it. "Are you thirsty?" she asks. "You could have asked. Do you generally not?"
+ [steal anything # on] "Do have it," says Dr Amory. "Only would you tell me which, so that I don't sell it?"
+ [lie; sleep # on] "There was a couch," she says. "It's over the back bedroom now, keeping the rain off."
+ [sing; dance; whistle # on] The buckets keep time, roughly. On the landing, the far end of a sheet has begun to sway.
+ [hide # on] You try behind the door, and then behind the linen. Both are taken, but people move up.
+ [pray # on] She waits until you've done. "Did you ask for anything for yourself?"
+ [talk Amory # on] {&"Hello. You don't have to start at the beginning. Where does it start today?"|"Take your time. Would you rather I looked at you, or at the bucket?"}
+ [ask Amory about price/prices/cost/much/charge/fee; buy # on] "Two coin for an hour, and six if you stop the day. The day does more. I'm sorry to ask, and I'm told that I should stop saying so."
+ [haggle; haggle anything; seek discount; ask Amory about discount/cheaper/less/free/credit/afford/poor # on] "Oh, of course, pay what you..." The goat looks at her. "No. I promised. It's two, or there's no lamp oil, and some of them can't be in the dark."
+ [ask Amory about treatment/therapy/sanity/nerve/nerves/help/work/hour/day # on] "You tell me about it, and I don't run away. That's really all. It doesn't always take. When it does, you get a bit of your nerve back."
+ [ask Amory about herself/name/who/she sleeps/tired # on] "Me? I'm very well." She looks for somewhere to put the saucepan. "That was neatly done. Do you often ask after other people, when it's your turn?"
+ [ask Amory about Lusk/report/close/closing # on] {has("lusk-sent-his-report"):"Completely recovered. It's the best work I ever did. We're to be shut."|{has("lusk-stayed-on"):"I go over and over it. What did I say, {asked_lusk:this|that} week?"|{visits == 0:"You'd have to ask him. I shan't tell him about you, either."|"He'll be well, and then he'll close us. What else should I do, treat him worse?"}}}
+ [ask Amory about roof/locks/bucket/house/governor # on] "They said that without locks everyone would get out. But it's the getting in that people find hard."
+ [ask Amory about goat # on] "I asked for an assistant. I was angry for a month, and then I saw its results."
+ [ask Amory about realm/dream/dreams/nightmare/nightmares/real/awake # on] "I believe you that it's there. What I'd like to know is, who do you tell when you get back?"
+ [ask Amory about Osk/Ilse/jar/Noll/patients # on] "I don't say who's been. If you're fond of somebody, you might ask them to supper."
+ [ask Amory about flood # on] "Hardly anybody came, the first year. They were busy. They're starting to come now, about other things."
+ [tell/ask Amory about sad/afraid/scared/frightened/lonely/feel/feeling/hurt/cry # on] She puts down the saucepan, and lets it drip. "Yes," she says. "That sounds like a lot to have been walking about with. Shall we give it the hour?"
+ [ask Amory about where's the goat/where is the goat/where the goat/see the goat/meet the goat; seek/call goat # on] "Behind you. He generally finds whoever needs him." Something has begun, without hurry, on your coat tail.
+ [ask Amory about goat's name/name of the goat/goat called/goat have a name/goat for/why a goat/why the goat # on] "He's down as Sundries. I think we were meant to get milk. What would you have called him?"
+ [ask Amory about why is he crying/why he's crying/why Lusk is crying/why is Lusk crying/is he okay/is he all right/is he alright/Lusk okay/Lusk all right # on] "It doesn't hurt him. It was the keeping it in that did. Is it hard to stand next to?"
+ [ask Amory about last sleep/last slept/last ate/last eat/you sleep/you sleeping/you eat/day off/holiday/looks after you/looks after her/you okay/you all right/how are you # on] She starts to count back, and gets into another month. "I had an egg," she says. "I'm nearly sure that I was leaning on something."
+ [ask Amory about escape/escaped/run away/get out/locked in/lock me/keep me/let me go/allowed to leave/can I leave/dangerous/safe # on] "Anybody can go. One man got as far as the tannery, and came back to say that he'd left. Would you like to try the door now, so that you know?"
+ [ask Amory about still leak/still leaks/still leaking/leak/leaks/leaking/fix the roof/mend the roof/sold/sell # on] "Nine locks came to forty slates. I'd have done better to put them all in one place, but it seemed unfair on the other rooms."
+ [ask Amory about will it hurt/does it hurt/painful/leeches/needles/straitjacket/do to me # on] "About like taking off a boot that you've slept in. Nobody touches you. If I go too fast, will you put a hand up?"
+ [ask Amory about get better/be all right/be okay/hope/ever recover/recover/normal again/fix me/heal me # on] "I don't know, and I won't say that I do. You got yourself up the lane. Was that easier than yesterday, or harder?"
+ [ask Amory about no money/no coin/broke/pay later/pay you later/owe/one coin/next time/instead of paying/work for it # on] "Then come in out of the wet, and we won't call it an hour. I can't start on you, or the lamps go out. Is there anybody who owes you two?"
+ [ask Amory about overnight/stay the night/spend the night/live here/move in/spare bed/vacancy # on] "They're all taken, even the bath. Is it that you'd like to be here, or that you'd rather not be at home?"
+ [ask Amory about others need/need it more/need the chair/waste/wasting/bother/burden/deserve # on] "I've never met the one who needs it more. I hear about him from everybody. Suppose you keep it warm until he comes?"
+ [ask Amory about my fault/guilty/guilt/ashamed/failed/killed/blame/terrible thing # on] "Some of it may have been. I shan't tell you otherwise before I've heard. What time of night does it generally start?"
+ [ask Amory about can't sleep/cannot sleep/insomnia/exhausted/I'm tired/am tired/so tired # on] "And you go to bed for a living. Where do you go, then, when you've finished work?" She sees that you hadn't thought. "No. Oh dear."
+ [ask Amory about waiting for/coming along/how many/who else/lives here # on] "Nine, and one who only comes as far as the gate. 'Coming along' means that they've started to complain about the food."
+ [ask Amory about quack/fraud/useless/just talk/just talking/only talking/good is talking/pointless/real doctor # on] "It does sound thin. I often think so, about four in the morning. What have you been using instead?"
+ {visits >= 2 and not decided} [ask Amory about faking/pretending/shamming/he is well/he's well/Lusk is well/he's better/Lusk is better/shaved # on] "I did see that he'd shaved." She moves a bucket that was in the right place. "He'll tell me himself. Please don't do it for him."
+ {not has("lusk-sent-his-report")} [ask Lusk about miss/wife/family/children/married/go home # on] "A sister is understood to be airing the bed," he whispers. "She has been advised that it may be stood down."
+ {not has("lusk-sent-his-report")} [ask Lusk about be all right/be okay/be fine/cheer up/don't cry/get better/there there/let it out # on] "The assurance has been placed on file," Mr Lusk whispers. "It will be got out and looked at, in the night."
+ {not has("lusk-sent-his-report")} [ask Lusk about how long/two years/does it work/any good/recommend/worth it # on] "A visit of twenty minutes was allowed for. It is believed that a cab may still be waiting."
+ {not has("lusk-sent-his-report")} [dry/wipe tears; dry/wipe Lusk; give sheets/tea to Lusk # on] You do one cheek. By the time that you have done the other, the first needs doing. "The effort is appreciated," he whispers.
+ {visits >= 1 and not has("lusk-sent-his-report")} [burn/tear/hide/take/steal/sign/forge report; give/feed report to goat # on] "That's his," says Dr Amory, and squares the pages. "It's the first thing that he has finished. I'd rather be shut."
+ [give/feed peas to goat; throw peas # on] The goat lets the pea go by. It prefers something with writing on.
+ [give chair to Amory; pull/push/move chair; give tea to Amory # on] "That's the patient's side," she says, but her knees have heard. You see her decide against it, from the neck down.
+ [clean Amory; take/brush plaster; dry Amory # on] You pick a piece of cornice out of her hair. "Oh, is that where it went?" she says, and puts it by for the mason.
+ [put/hold bucket under roof; catch/stop/plug/touch roof # on] You get under the drip exactly. It thinks for a moment, and comes down a foot to the left.
+ [play/tap/kick bucket; count bucket # on] Ten go plink, and one goes bock. "That's Mrs Ames's," says a voice upstairs. "She's bringing it up to a G."
+ [ask/tell Amory about anything # on] {&"No, I don't know. I'm better on what keeps people awake. What made you think of it just then?"|"I may have missed what you meant. I did on Monday. Is it something that frightens you, or something that makes you sad?"|"You looked at the door when you said that. You can ask me what an hour's like, first, if it would help."}
+ [say anything # on] {&"Go on," says Dr Amory. "How long have you thought so?"|She leaves a space after it, in case there's more.}
+ [befriend Amory # on] "Thank you," she says. "That was for me, was it? I'll have it later, when I can sit down."
+ [harm Amory # on] She moves so that she isn't between you and the door. "You can be as angry as that here," she says. "You can't do that, though. There are some cracked plates in the yard."
+ [give anything to Amory # on] She looks at the {thing}. "Would it keep rain out? No. Then you hang on to it."
+ [anything Amory # on] {&"Does that help?" she asks. She really wants to know.|"You wanted to {said}," she says. "Who was it that you couldn't, before?"}
+ {not has("lusk-sent-his-report") and (visits < 2 or decided)} [talk Lusk # on] {decided:{asked_lusk:"It is better that we are not seen conferring," he whispers, through the tears.|"Lovely peas," says Mr Lusk. You wait for the wink.}|"Good afternoon," says Mr Lusk, streaming. "Please take no notice. It's only running off."}
+ {not has("lusk-sent-his-report")} [ask Lusk about peas/potatoes/crying/tears/himself # on] "Thirty-one institutions I closed," he says. "And nobody had ever asked if I was sleeping."
+ {not has("lusk-sent-his-report")} [ask Lusk about Amory/roof/house # on] "Quite unfit for habitation," he says. "I've never been so well looked after."
+ {not has("lusk-sent-his-report")} [ask/tell Lusk about anything; anything Lusk # on] {&"That would be another department," he says gently.|He gives you a pea.|"The matter has been noted," he whispers. "Only enquiries as to the vegetables, or the doctor, can be dealt with at present."}
+ [help Lusk; help peas; help Lusk with peas; shell/peel/take/eat peas # on] You do a few. There's a maggot in one, and you find that you're able to cope with it.
+ [pet/hug/touch/feed goat # on] It leans its hard little forehead on your leg, and pushes exactly as much as you do.
+ [speak goat; ask goat about anything; anything goat # on] The goat chews, and lets you hear what you've just said.
+ [speak woman; anything woman # on] She lifts her end of the sheet an inch, by way of asking.
+ [mend/climb roof # on] "That's kind. But the last one who went up there was only trying to get out of talking, and he came down through the linen."
+ [empty/take/move bucket # on] You empty it and put it back. Plink. It's the first thing that you've finished in days.
+ [sit; sit chair/stairs # on] You sit. Nothing is required of you. It's horrible, and then it's a little less so.
+ [cry # on] Nobody stops what they're doing. After a time you find that a clean pillowcase has been left by your hand.
+ [shout # on] "Good one," says somebody upstairs.
+ [smell # on] Wet plaster, ironing and goat.
+ [listen # on] Plink. Plonk. Upstairs somebody laughs, rustily, and stops to see if it did any damage.
+ [wait # on] She's good at this. You are the first to look at the goat.
+ [missing # on] {hallucinating:"I can't see it myself," says Dr Amory. "Tell me where, and I'll walk round."|"I think we sold it," says Dr Amory.}
- -> DONE
