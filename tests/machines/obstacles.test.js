import { expect, test } from "vitest";
import { splitTag } from "../../src/engine/tag-values.ts";
import { readChoiceTags } from "../../src/engine/tags.ts";
import { RULEBOOK } from "../../src/systems/index.ts";
import { readFolders } from "../../src/tools/story-folder.ts";
import { assets, folderOf, HALL } from "../support/library.js";
import { inHall } from "../support/play.js";

const hallWith = (tags) => HALL.replace("obstacle: lock # try: key, banana", tags);
/** At the hall's first obstacle, with these tags in place of its own. */
const at = (tags, world) => inHall({}, world, { "hall.ink": hallWith(tags) }).do("open-the-chest");
const ruling = (tags, line) => at(tags).do(line, 1).event("ruling");
const oddsOf = (game, line) => game.attempt(`odds ${line}`).frame.text[0];

test.each([
  ["obstacle: gap", "manifest a sparrow", false],
  ["obstacle: gap", "become a sparrow", true],
  ["obstacle: guard", "become invisible", true],
  ["obstacle: pursuit # against: pig", "manifest acorns", true],
  ["obstacle: pursuit", "manifest acorns", false],
  ["obstacle: crack # against: chain", "manifest bolt cutters", true],
  ["obstacle: sorrow # against: dog", "manifest a torch", false],
  ["obstacle: guard # against: sentry", "manifest a sword", false],
  ["obstacle: weight # against: baker", "manifest dynamite", false],
  ["obstacle: sorrow # answer: tree", "manifest an elm", true],
  ["obstacle: sorrow # answer: tree", "become an elm", true],
  ["obstacle: gap # snag: windy", "become a sparrow", false],
  ["obstacle: hedge # yields: cut, burn", "manifest a knife", true],
  ["obstacle: hedge # yields: cut, burn", "manifest a key", false],
])("at %j, %j works: %s", (tags, line, works) => {
  expect(ruling(tags, line).works).toBe(works);
});

test("the reason names the thing in the way", () => {
  expect(ruling("obstacle: pursuit # against: pig", "manifest acorns").why).toMatch(/the pig/i);
});

test("what the scene plants is common here", () => {
  expect(oddsOf(at("obstacle: sorrow # answer: elm"), "manifest an elm")).toContain("+ 20% (common here)");
});

test("the prompt gives the writer's task and each snag, and a kind of their own lists its answers", () => {
  const game = at("obstacle: pig # answer: acorn # task: get the pig out of the shop # snag: cramped");
  expect(game.frame.prompt).toBe("You need to get the pig out of the shop. There is little room.");
  expect(game.ids).toContain("manifest:acorn");
});

test.each([
  [["obstacle: lokc"], /Did you mean "lock"/],
  [["obstacle: pig", "task: shift it"], /kind of your own/],
  [["against: pig"], /describes an obstacle/],
  [["obstacle: hedge", "yields: brun"], /no power/],
])("the tags %j are refused", (tags, message) => {
  expect(() => readChoiceTags(RULEBOOK, tags.map(splitTag))).toThrow(message);
});

test("check refuses a thing in the way that the referee does not know", () => {
  const { problems } = readFolders([folderOf({ "hall.ink": hallWith("obstacle: lock # against: zzxqj") })], assets);
  expect(problems.filter(({ warning }) => !warning)).toMatchObject([{ message: expect.stringContaining("zzxqj") }]);
});

test("a miss is judged on its merits", () => {
  expect(at("obstacle: lock").do("manifest a key", 100, 1).event("ruling").works).toBe(false);
  const game = at("obstacle: bonds").do("manifest a sword", 100, 1);
  expect(game.event("manifest")).toMatchObject({ success: false, got: { means: expect.any(String) } });
});

test("an admired form comes easier", () => {
  const game = inHall({}, {}, { "hall.ink": HALL.replace("You pace.", "You pace. # admire: heron") });
  expect(oddsOf(game, "become a heron")).not.toContain("admired");
  expect(oddsOf(game.do("pace-about"), "become a heron")).toContain("+ 20% (you have admired one)");
});

test("a shape that was fought is dreaded", () => {
  const game = inHall().do("fight-the-small-one");
  expect(oddsOf(game, `become ${game.world.dream.foe.shape}`)).toContain("+ 20% (you have dreaded one)");
});

test.each([
  ["mouse", "+ 20% (weaker)"],
  ["lion", "− 20% (stronger)"],
  ["fire", "− 20% (exotic)"],
  ["pickaxe", "− 20% (exotic)"],
  ["cat", "− 30% (a jack of all trades)"],
])("with no feeling for it, to become a %s is at %s", (form, term) => {
  expect(oddsOf(inHall(), `become a ${form}`)).toContain(term);
});

test("a trick loses 10% for every two obstacles that it has beaten in the campaign", () => {
  const game = at("obstacle: lock", { tallies: { "trick:key": 3 } });
  expect(oddsOf(game, "manifest a key")).toContain("− 10% (well worn)");
  expect(oddsOf(game.do("manifest a key", 1), "manifest a key")).toContain("− 20% (well worn)");
});

test("each miss at an obstacle makes the next try at it easier", () => {
  const missed = at("obstacle: gap").do("manifest a banana", 100, 1);
  expect(oddsOf(missed, "manifest a plank")).toContain("+ 20% (you nearly had it)");
  expect(oddsOf(missed.do("manifest a spoon", 100, 1), "manifest a plank")).toContain("+ 40% (you nearly had it)");
});
