# kind: encounter
# title: Peep-Bo
# common: milk, blanket, rattle
# people: baby, mother
# unseen: breath, pin, orphan, man, room, shoulder, patch, slippers, edge, face, hand, line, woman
INCLUDE ../realm.ink

// baby-noun: it has learned that a thing is still there when it can't be seen.
{
- has("baby-noun"): The baby has learned that things come back, and has been testing this by throwing them out of the cot. Tonight it has thrown everything. It lies in the middle of nothing at all, roaring for service.
- has("baby-left"): It's the baby's dream again. You went away last time, so it has no idea who you are. Its mother has bent down for a pin, and it is an orphan.
- visits > 0: The baby has pulled its blanket over its face, and destroyed the world. It's very sorry, at the top of its voice.
- else:
    You're in the dream of a baby, four months old. It believes that whatever it can't see has stopped existing, and in here it's right. It blinks, and you were never born. It opens its eyes, and you're quite well.
    Its mother has just gone behind a door. There is no such person now. It takes a long breath, and begins to grieve.
}
- (crying)
+ [Find something to console it # obstacle: sorrow # against: baby # answer: mother, milk, rattle # task: console a baby whose mother has stopped existing # try: lullaby, spider, teddy bear # also: console baby]
    {worked: -> watching}
    For a moment there is exactly one thing in the world, and it is {a_thing}. Years from now, a grown man will be unable to explain why he has left the room.
    -> crying
* [Put it over your shoulder, and rock # cost: 1 memory # also: take/lift/rock/hug baby]
    It can't see you from there. All that's left of you is a warmth, going from side to side, with no name and nothing to be afraid of. # soothe: frightened # soothe: hopeless # soothe: disheartened
    When it's quiet you come back gradually, beginning with the damp patch.
    -> DONE
* {has("humming")} [Hum, since you're humming already # also: hum; sing]
    It looks for the noise, and the noise goes on wherever it looks. It has never known anything so reliable. It falls asleep, even here. # soothe: frightened
    -> DONE
* [Back away # also: leave; goodbye]
    You keep in its line of sight until you're safely over the edge of the dream. Behind you there are slippers, and a yawn, and a woman is created out of nothing. # fact: baby-left
    -> DONE

=== watching ===
The crying stops, and you have its whole attention. {has("baby-noun"):It wants the game again.|If you hid your face and then showed it, you'd be the first thing that it ever knew to come back. But in between, you would have to not exist.}
* [Hide your face, and come back # resist # also: hide; hide/cover face; play peekaboo; say peekaboo/peep/boo; yes]
    {worked:
        There's nobody here, and there never was. Nobody counts three. "Peep-bo," you say.
        The baby laughs until it's sick. Then it has a thought, and turns to look at the door, and waits. # fact: baby-noun # soothe: frightened
    - else:
        It's very restful, never having been. You'd be at it still, if the baby hadn't pulled your hands away to eat them. It looks at you with horror. How many other people are back there? # fact: baby-noun
    }
* [Stay in sight until its mother comes # also: wait; stay; no; leave]
    You hardly dare to blink, and nor does it. When the door opens it looks round at her, beaming, and you are wiped out without a thought. It takes you some minutes to get going again.
- -> DONE

=== things ===
+ [baby, child, infant, him, it # person: baby] {watching: Wet, blotched and perfectly calm. It is looking at you with its whole body, and you have seldom felt so solid.|Mostly mouth. At the back, a small pink thing is shaking with the injustice. Every time that it screws up its eyes to get a better grip, you miss a bit.}
+ [mother, mum, mama, mummy, her # thing: woman # minor # is: fixed] There's a gap in the air, warm, and shaped for leaning on. Nobody has ever been in it.
+ [door # thing: door # is: fixed] It has a front. Mothers go into the edge of it, and that's the end of them.
+ [cot, crib, cradle, bars # thing: cot # is: fixed] The world has eleven bars on this side. There may be some on the other, when it turns its head.
+ [blanket # thing: blanket # is: fixed] One corner has been sucked to a point. That corner is the baby's oldest friend, and the rest is a stranger who keeps attacking.
+ [feet, foot, toes, fists, fist # thing: foot # minor # is: fixed] Two pink animals that come up over the horizon from time to time. The baby has nothing to do with them, but wishes them well.
+ [ceiling, sky, world # thing: ceiling # minor # is: fixed] The masterpiece. The baby has put four months into it, and you could study that crack for ever.
+ [nothing, nothingness, void, behind # thing: darkness # minor # is: fixed] It begins just behind the baby's ears. It isn't black. It's the colour that you see with your elbow.
+ [nappy, diaper # thing: cloth # minor # is: fixed] Out of its sight, and so not there. You are in no hurry to argue.
+ [examine me # on] You are a face, enormous, with nostrils. Below the chin you are a matter of opinion.
+ [nursery, walls, wall, window, floor # thing: room # minor # is: fixed] It is put up wherever the baby looks, and taken down behind. The window has been done as a bright thing that it's nice to be carried past.
+ [mouth, tears, eyes, gums # thing: mouth # minor # is: fixed] {watching: Slate blue, and holding you up like two nails.|The tears go straight back into its ears. It thinks that this is being done by somebody else.}
+ [examine up # on] A crack, a patch of sun, and a cobweb that sometimes moves. The baby doesn't see how anybody could want more.

+ [tell baby about coming back/come back/be back/back soon/right back/not gone/isn't gone/hasn't gone/behind the door/next room; say coming back/come back/be back/back soon/right back/not gone/isn't gone/hasn't gone/behind the door/next room # on] {watching: It hears you out. It is the sort of thing that would have to be demonstrated, perhaps with a face and two hands.|Back from where? You point. It follows your finger as far as the end of your finger.}
+ [tell baby about loves you/love you/safe/not alone/got you; say loves you/love you/safe/not alone/got you # on] It has none of the words, but it knows the tune. For one breath it looks to see if you might be her, with something wrong.
+ [tell baby about don't blink/do not blink/eyes open/look at me/keep looking; say don't blink/do not blink/eyes open/look at me/keep looking # on] It gazes at you, wider and wider. You have put the idea into its
+ [tell baby about shut up/be quiet/stop crying/grow up; say shut up/be quiet/stop crying/grow up; scold baby # on] The lower lip comes out, slowly, like a drawer. You'd give a good deal to have that back.
+ [tell baby about good boy/good girl/good baby/cute/beautiful/pretty/lovely; say good boy/good girl/good baby/cute/beautiful/pretty/lovely; praise baby # on] It has heard as much from everybody who has ever existed, both of them.
+ [say mama/mummy/mommy/mum # on] {watching: The chin wobbles. You go on quickly to something else.|It is too soon to be speaking of her.}
+ [ask baby about boy or/a girl/a boy # on] The matter is below the blanket, and hasn't come up.
+ [ask baby about where do i go/happens to me/do i exist/am i real/blink/blinks # on] It shows you. There isn't much to tell.
+ [ask mother about anything; tell mother about anything; talk mother # on] You address the place where she isn't. "Just a minute, my duck," says nobody, with a pin in her mouth.
+ [wipe/clean/dry mouth; dry baby # on] You do the cheeks and the chin, and then pass the cloth over its eyes. It finishes the wipe by itself.
+ [cover/close/hide mouth; blindfold baby # on] You lay your hand across its eyes. The hand has a quiet minute to itself, and then slides off for want of an arm.
+ [look under blanket; search blanket # on] You lift the edge, and it looks too. Knees! It had given them up.
+ [look behind baby; go behind baby # on] You lean round it, a little further, a little further, and
    It turns its head to see where the chin was going.
+ [knock; knock door # on] You knock. The baby pities you: it's like knocking on a grave.
+ [listen door # on] There is no such person, and she is humming.
+ [point; point door; point at mother # on] It studies the finger. It is a good one, as they go, but what about it?
+ [take/pull/steal mouth # on] You tell it that you have got its nose. It has never seen any such thing, and you are welcome.
+ [manifest bell/music box/chime/clock # on] The {thing} goes on sounding when the baby looks away. It looks back sharply, to catch it at it.
+ [manifest lamp/candle/lantern/night light/moon/sun # on] The world gets bigger by about a yard. She isn't in that yard, either.
+ [become blanket/teddy/teddy bear/dummy # on] One of your corners is taken in, and sucked. Nobody has ever needed so small a part of you so much.
+ [open/hold mouth # on] You prop up one eyelid with your thumb. The left half of you has never felt better.
+ [count feet; pull/shake/take feet; play feet # on] This little piggy goes to market. It's out of sight, the market, so that is the last that anybody hears of him.
+ [give finger/hand/thumb to baby; hold hands; shake hands # on] It takes hold of one finger. At the next blink that finger goes on existing, all by itself, feeling rather conspicuous.
+ [give blanket to baby; tuck baby; swaddle baby # on] You find the wet corner, and present it. They have a few words in private.
+ [bounce/throw/swing baby # on] Up it goes, and sees the top of the wardrobe, which has to be made in a hurry. It comes down a travelled person.
+ [show door to baby; carry baby to door/mother # on] You hold it up to the edge. It gets one more inch of passage, with a skirting board, and no survivors.
+ [clap; snap fingers; whistle # on] It looks for the noise, but that's over. So much is.
+ [manifest dummy/pacifier # on] It goes in like a bung. The grief goes on behind it, and the ring spins round.
+ [manifest mobile/bubble/balloon/butterfly/windmill # on] Its eyes go up after the {thing}. You're left as a forehead, and then as a parting.
+ [manifest nappy/diaper/powder # on] You do the job by feel, down where there's nothing. It is a surprise how much of nothing there is.
+ [manifest picture/portrait/photograph/photo/painting # on] It is a good likeness. The baby tries to get some dinner out of it.
+ [manifest puppet/doll/jack-in-the-box # on] The {thing} bobs up over the rail, and bobs down. Another one! They are dropping like flies.
+ [become father/dad/man; manifest father/dad # on] Oh, him. It looks past the whiskers, to see whether he has brought anybody.
+ [become cat/kitten/dog/puppy/rabbit/duck; manifest cat/kitten/dog/puppy/rabbit/duck # on] A blanket, with a face on! It gets an ear in each fist, and there's a short, astonished truce.
+ [become door # on] You can feel a hand on your other side, and somebody's hip. You would love to tell it, but you are a door.
+ [say there there/shh/ssh/hush/ok/okay/alright/all right/don't cry/i'm here/i am here; shush; shush baby; shh; ssh # on] {watching: It says it back, wetly, down its chin.|It lowers its voice, to hear whether you have anything to offer. You haven't, and it makes up the time.}
+ [tell baby about story/once upon/tale/rhyme # on] You begin with three bears. It can't see any bears, so it's a short story, and a sad one.
+ [tell baby about permanence/exist/exists/still there/object/real # on] You put the case that things go on when nobody's looking. The baby would like to know who has checked.
+ [ask baby about age/how old/months/how long # on] It has been here from the beginning. It remembers when all this was red.
+ [ask baby about blanket/feet/cot/toy # on] It has a look, and there they are again. It is a relief, but they aren't family.
+ [say goo/gaga/coo/agoo/coochie; coo; babble; gurgle # on] The baby stares. You have said something about its grandfather.
+ {watching} [talk baby; ask baby about anything; say anything # on] {&"Agoo," says the baby, and waits for you to take it up from there.|It watches your mouth, and makes one like it.|It blows a bubble, and you both consider that.}
+ {not watching} [talk baby # on] "Who's a..." you say, and it blinks, "...then?"
+ [ask baby about mother/mum/mama/door/where is she # on] You explain that she is only behind the door. The baby has heard some theology in its time, but nothing as thin as that.
+ [ask baby about name/who/itself/himself # on] It doesn't know that it's anybody. It thinks that it is how things are.
+ [ask baby about wrong/matter/why/crying/sad # on] It tells you. It leaves nothing out.
+ [ask baby about milk/hungry/food/dinner # on] There is a hitch in the roar. Milk? Was there once such a thing? Is that gone TOO?
+ [ask baby about father/dad/papa # on] It has seen him created several times, and can't think what for.
+ [ask baby about Osk/Ilse/jar/flood # on] Osk, the jar and the whole town are out of sight, and so there's no case. It is a very restful way of looking at it.
+ {not watching} [ask baby about anything; say anything # on] {&It stops, hears you out, and finds that you were not its mother.|Your words arrive as a sort of mooing. It raises its voice, so as to be heard over them.|It knows nothing about that. Its subjects are milk, its blanket and the late mother.}
+ [open/enter/search door; look behind door; seek mother; take mother # on] You put your head round the door, and haven't one. Luckily the baby is interested in your back, and you're able to pull out.
+ [shout; call mother # on] You call for her, and feel a fool. You might as well call for a unicorn.
+ [tickle/poke/touch baby/feet # on] {watching: It folds up round your finger, wheezing.|It laughs, appalled, without leaving off crying, and gets hiccups. You exist in jerks.}
+ [kiss baby; befriend baby # on] It gets hold of your nose. It has never had one of its own, and would like to keep this.
+ [harm baby # on] It shuts its eyes. When there is next such a person as you, you have thought better of it.
+ [cover baby; put blanket on baby # on] You draw the blanket up over its
    Some time later it kicks, and you finish the thought.
+ [take/pull/move blanket # on] You have been here one minute, and you're taking its only friend. You put the wet corner back.
+ [change/clean/smell baby/nappy # on] The baby can't see down there, so there's nothing the matter. It is the one great advantage of the system.
+ [gesture; wave; smile; make face; pull face; dance # on] {watching: Its eyebrows go up. It had no idea that you did that as well.|It pauses, with its lip out, to see if this is better than a mother. No.}
+ {not watching} [feed baby # on] With what? It turns its head and tries your sleeve, just in case. Somebody would have to think of some milk.
+ [cry # on] It stops and stares. Then it sees that you have heard the news, and you go on together.
+ [blink; close eyes # on] The baby is still there afterwards. You feel that you have an unfair advantage.
+ {not watching} [hide; play; play baby; say peekaboo/peep/boo # on] It has just lost one person that way. You would have to stop it crying first.
+ {not watching} [sing; sing baby; manifest lullaby # on # solves] You can only think of the one about the bough breaking. It has no notion what the words mean, and thinks that it's lovely.
+ {watching} [sing; sing baby # on] It joins in, on the only vowel that it has.
+ {not watching} [become mother; manifest mother # on # solves] You haven't much to go on, but nor has the baby. Two eyes, a warm front, and a voice that goes up at the end. It's prepared to overlook the rest.
+ [manifest mirror; show mirror to baby # on] Another baby! And it has had a bereavement too. For a moment it can see behind itself, and the other half of the room is hastily put up.
+ [become baby # on] Now there are two of you, each keeping the other going. Neither dares to sneeze.
+ [enter/sit/lie cot; lie; sit # on] You sink below the rail, and out of history. Your hair is still showing, and you climb back up it.
+ [eat baby/feet # on] You say that you could, and do a toe. This is evidently a usual thing with giants.
+ {watching} [take/lift/rock baby # on] You hold it out in front, where it can keep you up. It hangs there like a small alderman, looking at your teeth.
+ {watching} [give anything to baby # on] It tries the {thing} in its mouth, drops it over the side, and there has never been any such thing.
+ [anything baby # on] The baby blinks, and you never did.
+ [rock/shake/push cot # on] The whole universe goes from side to side. {watching: You slide out of it and back, out and back, like a man in a weather house.|The roar goes with it, and becomes a sort of yodel.}
+ [search cot # on] You reach under, where the baby has never looked, and your arm stops at the elbow. You draw it out again, and count it.
+ [burp/pat baby; wind baby # on] It comes up like a drain clearing. The baby looks round for whoever did that.
+ [turn/move baby # on] You turn it towards the wall. There's a wall for a while. Then it turns back, and you find that you have been holding your breath with no lungs.
+ [make face; pull face; make funny face; stick tongue; blow raspberry; blow baby # on] {watching: It tries to do it back, and uses its legs.|The crying catches, on a hiccup. It has seen something worse than bereavement, and wants to see it again.}
+ [laugh; joke # on] {watching: It laughs too, a beat late, like a foreigner at a play.|At a time like this. It will remember that, for nearly four seconds.}
+ [jump; run # on] You go out of the top of what it can see, and come down with no hat, no hair and no recollection of your twenties. They come back.
+ [apologise; apologise baby # on] It accepts that you are responsible. It had thought that somebody must be.
+ [wake baby # on] Into what? It's the same there, but the blanket is wetter.
+ [break/remove/burn door # on] You take the door away, and there's nothing behind it. You put it back quickly. It was at least something to hope from.
+ [manifest window/glass # on] You put it in the door. Through it the baby sees a small flat woman, folding something, and wonders who has made this cruel picture.
+ [manifest drum/trumpet/thunder/firework/gun # on] Both arms fly out, and it grips the air. There's a terrible silence, while it fetches something bigger from further down.
+ [become ghost/air/wind # on] You have become something that it can't see. Fortunately you did it badly, and there's an ear.
+ {watching} [manifest anything # on] {&The baby looks at the {thing}, and there goes you. It looks back, and there goes the {thing}. It can't afford both.|It has no word for {a_thing}, so it files it under Milk, Not.}
+ {watching} [become anything # on] {&The baby takes the {thing} calmly. It had no reason to expect that you'd go on being the same.|It gets a fistful of the {thing}, and tries it for taste.}
+ {not watching} [manifest anything # on] {&It is the first {thing} in the history of the world. The baby looks round the side of it, at the door.|It examines the {thing} for any sign of being its mother.}
+ {not watching} [become anything # on] So now there's {a_thing}, and you have gone too. Will it never end?
+ [smell # on] Warm biscuit, from the top of its head. There's nothing to see, so it is allowed.
+ [listen # on] {watching: A wet, attentive breathing.|Under the roar, from where there's nobody, comes the sound of nobody looking for a clean cloth.}
+ {not watching} [wait # on] She has been gone for eleven seconds. It is most of what the baby can remember.
+ [missing # on] {&The baby isn't looking at {a_thing}, so there are none.|There's no such thing as {a_thing}. There may be next week.}
- -> DONE
