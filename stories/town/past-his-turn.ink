# kind: town
# title: Past His Turn
# knocks: yes
# needs: outwitted-3
# unless: closed-the-tenant
# unseen: sherry, owners, crowd, grape, bridge, footbridge, body, queue, street, sign, coat, back, goose, towpath
INCLUDE ../realm.ink

Sarre is sitting on your stairs with no hat. He has a small gilt clock in his lap, and his thumb is jammed in the works.
"Three times, you've had the better of us," he says. "They've had a meeting. One is to be withdrawn, and the body put to something quieter." # fact: sarre-is-beaten # rival: ends
{has("knows-the-owners"):"You've met them. You know how it's arranged."|"You had better know. There are a great many of us, at the backs of crowds, and one body. We take it by the hour. We also own your street."} # fact: knows-the-owners # know: The owners are the lost, from the backs of crowds, and Sarre is the body that they share.
The clock strains. There's blood on the dial.
"It should have struck ten minutes ago, and let the next man in. It's only that whoever has the body when you score off us gets thought about afterwards. It was this one, twice. It's like being rained on. If somebody were to keep one in mind, hard, while it strikes, one doesn't think that they could get in."
{has("promised-to-remember-sarre"): "You did seem, once, as though you might."}
* [Keep him in mind while it strikes # cost: 1d4 sanity # also: remember Sarre; help Sarre; yes]
    He takes out his thumb.
    You do the wet smile. You do the gloves, the sherry, the way he says "colleague". At each stroke something heavy throws itself against the far side of him, and you feel it in your own teeth, and you go on loathing him in detail.
    It finishes. He waits.
    "I," he says. He tries it again. "I have hurt my thumb." # fact: sarre-says-i
    {has("caller-taken"): He feels in his breast pocket. "This is yours. I was to have had the legs." Something runs back into your head, calling. # unset: caller-taken}
    {has("had-the-inventory") and not has("heard-what-was-said"): At the door he stops. "I was on that footbridge. It was 'You've left your coat.' I'd have charged you, but I find that I want you to be obliged to me." # fact: heard-what-was-said # know: What was called from the towpath was "You've left your coat." You could go back for it.}
* [Name your price first # also: ask Sarre about money/price/pay]
    He turns out his pockets with his free hand, eagerly. You count it. You count it again, since some are stuck together, and while you are doing that his thumb slips. # gain: 20 coin
    A pleasant man asks if this is the way to the street. # fact: let-sarre-go
* [Take his thumb out of the clock # also: take clock; pull thumb; no]
    "No, of course," he says. "Two Rs."
    It strikes. Somebody else looks at the thumb, and at you, and goes across the road to take down the sign. # fact: let-sarre-go
- -> DONE

=== things ===
+ [Sarre, Lucan, man, him # person: wizard] For the first time you notice that one eyebrow is higher than the other. He sees you notice, and holds very still.
+ [clock, dial # thing: clock # is: fixed] The hand is bent against the hour like a shoulder against a door.
+ [works, mechanism, wheels # thing: gear # minor # is: fixed] Every tooth of the big wheel has different initials on it. The next pair is pressed into his nail.
+ [blood # thing: blood # minor # is: fixed] It has run down as far as the six. He keeps tilting the clock to see it go.
+ [thumb, hand, nail # thing: thumb # is: fixed] It's going black. He looks at it as if it were a child of his.
+ [pockets, pocket # thing: pocket # minor # is: fixed] They hang low with other people's pennies.
+ [stairs, door # thing: staircase # minor # is: fixed] He has chosen the stair with the nail in it, and hasn't remarked on it.
+ [hat, gloves # thing: hat # minor # is: fixed] Gone, and the gloves with it. There's a red line round his forehead where it used to stop.
+ [ask Sarre about who are they/who are we/who is us/great many/how many # on] "People who dropped off, and lost their place. You've seen us. We're the ones behind whoever you were looking at."
+ [ask Sarre about who are you/which one/your name/real name # on] "Ten till eleven. One did have a name, but it has been through so many hands."
+ [ask Sarre about when it strikes/if it strikes/it strikes/let go/let it strike # on] "Somebody else finishes the sentence. You wouldn't notice. That's what one can't bear."
+ [ask Sarre about three times/three/twice/score/scored/duel # on] "One has them by heart. It's rather hard that one of the three went to a man who didn't even mind."
+ [ask Sarre about street/my street/rent/landlord/house/lease # on] "Whoever owns the bed has first claim on the sleeper. One voted against the last rise, if it helps. It was too small."
+ [ask Sarre about won't forget/never forget/not forget/remember you/promise # on] "People say so. It's during the strokes that one needs it. Would you? Now?"
+ [ask Sarre about keep in mind/in mind/what do I do/what should I do/how do I/want/need # on] "Only think of one, without stopping, until it has done. Anything that you can't stand will do."
+ [ask Sarre about cost me/dangerous/danger/risk/safe/hurt me # on] "They will push, and you'll feel it. One would lie, but you'd remember the truth longer."
+ [ask Sarre about hate you/despise/loathe/toad/dislike # on] "Oh, do you? Still?" He shuts his eyes. "Say which part."
+ [apologise; apologise Sarre # on] "Don't be sorry, for pity's sake. It's the first step to feeling better about one."
+ [jam/wedge clock; jam/wedge/block works; jam clock with anything; put anything in works # on] "One tried a spoon, and a penny. It has to be something that minds."
+ [step Sarre; climb/jump Sarre; pass Sarre; ignore Sarre # on] You get one foot over him. "That's how it's generally done," he says, and you bring it back.
+ [call doctor; fetch doctor; shout # on] "No doctors. He would only think of one as a thumb."
+ [ask Sarre about his name/real/before/himself # on] "It's gone. There was a shop, one thinks, and a bell over the door. One may only have been a customer."
+ [ask Sarre about the others/owners/meeting/crowd # on] "They're not wicked. They have just been standing for so long."
+ [ask Sarre about Magathea/dragon # on] "That was somebody's Tuesday. One read about it in the book. One is told that she threw the fee."
+ [ask Sarre about sorry/apologise/apology/clients # on] "One could say it, but you'd like one better, and then where should we be?"
+ [ask Sarre about hurt/pain/thumb # on] "Exquisite. One had no idea that it went on from one minute to the next."
+ [ask Sarre about anything # on] {&"One would love to be snide about that, but there isn't time. Ask about the clock."|"Somebody else knew that. One only has the meeting, and the thumb."|"No idea. Isn't it dreadful? Do ask about the others, while one can still say 'others'."}
+ [break/hit/stop clock/works # on] "It isn't the clock," he says. "That's only so that they know when to push."
+ [befriend Sarre # on] "Not fondly," he says. "Fond doesn't stick."
+ [harm Sarre # on] "Yes," he says. "Like that. But keep it up."
+ [anything Sarre # on] He doesn't even compliment you on it.
+ [smell # on] Sweat. He has never been anybody long enough before.
+ [listen # on] A spring, being patient. Behind it, a queue.
+ [missing # on] There's no time to go looking for {a_thing}.
+ [face, eyebrow, eyebrows, eyes, smile # thing: face # minor # is: fixed] It keeps starting to be somebody else's at the edges, and he keeps hauling it in.
+ [hair, head # thing: hair # minor # is: fixed] Thin on top. Nobody has had it long enough to find out.
+ [suit, waistcoat, lap, trousers # thing: suit # minor # is: fixed] The dove grey is spotted down one knee. He hasn't dabbed at it.
+ [spring, cogs, gears, bell, hammer, key # thing: spring # minor # is: fixed] The little hammer is drawn right back, and trembling.
+ [talk Sarre # on] "Yes, it's still the same one. Do check as often as you like."
+ [sit; sit Sarre; sit stairs # on] He moves over. Through his sleeve you can feel them, like cattle against a gate.
+ [heal thumb; cover/tie thumb; kiss thumb # on] "Don't make it better. It's how one knows which one is."
+ [clean clock/thumb/blood; touch blood # on] "Leave the blood. One made it oneself."
+ [put anything in clock; block clock # on] It comes out at the bottom, in slices. "It's thumbs or nothing," he says.
+ [turn clock/spring/works # on] You ease it back a minute. He makes a very small noise, and you understand what it turns against.
+ [throw clock # on] "One would be going with it," he points out.
+ [give anything to Sarre # on] "Who would you be giving it to? Ask again in five minutes."
+ [search Sarre; steal Sarre # on] Pennies, and a list of things to say to you, in nine handwritings. The last has been crossed out, and is just your name.
+ [wait # on] Something in the works gives, by one tooth. He goes grey.
+ [leave; climb stairs # on] He draws in his knees to let you by. He has actually drawn them in.
+ [laugh; insult Sarre # on] "Good," he gasps. "Was that at one, or only in general?"
+ [count # on] "Please don't," he says. "They join in."
+ [ask Sarre about hat/bareheaded # on] "It was the next man's turn for it. They sent it on ahead."
+ [ask Sarre about withdrawn/quieter/die/death/happens # on] "One goes to the back, and says 'Well I never.' One used to think it quite a good part."
+ [ask Sarre about afraid/scared/frightened # on] "Is that what it is? One has always handed it on before it came to anything."
+ [ask Sarre about trick/trust/lying/trap # on] "How one wishes it were. It would be much the best that one had thought of."
+ [ask Sarre about deserve/deserved/why should/serves # on] "Oh, no reason. One has been vile to you. One was rather counting on it."
+ [ask Sarre about clock/strike/hour/how long # on] "It's through the nail. So, about as long as there is thumb."
+ [ask Sarre about body/turn/share # on] "It's a good body. It has been let furnished for so long that nobody knows what it likes."
+ [ask Sarre about rain/rained/thought # on] "You called one a toad, at about four on Tuesday. One was at the far end of town, and had to sit down."
+ [say anything # on] "Is that about one?" he says. "Could it be made to be?"
+ [anything clock # on] It shudders in his lap, and takes a little more of him.
+ [anything thumb # on] He hisses, and then looks at you with wonder. It was he that hissed.
+ [anything stairs # on] They are creaking under a good deal more than two people.
- -> DONE

=== epilogue ===
{has("sarre-says-i"): Lucan Sarre lives to be ninety, all of it himself. Nobody who meets him ever forgets it, and several move away.}
{has("let-sarre-go"): For some years a pleasant man is seen about the county, in one small job after another, always just starting.}
-> DONE
