# kind: encounter
# title: Nothing of Her Own
# common: letter, sack, horn, shawl
# people: savant
# unseen: weight, shakes, herring, garrison, mother, roof, bishop, child, sleeve, pudding, thief, step, mile, forehead, mouth, shoulder
INCLUDE ../realm.ink

{
- has("aurelie-relieved"): -> retired
- visits > 0: The old savant has got about a mile further. {has("aurelie-sat-with"):"Yours of the fourth received," she says, and pats the ground, "and much treasured."|"Second reminder," she says, when she sees you.}
- else:
    Aurelie, an old savant, is sitting on her mailbag. Her hand shakes, and each time it does, the horizon jumps.
    "Dear Sir," she says. "The herring have failed." She shuts her eyes and tries again. "My own darling."
    Savants are the post, between one sleeper and another. She has carried other people's words for seventy years, and has none of her own left. She has to pick from the bag.
}
{visits == 0:"Garrison cannot hold," she says, and touches her forehead. "Say nothing to Mother. Am managing splendidly. Send help. Ignore my last."|"Roof has fallen in," she adds. "No cause for alarm."}
Her post-horn has rolled out of reach. One note would fetch the other savants, and they'd take the bag away.
* [Blow the horn # also: play/use/blow horn; sound horn; call savants]
    Two of them are there before the sound is. Out of the bag come pardons, years late, and somebody's "Yes".
    With it gone she has nothing to pick from. She looks at you over their shoulders, and her mouth goes on opening. # fact: aurelie-relieved
* [Wait while she finds her own words # cost: 1 memory # also: sit with Aurelie; listen Aurelie]
    It takes hours. She goes through bills of lading and ransom notes, laying a word aside now and then.
    "I," she says, in a bishop's voice. "Liked," in a child's. "The walking."
    {has("weepy"):You howl. She is delighted: it's the first reply that she has ever had.|She leans on you, and the horizon holds still.} # soothe: disheartened # fact: aurelie-sat-with
* {has("light-fingered")} [Help her up, and see what sticks # also: steal letters; rob Aurelie]
    You don't mean to. But you come away with the dozen most urgent up your sleeve, and once they're clear of her they fly off by themselves. She tries the weight of the bag.
    "Thief apprehended," she says, and kisses you. "No charges."
* [Help her on with the bag # also: help Aurelie; give mailbag to Aurelie; leave; goodbye]
    "Weather continues fine," she says. She takes one step, of four hundred miles, in the wrong direction.
- -> DONE

= retired
They have put old Aurelie on a bench with a view. She has no bag, and hasn't spoken since.
* [Give her a sentence of yours # cost: 1 memory # also: give sentence/words to Aurelie; teach Aurelie]
    "Is there any more of that pudding?" she says. She says it tenderly, then furiously, then as a joke. # soothe: disheartened
* [Slip past # also: leave; sneak; goodbye]
    She moves the road, so that you needn't.
- -> DONE

=== things ===
+ [Aurelie, savant, old savant, woman, old woman, postwoman, her # person: woman]
    {retired: They have brushed her hair, and put a rug on her. One shoulder is still four inches lower than the other.|The strap has worn a groove in her that you could lay a finger in. Her lips are going all the time, sorting. She has been everybody's dearest and everybody's obedient servant.}
+ {not retired} [mailbag, bag, sack, strap # thing: sack # is: fixed] It murmurs. She has delivered everything in it that had a living person at the other end, and this is the rest.
+ {not retired} [letters, letter, mail, post, messages, words, pardons, bills, notes # thing: letter # is: fixed] They have been used so often that they've gone soft as cloth. "Thank you" is worn right through. "I am happy" has hardly been out of its envelope.
+ {not retired} [post-horn, horn, posthorn, trumpet # thing: horn # is: fixed] Brass, with her teeth marks in it. It is lying uphill of her. You wonder how it rolled there.
+ [horizon, view, road, ground # thing: horizon # is: fixed] {retired: It's a very good view. She has been to all of it.|It has been folded so many times, to bring two places together, that it's going at the creases.}
+ [her hand, hand, hands # thing: hand # minor # is: fixed] {retired: It goes to her hip, where the bag was, and comes back.|It could once put a mountain aside like a curtain. It still does, about twice a second.}
+ [boots, shoes, feet, shawl # thing: boot # minor # is: fixed] Her ninetieth pair. Nothing else has ever come addressed to her.
+ {retired} [bench, plaque, rug # thing: bench # is: fixed] IN GRATITUDE, it says. She has been looking at the two words for some time, in case they are for her to use.
+ [forehead, head, face, lips, mouth # thing: face # minor # is: fixed] Lined both ways, like a letter from somebody saving paper.
+ [examine up # on] The sky jumps when the horizon does. A rook has been trying for some time to land.
+ [examine me # on] She has looked at you once, and you feel that you've been weighed, and are a little over for the stamp.

+ {not retired} [look under mailbag; look behind mailbag # on] Some have worked through the bottom, and been sat on. They are mostly postscripts, and are what the people really wanted to say.
+ {not retired} [read letters; read mailbag # on] "Dear Tom, I did not mean the part about your mother." She says it along with you, a word ahead, and supplies the blot.
+ {not retired} [ask Aurelie about savants/other savants/the others/what is a savant # on] "A fine body of men," she says. "Prompt, clean and obliging. I beg that you will not tell them where I am."
+ {not retired} [ask Aurelie about garrison/cannot hold/can't hold # on] She lays one finger on her breastbone. "We are down to the horses," she says. "Morale excellent."
+ {not retired} [ask Aurelie about say nothing/ignore/managing/splendidly # on] "Everyone here is so jolly, and I have been picked for the second eleven," she says, in a small boy's voice. That one has been cried on.
+ {not retired} [tell Aurelie about carry it for/carry the bag for/take the bag for/take over/my turn/do your round; say carry it for/carry the bag for/take over/do your round # on] "The vacancy," she says, and puts both arms round it, "has been filled."
+ [become savant/Aurelie # on] You take half a step, to get your balance, and have to walk back from the coast. {retired: She saw the whole thing, and her feet are going.|"Shows promise," says Aurelie. "Must learn not to rush."}
+ {not retired} [say send help/you meant/you mean/really mean/which one; ask Aurelie about send help/you meant/you mean/really mean/which one/which is true # on] She goes very still. "The second paragraph," she says, "is substantially correct." Then she looks at the horn. "So is the rest."
+ {not retired} [ask Aurelie about nod/blink/squeeze/point/yes or no/mime; say nod/blink/squeeze/yes or no/mime # on] She nods, and shakes her head, and nods. "Both parties," she explains, "are in the right."
+ {not retired} [ask Aurelie about should i blow/shall i blow/want me to blow/want me to call/should i call/shall i call # on] "Do what you think best, dear," she says, as somebody's wife. "I shall never forgive you."
+ {not retired} [say won't blow/will not blow/won't tell/will not tell/won't call/your secret/promise; tell Aurelie about won't blow/will not blow/won't tell/will not tell/won't call/your secret/promise # on] "Reprieve arrived," she says, and lets out her breath. "Prisoner ate a hearty breakfast."
+ {not retired} [say take your time/no hurry/no rush/i understand/i'm listening/i am listening/not alone; tell Aurelie about take your time/no hurry/no rush/i understand/i'm listening/i am listening/not alone # on] "Reply paid?" she asks. She can't quite believe it. It would take hours, if you really mean to sit.
+ {not retired} [ask Aurelie about last slept/last sleep/last rest/last ate/holiday/day off/hungry # on] "Closed for the coronation," she says. You ask which. She holds her hand out, about the height of a small king.
+ {not retired} [ask Aurelie about last thing you said/last word/first word/own voice/real voice/remember # on] She feels along the seam, at the very bottom. There's some fluff, and half of an "Oh".
+ {not retired} [ask Aurelie about who is it for/who are they for/who wrote/who sent/whose/undelivered # on] "Deceased," she says, laying one down. "Deceased. Married. Deceased."
+ {not retired} [ask Aurelie about keep one/keep some/keep a few/just one/half/lighten/share # on] "The set," she says, as an auctioneer, "will not be broken up."
+ {not retired} [ask Aurelie about roll/rolled/on purpose/drop it/dropped/throw it # on] "It came off in my hand, madam," she says, not looking at you. "It was like that when I found it. A big boy did it."
+ {not retired} [ask Aurelie about take a message/send a message/carry a message/deliver a message/take a letter # on] She is half off the bag, with her ear out, like an old dog that has heard the lead. Then her knees reply. "Service suspended."
+ {not retired} [ask Aurelie about dementia/senile/mad/memory/forgetting/confused/mind # on] "Being of sound mind," she begins, firmly, and hunts for the rest. "And a quantity of fire irons."
+ {not retired} [tell Aurelie about well done/good job/proud/did well/wonderful; say well done/good job/proud/did well/wonderful; praise Aurelie # on] "I will see that she gets it," says Aurelie.
+ {not retired} [insult Aurelie; tell Aurelie about useless/nonsense/gibberish/too old/past it # on] "Sir, you are a blackguard and a poltroon," she says, brightening. She doesn't often get the chance to use that one.
+ {not retired} [say herring/garrison/reinforcements/help is coming/help is on # on] "Relief column sighted," she says doubtfully. She counts it. "One."
+ [touch/wipe/clean/kiss/feel forehead # on] It's warm, and ticks, like a sorting office at night. {retired: She leans into your hand.|"Sealed," she says, "with a loving."}
+ [rub/massage Aurelie; massage her hand # on] You work your thumb along the groove in her shoulder. {retired: A valley, some way off, slowly straightens.|"The road is open," she sighs, "for the first time since the autumn."}
+ [remove/tie/clean/mend/take boots # on] You undo a lace, and out runs sand, snow and a little of a ballroom floor. She asks for it back, with her eyebrows.
+ {not retired} [clean/polish/search horn # on] There's a cork in it, pushed well down. She is studying the sky.
+ {not retired} [mend/sew/tie mailbag # on] You see to a split in the corner, where a "sincerely" was working out. She needn't have worried. She has thousands.
+ [carry/lift Aurelie # on] Without the bag she is about the weight of an envelope. {retired: You put her back, the right way up.|"Return to sender," she says anxiously, reaching down for it.}
+ [manifest slate/chalk/blackboard/typewriter/alphabet # on] She makes a capital I, and looks at it. It might be anybody's.
+ [manifest postbox/mailbox/letterbox/pillar box; become postbox/mailbox/letterbox # on] {retired: She pats it, as one might the horse that got one's job.|She gets one letter as far as the slot, and holds it there. "And who," she says, as a widower, "will read to me in the evenings?"}
+ [manifest stamp/envelope/seal/wax # on] She sticks it on her own lapel, and sits up straight, ready to be collected.
+ [manifest mirror # on] She looks in, and gets ready to take down whatever the old woman wants to say.
+ [manifest medicine/doctor/nurse; become doctor/nurse; heal Aurelie # on] {retired: She puts out her tongue. There's nothing on it.|"It is only a chill," she says, in a young girl's voice. The next one in the bundle has a black edge.}
+ [manifest diary/journal/notebook # on] A letter to nobody, from oneself. She shuts it quickly, like somebody who has opened the wrong bathroom door.
+ [become letter/envelope/postcard/parcel/word # on] She holds you up to the light. She has the decency not to say what's in you.
+ {not retired} [tell Aurelie about enough/deserve/earned/put it down/stop/let go; say enough/deserve/earned/put it down/let go # on] "Cannot leave post," she says. She finds a smaller one, in pencil. "If I sit down, Mother, I shan't get up."
+ {not retired} [say love you/like you/care/dear Aurelie; tell Aurelie about love you/like you # on] She has nine thousand answers to that, and goes through them with her thumb. In the end she shuts the bag, and just goes red.
+ {not retired} [say dear madam/dear sir/yours/sincerely/faithfully/regards/received # on] Her whole face comes up. Somebody who speaks it! "Further to yours of even date," she says warmly, "how is your poor leg?"
+ {not retired} [ask Aurelie about post addressed to me/letter for me/post for me/message for me/mail for me/is there a letter/got anything # on] She has it out at once, and then holds it against her chest. "Not to be opened," she says, "until you are older."
+ {not retired} [ask Aurelie about long/seventy/years/old/age/young/girl/began # on] "Smart girl wanted," she says. "Temporary."
+ {not retired} [ask Aurelie about favourite/best/happiest/happy/worst/saddest # on] She doesn't have to look. "Found him," she says, in a man's voice, out of breath. "He was in the shed all the time."
+ {not retired} [ask Aurelie about friends/colleagues/depot/savants take # on] "The young people are very kind, and have been measuring the room."
+ {not retired} [ask Aurelie about die/dying/death/afraid/scared/frightened # on] "We sail on the morning tide," she says. "They tell me that one is only sick at first."
+ {not retired} [ask Aurelie about boots/forehead/head/pain/hurt # on] "Enemy within the walls," she says, and taps it. "Library burned. Send more boots."
+ {retired} [talk Aurelie; ask Aurelie about anything; say anything # on] {&She takes a breath, and reaches down beside her. Then she lets it out again.|She nods. She has a good answer, and you watch it go by behind her eyes.}
+ {retired} [sit; sit bench # on] She moves a county, to make room.
+ {not retired} [talk Aurelie # on] "To whom it may concern," she says, and looks to see if it does.
+ {not retired} [ask Aurelie about herself/name/who/job/work # on] "The bearer," she says, "is honest, sober and an early riser. Has been with us seventy years. We part with her only because." She turns it over, but that's where it was torn.
+ {not retired} [ask Aurelie about health/ill/hand/feel/feeling/okay/alright/all right/unwell/tired/how are you/shake/shakes/shaking/ok # on] "Patient passed a comfortable night. Goods damaged in transit. Do not on any account trouble the doctor. Come at once."
+ {not retired} [ask Aurelie about horn/blow/others/retire/rest # on] "Madam, we regret that the dog will have to go to a farm," she says, and holds your eye. "He will have lots of room to run about."
+ {not retired} [ask Aurelie about mailbag/letters/heavy/carry # on] "This millstone," she says, as a husband. She hunts further down. "My only joy. Enclosed please find all I have."
+ {not retired} [ask Aurelie about you want/you need/help/own words/words/wish # on] She starts three times, as a colonel, a creditor and a bride. Then she holds up a finger. "Allow," she says, "twenty-eight days."
+ {not retired} [ask Aurelie about herring/roof # on] She shakes her head crossly. It isn't herring. Herring was the nearest that she had.
+ {not retired} [ask Aurelie about darling/love/family/mother/husband/children/home # on] "Not known at this address," she says.
+ {not retired} [ask Aurelie about about me/mine/myself/know me # on] She looks you up and down, and goes into the bag to the shoulder. "Are you eating properly?" she says, in a voice that you'd know anywhere.
+ {not retired} [ask Aurelie about Osk/Ilse/jar/Col/Varrow # on] "Dear Col," she says, thick with flour. "Dear Col. Son. Dear Col, the weather." She shows you. There are eleven of them, and none goes any further.
+ {not retired} [ask Aurelie about flood # on] "We are on the roof. We are on the roof. Is Annie with you? We are on the roof." She has to shut the bag with both hands.
+ {not retired} [ask Aurelie about road/where/going/walking/horizon/which way # on] Her face clears. "Wish you were here," she says. "Wish you were here. Wish you were here." Each time she points somewhere else.
+ {not retired} [ask Aurelie about anything; say anything # on] {&"Enquiries should be confined to the bag, the horn and the bearer," she says, and then, sorry for the tone, "Kisses to Baby."|She rummages. "Two gross of buttons," she offers, without much hope.|"I hardly know how to answer, Mr Pell, it is all so sudden."}
+ [befriend Aurelie; hug/pet/kiss Aurelie; take/touch her hand # on] {retired: She holds on. It's a long message, and she goes through it twice.|For as long as you hold her, the hills keep still. "This side up," she says into your shoulder. "Fragile."}
+ [harm Aurelie # on] Her hand twitches, and you do it to a gorse bush eleven miles away. {not retired: "Unless we hear from you," she says, when you get back, "we shall consider the matter closed."}
+ {not retired} [open/search letters/mailbag # on] "Private," she says. "Burn this. Not in front of the servants." But you have seen one, and it only says "Was it something I did?"
+ {not retired} [take/steal/lift/carry mailbag; take letters # on] You get one corner off the ground, and forty people start telling you something in confidence. She takes it back as if it were a baby that you were holding wrong.
+ {not retired} [burn/break/cut mailbag/letters; empty mailbag # on] "Spare him," she cries, "he is all I have, take the silver!" It's the quickest that she has found anything.
+ {not retired} [take horn; give horn to Aurelie # on] You fetch it, and put it in her lap. "So kind," she says. "Just what I wanted." When you look again it has rolled a good deal further.
+ {not retired} [break/hide/throw/bury horn # on] She watches you scuff some leaves over it. "Your discretion," she says, "will not be forgotten."
+ [write; write letter; manifest letter/postcard; give letter to Aurelie # on] You put her own name on it. She studies that for a long while, and then begins getting up, to go and find the woman.
+ [manifest dictionary/book; give dictionary/book to Aurelie # on] She runs a finger down a page, and gives it back. Nobody has meant any of them yet.
+ [manifest pen/pencil/paper/quill; give pen/pencil/paper/quill to Aurelie # on] She holds the {thing} and waits, politely, for you to dictate.
+ [manifest tea/coffee/soup/cake; give drink/food to Aurelie # on] She gets most of it in, between jumps of the horizon. {retired: She looks into your face until you say "Thank you" for her.|"Cargo arrived wet," she says contentedly.}
+ [manifest chair/cart/wheelbarrow/horse/donkey; become horse/donkey/mule # on] She looks at the {thing}, then at her boots. {retired: She tucks them under the bench.|"Must decline your flattering proposal. There is Another."}
+ [become postman/pigeon/messenger # on] You open your mouth, and a stranger's condolences fall out. She nods. That's how it begins.
+ [give anything to Aurelie # on] She turns the {thing} over, looking for the address.
+ [anything Aurelie # on] {retired: She follows it with her eyes.|"Contents noted," says Aurelie.}
+ [sing # on] She beats time, and the hills go up and down.
+ [thank Aurelie; thank # on] {retired: She glances at the plaque, and back at you, comparing.|She waits to hear who it's for. You say that it's for her. "No such person," she says, but she puts it in her bodice and not in the bag.}
+ [apologise; apologise Aurelie # on] {retired: She pats your knee, twice. A lake changes sides.|"All is forgiven," she says. "Bring the spoons back."}
+ {not retired} [deliver/post/send letters/mailbag # on] You take the top one, and ask where. She points to a churchyard, and then, for the next, to the same one.
+ {not retired} [sort/count/tidy letters/mailbag # on] You make a pile of the sorrys, a pile of the come-homes and a pile of the invoices. She moves most of the invoices on to the other two.
+ [steady/hold/stop her hand; steady/hold Aurelie # on] It's like holding a sparrow with a county tied to each foot. Slowly the horizon comes level.
+ {not retired} [sit; sit mailbag # on] She shifts up. Something underneath you says "Sir, I am astonished," and you move to the other corner.
+ [cry # on] {retired: She watches with envy. It's so nearly a remark.|"Deeply regret," she says, dabbing at you with an envelope. "Was much liked by the men."}
+ [shout # on] {retired: It comes back off the view. She listens to the echo as one professional to another.|"STOP," she agrees. "ARRIVING TUESDAY STOP."}
+ [follow Aurelie # on] Nobody ever has. She shows you her stride, between finger and thumb, and there's a sea in the gap.
+ [manifest bag/sack/satchel/basket # on] {retired: She has it on her shoulder before it's finished. Then she feels how light it is, and looks inside for a long time.|She looks into the {thing}. "Nothing to report," she says, and shudders.}
+ [manifest blanket/shawl/coat/cushion/pillow/bed # on] {retired: It goes on top of the rug. People keep putting things on her.|She lets you tuck the {thing} round her. "Keep in a warm place," she murmurs. "Do not bend."}
+ [manifest parrot; become parrot # on] They look at one another. Neither likes to go first.
+ [manifest herring/fish # on] {retired: She turns her face to the view.|She stares at it. Seventy years, and she had never known that they were a fish.}
+ [manifest flower/rose/bouquet; give flower/rose to Aurelie # on] {retired: She holds it the way that you hold something for somebody else.|"No flowers," she says, "by request." She has her whole face in it.}
+ [manifest stick/cane/crutch/staff/walking stick # on] She leans on the {thing}, and its end comes down in another country. A voice asks what she thinks she's doing.
+ [manifest anything # on] {retired: She looks at the {thing}. You can see her not having the word.|{&"One {thing}," says Aurelie, "received in good order. Was not what we ordered."|"Thank you for the lovely {thing}," she says, in a child's voice, with somebody standing over it.}}
+ [become anything # on] {retired: She moves her feet, so that the {thing} can see the view.|"You will find me much changed," she says, on the {thing}'s behalf.}
+ [smell # on] Sealing wax, wet road, and other people's lavender.
+ [listen # on] {retired: Nothing at all. It comes from her like cold from a wall.|The bag is saying "by the time you read this" in several hundred voices.}
+ [wait # on] {retired: The view goes on.|She lays a word on her knee, looks at it, and puts it back. To see this through would take hours, and cost you something.}
+ [missing # on] {retired: They didn't leave her {a_thing}. They thought that it might set her off.|{&"Gone away," says Aurelie. "No forwarding address."|There was {a_thing} here until her hand shook.}}
- -> DONE
