# kind: town
# title: Aunt Sabra's Bequest
# errand: See the notary about your late aunt
# time: 1
# needs: heard-of-portals
# unless: settled-aunt
# people: Mr Tench the notary
# unseen: shop, queen, put, sail, cushion, seat
INCLUDE ../realm.ink

{visits == 0:
    Your Aunt Sabra lived over a tripe shop, and was for half her life Queen of the Estuary. Mr Tench, the notary, has her will, with a seal on it like a cowpat.
    "Item, twenty coin. Item, her place in LAMMIA's country, with the view. The navy goes to the cat." He looks over his spectacles. "To be clear, the second item is madness. One level, freehold. You would take possession at once."
- else:
    {visits % 2:Mr Tench has Aunt Sabra's will under a paperweight. It has been trying to issue proclamations.|The cat is in Mr Tench's chair, and he is working standing up.}
    "The terms are as they were. Twenty coin, and one level of madness with it."
}
- (office)
* [Ask for just the money # also: take/seek purse; say just the money/only the money/without the madness]
    {first_time("money"):"The estate can't be broken up. Your cousin Aldous tried it. He only picked up the purse to count it, and by the time we'd got it off him he had knighted my clerk."|"Both or neither, I'm afraid. Ask my clerk."}
    {first_time("colin"):"It's made no difference to me," says the clerk.|The clerk, who has had a small crest put on his pen wiper, shakes his head.}
    "Thank you, Sir Colin."
    -> office
* [Ask whether she was happy there # also: ask Tench about happy/unhappy]
    {first_time("happy"):"Most days. It frightened her when people wouldn't bow, because she thought there must have been a war." Mr Tench squares the papers. "So one did. It's no great distance. I went on Wednesdays, as the ambassador of somewhere, and she always asked after my mother's leg."|"She once gave me an island," says Mr Tench. "I've never been. But I find it a help, in February."}
    -> office
* [Sign for both # also: sign; sign will; yes; accept bequest # madden: lammia]
    You sign. The purse is mostly halfpennies, saved one at a time out of the coal money. # gain: 20 coin # fact: settled-aunt # fact: took-the-estuary
    Then the wall behind Mr Tench goes out like a tide, and there's the view: miles of bright water, and every sail dipping. She has left a cushion on the seat. Next to it is a smaller seat, made for somebody of about six, which is when you were last allowed to visit. It has been dusted every day.
    Mr Tench gets to his feet. His knees crack as he bows.
* [Decline the whole bequest # also: no; refuse bequest]
    "Very sensible. She provided for that." He turns the page, and reads in his ordinary voice. # fact: settled-aunt
    "'If the child says no, the child is not to be nagged. I know quite well that it is a room over a tripe shop. I only thought it might be nice to have somewhere to go. Ask if it has a warm coat.'"
    He waits, with the pen dipped. You say that you have. He blots the answer, and then he takes off his spectacles and cleans them.
+ [Say that you must think it over # also: leave; think; goodbye; goodbye Tench]
    {first_time("think"):"By all means. I go in and air it on Wednesdays," says Mr Tench. "The room, I mean."|"There's no hurry," he says. "The tide's in until spring."}
- -> DONE

=== epilogue ===
{has("took-the-estuary"): Mr Tench went on bowing whenever your name came up. His own will was found to dispose of an island, and the heirs are still looking for it.}
{has("settled-aunt"): For want of an heir, the Estuary went to the cat, along with the navy. No change was noticed in its manner.}
Aunt Sabra's estate was never wound up. Mr Tench aired the room every Wednesday, and was once seen at the window, taking a salute.
-> DONE

=== things ===
+ [Mr Tench, Tench, notary, lawyer, solicitor, man, him # person: lawyer] Dry, narrow and exact. In his buttonhole is a winkle shell on a ribbon. It is the Order of the Shrimp, second class.
+ [clerk, Sir Colin, Colin # person: clerk] A boy with a cold. He sits as though there were a horse under him.
+ [cat, admiral # person: cat] A stout tabby, who has come into forty ships of the line and is washing its stomach.
+ [will, bequest, testament, papers, page, estate # thing: document # is: fixed] "We, Sabra, by the Grace of the Tide," in pencil, on the backs of tripe bills. It is perfectly drawn. He saw to that.
+ [seal, wax # thing: wax # is: fixed] Eleven candle ends, and the print of a jelly mould.
+ [purse, money, coin, coins, halfpennies # thing: purse # is: fixed] Knitted. He has put it on the far side of the desk, and moves it with a ruler. There's a little sand under it.
+ [spectacles, glasses # thing: spectacles # minor # is: fixed] He looks through them at documents, and over them at the bereaved.
+ [pen, ink, pen wiper, wiper, crest # thing: pen # minor # is: fixed] The pen is dipped, and laid with the handle towards you. The wiper is the clerk's, and bears a blot rampant.
+ [paperweight # thing # minor # is: fixed] Glass. It has shifted half an inch since you came in.
+ [desk, chair, office, boxes, room # thing: desk # is: fixed] Black tin boxes to the ceiling, each with a dead person's name. Hers has a gull on it.
+ [wall, view, estuary # thing: wall # is: fixed] Brown paper, and a calendar. If you don't look straight at it, it glitters.

+ [winkle shell, shell, winkle, ribbon, buttonhole, order, sash # thing: shell # minor # is: fixed] It has been polished every morning, with the same cloth as the spectacles, and first.
+ [ruler, calendar, gull, drawer # thing: ruler # minor # is: fixed] The ruler is bleached at one end, like driftwood. The calendar has the high tides pencilled in, forty miles from any.
+ [ask Tench about tripe/shop/room/flat/house/furniture/belongings # on] "Item, one room. Item, one chair, facing the wall. I have seen that wall at sunset, and I will say only that the rent was very low."
+ [ask Tench about shell/winkle/shrimp/medal/ribbon # on] "For gallantry. I got a wasp out of the throne room." He touches it. "First class was for the tripe man, who killed it."
+ [ask Tench about sell/transfer/give away/somebody else/sublet/rent out # on] "It may be sold, provided always that the purchaser can be shown it, and to be shown it he must have it already. The market is slow."
+ [ask Tench about contest/loophole/legal/valid/sound mind/sane/court # on] "Of sound mind? She knew what she had, who her relations were, and which of them she liked. I have few clients of whom I could say as much."
+ [navy, fleet, ships # thing: ship # minor # is: fixed] It's represented by a schedule, with the names in Mr Tench's best hand. The flagship is the Mustn't Grumble.
+ [item, second item, items, clause # thing: document # minor # is: fixed] One line, between the coin and the cat. The paper has cockled there, as if it had been stood in something.
+ [cross/change/erase/cut/remove/strike item # on] "You may strike it out, provided always that you initial the alteration. Initials have been held to be a signature."
+ [take/eat/seek/buy navy # on] "The navy has sworn to the cat. To ask for it now would be incitement to mutiny, and I must pretend to have been blotting something."
+ [look in purse # on] He holds it open with the ruler and the pen. Halfpennies, a great many, and on each one she has pencilled a little hat.
+ [ask Tench about your fee/fee/fees/your bill/you charge/your cut/in it for you/get paid # on] "There is nothing to pay. I did draw up an account, but it came out that I owed her."
+ [ask Tench about other heirs/heirs/next in line/who else/who gets/relatives/relations # on] "Failing you, the cat. Failing the cat, the tripe man, who has asked me to see that the cat is kept out of draughts."
+ [ask Tench about ambassador of/which country/what country/somewhere/mother's leg/your mother # on] "We never settled where. It was understood to be friendly, and to export boiled sweets. My mother's leg was its chief internal difficulty."
+ [ask Tench about pigeon/pigeons/executed/execution/gulls # on] "The pigeon was taken in the act, on the sill of state. Sentence was carried out with a tea towel, and it was back on the Monday."
+ [ask Tench about galoshes/wet/salt/sand # on] "It has been a damp year," says Mr Tench. He moves something further under the desk with his foot.
+ [ask Tench about parents/my mother/my father/her sister/her brother/never told/nobody told # on] "The family was written to. Item, one reply, asking whether there was a clock."
+ [ask Tench about be cured/cured/curable/get better/wear off/cure/reverse/undo/permanent/get back/give it back/recover # on] "One may abdicate. It takes some time, and a doctor, and one is always a little short with waiters."
+ [ask Tench about refuse/decline/if I don't/otherwise/deadline/how long # on] "Item, you may decline, and there is a page for that. Item, you may go away and think, and there is no page for that, but it's what most people do."
+ [ask Tench about love/loved/miss/fond/friend/lonely # on] "I was retained," says Mr Tench. He aligns the blotter. "The retainer ran out in the second year."
+ [ask Tench about uncle/husband/king/married/children # on] "There were overtures from the Man in the Moon. She felt that he would always be out at night."
+ [ask Tench about last words/message/letter/remember me/say about me # on] "She asked whether you had grown. I said that it was usual. She had the doorways of the palace raised."
+ [ask Tench about real/believe/true/exist/imaginary # on] "In law there is no Estuary." He lowers his voice. "Nor, in law, is there February."
+ [ask Tench about debts/tax/taxes/duty/owe # on] "Item, to the tripe man, fourpence. Item, to the Upper River, an apology. Both have been seen to."
+ [ask Tench about seal/wax/cowpat # on] "The Great Seal. It also did blancmange."
+ [say never met/don't remember/hardly knew/no aunt # on] "No. She thought that you mightn't. She said that it was a great deal to expect, with all the places you must have been."
+ [sorry; sorry Tench; say condolences # on] "It is I who say that to you," says Mr Tench. "Nobody has... It is not the usual direction. Thank you."
+ [bribe Tench; pay Tench; give coin to Tench # on] "To sever the items? I was once offered the whole north bank, with the cockles, and I did not alter a comma."
+ [flatter Tench; bow Tench; say ambassador/excellency # on] His heels have come together before he can stop them. "Not in office hours," he says, very pink.
+ [ask clerk about knight/knighted/knighthood/Aldous/crest/horse/dragons/sir # on] "It was only with an umbrella," says the clerk. "But I saw a lady in difficulties with a mangle on Friday, and I was over the wall before I knew."
+ [ask clerk about Tench/aunt/Sabra/island/should/advice # on] The clerk leans over. "He's got a map," he whispers. "In with the Hs. He's put in a little jetty."
+ [bow clerk; knight clerk; flatter clerk; kneel clerk # on] "Rise," says the clerk, before he can help it, and sneezes.
+ [feed cat; give anything to cat # on] The cat inspects your offering from stem to stern, and condemns it.
+ [harm cat # on] "I should not," says Mr Tench. "It would be an act of war, and you have nothing that floats."
+ [read will # on] "Item, to the gulls, Our forgiveness. Item, to Mr Tench, Wednesdays off." Your own name has been gone over several times, to make it nice.
+ [change/alter/forge/cut/erase will # on] You rule a line through the second item. The line ebbs, leaving a little weed.
+ [take/lift/move paperweight # on] The will rises at one corner, and declares a half holiday. Mr Tench puts the weight back.
+ [look under desk; look behind wall; search desk # on] Under the desk, side by side, is a small pair of galoshes. They are wet.
+ [listen winkle shell; take winkle shell # on] He allows you to put your ear to his lapel. It's not the sea, exactly. It's a crowd, a long way off, being pleased.
+ [sing; dance # on] Mr Tench and the clerk both stand. It seems that you have hit on the anthem.
+ [pray # on] "She would have passed it on," says Mr Tench. "They corresponded."
+ [talk Tench # on] "My condolences," says Mr Tench. "I am not sure whether to add 'Highness'. It depends on you."
+ [ask Tench about aunt/Sabra/queen # on] "She took in plain sewing until she was forty. Then one morning she was sent for. She reigned thirty-nine years, and never had anybody executed who wasn't a pigeon."
+ [ask Tench about death/die/died/funeral # on] "In her chair, reviewing the fleet. The tripe man shut for the day. He fired a paper bag twenty-one times."
+ [ask Tench/clerk about will/terms/bequest/catch/price/cost/much/purse # on] "Twenty coin to you, and one level of madness," says Mr Tench. "There is no fee. She paid me in advance, in herring rights."
+ [ask Tench about madness/mad/level/LAMMIA/country/risk/dangerous/safe # on] "LAMMIA has the grand ones. Everything would be about you, and rather beautiful. One level is the shallow end, and people do come back from it. There are nine more, however, and it slopes."
+ [haggle; haggle anything # on] "Half a level, for ten? It has been tried. The gentleman believed that he was the Deputy Emperor, and it was far worse."
+ [ask Tench about cat/navy/ships # on] "The navy has taken it very well. There has been no difference in the orders."
+ [ask Tench about clerk/Aldous/cousin/family/knighted # on] "Your cousin is much better, and only opens things occasionally. The knighthood I have looked into, and can find no way to undo."
+ [ask Tench about himself/name/who/ambassador/Wednesdays/island # on] "I was merely her man of business. The sash was her idea. One could hardly carry it through the streets, so one wore it."
+ [ask Tench about why me/about me/chose me/choose me/to me/myself/yourself in the will/child/visit # on] "You were sick on the throne, at six, and she thought it showed spirit. Your mother stopped the visits. Her Majesty understood that you were being educated abroad."
+ [ask Tench about advice/should/recommend/sign # on] "Professionally, I advise against it." He straightens the pen. "It is a very fine view."
+ [ask Tench about Osk/Ilse/jar/Varrow # on] "I drew Mr Varrow's will. I asked if there were any other assets, and he said 'Not as such,' and winked. I cannot put a wink in a schedule."
+ [ask Tench about flood # on] "She believed that she had ordered it. She didn't eat for nine days. In the end I forged a confession from the King of the Weir."
+ [ask Tench about have the navy/get the navy/take the navy/want the navy/navy instead/cat have/cat gets/cat take/to the cat instead/swap/trade/exchange; swap/trade anything with cat; take navy # on] "An exchange wants the consent of both legatees." He puts it to the cat, in full. "I am afraid that he has had the second item for years, and finds it small."
+ [ask Tench about why the cat/why does the cat/why did the cat/cat's name/cat called/who feeds/look after the cat # on] "Seniority. He was on the spot, he had never been sick on anything of consequence, and he is sound on fish."
+ [ask Tench about how big/how many ships/real navy/real ships/fleet/where is the navy/what navy # on] "Forty of the line. To the valuer they appeared to be walnut shells, in a hip bath. He was not a naval man."
+ [ask Tench about estuary/which estuary/what estuary/where is the estuary/really a queen/real queen/really queen/become queen/became queen/crowned/crown/coronation # on] "She was rinsing a jug, and it came to her that all that water was going somewhere on her account. The crown was a pie frill. I have seen worse claims upheld."
+ [ask Tench about be queen/be king/make me/royal/royalty/title/throne/subjects/duties # on] "You would succeed, yes. Item, to see the tide in. Item, to see it out. She never missed, though latterly she had to be propped."
+ [ask Tench about view/what is the view/what's the view/view like/view of/see the view/look first/see it first/viewing/try it/trial/inspect # on] "There can be no viewing, the view being the property. I understand that it faces west." He corrects a comma. "All round."
+ [ask Tench about at once/right away/immediately/later/delay/postpone/possession/hurt/feel like # on] "On the last stroke of the signature. It is said not to hurt. One merely notices that everybody has been very patient, waiting for one."
+ [ask Tench about freehold/freehold mean/what is freehold/leasehold/lease/rent it/lodger # on] "Freehold: nobody can turn you out. That is generally thought an advantage."
+ [ask Tench about thirty/forty coin/fifty/more money/only twenty/is that all/anything else/jewels/treasure/treasury/make it # on] "The Treasury stands at nine million, in cockles, at low water. The twenty is what could be got through the door."
+ [ask Tench about you take/you have it/you want it/would you/split/share/go halves/you keep # on] "An executor may not benefit." He has answered very fast. "I have been into it. I have been into it several times."
+ [ask Tench about last see/last saw/last visit/when did she/was she alone/with her/buried/grave # on] "It was a Friday, and not my day. I had a feeling, and went round with some papers that didn't need signing. She said, 'Ambassador, you are early.'"
+ [ask Tench about what was she like/look like/kind/nice/good queen/portrait # on] "Four foot eleven, in a cardigan. She thanked the coalman for his loyalty every week, and in the end I believe that he had some."
+ [ask Tench about hereditary/runs in/in the blood/go mad anyway/like her/end up # on] "It does not run in the family. It has to be conveyed."
+ [pick/peel/scratch/poke/pry/pull/take/touch/lift seal # on] A flake comes away under your nail. Beneath it is more wax, and a birthday candle. "That is the Duchy," says Mr Tench. "Kindly put it back."
+ [smell/taste/eat seal # on] Tallow, with a hint of raspberry.
+ [wear/take/borrow/use spectacles # on] Through them the room is perfectly plain, and all in clauses. Mr Tench, without them, is gazing past you at something a long way out. He asks for them back quite slowly.
+ [clean spectacles # on] "Thank you. It is salt. I can't account for it."
+ [take/use/dip/chew pen # on] It is only a pen, so far. "You may hold it," says Mr Tench, "provided always that you do not doodle. A curate once came into a marsh that way."
+ [push/pull/lift/hook purse with ruler; take/use ruler; take purse with ruler # on] You try it with the ruler. "That moves it," Mr Tench agrees. "I have got it as far as the stairs. But you would have to spend it with the ruler."
+ [shake/weigh/smell purse # on] He stirs it for you, from a distance. It makes the sound of a small wave going back.
+ [give paw to cat; give pen/will/purse to cat; make cat sign # on] The cat walks across the will, and sits on the second item. Nothing about it alters in the least.
+ [give handkerchief to clerk; bless clerk; say bless you # on] "My thanks," says the clerk thickly, and ties your good wishes to his sleeve.
+ [ask/tell Tench about anything # on] {&He turns the will over, and back. "As to that, the testatrix is silent. She is full on the view, the navy and yourself."|"I could look into that. It would be six and eightpence, and the answer would be that it depends. Questions about your aunt are free."}
+ [say anything # on] {&"Quite so," says Mr Tench. "Strike that, Sir Colin."|"Is that an acceptance? I must be careful. It has gone off on less."}
+ [befriend Tench # on] "Most irregular," he says, and stays where he is until it's over. "Wednesdays are rather long, now."
+ [harm Tench # on] The clerk rises, with a ruler. "Not in the office, Sir Colin," says Mr Tench.
+ [give anything to Tench # on] "Item, the {thing}. I could only hold it in trust."
+ [anything Tench # on] {&Mr Tench waits. He has read wills to all sorts.|"Let it be minuted that the heir attempted to {said} the executor. It takes some that way."}
+ [speak clerk; ask clerk about anything # on] {&"Just Colin's fine," says the clerk, and waits to see if you'll dare.|"I couldn't say, I only do the copying. And any dragons. I could tell you how I got knighted?"}
+ [anything clerk # on] He bears it with a courtesy that he never used to have.
+ [bow; salute; salute cat; kneel # on] The cat looks at you. Far off, you could swear, somebody pipes a whistle.
+ [pet/hug/touch/take cat # on] "One asks permission to come aboard," says Mr Tench, binding up your thumb.
+ [speak cat; anything cat # on] The cat keeps its own counsel, and the seas.
+ [steal/touch/count/open purse # on] One finger is enough. You notice how badly the clerk is standing, and that nobody has announced you. Mr Tench lifts your hand off with the ruler.
+ [break/burn/take will; break seal # on] "There is a copy," says Mr Tench. "It was read to the gulls."
+ [touch wall # on] Your fingers come away wet. You taste one. Salt.
+ [sit # on] You sit. Mr Tench, who had been waiting for you to, catches himself at it.
+ [cry # on] He opens a drawer marked NEPHEWS, NIECES, &c., and hands you a handkerchief.
+ [smell # on] Sealing wax, and faintly, from the will, tripe and ozone.
+ [listen # on] A pen scratches. Behind the wall something long draws back over shingle.
+ [wait # on] "By all means," he says. "It's charged to the estate."
+ [missing # on] Mr Tench runs a finger down the inventory. "I do not find {a_thing} among the effects."
- -> DONE
