import { symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { check } from "../../src/tools/check.ts";
import { run } from "../support/command.js";
import { assets, folderOf, scene } from "../support/library.js";

function problemsIn(files) {
  const { problems } = check([folderOf(files)], { assets, folder: "stories" }, () => {});
  return problems.map((problem) => ({ ...problem, file: basename(problem.file) }));
}

const errorsIn = (files) => problemsIn(files).filter(({ warning }) => !warning);
// A header and the include take the first two lines, so a body begins at line 3.
const place = (body, ...header) => scene(["title: A Room", ...header], body);

test.each([
  ["a divert to nowhere", "Hello.\n-> nowhere", 4, /Nothing is called "nowhere"/],
  ["an unknown variable", "Hello {nobody}.", 3, /no variable "nobody"/],
  ["choices that run out", "- (top)\n* [One] -> top\n* [Two] -> top", 5, /runs out/],
  ["an endless loop", "* [Go]\n- (round) Again.\n-> round", expect.any(Number), /for ever/],
  ["a division by zero", "VAR n = 0\n* [Go]\n    {1 % n}\n- -> DONE", 5, /zero/],
  ["a misspelt tag", "* [Go # obstacel: lock]\n- -> DONE", 3, /Did you mean "obstacle"/],
  ["a misspelt obstacle", "* [Go # obstacle: lokc]\n- -> DONE", 3, /Did you mean "lock"/],
  ["a misspelt place", "Hello. # lead: markte", 3, /Did you mean "market"/],
  ["a choice's tag on prose", "Hello. # cost: 1 ego", 3, /belongs on a choice/],
  ["a tag that is wrong only in play", "* [Go # obstacle: {twin:lokc|lock}]\n- -> DONE", 3, /Did you mean "lock"/],
  [
    "a dead end only in an ancient twin",
    "{twin and age == ancient: -> stuck}\n-> DONE\n= stuck\n* {false} [Never] -> DONE",
    6,
    /runs out/,
  ],
])("%s is an error, with its line", (_, body, line, message) => {
  expect(errorsIn({ "room.ink": place(body) })).toMatchObject([
    { file: "room.ink", line, message: expect.stringMatching(message) },
  ]);
});

test.each([
  ["a variable", "VAR n = 0\n-> hub\n=== hub\n+ [Wait]\n~ n++\n~ temp x = 1 % (20 - n)\n-> hub"],
  ["a count of visits", "- (top)\n+ [Wait]\n{1 % (20 - top)}\n-> top"],
  ["a count of turns", "-> hub\n=== hub\n+ [Wait]\n{1 % (20 - TURNS())}\n-> hub"],
  ["an argument", "-> hub(0)\n=== hub(n)\n+ [Wait]\n{1 % (20 - n)}\n-> hub(n + 1)"],
  ["a sequence", `-> hub\n=== hub\n+ [Wait]\n{${"|".repeat(20)}{1 % (detail - detail)}}\n-> hub`],
])("a walk goes on round a loop that keeps count by %s", (_, body) => {
  expect(errorsIn({ "room.ink": place(body) })).toMatchObject([{ message: expect.stringMatching(/zero/) }]);
});

test("a walk does not go on round a loop in which nothing changes", () => {
  const folder = folderOf({ "room.ink": place("- (top)\n+ [Wait]\n    Nothing.\n- -> top") });
  const { coverage, counts } = check([folder], { assets, folder: "stories" }, () => {}, { coverage: true });
  expect(coverage.find(({ source }) => source === "Nothing.").times / counts.walks).toBeLessThan(4);
});

test("a fault in play comes with its source line and the shortest route found", () => {
  const body =
    "- (top)\n+ [Dawdle] -> top\n+ [Left] -> left\n= left\n+ [Back] -> top\n+ [Pick it # obstacle: lock]\n    {worked: -> top}\n    Oops.";
  const [error] = errorsIn({ "room.ink": place(`-> room\n=== room\n${body}`) });
  expect([error.source, error.route.slice(1)]).toEqual(["Oops.", ["Left", "Pick it (fails)"]]);
});

test("unreached text and unreached knots are only warnings", () => {
  const problems = problemsIn({
    "room.ink": place("Hello.\n{false: Never this.}\n-> DONE\n=== attic ===\nNor this.\n-> DONE"),
  });
  expect(problems).toMatchObject([
    { line: 4, warning: true },
    { line: 6, warning: true, message: expect.stringContaining('"attic"') },
  ]);
});

test("text at the end of a long run of conditions is reached, by going on from the walk that came nearest", () => {
  const gates = [1, 2, 3, 4].map((gate) => {
    const needs = `has("a${gate}") and has("b${gate}") and not has("c${gate}") and not has("d${gate}")`;
    const remarks = "A remark.\n".repeat(8);
    return `=== gate${gate} ===\n${remarks}+ {${needs}} [On] -> gate${gate + 1}\n+ [Stop] -> DONE`;
  });
  const problems = problemsIn({ "room.ink": place(`-> gate1\n${gates.join("\n")}\n=== gate5 ===\nThrough.\n-> DONE`) });
  expect(problems.filter(({ message }) => /reached/.test(message))).toEqual([]);
});

test.each([
  ["two files with one id", { "a/room.ink": place("One."), "b/Room.ink": place("Two.") }, /already that of/],
  ["a place that nobody can reach", { "room.ink": place("One.", "hidden: yes") }, /Nobody can reach/],
  ["an encounter with no end", { "met.ink": place("- (top)\n+ [Again] -> top", "kind: encounter") }, /never ends/],
  [
    "an encounter that can leave no choice",
    { "met.ink": place("* [Pay # cost: 1 imagination]\n- -> DONE", "kind: encounter") },
    /out of the player's reach/,
  ],
  ["an include from outside", { "room.ink": place("INCLUDE ../secrets.ink") }, /cannot reach outside/],
  ["a file that is not UTF-8", { "room.ink": Buffer.from(place("Café."), "latin1") }, /not UTF-8/],
  ["a file in UTF-16", { "room.ink": Buffer.from(place("Hello."), "utf16le") }, /not UTF-8/],
  ["a file past the limit", { "room.ink": place("Words.\n".repeat(200_000)) }, /1 MB at most/],
  ["a thing of no known kind", { "mine.things": "grue < monstre: can bite" }, /no thing "monstre"/],
])("%s is an error", (_, files, message) => {
  expect(errorsIn(files)).toMatchObject([{ message: expect.stringMatching(message) }]);
});

test.runIf(process.platform !== "win32")("an include cannot leave by a link", () => {
  const folder = folderOf({ "room.ink": place("INCLUDE way-out.ink") });
  symlinkSync(join(folderOf({ "secret.ink": "Secret." }), "secret.ink"), join(folder, "way-out.ink"));
  expect(run(["check", folder]).stdout).toMatch(/cannot reach outside/);
});

/** An ordinary story of 85 four-way choices. With `trap`, it has a dead end that random play meets once in 128 games. */
function longStory(trap) {
  const prose = (at) =>
    `The ${at}th room is much like the last, and you cross it without any hurry, noting the doors, the dust and the one chair that somebody has turned to face the wall, and wondering who did that and whether they will mind you.`;
  const room = (at) => {
    const choices = [0, 1, 2, 3].map(
      (way) =>
        `* [Way ${way}]\n  ${prose(at)}\n  ~ score += ${[9, 33, 58].includes(at) ? +(way === 2) : +(at === 70 && way > 1)}`,
    );
    return `=== room${at}\n${choices.join("\n")}\n- -> room${at + 1}`;
  };
  const last = `=== room85\n* {score < ${trap ? 4 : 5}} [Leave] -> END`;
  return `# title: Rooms\n# author: Nobody\nVAR score = 0\n-> room0\n${Array.from({ length: 85 }, (_, at) => room(at)).join("\n")}\n${last}\n`;
}

test("in a long ordinary story, a rare dead end is found, and a sound story has no false error", () => {
  const found = (trap) => run(["check", "--json", folderOf({ "rooms.ink": longStory(trap) })]).json()[0].problems;
  expect(found(true)).toMatchObject([{ message: expect.stringMatching(/runs out/) }]);
  expect(found(false)).toEqual([]);
});

test("an ordinary story may have its own tags, includes and external functions", () => {
  const files = {
    "main.ink": "INCLUDE parts/end.ink\nEXTERNAL rumble(n)\nBang. # SFX: loud\n~ rumble(3)\n-> ending",
    "parts/end.ink": "=== ending\nDone.\n-> END",
  };
  expect(problemsIn(files)).toEqual([]);
});

test("an error prints as FILE:LINE and exits 1, and a warning exits 0", () => {
  const folder = folderOf({ "bad.ink": place("-> nowhere"), "odd.ink": place("{false: Never.}") });
  expect(run(["check", join(folder, "bad.ink")])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(`${join(folder, "bad.ink")}:3: `),
  });
  expect(run(["check", join(folder, "odd.ink")]).status).toBe(0);
});
