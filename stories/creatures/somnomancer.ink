# kind: creature
# title: Lucan Sarre
# colour: rose
# duels: yes
# sorcerer: yes
# hd: 3
# ac: 17
# attack: 3
# damage: 1d2 ego
# quirk: touchy
# shape: peacock
# try: become worm, become fox, mirror
# shape: caterpillar
# try: become chicken, become cabbage, become butterfly
# shape: fox
# try: become rabbit, become duck, become hound
# shape: chicken
# try: become beetle, become fox, become egg
# shape: cat
# try: become dog, become sparrow, become goldfish
# shape: hound
# try: become hare, become flea, become stag
# shape: mouse
# try: become elephant, become horse, become owl
# shape: elephant
# try: become bull, become mouse, become lion
# shape: hawk
# try: become eagle, become pigeon, become hare
# shape: lion
# try: become antelope, become dog, become porcupine
# shape: rain
# try: become fire, become umbrella, become cat
# shape: fire
# try: become rain, become moth, become bear
# shape: frost
# try: become rose, become frog, become sheep
# shape: rust
# try: become knight, become oil, become hammer
INCLUDE ../realm.ink

/* picture
      _[]_               _[]_                _[]_              _[]_
      (oo)      ->    \|/ (o>      ->       (o.o)~     ->      (oo)__
     /|><|\           -O-(__)              (")(")              /|    )~
       /\             /|\ ^^                                   ' |/\|
*/

-> DONE

=== appears ===
Sarre bows, and comes up from the bow as {a_thing}. "Something easy to start you off," he says.
-> DONE

=== shifts ===
"Oh, well tried," says Sarre, and is {a_thing}.
"One did that at school! At several schools!" He becomes {a_thing}, with a sigh for his youth.
He shrugs off one shape, and a footman whom you hadn't noticed helps him into {a_thing}.
"Now, you'll have foreseen this," says Sarre, turning into {a_thing}.
He turns into {a_thing} slowly, so that you can see how it's done.
"Is that how they do it here? Don't ever change." He changes. He is {a_thing}.
He goes behind a small screen, and comes out as {a_thing}.
"The books give only one reply to that, and it's so obvious that one blushes." He blushes, and is {a_thing}.
He is {a_thing}, monogrammed.
"Do say if one is going too fast," says {a_thing}.
There's a scent of violets, and {a_thing} where you weren't looking.
For an instant, between shapes, there's nobody there at all. Then, rather quickly, there's {a_thing}.
-> DONE

=== hits ===
The {foe} has you at its mercy, and asks if you'd like to take that move again.
"You're so much better than people say," says the {foe}.
He knocks you flat, and blames the floor, and has a word with it.
"One always tells them, {name} does it for love."
The {foe} corrects your stance, very lightly. It's a great improvement.
"Was that it? No, it was lovely. One only wanted to be sure that one hadn't missed it."
He pulls the blow at the last moment, and makes sure that you notice. That is where it hurts.
-> DONE

=== misses ===
The {foe} pays you a compliment with a hook in it. You take it at face value, and thank him.
He says something crushing in a foreign language. You haven't any.
The {foe} pauses to let you admire it, and you use the time.
He compares you to an early Vellacourt, and has to explain who that is, and it goes off the boil.
The {foe} condescends from such a height that it passes over your head.
-> DONE

=== follows ===
"You dropped this," says the {foe}, catching you up. It's your nerve.
The {foe} has got here first, and is holding the door for you.
-> DONE

=== falls ===
The {foe} tries to be generous about this, and something snaps.
Sarre reaches for the next shape, and he has been them all.
The {foe} gets halfway through congratulating you, and splits up the back.
-> DONE

