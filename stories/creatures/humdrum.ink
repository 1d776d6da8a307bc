# kind: creature
# title: Humdrum
# concepts: wool, rain, fog, boredom
# hd: 1d4+1
# ac: 1d4+9
# attack: 1d4
# damage: 1d2 imagination
# quirk: humming
# shape: sock
# try: become moth, stick, scissors
# shape: sheep
# try: turnip, shears, become wolf
# shape: blanket
# from: 3
# try: scissors, pillow, fire
# shape: fog
# from: 4
# try: sword, wind, lantern
INCLUDE ../realm.ink
-> DONE

=== appears ===
{foe == "sock": A wet grey sock rears up and works its toe like a mouth. "You'll be wondering how I got here," it says. "Well, there's two ways you can come."}
{foe == "sheep": A waterlogged sheep plants itself in front of you. "Did you come by the top road?" it says. "I generally come by the bottom road. I'll tell you why."}
{foe == "blanket": A damp blanket drapes one corner round your shoulders. "I won't keep you," it says. "It's only about my journey."}
{foe == "fog": A fog closes in, and clears its throat on every side. "Now I'd meant to set off at eight," it says.}
-> DONE

=== hits ===
"And that was the Monday. No, I tell a lie." You had an idea just now, but it has got its coat and gone.
"So I said, is this the turning? And he said no." The {foe} waits until you have said "Really?"
"Then there's a stretch with nothing much on it. I'll take you through that." It does.
"You'd know him if you saw him. Average sort of man." You try to picture something else, and get the man.
"We'd brought our own sandwiches." You yawn, and something with wings gets out of your mouth and doesn't come back.
"But I've left out the gate," says the {foe}. "I'd better go back to the beginning."
{form != "": "My cousin was {a_form} for a bit. There's not much in it." Now that it's been pointed out, there isn't.}
{has("counting"): "Guess how many puddles." You can't help it. You ask to have them one at a time.}
-> DONE

=== misses ===
"Was it Harris? It wasn't Harris." You get a good rest while it goes through the alphabet.
"That was the day the bear got into the coach, but I'll skip that." You are suddenly wide awake.
The {foe} asks you to stop it if you've heard this. You do. Nobody ever has.
It turns aside to get the map out, and you think quickly about tigers.
It settles on your foot, and tells that. The foot goes to sleep.
-> DONE

=== shifts ===
"My friend tells it better," it says, and sags, and is {a_thing}.
"To put it another way," it says. The other way is {a_thing}.
It draws breath, and goes on drawing it until it's {a_thing}. "Where was I?"
-> DONE

=== follows ===
There's a smell of wet wool. "Anyway," says the {foe}.
"Now which way did you come?" says the {foe}. "Because I'd have gone round."
-> DONE

=== falls ===
"And then I got there," says the {foe}, appalled. It has nothing else, and soaks into the ground.
Something has happened to the {foe} at last, and the shock kills it.
"Well, I mustn't stand here listening to you," says the {foe}, and goes off in a drizzle.
"To cut a long story short," says the {foe}, and is.
-> DONE

=== things ===
+ [Humdrum # person]
    {foe:
    - "sock": Grey wool, darned with grey wool. There's a thread going at the heel, and a moth would make one meal of it.
    - "sheep": Four-fifths of it is wet fleece, and it has never been shorn, or interrupted. Nothing has ever happened to it. A wolf would be something.
    - "blanket": It is the original wet one. It would cut like cheese, and if it were ever properly dried it would shrink to a kettle holder.
    - else: It is the same all the way through, and in no hurry. A stiff wind would move it on, or a bit of sun.
    }
+ [wool, fleece, drizzle # thing: wool # minor # is: fixed] It holds about nine gallons, and lets them go one drip at a time. It could do with wringing.
+ [map # thing: map # minor # is: fixed] It shows both roads. They are side by side the whole way.
+ [sandwiches, sandwich # thing: sandwich # minor # is: fixed] Bread.
+ {foe == "sock"} [toe, heel, thread, darn # thing: thread # minor # is: fixed] The loose thread waggles as it talks. You have been looking at nothing else for some time.
+ {foe == "blanket"} [corner, hem # thing: cloth # minor # is: fixed] It lies on your shoulder like the arm of somebody's uncle.

+ [talk Humdrum # on] {~"Not so bad," it says. "Well, I say not so bad. I'll go back a bit."|"Now it's funny you should say hello," it says, "because a man said that to me on the Tuesday."}
+ [ask Humdrum about itself/name/who/what are you # on] "Well, I was named after my uncle. Not straight after. There'd have been about a fortnight. No, I tell a lie."
+ [ask Humdrum about journey/road/top/bottom/way/turning/gate/map # on] It goes quite still. Nobody has ever asked. "Have you got a minute?" it says, and you feel your youth begin to leave you.
+ [ask Humdrum about Harris/man/cousin # on] "It wasn't Harris. I don't know why I said Harris. Harris was the one it wasn't the time before."
+ [ask Humdrum about want/why/point/weakness/fear # on] "I'm coming to that," it says. It isn't. If it ever got to the end, or had to tell the part with the bear, it would be done for.
+ [ask/tell Humdrum about anything; say anything # on] {~"That's like me," it says, "only with me it was a gate."|"Yes," it says, having waited for the noise to stop. "So anyway."|"Now, you'd think so, wouldn't you? And you'd be right. I'll tell you why."}
+ [listen; listen Humdrum # on] "...which is the same bucket that I mentioned before. Or one like it." You come to with your chin wet.
+ [befriend Humdrum # on] "You're a good listener," it says, soaking through to your vest. "I'll start again, so you get it all."
+ [give anything to Humdrum # on] "I nearly had {a_thing} once," it says. "I'll tell you how that didn't come about."
+ [anything Humdrum # on] {~"You carry on," it says. "I can talk while you do that."|"I knew a man who did that," it says. "Or his brother."}

+ {foe == "sock"} [pull/take toe; unravel/turn Humdrum # on # suited: somewhat] You take the thread and lean back. "And then we," it says, with less and less to say it with.
+ {foe == "sheep"} [interrupt Humdrum; howl; ask Humdrum about bear/coach/end/ending # on # suited: somewhat] You break in with a howl, and demand the bear. "Well, it had the driver by the, and I leapt," it says, and is horrified to find itself interesting. Steam comes off it.
+ {foe == "blanket"} [wring/squeeze/shake Humdrum/wool/corner # on # suited: somewhat] You take an end in each hand and twist. Out comes the whole of the Monday.
+ {foe == "fog"} [joke; tell a joke; dance; ask Humdrum about bear/coach/end/ending # on # suited: somewhat] For a moment, in the very middle of it, something is going on. It thins away from the spot like fat from soap.
+ [manifest bear; become bear # on # suited: perfect] "Oh, not again," it says. It had been hoping to skip this part, and this part has it by the middle.
+ [manifest firework/circus/tiger/mangle # on # suited: well] It tries to go on about the turning, with {a_thing} going full tilt beside it. For the first time, it loses its own attention.

// Whatever its shape.
+ [ask Humdrum about bear/coach/end/ending # on # suited: somewhat] You won't hear another word until you have had the bear. "It's hardly worth, well, it came in through the roof," says the {foe}, and a dry patch spreads across it.
+ {foe != "sheep"} [interrupt; interrupt Humdrum; tell Humdrum about shut up/be quiet/stop talking # on] You watch for a gap. It breathes in the middle of words, so as not to leave one.
+ [ask Humdrum about what happened/happened next/then what/go on/really # on] "Next? Well, nothing, for a bit. Then more of that. And then, and this is the funny part, it was Wednesday."
+ [tell Humdrum about heard this/heard it/heard that/already told/told me # on] "Then you'll be able to tell me if I leave anything out," it says, and goes back to the boots.
+ {foe != "fog"} [joke; tell joke; tell a joke; tell Humdrum about joke # on] It hears you out. "Now, which bar would that have been?" it says. "Only they don't generally let horses in."
+ [bore Humdrum; tell story; tell Humdrum about story/boring story/my day/my journey # on] You give it your own way home, lamp by lamp. It listens as one professional to another. "You rushed the kerb," it says.
+ [change subject; change the subject # on] You try whales, and then murder. It turns out that both are reached by the bottom road.
+ [sleep; say fall asleep; doze; snore; yawn; yawn Humdrum # on] You drop off, inside the sleep that you were already having. It's there too, and has got as far as the gate.
+ [make excuse; make an excuse; make an excuse and leave; excuse me; tell Humdrum about have to go/must go/got to go/the time/goodbye/late # on] "No, you get off," it says, taking hold of your button. "I'll just give you the first half."
+ [scream; shout; shout Humdrum # on] "That's the noise that the gate made," it says. "Only longer. I'll do it for you."
+ [unravel/untie Humdrum/wool; pull wool # on] You draw out a yard of grey, and then another. "Now that's a side issue," it says, "but since you've brought it up."
+ [nod; agree; agree Humdrum # on] You nod. It takes that as a request for more detail.
+ [smell; smell Humdrum # on] The cloakroom of a school, on a wet day, in the holidays.

// Before it has taken a shape.
+ [listen; listen creature # on # prowling] A drone, like a fly in another room. Every so often it says "anyway".
+ [yawn # on # prowling] "There's somebody started without me," says a voice, and puts on a little speed.
+ [talk creature; ask/tell creature about anything; say anything; shout # on # prowling] {&"Now it's funny you should say that," says a voice, a good way off, and begins to come over.|"Hold that thought," it calls, through the drizzle. "I had one like it."}
+ [say puss/pussy/kitty/good boy/good dog/easy now/come here/there there; coax creature # on # prowling: too] "I had a cat that I used to call like that," it says, settling. "Well, I say a cat. I'll begin with its mother."
+ [hide; hide anything; seek somewhere/cover/hiding place # on # prowling: too] You get out of sight. Something damp sits down on the other side. "I like a quiet corner myself," it says. "You can talk."
+ [run; run anything; flee; say leg it # on # prowling] You run. "I'll walk along with you," it says, at your elbow. "I'm going that way."
+ [roll mud/dirt/dust; hide/mask/cover/disguise scent/smell # on # prowling: too] You plaster yourself with mud. "That's a clay, that is," it says. "Now, there's four sorts."
+ [throw anything; throw/give anything to creature; feed/lure/distract creature # on # prowling] "Not for me," it says. "It repeats on me. I say, it repeats on me."
+ [manifest light/lamp/lantern/torch/candle/fire # on # prowling] The {thing} makes a small grey room in the fog. There are two chairs in it.
+ [manifest anything # on # prowling] "I had {a_thing} once," says the drizzle. "No, I tell a lie." Yours already looks less interesting.
+ [become animal # on # prowling] You are {a_thing}, and the wet gets into you at once. "Don't get up," it says. "I'm good with animals."
- -> DONE
