import { expect, test } from "vitest";
import { scene } from "../support/library.js";
import { inLarder, MYSTERY } from "../support/mystery.js";
import { inHall } from "../support/play.js";

const LARDER = scene(
  ["title: The Larder", "lasting: jam"],
  `VAR jam = 0
{first_time("shelves"):Such shelves.|Shelves.}
- (top)
+ [Pry]
    ~ jam++
    Jam. # fact: saw-jam # fact: old-news # fact: planted-elm # unset: innocent # secret: jam = The jam
    Dan's. # about: who.dan.hands
+ [Go through # door: scullery]
- -> top`,
);

function woken(memory) {
  const game = inLarder({}, {}, { ...MYSTERY, "larder.ink": LARDER });
  game.world.facts.push("innocent", "old-news");
  game.do("pry").do("pencil in Dan").do("go-through");
  game.world.dream.memory = memory;
  return game.do("wake", 1).world;
}

test("a forgotten dream takes back all that its scenes did, but for what was planted and what the rules marked", () => {
  const world = woken(1);
  expect(world.facts.toSorted()).toEqual(["door:larder:scullery", "innocent", "old-news", "planted-elm"]);
  expect(world).toMatchObject({
    secrets: [],
    casebook: { heard: [], learned: [], pencilled: [] },
    tallies: { "visit:larder": 0 },
  });
  expect([world.lasting["var:jam"], world.timesPast["scene:larder"]]).toEqual([undefined, undefined]);
});

test("a dream that is remembered keeps it all", () => {
  const { facts, secrets, casebook, lasting, timesPast } = woken(5);
  expect(facts).toContain("saw-jam");
  expect([secrets, casebook.heard, casebook.learned, casebook.pencilled].map(({ length }) => length)).toEqual([
    1, 1, 1, 1,
  ]);
  expect([lasting["var:jam"], timesPast["scene:larder"]]).toEqual([1, "<shelves>"]);
});

test("a gift pushes nothing out of the hands, and nothing pushes it out", () => {
  const hall = scene(["title: Hall"], "- (top)\n+ [Beg]\nHere. # give: lantern\n- -> top");
  const game = inHall({}, {}, { "hall.ink": hall }).do("manifest a hat", 1).do("manifest a key", 1).do("beg");
  const held = () => game.world.dream.held.map(({ name }) => name);
  expect(held()).toEqual(["hat", "key", "lantern"]);
  game.do("manifest a rope", 1).do("manifest a spoon", 1);
  expect(held()).toEqual(["lantern", "rope", "spoon"]);
});
