# kind: town
# title: By Appointment
# knocks: yes
# from: 12
# needs: thief, thief-owes-a-burglary
# unseen: club, dining club, slice, fish slice, fish, blow, cold, crime, fence, watch, house, watch house, craftsman, cart, brooch, Treasurer, Victims, street, interest
INCLUDE ../realm.ink

{
- has("thief-took-the-eyeglass"): Mrs Quarrendon has bought an eyeglass. "Further to Mrs Eccleston's fish slice," she says. "Plate, was it not?" You nod. She has never looked so well.
- has("thief-stripped-number-nine"): "I woke up ruined," says Mrs Quarrendon, glowing. "I wrote home by the first post, and regret to inform you that it is all still there."
- has("thief-found-the-jug"): Mrs Quarrendon won't meet your eye. She has sent home for something, and it's wrapped in a petticoat. A brown handle sticks out.
- else: "I have lain night after night with that window open," says Mrs Quarrendon, "and have received nothing but a cold."
}
She still has to be robbed before the Victims will have her in their dining club, and they have agreed to accept a crime committed out of town. She sets down her purse and a centrepiece with silver camels on it, and takes an interest in your ceiling. # fact: thief-burglary-settled
* [Steal her purse # also: take purse; steal purse]
    "Am I to understand that that is all? Anybody might have done that." She goes down to the street and screams, without conviction. # gain: 7 coin # fact: thief-took-her-purse
* [Steal the centrepiece, and hire a cart # cost: 3 coin # also: steal centrepiece; take centrepiece]
    There are four camels, and a working fountain. No fence will touch it. You hear her at the watch house, spelling "irreplaceable", and feel like a craftsman again. # gain: 1d4 sanity # fact: thief-took-the-camels
* {has("thief-found-the-jug")} [Steal the jug, and nothing else # also: take jug]
    "Out of all that?" she says. "With the camels right there?" She has to sit down on the stairs. "I could make another," you hear her say. # gain: 1d6 sanity # fact: thief-stole-the-jug
* [Offer to rob the Treasurer of her brooch # also: teach Mrs Quarrendon; say rob the Treasurer/rob Mrs Eccleston/steal the brooch/steal her brooch/get you a brooch; ask Mrs Quarrendon about steal the brooch]
    She thinks it over. "No," she says. "Kindly show me how." She has wonderful hands. You miss your own purse at noon, and it comes back that evening, darned. # fact: thief-taught-mrs-quarrendon
- -> DONE

=== things ===
+ [Mrs Quarrendon, Quarrendon, lady, woman, her # person: widow] She has dressed to be found in, with one lock of hair let down ready.
+ [purse # thing: purse # is: fixed] Seven coin, and a slip of paper that says "Seven".
+ [centrepiece, camels, camel, fountain # thing: ornament # is: fixed] It took two men to get it upstairs. The lead is showing through at the humps.
+ {has("thief-found-the-jug")} [jug, handle, petticoat # thing: jug # is: fixed] She has put it behind the camels, as if it had only come along for the ride. It leans just as it did in the dream.
+ [ceiling # thing: ceiling # minor # is: fixed] There's one stain. She is making it last.
+ [eyeglass, eye, hands # thing: eye # minor # is: fixed] {has("thief-took-the-eyeglass"):She has been using it on the governor's statue, and says that it's hollow.|One eye keeps coming down to see how you're getting on.}
+ [window # thing: window # minor # is: fixed, open] She has opened it for your escape, although you live here.
+ [door, stairs, room # thing: door # minor # is: fixed] She has left a clear run to the stairs, and moved your boots out of it.
+ [hair, lock of hair # thing: hair # minor # is: fixed] Iron grey. The dishevelled part is held in place with a pin.
+ [ask Mrs Quarrendon about who are the Victims/what are the Victims/who are they/what club/what is the club # on] "Numbers one to eight, and number ten. You founded them, in a single night, and I should have thought that you might take an interest."
+ [ask Mrs Quarrendon about why do you want/why be robbed/want to be robbed/want to join/why join/so important/why does it matter # on] "For five years I have been the only person in Empress Crescent to whom nothing has happened. I am asked how I am, and I am obliged to say 'Quite well.'"
+ [ask Mrs Quarrendon about eat/food/dinner/dinners/menu/dine/serve # on] "Turbot, I understand, and a shape. It is taken with whatever cutlery was left to them. I have watched number four do soup with a button hook."
+ [ask Mrs Quarrendon about given up/gave up/gone straight/don't steal/not a thief/honest now/no longer/psychonaut now # on] "I am not asking you to resume the profession. I am asking you to finish the street."
+ [ask Mrs Quarrendon about lie/lie to them/just lie/tell them/make it up/just give/as a gift # on] "I refer you to the case of number twelve, who said that she had been, and was found to have lent it. She has had to move."
+ [ask Mrs Quarrendon about how much is/it worth/centrepiece worth/camels worth/valuable/real silver/solid/fake/sell it # on] "It is insured as silver. I must ask you not to bite it."
+ [ask Mrs Quarrendon about out of town/why here/my room/does it count/will it count/allowed # on] "It was carried by five to four, on my undertaking that the premises should be low. I have been able to reassure them."
+ [ask Mrs Quarrendon about your cold/a cold/bless you/get well/feeling/how are you/sneeze; bless Mrs Quarrendon # on] "It is on the chest, I thank you. It is the only thing that has come in at that window, and even that took nothing."
+ [ask Mrs Quarrendon about didn't come/never came/kept you waiting/been busy/forgot/late; apologise; apologise Mrs Quarrendon # on] "I did not raise it. I merely mention that the sandwiches were renewed nightly."
+ [ask Mrs Quarrendon about cart/fence/carry it/get it home/downstairs # on] "There happens to be a man with a cart at the corner. He happens to want three coin. I cannot think how I come to know it."
+ [ask Mrs Quarrendon about what happens/what then/afterwards what/what will you do/what next # on] "I discover my loss, and scream. I am then assisted to the watch house. I have booked the coach for Tuesday, to allow for prostration."
+ [ask Mrs Quarrendon about go away/go home/get out/leave me alone/not now/come back later; leave # on] "Nobody leaves this room," she tells the ceiling, "until I have less to carry."
+ [ask Mrs Quarrendon about husband/Mr Quarrendon/married/family/children # on] "Mr Quarrendon was taken from me, but the Committee does not count that."
+ {has("thief-found-the-jug")} [ask Mrs Quarrendon about did you make/you made/made it/your own work/potter/beautiful/lovely/best thing # on] "It has a thumb mark under the handle, which I am told is a fault." She has forgotten the ceiling. "Did you think so? It pours."
+ {has("thief-found-the-jug")} [open/unwrap/uncover/touch jug # on] You fold back the petticoat. It's brown, and plain, and the only thing in the room that you would look at twice. She has shut her eyes.
+ [give handkerchief to Mrs Quarrendon; give handkerchief; offer handkerchief; offer handkerchief to Mrs Quarrendon # on] She blows, at length, and hands it back. "That did not take place. I could not identify a person who had been civil."
+ [give chair/seat to Mrs Quarrendon; offer chair/seat; offer chair/seat to Mrs Quarrendon; seat Mrs Quarrendon # on] "I prefer to stand. One cannot sink from a sitting position."
+ [take/steal the lot # on] You have a hand on each. "One item," she tells the ceiling. "It does not do to come in above the President."
+ [rob Mrs Quarrendon; mug Mrs Quarrendon # on] "Of what?" she says, without moving her lips. "The form has a space for it. There is the purse, and there are the camels."
+ [pick dress; search Mrs Quarrendon/dress; take/steal dress # on] "Nothing from the person," says Mrs Quarrendon. "That is Outrages, and they only have a tea."
+ [unscrew/detach centrepiece # on] They are all soldered to the one oasis. "It is a set," she murmurs. "I could not be pitied for a quarter."
+ [return purse/centrepiece; give purse/centrepiece to Mrs Quarrendon; give purse # on] You hold it out. She puts both hands behind her. "I have never seen it before, and I shall miss it dreadfully. Put it down and do it properly."
+ [close window # on] "Then how are you supposed to have got in?" She waits until you have opened it again.
+ [climb/jump/enter window; go window # on] You put a leg over the sill. "Empty-handed," says Mrs Quarrendon. "Again." You bring the leg back.
+ [talk Mrs Quarrendon # on] "I am not aware of any person in the room."
+ [ask Mrs Quarrendon about Victims/club/rules/committee # on] "By rule six the loss must be felt. A member will call to see whether I am off my food."
+ [ask Mrs Quarrendon about camels/centrepiece # on] "It represents Commerce. We have not seen a guest across the table since it came."
+ [ask Mrs Quarrendon about purse/money # on] "It is there as a minimum. I should be sorry to think that you would stop at it."
+ [ask Mrs Quarrendon about jug/pottery/clay/petticoat # on] {has("thief-found-the-jug"):"That was included in error. It is of no. It was the only one that didn't crack," she says. "I sat up with it."|"I do not know to what you refer," she says, and puts her thumbs away.}
+ [ask Mrs Quarrendon about Eccleston/Treasurer # on] "She writes that she is keeping my place warm. It is by the door, and she has a fern in it."
+ [ask Mrs Quarrendon about what brooch/what is the brooch/her brooch # on] "A small crowbar, in garnets. Mrs Eccleston wears hers to the baths."
+ [ask Mrs Quarrendon about which/want/prefer/choose/should # on] "If I have to tell you, it is a present."
+ [ask Mrs Quarrendon about dream/window/cold/night # on] {has("thief-saw-number-nine"):"I am obliged to you for calling. You were shorter than I had been led to expect."|"I had put out a doily."}
+ [ask Mrs Quarrendon about watch/arrest/hang/describe/caught # on] "I shall depose that you were seven feet tall. I have always maintained it."
+ [ask Mrs Quarrendon about lonely/friends/bother/better than # on] "It is a very long Crescent," she tells the ceiling, "on a Thursday."
+ [no; tell Mrs Quarrendon about won't/retired/reformed # on] "I have the room at the Woolpack until spring."
+ [tie Mrs Quarrendon # on] "Number two was not tied," she says wistfully. "But it would be thought pushing."
+ [harm Mrs Quarrendon # on] "Could you repeat that more slowly? I shall be asked for the exact words."
+ [befriend Mrs Quarrendon # on] "I must ask you not to be nice. It would come out at the hearing."
+ [give anything to Mrs Quarrendon # on] "I cannot go home with more."
+ [break centrepiece # on] You try a camel. It bends, and gives you a look. "Damage," she says, "is a different club."
+ [hide; sneak; wear mask # on] You go out, and come in again on tiptoe. A small sound of satisfaction escapes her.
+ [wait # on] "What a long time I am being, with my back turned," says Mrs Quarrendon.
+ [ask/tell Mrs Quarrendon about anything; say anything # on] {&"I am at a loss to know how '{said}' arises. There is a purse on that table, quite unattended."|"I had understood that they did not chat."|"That may be dealt with under other business."}
+ [anything Mrs Quarrendon # on] She holds still, in case it's how they begin.
+ [smell # on] She has the smelling salts uncorked already.
+ [listen # on] She's humming up and down, to find the note for the scream.
+ [missing # on] She hasn't brought {a_thing}. Don't let her know that you'd have liked one.
+ [the lot, loot, swag # thing: ornament # minor # is: fixed] She has laid it out in order of size, with the handles towards you.
+ [smelling salts, salts, bottle # thing: bottle # minor # is: fixed] The large size. She means to be some time coming round.
+ [dress, sleeve, hat, gloves, pearls, pocket # thing: dress # minor # is: fixed] One sleeve has been unpicked, and tacked, so as to tear.
+ [slip, slip of paper, note # thing: document # minor # is: fixed] On the back it says, "Kindly leave this, for the claim."
+ [stain # thing: stain # minor # is: high] It's something like a goose. She has now been round it three times.
+ [table, chair, rug, floor # thing: table # minor # is: fixed] She has moved the rug to where she expects to fall.
+ [humps, lead, palm tree, palms # thing: ornament # minor # is: fixed] You could write with it.
+ [take salts # on] "Not those. I shall be wanting those."
+ [pull/touch/tidy hair # on] She tugs it down again. "That took the girl at the Woolpack half an hour."
+ [count purse; open/search purse # on] Seven. "I trust that you found everything in order," she tells the ceiling.
+ [use/fill/turn centrepiece # on] The third camel spits across the room. "It is meant to be an oasis."
+ [ride/sit/pet centrepiece # on] It sinks slowly to its knees, which it was not made to do.
+ [cover Mrs Quarrendon; blindfold Mrs Quarrendon # on] "Thank you," she says, from underneath. "My neck was going."
+ [shout # on] "That is my part," says Mrs Quarrendon.
+ [laugh; sing; whistle # on] "A low, cruel sound," she murmurs, getting it by heart.
+ [give tea/drink to Mrs Quarrendon; make tea # on] "Afterwards. With a great deal of sugar, and somebody holding the cup."
+ [haggle; pay Mrs Quarrendon # on] "I am not in a position to be robbed of more before quarter day."
+ [push/tip table; search table # on] You knock over a chair, for the look of the thing. "Ransacked," she breathes.
+ [say stand and deliver/hands up/your money or your life/this is a robbery # on] "That is highway," she says. "We are strictly indoor."
+ [ask Mrs Quarrendon about both/everything/the lot/all of it # on] "One item. It does not do to come in above the President."
+ [ask Mrs Quarrendon about ready/shall I/may I/begin # on] "I could not possibly say. I suspect nothing."
+ [ask Mrs Quarrendon about give it back/return/afterwards/borrow # on] "Should it be returned, I shall have no choice but to prosecute."
+ [ask Mrs Quarrendon about pretend/just say/lost it/fake it # on] "They ask one where one was standing. Mrs Eccleston can always tell."
+ [ask Mrs Quarrendon about scream/screaming/practise/faint # on] "I have been going out to Goose Common. There has been a letter about it."
+ [ask Mrs Quarrendon about ceiling/stain # on] "I find it absorbing. Anything might be going on behind me."
+ [ask Mrs Quarrendon about silly/ridiculous/absurd/mad # on] "I am sixty-one, and have been sensible in an empty dining room. Kindly proceed."
+ [ask Mrs Quarrendon about heavy/carry/lift/worth # on] "It comes apart at the second camel. I mention this to the room at large."
+ [anything centrepiece # on] All four camels tremble, and a little water comes out of the wrong one.
+ [anything purse # on] It chinks. Her ears go pink, and she leans further back.
+ {has("thief-found-the-jug")} [anything jug # on] She has stopped breathing. She didn't, for the camels.
- -> DONE

=== epilogue ===
{has("thief-stole-the-jug"): Mrs Quarrendon built a kiln in Empress Crescent, to the distress of the Victims. Her trade card said AS STOLEN.}
{has("thief-taught-mrs-quarrendon"): Empress Crescent was burgled every spring thereafter. Number nine was always spared, and its owner bore this bravely.}
{has("thief-took-the-camels"): Mrs Quarrendon rose to be President of the Victims. By her last address there were twelve camels, and she had fought you on the stairs.}
{has("thief-took-her-purse"): The Victims made Mrs Quarrendon an associate member. She came in after the pudding.}
-> DONE
