# kind: town
# title: The Owners' Terms
# knocks: yes
# needs: cases-closed-4, met-sarre
# unless: closed-the-tenant
# unseen: puddle, dragon, body, bridge, footbridge, towpath, street, chandler, pennies, gentleman, rain, weir, canal, coat, lady, animal, town
INCLUDE ../realm.ink

You wake, and can't move, and the room is full.
They stand in rows from the foot of the bed to a long way past the wall. The front ones have hats. None has more face than a thumb leaves on a glass. You have seen them at the back of every crowd in the Realm, and never once looked.
They talk by passing it forward, a word each.
"We. Are. The. Owners. Don't. Get. Up."
- (asking)
* [Ask what they want # also: ask crowd about want/why]
    "Beds. With. Somebody. Just. Out. Of. Them." A shuffle. "We had bodies. We dropped off, and lost our place. There's a small old animal in this town that takes people out when it's frightened. We would keep it frightened. We only need its name."
    -> asking
* [Ask about Sarre # also: ask crowd about Sarre/Lucan/somnomancer]
    {has("sarre-says-i"):"That was ours. We had shares. Somebody has stayed in it past his turn, and you encouraged him."|"That's ours. We have shares. It comes to about an hour each, every nine years." One of them, far back, is still moving its mouth round the taste of a grape.}
    -> asking
* [Ask about Magathea # also: ask crowd about Magathea]
    "We engaged the lady. She found it. Then she went where we can't ask her." The hats tilt. "So we put up your rent."
    -> asking
* [Ask what they are offering # also: ask crowd about offer/terms/price/deal]
- "You will be asked to find the dragon. By day it's a small old animal. You'll tell us its name. You need only go to sleep with it on your mind." # fact: knows-the-owners # know: The owners are the lost, from the backs of crowds, and Sarre is the body that they share. They want the dragon's name, to empty Teradar with.
The front row leans in. "We were on the footbridge, the day that you left home. We heard what was called."
{has("signed-the-inventory"): "And you've signed for the goods."}
{has("burnt-the-inventory"): "We keep copies."}
{has("saw-the-rota"): "You've seen the list. You needn't be on it."}
{has("towpath-guarded"):"You have shut us out of it. We can do you no harm there. But you'll never hear it from that bridge."|"Refuse, and we distrain. We take {has("caller-is-mother"):your mother|{has("caller-is-brother"):your brother|the one who ran after you}} off that towpath, and out of your memory. You won't know that anybody came."}
* [Promise them the name # also: yes; agree; promise; accept; say I promise/I agree/it's a deal/I'll do it/I'll tell you/you can have it]
    It's handed forward from the very back, and takes some time. -> told ->
    "Payment. On. Delivery," they say, and you find that you can move your feet. # fact: promised-the-owners
* [Promise, and mean to cheat them # skill: persuade 13 # risk: 1d6 sanity # also: lie; lie to crowd; trick crowd]
    {worked:
        You think of nothing but how much you want it, which is easy. -> told ->
        They file out through the wall, satisfied. It has been so long since any of them had a second thought. # fact: cheated-the-owners
    - else:
        "We. Are. In. Here," they point out, from behind your eyes. -> distraint
    }
* [Refuse # sanity: 1/1d4 # also: no; refuse; say never/get out/I won't/no deal/can't have it/do your worst {not has("towpath-guarded"): # danger: you will forget who ran after you on the towpath}]
    It's hard to do with no breath. You do it with your eyebrows. -> distraint
- -> DONE

=== told ===
"You've. Left. Your. Coat."
That's all. Half a mile, through every puddle, holding it out. # fact: heard-what-was-said # know: What was called from the towpath was "You've left your coat." You could go back for it.
->->

=== distraint ===
{has("towpath-guarded"):
    You feel them try the footbridge, all together, like a tongue trying a tooth. It holds.
    "We. Can. Wait," they say. They stay until it's quite light, to show you.
- else:
    They don't argue. Something is carried past the bed at shoulder height, with one arm up, still running.
    You watch it go with mild interest. You wonder whose it is. # fact: caller-taken # know: The owners have taken somebody out of your memory of the towpath.
}
-> DONE

=== things ===
+ [crowd, owners, rows, people, them # person: crowd] They aren't cruel. You have seen the same look on people waiting for a privy.
+ [faces, face, smudge # thing: face # minor # is: fixed] You pick one, and look for its eyes. The ones on either side lean in, to get some.
+ [examine me # on] A shape under a blanket, with the chest going up and down. You are seeing it from the foot of the bed. Then you are back.
+ [examine up # on] They have left the ceiling clear. Round the edge of it are the brims of hats.
+ [look under bed # on] You can't. But the mattress is being held up more evenly than slats would do it.
+ [cast; cast anything # on] You have the spell ready. It is passed back over their heads, and you can't think what it was.
+ [stand; sit; stand bed; leave bed # on] You sit up, and put your feet on the floor. Then you see the ceiling, and know that you haven't.
+ [leave wall; ask crowd about go away/leave me alone/out of my room/out of my house/begone # on] "Whose. Room."
+ [ask crowd about Mrs Dunmow/landlady # on] "She. Is. Lying. Very. Still. Too."
+ [ask crowd about why me/why choose/pick me/chose me # on] "You. Go. Out. So. Often. And. Leave. It. Unlocked."
+ [ask crowd about talk like that/speak like that/talking like that/one word/word each/talk properly/talk normally # on] "Nobody. Has. Enough. Left. For. Two."
+ [ask crowd about not afraid/not scared/not frightened/don't scare/don't frighten # on] One of them lays its head on your chest, and listens. It passes back what it hears, beat by beat.
+ [ask crowd about am i dreaming/am i asleep/am i awake/is this a dream/is this real; say am i dreaming/am i asleep/am i awake/is this a dream/is this real # on] "You. Are. Awake. We. Waited."
+ [ask crowd about can I help/help you/do for you # on] "Yes," says the first. The rest don't need to add anything.
+ [ask crowd about distrain/one that runs/if I refuse/or else # on] {has("towpath-guarded"):"We. Would. Take. Goods. You. Have. Locked. Them. Up."|"We. Take. The. One. On. The. Towpath. You. Forget. Them. You. Won't. Even. Miss. Them."}
+ [ask crowd about back of/realm/seen you/lost # on] "We. Saw. You. Every. Time."
+ [hats, hat # thing: hat # is: fixed] Every fashion for four hundred years.
+ [bed, foot, feet, blanket # thing: bed # is: fixed] Several of them have a hand on it.
+ [wall, room, glass, window, door # thing: wall # is: fixed] It's still there. The ninth row has it through their shoulders.
+ [thumb, mouth, eyes, eyebrows # thing: thumb # minor # is: fixed] You can move your eyes. So far they have left you those.
+ [ask crowd about Josephine/toast # on] "She. Pushed. In."
+ [ask crowd about names/name/who # on] There is a long search. "One. Of. Us. Was. A. Maureen."
+ [ask crowd about rent/money/pennies/street # on] "Whatever's lost comes to us. It's mostly pennies. It adds up."
+ [ask crowd about dragon/animal # on] "It's never looked at us. We thought it might, having so much in common."
+ [ask crowd about townspeople/people/Teradar/children/Dunmow # on] "They'd go at the back. It doesn't hurt. Nothing does."
+ [ask crowd about towpath/called/said/words/mother/brother/friend # on] "Four. Words," they say, and close up round them.
+ [say sorry/pity/poor; befriend crowd # on] It's passed back, row by row. You hear it being stored.
+ [ask crowd about anything # on] {&"That. Is. Not. The. Business. Ask. The. Terms."|It goes back through the rows, and the answer is that they used to know.|"We. Only. Know. Rent. And. Beds. And. Who. Is. In. Them."}
+ [harm crowd; anything crowd # on] You send the order to your arm. Somebody else acknowledges it.
+ [shout; call; say help # on] It comes out of one of them, four rows back, quite quietly.
+ [leave; hide; wake; jump; go # on] You are awake. This is what it would be like.
+ [pray # on] They know that one. They join in, a word each.
+ [smell # on] Wet wool, and pennies.
+ [listen # on] Nobody is breathing but you. They're listening to it as one listens to a band.
+ [missing # on] You can't turn your head to see if there's {a_thing}.
+ [hands, hand, fingers # thing: hand # minor # is: fixed] One is feeling the stuff of your nightshirt. One has gone on, and is feeling the stuff of your arm.
+ [ceiling # thing: ceiling # minor # is: high] You look there for relief. They have left it clear, as one does for a patient.
+ [candle, lamp, light # thing: candle # minor # is: fixed] Eighteen inches from your hand. Somebody is standing in it.
+ [overcoats, coats, clothes # thing: coat # minor # is: fixed] Whatever they had on when they were last noticed. Some are very small.
+ [toes, toe, legs, arms, arm, chest # thing: leg # minor # is: fixed] All there, a long way off, like furniture in a sale.
+ [move/shake/lift toes; move hands; wiggle toes # on] A toe moves. You had been trying for a different one.
+ [close eyes; blink; sleep # on] They are there too, and nearer.
+ [count crowd; count # on] At sixty you lose your place. A murmur of sympathy goes back.
+ [take/remove/push hats # on] You only think of it. The nearest lifts his for you, and the smudge goes all the way up.
+ [light/take candle; burn crowd # on] "We. Look. The. Same. With. It. Lit."
+ [pull bed; cover me # on] Several hands draw the blanket up for you. They stop at the chin, after some discussion.
+ [breathe # on] In. The front row sways towards you. Out.
+ [cry # on] It runs into your ear. One of them bends to watch it go.
+ [laugh; sing # on] It gets to your throat, and finds somebody there ahead of it.
+ [bite me; pinch me # on] You manage the inside of your cheek. "Mind," they say. "The. Fittings."
+ [wait # on] Some of them have been doing this for four hundred years. They make room for you.
+ [talk crowd # on] "Good," says one. It is some time before the next can think what time of day it is.
+ [think; remember # on] You try to think of something private. There's a shuffling, as those behind ask to see.
+ [give anything to crowd; pay; haggle # on] "We. Get. That. Anyway. In. The. End."
+ [ask crowd about move/paralysed/let me up/let me go/release # on] "We. Aren't. Holding. You. We. Are. Sitting. In. It."
+ [ask crowd about dream/dreaming/nightmare/real # on] "No. That's. Where. We. Came. From. This. Is. Your. Room."
+ [ask crowd about dead/ghosts/ghost/alive # on] "The. Dead. Get. Stones."
+ [ask crowd about faces/face # on] "They. Wear. Off. It's. Not. Being. Looked. At."
+ [ask crowd about hats # on] "First. Come."
+ [ask crowd about how many/how long # on] The question sets off towards the back. You hear it going for as long as you can hear.
+ [ask crowd about own/owners/lease/trespass/my room # on] "The. Street. The. House. The. Bed." They leave a gap for one more.
+ [ask crowd about hurt/kill/afraid/scared # on] "Never. We. Would. Take. Such. Care. Of. It."
+ [ask crowd about another way/share/take me # on] "One. Won't. Go. Round. We. Have. Tried. One."
+ [say anything # on] You have no breath to say it with. They pass it back all the same.
+ [anything hats # on] They dip, row after row, like a field with something going through it.
+ [anything bed # on] "Leave. It. As. You. Would. Wish. To. Find. It."
+ [anything wall # on] It is on the other side of a great many people.
- -> DONE
