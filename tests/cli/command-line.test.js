import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CONTROL, launch, run } from "../support/command.js";
import { folderOf } from "../support/library.js";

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
  run([...args, "--save", "game", "--start", "dream"], ["tear the <b>door</b> [off](http://x) **now** `ok`"]);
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
