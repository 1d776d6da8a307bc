import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import { crc32 } from "node:zlib";
import envPaths from "env-paths";
import type { Share } from "./crew.ts";

/** Tells one build of the game from another. The build fills it in. */
declare const BUILD: string;

/** How many bytes of a file of kept code are its seal. */
const SEAL = 16;

/** By now the first screen is up. */
const SETTLING_MS = 250;
/** Left alone, V8 lets garbage pile up to several times what a game holds. A player's pace leaves plenty of time to collect it. */
const THRIFT = "--optimize-for-size --semi-space-growth-factor=1 --heap-growing-percent=20";

export const FOLDERS = envPaths("floating-realm", { suffix: "" });

/** What the game is told by whichever program started it. */
export interface Launch {
  readonly dist: string;
  readonly saves: string;
  readonly cache: string;
  readonly build: string;
  /** Says that this run is a game being played, and not some other command. */
  settleIn(): void;
  /** Set in a thread that is only to play some of a simulation. */
  readonly share?: Share;
}

/** Runs the game's bundle. Compiling it is a third of the time that starting takes, so V8's code is kept from the first game played. */
export function launchGame(saves: string): void {
  const filename = join(__dirname, "game.js");
  const kept = join(FOLDERS.cache, process.stdout.isTTY ? "screen.code" : "lines.code");
  const found = attempt(() => readFileSync(kept));
  const code = found?.subarray(SEAL);
  const cachedData = code && found?.subarray(0, SEAL).equals(sealOf(code)) ? code : undefined;
  const script = new Script(readFileSync(filename, "ascii"), { filename, cachedData });
  const write = (): void => {
    mkdirSync(FOLDERS.cache, { recursive: true });
    const fresh = script.createCachedData();
    writeFileSync(`${kept}.${process.pid}`, Buffer.concat([sealOf(fresh), fresh]));
    renameSync(`${kept}.${process.pid}`, kept);
  };
  const keepCode = (): void => {
    process.off("exit", keepCode);
    if (script.cachedDataRejected !== false) attempt(write);
  };
  const settleIn = (): void => {
    process.on("exit", keepCode);
    // In this order, since V8 refuses code that was kept under other flags.
    setTimeout(() => {
      keepCode();
      (require("node:v8") as typeof import("node:v8")).setFlagsFromString(THRIFT);
    }, SETTLING_MS).unref();
  };
  const launch: Launch = { dist: __dirname, saves, cache: FOLDERS.cache, build: BUILD, settleIn };
  script.runInThisContext()(require, launch);
}

/** V8 checks its own version, but not that the code is whole, or that it came from this source. */
function sealOf(code: Buffer): Buffer {
  return Buffer.from(`${crc32(code, crc32(BUILD))}`.padStart(SEAL));
}

/** Without its cache, the game is only slower to start. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
