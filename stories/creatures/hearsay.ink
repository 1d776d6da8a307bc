# kind: creature
# title: Hearsay
# concepts: whisper, tongue, curtain, feather
# hd: 1d4+1
# ac: 1d4+10
# attack: 1d4+1
# damage: 1d2 ego
# inflicts: disheartened
# quirk: touchy
# shape: magpie
# try: mirror, scarecrow, become cat
# shape: curtain
# try: scissors, hammer, candle
# shape: tongue
# from: 3
# try: ice, pepper, gag
# shape: crowd
# from: 4
# try: bell, become horse, rain
INCLUDE ../realm.ink
-> DONE

=== appears ===
{foe == "magpie": A magpie lands, with a human tongue too big for its beak. "I'm not one to talk," it says.}
{foe == "curtain": A net curtain hangs in the air with no window behind it. One edge is drawn back, about the width of an eye.}
{foe == "tongue": A tongue as long as a bolster comes along the ground, furred with small feathers. It has been in a great many mouths, and it has your name on its tip.}
{foe == "crowd": A crowd comes up the street with its heads together. They have grown that way. Something goes in at the ear on one end, and what comes out of the mouth on the other is about you.}
-> DONE

=== hits ===
"We all thought you knew," says the {foe}.
It tells you what your friends call you. You can hear which of them thought of it.
The {foe} says that it has always stood up for you.
It repeats something that you said once, in your own voice, leaving out four words.
A feather sticks to your lip. By the time you have picked it off, you half remember doing what they say.
"And the mother such a nice woman," says the {foe}, to somebody behind you.
{has("light-fingered"): It lists what has gone missing from houses where you've called. It's only wrong about two.}
{has("weepy"): "Cries very easily," it observes. "Well, you would, with that on your mind."}
{calling == "paladin": It wonders what a person must have done, to need to be so good.}
-> DONE

=== misses ===
The {foe} has you mixed up with a cousin.
It starts two stories about you at once, and in one of them you were out of town.
It lowers its voice so far that nothing comes out.
You ask who told it that. The {foe} has to go back and see.
It says something dreadful, and you have heard it, and in a better version.
{has("blunt"): It hints. You say the thing outright, and leave it nowhere to go.}
{has("formal"): You ask for its full name and style. It only has "They".}
-> DONE

=== shifts ===
It goes from one mouth to another, and comes out as {a_thing}.
"That's not how I heard it," it says. It heard that it was {a_thing}.
It grows in the telling, feathers first, into {a_thing}.
-> DONE

=== follows ===
The {foe} has got here before you, and everyone has been told.
There is down on your collar. Close by, somebody says "Shh, that's them."
-> DONE

=== falls ===
The {foe} is asked to say that again, to your face, and comes apart in feathers.
It turns to pass the thing on, and there's nobody next to it.
It dwindles to a whisper, and then to somebody breathing through their nose.
The {foe} says that it never believed it anyway, and lies down flat.
-> DONE

