# kind: landmark
# title: The Soup
# colour: slate
# unseen: four, comes, rent, eyes, breakfast, onions, fire, camp, road, dishwater, bottom, voice, side, stairs, winters, hair, arm, grunt, slither, pepper
# domain: morcor
# levels: 4-9
# common: blanket, spoon, bowl, candle
# people: Mrs Dunmow the landlady
INCLUDE ../realm.ink

{visits == 0:Your own room has been put out on the marsh. You are in the bed. You don't recall lying down.|Your room is out on the marsh again, with you in the bed.} {level >= 7:The blanket is made of the same stuff as the ground, and there's no hem between them.|The plates have reached the windowsill.}
Somebody knocks. It's a real knock, from Teradar, and it shakes water out of the walls.
"It's not the rent, dear," says Mrs Dunmow. {has("let-the-neighbour-in"):"I've seen it before, remember. It's leek this time."|"Only I said to the saddler, I said I've gone and made too much soup, and he said well it won't keep, so it's him really."}
{catatonic:She has been saying it to your open eyes since breakfast. This is how it gets here.|She lives alone. She has made too much every day this week.}
The door is four steps away, and bolted.
- (bed)
* [Listen for her going away # also: listen door/Dunmow]
    The boards creak. There is a grunt, and a slither of apron down the other side of the door. She has sat down.
    "You needn't talk, dear," she says. "Mr Dunmow was down there two winters, and his sister said tell him this, and the priory said tell him that. I never did find the right thing to say, so I've stopped looking."
    She tells you what onions are fetching.
    -> bed
* [Let her in, and let her see # cost: 2 ego # leave # also: say come in; open door]
    You do the four steps. You had meant to tidy first, and to wash, and to be better.
    She sees the plates. She sees your hair, and what you have been wearing, and since when. It's as bad as you thought it would be. Then she moves some things off the chair.
    "Coat," she says, when you've eaten. "Other arm."
    She walks you home, which is the same room, by a long way round. The marsh comes too. It will be there tomorrow, and so will she, for the bowl. # fact: let-the-neighbour-in
* [Sit up, and try to reach the bolt # skill: athletics 13 # climb: 1 # also: stand; unlock door; open/pull bolt]
    {worked:
        You do it in stages, with a camp at the chair. By the time you draw the bolt she has had to go and see to her fire.
        The bowl is on the mat with a plate over it. You eat it standing up. It tastes of nothing, and then, near the bottom, of too much pepper. There are stairs here, going up.
    - else:
        You throw back the blanket, cross the room and open the door. You're in bed. You do it again, in more detail.
        "I'll try tomorrow, then," she says. She isn't cross. After a time the room is taken away, and you are lying by the road.
    }
* [Keep still until she thinks you're out # sink: 1 # prophecy # also: hide]
    You are good at it. You keep so still that the bed forgets you, and goes down through the marsh like a plate through dishwater.
    It's very quiet underneath. Things that are going to happen lie about on the bottom, and one of them is close enough to read.
    Far overhead, she knocks once more, in case.
* [Call out that you'll have it later # also: say later; say I'll have it later; say I'll eat it later; say maybe later; say not now]
    It takes two tries to find the voice.
    "There you are," she says. "That's all I wanted." You hear the bowl set down.
    You leave by the side where there's no wall. The smell of it keeps up with you for miles.
- -> DONE

=== things ===
+ [Mrs Dunmow, Dunmow, landlady, apron, her # person: landlady] Two dark places in the light under the door. They are the only things on the marsh with an edge.
+ [soup, bowl, spoon, mat # thing: soup # is: fixed] A little of the steam has got in by the keyhole. It is standing about, not liking to sit down.
+ [door, bolt # thing: door # is: fixed] You shot the bolt yourself, on a day when you had that kind of energy.
+ [bed, pillow # thing: bed # is: fixed] It isn't comfortable. You would like people to understand that.
+ [plates, plate, dishes # thing: plate # is: fixed] Each has one bite gone. You could date them, like a cliff.
+ [marsh, ground, water, mud # thing: marsh # is: fixed] It goes out level to the sky. A heron has given up in the middle distance.
+ [room, walls, wall, ceiling # thing: room # is: fixed] Three walls. You know the crack in the ceiling so well that you're no longer on speaking terms.
+ [blanket, covers, sheet, hem # thing: blanket # minor # is: fixed] Grey, and about the weight of a calf. It has been taking up water from the bottom corner.
+ [window, windowsill, sill # thing: window # minor # is: fixed] It gets light, and then after a while it stops. You have been meaning to find out which is which.
+ [keyhole # thing: keyhole # minor # is: fixed] A speck of landing, with flowered apron in it. She has taken care not to put her eye there.
+ [floor, boards, steps, four steps # thing: floor # minor # is: fixed] Four steps. You have gone into the first one very thoroughly, and there are objections.
+ [examine me # on] A long shape, going away under the blanket. You hear from the far end now and then.
+ [help me; tell Dunmow about help me/need help # on] It is so quiet out there that you think she has gone. "Yes, dear," she says. "That's what I've come for. I only need the bolt."
+ [tell Dunmow about leave it/leave the soup/leave the bowl/put it down/outside/on the mat/by the door; leave soup/door; leave anything outside door; leave anything by door # on] "I could, dear, only I did that Tuesday, and the cat had it, and the saddler said that cat's getting stout."
+ [ask Dunmow about too much/on purpose/every day/keep making/live alone # on] "It's the pan, dear. It's a big pan. I said to my nephew, I can't do less in it, it catches."
+ [tell Dunmow about not well/unwell/not feeling/don't feel/feel awful/feel terrible/tired/asleep/sleeping/ill/sick # on] "That's what I told them, I said it's a sort of a chill. It's nobody's business what sort."
+ [ask Dunmow about are you lonely/are you all right/how are you/your knees/are you tired/miss him # on] "Me, dear? I've the cat, and the saddler's just through the wall, and then at two and four there's you to see to, so it breaks the night up."
+ [tell Dunmow about can't get up/can't move/can't reach/too far/can't do it/no strength/too heavy/stuck # on] "No, well, he couldn't, and then he found he could do one foot, and he did the one foot for a week, and I said that's a foot more than the saddler's done. Is there a foot you could spare?"
+ [tell Dunmow about don't look/don't come in/can't come in/not dressed/not decent/see me like this/I smell/haven't washed # on] "I laid out my own mother, dear, and I did for the tanner's wife after the flood. I shan't be looking, I'll be looking for somewhere to put the bowl."
+ [tell Dunmow about don't deserve/not worth/worthless/useless/no point/what's the point/why bother/give up/hate myself # on] "Well it's not a prize, dear, it's barley. Nobody's got to have been anything."
+ [ask Dunmow about get better/will it end/will it pass/go away by itself/what's wrong with me/am I mad/going mad/always be # on] "I asked the priory that, about him, and they said in the fullness, and I said when's that, and it was March. I don't say it'll be March. But it was some time, dear, it did come."
+ [tell Dunmow about can't pay/no money/how much/what do I owe/pay you # on] "Who said pay? I never said pay. If the owners ask, it's a leak, and I came up to catch it in a bowl."
+ [ask Dunmow about who is it/who's there/who is there/who are you/what do you want/what is it # on] "It's only Mrs Dunmow, dear, from underneath. I'm not stopping, I'm just holding this."
+ [ask Dunmow about is it hot/getting cold/still warm/gone cold/pepper # on] "It's keeping, dear, I've a plate on it and my apron round. It was too hot at the bottom of the stairs, so it's all been allowed for."
+ [tell Dunmow about hungry/starving/want some/love some/yes please/smells good/smells nice; yes # on] "Well that's lucky, isn't it, with me having this." The spoon rattles, and is got under control. "It's just the bolt, dear."
+ [tell Dunmow about coming/one minute/a minute/a moment/hold on/hang on/I'm trying # on] "There's no rush, dear, I've nothing on till Friday."
+ [tell Dunmow about hate soup/don't like soup/don't want soup/don't want it/don't want any/no soup # on] "No, nor did he. I said you needn't want it, Arthur, you've only to get outside it."
+ [tell Dunmow about not here/nobody's home/nobody home/I'm out/I'm dead/not in # on] "Oh, that's a pity. Well, I'll just stop here with it till you get back."
+ [tell Dunmow about love you/so kind/too kind/good to me/good woman; praise Dunmow # on] "It's the saddler, dear, I told you. I'll pass it on. He'll not know where to look."
+ [ask Dunmow about talk to me/tell me something/story/gossip/sweep/flue/cat/nephew # on] "Well, the sweep put his brush up the Eel's flue and it came down with a hat on, and the landlord said that's not mine, and his wife said no, it isn't, and they've not spoken since, so that's where that's got to."
+ [talk Dunmow # on] It comes out as a sort of creak. "There," she says, to the soup. "I said there was somebody in."
+ [insult/threaten Dunmow # on] It's the longest thing that you have said in a week. "That's got some colour in it," she says. "Is there any more?"
+ [pull/wear/use blanket; cover me; cover me with blanket; hide under blanket; pull blanket over me; put blanket over me # on] It's dark, and smells of Wednesday. The knock comes in with you.
+ [remove/push/throw/kick/lift blanket # on] You get a corner of it off one knee. The air there is full of things that need doing.
+ [crawl; crawl door; roll; roll out of bed; fall out of bed; move my foot; move foot # on] One foot gets as far as the edge, and hangs over. It can feel the draught from the landing. The rest of you waits to hear how it gets on.
+ [open window; look through window; climb window # on] It sticks. It always has, but today you take it personally.
+ [look through keyhole; look under door # on] From the pillow you can just see her slippers. She has come up in odd ones.
+ [smell soup # on] Barley, a bone, too much pepper. Somewhere under the blanket, something turns over and mentions that it's alive.
+ [breathe # on] You had been leaving rather long gaps. She has been counting them.
+ [manifest spoon/bowl/straw/ladle # on] You lie with the {thing} upright in your fist. You are now as ready as anyone could be who isn't going to open the door.
+ [manifest key/magnet/crowbar/axe # on] You have the {thing}, and the door is as good as open. All that's left is for somebody to be seen.
+ [manifest maid/servant/butler/friend/doctor/nurse # on] You get as far as the shoes. Then you think of having to say where things go, and explain the plates, and you let them fade.
+ [manifest medicine/pill/tonic/cure # on] The label says, "To be taken after getting up."
+ [become bird/eagle/sparrow/butterfly/angel # on] You have wings. They have to be lain on.
+ [become cat/dog # on] Now it's quite all right to have been in bed all day. You had three good seconds before you remembered.
+ [become soup/steam/smoke/ghost # on] You drift as far as the keyhole. She is sitting very still out there, with a face on that she doesn't use when you can see it.
+ [chair, coat, clothes # thing: chair # minor # is: fixed] Halfway to the door. Your coat is on it, still in the shape of somebody who went out.
+ [look under bed; search bed/room # on] You let one eye over the edge. Reeds, and a letter that you needn't open to feel.
+ [ask Dunmow about soup/leek/bowl/food # on] "It's only a bone, dear, the butcher said have it, he said it's no good to me, and then the barley was going over, so you'd be doing me a kindness, there's no charge, not for the bone."
+ [ask Dunmow about rent/money/owners/owe/Friday # on] "They did write, and I said to myself, I said I never saw that, it's gone behind the clock. Things do go behind the clock. It's good for a week, that clock."
+ [ask Dunmow about husband/Mr/winters # on] "He said Edie, there's nothing there, and I said where, and he said anywhere. And then one March he said was that the same wallpaper. So it does go off, dear."
+ [ask Dunmow about why/care/bother/herself # on] "It isn't me, it's the ceiling, I'm used to it creaking. I said to my nephew, I can't get off without it."
+ [ask Dunmow about long/day/date/when # on] "Well the sweep came, and he said is your lodger away, and I said resting. And he's been again."
+ [ask Dunmow about news/town/saddler/onions/weather/clients # on] "There was a person asking for you, and I said you were on a case, and the saddler said what, lying down, and I said that's how it's done, so that shut him up."
+ [ask Dunmow about key/door/bolt/help/doctor/way out # on] "I've a key, dear, but it's the bolt, and the saddler said he'd have it off in a minute, and I said no, I said that's got to be from the inside."
+ [ask Dunmow about marsh/MORCOR/water # on] "I can't see it from here, dear, I've only the landing. I don't say it isn't there."
+ [leave; tell Dunmow about go away/leave me/alone; harm Dunmow; no # on] "That's what he used to say, and he threw a boot, and I said to his sister, that's the most he's moved since Sunday."
+ [tell Dunmow about fine/all right/better/busy/not hungry # on] "That's right, dear," she says. The two dark places stay where they are.
+ [tell Dunmow about sad/hopeless/ashamed/mess/dirty/burden/can't # on] "I know, dear." For once, nobody else has said anything about it.
+ [apologise; apologise Dunmow # on] "What for? I said to the cat, I don't know what for."
+ [thank Dunmow; thank; comfort Dunmow # on] "It's only what was over," she says, and blows her nose.
+ [eat/take/drink soup # on] It is four steps and an inch of deal away. Your stomach, which hasn't been told, gets up and goes to the door.
+ [clean; clean plates/room # on] You plan it thoroughly, beginning with hot water. Afterwards you need a lie-down.
+ [throw/break plates # on] One slides off the bed, and the marsh takes it without a ring. "That's never one of the blue," she says.
+ [cry # on] You go to where it's kept, and there isn't any.
+ [sleep; lie # on] You have had it all. This is what's underneath.
+ [knock # on] You get one knuckle to the bedhead. She does one back.
+ [sing; shout # on] It comes out as breath. She hears it even so, and stops moving, in case there's more.
+ [manifest soup/bread/food # on] It's just what you would have thought of, so it tastes of marsh. Hers has something in it that you wouldn't have put.
+ [manifest candle/lamp/sun/lantern # on] Now you can see the plates.
+ [manifest stick/pole/hook/rope # on] It would reach the bolt. You lie and hold it, and find that the distance was never the difficulty.
+ [become Dunmow # on] Your knees hurt, and you have been up these stairs five times today. You're frightened. You hadn't known that she was frightened.
+ [listen; wait # on] Water, finding its level. On the other side of the door, breathing, with the stairs still in it.
+ [smell # on] Standing water, yourself, and a thread of pepper.
+ [ask/tell Dunmow about anything; say anything # on] {&"I couldn't say about '{said}', dear, but it's nice to hear your voice, I'll tell the saddler you spoke. Did you want the news?"|"That's the door, it muffles, I got '{said}'. Was it about the soup?"}
+ [anything Dunmow # on] There's a door in the way. It is what you wanted it for.
+ [missing # on] {&You had {a_thing} once, probably. It'll be under the plates.|To look for {a_thing}, you would have to turn over.}
+ [manifest anything # on] {&The {thing} arrives on your chest, and becomes one more thing to be put away.|You get most of {a_thing}, and leave the rest for tomorrow.}
+ [become anything # on] {&Now there's {a_thing} in the bed.|"Whatever you are, dear," she calls, "it can have soup."}
+ [heron # thing: heron # minor # is: high] It has had one leg up since Tuesday, and can't think what it was going to do with it.
+ [reeds, reed # thing: reed # minor # is: fixed] They are coming up between the boards, in the places where you used to walk.
+ [letter # thing: letter # minor # is: fixed] From somebody fond of you. It has been getting heavier for three weeks.
+ [crack # thing: crack # minor # is: high] It starts over the door and gives out above your chest.
+ [read/open/take letter # on] You would have to answer it, and begin by saying why you hadn't.
+ [count plates # on] Nineteen, and it had felt like one long afternoon.
+ [eat plates; search plates # on] You find a crust that you had hopes of on Sunday. Chewing turns out to be a thing done many times over.
+ [turn; turn bed # on] You turn the pillow. That side has been used too.
+ [wear/take chair # on] The coat is two steps off. It would want to go somewhere.
+ [swim; enter/touch marsh # on] You let a hand hang over. It is just as warm as the hand, and you lose track of which is which.
+ [drink marsh # on] You have been, a little at a time. It's how it got in.
+ [wave; wave heron; talk heron # on] You and the heron spare each other.
+ [pray # on] You get as far as who it's to. It seems a lot to ask of anybody, with those plates.
+ [throw anything at door # on] It drops short. "Was that you moving, dear?" she says. "That's nice."
+ [tell Dunmow about stay/don't go/keep talking/lonely # on] "Well I wasn't going, dear, not with these knees. Did I tell you what the sweep said about the Eel's flue?"
+ [tell Dunmow about break/force/kick it/under the door # on] "It's the owners' door, dear. And I did try some under, on a saucer, but it's the barley."
+ [ask Dunmow about plates/washing/blue # on] "I'm not counting, dear. I'm eating off the lid of the crock, and I quite like it."
+ [manifest boat/raft/bridge/plank # on] It lies ready by the bed. So now there is no excuse, which is worse.
+ [manifest tea/coffee/wine/beer # on] It goes cold at your elbow, and takes its place in the series.
+ [manifest soap/bath/comb/brush/broom # on] You hold the {thing} on your chest. That will do for today.
+ [manifest cat/dog/kitten # on] It walks up you, looks in your face, and goes to sit by the door, where the people are.
+ [manifest clock/calendar/watch # on] It says four. It doesn't say which, and you turn it to the wall.
+ [manifest flower/music/fiddle/bird # on] You can tell that it's the kind of thing you like.
+ [become frog/toad/eel/heron # on] The marsh suits you perfectly. That's what frightens you.
+ [become mouse/beetle/fly # on] You could go under the door now. It's four hundred steps.
+ [become stone/log # on] It is some time before you're sure that it worked.
+ [anything bed # on] The bed closes over the attempt.
+ [anything plates # on] The pile ticks, and leans. You both decide to leave it.
+ [anything marsh # on] A bubble comes up, a good while afterwards.
+ [anything soup # on] It's on her side. You can hear her keeping it level.
- -> DONE

=== epilogue ===
{has("let-the-neighbour-in"): Mrs Dunmow, who tells everybody everything, never tells a soul what she saw when you drew the bolt.}
-> DONE
