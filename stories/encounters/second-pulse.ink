# kind: encounter
# title: The Second Pulse
# hostile: yes
# common: candle, door, blanket
# unseen: comes, wall, purse, rope, sleeve, song
# quirk: apologetic
INCLUDE ../realm.ink

{visits == 0:
    The thing that you're most ashamed of has been beating in you for years, like a second pulse. Now it climbs out and sets off by itself, leaving wet red marks.
    Ahead of it stands a bedroom door, with no wall. Behind that sleeps the one person who has always thought well of you.
- else:
    Your shame has climbed out of you again. There is the bedroom door, with the red marks nearly at the sill. It has thought of some details.
}
It is going to tell them <>
{calling:
- "thief": whose purse you stole first.
- "bard": who really made up your best song.
- "sorcerer": how long you watched before you went for help.
- "paladin": where you were when they called for you.
- "mist-priest": what you were thinking while you blessed the dying.
- else: whose rope you let go of.
}
* [Get between it and the door # fight: malacardium # also: attack; attack/stop shame; block/guard door]
    You wipe the handle with your sleeve. Inside, somebody turns over and says your name fondly, and goes on being wrong about you.
    -> DONE
* [Slip in ahead and tell them yourself # also: enter; enter/open door; confess; wake sleeper; go sleeper/door; tell sleeper about truth/everything/myself]
    -> bedside
* {not low()} [Lose heart, and listen at the door # also: listen door; eavesdrop; surrender]
    -> listen
* {low()} [Listen at the door # cost: 1 ego # also: listen door; eavesdrop; surrender]
    -> listen

=== function low() ===
~ return has("disheartened") or has("hopeless")

=== listen ===
It tells it fairly. It even puts in that you were tired. When it has finished you hear someone get up, cross the room, and quietly turn the key.
The pulse comes back under the door and gets into you with cold feet. # feel: disheartened
-> DONE

=== bedside ===
They sit up and light the candle, so pleased to see you. "What is it? You look dreadful." Behind you the door bulges and slackens, seventy times a minute.
* [Tell all of it # cost: 1 ego # also: confess; tell sleeper about truth/everything/all/rope/purse/song/shame; say truth/everything]
    It takes four sentences. You had always thought of it as longer.
    "Oh," they say, and take their hand off yours. You watch it lie on the blanket. The door has stopped beating, and the candle is a good deal shorter, when the hand comes halfway back. # soothe: disheartened
* [Tell it so that it wasn't your fault # skill: persuade 13 # risk: 1d2 ego # also: lie to sleeper; tell sleeper about excuse/excuses/fault]
    {worked:
        "You poor thing," they say, and hold your head. Outside, the pulse slows, like something that has been fed and can wait.
    - else:
        "You poor thing," they say. "And then what did you do?" You go on. They are mouthing the words with you, a little ahead. The blanket is beating. It got here first, and this is it.
    }
- -> DONE

=== things ===
+ {bedside} [sleeper, friend, person, them # person: person] Their hair is flat on one side. They haven't asked what time it is, or how you got in. They are already moving their feet so that you can sit.
+ {not bedside} [your shame, shame, pulse, heart, thing, creature # person: heart] It's the size of a fist, and walks on its cut pipes. You have kept it so warm for so long that it steams.
+ {not bedside} [sleeper, friend, person, them # person: person # is: asleep] You could go round the side of the door and look. You don't need to. They sleep with one arm out, in case anybody wants it.
+ {bedside} [your shame, shame, pulse, heart, creature # thing: heart # is: fixed] You can't see it from here. You would be easier if you could.
+ [door, bedroom door, handle, sill, key, keyhole, lock # thing: door # is: fixed] {bedside:The panels swell, and the dressing gown on the hook lifts its arms, and lets them fall.|It isn't locked. They told you once that it never would be, to you.}
+ [marks, red marks, mark, trail, blood # thing: blood # is: fixed] In pairs, a long and a short. They lead back to your feet, and up the front of your shirt.
+ [your chest, chest, hole, ribs, shirt # thing: chest # minor # is: fixed] There's a place under the ribs, worn smooth, like a hare's form. Your own heart sounds thin without it. It had been leaving it the low notes.
+ {bedside} [candle, light, flame # thing: candle # is: lit, fixed] They have put it where it will shine on your face.
+ {bedside} [blanket, bed, bedroom, room # thing: blanket # is: fixed] A red one. You had remembered it as grey.
+ {bedside} [hand, hands # thing: hand # minor # is: fixed] It has come to rest on yours. It's very warm, and a little damp.
+ {bedside} [letters, letter, shelf # thing: letter # minor # is: fixed] Everything that you ever sent them is on the shelf, in a ribbon. There's one from that very week. You wrote about the weather.
+ [examine me # on] You look like somebody that a person could think well of. It has taken constant work.
+ {not bedside} [mat, doormat, floor, ground # thing: mat # minor # is: fixed] They put it there for you, the winter that you were always calling. One corner has soaked through.
+ {bedside} [dressing gown, gown, hook # thing: coat # minor # is: fixed] You gave it to them. It was more than you could afford, and you remember being glad that it hurt.
+ {bedside} [your face, face # thing: face # minor # is: fixed] You can feel it getting ready to look sorry. It has been practising for years.
+ {not bedside} [bed, bedroom, covers # thing: bed # minor # is: fixed] One brass knob shows round the edge of the door. You have sat at the foot of that bed, and been told how good you were to come.

+ {not bedside} [tell shame about hungry/starving/poor/desperate/needed/need it/had to/a child/a kid/was frightened/was scared/no choice # on] "You were," it says. "That's all true. Then why have you never told it that way?"
+ {not bedside} [ask shame about who is sleeping/who's sleeping/who is asleep/who's asleep/who is in/who's in/who is behind/who's behind/who sleeps/whose door/whose bedroom/who are they # on] "You thought of a face just then," it says. "Before you could stop yourself. That one."
+ {not bedside} [ask shame about whose purse/whose rope/whose song/who was it/who did i/victim/remind me/don't remember/forgotten # on] "You know the name. You cross the road from other people who have it."
+ {not bedside} [tell shame about don't tell/do not tell/mustn't know/must not know/keep quiet/our secret/say nothing # on] "I haven't," it says. "Every birthday. Every time they were ill, and you sat up with them. I haven't and I haven't."
+ {not bedside} [tell shame about come back/get back/back in/back inside/come home/come here; call shame # on] It looks round at the hole that it left. "You'd miss me," it says. "That's the dreadful part, isn't it?"
+ {not bedside} [tell shame about give it back/pay it back/paid it back/make amends/put it right/make it right/make up for/atone/repay # on] "You could. You've priced it often enough." It goes on walking. "They would ask what it was for."
+ {not bedside} [tell shame about already know/already knows/they know/understand/still love/won't mind/won't care # on] "Then there's nothing to be afraid of," it says. "Why are you whispering?"
+ {not bedside} [say go ahead/don't care/do your worst/see if i care; tell shame about go ahead/don't care/do your worst # on] It stops, so that you can hear your own heart. "Say that again," it says, "slower than that is going."
+ {not bedside} [count shame # on] At your wrist there's only the one now, light and quick, like something left in a house by itself.
+ {not bedside} [manifest purse/wallet/coin/money/gold # on] {calling == "thief":What you are holding is that same purse. You hadn't meant it to be, but there is the mended clasp, and the exact weight.|"Who is that for?" it says. "How much did you think it came to?"}
+ {not bedside} [manifest wall/fence/barricade/gate # on] The {thing} goes up between you and it, high and sound. Now you can only hear it, on the door's side.
+ {not bedside} [manifest blanket/pillow/lullaby/nightlight # on] You would like them to sleep well. You have always taken such care that they should, and now you see why.
+ [become sleeper/friend # on] You are warm, and think of yourself, and smile. You had not known how much of their day leans on it.
+ [become shame/heart # on] It is a relief to be so simple. You don't hate anybody, and you would only like to be put down somewhere in the light.
+ {not bedside} [ask shame about tomorrow/later/morning/minute/delay; tell shame about tomorrow/later/morning/promise/myself # on] "After the funeral, you said. After the winter. When they're stronger." It takes another step. "I kept them all."
+ {not bedside} [tell shame about hurt/destroy/cruel/spare/break/upset/unfair # on] "Is it them you're thinking of?" It stops, to give you every chance. "Is it?"
+ {not bedside} [tell shame about dream/dreaming/real/imaginary/pretend # on] "Yes. This is a dream. That wasn't."
+ {not bedside} [tell shame about care/afraid/scared/dare/ahead/bluff/bluffing # on] You say it well. It has been under your ribs for years, and it knows what your voice does when you mean something.
+ {not bedside} [tell shame about choice/tried/couldn't/couldnt/slipped/mistake/meant # on] "There was a moment," it says. "About as long as this." It beats once.
+ {not bedside} [tell shame about together/accept/mine/love/thank; ask shame about together # on] It slows. "Then you go first," it says. "I'll be just behind. I'll only speak if you leave something out."
+ {not bedside} [ask shame about instead/else/another/stranger/priest # on] "You told a man on a coach. You changed the names, and said it was a friend. Did I get any smaller?"
+ {not bedside} [tell shame about hate/ugly/disgusting/monster/die/shut # on] "I know," it says. "I'm the part of you that minded."
+ {not bedside} [ask shame about blood/marks/bleeding/wet/red/pain # on] "It isn't mine," it says. "It isn't yours, either."
+ {not bedside} [ask shame about worse/worst/everyone/everybody/others/bad # on] "Other people have their own. Listen." Far off in the dark, all round, there are small wet steps, and doors.
+ {not bedside} [lift/move/take/search mat; look under mat # on] The spare key is under it, with a label in their writing. It has your name on it, and "any time".
+ {not bedside} [lure/distract shame; trip shame # on] You try it with other things that you've done. It knows them all. It steps over them as over its own young.
+ {not bedside} [manifest towel/rug/sandbag/wedge/draught excluder; put mat under door # on] You pack it along the sill. A spot appears in the middle, and you watch it come through to the side that you can't see.
+ {not bedside} [manifest knife/sword/axe/hammer/gun/club # on] It turns and shows you the place. There are a good many old marks there, all at the angle of your own right hand.
+ {not bedside} [manifest dog/cat/wolf/crow/rat # on] The {thing} goes up to it, and has one sniff. Then it turns round and looks at you.
+ {not bedside} [manifest ice/snow/frost/glue/tar # on] It slows to about one beat a minute. You have had years like that. It was still getting somewhere.
+ {not bedside} [manifest maze/door/signpost/sign/decoy # on] It doesn't glance aside. Wherever you are most careful not to look, that is the way.
+ {not bedside} [become door/wall/lock # on] You stand shut, with your back to someone you love. It takes no getting used to.
+ [manifest letter/note/pen/paper/pencil; write; write letter # on] You get down their name, and a comma. Under your wrist the paper is turning pink.
+ [become child/baby/boy/girl # on] Small hands, which haven't done it yet. You can't stop looking at them.
+ [kneel; breathe # on] You get your breath down low, and slow. That only leaves more room to hear it in.
+ {bedside} [ask sleeper about suppose/hypothetically/imagine/terrible/awful/someone/somebody # on] "Somebody who'd done what?" they say. "Well, I don't think I could have them in the house. Is it anyone we know?"
+ {bedside} [tell sleeper about scared/afraid/frightened/nightmare/ashamed/hard # on] "Of me?" They start to laugh, and see your face. They pull the blanket a little higher.
+ {bedside} [tell sleeper about ears/run/hide/believe/ignore # on] "I shan't believe a word against you," they say. "Not unless I had it from you."
+ {bedside} [manifest tea/cocoa/milk/flower; make tea # on] It takes up nearly two minutes. They hold it in both hands, and look at you over the top.
+ {not bedside} [talk shame # on] "Not now," it says. "We can talk at four in the morning, as usual."
+ {not bedside} [ask shame about why/want/doing/tonight # on] "They said that you were good. On Tuesday. They said it, and you smiled. You smiled. I can't live in that."
+ {not bedside} [ask shame about sleeper/door # on] "They love somebody. Who is it? It isn't you. Don't they deserve to know? Don't they?"
+ {not bedside} [ask shame about happened/did/truth/secret/details/say/purse/rope/song # on] It begins with what you'd had for breakfast, and how the light was. It has every word. You ask it to stop, and it says that you said that then.
+ {not bedside} [tell shame about fault/young/tired/accident/ago/anyone # on] "I'll put that in," it says. "I always put that in. Has it ever helped?"
+ {not bedside} [ask shame about price/cost/deal/bargain; bribe/pay shame; haggle # on] "You've paid. You've paid every night. What did you think that you were buying?"
+ {not bedside} [beg shame; say please/stop/wait; ask shame about stop/please/back; no # on] "Then you tell them," it says, and stands aside, and waits for exactly as long as it knows that it needs to.
+ {not bedside} [sorry; apologise shame # on] "Not to me," it says. "It's always to me."
+ {not bedside} [forgive shame; forgive me; forgive # on] You say the words. It listens, as it has before. "It wasn't done to you," it says.
+ {not bedside} [ask shame about itself/name/who/himself # on] "You know me. You know me. You know me." It doesn't slow down.
+ {not bedside} [ask/tell shame about anything # on] {&"I only know one thing," it says. "You did it. You did it. Ask me what happened."|It says it back to you in your own voice, the light one that you used that evening. "Now ask me why tonight."|"Yes, think about that. Think about that instead. Don't ask me about the door."}
+ {not bedside} [say anything; yes # on] {&It goes a little faster. So does the other one.|"You had plenty to say afterwards, too."}
+ {not bedside} [take/lift/pull shame; eat shame # on] It squeezes out between your fingers, and goes on. It used to be so easy to swallow.
+ {not bedside} [befriend shame # on] It nestles in. It knows the way, and for a moment it's such a comfort to feel as bad as usual. Then it's through your arms and on the floor.
+ {not bedside} [threaten shame # on] It swells a little. That's what you have been feeding it.
+ {not bedside} [give anything to shame # on] It looks at the {thing}. "You were generous for weeks afterwards," it says. "People remarked on it."
+ {not bedside} [anything shame # on] {&It goes on towards the door. Long, short. Long, short.|"You can always think of something to do, can't you?" it says. "When it's no use to anyone."}
+ {not bedside} [lock/close door; manifest lock/padlock/bolt/chain # on] It stops, and looks at what you've done, and at the inch of dark beneath. It has been getting out from under things for years.
+ {not bedside} [knock; knock door; shout # on] "Is that you?" says a voice, thick with sleep, and glad. The thing on the floor breaks into a run.
+ {not bedside} [search door # on] Through the keyhole, a shoulder, going up and down. It's the last time that you'll see it not knowing.
+ {not bedside} [speak sleeper; anything sleeper # on] Not through a door. You would have to go in.
+ {not bedside} [manifest earplugs/earmuffs/wax/drum/music # on] It would work, for tonight. You think about standing here with the {thing} every night until one of you dies.
+ {not bedside} [manifest cage/box/jar/sack/net/bucket # on] You clap the {thing} over it, and kneel on top. It's quiet. Then you feel it start up in your knee, and climb, and come out at the old place.
+ {not bedside} [hide; leave # on] You put the door behind you, and walk. It's in front of you. There is nothing else here to be near.
+ [clean marks # on] They spread. Now it looks as if somebody has tried to clean it up.
+ [touch/taste/smell marks # on] Still warm. It happened such a long time ago, and it is still warm.
+ [become anything # on] {&In this shape too, you did it.||}
+ {bedside} [talk sleeper # on] "Never mind hello," they say. "You're shaking. Whatever it is, it can't be as bad as that. Not you."
+ {bedside} [ask sleeper about me/think/love/why/good # on] "Because I know you," they say. "I've always said so. There's one person, I say, who would never."
+ {bedside} [ask sleeper about forgive/forgiveness/promise/angry/hate # on] "Of course I would. Anything." They laugh, and stop. "Why? What sort of thing?"
+ {bedside} [ask sleeper about door/noise/shame/beating # on] "What noise?" they say, a little loudly, so as to be heard over it.
+ {bedside} [ask sleeper about blanket # on] "It's always been red," they say. "Hasn't it?"
+ {bedside} [sorry; apologise sleeper # on] "What for?" they say, and wait.
+ {bedside} [ask sleeper about themselves/himself/herself/name/who/worst/secret # on] "Me? I once kept a library book." They search your face. "It's worse than that, isn't it?"
+ {bedside} [ask/tell sleeper about anything # on] {&"You didn't come here in the middle of the night for that. What is it really?"|"I don't know, love, I'm half asleep. Ask me something easy. Ask me what I think of you."}
+ {bedside} [tell sleeper about something to tell/have to tell/need to tell/must tell/confession/did something/done something/need to talk # on] "Well, here I am." They put the pillow behind their back. "Is it a nice thing? Have you met somebody?"
+ {bedside} [tell sleeper about not who you think/not what you think/not good/bad person/don't deserve/wrong about me/don't know me # on] "That's just what a good person would say," they tell you, and you feel it go in with the rest.
+ {bedside} [tell sleeper about dreadful/ill/sick/blood/shirt/marks # on] They touch the front of your shirt, and look at their fingers. "Who did this to you?" they say. "I'll never forgive them."
+ {bedside} [say anything; yes; no # on] {&"That isn't it," they say. "Go on."|"Take your time." A thread of red has come in under the door.}
+ {bedside} [befriend sleeper # on] You hold on, and try to learn it by heart. "Goodness," they say. "Anyone would think that it was the last time."
+ {bedside} [harm sleeper # on] The thought goes through you that then they would never know. Outside, there are now two things beating.
+ {bedside} [give anything to sleeper # on] "You're always bringing me things," they say, and put the {thing} with the others. It's true. You can date when it began.
+ {bedside} [anything sleeper # on] They let you. They think that you must have a good reason.
+ {bedside} [extinguish candle # on] It would be easier in the dark. They light it again. "I want to see you," they say.
+ {bedside} [touch/lift/search blanket # on] It's warmer than one person could have made it.
+ {bedside} [leave; hide; open/lock door # on] There's only the one door, and it is leaning on it.
+ {bedside} [sit; sit blanket # on] You sit on the very edge, like a doctor.
+ [cry # on] It comes easily. You notice yourself hoping that it will count.
+ [pray # on] You start, and remember that you've been leaving it out of those as well.
+ [sing # on] It keeps time.
+ {not bedside} [take/lift/push/pull door # on] It stands in nothing, and can't be shifted an inch. You put it there yourself, a long time ago.
+ [smell # on] {bedside:Warm linen, and the soap that they've always used. Under that, pennies.|Pennies, and whatever was cooking that day.}
+ [listen # on] Two pulses. You had forgotten which was yours.
+ [wait # on] {bedside:"I'm not going anywhere," they say. That's still true.|It has reached the mat. It is wiping its feet.}
+ {not bedside} [look behind door # on] A bed, in the open, with the covers going up and down. From this side you can see that there is nothing between it and the marks but good manners.
+ {not bedside} [look under door # on] An inch. You hold your fist against it, and think of how flat that thing can lie when you have company.
+ {not bedside} [touch/smell shame # on] It is exactly your temperature. You can't tell where your finger stops.
+ {not bedside} [follow shame/marks; watch shame # on] You keep just behind it. Your feet go into the marks as if they had been measured for them.
+ {not bedside} [ask shame about long/years/old/when/live # on] "Since the minute after. You were still standing there. I was the size of a pea, and you could have coughed me up."
+ {not bedside} [ask shame about after/happen/then/next/forgive/hate # on] "I don't know," it says, and misses a beat. "I've only ever got as far as their face."
+ {not bedside} [ask shame about help/end/rid/peace/free # on] "There's a handle on that door. It's at your height. It isn't at mine."
+ {not bedside} [tell shame about changed/different/better/sorry/regret # on] "You are much better. You're kind, and you're careful. Who do you think did that?"
+ {not bedside} [lie to shame; tell shame about never/didn't/innocent/lie/liar; say never/innocent/liar # on] "Then what am I made of?" It holds up one wet pipe, for you to see.
+ {not bedside} [put shame in chest; touch/close/cover chest # on] You hold your shirt open. It looks back at the old place. "I've outgrown it," it says. "Feel."
+ {not bedside} [manifest gag/muzzle/tape/bandage/cork; cover/silence shame # on] You stop one pipe. It goes on through the next, from where it left off.
+ {not bedside} [manifest rope/leash/lead/string; tie shame # on] It comes to the end of the line, and leans. You stand holding on. "How long for?" it asks.
+ [manifest soap/mop/sponge/cloth/water # on] You are very thorough. You were then.
+ [manifest wine/beer/gin/whisky/brandy # on] The beat goes soft and far away. You know this one. It comes back at about five, with the windows grey.
+ [manifest mirror; look in mirror # on] You hold it so as to get your hair, and then your collar. You've become very clever at it.
+ [manifest mask/disguise/cloak # on] It goes on over the other one.
+ [manifest priest/judge; become priest/judge # on] The words of release are all ready. They only need the charge read out, aloud, by you.
+ {bedside} [ask sleeper about know/knew/already/guess/suspect/heard # on] "Know what?" They smile. You have been studying that smile for years, for exactly this.
+ {bedside} [ask sleeper about letters/letter/shelf; read/take letters # on] "I read them when I'm low," they say. "They make me want to be better."
+ {bedside} [ask sleeper about sleep/dream/okay/ok/well/feel/tired # on] "I was dreaming about you, as it happens. You were on your way to tell me something, and you'd got so small."
+ {bedside} [tell sleeper about love; say love; thank sleeper # on] "Well, I know that." They wait. "You said it as if you were handing in a key."
+ {bedside} [tell sleeper about nothing/fine/sleep/goodnight; say nothing/fine/goodnight # on] "All right," they say, and don't lie down. Behind you a screw drops out of the hinge and rolls across the boards.
+ {bedside} [take/touch/hold hand # on] You can feel a pulse in it. You count, with your eyes on the door. They are in step.
+ {bedside} [look under blanket; search sleeper # on] Their slippers, side by side. Next to those, two small wet marks, a long and a short. They might be old.
+ {bedside} [lie; lie/enter blanket # on] They lift the corner for you, as if you were ill. You could. It would be morning, and you would still have it to do.
+ [examine up # on] No ceiling, and nobody looking down. You used to find that a comfort.
+ [laugh; dance # on] You were very good company that night, too. Several people said so.
+ [think; remember; think about shame # on] You get up to the moment before, when it could still have gone the other way. You know that moment like your own stairs.
+ [manifest anything # on] {&After a moment the {thing} begins to twitch. Long, short.|There is a red thumbprint on the {thing} already.}
+ [missing # on] {&Never mind the {thing}. There's the door, and what you did.|You look about for {a_thing}. You did that at the time, too.}
- -> DONE
