# kind: case
# title: The Sleeping Doctor
# client: Vida Enderby
# pay: 20
# days: 6
# order: drawn
# places: porters-college, doctors-bedroom, counted-sheep
# known: Doctor Ulpian has been asleep for twenty-six years, and can be woken by a clumsy question. Most of the Doctors in the Realm are only his pupils' idea of him.
# known: He changed his mind about bells a week after the flood, a year last spring. He has never changed it about whom he owes.
# known: The only written word of whom he owes is a page that his pupil Eccles has eaten. To be certain of the name, follow Eccles into Madness from the yard in Founders' Lane.
# account: The Doctor says that big bells crack because of [bell-crack]. He used to blame [bell-once], and was wrong. He owes most to [bell-name].
// The name's second sign is only in madness/the-dedication. Nothing else may say whether it is a man or a woman.
# question: bell-crack = What does the Doctor say is cracking the bell?
# note: the Doctor blames ___
# changed: years
# sign: seat = the Doctor put the trouble ___
# sign: voice = the Doctor's spoiled bell went ___
# plain: seat
# answer: damp = damp in the pit
# shows: seat = down in the pit; voice = buzz
# omen: The great mouth is broken by a guest who comes up through the floor, and leaves by the roof as a ghost.
# answer: tin = too much tin
# shows: seat = above ground; voice = clank
# omen: The red bride has had too much of the pale groom, and the marriage will not bend.
# answer: core = too hard a core
# shows: seat = down in the pit; voice = clank
# omen: She draws in her waist as the fever leaves her, and the child of clay will not give an inch.
# answer: carts = the carts going by
# shows: seat = above ground; voice = buzz
# omen: The great mouth is broken in its cradle by strangers with round feet, who never come in.
# question: bell-once = What did he blame before he changed his mind?
# note: he used to blame ___
# formerly: bell-crack
# question: bell-name = Whom does the Doctor owe most?
# note: he owes most to ___
# changed: never
# accuses
# sign: address = the one he owes calls him ___
# sign: pronoun = the dedication spoke of ___
# plain: pronoun
# answer: effie = Effie, his nurse
# shows: address = Toby; pronoun = her
# omen: He owes it to one who brings him round to the other side eight times a day, without an argument.
# answer: vane = Professor Ursula Vane, his enemy
# shows: address = Sir; pronoun = her
# omen: He owes it to the stone in his shoe, who has come every step of the way.
# answer: upjohn = Mr Upjohn, his worst pupil
# shows: address = Sir; pronoun = him
# omen: He owes it to the foot of the list, whose hand is still in the air.
# answer: emmet = Emmet, his brother
# shows: address = Toby; pronoun = him
# omen: He owes it to the other half of a small bed, who got up early.
# unseen: doctor, pupils, fill, lighting, dry, brazier, corn, kettles, mattress, carters, houses, comes, roofs, window, children, charcoal, shop, savants, post, dinner, critics, letter, nurse, school, brother, flock, stone, sleeper, sheepfold, carrier, arrow
INCLUDE ../realm.ink

{
- stage == "offered": -> offer
- stage == "late": -> late
- else: -> asking
}

=== function cause(tense) ===
{
- has(tense + "-is-damp"):
    ~ return "damp"
- has(tense + "-is-tin"):
    ~ return "tin"
- has(tense + "-is-core"):
    ~ return "the core"
}
~ return "carts"

=== function owed() ===
{
- has("bell-name-is-effie"):
    ~ return "Effie Udall"
- has("bell-name-is-vane"):
    ~ return "Ursula Vane"
- has("bell-name-is-upjohn"):
    ~ return "Edgar Upjohn"
}
~ return "Emmet Ulpian"

=== offer ===
{visits > 0:
    Vida Enderby is back, rapping your crockery with a knuckle and wincing. "Will you ask the Doctor or won't you?"
    -> talk
}
A woman deafened by her trade lays three pieces of bronze on your table. "Vida Enderby, bell-founder," she shouts. "That's the new flood bell. Three times I've cast it and three times it's cracked in the mould, and I lose a bit up the chimney every melt. I've metal for one more. It's damp in the pit or too hard a core, down below. Or else it's up top: too much tin, or the carts going by."
She slaps down a pamphlet: RETRACTIONS, by Doctor Ulpian of Elsminster.
"Only man living who understands big bells. He's five hundred miles off, and he's been asleep for twenty-six years. Thinks better that way. Go and ask him."
* [Ask what he charges]
    "BARGES? No, he's inland." You try again. "Oh. He won't take money."
