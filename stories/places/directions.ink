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

=== girl ===
{first_time("girl"):
    The rain has stopped, and somebody is here before you: a woman of sixty, in a child's rain hat. It's the girl who asked the way. She has stopped a yard short of the man.
    "I don't suppose it's still there," she says. "I don't like to go by myself, and find it isn't."
- else:
    {first_time("girl-again"):The girl has come back, with sandwiches. She is eating them on the verge, a yard further on than last time.|The girl has gained another yard.}
}
* [Offer to walk her there]
    ~ escorting = true
    She takes hold of you, rather high up, as she would have at ten. {has("asked-for-margaret"):The man lets you both by.|The man faces you both, and clears his throat.}
* [Leave her to go in her own time]
    "Yes," she says. "I'll just see what the weather does." It is doing nothing at all.
- {has("asked-for-margaret"): -> road}
-> told

=== told ===
"Left where the mill used to be. That's my left. Then it's the last house before the pond, coming back. Ask for Margaret. You can't miss it."
-> road

=== road ===
# spot: The Road
- (here)
+ [Set off up the road # also: go north; go/follow road; leave]
    -> corners
+ [Ask him to say it again # also: ask man about again/repeat/directions]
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
+ [ask man about anything # on] {&"For {said}? Ooh. I wouldn't start from here."|"Now, for {said} you want to go back to where you were born, and bear right."|He sucks his teeth. "What, {said}? On foot?"}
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
* [Study the ground # skill: track 10]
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
+ [ruin, anvil, nettles # thing: ruin # is: fixed] Something used to be here, certainly. There are horseshoes in the ashes, and not a speck of flour.
+ [cabbages, cabbage patch, patch, dent, leaf # thing: cabbage # is: fixed] The dent is twenty feet across. The cabbages in it are flat, floury and still warm.
+ [windmill, mill, sails, step # thing: windmill # is: fixed] It is trying to look as though it has been here for centuries. One sail is holding its side.
+ [push/pull/follow/scare windmill # on] It edges off a yard. Now there are two places where it used to be, and you beg it to stop.
+ [eat/take cabbages # on] It's a landmark, and tastes like one.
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
* [Go too far]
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
+ [duck # thing: duck # minor # is: fixed] Nobody mentioned a duck. It came with the pond, and it's the only one here who knows the district.
+ [look behind doors # on] The back of the door, with somebody pressed flat against it, hoping not to be asked.
+ [swim; swim/enter pond # on] You get wet up to the "o".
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
* {not has("drank-margarets-tea") and not has("margaret-had-her-caller")} [Drink the tea that was meant for the girl]
    It is just how somebody else likes it. Margaret watches every swallow, and you remember, for the first time in years, who used to make yours. Then she washes the cup, and doesn't know what to do with her hands. # gain: 1 memory # fact: drank-margarets-tea
    -> here
* {not has("drank-margarets-tea") and not has("margaret-had-her-caller")} [Say that the girl may come yet]
    {first_time("may-come"):"That's what I think," says Margaret. "It's bound to ease off." She puts the cosy back on the pot, and for a moment the room has wallpaper.|"I've aired the mat," says Margaret. The wallpaper stays a little longer this time.} # soothe: hopeless
    -> here
* [Ask her the way to somewhere real]
    {first_time("ship"):"I've only got the one, and I can't vouch for it. Out the back, and keep on till there's a ship." You mention that there's no sea. "I didn't say anything about a sea."|"Out the back, for the ship. I've had no complaints. I've had nobody back at all."} # lead: dry-ship
    -> here
+ [Leave by the back door # door: dry-ship]
    She starts to tell you that you can't miss it, and stops herself, and comes out in her slippers to show you.
    -> DONE
+ [Walk back to the road # also: leave; goodbye]
    -> road

= things
+ [Margaret, woman, slippers, her # person: woman] The girl had only the name to go on, so she is a Margaret all through: the cardigan, the forearms, the pin.
+ [teapot, pot, tea, cup, cosy # thing: teapot # is: fixed] It has been just coming right for fifty years.
+ [counter, pew, bath, chair, room, wallpaper, hearth, mat # thing: furniture # minor # is: fixed] Margaret has put a doily on each, so that whichever it turns out to be, she's ready.
+ [kitten, kittens, tabby, basket # thing: kitten # minor # is: fixed] {has("margaret-had-her-caller"):It has opened its eyes, and is the first thing here to have seen the place for itself.|Margaret's skirt is in the way. It mews.}
+ [talk Margaret # on] "Did you find us all right? People don't say, because they haven't."
+ [ask Margaret about girl/waiting/wait/fifty/lonely # on] {has("margaret-had-her-caller"):"She's shot up, hasn't she?"|"She'll have stood in somewhere. It was coming down hard. Did she have a coat on, did you hear?"}
+ [ask Margaret about kitten/kittens/cat # on] "There were five. I couldn't keep them all back, could I? Not on a maybe."
+ [ask Margaret about man/directions # on] "I've never met him. I understand he speaks very highly of where I am."
+ [ask Margaret about name/who/shop/bath/pew/real # on] "I'm who you ask for. I did think I might be a dressmaker, at one time, but nothing came of it."
+ [ask Margaret about anything # on] {&"Fancy, {said}. I could have been asked about that. I'd have liked to be."|"Is that what they're having now, {said}? We don't get the passing trade."}
+ [comfort/thank/kiss Margaret # on] "That's nice," she says. "I'll put it by for her."
+ [take/pet kitten; look behind counter # on] "Spoken for," says Margaret, and you learn what the forearms are for.
+ [sit; sit counter # on] You take the end of the bath. She asks if you're here to be served, married or washed.
+ [anything Margaret # on] "Well, it makes a change," says Margaret.
- -> DONE

=== things_everywhere ===
+ [road, lane, crossroads, verge, ground, hedges # thing: road # minor # is: fixed] Two lines. The parts where he said "keep on for a bit" are very long.
+ [blank, sky, envelope # thing: fog # minor # is: fixed] Cream laid, with a seam across it. Low in the west you can make out part of a stamp.
+ {visits >= 2} [girl, rain hat, hat, sandwiches # thing: woman # minor # is: fixed] The elastic has been let out four times. Her lips are moving: left, mill, pond, Margaret.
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
+ [manifest anything # on] {&"And you'll pass {a_thing}," calls the man, quickly. "Ignore that."|The {thing} wasn't mentioned, and stands about like somebody at the wrong wedding.}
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
