# kind: town
# title: Until I Say
# knocks: yes
# from: 4
# needs: mist-priest
# unseen: field, top field, hill, hills, parish, goddess, bed, cloister, priory, guest house, house, street, head, duty
INCLUDE ../realm.ink

It takes the old woman so long to climb your stairs that you go down and meet her. She is Isbet Ewbank, from your first parish, up in the hills.
"You'll remember, when my Enoch died, you gave me a duty. Carry a bowl of water to the top field before sunrise, for the goddess to drink. Every day, you said, until I say." She gets her breath. "And then you were moved. It's been eight years, and it's my knees. I wondered if you'd say."
There's no such rite. You made it up to get her out of bed, and meant it to last a fortnight. # fact: priest-isbet-asked
* [Tell her that she can stop today # also: say stop; tell Isbet about can stop/may stop]
    "That was quick," she says. "You've not asked Her." She waits until you're ashamed. "I'd sooner you asked. I shouldn't like Her to come all that way and find nothing put out."
* [Ask whether the goddess ever came # also: ask Isbet about ever came/ever come/seen her]
    "Not to see. It's a dry hill, and She's a lot of others to do." She looks at you for rather a long time. "But you wouldn't have sent me up there for nothing. Would you?"
* [Kneel, and see to her knees # also: heal/bandage/rub knees; heal Isbet; kneel]
    They're swollen hard and shiny. You bind them with comfrey, and she rests a hand on your head for balance. It's the first blessing you've had since you left the cloister. # fact: priest-bound-her-knees
- She'll stop at the priory guest house while you pray on it. She has brought the bowl, and has already found out which is the highest street in Teradar.
-> DONE

=== things ===
+ [Isbet, Isbet Ewbank, old woman, woman, widow, her # person: widow] She has set in the shape of somebody going uphill. Both forearms stay level, whatever the rest of her does.
+ [bowl, water # thing: bowl # is: fixed] A pudding basin. It was the nearest thing on her dresser when you had the idea.
+ [knees, knee, legs # thing: knee # minor # is: fixed] You can see the size of them through two petticoats.
+ [stairs, stair, steps # thing: staircase # minor # is: fixed] She has done five. She is looking at the rest as one professional at another.
+ [shawl, clothes # thing: shawl # minor # is: fixed] Her funeral black, gone green. It's a little damp behind.
+ [hand, hands, thumbs # thing: hand # minor # is: fixed] Each thumb has a groove in it that fits the rim.
+ [ask Isbet about did it help/has it helped/any good/do you good/did it work/get up/out of bed/feel better # on] "It wasn't for me, it was for Her." She shifts her thumbs. "I've seen a lot of sunrises, if that's what you're fishing for."
+ [ask Isbet about family/son/daughter/kin/live alone/on your own/lonely/look after # on] "There's our Nan, over the beck. And there's Her, first thing. It's as much company as I can get round."
+ [ask Isbet about miss him/miss Enoch/think of him/loved him # on] "About the second gate, most days. It's gone by the top. I've not the breath for both."
+ [ask Isbet about what happens/does she drink/drink it/drunk/empty/goes down/evaporate # on] "It's lower by next morning, in summer. In winter She's not so thirsty, and I have to knock it out with a stone."
+ [tell Isbet about keep going/carry on/continue/keep it up/not yet/don't stop/another year/bit longer; keep going; continue # on] "Aye, well," she says. She looks at the stairs, and her mouth goes small. "You'll have your reasons. Would you just make sure with Her?"
+ [ask Isbet about did well/done well/well done/proud/faithful/she is pleased/she's pleased/done enough # on] "Did She say so, or is that you?" She waits. "Well, it's nice from you."
+ [ask Isbet about carry it/for you/take over/do it myself/instead of you/my turn/I'll do it # on] "You? It's before sunrise," she says, and looks at the mark of the pillow on your face.
+ [ask Isbet about why did you/why keep/why didn't you/just stop/never stopped/doubt/wonder/suspect # on] "I've had thoughts. You do, on a hill." She looks at you steadily. "But I'd been told by a priest."
+ [ask Isbet about winter/ice/rain/weather/dark/sunrise/early # on] "She's generally up before me, lying about in the bottoms. I go through Her on the way, but we don't speak till the top."
+ [ask Isbet about priory/guest house/sisters/lodging/where will you/staying # on] "I'm told the sisters have a bed. They've Her in the cellar, I hear. I don't know how She stands it."
+ [ask Isbet about no longer a priest/not a priest/left the/cloister/psychonaut/dreams # on] "I saw the sign. She'll have lent you out. It doesn't come off, you know, no more than raddle."
+ [give tea/drink/food to Isbet; feed Isbet; make tea; cook # on] "That's kind, but what would I hold it with? I generally have mine after She's had Hers."
+ [carry/lift Isbet # on] "I've never been carried but the once, and that was Enoch, and he dropped me. I'll wait for the box."
+ [hug/kiss Isbet # on] It has to be done round the bowl. She puts up with it, and not a drop goes over.
+ [look under bowl # on] E. EWBANK, in tar, from when it used to go to the harvest supper.
+ [touch knees # on] The heat comes through both petticoats. "You can look at them properly or not at all," she says.
+ [examine up # on] Nine more stairs, and your door. She has counted them already.
+ [talk Isbet # on] "You've filled out," she says. "She'll be pleased. She never liked to see you so thin."
+ [ask Isbet about Enoch/husband/died # on] "She had him in the February. I thought it was grasping, at the time. But She'd lent him forty years, and never once sent round."
+ [ask Isbet about goddess/mist/faith/believe # on] "We don't live in each other's pockets. I see Her washing out, over the valley, and I expect She sees mine."
+ [ask Isbet about knees/pain/hurt # on] "I've not mentioned them to Her. She'd only feel She had to do something."
+ [ask Isbet about bowl/water/duty/rite # on] "I take the chill off, in winter. You didn't say to, but I know how She is with Her chest."
+ [ask Isbet about field/hill/climb/path # on] "Nine hundred steps, it was. It's fourteen hundred now. She's not moved it, it's me."
+ [ask Isbet about missed/miss a day/ever miss/skip/skipped/every day/every morning/snow/eight years/ill # on] "I was late the once, with the pleurisy. She never said a word about it."
+ [ask Isbet about parish/home/sheep/village/new priest # on] "The new man couldn't find it in his book. I told him it'd be in the big one."
+ [ask Isbet about journey/carrier/herself/how are you/today/get here/got here/come here/find me/found me/all this way/walk # on] "I came with the carrier. He stopped at a rise for me each morning. I left word with the ewes, in case She called."
+ [ask Isbet about sooner/before/why now/wait # on] "You said you'd say. I didn't like to be always on at you."
+ [tell Isbet about made it up/invented/no such/lie/lied/truth/fortnight; confess # on] "Not on the stairs," she says, before you're three words in. "Whatever it is, it'll want a chair and a week's notice."
+ [apologise; apologise Isbet; ask Isbet about sorry/so sorry/forgive me/my fault # on] "You were moved. She moves people. She's just the same with the furniture, up our way."
+ [bless Isbet # on] "I've had that one," she says. "It's the other I came for."
+ [pray # on] She lets you get to the amen. "That'll not be there yet," she says. "Give Her a few days."
+ [take/carry bowl # on] It doesn't come. She isn't pulling; it's only that her hands haven't been told.
+ [drink bowl; pour/break bowl # on] "That's Hers," says Isbet, as she would to a cat.
+ [help/comfort Isbet # on] She takes your arm and puts no weight on it, so as not to hurt your feelings.
+ [give anything to Isbet # on] "Put it in the plate. She's had a hard year, with the dry."
+ [harm Isbet # on] "You're tired," she says. "I'll tell Her it wasn't like you."
+ [sit # on] You take the stair below hers. She stays up. It isn't worth it, for the getting back.
+ [ask/tell Isbet about anything; say anything # on] {&"She'd know. I don't get about, bar the top field. I can tell you that."|"That's town talk. I only came about the bowl."|"Enoch would have had an opinion. You can ask me about him, I don't mind it now."}
+ [anything Isbet # on] She waits, in case it's part of the service.
+ [smell # on] Sheep, peat, and goose grease that hasn't worked.
+ [listen # on] Her breath is still on its way up, some stairs behind her.
+ [missing # on] She hasn't brought {a_thing}. She'd only the two hands.
+ [face, eyes, hair # thing: face # minor # is: fixed] Weathered from in front, by sunrises. It's a much better colour than when you saw it last.
+ [boots, clogs, feet, petticoats # thing: boot # minor # is: fixed] Worn away at the toes, and like new at the heel.
+ [banister, rail, wall # thing: rail # minor # is: fixed] She hasn't had a hand free for one since the funeral.
+ [tea, kettle # thing: tea # minor # is: fixed] It could be brought down to her. You have been to sickbeds with less.
+ [chair, stool, seat # thing: chair # minor # is: fixed] Upstairs. It might as well be in the next parish.
+ [take chair; give chair to Isbet; ask Isbet about sit down/rest/come in/come up # on] "I'll not, thank you. They set, if they're let."
+ [ask Isbet about tea/drink/hungry/breakfast/thirsty # on] "I had something on the road, with the carrier. I never fancy water, somehow."
+ [look in bowl; touch bowl # on] There's a ring worn in the glaze, at exactly the same height all round.
+ [fill bowl # on] "From a town pump? I've been letting it stand, to get the taste of people off."
+ [bless bowl; pray bowl # on] "You did it the first day," she says. "Has it been wearing off?"
+ [touch/dry/take shawl # on] "It never airs," she says. "I've given up putting it by the fire."
+ [take/touch/warm hands # on] You can have the backs of them. The fronts are in use.
+ [climb stairs # on] You go up two, and wait. She draws level in her own time, like a season.
+ [cry # on] "There," she says. "It takes some like that, seeing a parishioner."
+ [laugh # on] It gets out before you can stop it. "Aye," she says. "I've had mornings like that."
+ [sing # on] "We've a new tune for that now. She's being very good about it."
+ [leave; hide # on] There's only up or down, and she would get there in the end.
+ [wait # on] She has eight years' start of you.
+ [thank/praise Isbet # on] "Don't. She'll think I've been telling people."
+ [yes; ask Isbet about remember/of course # on] "I knew you would. I said to Her, that one'll have it written down somewhere."
+ [no; ask Isbet about forgot/forgotten/don't remember/who are you # on] "You'd a boil," she says helpfully, "and you kept looking at the dresser."
+ [ask Isbet about moved/letter/write/sent # on] "I did think of getting somebody to write. But it's not a thing to put in a letter, knees."
+ [ask Isbet about helped/better/grief/happy/sad # on] "I couldn't tell you. I've been that busy, mornings."
+ [ask Isbet about doctor/medicine/comfrey/Amory # on] "One did look. He said to keep off hills."
+ [ask Isbet about neighbour/somebody else/children/donkey # on] "Our Nan offered. But it's me She's used to."
+ [ask Isbet about smaller/cup/lower/nearer # on] "Give Her short measure? After all this time, She'd wonder what She'd done."
+ [anything bowl # on] It stays level. The stairs, if anything, seem to tilt.
+ [anything stairs # on] "They're not bad," she says. "There's no sheep on them."
- -> DONE
