# kind: lines
// Things and reactions that every scene is lent. Whatever a scene says for itself comes first.
// Each must be true indoors and out, awake and dreaming. None should be a deed that an obstacle might want.
INCLUDE ../realm.ink
-> DONE

=== things ===
// The dreamer.
+ [examine me # on]
    {
    - form != "": {~You are {a_form}, or as much of one as you ever noticed. The underneath is guesswork.|{name}, got up as {a_form}. Anyone who knew you would know you by the way that you hold it.|From in here, being {a_form} feels like the ordinary way to be. Elbows and shoelaces seem a thing that you once read about.}
    - calling == "thief": {~{name}: middling height, middling hair, a face that eleven witnesses have described as "sort of a face". It took years.|You are standing where you can see the way out. You don't remember choosing to.}
    - calling == "bard": {~{name}, turned a little to the left, which is the good side. The fingertips are as hard as thimbles.|You have a singer's chest, and the calves of somebody who has often had to leave before being paid.}
    - calling == "sorcerer": {~{name}, with most of both eyebrows. The hairs on your arms all lean one way, and it isn't always the same way.|There is a scorch on your cuff, and a smaller one beside it where you tried to get the first one out.}
    - calling == "paladin": {~{name}, very upright. You have knees like a camel's from the praying, and a groove in each shoulder from the rest.|You look like somebody who could be asked to hold a baby or a bridge. You have been asked both.}
    - calling == "mist-priest": {~{name}, slightly damp. The priory taught you to stand so quietly that people hang things on you.|Your hands have folded themselves. There is a fine dew on your sleeves, as there has been since your vows.}
    - else: {~{name}, with the Seeker's squint, which comes of looking for people who may be behind other people.|You are leaning forward a little, like somebody who has just counted to a hundred.}
    }
    <> {
    - level >= 7: You have to go by the clothes. Whoever is in them is keeping very still until you stop looking.
    - level >= 4: It's all there, but you couldn't swear that it has been put back in the same order.
    - level >= 1: It is a good likeness. You wish that you hadn't thought of it as a likeness.
    - form != "": {~Somewhere, your own nose itches.||}
    - dreaming: {~Down here you are about three years younger, that being when you last had a proper look.|You have no back to your head, but it hasn't come up.|}
    - else: {~The pillow has left a seam down one cheek. In your trade that counts as a callus.|You look as if you could do with a night's sleep that wasn't work.|}
    }
+ [your clothes, clothing, outfit, shirt, trousers # thing: shirt # minor # is: fixed]
    {
    - form != "": They are wherever clothes go while you are {a_form}. They always come back warm.
    - dreaming: {~What you generally wear, as you generally think of it: before the gravy.|You check, as every dreamer does. Trousers. Thank goodness.}
    - else: {~Slept in, professionally.|Decent in front. The back has had most of the wear.}
    }
+ [your coat, sleeve, cuff, collar # thing: coat # minor # is: fixed]
    {
    - form != "": You can feel it in there somewhere, rucked up under the {form}.
    - calling == "thief": It is a good deal bigger on the inside, and hangs so as not to clink.
    - calling == "bard": Plum velvet, from ten feet away.
    - calling == "sorcerer": Good thick wool, chosen because it smoulders for some time before it catches.
    - calling == "paladin": It was white when you took your vows. You have both done your best.
    - calling == "mist-priest": Priory grey. It has been hung before a number of fires, and put them out.
    - else: A long one, with a strong belt at the back for lost people to hold on to.
    }
+ [your boots, shoes, feet, foot, toes, legs # thing: boot # minor # is: fixed]
    {form != "": You have whatever {a_form} gets about on, and it's best not to watch while you do it.|{dreaming:{~Your boots are on. All the same, you can feel a blanket on your toes.|They are a long way down, and seem to know where they're going.}|{~The soles are like new. You go everywhere lying down.|The left one lets in water, and the right one keeps it.}}}
+ [your hands, hand, fingers, finger, thumb, palm # thing: hand # minor # is: fixed]
    {
    - form != "": You go to hold them up, and get whatever {a_form} has instead.
    - level >= 4: They stop what they were doing.
    - dreaming: {~Every psychonaut is taught to look at them. The lines on the palms are slowly finding a more comfortable position.|They are yours as far as the knuckles. After that they're just fingers.}
    - else: {~Ink on the second finger, from writing things down before your eyes are open.|Every crease is where it was yesterday. You find that restful.}
    }
+ [your arms, arm, elbow, wrist # thing: arm # minor # is: fixed] {form != "": They have gone to make up the {form}.|{dreaming:One of them is full of pins and needles. You must be lying on it.|One each side, and the same length as far as you've ever checked.}}
+ [your teeth, tooth # thing: tooth # minor # is: fixed] {dreaming:You run your tongue round them. It's never wise to count, down here.|Your own, and mostly on speaking terms.}
+ [your nose # thing: nose # minor # is: fixed] You can see one side of it at a time, and take the rest on trust.
+ [your face, hair, head, ears, mouth, tongue # thing: face # minor # is: fixed]
    {form != "": You squint down it. It is the front end of {a_form}.|{dreaming:{~You can see the side of your nose, and take the rest on trust.|You run your tongue round your teeth. They're all in, which isn't a thing to count on down here.}|{~You feel it over. It has been lain on.|It is on the front, where you can't get at it. Other people seem to manage.}}}
+ [your eyes, eye, eyelids # thing: eye # minor # is: fixed] {dreaming:They are shut, in point of fact. It doesn't do to dwell on it.|They are what you are doing this with.}
+ [your breath # thing: air # minor] {dreaming:Slow and even, whatever you are doing. It's being seen to elsewhere.|It comes and goes. Now that you've noticed, you will have to do it by hand for a while.}
+ [your pockets, pocket # thing: pocket # minor # is: fixed]
    {
    - form != "": You pat the places. They don't come with {a_form}.
    - has("hoarding"): Crusts. You are not going to apologise.
    - has("light-fingered"): Fluff, string, and a teaspoon that you have never seen before.
    - dreaming: {~You go in to the wrist, and touch a corner of your own pillow.|Fluff, remembered perfectly. Whatever you need down here, you will have to imagine.}
    - else: {~A stub of pencil, a cork from Quillet's, and {coin > 0:your money|the place for money}.|A key, some crumbs, and a note in your sleeping hand that says IT WAS THE OTHER GOOSE.}
    }
+ [your money, coins, coin, purse, cash # thing: coin # minor # is: fixed]
    {
    - coin <= 0: You have the purse, which is something. It would fetch nearly a coin.
    - dreaming: It comes to {coin}, and it is under the mattress. This is only the worry about it.
    - else: It comes to {coin}. {~You go through it again from the other end, in case.|The governor is on the front of each, with hair.}
    }
+ [your notes, notebook # thing: notebook # minor # is: fixed] {dreaming:Down here, a note is a thing that you say over and over to yourself, like a child sent for eggs.|They slope off the edge of the page, having been written lying down.} Type "journal" to go through them.
+ [your shadow # thing: shadow # minor]
    {
    - level >= 4: It is doing what you do, but you no longer feel that it agrees.
    - form != "": It is still a person's. It's doing the {form} with its hands.
    - dreaming: {~It is lying on its side with its knees drawn up.|It arrives a moment after you look for it, doing up a button.}
    - else: {~It has your stoop.|It is attached at the feet. You check that, most mornings.}
    }

// What is round any place.
+ [sky # thing: sky # minor] {dreaming:{~Hardly anybody remembers a sky. What there is of one has been left over from some other day.|Look up for long enough in the Realm, and you get the feeling of being a long way down in something.}|{~What can be seen of it from here is Teradar's usual, the colour of a clean dishcloth.|It goes all the way up, whether anybody is looking or not. The extravagance still surprises you.}}
+ [ground, floor # thing: ground # minor # is: fixed] {dreaming:{~It is firmest where somebody used to walk. You keep to that.|It bears you, so long as you don't ask what is under it.}|{~It is dirty in far more detail than anybody could make up.|Solid, all the way down. You give it a small, grateful stamp.}}
+ [walls, wall # thing: wall # minor # is: fixed] {dreaming:{~A memory has walls wherever its owner stopped paying attention. They needn't be made of anything.|Whatever shuts this place in is best seen from the corner of the eye. Looked at straight, it has to think.}|{~Teradar brick. Low down in the town, it has a brown line along it to show where the river came to.|They have another side, and go on having it when you aren't there.}}
+ [ceiling # thing: ceiling # minor # is: fixed, high] {dreaming:{~For a moment you get your own, with the crack like a leg of mutton. You look away before it wakes you.|People don't look up much. Whatever is over this place has been left to use its own judgement.}|You are a judge of ceilings, and there is none here to touch your own.}
+ [examine up # on] {dreaming:{~Things get vaguer above the height of a hat.|Somewhere up there is the underside of your own sleep, with the light moving on it.}|{~You look up. Nothing is leaning over you. It's a habit of the trade.|You tip your head back, and your neck tells you how you slept.}}
+ [examine down # on] {form != "": There is a good deal of {form} in the way.|{dreaming:{~Your feet are there. They had only just arrived.|You are standing very slightly above where you are standing.}|{~Two boots, and your share of Teradar.|Nobody has dropped any money.}}}
+ [examine back/behind; look behind me; turn around; turn round # on]
    {level >= 3: {~It goes round as you do.|Nothing. It has had a great deal of practice.}|{dreaming:{~You turn quickly, and catch it all just settling into place.|It's all there behind you, a little out of breath.}|{~It is all as you left it. That's the great thing about being awake.|Only the way you came.}}}

// Tests of waking.
+ [pinch me # on] {dreaming:{~A long way off, somebody in a bed says "Ow," and turns over. To wake in earnest, say "wake".|It is like pinching a coat with somebody else in it.}|{~It hurts at once, and in the right place.|Awake. You have a small blue patch there, from asking.}}
+ [count fingers # on] {form != "": You would need to go back for them.|{dreaming:{~Five, and five, and the other one.|Ten. You check, and it's a different ten.|You get to nine with a whole hand still to do.}|{level >= 4:Ten. But they would say that.|{~Ten. You do it again, as you were taught, and it's the same ten.|Ten, so this is Teradar, and the rent is real.}}}}
+ [hold breath # on] {dreaming:{~You hold it. After some minutes you notice that the breathing has been going on without you, up in the bed.|You pinch your nose shut, and go on breathing through it. It's the oldest test there is.}|{~You get to forty-one, and see sparks. Awake, then.|You hold it until it is plain who's in charge.}}
+ [close/cover eyes; blink # on] {dreaming:{~They were shut already. Now they're shut twice, and you can see just as well.|You shut them, and hear everything take the weight off its feet. You cough before you open them.}|{~Red dark, and a slight downhill feeling. You open them before it turns into work.|When you open them, everything has stayed where it was put.}}
+ [open eyes # on] {dreaming:Not those, or you'll be looking at your own ceiling. If that is what you want, say "wake".|They are as open as they get, in your line of work.}
+ [ask about am i dreaming/am i asleep/am i awake/is this a dream; say am i dreaming/am i asleep/am i awake/is this a dream/is this real # on]
    {level >= 4: You used to have a way of telling.|{dreaming:{~Yes. It's what you are paid for.|You try to think how you got here, and there's no stair or street in it anywhere. Dreaming, then.}|{~Your feet hurt, and you owe money. No.|You try to have a pear in your hand. You haven't. This is Teradar.}}}
+ [ask about who am i/what is my name; say who am i/what is my name # on]
    {has("nameless"): It's on the tip of your tongue. It is written in your collar too: {name}. That may be the tailor.|{~{name}, psychonaut. You go into what other people remember, and look things up.|{name}, of the room over the saddler's. Knock hard.}}
+ [say my name/own name # on]
    {has("nameless"): You say one. It seems a nice enough name, and you hope that whoever has it is well.|"{name}," you say. {dreaming:{~It comes out with a little fur on it, from the journey.|Far overhead, a sleeper's lips move.}|{~By the third time it is only a noise, so you stop at two.|It still fits.}}}

// Magic words, and the other kind.
+ [xyzzy; plugh; plover; say xyzzy/plugh/plover # on] {dreaming:{~For an instant you are in somebody's memory of a small brick building, with a lamp. It has been visited so often that it's worn quite through.|A hollow voice says, "Wrong cave."}|{~It is a word for getting home from a cave. You have only ever heard it from very old dreamers, who go misty.|Nothing happens, in a way that feels traditional.}}
+ [abracadabra; shazam; alakazam; say abracadabra/hocus pocus/open sesame/shazam # on] {calling == "sorcerer":You were asked for that at every birthday until you were twelve, and did the thing with the curtains.|{dreaming:The Realm doesn't go by words. Think of a thing, hard, and "manifest" it.|You check your sleeve. No dove.}}
+ [swear; curse; fuck; shit; damn; bugger; bollocks; crap; wtf; say fuck/shit/damn/bugger/bollocks/crap # on]
    {
    - has("formal"): You beg leave to refer the company to a certain word, and remain its obedient servant.
    - calling == "paladin": {~That's a coin in the box, when you are next near the box.|The first letter is already out, and you steer it into "fiddlesticks" with both hands.}
    - dreaming: {~It drops out of your mouth, shakes itself, and trots off. Somebody is going to remember that, and wonder where they picked it up.|You say it in your sleep as well. Downstairs, Mrs Dunmow turns the kitten on her tin to the wall.}
    - else: {~You use the bargee's version, with the extra syllable. It does help.|You say it with feeling. By evening some child will have it perfectly.}
    }

// The body.
+ [kill/hurt/stab/cut/drown/strangle/shoot/hang me; die; suicide; commit suicide # on]
    {dreaming:No. You stay with the thought until it loosens, as you would with anybody else who had it. If it's the dream that you want to be out of, you can "wake".|No. You stand with the thought until it loosens. It's a thing to say aloud to somebody, today, and there are more who would listen than you think.}
+ [slap/hit/punch/kick/bite me # on] {~You see it coming.|You let yourself off with a warning.}
+ [hug/comfort/pat me # on] {~You know just where it's needed, which makes up for a lot.|"There, there," you say. It's the first sensible thing that anybody has said to you today.}
+ [tickle me # on] {dreaming:It works. That is the most alarming thing that you have found down here.|You knew that you were going to.}
+ [kiss me # on] You manage the back of a hand. It is taken as a courtesy.
+ [smell me/clothes/coat # on] {form != "": Unmistakably {form}.|{~Warm blanket, with something of Quillet's underneath.|Candle ends and long lying-in. The baths are three coin.}}
+ [talk me # on] {~You've heard it.|"How are you bearing up?" you ask. You say that you mustn't grumble, and then do.}
+ [undress; strip; undress me; remove clothes # on] {form != "": You are {a_form}. This is as far as it goes.|{dreaming:{~No need. Stay in any dream for long enough and it will be done for you, in front of your old school.|You get it all off, look down, and have it on. You can't imagine yourself without it.}|{~With two buttons undone, you think how long Teradar remembers things. You'd be meeting it for years, at work.|It isn't the weather.}}}
+ [pee; poo; poop; defecate # on] {dreaming:{~No. It is the first thing that a psychonaut is taught, generally by a landlady.|It would be so easy, and so warm. Every instinct of your profession cries out.}|{~You slip off for a minute. The story waits, looking the other way.|You went before you came out. In your trade one goes before everything.}}
+ [fart; burp; belch # on] {dreaming:{~It happens in the bed, and reaches you here as distant thunder.|That will be in somebody's memory now. They will blame the dog.}|{~You cover it with a cough, a little late.|You look round, with a frown, for whoever it was.}}
+ [sneeze; cough; blow nose # on] {dreaming:{~Everything jumps an inch to the left, and creeps back.|For an instant there's a bedroom. You hold still until it has gone.}|{~That's a feather. You get through a pillow a quarter.|It clears your head of nearly everything.}}
+ [pull/take/wiggle teeth # on] {dreaming:It comes out as easily as a pea, as they always do down here. Your tongue goes to the gap, and finds it back again.|It is in for life, or until you can afford the barber.}
+ [pick nose; scratch me/head/nose # on] {~You give it the time that it deserves.|It's one of the few things that you still do by hand.}
+ [vomit; puke # on] {dreaming:You think of the pillow, and master yourself.|It comes to nothing. You will have a word with Mr Quillet, though.}
+ [stretch; exercise # on] {dreaming:You stretch, and your knuckles meet a headboard.|Something goes off in your back like a knot in a fire.}
+ [cartwheel; somersault; handstand; backflip; do cartwheel/somersault/handstand/flip; turn cartwheel/somersault # on] {form != "": It has never been tried by {a_form}, and now you know why.|{dreaming:{~It is perfect. It always was going to be, if only people hadn't been watching.|You stay still, and everything else goes over. It's much easier.}|{~You do the first half. The second half is done to you.|You put your hands up, and one foot out, and remember that you're awake.}}}
+ [snap/click fingers; clap hands # on] {dreaming:The sound comes along a moment later, apologising.|Nobody brings anything.}
+ [panic # on] {~You run about a little, inwardly. It leaves things much as they were, but warmer.|You give it a count of five, and then have to get on.}
+ [snore # on] {dreaming:You are. You had been taking it for a sawmill.|You do a short one, to keep your hand in.}

// What you have on you.
+ [ask about am i wearing; say am i wearing # on] {form != "": The {form}, and nothing over it.|Shirt, trousers, boots and your coat, all slept in.}
+ [search/empty/open pockets; search me/coat/clothes # on] {form != "": You go all over the {form}, and find no way in.|{dreaming:You turn out the linings, and they keep coming, like a conjuror's. What you can use down here is what you pick up or imagine.|You turn out a pencil, a cork and a door key, and put them back in the wrong pockets.}}
+ [count money # on] {coin <= 0: It doesn't take long.|You make it {coin}. {dreaming:It's the one number that stays the same down here.|So did you last time.}}
+ [toss/flip/spin coin # on] {coin <= 0: You go through the motions. It comes down owing.|{dreaming:It goes up, and hasn't decided yet.|{~Heads|Tails}. You find that you were hoping for the other, which is all that you needed to know.}}
+ [eat/bite/taste money # on] {coin <= 0: You have been living on it for some time, and it's gone.|It tastes of everybody.}
+ [talk/wave/greet shadow # on] {dreaming:It puts a finger to where its lips would be. Somebody is asleep.|It lets you do the talking.}
+ [take/catch/follow/chase shadow # on] It has exactly your turn of speed.
+ [touch/kiss ground # on] {dreaming:It gives a little, and there's a button in it. It is your mattress.|Cold, gritty, and not a matter of opinion.}
+ [touch/take sky # on] {dreaming:You are short by about a foot.|You are short by all of it.}
+ [listen walls/ground # on] {dreaming:On the far side, faintly, somebody else is remembering something with a dog in it.|Somebody, somewhere, is moving a chair.}
- -> DONE
