# kind: landmark
# title: Your Real Parents
# domain: lammia
# levels: 1-5
# common: locket, candle, napkin, clock, shawl
# people: earl, countess, footman
# quirk: boastful
# unseen: mistake, night, cough, birth, light, landing, book, men, map, world, street, bend, chin, button, cup, top, front, way, cold, lodge, latch
INCLUDE ../realm.ink

{visits == 0:
    An earl and a countess run down their steps with half a locket, and you've had the other half all along. You always knew there had been a mistake. They have your way of laughing. They've been holding supper since the night you were stolen.
    From your chair you can see the yard, where it's snowing. The woman who brought you up has walked here with your things in a box. She's explaining something to a footman.
    "Such a good soul," says the countess. "We're giving her a clock."
- else:
    "We knew you'd be back," says the countess, and supper is carried in again. Out in the snow, the woman who brought you up has come all this way with a vest that she missed. {has("sat-at-the-held-supper"):It takes you a moment to think of her name.}
}
- (table)
* [Open the window an inch, and listen # also: open window; listen; listen woman]
    {first_time("listen"):"...and there's a cough comes in February, that sounds worse than it is," she's saying. "And no swede. I did think I remembered the birth, it went on two days. But I expect you people know."|"It only wants airing," she's saying. "Do they leave a light on the landing? Don't say I asked."}
    -> table
* [Ask where they've been all this time # also: ask countess/earl about where/been]
    {level >= 3:"Watching, darling. Every time you were sent to bed, we had it put in a book." The book is brought in by two men.|"Looking, darling." The earl shows you a map of the world, with everywhere crossed off but your street.}
    -> table
+ [Pick up your fork # also: take fork; eat; eat supper]
    {first_time("leaves"):It has your initials on it, your real ones. In the yard she signs for the clock, and sets off up the hill with it in her arms. She has come without a coat. She put it in the box, in case you were cold here.|In the yard she tries the latch of the gate, to see that it's safe, and starts for home.}
- (going)
+ {not froze} [Go after her, through the snow # obstacle: cold # against: snow # answer: shawl, curtain # snag: windy # task: go after her through the snow # try: stove, fan, become bear # climb: 1]
    {worked:
        You catch her up at the second bend. She looks you up and down, and asks if that's what they're wearing now.
        -> uphill
    }
    -> froze
* [Tell them whose chin you have # also: tell countess about chin/truth # cost: 1 ego # climb: 1]
    You take them through it. It's her chin, and her flat feet, and her way of going on about a thing. Nobody ever stole you. Nobody would have thought of it.
    The countess tries the locket again. Your half is a trouser button. Nobody sees you out, and you catch the woman up on the hill.
    -> uphill
* [Call the countess Mother # also: say mother/mama # sink: 1]
    She weeps beautifully. Everything that was ever wrong with you is explained by your having been kept among the wrong people. {not has("sat-at-the-held-supper"):Something that has been clenched since school lets go. # gain: 1d4 sanity # fact: sat-at-the-held-supper}
    A footman draws the curtains. {catatonic:Far off, someone is holding a cup to your mouth, and you wonder who let her in.|For a while you can hear a clock, getting fainter.}
    -> DONE
* [Say that you need time to take it in # also: leave; goodbye]
    They quite understand, and will keep it hot. You leave by the front. At the lodge gate you realise that you didn't ask for the box.
    -> DONE

= froze
Ten steps out, the cold stops you dead. She hears, and turns round. "Get back in," she calls. "You'll show me up."
-> going

= uphill
She gives you the clock to carry. "Did they not feed you?" she says, and goes on about it all the way to the top. # fact: carried-the-clock
-> DONE

=== things ===
+ [countess, lady # person: noblewoman] She looks at you as you've always felt that people would, if they were paying attention. Her shawl has slipped on to your chair.
+ [earl, lord, him # person: nobleman] He has your nose, as it would be with money.
+ [woman, woman who brought you up, mum, mam, mom, her # person: woman] {going:A good hat, getting smaller. She leans back a little from the clock, as she did from you when you had to be carried.|She has put on her good hat, and is standing on the mat so as not to mark the yard.}
+ [footman # person] He is holding the box well away from his gloves.
+ [locket, lockets, half, halves # thing: locket # is: fixed] Gold, and a perfect fit. Your half has four little holes in it, which nobody has remarked on.
+ [supper, table, food, soup # thing: meal # is: fixed] Everything that you were ever told was for visitors. The soup has a skin on it as thick as a saddle.
+ [box, things, vest, coat # thing: box # is: fixed] Tied with the string that she was saving. She has put your name on it, then crossed that out, not knowing the new one.
+ [clock # thing # is: fixed] Marble, and engraved FOR MINDING.
+ [shawl # thing] Thick enough for any weather. It has never been out in some.
+ [window, glass # thing: window # is: fixed] The glass is so good that she looks like a picture of somebody poor.
+ [fork, forks, cutlery, napkin, initials # thing: fork # minor # is: fixed] There are five, getting larger towards the plate. The outside one is a baby's, and has been laid fresh every night.
+ [chair # thing: chair # minor # is: fixed] It began as a high chair. They have had the legs cut down a little every year.
+ [curtains, curtain # thing: curtain # minor] Plum velvet, lined and interlined. One of them would go round two people twice.
+ [snow, yard, footprints # thing: snow # minor # is: fixed] It falls on the yard only. On the terrace side it is June.
+ [steps, gate, hill, house # thing: hill # minor # is: fixed] Forty steps down from the front door, and then the hill going up, with one line of small footprints on it. It's nine miles home.
+ [join/mend/close/match/fit/compare locket; put locket together; put locket in locket # on] The halves meet with a click, and the countess faints a little. It takes quite a hard push.
+ [ask countess/earl about a clock/the clock/why a clock/clock # on] "Well, one can't give money, darling, she'd only spend it on something. And it strikes the quarters, so it will be like having somebody in the house."
+ [ask countess/earl about box/my things/vest # on] "Just some things that you needn't have had. Simmons will take it round to the bonfire when she's out of sight."
+ {not going} [ask countess/earl about let her in/bring her in/invite her/invite the woman/join us/eat with us/come in/let her stay; invite woman; let her in; let woman in; fetch woman # on] "Have her in? But she'd be so uncomfortable, darling. And she might tell one of her stories about you. Do you want Gerald to hear about the bed?"
+ {going} [ask countess/earl about let her in/bring her in/bring her back/invite her/call her back/stop her/send a carriage; invite woman; let her in; fetch/stop woman # on] "Oh, but she's started now, darling. It would be unkind to make her do the hill twice."
+ [tell countess/earl about not my real/not my parents/not my mother/not my father/don't believe/liars/impostors/fake/wrong child # on] "That's just what she would have taught you to think," says the countess gently. "Whose chin did she say that you had?"
+ [tell countess/earl about real mother/real mum/is my mother/she is my/she's my/raised me/brought me up/love her/miss her/want my mum/want to go home # on] "Of course you're fond of her. Gerald was devoted to a goat." She turns your face to the light, and frowns, very slightly, at the chin.
+ [ask countess/earl about who are you/your name/your names/yourselves/family/earl of what/where are we # on] "We're the people you used to think of when you'd been sent upstairs. You gave Gerald the moustache when you were eight."
+ [ask countess/earl about how did you find/find me/found me/recognise/how do you know # on] "Somebody saw you in a queue, darling, looking as if you oughtn't to be in it."
+ [ask countess/earl about did she steal/she stole/was it her/kidnap/arrest/punish # on] "We aren't asking. We think that she may have found you somewhere, and not liked to see you go to waste."
+ [ask countess/earl about what happens to her/see her again/visit/can she visit/what about her/become of her # on] "She can come on the open day. You'll be at an upper window, and there's a rope for them to stand behind."
+ [ask countess/earl about if I stay/what now/what do I do/what do you want/have to do/duties/stay here # on] "Do? Nothing, darling. You just come down in the mornings, and we look."
+ [tell countess/earl about always knew/knew it/so happy/home at last/glad/missed you # on] "You knew at four. You told the coalman." They each take a hand. Nobody has any left to eat with.
+ [tell countess/earl about I'm a thief/I am a thief/nobody special/ordinary/I'm poor/common/done bad things/not special # on] "That's the blood!" says the earl. "How d'you suppose we came by the park?"
+ [insult countess/earl # on] "Hark at the vocabulary!" says the earl. "And entirely self-taught."
+ [ask footman about what did she say/what is she saying/instructions/explaining/message # on] "That you will say you've had enough when you haven't. That you are to be asked twice. There was more, but I had begun to shut the door."
+ [ask footman about box/my things/coat; take box from footman # on] "It is not a box that I could bring through the hall. It has held soap."
+ [take/wear coat; take coat from box # on] It's in the box, and the box is with the footman. You can see one cuff, turned twice. The shawl is nearer.
+ {going} [speak woman; ask woman about anything; wave woman; wave; knock window; shout; shout woman; say wait/come back/mum; wait # on] {&She doesn't look round. She always said that it only makes it worse, at school gates.|She has stopped, but it's to change arms.}
+ {going} [ask woman about come back/wait/don't go/come in/love you/sorry # on] It mists the glass. When that clears, she has got as far as the milestone.
+ {going} [eat supper; eat # on] It melts, whatever it is, and needs no chewing. You find that you have pushed the best bit to the side, for her to have after.
+ {going} [laugh # on] Theirs comes out just the same. Yours has something wrong with it now.
+ {going} [cry # on] The countess has it collected. Nobody tells you that that's enough of that.
+ {going} [sing; dance # on] They weep. You get the middle bit wrong, and there's nobody to know.
+ {going} [give anything to woman # on] The footman looks at the {thing}, and at the hill. "I am an indoor man," he says.
+ {going and not froze} [open window # on] It goes up an inch. Snow blows in on the cloth, with a small marble ting from a long way up the road.
+ {froze} [follow woman; go outside/yard/woman; wear/use shawl; open window # on] Your legs haven't come back yet. If you are going to get out of this house, it will have to be by something that you say.
+ {not going} [wear/use shawl # on] You have it round you before you've thought why. "Cold, darling? In here?" It would do for the hill.
+ {not going} [shout; shout woman; say mum/mam/mom; call woman # on] Her head comes round before the word is out. Then she remembers, and looks behind her for whoever you might mean.
+ [apologise woman; apologise; thank woman # on] You mouth it at the glass. {going:It is a good deal easier, to her back.|She peers, and mouths back, "Have you been?"}
+ {not going} [manifest coat/cloak/blanket/overcoat # on] The footman carries the {thing} out. She feels the stuff between finger and thumb, is shocked, and folds it on top of your box.
+ [manifest coat/cloak/blanket/overcoat # on # solves] You have the {thing} round your shoulders, to keep it warm for her, and are out of the door before the fish.
+ {not going} [manifest chair/stool/bench # on] The {thing} is set down behind her in the snow. She rests her bag on it.
+ {going} [go back # on] You say it to the glass, not loudly. You were brought up not to shout in other people's houses.
+ [manifest mirror # on] You look, with one of them on each side. You have a good deal of both, as far down as the lower lip.
+ [become footman # on] You have the box. It weighs hardly anything, and it's all that there was. One corner is warm, where she had it under her arm.
+ [become earl/countess # on] You look down the table at your child, and find that you can't see it very well. You have only ever been looked at.
+ [talk countess; talk earl # on] "It spoke!" cries the countess. "Gerald, did you hear? And so exactly the right thing!"
+ [ask countess/earl about stolen/stole/thief/cradle/baby # on] "Out of the cradle, darling, and a turnip left. We brought it up as best we could. It's in the army."
+ [ask countess/earl about woman/soul/who is she # on] "She's kept you very clean, considering. A Mrs Something. She wouldn't take a penny for the shoes."
+ [ask countess/earl about name/called/initials # on] She whispers it. It has five syllables, and nobody could ever shout it up a staircase.
+ [ask countess/earl about money/inherit/estate/rent/title # on] "Rent?" says the earl. "I think that's the stuff that comes in."
+ [ask countess/earl about love/proud/faults/wrong # on] "But you've never done anything wrong, darling. You have only been misunderstood by people who were there."
+ [ask countess/earl about locket/proof/real/sure # on] "Haven't you always felt it? When you were asked to do the grate?" You have. "Well, then."
+ [ask countess/earl about anything # on] {&"Gerald, it said '{said}'! What a mind! And to think of it wasted on those people. Ask us about your room, darling, or the night you were stolen."|"Ha!" says the earl, wiping his eyes. "Just what my father would have asked."}
+ [speak woman; ask woman about anything; wave woman; wave; knock window # on] {&She sees you through the glass. She mimes sitting up straight.|She starts to wave, and turns it into a sort of curtsey.}
+ [speak footman; ask footman about anything # on] "The person has left instructions regarding your chest," he says. "I have had them burnt."
+ [befriend countess; befriend earl # on] It's like being folded in warm meringue. Nobody pats you twice to show that that's enough.
+ [harm countess; harm earl; throw supper # on] "The family temper!" They have the place marked with a little plaque.
+ [give anything to woman # on] The footman takes the {thing} out on a salver, and brings it back. She says that you're to keep it for best.
+ [steal locket/supper/clock # on] "It's all yours, darling," they say, and hold your pocket open.
+ [wear/use shawl; give shawl to woman # on # solves] There is room in it for two. You go out through the kitchens.
+ [take/wear/use/pull curtains # on # solves] It comes down with all its rings. You go out through the kitchens, jingling.
+ {not going} [go outside/yard/woman; follow woman; help woman; hug woman # on] "Not before you have picked up your fork, darling. We have waited so long to see it."
+ [sing; dance # on] They weep. In the yard she lifts her head at the bit that you always get wrong.
+ [manifest swede/turnip # on] "No, thank you," you say, before you can think. Through the glass, without hearing, she nods.
+ [manifest anything # on] {&The earl sends for a man to paint the {thing}.|"Your first {thing}! And we were here to see it!"}
+ [become anything # on] "There was always {a_thing} on my side," says the countess. {not going:The woman in the yard knows you at once, and tuts.}
+ [anything countess # on] She finds it enchanting. You begin to wonder what she wouldn't.
+ [smell # on] Hothouse peaches. From your own collar, faintly, yellow soap.
+ [missing # on] "You shall have {a_thing} tomorrow, darling. Did she never give you one?"
+ [hat, good hat # thing: hat # minor # is: fixed] She bought it for your prize day, in case you should get one. The snow is taking the shape out.
+ [string # thing: string # minor # is: fixed] Seven pieces, joined. You could say what each of them came round.
+ [portraits, portrait, ancestors # thing: painting # minor # is: fixed] All of you, in various wigs. The paint comes off on a finger.
+ [candles, candle, fire, chandelier # thing: candle # minor # is: fixed] Dozens, all going at once, in a room with people only at one end. You keep wanting to see to it.
+ [wine, peaches, peach # thing: wine # minor # is: fixed] It was laid down on the day that you were born, whichever day you would like that to have been.
+ [open/wear/take locket # on] Inside is a curl of baby's hair. It's whatever colour you say.
+ [open/search/take box # on] The footman tilts it towards the glass. Your boots, dubbined; your tooth, in a twist of paper; a jar of the dripping that you like.
+ [take/wind/break clock # on] "That's hers, darling. We thought that she'd like something that needs getting up for."
+ [drink; drink wine # on] You wipe your mouth on your hand. The earl, with tears in his eyes, wipes his on his.
+ [extinguish candles # on] You have pinched out three before you know it. "Where does it get that from?" says the countess.
+ [laugh # on] All three of you do it together. Theirs stops a moment after yours, having been copied.
+ [cry # on] The countess has it collected. Outside, the woman's hand has gone to her sleeve, where the handkerchief is.
+ [bow; thank countess; thank earl # on] "Such manners! It just shows that they're born in one." They were put in with a wooden spoon.
+ [break window; breathe on window # on] She frowns at you through it. Somebody has to do those.
+ [clean/clear supper; clean # on] You have stacked two plates. There's a silence, and the footman takes them from you like a dead bird.
+ [tell footman about let her in/bring her in/fetch her # on] "I did suggest the scullery. The person said that she wasn't stopping."
+ [ask countess/earl about cold/snow/freezing/coat # on] "They don't feel it, darling. It's wonderful. I've often stood here and watched them not feel it."
+ [ask countess/earl about supper/soup/waiting/hungry # on] "We've not had a mouthful since. Gerald looked at a biscuit once, in the ninth year."
+ [ask countess/earl about room/bedroom/pony/nursery # on] "Just as you left it. We've bought a pony every birthday. Some of them are very old."
+ [ask countess/earl about brother/sister/turnip/heir # on] "There's nobody but you, darling. There is nobody but you anywhere."
+ [ask woman about come in/inside/cold/love you/miss you # on] She can't hear, but she knows the face. She points at your plate.
+ [say anything # on] {&The countess repeats it to the earl, and he has it put on the family arms.|"Say it again, darling, and don't trouble about the accent. That will wear off."}
+ [manifest umbrella/scarf/gloves/boots # on] It's carried out to her. She looks to see how it's made, and puts it in your box.
+ [manifest tea/cocoa/soup/pie # on] The footman offers it at arm's length. You can see her saying that she had something before she came.
+ [manifest crown/coronet/jewel/gold # on] "Oh, that old thing. You cut your teeth on it." It has the marks.
+ [manifest dog/pony/horse/kitten # on] You were never allowed one. Through the glass you see her start to say who would end up feeding it.
+ [manifest certificate/midwife/proof # on] The earl glances at it, and lays his napkin over the place. "These country records," he says.
+ [manifest carriage/sledge/cart # on] It draws up beside her. She stands back, to let whoever it's for get in.
+ [become baby/child # on] The countess holds you out in front of her, like a vase. In the yard, an arm has crooked by itself.
+ {thing != "footman" and thing != "countess" and thing != "earl"} [become woman/mother # on] Your feet hurt. You can see somebody in a lit window, looking peaky, and you hope that they'll be told about the swede.
+ [become prince/princess/duke/king # on] Nobody notices any difference, and for a moment nor do you.
+ [anything earl # on] "Ha!" he says. "My grandfather did that to a bishop."
+ [anything woman # on] {going:She is too far up the hill for that. You would have to go after her.|The glass is in the way. She has seen you fidgeting, though.}
+ [anything footman # on] "Very good," he says, and adds your title, a little late.
+ [anything locket # on] Your half has a bit of grey thread in it. You put your thumb over that.
- -> DONE

=== epilogue ===
{has("carried-the-clock"): You catch your chin in a shop window, getting more like hers every year. You buy a swede, to see, and she was right.}
-> DONE
