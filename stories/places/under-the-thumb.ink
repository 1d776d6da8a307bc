# title: Under the Thumb
# colour: blue
# blurb: the ship, both women, and the dragon
# themes: water, night
# common: rope, candle, lantern, salt, sheet
# people: Magathea the mermaid, Josephine the woman, crow
# depth: 1
# hidden: yes
# undisturbed: yes
# quirk: nameless
# unseen: child, dry, straight, belt, lifts, stranger, weight, comes, animal, somebody, waste, schoolmaster, girl, gate, bandage, five, letter, stitch, house, shepherd, sword, rope, pet, sentry, bends, entrance, cast, corner, rim, mittens, dreamer, bone, ribs, chest, slides, longer, coat, father, boy, cup, ticket, desk, candle, nail, tray, saddler, stair, butter, tortoise, toad, carp, bat, bed, room, body, rain, screwdriver, sign, chandler, mole, knee, brick, limpet, bath, shelf, oven, box, bell, cellar, milestone, stand, street, town, heron, goose, footbridge, towpath, fair, stone, lamb, card, blanket, door, window, kitchen
INCLUDE ../realm.ink

/* picture
        ( ( ( ( (  ( ( (@) ) )  ) ) ) ) )
            ( ( ( ( ( (___) ) ) ) ) )
   ooooooooooo       o  _.    .-----.
  . : . : . : . : . /|\ . : . | ~o~ | . : . : .
*/

VAR hold = false
VAR defied = false
VAR gripped = false
~ hold = has("proved-dragon-awake")

{visits == 0:
    You are on the deck of a ship, on a sea of dry salt. The salt lies in curved ridges, miles long: a thumbprint, with you at the middle. Josephine is asleep beside you. Down here she's only a smudge in a headscarf.
    Off the bow, in twelve feet by nine of real water, a mermaid has stopped swimming. It's Magathea. "Who's that you've brought?" she calls. Then she looks up, and the light goes out from one horizon to the other.
- else:
    The ship, the salt, and Josephine asleep on the planks. "Back again?" calls Magathea, from her patch of water. The light goes out.
}
-> dark

=== function told() ===
~ return has("told-magathea-why") or has("planted-reason")

// The owners know what it is, or have come to be told.
=== function pressing() ===
~ return has("leaked-dragon") or has("promised-the-owners")

=== function weakened() ===
~ return has("cheated-the-owners") or has("sarre-is-beaten") or has("sarre-says-i")

// A kindness that it wants does the work of a hold, but only from somebody who named it rightly.
=== function willing() ===
~ return (hold and not shaking()) or has("dragon-comforted")

// A threat alone leaves it too frightened to work, unless it has been given what it wants.
=== function shaking() ===
~ return hold and wanting() and not has("right-dragon-want") and not has("dragon-steadied") and not has("dragon-comforted")

=== function named() ===
~ return hold or has("right-dragon-awake")

=== function beast() ===
{
- has("dragon-is-tortoise"):
    ~ return "tortoise"
- has("dragon-is-toad"):
    ~ return "toad"
- has("dragon-is-carp"):
    ~ return "carp"
}
~ return "bat"

=== function sure() ===
~ return hold and has("dragon-comforted")

=== function owed() ===
~ return has("owed-by-the-mother") or has("owed-by-the-hill-child") or has("owed-by-the-great-cheese") or has("owed-by-the-message") or has("owed-by-the-confession") or has("owed-by-the-changeling") or has("owed-by-the-sword") or has("owed-by-the-gaol") or has("owed-by-the-knocking") or has("owed-by-the-sage")

// False in a game whose last case was closed before it asked what the dragon wants.
=== function wanting() ===
~ return has("dragon-want-is-warmth") or has("dragon-want-is-regard") or has("dragon-want-is-company") or has("dragon-want-is-dark")

