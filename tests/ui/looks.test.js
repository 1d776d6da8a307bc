import { renderToString } from "ink";
import { createElement } from "react";
import { expect, test } from "vitest";
import { start } from "../../src/game/start.ts";
import { madnessText } from "../../src/systems/madness/text.ts";
import { Header } from "../../src/ui/screen/header.tsx";
import { library } from "../support/library.js";
import { ESCAPE, onScreen, playingOn, storeOf } from "../support/screen.js";
import { dreaming } from "../support/terminal.js";

const { frame: dream } = start(library, { seed: "looks", start: "dream" });
const withMemory = (memory) => ({ ...dream, stats: { ...dream.stats, memory } });
const header = (frame, before) =>
  renderToString(createElement(Header, { frame, before, width: 78, height: 24 }), { columns: 78 });
// biome-ignore lint/suspicious/noControlCharactersInRegex: a style begins with an escape
const STYLE = /\u001b\[[\d;]*m/g;
const bars = (now, was) => header(withMemory(now), withMemory(was)).replace(STYLE, "").split("\n")[1];

test("a bar shows what has just been lost, or gained", () => {
  expect(bars(5, 7)).toContain("Memory █████▒▒░ 5/8 −2");
  expect(bars(7, 6)).toContain("Memory ███████░ 7/8 +1");
});

test("a change in one bar does not shift the next", () => {
  expect(bars(5, 7).indexOf("Imagination")).toBe(bars(5, 5).indexOf("Imagination"));
});

test("a foe's bar shows the last blow", () => {
  const facing = (hp) => ({ ...dream, foe: { name: "A laculum", hp, fullHp: 10 } });
  expect(header(facing(4), facing(7)).replace(STYLE, "")).toContain("A laculum ████▒▒▒░░░ 4/10 −3");
});

test.each([
  [{ roll: 76 }, "76"],
  [{ roll: 2, hallucinating: true, levelShift: 1 }, "2 (visions; you sink a level)"],
  [{ roll: 98, levelShift: -1 }, "98 (you rise a level)"],
  [{ roll: 13, hallucinating: true, catatoniaRoll: 1, catatonic: true }, "13 (visions; then 1 brings catatonia)"],
  [{ roll: 88 }, "88 (a double takes you to LAMMIA's country)"],
])("the madness check %j is told as %j", (check, text) => {
  const quiet = { level: 5, domain: "morcor", catatoniaRoll: null, levelShift: 0 };
  const [told] = madnessText["madness-check"]({ ...quiet, ...check });
  expect(told).toMatchObject({ text, label: expect.stringMatching(/level 5, where \d+ or less/) });
});

test("the side panel appears from 120 columns", async () => {
  const hasPanel = async (columns) => /─ Casebook ─[\s\S]*─ Map ─/.test((await playingOn([columns, 30])).text());
  expect([await hasPanel(119), await hasPanel(120)]).toEqual([false, true]);
});

test("with ascii on, every screen is ASCII", async () => {
  const store = storeOf();
  store.settings.choose("ascii", true);
  const seen = [];
  const visit = async (screen, ...steps) => {
    seen.push(screen.text());
    for (const keys of steps) seen.push(await screen.press(...keys));
  };
  const pages = ["help", "journal", "sheet", "map", "settings"].map((page) => [ESCAPE, page, "\r"]);
  const typing = [[ESCAPE, "become a café mouse"], ["\r"], [ESCAPE, "travel", "\r"]];
  await visit(await playingOn([40, 12], undefined, store), ...pages, ...typing);
  await visit(await playingOn([160, 45], undefined, store), ...pages, ...typing);
  await visit(await playingOn([80, 24], { seed: "mad", start: "madness:4" }, store), ["\r"], ["\r"], ["\r"]);
  const title = await onScreen(store, { screen: "title" });
  await visit(title, ["4", "\r"], ["r"], [ESCAPE, ESCAPE, "5", "\r"], ["\r"], [" "], ["?"]);
  expect(new Set(seen).size).toBeGreaterThan(25);
  expect(seen.flatMap((text) => text.split("\n")).filter((row) => /[^ -~]/.test(row))).toEqual([]);
});

test.each([
  ["NO_COLOR", { env: { NO_COLOR: "1" } }],
  ["the colour setting", { files: { "settings.json": '{ "colour": false }' } }],
])("%s leaves the picture and the map, with no style but the underlining of things", async (_, options) => {
  const terminal = await dreaming({ cols: 160, rows: 45, ...options });
  await terminal.shows(/\(-\.-\)[\s\S]*@ Varrow/);
  expect(new Set(terminal.raw.match(STYLE))).toEqual(new Set(["\u001b[4m", "\u001b[24m"]));
});
