# title: What Did I Come In For?
# colour: amber
# blurb: Mrs Iddon had it a moment ago
# themes: home, lost
# common: scissors, string, bucket, chair, candle, apron
# people: Mrs Iddon the woman
# unseen: litter, cloth
# oldest: years
# mood: impossible
# quirk: hoarding
INCLUDE ../realm.ink

/* picture
    ______         ?     .-----.      .---.
   (o)==(o)-,     (")    |  .  |    _|     |_
    |    |       /)_(\   |     |   (_|_____|_)
  __|____|________| |____|_____|_n___|_____|__
*/

// Each of the first three visits has its own errand, which only the kitchen knows.
VAR settled = false
~ settled = visits > 2

{not has("iddons-mat"): Something that you forgot on the way here is lying on the mat, still warm. It's the name of your first dog. You put it back in. # gain: 1 memory # fact: iddons-mat}
{visits:
- 0: Mrs Iddon has come into her back room for something. She can't think what, so everything in it is standing up very straight, hoping. The mangle has turned its good side.
- 1: Mrs Iddon has come in at a run, with no eyebrows. "Isn't that silly?" she says. "It's gone right out of my head." Smoke is following her under the door.
- 2: Mrs Iddon has come in laughing, and can't think what at. None of her things puts itself forward tonight. They have bunched together in front of the armchair.
- else: {has("iddon-told-ivor"):The armchair has been turned to face the door, so that she can tell it things as she comes in.|{has("iddon-was-spared"):She has brought two cups through, and is looking for somewhere to put the other.}} {~"Was it you I came in for?" says Mrs Iddon. "No."|Mrs Iddon has tied a knot in her apron, and is wondering who did it.}
}
-> back_room

=== back_room ===
# spot: The Back Room
- (here)
+ [{settled:Go through to the kitchen|Go back to where she thought of it} # also: go/enter kitchen; go/open/enter door; go back; retrace steps; retrace Iddon]
    -> kitchen
* {not settled} [Suggest the mangle # also: ask Iddon about mangle; say mangle]
    {visits:
    - 0: "It might have been," she says. It faints. While she's bringing it round it murmurs of the wash-house, where it was young. # lead: wash-house
    - 1: "No, it was wetter than that." The mangle, who has been let down before, starts packing for the wash-house. # lead: wash-house
    - else: The mangle shakes its head at you, and jerks its handle towards the wash-house. It would like you to leave. # lead: wash-house
    }
    -> here
* [Reach up to the top of the door frame # also: examine up; examine/search lintel]
    {first_time("lintel"):It's hung with errands, knocked off her head as she went under. The freshest is too wet to read. An old one says GET YEAST, and is still pulling towards Varrow's.|The errands have bred. FEED CAT has had a litter.} # lead: bakehouse
    ** [Take hold of GET YEAST # door: bakehouse]
        It's off like a terrier. You have never been so sure of what you wanted.
        -> DONE
    ** [Leave them hanging]
        -> here

=== kitchen ===
# spot: The Kitchen
{
- settled: {~The kitchen is just as she left it. The milk waits, an inch above the pan.|The kitchen knows exactly what you want. It will tell you in a minute.}
- kitchen > 1: It comes back to you both at once: {visits == 0:scissors|{visits == 1:the bucket|the hat}}.
- visits == 0: "Scissors!" says Mrs Iddon. In here it's obvious. The clock ticks it, and the cat's mouth is making the shape. It's the doorway that takes it off her, every time.
- visits == 1: "Bucket!" says Mrs Iddon. The kitchen is on fire. The flames have kept her place, and go on from where they were.
- else: "The curate's hat!" says Mrs Iddon. It has just bowled past the window, with the curate after it. "Oh, I must tell Ivor." There's one cup on the table, and her dress has lately been dyed black.
}
- (here)
+ {not settled} [Carry it through the door in your head # resist # also: remember scissors/curate; memorise scissors/curate]
    {worked:
        The door frame combs your scalp for it, but you have it under your tongue.
        -> delivered
    }
    You say it over and over, and stride through, and tell her triumphantly that what she wants is the. It's a sort of. It has a, at one end.
    -> back_room
+ {not settled} [Get round the door, by the mousehole # obstacle: crack # against: hole # answer: string, mouse # task: get round the door by the mousehole # try: poker, become mouse, become beetle]
    {worked:
        Mrs Iddon takes the door. The errand goes {became:with you|the low way}, behind the skirting, where nobody has ever forgotten anything.
        -> delivered
    }
    A mouse comes out, looks at the {thing}, and stands there with one paw raised. It goes back to see if that helps.
    -> here
* {not settled} [Stay here, and shout it after her]
    {visits == 2:
        You send her through, wait until she says "Now then," and call it after her.
        -> delivered
    }
    {first_time("shout"):You send her through, and bawl. The word hits the door frame and sticks there, humming. She comes back to ask what you said.|"Who's that in my kitchen?" she calls, and comes to see.}
    -> here
* {not settled and visits == 2} [Let the door have this one]
    ~ settled = true
    She goes through, calling "Ivor," and the frame lifts it off her, very lightly. She stands in the back room, feeling that something nice has happened. # fact: iddon-was-spared
    -> back_room
+ [Go into the back room # also: leave; go/open/enter door]
    -> back_room

= things
+ [clock # thing: clock # minor # is: fixed] It has never forgotten anything, and it does go on about it.
+ [cat # thing: cat # minor # is: fixed] It has a flap of its own, so it has been wanting the same thing for eleven years.
+ [mousehole, hole, skirting # thing: hole # is: fixed] It comes out in the back room, and has no frame at all. You could pass a string through.
+ [table # thing: table # minor # is: fixed] Everything on it is in the middle of something, and is keeping its finger in the place.
+ [cup # thing: cup # minor # is: fixed] {visits >= 2:One. She has got the other as far as the edge of the shelf, several times.|Hers, and Ivor's, with a spoon standing up in it.}
+ [milk, pan # thing: pan # minor # is: fixed] It began to boil over when she left the room, and is waiting to be seen doing it.
+ [window # thing: window # minor # is: fixed] {visits == 2:The curate goes by again, with one hand out.|Painted shut. Ivor had been meaning to see to it, from the other room.}
+ {visits == 1} [flames, fire # thing: fire # is: fixed, lit] Everything is burning tidily, from left to right.
+ [cat flap, flap # thing: door # minor # is: fixed] It goes to the yard, and has no top to speak of. The cat is sitting in front of it.
+ [open/climb/enter window; use/enter/open cat flap # on] That only leads outdoors, and she would have to come in again by the front. There are two more doorways that way.
+ [pet/take/feed/help cat; talk cat; ask cat about anything # on] It looks from you to the larder, and back. It could tell you the day and the hour that it first wanted that kipper.
+ {not settled} [ask Iddon about scissors/bucket/what for/need/want/came in # on] {visits == 0:"For the string on the parcel! Scissors, scissors, scissors. I shan't lose it this time."|{visits == 1:"For the fire, dear! It's just through there, I shan't be a moment."|"It went right over the pump! Oh, he'll cry laughing. I must just go through."}}
+ [tell Iddon about duck/crawl/bend/stoop/backwards/keep your head down; duck; crawl # on] "I've tried going under on my hands and knees. It comes down, dear. It's very thorough."
+ [tell Iddon about repeat/keep saying/say it/concentrate/over and over # on] "I do! And I get in there, saying it, and I think, what a funny word."
+ {not settled} [tie string; put/use string on mousehole; put string in mousehole # on # solves] You tie the errand to one end, by the scruff.
+ {visits == 1} [extinguish/wet flames/table # on] With what? It's on the tip of your tongue. It's in the back room.
- -> DONE

=== delivered ===
~ settled = true
{visits:
- 0: The scissors are carried shoulder high round the back room by the other things. Mrs Iddon bears them into the kitchen, and there is a pause. "Whose are these?" she says, and gives them to you. # give: scissors
- 1: The bucket does it in one throw. She surveys the wet, black kitchen, steps into the back room for a cloth, and tells you that she's had a lovely quiet day. You may keep the bucket. # give: bucket
- else:
    "Ivor, the curate's..." she says, and the furniture has to stand aside. The armchair has his dent in it.
    "Oh," she says. "Yes."
    Then she tells it to the dent, and does the run. # fact: iddon-told-ivor
}
-> back_room

=== things_everywhere ===
+ [Mrs Iddon, Iddon, woman, her # person: woman] One hand is out in front of her, the right shape for holding it. Her spectacles are on her head, on top of her other spectacles.
+ [mangle, handle # thing: mangle # minor # is: fixed] It was last come in for on a Monday in the spring. It has had its rollers done, in case.
+ [armchair, chair, dent # thing: armchair # minor # is: fixed] {visits >= 2:The cushion hasn't been plumped. {has("iddon-told-ivor"):She dusts round the dent.|The other things have been seeing to it that she never gets round to it.}|A pair of knees, a newspaper and a slow, contented whistle. That's Ivor. He has never been what she came in for, but he generally gets a pat.}
+ {visits < 2} [Ivor, husband # person: man # minor] He lowers the paper an inch. "Was it the scissors, Win?" But he has said that every time for forty years, and she no longer hears.
+ {visits < 2} [talk Ivor; ask/tell Ivor about anything # on] {&"She'll get there," says the newspaper. "I like to hear her come in. I get about sixty a day."|"I stop this side, myself," says Ivor. "I came in here in the spring, for something."}
+ {visits >= 2} [Ivor, husband, pipe # thing: man # minor # is: fixed] His pipe is on the arm of the chair. The fire irons move in front of it.
+ {visits >= 2} [talk Ivor; ask/tell Ivor about anything # on] You get as far as his name. The mangle has a fit of coughing.
+ [door, doorway, door frame, frame # thing: door # minor # is: fixed] The top edge has very fine teeth, like a nit comb. There are grey hairs in it, and half a birthday.
+ [lintel, errands, errand # thing: list # minor # is: fixed] They hang head down in rows, twitching when anyone says "Now then".
+ [mat # thing: mat # minor # is: fixed] It has caught so much that it's the best-informed mat in Teradar.
+ [apron, knot, knots, handkerchief # thing: apron # minor # is: fixed] There are five knots in the apron. The second is to remind her about the first.
+ [dress # thing: dress # minor # is: fixed] {visits >= 2:Black, with the old sprigs showing through. In here, she thinks that it must have run in the wash.|Sprigged, and buttoned one hole out. She was called away.}
+ [spectacles, glasses # thing: spectacles # minor # is: fixed] They have had an excellent view of the ceiling for some years.
+ {visits == 1} [smoke # thing: smoke # minor # is: fixed] It gets in under the door, and then hangs about, unable to think why.
+ [room, back room, kitchen # thing: room # minor # is: fixed] Not a speck anywhere. The things in this house dust each other, like girls before a dance.
+ [shelves, shelf, furniture, fire irons, everything # thing: furniture # minor # is: fixed] {visits == 2:Shoulder to shoulder, looking anywhere but behind them. The clothes horse has spread itself as wide as it will go.|Jam pans, candle ends, a boot tree, half a croquet set. The short ones are standing on the tall ones' feet.}
+ [move/push/pull shelves; look behind shelves # on] {visits == 2:The clothes horse sets its feet. It has never disobeyed anybody before, and is trembling.|It thinks that it's being taken through to the kitchen, and says goodbye to everybody.}
+ [scissors, bucket # thing: scissors # minor # is: fixed] They won't be picked up on a guess. They have their pride. She has to come in knowing.
+ [curate, hat # thing: hat # minor # is: fixed] {visits == 2:Round they come again, past the kitchen window. The hat is gaining.|Not today. There isn't the wind.}
+ [mouse # thing: mouse # minor # is: fixed] It has lived too near the door, and has a knot in its tail.
+ [string # thing: string # minor] A whole ball, with one end held out to you.
+ [talk Iddon # on] "Oh, hello, dear, don't tell me. No, don't. Are you something to do with the gutters?"
+ [ask Iddon about came in/come in/looking for/forgot/forgotten/want/need # on] {settled:"Did I come in for something? No, I don't believe I did. What a lovely feeling."|"It's about so big. Or else it's a thing I had to do. I had it in the kitchen as plain as your, what's it, in the middle of your face."}
+ [ask Iddon about were you doing/was she doing/doing before/before you came/before she came/last thing/where were you # on] "I was in the kitchen, and I'd got my hand like this, and I said 'Now then.' It's always all right in the kitchen."
+ [ask Iddon about colour/shape/size/how big/look like/begin with/letter/describe/clue/what sort # on] "It begins with a B. Or it has a B feeling. It might be more of an S, with a B's hat on."
+ [ask Iddon about help/can I help/find it/look for it # on] "Oh, would you? You take that side. Call out if you see anything that I want."
+ [tell Iddon about sit down/rest/relax/calm down/take a break/deep breath/close your eyes/close her eyes # on] "I daren't, dear. If I sit down I shall have to remember why I got up, and that's two."
+ [tell Iddon about write it down/make a list/list/note # on] "I did keep a list. It said 'list'."
+ [ask Iddon about dog/my dog/first dog/mat # on] "Was that yours? People do drop things, coming in. I had the vicar's mother's maiden name in the coal for a month."
+ [ask Iddon about things/furniture/standing up/hoping/shelves/room # on] "They are good, aren't they? I try to come in for them all in turn, but I lose my place."
+ [ask Iddon about how long/how often/how are you/all right/always # on] "Oh, not long. I'd just put the milk on." She looks at her nails, which want cutting.
+ [tell Iddon about stupid/silly/senile/mad/daft/hurry up/useless; insult Iddon # on] Her chin goes. "That's a very unkind thing to," she says, and steps through the door, and comes back all smiles. You are the one who has to keep it.
+ [tell Iddon about who I am/my name/psychonaut/dream/not the gutters # on] "That's right, I knew it was something up a ladder."
+ [thank Iddon; sorry; sorry Iddon; tell Iddon about sorry/condolences # on] {has("iddon-told-ivor"):"Thank you, dear. He'd have liked the hat."|"That's quite all right, dear, whatever it was. I never bear a grudge. I've tried."}
+ [ask Iddon about Ivor/husband/armchair # on] {has("iddon-told-ivor"):"He died, dear. In the chair, between one page and the next. I'd come in for something, and for once I stopped."|{visits >= 2:"He's only in the, he's been so quiet lately. I keep saving things up." The coal scuttle falls over, on purpose.|"Forty years, and I've never once had to go and look for him. It's such a rest."}}
+ [ask Iddon about door/doorway/frame # on] "It does catch me. Ivor was going to plane a bit off, but he had to come through it to get the, oh, you push it along."
+ [ask Iddon about name/who # on] "Winifred. There! Straight off. Ask me another while I'm warm."
+ [ask Iddon about smoke/fire/eyebrows/burning # on] {visits == 1:"Yes, somebody's having a bonfire. It's thoughtless, on a washday."|"We did have one, they tell me. I was in here for most of it."}
+ [ask Iddon about curate/hat/laughing/funny/joke/laugh # on] "Oh, don't! Oh, my side! What about him?"
+ [ask Iddon about knot/apron # on] "That's so I shan't forget. And I never do, I think about that knot all day."
+ [ask Iddon about memory/worried/doctor/old/afraid # on] "I've always been like it. I was like it at nine." She smooths her apron. "I was, wasn't I? You'd say, if it was different?"
+ [ask Iddon about cat/mouse # on] "He's been fed. He says not. It's his word against mine, and he knows I've no case."
+ [ask Iddon about scissors/bucket # on] "No, I don't think it was that, dear. It doesn't sound the same when you say it. It has to come from the kitchen."
+ [tell Iddon about dead/died/funeral/widow/Ivor is dead/Ivor died/husband is dead # on] {has("iddon-told-ivor"):"I know, dear. I've got that one."|{visits >= 2:"Who is, dear?" Every stick of furniture turns and looks at you. You say that it's gone out of your head.|"Oh, what a shame. I must send something."}}
+ [ask Iddon about anything # on] {&"That's it, '{said}'! No. Oh, but it was very like. I had it in the kitchen, you know."|"Was it '{said}'? Say it again, with your back to me."|"Now you've put '{said}' in, and it's sitting on the other thing."}
+ [help/comfort Iddon # on] "You are good. We'll both stand here." You both stand there. It's surprisingly companionable.
+ [harm Iddon # on] You raise your hand, and a draught from the doorway gets it. You scratch your ear. She asks if that was what you wanted.
+ [free apron # on] You pick out one knot. "The sweep!" cries Mrs Iddon. "Oh, but that was the other house."
+ [tie apron; tie anything; tie anything to Iddon # on] You add a sixth. "Oh, thank you," she says. "Now, is that one yours or mine? We'd better tie another, to be sure."
+ {visits == 1} [manifest water/extinguisher/fire extinguisher/hose/rain/sand # on] "How kind, but we've had the man," says Mrs Iddon. The flames won't look at it. They were promised the bucket.
+ {visits == 1} [rescue/take/carry/pull Iddon; tell Iddon about get out/run/evacuate/outside/leave # on] You get her as far as the front door, which is a door. "Well, it's been lovely," she says, and sees you off, and goes back in.
+ [take scissors # on] {settled:You've had your present.|They go limp and heavy, like a child who won't be carried. It has to be her, and she has to mean it.}
+ {visits == 2} [take/chase/follow curate # on] You would have to go out through two doors, and would arrive in the street wondering why you were running.
+ [take shelves; give shelves to Iddon; show shelves to Iddon # on] You hold up a boot tree. "No," she says. It goes back on the shelf, and the others don't speak to it, out of delicacy.
+ [write; write anything # on] She writes it on her hand, goes through, and asks you who's been writing on her hand.
+ [turn/use mangle # on] It throws itself into the work. You have to tell it that you were only trying the handle.
+ [comfort/praise mangle # on] It lets fall one drop, which it has been keeping since the spring.
+ [sit armchair # on] {visits >= 2:The footstool gets behind your knees and steers you to the coal box.|"Occupied," says the newspaper.}
+ [look under mat # on] Eleven keys, each put there so that she would know where it was.
+ [break/cut/remove/take/unscrew door; manifest screwdriver/saw/plane # on] You go up to it with a clear purpose. Nice bit of wood, that. Somebody's looked after it.
+ [search room; search # on] Everything that you pick up goes rigid with hope. It's too cruel, and you stop.
+ [think # on] You had something just then.
+ [wait # on] "It'll come if we don't look at it," she says. You both look at the ceiling. Something tiptoes up behind you, and loses its nerve.
+ [sing # on] She has all nine verses, from when she was six. "Now why should that stay?" she says.
+ [smell # on] {visits == 1:Curtains, well alight.|Beeswax, and something that ought to have come out of the oven.}
+ [listen # on] A tiny, continual clearing of throats, from the shelves.
+ [give anything to Iddon # on] She weighs the {thing} in her hand. "No. But I'll keep hold of it, it's bound to be what I want tomorrow."
+ [manifest scissors/bucket # on] "That's just like ours," says Mrs Iddon, and it rings no bell whatever. From the shelves comes a hiss of "Blackleg."
+ [manifest notebook/paper/pencil/list # on] "I've a drawer full of those, dear. I came in for one once."
+ [manifest hat/helmet/umbrella # on] The door frame has met those before. It lifts it, takes what's underneath, and puts it back.
+ [manifest anything # on] {&The other things look the {thing} up and down. Some of them have been waiting for years.|You have {a_thing}. You had a reason, too.}
+ [become Iddon # on] It's airy, and full of sun, like a house on the day that the furniture goes.
+ [become anything # on] {&"Was it {a_thing}?" She looks at you, and you find that you're standing up very straight.|A jam pan moves along to make room for the {thing}, and asks how long you've been in.}
+ [anything Iddon # on] "Yes, that sometimes helps," says Mrs Iddon, and tries it too.
+ [rollers # thing: roller # minor # is: fixed] Scrubbed white, and pressed together like lips before an announcement.
+ [hair, eyebrows # thing: hair # minor # is: fixed] {visits == 1:Crisp, what there is.|Combed very flat on top, from going to and fro.}
+ [pockets, pocket # thing: pocket # minor # is: fixed] Mrs Iddon's hold a peg, an egg and somebody's change. Each was urgent once.
+ [first dog, dog, dog's name, name # thing: dog # minor # is: fixed] You have the name safe now. It turns round twice in your head and lies down.
+ [manifest dog/puppy; call first dog # on] He comes, now that you have something to call him. He has one ear inside out, as he always did, and he can't think what he came in for either.
+ [become thing/errand/answer/idea # on] You are small, urgent, and on the tip of somebody's tongue. You can't see what you are from inside.
+ [my hand, my finger, my fingers # thing: hand # minor # is: fixed] You find that it has curled up, the right shape for holding something.
+ [put my hand in mangle; enter mangle # on] It takes your fingers between its rollers as gently as a gun dog. It only wants her to see that it can be trusted.
+ [tell mangle about lovely/beautiful/handsome/good side/looks/nice/useful/need you # on] It blushes to the cogs, and turns the other side, to see if you'll say it about that.
+ [become cat # on] You know exactly what you want. It's extraordinary. You go and sit by it.
+ [ask/tell Iddon about spectacles/glasses # on] "On my head? So they are. No, those are the ones I use for finding the others."
+ [ask/tell Iddon about retrace/steps/doing before/think back # on] "Well, I was born at Underbank," she says, and sets off.
+ [ask/tell Iddon about candle/string/broom/iron/thread/jam/keys # on] Something on the shelves gives a little scream of joy. "No," says Mrs Iddon. It pretends that it was a cough.
+ [tell Iddon about never mind/happens/important/forget it # on] "No, it can't have been much. Only I did hurry so."
+ [take/wear/clean spectacles # on] There's another pair underneath. "Oh, I've been looking for those," she says, about the ones that you're holding.
+ [lift/shake/take/clean mat # on] Several birthdays fall out of it, and the word for a colander.
+ [talk mangle; ask mangle about anything # on] It doesn't like to push itself. It only mentions that it has been very well lately, and free most days.
+ [push/pull/lift mangle # on] It comes with you so willingly that it runs over your foot.
+ [put anything in mangle # on] It does the {thing} beautifully, looking at her the whole time.
+ [sit # on] Three things that aren't chairs crouch a little, on the off chance.
+ [yes # on] "Is it? Oh, good. What is?"
+ [no # on] "No, I didn't think so. Well, that's one less."
+ [manifest tea/biscuit/cake # on] "Did I make that? I am kind." She puts it down somewhere, for ever.
+ [manifest rosemary/ribbon/handkerchief # on] She ties it to her finger, and is at once reminded of her finger.
+ [manifest elephant/parrot # on] It knows perfectly well what she came in for. It has gone through the door to tell her, and is standing there.
+ [manifest bell/alarm/clock # on] It goes off. "That means it's time," says Mrs Iddon, with deep satisfaction, and stays where she is.
+ [become mangle/scissors/bucket/furniture # on] She looks towards you, and past. You had no idea that it would hurt so much.
+ [become dog/elephant # on] You remember everything that you ever buried. None of it is hers.
+ [anything mangle # on] It takes this for being chosen, and has to be let down gently.
+ [anything door # on] You step up to the door to {said} it, a little too close, and admire the paint.
+ [anything mat # on] The mat has seen that tried, and could tell you who by.
+ [anything armchair # on] {visits >= 2:The other furniture closes ranks.|"Mind my paper," says the armchair.}
+ [missing # on] {&"The {thing}? I put it somewhere safe."|"I had {a_thing} in my hand not a minute ago."}
- -> DONE

=== epilogue ===
{has("iddon-told-ivor"): Mrs Iddon tells the armchair the news every evening. She knows that he's dead. It's the one thing that she can get through the door.}
{has("iddon-was-spared"): Mrs Iddon is thought to be bearing up wonderfully. She finds out about four times a day, in the kitchen.}
-> DONE
