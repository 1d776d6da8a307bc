# kind: encounter
# title: Two Words for the Prince
# common: letter, wax, string
# people: savant
# unseen: queen, sister, cousin, family, mountain, egg, yard, plate, cat, palace, court, duchy, bean, dinner, light, head, mouth, collar, fee, smile, pardon
INCLUDE ../realm.ink

{visits == 0:You are picked up, turned to the light, and tapped like an egg.|A finger and thumb that you know lift you by the collar.}
{
- visits == 0:
    "You'll do," says a savant. He is Alcuin, of the royal mails. "I've a message from a king to his son, who rebelled and fled abroad. It's 'Come home.' The tone of voice fell off over the mountains, and I never had a home. Say it for me."
    You ask how the king meant it.
    "He has had the boy's room aired. He has also had a scaffold put up. He goes from one to the other."
- visits > 1: "Cousins, now," says Alcuin the savant. "It's 'Come home' again. That family has only the one letter."
- has("prince-came"): "The prince went," says Alcuin the savant. "They had dinner. The scaffold is still up, and they're growing beans on it. Now it's the prince to his sister, who was in it with him. 'Come home.'"
- else: "The prince stayed away, and the king has died," says Alcuin the savant. "So now it's the queen who says 'Come home.' She has kept both the room and the scaffold."
}
He holds an envelope open under your mouth.
* (kindly) [Say it as you'd want it said to you # also: say kind/gentle/warm/loving/kindly/gently/warmly/lovingly/softly/tenderly/nicely/sweetly/sadly]
    {has("weepy"):You break down between the two words. "Oh, that's very good," he says. "Nobody could stay away from that."|It comes out with a yard in it, and dusk, and a plate being kept hot.} You hadn't known that you had it by heart.
    He licks the flap. It will be obeyed, whatever is waiting, and you'd give anything to be the one who opens it. # feel: homesick # fact: prince-came
    {not has("alcuin-paid"): For your fee he straightens something in your head that has always been bent. # gain: 2 memory # fact: alcuin-paid}
* (coldly) [Say it so that nobody would dare # also: say cold/angry/threat/coldly/angrily/menacingly/sternly/harshly/threateningly/cruelly/sarcastically; warn prince]
    You put a little smile on the end. The envelope curls away from you.
    "That's one who will die abroad, at a great age," says Alcuin. "Wondering." He tips you a length of the royal string. # give: string
* {has("formal")} [Say it with all the titles # also: say formally]
    You go through the duchies, and it's plain that every one has been restored. "That's a pardon," says Alcuin. "It would stand up in court. I don't believe it was, when it set out." He seals it rather quickly. # fact: prince-came
* [Refuse to guess # cost: 1 ego # also: no; leave]
    He goes through you for an old one, and finds a "Come home" that you once called to a cat. The palace will be puzzled by the kissing noises.
- -> DONE

=== things ===
+ [Alcuin, savant, postman, messenger, man, him # person: postman] A long, dry, clean man, any size that is convenient. A savant is a dreamer who never wakes: he has been asleep since he was four days old, and his face has had no wear at all.
+ [envelope, flap # thing: envelope # is: fixed] Cream laid, and deep as a well. It is addressed to a pillow in a foreign lodging house, second floor back.
+ [message, letter, words, two words # thing: letter # is: fixed] They lie at the bottom, side by side, like a pair of boots. You can't tell from boots whether somebody is going to be kicked.
+ [king, father # thing: king # minor # is: fixed] You have only the stamp to go by. It shows the side of his face that is kind, or else the other.
+ [prince, son, boy # thing: prince # minor # is: fixed] Alcuin has a likeness, for delivery purposes. It is the back of a head, on a pillow, listening.
+ [scaffold, gallows # thing: scaffold # minor # is: fixed] Far below, in a palace yard, the size of a stool. Somebody has put a cushion on it.
+ [room, bedroom, home # thing: room # minor # is: fixed] One lit window, a long way down, with the sash up. It has the best view of the yard.
+ [finger, thumb, hand, fingers # thing: hand # minor # is: fixed] He holds you as he would anything marked FRAGILE, firmly, and by one corner.
+ [seal, wax, crest # thing: wax # minor # is: fixed] The royal arms: a pelican feeding its young. Or eating them. The die is very worn.
+ [string, royal string # thing: string # minor # is: fixed] Purple. It is treason to cut it, so the whole court is good at knots.
+ [satchel, bag, mails, mail, uniform # thing: bag # minor # is: fixed] Three ultimatums, a betrothal, and a dowager's remark about a hat, which is being carried in sand.
+ [mountains, mountain, countries, sea, palace, yard # thing: mountain # minor # is: fixed] They lie about below like an unmade bed. On the highest pass is a small skid, where he felt it go.
+ [stamp, address, postmark # thing: stamp # minor # is: fixed] It has been stuck on, peeled off, and stuck on again a great many times, by somebody with a ring.

+ [say home softly/home kindly/home gently/home warmly/home lovingly/home tenderly # on] -> kindly
+ [say home coldly/home angrily/home sternly/home harshly/home menacingly # on] -> coldly
+ [say come home; go room # on] It drops in flat, and he shakes it out again. "That is how I say it. It needs a tone. As you would want it said to you? Or so that nobody would dare?"
+ [ask Alcuin about in it for/what do i get/do i get/get out of/get paid/my fee # on] {has("alcuin-paid"): "You have had the straightening. Beyond that, the thanks of a dynasty, or string."|"There is a scale. A kind one is paid in the head, where I see that you have something bent. A cold one is paid in string."}
+ [ask Alcuin about warning/warn/add/postscript/more words/extra words/change the/different words/tell him about; warn Alcuin # on] "Nothing may be added. But there is a good deal of room between 'come' and 'home'. I have known people get a whole scaffold in."
+ [ask Alcuin about post for me/mail for me/letter for me/letters for me/message for me/anything for me # on] He goes through the satchel. "There was one, some years ago. You were not at that address. You were in it, but you weren't attending."
+ [ask Alcuin about go back/ask the king/ask him/ask again/find out # on] "I have been back twice. The first time he was plumping the pillow, and the second he was greasing the trap. He said 'Well?' both times."
+ [ask Alcuin about prince do/prince did/he do/son do/his crime/why did he rebel/rebellion/rebel/rebelled # on] {visits == 0: "He rode on the capital with four hundred men and a poem. The men went home at harvest. It is the poem that the king can't get over."|"The usual thing. Some men, a flag, and a remark at dinner."}
+ [ask Alcuin about want to come/want to go/prince want/does he want/is he happy/homesick prince # on] "He has asked the landlady to stop making a certain pudding. She says that it was the only thing he ate."
+ [ask Alcuin about what if i/if i say/will he die/will he come/will he be/be killed/be hanged # on] "I only hear when there is another letter. Sometimes it has a black edge, and sometimes it's about a christening."
+ [ask Alcuin about say it yourself/you say it/you do it/can't you/why not you/try it # on] "Come home," says Alcuin. You feel that a coach has been delayed. "Quite," he says.
+ [tone, tone of voice # thing: noise # minor # is: fixed] There's a clean patch on the two words, where it used to be. You can see that it was large, and held on at both ends.
+ [seek/search/take/catch tone; search mountains; go mountains # on] He swings you out over the passes, so that you can see for yourself. There is a great deal of snow, and all of it sounds disappointed.
+ [manifest tone/tone of voice/voice/echo # on] He tries it against the two words. "That is off something else," he says. "That's off 'Mind the step.' It must come from the mouth."
+ [whisper envelope; whisper into envelope; whisper to envelope; whisper come home # on] "Small is not the same as kind," he says, shaking it out. "Some of the worst that I have carried were hardly audible."
+ [burp; belch; fart; sneeze; hiccup; burp envelope; burp into envelope # on] Alcuin looks into the envelope for some time. "That would end the dynasty," he says, and gets out a fresh one.
+ [steal/take satchel; steal from satchel/Alcuin; pickpocket Alcuin # on] You get two fingers round something, and it declares war on you. He puts it back, and sees that it's withdrawn.
+ [manifest pen/pencil/quill/ink/paper/note/postcard # on] "The king has pens," says Alcuin. "He got through eleven. It was after that that he sent for me."
+ [become Alcuin/savant/postman # on] You know every road in the world, and what is at the end of each is an address. You try "home". It's a word of four letters, and goes at the ordinary rate.
+ [ask Alcuin about more/longer/spends/spend/longest/most # on] "I timed him. Eleven minutes in the room, and eleven in the yard. He is longest on the stairs."
+ [ask Alcuin about first/order/built/build/ordered # on] "They were on the one docket. 'Item, sheets. Item, rope.' I have looked at the handwriting till I'm sick."
+ [ask Alcuin about both/twice/neutral/flat/middle/either # on] "I did once deliver both. The addressee got as far as the frontier, and has kept an inn there ever since."
+ [ask Alcuin about miss/misses/cry/cried/crying/weep # on] "He has the boy's place laid at every meal. Then he has the knife counted."
+ [ask Alcuin about before/previous/executed/temper/cruel/merciful # on] "He had a brother, whom he sent for in much the same way. There's a very beautiful monument. He goes every day."
+ [ask Alcuin about wrong/fault/blame/responsible/mistake # on] "Liability rests with the sender. It will only be you who lies awake."
+ [ask Alcuin about practise/practice/rehearse/example/demonstrate # on] "Come home," says Alcuin. "Come home. That was the loving one and then the other. You see my difficulty."
+ [ask Alcuin about sounded/sound/remember/original # on] "It was warm on one side, and had a hook in it. But so has a kipper."
+ [ask Alcuin about drop/dropped/careless/trouble/sacked # on] "It is my first in fifty-one years. There was an eagle." The finger and thumb have gone slightly damp. "I would sooner it weren't mentioned."
+ [ask Alcuin about tapped/tap/egg/tapping # on] "For soundness. The last three were addled, and one had a little solicitor in it."
+ [haggle; bargain with Alcuin; bribe Alcuin; ask Alcuin about double/extra/gold/coins # on] "The tariff is fixed. I was once offered a province to put a sob in something, and I reported the province."
+ [tell Alcuin about live/stay/visit/welcome # on] "With you?" He looks in the satchel, at nothing. "I should need it in a tone of voice."
+ [tell Alcuin about tyrant/monster/mad/awful/terrible/evil # on] "He says so too, about four in the morning. By five he has found out who agreed with him."
+ [insult Alcuin; threaten Alcuin # on] "Now that had a tone," he says wistfully. "You just have them lying about, don't you?"
+ [say don't come/do not come/don't come home/never come # on] "That is three words at least, and one of them is treason." He picks it out, and drops it in the sea.
+ [ask Alcuin about question; say question/questioningly # on] "With the end turned up? Kings can't. It is something in the jaw."
+ [cough; clear throat; breathe # on] He claps the envelope to his chest until you have quite finished.
+ [bite/tickle/pinch finger; bite/tickle Alcuin # on] "Somebody will feel that in about a week," he says. "It has to go to my body by road."
+ [knock Alcuin; tap Alcuin # on] You tap him back. He rings all the way down, like a house before the furniture has come.
+ [take/lick/pull stamp # on] It comes up easily, from practice. On the back, very small, somebody has begun "My dear", and then ruled it out with a ruler.
+ [smell envelope/message # on] Lavender from one word, and new oak from the other. You can't tell which is which.
+ [manifest ladder/horse/key/rope/map/boat # on] "For getting away afterwards?" He thinks about it. "He has all that. He had it last time. What he hasn't got is a reason to leave it behind."
+ [manifest cake/pie/soup/bread/tea/slippers/teddy/blanket # on] He holds the {thing} a moment longer than weighing needs. "This is the sort of thing that they have there, isn't it? Say it as if you'd got one of these."
+ [manifest telescope/spyglass/crystal ball; become eagle/hawk # on] You get the king's face, very near, halfway up the stairs. He is carrying a hot brick in a flannel, and a black cap.
+ [become mother/grandmother/nurse # on] Your hands want to wipe themselves on an apron. Alcuin stands up straighter, and hides the state of his cuffs.
+ [become dog; manifest dog # on] "They have only the one tone," says Alcuin. "He would come like a shot. I don't think it would be fair."
+ [talk Alcuin; yes # on] "Not into the envelope, please," says Alcuin. "I once delivered a cough, and there was a naval engagement."
+ [ask Alcuin about love/loves/hate/hates/forgive/forgiven/trap/sincere/trust # on] "I asked him that. He said, 'He is my son.' I asked which that meant, and he said it again, louder."
+ [ask Alcuin about king/father/meant/mean/queen/sender # on] {visits == 0: "He dictated it at three in the morning, holding a very small shoe. I noted that. He was also wringing it."|"They all dictate it facing the window. I've been round outside to look, but it's the same from the front."}
+ [ask Alcuin about prince/son/boy/sister/cousins/abroad # on] {visits == 0: "Twenty-three. He gives fencing lessons, and sleeps with his boots pointing at the door. I can't say whether to run or to go."|"They rebel at about twenty-three, as other families go bald. Then they sit abroad, and complain of the bread."}
+ [ask Alcuin about scaffold/gallows/execution/hang/hanged/kill/killed/die/danger # on] "Oak. He went over it himself for splinters. Is that affection? I ask for information."
+ [ask Alcuin about room/bedroom/aired # on] "The toy soldiers have been dusted and set out. The ones in the prince's colours are lying down, but that may have been the maid."
+ [ask Alcuin about himself/yourself/who/name/savant/savants/job/mails/sleep # on] "A savant does not wake. I have a body somewhere, which the Crown has turned twice a day. I'm told that it has a beard."
+ [ask Alcuin about home/homesick # on] "I have delivered to a great many. It appears to be a smell, and somebody who is annoyed that you're late. Have I left anything out?"
+ [ask Alcuin about tone/voice/mountains/fell/lost # on] "I went back. A goatherd had found it, and used it to call his goats. Half of them came."
+ [ask Alcuin about me/why/chosen # on] "You rang true. Most people have been called in from somewhere, and it leaves a hollow. Yours is just under the ribs."
+ [ask Alcuin about pay/paid/fee/price/cost/much/reward # on] {has("alcuin-paid"): "You've been straightened. If I do it again you'll be bent the other way. There is string."|"For a true one, I put something right in your head. For a false one, string."}
+ [ask Alcuin about advice/should/think/opinion/right/choose # on] "If you say it well, he will go. If he goes, he'll be kissed or hanged, or both. I carry things, you know. I don't have them."
+ [ask/tell Alcuin about anything # on] {&"That would be a separate item, and need its own cover. I can answer for the king, the prince and the scaffold."|He weighs the remark in his palm. "Not known at this address," he says. "Try me on the room, or on how the tone was lost."}
+ [say sorry/love/forgive/forgiven/please; tell Alcuin about love; apologise # on] He catches it just short of the flap. "His Majesty has not got that word. It would be spotted at once."
+ [say trap/run/stay/away/scaffold/beware # on] "Two words were paid for, and those were not they. What you do with your voice is your own affair."
+ [say anything # on] {&He tips it out, and blows into the corners. "Again, please. 'Come home.'"|"That would certainly surprise him," says Alcuin, removing it. "It is two words. Kindly or coldly, as you please."}
+ [befriend Alcuin # on] He holds still until it's over. "Was that for forwarding?" You say that it was for him. He looks for somewhere to put it.
+ [harm Alcuin; harm finger # on] He writes DAMAGED IN TRANSIT on the place, and turns you so that your feet point outward.
+ [give anything to Alcuin; put anything in envelope # on] "No enclosures. The last was a pair of gloves, and both sides are still deciding what was meant."
+ [anything Alcuin # on] {&He waits, with the envelope. He once waited nine years for an emperor to finish a sentence.|"It is an offence to do that to the mails," he says. "I have not had to mention it before."}
+ [take/steal/tear/burn/eat envelope/message # on] He has another open before you have properly begun. "It's been tried by better-born people," he says. "The words keep."
+ [enter envelope; climb envelope # on] You get a leg in. "You would arrive as a tone of voice," he says. "I don't think that you'd like what it was."
+ [write; write envelope/message # on] "Nothing in writing. In writing it would only say what it says."
+ [lick/close envelope # on] The gum tastes of swan. "When it's full," he says.
+ [listen envelope/message # on] "Come home," it says, like somebody reading an eye chart.
+ [take/cut string/seal/satchel # on] "That is the King's," he says, and it's a surprisingly bad feeling.
+ [drop me; struggle; go down # on] "Here?" says Alcuin. You look, and it is the sea. You say that it can wait.
+ [sing # on] "No," says Alcuin. "He's had that from the people of his own party."
+ [shout # on] The envelope bulges. He lets it down, slowly, with a pin. "That is how it was said the first time, and why he is abroad."
+ [cry # on] He catches one on the flap, and studies it. "Ambiguous," he says. "The king does that too, at executions."
+ [become king/queen/father # on] Now you know. You want him in your arms, and you want his head on the gate, and it's all one want. "Yes," says Alcuin. "That's why I came to a member of the public."
+ [become prince # on] You find that you have been listening for it every night for three years, and have your answer ready, and don't know what it is.
+ [manifest pigeon/dove/telephone/raven; become pigeon/dove # on] "Competition," says Alcuin, and looks at it until it feels unreliable.
+ [manifest coin/dice # on] You toss. It comes down the king's head. "He'd say that could be taken two ways," says Alcuin.
+ [examine down # on] Several countries. One of them has two lights burning, one upstairs and one in the yard.
+ [wait # on] Your collar creaks. Somewhere an old man gets to the bottom of the stairs, and turns round.
+ [smell # on] Sealing wax and snow. From the envelope, clean sheets and fresh sawdust.
+ [listen # on] A long way off, somebody is either beating a mattress or testing a trapdoor.
+ [look in envelope; search envelope # on] Your breath goes down and doesn't come back. At the very bottom, somebody turns over a pillow to get the cool side.
+ [search satchel; open satchel; read satchel # on] You get the flap up an inch, and a small country mobilises. He does up the buckle.
+ [ask Alcuin about mother/wife/family # on] "Her Majesty has been knitting since it began. It is either a muffler or a hood."
+ [ask Alcuin about long/when/years/old/age/since # on] "Three years on Thursday. The king keeps the day. He has a cake made, and doesn't allow it to be cut."
+ [ask Alcuin about where/country/kingdom/palace/far # on] "I am not at liberty. It is the one shaped like a dropped glove."
+ [ask Alcuin about why/cause/reason/quarrel/start # on] "Officially, the salt tax. I carried the first letter, and it was about having been laughed at on a pony."
+ [ask Alcuin about back/return/again/check/clarify # on] "Go back and ask him? I did. He said, 'I should have thought that it was perfectly obvious,' and looked at me to see if it was."
+ [ask Alcuin about refuse/happen/happens/else/myself/yourself; tell Alcuin about yourself # on] "I tried it, over the foothills. A man below got up and paid his bill."
+ [ask Alcuin about reply/answer/envelope/message/words/letter # on] "No reply is paid for. He either arrives or he doesn't. It is thought a saving."
+ [ask Alcuin about Ivory/post/postwoman/colleague # on] "Mrs Ivory takes the general public. I understand that they say all sorts of things, and mean them."
+ [ask Alcuin about Osk/Ilse/jar/flood/Teradar/governor # on] "Are they crowned? Then I have only been over them."
+ [ask Alcuin about lonely/sad/happy/okay/ok/feel/feeling/parents # on] "There was a person who used to stand by the cot. I have sometimes thought that she may have been saying this very thing. But without the tone, you see, one can't tell."
+ [ask/tell Alcuin about down/collar/release/put # on] "You will be returned to where you were found, in the condition in which you were found. I'm afraid that I can't improve on it."
+ [thank Alcuin; thank; praise Alcuin # on] He gives you a receipt.
+ [whisper; mumble; mutter # on] "They all try that," he says. "It arrives as a draught, and the addressee shuts the window."
+ [laugh; joke # on] He snaps the flap shut just in time. "That is what happened about the pony."
+ [blow envelope; kiss envelope; spit envelope # on] He looks in. "That will be taken as coming from the king," he says, and goes after it with a long pair of sugar tongs.
+ [break/burn/cut scaffold; manifest axe/saw # on] "It has been burnt twice by well-wishers. He weeps with relief, and sends for the carpenter."
+ [speak king/prince; ask king/prince about anything; seek king/prince # on] "One does not speak to the ends," says Alcuin. "One is the middle."
+ [manifest pardon/treaty/contract/crown/passport # on] He holds it to the moon, and looks for the pelican. "Very fair. It would get him as far as the yard."
+ [manifest house/home/cottage/hearth/bed # on] He bends down and looks in at the window for rather a long time. "And one just stays in it?" he says.
+ [manifest parrot/gramophone/trumpet/megaphone/violin; become parrot # on] "That gives you the noise," he says. "I have the noise. I want what it's like to have laid a place."
+ [manifest armour/helmet/shield/sword/knife # on] "If I bring him that with it, he'll know what was meant. So shall I have told him, or made it so?" He hands back the {thing}.
+ [become letter/envelope/parcel/egg # on] He relaxes all over. It's the first time that he has known how to behave with you.
+ [think; remember; remember home; think about home # on] A gate, and somebody's voice going up at the end. "That one," says Alcuin, feeling you go heavy. "Or the other kind. I have no preference."
+ [examine up # on] A cuff, a chin, and two clean nostrils with stars in them.
+ [manifest anything # on] {&"You are now overweight," says Alcuin, "by one {thing}."|He asks if you packed the {thing} yourself.}
+ [become anything # on] {&He changes his grip. "So long as it has been called in to supper at some time."|"Contents may settle," he observes, and holds the envelope under whichever end {a_thing} speaks with.}
+ [missing # on] {&"That isn't with this delivery," says Alcuin.|He looks in the satchel for {a_thing}, as a courtesy.}
- -> DONE
