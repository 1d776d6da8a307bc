# kind: creature
# title: Dream Dragon
# colour: blue
# concepts: sleep, sky, stone, night
# hd: 1d4+8
# ac: 1d4+16
# attack: 1d4+6
# damage: 1d3+1 ego
# sanity: 1/1d6
# replaces: yes
# quirk: nameless
# shape: giant
# try: sling, sword, become mouse
# shape: whale
# try: fishing rod, harpoon, become shark
# shape: storm
# from: 10
# try: kite, become eagle, lightning rod
# shape: mountain
# from: 11
# try: hammer, become goat, become miner
# shape: dragon
# from: 12
# try: lance, torch, become knight
INCLUDE ../realm.ink

/* picture
   .        *        _/\_  /\_     .       *      /|  /|       .
        .     _/\_.-'    `'   `-./\_     __..--""' `-' `-..___
 <\__/\_.-^.-'         _.-.         `---'       (====)       oo`.
  `--...______________(_(_(_)__________________________vvvvvvvv_/
*/

-> DONE

=== appears ===
{foe == "giant": It gathers as much of itself as will go into a giant, and kneels, so as to be fair.}
{foe == "whale": It lets down one corner of itself, and that is a whale. The salt parts from horizon to horizon.}
{foe == "storm": It frowns, and the frown comes across the salt towards you with lightning under it.}
{foe == "mountain": It draws up one knee under the bedclothes. There is snow on the top.}
{foe == "dragon": The sky comes away at both edges. They are wings, and it has never needed them before.}
-> DONE