=== things ===
+ [Sarre, Lucan, somnomancer, him # person] It is a perfect {foe}, out of the best manual, with nothing of his own in it. Whatever would trouble a real one will trouble him exactly as the book says.
+ [footman, screen # thing: screen # minor # is: fixed] The footman holds the screen. Behind it, between shapes, you can hear people changing places.
+ [duchesses, audience # person: duchess # minor] They clap whoever moved last.
+ [gloves, monogram # thing: glove # minor # is: fixed] L. S., on the {foe}'s near side. It's so that he can tell which is him.
+ [talk Sarre # on] "Chatting! And with so much on your mind already."
+ [ask Sarre about rules/hint/advice/weakness/next # on] "Ask yourself what the {foe} would least like to meet. Take your time. One did it at four."
+ [ask Sarre about truce/draw/stop/mercy/surrender # on] "You have only to run, or wake. One would tell it so kindly, and so often."
+ [ask Sarre about between/nobody/real/yourself/himself # on] "One doesn't look at a person while he's changing," says the {foe}, quite sharply.
+ [ask Sarre about owners/Magathea/dragon # on] "Shop, my dear colleague. Not in front of the duchesses."
+ [ask/tell Sarre about anything; say anything # on] {~"How gallant, to think of '{said}' at a time when others would be thinking of winning."|"Is that a shape? One doesn't know all the dialect ones."}
+ [praise/thank Sarre # on # suited: poor] You tell him that it's very nearly like {foe == "elephant":an elephant|the real thing}, and how well he does, considering. It's his own weapon, and he has no guard on that side.
+ [say who are you/forgotten/forget # on # suited: somewhat] You ask, pleasantly, whether you have met. The {foe} goes transparent at the edges.
+ [insult Sarre # on] The {foe} swells a little. You are only feeding him.
+ [befriend Sarre # on] "A clinch," he tells the seats. "It's what they do when they're tired."
+ [give anything to Sarre # on] "Flowers afterwards," says the {foe}.
+ [smell # on] You never before met violet-scented {foe}.
+ [listen # on] Somewhere inside the {foe}, a small clock.

+ [bow; curtsey; bow Sarre; bow back; salute Sarre # on] "Charming," says the {foe}. "And self-taught, one can always tell, it has so much more feeling."
+ [ask Sarre about works for/work for/who pays/who sent/employer/master # on] "One is retained, my dear colleague, by some very old families. It must be so restful, being wanted by nobody in particular."
+ [ask Sarre about really is/really are/who he is/true form/own shape/own face # on] "One is Lucan Sarre," says the {foe}, and glances down at the monogram.
+ [tell Sarre about give up/you win/I yield/concede/resign; surrender; give up; refuse; refuse to play; refuse to fight # on] "How like you to know your limits, and from so close! But the duchesses have taken their seats. One is afraid that you must lose it properly."
+ [dare/challenge/trick Sarre; dare Sarre to become mouse; tell Sarre about dare/bet you/become a mouse/be a mouse/something small # on] "Something small, that you could pounce on? One has read that story too. It was so brave of you to finish it."
+ [cheat; cheat Sarre # on] "Oh, do," he says. "One has allowed for it in the handicap."
+ [tell Sarre about fraud/fake/charlatan/cheat/phoney # on] "Fraud," he repeats, tasting it. "You'll go on thinking so, won't you? At night, and so forth?"
+ [bribe/pay Sarre; offer money to Sarre; give money to Sarre # on] "Your whole fortune! No, no. One would only put it down somewhere, and think that it was a button."
+ [take/catch/pull Sarre; pull tail; pull his tail # on] You get a good handful of {foe}. It is like taking hold of a coat in a cloakroom: several people murmur that it's theirs.
+ [look behind footman; move/push/pull footman # on] The footman turns with you, screen and all. Underneath it you count five shoes.
+ [talk duchesses; ask/tell duchesses about anything; wave/bow duchesses # on] One of them raises her glasses, and asks another which animal you are being.
+ [give mirror to Sarre; show mirror to Sarre # on] He looks for rather a long time. "Yes, that's a {foe}," he says. "Is there anybody behind it? One only asks."
+ [anything Sarre # on] {~"Is that how it's done in the provinces? No, don't stop. One is learning so much."|The {foe} holds quite still for you, and afterwards asks the footman whether it has happened yet.}

// Before it has taken a shape.
+ [talk creature; ask/tell creature about anything; say anything; shout # on # prowling] {&"Do go on," says a pleasant voice, out of sight. "I'm only choosing what to wear."|Somebody laughs, quietly, and you hear a glove being drawn on.}
+ [say puss/pussy/kitty/good boy/good dog/easy now/come here/there there; coax creature # on # prowling: too] "Are you calling me like a cat?" he says. "I can be, if you like. Have you thought what that makes you?"
+ [hide; hide anything; seek somewhere/cover/hiding place # on # prowling: too] You get out of sight. "Ninety-nine," he calls, from just behind you. "A hundred."
+ [run; run anything; flee; say leg it # on # prowling] You run. Something overtakes you, as a hound, then as a hawk, and waits ahead, getting its cuffs straight.
+ [roll mud/dirt/dust; hide/mask/cover/disguise scent/smell # on # prowling: too] You rub yourself with dirt. "I should have known you anywhere," he says, "but it's a great improvement."
+ [throw anything; throw/give anything to creature; feed/lure/distract creature # on # prowling] It's caught, and tossed back. "One doesn't fetch," he says.
+ [manifest light/lamp/lantern/torch/candle/fire # on # prowling] "Thank you," he says, from just outside the reach of the {thing}. "I was having trouble seeing you."
+ [manifest anything # on # prowling] "Ah, the {thing}," he says. "I opened with that myself, at school."
+ [become animal # on # prowling] You are {a_thing}. There's a short silence, of somebody going through a list of what eats you.
- -> DONE
