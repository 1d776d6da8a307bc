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

export const FOLDERS = envPaths("floating-realm", { suffix: "" });

/** What the game is told by whichever program started it. */
export interface Launch {
  readonly dist: string;
  readonly saves: string;
  readonly cache: string;
  readonly build: string;
  /** Asks that the code compiled in this run be kept for the next. */
  keepCode(): void;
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
    if (script.cachedDataRejected !== false) process.once("exit", () => attempt(write));
  };
  const launch: Launch = { dist: __dirname, saves, cache: FOLDERS.cache, build: BUILD, keepCode };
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