=== things ===
+ [Hearsay # person]
    {foe:
    - "magpie": It can't shut its beak for the tongue. It would drop anything for a bit of glitter, and like all its family it has been told things about cats.
    - "curtain": Yellow net, as dry as a leaf. It sees everything from behind itself, and would be nothing with a hole cut in it or a candle too near.
    - "tongue": It's raw at the tip from wagging. Anything hot would be agony to it, and to anything very cold it would stick.
    - else: Nine heads and one neck. They have never had to go indoors, because it has never come on to rain, and nothing has ever made a noise that they couldn't talk under.
    }
+ [feathers, feather, down # thing: feather # minor] Each is something that somebody only mentioned. You could never get them all back in the pillow.
+ [whisper, whispers, rumour, story # thing: whisper # minor] You catch your name, and "apparently", and "with a ladle".
+ {foe == "magpie"} [beak, human tongue # thing: beak # minor # is: fixed] The tongue is a neighbour's. You would know it anywhere. It hangs out far enough to get hold of.
+ {foe == "curtain"} [edge, eye, net, gap # thing: cloth # minor # is: fixed] The edge has a grey thumbmark, from years of being held just so. Nobody has ever drawn it right back.
+ {foe == "tongue"} [tip # thing: tongue # minor # is: fixed] There's your name, getting wetter. It has been spelled the unkind way.
+ {foe == "crowd"} [heads, ear, mouth # thing: ear # minor # is: fixed] The ear on the end is open to anybody. They will pass on whatever is put in.

+ [talk Hearsay # on] {~"Oh, it's you! We were just, no, nothing. Don't you look well, considering?"|"I said that you'd come over," it says. "I said, they've got the face for it."}
+ [ask Hearsay about itself/name/what are you/who are you # on] "Me? I keep myself to myself. Ask anybody. Ask her with the leg, who isn't his wife."
+ [ask Hearsay about me/myself/rumour/rumours/saying/heard/friends # on] "I couldn't possibly. It isn't even the thing itself, so much as that you were seen to enjoy it."
+ [ask Hearsay about who/source/told/proof/true/truth # on] "It's well known. I had it from somebody who had it from, well, from me, but I'd had it on very good authority."
+ [ask Hearsay about news/gossip/Osk/Ilse/jar/governor/Dunmow/town # on] "Well! You know why he really shaved it off? And her with a lodger who's in bed all day? I say no more." None of it would stand up in a note.
+ [ask Hearsay about weakness/fear/afraid/want/why # on] "I only think that people should know. I'd just hate it to be written down, with my name at the bottom."
+ [ask/tell Hearsay about anything; say anything # on] {~"No!" it says, thrilled. "And you admit it?"|"It won't go any further," it says, and you hear it going.|"So you're not denying it," it says, to somebody behind you.}
+ [befriend Hearsay # on] "All over me," it whispers, over your shoulder. "And we'd barely met."
+ [give anything to Hearsay # on] "And where would somebody like you get {a_thing}?" it wonders.
+ [anything Hearsay # on] {~"Did you see that?" it says, to somebody behind you.|By the time that you have finished, it's going round that you did it twice, and with no clothes on.}

+ {foe == "magpie"} [take/pull beak; salute Hearsay; salute # on # suited: somewhat] You bid it good morning, ask after its wife, and while it's flustered take hold of the tongue. "Ot I erd," it says, and moults.
+ {foe == "curtain"} [open/pull/draw Hearsay/edge; look behind Hearsay; wave; wave Hearsay # on # suited: somewhat] You whisk it right back, and wave. There's nobody there but a small stool, and it is mortified.
+ {foe == "tongue"} [tie/take/pinch Hearsay/tip # on # suited: somewhat] You take it by the tip, and pass that over and under. It has heard of this happening to others.
+ {foe == "crowd"} [whisper heads/Hearsay; lie to Hearsay; gossip; gossip Hearsay # on # suited: somewhat] You murmur into the end ear what the third head has been saying about the sixth. You can watch it travel. Then there's a sound of tearing.
+ [manifest witness/affidavit/notary/alibi/fact # on # suited: well] Faced with the {thing}, it says that it may have been a different person, in another town, and not a ladle. Feathers come out in handfuls.
+ [manifest megaphone/town crier/loudspeaker # on # suited: well] The {thing} gives it all out at full strength, in broad day. Said like that, it's nothing but a person having once had two puddings.

// Whatever its shape.
+ [spread rumour; spread rumour about Hearsay; start rumour; gossip; gossip Hearsay; gossip about Hearsay # on # suited: somewhat] You say that you wouldn't repeat what you've heard about a certain {foe}. "What?" it says. "Who says? What did they say?" It begins pulling out its own feathers.
+ [tell Hearsay about to my face/out loud/speak up/louder; say it to my face # on] "To your face?" It is really shocked. "I hope that I was better brought up." It edges round towards your back.
+ [tell Hearsay about don't care/do not care/so what/let them talk; shrug # on] "Doesn't care," it reports. "Brazen. And then cried all night, I heard."
+ [tell Hearsay about secret/a secret; whisper Hearsay # on] It takes the secret in both cheeks. A minute later somebody tells it to you, in confidence, and there's a sailor in it.
+ [confess; confess Hearsay; confess anything; tell truth; tell Hearsay about the truth/confess # on] You give it the whole thing, just as it happened. "Is that all?" it says. "No, I think that we'll keep ours."
+ [deny; deny Hearsay/whisper; tell Hearsay about not true/isn't true/a lie/lies/liar # on] "Denies it," it breathes. "Hotly." This is the best thing that has happened to it all week.
+ [prove Hearsay; demand proof # on] "Proof? There's no smoke without fire," it says, puffing away. It does look round, in case you have brought a witness.
+ [cover ears; cover my ears; block my ears; plug my ears # on] Now you can only see it talking, and see who it's talking to, and see them look at you.
+ [shush; hush; shush/silence/gag Hearsay; tell Hearsay about shut up/be quiet/quiet/shh # on] "Tried to hush it up," it says, lower, and it carries much further like that.
+ [ignore Hearsay # on] "Cut me dead," it tells somebody. "Well, you would, with that on your conscience."
+ [listen; listen Hearsay/whisper # on] "...and the ladle never found." You lean in before you can stop yourself. You would like to know what you did next.

// Before it has taken a shape.
+ [listen; listen creature # on # prowling] It's all s's. One of them is the kind that comes after your name.
+ [smell; smell creature # on # prowling] Peppermint, on a great deal of breath.
+ [talk creature; ask/tell creature about anything; say anything; shout # on # prowling] {&"Did you hear that?" somebody whispers. Further off, it is being passed on, with a word changed.|The whispering stops while you speak. Then it starts again, much faster.}
+ [say puss/pussy/kitty/good boy/good dog/easy now/come here/there there; coax creature # on # prowling: too] "Making up to it," breathes a voice. "Calling it pet names. And with that at home."
+ [hide; hide anything; seek somewhere/cover/hiding place # on # prowling: too] You get out of sight. "Hiding," somebody whispers, just by your ear. "Well, you would, wouldn't you? After what happened."
+ [run; run anything; flee; say leg it # on # prowling] You run. "Left in a hurry," say the voices that you pass. The ones ahead are saying it already.
+ [roll mud/dirt/dust; hide/mask/cover/disguise scent/smell # on # prowling: too] You rub dirt over yourself. "Covering something up," it whispers. "You could smell it from here."
+ [throw anything; throw/give anything to creature; feed/lure/distract creature # on # prowling] There's a rustle, as of many skirts. "Trying to buy us off. So it's true."
+ [manifest light/lamp/lantern/torch/candle/fire # on # prowling] You lift the {thing}. All round you, a great many things have just been let fall back into place.
+ [manifest anything # on # prowling] "And what does somebody like that want with {a_thing}?" A pause. "No! Really?"
+ [become animal # on # prowling] You are {a_thing}, with far better hearing. Now you can make out what they are saying, and who told them.
- -> DONE
