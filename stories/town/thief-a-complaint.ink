# kind: town
# title: A Complaint
# knocks: yes
# from: 4
# needs: thief
# unseen: house, houses, clock, club, dining club, fish, slice, fish slice, coach, pearls, ancestors, wigs, turbot, Treasurer, list, scullery, bed, line, Victims, hands, sake
INCLUDE ../realm.ink

The lady on your landing is comparing you with an old reward bill.
"Mrs Quarrendon, of number nine, Empress Crescent. I refer to your visit of five years ago, in the course of which you burgled numbers one to eight, and number ten."
You measure the distance to the window.
"You were on my premises for twenty minutes. You took nothing, and you wound the clock." Her chin trembles. "The others have a dining club. They are called the Victims. There is a brooch. Mrs Eccleston lost one fish slice, and she is Treasurer. I have come two days by coach, and I should be glad to learn in what respect my things gave offence." # fact: thief-owes-a-burglary
* [Tell her that they were all fakes # also: say fake/fakes/worthless; tell Mrs Quarrendon about truth]
    "The pearls?" Fish scale. "The ancestors?" You explain that they're one man in five wigs.
    "Mr Quarrendon did the buying," she says, and you're glad for his sake that he's dead. # fact: thief-said-fakes
* [Say that they were too good to sell # barred: {has("blunt"): You cannot tell a white lie} # also: lie to Mrs Quarrendon]
    "I have already put that to the Treasurer. She said how trying for me, and served the turbot with her hands, to remind us of her loss."
* [Deny everything # also: deny; say innocent; tell Mrs Quarrendon about wasn't me/wrong person]
    "I am advised that I could have you hanged," she says. "But they would read out the list of houses."
- She buttons her gloves. "I go over it every night in bed. Since you are now in that line, you will oblige me by calling to look again. I shall dream the scullery window unlatched. I remain," she adds, and goes.
-> DONE

=== things ===
+ [Mrs Quarrendon, Quarrendon, lady, woman, her # person: widow] Plum silk, and everything that she owns with a clasp on it. All the clasps are undone.
+ [reward bill, bill, poster # thing: poster # is: fixed] It lists nine addresses. Somebody has pencilled in a tenth, and rubbed it out.
+ [window # thing: window # minor # is: fixed] Eleven feet, and it sticks. You have let yourself go.
+ [gloves, thumbs # thing: glove # minor # is: fixed] Very good kid, strained over a pair of surprisingly broad thumbs.
+ [chin, face # thing: face # minor # is: fixed] She has got it under control, by tying her bonnet tighter.
+ [brooch, collar, lapel # thing: brooch # minor # is: fixed] She hasn't one. There is a place kept for it, on the left, with two pinholes ready.
+ [ask Mrs Quarrendon about turn me in/report me/give me away/press charges/blackmail/gaol/prison # on] "On what charge? I have gone into it with a solicitor, and the most that could be got is clock-winding."
+ [ask Mrs Quarrendon about what is a fish slice/what's a fish slice/fish slice # on] "It is for lifting fish. Hers was plate, and bent. I have two, in a case, and you moved them to get at the clock."
+ [ask Mrs Quarrendon about lovely/beautiful/nice things/good taste/no offence/nothing wrong; praise things # on] "So lovely that you could bear to leave every one. Kindly be specific."
+ [ask Mrs Quarrendon about how much/the reward/bounty # on] "Fifty coin, subscribed by the nine. I sent five, and it was returned."
+ [ask Mrs Quarrendon about come back/do it now/tonight/try again/second visit/make it up # on] "I am at home every night, and sleep heavily from ten. I should not wish to be told the date."
+ [ask Mrs Quarrendon about fish scale/wigs/ancestors/portraits # on] "The ancestors came with the house. I have always felt a strong family resemblance."
+ [invite Mrs Quarrendon; let Mrs Quarrendon in # on] She looks past you into the room. "I recognise that rug," she says, "and I will remain where I am."
+ [give slice to Mrs Quarrendon; give fish slice; return slice # on] You sold it years ago. "In any case I do not want hers," she says. "I want mine gone."
+ [give handkerchief; offer handkerchief; comfort Mrs Quarrendon # on] You find her a handkerchief. She examines the corner. "Number seven's," she says, and has to use it.
+ [wait # on] She unfolds the camp stool. "I have allowed until Thursday."
+ [purse, bag, reticule, clasps, jewels # thing: purse # minor # is: fixed] It hangs open on the side nearest you. She has changed arms to arrange this.
+ [landing, door, stairs # thing: door # minor # is: fixed] She has come without a constable. She has brought a camp stool.
+ [talk Mrs Quarrendon # on] "I acknowledge your good morning, and await your substantive reply."
+ [ask Mrs Quarrendon about Victims/club/dining/brooch # on] "They meet on first Thursdays, with the curtains open. The brooch is a small crowbar, in garnets. I am asked to lend chairs."
+ [ask Mrs Quarrendon about Eccleston/Treasurer/slice # on] "I make no comment on Mrs Eccleston, beyond observing that she has since had a nerve named after it."
+ [ask Mrs Quarrendon about clock/wound # on] "It had not gone for eleven years. It has kept perfect time since. I am reminded every quarter of an hour."
+ [ask Mrs Quarrendon about husband/Mr/married/widow # on] "The late Mr Quarrendon was in tallow, and liked a thing to look what it cost. I had pursuits before my marriage. They do not arise."
+ [ask Mrs Quarrendon about pursuits/hobby/herself/thumbs/youth # on] "I fail to see the bearing of that. It washed off."
+ [ask Mrs Quarrendon about things/spoons/pearls/house/silver/valuables # on] "I enclose an inventory," she says, and taps her bosom, which crackles. "I draw your attention to the spoons."
+ [ask Mrs Quarrendon about watch/constable/police/reward/hang/arrest # on] "I did attend at the watch house. I was told that it is not an offence to leave."
+ [ask Mrs Quarrendon about find me/found me/coach/journey # on] "I wrote to forty-one gaols, and have had some very civil answers."
+ [ask Mrs Quarrendon about want/help/rob/burgle # on] "I ask no favours. I ask to be treated as the rest of the Crescent was treated."
+ [ask Mrs Quarrendon about pretend/say you were/claim # on] "I did mislay a ladle, the second year. The Committee found it."
+ [tell Mrs Quarrendon about retired/reformed/honest/given up # on] "Your subsequent arrangements are no concern of mine. The work was begun."
+ [tell Mrs Quarrendon about no time/interrupted/full/heavy/dog # on] "You had room for number ten's harp."
+ [apologise; apologise Mrs Quarrendon # on] "Your regret is noted. I cannot wear it to dinner."
+ [steal/take purse/gloves; rob Mrs Quarrendon # on] She shuts her eyes, and then, with an effort, the bag. "No. Not out of pity, and not without the Committee's ruling."
+ [take/tear bill # on] "That is a copy."
+ [leave; jump; open/climb/jump window; hide; close door # on] "That is twice," she says, "that you will have left me with everything." You come back.
+ [give anything to Mrs Quarrendon # on] "You appear to have misunderstood the direction of the transaction."
+ [befriend Mrs Quarrendon # on] She permits it, and afterwards feels hopefully for her earrings.
+ [harm Mrs Quarrendon # on] "Menaces," she says, brightening. "Number four had only a draught."
+ [ask/tell Mrs Quarrendon about anything; say anything # on] {&"I have no information on that head. I can furnish particulars of the Victims, or of my spoons."|"I do not find that this addresses my complaint, which concerns twenty minutes and a clock."|"That is outside the scope of my enquiry. You might at least ask after Mrs Eccleston. Everybody else does."}
+ [anything Mrs Quarrendon # on] "I shall be taking that further," she says.
+ [smell # on] Violets, and plate powder. She has had it all cleaned again.
+ [listen # on] She chinks when she breathes. Your ear tells you, as it did then, that none of it is silver.
+ [missing # on] "I have {a_thing} at number nine," she says, "in full view of the street."
+ [camp stool, stool # thing: stool # minor # is: fixed] It has seen service outside a good many offices.
+ [earrings, necklace, rings, bracelet, jewellery # thing: necklace # minor # is: fixed] Glass, and not the best glass. You wish that you could turn it off, this eye of yours.
+ [dress, silk, hat, bonnet, bosom # thing: dress # minor # is: fixed] She has had the pockets moved to the outside.
+ [inventory # thing: document # minor # is: fixed] Nineteen pages, giving the nearest way out from each item.
+ [likeness, portrait, picture # thing: picture # minor # is: fixed] It was drawn from nine descriptions, and has a little of each household's son-in-law.
+ [steal/take earrings # on] Your fingers get halfway, and decline. She sees them do it.
+ [sit; sit camp stool # on] "By all means be comfortable. I understand that you were, at number six, for an hour."
+ [give tea/drink to Mrs Quarrendon; make tea # on] She turns your spoon over, and reads the back. "This is number three's," she says, with longing.
+ [give handkerchief to Mrs Quarrendon # on] It has an E in the corner. She asks if there's no end to that woman's luck.
+ [bribe/pay Mrs Quarrendon; haggle # on] "I have money. I have been at some pains to make that known."
+ [laugh # on] "That was the view taken by the insurance office."
+ [cry # on] "I tried that in the first year. It was supposed that I had been robbed, and I had to explain."
+ [bow; shake hands # on] She leaves her hand in yours for some time, with the bracelet foremost.
+ [ask Mrs Quarrendon about come in/inside/step in # on] "I prefer the landing. One of us has been in the other's house to no purpose already."
+ [ask Mrs Quarrendon about lucky/fortunate/grateful/be glad/spared # on] "So I am told. They tell me on the way in to dinner."
+ [ask Mrs Quarrendon about don't remember/forgot/forgotten/long ago # on] She takes hold of the banister. "I had been prepared for anything but that."
+ [ask Mrs Quarrendon about own club/start a club/other friends # on] "I founded the Spared. I took the minutes for two years, and moved that we adjourn."
+ [ask Mrs Quarrendon about snobs/horrid/silly/ridiculous/mad # on] "They are odious women. I do not see what that has to do with wishing to be asked."
+ [ask Mrs Quarrendon about pity/liked you/kindness/felt sorry # on] "I cannot accept that explanation. You took number five's ear trumpet."
+ [ask Mrs Quarrendon about twenty minutes/that night/five years/visit # on] "I heard you on the stairs. I lay and thought what I should wear to be questioned in."
+ [ask Mrs Quarrendon about harp/number ten/neighbours/Crescent # on] "Number ten could not play it. She is now spoken of as having been silenced."
+ [ask Mrs Quarrendon about bill/likeness/poster # on] "It flatters you. I had looked for more about the jaw."
+ [ask Mrs Quarrendon about give back/return/restore # on] "They would not thank you. Number two's teapot was recovered, and she had to stand down."
+ [praise/flatter Mrs Quarrendon; kiss Mrs Quarrendon # on] "Compliments are easily paid. You had a sack with you."
+ [anything reward bill # on] She smooths it out again. It has gone as soft as flannel along the folds.
+ [anything purse # on] It swings a little nearer, of its own accord or nearly.
+ [anything gloves # on] She puts both hands behind her. It's the first thing that she has tried to keep from you.
+ [anything window # on] "You left mine as you found it, too," she says.
- -> DONE
