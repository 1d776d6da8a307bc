# kind: encounter
# title: The Sky Moves
# from: 6
# unless: felt-the-sky-move
# common: pillow, blanket, rope
# quirk: whispering
# people: savant
# unseen: sleeper, flank, town, wing, hand, ship, speck, foot, slipper, nail, child, cart, mouth, head, floor, yard, honey, passer-by, weight, hair
INCLUDE ../realm.ink

There's a crease overhead. You have seen it in every dream you were ever in, indoors and out, and never given it a thought. It runs from one horizon to the other, and has a fringe. # fact: felt-the-sky-move
They are eyelashes.
The sky sighs, and begins to turn over. Everything loose slides to the left: the ground, the distance, your date of birth. A savant runs past with her mailbag over her head.
"Dragon!" she whispers. "Get down! It's only stirring!"
* [Stay standing, and see it # also: stand # resist # risk: 1d3 ego]
    {worked:
        You insist on a square yard of floor, and keep it. A flank goes over, with towns on it. Then comes a folded wing, for about a winter. Tucked underneath, where a sleeper might keep a hand, you glimpse a tiny ship, and a speck swimming beside it. # lead: dry-ship # fact: saw-the-dragon-turn
    - else:
        You slide with the rest, and come out of yourself as easily as a foot from a slipper. There it stands, empty, with your expression on. Several passers-by slow down and look at the size.
        Something nudges you back in with the edge of a nail. It has put you in slightly crooked.
    }
* [Lie flat, and pretend to be scenery # also: lie; hide; get down]
    You are a bit of ground. You've never worked so hard at anything. The weight passes over, pauses, and smooths you down, and it's much too long before you can think of a reason to get up. # feel: frightened
* [Look in under the lashes # also: look in crease # sanity: 1/1d6 # prophecy]
    The lid isn't quite shut. Behind it the eye is running to and fro, and everything that it looks at happens.
    {worked:You see a street that you know go by, and something in it that you've been wanting to find out.|You see yourself go by, very small, looking up. Then it dreams of something else, and for that while there is no such person. Nobody holds your place.} # fact: saw-the-dragon-turn
* [Shout up, and ask what it wants # also: shout; talk dragon; ask dragon about want/wants # cost: 1 ego]
    The crease opens by a hair. The light that comes out is the colour of very old honey.
    "Is it morning?" it says. It uses the voice of a child who has been carried in from a cart. It's terrified.
    ** [Tell it no, not yet # also: no; say not yet]
        "Oh, good," says the whole firmament, and the eye closes. # fact: told-the-dragon-not-yet
    ** [Tell it yes # also: yes]
        Every colour goes out. For an instant there is no Realm, and something very small is cold somewhere. Then the savant has her hand over your mouth, and is singing, and bit by bit things come back. # feel: frightened # fact: told-the-dragon-morning
- The savant picks up her letters. "Every one of them is something, awake," she says. "Some little thing. Don't go wondering what. The last one who wondered had your job." # know: A dream dragon is as large as the sky in the Realm. Awake it is some small creature, and it does not want to be found.
-> DONE

=== epilogue ===
{has("told-the-dragon-morning"): Every sleeper in the world woke at once, one night that autumn, cold and very sorry for somebody. You never owned up.}
{has("saw-the-dragon-turn"): You had seen the sky turn over. Ever afterwards you lowered your voice out of doors.}
-> DONE

=== things ===
+ [savant, postwoman, woman, her # person: woman] One of those who never wake, and carry the world's post. She has been asleep for forty years, and looks as if she might be about to stop.
+ [dragon, sky, firmament, eye # person: dragon] You keep looking for the edge of it, so as to begin.
+ [crease, eyelashes, lashes, fringe, lid # thing: hair # is: high, fixed] Each lash has its own weather. There's a crumb of sleep in the corner, with snow on the top.
+ [mailbag, bag, letters, letter, mail # thing: bag # is: fixed] She has it by two corners, like a sou'wester. Inside, the addresses are sliding to the left of the envelopes.
+ [ground, distance, horizon # thing: ground # is: fixed] It has rucked up. You see now that it has always been a sort of sheet.
+ [talk savant # on] "Not now! Do you want it to think there's people?"
+ [ask savant about dragon/sky/stirring/happening/crease # on] "It's what all this is in! It turns over twice a year, and we lose a county. Only lately it's been restless."
+ [ask savant about wake/wakes/awake/morning # on] She goes grey. "Don't say the M word. If it asks, it isn't. It never is."
+ [ask savant about safe/danger/help/advice/should # on] "Flat's safest. Standing, you see more, and may get shaken out. And whatever you do, don't look it in the lid!"
+ [ask savant about Magathea/psychonaut/last one/ship # on] "Stood just there, with her hands on her hips. I said get down. She said, 'Shan't.'"
+ [ask savant about letters/mail/mailbag/name/herself # on] "Southern post, and late. What do I put? 'Delayed by sky'?"
+ [ask savant about stop it/stop this/stop/settle/calm it/back to sleep/what do we do/what can we do/what do i do # on] "Stop it? It's turning over! You let it find the cool side, and you hope you're not on the warm one!"
+ [ask savant about dangerous/hurt/kill/die/eat/eat us/fire/harm/angry/friendly/evil # on] "It wouldn't hurt a fly! It doesn't know there's flies! It just might not think of you again!"
+ [ask savant about hide/hiding/shelter/cover/run/escape/where can/where do/where should # on] "Where? It's dreaming the wheres! Get flat, and look like something it's had before!"
+ [ask savant about before/often/happened before/last time/usual/normal/first time # on] "Eighty times, since I dropped off. Have you ever heard of Upper Tansy? No. I had a sister there."
+ [ask savant about how long/when/over soon/finish/last # on] "Count ten, and then about a winter. It doesn't take any time, it's just that you're in it for all of it!"
+ [ask savant about all right/alright/okay/ok/how are you/afraid/scared/frightened/feel # on] "I can feel my own pillow! I haven't felt that in forty years! Say something dull to me, quick!"
+ [ask savant about any post/for me/any mail/any letters/parcel/post/delivery # on] "NOW? You want it NOW? It's gone left with the rest. Try the coast!"
+ [ask savant about whisper/whispering/quiet/hear us/hear/loud/noise # on] "You know when somebody says your name, in the next room, and you're up before you know it? That's why!"
+ [ask savant about eyelashes/lashes/eye/lid/fringe # on] "I've been steering by those for years. You tell yourself it's a kind of cloud. Stop pointing!"
+ [ask savant about fight/slay/attack/sword/weapon/beat it # on] "With what? Everything you could pick up, it's thinking of!"
+ [ask savant about really/real/true form/where is it/what is it really/awake it # on] "Afterwards! It can feel itself being wondered about, it's like a crumb in the bed!"
+ [ask savant about anything; tell savant about anything # on] {&"I don't know, I'm only the post! Ask me what's safest, I know that!"|"Put it in a letter! All I can think about is what happens if it wakes!"|"No idea! Is it about the dragon? Then is it worth the noise?"}
+ [ask dragon about anything; tell dragon about anything # on] At that size of voice it doesn't reach the lowest lash. You would have to shout, and the savant is shaking her head at you very fast.
+ [examine up # on] You have always taken that colour for distance. It has pores.
+ [examine left; examine west; look left # on] Everything is piling up over there: hedges, Thursdays, a man still in his bath.
+ [examine right; examine east; look right # on] It's very clean on that side. You can see the ticking.
+ [examine down # on] Between your feet the grass is all lying one way, like the nap on a blanket.
+ [run; flee; run away; go left/right/east/west/north/south # on] You run as hard as you can to the right, and hold your place. "Tiptoe!" hisses the savant.
+ [lean; lean right/left; brace; balance; say lean right/lean left/hold on/hang on # on] You lean into it like a sailor. Your name, which had begun to slip, stays on.
+ [hide under mailbag; hide behind mailbag; enter mailbag; hide behind savant; look under mailbag # on] There's room under it for your forehead. "You're second class," she whispers, "so if it comes to it, you go first."
+ [hold/catch savant # on] You get her by the sleeve, and the two of you swing slowly round, like a gate. "Other way!" she breathes. "I've just come from there!"
+ [sneeze; cough; whistle; clap # on] The crease tightens. The savant shuts her eyes and moves her lips, and a long time later it lets go.
+ [manifest sword/spear/lance/bow/gun/cannon/axe # on] You point the {thing} at the middle of everything. "Oh, put it down," whispers the savant. "It's only little, really."
+ [manifest earplugs/earmuffs/blindfold/eye mask/nightcap # on] The {thing} would do nicely for one of the mites on one of the lashes. Those are about the size of Teradar.
+ [become savant/postman # on] You know every road in the world, and can feel each one coming untucked.
+ [become mother/nurse/nanny # on] "There, there," you say, without thinking. The whole sky leans a little towards it, and the savant is sick with fright.
+ [become cloud/star/moon # on] You go up, and find that it's a job like any other. You are to keep still, and not shine in its eyes.
+ [befriend savant # on] She lets you have a corner of the mailbag. It's no protection, but it's somewhere to be.
+ [harm savant; take/read/open mailbag # on] "That's the post!" she hisses, more shocked than she was by the sky.
+ [sing; befriend dragon # on] A mile of cheek slackens. The savant makes frantic circles with her hand: another verse.
+ [wake dragon; harm dragon; throw anything at dragon # on] The savant sits on your arm. "Everybody you ever met is in here," she says.
+ [fly; climb; touch dragon # on] You rise a little way, into its breath, and are put back like a feather on a lip.
+ [leave # on] Where to? It's over that as well.
+ [manifest pillow/blanket/quilt/bed # on] It's drawn up out of your hands, a speck, and tucked under something the size of a province. The sliding slows. It seems to be the thought that counts.
+ [manifest clock/bell/rooster/sun/trumpet # on] The savant falls on it with her whole body, and lies there until it has stopped being one.
+ [manifest rope/anchor # on] You make fast to the ground, and you and the ground go left together.
+ [manifest anything # on] {&The {thing} slides off to the left, after your birthday.|Overhead, the lid twitches. It has just dreamed of {a_thing}, and doesn't know why.}
+ [become dragon # on] You are a very fair dragon. You could lodge in one of its pores, and not be thought a blemish.
+ [become anything # on] You slide just the same, but as {a_thing}.
+ [smell # on] The top of a sleeping head.
+ [listen # on] A breath is going in. You realise that it has been going in since you were born.
+ [wait # on] North goes by.
+ [missing # on] {&You look for {a_thing}, but everything of that sort has already gone left.|It isn't dreaming of {a_thing} just now, so there are none.}
+ [date of birth, birthday, date # thing: calendar # minor # is: fixed] It has fetched up against some time in the last century. You feel it in your knees.
+ [envelopes, addresses, stamps # thing: envelope # minor # is: fixed] Everything is now for the same house, at the extreme left of the country.
+ [crumb, snow # thing: snow # minor # is: high, fixed] There seems to be a monastery on it.
+ [catch/take/follow date of birth # on] You get a foot on it. You have saved the month, but will have to be a Thursday.
+ [take/pull/cut crease # on] "Don't," breathes the savant. "One of those came out by itself once, and that's the river."
+ [tickle dragon # on] You lift one finger. Some hundreds of miles of it shiver beforehand, and a range of hills falls off.
+ [hold/pull ground; dig # on] You take two fistfuls. Something far bigger has hold of the other end, and is pulling it up to its chin.
+ [follow savant # on] You run after her, bent double. You both stay where you are, and are thankful for it.
+ [help savant; take/catch envelopes # on] You trap three under your knee. "Don't bend them," she whispers, while the east goes past.
+ [give anything to savant # on] "Has it got a stamp? Then I can't!"
+ [wave; wave dragon; bow # on] She pulls your arm down by the cuff. "It'll think it's got a fly."
+ [pray # on] It goes up a little way, and meets something. There's no room above that for anyone else.
+ [count crease # on] You reach four. The fifth is in another time of year.
+ [jump; dance # on] You come down half a mile to the right of where you went up. The savant comes sliding to meet you, with a finger to her lips.
+ [cry; laugh # on] She stuffs a seed catalogue in your mouth. It was going to be late in any case.
+ [whisper; shh; shhh; ssh; shush; hush; hush dragon; say hush/shh/there there/go back to sleep/sleep tight # on] "That's it," the savant mouths. The sigh goes on, but there's less of a catch in it.
+ [ask savant about big/size/large/huge # on] "We sent a man to find out. We still get cards. He thinks he's on an elbow."
+ [ask savant about left/sliding/birthday/date # on] "It all comes back when it turns the other way. Not always to the same people. I was a Pisces!"
+ [ask savant about restless/nightmare/dreaming/lately # on] "Something's bothering it, where it really is. A draught, could be. I don't like to think that we're all a draught."
+ [say anything # on] {&"Smaller!" hisses the savant. "Say it smaller!"|The words get a foot from your mouth, and go left.}
+ [manifest lullaby/harp/flute/music box # on] It tinkles up into all that room. Far to the south, something that you took for a headland begins to keep time.
+ [manifest teddy/toy/doll/bear # on] It's gathered in, with the hill that it was standing on. You won't be getting either back.
+ [manifest milk/cocoa/honey # on] The sky works its lips. It rains a little, on one side.
+ [manifest umbrella/tent/roof/helmet # on] The savant gets under the {thing} with you. "That'll keep off the first inch," she says.
+ [manifest moon/star/night/dark/curtain # on] "Oh, good thinking," she breathes. "Make it look about two."
+ [manifest telescope/spyglass/ladder # on] With the {thing} you can make out one scale, or part of one. It has a coast.
+ [become mouse/ant/flea/beetle # on] From up there, it makes no difference that could be measured.
+ [become bird/owl/eagle/bat # on] "No singing!" says the savant, and holds your face shut. "It'll think it's dawn!"
+ [become rock/stone/tree/mountain # on] You hold for a moment. Then you go off to the left with dignity, among the other landmarks.
+ [anything dragon # on] It may notice, in a year or two, when the news has got there.
+ [anything crease # on] One lash trembles. The wind of it arrives a good while later, and is warm.
+ [anything mailbag # on] She pulls it down over her ears. "Crown property!"
+ [anything savant # on] "After!" she whispers. "If there's an after!"
- -> DONE
