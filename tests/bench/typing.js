import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { build } from "esbuild";
import { bundling } from "../../src/build/bundling.mjs";
import { Session } from "../../src/save/session.ts";
import { castBot } from "../../src/tools/bots/cast.ts";
import { Crib } from "../../src/tools/bots/crib.ts";
import { campaigns } from "../../src/tools/simulate.ts";
import { BIN } from "../support/command.js";
import { folder, library, report, spread, terminal } from "./measure.js";

const TYPED = [
  "become an enormous stone hippopotamus with wings",
  "manifest a bucket of wter",
  "manifest a theodolite",
];
/** A quick typist. */
const BETWEEN_KEYS = 60;

/** A save that has stopped at an obstacle on the fifteenth night or later. */
function lateSave() {
  for (let run = 0; ; run += 1) {
    const session = new Session(
      join(folder, `late-${run}.jsonl`),
      { seed: `late ${run}`, dreamer: "thief" },
      () => library,
    );
    const bot = castBot("careful", `${run}`, new Crib(library));
    const isLate = ({ night, prompt }) => night >= 15 && prompt.startsWith("You need to");
    while (session.frame.phase !== "ended" && !isLate(session.frame)) session.submit(bot(session.frame));
    session.close();
    if (isLate(session.frame)) return `late-${run}`;
  }
}

/** Has Node write down the most memory that it held, as it leaves. */
function weighed(args) {
  const [hook, log] = [join(folder, "weigh.cjs"), join(folder, "weight")];
  writeFileSync(
    hook,
    `process.on("exit", () => require("fs").writeFileSync(${JSON.stringify(log)}, "" + process.resourceUsage().maxRSS));`,
  );
  return { args: ["-r", hook, ...args], megabytes: () => readFileSync(log, "utf8") / 1024 };
}

export async function typing() {
  const outfile = join(folder, "echo.mjs");
  const define = { "process.env.NODE_ENV": '"production"', "process.env.CI": "undefined" };
  await build({
    ...bundling,
    entryPoints: ["tests/bench/echo.js"],
    outdir: folder,
    outExtension: { ".js": ".mjs" },
    splitting: true,
    minify: true,
    define,
  });
  const programs = [terminal([outfile]), terminal([BIN, "--saves", folder, "--save", lateSave()])];
  await Promise.all(programs.map((program) => program.shows(/[▏▼]/)));
  const times = [[], []];
  for (const key of `${TYPED.join("\u0015")}\u0015`.repeat(3)) {
    for (const [which, program] of programs.entries()) {
      await pause(BETWEEN_KEYS / 2);
      times[which].push(await program.press(key, /▏/));
    }
  }
  await Promise.all(programs.map((program) => program.close()));
  report(
    "key to screen late in a campaign, 95th percentile",
    spread(times[1]).p95,
    "a bare Ink echo",
    spread(times[0]).p95,
    1.5,
  );
}

/** Types a bot's whole campaign at the full screen. */
export async function memory() {
  const played = [...campaigns(library, "careful", Array(6).keys(), { seed: "memory" })];
  const [{ seed, dreamer }, { lines }] = played.toSorted(([, a], [, b]) => b.lines.length - a.lines.length)[0];
  const { args, megabytes } = weighed([
    BIN,
    "--saves",
    folder,
    "--save",
    "whole",
    "--seed",
    seed,
    "--dreamer",
    dreamer,
  ]);
  const game = terminal(args);
  await game.shows(/[❯▼]/);
  for (const line of lines) await game.press(`${line}\r`, /[▏▼]/);
  await game.close();
  report(`peak memory over a campaign of ${lines.length} turns, full screen`, megabytes(), "150 MB", 150, 1);
}
