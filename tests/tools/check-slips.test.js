import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { check, readNamed, unexplored } from "../../src/tools/check.ts";
import { WorkMemory } from "../../src/tools/work-memory.ts";
import { run } from "../support/command.js";
import { assets, folderOf, scene } from "../support/library.js";

const own = { assets, folder: "stories" };
const checked = (path) => check([path], own, () => {});
const messages = (files, name = "") => checked(join(folderOf(files), name)).problems.map(({ message }) => message);
const LOOP = "- (top)\n+ [Wait] Gulls.\n- -> top";
const place = (body) => scene(["title: A Room"], `${body}\n${LOOP}`);

test.each([
  ["~ coin += 5", /The game sets "coin".*gain: 5 coin/],
  ['{calling == "theif": Hello.}', /"calling" is never that.*thief/],
  ["{has(“met”): Hello.}", /curly quotes/],
  ["{twin Hello there.}", /colon is missing/],
  ["-> yrad\n=== yard ===\nA yard.", /Did you mean "yard"/],
  ["{vists} times.", /Did you mean "visits"/],
  ["TODO: write the gulls", /write the gulls/],
])("the slip %j is named", (body, message) => {
  expect(messages({ "room.ink": place(body) })).toContainEqual(expect.stringMatching(message));
});

test.each([
  ["another tool's tag", "Gulls. # IMAGE: gull.png"],
  ["a comparison with two words", '{holding == "tin opener": Handy.|Empty.}'],
])("%s is no error", (_, body) => {
  expect(messages({ "room.ink": place(body) }).filter((each) => !/No walk/.test(each))).toEqual([]);
});

test("a scene that an editor saved as .ink.txt is found", () => {
  expect(messages({ "quay.ink": place("Quay."), "room.ink.txt": place("Room.") })).toEqual([
    expect.stringContaining('named "room.ink"'),
  ]);
});

const INCLUDING = {
  "places/quay.ink": place("INCLUDE ../shared/common.ink\n-> weather ->"),
  "shared/common.ink": "INCLUDE ../shared/rain.ink\n=== weather ===\n-> rain ->\n->->",
  "shared/rain.ink": "=== rain ===\nIt rains.\n->->",
};

test.each(["", "places/quay.ink"])("nested includes are found from the scene's folder, when checking %j", (name) => {
  expect(messages(INCLUDING, name)).toEqual([]);
});

test("try takes the includes that check does", () => {
  expect(run(["try", join(folderOf(INCLUDING), "places/quay.ink")]).stdout).toContain("It rains.");
});

test("a shared knot is reached if any scene reaches it", () => {
  const using = (knot) => place(`INCLUDE common.ink\n-> ${knot} ->`);
  const common = "=== weather ===\nRain.\n->->\n=== tide ===\nOut.\n->->";
  expect(messages({ "a.ink": using("weather"), "b.ink": using("tide"), "common.ink": common })).toEqual([]);
});

test("text that nothing leads to is told from text that no walk has reached", () => {
  const body = `VAR n = 0\n{n == 7: Seven.}\n${LOOP}\n=== lost ===\nLost.\n-> DONE`;
  expect(messages({ "room.ink": scene(["title: A Room"], body) })).toEqual([
    expect.stringMatching(/^No walk has reached/),
    expect.stringMatching(/"lost" cannot be reached/),
  ]);
});

test("coverage says how often each line was reached", () => {
  const folder = folderOf({ "room.ink": place("Always.\n{false: Never.}") });
  const { coverage } = run(["check", "--json", "--coverage", folder]).json()[0];
  const times = (text) => coverage.find(({ source }) => source.includes(text)).times;
  expect([times("Always") > 0, times("Never")]).toEqual([true, 0]);
});

test("a second check explores only the scenes that have changed", () => {
  const folder = folderOf({ "a.ink": place("A."), "b.ink": place("B.") });
  const memory = new WorkMemory();
  check([folder], own, () => {}, {}, memory);
  writeFileSync(join(folder, "b.ink"), place("Bee."));
  const later = new WorkMemory(memory.toBytes());
  const left = unexplored(readNamed([folder], own, later), later);
  expect(left.map(({ compiled }) => basename(compiled.file))).toEqual(["b.ink"]);
});
