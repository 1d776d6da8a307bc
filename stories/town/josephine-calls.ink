# kind: town
# title: A Caller, With Toast
# knocks: yes
# from: 3
# unless: met-josephine
# unseen: mermaid, corners
INCLUDE ../realm.ink

VAR told = false

A woman of about fifty is standing in the street with her face turned up to the rain. When she's had enough, she limps up your stairs and holds out a napkin. # fact: met-josephine
"It's toast. It was hot when I set out, but then there was weather."
You know her by sight. This is Magathea, who was the town's psychonaut before you. She gave it up six years ago, and everyone says how much nicer she's been since.
{has("met-magathea"): You last saw that chipped tooth on a mermaid.}
* {has("met-magathea")} [Say that you've met Magathea already # also: tell Josephine about mermaid/met]
    She puts the toast down very carefully. "Oh, she's alive," she says. "Oh, good. Oh dear."
* [Ask her advice, as a colleague # also: ask Josephine about advice/tips/trade]
    "Wrap up warm," she says. You wait. "Is it warm? You'd think I'd have noticed."
* [Eat the toast # also: eat/taste/take toast]
    {has("ravenous"):It's gone before she has let go of the napkin.|It's cold, wet, and buttered right into the corners.} She watches every bite. "Isn't it loud, from inside? Nobody warned me."
- She shuts your door and leans on it.
~ told = true
"I'm not her. My name's Josephine. You know when you remember a crowd, and there are some faces at the back, to fill it up? I was one of those. Then one morning I had a ceiling, and a knee. It took me two days to find the hands. I've never told anybody, but you go down there, so you'd have found out." # secret: josephine = The woman in Magathea's body is called Josephine
* [Ask who put her there # also: ask Josephine about put/how/happened]
    "Something big. It was very careful with me. I remember thinking, it's got the wrong person, and not liking to say."
* [Tell her that the body isn't hers # also: tell Josephine about body; accuse Josephine]
    "No," she says. "I keep it nice, though. I've had the corns seen to." Her hands have begun to shake, and she looks at them with interest. # fact: told-josephine-not-hers
* [Promise to keep it quiet # also: promise; promise Josephine; say promise/secret/won't tell/safe with me; keep secret]
    "Can you? I thought things got out of you people at night." She pats your arm. "Well, try. It's the first one I've had made to me." # fact: promised-josephine
- "When I'm dropping off I get her, a bit. There's a ship, and a lot of salt, and she's cold. Would somebody look in on her?" # lead: dry-ship # know: Magathea was the town's psychonaut before you. For six years a dream-person called Josephine has been living in her body, over the chandler's.
From under her coat she takes a swollen black book. "It's her casebook. It tells you how to see things that have been rubbed out. I only read it for the swearing." # tome: her-casebook
She folds the napkin. "I'm over the chandler's, if you're passing. I ought to say that I like it here. I'd like to go on. I don't want you thinking I'm being noble."
-> DONE

=== things ===
+ [woman, Josephine, Magathea, caller, visitor, her # person: woman] {told:Now that you know, it's obvious. She stands in that body like somebody minding a shop.|Grey, square and streaming wet. The frown lines are very deep, and have not been used lately.}
+ [toast, butter # thing: toast # is: fixed] Cut into triangles, and then, since that went well, into smaller triangles.
+ [casebook, book # thing: book # minor # is: fixed] There's a square shape under her coat. She has been keeping it dry with her arm.
+ [napkin # thing # is: fixed] There's an M in the corner. She holds it so that her thumb doesn't cover it.
+ [chipped tooth, tooth, teeth, face # thing: tooth # minor # is: fixed] Front left. Her tongue keeps going to it, as one visits a local ruin.
+ [knee, leg, limp # thing: leg # minor # is: fixed] She gave it a pat at the top of the stairs.
+ [hands, hand # thing: hand # minor # is: fixed] Big and capable. When she isn't using them she puts them somewhere that she can see them.
+ [rain, weather, street, window # thing: rain # is: fixed] Ordinary rain. She keeps glancing at it, like somebody who has left a party early.
+ [door, stairs # thing: door # is: fixed] The sign says KNOCK HARD. She did, and then did it again for the pleasure.
+ [puddle, floor, room, bed, ceiling # thing: puddle # minor # is: fixed] Your room, with a puddle in it. She has already complimented the ceiling.

+ [frown lines, lines, frown, hair, coat, clothes # thing: coat # minor # is: fixed] Her coat is done up on the wrong buttons, evenly, all the way down. She seems to have been trying it for a change.
+ [sign # thing # minor # is: fixed] KNOCK HARD. You had it painted after a client went away, thinking that you were dead.
+ [ask woman about how are you/okay/all right/feel/feeling/cold # on] "There's a drip going down the back, and all the little hairs have stood up to watch. Do yours?"
+ [ask woman about old/age/how long/birthday # on] {told:"Six. The teeth are fifty. We don't keep it on the same day."|"Fifty," she says, after a glance at the back of her hand.}
+ [ask woman about live/home/chandler/address/office # on] "Over the chandler's. It's there every time I go back! I used to check."
+ [ask woman about job/work/money/rent/living # on] "I don't do anything. It takes nearly all day."
+ [ask woman about tea/drink/coffee; give tea/drink to woman # on] "Oh, is that the one that you can feel going all the way down? Better not. I shouldn't hear a word you said."
+ [ask woman about hands/hand/shaking/ceiling # on] {told:"They were under the blanket. I'd been looking at the ends of the wrong things."|"They're very good, aren't they? They do buttons."}
+ {told} [ask woman about real/alive/ghost/person/human/exist/simulacrum/demon # on] "I don't know. I get hiccups. Would they go to the trouble, for somebody who wasn't?"
+ {told} [ask woman about dead/where is she/where she is/where is Magathea/where's Magathea/where did she/killed/stole # on] "I never saw her go. The bed was still warm. I've thought a good deal about it being still warm."
+ {told} [ask woman about afraid/scared/frightened/happy/like it # on] "There's a thing like a cold spoon, just under the ribs. It started on your stairs. Is that one of the ones with a name?"
+ {told} [ask woman about anyone else/knows/family/father/why me/why tell # on] "Only you. I told a horse once, to hear how long it took."
+ {told} [say don't believe/liar/lying/mad/crazy/joking # on] "Oh, do you think so? That would be lovely. Then I'd just be her, being ill."
+ {told} [say watch/report/police/tell everyone; threaten woman # on] "Yes, you could," she says. "The knees have gone. Both of them, even the good one. Could I have till after the rain?"
+ {not told} [say not Magathea/impostor/changed/different; accuse woman # on] The napkin jumps. "It's the hair," she says. "It's wet. Could we have the door shut?"
+ [say come in/welcome/sit down; tell woman to sit/come in; give bed/chair to woman # on] "I'd better not sit. I enjoy it so much that I lose the thread."
+ [say go away/get out/leave/busy/asleep; tell woman to leave/go # on] "I will, directly. I've only got the one go in me, for those stairs, and I've used it."
+ [kiss/flirt/marry woman # on] "Was that on purpose?" She touches the place. "It's still going on. How long do they last?"
+ [flatter woman/toast # on] "It's coming up the neck," she reports. "It's hot. It's got to the ears. Did you know that it would do that?"
+ [shake hands; shake hands woman; shake hand; take/hold hand # on] She gives you one, and then, so as not to be mean, the other.
+ [heal/rub/touch/mend knee # on] "Mind, that's where I keep the ache. I'd hate it to get out."
+ [smile; laugh; joke # on] She laughs, well before you're ready. "Was that the place? I can wait, if there's another."
+ [clean/dry puddle # on] You put a shirt down on it. She moves a little to one side, and starts another.
+ [close door; close rain # on] {told:It's shut. She tries it again with her back, to be sure.|"Oh, yes, do," she says. "No, leave it an inch, I can hear the gutter."}
+ [look under puddle # on] Nobody under the bed. She has bent down too, and seems relieved, and then stays a moment for the fluff.
+ [sleep; lie # on] "Are you going to work?" she whispers. "Could I say my thing first?"
+ [sing; dance # on] She tries to join in, and finds out about the knee from a new direction.
+ [talk woman # on] {told:"Hello," she says. "That's the first time I've said it as me."|"Good morning! It is, isn't it? It's coming down all over."}
+ [ask woman about herself/name/who/Josephine # on] {told:"Josephine. I haven't a second one. I didn't like to take two."|"Oh, you know who I am. Everybody does. It's on the door." She has gone red.}
+ [ask woman about Magathea/psychonaut/retire/quit/nicer/six # on] {told:"She went down one night, and I came up. I've left everything just as she had it."|"They do say that I was very sharp. I go round apologising, but I don't always know what for."}
+ [ask woman about toast/napkin/butter # on] "It's bread, but it's been through something. Haven't you had it? I bring it to everyone."
+ [ask woman about rain/weather/wet # on] "It's all separate! You'd think that it would come in one lump, but somebody's gone to the trouble."
+ [ask woman about knee/limp/tooth # on] "It hurts on every other stair. Isn't that regular?"
+ [ask woman about want/why/here/come/visit/help # on] {told:"I'm coming to that. I've got it in order. Say something about the first part."|"Just neighbourly. Is there anybody under the bed? Does that door shut?"}
+ [ask woman about realm/dream/dreams/crowd/faces # on] {told:"I was behind a hat. I think it may have been a hanging, or a pig."|"Oh, very nice," she says. "Very roomy. I was mostly at the back."}
+ [ask woman about body/back/return/stay # on] {told:"I know. I do know. I think about it whenever I cut its nails."|"This? I've had it for years," she says, too quickly.}
+ [ask woman about Osk/Ilse/jar/yeast # on] "That poor girl's bread won't go up. I've tried toasting it, and it just gets more so."
+ [ask woman about flood # on] "That was too much," she says. "I hadn't known that there could be too much of it."
+ [towel, blanket, cloth # thing: towel # minor # is: fixed] Your one towel. It has been a curtain, and hopes to be again.
+ [tea, kettle, cup # thing: tea # minor # is: fixed] Yesterday's, but there's plenty.
+ [chair, seat, stool # thing: chair # minor # is: fixed] It's under your other shirt.
+ [take/fetch/use/give towel; give towel to woman; cover/dry/warm woman # on] She puts her whole head in your towel, and stays there. "It's taking it all off again," she says, muffled. "Is that what it's for? Could I keep one ear wet?"
+ [make/brew/pour/boil/fetch/give tea # on] She holds the cup under her chin. "It's raining upwards," she whispers. "Did you know that it could?"
+ [pull/fetch/give/move chair # on] She thanks it, and hangs on to the back. "If I sit, the knee stops, and then I feel that I've been left."
+ [split/share/break/cut toast; give toast to woman # on] You break a triangle, and it makes two more. She stares. "Does it always? How far down does it go?"
+ [open/unfold napkin; look in/under napkin # on] Under the toast is a second, smaller toast. "That's in case the first went badly," she says.
+ [heat/toast/dry toast # on] "Again? Can you?" She has to steady herself on the wall. "What would it be then?"
+ [enter/go/sit/stand/touch/taste/drink rain; go out # on] You put your head out beside hers. "Mouth open," she says. "Now wait for one on the eyelid. There! Did you get it?"
+ [take/remove/hang/button/mend frown lines # on] "I'll keep it on, thank you. It's got so heavy, I want to see how far it goes."
+ [ask woman about miss it/miss the/miss being/miss your/miss her/ever miss/regret/go back to work # on] {told:"I had a good view of a hat. But no. I get a sort of drop, here, when I think of it. Is that missing, or the other one?"|"The work? Oh, dreadfully, I should think." She feels about under her ribs. "No, that's the toast."}
+ [ask woman about really Magathea/you Magathea/she Magathea/really her/really you/is it true # on] {told:"The outside is. I can show you her vaccination."|"It's on the napkin," she says, and shows you the M. A pulse has started in her neck. "Oh, look at that go."}
+ [ask woman about she quit/you quit/give it up/gave it up/give up/gave up/she stopped/you stop/she retired/you retire/why quit # on] {told:"She didn't. She went to work one night, the same as usual. It's only that I've never known how to do it."|"I woke up one morning and didn't feel that I was the person for it." She seems pleased with that, and then frightened.}
+ [ask woman about why toast/bring toast/brought toast/for me/bring me/occasion # on] "You have to bring something, and it's the best thing there is. Was it too much, for a first call?"
+ [ask woman about standing in/stand in/in the street/umbrella/catch cold/catch a cold/catch your death/soaked/soaking # on] "I caught a cold that way in the spring. It had three separate parts! I've been hoping to get it again."
+ [ask woman about happened to your/happened to her knee/hurt your/hurt her/chip/chipped/does it hurt # on] {told:"It came like that. I make up stories for it. I think she may have bitten somebody with a ring on."|"Oh, that was before my— that was a good while ago. I expect I was cross."}
+ [ask woman about poisoned/poison/drugged/catch/trick/selling # on] "It's only butter. Is there something else that people put? I could get some."
+ {told} [ask woman about nice to meet/pleased to meet/good to meet/hello Josephine/lovely name/nice name/pretty name/call you # on] "Say it again? The name part." She shuts her eyes for it. "It's different from outside. It's got more corners."
+ {told} [ask woman about your fault/her fault/deserve/right to/believe you/it's okay/it's all right/don't worry/don't be afraid/on your side # on] Her shoulders come down an inch. She looks from one to the other. "Have they been up there the whole time?"
+ {told} [ask woman about give it back/swap/switch back/wants it back/comes back/get her back/happen to you/happens to you # on] "I suppose I'd be at the back again." She swallows, and doesn't remark on it.
+ {told} [ask woman about her memories/remember/memory/memories/her thoughts/hear her # on] "No, she took all that with her. There's only what the legs know. They keep trying to go to a pub."
+ {told} [ask woman about happen to me/take mine/my body/others like/more of you/more like you # on] "Oh, I shouldn't think so. I've never heard of another." She looks you over, honestly trying to help. "Do you leave it empty much?"
+ [jam, marmalade, honey # thing: jam # minor # is: fixed] You have a jar with a memory of some.
+ [fire, grate, hearth, stove, candle # thing: fireplace # minor # is: fixed] Laid last week, and being saved for an occasion.
+ [ask woman about jam/marmalade/honey/cheese; take/use/seek jam; put jam on toast; give jam to woman # on] "On top? Of the butter?" She takes hold of the door frame. "I've been working up to that. I thought perhaps at Easter."
+ [light/stoke/make fire # on] You get a little going, and her coat starts to steam. "Some of me's leaving," she says. "Does it come back?"
+ [ask woman about book/under your coat/under her coat/hiding/square # on] "That's for the end. I've practised getting it out, and if I do it now I'll have nothing to do with the arms."
+ [ask woman about know me/heard of me/my name/find me/who told you/met before # on] "I've seen you go by. The back of the neck goes tight when you do, so I thought I'd better bring toast."
+ [ask woman about clients/cases/old cases/competition/rival/partner/work together/work with me/come with me # on] "Down there? Oh, no. No. The stomach's just turned right over. Did you hear it?"
+ [ask woman about mermaid/ship/sea # on] {has("met-magathea"):"Don't tell me quickly. Did she look as if she'd been eating?"|"I've never been to the sea. The eyes run when it's mentioned, though. Look, there they go."}
+ {told} [ask woman about who were you/before that/whose memory/whose dream/being a face/at the back/what was it like # on] "It wasn't like anything. There was a front to me, about so big. I don't think it had been finished round the ears."
+ {told} [ask woman about why Josephine/choose the name/chose the name/who named/get the name/your name from # on] "It was the only thing that came up with me. It might be somebody else's, that I heard being called."
+ {told} [ask woman about first day/first morning/waking up/woke up/learn to/learned to # on] "I lay and looked at the ceiling. Then something went wrong in the middle and got worse and worse, and it was breakfast."
+ [ask/tell woman about anything # on] {&"Should I know that? I expect I used to. I'm very good on rain."|"Nothing's coming. There's just a sort of hum where it would be. I could do you toast, I know all about that."|"Oh, I haven't got to that yet. Is it nice? Ask me about the knee, I've done the knee."}
+ [say anything # on] {&She watches your mouth with great admiration, and her own goes along with the last few words.|"Yes," she says. "Or is it no? I get them right about half the time."}
+ [thank woman; thank # on] "You're welcome! I love that one. It fits on the end so neatly."
+ [enter; invite woman # on] She is in already, and has wiped her feet on both sides of the door.
+ [befriend woman # on] "Oh, you're warm on the outside as well," she says. She leaves a wet shape on you.
+ [harm woman # on] She doesn't know to duck. She stands there with her face held out, interested, and you can't.
+ [give anything to woman # on] "No, it's my turn. I'm doing the giving. I read up on it."
+ [anything woman # on] {&She copies you, a little behind, in case it's manners.|"Is that how you {said}? I'd only heard about it."}
+ {told} [eat/taste/take toast # on] You chew quietly. It doesn't seem the moment, but she nods you on.
+ [smell toast # on] Wet dog, buttered.
+ [take napkin # on] "I'll need that back. It's not mine." {told:She looks down at herself. "Well."}
+ [drop/throw toast; no # on] "That's all right," she says. "I've never had one refused. It goes right down into the stomach, doesn't it?"
+ [open door; leave # on] {told:She has her whole weight against it. "Just till I've finished. I shan't be able to start again."|You live here. Besides, she is holding out toast.}
+ [sit # on] You take the bed. She stays standing, so as to drip in one place.
+ [shout # on] {told:"Please don't," she says. "They're all so pleased with how she's turned out."|She shouts too, and thanks you.}
+ [smell # on] Wet wool, candle wax and burnt crumbs.
+ [listen # on] She is breathing on purpose. In, she does, and then out.
+ [wait # on] She waits with you. "Is this a pause?" she whispers.
+ [missing # on] You haven't one. On what you earn, you're lucky to have the ceiling.
- -> DONE
