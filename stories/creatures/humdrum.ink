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