* [Ask why she doesn't write to him]
    "I did. His pupils open his post. I got back a list of his honours and a young man with a bust." She sniffs. "His nurse put a note in. She was the only one who asked how big the bell was."
- "His fee's two lines, cut on the lip. First, what he used to blame, and that he was wrong. He changed his mind a week after our flood, and he wants it known, but the pupils have pulped the old book. Second, the name of whoever he owes most in the world. And he's too shy to say who! It's his nurse or his brother, or Professor Vane who hates him, or Upjohn who keeps failing."
- (talk)
* [Ask what was wrong with the old bell # also: ask Vida about old bell/flood/Underbank]
    "Nothing. Lovely little bell. I made it." For once she isn't shouting. "It was late starting, the night of the flood, but they rang it till dawn. And down at Underbank they never heard it over the rain."
    -> talk
+ [Agree to consult the Doctor # accept # also: yes; say I'll do it/I will do it/I'll take it/I'll help/I'll go/I'll ask him/I'll help you]
    "Go gently. He's really there, you know, he's not just remembered. Somebody asked him the wrong thing once and he opened an eye. And there's hundreds of him down there that his pupils dreamed. Don't ask me which is which. I'd hit them and listen.
    "He did write the name down, in the front of his new book. That young man with the bust cut the page out and ATE it. He's in my yard now, cracked as a jug. If you want to be certain, you'll have to go mad after him. If you don't, come and read my post, and use your sense."
    -> DONE
+ [Tell her that you can't just now # also: no; leave]
    "WHAT?" You say it again. She heard the first time.
    -> DONE

=== asking ===
{
- has("vida-took-her-time"): Vida is sitting in the sun with her boots off. She has slept nine hours, and is suspicious. "Take your time," she says. "It's very hard." She looks round to see who spoke.
- visits % 4 == 0: Vida is sitting on the heap of broken bronze, darning a glove.
- visits % 4 == 1: The fourth mould stands ready in the casting pit. Vida keeps walking round it.
- visits % 4 == 2: The apprentices have laid the furnace again, for something to do.
- else: It has come on to rain. Vida is at the foundry door, watching the gutter fill.
}
{has("whispering"): You can't raise your voice and she can't hear a thing under a shout, so an apprentice stands between you and passes it on.}
{first_time_if(has("formal"), "title"): You greet her as Mistress Enderby, Free Founder of the Worshipful Company. She looks behind her.}
{first_time_if(has("owed-by-the-confession"), "rope"): "The hangman's sent a rope for it," she says. "Never used, and no charge. Says he's obliged to you. It's the best I ever handled, and the lads won't touch it."}
+ [Tell her what the Doctor says # report]
    -> pour
+ [Ask her to hold the pour # also: leave; no; say not yet/more time/wait a day/another night/haven't found/no news]
    "{&It's held|I'm not going anywhere|The river's not asked me to wait|Go to bed, then}," says Vida.
    -> DONE

=== pour ===
{has("proved-bell-crack"): She reads your note at arm's length, and sends a boy to light the furnace.|"On your bare word," she says, and is a good while lighting the furnace.}
{
- has("bell-crack-said-damp"): First she has the pit baked dry, with every brazier in the street.
- has("bell-crack-said-tin"): She thins the tin with copper, and the Corn Exchange gives its kettles.
- has("bell-crack-said-core"): She has the clay core out and packs a new one, soft, with half the town's mattress straw.
- else: She lies down across Founders' Lane until the carters agree to go round.
}
The bronze goes in, too bright to look at, and you both sit down by the pit to wait.
{has("right-bell-crack"): -> whole | -> cracked}

= whole
Dusk comes, and nothing cracks. She uncovers the shoulder, takes off her shoes so as to hear it through the floor, and swings a mallet. The soot drops off every beam in the foundry.
"Was that all right?" says Vida. "It felt all right."
* [Run down to Underbank, and listen there]
    The houses still have a brown line above their doors. The next stroke comes over the roofs and hums in the window glass, and all along the street people come out and stand with their hands on their children's heads. You go back and tell Vida, twice.
* [Ask for a swing of the mallet]
    It goes up your arm and rings you. For an hour afterwards you can only speak on that note.
- "You're sound," says Vida. "I owe you, and I don't mean the money. I've the care of the morning bell, you know. If you ever know anybody who can't face it, I could make them one that never rings." # fact: owed-by-the-sage
-> fee

= cracked
At dusk the mould says, tink.
It's the first crack clean enough for her to read. "That's {cause("bell-crack")}. I can see it now." The bell will have to be hung as it is, sounding like a dropped bucket.
{
- has("bell-crack-said-damp"): Founders' Lane has burnt its winter's charcoal for that.
- has("bell-crack-said-tin"): And there will be no tea at the Corn Exchange.
- has("bell-crack-said-core"): Half the town will be sleeping on slats for that.
- else: The carters never come back, and the lane's pie shop closes.
}
* [Say that the fault was yours # also: apologise; apologise Vida; tell Vida about my fault/was my fault/I'm sorry/I was wrong/got it wrong/my mistake/blame me/forgive me]
    "Yes," says Vida. She moves up, and lets you sit on the bronze with her.
* [Blame the Doctor's pupils # also: tell Vida about the pupils/his pupils/not my fault/wasn't my fault/they lied/was tricked]
    "I told you about the pupils," says Vida. She lets you stay standing.
- "I still pay the Doctor. It's not his fault who I sent."
-> fee

=== fee ===
She rules two lines on the lip, and cuts the first. The savants, who sleep for a living and carry the world's post, have it in Elsminster before she has blown off the dust.
{has("right-bell-once"): ULPIAN BLAMED {cause("bell-once") == "damp":DAMP}{cause("bell-once") == "tin":TIN}{cause("bell-once") == "the core":THE CORE}{cause("bell-once") == "carts":CARTS} AND WAS WRONG. Word comes back that he has smiled in his sleep, and that six pupils have gone home.|Word comes back that he never said any such thing. It was {cause("bell-once")} that he used to blame. The pupils give a dinner, since it's now cut in bronze that his critics can't read.}
* [Hold the lamp for the second line]
- {has("right-bell-name"):
    {has("proved-bell-name"):She props your note against the clapper and copies it.|She looks at you hard, and starts cutting.} She is on the last letter when a slip comes. The Doctor said it aloud, and his nurse has got it past the pupils.
- else:
    She cuts it deep.
    {
    - has("wronged-effie"): The pupils accuse Effie of whispering in his ear, and stop her half-day.
    - has("wronged-vane"): Professor Vane takes it for a surrender, and has it printed. She will have to print the correction too.
    - has("wronged-upjohn"): Upjohn is so encouraged that he gives up his place, to open a school.
    - else: Emmet takes it to mean that his brother is dead, and sells the flock to pay for the stone.
    }
    Then comes a slip, taken down from the sleeper's own mouth. Vida reads it, and goes round to the back of the bell to start again.
}
{owed():
- "Effie Udall": "Effie Udall. I have been called a self-supporting intellect. She cuts my toenails."
- "Ursula Vane": "Ursula Vane. She said I was wrong every quarter for twenty-six years. Nobody else was reading that closely."
- "Edgar Upjohn": "Edgar Upjohn. He kept saying that he didn't understand. I have been back over it, and there was nothing there to understand."
- else: "Emmet Ulpian. There was school money for one. He told our father that he couldn't see the point of reading, and I believed him."
}
Underneath is added: "Need not be told. Would only be awkward."
"It'll be up the tower, with the pigeons," says Vida. "Nobody'll ever see it. I could send a rubbing. Do I?"
- (choose)
* {has("met-vidas-alpha")} [Tell her who changed the Doctor's mind # also: tell Vida about it was you/you changed his mind/changed his mind/your dream/the sheepfold]
    You tell her about the woman in the sheepfold who said that she didn't know.
    "I had that dream every night that spring," says Vida. "There was a little lad kept pestering me." She wipes her hands, and cuts a very small V inside the bell, where the clapper will hit it. # fact: vida-signed-the-bell
    -> choose
* [Have her send the rubbing # also: yes; send rubbing; tell Vida about send it/send the rubbing/send a rubbing/do it/should know/ought to know/deserves to know/deserve to know/needs to know/should be told/want to know/tell her/tell him/tell them]
    She does it with cobbler's wax on a flour bag, and pays the carrier herself. # fact: sent-the-rubbing
    {owed():
    - "Effie Udall": "She'll have to go in and turn him after," says Vida. "I'd give a lot to see who blushes."
    - "Ursula Vane": "It'll ruin her," says Vida. "What's she going to do with her mornings?"
    - "Edgar Upjohn": "He won't understand it," says Vida, and adds an arrow.
    - else: "He'll have to get it read to him," says Vida, and has to go and see to the furnace.
    }
* [Leave it as the Doctor asked # also: no; tell Vida about don't send/do not send/not to send/don't tell/do not tell/leave it/let it be/his wishes/his wish/his secret/it secret/a secret/he asked/need not be told/needn't know/he doesn't want; say respect his wishes/keep his secret/keep it secret/leave it/let it be/don't send it]
    "No. Well. It gets said whenever it's rung, I suppose." She has the bell hung with the name towards Elsminster, and takes a whole afternoon over the angle. # fact: kept-the-doctors-secret
- -> piece

=== late ===
Vida Enderby didn't dare pour it. She has cast the metal into six small bells and strung them down the river path, where boys ring them all day. The morning after, a line came from the Doctor's nurse to say that he blames {cause("bell-crack")}. Vida has come to nail it to your door. # fact: six-small-bells
-> piece

=== piece ===
She stops, with the hammer in her hand, and looks at the side of your head.
"I had another of your trade in, six years back. Magathea. Rude, with a knee. I'd the priory's great bell down for a new clapper, and she crawled under and stood up in it. 'Hit it,' she says. I said it'll knock everything you know clean out. She says, 'Only need the one thing.'"
* [Ask if she hit it # also: ask Vida about did you/you hit/do it/what happened/did it work]
    "She'd paid."
* [Ask what the thing was # also: ask Vida about what thing/one thing/which thing/what was it/forget/why]
    "If she'd wanted to say it, she'd not have wanted it out, would she?"
- "Three times. She came out with her nose bleeding, and stood feeling about in her head, like you would for a tooth. 'Still there,' she says. 'Damn. Have to be the other way.' I read it off her lips, so I may have it wrong. That was the week she went quiet." # fact: piece-the-sage # know: In her last week, Magathea had the great bell struck with her head inside it, to knock one thing out, and it did not work.
-> DONE

=== things ===
+ [Vida, Vida Enderby, founder, woman, her # person: woman] Square and scorched, with no eyebrows. She watches your mouth as if it might spit.
+ {pour} [new bell, bell, lip, clapper, shoulder # thing: bell # is: fixed] {pour.whole:Five foot across, and still too warm to lean on. It hums when anyone coughs.|The crack runs from the lip to the shoulder. Vida has put her thumbnail in it, and left it there.}
+ {pour} [ring/knock/attack/touch new bell # on] {pour.whole:One knuckle is enough. Vida's bare toes curl on the floor.|It says what a bucket would. "I felt that," says Vida. "Don't."}
+ {pour.whole and not fee} [yes; tell Vida about they'll hear/will hear/can hear/loud enough/it worked/it works/it rang/you did it # on] "You're stood next to it," says Vida. "Anybody'd hear it here." She is looking out of the door, downhill, towards Underbank.
+ {pour} [tell Vida about not your fault/wasn't your fault/don't blame yourself/forgive yourself/did your best; say it's not your fault/it wasn't your fault/not your fault # on] {pour.whole:She watches your mouth right to the end, this time. "Three," she says. "There'll not be a fourth."|"I said that would do," says Vida, very low. "I'll not say it of this one."}
+ {pour} [praise/thank Vida; tell Vida about well done/beautiful/wonderful/perfect/all right # on] {pour.whole:"SAY IT AGAIN," says Vida. She had it the first time.|"Don't be kind," says Vida. "I can see it on your mouth."}
+ {pour} [ask Vida about the bell/new bell/crack/sound/how long/when # on] {pour.whole:"They'll hear that," says Vida, hardly aloud. "They'd have heard that."|"It's all the metal there was. It'll have to be loud, if it can't be right."}
+ [bronze, pieces, heap, tin, metal, bell, lip, clapper # thing: bell # is: fixed] {pour:All three failures went into the pot. There's a clean patch on the floor where she used to sit on them.|The broken edge is bright as sugar. One piece has FLOO on it.}
+ [pamphlet, retractions, book # thing: book # is: fixed] It goes through his works in order. "Page 1: no. Page 2: no. Page 3: I am sorry about page 3." It never says what was on them.
+ [mould, pit, core, furnace, foundry, chimney # thing: furnace # minor # is: fixed] She has raked, swept and sworn at all of it. It looks exactly as it did the other three times.
+ [glove, mallet, hammer, shoes, boots # thing: hammer # minor # is: fixed] Everything that she owns has a small round burn in it.
+ [apprentices, apprentice, boy, lads # person: apprentice # minor] They all talk at the top of their voices, even at home.
+ [slip, rubbing, note, wax, bag # thing: document # minor # is: fixed] Vida holds paper by one corner. It tells her nothing when she taps it.
+ [door, gutter, beam, soot, dust, lamp # thing: door # minor # is: fixed] Black, like everything here. There is a clean streak on the doorpost, where she leans to watch the rain.
+ [talk Vida # on] "SPEAK UP," says Vida. "AND FACE ME."
+ [ask Vida about the Doctor/Ulpian/sage/asleep/sleep/wake # on] "Lay down after dinner to think about something, and it's not come out yet. They say he's on a hill, with sheep. I'd ask the nurse how to handle him. I always ask whoever does the lifting."
+ [ask Vida about pupils/impostors/copies/alpha/alphas/beta/betas/simulacrum/which # on] "How do I try a new apprentice? I ask him something I know he doesn't know, and see what comes out."
+ [ask Vida about Eccles/bust/page/dedication/madness/mad/certain # on] "Sits in my yard adoring that bust. He's only just under, the Seekers say, one level. But it's real madness, and you'd have to have it too."
+ [ask Vida about the name/owes/owe/debt/nurse/Effie/brother/Emmet/Vane/Upjohn/letters/post # on] "I wrote to all four. It's on the spike in the yard. I know what I do when I owe somebody. I cross the road. But then my father used to send a goose."
+ [ask Vida about damp/pit/core/clay/mould # on] "The core's the clay lump that makes the hollow. That's down in the pit, with the damp. Dry the one and you bake the other harder, so I can't just do both."
+ [ask Vida about tin/carts/cart/copper/furnace/metal # on] "Tin goes in at the furnace, and carts go by in the lane. That's all above ground. I'll get the town to put itself out for one cure. Not for four."
+ [ask Vida about the bell/bells/crack/cracks/bronze/pieces/buzz/clank/sound # on] "They never lived to be rung, so I can't tell you what they'd have said. Ask Thrupp in the yard what a spoiled one sounds like. He's still got his ears."
+ [ask Vida about the flood/Underbank/drowned/river/blame/fault # on] "Three, in Underbank," she says, so low that you have to lean in. "The council asked what size would do, and I said that would do."
+ [tell Vida about not your fault/forgive/did your best # on] She has been watching your mouth. She looks at something else until you've finished.
+ [ask Vida about deaf/ears/hearing/herself/name/shouting # on] "BEER? Not while I'm working." You point. "Oh, those. Forty years of tuning. I get it through my feet."
+ [ask Vida about pay/money/fee/price; haggle; haggle Vida # on] "Twenty a blank, if you can show me where you had it. MORE? I didn't catch that. I never do."
+ [ask Vida about how long/deadline/days/when # on] "Six days. Then the frost gets in the mould, and I make something small."
+ [ask Vida about Thrupp/moulder/apprentices/yard # on] "Thrupp's been with me since my father, and never spoiled a casting. It's a wonder where the metal goes."
+ [ask Vida about changed/mind/retractions/pamphlet # on] "Week after the flood. Nobody knows what got into him. They had to repaint the college, and shift his bed, and I don't know what."
+ [read pamphlet # on] The preface says that he has always felt like a schoolboy in a borrowed gown. A pupil's footnote explains that he hasn't. # know: The Doctor says that he has always felt like a schoolboy in a borrowed gown.
+ [knock/attack bronze # on] It says tk. Vida sees your face, and nods.
+ [take/steal bronze # on] "That's a yard of Underbank's hearing," says Vida. You put it back.
+ [shout; shout Vida # on] "There's no need to mumble," she says, but more kindly.
+ [sing # on] She lays two fingers on your breastbone. "Flat," she says.
+ [befriend Vida # on] She puts up with it, and raps you between the shoulders while she's there. "Bit of a flaw, low down."
+ [harm Vida # on] "THANK YOU," says Vida. "IT'S MY SISTER'S PATTERN."
+ [give anything to Vida # on] She flicks the {thing} with a nail, holds it to her jaw, and hands it back. "Cracked."
+ [Show a note # shown: bell-crack.voice] "It's no good telling me noises. Take that to Thrupp."
+ [Show a note # shown: any] She reads it aloud, so that the street has it too. "Who says? And did you try them first on something you knew?"
+ [Have her sound out what you have # on: consult Vida; ask Vida about hint/advice/stuck # hint # cost: 3 coin] The money goes in the scrap bin, for the melt. She has you say it all with her hand on your throat, and stops you where it wavers.
+ {piece} [ask/tell Vida about anything; say anything # on] "I'm telling you about Magathea," says Vida. "Stood up in the bell, she was, and me with the hammer."
+ {fee.choose and not piece} [ask/tell Vida about anything; say anything # on] She follows every word, frowning. "I dare say. But it's somebody's name, and they don't know it's there. Nod if I'm to send it."
+ {pour and not fee.choose} [ask/tell Vida about anything; say anything # on] {fee:"I can't watch your mouth and the chisel," says Vida. "Bring the lamp."|For once she isn't watching your mouth. She has her hand flat on the bell.}
+ [ask/tell Vida about anything; say anything # on] {&"NO, THURSDAY," says Vida.|"What's '{said}' got to do with my bell? If that's what you said."|"I had an aunt with that," says Vida. "They put a poultice on."}
+ [anything Vida # on] "Is that part of it?" says Vida. "Do I pay extra?"
+ [smell # on] Hot clay and singed hair.
+ [listen # on] She hums all the time, on one note, and doesn't know.
+ [missing # on] "If I had {a_thing}, I've melted it," says Vida.
+ [table, crockery, cups, cup, jug # thing: table # minor # is: fixed] She has been through all that's in reach, and put the cracked things on the left. There is nothing on the right.
+ [ears, ear, eyebrows, face # thing: ear # minor # is: fixed] Small, neat and purely ornamental. The eyebrows went with the second melt.
+ [apron, hands, knuckle # thing: apron # minor # is: fixed] Leather, and freckled with bronze. One knuckle is twice the size of the rest, from asking things how they are.
+ [mend bronze; put bronze on bronze; tie bronze # on] They go together exactly. She lets you hold them so for a moment, and looks, and then says, "GLUE, I SUPPOSE."
+ [lift/weigh bronze # on] It takes both hands. "That's just off the lip," she shouts. "The whole thing goes two ton."
+ [touch bronze # on] The edge takes a little skin. She has carried them about so much that they're warm.
+ [smell/taste bronze # on] Like a penny, and a nosebleed. "I'VE TRIED THAT," says Vida.
+ [listen bronze # on] Nothing. "Now you know how I get on," she says.
+ [clean bronze # on] You bring up the F and the L. She turns it face down.
+ [knock table # on] She has her palm flat on it. "Worm," she says. "Back left leg."
+ [take pamphlet # on] "Keep it. I've been standing the glue pot on it, and it's never once stuck to anything it said."
+ [break/burn pamphlet # on] "He'd thank you. He's bringing out another, taking back that one."
+ [write; write Vida # on] You put it on paper. She holds it close, and says, "NO NEED TO SHOUT," for you have used capitals.
+ [whisper; whisper Vida # on] She gets every word. People move their mouths more, whispering.
+ [wave; point; gesture; bow # on] She follows it attentively. "TWO WORDS? IS IT A BOOK?"
+ [cover/block ears # on] "THAT'S HOW IT STARTS," says Vida. "THEN ONE DAY YOU NEEDN'T."
+ [shake hands; shake hands with Vida # on] She keeps hold, and has you say "ninety-nine".
+ [joke; laugh # on] She waits till your mouth stops, and laughs enormously, to be on the safe side.
+ [sit; sit bronze # on] {stage == "offered":"THAT CHAIR'S A SEMITONE OFF COLLAPSE," she mentions.|"FEEL IT FIRST," says Vida. "THINGS HERE STAY HOT A LONG WHILE AFTER THEY STOP LOOKING IT."}
+ [ask Vida about find him/reach him/get there/get to him/where is he # on] "MIND HIM? HE'S GOT A NURSE." You try again. "Oh. You lie down, don't you? I thought that was the whole of your trade."
+ [ask Vida about do you think/your guess/your opinion/you reckon # on] "I've been sure three times," says Vida. "You've seen the pieces."
+ [ask Vida about hear me/can you hear/read lips/understand me # on] "EVERY WORD," says Vida. "ABOUT HALF PAST TEN."
+ [ask Vida about wake him/wake him up # on] "Wake him, and he's an old man wanting his dinner. It's asleep that he's clever."
+ {stage == "open"} [mend glove; darn glove; ask Vida about glove/darning # on] "IT'S ALL DARN NOW," she says, and holds it up. "THE GLOVE WENT YEARS AGO."
+ [fit/join/assemble bronze; fit bronze together # on] FLOO meets D. She lets you hold them so until your arms shake.
+ [tell Vida about quieter/too loud/lower your voice/not deaf/stop shouting # on] "THIS IS ME CONFIDENTIAL," says Vida. Across the street somebody shuts a window.
+ [ask Vida about tea/drink/thirsty/biscuit # on] "THE SEA? NEVER BEEN." You hold up the pot. "Oh. Not out of that, it's got a hair crack."
+ [ask Vida about eyebrows/burns/scorched # on] "They come back. I think of them as a crop."
+ [ask Vida about how big/size/weight/heavy # on] "Five foot across the mouth. I want it to fetch them out of bed in Underbank with the pillow over their heads."
+ [ask Vida about more metal/buy more/borrow/scrap # on] "I've had every candlestick in the parish. There's people eating with wooden spoons on my account."
+ [tell Vida about smaller/little bell/give up/somebody else # on] "I've made a smaller one," she says, quite quietly. You wait, but that is all.
+ [tell Vida about go yourself/travel/coach/go there # on] "Five hundred miles, to shout at a man asleep? I can do that at home."
+ [tell Vida about ridiculous/silly/odd fee/strange # on] "CHANGE? HE DOESN'T GIVE CHANGE. I told you, it's not money."
+ [anything bronze # on] It gives a short, dead note. Vida feels it through the floor, and winces.
+ [anything pamphlet # on] A slip falls out. It regrets the pamphlet.
+ [anything table # on] Everything on it chatters. "B FLAT," says Vida, "MOSTLY."
- -> DONE

=== epilogue ===
{has("six-small-bells"): Vida Enderby never cast anything bigger than a bucket again. When the river next rose, Underbank heard six small bells, supposed it was the boys, and got out with only minutes to spare.}
{has("right-bell-crack"):The river came up again twelve years later, at night, and Underbank was on the hill in its blankets before the first cellar filled. Vida Enderby, stone deaf by then, slept through it.}{has("wrong-bell-crack"):The cracked bell was called the Bucket, and Teradar grew too fond of it to have it recast.}{has("vida-signed-the-bell"): The clapper has worn her V away.}{has("wronged-effie"): Effie Udall, whom you named, never saw the dancing again.}{has("wronged-vane"): Professor Vane, whom you named, was laughed out of her chair, and reviews cookery.}{has("wronged-upjohn"): Upjohn, whom you named, kept school for one term, and owes for the benches yet.}{has("wronged-emmet"): Emmet Ulpian, whom you named, herds another man's sheep past a fine blank stone.}{has("sent-the-rubbing"): The flour bag was delivered. {owed()} went up to the Doctor's attic, shut out the pupils, and sat by the bed until dark. He published nothing that year, and was seen to have gone pink.}{has("kept-the-doctors-secret"): {owed()} was never told, and died thinking that it had all gone unnoticed.}
-> DONE
