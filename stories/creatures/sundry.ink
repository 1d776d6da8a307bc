# kind: creature
# title: Sundry
# concepts: crowd, wallpaper, silence, fog
# hd: 1d4+1
# ac: 1d4+10
# attack: 1d4
# damage: 1d2 memory
# inflicts: lonely
# quirk: nameless
# shape: wallflower
# try: watering can, scissors, become goat
# shape: wallpaper
# try: paintbrush, become mouse, candle
# shape: waiter
# from: 2
# try: tripwire, become cat, plate
# shape: crowd
# from: 3
# try: become sheep, bucket of water, whistle
# shape: fog
# from: 5
# try: bellows, sword, become wind
INCLUDE ../realm.ink
-> DONE

=== appears ===
{foe == "wallflower": A wallflower as tall as you are has been standing here all along. It moves its leaves off the next chair. Nobody's going to ask you either.}
{foe == "wallpaper": A length of wallpaper comes unstuck and leans over you. The pattern is small people, repeated, and there's a gap in it with your ears.}
{foe == "waiter": A waiter comes straight at you with a stack of chairs, looking at the spot where you are. He has been told that it's free.}
{foe == "crowd": A crowd arrives, all of it with its back to you. Everybody in it has just seen someone they know.}
{foe == "fog": A fog rolls up, made of the parts of people that nobody looked at. It is mostly ears and coat.}
-> DONE

=== hits ===
The {foe} looks past you at someone more interesting, and you turn to look too.
You think of your tenth birthday. It's all there, going well, and you can't find yourself at the table.
Somebody hangs a coat on you. You hold it, and forget what you came in for.
It tells a story of yours as its own. It does seem to have happened to the {foe}.
The {foe} counts everybody present, and gets it right without you.
Your left side has come out in a small floral repeat.
An old friend's face goes by, lit up and waving. It's for the person behind you, and now you can't place it.
{has("nameless"): It calls you "and others". You answer, and it fits better than the last one.}
{has("apologetic"): It treads on you. You beg its pardon, and step back out of most of your childhood.}
{has("ravenous"): A tray goes round, and round again, just out of reach. You lose the taste of toast.}
{form != "": It has seen any number of those. You can't recall what made you a particular {form}.}
-> DONE

=== misses ===
The {foe} overlooks you so thoroughly that it goes by on the left.
It starts to talk over you, but you weren't saying anything.
It tries to match you to the pattern. Your nose won't line up.
You sneeze. "Bless you," says the {foe}, and is furious with itself.
You think of somebody who'd notice if you were late. It's only your landlady, but it holds.
{has("kept-dream-fish"): The {foe} has nearly got you into the background, but your fish keeps staring at you.}
-> DONE

=== shifts ===
You take your eye off it, and can't pick it out again. It may be {a_thing}.
It mingles, and comes out as {a_thing}.
It peels away. Underneath, from some earlier tenant, is {a_thing}.
-> DONE

=== follows ===
There's more background here than there should be. Some of it is the {foe}.
The {foe} has tagged along. Everyone assumes that it came with somebody else.
-> DONE

=== falls ===
You look straight at the {foe}. It has never had that before, and it blushes until there's nothing left.
The {foe} breaks up into separate people, who all have to be getting home.
It comes away in one long, satisfying strip.
"Oh," says the {foe}, going. "I didn't see you there."
-> DONE

=== things ===
+ [Sundry # person]
    {foe:
    - "wallflower": Your eye keeps sliding off it. It has a thin green stalk, and has got through life by never being picked, or meeting a goat.
    - "wallpaper": Buff, on a ground of fawn. It is only paper and old paste, and would be finished by a flame, or by one coat of any real colour.
    - "waiter": He can't see over the chairs, and wouldn't look if he could. Anything at ankle height would come as a complete surprise.
    - "crowd": Two hundred backs. They are a crowd only so long as nothing startles them: one whistle, or a cold bucketful, and they would be people.
    - else: It has no more body than a murmur. A good wind would have it away in a minute.
    }
+ [background, pattern, repeat # thing: wallpaper # minor # is: fixed] Small people, holding small glasses. Each was somebody, until they stood too near it.
+ {foe == "wallflower"} [chair, leaves, stalk # thing: chair # minor # is: fixed] The seat has been kept warm for years. On the wallflower's wrist is a dance card, with the pencil still sharp.
+ {foe == "wallpaper"} [gap, corner, paste # thing: paper # minor # is: fixed] The gap would fit you nicely. Just above it, one corner has lifted, in the way that nobody can leave alone.
+ {foe == "waiter"} [chairs, stack, tray # thing: chair # minor # is: fixed] Eleven, and all resting on the bottom one.
+ {foe == "crowd"} [backs, shoulder, shoulders # thing: coat # minor # is: fixed] You go round to find the front, and it's backs there too. Any one of them could be tapped.
+ {foe == "fog"} [ears, coats # thing: ear # minor # is: fixed] Hundreds of ears, and nobody has said anything into one of them for years.

+ [talk Sundry # on] {~"Mm," it says, looking over your shoulder. "Lovely."|"Have we met?" it says. You have been fighting for some time.}
+ [ask Sundry about itself/name/who/what are you # on] "Oh, we're just with the others," it says. "We're 'and friends'. We're 'also present'."
+ [ask Sundry about want/why/join # on] "Nobody wants anything. It's only that there's room at the back, and you would hardly be missed. Would you? Who by?"
+ [ask Sundry about me/myself/birthday/remember/see # on] "Sorry, which one were you?"
+ [ask Sundry about weakness/fear/afraid/attention/alone # on] "We'd just hate to be singled out," it murmurs. "Or for anybody to make a scene."
+ [ask/tell Sundry about anything; say anything # on] {~It waits for you to finish, and then somebody else says the same thing, and it laughs.|"Rhubarb," it says. "Rhubarb, rhubarb."|"Did someone speak?" it asks, of the air beside you.}
+ [befriend Sundry # on] It hands you its coat.
+ [give anything to Sundry # on] "Not for me, thanks," it says, taking you for staff.
+ [anything Sundry # on] {~It doesn't notice.|It moves slightly, to see past you.}

+ {foe == "wallflower"} [dance; dance Sundry; ask Sundry about dance; compliment Sundry # on # suited: somewhat] You ask if it has this one free. "Me?" it says, and goes scarlet, in front of everybody, and drops half its petals.
+ {foe == "wallpaper"} [pull/peel/take gap/Sundry; write Sundry # on # suited: somewhat] You get a nail under the corner. It comes away as far as the dado, and a dozen small people drop out and look for their hats.
+ {foe == "waiter"} [trip Sundry; pull/take chairs; ask Sundry about bill/menu/manager # on # suited: somewhat] You catch his eye, which has never been done, and at the same time the bottom chair. The other ten take some time to finish.
+ {foe == "crowd"} [shout; whistle; shout/whistle Sundry; tap/touch backs/Sundry # on # suited: somewhat] "You! Yes, you, in the brown!" One of them turns round, and has a face, and can't get back in.
+ {foe == "fog"} [say my name; whisper ears; sing; blow; sing/blow Sundry # on # suited: somewhat] You pick one ear, and give it all the breath that you've got. It turns pink, and there's a hole in the fog all round it.
+ [manifest spotlight/limelight/portrait/name tag # on # suited: well] The {thing} picks out one of it from the rest. The rest draw away, and then each of those is one as well.
+ [manifest baby/bagpipes/parrot # on # suited: well] There is no overlooking the {thing}. It tries until the pattern runs.

// Whatever its shape.
+ [scene, fuss # thing: noise # minor # is: fixed] There has never been one. It would be up to you to make it.
+ [make/cause/manifest scene; throw tantrum; scream # on # suited: somewhat] You lie down and drum your heels. You name names. The {foe} tries to look as if it isn't with you, and for a dreadful moment stands out.
+ [look Sundry in the eye; stare Sundry; catch eye # on] You hunt about on it for an eye. You nearly have one, and then it sees somebody over your shoulder.
+ {foe != "fog"} [introduce me; say my name; shout my name; tell Sundry about my name/introduce myself # on] "{name}," you say, distinctly. "Of course you are," it says, and introduces you to somebody as Mr Thing's cousin.
+ [tell Sundry about I'm here/I am here/over here/look at me/notice me/I exist/I matter; shout; wave; wave Sundry # on] "Is there a draught?" it asks. It would take a great deal more than that. It would take a scene.
+ {foe != "wallflower"} [dance; dance Sundry; ask Sundry about dance/to dance # on] "We're sitting this one out," it says. It has sat them all out. It pats the place beside it.
+ [compliment/praise Sundry; pay Sundry compliment # on] You look for something to admire, and settle on its being no trouble. "Oh, that's the others," it says.
+ {foe != "fog"} [sing; sing Sundry # on] It talks a little louder, as people do when there's a band.
+ [mingle; join Sundry; say blend in/fit in # on] Somebody gives you a small glass. It's very restful, until you go to scratch your nose, and it's another person's.
+ [peel/pull Sundry/background # on] A corner lifts. Underneath is the same thing, from the people who had the place before.
+ [listen; listen Sundry # on] Everybody is just agreeing with what somebody else was about to say.
+ [smell; smell Sundry # on] A bed with all the coats on it.

// Before it has taken a shape.
+ [wave; wave creature # on # prowling] Part of the background waves back. Then it sees that you meant somebody else, and so do you.
+ [listen; listen creature # on # prowling] It's the hush of a great many people not being introduced.
+ [talk creature; ask/tell creature about anything; say anything; shout # on # prowling] {&There's a murmur, as of a party in the next room. Your own voice is in it, not saying anything.|Nobody answers. There is rather more of nobody than there was.}
+ [say puss/pussy/kitty/good boy/good dog/easy now/come here/there there; coax creature # on # prowling: too] You call it over, kindly. Several people whom you hadn't noticed look behind them, and each comes a step nearer.
+ [hide; hide anything; seek somewhere/cover/hiding place # on # prowling: too] You keep still, and blend in. It is very easy. They move up to make room, and you have to pinch yourself to find which you are.
+ [run; run anything; flee; say leg it # on # prowling] You run, saying "Excuse me." You hadn't seen that there was anybody to say it to. They are getting thicker.
+ [roll mud/dirt/dust; hide/mask/cover/disguise scent/smell # on # prowling: too] You rub yourself with dust until you're the colour of everything. "That's nice," they murmur. "We've all got that."
+ [throw anything; throw/give anything to creature; feed/lure/distract creature # on # prowling] It is passed back over a lot of heads. Nobody has it, and nobody has turned round.
+ [manifest light/lamp/lantern/torch/candle/fire # on # prowling] The {thing} shows the pattern on the background. It is faces, and there's a gap in it about your size.
+ [manifest anything # on # prowling] The {thing} begins to look like something that was there already. You grip it, to keep it in the foreground.
+ [become animal # on # prowling] You are {a_thing}, of the sort that is put in the corner of a picture. The corner is filling up.
- -> DONE
