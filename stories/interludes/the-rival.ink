# kind: interlude
# title: Across the Street
# unseen: corn, sherry, hall, lecture, town, memory, governor, chair, cushion, goose, giraffe, letter, market, pump, body, crowd, bishop, hour, client, exchange
INCLUDE ../realm.ink

{
- has("rival-did-poach"): -> poached
- has("rival-did-press"): -> pressed
- has("rival-did-sell") and other == "sarre-turns": -> own_medicine
- has("rival-did-sell"): -> sold
}
-> fooled

=== poached ===
From your window you see {other} being handed in at Sarre's door. A few minutes later he is on your landing, stricken.
"One begged them to wait for you. One said, our colleague has so few cases that each must be savoured, sometimes for days before it is begun. But people in trouble are so selfish about time."
* [Ask what he will do for them # also: ask Sarre about what will you do/what he will do/do for them/help them]
    "Listen, and take the money. They'll remember feeling better. It's only afterwards that the thing they came about happens."
* [Tell him that you'll remember this # also: threaten Sarre; tell Sarre about won't forget/remember this/pay for this/regret]
    "Will you?" He has taken hold of your sleeve. "Which part?" # fact: promised-to-remember-sarre
- He leaves you a glass of the sherry. Somebody else will be asking for you soon, he's sure. There's always somebody who can't afford him.
-> DONE

= things
+ [client, clients, customer # thing: idea # minor # is: fixed] A hat, in his window, being offered the good chair.
+ [tell Sarre about stole/stolen/thief/poached/my client # on] "Stole! One found them on the pavement, in the rain, with your card. How like you to leave things where they can be useful to others."
+ [follow/chase/call/fetch client; run after client # on] He steps aside for you, and so do you, and so does he. By the time that it's sorted out, his blind is down.
- -> DONE

=== pressed ===
{first_time("pressed"):
    Sarre stops you on your own stairs, glowing. "One has just come from {other}, and one would not hear a word against you. 'Slow?' one said. 'Drunk? Going the way of the last one?' They hadn't thought of any of it, but one was ready."
- else:
    {&Sarre has been to see {other}, with grapes, to say that nobody could expect results from you in your present state.|Sarre calls up from the street that he has sworn to {other} that you will have the answer a day early. "One has such faith in you. One has put money on it, against."}
}
* [Thank him # also: thank Sarre]
    You do it so warmly that he looks behind him.
* [Lose your temper # sanity: 0/1 # also: harm Sarre; insult Sarre; shout at Sarre; shout; swear]
    {worked:You tell him what he is, in order, from the hat down. He moves his lips, trying to get it by heart.|You tell him what he is, and halfway through can't think who you are shouting at. There's a pleasant man on the stairs.} # fact: promised-to-remember-sarre
- It would have been in his appointment book, if you had looked. He keeps it in the window.
-> DONE

= things
+ [tell Sarre about drunk/slow/sober/liar/lies/not true # on] "Just what one told them! One said it four or five times, until they began to wonder why one had to."
+ [push Sarre; push Sarre down stairs # on] He takes it as a pat, and is touched.
- -> DONE

=== sold ===
Sarre has brought his own cup, so as to be no trouble.
{other:
- "josephine": "Such a queer story, about the woman over the chandler's. It was lying about in everybody's dreams, with your thumbmarks on it. One would hate the priory to hear that there's a body in this town being worn without a licence."
- "hurd-knew": "A hangman who knew! One found it going round the Realm like a dropped hat. One would hate the assizes to hear who dropped it."
- "maud-drew-it": "So the wife drew them all. And she told only you! One would hate your other clients to learn how well you keep things."
- "yestins-leg": "A sound leg, in wartime, and you talk in your sleep. One dines with the recruiting officer tonight, and one is so short of conversation."
- "cheese-chock": "A run-up! One laughed till one was nearly somebody. The Cheesemongers' lawyer has so few pleasures, it seems wrong to keep it from him."
- "dragon": "One has had the most interesting dream, and so has everyone. It only wants confirming. You have gone quite white, my dear colleague, how kind."
- else: "One has been told something that you were told in confidence. Everybody has, in their sleep. But only one has thought of writing it down, with your name."
}
He stirs the cup, which is empty. "Eight coin would put it quite out of one's head. Things do go."
* [Pay him # cost: 8 coin # also: pay Sarre; yes]
    He counts it, and a clock strikes somewhere, and he looks at the money in his hand with real surprise. He has kept his word.
* [Tell him to do his worst # sanity: 1/1d4 # also: no; refuse; go to hell; publish; throw Sarre out; tell Sarre about your worst/won't pay/not paying/get out]
    He does it by noon. Nobody says anything to you. But at the pump, conversation is carefully put away as you come up, like knives from a child. # fact: known-to-leak
- -> DONE

= things
+ [tell Sarre about blackmail/extortion/threat # on] "What a gift you have for the plain word. It must be such a comfort, when one can't afford the others."
+ [ask Sarre about find out/found out/how do you know/who told # on] "You did, my dear colleague. You have such an open mind, and all night long."
+ [haggle; haggle Sarre; offer money; ask Sarre about less/half/four/five/cheaper/discount # on] "For that one could forget the verbs. But you've always been so good at leaving things half done."
+ [give tea/drink to Sarre; pour tea; fill cup # on] He puts a glove over the cup. "One never takes anything. It's somebody else who has to get up in the night."
+ [call watch/police/guards; ask Sarre about watch/police/law # on] "Oh, do. They'll want to know what it was about, and you tell it so much better than one could."
- -> DONE

=== own_medicine ===
Half of Teradar dreamed last night of a man going out like a shop. This morning there's a row of children at Sarre's window, waiting for the clock to strike.
He crosses the street with his collar up. "That was private," he says. "One had not thought that you had it in you. One had been through you quite carefully." # rival: outwitted
* [Say that things get out at night]
    "They do," says Sarre. "One did."
* [Apologise # also: say sorry]
    "To which?" he says, and it's the first thing that he has ever asked you because he wanted to know. # fact: promised-to-remember-sarre
- -> DONE

= things
+ [children, child, row # thing: crowd # minor # is: fixed] They have brought their dinners. The smallest is doing him going out, for the others, and has it exactly.
+ [tell Sarre about serves you right/deserve/deserved/own medicine/we're even # on] "How just you are," he says, and you wait for the rest. He hasn't got it with him.
+ [tell Sarre about wasn't me/not me/didn't do it/accident # on] "Oh, don't say that. One had been thinking that at least it was meant."
+ [laugh; laugh at Sarre; gloat # on] The children look round, in case they've missed it. He turns his collar up further than it goes.
+ [wait; wait for clock # on] It wants four minutes to the hour. He moves so as to have his back to the children.
- -> DONE

=== fooled ===
{first_time("fooled"):
    Sarre has hired the Corn Exchange, to announce what he has discovered in {other}. You go along, and stand at the back.
    He gives it beautifully. He has diagrams. He's ten minutes into the part played by the goose in the bishop's trousers before he hears the sound that the hall is making, and looks at his notes, and then at you.
- else:
    Sarre has written to the governor about his findings in {other}. The governor has had the letter read out at the pump, and has forbidden the goose.
    You meet Sarre coming away.
}
* [Bow # also: bow; smile]
    He bows back, lower, and stays down for some time. "It was so nicely left," he says.
* [Ask a question about the goose]
    He answers it. He can't not. People will be doing his answer for years, without recalling whose it was.
- -> DONE

= things
+ [diagrams, diagram, notes, findings # thing: drawing # minor # is: fixed] Figure 4 is the goose, in section. It must have taken him several people.
+ [laugh; laugh at Sarre; gloat # on] You had meant to be above it. He listens closely, to see if he can tell yours from the others.
+ [clap; applaud Sarre; cheer # on] You start it, and it spreads. He has always wanted this, and you watch him try not to have it.
+ [honk; heckle; heckle Sarre; boo; jeer # on] You honk, once, quietly. It is taken up as far away as the tannery.
+ [leave # on] And miss this? He has seen you, and is waiting to learn how you'll take it.
- -> DONE

=== things_everywhere ===
+ [Sarre, Lucan, man, him # person: wizard] Dove grey, from hat to spats. You study the face, and it's like trying to pick up a wet pip.
+ [gloves, glove, hat, sleeve, collar, spats, grapes # thing: glove # minor # is: fixed] New this morning. Nothing of his has had time to take his shape.
+ [cup, glass, money # thing: cup # minor # is: fixed] It has L. S. on it, and under that, smaller, THIS IS YOU.
+ [window, door, stairs, landing, street, clock, book # thing: window # minor # is: fixed] His side of the street gets the sun. It used not to.
+ [ask Sarre about why/reason/motive/want # on] "Want? One wants you to get on. {has("taken-the-tenant"):You have the very case that one always hoped for you, and one does so want to be there at the finish.|There's one case in particular that one is longing for you to be poor enough to take.}"
+ [ask Sarre about who are you/what are you/who he is # on] He glances at his cuff, where something is written. "Sarre," he says. "How clever of you to keep asking, when anyone else would be ashamed to have forgotten."
+ [leave; get out; tell Sarre about get out/go away # on] "One was just going. One does admire how you've made the place so easy to leave." He stays where he is.
+ [ignore Sarre # on] It is horribly easy. He sees it begin to work, and coughs.
+ [ask Sarre about owners/rent/landlord # on] "One has met them. One has, in a sense, never met anybody else."
+ [ask Sarre about Magathea # on] "A great loss to the profession, and so sudden, and just when she had nearly earned her fee."
+ [ask Sarre about himself/name/capital/past/childhood # on] "One had a delightful childhood. Several."
+ [ask Sarre about gloves/glove/memory/memories/tampering # on] "Has one been leaving them about? And you noticed! Did you keep it?"
+ [ask Sarre about truce/peace/stop/leave/friends # on] "But we are friends. You should see how one treats people that one forgets."
+ [ask Sarre about anything # on] {&"How like you to think of that, when anyone else would have thought of something to the purpose."|"One could listen to you for hours, and it does feel as though one has."}
+ [talk Sarre # on] "My dear colleague. And up, too!"
+ [harm Sarre # on] He offers the other cheek, as being the better side.
+ [befriend Sarre # on] He's warm in patches, like a seat in a waiting room.
+ [anything Sarre # on] "Do," says Sarre. "One so seldom sees it done without training."
+ [smell # on] Violet cachous.
+ [listen # on] Somewhere about him, a small clock.
+ [missing # on] "One had {a_thing} in the capital," says Sarre. "One gave it to the poor."
- -> DONE

=== epilogue ===
{has("known-to-leak"): People go on bringing you their troubles, but they change the names first.}
-> DONE
