# kind: landmark
# title: No Trouble
# domain: morcor
# levels: 1-9
# common: plank, spade, hat
# people: ditcher, old man
# quirk: apologetic
# unseen: law, birds, collar, afternoon, level, cough, sewing, girl, side, pleasure, misunderstanding, throat, lifts, slides, dry, stuck
INCLUDE ../realm.ink

{visits == 0:
    The road gives way to clay, and you go in to the {level >= 7:chest|{level >= 4:waist|knees}}. Other people are stuck here and there, well spaced. An old man lifts his hat.
    "Not so bad," he says, before you can ask. "Yourself?"
    A ditcher is coming along the bank with a plank on her shoulder. By law she can't put it down unless she's asked. As she passes, each of them looks away and pretends to be waiting for someone.
- else:
    You're in the clay again, up to the {level >= 7:chest|{level >= 4:waist|knees}}. The old man lifts his hat. Along the bank comes the ditcher with her plank, still waiting to be asked. {has("asked-the-ditcher"):She knows you, and her whole face lifts. It turns out to be no easier the second time.}
}
She is nearly level with you. She's walking as slowly as she can.
- (clay)
* (talked) [Ask the old man why nobody calls out # also: ask old man about why/nobody/call]
    "Well, she's got that great plank to carry." He lowers his voice. "And there's others further in than me. I shouldn't like to take it from them."
    He nods towards a woman who is in to the armpits. She is saying the same about him.
    -> clay
* [Say "Help" # also: say help/please/I need help/get me out/pull me out/save me; ask ditcher about help/put it down/get me out/pull me out; help me; ask for help; ask for plank; shout; call ditcher # cost: 1 ego # climb: 1]
    {has("apologetic"):It comes out as "Sorry", and you have to start again.|It comes out as a cough, and you have to start again.} {catatonic:In Teradar your lips move, and someone puts down their sewing.|Everybody hears.}
    The plank is down before you've shut your mouth. It's slow, and ugly, and you come out on your face. You start to apologise for her coat.
    {has("asked-the-ditcher"):"That's twice," she says. "Don't you dare be sorry. I lived on the last one for weeks."|"Since I was a girl I've carried that," she says. She is rubbing her shoulder, and her eyes are running. "And I could see you all."}
    She takes you up the bank. Behind you, somebody clears his throat. # fact: asked-the-ditcher
* [Call her over for the old man # also: help old man; tell ditcher about old man # skill: persuade {talked:10|13} # climb: 1 # slip: 1]
    {worked:
        He is mortified. But he can't leave her standing there, so he takes hold. Once out, he turns round on his hands and knees.
        "This one's been no trouble either," he tells her, and they get you by the collar.
    - else:
        "There's been a misunderstanding," he says. "I'm here for the birds."
        To show how comfortable he is, he settles six inches. It would be rude not to join him.
    }
+ [Get out without bothering her # obstacle: buried # against: mud # answer: plank, spade # task: get out of the clay # try: rope, become mole, umbrella # slip: 1 # also: dig; dig/free/pull me; dig clay; climb out; climb bank; escape]
    {worked:
        It takes most of the afternoon, and there is as much afternoon left as before. You come out on the same level that you went in.
        "Marvellous how they manage," says the old man. The ditcher changes shoulders.
    - else:
        {became:The clay takes your new shape exactly.|The {thing} goes under, and you pretend that it wasn't yours.}
        "All right there?" says the ditcher.
        "Lovely, thanks," you say. The whole field slides gently down to the next one, and tips you out there.
    }
* [Say "Not so bad", and wait for the dry # also: say fine/not so bad; leave]
    She nods, and goes on. In time the clay cracks enough to let you wade out at the side. The old man says what a pleasure it's been. He has never known anyone need so little.
- -> DONE

=== things ===
+ [old man, man, him # person: old man] In to the watch chain. He has shaved this morning, in a puddle.
+ [ditcher, her # person: woman] One shoulder is four inches lower than the other. She is biting her lip so as not to offer.
+ [woman, lady # person: woman # minor] In to the armpits, with her arms laid out on the clay like a pair of gloves. She has been holding a sneeze for some years.
+ [people, others, everyone, them # person: crowd] Forty or so, as far apart as they could get. Beyond them are some hats.
+ [plank # thing # is: fixed] Twelve feet of good elm, just the length from the bank to you. {has("asked-the-ditcher"):There's one muddy handprint on it, which she has varnished.|It has never been muddy.}
+ [clay, mud, field, road # thing: mud # is: fixed] Grey and close-fitting. It takes another half inch whenever you think that others have it worse.
+ [hat, hats # thing: hat # is: fixed] The brim is worn through, from lifting. One of the far ones, flat on the clay, lifts a little too.
+ [bank # thing: hill # is: fixed] Dry, with daisies. Somebody has left a spade there, in a way that could be taken for an accident.
+ [spade, shovel # thing: spade # minor # is: fixed] Its handle points at you. It has been moved nearer several times, by somebody's boot.
+ [shoulder, shoulders, lip # thing: shoulder # minor # is: fixed] There is a groove in it, squared off at the corners. She sleeps with the plank in, to save finding the place.
+ [take/use/reach spade # on] Your fingers are a foot short. Anybody on the bank could pass it to you, if you were to mention it; or you might imagine one of your own.
+ [tell old man about I'm stuck/am stuck/I'm sinking/can't move/can't get out/not good/not great/not well/not fine/not okay/pretty bad/I'm scared/struggling; say I'm stuck/am stuck/I'm sinking/can't move/can't get out # on] The old man studies the horizon, to give you time to recover. On the bank, the ditcher has gone up on her toes. "And so?" she breathes. "And so you'd like...?"
+ [tell ditcher about stuck/sinking/can't move/can't get out/not good/in trouble # on] "I know, I can see, that's only news, though. I can't act on news."
+ [take/borrow plank; ask ditcher about borrow/lend/could I have/may I have/trouble you/would you mind; ask old man about borrow that plank/borrow the plank/borrow your plank # on] "Oh, that's close," she says, and hangs on to it, in tears. "But I can't have it took, nor lent. It's got to be the short word, that people don't like."
+ [say excuse me/hey/oi/over here/miss # on] She has spun round so fast that the plank hums. "Yes? Yes?" You hear yourself ask if she has the time.
+ [ask old man about how are you/and you/yourself/how do you do # on] "Oh, bearing up. Well, down, strictly. But slower than some."
+ [ask old man about waiting for/who are you waiting/waiting/pretending # on] "Just a friend. He'll be along." He looks at his watch, which means digging. "I've not settled on a name for him."
+ [ask old man about what is this/where am I/this place/what happened/get here/get stuck/MORCOR # on] "It's just a soft patch. You say you'll manage, and then you say it again, and it's surprising how it mounts up."
+ [ask old man about want help/need help/can I help/help you/want to get out/want out/shall I call/shall I ask # on] "Me? Good heavens." His eyes go to the plank, and stay there, like a dog's at table. "I'd not want it to come from me."
+ [ask old man about ask her/just ask/should ask/call her/say help/no shame/okay to ask/deserve # on] "Oh, I shall, if it gets to that. I always said, when it reaches the watch chain." He glances down. "The top of the watch chain."
+ [ask old man about way out/get out/escape/anyone got out/anybody got out/what should I do # on] "There was a fellow called out, once. She had him on the bank in a minute, and he went home, and I hear he's very happy. We don't speak of him."
+ [ask old man about shout together/all together/together/all at once/count of three/all of us; tell people about shout/together/ask her/call out/say help/just ask; rally people # on] They all agree to go on three. At three there is a deep breath, right across the field, and forty voices say, "After you."
+ [ask old man about eat/food/hungry/night/sleep/live on # on] "Things blow by. I had most of a bun in August."
+ [ask old man about your hat/nice hat/shave/shaved/razor # on] "You've to keep the top half nice. It's what people go by."
+ [insult old man; tell old man about stupid/fool/idiot/ridiculous/stubborn/proud/going to die # on] "I expect so," he says. "I'm sorry you've had the bother of noticing."
+ [ask old man about is that plank heavy/plank heavy/is it heavy/looks heavy # on] "It's only heavy carried," the ditcher calls, before he can be sorry about it. "It weighs nothing, put down."
+ [drop/lower plank; put down plank # on] "That's an order," she says. "I can't do orders. Oh, you're so near. Say what it's for."
+ [pull/lift/free/dig/rescue/take/remove old man; pull out old man # on] You get him by the wrist and heave. He comes up an inch, and you go down two, and he's so distressed about it that he gives you his inch back. It would take the plank.
+ [remove/untie legs; take off boots # on] You go down after the laces, up to the shoulder. You meet a hand. It shakes yours, and withdraws.
+ [throw clay at ditcher; throw anything at ditcher; harm ditcher # on] It gets her on the ear. "Was that a signal?" she says. "I can't take signals. They brought that in after the winking."
+ [point plank/ditcher/me; beckon; beckon ditcher; mime # on] You do it very clearly, with both hands. She watches like somebody outside a cake shop. "Out loud," she whispers.
+ [ask ditcher about how long/how many/anyone ever/anybody ever/ever asked/ever ask # on] {has("asked-the-ditcher"):"There's been you. I go over it most nights, how you said it."|"Twenty-two years, up this side and down that. A man said 'Hel' once, but it was Helen he wanted."}
+ [ask ditcher about break the law/break the rule/just do it/who would know/stupid law/drop it/by accident # on] "I've tried tripping. They hand it back up. They wipe it first."
+ [ask ditcher about what word/which word/what do I say/how do I ask/magic word/four letters # on] "I'm not to prompt." She looks hard at the sky. "It's what a yelp would be, if it had been to school."
+ [ask ditcher about how are you/all right/need a hand/can I help you/carry it for you/bother/burden/trouble # on] "Don't you start," she says. "Don't you dare be considerate. I get that all day."
+ [talk woman; ask/tell woman about anything # on] "Oh, don't stop for me, dear, I've both arms. It's that poor gentleman I worry about. He's at an age."
+ [help/pull/comfort woman # on] She would shake her head, but there isn't the clearance. "I've only just got it warm," she says.
+ [manifest umbrella/parasol # on] He holds the {thing} well out to one side, over a patch of clay that he feels has had a harder time.
+ [manifest sun/drought/heat # on] The top inch bakes hard, and everybody says what a difference it makes, to have somewhere to rest the elbows.
+ [manifest megaphone/trumpet/horn/loudspeaker # on] You raise the {thing}, and fill your lungs. "NOT SO BAD," hear the farthest hats.
+ [become dog/puppy/lamb/kitten # on] You whine. It is out before you can think who has it worse. "Oh, if only that was a word," says the ditcher.
+ [talk old man # on] "Keeping busy?" he says. "That's the way. No, I'm grand. It's very supportive, clay."
+ [ask old man about long/years/since/stuck # on] "Oh, no time. I'd just popped out to tell the doctor about a lump. Well, you don't like to, he's so many to see."
+ [ask old man about family/wife/daughter/home/name # on] "Tibbs. There's a daughter comes along the bank on Sundays. I tell her I'm standing in a dip."
+ [ask old man about hurt/cold/feel/all right/legs # on] "Can't complain." He tries, to show you. His mouth goes square for a moment. "No," he says.
+ [ask old man about hats/others/woman/drown/sink # on] "That was Mr Orde, under the bowler. Never a murmur. We all thought a great deal of him."
+ [ask old man about ditcher/plank/law # on] "Nice girl. I believe she's here for somebody who's in difficulties."
+ [ask old man about anything # on] {&"Now don't you go worrying about '{said}' on my account." He is watching the plank go by.|"Mustn't grumble," he says. A bubble comes up beside him.}
+ [talk ditcher # on] "Morning," she says. "Anything I can, was there anything? At all? It needn't be a whole sentence."
+ [ask ditcher about law/rule/why/allowed # on] "My gran pulled one out unasked. He thanked her, and sent a ham, and walked back in. It has to be them that says it."
+ [ask ditcher about plank/heavy/shoulder/tired # on] "It's only heavy carried," she says. "Was that you asking? Was it? No. It's got to have the word in."
+ [ask ditcher about anything # on] {&She listens right to the end, in case it turns into something else.|"Four letters," she says, staring ahead. "I'm not allowed to say what it starts with."}
+ [speak people; ask people about anything # on] "Lovely, thanks!" It goes away across the field, fainter and fainter. The last few are muffled.
+ [take/pull plank # on] She holds on, in tears. "I can't have it took. I can only have it asked for."
+ [wave; wave ditcher; wink # on] She stops dead. You feel your arm turn it into smoothing your hair.
+ [cry # on] "It's the wind does that," says the old man quickly. "I get it most nights."
+ [say sorry; apologise # on] "Not at all," says the whole field, and goes down an inch.
+ [befriend old man # on] You can just reach his fingers. They grip like a drowning man's. "Must let you get on," he says, not letting go.
+ [harm old man; throw clay at old man # on] "My fault," he says. "I was in the way of it."
+ [take hat # on] He lets you. When the ditcher looks his way, he lifts his hair.
+ [give anything to old man # on] "Oh, I couldn't." He passes the {thing} on. It goes right round the field, and comes back to you.
+ [manifest anything # on] {&Everybody agrees that somebody else should have the {thing}.|The old man admires the {thing}, and hopes that you didn't go to any bother.}
+ [become anything # on] "And how's that suiting you?" he says. You tell him that being {a_thing} is not so bad.
+ [anything ditcher # on] She slows until she's standing on one leg. But it isn't asking.
+ [listen; wait # on] Forty people, breathing shallowly so as not to be a nuisance.
+ [smell # on] Wet clay, and clean collars.
+ [missing # on] There may be {a_thing} under here somewhere. It wouldn't like to say.
+ [watch chain, chain, waistcoat # thing: chain # minor # is: fixed] He has moved it up a buttonhole every year, and is on the last.
+ [puddle, bubble, bubbles # thing: puddle # minor # is: fixed] He keeps his razor beside it, and shares it with a lady on his left.
+ [daisies, daisy # thing: flower # minor # is: fixed] They are about eleven feet off. You can see every petal.
+ [legs, my legs, boots, feet # thing: leg # minor # is: fixed] You have not heard from them lately, and don't like to pester.
+ [bowler, far hats # thing: hat # minor # is: fixed] Brushed, and dead level. There's a small hole beside it, that whistles.
+ [lift/take bowler; look under bowler # on] It's out of reach. "Quite comfortable, thank you," it says, thickly.
+ [move/kick/pull legs; struggle # on] The clay makes a long, personal noise. Everybody talks about the weather until it's over.
+ [bow; salute; tip hat # on] He lifts his hat again. So does the next man, and it's a quarter of an hour before the field has settled.
+ [smile; smile ditcher # on] It's a very good one, bright and brave. Her face falls.
+ [thank ditcher; befriend ditcher # on] {has("asked-the-ditcher"):"That was for last time," she says. "It doesn't carry over. I've asked."|"I've not done anything," she says. "I'd love to be thanked. I've got what I'd say all ready."}
+ [pay ditcher; bribe ditcher; give anything to ditcher # on] "It's free," she says. "That's what puts them off."
+ [insult/threaten ditcher # on] "That's good, that's nearly it," she says. "Same loudness. Different word."
+ [sing; whistle # on] Others join in, softly. It's the one about the sun having got his hat on, and some have to tip their heads back for it.
+ [sit; lie # on] You find that you can lean. It's how a good many of the hats began.
+ [eat/taste clay # on] Cold, and smooth. "It's quite filling," says the old man. "You don't want for anything."
+ [shape/mould clay; make pot # on] You make a little dish. He has a row of them round him, and says that it passes the time.
+ [count people # on] Forty-one. You count again, and it's forty, and nobody has said a thing.
+ [ask old man about weather/rain/sun/mild # on] "Can't fault it," he says, in real relief. "We could do with some rain, for the gardens. Not too much."
+ [ask old man about lump/doctor # on] "It's under the clay now, so that's all right."
+ [ask old man about terrible/awful/bad/dreadful/sinking # on] "Ah, well," he says, looking away, as if you had come undone somewhere. "It'll be the time of year."
+ [ask ditcher about name/herself/job/gran # on] "I'm not called much, so I've not needed one. I'd answer to 'Oi'."
+ [say anything # on] {&"That's the spirit," says the old man.|The ditcher has stopped breathing, to listen. She goes through it again, and it isn't in there.}
+ [manifest flag/flare/bell/whistle # on] You hold the {thing} low down, where it won't catch anybody's eye.
+ [manifest tea/soup/sandwich/cake # on] "Only if you're making one," says the old man. His hands are shaking so that he gets about half.
+ [manifest sign/placard/note/pen # on] You letter an H, and an E, and an L. Then you hear yourself add LO.
+ [manifest chair/cushion/pillow/blanket # on] He tucks the {thing} behind him. "Well, now I've no reason to move at all."
+ [manifest rain/flood/river # on] It comes up to several chins. "Freshens things," says somebody, in bubbles.
+ [manifest doctor/nurse # on] He asks after the doctor's wife, and says that he's looking tired, and sends him home.
+ [become baby/child # on] You know just how it's done, and fill your chest. Then you remember that she has had a long day.
+ [become ditcher/woman # on] It's all so near, from the bank. You could do the whole field by teatime. You change back, to stop your mouth hurting.
+ [become old man # on] There is a scream in here, folded small, with lavender.
+ [anything old man # on] "You shouldn't have troubled," he says, and is a little lower.
+ [anything people # on] Each looks behind them, for the person who needs it more.
+ [anything plank # on] The near end dips towards you, all by itself. She hauls it up like a dog.
- -> DONE

=== epilogue ===
{has("asked-the-ditcher"): One bad winter the saddler asks how you are, and you tell him. He is up the stairs with soup so fast that he must have had it ready for years.}
-> DONE
