import { copyFileSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { oddDisk } from "../save/odd-disk.js";
import { CONTROL, launch, run } from "../support/command.js";
import { folderOf } from "../support/library.js";
import { inTerminal } from "../support/terminal.js";

const dream = (...more) => ["--saves", folderOf(), "--start", "dream", "--seed", "cli", ...more];

test("--json writes one frame at the start and one for each line", () => {
  const { json, status } = run(dream("--json"), ["journal", "", "manifest a key", "quit", "1"]);
  expect([status, json().map(({ turn, error }) => [turn, Boolean(error)])]).toEqual([
    0,
    [
      [0, false],
      [0, false],
      [0, true],
      [1, false],
      [1, false],
    ],
  ]);
  expect(json()[0]).toMatchObject({
    phase: "dream",
    place: "bakehouse",
    stats: { memory: 8, sanity: 65, madnessLevel: 0, madnessRating: 0 },
  });
});

test("a pipe gets plain lines, with no escape codes or box drawing", () => {
  const { stdout, status } = run(dream(), ["help", "manifest a \u001b[31mkey\r", "wake"], {
    env: { ...process.env, FORCE_COLOR: "1" },
  });
  expect([status, stdout]).toEqual([0, expect.stringContaining("Memory 8 of 8")]);
  expect(stdout).not.toMatch(CONTROL);
  expect(stdout).not.toMatch(/[\u2500-\u259f]/);
});

test("a closed pipe ends the game quietly", async () => {
  const game = launch(dream());
  let errors = "";
  game.child.stderr.on("data", (data) => {
    errors += data;
  });
  await game.read();
  game.child.stdout.destroy();
  game.send("1");
  expect([await game.exited, errors]).toEqual([0, ""]);
});

test.each([
  [["--dreamer", "plumber"], 2, /thief/],
  [["--frobnicate"], 2, /--help/],
  [["replya", "x"], 2, /replay/],
  [["--save", "../outside"], 2, /--saves/],
  [["--save", "a\\b"], 2, /--saves/],
  [["--save", "con"], 2, /Windows/],
  [["fork", "a-long-night", "--save", "LPT1.old"], 2, /Windows/],
  [["saves", "rename", "x", "nul"], 2, /Windows/],
  [["--continue"], 1, /no game to continue/],
  [["fork", "x", "--turn", "soon"], 2, /whole number/],
  [["replay", "nothing"], 1, /no such save/],
  [["--stories", "no-such-folder"], 1, /no-such-folder/],
])("%j exits %i with a cure and no stack trace", (args, status, cure) => {
  const folder = folderOf();
  const result = run(["--saves", folder, ...args]);
  expect([result.status, result.stderr, readdirSync(folder)]).toEqual([status, expect.stringMatching(cure), []]);
  expect(result.stderr).not.toMatch(/^\s+at /m);
});

test("a new game never overwrites an old one", () => {
  const folder = folderOf();
  for (const _ of [1, 2]) run(["--saves", folder, "--seed", "same"], ["1"]);
  expect(readdirSync(folder)).toHaveLength(2);
  run(["--saves", folder, "--save", "mine", "--seed", "one"], ["1"]);
  const before = readFileSync(join(folder, "mine.jsonl"));
  expect(run(["--saves", folder, "--save", "mine", "--seed", "two"], ["1"]).status).toBe(1);
  expect(run(["--saves", folder, "fork", "a-long-night", "--turn", "1", "--save", "mine"]).status).toBe(1);
  expect(readFileSync(join(folder, "mine.jsonl"))).toEqual(before);
});

test("saves are listed, renamed, and deleted only after asking", () => {
  const folder = folderOf({ "notes.jsonl": "not a save" });
  const saves = (args, lines) => run(["--saves", folder, "saves", ...args], lines);
  run(["--saves", folder, "--save", "old", "--start", "dream"]);
  expect(saves([]).stdout).toMatch(/old .*\d{4}-\d\d-\d\d \d\d:\d\d +Wren Tolliver, night 1, Varrow's Bakehouse/);
  expect(saves(["rename", "old", "notes"]).status).toBe(1);
  saves(["rename", "old", "new"]);
  saves(["delete", "new"], ["no"]);
  expect(
    saves(["--json"])
      .json()[0]
      .saves.map(({ name }) => name),
  ).toEqual(["new", "notes"]);
  saves(["delete", "new"], ["yes"]);
  expect(readdirSync(folder)).toEqual(["notes.jsonl"]);
});

test("options for a new game are refused on a save that they do not describe", () => {
  const args = ["--saves", folderOf(), "--save", "mine"];
  run(args, ["dreamer:seeker"]);
  const outcomes = [
    ["--dreamer", "seeker"],
    ["--dreamer", "bard"],
    ["--start", "dream"],
  ].map((more) => run([...args, ...more]));
  expect(outcomes.map(({ status, stderr }) => [status, /Leave out (\S+)/.exec(stderr)?.[1]])).toEqual([
    [0, undefined],
    [1, "--dreamer"],
    [1, "--start"],
  ]);
});

test("the command that began a game resumes it", () => {
  const args = dream("--dreamer", "bard", "--save", "mine", "--json");
  run(args, ["travel"]);
  expect(run(args).json()[0].turn).toBe(1);
});

test("--continue resumes the latest unfinished game", () => {
  const args = ["--saves", folderOf(), "--json"];
  run([...args, "--save", "older", "--start", "dream"]);
  const frames = run([...args, "--start", "dream"], ["travel"]).json();
  run([...args, "--save", "never-begun"]);
  expect(run([...args, "--continue"]).json()).toEqual([frames[1]]);
});

test("after a finished campaign, plain mode opens on another case", async () => {
  const folder = folderOf();
  copyFileSync("tests/frozen/shape-2/ended.jsonl", join(folder, "first.jsonl"));
  const terminal = inTerminal(["--saves", folder, "--plain", "--save", "next", "--dreamer", "bard"], { cols: 200 });
  await terminal.shows(/opens on another case[\s\S]*\n1\. /);
  expect(terminal.text()).not.toContain("Ilse");
});

test("plain mode's farewell says how to play on", async () => {
  const terminal = inTerminal(dream("--plain", "--save", "mine"), { cols: 200 });
  terminal.type("quit\r");
  await terminal.shows(/--continue[\s\S]*floating-realm --plain --saves .* --save mine/);
});

test.runIf(process.platform !== "win32")("a save that already has a reserved name opens, forks and is renamed", () => {
  const folder = folderOf();
  run(["--saves", folder, "--save", "old", "--start", "dream"], ["travel"]);
  renameSync(join(folder, "old.jsonl"), join(folder, "con.x.jsonl"));
  expect(run(["--saves", folder, "--save", "con.x", "--json"], ["fork"]).json()[0].turn).toBe(1);
  run(["--saves", folder, "saves", "rename", "con.x", "fine"]);
  expect(readdirSync(folder).sort()).toEqual(["fine.jsonl", "save-con.x-practice.jsonl"]);
});

test("where the file system ignores case, a save's capitals can be changed", () => {
  const folder = folderOf({ "foo.jsonl": "", "bar.jsonl": "" });
  const rename = (name) =>
    run(["--saves", folder, "saves", "rename", "foo", name], [], { env: oddDisk({ ignoresCase: folder }) });
  expect([rename("BAR").status, rename("Foo").status, readdirSync(folder).sort()]).toEqual([
    1,
    0,
    ["Foo.jsonl", "bar.jsonl"],
  ]);
});

test("a fork starts at its turn, and is marked as practice", () => {
  const args = ["--saves", folderOf(), "--json"];
  const frames = run([...args, "--save", "first", "--seed", "fork"], ["1", "1", "1", "1", "1"]).json();
  run([...args, "fork", "first", "--turn", "3", "--save", "second"]);
  expect(run([...args, "--save", "second"], ["1"]).json()).toEqual(frames.slice(3, 5));
  expect(
    run([...args, "saves"])
      .json()[0]
      .saves.map(({ name, practice }) => [name, practice]),
  ).toEqual([
    ["second", true],
    ["first", false],
  ]);
});

test("in an exported story, what was typed stays text", () => {
  const args = ["--saves", folderOf()];
  run(
    [...args, "--save", "game", "--seed", "text", "--start", "dream"],
    ["tear the <b>door</b> [off](http://x) **now** `ok`"],
  );
  const { stdout } = run([...args, "replay", "game", "--export", "markdown"]);
  expect(stdout).toContain("## Night 1");
  expect(stdout).toContain("\\<b\\>door\\</b\\> \\[off\\](http\\://x) \\*\\*now\\*\\* \\`ok\\`");
});

test("plain mode says only what has changed, in words, and says the rest again when asked", () => {
  const { stdout } = run(
    ["--saves", folderOf(), "--start", "dream", "--seed", "ear"],
    ["manifest a hat", "status", "", "again"],
  );
  expect(stdout.match(/Memory 8 of 8/g)).toHaveLength(3);
  expect(stdout.match(/Wake \(1 to 2 Memory\)/g)).toHaveLength(4);
  expect(stdout).not.toMatch(/[−–·]/);
});
