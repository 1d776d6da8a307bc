import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { check } from "../../src/tools/check.ts";
import { WorkMemory } from "../../src/tools/work-memory.ts";
import { run } from "../support/command.js";
import { assets, folderOf, scene } from "../support/library.js";
import { MYSTERY, mysteryWith } from "../support/mystery.js";

const checked = (files, name = "") => check([join(folderOf(files), name)], { assets, folder: "stories" }, () => {});
const messages = (files, warning, name) =>
  checked(files, name).problems.flatMap((problem) => (problem.warning === warning ? problem.message : []));
const errors = (files, name) => messages(files, undefined, name);
const before = (choice, condition) => [`+ [${choice}`, `+ {${condition}} [${choice}`];
const town = (body, ...header) => scene(["kind: town", "title: The Lane", ...header], `${body}\n-> DONE`);

test("a sound case has no error, every line is reached, and the fewest notes are counted", () => {
  const { problems, cases } = checked(MYSTERY);
  expect(problems.filter(({ message }) => !message.startsWith("Nothing answers"))).toEqual([]);
  // Two for where it is, two for who, and one for where it was, which cannot be where it is.
  expect(cases).toEqual([{ id: "pie", blanks: 3, fewestNotes: 5 }]);
});

test("a clue that gives away a question with signs is warned of", () => {
  expect(messages(mysteryWith(["clue: who.hands", "clue: who"]), true)).toContainEqual(
    expect.stringMatching(/away whole/),
  );
});

test("what hangs together saves a note", () => {
  const only = (id, places) => [`# answer: ${id}`, (tag) => `${tag}\n# only: where is ${places}`];
  const files = mysteryWith(only("ann = Ann", "clock/kettle"), only("bob = Bob", "box/bed"));
  expect(checked(files).cases).toMatchObject([{ fewestNotes: 4 }]);
});

test("the command gives each case in a line, and in its JSON", () => {
  const folder = folderOf(MYSTERY);
  expect(run(["check", folder]).stdout).toMatch(/"pie" has 3 blanks .* 5 notes/);
  expect(run(["check", "--json", folder]).json()[0].cases).toEqual([{ id: "pie", blanks: 3, fewestNotes: 5 }]);
});

