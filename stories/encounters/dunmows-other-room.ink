# kind: encounter
# title: Mrs Dunmow's Other Room
# common: armchair, cushion, key, teapot
# people: Mrs Dunmow the landlady
# unseen: fish, bucket, chin, knee, lip, feet, mouth, body, owner, circle, blanket, grease, door, house, piece
INCLUDE ../realm.ink

{
- has("dunmow-stood-down") and not has("dunmow-looks-in"): -> rested
- visits > 0: Mrs Dunmow has found her other room again, behind the mangle this time. She has one shoe off. "Is it the damp?" she says.
- else:
    Your landlady is dreaming that she has found another room in her house. It was behind the coats. It has sun, and a chair, and the owners don't know about it.
    She takes you for somebody who has come about the damp.
}
She gets halfway down into the chair, stops, and listens at the ceiling.
{visits > 0:"That lodger again. Was that a breath, would you say?"|"It's my lodger. Takes things, and lies there like a fish. I go up at two and at four with a little mirror, to see if it mists. I lost one before, you see. I slept right through."}
{has("weepy"): Tears drip off your chin. "There," she says. "I knew it was damp."}
{visits == 0: You have sometimes wondered about the candle grease on your blanket.}
* [Tell her that the lodger will manage # also: reassure Dunmow; tell Dunmow about fine/manage/safe/relax/sit/rest/alive; say fine/alive/manage/relax]
    {has("blunt"):"The lodger may very well die," you say, "and a mirror won't stop it." She looks as though you had taken a full bucket from her.|"Do you think so? You'd know, in your line."} She sits. The sun gets on to her knees.
    Four o'clock comes, wherever your body is, and you feel nobody open the door. # feel: lonely # fact: dunmow-stood-down
* [Take over the listening, so she can sit # cost: 1 memory # also: help Dunmow; keep watch; take over; tell Dunmow about listen/listening]
    You stand under the ceiling and attend to your own breathing. It has horrible gaps in it. She has an hour in the chair with her mouth open, and says afterwards that she'd recommend you to anyone.
* [Say that the breathing has stopped # also: say stopped/dead; tell Dunmow about stopped/dead; no]
    The room goes out. Presently, from very far above, come slippers, and a small cold circle against your lip, and a voice saying, "Oh, you wicked thing, you're all right." Somebody tucks in your feet. # soothe: frightened
- -> DONE

= rested
Mrs Dunmow's other room has a balcony now. She looks ten years younger. The little mirror is propping up a geranium.
* [Ask her to look in, now and then # also: ask Dunmow about look/check/visit]
    "I knew it," she says, and the balcony goes. She's already feeling for her slippers. # soothe: frightened # fact: dunmow-looks-in
* [Admire the geranium # also: praise/take geranium; leave; goodbye]
    She breaks you off a piece. # give: flower
- -> DONE

=== things ===
+ [Mrs Dunmow, Dunmow, landlady, woman, her # person: woman] {rested: She has her stockings rolled down and her feet on the rail. You hadn't known that she had a neck.|You have only ever seen her coming upstairs. From this side she is quite small. One ear is turned up to the ceiling, and has grown a little larger than the other.}
+ [chair, armchair, cushion # thing: armchair # is: fixed] {rested: It has taken her shape, and is keeping it.|Yellow plush. She has been dreaming it for nine years, and the cushion hasn't a dent in it.}
+ [room, other room, walls # thing: room # is: fixed] Twelve feet by ten. There is nothing in it that needs doing. She has been all round twice with her finger, to make sure.
+ [sun, sunlight, window, sunshine # thing: sun # is: fixed] It comes in from the side where the tannery ought to be. It is about half past three, on a day with no meals in it.
+ [ceiling # thing: ceiling # is: fixed] There's a sag in it, of your size and shape. You hadn't realised that you slept with one knee up.
+ [mirror, little mirror, glass # thing: mirror # is: fixed] {rested: It has a nice view of the underside of a leaf.|It came out of a birdcage. She keeps it in her armpit on the way upstairs, and then has to wait for it to get cold again, or it won't mist.}
+ [coats, coat, mangle # thing: coat # is: fixed] They are lodgers' coats, held against rent. A green one at the end has been brushed much oftener than the others.
+ [green coat # thing: coat # minor # is: fixed] A young man's. There's a bill in the pocket for three weeks, marked PAID in her own writing.
+ [damp, stain, mould # thing: stain # minor # is: fixed] There isn't any. But she couldn't believe in a room of hers without it, so she's expecting some.
+ [shoe, shoes, slippers, candle # thing: shoe # minor # is: fixed] The slippers stand side by side with the candle, pointing at the door like a fire engine.
+ [lodger # thing: person # minor # is: fixed] By the look of the ceiling, a poor colour and not eating enough.
+ {rested} [geranium, flower, plant # thing: flower # is: fixed] Scarlet. It is the first thing that she has looked after that can be left overnight.
+ {rested} [balcony, rail # thing: balcony # is: fixed] It looks out on the sea, which she has put where the owners live.
+ [your blanket, blanket, grease, candle grease # thing: blanket # minor # is: fixed] It is upstairs, with you under it. Two drips a night, always by the left shoulder: you had been blaming the roof.
+ [door, doorway, skirting, floor # thing: door # minor # is: fixed] It has a bolt on the inside. She keeps glancing at that, as at something in a shop window.

+ [ask Dunmow about lodger take/lodger takes/lodger taking/take things/takes things/they take/lodger do/drugs # on] "I don't read the labels, dear, I only dust round them. The saddler says it's for going into people's heads, and I said, well, I hope they wipe their feet."
+ [ask Dunmow about like your lodger/like the lodger/love your lodger/fond of/care about/like me # on] "Like? I said to the saddler, I said it's not a question of like. It's only that the house sounds wrong when they're out."
+ [tell Dunmow about will cost/cost you/expensive/very bad/condemned/whole wall/come down/repairs # on] "Oh, don't say that. Say it to the owners. No, don't, they'd want to see the room. What would it come to if you hadn't noticed?"
+ [tell Dunmow about checking on me/looking after/looking in/watching over/for checking/for caring; say for checking/for looking/for watching # on] "On you, dear? I've never been near you." She takes a longer look, and tips her head sideways, to see you lying down. "No," she says, less sure.
+ [ask Dunmow about up there/go and check/go and look/shall I check/check on # on] "You'd never manage the third stair. You have to go up the wall side, and sort of think light."
+ [ask Dunmow about owners find/found out/tell the owners/tell on you/buy the house/move out # on] "They'd only say, Mrs Dunmow, how long has this been going on? And then it'd be back rent on the sunshine."
+ [ask Dunmow about snore/snores/snoring/talk in/noises # on] "I wish they would. I'd take something off for a snorer."
+ [ask Dunmow about ceiling/sag/hear/heard # on] "I know it like a face. That's turning over, that's a bad dream, and when it goes quite smooth, that's when I get my slippers."
+ [ear, ears # thing: ear # minor # is: fixed] The left. It has followed the lodger round the ceiling for so long that it turns by itself, like a sunflower.
+ [apron, stockings # thing: apron # minor # is: fixed] The pocket holds a rent book, a candle end, and your other sock, half darned.
+ [pocket, pockets, coat pockets, bill # thing: pocket # minor # is: fixed] Tickets, a comb, half a peppermint. In the green one is a bill for three weeks, which she has marked PAID herself.
+ [search/open pocket; look in pocket; search green coat # on] "You'll find nothing, dear, I've been through them for the rent. Except the green. I've put a little in the green."
+ [manifest footstool/stool/ottoman/pouffe; give footstool/stool to Dunmow # on] She gets one heel on it, still not sitting, and stays like that. "Well, that's half of me suited," she says.
+ [manifest fish/kipper/cod/herring; become fish # on] "That's it to the life," she says, and has the mirror under its nose before she can stop herself.
+ [become lodger/tenant/sleeper; manifest lodger/tenant # on] "What are you doing up?" She looks at the ceiling, which still sags. "Then who's that? Oh, not two, dear. I can't do two."
+ [become inspector/surveyor/plumber/builder/workman # on] "There, I thought you'd have a proper hat somewhere," she says, and shows you the skirting all over again.
+ [become owner/landlord; manifest owner/landlord # on] She spreads her skirt in front of the chair. "It's a cupboard, sir," she says. "The sun's only being stored."
+ [manifest flowers/flower/roses/picture/rug # on] "Oh, that does finish it." Her face falls. "That'll want doing on Fridays."
+ {not rested} [ask Dunmow about slept/holiday/break/sat # on] "Right through, do you mean? The once, dear. That was the night of Mr Lacey."
+ [ask Dunmow about find/found/discover/discovered # on] "I was only hanging up a mackintosh, and I leaned, and there wasn't anything to lean on. I said, well, who's been paying for this?"
+ [ask Dunmow about happens/doesn't/doesnt/revive/emergency # on] "If it didn't mist? I'd give it a wipe and try again." She thinks. "I've never got further than that. I expect I'd keep wiping."
+ [ask Dunmow about knows/told/thanked/grateful/notice/noticed # on] "Know? I should hope not. We'd have to have a conversation, and then how could I ask for the rent?"
+ [ask Dunmow about evict/rid/kick/throw # on] "The saddler's wife says that, she says get a nice clerk. And I said, and then who'd have the poor thing? Somebody with no mirror."
+ [tell Dunmow about quit/retire/careful/promise/vegetables # on] "Mr Lacey was going to. He'd seen a little tobacconist's. You might mention it upstairs, though, it'd come better from a stranger."
+ [tell Dunmow about secret/report/won't/wont # on] "You're very good. Put it down as a cavity."
+ [tell Dunmow about deserve/deserves/earned/kind/saint/wonderful # on] "Oh, don't, dear, it'll only get back to them and they'll put something on for it."
+ [tell Dunmow about nosy/creepy/spying/privacy/snooping/weird # on] "I keep my eyes on the mirror the entire time. I couldn't tell you what's in that room. I couldn't tell you about the plate under the bed."
+ [ask Dunmow about estimate/bill/fee/quote/inspector/inspection # on] "Could you make it out for two visits, and come the once? That's what the sweep does, and we go halves."
+ [remove/take shoe; help Dunmow with shoe; touch/rub shoe; massage Dunmow/shoe # on] You ease your thumb in behind her heel. A noise comes out of her like a kettle being taken off. "That'll do," she says. "I could get used to that."
+ [touch/shake/pat chair; plump/fluff chair; give chair to Dunmow; put Dunmow in chair # on] You plump the cushion. She looks at it over her shoulder as she would at deep water. "It does look ready," she says.
+ [clean mirror; show mirror to Dunmow; give mirror to Dunmow # on] She catches sight of herself in it, and, from habit, waits to see if it mists.
+ [hide/drop mirror; throw mirror # on] She has another out of her apron before you've turned round. "It was a big birdcage," she says.
+ [close sun; manifest curtain/curtains/blind/parasol # on] "Oh, leave it, dear. Let it fade something. I've never had anything fade."
+ [measure room/damp; manifest ruler/tape/clipboard/notebook; write # on] "Make it smaller than it is," she begs. "If it's under nine feet it's a cupboard."
+ [move/clean/touch/smell green coat; smell coats # on] Camphor, and a bit of bay rum that she must be topping up. "Mind the nap," she says. "It goes downwards."
+ {not rested} [manifest monitor/baby monitor/telephone/tube/pipe/string # on] You run the {thing} up through the plaster. She gets a whole inch lower. "But who's to tell me if that stops?"
+ [manifest mirror/feather # on] "That's a beauty," she says. "You'd get a reading off that from the doorway. Think of the stairs it'd... no, it'd be the same stairs."
+ [manifest bed/hammock/sofa/pillow/bath # on] She backs away from it. "Not lying down, dear. That's how it happened."
+ [manifest key/lock/padlock/deed/sign # on] She looks for somewhere that the owners wouldn't think of, and puts the {thing} down her front.
+ [manifest damp/mould/mold/puddle/leak/mushroom; become damp/mould/mist/fog # on] "There it is," she says, and her shoulders come down. "Now it's like home."
+ [manifest radio/gramophone/music/music box/piano # on] She enjoys four bars. "It's very like somebody choking, that bit, isn't it? Would you turn it down?"
+ {rested} [talk Dunmow; ask Dunmow about anything; say anything # on] {&"I dare say," she says, with her eyes shut.|"I used to lie awake over things like that," she says, and yawns. "Have you seen my geranium?"|"Do you know, I've no idea? Isn't that nice?"}
+ {rested} [ask Dunmow about lodger/me/mirror/breathing # on] "Alive, I believe. The egg gets eaten." But her foot has begun feeling about under the chair.
+ {not rested} [talk Dunmow # on] "You'll want to start with the skirting. Only do it quietly, would you? I'm listening to something."
+ [ask Dunmow about lodger/me/myself/tenant/upstairs # on] "Behind with the rent, and never a vegetable. Says 'Good morning' as if it was a guess. I've had worse. Don't put that in your report."
+ [ask Dunmow about before/lost/previous/died/green coat # on] "Mr Lacey. He was in the same way of business. I'd had a glass of stout, and I had the best night I've had in my life. I took him up his egg. I told him all about what a good night I'd had."
+ [ask Dunmow about mirror/two/four/mist/candle/grease/breathing # on] "Two and four. It's no trouble, I'm passing." She sleeps in the basement.
+ [ask Dunmow about room/chair/sun/coats # on] "All these years, and I thought it was wall! I shan't do anything with it. I thought I might come in sometimes, and not."
+ [ask Dunmow about rent/money/price/much/owe/cheaper # on] "It isn't me, it's the owners. I've been telling them that the top floor's a box room, and making up the difference out of the tea. You needn't write that down either."
+ [ask Dunmow about owners # on] "Sh!" She looks at the door. "They'd get four beds in here."
+ [ask Dunmow about damp/mould/skirting # on] "You tell me, you're the expert. Is it rising or the other kind?"
+ [ask Dunmow about herself/name/who/husband/Mr # on] "Mr Dunmow was a beautiful breather. You could hear him from the street. I never had a moment's worry until he stopped."
+ [ask Dunmow about Osk/Ilse/jar/baker/bread # on] "That Varrow girl's been up my stairs with flour on her boots. I hope she pays. He always put a bun in, her father, and never said."
+ [ask Dunmow about flood # on] "Up to the fourth stair, and a duck in the copper. I sent for you people then. It's nice that you've come."
+ [tell Dunmow about lodger/me/myself/dreaming/dream; say lodger # on] "You?" She has a good look. "No, dear. Mine's lying down."
+ {not rested} [ask Dunmow about anything; say anything # on] {&"Now the saddler said that, or was it his wife? Hush a minute. There. No. Sorry, dear, I've no head for anything but that lodger."|"I'd have to ask the owners. It's been one thing after another since Mr Lacey."|"Is that extra? I was told that the estimate was free."}
+ {not rested} [yes # on] "You're sure? It wasn't the cistern?" She lowers herself another inch, and stops.
+ [thank Dunmow; apologise Dunmow; apologise; thank # on] "What for? I haven't offered you anything." She goes pink, and offers you something.
+ [befriend Dunmow; hug/pet/kiss Dunmow # on] She stands it, with her arms at her sides. "They never used to send such feeling people," she says. "Is it that bad, the damp?"
+ [harm Dunmow # on] She gives you the look that she gives you on rent day, and you find that you have wiped your feet.
+ {not rested} [push Dunmow # on] You press on her shoulders. She goes down to within an inch of the plush and stays there, like the wrong end of a magnet.
+ [sit chair; sit; lie # on] {rested: She is in it, and doesn't mean to notice you.|"No, you have it," she says at once. "I wasn't going to." You have never got up so fast.}
+ [take/steal/break mirror # on] Her fingers close over it. "Have the chair, dear. Have the coats. I'm wanting this at two."
+ [use mirror; blow mirror; breathe mirror; look in mirror # on] You get your face to it, and breathe. It stays perfectly clear. "It only does upstairs," says Mrs Dunmow.
+ [snore; cough; breathe; hold breath # on] Overhead, the ceiling gives a snort, and then nothing for a count of nine. She has gone white. You had better not play with it.
+ [knock ceiling; shout; wake lodger # on] She has your wrist. "Don't you dare. It's the only rest that poor creature gets."
+ [knock/touch/search room/damp; seek damp; knock # on] You tap the wall, and suck your teeth. "I knew it," she says, deeply satisfied.
+ [take/wear coats/green coat # on] "Not that one," she says, without turning round. "He might want it."
+ [pay Dunmow; give coin/money to Dunmow; manifest coin/money/gold # on] She counts it twice, and puts it down the side of the chair. "That's the lodger's week, then," she says. It won't be there in the morning.
+ [manifest tea/cake/biscuit/cushion; give tea/cake/cushion to Dunmow # on] "For me?" She looks round for whom to carry it up to.
+ [manifest stout/beer/wine/gin; give beer/wine to Dunmow # on] "I don't," she says. "Not since. Put it where I can't see it."
+ [manifest earplugs/bell/alarm clock/canary/dog # on] "And who's to listen for that?" she says.
+ [become Dunmow # on] Your knees hurt, you know what everything in the house cost, and there's somebody upstairs who may be dead. You had thought that she was just nosy.
+ [become cat/dog # on] "No animals," she says, and makes a lap, in the air.
+ [give anything to Dunmow # on] {&"I've nowhere to put {a_thing}," she says, and then looks round, and has.|"Oh, I couldn't, dear. If they saw me with {a_thing} they'd think there was money in the house."}
+ [anything Dunmow # on] {&She supposes that it's how they test for damp.|"The last man never did that," she says. "But then he didn't find anything."|"Will that be on the bill, dear? Only they go through it."}
+ [leave; go up # on] {rested: She doesn't get up.|"You're not going? You haven't said. Is it breathing, or isn't it?"}
+ [sing # on] "Lovely," she says. "Could you do it in the gaps?"
+ [examine up # on] The ceiling sags over you, just where your bed is. It rises, and falls.
+ [smell # on] Warm dust and geranium. It takes you a moment to work out what's missing. It is cabbage.
+ [listen; listen ceiling # on] In. A long wait. A click. You catch yourself leaning towards the stairs. Out.
+ [wait # on] {rested: The sun stays where it is.|She stays as she is, half sat. She has the thighs for it by now.}
+ [look under chair; search chair; look behind chair # on] No fluff, no saucer, nobody's sock. "I know," says Mrs Dunmow. "I had a little cry."
+ [search/open coats; look behind coats # on] Behind them the rest of the house is waiting, with a pail in it. She asks you to pull them to.
+ [look through sun; open sun # on] There's a garden out there, with somebody else's washing in it, being got in by somebody else.
+ [ask Dunmow about tired/sleep/rest/sit/night/nights/bed # on] {rested: "Nine hours, dear! I woke up and the milk had been. I didn't know where to look."|"I get a good hour between the two and the four, and then it's hardly worth it, is it, with the grates? I'll sit in a minute. I'm on my way down now."}
+ [ask Dunmow about Lacey/young/fault/blame/guilt; tell Dunmow about fault/blame; forgive Dunmow # on] "That's what the doctor said, he said you couldn't have done a thing, Mrs Dunmow. And I said no, and he said no. And then he said, about four o'clock, he thought."
+ [ask Dunmow about things/takes/psychonaut/job/work/fish/bottles # on] "It comes in a little bottle from Quillet's, and they call it going to work. Work! I've seen more go on in a larder."
+ [ask Dunmow about care/worry/worried/love/fond/like/why # on] "Fond? It's a business matter. You can't let a room for months, after." She has darned both heels of your stockings, and said that it was the laundry.
+ [ask Dunmow about long/years/often/every # on] "Since the first night. I did miss one, when I had my chest, but I sent the saddler, and he says he did it, but he's got such warm hands."
+ [ask Dunmow about children/child/son/daughter/family # on] "We weren't sent any. It's just as well, with the stairs. I'd have been up and down to them all night."
+ [ask Dunmow about house/kitchen/home/basement/mangle/cabbage/dinner/supper # on] "I was born in that kitchen, between the copper and the dresser. I've got about four feet since."
+ [ask Dunmow about help/need/want/wish # on] {rested: "Not a thing. You might move a bit to the left."|"If somebody would only tell me it was all right. Or else have the ceiling off me for an hour. But you've your other calls."}
+ [ask Dunmow about shoe/shoes/slippers/feet # on] "I take the one off for pleasure and keep the one on for the stairs."
+ {rested} [ask Dunmow about geranium/balcony/sea # on] "I haven't watered it once, and look. It makes you wonder about lodgers."
+ [tell Dunmow about damp/dry/rot/rising # on] "And is that us or them? Because if it's us it isn't damp, dear, it's only the wall being shiny."
+ [touch ceiling; push ceiling; climb chair # on] You get a fingertip to the sag, and something pokes you in the small of the back.
+ [take/move/lift chair # on] You shift it a foot. The sun gets up and goes with it, like a cat.
+ [clean; clean room/chair; mend damp/ceiling # on] She follows you round, doing it again. "There," she says. "Now it's just like the others."
+ [lock/close door # on] The bolt goes home like butter. She has three seconds of perfect peace, and asks you to undo it, in case she's wanted.
+ [manifest blanket/quilt/shawl/slippers; give blanket/quilt/shawl to Dunmow; cover Dunmow # on] She feels the thickness. "That's better than what's on the top floor," she says, and starts working out how to get it up there unnoticed.
+ [manifest stethoscope/ear trumpet/trumpet/ladder/periscope; give stethoscope/ear trumpet to Dunmow # on] She has it up against the plaster at once. "Oh, that's lovely and clear. Oh, I don't like that. What's that gurgle? Has that always been there?"
+ [manifest nurse/maid/servant/doctor; become nurse/maid/servant/doctor # on] "They'd not know about the third stair," she says. "You'd wake the poor thing, and then how could you tell it was alive?"
+ [manifest book/newspaper/magazine/novel # on] She reads the first line four times, with her ear cocked. She says that it's very good so far.
+ [become ghost/skeleton/corpse # on] Her hand goes to her throat. "Mr Lacey? I've kept your coat." You change the subject as fast as you can.
+ [dance; jump # on] "Mind, there's people underneath!" She thinks. "No, there's not. It's me that's underneath."
+ [cry # on] She holds a saucer under you, from habit, and asks if it's coming in anywhere else.
+ [manifest anything # on] {&"Is that stopping, the {thing}? Only it's extra, if it's overnight."|She looks to see whether the {thing} will mark the floor.}
+ [become anything # on] {&"I had {a_thing} in the second floor back, once," she says. "Very clean."|"You do whatever you have to, dear, to get at it."}
+ [missing # on] {&She hasn't put {a_thing} in here. It would only want dusting.|"That'd be in the rest of the house," says Mrs Dunmow.}
- -> DONE
