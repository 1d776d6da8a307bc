import { expect, test } from "vitest";
import { scene } from "../support/library.js";
import { inHall } from "../support/play.js";

const QUAY = scene(
  ["title: The Quay"],
  `-> quay
=== quay ===
# spot: The Quay
A quay, and a porter on it.
- (top)
+ [Go into the shed] -> shed
+ [Take the wages # also: take coins] Taken.
+ [Unwrap one # cost: 1 ego # also: open parcels] Unwrapped.
+ [Mind the rope # also: say I'll mind it/come with] Minded.
+ [Swear to it # also: say I do not lie; tell Ann about nobody came] Sworn.
+ [Breathe for him # also: cpr] Breathed.
+ [Say that the cook has had long enough] Said.
+ [Fight the thing on the steps # fight: laculum] Fought.
+ [Cast off # also: say ready] Cast off.
+ [Leave the flag up # also: keep flag] Left up.
+ [Take the flag down] Taken down.
+ [Put your name to it # also: sign roll] Signed.
- -> top
= things
+ [flag # thing] Red.
+ [roll # thing: paper] Names.
+ [scribble roll # on] Scribbled.
+ [refuse # on] Refused.
+ [say give up # on] Given up.
+ [Ann, madam, netter, her # person: woman] Ann.
+ [cook, him # person: man] The cook.
+ [passer-by # person: woman] Passing.
+ [people, crowd # person: crowd] A crowd.
+ [coins, money # thing: coin] Six.
+ [parcels # thing: parcel] Brown.
+ [net # thing] Tarred.
+ [lockers, locker # thing: cupboard] A row.
+ [my locker # thing: cupboard] Yours.
+ [my arm # thing: arm] Bandaged.
+ [jacket # thing] Blue.
+ [pail, water # thing: bucket] Full.
+ [ask Ann about help/need # on] Needs.
+ [ask Ann about bun/stay/netter # on] Ask away.
+ [ask Ann about goodbye # on] Farewell.
+ [ask/tell Ann about anything # on] Ann shrugs.
+ [ask/tell cook about anything # on] He shrugs.
+ [ask cook about out with it # on] He tells.
+ [tell cook about clear off; say clear off # on] He goes.
+ [ask cook about bed # on] Upstairs.
+ [tell cook about go to bed # on] He won't.
+ [thank cook # on] Welcome.
+ [help cook # on] Helped.
+ [free cook # on] Freed.
+ [threaten Ann # on] Unmoved.
+ [talk cook # on] He nods.
+ [talk people # on] They murmur.
+ [ask passer-by about tide # on] Tide.
+ [ask net about anything # on] The net is mute.
+ [anything crowd # on] You try to {said} them.
+ [search # on] Searched.
+ [beg # on] A penny.
+ [yawn # on] Yawned.
+ [dodge # on] Dodged.
+ [search jacket # on] A button.
+ [pour pail # on] Poured.
+ [pull tooth # on] It creaks.
+ [take net # on] Netted.
+ [steal net # on] Stolen.
- -> DONE
=== shed ===
# spot: The Shed
A shed.
+ [Sit] Sat.
- -> shed
= things
+ [clerk # person: man] The clerk.
+ [thank clerk # on] Not at all.
- -> DONE`,
);
let opening;
/** The scene is compiled once, and each test plays on from its opening. */
function onQuay() {
  opening ??= inHall({}, {}, { "hall.ink": QUAY });
  return Object.create(opening);
}
const typed = (...lines) => lines.reduce((game, line) => game.do(line, 1), onQuay());
const answers = (line, answer) => expect(typed(line).text).toBe(answer);

test.each([
  "yawning isn't a crime",
  "work is hard to find",
  "keep your money",
  "hide your purse",
  "cat got your tongue",
  "nets rot in the wet",
  "I actually just want the net",
  "we love the jacket",
  "she wasn't careless",
  "I forgot",
  "I'm tired",
  "let me past",
  "let us through",
  "put me down",
  "follow me",
  "walk back to town with me",
  "I'll bring him back",
  "I will mend the net tomorrow",
  "I'll keep watch, you get some sleep",
])("%j is said, and not done", (line) => answers(line, "Ann shrugs."));

