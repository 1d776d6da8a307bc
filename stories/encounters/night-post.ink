# kind: encounter
# title: The Night Post
# common: letter, sack, string, horn
# people: woman
# unseen: best, child, country, receipt, river, ferry, hemisphere, treaty, desk, governor, pigeonhole, world, shoulder, thumb, arm, corner, toast, address
INCLUDE ../realm.ink

{visits == 0:A post-horn sounds, and the distance is folded up and put out of somebody's way. Over it steps a savant, one of those who never wake: a small woman in a bed-jacket, with the world's mail in a sack. She stops to change shoulders.|The horn sounds, and here is the savant in the bed-jacket.}
{visits > 0: {has("post-pried"): The sack has a new label, with a good likeness of you on it.|{has("post-toast"): There are crumbs on the bed-jacket. She has nearly got it right.|She has been twice round the world since you met, and is on the same peppermint.}}}
{visits == 0:"You're going to ask me three things," she says, "and I'm pressed for time, so here are the answers. 'Yes.' 'No.' And 'I wouldn't.' Now you do the questions. Start with the yes."|"Yes, no, and I wouldn't," she says. "Off you go."}
* [Ask if there's anything for you # also: ask savant about me/mine/mail/post/letter/parcel/message]
    {has("post-delivered"):
        There is. It's your receipt for the last one.
    - else:
        There is. It's from a child in a country you've never heard of, who dreamed of you once and hopes that you got down safely. # gain: 1 ego # fact: post-delivered
    }
* [Ask if she knows a short cut # also: ask savant about shortcut/short/way/directions]
    She licks her thumb and turns up a corner of nothing. There's a river under it, and a ferry. # lead: ferry
* [Say nothing, to prove her wrong # also: wait; leave]
    She waits. You fold your arms. "Am I being childish?" you say at last.
    "That's the yes," she says. "Keep the others." She is in another hemisphere.
    -> DONE
- (the_no) "Now the no," she says. "Choose carefully."
* [Ask if you'll ever be as good as she is # also: ask savant about good/better/become]
    You knew the answer, and it still hurts. She gives you a peppermint. # feel: disheartened # give: sweet
* [Ask if anything is following you # also: ask savant about following/followed/behind/danger/chasing/hunting]
    It's the best no that you ever had. "There was," she adds, and wipes her slipper. # soothe: frightened
* [Ask if she misses being awake # also: ask savant about awake/miss/waking]
    "I said no," she says. Then: "Do they still have toast?" You tell her about toast, and a treaty arrives four seconds late. # fact: post-toast
- (the_sack) She bends to see to her heel. The neck of the sack hangs open, murmuring. "Could I just have a look?" you begin, and remember the third answer.
* [Leave the sack alone # also: leave; no; wait; goodbye]
    "Very wise," she says, and initials you. The distance drops back, slightly creased.
* [Slip one letter out # skill: locks 16 # risk: 1d3 ego # also: take/read letters; open/search sack]
    {worked:
        It's addressed to you, and postmarked last spring. "Neatly done," it says. "Try the governor's desk, and never touch my sack again." # lead: governors-study # fact: post-pried
    - else:
        Without looking round, she posts you. You are three weeks in a pigeonhole in a hot country, and come back to the same moment marked NOT WANTED AT THIS ADDRESS. # fact: post-pried
    }
- -> DONE

=== things ===
+ [savant, woman, postwoman, postman, her # person: postwoman] Five feet tall, in curl papers. She looks at you a moment before you move, and nods a moment before you speak. It's like playing cards with a window behind you.
+ [sack, bag, mailbag, neck # thing: sack # is: fixed] About the size of a pillowcase, which it is. Where she rests it, the ground slopes towards it for some miles.
+ [letters, letter, mail, post # thing: letter # is: fixed] Everything that anybody is lying awake wishing they had said. Most are very short, and nearly all are late.
+ [bed-jacket, jacket, crumbs # thing: jacket # is: fixed] Pink, knitted, with a ribbon. Somebody changes it on Sundays, where her body is, and she goes by that for the date.
+ [horn, post-horn # thing: horn # is: fixed] Brass, with a crocheted cover. It is blown on arrival, and heard just beforehand.
+ [distance, fold, crease # thing: cloth # is: fixed] Folded in four, over her arm. You can see a bit of somebody's coast, with the boats still going.
+ [slipper, slippers, heel, feet # thing: slipper # minor # is: fixed] Felt, trodden flat at the back. There is desert in one and snow in the other.
+ [shoulders, her shoulders, her shoulder # thing: shoulder # minor # is: fixed] One for each hemisphere. The northern is a good inch lower.
+ [peppermint, mint # thing: sweet # minor # is: fixed] You can hear it going round. It's how she tells the hemispheres apart.
+ [label, likeness # thing: label # minor # is: fixed] {has("post-pried"): It has caught your expression exactly, the one that you're about to have.|IF FOUND, YOU WON'T HAVE.}
+ [curl papers, papers, curlers, hair # thing: paper # minor # is: fixed] Each is a letter that was better not delivered. She gets a lovely wave from the anonymous ones.
+ [stamps, stamp, postmark # thing: stamp # minor # is: fixed] They all show the same head, from behind, on a pillow.

+ [ask savant about what is a savant/what's a savant/what are savants/a savant # on] "Somebody who dropped off and found that she was needed. You get good at a place, dear, if you never go home."
+ [ask savant about never wake/don't you wake/not wake/can't you wake/ever wake/wake up # on] "And who'd do the round? I did come near the top once, and heard them asking where the colander was. I went back down."
+ [ask savant about am i dreaming/am i asleep/is this a dream/is this real; say am i dreaming/am i asleep/is this a dream/is this real # on] "You're talking to a woman with a coastline over her arm. I'm not letting you have a good yes for that."
+ [ask savant about marry me/kiss me/love me/fancy me/go out with/give me money/give me the sack/give me all; propose; flirt savant # on] "There's one in every street who thinks of that, once he's been promised a yes. It's a yes with an address on, dear. It isn't for you to write in."
+ [ask savant about help you/carry that/carry it/carry the/a hand/let me carry/let me help; say help you/carry that/a hand/let me carry/let me help; help carry sack; offer help # on] "That's kind, and you put your back out. It's not the weight, it's what they say. You may hold a corner."
+ [ask savant about what should i ask/what do i ask/what to ask/which question/hint/clue # on] {the_sack: "You've asked it," she says, to her heel. "It's only whether you listen."|{the_no: "Something you'd be glad to hear no to, if you've sense. Most people pick the other kind."|"People generally want to know if there's anything for them. Or the quick way somewhere."}}
+ {the_sack} [ask savant about why not/why wouldn't/what happens/what would happen/just one/peek/have a look/please # on] "I didn't say you couldn't," she says, working a thumb round her slipper. "I said I wouldn't. But then I know what the hot countries are like."
+ {the_no} [ask savant about child/country/got down/reply/write back/ferry/river # on] "I only bring them, dear. That was the yes, and you've had the good of it."
+ {not the_sack} [enter/climb sack; hide sack; post me; mail me # on] You have one knee up. "You're over the weight," she says, "and you'd read the others."
+ [massage/rub savant; massage/rub shoulders # on] There's a knot in the left one the size of a walnut. "That's Christmas," she says. "Lower. Oh, that's the whole of the rates."
+ [pinch/poke/shake savant # on] "They've tried pins, dear. They've tried a brass band. Did you think it only wanted you?"
+ [take/touch/pull/wear/smell bed-jacket # on] It's warm from a bed that's a thousand miles off. "Mind the ribbon," she says. "My daughter does that, and I can't get it the same."
+ [ask savant about sky/wet/blue/obvious/plus # on] "I've carried that answer over two oceans," she says, "and you want to spend it on something you could look out of a window for?"
+ [ask savant about order/swap/skip/four/fourth/extra/more # on] "Three, and in that order. I did once let a man have the no first, and he's still married."
+ [ask savant about wrong/mistake/mistaken/lying/paradox/liar # on] "Oh, it's the clever one, where if it's yes it's no. I get that from students. It goes to the dead letter office, and so can you."
+ [ask savant about lost/lose/dropped/undelivered/misdelivered # on] "One. It said 'Stay where you are, I'm coming.' I look in on him when I'm passing, and he has."
+ [ask savant about lonely/alone/friends/company/enjoy/like # on] "I'm in four million bedrooms a night, dear. It would be nice if one of them was looking."
+ [ask savant about wages/paid/salary/pension/boss/employer/retire/holiday # on] "They put it under my pillow, quarterly. I'm told that I'm lying at quite an angle."
+ [ask savant about writes/yours/receive # on] "To me?" She shifts the sack. "There's one at the bottom. I'm saving it for when I get a minute."
+ [ask savant about mother/mum/father/dad/aunt # on] "Yours starts one most nights. It gets as far as the weather. You might try starting one back."
+ [ask savant about hungry/eat/food/thirsty/breakfast # on] "Broth, at eleven and six, through a spout. It comes over me in the middle of a desert, and I have to stand still."
+ [ask savant about cold/warm/rain/weather/dogs/dog/bitten # on] "Weather I can fold. It's dogs. They're never thinking anything until they've done it."
+ [ask savant about lottery/horse/race/winner/numbers/bet/tomorrow # on] "You put it on the wrong one anyway," she says. "You thought I was being sly."
+ [ask savant about apprentice/teach/learn/hiring/join # on] "Can you lie still for forty years without being a nuisance? No. I've heard you turn over."
+ [tell savant about rude/smug/annoying/fraud/cheat/trick/rubbish; insult savant # on] "I was very hurt by that," she says, "but it was some time ago, and I've come round to you."
+ [touch/rub/heal/mend slipper; massage slipper; search slipper # on] You tip a slipper out for her. It makes a dune. "I thought there was something," she says.
+ [close/tie sack # on] You reach for the string. "Leave them a bit of air," she says. "Some of those are proposals."
+ [smell sack/letters; taste/lick stamps # on] Gum, salt, and the cold side of a great many pillows.
+ [fold/shake/iron distance; mend distance; help savant with distance # on] You take two corners and walk towards her, as with a sheet. A mountain range gets into the hem. "You've done this before," she says. "Badly."
+ [take/read/open/touch curl papers # on] You get one unrolled as far as "Dear Sir, Your wife". She rolls it up again, tighter.
+ [gesture; wave; bow; shake hands with savant # on] She has finished waving back, and is rubbing her wrist.
+ [manifest pen/pencil/paper/ink/quill # on] "Keep it short, and don't put 'hoping this finds you'. It's me that finds them."
+ [manifest pigeon/owl/dove/bird; become pigeon/owl/dove/bird # on] "Amateurs," she says. "One letter each, and they only know the way home."
+ [manifest postbox/letterbox/mailbox/pillar box; become postbox/letterbox/mailbox # on] She has it unlocked, emptied and slammed in one movement. "Sorry. Was that yours?"
+ [manifest butter/jam/marmalade/toaster/bread # on] She stops with one foot in the air. "That goes with something," she says. "Don't tell me. It's square."
+ [manifest coin/dice/die/cards # on] "Heads, a four, and the nine of clubs," she says. "Whichever you were going to do."
+ [manifest cushion/pillow/strap/rucksack/backpack/shawl/scarf # on] She tucks the {thing} under the sack, where it rubs. Tonight's bad news will all arrive a little more gently.
+ [talk savant # on] "Very well, thank you," she says, and you ask her how she is.
+ [ask savant about herself/yourself/who/name/job # on] "Mrs Ivory, and that's not one of the three. That's manners."
+ [ask savant about savant/savants/sleep/asleep/body/bed # on] "Forty-four years in the back bedroom. I went up with a headache. My daughter does the plants."
+ [ask savant about sack/heavy/weight # on] "It's the unsent ones that weigh. And no, that's not a question, that's you standing near something and pointing."
+ [ask savant about future/know/answers/three/questions/how/trick # on] "I don't see the future, dear. I just get there first, and have to come back for people."
+ [ask savant about distance/horn/travel/fold # on] "Sides to middle, then in half. Did nobody teach you? I suppose you walk through all of it."
+ [ask savant about Alcuin/royal/king # on] "Royal mails. Six items a night and a lie-down. He once asked me what a kitchen was."
+ [ask savant about price/cost/much/stamp/postage/send # on] "A penny, and the person has to be asleep, and you have to not mean to. Most people can't manage the last."
+ [ask savant about jar/Osk/Ilse/flood/case/yeast # on] "I don't read them. I had a good many for that bakery, both ways, when they were only across the table. Do your own job."
+ [ask savant about death/die/dead/dying # on] "You don't want to spend a yes on that," she says, "and I can't do it you for the no."
+ {not the_no} [ask savant about awake/miss/waking/following/followed/good # on] "That one is a no, dear. You are getting ahead of yourself, and that is my job."
+ [ask savant about toast # on] {has("post-toast"): "I've got the brown. I've got the corners. What is it that the butter does, exactly?"|She stops sucking the peppermint. "Not yet," she says. "That comes up later, if you've any heart."}
+ [ask savant about anything # on] {the_sack: "You've had your three," she says, to her heel. "Or you're just about to."|{the_no: {&"That isn't a no, it's an it depends. I haven't brought one. Haven't you wondered what's behind you?"|"I've nothing in the bag for that. You might ask whether I miss anything. Nobody does."}|{&"That's not the one. What do people generally ask the post?"|"I couldn't tell you, dear, I only see the outsides. Roads I do know, and the quick way round them."}}}
+ [say anything; tell savant about anything # on] {&"So you said," she says. "And then you got on to the question."|Her lips move along with yours, slightly in front.}
+ [yes; no # on] "That's mine. You do the questions."
+ [carry/lift sack; help savant # on] She lets you take one corner. For an instant you are sorry about everything, in nine hundred languages. "It's a knack," she says.
+ [befriend savant # on] She has already patted your back, and is waiting for you to get your arms round.
+ [harm savant # on] She moved out of the way of that last Tuesday.
+ [give toast to savant; manifest toast # on] She takes it in both hands and has a corner. "No," she says. "That's dream toast. That's what I've got." But she finishes it.
+ [give letters/letter to savant; post letters; send letters; write; write letters; put anything in sack # on] "I've had that," she says. "It went yesterday. They were very surprised, and you're to wrap up warm."
+ [give anything to savant # on] "No name, no address, and it isn't even wrapped." She hands back the {thing}, with twopence to pay.
+ [anything savant # on] {&"Yes, I remember you doing that," she says.|"That's out of the way, then," she says. "I'd been dreading it since the coast."}
+ {not the_sack} [take/open/search/read sack/letters # on] "That's third," she says, and moves it to the other shoulder.
+ {the_sack} [take/cut/burn/enter sack # on] The whole of it? "I wouldn't," she says, without looking up. "There, now you've made me say it twice."
+ [listen sack/letters # on] "...never liked the dog..." "...under the third stair..." "...it was me, and I'd do it again..." "...are you warm enough..."
+ [blow/take/play/use horn # on] Nothing comes out. "That was the one you heard just now," she says.
+ [open/touch/take/pull distance # on] You lift a corner, and two towns that have been at war for years find that they're touching. She smacks your hand.
+ [take/eat peppermint; ask savant about peppermint # on] "They're for the disappointed. You may qualify."
+ [follow savant # on] "You'd need shorter legs," she says. "Yours have to touch every time."
+ [become dog # on] You had no idea that an ankle could be so insulting. She lowers the sack between you. "Now, we've been getting on so nicely," she says, and for once it's a guess.
+ [manifest bicycle/tricycle/scooter/skates # on] She rings the air where the bell would be, wistfully. "It's the oceans, dear. They get in the chain."
+ [manifest dog # on] For the first time, she didn't see something coming. She is on top of the distance with her slippers drawn up. "Is it friendly? They all say that!"
+ [manifest chair/stool/sofa/plaster/bandage # on] She looks at it with real hunger. "If I sat down, nobody in the east would hear from their mothers."
+ [become letter/parcel/envelope # on] She turns you over. "Insufficiently addressed," she says. "Well, we knew that."
+ [sing # on] She hums the last line, to save time.
+ [smell # on] Peppermint, camphor, and for a moment a harbour with oranges in it.
+ [listen # on] The sack murmurs like a theatre before the curtain.
+ [look under distance; look behind distance/savant; search distance # on] Everything is right up against everything else. A bishop in a bath looks round at you.
+ [ask savant about daughter/family/husband/children/home/married # on] "She was six when I went up. She tells me her day while she's doing my hair, and I get it about a week before."
+ [ask savant about hurry/time/pressed/late/busy/rush/tired/rest # on] "It's always bedtime somewhere, dear. I've been chasing the one evening since before you were born."
+ [ask savant about where/going/next/from/world/been/round/route # on] "Two islands, a lighthouse and a man in a well. Then the whole of the south."
+ [ask savant about heel/slipper/slippers/feet/blister/shoulder # on] "That's the equator. It catches me in the same place every time."
+ [ask savant about jacket/bed-jacket/clothes/wearing/curlers # on] "You wear what you dropped off in. There's a man on parcels who went in his bath."
+ [ask savant about love/marry/rich/famous/happy/succeed/win/fortune # on] "I'm the post, dear, not a tent at a fair. Ask me something with an address on it."
+ [ask savant about mad/madness/sane/dreaming/dream/real # on] "I deliver to all sorts, dear, and the sane ones have the stiffest letterboxes. I'd put that by for later."
+ [ask savant about wouldn't/third/advice # on] "You'll know it when you come to it. You'll have your mouth open and your hand out."
+ [ask savant about help/carry/need # on] "You could have a number put on. Do you know how many people's heads just say 'The Laurels'?"
+ [ask savant about secret/secrets/gossip/news/strangest/worst/read # on] "Never. Though you can't help the postcards. If I were the king of a certain place I should count my nephews."
+ [thank savant; thank; praise savant # on] "You're welcome" has been lying at your feet for some time. You had taken it for a leaflet.
+ [apologise; apologise savant # on] "That's all right. It's the next one I'm cross about."
+ [lie to savant; trick/surprise savant; say banana/rhubarb/sausage/random # on] She takes a slip of paper out of her sleeve and shows you. It says that, in pencil, with the same pause in the middle.
+ [follow distance; enter distance; climb/ride savant; ask savant about lift/ride # on] "Livestock goes by day," she says.
+ [tickle/touch/shake sack # on] Several thousand people turn over in bed, and think of somebody that they haven't thought of for years.
+ [count letters # on] "One more than that," she says. "You've just thought of your aunt."
+ [manifest stamp/envelope/postcard/parcel/letter # on] She holds it to the light. "Home-made. The king's got your nose. I'll pretend that I shan't see it."
+ [manifest tea/coffee/biscuit/sandwich/cake; give tea/coffee/biscuit to savant # on] She hands you back the empties before you have quite finished imagining it. "Very nice. Less sugar, last time."
+ [manifest cart/wheelbarrow/horse/trolley/van # on] "They gave me one of those. I kept having to go back for it."
+ [manifest boots/shoes/slippers; give boots/shoes/slippers to savant # on] "I've only just got these broken in," she says. "It took two mountain ranges."
+ [manifest alarm clock/bell/rooster; wake savant # on] "Don't you dare. I'm over water in a minute."
+ [become savant/postman # on] For a moment you have already had this conversation, and all your others. "Dull, isn't it?" she says. "That's what the peppermint is for."
+ [dance # on] She steps back from where you're going to tread on her.
+ [examine up # on] Two different nights, meeting at a crease. The moons are being civil about it.
+ [manifest anything # on] {&She has a label ready, with "{thing}" on it. The ink is dry.|"That won't go through anybody's door," she says of the {thing}.}
+ [become anything # on] {&"There you are," she says. "I had you down as {a_thing}, and I thought I'd come to the wrong one."|She hefts you by eye. "Ninepence, inland."}
+ [missing # on] {&"I may have folded {a_thing} in with the distance," she says. "It'll drop out when I shake it."|"Not this delivery, dear. You might get {a_thing} by the second post."}
- -> DONE
