import { expect, test } from "vitest";
import { scene } from "../support/library.js";
import { inHall } from "../support/play.js";

const INN = scene(
  ["title: The Inn"],
  `An inn.
- (top)
+ [Ask the cook where the key is] Under the mat.
+ [Offer the dog your hand] Licked.
+ [Get the trunk down from the loft] Thump.
+ [A bed # cost: 1 ego # also: buy/take/seek bed] Slept.
+ [Pay the toll # cost: 1 ego] Paid.
- -> top
=== things ===
+ [Ann, landlady, her # person: woman] Ann.
+ [cook, him # person: man] The cook.
+ [dog # person: dog] A dog.
+ [horn # thing] Brass.
+ [bell # thing] Tin.
+ [bed # thing] Lumpy.
+ [coats, coat # thing: coat] Wet.
+ [trousers # thing] Long.
+ [barrel # thing] Oak.
+ [ladder # thing] Tall.
+ [candle # thing # is: lit] Lit.
+ [flour # thing] White.
+ [fish # thing] Cod.
+ [ask Ann about food/eat # on] Food.
+ [ask Ann about seance/called # on] Seance.
+ [ask Ann about size/big # on] Size.
+ [ask Ann about price/much/snip/pay # on] Price.
+ [ask Ann about cough # on] Cough.
+ [ask Ann about the flood # on] Flood.
+ [ask Ann about the horn # on] Horn.
+ [ask Ann about forty/fire/rude # on] Heard.
+ [ask/tell Ann about anything # on] Ann shrugs.
+ [talk cook # on] He nods.
+ [ask/tell cook about anything # on] He shrugs.
+ [say sit; tell dog about sit # on] It sits.
+ [blow horn # on] Parp.
+ [ring bell # on] Ding.
+ [hide; hide barrel # on] In the barrel.
+ [search trousers # on] A button.
+ [shout # on] Hoy.
+ [no # on] No?
+ [wait # on] Time passes.
+ [turn barrel # on # cost: 1 memory] It rolls.
- -> DONE`,
);
let opening;
/** The scene is compiled once, and each test plays on from its opening. */
function inInn() {
  opening ??= inHall({}, {}, { "hall.ink": INN });
  return Object.create(opening);
}
const typed = (line) => inInn().do(line, 1);

test.each([
  ["will it hurt if she eats me?", "Ann shrugs."],
  ["what is there to eat?", "Food."],
  ["ask her what her friend was called", "Ann shrugs."],
  ["ask how big a snip", "Price."],
  ["ask how big it is", "Size."],
  ["who is paying?", "Price."],
  ["tell her my last landlord was a terrible miser with a cough", "Ann shrugs."],
  ["ask whether her brother remembers the flood", "Flood."],
])("a topic is met by what a remark is about: %j gets %j", (line, answer) => {
  expect(typed(line).text).toBe(answer);
});

test.each([
  ["excuse me cook, was there a flood?", "He shrugs."],
  ["was there a flood, cook?", "He shrugs."],
  ["cook what is the price", "He shrugs."],
  ["tell the cook to sit", "He shrugs."],
  ["tell him Ann would mind", "He shrugs."],
  ["ask ann about the key", "Ann shrugs."],
  ['"Good morning, cook," I say, bowing.', "He nods."],
  ['I turn to the cook. "Was there a flood?"', "He shrugs."],
  ["I turn to the cook and ask him about the flood.", "He shrugs."],
])("whoever is named is the one who answers: %j", (line, answer) => {
  expect(typed(line).text).toBe(answer);
});

test.each([
  ["should I blow the horn?", "Horn."],
  ["make it forty", "Heard."],
  ["shout FIRE", "Heard."],
  ["yell whoa", "Hoy."],
  ["no, not rude at all", "Heard."],
  ["hold on!", "Time passes."],
  ["tell me about the flood", "Flood."],
  ["I cast a glance at the horn.", "Brass."],
  ["With a sigh, I ring the bell, hoping for the best.", "Ding."],
  ["I summon my courage and ring the bell.", "Ding."],
  ["I imagine the cook must be lonely.", "Ann shrugs."],
  ["go through the trouser pockets", "A button."],
  ["watch the cook work", "The cook."],
  ["offer the dog my hand to sniff", "Licked."],
  ["aks ann abuot the flod", "Flood."],
  ["lok at teh hron", "Brass."],
])("%j is not taken a word at a time", (line, answer) => {
  expect(typed(line).text).toBe(answer);
});

test.each([
  ["hide in the bed", "hidden"],
  ["smell the coats", "smell"],
  ["give the fish to the dog", "offered_animal"],
  ["hold the ladder", "steadied"],
  ["blow out the candle", "blown_out"],
  ["make a flour angel", "toyed"],
])("what was written for another thing leaves %j to the rules", (line, result) => {
  expect(typed(line).event("meddle").result).toBe(result);
});

test("a bare verb does not pick a choice that only begins like it", () => {
  expect(inInn().attempt("grab").type).toBe("refused");
});

test.each([
  "should I ring the bell?",
  "should I spin the barrel?",
  "what if I manifest a rope?",
  "pay the toll?",
  "maybe pay the toll",
  "wake?",
  "by toll",
  "look for a bed",
  "trun the barrel",
  "become hoase",
])("%j is a guess, so the game asks and spends nothing", (line) => {
  const { ids, frame } = typed(line);
  expect([ids, frame.stats]).toEqual([["yes", "back"], inInn().frame.stats]);
});

test.each([
  "pay the toll",
  "can I pay the toll?",
  "buy a bed",
  "spin the barrel",
  "manifest a laddder",
  "become a mosue",
])("%j is a plain request, and is not asked about", (line) => {
  expect(typed(line).event("loss")).toBeDefined();
});
