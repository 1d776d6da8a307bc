# kind: encounter
# title: Mrs Gravy
# common: jam, doll, crayon, door
# people: bear, Tilda the woman
# unseen: weight, wall, cat, whisker, glover, duck, mother, child, feet, marriage
INCLUDE ../realm.ink

{
- has("gravy-home"): -> employed
- has("gravy-spent"): -> hat
}
"It was me," says somebody hopefully. "Whatever it was."
{visits == 0:
    She is somebody's old imaginary friend: a bear, roughly, in a hat, with the number of legs that a child could count to. "Mrs Gravy. I took the blame for Tilda Rusk. The jam, the wall, the cat's whiskers. She's thirty-four now, and says that things are her own fault."
- else:
    Mrs Gravy is down to an outline, and the hat. {has("gravy-waiting"): "You said any day," she says. "I didn't like to sit down."|"Tilda's been very busy," she says.}
}
She has about one blame left in her. Beside her stands a nursery door, on the chain, open the two inches that Tilda used to need.
- (landing)
+ [Get through and slip the chain # obstacle: crack # against: chain # answer: wire, bolt cutters # task: get past a door that is on the chain # try: become mouse, pillow, wire # also: open door; unlock door; free chain]
    {worked: -> tilda}
    {became:You stick|The {thing} sticks} fast, and takes off some paint. "Did I do that?" says Mrs Gravy. "Please?"
    -> landing
* [Let her take the blame for something # also: blame Gravy; confess; confess to Gravy; accuse Gravy; tell Gravy about secret/guilt/shame]
    You tell her the one that you don't tell. "Oh, that was me," she says, and it was. You remember her doing it. # gain: 2 ego # fact: gravy-spent
    It was a good deal bigger than jam. The hat rolls a little way.
    -> DONE
* [Say that Tilda will be out any day # also: leave; goodbye; lie to Gravy; say soon]
    "That's what I think," says Mrs Gravy, and stands up straight, facing the gap. # fact: gravy-waiting
    -> DONE

=== tilda ===
The chain drops. Inside, a grown woman is sitting on the floor at midnight, going over a marriage to find where she went wrong.
Mrs Gravy hangs back. "She's got so big. What do I say?"
* [Tell her to say that it was her # also: blame Gravy; say blame/fault; tell Gravy about blame/fault/confess]
    "It was me, Tilda. I made him go off with that glover." The woman snorts, wetly. "You bad bear," she says, and sleeps. # fact: gravy-home # fact: gravy-blamed
* [Tell her just to sit there # also: sit; sit with Gravy/Tilda; say sit/nothing/quiet; tell Gravy about sit/nothing/quiet; leave]
    She folds all her legs. Without looking up, the woman moves over. # fact: gravy-home # soothe: disheartened
- -> DONE

=== employed ===
Mrs Gravy hurries past, freshly coloured in. {has("gravy-blamed"): "Can't stop. I've been drinking, and writing to his mother."|"Can't stop. We're going to look at some ducks."}
* [Beg something from her handbag # also: beg Gravy; take/open handbag; ask Gravy for jam]
    "I stole it," she says proudly. # give: jam
* [Own up to something yourself # cost: 1 ego # also: confess; confess to Gravy]
    "No, that does sound like you," she says, and hugs you with everything. # soothe: hopeless # soothe: frightened
- -> DONE

=== hat ===
A hat is lying by a nursery door. The chain is off. A woman's voice asks, feeling silly, if anybody's there.
* [Take your own blame back # cost: 2 ego # also: take blame; confess; yes; apologise]
    It all comes back, the same weight. Under the hat, faintly, a leg. # fact: gravy-home
* [Keep still # also: wait; no; leave; hide]
    She listens until her feet are cold.
- -> DONE

=== things ===
+ {not hat} [Mrs Gravy, Gravy, bear, friend, imaginary friend, her # person: bear]
    {employed: Brown all over, and well outside the lines. It is a grown woman's colouring, done with the tongue out.|Brown crayon, pressed hard in the middle and giving out towards the edges. You can see the wallpaper through her. The smile was drawn on first, and she has had to keep it.}
+ {not employed and not tilda} [Tilda, Tilda Rusk, woman, voice # thing: woman # is: fixed] Through the two inches you can see a strip of somebody large, {hat:standing very near.|sitting on a floor.}
+ {tilda} [Tilda, Tilda Rusk, woman # person: woman]
    She has her coat on over her nightdress. She is laying the years out on the floor like patience, and it won't come out.
+ {not hat} [hat, flower # thing: hat # is: fixed] It floats an inch above her head, because Tilda didn't know how hats stay on. It is the only part that was copied from life.
+ {hat} [hat, flower, Mrs Gravy, bear # thing: hat # is: fixed] There is a smear of brown crayon round the inside of the band. It has come down that last inch.
+ {not hat} [legs, leg, paws, outline # thing: leg # minor # is: fixed] One, two, three, five, eleventeen.
+ {not employed} [nursery door, door, gap, nursery, paint # thing: door # is: fixed] Heights are pencilled up the frame in two columns, T and MRS G. At seven, one column goes on alone.
+ {not employed} [chain, door chain # thing: chain # is: fixed] {tilda or hat: It hangs down the door.|Brass, and fitted at the height of a grown woman's shoulder. Something thin or something sharp would deal with it. Mrs Gravy was drawn too fat.}
+ {not hat} [handbag, bag, jam # thing: bag # minor # is: fixed] A square with a loop on it. It holds the evidence: a sticky spoon, a blue crayon, and half a set of whiskers.
+ {not employed} [wallpaper, floor, landing # thing: wall # minor # is: fixed] Ducks. Low down, somebody has given them all moustaches. "Me," says Mrs Gravy.
+ {not employed} [heights, frame, columns, pencil marks # thing: writing # minor # is: fixed] Mrs Gravy was always an inch the taller, so as to be the one who could have reached.
+ {not employed} [rocking horse, wedding dress, dress, hanger # thing: toy # minor # is: fixed] The dress has been hung on the horse's ear. Both were thought to be going somewhere.
+ {not hat} [smile, face, eyes # thing: face # minor # is: fixed] Two dots and a U. It is surprising what she can do with the dots.

+ {hat} [take/wear/lift/touch hat # on] It weighs exactly what the thing weighed that you told her. You put it down again.
+ {not hat and not employed and not tilda} [ask Gravy about go in/go inside/get in/going in/gone in/go through/squeeze/talk to her/go to her/call her/knock # on] "I used to just fit. But she kept on giving me dinners, right up to seven. And I can't call out, dear. She always did my voice."
+ {not hat} [tell Gravy about not your fault/wasn't your fault/isn't your fault/not to blame/wasn't you/didn't do/nobody's fault # on] "Oh, hush, hush, somebody'll hear!" She feels herself all over, to see what has gone. "It was a bit my fault. Say it was a bit."
+ {not hat} [ask Gravy about be my friend/be friends/my imaginary friend/be mine/your friend # on] "That's handsome of you. But I'm spoken for, dear, and I shouldn't know what you'd done." She pats you with a spare leg. "We can be bad company."
+ {not hat} [ask Gravy about called Mrs Gravy/called Gravy/why Gravy/your name/named/name # on] "I was thought of at dinner. It was nearly Mrs Fork."
+ {not hat} [ask Gravy about real/imaginary/exist/pretend/made up/invisible # on] "Real? I should hope not. Real people get let off."
+ {not hat} [ask Gravy about legs/paws/how many # on] "She'd just learned some new numbers, and it seemed a pity not to use them."
+ {not hat} [ask Gravy about hat # on] "It's her aunt's. The one that went in the pond. I can't think how, when I was holding it so carefully, over the pond."
+ {not hat} [ask Gravy about wall/wallpaper/moustaches/ducks # on] "Every duck, as high as I could reach. They found the crayon in Tilda's hand, where I'd planted it."
+ {not hat} [ask Gravy about what was you/what did you do/what was it/done what # on] "Whatever you like, dear. Is there anything that you've been lying awake about? I was very likely passing."
+ {not hat and not employed and not tilda} [ask/tell Tilda about open/door/chain/let us in/let her in/come out; say open up/open the door/let us in/let me in/come out # on] "I'm not fit to be seen," says the voice. "I'm sorry. You've come all this way, and that's me as well."
+ {not hat and not employed and not tilda} [ask/tell Tilda about Gravy/bear/friend/jam/remember # on] There's a silence. "I never had a bear," says the voice. "I did all that myself." Mrs Gravy holds on to the frame.
+ {not hat and not employed and not tilda} [ask/tell Tilda about anything # on] {&"I don't know," says the voice. "I ought to know. I'm sorry about the door."|"Is it about the noise? I'll cry lower."}
+ {not hat and not employed and not tilda} [kick/hit/punch door; harm door # on] The chain jumps, and holds. "That was ME!" cries Mrs Gravy, but the voice inside has got in first, with "Sorry."
+ {not hat and not employed and not tilda} [reach door/chain/Tilda; reach through door; reach in door; put hand in door; put hand through door; touch chain/door # on] Your knuckles jam, with the chain just beyond them: it wants something thinner than you, or sharper.
+ {not hat} [shake/take/hold/touch/kiss legs # on] She holds out a selection. The one that you pick is still sticky.
+ {not hat} [manifest child/boy/girl/baby/toddler/orphan # on] The {thing} looks straight through her, at the ducks. "No, dear," says Mrs Gravy. "They have to think of you themselves."
+ {not hat} [manifest bear/friend/Mr Gravy/sailor # on] She goes pink, outside the lines. "You shouldn't have. There's hardly enough wickedness here for one."
+ {not hat} [become husband # on] Every leg stiffens. "I broke a window once," says Mrs Gravy, "but I never broke anything like what you have."
+ {not hat and not employed} [ask Gravy about last see/last saw/last seen/last time/spoke/spoken # on] "It was a Wednesday. She said, 'Wait there.' So I think that it's still going on, really."
+ {not hat} [ask Gravy about really/actually/truth/true/honestly # on] "Did I really?" She lowers her voice. "I can't lift a spoon, dear. You won't let it get about?"
+ {not hat} [ask Gravy about unfair/fair/resent/angry/cross/mind/punished # on] "Mind? She used to bring me half her pudding, after, and whisper that I'd been very brave. Who gets that for being good?"
+ {not hat and not employed} [ask Gravy about another/new/else/children/retire # on] "I did go for a place with a little boy. But he had a brother, so there wasn't the work."
+ {not hat and not employed} [ask Gravy about without/survive/disappear/vanish/save # on] "It doesn't wear me out when it's Tilda's. Hers go in, like dinners. It's only strangers' that come off me."
+ {not hat and not employed} [ask Gravy about two inches/inches/dark/locked/open # on] "That was so the dark could get out. I used to stand here and count it through."
+ {not hat} [ask Gravy about love/loved/loves # on] "She sucked my ear till it came off the paper," says Mrs Gravy. "I don't know what else you'd call it."
+ {not hat} [ask Gravy about a bear/sort of bear/kind of bear/species/animal # on] "I was begun as a horse."
+ {not hat and not employed} [ask Gravy about come/join/adopt # on] "With you? Oh, I'd be such a trial to you." Some of the legs have started. "No. She might want a drink of water."
+ {not hat} [ask Gravy about weather/rain/war/taxes/late # on] "Me," says Mrs Gravy. "Well, I was near it."
+ {not hat and not tilda} [tell Gravy about naughty/wicked/bad/corner; scold/insult Gravy # on] "Again," she breathes. "With my whole name. And could you put your hands on your hips?"
+ {not hat and not employed} [tell Gravy about rest/enough/free/deserve # on] "I've had a rest, dear. This is what it does to you."
+ {not hat} [shake Gravy; shake hands with Gravy; wave Gravy; bow Gravy # on] She offers a selection. The one that you take is sticky, after all these years.
+ {not hat} [tickle/poke Gravy # on] She crackles. "Not at the table," she gasps. "We'll be sent out!"
+ {not hat} [touch/turn/push/mend hat; straighten hat # on] You set it level. It drifts back to where Tilda put it.
+ {not hat} [taste/eat handbag; lick Gravy # on] Plum, and wax. "Now wipe it on somebody," she prompts.
+ {not hat and not employed} [write wallpaper; write on door # on] You give one of the ducks a pipe. Mrs Gravy looks at it as a retired jockey looks at a horse. "I'd have gone on to the ceiling," she says.
+ {not hat and not employed} [measure me/Gravy/heights; write heights; stand by heights # on] You back her up against the frame. She has gone down to five and a half.
+ {not hat and not employed and not tilda} [put anything under door; write note/letter; manifest note/letter/postcard # on] It slides under. There's a pause. "I should have answered this," says the voice, without opening it.
+ {not hat and not employed and not tilda} [shake door/chain # on] "Take what you like," calls the voice. "I expect I left a window open."
+ {tilda} [manifest handkerchief/tissue/blanket/cocoa/tea; give anything to Tilda; cover Tilda # on] You leave the {thing} by her knee. She moves it off the sixth year, and apologises to it.
+ {not hat} [manifest biscuit/cookie # on] Mrs Gravy draws herself up. "That," she says, "is what they got her with."
+ {not hat} [manifest mirror # on] She looks for some time. "Is that what she thought of me?" she says. "All those legs. She must have wanted me to get away."
+ {not hat} [manifest ball/catapult/slingshot/mud/matches/scissors # on] "Oh, that would go through a greenhouse," she says, low and fast. "Put it away. I'm not as young as I was."
+ {not hat} [manifest medal/trophy/certificate # on] She asks what it says, and you tell her. "Could it say 'Confiscated'?"
+ {not hat} [become goat/scapegoat; manifest goat/scapegoat # on] They look each other over. "Trade," says Mrs Gravy. "I was always private."
+ {hat} [talk hat; speak hat; befriend hat # on] Nobody says that it was them.
+ {hat} [talk Tilda; speak Tilda; knock; knock door; say anything; open door # on] "Mrs Gravy?" says the voice. "No. Sorry. I thought... It doesn't matter. It's my own fault, I left it so long."
+ {hat} [draw; draw bear; manifest bear/crayon # on] You get the shape. It's just a bear, and hasn't done anything.
+ {employed} [talk Gravy; ask Gravy about anything; say anything # on] {&"Walk with me, dear, I'm wanted at a burnt saucepan."|"I expect so! I've been dreadful all week!"}
+ {employed} [ask Gravy about Tilda/ducks/husband # on] "She had an egg this morning. A whole egg! And she left the washing-up, and who do you think did that?"
+ {tilda} [talk Gravy # on] "Is my hat straight? Should I have brought something? I could go and break something."
+ {not hat} [talk Gravy # on] "Have you lost anything? Has anything got spilt? It needn't be big. I'd do a smell."
+ {not hat} [ask Gravy about Tilda/Rusk/girl/child/woman # on] "Oh, she was good as gold. Never did a thing! I don't know how she put up with me. Then one day she said, 'It was me, Mother,' and they gave her a biscuit, and I thought, well, it's a phase."
+ {not hat} [ask Gravy about jam # on] "Two pounds, with my bare paws, and then I wiped them on Tilda. Round the mouth. I was cunning."
+ {not hat} [ask Gravy about cat/whiskers # on] "Only the one side. We wanted to see if he'd go round in circles. I wanted. Tilda begged me not to, and held the scissors."
+ {not hat} [ask Gravy about herself/who # on] "A bad influence, dear. Her mother said so, in front of visitors."
+ {not hat} [ask Gravy about Mr/husband/married # on] "There's a Mr Gravy, but he's at sea. We never got round to him."
+ {not hat} [ask Gravy about blame/fault/last/left/cost/happen/die/fade # on] "Just the one more, and then I expect I'll have a sit down." She looks at the place where her feet give out. "Don't you worry about that. You have it, if you want it. It's lovely to be asked."
+ {not hat} [ask Gravy about door/chain/gap/nursery # on] "It's not to keep me out! It's for burglars. I did offer to be the burglars."
+ {not hat} [ask Gravy about marriage/glover/crying/inside # on] "There was a man's voice for nine years, and now there isn't. She keeps saying 'If I'd only.' If she'd only what? I could have done that."
+ {not hat} [ask Gravy about flood # on] "That was me. I left a tap on." She looks to see if it's taking. "No. Too big, isn't it?"
+ {not hat} [ask Gravy about Osk/Ilse/jar/yeast # on] "A jar? Gone missing? Oh, I do sound like the sort who would," she says wistfully. "But you'd want to know where I put it."
+ {not hat} [ask Gravy about anything; say anything # on] {&"We hadn't got to that, dear. I only know what Tilda knew at six. I can do you the jam, or the cat."|"Was it naughty? Could I have reached it?"|"I expect that was me."}
+ {not hat} [befriend Gravy; hug/pet/kiss Gravy # on] She is waxy, and smells of the inside of a desk. A good deal of her comes off on your front. "Look what I've done to your shirt," she says happily.
+ {not hat} [harm Gravy # on] "Am I being told off?" She shuts her eyes, and lifts her face to it like sunshine.
+ {not hat} [forgive Gravy; apologise Gravy # on] "Oh, don't," she says, and flickers. "That's how it started."
+ {not hat} [take/steal/wear hat # on] She begins to come undone from the top. You put it back on its inch of air.
+ {not hat} [manifest crayon/paint/pencil/chalk; draw Gravy; colour Gravy; give crayon to Gravy # on] You do a bit of her shoulder. It won't take. "It's ever so neat," she says. "But it has to be Tilda."
+ {not hat} [manifest jam/honey/cake; give jam/honey/cake to Gravy # on] She can't eat it. She never could. She stands next to the {thing} looking guilty, and it does her good.
+ {not hat} [manifest vase/plate/cup; break/drop vase/plate/cup # on] She eyes the {thing}, and the edge of the stairs. "No," she says. "It's kind. But you wouldn't really mind."
+ {not hat} [become Tilda/girl/child # on] She takes one step with every leg. Then she stops. "Tilda's got a scab," she says. "But thank you. That was nice, just for the second."
+ {not hat} [become bear/Gravy # on] "Are you the new one?" she says bravely. "She likes the landing light left on."
+ {not hat} [give anything to Gravy # on] "Shall I say I stole it?" The {thing} drops through her paw.
+ {not hat} [anything Gravy # on] {&"Sorry," says Mrs Gravy, on the off chance.|"Are you allowed to do that? If not, I put you up to it."}
+ {not tilda and not hat and not employed} [knock; knock door; shout; shout Tilda; talk Tilda # on] "It's only the pipes," says a woman's voice inside. "I should have had them seen to." Mrs Gravy wrings several paws.
+ {tilda} [talk Tilda; speak Tilda # on] She doesn't look round. "If I'd laughed at the thing about the goose," she says. "It wouldn't have cost me anything." It isn't you that she would hear.
+ {tilda} [hug/pet/kiss Tilda; befriend Tilda; anything Tilda # on] She shivers, and blames herself for the draught. Behind you, Mrs Gravy is waiting to be told.
+ {not employed} [search door; look through door # on] A rocking horse, a wedding dress on a hanger, and a strip of Tilda.
+ [sing # on] {hat: Behind the door, someone gets the next line, and stops.|Mrs Gravy knows it with the rude words.}
+ [smell # on] Wax crayon, and very old jam.
+ [listen # on] {employed: All those feet, going somewhere.|A grown woman is blowing her nose, quietly, so as not to be a nuisance to an empty house.}
+ {not hat} [wait # on] {employed: She runs on the spot, to be polite.|"You get the knack," says Mrs Gravy. "The first twenty years are the worst."}
+ {not hat} [count legs # on] You get seven, and then nine. "It depends if I'm running," she says.
+ {not hat} [look under hat; look in hat # on] An inch of air, kept very clean. "I do my thinking there," she says.
+ {not hat} [look behind Gravy # on] She hasn't a back. Tilda was called in to tea.
+ {not hat and not employed} [open/search/take handbag # on] "Those are exhibits," she says, and lets you hold the spoon.
+ {not employed and not tilda} [look under door; listen door/Tilda # on] {hat: Two bare feet, close to, one on top of the other.|"...and I was always tired," says a voice, "and I did go on about the shelf..." Mrs Gravy mouths "Me, me," at each one.}
+ {not hat} [ask Gravy about long/years/waiting/wait/since/old/age # on] "Twenty-seven years. But I've kept my hand in. When a picture falls down, I go and stand by it."
+ {not hat} [ask Gravy about sad/lonely/happy/okay/ok/feel/feeling/miss/tired # on] "I've been very good," she says, and the dots swim. "I've been good for years and years. It's horrible."
+ {not hat} [ask Gravy about help/need/want # on] {employed: "You could leave a gate open, and mention my name."|{tilda: "Only tell me my words. Do I own up, or do I just be there? We never did just being there."|"If somebody thin could see to that chain. Or if you've done anything, dear? You look as though you might have."}}
+ {not hat} [ask Gravy about worst/naughty/naughtiest/crimes/bad/best/favourite # on] "I bit a dean." She hugs herself. "Tilda had to go to bed for it, as she had the teeth."
+ {not hat} [ask Gravy about mother/father/parents # on] "Her mother used to lay a place for me, and then send me away from it. I've never been so well treated."
+ {not hat} [ask Gravy about others/friends/mine/me/myself # on] "Yours? Was he a sort of admiral? He's two landings down, dear. He's doing very well, he only cries at bath time."
+ {not hat} [ask Gravy about handbag/bag/spoon/crayon # on] "One keeps the evidence. People are so ready to think the best of you."
+ {not hat} [tell Gravy about innocent/good/wasn't/didn't/nice; praise Gravy # on] A leg goes out like a candle. "There's no need to be nasty," she says.
+ {not hat} [tell Gravy about grown/forgotten/forgot/move/over/never # on] "Oh, I know that she's forgotten me. That was me as well. I hid the remembering."
+ {not hat} [thank Gravy; thank # on] "Wrong way round, dear. It's 'Just you wait.'"
+ {not hat} [play; play Gravy; hide; dance; dance Gravy # on] She is so out of practice that she begins by going and standing in the corner.
+ {not hat and not employed and not tilda} [push/pull/lift Gravy; put Gravy in door # on] She goes into the gap as far as the smile. "It's no good. She did my tummy with the side of the crayon."
+ {tilda} [push/pull/lift Gravy # on] She digs in every heel. "Not till I know my words!"
+ {tilda} [ask Tilda about marriage/husband/glover/wrong/why/crying/sad # on] "The second spring," she says, to the floor. "He said, 'Are you happy?' and I said, 'What?' I'd heard."
+ {tilda} [ask/tell Tilda about Gravy/bear/friend/jam/remember # on] Her hand stops over the fourth year. "Gravy," she says. "I never could make it without lumps." But she has looked at the door.
+ {tilda} [tell Tilda about fault/blame/forgive; forgive Tilda # on] "That's what everybody says," she tells the floor. "So I've been misleading people, too."
+ {not hat} [manifest eraser/rubber/soap/sponge # on] She backs against the wallpaper, and keeps very still among the ducks.
+ {not hat} [manifest chair/stool/bench/armchair # on] "I'd better not. If she came out and I was sitting down, she might think I'd not been up to anything."
+ {not hat} [manifest cat/kitten; become cat # on] She looks at the whiskers, and several paws begin opening and closing. "No," she says. "Not without somebody to beg me not to."
+ {not hat} [manifest tea/teapot/doll/teddy # on] She takes hers with nothing in it, and blows on it first. She has had no other kind.
+ {not hat} [become mother/policeman/judge/teacher # on] "WHO did this?" you say. She steps forward so fast that she leaves her hat behind.
+ [cry # on] {hat: "Is that you?" says the voice. "Is it something I've done?"|"I pinched you," says Mrs Gravy at once. "There. Now it's about something."}
+ [sit; lie # on] {hat: You sit by the hat, leaving room.|From down here the door handle is a long way up, and you feel sure that you haven't done anything.}
+ [examine up # on] A strip of blue crayon along the top, and a sun in the corner, although it is indoors and midnight.
+ [manifest anything # on] {hat: Nobody offers to have stolen the {thing}.|{&"If that {thing} gets broken," says Mrs Gravy, "you know where I am."||}}
+ [become anything # on] {hat: It is still you who told her.|{&"Who thought of you?" says Mrs Gravy. "They've kept inside the lines beautifully."||}}
+ [missing # on] {hat: There is only the hat.|{&"Is there {a_thing} missing?" says Mrs Gravy. "Oh, let it be me."|Tilda never drew {a_thing}.}}
- -> DONE
