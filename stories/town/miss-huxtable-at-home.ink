# kind: town
# title: Miss Huxtable at Home
# errand: Take tea at Miss Huxtable's
# needs: taken-the-confession
# unless: closed-the-confession
# people: Miss Huxtable the old woman, Chivers the auctioneer
# unseen: yeast, baker, letter, note, gaol, coal, coat, drink, tray, corner, four, come, pencil, house, room, market, cover, door, level, priory, horse, baby, bed, poker, box, candle, clock, desk, hearth, study, roof, school, apron, cap, dress, brush, sling
INCLUDE ../realm.ink

// Who has been taken out on to the landing. The others close ranks, so it is one a visit.
VAR aside = ""

{visits == 0:
    Since the murder Miss Huxtable has been At Home every day. She sits in her window, with Chivers the auctioneer going over the spoons. The four Hallows are in a row on the sofa, in the order that they were found. Each of them has come to hear how much she saw.
    "She was humming," Miss Huxtable is saying. "Oh, somebody new! Shut the door, or they'll get out."
- else:
    {has("cardew-huxtable-shamed"):There is a good deal of cake left. Only Chivers and the Hallows still come.|"She did a little dance," Miss Huxtable is saying. Nobody on the sofa has moved since you were last here.}
}
{has("cardew-fed-hearsay") and visits == 0:They all stop and look at you. She has heard something, she can't think where.}
{first_time_if(has("chivers-has-goodnight"), "chivers"): Chivers has moved his chair next to hers. He called Cardew "a cheap piece" just now, and everybody is still getting over it.}
-> parlour

=== parlour ===
- (here)
* [Hand round the tea # also: pour tea; give tea/sugar to anyone; serve tea; give tea/sugar; use tongs]
    Clem takes the cup in his right hand, where it disappears. # about: cardew-heir.clem.hand = right-handed # about: cardew-first.clem.hand = right-handed
    <> "Two, please. One's for the horse," he says, but they both go in. # about: cardew-heir.clem.sugar = two lumps # about: cardew-first.clem.sugar = two lumps
    Honor puts down a pencil to free her right. # about: cardew-heir.honor.hand = right-handed # about: cardew-first.honor.hand = right-handed
    <> "One. One is sufficient for anybody." # about: cardew-heir.honor.sugar = one lump # about: cardew-first.honor.sugar = one lump
    Hugh reaches across her with his left. # about: cardew-heir.hugh.hand = left-handed # about: cardew-first.hugh.hand = left-handed
    <> He takes one lump, and lays it in the cup like a slate. # about: cardew-heir.hugh.sugar = one lump # about: cardew-first.hugh.sugar = one lump
    Cissy's left hand is the bluer. # about: cardew-heir.cissy.hand = left-handed # about: cardew-first.cissy.hand = left-handed
    <> "Is it free? Two, then." # about: cardew-heir.cissy.sugar = two lumps # about: cardew-first.cissy.sugar = two lumps
    "Twelve lumps," murmurs Chivers, "among eight."
    -> here
* [Ask the Hallows what Cardew made of them # also: ask Hallows/Clem/Honor/Hugh/Cissy about Cardew]
    They never went to his house. They all say that together. But he used to come round the priory on prize day, with callipers.
    "He passed my chin and thumbs," says Clem. "And mine," says Cissy. "He said the rest might come."
    "Ears and stomach," says Honor. "Hugh and I both. I was eleven. I was so proud that I was sick." # know: Cardew had passed Clem and Cissy on chin and thumbs, and Honor and Hugh on ears and stomach. He never went back on a point that he had passed.
    "He never went back on a pass," says Hugh. "I'll say that."
    -> here
+ {aside == "" and has("cardew-second-confession")} [Take {shield()} out to the landing]
    ~ aside = shield()
    -> confessor
+ {aside == ""} [Take one of the Hallows aside # also: take Clem/Honor/Hugh/Cissy/Hallows; ask Clem/Honor/Hugh/Cissy/Hallows about come outside/step outside/in private/privately/a word/talk alone/landing]
    The other three will not let it happen twice in one afternoon.
    ++ [Clem # also: talk/take Clem]
        ~ aside = "Clem"
    ++ [Honor # also: talk/take Honor]
        ~ aside = "Honor"
    ++ [Hugh # also: talk/take Hugh]
        ~ aside = "Hugh"
    ++ [Cissy # also: talk/take Cissy]
        ~ aside = "Cissy"
    ++ [None of them]
        -> here
    ++ [talk Clem # on]
        ~ aside = "Clem"
    ++ [talk Honor # on]
        ~ aside = "Honor"
    ++ [talk Hugh # on]
        ~ aside = "Hugh"
    ++ [talk Cissy # on]
        ~ aside = "Cissy"
    -- -> landing
* {has("cardew-asked-huxtable") and not has("cardew-huxtable-shamed")} [Tell the room that she was asleep]
    "Who told you that?" she says, and then, "I did, didn't I? I dreamed I did."
    It is all over the street by five. The market stops saying that Hannah danced. It stops coming, too. Miss Huxtable asks if you would put the cover on the cake. # fact: cardew-huxtable-shamed
    -> here
+ [Go, and carry Hannah a slice of cake # also: visit Hannah; go gaol]
    -> grating
+ [Make your excuses # also: leave; goodbye]
    "So soon? There was a second poker!"
    -> DONE

= things
+ [Miss Huxtable, Huxtable, old woman, hostess, her # person: old woman] Her chair has its back to the street. She talks to the room with her eyes a little to one side, on the window frame.
+ [Chivers, auctioneer, him # person: auctioneer] A small man in a yellow waistcoat, who keeps pushing back cuffs that aren't there. {has("kept-as-found"):He looks at you as though you had once done him a kindness, at a sale.|It is Thursday somewhere in his face.}
+ [Clem, carter # person: carter] He has most of the sofa, and is ashamed of it. His whip hand is the right. # about: cardew-heir.clem.hand = right-handed # about: cardew-first.clem.hand = right-handed
+ [Honor, schoolmistress # person: teacher] She is correcting the label on the jam, with her right hand, and trying not to cough. # about: cardew-heir.honor.hand = right-handed # about: cardew-first.honor.hand = right-handed
+ [Hugh, slater # person: man] He has his hammer on the left hip, and is watching a damp place on the ceiling. # about: cardew-heir.hugh.hand = left-handed # about: cardew-first.hugh.hand = left-handed
+ [Cissy, dyer # person: woman] She sits on her hands, for the upholstery. The left, which does the stirring, keeps getting out. # about: cardew-heir.cissy.hand = left-handed # about: cardew-first.cissy.hand = left-handed
+ [Hallows, foundlings, them # person: crowd] No two are alike, but all four have an eye on the door, and have left the biggest piece of cake.
+ [sofa, couch, upholstery # thing: sofa # minor # is: fixed] Horsehair, for three. It was still in its holland cover on the day of the murder.
+ [hands, hand # thing: hand # minor # is: fixed] One pair is black with coal, one white with chalk, one grey and one blue. They would all have to come out for a cup of tea.
+ [ears, chins, chin, thumbs, faces # thing: face # minor # is: fixed] You go along the row, looking for a likeness to anybody. They lift their chins for it, one after another, without being asked.
+ [sit sofa # on] They close up, without looking. It's how they slept.
+ [look under sofa; look behind sofa; search sofa # on] Four pairs of boots, and behind them, four slices of cake that are being saved for later.
+ {has("cardew-huxtable-shamed")} [ask Huxtable about murder/night/Hannah/housekeeper/poker/weapon/blood/what time/are you sure/how could you see/how did you see/who did it/motive # on] {&"I had my feet up," says Miss Huxtable, "and then it was morning. That's the whole of it. You needn't stay."|She draws breath, from habit, and lets it out again over the teapot.}
+ {has("cardew-huxtable-shamed")} [sorry; sorry Huxtable; comfort Huxtable # on] "Not at all. It's a great saving in sugar." She has a try at a smile. "I had eleven on Sunday, you know. Two had to stand."
+ [ask Huxtable about making it up/making it all up/making this up/made it all up/inventing/invented/fibbing/telling the truth/not true # on] "Making it up! I only let it out a little, as one does a frock." She looks to see who has heard. "Nobody's putting their gloves on, are they?"
+ [ask Huxtable about Hannah's child/her child/his child/Cardew's child/real child/whose child/which of you/which of them/which one # on] "Oh, is one of them somebody's? How thrilling! Which?" On the sofa, all four have found something in the bottom of a saucer.
+ [ask Huxtable about lovely room/nice room/lovely home/lovely house/nice house/nice place/your room/parlour # on] "It's never been seen to advantage before. It wants people in it, doesn't it, to hide the carpet? There's an upstairs, if you've time."
+ [ask Huxtable about go on/tell me more/what next/then what/and then/continue/beating time/from the beginning/tell me everything; go on; continue # on] {has("cardew-huxtable-shamed"):"There isn't any more," she says. "There wasn't any."|{&"Then she turned round, and looked straight at me. Is your cup empty? And she curtseyed."|"Then she wound his clock. You're not chilly? She wound it the wrong way, to get him back and do it again."}}
+ [ask Huxtable about sleep/asleep/awake/doze/nap/bedtime # on] {has("cardew-huxtable-shamed"):"Like a top," she says bitterly. "The one night."|"I never close an eye. Who's had no jam? Mr Chivers, you've had no jam."}
+ [ask Huxtable about curate/Mrs Ames/who else/other guests # on] "The curate came on Monday, and somebody left the door ajar. I had only turned to the kettle."
+ [ask Huxtable about Clem/Honor/Hugh/Cissy # on] "Such a listener! They all are. They keep asking if I'm quite sure that I saw nobody else."
+ [ask Huxtable about Hurd/hangman/investigating/hired/psychonaut/my name # on] "For the hangman? Does he take tea? Do bring him. I should put him by the linnet."
+ [ask Huxtable about can I help/need anything/anything I can do # on] "You might hand round. And if you'd gasp now and then? The sofa doesn't."
+ [ask Clem about where were you/where he was/alibi/that night/murder # on] "In with Duchess. She'd a cough." He brightens. "You could ask her."
+ [ask Honor about where were you/where she was/alibi/that night/murder # on] "Marking. I can show you forty-one slates, but they have since been wiped."
+ [ask Hugh about where were you/where he was/alibi/that night/murder # on] "I woke in a water butt," says Hugh. "You'd have to work back from that."
+ [ask Cissy about where were you/where she was/alibi/that night/murder # on] "Walking the floor. Where am I any night? Ask next door, they bang."
+ [ask Clem about called Hallows/called Hallow/name/priory/found/parents/mother/father # on] "It's what you get for being left at Hallowtide," says Clem. "There was a lad left on Pancake Day. He's had a lot to put up with."
+ [ask Honor about called Hallows/called Hallow/name/priory/found/parents/mother/father # on] "I was left in a hatbox, with no note. I have always thought that there should have been a note."
+ [ask Hugh about called Hallows/called Hallow/name/priory/found/parents/mother/father # on] "Whoever it was put me under the drip," says Hugh. "A foot over, and I'd have been dry."
+ [ask Cissy about called Hallows/called Hallow/name/priory/found/parents/mother/father # on] "Bottom step, me. They nearly missed me, and took in the milk."
+ [ask Clem/Honor/Hugh/Cissy about Hannah/housekeeper/did you kill/did you do it/who did it # on] The one that you asked has a mouthful of cake. The other three had seen to that. You'd have to get one of them alone.
+ [ask Clem/Honor/Hugh/Cissy about Huxtable/believe her/her story/humming # on] "She's very good," says Clem. "She has not said the same thing twice," says Honor. "That is what we keep coming to check."
+ [ask Chivers about spoons are worth/spoons worth/are the spoons/for the spoons/silver # on] "Spoons, plated, a dozen, never been in a mouth till this month." He breathes on one. "I could tell her in a minute. I've been making it last."
+ [ask Chivers about Huxtable/hostess/believe her # on] "Lady, one, long in store. Been got down for the occasion." He lowers his voice. "I shouldn't like to be here when she's put back."
+ [ask Chivers about Hallows/foundlings/Clem/Honor/Hugh/Cissy/heir # on] "Set of eight, harlequin, no maker's mark. I'd be sorry to see them split."
+ [window frame, window, mirror, glass, frame, street # thing: mirror # is: fixed] A little bevelled mirror is screwed to it. You stoop to her level. There is Cardew's house, with WEDRAC on the door, and a man going by with his buttons on the woman's side. # know: Miss Huxtable sits with her back to the street and sees it in a mirror. Her left is everybody else's right.
+ [spoons, spoon # thing: spoon # is: fixed] Six. "A dozen," says Chivers, with love.
+ [cake, slice, jam # thing: cake # is: fixed] Seed cake. She cuts it thin, so that people will have to stay for another.
+ [tea, sugar, cup, lumps, tongs # thing: tea # is: fixed] The pot is full, and the tongs are in the bowl. Somebody ought to hand it round.
+ [linnet, bird, cage # person: bird # minor] It is hoarse, from the company.
+ [door # thing: door # minor # is: fixed] The handle on the inside has been taken off, for cleaning, she says.
+ [chair, parlour, room # thing: chair # minor # is: fixed] A room arranged for twenty callers, and worn in one place.
+ [ceiling, damp, damp place # thing: ceiling # minor # is: fixed, high] The damp place is the shape of a ham. Hugh has been getting through the week on it.
+ [ask Huxtable about humming/hum/tune/dance/dancing/singing/what did you see/what happened/saw/witness # on] {has("cardew-huxtable-shamed"):"I don't think I'll do that one today," says Miss Huxtable.|"A hymn. Are you comfortable there? A hymn, backwards. Do take off your coat, and I'll tell you what she was beating time with."}
+ [ask Huxtable about lonely/alone/friends/callers/company/before/married/Mamma # on] "Before? Oh, I was run off my feet. There was the sweep, in April." She moves the cake an inch towards you.
+ [ask Huxtable about cake/tea/recipe/jam/spoons # on] "I've baked nine since the murder. I used to make one last from Advent. Isn't it dreadful, what's happened?"
+ [ask Huxtable about box/deed box/green/colour # on] "Green! I used to see half of it go by. I keep that for people who stay to a third cup."
+ [ask Huxtable about linnet/bird # on] "He saw it too. He's told me several things that I'd missed."
+ [ask Huxtable about hang/hanging/gallows/trial/judge/evidence/oath/innocent # on] "They won't really, will they? I thought it would just go on being looked into." She looks round at all the cups. "For some time."
+ [ask Huxtable about Chivers # on] "He came to value the spoons, and I keep finding him another."
+ [ask Huxtable about poker/weapon/blood # on] "Red hot. No? White hot. She'd had it in the fire since Tuesday. You're not going?"
+ [accuse Huxtable; say liar/lying/made it up/don't believe # on] "Well, if you don't care for that part, I have others," says Miss Huxtable. Her cup is chattering in its saucer.
+ [flatter Huxtable/cake; thank Huxtable # on] "Do you think so? Then you must have the piece with the seed in it."
+ [accuse Clem/Honor/Hugh/Cissy/Hallows # on] "It was me," say the other three, not quite together. Then all four say that they were never there.
+ {has("cardew-second-confession")} [ask Hallows about confession/confessed/signed/statement/Hurd # on] "What confession?" say three of them. {shield()} asks loudly if there is any more cake. It had better be done on the landing.
+ [talk Hallows; ask Hallows about murder/night/Hannah/alibi/parents/priory/name/found # on] "Hallow's what the priory calls you when you're left on the step," says Honor. "We know nothing else, about anything." Three heads agree.
+ [befriend Clem/Honor/Hugh/Cissy/Hallows # on] It's passed along the sofa, so that everybody gets the same.
+ [ask Clem about horse/cart/coal/job/work # on] "Duchess. She's outside. She was a foundling too, in a way, I found her in a field." He thinks. "I paid after."
+ [ask Honor about school/children/cough/job/work/teaching # on] "Forty-one infants, all of whom know who their parents are. It does not seem to help them with fractions."
+ [ask Hugh about roof/slates/ceiling/hammer/job/work/drink/drunk # on] "You see in at a lot of windows, slating. Folk having their teas." He goes back to the ceiling.
+ [ask Cissy about baby/dye/blue/job/work/husband # on] "Five months. I keep getting up in the night to see I've not left her anywhere."
+ [ask Chivers about worth/value/valuation/coat/buy/sell; buy spoons; haggle # on] "Psychonaut, one, slept in. Coat original." He walks round you. "Fourpence, and I'm being firm with myself."
+ [befriend Chivers # on] "Sympathy, a quantity, unasked," says Chivers, and blows his nose. "Withdrawn."
+ [steal/take spoons # on] You palm one. "Ten," says Chivers, not looking up, and you put it back.
+ [count spoons # on] You make it six. Chivers goes over them again for you, touching each, and makes it a dozen.
+ [take/steal/cut cake # on] You take one slice, and can read the pattern of the plate through it. "That's you started," says Miss Huxtable.
+ [open/free/feed/pet linnet; speak linnet; anything linnet # on] The linnet looks at the cage door, and then at the cake. It was very quiet here, before, and it wants to hear how things come out.
+ [break/cover/take/turn window frame; clean window frame # on] "Not my glass!" It's the only thing that she has said today without looking to see how you took it.
+ [search Hallows/Clem/Honor/Hugh/Cissy # on] Eight pockets are turned out before you have finished asking. There's a crust in every one.
+ [open/close door # on] "Shut, please! We lost a curate that way."
+ [sing; hum; dance # on] "That's it! That's just how she did it!" says Miss Huxtable, who has never had it so clear.
+ [shout # on] Four Hallows stand up, and put their hands behind them.
+ [talk Huxtable # on] "You're the one who goes into heads! You must do mine. It's all in there, and some more that I thought of yesterday."
+ [ask Huxtable about the murder/night/Hannah/housekeeper # on] {has("cardew-huxtable-sorry") or has("cardew-hearsay-beaten"):"She was—" says Miss Huxtable, and stops. "Do you know, I had such a dream about her. Is it cold, where they've put her?"|"She had flowers in her hair. Is that your hat you're looking for? She had his teeth in."}
+ [ask Huxtable about Cardew/seizure/sling/arm/straw # on] "Struck all down the left side. I saw the sling go on, the day they laid the straw."
    "Right side," says Chivers.
    "I was looking straight at it, Mr Chivers." # know: After Cardew's seizure, straw was laid in his street.
+ [ask Huxtable about the mirror/window/chair/left/right/herself # on] "Mamma thought it common to look out. So I have my little glass, and it's exactly the same." # know: Miss Huxtable sits with her back to the street and sees it in a mirror. Her left is everybody else's right.
+ [ask Huxtable about the caller/heir/Hallows/visitor # on] "By the yard door, where I can't see. But I should know the arm anywhere." Four cups stop.
+ [ask Huxtable about murdered/who died/who was killed/who is dead/who's dead/victim/what murder/whose murder # on] "You haven't heard? Oh, sit down, sit down! Mr Cardew, over the way, in his own study, and his housekeeper's taken up for it. I shall have to go right back to the beginning."
+ [ask Huxtable about who was humming/who's she/who is she/who is Hannah/who's Hannah/who danced/who do you mean # on] "Hannah Cope, that kept house for him. Such a quiet creature. One sees now that it was a bad sort of quiet."
+ [ask Huxtable about get out/who'll get/shut the door/handle/locked in/prisoners/let them go # on] "The linnet, I meant." The linnet is in its cage. She glances along the sofa, counting.
+ [ask Huxtable about what time/when did/when was/how late/o'clock # on] "It was just striking. Eleven, or would you prefer midnight? I've had people say that midnight stayed with them."
+ [ask Huxtable about too dark/in the dark/how could you see/how did you see/eyesight/spectacles/so far/how could you hear/how did you hear # on] "There was lightning. No? Then there was a moon. It came out specially, I remember thinking."
+ [ask Huxtable about are you sure/really see/really saw/actually see/actually saw/certain/exaggerating/story changed/story changes # on] "I'm surer every day," says Miss Huxtable. "At first I was hardly sure at all."
+ [ask Huxtable about motive/why would/why did she/why she did/why kill # on] "Passion. Or wages. Which have you time for?"
+ [ask Huxtable about who did it/who killed/killer/murderer/who do you think # on] "Why, Hannah. She says so herself." She lowers her voice. "Though she tells it very badly. She leaves out everything."
+ [ask Huxtable about call for help/call the watch/fetch the watch/scream/raise the alarm/what did you do/frightened/afraid # on] "I was rooted. Then I swooned, but so as to keep one eye above the sill."
+ [ask Huxtable about I'll come/come back/come again/come tomorrow/visit you/visit anyway/still come/be your friend # on] "Would you? With nothing having happened?" She tries to picture it. "But what should we have it about?"
+ [ask Huxtable about ashamed/shame/enjoying/ghoul/gossip/cruel/wicked/her life/your fault # on] "I'm sure that nobody feels it more. I've hardly been able to ice." She has put down the knife, and can't think where.
+ [ask Huxtable about were found/found where/foundlings/who are they/who are these/who are the Hallows/what order/the order # on] "Left at the priory, all four, the one Hallowtide. They never called before. I think it shows a very nice feeling, and they ask such close questions."
+ [ask Hallows about why are you here/why you came/why they came/why did you come/doing here/worried/afraid/hiding/nervous # on] "Coal," says Clem. "The ceiling," says Hugh. Cissy says that she came with Honor, just as Honor says that she came with Cissy.
+ [ask Hallows about left-handed/right-handed/which hand/handed/how many lumps/take sugar # on] Eight hands go under eight thighs. You would have to offer them something, and watch.
+ [ask Hallows about found first/oldest/eldest/youngest/order/brothers/sisters/related # on] "Clem was on the top step," says Honor, "so he is the eldest. It has not been a success."
+ [ask Hallows about anything # on] It goes down the sofa from ear to ear, and comes back as a shake of Honor's head. They might say what Cardew made of them, or come out singly.
+ [ask Chivers about who did it/who killed/killer/murderer/murder/suspect/do you believe # on] "Account, one, eyewitness, much restored. Confession, one, plain." He pushes back a cuff. "I shouldn't care to guarantee either."
+ [ask Chivers about miss him/miss Cardew/Thursday/Thursdays/your loss # on] "Evening, one, weekly, vacant possession," says Chivers. He has to go over the same spoon again.
+ [wave; wave window frame # on] In the little glass a woman with a basket is crossing to the far pavement, slowly, so as to get a good look at Cardew's door. "Mrs Ames," says Miss Huxtable. "She's had it twice."
+ [give cake to Hallows/Clem/Honor/Hugh/Cissy; give cake to anyone # on] The plate goes along the sofa and comes back with the biggest piece still on it. It has been there since Monday.
+ [give cake to linnet # on] It picks out the seed, and drops the cake through the bars, where there is a good deal already.
+ [spill/drop/throw/break tea # on] "Like that!" cries Miss Huxtable. "It went everywhere, just like that! Don't wipe it, I want to show the curate."
+ [sit chair; take/move/turn chair # on] She would have to get out of it first, and something might go by.
+ [ask/tell Huxtable about anything; say anything # on] {&"Oh, I could tell you something about that. Not today. Today I'm doing the poker, and poor Mr Cardew's arm."|"That's what Hannah said. Just before. Have some more."}
+ [talk Chivers # on] "Chivers. Valuations, clearances. That's a nice coat, has it been long in the family?"
+ [ask Chivers about the furniture/study/sale/clock/desk/pieces/hearth # on]
    "Facing the fire. To the left, clock, fourteen feet." # about: cardew-box.clock.side = left of the hearth
    <> He shuts his eyes. "Ditto, chair, seven." # about: cardew-box.chair.side = left of the hearth
    "To the right, glass, fourteen." # about: cardew-box.glass.side = right of the hearth
    <> He opens them. "Desk, seven." # about: cardew-box.desk.side = right of the hearth
    "It was a nine-foot ceiling," says Hugh. "I should think. From outside. They all are."
+ [ask Chivers about his figures/figure/spoons/numbers/double/prices/price/dozen/feet # on] "Halve him," says Honor. "We use him at the school, for sums." Chivers says that he has been told so twice, and she holds up one finger. # know: Chivers doubles every figure without hearing himself do it. In all else he is exact.
+ [ask Chivers about Cardew/game/draughts/friend/himself/waistcoat # on] "Twenty-four years of Thursdays, and never won a game. People see the waistcoat, you know. To me it's all dead men's, right down to the skin." # know: Chivers feels that he wears dead men's clothes. Others see a yellow waistcoat. He never won a game against Cardew.
+ [ask Chivers about Hannah/housekeeper # on] "Never a cup out of place, and begged pardon for every one. Whatever she tells you she did, she did the other." # know: Hannah Cope remembers doing the opposite of what was wanted, in everything that she did for anyone. Cardew never found one fault in her work.
+ [ask/tell Chivers about anything # on] {&"I'd have to see it."|"Question, one, no reserve. No bids. Now, his study furniture I could give you to the inch."}
+ [ask Clem about anything; talk Clem # on] {&"I only came to bring the coal," says Clem. That was some days ago.|Clem looks along the sofa, to see what they think.}
+ [ask Honor about anything; talk Honor # on] {&"Is that a question, or have you merely stopped?" says Honor.|"We have nothing to add. Sit up, Clem."}
+ [ask Hugh about anything; talk Hugh # on] {&"Couldn't say. I was drunk, most likely."|"That'll be through by spring," says Hugh, of the ceiling.}
+ [ask Cissy about anything; talk Cissy # on] {&"Why, who's been saying? Have they said me?"|"I've a baby to get back to," says Cissy, and stays.}
+ [Show a note # shown: cardew-first.hand] "Hands! I never mistake a hand. There goes the postman, knocking with his left." You look out of the window, over her head. It is his right.
+ [Show a note # shown: cardew-box.side] "Left, right," says Miss Huxtable. "It's the side nearer my bird." She points, with great confidence, away from the bird.
+ [Show a note # shown: cardew-box.height] Chivers reads it. "I should want to know whose tape that was. If it was mine, it's a very generous tape."
+ [Show a note # shown: any] Miss Huxtable has it out of your hand. "Is that all? But that's only what happened." It would be better shown to one Hallow, somewhere quiet.
+ [eat cake; drink tea # on] Your plate is full again before you have swallowed. She has a long pair of tongs.
+ [sit; sit Hallows # on] "Not the hard one! Take the low one," says Miss Huxtable. It is very difficult to get out of.
+ [turn/move Huxtable # on] "No, thank you. I tried it once, and everybody was going the wrong way."
+ [befriend Huxtable # on] "Tomorrow as well?" she says.
+ [harm anyone # on] Miss Huxtable leans forward, shining. This will last her a week.
+ [give anything to anyone # on] Chivers intercepts the {thing}, and says what two would fetch.
+ [smell # on] Seed cake, horse, chalk and woad.
+ [listen # on] Four people not rattling their cups.
- -> DONE

=== landing ===
{has("cardew-second-confession") and aside == shield(): -> confessor}
{aside} follows you out to the landing, and stands against the wall as though to be measured. "I was never in that house. What have you got?"
- (asking)
* {not named_wrongly()} [Ask what they would say to Hannah # also: ask Hallow about Hannah/housekeeper/message]
    -> message ->
    -> asking
* {named_wrongly()} [Ask what they would say to Hannah # also: ask Hallow about Hannah/housekeeper/message]
    "To you? You're the one who did the baker's yeast. We heard who you named, and what became of them." {aside} looks at the wall. You would have to try the other end, and ask Hannah.
    -> asking
+ [Go back in # also: leave; go back]
    The sofa takes {aside} back, and closes.
    -> parlour

= things
+ [Hallow, Clem, Honor, Hugh, Cissy # person: person] {aside} has not been sleeping. But nor have the other three.
+ [landing, wall # thing: wall] There's a pale patch where a picture of the sea used to be.
+ [patch, picture # thing: stain # minor # is: fixed] It has gone to the pawnshop, and come back as seed cake.
+ [door, keyhole # thing: door # minor # is: fixed] There's no light in the keyhole. Somebody is taking a turn at it.
+ [ask Hallow about where were you/that night/alibi/night of the murder # on] {aside} says it over again, just as it was got ready on the sofa, and leaves the same gap for breath.
+ [ask Hallow about did you kill/you kill him/did you do it/killed him/murder/poker/who did it/who killed # on] "No." It comes at once. Then {aside} says, "They'll all say no. Did any of them take longer?"
+ [ask Hallow about nervous/afraid/scared/worried/hiding/not sleeping/how are you/all right # on] "It's being on a landing," says {aside}. "It's where you waited for Matron."
+ [ask Hallow about left handed/right handed/left-handed/right-handed/which hand/sugar/lumps # on] Both hands go behind {aside}'s back. "You can see that in there, with the cups. Why's it matter? Who says it matters?"
+ [ask Hallow about won't tell/trust me/between us/between ourselves/secret/you can tell me/help you # on] "They'd know. They know when I've had a sweet."
+ [ask Hallow about hang/hanging/hanged/gallows/going to die/save her/innocent # on] "Eight o'clock, it is. We've all found that out, separately." {aside} picks at the wallpaper. "Show me something, if you've got it."
+ [ask Hallow about horse/baby/school/roof/job/work/yourself # on] {aside == "Clem":"She'll have had the hedge by now," says Clem. "Is this going to be long?"}{aside == "Honor":"I have left the monitor in charge," says Honor. "He is six, and a tyrant. Be brief."}{aside == "Hugh":"I've a roof off in Underbank," says Hugh. "They're living under the table."}{aside == "Cissy":"She's due a feed," says Cissy. "You'll know when, so get on."}
+ [ask Hallow about never in/that house/his house/lying/been there # on] "Never. Not the front nor the yard." You hadn't mentioned the yard, but Miss Huxtable has, most days.
+ [ask Hallow about what do you mean/what do you want/nothing/what paper/proof/evidence # on] "People like you have notes. Show me one, or I'm going back to my cake."
+ [measure/count Hallow # on] {aside}'s heels go back against the skirting. "Did I pass?" It's out before it can be stopped.
+ [Show a note # shown: cardew-heir.hand]
    {is("heir"): -> caught}
    {aside == shield() and (clue == "right") == (aside == "Hugh" or aside == "Cissy"): -> claimed}
    {aside} gets as far as the apron. "She let them?" Then, after a time, "What was it like, does it say?"
    -> landing_again
+ [Show a note # shown: cardew-first.hand]
    {(clue == "left") == (aside == "Hugh" or aside == "Cissy"): -> pressed | -> unmoved}
+ [Show a note # shown: cardew-heir.sugar]
    {(clue == "one lump") == (aside == "Hugh" or aside == "Honor"): -> pressed | -> unmoved}
+ [Show a note # shown: cardew-first.sugar]
    {(clue == "one lump") == (aside == "Hugh" or aside == "Honor"): -> pressed | -> unmoved}
+ [Show a note # shown: any] {aside} reads it slowly. "That's about him. It's always about him. Is there nothing about who came?"
+ {has("cardew-second-confession")} [tell/ask Hallow about confession/confessed/signed/statement # on] "{shield()} has?" {aside} feels behind for the wall. "No. No, that's not— Who else has seen it?" It is how any of the three would take it.
+ [ask Hallow about mother/railings/know her # on] "She used to stand at the priory railings on her half day. We thought that she was waiting for the carrier."
+ [ask Hallow about Cardew/father/will/tea # on] "Every one of us thought it would be somebody with a carriage. Then it was only him, and we still wanted it."
+ [accuse Hallow; say confess/truth/liar/you did it # on] "Then you'll have it on paper," says {aside}. "Matron always had it on paper."
+ [ask Hallow about others/other three/priory/childhood/found/step # on] "We'd one bed. If somebody had wet it, we all had. You'll not get anywhere that way."
+ [bribe/pay Hallow; give coin to Hallow # on] {aside} looks at it, and you can see it being divided by four. "No."
+ [speak Hallow; ask Hallow about anything # on] "You've nothing written down, have you? Then I was never there."
+ [befriend Hallow # on] {aside} goes stiff. At the priory it meant that somebody else had been chosen.
+ [harm Hallow # on] The parlour door opens, and there are three people in it.
- -> DONE

= caught
{aside} reads it, and is quiet. "That could be anybody. You'd catch hold of whatever there was, with the bed at the back of your knees." The note is given back folded small. "Is she eating?"
-> landing_again

= claimed
{aside} reads it, and slowly closes that hand. It is the one that does the work. "Has the hangman seen this? Which is his house?"
-> landing_again

= pressed
{is("first"):
    {aside} reads it for too long. "That could be anybody. Who'd be thinking about that, with him holding your head in both his hands?" Then, "I should think. If he did."
- else:
    {aside} reads it for too long. "That could be anybody. That could be two of us, just on that sofa."
}
-> landing_again

= message
{
- aside == "Clem" and seems("clem", "cissy"): "I'd not know where to look," says Clem. "I've been taking the coal round by the gaol. It's not on my way. It's not on anybody's." But he would do that for a horse.
- aside == "Clem": "I'd ask if she wanted anything carrying," says Clem. He thinks. "I'd ask what he was like, of an evening. If he ever said about us."
- aside == "Cissy" and seems("cissy", "clem"): "I'd say nobody asked her to," says Cissy. "People doing things for you. You've to carry it about after." But she has been short with everybody since the baby.
- aside == "Cissy": "I'd say good for her," says Cissy. "I would. I'd have held her coat." She looks quickly at the door. "Don't put that down."
- aside == "Honor" and seems("honor", "hugh"): "I have begun a letter," says Honor. "Several. One cannot get the tone." But she once took a week over a note about nits.
- aside == "Honor": "That there are two errors of fact in her confession," says Honor, "and I should like to know who she thinks she is helping." She looks hard at the parlour door.
- seems("hugh", "honor"): "Nothing. What's there to say?" says Hugh. "I've not had a drink since, that's all. It doesn't go down." But he gives it up most autumns.
- else: "I'd say she might have waited," says Hugh. "He'd have got round to me. I'd a thing ready to say to him."
}
->->

= unmoved
{aside} reads it, and hands it back. "Whoever told you that has some funny ways. Have you asked yourself what they are?"
-> landing_again

= landing_again
The door opens. "You're wanted, {aside}," say three voices.
-> parlour

=== confessor ===
{aside} comes out to the landing, and shuts the door. "He's read it to you, then. The others aren't to know until it's done."
- (asking)
* [Ask why they have come forward now # also: ask Hallow about why/confession/confess/confessed/Hannah]
    {aside:
    - "Clem": "I go by that grating," says Clem. "I can hear the brush." He wipes his face with his cap. "I'm the eldest. I was on the top step. I'm meant to go first."
    - "Cissy": "Do you think I'd leave her, if I hadn't to?" says Cissy. "Me? Knowing what it is?" The front of her dress is wet through, and she folds her arms over it.
    - "Hugh": "I keep seeing it," says Hugh. "Him going over, and the room all round. I could draw you that room." He holds out his fingers, to show you what they're doing.
    - else: "I tell forty-one children a day to own up," says Honor. "On Tuesday one of them did." She has to wait a moment. "It was only a window."
    }
    -> asking
+ [Go back in # also: leave; go back]
    {aside} takes a moment to get a face ready for the sofa.
    -> parlour

= things
+ [Hallow, Clem, Honor, Hugh, Cissy # person: person] {aside} has slept, for the first time in a week.
+ [landing, wall, door # thing: wall] Miss Huxtable comes through it quite clearly. She has got to the poker.
+ [Show a note # shown: cardew-heir.hand]
    {(clue == "right") == (aside == "Hugh" or aside == "Cissy"):{aside} holds up that hand, and closes it. "There you are, then. That's the one I use. What more do you want?"|{aside} gives it back. "I've told you who it was."}
+ [Show a note # shown: any] {aside} hardly looks. "If it says it's me, it's right. If it doesn't, it's wrong."
+ [tell/ask Hallow about wrong arm/wrong side/wrong hand/right arm/other arm/Huxtable/mirror # on] {aside} goes back over it, lips moving, and you see it turn round. "It's only an arm. It could be put right. He's got it in writing, he's got somebody, what does it matter to you which?"
+ [ask Hallow about sling/arm/seizure/handshake/shook/shake/good hand # on] "Black silk, on his left. I used to cut up his cake for him."
+ [ask Hallow about room/study/furniture/clock/hearth/desk # on] {aside} has it with eyes shut. "Fire in front. Desk and glass to the left, clock and chair to the right. I'll never get it out of my head."
+ [ask Hallow about box/green/colour/hiding place/where # on] "Green. Where he kept it is the one thing he gave me, and I'm keeping it."
+ [ask Hallow about Cardew/father/will/tea/poker/murder/night # on] "It's all in the paper. I got through it once."
+ [tell/ask Hallow about liar/lying/innocent/protecting/covering/didn't do/don't believe; accuse Hallow # on] "That's what they say to her," says {aside}. "Somebody did it, you know. It wasn't nobody."
+ [ask Hallow about hang/hanged/hanging/die/rope/gallows/afraid/scared # on] "Twelve seconds from the door, he says." {aside} swallows, and seems to notice doing it. "I'm heavier than her. That's better, he says."
+ [ask Hallow about baby/horse/children/school/job/work/who will look after # on] {aside == "Clem":"Hugh'll have Duchess. He doesn't know yet. She likes her left ear done."}{aside == "Honor":"I have set work until Easter."}{aside == "Hugh":"There's nobody depends on me but some roofs."}{aside == "Cissy":"Honor'll have her. She'll be reading at three." Cissy shuts her eyes. "Don't ask me that again."}
+ [ask Hallow about tell the others/tell them/others/other three # on] {aside} gets between you and the door. "They'd all go and do it. Then he'd have four, and he'd have to keep her."
+ [ask Hallow about take it back/withdraw/retract/tear it up/don't do this/change your mind # on] "And then it's her again," says {aside}. "Have you got anybody else? No. Well."
+ [speak Hallow; ask Hallow about anything # on] {&"Will it be him that does it? He was civil."|"Don't be long. They'll wonder."}
+ [befriend Hallow # on] "Save it for the others," says {aside}. "They'll want it, after."
+ [harm Hallow # on] {aside} seems to have been expecting that somebody would.
- -> DONE

=== function is(blank) ===
{aside:
- "Clem": ~ return has("cardew-" + blank + "-is-clem")
- "Honor": ~ return has("cardew-" + blank + "-is-honor")
- "Hugh": ~ return has("cardew-" + blank + "-is-hugh")
}
~ return has("cardew-" + blank + "-is-cissy")

// Three times in four it is the heir who seems to have something on their mind. Otherwise it is the one who takes the same sugar.
=== function seems(who, other_one) ===
{has("cardew-box-is-clock"):
    ~ return has("cardew-heir-is-" + other_one)
}
~ return has("cardew-heir-is-" + who)

// The innocent who confesses to Hurd, having learned the room from Miss Huxtable, the wrong way round.
=== function shield() ===
{
- has("cardew-heir-is-clem"): ~ return "Cissy"
- has("cardew-heir-is-cissy"): ~ return "Clem"
- has("cardew-heir-is-honor"): ~ return "Hugh"
}
~ return "Honor"

=== function named_wrongly() ===
~ return has("wronged-roake") or has("wronged-pim") or has("wronged-agnes") or has("wronged-col")

=== grating ===
The women's cells have a grating on the lane, at the level of your boots. It has been polished. Hannah Cope takes the cake through it, and looks for somewhere to put it by for somebody else.
{has("hannah-has-goodnight"):Then she eats a corner of it. "I've come over hungry," she says. "It's very awkward, at this stage."|"I've dropped crumbs," she says. She hasn't.}
+ [Leave her to her floor # also: leave; goodbye; goodbye Hannah]
    "Mind the step," she says. "I've left it wet."
    It's dry.
    -> DONE

= things
+ [Hannah, Hannah Cope, woman, her # person: housekeeper] Eight stone two. It's close down there, but she has her shawl crossed and pinned.
+ [grating, cell, floor, step, lane # thing: grate # is: fixed] You could eat off it. The turnkey has begun to wipe his feet.
+ [cake, crumbs # thing: cake # is: fixed] She has wrapped it in a corner of the shawl, {has("hannah-has-goodnight"):all but one bite|whole}.
+ [shawl # thing: shawl # minor # is: fixed] Grey, and quite dry. Every so often she brushes something off the shoulders.
+ [brush, bucket # thing: brush # minor # is: fixed] She was allowed one thing from home.
+ [kneel; crouch; sit # on] "Not in those trousers," says Hannah, and passes up a square of sacking.
+ [ask Hannah about treating you/treat you/treated/comfortable/in there/cell # on] "They're very good. They've let me do the men's side."
+ [ask Hannah about what colour/what color/colour of the box/colour # on] The brush goes round twice. "It wanted dusting," she says.
+ [ask Hannah about Hurd/hangman/sent me/who I am # on] "That's the gentleman with the scales. He's a button hanging. Would you tell him it won't last till the day?"
+ [ask Hannah about have a child/have children/any children/had a baby/your baby/your son/your daughter/a mother # on] "There was never room, in that house." She wrings out the cloth, and wrings it again. "It's all stairs."
+ [ask Hannah about who are you protecting/who are you covering/covering for/taking the blame/who really/who did it # on] "I struck him once." She moves the bucket to where it was before. "Somebody's been out without a scarf. I struck him once."
+ [turnkey, gaoler, guard # person: jailer # minor] A pair of knees, behind her. Both have been darned since she came.
+ [speak turnkey; ask turnkey about anything; bribe turnkey # on] "I'm not to discuss her," says the turnkey. "She's turned my collar. How am I to walk her out there, in a turned collar?"
+ [ask/tell Hannah about innocent/didn't do it/liar/lying/truth/protecting/believe; accuse Hannah # on] "I took the poker from the stand," says Hannah. "That bar wants doing. He had his back to me."
+ [ask Hannah about hang/hanging/afraid/scared/die/rope/judge/trial # on] "It's early, they tell me. That's no hardship. Who sees to the steps, after?"
+ [ask/tell Hannah about cake/eat/food/hungry # on] "It'll keep. Somebody might come who's not had their dinner."
+ [ask Hannah about need/want/bring/help/how are you; help Hannah # on] "There's a cloth wanted, for the high corners. It needn't be a good one."
+ [free Hannah; open/break/pull/unlock grating # on] It shifts in your hand. "That's loose," she says. "I've reported it."
+ [give anything to Hannah # on] She polishes the {thing} on her shawl, and passes it back up.
+ [smell # on] Soda and wet stone. It's the only gaol grating that you ever knew to sweeten a lane.
+ [listen # on] A brush, going in small circles. She hasn't stopped while you've been talking.
+ [talk Hannah # on] "Is it about the box? I lost it in the river."
+ [ask Hannah about the callipers/measuring/candle/points/family/Cardew/master # on # clue: cardew-fault.collar]
    "I'd to hold the candle, when he measured. There was the one part he always came back to. I didn't look." She rubs at the bar. "I held it {clue == "above":down low, by the waistband|up high, by the hair}. Every time. I don't know how he saw a thing." # noted: Hannah says she held the measuring candle {clue == "above":low|high}
+ [ask Hannah about her mistakes/mistake/crumbs/wrong/work/fault # on] "If it's wanted one way, I do it the other. I've just given the turnkey his left boot for his right."
    "She never," says the turnkey, somewhere behind her. "She's not put a foot wrong since she came. It's getting on our nerves." # know: Hannah Cope remembers doing the opposite of what was wanted, in everything that she did for anyone. Cardew never found one fault in her work.
+ [ask Hannah about the cold/shawl/snow/herself # on] "I've not been warm since I was twenty. I keep going to brush it off. They say in the market I'm all over blood, and I'm sure they know best." # know: Hannah Cope feels that there is snow on her. The market pictures her bloody to the elbows.
+ [ask Hannah about the Hallows/Hallow/Clem/Honor/Hugh/Cissy/child/caller/heir # on] "Were they all there? Did they have some cake?" She waits until you have said yes four times. "And {seems("clem", "cissy"):Clem|{seems("cissy", "clem"):Cissy|{seems("honor", "hugh"):Honor|Hugh}}}? You said, did you?" The turnkey says that there's always one she asks twice, and he couldn't swear that it's the same one.
+ [ask Hannah about the murder/night/poker/box/confession # on] "I took the poker from the stand. He had his back to me. I struck him once."
+ [ask Hannah about Miss Huxtable/Huxtable/neighbour # on] "Is somebody waving to her, nights? It's about ten. It needn't be much."
+ [ask Hannah about why did you/why you did/why she did/motive/why kill # on] "I took the poker from the stand." She waits, as one does on a stair for somebody slower. "He had his back to me."
+ [ask Hannah about humming/hum/dance/danced/dancing/flowers # on] "Does she say so? Then I expect I did. I hope I'd moved the rug."
+ [ask Hannah about get you out/save you/prove/won't let/don't worry/find the truth/clear your name # on] The brush stops. "There's no need to go turning things out. It's all been left tidy."
+ [ask Hannah about for you/it's yours/who for/saving it/keeping it # on] "For me?" She looks at it again, to see what is wrong with it.
+ [ask/tell Hannah about anything; say anything # on] {&"I expect that was me. I only know about the master's things, and holding the candle."|"I couldn't say. Is it going to rain? Some of them work outdoors."}
+ [Show a note # shown: any] She reads it, and the colour goes out of her. "That's mine. Whatever that is, I did it. You've no call to go asking anybody else." She has it half into her mouth before you get it back.
+ [befriend Hannah # on] You get two fingers through the grating. She wipes them.
+ [harm Hannah # on] "That's right," she says.
+ [anything Hannah # on] She begs your pardon.
- -> DONE

=== things_everywhere ===
+ [missing # on] Nobody here has seen {a_thing}, though Miss Huxtable would say that she had.
+ [wait # on] Across town, they are airing the judge's bed.
- -> DONE

=== epilogue ===
{has("cardew-huxtable-shamed"): Nobody called on Miss Huxtable again, except the hangman, on Sundays. She told him only what she had seen, and he said that it was very interesting.}
{has("cardew-huxtable-sorry") or has("cardew-hearsay-beaten"): Cardew's house was let to strangers. At ten each night the curtain opposite dipped, and in the end their maid began to wave.}
-> DONE
