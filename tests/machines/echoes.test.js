import { expect, test } from "vitest";
import { scene } from "../support/library.js";
import { inHall } from "../support/play.js";

const HALL = scene(
  ["title: The Hall"],
  `- (top)
+ [Climb up # obstacle: height] By the {thing}.
- -> top
=== things ===
+ [clerk # person] Thin.
+ [ladder # thing] Tall.
+ [ask clerk about anything # on] "{said}?" he says. He has no {said}.
+ [shake ladder # on # solves] It unfolds.
- -> DONE`,
);
const told = (line) => inHall({}, {}, { "hall.ink": HALL }).do(line).text;

test("what the player said takes a capital only where it opens a sentence", () => {
  expect(told("ask the clerk about taxes")).toContain('"Taxes?" he says. He has no taxes.');
});

test("an obstacle that a reaction solves is told what it was solved with", () => {
  expect(told("shake the ladder")).toContain("By the ladder.");
});

test("a topic with a great many words can still be picked by its id", () => {
  const topic = `+ [ask clerk about ${"ink/pens/paper/ledgers/".repeat(8)}quills # on] Stationery.\n+ [ask clerk`;
  const game = inHall({}, {}, { "hall.ink": HALL.replace("+ [ask clerk", topic) })
    .do("closer")
    .do("look:clerk");
  expect(game.do(game.ids[0]).text).toContain("Stationery.");
});