=== dark ===
# spot: The Salt
- (here)
+ [Carry Josephine to her through the dark # obstacle: darkness # answer: lantern # snag: laden # task: carry Josephine through the dark # try: lantern, mirror, become owl # also: carry Josephine; go to Magathea; leave/exit ship; cross salt; climb down; go down]
    {worked: -> pool}
    {&You walk a long way, and the ground grows warm, and has a pulse. You have been going up the thumb. You come down again very quietly.|You tread on the edge of the world, and it draws itself in.}
    -> here
+ [Shout, and let her talk you across # cost: 1 ego # also: shout; call Magathea]
    "Left," says Magathea. "Your other left. Who trained you?" Overhead, something turns towards the noise.
    -> pool

=== pool ===
# spot: Twelve Feet by Nine
{first_time("pool"):
    You lay Josephine at the water's edge. She weighs no more than a coat. Magathea folds her arms on the salt, and looks.
    "So that's who's in my body. {told():That's who I labelled the jug for.|Been hating her, for the exercise.} Imagined someone bigger."
- else:
    You lay Josephine where you laid her before. Magathea has been keeping the place dry.
}
{first_time_if(has("cried-for-magathea"), "cried"): She doesn't look at you. "Heard myself cried. Short-tempered, was it? Missed, was it? Hm."}
* {has("josephine-second-visit")} [Tell her who shaves her father]
    "Every week?" She is quiet. "Used to send a boy." She reaches out and pulls the headscarf straight, roughly.
* [Ask her what she wants # also: ask Magathea about want/wants]
    "My legs. My own cup." She slaps the side of the water. "No. The sea. Had a ticket. It looked in my head for somewhere I'd like, and this was the nearest anybody in Teradar had. Meant it for a treat."
* [Tell her that Josephine asked to come # also: tell Magathea about asked to come/wanted to come/volunteered/her idea/chose to come]
    "Knowing what it'd cost? Little fool." She sniffs. {told():"Must be something in the body."|"I wouldn't have."}{has("knows-she-went") and not told(): You know better, and have left it too late to say.}
- -> eye

=== eye ===
# spot: Under the Thumb
The sky opens its eye. By that light you see the dragon's thumb, coming down.
{first_time("crow"):
    The ship's crow flies at it, screaming. The thumb just touches it. The crow lands, folds its wings behind its back, and says in an old man's voice, "Is this the queue?" There's nothing left in it of the crow.
    "That's all it takes," says Magathea. "One out, one in. You next. Stand up straight."
- else:
    The old man who is in the crow now takes cover.
}
The thumb moves over, and rests on the top of your head. You feel yourself start to come loose.{with_you == "hester": Hester has got you by the belt.}
~ gripped = true
* [Hold on to who you are # resist # risk: 1d3 ego # also: resist; say my name/I am me/I'm me/who I am/I am {name}/I'm {name}/I live/a psychonaut/can't have me; hold on; remember who I am]
    {worked:
        You are {name}. You live over a saddler's, and {has("josephine-trusts"):you know which of Josephine's ears sticks out|the fourth stair is short}. {has("caller-taken"):You reach for why you took up the trade, and put your arm through a hole. What's left|It} isn't much, but it's wedged in tight, and the thumb lifts.
    - else:
        You come out as far as the waist. It's roomy outside. A stranger is waiting politely with one leg raised, and you only get back because Magathea has you by the hair.
    }
* {has("answered-the-thumb")} [Put up your own thumb to meet it]
    It stops. It feels the tiny ridges, one by one, and knows them from the butter. The weight comes off.
* {has("took-the-coat")} [Button your coat # also: wear coat]
    It's brown, with let-down cuffs, and somebody ran half a mile with it. The thumb pulls, and can't find where you undo.
* [Give it something else to take # cost: 2 memory]
    You push a whole summer up through the top of your head. It takes that instead, and turns it over, and you'll never know what was in it.
- The eye comes down until it's all the horizon there is. The dragon has no words of its own, and uses what people say when they're half asleep.
~ gripped = false
"Who's that?" it says. "What time is it? {has("told-the-dragon-not-yet"):You said it wasn't morning.|Come back to bed.}"
* {hold} [Tell it about the candle and the nail # also: tell dragon about nail/candle/desk/tray/know what you are/know your secret/can wake you/{beast()}/are a {beast()}/you're a {beast()}/only a {beast()}/just a {beast()}]
    You tell it, very low, what it is: {has("dragon-is-tortoise"):a tortoise}{has("dragon-is-toad"):a toad}{has("dragon-is-carp"):a carp}{has("dragon-is-bat"):a bat}, on a desk. At dawn a nail drops on a tin tray, unless you're up in time to stop it. Anyone it put in your place would take two days to find the hands.
    All the salt shivers. "Not yet," it says. "Please. It's so cold out there, and I'm so small. What do you want?"
* {not hold} [Tell it that you know what it is # also: tell dragon about know what you are/know what it is/know your secret/{beast()}/are a {beast()}/you're a {beast()}/only a {beast()}/just a {beast()}]
    "{has("dragon-is-tortoise"):A tortoise}{has("dragon-is-toad"):A toad}{has("dragon-is-carp"):A carp}{has("dragon-is-bat"):A bat}," you whisper, and the whole sky winces. Then it looks through your head for where it's been hidden, and finds that you don't know.
    "Bad dream," it says. "Two of them, one body, nothing to be done. Lie down."
* [Ask why it did this # also: ask dragon about why]
    "She was going to wake me." The eye turns to Magathea, and then to the smudge. "Then there was the body, going to waste. And that one was out in the rain, and nobody ever looked at her. I know what that is."
    {hold:You tell it, as gently as you can, whose desk it's sleeping on, and how a nail will drop at dawn unless you're there to stop it. "Not yet," it says. "Please. What do you want?"|You have nothing to threaten it with, and it knows. "Leave it till morning," it says.}
* {has("knows-she-went")} [Tell it that she never meant to wake it # also: say never meant/didn't mean to/wasn't going to wake/protecting you/protect you/keep you safe/hiding you/saved you/did it for you]
    You tell it that she was keeping it from somebody, and had nowhere to hide it but in its own hand. {told():"Don't go on about it," says Magathea.|"Did what?" says Magathea. Nobody has time to tell her.}
    The eye goes to the twelve feet by nine, and stays there. "Oh, no," it says. "Was that you? I thought it was a burglar." # fact: dragon-is-sorry
    {hold:It hardly listens to the part about the nail that will drop at dawn. "What do you want?" it says.|It has had itself hidden, and you have nothing to threaten it with. But it has drawn the thumb in under the fingers.}
- {has("owners-looked-at") or has("owners-have-the-name") or has("owners-led-off") or has("owners-left-standing"): -> terms}
-> owners

=== owners ===
# spot: The Back of the Crowd
Somebody coughs. Behind you the salt has filled up, row on row, out to the edge of the light. They have a thumb-smear each for a face. {has("knows-the-owners"):The owners have followed you down.|They are the lost, from the back of every crowd, and one has the deeds of your street under its arm. These are the owners. They want bodies, and a frightened dragon empties them.}
{
- has("leaked-dragon"): They had it from your own sleep. "{has("dragon-is-tortoise"):Tortoise}{has("dragon-is-toad"):Toad}{has("dragon-is-carp"):Carp}{has("dragon-is-bat"):Bat}," says one, and the next takes it up. "Morning. Time. To. Get. Up." The sky flinches. Its other hand goes groping away towards Teradar, where everybody is in bed. # feel: frightened
- has("promised-the-owners"): "Delivery," they say. You gave your word, and they have hold of the other end. You can feel the name being drawn up your throat like a swallowed thread. # feel: frightened
- has("cheated-the-owners"): "You. Promised," they say, and wait, with no notion that it might not be enough.
- else: "Didn't. Catch. That," they say. "What. Is. It?"
}
{pressing() and has("cheated-the-owners"): But you have lied to them once, and half the rows think that this is another.}
{pressing() and has("sarre-is-beaten"): They have no Sarre to send for the animal, now, and their voices are all that they've got.}
{has("caller-taken"): In the ninth row somebody is running on the spot, with one arm up. It's nobody that you know.}
- (facing)
+ {not pressing()} [Look at one of them # also: look at one; look at them one at a time; watch crowd; say I see you/I can see you/look at you]
    -> seen
+ {pressing() and not faltered and (weakened() or has("dragon-is-sorry"))} [Look at one of them # skill: persuade 7 # risk: 1d4 sanity # also: look at one; watch crowd; say I see you/I can see you/look at you]
    {worked: -> seen}
    -> faltered
+ {pressing() and not faltered and not weakened() and not has("dragon-is-sorry")} [Look at one of them # skill: persuade 14 # risk: 1d6 sanity # also: look at one; watch crowd; say I see you/I can see you/look at you]
    {worked: -> seen}
    -> faltered
+ {faltered} [Walk in among them, and look from there # resist # danger: failing ends the story # also: enter crowd]
    {worked:
        The rows close behind you. It's restful, and you hate it, and by that you keep hold of your eyes.
        -> seen
    }
    The rows close behind you. Something seems to be going on at the front. Somebody is standing there in your clothes, with nobody in them, and the thumb comes down to save the waste. # fact: owners-have-the-name # end: vacant-possession
    -> DONE
+ {faltered} [Lend them the faces that you remember # cost: 3 memory]
    You hand them out: a schoolmaster, a girl on a lock gate, everybody that you ever sat opposite. You won't get them back. It gives your eye something to stop on.
    -> seen
+ {has("sarre-says-i")} [Call for Sarre # also: say Sarre]
    "I was only waiting to be asked," says Lucan Sarre, with his thumb in a bandage. He strolls down the front row. "Maureen! And still brave enough for that chin. Is that Cuthbert? I'd know the stoop anywhere, it's so like an apology."
    He shared a body with these people. He has something exact and wounding for each, and each, as it goes in, gets a face to be wounded in.
    -> rows
+ {told() and not faltered} [Leave them to Magathea]
    "Know this lot," she says. "Sent the fee back." She lets one arm trail, as if it were broken, and raises her voice. "Oh, no! Don't tell them, amateur! Not that it's moved! Not the heron, at Elsminster!"
    It's the worst acting that you have ever seen. But she gave up the sea to keep it from them, so they know what her word is worth. Row by row they turn, and start on the five hundred miles. # fact: owners-led-off # soothe: frightened
    "Plover," says Magathea. "Won't hold for ever."
    -> gone
+ {not pressing()} [Keep your back to them # also: ignore crowd; no; refuse]
    It's easily done. Everybody has always done it. After a time they stop asking, and stand there, as they will be standing tomorrow. # fact: owners-left-standing
    -> gone
+ {has("promised-the-owners") or has("caller-taken") or faltered} [Let them have the dragon # danger: Teradar will pay for it # also: tell crowd the name]
    {has("leaked-dragon"):You stand aside.|It's one word. It goes back through the rows like a plate.} "Much. Obliged," they say. "No. Hurry. One. A. Week." # fact: owners-have-the-name
    {has("caller-taken"): They are honest, in their way. Something is passed forward over the hats, and runs into your head, calling. You know that stitch. You would give a good deal not to be seen by it just now. # unset: caller-taken}
    The eye has been watching you throughout. "I thought you were staying," it says.
    -> gone

= faltered
Your eye slides off. It's like trying to stand on soap. {not has("leaked-dragon"):You open your mouth to try again, and the first letter comes out. They start guessing, all together, at the sky.}
The dragon screams, in the small way that sleepers do. Its far hand closes, and comes back, and sets something down at the end of the last row. It is wearing curlers.
"I only shut my eyes, dear," it says. "I said to the. I said. Well I never." # fact: dunmow-was-lifted
The hand has gone out again.
-> facing

= seen
You pick one, third from the left, and keep your eyes there after they want to move on. It's like waiting for a stair in the dark.
There is a parting. It's crooked. Under it, by degrees, there's a woman of forty with a cold, who has been holding a basket for two hundred years.
"What?" she says, all by herself. "What is it? Have I got something on me?" You tell her: a freckle. She puts down the basket.
The one beside her has turned, very slightly, to give you his better side.
-> rows

= rows
The shoving has stopped. It was beds that they asked for, but nobody had ever offered them anything else.
{has("dunmow-was-lifted"): You do Mrs Dunmow next, quickly, while she still has the curlers. She goes out like a bubble, homewards, in the middle of a sentence.}
{has("caller-taken"): In the ninth row you come to a red face, with a stitch, and have got as far as the nose before you know that you could do the rest with your eyes shut. It runs straight into you, and is back where it belongs. # unset: caller-taken # fact: found-the-caller}
"There. Are. A. Lot. Of. Us," they say. It is nearly an apology.
* [Offer them the street's rent in looking # also: offer rent; bargain; say all of you/every one of you/each of you/take turns/one at a time/we'll look/we will look]
    One face a week from every house, to be looked at until it's done. It goes back through the rows, and you hear it being costed. "In. Advance," they say. # fact: owners-looked-at # soothe: frightened
* [Ask the dragon to look at them # also: ask dragon about crowd/look at them/see them]
    "Who's there?" it says, and for the first time looks behind the front row. It has an eye the size of the horizon, and nothing to do all night. "Oh. Have you been there all this time? You must be frozen." # fact: owners-looked-at # fact: dragon-saw-the-owners # soothe: frightened
- They sit down on the salt, to wait their turns. It's the first time that they have sat.
-> gone

= gone
{hold:"Where were we?" says the dragon. "What do you want?"|"Is that everybody?" says the dragon. "Can I go back to sleep?"}
-> terms

= things
+ {seen} [woman of forty, woman, freckle, parting # person: woman # minor] She has a red nose, and a groove in her arm from the basket. She is feeling for the freckle with one finger, on the wrong side.
+ {seen} [talk woman of forty; ask/tell woman of forty about anything # on] {&"Don't look away yet," she says. "I think I'm getting an ear."|"I was only going for eggs," she says. "I sat down on a wall."}
+ {seen} [manifest handkerchief/hanky # on] She blows, for the first time since she has had anything to blow. The whole front row listens with envy.
+ {not seen} [ask crowd about what is it/what it is/heron/goose/cat/dog/mouse/rabbit/frog/sheep; lie crowd; trick crowd # on] They go along the word with their fingers, feeling for the join. "You. Would. Say. That."
+ {not seen} [tell crowd about go away/leave/get lost/get out/clear off/shoo/leave it alone/leave us alone; go away; shoo; threaten crowd # on] "Where. To?" they say. They wait. They would really like to know.
+ {not seen} [protect/defend/hide/cover dragon # on] You stand in front of the sky with your arms out. A little of it, the size of a county, tries to get behind you.
- -> DONE

=== kindness ===
It is in your head already, turning over the people that you have worked for. It will only be able to believe in one.
{
- has("piece-the-confession") and not has("owed-by-the-confession"): It finds Hurd, with his back to you. "Who's that? Is he coming?" You say no.
- has("piece-the-mother") and not has("owed-by-the-mother"): It stops at a warm bakehouse door, and you have to tell it that you can't go there.
- has("piece-the-changeling") and not has("owed-by-the-changeling"): It finds a girl of ten who would have loved it. She isn't speaking to you.
- has("piece-the-knocking") and not has("owed-by-the-knocking"): It lingers at the Jessops' cellar. You did nothing there that you could ask a favour on.
- has("piece-the-gaol") and not has("owed-by-the-gaol"): It tries Maud Tremlett's door, which is shut, and a perfect fit.
- has("piece-the-hill-child") and not has("owed-by-the-hill-child"): It sniffs at a shepherd's kitchen. You couldn't face him.
- has("piece-the-sage") and not has("owed-by-the-sage"): It finds a bell-founder, who has rung you once and heard the crack.
- has("piece-the-sword") and not has("owed-by-the-sword"): It finds a girl with a sword, and asks where she has got to. You would rather not say.
- has("piece-the-message") and not has("owed-by-the-message"): It finds a milestone with nothing on it, and waits, and you move it along.
- has("piece-the-great-cheese") and not has("owed-by-the-great-cheese"): It hears a fair, a long way off, that you won't be asked to.
}
{has("right-dragon-want"): You told Josephine that it wanted {has("dragon-want-is-warmth"):warmth}{has("dragon-want-is-regard"):regard}{has("dragon-want-is-company"):company}{has("dragon-want-is-dark"):dark}, and you still think so.}
+ {has("owed-by-the-mother")} [Warmth: the shelf over Ilse Varrow's oven # also: offer shelf/oven]
    You tell it about a shelf that has not been cold in two hundred years.
    -> warmth
+ {has("owed-by-the-hill-child")} [Warmth: Rafe Pardoe's lambing box # also: offer box]
    You tell it about a box of hay by a shepherd's range, where things are put that aren't expected to live, and do.
    -> warmth
+ {has("owed-by-the-great-cheese")} [Regard: a stand at the Fair # also: offer stand/fair]
    You tell it about a stand, with a rope round, and a card, and people paying to bend down.
    -> regard
+ {has("owed-by-the-message")} [Regard: its name on a milestone # also: offer milestone]
    You tell it about a stone by the road, with its name cut deep, and how far it is to it.
    -> regard
+ {has("owed-by-the-confession")} [Company: Hurd, to sit up with it # also: say Hurd]
    You tell it about a slow, civil man, who has sat with a great many people who were afraid of the morning.
    -> company
+ {has("owed-by-the-changeling")} [Company: Fliss, who wants a pet # also: say Fliss]
    You tell it about a girl who would keep it in her bed, and never stop talking.
    -> company
+ {has("owed-by-the-sword")} [Company: Dilys, to stand guard # also: say Dilys]
    You tell it about a sentry, who is frightened too, and would report every hour that she was still there.
    -> company
+ {has("owed-by-the-gaol")} [Dark: Maud's room, that morning cannot find # also: offer room]
    You tell it about a room with three bends in the entrance.
    -> darkness
+ {has("owed-by-the-knocking")} [Dark: the Jessops' cellar # also: offer cellar]
    You tell it about a dry place, bricked round, and a woman who won't ask.
    -> darkness
+ {has("owed-by-the-sage")} [Dark: a morning bell that never rings # also: offer bell]
    You tell it about a bell cast on purpose to say nothing, so that wherever it hangs it is always still night.
    -> darkness
+ [Think again]
    -> terms

= warmth
{has("dragon-want-is-warmth"):"All night?" it says. "Right down to the feet?" All round the horizon something that you had taken for the shimmer of the salt slows, and stops. It has been shivering since before there were people.|"That's nice," it says. It tries lying in the thought, one way and then the other. "I'm warm enough, really. It's only what I say." You have made it a lovely place to go on wanting something in.}
{has("dragon-want-is-warmth"): -> taken}
-> mistaken

= regard
{has("dragon-want-is-regard"):"At me?" it says. "On purpose?" The eye tries to look away, and has nowhere to do it. Slowly, from the east, the whole sky goes pink.|"All those people," it says. "With me like this?" It pulls a corner of the night over itself. It will go, if you've arranged it. It wouldn't like to be any trouble.}
{has("dragon-want-is-regard"): -> taken}
-> mistaken

= company
{has("dragon-want-is-company"):"And if I wake up, they're there?" it says. "And if I wake up again?" You say yes, then too. With a noise like a continent, it moves over to one side of the sky, to leave room.|"Do I have to talk?" it says. Then, politely, "No, that's lovely." You can see it getting ready to lie very still beside somebody for years, so as not to disappoint them.}
{has("dragon-want-is-company"): -> taken}
-> mistaken

= darkness
{has("dragon-want-is-dark"):"No crack under the door?" it says. "Not even later?" The lid comes halfway down. You had not seen how red the rim was. It has been watching for the morning for so long that it has never had any good of the night.|"Put away," it says. "Yes. I expect that's best." It asks if anybody would know that it was in there, and then says never mind.}
{has("dragon-want-is-dark"): -> taken}
-> mistaken

= taken
{hold:"You didn't have to," it says. "You had the nail." The salt has stopped trembling, and lies as steady as a table.|"I'll have myself brought round," it says. Far off, somebody gets out of bed and feels for their mittens. You have no hold over it, and it has put itself in your hands. "What can I get you?"} # fact: dragon-comforted
-> terms

= mistaken
You begin on another, but it has stopped listening. It had let itself hope, and that takes it about a century. # fact: dragon-disappointed
-> terms

=== terms ===
~ temp knows_her = has("josephine-trusts") or has("held-magatheas-hand")
{first_time_if(shaking(), "shaking"): It would do anything that you told it. But it is lying on that desk with the wrong comfort and a nail over it, and its hands are shaking so that it couldn't pick up a town.}
+ {shaking() and not has("dragon-in-a-panic") and not defied} [Talk it quiet, as you would a child # skill: persuade 12 # also: calm/soothe dragon; say hush/there there/it's all right/it's okay/don't be afraid/don't be scared/you're safe/hours yet/calm down]
    {worked:
        You tell it that it's the middle of the night, and there are hours yet. You go on telling it. One finger at a time, the sky stops rattling. # fact: dragon-steadied
    - else:
        You say that there's nothing to be afraid of. "What is there?" it says. "Where?" It sits on its hands, and no threat will fetch them out again. # fact: dragon-in-a-panic
    }
    -> terms
+ {owed() and wanting() and named() and not has("dragon-comforted") and not has("dragon-disappointed") and not has("owners-have-the-name") and not defied and not has("beat-the-dragon")} [Offer it a kindness that you are owed # also: offer kindness/warmth/regard/company/dark]
    -> kindness
+ {willing() and knows_her and (sure() or not has("two-pairs-slipped")) and not has("owners-have-the-name")} [Ask for a second body # also: ask dragon about both/second body/another body/new body/two bodies/body each/own body/body of her own/body for Josephine/Josephine a body/save both/save them both/them both/both of them; give Josephine a body of her own; give Josephine her own body; give Josephine a body; give her a body; make her a body; make a second body; save them both]
    -> both
+ {willing() or has("beat-the-dragon")} [Have it put Magathea back # also: free/rescue Magathea; say put her back/Magathea back/her body back/Magathea home; put Magathea back]
    -> home
+ {willing()} [Have it give Magathea a real sea # also: give sea to Magathea; say real sea/her the sea/Magathea the sea/proper sea/Josephine keep/Josephine stay]
    -> sea
+ {not willing() and not defied and not has("beat-the-dragon")} [Defy it, and stake your mind on it # resist # danger: failing ends the story # also: defy dragon; say do your worst/I defy you/not going anywhere/not afraid of you/not leaving]
    {worked:
        ~ defied = true
        The thumb comes down with its whole weight, and you decline. It presses until the salt turns to glass. When it lifts, you're still there, and the dragon has drawn back to where it can be hit.
        -> terms
    }
    You tell it that you aren't going anywhere, and that it can do its worst. It's a good speech. Somebody else finishes it. # end: vacant-possession
    -> DONE
+ {defied and not has("beat-the-dragon")} [Fight the dragon # fight: dream-dragon]
    It lies across the whole of the distance with a wing over its head. "All right," it says. "All right. I'll put her back. Only hush." # fact: beat-the-dragon
    -> terms
+ [Offer Magathea your own body # also: say take me/my body/have mine/take mine/me instead/your place/her place; take me; take me instead; take my body; swap with Magathea]
    -> swap
+ {not willing()} [Back away, wake, and give up the trade # danger: ends the story]
    You pick Josephine up, and look stupid, and walk backwards. The eye is closing already. "Quite right," says Magathea. "I would." You hear her start on another length.
    In the morning you borrow a screwdriver, and take down your sign. # fact: backed-away-from-the-dragon # end: retired
    -> DONE
+ {willing() and not knows_her} [Ask for a second body # barred: you never won Josephine's trust, or took Magathea's hand]
    -> terms
+ {willing() and knows_her and has("owners-have-the-name")} [Ask for a second body # barred: it will never dare to wake, now that the owners have it]
    -> terms
+ {owed() and wanting() and not willing() and not named()} [Offer it a kindness that you are owed # barred: you never found out what it is, and it won't believe you]
    -> terms
+ {not owed() and wanting() and not willing()} [Offer it a kindness that you are owed # barred: none of your clients owes you one]
    -> terms

= things
+ [ask/tell dragon about anything; say anything # on] {&"I am listening," it says. "Only there's two of them, and the one body. Which way round do you want it?"|The eye goes to the water, then to the headscarf, then back to you. "You say," it says. "I did it wrong last time."}
+ [ask/tell Magathea about anything # on] "Heard you," says Magathea. "Can't help. Interested party. Settle it, and I'll not say afterwards that you shouldn't have."
- -> DONE

// Only somebody who told Josephine the right want sees it go home, so that trying all four gives nothing away.
=== function guessed(want) ===
~ return has("dragon-want-is-" + want) and (has("right-dragon-want") or has("dragon-comforted"))

=== both ===
Small things get carried out of dreams, you tell it, and are found in the bed. A big enough dreamer could carry out Josephine, in a body of her own. But it would have to wake up to do it.
No threat could make it do that, so you ask. You promise that the room is warm, and that somebody will be looking at it.
"Just for a minute?" it says. "You'll be there?" And then: "I can't see her. She's all smudged. Somebody do her for me."
- (drawing)
+ {sure() and (has("two-pairs-pictured") or has("two-pairs-recited"))} [Ask it how she looked in the rain]
    It is not afraid now, and a thing that isn't afraid can remember. "Like this," it says. "With her hand out." It holds her perfectly still, and all that you let slip comes back and settles, like birds on a wall.
    -> whole
+ {has("josephine-trusts") and not has("two-pairs-pictured")} [Picture her as she told you she was # resist # also: picture Josephine; picture her]
    {worked: -> pictured}
    You get the hair, and it slides. She has your mother's chin, then the chandler's. "Nearly," she says in her sleep. "Never mind." # fact: two-pairs-pictured
    -> drawing
+ {has("held-magatheas-hand") and not has("two-pairs-recited")} [Take Magathea's hand, and build her # skill: lore {has("magathea-rests"):14|9}]
    {worked:
        {has("magathea-rests"):"Put them down," says Magathea. "You said I could." She goes back for the legs anyway, and brings up what's left of them.|Magathea has had six years to miss every inch of a body.} She calls {has("magathea-rests"):a body|it} out from the heels up, and you set each piece where she says. "And give her a knee," she says. "She's fond of it."
        -> whole
    }
    {has("magathea-rests"):"Heel," she says. "Ankle. Then there's a." You told her that she could put them down, and she slept so well. "There's a long one," she says, and her hand tightens.|She calls out a body from the heels up, too fast, crying with envy, and you lose your place among the ribs.} # fact: two-pairs-recited
    -> drawing
+ {not sure() and (has("two-pairs-pictured") or has("two-pairs-recited"))} [Patch her with your own past # skill: persuade 10 # cost: 2 memory]
    {worked:
        You give her your first scar, and your way of sneezing. She doesn't like to take them. You tell her that she's allowed to want things, and slowly the smudge closes its fingers.
        -> whole
    }
    She won't take them. "You'll need those," she murmurs, and runs through your fingers, and is a smudge again. It can't be done twice. # fact: two-pairs-slipped
    -> terms
+ [Think again]
    -> terms

= pictured
Short. A lot of hair. The Realm drags at her, wanting its crowd back, and you hold on and do the mole, and the ear. She starts to press a dent in the salt.
-> whole

= whole
The dragon picks her up. With its other hand it scoops up Magathea, water and all. It holds them against its chest, and it is shaking, and stars come down like plaster.
"Is it morning?" it says.
* [Tell it yes # danger: ends the story # also: yes; say it's morning/it is morning/good morning/wake up/time to get up/time to wake/rise and shine/open your eyes; wake dragon]
    "Oh," says the dragon. "All right, then." And it opens its other eyes. # end: two-pairs-of-shoes
    -> DONE

// Whoever can give a detail of what she told them on the roof needs no roll.
= things
+ {not whole and has("josephine-trusts") and not has("two-pairs-pictured")} [say short/is short/she's short/was short/short and/short with/short woman/not tall/lot of hair/lots of hair/loads of hair/much hair/masses of hair/big hair/thick hair/sticks out/stick out/sticking out/stuck out/sticky out/one ear/mole/has a mole/had a mole/and a mole/mole on/yellow shoes/shoes are yellow/small feet/little feet; manifest mole/yellow shoes # on]
    "Oh, that one," says the dragon. "Go on."
    -> pictured
+ {not whole and has("two-pairs-pictured")} [say short/is short/she's short/lot of hair/lots of hair/sticks out/sticking out/mole/a mole/yellow shoes # on] The words are right, but the chandler's chin keeps coming up through them. "It's run," says the dragon. "Is there another way of doing her?"
+ {not whole} [say short hair/has short hair/not short/is not short/no mole/has no mole/green eyes/blue eyes/brown eyes/her eyes/blonde/thin/tall/pretty/beautiful # on] "That's a lot of people," says the dragon. "{has("josephine-trusts") and not has("two-pairs-pictured"):What did she say she was like?|Hasn't anybody got the bits?}"
+ {not whole} [say I'll be there/I promise/I'm here/just for a minute/just a minute/only a minute; yes # on] "Only a minute, then," it says. "But I can't carry a smudge. She'd come off on me."
+ {not whole} [ask/tell dragon about anything; say anything # on] It peers at her, so close that the headscarf stirs. "No, still smudged. {has("josephine-trusts") and not has("two-pairs-pictured"):What did she say she was like?|Where does she start?}"
+ {whole} [no; say not yet/not morning/still night/go back to sleep # on] "It is, though, isn't it?" it says. "You're being nice. You'd better say it. I can't go unless I'm called."
+ {whole} [ask/tell dragon about anything; say anything; talk dragon; anything dragon # on] "Stay where I can see you," it says. "I've got them both. Is it, though? Is it morning?"
+ {whole} [talk Magathea; ask/tell Magathea about anything; anything Magathea # on] "Tell me upstairs," says Magathea, from between two fingers. Her eyes are screwed shut. "Answer it."
+ {whole} [talk Josephine; ask/tell Josephine about anything; anything Josephine # on] She doesn't wake. But the ear that is towards you turns pink, and it's her own.
+ {whole} [examine Josephine # on] Short, and fast asleep, with edges all the way round.
- -> DONE

=== home ===
The thumb slides under Josephine, and she wakes.
"Oh, not yet," she says. "Please. I know what I said. I'll be so quiet, I'll just have the mornings. I'll just have one. It was going to rain."
Magathea has turned her face to the wall of the water.{told(): "Gave it away," she says, to the wall. "Fair and square. Didn't know it'd have somebody in it who said things."}
* [Hold her hand, and let it be done # danger: ends the story # also: hold/take Josephine; hold/take her hand; say goodbye/farewell/it's time]
    She grips until she has nothing to grip with. "I did make a fuss," she says. "Tell her the knee likes a hot brick." # end: magathea-home
    -> DONE
+ [Tell the dragon to wait # also: no; stop; stop dragon; say wait/stop/not yet/I can't/don't do it/put her down/changed my mind/you can stay/another way]
    The thumb draws back. She's asleep again at once, with her face wet.
    -> terms

= things
+ [tell Josephine about love you/miss you/never forget/won't forget/you were real/you are real/you mattered/my friend/thank you # on] "Oh," she says. "I hadn't had that one." She holds quite still, to feel where it goes. "Is it all right if I take it with me?"
+ [Josephine, smudge, her # person: woman] Awake, with the thumb under her like a bank. She is looking at everything very fast.
+ [sorry; sorry Josephine; tell Josephine about sorry/forgive/no choice/only way # on] "My throat's gone small," she says. "It does that when people are kind. Will it still, in the crowd?"
+ [tell Josephine about won't hurt/don't be afraid/brave/all right/remember you/visit/find you; befriend Josephine # on] "I'll be at the back," she says. "On the left, I think. You'll look? Even if there's something good on?"
+ [talk Josephine; ask/tell Josephine about anything; anything Josephine # on] "Go on talking," she says. "It doesn't matter what. It's not done till you stop, is it?"
+ [talk Magathea; ask/tell Magathea about anything # on] "Don't ask me," says Magathea, to the wall. "I'll say yes."
+ [ask Josephine about want/wants/wish/choose/stay/live/afraid/scared # on] "You know what I want," she says. "Don't make me say it with her listening."
+ [wake/shake/kiss/cover Josephine; sing Josephine; sit Josephine # on] "I'm awake," she says. "I'm being as awake as I can. I'm trying to get it all in."
- -> DONE

=== sea ===
"Don't you dare," says Magathea. "Don't leave me down here in a bigger bath. Please. I'm asking, and I never ask."
The dragon goes a long way down into itself. It was a limpet once, when there was a sea where Teradar is, and it has kept that for best. It lifts one side of her water, and lets her look.
It's grey and enormous, and nobody made it up. The wind off it smells of nothing you know.
"Oh," says Magathea. "It doesn't care at all, does it?" She is gripping the edge. "She can keep the legs. Tell her to get some wear out of them. Please. Let me go in."{told(): She doesn't turn round. "Went once for everybody. This one's for me."}
* [Let her go # danger: ends the story # also: free Magathea; yes; say go on/go in/go ahead/you can go/off you go/go then/it's yours/you're free/be free/earned it]
    She hands you her badge to hold. # end: a-real-sea
    -> DONE
+ [Ask her to wait # also: no; say wait/not yet/don't go/stay/hold on/another way]
    The side comes down again. She stays with her forehead against it.
    -> terms

= things
+ [Magathea, mermaid, her # person: mermaid] The back of her head, with the wind in it. Her tail has begun keeping time with the waves.
+ [say miss you/love you/thank you/goodbye/farewell/good luck; thank Magathea # on] "Yes," says Magathea. "Well. Same." She wipes her face, and blames the spray. "May I, then?"
+ [real sea, sea, waves, wind # thing: sea # is: fixed] It comes in, and thinks nothing of you, and goes out. There is a bird on it that nobody has seen yet.
+ [ask Magathea about sure/certain/come back/regret/drown/goodbye/father/Isak # on] "Tell Father it's big," she says. "Tell him all that rope was for something."
+ [talk Magathea; ask/tell Magathea about anything # on] "Sh," she says. "Listen. That's the noise."
- -> DONE

=== swap ===
"One out, one in," the dragon murmurs. It has no objection. Josephine would keep what she has, Magathea would wake as you, and you would stay here in the water for good.
"Don't be an ass," says Magathea. "Twelve feet by nine. You've no idea.{told(): Been noble. Don't recommend it.}" But she has looked at your legs, and she can't stop.
* [Get into the water # danger: ends the story # also: enter water; swim; dive; say I'm sure/I am sure/I mean it/I insist/take my body/take my place/take me/have my legs/your turn]
    It's very cold, and comes up to your chin. She holds on to you a moment longer than she needs to, climbing out. # end: twelve-by-nine
    -> DONE
+ [Think again # also: no; say you're right/I can't/changed my mind/never mind]
    "Good," she says, when she can.
    -> terms

= things
+ [Magathea, mermaid, her # person: mermaid] She has put both hands under her arms, where they can't reach for anything.
+ [talk Magathea; ask/tell Magathea about anything; say anything # on] "Stop being kind," says Magathea. "Can hold out about a minute more. In, or go away from the edge."
- -> DONE

// What is done for it in the dream lasts only the night.
=== by_day ===
{
- gripped: The thumb has not been told, and is still pulling.
- both.whole: "Keep on like that," it says, "and tell me. Is it morning?"
- has("dragon-comforted"): "And I'm to have mine in the daytime too," it says. "You said."
- terms and owed() and wanting() and named() and not has("dragon-disappointed") and not has("owners-have-the-name") and not defied: "But I'm only dreaming you," it says. "Do you know anybody who'd see to me in the daytime?" There are people who owe you a kindness.
- else: "It'll be gone in the morning," it says. "I'm only dreaming it. What was it you came about?"
}
->->

=== things_everywhere ===
+ {gripped} [duck; run; flee; dodge; crouch; hide; struggle; jump # on] Your body does it beautifully. You watch from about four inches above. It's the other part that needs holding on to.
+ {gripped} [stop; stop dragon/thumb; beg; beg dragon; say stop/please/let go/get off/don't; shout # on] "Won't be a minute," it mumbles, and works a nail in under the edge of you.
+ {gripped} [take/hold/grab Magathea/Magathea's hand; ask Magathea about help/do now/should/advice # on] "Can't hold that part," says Magathea. "Name! Address! Something dull that nobody else would want!"
+ {eye} [dragon, sky, eye, stars, wing, lid # person: dragon] {has("dragon-comforted"):It has the look of somebody who has been told that they can stay where they are.|There is sleep in the corner of the eye, in drifts. It's the biggest thing that there is, and it is watching you as you would watch a wasp.}
+ [Magathea, mermaid, her # person: mermaid] Blue with cold, and with her chin up. She has pinned the badge on straight.
+ [Josephine, smudge # person: woman] A thumb's width of pink, in a headscarf. One hand is lying palm up, in case.
+ [headscarf, scarf # thing: scarf # minor # is: fixed] Spotted, and dark with rain. It's the only part of her that anybody ever finished.
+ [Magathea's hand, her hand # thing: hand # minor # is: fixed] Ridged like a walnut, from six years' soaking. The nails are bitten.
+ {owners} [crowd, owners, rows, row, faces, hats, lost, them # person: crowd] {has("owners-looked-at"):Here and there in the pink, like the first drops on a pavement, there's a face.|{has("owners-led-off"):A long smear on the horizon, going to Elsminster.|You are looking at all of them, which is how it has always been done. It would be another thing to look at one.}}
+ [crow, old man, bird # person: crow # minor] {eye:He is feeling in his feathers for his spectacles.|It has put its head under its wing, and then the other wing over that.}
+ {not eye} [sky, dark, darkness, light # thing: sky # is: fixed] It isn't that the light has gone. Something has come between, and it's warm.
+ [thumb, thumbprint, ridges, fingers # thing: thumb # is: fixed] Each ridge is as high as a hedge. It has been wiped, so as not to leave a mark on you.
+ [salt, sea, ground, horizon, glass # thing: salt # is: fixed] Pressed hard, over and over, in the same place. It comes every night to make sure of her.
+ [water, pool, patch, wall, edge # thing: pond # is: fixed] It shakes in rings, in time with something's pulse.
+ [ship, deck, bow, planks # thing: ship # is: fixed] The forty hands have gone below, and pulled the hatch shut after them.
+ [badge # thing: badge # minor # is: fixed] PSYCHONAUT, in brass. She polishes it with salt, and has nearly got through to the back.
+ [tail, hair, legs # thing: tail # minor # is: fixed] It has a kink in it, on the left, where the bad knee would come. "Eyes front," says Magathea.
+ {owners} [basket, curlers # thing: basket # minor # is: fixed] Each of them is still holding whatever they had when they dropped off.
+ {owners} [deeds, papers # thing: document # minor # is: fixed] Your street, in pink tape. It has been paid for in pennies, and signed with a face.
+ {owners and not has("owners-led-off")} [take/burn/break/read deeds # on] They are passed back a row, and then another. You could follow. It's how they got most of the back ten.
+ {eye} [stare at dragon; look in dragon; meet dragon; say I see you/I can see you/looking at you/look at you/look at me/you in the eye/me in the eye/be looked at/be seen # on]
    {guessed("regard"):You find the middle of the eye, and stay there. It glances behind it, to see who you mean. "Oh," it says. "It's me." The pupil opens like a lake thawing, and you hold on until your own eyes run.|You look, as straight as you can at something that wide. "What?" it says. "Is it a smut?" You can't tell, at this size, whether it likes it.}
    -> by_day ->
+ {eye} [warm/tuck dragon; warm thumb; cover dragon with blanket/coat; give warmth to dragon; manifest warmth/heat/hot brick/brick/hot water bottle; say keep you warm/warm you/be warm/want warmth/hot brick # on]
    {guessed("warmth"):You open your coat, and put what heat you have against the nearest part of its side. It is like warming a church with a bun. "There," it says. "Just there. How did you know?" The whole night leans on the place.|You breathe on as much of it as you can reach, and rub. "Is that you doing that?" it says. It's too far off for you to see its face.}
    -> by_day ->
+ {eye} [lie; lie dragon/thumb/salt; sit dragon/thumb; sit with dragon; say not alone/stay with you/lie beside/lie with you/next to you/keep you company/won't leave you/want company # on]
    {guessed("company"):You lie down on the salt, along the edge of it. It stops breathing, so as not to put you off. "Are you stopping?" it whispers. "You can have the side by the wall." It's a while before you have the heart to get up.|You lie down by it for a little. "Who's that?" it says. "Mind I don't roll." There's too much of it for you to tell if it has moved nearer.}
    -> by_day ->
+ {eye} [close/shade/blindfold/cover dragon; extinguish anything; give dark/darkness to dragon; manifest dark/darkness/blindfold/curtain/curtains/tea towel; say close your eye/shut your eye/rest your eye/keep it dark/make it dark/want dark/want darkness # on]
    {guessed("dark"):You hold up your coat between the eye and the east. It makes a scrap of shadow, and the whole enormous pupil creeps in behind. "Oh, that's better," it says. "They do ache so. Who told you?"|You hold up your coat against the east. "Who's doing the curtains?" it says. It blinks, which might mean anything.}
    -> by_day ->
+ {eye} [talk dragon # on] "Mm?" it says. "I'm awake. I was listening."
+ {eye} [tell dragon about it's me/only me/psychonaut/my name is/who I am/I am a friend # on] "Oh, it's you," it says, as people do, with no idea. "Did you lock up?"
+ {eye} [tell dragon about what time/the time/o'clock/midnight/in the morning/still night/middle of the night/not morning/early/late; no # on] "Oh, good," it says. "Hours yet. You wouldn't just say that?"
+ {eye} [tell dragon about let them go/let her go/let us go/release/give her back/put her back/give it back # on] "Which one?" it says. "There's only the one bed. Somebody'll have to go on the floor."
+ {eye} [tell dragon about stop taking/stop swapping/never again/no more/leave people alone/your fault/bad dragon/monster; accuse/insult dragon # on] "I don't know I'm doing it," it says. "Give me a nudge, next time."
+ {eye} [ask dragon about are you cold/you cold/shivering/shaking/are you warm # on] "Only my feet," it says. "Don't get up."
+ {eye} [ask dragon about dream/dreams/dreaming/Realm/sky/real # on] "I was having such a funny one," it says. "You were in it. Everybody was."
+ {eye} [tell dragon about love you/beautiful/magnificent/thank you/well done/good dragon/look after you/take care of you; thank/praise dragon # on] "Don't," it says. "I haven't done my face."
+ {eye} [put/replace/return crow; heal/help/rescue crow; tell dragon about crow back/fix the crow/undo # on] "Where did I put it?" The fingers pat about among the stars. A long way off, at the back of some crowd, somebody says, "Caw."
+ {eye} [poke/stab/blind dragon # on] The lid gets there first, with a wind that lays you flat. "That's my eye," it says, hurt.
+ {eye} [ask crow about who/name/himself/yourself/queue/gloves/how long # on] "Pomfret. Gloves and hosiery," he says. "Ninety years I stood, and I only let one lady go ahead. Is this all there is of it?"
+ {eye} [ask dragon about want/wants/need/wish/matter/wrong # on] {has("dragon-comforted"):"Nothing. I'm just right. Don't move."|"Nothing. Go to sleep." And later, "{has("dragon-want-is-warmth") or has("dragon-want-is-dark"):Is there any more?|{wanting():Is there anybody?|Five more minutes.}}"}
+ {eye} [ask dragon about morning/dawn/waking/afraid/frightened/scared/nail/candle # on] "Don't. It's all edges. Somebody moves you with their foot."
+ {eye} [ask dragon about Magathea/mermaid/water # on] "She likes the sea," it says. "She said. Isn't it the right one?"
+ {eye} [ask dragon about Josephine/rain/body # on] "She looked so comfy. I hadn't the heart."
+ {eye} [ask dragon about rent/pennies/runner/money # on] "It's on the side. Take what you need. Don't put the light on."
+ {eye} [ask dragon about name/itself/age/old/tortoise/toad/carp/bat # on] "Sh," it says. "They'll hear. It's only me."
+ {eye} [ask dragon about Sarre/owners # on] "There's somebody downstairs," it whispers. "There's always somebody downstairs."
+ {eye} [ask dragon about towpath/mother/brother/coat # on] "I was asleep," it says. "I'm sorry. Was it important?"
+ {eye} [ask dragon about crow/old man # on] "I only rolled over."
+ {eye} [say sorry; sorry dragon; forgive dragon # on] "'S all right," it says. "Was I snoring?"
+ {eye} [say good night/goodnight/hush/sleep # on] "Night," it says. It has heard people get that, and has had the answer ready for a long time.
+ {eye and not both.whole} [wake dragon; say wake up/good morning # on] The horizon jerks. "Do that again," says Magathea, very evenly, "and we all go out like a pan of milk."
+ {eye} [befriend dragon; touch dragon; touch/kiss/pat thumb # on] You pat about a square foot. Some time later the news arrives, and a constellation goes blurred.
+ {eye} [threaten dragon # on] "Don't be cross," it says. "Not last thing at night."
+ {eye} [harm thumb; tickle thumb # on] "Gerroff," it murmurs, and a mile of salt is swept into the air.
+ {eye} [sing; sing dragon; manifest lullaby # on] It joins in, a bar behind. It knows them all, from the outside of windows.
+ {eye} [manifest blanket/quilt/fire/stove/pillow/nightcap/teddy; give anything to dragon # on] "That's mine," it says. "I'm dreaming that." Whatever you make here is made of dragon. It would have to be something that's there in the morning.
+ {eye} [manifest alarm/bell/cockerel/rooster/sun/trumpet # on] Two fingers close on the {thing} before it can begin. They are wet with fright.
+ {eye} [become tortoise/toad/carp/bat/limpet # on] The eye comes very close. "Poor little thing," it says. "Is that what it looks like?"
+ {eye} [ask/tell dragon about anything; say anything # on] {&"Mm," it says. "Go on. Nobody talks to me, as a rule. Is it about her?"|"Tell me in the morning," it says, and then, "No, don't."|It listens to the sound of your voice, right to the end. "You're not cross?" it says. "What have you come for?"}
+ {eye} [anything dragon # on] {&"Lie still," it says. "You're letting the cold in."|"That's my side," it says.}
+ [talk Magathea # on] "Busy," she says. "So are you."
+ [tell Magathea about it's Josephine/this is Josephine/her name is/brought/meet Josephine/a friend/who this is; introduce; introduce Josephine/Magathea # on] {pool:"How d'you do," says Magathea, to the smudge. "You're in my feet."|"Never heard of her. That my walk she's lying in? Bring her where I can see."}
+ [ask Magathea about happening/going on/so dark/the dark/the light/went out # on] {eye:"Landlord," says Magathea. "Come about the noise."|"That's not night. That's it, leaning over. Pick her up and move, amateur."}
+ [tell Magathea about take her home/take you home/get you out/get her out/rescue/come for you/bring you back/going home # on] "Said that to clients," says Magathea. "Same voice. Generally had no plan either."
+ [ask Magathea about body back/legs back/want your body/wants her body/swap back/change back # on] "Every minute," says Magathea. "Dream about my corns. Don't ask in front of her."
+ [ask Magathea about hate/hating/angry/forgive/not her fault/blame # on] "Forty lengths a day on it. Now look at her. Have to find something else to swim on."
+ [tell Magathea about good care/takes care/looks after/looked after/looking after/she's kind/she is kind/she's nice/good person # on] "Oils the knee, does she? Airs the coat?" She scowls. "Never did, myself."
+ [ask Magathea about six years/how long/mermaid/tail/swim/swimming # on] "Two strokes, turn. Two strokes, turn. Been to Elsminster and back, laid end to end."
+ [ask Magathea about owners/crowd/lost/Sarre # on] {owners:"Old clients. Bad payers of attention. Keep your mouth shut and your eyes open."|"Not so loud. Never far behind."}
+ [ask Magathea about crow # on] {eye:"Six years, only conversation I had. One word, and that was wrong."|"Hiding. Only one aboard with any training."}
+ [insult Magathea; harm Magathea # on] "Better," says Magathea. "Keep that up. Harder to lift when you're cross."
+ [throw/give rope to Magathea; manifest rope/line/lifebelt # on] She catches it, tests your knot, and throws it back. "Not drowning. Resident."
+ [enter water; swim; swim water; dive; put Josephine in water # on] "Out," says Magathea, before a toe is wet. "One in, one out. Don't give it ideas."
+ [steer/drive/turn/push ship; steer/turn/use mast; sail; sail ship # on] The wheel spins sweetly. The ship has been pressed into the salt like a currant, and the rudder is stirring a dry hole.
+ [ask Josephine about want/wants/wish/choose/stay/live/afraid/scared # on] "I'd like to see what the bulbs do," she says in her sleep. "I put them in myself. Do they always come?"
+ [tell Josephine about safe/all right/I'm here/don't worry/promise/got you # on] "Something's gone loose in my chest," she murmurs. "It's nice. Ought it to be tightened?"
+ {not eye} [harm thumb/sky/salt # on] It's like hitting a warm doorstep. Miles up, something murmurs, and begins to feel about for the place.
+ {not eye} [talk sky; ask/tell sky about anything # on] The breathing stops. "Don't," says Magathea, barely moving her lips. "Not till you're over here."
+ [ask Magathea about advice/plan/help/hint/choose/should/do now/what now/what next/what to do # on] {owners and not terms:"Never looked at them. Nor did you. Nor's anybody. Work it out."|"Frightened animal. Find what it wants, or what it's scared of. And don't ask me who gets the legs. Interested party."}
+ [ask Magathea about dragon/sky/thumb/eye # on] "Means well. Worst kind. No sudden moves."
+ [ask Magathea about Josephine/body/lodger # on] "Snores," says Magathea. "Mind her head, you lump."
+ [ask Magathea about sea/ticket/coast/father/Isak # on] "Not now. Need my voice steady."
+ [ask Magathea about afraid/scared/frightened/ready # on] "Wet already. Who's to know?"
+ [ask Magathea about why/purpose/reason/jug # on] {told():"Did it once with no help. Let's see you do it with."|"Later," she says. "If there's one of those."}
+ [befriend Magathea # on] She allows it for a count of two. "Enough. It'll think we're a pair, and keep you."
+ [ask/tell Magathea about anything # on] {&"Keep that for after," says Magathea. "Like there to be an after. Ask about that thing, or about her."|"Heard. Six years since anybody told me anything. {eye:Eyes on the sky.|Fetch her over.}"}
+ [anything Magathea # on] "Not me, pudding. Up there."
+ [wake/shake Josephine # on] "Let her be," says Magathea. "Only easy part she'll get."
+ [talk Josephine; ask/tell Josephine about anything # on] {&"I can't feel the knee," she says in her sleep. "Is that usual?"|"Well I," she murmurs, and frowns, and won't say the rest.}
+ [befriend Josephine; cover Josephine # on] Where you touch her she comes up a little clearer, like a pebble when it's wetted.
+ [manifest rain/toast/umbrella/shoes # on] Josephine's fingers close, and open again for more.
+ [anything Josephine # on] There's so little of her. You are afraid of rubbing it off.
+ [talk crow; ask/tell crow about anything; anything crow # on] {eye:"I was told there'd be hands," he says. "I was in gloves, you know."|"Land," it says, in a whisper, hoping.}
+ {owners and has("owners-led-off")} [talk crowd; ask/tell crowd about anything; anything crowd # on] "Let them walk," says Magathea. "Took me six years to get that limp right."
+ {owners and not has("owners-led-off")} [ask crowd about want/why/beds/bodies # on] "A. Turn," they say. And one, out of order: "Anything, really."
+ {owners and not has("owners-led-off")} [manifest body/bodies/bed/beds/mannequin/doll/face/mask # on] Forty of them try to get into it at once. "Gone. By. Morning," they report. "We. Have. Had. Those."
+ {owners and not has("owners-led-off")} [ask crowd about name/names/who # on] "Nobody. Has. Needed. To. Tell. Us. Apart."
+ {owners and not has("owners-led-off")} [ask crowd about rent/street/deeds/money # on] "It. Made. You. Think. Of. Us. Fridays."
+ {owners and not has("owners-led-off")} [harm crowd; manifest weapon/wall/fence # on] It makes a gap, and the row behind steps up. They have been got rid of by experts.
+ {owners and not has("owners-led-off")} [manifest mirror/spectacles/telescope/lamp # on] It's no use to them by itself. There has to be somebody at the other end.
+ {owners and not has("owners-led-off")} [befriend crowd # on] "Which?" they say. It goes back a long way. "Which. Of. Us?"
+ {owners and not has("owners-led-off")} [talk crowd; ask/tell crowd about anything; anything crowd # on] {has("owners-looked-at"):"Sh," they say. "Somebody. Is. Being. Done."|{&"Well. I. Never," they say, and come one pace on.|It is passed to the back, and nothing returns.}}
+ [hide # on] You are on its thumbprint, in its dream, under its eyelid. You crouch a bit.
+ [pray # on] "Yes?" says something, much too near.
+ [cry # on] It makes a small pit in the salt. "Save it," says Magathea. "Got plenty."
+ [examine up # on] It goes on for ever, and it needs a wash round the folds.
+ [wait # on] The night has only so much in it. You can feel it getting thin at the east end.
+ [become dragon/giant # on] You come up to the first ridge of its thumb. It thinks that you are a very good likeness.
+ [manifest anything # on] {&The {thing} comes easily. Overhead, something has just had a passing thought of {a_thing}.|The sky breathes in, and the {thing} leans towards it.}
+ [become anything # on] {&It makes no difference up there. It knows you by the part that comes out.|"Very nice," says Magathea. "Die as {a_thing}, by all means."}
+ [smell # on] Salt, and the warm, stale, private smell of somebody else's bed.
+ [listen # on] One breath in. You wait a good while for the other.
+ [missing # on] It isn't dreaming of {a_thing} just now. It's dreaming of you.
+ [mast, rigging, sails, sail, rail, wheel # thing: mast # minor # is: fixed] The top of the mast is bent over. Something has been resting on it.
+ [hatch, crew, sailors # thing: trapdoor # minor # is: fixed] Held shut from underneath, by everybody.
+ [knock/open hatch; talk hatch # on] "Nobody aboard," whisper forty voices, in harmony.
+ [climb mast; fly # on] A few yards up the air is blood-warm, and going slowly in and out. You come down.
+ {not pool} [climb/leave/exit ship; jump; jump ship # on] You get one leg over the rail, and can't see the salt, or the leg. You'll need a light to carry her by, or a voice to walk towards.
+ {not gripped} [run; flee; run away # on] Every ridge curves. You would be running round its fingertip, a little further in each time.
+ [take/hold/touch/kiss Magathea's hand # on] It's like picking up a wet glove with a vice in it. "For steadiness," she says. "Yours."
+ [become sparrow/gull/eagle/hawk/pigeon/dove/swallow # on] You get up as far as the warm air, and it breathes you back down. Besides, there's Josephine, who can't be carried in a beak.
+ [taste/eat salt # on] It isn't sea salt. You have tasted it before, on a pillow.
+ [dig; dig salt; write salt # on] A few inches down is last night's print, and under that the night before's.
+ [touch/drink water # on] So cold that it rings in your teeth. "Six years," says Magathea. "Kindly don't stir it."
+ [take/pull/remove Magathea; take badge # on] "Tried it. Water comes too," she says. "Hands off."
+ [sorry Magathea; thank Magathea # on] "Sounds like last words. Get better ones."
+ [ask Magathea about cold/hurt/all right/how are you # on] "Damp. Next question."
+ [ask Magathea about promise/save you/get you out/trust me # on] "No promises. It hears them, and gets anxious."
+ [give anything to Magathea # on] "No pockets," she says. "Observe the lower half."
+ [kiss Josephine; sit Josephine; sing Josephine # on] She turns a little towards you. "Is that somebody?" she murmurs. "For me?"
+ [pet/feed/catch crow # on] {eye:"I don't think we've been introduced," he says, and sidles off along the salt.|It is all heartbeat, and tries to get up your sleeve.}
+ {eye} [push/lift/pull thumb; climb thumb # on] You set your shoulder to one ridge. It holds quite still, as you would for a ladybird.
+ {eye} [ask dragon about safe/won't hurt/don't be afraid/no harm # on] "That's what they say," it says, "and then they open the curtains."
+ {eye} [ask dragon about lonely/alone/friend # on] "Who, me?" it says. "What did you want to know for?"
+ [manifest boat/raft/sledge/wheelbarrow/stretcher # on] The {thing} settles into one of the ridges, which would take it round and round to where you are.
+ [manifest towel/tea/soup/brandy/cocoa # on] Magathea looks at the {thing} for longer than she meant to. "After," she says. "If I warm up now I'll feel it."
+ [manifest sword/spear/harpoon/axe/cannon # on] "Splinter," says Magathea. "Ever seen what a sleeper does about a splinter? Rolls over."
+ [manifest shield/helmet/armour/tent/roof # on] It would keep off anything that wanted the outside of you.
+ [manifest wave/ocean/river/tide/shell # on] It sinks into the salt with a long sip. Magathea has shut her eyes. "Wrong noise," she says. "Must be."
+ [manifest thimble/glove/mitten # on] A kind thought, and about nine miles too small.
+ [manifest moon/star/comet # on] It goes up, and is blinked away.
+ [become fish/mermaid/seal/dolphin/whale # on] "Not in here," says Magathea. "Full."
+ [become mouse/ant/flea/beetle/speck # on] Small, cold, and easily trodden on. Overhead, the breathing catches in sympathy.
+ [become Josephine/Magathea # on] "Three of us, now," says Magathea. "That'll simplify things."
+ [anything thumb # on] The feeling sets off up the arm. It should get there by the spring.
+ [anything salt # on] The ridges close over the place, and are exactly somebody's again.
+ [anything water # on] It slops, and comes back to twelve feet by nine. Magathea checks.
+ [anything ship # on] The ship creaks, and is shushed from below.
- -> DONE
