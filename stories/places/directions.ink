# title: You Can't Miss It
# colour: olive
# blurb: the way to somewhere, as it was once explained
# themes: road, lost
# common: map, signpost, cabbage, hat, teapot
# people: man, woman, duck
# unseen: facing, child, yard, sinks, stalk, scrap, box, skirts, hinge, looking-glass, mother, swallow, longer
# mood: impossible
# quirk: nameless
INCLUDE ../realm.ink

/* picture
     o_________,                      \ /
    /|                                 X       _   _   _   _
    / \            @ @ . @ @         _/_\_    |.| |.| |.| |.|
  - - - - - + - - - - - + - - - - - - + - - - - - - - - - - -
*/

// The way: turn at the cabbages, to the player's right, and knock at the yellow door.
VAR corner = ""
VAR hand = ""
VAR misses = 0
// True while the player is walking the girl to Margaret's.
VAR escorting = false
VAR indoors = false

{
- visits == 0:
    A girl once asked the way here, and then it came on to rain and she went home. She has kept the directions for fifty years, and you are standing in them. Whatever they left out is blank, like the back of an envelope.
    A man stands facing you, with the road behind him. He is mostly arm.
- visits == 1:
    The road again. The girl who asked the way has been thinking about it lately, and there's a patch of blue in the blank overhead. The man faces you, pointing. "I believe it's clearing up," he says, in some alarm.
- has("margaret-had-her-caller"):
    {first_time("arm"):The man has put his arm down. He doesn't know where to keep it. Since the girl went up the road, the blank has been filling in with hedges.|{~The hedges are in flower.|The man is learning to fold his arms.}}
- else:
    -> girl
}
{has("asked-for-margaret"): -> road}
-> told

// From the third visit the girl is out on the road. Once she has been walked to the house, she stays in it.
=== function present() ===
~ return escorting or (indoors and has("margaret-had-her-caller")) or (not indoors and visits >= 2 and not has("margaret-had-her-caller"))

=== girl ===
{first_time("girl"):
    The rain has stopped, and somebody is here before you: a woman of sixty, in a child's rain hat. It's the girl who asked the way. She has stopped a yard short of the man.
    "I don't suppose it's still there," she says. "I don't like to go by myself, and find it isn't."
- else:
    {first_time("girl-again"):The girl has come back, with sandwiches. She is eating them on the verge, a yard further on than last time.|The girl has gained another yard.}
}
* [Offer to walk her there # also: yes; help/follow girl; walk girl; take girl; say come with/go with/walk you/take you/show you/together/let's go]
    ~ escorting = true
    She takes hold of you, rather high up, as she would have at ten. {has("asked-for-margaret"):The man lets you both by.|The man faces you both, and clears his throat.}
* [Leave her to go in her own time # also: no; leave; leave girl; say own time/good luck]
    "Yes," she says. "I'll just see what the weather does." It is doing nothing at all.
- {has("asked-for-margaret"): -> road}
-> told

= things
+ [ask/tell girl about anything # on] "I'm sure you're right," she says, with her eyes on the road. "You wouldn't be going that way yourself?"
+ [tell girl about still there/it is/seen it/waiting for you/been there # on] "Is it?" She takes off the hat, and puts it on again. "You couldn't show me, I suppose?"
+ [befriend girl # on] She is trembling very slightly, like a kettle. "I'm being silly," she says. "It's no distance."
+ [man, stranger, him # thing: man # minor # is: fixed] He has seen her. He is holding the arm perfectly still, as one would for a robin.
- -> DONE

=== told ===
"Left where the mill used to be. That's my left. Then it's the last house before the pond, coming back. Ask for Margaret. You can't miss it."
-> road

=== road ===
# spot: The Road
~ indoors = false
- (here)
+ [Set off up the road # also: go north; go/follow road; leave; follow directions/arm; go straight/forward; goodbye]
    -> corners
+ [Ask him to say it again # also: ask man about again/repeat/directions/slower/slowly/pardon/the way/which way/one more time]
    {~He takes a breath.|He says it louder, as you're evidently foreign.|He draws it on your sleeve.}
    -> told
* [Ask where he was going himself]
    {first_time("himself"):"Me?" The arm sinks. Nobody has needed him to have been going anywhere. He goes through his pockets, and finds a rosette and an apple. "I believe I've got a pig entered," he says. "Oh, I hope somebody's with her."|"I've been thinking about that pig," he says. "You couldn't look in on her? I can't leave this."} # lead: pig-day
    -> here
* {misses > 0 and not parlour} [Shut your eyes and try to miss it # cost: 1 ego]
    {first_time("miss"):
        You turn round three times and run at nothing, as hard as you can. It gets you full in the face, knocker first.
        "Told you," calls the man.
    - else:
        You run the other way, backwards. The knocker gets you between the shoulders.
    }
    -> parlour
+ {has("asked-for-margaret")} [Go the way you went last time]
    {escorting:She says each turning under her breath, just before you take it.|{first_time("short-way"):It's no distance, once you know.|The duck nods as you pass.}}
    -> parlour

= things
+ [man, stranger, him # person: man] She saw him from under a rain hat, so he is buttons, a chin, and eleven feet of arm. He is facing you, so his left hand is opposite your right.
+ [arm, finger, hand # thing: arm # minor # is: fixed] {has("margaret-had-her-caller"):It lies along the verge in loops.|Swallows gather on it in the autumn.}
+ [talk man # on] "Lost, are you? Good, good. Now, do you know the mill? No. Well, it isn't there."
+ [ask man about mill/windmill # on] "Lovely old mill. Never would settle. You'll see where it sat."
+ [ask man about left/right # on] "My left. This one. I can't lend it to you, I'm using it."
+ [ask man about pond/house/door/coming back # on] "Go right to the end, turn round, and it's the last before you get your feet wet. I don't see how I can put it more confusingly. Plainly."
+ [ask man about Margaret # on] "Oh, you ask for her. Everybody does. I've never known what happens next."
+ [ask man about girl/rain/weather # on] "Nice little thing. Nodded all the way through. I've wondered since if I went too fast."
+ [ask man about name/who # on] "I'm A Man. 'I asked a man,' she says. It's not much, but it's steady."
+ [ask man about come with/show me/take me/help # on] "And who'd tell us the way?"
+ [ask man about anything # on] {&"You're after '{said}'? Ooh. I wouldn't start from here. I can do you the mill, the pond or Margaret."|"Now, for '{said}' you want to go back to where you were born, and bear right."|He sucks his teeth. "What, '{said}'? On foot?"}
+ [thank man # on] "Not at all," he says, and then, because she always walked off at this point, he looks at the back of your head from the front.
+ [pull/push/turn/lift arm; turn/push man # on] The whole road swings round with it, and you have to jump as it goes by.
+ [climb/sit/ride arm # on] You go out along it as far as the cuff. From there he seems to be pointing at something quite different.
+ [give/show map to man # on] He turns it round several times. "Well, they've got that wrong. They've put things where they are."
+ [harm man # on] You swing at him from a foot away. "No, no," he says, "you've gone past it."
+ [anything man # on] "That's it," he says, "and then straight on."
+ [buttons, coat, cuff, sleeve # thing: coat # minor # is: fixed] She was level with the third button, and it's a speaking likeness.
+ [chin, face # thing: face # minor # is: fixed] Above the chin he's left blank. She would have got rain in her eyes.
+ [shake hands man; take arm # on] You'd have to go and fetch it. "It's about four yards," he says. "You can't miss it."
+ [comfort/kiss man # on] He goes on pointing, over your shoulder. "That's very nice. It's not the way, but it's very nice."
+ [search/pickpocket man # on] "Not that pocket. Back a bit. Left. My left."
+ [look behind man # on] She never saw that side. It's all buttons there too.
+ [point; point man # on] You point as well. He looks at yours kindly, as at a child's drawing.
+ [ask man about far/how long/distance/miles # on] "Ten minutes. Less, if you've been before. Fifty years, it's taking some people."
+ [ask man about shortcut/short cut/quicker/another way # on] "There is, but it's longer."
+ [tell man about confusing/confused/useless/no sense/lost # on] "That's right, you will be, about here. It means you're going well."
+ [ask man about where am I/this place # on] "You know where you've come from? Well, it's just after that."
+ [ask man about pig/rosette # on] "Lovely animal. You go down her back and she's on your right."
+ [yes # on] "That's what she said," says the man. "Just like that, nodding."
+ [no # on] "No? Well, do you know where you'd be if you did? It's opposite there."
+ [give anything to man # on] "Put it in my hand, would you? You'll want to set off now, to be back by dark."
+ [manifest chair/stool/crutch/prop/sling # on] You get it under his elbow. He sighs, and the whole road sags a little in the middle.
+ [manifest pig # on] "That's not mine," he says, "but she'd know her."
+ [become man/signpost # on] You stand and point at each other. It's the happiest that he has ever been.
+ [anything arm # on] It takes some time for the news to reach him. "Ooh," he says, at last.
+ [go left/right; turn left/right # on] "Not yet!" cries the man. "That's only a left. You want the one at the mill. Up the road first."
+ [mill, pond, house, Margaret # thing: place # minor # is: fixed] You look along the arm as far as it goes. All that is further on.
+ [go/find/follow mill/pond/house/Margaret # on] "That's the spirit. Only it's all up the road, you see. I've none of it here."
+ [ask man about map/draw/write it down/write down/sketch # on] "I did once. It came out the same size as the road, and we'd nowhere to put it."
+ [ask man about arm/your arm/so long/pointing/tired/ache/put it down # on] {has("margaret-had-her-caller"):"I keep treading on it. What do people do with theirs?"|"It was ordinary when I started. But she would keep looking at the finger, so I had to get it nearer the place."}
+ [ask man about how are you/all right/happy/lonely/bored # on] "Oh, middling. You go through middling, and I'm just the other side."
+ [ask man about blank/envelope/white/sky/nothing/empty # on] "That? You don't want to go there. I'd have said."
+ [ask man about been there/ever been/yourself been/sure/certain/how do you know # on] "Been? No, no. You lose the overall picture, once you've been."
+ [ask man about doing/job/work/standing/stand here/fifty years/all day # on] "I was just passing. I still am, it's only that I'm not getting any further on with it."
+ [ask man about duck/miller/blacksmith/smith/mirror/backwards/wrong/missed/couldn't find/didn't find # on] "Ah, now, if you met anybody, that's where you went wrong. Was it where it used to be? Was it my left? Were you coming back?"
+ [ask man about miss it/can't miss/if i miss # on] "People have tried. I had a fellow run at it with his eyes shut, out of spite, and he'd a knocker mark for weeks."
+ [ask man about cabbage/cabbages/ruin/anvil/crossroads/landmark # on] "I couldn't tell you what's there now. I only go by what isn't."
+ [ask man about Teradar/town/home/way out/exit/leave # on] "Teradar? You're in it, in a manner of speaking. Second head on the left, under a hat."
+ [ask man about face/head/chin/eyes/buttons # on] "I'm told it's a kind one. It's up past the chin, you can't miss it."
+ [tell man about dream/dreaming/memory/not real/imaginary # on] "Very likely. It's still left at the mill."
+ [tell man about idiot/stupid/terrible/rubbish/worst/no help; insult man # on] "You're not from round here, are you? They're very well thought of locally."
+ [come; come man; follow man; lead man; show me; show me to man; take man # on] "What, come along? And who'd tell us the way?"
- -> DONE

=== corners ===
{first_time("corners"):
    There are three crossroads. At the first is a burnt-out ruin, with an anvil in the nettles. At the second is a cabbage patch, with a round dent in the middle. At the third stands a windmill, out of breath, with a cabbage leaf stuck to its step.
- else:
    The ruin with its anvil, the dented cabbages, the windmill getting its breath back.
}
- (here)
+ [Turn at the ruin # also: go ruin]
    ~ corner = "ruin"
+ [Turn at the cabbage patch # also: go cabbages]
    ~ corner = "cabbages"
+ [Turn at the windmill # also: go windmill]
    ~ corner = "mill"
* [Study the ground # skill: track 10 # also: examine/find/search tracks/footprints/ground]
    {worked:
        Something the size of a windmill has tiptoed from the second crossroads to the third.
    - else:
        {first_time("prints"):You find one set of footprints, wandering about like an idiot's, and follow them until you are standing in them.|You put your ear to the road, and get a cabbage stalk in it.}
    }
    -> here
- {first_time("fork"):A lane runs off on either hand. Back down the road the man is still standing as he was, pointing for all he is worth.|Left or right?}
+ [Take the lane on your left # also: go left; turn left]
    ~ hand = "left"
+ [Take the lane on your right # also: go right; turn right]
    ~ hand = "right"
- -> lane

= things
+ [ruin, ashes, horseshoes # thing: ruin # is: fixed] Something used to be here, certainly. There are horseshoes in the ashes, and not a speck of flour.
+ [anvil # thing: anvil # minor # is: fixed] Somebody has cleared the nettles from round it, and chalked ANVIL on the side, and underlined it.
+ [nettles # thing: nettle # minor # is: fixed] She was warned about these separately, and they are enormous.
+ [cabbages, cabbage patch, patch, dent # thing: cabbage # is: fixed] The dent is twenty feet across. The cabbages in it are flat, floury and still warm.
+ [leaf, cabbage leaf, step # thing: leaf # minor # is: fixed] Quite fresh. The windmill keeps trying to scrape it off on its other step.
+ [man, stranger # person: man] A speck, with a line coming out of it. He is still facing the way that you came from.
+ [windmill, mill, sails # person: windmill # is: fixed] It is trying to look as though it has been here for centuries. One sail is holding its side.
+ [talk man; ask/tell man about anything; ask anything; shout # on] It comes up the road in pieces. "...used to be! ...my left!"
+ [go man; go back # on] He sees you turn round, and waves you on so hard that it raises the dust. You'll have to go wrong properly first.
+ [talk windmill; ask/tell windmill about anything; ask windmill about used to be/where # on] It turns its sails, in no wind, like somebody whistling. One of them keeps straying towards the cabbages.
+ [enter/open/knock/climb windmill # on] It shuffles round, keeping the door on the other side.
+ [knock/attack/lift anvil # on] It rings. "Thank you!" shouts somebody, down a lane. "Not a millstone, is it?"
+ [search/dig ruin # on] Nails, tongs, more horseshoes. You come out black to the knee, where a mill would have left you white.
+ [touch/take nettles # on] She was right.
+ [lie/sit cabbages; touch/smell cabbages # on] It's like getting into a chair that somebody large has just left.
+ [push/pull/follow/scare/harm windmill # on] It edges off a yard. Now there are two places where it used to be, and you beg it to stop.
+ [eat/take cabbages # on] It's a landmark, and tastes like one.
+ [become windmill # on] You stand a moment. It's a nice enough spot, but you can't help feeling that the wind would be better a bit further on.
- -> DONE

=== lane ===
# spot: The Lane
{first_time("lane"):
    The girl has only ever imagined one lane, and uses it for everything. You walk to the end, passing a green door, a red door, a pond, a yellow door and a blue door. Nobody mentioned houses to go round them. After the blue door is a sign that says TOO FAR.
- else:
    Green door, red door, pond, yellow door, blue door, TOO FAR.
}
- (here)
+ [Knock at the green door # also: knock/open/enter/go green door]
    -> knock("green")
+ [Knock at the red door # also: knock/open/enter/go red door]
    -> knock("red")
+ [Knock at the yellow door # also: knock/open/enter/go yellow door]
    -> knock("yellow")
+ [Knock at the blue door # also: knock/open/enter/go blue door]
    -> knock("blue")
* [Go too far # also: go sign; go past sign]
    {first_time("too-far"):It's crowded. Everybody who ever missed a turning is here, holding a scrap of paper, and agreeing that it can't be much further. One of them has had children since. He lends you his map, which is of somewhere else.|The man who had children here has been made mayor. He presents you with a map of somewhere else.} # give: map
    -> here

= things
+ [doors, door, house, knocker # thing: door # is: fixed] Green and red on this side of the pond, yellow and blue beyond. Coming back, you'd meet them the other way about.
+ [green door # thing: door # minor # is: fixed] The first that you come to, going.
+ [red door # thing: door # minor # is: fixed] The last before the pond, going. It looks very sure of itself.
+ [yellow door # thing: door # minor # is: fixed] Just past the pond, going. Its step is damp.
+ [blue door # thing: door # minor # is: fixed] The last of all. It has a view of the sign.
+ [pond, water # thing: pond # is: fixed] A blue ring with "pond" in it.
+ [sign # thing: sign # is: fixed] TOO FAR. On the back it says TOLD YOU.
+ [duck # person: duck # minor # is: fixed] Nobody mentioned a duck. It came with the pond, and it's the only one here who knows the district.
+ [look behind doors # on] The back of the door, with somebody pressed flat against it, hoping not to be asked.
+ [swim; swim/enter pond # on] You get wet up to the "o".
+ [letterbox, letter box, keyhole # thing: slot # minor # is: fixed] Each door has one, with an eye already at it.
+ [look through/in letterbox/doors # on] You and the eye both pretend that you were looking for a letter.
+ [knock/open/enter doors # on] Four knockers lift a little, hopefully. Which: green, red, yellow or blue?
+ [talk duck; ask/tell duck about anything # on] The duck swims to the far end of the pond, turns round, and comes back, looking at you the whole way. It can't put it any plainer.
+ [feed duck; give anything to duck; manifest bread/crumbs # on] It eats like one who is not paid enough for this.
+ [take/pet/follow/harm duck # on] It steps into the "o" of the pond, and pulls it shut.
+ [shout; call Margaret; find Margaret; say Margaret; ask about Margaret # on] Behind all four doors, somebody stops moving. You have to knock first. It's in the directions.
+ [go back; leave; turn around # on] You turn round, and now you're coming back: blue, yellow, pond, red, green. It feels like a different lane, and one where you have prospects.
+ [drink pond; throw anything in pond # on] The ring wobbles, and for a moment says "pnod".
+ [take/push/turn/break sign # on] You move it on a yard. There's a sigh from beyond it, as several people become only just right.
+ [become duck # on] It is all perfectly obvious. You can't think how to tell anybody.
- -> DONE

= knock(colour)
{
- corner == "mill":
    {first_time("miller"):A miller opens it. "That's where the mill is," he says. "You want where it used to be. We keep moving, for the peace, and still they come."|"Used to be," says the miller, through the letter box. The house picks up its skirts.}
- corner == "ruin":
    {first_time("smith"):A blacksmith opens it, smoking slightly. "Does nobody look at the anvil?" he says. "I lost everything I had, and I'm not even the landmark."|The blacksmith holds up the anvil, and points to it.}
- hand == "left":
    {first_time("mirror"):The door opens on its hinge side. "teragraM?" says a woman, stirring her tea the wrong way. You have come out in the looking-glass. She stands facing you, as the man did, and waggles her left hand until you notice that it's on your right.|"tfel SIH," says the woman.}
- colour != "yellow":
    {first_time("duck"):A duck opens it. It walks you to the end of the lane, turns you round by the ankle, and marches you back as far as the pond, stopping once to stare at you.|The duck again. It says "coming back" as clearly as a duck can.}
- else:
    -> parlour
}
~ misses++
{~You retrace your steps. "Find it all right?" says the man.|The man sees you coming, and gets his arm ready.|"It's really very simple," says the man.}
-> road

=== parlour ===
# spot: Margaret's
~ indoors = true
{
- escorting:
    ~ escorting = false
    The girl takes off her hat. "Please, is Margaret in?" she says. "I've come about the kittens."
    {has("asked-for-margaret"):Margaret puts down the pot.|A woman gets up from the only chair. She has been waiting fifty years to be asked for.} "There's just the one left," she says, and reaches behind her, and there is a basket there, and a hearth for it to be on. It's a tabby. Its eyes have been about to open all this time. # fact: asked-for-margaret # fact: margaret-had-her-caller
    "I got held up," says the girl.
    "It was very wet," says Margaret.
- has("margaret-had-her-caller"):
    {first_time("kitten"):They're both on the floor with a bit of wool. The girl is only stopping until it's old enough to leave its mother, and Margaret doesn't think that will be soon.|"Mind the kitten," says Margaret.}
- has("asked-for-margaret"):
    {first_time("twice"):"Twice!" says Margaret. "I shall have to get another cup." Something mews behind the counter, and she moves to stand in front of it. "That's spoken for."|Margaret looks past you, down the lane, before she says hello.}
- else:
    You ask for Margaret.
    A woman gets up from the only chair. She has been asked for, in principle, for fifty years, and she has kept the pot warm. The girl never knew what sort of place it was, so there is a shop counter, a pew, and one end of a bath.
    "You're not her," says Margaret. "Never mind. Was it raining?" # fact: asked-for-margaret
}
- (here)
* {not has("drank-margarets-tea") and not has("margaret-had-her-caller")} [Drink the tea that was meant for the girl # also: drink tea]
    It is just how somebody else likes it. Margaret watches every swallow, and you remember, for the first time in years, who used to make yours. Then she washes the cup, and doesn't know what to do with her hands. # gain: 1 memory # fact: drank-margarets-tea
    -> here
* {not has("drank-margarets-tea") and not has("margaret-had-her-caller")} [Say that the girl may come yet # also: tell Margaret about may come/might come/will come/she'll come/on her way/still coming]
    {first_time("may-come"):"That's what I think," says Margaret. "It's bound to ease off." She puts the cosy back on the pot, and for a moment the room has wallpaper.|"I've aired the mat," says Margaret. The wallpaper stays a little longer this time.} # soothe: hopeless
    -> here
* [Ask her the way to somewhere real # also: ask Margaret about somewhere real/somewhere else/way out/where next]
    {first_time("ship"):"I've only got the one, and I can't vouch for it. Out the back, and keep on till there's a ship." You mention that there's no sea. "I didn't say anything about a sea."|"Out the back, for the ship. I've had no complaints. I've had nobody back at all."} # lead: dry-ship
    -> here
+ [Leave by the back door # door: dry-ship]
    She starts to tell you that you can't miss it, and stops herself, and comes out in her slippers to show you.
    -> DONE
+ [Walk back to the road # also: leave; goodbye]
    -> road

= things
+ [Margaret, woman, her # person: woman] The girl had only the name to go on, so she is a Margaret all through: the cardigan, the forearms, the pin.
+ [teapot, pot, tea, cup, cosy # thing: teapot # is: fixed] It has been just coming right for fifty years.
+ [chair, room, wallpaper, hearth, mat, doily # thing: furniture # minor # is: fixed] Margaret has put a doily on everything, so that whichever it turns out to be, she's ready.
+ [kitten, kittens, tabby, basket # thing: kitten # minor # is: fixed] {has("margaret-had-her-caller"):It has opened its eyes, and is the first thing here to have seen the place for itself.|Margaret's skirt is in the way. It mews.}
+ [talk Margaret # on] "Did you find us all right? People don't say, because they haven't."
+ [ask Margaret about girl/waiting/wait/fifty/lonely # on] {has("margaret-had-her-caller"):"She's shot up, hasn't she?"|"She'll have stood in somewhere. It was coming down hard. Did she have a coat on, did you hear?"}
+ [ask Margaret about kitten/kittens/cat # on] "There were five. I couldn't keep them all back, could I? Not on a maybe."
+ [ask Margaret about man/directions # on] "I've never met him. I understand he speaks very highly of where I am."
+ [ask Margaret about name/who/shop/bath/pew/real # on] "I'm who you ask for. I did think I might be a dressmaker, at one time, but nothing came of it."
+ [ask Margaret about anything # on] {&"Fancy, '{said}'. No, I only know about being asked for. That, and the girl."|"Is that what they're saying now, '{said}'? We don't get the passing trade."}
+ [comfort/thank/kiss Margaret # on] "That's nice," she says. "I'll put it by for her."
+ [take/pet kitten; look behind counter # on] {has("margaret-had-her-caller"):The girl lets you have one finger's worth. It takes hold, with everything it has.|"Spoken for," says Margaret, and you learn what the forearms are for.}
+ [sit; sit counter/pew/bath # on] You take the end of the bath. She asks if you're here to be served, married or washed.
+ [counter, shop counter # thing: counter # minor # is: fixed] Mahogany, with a brass yard let into it. There's nothing to sell, so she has measured things.
+ [pew # thing: pew # minor # is: fixed] In case it was a chapel. There is one hassock, with M on it.
+ [bath # thing: bath # minor # is: fixed] The tap end. The rest goes off into the blank, and she has never liked to ask who has it.
+ [cardigan, pin, forearms, slippers # thing: cardigan # minor # is: fixed] Fawn, with a handkerchief up the sleeve. You would know it anywhere, from all the other Margarets.
+ [yes; tell Margaret about raining/rain/wet/pouring/it was/a little/a bit # on] "I thought it must be," says Margaret, with great satisfaction. "I said to myself, it's nothing I've done."
+ [no; tell Margaret about not raining/dry/stopped/wasn't/sunny # on] "Oh," says Margaret. She moves the cup a quarter of an inch. "Well, it'll be wet underfoot."
+ [tell Margaret about not coming/never coming/won't come/went home/forgotten/give up/sixty/grown up/too late # on] {has("margaret-had-her-caller"):"She's sat on your foot, dear."|"You'll have heard that from somebody," says Margaret. "I go by the pot."}
+ [ask Margaret about tea/cup/pot/a drink # on] {has("drank-margarets-tea") or has("margaret-had-her-caller"):"It's been had. I keep going to warm it."|"Well, there's the one cup. It's hers, really. I'd not stop you, but I should watch."}
+ [ask Margaret about this place/place/house/room/counter/live here/where am i # on] "It's Margaret's. I've never been told any more than that. I dust it all, and hope."
+ [ask Margaret about girl want/coming for/come for/she want/what for/errand # on] {has("margaret-had-her-caller"):"That," says Margaret. It is asleep in the hat.|"That's for her to say, when she's asked for me." Something mews, and she coughs.}
+ [tell Margaret about come with/go and find/go to her/leave/go out/meet her # on] "And have her come while I'm out?"
+ [tell Margaret about bring her/fetch her/find her/tell her/help # on] "Would you? Don't rush her. Only say it's eased off. She's generally somewhere by that man."
+ [ask Margaret about how are you/happy/all right/bored # on] "Mustn't grumble. Some people are only a turning."
+ [enter/use bath; bathe; wash # on] "It's only the one end," says Margaret. "You'd have to do yourself in instalments."
+ [buy; buy anything # on] She is round behind the counter in a flash, pink with hope. But neither of you can think what it would be.
+ [manifest kitten/cat # on] Margaret turns it over, and looks underneath. "That's not one of mine. She was promised one of mine."
+ [manifest cake/biscuit/scone/cup/milk # on] "Oh, that's handy," says Margaret, and sets the {thing} by the pot, where a person of ten could reach.
+ [become girl/child # on] Margaret's hand goes to her pin. Then she sits down again. "It's kindly meant, dear. But you're not wet."
+ [become kitten/cat # on] You are picked up by the neck, and told that you're spoken for. It's a surprisingly good feeling.
+ [harm Margaret # on] "If you're going to be like that," says Margaret, "I shall be out." It's the worst thing that she knows.
+ [anything Margaret # on] "Well, it makes a change," says Margaret.
- -> DONE

=== things_everywhere ===
+ [road, lane, crossroads, verge, ground, hedges # thing: road # minor # is: fixed] Two lines. The parts where he said "keep on for a bit" are very long.
+ [blank, sky, envelope # thing: fog # minor # is: fixed] Cream laid, with a seam across it. Low in the west you can make out part of a stamp.
+ {present()} [girl, woman, old woman, lady, her # person: woman] Sixty, with a shopping bag. Her lips are moving: left, mill, pond, Margaret.
+ {not present()} [girl # thing: girl # minor # is: fixed] {has("margaret-had-her-caller"):She's at Margaret's. There are two dry footprints where she stood so long.|{visits >= 2:She is back on the road, getting ready to set off.|She went home. There's a dry patch on the road, the size of two small boots, with the toes pointing the right way.}}
+ {present()} [rain hat, hat, elastic # thing: hat # minor # is: fixed] Yellow oilcloth. The elastic has been let out four times.
+ {present()} [sandwiches, sandwich, shopping bag, bag # thing: sandwich # minor # is: fixed] Fish paste. She has kept one back, with the crusts off, cut very small.
+ [stamp # thing: stamp # minor # is: fixed, high] The old governor's chin, going down in a blaze of postmark.
+ {present()} [talk girl # on] "Good afternoon," she says, as she was taught. "I'm not lost. I just haven't been yet."
+ {present()} [ask girl about Margaret/want/errand/kitten/kittens/what for/why # on] {has("margaret-had-her-caller"):"I'm going to call it Margaret," she says. "It'll save asking."|"There was a card in the post office. I'd got a box ready, with holes in." She looks at her hands. "I keep buttons in it."}
+ {present()} [ask girl about name/who/herself/how old/age # on] "Ten and a quarter, I was. I've been married since, and had a shop, but I always felt I was on my way somewhere else."
+ {present()} [ask girl about rain/weather/go home/went home/fifty/so long/wait/never # on] "I was going to go on the Saturday. Then it looked like more. Then I thought, she'll wonder why I didn't come on the Saturday."
+ {present()} [ask girl about way/directions/mill/pond/left/man/house # on] "I've got it word for word. I never liked to tell him I didn't follow it."
+ {present()} [ask girl about afraid/scared/worried/still there/safe/how are you # on] "So long as I don't go, you see, it's only ten minutes away."
+ {present()} [befriend girl # on] She stands quite still for it, under the hat. "I'm not to go with strangers," she says. "But I don't suppose they meant by now."
+ {present()} [harm girl # on] "I shall tell my mother," she says, and then remembers.
+ {present()} [ask/tell girl about anything # on] "Don't tell me about '{said}', dear, it'll push the pond out."
+ {not present()} [talk girl; ask/tell girl about anything; find/follow/call girl # on] A long way up, the small voice stops, and thinks that it heard something. Then it has to start again from the mill.
+ [rosette, apple # thing: apple # minor # is: fixed] They are the man's. He is saving both for the pig, whichever way it goes.
+ [map # thing: map # minor # is: fixed] Any map in these parts says YOU ARE HERE, and then, in pencil, "Not necessarily."
+ [miller, blacksmith # thing: man # minor # is: fixed] They keep behind the doors. Each has been knocked up so often by mistake that he sleeps in his hat.
+ [enter/touch/go blank # on] You put a foot in. Nobody mentioned your foot, and you get it back only by describing it.
+ [write; write blank # on] You add a bench. "Oh, if you get to the bench you've gone wrong," calls the man.
+ [smell # on] Rain, just about to, and gum.
+ [listen # on] A small voice, a long way up, going over it so as not to forget.
+ [shout # on] "Second on the right," says the echo.
+ [wait # on] One drop falls. The whole road holds its breath, in case you go home.
+ [manifest map/compass/signpost # on] It consults the man, and points where he does.
+ [manifest umbrella/raincoat # on] Everything goes quiet. That's all that it would have taken.
+ [manifest anything # on] {&"And you'll pass {a_thing}," calls the man, from wherever he is. "Ignore that."|The {thing} wasn't mentioned, and stands about like somebody at the wrong wedding.}
+ [manifest mill/windmill # on] "No, no, no!" cries the man. "Now it's where it is! Take it away, and we'll have somewhere it used to be."
+ [manifest rain/storm/cloud # on] The ink begins to run. Far off the man is going faster and faster, to get to the end before she leaves.
+ [become bird # on] From above, it's the back of an envelope, and the way is under somebody's thumb.
+ [become anything # on] {&"Left at the {thing}," the man tries, under his breath. If you keep still you'll be a landmark.|"Ah, well, for {a_thing} it's a different way altogether," calls the man, but it turns out to be the same.}
+ [tear/fold/open/peel blank # on] You lift a corner of the flap. Inside is a coal bill, fifty years overdue.
+ [manifest pencil/pen/notebook/paper # on] You take it all down. Read back, it's a recipe.
+ [manifest horse/bicycle/cart/carriage # on] Now you can go wrong much faster.
+ [manifest sun/sunshine/rainbow # on] A long way up, the small voice stops reciting, and wonders about its shoes.
+ [manifest string/breadcrumbs/chalk # on] You mark where you've been. It's the only place on this road that anyone has been sure of.
+ [become dog/bloodhound # on] You cast about for Margaret. She smells of having been mentioned.
+ [become girl/child # on] Everything is higher up, and talking too fast, and you nod.
+ [anything road # on] It's only two lines, and you have smudged one.
+ [anything blank # on] There's nothing there to {said}. Nobody thought that she would need it.
+ [missing # on] {&He didn't say anything about {a_thing}.|If you've come to {a_thing}, you've gone too far.}
- -> DONE

=== epilogue ===
{has("margaret-had-her-caller"): A woman of sixty walks out of Teradar one dry morning, and finds only a field. She comes home with a tabby kitten, and is short with people who ask where from.}
{has("drank-margarets-tea"): A woman in Teradar has stopped saying over some directions that she had as a child. She has a feeling that the tea's been drunk.}
-> DONE
