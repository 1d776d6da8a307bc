import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { run } from "../support/command.js";
import { folderOf } from "../support/library.js";
import { dreaming, inTerminal } from "../support/terminal.js";

const DOWN = "\u001b[B";

test("three presses of Enter take a newcomer from the title into a dream", async () => {
  const terminal = inTerminal(["--saves", folderOf()]);
  for (const screen of [/❯ 1 New game/, /❯ 1 Wren/, /❯ 1 Take the job/]) {
    await terminal.shows(screen);
    terminal.type("\r");
  }
  await terminal.shows(/Memory █+ 8\/8 +Imagination █+ 7\/7 +Ego █+ 7\/7/);
});

test("typing shows the odds first, Tab completes, and the roll is shown after", async () => {
  const terminal = await dreaming();
  terminal.type("become a dormo");
  await terminal.shows(/› become a dormo/);
  terminal.type("\t");
  await terminal.shows(/dormouse.* 70% \+ 20% \(weaker\) = 90% · 1 Imagination/);
  terminal.type("\r");
  await terminal.shows(/90% · rolled \d+.*Imagination −1/);
});

test("arrows move the pointer, and ? opens help and closes it", async () => {
  const terminal = await dreaming();
  terminal.type(DOWN);
  await terminal.shows(/❯ 2 /);
  terminal.type("?");
  await terminal.shows(/How to play/);
  terminal.type("?");
  await terminal.shows(/❯ 2 /);
});

test.each([
  ["Ctrl-C", (terminal) => terminal.type("\u0003"), 0],
  ["Ctrl-D", (terminal) => terminal.type("\u0004"), 0],
  ["quit", (terminal) => terminal.type("quit\r"), 0],
  ["SIGTERM", (terminal) => terminal.kill("SIGTERM"), 143],
])("%s restores the terminal and its scrollback, and loses no turn", async (_, leave, status) => {
  const terminal = await dreaming();
  terminal.type("travel\r");
  await terminal.shows(/Where to/);
  leave(terminal);
  await terminal.exits();
  expect([terminal.status, terminal.turn(), readdirSync(terminal.folder)]).toEqual([status, 1, ["game.jsonl"]]);
  expect(terminal.text()).toMatch(/^earlier 0\n[\s\S]*earlier 49/);
  expect(terminal.raw.lastIndexOf("\u001b[?25h")).toBeGreaterThan(terminal.raw.lastIndexOf("\u001b[?25l"));
  expect(terminal.screen.modes.bracketedPasteMode).toBe(false);
});

test("resizing redraws one whole screen, and never erases the scrollback", async () => {
  const terminal = await dreaming();
  for (const [width, height, bars] of [
    [40, 12, /Mem \S* ?8\/8/],
    [200, 50, /^ {10,}Memory/m],
    [80, 24, /^ Memory/m],
  ]) {
    terminal.resize(width, height);
    await terminal.until(
      () =>
        bars.test(terminal.text()) && /▼|›/.test(terminal.text()) && terminal.text().match(/Night 1/g)?.length === 1,
    );
  }
  expect(terminal.raw).not.toContain("\u001b[3J");
});

test.each([
  ["bracketed", (text) => `\u001b[200~${text}\u001b[201~\r`],
  ["bare", (text) => text],
])("a %s paste of several paragraphs costs nothing", async (_, paste) => {
  const terminal = await dreaming();
  terminal.type(
    paste(`${"It was a dark and stormy night. ".repeat(5)}\r\r${"The rain fell in torrents. ".repeat(6)}\r\r`),
  );
  await terminal.shows(/one short command/);
  expect(terminal.turn()).toBe(0);
});

test("CI=true and DEV=true hide nothing", async () => {
  expect((await dreaming({ env: { CI: "true", DEV: "true" } })).text()).toContain("Travel");
});

test("there is colour unless NO_COLOR is set", async () => {
  const coloured = async (env) => (await dreaming({ env })).raw.includes("\u001b[38;5;");
  expect([await coloured({}), await coloured({ NO_COLOR: "1" })]).toEqual([true, false]);
});

test("a replay steps, jumps, reveals, and can be taken over", async () => {
  const folder = folderOf();
  const terminal = inTerminal(["--saves", folder, "replay", "fooled-by-a-twin"]);
  const press = (keys, pattern) => {
    terminal.type(keys);
    return terminal.shows(pattern);
  };
  await terminal.shows(/Playing ×1/);
  await press("+", /Playing ×2/);
  await press("5\r", /Paused ×2 · turn 5\//);
  await press("\u001b[D", /turn 4\//);
  await press("p", /turn 1\//);
  await press("r", /what was really so/);
  await press(DOWN.repeat(3), /In truth/);
  await press("t", /Practice · Night 1/);
  expect(readdirSync(folder)).toContain("fooled-by-a-twin-from-1.jsonl");
});

test("the title screen renames a save, and deletes it only on a yes", async () => {
  const folder = folderOf();
  run(["--saves", folder, "--save", "old", "--start", "dream"]);
  const terminal = inTerminal(["--saves", folder]);
  await terminal.shows(/Continue +Wren Tolliver, night 1/);
  terminal.type("4\rrnew\rdn");
  await terminal.shows(/❯ new/);
  expect(readdirSync(folder)).toEqual(["new.jsonl"]);
  terminal.type("dy");
  await terminal.shows(/There are no saves/);
});

test("a refusal that comes twice leaves nothing of the typing behind", async () => {
  const terminal = await dreaming();
  for (const line of ["travel to the deck", "travel to the rail"]) {
    terminal.type(line);
    await terminal.shows(new RegExp(line));
    terminal.type("\r");
    await terminal.shows(/No one place[\s\S]*› try anything/);
  }
});
