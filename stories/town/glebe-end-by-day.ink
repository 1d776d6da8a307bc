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
    Inside, all the furniture has been pushed to the walls. Giles Jessop sits on the table with a crowbar across his knees. His mother is in her corner, and Jinny lies in the middle of the floor. Through the window you can see Jago the builder, looking at a prop.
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
+ [stairs # thing: staircase] Red at the foot. The family begins with the second step. # about: knocking-way.stairs.stone = red flagstones
+ [bed # thing: bed # is: fixed] On blue. It has a brick under each leg, and then another. # about: knocking-way.bed.stone = blue flagstones
+ [letters, chalk # thing: chalk # minor # is: fixed] {has("knocking-slate-with-jinny"):GIVE, it says, a great many times.|She can't do letters. She has drawn round where it lies.}
+ [bundle # thing: bundle # minor # is: fixed] Gran has packed for one night.
+ [crowbar # thing: crowbar # is: fixed] Bright where he holds it. The other end hasn't been used.
+ [hearth, ash, corner, stool, furniture, table, cradle # thing: fireplace # minor] The only thing left away from the walls is Jinny.
+ [window, prop, sill, lane, sun # thing: window # minor] Out there it's a lovely day. The light comes in about a foot.
+ [shirt, paper, receipt, deeds # thing: document # minor # is: fixed] {has("knocking-giles-told"):Girl: sick, and signed. Physician: well, and signed. Blind man: sick, a thumb. Nurse: well, a cross.|One brown corner shows between two buttons.}
+ {not has("knocking-giles-told")} [Show a note # shown: any] Giles reads it. "Timber," he says. Jinny says, "Da, it doesn't like being called that." He holds on a moment longer. -> kitchen.paper
+ {has("knocking-giles-told")} [Show a note # shown: any] Giles won't take it. "Put it by the paper, and see who it fits," he says. "Don't say which. Not in here."
+ [talk Giles # on] "Green oak does it. Ask anyone."
+ [ask Giles about the timber/knocking/noise/oak # on] You look round for the timber. The floor is stone, and so are the walls. "It's in the roof," says Giles. "It carries."
+ [ask Giles about the paper/deeds/shirt/receipt/four/physician/nurse/blind # on] {has("knocking-giles-told"):"Seven, she put. Seven and three quarters."|"What paper?" It crackles when he breathes.}
+ [ask Giles about Gwen/wife/baby/family/leave # on] "I told her I'd get her a house of her own. She said she didn't mind where."
+ [take/steal paper; frisk Giles # on] The crowbar comes up an inch. He looks as frightened by that as you are.
+ [talk Jinny # on] "You're standing on its face," says Jinny.
+ [ask Jinny about the rules/game/give/presents/carry # on] "You give it a thing, and it does what it thinks. You can't give it tools, or keys, or bits of you. That's cheating, and then it's allowed to cheat."
+ [ask Jinny about who/name/physician/nurse/blind # on] "I only know its hand."
+ [ask Jinny about teeth/tall/doll/rabbit # on] "They came out when the house went down. I'm as big as Mam, really. Rabbit knows."
+ [ask Jinny about afraid/scared/frightened # on] "Only when it stops. Then you don't know where it is."
+ [lift/take Jinny # on] She comes up stiffly. Under where she was, something slides along to keep beneath her.
+ [talk Jago; ask Jago about the props/house/ground/knocking/clay # on] "Settlement. Frost, very likely, or you get moles. Those props? Seven weeks. They're not holding anything."
+ [ask Jago about anything # on] "You get that with a new house," says Jago, through the glass.
+ [ask Gran about anything # on] She watches your lips to the end, and writes: NOT SO LOUD. I CAN FEEL IT LISTENING.
+ [ask Jinny about anything # on] She repeats "{said}" into the floor, and waits. "It doesn't do words," she says.
+ [ask/tell Giles about anything; say anything # on] {&"I wouldn't know about '{said}'. I'm out all day."|"That'll be the timber," says Giles, who wasn't listening to you.}
+ [knock; knock floor; jump; dance # on] Nothing answers. "It's saving it up," says Jinny. "You'll get it tonight."
+ [lift/open/dig floor; use/take crowbar # on] "One hole!" shouts Jago. "One, and I won't answer for that!"
+ [put/give anything to floor; drop anything # on] Gran's foot comes down on the {thing}. She shakes her head until you have picked it up.
+ [befriend Giles # on] His shoulder is wet through, and it isn't a warm day.
+ [harm anyone # on] Nobody looks at you. They are all looking at the floor, to see how it takes it.
+ [listen; listen floor # on] It doesn't knock by day. It follows people about.
+ [smell # on] New plaster. Low down, a sickroom.
+ [missing # on] "If we had {a_thing}, it's gone down," says Jinny.
+ [Gwen, wife, baby # person: woman # minor] She is walking the baby up and down the far side of the lane. She keeps to the cart ruts, where it's been trodden hard.
+ [saucers, saucer # thing: dish # minor # is: fixed] Each has a little water in it. The one nearest you is trembling.
+ [knitting, wool, needles, shawl # thing: wool # minor # is: fixed] She has been on the same row since you came in.
+ [walls, wall, ceiling, roof, timber, beams # thing: wall # minor # is: fixed] Sound and dry. There are heel marks along the bottom, where people have been going round.
+ [joints, cracks, crack, gap # thing: crack # minor # is: fixed] The mortar has been taken out from below.
+ [talk Gwen; ask Gwen about anything # on] "Not by the door," she says, low. "Wait. No. Has Jinny got her vest on?"
+ [touch floor; touch joints # on] The stone is cold everywhere but under your hand. You move your hand. After a moment, so does the warm.
+ [lie; lie floor; lie Jinny; sit floor # on] "Not like that," says Jinny. "You've got to leave it room."
+ [look in joints; look under floor; look through joints # on] It's black. Then it's a slightly different black, as something makes way for you to see.
+ [talk floor; shout; shout floor # on] Every saucer goes still. "Now it knows your voice," says Jinny.
+ [pour anything; wet floor # on] Gran has your wrist before you can tip it. She is much stronger than she looks, and shaking.
+ [sit; sit hearth; climb hearth # on] Giles moves along for you. Without a word, he shows you how to keep your feet up.
+ [push/pull hearth # on] "Leave it by the wall," says Giles. "It's for the cleaning."
+ [knock/touch walls # on] It sounds like any wall. "See?" says Giles, and nobody says what.
+ [climb stairs # on] Halfway up you feel, through your soles, something stop at the bottom and wait.
+ [look under bed # on] The dust has been pressed flat from beneath, if that were possible.
+ [play; play Jinny # on] "You're playing already," says Jinny. "You started at the door."
+ [befriend Jinny; give anything to Jinny # on] "I'd have to share," she says, and doesn't lift her ear.
+ [befriend Gran # on] She pats your hand, and moves you eighteen inches to the left.
+ [sing; pray # on] You are a line or two in when Jinny says, "It's heard that one."
+ [ask Giles about crowbar/afraid/scared/frightened/sitting/table/furniture # on] "I'm seeing to a job," says Giles. "I'm thinking where to start."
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
