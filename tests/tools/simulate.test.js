import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CALLINGS } from "../../src/systems/callings/vocabulary.ts";
import { QUIRKS } from "../../src/systems/dreamer/quirks.ts";
import { playCampaign } from "../../src/tools/campaign.ts";
import { campaigns } from "../../src/tools/simulate.ts";
import { isGainInTown } from "../../src/tools/town-days.ts";
import { run } from "../support/command.js";
import { folderOf, library, libraryWith, scene } from "../support/library.js";
import { MYSTERY } from "../support/mystery.js";

const PAID = { type: "loss", of: "coin" };
const simulate = (...args) => run(["simulate", "--json", ...args]);

test("a careful bot plays a whole campaign, and can keep it as a save that verifies", () => {
  const saves = ["--saves", folderOf()];
  const { stdout, status } = simulate("--runs", "1", ...saves, "--save", "kept");
  const outcome = JSON.parse(stdout);
  expect([status, outcome.runs, outcome.errors, outcome.events.ending]).toEqual([0, 1, 0, 1]);
  expect(outcome.cases.solved).toBeGreaterThan(outcome.cases.answered / 2);
  expect([outcome.blanks.filled, outcome.blanks.right]).toEqual([outcome.cases.answered, outcome.cases.solved]);
  expect([outcome.blanks.byCase["the-mother"].filled, outcome.campaignsWith.arrive]).toEqual([3, 1]);
  expect(Math.min(outcome.mean.sanityLost, outcome.mean.sanityRegained, outcome.lateGainfulShare)).toBeGreaterThan(0);
  // One campaign strays far from the mean of 14%, so this only catches a bot that goes round in circles.
  expect(outcome.repeatedShare).toBeLessThan(0.25);
  expect(outcome.events["memory-truth"]).toBeGreaterThan(10);
  expect(run([...saves, "replay", "kept", "--verify"]).status).toBe(0);
  expect(simulate(...saves, "--save", "kept").stderr).toMatch(/already/);
});

test("over a small batch, the careful bot fills more blanks rightly than the gullible one", () => {
  const share = (bot) => {
    const played = [...campaigns(library, bot, Array(10).keys(), { seed: "batch", case: "the-mother", alone: true })];
    const blanks = played.flatMap(([, campaign]) => campaign.blanks);
    return blanks.filter(({ right }) => right).length / blanks.length;
  };
  expect(share("careful")).toBeGreaterThan(share("gullible") + 0.1);
});

test("several threads give the same results as one", () => {
  const short = ["--stories", folderOf(MYSTERY), "--case", "pie", "--bot", "random"];
  const [one, two] = ["1", "2"].map((jobs) => simulate(...short, "--runs", "8", "--jobs", jobs).stdout);
  expect([JSON.parse(two).runs, two]).toEqual([8, one]);
});

test("a failure is reported with a command that brings it about again", () => {
  const broken = scene(["kind: town", "title: The Pit", "knocks: yes"], "-> pit\n=== pit ===\n* [Once]\n- -> pit");
  const stories = ["--stories", folderOf({ "pit.ink": broken })];
  const { stdout, status } = run(["simulate", "--runs", "2", "--bot", "random", ...stories]);
  const [, again] = /floating-realm (simulate .*simulate-2)/.exec(stdout);
  expect([status, stdout]).toEqual([1, expect.stringContaining('The scene "pit" broke off')]);
  expect(stdout).toContain(
    run([...again.replace(/--stories .* --seed/, "--seed").split(" "), ...stories]).stdout.match(/Turn \d+.*/)[0],
  );
});

test("a bot that goes round in circles is caught", () => {
  const stories = libraryWith({ "pit.ink": scene(["kind: town", "title: The Pit", "time: 0"], "Deep.\n-> DONE") });
  const bot = ({ choices }) => (choices.some(({ id }) => id === "visit:pit") ? "visit:pit" : "3");
  expect(playCampaign(stories, { seed: "circles", dreamer: "thief" }, bot).failure).toMatch(/stalled/);
});

const stories = readdirSync("stories", { recursive: true })
  .filter((name) => name.endsWith(".ink") && !name.startsWith("lines"))
  .map((name) => readFileSync(join("stories", name), "utf8"));
const scenesWith = (pattern) => stories.filter((text) => pattern.test(text)).length;

test.each([...QUIRKS.keys()])("the quirk %s can be come by, and comes up again in three scenes", (quirk) => {
  expect(scenesWith(new RegExp(`# quirk: ${quirk}\\b`))).toBeGreaterThan(0);
  expect(scenesWith(new RegExp(`has\\("${quirk}"\\)`))).toBeGreaterThanOrEqual(3);
});

test.each(CALLINGS)("the %s has scenes that no other calling sees", (calling) => {
  expect(library.catalogue.scenes.filter(({ needs }) => needs?.includes(calling)).length).toBeGreaterThanOrEqual(3);
});

test.each([
  ["a fact about a suspect", [{ type: "about" }], true],
  ["care that is paid for", [PAID, { type: "gain", of: "sanity" }], true],
  ["a dose", [PAID, { type: "buy" }], false],
  ["a new level's Sanity", [{ type: "gain", of: "sanity" }], false],
  ["going mad", [{ type: "madness", to: { level: 1 } }], false],
])("whether %s counts as a gain in town", (_, events, isGain) => {
  const frame = { day: 3, dreaming: false };
  expect(isGainInTown(frame, frame, events)).toBe(isGain);
});