test.each([
  ["is only in old memories", [before("Listen", "age >= years")], /too old to be true/],
  ["is never in an old memory", [before("Listen", "age < years")], /only in fresh memories/],
  ["is only in twins", [before("print", "twin")], /only in a twin/],
  ["comes only from a beta", [before("ask maid", "is_beta")], /only from a beta/],
  ["is behind a condition that never holds", [before("print", "age > 9")], /cannot be reached by number/],
  ["is missing in one draw", [before("print", 'not has("where-is-box")')], /as when where is box/],
  ["is missing for one past", [before("print", 'not has("who-was-cat")')], /cannot be reached by number/],
  ["is only for one calling", [before("print", 'calling == "thief"')], /cannot be reached by number/],
  ["has to be typed", [["[ask maid about the hat", "[tickle maid"]], /cannot be reached by number/],
  [
    "is on a minor thing that is never named",
    [["[print # thing", "[print # thing # minor"]],
    /cannot be reached by number/,
  ],
  ["waits for the case to close", [before("print", 'has("closed-pie")')], /only after the answer/],
  [
    "waits for a fact that the verdict sets",
    [before("print", 'has("told")'), ["Unproved.}", "Unproved.} # fact: told"]],
    /only after the answer/,
  ],
  ["is nowhere", [[" # clue: who.hands", ""]], /no place within reach has a clue to "who.hands"/],
  ["cannot be matched to a candidate", [[" # about: who.bob.hands", ""]], /what "bob" shows for "hands"/],
  ["tells no two answers apart", [["hands = inky; hat = blue", "hands = inky; hat = red"]], /no sign tells/],
  ["points to somebody never heard of", [[/ # (heard|about): who\.dan\S*/g, ""]], /"dan" can be the answer/],
  ["cannot be carried out in time", [["days: 5", "days: 2"]], /3 nights/],
  ["has no tell of its age", [["{age >= years:brown|green}", "green"]], /no tell when the memory is years old/],
  ["has no tell in one twin", [["{twin:white|grey}", "{twin and detail != 2:white|grey}"]], /no tell in the twin/],
  ["has no tell of a beta", [["{is_beta:tall|short}", "short"]], /bluffs with no tell/],
  ["has a tell that must be typed", [["[mice # thing: mouse]", "[smell # on]"]], /no tell in the twin/],
])("a case whose clue %s is an error, even when checked alone", (_, edits, message) => {
  const files = mysteryWith(...edits);
  expect(errors(files, "pie.ink")).toContainEqual(expect.stringMatching(message));
});

test.each([
  [
    "on a minor thing that another thing names",
    [
      ["[print # thing", "[print # thing # minor"],
      ["+ [walls", "+ [shelf # thing] It has a print on it.\n+ [walls"],
    ],
  ],
  [
    "opened by something done first",
    [
      before("Listen", "paced"),
      ["[Pace] You pace.", "[Pace]\n    ~ paced = true"],
      ["Shelves.", "VAR paced = false\nShelves."],
    ],
  ],
  ["kept for a second visit", [before("print", "visits > 0")]],
])("a clue %s is within reach", (_, edits) => {
  expect(errors(mysteryWith(...edits))).toEqual([]);
});

test("a place that is not on the map counts only if something within reach leads to it", () => {
  const files = mysteryWith(["places: larder, scullery", "places: market"]);
  const withLane = (...lane) => errors({ ...files, "lane.ink": town(...lane) }, "pie.ink");
  const gate = town("Psst. # fact: whispered").replace("The Lane", "The Gate");
  const nothingLeads = expect.stringMatching(/nothing within reach leads there/);
  expect(withLane("That way.")).toContainEqual(nothingLeads);
  expect(withLane("That way. # lead: larder")).toEqual([]);
  expect(withLane("That way. # lead: larder", "needs: whispered")).toContainEqual(nothingLeads);
  expect(
    errors({ ...files, "gate.ink": gate, "lane.ink": town("That way. # lead: larder", "needs: whispered") }, "pie.ink"),
  ).toEqual([]);
  expect(withLane("That way. # lead: larder", "needs: closed-pie")).toContainEqual(
    expect.stringMatching(/only after the answer/),
  );
});

test("a missing tell is reported at its clue, when the place is checked", () => {
  const { problems } = checked(mysteryWith(["{is_beta:tall|short}", "short"]), "larder.ink");
  expect(problems.filter(({ warning }) => !warning).map(({ file, source }) => [basename(file), source])).toEqual([
    ["larder.ink", expect.stringContaining("ask maid")],
  ]);
});

test.each([
  [
    "a needed fact in one place",
    [["places: larder, scullery", "places: larder"]],
    /needs "where.sound", which only The larder shows/,
  ],
  [
    "a sign that settles a blank",
    [["hands = inky; hat = red", "hands = inky; hat = green"]],
    /One note of "who.hat" settles/,
  ],
  ["a wrong that nothing reads", [[' or has("wronged-dan")', ""]], /Nothing comes of accusing "dan"/],
])("%s is a warning", (_, edits, message) => {
  const files = mysteryWith(...edits);
  expect([errors(files), messages(files, true)]).toEqual([
    [],
    expect.arrayContaining([expect.stringMatching(message)]),
  ]);
});

test("the walks never give a scene two truths at once, or none", () => {
  const count = ["clock", "kettle", "box", "bed"].map((id) => `has("where-is-${id}")`).join(" + ");
  const files = mysteryWith(["Shelves.", `Shelves.\n{has("taken-pie") and ${count} != 1: Impossible.}`]);
  const { problems } = checked(files, "larder.ink");
  expect(problems.filter(({ message }) => /No walk has reached/.test(message))).toMatchObject([
    { source: expect.stringContaining("Impossible") },
  ]);
});

test.each([
  [
    "an answer with no value for a sign",
    ["# shows: sound = loud; heat = cold", "# shows: sound = loud"],
    /"clock" has no value for the sign "heat"/,
  ],
  ["a sign that is not declared", ["plain: hat", "plain: cap"], /no sign "cap"/],
  ["the past of what never changed", ["changed: years", "changed: never"], /never changed/],
  ["the past of a later question", ["formerly: where", "formerly: who"], /earlier question/],
  [
    "a past that is tied to another answer",
    ["# formerly: where", "# formerly: where\n# unlike: where"],
    /takes no "unlike"/,
  ],
  ["a blank that is no question", ["[before]", "[befor]"], /Did you mean "before"/],
  ["an account with no blank", [/# account: .*/, "# account: Nothing."], /one to 5 blanks/],
  ["an `only` that names no answer", ["= Ann", "= Ann\n# only: where is oven"], /oven/],
  [
    "a draw that no answer fits",
    [/= (Ann|Bob|Cat|Dan)\n/g, "= $1\n# only: where is clock\n"],
    /No answer to "who" fits when where is kettle/,
  ],
])("a header with %s is an error", (_, edit, message) => {
  expect(errors(mysteryWith(edit), "pie.ink")).toContainEqual(expect.stringMatching(message));
});

test("a check that remembers its surveys finds what a fresh one does, after a place is edited", () => {
  const folder = folderOf(MYSTERY);
  const errorsWith = (memory) =>
    check([folder], { assets, folder: "stories" }, () => {}, {}, memory).problems.filter(({ warning }) => !warning);
  const first = new WorkMemory();
  expect(errorsWith(first)).toEqual([]);
  writeFileSync(join(folder, "larder.ink"), MYSTERY["larder.ink"].replace("{twin:white|grey}", "grey"));
  const found = errorsWith(new WorkMemory(first.toBytes()));
  expect([found.length > 0, found]).toEqual([true, errorsWith(new WorkMemory())]);
});
