import { expect, test } from "vitest";
import { meetsSomething } from "../../src/rules/dream/arrival.ts";
import { blow } from "../../src/rules/dream/combat.ts";
import { answerEmotions, CURED_BY } from "../../src/rules/dream/emotions.ts";
import { notesCarried } from "../../src/rules/dream/journal.ts";
import { EMOTIONS } from "../../src/rules/vocabulary.ts";
import { tableWith } from "../support/dice.js";
import { library } from "../support/library.js";
import { inHall } from "../support/play.js";

test.each(EMOTIONS)("%s is cured by a place that anyone can reach, and by no other mood", (emotion) => {
  const table = tableWith({ emotions: [emotion] });
  answerEmotions(table, "impossible");
  expect(table.dream.emotions).toEqual([emotion]);
  answerEmotions(table, library.atlas.commons.find(({ mood }) => mood === CURED_BY[emotion]).mood);
  expect(table.dream.emotions).toEqual([]);
});

test("anger takes 20% off manifesting, and adds 2 to a blow", () => {
  const game = inHall({ emotions: ["angry"] });
  expect([game.do("manifest a key", 1).event("manifest").chance, blow(game.world, false).plus]).toEqual([50, 3]);
});

test("the homesick carry out one note fewer", () => {
  expect(notesCarried(tableWith({ emotions: ["homesick"] }))).toBe(1);
});

test("the lonely meet things on two more faces of the die", () => {
  const meets = (face) => meetsSomething(tableWith({ emotions: ["lonely"] }, face), { depth: 1 });
  expect([meets(3), meets(4)]).toEqual([true, false]);
});
