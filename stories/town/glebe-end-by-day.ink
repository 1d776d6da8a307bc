# kind: town
# title: Glebe End by Day
# errand: Go over the Jessops' house by daylight
# needs: taken-the-knocking
# unless: closed-the-knocking
# people: Giles Jessop the carter, Jinny Jessop the girl, Gran Jessop the old woman, Jago the builder
# unseen: yard, neighbours, turf, hangman, book, friend, pig, physician, nurse, cross
INCLUDE ../realm.ink

{visits == 0:
    It is a nice little house, with the sun on it. Gwen stays out in the lane.
    Inside, all the furniture has been pushed to the walls. Giles Jessop sits on the table with a crowbar across his knees. His mother is in her corner, and Jinny lies in the middle of the floor, with her ear to it, keeping her friend company. Through the window you can see Jago the builder, looking at a prop.
    "It's new timber, drying," says Giles. "You've had a walk for nothing."
- else:
    {visits % 2 == 1:They are all where you left them, except Jinny, who is about a yard further on.|"Timber," says Giles, before you are over the sill.}
}
{first_time_if(has("knocking-slate-with-jinny"), "slate"): Jinny, who didn't know her letters last week, has chalked all over the floor. It is upside down and backwards. She says that it's the right way round from underneath.}
{first_time_if(has("knocking-saucer-with-jago"), "saucer"): Jago has brought his own saucer. He sets it down wherever he means to stand, and has turned away three jobs.}
{first_time_if(has("knocking-gran-hears"), "hears"): Gran has wool in her ears. When the baby stirs out in the lane, she smiles before she can help it.}
{first_time_if(has("knocking-told-gran"), "told"): Gran has untied her bundle, and moved her stool between the cradle and the rest of the floor.}
{first_time_if(has("knocking-sat-with-gran"), "sat"): Gran looks at you for some time, and then lifts the edge of her shawl.}
{first_time_if(has("knocking-signed-for-jago"), "signed"): Jago has slept, and looks ten years younger. He tells the neighbours that you have passed the ground as sound. Two of them have bought plots.}
-> kitchen

=== function means_to_keep() ===
~ return has("knocking-want-is-infant") or has("knocking-want-is-lodger")

=== function let_someone_down() ===
~ return has("late-the-confession") or has("late-the-hill-child") or has("late-the-changeling") or has("late-the-message")

