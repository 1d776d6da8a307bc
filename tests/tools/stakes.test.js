import { expect, test } from "vitest";
import { dawnClue } from "../../src/systems/cases/dawn.ts";
import { check } from "../../src/tools/check.ts";
import { thenHighest } from "../support/dice.js";
import { assets, folderOf, scene } from "../support/library.js";
import { inLarder, mysteryWith } from "../support/mystery.js";

const NO_SOUND = [" # clue: where.sound] It is {clue}.", "] Nothing."];
const AT_DAWN = ["# changed: years", "# changed: years\n# dawn: sound"];
const WITHOUT_PAST = [
  [/# question: before.*?# formerly: where\n/s, ""],
  ["The pie was in [before]. Then", "Then"],
];
const faults = (files) =>
  check([folderOf(files)], { assets, folder: "stories" }, () => {})
    .problems.map(({ message }) => message)
    .filter((message) => /cannot be solved|second place/.test(message));
const silent = (...edits) => mysteryWith(NO_SOUND, ...WITHOUT_PAST, ...edits);
const CELL = scene(
  ["kind: landmark", "title: The Cell", "hidden: yes"],
  "+ [Listen # clue: where.sound] It is {clue}.\n+ [Go]\n- -> DONE",
);
const LOFT = (body) =>
  scene(["title: The Loft", "oldest: months", "known: It is high."], `- (top)\n${body}\n+ [Pace]\n- -> top`);
const TO_LOFT = ["+ [Gossip]", "+ [Gossip] Up. # lead: loft"];

test("a case with a sign that is nowhere cannot be solved", () => {
  expect(faults(silent())).toEqual([expect.stringMatching(/cannot be solved/)]);
});

test("a sign that dawn shows is within reach, and needs no second place", () => {
  expect(faults(silent(AT_DAWN))).toEqual([]);
});

test("a sign in Madness is within reach only if something leads there", () => {
  const follow = ["+ [Gossip]", "+ [Go after her # follow: morcor 1 cell] -> DONE\n+ [Gossip]"];
  expect(faults({ ...silent(follow), "cell.ink": CELL })).toEqual([]);
  expect(faults({ ...silent(), "cell.ink": CELL })).toHaveLength(1);
});

test("a sign behind a spell needs no second place", () => {
  const loft = LOFT("+ [Shine # spell: witchlight # clue: where.sound] It is {clue}.");
  expect(faults({ ...silent(TO_LOFT), "loft.ink": loft })).toEqual([]);
});

test("a sign behind a planting is within reach only if the thing can be carried", () => {
  const loft = LOFT("+ [Plant it # plant: pip # clue: where.sound] It is {clue}.");
  const carry = ["Ann's. #", "A pip. # carry: pip = a pip\n    Ann's. #"];
  expect(faults({ ...silent(TO_LOFT, carry), "loft.ink": loft })).toEqual([]);
  expect(faults({ ...silent(TO_LOFT), "loft.ink": loft })).toHaveLength(1);
});

test("the offer to suffer the night names the case that dawn bears on", () => {
  const stay = (files) =>
    inLarder({}, {}, files)
      .do("travel")
      .frame.choices.find(({ id }) => id === "stay");
  expect([stay(mysteryWith(AT_DAWN)).data.clueFor, stay(mysteryWith()).data.clueFor]).toEqual(["pie", undefined]);
});

test("a sign behind a Sanity check needs no second place", () => {
  const loft = LOFT("+ [Dare it # sanity: 0/1 # clue: where.sound] It is {clue}.");
  expect(faults({ ...silent(TO_LOFT), "loft.ink": loft })).toEqual([]);
});

test("a case cannot count on the first having been played, unless it needs that", () => {
  const loft = {
    "loft.ink": LOFT('+ {has("closed-the-mother")} [Dare it # sanity: 0/1 # clue: where.sound] It is {clue}.'),
  };
  const needs = ["# client: Cook", "# client: Cook\n# needs: closed-the-mother"];
  expect(faults({ ...silent(TO_LOFT), ...loft })).toHaveLength(1);
  expect(faults({ ...silent(TO_LOFT, needs), ...loft })).toEqual([]);
});

test("a sign that dawn shows is a Sanity check, which the offer to stay warns of", () => {
  const seen = (files) => {
    const game = inLarder({}, {}, files).do("travel");
    const { cost } = game.frame.choices.find(({ id }) => id === "stay");
    const { world, library } = game;
    const before = world.dreamer.sanity;
    dawnClue({ world, catalogue: library.catalogue, dice: thenHighest(), emit() {} });
    return [/Sanity 2 or 2–12/.test(cost), world.dreamer.sanity < before];
  };
  expect([seen(mysteryWith(AT_DAWN)), seen(mysteryWith())]).toEqual([
    [true, true],
    [false, false],
  ]);
});
