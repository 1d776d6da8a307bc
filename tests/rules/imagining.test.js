import { expect, test } from "vitest";
import { answerEmotions, feel } from "../../src/rules/dream/emotions.ts";
import { alterModifiers, imagine, imaginingBar, manifestModifiers, resist } from "../../src/rules/dream/imagining.ts";
import { tableWith } from "../support/dice.js";

const thing = (name, means = name) => ({ name, called: `a ${name}`, means });
const wish = (name) => ({ thing: thing(name), modifiers: [], misses: [thing("wrong key", null)] });
const total = (modifiers) => modifiers.reduce((sum, { by }) => sum + by, 0);

test.each([
  [{ rarity: "mundane" }, 0],
  [{ rarity: "unlikely" }, -20],
  [{ rarity: "magical" }, -50],
  [{ rarity: "mundane", owned: true }, 20],
  [{ rarity: "unlikely", owned: true, common: true }, 20],
  [{ rarity: "mundane", allPurpose: true }, -50],
])("manifesting %o is at %i%%", (priced, by) => {
  expect(total(manifestModifiers(priced))).toBe(by);
});

test.each([
  [{ standing: "weaker" }, 20],
  [{ standing: "equal" }, 0],
  [{ standing: "stronger" }, -20],
  [{ standing: "exotic" }, -20],
  [{ standing: "equal", present: "individual" }, -20],
  [{ standing: "equal", present: "kind" }, -10],
])("becoming %o is at %i%%", (priced, by) => {
  expect(total(alterModifiers(priced))).toBe(by);
});

test.each([
  [50, "key"],
  [51, "wrong key"],
])("at Imagination 5 a roll of %i gives a %s, and costs 1", (face, name) => {
  const table = tableWith({ imagination: 5 }, face);
  imagine(table, "manifest", wish("key"));
  expect([table.dream.held[0].name, table.dream.imagination]).toEqual([name, 4]);
  expect(table.events[0]).toMatchObject({ imagination: 5, chance: 50, roll: face });
});

test("hands hold two things, and a useless one is dropped first", () => {
  const table = tableWith({ held: [thing("rope"), thing("dud", null)] }, 1, 1);
  imagine(table, "manifest", wish("key"));
  expect(table.dream.held.map(({ name }) => name)).toEqual(["rope", "key"]);
  imagine(table, "manifest", wish("hat"));
  expect(table.dream.held.map(({ name }) => name)).toEqual(["key", "hat"]);
});

test("resisting a change is an Imagination check, for 1 point", () => {
  const table = tableWith({ imagination: 4 }, 40, 31);
  expect([resist(table), resist(table), table.dream.imagination]).toEqual([true, false, 2]);
});

test("the disheartened can manifest but not alter, and the hopeless can do neither", () => {
  const table = tableWith({});
  feel(table, "disheartened");
  expect([imaginingBar(table.dream, "manifest"), imaginingBar(table.dream, "alter")]).toEqual([
    undefined,
    "disheartened",
  ]);
  feel(table, "disheartened");
  expect([imaginingBar(table.dream, "manifest"), imaginingBar(table.dream, "power")]).toEqual(["hopeless", "hopeless"]);
});

test.each([
  ["cheerful", ["frightened"]],
  ["safe", ["disheartened", "hopeless"]],
])("a %s place leaves only %o", (mood, left) => {
  const table = tableWith({ emotions: ["disheartened", "hopeless", "frightened"] });
  answerEmotions(table, mood);
  expect(table.dream.emotions).toEqual(left);
});
