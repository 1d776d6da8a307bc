# kind: encounter
# title: Next in Line
# hostile: yes
# common: boot, horse
# unseen: comes, keep, hooks, bed, top, anvil
INCLUDE ../realm.ink

VAR nearer = 0

{visits == 0:
    Somebody is walking behind you, putting each foot exactly where yours has been. You cough. There's a pause, and then a careful cough.
    "Don't mind me," says a voice. "I'm only next. If you get lost down here, somebody has to wake up in that body, and I've put my name down."
    The cough comes again, much better.
- else:
    The steps are behind you again, and they have your left heel perfectly now.
    "Still with us?" says the one who's next for your body. "No, I'm glad. Did you know that we've a tooth going?"
}
{has("nameless"): "And you've finished with the name, I hear. That's a help."}
- (chase)
+ [Dream up a way to lose them # obstacle: pursuit # task: lose whoever is walking in your footsteps # try: become hare, anvil, horse]
    {worked: -> away}
    ~ nearer++
    {nearer == 1:
        {became:You make what speed you can, and the steps keep up.|You hear them stop to study the {thing}, and then catch you up.} "So that's the sort of idea we have," says the voice. It has got your vowels.
        -> chase
    }
    -> caught
+ [Just run # skill: athletics 13 # risk: 1 ego # also: run; flee]
    {worked: -> away}
    ~ nearer++
    {nearer == 1:
        You run until you're bent double. "Is that a stitch?" says the voice, at your shoulder. "Oh, I am looking forward to those."
        -> chase
    }
    -> caught
+ {not has("frightened")} [Stand still, and be frightened # also: stop; stand; surrender; freeze]
    Two hands go down your arms from behind, and try the fingers one at a time. They feel along your scalp for the way in, and find it, and just rest there.
    "Plenty of room," says the voice. "Don't let me keep you." # feel: frightened
    -> DONE
+ [Turn round and look # cost: 1 ego # also: turn; turn me; turn round; spin; look behind; look behind me; confront follower]
    It has done the mouth. The rest of the face is blank, with pencil marks. It gives you your own smile, the one that you had always thought was friendly, and asks if that's right.
    You say that it's nothing like. It goes off to start again, and you wish that you'd been telling the truth.
    -> DONE

=== away ===
The steps fall back, and back, and stop.
{visits == 0:"I'll wait by the bed, then," calls the voice.|"Mind our knees!" calls the voice.}
-> DONE

=== caught ===
A chin hooks over your shoulder. "{name}," it says, so exactly that you feel your own throat move. "{name}, how do you do. No, Mrs Dunmow, never better. I slept like a top."
It lets go. "There's no hurry. I only like to be ready." # feel: frightened
-> DONE

=== things ===
+ [follower, somebody, someone, voice, next, stranger, double, pursuer, them # person: person] Without turning round, you can get the edge of a shoulder. You drop yours a little, to see more. It drops.
+ [footprints, footprint, prints, tracks, ground, path, road # thing: footprint # is: fixed] One set. But they are twice as deep as you are heavy.
+ [steps, footsteps, step # thing: noise # is: fixed] They land so nearly with your own that it's only a thickness in the sound.
+ [your shadow, shadow # thing: shadow # is: fixed] It lies out ahead of you. It has one head, so long as you both keep very straight.
+ [your body, body, knees, throat, shoulder, arms, scalp # thing: body # minor # is: fixed] It's lying in a room over the saddler's with its mouth open, and nobody in it. You didn't lock the door. It isn't that sort of door.
+ [your feet, feet, foot, heel, boots, boot # thing: foot # minor # is: fixed] You turn the left one out a little. You didn't know that until you heard it done.
+ [your tooth, tooth, teeth # thing: tooth # minor # is: fixed] You feel for it with your tongue. Behind you there's a small, wet click.
+ [cough # thing: noise # minor # is: fixed] You got it from your father. It hadn't struck you as something that could be taken.
+ [face, mouth, smile, chin, hands, pencil marks # thing: face # minor # is: fixed] You would have to turn round for that. It has gone quiet, hoping that you will.
+ [breath, neck, your neck # thing: breath # minor # is: fixed] It comes on the back of your neck, in and out with yours. It is not warm yet.
+ [list, queue, line # thing: list # minor # is: fixed] Paper rustles obligingly. "It's just me, on this side," says the voice. "The rest are overleaf."
+ [examine me # on] You look down at yourself. "Yes," says the voice, over your shoulder. "I've been thinking that I might take it in a bit."
+ [bed, pillow # thing: bed # minor # is: fixed] You try to picture it. There's a dip at the edge of the mattress, where somebody has been sitting.
+ [dark, darkness, way ahead # thing: darkness # minor # is: fixed] It goes on in front for as far as you like. There are a great many turnings, and the voice never says that you have taken the wrong one.
+ [examine up # on] You tip your head back. The crown of it touches a forehead.
+ [examine down # on] Each time that your heel lifts, there is a toe under it.

+ [talk follower # on] "Hello," you say. "Hello," it says. "Hello. Hel-lo. No, you go down at the end, don't you? As if you didn't expect much."
+ [tell follower about you can have it/have it then/take it/it's yours/all yours/welcome to it/help yourself/have my body/take my body # on] Your left hand opens and shuts, twice, without you. "No," says the voice, with an effort. "You're only tired. Say it again when you mean it."
+ [ask follower about my name/who am i/what am i called; say what is my name/who am i # on] "{name}," it says at once. It was there a good deal sooner than you would have been.
+ [ask follower about anyone after/anybody after/anyone behind/anybody behind/who's after/who is after/how many # on] "Eleven. Don't slow down, please. They bunch."
+ [ask follower about coughing/why cough/copy my/imitating/practising/practicing/mimic # on] "It's the small things that people go by. Anybody can do a face."
+ [ask follower about get rid/make you go/make you stop/how do i stop/lose you/what would it take # on] "Just keep waking up," it says. "Every time. You've only to not miss one."
+ [search; search dark # on] The way goes on into the dark. There are footprints on it already, in your size, and you have been putting your feet in them.
+ [reach; reach back/behind; reach behind me; reach follower; feel behind me; touch face/breath # on] You put a hand back over your shoulder, and find a cheek. It gives under your fingers, and stays given.
+ [elbow follower; elbow; headbutt follower; stamp on follower # on] You drive an elbow backwards. It meets something like wet clay, which closes round it, and takes an impression.
+ [manifest cough drop/lozenge/cough syrup/medicine/cough mixture # on] "Oh, don't cure it," says the voice. "I've only just got it." Something picks the {thing} out of your fingers from behind.
+ [manifest mask/disguise/wig/hood/cloak # on] You put it on. "That's restful," it says. "You can't think how like me you look."
+ [manifest contract/pen/lawyer/will/deed # on] "It's all been done properly," it says. "You were asleep, so I signed for us."
+ [tell follower about body is rubbish/wouldn't like/is rubbish/is terrible/is awful/falling apart/worn out # on] "I've been over it at night, while you were out," it says. "There's nothing there that I couldn't get fond of."
+ [ask follower about want/why/my body/next # on] "Only what you leave. I shan't push. People do get lost, that's all, they go a bit too deep, and it seems such a waste of a warm bed."
+ [ask follower about list/queue/others/line # on] "There's some very rough types behind me. You wouldn't want one of them being you. I'd keep up your friends."
+ [ask follower about long/when/since/soon # on] "Do you remember when you were six, and thought that there was something on the landing? I was so embarrassed."
+ [ask follower about myself/become of me/where do i go/happen/happens/afterwards/die/lost # on] "Oh, you'd be about, I expect. You could put your name down for someone."
+ [ask follower about Dunmow/landlady/friends/family/mother/notice # on] "They won't notice. That's what I'm taking the trouble for. They may say that you seem better."
+ [ask follower about before/own/past/last # on] "I had one once. I only stepped out of it for a night." A few paces go by. "He's very good. My wife has had two more children."
+ [ask follower about tooth/cough/heel # on] "Bottom left. We ought to have it seen to. I'd sooner that you were there for that."
+ [ask follower about rent/debt/money/poor; tell follower about ugly/ill/sick/miserable # on] "I know. I know all that. I'd love it. I would love to lie there and worry."
+ [ask follower about Osk/Ilse/jar/case/flood/work # on] "I've been following it. I think that we're on quite the wrong track, but I shall carry on as you'd have wished."
+ [ask follower about leave/stop/away/alone; say away/alone/stop; no # on] "No," it says, trying it. "No. Go away. Please, go away. That's useful, I hadn't got you begging."
+ [yes # on] The steps miss, for the first time. "Was that a yes? Would you say it again, with the date?"
+ [ask follower about themselves/himself/itself/name/who # on] "{name}," it says. "Well, not yet. I don't like to use it in front of you."
+ [tell follower about can't have/cannot have/mine/never/not yours/won't let/not having # on] "Of course," it says. "It's yours for as long as you're in it. Are you in it now?"
+ [tell follower about not lost/know the way/going to wake/will wake; ask follower about not lost # on] "Good. That's good. Which way is it, then?" You walk on for a bit. "No, I won't say. It wouldn't be fair."
+ [ask follower about share/deal/bargain/turns/swap/trade/half/borrow; haggle; share; share anything # on] "We did try that. You had the days, and I had a few minutes about four in the morning." It sounds surprised. "You must have wondered why the window was open."
+ [ask follower about someone else/somebody else/another/instead/why me # on] "I looked at several. But they had people who'd have known."
+ [ask follower about face/look like/mouth/pencil/eyes # on] "It's not ready. I'm leaving the eyes until last. I was hoping not to have to make those."
+ [ask follower about lost/get lost/deep/way/home/exit # on] "It's not like anything. You think that you've woken up, and you get dressed, and it's a long time before you notice that nobody has answered you."
+ [ask follower about alpha/dead/ghost/demon/real/human/what are you # on] "About two thirds," it says. "It was a half on Sunday."
+ [ask follower about sorry/pity/lonely/sad/cold/help # on] "That's kind. Are we kind? Or is it only when we want something?" A pencil scratches.
+ [ask follower about what would you do/what will you do/first thing/plans/do with it/do with my/my life # on] "Lie there, at first. Feel the blanket. Then I thought I'd go down and have your breakfast, and look at somebody with your eyes until they asked what was wrong."
+ [ask follower about put your name/name down/signed up/sign up/who keeps/who said/allowed/permission/take your name/cross off # on] "There's a book, by the way in. You signed it too. Did you think that you were the first to have it?"
+ [ask follower about hurt/painful/kill me/harm me/going to do # on] "I'd never hurt it," says the voice, shocked. "Oh. You. No, I shouldn't think that there'd be anything to do it with."
+ [ask follower about behind you/following you/your follower # on] "Don't," it says, very low. For a few steps it walks much closer. "It's got my walk. It's got me doing yours."
+ [ask follower about how do i know/already happened/which of us/am i real/real me/the original/copy # on] "Well, what's the first thing that you remember?" You tell it. "Yes," it says. "That's as far back as I've learned, too."
+ [ask follower about secret/prove/test/favourite/thinking/birthday/know about me/know me # on] It tells you the thing that you have never told anybody. It has the pause in the middle, where you always decide that it wasn't your fault.
+ [ask follower about in front/go ahead/go first/overtake/beside/next to me/pass me/after you/side by side # on] "I could go in front," it says. "Then you'd be the one behind somebody, with no body, learning the walk. Shall we?"
+ [ask follower about back off/too close/some room/space/stop following/stop copying/following me/copying me # on] It drops back a pace. Something in your spine pays out after it, like thread, and you ask it to come up again.
+ [ask follower about miss it/miss having/miss your/miss her/miss being/old name/real name/used to be # on] "I had a way of sneezing," it says. "I had to let it go, to make room for yours."
+ [tell follower about bad back/bad knees/terrible body/awful/rubbish/wouldn't want/don't want it/won't like/piles/snore/hate my # on] "You do run it down," says the voice. "I've often thought that it would be happier with somebody who cared."
+ [tell follower about not afraid/not scared/not frightened/don't scare/don't frighten/don't care # on] "No, of course not. What's it called, then, this in our stomach? I want to get it right."
+ [tell follower about nothing like/got it wrong/bad impression/doesn't sound/don't sound/not like me/never fool # on] "I tried it on Mrs Dunmow, through the door, last Tuesday," it says. "She said good night, dear."
+ [tell follower about when i die/when i'm dead/when i'm old/fifty years/long wait/wait your turn/my will # on] "Oh, I don't want it after," it says. "Would you?"
+ [sneeze; hiccup; burp; fart; yawn # on] "Oh, again, please," it says. "I missed how it starts."
+ [zigzag; walk in circles; circle # on] You go round in a tight ring, to come up behind it. There's a back ahead of you for a moment, with your darn in the collar. It quickens its step, as if it had heard something.
+ [crawl; kneel; duck; cartwheel # on] You go down on your hands. The ground is cold, and then the backs of your hands are.
+ [throw anything at follower # on] You toss it over your shoulder. It doesn't land. Presently it is slipped back into your pocket, the one that you'd have chosen.
+ [touch/pull your tooth # on] You waggle it. "Leave that," says the voice, quite sharply, and your hand goes down by itself.
+ [touch/measure footprints; touch your shadow # on] You feel in the nearest. It is warm at the bottom, and your own foot is getting cold.
+ [manifest wall/door/gate/fence/hedge # on] You put the {thing} close behind you, and lean back on it, breathing. "That's better," says the voice, on this side. "That'll keep the others off."
+ [manifest nail/tack/glass/thorn/trap/banana/glue/tar # on] You drop it in your last footprint. There's a step, and a silence. It is your own foot that you have to stop and hold.
+ [manifest dog; become dog # on] The dog looks at you, and looks behind you. It thinks. It goes behind you, wagging.
+ [manifest salt/cross/crucifix/garlic/holy water/priest # on] "That's for things that have got in," it says. "Do keep it by you. I may want it, if you hang about afterwards."
+ [manifest alarm clock/bell/rooster # on] "Is that wise?" it whispers. "If it goes off now, it's whoever's nearer."
+ [become ghost/smoke/mist/shadow/air # on] You thin out, until there's hardly anybody there. "Oh," says the voice, trembling. "Oh, are you going?" You thicken as fast as you can.
+ [ask follower about me # on] "Me," it says. "Me. Me. That's the word I practise most."
+ [ask/tell follower about anything # on] {&"I only know what you know," it says, "and I'm not up to that yet. You haven't asked how long I've been here."|"I wouldn't have guessed that we'd say that. I thought we'd want to know about the list."|It tries that over in your voice. You've begun to answer before you notice.}
+ [say anything # on] {&It says it after you.|It says it with you.|It says it, and you find that you had been just about to.}
+ [threaten follower # on] It says it all back, and it's the first time that you have heard how frightened you sound when you do that.
+ [harm follower; attack # on] You lash out behind, and connect. "So that's how hard we can," it says. You can feel the bruise coming up, on yourself.
+ [befriend follower # on] You reach a hand back. It's taken, and turned over, and a fingernail goes along each of the lines.
+ [give anything to follower # on] "No, you keep the {thing}," it says. "It'll all come to me."
+ [anything follower # on] There is a pause, and you hear it do the same to the one behind.
+ [cough # on] You hold it in as long as you can. It's the other who coughs, and your throat feels better.
+ [limp; dance; jump # on] You throw in a step that you have never done in your life. "No," says the voice. "That's not us." You go back to walking properly.
+ [sing # on] It goes flat in the same place.
+ [laugh # on] "Is that the real one?" it asks. "I've only ever heard the one that you do for people."
+ [cry # on] It listens closely. "I shan't be needing that," it says.
+ [shout # on] You call for help. It calls too, more convincingly, and you are afraid of who they'd save.
+ [hide # on] You get in behind something, and crouch. "Good idea," it whispers. "Who from?"
+ [sit; lie # on] You sit. It has knees.
+ [pray # on] It gets to the end first, and is answered.
+ [clean/cover/erase footprints # on] You scuff one out. For a moment, with nowhere to put its foot, it stands on yours.
+ [follow follower; go back; reverse # on] You take one step backwards. There is nothing there, it just fits, all the way up, like a coat being held for you. You come forward again very fast.
+ [manifest mirror # on] You hold it up, and see your face, with nobody behind it. Then it blinks, and you see the edge of your own ear, sticking out beyond.
+ [manifest doll/dummy/scarecrow/statue/puppet/mannequin # on] The steps stop by the {thing}. There is some creaking. "No," says the voice, catching up. "It doesn't ache anywhere."
+ [manifest stilts/skates/snowshoes # on # solves] You go on without making a single footprint that's yours. Behind you, it stands on one leg, with nowhere to put the other.
+ [become follower/stranger/somebody/someone/somebody else/someone else # on] Now there's a back in front of you, warm, and so carelessly worn. You have lifted your foot into its print before you can stop yourself.
+ [become anything # on] {&"Oh, we do that too?" it says. You hear it begin on the joints.|The steps go wrong for a yard or two. Then there is {a_thing} behind you.|"That's all right," it says. "I'm only after the one in the bed."}
+ [leave; go away # on] "After you," it says.
+ [whistle # on] You whistle, to show that you don't care. It gets the wobble exactly.
+ [shake hands; wave; bow # on] You feel the small wind of it being done behind you.
+ [take/tear/burn/break/read/erase list # on] You reach back, and it puts the paper in your hand. The name at the top is in your writing.
+ [trip/push/take/catch/touch follower # on] Your fingers close on a wrist. There's no pulse in it, and then, shyly, there is. You feel your own miss one.
+ [remove your feet # on] You kick off your boots, and go on in your socks. After a moment you hear the boots start walking.
+ [walk; go on/left/right/north/south/east/west; keep walking # on] You go on. The ground seems to be getting softer, and a little downhill. "This is a nice way," says the voice.
+ [tiptoe; sneak # on] You go so softly that you can't hear your steps at all. You can still hear one set.
+ [close eyes; blink # on] You shut them. Your legs go on quite confidently. Somebody is seeing for you.
+ [hold breath # on] You hold it. Your chest goes on rising and falling.
+ [pinch/slap me # on] "Ow," it says. You hadn't felt anything.
+ [thank follower; apologise; apologise follower # on] "Not at all," it says, and then, lower, to itself, over and over, what you said.
+ [manifest body/corpse/twin/clone; give body/corpse to follower # on] "That's thoughtful. But it's only dreamed, isn't it? I've got one of those." Something is laid down at the side of the path.
+ [manifest lamp/lantern/candle/torch # on] The light goes out ahead of you. Then, over your shoulder, somebody takes a small breath, and holds it ready.
+ [manifest sword/knife/dagger/axe/gun # on] "Careful with the {thing}," it says. "We're standing so close. Would you be sure which?"
+ [manifest anything # on] {&"I'd have thought of {a_thing} too," it says. "In fact I rather think that I did."|There's a small effort behind you, and you hear a second {thing}.}
+ [smell # on] Your own pillow.
+ [listen; listen follower/steps # on] You hold your breath, to hear better. So does it. It can keep that up for longer.
+ [wait # on] You dawdle. "Take your time," it says. "It's all the same time."
+ [missing # on] {&There's no {thing} ahead of you. You can't speak for behind.|"Do we often want {a_thing}?" asks the voice. "I like to know these things."}
- -> DONE
