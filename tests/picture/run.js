// Plays the real game in a pseudo-terminal, and draws what is on its screen as docs/screen.svg, for the README.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import pty from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { BIN } from "../support/command.js";
import { svgOf } from "./screenshot.js";

const [COLS, ROWS] = [80, 24];
const KEYS = ["travel to the market\r", "\u001b", "6\r", "manifest the elm for the dog\r", "become a sausage"];

const folder = mkdtempSync(join(tmpdir(), "floating-realm-picture-"));
const screen = new xterm.Terminal({ cols: COLS, rows: ROWS, allowProposedApi: true });
const { NO_COLOR: _, ...env } = process.env;
const game = pty.spawn(process.execPath, [BIN, "--saves", folder, "--seed", "picture", "--start", "dream"], {
  cols: COLS,
  rows: ROWS,
  env,
});
game.onData((data) => screen.write(data));
for (const keys of ["", ...KEYS]) {
  game.write(keys);
  await pause(1200);
}

writeFileSync("docs/screen.svg", svgOf(screen, "A dream of the market, as a dog remembers it"));
game.onExit(() => rmSync(folder, { recursive: true }));
game.write("\u0003");
