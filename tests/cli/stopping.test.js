import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { oddDisk } from "../save/odd-disk.js";
import { launch, run } from "../support/command.js";
import { folderOf } from "../support/library.js";
import { inTerminal } from "../support/terminal.js";

const CTRL_C = "\u0003";
const CTRL_D = "\u0004";
const DREAM = ["--save", "game", "--seed", "stop", "--start", "dream"];
/** Stories that take a check its whole budget, each different, so that none is spared by another. */
const ENDLESS = Object.fromEntries(
  Array.from({ length: 200 }, (_, at) => [`${at}.ink`, `- (top) ${at}\n+ [On] -> top\n+ {top < 0} [Off] Gone. -> END`]),
);

describe.runIf(process.platform !== "win32")("a signal", () => {
  test.each([
    ["SIGINT", ["check", "."]],
    ["SIGTERM", ["simulate", "--runs", "100000", "--bot", "random", "--jobs", "1"]],
    ["SIGINT", ["simulate", "--runs", "100000", "--bot", "random", "--jobs", "2"]],
  ])("%s ends %j as it ends any program", async (signal, args) => {
    const { child, exited, read } = launch(["--saves", folderOf(), ...args], {
      cwd: folderOf(ENDLESS),
    });
    onTestFinished(() => child.kill("SIGKILL"));
    // Its first word of progress shows that it is at work.
    await once(child.stderr, "data");
    child.kill(signal);
    await exited;
    expect([child.signalCode, await read()]).toEqual([signal, undefined]);
  });

  test.each([
    ["SIGINT", 130],
    ["SIGTERM", 143],
    ["SIGHUP", 129],
  ])("%s stops a game in the middle of its input, with status %i and no lock left", async (signal, status) => {
    const folder = folderOf();
    const game = launch(["--saves", folder, "--json", ...DREAM]);
    await game.read();
    game.send("travel\nback\n".repeat(2000));
    await game.read();
    game.child.kill(signal);
    let frames = 0;
    while (await game.read()) frames += 1;
    expect([await game.exited, readdirSync(folder), frames < 3000]).toEqual([status, ["game.jsonl"], true]);
  });
});

/** A game in a terminal, none of whose turns can be saved. */
async function unsaved(mode) {
  const [folder, data] = [folderOf(), folderOf()];
  const terminal = inTerminal(["--saves", folder, ...DREAM, ...mode], {
    cols: 120,
    env: { ...oddDisk({ readOnly: folder }), HOME: data, XDG_DATA_HOME: data, LOCALAPPDATA: data },
  });
  await terminal.shows(/Not saved/);
  return terminal;
}

test.each([
  ["Ctrl-C on the full screen", [], CTRL_C],
  ["Ctrl-D on the full screen", [], CTRL_D],
  ["Ctrl-C over a page of help", [], `?${CTRL_C}`],
  ["Ctrl-C in plain mode", ["--plain"], CTRL_C],
  ["Ctrl-D in plain mode", ["--plain"], CTRL_D],
])("with turns unsaved, %s asks first, and they can still be kept", async (_, mode, keys) => {
  const terminal = await unsaved(mode);
  const elsewhere = folderOf();
  terminal.type(keys);
  await terminal.shows(/latest turns are not saved/);
  terminal.type(`save to ${elsewhere}\rquit\r`);
  await terminal.exits();
  expect([terminal.status, readdirSync(elsewhere)]).toEqual([0, ["game.jsonl"]]);
});

test.each([[[]], [["--plain"]]])("with %j, Ctrl-C again leaves all the same, and says what was lost", async (mode) => {
  const terminal = await unsaved(mode);
  terminal.type(CTRL_C);
  await terminal.shows(/latest turns are not saved/);
  // In plain mode, a press that comes hard on the first is taken for the same one.
  const pressing = setInterval(() => terminal.type(CTRL_C), 500);
  onTestFinished(() => clearInterval(pressing));
  await terminal.exits();
  expect([terminal.status, terminal.raw]).toEqual([1, expect.stringContaining("could not be saved")]);
});

test("every turn that a person plays is synced, and a script's only once a scene", async () => {
  const [byPerson, byScript] = [join(folderOf(), "log"), join(folderOf(), "log")];
  const lines = ["travel", "back", "undo", "quit"];
  const terminal = inTerminal(["--saves", folderOf(), "--plain", ...DREAM], { env: oddDisk({ syncLog: byPerson }) });
  terminal.type(`${lines.join("\r")}\r`);
  await terminal.exits();
  run(["--saves", folderOf(), ...DREAM], lines, { env: oddDisk({ syncLog: byScript }) });
  expect([byPerson, byScript].map((log) => readFileSync(log, "utf8"))).toEqual([
    "true\n".repeat(3),
    "false\n".repeat(3),
  ]);
});
