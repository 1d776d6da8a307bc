// Speed, as ratios within one run, so that the figures mean the same on any machine. docs/performance.md has the method.
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { builtShelves } from "../../src/cli/shelves.ts";
import { Library } from "../../src/game/library.ts";
import { Desk } from "../../src/save/desk.ts";
import { Ledger } from "../../src/save/ledger.ts";
import { readSave } from "../../src/save/reading.ts";
import { judge } from "../../src/tools/judging.ts";
import { PlayScreen } from "../../src/ui/screen/play-screen.ts";
import { ReplayScreen } from "../../src/ui/screen/replay-screen.ts";
import { BIN } from "../support/command.js";
import { randomPlayer } from "../support/play-at-random.js";

const SIZE = { width: 78, height: 23 };
const folder = mkdtempSync(join(tmpdir(), "floating-realm-bench-"));
const library = new Library(builtShelves("dist/content"));
const desk = new Desk(folder, folder, () => library);
// Loading extra certificates would slow every start of Node alike, and flatter the ratios.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

function times(runs, work) {
  const each = Array.from({ length: runs }, (_, run) => {
    const start = performance.now();
    work(run);
    return performance.now() - start;
  }).sort((a, b) => a - b);
  return { median: each[runs >> 1], p95: each[Math.floor(runs * 0.95)] };
}

function node(...args) {
  const { status, stderr } = spawnSync(process.execPath, args, { input: "", env });
  if (status !== 0) throw new Error(`${stderr}`);
}

function report(what, time, against, base, most) {
  const ratio = time / base;
  console.log(
    `${ratio <= most ? "ok  " : "SLOW"} ${what}: ${ratio.toPrecision(2)} × ${against} (at most ${most}; ${time.toPrecision(3)} ms)`,
  );
}

function saveOf(turns) {
  const session = desk.play(join(folder, `${turns}.jsonl`), { seed: "bench" });
  const next = randomPlayer("bench");
  while (session.frame.turn < turns) {
    session.submit(next(session.frame));
    if (session.frame.phase === "ended") session.submit("undo");
  }
  desk.close();
  return session.path;
}

function appending(path) {
  const copy = `${path}.copy`;
  copyFileSync(path, copy);
  const save = readSave(copy);
  const { checkpoint: _, ...entry } = readSave(short).timeline().turns[5];
  const ledger = new Ledger(copy);
  ledger.carryOn(save);
  const { median } = times(2001, () => ledger.append([entry]));
  ledger.close();
  return median;
}

const [short, long] = [saveOf(100), saveOf(10_000)];
console.log(`A 10,000-turn save is ${(statSync(long).size / 2 ** 20).toFixed(0)} MB.`);
const bare = times(21, () => node("-e", "0")).median;
const fresh = times(21, (run) => node(BIN, "--saves", folder, "--save", `new-${run}`, "--start", "dream")).median;
appending(short);
report("appending a turn at turn 10,000", appending(long), "at turn 100", appending(short), 1.5);
report(
  "resuming 10,000 turns",
  times(21, () => node(BIN, "--saves", folder, "--save", "10000")).median,
  "a new game",
  fresh,
  2,
);

const replay = new ReplayScreen({}, desk.read(long), () => {});
const seek = times(201, (run) => {
  for (const text of `${(run * 7919) % 10_000}`) replay.press({ name: "text", text }, SIZE);
  replay.press({ name: "enter" }, SIZE);
  replay.draw(SIZE);
});
report("seeking in that replay, 95th percentile", seek.p95, "node -e 0", bare, 1);

const matchups = readFileSync("tests/referee/cases/round-1/matchups.tsv", "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((line) => line.split("\t"));
const verdicts = times(21, () => matchups.map(([thing, foe]) => judge(library, { thing, foe })));
report("a verdict", verdicts.median / matchups.length, "node -e 0", bare, 0.01);

const screen = new PlayScreen({}, desk.play(join(folder, "typing.jsonl"), { seed: "bench", start: "dream" }));
const typed = [..."become an enormous stone hippopotamus with wings\0manifest a bucket of wter\0".repeat(4)];
const keys = times(typed.length, (at) => {
  screen.press(typed[at] === "\0" ? { name: "erase-line" } : { name: "text", text: typed[at] }, SIZE);
  screen.draw(SIZE);
});
report("a key with live odds, 95th percentile", keys.p95, "node -e 0", bare, 0.25);
console.log(
  `     a new game, to its first choice in plain mode: ${(fresh / bare).toPrecision(2)} × node -e 0 (${bare.toPrecision(3)} ms)`,
);

desk.close();
rmSync(folder, { recursive: true });
