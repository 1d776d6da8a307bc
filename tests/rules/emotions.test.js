import { expect, test } from "vitest";
import { pagesCarried } from "../../src/systems/cases/keeping-notes.ts";
import { blow } from "../../src/systems/combat/rules.ts";
import { meetsSomething } from "../../src/systems/dream/arrival.ts";
import { answerEmotions, CURED_BY } from "../../src/systems/dream/emotions.ts";
import { openPlaces } from "../../src/systems/dream/shut-places.ts";
import { EMOTIONS } from "../../src/systems/dream/vocabulary.ts";
import { turnWith } from "../support/dice.js";
import { library } from "../support/library.js";
import { inHall } from "../support/play.js";

test.each(EMOTIONS)("%s is cured by a place that anyone can reach, and by no other mood", (emotion) => {
  const turn = turnWith({ emotions: [emotion] });
  answerEmotions(turn, "impossible");
  expect(turn.dream.emotions).toEqual([emotion]);
  answerEmotions(
    turn,
    openPlaces({ world: turn.world, catalogue: library.catalogue }).find(({ mood }) => mood === CURED_BY[emotion]).mood,
  );
  expect(turn.dream.emotions).toEqual([]);
});

test("anger takes 20% off manifesting, and adds 2 to a blow", () => {
  const game = inHall({ emotions: ["angry"] });
  expect([game.do("manifest a key", 1).event("manifest").chance, blow(game.world, false).plus]).toEqual([50, 3]);
});

test("the homesick carry out one page fewer", () => {
  expect(pagesCarried(turnWith({ emotions: ["homesick"] }))).toBe(1);
});

test("the lonely meet things on two more faces of the die", () => {
  const meets = (face) => meetsSomething(turnWith({ emotions: ["lonely"] }, face), { depth: 1 });
  expect([meets(3), meets(4)]).toEqual([true, false]);
});
