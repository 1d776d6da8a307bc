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
+ [talk Isbet # on] "You've filled out," she says. "She'll be pleased. She never liked to see you so thin."
+ [ask Isbet about Enoch/husband/died # on] "She had him in the February. I thought it was grasping, at the time. But She'd lent him forty years, and never once sent round."
+ [ask Isbet about goddess/mist/faith/believe # on] "We don't live in each other's pockets. I see Her washing out, over the valley, and I expect She sees mine."
+ [ask Isbet about knees/pain/hurt # on] "I've not mentioned them to Her. She'd only feel She had to do something."
+ [ask Isbet about bowl/water/duty/rite # on] "I take the chill off, in winter. You didn't say to, but I know how She is with Her chest."
+ [ask Isbet about field/hill/climb/path # on] "Nine hundred steps, it was. It's fourteen hundred now. She's not moved it, it's me."
+ [ask Isbet about missed/every day/snow/eight years/ill # on] "I was late the once, with the pleurisy. She never said a word about it."
+ [ask Isbet about parish/home/sheep/village/new priest # on] "The new man couldn't find it in his book. I told him it'd be in the big one."
+ [ask Isbet about journey/carrier/herself/how are you/today # on] "I came with the carrier. He stopped at a rise for me each morning. I left word with the ewes, in case She called."
+ [ask Isbet about sooner/before/why now/wait # on] "You said you'd say. I didn't like to be always on at you."
+ [tell Isbet about made it up/invented/no such/lie/lied/truth/fortnight; confess # on] "Not on the stairs," she says, before you're three words in. "Whatever it is, it'll want a chair and a week's notice."
+ [apologise; apologise Isbet # on] "You were moved. She moves people. She's just the same with the furniture, up our way."
+ [pray; bless Isbet # on] She lets you get to the amen. "That'll not be there yet," she says. "Give Her a few days."
+ [take/carry bowl # on] It doesn't come. She isn't pulling; it's only that her hands haven't been told.
+ [drink bowl; pour/break bowl # on] "That's Hers," says Isbet, as she would to a cat.
+ [help/carry/hug Isbet # on] She takes your arm and puts no weight on it, so as not to hurt your feelings.
+ [give anything to Isbet # on] "Put it in the plate. She's had a hard year, with the dry."
+ [harm Isbet # on] "You're tired," she says. "I'll tell Her it wasn't like you."
+ [sit # on] You take the stair below hers. She stays up. It isn't worth it, for the getting back.
+ [ask/tell Isbet about anything; say anything # on] {&"She'd know. I don't get about."|"That's town talk. I only came about the bowl."}
+ [anything Isbet # on] She waits, in case it's part of the service.
+ [smell # on] Sheep, peat, and goose grease that hasn't worked.
+ [listen # on] Her breath is still on its way up, some stairs behind her.
+ [missing # on] She hasn't brought {a_thing}. She'd only the two hands.
+ [face, eyes, hair # thing: face # minor # is: fixed] Weathered from in front, by sunrises. It's a much better colour than when you saw it last.
+ [boots, clogs, feet, petticoats # thing: boot # minor # is: fixed] Worn away at the toes, and like new at the heel.
+ [banister, rail, wall # thing: rail # minor # is: fixed] She hasn't had a hand free for one since the funeral.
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
