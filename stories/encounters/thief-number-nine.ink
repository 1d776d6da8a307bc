# kind: encounter
# title: Number Nine
# needs: thief, thief-owes-a-burglary
# unless: thief-saw-number-nine, thief-burglary-settled
# common: sack, candlestick, clock, jug
# people: burglar, Mrs Quarrendon the widow
# unseen: knee, pocket, portrait, mark, maker, thumb, handle, coat, box room, box, patches, rods, climb, jug, turn, comes
INCLUDE ../realm.ink

You come to a scullery window, unlatched, with a hassock on the sill for your knee. # fact: thief-saw-number-nine
Inside, Mrs Quarrendon is behind the drawing-room curtain, remembering the night when you broke in and took nothing. She never saw you, so she's had to guess. There you stand on her carpet, seven feet tall, in a silk mask, with an eyeglass.
"Oh dear," this person murmurs, at the candlesticks, and they shrink. {has("thief-said-fakes"):The ancestors have taken off their wigs and are waiting their turn.|The piano would already go in a pocket.} He's working his way towards the curtain.
- (room)
* [Steal his eyeglass # skill: locks 11 # risk: 1 ego # also: take eyeglass; rob burglar]
    {worked:
        You bump him, steady him, and have it. -> blinded
    }
    He picks you up, turns you over, and looks for a maker's mark. "School of," he says, and stands you on the mantelpiece. It's quite a climb down.
    -> room
* [Strip the house to the boards # cost: 1 memory # also: steal everything; rob house]
    It's the best work you've ever done. You take the carpet from under him. You take the stair rods, the stairs, and the pale patches where the pictures were.
    "Brute," breathes the curtain. "Oh, the brute. I ought to mention that there is a box room."
    You do the box room. # fact: thief-stripped-number-nine
* [Look where she doesn't want you to # also: look behind screen; search/move screen]
    Householders always tell you. Everything here has been pushed forward to be seen, so you try behind the fire screen, and find a brown jug. It leans. It has a thumb mark in the handle, and E.Q., AGED 16 scratched underneath.
    It's the only thing in the house that wasn't bought, and it's rather good. The curtain has stopped breathing. You get it under your coat just before he turns round. # give: jug # fact: thief-found-the-jug
- -> DONE

=== blinded ===
Without his eyeglass he's quite blind. He admires the coal scuttle, bows to the piano, and asks the hatstand whether it has ever thought of sitting for its portrait.
A hand comes out from the curtain. You put the eyeglass in it. # fact: thief-took-the-eyeglass
-> DONE

=== things ===
+ [Mrs Quarrendon, Quarrendon, widow, hand, her # person: widow] Two slippers, and an eye. Whenever he goes near the fireplace, the slippers turn in.
+ [burglar, person, man, him # person: burglar] He carries no sack. He has Mrs Eccleston's way of breathing in.
+ [eyeglass, monocle # thing: monocle # is: fixed] It's in the wrong way round, like a telescope. That is how he does it.
+ [curtain, curtains # thing: curtain # is: fixed] Plush, with bobbles. The bobbles are trembling.
+ [candlesticks, candlestick, spoons, silver # thing: candlestick # is: fixed] They'd do for a birthday cake now. They are trying to stand up straight.
+ [piano # thing: piano # minor # is: fixed] It has been looked at twice, and can only do the top notes. You try not to make it three times.
+ [ancestors, wigs, pictures # thing: painting # minor # is: fixed] Five of them. The admiral and the bishop have the same boil.
+ [fire screen, screen, fireplace # thing: screen # minor # is: fixed] The one thing that hasn't been turned to the light. It stands a little way out from the wall.
+ [clock, mantelpiece # thing: clock # minor # is: fixed] Ticking. You only did it because the quiet was getting on your nerves.
+ [scullery window, window, scullery, sill # thing: window # minor # is: fixed] She has oiled it, and left a glass of sherry.
+ [hassock, cushion # thing: cushion # minor # is: fixed] Her own needlework. It says WELCOME, but she has put it face down, so as not to seem forward.
+ [house, room, drawing-room, carpet, boards, stairs # thing: room # minor # is: fixed] Everything has its price ticket on, face up, as though by accident.
+ [hatstand, coal scuttle, scuttle # thing: furniture # minor # is: fixed] They're keeping very quiet, in the hope of being taken for staff.
+ [talk Mrs Quarrendon # on] "Mrs Quarrendon is asleep upstairs," says the curtain, "and cannot enter into correspondence."
+ [ask Mrs Quarrendon about why did i/why didn't i/take nothing/took nothing/nothing taken/why nothing # on] "That is the very point on which I have been awaiting a reply. He gives me to understand that it was the general standard."
+ [ask Mrs Quarrendon about want/wants/need/help/what should i/what can i/what to take/what shall i # on] "I wish to come down in the morning and scream. I do not think that it is much to ask, at these rates."
+ [ask Mrs Quarrendon about piano/candlesticks/silver/spoons/furniture/ancestors/clock/price/tickets # on] "It was all described to us as important. I have the receipts, and they at least have stayed the same size."
+ [ask Mrs Quarrendon about how are you/all right/ok/okay/feel/lonely/sad/upset # on] "I am as well as can be expected, in a person to whom nothing has happened."
+ [ask Mrs Quarrendon about come out/curtain/why hide/why are you/hide # on] "One does not receive a burglar. One is discovered by him. I have been ready to be discovered since ten."
+ [ask Mrs Quarrendon about herself/yourself/name/young/girl/hobby/pottery/clay/made/make # on] "I had no accomplishments," says the curtain, much too quickly. "I was at one time rather dirty about the nails."
+ [ask Mrs Quarrendon about window/sherry/unlatched/latch/sill # on] "The household is sadly careless. I am careless personally, last thing at night."
+ [ask Mrs Quarrendon about club/Victims/brooch/dining # on] "They meet on Thursdays. I am told that the soup is indifferent. I have been told so for five years."
+ [ask/tell Mrs Quarrendon about don't look like/look nothing like/not me/not that tall/seven feet/isn't me; say don't look like/look nothing like/not that tall/that's not me # on] "I was obliged to work from the footprint," says the curtain. "I may have erred on the side of what was due to me."
+ [tell Mrs Quarrendon about house is lovely/lovely house/lovely home/nice house/beautiful house/beautiful home/nice things/good taste; say house is lovely/lovely house/lovely home/nice house/beautiful house # on] "Then I am at a loss to know why it is all still here."
+ [tell burglar about leave her/let her/go away/get out/stop it/be nice/be kind; say leave her alone/get out/go away; leave Mrs Quarrendon # on] "But I was sent for," he says. "I am sent for every night."
+ [ask burglar about Mrs Quarrendon/her/curtain/widow # on] "I am saving it for last. Late, I think, and much repaired."
+ [ask burglar about piano/candlesticks/silver/spoons/ancestors/furniture/house # on] "It has been dusted," he says, searching for something kind. "One can say that."
+ [ask burglar about eyeglass/mask/shrink/shrinking/smaller # on] "I do nothing to them. I merely see them as they are, and they are too well bred to argue."
+ [ask burglar about steal/take/taking/nothing/sack/why # on] "Take it?" He draws in his cuffs. "But then one would have it."
+ [ask burglar about screen/fireplace/jug # on] "I never look behind things. People put what they mean in front."
+ [ask/tell Mrs Quarrendon about anything # on] {&"I have no information on that head. Enquiries should be confined to the furniture, or to Mrs Eccleston."|"I must ask you to stand aside. I am expecting a proper one."|"That was Mr Quarrendon's department. You may ask what I want: nobody has."}
+ [open/search piano; look in piano # on] You lift the lid with a fingernail. The hammers are lying in a row, like a box of matches, with their faces to the wall.
+ [look through eyeglass; look in eyeglass # on] You get up on a chair behind him, and squint past his ear. A long way off there's a doll's house, which somebody has done her best with.
+ [put piano/candlesticks in me; put piano/candlesticks in pocket; pocket piano/candlesticks # on] It goes in beside your handkerchief. "It is not theft at that size," says the curtain. "It is tidying."
+ [enter/climb/open scullery window; kneel scullery window # on] You go out and come in again, properly, with your knee on the hassock. The curtain gives a small sigh of satisfaction.
+ [close/lock scullery window # on] "Kindly leave that as you found it," says the curtain. "There may be others."
+ [hide behind curtain; enter curtain # on] You get in beside her. You both face the front. "We have not been introduced," she breathes, "and you are on my slipper."
+ [manifest mask/sock/disguise/cloak # on] You put it on. "Oh," says the curtain. "Was that all that it was? I had hoped for a lining."
+ [manifest monocle/eyeglass # on] You look at him through it. He looks at you through his. You both lose about an inch, and agree to leave it there.
+ [ask Mrs Quarrendon about burglar/eyeglass/afraid # on] "He does the room, and then he does me. I am generally about four inches by morning."
+ [ask Mrs Quarrendon about screen/fireplace/hiding/jug/best/valuable # on] "There is nothing behind the fire screen. I should like that minuted."
+ [befriend Mrs Quarrendon; flatter Mrs Quarrendon # on] "Your remarks are appreciated," whispers the curtain, "but you are not qualified."
+ [open/pull curtain; look behind curtain # on] She has it by the lining. "I have not been valued yet. I am not fit to be seen."
+ [talk burglar; ask/tell burglar about anything # on] {&"Is that your own voice?" he says. "Oh dear." Your boots feel roomier.|"One sees what was intended," he says, and passes on.}
+ [tell burglar about not me/impostor/real/fake # on] He looks you up and down. "A later copy."
+ [harm burglar; stop/push burglar # on] "Spirited," he says, of the blow. "Provincial." It's too small to hurt by the time that it lands.
+ [take candlesticks/piano/ancestors # on] You pocket what you can. "One item," says the curtain, "would merely put me level with Mrs Eccleston."
+ [wind/stop/take clock # on] "Not again," says the curtain, in real pain.
+ [play piano # on] You do it with a pin. It's like a gnat being brave.
+ [sherry, glass # thing: wine # minor # is: fixed] It has a card against it: FOR THE INTRUDER.
+ [drink; drink sherry # on] The sherry is cold tea. Mr Quarrendon bought that too.
+ [hide # on] The only good place is taken.
+ [manifest mirror; become mirror # on] He comes face to face with himself. "Oh d..." he says, and the eyeglass drops out of a much smaller eye.
    -> blinded
+ [manifest pepper/onion/soot/steam; become magpie/jackdaw/monkey # on] He wasn't brought up to deal with {a_thing}. He blinks, and it's off its ribbon and yours.
    -> blinded
+ [manifest diamond/jewel/gold/crown/treasure # on] He lingers over the {thing}. "Now this," he says, "is not hers." The curtain sags.
+ [manifest sack/bag/cart # on] "Is that the largest that you have?" says the curtain.
+ [manifest constable/policeman/dog; become constable/policeman/dog # on] "Call it off!" hisses the curtain. "He may be just about to like something."
+ [become burglar # on] Through the eyeglass everything is a little less than you'd hoped. It's a miserable way to see. He has not enjoyed a thing in five years.
+ [become Quarrendon/widow # on] Plush, dust, and your heart going. Your thumbs keep pressing on something that isn't there, and drawing it up, round and wet.
+ [manifest anything # on] {&"Reproduction," he says, and the {thing} goes down a size.|He turns the {thing} over. "They made so many."}
+ [become anything # on] "Is it meant for {a_thing}?" he asks the room.
+ [smell # on] Beeswax. From somewhere near the fireplace, very faintly, wet clay.
+ [listen # on] Through the wall, at number eight, they are having a lovely time being robbed.
+ [missing # on] She did have {a_thing}. It was looked at early on, and has gone between the boards.
+ [mask, silk mask # thing: mask # minor # is: fixed] Lined, and monogrammed. You have always used a sock.
+ [slippers, feet # thing: slipper # minor # is: fixed] Her best. She has been burgled in them every night since, and they're going at the heel.
+ [bobbles, bobble # thing: tassel # minor # is: fixed] She has twisted one nearly off.
+ [price tickets, tickets, ticket # thing: label # minor # is: fixed] On several a nought has been added, in a different ink.
+ [take/pull/remove/lift mask; unmask burglar # on] Under it is another, of better quality. She has never been able to imagine any further.
+ [trip burglar; follow burglar # on] He steps over you without looking down, as he would a local school of painting.
+ [frisk burglar; search burglar # on] Nothing but a calling card, and a small bottle of something for when he has seen too much walnut.
+ [praise candlesticks; praise house; say lovely/beautiful/exquisite # on] The candlesticks put on half an inch. "Oh, do you think so?" says he, and they lose a whole one.
+ [praise piano; praise ancestors # on] "They have been in the family," says the curtain, and leaves it there.
+ [apologise; say sorry; apologise Mrs Quarrendon # on] "An apology has been received," says the curtain. "It is not the same as being cleaned out."
+ [ask Mrs Quarrendon about that night/it was me/broke in/i'm the burglar/i am the burglar/i'm the thief # on] "You? I hardly think so. I was passed over by a gentleman."
+ [ask Mrs Quarrendon about Eccleston/neighbour/neighbours/eight # on] "Mrs Eccleston lost a cruet, and has dined out on it since. I understand that she now says two cruets."
+ [ask Mrs Quarrendon about husband/Mr Quarrendon # on] "Mr Quarrendon had an eye. He was told so by all the dealers."
+ [ask burglar about name/who are you/who # on] "You," he says. "But done properly."
+ [ask burglar about worth/value/like/taste/good # on] "There was a doorknob once, abroad." He shuts his eye. "No. Not even that, really."
+ [give anything to Mrs Quarrendon # on] The hand takes the {thing} in, and puts it out again. "You appear to have misunderstood the direction."
+ [tickle/touch slippers; tickle Mrs Quarrendon # on] The slippers go up out of sight, one after the other. She must be hanging from the rail.
+ [protect/defend Mrs Quarrendon # on] You stand in front of the curtain. "Is it a pair?" he says. Behind you, she takes a pinch of your coat and keeps it.
+ [enlarge candlesticks; clean/polish candlesticks # on] You work them up to about the size of egg cups. They cling to your thumb.
+ [take hassock # on] "That is the complimentary hassock," says the curtain. "It does not count."
+ [break/kick piano; break candlesticks; break ancestors # on] "Damage," says the curtain, considering. "Mrs Eccleston had no damage. Continue."
+ [say anything # on] {&"Oh dear," says the burglar. "It talks in that style too."|"Kindly lower your voice," says the curtain. "There is a robbery in progress."}
+ [manifest magnifying glass/telescope/spectacles # on] Through it the piano is a grand again. An eye comes to the gap in the curtain, and stays as long as it decently can.
+ [manifest clay/wheel/pot/kiln # on] "I cannot think what that is for," says the curtain. Her hand has come out, and is pushing up its sleeve.
+ [manifest flower/rose/tea/handkerchief # on] It's drawn in behind the plush. There is a pause, and a receipt comes out.
+ [manifest crowbar/jemmy/lantern/lockpick # on] "Ah, the tools," he says. "One used to see them in cottages."
+ [become vase/statue/painting/antique # on] He walks all round you. "Restored," he says, and you feel exactly where.
+ [become cat/mouse # on] For once the furniture is the right size for somebody. You try the piano stool.
+ [anything burglar # on] He watches it through the eyeglass. By the end it is hardly a gesture.
+ [anything Mrs Quarrendon # on] "I am not at home," says the curtain, and breathes in.
+ [anything curtain # on] It holds itself very straight, and tries to hang as though there were nobody in it.
+ [anything candlesticks # on] They huddle. They have had enough attention for one night.
+ [anything piano # on] It gives one note, like a drip.
- -> DONE
