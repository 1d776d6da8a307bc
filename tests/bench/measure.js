// What every part of the benchmark uses to run programs, time them and print the result.
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pty from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { builtAssets } from "../../src/cli/built-assets.ts";
import { Library } from "../../src/game/library.ts";
import { Crib } from "../../src/tools/bots/crib.ts";
import { campaigns } from "../../src/tools/simulate.ts";

const PATIENCE_MS = 60_000;
/** Ink wraps each frame in these, so that the terminal shows it all at once. */
const [FRAME_START, FRAME_END] = ["\u001b[?2026h", "\u001b[?2026l"];

export const folder = mkdtempSync(join(tmpdir(), "floating-realm-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export const assets = builtAssets("dist/content");
export const library = new Library(assets);

// Loading extra certificates would slow every start of Node alike, and flatter the ratios.
const { NODE_EXTRA_CA_CERTS: _, NO_COLOR: __, ...inherited } = process.env;
export const env = { ...inherited, XDG_CACHE_HOME: join(folder, "cache"), XDG_DATA_HOME: join(folder, "data") };

/** Slow to fill, and never part of what is timed. */
export const crib = new Crib(library);

let longest;

/** The setup and the lines of the longest of six careful campaigns, which are played once for all the parts. */
export function longCampaign() {
  longest ??= [...campaigns(library, "careful", Array(6).keys(), { seed: "memory" })]
    .map(([{ seed, dreamer }, { lines }]) => ({ setup: { seed, dreamer }, lines }))
    .toSorted((a, b) => b.lines.length - a.lines.length)[0];
  return longest;
}

/** An environment with nothing in the cache, as on the first start after installing. */
export function coldEnv() {
  return { ...env, XDG_CACHE_HOME: mkdtempSync(join(folder, "cache-")) };
}

export function percentiles(times) {
  const sorted = times.toSorted((a, b) => a - b);
  return { median: sorted[sorted.length >> 1], p95: sorted[Math.floor(sorted.length * 0.95)] };
}

export function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function times(runs, work) {
  return percentiles(Array.from({ length: runs }, (_, run) => timed(() => work(run))));
}

/** The median time of each job. They take turns, so that a slow spell of the machine's falls on all alike. */
export async function medianTimes(runs, jobs) {
  const results = Object.keys(jobs).map((name) => [name, []]);
  for (let run = 0; run < runs; run += 1) for (const [name, all] of results) all.push(await jobs[name](run));
  return Object.fromEntries(results.map(([name, all]) => [name, percentiles(all).median]));
}

/** How long Node takes to print something that matches, or with no pattern to finish. */
export function untilPrinted(args, pattern, environment = env) {
  const start = performance.now();
  const child = spawn(process.execPath, args, {
    env: environment,
    stdio: ["pipe", "pipe", "inherit"],
    timeout: PATIENCE_MS,
  });
  let [output, took] = ["", undefined];
  child.stdout.on("data", (data) => {
    output += data;
    if (took !== undefined || !pattern.test(output)) return;
    took = performance.now() - start;
    child.stdin.end();
  });
  return new Promise((done, fail) =>
    child.on("close", () => (pattern && !took ? fail(new Error(output)) : done(took ?? performance.now() - start))),
  );
}

/** Node in a real pseudo-terminal of 80×24. Ink writes only what has changed, so frames are read from a headless one. */
export function terminal(args, environment = env) {
  const size = { cols: 80, rows: 24 };
  const screen = new xterm.Terminal({ ...size, allowProposedApi: true });
  const start = performance.now();
  const child = pty.spawn(process.execPath, args, { ...size, name: "xterm-256color", env: environment });
  const exited = new Promise((done) => child.onExit(done));
  const view = () => {
    const { active } = screen.buffer;
    const rows = Array.from({ length: size.rows }, (_, row) => active.getLine(row).translateToString(true));
    return { rows, text: rows.join("\n"), typed: rows.at(-1).padEnd(size.cols).slice(0, active.cursorX) };
  };
  let onFrame;
  let unfinished = "";
  child.onData((data) => {
    const at = performance.now();
    unfinished += data;
    const end = unfinished.lastIndexOf(FRAME_END);
    if (end < 0 || !unfinished.includes(FRAME_START)) return;
    screen.write(unfinished.slice(0, end + FRAME_END.length), () => onFrame?.(at));
    unfinished = unfinished.slice(end + FRAME_END.length);
  });
  const until = (isWanted, since) =>
    new Promise((done, fail) => {
      const timer = setTimeout(() => fail(new Error(`Still waiting, on this screen:\n${view().text}`)), PATIENCE_MS);
      onFrame = (at) => {
        if (at < since || !isWanted(view())) return;
        clearTimeout(timer);
        done({ took: at - since, ...view() });
      };
    });
  return {
    view,
    /** The time from the start to the end of a frame that matches. */
    shows: (pattern) => until(({ text }) => pattern.test(text), start),
    /** The time from a key to the end of a frame that passes the test, and that frame. */
    press(key, isWanted = () => true) {
      const answered = until(isWanted, performance.now());
      child.write(key);
      return answered;
    },
    close() {
      child.write("\u0003");
      return exited;
    },
  };
}

/** Prints one figure as a multiple of another. With a target, it also says whether that was met, and a miss fails the run. */
export function report(what, figure, against, base, target) {
  const ratio = figure / base;
  const times = `${[figure, base].map((time) => Number(time.toPrecision(3))).join(" and ")} ms`;
  const goal = target === undefined ? "" : `target ${target} ×; `;
  printRow(ratio, target, `${what}: ${ratio.toPrecision(3)} × ${against} (${goal}${times})`);
}

export function printRow(figure, target, text) {
  if (figure > target) process.exitCode = 1;
  console.log(`${target === undefined ? "    " : figure > target ? "MISS" : "met "} ${text}`);
}
