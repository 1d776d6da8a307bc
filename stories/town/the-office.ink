# kind: town
# title: Over the Chandler's
# errand: Spend an afternoon with Josephine
# time: 1
# needs: met-josephine
# unless: josephine-third-visit
# unseen: crowd, ship, daughter, corner, sleeve
INCLUDE ../realm.ink

VAR owned_up = false

{
- not has("josephine-first-visit"): -> desk
- not has("josephine-second-visit"): -> almshouse
- else: -> roof
}

=== desk ===
The office is twelve feet by nine. MAGATHEA runs backwards across the glass of the door. Josephine has lived here for six years without moving anything, and keeps her own belongings on the windowsill: a toasting fork, and a jar of rain from each April. # fact: josephine-first-visit
"Sit anywhere but her chair. And don't go in the desk, please. I never have. I've got her teeth and her bathwater, I think she should have a drawer."
She goes down to the yard for the butter. It's a slow business, with the knee. The key is in the drawer.
* [Leave the drawer alone # also: wait; close/ignore/leave drawer]
    You read the labels on the jars. THIN. SIDEWAYS. THE DAY I FOUND OUT ABOUT CATS.
    When she comes back she looks at the key, and cuts the bread thicker.
* [Open the drawer # also: open/unlock/search drawer; open/search desk; turn/use key]
    Inside are four coins and a coach ticket to the coast, one way. It's for the morning after Magathea's last dream. Pinned to it is a list, in a hard, quick hand: "Hat. Tell Da. Is it cold? Find out if one can just go in." # fact: opened-magatheas-drawer # know: Magathea had bought a coach ticket to the sea, which she has never seen.
    The stairs creak. In the hurry, the coins end up in your pocket.{has("light-fingered"): So does the pin.} # gain: 4 coin
- (toasting) She kneels at the grate with the fork. "There's a moment when it stops being bread. I've never caught it yet. You watch that side."
* [Watch that side # also: watch toast; help Josephine]
    You both miss it. She's delighted, and puts on another. You notice that for several minutes you haven't wondered whether you are awake. # gain: 1d3 sanity
* [Ask what it was like in the crowd # also: ask Josephine about crowd/before]
    "It wasn't bad. I'd hate you to think it was bad. You stand there, and there's something going on at the front." She turns the slice. "I had a man in a hat next to me. I do wonder how he's managing." # lead: back-of-the-crowd
- "Come again," she says. "There's somebody I have to visit, and I'd like not to go by myself."
-> DONE

=== almshouse ===
Josephine is waiting in her coat. "Knee says rain by three," she says happily. "It's like getting a letter." # fact: josephine-second-visit
She takes you to the almshouse. Magathea's father is there, a blind ropemaker called Isak, and she has been to shave him every week for six years. She does a gruff voice for it, and calls him Da.
When she goes to empty the basin, he takes hold of your wrist.
"That's a lovely woman," he says. "Mine never got the water warm in her life. You're in the trade. Is my girl dead?"
* [Tell him that she's alive, and lost # also: no; say alive/lost/truth; tell Isak about alive/lost/truth]
    He breathes out. "Is she being rude to people?" {has("met-magathea"):You say that she is.|You say that you expect so.} "Good," he says. "That's good."
    He hums a bit of a song about a ship. "She'd have that every night. Wanted to know what the sea was for. Don't let on to this one that I know. She tries so hard." # fact: told-isak
* [Say that this is his daughter # also: lie to Isak # barred: {has("blunt"): You cannot tell a white lie}]
    "Aye, well," he says, and lets go of you. "That'll be it."
    He hums a bit of a song about a ship, leaving gaps for somebody to come in with the chorus. Josephine, in the doorway, doesn't know that she should. # fact: lied-to-isak
- (homeward) It rains at ten to three. She walks home down the middle of the street, where there's most of it.
"What did he want?"
* [Tell her that he knows # also: tell Josephine about Isak/knows/truth; say he knows/he has known/he guessed/he asked]
    She stops dead. "Since when? Oh, the poor man. And he's let me do the voice."
    She goes on a few steps. "He said 'Thank you, miss' once. I thought he was wandering. That was for me, wasn't it? That was mine." # fact: josephine-knows-isak-knows
* [Offer to see to her knee instead # also: heal/mend/rub knee # skill: heal 10]
    {worked:
        You find the place, and the ache lets go. She stands there appalled. "Put it back," she says. "I can't tell where I stop." It's back by the corner, and she forgives you.
    - else:
        You make it a good deal worse. "Oh, that's a new one," she says, hanging on to a railing. "That goes right up. Do it again?"
    }
- At her door she wrings out her hair. "Once more, if you can spare it. I'm working up to asking you something."
-> DONE

=== roof ===
The skylight is open, and Josephine is out on the slates with a box in her lap. From here you can see most of the people who have ever had her in the back of their minds. # fact: josephine-third-visit
{has("left-josephine-to-them"): "I saw you go, that morning," she says. "I expect you had something on."}
{has("opened-magatheas-drawer"): "The key was the other way up," she says. "After your first visit. I dust it, you see."}
{has("left-josephine-to-them") or has("opened-magatheas-drawer"): -> amends}
She moves over. "I've been practising this on the chimney, so don't interrupt."
-> asking

= amends
* [Own up, and make no excuse # also: sorry; sorry Josephine; confess; yes]
    ~ owned_up = true
    She hears you out. "Thank you. I've been cross, and I didn't know how you got it to stop." She moves over.
* [Say that she must be mistaken # also: no; lie to Josephine # barred: {has("blunt"): You cannot tell a white lie}]
    "I expect so," she says, and puts both hands on the lid of the box.
- -> asking

= asking
"If it comes to it, and there's her, and me, and the one body. What'll you do?"
* [Say that you don't know # also: shrug; say unsure/dunno]
    "No," she says. "Nor do I. I have a go at it every night."
* [Say that it belongs to Magathea # also: say Magathea/hers]
    She nods several times. "It does. I wanted to hear how it sounded from someone who likes me."
* [Swear that you'll choose her # also: say you/Josephine; promise Josephine # barred: {has("blunt"): You cannot tell a white lie}]
    "That was quick," she says. "She's been down there six years, and you didn't even stop to think about her."
    ** [Admit that you only wanted to be kind # also: sorry]
        "I know. I do it to her father. Don't do it to me."
    ** [Swear it again # also: yes]
        -> shut
- {(has("left-josephine-to-them") or has("opened-magatheas-drawer")) and not owned_up: -> shut}
She opens the box. It's a pair of yellow shoes, never worn, and much too small for her feet.
"They're my size. I saw them and I knew. I'm short, I think, and I've a lot of hair, and this ear sticks out. There's a mole just here. Nobody ever looked long enough to give me any of it, so I've had to work it out." # fact: josephine-trusts # know: Josephine trusts you. She has told you what she would look like in a body of her own.
* [Look until you can see it # also: watch Josephine]
    It takes until the lamps are lit. She holds still the whole time, going slowly pink.
* [Ask which ear # also: ask Josephine about ear]
    "Left," she says, and bursts into tears, and is fascinated. {has("weepy"):You show her how to do the breathing.|You lend her a sleeve.}
- "There," she says. "Now it's in two places." # gain: 1d3 sanity
-> DONE

= shut
"Well, that's that asked," she says. She talks pleasantly about chimneys until it gets cold, and takes the box in with her, unopened.
-> DONE

// The three afternoons share Josephine, who is out of the room for a part of the first two.
=== function out_of_room() ===
~ return (desk and not desk.toasting) or (almshouse and not almshouse.homeward)

=== things ===
+ {almshouse and not almshouse.homeward} [Isak, father, ropemaker, old man, man, Da, him # person: old man] Very clean, and shaved as close as an egg. His face is turned a little to one side of you, where the answer will come from.
+ {not out_of_room()} [Josephine, woman, her # person: woman] {roof:She has brushed Magathea's hair the other way, to see if it helps.|It is a hard face, made for disbelieving people. She wears it like a big borrowed coat, with the cuffs turned back.}
+ {almshouse and out_of_room()} [Josephine, her # thing: woman # minor # is: fixed] Out of the room. You can follow her progress by the knee.
+ {desk and out_of_room()} [Josephine, her # person: woman # minor] Out of the room, but within call. You can follow her progress by the knee.
+ {desk and out_of_room()} [anything Josephine; befriend Josephine; harm Josephine; give anything to Josephine # on] That will have to wait until she has come back up with the butter.
+ {not out_of_room()} [knee, leg # thing: leg # minor # is: fixed] The left. She has knitted it something.
+ {desk} [drawer # thing # is: fixed] {has("opened-magatheas-drawer"):Shut. It looks extremely shut, and you wish that you could stop checking.|The handle is bright with polishing, and has not been pulled in six years.}
+ {desk} [desk # thing # is: fixed] A pen lies across a half-written bill. The dust has been lifted from round it daily, with a feather.
+ {desk} [key # thing # is: fixed] Small, brass, and in the lock. It would take about a second.
+ {desk} [her chair, chair # thing: chair # is: fixed] Pushed back at the angle of somebody who will only be a minute.
+ {desk} [jars, jar, rain, labels # thing: jar # is: fixed] Six of them, all plainly different. The first is only a quarter full. She hadn't yet thought of taking it outside.
+ {desk} [toasting fork, fork # thing: fork # is: fixed] The first thing that she ever bought. The receipt is tied to it, in case anybody should ask.
+ {desk} [door, glass, name # thing: door # is: fixed] AEHTAGAM. From in here it looks like somebody else's name, which may be why she keeps the door shut.
+ {desk} [windowsill, sill, belongings # thing: shelf # minor # is: fixed] Two feet of it are hers. She has marked the end with a bit of wool, and left room for four more Aprils.
+ {desk} [office, room # thing: room # minor # is: fixed] Everything in it has just been put down by somebody in a temper. A narrow path of polished boards goes round it all, from the door to the grate.
+ {desk} [slippers, slipper # thing: shoe # minor # is: fixed] Trodden flat at the heel. They would fit her perfectly, of course.
+ {desk} [search office # on] You go round by her path, with your hands behind you. Nothing here is shut but the drawer.
+ {desk} [push/pull/take/turn her chair; wear/take slippers # on] You shift the thing an inch, and it's like a shout. You are some time getting it back exactly.
+ {desk} [open jars; smell jars # on] You ease the lid off WARM. For a moment there's a wet pavement in the room, and somebody running for the washing.
+ {desk} [make toast; toast toast # on] {desk.toasting:She moves over, and lets you put the next one on the prongs. "Not through the middle. It's got to live with that."|It would be done when she came back, and she would have missed it. You leave the loaf alone.}
+ {desk} [burn grate; blow grate # on] It's lit already. She put the third coal on for you.
+ {desk and out_of_room()} [help toast; fetch butter; ask Josephine about butter/help with/give you a hand/I'll go/let me # on] "It's in the water butt, on a string!" she calls. "I like pulling it up. I never quite believe it'll be there."
+ {desk and out_of_room()} [ask Josephine about Magathea/body/whose office # on] "I never met her!" she calls. "We've only ever just missed each other. She's left a very cross neck."
+ {desk and out_of_room()} [ask Josephine about rain/jars/collect/labels # on] "Don't shake them!" she calls. "It was going to waste. It was just landing on things."
+ {desk and out_of_room()} [ask Josephine about April/Aprils # on] "It's when I started!" comes up the stairs. "I thought it was always like that. May was a dreadful shock."
+ {desk and out_of_room()} [ask Josephine about knee/leg/limp/stairs/hurt # on] "It came with the rest!" she calls. "It goes click, and then it goes hot. Do yours do anything?"
+ {desk and out_of_room()} [ask Josephine about home/live here/living here/office/six years/sleep/moved anything/move anything # on] "I'm only minding it!" The steps pause. "I do live on the windowsill a bit."
+ {desk and out_of_room()} [ask Josephine about chair/where can I sit/where shall I sit/sit # on] "There's the coal box!" she calls. "I've tried it for you. You get about ten minutes before it comes through."
+ {desk and out_of_room()} [ask Josephine about toast/fork/bread/hungry # on] "Wait for me!" she calls. "Is your mouth running? Mine starts on about the sixth stair."
+ {desk and out_of_room()} [ask Josephine about cats/cat # on] "I can't do cats on the stairs!" she calls. "I need my arms. Ask me when I'm up."
+ {desk.toasting and has("opened-magatheas-drawer")} [confess; sorry; sorry Josephine; ask Josephine about I opened/I looked/I took/I peeked/coins # on] "Don't, I'm watching the bread," she says, very fast. The back of her neck has gone red. "I can only find out one thing at a time."
+ {desk.toasting} [ask Josephine about stops being/goes brown/turns brown/becomes toast/the moment/gradual # on] "No, it's toast by then. It's just before that." She doesn't take her eyes off it. "I think it waits till I blink. Did you notice when you started being you?"
+ {desk.toasting} [take/hold/use fork; ask Josephine about hold the fork/have a go/my turn # on] She lets you hold the very end of the fork. "Feel that? That's it thinking about it."
+ {desk} [grate, fire # thing: fire # is: fixed, lit] Three coals. The rug in front has two dents in it, one deeper.
+ {desk} [toast, bread, slice, butter # thing: toast # minor # is: fixed] {desk.toasting:Bread. Bread. Still bread.|The loaf is out ready. She has drawn lines on it, to look forward to.}
+ {desk} [stairs, yard, window # thing: staircase # minor # is: fixed] Fourteen stairs down to the yard. She says something encouraging on each.
+ {has("opened-magatheas-drawer") and desk} [ticket, coach ticket, list, coins, pin # thing: ticket # minor # is: fixed] You can still see it with the drawer shut. She had paid extra for the side that faces the sea.
+ {almshouse and not almshouse.homeward} [basin, razor, water, towel # thing: basin # minor # is: fixed] She has left the razor on a folded towel. She tries the water with her elbow, as one does for a baby.
+ {almshouse and not almshouse.homeward} [hands, hand, wrist, rope # thing: hand # minor # is: fixed] Fifty years of hemp. His thumb is on your pulse, and not by accident.
+ {almshouse and not almshouse.homeward} [almshouse, room, doorway, bed # thing: room # is: fixed] A bed, a stool, and a cord from one to the other. He made the cord, and complains of it to visitors.
+ {almshouse.homeward} [rain, street, weather, puddle, puddles # thing: rain # is: fixed] Ten minutes early. She has apologised for the knee.
+ {almshouse} [coat, railing # thing: coat # minor # is: fixed] She leaves her coat unbuttoned, so as not to miss any, and keeps within reach of the railing.
+ {roof} [box, lid # thing: box # is: fixed] {has("josephine-trusts"):Lined with tissue, which has been unfolded so often that it's like cloth.|A shoemaker's box, soft at the corners from being held.}
+ {roof and has("josephine-trusts")} [yellow shoes, shoes, shoe # thing: shoe # is: fixed] Buttercup, with a strap. They would fit somebody who ran up stairs.
+ {roof} [chimney, chimneys # thing: chimney # is: fixed] It has the look of having heard all this before.
+ {roof} [slates, roof, skylight # thing: roof # is: fixed] Warm from the day. She has put a cushion on the side where you're to sit, and none on her own.
+ {roof} [town, view, people, lamps, Teradar # thing: town # is: fixed] All Teradar, going home to its tea. Any of them might be half remembering her now.

+ {desk} [bill, pen, feather, dust # thing: document # minor # is: fixed] "To finding one husband, 30 coin. To being argued with," and there it stops. The nib has rusted to the paper.
+ {desk} [rug, coal box, coals # thing: rug # minor # is: fixed] The rug had a ruck in it when she came. She has been stepping over it for six years, and has it ironed in.
+ {roof} [ear, ears, mole, hair, face # thing: ear # minor # is: fixed] {has("josephine-trusts"):Magathea's ears lie flat. But if you look a little to the left of one, something is catching the light.|She keeps putting a hand up to one side of her head, as if something there needed tucking in.}
+ {roof} [cushion, sky, sunset # thing: cushion # minor # is: fixed] She has put the cushion where you'll get the best of the sky. It's clearing, and she is trying not to mind.
+ {desk and out_of_room()} [follow/help Josephine; go stairs; go down # on] "No, stay there!" she calls. "I like to have somebody to come back up to."
+ {desk} [look under desk/her chair # on] A pair of slippers, kicked off six years ago. One is on its side. It has been dusted on its side.
+ {desk} [look out stairs; look out door; look out windowsill # on] The yard, a water butt, and a row of clean jars set out ready for April.
+ {desk} [take/use/move bill; write # on] It would leave a pen-shaped piece of clean desk. You can't think how you would explain it.
+ {desk} [shake/listen/knock drawer; knock/push desk # on] Something light slides, and something small chinks. Now you know that much.
+ {desk} [stoke/touch grate; heat toast; use fork # on] {desk.toasting:"Gently," she says. "If it's hurried it goes straight to black, and there's no moment at all."|The three coals have been arranged, and you would only spoil it.}
+ {desk} [read jars # on] WARM. NEARLY SNOW. The last says only AGAIN!
+ {almshouse and out_of_room()} [say don't know/not sure/maybe/perhaps; shrug # on] "Your pulse knows something," says Isak. "It went when I said 'girl'. What is it?"
+ {almshouse and out_of_room()} [ask Isak about mother/wife/child/little/childhood # on] "Her mother went when she was four. I brought her up by ear. When it went quiet, I'd shout. Who do I shout at now?"
+ {almshouse and out_of_room()} [ask Isak about almshouse/food/shave/shaving/cord/treated/how are you # on] "Soup's thin. Chin's smooth. I'm kept like a best hat. Is she kept?"
+ {almshouse and out_of_room()} [promise Isak; say bring her back/find her/rescue; help Isak # on] "I didn't ask what you'd do. Folk are always going to do. How is she now?"
+ {almshouse and out_of_room()} [sorry; sorry Isak # on] The grip tightens until your fingers fizz. "Sorry for what? Say for what."
+ {almshouse and out_of_room()} [shout; call Josephine; talk Josephine # on] "Leave her," he says, very low. "I've been six years getting somebody by themselves."
+ {almshouse and out_of_room()} [take/use basin; shave Isak # on] "Put it down. You've a sleeper's hands. I'll bleed for one person only."
+ {almshouse and out_of_room()} [wave; wave Isak # on] "Yes, I'm blind," says Isak. "It makes a draught."
+ {almshouse.homeward} [give coat/umbrella to Josephine; cover/dry Josephine; hide # on] "Oh, no, thank you. I'd only know that it was going on without me."
+ {almshouse.homeward} [jump rain; jump; dance; drink/taste rain # on] She shows you the best puddle, outside the cooper's, and lets you have first go. "It comes in over the top of the boot! Wait for it. There."
+ {almshouse.homeward} [say nothing/weather/chat; lie to Josephine # on] "He'd got hold of your wrist," she says. "It's still white. Does he do that for nothing?"
+ {roof} [say both/share/two bodies/find a way/another body/neither # on] "I've thought of that. I gave her the weekdays." She shakes her head. "But if there isn't a way. That's the one I'm asking."
+ {roof} [examine down; look out town # on] A man is carrying a door up Hog Lane. "I think I was in one of his, once," says Josephine. "A christening."
+ {roof} [speak chimney; ask chimney about anything # on] "It won't answer," says Josephine. "That's why I had to go on to you."
+ {roof} [push Josephine; throw anything # on] She looks at the drop, and then at you, with no idea at all that the two could be connected. You take your hand back.
+ {roof and has("josephine-trusts")} [flatter shoes/ear; say beautiful/lovely/pretty/suit # on] "Do they? Do I? Say it a bit lower down. I'm shorter than this."
+ {not out_of_room()} [ask Josephine about rent/money/chandler/Ibbotson/work/job # on] "I've never earned anything. I did offer to be in the background for people, but they'd all got somebody."
+ {not out_of_room()} [ask Josephine about favourite/best/like most/enjoy/hobby # on] "Sneezing. You know it's coming, and you can't do a thing, and it's all about you."
+ {not out_of_room()} [ask Josephine about friend/friends/lonely/alone # on] "I've been meaning to ask how you tell. Is it a number of visits?"
+ {not out_of_room()} [ask Josephine about real/alive/soul/exist/person # on] "I left a dent in the butter on Monday, and it was still there on Tuesday. What do you go by?"
+ {not out_of_room()} [ask Josephine about pear/pears; give pear to Josephine # on] "Don't tell me what it's like. I've seen the shape, and that's already a lot."
+ {not out_of_room()} [ask Josephine about how are you/feel/feeling/okay # on] "One foot's asleep, and the other's carrying on as though nothing had happened. Isn't that callous? How are yours?"
+ {not out_of_room()} [thank Josephine; thank; flatter Josephine # on] "I'll keep that on the windowsill," she says, and looks pleased for longer than is usual.
+ {not out_of_room()} [joke; laugh; tickle Josephine # on] It takes her by surprise, in the stomach. "It's her laugh," she says, when she can. "Hardly worn."
+ {not out_of_room()} [cry # on] She comes close, and watches one all the way down. "Yours go round the nose," she says gently. "Shall I do some too?"
+ {desk and out_of_room()} [talk; talk Josephine; ask Josephine about anything; shout; say anything; ask anyone about anything # on] {&"Nearly at the butter!" Josephine calls, from the fifth stair. "I didn't get that. Was it about the jars?"|"I don't know that one!" she calls. "I can do the knee from here, or April."|"Keep it till I'm up!" The voice is further down. "I can't think and do stairs."}
+ {almshouse and out_of_room()} [talk Isak # on] "Never mind that. She's quick with a basin. Is she dead?"
+ {almshouse and out_of_room()} [yes; say dead # on] His thumb shifts on your wrist. "No," he says. "You don't know that. Try again."
+ {almshouse and out_of_room()} [ask Isak about Magathea/daughter/girl # on] "Bit the midwife. Came Sundays, told me I smelled, and cut me to ribbons. I'd give this arm to be bleeding now."
+ {almshouse and out_of_room()} [ask Isak about Josephine/woman/voice/you know/he knows/knew/known/how long/since when # on] "First day. She knocked."
+ {almshouse and out_of_room()} [ask Isak about himself/name/rope/blind/eyes/who # on] "Forty years walking backwards down a ropewalk. I never did see where I was going. Will you answer me?"
+ {almshouse and out_of_room()} [ask Isak about sea/ship/song/coach/ticket # on] "I made cable for ships, and never took her to see one. It's only two days. I kept saying, when we're slack."
+ {almshouse and out_of_room()} [ask Isak about flood/Osk/Ilse/jar # on] "They carried me upstairs and they carried me down. That's all the town news I have. I asked you something."
+ {almshouse and out_of_room()} [ask/tell Isak about anything # on] {&"I know rope, and I know my girl, and nowt else. Is she living?"|"You're going round the houses. Is it that bad?"|"Couldn't tell you. Ask me how I knew, if you want. Then answer."}
+ {almshouse and out_of_room()} [befriend Isak # on] He goes rigid. "Don't be kind. Kind means yes."
+ {almshouse and out_of_room()} [harm Isak; free wrist; pull hand # on] You might as well argue with a mooring.
+ {almshouse and out_of_room()} [anything Isak # on] He waits until you have finished. He doesn't let go.

+ {not out_of_room()} [talk Josephine # on] {&"Hello! Is it my turn? I never know whose turn it is."|"You do that so easily," she says. "Just open it, and out they come."}
+ {not out_of_room()} [ask Josephine about herself/name/who/Josephine # on] "I picked it off a boat. I thought, she's not using it, she's upside down."
+ {not out_of_room()} [ask Josephine about Magathea/body/psychonaut # on] "I only know her from the inside. She clenched, you know. It was a year before I got the jaw undone. What was she expecting, do you think?"
+ {not out_of_room()} [ask Josephine about knee/leg/pain/limp # on] "It was the first thing that ever happened to me. People say, have you tried goose grease? But what if it worked?"
+ {not out_of_room()} [ask Josephine about rain/jars/April/weather/cats # on] "It falls on you whether you're anybody or not. It didn't, in the crowd. It only fell on the front."
+ {not out_of_room()} [ask Josephine about toast/bread/fork/butter/food # on] "Who was it that had bread, and thought, again? I'd like to have met them."
+ {not out_of_room()} [ask Josephine about drawer/desk/key/chair/ticket # on] {has("opened-magatheas-drawer"):"Don't tell me," she says quickly. "If you know anything, don't. It's the only place she's got."|"I think it's string. I hope it's something nicer, but I've got ready for string."}
+ {not out_of_room()} [ask Josephine about Isak/father/Da/almshouse # on] {almshouse or roof:"I thought somebody should, and I'd got the face. Is it wicked? He does need shaving."|"Not today. I have to work up to him. It's hard on the throat."}
+ {not out_of_room()} [ask Josephine about realm/dream/dreams/hat/sleep # on] "I don't like dropping off. I always think, suppose they've noticed there's a gap?"
+ {not out_of_room()} [ask Josephine about big/brought/put/happened/KASHAT # on] "It carried me the way you'd carry a full cup. I never saw its face. I hadn't anything to turn round with."
+ {not out_of_room()} [ask Josephine about happy/afraid/scared/stay/leave/die/future/want # on] "I've not had a pear yet. I'm keeping it back. I feel they can't send me away while I haven't had a pear."
+ {not out_of_room()} [ask Josephine about Osk/Ilse/jar/yeast/Varrow # on] "He let me watch it rise once. Four hours. He said that nobody else had ever stayed for the end."
+ {not out_of_room()} [ask Josephine about flood # on] "I thought it was lovely, for the first hour. I went out in it, clapping. I didn't know that people couldn't be under it." She rubs the knee. "I think about that."
+ {not out_of_room()} [ask Josephine about box/shoes # on] {has("josephine-trusts"):"I don't try them on. I just put them by the bed, pointing out."|{roof:"That comes after. If it comes."|"Who told you I'd a box? That's for another day."}}
+ {desk} [keyhole, lock # thing: keyhole # minor # is: fixed] The key fills it. You could see in if you turned the key, but then you could see in anyway.
+ {desk} [look through/in keyhole; peek keyhole; look through drawer # on] You get down and put an eye to it. You see the end of a key, very large, and feel just as guilty.
+ {desk} [lock drawer; hide key; give key to Josephine # on] It's locked already. She has left the key in for six years so that it shouldn't look as if she didn't trust herself.
+ {desk and out_of_room()} [ask Josephine about need a hand/needs a hand/need help/needs help/want a hand/want help/fetch it/get the butter/all right/okay/careful # on] "No, thank you!" she calls. "There's a good one coming up, the ninth. It goes right into the hip."
+ {desk and out_of_room()} [ask Josephine about teeth/bathwater; say teeth/bathwater; think teeth/bathwater # on] "Well, I'm in her mouth all day," Josephine calls up the stairs. "And I've seen all of her. She's not had a thing to herself but that drawer."
+ {desk and out_of_room()} [ask Josephine about drawer/desk/key/can I look/may I look/peek; say drawer/desk/key # on] The steps stop. "I'd rather you didn't," she calls. "I shan't be able to see, of course." They go on again.
+ {desk} [clean/dust/tidy desk/door/bill; clean # on] You look for somewhere that needs it. She has even done the spider.
+ {desk} [cut/butter toast; set/lay plates # on] {desk.toasting:"Right to the corners," she says anxiously. "They've been through the same as the middle."|You pick up the knife, and see the lines that she has drawn. It would be like reading out the end of her book.}
+ {desk} [shake/count/listen/lift jars # on] You tilt THIN to your ear. It's only water, but you catch yourself turning up your collar.
+ {desk} [sit rug; sit desk; kneel # on] You fit your knees into the two dents in the rug. They tip you a little to the left, towards the fire.
+ {almshouse and out_of_room()} [ask Isak about let go/let me go/hurting/my wrist/get off # on] "When I've had it. I've held a wet hawser longer than this. Is she?"
+ {almshouse and out_of_room()} [ask Isak about why not say/never said/tell her/told her/pretend/play along/let her/angry/mind # on] "She'd stop coming. Or she'd come and be sorry. I've one shave a week, and no daughter. Which would you lose?"
+ {almshouse and out_of_room()} [ask Isak about love her/like her/miss her/prefer/rather have/want her back # on] "This one's better in every way." His thumb digs in. "I want mine. Is there a mine?"
+ {almshouse and out_of_room()} [ask Isak about what do you mean/what he means/why do you ask/why ask/what makes you/how can you tell # on] "Same feet, different walk. Same throat, and it says please. I'm blind, not daft. Well?"
+ {not out_of_room()} [ask Josephine about teeth/bathwater # on] "I clean them twice a day. It's like having somebody's horse. Do yours feel like yours?"
+ {not out_of_room()} [ask Josephine about curious/tempted/never looked/never opened/ever looked/ever opened/want to know # on] "Every day, about four. It's a sort of itch in the arm. I go and stand in the yard until it's over."
+ {not out_of_room()} [ask Josephine about about cats/cat/cats # on] "They go off! Like a kettle, only for pleasure. I thought I'd broken it, and I carried it all round the town in the rain, asking."
+ {not out_of_room()} [ask Josephine about move anything/moved anything/redecorate/your own/own things/make it yours/her chair/where do you sleep/where she sleeps # on] "I moved the inkwell once, in the second year. I lay awake listening to it. I sleep along the edge of the bed, so there's room."
+ {not out_of_room()} [ask Josephine about miss it/miss the/ever miss/go back/homesick # on] "Nothing ever itched. I do think of that, in wool. But I'd not have known it didn't, would I?"
+ {not out_of_room()} [ask Josephine about your fault/her fault/deserve/guilty/not wicked/good person/don't worry/be all right/be okay # on] "That's gone in under the ribs, and it's spreading," she says. "Like soup. Does it have to be true, to do that?"
+ {almshouse.homeward} [ask Josephine about gruff/the voice/do the voice/her voice # on] She tucks in her chin. "'Hold still, you old fool.' I got it from the neighbours. I always want to put 'dear' on the end."
+ {roof} [ask Josephine about what would you/what do you want/you choose/you decide/should I do/not fair/unfair/can't choose/cannot choose # on] "No, I asked first. I know what I want, it's going like a mill in here. I want to know what you'd do."
+ {roof} [ask Josephine about careful/fall/edge/come down/come inside/high up/dangerous # on] "I've tied her on." There is a clothes line round her waist, and round the chimney. "I'd never bring it up here loose."
+ {almshouse.homeward and not has("josephine-knows-isak-knows")} [say lovely woman/lovely/water warm/warm water # on] "Did he? That's not like her." She walks a little way with it. "Was that all? He had you by the wrist such a long time."
+ {not out_of_room()} [ask/tell Josephine about anything # on] {&"I don't know! Isn't there a lot? I'm only six. I could tell you about rain."|"Does everybody know that? Tell me after, slowly. Ask me one about toast, or her."|She thinks about it with her whole face. "No," she says. "But I liked being asked."}
+ {not out_of_room()} [say anything # on] {&She says it over to herself, to see how it feels in the mouth.|"Do you really? And does it go on all the time?"}
+ {not out_of_room()} [kiss Josephine # on] "Oh, I don't think I can lend that out," she says. "It isn't mine."
+ {not out_of_room()} [befriend Josephine # on] She keeps perfectly still. "That's me you're doing that to," she says. "Is it? Not her?"
+ {not out_of_room()} [harm Josephine # on] She gets her arms up over the face. "Mind it," she says. "Please. I've got to give it back."
+ {not out_of_room()} [give anything to Josephine # on] She turns the {thing} over, has a good smell, and hands it back. "I'd better not. I've only the windowsill."
+ {not out_of_room()} [anything Josephine # on] {&"Is that a thing people do?" She has a try herself.|"I've not had that before. It's gone all down one side. Is that right?"}
+ {desk} [sit her chair # on] You get halfway down. It is like lowering yourself on to a lap, and you come up again.
+ [sit # on] {roof:You are sitting as hard as you can. It's a long way to the street.|{desk:There's the coal box. It has been plumped.|You stay as you are. It seems to be a standing-up sort of moment.}}
+ {desk} [take/steal key # on] She dusts it. She would know by the weight of the room.
+ {desk} [drink/taste jars # on] You try SIDEWAYS. It goes into your ear.
+ {desk} [take/break jars; take fork # on] That would be a seventh of everything that she has.
+ {desk} [eat/take toast # on] {desk.toasting:"Not yet! It's just going to!"|Untoasted? In this house?}
+ {roof} [open/take box; take/wear shoes # on] Her arms close round it. "I'll do it," she says. "I've practised that too."
+ {roof} [jump; jump/climb roof; fly # on] "You're awake," says Josephine, getting hold of your belt. "I have to remind myself as well."
+ [sing # on] {almshouse and out_of_room():"Wrong ship," says Isak.|Josephine asks how you know which note is coming.}
+ [leave # on] {roof:She is between you and the skylight, and has been all week getting ready.|{desk:She has counted out two plates. You stay.|Not with a question hanging.}}
+ [smell # on] {desk:Tar and candles from below, and six years of toast.|{roof:Smoke, and other people's suppers.|{out_of_room():Shaving soap and old hemp.|Wet dust. She has stopped to get all of it.}}}
+ [listen # on] {desk:{out_of_room():Step, thump. Step, thump. You have plenty of time.|The bread ticks.}|{roof:Somebody is calling a child in, by its whole name. Josephine listens to the end.|{out_of_room():Down the passage, she is clearing her throat to get the voice back.|Rain, and one uneven pair of feet.}}}
+ [wait # on] {almshouse and out_of_room():He has waited six years, and is better at it.|She doesn't mind. She likes the way it keeps on being later.}
+ [missing # on] {desk:Magathea didn't leave {a_thing}, and Josephine wouldn't presume.|You don't see one. Josephine would have pointed it out.}
- -> DONE

=== epilogue ===
{has("josephine-knows-isak-knows"): Isak leaves his ropemaker's knife "to the other one, who had the better hands for shaving". The notary has to ask who is meant.}
{has("told-isak"): Isak has the song about the ship sung at his burying. He has told the sexton to leave out the verse where they go down, as it turned out not to be so.}
{has("lied-to-isak"): Isak never asks you about his girl again. When you pass his door he says good day, in the voice that he keeps for salesmen.}
-> DONE
