import { expect, test } from "vitest";
import { resume } from "../../src/engine/step.ts";
import { audition } from "../../src/game/audition.ts";
import { start } from "../../src/game/start.ts";
import { libraryWith, scene } from "../support/library.js";
import { playing } from "../support/play.js";

const cat = (id, order) =>
  scene(
    [
      "kind: case",
      "title: Cat",
      "client: Ann",
      "pay: 30",
      "days: 5",
      "places: market",
      `order: ${order}`,
      `question: ${id} = Where?`,
      "answer: a = a",
      "answer: b = b",
      "answer: c = c",
    ],
    "+ [Yes # accept] -> DONE\n+ [Tell her # report] She weeps. -> DONE",
  );
const FILES = {
  "cat.ink": cat("cat", "always"),
  "last-cat.ink": cat("last-cat", "last"),
  "coach.ink": scene(["kind: town", "title: Coach", "time: 0"], "+ [Leave]\nAway. # end: away\n-> DONE"),
  "away.ink": scene(["kind: ending", "title: Away"], "Gone.\n-> END"),
};

let shared;
const stories = () => {
  shared ??= libraryWith(FILES);
  return shared;
};
const begun = (setup) =>
  playing(stories(), start(stories(), { seed: "ledger", dreamer: "thief", case: "cat", ...setup }));
const told = ({ frame }) =>
  frame.events.map(({ type }) => type).filter((type) => ["reckoning", "level"].includes(type));

function answered(game) {
  const [{ id, truths }] = game.do("yes").world.jobs;
  return game.do(`visit:${id}`).do("tell-her").do(`answer:${truths[0].truth}`);
}

test("the reckoning and the new level wait for morning, and are told once", () => {
  const game = answered(begun());
  expect([told(game), game.world.dreamer.level, game.frame.text.at(-1)]).toEqual([[], 1, "The case is closed."]);
  const reloaded = playing(stories(), resume(stories(), game.world));
  expect([told(reloaded.do("rest")), reloaded.world.dreamer.level]).toEqual([["reckoning", "level"], 2]);
  expect(reloaded.world.ledger).toEqual([]);
});

test("a game that ends first tells them with its ending", () => {
  expect(told(answered(begun()).do("visit:coach").do("leave"))).toEqual(["reckoning", "level"]);
});

test.each([
  ["the last case", () => begun({ case: "last-cat" })],
  ["a case played alone", () => begun({ alone: true })],
  ["a writer's trial", () => playing(stories(), audition(stories(), stories().catalogue.scene("cat"), {}))],
])("%s tells them at once", (_, begin) => {
  expect(told(answered(begin()))).toEqual(["reckoning", "level"]);
});

test("a dreamer who is lost in the night keeps the level that they earned", () => {
  const game = answered(begun());
  game.world.lost.push({ dreamer: { ...game.world.dreamer }, place: "market" });
  game.world.dreamer.name = "A Stranger";
  expect([told(game.do("rest")), game.world.dreamer.level, game.world.lost[0].dreamer.level]).toEqual([
    ["reckoning"],
    1,
    2,
  ]);
});