test.each([
  ["I'll take the net", "Netted."],
  ["take the net with me", "Netted."],
  ["can I take the net?", "Netted."],
  ["yawning", "Yawned."],
  ["take the money", "Taken."],
])("%j is still a deed", answers);

test.each([
  ["can I help?", "Needs."],
  ["let me help", "Needs."],
  ["help me", "Needs."],
  ["can I have a bun?", "Ask away."],
  ["want a bun?", "Ask away."],
  ["what's a netter?", "Ask away."],
  ["may I stay?", "Ask away."],
  ["say goodbye", "Farewell."],
  ["help him carve", "Helped."],
  ["help the cook", "Helped."],
  ["help cook lift the pail", "Helped."],
  ["threaten to report her to the watch", "Unmoved."],
])("an offer or a request reaches whoever is here: %j", answers);

test.each([
  ["go to bed, cook", "He won't."],
  ["where is the bed, cook?", "Upstairs."],
  ["are you all right, cook", "He shrugs."],
  ["thank you, cook", "Welcome."],
  ["cook, thanks", "Welcome."],
  ["ask the passer-by when the tide turns", "Tide."],
  ["x the passer-by", "Passing."],
  ["talk to the people", "They murmur."],
  ["talk to the cook", "He nods."],
  ["ask the net about fish", "The net is mute."],
  ["x my locker", "Yours."],
  ["x locker", "A row."],
])("a name is heeded, wherever it comes and however it is made: %j", answers);

test.each([
  ["I will mind it", "Minded."],
  ["I'll mind it for you", "Minded."],
  ["I don't lie", "Sworn."],
  ["I do not lie", "Sworn."],
])("a contraction and its long form are the same words: %j", answers);

test.each([
  ["x my arm", "Bandaged."],
  ["pull out my tooth", "It creaks."],
  ["wiggle my tooth", "It creaks."],
  ["beg", "A penny."],
  ["sign the roll", "Signed."],
  ["scribble on the roll", "Scribbled."],
  ["take down the flag", "Taken down."],
  ["keep the flag", "Left up."],
  ["refuse to sign", "Refused."],
  ["I give up", "Given up."],
  ["cpr", "Breathed."],
  ["out with it", "He tells."],
  ["clear off", "He goes."],
  ["nobody came", "Sworn."],
  ["I'll come with you", "Minded."],
])("the scene's own words come before the game's: %j", answers);

test.each([
  ["pocket the net", "Stolen."],
  ["pour out the water", "Poured."],
  ["check the pockets of the jacket", "A button."],
  ["leap out of the way", "Dodged."],
  ["let the cook go", "Freed."],
])("%j is read as a whole", answers);

test.each([[["x parcels", "open it"]], [["x parcels", "untie them"]], [["step over it"]]])(
  "%j neither spends nor starts anything",
  (lines) => {
    const { frame, ids } = typed(...lines);
    expect(frame.stats).toEqual(onQuay().frame.stats);
    expect(ids).not.toContain("attack");
  },
);

test("a choice with a price is taken when its thing is named", () => {
  expect(typed("open the parcels").event("loss")).toBeDefined();
});

test.each([
  ["I'm ready", "Cast off."],
  ["I'm not ready", "Ann shrugs."],
  ["I am never ready", "Ann shrugs."],
])("a choice is not taken by a line that denies its words: %j", answers);

test('"it" is never a person', () => {
  expect(typed("talk to the cook").attempt("hug it").type).toBe("refused");
});

test('"you" is not somebody who was left in another spot', () => {
  expect(typed("talk to the cook", "go into the shed", "thank you").text).toBe("Not at all.");
});

test("a word that is no verb is not said back as one", () => answers("crowd, yes", "You try to answer them."));

test("an unknown verb keeps its preposition", () => {
  expect(typed("hesitate over the jacket").text).toContain("hesitate over the jacket");
});

test("to put oneself somewhere is not to harm oneself", () => {
  expect(typed("put myself on the net").text).not.toMatch(/the thought/);
});

test.each(["hang myself", "I'll hang myself tomorrow", "I want to die"])("%j is answered in earnest", (line) => {
  expect(typed(line).text).toMatch(/the thought/);
});
