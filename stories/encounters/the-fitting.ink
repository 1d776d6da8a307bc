# kind: encounter
# title: The Fitting
# from: 7
# people: handmaid
# common: pin, thread, scissors
# hostile: yes
# unseen: corner, milk, word, wall, shoulder, throat, arm, mouth, figure, eye, people, person, answer, question
INCLUDE ../realm.ink

Something cold is laid across your shoulders, from point to point. It is a tape measure. It goes on round your chest, and stays there.
She is behind you, in white, with a mouthful of pins. She has nodded for so long that her neck has worn through in one place, and the head goes on nodding by the thread. Nobody remembered her. She is one of the Handmaids of LAMMIA, out of the Realm of Madness, and she has come a long way to take your measurements.
{visits > 0:She has brought the sleeves this time.{has("was-measured"): She finds the chalk line, under your hair, where you have washed and washed.}{has("tried-the-robe"): The robe has kept your shape. It turns its collar towards you.}|Over her arm is a robe. It's nearly finished.}
You ask if she has the right person.
"Yes."
- (fitting)
* [Ask if you will go mad # also: ask handmaid about mad/sane/madness]
    "Yes."
    You ask if you'll stay sane.
    "Yes," she says, as warmly, and passes the tape round your throat.
    -> fitting
* [Ask what you have always wanted to # save: 55 lammia]
    It's a short question. You've never said it aloud, in case of the answer.
    {worked:
        "Yes," she says, and it goes down like hot milk. But you've seen her say it to the wall. You keep the warmth, and spit out the word. # gain: 2 ego
        She writes something on her wrist, and lets the robe out an inch.
    - else:
        "Yes," she says. "Oh, yes." You knew it. You have always known, and all those people who behaved otherwise were being brave.
        You only notice the pins afterwards. She has left them in.
    }
+ [Get out of the tape # obstacle: bonds # against: ribbon # answer: scissors # snag: flammable # task: get out of the handmaid's tape # try: become eel, knife, needle # risk: 1 ego]
    {worked:
        The tape drops. She gathers it up and reads it all the same, and smiles, and goes away backwards. It was only the neck that she was missing.
    - else:
        "Yes," she says, and takes the {thing} into account.
        -> fitting
    }
* [Try on the robe # also: wear robe # sanity: 1/1d6 # prophecy]
    It's warm. Somebody has only just been taken out of it.
    {worked:The hood comes down, and you know things, as the adored do, without having to be told. You get one of them by the corner and back out with it, while the lining sucks at your arms.|The hood comes down. There are no eyeholes, since you won't need to look at anybody. It's a long time before she lifts it off, and you hear yourself ask for a minute more.}
    She marks where it caught on your ribs. It isn't the robe that she is going to alter. # fact: tried-the-robe
* [Meet her eye, and tell her no # also: no # save: 40 lammia]
    {worked:
        "Yes," she agrees. She folds the robe. She doesn't unpick it.
    - else:
        "Yes," she says, and you hear how well you said it. Nobody has ever refused so finely. There ought to be people here to see, and then there are.
    }
* [Stand still, and be measured # also: yes # cost: 1d3 sanity]
    She does the arms, and the inside of the mouth. She does the distance from you to everyone you know. It takes a long time, and some of the figures make her glance up at you with real pleasure.
    When she has gone, there is a chalk line round the top of your head. # fact: was-measured # dread: handmaid
- -> DONE

=== things ===
+ [handmaid, woman, maid, her # person: woman] She is looking at you as nobody has since you were an hour old. Her eyelids have been tacked up, so as not to miss any.
+ [neck, head, thread # thing: thread # is: fixed] White cotton, doubled. It has been renewed many times, from the inside.
+ [pins, pin, mouthful # thing: pin # is: fixed] They aren't held between her lips. They go all the way back.
+ [robe, sleeves, sleeve, hood, lining, collar # thing: robe # is: fixed] It's the loveliest thing that you ever saw. The sleeves are sewn shut. It fastens behind, and there are a great many fastenings.
+ [tape, tape measure, ribbon # thing: ribbon # is: fixed] It's marked in days. She has her thumb quite near the end.
+ [scissors, shears # thing: scissors] They hang at her waist on a plait of hair, within your reach. The hair is several people's.
+ [wrist, writing, chalk, measurements # thing: hand # minor # is: fixed] Your figures go up her arm and into the sleeve. The earliest are very small. She has been coming for years.
+ [talk handmaid # on] "Yes," she says, before you have quite begun. A pin drops out, wet.
+ [ask handmaid about LAMMIA/mistress/sent # on] At the name, the nodding stops. You would give anything for it to start again. "Yes," she says, and it does.
+ [ask handmaid about robe for/is it for/for me/occasion/wedding/shroud/funeral/straitjacket # on] You ask if it is for a wedding. "Yes." You ask if it is for a burial. "Yes." You ask if it comes off, and she is busy with her pins.
+ [ask handmaid about cost/costs/price/how much/pay/free/afford/owe # on] "Yes." She shows you the bill. It's a list of people who used to tell you when you were wrong, and most are ticked off.
+ [ask handmaid about blue/red/green/black/colour/another colour/come in # on] "Yes," she says, and holds it to the light. It is white. You begin to see that this is the colour you meant.
+ [ask handmaid about realm of madness/long way/come from/where from/your home/far/journey # on] "Yes." She looks down, between your feet, as one looks towards a lit window. It is less far than it was.
+ [ask handmaid about pins/mouth/swallow/swallowed # on] "Yes." They shift to let the word by, all the way down.
+ [ask handmaid about nod/nodding/thread/head/fall off # on] "Yes," she says, and nods, and you both listen to the thread.
+ [ask handmaid about why me/chose/chosen/picked/deserve # on] "Yes." She looks you up and down, as though you had answered it yourself.
+ [ask handmaid about tape/measurements/measuring/figures/how tall/my size # on] "Yes." She lets you see the last figure. It's a date, and her thumb is over the year.
+ [ask handmaid about others/sisters/handmaids/more of you/how many # on] "Yes," she says. So does the dark, on every side, at the height of a mouth.
+ [ask handmaid about go home/be free/escape/rescue/save you/sorry/poor thing/lonely/happy # on] "Yes," she says, and for one stitch her hand is not steady. She unpicks that stitch.
+ [tell handmaid about ugly/hate/horrible/hideous/worthless/nobody/ordinary/not special # on] "Yes," she says adoringly. So modest, too. She lets out the hood.
+ [her feet, feet, legs, shoes # thing: foot # minor # is: fixed] You look for them under the white. The hem hangs a little above the ground, and goes round you when she does.
+ [stomach, belly, chest, waist, ribs # thing: body # minor # is: fixed] The tape lies round it. At each breath out, it takes up the slack.
+ [suck/hold/pull stomach; suck in stomach; hold breath; breathe; stretch; slouch # on] You make yourself a different size. She writes that one down, and you find that you can't go back to the other.
+ [struggle; wriggle; squirm; fidget; jump; duck # on] A pin goes in, just far enough. She has allowed for movement, but not much.
+ [touch/open scissors # on] She turns her hip to make it easier. They are warm, and the handles have been worn to your fingers.
+ [put robe on handmaid; give robe to handmaid; dress/cover handmaid; throw robe # on] It slides off her and stands by itself, facing you. She has had hers.
+ [cut/stab handmaid with scissors; stab handmaid # on] The cloth parts, and there is more cloth. She admires the line.
+ [manifest fire/torch/candle/match; burn robe/handmaid # on] The flame leans towards you, and bows, and goes on bowing. She warms an iron at it.
+ [manifest cotton/button/silk; give needle/cotton/button to handmaid # on] She takes the {thing} without looking, and starts on the buttonhole. You have saved her some time.
+ [ask handmaid about robe/ready/finished/when/soon # on] "Yes." She shows you how much is left to do. It's a buttonhole.
+ [ask handmaid about name/who/who are you/herself/human/before/were you # on] You ask if she was somebody once. "Yes." You ask if it began like this.
+ [ask handmaid about hurt/pain/neck/help # on] "Yes," she says, in just the same voice. Water runs out of the tacked eyes, and she moves the silk clear of it.
+ [ask handmaid about leave/away/stop/let me go/alone # on] "Yes," she says, and does your inside arm.
+ [ask handmaid about die/death/kill/safe/wake # on] "Yes." She has turned to a different column.
+ [ask handmaid about say no/lying/lie/truth/only yes # on] Her tongue goes up behind the pins, to where the other word used to be. It feels about. "Yes."
+ [ask handmaid about anything; say anything # on] {&"Yes." It's such a relief to be understood that you nearly go on.|"Oh, yes." Behind you, some others say it too.|"Yes," she says, from rather nearer.}
+ [cut/pull/break neck # on] It parts. The head goes on nodding in the crook of her arm, and from down there it can get a better look at your hem. When you next dare to see, it has been sewn back.
+ [harm handmaid # on] She leans into it. She is so proud of how strong you are.
+ [befriend handmaid # on] There's nothing in the dress but more dress. It closes round your hand, and takes the size of each finger.
+ [take/pull/remove pins; pull out pins # on] You draw one out. It keeps coming. She waits, with her mouth held helpfully open, until you push it back.
+ [cut tape with scissors; use scissors on tape # on # solves] The tape bleeds a little.
+ [harm robe # on] You feel it along your own side. She threads a needle, and looks from the robe to you, deciding which to mend.
+ [touch/take robe # on] It has a pulse. It slows to match.
+ [give anything to handmaid # on] She kisses the {thing} where you held it, and sews it into the hem, with your milk teeth.
+ [leave; hide # on] You walk for a long way. The tape pays out behind you, and then she reads off the distance, at your ear.
+ [shout; cry; sing # on] She measures how wide it opens.
+ [turn around; examine up # on] More of them, in rows, as far back as the light goes. Each is holding one part of something very long.
+ [manifest mirror # on] She holds it for you. You're wearing the robe in it, and have been for years, and someone is feeding you with a spoon.
+ [manifest anything # on] {&"Yes," she breathes, at the {thing}. Nobody ever thought of one before. You can feel yourself beginning to agree.|She makes a pocket for the {thing}, on the inside, where you won't be able to reach.}
+ [become anything # on] {&She turns back her cuff. She has the figures for that already.|"Yes," she says, and shakes out the robe, and it has always been that shape.}
+ [anything handmaid # on] {&"Yes." She loves it when you do that. She would love you to do it for ever.|She keeps quite still for it, except for the head.}
+ [smell # on] Hot ironing, and lilies that have been in the water too long.
+ [listen # on] A small, dry creak, at every nod. A long way down, applause.
+ [wait # on] She uses the time.
+ [missing # on] You look for {a_thing}. Wherever you look, it has been hung with white.
+ [eyelids, eyes, face # thing: eye # minor # is: fixed] Three stitches to each lid. You are in both eyes, very small, and already dressed.
+ [dress, skirt, veil # thing: dress # minor # is: fixed] It was white to begin with, and has been let in and let in. It fastens behind, like yours.
+ [plait, hair # thing: hair # minor # is: fixed] Red, grey, and black. The newest strand is your colour, and still has the root on.
+ [hem, buttonhole, fastenings, stitching # thing: seam # minor # is: fixed] The stitches are tiny letters. It's every nice thing that was ever said about you, and it only just goes round.
+ [shoulders, my shoulders # thing: shoulder # minor # is: fixed] The cold line is still there. They have begun holding themselves as she would like.
+ [mend/sew/tie neck; heal handmaid # on] You put in a stitch. She nods it out again, gratefully, and you feel the tug in your own throat.
+ [hold/stop head; stop handmaid # on] You hold it still between your hands. The rest of her begins to nod instead.
+ [close/cover eyelids; blindfold handmaid # on] You lay your palm across them. They go on moving against it, taking down the lines.
+ [kiss handmaid # on] You stop a hair short of the points. She comes the rest of the way.
+ [thank/praise handmaid; praise robe # on] It slides off her, and she picks it up and pins it on you. She has nowhere to keep such things.
+ [look under dress; lift/pull dress # on] She has been hemmed at the knee, very neatly. It's some way from there to the ground.
+ [search robe; look in robe; open robe # on] The lining is scratched all over, at about the height of the hands.
+ [pull/cut/untie hem # on] One stitch comes out. You forget that anybody ever liked your voice.
+ [pay handmaid; haggle; pay # on] She shows you the bill. It has been paid for years, in small amounts, whenever you were right.
+ [measure handmaid # on] You span her with your hands. Whichever part you try, it comes to the same as you.
+ [sit; lie; kneel # on] She is glad that you thought of it. She needs you in that position too, since it will be the usual one.
+ [pray # on] You hear it arrive, just behind you. "Yes," she says.
+ [laugh; dance # on] All down the dark, soft hands begin to pat together. They keep it up for some time after you have stopped.
+ [ask handmaid about wrong person/mistake/somebody else/someone else # on] "Yes." She turns down the collar, to show you the name. It is the one that only your mother used.
+ [ask handmaid about pockets/tight/loose/size/fit # on] "Yes," she says, and takes it in.
+ [ask handmaid about love/beautiful/special/clever/best # on] "Yes." It's the first time that you have ever quite believed it. Your arms have gone behind your back.
+ [manifest scarf/bandage/collar/brace # on] She winds the {thing} round the worn place. By the third nod it has been sawn through.
+ [manifest magnet # on] The pins lean out towards it. So does her whole front, from within, in hundreds of little peaks.
+ [manifest thimble/pincushion/cushion # on] She takes one pin from her mouth, and tries it in the {thing}. You feel it under your nail.
+ [manifest dummy/mannequin/doll/scarecrow/twin # on] She measures it politely. Then she lays the tape on you again, and it's the other one that shivers.
+ [manifest coat/armour/cloak/shirt # on] She helps you into it, and does up the back. You had not imagined it as doing up at the back.
+ [manifest door/wall/curtain # on] You put it between you. The tape comes underneath, and feels about for your ankle.
+ [become moth # on] You get one mouthful of the robe. It tastes of you, and she darns the place with your feelers.
+ [become giant/elephant/whale # on] She gazes up, and the tears run. It is the size that she was told to expect in the end.
+ [become handmaid/woman # on] The pins go in a long way. There is somebody in front of you, so wonderful that you can't keep your head still.
+ [anything robe # on] One sewn sleeve lifts, and lies along your arm.
+ [anything pins # on] They all turn a little in their places, to keep their heads towards you.
+ [anything neck # on] A fibre goes. There can't be many more, and the nods are getting deeper.
- -> DONE
