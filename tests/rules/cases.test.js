import { expect, test } from "vitest";
import { Catalogue, entryFor } from "../../src/engine/catalogue.ts";
import { clueIn } from "../../src/systems/cases/clues.ts";
import { pagesCarried } from "../../src/systems/cases/keeping-notes.ts";
import { giveAnswer, openQuestions, takeJob } from "../../src/systems/cases/rules.ts";
import { rollLooks } from "../../src/systems/succession/rules.ts";
import { scripted, turnWith } from "../support/dice.js";

// A case of the older sort, whose one clue gives the whole answer.
const answers = ["belfry", "well", "statue", "hive"].map((id) => ({ id, text: id }));
const questions = [{ id: "jar", changed: "years", answers }];
const file = { kind: "case", id: "jar", pay: 30, days: 5, places: [], known: [], questions };

function taken(seed = "test") {
  const turn = turnWith({});
  turn.world.seed = seed;
  takeJob(turn, file);
  const [inquiry] = openQuestions(turn.world, new Catalogue([entryFor(file)]));
  return { world: turn.world, inquiry, ...inquiry.truth };
}

test("seeds draw every answer as the truth, and no dice are rolled for it", () => {
  expect(new Set(Array.from({ length: 40 }, (_, seed) => taken(`${seed}`).truth)).size).toBe(4);
});

test("a fresh memory is true, an old one gives the former answer, and a twin lies at any age", () => {
  for (const seed of ["a", "b", "c", "d", "e"]) {
    const { inquiry, truth, former } = taken(seed);
    const says = (age, twin) => clueIn(seed, inquiry, { place: "market", age, twin });
    expect(says("months", false)).toMatchObject({ answer: truth, flaw: null });
    expect(says("years", false)).toMatchObject({ answer: former, flaw: "stale" });
    expect([former, says("days", true).answer]).not.toContain(truth);
  }
});

test.each([
  ["a right answer with a note pays in full", "truth", false, 30],
  ["a struck note is no proof, so it pays a third", "truth", true, 10],
  ["a wrong answer pays nothing, note or not", "former", false, 0],
])("%s", (_, which, struck, pay) => {
  const job = taken();
  job.world.notes.push({ question: job.question, answer: job[which], struck });
  expect(giveAnswer(job.world, job.inquiry, job[which]).pay).toBe(pay);
});

test.each([
  [1, 2],
  [2, 3],
  [3, 3],
  [4, 4],
])("a dreamer of level %i carries out %i pages", (level, notes) => {
  expect(pagesCarried({ world: { dreamer: { level }, keepsakes: [] } })).toBe(notes);
});

test.each([
  [33, "some"],
  [34, "most"],
  [66, "most"],
  [67, "none"],
])("on %i the body takes %s of a stranger's looks", (face, looks) => {
  expect(rollLooks(scripted(face))).toBe(looks);
});
