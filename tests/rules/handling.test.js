import { join } from "node:path";
import { expect, test } from "vitest";
import { LINES_FOR_THINGS } from "../../src/systems/things/text.ts";
import { run } from "../support/command.js";
import { folderOf, library, scene } from "../support/library.js";
import { inHall } from "../support/play.js";

const WARD = scene(
  ["title: The Ward"],
  `A ward. A rug lies crooked by the stove.
- (top)
+ [Stay]
- -> top
=== things ===
+ [Ann, her # person: woman] Ann.
+ [Tom, him # person: man] Tom.
+ [baby # person: baby # is: asleep] Asleep.
+ [dog # person: dog] A dog.
+ [letter # thing] Dear Sir.
+ [towel # thing] Damp.
+ [bucket # thing] Tin.
+ [candle # thing] Tallow.
+ [table # thing] Deal.
+ [puddle # thing] Wide.
+ [clock # thing] Slow.
+ [plates # thing: plate] Piled.
+ [anything Tom # on] Tom bears it.
+ [anything plates # on] They chink.
+ [warm Ann # on] She is warm enough.
+ [missing # on] None here.
- -> DONE`,
);
const VOID = scene(
  ["title: Void"],
  "A void.\n- (top)\n+ [Stay]\n- -> top\n=== things ===\n+ [table # thing] Deal.\n+ [anything # on] You have no hands.\n- -> DONE",
);
const typed = (line, ward = WARD) => inHall({}, {}, { "hall.ink": ward }).do(line);
const results = (game) => game.frame.events.flatMap(({ type, result }) => (type === "meddle" ? result : []));

test.each([
  ["ease the letter out", "eased"],
  ["wring out the towel", "wrung"],
  ["wind the clock", "wound"],
  ["weigh the letter", "weighed"],
  ["lean on the table", "leant"],
  ["step on the towel", "trodden"],
  ["hide the letter", "stowed"],
  ["put the letter in the bucket", "put_in"],
  ["put the bucket over the letter", "put_over"],
  ["put the letter under the table", "put_under"],
  ["put the candle on the table", "put_on"],
  ["sit ann down", "seated"],
  ["sit down next to ann", "beside_person"],
  ["take ann's pulse", "pulse_taken"],
  ["check ann's pulse", "pulse_taken"],
  ["put my coat round ann", "covered_up"],
  ["offer ann the towel", "given_cloth"],
  ["shake the baby", "woken"],
  ["take my shoes off", "own_bared"],
  ["look for shelter", "cover_sought"],
  ["search the ground for tracks", "tracks_sought"],
  ["play dead", "shammed"],
])("%j comes to %s", (line, result) => {
  expect(results(typed(line))).toEqual([result]);
});

test("one handling differs by the sort of thing", () => {
  const told = ["letter", "towel", "puddle", "table"].map((name) => typed(`poke the ${name}`).text.replace(name, ""));
  expect(new Set(told).size).toBe(4);
});

test("a handling that a liquid cannot take is left to the plain rule", () => {
  expect(results(typed("stack the puddle"))).not.toContain("stacked");
});

test.each([
  ["roll tom onto his side", /^[^.]*Tom[^.]* onto his side\.\nTom bears it\.$/],
  ["stack the plates", /^[^.]*plates[^.]*\.\nThey chink\.$/],
])("%j is told in one sentence, and then the scene's last resort", (line, told) => {
  expect(typed(line).text).toMatch(told);
});

test("the scene's own answer, and a last resort for the whole place, are told alone", () => {
  expect([typed("warm ann").text, typed("poke the table", VOID).text]).toEqual([
    "She is warm enough.",
    "You have no hands.",
  ]);
});

test("a sleeper and an animal take a kindness in their own ways", () => {
  expect([results(typed("tuck the baby in")), results(typed("stroke the dog"))]).toEqual([
    ["covered_up", "stays_asleep"],
    ["stroked", "animal_bears_it"],
  ]);
});

test("a part of the player is called what they called it", () => {
  expect(typed("put my elbow in the puddle").text).toContain("your elbow");
  expect(typed("wiggle my toes at ann").text).toContain("wiggle your toes at Ann");
});

test("to read a thing that is only mentioned gives the story's sentence about it", () => {
  expect(typed("search the rug").text).toContain("A rug lies crooked by the stove.");
});

test("in a dream a commonplace thing is offered as a wish, and any other is missing", () => {
  expect([typed("pick up a stick").frame.choices[0].label, typed("pick up a trombone").text]).toEqual([
    "Manifest a stick",
    "None here.",
  ]);
});

test.each(LINES_FOR_THINGS.slice(1))("each knot of $id has a line for every sort of thing", ({ id, knots }) => {
  const sorts =
    "fire container liquid air door window cord paper furniture cloth food machine ground vast loose plant thing";
  const silent = knots.flatMap((knot) =>
    sorts
      .split(" ")
      .filter((sort) => library.knotLines.variants(id, knot, { sort }).length === 0)
      .map((sort) => `${knot} ${sort}`),
  );
  expect(silent).toEqual([]);
});

const EEL = scene(
  ["kind: creature", "title: Eel", "concepts: water", "hd: 4", "ac: 10", "attack: 1", "damage: 1 ego", "shape: wolf"],
  `-> DONE
${["appears", "hits", "misses", "shifts", "follows", "falls"].map((knot) => `=== ${knot} ===\nGrr.\n-> DONE`).join("\n")}
=== things ===
+ [sing # on] In the fight.
+ [whistle # on # prowling] Before it.
+ [hide # on # prowling: too] In both.
- -> DONE`,
);

test("a creature lends its prowling reactions before the fight, and keeps the rest for it", () => {
  const lines = ["sing", "whistle", "hide"];
  const { stdout } = run(
    ["try", join(folderOf({ "eel.ink": EEL }), "eel.ink")],
    [...lines, "stand your ground", ...lines],
  );
  expect(stdout.match(/In the fight|Before it|In both/g)).toEqual(["Before it", "In both", "In the fight", "In both"]);
});

test("by day a small courtesy needs nothing from the scene", () => {
  const body =
    "Ann waits.\n- (top)\n+ [Stay]\n- -> top\n=== things ===\n+ [Ann, her # person: woman] Ann.\n+ [missing # on] None here.\n- -> DONE";
  const file = join(folderOf({ "call.ink": scene(["kind: town", "title: Call", "errand: Call"], body) }), "call.ink");
  const { stdout } = run(
    ["--json", "try", file],
    ["put the kettle on", "offer her a chair", "pick up a stick", "take the stool"],
  );
  const frames = stdout
    .trim()
    .split("\n")
    .slice(1, 5)
    .map((line) => ({ frame: JSON.parse(line) }));
  expect(frames.map(results)).toEqual([["kettle_on"], ["given_seat"], ["fetched"], []]);
});