=== kitchen ===
- (here)
* [Pace out the house from the hearth # also: measure house/floor; search house; pace house]
    Four paces to the pantry, # about: knocking-way.pantry.paces = four paces from the hearth
    <> where the flags are blue. # about: knocking-way.pantry.stone = blue flagstones
    <> Four to the foot of the stairs, # about: knocking-way.stairs.paces = four paces from the hearth
    <> where they're red. # about: knocking-way.stairs.stone = red flagstones
    Ten to the scullery copper, # about: knocking-way.copper.paces = ten paces from the hearth
    <> on red. # about: knocking-way.copper.stone = red flagstones
    <> Ten to Gwen's bed, # about: knocking-way.bed.paces = ten paces from the hearth
    <> on blue. # about: knocking-way.bed.stone = blue flagstones
    "You did eleven, the last time," says Jinny. You did ten. "No, but it did. It didn't know you were going to stop."
    -> here
* {not has("knocking-giles-told") and has("knocking-comforted-giles")} [Ask Giles what he heard through the turf]
    "I never told that to anyone," he says. "I never."
    -> paper
* {not has("knocking-giles-told") and has("owed-by-the-confession")} [Say that Caleb Hurd could look it up]
    The hangman keeps the borough's book of who was put where, and would do it for you gladly. "Not him," says Giles. "Don't have him come here. They'd think he'd come for them."
    -> paper
* {not has("knocking-giles-told") and not let_someone_down()} [Ask Giles why the field was so cheap # skill: persuade 9]
    {worked: -> paper}
    "Thistles," says Giles. His hand has gone to the front of his shirt. He would have to be shown something.
    -> here
* {not has("knocking-giles-told") and let_someone_down()} [Ask Giles why the field was so cheap # skill: persuade 14]
    {worked: -> paper}
    "I heard how long you took over the last one," says Giles, "and what came of it. You show me you've done something."
    -> here
* [Ask Jinny whether her friend is nice # also: ask Jinny about her friend/nice/spoon/wants/want]
    She thinks about it. "It has to be, because it's my friend. I lent it my spoon. <>
    {means_to_keep():It gave it back after nine sleeps. It's littler now, but it said thank you.|It kept it a whole night and bit it. Then it gave it back, and I never even asked.}"
    You ask what it talks about.
    "It doesn't talk, it knocks. <>
    {
    - has("knocking-want-is-release"): It's always its go. It doesn't really care if it's me."
    - has("knocking-want-is-warning"): It does it hardest when the others are up. It doesn't share."
    - has("knocking-want-is-infant"): It does it softest when Mam's gone out. So as not to wake anybody."
    - else: It likes it when people stand still. It likes Da best, he stands ever so still."
    }
    -> here
* [Ask Gran what she makes of it # also: talk Gran; ask Gran about knocking/wants/want/saucers]
    She writes in the ash. {means_to_keep():VERY POLITE. She looks at that, and adds: SO WAS THE MAN WHO CAME FOR THE PIG.|NO MANNERS. She looks at that, and adds: NOR HAD I WHEN THE RICK WAS AFIRE.}
    Then she rubs it out with her foot, and writes: BUT I AM DEAF AND OLD AND MAKE THINGS UP.
    -> here
+ [Go out into the lane # also: leave; goodbye]
    It goes with you as far as the sill.
    -> DONE

= paper
He takes it out of his shirt. It came with the deeds. # fact: knocking-giles-told
It is a receipt for four persons. Two were carried in sick, the girl # about: knocking-who.girl.sweat = carried in sick, crying for water
<> and the blind man, "both crying for water". # about: knocking-who.blind.sweat = carried in sick, crying for water
<> The physician # about: knocking-who.physician.sweat = walked in well, sworn to serve the sick first
<> and the nurse "walked in well, being sworn to serve the sick before themselves". # about: knocking-who.nurse.sweat = walked in well, sworn to serve the sick first
They were made to sign. The physician has a flourish. # about: knocking-who.physician.letters = signed with a flourish
<> The girl has written her whole name, and her age, and ruled a line first. # about: knocking-who.girl.letters = wrote her name and age
<> The nurse has put a cross, # about: knocking-who.nurse.letters = made a cross
<> and the blind man a thumb. # about: knocking-who.blind.letters = made a thumbprint
"Walked in well," says Giles. "I read that before I bought. I read it, and I beat him down another five."
-> here

=== things ===
+ [Giles, Giles Jessop, him # person: carter] He hasn't shaved, as it means standing in one place. Something crackles in his shirt.
+ [Jinny, girl, her # person: girl] A very small child with black hair and no front teeth. One of her ears is flat and red.
+ [Gran, mother, old woman # person: old woman] In black, on a stool, knitting. Her saucers are blue. She keeps one bare foot on the floor.
+ [Jago, builder # person: builder] Yellow to the knees, with a straw in his mouth. He has not been indoors since he finished it.
+ [floor, flags, flagstones, house # thing: floor] Some red and some blue, since Jago ran short. Every joint has been picked clean.
+ [pantry # thing: pantry # is: fixed] Blue flags. The ham is turning on its hook. # about: knocking-way.pantry.stone = blue flagstones
+ [copper, scullery # thing: boiler # is: fixed] It stands on red. Gwen washes at the river now. # about: knocking-way.copper.stone = red flagstones
+ [stairs, upstairs # thing: staircase] Red at the foot. The family begins with the second step. # about: knocking-way.stairs.stone = red flagstones
+ [bed # thing: bed # is: fixed] On blue. It has a brick under each leg, and then another. # about: knocking-way.bed.stone = blue flagstones
+ [letters, chalk # thing: chalk # minor # is: fixed] {has("knocking-slate-with-jinny"):GIVE, it says, a great many times.|She can't do letters. She has drawn round where it lies.}
+ [bundle # thing: bundle # minor # is: fixed] Gran has packed for one night.
+ [crowbar # thing: crowbar # is: fixed] Bright where he holds it. The other end hasn't been used.
+ [hearth, ash, fire, fireplace # thing: fireplace # minor] Gran has raked the ash out flat, to write in. Nobody has knelt there to lay a fire for some time.
+ [furniture, corner, stool, chairs, dresser # thing: furniture # minor # is: fixed] It goes all round the room without a gap, and there are boot marks along the top. Only Jinny has been left in the middle.
+ [table # thing: table # minor # is: fixed] Four places are laid on it, round Giles. They eat up there.
+ [cradle # thing: cradle # minor # is: fixed] Empty, and wedged with a folded cloth, so that it can't be rocked.
+ [ham, hook # thing: ham # minor # is: fixed] It turns a little way, and turns back. There is no draught.
+ [window, sill, lane, sun, door # thing: window # minor] Out there it's a lovely day. The light comes in about a foot.
+ [prop, props # thing: beam # minor # is: fixed] A larch pole, set against the outside wall. Jago keeps trying it with one finger, and it keeps being loose.
+ [look under table # on] Giles's boots, side by side. He hasn't liked to get down for them.
+ [examine up # on] A good plain ceiling. It's a rest to look at, until you notice that you have stopped watching the floor.
+ [look in copper; open copper # on] Dry, with a spider in it. When you lean over, your breath comes back to you a moment late.
+ [open/enter/search pantry; go pantry # on] The shelves are full, and everything has been moved to the top one. "Don't stop in there," says Giles. "Don't stop anywhere."
+ [take/eat ham # on] "Leave that," says Giles. "I go by it."
+ [look in cradle; shake/push/touch cradle # on] Gran's needles stop. They don't start again until you have stepped away from it.
+ [stand; wait; freeze; stand floor # on] You keep perfectly still. "It's coming over," says Jinny. "It's nearly. There."
+ [wet floor; wet; pour water; pour water on floor; pour saucers; pour saucers on floor; give water to floor # on] Gran has your wrist before you can tip it. She is much stronger than she looks, and shaking.
+ [take/drink/touch/push saucers # on] Gran puts it back, on the very ring that it came from. She watches the water until it is trembling as it did before.
+ [take crowbar; ask Giles for crowbar # on] Giles's fingers don't open. "I might want it," he says. "In a minute."
+ [search Giles # on] He clamps an arm across his shirt. "You're here for the house," he says. "Search that."
+ [push/pull/take/kick prop # on] It comes away in your hand, and nothing happens. Jago takes it from you and puts it back.
+ [burn hearth; heat hearth # on] "Not the fire," says Giles. "You can't hear, with a fire."
+ [write hearth; write # on] Gran reads it, corrects it, and has her foot over it before you've straightened up.
+ [ask Giles about furniture/walls/against the walls/pushed/moved # on] "So as to see the floor," says Giles. "It's a good floor. I like to see all of it."
+ [ask Giles about how are you/all right/okay/sleep/slept/tired/shave # on] "Never better. I get an hour on the cart, most days, if it's moving."
+ [ask Giles about leave this house/need to leave/should leave/move out/get out/move away/sell/not safe/dangerous/why stay/somewhere else; tell Giles to leave # on] "On what? It's all in here, every penny." He lowers his voice. "And suppose we went, and it came too?"
+ [ask Giles about come in/outside/in the lane/stay out/stays out # on] "She's airing the baby," says Giles. "He takes a lot of air. Dawn to dusk, about."
+ [ask Giles about under the floor/underneath/down there/below/cellar/floor/flags # on] "Clay," says Giles. "Clay, and then more clay." He has drawn his feet up.
+ [ask Giles about Jinny/daughter/friend/lying there # on] "They all have a friend, at that age. I had a horse." He doesn't look at her. "Mine never gave me things back."
+ [ask Giles about Gran/mother/saucers/deaf # on] "She's not heard a thing in years. So I don't see what she's got to look like that for."
+ [ask Giles about Jago/builder/props/house # on] "He's made a lovely job. I keep asking him in to see it."
+ [ask Giles about get down/come down/help/what can I do/want; tell Giles to get down # on] "You could tell Gwen it's timber," says Giles. "She'd take it from you."
+ [ask Jinny about lying/lie there/floor/doing/listening/ear/cold/get up # on] "It's my turn to be on top. You have to stay where it can find you, or it has to go round feeling."
+ [ask Jinny about knocking/knock/knocks/noise/night/timber # on] "That's for night. In the day it only does following. It's not allowed to get in front."
+ [ask Jinny about where/where is it/under/underneath/down there/below # on] She points, without looking. The finger moves a little, to keep up.
+ [ask Jinny about look like/seen it/see it/face/how big # on] "You don't look. That's not in the game."
+ [ask Jinny about Mam/Gwen/Da/Giles/father/Gran/baby/brother # on] "They're all out. You're out if you won't put your feet down. The baby's not started yet."
+ [ask Jinny about how old/age/how are you/all right/come away/come outside/dangerous # on] "I'm five, and I'm winning," says Jinny. "You can't stop when you're winning. It says."
+ [ask Gran about house/floor/under/underneath/ground/down there/foot # on] She presses her bare foot to the stone, and writes: WE ARE THE UPSTAIRS.
+ [ask Gran about Giles/son/timber/Gwen # on] She writes: HE SAID IT WAS TIMBER WHEN HIS FATHER DIED. Then: BE GENTLE.
+ [ask Gran about Jinny/baby/children/safe # on] She looks at the child for a long time before she writes. I COUNT THEM EVERY MORNING.
+ [ask Gran about black/mourning/bundle/packed/knitting/afraid/how are you # on] She smooths her black skirt. IT SAVES TIME, she writes.
+ [ask Jago about come in/come inside/indoors/inside/afraid/scared # on] "I would, only it's my boots," says Jago. "I'd be treading it in. I'd be treading."
+ [ask Jago about flags/flagstones/stone/red/blue/floor/foundations # on] "I laid that floor tight as a drum," says Jago, and then looks as if he wished that he had said something else.
+ [ask Jago about timber/oak/Giles/settlement # on] "If he says timber, it's timber. He's paid." The straw goes across to the other side. "I'd not have said I used much."
+ [ask Gwen about come in/come inside/why/lane/outside # on] "I come in at dark. I can't have him out in the dew." She listens. "Was that it? No. There's bread, if you want any."
+ [ask Gwen about baby/Jinny/children/safe # on] "He sleeps, out here. Wait." She puts her ear to his mouth. "Yes. He wants changing."
+ [ask Gwen about Giles/husband/timber # on] "Let him say it. It's no trouble to agree." Her eyes haven't left the door. "Has he had anything to eat?"
+ [ask Gwen about knocking/house/floor/noise/afraid/how are you # on] "Don't, it's quiet. It knows when it's being talked of. Did you wipe your feet?"
+ [shirt, paper, receipt, deeds # thing: document # minor # is: fixed] {has("knocking-giles-told"):Girl: sick, and signed. Physician: well, and signed. Blind man: sick, a thumb. Nurse: well, a cross.|One brown corner shows between two buttons.}
+ {not has("knocking-giles-told")} [Show a note # shown: any] Giles reads it. "Timber," he says. Jinny says, "Da, it doesn't like being called that." He holds on a moment longer. -> kitchen.paper
+ {has("knocking-giles-told")} [Show a note # shown: any] Giles won't take it. "Put it by the paper, and see who it fits," he says. "Don't say which. Not in here."
+ [talk Giles # on] "Green oak does it. Ask anyone."
+ [ask Giles about the timber/knocking/noise/oak # on] You look round for the timber. The floor is stone, and so are the walls. "It's in the roof," says Giles. "It carries."
+ [ask Giles about the paper/deeds/shirt/receipt/four/physician/nurse/blind # on] {has("knocking-giles-told"):"Seven, she put. Seven and three quarters."|"What paper?" It crackles when he breathes.}
+ [ask Giles about Gwen/wife/baby/family # on] "I told her I'd get her a house of her own. She said she didn't mind where."
+ [take/steal paper; frisk Giles # on] The crowbar comes up an inch. He looks as frightened by that as you are.
+ [talk Jinny # on] "You're standing on its face," says Jinny.
+ [ask Jinny about the rules/game/give/presents/carry # on] "You give it a thing, and it does what it thinks. You can't give it tools, or keys, or bits of you. That's cheating, and then it's allowed to cheat."
+ [ask Jinny about who/name/physician/nurse/blind # on] "I only know its hand."
+ [ask Jinny about teeth/tall/doll/rabbit # on] "They came out when the house went down. I'm as big as Mam, really. Rabbit knows."
+ [ask Jinny about afraid/scared/frightened # on] "Only when it stops. Then you don't know where it is."
+ [lift/take Jinny # on] She comes up stiffly. Under where she was, something slides along to keep beneath her.
+ [talk Jago; ask Jago about the props/house/ground/knocking/clay # on] "Settlement. Frost, very likely, or you get moles. Those props? Seven weeks. They're not holding anything."
+ [ask Jago about anything # on] {&"Not my trade," says Jago, through the glass. "Props, I can tell you. Or flags."|"Couldn't say. You get all sorts with a new house. Ask me about the ground, I've an answer for that."}
+ [ask Gran about anything # on] {&She watches your lips to the end, and writes: NOT SO LOUD. I CAN FEEL IT LISTENING.|She writes: DON'T KNOW. I KNOW THIS FLOOR AND MY SON.|She shakes her head, and writes: TRY ME ON THE CHILDREN.}
+ [ask Jinny about anything # on] {&She repeats it into the floor, and waits. "It doesn't do words," she says. "You can ask me the rules."|"I don't know that. I'm five. I know where it is, though."|"That's not in the game. Do you want to hear about my teeth?"}
+ [ask/tell Giles about anything; say anything # on] {&"I wouldn't know. I'm out all day. I can tell you about the timber."|"Couldn't say," says Giles, who was listening to something else. "Was it about Jago?"|"You'd want Gwen for that. I only know what I paid."}
+ [knock; knock floor # on] Nothing answers. "It's saving it up," says Jinny. "You'll get it tonight."
+ [jump; dance; kick floor; jump floor # on] You come down hard. Giles makes a small noise, and all the saucers go on ringing long after they should have stopped.
+ [lift/open/dig/break floor; use crowbar; dig # on] "One hole!" shouts Jago. "One, and I won't answer for that!"
+ [put/give anything to floor; drop anything # on] Gran's foot comes down on the {thing}. She shakes her head until you have picked it up.
+ [befriend Giles # on] His shoulder is wet through, and it isn't a warm day.
+ [harm anyone # on] Nobody looks at you. They are all looking at the floor, to see how it takes it.
+ [listen; listen floor # on] It doesn't knock by day. It follows people about.
+ [smell # on] New plaster. Low down, a sickroom.
+ [missing # on] {&"We've not got that," says Jinny. "Things go down."|You look along the walls for {a_thing}. You find that you don't want to look in the middle.}
+ [Gwen, wife, baby # person: woman # minor] She is walking the baby up and down the far side of the lane. She keeps to the cart ruts, where it's been trodden hard.
+ [saucers, saucer # thing: dish # minor # is: fixed] Each has a little water in it. The one nearest you is trembling.
+ [knitting, wool, needles, shawl # thing: wool # minor # is: fixed] She has been on the same row since you came in.
+ [walls, wall, ceiling, roof, timber, beams # thing: wall # minor # is: fixed] Sound and dry. There are heel marks along the bottom, where people have been going round.
+ [joints, cracks, crack, gap # thing: crack # minor # is: fixed] The mortar has been taken out from below.
+ [talk Gwen # on] "Not by the door," she says, low. "Wait. No. Has Jinny got her vest on?"
+ [ask Gwen about anything # on] {&"I don't know. I can't keep anything in my head but the children."|"I'm sorry, I was listening. Was it about Giles?"}
+ [touch floor; touch joints # on] The stone is cold everywhere but under your hand. You move your hand. After a moment, so does the warm.
+ [lie; lie floor; lie Jinny; sit floor # on] "Not like that," says Jinny. "You've got to leave it room."
+ [look in joints; look under floor; look through joints # on] It's black. Then it's a slightly different black, as something makes way for you to see.
+ [talk floor; shout; shout floor # on] Every saucer goes still. "Now it knows your voice," says Jinny.
+ [pour anything # on] "Not on the floor," say Giles and Jinny together, in quite different voices.
+ [sit; sit table/furniture; climb table/furniture # on] Giles moves along for you. Without a word, he shows you how to keep your feet up.
+ [push/pull furniture/table # on] "Leave it by the wall," says Giles. "It's for the cleaning."
+ [knock/touch walls # on] It sounds like any wall. "See?" says Giles, and nobody says what.
+ [climb stairs; climb; go upstairs; go stairs # on] Halfway up you feel, through your soles, something stop at the bottom and wait.
+ [look under bed # on] The dust has been pressed flat from beneath, if that were possible.
+ [play; play Jinny # on] "You're playing already," says Jinny. "You started at the door."
+ [befriend Jinny; give anything to Jinny # on] "I'd have to share," she says, and doesn't lift her ear.
+ [befriend Gran # on] She pats your hand, and moves you eighteen inches to the left.
+ [sing; pray # on] You are a line or two in when Jinny says, "It's heard that one."
+ [ask Giles about crowbar/afraid/scared/frightened/sitting/table # on] "I'm seeing to a job," says Giles. "I'm thinking where to start."
+ [ask Giles about liar/lying/don't believe/ghost/haunted # on] "Don't," he says. "I've to sleep here. Let it be timber till I've had my tea."
+ [anything floor # on] Jinny's eyes travel slowly across the flags, and stop between your feet.
+ [anything Giles # on] He lets you, so long as it doesn't mean getting down.
+ [anything Jinny # on] "Sh," she says. "It's turning over."
+ [anything Gran # on] She doesn't look up. Her bare toes have spread on the stone.
+ [anything Jago # on] He takes a step further from the house, and calls that he can see fine from there.
- -> DONE

=== epilogue ===
{has("knocking-gran-hears") and not has("knocking-gran-taken"): Gran Jessop had one sound to remember, and went over it daily. She never told them what else had got in with it.}
{has("knocking-cry-below"): The Jessop boy never cried in his life. When he was hurt he went quiet, and looked at the floor, and it was done for him.}
{has("knocking-slate-with-jinny"): Jinny Jessop wrote a beautiful hand, two hundred years out of date. Sometimes it went on after she had finished.}
{has("knocking-saucer-with-jago"): Jago never laid another floor. He tried the whole of Teradar with a saucer, and went to live on a boat.}
{has("knocking-signed-for-jago"): Nine houses stand on the old glebe, on the strength of a certificate with your name on it. They change hands often.}
-> DONE
