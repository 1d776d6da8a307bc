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
    The countess tries the locket again. Your half is a trouser button.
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
+ [woman, woman who brought you up, her # person: woman] She has put on her good hat, and is standing on the mat so as not to mark the yard.
+ [footman # person] He is holding the box well away from his gloves.
+ [locket, half # thing: locket # is: fixed] Gold, and a perfect fit. Your half has four little holes in it, which nobody has remarked on.
+ [supper, table, food, soup, fork, napkin, chair # thing: meal # is: fixed] Everything that you were ever told was for visitors. The soup has a skin on it as thick as a saddle.
+ [box, things, vest, coat # thing: box # is: fixed] Tied with the string that she was saving. She has put your name on it, then crossed that out, not knowing the new one.
+ [clock # thing # is: fixed] Marble, and engraved FOR MINDING.
+ [shawl # thing] Thick enough for any weather. It has never been out in some.
+ [window, curtains, yard, snow, steps, gate, hill # thing: window # is: fixed] The glass is so good that she looks like a picture of somebody poor.
+ [talk countess; talk earl # on] "It spoke!" cries the countess. "Gerald, did you hear? And so exactly the right thing!"
+ [ask countess/earl about stolen/stole/thief/cradle/baby # on] "Out of the cradle, darling, and a turnip left. We brought it up as best we could. It's in the army."
+ [ask countess/earl about woman/clock/soul/invite/inside # on] "Have her in? But she'd be so uncomfortable, darling. And she might tell one of her stories about you. Do you want Gerald to hear about the bed?"
+ [ask countess/earl about name/called/initials # on] She whispers it. It has five syllables, and nobody could ever shout it up a staircase.
+ [ask countess/earl about money/inherit/estate/rent/title # on] "Rent?" says the earl. "I think that's the stuff that comes in."
+ [ask countess/earl about love/proud/faults/wrong # on] "But you've never done anything wrong, darling. You have only been misunderstood by people who were there."
+ [ask countess/earl about locket/proof/real/sure # on] "Haven't you always felt it? When you were asked to do the grate?" You have. "Well, then."
+ [ask countess/earl about anything # on] {&"What a mind! And to think of it wasted on those people."|"Ha!" says the earl, wiping his eyes. "Just what my father would have asked."}
+ [speak woman; ask woman about anything; wave woman; wave; knock window # on] {&She sees you through the glass. She mimes sitting up straight.|She starts to wave, and turns it into a sort of curtsey.}
+ [speak footman; ask footman about anything # on] "The person has left instructions regarding your chest," he says. "I have had them burnt."
+ [befriend countess; befriend earl # on] It's like being folded in warm meringue. Nobody pats you twice to show that that's enough.
+ [harm countess; harm earl; throw supper # on] "The family temper!" They have the place marked with a little plaque.
+ [give anything to woman # on] The footman takes the {thing} out on a salver, and brings it back. She says that you're to keep it for best.
+ [steal locket/supper/clock # on] "It's all yours, darling," they say, and hold your pocket open.
+ [wear/use shawl; give shawl to woman # on # solves] There is room in it for two. You go out through the kitchens.
+ {not going} [go outside/yard/woman; follow woman; help woman; hug woman # on] "Not before you have picked up your fork, darling. We have waited so long to see it."
+ [sing; dance # on] They weep. In the yard she lifts her head at the bit that you always get wrong.
+ [manifest swede/turnip # on] "No, thank you," you say, before you can think. Through the glass, without hearing, she nods.
+ [manifest anything # on] {&The earl sends for a man to paint the {thing}.|"Your first {thing}! And we were here to see it!"}
+ [become anything # on] "There was always {a_thing} on my side," says the countess. The woman in the yard knows you at once, and tuts.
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
+ [become woman/mother # on] Your feet hurt. You can see somebody in a lit window, looking peaky, and you hope that they'll be told about the swede.
+ [become prince/princess/duke/king # on] Nobody notices any difference, and for a moment nor do you.
+ [anything earl # on] "Ha!" he says. "My grandfather did that to a bishop."
+ [anything woman # on] The glass is in the way. She has seen you fidgeting, though.
+ [anything footman # on] "Very good," he says, and adds your title, a little late.
+ [anything locket # on] Your half has a bit of grey thread in it. You put your thumb over that.
- -> DONE

=== epilogue ===
{has("carried-the-clock"): You catch your chin in a shop window, getting more like hers every year. You buy a swede, to see, and she was right.}
-> DONE
