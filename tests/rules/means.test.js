import { expect, test } from "vitest";
import { scene } from "../support/library.js";
import { inHall } from "../support/play.js";

const FORGE = scene(
  ["title: The Forge"],
  `A forge, with a ring in the fire.
- (top)
+ [Reach into the fire for the ring # obstacle: fire # against: fire # answer: tongs, shovel # also: take ring]
    {worked: Got.|Burnt.}
+ [Get out by the drain # obstacle: crack # against: drain]
    {worked: Out.|Stuck.}
+ [Draw the dog off # obstacle: guard # against: dog # answer: bone # risk: 1 ego]
    {worked: Gone.|Bitten.}
+ [Leave them to their work] Left.
+ [Get loose # obstacle: bonds # against: rope # also: free rope]
    {worked: Loose.|Tied.}
- -> top
=== things ===
+ [Mrs Hob, smith # person: woman] The smith.
+ [ring # thing] Gold.
+ [fire # thing] Hot.
+ [drain # thing] Narrow.
+ [rope # thing] Hemp.
+ [tongs # thing: tongs] Long.
+ [shovel # thing: shovel # is: fixed] Chained up.
+ [bone # thing] Gnawed.
+ [dog # person: dog] Watchful.
+ [throw bone # on] It bounces.
+ [say no fear/never mind that # on] She laughs.
+ [lodger # person: man # minor] Far off.
+ [ask lodger about lodger # on] He waves.
+ [sit smith # on] She moves up.
+ [show tongs to smith # on] She made it.
+ [ask smith about rest # on] She sits down.
+ [ask smith about anything # on] She grunts.
- -> DONE`,
);
const inForge = (dream = {}) => inHall(dream, {}, { "hall.ink": FORGE });
const asked = (game) => game.frame.choices[0].label;

test.each([
  "use the tongs to get the ring out",
  "get the ring out with the tongs",
  "get the ring out of the fire with the tongs",
  "take the ring with the tongs",
])("a line that names its means tries the obstacle with them: %j", (line) => {
  expect(inForge().do(line, 1).text).toContain("Got.");
});

test("a ruling calls a thing what the player did", () => {
  expect(inForge().do("take the ring with the tongs", 1).event("ruling").why).toMatch(/^The tongs are /);
});

test.each([
  ["use the shovel to get the ring out", "Manifest a shovel of your own"],
  ["get the ring out with a poker", "Manifest a poker"],
])("means that are fixed or missing are offered as a wish: %j", (line, label) => {
  expect(asked(inForge().do(line))).toContain(label);
});

test("a form that would do is used without being named", () => {
  const form = { name: "mouse", called: "a mouse", means: "mouse" };
  expect(inForge({ form }).do("go through the drain", 1).text).toContain("Out.");
});

test('at an obstacle that was chosen, "it" is what is in the way', () => {
  expect(inForge().do("get loose").do("x it").text).toBe("Hemp.");
});

test("another wording of the obstacle in hand is an attempt at it", () => {
  expect(inForge().do("get loose").do("tug it free", 20).text).toContain("Loose.");
});

test("each sentence of a remark is heard", () => {
  expect(inForge().do("I have strong arms and nothing better to do all evening. You should rest").text).toBe(
    "She sits down.",
  );
});

test.each(["ask for my money back", "ask his name"])("to ask for something is to speak: %j", (line) => {
  expect(inForge().do(line).text).toBe("She grunts.");
});

test("what is shown to nobody is shown to whoever is there", () => {
  expect(inForge().do("show the tongs").text).toBe("She made it.");
});

test.each(["sit next to the smith", "sit beside the smith that smells of soot", "sit by the smith until it is cool"])(
  "words that only say where, which or how long name no thing: %j",
  (line) => {
    expect(inForge().do(line).text).toBe("She moves up.");
  },
);

test.each([
  ["throw the bone to draw the dog off", "Gone."],
  ["throw the bone", "It bounces."],
])("a purpose can name the obstacle, though it has a risk: %j", (line, told) => {
  expect(inForge().do(line, 1).text).toContain(told);
});

test("a guard lets by one of its own kind", () => {
  expect(inForge().do("draw the dog off").do("become a dog", 1).text).toContain("Gone.");
});

test.each(["buy plumb-line", "go to quillet's"])("an errand is found by what it is for: %j", (line) => {
  expect(inHall().do("wake", 1).do(line).world.scene).toBe("quillets");
});

test("an errand waits for the visit in hand", () => {
  const inn = scene(["kind: town", "title: The Inn"], "A bar.\n+ [Leave] Left.\n- -> DONE");
  const { frame } = inHall({}, {}, { "inn.ink": inn }).do("wake", 1).do("visit:inn").attempt("buy a dose");
  expect(frame.error).toMatch(/on the day's menu/);
});

test('a list of things to say may begin with "no"', () => {
  expect(inForge().do('"never mind that"').text).toBe("She laughs.");
});

test("the first words of a choice take it, if nothing else answers them", () => {
  expect(inForge().do("x smith").do("leave them").text).toBe("Left.");
});

test('"you" is not somebody in the background', () => {
  expect(inForge().do("are you the lodger?").text).toBe("She grunts.");
});

test("an echo keeps its capitals", () => {
  expect(inForge().do("tell mrs hob i am cold").frame.said).toBe("Tell Mrs Hob I am cold");
});

test("a newer memory is never a thing to stand by", () => {
  expect(inForge().attempt("go to a newer memory of here").type).toBe("refused");
});

test("where there is only one thing to say, a remark is taken for a try at it", () => {
  const bedside = scene(
    ["title: The Bedside"],
    "A bed.\n* [Say her words] Said.\n- -> DONE\n=== things ===\n+ [man # person] Old.\n+ [ask man about anything # on] Eh?\n- -> DONE",
  );
  expect(asked(inHall({}, {}, { "hall.ink": bedside }).do("I'm coming home"))).toBe("Say her words");
});