=== hits ===
The {foe} brushes you aside, and your childhood goes a little further than the rest.
It takes hold of your name by one corner, and tugs to see if it's fixed.
"There, there," says the {foe}, and for a moment there's nobody there.
It lifts you half out. Somebody else's foot is already feeling for the place.
The {foe} yawns, and your opinions go in.
It wipes a smear off the evening. That was how you laugh.
{form != "": It peels the {form} off you, looks at what's under it, and puts it back.}
-> DONE

=== replaces ===
It finds the edge of you with a fingernail, and you come away in one piece. You watch your own hand go up to feel its new face. The hand is very gentle. It doesn't know that you're there.
There is a small cold moment, as when somebody else gets into the bed. Then there's no room, and you're on the outside, and the one inside has pulled up the covers.
-> DONE

=== misses ===
The {foe} comes down on where you were last year.
It's so afraid of breaking you that it misses by a parish.
It nods off in the middle of the blow.
You stand in one of the grooves of its thumb, and the ridges land on either side.
"Mind!" shouts Magathea, and you do.
-> DONE

=== shifts ===
It turns over, looking for a cool place, and is {a_thing}.
It mutters, and dreams that it's {a_thing}.
That was only an elbow. The rest of it is {a_thing}.
-> DONE

=== follows ===
You had thought that this place had its own sky. Then the {foe} opens an eye.
The {foe} hasn't followed you. It reaches this far.
-> DONE

=== falls ===
The {foe} flinches, and comes up so near to waking that you can see a bit of wall through it.
"Don't," says the {foe}, in a very small voice, and curls up.
-> DONE

=== things ===
+ [Dream Dragon, dragon # person]
    {foe:
    - "giant": It has left its forehead quite unguarded. It has heard that story, at a great many bedsides, but always drops off before the end.
    - "whale": It's out of its depth in salt, and has a soft place behind the blowhole, where an iron would go.
    - "storm": All that lightning, and it is longing for somewhere tall and pointed to put it down.
    - "mountain": It is only a knee. Anybody with a pick, and patience, would get through to the blanket.
    - else: It has got this out of picture books, down to the one loose scale, where the lance goes.
    }
+ [thumb, hand, fingernail, ridges, grooves # thing: thumb # minor # is: fixed] It is trying to find a way of picking you up that won't hurt.
+ [eye, wings, wing, sky # thing: eye # minor # is: fixed] Screwed shut. It fights as one fights off being shaken.
+ [Magathea, mermaid # person: mermaid # minor] She has both fists up, and is doing your footwork with her tail.
+ [talk dragon # on] "Go away," it says. "It's the middle of the night."
+ [ask dragon about why/stop/peace/truce/surrender # on] "You started it," it says. "I was asleep."
+ [ask dragon about Magathea/Josephine/body # on] "Leave them. They've only just gone off."
+ [ask dragon about weakness/fear/afraid/morning # on] "Nothing. What noise? I didn't hear a noise."
+ [say sorry; befriend dragon # on] "Then come back to bed," it says, and reaches for the top of your head.
+ [sing; sing dragon # on] It sinks deeper, and gets bigger. "Other way, pudding!" shouts Magathea.
+ [wake dragon; say morning/wake up/breakfast # on # suited: somewhat] You say it brightly, like somebody with a jug of cold water. A crack of grey runs down the {foe}, and it clutches itself shut.
+ [tickle dragon/thumb # on # suited: poor] A county twitches.
+ [talk Magathea; ask/tell Magathea about anything # on] "Fight the shape, not the size! And don't let it touch you!"
+ [ask/tell dragon about anything; say anything # on] {~"Not now."|"I'm not listening. I'm asleep."|"Whatever it is, it's in the drawer."}
+ [give anything to dragon # on] "Put it on the chair," it says.
+ [smell # on] Hot stone, and pillow.
+ [listen # on] Under the thunder, something very small is going "no, no, no."

+ [look dragon in the eye; look in eye; stare dragon/eye; meet eye # on] You find the eye, and look, and keep on looking. The lid trembles. "Is that for me?" it says. Then it remembers, and screws it tighter. "Don't. I'm not dressed."
+ [open/lift eye # on] You get your shoulder under one lash. "Too bright," it says, and the lash puts you down.
+ [tell dragon about not morning/not morning yet/still night/still dark/back to sleep/go to sleep/five more minutes # on] "Promise?" it says. The {foe} sags for a breath or two. "You said that last time."
+ [tell dragon about don't be afraid/don't be scared/won't hurt/it's all right/it's okay/you're safe # on] "Had a bad dream," it says. "There was somebody in the room." It means you.
+ [tell dragon about don't want to fight/won't fight/no fighting/give up; surrender # on] "Then lie still," it says. The thumb goes on feeling about for you.
+ [ask dragon about itself/its name/your name/name/who/what are you # on] "Nobody," it says, much too quickly. "It's only the house settling."
+ [ask dragon about want/need/help # on] "Five more minutes." A long breath goes out over the salt. "And then five more."
+ [tuck/cover dragon; tuck in dragon; tuck dragon in # on] You take up an edge of the horizon and fold it under. "Other side," it says. "There's a draught." The other side is a month's walk.
+ [give blanket/pillow/quilt to dragon # on] The {thing} would do for one pore. "That's better," it says, all the same, and doesn't stop.
+ [climb/ride dragon/thumb # on] You get as far as the first ridge. "Get off, it's not your side," it mumbles, and you are tipped down a long warm slope.
+ [anything dragon # on] {~"Stop fidgeting," it says.|"What are you doing? What time is it?"|It pulls a little more of the sky over its head.}

// Before it has taken a shape.
+ [talk creature; ask/tell creature about anything; say anything; shout # on # prowling] {&The ground under you rises, holds, and sinks. It has nearly heard.|"Mm," says the whole horizon, and turns over.}
+ [say puss/pussy/kitty/good boy/good dog/easy now/come here/there there; coax creature # on # prowling: too] You make soft noises at it. They are about the size of a gnat's, and something begins, slowly, to lift a hand.
+ [hide; hide anything; seek somewhere/cover/hiding place # on # prowling: too] You creep into the deepest fold that you can find. It is warm, and there's a pulse in it.
+ [run; run anything; flee; say leg it # on # prowling] You run until your side hurts. It has been the same scale underfoot the whole way.
+ [roll mud/dirt/dust; hide/mask/cover/disguise scent/smell # on # prowling: too] You roll in the dust. It is its dust, shed in sleep, and now you smell like something that it has dropped.
+ [throw anything; throw/give anything to creature; feed/lure/distract creature # on # prowling] It falls a long way short. So would a mountain.
+ [manifest light/lamp/lantern/torch/candle/fire # on # prowling] The {thing} shines on a wet, curved wall. The wall narrows its pupil.
+ [manifest anything # on # prowling] The {thing} makes a very small weight on something. Miles off, the skin twitches.
+ [become animal # on # prowling] You are {a_thing}, and every nerve tells you what beasts know before an earthquake.
- -> DONE
