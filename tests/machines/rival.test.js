import { describe, expect, test } from "vitest";
import { scene } from "../support/library.js";
import { inLarder, mysteryWith } from "../support/mystery.js";

const FILES = {
  ...mysteryWith(["# client: Cook", "# client: Cook\n# order: drawn"]),
  "the-rival.ink": scene(
    ["kind: interlude", "title: He"],
    `{has("rival-did-sell"):Sold}{has("rival-did-poach"):Poached}{has("rival-did-press"):Pressed}{has("rival-did-fooled"):Fooled} {other}.
+ [Go] -> DONE`,
  ),
  "traces.ink": scene(
    ["kind: lines"],
    `-> DONE
=== trace ===
A glove.
-> DONE
=== awaited ===
A chair.
-> DONE
=== things ===
+ [glove # thing] Grey.
+ [clean glove # on # scrub] Clean.
+ [hide glove # on # ambush] Laid.
- -> DONE`,
  ),
  "window.ink": scene(
    ["kind: town", "title: The Window", "time: 0"],
    `- (top)
+ [Spy # spy] Next: {other}.
+ [Foil # foil] Foiled.
+ [Go] -> DONE
- -> top`,
  ),
};

/** In the larder on the night before he moves. */
function eve(rival = {}, world = {}) {
  const game = inLarder({}, {}, FILES);
  Object.assign(game.world.rival, { day: 2 }, rival);
  Object.assign(game.world, { ...world, rent: { ...game.world.rent, day: 99 } });
  return game;
}
const SALT = { place: "scullery", question: "where", answer: "bed" };
const toScullery = (game) => game.do("travel:scullery", 1, 1, 1, 3);

test("there are no moves until the rivalry begins", () => {
  expect(eve({ day: null }).do("wake", 1).world.rival.last).toBeNull();
});

test("he salts the memory that has been visited least, in secret, with a wrong answer", () => {
  const game = eve().do("wake", 1);
  const [{ place, question, answer }] = game.world.rival.salted;
  expect([place, game.frame.data.menu, game.world.rival.day]).toEqual(["scullery", "square", 5]);
  expect(answer).not.toBe(game.world.jobs[0].truths.find((each) => each.question === question).truth);
});

test("a salted memory shows a trace, and gives his answer", () => {
  const game = toScullery(eve({ salted: [SALT] }));
  expect(game.text).toContain("A glove.");
  expect(game.do("listen-hard").world.dream.notes).toMatchObject([{ value: "quiet", flaw: "salted" }]);
});

test("a scrubbed memory tells the truth, and he is outwitted", () => {
  const game = toScullery(eve({ salted: [SALT] }))
    .do("listen-hard")
    .do("scrub")
    .do("listen-hard");
  expect(game.world.dream.notes.map(({ flaw }) => flaw)).toEqual(["salted", null]);
  expect(game.world.rival).toMatchObject({ outwitted: 1, salted: [] });
});

test("he sells a leaked secret before anything else, and only once", () => {
  const game = eve({}, { facts: ["leaked-seal"] }).do("wake", 1);
  expect([game.text, game.world.rival.sold]).toEqual([expect.stringContaining("Sold seal."), ["seal"]]);
});

test("he does not salt twice running, and presses the client instead", () => {
  const game = eve({ last: { move: "salt", words: "" } }).do("wake", 1);
  expect([game.text, game.world.jobs[0].due]).toEqual([expect.stringContaining("Pressed Cook."), 5]);
});

describe("in the last case", () => {
  function hunted(rival) {
    const game = inLarder({}, {}, { ...FILES, ...mysteryWith(["# client: Cook", "# client: Cook\n# order: last"]) });
    Object.assign(game.world.rival, { day: 9 }, rival);
    return game;
  }

  test("he salts without waiting for his day, though he did so last time", () => {
    expect(hunted({ last: { move: "salt", words: "" } }).do("wake", 1).world.rival.salted).toHaveLength(1);
  });

  test("he does nothing if he has been beaten", () => {
    expect(hunted({ day: null }).do("wake", 1).world.rival.salted).toEqual([]);
  });

  test("to scrub a memory does not outwit him", () => {
    const game = toScullery(hunted({ salted: [SALT] })).do("scrub");
    expect(game.world.rival).toMatchObject({ outwitted: 0, salted: [] });
  });
});

test("he takes a client who was left waiting, and another is drawn", () => {
  const game = eve({}, { jobs: [], docket: [{ id: "pie", day: 1 }] });
  game.world.tallies["comes:pie"] = 1;
  expect(game.do("wake", 1).text).toContain("Poached Cook.");
  expect([game.do("go").ids.includes("visit:pie"), game.world.docket.length]).toEqual([false, 2]);
});

test("a move that is found out can be foiled", () => {
  const game = eve({ day: 3 }, { facts: ["leaked-seal"] })
    .do("wake", 1)
    .do("visit:window");
  expect(game.ids).not.toContain("foil");
  expect(game.do("spy").text).toContain("Next: seal.");
  expect(game.do("foil").world.rival).toMatchObject({ outwitted: 1, sold: ["seal"], day: 6 });
});

test("he walks into a trap that is laid where he was going", () => {
  const game = toScullery(eve({ known: { move: "salt", target: "scullery", words: "the scullery" } }));
  expect(game.text).toContain("A chair.");
  expect(game.do("hide glove").do("wake", 1).text).toContain("Fooled the scullery.");
  expect(game.world.rival).toMatchObject({ outwitted: 1, salted: [] });
});
