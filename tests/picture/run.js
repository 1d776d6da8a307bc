// Plays the real game in a pseudo-terminal, and draws what is on its screen as docs/screen.svg, for the README.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import pty from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { BIN } from "../support/command.js";

const [COLS, ROWS, CELL, LINE, MARGIN] = [80, 24, 9, 19, 14];
const [PAPER, INK] = ["#14161a", "#e6e6e6"];
const KEYS = ["2\r", "become a stone lion\r", "manifest a ladder"];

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

/** One of the cube of colours in a terminal's 256. */
function colourOf(index) {
  const levels = [36, 6, 1].map((step) => Math.floor((index - 16) / step) % 6);
  return `rgb(${levels.map((level) => (level === 0 ? 0 : 55 + 40 * level))})`;
}

/** A row's runs of text in one style, each set at its own column so that no font can put them out of line. */
function runsOf(line) {
  const runs = [];
  for (let column = 0; column < COLS; column += 1) {
    const cell = line.getCell(column);
    const style = [
      `fill="${cell.isFgPalette() ? colourOf(cell.getFgColor()) : INK}"`,
      cell.isBold() && 'font-weight="bold"',
      cell.isItalic() && 'font-style="italic"',
      cell.isDim() && 'opacity="0.6"',
    ]
      .filter(Boolean)
      .join(" ");
    if (runs.at(-1)?.style !== style) runs.push({ style, column, text: "" });
    runs.at(-1).text += cell.getChars() || " ";
  }
  return runs.filter(({ text }) => text.trim() !== "");
}

const texts = Array.from({ length: ROWS - 1 }, (_, row) =>
  runsOf(screen.buffer.active.getLine(row)).map(({ style, column, text }) => {
    const shown = text.trimEnd();
    const escaped = shown.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(" ", "\u00a0");
    return `<text x="${MARGIN + column * CELL}" y="${MARGIN + (row + 0.8) * LINE}" textLength="${shown.length * CELL}" ${style}>${escaped}</text>`;
  }),
);
const [width, height] = [COLS * CELL + 2 * MARGIN, (ROWS - 1) * LINE + 2 * MARGIN];
const svg = [
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15">`,
  "<title>A dream in Varrow's Bakehouse</title>",
  `<rect width="${width}" height="${height}" rx="8" fill="${PAPER}"/>`,
  ...texts.flat(),
  "</svg>",
];
writeFileSync("docs/screen.svg", `${svg.join("\n")}\n`);
game.onExit(() => rmSync(folder, { recursive: true }));
game.write("\u0003");
