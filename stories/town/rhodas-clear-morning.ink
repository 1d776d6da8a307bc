# kind: town
# title: A Clear Morning
# unseen: crook, ewes, market, gate, chimney, deeds, swarm, hare, hat
# knocks: yes
# needs: closed-the-hill-child
# unless: late-the-hill-child
# people: Rhoda Pardoe the old woman
INCLUDE ../realm.ink

The morning is hard and blue, and every roof in Teradar is dripping. An old woman knocks, looks at your unmade bed, and makes it.
"Rhoda Pardoe. I'm all here today. It happens, and it'll be gone by dinner, so don't interrupt. {has("hill-at-priory"):The sisters think I'm in the bath.|Rafe thinks I'm in the draper's.}"
{has("ravenous"): She has brought a piece of honeycomb, and watches you eat it, wax and paper too.}
{has("hill-told-the-bees"): "And I'm sorry for your trouble. I don't know how I know. It was in the honey."}
She sits. "{has("hill-waited"):I'm four toes short, and I can't account for it.|There's chilblains on me I can't account for.} {has("hill-rafe-frostbitten"):My son's hand is bandaged, and he says it was a gate.|My son's got old, and he says it's the light.} You've been paid to know. What do I do to him?"
* [Tell her all of it # also: tell Rhoda about the truth/everything/all of it/what happened]
    {
    - has("hill-played-along"): You tell her about the snow, and who he has to be now. "Is he good at it?" You say that he is. "He was a tree in the mumming once," she says, "and he cried."
    - has("hill-told-her"): You tell her what he has to say to her each night. "And I take it badly? Every time?" She shuts her eyes. "And he stands there."
    - has("hill-at-priory"): You tell her about the snow, and whose teeth made the mark on his wrist. "I wondered why he sits so near the door," she says.
    - else: You tell her about the snow, and the fortune. "I did, too," she says. "It smelled of biscuit. And he heard you say it?" She goes slowly pink.
    }
* [Say that she is no trouble # barred: {has("blunt"): You cannot tell a white lie} # also: tell Rhoda about no trouble/you do nothing/nothing at all/no bother; lie to Rhoda; say nothing]
    "That's what I told his father's mother," she says, "and I could have drowned her." But she lets it stand, since it's a fine day.
- (message) {has("hill-hare-keeps-it"): "I get him at dusk, you know. Like a dose. Whoever arranged that might have thought how it is for him at five past."}
{has("hill-pike-keeps-it"): She finds a rolled stocking in the crook of her arm. "I know what this is," she says. "I know perfectly well." She doesn't put it down.}
{has("hill-friend-let-in"): "Somebody comes Tuesdays and Fridays, and lets me win at fivestones. That's to stop. The letting."}
{has("hill-friend-shut-out"): "And I keep going to the window for somebody. Did I have a friend? Well. I expect I did something."}
She unknots a handkerchief. There are four coins in it.
"I want a message kept. He's to sell the ewes and put me {has("hill-at-priory"):out of his mind|with the nuns}, and go and ask Polly Reddin, {has("wronged-polly"):on his knees, after what you made him say to her|before somebody else does}. If I say it today he'll put it down to my wits. You tell him when I'm gone again, and say that I was sensible."
Down in the street, Rafe has started calling. He is trying to make it sound like nothing much.
* [Take the coins, and the message # also: take coins; yes; promise; say I will/I'll tell him/I'll do it; tell Rhoda about I will/I'll tell him/I'll do it/I promise]
    You give it to him at dusk, when she has asked him twice whose little girl she is. He hears it through.
    "She was here?" he says. "All morning? And I was out looking for her."
    The ewes go through the market on the next sale day. He holds the gate for them himself. # gain: 4 coin
    {has("wronged-polly"):
        Then he goes to Reddin's, and knocks for a long time. She is in.
    - else:
        Then he goes to Reddin's, and this time comes out without having bought anything. # fact: hill-message-kept
    }
* [Open the window and call him up # also: call Rafe; open window; shout Rafe; fetch Rafe]
    {has("whispering"):You can't call, so you drop the soap on him.|"Don't you dare," she says, but she is tidying her hair.} He takes the stairs in threes.
    "Rafe Pardoe," she says, "look at the state of that collar."
    You go and sit on the landing. They have until noon, and spend most of it on what he paid for hay. She never gets round to Polly Reddin. Then you hear her ask, nicely, if he has come about the chimney. # fact: hill-had-their-hour
* [Write it out for her to sign # cost: 1 coin # also: write message/letter]
    You send down for good paper. She gets through the message, and adds where the deeds are, and how to take a swarm. Then she dips the pen again, and holds it over the place for her name until it drips.
    She draws a hare instead. It's rather good. Rafe keeps the letter in his hat, and does nothing that it says. # fact: hill-letter-drawn
- -> DONE

=== things ===
+ [Rhoda, Rhoda Pardoe, old woman, woman, her # person: old woman] She has taken the ribbon out of her hair, and looks as if she would like a word with whoever put it there.
+ [Rafe, son, him # person: shepherd # minor] {message:From above he is a cap, going from door to door. He looks behind the water butts too.|There's no sign of him yet. She has sat where she can't be seen from the street.}
+ [stairs, landing # thing: staircase # minor] She has counted them, and has a view on the fourth.
+ {has("hill-pike-keeps-it")} [stocking # thing: stocking # minor # is: fixed] She is supporting its head.
+ [bed # thing: bed] You will need a knife to get into it.
+ {message} [handkerchief, coins, coin # thing: handkerchief # minor # is: fixed] Egg money. She hid it from herself, in a place where a child wouldn't look.
+ [roofs, roof, gutters, icicles # thing: roof # minor # is: high] Last night's frost is leaving them a slate at a time. It will all be gone by dinner.
+ [window, street, morning # thing: window] Everything has an edge on it. There's one small cloud, over the Rigg, and she has seen it too.
+ [chilblains, toes, hands, feet # thing: foot # minor # is: fixed] She regards {has("hill-waited"):the gaps|them} as she would damage done by a tenant.
+ [paper, pen, letter, message, soap, honeycomb # thing: paper # minor # is: fixed] "Leave fiddling, and attend."
+ [talk Rhoda # on] "Yes, good morning. That's a minute gone."
+ [ask Rhoda about what do you remember/remember/recall/last thing # on] "Putting the bread to rise. Then it's today, and there's frost, and somebody's done my hair in plaits."
+ [ask Rhoda about remember me/know me/who am I/find me/found me/why me # on] "Never saw you in my life. Your bill was behind the clock. I thought, that's a lot to pay for nothing being the matter."
+ [ask Rhoda about where is Rafe/where's Rafe/where is he/where's he/does he know/know you're here # on] {message:"Getting warmer. He always did look in the same places twice."|{has("hill-at-priory"):"It's his day for visiting. He'll be wiping his feet at the priory about now, and they'll be trying the bathroom door."|"Outside the draper's, holding my basket. He'll give it ten minutes. He's frightened of the underthings."}}
+ [ask Rhoda about ask him/ask Rafe/ask your son # on] "I have. He told me the wind had gone round. I could ask the dog and get more."
+ [ask Rhoda about tired/exhausted/worn out/doesn't sleep/never sleeps/no sleep/sits up/suffering # on] "I can see that he's tired. He put the cat in the bread crock. I want to know what I do, that he daren't lie down."
+ [ask Rhoda about can't tell/won't tell/can't say/rather not/confidential/secret/not my place/don't know # on] {message:"You've only to carry it. A tup could, if it had pockets."|"It was my egg money paid you, if you trace it back. So it's my news. All of it, or tell me a lie and be quick."}
+ [ask Rhoda about wander off/wander/wandering/run away/go out/walk at night/go missing/sleepwalk/get lost # on] {message:"So I gather. That's why it's to be a door with a nun on it."|"Do I." She looks at her feet. "That's the half of something. Give me all of it, in order."}
+ [ask Rhoda about forget him/don't know him/don't recognise/that man/stranger/little girl/child/think you're # on] Her hand goes to her hair, and comes down again. "My own son. And what does he do, does he answer to it?" She nods. "He would."
+ [ask Rhoda about hit/bite/hurt him/violent/cruel/unkind # on] "I never raised a hand to him when he could have done with it. It'd be like me to start now."
+ [ask Rhoda about good son/good man/proud/does his best/looks after # on] "He is. It's been the ruin of him. A worse one would be married."
+ [ask Rhoda about who are you/what do you want/why are you here/why did you come/come in # on] "I've said, and I'm in. Is it you that's wandering, now?"
+ [ask Rhoda about how old/age # on] "Seventy-eight, mornings. I gather I'm less by teatime."
+ [ask Rhoda about how often/again/next time/come back/tomorrow/why today # on] "It wants a frost and a clear sky, and I don't know what else. It was three weeks, last time. I'd not order anything on the strength of it."
+ [ask Rhoda about gate/bandage/bandaged/his hand/fingers/the light # on] "He's no liar. He's not had the practice. He looks at the weather while he does it."
+ {message} [tell Rafe about anything; say tell him yourself; ask Rhoda about tell him yourself/say it yourself/you tell him/talk to him/see him/should hear it # on] "He'd be that glad to see me, he'd not listen. And then he'd have to watch me go." She straightens the coins. "I'd not do it to a dog. I don't think I would."
+ {message} [ask Rhoda about won't do it/won't listen/won't believe/won't agree/he'll refuse/never sell # on] "Say I said he was to. He's fifty, and he still goes to the other side of the road when I say there's a cart."
+ {message} [keep coins; refuse coins; say keep your money/keep the money/keep your coins; ask Rhoda about keep your money/keep it/no charge/for free/for nothing/don't want/no need to pay # on] "A thing that's free gets put off. Four, and you'll feel it in your pocket till you've done it."
+ {message} [ask Rhoda about message/say again/repeat/what do I tell/what should I tell # on] "Ewes. {has("hill-at-priory"):Leave me be|Nuns}. Polly. And that I was sensible. Do you want it on your hand?"
+ {message} [ask Rhoda about are you sure/certain/really want/what you want/be happy there # on] "I'm sure today. It's the only vote I get. The other one will scream the place down, and you're not to count her."
+ {message} [no; refuse; say I will not; ask Rhoda about will not/I won't/I refuse/can't do that # on] "Then find me a pen, or think of something better. But don't stand there being sorry. I can get that at home."
+ [give tea/drink/water to Rhoda; make tea; ask Rhoda about tea/cup of tea/breakfast/hungry # on] She looks into your pot, and puts the lid back. "I've one morning," she says. "I'll not spend it ill."
+ [hold hand; take hand; take/hold Rhoda # on] She turns yours over and looks at the nails. She doesn't give it back directly.
+ [ask Rhoda about herself/how are you/feel/illness/memory/what is it like # on] "Like coming home and finding a child's had the run of the house. I spend the first hour putting things back."
+ [ask Rhoda about Rafe/son # on] "He was a slow, damp, good little boy, and I never told him the last part. Don't you, either. He'd think I was going."
+ [ask Rhoda about Polly/Reddin # on] "No hips. But she has ironed my skirts all autumn, and thinks I can't tell her creases."
+ [ask Rhoda about Robin/brother/fair # on] "He's dead. I've known that for seventy years. Do I go asking for him? Oh, the poor little fool."
+ [ask Rhoda about the hill/night/nights/errand/snow/road # on] {message:"All that way, on my hip. And I can't get to the hen house when I'm sensible."|"I haven't been above the top wall since my hip. Don't look at me like that."}
+ [ask Rhoda about friend/Eli/Garbutt/Dinah/Nattrass # on] {has("wronged-eli") or has("wronged-garbutt") or has("wronged-nattrass"):"I hear you named a neighbour of mine, and named wrong. I shall have forgotten by dinner. See that you don't."|"I've no friends. I've neighbours." But her left hand has closed on something.}
+ [ask Rhoda about bees/hive/honey # on] "Told them first thing. They said they'd heard."
+ [ask Rhoda about hare/pike # on] "That pike had my toe. Is he living? Good. I should like something to remember me as quick."
+ [ask Rhoda about husband/father/Da/master # on] "Both dead, both in the middle of a job."
+ [ask Rhoda about priory/nuns/sisters # on] "They dry between the toes, and call me we. I could stand it."
+ [ask Rhoda about cure/help/mend/stay/how long # on] "Till about noon. And no, you can't. Sit up."
+ [ask Rhoda about afraid/frightened/scared/death/die # on] "I'm told I'm very happy. That's what frightens me."
+ [ask Rhoda about Magathea/plover # on] "Rude woman. Wiped her feet, though."
+ [befriend Rhoda # on] "That'll do," she says, after rather longer than it would have taken to say it at once.
+ [harm Rhoda # on] "I've had that from tups," says Rhoda.
+ [give anything to Rhoda # on] "I've no time to be given things. Give it to the little girl, she likes a present."
+ {message} [haggle; ask Rhoda for more money # on] "Four. And I've made your bed."
+ [sit; lie bed # on] "Not on there. I've just done it."
+ [ask/tell Rhoda about anything; say anything # on] {&"You can talk to me about '{said}' when I'm silly. {message:Will you carry my message or won't you?|What do I do to my son?}"|"Did I say interrupt? {message:He's two doors off.|All of it, or say I'm no trouble, and see if I believe you.}"}
+ [anything Rhoda # on] She waits, with her eye on the sun, until you have finished.
+ [smell # on] Thaw, and beeswax.
+ [listen # on] Every gutter in town is running, like a lot of clocks.
+ [missing # on] "Never mind {a_thing}," says Rhoda.
+ [hair, ribbon # thing: hair # minor # is: fixed] Screwed into a bun. It still has the kink of two plaits in it.
+ [face, eyes # thing: face # minor # is: fixed] The same as ever, with the owner at home.
+ [skirt, dress, clothes, shawl, clogs # thing: skirt # minor # is: fixed] She has let down the hem with her fingers, on the way here.
+ [sun, cloud, sky # thing: cloud # minor # is: high] Over the saddler's chimney already. Neither of you mentions it.
+ [chair, room, door, floor # thing: chair # minor # is: fixed] She wiped the seat before she sat, and looked at what came off.
+ [thank Rhoda; thank; ask Rhoda about bed # on] "Corners. It's only corners. Who brought you up?"
+ [apologise; apologise Rhoda # on] "Is it your doing? Then don't take what isn't yours."
+ [hold chilblains; heat/rub/heal chilblains; heat Rhoda # on] "Goose grease and a raw onion," she says. "And not being out all night, I gather."
+ [give chair to Rhoda; sit Rhoda # on] "Where I can see you. I like to watch a person deciding what to leave out."
+ [brush/touch hair; tie hair # on] She leans into it, and her feet begin to swing. "No," she says sharply. "Not yet."
+ [cover Rhoda # on] "I'll be tucked up soon enough."
+ [sing # on] "Not that one. She knows that one, and she'll come."
+ [cry # on] "Blow," says Rhoda. "Now, that's done."
+ [laugh # on] "I was thought comical," she says. "On purpose, then."
+ [wait # on] "You're spending my morning," she says. The light has moved a board.
+ [leave; hide # on] "Stand still. I'm the one that wanders."
+ [clean; clean chair # on] "Too late. I've seen it."
+ [interrupt Rhoda # on] She goes straight on, as she would through sheep.
+ [ask Rhoda about sure/really want/hard to hear/ready # on] "I've had my arm in a ewe to the shoulder. Out with it."
+ [ask Rhoda about burden/fault/blame/guilty # on] "I didn't ask whose fault. I asked how heavy."
+ [ask Rhoda about loves/love/devoted # on] "I know he does. That's what it's being done with."
+ [ask Rhoda about draper/bath/escape/worried # on] "I said I'd be five minutes. It's the first lie I've been fit to tell since harvest."
+ [ask Rhoda about chilblains/toes/feet # on] "Somebody's been using them. I'd like to know where she takes me."
+ [ask Rhoda about ewes/sheep/farm # on] "Two want drafting and one's a fool. He keeps them because I named them."
+ [ask Rhoda about weather/sunshine/lovely day # on] "Good drying. And I've to waste it on sense."
+ [anything bed # on] You can't get a finger under the sheet. "That'll last you," she says.
+ {message} [anything handkerchief # on] Her hand comes down over it. "It goes with the message."
+ [anything Rafe # on] {message:He is almost under the window, with his head in somebody's coal hole. You would only have to call.|"Let him be a minute," she says. "It's the only outing he gets."}
- -> DONE


=== epilogue ===
{has("hill-had-their-hour"): Rafe Pardoe has not had that collar turned. He can give you the whole of one morning's talk about hay, with both parts.}
{has("hill-letter-drawn"): Rafe Pardoe's hat has worn out twice round the same letter. He tells people that it's his mother's signature.}
-> DONE
